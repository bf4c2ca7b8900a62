<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Canfield</source>
        <translation>Über Canfield</translation>
    </message>
    <message>
        <source>Canfield solitaire in which every deal can be won.</source>
        <translation>Die Canfield-Patience, bei der sich jede Verteilung gewinnen lässt.</translation>
    </message>
    <message>
        <source>It uses no network: your games and records stay on this computer.</source>
        <translation>Das Programm nutzt kein Netzwerk: Ihre Spiele und Ihre Statistik bleiben auf diesem Computer.</translation>
    </message>
    <message>
        <source>The translations are model-made: an AI wrote them, and native speakers have not checked them yet.</source>
        <translation>Die Übersetzungen sind maschinell erstellt: Eine KI hat sie geschrieben, und Muttersprachler haben sie noch nicht geprüft.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, under the GNU LGPL version 3.</source>
        <translation>Erstellt mit Qt {version} und PySide6, unter der GNU LGPL Version 3.</translation>
    </message>
    <message>
        <source>Canfield {version}</source>
        <translation>Canfield {version}</translation>
    </message>
</context>
<context>
    <name>Action</name>
    <message>
        <source>Game</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Neues Spiel…</translation>
    </message>
    <message>
        <source>Next game</source>
        <extracomment>A button at the end of a game. It deals the next one at once.</extracomment>
        <translation>Nächstes Spiel</translation>
    </message>
    <message>
        <source>Easier deal</source>
        <extracomment>A button that is offered after several lost games.</extracomment>
        <translation>Leichteres Spiel</translation>
    </message>
    <message>
        <source>Try Draw 3</source>
        <extracomment>A button that is offered after a win in Draw 1.</extracomment>
        <translation>„Drei ziehen“ testen</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one numbered shuffle of the cards. Each day has one for all players.</extracomment>
        <translation>Heutiges Tagesspiel</translation>
    </message>
    <message>
        <source>Calendar of daily deals…</source>
        <translation>Kalender der Tagesspiele…</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>To start the same deal again.</extracomment>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>Uhr anhalten</translation>
    </message>
    <message>
        <source>Share and back up</source>
        <extracomment>A submenu&apos;s title.</extracomment>
        <translation>Teilen und sichern</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Spieldatei öffnen…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>Als Spieldatei speichern…</translation>
    </message>
    <message>
        <source>Copy the deal number</source>
        <translation>Verteilungsnummer kopieren</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Alles sichern…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Sicherung wiederherstellen…</translation>
    </message>
    <message>
        <source>Records…</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>Statistik…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Play a card</source>
        <extracomment>A submenu&apos;s title. To play a card is to move it to its best spot.</extracomment>
        <translation>Karte spielen</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <extracomment>Plays a card, or the cards, of that column.</extracomment>
        <translation>Spalte {number} spielen</translation>
    </message>
    <message>
        <source>Play the reserve card</source>
        <translation>Reservekarte spielen</translation>
    </message>
    <message>
        <source>Play the waste card</source>
        <translation>Ablagekarte spielen</translation>
    </message>
    <message>
        <source>Pick up column {number}</source>
        <translation>Spalte {number} aufnehmen</translation>
    </message>
    <message>
        <source>Pick up the reserve card</source>
        <translation>Reservekarte aufnehmen</translation>
    </message>
    <message>
        <source>Pick up the waste card</source>
        <translation>Ablagekarte aufnehmen</translation>
    </message>
    <message>
        <source>Put the held cards back</source>
        <translation>Aufgenommene Karten zurücklegen</translation>
    </message>
    <message>
        <source>Play the card at the cursor</source>
        <translation>Karte am Cursor spielen</translation>
    </message>
    <message>
        <source>Pick up cards</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>Karten aufnehmen</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Cursor bewegen</translation>
    </message>
    <message>
        <source>One pile to the left</source>
        <translation>Einen Stapel nach links</translation>
    </message>
    <message>
        <source>One pile to the right</source>
        <translation>Einen Stapel nach rechts</translation>
    </message>
    <message>
        <source>Up the column, or hold more cards</source>
        <extracomment>What the Up arrow does: it moves the cursor, or takes one more card in hand.</extracomment>
        <translation>Spalte aufwärts oder mehr Karten aufnehmen</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>Spalte abwärts oder weniger Karten aufnehmen</translation>
    </message>
    <message>
        <source>Next group of piles</source>
        <extracomment>The groups are the stock, the waste, the foundations, the reserve and the columns.</extracomment>
        <translation>Nächste Stapelgruppe</translation>
    </message>
    <message>
        <source>Previous group of piles</source>
        <translation>Vorherige Stapelgruppe</translation>
    </message>
    <message>
        <source>Pick up or put down at the cursor</source>
        <translation>Am Cursor aufnehmen oder hinlegen</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Barrierefreiheit</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <extracomment>It is ticked while the game&apos;s built-in text to speech is on.</extracomment>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <extracomment>Lists the moves that the rules allow now.</extracomment>
        <translation>Zug wählen…</translation>
    </message>
    <message>
        <source>Switch: next choice</source>
        <translation>Schalter: nächste Option</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>Schalter: auswählen</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A menu&apos;s title: the moves of the game.</extracomment>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Vom Talon ziehen</translation>
    </message>
    <message>
        <source>Draw until a card can be played</source>
        <translation>Ziehen, bis eine Karte passt</translation>
    </message>
    <message>
        <source>Send up every card that can go</source>
        <translation>Alles Passende auf die Zielstapel</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button on a hint: shows why its move is right.</extracomment>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
        <translation>Tipp ausführen</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>Kann ich noch gewinnen?</translation>
    </message>
    <message>
        <source>Back to where I could win</source>
        <translation>Zurück zur Siegchance</translation>
    </message>
    <message>
        <source>Try that moment again</source>
        <extracomment>A button at the end of a lost game: its costliest mistake becomes a puzzle.</extracomment>
        <translation>Stelle neu versuchen</translation>
    </message>
    <message>
        <source>Switch auto-play off</source>
        <translation>Zugautomatik ausschalten</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Dieses Spiel analysieren</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Ask about the table</source>
        <extracomment>A submenu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>Fragen zum Tisch</translation>
    </message>
    <message>
        <source>The top cards</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>Die obersten Karten</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Der ganze Tisch</translation>
    </message>
    <message>
        <source>Legal moves, with their keys</source>
        <translation>Mögliche Züge mit ihren Tasten</translation>
    </message>
    <message>
        <source>What the reserve card needs</source>
        <translation>Was die Reservekarte braucht</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <translation>Karte suchen…</translation>
    </message>
    <message>
        <source>What can I do here?</source>
        <translation>Was kann ich hier tun?</translation>
    </message>
    <message>
        <source>Where am I?</source>
        <translation>Wo bin ich?</translation>
    </message>
    <message>
        <source>Foundations and base rank</source>
        <translation>Zielstapel und Startwert</translation>
    </message>
    <message>
        <source>The next pass through the stock</source>
        <extracomment>Tells which cards will come to the top the next time that the stock is gone through.</extracomment>
        <translation>Der nächste Durchgang</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Spalten</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Alle Spalten</translation>
    </message>
    <message>
        <source>Column {number}, card by card</source>
        <translation>Spalte {number}, Karte für Karte</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>Talon und Ablage</translation>
    </message>
    <message>
        <source>Last message again</source>
        <extracomment>Repeats the last message.</extracomment>
        <translation>Letzte Meldung noch einmal</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>Meldungsverlauf…</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>Größere Karten</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>Kleinere Karten</translation>
    </message>
    <message>
        <source>Fit the cards to the window</source>
        <translation>Karten ans Fenster anpassen</translation>
    </message>
    <message>
        <source>Magnify the card at the cursor</source>
        <translation>Karte am Cursor vergrößern</translation>
    </message>
    <message>
        <source>Show the last move</source>
        <translation>Letzten Zug zeigen</translation>
    </message>
    <message>
        <source>Show the next pass through the stock</source>
        <translation>Nächsten Durchgang anzeigen</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translation>Werkzeugleiste anzeigen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>How to play…</source>
        <translation>Spielanleitung…</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Spielen lernen</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Welcome…</source>
        <extracomment>Opens the welcome screen again.</extracomment>
        <translation>Willkommen…</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <extracomment>The keyboard shortcuts.</extracomment>
        <translation>Tasten ändern…</translation>
    </message>
    <message>
        <source>About Canfield…</source>
        <translation>Über Canfield…</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>{mode}, from a position.</source>
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>{mode}, aus einer Stellung begonnen.</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>Verteilung {deal}, {mode}.</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <extracomment>{place} is the name of a pile or a card, such as &quot;Stock, 34 cards&quot;.</extracomment>
        <translation>Cursor: {place}.</translation>
    </message>
    <message>
        <source>Some runs could only move from one card to another of its rank.</source>
        <extracomment>Such moves gain nothing, and are too many to list.</extracomment>
        <translation>Manche Folgen könnten nur auf eine andere Karte desselben Werts wechseln.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <extracomment>The top card of each foundation that has one.</extracomment>
        <translation>Zielstapel: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>The waste has %Ln card(s).</source>
        <translation>
            <numerusform>Die Ablage hat eine Karte.</numerusform>
            <numerusform>Die Ablage hat %Ln Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card that you have seen comes to the top on the next pass.</source>
        <translation>Im nächsten Durchgang kommt keine bekannte Karte nach oben.</translation>
    </message>
    <message>
        <source>Playable on the next pass: {cards}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Im nächsten Durchgang spielbar: {cards}.</translation>
    </message>
    <message>
        <source>No card that you have seen is playable on the next pass.</source>
        <translation>Im nächsten Durchgang ist keine bekannte Karte spielbar.</translation>
    </message>
    <message>
        <source>Not playable: {cards}.</source>
        <extracomment>The other cards that come to the top of the waste, in their order.</extracomment>
        <translation>Nicht spielbar: {cards}.</translation>
    </message>
    <message>
        <source>An empty column would take the reserve card too.</source>
        <comment>of {card}</comment>
        <translation>Auch eine leere Spalte würde die Reservekarte aufnehmen.</translation>
    </message>
    <message>
        <source>{card} needs any {rank} in a column, or {next} on its foundation.</source>
        <extracomment>The reserve&apos;s {card} could be built on that rank, or follow {next} to its foundation.</extracomment>
        <translation>{card} braucht {rank:m=einen beliebigen|f=eine beliebige|n=ein beliebiges} {rank:obl} in einer Spalte oder {next:acc} auf dem Zielstapel.</translation>
    </message>
    <message>
        <source>{card} needs {one} in a column, or {next} on its foundation.</source>
        <extracomment>All three are cards. The reserve&apos;s {card} could be built on {one}, or follow {next}.</extracomment>
        <translation>{card} braucht {one:acc} in einer Spalte oder {next:acc} auf dem Zielstapel.</translation>
    </message>
    <message>
        <source>{card} needs {one} or {another} in a column, or {next} on its foundation.</source>
        <extracomment>All four are cards. The reserve&apos;s {card} could be built on {one} or {another}, or follow {next} to its foundation.</extracomment>
        <translation>{card} braucht {one:acc} oder {another:acc} in einer Spalte oder {next:acc} auf dem Zielstapel.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees the reserve card too.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is that card, which would fill the emptied column.</extracomment>
        <translation>Die Reservekarte wird auch frei, wenn eine ganze Spalte auf eine andere kommt.</translation>
    </message>
    <message>
        <source>Still to come from the stock: {cards}.</source>
        <extracomment>The cards that the player saw on an earlier pass, in their order.</extracomment>
        <translation>Vom Talon kommen noch: {cards}.</translation>
    </message>
    <message>
        <source>The waste, from the top: {cards}.</source>
        <extracomment>Every card of the waste.</extracomment>
        <translation>Die Ablage, von oben: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} could go on any {rank}.</source>
        <extracomment>The whole column could move onto a card of this rank.</extracomment>
        <translation>Spalte {number} würde auf {rank:m=jeden|f=jede|n=jedes} {rank:obl} passen.</translation>
    </message>
    <message>
        <source>Column {number} could go on {card}.</source>
        <extracomment>The whole column could move onto this card.</extracomment>
        <translation>Spalte {number} würde auf {card:acc} passen.</translation>
    </message>
    <message>
        <source>Column {number} could go on a red {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>Spalte {number} würde auf {rank:m=einen roten|f=eine rote|n=ein rotes} {rank:obl} passen.</translation>
    </message>
    <message>
        <source>Column {number} could go on a black {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>Spalte {number} würde auf {rank:m=einen schwarzen|f=eine schwarze|n=ein schwarzes} {rank:obl} passen.</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <extracomment>After the cards just listed, this many come to the top that the player has not seen.</extracomment>
        <translation>
            <numerusform>Dann eine noch unbekannte Karte.</numerusform>
            <numerusform>Dann %Ln noch unbekannte Karten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Back up everything</source>
        <translation>Alles sichern</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Sicherung wiederherstellen</translation>
    </message>
    <message>
        <source>Canfield backups (*.zip)</source>
        <translation>Canfield-Sicherungen (*.zip)</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Diese Sicherung wiederherstellen?</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Wiederherstellen</translation>
    </message>
    <message>
        <source>Your records, game, settings and themes are backed up in {file}.</source>
        <translation>Statistik, Spiel, Einstellungen und Designs sind in {file} gesichert.</translation>
    </message>
    <message>
        <source>Cannot back up to {file}.</source>
        <translation>Die Sicherung in {file} ist fehlgeschlagen.</translation>
    </message>
    <message numerus="yes">
        <source>This backup was made on {date}, and holds %Ln finished game(s).</source>
        <translation>
            <numerusform>Diese Sicherung wurde am {date} erstellt und enthält ein beendetes Spiel.</numerusform>
            <numerusform>Diese Sicherung wurde am {date} erstellt und enthält %Ln beendete Spiele.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will replace your %Ln finished game(s), your unfinished games and your settings.</source>
        <translation>
            <numerusform>Sie ersetzt Ihr beendetes Spiel, Ihre offenen Spiele und Ihre Einstellungen.</numerusform>
            <numerusform>Sie ersetzt Ihre %Ln beendeten Spiele, Ihre offenen Spiele und Ihre Einstellungen.</numerusform>
        </translation>
    </message>
    <message>
        <source>What it replaces is kept as a backup of its own.</source>
        <translation>Der bisherige Stand bleibt als eigene Sicherung erhalten.</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in {file}.</source>
        <translation>Die Sicherung ist wiederhergestellt. Der bisherige Stand bleibt in {file} erhalten.</translation>
    </message>
    <message>
        <source>The accessibility settings that you had on are still on.</source>
        <extracomment>Such as the voice, switch play, large cards and high contrast.</extracomment>
        <translation>Was Sie für die Barrierefreiheit eingeschaltet hatten, bleibt eingeschaltet.</translation>
    </message>
    <message>
        <source>Cannot restore {file}.</source>
        <translation>Die Datei {file} lässt sich nicht wiederherstellen.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Es wurde nichts geändert.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) exported to {file}.</source>
        <translation>
            <numerusform>Ein Spiel nach {file} exportiert.</numerusform>
            <numerusform>%Ln Spiele nach {file} exportiert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot export to {file}.</source>
        <translation>Der Export nach {file} ist fehlgeschlagen.</translation>
    </message>
    <message>
        <source>The file of games and records cannot be used just now.</source>
        <translation>Die Datei mit den Spielen und der Statistik ist gerade nicht nutzbar.</translation>
    </message>
    <message>
        <source>It is not a Canfield backup.</source>
        <translation>Das ist keine Canfield-Sicherung.</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <translation>Sie ist beschädigt oder unvollständig.</translation>
    </message>
    <message>
        <source>A backup can hold at most {count} megabytes.</source>
        <translation>Eine Sicherung fasst höchstens {count} Megabyte.</translation>
    </message>
    <message>
        <source>It was made by a newer Canfield. Update the game first.</source>
        <translation>Sie stammt von einer neueren Canfield-Version. Aktualisieren Sie zuerst das Programm.</translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message>
        <source>all up</source>
        <extracomment>Braille: the remaining cards went to the foundations.</extracomment>
        <translation>alle im Ziel</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) undone.</source>
        <extracomment>Braille: at most 20 characters.</extracomment>
        <translation>
            <numerusform>%Lnx Ziehen zurück.</numerusform>
            <numerusform>%Lnx Ziehen zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to {pile}.</source>
        <extracomment>Braille: the move of this card is undone. At most 20 characters.</extracomment>
        <translation>{card} zurück auf {pile}.</translation>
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
        <translation>Z</translation>
    </message>
    <message>
        <source>{card} to {pile}, no gain</source>
        <extracomment>Braille: the card moved to column {pile}, but only from one king to another, say.</extracomment>
        <translation>{card} auf {pile}, nutzlos</translation>
    </message>
    <message>
        <source>{card} to {pile}</source>
        <extracomment>Braille: a move, such as &quot;TC to 2&quot;. A sign such as &quot;&gt;&quot; will do. In this context, {card} is a short name that has no forms, and {pile} is a column&apos;s number or a pile&apos;s letter.</extracomment>
        <translation>{card} auf {pile}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <extracomment>Braille: the player has drawn this many times. Keep it short.</extracomment>
        <translation>
            <numerusform>%Lnx gezogen</numerusform>
            <numerusform>%Lnx gezogen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), no fit</source>
        <extracomment>Braille: no card of the stock can be played. Keep it short.</extracomment>
        <translation>
            <numerusform>%Lnx, nichts passt</numerusform>
            <numerusform>%Lnx, nichts passt</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>turned over, %Ln card(s)</source>
        <extracomment>Braille: the waste is the stock again, with this many cards. Keep it short.</extracomment>
        <translation>
            <numerusform>umgedreht, %Ln Karte</numerusform>
            <numerusform>umgedreht, %Ln Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>on {cards}</source>
        <extracomment>Braille: the card just drawn lies on these.</extracomment>
        <translation>auf {cards}</translation>
    </message>
    <message>
        <source>last</source>
        <extracomment>Braille: that was the last draw, and the stock is empty. Keep it short.</extracomment>
        <translation>Ende</translation>
    </message>
    <message>
        <source>pass {number}/{count}</source>
        <extracomment>Braille: which pass through the stock this is. Keep it short.</extracomment>
        <translation>Durchg. {number}/{count}</translation>
    </message>
    <message>
        <source>{cards} up</source>
        <extracomment>Braille: these cards went to the foundations by themselves.</extracomment>
        <translation>{cards} ins Ziel</translation>
    </message>
    <message>
        <source>{card} fits {piles}</source>
        <extracomment>Braille: where a card can go, such as &quot;9D fits 2&quot;.</extracomment>
        <translation>{card} passt {piles}</translation>
    </message>
    <message>
        <source>A 2 3 4 5 6 7 8 9 T J Q K</source>
        <extracomment>Braille: one character for each rank, from ace to king, parted by spaces.</extracomment>
        <translation>A 2 3 4 5 6 7 8 9 Z B D K</translation>
    </message>
    <message>
        <source>C D H S</source>
        <extracomment>Braille: one letter each for clubs, diamonds, hearts and spades, parted by spaces.</extracomment>
        <translation>X K H P</translation>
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
        <translation>Kreuz-Ass|nom=das Kreuz-Ass|acc=das Kreuz-Ass|dat=dem Kreuz-Ass|gender=n</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <translation>Kreuz-Zwei|nom=die Kreuz-Zwei|acc=die Kreuz-Zwei|dat=der Kreuz-Zwei|gender=f</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <translation>Kreuz-Drei|nom=die Kreuz-Drei|acc=die Kreuz-Drei|dat=der Kreuz-Drei|gender=f</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <translation>Kreuz-Vier|nom=die Kreuz-Vier|acc=die Kreuz-Vier|dat=der Kreuz-Vier|gender=f</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <translation>Kreuz-Fünf|nom=die Kreuz-Fünf|acc=die Kreuz-Fünf|dat=der Kreuz-Fünf|gender=f</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <translation>Kreuz-Sechs|nom=die Kreuz-Sechs|acc=die Kreuz-Sechs|dat=der Kreuz-Sechs|gender=f</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <translation>Kreuz-Sieben|nom=die Kreuz-Sieben|acc=die Kreuz-Sieben|dat=der Kreuz-Sieben|gender=f</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <translation>Kreuz-Acht|nom=die Kreuz-Acht|acc=die Kreuz-Acht|dat=der Kreuz-Acht|gender=f</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <translation>Kreuz-Neun|nom=die Kreuz-Neun|acc=die Kreuz-Neun|dat=der Kreuz-Neun|gender=f</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <translation>Kreuz-Zehn|nom=die Kreuz-Zehn|acc=die Kreuz-Zehn|dat=der Kreuz-Zehn|gender=f</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <translation>Kreuz-Bube|nom=der Kreuz-Bube|acc=den Kreuz-Buben|dat=dem Kreuz-Buben|gender=m</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <translation>Kreuz-Dame|nom=die Kreuz-Dame|acc=die Kreuz-Dame|dat=der Kreuz-Dame|gender=f</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <translation>Kreuz-König|nom=der Kreuz-König|acc=den Kreuz-König|dat=dem Kreuz-König|gender=m</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <translation>Karo-Ass|nom=das Karo-Ass|acc=das Karo-Ass|dat=dem Karo-Ass|gender=n</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <translation>Karo-Zwei|nom=die Karo-Zwei|acc=die Karo-Zwei|dat=der Karo-Zwei|gender=f</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <translation>Karo-Drei|nom=die Karo-Drei|acc=die Karo-Drei|dat=der Karo-Drei|gender=f</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <translation>Karo-Vier|nom=die Karo-Vier|acc=die Karo-Vier|dat=der Karo-Vier|gender=f</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <translation>Karo-Fünf|nom=die Karo-Fünf|acc=die Karo-Fünf|dat=der Karo-Fünf|gender=f</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <translation>Karo-Sechs|nom=die Karo-Sechs|acc=die Karo-Sechs|dat=der Karo-Sechs|gender=f</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <translation>Karo-Sieben|nom=die Karo-Sieben|acc=die Karo-Sieben|dat=der Karo-Sieben|gender=f</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <translation>Karo-Acht|nom=die Karo-Acht|acc=die Karo-Acht|dat=der Karo-Acht|gender=f</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <translation>Karo-Neun|nom=die Karo-Neun|acc=die Karo-Neun|dat=der Karo-Neun|gender=f</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <translation>Karo-Zehn|nom=die Karo-Zehn|acc=die Karo-Zehn|dat=der Karo-Zehn|gender=f</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <translation>Karo-Bube|nom=der Karo-Bube|acc=den Karo-Buben|dat=dem Karo-Buben|gender=m</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <translation>Karo-Dame|nom=die Karo-Dame|acc=die Karo-Dame|dat=der Karo-Dame|gender=f</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <translation>Karo-König|nom=der Karo-König|acc=den Karo-König|dat=dem Karo-König|gender=m</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <translation>Herz-Ass|nom=das Herz-Ass|acc=das Herz-Ass|dat=dem Herz-Ass|gender=n</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <translation>Herz-Zwei|nom=die Herz-Zwei|acc=die Herz-Zwei|dat=der Herz-Zwei|gender=f</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <translation>Herz-Drei|nom=die Herz-Drei|acc=die Herz-Drei|dat=der Herz-Drei|gender=f</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <translation>Herz-Vier|nom=die Herz-Vier|acc=die Herz-Vier|dat=der Herz-Vier|gender=f</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <translation>Herz-Fünf|nom=die Herz-Fünf|acc=die Herz-Fünf|dat=der Herz-Fünf|gender=f</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <translation>Herz-Sechs|nom=die Herz-Sechs|acc=die Herz-Sechs|dat=der Herz-Sechs|gender=f</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <translation>Herz-Sieben|nom=die Herz-Sieben|acc=die Herz-Sieben|dat=der Herz-Sieben|gender=f</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <translation>Herz-Acht|nom=die Herz-Acht|acc=die Herz-Acht|dat=der Herz-Acht|gender=f</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <translation>Herz-Neun|nom=die Herz-Neun|acc=die Herz-Neun|dat=der Herz-Neun|gender=f</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <translation>Herz-Zehn|nom=die Herz-Zehn|acc=die Herz-Zehn|dat=der Herz-Zehn|gender=f</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <translation>Herz-Bube|nom=der Herz-Bube|acc=den Herz-Buben|dat=dem Herz-Buben|gender=m</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <translation>Herz-Dame|nom=die Herz-Dame|acc=die Herz-Dame|dat=der Herz-Dame|gender=f</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <translation>Herz-König|nom=der Herz-König|acc=den Herz-König|dat=dem Herz-König|gender=m</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <translation>Pik-Ass|nom=das Pik-Ass|acc=das Pik-Ass|dat=dem Pik-Ass|gender=n</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <translation>Pik-Zwei|nom=die Pik-Zwei|acc=die Pik-Zwei|dat=der Pik-Zwei|gender=f</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <translation>Pik-Drei|nom=die Pik-Drei|acc=die Pik-Drei|dat=der Pik-Drei|gender=f</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <translation>Pik-Vier|nom=die Pik-Vier|acc=die Pik-Vier|dat=der Pik-Vier|gender=f</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <translation>Pik-Fünf|nom=die Pik-Fünf|acc=die Pik-Fünf|dat=der Pik-Fünf|gender=f</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <translation>Pik-Sechs|nom=die Pik-Sechs|acc=die Pik-Sechs|dat=der Pik-Sechs|gender=f</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <translation>Pik-Sieben|nom=die Pik-Sieben|acc=die Pik-Sieben|dat=der Pik-Sieben|gender=f</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <translation>Pik-Acht|nom=die Pik-Acht|acc=die Pik-Acht|dat=der Pik-Acht|gender=f</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <translation>Pik-Neun|nom=die Pik-Neun|acc=die Pik-Neun|dat=der Pik-Neun|gender=f</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <translation>Pik-Zehn|nom=die Pik-Zehn|acc=die Pik-Zehn|dat=der Pik-Zehn|gender=f</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <translation>Pik-Bube|nom=der Pik-Bube|acc=den Pik-Buben|dat=dem Pik-Buben|gender=m</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <translation>Pik-Dame|nom=die Pik-Dame|acc=die Pik-Dame|dat=der Pik-Dame|gender=f</translation>
    </message>
    <message>
        <source>king of spades</source>
        <translation>Pik-König|nom=der Pik-König|acc=den Pik-König|dat=dem Pik-König|gender=m</translation>
    </message>
