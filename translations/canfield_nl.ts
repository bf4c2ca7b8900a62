<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nl" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Canfield</source>
        <translation>Over Canfield</translation>
    </message>
    <message>
        <source>Canfield solitaire in which every deal can be won.</source>
        <translation>Canfield-patience waarin elk spel te winnen is.</translation>
    </message>
    <message>
        <source>It uses no network: your games and records stay on this computer.</source>
        <translation>Canfield gebruikt geen netwerk: je partijen en statistieken blijven op deze computer.</translation>
    </message>
    <message>
        <source>The translations are model-made and not yet reviewed by native speakers.</source>
        <translation>De vertalingen zijn door een AI-model gemaakt en nog niet door moedertaalsprekers nagekeken.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, under the GNU LGPL version 3.</source>
        <translation>Gemaakt met Qt {version} en PySide6, onder de GNU LGPL versie 3.</translation>
    </message>
    <message>
        <source>Canfield {version}</source>
        <translation>Canfield {version}</translation>
    </message>
</context>
<context>
    <name>Action</name>
    <message>
        <source>Own voice on or off</source>
        <extracomment>The game&apos;s own voice is its built-in text to speech.</extracomment>
        <translation>Eigen stem aan of uit</translation>
    </message>
    <message>
        <source>Switch play</source>
        <translation>Schakelaarbediening</translation>
    </message>
    <message>
        <source>Switch: next choice</source>
        <translation>Schakelaar: volgende keuze</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>Schakelaar: kiezen</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A menu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>Vragen</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>Alle speelbare kaarten</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>De hele tafel</translation>
    </message>
    <message>
        <source>Legal moves, with their keys</source>
        <translation>Mogelijke zetten, met hun toetsen</translation>
    </message>
    <message>
        <source>What the reserve card needs</source>
        <translation>Wat de reservekaart nodig heeft</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <translation>Kaart zoeken…</translation>
    </message>
    <message>
        <source>What can be done here</source>
        <translation>Wat hier kan</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>Cursor, spel, zetten en tijd</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolommen</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Alle kolommen</translation>
    </message>
    <message>
        <source>Column {number}, card by card</source>
        <translation>Kolom {number}, kaart voor kaart</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Basisstapels</translation>
    </message>
    <message>
        <source>Base rank</source>
        <translation>Beginwaarde</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>Stok en aflegstapel</translation>
    </message>
    <message>
        <source>Seen cards on the next pass</source>
        <translation>Bekende kaarten in de volgende ronde</translation>
    </message>
    <message>
        <source>Last message again</source>
        <extracomment>Repeats the last message.</extracomment>
        <translation>Laatste bericht herhalen</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>Berichtenlijst…</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
        <translation>Hint uitvoeren</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>Kan ik nog winnen?</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>Terug naar een winbare stelling</translation>
    </message>
    <message>
        <source>Switch auto-play off</source>
        <translation>Automatisch wegspelen uitzetten</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Deze partij analyseren</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>Oplossing tonen</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Spel</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nieuw spel…</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one numbered shuffle of the cards. Each day has one for all players.</extracomment>
        <translation>Dagspel van vandaag</translation>
    </message>
    <message>
        <source>Calendar of daily deals…</source>
        <translation>Kalender met dagspellen…</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>To start the same deal again.</extracomment>
        <translation>Opnieuw beginnen</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>Klok pauzeren</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Partijbestand openen…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>Opslaan als partijbestand…</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A submenu&apos;s title: to copy to the clipboard.</extracomment>
        <translation>Kopiëren</translation>
    </message>
    <message>
        <source>Copy the deal number</source>
        <translation>Spelnummer kopiëren</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Resultaat kopiëren</translation>
    </message>
    <message>
        <source>Backup</source>
        <extracomment>A submenu&apos;s title, a noun.</extracomment>
        <translation>Back-up</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Back-up van alles maken…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Back-up terugzetten…</translation>
    </message>
    <message>
        <source>Records…</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>Statistieken…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Instellingen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Afsluiten</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Help</translation>
    </message>
    <message>
        <source>How to play…</source>
        <translation>Speluitleg…</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Leren spelen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Puzzels</translation>
    </message>
    <message>
        <source>Welcome…</source>
        <extracomment>Opens the welcome screen again.</extracomment>
        <translation>Welkom…</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <extracomment>The keyboard shortcuts.</extracomment>
        <translation>Toetsen wijzigen…</translation>
    </message>
    <message>
        <source>About Canfield…</source>
        <translation>Over Canfield…</translation>
    </message>
    <message>
        <source>Play a card</source>
        <extracomment>A submenu&apos;s title. To play a card is to move it to its best spot.</extracomment>
        <translation>Kaart spelen</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <extracomment>Plays a card, or the cards, of that column.</extracomment>
        <translation>Kolom {number} spelen</translation>
    </message>
    <message>
        <source>Play the reserve card</source>
        <translation>Reservekaart spelen</translation>
    </message>
    <message>
        <source>Play the waste card</source>
        <translation>Kaart van de aflegstapel spelen</translation>
    </message>
    <message>
        <source>Pick up</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>Oppakken</translation>
    </message>
    <message>
        <source>Pick up column {number}</source>
        <translation>Kolom {number} oppakken</translation>
    </message>
    <message>
        <source>Pick up the reserve card</source>
        <translation>Reservekaart oppakken</translation>
    </message>
    <message>
        <source>Pick up the waste card</source>
        <translation>Kaart van de aflegstapel oppakken</translation>
    </message>
    <message>
        <source>Put the held cards back</source>
        <translation>Opgepakte kaarten terugleggen</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>One pile to the left</source>
        <translation>Eén stapel naar links</translation>
    </message>
    <message>
        <source>One pile to the right</source>
        <translation>Eén stapel naar rechts</translation>
    </message>
    <message>
        <source>Up the column, or hold more cards</source>
        <extracomment>What the Up arrow does: it moves the cursor, or takes one more card in hand.</extracomment>
        <translation>Omhoog in de kolom, of meer kaarten pakken</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>Omlaag in de kolom, of minder kaarten pakken</translation>
    </message>
    <message>
        <source>Next group of piles</source>
        <extracomment>The groups are the stock, the waste, the foundations, the reserve and the columns.</extracomment>
        <translation>Volgende groep stapels</translation>
    </message>
    <message>
        <source>Previous group of piles</source>
        <translation>Vorige groep stapels</translation>
    </message>
    <message>
        <source>Pick up or put down at the cursor</source>
        <translation>Oppakken of neerleggen bij de cursor</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A menu&apos;s title: the moves of the game.</extracomment>
        <translation>Spelen</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Ongedaan maken</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Opnieuw doen</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Van de stok trekken</translation>
    </message>
    <message>
        <source>Draw until a card can be played</source>
        <translation>Trekken tot er een kaart past</translation>
    </message>
    <message>
        <source>Send up every card that can go</source>
        <translation>Alles wat kan naar de basis</translation>
    </message>
    <message>
        <source>Legal moves…</source>
        <extracomment>The moves that the rules allow now.</extracomment>
        <translation>Mogelijke zetten…</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Beeld</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>Grotere kaarten</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>Kleinere kaarten</translation>
    </message>
    <message>
        <source>Fit the cards to the window</source>
        <translation>Kaarten aan het venster aanpassen</translation>
    </message>
    <message>
        <source>Magnify the card at the cursor</source>
        <translation>Kaart bij de cursor vergroten</translation>
    </message>
    <message>
        <source>Show the last move</source>
        <translation>Laatste zet tonen</translation>
    </message>
    <message>
        <source>Show or hide the next pass</source>
        <translation>Volgende ronde tonen of verbergen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Volledig scherm</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>{mode}, from a position.</source>
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
        <translation>{mode}, vanuit een stelling.</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>{mode}, spel {deal}.</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <extracomment>{place} is the name of a pile or a card, such as &quot;Stock, 34 cards&quot;.</extracomment>
        <translation>Cursor: {place}.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <extracomment>The top card of each foundation that has one.</extracomment>
        <translation>Basisstapels: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>The waste has %Ln card(s).</source>
        <translation>
            <numerusform>De aflegstapel heeft %Ln kaart.</numerusform>
            <numerusform>De aflegstapel heeft %Ln kaarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card that you have seen comes to the top on the next pass.</source>
        <translation>In de volgende ronde komt geen bekende kaart bovenop.</translation>
    </message>
    <message>
        <source>Playable on the next pass: {cards}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Speelbaar in de volgende ronde: {cards}.</translation>
    </message>
    <message>
        <source>No card that you have seen is playable on the next pass.</source>
        <translation>In de volgende ronde is geen bekende kaart speelbaar.</translation>
    </message>
    <message>
        <source>Not playable: {cards}.</source>
        <extracomment>The other cards that come to the top of the waste, in their order.</extracomment>
        <translation>Niet speelbaar: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <extracomment>After the cards just listed, this many come to the top that the player has not seen.</extracomment>
        <translation>
            <numerusform>Daarna %Ln onbekende kaart.</numerusform>
            <numerusform>Daarna %Ln onbekende kaarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} needs {one} or {another} in a column, or {next} on its foundation.</source>
        <extracomment>All four are cards. The reserve&apos;s {card} could be built on {one} or {another}, or follow {next} to its foundation.</extracomment>
        <translation>{card} wacht op {one} of {another} in een kolom, of op {next} op de basis.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees the reserve card too.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is that card, which would fill the emptied column.</extracomment>
        <translation>De kaart komt ook vrij als je een hele kolom op een andere legt.</translation>
    </message>
    <message>
        <source>Column {number} could go on a red {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>Kolom {number} zou op een rode {rank} kunnen.</translation>
    </message>
    <message>
        <source>Column {number} could go on a black {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>Kolom {number} zou op een zwarte {rank} kunnen.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Back up everything</source>
        <translation>Back-up van alles maken</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Back-up terugzetten</translation>
    </message>
    <message>
        <source>Canfield backups (*.zip)</source>
        <translation>Canfield-back-ups (*.zip)</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Deze back-up terugzetten?</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Terugzetten</translation>
    </message>
    <message>
        <source>Your records, game, settings and themes are backed up in {file}.</source>
        <translation>Een back-up van je statistieken, partij, instellingen en thema’s staat in {file}.</translation>
    </message>
    <message>
        <source>Cannot back up to {file}.</source>
        <translation>Kan geen back-up maken in {file}.</translation>
    </message>
    <message numerus="yes">
        <source>This backup was made on {date}, and holds %Ln finished game(s).</source>
        <translation>
            <numerusform>Deze back-up is gemaakt op {date} en bevat %Ln afgelopen partij.</numerusform>
            <numerusform>Deze back-up is gemaakt op {date} en bevat %Ln afgelopen partijen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will replace your %Ln finished game(s), your game in progress and your settings.</source>
        <translation>
            <numerusform>Hij vervangt je enige afgelopen partij, je lopende partij en je instellingen.</numerusform>
            <numerusform>Hij vervangt je %Ln afgelopen partijen, je lopende partij en je instellingen.</numerusform>
        </translation>
    </message>
    <message>
        <source>What it replaces is kept as a backup of its own.</source>
        <translation>Wat wordt vervangen, blijft als aparte back-up bewaard.</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in {file}.</source>
        <translation>De back-up is teruggezet. Wat is vervangen, staat in {file}.</translation>
    </message>
    <message>
        <source>Cannot restore {file}.</source>
        <translation>Kan {file} niet terugzetten.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Er is niets veranderd.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) exported to {file}.</source>
        <translation>
            <numerusform>%Ln partij geëxporteerd naar {file}.</numerusform>
            <numerusform>%Ln partijen geëxporteerd naar {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot export to {file}.</source>
        <translation>Kan niet exporteren naar {file}.</translation>
    </message>
    <message>
        <source>The file of games and records cannot be used just now.</source>
        <translation>Het bestand met partijen en statistieken is nu niet te gebruiken.</translation>
    </message>
    <message>
        <source>It is not a Canfield backup.</source>
        <translation>Het is geen back-up van Canfield.</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <translation>Het bestand is beschadigd of onvolledig.</translation>
    </message>
    <message>
        <source>A backup can hold at most {count} megabytes.</source>
        <translation>Een back-up mag hoogstens {count} megabyte groot zijn.</translation>
    </message>
    <message>
        <source>It was made by a newer Canfield. Update the game first.</source>
        <translation>Het bestand komt van een nieuwere Canfield. Werk het programma eerst bij.</translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message>
        <source>all up</source>
        <extracomment>Braille: the remaining cards went to the foundations.</extracomment>
        <translation>alles op B</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) undone.</source>
        <extracomment>Braille: at most 20 characters.</extracomment>
        <translation>
            <numerusform>%Ln trek terug.</numerusform>
            <numerusform>%Ln trekken terug.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to {pile}.</source>
        <extracomment>Braille: the move of this card is undone. At most 20 characters.</extracomment>
        <translation>{card} terug naar {pile}.</translation>
    </message>
    <message>
        <source>R</source>
        <extracomment>Braille: one letter for the reserve.</extracomment>
        <translation>R</translation>
    </message>
    <message>
        <source>W</source>
        <extracomment>Braille: one letter for the waste.</extracomment>
        <translation>A</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>Braille: one letter for a foundation.</extracomment>
        <translation>B</translation>
    </message>
    <message>
        <source>{card} to twin in {pile}</source>
        <extracomment>Braille: the card only went to the other card of one rank and colour, in column {pile}.</extracomment>
        <translation>{card} op tweeling in {pile}</translation>
    </message>
    <message>
        <source>{card} to {pile}</source>
        <extracomment>Braille: a move, such as &quot;TC to 2&quot;. A sign such as &quot;&gt;&quot; will do. In this context, {card} is a short name that has no forms, and {pile} is a column&apos;s number or a pile&apos;s letter.</extracomment>
        <translation>{card} naar {pile}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <extracomment>Braille: the player has drawn this many times. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln trek</numerusform>
            <numerusform>%Ln trekken</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), no fit</source>
        <extracomment>Braille: no card of the stock can be played. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln trek, niets past</numerusform>
            <numerusform>%Ln trekken, niets past</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>turned over, %Ln card(s)</source>
        <extracomment>Braille: the waste is the stock again, with this many cards. Keep it short.</extracomment>
        <translation>
            <numerusform>omgedraaid, %Ln kaart</numerusform>
            <numerusform>omgedraaid, %Ln kaarten</numerusform>
        </translation>
    </message>
    <message>
        <source>on {cards}</source>
        <extracomment>Braille: the card just drawn lies on these.</extracomment>
        <translation>op {cards}</translation>
    </message>
    <message>
        <source>last</source>
        <extracomment>Braille: that was the last draw, and the stock is empty. Keep it short.</extracomment>
        <translation>laatste</translation>
    </message>
    <message>
        <source>{cards} up</source>
        <extracomment>Braille: these cards went to the foundations by themselves.</extracomment>
        <translation>{cards} op B</translation>
    </message>
    <message>
        <source>{card} fits {piles}</source>
        <extracomment>Braille: where a card can go, such as &quot;9D fits 2&quot;.</extracomment>
        <translation>{card} past {piles}</translation>
    </message>
    <message>
        <source>A 2 3 4 5 6 7 8 9 T J Q K</source>
        <extracomment>Braille: one character for each rank, from ace to king, parted by spaces.</extracomment>
        <translation>A 2 3 4 5 6 7 8 9 T B V H</translation>
    </message>
    <message>
        <source>C D H S</source>
        <extracomment>Braille: one letter each for clubs, diamonds, hearts and spades, parted by spaces.</extracomment>
        <translation>K R H S</translation>
    </message>
    <message>
        <source>{rank}{suit}</source>
        <extracomment>Braille: a card&apos;s short name, such as &quot;QC&quot;. Put the suit first if your language does.</extracomment>
        <translation>{suit}{rank}</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
        <extracomment>As in mid-sentence. Other forms may follow, as docs/translating.md explains: &quot;дама пик|acc=даму пик|gender=f&quot;.</extracomment>
        <translation>klaverenaas|los=klaveren aas</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <translation>klaveren 2</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <translation>klaveren 3</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <translation>klaveren 4</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <translation>klaveren 5</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <translation>klaveren 6</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <translation>klaveren 7</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <translation>klaveren 8</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <translation>klaveren 9</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <translation>klaveren 10</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <translation>klaverenboer|los=klaveren boer</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <translation>klaverenvrouw|los=klaveren vrouw</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <translation>klaverenheer|los=klaveren heer</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <translation>ruitenaas|los=ruiten aas</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <translation>ruiten 2</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <translation>ruiten 3</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <translation>ruiten 4</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <translation>ruiten 5</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <translation>ruiten 6</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <translation>ruiten 7</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <translation>ruiten 8</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <translation>ruiten 9</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <translation>ruiten 10</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <translation>ruitenboer|los=ruiten boer</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <translation>ruitenvrouw|los=ruiten vrouw</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <translation>ruitenheer|los=ruiten heer</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <translation>hartenaas|los=harten aas</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <translation>harten 2</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <translation>harten 3</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <translation>harten 4</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <translation>harten 5</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <translation>harten 6</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <translation>harten 7</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <translation>harten 8</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <translation>harten 9</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <translation>harten 10</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <translation>hartenboer|los=harten boer</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <translation>hartenvrouw|los=harten vrouw</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <translation>hartenheer|los=harten heer</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <translation>schoppenaas|los=schoppen aas</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <translation>schoppen 2</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <translation>schoppen 3</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <translation>schoppen 4</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <translation>schoppen 5</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <translation>schoppen 6</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <translation>schoppen 7</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <translation>schoppen 8</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <translation>schoppen 9</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <translation>schoppen 10</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <translation>schoppenboer|los=schoppen boer</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <translation>schoppenvrouw|los=schoppen vrouw</translation>
    </message>
    <message>
        <source>king of spades</source>
        <translation>schoppenheer|los=schoppen heer</translation>
    </message>
