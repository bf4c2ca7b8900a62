<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Answer</name>
    <message numerus="yes">
        <source>The waste has %Ln card(s).</source>
        <translation>
            <numerusform>The waste has %Ln card.</numerusform>
            <numerusform>The waste has %Ln cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <translation>
            <numerusform>Then %Ln card not yet seen.</numerusform>
            <numerusform>Then %Ln cards not yet seen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>Back %Ln move(s), to the last position proven winnable.</source>
        <translation>
            <numerusform>Back %Ln move, to the last position proven winnable.</numerusform>
            <numerusform>Back %Ln moves, to the last position proven winnable.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <translation>
            <numerusform>Draw %Ln time.</numerusform>
            <numerusform>Draw %Ln times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s) to reach the {card}.</source>
        <translation>
            <numerusform>Draw %Ln time to reach the {card}.</numerusform>
            <numerusform>Draw %Ln times to reach the {card}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>Game opened, {mode}, %Ln move.</numerusform>
            <numerusform>Game opened, {mode}, %Ln moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game resumed, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>Game resumed, {mode}, %Ln move.</numerusform>
            <numerusform>Game resumed, {mode}, %Ln moves.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), {time}.</source>
        <translation>
            <numerusform>%Ln move, {time}.</numerusform>
            <numerusform>%Ln moves, {time}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation>
            <numerusform>%Ln hour</numerusform>
            <numerusform>%Ln hours</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minute</numerusform>
            <numerusform>%Ln minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln second</numerusform>
            <numerusform>%Ln seconds</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <translation>
            <numerusform>{card} onto {under} in column {number}, %Ln card.</numerusform>
            <numerusform>{card} onto {under} in column {number}, %Ln cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
        <translation>
            <numerusform>{card} to column {number}, %Ln card.</numerusform>
            <numerusform>{card} to column {number}, %Ln cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <translation>
            <numerusform>The remaining card went up.</numerusform>
            <numerusform>The remaining %Ln cards went up.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over, %Ln card(s).</source>
        <translation>
            <numerusform>Waste turned over, %Ln card.</numerusform>
            <numerusform>Waste turned over, %Ln cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <translation>
            <numerusform>%Ln card went up: {cards}.</numerusform>
            <numerusform>%Ln cards went up: {cards}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>%Ln card back in the stock.</numerusform>
            <numerusform>%Ln cards back in the stock.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <translation>
            <numerusform>%Ln card back from the foundations.</numerusform>
            <numerusform>%Ln cards back from the foundations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} back to column {number}, %Ln card(s).</source>
        <translation>
            <numerusform>{card} back to column {number}, %Ln card.</numerusform>
            <numerusform>{card} back to column {number}, %Ln cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holding {card}, %Ln card(s).</source>
        <translation>
            <numerusform>Holding {card}, %Ln card.</numerusform>
            <numerusform>Holding {card}, %Ln cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <translation>
            <numerusform>Stock, %Ln card</numerusform>
            <numerusform>Stock, %Ln cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, fits its foundation, %Ln card(s)</source>
        <translation>
            <numerusform>Waste, {card}, fits its foundation, %Ln card</numerusform>
            <numerusform>Waste, {card}, fits its foundation, %Ln cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Waste, {card}, %Ln card</numerusform>
            <numerusform>Waste, {card}, %Ln cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserve, {card}, %Ln left</source>
        <translation>
            <numerusform>Reserve, {card}, %Ln left</numerusform>
            <numerusform>Reserve, {card}, %Ln left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Foundation {number}, {card}, %Ln card</numerusform>
            <numerusform>Foundation {number}, {card}, %Ln cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Column {number}, {card}, %Ln card(s), from {first}</source>
        <extracomment>{card} is the column&apos;s top card, and {first} the one that it starts from.</extracomment>
        <translation>
            <numerusform>Column {number}, {card}, %Ln card, from {first}</numerusform>
            <numerusform>Column {number}, {card}, %Ln cards, from {first}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, under %Ln card(s), column {number}</source>
        <translation>
            <numerusform>{card}, under %Ln card, column {number}</numerusform>
            <numerusform>{card}, under %Ln cards, column {number}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln move</numerusform>
            <numerusform>%Ln moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message numerus="yes">
        <source>Reserve: {card}, %Ln left.</source>
        <translation>
            <numerusform>Reserve: {card}, %Ln left.</numerusform>
            <numerusform>Reserve: {card}, %Ln left.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stock: %Ln card(s).</source>
        <translation>
            <numerusform>Stock: %Ln card.</numerusform>
            <numerusform>Stock: %Ln cards.</numerusform>
        </translation>
    </message>
</context>
</TS>