</context>
<context>
    <name>CardBack</name>
    <message>
        <source>Stars</source>
        <extracomment>The name of a pattern on the back of the cards. So are the others.</extracomment>
        <translation>Sterne</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Strahlen</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Wellen</translation>
    </message>
    <message>
        <source>Trellis</source>
        <extracomment>A lattice of crossing lines.</extracomment>
        <translation>Gitter</translation>
    </message>
</context>
<context>
    <name>Cloth</name>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Claret</source>
        <extracomment>A deep wine red.</extracomment>
        <translation>Weinrot</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grau</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>Sie müssen nicht zurückgehen: Dieses Spiel ist noch zu gewinnen.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The coach is still searching for an answer.</extracomment>
        <translation>Ich überlege.</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>Eine Verteilung dieser Stufe wird gesucht.</translation>
    </message>
    <message>
        <source>Showing the solution.</source>
        <translation>Die Lösung wird gezeigt.</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <extracomment>The search, or the showing of the solution, has been stopped.</extracomment>
        <translation>Angehalten. Sie sind am Zug.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>Es gibt keinen sinnvollen Zug mehr.</translation>
    </message>
    <message>
        <source>Switching auto-play off would save the game.</source>
        <translation>Ohne Zugautomatik wäre das Spiel zu retten.</translation>
    </message>
    <message>
        <source>The coach found no win from here, but there may be one.</source>
        <translation>Der Trainer hat von hier aus keinen Weg zum Sieg gefunden, aber es kann einen geben.</translation>
    </message>
    <message>
        <source>You can play on, or take a new deal that can be won.</source>
        <translation>Sie können weiterspielen oder eine neue Verteilung nehmen, die zu gewinnen ist.</translation>
    </message>
    <message>
        <source>Press {pause} to pause, {right} for one move, {up} for faster, {down} for slower.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>{pause} für Pause, {right} für einen Zug, {up} für schneller, {down} für langsamer.</translation>
    </message>
    <message>
        <source>Press anything else to stop.</source>
        <translation>Jede andere Taste beendet die Vorführung.</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <translation>Ja, dieses Spiel ist noch zu gewinnen.</translation>
    </message>
    <message>
        <source>It is not known whether this game can be won.</source>
        <translation>Ob dieses Spiel zu gewinnen ist, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>With auto-play on, no win is left from here.</source>
        <translation>Mit Zugautomatik ist von hier aus kein Sieg mehr möglich.</translation>
    </message>
    <message>
        <source>No win is left from here.</source>
        <translation>Von hier aus ist kein Sieg mehr möglich.</translation>
    </message>
    <message>
        <source>You can play on, or start a new game.</source>
        <translation>Sie können weiterspielen oder ein neues Spiel starten.</translation>
    </message>
    <message>
        <source>{key} goes back to where it could still be won.</source>
        <translation>{key} führt dorthin zurück, wo das Spiel noch zu gewinnen war.</translation>
    </message>
    <message>
        <source>You can go back to where it could still be won.</source>
        <translation>Sie können dorthin zurückgehen, wo das Spiel noch zu gewinnen war.</translation>
    </message>
    <message>
        <source>With auto-play on, that move lost the game. You can undo it.</source>
        <translation>Mit Zugautomatik ist das Spiel nach diesem Zug verloren. Sie können ihn rückgängig machen.</translation>
    </message>
    <message>
        <source>That move lost the game. You can undo it.</source>
        <translation>Nach diesem Zug ist das Spiel verloren. Sie können ihn rückgängig machen.</translation>
    </message>
    <message>
        <source>The coach could not tell whether the position in this file can be won.</source>
        <translation>Der Trainer konnte nicht klären, ob die Stellung in dieser Datei zu gewinnen ist.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this deal can be won.</source>
        <translation>Der Trainer konnte nicht klären, ob diese Verteilung zu gewinnen ist.</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to where you can still win.</source>
        <translation>
            <numerusform>Einen Zug zurück: Von hier aus können Sie noch gewinnen.</numerusform>
            <numerusform>%Ln Züge zurück: Von hier aus können Sie noch gewinnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>The moves that came next lost the game.</source>
        <extracomment>One key made several moves, and the game was lost by one of them.</extracomment>
        <translation>Die Züge danach haben den Sieg gekostet.</translation>
    </message>
    <message>
        <source>This leads to a win: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Das führt zum Sieg: {move}</translation>
    </message>
    <message>
        <source>With auto-play on, the position in this file cannot be won.</source>
        <translation>Mit Zugautomatik ist die Stellung in dieser Datei nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>The position in this file cannot be won.</source>
        <translation>Die Stellung in dieser Datei ist nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>With auto-play on, this deal cannot be won.</source>
        <translation>Mit Zugautomatik ist diese Verteilung nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>This deal cannot be won.</source>
        <translation>Diese Verteilung ist nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>Auto-play is off. You can switch it on again in the settings.</source>
        <translation>Die Zugautomatik ist aus. Sie können sie in den Einstellungen wieder einschalten.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>Black</source>
        <translation>Schwarz</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rot</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blau</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grün</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violett</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Weiß</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Gelb</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>Hellblau</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>Hellgrün</translation>
    </message>
</context>
<context>
    <name>Control</name>
    <message>
        <source>{name}, option.</source>
        <extracomment>The game&apos;s own voice names a control and its kind, as a screen reader does. This kind is a radio button.</extracomment>
        <translation>{name}, Optionsfeld.</translation>
    </message>
    <message>
        <source>{name}, check box.</source>
        <translation>{name}, Kontrollkästchen.</translation>
    </message>
    <message>
        <source>{name}, button.</source>
        <translation>{name}, Schaltfläche.</translation>
    </message>
    <message>
        <source>{name}, list.</source>
        <translation>{name}, Liste.</translation>
    </message>
    <message>
        <source>{name}, number.</source>
        <extracomment>A spin box or a slider.</extracomment>
        <translation>{name}, Zahl.</translation>
    </message>
    <message>
        <source>{name}, text field.</source>
        <translation>{name}, Eingabefeld.</translation>
    </message>
    <message>
        <source>{name}, menu.</source>
        <translation>{name}, Menü.</translation>
    </message>
    <message>
        <source>On.</source>
        <extracomment>The state of a check box or of an option.</extracomment>
        <translation>Ein.</translation>
    </message>
    <message>
        <source>Off.</source>
        <translation>Aus.</translation>
    </message>
    <message>
        <source>Empty.</source>
        <extracomment>A text field has no text.</extracomment>
        <translation>Leer.</translation>
    </message>
    <message>
        <source>{name}, page {place} of {count}.</source>
        <extracomment>A tab of a dialog, such as &quot;Look, page 2 of 4.&quot;</extracomment>
        <translation>{name}, {place} von {count} Seiten.</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <extracomment>The keyboard shortcut of a menu entry.</extracomment>
        <translation>Taste: {key}</translation>
    </message>
    <message>
        <source>space</source>
        <extracomment>The character between two words, as the game&apos;s own voice names it.</extracomment>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Folder: {name}.</source>
        <extracomment>The game&apos;s own voice names the folder that a file dialog shows.</extracomment>
        <translation>Ordner: {name}.</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that the obvious moves win.</extracomment>
        <translation>Leicht</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The level of a deal that careful play wins without knowing the hidden cards.</extracomment>
        <translation>Mittel</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>The level of a deal that needs planning.</extracomment>
        <translation>Schwer</translation>
    </message>
    <message>
        <source>A gentle deal.</source>
        <translation>Eine leichte Verteilung.</translation>
    </message>
    <message>
        <source>A fair deal.</source>
        <translation>Eine mittelschwere Verteilung.</translation>
    </message>
    <message>
        <source>A hard deal.</source>
        <translation>Eine schwere Verteilung.</translation>
    </message>
    <message>
        <source>{description}.</source>
        <extracomment>Makes a sentence of a level&apos;s description, such as &quot;Gentle: the obvious moves win&quot;.</extracomment>
        <translation>{description}.</translation>
    </message>
    <message>
        <source>Daily deal of {date}.</source>
        <translation>Tagesspiel vom {date}.</translation>
    </message>
    <message>
        <source>Daily {date}</source>
        <extracomment>Short for the daily deal of that date.</extracomment>
        <translation>Tagesspiel {date}</translation>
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
            <numerusform>Ein Zug, {time}.</numerusform>
            <numerusform>%Ln Züge, {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{date}: {outcome}</source>
        <extracomment>A day of the calendar and what became of its deal: &quot;Friday, 25 December 2026: Missed.&quot;</extracomment>
        <translation>{date}: {outcome}</translation>
    </message>
    <message>
        <source>Played, but not won.</source>
        <translation>Gespielt, aber nicht gewonnen.</translation>
    </message>
    <message>
        <source>Missed.</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Verpasst.</translation>
    </message>
    <message>
        <source>Not played.</source>
        <extracomment>Of a day from before the player had the game.</extracomment>
        <translation>Nicht gespielt.</translation>
    </message>
    <message>
        <source>Begun, and not finished yet.</source>
        <extracomment>Of a day whose deal waits where the player left it.</extracomment>
        <translation>Begonnen und noch nicht beendet.</translation>
    </message>
    <message>
        <source>Today, not won yet.</source>
        <translation>Heute, noch nicht gewonnen.</translation>
    </message>
    <message>
        <source>Still to come.</source>
        <extracomment>Of a day in the future.</extracomment>
        <translation>Kommt noch.</translation>
    </message>
    <message>
        <source>Won on the day, with help.</source>
        <translation>Am selben Tag gewonnen, mit Hilfe.</translation>
    </message>
    <message>
        <source>Won on the day.</source>
        <extracomment>A daily deal was won on its own date.</extracomment>
        <translation>Am selben Tag gewonnen.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later with help.</source>
        <translation>Am selben Tag begonnen, später mit Hilfe gewonnen.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later.</source>
        <translation>Am selben Tag begonnen, später gewonnen.</translation>
    </message>
    <message>
        <source>Won on another day, with help.</source>
        <translation>An einem anderen Tag gewonnen, mit Hilfe.</translation>
    </message>
    <message>
        <source>Won on another day.</source>
        <translation>An einem anderen Tag gewonnen.</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s).</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>
            <numerusform>Tagesserie: ein Tag.</numerusform>
            <numerusform>Tagesserie: %Ln Tage.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each day has one deal, the same for everyone. Win it on the day to start a streak. Earlier days can be played too.</source>
        <translation>Jeder Tag hat sein Tagesspiel, für alle dasselbe. Gewinnen Sie es am selben Tag, beginnt eine Serie. Auch frühere Tage lassen sich spielen.</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s).</source>
        <extracomment>The longest daily streak.</extracomment>
        <translation>
            <numerusform>Längste: ein Tag.</numerusform>
            <numerusform>Längste: %Ln Tage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in all.</source>
        <translation>
            <numerusform>Insgesamt ein Tagesspiel gewonnen.</numerusform>
            <numerusform>Insgesamt %Ln Tagesspiele gewonnen.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, with help.</source>
        <translation>
            <numerusform>Canfield {date}, {mode}: gewonnen in einem Zug, {time}, mit Hilfe.</numerusform>
            <numerusform>Canfield {date}, {mode}: gewonnen in %Ln Zügen, {time}, mit Hilfe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, without help.</source>
        <translation>
            <numerusform>Canfield {date}, {mode}: gewonnen in einem Zug, {time}, ohne Hilfe.</numerusform>
            <numerusform>Canfield {date}, {mode}: gewonnen in %Ln Zügen, {time}, ohne Hilfe.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>Ergebnis kopiert.</translation>
    </message>
    <message>
        <source>Your first win of this deal is the one that counts, and is copied.</source>
        <translation>Bei dieser Verteilung zählt Ihr erster Sieg, und dieser wird kopiert.</translation>
    </message>
    <message>
        <source>Deal number {number} is copied.</source>
        <translation>Verteilungsnummer {number} kopiert.</translation>
    </message>
    <message>
        <source>This game starts from a position, so it has no deal number.</source>
        <translation>Dieses Spiel beginnt mit einer Stellung und hat daher keine Verteilungsnummer.</translation>
    </message>
    <message>
        <source>Win a daily deal, and its result can be copied.</source>
        <translation>Gewinnen Sie ein Tagesspiel, dann lässt sich sein Ergebnis kopieren.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Legal moves</source>
        <translation>Mögliche Züge</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>Ein Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>Zug ausführen</translation>
    </message>
    <message>
        <source>Message log</source>
        <translation>Meldungsverlauf</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translation>Meldungen, die neueste zuerst</translation>
    </message>
    <message>
        <source>The next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Der nächste Durchgang</translation>
    </message>
    <message>
        <source>Seen cards, playable ones first</source>
        <translation>Bekannte Karten, die spielbaren zuerst</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>Lösung zeigen?</translation>
    </message>
    <message>
        <source>Once the coach has made a move, the game counts as a loss.</source>
        <translation>Sobald der Trainer einen Zug gemacht hat, zählt das Spiel als verloren.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the coach play the solution.</extracomment>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Spieldatei öffnen</translation>
    </message>
    <message>
        <source>Save as a game file</source>
        <translation>Als Spieldatei speichern</translation>
    </message>
    <message>
        <source>Game files (*.txt)</source>
        <translation>Spieldateien (*.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>Diese Datei ersetzen?</translation>
    </message>
    <message>
        <source>{file} already exists.</source>
        <translation>Die Datei {file} gibt es schon.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Ersetzen</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Dieses Spiel verlassen?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Spiel verlassen</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>Karte suchen</translation>
    </message>
    <message>
        <source>Card, such as {card} or {short}</source>
        <extracomment>{card} is a card&apos;s whole name, and {short} its two letters.</extracomment>
        <translation>Karte, etwa {card} oder {short}</translation>
    </message>
    <message>
        <source>Where the cards are</source>
        <translation>Wo die Karten liegen</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Suchen</translation>
    </message>
    <message>
        <source>No card has that name.</source>
        <translation>So heißt keine Karte.</translation>
    </message>
    <message>
        <source>Close it to go back.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened. This names no key, as a player may have none.</extracomment>
        <translation>Schließen Sie das Fenster, um zurückzukehren.</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key.</extracomment>
        <translation>{keys} drücken.</translation>
    </message>
    <message>
        <source>Press {pick}, then {put}.</source>
        <extracomment>Two keys, which pick a card up and put it down.</extracomment>
        <translation>{pick} drücken, dann {put}.</translation>
    </message>
    <message numerus="yes">
        <source>Press {pick}, then {more} %Ln time(s), then {put}.</source>
        <extracomment>Three keys. Each press of {more} takes one more card of the column.</extracomment>
        <translation>
            <numerusform>{pick} drücken, dann einmal {more}, dann {put}.</numerusform>
            <numerusform>{pick} drücken, dann %Ln-mal {more}, dann {put}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no legal move.</source>
        <translation>Es ist kein Zug möglich.</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <extracomment>In all of these, {key} is a key on the keyboard, such as &quot;Enter&quot; or &quot;Shift+F&quot;.</extracomment>
        <translation>{key} startet ein neues Spiel.</translation>
    </message>
    <message>
        <source>{key} tells every legal move.</source>
        <extracomment>It reads them out.</extracomment>
        <translation>{key} nennt alle möglichen Züge.</translation>
    </message>
    <message>
        <source>{key} gives a hint.</source>
        <translation>{key} gibt einen Tipp.</translation>
    </message>
    <message>
        <source>{key} opens the help, with every key.</source>
        <translation>{key} öffnet die Hilfe mit allen Tasten.</translation>
    </message>
    <message>
        <source>{key} sends up every card that can go.</source>
        <translation>{key} legt alles Passende auf die Zielstapel.</translation>
    </message>
    <message>
        <source>{key} plays the card at the cursor.</source>
        <translation>{key} spielt die Karte am Cursor.</translation>
    </message>
    <message>
        <source>{key} picks a card up.</source>
        <translation>{key} nimmt eine Karte auf.</translation>
    </message>
    <message>
        <source>{key} goes through the column&apos;s cards.</source>
        <translation>{key} geht die Karten der Spalte durch.</translation>
    </message>
    <message>
        <source>{key} draws until a card can be played.</source>
        <translation>{key} zieht, bis eine Karte passt.</translation>
    </message>
    <message>
        <source>For column {number}, move the cursor there and press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Für Spalte {number} den Cursor dorthin bewegen und {key} drücken.</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Für Spalte {number} die Taste {key} drücken.</translation>
    </message>
    <message>
        <source>To send the card up, move the cursor to a foundation and press {key}.</source>
        <translation>Um die Karte auf den Zielstapel zu legen, den Cursor dorthin bewegen und {key} drücken.</translation>
    </message>
    <message>
        <source>{key} picks up one more card.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key} nimmt eine Karte mehr auf.</translation>
    </message>
    <message>
        <source>{key} lets go of one card.</source>
        <translation>{key} lässt eine Karte los.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key} legt die aufgenommenen Karten zurück.</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The classic game of Canfield.</source>
        <translation>Das klassische Canfield.</translation>
    </message>
    <message>
        <source>An easier game, one card at a time.</source>
        <translation>Ein leichteres Spiel, Karte für Karte.</translation>
    </message>
    <message>
        <source>Only whole columns move.</source>
        <translation>Nur ganze Spalten lassen sich verschieben.</translation>
    </message>
    <message>
        <source>The reserve is face up, and you fill empty columns.</source>
        <translation>Die Reserve liegt offen, leere Spalten füllen Sie selbst.</translation>
    </message>
    <message>
        <source>Build in any suit, and go through the stock once.</source>
        <translation>Anlegen in jeder Farbe, nur ein Durchgang.</translation>
    </message>
    <message>
        <source>Build in suit, and go through the stock three times.</source>
        <translation>Anlegen in derselben Farbe, drei Durchgänge.</translation>
    </message>
    <message>
        <source>A column moves onto another only as a whole, though its top card can still go up. Once the reserve is gone, only the waste&apos;s card may fill an empty column. Each draw turns three cards.</source>
        <translation>Eine Spalte darf nur als Ganzes auf eine andere, ihre oberste Karte aber weiterhin auf den Zielstapel. Ist die Reserve aufgebraucht, darf nur die Ablagekarte eine leere Spalte füllen. Gezogen werden je drei Karten.</translation>
    </message>
    <message>
        <source>The whole reserve is face up, though only its top card can be played. An empty column is not filled for you: any card that can move may go there. Each draw turns three cards.</source>
        <translation>Die ganze Reserve liegt offen, spielbar ist aber nur die oberste Karte. Eine leere Spalte füllt sich nicht von selbst: Jede spielbare Karte darf dorthin. Gezogen werden je drei Karten.</translation>
    </message>
    <message>
        <source>Columns go down whatever the suit or colour. Each draw turns one card, and you go through the stock only once. To reach a card in the waste again, you must play those on top of it.</source>
        <translation>Spalten werden absteigend gelegt, die Farbe spielt keine Rolle. Gezogen wird je eine Karte, und es gibt nur einen Durchgang. Um eine Karte der Ablage wieder zu erreichen, müssen Sie die Karten darüber spielen.</translation>
    </message>
    <message>
        <source>The four 2s start on the foundations, and each column goes down in one suit. Each draw turns one card, and you go through the stock three times at most.</source>
        <translation>Die vier Zweien liegen von Anfang an auf den Zielstapeln, und jede Spalte wird in einer Farbe absteigend gelegt, etwa Herz auf Herz. Gezogen wird je eine Karte, und es gibt höchstens drei Durchgänge.</translation>
    </message>
    <message>
        <source>{game} is Canfield with these changes.</source>
        <extracomment>{game} is a name such as &quot;Rainbow&quot;. The differences follow.</extracomment>
        <translation>„{game}“ ist Canfield mit diesen Änderungen.</translation>
    </message>
    <message>
        <source>You can go through the stock only once.</source>
        <translation>Sie haben nur einen Durchgang.</translation>
    </message>
    <message>
        <source>That was your only pass through the stock.</source>
        <translation>Das war Ihr einziger Durchgang.</translation>
    </message>
    <message>
        <source>This is the last pass through the stock.</source>
        <translation>Dies ist der letzte Durchgang.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>Das war der letzte Durchgang.</translation>
    </message>
    <message>
        <source>This is pass {number} of {count}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Dies ist Durchgang {number} von {count}.</translation>
    </message>
    <message>
        <source>That was pass {number} of {count}.</source>
        <translation>Das war Durchgang {number} von {count}.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file is over 5 MB, which is too large for a game.</source>
        <translation>Die Datei ist größer als 5 MB und damit zu groß für ein Spiel.</translation>
    </message>
    <message>
        <source>Line {line}: this is not a text file.</source>
        <translation>Zeile {line}: Dies ist keine Textdatei.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” does not begin with a key.</source>
        <extracomment>A key is here the word before the colon on a line of a game file, such as &quot;Deal&quot;. Keys stay English. In all of these, {text} is quoted from the file, such as &quot;7H&quot; or &quot;6S-2&quot;.</extracomment>
        <translation>Zeile {line}: „{text}“ beginnt nicht mit einem Schlüsselwort.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is an unknown key.</source>
        <translation>Zeile {line}: „{text}“ ist ein unbekanntes Schlüsselwort.</translation>
    </message>
    <message>
        <source>Line {line}: the key “{text}” is there twice.</source>
        <translation>Zeile {line}: Das Schlüsselwort „{text}“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>Line {line}: the game has no “{text}:” line.</source>
        <translation>Zeile {line}: Dem Spiel fehlt die Zeile „{text}:“.</translation>
    </message>
    <message>
        <source>Line {line}: the game has neither a deal number nor a position.</source>
        <translation>Zeile {line}: Das Spiel hat weder eine Verteilungsnummer noch eine Stellung.</translation>
    </message>
    <message>
        <source>Line {line}: a game starts from a deal number or from a position, not both.</source>
        <translation>Zeile {line}: Ein Spiel beginnt mit einer Verteilungsnummer oder mit einer Stellung, nicht mit beidem.</translation>
    </message>
    <message>
        <source>Line {line}: the draw must be 1 or 3, not “{text}”.</source>
        <extracomment>&quot;The draw&quot; is how many cards the stock turns at a time.</extracomment>
        <translation>Zeile {line}: Bei „Draw“ muss 1 oder 3 stehen, nicht „{text}“.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not one of the games: {other}.</source>
        <extracomment>{other} is a list of the games&apos; English names, which a game file must use.</extracomment>
        <translation>Zeile {line}: „{text}“ ist keines dieser Spiele: {other}.</translation>
    </message>
    <message>
        <source>Line {line}: in “{text}” the draw must be {other}.</source>
        <extracomment>{text} is a game&apos;s English name, and {other} is 1 or 3.</extracomment>
        <translation>Zeile {line}: In „{text}“ muss bei „Draw“ {other} stehen.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a pass of this game, whose last pass is {other}.</source>
        <extracomment>A pass is one time through the stock. {other} is a number.</extracomment>
        <translation>Zeile {line}: „{text}“ ist kein Durchgang dieses Spiels, das mit Durchgang {other} endet.</translation>
    </message>
    <message>
        <source>Line {line}: this game does not count the passes through the stock.</source>
        <translation>Zeile {line}: Dieses Spiel zählt die Durchgänge nicht.</translation>
    </message>
    <message>
        <source>Line {line}: a deal is a number from 1 to 999999999, not “{text}”.</source>
        <translation>Zeile {line}: Eine Verteilungsnummer ist eine Zahl von 1 bis 999999999, nicht „{text}“.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a rank.</source>
        <translation>Zeile {line}: „{text}“ ist kein Kartenwert.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a card.</source>
        <translation>Zeile {line}: „{text}“ ist keine Karte.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a move.</source>
        <translation>Zeile {line}: „{text}“ ist kein Zug.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is a second top card for the same foundation.</source>
        <translation>Zeile {line}: {text} ist eine zweite oberste Karte für denselben Zielstapel.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is in the game twice.</source>
        <translation>Zeile {line}: {text} kommt im Spiel zweimal vor.</translation>
    </message>
    <message>
        <source>Line {line}: the game is missing {text}.</source>
        <extracomment>{text} is one or more cards, such as &quot;7H QS&quot;.</extracomment>
        <translation>Zeile {line}: Im Spiel fehlt Folgendes: {text}.</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>Zeile {line}: Die Reihenfolge der Spalte stimmt nicht, denn {text} passt nicht auf {other}.</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <extracomment>{text} is the column&apos;s number.</extracomment>
        <translation>Zeile {line}: Spalte {text} kann nicht leer sein, solange die Reserve Karten hat.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>Zeile {line}: „{text}“ ist nicht erlaubt, denn Talon und Ablage sind leer.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
        <extracomment>{text} is a move, such as &quot;6S-2&quot;. &quot;Illegal&quot; is against the rules of the game.</extracomment>
        <translation>Zeile {line}: {text} ist nicht erlaubt, denn diese Karte liegt nicht oben auf ihrem Stapel.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as no card comes back from a foundation.</source>
        <translation>Zeile {line}: {text} ist nicht erlaubt, denn von einem Zielstapel kommt keine Karte zurück.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not the next for its foundation.</source>
        <translation>Zeile {line}: {text} ist nicht erlaubt, denn diese Karte ist nicht die nächste für ihren Zielstapel.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in alternating colours.</source>
        <translation>Zeile {line}: {text} ist nicht erlaubt, denn Spalten werden absteigend und abwechselnd rot und schwarz gelegt.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down one rank at a time.</source>
        <translation>Zeile {line}: {text} ist nicht erlaubt, denn Spalten werden lückenlos absteigend gelegt.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in suit in this game.</source>
        <translation>Zeile {line}: {text} ist nicht erlaubt, denn in diesem Spiel werden Spalten in einer Farbe absteigend gelegt.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the last pass through the stock is over.</source>
        <translation>Zeile {line}: „{text}“ ist nicht erlaubt, denn der letzte Durchgang ist vorbei.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only whole columns move in this game.</source>
        <translation>Zeile {line}: {text} ist nicht erlaubt, denn in diesem Spiel lassen sich nur ganze Spalten verschieben.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only the waste&apos;s card may fill an empty column.</source>
        <translation>Zeile {line}: {text} ist nicht erlaubt, denn nur die Ablagekarte darf eine leere Spalte füllen.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is already in that column.</source>
        <translation>Zeile {line}: {text} ist nicht erlaubt, denn diese Karte liegt schon in dieser Spalte.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>{card} has not been seen yet.</source>
        <translation>{card} war noch nicht zu sehen.</translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translation>{card} liegt auf dem Zielstapel.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} liegt in Spalte {number}, unter einer Karte.</numerusform>
            <numerusform>{card} liegt in Spalte {number}, unter %Ln Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is at the end of column {number}.</source>
        <translation>{card} liegt am Ende von Spalte {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the reserve, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} liegt in der Reserve, unter einer Karte.</numerusform>
            <numerusform>{card} liegt in der Reserve, unter %Ln Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the reserve.</source>
        <translation>{card} liegt oben auf der Reserve.</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translation>{card} liegt oben auf der Ablage.</translation>
    </message>
    <message numerus="yes">
        <source>{card} comes to the top of the waste in %Ln draw(s).</source>
        <extracomment>After that many more draws.</extracomment>
        <translation>
            <numerusform>{card} liegt nach einmal Ziehen oben auf der Ablage.</numerusform>
            <numerusform>{card} liegt nach %Ln-mal Ziehen oben auf der Ablage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the waste, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} liegt in der Ablage, unter einer Karte.</numerusform>
            <numerusform>{card} liegt in der Ablage, unter %Ln Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is in the stock, and drawing alone won&apos;t bring it to the top.</source>
        <translation>{card} liegt im Talon und kommt durch Ziehen allein nicht nach oben.</translation>
    </message>