</context>
<context>
    <name>CardBack</name>
    <message>
        <source>Stars</source>
        <extracomment>The name of a pattern on the back of the cards. So are the others.</extracomment>
        <translation>Sterren</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Stralen</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Golven</translation>
    </message>
    <message>
        <source>Trellis</source>
        <extracomment>A lattice of crossing lines.</extracomment>
        <translation>Raster</translation>
    </message>
</context>
<context>
    <name>Caution</name>
    <message>
        <source>On the way, leave the {card}: playing it loses.</source>
        <extracomment>While drawing, the player will pass this card, and must not play it.</extracomment>
        <translation>Laat onderweg {card} liggen: als je die speelt, verlies je.</translation>
    </message>
    <message>
        <source>On the way, leave the {card}: playing it is not proven to win.</source>
        <translation>Laat onderweg {card} liggen: als je die speelt, is winst niet bewezen.</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them loses: {cards}.</source>
        <translation>Laat deze onderweg liggen, anders verlies je: {cards}.</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them is not proven to win: {cards}.</source>
        <translation>Laat deze onderweg liggen, anders is winst niet bewezen: {cards}.</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now loses.</source>
        <extracomment>{moved} is a card. &quot;Loses&quot; is &quot;loses the game&quot;, here and below.</extracomment>
        <translation>Laat {moved} op de aflegstapel: als je die nu speelt, verlies je.</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now is not proven to win.</source>
        <extracomment>The solver found no win after that move, but did not prove that there is none.</extracomment>
        <translation>Laat {moved} op de aflegstapel: als je die nu speelt, is winst niet bewezen.</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now loses.</source>
        <translation>Laat {moved} op de reserve: als je die nu speelt, verlies je.</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now is not proven to win.</source>
        <translation>Laat {moved} op de reserve: als je die nu speelt, is winst niet bewezen.</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move loses.</source>
        <translation>Leg {moved} niet op kolom {number}: met die zet verlies je.</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move is not proven to win.</source>
        <translation>Leg {moved} niet op kolom {number}: na die zet is winst niet bewezen.</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up now loses.</source>
        <extracomment>To keep a card down is not to send it to its foundation.</extracomment>
        <translation>Houd {moved} achter: gaat die nu naar de basis, dan verlies je.</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up is not proven to win.</source>
        <translation>Houd {moved} achter: gaat die naar de basis, dan is winst niet bewezen.</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that loses.</source>
        <extracomment>Other cards of its column lie on it, and would have to be moved away first.</extracomment>
        <translation>Maak {moved} nog niet vrij voor de basis: daarmee verlies je.</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that is not proven to win.</source>
        <translation>Maak {moved} nog niet vrij voor de basis: dan is winst niet bewezen.</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it loses.</source>
        <extracomment>It follows a warning not to play another card.</extracomment>
        <translation>Laat ook {card} liggen, anders verlies je.</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it is not proven to win.</source>
        <translation>Laat ook {card} liggen, anders is winst niet bewezen.</translation>
    </message>
    <message>
        <source>Leave these too, as playing them loses: {cards}.</source>
        <translation>Laat ook deze liggen, anders verlies je: {cards}.</translation>
    </message>
    <message>
        <source>Leave these too, as playing them is not proven to win: {cards}.</source>
        <translation>Laat ook deze liggen, anders is winst niet bewezen: {cards}.</translation>
    </message>
    <message>
        <source>Still leave these: {cards}.</source>
        <extracomment>The hint before said why these cards are not to be played.</extracomment>
        <translation>Laat deze nog steeds liggen: {cards}.</translation>
    </message>
    <message>
        <source>Still leave the {card} where it is.</source>
        <extracomment>The hint before said why this card is not to be played.</extracomment>
        <translation>Laat {card} nog steeds liggen.</translation>
    </message>
    <message>
        <source>Still keep the {moved} down.</source>
        <extracomment>The hint before said why this card is not to go to its foundation.</extracomment>
        <translation>Houd {moved} nog steeds achter.</translation>
    </message>
    <message>
        <source>It is needed in a column, to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>These tell why a move loses, before it is made or after. &quot;It&quot; is {moved}, the card of that move, which is there for its gender and need not be used.</extracomment>
        <translation>Die kaart is nodig in een kolom, om op te bouwen.</translation>
    </message>
    <message>
        <source>Another card needs that place on the {under}.</source>
        <extracomment>{under} is the card in a column that the losing move builds on.</extracomment>
        <translation>Een andere kaart heeft die plek op {under} nodig.</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card} and free a reserve card.</source>
        <comment>of {moved}</comment>
        <extracomment>To hold a card is to have it built on top.</extracomment>
        <translation>Die kaart is nodig in een kolom, om {card} erop te leggen en een reservekaart vrij te maken.</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card}.</source>
        <comment>of {moved}</comment>
        <translation>Die kaart is nodig in een kolom, om {card} erop te leggen.</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}, to free a reserve card.</source>
        <translation>{card} heeft die plek op {under} nodig, om een reservekaart vrij te maken.</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}.</source>
        <translation>{card} heeft die plek op {under} nodig.</translation>
    </message>
    <message>
        <source>It covers the {card}, which has to go up first.</source>
        <comment>of {moved}</comment>
        <translation>Die kaart bedekt dan {card}, die eerst naar de basis moet.</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides the {card} next pass.</source>
        <comment>of {moved}</comment>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>Die kaart weghalen verschuift de drietallen, zodat {card} in de volgende ronde bedekt blijft.</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides cards that are needed to win.</source>
        <comment>of {moved}</comment>
        <translation>Die kaart weghalen verschuift de drietallen, zodat kaarten die je nodig hebt bedekt blijven.</translation>
    </message>
    <message>
        <source>The empty column is needed for another card.</source>
        <translation>De lege kolom is nodig voor een andere kaart.</translation>
    </message>
    <message>
        <source>That passes the {card}, which does not come to the top next pass.</source>
        <extracomment>The losing move was a draw, made while {card} was there to be played.</extracomment>
        <translation>Zo sla je {card} over, die in de volgende ronde niet bovenop komt.</translation>
    </message>
    <message>
        <source>The cause is a hidden card.</source>
        <extracomment>The move loses because of a card that the player has not seen.</extracomment>
        <translation>Het ligt aan een verborgen kaart.</translation>
    </message>
</context>
<context>
    <name>Cloth</name>
    <message>
        <source>Green</source>
        <translation>Groen</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blauw</translation>
    </message>
    <message>
        <source>Claret</source>
        <extracomment>A deep wine red.</extracomment>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Paars</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grijs</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Auto-play is off. You can switch it on again in the settings.</source>
        <translation>Automatisch wegspelen staat uit. Je kunt het in de instellingen weer aanzetten.</translation>
    </message>
    <message>
        <source>A useful move: {step}</source>
        <extracomment>{step} is a whole sentence.</extracomment>
        <translation>Een nuttige zet: {step}</translation>
    </message>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>Teruggaan hoeft niet: deze partij is nog te winnen.</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>Je kunt doorspelen, of een spel nemen dat bewezen winbaar is.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The solver is still searching for an answer.</extracomment>
        <translation>Even denken.</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>Er wordt een spel van dat niveau gezocht.</translation>
    </message>
    <message>
        <source>Showing the solution.</source>
        <translation>Hier komt de oplossing.</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <extracomment>The search, or the showing of the solution, has been stopped.</extracomment>
        <translation>Gestopt. Jij bent aan zet.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>Er is geen nuttige zet meer.</translation>
    </message>
    <message>
        <source>Switching auto-play off would save the game.</source>
        <translation>Zonder automatisch wegspelen is de partij nog te redden.</translation>
    </message>
    <message>
        <source>{pause} pauses, {right} steps, {up} and {down} change the speed.</source>
        <extracomment>Each placeholder is a key. To step is to make one move of the solution.</extracomment>
        <translation>{pause} pauzeert, {right} doet één zet, {up} en {down} regelen de snelheid.</translation>
    </message>
    <message>
        <source>Any other key stops it.</source>
        <translation>Met elke andere toets stop je.</translation>
    </message>
    <message>
        <source>Press {key} for the draws, then {keys}.</source>
        <extracomment>{key} makes all the hint&apos;s draws at once, and {keys} then play its card.</extracomment>
        <translation>Druk op {key} om te trekken, daarna op {keys}.</translation>
    </message>
    <message>
        <source>Press {key} for the draws.</source>
        <extracomment>{key} makes all the draws that the hint begins with.</extracomment>
        <translation>Druk op {key} om te trekken.</translation>
    </message>
    <message>
        <source>To begin, press {keys}.</source>
        <extracomment>The keys for the first steps of a longer plan.</extracomment>
        <translation>Druk om te beginnen op {keys}.</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <translation>Ja, deze partij is nog te winnen.</translation>
    </message>
    <message>
        <source>It is not known whether this game can be won.</source>
        <translation>Het is niet bekend of deze partij te winnen is.</translation>
    </message>
    <message>
        <source>With auto-play on, no win is left from here.</source>
        <translation>Met automatisch wegspelen kun je niet meer winnen.</translation>
    </message>
    <message>
        <source>No win is left from here.</source>
        <translation>Je kunt niet meer winnen.</translation>
    </message>
    <message>
        <source>You can play on, or start a new game.</source>
        <translation>Je kunt doorspelen, of een nieuw spel beginnen.</translation>
    </message>
    <message>
        <source>{key} goes back to where it could still be won.</source>
        <translation>Met {key} ga je terug naar waar je nog kon winnen.</translation>
    </message>
    <message>
        <source>You can go back to where it could still be won.</source>
        <translation>Je kunt terug naar waar je nog kon winnen.</translation>
    </message>
    <message>
        <source>With auto-play on, that move lost the game. You can undo it.</source>
        <translation>Met automatisch wegspelen kost die zet je de partij. Je kunt hem ongedaan maken.</translation>
    </message>
    <message>
        <source>That move lost the game. You can undo it.</source>
        <translation>Die zet kost je de partij. Je kunt hem ongedaan maken.</translation>
    </message>
    <message>
        <source>The position in this file is not proven winnable.</source>
        <translation>Het is niet bewezen dat de stelling in dit bestand te winnen is.</translation>
    </message>
    <message>
        <source>This deal is not proven winnable.</source>
        <translation>Het is niet bewezen dat dit spel te winnen is.</translation>
    </message>
    <message>
        <source>With auto-play on, the position in this file cannot be won.</source>
        <translation>Met automatisch wegspelen is de stelling in dit bestand niet te winnen.</translation>
    </message>
    <message>
        <source>The position in this file cannot be won.</source>
        <translation>De stelling in dit bestand is niet te winnen.</translation>
    </message>
    <message>
        <source>With auto-play on, this deal cannot be won.</source>
        <translation>Met automatisch wegspelen is dit spel niet te winnen.</translation>
    </message>
    <message>
        <source>This deal cannot be won.</source>
        <translation>Dit spel is niet te winnen.</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to the last position proven winnable.</source>
        <translation>
            <numerusform>%Ln zet terug, naar de laatste bewezen winbare stelling.</numerusform>
            <numerusform>%Ln zetten terug, naar de laatste bewezen winbare stelling.</numerusform>
        </translation>
    </message>
    <message>
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Deze zet kostte de partij: {move}</translation>
    </message>
    <message>
        <source>No win is known after this move: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Na deze zet is geen winst bekend: {move}</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>Black</source>
        <translation>Zwart</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rood</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blauw</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Groen</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Oranje</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Paars</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Wit</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Geel</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Roze</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>Lichtblauw</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>Lichtgroen</translation>
    </message>
