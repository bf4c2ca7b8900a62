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
        <source>The translations are model-made: an AI wrote them, and native speakers have not checked them yet.</source>
        <translation>De vertalingen zijn gemaakt door een taalmodel: een AI heeft ze geschreven, en moedertaalsprekers hebben ze nog niet nagekeken.</translation>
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
        <source>Accessibility</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Toegankelijkheid</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <extracomment>It is ticked while the game&apos;s built-in text to speech is on.</extracomment>
        <translation>Voorlezen</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <extracomment>Lists the moves that the rules allow now.</extracomment>
        <translation>Zet kiezen…</translation>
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
        <source>Ask about the table</source>
        <extracomment>A submenu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>Vragen over de tafel</translation>
    </message>
    <message>
        <source>The top cards</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>De bovenste kaarten</translation>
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
        <source>What can I do here?</source>
        <translation>Wat kan ik hier doen?</translation>
    </message>
    <message>
        <source>Where am I?</source>
        <translation>Waar ben ik?</translation>
    </message>
    <message>
        <source>Foundations and base rank</source>
        <translation>Basisstapels en beginwaarde</translation>
    </message>
    <message>
        <source>The next pass through the stock</source>
        <extracomment>Tells which cards will come to the top the next time that the stock is gone through.</extracomment>
        <translation>De volgende ronde door de stok</translation>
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
        <source>Stock and waste</source>
        <translation>Stok en aflegstapel</translation>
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
        <source>Why?</source>
        <extracomment>A button on a hint: shows why its move is right.</extracomment>
        <translation>Waarom?</translation>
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
        <source>Back to where I could win</source>
        <translation>Terug naar waar ik kon winnen</translation>
    </message>
    <message>
        <source>Try that moment again</source>
        <extracomment>A button at the end of a lost game: its costliest mistake becomes a puzzle.</extracomment>
        <translation>Dat moment overdoen</translation>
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
        <source>Next game</source>
        <extracomment>A button at the end of a game. It deals the next one at once.</extracomment>
        <translation>Volgend spel</translation>
    </message>
    <message>
        <source>Easier deal</source>
        <extracomment>A button that is offered after several lost games.</extracomment>
        <translation>Makkelijker spel</translation>
    </message>
    <message>
        <source>Try Draw 3</source>
        <extracomment>A button that is offered after a win in Draw 1.</extracomment>
        <translation>Trek 3 proberen</translation>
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
        <source>Share and back up</source>
        <extracomment>A submenu&apos;s title.</extracomment>
        <translation>Delen en back-up</translation>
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
        <source>Copy the deal number</source>
        <translation>Spelnummer kopiëren</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Resultaat kopiëren</translation>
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
        <source>Play the card at the cursor</source>
        <translation>Kaart bij de cursor spelen</translation>
    </message>
    <message>
        <source>Pick up cards</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>Kaarten oppakken</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Cursor verplaatsen</translation>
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
        <source>Show the next pass through the stock</source>
        <translation>Volgende ronde door de stok tonen</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translation>Werkbalk tonen</translation>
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
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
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
        <source>Some runs could only move from one card to another of its rank.</source>
        <extracomment>Such moves gain nothing, and are too many to list.</extracomment>
        <translation>Sommige reeksen kunnen alleen naar een andere kaart van dezelfde waarde.</translation>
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
        <source>An empty column would take the reserve card too.</source>
        <comment>of {card}</comment>
        <translation>De reservekaart kan ook naar een lege kolom.</translation>
    </message>
    <message>
        <source>{card} needs any {rank} in a column, or {next} on its foundation.</source>
        <extracomment>The reserve&apos;s {card} could be built on that rank, or follow {next} to its foundation.</extracomment>
        <translation>{card} wacht op een {rank} in een kolom, of op {next} op de basis.</translation>
    </message>
    <message>
        <source>{card} needs {one} in a column, or {next} on its foundation.</source>
        <extracomment>All three are cards. The reserve&apos;s {card} could be built on {one}, or follow {next}.</extracomment>
        <translation>{card} wacht op {one} in een kolom, of op {next} op de basis.</translation>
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
        <translation>De reservekaart komt ook vrij als je een hele kolom op een andere legt.</translation>
    </message>
    <message>
        <source>Still to come from the stock: {cards}.</source>
        <extracomment>The cards that the player saw on an earlier pass, in their order.</extracomment>
        <translation>Nog in de stok: {cards}.</translation>
    </message>
    <message>
        <source>The waste, from the top: {cards}.</source>
        <extracomment>Every card of the waste.</extracomment>
        <translation>De aflegstapel, van boven af: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} could go on any {rank}.</source>
        <extracomment>The whole column could move onto a card of this rank.</extracomment>
        <translation>Kolom {number} zou op elke {rank} kunnen.</translation>
    </message>
    <message>
        <source>Column {number} could go on {card}.</source>
        <extracomment>The whole column could move onto this card.</extracomment>
        <translation>Kolom {number} zou op {card} kunnen.</translation>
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
        <source>It will replace your %Ln finished game(s), your unfinished games and your settings.</source>
        <translation>
            <numerusform>Hij vervangt je enige afgelopen partij, je lopende partijen en je instellingen.</numerusform>
            <numerusform>Hij vervangt je %Ln afgelopen partijen, je lopende partijen en je instellingen.</numerusform>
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
        <source>The accessibility settings that you had on are still on.</source>
        <extracomment>Such as the voice, switch play, large cards and high contrast.</extracomment>
        <translation>Wat je voor toegankelijkheid aan had staan, staat nog aan.</translation>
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
        <source>{card} to {pile}, no gain</source>
        <extracomment>Braille: the card moved to column {pile}, but only from one king to another, say.</extracomment>
        <translation>{card} naar {pile}, geen nut</translation>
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
        <source>pass {number}/{count}</source>
        <extracomment>Braille: which pass through the stock this is. Keep it short.</extracomment>
        <translation>ronde {number}/{count}</translation>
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
        <extracomment>As in mid-sentence. Other forms may follow, as docs/developers/translating.md explains: &quot;дама пик|acc=даму пик|gender=f&quot;.</extracomment>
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
        <source>There is no need to go back: this game can still be won.</source>
        <translation>Teruggaan hoeft niet: deze partij is nog te winnen.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The coach is still searching for an answer.</extracomment>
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
        <source>The coach found no win from here, but there may be one.</source>
        <translation>De coach vond vanaf hier geen oplossing, maar misschien is er wel een.</translation>
    </message>
    <message>
        <source>You can play on, or take a new deal that can be won.</source>
        <translation>Je kunt doorspelen, of een nieuw spel nemen dat te winnen is.</translation>
    </message>
    <message>
        <source>Press {pause} to pause, {right} for one move, {up} for faster, {down} for slower.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>Druk op {pause} voor pauze, {right} voor één zet, {up} voor sneller, {down} voor langzamer.</translation>
    </message>
    <message>
        <source>Press anything else to stop.</source>
        <translation>Druk op iets anders om te stoppen.</translation>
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
        <source>The coach could not tell whether the position in this file can be won.</source>
        <translation>De coach kon niet bepalen of de stelling in dit bestand te winnen is.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this deal can be won.</source>
        <translation>De coach kon niet bepalen of dit spel te winnen is.</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to where you can still win.</source>
        <translation>
            <numerusform>%Ln zet terug, naar waar je nog kunt winnen.</numerusform>
            <numerusform>%Ln zetten terug, naar waar je nog kunt winnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The moves that came next lost the game.</source>
        <extracomment>One key made several moves, and the game was lost by one of them.</extracomment>
        <translation>De zetten die daarna kwamen, kostten je de partij.</translation>
    </message>
    <message>
        <source>This leads to a win: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Zo kun je winnen: {move}</translation>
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
    <message>
        <source>space</source>
        <extracomment>The character between two words, as the game&apos;s own voice names it.</extracomment>
        <translation>spatie</translation>
    </message>
    <message>
        <source>Folder: {name}.</source>
        <extracomment>The game&apos;s own voice names the folder that a file dialog shows.</extracomment>
        <translation>Map: {name}.</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that the obvious moves win.</extracomment>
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
        <source>{description}.</source>
        <extracomment>Makes a sentence of a level&apos;s description, such as &quot;Gentle: the obvious moves win&quot;.</extracomment>
        <translation>{description}.</translation>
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
        <source>Not played.</source>
        <extracomment>Of a day from before the player had the game.</extracomment>
        <translation>Niet gespeeld.</translation>
    </message>
    <message>
        <source>Begun, and not finished yet.</source>
        <extracomment>Of a day whose deal waits where the player left it.</extracomment>
        <translation>Begonnen, maar nog niet af.</translation>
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
        <source>Begun on the day, and won later with help.</source>
        <translation>Op de dag zelf begonnen, en later gewonnen met hulp.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later.</source>
        <translation>Op de dag zelf begonnen, en later gewonnen.</translation>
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
        <source>Your first win of this deal is the one that counts, and is copied.</source>
        <translation>Je eerste winst in dit spel telt, en die is gekopieerd.</translation>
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
        <source>Once the coach has made a move, the game counts as a loss.</source>
        <translation>Zodra de coach een zet heeft gedaan, telt de partij als verloren.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the coach play the solution.</extracomment>
        <translation>Tonen</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle bestanden (*)</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>Dit bestand vervangen?</translation>
    </message>
    <message>
        <source>{file} already exists.</source>
        <translation>{file} bestaat al.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Vervangen</translation>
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
    <message>
        <source>Close it to go back.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened. This names no key, as a player may have none.</extracomment>
        <translation>Sluit het venster om terug te gaan.</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key.</extracomment>
        <translation>Druk op {keys}.</translation>
    </message>
    <message>
        <source>Press {pick}, then {put}.</source>
        <extracomment>Two keys, which pick a card up and put it down.</extracomment>
        <translation>Druk op {pick} en dan op {put}.</translation>
    </message>
    <message numerus="yes">
        <source>Press {pick}, then {more} %Ln time(s), then {put}.</source>
        <extracomment>Three keys. Each press of {more} takes one more card of the column.</extracomment>
        <translation>
            <numerusform>Druk op {pick}, dan %Ln keer op {more} en dan op {put}.</numerusform>
            <numerusform>Druk op {pick}, dan %Ln keer op {more} en dan op {put}.</numerusform>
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
        <source>{key} plays the card at the cursor.</source>
        <translation>{key} speelt de kaart bij de cursor.</translation>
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
        <source>For column {number}, move the cursor there and press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Voor kolom {number} zet je de cursor daar en druk je op {key}.</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Voor kolom {number} druk je op {key}.</translation>
    </message>
    <message>
        <source>To send the card up, move the cursor to a foundation and press {key}.</source>
        <translation>Voor de basis zet je de cursor op een basisstapel en druk je op {key}.</translation>
    </message>
    <message>
        <source>{key} picks up one more card.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key} pakt er een kaart bij.</translation>
    </message>
    <message>
        <source>{key} lets go of one card.</source>
        <translation>{key} laat één kaart los.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key} legt terug wat je vasthoudt.</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The classic game of Canfield.</source>
        <translation>Het klassieke Canfield.</translation>
    </message>
    <message>
        <source>An easier game, one card at a time.</source>
        <translation>Makkelijker, kaart voor kaart.</translation>
    </message>
    <message>
        <source>Only whole columns move.</source>
        <translation>Je verplaatst alleen hele kolommen.</translation>
    </message>
    <message>
        <source>The reserve is face up, and you fill empty columns.</source>
        <translation>De reserve ligt open, en lege kolommen vul je zelf.</translation>
    </message>
    <message>
        <source>Build in any suit, and go through the stock once.</source>
        <translation>Bouw ongeacht de kleur, en ga één keer de stok door.</translation>
    </message>
    <message>
        <source>Build in suit, and go through the stock three times.</source>
        <translation>Bouw in één kleur, en ga drie keer de stok door.</translation>
    </message>
    <message>
        <source>A column moves onto another only as a whole, though its top card can still go up. Once the reserve is gone, only the waste&apos;s card may fill an empty column. Each draw turns three cards.</source>
        <translation>Een kolom gaat alleen in zijn geheel op een andere, al mag de bovenste kaart wel naar de basis. Is de reserve op, dan mag alleen de kaart van de aflegstapel een lege kolom vullen. Je trekt drie kaarten tegelijk.</translation>
    </message>
    <message>
        <source>The whole reserve is face up, though only its top card can be played. An empty column is not filled for you: any card that can move may go there. Each draw turns three cards.</source>
        <translation>De hele reserve ligt open, maar alleen de bovenste kaart is speelbaar. Een lege kolom wordt niet vanzelf gevuld: elke speelbare kaart mag erheen. Je trekt drie kaarten tegelijk.</translation>
    </message>
    <message>
        <source>Columns go down whatever the suit or colour. Each draw turns one card, and you go through the stock only once. To reach a card in the waste again, you must play those on top of it.</source>
        <translation>Kolommen lopen af, ongeacht de kleur. Je trekt één kaart tegelijk en gaat maar één keer de stok door. Om weer bij een kaart in de aflegstapel te komen, moet je de kaarten erboven spelen.</translation>
    </message>
    <message>
        <source>The four 2s start on the foundations, and each column goes down in one suit. Each draw turns one card, and you go through the stock three times at most.</source>
        <translation>De vier tweeën liggen al op de basis, en elke kolom loopt af in één kleur, zoals harten. Je trekt één kaart tegelijk en gaat hoogstens drie keer de stok door.</translation>
    </message>
    <message>
        <source>{game} is Canfield with these changes.</source>
        <extracomment>{game} is a name such as &quot;Rainbow&quot;. The differences follow.</extracomment>
        <translation>{game} is Canfield met deze verschillen.</translation>
    </message>
    <message>
        <source>You can go through the stock only once.</source>
        <translation>Je mag maar één keer de stok door.</translation>
    </message>
    <message>
        <source>That was your only pass through the stock.</source>
        <translation>Dat was je enige ronde door de stok.</translation>
    </message>
    <message>
        <source>This is the last pass through the stock.</source>
        <translation>Dit is de laatste ronde door de stok.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>Dat was de laatste ronde door de stok.</translation>
    </message>
    <message>
        <source>This is pass {number} of {count}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Dit is ronde {number} van {count}.</translation>
    </message>
    <message>
        <source>That was pass {number} of {count}.</source>
        <translation>Dat was ronde {number} van {count}.</translation>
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
        <source>Line {line}: “{text}” is not one of the games: {other}.</source>
        <extracomment>{other} is a list of the games&apos; English names, which a game file must use.</extracomment>
        <translation>Regel {line}: ‘{text}’ is niet een van deze varianten: {other}.</translation>
    </message>
    <message>
        <source>Line {line}: in “{text}” the draw must be {other}.</source>
        <extracomment>{text} is a game&apos;s English name, and {other} is 1 or 3.</extracomment>
        <translation>Regel {line}: bij ‘{text}’ moet het aantal kaarten dat je trekt {other} zijn.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a pass of this game, whose last pass is {other}.</source>
        <extracomment>A pass is one time through the stock. {other} is a number.</extracomment>
        <translation>Regel {line}: ‘{text}’ is geen ronde van deze variant, want de laatste is ronde {other}.</translation>
    </message>
    <message>
        <source>Line {line}: this game does not count the passes through the stock.</source>
        <translation>Regel {line}: deze variant telt de rondes door de stok niet.</translation>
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
        <source>Line {line}: {text} is illegal, as columns go down one rank at a time.</source>
        <translation>Regel {line}: {text} mag niet, want kolommen lopen telkens één waarde af.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in suit in this game.</source>
        <translation>Regel {line}: {text} mag niet, want in deze variant lopen kolommen af in één kleur.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the last pass through the stock is over.</source>
        <translation>Regel {line}: ‘{text}’ mag niet, want de laatste ronde door de stok is voorbij.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only whole columns move in this game.</source>
        <translation>Regel {line}: {text} mag niet, want in deze variant verplaats je alleen hele kolommen.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only the waste&apos;s card may fill an empty column.</source>
        <translation>Regel {line}: {text} mag niet, want alleen de kaart van de aflegstapel mag een lege kolom vullen.</translation>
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
        <source>{card} fits column {number}.</source>
        <translation>{card} past op kolom {number}.</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {numbers}.</source>
        <translation>{card} past op de basis, en op kolom {numbers}.</translation>
    </message>
    <message>
        <source>{card} fits columns {numbers}.</source>
        <extracomment>{numbers} is such as &quot;1 and 3&quot;.</extracomment>
        <translation>{card} past op kolom {numbers}.</translation>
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
        <source>It fits its foundation, and columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>Die past op de basis, en op kolom {numbers}.</translation>
    </message>
    <message>
        <source>It fits columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>Die past op kolom {numbers}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>Die past op kolom {number}.</translation>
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
        <source>The game is paused.</source>
        <translation>De partij is gepauzeerd.</translation>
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
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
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
        <source>Cards up: {share}.</source>
        <extracomment>How many cards lie on the foundations. {share} is such as &quot;15 of 52&quot;.</extracomment>
        <translation>Kaarten op de basis: {share}.</translation>
    </message>
    <message>
        <source>The coach finished this game.</source>
        <translation>De coach heeft deze partij uitgespeeld.</translation>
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
        <source>{count} of {all}</source>
        <extracomment>A large figure, such as &quot;15 of 52&quot;. Keep it as short as can be.</extracomment>
        <translation>{count} van {all}</translation>
    </message>
    <message>
        <source>Your choices are: {choices}.</source>
        <extracomment>{choices} is a list of buttons, such as &quot;Next game (F2), Records (Ctrl+E)&quot;.</extracomment>
        <translation>Je kunt kiezen uit: {choices}.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>De lopende partij wordt gesloten. Die staat niet in je statistieken.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It stays a loss in your records.</source>
        <translation>De lopende partij wordt gesloten. In je statistieken blijft die verloren.</translation>
    </message>
    <message>
        <source>If you deal, your unfinished game of {mode} will count as a loss.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;. That game is not the one on the table.</extracomment>
        <translation>Als je deelt, telt je lopende partij {mode} als verloren.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Als je de lopende partij verlaat, telt die als verloren.</translation>
    </message>
    <message>
        <source>Each foundation already has its {rank}.</source>
        <extracomment>{rank} is such as &quot;2&quot;.</extracomment>
        <translation>Op elke basisstapel ligt al een {rank}.</translation>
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
        <source>Read with the Up and Down arrow keys. H goes to the next heading, and Shift+H to the one before.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>Lees met pijl omhoog en pijl omlaag. H gaat naar de volgende kop, en Shift+H naar de vorige.</translation>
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
        <source>Playing with a gamepad</source>
        <translation>Spelen met een controller</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>Toetsen: {menu}</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>Throughout the help, write a menu entry, a button or a page just as you translate it there: &quot;New game&quot;, &quot;Continue&quot;, &quot;Hearing&quot;, &quot;Moving&quot;, and those in quotation marks.</extracomment>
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
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>Met beginwaarde 7 loopt een basisstapel bijvoorbeeld zo: 7, 8, 9, 10, boer, vrouw, heer, aas, 2, 3, 4, 5, 6.</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>Kolommen lopen af, om en om rood en zwart, en een heer past op een aas. Je kunt elke kaart van een kolom verplaatsen, samen met alle kaarten die erop liggen.</translation>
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
        <source>What the game does by itself</source>
        <translation>Wat vanzelf gaat</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in one suit, with the ace following the king. A card on a foundation stays there.</source>
        <translation>De eerste kaart die op een basisstapel wordt gedeeld, bepaalt de beginwaarde. Elke basisstapel begint met die waarde en loopt op in één kleur (klaveren, ruiten, harten of schoppen), met de aas na de heer. Wat op de basis ligt, blijft daar.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, you can fill it from the waste or from another column.</source>
        <translation>Een lege kolom krijgt meteen de bovenste reservekaart. Is de reserve op, dan kun je de kolom vullen vanaf de aflegstapel of uit een andere kolom.</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its foundation if it fits there, or else to a column. Click the stock to draw.</source>
        <translation>Sleep een kaart, of klik erop en klik daarna waar hij heen moet. Met een dubbelklik gaat hij naar de basis als hij daar past, en anders naar een kolom. Klik op de stok om te trekken.</translation>
    </message>
    <message>
        <source>A right click on a card sends it up to its foundation. A right click on the bare table sends up every card that can go.</source>
        <translation>Met een rechtsklik op een kaart gaat die naar de basis. Met een rechtsklik op een lege plek van de tafel gaat alles wat kan naar de basis.</translation>
    </message>
    <message>
        <source>On the keyboard, each column, the reserve and the waste has a key that plays it. To choose the place yourself, first pick the pile up, and then press a column&apos;s key. From a column, as many cards move as will fit. All the keys are listed at the end of this help.</source>
        <translation>Elke kolom, de reserve en de aflegstapel hebben een eigen toets die de stapel speelt. Wil je zelf de plek kiezen, pak dan eerst de stapel op en druk daarna op de toets van een kolom. Uit een kolom gaan zoveel kaarten mee als er passen. Alle toetsen staan aan het eind van deze uitleg.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick cards up or put them down where it is.</source>
        <translation>Je kunt ook de cursor met de pijltjestoetsen verplaatsen, en daar kaarten oppakken of neerleggen.</translation>
    </message>
    <message>
        <source>Undo takes moves back, right to the start if you like. Straight after a restart, it returns you to where you were.</source>
        <translation>Met Ongedaan maken neem je zetten terug, desnoods tot het begin. Ben je net opnieuw begonnen, dan kom je ermee terug waar je was.</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when every card that could be built on it is already up. Cards of the base rank go straight up.</source>
        <translation>Automatisch wegspelen brengt een kaart naar de basis als geen andere hem nog nodig kan hebben: als alle kaarten die erop passen al op de basis liggen. Kaarten met de beginwaarde gaan meteen.</translation>
    </message>
    <message>
        <source>In games that draw three cards, auto-play leaves the waste alone, because taking a card from it changes which cards you can reach later. A waste card that fits its foundation gets a small mark, and the choice is yours.</source>
        <translation>Trek je drie kaarten tegelijk, dan laat automatisch wegspelen de aflegstapel met rust, want als je daar een kaart weghaalt, komen later andere kaarten bovenop. Past de kaart op de basis, dan krijgt hij een tekentje en kies je zelf.</translation>
    </message>
    <message>
        <source>Auto-finish makes the last moves for you, once the reserve has one card at most, and drawing and sending cards up are enough to win.</source>
        <translation>Automatisch uitspelen doet de laatste zetten voor je, zodra de reserve hoogstens één kaart heeft en je alleen nog hoeft te trekken en naar de basis te spelen.</translation>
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
        <source>Leave a card in its column while a reserve card could go on it, even if it fits its foundation.</source>
        <translation>Laat een kaart in zijn kolom liggen zolang er een reservekaart op kan, ook als hij op de basis past.</translation>
    </message>
    <message>
        <source>In Draw 3, each card that you take from the waste changes which cards come to the top the next time through the stock. To reach a buried card, take one that comes before it.</source>
        <translation>Bij Trek 3 verandert elke kaart die je van de aflegstapel neemt welke kaarten in de volgende ronde bovenop komen. Wil je bij een bedekte kaart, neem er dan een die eerder komt.</translation>
    </message>
    <message>
        <source>A hint shows a move that leads to a win, so you can win by following the hints. To see the plan behind one, choose “Why?” or press the hint&apos;s key again. If the coach finds no win, it says so.</source>
        <translation>Een hint toont een zet die tot winst leidt, dus als je de hints volgt, kun je winnen. Kies ‘Waarom?’ of druk nog eens op de hinttoets om het plan erachter te zien. Vindt de coach geen oplossing, dan zegt hij dat.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” at any time. If you cannot, the coach offers to take you back to where you could. A win after any of this counts as a win with help, and cannot set your best time or fewest moves.</source>
        <translation>Kies ‘Kan ik nog winnen?’ wanneer je maar wilt. Kan dat niet meer, dan biedt de coach aan je terug te brengen naar waar het nog kon. Win je na een hint of zo’n antwoord, dan telt dat als winst met hulp, en niet voor je beste tijd of minste zetten.</translation>
    </message>
    <message>
        <source>“Review this game” shows which moves were mistakes, what was only luck, and where a game was lost. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>‘Deze partij analyseren’ laat zien welke zetten fout waren, wat alleen geluk of pech was en waar de partij verloren ging. Je kunt de partij zet voor zet nalopen en overal verder spelen, als oefening. Een lopende partij analyseren telt als hulp.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. Once it has made a move, the game counts as a loss.</source>
        <translation>De coach kan je ook de hele oplossing laten zien. Zodra hij een zet heeft gedaan, telt de partij als verloren.</translation>
    </message>
    <message>
        <source>“Puzzles” in the Coach menu gives you short problems to solve. Some come from your own mistakes. Your game waits meanwhile.</source>
        <translation>‘Puzzels’ in het menu Coach geeft je korte opgaven. Sommige komen uit je eigen fouten. Je partij wacht intussen.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaus</translation>
    </message>
    <message>
        <source>Canfield&apos;s relatives</source>
        <extracomment>A heading: the card games that are like Canfield, not the man&apos;s family.</extracomment>
        <translation>Varianten van Canfield</translation>
    </message>
    <message>
        <source>New game also offers four games that are like Canfield, each with its own records. Their deals can be won too.</source>
        <translation>‘Nieuw spel’ biedt ook vier varianten van Canfield, elk met eigen statistieken. Ook die spellen zijn te winnen.</translation>
    </message>
    <message>
        <source>A game counts from your first move. If you deal a new game of the same kind before it is over, it counts as a loss. Restarting is not a loss: the same game and its clock go on.</source>
        <translation>Een partij telt vanaf je eerste zet. Deel je voor het einde een nieuw spel van dezelfde variant, dan telt de partij als verloren. Opnieuw beginnen is geen verlies: de partij en de klok lopen door.</translation>
    </message>
    <message>
        <source>If you turn to another kind of game, or to a daily deal, your unfinished game waits for you. To go back to it, choose its kind in New game, and then Continue.</source>
        <translation>Stap je over op een andere variant of op een dagspel, dan wacht je lopende partij op je. Om terug te gaan kies je die variant in ‘Nieuw spel’, en dan ‘Doorgaan’.</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone. Begin it on the day, and winning it extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>Het dagspel is voor iedereen hetzelfde. Begin je het op de dag zelf en win je het, dan groeit je dagserie. Eerdere dagen speel je via de kalender.</translation>
    </message>
    <message>
        <source>“Share and back up” in the Game menu can save your records, games and settings as one file, and restore them.</source>
        <translation>Met ‘Delen en back-up’ in het menu Spel bewaar je je statistieken, partijen en instellingen in één bestand, en zet je ze terug.</translation>
    </message>
    <message>
        <source>With a screen reader, each move is answered by one message that tells all that it did. In the Accessibility menu, “Ask about the table” describes the cards without moving the cursor, and “Change the keys” lets you choose your own keys.</source>
        <translation>Met een schermlezer volgt op elke zet één bericht dat alles vertelt wat er gebeurde. In het menu Toegankelijkheid beschrijft ‘Vragen over de tafel’ de kaarten zonder de cursor te verplaatsen, en met ‘Toetsen wijzigen’ kies je je eigen toetsen.</translation>
    </message>
    <message>
        <source>Without a screen reader, choose “Speak aloud” in the same menu. The game&apos;s own voice then reads the messages, the menus, the other windows and this help. For a braille display, the Hearing page of the settings has short messages.</source>
        <translation>Zonder schermlezer kies je ‘Voorlezen’ in hetzelfde menu. De eigen stem van het spel leest dan de berichten, de menu’s, de andere vensters en deze uitleg voor. Voor een brailleleesregel zijn er korte berichten op de pagina Horen van de instellingen.</translation>
    </message>
    <message>
        <source>The keys work from the toolbar and the buttons too. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>De toetsen werken ook vanuit de werkbalk en de knoppen. Met Tab verlaat je de tafel na de kolommen. Met Escape keer je terug, of sluit je een bericht op de tafel.</translation>
    </message>
    <message>
        <source>A switch is a single large button. Turn switch play on in the welcome window, or on the Moving page of the settings. With one switch, the choices are offered in turn and a press takes one. With two, one goes to the next choice and the other takes it.</source>
        <translation>Een schakelaar is één grote knop. Zet schakelaarbediening aan in het welkomstvenster, of op de pagina Bedienen van de instellingen. Met één schakelaar komen de keuzes om de beurt langs, en kies je door te drukken. Met twee gaat de ene naar de volgende keuze, en kies je met de andere.</translation>
    </message>
    <message>
        <source>The moves come first, then a hint, undo and more choices. The switches also work every menu and window, the lesson and the review.</source>
        <translation>Eerst komen de zetten, dan een hint, ongedaan maken en meer keuzes. De schakelaars bedienen ook alle menu’s en vensters, de les en de analyse.</translation>
    </message>
    <message>
        <source>Deal: one shuffle of the cards. Each has a number, so that it can be played again.</source>
        <translation>Spel: één volgorde van de geschudde kaarten. Elk spel heeft een nummer, zodat je het opnieuw kunt spelen.</translation>
    </message>
    <message>
        <source>Rank: a card&apos;s number or picture, such as 7 or queen.</source>
        <translation>Waarde: het getal of plaatje van een kaart, zoals 7 of vrouw.</translation>
    </message>
    <message>
        <source>Cursor: the mark that the arrow keys move from pile to pile.</source>
        <translation>Cursor: de markering die je met de pijltjestoetsen van stapel naar stapel verplaatst.</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that Canfield picks for you can be won.</source>
        <translation>Breng alle 52 kaarten naar de vier basisstapels. Elk spel dat Canfield voor je kiest, is te winnen.</translation>
    </message>
    <message>
        <source>The top card of the reserve or of the waste can go up to a foundation, or wait in a column. When no card fits, draw from the stock.</source>
        <translation>De bovenste kaart van de reserve of de aflegstapel kan naar de basis, of in een kolom wachten. Past er niets, trek dan van de stok.</translation>
    </message>
    <message>
        <source>Drag a card to move it, and click the stock to draw. For a five-minute lesson, choose “Learn to play” in the Help menu.</source>
        <translation>Sleep een kaart om hem te verplaatsen, en klik op de stok om te trekken. Kies ‘Leren spelen’ in het menu Help voor een les van vijf minuten.</translation>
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
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>Bouw een kaart met de beginwaarde niet in: een kleur kan pas beginnen als die kaart op de basis ligt.</translation>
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
        <source>Records</source>
        <translation>Statistieken</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Elke zet wordt opgeslagen, dus je kunt altijd stoppen en later verdergaan. Partijen uit een bestand tellen niet mee.</translation>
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
        <source>Playing with switches</source>
        <translation>Spelen met schakelaars</translation>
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
        <source>Pass: one trip through the whole stock.</source>
        <translation>Ronde: één keer de hele stok door.</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>Reserve: de stapel van 13 kaarten waarvan alleen de bovenste open ligt.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>Stok: de dichte kaarten waarvan je trekt.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>Aflegstapel: de open stapel waarop getrokken kaarten komen. Alleen de bovenste is speelbaar.</translation>
    </message>
    <message>
        <source>New game has three levels.</source>
        <translation>‘Nieuw spel’ heeft drie niveaus.</translation>
    </message>
    <message>
        <source>If you choose “Grows with you”, you move up a level when you have won three of your last five games without help. For the easiest start, choose it with Draw 1.</source>
        <translation>Kies je ‘Groeit met je mee’, dan ga je een niveau omhoog zodra je drie van je laatste vijf partijen zonder hulp hebt gewonnen. Met Trek 1 erbij begin je het makkelijkst.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>Zo komt er een reservekaart vrij.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>Zo maak je plaats voor {card} van de reserve.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}, then send up the {under}.</source>
        <extracomment>To send a card up is to move it to its foundation. {source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>Leg {card} uit kolom {source} op kolom {target}, en speel dan {under} naar de basis.</translation>
    </message>
    <message>
        <source>Draw until you can move the {card} to column {target}.</source>
        <extracomment>The player is to draw until that card is on top of the waste, and then move it.</extracomment>
        <translation>Trek tot je {card} op kolom {target} kunt leggen.</translation>
    </message>
    <message>
        <source>Draw until you can send the {card} up.</source>
        <translation>Trek tot je {card} naar de basis kunt spelen.</translation>
    </message>
    <message>
        <source>Move the {card} from the reserve to column {target}.</source>
        <translation>Leg {card} van de reserve op kolom {target}.</translation>
    </message>
    <message>
        <source>Send the {card} up from the reserve.</source>
        <translation>Speel {card} van de reserve naar de basis.</translation>
    </message>
    <message>
        <source>Move the {card} from the waste to column {target}.</source>
        <translation>Leg {card} van de aflegstapel op kolom {target}.</translation>
    </message>
    <message>
        <source>Send the {card} up from the waste.</source>
        <translation>Speel {card} van de aflegstapel naar de basis.</translation>
    </message>
    <message>
        <source>Send the {card} up from column {source}.</source>
        <translation>Speel {card} uit kolom {source} naar de basis.</translation>
    </message>
    <message>
        <source>Move all of column {source} onto column {target}.</source>
        <translation>Leg de hele kolom {source} op kolom {target}.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}.</source>
        <extracomment>Any cards that lie on {card} go with it.</extracomment>
        <translation>Leg {card} uit kolom {source} op kolom {target}.</translation>
    </message>
    <message>
        <source>Draw until you reach the {card}.</source>
        <translation>Trek tot {card} bovenop ligt.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <extracomment>Always three times or more.</extracomment>
        <translation>
            <numerusform>Trek %Ln keer.</numerusform>
            <numerusform>Trek %Ln keer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw twice.</source>
        <translation>Trek twee keer.</translation>
    </message>
    <message>
        <source>Draw once.</source>
        <translation>Trek één keer.</translation>
    </message>
    <message>
        <source>That uncovers the next reserve card.</source>
        <extracomment>The reason for a move, as are all that begin with &quot;That&quot;.</extracomment>
        <translation>Zo komt de volgende reservekaart vrij.</translation>
    </message>
    <message>
        <source>That clears the reserve.</source>
        <translation>Dan is de reserve leeg.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>Zo maak je een kolom leeg.</translation>
    </message>
    <message>
        <source>That starts a foundation.</source>
        <translation>Zo begin je een basisstapel.</translation>
    </message>
    <message>
        <source>Every card that builds on it is already up.</source>
        <extracomment>&quot;It&quot; is the card that goes to its foundation, and so is no loss to the columns.</extracomment>
        <translation>Alles wat erop past, ligt al op de basis.</translation>
    </message>
    <message>
        <source>That makes a place for the {card}.</source>
        <translation>Zo maak je plaats voor {card}.</translation>
    </message>
    <message>
        <source>That builds down towards the reserve&apos;s {card}.</source>
        <extracomment>More cards will be built on that column, and then {card}.</extracomment>
        <translation>Zo bouw je aan een plek voor {card} van de reserve.</translation>
    </message>
    <message>
        <source>That builds towards the {card} in column {number}.</source>
        <extracomment>{card} heads column {number}, and will move onto the column that is being built.</extracomment>
        <translation>Zo bouw je aan een plek voor {card} uit kolom {number}.</translation>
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
        <source>That makes the {card} reachable next time round.</source>
        <extracomment>Draws will bring it to the top of the waste, the next time through the stock.</extracomment>
        <translation>Zo kun je in de volgende ronde bij {card}.</translation>
    </message>
    <message>
        <source>It then goes up by itself.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. Auto-play sends it up as soon as it is drawn.</extracomment>
        <translation>Die gaat dan vanzelf naar de basis.</translation>
    </message>
    <message>
        <source>Moving it to column {target} would lose the game.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. The hint gives that card another move.</extracomment>
        <translation>Leg je die op kolom {target}, dan verlies je.</translation>
    </message>
    <message>
        <source>Sending it up would lose the game.</source>
        <comment>of {card}</comment>
        <translation>Speel je die naar de basis, dan verlies je.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {target} would lose.</source>
        <extracomment>&quot;Lose&quot; is &quot;lose the game&quot;.</extracomment>
        <translation>Leg je {card} op kolom {target}, dan verlies je.</translation>
    </message>
    <message>
        <source>Sending the {card} up would lose the game.</source>
        <translation>Speel je {card} naar de basis, dan verlies je.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <extracomment>A new card is one that the player has not seen yet.</extracomment>
        <translation>Zo komt er een nieuwe kaart bovenop die past.</translation>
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
    <message>
        <source>Up arrow</source>
        <extracomment>The name of a key, as in &quot;Press Up arrow.&quot; So are the other three.</extracomment>
        <translation>pijl omhoog</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>pijl omlaag</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>pijl links</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>pijl rechts</translation>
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
        <source>“{action}” now has no key.</source>
        <translation>‘{action}’ heeft nu geen toets.</translation>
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
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 15: The base rank.&quot;</extracomment>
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
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.
----------
{button} is the text of a button, such as &quot;Start&quot;.</extracomment>
        <translation>{button}: druk op {key}.</translation>
    </message>
    <message>
        <source>One switch goes to the next choice, and the other takes it.</source>
        <translation>De ene schakelaar gaat naar de volgende keuze, en met de andere kies je.</translation>
    </message>
    <message>
        <source>Nothing was left to decide, so the ending played itself.</source>
        <translation>Er viel niets meer te kiezen, dus het slot ging vanzelf.</translation>
    </message>
    <message>
        <source>Your own game waits where you left it.</source>
        <translation>Je eigen partij wacht waar je gebleven was.</translation>
    </message>
    <message>
        <source>Next comes a real deal, and an easy one. It is Draw 1: the stock turns one card at a time, so you can reach them all.</source>
        <translation>Nu volgt een echt spel, en een makkelijk. Het is Trek 1: je trekt kaart voor kaart, dus je kunt overal bij.</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Terug naar je partij</translation>
    </message>
    <message>
        <source>{left} and {right} move a cursor over the piles, and the {ask} key tells what you can do there.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>Met {left} en {right} verplaats je een cursor over de stapels, en de toets {ask} vertelt wat je daar kunt doen.</translation>
    </message>
    <message>
        <source>Press {hint} for the hint. To play it, press {play}.</source>
        <extracomment>Each placeholder is a key, or a gamepad&apos;s button.</extracomment>
        <translation>Druk op {hint} voor de hint. Voer hem uit met {play}.</translation>
    </message>
    <message>
        <source>To draw until a card fits, press {key}.</source>
        <translation>Druk op {key} om te trekken tot er een kaart past.</translation>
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
        <source>Move the cursor to it with {left} and {right}, then press {play_cursor}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button. &quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Zet de cursor erop met {left} en {right}, en druk dan op {play_cursor}.</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>Met de toetsen {piles} speel je de stapels. Trek met {draw}. Vraag de bovenste kaarten op met {ask}, en een hint met {hint}.</translation>
    </message>
    <message>
        <source>{piles} plays the card at the cursor. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button.</extracomment>
        <translation>Met {piles} speel je de kaart bij de cursor. Trek met {draw}. Vraag de bovenste kaarten op met {ask}, en een hint met {hint}.</translation>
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
        <source>Choose “Can I still win?” in the toolbar or the Coach menu.</source>
        <translation>Kies ‘Kan ik nog winnen?’ in de werkbalk of het menu Coach.</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>Hint en Ongedaan maken staan in de werkbalk.</translation>
    </message>
    <message>
        <source>Keep tapping the stock, even when it is empty.</source>
        <translation>Blijf op de stok tikken, ook als die leeg is.</translation>
    </message>
    <message>
        <source>Keep clicking the stock, even when it is empty.</source>
        <translation>Blijf op de stok klikken, ook als die leeg is.</translation>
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
        <source>The base rank</source>
        <translation>De beginwaarde</translation>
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
        <source>Changing your mind</source>
        <translation>Toch maar niet</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns.</source>
        <translation>Je wint door alle 52 kaarten naar de basis te brengen: de vier basisstapels. De kaarten komen van de reserve, een stapel van 13, en van de stok, die je op de aflegstapel omdraait. Onderweg kunnen ze in de vier kolommen wachten.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank: 7 in this deal. Every foundation starts with a 7, then takes that suit&apos;s 8, and so on.</source>
        <translation>De eerste kaart op de basis bepaalt de beginwaarde, in dit spel de 7. Elke basisstapel begint met een 7, dan volgt de 8 van dezelfde kleur, enzovoort.</translation>
    </message>
    <message>
        <source>A card that cannot go up to a foundation yet can wait in a column, on a card one rank higher: red on black, or black on red.</source>
        <translation>Een kaart die nog niet naar de basis kan, mag in een kolom wachten, op een kaart die één hoger is: rood op zwart, of zwart op rood.</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste.</source>
        <translation>Van de dichte stok draai je drie kaarten tegelijk om op de aflegstapel.</translation>
    </message>
    <message>
        <source>Move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>Leg ruitenvrouw op schoppenheer in kolom 2.</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. You can take back any move.</source>
        <translation>Dat kan, maar hartenvrouw van de reserve had die plek ook kunnen gebruiken. Je kunt elke zet ongedaan maken.</translation>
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
        <source>Move the jack of clubs onto the queen of hearts.</source>
        <translation>Leg klaverenboer op hartenvrouw.</translation>
    </message>
    <message>
        <source>When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>Weet je niet hoe je verder moet, dan toont een hint een zet die tot winst leidt.</translation>
    </message>
    <message>
        <source>Ask for a hint, and make its move.</source>
        <translation>Vraag een hint, en doe die zet.</translation>
    </message>
    <message>
        <source>Turning the waste over</source>
        <extracomment>The waste is turned face down, and becomes the stock again.</extracomment>
        <translation>De aflegstapel omdraaien</translation>
    </message>
    <message>
        <source>When the stock is empty, one more draw turns the waste over, as often as you like. You took a card out, so other cards will come to the top.</source>
        <translation>Is de stok leeg, dan draai je door te trekken de aflegstapel om, zo vaak je wilt. Je hebt er een kaart uit gehaald, dus er komen andere kaarten bovenop.</translation>
    </message>
    <message>
        <source>Go through the stock and round again, until the 7 of diamonds shows.</source>
        <translation>Trek door, ook als de stok leeg is, tot ruiten 7 bovenop ligt.</translation>
    </message>
    <message>
        <source>Going up by itself</source>
        <extracomment>A step&apos;s title: a card goes to its foundation by auto-play.</extracomment>
        <translation>Vanzelf naar de basis</translation>
    </message>
    <message>
        <source>A card that the columns cannot need goes up by itself, as both black 7s did. The rest of the reserve waits only for the last 7.</source>
        <translation>Een kaart die in de kolommen niet nodig is, gaat vanzelf naar de basis, zoals beide zwarte zevens. De rest van de reserve wacht alleen nog op de laatste 7.</translation>
    </message>
    <message>
        <source>Move the 7 of diamonds to the empty foundation.</source>
        <translation>Leg ruiten 7 op de lege basisstapel.</translation>
    </message>
    <message>
        <source>An empty column</source>
        <translation>Een lege kolom</translation>
    </message>
    <message>
        <source>The reserve is used up, so an empty column now stays empty until you fill it. Any card from the waste may go there.</source>
        <translation>De reserve is op, dus een lege kolom blijft nu leeg tot je hem vult. Elke kaart van de aflegstapel mag erheen.</translation>
    </message>
    <message>
        <source>Move the 3 of hearts from the waste into column 3.</source>
        <translation>Leg harten 3 van de aflegstapel in kolom 3.</translation>
    </message>
    <message>
        <source>Asking the coach</source>
        <translation>Vraag het de coach</translation>
    </message>
    <message>
        <source>A wrong move can lose a deal. The coach can tell you if that has happened, and take you back to where you could win.</source>
        <translation>Een verkeerde zet kan je de partij kosten. De coach kan zeggen of dat gebeurd is, en je terugbrengen naar waar je nog kon winnen.</translation>
    </message>
    <message>
        <source>Ask whether you can still win.</source>
        <translation>Vraag of je nog kunt winnen.</translation>
    </message>
    <message>
        <source>The ending</source>
        <extracomment>A step&apos;s title: the last moves of a game.</extracomment>
        <translation>Het slot</translation>
    </message>
    <message>
        <source>Once drawing and sending cards up are enough to win, the ending plays itself.</source>
        <translation>Hoef je alleen nog te trekken en naar de basis te spelen, dan gaat het slot vanzelf.</translation>
    </message>
    <message>
        <source>Your turn: play what fits, and draw when nothing does. Four moves can win.</source>
        <translation>Nu jij: speel wat past, en trek als er niets past. Je kunt in vier zetten winnen.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>De hint</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>Er is geen nuttige zet meer. Dat kan in elke partij gebeuren: maak een paar zetten ongedaan, of probeer het nog eens.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time.</extracomment>
        <translation>Trek 3</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>The name of the mode in which the stock turns one card at a time.</extracomment>
        <translation>Trek 1</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>The name of a game: Canfield by stricter rules.</extracomment>
        <translation>Streng</translation>
    </message>
    <message>
        <source>Superior</source>
        <extracomment>The name of a game, also known as Superior Canfield.</extracomment>
        <translation>Superior</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>The name of a game, in which the colours mix.</extracomment>
        <translation>Regenboog</translation>
    </message>
    <message>
        <source>Storehouse</source>
        <extracomment>The name of a game, after its reserve.</extracomment>
        <translation>Pakhuis</translation>
    </message>
    <message>
        <source>One pass</source>
        <extracomment>A label: the stock is gone through only once.</extracomment>
        <translation>Eén ronde</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <extracomment>A label. A pass is one time through the stock.</extracomment>
        <translation>Ronde {number} van {count}</translation>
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
        <extracomment>The player has drawn round the stock, or to its end, looking for a card to play.</extracomment>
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
    <message>
        <source>That only moves it from one {rank} to another.</source>
        <extracomment>Said after a move that gains nothing: the cards lay on one king, and now lie on another.</extracomment>
        <translation>Zo ga je alleen van de ene {rank} naar de andere.</translation>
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
    <message numerus="yes">
        <source>%Ln draw(s) found nothing, but there is a move on the table.</source>
        <extracomment>The player has drawn round the stock, and found no card to play there.</extracomment>
        <translation>
            <numerusform>%Ln keer trekken leverde niets op, maar er is een zet op tafel.</numerusform>
            <numerusform>%Ln keer trekken leverde niets op, maar er is een zet op tafel.</numerusform>
        </translation>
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
    <message>
        <source>{card} back from column {number}.</source>
        <extracomment>The card was drawn and built on that column, and both have been undone.</extracomment>
        <translation>{card} terug uit kolom {number}.</translation>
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
        <source>Grows with you: gentle, then fair, then hard</source>
        <extracomment>A level that rises as the player wins. The three words are the other levels&apos; names.</extracomment>
        <translation>Groeit met je mee: makkelijk, gemiddeld, moeilijk</translation>
    </message>
    <message>
        <source>Any deal that can be won</source>
        <extracomment>In the list of levels: a deal of whatever difficulty.</extracomment>
        <translation>Elk spel dat te winnen is</translation>
    </message>
    <message>
        <source>Gentle: the obvious moves win</source>
        <extracomment>A level of difficulty. Making the first obvious move each time wins such a deal.</extracomment>
        <translation>Makkelijk: de zetten liggen voor de hand</translation>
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
        <source>Continue</source>
        <extracomment>A button: to go on with the unfinished game of the kind that is chosen.</extracomment>
        <translation>Doorgaan</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Dagspel van vandaag</translation>
    </message>
    <message>
        <source>{game}: {line}</source>
        <extracomment>A game&apos;s name and what sets it apart, as a screen reader says them.</extracomment>
        <translation>{game}: {line}</translation>
    </message>
    <message>
        <source>Leave the number empty to get a deal that can be won.</source>
        <translation>Laat het nummer leeg voor een spel dat te winnen is.</translation>
    </message>
    <message>
        <source>Choose Continue to go back to your unfinished game.</source>
        <extracomment>&quot;Continue&quot; is the button of that name.</extracomment>
        <translation>Kies Doorgaan om terug te gaan naar je lopende partij.</translation>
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
        <source>The restore of a backup was interrupted, and has now been finished.</source>
        <translation>Het terugzetten van een back-up was onderbroken, en is nu voltooid.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, so nothing has changed.</source>
        <translation>Het terugzetten van een back-up is onderbroken, dus er is niets veranderd.</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>Deze toetsen of acties in het instellingenbestand zijn onbekend en worden overgeslagen: {names}.</translation>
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
    <name>Pad</name>
    <message>
        <source>Done</source>
        <extracomment>A button: the player has finished typing with a gamepad.</extracomment>
        <translation>Klaar</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>The keys of a keyboard on the screen.</extracomment>
        <translation>Tekens</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The character between two words.</extracomment>
        <translation>Spatie</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <extracomment>A joystick&apos;s button, in place of a key, as in &quot;Press Button 3.&quot;</extracomment>
        <translation>Knop {number}</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <extracomment>In place of a key, as in &quot;Press D-pad up&quot;. The D-pad is a gamepad&apos;s cross of arrows.</extracomment>
        <translation>D-pad omhoog</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>D-pad omlaag</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>D-pad links</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>D-pad rechts</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>The shape on a button of a PlayStation&apos;s gamepad. So are Circle, Square and Triangle.</extracomment>
        <translation>Kruisje</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Rondje</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Vierkantje</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Driehoekje</translation>
    </message>
    <message>
        <source>Plug a gamepad or a joystick in at any time. The D-pad or the left stick moves the cursor, and {start} opens the menus.</source>
        <extracomment>In these paragraphs, each placeholder is the name of a gamepad&apos;s button.</extracomment>
        <translation>Sluit een controller of joystick aan wanneer je wilt. Met de D-pad of de linkerstick verplaats je de cursor, en {start} opent de menu’s.</translation>
    </message>
    <message>
        <source>While you hold cards, {east} puts them back. While a hint shows, {north} plays it. To get from the cards to the buttons on the screen, press {down}, or {west} in a review.</source>
        <translation>Heb je kaarten in de hand, dan legt {east} ze terug. Staat er een hint, dan voert {north} die uit. Van de kaarten naar de knoppen op het scherm ga je met {down}, of in een analyse met {west}.</translation>
    </message>
    <message>
        <source>In a menu or a window, {south} chooses and {east} goes back. {left_shoulder} and {right_shoulder} turn the pages, and {left_trigger} and {right_trigger} take you out of a long list. Where you can type, {south} opens a keyboard on the screen.</source>
        <translation>In een menu of venster kies je met {south} en ga je terug met {east}. Met {left_shoulder} en {right_shoulder} wissel je van pagina, en met {left_trigger} en {right_trigger} verlaat je een lange lijst. Waar je kunt typen, opent {south} een schermtoetsenbord.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s), {which}</source>
        <extracomment>{which} is such as &quot;Pass 2 of 3&quot;.</extracomment>
        <translation>
            <numerusform>Stok, %Ln kaart, {which}</numerusform>
            <numerusform>Stok, %Ln kaarten, {which}</numerusform>
        </translation>
    </message>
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
    <message>
        <source>{card}, card {number} of the reserve</source>
        <extracomment>A card of a reserve that lies face up. Its top card is number 1.</extracomment>
        <translation>{card}, kaart {number} van de reserve</translation>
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
        <source>Stock, empty, no more draws</source>
        <translation>Stok, leeg, trekken kan niet meer</translation>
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
    <message>
        <source>eSpeak NG can read every word.</source>
        <extracomment>Not a sentence. One line for each word that eSpeak NG alone cannot read, such as &quot;山札=やまふだ&quot;. Japanese needs one for every word that has a kanji.</extracomment>
        <translation>kolom=ko-lom