</context>
<context>
    <name>Fits</name>
    <message>
        <source>{card} fits its foundation.</source>
        <extracomment>&quot;To fit&quot; is to be playable there now. The card has not moved.</extracomment>
        <translation>{card} passt auf den Zielstapel.</translation>
    </message>
    <message>
        <source>{card} fits its foundation and column {number}.</source>
        <translation>{card} passt auf den Zielstapel und auf Spalte {number}.</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card} passt auf Spalte {number}.</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {numbers}.</source>
        <translation>{card} passt auf den Zielstapel und auf die Spalten {numbers}.</translation>
    </message>
    <message>
        <source>{card} fits columns {numbers}.</source>
        <extracomment>{numbers} is such as &quot;1 and 3&quot;.</extracomment>
        <translation>{card} passt auf die Spalten {numbers}.</translation>
    </message>
    <message>
        <source>{card} fits empty column {number}.</source>
        <translation>{card} passt auf die leere Spalte {number}.</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is the card just named. Wherever the comment is &quot;of {card}&quot;, you may use {card} for its gender, and need not.</extracomment>
        <translation>Passt auf den Zielstapel.</translation>
    </message>
    <message>
        <source>It fits its foundation and column {number}.</source>
        <comment>of {card}</comment>
        <translation>Passt auf den Zielstapel und auf Spalte {number}.</translation>
    </message>
    <message>
        <source>It fits its foundation, and columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>Passt auf den Zielstapel und auf die Spalten {numbers}.</translation>
    </message>
    <message>
        <source>It fits columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>Passt auf die Spalten {numbers}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>Passt auf Spalte {number}.</translation>
    </message>
    <message>
        <source>It fits empty column {number}.</source>
        <comment>of {card}</comment>
        <translation>Passt auf die leere Spalte {number}.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Redone.</source>
        <extracomment>An undone move has been made again.</extracomment>
        <translation>Wiederholt.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <extracomment>The same deal starts again.</extracomment>
        <translation>Von vorn begonnen.</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>Neues Spiel, {mode}.</translation>
    </message>
    <message>
        <source>Each foundation already has its {rank}.</source>
        <extracomment>{rank} is such as &quot;2&quot;.</extracomment>
        <translation>Auf jedem Zielstapel liegt schon {rank:m=der|f=die|n=das} {rank}.</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <extracomment>The card that the deal put on the first foundation.</extracomment>
        <translation>Startkarte: {card}.</translation>
    </message>
    <message>
        <source>Base card: {card}, so foundations start at {rank}.</source>
        <extracomment>The card that the deal put on the first foundation, and what follows from it.</extracomment>
        <translation>Startkarte: {card}, die Zielstapel beginnen also mit {rank:dat}.</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <extracomment>From a file. The count is of the moves made so far.</extracomment>
        <translation>
            <numerusform>Spiel geöffnet, {mode}, ein Zug.</numerusform>
            <numerusform>Spiel geöffnet, {mode}, %Ln Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game resumed, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>Spiel fortgesetzt, {mode}, ein Zug.</numerusform>
            <numerusform>Spiel fortgesetzt, {mode}, %Ln Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is still a useful move.</source>
        <extracomment>Said after a whole pass through the stock without a move.</extracomment>
        <translation>Es gibt noch einen sinnvollen Zug.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Das Spiel ist pausiert.</translation>
    </message>
    <message>
        <source>The pause is over.</source>
        <translation>Die Pause ist beendet.</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>Neubeginn rückgängig gemacht.</translation>
    </message>
    <message>
        <source>Cards up: {share}.</source>
        <extracomment>How many cards lie on the foundations. {share} is such as &quot;15 of 52&quot;.</extracomment>
        <translation>Karten im Ziel: {share}.</translation>
    </message>
    <message>
        <source>The coach finished this game.</source>
        <translation>Der Trainer hat dieses Spiel beendet.</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>Alle Karten liegen auf den Zielstapeln, doch in der Statistik bleibt das Spiel verloren.</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <extracomment>With hints or other answers from the coach.</extracomment>
        <translation>Gewonnen, mit Hilfe!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>{count} of {all}</source>
        <extracomment>A large figure, such as &quot;15 of 52&quot;. Keep it as short as can be.</extracomment>
        <translation>{count} von {all}</translation>
    </message>
    <message>
        <source>Your choices are: {choices}.</source>
        <extracomment>{choices} is a list of buttons, such as &quot;Next game (F2), Records (Ctrl+E)&quot;.</extracomment>
        <translation>Zur Wahl stehen: {choices}.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It stays a loss in your records.</source>
        <translation>Das laufende Spiel wird geschlossen. In der Statistik bleibt es verloren.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Wenn Sie das laufende Spiel verlassen, zählt es als verloren.</translation>
    </message>
    <message>
        <source>If you deal, your unfinished game of {mode} will count as a loss.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;. That game is not the one on the table.</extracomment>
        <translation>Wenn Sie neu geben, zählt Ihr offenes Spiel „{mode}“ als verloren.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>Das laufende Spiel wird geschlossen. Es zählt nicht für die Statistik.</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>{earlier} and {last}</source>
        <extracomment>Ends a list of cards, such as &quot;8 of clubs, 9 of clubs and 10 of clubs&quot;.</extracomment>
        <translation>{earlier} und {last}</translation>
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
        <translation>{number}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation>
            <numerusform>eine Stunde</numerusform>
            <numerusform>%Ln Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>eine Minute</numerusform>
            <numerusform>%Ln Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>eine Sekunde</numerusform>
            <numerusform>%Ln Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>{larger} {smaller}</source>
        <extracomment>Two units of a duration, such as &quot;6 minutes 10 seconds&quot;.</extracomment>
        <translation>{larger} und {smaller}</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Hilfetext</translation>
    </message>
    <message>
        <source>Read with the Up and Down arrow keys. H goes to the next heading, and Shift+H to the one before.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>Lesen Sie mit Pfeil nach oben und Pfeil nach unten. H springt zur nächsten Überschrift, Umschalt+H zur vorherigen.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>{action}:</source>
        <extracomment>What stands before an action&apos;s keys in the help.</extracomment>
        <translation>{action}:</translation>
    </message>
    <message>
        <source>Play a column, the reserve or the waste</source>
        <translation>Eine Spalte, die Reserve oder die Ablage spielen</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Begriffe</translation>
    </message>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Mit einem Gamepad spielen</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>Tasten: {menu}</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>Spalten werden absteigend und abwechselnd rot und schwarz gelegt; ein König passt auf ein Ass. Sie können jede Karte einer Spalte zusammen mit allen Karten verschieben, die auf ihr liegen.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>Die oberste Karte der Reserve und die oberste Karte der Ablage dürfen auf einen Zielstapel oder eine Spalte.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>Vom Talon kommen bei „Drei ziehen“ je drei Karten auf die Ablage, bei „Eine ziehen“ je eine. Ist er leer, wird beim Ziehen die Ablage umgedreht, sooft Sie wollen.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>Züge machen</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>Throughout the help, write a menu entry, a button or a page just as you translate it there: &quot;New game&quot;, &quot;Continue&quot;, &quot;Hearing&quot;, &quot;Moving&quot;, and those in quotation marks.</extracomment>
        <translation>Der Tisch</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, which starts with 13 cards, and four columns.</source>
        <translation>In der oberen Reihe liegen der Talon, die Ablage und die vier Zielstapel. Darunter liegen die Reserve mit anfangs 13 Karten und vier Spalten.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Die Regeln</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in one suit, with the ace following the king. A card on a foundation stays there.</source>
        <translation>Die erste Karte, die auf einen Zielstapel gegeben wird, bestimmt den Startwert. Jeder Zielstapel beginnt mit diesem Wert und wird in einer Farbe aufsteigend gelegt; auf den König folgt das Ass. Was auf einem Zielstapel liegt, bleibt dort.</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>Beim Startwert Sieben lautet die Reihenfolge zum Beispiel: Sieben, Acht, Neun, Zehn, Bube, Dame, König, Ass, Zwei, Drei, Vier, Fünf, Sechs.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, you can fill it from the waste or from another column.</source>
        <translation>Eine geleerte Spalte erhält sofort die oberste Reservekarte. Ist die Reserve aufgebraucht, können Sie die Spalte von der Ablage oder aus einer anderen Spalte füllen.</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its foundation if it fits there, or else to a column. Click the stock to draw.</source>
        <translation>Schieben Sie eine Karte mit der Maus, oder klicken Sie erst auf die Karte und dann auf ihren neuen Platz. Ein Doppelklick legt sie auf den Zielstapel, wenn sie dort passt, sonst auf eine Spalte. Zum Ziehen klicken Sie auf den Talon.</translation>
    </message>
    <message>
        <source>A right click on a card sends it up to its foundation. A right click on the bare table sends up every card that can go.</source>
        <translation>Ein Rechtsklick auf eine Karte legt sie auf ihren Zielstapel. Ein Rechtsklick auf den freien Tisch legt alles Passende auf die Zielstapel.</translation>
    </message>
    <message>
        <source>On the keyboard, each column, the reserve and the waste has a key that plays it. To choose the place yourself, first pick the pile up, and then press a column&apos;s key. From a column, as many cards move as will fit. All the keys are listed at the end of this help.</source>
        <translation>Jede Spalte, die Reserve und die Ablage haben eine Taste, die sie spielt. Um den Platz selbst zu wählen, nehmen Sie den Stapel erst auf und drücken dann die Taste einer Spalte. Aus einer Spalte wandern so viele Karten, wie passen. Alle Tasten stehen am Ende dieser Hilfe.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick cards up or put them down where it is.</source>
        <translation>Sie können auch den Cursor mit den Pfeiltasten bewegen und dort Karten aufnehmen oder hinlegen.</translation>
    </message>
    <message>
        <source>Undo takes moves back, right to the start if you like. Straight after a restart, it returns you to where you were.</source>
        <translation>„Rückgängig“ nimmt Züge zurück, wenn Sie wollen bis zum Anfang. Direkt nach „Von vorn“ bringt es Sie dorthin zurück, wo Sie waren.</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when every card that could be built on it is already up. Cards of the base rank go straight up.</source>
        <translation>Die Zugautomatik legt eine Karte auf den Zielstapel, wenn sie nicht mehr gebraucht wird: wenn alle Karten, die sich an sie anlegen ließen, schon im Ziel sind. Karten mit dem Startwert gehen sofort dorthin.</translation>
    </message>
    <message>
        <source>In games that draw three cards, auto-play leaves the waste alone, because taking a card from it changes which cards you can reach later. A waste card that fits its foundation gets a small mark, and the choice is yours.</source>
        <translation>In Spielen, in denen je drei Karten gezogen werden, lässt die Zugautomatik die Ablage in Ruhe, denn jede entnommene Karte ändert, welche Sie später erreichen. Passt die Ablagekarte auf ihren Zielstapel, erhält sie eine kleine Markierung, und Sie entscheiden selbst.</translation>
    </message>
    <message>
        <source>Auto-finish makes the last moves for you, once the reserve has one card at most, and drawing and sending cards up are enough to win.</source>
        <translation>Die Schlussautomatik macht die letzten Züge für Sie, sobald die Reserve höchstens eine Karte hat und Sie zum Sieg nur noch ziehen und Karten auf die Zielstapel legen müssten.</translation>
    </message>
    <message>
        <source>Leave a card in its column while a reserve card could go on it, even if it fits its foundation.</source>
        <translation>Auch wenn eine Karte auf den Zielstapel passt: Lassen Sie sie in ihrer Spalte, solange eine Reservekarte auf sie passen könnte.</translation>
    </message>
    <message>
        <source>In Draw 3, each card that you take from the waste changes which cards come to the top the next time through the stock. To reach a buried card, take one that comes before it.</source>
        <translation>Bei „Drei ziehen“ ändert jede Karte, die Sie von der Ablage nehmen, welche Karten im nächsten Durchgang nach oben kommen. Um eine verdeckte Karte zu erreichen, nehmen Sie eine, die vor ihr kommt.</translation>
    </message>
    <message>
        <source>A hint shows a move that leads to a win, so you can win by following the hints. To see the plan behind one, choose “Why?” or press the hint&apos;s key again. If the coach finds no win, it says so.</source>
        <translation>Ein Tipp zeigt einen Zug, der zum Sieg führt. Wer den Tipps folgt, kann also gewinnen. Den Plan dahinter sehen Sie mit „Warum?“ oder wenn Sie die Taste für den Tipp noch einmal drücken. Findet der Trainer keinen Weg zum Sieg, sagt er es.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” at any time. If you cannot, the coach offers to take you back to where you could. A win after any of this counts as a win with help, and cannot set your best time or fewest moves.</source>
        <translation>Sie können jederzeit „Kann ich noch gewinnen?“ wählen. Falls nicht, bietet der Trainer an, Sie dorthin zurückzubringen, wo es noch ging. Ein Sieg nach all dem zählt als Sieg mit Hilfe und gilt nicht für die Bestzeit und die wenigsten Züge.</translation>
    </message>
    <message>
        <source>“Review this game” shows which moves were mistakes, what was only luck, and where a game was lost. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>„Dieses Spiel analysieren“ zeigt, welche Züge Fehler waren, was nur Glück oder Pech war und wo ein Spiel verloren ging. Sie können es Zug für Zug durchgehen und zur Übung an jeder Stelle weiterspielen. Die Analyse eines laufenden Spiels zählt als Hilfe.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. Once it has made a move, the game counts as a loss.</source>
        <translation>Der Trainer kann auch die ganze Lösung zeigen. Sobald er einen Zug gemacht hat, zählt das Spiel als verloren.</translation>
    </message>
    <message>
        <source>“Puzzles” in the Coach menu gives you short problems to solve. Some come from your own mistakes. Your game waits meanwhile.</source>
        <translation>„Rätsel“ im Menü „Trainer“ stellt Ihnen kurze Aufgaben. Manche stammen aus Ihren eigenen Fehlern. Ihr Spiel wartet so lange.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Canfield&apos;s relatives</source>
        <extracomment>A heading: the card games that are like Canfield, not the man&apos;s family.</extracomment>
        <translation>Verwandte Patiencen</translation>
    </message>
    <message>
        <source>New game also offers four games that are like Canfield, each with its own records. Their deals can be won too.</source>
        <translation>„Neues Spiel“ bietet auch vier Spiele, die Canfield ähneln, jedes mit eigener Statistik. Auch ihre Verteilungen sind zu gewinnen.</translation>
    </message>
    <message>
        <source>A game counts from your first move. If you deal a new game of the same kind before it is over, it counts as a loss. Restarting is not a loss: the same game and its clock go on.</source>
        <translation>Ein Spiel zählt ab Ihrem ersten Zug. Geben Sie vor seinem Ende ein neues derselben Art, zählt es als verloren. Von vorn zu beginnen ist keine Niederlage: Dasselbe Spiel und seine Uhr laufen weiter.</translation>
    </message>
    <message>
        <source>If you turn to another kind of game, or to a daily deal, your unfinished game waits for you. To go back to it, choose its kind in New game, and then Continue.</source>
        <translation>Wechseln Sie zu einer anderen Spielart oder zu einem Tagesspiel, wartet Ihr offenes Spiel auf Sie. Um zurückzukehren, wählen Sie unter „Neues Spiel“ seine Art und dann „Fortsetzen“.</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone. Begin it on the day, and winning it extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>Das Tagesspiel ist für alle dasselbe. Beginnen Sie es am selben Tag, verlängert ein Sieg Ihre Tagesserie. Frühere Tage lassen sich über den Kalender spielen.</translation>
    </message>
    <message>
        <source>“Share and back up” in the Game menu can save your records, games and settings as one file, and restore them.</source>
        <translation>„Teilen und sichern“ im Menü „Spiel“ speichert Statistik, Spiele und Einstellungen in einer Datei und stellt sie wieder her.</translation>
    </message>
    <message>
        <source>With a screen reader, each move is answered by one message that tells all that it did. In the Accessibility menu, “Ask about the table” describes the cards without moving the cursor, and “Change the keys” lets you choose your own keys.</source>
        <translation>Mit einem Screenreader folgt auf jeden Zug eine Meldung, die alles nennt, was er bewirkt hat. Im Menü „Barrierefreiheit“ beschreibt „Fragen zum Tisch“ die Karten, ohne den Cursor zu bewegen, und mit „Tasten ändern“ wählen Sie eigene Tasten.</translation>
    </message>
    <message>
        <source>Without a screen reader, choose “Speak aloud” in the same menu. The game&apos;s own voice then reads the messages, the menus, the other windows and this help. For a braille display, the Hearing page of the settings has short messages.</source>
        <translation>Ohne Screenreader wählen Sie im selben Menü „Vorlesen“. Die eigene Stimme des Spiels liest dann die Meldungen, die Menüs, die anderen Fenster und diese Hilfe. Kurze Meldungen für eine Braillezeile gibt es in den Einstellungen auf der Seite „Hören“.</translation>
    </message>
    <message>
        <source>The keys work from the toolbar and the buttons too. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Die Tasten wirken auch in der Werkzeugleiste und auf den Schaltflächen. Tab verlässt den Tisch nach den Spalten, und Esc führt zu ihm zurück oder schließt dort eine Meldung.</translation>
    </message>
    <message>
        <source>A switch is a single large button. Turn switch play on in the welcome window, or on the Moving page of the settings. With one switch, the choices are offered in turn and a press takes one. With two, one goes to the next choice and the other takes it.</source>
        <translation>Ein Schalter ist ein einzelner großer Knopf. Die Schaltersteuerung aktivieren Sie im Willkommensfenster oder in den Einstellungen auf der Seite „Bedienen“. Mit einem Schalter werden die Optionen der Reihe nach angeboten, und ein Druck wählt eine aus. Mit zweien geht einer zur nächsten Option, und der andere wählt sie.</translation>
    </message>
    <message>
        <source>The moves come first, then a hint, undo and more choices. The switches also work every menu and window, the lesson and the review.</source>
        <translation>Zuerst kommen die Züge, dann Tipp, Rückgängig und weitere Optionen. Die Schalter bedienen auch alle Menüs und Fenster, die Lektion und die Analyse.</translation>
    </message>
    <message>
        <source>Deal: one shuffle of the cards. Each has a number, so that it can be played again.</source>
        <translation>Verteilung: eine Mischung der Karten. Jede hat eine Nummer und lässt sich so erneut spielen.</translation>
    </message>
    <message>
        <source>Rank: a card&apos;s number or picture, such as 7 or queen.</source>
        <translation>Wert: die Zahl oder das Bild einer Karte, etwa Sieben oder Dame.</translation>
    </message>
    <message>
        <source>Cursor: the mark that the arrow keys move from pile to pile.</source>
        <translation>Cursor: die Markierung, die Sie mit den Pfeiltasten von Stapel zu Stapel bewegen.</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that Canfield picks for you can be won.</source>
        <translation>Bringen Sie alle 52 Karten auf die vier Zielstapel. Jede Verteilung, die Canfield für Sie auswählt, ist zu gewinnen.</translation>
    </message>
    <message>
        <source>The top card of the reserve or of the waste can go up to a foundation, or wait in a column. When no card fits, draw from the stock.</source>
        <translation>Die oberste Karte der Reserve oder der Ablage kann auf einen Zielstapel gehen oder in einer Spalte warten. Passt keine Karte, ziehen Sie vom Talon.</translation>
    </message>
    <message>
        <source>Drag a card to move it, and click the stock to draw. For a five-minute lesson, choose “Learn to play” in the Help menu.</source>
        <translation>Schieben Sie Karten mit der Maus, und klicken Sie zum Ziehen auf den Talon. Eine Lektion von fünf Minuten bietet „Spielen lernen“ im Menü „Hilfe“.</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>Was das Spiel von selbst tut</translation>
    </message>
    <message>
        <source>You are told when no useful move is left. Auto-play and auto-finish can be switched off in the settings.</source>
        <translation>Wenn es keinen sinnvollen Zug mehr gibt, erhalten Sie eine Meldung. Zugautomatik und Schlussautomatik lassen sich in den Einstellungen ausschalten.</translation>
    </message>
    <message>
        <source>Why Canfield is hard</source>
        <translation>Warum Canfield schwer ist</translation>
    </message>
    <message>
        <source>The game is named after Richard Canfield, a casino owner of the 1890s, whose guests are said to have paid for a deck and been paid for each card that they got up.</source>
        <translation>Das Spiel ist nach Richard Canfield benannt, der um 1890 ein Casino besaß. Seine Gäste sollen für ein Kartenspiel bezahlt und für jede Karte auf den Zielstapeln Geld bekommen haben.</translation>
    </message>
    <message>
        <source>Twelve reserve cards are hidden, there are only four columns to build on, and Draw 3 lets you reach only every third card of the stock. Nearly three in ten shuffles cannot be won in Draw 3 at all. New game leaves those out, but one wrong turn can still lose a deal.</source>
        <translation>Zwölf Reservekarten sind verdeckt, zum Anlegen gibt es nur vier Spalten, und bei „Drei ziehen“ erreichen Sie nur jede dritte Karte des Talons. Fast drei von zehn Verteilungen sind dort gar nicht zu gewinnen. „Neues Spiel“ lässt sie aus, doch ein einziger falscher Zug kann immer noch den Sieg kosten.</translation>
    </message>
    <message>
        <source>Tips for winning</source>
        <translation>So gewinnen Sie öfter</translation>
    </message>
    <message>
        <source>Empty the reserve first. When its card and the waste&apos;s card fit the same place, play the reserve&apos;s.</source>
        <translation>Leeren Sie zuerst die Reserve. Passen die Reservekarte und die Ablagekarte auf denselben Platz, spielen Sie die Reservekarte.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees a reserve card.</source>
        <translation>Wenn Sie eine ganze Spalte auf eine andere legen, wird eine Reservekarte frei.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>Verbauen Sie keine Karte mit dem Startwert: Ohne sie kann der Zielstapel ihrer Farbe nicht beginnen.</translation>
    </message>
    <message>
        <source>Undo, and try the same moves in another order.</source>
        <translation>Machen Sie Züge rückgängig, und versuchen Sie sie in anderer Reihenfolge.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Der Trainer</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Jeder Zug wird gespeichert, Sie können also jederzeit aufhören und später weiterspielen. Aus einer Datei geöffnete Spiele zählen nicht.</translation>
    </message>
    <message>
        <source>Seeing and hearing the game</source>
        <translation>Das Spiel sehen und hören</translation>
    </message>
    <message>
        <source>The View menu makes the cards larger. The settings have larger text, high-contrast themes, large-print cards and other suit colours.</source>
        <translation>Im Menü „Ansicht“ vergrößern Sie die Karten. Die Einstellungen bieten größeren Text, Designs mit hohem Kontrast, Karten in Großdruck und andere Symbolfarben.</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>Mit Schaltern spielen</translation>
    </message>
    <message>
        <source>Base rank: the rank that every foundation starts with. It changes from deal to deal.</source>
        <translation>Startwert: der Wert, mit dem jeder Zielstapel beginnt. Er wechselt von Verteilung zu Verteilung.</translation>
    </message>
    <message>
        <source>Column: one of the four piles on which you build down in alternating colours.</source>
        <translation>Spalte: einer der vier Stapel, an die Sie absteigend und abwechselnd rot und schwarz anlegen.</translation>
    </message>
    <message>
        <source>Foundation: one of the four piles that go up in suit. A card that moves there goes up.</source>
        <translation>Zielstapel: einer der vier Stapel, die in einer Farbe aufsteigend gelegt werden. Dorthin müssen alle Karten.</translation>
    </message>
    <message>
        <source>Pass: one trip through the whole stock.</source>
        <translation>Durchgang: einmal durch den ganzen Talon.</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>Reserve: der Stapel aus 13 Karten, von denen nur die oberste offen liegt.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>Talon: die verdeckten Karten, von denen Sie ziehen.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>Ablage: der offene Stapel, auf den die gezogenen Karten kommen. Nur die oberste ist spielbar.</translation>
    </message>
    <message>
        <source>New game has three levels.</source>
        <translation>„Neues Spiel“ bietet drei Stufen.</translation>
    </message>
    <message>
        <source>If you choose “Grows with you”, you move up a level when you have won three of your last five games without help. For the easiest start, choose it with Draw 1.</source>
        <translation>Wenn Sie „Wächst mit“ wählen, steigen Sie eine Stufe auf, sobald Sie drei Ihrer letzten fünf Spiele ohne Hilfe gewonnen haben. Am leichtesten ist der Einstieg zusammen mit „Eine ziehen“.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>So wird eine Reservekarte frei.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>Das schafft Platz für {card:acc} aus der Reserve.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}, then send up the {under}.</source>
        <extracomment>To send a card up is to move it to its foundation. {source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>{card:acc} von Spalte {source} auf Spalte {target} legen, dann {under:acc} auf den Zielstapel.</translation>
    </message>
    <message>
        <source>Draw until you can move the {card} to column {target}.</source>
        <extracomment>The player is to draw until that card is on top of the waste, and then move it.</extracomment>
        <translation>Ziehen, bis {card:nom} kommt, und {card:m=ihn|f=sie|n=es} auf Spalte {target} legen.</translation>
    </message>
    <message>
        <source>Draw until you can send the {card} up.</source>
        <translation>Ziehen, bis {card:nom} kommt, und {card:m=ihn|f=sie|n=es} auf den Zielstapel legen.</translation>
    </message>
    <message>
        <source>Move the {card} from the reserve to column {target}.</source>
        <translation>{card:acc} aus der Reserve auf Spalte {target} legen.</translation>
    </message>
    <message>
        <source>Send the {card} up from the reserve.</source>
        <translation>{card:acc} aus der Reserve auf den Zielstapel legen.</translation>
    </message>
    <message>
        <source>Move the {card} from the waste to column {target}.</source>
        <translation>{card:acc} von der Ablage auf Spalte {target} legen.</translation>
    </message>
    <message>
        <source>Send the {card} up from the waste.</source>
        <translation>{card:acc} von der Ablage auf den Zielstapel legen.</translation>
    </message>
    <message>
        <source>Send the {card} up from column {source}.</source>
        <translation>{card:acc} aus Spalte {source} auf den Zielstapel legen.</translation>
    </message>
    <message>
        <source>Move all of column {source} onto column {target}.</source>
        <translation>Die ganze Spalte {source} auf Spalte {target} legen.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}.</source>
        <extracomment>Any cards that lie on {card} go with it.</extracomment>
        <translation>{card:acc} von Spalte {source} auf Spalte {target} legen.</translation>
    </message>
    <message>
        <source>Draw until you reach the {card}.</source>
        <translation>Ziehen, bis {card:nom} kommt.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <extracomment>Always three times or more.</extracomment>
        <translation>
            <numerusform>Einmal ziehen.</numerusform>
            <numerusform>%Ln-mal ziehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw twice.</source>
        <translation>Zweimal ziehen.</translation>
    </message>
    <message>
        <source>Draw once.</source>
        <translation>Einmal ziehen.</translation>
    </message>
    <message>
        <source>That uncovers the next reserve card.</source>
        <extracomment>The reason for a move, as are all that begin with &quot;That&quot;.</extracomment>
        <translation>Das deckt die nächste Reservekarte auf.</translation>
    </message>
    <message>
        <source>That clears the reserve.</source>
        <translation>Das leert die Reserve.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>Das leert eine Spalte.</translation>
    </message>
    <message>
        <source>That starts a foundation.</source>
        <translation>Das eröffnet einen Zielstapel.</translation>
    </message>
    <message>
        <source>Every card that builds on it is already up.</source>
        <extracomment>&quot;It&quot; is the card that goes to its foundation, and so is no loss to the columns.</extracomment>
        <translation>Alles, was auf diese Karte passt, ist schon im Ziel.</translation>
    </message>
    <message>
        <source>That makes a place for the {card}.</source>
        <translation>Das schafft Platz für {card:acc}.</translation>
    </message>
    <message>
        <source>That builds down towards the reserve&apos;s {card}.</source>
        <extracomment>More cards will be built on that column, and then {card}.</extracomment>
        <translation>Das bereitet einen Platz für {card:acc} aus der Reserve vor.</translation>
    </message>
    <message>
        <source>That builds towards the {card} in column {number}.</source>
        <extracomment>{card} heads column {number}, and will move onto the column that is being built.</extracomment>
        <translation>Das bereitet einen Platz für {card:acc} aus Spalte {number} vor.</translation>
    </message>
    <message>
        <source>That lets the reserve&apos;s {card} go up.</source>
        <translation>So kann {card:nom} aus der Reserve auf den Zielstapel.</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>So kann {card:nom} auf den Zielstapel.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which can go up.</source>
        <translation>So wird {card:nom} frei und kann auf den Zielstapel.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which fits a column.</source>
        <translation>So wird {card:nom} frei und passt auf eine Spalte.</translation>
    </message>
    <message>
        <source>That makes the {card} reachable next time round.</source>
        <extracomment>Draws will bring it to the top of the waste, the next time through the stock.</extracomment>
        <translation>So ist {card:nom} im nächsten Durchgang erreichbar.</translation>
    </message>
    <message>
        <source>It then goes up by itself.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. Auto-play sends it up as soon as it is drawn.</extracomment>
        <translation>{card:m=Er|f=Sie|n=Es} geht dann von selbst auf den Zielstapel.</translation>
    </message>
    <message>
        <source>Moving it to column {target} would lose the game.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. The hint gives that card another move.</extracomment>
        <translation>{card:m=Ihn|f=Sie|n=Es} auf Spalte {target} zu legen, würde den Sieg kosten.</translation>
    </message>
    <message>
        <source>Sending it up would lose the game.</source>
        <comment>of {card}</comment>
        <translation>{card:m=Ihn|f=Sie|n=Es} auf den Zielstapel zu legen, würde den Sieg kosten.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {target} would lose.</source>
        <extracomment>&quot;Lose&quot; is &quot;lose the game&quot;.</extracomment>
        <translation>{card:acc} auf Spalte {target} zu legen, würde den Sieg kosten.</translation>
    </message>
    <message>
        <source>Sending the {card} up would lose the game.</source>
        <translation>{card:acc} auf den Zielstapel zu legen, würde den Sieg kosten.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <extracomment>A new card is one that the player has not seen yet.</extracomment>
        <translation>Das deckt eine neue Karte auf, die passt.</translation>
    </message>
