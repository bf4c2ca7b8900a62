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
        <source>The translations are model-made and not yet reviewed by native speakers.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell und wurden noch nicht von Muttersprachlern geprüft.</translation>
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
        <source>Open a game file…</source>
        <translation>Spieldatei öffnen…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>Als Spieldatei speichern…</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A submenu&apos;s title: to copy to the clipboard.</extracomment>
        <translation>Kopieren</translation>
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
        <source>Backup</source>
        <extracomment>A submenu&apos;s title, a noun.</extracomment>
        <translation>Sicherung</translation>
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
        <source>Pick up</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>Aufnehmen</translation>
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
        <source>Cursor</source>
        <translation>Cursor</translation>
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
        <source>Own voice on or off</source>
        <extracomment>The game&apos;s own voice is its built-in text to speech.</extracomment>
        <translation>Eigene Stimme ein oder aus</translation>
    </message>
    <message>
        <source>Switch play</source>
        <translation>Schaltersteuerung</translation>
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
        <source>Legal moves…</source>
        <extracomment>The moves that the rules allow now.</extracomment>
        <translation>Mögliche Züge…</translation>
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
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
        <translation>Tipp ausführen</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>Kann ich noch gewinnen?</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>Zurück zu einer gewinnbaren Stellung</translation>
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
        <source>Ask</source>
        <extracomment>A menu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>Alle spielbaren Karten</translation>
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
        <source>What can be done here</source>
        <translation>Was hier möglich ist</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>Cursor, Verteilung, Züge und Zeit</translation>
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
        <source>Foundations</source>
        <translation>Zielstapel</translation>
    </message>
    <message>
        <source>Base rank</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>Talon und Ablage</translation>
    </message>
    <message>
        <source>Seen cards on the next pass</source>
        <translation>Bekannte Karten im nächsten Durchgang</translation>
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
        <source>Show or hide the next pass</source>
        <translation>Nächsten Durchgang ein- oder ausblenden</translation>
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
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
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
        <source>It will replace your %Ln finished game(s), your game in progress and your settings.</source>
        <translation>
            <numerusform>Sie ersetzt Ihr beendetes Spiel, Ihr laufendes Spiel und Ihre Einstellungen.</numerusform>
            <numerusform>Sie ersetzt Ihre %Ln beendeten Spiele, Ihr laufendes Spiel und Ihre Einstellungen.</numerusform>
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
        <source>{card} to twin in {pile}</source>
        <extracomment>Braille: the card only went to the other card of one rank and colour, in column {pile}.</extracomment>
        <translation>{card} auf Zwilling {pile}</translation>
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
        <extracomment>As in mid-sentence. Other forms may follow, as docs/translating.md explains: &quot;дама пик|acc=даму пик|gender=f&quot;.</extracomment>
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
    <name>Caution</name>
    <message>
        <source>On the way, leave the {card}: playing it loses.</source>
        <extracomment>While drawing, the player will pass this card, and must not play it.</extracomment>
        <translation>Unterwegs {card:acc} liegen lassen: Sonst ist das Spiel verloren.</translation>
    </message>
    <message>
        <source>On the way, leave the {card}: playing it is not proven to win.</source>
        <translation>Unterwegs {card:acc} liegen lassen: Sonst ist kein Sieg erwiesen.</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them loses: {cards}.</source>
        <translation>Unterwegs liegen lassen, sonst ist das Spiel verloren: {cards}.</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them is not proven to win: {cards}.</source>
        <translation>Unterwegs liegen lassen, sonst ist kein Sieg erwiesen: {cards}.</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now loses.</source>
        <extracomment>{moved} is a card. &quot;Loses&quot; is &quot;loses the game&quot;, here and below.</extracomment>
        <translation>{moved:acc} noch auf der Ablage lassen: Sonst ist das Spiel verloren.</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now is not proven to win.</source>
        <extracomment>The solver found no win after that move, but did not prove that there is none.</extracomment>
        <translation>{moved:acc} noch auf der Ablage lassen: Sonst ist kein Sieg erwiesen.</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now loses.</source>
        <translation>{moved:acc} noch in der Reserve lassen: Sonst ist das Spiel verloren.</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now is not proven to win.</source>
        <translation>{moved:acc} noch in der Reserve lassen: Sonst ist kein Sieg erwiesen.</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move loses.</source>
        <translation>{moved:acc} nicht auf Spalte {number} legen: Sonst ist das Spiel verloren.</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move is not proven to win.</source>
        <translation>{moved:acc} nicht auf Spalte {number} legen: Sonst ist kein Sieg erwiesen.</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up now loses.</source>
        <extracomment>To keep a card down is not to send it to its foundation.</extracomment>
        <translation>{moved:acc} noch nicht auf den Zielstapel legen: Sonst ist das Spiel verloren.</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up is not proven to win.</source>
        <translation>{moved:acc} nicht auf den Zielstapel legen: Sonst ist kein Sieg erwiesen.</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that loses.</source>
        <extracomment>Other cards of its column lie on it, and would have to be moved away first.</extracomment>
        <translation>{moved:acc} noch nicht für den Zielstapel freilegen: Sonst ist das Spiel verloren.</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that is not proven to win.</source>
        <translation>{moved:acc} noch nicht für den Zielstapel freilegen: Sonst ist kein Sieg erwiesen.</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it loses.</source>
        <extracomment>It follows a warning not to play another card.</extracomment>
        <translation>Auch {card:acc} liegen lassen: Sonst ist das Spiel verloren.</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it is not proven to win.</source>
        <translation>Auch {card:acc} liegen lassen: Sonst ist kein Sieg erwiesen.</translation>
    </message>
    <message>
        <source>Leave these too, as playing them loses: {cards}.</source>
        <translation>Auch diese liegen lassen, sonst ist das Spiel verloren: {cards}.</translation>
    </message>
    <message>
        <source>Leave these too, as playing them is not proven to win: {cards}.</source>
        <translation>Auch diese liegen lassen, sonst ist kein Sieg erwiesen: {cards}.</translation>
    </message>
    <message>
        <source>Still leave these: {cards}.</source>
        <extracomment>The hint before said why these cards are not to be played.</extracomment>
        <translation>Weiterhin liegen lassen: {cards}.</translation>
    </message>
    <message>
        <source>Still leave the {card} where it is.</source>
        <extracomment>The hint before said why this card is not to be played.</extracomment>
        <translation>{card:acc} weiterhin liegen lassen.</translation>
    </message>
    <message>
        <source>Still keep the {moved} down.</source>
        <extracomment>The hint before said why this card is not to go to its foundation.</extracomment>
        <translation>{moved:acc} weiterhin nicht auf den Zielstapel legen.</translation>
    </message>
    <message>
        <source>It is needed in a column, to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>These tell why a move loses, before it is made or after. &quot;It&quot; is {moved}, the card of that move, which is there for its gender and need not be used.</extracomment>
        <translation>{moved:m=Er|f=Sie|n=Es} wird in einer Spalte zum Anlegen gebraucht.</translation>
    </message>
    <message>
        <source>Another card needs that place on the {under}.</source>
        <extracomment>{under} is the card in a column that the losing move builds on.</extracomment>
        <translation>Eine andere Karte braucht den Platz auf {under:dat}.</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card} and free a reserve card.</source>
        <comment>of {moved}</comment>
        <extracomment>To hold a card is to have it built on top.</extracomment>
        <translation>{moved:m=Er|f=Sie|n=Es} muss in einer Spalte {card:acc} tragen, damit eine Reservekarte frei wird.</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card}.</source>
        <comment>of {moved}</comment>
        <translation>{moved:m=Er|f=Sie|n=Es} muss in einer Spalte {card:acc} tragen.</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}, to free a reserve card.</source>
        <translation>{card:nom} braucht den Platz auf {under:dat}, damit eine Reservekarte frei wird.</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}.</source>
        <translation>{card:nom} braucht den Platz auf {under:dat}.</translation>
    </message>
    <message>
        <source>It covers the {card}, which has to go up first.</source>
        <comment>of {moved}</comment>
        <translation>{moved:m=Er|f=Sie|n=Es} blockiert {card:acc}, {card:m=der|f=die|n=das} zuerst auf den Zielstapel muss.</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides the {card} next pass.</source>
        <comment>of {moved}</comment>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>Ohne {moved:m=ihn|f=sie|n=es} verschieben sich die Päckchen, und {card:nom} kommt im nächsten Durchgang nicht nach oben.</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides cards that are needed to win.</source>
        <comment>of {moved}</comment>
        <translation>Ohne {moved:m=ihn|f=sie|n=es} verschieben sich die Päckchen, und Karten, die zum Sieg nötig sind, kommen nicht nach oben.</translation>
    </message>
    <message>
        <source>The empty column is needed for another card.</source>
        <translation>Die leere Spalte wird für eine andere Karte gebraucht.</translation>
    </message>
    <message>
        <source>That passes the {card}, which does not come to the top next pass.</source>
        <extracomment>The losing move was a draw, made while {card} was there to be played.</extracomment>
        <translation>Das übergeht {card:acc}, {card:m=der|f=die|n=das} im nächsten Durchgang nicht nach oben kommt.</translation>
    </message>
    <message>
        <source>The cause is a hidden card.</source>
        <extracomment>The move loses because of a card that the player has not seen.</extracomment>
        <translation>Der Grund ist eine verdeckte Karte.</translation>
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
        <source>A useful move: {step}</source>
        <extracomment>{step} is a whole sentence.</extracomment>
        <translation>Ein sinnvoller Zug: {step}</translation>
    </message>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>Sie müssen nicht zurückgehen: Dieses Spiel ist noch zu gewinnen.</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>Sie können weiterspielen oder eine nachweislich gewinnbare Verteilung nehmen.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The solver is still searching for an answer.</extracomment>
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
        <source>{pause} pauses, {right} steps, {up} and {down} change the speed.</source>
        <extracomment>Each placeholder is a key. To step is to make one move of the solution.</extracomment>
        <translation>{pause} pausiert, {right} macht einen Zug, {up} und {down} ändern das Tempo.</translation>
    </message>
    <message>
        <source>Any other key stops it.</source>
        <translation>Jede andere Taste bricht ab.</translation>
    </message>
    <message>
        <source>Press {key} for the draws, then {keys}.</source>
        <extracomment>{key} makes all the hint&apos;s draws at once, and {keys} then play its card.</extracomment>
        <translation>Zum Ziehen {key}, dann {keys} drücken.</translation>
    </message>
    <message>
        <source>Press {key} for the draws.</source>
        <extracomment>{key} makes all the draws that the hint begins with.</extracomment>
        <translation>Zum Ziehen {key} drücken.</translation>
    </message>
    <message>
        <source>To begin, press {keys}.</source>
        <extracomment>The keys for the first steps of a longer plan.</extracomment>
        <translation>Zuerst {keys} drücken.</translation>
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
        <translation>{key} führt zur letzten gewinnbaren Stellung zurück.</translation>
    </message>
    <message>
        <source>You can go back to where it could still be won.</source>
        <translation>Sie können zur letzten gewinnbaren Stellung zurückgehen.</translation>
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
        <source>The position in this file is not proven winnable.</source>
        <translation>Es ist nicht erwiesen, dass die Stellung in dieser Datei zu gewinnen ist.</translation>
    </message>
    <message>
        <source>This deal is not proven winnable.</source>
        <translation>Es ist nicht erwiesen, dass diese Verteilung zu gewinnen ist.</translation>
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
    <message numerus="yes">
        <source>Back %Ln move(s), to the last position proven winnable.</source>
        <translation>
            <numerusform>Einen Zug zurück, zur letzten nachweislich gewinnbaren Stellung.</numerusform>
            <numerusform>%Ln Züge zurück, zur letzten nachweislich gewinnbaren Stellung.</numerusform>
        </translation>
    </message>
    <message>
        <source>No win is known after this move: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Nach diesem Zug ist kein Weg zum Sieg bekannt: {move}</translation>
    </message>
    <message>
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Dieser Zug hat den Sieg gekostet: {move}</translation>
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
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that plain play wins.</extracomment>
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
        <source>Once the solver has made a move, the game counts as a loss.</source>
        <translation>Sobald der Computer einen Zug gemacht hat, zählt das Spiel als verloren.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the solver play the solution.</extracomment>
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
        <source>Leave this game?</source>
        <translation>Dieses Spiel verlassen?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Spiel verlassen</translation>
    </message>
    <message>
        <source>Escape closes it.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened, and Escape the key.</extracomment>
        <translation>Esc schließt das Fenster.</translation>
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
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key, or several to press one after another.</extracomment>
        <translation>{keys} drücken.</translation>
    </message>
    <message numerus="yes">
        <source>{key} %Ln time(s)</source>
        <extracomment>In a list of keys to press: one key, three times or more.</extracomment>
        <translation>
            <numerusform>einmal {key}</numerusform>
            <numerusform>%Ln-mal {key}</numerusform>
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
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Für Spalte {number} die Taste {key} drücken.</translation>
    </message>
    <message>
        <source>{key} on a foundation sends the card up.</source>
        <extracomment>The player holds a card, and the cursor must first be moved to a foundation.</extracomment>
        <translation>{key} auf einem Zielstapel legt die Karte dorthin.</translation>
    </message>
    <message>
        <source>{key} holds more cards.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key} nimmt mehr Karten auf.</translation>
    </message>
    <message>
        <source>{key} holds fewer cards.</source>
        <translation>{key} nimmt weniger Karten auf.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key} legt die aufgenommenen Karten zurück.</translation>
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
        <source>{card} fits its foundation, and columns {number} and {other}.</source>
        <translation>{card} passt auf den Zielstapel und auf Spalte {number} und {other}.</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card} passt auf Spalte {number}.</translation>
    </message>
    <message>
        <source>{card} fits columns {number} and {other}.</source>
        <translation>{card} passt auf Spalte {number} und {other}.</translation>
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
        <source>It fits its foundation, and columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>Passt auf den Zielstapel und auf Spalte {number} und {other}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>Passt auf Spalte {number}.</translation>
    </message>
    <message>
        <source>It fits columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>Passt auf Spalte {number} und {other}.</translation>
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
        <extracomment>{mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
        <translation>Neues Spiel, {mode}.</translation>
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
        <source>The pause is over.</source>
        <translation>Die Pause ist beendet.</translation>
    </message>
    <message>
        <source>The game is paused. Press any key, or click, to go on.</source>
        <translation>Das Spiel pausiert. Weiter geht es mit einer Taste oder einem Klick.</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>Neubeginn rückgängig gemacht.</translation>
    </message>
    <message>
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>Sie können Züge rückgängig machen, zu einer gewinnbaren Stellung zurückgehen, von vorn beginnen oder ein neues Spiel starten.</translation>
    </message>
    <message>
        <source>You can undo, restart, or start a new game.</source>
        <translation>Sie können Züge rückgängig machen, von vorn beginnen oder ein neues Spiel starten.</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <extracomment>The solver is the part of the program that finds wins.</extracomment>
        <translation>Der Computer hat dieses Spiel zu Ende gespielt.</translation>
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
        <source>The game in progress will be closed. Its first result stands.</source>
        <extracomment>It was won or lost before, and stays so in the records.</extracomment>
        <translation>Das laufende Spiel wird geschlossen. Sein erstes Ergebnis bleibt bestehen.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Wenn Sie das laufende Spiel verlassen, zählt es als verloren.</translation>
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
        <source>Arrows read by line. H and Shift+H move by heading.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>Die Pfeiltasten lesen zeilenweise. H und Umschalt+H springen von Überschrift zu Überschrift.</translation>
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
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>Tasten: {menu}</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that New game gives you is proven winnable.</source>
        <translation>Bringen Sie alle 52 Karten auf die vier Zielstapel. Jede Verteilung, die Sie mit „Neues Spiel“ erhalten, ist nachweislich gewinnbar.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in suit, with the ace following the king. No card comes back.</source>
        <translation>Die erste Karte, die beim Geben auf einen Zielstapel kommt, bestimmt den Startwert. Jeder Zielstapel beginnt mit diesem Wert und wird in einer Farbe, etwa Herz, aufsteigend gelegt; auf den König folgt das Ass. Keine Karte kommt von dort zurück.</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>Spalten werden absteigend und abwechselnd rot und schwarz gelegt; ein König passt auf ein Ass. Sie können jede Karte einer Spalte zusammen mit allen Karten verschieben, die auf ihr liegen.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, any playable card or run can go there.</source>
        <translation>Wird eine Spalte leer, erhält sie sofort die oberste Karte der Reserve. Ist die Reserve aufgebraucht, darf jede spielbare Karte oder Folge dorthin.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>Die oberste Karte der Reserve und die oberste Karte der Ablage dürfen auf einen Zielstapel oder eine Spalte.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>Vom Talon kommen im Modus „Drei ziehen“ je drei Karten auf die Ablage, im Modus „Eine ziehen“ je eine. Ist er leer, wird beim Ziehen die Ablage umgedreht, sooft Sie wollen.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>Züge machen</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its best spot: its foundation, else a column that it builds on, else an empty column. Click the stock to draw.</source>
        <translation>Verschieben Sie eine Karte mit der Maus, oder klicken Sie erst auf die Karte und dann auf ihren neuen Platz. Ein Doppelklick legt sie auf den besten Platz: auf ihren Zielstapel, sonst auf eine passende Spalte, sonst auf eine leere Spalte. Klicken Sie zum Ziehen auf den Talon.</translation>
    </message>
    <message>
        <source>On the keyboard, a pile&apos;s key plays its card to the best spot. To choose the place yourself, pick the pile up and then press a column&apos;s key. The column gives whichever of its runs fits there.</source>
        <translation>Auf der Tastatur spielt die Taste eines Stapels dessen Karte auf den besten Platz. Um den Platz selbst zu wählen, nehmen Sie den Stapel auf und drücken dann die Taste einer Spalte. Eine aufgenommene Spalte gibt die Folge ab, die dort passt.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick up and put down where it is.</source>
        <translation>Sie können auch den Cursor mit den Pfeiltasten bewegen und Karten dort aufnehmen und hinlegen, wo er steht.</translation>
    </message>
    <message>
        <source>The table</source>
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
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>Beim Startwert Sieben lautet die Reihenfolge zum Beispiel: Sieben, Acht, Neun, Zehn, Bube, Dame, König, Ass, Zwei, Drei, Vier, Fünf, Sechs.</translation>
    </message>
    <message>
        <source>A right click sends a card up to its foundation. On the cloth, it sends up every card that can go.</source>
        <translation>Ein Rechtsklick legt eine Karte auf ihren Zielstapel. Ein Rechtsklick auf das Tuch legt alles Passende auf die Zielstapel.</translation>
    </message>
    <message>
        <source>Undo goes back as far as the deal. Straight after a restart, it returns you to where you were.</source>
        <translation>„Rückgängig“ reicht bis zum Geben zurück. Direkt nach „Von vorn“ bringt es Sie wieder dorthin, wo Sie waren.</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>Was das Spiel von selbst tut</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when both cards of the other colour one rank lower are already up. Cards of the base rank go straight up.</source>
        <translation>Die Zugautomatik legt eine Karte auf den Zielstapel, wenn keine andere sie mehr brauchen kann: wenn beide um einen Wert niedrigeren Karten der Gegenfarbe schon auf den Zielstapeln liegen. Karten mit dem Startwert kommen sofort dorthin.</translation>
    </message>
    <message>
        <source>In Draw 3, auto-play leaves the waste alone, because taking a card from it changes which cards come up on later passes. A waste card that fits gets a small mark, and the choice is yours.</source>
        <translation>Im Modus „Drei ziehen“ lässt die Zugautomatik die Ablage in Ruhe, denn jede dort entnommene Karte ändert, welche Karten in späteren Durchgängen nach oben kommen. Eine passende Ablagekarte erhält eine kleine Markierung, und Sie entscheiden selbst.</translation>
    </message>
    <message>
        <source>Auto-finish plays the game out when the reserve has no face-down card and sending cards up is all that is left to do.</source>
        <translation>Die Schlussautomatik spielt das Spiel zu Ende, wenn die Reserve keine verdeckte Karte mehr hat und nur noch Karten auf die Zielstapel zu legen sind.</translation>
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
        <translation>Zwölf Reservekarten sind verdeckt, zum Anlegen gibt es nur vier Spalten, und im Modus „Drei ziehen“ erreichen Sie nur jede dritte Karte des Talons. Fast drei von zehn Verteilungen sind in diesem Modus gar nicht zu gewinnen. „Neues Spiel“ lässt sie aus, doch ein einziger falscher Zug kann immer noch den Sieg kosten.</translation>
    </message>
    <message>
        <source>For an easier start, choose Draw 1 and the level Gentle, which plain play wins. A Fair deal takes planning, and a Hard one may take several tries.</source>
        <translation>Wählen Sie für den Einstieg „Eine ziehen“ und die Stufe „Leicht“, die ohne Kniffe zu gewinnen ist. „Mittel“ verlangt Planung, „Schwer“ vielleicht mehrere Anläufe.</translation>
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
        <source>Keep a card down while it can hold a reserve card, even if it fits its foundation.</source>
        <translation>Lassen Sie eine Karte in der Spalte, solange sie eine Reservekarte tragen kann, auch wenn sie auf ihren Zielstapel passt.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>Verbauen Sie keine Karte mit dem Startwert: Ohne sie kann der Zielstapel ihrer Farbe nicht beginnen.</translation>
    </message>
    <message>
        <source>In Draw 3, count the waste. Each card that you take shifts the packets after it on the next pass, and brings other cards to the top.</source>
        <translation>Zählen Sie im Modus „Drei ziehen“ die Ablage mit. Jede Karte, die Sie nehmen, verschiebt im nächsten Durchgang die folgenden Päckchen und bringt andere Karten nach oben.</translation>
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
        <source>A hint is the next step of a real winning line, and following the hints always wins. If no win is left or known, the hint says so.</source>
        <translation>Ein Tipp ist der nächste Schritt auf einem echten Weg zum Sieg; wer den Tipps folgt, gewinnt immer. Ist kein Sieg mehr möglich oder bekannt, sagt der Tipp das.</translation>
    </message>
    <message>
        <source>You can ask whether the game can still be won, and go back to the last position that could. A win after any of this help is marked as helped, and sets no best.</source>
        <translation>Sie können fragen, ob das Spiel noch zu gewinnen ist, und zur letzten gewinnbaren Stellung zurückgehen. Ein Sieg nach einer dieser Hilfen gilt als „Mit Hilfe gewonnen“ und ergibt keinen Bestwert.</translation>
    </message>
    <message>
        <source>A review finds the move at which a game was lost, and tells a mistake from bad luck. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>Die Analyse findet den Zug, der den Sieg gekostet hat, und unterscheidet Fehler von Pech. Sie können das Spiel Zug für Zug durchgehen und zur Übung an jeder Stelle weiterspielen. Die Analyse eines laufenden Spiels zählt als Hilfe.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. A game that it finishes counts as a loss.</source>
        <translation>Der Trainer kann Ihnen auch die ganze Lösung zeigen. Ein Spiel, das er zu Ende spielt, zählt als verloren.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>A game counts from your first move. Leaving it for another is a loss. Restarting goes on with the same game and its clock.</source>
        <translation>Ein Spiel zählt ab Ihrem ersten Zug. Wenn Sie es für ein anderes verlassen, gilt es als verloren. Mit „Von vorn“ laufen dasselbe Spiel und seine Uhr weiter.</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Jeder Zug wird gespeichert, Sie können also jederzeit aufhören und später weiterspielen. Aus einer Datei geöffnete Spiele zählen nicht.</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone, and winning it on the day extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>Das Tagesspiel ist für alle dasselbe. Gewinnen Sie es am selben Tag, wächst Ihre Tagesserie. Frühere Tage spielen Sie über den Kalender.</translation>
    </message>
    <message>
        <source>The Game menu can back up your records, game and settings as one file, and restore them.</source>
        <translation>Im Menü „Spiel“ können Sie Statistik, Spiel und Einstellungen in einer Datei sichern und wiederherstellen.</translation>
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
        <source>Without a screen reader, the game&apos;s own voice can read the messages, the menus, the dialogs and this help. For a braille display, the settings have a style of short messages.</source>
        <translation>Ohne Screenreader kann die eigene Stimme des Spiels die Meldungen, die Menüs, die Dialoge und diese Hilfe vorlesen. Für eine Braillezeile bieten die Einstellungen besonders kurze Meldungen.</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>Mit Schaltern spielen</translation>
    </message>
    <message>
        <source>Turn switch play on in the settings or the welcome. With one switch, the choices are offered in turn and a press takes one. With two, one steps and the other chooses.</source>
        <translation>Aktivieren Sie die Schaltersteuerung in den Einstellungen oder im Fenster „Willkommen“. Mit einem Schalter werden die Optionen nacheinander angeboten, und ein Druck wählt aus. Mit zwei Schaltern geht der eine weiter, und der andere wählt aus.</translation>
    </message>
    <message>
        <source>The legal moves come first, then undo and more choices. The switches also work every menu and dialog, the lesson and the review.</source>
        <translation>Zuerst kommen die möglichen Züge, dann „Rückgängig“ und weitere Optionen. Die Schalter bedienen auch alle Menüs und Dialoge, die Lektion und die Analyse.</translation>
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
        <source>Packet: the three cards that one draw turns in Draw 3.</source>
        <translation>Päckchen: die drei Karten, die im Modus „Drei ziehen“ auf einmal gezogen werden.</translation>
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
        <source>Run: a card of a column with all that lie on it.</source>
        <translation>Folge: eine Karte einer Spalte mit allen, die auf ihr liegen.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>Talon: die verdeckten Karten, von denen Sie ziehen.</translation>
    </message>
    <message>
        <source>Twins: two cards of the same rank and colour. A run can cross from one to the other.</source>
        <translation>Zwillinge: zwei rote oder zwei schwarze Karten mit demselben Wert. Eine Folge kann von der einen zur anderen wechseln.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>Ablage: der offene Stapel, auf den die gezogenen Karten kommen. Nur die oberste ist spielbar.</translation>
    </message>
    <message>
        <source>The Help menu has a five-minute lesson.</source>
        <translation>Im Menü „Hilfe“ gibt es eine Lektion von fünf Minuten.</translation>
    </message>
    <message>
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>Mit einem Screenreader folgt auf jede Aktion eine Meldung mit allem, was sie bewirkt hat. Im Menü „Fragen“ stehen Tasten, die den Tisch beschreiben, ohne den Cursor zu bewegen.</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Tasten ohne Strg wirken, solange der Tisch den Fokus hat. Tab verlässt den Tisch nach den Spalten; Esc kehrt zu ihm zurück oder schließt dort eine Meldung.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>leave the {card} where it is, and draw</source>
        <extracomment>A step of a plan.</extracomment>
        <translation>{card:acc} liegen lassen und ziehen</translation>
    </message>
    <message>
        <source>Better: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>Besser: {steps}.</translation>
    </message>
    <message>
        <source>This would have kept the win: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>So wäre der Sieg möglich geblieben: {steps}.</translation>
    </message>
    <message>
        <source>draw until a new card fits</source>
        <extracomment>A step of a plan. A new card is one that the player has not seen yet.</extracomment>
        <translation>ziehen, bis eine neue Karte passt</translation>
    </message>
    <message>
        <source>{earlier}, {later}</source>
        <extracomment>Joins two steps of a plan, when yet another follows. Word every step so that it can stand first, in the middle or last; a verb-final language may part them with full stops.</extracomment>
        <translation>{earlier}, {later}</translation>
    </message>
    <message>
        <source>{earlier}, then {last}</source>
        <extracomment>Joins the last step of a plan to those before it.</extracomment>
        <translation>{earlier}, dann {last}</translation>
    </message>
    <message>
        <source>turn the waste over</source>
        <extracomment>A step of a plan, as are all here that begin in lower case and have no full stop.</extracomment>
        <translation>die Ablage umdrehen</translation>
    </message>
    <message>
        <source>draw into the next pass until the {card} is on top</source>
        <extracomment>The waste is turned over on the way. &quot;On top&quot; is on top of the waste.</extracomment>
        <translation>weiterziehen, bis im nächsten Durchgang {card:nom} oben liegt</translation>
    </message>
    <message>
        <source>draw until the {card} is on top</source>
        <extracomment>&quot;On top&quot; is on top of the waste.</extracomment>
        <translation>ziehen, bis {card:nom} oben liegt</translation>
    </message>
    <message>
        <source>draw once</source>
        <translation>einmal ziehen</translation>
    </message>
    <message>
        <source>draw twice</source>
        <translation>zweimal ziehen</translation>
    </message>
    <message numerus="yes">
        <source>draw %Ln time(s)</source>
        <translation>
            <numerusform>einmal ziehen</numerusform>
            <numerusform>%Ln-mal ziehen</numerusform>
        </translation>
    </message>
    <message>
        <source>send it up</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>{card:m=diesen|f=diese|n=dieses} auf den Zielstapel legen</translation>
    </message>
    <message>
        <source>move it to column {target}</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>{card:m=diesen|f=diese|n=dieses} auf Spalte {target} legen</translation>
    </message>
    <message>
        <source>send the {card} up from the reserve</source>
        <extracomment>To send a card up is to move it to its foundation.</extracomment>
        <translation>{card:acc} aus der Reserve auf den Zielstapel legen</translation>
    </message>
    <message>
        <source>send the {card} up from the waste</source>
        <translation>{card:acc} von der Ablage auf den Zielstapel legen</translation>
    </message>
    <message>
        <source>send the {card} up from column {source}</source>
        <extracomment>{source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>{card:acc} aus Spalte {source} auf den Zielstapel legen</translation>
    </message>
    <message>
        <source>put the {card} on it</source>
        <comment>of {under}</comment>
        <extracomment>&quot;It&quot; is {under}, the card of the step before, which need not be used.</extracomment>
        <translation>{card:acc} daran anlegen</translation>
    </message>
    <message>
        <source>move the {card} from the reserve to column {target}</source>
        <translation>{card:acc} aus der Reserve auf Spalte {target} legen</translation>
    </message>
    <message>
        <source>move the {card} from the waste to column {target}</source>
        <translation>{card:acc} von der Ablage auf Spalte {target} legen</translation>
    </message>
    <message>
        <source>move the {card} from column {source} to column {target}</source>
        <translation>{card:acc} aus Spalte {source} auf Spalte {target} legen</translation>
    </message>
    <message>
        <source>move all of column {source} onto column {target}</source>
        <translation>die ganze Spalte {source} auf Spalte {target} legen</translation>
    </message>
    <message>
        <source>move the {card} and what lies on it from column {source} to column {target}</source>
        <translation>die Folge ab {card:dat} aus Spalte {source} auf Spalte {target} legen</translation>
    </message>
    <message>
        <source>To make a place for column {number}&apos;s {card} and free a reserve card: {steps}.</source>
        <extracomment>{card} lies at the head of column {number}. When that column moves, a reserve card fills the gap. {steps} is such as &quot;draw twice, then put the 8 of spades on it&quot;.</extracomment>
        <translation>Damit {card:nom} aus Spalte {number} Platz findet und eine Reservekarte frei wird: {steps}.</translation>
    </message>
    <message>
        <source>To let the reserve&apos;s {card} go up: {steps}.</source>
        <translation>Damit {card:nom} aus der Reserve auf den Zielstapel kann: {steps}.</translation>
    </message>
    <message>
        <source>To make a place for the reserve&apos;s {card}: {steps}.</source>
        <translation>Damit {card:nom} aus der Reserve Platz findet: {steps}.</translation>
    </message>
    <message>
        <source>Reserve cards come first.</source>
        <extracomment>The reason for a move, as are those below. Playing reserve cards has priority.</extracomment>
        <translation>Reservekarten gehen vor.</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>So wird eine Reservekarte frei.</translation>
    </message>
    <message>
        <source>That builds towards a place for the reserve&apos;s {card}.</source>
        <extracomment>More cards must be built on that column before {card} fits there.</extracomment>
        <translation>Das bereitet einen Platz für {card:acc} aus der Reserve vor.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>Das schafft Platz für {card:acc} aus der Reserve.</translation>
    </message>
    <message>
        <source>That builds towards a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>Das bereitet einen Platz für {card:acc} aus Spalte {number} vor, damit eine Reservekarte frei wird.</translation>
    </message>
    <message>
        <source>That makes a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>Das schafft Platz für {card:acc} aus Spalte {number}, damit eine Reservekarte frei wird.</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln more card(s), the reserve&apos;s {card} can go up too.</source>
        <translation>
            <numerusform>Nach einer weiteren Karte kann auch {card:nom} aus der Reserve auf den Zielstapel.</numerusform>
            <numerusform>Nach %Ln weiteren Karten kann auch {card:nom} aus der Reserve auf den Zielstapel.</numerusform>
        </translation>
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
        <source>Taking this card shifts the packets, and brings the {card} to the top next pass.</source>
        <extracomment>A packet is the three cards that one draw turns. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Ohne diese Karte verschieben sich die Päckchen, und {card:nom} kommt im nächsten Durchgang nach oben.</translation>
    </message>
    <message>
        <source>It can hold the {card}, once that is drawn.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. To hold a card is to have it built on top.</extracomment>
        <translation>{moved:m=Er|f=Sie|n=Es} kann {card:acc} tragen, sobald {card:m=dieser|f=diese|n=dieses} gezogen ist.</translation>
    </message>
    <message numerus="yes">
        <source>It can wait there, and go up after %Ln more card(s) of its suit.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. &quot;There&quot; is a column.</extracomment>
        <translation>
            <numerusform>Dort kann {moved:m=er|f=sie|n=es} warten und nach einer weiteren Karte derselben Farbe auf den Zielstapel gehen.</numerusform>
            <numerusform>Dort kann {moved:m=er|f=sie|n=es} warten und nach %Ln weiteren Karten derselben Farbe auf den Zielstapel gehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>That will help with a card that you have not seen yet.</source>
        <translation>Das hilft bei einer Karte, die Sie noch nicht kennen.</translation>
    </message>
    <message>
        <source>That is safe: no card is left that could be built on it.</source>
        <comment>of {moved}</comment>
        <translation>Das ist sicher: Es gibt keine Karte mehr, die sich daran anlegen ließe.</translation>
    </message>
    <message>
        <source>It has the base rank, so it starts a foundation.</source>
        <comment>of {moved}</comment>
        <translation>{moved:m=Er|f=Sie|n=Es} hat den Startwert und eröffnet einen Zielstapel.</translation>
    </message>
    <message>
        <source>You will not need it to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>The card goes to its foundation, and the game can be won without it in a column.</extracomment>
        <translation>Zum Anlegen brauchen Sie {moved:m=ihn|f=sie|n=es} nicht mehr.</translation>
    </message>
    <message>
        <source>That empties a column, which can then take any card.</source>
        <translation>So wird eine Spalte leer, auf die dann jede Karte passt.</translation>
    </message>
    <message>
        <source>With the reserve gone, the waste is the pile to clear.</source>
        <translation>Die Reserve ist leer, jetzt gilt es, die Ablage abzubauen.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <translation>Das deckt eine neue Karte auf, die passt.</translation>
    </message>
    <message>
        <source>The {card} then goes up by itself.</source>
        <extracomment>Auto-play sends it to its foundation as soon as it is drawn.</extracomment>
        <translation>{card:nom} geht dann von selbst auf den Zielstapel.</translation>
    </message>
    <message>
        <source>a red {rank}</source>
        <extracomment>Any card of that colour and rank, such as &quot;a red 7&quot;. So is &quot;a black {rank}&quot;.</extracomment>
        <translation>{rank:m=ein roter|f=eine rote|n=ein rotes} {rank}</translation>
    </message>
    <message>
        <source>a black {rank}</source>
        <translation>{rank:m=ein schwarzer|f=eine schwarze|n=ein schwarzes} {rank}</translation>
    </message>
    <message>
        <source>Still missing: {cards}.</source>
        <extracomment>{cards} is such as &quot;a red 7, a black 6&quot;.</extracomment>
        <translation>Noch gesucht: {cards}.</translation>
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
        <source>“{action}” now has no key. It is still in the menu.</source>
        <translation>„{action}“ hat jetzt keine Taste. Die Aktion steht weiterhin im Menü.</translation>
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
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 11: The base rank.&quot;</extracomment>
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
        <source>Step with one switch, and choose with the other.</source>
        <translation>Gehen Sie mit dem einen Schalter weiter, und wählen Sie mit dem anderen.</translation>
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
        <source>Puzzle {number} of {count}</source>
        <translation>Rätsel {number} von {count}</translation>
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
        <source>Next puzzle</source>
        <translation>Nächstes Rätsel</translation>
    </message>
    <message>
        <source>Try the puzzles</source>
        <translation>Zu den Rätseln</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.</extracomment>
        <translation>{button}: {key} drücken.</translation>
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
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>Die Tasten {piles} spielen die Stapel. Mit {draw} ziehen Sie. {ask} nennt die obersten Karten, und {hint} gibt einen Tipp.</translation>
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
        <source>Hint and Undo are in the toolbar.</source>
        <translation>„Tipp“ und „Rückgängig“ finden Sie in der Werkzeugleiste.</translation>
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
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns. You will meet each pile in this practice deal.</source>
        <translation>Sie gewinnen, wenn alle 52 Karten auf den vier Zielstapeln liegen. Die Karten kommen aus der Reserve, einem Stapel mit 13 Karten, und vom Talon, den Sie auf die Ablage ziehen. Unterwegs können sie in den vier Spalten warten. In diesem Übungsspiel lernen Sie jeden Stapel kennen.</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>Der Startwert</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank, which is 7 in this deal. Every foundation starts with a 7 and goes up in suit.</source>
        <translation>Die erste Karte auf einem Zielstapel bestimmt den Startwert, hier die Sieben. Jeder Zielstapel beginnt mit einer Sieben und wird in einer Farbe aufsteigend gelegt.</translation>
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
        <source>The reserve has turned up its next card. A card that cannot go up yet can wait in a column. Columns go down, red on black and black on red.</source>
        <translation>In der Reserve liegt die nächste Karte offen. Was noch nicht auf den Zielstapel passt, kann in einer Spalte warten. Spalten werden absteigend gelegt, Rot auf Schwarz und Schwarz auf Rot.</translation>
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
        <source>The face-down stock turns three cards at a time onto the waste. When it runs out, you can go through it again, as often as you like.</source>
        <translation>Vom verdeckten Talon kommen je drei Karten auf die Ablage. Ist er leer, können Sie ihn erneut durchgehen, sooft Sie wollen.</translation>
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
        <source>Try it: move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>Probieren Sie es: Legen Sie die Karo-Dame auf den Pik-König in Spalte 2.</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Anders überlegt</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. No harm done: you can take back any move, as far as the deal.</source>
        <translation>Das geht, doch auch die Herz-Dame aus der Reserve hätte dorthin gepasst. Kein Problem: Sie können jeden Zug rückgängig machen, bis zurück zum Geben.</translation>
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
        <source>Move the jack of clubs onto the queen of hearts. The 10 comes with it.</source>
        <translation>Legen Sie den Kreuz-Buben auf die Herz-Dame. Die Zehn kommt mit.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>Der Tipp</translation>
    </message>
    <message>
        <source>The 7 of spades went up by itself, as any card does that is no longer needed below. When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>Die Pik-Sieben ist von selbst auf den Zielstapel gegangen, wie jede Karte, die in den Spalten nicht mehr gebraucht wird. Wissen Sie nicht weiter, zeigt ein Tipp einen Zug, der zum Sieg führt.</translation>
    </message>
    <message>
        <source>Ask for a hint.</source>
        <translation>Holen Sie sich einen Tipp.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Sie sind am Zug</translation>
    </message>
    <message>
        <source>Play the reserve&apos;s cards, and draw when nothing fits. Once the rest is easy, the game finishes by itself.</source>
        <translation>Spielen Sie die Reservekarten, und ziehen Sie, wenn nichts passt. Sobald der Rest einfach ist, spielt sich das Spiel selbst zu Ende.</translation>
    </message>
    <message>
        <source>Win the game. Five moves are enough.</source>
        <translation>Gewinnen Sie das Spiel. Fünf Züge genügen.</translation>
    </message>
    <message>
        <source>That was a whole game of Canfield, from the deal to the last card. Three short puzzles show the tricks that win harder deals.</source>
        <translation>Das war ein ganzes Spiel Canfield, vom Geben bis zur letzten Karte. Drei kurze Rätsel zeigen die Kniffe für schwerere Verteilungen.</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>Es gibt keinen sinnvollen Zug mehr. Das kann in jedem Spiel passieren: Machen Sie Züge rückgängig, oder versuchen Sie es noch einmal.</translation>
    </message>
    <message>
        <source>Keep a card down</source>
        <extracomment>A puzzle&apos;s title: leave a card in its column, though it fits its foundation.</extracomment>
        <translation>Eine Karte zurückhalten</translation>
    </message>
    <message>
        <source>The 5 of hearts in column 1 fits its foundation. But no card ever comes back, and the reserve&apos;s 3 of diamonds needs a place.</source>
        <translation>Die Herz-Fünf in Spalte 1 passt auf den Zielstapel. Doch von dort kommt keine Karte zurück, und die Karo-Drei aus der Reserve braucht einen Platz.</translation>
    </message>
    <message>
        <source>Find the one way to win. It takes two moves.</source>
        <translation>Finden Sie den einzigen Weg zum Sieg. Zwei Züge genügen.</translation>
    </message>
    <message>
        <source>The 5 held the 4, and the 4 held the reserve&apos;s 3. Before you send a card up, ask what it could still hold.</source>
        <translation>Die Fünf trug die Vier, und die Vier trug die Drei aus der Reserve. Bevor Sie eine Karte auf den Zielstapel legen, prüfen Sie, was sie noch tragen könnte.</translation>
    </message>
    <message>
        <source>The 5 of hearts was the only place for the 4 of spades, which could have held the 3 of diamonds.</source>
        <translation>Die Herz-Fünf war der einzige Platz für die Pik-Vier, und die hätte die Karo-Drei tragen können.</translation>
    </message>
    <message>
        <source>Shift the packets</source>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>Päckchen verschieben</translation>
    </message>
    <message>
        <source>You need the 5 of hearts, but it lies at the bottom of its packet of three. Taking a card from the waste shifts the packets after it on the next pass.</source>
        <translation>Sie brauchen die Herz-Fünf, doch sie liegt in ihrem Dreierpäckchen ganz unten. Nehmen Sie eine Karte von der Ablage, verschieben sich im nächsten Durchgang die Päckchen dahinter.</translation>
    </message>
    <message>
        <source>Go through the stock, and choose the red 8 that brings up the 5 of hearts.</source>
        <translation>Gehen Sie den Talon durch, und wählen Sie die rote Acht, die die Herz-Fünf nach oben bringt.</translation>
    </message>
    <message>
        <source>Taking the 8 of hearts moved the 5 of hearts to the top of the packet before. To reach a buried card, take one that comes before it.</source>
        <translation>Ohne die Herz-Acht ist die Herz-Fünf im Päckchen davor nach oben gerückt. Um an eine verbaute Karte zu kommen, nehmen Sie eine, die vor ihr kommt.</translation>
    </message>
    <message>
        <source>The 8 of diamonds comes after the 5 of hearts, so taking it does not shift the 5. And it has filled the only place for a red 8.</source>
        <translation>Die Karo-Acht kommt nach der Herz-Fünf und verschiebt sie daher nicht. Außerdem besetzt sie nun den einzigen Platz für eine rote Acht.</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>Eine Spalte teilen</translation>
    </message>
    <message>
        <source>The 10 of hearts fits its foundation, but two cards lie on it in column 1. You may move a part of a column, as well as the whole.</source>
        <translation>Die Herz-Zehn passt auf den Zielstapel, doch in Spalte 1 liegen zwei Karten auf ihr. Sie dürfen auch nur einen Teil einer Spalte verschieben.</translation>
    </message>
    <message>
        <source>Cards can cross between twins, such as the two red 10s, to uncover the one that you need. That was the last puzzle: you are ready for a real game.</source>
        <translation>Karten können zwischen Zwillingen wie den beiden roten Zehnen wechseln und so den freilegen, den Sie brauchen. Das war das letzte Rätsel: Sie sind bereit für ein richtiges Spiel.</translation>
    </message>
    <message>
        <source>The 9 of clubs is in the way now. You need both red 10s: the 10 of hearts to go up, and the 10 of diamonds to hold the cards that cover it.</source>
        <translation>Jetzt ist die Kreuz-Neun im Weg. Sie brauchen beide roten Zehnen: die Herz-Zehn für den Zielstapel und die Karo-Zehn als Platz für die Karten, die auf der Herz-Zehn liegen.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time, or one.</extracomment>
        <translation>Drei ziehen</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>Eine ziehen</translation>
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
    <message>
        <source>That is only from one red {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>Nur ein Wechsel von {rank:m=einem|f=einer|n=einem} roten {rank:obl} zum Zwilling.</translation>
    </message>
    <message>
        <source>That is only from one black {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>Nur ein Wechsel von {rank:m=einem|f=einer|n=einem} schwarzen {rank:obl} zum Zwilling.</translation>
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
        <extracomment>The player has drawn once round the whole stock, looking for a card to play.</extracomment>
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
        <source>Draw 3: the classic game</source>
        <translation>Drei ziehen: das klassische Spiel</translation>
    </message>
    <message>
        <source>Draw 1: an easier game</source>
        <translation>Eine ziehen: ein leichteres Spiel</translation>
    </message>
    <message>
        <source>Any winnable deal</source>
        <translation>Beliebige gewinnbare Verteilung</translation>
    </message>
    <message>
        <source>Gentle: plain play wins</source>
        <extracomment>A level. Plain play is to take the first obvious move.</extracomment>
        <translation>Leicht: ohne Kniffe zu gewinnen</translation>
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
        <source>Leave the number empty for a deal that is proven winnable.</source>
        <translation>Lassen Sie das Feld leer, um eine nachweislich gewinnbare Verteilung zu erhalten.</translation>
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
        <source>Today&apos;s deal</source>
        <translation>Heutiges Tagesspiel</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <translation>Diese Verteilung von vorn</translation>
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
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>Diese Tasten oder Aktionen in der Einstellungsdatei sind unbekannt und werden ausgelassen: {names}.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>Die eigene Stimme des Spiels braucht eine Sprachausgabe. Installieren Sie unter Debian oder Ubuntu {packages}, und starten Sie Canfield neu.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. Add a voice in your system&apos;s speech settings, and start Canfield again.</source>
        <translation>Die eigene Stimme des Spiels braucht eine Sprachausgabe. Fügen Sie in den Spracheinstellungen Ihres Systems eine Stimme hinzu, und starten Sie Canfield neu.</translation>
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
    <name>Pile</name>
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
Pik=Piek
Tagesspiel=Tages-Spiel
Tagesserie=Tages-Serie
Ablagekarte=Ablage-Karte
Reservekarte=Reserve-Karte
Canfield=Kännfield
Patience=Passjangs
Braillezeile=Brai-Zeile
Strg=Steuerung
Escape=Escape
Esc=Escape</translation>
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
        <extracomment>A column heading: 3 for Draw 3, and 1 for Draw 1.</extracomment>
        <translation>Modus</translation>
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
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start} bis {end}</translation>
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
        <source>Levels</source>
        <translation>Stufen</translation>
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
        <source>Export the games of both modes</source>
        <translation>Spiele beider Modi exportieren</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV-Dateien (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>Kennzahlen, Spiele und Kalender des Modus „{mode}“ werden gelöscht. Nur eine Sicherung, die Sie angelegt haben, bringt sie zurück. Schon gespielte Verteilungen zählen weiterhin nicht für die Bestzeit und die wenigsten Züge.</translation>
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
        <source>Won on the day</source>
        <translation>Am selben Tag gewonnen</translation>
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
        <translation>Karten im Ziel</translation>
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
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card} bleibt liegen: Vom Zielstapel kommt keine Karte zurück.</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card} liegt schon in dieser Spalte.</translation>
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
        <source>No earlier position of this game is proven winnable.</source>
        <translation>Keine frühere Stellung dieses Spiels ist nachweislich gewinnbar.</translation>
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
        <source>The solver cannot be started, so there is no answer.</source>
        <translation>Die Lösungssuche lässt sich nicht starten, daher gibt es keine Antwort.</translation>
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
        <source>Estimated chance to win</source>
        <translation>Geschätzte Siegchance</translation>
    </message>
    <message>
        <source>Moments that mattered</source>
        <extracomment>A list of the turning points of the game.</extracomment>
        <translation>Schlüsselmomente</translation>
    </message>
    <message>
        <source>Moves on the table</source>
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
        <translation>Vor</translation>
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
        <source>Back to the review</source>
        <translation>Zurück zur Analyse</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Das Spiel wird analysiert…</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>In einem Zug gewonnen.</numerusform>
            <numerusform>In %Ln Zügen gewonnen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move so far has lost it.</source>
        <translation>Bisher hat kein Zug den Sieg gekostet.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Dieses Spiel ist noch zu gewinnen.</translation>
    </message>
    <message>
        <source>With auto-play on, it was lost before your first move.</source>
        <translation>Mit Zugautomatik war es schon vor Ihrem ersten Zug verloren.</translation>
    </message>
    <message>
        <source>No move was to blame.</source>
        <translation>Kein Zug war schuld.</translation>
    </message>
    <message>
        <source>This game was lost before your first move.</source>
        <translation>Dieses Spiel war schon vor Ihrem ersten Zug verloren.</translation>
    </message>
    <message>
        <source>The solver could not tell in time whether it could ever be won.</source>
        <translation>Der Computer konnte nicht rechtzeitig klären, ob es je zu gewinnen war.</translation>
    </message>
    <message>
        <source>No verdict on this game.</source>
        <translation>Kein Urteil zu diesem Spiel.</translation>
    </message>
    <message>
        <source>No narrow escape was found.</source>
        <translation>Keine umgangene Falle gefunden.</translation>
    </message>
    <message>
        <source>Several narrow escapes, where the obvious move would have lost. The first {number} are listed.</source>
        <extracomment>A narrow escape is a turn at which the player avoided a tempting move that would have lost the game. {number} is how many of them the list shows.</extracomment>
        <translation>Mehrere Fallen umgangen, bei denen der naheliegende Zug den Sieg gekostet hätte. Die Liste zeigt die ersten {number} davon.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln narrow escape(s), where the obvious move would have lost.</source>
        <extracomment>A turn at which the player avoided a tempting move that would have lost the game.</extracomment>
        <translation>
            <numerusform>Eine Falle umgangen, bei der der naheliegende Zug den Sieg gekostet hätte.</numerusform>
            <numerusform>%Ln Fallen umgangen, bei denen der naheliegende Zug den Sieg gekostet hätte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the moments, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The moments are those in the list &quot;Moments that mattered&quot;.</extracomment>
        <translation>{left} und {right} gehen die Züge durch, {up} und {down} springen zwischen den Schlüsselmomenten, und {enter} spielt von dort weiter.</translation>
    </message>
    <message>
        <source>Practice from move {number}. Your records stay as they are.</source>
        <extracomment>&quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>Ab Zug {number} üben Sie. Ihre Statistik bleibt unverändert.</translation>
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
        <source>There is no other moment that way.</source>
        <extracomment>The player asked for the previous or the next of the moments that mattered.</extracomment>
        <translation>In dieser Richtung gibt es keinen weiteren Schlüsselmoment.</translation>
    </message>
    <message>
        <source>The start.</source>
        <extracomment>Of the game, before its first move.</extracomment>
        <translation>Der Anfang.</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked better: about {share}.</source>
        <extracomment>The estimated chances to win. {share} is a percentage.</extracomment>
        <translation>Nach Zug {number} standen die Chancen besser: etwa {share}.</translation>
    </message>
    <message>
        <source>After move {number}, a win looked almost impossible.</source>
        <translation>Nach Zug {number} schien ein Sieg fast unmöglich.</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked worse: about {share}.</source>
        <translation>Nach Zug {number} standen die Chancen schlechter: etwa {share}.</translation>
    </message>
    <message>
        <source>Move {number}, a narrow escape. This would have lost: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Zug {number}, Falle umgangen. Das hätte den Sieg gekostet: {move}</translation>
    </message>
    <message>
        <source>No win is known after move {number}: {move}</source>
        <translation>Nach Zug {number} ist kein Weg zum Sieg bekannt: {move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Zug {number} hat den Sieg gekostet: {move}</translation>
    </message>
    <message>
        <source>Move {number} won the game.</source>
        <translation>Zug {number} hat den Sieg gebracht.</translation>
    </message>
    <message>
        <source>The last position, after move {number}.</source>
        <translation>Nach Zug {number}: die letzte Stellung.</translation>
    </message>
    <message>
        <source>No win is known after move {number}.</source>
        <translation>Nach Zug {number} ist kein Weg zum Sieg bekannt.</translation>
    </message>
    <message>
        <source>You played: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Ihr Zug: {move}</translation>
    </message>
    <message>
        <source>A mistake at move {number}.</source>
        <translation>Zug {number} war ein Fehler.</translation>
    </message>
    <message>
        <source>Bad luck at move {number}.</source>
        <translation>Zug {number} war Pech.</translation>
    </message>
    <message>
        <source>You had seen every card, so it could be worked out.</source>
        <translation>Sie kannten alle Karten, es ließ sich also ausrechnen.</translation>
    </message>
    <message>
        <source>The cards seen by then showed it: the chances were about {better} with the better move, and about {played} with yours.</source>
        <extracomment>&quot;It&quot; is that the move was a mistake. {better} and {played} are percentages.</extracomment>
        <translation>Die bekannten Karten zeigten es: Die Chancen lagen mit dem besseren Zug bei etwa {better}, mit Ihrem bei etwa {played}.</translation>
    </message>
    <message>
        <source>You could not have known: by the cards seen, both moves were about as good.</source>
        <translation>Das konnten Sie nicht wissen: Nach den bekannten Karten waren beide Züge etwa gleich gut.</translation>
    </message>
    <message>
        <source>The cards seen by then showed no clear difference: the chances were about {better} with the other move, and about {played} with yours.</source>
        <translation>Die bekannten Karten zeigten keinen klaren Unterschied: Die Chancen lagen mit dem anderen Zug bei etwa {better}, mit Ihrem bei etwa {played}.</translation>
    </message>
    <message numerus="yes">
        <source>That beats the solver, which took %Ln move(s).</source>
        <translation>
            <numerusform>Damit schlagen Sie den Computer, der einen Zug brauchte.</numerusform>
            <numerusform>Damit schlagen Sie den Computer, der %Ln Züge brauchte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solver, which sees every card, took %Ln move(s).</source>
        <translation>
            <numerusform>Der Computer, der alle Karten sieht, brauchte einen Zug.</numerusform>
            <numerusform>Der Computer, der alle Karten sieht, brauchte %Ln Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win looked almost impossible.</source>
        <translation>Ein Sieg schien fast unmöglich.</translation>
    </message>
    <message>
        <source>By the cards seen, the chances to win were about {share}.</source>
        <extracomment>An estimate. {share} is a percentage.</extracomment>
        <translation>Nach den bekannten Karten lag die Siegchance bei etwa {share}.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Follow the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A page of the settings: how the game looks.</extracomment>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>Ansagen und Ton</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A page of the settings: keys, mouse and switches.</extracomment>
        <translation>Steuerung</translation>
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
        <source>Warns at the move that loses the game. A win then counts as helped.</source>
        <translation>Warnt bei dem Zug, der den Sieg kostet. Ein Sieg gilt dann als „Mit Hilfe gewonnen“.</translation>
    </message>
    <message>
        <source>Show the cards of the next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Karten des nächsten Durchgangs zeigen</translation>
    </message>
    <message>
        <source>Those you have seen that will come up next time through the stock.</source>
        <translation>Die bekannten Karten, die dann nach oben kommen.</translation>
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
        <source>Cool-down, seconds</source>
        <extracomment>For a player with a tremor: the time in which a second press is ignored.</extracomment>
        <translation>Sperrzeit in Sekunden</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>Dieselbe Taste oder derselbe Klick wird in dieser Zeit ignoriert.</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>Jeder Klick und jede Berührung gilt als Schalter</translation>
    </message>
    <message>
        <source>With two switches, the left button steps on and the right chooses.</source>
        <translation>Bei zwei Schaltern geht die linke Maustaste weiter, und die rechte wählt aus.</translation>
    </message>
    <message>
        <source>{step} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <extracomment>Both placeholders are keys. To step on is to offer the next choice.</extracomment>
        <translation>{step} geht weiter, {choose} wählt aus. Bei einem Schalter wählen beide Tasten aus.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>Großdruck</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>Kartengröße in Prozent</translation>
    </message>
    <message>
        <source>Cards too large for the window show only their rank and suit.</source>
        <translation>Karten, die zu groß für das Fenster sind, zeigen nur Wert und Symbol.</translation>
    </message>
    <message>
        <source>Text size, percent</source>
        <translation>Textgröße in Prozent</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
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
        <source>Reduce motion</source>
        <translation>Bewegung reduzieren</translation>
    </message>
    <message>
        <source>Animation speed, percent</source>
        <translation>Animationstempo in Prozent</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karten</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>Kartenbild</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>Traditionell</translation>
    </message>
    <message>
        <source>Suit colours</source>
        <translation>Symbolfarben</translation>
    </message>
    <message>
        <source>The game&apos;s own voice</source>
        <translation>Eigene Stimme des Spiels</translation>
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
        <source>Voice volume, percent</source>
        <translation>Sprachlautstärke in Prozent</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>Gleicher Ton auf beiden Ohren</translation>
    </message>
    <message>
        <source>Sound volume, percent</source>
        <translation>Tonlautstärke in Prozent</translation>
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
        <source>Send messages as</source>
        <extracomment>By which means the messages reach a screen reader.</extracomment>
        <translation>Meldungen senden als</translation>
    </message>
    <message>
        <source>Automatic</source>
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
        <source>It goes to its best spot. Every other move is in the list of moves.</source>
        <translation>Sie geht auf den besten Platz. Alle anderen Züge stehen unter „Mögliche Züge“.</translation>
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
        <source>Seconds per timed step</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>Sekunden pro Schritt</translation>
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
        <translation>Gewinnbar</translation>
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
        <source>Scanning is resting. Press the switch to go on.</source>
        <extracomment>Scanning is the offering of choices, one by one, to a player with a switch. It has stopped, as none was taken.</extracomment>
        <translation>Die Auswahl pausiert. Drücken Sie den Schalter, um fortzufahren.</translation>
    </message>
    <message>
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>Weitere Optionen.</translation>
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
        <source>To keep this change, press any key but your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>Um diese Änderung zu behalten, drücken Sie eine beliebige Taste außer Ihrem Schalter.</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>Die Änderung wurde zurückgenommen, damit Ihr Schalter weiter funktioniert.</translation>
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
        <source>Next on the foundations</source>
        <extracomment>Above the four cards that the foundations are waiting for.</extracomment>
        <translation>Als Nächstes ins Ziel</translation>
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
        <source>Press Space, Enter or your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>Drücken Sie bei der gewünschten Option die Leertaste, die Eingabetaste oder Ihren Schalter.</translation>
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
        <source>Read the game aloud</source>
        <translation>Spiel vorlesen</translation>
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
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>Drücken Sie {key} für die Hilfe.</translation>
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
        <source>Back to a winnable position</source>
        <translation>Zurück zu einer gewinnbaren Stellung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>Gewinnbare Verteilung nehmen</translation>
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
        <source>The seen cards of the next pass are shown on the table.</source>
        <translation>Die bekannten Karten des nächsten Durchgangs sind auf dem Tisch eingeblendet.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>Der nächste Durchgang ist ausgeblendet.</translation>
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
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.</extracomment>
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