</context>
<context>
    <name>Control</name>
    <message>
        <source>{name}, option.</source>
        <extracomment>The game&apos;s own voice names a control and its kind, as a screen reader does. This kind is a radio button.</extracomment>
        <translation>{name}, keuzerondje.</translation>
    </message>
    <message>
        <source>{name}, check box.</source>
        <translation>{name}, selectievakje.</translation>
    </message>
    <message>
        <source>{name}, button.</source>
        <translation>{name}, knop.</translation>
    </message>
    <message>
        <source>{name}, list.</source>
        <translation>{name}, lijst.</translation>
    </message>
    <message>
        <source>{name}, number.</source>
        <extracomment>A spin box or a slider.</extracomment>
        <translation>{name}, getal.</translation>
    </message>
    <message>
        <source>{name}, text field.</source>
        <translation>{name}, tekstveld.</translation>
    </message>
    <message>
        <source>{name}, menu.</source>
        <translation>{name}, menu.</translation>
    </message>
    <message>
        <source>On.</source>
        <extracomment>The state of a check box or of an option.</extracomment>
        <translation>Aan.</translation>
    </message>
    <message>
        <source>Off.</source>
        <translation>Uit.</translation>
    </message>
    <message>
        <source>Empty.</source>
        <extracomment>A text field has no text.</extracomment>
        <translation>Leeg.</translation>
    </message>
    <message>
        <source>{name}, page {place} of {count}.</source>
        <extracomment>A tab of a dialog, such as &quot;Look, page 2 of 4.&quot;</extracomment>
        <translation>{name}, pagina {place} van {count}.</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <extracomment>The keyboard shortcut of a menu entry.</extracomment>
        <translation>Toets: {key}</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that plain play wins.</extracomment>
        <translation>Makkelijk</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The level of a deal that careful play wins without knowing the hidden cards.</extracomment>
        <translation>Gemiddeld</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>The level of a deal that needs planning.</extracomment>
        <translation>Moeilijk</translation>
    </message>
    <message>
        <source>A gentle deal.</source>
        <translation>Een makkelijk spel.</translation>
    </message>
    <message>
        <source>A fair deal.</source>
        <translation>Een gemiddeld spel.</translation>
    </message>
    <message>
        <source>A hard deal.</source>
        <translation>Een moeilijk spel.</translation>
    </message>
    <message>
        <source>Daily deal of {date}.</source>
        <translation>Dagspel van {date}.</translation>
    </message>
    <message>
        <source>Daily {date}</source>
        <extracomment>Short for the daily deal of that date.</extracomment>
        <translation>Dagspel {date}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), {time}.</source>
        <extracomment>{time} is such as &quot;6 minutes 10 seconds&quot;.</extracomment>
        <translation>
            <numerusform>%Ln zet, {time}.</numerusform>
            <numerusform>%Ln zetten, {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{date}: {outcome}</source>
        <extracomment>A day of the calendar and what became of its deal: &quot;Friday, 25 December 2026: Missed.&quot;</extracomment>
        <translation>{date}: {outcome}</translation>
    </message>
    <message>
        <source>Played, but not won.</source>
        <translation>Gespeeld, maar niet gewonnen.</translation>
    </message>
    <message>
        <source>Missed.</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Gemist.</translation>
    </message>
    <message>
        <source>Today, not won yet.</source>
        <translation>Vandaag, nog niet gewonnen.</translation>
    </message>
    <message>
        <source>Still to come.</source>
        <extracomment>Of a day in the future.</extracomment>
        <translation>Komt nog.</translation>
    </message>
    <message>
        <source>Won on the day, with help.</source>
        <translation>Op de dag zelf gewonnen, met hulp.</translation>
    </message>
    <message>
        <source>Won on the day.</source>
        <extracomment>A daily deal was won on its own date.</extracomment>
        <translation>Op de dag zelf gewonnen.</translation>
    </message>
    <message>
        <source>Won on another day, with help.</source>
        <translation>Op een andere dag gewonnen, met hulp.</translation>
    </message>
    <message>
        <source>Won on another day.</source>
        <translation>Op een andere dag gewonnen.</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s).</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>
            <numerusform>Dagserie: %Ln dag.</numerusform>
            <numerusform>Dagserie: %Ln dagen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each day has one deal, the same for everyone. Win it on the day to start a streak. Earlier days can be played too.</source>
        <translation>Elke dag heeft één spel, voor iedereen hetzelfde. Win het op de dag zelf om een serie te beginnen. Je kunt ook eerdere dagen spelen.</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s).</source>
        <extracomment>The longest daily streak.</extracomment>
        <translation>
            <numerusform>Langste: %Ln dag.</numerusform>
            <numerusform>Langste: %Ln dagen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in all.</source>
        <translation>
            <numerusform>In totaal %Ln dagspel gewonnen.</numerusform>
            <numerusform>In totaal %Ln dagspellen gewonnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, with help.</source>
        <translation>
            <numerusform>Canfield {date}, {mode}: gewonnen in %Ln zet, {time}, met hulp.</numerusform>
            <numerusform>Canfield {date}, {mode}: gewonnen in %Ln zetten, {time}, met hulp.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, without help.</source>
        <translation>
            <numerusform>Canfield {date}, {mode}: gewonnen in %Ln zet, {time}, zonder hulp.</numerusform>
            <numerusform>Canfield {date}, {mode}: gewonnen in %Ln zetten, {time}, zonder hulp.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>Het resultaat is gekopieerd.</translation>
    </message>
    <message>
        <source>Deal number {number} is copied.</source>
        <translation>Spelnummer {number} is gekopieerd.</translation>
    </message>
    <message>
        <source>This game starts from a position, so it has no deal number.</source>
        <translation>Deze partij begint vanuit een stelling en heeft dus geen spelnummer.</translation>
    </message>
    <message>
        <source>Win a daily deal, and its result can be copied.</source>
        <translation>Win een dagspel, dan kun je het resultaat kopiëren.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Show the solution?</source>
        <translation>De oplossing tonen?</translation>
    </message>
    <message>
        <source>Once the solver has made a move, the game counts as a loss.</source>
        <translation>Zodra de computer een zet heeft gedaan, telt de partij als verloren.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the solver play the solution.</extracomment>
        <translation>Tonen</translation>
    </message>
    <message>
        <source>Escape closes it.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened, and Escape the key.</extracomment>
        <translation>Escape sluit dit venster.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle bestanden (*)</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>Kaart zoeken</translation>
    </message>
    <message>
        <source>Card, such as {card} or {short}</source>
        <extracomment>{card} is a card&apos;s whole name, and {short} its two letters.</extracomment>
        <translation>Kaart, zoals {card} of {short}</translation>
    </message>
    <message>
        <source>Where the cards are</source>
        <translation>Waar de kaarten liggen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Zoeken</translation>
    </message>
    <message>
        <source>No card has that name.</source>
        <translation>Geen enkele kaart heet zo.</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>Mogelijke zetten</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln zet</numerusform>
            <numerusform>%Ln zetten</numerusform>
        </translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>Deze zet spelen</translation>
    </message>
    <message>
        <source>Message log</source>
        <translation>Berichtenlijst</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translation>Berichten, nieuwste eerst</translation>
    </message>
    <message>
        <source>The next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>De volgende ronde</translation>
    </message>
    <message>
        <source>Seen cards, playable ones first</source>
        <translation>Bekende kaarten, speelbare eerst</translation>
    </message>
    <message>
        <source>Game files (*.txt)</source>
        <translation>Partijbestanden (*.txt)</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Partijbestand openen</translation>
    </message>
    <message>
        <source>Save as a game file</source>
        <translation>Opslaan als partijbestand</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Deze partij verlaten?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Partij verlaten</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key, or several to press one after another.</extracomment>
        <translation>Druk op {keys}.</translation>
    </message>
    <message numerus="yes">
        <source>{key} %Ln time(s)</source>
        <extracomment>In a list of keys to press: one key, three times or more.</extracomment>
        <translation>
            <numerusform>{key} (%Ln keer)</numerusform>
            <numerusform>{key} (%Ln keer)</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no legal move.</source>
        <translation>Er is geen zet mogelijk.</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <extracomment>In all of these, {key} is a key on the keyboard, such as &quot;Enter&quot; or &quot;Shift+F&quot;.</extracomment>
        <translation>{key} begint een nieuw spel.</translation>
    </message>
    <message>
        <source>{key} tells every legal move.</source>
        <extracomment>It reads them out.</extracomment>
        <translation>{key} noemt alle mogelijke zetten.</translation>
    </message>
    <message>
        <source>{key} gives a hint.</source>
        <translation>{key} geeft een hint.</translation>
    </message>
    <message>
        <source>{key} opens the help, with every key.</source>
        <translation>{key} opent de uitleg, met alle toetsen.</translation>
    </message>
    <message>
        <source>{key} sends up every card that can go.</source>
        <translation>{key} speelt alles wat kan naar de basis.</translation>
    </message>
    <message>
        <source>{key} picks a card up.</source>
        <translation>{key} pakt een kaart op.</translation>
    </message>
    <message>
        <source>{key} goes through the column&apos;s cards.</source>
        <translation>{key} loopt de kaarten van de kolom langs.</translation>
    </message>
    <message>
        <source>{key} draws until a card can be played.</source>
        <translation>{key} trekt tot er een kaart past.</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Voor kolom {number} druk je op {key}.</translation>
    </message>
    <message>
        <source>{key} on a foundation sends the card up.</source>
        <extracomment>The player holds a card, and the cursor must first be moved to a foundation.</extracomment>
        <translation>{key} op een basisstapel legt de kaart daar neer.</translation>
    </message>
    <message>
        <source>{key} holds more cards.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key} pakt meer kaarten.</translation>
    </message>
    <message>
        <source>{key} holds fewer cards.</source>
        <translation>{key} pakt minder kaarten.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key} legt terug wat je vasthoudt.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file is over 5 MB, which is too large for a game.</source>
        <translation>Het bestand is groter dan 5 MB, te groot voor een partij.</translation>
    </message>
    <message>
        <source>Line {line}: this is not a text file.</source>
        <translation>Regel {line}: dit is geen tekstbestand.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” does not begin with a key.</source>
        <extracomment>A key is here the word before the colon on a line of a game file, such as &quot;Deal&quot;. Keys stay English. In all of these, {text} is quoted from the file, such as &quot;7H&quot; or &quot;6S-2&quot;.</extracomment>
        <translation>Regel {line}: ‘{text}’ begint niet met een sleutel.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is an unknown key.</source>
        <translation>Regel {line}: ‘{text}’ is een onbekende sleutel.</translation>
    </message>
    <message>
        <source>Line {line}: the key “{text}” is there twice.</source>
        <translation>Regel {line}: de sleutel ‘{text}’ staat er twee keer.</translation>
    </message>
    <message>
        <source>Line {line}: the game has no “{text}:” line.</source>
        <translation>Regel {line}: de partij heeft geen regel ‘{text}:’.</translation>
    </message>
    <message>
        <source>Line {line}: the game has neither a deal number nor a position.</source>
        <translation>Regel {line}: de partij heeft geen spelnummer en geen stelling.</translation>
    </message>
    <message>
        <source>Line {line}: a game starts from a deal number or from a position, not both.</source>
        <translation>Regel {line}: een partij begint met een spelnummer of met een stelling, niet met allebei.</translation>
    </message>
    <message>
        <source>Line {line}: the draw must be 1 or 3, not “{text}”.</source>
        <extracomment>&quot;The draw&quot; is how many cards the stock turns at a time.</extracomment>
        <translation>Regel {line}: je trekt 1 of 3 kaarten, niet ‘{text}’.</translation>
    </message>
    <message>
        <source>Line {line}: a deal is a number from 1 to 999999999, not “{text}”.</source>
        <translation>Regel {line}: een spelnummer is een getal van 1 tot en met 999999999, niet ‘{text}’.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a rank.</source>
        <translation>Regel {line}: ‘{text}’ is geen kaartwaarde.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a card.</source>
        <translation>Regel {line}: ‘{text}’ is geen kaart.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a move.</source>
        <translation>Regel {line}: ‘{text}’ is geen zet.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is a second top card for the same foundation.</source>
        <translation>Regel {line}: {text} is een tweede bovenste kaart voor dezelfde basisstapel.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is in the game twice.</source>
        <translation>Regel {line}: {text} zit twee keer in de partij.</translation>
    </message>
    <message>
        <source>Line {line}: the game is missing {text}.</source>
        <extracomment>{text} is one or more cards, such as &quot;7H QS&quot;.</extracomment>
        <translation>Regel {line}: de partij mist {text}.</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>Regel {line}: de volgorde in de kolom klopt niet, want {text} past niet op {other}.</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <extracomment>{text} is the column&apos;s number.</extracomment>
        <translation>Regel {line}: kolom {text} kan niet leeg zijn zolang de reserve kaarten heeft.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>Regel {line}: ‘{text}’ mag niet, want de stok en de aflegstapel zijn leeg.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
        <extracomment>{text} is a move, such as &quot;6S-2&quot;. &quot;Illegal&quot; is against the rules of the game.</extracomment>
        <translation>Regel {line}: {text} mag niet, want die kaart ligt niet bovenop.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as no card comes back from a foundation.</source>
        <translation>Regel {line}: {text} mag niet, want van de basis komt geen kaart terug.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not the next for its foundation.</source>
        <translation>Regel {line}: {text} mag niet, want die kaart is op de basis nog niet aan de beurt.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in alternating colours.</source>
        <translation>Regel {line}: {text} mag niet, want kolommen lopen af, om en om rood en zwart.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is already in that column.</source>
        <translation>Regel {line}: {text} mag niet, want die kaart ligt al in die kolom.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>{card} has not been seen yet.</source>
        <translation>{card} is nog niet gezien.</translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translation>{card} ligt op de basis.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} ligt in kolom {number}, onder %Ln kaart.</numerusform>
            <numerusform>{card} ligt in kolom {number}, onder %Ln kaarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is at the end of column {number}.</source>
        <translation>{card} ligt aan het eind van kolom {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the reserve, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} ligt in de reserve, onder %Ln kaart.</numerusform>
            <numerusform>{card} ligt in de reserve, onder %Ln kaarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the reserve.</source>
        <translation>{card} ligt boven op de reserve.</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translation>{card} ligt boven op de aflegstapel.</translation>
    </message>
    <message numerus="yes">
        <source>{card} comes to the top of the waste in %Ln draw(s).</source>
        <extracomment>After that many more draws.</extracomment>
        <translation>
            <numerusform>{card} komt na %Ln keer trekken bovenop.</numerusform>
            <numerusform>{card} komt na %Ln keer trekken bovenop.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the waste, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} ligt in de aflegstapel, onder %Ln kaart.</numerusform>
            <numerusform>{card} ligt in de aflegstapel, onder %Ln kaarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is in the stock, and drawing alone won&apos;t bring it to the top.</source>
        <translation>{card} zit in de stok, en komt met alleen trekken niet bovenop.</translation>
    </message>