</context>
<context>
    <name>Key</name>
    <message>
        <source>Control</source>
        <extracomment>The name of a key, as it is spoken. So are all of these.</extracomment>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Umschalt</translation>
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
        <translation>Befehl</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Wahltaste</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>Komma</translation>
    </message>
    <message>
        <source>period</source>
        <extracomment>The key with the full stop.</extracomment>
        <translation>Punkt</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>Semikolon</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>Plus</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>Minus</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>Gleichheitszeichen</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>Schrägstrich</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>Fragezeichen</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <extracomment>The name of a key, as in &quot;Press Up arrow.&quot; So are the other three.</extracomment>
        <translation>Pfeil nach oben</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Pfeil nach unten</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>Pfeil nach links</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Pfeil nach rechts</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
        <extracomment>Keyboard shortcuts, here and throughout this dialog.</extracomment>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>Aktionen und ihre Tasten</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Choose an action, then change its key.</source>
        <translation>Wählen Sie eine Aktion, und ändern Sie dann ihre Taste.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>Alle zurücksetzen…</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Keys with Alt are kept for the menus.</source>
        <translation>Tasten mit Alt sind den Menüs vorbehalten.</translation>
    </message>
    <message>
        <source>{key} is the key for “{other}”. Use it for “{action}” instead?</source>
        <translation>{key} ist die Taste für „{other}“. Stattdessen für „{action}“ verwenden?</translation>
    </message>
    <message>
        <source>That key is taken</source>
        <translation>Diese Taste ist belegt</translation>
    </message>
    <message>
        <source>Move the key</source>
        <extracomment>A button: to take the key from the action that has it.</extracomment>
        <translation>Taste neu belegen</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <extracomment>{keys} is one or more keyboard shortcuts.</extracomment>
        <translation>„{action}“ liegt jetzt auf {keys}.</translation>
    </message>
    <message>
        <source>“{action}” now has no key.</source>
        <translation>„{action}“ hat jetzt keine Taste.</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>Alle Tasten zurücksetzen?</translation>
    </message>
    <message>
        <source>Every action gets its original keys back.</source>
        <translation>Jede Aktion erhält ihre ursprünglichen Tasten zurück.</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>Tasten zurücksetzen</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <translation>Alle Tasten sind zurückgesetzt.</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Neue Taste</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Escape to cancel.</source>
        <translation>Drücken Sie die neue Taste für „{action}“ oder Esc zum Abbrechen.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word &quot;English&quot;: the name of your own language, in that language.</extracomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Lesson</source>
        <translation>Lektion</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>A button: the lesson makes the move that it has asked for.</extracomment>
        <translation>Vormachen</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button, short for &quot;Back one step&quot;.</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Back one step</source>
        <translation>Einen Schritt zurück</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button, short for &quot;Leave the lesson&quot;.</extracomment>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Lektion verlassen</translation>
    </message>
    <message>
        <source>{progress}: {title}.</source>
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 15: The base rank.&quot;</extracomment>
        <translation>{progress}: {title}.</translation>
    </message>
    <message>
        <source>You won</source>
        <extracomment>The title of a step of the lesson, without a full stop.</extracomment>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Eine Sackgasse</translation>
    </message>
    <message>
        <source>Press your switch to choose what is offered.</source>
        <translation>Drücken Sie Ihren Schalter, um die angebotene Option zu wählen.</translation>
    </message>
    <message>
        <source>To move the whole column, take it by the jack.</source>
        <translation>Um die ganze Spalte zu verschieben, nehmen Sie sie am Buben.</translation>
    </message>
    <message>
        <source>The cards can be moved from the next step on.</source>
        <translation>Ab dem nächsten Schritt lassen sich die Karten bewegen.</translation>
    </message>
    <message>
        <source>Well spotted: that is the better move, and we come to it in a moment.</source>
        <translation>Gut gesehen: Das ist der bessere Zug, und wir kommen gleich dazu.</translation>
    </message>
    <message>
        <source>That queen will come round again. Take the one in the reserve.</source>
        <extracomment>The waste&apos;s queen will show again on the next pass through the stock.</extracomment>
        <translation>Diese Dame kommt wieder. Nehmen Sie die aus der Reserve.</translation>
    </message>
    <message>
        <source>The rules allow that move, but this step has another one to show.</source>
        <translation>Die Regeln erlauben diesen Zug, doch hier geht es um einen anderen.</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Schritt {number} von {count}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that begins the lesson.</extracomment>
        <translation>Starten</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Richtiges Spiel</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.
