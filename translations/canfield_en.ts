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
        <extracomment>After the cards just listed, this many come to the top that the player has not seen.</extracomment>
        <translation>
            <numerusform>Then %Ln card not yet seen.</numerusform>
            <numerusform>Then %Ln cards not yet seen.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message numerus="yes">
        <source>This backup was made on {date}, and holds %Ln finished game(s).</source>
        <translation>
            <numerusform>This backup was made on {date}, and holds %Ln finished game.</numerusform>
            <numerusform>This backup was made on {date}, and holds %Ln finished games.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will replace your %Ln finished game(s), your unfinished games and your settings.</source>
        <translation>
            <numerusform>It will replace your %Ln finished game, your unfinished games and your settings.</numerusform>
            <numerusform>It will replace your %Ln finished games, your unfinished games and your settings.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) exported to {file}.</source>
        <translation>
            <numerusform>%Ln game exported to {file}.</numerusform>
            <numerusform>%Ln games exported to {file}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message numerus="yes">
        <source>%Ln draw(s) undone.</source>
        <extracomment>Braille: at most 20 characters.</extracomment>
        <translation>
            <numerusform>%Ln draw undone.</numerusform>
            <numerusform>%Ln draws undone.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <extracomment>Braille: the player has drawn this many times. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln draw</numerusform>
            <numerusform>%Ln draws</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), no fit</source>
        <extracomment>Braille: no card of the stock can be played. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln draw, no fit</numerusform>
            <numerusform>%Ln draws, no fit</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>turned over, %Ln card(s)</source>
        <extracomment>Braille: the waste is the stock again, with this many cards. Keep it short.</extracomment>
        <translation>
            <numerusform>turned over, %Ln card</numerusform>
            <numerusform>turned over, %Ln cards</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message numerus="yes">
        <source>Back %Ln move(s), to where you can still win.</source>
        <translation>
            <numerusform>Back %Ln move, to where you can still win.</numerusform>
            <numerusform>Back %Ln moves, to where you can still win.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message numerus="yes">
        <source>%Ln move(s), {time}.</source>
        <extracomment>{time} is such as &quot;6 minutes 10 seconds&quot;.</extracomment>
        <translation>
            <numerusform>%Ln move, {time}.</numerusform>
            <numerusform>%Ln moves, {time}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s).</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>
            <numerusform>Daily streak: %Ln day.</numerusform>
            <numerusform>Daily streak: %Ln days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s).</source>
        <extracomment>The longest daily streak.</extracomment>
        <translation>
            <numerusform>Longest: %Ln day.</numerusform>
            <numerusform>Longest: %Ln days.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in all.</source>
        <translation>
            <numerusform>%Ln daily deal won in all.</numerusform>
            <numerusform>%Ln daily deals won in all.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, with help.</source>
        <translation>
            <numerusform>Canfield {date}, {mode}: won in %Ln move, {time}, with help.</numerusform>
            <numerusform>Canfield {date}, {mode}: won in %Ln moves, {time}, with help.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, without help.</source>
        <translation>
            <numerusform>Canfield {date}, {mode}: won in %Ln move, {time}, without help.</numerusform>
            <numerusform>Canfield {date}, {mode}: won in %Ln moves, {time}, without help.</numerusform>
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
    <name>Directions</name>
    <message numerus="yes">
        <source>Press {pick}, then {more} %Ln time(s), then {put}.</source>
        <extracomment>Three keys. Each press of {more} takes one more card of the column.</extracomment>
        <translation>
            <numerusform>Press {pick}, then {more}, then {put}.</numerusform>
            <numerusform>Press {pick}, then {more} %Ln times, then {put}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message numerus="yes">
        <source>{card} is in column {number}, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} is in column {number}, with %Ln card on it.</numerusform>
            <numerusform>{card} is in column {number}, with %Ln cards on it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the reserve, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} is in the reserve, with %Ln card on it.</numerusform>
            <numerusform>{card} is in the reserve, with %Ln cards on it.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} comes to the top of the waste in %Ln draw(s).</source>
        <extracomment>After that many more draws.</extracomment>
        <translation>
            <numerusform>{card} comes to the top of the waste in %Ln draw.</numerusform>
            <numerusform>{card} comes to the top of the waste in %Ln draws.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the waste, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} is in the waste, with %Ln card on it.</numerusform>
            <numerusform>{card} is in the waste, with %Ln cards on it.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <extracomment>From a file. The count is of the moves made so far.</extracomment>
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
    <name>Hint</name>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <extracomment>Always three times or more.</extracomment>
        <translation>
            <numerusform>Draw %Ln time.</numerusform>
            <numerusform>Draw %Ln times.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together, and the count includes it.</extracomment>
        <translation>
            <numerusform>{card} onto {under} in column {number}, %Ln card.</numerusform>
            <numerusform>{card} onto {under} in column {number}, %Ln cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together.</extracomment>
        <translation>
            <numerusform>{card} to column {number}, %Ln card.</numerusform>
            <numerusform>{card} to column {number}, %Ln cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <extracomment>To the foundations, which wins the game.</extracomment>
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
        <source>%Ln draw(s), and no card fits.</source>
        <extracomment>The player has drawn round the stock, or to its end, looking for a card to play.</extracomment>
        <translation>
            <numerusform>%Ln draw, and no card fits.</numerusform>
            <numerusform>%Ln draws, and no card fits.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), into the next pass.</source>
        <extracomment>The waste was turned over on the way. A pass is one time through the stock.</extracomment>
        <translation>
            <numerusform>%Ln draw, into the next pass.</numerusform>
            <numerusform>%Ln draws, into the next pass.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s).</source>
        <extracomment>The player has drawn this many times, with one key.</extracomment>
        <translation>
            <numerusform>%Ln draw.</numerusform>
            <numerusform>%Ln draws.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) found nothing, but there is a move on the table.</source>
        <extracomment>The player has drawn round the stock, and found no card to play there.</extracomment>
        <translation>
            <numerusform>%Ln draw found nothing, but there is a move on the table.</numerusform>
            <numerusform>%Ln draws found nothing, but there is a move on the table.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <extracomment>&quot;To go up&quot; is to go to a foundation, here and everywhere.</extracomment>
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
        <extracomment>Like every &quot;back&quot; here, it tells what an undo did.</extracomment>
        <translation>
            <numerusform>%Ln card back from the foundations.</numerusform>
            <numerusform>%Ln cards back from the foundations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) taken back.</source>
        <translation>
            <numerusform>%Ln draw taken back.</numerusform>
            <numerusform>%Ln draws taken back.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} back to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that went back together.</extracomment>
        <translation>
            <numerusform>{card} back to column {number}, %Ln card.</numerusform>
            <numerusform>{card} back to column {number}, %Ln cards.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Holding {card}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that the player has picked up.</extracomment>
        <translation>
            <numerusform>Holding {card}, %Ln card.</numerusform>
            <numerusform>Holding {card}, %Ln cards.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s), {which}</source>
        <extracomment>{which} is such as &quot;Pass 2 of 3&quot;.</extracomment>
        <translation>
            <numerusform>Stock, %Ln card, {which}</numerusform>
            <numerusform>Stock, %Ln cards, {which}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <extracomment>What a screen reader calls a pile. Like all of this context, it has no full stop.</extracomment>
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
        <extracomment>The count is of the cards in the reserve, this one included.</extracomment>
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
        <source>{card} and %Ln more card(s), column {number}</source>
        <extracomment>A card inside a column, and how many lie on it and would move with it.</extracomment>
        <translation>
            <numerusform>{card} and %Ln more card, column {number}</numerusform>
            <numerusform>{card} and %Ln more cards, column {number}</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message numerus="yes">
        <source>{won} of %Ln finished game(s)</source>
        <extracomment>Under a win rate: &quot;3 of 5 finished games&quot;.</extracomment>
        <translation>
            <numerusform>{won} of %Ln finished game</numerusform>
            <numerusform>{won} of %Ln finished games</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>You won {rate} of your last %Ln game(s), and {unhelped} without help.</source>
        <extracomment>{rate} and {unhelped} are percentages.</extracomment>
        <translation>
            <numerusform>You won {rate} of your one game, and {unhelped} without help.</numerusform>
            <numerusform>You won {rate} of your last %Ln games, and {unhelped} without help.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of your first %Ln game(s) you won {rate}.</source>
        <extracomment>{rate} is a percentage.</extracomment>
        <translation>
            <numerusform>Of your first game you won {rate}.</numerusform>
            <numerusform>Of your first %Ln games you won {rate}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your last %Ln lost game(s), {mean} of the 52 cards went up on average.</source>
        <translation>
            <numerusform>In your last lost game, {mean} of the 52 cards went up.</numerusform>
            <numerusform>In your last %Ln lost games, {mean} of the 52 cards went up on average.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your first %Ln lost game(s), the average was {mean}.</source>
        <extracomment>{mean} is how many of the 52 cards went up.</extracomment>
        <translation>
            <numerusform>In your first lost game, it was {mean}.</numerusform>
            <numerusform>In your first %Ln lost games, the average was {mean}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your latest games, mistakes cut your chance of winning by %Ln percentage point(s) per game. At the start of this chart, the figure was {then}.</source>
        <extracomment>{then} is a number of percentage points too.</extracomment>
        <translation>
            <numerusform>In your latest games, mistakes cut your chance of winning by %Ln percentage point per game. At the start of this chart, the figure was {then}.</numerusform>
            <numerusform>In your latest games, mistakes cut your chance of winning by %Ln percentage points per game. At the start of this chart, the figure was {then}.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message numerus="yes">
        <source>It cut your chance by about %Ln percentage point(s), or more.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning.</extracomment>
        <translation>
            <numerusform>It cut your chance by about %Ln percentage point, or more.</numerusform>
            <numerusform>It cut your chance by about %Ln percentage points, or more.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{share} with %Ln card(s)</source>
        <extracomment>An item of a list: the chance to win while the reserve had that many cards.</extracomment>
        <translation>
            <numerusform>{share} with %Ln card</numerusform>
            <numerusform>{share} with %Ln cards</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>Won in %Ln move.</numerusform>
            <numerusform>Won in %Ln moves.</numerusform>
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
        <extracomment>The reserve&apos;s top card, and how many cards it has, that one included.</extracomment>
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
    <message numerus="yes">
        <source>%Ln card(s) up.</source>
        <extracomment>So many cards lie on the foundations.</extracomment>
        <translation>
            <numerusform>%Ln card up.</numerusform>
            <numerusform>%Ln cards up.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message numerus="yes">
        <source>%Ln win(s) in a row.</source>
        <translation>
            <numerusform>%Ln win in a row.</numerusform>
            <numerusform>%Ln wins in a row.</numerusform>
        </translation>
    </message>
</context>
</TS>