minuut=me nuut
minuten=me nuten
analyse=analiese
analyseren=analiezeren
analyseerd=analiezeerd</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Puzzle</source>
        <translation>Puzzel</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: to pass on to the next puzzle.</extracomment>
        <translation>Overslaan</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: to leave the puzzles.</extracomment>
        <translation>Stoppen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Nog eens</translation>
    </message>
    <message>
        <source>Play Draw 3</source>
        <translation>Trek 3 spelen</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Volgende puzzel</translation>
    </message>
    <message>
        <source>Press {key} to hear which cards you will draw.</source>
        <translation>Druk op {key} om te horen welke kaarten je gaat trekken.</translation>
    </message>
    <message>
        <source>A moment from one of your games</source>
        <translation>Een moment uit een van je partijen</translation>
    </message>
    <message>
        <source>Puzzle {number} (solved so far: {count})</source>
        <extracomment>{count} is how many puzzles the player has solved at the first try.</extracomment>
        <translation>Puzzel {number} (tot nu toe opgelost: {count})</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>This and the next three are titles, without a full stop.</extracomment>
        <translation>Opgelost</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>Zo niet</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Vind een betere zet</translation>
    </message>
    <message>
        <source>Free the reserve card</source>
        <translation>Speel de reservekaart weg</translation>
    </message>
    <message>
        <source>The coach finds no fault with that move.</source>
        <translation>De coach heeft op die zet niets aan te merken.</translation>
    </message>
    <message>
        <source>Well done, the {card} is free.</source>
        <translation>Goed gedaan, {card} is vrij.</translation>
    </message>
    <message>
        <source>That move clearly lowers your chance of winning.</source>
        <translation>Die zet verlaagt je winstkans duidelijk.</translation>
    </message>
    <message>
        <source>Now the {card} can never leave the reserve.</source>
        <translation>Nu komt {card} nooit meer van de reserve af.</translation>
    </message>
    <message>
        <source>That is the right idea. Keep going.</source>
        <translation>Je zit op het goede spoor. Ga zo door.</translation>
    </message>
    <message>
        <source>Try this: {move}</source>
        <extracomment>{move} is a whole sentence, such as &quot;Draw.&quot;</extracomment>
        <translation>Probeer dit: {move}</translation>
    </message>
    <message>
        <source>You played this: {move} There is a better move.</source>
        <extracomment>{move} is a whole sentence, such as &quot;2 of diamonds to column 3.&quot;</extracomment>
        <translation>Je speelde: {move} Er is een betere zet.</translation>
    </message>
    <message>
        <source>Get the {card} out of the reserve. Take care, as the obvious move loses.</source>
        <translation>Speel {card} van de reserve weg. Pas op: de zet die voor de hand ligt, verliest.</translation>
    </message>
    <message>
        <source>Draw 3 turns three cards at once, and only the top one can be played. Taking a card changes which ones come to the top the next time through the stock.</source>
        <translation>Bij Trek 3 trek je drie kaarten tegelijk, en alleen de bovenste is speelbaar. Neem je een kaart, dan komen in de volgende ronde andere kaarten bovenop.</translation>
    </message>
    <message>
        <source>Before you send a card up, ask what you could still build on it.</source>
        <translation>Bedenk wat je nog op een kaart kunt leggen voordat je hem naar de basis speelt.</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit the same place. Ask which of them does more for you.</source>
        <translation>Twee rode of twee zwarte kaarten van dezelfde waarde passen op dezelfde plek. Bedenk welke je het meest oplevert.</translation>
    </message>
    <message>
        <source>Part of a column can move to another, to uncover a card that you need.</source>
        <translation>Je kunt een deel van een kolom verplaatsen om een kaart vrij te maken die je nodig hebt.</translation>
    </message>
    <message>
        <source>You need not play a waste card just because it fits. It can be in the way.</source>
        <translation>Ook als een kaart van de aflegstapel past, hoef je hem niet te spelen. Hij kan in de weg komen te liggen.</translation>
    </message>
    <message>
        <source>When you take a card from the waste, other cards come to the top the next time through the stock.</source>
        <translation>Neem je een kaart van de aflegstapel, dan komen in de volgende ronde andere kaarten bovenop.</translation>
    </message>
    <message>
        <source>A waste card that you draw past may not come to the top again.</source>
        <translation>Een kaart van de aflegstapel die je overslaat, komt misschien niet meer bovenop.</translation>
    </message>
    <message>
        <source>Before you play the reserve card, make room for the one under it.</source>
        <translation>Maak plaats voor de kaart eronder voordat je de reservekaart speelt.</translation>
    </message>
    <message>
        <source>If a move can wait, look through the stock before you make it.</source>
        <translation>Kan een zet wachten, bekijk dan eerst de stok.</translation>
    </message>
    <message>
        <source>Look at every move before you choose one.</source>
        <translation>Bekijk alle zetten voordat je er een kiest.</translation>
    </message>
    <message>
        <source>Next pass through the stock</source>
        <extracomment>A heading over cards in groups of three. A pass is one time through the stock.</extracomment>
        <translation>Volgende ronde door de stok</translation>
    </message>
    <message>
        <source>The rest of this pass</source>
        <translation>De rest van deze ronde</translation>
    </message>
    <message>
        <source>an unseen card</source>
        <extracomment>It stands for a card&apos;s name, and takes the same forms.</extracomment>
        <translation>een onbekende kaart</translation>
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
        <source>Counts for a streak</source>
        <extracomment>Of a daily deal that was begun on its own date, and won.</extracomment>
        <translation>Telt voor een serie</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>Of a daily deal that waits where the player left it.</extracomment>
        <translation>Nog niet af</translation>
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
        <extracomment>A column heading: how many cards a draw turns, 3 or 1.</extracomment>
        <translation>Trekwijze</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Winst</translation>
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
        <source>Game</source>
        <extracomment>Before a list of the games, such as &quot;Draw 3&quot; and &quot;Rainbow&quot;.