----------
{button} is the text of a button, such as &quot;Start&quot;.</extracomment>
        <translation>{button}: {key} drücken.</translation>
    </message>
    <message>
        <source>One switch goes to the next choice, and the other takes it.</source>
        <translation>Ein Schalter geht zur nächsten Option, und der andere wählt sie.</translation>
    </message>
    <message>
        <source>Nothing was left to decide, so the ending played itself.</source>
        <translation>Es gab nichts mehr zu entscheiden, also lief der Schluss von selbst.</translation>
    </message>
    <message>
        <source>Your own game waits where you left it.</source>
        <translation>Ihr eigenes Spiel wartet, wo Sie es verlassen haben.</translation>
    </message>
    <message>
        <source>Next comes a real deal, and an easy one. It is Draw 1: the stock turns one card at a time, so you can reach them all.</source>
        <translation>Nun folgt eine echte Verteilung, und zwar eine leichte. Sie spielen „Eine ziehen“: Die Karten kommen einzeln vom Talon, Sie erreichen also alle.</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Zurück zum Spiel</translation>
    </message>
    <message>
        <source>{left} and {right} move a cursor over the piles, and the {ask} key tells what you can do there.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>{left} und {right} bewegen einen Cursor über die Stapel, und die Taste {ask} sagt, was Sie dort tun können.</translation>
    </message>
    <message>
        <source>Press {hint} for the hint. To play it, press {play}.</source>
        <extracomment>Each placeholder is a key, or a gamepad&apos;s button.</extracomment>
        <translation>Für den Tipp {hint} drücken. Zum Ausführen {play} drücken.</translation>
    </message>
    <message>
        <source>To draw until a card fits, press {key}.</source>
        <translation>{key} zieht, bis eine Karte passt.</translation>
    </message>
    <message>
        <source>Press {key}.</source>
        <translation>{key} drücken.</translation>
    </message>
    <message>
        <source>Press {key}, the key of its column.</source>
        <translation>{key} drücken, die Taste dieser Spalte.</translation>
    </message>
    <message>
        <source>Press {key}, the reserve&apos;s key.</source>
        <translation>{key} drücken, die Taste der Reserve.</translation>
    </message>
    <message>
        <source>Press {key}, the waste&apos;s key.</source>
        <translation>{key} drücken, die Taste der Ablage.</translation>
    </message>
    <message>
        <source>Move the cursor to it with {left} and {right}, then press {play_cursor}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button. &quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Den Cursor mit {left} und {right} zur Karte bewegen, dann {play_cursor} drücken.</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>Die Tasten {piles} spielen die Stapel. Mit {draw} ziehen Sie. {ask} nennt die obersten Karten, und {hint} gibt einen Tipp.</translation>
    </message>
    <message>
        <source>{piles} plays the card at the cursor. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button.</extracomment>
        <translation>{piles} spielt die Karte am Cursor. Mit {draw} ziehen Sie. {ask} nennt die obersten Karten, und {hint} gibt einen Tipp.</translation>
    </message>
    <message>
        <source>Choose Undo in the toolbar.</source>
        <translation>Wählen Sie „Rückgängig“ in der Werkzeugleiste.</translation>
    </message>
    <message>
        <source>Choose Hint in the toolbar.</source>
        <translation>Wählen Sie „Tipp“ in der Werkzeugleiste.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” in the toolbar or the Coach menu.</source>
        <translation>Wählen Sie „Kann ich noch gewinnen?“ in der Werkzeugleiste oder im Menü „Trainer“.</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>„Tipp“ und „Rückgängig“ finden Sie in der Werkzeugleiste.</translation>
    </message>
    <message>
        <source>Keep tapping the stock, even when it is empty.</source>
        <translation>Tippen Sie weiter auf den Talon, auch wenn er leer ist.</translation>
    </message>
    <message>
        <source>Keep clicking the stock, even when it is empty.</source>
        <translation>Klicken Sie weiter auf den Talon, auch wenn er leer ist.</translation>
    </message>
    <message>
        <source>Tap the stock.</source>
        <translation>Tippen Sie auf den Talon.</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translation>Klicken Sie auf den Talon.</translation>
    </message>
    <message>
        <source>Click or tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Klicken oder tippen Sie auf die Karte.</translation>
    </message>
    <message>
        <source>Drag it there, or double-tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Schieben Sie die Karte dorthin, oder tippen Sie doppelt darauf.</translation>
    </message>
    <message>
        <source>Drag it there, or double-click it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Schieben Sie die Karte dorthin, oder doppelklicken Sie darauf.</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The card table.</extracomment>
        <translation>Der Tisch</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>Der Startwert</translation>
    </message>
    <message>
        <source>Move the 8 of hearts from the reserve onto the 7 of hearts.</source>
        <translation>Legen Sie die Herz-Acht aus der Reserve auf die Herz-Sieben.</translation>
    </message>
    <message>
        <source>Building down</source>
        <extracomment>Putting cards on a column in falling order of rank.</extracomment>
        <translation>Absteigend anlegen</translation>
    </message>
    <message>
        <source>Move the 10 of diamonds onto the jack of clubs in column 1.</source>
        <translation>Legen Sie die Karo-Zehn auf den Kreuz-Buben in Spalte 1.</translation>
    </message>
    <message>
        <source>Turning the corner</source>
        <extracomment>Going from the ace to the king, or from the king to the ace.</extracomment>
        <translation>Um die Ecke</translation>
    </message>
    <message>
        <source>The ranks go round in a circle. In a column, a king goes on an ace. On a foundation, the ace follows the king.</source>
        <translation>Die Werte laufen im Kreis. In einer Spalte passt ein König auf ein Ass. Auf dem Zielstapel folgt das Ass auf den König.</translation>
    </message>
    <message>
        <source>Move the king of spades onto the ace of diamonds in column 2.</source>
        <translation>Legen Sie den Pik-König auf das Karo-Ass in Spalte 2.</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>Der Talon</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>Ziehen Sie vom Talon.</translation>
    </message>
    <message>
        <source>The waste</source>
        <translation>Die Ablage</translation>
    </message>
    <message>
        <source>Only the waste&apos;s top card can be played, to a column or a foundation.</source>
        <translation>Nur die oberste Karte der Ablage ist spielbar, auf eine Spalte oder einen Zielstapel.</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Anders überlegt</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns.</source>
        <translation>Sie gewinnen, wenn alle 52 Karten auf den vier Zielstapeln liegen. Die Karten kommen aus der Reserve, einem Stapel aus 13 Karten, und vom Talon, von dem Sie Karten auf die Ablage ziehen. Unterwegs können sie in den vier Spalten warten.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank: 7 in this deal. Every foundation starts with a 7, then takes that suit&apos;s 8, and so on.</source>
        <translation>Die erste Karte auf einem Zielstapel bestimmt den Startwert, hier die Sieben. Jeder Zielstapel beginnt mit einer Sieben, dann folgt die Acht derselben Farbe und so weiter.</translation>
    </message>
    <message>
        <source>A card that cannot go up to a foundation yet can wait in a column, on a card one rank higher: red on black, or black on red.</source>
        <translation>Eine Karte, die noch nicht auf den Zielstapel kann, darf in einer Spalte warten, auf einer Karte mit dem nächsthöheren Wert: Rot auf Schwarz oder Schwarz auf Rot.</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste.</source>
        <translation>Vom verdeckten Talon kommen je drei Karten auf die Ablage.</translation>
    </message>
    <message>
        <source>Move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>Legen Sie die Karo-Dame auf den Pik-König in Spalte 2.</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. You can take back any move.</source>
        <translation>Das geht, doch die Herz-Dame aus der Reserve hätte denselben Platz brauchen können. Sie können jeden Zug zurücknehmen.</translation>
    </message>
    <message>
        <source>Undo the move.</source>
        <translation>Machen Sie den Zug rückgängig.</translation>
    </message>
    <message>
        <source>The reserve first</source>
        <translation>Die Reserve zuerst</translation>
    </message>
    <message>
        <source>The waste&apos;s cards come round again, but the reserve&apos;s top card blocks all those under it. When both fit, play the reserve&apos;s.</source>
        <translation>Die Karten der Ablage kommen wieder, doch die oberste Reservekarte blockiert alle darunter. Passen beide, spielen Sie die Reservekarte.</translation>
    </message>
    <message>
        <source>Move the queen of hearts from the reserve onto the king of spades.</source>
        <translation>Legen Sie die Herz-Dame aus der Reserve auf den Pik-König.</translation>
    </message>
    <message>
        <source>Moving a whole column</source>
        <translation>Eine ganze Spalte verschieben</translation>
    </message>
    <message>
        <source>A card moves with all that lie on it. An emptied column takes the reserve&apos;s top card at once, so moving a whole column frees a reserve card.</source>
        <translation>Eine Karte nimmt alle mit, die auf ihr liegen. Eine geleerte Spalte erhält sofort die oberste Reservekarte. Wer eine ganze Spalte verschiebt, bekommt also eine Reservekarte frei.</translation>
    </message>
    <message>
        <source>Move the jack of clubs onto the queen of hearts.</source>
        <translation>Legen Sie den Kreuz-Buben auf die Herz-Dame.</translation>
    </message>
    <message>
        <source>When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>Wenn Sie nicht weiterwissen, zeigt ein Tipp einen Zug, der zum Sieg führt.</translation>
    </message>
    <message>
        <source>Ask for a hint, and make its move.</source>
        <translation>Holen Sie sich einen Tipp, und machen Sie diesen Zug.</translation>
    </message>
    <message>
        <source>Turning the waste over</source>
        <extracomment>The waste is turned face down, and becomes the stock again.</extracomment>
        <translation>Die Ablage umdrehen</translation>
    </message>
    <message>
        <source>When the stock is empty, one more draw turns the waste over, as often as you like. You took a card out, so other cards will come to the top.</source>
        <translation>Ist der Talon leer, dreht das nächste Ziehen die Ablage um, sooft Sie wollen. Sie haben eine Karte entnommen, also kommen andere nach oben.</translation>
    </message>
    <message>
        <source>Go through the stock and round again, until the 7 of diamonds shows.</source>
        <translation>Ziehen Sie bis zum Ende des Talons und dann wieder von vorn, bis die Karo-Sieben kommt.</translation>
    </message>
    <message>
        <source>Going up by itself</source>
        <extracomment>A step&apos;s title: a card goes to its foundation by auto-play.</extracomment>
        <translation>Von selbst ins Ziel</translation>
    </message>
    <message>
        <source>A card that the columns cannot need goes up by itself, as both black 7s did. The rest of the reserve waits only for the last 7.</source>
        <translation>Eine Karte, die in den Spalten nicht gebraucht wird, geht von selbst auf den Zielstapel, wie die beiden schwarzen Siebenen. Der Rest der Reserve wartet nur auf die letzte Sieben.</translation>
    </message>
    <message>
        <source>Move the 7 of diamonds to the empty foundation.</source>
        <translation>Legen Sie die Karo-Sieben auf den leeren Zielstapel.</translation>
    </message>
    <message>
        <source>An empty column</source>
        <translation>Eine leere Spalte</translation>
    </message>
    <message>
        <source>The reserve is used up, so an empty column now stays empty until you fill it. Any card from the waste may go there.</source>
        <translation>Die Reserve ist aufgebraucht, also bleibt eine Spalte nun leer, bis Sie sie füllen. Jede Karte von der Ablage darf dorthin.</translation>
    </message>
    <message>
        <source>Move the 3 of hearts from the waste into column 3.</source>
        <translation>Legen Sie die Herz-Drei von der Ablage auf Spalte 3.</translation>
    </message>
    <message>
        <source>Asking the coach</source>
        <translation>Den Trainer fragen</translation>
    </message>
    <message>
        <source>A wrong move can lose a deal. The coach can tell you if that has happened, and take you back to where you could win.</source>
        <translation>Ein falscher Zug kann den Sieg kosten. Der Trainer sagt Ihnen, ob das passiert ist, und bringt Sie dorthin zurück, wo Sie noch gewinnen konnten.</translation>
    </message>
    <message>
        <source>Ask whether you can still win.</source>
        <translation>Fragen Sie, ob Sie noch gewinnen können.</translation>
    </message>
    <message>
        <source>The ending</source>
        <extracomment>A step&apos;s title: the last moves of a game.</extracomment>
        <translation>Der Schluss</translation>
    </message>
    <message>
        <source>Once drawing and sending cards up are enough to win, the ending plays itself.</source>
        <translation>Sobald Sie zum Sieg nur noch ziehen und Karten auf die Zielstapel legen müssten, läuft der Schluss von selbst.</translation>
    </message>
    <message>
        <source>Your turn: play what fits, and draw when nothing does. Four moves can win.</source>
        <translation>Sie sind dran: Spielen Sie, was passt, und ziehen Sie, wenn nichts passt. Vier Züge können reichen.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>Der Tipp</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>Es gibt keinen sinnvollen Zug mehr. Das kann in jedem Spiel passieren: Machen Sie Züge rückgängig, oder versuchen Sie es noch einmal.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time.</extracomment>
        <translation>Drei ziehen</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>The name of the mode in which the stock turns one card at a time.</extracomment>
        <translation>Eine ziehen</translation>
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
        <translation>Regenbogen</translation>
    </message>
    <message>
        <source>Storehouse</source>
        <extracomment>The name of a game, after its reserve.</extracomment>
        <translation>Lagerhaus</translation>
    </message>
    <message>
        <source>One pass</source>
        <extracomment>A label: the stock is gone through only once.</extracomment>
        <translation>Ein Durchgang</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <extracomment>A label. A pass is one time through the stock.</extracomment>
        <translation>Durchgang {number} von {count}</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw.</source>
        <extracomment>A move in a list of moves: to turn cards from the stock.</extracomment>
        <translation>Ziehen.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <extracomment>A move in a list of moves: to make the waste the stock again.</extracomment>
        <translation>Ablage umdrehen.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <extracomment>Tells a move that was just made, and also offers one in a list. So it has no verb, or one that suits both. The same holds for &quot;{card} to column {number}.&quot; and the like.</extracomment>
        <translation>{card} auf den Zielstapel.</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together, and the count includes it.</extracomment>
        <translation>
            <numerusform>{card} auf {under:acc} in Spalte {number}, eine Karte.</numerusform>
            <numerusform>{card} auf {under:acc} in Spalte {number}, %Ln Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} onto {under} in column {number}.</source>
        <translation>{card} auf {under:acc} in Spalte {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together.</extracomment>
        <translation>
            <numerusform>{card} auf Spalte {number}, eine Karte.</numerusform>
            <numerusform>{card} auf Spalte {number}, %Ln Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translation>{card} auf Spalte {number}.</translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <extracomment>To the foundations, which wins the game.</extracomment>
        <translation>
            <numerusform>Die letzte Karte geht auf den Zielstapel.</numerusform>
            <numerusform>Die restlichen %Ln Karten gehen auf die Zielstapel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste turned over.</source>
        <translation>Ablage umgedreht.</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over, %Ln card(s).</source>
        <translation>
            <numerusform>Ablage umgedreht, eine Karte.</numerusform>
            <numerusform>Ablage umgedreht, %Ln Karten.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), and no card fits.</source>
        <extracomment>The player has drawn round the stock, or to its end, looking for a card to play.</extracomment>
        <translation>
            <numerusform>Einmal gezogen, keine Karte passt.</numerusform>
            <numerusform>%Ln-mal gezogen, keine Karte passt.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), into the next pass.</source>
        <extracomment>The waste was turned over on the way. A pass is one time through the stock.</extracomment>
        <translation>
            <numerusform>Einmal gezogen, bis in den nächsten Durchgang.</numerusform>
            <numerusform>%Ln-mal gezogen, bis in den nächsten Durchgang.</numerusform>
        </translation>
    </message>
    <message>
        <source>That only moves it from one {rank} to another.</source>
        <extracomment>Said after a move that gains nothing: the cards lay on one king, and now lie on another.</extracomment>
        <translation>Das ist nur ein Wechsel von {rank:dat} {rank:m=zum|f=zur|n=zum} anderen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s).</source>
        <extracomment>The player has drawn this many times, with one key.</extracomment>
        <translation>
            <numerusform>Einmal gezogen.</numerusform>
            <numerusform>%Ln-mal gezogen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: {cards}.</source>
        <extracomment>The cards that came to the top of the waste on the way, and could not be played.</extracomment>
        <translation>Übersprungen: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) found nothing, but there is a move on the table.</source>
        <extracomment>The player has drawn round the stock, and found no card to play there.</extracomment>
        <translation>
            <numerusform>Einmal vergeblich gezogen, aber auf dem Tisch gibt es einen Zug.</numerusform>
            <numerusform>%Ln-mal vergeblich gezogen, aber auf dem Tisch gibt es einen Zug.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number} takes {card}.</source>
        <extracomment>The reserve&apos;s top card has filled an emptied column.</extracomment>
        <translation>Spalte {number} erhält {card:acc}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <extracomment>&quot;To go up&quot; is to go to a foundation, here and everywhere.</extracomment>
        <translation>
            <numerusform>Eine Karte geht auf den Zielstapel: {cards}.</numerusform>
            <numerusform>%Ln Karten gehen auf die Zielstapel: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} went up from the reserve.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards} gehen aus der Reserve auf die Zielstapel.</translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card} geht aus der Reserve auf den Zielstapel.</translation>
    </message>
    <message>
        <source>{cards} went up from the waste.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards} gehen von der Ablage auf die Zielstapel.</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card} geht von der Ablage auf den Zielstapel.</translation>
    </message>
    <message>
        <source>{cards} went up from column {number}.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards} gehen aus Spalte {number} auf die Zielstapel.</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card} geht aus Spalte {number} auf den Zielstapel.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>The last move has been taken back. What came back is told next.</extracomment>
        <translation>Rückgängig gemacht.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>Eine Karte zurück auf den Talon.</numerusform>
            <numerusform>%Ln Karten zurück auf den Talon.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <extracomment>Like every &quot;back&quot; here, it tells what an undo did.</extracomment>
        <translation>
            <numerusform>Eine Karte vom Zielstapel zurück.</numerusform>
            <numerusform>%Ln Karten von den Zielstapeln zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back from column {number}.</source>
        <extracomment>The card was drawn and built on that column, and both have been undone.</extracomment>
        <translation>{card} aus Spalte {number} zurück.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) taken back.</source>
        <translation>
            <numerusform>Einmal Ziehen zurückgenommen.</numerusform>
            <numerusform>%Ln-mal Ziehen zurückgenommen.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the stock&apos;s cards are back on the waste.</source>
        <extracomment>The player has undone the turning over of the waste.</extracomment>
        <translation>Alle Karten des Talons zurück auf die Ablage.</translation>
    </message>
    <message>
        <source>{card} back in the reserve.</source>
        <translation>{card} zurück in die Reserve.</translation>
    </message>
    <message>
        <source>{card} back on the waste.</source>
        <translation>{card} zurück auf die Ablage.</translation>
    </message>
    <message>
        <source>{card} back from its foundation.</source>
        <translation>{card} vom Zielstapel zurück.</translation>
    </message>
    <message numerus="yes">
        <source>{card} back to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that went back together.</extracomment>
        <translation>
            <numerusform>{card} zurück auf Spalte {number}, eine Karte.</numerusform>
            <numerusform>{card} zurück auf Spalte {number}, %Ln Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to column {number}.</source>
        <translation>{card} zurück auf Spalte {number}.</translation>
    </message>
    <message numerus="yes">
        <source>Holding {card}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that the player has picked up.</extracomment>
        <translation>
            <numerusform>In der Hand: {card}, eine Karte.</numerusform>
            <numerusform>In der Hand: {card}, %Ln Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <extracomment>The player has picked this card up, and will choose where it goes.</extracomment>
        <translation>In der Hand: {card}.</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <extracomment>The player has let go of the held card, which is where it was.</extracomment>
        <translation>{card} zurückgelegt.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Grows with you: gentle, then fair, then hard</source>
        <extracomment>A level that rises as the player wins. The three words are the other levels&apos; names.</extracomment>
        <translation>Wächst mit: leicht, dann mittel, dann schwer</translation>
    </message>
    <message>
        <source>Any deal that can be won</source>
        <extracomment>In the list of levels: a deal of whatever difficulty.</extracomment>
        <translation>Jede Verteilung, die zu gewinnen ist</translation>
    </message>
    <message>
        <source>Gentle: the obvious moves win</source>
        <extracomment>A level of difficulty. Making the first obvious move each time wins such a deal.</extracomment>
        <translation>Leicht: naheliegende Züge gewinnen</translation>
    </message>
    <message>
        <source>Fair: careful play wins</source>
        <extracomment>A level. &quot;Fair&quot; as in a fair contest: it can be won without knowing the hidden cards.</extracomment>
        <translation>Mittel: mit Umsicht zu gewinnen</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>Schwer: erfordert Planung</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Verteilungsnummer</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: to deal the cards.</extracomment>
        <translation>Geben</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: to go on with the unfinished game of the kind that is chosen.</extracomment>
        <translation>Fortsetzen</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Heutiges Tagesspiel</translation>
    </message>
    <message>
        <source>{game}: {line}</source>
        <extracomment>A game&apos;s name and what sets it apart, as a screen reader says them.</extracomment>
        <translation>{game}: {line}</translation>
    </message>
    <message>
        <source>Leave the number empty to get a deal that can be won.</source>
        <translation>Ohne Nummer erhalten Sie eine Verteilung, die zu gewinnen ist.</translation>
    </message>
    <message>
        <source>Choose Continue to go back to your unfinished game.</source>
        <extracomment>&quot;Continue&quot; is the button of that name.</extracomment>
        <translation>Mit „Fortsetzen“ kehren Sie zu Ihrem offenen Spiel zurück.</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 999999999.</source>
        <translation>Eine Verteilungsnummer ist eine ganze Zahl von 1 bis 999999999.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>Diese Einstellungen hatten ungültige Werte und wurden zurückgesetzt: {names}. Die alte Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>Die Einstellungsdatei stammt von einer neueren Canfield-Version. Sie bleibt unverändert, daher gelten Änderungen nur bis zum Beenden.</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. The default settings are in use, and the file is kept as {file}.</source>
        <translation>Die Einstellungsdatei ist in Zeile {line} nicht lesbar. Es gelten die Standardeinstellungen, und die Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. Your last good settings are in use, and the file is kept as {file}.</source>
        <translation>Die Einstellungsdatei ist in Zeile {line} nicht lesbar. Es gelten Ihre letzten gültigen Einstellungen, und die Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>These names in {file} are not settings, and have no effect: {names}.</source>
        <translation>Diese Namen in {file} sind keine Einstellungen und bleiben ohne Wirkung: {names}.</translation>
    </message>
    <message>
        <source>The file of games and records was damaged, and is kept as {file}. What could be rescued is in use.</source>
        <translation>Die Datei mit den Spielen und der Statistik war beschädigt und bleibt als {file} erhalten. Was zu retten war, wird verwendet.</translation>
    </message>
    <message>
        <source>The file of games and records was replaced by one that lacks some of your results. They are kept in {file}.</source>
        <translation>Die Datei mit den Spielen und der Statistik wurde durch eine ersetzt, in der einige Ihrer Ergebnisse fehlen. Diese bleiben in {file} erhalten.</translation>
    </message>
    <message>
        <source>The file of games and records was missing, so its automatic backup is in use.</source>
        <translation>Die Datei mit den Spielen und der Statistik fehlte, daher wird ihre automatische Sicherung verwendet.</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>Die Datei mit den Spielen und der Statistik stammt von einer neueren Canfield-Version. Sie bleibt unverändert, daher wird nicht gespeichert, was Sie jetzt spielen.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, and has now been finished.</source>
        <translation>Die Wiederherstellung einer Sicherung wurde unterbrochen und ist jetzt abgeschlossen.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, so nothing has changed.</source>
        <translation>Die Wiederherstellung einer Sicherung wurde unterbrochen, daher hat sich nichts geändert.</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>Diese Tasten oder Aktionen in der Einstellungsdatei sind unbekannt und werden ausgelassen: {names}.</translation>
    </message>
    <message>
        <source>Canfield cannot save just now: the disk may be full, or its folder locked. You can play on, and it will save as soon as it can.</source>
        <translation>Canfield kann gerade nicht speichern: Vielleicht ist der Datenträger voll oder der Ordner gesperrt. Sie können weiterspielen; gespeichert wird, sobald es wieder geht.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Das Speichern funktioniert wieder.</translation>
    </message>
    <message>
        <source>Something went wrong inside Canfield. Your game is safe. Details are in {file}.</source>
        <translation>In Canfield ist ein Fehler aufgetreten. Ihr Spiel bleibt erhalten. Einzelheiten stehen in {file}.</translation>
    </message>
    <message>
        <source>Cannot open {file}.</source>
        <translation>Die Datei {file} lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Cannot save the game as {file}.</source>
        <translation>Das Spiel lässt sich nicht als {file} speichern.</translation>
    </message>
    <message>
        <source>Opening {file}.</source>
        <translation>Die Datei {file} wird geöffnet.</translation>
    </message>
    <message>
        <source>Game saved as {file}.</source>
        <translation>Spiel als {file} gespeichert.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Die Datei oder der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>Ihnen fehlt die Berechtigung.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Das ist ein Ordner.</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <extracomment>{reason} is the operating system&apos;s error message.</extracomment>
        <translation>Das System meldet: {reason}.</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>Done</source>
        <extracomment>A button: the player has finished typing with a gamepad.</extracomment>
        <translation>Fertig</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>The keys of a keyboard on the screen.</extracomment>
        <translation>Zeichen</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The character between two words.</extracomment>
        <translation>Leerzeichen</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <extracomment>A joystick&apos;s button, in place of a key, as in &quot;Press Button 3.&quot;</extracomment>
        <translation>Taste {number}</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <extracomment>In place of a key, as in &quot;Press D-pad up&quot;. The D-pad is a gamepad&apos;s cross of arrows.</extracomment>
        <translation>Steuerkreuz oben</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>Steuerkreuz unten</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>Steuerkreuz links</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>Steuerkreuz rechts</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>The shape on a button of a PlayStation&apos;s gamepad. So are Circle, Square and Triangle.</extracomment>
        <translation>Kreuztaste</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kreistaste</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrattaste</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Dreieckstaste</translation>
    </message>
    <message>
        <source>Plug a gamepad or a joystick in at any time. The D-pad or the left stick moves the cursor, and {start} opens the menus.</source>
        <extracomment>In these paragraphs, each placeholder is the name of a gamepad&apos;s button.</extracomment>
        <translation>Ein Gamepad oder einen Joystick können Sie jederzeit anschließen. Das Steuerkreuz oder der linke Stick bewegt den Cursor, und {start} öffnet die Menüs.</translation>
    </message>
    <message>
        <source>While you hold cards, {east} puts them back. While a hint shows, {north} plays it. To get from the cards to the buttons on the screen, press {down}, or {west} in a review.</source>
        <translation>Haben Sie Karten in der Hand, legt {east} sie zurück. Ist ein Tipp zu sehen, führt {north} ihn aus. Von den Karten zu den Schaltflächen gelangen Sie mit {down}, in der Analyse mit {west}.</translation>
    </message>
    <message>
        <source>In a menu or a window, {south} chooses and {east} goes back. {left_shoulder} and {right_shoulder} turn the pages, and {left_trigger} and {right_trigger} take you out of a long list. Where you can type, {south} opens a keyboard on the screen.</source>
        <translation>In Menüs und Fenstern wählt {south} aus, und {east} führt zurück. {left_shoulder} und {right_shoulder} blättern die Seiten um, und {left_trigger} und {right_trigger} führen aus einer langen Liste heraus. Wo Sie schreiben können, öffnet {south} eine Bildschirmtastatur.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s), {which}</source>
        <extracomment>{which} is such as &quot;Pass 2 of 3&quot;.</extracomment>
        <translation>
            <numerusform>Talon, eine Karte, {which}</numerusform>
            <numerusform>Talon, %Ln Karten, {which}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <extracomment>What a screen reader calls a pile. Like all of this context, it has no full stop.</extracomment>
        <translation>
            <numerusform>Talon, eine Karte</numerusform>
            <numerusform>Talon, %Ln Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, fits its foundation, %Ln card(s)</source>
        <translation>
            <numerusform>Ablage, {card}, passt auf den Zielstapel, eine Karte</numerusform>
            <numerusform>Ablage, {card}, passt auf den Zielstapel, %Ln Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Ablage, {card}, eine Karte</numerusform>
            <numerusform>Ablage, {card}, %Ln Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserve, {card}, %Ln left</source>
        <extracomment>The count is of the cards in the reserve, this one included.</extracomment>
        <translation>
            <numerusform>Reserve, {card}, letzte Karte</numerusform>
            <numerusform>Reserve, {card}, %Ln übrig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Zielstapel {number}, {card}, eine Karte</numerusform>
            <numerusform>Zielstapel {number}, {card}, %Ln Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number}: {card}</source>
        <translation>Spalte {number}: {card}</translation>
    </message>
    <message>
        <source>Column {number}: {first} down to {card}</source>
        <extracomment>The column&apos;s cards run in falling order from {first} to {card}.</extracomment>
        <translation>Spalte {number}: {first} bis {card}</translation>
    </message>
    <message>
        <source>{card}, card {number} of the reserve</source>
        <extracomment>A card of a reserve that lies face up. Its top card is number 1.</extracomment>
        <translation>{card}, Karte {number} der Reserve</translation>
    </message>
    <message numerus="yes">
        <source>{card} and %Ln more card(s), column {number}</source>
        <extracomment>A card inside a column, and how many lie on it and would move with it.</extracomment>
        <translation>
            <numerusform>{card} und eine weitere Karte, Spalte {number}</numerusform>
            <numerusform>{card} und %Ln weitere Karten, Spalte {number}</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, end of column {number}</source>
        <extracomment>The card of a column that nothing covers.</extracomment>
        <translation>{card}, Ende von Spalte {number}</translation>
    </message>
    <message>
        <source>Column {number}: empty</source>
        <translation>Spalte {number}: leer</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <extracomment>{rank} is such as &quot;7&quot; or &quot;queen&quot;.</extracomment>
        <translation>Zielstapel {number}, leer, beginnt mit {rank:dat}</translation>
    </message>
    <message>
        <source>Reserve, empty</source>
        <translation>Reserve, leer</translation>
    </message>
    <message>
        <source>Waste, empty</source>
        <translation>Ablage, leer</translation>
    </message>
    <message>
        <source>Stock, empty, no more draws</source>
        <translation>Talon, leer, kein Ziehen mehr</translation>
    </message>
    <message>
        <source>Stock, empty, turns the waste over</source>
        <extracomment>Pressing the empty stock makes the waste the stock again.</extracomment>
        <translation>Talon, leer, dreht die Ablage um</translation>
    </message>
    <message>
        <source>Stock, empty</source>
        <translation>Talon, leer</translation>
    </message>