</context>
<context>
    <name>Fits</name>
    <message>
        <source>{card} fits its foundation.</source>
        <extracomment>&quot;To fit&quot; is to be playable there now. The card has not moved.</extracomment>
        <translation>{card} past op de basis.</translation>
    </message>
    <message>
        <source>{card} fits its foundation and column {number}.</source>
        <translation>{card} past op de basis en op kolom {number}.</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {number} and {other}.</source>
        <translation>{card} past op de basis, en op kolom {number} en {other}.</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card} past op kolom {number}.</translation>
    </message>
    <message>
        <source>{card} fits columns {number} and {other}.</source>
        <translation>{card} past op kolom {number} en {other}.</translation>
    </message>
    <message>
        <source>{card} fits empty column {number}.</source>
        <translation>{card} past op de lege kolom {number}.</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is the card just named. Wherever the comment is &quot;of {card}&quot;, you may use {card} for its gender, and need not.</extracomment>
        <translation>Die past op de basis.</translation>
    </message>
    <message>
        <source>It fits its foundation and column {number}.</source>
        <comment>of {card}</comment>
        <translation>Die past op de basis en op kolom {number}.</translation>
    </message>
    <message>
        <source>It fits its foundation, and columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>Die past op de basis, en op kolom {number} en {other}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>Die past op kolom {number}.</translation>
    </message>
    <message>
        <source>It fits columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>Die past op kolom {number} en {other}.</translation>
    </message>
    <message>
        <source>It fits empty column {number}.</source>
        <comment>of {card}</comment>
        <translation>Die past op de lege kolom {number}.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The pause is over.</source>
        <translation>De pauze is voorbij.</translation>
    </message>
    <message>
        <source>The game is paused. Press any key, or click, to go on.</source>
        <translation>Gepauzeerd. Druk op een toets of klik om door te gaan.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <extracomment>An undone move has been made again.</extracomment>
        <translation>Opnieuw gedaan.</translation>
    </message>
    <message>
        <source>There is still a useful move.</source>
        <extracomment>Said after a whole pass through the stock without a move.</extracomment>
        <translation>Er is nog een nuttige zet.</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>Het opnieuw beginnen is ongedaan gemaakt.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <extracomment>The same deal starts again.</extracomment>
        <translation>Opnieuw begonnen.</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <extracomment>{mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
        <translation>Nieuw spel, {mode}.</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <extracomment>From a file. The count is of the moves made so far.</extracomment>
        <translation>
            <numerusform>Partij geopend, {mode}, %Ln zet.</numerusform>
            <numerusform>Partij geopend, {mode}, %Ln zetten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game resumed, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>Partij hervat, {mode}, %Ln zet.</numerusform>
            <numerusform>Partij hervat, {mode}, %Ln zetten.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>Je kunt zetten ongedaan maken, teruggaan naar een winbare stelling, opnieuw beginnen of een nieuw spel nemen.</translation>
    </message>
    <message>
        <source>You can undo, restart, or start a new game.</source>
        <translation>Je kunt zetten ongedaan maken, opnieuw beginnen of een nieuw spel nemen.</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <extracomment>The solver is the part of the program that finds wins.</extracomment>
        <translation>De computer heeft deze partij uitgespeeld.</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>Alle kaarten liggen op de basis, maar in je statistieken blijft de partij verloren.</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <extracomment>With hints or other answers from the coach.</extracomment>
        <translation>Je hebt gewonnen, met hulp!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Je hebt gewonnen!</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>De lopende partij wordt gesloten. Die staat niet in je statistieken.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. Its first result stands.</source>
        <extracomment>It was won or lost before, and stays so in the records.</extracomment>
        <translation>De lopende partij wordt gesloten. Het eerste resultaat blijft staan.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Als je de lopende partij verlaat, telt die als verloren.</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <extracomment>The card that the deal put on the first foundation.</extracomment>
        <translation>Beginkaart: {card}.</translation>
    </message>
    <message>
        <source>Base card: {card}, so foundations start at {rank}.</source>
        <extracomment>The card that the deal put on the first foundation, and what follows from it.</extracomment>
        <translation>Beginkaart: {card}, dus elke basisstapel begint met een {rank}.</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>{earlier} and {last}</source>
        <extracomment>Ends a list of cards, such as &quot;8 of clubs, 9 of clubs and 10 of clubs&quot;.</extracomment>
        <translation>{earlier} en {last}</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>What stands between the items of a list, with its space if it has one.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <extracomment>Makes a sentence of a name or a phrase, such as &quot;4 of diamonds&quot; or &quot;New game&quot;.</extracomment>
        <translation>{phrase}.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A percentage.</extracomment>
        <translation>{number}%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation>
            <numerusform>%Ln uur</numerusform>
            <numerusform>%Ln uur</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minuut</numerusform>
            <numerusform>%Ln minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln seconde</numerusform>
            <numerusform>%Ln seconden</numerusform>
        </translation>
    </message>
    <message>
        <source>{larger} {smaller}</source>
        <extracomment>Two units of a duration, such as &quot;6 minutes 10 seconds&quot;.</extracomment>
        <translation>{larger} en {smaller}</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to play</source>
        <translation>Speluitleg</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Tekst van de uitleg</translation>
    </message>
    <message>
        <source>Arrows read by line. H and Shift+H move by heading.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>Met de pijltjes lees je per regel. H en Shift+H springen van kop naar kop.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhoud</translation>
    </message>
    <message>
        <source>{action}:</source>
        <extracomment>What stands before an action&apos;s keys in the help.</extracomment>
        <translation>{action}:</translation>
    </message>
    <message>
        <source>Play a column, the reserve or the waste</source>
        <translation>Een kolom, de reserve of de aflegstapel spelen</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Het spel</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Woordenlijst</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>Toetsen: {menu}</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>De tafel</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, which starts with 13 cards, and four columns.</source>
        <translation>In de bovenste rij liggen de stok, de aflegstapel en de vier basisstapels. Daaronder liggen de reserve, die met 13 kaarten begint, en vier kolommen.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>De regels</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in suit, with the ace following the king. No card comes back.</source>
        <translation>De eerste kaart die op een basisstapel wordt gedeeld, bepaalt de beginwaarde. Elke basisstapel begint met die waarde en loopt op in één kleur (klaveren, ruiten, harten of schoppen), met de aas na de heer. Er komt geen kaart van terug.</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>Met beginwaarde 7 loopt een basisstapel bijvoorbeeld zo: 7, 8, 9, 10, boer, vrouw, heer, aas, 2, 3, 4, 5, 6.</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>Kolommen lopen af, om en om rood en zwart, en een heer past op een aas. Je kunt elke kaart van een kolom verplaatsen, samen met alle kaarten die erop liggen.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, any playable card or run can go there.</source>
        <translation>Een lege kolom krijgt meteen de bovenste reservekaart. Is de reserve op, dan mag elke speelbare kaart of reeks erheen.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>De bovenste kaart van de reserve en die van de aflegstapel kunnen naar de basis of naar een kolom.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>Van de stok gaan bij Trek 3 drie kaarten naar de aflegstapel, en bij Trek 1 één. Is de stok leeg, dan draai je door te trekken de aflegstapel om, zo vaak je wilt.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>Zetten doen</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its best spot: its foundation, else a column that it builds on, else an empty column. Click the stock to draw.</source>
        <translation>Sleep een kaart, of klik erop en klik daarna waar hij heen moet. Met een dubbelklik gaat hij naar de beste plek: de basis, anders een kolom waarop hij past, anders een lege kolom. Klik op de stok om te trekken.</translation>
    </message>
    <message>
        <source>A right click sends a card up to its foundation. On the cloth, it sends up every card that can go.</source>
        <translation>Met een rechtsklik gaat een kaart naar de basis. Met een rechtsklik op het kleed gaat alles wat kan naar de basis.</translation>
    </message>
    <message>
        <source>On the keyboard, a pile&apos;s key plays its card to the best spot. To choose the place yourself, pick the pile up and then press a column&apos;s key. The column gives whichever of its runs fits there.</source>
        <translation>Op het toetsenbord speelt de toets van een stapel de kaart naar de beste plek. Wil je zelf kiezen, pak de stapel dan op en druk op de toets van een kolom. Van een opgepakte kolom gaat de reeks mee die daar past.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick up and put down where it is.</source>
        <translation>Je kunt ook de cursor met de pijltjestoetsen verplaatsen, en daar kaarten oppakken en neerleggen.</translation>
    </message>
    <message>
        <source>Undo goes back as far as the deal. Straight after a restart, it returns you to where you were.</source>
        <translation>Je kunt zetten ongedaan maken tot aan het begin. Ben je net opnieuw begonnen, dan kom je zo terug waar je was.</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>Wat vanzelf gaat</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when both cards of the other colour one rank lower are already up. Cards of the base rank go straight up.</source>
        <translation>Automatisch wegspelen brengt een kaart naar de basis als geen andere hem nog nodig kan hebben: een rode kaart als de twee zwarte van één waarde lager er al liggen, en omgekeerd. Kaarten met de beginwaarde gaan meteen.</translation>
    </message>
    <message>
        <source>In Draw 3, auto-play leaves the waste alone, because taking a card from it changes which cards come up on later passes. A waste card that fits gets a small mark, and the choice is yours.</source>
        <translation>Bij Trek 3 laat automatisch wegspelen de aflegstapel met rust, want als je daar een kaart weghaalt, komen in latere rondes andere kaarten bovenop. Past de kaart op de basis, dan krijgt hij een tekentje en kies je zelf.</translation>
    </message>
    <message>
        <source>Auto-finish plays the game out when the reserve has no face-down card and sending cards up is all that is left to do.</source>
        <translation>Automatisch uitspelen maakt de partij af als de reserve geen dichte kaart meer heeft en de kaarten alleen nog naar de basis hoeven.</translation>
    </message>
    <message>
        <source>You are told when no useful move is left. Auto-play and auto-finish can be switched off in the settings.</source>
        <translation>Je krijgt bericht als er geen nuttige zet meer is. Automatisch wegspelen en uitspelen kun je in de instellingen uitzetten.</translation>
    </message>
    <message>
        <source>Why Canfield is hard</source>
        <translation>Waarom Canfield moeilijk is</translation>
    </message>
    <message>
        <source>The game is named after Richard Canfield, a casino owner of the 1890s, whose guests are said to have paid for a deck and been paid for each card that they got up.</source>
        <translation>Het spel is genoemd naar Richard Canfield, een casinobaas uit de jaren 1890. Naar verluidt kochten zijn gasten een pak kaarten, en kregen ze geld voor elke kaart die de basis haalde.</translation>
    </message>
    <message>
        <source>Twelve reserve cards are hidden, there are only four columns to build on, and Draw 3 lets you reach only every third card of the stock. Nearly three in ten shuffles cannot be won in Draw 3 at all. New game leaves those out, but one wrong turn can still lose a deal.</source>
        <translation>Twaalf reservekaarten zijn verborgen, er zijn maar vier kolommen, en bij Trek 3 kun je maar bij elke derde kaart van de stok. Bijna drie op de tien spellen zijn bij Trek 3 helemaal niet te winnen. ‘Nieuw spel’ slaat die over, maar één misstap kan je nog steeds de partij kosten.</translation>
    </message>
    <message>
        <source>For an easier start, choose Draw 1 and the level Gentle, which plain play wins. A Fair deal takes planning, and a Hard one may take several tries.</source>
        <translation>Kies voor een rustig begin Trek 1 en het niveau Makkelijk, waar je met de eerste de beste zetten wint. Bij Gemiddeld moet je vooruitdenken, en Moeilijk kan meerdere pogingen kosten.</translation>
    </message>
    <message>
        <source>Tips for winning</source>
        <translation>Tips om te winnen</translation>
    </message>
    <message>
        <source>Empty the reserve first. When its card and the waste&apos;s card fit the same place, play the reserve&apos;s.</source>
        <translation>Speel eerst de reserve leeg. Passen de reservekaart en de kaart van de aflegstapel op dezelfde plek, speel dan de reservekaart.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees a reserve card.</source>
        <translation>Als je een hele kolom op een andere legt, komt er een reservekaart vrij.</translation>
    </message>
    <message>
        <source>Keep a card down while it can hold a reserve card, even if it fits its foundation.</source>
        <translation>Houd een kaart achter zolang er een reservekaart op kan, ook als hij op de basis past.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>Bouw een kaart met de beginwaarde niet in: een kleur kan pas beginnen als die kaart op de basis ligt.</translation>
    </message>
    <message>
        <source>In Draw 3, count the waste. Each card that you take shifts the packets after it on the next pass, and brings other cards to the top.</source>
        <translation>Tel bij Trek 3 de aflegstapel. Elke kaart die je weghaalt, verschuift in de volgende ronde de drietallen erna en brengt andere kaarten bovenop.</translation>
    </message>
    <message>
        <source>Undo, and try the same moves in another order.</source>
        <translation>Maak zetten ongedaan en probeer ze in een andere volgorde.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>De coach</translation>
    </message>
    <message>
        <source>A hint is the next step of a real winning line, and following the hints always wins. If no win is left or known, the hint says so.</source>
        <translation>Een hint is de volgende stap van een echte oplossing: wie de hints volgt, wint altijd. Is er geen winst meer, of geen bekend, dan zegt de hint dat.</translation>
    </message>
    <message>
        <source>You can ask whether the game can still be won, and go back to the last position that could. A win after any of this help is marked as helped, and sets no best.</source>
        <translation>Je kunt vragen of de partij nog te winnen is, en teruggaan naar de laatste winbare stelling. Win je na zulke hulp, dan telt dat als ‘met hulp’ en niet als record.</translation>
    </message>
    <message>
        <source>A review finds the move at which a game was lost, and tells a mistake from bad luck. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>Een analyse vindt de zet die de partij kostte, en onderscheidt een fout van pech. Je kunt de partij zet voor zet nalopen en overal verder spelen, als oefening. Een lopende partij analyseren telt als hulp.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. A game that it finishes counts as a loss.</source>
        <translation>De coach kan je ook de hele oplossing laten zien. Een partij die hij uitspeelt, telt als verloren.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Statistieken</translation>
    </message>
    <message>
        <source>A game counts from your first move. Leaving it for another is a loss. Restarting goes on with the same game and its clock.</source>
        <translation>Een partij telt vanaf je eerste zet. Verlaat je haar voor een andere, dan is ze verloren. Begin je opnieuw, dan lopen dezelfde partij en de klok door.</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Elke zet wordt opgeslagen, dus je kunt altijd stoppen en later verdergaan. Partijen uit een bestand tellen niet mee.</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone, and winning it on the day extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>Het dagspel is voor iedereen hetzelfde. Win je het op de dag zelf, dan groeit je dagserie. Eerdere dagen speel je via de kalender.</translation>
    </message>
    <message>
        <source>The Game menu can back up your records, game and settings as one file, and restore them.</source>
        <translation>Via het menu Spel maak je van je statistieken, partij en instellingen een back-up in één bestand, en zet je die terug.</translation>
    </message>
    <message>
        <source>Seeing and hearing the game</source>
        <translation>Het spel zien en horen</translation>
    </message>
    <message>
        <source>The View menu makes the cards larger. The settings have larger text, high-contrast themes, large-print cards and other suit colours.</source>
        <translation>In het menu Beeld maak je de kaarten groter. In de instellingen vind je grotere tekst, thema’s met hoog contrast, kaarten met grote letters en andere kaartkleuren.</translation>
    </message>
    <message>
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>Met een schermlezer volgt op elke actie één bericht met alles wat er is gebeurd. Het menu Vragen heeft toetsen die de tafel beschrijven zonder de cursor te verplaatsen.</translation>
    </message>
    <message>
        <source>Without a screen reader, the game&apos;s own voice can read the messages, the menus, the dialogs and this help. For a braille display, the settings have a style of short messages.</source>
        <translation>Zonder schermlezer kan de eigen stem van het spel de berichten, menu’s, vensters en deze uitleg voorlezen. Voor een brailleleesregel kun je korte berichten instellen.</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Toetsen zonder Ctrl werken als de tafel de focus heeft. Met Tab verlaat je de tafel na de kolommen. Met Escape keer je terug, of sluit je een bericht op de tafel.</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>Spelen met schakelaars</translation>
    </message>
    <message>
        <source>Turn switch play on in the settings or the welcome. With one switch, the choices are offered in turn and a press takes one. With two, one steps and the other chooses.</source>
        <translation>Zet schakelaarbediening aan in de instellingen of het welkomstscherm. Met één schakelaar komen de keuzes om de beurt langs en kies je met een druk. Met twee stap je met de ene en kies je met de andere.</translation>
    </message>
    <message>
        <source>The legal moves come first, then undo and more choices. The switches also work every menu and dialog, the lesson and the review.</source>
        <translation>Eerst komen de mogelijke zetten, dan ongedaan maken en meer keuzes. De schakelaars bedienen ook alle menu’s en vensters, de les en de analyse.</translation>
    </message>
    <message>
        <source>Base rank: the rank that every foundation starts with. It changes from deal to deal.</source>
        <translation>Beginwaarde: de waarde waarmee elke basisstapel begint. Die verschilt per spel.</translation>
    </message>
    <message>
        <source>Column: one of the four piles on which you build down in alternating colours.</source>
        <translation>Kolom: een van de vier stapels waarop je aflopend bouwt, om en om rood en zwart.</translation>
    </message>
    <message>
        <source>Foundation: one of the four piles that go up in suit. A card that moves there goes up.</source>
        <translation>Basisstapel: een van de vier stapels die oplopen in één kleur. Samen heten ze de basis.</translation>
    </message>
    <message>
        <source>Packet: the three cards that one draw turns in Draw 3.</source>
        <translation>Drietal: de drie kaarten die je bij Trek 3 in één keer trekt.</translation>
    </message>
    <message>
        <source>Pass: one trip through the whole stock.</source>
        <translation>Ronde: één keer de hele stok door.</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>Reserve: de stapel van 13 kaarten waarvan alleen de bovenste open ligt.</translation>
    </message>
    <message>
        <source>Run: a card of a column with all that lie on it.</source>
        <translation>Reeks: een kaart in een kolom met alle kaarten die erop liggen.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>Stok: de dichte kaarten waarvan je trekt.</translation>
    </message>
    <message>
        <source>Twins: two cards of the same rank and colour. A run can cross from one to the other.</source>
        <translation>Tweelingen: twee kaarten van dezelfde waarde, allebei rood of allebei zwart. Een reeks kan van de ene naar de andere.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>Aflegstapel: de open stapel waarop getrokken kaarten komen. Alleen de bovenste is speelbaar.</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that New game gives you is proven winnable.</source>
        <translation>Breng alle 52 kaarten naar de vier basisstapels, samen de basis. Elk spel dat je met ‘Nieuw spel’ krijgt, is bewezen winbaar.</translation>
    </message>
    <message>
        <source>The Help menu has a five-minute lesson.</source>
        <translation>In het menu Help staat een les van vijf minuten.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>leave the {card} where it is, and draw</source>
        <extracomment>A step of a plan.</extracomment>
        <translation>laat {card} liggen en trek</translation>
    </message>
    <message>
        <source>Better: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>Beter: {steps}.</translation>
    </message>
    <message>
        <source>This would have kept the win: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>Zo had je nog kunnen winnen: {steps}.</translation>
    </message>
    <message>
        <source>draw until a new card fits</source>
        <extracomment>A step of a plan. A new card is one that the player has not seen yet.</extracomment>
        <translation>trek tot er een nieuwe kaart past</translation>
    </message>
    <message>
        <source>{earlier}, {later}</source>
        <extracomment>Joins two steps of a plan, when yet another follows. Word every step so that it can stand first, in the middle or last; a verb-final language may part them with full stops.</extracomment>
        <translation>{earlier}, {later}</translation>
    </message>
    <message>
        <source>{earlier}, then {last}</source>
        <extracomment>Joins the last step of a plan to those before it.</extracomment>
        <translation>{earlier}, en {last}</translation>
    </message>
    <message>
        <source>turn the waste over</source>
        <extracomment>A step of a plan, as are all here that begin in lower case and have no full stop.</extracomment>
        <translation>draai de aflegstapel om</translation>
    </message>
    <message>
        <source>draw into the next pass until the {card} is on top</source>
        <extracomment>The waste is turned over on the way. &quot;On top&quot; is on top of the waste.</extracomment>
        <translation>trek door tot {card} in de volgende ronde bovenop ligt</translation>
    </message>
    <message>
        <source>draw until the {card} is on top</source>
        <extracomment>&quot;On top&quot; is on top of the waste.</extracomment>
        <translation>trek tot {card} bovenop ligt</translation>
    </message>
    <message>
        <source>draw once</source>
        <translation>trek één keer</translation>
    </message>
    <message>
        <source>draw twice</source>
        <translation>trek twee keer</translation>
    </message>
    <message numerus="yes">
        <source>draw %Ln time(s)</source>
        <translation>
            <numerusform>trek %Ln keer</numerusform>
            <numerusform>trek %Ln keer</numerusform>
        </translation>
    </message>
    <message>
        <source>send it up</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>speel die naar de basis</translation>
    </message>
    <message>
        <source>move it to column {target}</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>leg die op kolom {target}</translation>
    </message>
    <message>
        <source>send the {card} up from the reserve</source>
        <extracomment>To send a card up is to move it to its foundation.</extracomment>
        <translation>speel {card} van de reserve naar de basis</translation>
    </message>
    <message>
        <source>send the {card} up from the waste</source>
        <translation>speel {card} van de aflegstapel naar de basis</translation>
    </message>
    <message>
        <source>send the {card} up from column {source}</source>
        <extracomment>{source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>speel {card} uit kolom {source} naar de basis</translation>
    </message>
    <message>
        <source>put the {card} on it</source>
        <comment>of {under}</comment>
        <extracomment>&quot;It&quot; is {under}, the card of the step before, which need not be used.</extracomment>
        <translation>leg {card} erop</translation>
    </message>
    <message>
        <source>move the {card} from the reserve to column {target}</source>
        <translation>leg {card} van de reserve op kolom {target}</translation>
    </message>
    <message>
        <source>move the {card} from the waste to column {target}</source>
        <translation>leg {card} van de aflegstapel op kolom {target}</translation>
    </message>
    <message>
        <source>move the {card} from column {source} to column {target}</source>
        <translation>leg {card} uit kolom {source} op kolom {target}</translation>
    </message>
    <message>
        <source>move all of column {source} onto column {target}</source>
        <translation>leg de hele kolom {source} op kolom {target}</translation>
    </message>
    <message>
        <source>move the {card} and what lies on it from column {source} to column {target}</source>
        <translation>verplaats {card} met wat erop ligt van kolom {source} naar kolom {target}</translation>
    </message>
    <message>
        <source>To make a place for column {number}&apos;s {card} and free a reserve card: {steps}.</source>
        <extracomment>{card} lies at the head of column {number}. When that column moves, a reserve card fills the gap. {steps} is such as &quot;draw twice, then put the 8 of spades on it&quot;.</extracomment>
        <translation>Zo maak je plaats voor {card} uit kolom {number} en komt er een reservekaart vrij: {steps}.</translation>
    </message>
    <message>
        <source>To let the reserve&apos;s {card} go up: {steps}.</source>
        <translation>Zo kan {card} van de reserve naar de basis: {steps}.</translation>
    </message>
    <message>
        <source>To make a place for the reserve&apos;s {card}: {steps}.</source>
        <translation>Zo maak je plaats voor {card} van de reserve: {steps}.</translation>
    </message>
    <message>
        <source>Reserve cards come first.</source>
        <extracomment>The reason for a move, as are those below. Playing reserve cards has priority.</extracomment>
        <translation>Reservekaarten gaan voor.</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>Zo komt er een reservekaart vrij.</translation>
    </message>
    <message>
        <source>That builds towards a place for the reserve&apos;s {card}.</source>
        <extracomment>More cards must be built on that column before {card} fits there.</extracomment>
        <translation>Zo bouw je aan een plek voor {card} van de reserve.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>Zo maak je plaats voor {card} van de reserve.</translation>
    </message>
    <message>
        <source>That builds towards a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>Zo bouw je aan een plek voor {card} uit kolom {number}, om een reservekaart vrij te maken.</translation>
    </message>
    <message>
        <source>That makes a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>Zo maak je plaats voor {card} uit kolom {number}, om een reservekaart vrij te maken.</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln more card(s), the reserve&apos;s {card} can go up too.</source>
        <translation>
            <numerusform>Na nog %Ln kaart kan ook {card} van de reserve naar de basis.</numerusform>
            <numerusform>Na nog %Ln kaarten kan ook {card} van de reserve naar de basis.</numerusform>
        </translation>
    </message>
    <message>
        <source>That lets the reserve&apos;s {card} go up.</source>
        <translation>Dan kan {card} van de reserve naar de basis.</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>Dan kan {card} naar de basis.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which can go up.</source>
        <translation>Zo komt {card} vrij, die naar de basis kan.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which fits a column.</source>
        <translation>Zo komt {card} vrij, die op een kolom past.</translation>
    </message>
    <message>
        <source>Taking this card shifts the packets, and brings the {card} to the top next pass.</source>
        <extracomment>A packet is the three cards that one draw turns. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Zo verschuiven de drietallen, en komt {card} in de volgende ronde bovenop.</translation>
    </message>
    <message>
        <source>It can hold the {card}, once that is drawn.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. To hold a card is to have it built on top.</extracomment>
        <translation>Daar kan {card} op, zodra je die trekt.</translation>
    </message>
    <message numerus="yes">
        <source>It can wait there, and go up after %Ln more card(s) of its suit.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. &quot;There&quot; is a column.</extracomment>
        <translation>
            <numerusform>Daar kan die wachten, en na nog %Ln kaart van dezelfde kleur naar de basis.</numerusform>
            <numerusform>Daar kan die wachten, en na nog %Ln kaarten van dezelfde kleur naar de basis.</numerusform>
        </translation>
    </message>
    <message>
        <source>That will help with a card that you have not seen yet.</source>
        <translation>Dat helpt bij een kaart die je nog niet hebt gezien.</translation>
    </message>
    <message>
        <source>That is safe: no card is left that could be built on it.</source>
        <comment>of {moved}</comment>
        <translation>Dat is veilig: er is geen kaart meer die erop kan.</translation>
    </message>
    <message>
        <source>It has the base rank, so it starts a foundation.</source>
        <comment>of {moved}</comment>
        <translation>Die kaart heeft de beginwaarde en opent dus een basisstapel.</translation>
    </message>
    <message>
        <source>You will not need it to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>The card goes to its foundation, and the game can be won without it in a column.</extracomment>
        <translation>Je hebt die kaart niet meer nodig om op te bouwen.</translation>
    </message>
    <message>
        <source>That empties a column, which can then take any card.</source>
        <translation>Zo komt er een kolom leeg, waar elke kaart heen mag.</translation>
    </message>
    <message>
        <source>With the reserve gone, the waste is the pile to clear.</source>
        <translation>De reserve is op, dus nu moet de aflegstapel leeg.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <translation>Zo komt er een nieuwe kaart bovenop die past.</translation>
    </message>
    <message>
        <source>The {card} then goes up by itself.</source>
        <extracomment>Auto-play sends it to its foundation as soon as it is drawn.</extracomment>
        <translation>{card} gaat dan vanzelf naar de basis.</translation>
    </message>
    <message>
        <source>a red {rank}</source>
        <extracomment>Any card of that colour and rank, such as &quot;a red 7&quot;. So is &quot;a black {rank}&quot;.</extracomment>
        <translation>een rode {rank}</translation>
    </message>
    <message>
        <source>a black {rank}</source>
        <translation>een zwarte {rank}</translation>
    </message>
    <message>
        <source>Still missing: {cards}.</source>
        <extracomment>{cards} is such as &quot;a red 7, a black 6&quot;.</extracomment>
        <translation>Nog nodig: {cards}.</translation>
    </message>
</context>
<context>
    <name>Key</name>
    <message>
        <source>Control</source>
        <extracomment>The name of a key, as it is spoken. So are all of these.</extracomment>
        <translation>Control</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Meta</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Command</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>komma</translation>
    </message>
    <message>
        <source>period</source>
        <extracomment>The key with the full stop.</extracomment>
        <translation>punt</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>puntkomma</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>min</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>isgelijkteken</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>schuine streep</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>vraagteken</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
        <extracomment>Keyboard shortcuts, here and throughout this dialog.</extracomment>
        <translation>Toetsen</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>Acties en hun toetsen</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Actie</translation>
    </message>
    <message>
        <source>Choose an action, then change its key.</source>
        <translation>Kies een actie en wijzig dan de toets.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Wijzigen…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Toevoegen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Verwijderen</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>Alles herstellen…</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Geen toets</translation>
    </message>
    <message>
        <source>Keys with Alt are kept for the menus.</source>
        <translation>Toetsen met Alt zijn voor de menu’s.</translation>
    </message>
    <message>
        <source>{key} is the key for “{other}”. Use it for “{action}” instead?</source>
        <translation>{key} is de toets voor ‘{other}’. Voortaan voor ‘{action}’ gebruiken?</translation>
    </message>
    <message>
        <source>That key is taken</source>
        <translation>Die toets is bezet</translation>
    </message>
    <message>
        <source>Move the key</source>
        <extracomment>A button: to take the key from the action that has it.</extracomment>
        <translation>Toets overzetten</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <extracomment>{keys} is one or more keyboard shortcuts.</extracomment>
        <translation>‘{action}’ zit nu op {keys}.</translation>
    </message>
    <message>
        <source>“{action}” now has no key. It is still in the menu.</source>
        <translation>‘{action}’ heeft nu geen toets, maar staat nog in het menu.</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>Alle toetsen herstellen?</translation>
    </message>
    <message>
        <source>Every action gets its original keys back.</source>
        <translation>Elke actie krijgt de oorspronkelijke toetsen terug.</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>Toetsen herstellen</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <translation>Alle toetsen zijn hersteld.</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Nieuwe toets</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Escape to cancel.</source>
        <translation>Druk op de nieuwe toets voor ‘{action}’, of op Escape om te annuleren.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word &quot;English&quot;: the name of your own language, in that language.</extracomment>
        <translation>Nederlands</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Lesson</source>
        <translation>Les</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>A button: the lesson makes the move that it has asked for.</extracomment>
        <translation>Doe het voor</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button, short for &quot;Back one step&quot;.</extracomment>
        <translation>Terug</translation>
    </message>
    <message>
        <source>Back one step</source>
        <translation>Een stap terug</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button, short for &quot;Leave the lesson&quot;.</extracomment>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Stoppen met de les</translation>
    </message>
    <message>
        <source>{progress}: {title}.</source>
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 11: The base rank.&quot;</extracomment>
        <translation>{progress}: {title}.</translation>
    </message>
    <message>
        <source>You won</source>
        <extracomment>The title of a step of the lesson, without a full stop.</extracomment>
        <translation>Je hebt gewonnen</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Vastgelopen</translation>
    </message>
    <message>
        <source>Press your switch to choose what is offered.</source>
        <translation>Druk op je schakelaar om te kiezen wat langskomt.</translation>
    </message>
    <message>
        <source>Step with one switch, and choose with the other.</source>
        <translation>Stap met de ene schakelaar en kies met de andere.</translation>
    </message>
    <message>
        <source>To move the whole column, take it by the jack.</source>
        <translation>Pak de kolom bij de boer om hem helemaal te verplaatsen.</translation>
    </message>
    <message>
        <source>The cards can be moved from the next step on.</source>
        <translation>Vanaf de volgende stap kun je de kaarten verplaatsen.</translation>
    </message>
    <message>
        <source>Well spotted: that is the better move, and we come to it in a moment.</source>
        <translation>Goed gezien: dat is de betere zet, en daar komen we zo op.</translation>
    </message>
    <message>
        <source>That queen will come round again. Take the one in the reserve.</source>
        <extracomment>The waste&apos;s queen will show again on the next pass through the stock.</extracomment>
        <translation>Die vrouw komt nog terug. Neem die van de reserve.</translation>
    </message>
    <message>
        <source>The rules allow that move, but this step has another one to show.</source>
        <translation>Die zet mag, maar deze stap gaat over een andere.</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Puzzel {number} van {count}</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Stap {number} van {count}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Nog eens</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that begins the lesson.</extracomment>
        <translation>Beginnen</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Echte partij spelen</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Volgende puzzel</translation>
    </message>
    <message>
        <source>Try the puzzles</source>
        <translation>Puzzels proberen</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.</extracomment>
        <translation>{button}: druk op {key}.</translation>
    </message>
    <message>
        <source>Press {key}.</source>
        <translation>Druk op {key}.</translation>
    </message>
    <message>
        <source>Press {key}, the key of its column.</source>
        <translation>Druk op {key}, de toets van die kolom.</translation>
    </message>
    <message>
        <source>Press {key}, the reserve&apos;s key.</source>
        <translation>Druk op {key}, de toets van de reserve.</translation>
    </message>
    <message>
        <source>Press {key}, the waste&apos;s key.</source>
        <translation>Druk op {key}, de toets van de aflegstapel.</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>Met de toetsen {piles} speel je de stapels. Trek met {draw}. Vraag de bovenste kaarten op met {ask}, en een hint met {hint}.</translation>
    </message>
    <message>
        <source>Choose Undo in the toolbar.</source>
        <translation>Kies Ongedaan maken in de werkbalk.</translation>
    </message>
    <message>
        <source>Choose Hint in the toolbar.</source>
        <translation>Kies Hint in de werkbalk.</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>Hint en Ongedaan maken staan in de werkbalk.</translation>
    </message>
    <message>
        <source>Tap the stock.</source>
        <translation>Tik op de stok.</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translation>Klik op de stok.</translation>
    </message>
    <message>
        <source>Click or tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Klik of tik erop.</translation>
    </message>
    <message>
        <source>Drag it there, or double-tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Sleep de kaart erheen, of dubbeltik erop.</translation>
    </message>
    <message>
        <source>Drag it there, or double-click it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Sleep de kaart erheen, of dubbelklik erop.</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The card table.</extracomment>
        <translation>De tafel</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns. You will meet each pile in this practice deal.</source>
        <translation>Je wint door alle 52 kaarten naar de vier basisstapels te brengen, samen de basis. De kaarten komen van de reserve, een stapel van 13, en van de stok, die je op de aflegstapel omdraait. Onderweg kunnen ze in de vier kolommen wachten. In dit oefenspel leer je elke stapel kennen.</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>De beginwaarde</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank, which is 7 in this deal. Every foundation starts with a 7 and goes up in suit.</source>
        <translation>De eerste kaart op de basis bepaalt de beginwaarde, in dit spel de 7. Elke basisstapel begint met een 7 en loopt op in één kleur, zoals harten.</translation>
    </message>
    <message>
        <source>Move the 8 of hearts from the reserve onto the 7 of hearts.</source>
        <translation>Leg harten 8 van de reserve op harten 7.</translation>
    </message>
    <message>
        <source>Building down</source>
        <extracomment>Putting cards on a column in falling order of rank.</extracomment>
        <translation>Aflopend bouwen</translation>
    </message>
    <message>
        <source>The reserve has turned up its next card. A card that cannot go up yet can wait in a column. Columns go down, red on black and black on red.</source>
        <translation>Op de reserve ligt nu de volgende kaart open. Een kaart die nog niet naar de basis kan, kan in een kolom wachten. Kolommen lopen af, rood op zwart en zwart op rood.</translation>
    </message>
    <message>
        <source>Move the 10 of diamonds onto the jack of clubs in column 1.</source>
        <translation>Leg ruiten 10 op klaverenboer in kolom 1.</translation>
    </message>
    <message>
        <source>Turning the corner</source>
        <extracomment>Going from the ace to the king, or from the king to the ace.</extracomment>
        <translation>Van aas naar heer</translation>
    </message>
    <message>
        <source>The ranks go round in a circle. In a column, a king goes on an ace. On a foundation, the ace follows the king.</source>
        <translation>De waarden vormen een kring. In een kolom past een heer op een aas. Op de basis komt de aas na de heer.</translation>
    </message>
    <message>
        <source>Move the king of spades onto the ace of diamonds in column 2.</source>
        <translation>Leg schoppenheer op ruitenaas in kolom 2.</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>De stok</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste. When it runs out, you can go through it again, as often as you like.</source>
        <translation>Van de dichte stok draai je telkens drie kaarten om op de aflegstapel. Is de stok op, dan mag je er opnieuw doorheen, zo vaak je wilt.</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>Trek van de stok.</translation>
    </message>
    <message>
        <source>The waste</source>
        <translation>De aflegstapel</translation>
    </message>
    <message>
        <source>Only the waste&apos;s top card can be played, to a column or a foundation.</source>
        <translation>Van de aflegstapel kun je alleen de bovenste kaart spelen, naar een kolom of de basis.</translation>
    </message>
    <message>
        <source>Try it: move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>Probeer maar: leg ruitenvrouw op schoppenheer in kolom 2.</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Toch maar niet</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. No harm done: you can take back any move, as far as the deal.</source>
        <translation>Dat kan, maar hartenvrouw van de reserve had die plek ook kunnen gebruiken. Geen nood: je kunt elke zet ongedaan maken, tot aan het begin.</translation>
    </message>
    <message>
        <source>Undo the move.</source>
        <translation>Maak de zet ongedaan.</translation>
    </message>
    <message>
        <source>The reserve first</source>
        <translation>Eerst de reserve</translation>
    </message>
    <message>
        <source>The waste&apos;s cards come round again, but the reserve&apos;s top card blocks all those under it. When both fit, play the reserve&apos;s.</source>
        <translation>De kaarten van de aflegstapel komen terug, maar de bovenste reservekaart blokkeert alle kaarten eronder. Passen ze allebei, speel dan de reservekaart.</translation>
    </message>
    <message>
        <source>Move the queen of hearts from the reserve onto the king of spades.</source>
        <translation>Leg hartenvrouw van de reserve op schoppenheer.</translation>
    </message>
    <message>
        <source>Moving a whole column</source>
        <translation>Een hele kolom verplaatsen</translation>
    </message>
    <message>
        <source>A card moves with all that lie on it. An emptied column takes the reserve&apos;s top card at once, so moving a whole column frees a reserve card.</source>
        <translation>Een kaart neemt alles mee wat erop ligt. Een lege kolom krijgt meteen de bovenste reservekaart. Verplaats je een hele kolom, dan komt er dus een reservekaart vrij.</translation>
    </message>
    <message>
        <source>Move the jack of clubs onto the queen of hearts. The 10 comes with it.</source>
        <translation>Leg klaverenboer op hartenvrouw. De 10 gaat mee.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>De hint</translation>
    </message>
    <message>
        <source>The 7 of spades went up by itself, as any card does that is no longer needed below. When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>Schoppen 7 ging vanzelf naar de basis, zoals elke kaart die in de kolommen niet meer nodig is. Weet je niet hoe het verder moet, dan toont een hint een zet die naar winst leidt.</translation>
    </message>
    <message>
        <source>Ask for a hint.</source>
        <translation>Vraag een hint.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Nu jij</translation>
    </message>
    <message>
        <source>Play the reserve&apos;s cards, and draw when nothing fits. Once the rest is easy, the game finishes by itself.</source>
        <translation>Speel de reservekaarten, en trek als er niets past. Zodra de rest makkelijk is, wordt de partij vanzelf uitgespeeld.</translation>
    </message>
    <message>
        <source>Win the game. Five moves are enough.</source>
        <translation>Win de partij. Vijf zetten zijn genoeg.</translation>
    </message>
    <message>
        <source>That was a whole game of Canfield, from the deal to the last card. Three short puzzles show the tricks that win harder deals.</source>
        <translation>Dat was een hele partij Canfield, van het delen tot de laatste kaart. Drie korte puzzels tonen de trucs waarmee je moeilijkere spellen wint.</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>Er is geen nuttige zet meer. Dat kan in elke partij gebeuren: maak een paar zetten ongedaan, of probeer het nog eens.</translation>
    </message>
    <message>
        <source>Keep a card down</source>
        <extracomment>A puzzle&apos;s title: leave a card in its column, though it fits its foundation.</extracomment>
        <translation>Een kaart achterhouden</translation>
    </message>
    <message>
        <source>The 5 of hearts in column 1 fits its foundation. But no card ever comes back, and the reserve&apos;s 3 of diamonds needs a place.</source>
        <translation>Harten 5 in kolom 1 past op de basis. Maar daar komt nooit een kaart van terug, en ruiten 3 van de reserve heeft een plek nodig.</translation>
    </message>
    <message>
        <source>Find the one way to win. It takes two moves.</source>
        <translation>Zoek de enige manier om te winnen. Het kost twee zetten.</translation>
    </message>
    <message>
        <source>The 5 held the 4, and the 4 held the reserve&apos;s 3. Before you send a card up, ask what it could still hold.</source>
        <translation>Op de 5 paste de 4, en op de 4 de 3 van de reserve. Kijk voordat je een kaart naar de basis speelt wat er nog op zou kunnen.</translation>
    </message>
    <message>
        <source>The 5 of hearts was the only place for the 4 of spades, which could have held the 3 of diamonds.</source>
        <translation>Harten 5 was de enige plek voor schoppen 4, en daar had ruiten 3 op gekund.</translation>
    </message>
    <message>
        <source>Shift the packets</source>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>De drietallen verschuiven</translation>
    </message>
    <message>
        <source>You need the 5 of hearts, but it lies at the bottom of its packet of three. Taking a card from the waste shifts the packets after it on the next pass.</source>
        <translation>Je hebt harten 5 nodig, maar die ligt onder in zijn drietal. Haal je een kaart van de aflegstapel, dan verschuiven in de volgende ronde de drietallen erna.</translation>
    </message>
    <message>
        <source>Go through the stock, and choose the red 8 that brings up the 5 of hearts.</source>
        <translation>Ga de stok door, en kies de rode 8 die harten 5 bovenop brengt.</translation>
    </message>
    <message>
        <source>Taking the 8 of hearts moved the 5 of hearts to the top of the packet before. To reach a buried card, take one that comes before it.</source>
        <translation>Toen je harten 8 weghaalde, kwam harten 5 boven op het vorige drietal. Wil je bij een bedekte kaart, haal er dan een weg die eerder komt.</translation>
    </message>
    <message>
        <source>The 8 of diamonds comes after the 5 of hearts, so taking it does not shift the 5. And it has filled the only place for a red 8.</source>
        <translation>Ruiten 8 komt na harten 5, dus de 5 verschuift er niet door. En de enige plek voor een rode 8 is nu bezet.</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>Een kolom splitsen</translation>
    </message>
    <message>
        <source>The 10 of hearts fits its foundation, but two cards lie on it in column 1. You may move a part of a column, as well as the whole.</source>
        <translation>Harten 10 past op de basis, maar ligt in kolom 1 onder twee kaarten. Behalve een hele kolom mag je ook een deel ervan verplaatsen.</translation>
    </message>
    <message>
        <source>Cards can cross between twins, such as the two red 10s, to uncover the one that you need. That was the last puzzle: you are ready for a real game.</source>
        <translation>Kaarten kunnen oversteken tussen tweelingen, zoals de twee rode tienen, zodat de kaart vrijkomt die je nodig hebt. Dat was de laatste puzzel: je bent klaar voor een echte partij.</translation>
    </message>
    <message>
        <source>The 9 of clubs is in the way now. You need both red 10s: the 10 of hearts to go up, and the 10 of diamonds to hold the cards that cover it.</source>
        <translation>Nu ligt klaveren 9 in de weg. Je hebt beide rode tienen nodig: harten 10 voor de basis, en ruiten 10 voor de kaarten die op harten 10 liggen.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time, or one.</extracomment>
        <translation>Trek 3</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>Trek 1</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw.</source>
        <extracomment>A move in a list of moves: to turn cards from the stock.</extracomment>
        <translation>Trekken.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <extracomment>A move in a list of moves: to make the waste the stock again.</extracomment>
        <translation>Aflegstapel omdraaien.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <extracomment>Tells a move that was just made, and also offers one in a list. So it has no verb, or one that suits both. The same holds for &quot;{card} to column {number}.&quot; and the like.</extracomment>
        <translation>{card} naar de basis.</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together, and the count includes it.</extracomment>
        <translation>
            <numerusform>{card} op {under} in kolom {number}, %Ln kaart.</numerusform>
            <numerusform>{card} op {under} in kolom {number}, %Ln kaarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} onto {under} in column {number}.</source>
        <translation>{card} op {under} in kolom {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together.</extracomment>
        <translation>
            <numerusform>{card} naar kolom {number}, %Ln kaart.</numerusform>
            <numerusform>{card} naar kolom {number}, %Ln kaarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translation>{card} naar kolom {number}.</translation>
    </message>
    <message>
        <source>That is only from one red {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>Dat is alleen van de ene rode {rank} naar de andere.</translation>
    </message>
    <message>
        <source>That is only from one black {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>Dat is alleen van de ene zwarte {rank} naar de andere.</translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <extracomment>To the foundations, which wins the game.</extracomment>
        <translation>
            <numerusform>De laatste kaart ging naar de basis.</numerusform>
            <numerusform>De laatste %Ln kaarten gingen naar de basis.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste turned over.</source>
        <translation>Aflegstapel omgedraaid.</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over, %Ln card(s).</source>
        <translation>
            <numerusform>Aflegstapel omgedraaid, %Ln kaart.</numerusform>
            <numerusform>Aflegstapel omgedraaid, %Ln kaarten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), and no card fits.</source>
        <extracomment>The player has drawn once round the whole stock, looking for a card to play.</extracomment>
        <translation>
            <numerusform>%Ln keer getrokken, en geen kaart past.</numerusform>
            <numerusform>%Ln keer getrokken, en geen kaart past.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), into the next pass.</source>
        <extracomment>The waste was turned over on the way. A pass is one time through the stock.</extracomment>
        <translation>
            <numerusform>%Ln keer getrokken, nieuwe ronde.</numerusform>
            <numerusform>%Ln keer getrokken, nieuwe ronde.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s).</source>
        <extracomment>The player has drawn this many times, with one key.</extracomment>
        <translation>
            <numerusform>%Ln keer getrokken.</numerusform>
            <numerusform>%Ln keer getrokken.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: {cards}.</source>
        <extracomment>The cards that came to the top of the waste on the way, and could not be played.</extracomment>
        <translation>Overgeslagen: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} takes {card}.</source>
        <extracomment>The reserve&apos;s top card has filled an emptied column.</extracomment>
        <translation>Kolom {number} krijgt {card}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <extracomment>&quot;To go up&quot; is to go to a foundation, here and everywhere.</extracomment>
        <translation>
            <numerusform>%Ln kaart ging naar de basis: {cards}.</numerusform>
            <numerusform>%Ln kaarten gingen naar de basis: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} went up from the reserve.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards} gingen van de reserve naar de basis.</translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card} ging van de reserve naar de basis.</translation>
    </message>
    <message>
        <source>{cards} went up from the waste.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards} gingen van de aflegstapel naar de basis.</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card} ging van de aflegstapel naar de basis.</translation>
    </message>
    <message>
        <source>{cards} went up from column {number}.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards} gingen van kolom {number} naar de basis.</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card} ging van kolom {number} naar de basis.</translation>
    </message>
    <message numerus="yes">
        <source>Holding {card}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that the player has picked up.</extracomment>
        <translation>
            <numerusform>In de hand: {card}, %Ln kaart.</numerusform>
            <numerusform>In de hand: {card}, %Ln kaarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <extracomment>The player has picked this card up, and will choose where it goes.</extracomment>
        <translation>In de hand: {card}.</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <extracomment>The player has let go of the held card, which is where it was.</extracomment>
        <translation>{card} teruggelegd.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>The last move has been taken back. What came back is told next.</extracomment>
        <translation>Ongedaan gemaakt.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <extracomment>Like every &quot;back&quot; here, it tells what an undo did.</extracomment>
        <translation>
            <numerusform>%Ln kaart terug van de basis.</numerusform>
            <numerusform>%Ln kaarten terug van de basis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) taken back.</source>
        <translation>
            <numerusform>%Ln keer trekken teruggenomen.</numerusform>
            <numerusform>%Ln keer trekken teruggenomen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>%Ln kaart terug in de stok.</numerusform>
            <numerusform>%Ln kaarten terug in de stok.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the stock&apos;s cards are back on the waste.</source>
        <extracomment>The player has undone the turning over of the waste.</extracomment>
        <translation>De hele stok ligt weer op de aflegstapel.</translation>
    </message>
    <message>
        <source>{card} back in the reserve.</source>
        <translation>{card} terug op de reserve.</translation>
    </message>
    <message>
        <source>{card} back on the waste.</source>
        <translation>{card} terug op de aflegstapel.</translation>
    </message>
    <message>
        <source>{card} back from its foundation.</source>
        <translation>{card} terug van de basis.</translation>
    </message>
    <message numerus="yes">
        <source>{card} back to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that went back together.</extracomment>
        <translation>
            <numerusform>{card} terug naar kolom {number}, %Ln kaart.</numerusform>
            <numerusform>{card} terug naar kolom {number}, %Ln kaarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to column {number}.</source>
        <translation>{card} terug naar kolom {number}.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>Nieuw spel</translation>
    </message>
    <message>
        <source>Draw 3: the classic game</source>
        <translation>Trek 3: het klassieke spel</translation>
    </message>
    <message>
        <source>Draw 1: an easier game</source>
        <translation>Trek 1: een makkelijker spel</translation>
    </message>
    <message>
        <source>Any winnable deal</source>
        <translation>Willekeurig winbaar spel</translation>
    </message>
    <message>
        <source>Gentle: plain play wins</source>
        <extracomment>A level. Plain play is to take the first obvious move.</extracomment>
        <translation>Makkelijk: gewoon spelen volstaat</translation>
    </message>
    <message>
        <source>Fair: careful play wins</source>
        <extracomment>A level. &quot;Fair&quot; as in a fair contest: it can be won without knowing the hidden cards.</extracomment>
        <translation>Gemiddeld: goed opletten volstaat</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>Moeilijk: ver vooruitdenken</translation>
    </message>
    <message>
        <source>Leave the number empty for a deal that is proven winnable.</source>
        <translation>Laat het nummer leeg voor een bewezen winbaar spel.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Spelnummer</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: to deal the cards.</extracomment>
        <translation>Delen</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Dagspel van vandaag</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <translation>Dit spel opnieuw</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 999999999.</source>
        <translation>Een spelnummer is een geheel getal van 1 tot en met 999999999.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>The settings file cannot be read at line {line}. The default settings are in use, and the file is kept as {file}.</source>
        <translation>Het instellingenbestand is onleesbaar op regel {line}. De standaardinstellingen gelden, en het bestand is bewaard als {file}.</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. Your last good settings are in use, and the file is kept as {file}.</source>
        <translation>Het instellingenbestand is onleesbaar op regel {line}. Je laatste goede instellingen gelden, en het bestand is bewaard als {file}.</translation>
    </message>
    <message>
        <source>These names in {file} are not settings, and have no effect: {names}.</source>
        <translation>Deze namen in {file} zijn geen instellingen en doen niets: {names}.</translation>
    </message>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>Deze instellingen hadden een ongeldige waarde en zijn hersteld: {names}. Het oude bestand is bewaard als {file}.</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>Het instellingenbestand komt van een nieuwere versie van Canfield. Het blijft zoals het is, dus wijzigingen gelden alleen tot je afsluit.</translation>
    </message>
    <message>
        <source>The file of games and records was damaged, and is kept as {file}. What could be rescued is in use.</source>
        <translation>Het bestand met partijen en statistieken was beschadigd en is bewaard als {file}. Wat te redden viel, is in gebruik.</translation>
    </message>
    <message>
        <source>The file of games and records was replaced by one that lacks some of your results. They are kept in {file}.</source>
        <translation>Het bestand met partijen en statistieken is vervangen door een bestand waarin resultaten van je ontbreken. Die zijn bewaard in {file}.</translation>
    </message>
    <message>
        <source>The file of games and records was missing, so its automatic backup is in use.</source>
        <translation>Het bestand met partijen en statistieken ontbrak, dus de automatische back-up is in gebruik.</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>Het bestand met partijen en statistieken komt van een nieuwere versie van Canfield. Het blijft zoals het is, dus wat je nu speelt, wordt niet opgeslagen.</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>Deze toetsen of acties in het instellingenbestand zijn onbekend en worden overgeslagen: {names}.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>De eigen stem heeft spraaksoftware nodig. Installeer op Debian of Ubuntu {packages}, en start Canfield opnieuw.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. Add a voice in your system&apos;s speech settings, and start Canfield again.</source>
        <translation>De eigen stem heeft spraaksoftware nodig. Voeg een stem toe in de spraakinstellingen van je systeem, en start Canfield opnieuw.</translation>
    </message>
    <message>
        <source>Canfield cannot save just now: the disk may be full, or its folder locked. You can play on, and it will save as soon as it can.</source>
        <translation>Canfield kan nu niet opslaan: misschien is de schijf vol of de map vergrendeld. Je kunt doorspelen; het opslaan volgt zodra het kan.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Opslaan werkt weer.</translation>
    </message>
    <message>
        <source>Something went wrong inside Canfield. Your game is safe. Details are in {file}.</source>
        <translation>Er ging iets mis in Canfield. Je partij is veilig. Details staan in {file}.</translation>
    </message>
    <message>
        <source>Cannot open {file}.</source>
        <translation>Kan {file} niet openen.</translation>
    </message>
    <message>
        <source>Cannot save the game as {file}.</source>
        <translation>Kan de partij niet opslaan als {file}.</translation>
    </message>
    <message>
        <source>Opening {file}.</source>
        <translation>{file} wordt geopend.</translation>
    </message>
    <message>
        <source>Game saved as {file}.</source>
        <translation>Partij opgeslagen als {file}.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Dat bestand of die map bestaat niet.</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>Je hebt er geen rechten voor.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Het is een map.</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <extracomment>{reason} is the operating system&apos;s error message.</extracomment>
        <translation>Het systeem meldt: {reason}.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <extracomment>What a screen reader calls a pile. Like all of this context, it has no full stop.</extracomment>
        <translation>
            <numerusform>Stok, %Ln kaart</numerusform>
            <numerusform>Stok, %Ln kaarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, fits its foundation, %Ln card(s)</source>
        <translation>
            <numerusform>Aflegstapel, {card}, past op de basis, %Ln kaart</numerusform>
            <numerusform>Aflegstapel, {card}, past op de basis, %Ln kaarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Aflegstapel, {card}, %Ln kaart</numerusform>
            <numerusform>Aflegstapel, {card}, %Ln kaarten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserve, {card}, %Ln left</source>
        <extracomment>The count is of the cards in the reserve, this one included.</extracomment>
        <translation>
            <numerusform>Reserve, {card}, nog %Ln</numerusform>
            <numerusform>Reserve, {card}, nog %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Basisstapel {number}, {card}, %Ln kaart</numerusform>
            <numerusform>Basisstapel {number}, {card}, %Ln kaarten</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number}: {card}</source>
        <translation>Kolom {number}: {card}</translation>
    </message>
    <message>
        <source>Column {number}: {first} down to {card}</source>
        <extracomment>The column&apos;s cards run in falling order from {first} to {card}.</extracomment>
        <translation>Kolom {number}: {first} tot en met {card}</translation>
    </message>
    <message numerus="yes">
        <source>{card} and %Ln more card(s), column {number}</source>
        <extracomment>A card inside a column, and how many lie on it and would move with it.</extracomment>
        <translation>
            <numerusform>{card} en nog %Ln kaart, kolom {number}</numerusform>
            <numerusform>{card} en nog %Ln kaarten, kolom {number}</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, end of column {number}</source>
        <extracomment>The card of a column that nothing covers.</extracomment>
        <translation>{card}, eind van kolom {number}</translation>
    </message>
    <message>
        <source>Column {number}: empty</source>
        <translation>Kolom {number}: leeg</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <extracomment>{rank} is such as &quot;7&quot; or &quot;queen&quot;.</extracomment>
        <translation>Basisstapel {number}, leeg, begint met een {rank}</translation>
    </message>
    <message>
        <source>Reserve, empty</source>
        <translation>Reserve, leeg</translation>
    </message>
    <message>
        <source>Waste, empty</source>
        <translation>Aflegstapel, leeg</translation>
    </message>
    <message>
        <source>Stock, empty, turns the waste over</source>
        <extracomment>Pressing the empty stock makes the waste the stock again.</extracomment>
        <translation>Stok, leeg, draait de aflegstapel om</translation>
    </message>
    <message>
        <source>Stock, empty</source>
        <translation>Stok, leeg</translation>
    </message>