----------
A column heading: Canfield, or the name of a relative such as Rainbow.</extracomment>
        <translation>Variant</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>A page: what the player&apos;s mistakes cost, over time.</extracomment>
        <translation>Fouten</translation>
    </message>
    <message>
        <source>Export all your games</source>
        <translation>Al je partijen exporteren</translation>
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
        <source>Points lost per game</source>
        <extracomment>A column heading: percentage points of the chance to win that mistakes cost.</extracomment>
        <translation>Puntverlies per partij</translation>
    </message>
    <message>
        <source>The cost of your mistakes over time</source>
        <translation>Wat je fouten in de loop van de tijd kosten</translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start} tot en met {end}</translation>
    </message>
    <message>
        <source>Practise it with puzzles</source>
        <extracomment>A button that opens puzzles for the player&apos;s commonest kind of mistake.</extracomment>
        <translation>Oefenen met puzzels</translation>
    </message>
    <message>
        <source>Going by your recent mistakes, this is the skill to practise: {skill}.</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Gezien je recente fouten kun je dit het best oefenen: {skill}.</translation>
    </message>
    <message>
        <source>There are too few games for a chart. It appears once you have finished {count}.</source>
        <extracomment>{count} is a number of games.</extracomment>
        <translation>Er zijn te weinig partijen voor een grafiek. Die verschijnt zodra je er {count} hebt gespeeld.</translation>
    </message>
    <message numerus="yes">
        <source>In your latest games, mistakes cut your chance of winning by %Ln percentage point(s) per game. At the start of this chart, the figure was {then}.</source>
        <extracomment>{then} is a number of percentage points too.</extracomment>
        <translation>
            <numerusform>In je laatste partijen verlaagden fouten je winstkans met %Ln procentpunt per partij. Aan het begin van deze grafiek was dat {then}.</numerusform>
            <numerusform>In je laatste partijen verlaagden fouten je winstkans met %Ln procentpunten per partij. Aan het begin van deze grafiek was dat {then}.</numerusform>
        </translation>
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
        <source>The rules of this game do not let you go through the stock again.</source>
        <translation>In deze variant mag je niet nog eens de stok door.</translation>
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
        <source>{card} can&apos;t go there: only whole columns move in this game.</source>
        <translation>{card} kan daar niet heen: in deze variant verplaats je alleen hele kolommen.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: an empty column takes only the waste&apos;s card.</source>
        <translation>{card} kan daar niet heen: in een lege kolom mag alleen de kaart van de aflegstapel.</translation>
    </message>
    <message>
        <source>{card} is covered: only the reserve&apos;s top card plays.</source>
        <translation>{card} is bedekt: van de reserve speel je alleen de bovenste kaart.</translation>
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
        <source>{card} can&apos;t go on column {number}: it needs {next}.</source>
        <extracomment>&quot;It&quot; is the column. {next} is a card.</extracomment>
        <translation>{card} past niet op kolom {number}: daar moet {next} op.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs any {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card} past niet op kolom {number}: daar moet een {rank} op.</translation>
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
        <source>The coach found no earlier point from which this game can be won.</source>
        <translation>De coach vond geen eerder moment waarop deze partij te winnen is.</translation>
    </message>
    <message>
        <source>The coach could not be started, so there is no answer.</source>
        <translation>De coach kon niet starten, dus er is geen antwoord.</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>Vanaf hier is geen oplossing bekend, dus er valt niets te tonen.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Dat kan nu niet.</translation>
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
        <source>Chance to win</source>
        <extracomment>The line of a chart: the estimated chance to win.</extracomment>
        <translation>Winstkans</translation>
    </message>
    <message>
        <source>Moves played</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>Gespeelde zetten</translation>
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
        <source>Continue your practice</source>
        <extracomment>A button: back to a practice game that was left for the review.</extracomment>
        <translation>Verder oefenen</translation>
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
        <source>Close the review?</source>
        <translation>De analyse sluiten?</translation>
    </message>
    <message>
        <source>Your practice is not finished, and closing the review ends it.</source>
        <translation>Je oefenpartij is nog niet af, en stopt als je de analyse sluit.</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>Analyse sluiten</translation>
    </message>
    <message>
        <source>There is no other turning point that way.</source>
        <extracomment>The player asked for the previous or the next mistake, stroke of luck or the like.</extracomment>
        <translation>In die richting is geen ander keerpunt.</translation>
    </message>
    <message>
        <source>The review has no mistake to explain here.</source>
        <translation>De analyse heeft hier geen fout om uit te leggen.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>De partij wordt geanalyseerd…</translation>
    </message>
    <message>
        <source>You made no clear mistake, and the cards fell kindly.</source>
        <extracomment>&quot;The cards fell&quot; is about the luck of the cards that turned up, here and below.</extracomment>
        <translation>Je maakte geen duidelijke fout, en de kaarten zaten mee.</translation>
    </message>
    <message>
        <source>You made no clear mistake, and your luck was average.</source>
        <translation>Je maakte geen duidelijke fout, en had niet veel geluk of pech.</translation>
    </message>
    <message>
        <source>You made no clear mistake, but the cards fell badly.</source>
        <translation>Je maakte geen duidelijke fout, maar de kaarten zaten tegen.</translation>
    </message>
    <message>
        <source>You played well, and the cards fell kindly.</source>
        <translation>Je speelde goed, en de kaarten zaten mee.</translation>
    </message>
    <message>
        <source>You played well, and your luck was average.</source>
        <translation>Je speelde goed, en had niet veel geluk of pech.</translation>
    </message>
    <message>
        <source>You played well, but the cards fell badly.</source>
        <translation>Je speelde goed, maar de kaarten zaten tegen.</translation>
    </message>
    <message>
        <source>The cards fell kindly, but you gave chances away.</source>
        <extracomment>To give chances away is to lower one&apos;s chance to win by weak moves.</extracomment>
        <translation>De kaarten zaten mee, maar je liet kansen liggen.</translation>
    </message>
    <message>
        <source>Your luck was average, but you gave chances away.</source>
        <translation>Je had niet veel geluk of pech, maar je liet kansen liggen.</translation>
    </message>
    <message>
        <source>You gave chances away, and the cards fell badly too.</source>
        <translation>Je liet kansen liggen, en de kaarten zaten ook nog tegen.</translation>
    </message>
    <message>
        <source>How this game went depends on whether auto-play was on.</source>
        <translation>Hoe deze partij verliep, hangt ervan af of automatisch wegspelen aanstond.</translation>
    </message>
    <message>
        <source>Your only clear mistake was move {number}.</source>
        <translation>Je enige duidelijke fout was zet {number}.</translation>
    </message>
    <message>
        <source>Your costliest mistake was move {number}.</source>
        <translation>Je duurste fout was zet {number}.</translation>
    </message>
    <message>
        <source>With auto-play on, this game could never be won.</source>
        <translation>Met automatisch wegspelen was deze partij nooit te winnen.</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>Deze partij was nooit te winnen.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this game could ever be won.</source>
        <translation>De coach kon niet bepalen of deze partij ooit te winnen was.</translation>
    </message>
    <message>
        <source>After move {lost}, not even a player who knew every card could win.</source>
        <extracomment>{won} and {lost} are the numbers of moves, here and below.</extracomment>
        <translation>Na zet {lost} kon zelfs een speler die alle kaarten kende niet meer winnen.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, nobody could.</source>
        <translation>Vóór zet {won} kon een speler die alle kaarten kende nog winnen. Daarna kon niemand dat meer.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, the coach found no win.</source>
        <translation>Vóór zet {won} kon een speler die alle kaarten kende nog winnen. Daarna vond de coach geen oplossing.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After move {lost}, nobody could.</source>
        <translation>Vóór zet {won} kon een speler die alle kaarten kende nog winnen. Na zet {lost} kon niemand dat meer.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, that move was not a clear mistake.</source>
        <extracomment>&quot;That move&quot; is the one after which the game could not be won.</extracomment>
        <translation>Met de kaarten die je had gezien, was die zet geen duidelijke fout.</translation>
    </message>
    <message>
        <source>Mistakes are judged only by the cards you had seen.</source>
        <translation>Bij het beoordelen van fouten tellen alleen de kaarten die je had gezien.</translation>
    </message>
    <message>
        <source>The coach tried many ways in which the hidden cards could lie, and drawing first did clearly better.</source>
        <translation>De coach probeerde veel mogelijke volgordes van de verborgen kaarten, en eerst trekken was duidelijk beter.</translation>
    </message>
    <message>
        <source>It is not known whether auto-play was on in this game, so the review says only what is true either way.</source>
        <translation>Het is niet bekend of automatisch wegspelen in deze partij aanstond, dus de analyse zegt alleen wat in beide gevallen klopt.</translation>
    </message>
    <message>
        <source>The chart assumes that auto-play was on.</source>
        <translation>De grafiek gaat ervan uit dat automatisch wegspelen aanstond.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play on, as it is set now.</source>
        <translation>Dit bestand is beoordeeld met automatisch wegspelen, zoals nu is ingesteld.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play off, as it is set now.</source>
        <translation>Dit bestand is beoordeeld zonder automatisch wegspelen, zoals nu is ingesteld.</translation>
    </message>
    <message>
        <source>Don&apos;t send a card up too soon</source>
        <extracomment>This and the next eight are titles, each a piece of advice. &quot;Up&quot; is to a foundation.</extracomment>
        <translation>Speel niet te vroeg naar de basis</translation>
    </message>
    <message>
        <source>Choose between similar cards</source>
        <extracomment>Two cards of one rank and colour, which fit the same place.</extracomment>
        <translation>Kies tussen vergelijkbare kaarten</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>Splits een kolom</translation>
    </message>
    <message>
        <source>Leave a card in the waste</source>
        <translation>Laat een kaart op de aflegstapel liggen</translation>
    </message>
    <message>
        <source>Bring other cards to the top</source>
        <extracomment>Taking a card from the waste changes which cards later draws bring to its top.</extracomment>
        <translation>Laat andere kaarten bovenop komen</translation>
    </message>
    <message>
        <source>Play before you draw again</source>
        <translation>Speel voordat je weer trekt</translation>
    </message>
    <message>
        <source>Prepare for the next reserve card</source>
        <translation>Denk aan de volgende reservekaart</translation>
    </message>
    <message>
        <source>Look through the stock first</source>
        <translation>Bekijk eerst de stok</translation>
    </message>
    <message>
        <source>Compare your moves</source>
        <translation>Vergelijk je zetten</translation>
    </message>
    <message>
        <source>Move {number}: {skill}</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Zet {number}: {skill}</translation>
    </message>
    <message numerus="yes">
        <source>It cut your chance by about %Ln percentage point(s), or more.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning.</extracomment>
        <translation>
            <numerusform>Je kans daalde daardoor met ongeveer %Ln procentpunt of meer.</numerusform>
            <numerusform>Je kans daalde daardoor met ongeveer %Ln procentpunten of meer.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cut your chance from about {before} to {after}.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning. The placeholders are percentages.</extracomment>
        <translation>Je kans daalde daardoor van ongeveer {before} naar {after}.</translation>
    </message>
    <message>
        <source>Chance: from about {before} to {after}.</source>
        <extracomment>Under the title of a mistake. The placeholders are the estimated chances to win.</extracomment>
        <translation>Kans: van ongeveer {before} naar {after}.</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better, after drawing: {better}</source>
        <extracomment>{played} and {better} are whole sentences, each naming a move, here and in the next.</extracomment>
        <translation>Zet {number} was een fout: {played} Beter, na trekken: {better}</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better: {better}</source>
        <translation>Zet {number} was een fout: {played} Beter: {better}</translation>
    </message>
    <message>
        <source>Your chance went from about {before} to {after}.</source>
        <extracomment>The placeholders are percentages.</extracomment>
        <translation>Je kans ging van ongeveer {before} naar {after}.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, your chance to win was about {share}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>Met de kaarten die je had gezien, was je winstkans ongeveer {share}.</translation>
    </message>
    <message numerus="yes">
        <source>{share} with %Ln card(s)</source>
        <extracomment>An item of a list: the chance to win while the reserve had that many cards.</extracomment>
        <translation>
            <numerusform>{share} bij %Ln kaart</numerusform>
            <numerusform>{share} bij %Ln kaarten</numerusform>
        </translation>
    </message>
    <message>
        <source>Your estimated chance to win, as the reserve got smaller: {list}.</source>
        <extracomment>{list} has items such as &quot;50% with 13 cards&quot;.</extracomment>
        <translation>Je geschatte winstkans terwijl de reserve slonk: {list}.</translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the turning points, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The turning points are mistakes, strokes of luck and the like.</extracomment>
        <translation>Met {left} en {right} loop je door de zetten, met {up} en {down} spring je tussen de keerpunten, en met {enter} speel je daar verder.</translation>
    </message>
    <message>
        <source>Press {key} to find out why.</source>
        <extracomment>Why a move was a mistake.</extracomment>
        <translation>Druk op {key} voor de reden.</translation>
    </message>
    <message>
        <source>Practice from move {number}</source>
        <extracomment>A title. &quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>Oefenen vanaf zet {number}</translation>
    </message>
    <message>
        <source>Your game and your records stay as they are.</source>
        <translation>Je partij en je statistieken blijven zoals ze zijn.</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <extracomment>&quot;That&quot; is the move that has just been told.</extracomment>
        <translation>Dat was een fout.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>Gewonnen in %Ln zet.</numerusform>
            <numerusform>Gewonnen in %Ln zetten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky: the cards drawn up to move {number} came in a good order.</source>
        <translation>Geluk: de kaarten die je tot zet {number} trok, kwamen in een goede volgorde.</translation>
    </message>
    <message>
        <source>Unlucky: the cards drawn up to move {number} came in a bad order.</source>
        <translation>Pech: de kaarten die je tot zet {number} trok, kwamen in een slechte volgorde.</translation>
    </message>
    <message>
        <source>Lucky: at move {number} the reserve turned up the {cards}.</source>
        <extracomment>{cards} is one card or a list, here and in the next.</extracomment>
        <translation>Geluk: bij zet {number} gaf de reserve {cards}.</translation>
    </message>
    <message>
        <source>Unlucky: at move {number} the reserve turned up the {cards}.</source>
        <translation>Pech: bij zet {number} gaf de reserve {cards}.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Deze partij is nog te winnen.</translation>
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
        <source>Mistake</source>
        <extracomment>The key to the marks in a chart, as is &quot;Luck&quot;.</extracomment>
        <translation>Fout</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Toeval</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>A button: put the position that a sentence speaks of on the table.</extracomment>
        <translation>Tonen</translation>
    </message>
    <message>
        <source>Show the last position that could be won</source>
        <translation>Laatste stelling tonen die te winnen was</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button beside a mistake.</extracomment>
        <translation>Waarom?</translation>
    </message>
    <message>
        <source>Why was move {number} a mistake?</source>
        <translation>Waarom was zet {number} een fout?</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>Under the picture of a move, as are the next two. Keep each to about 20 letters.</extracomment>
        <translation>Je speelde</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Beter</translation>
    </message>
    <message>
        <source>Better, after drawing</source>
        <translation>Beter, na trekken</translation>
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
        <source>Choose the colour of each suit</source>
        <translation>Kaartkleuren zelf kiezen</translation>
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
        <source>General</source>
        <extracomment>A page of the settings: those that most players want.</extracomment>
        <translation>Algemeen</translation>
    </message>
    <message>
        <source>Seeing</source>
        <extracomment>A page of the settings: how the table looks, and aids for low vision.</extracomment>
        <translation>Zien</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the settings: speech and sound.</extracomment>
        <translation>Horen</translation>
    </message>
    <message>
        <source>Moving</source>
        <extracomment>A page of the settings: keys, mouse and switches, for hands that find them hard.</extracomment>
        <translation>Bedienen</translation>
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
        <source>Card size</source>
        <translation>Kaartgrootte</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tekstgrootte</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>Geluidsvolume</translation>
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
        <source>A win then counts as a win with help.</source>
        <translation>Winst telt dan als winst met hulp.</translation>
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
        <source>It goes to its foundation if it can, or else to a column. For any other move, use Choose a move in the Accessibility menu.</source>
        <extracomment>&quot;It&quot; is the card. &quot;Choose a move&quot; is the name of a menu entry.</extracomment>
        <translation>De kaart gaat naar de basis als dat kan, en anders naar een kolom. Gebruik voor andere zetten ‘Zet kiezen’ in het menu Toegankelijkheid.</translation>
    </message>
    <message>
        <source>Ignore repeated presses</source>
        <extracomment>For a player with a tremor. A slider sets the time in which a second press is ignored.</extracomment>
        <translation>Herhaald drukken negeren</translation>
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
        <source>Time for each choice</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>Tijd per keuze</translation>
    </message>
    <message>
        <source>With two switches, the left mouse button goes to the next choice, and the right one takes it.</source>
        <translation>Met twee schakelaars gaat de linkermuisknop naar de volgende keuze, en kies je met de rechter.</translation>
    </message>
    <message>
        <source>{step} goes to the next choice, and {choose} takes it. With one switch, either key takes it.</source>
        <extracomment>Both placeholders are keys.</extracomment>
        <translation>{step} gaat naar de volgende keuze, en met {choose} kies je. Met één schakelaar kies je met beide toetsen.</translation>
    </message>
    <message>
        <source>Every button of a joystick is a switch too.</source>
        <translation>Elke knop van een joystick is ook een schakelaar.</translation>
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
        <source>A click or a touch anywhere is a switch</source>
        <translation>Elke klik of aanraking is een schakelaar</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thema</translation>
    </message>
    <message>
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>Kant van de stok</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The game chooses, by the settings of the system.</extracomment>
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
        <source>Large-print cards</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>Kaarten met grote letters</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Minder beweging</translation>
    </message>
    <message>
        <source>Speed of the cards</source>
        <translation>Snelheid van de kaarten</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>Altijd de letters A J Q K gebruiken</translation>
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
        <source>Play sounds</source>
        <translation>Geluiden afspelen</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>Hetzelfde geluid in beide oren</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>Voorlezen</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <translation>Stemvolume</translation>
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
        <source>How messages reach a screen reader</source>
        <extracomment>A label before a list of the means.</extracomment>
        <translation>Berichten naar de schermlezer via</translation>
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
    <message>
        <source>{name}, percent</source>
        <extracomment>What a screen reader calls a slider, such as &quot;Card size, percent&quot;.</extracomment>
        <translation>{name}, procent</translation>
    </message>
    <message>
        <source>{name}, milliseconds</source>
        <translation>{name}, milliseconden</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>A time in seconds, as short as can be, such as &quot;1.5 s&quot;.</extracomment>
        <translation>{seconds} s</translation>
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
        <source>To keep this change, press a key or button that is not your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>Wil je deze wijziging houden, druk dan op een toets of knop die niet je schakelaar is.</translation>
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
    <message>
        <source>Other moves from column {number}.</source>
        <extracomment>Offered to a switch: opens a list of two or more moves from that column.</extracomment>
        <translation>Andere zetten uit kolom {number}.</translation>
    </message>
    <message>
        <source>The choices have paused. Press your switch to go on.</source>
        <extracomment>A player with a switch is offered choices one by one. That has stopped, as none was taken.</extracomment>
        <translation>De keuzes staan stil. Druk op je schakelaar om door te gaan.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Foundations</source>
        <translation>Basisstapels</translation>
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
    <message>
        <source>Next in the reserve: {cards}.</source>
        <extracomment>The other cards of a reserve that lies face up, in the order in which they come free.</extracomment>
        <translation>Daarna in de reserve: {cards}.</translation>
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
    <message>
        <source>The base rank is {rank}.</source>
        <translation>De beginwaarde is {rank}.</translation>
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
    <name>Voice</name>
    <message>
        <source>The game&apos;s own voice needs Speech Dispatcher. On Debian or Ubuntu, install {packages}.</source>
        <extracomment>Speech Dispatcher is the name of a program.</extracomment>
        <translation>De eigen stem heeft Speech Dispatcher nodig. Installeer op Debian of Ubuntu {packages}.</translation>
    </message>
    <message>
        <source>Speech Dispatcher does not answer. The game&apos;s own voice will come back when it does.</source>
        <translation>Speech Dispatcher antwoordt niet. Zodra dat wel gebeurt, komt de eigen stem terug.</translation>
    </message>
    <message>
        <source>Speech Dispatcher has no synthesiser to speak with. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>Speech Dispatcher heeft geen spraaksoftware om mee te spreken. Installeer op Debian of Ubuntu {packages}, en start Canfield opnieuw.</translation>
    </message>
    <message>
        <source>This computer has no voice to speak with. Add one in its speech settings, and start Canfield again.</source>
        <translation>Deze computer heeft geen stem om mee te spreken. Voeg er een toe in de spraakinstellingen, en start Canfield opnieuw.</translation>
    </message>
    <message>
        <source>To hear the game&apos;s own voice, connect speakers or headphones.</source>
        <translation>Sluit luidsprekers of een koptelefoon aan om de eigen stem te horen.</translation>
    </message>
    <message>
        <source>This computer has no voice for the game&apos;s language. Add one and start Canfield again, or choose another language.</source>
        <extracomment>Name your own language in place of &quot;the game&apos;s language&quot;.</extracomment>
        <translation>Deze computer heeft geen Nederlandse stem. Voeg er een toe en start Canfield opnieuw, of kies een andere taal.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is back.</source>
        <extracomment>It had fallen silent, and can speak again.</extracomment>
        <translation>De eigen stem is terug.</translation>
    </message>
    <message>
        <source>To hear Canfield read aloud, press {key}.</source>
        <extracomment>The first thing that a new player hears. Keep it short. {key} is such as &quot;Ctrl+T&quot;.</extracomment>
        <translation>Druk op {key} om Canfield te laten voorlezen.</translation>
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
        <source>Press your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>Druk op je schakelaar bij de keuze die je wilt.</translation>
    </message>
    <message>
        <source>If you play with a switch, press your switch now.</source>
        <translation>Speel je met een schakelaar, druk er dan nu op.</translation>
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
        <source>Speak aloud</source>
        <translation>Voorlezen</translation>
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
    <message>
        <source>Press your switch now.</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Druk nu op je schakelaar.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuleren</translation>
    </message>
    <message>
        <source>It can be any key, mouse button or joystick button.</source>
        <translation>Dat kan elke toets, muisknop of joystickknop zijn.</translation>
    </message>
    <message>
        <source>Do you play with a switch?</source>
        <translation>Speel je met een schakelaar?</translation>
    </message>
    <message>
        <source>No, I don&apos;t use a switch</source>
        <translation>Nee, ik gebruik geen schakelaar</translation>
    </message>
    <message>
        <source>Yes, that was my switch</source>
        <translation>Ja, dat was mijn schakelaar</translation>
    </message>
    <message>
        <source>How long should each choice wait for you?</source>
        <extracomment>The game offers a switch its choices one after another, each for this long.</extracomment>
        <translation>Hoelang moet elke keuze op je wachten?</translation>
    </message>
    <message>
        <source>Should the game be read aloud?</source>
        <translation>Moet het spel worden voorgelezen?</translation>
    </message>
    <message>
        <source>Yes, read it aloud</source>
        <translation>Ja, voorlezen</translation>
    </message>
    <message>
        <source>No, don&apos;t read it aloud</source>
        <translation>Nee, niet voorlezen</translation>
    </message>
    <message>
        <source>Switch play is on.</source>
        <translation>Schakelaarbediening staat aan.</translation>
    </message>
    <message>
        <source>Press the same button when your answer comes.</source>
        <extracomment>The answers are marked one after another.</extracomment>
        <translation>Druk op dezelfde knop als je antwoord langskomt.</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Without that move:</source>
        <extracomment>Before a row of the cards that then come to the top of the waste.</extracomment>
        <translation>Zonder die zet:</translation>
    </message>
    <message>
        <source>With that move:</source>
        <translation>Met die zet:</translation>
    </message>
    <message>
        <source>From the reserve</source>
        <extracomment>Under the picture of a move, as are the next four. Keep each to about 20 letters.</extracomment>
        <translation>Van de reserve</translation>
    </message>
    <message>
        <source>Frees a reserve card</source>
        <translation>Reservekaart vrij</translation>
    </message>
    <message>
        <source>After drawing</source>
        <translation>Na trekken</translation>
    </message>
    <message>
        <source>From the waste</source>
        <translation>Van de aflegstapel</translation>
    </message>
    <message>
        <source>From column {number}</source>
        <translation>Uit kolom {number}</translation>
    </message>
    <message>
        <source>Here is the better plan.</source>
        <translation>Dit is het betere plan.</translation>
    </message>
    <message>
        <source>Here is the plan.</source>
        <extracomment>The moves that follow are the coach&apos;s plan.</extracomment>
        <translation>Dit is het plan.</translation>
    </message>
    <message>
        <source>The plan goes on with a card that you have not seen yet.</source>
        <translation>Het plan gaat verder met een kaart die je nog niet hebt gezien.</translation>
    </message>
    <message>
        <source>The plan begins with a card that you have not seen yet.</source>
        <translation>Het plan begint met een kaart die je nog niet hebt gezien.</translation>
    </message>
    <message>
        <source>Drawing loses the game.</source>
        <extracomment>In these nine, the move has not been made, or has been taken back.</extracomment>
        <translation>Als je trekt, verlies je.</translation>
    </message>
    <message>
        <source>The coach found no win after drawing.</source>
        <translation>Na trekken vond de coach geen oplossing.</translation>
    </message>
    <message>
        <source>Drawing is the weaker move.</source>
        <translation>Trekken is de zwakkere zet.</translation>
    </message>
    <message>
        <source>Sending the {card} up loses the game.</source>
        <translation>Speel je {card} naar de basis, dan verlies je.</translation>
    </message>
    <message>
        <source>The coach found no win after sending the {card} up.</source>
        <translation>Met {card} op de basis vond de coach geen oplossing.</translation>
    </message>
    <message>
        <source>Sending the {card} up is the weaker move.</source>
        <translation>{card} naar de basis is de zwakkere zet.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} loses the game.</source>
        <translation>Leg je {card} op kolom {number}, dan verlies je.</translation>
    </message>
    <message>
        <source>The coach found no win after moving the {card} to column {number}.</source>
        <translation>Met {card} op kolom {number} vond de coach geen oplossing.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} is the weaker move.</source>
        <translation>{card} naar kolom {number} is de zwakkere zet.</translation>
    </message>
    <message>
        <source>Taking the {moved} from the waste brings the {card} to the top next time round.</source>
        <extracomment>&quot;Next time round&quot; is on the next pass through the stock. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Neem je {moved} van de aflegstapel, dan komt {card} in de volgende ronde bovenop.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: on a later pass through the stock, the {card} would not come to the top.</source>
        <extracomment>&quot;It&quot; is a move that has just been named, here and below: &quot;That move&quot; will do.</extracomment>
        <translation>Die zet verstoort het plan van de coach: in een latere ronde komt {card} dan niet bovenop.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: next time round, the {card} would not come to the top.</source>
        <translation>Die zet verstoort het plan van de coach: in de volgende ronde komt {card} dan niet bovenop.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be out of reach.</source>
        <translation>Die zet verstoort dit plan: je kunt dan niet bij {card}.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would have no place.</source>
        <translation>Die zet verstoort dit plan: er is dan geen plek voor {card}.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be covered.</source>
        <translation>Die zet verstoort dit plan: {card} is dan bedekt.</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>Some moves of a plan are left out before this one. {move} is a whole sentence.</extracomment>
        <translation>Later: {move}</translation>
    </message>
    <message>
        <source>After drawing: {move}</source>
        <extracomment>A move of a plan, whose card comes from the stock. {move} is a whole sentence.</extracomment>
        <translation>Na trekken: {move}</translation>
    </message>
    <message>
        <source>With that move, drawing brings {cards} to the top.</source>
        <extracomment>{cards} is one card or a list, here and in the next. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Met die zet krijg je door te trekken {cards} bovenop.</translation>
    </message>
    <message>
        <source>With that move, drawing no longer brings {cards} to the top.</source>
        <translation>Met die zet krijg je door te trekken {cards} niet meer bovenop.</translation>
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
    <message>
        <source>You move up a level.</source>
        <translation>Je gaat een niveau omhoog.</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one, in Draw 1?</source>
        <translation>Dit waren lastige spellen. Een makkelijker spel proberen, met Trek 1?</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one?</source>
        <translation>Dit waren lastige spellen. Een makkelijker spel proberen?</translation>
    </message>
    <message>
        <source>Ready for Draw 3? One puzzle shows what changes.</source>
        <extracomment>&quot;Draw 3&quot; is the name of the game that turns three cards at a time.</extracomment>
        <translation>Klaar voor Trek 3? Eén puzzel laat zien wat er anders is.</translation>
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
        <source>The table now shows which cards come to the top on the next pass through the stock, if you have seen them.</source>
        <translation>De tafel toont nu welke kaarten in de volgende ronde bovenop komen, voor zover je ze hebt gezien.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>De volgende ronde is verborgen.</translation>
    </message>
    <message>
        <source>The toolbar is shown.</source>
        <translation>De werkbalk is zichtbaar.</translation>
    </message>
    <message>
        <source>The toolbar is hidden. The View menu brings it back.</source>
        <translation>De werkbalk is verborgen. Via het menu Beeld haal je hem terug.</translation>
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
        <source>Press your switch to go on.</source>
        <translation>Druk op je schakelaar om door te gaan.</translation>
    </message>
    <message>
        <source>Press any button to go on.</source>
        <extracomment>A button of a gamepad.</extracomment>
        <translation>Druk op een knop om door te gaan.</translation>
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
        <source>Take a new deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>Nieuw spel nemen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sluiten</translation>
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
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.
----------
A button and its key, such as &quot;Undo (U)&quot;.</extracomment>
        <translation>{action} ({key})</translation>
    </message>
</context>
</TS>