</context>
<context>
    <name>Pronunciation</name>
    <message>
        <source>No count needs spelling out.</source>
        <extracomment>Not a sentence. One line for each kind of count that a synthesiser misreads: the beginnings of the words that may follow it, a colon, and the numbers spelled out, such as &quot;carta jogada: 1=uma, 2=duas, 21=vinte e uma&quot;. The first line that applies is used.</extracomment>
        <translation>Karte Minute Sekunde Stunde: 1=eine
Zug: 1=ein</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>Spalte 1.=Spalte eins.
Spalte 2.=Spalte zwei.
Spalte 3.=Spalte drei.
Spalte 4.=Spalte vier.
1 und 2.=1 und zwei.
1 und 3.=1 und drei.
1 und 4.=1 und vier.
2 und 3.=2 und drei.
2 und 4.=2 und vier.
3 und 4.=3 und vier.
dann 1.=dann eins.
dann 2.=dann zwei.
dann 3.=dann drei.
dann 4.=dann vier.
Pik=Piek
Tagesspiel=Tages-Spiel
Tagesserie=Tages-Serie
Ablagekarte=Ablage-Karte
Reservekarte=Reserve-Karte
Canfield=Kännfield
Patience=Passjangs
Patiencen=Passjangßen
Braillezeile=Brai-Zeile
Strg=Steuerung
Escape=Escape
Esc=Escape
esch=esch
von 3.=von drei.
von 52.=von zweiundfünfzig.
Gamepad=Gäimpäd</translation>
    </message>
    <message>
        <source>eSpeak NG can read every word.</source>
        <extracomment>Not a sentence. One line for each word that eSpeak NG alone cannot read, such as &quot;山札=やまふだ&quot;. Japanese needs one for every word that has a kanji.</extracomment>
        <translation>Reservekarte=Re-serve-Karte
Reserve=Re-serve
Talon=Ta-long</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Puzzle</source>
        <translation>Rätsel</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: to pass on to the next puzzle.</extracomment>
        <translation>Überspringen</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: to leave the puzzles.</extracomment>
        <translation>Verlassen</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Noch einmal</translation>
    </message>
    <message>
        <source>Play Draw 3</source>
        <translation>„Drei ziehen“ spielen</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Press {key} to hear which cards you will draw.</source>
        <translation>{key} sagt an, welche Karten Sie ziehen werden.</translation>
    </message>
    <message>
        <source>A moment from one of your games</source>
        <translation>Eine Stelle aus einem Ihrer Spiele</translation>
    </message>
    <message>
        <source>Puzzle {number} (solved so far: {count})</source>
        <extracomment>{count} is how many puzzles the player has solved at the first try.</extracomment>
        <translation>Rätsel {number} (bisher gelöst: {count})</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>This and the next three are titles, without a full stop.</extracomment>
        <translation>Gelöst</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>So nicht</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Finden Sie einen besseren Zug</translation>
    </message>
    <message>
        <source>Free the reserve card</source>
        <translation>Befreien Sie die Reservekarte</translation>
    </message>
    <message>
        <source>The coach finds no fault with that move.</source>
        <translation>Der Trainer hat an diesem Zug nichts auszusetzen.</translation>
    </message>
    <message>
        <source>Well done, the {card} is free.</source>
        <translation>Gut gemacht, {card:nom} ist frei.</translation>
    </message>
    <message>
        <source>That move clearly lowers your chance of winning.</source>
        <translation>Dieser Zug senkt Ihre Siegchance deutlich.</translation>
    </message>
    <message>
        <source>Now the {card} can never leave the reserve.</source>
        <translation>Jetzt kommt {card:nom} nie mehr aus der Reserve.</translation>
    </message>
    <message>
        <source>That is the right idea. Keep going.</source>
        <translation>Das ist die richtige Idee. Weiter so.</translation>
    </message>
    <message>
        <source>Try this: {move}</source>
        <extracomment>{move} is a whole sentence, such as &quot;Draw.&quot;</extracomment>
        <translation>Versuchen Sie dies: {move}</translation>
    </message>
    <message>
        <source>You played this: {move} There is a better move.</source>
        <extracomment>{move} is a whole sentence, such as &quot;2 of diamonds to column 3.&quot;</extracomment>
        <translation>Ihr Zug war: {move} Es gibt einen besseren.</translation>
    </message>
    <message>
        <source>Get the {card} out of the reserve. Take care, as the obvious move loses.</source>
        <translation>Holen Sie {card:acc} aus der Reserve. Vorsicht, der naheliegende Zug verliert.</translation>
    </message>
    <message>
        <source>Draw 3 turns three cards at once, and only the top one can be played. Taking a card changes which ones come to the top the next time through the stock.</source>
        <translation>Bei „Drei ziehen“ kommen drei Karten auf einmal, und nur die oberste ist spielbar. Nehmen Sie eine Karte, kommen im nächsten Durchgang andere nach oben.</translation>
    </message>
    <message>
        <source>Before you send a card up, ask what you could still build on it.</source>
        <translation>Bevor Sie eine Karte auf den Zielstapel legen, überlegen Sie, was Sie noch an sie anlegen könnten.</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit the same place. Ask which of them does more for you.</source>
        <translation>Zwei rote oder zwei schwarze Karten desselben Werts passen auf denselben Platz. Überlegen Sie, welche Ihnen mehr bringt.</translation>
    </message>
    <message>
        <source>Part of a column can move to another, to uncover a card that you need.</source>
        <translation>Ein Teil einer Spalte darf auf eine andere, um eine Karte freizulegen, die Sie brauchen.</translation>
    </message>
    <message>
        <source>You need not play a waste card just because it fits. It can be in the way.</source>
        <translation>Sie müssen eine Ablagekarte nicht spielen, nur weil sie passt. Sie kann im Weg sein.</translation>
    </message>
    <message>
        <source>When you take a card from the waste, other cards come to the top the next time through the stock.</source>
        <translation>Nehmen Sie eine Karte von der Ablage, kommen im nächsten Durchgang andere nach oben.</translation>
    </message>
    <message>
        <source>A waste card that you draw past may not come to the top again.</source>
        <translation>Eine Ablagekarte, die Sie übergehen, kommt vielleicht nicht wieder nach oben.</translation>
    </message>
    <message>
        <source>Before you play the reserve card, make room for the one under it.</source>
        <translation>Bevor Sie die Reservekarte spielen, schaffen Sie Platz für die Karte darunter.</translation>
    </message>
    <message>
        <source>If a move can wait, look through the stock before you make it.</source>
        <translation>Kann ein Zug warten, sehen Sie erst den Talon durch.</translation>
    </message>
    <message>
        <source>Look at every move before you choose one.</source>
        <translation>Sehen Sie sich alle Züge an, bevor Sie einen wählen.</translation>
    </message>
    <message>
        <source>Next pass through the stock</source>
        <extracomment>A heading over cards in groups of three. A pass is one time through the stock.</extracomment>
        <translation>Nächster Durchgang</translation>
    </message>
    <message>
        <source>The rest of this pass</source>
        <translation>Der Rest dieses Durchgangs</translation>
    </message>
    <message>
        <source>an unseen card</source>
        <extracomment>It stands for a card&apos;s name, and takes the same forms.</extracomment>
        <translation>unbekannte Karte|nom=eine unbekannte Karte|acc=eine unbekannte Karte|dat=einer unbekannten Karte|gender=f</translation>
    </message>
</context>
<context>
    <name>QShortcut</name>
    <message>
        <source>Ctrl</source>
        <extracomment>The name of a key as it is printed on your keyboards, such as &quot;Strg&quot;. So are the others.</extracomment>
        <translation>Strg</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Umschalt</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Eingabe</translation>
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
        <translation>Ass|dat=einem Ass|obl=Ass|gender=n</translation>
    </message>
    <message>
        <source>2</source>
        <translation>Zwei|dat=einer Zwei|obl=Zwei|gender=f</translation>
    </message>
    <message>
        <source>3</source>
        <translation>Drei|dat=einer Drei|obl=Drei|gender=f</translation>
    </message>
    <message>
        <source>4</source>
        <translation>Vier|dat=einer Vier|obl=Vier|gender=f</translation>
    </message>
    <message>
        <source>5</source>
        <translation>Fünf|dat=einer Fünf|obl=Fünf|gender=f</translation>
    </message>
    <message>
        <source>6</source>
        <translation>Sechs|dat=einer Sechs|obl=Sechs|gender=f</translation>
    </message>
    <message>
        <source>7</source>
        <translation>Sieben|dat=einer Sieben|obl=Sieben|gender=f</translation>
    </message>
    <message>
        <source>8</source>
        <translation>Acht|dat=einer Acht|obl=Acht|gender=f</translation>
    </message>
    <message>
        <source>9</source>
        <translation>Neun|dat=einer Neun|obl=Neun|gender=f</translation>
    </message>
    <message>
        <source>10</source>
        <translation>Zehn|dat=einer Zehn|obl=Zehn|gender=f</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>Bube|dat=einem Buben|obl=Buben|gender=m</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame|dat=einer Dame|obl=Dame|gender=f</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König|dat=einem König|obl=König|gender=m</translation>
    </message>
    <message>
        <source>A J Q K</source>
        <extracomment>The letters on the faces of the ace, jack, queen and king, parted by spaces.</extracomment>
        <translation>A B D K</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Records</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportieren…</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>A column heading: how many cards a draw turns, 3 or 1.</extracomment>
        <translation>Gezogene Karten</translation>
    </message>
    <message>
        <source>Of wins without help, on a deal not played before</source>
        <extracomment>Under the best time and the fewest moves: which wins count for them.</extracomment>
        <translation>Nur Siege ohne Hilfe bei neuer Verteilung</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Siege in Folge</translation>
    </message>
    <message>
        <source>Longest: {count}</source>
        <extracomment>Under the number of wins in a row: the longest such streak.</extracomment>
        <translation>Bestwert: {count} in Folge</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>noch offen</translation>
    </message>
    <message>
        <source>{label}: {value}. {detail}.</source>
        <extracomment>A figure of the records as it is spoken: &quot;Win rate: 60%. 3 of 5 finished games.&quot;</extracomment>
        <translation>{label}: {value} ({detail}).</translation>
    </message>
    <message>
        <source>Of all finished games</source>
        <extracomment>Under a win rate, before there is one.</extracomment>
        <translation>Von allen beendeten Spielen</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %Ln finished game(s)</source>
        <extracomment>Under a win rate: &quot;3 of 5 finished games&quot;.</extracomment>
        <translation>
            <numerusform>{won} von einem beendeten Spiel</numerusform>
            <numerusform>{won} von %Ln beendeten Spielen</numerusform>
        </translation>
    </message>
    <message>
        <source>Points lost per game</source>
        <extracomment>A column heading: percentage points of the chance to win that mistakes cost.</extracomment>
        <translation>Punktverlust pro Spiel</translation>
    </message>
    <message>
        <source>The cost of your mistakes over time</source>
        <translation>Kosten Ihrer Fehler im Verlauf</translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start} bis {end}</translation>
    </message>
    <message>
        <source>Practise it with puzzles</source>
        <extracomment>A button that opens puzzles for the player&apos;s commonest kind of mistake.</extracomment>
        <translation>Mit Rätseln üben</translation>
    </message>
    <message>
        <source>Going by your recent mistakes, this is the skill to practise: {skill}.</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Ihre letzten Fehler zeigen, was Sie üben sollten: {skill}.</translation>
    </message>
    <message>
        <source>There are too few games for a chart. It appears once you have finished {count}.</source>
        <extracomment>{count} is a number of games.</extracomment>
        <translation>Für ein Diagramm sind es noch zu wenige Spiele. Es erscheint, sobald Sie {count} beendet haben.</translation>
    </message>
    <message numerus="yes">
        <source>In your latest games, mistakes cut your chance of winning by %Ln percentage point(s) per game. At the start of this chart, the figure was {then}.</source>
        <extracomment>{then} is a number of percentage points too.</extracomment>
        <translation>
            <numerusform>Zuletzt senkten Fehler Ihre Siegchance um einen Prozentpunkt pro Spiel. Zu Beginn des Diagramms lag der Wert bei {then}.</numerusform>
            <numerusform>Zuletzt senkten Fehler Ihre Siegchance um %Ln Prozentpunkte pro Spiel. Zu Beginn des Diagramms lag der Wert bei {then}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win, with and without help, as time goes by.</source>
        <translation>Sobald Sie ein Spiel beenden, zeigt dieses Diagramm, wie oft Sie im Lauf der Zeit gewinnen, mit und ohne Hilfe.</translation>
    </message>
    <message numerus="yes">
        <source>You won {rate} of your last %Ln game(s), and {unhelped} without help.</source>
        <extracomment>{rate} and {unhelped} are percentages.</extracomment>
        <translation>
            <numerusform>Siegquote im letzten Spiel: {rate}, ohne Hilfe {unhelped}.</numerusform>
            <numerusform>Von Ihren letzten %Ln Spielen haben Sie {rate} gewonnen, {unhelped} ohne Hilfe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of your first %Ln game(s) you won {rate}.</source>
        <extracomment>{rate} is a percentage.</extracomment>
        <translation>
            <numerusform>Siegquote im ersten Spiel: {rate}.</numerusform>
            <numerusform>Von Ihren ersten %Ln Spielen haben Sie {rate} gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you lose a game, this chart will show how near you came: how many of the 52 cards went up.</source>
        <translation>Wenn Sie ein Spiel verlieren, zeigt dieses Diagramm, wie knapp es war: wie viele der 52 Karten auf die Zielstapel kamen.</translation>
    </message>
    <message numerus="yes">
        <source>In your last %Ln lost game(s), {mean} of the 52 cards went up on average.</source>
        <translation>
            <numerusform>Im letzten verlorenen Spiel kamen {mean} der 52 Karten auf die Zielstapel.</numerusform>
            <numerusform>In den letzten %Ln verlorenen Spielen kamen im Schnitt {mean} der 52 Karten auf die Zielstapel.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your first %Ln lost game(s), the average was {mean}.</source>
        <extracomment>{mean} is how many of the 52 cards went up.</extracomment>
        <translation>
            <numerusform>Im ersten verlorenen Spiel waren es {mean} Karten.</numerusform>
            <numerusform>In den ersten %Ln verlorenen Spielen waren es {mean} im Schnitt.</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>In place of a mean, where no game was lost.</extracomment>
        <translation>keine</translation>
    </message>
    <message>
        <source>Unrated</source>
        <extracomment>Deals that are not known to be gentle, fair or hard.</extracomment>
        <translation>Ohne Stufe</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win gentle, fair and hard deals.</source>
        <translation>Sobald Sie ein Spiel beenden, zeigt dieses Diagramm, wie oft Sie leichte, mittelschwere und schwere Verteilungen gewinnen.</translation>
    </message>
    <message>
        <source>{level}: {rate}.</source>
        <extracomment>A level and its win rate, such as &quot;Hard: 40%.&quot;</extracomment>
        <translation>{level}: {rate}.</translation>
    </message>
    <message>
        <source>Your win rate at each level.</source>
        <translation>Ihre Siegquote auf jeder Stufe.</translation>
    </message>
    <message>
        <source>Lost with help</source>
        <translation>Mit Hilfe verloren</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A column heading: the number of the deal.</extracomment>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <translation>Verteilung {number}.</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Zurücksetzen…</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Before a list of the games, such as &quot;Draw 3&quot; and &quot;Rainbow&quot;.