</context>
<context>
    <name>Pronunciation</name>
    <message>
        <source>No count needs spelling out.</source>
        <extracomment>Not a sentence. One line for each kind of count that a synthesiser misreads: the beginnings of the words that may follow it, a colon, and the numbers spelled out, such as &quot;carta jogada: 1=uma, 2=duas, 21=vinte e uma&quot;. The first line that applies is used.</extracomment>
        <translation>No count needs spelling out.</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>klaverenaas=klaveren aas
klaverenboer=klaveren boer
klaverenvrouw=klaveren vrouw
klaverenheer=klaveren heer
ruitenaas=ruiten aas
ruitenboer=ruiten boer
ruitenvrouw=ruiten vrouw
ruitenheer=ruiten heer
hartenaas=harten aas
hartenboer=harten boer
hartenvrouw=harten vrouw
hartenheer=harten heer
schoppenaas=schoppen aas
schoppenboer=schoppen boer
schoppenvrouw=schoppen vrouw
schoppenheer=schoppen heer
aflegstapel=afleg stapel
basisstapel=basis stapel
reservekaart=reserve kaart
dagspel=dag spel
dagserie=dag serie</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Ctrl</source>
        <extracomment>The name of a key as it is printed on your keyboards, such as &quot;Strg&quot;. So are the others.</extracomment>
        <translation>Ctrl</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Shift</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Enter</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Esc</translation>
    </message>
</context>
<context>
    <name>Rank</name>
    <message>
        <source>ace</source>
        <extracomment>A rank without a suit, as in &quot;a red queen&quot;. It takes forms as a card does.</extracomment>
        <translation>aas</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4</translation>
    </message>
    <message>
        <source>5</source>
        <translation>5</translation>
    </message>
    <message>
        <source>6</source>
        <translation>6</translation>
    </message>
    <message>
        <source>7</source>
        <translation>7</translation>
    </message>
    <message>
        <source>8</source>
        <translation>8</translation>
    </message>
    <message>
        <source>9</source>
        <translation>9</translation>
    </message>
    <message>
        <source>10</source>
        <translation>10</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>boer</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>vrouw</translation>
    </message>
    <message>
        <source>king</source>
        <translation>heer</translation>
    </message>
    <message>
        <source>A J Q K</source>
        <extracomment>The letters on the faces of the ace, jack, queen and king, parted by spaces.</extracomment>
        <translation>A B V H</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Play this deal</source>
        <translation>Dit spel spelen</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Resultaat kopiëren</translation>
    </message>
    <message>
        <source>Earlier</source>
        <extracomment>A button: to the month before.</extracomment>
        <translation>Eerder</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>A button: to the month after.</extracomment>
        <translation>Later</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Vorige maand</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Volgende maand</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Gewonnen met hulp</translation>
    </message>
    <message>
        <source>Won on the day</source>
        <translation>Op de dag zelf gewonnen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Gemist</translation>
    </message>
    <message>
        <source>Headings: {names}.</source>
        <extracomment>The column headings of a table of figures, for a screen reader.</extracomment>
        <translation>Koppen: {names}.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A column heading, over a range of games such as &quot;21 to 40&quot;.</extracomment>
        <translation>Partijen</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>A column heading, over the date of the last of those games.</extracomment>
        <translation>Tot</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>Zonder hulp</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Verloop van het winstpercentage</translation>
    </message>
    <message>
        <source>Cards up in lost games</source>
        <translation>Kaarten op de basis bij verlies</translation>
    </message>
    <message>
        <source>Cards up</source>
        <extracomment>How many cards reached the foundations.</extracomment>
        <translation>Op de basis</translation>
    </message>
    <message>
        <source>Cards up, on average</source>
        <translation>Gemiddeld op de basis</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>Gewonnen zonder hulp</translation>
    </message>
    <message>
        <source>Win rate by level</source>
        <translation>Winstpercentage per niveau</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>Statistieken</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporteren…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Wissen…</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>A column heading: 3 for Draw 3, and 1 for Draw 1.</extracomment>
        <translation>Variant</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Winstpercentage</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaus</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>A page: the calendar of the daily deals.</extracomment>
        <translation>Dagspellen</translation>
    </message>
    <message>
        <source>An earlier Canfield did not keep this game&apos;s moves.</source>
        <translation>Een oudere Canfield heeft de zetten van deze partij niet bewaard.</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <translation>Deze partij heeft geen zetten om te analyseren.</translation>
    </message>
    <message>
        <source>Export the games of both modes</source>
        <translation>Partijen van beide varianten exporteren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-bestanden (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>De cijfers, de partijen en de kalender van {mode} worden gewist. Alleen een back-up die je zelf hebt gemaakt, kan ze terughalen. Een spel dat je al eens hebt gespeeld, telt ook daarna niet voor je beste tijd of minste zetten.</translation>
    </message>
    <message>
        <source>Reset the records?</source>
        <translation>De statistieken wissen?</translation>
    </message>
    <message>
        <source>Erase them</source>
        <translation>Wissen</translation>
    </message>
    <message>
        <source>The records are reset.</source>
        <translation>De statistieken zijn gewist.</translation>
    </message>
    <message>
        <source>The records cannot be reset just now.</source>
        <translation>De statistieken kunnen nu niet worden gewist.</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>The main numbers of the records, such as the win rate.</extracomment>
        <translation>Cijfers</translation>
    </message>
    <message>
        <source>Your games, newest first</source>
        <translation>Je partijen, nieuwste eerst</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>Before the number of a page of the list of games.</extracomment>
        <translation>Pagina</translation>
    </message>
    <message>
        <source>Every game that you finish will be listed here, to review or to play again.</source>
        <translation>Elke afgelopen partij komt hier te staan, om te analyseren of opnieuw te spelen.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Opnieuw spelen</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: to go through a finished game with the coach.</extracomment>
        <translation>Analyseren</translation>
    </message>
    <message>
        <source>Copy number</source>
        <extracomment>A button: copies the deal&apos;s number.</extracomment>
        <translation>Nummer kopiëren</translation>
    </message>
    <message>
        <source> of {pages}</source>
        <extracomment>After the number of a page, with its space: &quot;3 of 40&quot;.</extracomment>
        <translation> van {pages}</translation>
    </message>
    <message>
        <source>Calendar.</source>
        <translation>Kalender.</translation>
    </message>
    <message>
        <source>Of wins without help, on a deal not played before</source>
        <extracomment>Under the best time and the fewest moves: which wins count for them.</extracomment>
        <translation>Alleen winst zonder hulp, in een niet eerder gespeeld spel</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Winst op rij</translation>
    </message>
    <message>
        <source>Longest: {count}</source>
        <extracomment>Under the number of wins in a row: the longest such streak.</extracomment>
        <translation>Langste: {count}</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Beste tijd</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Minste zetten</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>nog geen</translation>
    </message>
    <message>
        <source>{label}: {value}. {detail}.</source>
        <extracomment>A figure of the records as it is spoken: &quot;Win rate: 60%. 3 of 5 finished games.&quot;</extracomment>
        <translation>{label}: {value}. {detail}.</translation>
    </message>
    <message>
        <source>Of all finished games</source>
        <extracomment>Under a win rate, before there is one.</extracomment>
        <translation>Van alle afgelopen partijen</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %Ln finished game(s)</source>
        <extracomment>Under a win rate: &quot;3 of 5 finished games&quot;.</extracomment>
        <translation>
            <numerusform>{won} van %Ln afgelopen partij</numerusform>
            <numerusform>{won} van %Ln afgelopen partijen</numerusform>
        </translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start} tot en met {end}</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win, with and without help, as time goes by.</source>
        <translation>Speel een partij uit, dan toont deze grafiek hoe vaak je in de loop van de tijd wint, met en zonder hulp.</translation>
    </message>
    <message numerus="yes">
        <source>You won {rate} of your last %Ln game(s), and {unhelped} without help.</source>
        <extracomment>{rate} and {unhelped} are percentages.</extracomment>
        <translation>
            <numerusform>Van je laatste partij won je {rate}, en {unhelped} zonder hulp.</numerusform>
            <numerusform>Van je laatste %Ln partijen won je {rate}, en {unhelped} zonder hulp.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of your first %Ln game(s) you won {rate}.</source>
        <extracomment>{rate} is a percentage.</extracomment>
        <translation>
            <numerusform>Van je eerste partij won je {rate}.</numerusform>
            <numerusform>Van je eerste %Ln partijen won je {rate}.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you lose a game, this chart will show how near you came: how many of the 52 cards went up.</source>
        <translation>Als je een partij verliest, toont deze grafiek hoe ver je kwam: hoeveel van de 52 kaarten de basis haalden.</translation>
    </message>
    <message numerus="yes">
        <source>In your last %Ln lost game(s), {mean} of the 52 cards went up on average.</source>
        <translation>
            <numerusform>In je laatste verloren partij haalden {mean} van de 52 kaarten de basis.</numerusform>
            <numerusform>In je laatste %Ln verloren partijen haalden gemiddeld {mean} van de 52 kaarten de basis.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your first %Ln lost game(s), the average was {mean}.</source>
        <extracomment>{mean} is how many of the 52 cards went up.</extracomment>
        <translation>
            <numerusform>In je eerste verloren partij was het aantal {mean}.</numerusform>
            <numerusform>In je eerste %Ln verloren partijen was het gemiddelde {mean}.</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>In place of a mean, where no game was lost.</extracomment>
        <translation>geen</translation>
    </message>
    <message>
        <source>Unrated</source>
        <extracomment>Deals that are not known to be gentle, fair or hard.</extracomment>
        <translation>Zonder niveau</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win gentle, fair and hard deals.</source>
        <translation>Speel een partij uit, dan toont deze grafiek hoe vaak je makkelijke, gemiddelde en moeilijke spellen wint.</translation>
    </message>
    <message>
        <source>{level}: {rate}.</source>
        <extracomment>A level and its win rate, such as &quot;Hard: 40%.&quot;</extracomment>
        <translation>{level}: {rate}.</translation>
    </message>
    <message>
        <source>Your win rate at each level.</source>
        <translation>Je winstpercentage per niveau.</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
        <extracomment>The result of a game in which Show me made moves.</extracomment>
        <translation>Verloren, oplossing getoond</translation>
    </message>
    <message>
        <source>Lost with help</source>
        <translation>Verloren met hulp</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A column heading: the number of the deal.</extracomment>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultaat</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Zetten</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tijd</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <translation>Spel {number}.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nee</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>A column heading: when the game ended.</extracomment>
        <translation>Afgelopen</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>A column heading: the date whose daily deal it was.</extracomment>
        <translation>Dagspel</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Met hulp</translation>
    </message>
    <message>
        <source>Played before</source>
        <translation>Eerder gespeeld</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Seconden</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Herstarts</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>No card can go to a foundation now.</source>
        <translation>Er kan nu geen kaart naar de basis.</translation>
    </message>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card} kan nergens heen.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>De stok en de aflegstapel zijn leeg.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a red {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card} past niet op kolom {number}: daar moet een rode {rank} op.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card} past niet op kolom {number}: daar moet een zwarte {rank} op.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <extracomment>{next} is a card.</extracomment>
        <translation>{card} kan niet naar de basis: {next} is aan de beurt.</translation>
    </message>
    <message>
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card} blijft liggen: van de basis komt geen kaart terug.</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card} ligt al in die kolom.</translation>
    </message>
    <message>
        <source>{card} is covered: only the waste&apos;s top card plays.</source>
        <translation>{card} is bedekt: van de aflegstapel speel je alleen de bovenste kaart.</translation>
    </message>
    <message>
        <source>{card} is covered: cards go up one at a time.</source>
        <translation>{card} is bedekt: kaarten gaan één voor één naar de basis.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Er is niets om ongedaan te maken.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Er is niets om opnieuw te doen.</translation>
    </message>
    <message>
        <source>You are holding no card.</source>
        <translation>Je hebt geen kaart in de hand.</translation>
    </message>
    <message>
        <source>This game is already won.</source>
        <translation>Deze partij is al gewonnen.</translation>
    </message>
    <message>
        <source>No earlier position of this game is proven winnable.</source>
        <translation>Geen eerdere stelling van deze partij is bewezen winbaar.</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>Vanaf hier is geen oplossing bekend, dus er valt niets te tonen.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Dat kan nu niet.</translation>
    </message>
    <message>
        <source>The solver cannot be started, so there is no answer.</source>
        <translation>De computer kan het zoeken niet starten, dus er is geen antwoord.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>There is no move to review yet.</source>
        <translation>Er is nog geen zet om te analyseren.</translation>
    </message>
    <message>
        <source>This game is too long to review.</source>
        <translation>Deze partij is te lang om te analyseren.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A panel&apos;s title: the analysis of a game.</extracomment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Estimated chance to win</source>
        <translation>Geschatte winstkans</translation>
    </message>
    <message>
        <source>Moments that mattered</source>
        <extracomment>A list of the turning points of the game.</extracomment>
        <translation>Sleutelmomenten</translation>
    </message>
    <message>
        <source>Moves on the table</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>Zetten op tafel</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Oordeel</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>A button: to the previous move of the game.</extracomment>
        <translation>Vorige</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next move of the game.</extracomment>
        <translation>Volgende</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Vorige zet</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Volgende zet</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>A button: to practise from the position that is shown.</extracomment>
        <translation>Hier verder spelen</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Terug naar de analyse</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>De partij wordt geanalyseerd…</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>Gewonnen in %Ln zet.</numerusform>
            <numerusform>Gewonnen in %Ln zetten.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move so far has lost it.</source>
        <translation>Tot nu toe heeft geen zet de winst gekost.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Deze partij is nog te winnen.</translation>
    </message>
    <message>
        <source>With auto-play on, it was lost before your first move.</source>
        <translation>Met automatisch wegspelen was de partij al voor je eerste zet verloren.</translation>
    </message>
    <message>
        <source>No move was to blame.</source>
        <translation>Het lag aan geen enkele zet.</translation>
    </message>
    <message>
        <source>This game was lost before your first move.</source>
        <translation>Deze partij was al voor je eerste zet verloren.</translation>
    </message>
    <message>
        <source>The solver could not tell in time whether it could ever be won.</source>
        <translation>De computer kon niet op tijd bepalen of ze ooit te winnen was.</translation>
    </message>
    <message>
        <source>No verdict on this game.</source>
        <translation>Geen oordeel over deze partij.</translation>
    </message>
    <message>
        <source>No narrow escape was found.</source>
        <translation>Er is geen ontweken valkuil gevonden.</translation>
    </message>
    <message>
        <source>Several narrow escapes, where the obvious move would have lost. The first {number} are listed.</source>
        <extracomment>A narrow escape is a turn at which the player avoided a tempting move that would have lost the game. {number} is how many of them the list shows.</extracomment>
        <translation>Meerdere valkuilen ontweken, waar de voor de hand liggende zet de partij had gekost. De eerste {number} staan in de lijst.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln narrow escape(s), where the obvious move would have lost.</source>
        <extracomment>A turn at which the player avoided a tempting move that would have lost the game.</extracomment>
        <translation>
            <numerusform>%Ln valkuil ontweken, waar de voor de hand liggende zet de partij had gekost.</numerusform>
            <numerusform>%Ln valkuilen ontweken, waar de voor de hand liggende zet de partij had gekost.</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the moments, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The moments are those in the list &quot;Moments that mattered&quot;.</extracomment>
        <translation>Met {left} en {right} loop je door de zetten, met {up} en {down} spring je tussen de sleutelmomenten, en met {enter} speel je daar verder.</translation>
    </message>
    <message>
        <source>Practice from move {number}. Your records stay as they are.</source>
        <extracomment>&quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>Oefening vanaf zet {number}. Je statistieken veranderen niet.</translation>
    </message>
    <message>
        <source>{key} goes back to the review.</source>
        <translation>Met {key} ga je terug naar de analyse.</translation>
    </message>
    <message>
        <source>Before the first move.</source>
        <translation>Voor de eerste zet.</translation>
    </message>
    <message>
        <source>After move {number} of {count}.</source>
        <translation>Na zet {number} van {count}.</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <extracomment>{move} is one or more whole sentences.</extracomment>
        <translation>Zet {number}: {move}</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>Dat was de laatste zet.</translation>
    </message>
    <message>
        <source>Next: {move}</source>
        <extracomment>{move} is a whole sentence: the move that was played next.</extracomment>
        <translation>Daarna: {move}</translation>
    </message>
    <message>
        <source>There is no other moment that way.</source>
        <extracomment>The player asked for the previous or the next of the moments that mattered.</extracomment>
        <translation>In die richting is geen ander sleutelmoment.</translation>
    </message>
    <message>
        <source>The start.</source>
        <extracomment>Of the game, before its first move.</extracomment>
        <translation>Het begin.</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked better: about {share}.</source>
        <extracomment>The estimated chances to win. {share} is a percentage.</extracomment>
        <translation>Na zet {number} leek de winstkans groter: ongeveer {share}.</translation>
    </message>
    <message>
        <source>After move {number}, a win looked almost impossible.</source>
        <translation>Na zet {number} leek winnen bijna onmogelijk.</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked worse: about {share}.</source>
        <translation>Na zet {number} leek de winstkans kleiner: ongeveer {share}.</translation>
    </message>
    <message>
        <source>Move {number}, a narrow escape. This would have lost: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Zet {number}, een valkuil ontweken. Hiermee had je verloren: {move}</translation>
    </message>
    <message>
        <source>No win is known after move {number}: {move}</source>
        <translation>Na zet {number} is geen winst bekend: {move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Zet {number} kostte de partij: {move}</translation>
    </message>
    <message>
        <source>Move {number} won the game.</source>
        <translation>Met zet {number} was de partij gewonnen.</translation>
    </message>
    <message>
        <source>The last position, after move {number}.</source>
        <translation>De laatste stelling, na zet {number}.</translation>
    </message>
    <message>
        <source>No win is known after move {number}.</source>
        <translation>Na zet {number} is geen winst bekend.</translation>
    </message>
    <message>
        <source>You played: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Je speelde: {move}</translation>
    </message>
    <message>
        <source>A mistake at move {number}.</source>
        <translation>Een fout bij zet {number}.</translation>
    </message>
    <message>
        <source>Bad luck at move {number}.</source>
        <translation>Pech bij zet {number}.</translation>
    </message>
    <message>
        <source>You had seen every card, so it could be worked out.</source>
        <translation>Je had alle kaarten gezien, dus het was uit te rekenen.</translation>
    </message>
    <message>
        <source>The cards seen by then showed it: the chances were about {better} with the better move, and about {played} with yours.</source>
        <extracomment>&quot;It&quot; is that the move was a mistake. {better} and {played} are percentages.</extracomment>
        <translation>Het bleek al uit de bekende kaarten: de winstkans was ongeveer {better} met de betere zet, en ongeveer {played} met de jouwe.</translation>
    </message>
    <message>
        <source>You could not have known: by the cards seen, both moves were about as good.</source>
        <translation>Je kon het niet weten: volgens de bekende kaarten waren beide zetten ongeveer even goed.</translation>
    </message>
    <message>
        <source>The cards seen by then showed no clear difference: the chances were about {better} with the other move, and about {played} with yours.</source>
        <translation>Uit de bekende kaarten bleek geen duidelijk verschil: de winstkans was ongeveer {better} met de andere zet, en ongeveer {played} met de jouwe.</translation>
    </message>
    <message numerus="yes">
        <source>That beats the solver, which took %Ln move(s).</source>
        <translation>
            <numerusform>Dat is beter dan de computer, die %Ln zet nodig had.</numerusform>
            <numerusform>Dat is beter dan de computer, die %Ln zetten nodig had.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solver, which sees every card, took %Ln move(s).</source>
        <translation>
            <numerusform>De computer, die alle kaarten ziet, had %Ln zet nodig.</numerusform>
            <numerusform>De computer, die alle kaarten ziet, had %Ln zetten nodig.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win looked almost impossible.</source>
        <translation>Winnen leek bijna onmogelijk.</translation>
    </message>
    <message>
        <source>By the cards seen, the chances to win were about {share}.</source>
        <extracomment>An estimate. {share} is a percentage.</extracomment>
        <translation>Volgens de bekende kaarten was de winstkans ongeveer {share}.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Cloth</source>
        <translation>Kleed</translation>
    </message>
    <message>
        <source>The theme&apos;s cloth</source>
        <translation>Kleed van het thema</translation>
    </message>
    <message>
        <source>Back of the cards</source>
        <translation>Achterkant van de kaarten</translation>
    </message>
    <message>
        <source>The theme&apos;s back</source>
        <extracomment>The back of the cards that comes with the theme.</extracomment>
        <translation>Achterkant van het thema</translation>
    </message>
    <message>
        <source>Hard to read, as the contrast is poor: {suits}.</source>
        <extracomment>{suits} is a list, such as &quot;Clubs, Hearts&quot;.</extracomment>
        <translation>Slecht leesbaar door te weinig contrast: {suits}.</translation>
    </message>
    <message>
        <source>A red suit and a black suit now have the same colour.</source>
        <translation>Harten of ruiten heeft nu dezelfde kleur als klaveren of schoppen.</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Klaveren</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Ruiten</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Harten</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Schoppen</translation>
    </message>
    <message>
        <source>The theme&apos;s clubs</source>
        <extracomment>The colour that the theme gives this suit.</extracomment>
        <translation>Klaveren van het thema</translation>
    </message>
    <message>
        <source>The theme&apos;s diamonds</source>
        <translation>Ruiten van het thema</translation>
    </message>
    <message>
        <source>The theme&apos;s hearts</source>
        <translation>Harten van het thema</translation>
    </message>
    <message>
        <source>The theme&apos;s spades</source>
        <translation>Schoppen van het thema</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Systeem volgen</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spel</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A page of the settings: how the game looks.</extracomment>
        <translation>Uiterlijk</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>Spraak en geluid</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A page of the settings: keys, mouse and switches.</extracomment>
        <translation>Bediening</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Instellingen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pagina’s</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Taal</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <extracomment>The game sends safe cards to the foundations by itself.</extracomment>
        <translation>Automatisch wegspelen</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>Kaarten die in de kolommen niet meer nodig zijn, gaan vanzelf naar de basis.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <extracomment>The game plays the last moves of a sure win by itself.</extracomment>
        <translation>Automatisch uitspelen</translation>
    </message>
    <message>
        <source>The game plays itself out once the rest is routine.</source>
        <translation>De partij wordt vanzelf uitgespeeld zodra de rest routine is.</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Klok tonen</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <translation>Altijd tonen of ik nog kan winnen</translation>
    </message>
    <message>
        <source>Warns at the move that loses the game. A win then counts as helped.</source>
        <translation>Waarschuwt bij de zet die de partij kost. Winst telt dan als ‘met hulp’.</translation>
    </message>
    <message>
        <source>Show the cards of the next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Kaarten van de volgende ronde tonen</translation>
    </message>
    <message>
        <source>Those you have seen that will come up next time through the stock.</source>
        <translation>De bekende kaarten die bovenop komen als je de stok weer doorloopt.</translation>
    </message>
    <message>
        <source>Describe every move in words</source>
        <translation>Elke zet in woorden beschrijven</translation>
    </message>
    <message>
        <source>The words appear in a bar under the table.</source>
        <translation>De tekst staat in een balk onder de tafel.</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translation>Eén klik speelt een kaart</translation>
    </message>
    <message>
        <source>It goes to its best spot. Every other move is in the list of moves.</source>
        <translation>De kaart gaat naar de beste plek. Andere zetten staan onder ‘Mogelijke zetten’.</translation>
    </message>
    <message>
        <source>Cool-down, seconds</source>
        <extracomment>For a player with a tremor: the time in which a second press is ignored.</extracomment>
        <translation>Wachttijd, seconden</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>Dezelfde toets of klik binnen deze tijd wordt genegeerd.</translation>
    </message>
    <message>
        <source>Switch play</source>
        <extracomment>Playing with one or two switches: large buttons for a player who cannot use keys or a mouse.</extracomment>
        <translation>Schakelaarbediening</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Uit</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Twee schakelaars</translation>
    </message>
    <message>
        <source>One switch, timed</source>
        <extracomment>The choices step on by themselves, and a press takes one.</extracomment>
        <translation>Eén schakelaar, automatisch scannen</translation>
    </message>
    <message>
        <source>Seconds per timed step</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>Seconden per scanstap</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>Elke klik of aanraking is een schakelaar</translation>
    </message>
    <message>
        <source>With two switches, the left button steps on and the right chooses.</source>
        <translation>Met twee schakelaars stapt de linkerknop verder en kiest de rechter.</translation>
    </message>
    <message>
        <source>{step} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <extracomment>Both placeholders are keys. To step on is to offer the next choice.</extracomment>
        <translation>{step} stapt verder en {choose} kiest. Met één schakelaar kiezen beide toetsen.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>Kaartgrootte, procent</translation>
    </message>
    <message>
        <source>Cards too large for the window show only their rank and suit.</source>
        <translation>Kaarten die te groot zijn voor het venster, tonen alleen hun waarde en kleur.</translation>
    </message>
    <message>
        <source>Text size, percent</source>
        <translation>Tekstgrootte, procent</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tafel</translation>
    </message>
    <message>
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>Kant van de stok</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Links</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Rechts</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Minder beweging</translation>
    </message>
    <message>
        <source>Animation speed, percent</source>
        <translation>Animatiesnelheid, procent</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Kaarten</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>Voorkant van de kaarten</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>Traditioneel</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>Grote letters</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>Altijd de letters A J Q K gebruiken</translation>
    </message>
    <message>
        <source>Suit colours</source>
        <translation>Kaartkleuren</translation>
    </message>
    <message>
        <source>Four suit colours</source>
        <translation>Vier kaartkleuren</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translation>Harten en ruiten als omtrek</translation>
    </message>
    <message>
        <source>Red and black then differ in shape as well as colour.</source>
        <translation>Rood en zwart verschillen dan ook van vorm.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice</source>
        <translation>Eigen stem van het spel</translation>
    </message>
    <message>
        <source>On, unless a screen reader runs</source>
        <translation>Aan, behalve met een schermlezer</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>Altijd aan</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Stem</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <translation>Spreeksnelheid</translation>
    </message>
    <message>
        <source>Voice volume, percent</source>
        <translation>Stemvolume, procent</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Geluiden afspelen</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>Hetzelfde geluid in beide oren</translation>
    </message>
    <message>
        <source>Sound volume, percent</source>
        <translation>Geluidsvolume, procent</translation>
    </message>
    <message>
        <source>How much is said</source>
        <translation>Hoeveel er wordt gezegd</translation>
    </message>
    <message>
        <source>Brief messages</source>
        <translation>Korte berichten</translation>
    </message>
    <message>
        <source>Normal messages</source>
        <translation>Normale berichten</translation>
    </message>
    <message>
        <source>Detailed messages</source>
        <translation>Uitgebreide berichten</translation>
    </message>
    <message>
        <source>Messages for a braille display</source>
        <translation>Berichten voor een brailleleesregel</translation>
    </message>
    <message>
        <source>Tell where a new card can go</source>
        <extracomment>A card that has just turned up.</extracomment>
        <translation>Zeggen waar een nieuwe kaart past</translation>
    </message>
    <message>
        <source>Send messages as</source>
        <extracomment>By which means the messages reach a screen reader.</extracomment>
        <translation>Berichten sturen als</translation>
    </message>
    <message>
        <source>Announcements</source>
        <extracomment>A means by which messages reach a screen reader. So is &quot;Descriptions&quot;.</extracomment>
        <translation>Aankondigingen</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>Beschrijvingen</translation>
    </message>
    <message>
        <source>Change this only if your screen reader misses the game&apos;s messages.</source>
        <translation>Wijzig dit alleen als je schermlezer de berichten van het spel mist.</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>Bijvoorbeeld: {message}</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>The solution</source>
        <translation>De oplossing</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>A button: to resume the showing of the solution.</extracomment>
        <translation>Doorgaan</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauze</translation>
    </message>
    <message>
        <source>One move</source>
        <extracomment>A button: make the next move of the solution, and pause.</extracomment>
        <translation>Eén zet</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langzamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Sneller</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Seconds between moves: {seconds}.</source>
        <translation>Seconden tussen de zetten: {seconds}.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Gepauzeerd.</translation>
    </message>
    <message>
        <source>Going on.</source>
        <translation>Hervat.</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Canfield cannot start, as there is no display to show its window on.</source>
        <translation>Canfield kan niet starten, want er is geen scherm voor het venster.</translation>
    </message>
    <message>
        <source>Canfield cannot start, as the display “{display}” cannot be reached.</source>
        <translation>Canfield kan niet starten, want het scherm ‘{display}’ is niet bereikbaar.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries}.</source>
        <extracomment>{libraries} is a list of the file names of system libraries.</extracomment>
        <translation>Canfield kan niet starten zonder {libraries}.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries} (on Debian or Ubuntu, install {packages}).</source>
        <translation>Canfield kan niet starten zonder {libraries} (installeer op Debian of Ubuntu {packages}).</translation>
    </message>
    <message>
        <source>Canfield cannot start, as Qt does not load: {reason}</source>
        <translation>Canfield kan niet starten, want Qt laadt niet: {reason}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>Spel {deal}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln zet</numerusform>
            <numerusform>%Ln zetten</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Controleren…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <extracomment>Of the game on the table, in the status line. So are the next three.</extracomment>
        <translation>Te winnen</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Onbekend</translation>
    </message>
    <message>
        <source>Lost with auto-play</source>
        <translation>Verloren met automatisch wegspelen</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Niet te winnen</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Go back.</source>
        <extracomment>A switch is a large button for a player who cannot use keys or a mouse. Choices are offered one by one, and a press takes one. This one returns to the choices before.</extracomment>
        <translation>Terug.</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>Dit venster sluiten.</translation>
    </message>
    <message>
        <source>Raise it.</source>
        <extracomment>&quot;It&quot; is a number in the settings, such as the volume.</extracomment>
        <translation>Hoger.</translation>
    </message>
    <message>
        <source>Lower it.</source>
        <translation>Lager.</translation>
    </message>
    <message>
        <source>Raise it a lot.</source>
        <translation>Veel hoger.</translation>
    </message>
    <message>
        <source>Lower it a lot.</source>
        <translation>Veel lager.</translation>
    </message>
    <message>
        <source>Choose this one.</source>
        <translation>Deze kiezen.</translation>
    </message>
    <message>
        <source>Go right.</source>
        <extracomment>Within a list, a table or a calendar.</extracomment>
        <translation>Naar rechts.</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>Naar links.</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>Omlaag.</translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>Omhoog.</translation>
    </message>
    <message>
        <source>Next page.</source>
        <extracomment>Scrolls a list by one screenful.</extracomment>
        <translation>Volgende pagina.</translation>
    </message>
    <message>
        <source>Previous page.</source>
        <translation>Vorige pagina.</translation>
    </message>
    <message>
        <source>Type a character from {start} to {end}.</source>
        <extracomment>Such as &quot;from a to m&quot;, or &quot;from 0 to 9&quot;.</extracomment>
        <translation>Een teken van {start} tot en met {end} typen.</translation>
    </message>
    <message>
        <source>Delete the last character.</source>
        <translation>Laatste teken wissen.</translation>
    </message>
    <message>
        <source>Next paragraph.</source>
        <translation>Volgende alinea.</translation>
    </message>
    <message>
        <source>Previous paragraph.</source>
        <translation>Vorige alinea.</translation>
    </message>
    <message>
        <source>Scanning is resting. Press the switch to go on.</source>
        <extracomment>Scanning is the offering of choices, one by one, to a player with a switch. It has stopped, as none was taken.</extracomment>
        <translation>Het scannen is gepauzeerd. Druk op de schakelaar om door te gaan.</translation>
    </message>
    <message>
        <source>To keep this change, press any key but your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>Druk op een andere toets dan je schakelaar om deze wijziging te houden.</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>De wijziging is teruggedraaid, zodat je schakelaar blijft werken.</translation>
    </message>
    <message>
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>Meer keuzes.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Foundations</source>
        <translation>Basisstapels</translation>
    </message>
    <message>
        <source>Next on the foundations</source>
        <extracomment>Above the four cards that the foundations are waiting for.</extracomment>
        <translation>Volgende op de basis</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Kolom</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Stok</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Aflegstapel</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Base rank</source>
        <extracomment>The rank with which every foundation starts. That rank is shown after it.</extracomment>
        <translation>Beginwaarde</translation>
    </message>
    <message>
        <source>Next pass</source>
        <extracomment>Above the cards that will come to the top when the stock is next gone through.</extracomment>
        <translation>Volgende ronde</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Kolom {number}</translation>
    </message>
    <message>
        <source>Column {number} is empty.</source>
        <translation>Kolom {number} is leeg.</translation>
    </message>
    <message>
        <source>Foundation {number} is empty.</source>
        <translation>Basisstapel {number} is leeg.</translation>
    </message>
    <message>
        <source>The reserve is empty.</source>
        <translation>De reserve is leeg.</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <translation>De aflegstapel is leeg.</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>De stok is leeg.</translation>
    </message>
    <message numerus="yes">
        <source>Reserve: {card}, %Ln left.</source>
        <extracomment>The reserve&apos;s top card, and how many cards it has, that one included.</extracomment>
        <translation>
            <numerusform>Reserve: {card}, nog %Ln.</numerusform>
            <numerusform>Reserve: {card}, nog %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve: {card}.</source>
        <translation>Reserve: {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %Ln card(s).</source>
        <translation>
            <numerusform>Stok: %Ln kaart.</numerusform>
            <numerusform>Stok: %Ln kaarten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>Aflegstapel: {card}.</translation>
    </message>
    <message>
        <source>{card}, covering {cards}.</source>
        <extracomment>A card just drawn, and the others that show under it.</extracomment>
        <translation>{card}. Eronder: {cards}.</translation>
    </message>
    <message>
        <source>It covers {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>The waste&apos;s top card lies on these. {card} is there for its gender, and need not be used.</extracomment>
        <translation>Eronder: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <extracomment>This card is now at the end of the column, where nothing covers it.</extracomment>
        <translation>Kolom {number} eindigt nu op {card}.</translation>
    </message>
    <message>
        <source>All of column {source} fits column {number}.</source>
        <extracomment>The whole column could move there. Both placeholders are numbers of columns.</extracomment>
        <translation>De hele kolom {source} past op kolom {number}.</translation>
    </message>
    <message>
        <source>Column {source}, from {card} on, fits column {number}.</source>
        <extracomment>The cards of column {source} from {card} to its end can move together.</extracomment>
        <translation>Kolom {source} past vanaf {card} op kolom {number}.</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>leeg</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <extracomment>The card at the end of each of the four columns.</extracomment>
        <translation>Kolommen: {cards}.</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <extracomment>Every card of the column.</extracomment>
        <translation>Kolom {number}: {cards}.</translation>
    </message>
    <message>
        <source>Foundations need {cards}.</source>
        <extracomment>The next card for each foundation that is not complete.</extracomment>
        <translation>De basis wacht op {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) up.</source>
        <extracomment>So many cards lie on the foundations.</extracomment>
        <translation>
            <numerusform>%Ln kaart op de basis.</numerusform>
            <numerusform>%Ln kaarten op de basis.</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations start at {rank}, the base rank.</source>
        <translation>Elke basisstapel begint met een {rank}, de beginwaarde.</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>There is no theme, cloth or back called &quot;{name}&quot;, so the usual one is shown.</source>
        <extracomment>The cloth covers the table. A back is the design on the back of the cards.</extracomment>
        <translation>Geen thema, kleed of achterkant heet ‘{name}’, dus je ziet de standaard.</translation>
    </message>
    <message>
        <source>The folder {file} can&apos;t be read.</source>
        <translation>De map {file} is niet te lezen.</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a colour theme. So are &quot;Dark&quot; and &quot;Light&quot;.</extracomment>
        <translation>Klassiek</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Donker</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Licht</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>Hoog contrast, donker</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Hoog contrast, licht</translation>
    </message>
    <message>
        <source>The theme {file} has the file name of another theme. Rename it.</source>
        <translation>Het thema {file} heeft de bestandsnaam van een ander thema. Geef het een andere naam.</translation>
    </message>
    <message>
        <source>The theme {file} is based on {value}, which is not one of these: {choices}.</source>
        <extracomment>{value} is the name of another theme, and {choices} a list of such names.</extracomment>
        <translation>Het thema {file} is gebaseerd op {value}, en dat is niet een van deze: {choices}.</translation>
    </message>
    <message>
        <source>The theme {file} can&apos;t be read.</source>
        <translation>Het thema {file} is niet te lezen.</translation>
    </message>
    <message>
        <source>The theme {file} is too large: the limit is {size} KB.</source>
        <translation>Het thema {file} is te groot: de limiet is {size} kB.</translation>
    </message>
    <message>
        <source>The theme {file} is not valid JSON at line {line}, column {column}.</source>
        <translation>Het thema {file} bevat ongeldige JSON op regel {line}, kolom {column}.</translation>
    </message>
    <message>
        <source>The theme {file} is not a JSON object.</source>
        <translation>Het thema {file} is geen JSON-object.</translation>
    </message>
    <message>
        <source>The theme {file} needs a newer version of Canfield: its format is {version}.</source>
        <translation>Het thema {file} vereist een nieuwere versie van Canfield: het heeft formaat {version}.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, not a colour like &quot;#1d7049&quot;.</source>
        <extracomment>A key is here the name of an entry in a JSON file.</extracomment>
        <translation>Het thema {file} geeft {value} voor {key}, en geen kleur zoals &quot;#1d7049&quot;.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>Het thema {file} geeft {value} voor {key}, en dat is het verkeerde soort waarde.</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <extracomment>{near} is a known key that is spelled almost alike.</extracomment>
        <translation>Het thema {file} heeft de onbekende sleutel {key}. Bedoel je {near}?</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>Het thema {file} heeft de onbekende sleutel {key}.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to Canfield</source>
        <translation>Welkom bij Canfield</translation>
    </message>
    <message>
        <source>Solitaire in which every deal can be won.</source>
        <translation>Patience waarin elk spel te winnen is.</translation>
    </message>
    <message>
        <source>Press Space, Enter or your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>Druk op de spatiebalk, Enter of je schakelaar bij de keuze die je wilt.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Leren spelen</translation>
    </message>
    <message>
        <source>Win a deal in about five minutes.</source>
        <translation>Win een spel in ongeveer vijf minuten.</translation>
    </message>
    <message>
        <source>Just play</source>
        <extracomment>A button: skip the lesson, and play.</extracomment>
        <translation>Meteen spelen</translation>
    </message>
    <message>
        <source>The lesson stays in the Help menu.</source>
        <translation>De les blijft in het menu Help staan.</translation>
    </message>
    <message>
        <source>Read the game aloud</source>
        <translation>Het spel voorlezen</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Spelen met één schakelaar</translation>
    </message>
    <message>
        <source>Larger cards and text</source>
        <translation>Grotere kaarten en tekst</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoog contrast</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Taal</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Moves</source>
        <translation>Zetten</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tijd</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>Under a figure that has just become the player&apos;s record.</extracomment>
        <translation>Nieuw record</translation>
    </message>
    <message>
        <source>Your fewest moves yet.</source>
        <translation>Je won nog nooit in zo weinig zetten.</translation>
    </message>
    <message>
        <source>Your best time yet.</source>
        <translation>Je beste tijd tot nu toe.</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>How many games have been won in a row.</extracomment>
        <translation>Serie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row.</source>
        <translation>
            <numerusform>%Ln keer op rij gewonnen.</numerusform>
            <numerusform>%Ln keer op rij gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>Dagserie</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>The game&apos;s own voice is off.</source>
        <translation>De eigen stem staat uit.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is on.</source>
        <translation>De eigen stem staat aan.</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <extracomment>{size} is a percentage, such as &quot;120%&quot;.</extracomment>
        <translation>Kaartgrootte {size}.</translation>
    </message>
    <message>
        <source>The cards now show only their rank and suit, very large.</source>
        <translation>De kaarten tonen nu alleen hun waarde en kleur, heel groot.</translation>
    </message>
    <message>
        <source>The magnifier is off.</source>
        <translation>Het vergrootglas staat uit.</translation>
    </message>
    <message>
        <source>Magnified: {card}.</source>
        <extracomment>That card is now shown enlarged.</extracomment>
        <translation>Vergroot: {card}.</translation>
    </message>
    <message>
        <source>The magnifier is on. Move the cursor to a card.</source>
        <translation>Het vergrootglas staat aan. Zet de cursor op een kaart.</translation>
    </message>
    <message>
        <source>No move has been made yet.</source>
        <translation>Er is nog geen zet gedaan.</translation>
    </message>
    <message>
        <source>The seen cards of the next pass are shown on the table.</source>
        <translation>De bekende kaarten van de volgende ronde staan op tafel.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>De volgende ronde is verborgen.</translation>
    </message>
    <message>
        <source>Full screen is on.</source>
        <translation>Volledig scherm staat aan.</translation>
    </message>
    <message>
        <source>Full screen is off.</source>
        <translation>Volledig scherm staat uit.</translation>
    </message>
    <message>
        <source>Press {key} for help.</source>
        <translation>Druk op {key} voor uitleg.</translation>
    </message>
    <message>
        <source>Press any key, or click, to go on.</source>
        <translation>Druk op een toets of klik om door te gaan.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Gepauzeerd</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>Terug naar een winbare stelling</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>Winbaar spel nemen</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>A button: to go on with this game.</extracomment>
        <translation>Doorspelen</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Afsluiten zonder op te slaan?</translation>
    </message>
    <message>
        <source>Canfield cannot save, so your latest moves and results would be lost.</source>
        <translation>Canfield kan niet opslaan, dus je laatste zetten en resultaten zouden verloren gaan.</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <extracomment>Said when Escape has closed a banner.</extracomment>
        <translation>Bericht gesloten.</translation>
    </message>
    <message>
        <source>Canfield</source>
        <extracomment>The game&apos;s name. Transliterate it only if your language always does.</extracomment>
        <translation>Canfield</translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>What a screen reader calls the playing area.</extracomment>
        <translation>Kaarttafel</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkbalk</translation>
    </message>
    <message>
        <source>{action} ({key})</source>
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.</extracomment>
        <translation>{action} ({key})</translation>
    </message>
</context>
</TS>