----------
A column heading: Canfield, or the name of a relative such as Rainbow.</extracomment>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Stufen</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>A page: what the player&apos;s mistakes cost, over time.</extracomment>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>A page: the calendar of the daily deals.</extracomment>
        <translation>Tagesspiele</translation>
    </message>
    <message>
        <source>An earlier Canfield did not keep this game&apos;s moves.</source>
        <translation>Eine frühere Canfield-Version hat die Züge dieses Spiels nicht gespeichert.</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <translation>Dieses Spiel hat keine Züge zum Analysieren.</translation>
    </message>
    <message>
        <source>Export all your games</source>
        <translation>Alle Spiele exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>Kennzahlen, Spiele und Kalender von „{mode}“ werden gelöscht. Nur eine Sicherung, die Sie angelegt haben, bringt sie zurück. Schon gespielte Verteilungen zählen weiterhin nicht für die Bestzeit und die wenigsten Züge.</translation>
    </message>
    <message>
        <source>Reset the records?</source>
        <translation>Statistik zurücksetzen?</translation>
    </message>
    <message>
        <source>Erase them</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The records are reset.</source>
        <translation>Die Statistik ist zurückgesetzt.</translation>
    </message>
    <message>
        <source>The records cannot be reset just now.</source>
        <translation>Die Statistik lässt sich gerade nicht zurücksetzen.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>Spielen</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Ergebnis kopieren</translation>
    </message>
    <message>
        <source>Earlier</source>
        <extracomment>A button: to the month before.</extracomment>
        <translation>Früher</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>A button: to the month after.</extracomment>
        <translation>Später</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Vorheriger Monat</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Nächster Monat</translation>
    </message>
    <message>
        <source>Counts for a streak</source>
        <extracomment>Of a daily deal that was begun on its own date, and won.</extracomment>
        <translation>Zählt für die Serie</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>Of a daily deal that waits where the player left it.</extracomment>
        <translation>Offen</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Verpasst</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
        <extracomment>The result of a game in which Show me made moves.</extracomment>
        <translation>Verloren, Lösung gezeigt</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Mit Hilfe gewonnen</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
    <message>
        <source>Headings: {names}.</source>
        <extracomment>The column headings of a table of figures, for a screen reader.</extracomment>
        <translation>Überschriften: {names}.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A column heading, over a range of games such as &quot;21 to 40&quot;.</extracomment>
        <translation>Spiele</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>A column heading, over the date of the last of those games.</extracomment>
        <translation>Bis</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>Ohne Hilfe</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Siegquote im Verlauf</translation>
    </message>
    <message>
        <source>Cards up in lost games</source>
        <translation>Karten im Ziel bei Niederlagen</translation>
    </message>
    <message>
        <source>Cards up</source>
        <extracomment>How many cards reached the foundations.</extracomment>
        <translation>Im Ziel</translation>
    </message>
    <message>
        <source>Cards up, on average</source>
        <translation>Karten im Ziel, im Schnitt</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>Ohne Hilfe gewonnen</translation>
    </message>
    <message>
        <source>Win rate by level</source>
        <translation>Siegquote nach Stufe</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>The main numbers of the records, such as the win rate.</extracomment>
        <translation>Kennzahlen</translation>
    </message>
    <message>
        <source>Your games, newest first</source>
        <translation>Ihre Spiele, das neueste zuerst</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>Before the number of a page of the list of games.</extracomment>
        <translation>Seite</translation>
    </message>
    <message>
        <source>Every game that you finish will be listed here, to review or to play again.</source>
        <translation>Jedes beendete Spiel erscheint hier, zum Analysieren oder um es erneut zu spielen.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Erneut spielen</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: to go through a finished game with the coach.</extracomment>
        <translation>Analysieren</translation>
    </message>
    <message>
        <source>Copy number</source>
        <extracomment>A button: copies the deal&apos;s number.</extracomment>
        <translation>Nummer kopieren</translation>
    </message>
    <message>
        <source> of {pages}</source>
        <extracomment>After the number of a page, with its space: &quot;3 of 40&quot;.</extracomment>
        <translation> von {pages}</translation>
    </message>
    <message>
        <source>Calendar.</source>
        <translation>Kalender.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nein</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>A column heading: when the game ended.</extracomment>
        <translation>Beendet</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>A column heading: the date whose daily deal it was.</extracomment>
        <translation>Tagesspiel</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Mit Hilfe</translation>
    </message>
    <message>
        <source>Played before</source>
        <translation>Schon gespielt</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekunden</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Neubeginne</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card} passt nirgends.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>Talon und Ablage sind leer.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a red {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card} passt nicht auf Spalte {number}: Gesucht ist {rank:m=ein roter|f=eine rote|n=ein rotes} {rank}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card} passt nicht auf Spalte {number}: Gesucht ist {rank:m=ein schwarzer|f=eine schwarze|n=ein schwarzes} {rank}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <extracomment>{next} is a card.</extracomment>
        <translation>{card} passt nicht auf den Zielstapel: Gesucht ist {next:nom}.</translation>
    </message>
    <message>
        <source>The rules of this game do not let you go through the stock again.</source>
        <translation>Die Regeln dieses Spiels erlauben keinen weiteren Durchgang.</translation>
    </message>
    <message>
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card} bleibt liegen: Vom Zielstapel kommt keine Karte zurück.</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card} liegt schon in dieser Spalte.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: only whole columns move in this game.</source>
        <translation>{card} darf nicht dorthin: In diesem Spiel lassen sich nur ganze Spalten verschieben.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: an empty column takes only the waste&apos;s card.</source>
        <translation>{card} darf nicht dorthin: Auf eine leere Spalte darf nur die Ablagekarte.</translation>
    </message>
    <message>
        <source>{card} is covered: only the reserve&apos;s top card plays.</source>
        <translation>{card} liegt nicht frei: Nur die oberste Karte der Reserve ist spielbar.</translation>
    </message>
    <message>
        <source>{card} is covered: only the waste&apos;s top card plays.</source>
        <translation>{card} liegt nicht frei: Nur die oberste Karte der Ablage ist spielbar.</translation>
    </message>
    <message>
        <source>{card} is covered: cards go up one at a time.</source>
        <translation>{card} liegt nicht frei: Karten gehen nur einzeln auf den Zielstapel.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs {next}.</source>
        <extracomment>&quot;It&quot; is the column. {next} is a card.</extracomment>
        <translation>{card} passt nicht auf Spalte {number}: Gesucht ist {next:nom}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs any {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card} passt nicht auf Spalte {number}: Gesucht ist {rank:m=ein beliebiger|f=eine beliebige|n=ein beliebiges} {rank}.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>You are holding no card.</source>
        <translation>Sie haben keine Karte in der Hand.</translation>
    </message>
    <message>
        <source>This game is already won.</source>
        <translation>Dieses Spiel ist schon gewonnen.</translation>
    </message>
    <message>
        <source>The coach found no earlier point from which this game can be won.</source>
        <translation>Der Trainer hat keine frühere Stellung gefunden, aus der dieses Spiel zu gewinnen ist.</translation>
    </message>
    <message>
        <source>The coach could not be started, so there is no answer.</source>
        <translation>Der Trainer ließ sich nicht starten, daher gibt es keine Antwort.</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>Von hier aus ist keine Lösung bekannt, die sich zeigen ließe.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Das geht gerade nicht.</translation>
    </message>
    <message>
        <source>No card can go to a foundation now.</source>
        <translation>Gerade passt keine Karte auf einen Zielstapel.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>There is no move to review yet.</source>
        <translation>Es gibt noch keinen Zug zum Analysieren.</translation>
    </message>
    <message>
        <source>This game is too long to review.</source>
        <translation>Dieses Spiel ist zu lang für eine Analyse.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A panel&apos;s title: the analysis of a game.</extracomment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <extracomment>The line of a chart: the estimated chance to win.</extracomment>
        <translation>Siegchance</translation>
    </message>
    <message>
        <source>Moves played</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>Gespielte Züge</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Urteil</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>A button: to the previous move of the game.</extracomment>
        <translation>Zurück</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next move of the game.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Vorheriger Zug</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Nächster Zug</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>A button: to practise from the position that is shown.</extracomment>
        <translation>Ab hier spielen</translation>
    </message>
    <message>
        <source>Continue your practice</source>
        <extracomment>A button: back to a practice game that was left for the review.</extracomment>
        <translation>Übung fortsetzen</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Zurück zur Analyse</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Close the review?</source>
        <translation>Analyse schließen?</translation>
    </message>
    <message>
        <source>Your practice is not finished, and closing the review ends it.</source>
        <translation>Ihre Übung läuft noch und endet, wenn Sie die Analyse schließen.</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>Analyse schließen</translation>
    </message>
    <message>
        <source>There is no other turning point that way.</source>
        <extracomment>The player asked for the previous or the next mistake, stroke of luck or the like.</extracomment>
        <translation>In dieser Richtung gibt es keinen Wendepunkt mehr.</translation>
    </message>
    <message>
        <source>The review has no mistake to explain here.</source>
        <translation>Hier gibt es keinen Fehler zu erklären.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Das Spiel wird analysiert…</translation>
    </message>
    <message>
        <source>You made no clear mistake, and the cards fell kindly.</source>
        <extracomment>&quot;The cards fell&quot; is about the luck of the cards that turned up, here and below.</extracomment>
        <translation>Sie haben keinen klaren Fehler gemacht, und die Karten fielen günstig.</translation>
    </message>
    <message>
        <source>You made no clear mistake, and your luck was average.</source>
        <translation>Sie haben keinen klaren Fehler gemacht und hatten weder Glück noch Pech.</translation>
    </message>
    <message>
        <source>You made no clear mistake, but the cards fell badly.</source>
        <translation>Sie haben keinen klaren Fehler gemacht, aber die Karten fielen ungünstig.</translation>
    </message>
    <message>
        <source>You played well, and the cards fell kindly.</source>
        <translation>Sie haben gut gespielt, und die Karten fielen günstig.</translation>
    </message>
    <message>
        <source>You played well, and your luck was average.</source>
        <translation>Sie haben gut gespielt und hatten weder Glück noch Pech.</translation>
    </message>
    <message>
        <source>You played well, but the cards fell badly.</source>
        <translation>Sie haben gut gespielt, aber die Karten fielen ungünstig.</translation>
    </message>
    <message>
        <source>The cards fell kindly, but you gave chances away.</source>
        <extracomment>To give chances away is to lower one&apos;s chance to win by weak moves.</extracomment>
        <translation>Die Karten fielen günstig, aber Sie haben Chancen vergeben.</translation>
    </message>
    <message>
        <source>Your luck was average, but you gave chances away.</source>
        <translation>Sie hatten weder Glück noch Pech, haben aber Chancen vergeben.</translation>
    </message>
    <message>
        <source>You gave chances away, and the cards fell badly too.</source>
        <translation>Sie haben Chancen vergeben, und auch die Karten fielen ungünstig.</translation>
    </message>
    <message>
        <source>How this game went depends on whether auto-play was on.</source>
        <translation>Das Urteil über dieses Spiel hängt davon ab, ob die Zugautomatik an war.</translation>
    </message>
    <message>
        <source>Your only clear mistake was move {number}.</source>
        <translation>Zug {number} war Ihr einziger klarer Fehler.</translation>
    </message>
    <message>
        <source>Your costliest mistake was move {number}.</source>
        <translation>Zug {number} war Ihr teuerster Fehler.</translation>
    </message>
    <message>
        <source>With auto-play on, this game could never be won.</source>
        <translation>Mit Zugautomatik war dieses Spiel nie zu gewinnen.</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>Dieses Spiel war nie zu gewinnen.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this game could ever be won.</source>
        <translation>Der Trainer konnte nicht klären, ob dieses Spiel je zu gewinnen war.</translation>
    </message>
    <message>
        <source>After move {lost}, not even a player who knew every card could win.</source>
        <extracomment>{won} and {lost} are the numbers of moves, here and below.</extracomment>
        <translation>Nach Zug {lost} war das Spiel selbst mit Kenntnis aller Karten nicht mehr zu gewinnen.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, nobody could.</source>
        <translation>Vor Zug {won} war das Spiel mit Kenntnis aller Karten noch zu gewinnen, danach nicht mehr.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, the coach found no win.</source>
        <translation>Vor Zug {won} war das Spiel mit Kenntnis aller Karten noch zu gewinnen. Danach fand der Trainer keinen Weg zum Sieg.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After move {lost}, nobody could.</source>
        <translation>Vor Zug {won} war das Spiel mit Kenntnis aller Karten noch zu gewinnen, nach Zug {lost} nicht mehr.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, that move was not a clear mistake.</source>
        <extracomment>&quot;That move&quot; is the one after which the game could not be won.</extracomment>
        <translation>Gemessen an den Karten, die Sie gesehen hatten, war dieser Zug kein klarer Fehler.</translation>
    </message>
    <message>
        <source>Mistakes are judged only by the cards you had seen.</source>
        <translation>Fehler werden nur nach den Karten beurteilt, die Sie gesehen hatten.</translation>
    </message>
    <message>
        <source>The coach tried many ways in which the hidden cards could lie, and drawing first did clearly better.</source>
        <translation>Der Trainer hat viele mögliche Anordnungen der verdeckten Karten durchgespielt, und zuerst zu ziehen war deutlich besser.</translation>
    </message>
    <message>
        <source>It is not known whether auto-play was on in this game, so the review says only what is true either way.</source>
        <translation>Ob die Zugautomatik in diesem Spiel an war, ist nicht bekannt. Die Analyse nennt daher nur, was in beiden Fällen gilt.</translation>
    </message>
    <message>
        <source>The chart assumes that auto-play was on.</source>
        <translation>Das Diagramm nimmt an, dass die Zugautomatik an war.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play on, as it is set now.</source>
        <translation>Diese Datei wird mit Zugautomatik beurteilt, wie jetzt eingestellt.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play off, as it is set now.</source>
        <translation>Diese Datei wird ohne Zugautomatik beurteilt, wie jetzt eingestellt.</translation>
    </message>
    <message>
        <source>Don&apos;t send a card up too soon</source>
        <extracomment>This and the next eight are titles, each a piece of advice. &quot;Up&quot; is to a foundation.</extracomment>
        <translation>Nicht zu früh auf den Zielstapel</translation>
    </message>
    <message>
        <source>Choose between similar cards</source>
        <extracomment>Two cards of one rank and colour, which fit the same place.</extracomment>
        <translation>Zwischen ähnlichen Karten wählen</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>Eine Spalte teilen</translation>
    </message>
    <message>
        <source>Leave a card in the waste</source>
        <translation>Eine Karte auf der Ablage lassen</translation>
    </message>
    <message>
        <source>Bring other cards to the top</source>
        <extracomment>Taking a card from the waste changes which cards later draws bring to its top.</extracomment>
        <translation>Andere Karten nach oben bringen</translation>
    </message>
    <message>
        <source>Play before you draw again</source>
        <translation>Erst spielen, dann ziehen</translation>
    </message>
    <message>
        <source>Prepare for the next reserve card</source>
        <translation>Platz für die nächste Reservekarte schaffen</translation>
    </message>
    <message>
        <source>Look through the stock first</source>
        <translation>Erst den Talon durchsehen</translation>
    </message>
    <message>
        <source>Compare your moves</source>
        <translation>Züge vergleichen</translation>
    </message>
    <message>
        <source>Move {number}: {skill}</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Zug {number}: {skill}</translation>
    </message>
    <message numerus="yes">
        <source>It cut your chance by about %Ln percentage point(s), or more.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning.</extracomment>
        <translation>
            <numerusform>Das senkte Ihre Chance um etwa einen Prozentpunkt oder mehr.</numerusform>
            <numerusform>Das senkte Ihre Chance um etwa %Ln Prozentpunkte oder mehr.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cut your chance from about {before} to {after}.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning. The placeholders are percentages.</extracomment>
        <translation>Das senkte Ihre Chance von etwa {before} auf {after}.</translation>
    </message>
    <message>
        <source>Chance: from about {before} to {after}.</source>
        <extracomment>Under the title of a mistake. The placeholders are the estimated chances to win.</extracomment>
        <translation>Chance: von etwa {before} auf {after}.</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better, after drawing: {better}</source>
        <extracomment>{played} and {better} are whole sentences, each naming a move, here and in the next.</extracomment>
        <translation>Zug {number} war ein Fehler: {played} Besser, nach dem Ziehen: {better}</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better: {better}</source>
        <translation>Zug {number} war ein Fehler: {played} Besser: {better}</translation>
    </message>
    <message>
        <source>Your chance went from about {before} to {after}.</source>
        <extracomment>The placeholders are percentages.</extracomment>
        <translation>Ihre Chance änderte sich von etwa {before} auf {after}.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, your chance to win was about {share}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>Gemessen an den Karten, die Sie gesehen hatten, lag Ihre Siegchance bei etwa {share}.</translation>
    </message>
    <message numerus="yes">
        <source>{share} with %Ln card(s)</source>
        <extracomment>An item of a list: the chance to win while the reserve had that many cards.</extracomment>
        <translation>
            <numerusform>{share} bei einer Karte</numerusform>
            <numerusform>{share} bei %Ln Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Your estimated chance to win, as the reserve got smaller: {list}.</source>
        <extracomment>{list} has items such as &quot;50% with 13 cards&quot;.</extracomment>
        <translation>Ihre geschätzte Siegchance, während die Reserve kleiner wurde: {list}.</translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the turning points, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The turning points are mistakes, strokes of luck and the like.</extracomment>
        <translation>{left} und {right} gehen die Züge durch, {up} und {down} springen zwischen den Wendepunkten, und {enter} spielt von dort weiter.</translation>
    </message>
    <message>
        <source>Press {key} to find out why.</source>
        <extracomment>Why a move was a mistake.</extracomment>
        <translation>{key} nennt den Grund.</translation>
    </message>
    <message>
        <source>Practice from move {number}</source>
        <extracomment>A title. &quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>Übung ab Zug {number}</translation>
    </message>
    <message>
        <source>Your game and your records stay as they are.</source>
        <translation>Ihr Spiel und Ihre Statistik bleiben unverändert.</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <extracomment>&quot;That&quot; is the move that has just been told.</extracomment>
        <translation>Das war ein Fehler.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>In einem Zug gewonnen.</numerusform>
            <numerusform>In %Ln Zügen gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky: the cards drawn up to move {number} came in a good order.</source>
        <translation>Glück: Die bis Zug {number} gezogenen Karten kamen in günstiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Unlucky: the cards drawn up to move {number} came in a bad order.</source>
        <translation>Pech: Die bis Zug {number} gezogenen Karten kamen in ungünstiger Reihenfolge.</translation>
    </message>
    <message>
        <source>Lucky: at move {number} the reserve turned up the {cards}.</source>
        <extracomment>{cards} is one card or a list, here and in the next.</extracomment>
        <translation>Glück: Bei Zug {number} brachte die Reserve {cards:acc}.</translation>
    </message>
    <message>
        <source>Unlucky: at move {number} the reserve turned up the {cards}.</source>
        <translation>Pech: Bei Zug {number} brachte die Reserve {cards:acc}.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Dieses Spiel ist noch zu gewinnen.</translation>
    </message>
    <message>
        <source>{key} goes back to the review.</source>
        <translation>{key} führt zurück zur Analyse.</translation>
    </message>
    <message>
        <source>Before the first move.</source>
        <translation>Vor dem ersten Zug.</translation>
    </message>
    <message>
        <source>After move {number} of {count}.</source>
        <translation>Zug {number} von {count} ist gespielt.</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <extracomment>{move} is one or more whole sentences.</extracomment>
        <translation>Zug {number}: {move}</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>Das war der letzte Zug.</translation>
    </message>
    <message>
        <source>Next: {move}</source>
        <extracomment>{move} is a whole sentence: the move that was played next.</extracomment>
        <translation>Danach: {move}</translation>
    </message>
    <message>
        <source>Mistake</source>
        <extracomment>The key to the marks in a chart, as is &quot;Luck&quot;.</extracomment>
        <translation>Fehler</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Zufall</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>A button: put the position that a sentence speaks of on the table.</extracomment>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Show the last position that could be won</source>
        <translation>Letzte Stellung zeigen, die zu gewinnen war</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button beside a mistake.</extracomment>
        <translation>Warum?</translation>
    </message>
    <message>
        <source>Why was move {number} a mistake?</source>
        <translation>Warum war Zug {number} ein Fehler?</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>Under the picture of a move, as are the next two. Keep each to about 20 letters.</extracomment>
        <translation>Ihr Zug</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Besser</translation>
    </message>
    <message>
        <source>Better, after drawing</source>
        <translation>Besser: erst ziehen</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>General</source>
        <extracomment>A page of the settings: those that most players want.</extracomment>
        <translation>Allgemein</translation>
    </message>
    <message>
        <source>Seeing</source>
        <extracomment>A page of the settings: how the table looks, and aids for low vision.</extracomment>
        <translation>Sehen</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the settings: speech and sound.</extracomment>
        <translation>Hören</translation>
    </message>
    <message>
        <source>Moving</source>
        <extracomment>A page of the settings: keys, mouse and switches, for hands that find them hard.</extracomment>
        <translation>Bedienen</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <extracomment>The game sends safe cards to the foundations by itself.</extracomment>
        <translation>Zugautomatik</translation>
    </message>
    <message>
        <source>Card size</source>
        <translation>Kartengröße</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Schriftgröße</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>Lautstärke der Töne</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>Karten, die nicht mehr gebraucht werden, gehen von selbst auf die Zielstapel.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <extracomment>The game plays the last moves of a sure win by itself.</extracomment>
        <translation>Schlussautomatik</translation>
    </message>
    <message>
        <source>The game plays itself out once the rest is routine.</source>
        <translation>Das Spiel spielt sich selbst zu Ende, sobald der Rest Routine ist.</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Uhr anzeigen</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <translation>Immer anzeigen, ob ich noch gewinnen kann</translation>
    </message>
    <message>
        <source>A win then counts as a win with help.</source>
        <translation>Ein Sieg zählt dann als Sieg mit Hilfe.</translation>
    </message>
    <message>
        <source>Describe every move in words</source>
        <translation>Jeden Zug in Worten beschreiben</translation>
    </message>
    <message>
        <source>The words appear in a bar under the table.</source>
        <translation>Der Text erscheint in einer Leiste unter dem Tisch.</translation>
    </message>
    <message>
        <source>It goes to its foundation if it can, or else to a column. For any other move, use Choose a move in the Accessibility menu.</source>
        <extracomment>&quot;It&quot; is the card. &quot;Choose a move&quot; is the name of a menu entry.</extracomment>
        <translation>Sie geht auf den Zielstapel, wenn sie passt, sonst auf eine Spalte. Für andere Züge gibt es „Zug wählen“ im Menü „Barrierefreiheit“.</translation>
    </message>
    <message>
        <source>Ignore repeated presses</source>
        <extracomment>For a player with a tremor. A slider sets the time in which a second press is ignored.</extracomment>
        <translation>Doppeltes Drücken ignorieren</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>Dieselbe Taste oder derselbe Klick wird in dieser Zeit ignoriert.</translation>
    </message>
    <message>
        <source>Time for each choice</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>Zeit pro Option</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>Jeder Klick und jede Berührung gilt als Schalter</translation>
    </message>
    <message>
        <source>With two switches, the left mouse button goes to the next choice, and the right one takes it.</source>
        <translation>Mit zwei Schaltern geht die linke Maustaste zur nächsten Option, und die rechte wählt sie.</translation>
    </message>
    <message>
        <source>{step} goes to the next choice, and {choose} takes it. With one switch, either key takes it.</source>
        <extracomment>Both placeholders are keys.</extracomment>
        <translation>{step} geht zur nächsten Option, und {choose} wählt sie. Mit einem Schalter wählt jede der beiden Tasten.</translation>
    </message>
    <message>
        <source>Every button of a joystick is a switch too.</source>
        <translation>Auch jede Taste eines Joysticks gilt als Schalter.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Four suit colours</source>
        <translation>Vierfarbiges Blatt</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translation>Herz und Karo als Umriss</translation>
    </message>
    <message>
        <source>Red and black then differ in shape as well as colour.</source>
        <translation>Rot und Schwarz unterscheiden sich dann auch in der Form, nicht nur in der Farbe.</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>Immer die Buchstaben A J Q K verwenden</translation>
    </message>
    <message>
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>Seite des Talons</translation>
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
        <translation>Karten in Großdruck</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Bewegung reduzieren</translation>
    </message>
    <message>
        <source>Speed of the cards</source>
        <translation>Tempo der Karten</translation>
    </message>
    <message>
        <source>On, unless a screen reader runs</source>
        <translation>Ein, außer mit Screenreader</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>Immer ein</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Stimme</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <translation>Sprechtempo</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>Gleicher Ton auf beiden Ohren</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <translation>Lautstärke der Stimme</translation>
    </message>
    <message>
        <source>How much is said</source>
        <translation>Ausführlichkeit</translation>
    </message>
    <message>
        <source>Brief messages</source>
        <translation>Kurze Meldungen</translation>
    </message>
    <message>
        <source>Normal messages</source>
        <translation>Normale Meldungen</translation>
    </message>
    <message>
        <source>Detailed messages</source>
        <translation>Ausführliche Meldungen</translation>
    </message>
    <message>
        <source>Messages for a braille display</source>
        <translation>Meldungen für eine Braillezeile</translation>
    </message>
    <message>
        <source>Tell where a new card can go</source>
        <extracomment>A card that has just turned up.</extracomment>
        <translation>Ansagen, wohin eine neue Karte passt</translation>
    </message>
    <message>
        <source>How messages reach a screen reader</source>
        <extracomment>A label before a list of the means.</extracomment>
        <translation>Weg der Meldungen zum Screenreader</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The game chooses, by the settings of the system.</extracomment>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Announcements</source>
        <extracomment>A means by which messages reach a screen reader. So is &quot;Descriptions&quot;.</extracomment>
        <translation>Ansagen</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>Beschreibungen</translation>
    </message>
    <message>
        <source>Change this only if your screen reader misses the game&apos;s messages.</source>
        <translation>Ändern Sie dies nur, wenn Ihr Screenreader Meldungen des Spiels auslässt.</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Töne abspielen</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translation>Ein Klick spielt eine Karte</translation>
    </message>
    <message>
        <source>Switch play</source>
        <extracomment>Playing with one or two switches: large buttons for a player who cannot use keys or a mouse.</extracomment>
        <translation>Schaltersteuerung</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Zwei Schalter</translation>
    </message>
    <message>
        <source>One switch, timed</source>
        <extracomment>The choices step on by themselves, and a press takes one.</extracomment>
        <translation>Ein Schalter, zeitgesteuert</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>Zum Beispiel: {message}</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Tuch</translation>
    </message>
    <message>
        <source>The theme&apos;s cloth</source>
        <translation>Tuch des Designs</translation>
    </message>
    <message>
        <source>Back of the cards</source>
        <translation>Kartenrückseite</translation>
    </message>
    <message>
        <source>The theme&apos;s back</source>
        <extracomment>The back of the cards that comes with the theme.</extracomment>
        <translation>Rückseite des Designs</translation>
    </message>
    <message>
        <source>Choose the colour of each suit</source>
        <translation>Farbe jedes Symbols wählen</translation>
    </message>
    <message>
        <source>Hard to read, as the contrast is poor: {suits}.</source>
        <extracomment>{suits} is a list, such as &quot;Clubs, Hearts&quot;.</extracomment>
        <translation>Wegen geringen Kontrasts schwer zu lesen: {suits}.</translation>
    </message>
    <message>
        <source>A red suit and a black suit now have the same colour.</source>
        <translation>Ein rotes und ein schwarzes Symbol haben jetzt dieselbe Farbe.</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Kreuz</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Herz</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Pik</translation>
    </message>
    <message>
        <source>The theme&apos;s clubs</source>
        <extracomment>The colour that the theme gives this suit.</extracomment>
        <translation>Kreuz wie im Design</translation>
    </message>
    <message>
        <source>The theme&apos;s diamonds</source>
        <translation>Karo wie im Design</translation>
    </message>
    <message>
        <source>The theme&apos;s hearts</source>
        <translation>Herz wie im Design</translation>
    </message>
    <message>
        <source>The theme&apos;s spades</source>
        <translation>Pik wie im Design</translation>
    </message>
    <message>
        <source>{name}, percent</source>
        <extracomment>What a screen reader calls a slider, such as &quot;Card size, percent&quot;.</extracomment>
        <translation>{name}, Prozent</translation>
    </message>
    <message>
        <source>{name}, milliseconds</source>
        <translation>{name}, Millisekunden</translation>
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
        <translation>Die Lösung</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>A button: to resume the showing of the solution.</extracomment>
        <translation>Weiter</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>One move</source>
        <extracomment>A button: make the next move of the solution, and pause.</extracomment>
        <translation>Ein Zug</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Langsamer</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Schneller</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stopp</translation>
    </message>
    <message>
        <source>Seconds between moves: {seconds}.</source>
        <translation>Sekunden zwischen den Zügen: {seconds}.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pausiert.</translation>
    </message>
    <message>
        <source>Going on.</source>
        <translation>Es geht weiter.</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Canfield cannot start, as there is no display to show its window on.</source>
        <translation>Canfield kann nicht starten, da es keine Anzeige für sein Fenster gibt.</translation>
    </message>
    <message>
        <source>Canfield cannot start, as the display “{display}” cannot be reached.</source>
        <translation>Canfield kann nicht starten, da die Anzeige „{display}“ nicht erreichbar ist.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries}.</source>
        <extracomment>{libraries} is a list of the file names of system libraries.</extracomment>
        <translation>Canfield kann ohne {libraries} nicht starten.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries} (on Debian or Ubuntu, install {packages}).</source>
        <translation>Canfield kann ohne {libraries} nicht starten (installieren Sie unter Debian oder Ubuntu {packages}).</translation>
    </message>
    <message>
        <source>Canfield cannot start, as Qt does not load: {reason}</source>
        <translation>Canfield kann nicht starten, da sich Qt nicht laden lässt: {reason}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>Verteilung {deal}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <extracomment>Of the game on the table, in the status line. So are the next three.</extracomment>
        <translation>Zu gewinnen</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Ungewiss</translation>
    </message>
    <message>
        <source>Lost with auto-play</source>
        <translation>Mit Zugautomatik verloren</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Nicht zu gewinnen</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>Weitere Optionen.</translation>
    </message>
    <message>
        <source>Other moves from column {number}.</source>
        <extracomment>Offered to a switch: opens a list of two or more moves from that column.</extracomment>
        <translation>Andere Züge aus Spalte {number}.</translation>
    </message>
    <message>
        <source>Go back.</source>
        <extracomment>A switch is a large button for a player who cannot use keys or a mouse. Choices are offered one by one, and a press takes one. This one returns to the choices before.</extracomment>
        <translation>Zurück.</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>Dieses Fenster schließen.</translation>
    </message>
    <message>
        <source>Raise it.</source>
        <extracomment>&quot;It&quot; is a number in the settings, such as the volume.</extracomment>
        <translation>Erhöhen.</translation>
    </message>
    <message>
        <source>Lower it.</source>
        <translation>Verringern.</translation>
    </message>
    <message>
        <source>Raise it a lot.</source>
        <translation>Stark erhöhen.</translation>
    </message>
    <message>
        <source>Lower it a lot.</source>
        <translation>Stark verringern.</translation>
    </message>
    <message>
        <source>Choose this one.</source>
        <translation>Dies auswählen.</translation>
    </message>
    <message>
        <source>Go right.</source>
        <extracomment>Within a list, a table or a calendar.</extracomment>
        <translation>Nach rechts.</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>Nach links.</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>Nach unten.</translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>Nach oben.</translation>
    </message>
    <message>
        <source>Next page.</source>
        <extracomment>Scrolls a list by one screenful.</extracomment>
        <translation>Nächste Seite.</translation>
    </message>
    <message>
        <source>Previous page.</source>
        <translation>Vorherige Seite.</translation>
    </message>
    <message>
        <source>Type a character from {start} to {end}.</source>
        <extracomment>Such as &quot;from a to m&quot;, or &quot;from 0 to 9&quot;.</extracomment>
        <translation>Ein Zeichen von {start} bis {end} eingeben.</translation>
    </message>
    <message>
        <source>Delete the last character.</source>
        <translation>Letztes Zeichen löschen.</translation>
    </message>
    <message>
        <source>Next paragraph.</source>
        <translation>Nächster Absatz.</translation>
    </message>
    <message>
        <source>Previous paragraph.</source>
        <translation>Vorheriger Absatz.</translation>
    </message>
    <message>
        <source>To keep this change, press a key or button that is not your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>Um die Änderung zu behalten, drücken Sie eine Taste, die nicht Ihr Schalter ist.</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>Die Änderung wurde zurückgenommen, damit Ihr Schalter weiter funktioniert.</translation>
    </message>
    <message>
        <source>The choices have paused. Press your switch to go on.</source>
        <extracomment>A player with a switch is offered choices one by one. That has stopped, as none was taken.</extracomment>
        <translation>Die Auswahl pausiert. Weiter mit Ihrem Schalter.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Column {number} is empty.</source>
        <translation>Spalte {number} ist leer.</translation>
    </message>
    <message>
        <source>Foundation {number} is empty.</source>
        <translation>Zielstapel {number} ist leer.</translation>
    </message>
    <message>
        <source>The reserve is empty.</source>
        <translation>Die Reserve ist leer.</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <translation>Die Ablage ist leer.</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>Der Talon ist leer.</translation>
    </message>
    <message numerus="yes">
        <source>Reserve: {card}, %Ln left.</source>
        <extracomment>The reserve&apos;s top card, and how many cards it has, that one included.</extracomment>
        <translation>
            <numerusform>Reserve: {card}, letzte Karte.</numerusform>
            <numerusform>Reserve: {card}, %Ln übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve: {card}.</source>
        <translation>Reserve: {card}.</translation>
    </message>
    <message>
        <source>Next in the reserve: {cards}.</source>
        <extracomment>The other cards of a reserve that lies face up, in the order in which they come free.</extracomment>
        <translation>Danach in der Reserve: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %Ln card(s).</source>
        <translation>
            <numerusform>Talon: eine Karte.</numerusform>
            <numerusform>Talon: %Ln Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, covering {cards}.</source>
        <extracomment>A card just drawn, and the others that show under it.</extracomment>
        <translation>{card}, darunter {cards}.</translation>
    </message>
    <message>
        <source>It covers {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>The waste&apos;s top card lies on these. {card} is there for its gender, and need not be used.</extracomment>
        <translation>Darunter {cards}.</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <extracomment>This card is now at the end of the column, where nothing covers it.</extracomment>
        <translation>Spalte {number} zeigt {card:acc}.</translation>
    </message>
    <message>
        <source>All of column {source} fits column {number}.</source>
        <extracomment>The whole column could move there. Both placeholders are numbers of columns.</extracomment>
        <translation>Die ganze Spalte {source} passt auf Spalte {number}.</translation>
    </message>
    <message>
        <source>Column {source}, from {card} on, fits column {number}.</source>
        <extracomment>The cards of column {source} from {card} to its end can move together.</extracomment>
        <translation>Spalte {source} passt ab {card:dat} auf Spalte {number}.</translation>
    </message>
    <message>
        <source>Foundations need {cards}.</source>
        <extracomment>The next card for each foundation that is not complete.</extracomment>
        <translation>Die Zielstapel brauchen {cards:acc}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) up.</source>
        <extracomment>So many cards lie on the foundations.</extracomment>
        <translation>
            <numerusform>Eine Karte auf den Zielstapeln.</numerusform>
            <numerusform>%Ln Karten auf den Zielstapeln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations start at {rank}, the base rank.</source>
        <translation>Die Zielstapel beginnen mit {rank:dat}, dem Startwert.</translation>
    </message>
    <message>
        <source>The base rank is {rank}.</source>
        <translation>Der Startwert ist {rank}.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>Ablage: {card}.</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>leer</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <extracomment>The card at the end of each of the four columns.</extracomment>
        <translation>Spalten: {cards}.</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <extracomment>Every card of the column.</extracomment>
        <translation>Spalte {number}: {cards}.</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Zielstapel</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Spalte</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Talon</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Ablage</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reserve</translation>
    </message>
    <message>
        <source>Base rank</source>
        <extracomment>The rank with which every foundation starts. That rank is shown after it.</extracomment>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Next pass</source>
        <extracomment>Above the cards that will come to the top when the stock is next gone through.</extracomment>
        <translation>Nächster Durchgang</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Spalte {number}</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>The folder {file} can&apos;t be read.</source>
        <translation>Der Ordner {file} lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a colour theme. So are &quot;Dark&quot; and &quot;Light&quot;.</extracomment>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>Hoher Kontrast, dunkel</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Hoher Kontrast, hell</translation>
    </message>
    <message>
        <source>The theme {file} has the file name of another theme. Rename it.</source>
        <translation>Das Design {file} hat denselben Dateinamen wie ein anderes Design. Benennen Sie es um.</translation>
    </message>
    <message>
        <source>The theme {file} is based on {value}, which is not one of these: {choices}.</source>
        <extracomment>{value} is the name of another theme, and {choices} a list of such names.</extracomment>
        <translation>Das Design {file} beruht auf {value}; zur Wahl stehen aber nur: {choices}.</translation>
    </message>
    <message>
        <source>The theme {file} can&apos;t be read.</source>
        <translation>Das Design {file} lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The theme {file} is too large: the limit is {size} KB.</source>
        <translation>Das Design {file} ist zu groß: Die Grenze liegt bei {size} KB.</translation>
    </message>
    <message>
        <source>The theme {file} is not valid JSON at line {line}, column {column}.</source>
        <translation>Das Design {file} enthält in Zeile {line}, Spalte {column} ungültiges JSON.</translation>
    </message>
    <message>
        <source>The theme {file} is not a JSON object.</source>
        <translation>Das Design {file} ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>The theme {file} needs a newer version of Canfield: its format is {version}.</source>
        <translation>Das Design {file} braucht eine neuere Canfield-Version: Es hat das Format {version}.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, not a colour like &quot;#1d7049&quot;.</source>
        <extracomment>A key is here the name of an entry in a JSON file.</extracomment>
        <translation>Das Design {file} gibt für {key} den Wert {value} an, keine Farbe wie &quot;#1d7049&quot;.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>Das Design {file} gibt für {key} den Wert {value} an, der den falschen Typ hat.</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <extracomment>{near} is a known key that is spelled almost alike.</extracomment>
        <translation>Das Design {file} enthält den unbekannten Schlüssel {key}. Meinten Sie {near}?</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>Das Design {file} enthält den unbekannten Schlüssel {key}.</translation>
    </message>
    <message>
        <source>There is no theme, cloth or back called &quot;{name}&quot;, so the usual one is shown.</source>
        <extracomment>The cloth covers the table. A back is the design on the back of the cards.</extracomment>
        <translation>Es gibt kein Design, kein Tuch und keine Rückseite namens „{name}“, daher gilt der Standard.</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>The game&apos;s own voice needs Speech Dispatcher. On Debian or Ubuntu, install {packages}.</source>
        <extracomment>Speech Dispatcher is the name of a program.</extracomment>
        <translation>Die eigene Stimme des Spiels braucht Speech Dispatcher. Installieren Sie unter Debian oder Ubuntu {packages}.</translation>
    </message>
    <message>
        <source>Speech Dispatcher does not answer. The game&apos;s own voice will come back when it does.</source>
        <translation>Speech Dispatcher antwortet nicht. Sobald er antwortet, ist die eigene Stimme des Spiels wieder da.</translation>
    </message>
    <message>
        <source>Speech Dispatcher has no synthesiser to speak with. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>Speech Dispatcher hat keine Sprachausgabe. Installieren Sie unter Debian oder Ubuntu {packages}, und starten Sie Canfield neu.</translation>
    </message>
    <message>
        <source>This computer has no voice to speak with. Add one in its speech settings, and start Canfield again.</source>
        <translation>Dieser Computer hat keine Stimme. Fügen Sie in seinen Einstellungen zur Sprachausgabe eine hinzu, und starten Sie Canfield neu.</translation>
    </message>
    <message>
        <source>To hear the game&apos;s own voice, connect speakers or headphones.</source>
        <translation>Um die eigene Stimme des Spiels zu hören, schließen Sie Lautsprecher oder Kopfhörer an.</translation>
    </message>
    <message>
        <source>This computer has no voice for the game&apos;s language. Add one and start Canfield again, or choose another language.</source>
        <extracomment>Name your own language in place of &quot;the game&apos;s language&quot;.</extracomment>
        <translation>Dieser Computer hat keine deutsche Stimme. Fügen Sie eine hinzu und starten Sie Canfield neu, oder wählen Sie eine andere Sprache.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is back.</source>
        <extracomment>It had fallen silent, and can speak again.</extracomment>
        <translation>Die eigene Stimme des Spiels ist wieder da.</translation>
    </message>
    <message>
        <source>To hear Canfield read aloud, press {key}.</source>
        <extracomment>The first thing that a new player hears. Keep it short. {key} is such as &quot;Ctrl+T&quot;.</extracomment>
        <translation>Damit Canfield vorliest, {key} drücken.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to Canfield</source>
        <translation>Willkommen bei Canfield</translation>
    </message>
    <message>
        <source>Solitaire in which every deal can be won.</source>
        <translation>Die Patience, bei der sich jede Verteilung gewinnen lässt.</translation>
    </message>
    <message>
        <source>Press your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>Drücken Sie Ihren Schalter bei der gewünschten Option.</translation>
    </message>
    <message>
        <source>If you play with a switch, press your switch now.</source>
        <translation>Wenn Sie mit einem Schalter spielen, drücken Sie ihn jetzt.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Spielen lernen</translation>
    </message>
    <message>
        <source>Win a deal in about five minutes.</source>
        <translation>In etwa fünf Minuten zum ersten Sieg.</translation>
    </message>
    <message>
        <source>Just play</source>
        <extracomment>A button: skip the lesson, and play.</extracomment>
        <translation>Gleich spielen</translation>
    </message>
    <message>
        <source>The lesson stays in the Help menu.</source>
        <translation>Die Lektion bleibt im Menü „Hilfe“.</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>Vorlesen</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Mit einem Schalter spielen</translation>
    </message>
    <message>
        <source>Larger cards and text</source>
        <translation>Größere Karten und Schrift</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Hoher Kontrast</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Press your switch now.</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Drücken Sie jetzt Ihren Schalter.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Abbrechen</translation>
    </message>
    <message>
        <source>It can be any key, mouse button or joystick button.</source>
        <translation>Das kann jede Taste an Tastatur, Maus oder Joystick sein.</translation>
    </message>
    <message>
        <source>Do you play with a switch?</source>
        <translation>Spielen Sie mit einem Schalter?</translation>
    </message>
    <message>
        <source>No, I don&apos;t use a switch</source>
        <translation>Nein, ich nutze keinen Schalter</translation>
    </message>
    <message>
        <source>Yes, that was my switch</source>
        <translation>Ja, das war mein Schalter</translation>
    </message>
    <message>
        <source>How long should each choice wait for you?</source>
        <extracomment>The game offers a switch its choices one after another, each for this long.</extracomment>
        <translation>Wie lange soll jede Option auf Sie warten?</translation>
    </message>
    <message>
        <source>Should the game be read aloud?</source>
        <translation>Soll das Spiel vorgelesen werden?</translation>
    </message>
    <message>
        <source>Yes, read it aloud</source>
        <translation>Ja, vorlesen</translation>
    </message>
    <message>
        <source>No, don&apos;t read it aloud</source>
        <translation>Nein, nicht vorlesen</translation>
    </message>
    <message>
        <source>Switch play is on.</source>
        <translation>Die Schaltersteuerung ist an.</translation>
    </message>
    <message>
        <source>Press the same button when your answer comes.</source>
        <extracomment>The answers are marked one after another.</extracomment>
        <translation>Drücken Sie dieselbe Taste, wenn Ihre Antwort kommt.</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Without that move:</source>
        <extracomment>Before a row of the cards that then come to the top of the waste.</extracomment>
        <translation>Ohne diesen Zug:</translation>
    </message>
    <message>
        <source>With that move:</source>
        <translation>Mit diesem Zug:</translation>
    </message>
    <message>
        <source>From the reserve</source>
        <extracomment>Under the picture of a move, as are the next four. Keep each to about 20 letters.</extracomment>
        <translation>Aus der Reserve</translation>
    </message>
    <message>
        <source>Frees a reserve card</source>
        <translation>Reservekarte wird frei</translation>
    </message>
    <message>
        <source>After drawing</source>
        <translation>Nach dem Ziehen</translation>
    </message>
    <message>
        <source>From the waste</source>
        <translation>Von der Ablage</translation>
    </message>
    <message>
        <source>From column {number}</source>
        <translation>Aus Spalte {number}</translation>
    </message>
    <message>
        <source>Here is the better plan.</source>
        <translation>Hier ist der bessere Plan.</translation>
    </message>
    <message>
        <source>Here is the plan.</source>
        <extracomment>The moves that follow are the coach&apos;s plan.</extracomment>
        <translation>Hier ist der Plan.</translation>
    </message>
    <message>
        <source>The plan goes on with a card that you have not seen yet.</source>
        <translation>Der Plan geht mit einer Karte weiter, die Sie noch nicht gesehen haben.</translation>
    </message>
    <message>
        <source>The plan begins with a card that you have not seen yet.</source>
        <translation>Der Plan beginnt mit einer Karte, die Sie noch nicht gesehen haben.</translation>
    </message>
    <message>
        <source>Drawing loses the game.</source>
        <extracomment>In these nine, the move has not been made, or has been taken back.</extracomment>
        <translation>Ziehen kostet den Sieg.</translation>
    </message>
    <message>
        <source>The coach found no win after drawing.</source>
        <translation>Nach dem Ziehen fand der Trainer keinen Weg zum Sieg.</translation>
    </message>
    <message>
        <source>Drawing is the weaker move.</source>
        <translation>Ziehen ist der schwächere Zug.</translation>
    </message>
    <message>
        <source>Sending the {card} up loses the game.</source>
        <translation>{card:acc} auf den Zielstapel zu legen, kostet den Sieg.</translation>
    </message>
    <message>
        <source>The coach found no win after sending the {card} up.</source>
        <translation>Mit {card:dat} auf dem Zielstapel fand der Trainer keinen Weg zum Sieg.</translation>
    </message>
    <message>
        <source>Sending the {card} up is the weaker move.</source>
        <translation>{card:acc} auf den Zielstapel zu legen, ist der schwächere Zug.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} loses the game.</source>
        <translation>{card:acc} auf Spalte {number} zu legen, kostet den Sieg.</translation>
    </message>
    <message>
        <source>The coach found no win after moving the {card} to column {number}.</source>
        <translation>Mit {card:dat} auf Spalte {number} fand der Trainer keinen Weg zum Sieg.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} is the weaker move.</source>
        <translation>{card:acc} auf Spalte {number} zu legen, ist der schwächere Zug.</translation>
    </message>
    <message>
        <source>Taking the {moved} from the waste brings the {card} to the top next time round.</source>
        <extracomment>&quot;Next time round&quot; is on the next pass through the stock. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Nehmen Sie {moved:acc} von der Ablage, kommt im nächsten Durchgang {card:nom} nach oben.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: on a later pass through the stock, the {card} would not come to the top.</source>
        <extracomment>&quot;It&quot; is a move that has just been named, here and below: &quot;That move&quot; will do.</extracomment>
        <translation>Der Zug stört den Plan des Trainers: In einem späteren Durchgang käme {card:nom} nicht nach oben.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: next time round, the {card} would not come to the top.</source>
        <translation>Der Zug stört den Plan des Trainers: Im nächsten Durchgang käme {card:nom} nicht nach oben.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be out of reach.</source>
        <translation>Der Zug stört diesen Plan: Dann wäre {card:nom} nicht erreichbar.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would have no place.</source>
        <translation>Der Zug stört diesen Plan: Dann hätte {card:nom} keinen Platz.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be covered.</source>
        <translation>Der Zug stört diesen Plan: Dann läge {card:nom} nicht frei.</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>Some moves of a plan are left out before this one. {move} is a whole sentence.</extracomment>
        <translation>Später: {move}</translation>
    </message>
    <message>
        <source>After drawing: {move}</source>
        <extracomment>A move of a plan, whose card comes from the stock. {move} is a whole sentence.</extracomment>
        <translation>Nach dem Ziehen: {move}</translation>
    </message>
    <message>
        <source>With that move, drawing brings {cards} to the top.</source>
        <extracomment>{cards} is one card or a list, here and in the next. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Mit diesem Zug bringt das Ziehen {cards:acc} nach oben.</translation>
    </message>
    <message>
        <source>With that move, drawing no longer brings {cards} to the top.</source>
        <translation>Mit diesem Zug bringt das Ziehen {cards:acc} nicht mehr nach oben.</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>Under a figure that has just become the player&apos;s record.</extracomment>
        <translation>Neuer Bestwert</translation>
    </message>
    <message>
        <source>Your fewest moves yet.</source>
        <translation>So wenige Züge wie noch nie.</translation>
    </message>
    <message>
        <source>Your best time yet.</source>
        <translation>Ihre neue Bestzeit.</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>How many games have been won in a row.</extracomment>
        <translation>Serie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row.</source>
        <translation>
            <numerusform>Ein Sieg in Folge.</numerusform>
            <numerusform>%Ln Siege in Folge.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>Tagesserie</translation>
    </message>
    <message>
        <source>You move up a level.</source>
        <translation>Sie steigen eine Stufe auf.</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one, in Draw 1?</source>
        <translation>Diese Verteilungen waren schwer. Wie wäre es mit einer leichteren, im Spiel „Eine ziehen“?</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one?</source>
        <translation>Diese Verteilungen waren schwer. Wie wäre es mit einer leichteren?</translation>
    </message>
    <message>
        <source>Ready for Draw 3? One puzzle shows what changes.</source>
        <extracomment>&quot;Draw 3&quot; is the name of the game that turns three cards at a time.</extracomment>
        <translation>Bereit für „Drei ziehen“? Ein Rätsel zeigt, was sich ändert.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>Drücken Sie {key} für die Hilfe.</translation>
    </message>
    <message>
        <source>Press your switch to go on.</source>
        <translation>Weiter mit Ihrem Schalter.</translation>
    </message>
    <message>
        <source>Press any button to go on.</source>
        <extracomment>A button of a gamepad.</extracomment>
        <translation>Weiter mit einer beliebigen Taste.</translation>
    </message>
    <message>
        <source>Press any key, or click, to go on.</source>
        <translation>Weiter mit einer Taste oder einem Klick.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Take a new deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>Neue Verteilung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>A button: to go on with this game.</extracomment>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <extracomment>{size} is a percentage, such as &quot;120%&quot;.</extracomment>
        <translation>Kartengröße {size}.</translation>
    </message>
    <message>
        <source>The cards now show only their rank and suit, very large.</source>
        <translation>Die Karten zeigen jetzt nur Wert und Symbol, sehr groß.</translation>
    </message>
    <message>
        <source>The magnifier is off.</source>
        <translation>Die Lupe ist aus.</translation>
    </message>
    <message>
        <source>Magnified: {card}.</source>
        <extracomment>That card is now shown enlarged.</extracomment>
        <translation>Vergrößert: {card}.</translation>
    </message>
    <message>
        <source>The magnifier is on. Move the cursor to a card.</source>
        <translation>Die Lupe ist an. Bewegen Sie den Cursor auf eine Karte.</translation>
    </message>
    <message>
        <source>No move has been made yet.</source>
        <translation>Es wurde noch kein Zug gemacht.</translation>
    </message>
    <message>
        <source>The table now shows which cards come to the top on the next pass through the stock, if you have seen them.</source>
        <translation>Der Tisch zeigt jetzt, welche bekannten Karten im nächsten Durchgang nach oben kommen.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>Der nächste Durchgang ist ausgeblendet.</translation>
    </message>
    <message>
        <source>The toolbar is shown.</source>
        <translation>Die Werkzeugleiste ist eingeblendet.</translation>
    </message>
    <message>
        <source>The toolbar is hidden. The View menu brings it back.</source>
        <translation>Die Werkzeugleiste ist ausgeblendet. Das Menü „Ansicht“ holt sie zurück.</translation>
    </message>
    <message>
        <source>Full screen is on.</source>
        <translation>Vollbild ist eingeschaltet.</translation>
    </message>
    <message>
        <source>Full screen is off.</source>
        <translation>Vollbild ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <extracomment>Said when Escape has closed a banner.</extracomment>
        <translation>Meldung geschlossen.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Ohne Speichern beenden?</translation>
    </message>
    <message>
        <source>Canfield cannot save, so your latest moves and results would be lost.</source>
        <translation>Canfield kann nicht speichern. Ihre letzten Züge und Ergebnisse würden verloren gehen.</translation>
    </message>
    <message>
        <source>Canfield</source>
        <extracomment>The game&apos;s name. Transliterate it only if your language always does.</extracomment>
        <translation>Canfield</translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>What a screen reader calls the playing area.</extracomment>
        <translation>Kartentisch</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>{action} ({key})</source>
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.
----------
A button and its key, such as &quot;Undo (U)&quot;.</extracomment>
        <translation>{action} ({key})</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is off.</source>
        <translation>Die eigene Stimme des Spiels ist aus.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is on.</source>
        <translation>Die eigene Stimme des Spiels ist an.</translation>
    </message>
</context>
</TS>
