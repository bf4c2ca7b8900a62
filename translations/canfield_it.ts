<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="it" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Canfield</source>
        <translation>Informazioni su Canfield</translation>
    </message>
    <message>
        <source>Canfield solitaire in which every deal can be won.</source>
        <translation>Il solitario Canfield in cui ogni smazzata si può vincere.</translation>
    </message>
    <message>
        <source>It uses no network: your games and records stay on this computer.</source>
        <translation>Non usa la rete: partite e statistiche restano su questo computer.</translation>
    </message>
    <message>
        <source>The translations are model-made: an AI wrote them, and native speakers have not checked them yet.</source>
        <translation>Le traduzioni sono opera di un modello: le ha scritte un&apos;IA, e nessun madrelingua le ha ancora controllate.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, under the GNU LGPL version 3.</source>
        <translation>Realizzato con Qt {version} e PySide6, con licenza GNU LGPL versione 3.</translation>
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
        <translation>Accessibilità</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <extracomment>It is ticked while the game&apos;s built-in text to speech is on.</extracomment>
        <translation>Leggi ad alta voce</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <extracomment>Lists the moves that the rules allow now.</extracomment>
        <translation>Scegli una mossa…</translation>
    </message>
    <message>
        <source>Switch: next choice</source>
        <translation>Sensore: scelta successiva</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>Sensore: scegli</translation>
    </message>
    <message>
        <source>Ask about the table</source>
        <extracomment>A submenu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>Consulta il tavolo</translation>
    </message>
    <message>
        <source>The top cards</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>Le carte disponibili</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Tutto il tavolo</translation>
    </message>
    <message>
        <source>Legal moves, with their keys</source>
        <translation>Mosse possibili, con i tasti</translation>
    </message>
    <message>
        <source>What the reserve card needs</source>
        <translation>Cosa serve alla carta della riserva</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <translation>Trova una carta…</translation>
    </message>
    <message>
        <source>What can I do here?</source>
        <translation>Cosa posso fare qui?</translation>
    </message>
    <message>
        <source>Where am I?</source>
        <translation>Dove sono?</translation>
    </message>
    <message>
        <source>Foundations and base rank</source>
        <translation>Basi e valore iniziale</translation>
    </message>
    <message>
        <source>The next pass through the stock</source>
        <extracomment>Tells which cards will come to the top the next time that the stock is gone through.</extracomment>
        <translation>Il prossimo giro del mazzo</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Tutte le colonne</translation>
    </message>
    <message>
        <source>Column {number}, card by card</source>
        <translation>Colonna {number}, carta per carta</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>Mazzo e scarti</translation>
    </message>
    <message>
        <source>Last message again</source>
        <extracomment>Repeats the last message.</extracomment>
        <translation>Ripeti l&apos;ultimo messaggio</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>Cronologia dei messaggi…</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>Allenatore</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Consiglio</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button on a hint: shows why its move is right.</extracomment>
        <translation>Perché?</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
        <translation>Gioca la mossa consigliata</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>Posso ancora vincere?</translation>
    </message>
    <message>
        <source>Back to where I could win</source>
        <translation>Torna a quando potevo vincere</translation>
    </message>
    <message>
        <source>Try that moment again</source>
        <extracomment>A button at the end of a lost game: its costliest mistake becomes a puzzle.</extracomment>
        <translation>Riprova quel momento</translation>
    </message>
    <message>
        <source>Switch auto-play off</source>
        <translation>Disattiva la salita automatica</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Analizza la partita</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>Mostra la soluzione</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Partita</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nuova partita…</translation>
    </message>
    <message>
        <source>Next game</source>
        <extracomment>A button at the end of a game. It deals the next one at once.</extracomment>
        <translation>Altra partita</translation>
    </message>
    <message>
        <source>Easier deal</source>
        <extracomment>A button that is offered after several lost games.</extracomment>
        <translation>Una più facile</translation>
    </message>
    <message>
        <source>Try Draw 3</source>
        <extracomment>A button that is offered after a win in Draw 1.</extracomment>
        <translation>Prova Pesca 3</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one numbered shuffle of the cards. Each day has one for all players.</extracomment>
        <translation>Smazzata di oggi</translation>
    </message>
    <message>
        <source>Calendar of daily deals…</source>
        <translation>Calendario delle smazzate…</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>To start the same deal again.</extracomment>
        <translation>Ricomincia</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>Metti in pausa</translation>
    </message>
    <message>
        <source>Share and back up</source>
        <extracomment>A submenu&apos;s title.</extracomment>
        <translation>Condivisione e backup</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Apri una partita da file…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>Salva la partita su file…</translation>
    </message>
    <message>
        <source>Copy the deal number</source>
        <translation>Copia il numero della smazzata</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copia il risultato</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Crea un backup completo…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Ripristina un backup…</translation>
    </message>
    <message>
        <source>Records…</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>Statistiche…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Impostazioni…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aiuto</translation>
    </message>
    <message>
        <source>How to play…</source>
        <translation>Come si gioca…</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Impara a giocare</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Rompicapi</translation>
    </message>
    <message>
        <source>Welcome…</source>
        <extracomment>Opens the welcome screen again.</extracomment>
        <translation>Schermata iniziale…</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <extracomment>The keyboard shortcuts.</extracomment>
        <translation>Cambia i tasti…</translation>
    </message>
    <message>
        <source>About Canfield…</source>
        <translation>Informazioni su Canfield…</translation>
    </message>
    <message>
        <source>Play a card</source>
        <extracomment>A submenu&apos;s title. To play a card is to move it to its best spot.</extracomment>
        <translation>Gioca una carta</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <extracomment>Plays a card, or the cards, of that column.</extracomment>
        <translation>Gioca la colonna {number}</translation>
    </message>
    <message>
        <source>Play the reserve card</source>
        <translation>Gioca la carta della riserva</translation>
    </message>
    <message>
        <source>Play the waste card</source>
        <translation>Gioca la carta degli scarti</translation>
    </message>
    <message>
        <source>Pick up column {number}</source>
        <translation>Prendi la colonna {number}</translation>
    </message>
    <message>
        <source>Pick up the reserve card</source>
        <translation>Prendi la carta della riserva</translation>
    </message>
    <message>
        <source>Pick up the waste card</source>
        <translation>Prendi la carta degli scarti</translation>
    </message>
    <message>
        <source>Put the held cards back</source>
        <translation>Rimetti a posto le carte</translation>
    </message>
    <message>
        <source>Play the card at the cursor</source>
        <translation>Gioca la carta al cursore</translation>
    </message>
    <message>
        <source>Pick up cards</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>Prendi le carte</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Sposta il cursore</translation>
    </message>
    <message>
        <source>One pile to the left</source>
        <translation>Una pila a sinistra</translation>
    </message>
    <message>
        <source>One pile to the right</source>
        <translation>Una pila a destra</translation>
    </message>
    <message>
        <source>Up the column, or hold more cards</source>
        <extracomment>What the Up arrow does: it moves the cursor, or takes one more card in hand.</extracomment>
        <translation>Risali la colonna o prendi più carte</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>Scendi la colonna o prendi meno carte</translation>
    </message>
    <message>
        <source>Next group of piles</source>
        <extracomment>The groups are the stock, the waste, the foundations, the reserve and the columns.</extracomment>
        <translation>Gruppo di pile successivo</translation>
    </message>
    <message>
        <source>Previous group of piles</source>
        <translation>Gruppo di pile precedente</translation>
    </message>
    <message>
        <source>Pick up or put down at the cursor</source>
        <translation>Prendi o posa dov&apos;è il cursore</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A menu&apos;s title: the moves of the game.</extracomment>
        <translation>Gioca</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ripeti</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Pesca dal mazzo</translation>
    </message>
    <message>
        <source>Draw until a card can be played</source>
        <translation>Pesca fino a una carta giocabile</translation>
    </message>
    <message>
        <source>Send up every card that can go</source>
        <translation>Fai salire tutte le carte possibili</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Visualizza</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>Carte più grandi</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>Carte più piccole</translation>
    </message>
    <message>
        <source>Fit the cards to the window</source>
        <translation>Adatta le carte alla finestra</translation>
    </message>
    <message>
        <source>Magnify the card at the cursor</source>
        <translation>Ingrandisci la carta al cursore</translation>
    </message>
    <message>
        <source>Show the last move</source>
        <translation>Mostra l&apos;ultima mossa</translation>
    </message>
    <message>
        <source>Show the next pass through the stock</source>
        <translation>Mostra il prossimo giro del mazzo</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translation>Mostra la barra degli strumenti</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Schermo intero</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>{mode}, from a position.</source>
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>{mode}, da una posizione.</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>{mode}, smazzata {deal}.</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <extracomment>{place} is the name of a pile or a card, such as &quot;Stock, 34 cards&quot;.</extracomment>
        <translation>Cursore: {place}.</translation>
    </message>
    <message>
        <source>Some runs could only move from one card to another of its rank.</source>
        <extracomment>Such moves gain nothing, and are too many to list.</extracomment>
        <translation>Alcune scale potrebbero solo passare da una carta a un&apos;altra dello stesso valore.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <extracomment>The top card of each foundation that has one.</extracomment>
        <translation>Basi: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>The waste has %Ln card(s).</source>
        <translation>
            <numerusform>Negli scarti c&apos;è una carta.</numerusform>
            <numerusform>Negli scarti ci sono %Ln carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card that you have seen comes to the top on the next pass.</source>
        <translation>Al prossimo giro non esce nessuna carta già vista.</translation>
    </message>
    <message>
        <source>Playable on the next pass: {cards}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Al prossimo giro puoi giocare: {cards}.</translation>
    </message>
    <message>
        <source>No card that you have seen is playable on the next pass.</source>
        <translation>Al prossimo giro nessuna carta già vista è giocabile.</translation>
    </message>
    <message>
        <source>Not playable: {cards}.</source>
        <extracomment>The other cards that come to the top of the waste, in their order.</extracomment>
        <translation>Senza posto: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <extracomment>After the cards just listed, this many come to the top that the player has not seen.</extracomment>
        <translation>
            <numerusform>Poi una carta non ancora vista.</numerusform>
            <numerusform>Poi %Ln carte non ancora viste.</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty column would take the reserve card too.</source>
        <comment>of {card}</comment>
        <translation>La carta della riserva potrebbe andare anche in una colonna vuota.</translation>
    </message>
    <message>
        <source>{card} needs any {rank} in a column, or {next} on its foundation.</source>
        <extracomment>The reserve&apos;s {card} could be built on that rank, or follow {next} to its foundation.</extracomment>
        <translation>{card:a} serve {rank:indef} qualsiasi in una colonna, oppure {next:def} sulla sua base.</translation>
    </message>
    <message>
        <source>{card} needs {one} in a column, or {next} on its foundation.</source>
        <extracomment>All three are cards. The reserve&apos;s {card} could be built on {one}, or follow {next}.</extracomment>
        <translation>{card:a} serve {one:def} in una colonna, oppure {next:def} sulla sua base.</translation>
    </message>
    <message>
        <source>{card} needs {one} or {another} in a column, or {next} on its foundation.</source>
        <extracomment>All four are cards. The reserve&apos;s {card} could be built on {one} or {another}, or follow {next} to its foundation.</extracomment>
        <translation>{card:a} serve {one:def} o {another:def} in una colonna, oppure {next:def} sulla sua base.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees the reserve card too.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is that card, which would fill the emptied column.</extracomment>
        <translation>Anche spostare una colonna intera su un&apos;altra libera la carta della riserva.</translation>
    </message>
    <message>
        <source>Still to come from the stock: {cards}.</source>
        <extracomment>The cards that the player saw on an earlier pass, in their order.</extracomment>
        <translation>Ancora da pescare: {cards}.</translation>
    </message>
    <message>
        <source>The waste, from the top: {cards}.</source>
        <extracomment>Every card of the waste.</extracomment>
        <translation>Gli scarti, dalla cima: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} could go on any {rank}.</source>
        <extracomment>The whole column could move onto a card of this rank.</extracomment>
        <translation>La colonna {number} potrebbe andare su {rank:indef} qualsiasi.</translation>
    </message>
    <message>
        <source>Column {number} could go on {card}.</source>
        <extracomment>The whole column could move onto this card.</extracomment>
        <translation>La colonna {number} potrebbe andare {card:su}.</translation>
    </message>
    <message>
        <source>Column {number} could go on a red {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>La colonna {number} potrebbe andare su {rank:indef} {rank:m=rosso|f=rossa}.</translation>
    </message>
    <message>
        <source>Column {number} could go on a black {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>La colonna {number} potrebbe andare su {rank:indef} {rank:m=nero|f=nera}.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Back up everything</source>
        <translation>Crea un backup completo</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Ripristina un backup</translation>
    </message>
    <message>
        <source>Canfield backups (*.zip)</source>
        <translation>Backup di Canfield (*.zip)</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Ripristinare questo backup?</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Ripristina</translation>
    </message>
    <message>
        <source>Your records, game, settings and themes are backed up in {file}.</source>
        <translation>Statistiche, partita, impostazioni e temi sono salvati in {file}.</translation>
    </message>
    <message>
        <source>Cannot back up to {file}.</source>
        <translation>Impossibile creare il backup in {file}.</translation>
    </message>
    <message numerus="yes">
        <source>This backup was made on {date}, and holds %Ln finished game(s).</source>
        <translation>
            <numerusform>Questo backup, datato {date}, contiene una partita conclusa.</numerusform>
            <numerusform>Questo backup, datato {date}, contiene %Ln partite concluse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will replace your %Ln finished game(s), your unfinished games and your settings.</source>
        <translation>
            <numerusform>Sostituirà la tua partita conclusa, le partite in sospeso e le impostazioni.</numerusform>
            <numerusform>Sostituirà le tue %Ln partite concluse, le partite in sospeso e le impostazioni.</numerusform>
        </translation>
    </message>
    <message>
        <source>What it replaces is kept as a backup of its own.</source>
        <translation>I dati sostituiti restano in un backup a parte.</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in {file}.</source>
        <translation>Backup ripristinato. I dati sostituiti restano in {file}.</translation>
    </message>
    <message>
        <source>The accessibility settings that you had on are still on.</source>
        <extracomment>Such as the voice, switch play, large cards and high contrast.</extracomment>
        <translation>Le impostazioni di accessibilità che avevi attivato restano attive.</translation>
    </message>
    <message>
        <source>Cannot restore {file}.</source>
        <translation>Impossibile ripristinare {file}.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Non è cambiato nulla.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) exported to {file}.</source>
        <translation>
            <numerusform>Una partita esportata in {file}.</numerusform>
            <numerusform>%Ln partite esportate in {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot export to {file}.</source>
        <translation>Impossibile esportare in {file}.</translation>
    </message>
    <message>
        <source>The file of games and records cannot be used just now.</source>
        <translation>Il file di partite e statistiche al momento non è utilizzabile.</translation>
    </message>
    <message>
        <source>It is not a Canfield backup.</source>
        <translation>Non è un backup di Canfield.</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <translation>È danneggiato o incompleto.</translation>
    </message>
    <message>
        <source>A backup can hold at most {count} megabytes.</source>
        <translation>Un backup può contenere al massimo {count} megabyte.</translation>
    </message>
    <message>
        <source>It was made by a newer Canfield. Update the game first.</source>
        <translation>Proviene da una versione più recente di Canfield. Aggiorna prima il gioco.</translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message>
        <source>all up</source>
        <extracomment>Braille: the remaining cards went to the foundations.</extracomment>
        <translation>tutte su</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) undone.</source>
        <extracomment>Braille: at most 20 characters.</extracomment>
        <translation>
            <numerusform>%Ln pescata annull.</numerusform>
            <numerusform>%Ln pescate annull.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to {pile}.</source>
        <extracomment>Braille: the move of this card is undone. At most 20 characters.</extracomment>
        <translation>{card} torna in {pile}.</translation>
    </message>
    <message>
        <source>R</source>
        <extracomment>Braille: one letter for the reserve.</extracomment>
        <translation>R</translation>
    </message>
    <message>
        <source>W</source>
        <extracomment>Braille: one letter for the waste.</extracomment>
        <translation>S</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>Braille: one letter for a foundation.</extracomment>
        <translation>B</translation>
    </message>
    <message>
        <source>{card} to {pile}, no gain</source>
        <extracomment>Braille: the card moved to column {pile}, but only from one king to another, say.</extracomment>
        <translation>{card}&gt;{pile}, inutile</translation>
    </message>
    <message>
        <source>{card} to {pile}</source>
        <extracomment>Braille: a move, such as &quot;TC to 2&quot;. A sign such as &quot;&gt;&quot; will do. In this context, {card} is a short name that has no forms, and {pile} is a column&apos;s number or a pile&apos;s letter.</extracomment>
        <translation>{card}&gt;{pile}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <extracomment>Braille: the player has drawn this many times. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln pescata</numerusform>
            <numerusform>%Ln pescate</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), no fit</source>
        <extracomment>Braille: no card of the stock can be played. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln pescata, niente</numerusform>
            <numerusform>%Ln pescate, niente</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>turned over, %Ln card(s)</source>
        <extracomment>Braille: the waste is the stock again, with this many cards. Keep it short.</extracomment>
        <translation>
            <numerusform>girati, %Ln carta</numerusform>
            <numerusform>girati, %Ln carte</numerusform>
        </translation>
    </message>
    <message>
        <source>on {cards}</source>
        <extracomment>Braille: the card just drawn lies on these.</extracomment>
        <translation>sopra {cards}</translation>
    </message>
    <message>
        <source>last</source>
        <extracomment>Braille: that was the last draw, and the stock is empty. Keep it short.</extracomment>
        <translation>fine</translation>
    </message>
    <message>
        <source>pass {number}/{count}</source>
        <extracomment>Braille: which pass through the stock this is. Keep it short.</extracomment>
        <translation>giro {number}/{count}</translation>
    </message>
    <message>
        <source>{cards} up</source>
        <extracomment>Braille: these cards went to the foundations by themselves.</extracomment>
        <translation>{cards} su</translation>
    </message>
    <message>
        <source>{card} fits {piles}</source>
        <extracomment>Braille: where a card can go, such as &quot;9D fits 2&quot;.</extracomment>
        <translation>{card} va in {piles}</translation>
    </message>
    <message>
        <source>A 2 3 4 5 6 7 8 9 T J Q K</source>
        <extracomment>Braille: one character for each rank, from ace to king, parted by spaces.</extracomment>
        <translation>A 2 3 4 5 6 7 8 9 X J Q K</translation>
    </message>
    <message>
        <source>C D H S</source>
        <extracomment>Braille: one letter each for clubs, diamonds, hearts and spades, parted by spaces.</extracomment>
        <translation>F Q C P</translation>
    </message>
    <message>
        <source>{rank}{suit}</source>
        <extracomment>Braille: a card&apos;s short name, such as &quot;QC&quot;. Put the suit first if your language does.</extracomment>
        <translation>{rank}{suit}</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
        <extracomment>As in mid-sentence. Other forms may follow, as docs/developers/translating.md explains: &quot;дама пик|acc=даму пик|gender=f&quot;.</extracomment>
        <translation>asso di fiori|def=l&apos;asso di fiori|su=sull&apos;asso di fiori|a=all&apos;asso di fiori|gender=m</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <translation>2 di fiori|def=il 2 di fiori|su=sul 2 di fiori|a=al 2 di fiori|gender=m</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <translation>3 di fiori|def=il 3 di fiori|su=sul 3 di fiori|a=al 3 di fiori|gender=m</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <translation>4 di fiori|def=il 4 di fiori|su=sul 4 di fiori|a=al 4 di fiori|gender=m</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <translation>5 di fiori|def=il 5 di fiori|su=sul 5 di fiori|a=al 5 di fiori|gender=m</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <translation>6 di fiori|def=il 6 di fiori|su=sul 6 di fiori|a=al 6 di fiori|gender=m</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <translation>7 di fiori|def=il 7 di fiori|su=sul 7 di fiori|a=al 7 di fiori|gender=m</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <translation>8 di fiori|def=l&apos;8 di fiori|su=sull&apos;8 di fiori|a=all&apos;8 di fiori|gender=m</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <translation>9 di fiori|def=il 9 di fiori|su=sul 9 di fiori|a=al 9 di fiori|gender=m</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <translation>10 di fiori|def=il 10 di fiori|su=sul 10 di fiori|a=al 10 di fiori|gender=m</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <translation>fante di fiori|def=il fante di fiori|su=sul fante di fiori|a=al fante di fiori|gender=m</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <translation>donna di fiori|def=la donna di fiori|su=sulla donna di fiori|a=alla donna di fiori|gender=f</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <translation>re di fiori|def=il re di fiori|su=sul re di fiori|a=al re di fiori|gender=m</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <translation>asso di quadri|def=l&apos;asso di quadri|su=sull&apos;asso di quadri|a=all&apos;asso di quadri|gender=m</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <translation>2 di quadri|def=il 2 di quadri|su=sul 2 di quadri|a=al 2 di quadri|gender=m</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <translation>3 di quadri|def=il 3 di quadri|su=sul 3 di quadri|a=al 3 di quadri|gender=m</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <translation>4 di quadri|def=il 4 di quadri|su=sul 4 di quadri|a=al 4 di quadri|gender=m</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <translation>5 di quadri|def=il 5 di quadri|su=sul 5 di quadri|a=al 5 di quadri|gender=m</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <translation>6 di quadri|def=il 6 di quadri|su=sul 6 di quadri|a=al 6 di quadri|gender=m</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <translation>7 di quadri|def=il 7 di quadri|su=sul 7 di quadri|a=al 7 di quadri|gender=m</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <translation>8 di quadri|def=l&apos;8 di quadri|su=sull&apos;8 di quadri|a=all&apos;8 di quadri|gender=m</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <translation>9 di quadri|def=il 9 di quadri|su=sul 9 di quadri|a=al 9 di quadri|gender=m</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <translation>10 di quadri|def=il 10 di quadri|su=sul 10 di quadri|a=al 10 di quadri|gender=m</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <translation>fante di quadri|def=il fante di quadri|su=sul fante di quadri|a=al fante di quadri|gender=m</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <translation>donna di quadri|def=la donna di quadri|su=sulla donna di quadri|a=alla donna di quadri|gender=f</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <translation>re di quadri|def=il re di quadri|su=sul re di quadri|a=al re di quadri|gender=m</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <translation>asso di cuori|def=l&apos;asso di cuori|su=sull&apos;asso di cuori|a=all&apos;asso di cuori|gender=m</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <translation>2 di cuori|def=il 2 di cuori|su=sul 2 di cuori|a=al 2 di cuori|gender=m</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <translation>3 di cuori|def=il 3 di cuori|su=sul 3 di cuori|a=al 3 di cuori|gender=m</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <translation>4 di cuori|def=il 4 di cuori|su=sul 4 di cuori|a=al 4 di cuori|gender=m</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <translation>5 di cuori|def=il 5 di cuori|su=sul 5 di cuori|a=al 5 di cuori|gender=m</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <translation>6 di cuori|def=il 6 di cuori|su=sul 6 di cuori|a=al 6 di cuori|gender=m</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <translation>7 di cuori|def=il 7 di cuori|su=sul 7 di cuori|a=al 7 di cuori|gender=m</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <translation>8 di cuori|def=l&apos;8 di cuori|su=sull&apos;8 di cuori|a=all&apos;8 di cuori|gender=m</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <translation>9 di cuori|def=il 9 di cuori|su=sul 9 di cuori|a=al 9 di cuori|gender=m</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <translation>10 di cuori|def=il 10 di cuori|su=sul 10 di cuori|a=al 10 di cuori|gender=m</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <translation>fante di cuori|def=il fante di cuori|su=sul fante di cuori|a=al fante di cuori|gender=m</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <translation>donna di cuori|def=la donna di cuori|su=sulla donna di cuori|a=alla donna di cuori|gender=f</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <translation>re di cuori|def=il re di cuori|su=sul re di cuori|a=al re di cuori|gender=m</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <translation>asso di picche|def=l&apos;asso di picche|su=sull&apos;asso di picche|a=all&apos;asso di picche|gender=m</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <translation>2 di picche|def=il 2 di picche|su=sul 2 di picche|a=al 2 di picche|gender=m</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <translation>3 di picche|def=il 3 di picche|su=sul 3 di picche|a=al 3 di picche|gender=m</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <translation>4 di picche|def=il 4 di picche|su=sul 4 di picche|a=al 4 di picche|gender=m</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <translation>5 di picche|def=il 5 di picche|su=sul 5 di picche|a=al 5 di picche|gender=m</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <translation>6 di picche|def=il 6 di picche|su=sul 6 di picche|a=al 6 di picche|gender=m</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <translation>7 di picche|def=il 7 di picche|su=sul 7 di picche|a=al 7 di picche|gender=m</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <translation>8 di picche|def=l&apos;8 di picche|su=sull&apos;8 di picche|a=all&apos;8 di picche|gender=m</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <translation>9 di picche|def=il 9 di picche|su=sul 9 di picche|a=al 9 di picche|gender=m</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <translation>10 di picche|def=il 10 di picche|su=sul 10 di picche|a=al 10 di picche|gender=m</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <translation>fante di picche|def=il fante di picche|su=sul fante di picche|a=al fante di picche|gender=m</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <translation>donna di picche|def=la donna di picche|su=sulla donna di picche|a=alla donna di picche|gender=f</translation>
    </message>
    <message>
        <source>king of spades</source>
        <translation>re di picche|def=il re di picche|su=sul re di picche|a=al re di picche|gender=m</translation>
    </message>
</context>
<context>
    <name>CardBack</name>
    <message>
        <source>Stars</source>
        <extracomment>The name of a pattern on the back of the cards. So are the others.</extracomment>
        <translation>Stelle</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Raggi</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Onde</translation>
    </message>
    <message>
        <source>Trellis</source>
        <extracomment>A lattice of crossing lines.</extracomment>
        <translation>Reticolo</translation>
    </message>
</context>
<context>
    <name>Cloth</name>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blu</translation>
    </message>
    <message>
        <source>Claret</source>
        <extracomment>A deep wine red.</extracomment>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Viola</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grigio</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Auto-play is off. You can switch it on again in the settings.</source>
        <translation>Salita automatica disattivata. Puoi riattivarla nelle impostazioni.</translation>
    </message>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>Non serve tornare indietro: puoi ancora vincere.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The coach is still searching for an answer.</extracomment>
        <translation>Sto pensando.</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>Cerco una smazzata di quel livello.</translation>
    </message>
    <message>
        <source>Showing the solution.</source>
        <translation>Ecco la soluzione.</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <extracomment>The search, or the showing of the solution, has been stopped.</extracomment>
        <translation>Mi fermo. Tocca a te.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>Non restano mosse utili.</translation>
    </message>
    <message>
        <source>Switching auto-play off would save the game.</source>
        <translation>Disattivando la salita automatica salveresti la partita.</translation>
    </message>
    <message>
        <source>The coach found no win from here, but there may be one.</source>
        <translation>L&apos;allenatore non ha trovato come vincere da qui, ma forse si può.</translation>
    </message>
    <message>
        <source>You can play on, or take a new deal that can be won.</source>
        <translation>Puoi continuare, o prendere una nuova smazzata che si può vincere.</translation>
    </message>
    <message>
        <source>Press {pause} to pause, {right} for one move, {up} for faster, {down} for slower.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>Premi {pause} per la pausa, {right} per una sola mossa, {up} per accelerare, {down} per rallentare.</translation>
    </message>
    <message>
        <source>Press anything else to stop.</source>
        <translation>Premi qualsiasi altro tasto per fermare.</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <translation>Sì, puoi ancora vincere.</translation>
    </message>
    <message>
        <source>It is not known whether this game can be won.</source>
        <translation>Non si sa se questa partita si può vincere.</translation>
    </message>
    <message>
        <source>With auto-play on, no win is left from here.</source>
        <translation>Con la salita automatica, da qui non si può più vincere.</translation>
    </message>
    <message>
        <source>No win is left from here.</source>
        <translation>Da qui non si può più vincere.</translation>
    </message>
    <message>
        <source>You can play on, or start a new game.</source>
        <translation>Puoi continuare, o iniziare una nuova partita.</translation>
    </message>
    <message>
        <source>{key} goes back to where it could still be won.</source>
        <translation>{key} ti riporta a quando potevi ancora vincere.</translation>
    </message>
    <message>
        <source>You can go back to where it could still be won.</source>
        <translation>Puoi tornare a quando potevi ancora vincere.</translation>
    </message>
    <message>
        <source>With auto-play on, that move lost the game. You can undo it.</source>
        <translation>Con la salita automatica, questa mossa ti costa la partita. Puoi annullarla.</translation>
    </message>
    <message>
        <source>That move lost the game. You can undo it.</source>
        <translation>Questa mossa ti costa la partita. Puoi annullarla.</translation>
    </message>
    <message>
        <source>The coach could not tell whether the position in this file can be won.</source>
        <translation>L&apos;allenatore non ha potuto stabilire se dalla posizione di questo file si può vincere.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this deal can be won.</source>
        <translation>L&apos;allenatore non ha potuto stabilire se questa smazzata si può vincere.</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to where you can still win.</source>
        <translation>
            <numerusform>Indietro di una mossa, dove puoi ancora vincere.</numerusform>
            <numerusform>Indietro di %Ln mosse, dove puoi ancora vincere.</numerusform>
        </translation>
    </message>
    <message>
        <source>The moves that came next lost the game.</source>
        <extracomment>One key made several moves, and the game was lost by one of them.</extracomment>
        <translation>Le mosse successive ti sono costate la partita.</translation>
    </message>
    <message>
        <source>This leads to a win: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Questa mossa porta alla vittoria: {move}</translation>
    </message>
    <message>
        <source>With auto-play on, the position in this file cannot be won.</source>
        <translation>Con la salita automatica, dalla posizione di questo file non si può vincere.</translation>
    </message>
    <message>
        <source>The position in this file cannot be won.</source>
        <translation>Dalla posizione di questo file non si può vincere.</translation>
    </message>
    <message>
        <source>With auto-play on, this deal cannot be won.</source>
        <translation>Con la salita automatica, questa smazzata non si può vincere.</translation>
    </message>
    <message>
        <source>This deal cannot be won.</source>
        <translation>Questa smazzata non si può vincere.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>Black</source>
        <translation>Nero</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rosso</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blu</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Arancione</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Viola</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Bianco</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Giallo</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>Azzurro</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>Verde chiaro</translation>
    </message>
</context>
<context>
    <name>Control</name>
    <message>
        <source>{name}, option.</source>
        <extracomment>The game&apos;s own voice names a control and its kind, as a screen reader does. This kind is a radio button.</extracomment>
        <translation>{name}, opzione.</translation>
    </message>
    <message>
        <source>{name}, check box.</source>
        <translation>{name}, casella di controllo.</translation>
    </message>
    <message>
        <source>{name}, button.</source>
        <translation>{name}, pulsante.</translation>
    </message>
    <message>
        <source>{name}, list.</source>
        <translation>{name}, elenco.</translation>
    </message>
    <message>
        <source>{name}, number.</source>
        <extracomment>A spin box or a slider.</extracomment>
        <translation>{name}, numero.</translation>
    </message>
    <message>
        <source>{name}, text field.</source>
        <translation>{name}, campo di testo.</translation>
    </message>
    <message>
        <source>{name}, menu.</source>
        <translation>{name}, menu.</translation>
    </message>
    <message>
        <source>On.</source>
        <extracomment>The state of a check box or of an option.</extracomment>
        <translation>Attivata.</translation>
    </message>
    <message>
        <source>Off.</source>
        <translation>Disattivata.</translation>
    </message>
    <message>
        <source>Empty.</source>
        <extracomment>A text field has no text.</extracomment>
        <translation>Vuoto.</translation>
    </message>
    <message>
        <source>{name}, page {place} of {count}.</source>
        <extracomment>A tab of a dialog, such as &quot;Look, page 2 of 4.&quot;</extracomment>
        <translation>{name}, pagina {place} di {count}.</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <extracomment>The keyboard shortcut of a menu entry.</extracomment>
        <translation>Tasto: {key}</translation>
    </message>
    <message>
        <source>space</source>
        <extracomment>The character between two words, as the game&apos;s own voice names it.</extracomment>
        <translation>spazio</translation>
    </message>
    <message>
        <source>Folder: {name}.</source>
        <extracomment>The game&apos;s own voice names the folder that a file dialog shows.</extracomment>
        <translation>Cartella: {name}.</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that the obvious moves win.</extracomment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The level of a deal that careful play wins without knowing the hidden cards.</extracomment>
        <translation>Normale</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>The level of a deal that needs planning.</extracomment>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>A gentle deal.</source>
        <translation>Una smazzata facile.</translation>
    </message>
    <message>
        <source>A fair deal.</source>
        <translation>Una smazzata normale.</translation>
    </message>
    <message>
        <source>A hard deal.</source>
        <translation>Una smazzata difficile.</translation>
    </message>
    <message>
        <source>{description}.</source>
        <extracomment>Makes a sentence of a level&apos;s description, such as &quot;Gentle: the obvious moves win&quot;.</extracomment>
        <translation>{description}.</translation>
    </message>
    <message>
        <source>Daily deal of {date}.</source>
        <translation>Smazzata del giorno: {date}.</translation>
    </message>
    <message>
        <source>Daily {date}</source>
        <extracomment>Short for the daily deal of that date.</extracomment>
        <translation>Del giorno {date}</translation>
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
            <numerusform>Una mossa, {time}.</numerusform>
            <numerusform>%Ln mosse, {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{date}: {outcome}</source>
        <extracomment>A day of the calendar and what became of its deal: &quot;Friday, 25 December 2026: Missed.&quot;</extracomment>
        <translation>{date}: {outcome}</translation>
    </message>
    <message>
        <source>Played, but not won.</source>
        <translation>Giocata, ma non vinta.</translation>
    </message>
    <message>
        <source>Missed.</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Saltata.</translation>
    </message>
    <message>
        <source>Not played.</source>
        <extracomment>Of a day from before the player had the game.</extracomment>
        <translation>Non giocata.</translation>
    </message>
    <message>
        <source>Begun, and not finished yet.</source>
        <extracomment>Of a day whose deal waits where the player left it.</extracomment>
        <translation>Iniziata, e non ancora conclusa.</translation>
    </message>
    <message>
        <source>Today, not won yet.</source>
        <translation>Oggi, non ancora vinta.</translation>
    </message>
    <message>
        <source>Still to come.</source>
        <extracomment>Of a day in the future.</extracomment>
        <translation>In arrivo.</translation>
    </message>
    <message>
        <source>Won on the day, with help.</source>
        <translation>Vinta in giornata, con aiuto.</translation>
    </message>
    <message>
        <source>Won on the day.</source>
        <extracomment>A daily deal was won on its own date.</extracomment>
        <translation>Vinta in giornata.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later with help.</source>
        <translation>Iniziata in giornata e vinta in seguito, con aiuto.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later.</source>
        <translation>Iniziata in giornata e vinta in seguito.</translation>
    </message>
    <message>
        <source>Won on another day, with help.</source>
        <translation>Vinta un altro giorno, con aiuto.</translation>
    </message>
    <message>
        <source>Won on another day.</source>
        <translation>Vinta un altro giorno.</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s).</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>
            <numerusform>Serie giornaliera: un giorno.</numerusform>
            <numerusform>Serie giornaliera: %Ln giorni.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each day has one deal, the same for everyone. Win it on the day to start a streak. Earlier days can be played too.</source>
        <translation>Ogni giorno ha la sua smazzata, uguale per tutti. Vincila in giornata per iniziare una serie. Puoi giocare anche quelle dei giorni passati.</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s).</source>
        <extracomment>The longest daily streak.</extracomment>
        <translation>
            <numerusform>Record: un giorno.</numerusform>
            <numerusform>Record: %Ln giorni.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in all.</source>
        <translation>
            <numerusform>In tutto, una smazzata del giorno vinta.</numerusform>
            <numerusform>In tutto, %Ln smazzate del giorno vinte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, with help.</source>
        <translation>
            <numerusform>Canfield {date}, {mode}: vinta in una mossa, {time}, con aiuto.</numerusform>
            <numerusform>Canfield {date}, {mode}: vinta in %Ln mosse, {time}, con aiuto.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, without help.</source>
        <translation>
            <numerusform>Canfield {date}, {mode}: vinta in una mossa, {time}, senza aiuto.</numerusform>
            <numerusform>Canfield {date}, {mode}: vinta in %Ln mosse, {time}, senza aiuto.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>Risultato copiato.</translation>
    </message>
    <message>
        <source>Your first win of this deal is the one that counts, and is copied.</source>
        <translation>Conta la tua prima vittoria in questa smazzata, ed è quella che viene copiata.</translation>
    </message>
    <message>
        <source>Deal number {number} is copied.</source>
        <translation>Numero di smazzata {number} copiato.</translation>
    </message>
    <message>
        <source>This game starts from a position, so it has no deal number.</source>
        <translation>Questa partita inizia da una posizione, quindi non ha un numero di smazzata.</translation>
    </message>
    <message>
        <source>Win a daily deal, and its result can be copied.</source>
        <translation>Vinci una smazzata del giorno e potrai copiarne il risultato.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Show the solution?</source>
        <translation>Mostrare la soluzione?</translation>
    </message>
    <message>
        <source>Once the coach has made a move, the game counts as a loss.</source>
        <translation>Appena l&apos;allenatore fa una mossa, la partita conta come persa.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the coach play the solution.</extracomment>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tutti i file (*)</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>Sostituire questo file?</translation>
    </message>
    <message>
        <source>{file} already exists.</source>
        <translation>{file} esiste già.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Sostituisci</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>Trova una carta</translation>
    </message>
    <message>
        <source>Card, such as {card} or {short}</source>
        <extracomment>{card} is a card&apos;s whole name, and {short} its two letters.</extracomment>
        <translation>Carta, ad esempio {card} o {short}</translation>
    </message>
    <message>
        <source>Where the cards are</source>
        <translation>Dove sono le carte</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Trova</translation>
    </message>
    <message>
        <source>No card has that name.</source>
        <translation>Nessuna carta si chiama così.</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>Mosse possibili</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln mossa</numerusform>
            <numerusform>%Ln mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>Gioca questa mossa</translation>
    </message>
    <message>
        <source>Message log</source>
        <translation>Cronologia dei messaggi</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translation>Messaggi, dal più recente</translation>
    </message>
    <message>
        <source>The next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Il prossimo giro</translation>
    </message>
    <message>
        <source>Seen cards, playable ones first</source>
        <translation>Carte già viste, prima le giocabili</translation>
    </message>
    <message>
        <source>Game files (*.txt)</source>
        <translation>File di partita (*.txt)</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Apri una partita da file</translation>
    </message>
    <message>
        <source>Save as a game file</source>
        <translation>Salva la partita su file</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Abbandonare la partita?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Abbandona la partita</translation>
    </message>
    <message>
        <source>Close it to go back.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened. This names no key, as a player may have none.</extracomment>
        <translation>Chiudi questa finestra per tornare indietro.</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key.</extracomment>
        <translation>Premi {keys}.</translation>
    </message>
    <message>
        <source>Press {pick}, then {put}.</source>
        <extracomment>Two keys, which pick a card up and put it down.</extracomment>
        <translation>Premi {pick}, poi {put}.</translation>
    </message>
    <message numerus="yes">
        <source>Press {pick}, then {more} %Ln time(s), then {put}.</source>
        <extracomment>Three keys. Each press of {more} takes one more card of the column.</extracomment>
        <translation>
            <numerusform>Premi {pick}, poi {more} una volta, poi {put}.</numerusform>
            <numerusform>Premi {pick}, poi {more} %Ln volte, poi {put}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no legal move.</source>
        <translation>Non ci sono mosse possibili.</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <extracomment>In all of these, {key} is a key on the keyboard, such as &quot;Enter&quot; or &quot;Shift+F&quot;.</extracomment>
        <translation>{key} inizia una nuova partita.</translation>
    </message>
    <message>
        <source>{key} tells every legal move.</source>
        <extracomment>It reads them out.</extracomment>
        <translation>{key} elenca le mosse possibili.</translation>
    </message>
    <message>
        <source>{key} gives a hint.</source>
        <translation>{key} dà un consiglio.</translation>
    </message>
    <message>
        <source>{key} opens the help, with every key.</source>
        <translation>{key} apre la guida, con tutti i tasti.</translation>
    </message>
    <message>
        <source>{key} sends up every card that can go.</source>
        <translation>{key} fa salire tutte le carte possibili.</translation>
    </message>
    <message>
        <source>{key} plays the card at the cursor.</source>
        <translation>{key} gioca la carta al cursore.</translation>
    </message>
    <message>
        <source>{key} picks a card up.</source>
        <translation>{key} prende una carta.</translation>
    </message>
    <message>
        <source>{key} goes through the column&apos;s cards.</source>
        <translation>{key} scorre le carte della colonna.</translation>
    </message>
    <message>
        <source>{key} draws until a card can be played.</source>
        <translation>{key} pesca fino a una carta giocabile.</translation>
    </message>
    <message>
        <source>For column {number}, move the cursor there and press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Per la colonna {number}, porta lì il cursore e premi {key}.</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Per la colonna {number}, premi {key}.</translation>
    </message>
    <message>
        <source>To send the card up, move the cursor to a foundation and press {key}.</source>
        <translation>Per far salire la carta, porta il cursore su una base e premi {key}.</translation>
    </message>
    <message>
        <source>{key} picks up one more card.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key} prende una carta in più.</translation>
    </message>
    <message>
        <source>{key} lets go of one card.</source>
        <translation>{key} lascia una carta.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key} rimette a posto ciò che hai in mano.</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The classic game of Canfield.</source>
        <translation>Il Canfield classico.</translation>
    </message>
    <message>
        <source>An easier game, one card at a time.</source>
        <translation>Un gioco più facile, una carta alla volta.</translation>
    </message>
    <message>
        <source>Only whole columns move.</source>
        <translation>Si spostano solo colonne intere.</translation>
    </message>
    <message>
        <source>The reserve is face up, and you fill empty columns.</source>
        <translation>La riserva è scoperta, e le colonne vuote le riempi tu.</translation>
    </message>
    <message>
        <source>Build in any suit, and go through the stock once.</source>
        <translation>I semi si mescolano, e c&apos;è un solo giro del mazzo.</translation>
    </message>
    <message>
        <source>Build in suit, and go through the stock three times.</source>
        <translation>Colonne di un solo seme, e tre giri del mazzo.</translation>
    </message>
    <message>
        <source>A column moves onto another only as a whole, though its top card can still go up. Once the reserve is gone, only the waste&apos;s card may fill an empty column. Each draw turns three cards.</source>
        <translation>Una colonna si sposta su un&apos;altra solo per intero, ma la sua ultima carta può comunque salire. Finita la riserva, solo la carta degli scarti può riempire una colonna vuota. Si pescano tre carte alla volta.</translation>
    </message>
    <message>
        <source>The whole reserve is face up, though only its top card can be played. An empty column is not filled for you: any card that can move may go there. Each draw turns three cards.</source>
        <translation>Tutta la riserva è scoperta, ma si gioca solo la carta in cima. Una colonna vuota non si riempie da sola: può andarci qualsiasi carta che si possa spostare. Si pescano tre carte alla volta.</translation>
    </message>
    <message>
        <source>Columns go down whatever the suit or colour. Each draw turns one card, and you go through the stock only once. To reach a card in the waste again, you must play those on top of it.</source>
        <translation>Le colonne scendono senza badare a seme o colore. Si pesca una carta alla volta, e c&apos;è un solo giro del mazzo. Per riavere una carta degli scarti, devi giocare quelle che la coprono.</translation>
    </message>
    <message>
        <source>The four 2s start on the foundations, and each column goes down in one suit. Each draw turns one card, and you go through the stock three times at most.</source>
        <translation>I quattro 2 partono sulle basi, e ogni colonna scende in un solo seme. Si pesca una carta alla volta, e i giri del mazzo sono al massimo tre.</translation>
    </message>
    <message>
        <source>{game} is Canfield with these changes.</source>
        <extracomment>{game} is a name such as &quot;Rainbow&quot;. The differences follow.</extracomment>
        <translation>La variante {game} si gioca come Canfield, con queste differenze.</translation>
    </message>
    <message>
        <source>You can go through the stock only once.</source>
        <translation>Hai un solo giro del mazzo.</translation>
    </message>
    <message>
        <source>That was your only pass through the stock.</source>
        <translation>Era il tuo unico giro del mazzo.</translation>
    </message>
    <message>
        <source>This is the last pass through the stock.</source>
        <translation>Questo è l&apos;ultimo giro del mazzo.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>Era l&apos;ultimo giro del mazzo.</translation>
    </message>
    <message>
        <source>This is pass {number} of {count}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Questo è il giro {number} di {count}.</translation>
    </message>
    <message>
        <source>That was pass {number} of {count}.</source>
        <translation>Era il giro {number} di {count}.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file is over 5 MB, which is too large for a game.</source>
        <translation>Il file supera i 5 MB: è troppo grande per una partita.</translation>
    </message>
    <message>
        <source>Line {line}: this is not a text file.</source>
        <translation>Riga {line}: questo non è un file di testo.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” does not begin with a key.</source>
        <extracomment>A key is here the word before the colon on a line of a game file, such as &quot;Deal&quot;. Keys stay English. In all of these, {text} is quoted from the file, such as &quot;7H&quot; or &quot;6S-2&quot;.</extracomment>
        <translation>Riga {line}: «{text}» non inizia con una chiave.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is an unknown key.</source>
        <translation>Riga {line}: «{text}» è una chiave sconosciuta.</translation>
    </message>
    <message>
        <source>Line {line}: the key “{text}” is there twice.</source>
        <translation>Riga {line}: la chiave «{text}» compare due volte.</translation>
    </message>
    <message>
        <source>Line {line}: the game has no “{text}:” line.</source>
        <translation>Riga {line}: alla partita manca la riga «{text}:».</translation>
    </message>
    <message>
        <source>Line {line}: the game has neither a deal number nor a position.</source>
        <translation>Riga {line}: la partita non ha né un numero di smazzata né una posizione.</translation>
    </message>
    <message>
        <source>Line {line}: a game starts from a deal number or from a position, not both.</source>
        <translation>Riga {line}: una partita inizia da un numero di smazzata o da una posizione, non da entrambi.</translation>
    </message>
    <message>
        <source>Line {line}: the draw must be 1 or 3, not “{text}”.</source>
        <extracomment>&quot;The draw&quot; is how many cards the stock turns at a time.</extracomment>
        <translation>Riga {line}: le carte da pescare devono essere 1 o 3, non «{text}».</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not one of the games: {other}.</source>
        <extracomment>{other} is a list of the games&apos; English names, which a game file must use.</extracomment>
        <translation>Riga {line}: «{text}» non è uno di questi giochi: {other}.</translation>
    </message>
    <message>
        <source>Line {line}: in “{text}” the draw must be {other}.</source>
        <extracomment>{text} is a game&apos;s English name, and {other} is 1 or 3.</extracomment>
        <translation>Riga {line}: in «{text}» il numero di carte da pescare deve essere {other}.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a pass of this game, whose last pass is {other}.</source>
        <extracomment>A pass is one time through the stock. {other} is a number.</extracomment>
        <translation>Riga {line}: «{text}» non è un giro di questo gioco, in cui l&apos;ultimo è il giro {other}.</translation>
    </message>
    <message>
        <source>Line {line}: this game does not count the passes through the stock.</source>
        <translation>Riga {line}: questo gioco non conta i giri del mazzo.</translation>
    </message>
    <message>
        <source>Line {line}: a deal is a number from 1 to 999999999, not “{text}”.</source>
        <translation>Riga {line}: una smazzata è un numero da 1 a 999999999, non «{text}».</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a rank.</source>
        <translation>Riga {line}: «{text}» non è il valore di una carta.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a card.</source>
        <translation>Riga {line}: «{text}» non è una carta.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a move.</source>
        <translation>Riga {line}: «{text}» non è una mossa.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is a second top card for the same foundation.</source>
        <translation>Riga {line}: {text} è una seconda carta in cima alla stessa base.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is in the game twice.</source>
        <translation>Riga {line}: {text} compare due volte nella partita.</translation>
    </message>
    <message>
        <source>Line {line}: the game is missing {text}.</source>
        <extracomment>{text} is one or more cards, such as &quot;7H QS&quot;.</extracomment>
        <translation>Riga {line}: la partita è incompleta, senza {text}.</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>Riga {line}: la colonna non è in scala, perché {text} non può stare su {other}.</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <extracomment>{text} is the column&apos;s number.</extracomment>
        <translation>Riga {line}: la colonna {text} non può essere vuota finché la riserva ha carte.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>Riga {line}: la mossa «{text}» non è valida, perché mazzo e scarti sono vuoti.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
        <extracomment>{text} is a move, such as &quot;6S-2&quot;. &quot;Illegal&quot; is against the rules of the game.</extracomment>
        <translation>Riga {line}: la mossa {text} non è valida, perché quella carta non è in cima alla sua pila.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as no card comes back from a foundation.</source>
        <translation>Riga {line}: la mossa {text} non è valida, perché dalle basi non si torna indietro.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not the next for its foundation.</source>
        <translation>Riga {line}: la mossa {text} non è valida, perché la base aspetta un&apos;altra carta.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in alternating colours.</source>
        <translation>Riga {line}: la mossa {text} non è valida, perché le colonne scendono a colori alterni.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down one rank at a time.</source>
        <translation>Riga {line}: la mossa {text} non è valida, perché le colonne scendono di un valore alla volta.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in suit in this game.</source>
        <translation>Riga {line}: la mossa {text} non è valida, perché in questo gioco le colonne scendono per seme.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the last pass through the stock is over.</source>
        <translation>Riga {line}: la mossa «{text}» non è valida, perché l&apos;ultimo giro del mazzo è finito.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only whole columns move in this game.</source>
        <translation>Riga {line}: la mossa {text} non è valida, perché in questo gioco si spostano solo colonne intere.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only the waste&apos;s card may fill an empty column.</source>
        <translation>Riga {line}: la mossa {text} non è valida, perché solo la carta degli scarti può riempire una colonna vuota.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is already in that column.</source>
        <translation>Riga {line}: la mossa {text} non è valida, perché quella carta è già in quella colonna.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>{card} has not been seen yet.</source>
        <translation>{card:def} non si è ancora {card:m=visto|f=vista}.</translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translation>{card:def} è sulla sua base.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card:def} è in colonna {number}, sotto una carta.</numerusform>
            <numerusform>{card:def} è in colonna {number}, sotto %Ln carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is at the end of column {number}.</source>
        <translation>{card:def} è l&apos;ultima carta della colonna {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the reserve, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card:def} è nella riserva, sotto una carta.</numerusform>
            <numerusform>{card:def} è nella riserva, sotto %Ln carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the reserve.</source>
        <translation>{card:def} è in cima alla riserva.</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translation>{card:def} è in cima agli scarti.</translation>
    </message>
    <message numerus="yes">
        <source>{card} comes to the top of the waste in %Ln draw(s).</source>
        <extracomment>After that many more draws.</extracomment>
        <translation>
            <numerusform>{card:def} esce alla prossima pescata.</numerusform>
            <numerusform>{card:def} esce fra %Ln pescate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the waste, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card:def} è negli scarti, sotto una carta.</numerusform>
            <numerusform>{card:def} è negli scarti, sotto %Ln carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is in the stock, and drawing alone won&apos;t bring it to the top.</source>
        <translation>{card:def} è nel mazzo, e pescare non basta a {card:m=farlo|f=farla} uscire.</translation>
    </message>
</context>
<context>
    <name>Fits</name>
    <message>
        <source>{card} fits its foundation.</source>
        <extracomment>&quot;To fit&quot; is to be playable there now. The card has not moved.</extracomment>
        <translation>{card:def} può salire.</translation>
    </message>
    <message>
        <source>{card} fits its foundation and column {number}.</source>
        <translation>{card:def} può salire o andare in colonna {number}.</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card:def} può andare in colonna {number}.</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {numbers}.</source>
        <translation>{card:def} può salire o andare nelle colonne {numbers}.</translation>
    </message>
    <message>
        <source>{card} fits columns {numbers}.</source>
        <extracomment>{numbers} is such as &quot;1 and 3&quot;.</extracomment>
        <translation>{card:def} può andare nelle colonne {numbers}.</translation>
    </message>
    <message>
        <source>{card} fits empty column {number}.</source>
        <translation>{card:def} può andare in colonna {number}, vuota.</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is the card just named. Wherever the comment is &quot;of {card}&quot;, you may use {card} for its gender, and need not.</extracomment>
        <translation>Può salire.</translation>
    </message>
    <message>
        <source>It fits its foundation and column {number}.</source>
        <comment>of {card}</comment>
        <translation>Può salire o andare in colonna {number}.</translation>
    </message>
    <message>
        <source>It fits its foundation, and columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>Può salire o andare nelle colonne {numbers}.</translation>
    </message>
    <message>
        <source>It fits columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>Può andare nelle colonne {numbers}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>Può andare in colonna {number}.</translation>
    </message>
    <message>
        <source>It fits empty column {number}.</source>
        <comment>of {card}</comment>
        <translation>Può andare in colonna {number}, vuota.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The pause is over.</source>
        <translation>Fine della pausa.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partita è in pausa.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <extracomment>An undone move has been made again.</extracomment>
        <translation>Mossa ripetuta.</translation>
    </message>
    <message>
        <source>There is still a useful move.</source>
        <extracomment>Said after a whole pass through the stock without a move.</extracomment>
        <translation>C&apos;è ancora una mossa utile.</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>Sei di nuovo dov&apos;eri prima di ricominciare.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <extracomment>The same deal starts again.</extracomment>
        <translation>Si ricomincia.</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>Nuova partita, {mode}.</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <extracomment>From a file. The count is of the moves made so far.</extracomment>
        <translation>
            <numerusform>Partita aperta, {mode}, una mossa.</numerusform>
            <numerusform>Partita aperta, {mode}, %Ln mosse.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game resumed, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>Partita ripresa, {mode}, una mossa.</numerusform>
            <numerusform>Partita ripresa, {mode}, %Ln mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards up: {share}.</source>
        <extracomment>How many cards lie on the foundations. {share} is such as &quot;15 of 52&quot;.</extracomment>
        <translation>Carte salite: {share}.</translation>
    </message>
    <message>
        <source>The coach finished this game.</source>
        <translation>L&apos;allenatore ha concluso questa partita.</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>Tutte le carte sono salite, ma nelle statistiche la partita resta persa.</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <extracomment>With hints or other answers from the coach.</extracomment>
        <translation>Hai vinto, con aiuto!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Hai vinto!</translation>
    </message>
    <message>
        <source>{count} of {all}</source>
        <extracomment>A large figure, such as &quot;15 of 52&quot;. Keep it as short as can be.</extracomment>
        <translation>{count} su {all}</translation>
    </message>
    <message>
        <source>Your choices are: {choices}.</source>
        <extracomment>{choices} is a list of buttons, such as &quot;Next game (F2), Records (Ctrl+E)&quot;.</extracomment>
        <translation>Puoi scegliere: {choices}.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>La partita in corso verrà chiusa. Non figura nelle statistiche.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It stays a loss in your records.</source>
        <translation>La partita in corso verrà chiusa. Nelle statistiche resta persa.</translation>
    </message>
    <message>
        <source>If you deal, your unfinished game of {mode} will count as a loss.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;. That game is not the one on the table.</extracomment>
        <translation>Se dai le carte, la tua partita in sospeso a {mode} conterà come persa.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Se abbandoni la partita in corso, conta come persa.</translation>
    </message>
    <message>
        <source>Each foundation already has its {rank}.</source>
        <extracomment>{rank} is such as &quot;2&quot;.</extracomment>
        <translation>Ogni base ha già {rank:m=il suo|f=la sua} {rank}.</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <extracomment>The card that the deal put on the first foundation.</extracomment>
        <translation>Carta iniziale: {card}.</translation>
    </message>
    <message>
        <source>Base card: {card}, so foundations start at {rank}.</source>
        <extracomment>The card that the deal put on the first foundation, and what follows from it.</extracomment>
        <translation>Carta iniziale: {card}, quindi le basi iniziano con {rank:indef}.</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>{earlier} and {last}</source>
        <extracomment>Ends a list of cards, such as &quot;8 of clubs, 9 of clubs and 10 of clubs&quot;.</extracomment>
        <translation>{earlier} e {last}</translation>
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
            <numerusform>un&apos;ora</numerusform>
            <numerusform>%Ln ore</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>un minuto</numerusform>
            <numerusform>%Ln minuti</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>un secondo</numerusform>
            <numerusform>%Ln secondi</numerusform>
        </translation>
    </message>
    <message>
        <source>{larger} {smaller}</source>
        <extracomment>Two units of a duration, such as &quot;6 minutes 10 seconds&quot;.</extracomment>
        <translation>{larger} e {smaller}</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to play</source>
        <translation>Come si gioca</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Testo della guida</translation>
    </message>
    <message>
        <source>Read with the Up and Down arrow keys. H goes to the next heading, and Shift+H to the one before.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>Leggi con le frecce su e giù. H va all&apos;intestazione successiva, Maiusc+H alla precedente.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>{action}:</source>
        <extracomment>What stands before an action&apos;s keys in the help.</extracomment>
        <translation>{action}:</translation>
    </message>
    <message>
        <source>Play a column, the reserve or the waste</source>
        <translation>Gioca una colonna, la riserva o gli scarti</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Il gioco</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossario</translation>
    </message>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Giocare con un controller</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>Tasti: {menu}</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>Throughout the help, write a menu entry, a button or a page just as you translate it there: &quot;New game&quot;, &quot;Continue&quot;, &quot;Hearing&quot;, &quot;Moving&quot;, and those in quotation marks.</extracomment>
        <translation>Il tavolo</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, which starts with 13 cards, and four columns.</source>
        <translation>Nella fila in alto ci sono il mazzo, gli scarti e le quattro basi. Sotto ci sono la riserva, che all&apos;inizio ha 13 carte, e quattro colonne.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Le regole</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>Ad esempio, se il valore iniziale è 7, l&apos;ordine di una base è 7, 8, 9, 10, fante, donna, re, asso, 2, 3, 4, 5, 6.</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>Le colonne scendono a colori alterni, e il re va sull&apos;asso. Puoi spostare qualsiasi carta di una colonna insieme a tutte quelle che la coprono.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>La carta in cima alla riserva e quella in cima agli scarti possono andare su una base o in una colonna.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>Dal mazzo passano agli scarti tre carte alla volta in Pesca 3, una in Pesca 1. Se peschi a mazzo vuoto, gli scarti vengono rigirati, tutte le volte che vuoi.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>Come muovere le carte</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>Cosa fa il gioco da solo</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in one suit, with the ace following the king. A card on a foundation stays there.</source>
        <translation>La prima carta messa su una base stabilisce il valore iniziale. Ogni base parte da quel valore e cresce in un solo seme, con l&apos;asso dopo il re. Una carta salita su una base resta lì.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, you can fill it from the waste or from another column.</source>
        <translation>Una colonna svuotata riceve subito la carta in cima alla riserva. Finita la riserva, puoi riempirla dagli scarti o da un&apos;altra colonna.</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its foundation if it fits there, or else to a column. Click the stock to draw.</source>
        <translation>Trascina una carta, oppure fai clic sulla carta e poi sulla destinazione. Un doppio clic la manda sulla sua base, se può salire, altrimenti in una colonna. Fai clic sul mazzo per pescare.</translation>
    </message>
    <message>
        <source>A right click on a card sends it up to its foundation. A right click on the bare table sends up every card that can go.</source>
        <translation>Un clic destro su una carta la fa salire sulla sua base. Un clic destro sul tappeto fa salire tutte le carte possibili.</translation>
    </message>
    <message>
        <source>On the keyboard, each column, the reserve and the waste has a key that plays it. To choose the place yourself, first pick the pile up, and then press a column&apos;s key. From a column, as many cards move as will fit. All the keys are listed at the end of this help.</source>
        <translation>Sulla tastiera, ogni colonna, la riserva e gli scarti hanno un tasto che li gioca. Per scegliere tu la destinazione, prima prendi la pila, poi premi il tasto di una colonna. Da una colonna si spostano tutte le carte che possono andarci. L&apos;elenco dei tasti è in fondo a questa guida.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick cards up or put them down where it is.</source>
        <translation>Puoi anche spostare il cursore con le frecce, e prendere o posare le carte dove si trova.</translation>
    </message>
    <message>
        <source>Undo takes moves back, right to the start if you like. Straight after a restart, it returns you to where you were.</source>
        <translation>Annulla ritira le mosse, se vuoi fino all&apos;inizio. Subito dopo aver ricominciato, ti riporta dov&apos;eri.</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when every card that could be built on it is already up. Cards of the base rank go straight up.</source>
        <translation>La salita automatica fa salire una carta quando non può più servire: quando tutte quelle che vi si potrebbero appoggiare sono già salite. Le carte del valore iniziale salgono subito.</translation>
    </message>
    <message>
        <source>In games that draw three cards, auto-play leaves the waste alone, because taking a card from it changes which cards you can reach later. A waste card that fits its foundation gets a small mark, and the choice is yours.</source>
        <translation>Nei giochi in cui si pescano tre carte, la salita automatica non tocca gli scarti, perché toglierne una cambia le carte a cui potrai arrivare dopo. Se la carta degli scarti può salire, ha un piccolo segno, e la scelta è tua.</translation>
    </message>
    <message>
        <source>Auto-finish makes the last moves for you, once the reserve has one card at most, and drawing and sending cards up are enough to win.</source>
        <translation>Il finale automatico fa le ultime mosse per te, quando la riserva ha al massimo una carta e per vincere basta pescare e far salire le carte.</translation>
    </message>
    <message>
        <source>You are told when no useful move is left. Auto-play and auto-finish can be switched off in the settings.</source>
        <translation>Il gioco ti avvisa quando non restano mosse utili. Salita automatica e finale automatico si possono disattivare nelle impostazioni.</translation>
    </message>
    <message>
        <source>Why Canfield is hard</source>
        <translation>Perché Canfield è difficile</translation>
    </message>
    <message>
        <source>The game is named after Richard Canfield, a casino owner of the 1890s, whose guests are said to have paid for a deck and been paid for each card that they got up.</source>
        <translation>Il gioco prende il nome da Richard Canfield, proprietario di un casinò di fine Ottocento. Si dice che i suoi clienti comprassero un mazzo e incassassero una somma per ogni carta che facevano salire.</translation>
    </message>
    <message>
        <source>Twelve reserve cards are hidden, there are only four columns to build on, and Draw 3 lets you reach only every third card of the stock. Nearly three in ten shuffles cannot be won in Draw 3 at all. New game leaves those out, but one wrong turn can still lose a deal.</source>
        <translation>Dodici carte della riserva sono coperte, le colonne sono solo quattro e in Pesca 3 puoi arrivare solo a una carta del mazzo ogni tre. In Pesca 3 quasi tre smazzate su dieci sono impossibili. «Nuova partita» le esclude, ma basta un passo falso per perdere anche le altre.</translation>
    </message>
    <message>
        <source>Leave a card in its column while a reserve card could go on it, even if it fits its foundation.</source>
        <translation>Lascia una carta in colonna finché può fare da appoggio a una della riserva, anche se può salire.</translation>
    </message>
    <message>
        <source>In Draw 3, each card that you take from the waste changes which cards come to the top the next time through the stock. To reach a buried card, take one that comes before it.</source>
        <translation>In Pesca 3, ogni carta che prendi dagli scarti cambia quelle che escono al prossimo giro del mazzo. Per arrivare a una carta sepolta, prendine una che viene prima.</translation>
    </message>
    <message>
        <source>A hint shows a move that leads to a win, so you can win by following the hints. To see the plan behind one, choose “Why?” or press the hint&apos;s key again. If the coach finds no win, it says so.</source>
        <translation>Un consiglio mostra una mossa che porta alla vittoria, quindi puoi vincere seguendo i consigli. Per vedere il piano che c&apos;è dietro, scegli «Perché?» o premi di nuovo il tasto del consiglio. Se l&apos;allenatore non trova come vincere, te lo dice.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” at any time. If you cannot, the coach offers to take you back to where you could. A win after any of this counts as a win with help, and cannot set your best time or fewest moves.</source>
        <translation>Scegli «Posso ancora vincere?» quando vuoi. Se non puoi, l&apos;allenatore si offre di riportarti a quando potevi. Dopo uno di questi aiuti, una vittoria conta come vittoria con aiuto, e non vale per i record di tempo e di mosse.</translation>
    </message>
    <message>
        <source>“Review this game” shows which moves were mistakes, what was only luck, and where a game was lost. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>«Analizza la partita» mostra quali mosse erano errori, che cosa è dipeso solo dalla fortuna e dove la partita è stata persa. Puoi ripercorrerla e giocare da qualsiasi punto, per allenarti. Analizzare una partita in corso conta come aiuto.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. Once it has made a move, the game counts as a loss.</source>
        <translation>L&apos;allenatore può anche mostrarti l&apos;intera soluzione. Appena fa una mossa, la partita conta come persa.</translation>
    </message>
    <message>
        <source>“Puzzles” in the Coach menu gives you short problems to solve. Some come from your own mistakes. Your game waits meanwhile.</source>
        <translation>«Rompicapi», nel menu Allenatore, ti propone brevi problemi da risolvere. Alcuni nascono dai tuoi errori. Intanto la tua partita ti aspetta.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Livelli</translation>
    </message>
    <message>
        <source>Canfield&apos;s relatives</source>
        <extracomment>A heading: the card games that are like Canfield, not the man&apos;s family.</extracomment>
        <translation>Le varianti di Canfield</translation>
    </message>
    <message>
        <source>New game also offers four games that are like Canfield, each with its own records. Their deals can be won too.</source>
        <translation>«Nuova partita» offre anche quattro giochi simili a Canfield, ognuno con le sue statistiche. Anche le loro smazzate si possono vincere.</translation>
    </message>
    <message>
        <source>A game counts from your first move. If you deal a new game of the same kind before it is over, it counts as a loss. Restarting is not a loss: the same game and its clock go on.</source>
        <translation>Una partita conta dalla prima mossa. Se ne inizi un&apos;altra dello stesso gioco prima di finirla, conta come persa. Ricominciare non è una sconfitta: la partita e il suo tempo continuano.</translation>
    </message>
    <message>
        <source>If you turn to another kind of game, or to a daily deal, your unfinished game waits for you. To go back to it, choose its kind in New game, and then Continue.</source>
        <translation>Se passi a un altro gioco o a una smazzata del giorno, la partita in sospeso ti aspetta. Per riprenderla, scegli il suo gioco in «Nuova partita», poi «Continua».</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone. Begin it on the day, and winning it extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>La smazzata di oggi è uguale per tutti. Se la inizi in giornata, vincerla allunga la tua serie giornaliera. Quelle dei giorni passati si giocano dal calendario.</translation>
    </message>
    <message>
        <source>“Share and back up” in the Game menu can save your records, games and settings as one file, and restore them.</source>
        <translation>Con «Condivisione e backup», nel menu Partita, puoi salvare statistiche, partite e impostazioni in un solo file, e ripristinarle.</translation>
    </message>
    <message>
        <source>With a screen reader, each move is answered by one message that tells all that it did. In the Accessibility menu, “Ask about the table” describes the cards without moving the cursor, and “Change the keys” lets you choose your own keys.</source>
        <translation>Con un lettore di schermo, a ogni mossa segue un solo messaggio che dice tutto ciò che è successo. Nel menu Accessibilità, «Consulta il tavolo» descrive le carte senza spostare il cursore, e «Cambia i tasti» ti fa scegliere i tuoi.</translation>
    </message>
    <message>
        <source>Without a screen reader, choose “Speak aloud” in the same menu. The game&apos;s own voice then reads the messages, the menus, the other windows and this help. For a braille display, the Hearing page of the settings has short messages.</source>
        <translation>Senza lettore di schermo, scegli «Leggi ad alta voce» nello stesso menu. La voce del gioco leggerà i messaggi, i menu, le altre finestre e questa guida. Per un display braille, nella pagina Udito delle impostazioni ci sono messaggi brevi.</translation>
    </message>
    <message>
        <source>The keys work from the toolbar and the buttons too. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>I tasti funzionano anche dalla barra degli strumenti e dai pulsanti. Tab esce dal tavolo dopo le colonne, mentre Esc vi ritorna o chiude un messaggio sul tavolo.</translation>
    </message>
    <message>
        <source>A switch is a single large button. Turn switch play on in the welcome window, or on the Moving page of the settings. With one switch, the choices are offered in turn and a press takes one. With two, one goes to the next choice and the other takes it.</source>
        <translation>Un sensore è un unico grande pulsante. Attiva il gioco con sensori nella schermata iniziale o nella pagina Movimento delle impostazioni. Con un sensore, le scelte sono proposte a turno e premendo ne confermi una. Con due, uno passa alla scelta successiva e l&apos;altro la conferma.</translation>
    </message>
    <message>
        <source>The moves come first, then a hint, undo and more choices. The switches also work every menu and window, the lesson and the review.</source>
        <translation>Prima vengono le mosse, poi il consiglio, Annulla e le altre scelte. I sensori comandano anche ogni menu e finestra, la lezione e l&apos;analisi.</translation>
    </message>
    <message>
        <source>Deal: one shuffle of the cards. Each has a number, so that it can be played again.</source>
        <translation>Smazzata: l&apos;ordine delle carte dopo averle mescolate. Ognuna ha un numero, così si può rigiocare.</translation>
    </message>
    <message>
        <source>Rank: a card&apos;s number or picture, such as 7 or queen.</source>
        <translation>Valore: il numero o la figura di una carta, come 7 o donna.</translation>
    </message>
    <message>
        <source>Cursor: the mark that the arrow keys move from pile to pile.</source>
        <translation>Cursore: il segno che le frecce spostano da una pila all&apos;altra.</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that Canfield picks for you can be won.</source>
        <translation>Porta tutte le 52 carte sulle quattro basi. Ogni smazzata che Canfield sceglie per te si può vincere.</translation>
    </message>
    <message>
        <source>The top card of the reserve or of the waste can go up to a foundation, or wait in a column. When no card fits, draw from the stock.</source>
        <translation>La carta in cima alla riserva o agli scarti può salire su una base, o aspettare in una colonna. Se nessuna carta è giocabile, pesca dal mazzo.</translation>
    </message>
    <message>
        <source>Drag a card to move it, and click the stock to draw. For a five-minute lesson, choose “Learn to play” in the Help menu.</source>
        <translation>Trascina una carta per spostarla, e fai clic sul mazzo per pescare. Per una lezione di cinque minuti, scegli «Impara a giocare» nel menu Aiuto.</translation>
    </message>
    <message>
        <source>Tips for winning</source>
        <translation>Come vincere più spesso</translation>
    </message>
    <message>
        <source>Empty the reserve first. When its card and the waste&apos;s card fit the same place, play the reserve&apos;s.</source>
        <translation>Svuota prima la riserva. Se la sua carta e quella degli scarti possono andare nello stesso posto, gioca quella della riserva.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees a reserve card.</source>
        <translation>Spostare una colonna intera su un&apos;altra libera una carta della riserva.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>Non seppellire le carte del valore iniziale: un seme non parte finché non sale la sua.</translation>
    </message>
    <message>
        <source>Undo, and try the same moves in another order.</source>
        <translation>Annulla, e prova le stesse mosse in un altro ordine.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>L&apos;allenatore</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Ogni mossa viene salvata: puoi uscire quando vuoi e continuare più tardi. Le partite aperte da file non contano.</translation>
    </message>
    <message>
        <source>Seeing and hearing the game</source>
        <translation>Vedere e ascoltare il gioco</translation>
    </message>
    <message>
        <source>The View menu makes the cards larger. The settings have larger text, high-contrast themes, large-print cards and other suit colours.</source>
        <translation>Dal menu Visualizza puoi ingrandire le carte. Nelle impostazioni trovi testo più grande, temi ad alto contrasto, carte a grandi caratteri e altri colori per i semi.</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>Giocare con i sensori</translation>
    </message>
    <message>
        <source>Base rank: the rank that every foundation starts with. It changes from deal to deal.</source>
        <translation>Valore iniziale: il valore da cui parte ogni base. Cambia da una smazzata all&apos;altra.</translation>
    </message>
    <message>
        <source>Column: one of the four piles on which you build down in alternating colours.</source>
        <translation>Colonna: una delle quattro pile in cui le carte scendono a colori alterni.</translation>
    </message>
    <message>
        <source>Foundation: one of the four piles that go up in suit. A card that moves there goes up.</source>
        <translation>Base: una delle quattro pile che crescono per seme. Di una carta che va lì si dice che sale.</translation>
    </message>
    <message>
        <source>Pass: one trip through the whole stock.</source>
        <translation>Giro: un passaggio di tutto il mazzo.</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>Riserva: la pila di 13 carte in cui è scoperta solo quella in cima.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>Mazzo: le carte coperte da cui peschi.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>Scarti: la pila scoperta in cui finiscono le carte pescate. Si gioca solo quella in cima.</translation>
    </message>
    <message>
        <source>New game has three levels.</source>
        <translation>«Nuova partita» ha tre livelli.</translation>
    </message>
    <message>
        <source>If you choose “Grows with you”, you move up a level when you have won three of your last five games without help. For the easiest start, choose it with Draw 1.</source>
        <translation>Se scegli «Progressivo», sali di livello quando hai vinto senza aiuto tre delle ultime cinque partite. Per l&apos;inizio più facile, sceglilo con Pesca 1.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>Così liberi una carta della riserva.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>Così fai posto {card:a} della riserva.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}, then send up the {under}.</source>
        <extracomment>To send a card up is to move it to its foundation. {source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>Sposta {card:def} dalla colonna {source} alla {target}, poi fai salire {under:def}.</translation>
    </message>
    <message>
        <source>Draw until you can move the {card} to column {target}.</source>
        <extracomment>The player is to draw until that card is on top of the waste, and then move it.</extracomment>
        <translation>Pesca fino a poter mettere {card:def} in colonna {target}.</translation>
    </message>
    <message>
        <source>Draw until you can send the {card} up.</source>
        <translation>Pesca fino a poter far salire {card:def}.</translation>
    </message>
    <message>
        <source>Move the {card} from the reserve to column {target}.</source>
        <translation>Sposta {card:def} dalla riserva alla colonna {target}.</translation>
    </message>
    <message>
        <source>Send the {card} up from the reserve.</source>
        <translation>Fai salire {card:def} dalla riserva.</translation>
    </message>
    <message>
        <source>Move the {card} from the waste to column {target}.</source>
        <translation>Sposta {card:def} dagli scarti alla colonna {target}.</translation>
    </message>
    <message>
        <source>Send the {card} up from the waste.</source>
        <translation>Fai salire {card:def} dagli scarti.</translation>
    </message>
    <message>
        <source>Send the {card} up from column {source}.</source>
        <translation>Fai salire {card:def} dalla colonna {source}.</translation>
    </message>
    <message>
        <source>Move all of column {source} onto column {target}.</source>
        <translation>Sposta tutta la colonna {source} sulla {target}.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}.</source>
        <extracomment>Any cards that lie on {card} go with it.</extracomment>
        <translation>Sposta {card:def} dalla colonna {source} alla {target}.</translation>
    </message>
    <message>
        <source>Draw until you reach the {card}.</source>
        <translation>Pesca fino {card:a}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <extracomment>Always three times or more.</extracomment>
        <translation>
            <numerusform>Pesca una volta.</numerusform>
            <numerusform>Pesca %Ln volte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw twice.</source>
        <translation>Pesca due volte.</translation>
    </message>
    <message>
        <source>Draw once.</source>
        <translation>Pesca una volta.</translation>
    </message>
    <message>
        <source>That uncovers the next reserve card.</source>
        <extracomment>The reason for a move, as are all that begin with &quot;That&quot;.</extracomment>
        <translation>Così scopri la prossima carta della riserva.</translation>
    </message>
    <message>
        <source>That clears the reserve.</source>
        <translation>Così svuoti la riserva.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>Così svuoti una colonna.</translation>
    </message>
    <message>
        <source>That starts a foundation.</source>
        <translation>Così inizi una base.</translation>
    </message>
    <message>
        <source>Every card that builds on it is already up.</source>
        <extracomment>&quot;It&quot; is the card that goes to its foundation, and so is no loss to the columns.</extracomment>
        <translation>Tutte le carte che vi si appoggiano sono già salite.</translation>
    </message>
    <message>
        <source>That makes a place for the {card}.</source>
        <translation>Così fai posto {card:a}.</translation>
    </message>
    <message>
        <source>That builds down towards the reserve&apos;s {card}.</source>
        <extracomment>More cards will be built on that column, and then {card}.</extracomment>
        <translation>Così prepari un posto per {card:def} della riserva.</translation>
    </message>
    <message>
        <source>That builds towards the {card} in column {number}.</source>
        <extracomment>{card} heads column {number}, and will move onto the column that is being built.</extracomment>
        <translation>Così prepari un posto per {card:def} della colonna {number}.</translation>
    </message>
    <message>
        <source>That lets the reserve&apos;s {card} go up.</source>
        <translation>Così può salire {card:def} della riserva.</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>Così può salire {card:def}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which can go up.</source>
        <translation>Così scopri {card:def}, che può salire.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which fits a column.</source>
        <translation>Così scopri {card:def}, che può andare in una colonna.</translation>
    </message>
    <message>
        <source>That makes the {card} reachable next time round.</source>
        <extracomment>Draws will bring it to the top of the waste, the next time through the stock.</extracomment>
        <translation>Così al prossimo giro esce {card:def}.</translation>
    </message>
    <message>
        <source>It then goes up by itself.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. Auto-play sends it up as soon as it is drawn.</extracomment>
        <translation>Poi sale da {card:m=solo|f=sola}.</translation>
    </message>
    <message>
        <source>Moving it to column {target} would lose the game.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. The hint gives that card another move.</extracomment>
        <translation>{card:m=Spostarlo|f=Spostarla} in colonna {target} ti costerebbe la partita.</translation>
    </message>
    <message>
        <source>Sending it up would lose the game.</source>
        <comment>of {card}</comment>
        <translation>{card:m=Farlo|f=Farla} salire ti costerebbe la partita.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {target} would lose.</source>
        <extracomment>&quot;Lose&quot; is &quot;lose the game&quot;.</extracomment>
        <translation>Spostando {card:def} in colonna {target} perderesti.</translation>
    </message>
    <message>
        <source>Sending the {card} up would lose the game.</source>
        <translation>Far salire {card:def} ti costerebbe la partita.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <extracomment>A new card is one that the player has not seen yet.</extracomment>
        <translation>Così esce una nuova carta giocabile.</translation>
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
        <translation>Maiuscolo</translation>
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
        <translation>Comando</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Opzione</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>virgola</translation>
    </message>
    <message>
        <source>period</source>
        <extracomment>The key with the full stop.</extracomment>
        <translation>punto</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>punto e virgola</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>più</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>meno</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>uguale</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>barra</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>punto interrogativo</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <extracomment>The name of a key, as in &quot;Press Up arrow.&quot; So are the other three.</extracomment>
        <translation>Freccia su</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Freccia giù</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>Freccia sinistra</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Freccia destra</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
        <extracomment>Keyboard shortcuts, here and throughout this dialog.</extracomment>
        <translation>Tasti</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>Azioni e relativi tasti</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Azione</translation>
    </message>
    <message>
        <source>Choose an action, then change its key.</source>
        <translation>Scegli un&apos;azione, poi cambia il suo tasto.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambia…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Aggiungi…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Rimuovi</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>Ripristina tutti…</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Nessun tasto</translation>
    </message>
    <message>
        <source>Keys with Alt are kept for the menus.</source>
        <translation>Le combinazioni con Alt sono riservate ai menu.</translation>
    </message>
    <message>
        <source>{key} is the key for “{other}”. Use it for “{action}” instead?</source>
        <translation>{key} è il tasto di «{other}». Vuoi assegnarlo invece a «{action}»?</translation>
    </message>
    <message>
        <source>That key is taken</source>
        <translation>Tasto già in uso</translation>
    </message>
    <message>
        <source>Move the key</source>
        <extracomment>A button: to take the key from the action that has it.</extracomment>
        <translation>Riassegna il tasto</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <extracomment>{keys} is one or more keyboard shortcuts.</extracomment>
        <translation>«{action}» ora si attiva con {keys}.</translation>
    </message>
    <message>
        <source>“{action}” now has no key.</source>
        <translation>«{action}» ora non ha un tasto.</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>Ripristinare tutti i tasti?</translation>
    </message>
    <message>
        <source>Every action gets its original keys back.</source>
        <translation>Ogni azione riavrà i suoi tasti originali.</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>Ripristina i tasti</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <translation>Tutti i tasti sono ripristinati.</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Nuovo tasto</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Escape to cancel.</source>
        <translation>Premi il nuovo tasto per «{action}», o Esc per annullare.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word &quot;English&quot;: the name of your own language, in that language.</extracomment>
        <translation>Italiano</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Lesson</source>
        <translation>Lezione</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>A button: the lesson makes the move that it has asked for.</extracomment>
        <translation>Fai tu</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button, short for &quot;Back one step&quot;.</extracomment>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Back one step</source>
        <translation>Indietro di un passo</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button, short for &quot;Leave the lesson&quot;.</extracomment>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Esci dalla lezione</translation>
    </message>
    <message>
        <source>{progress}: {title}.</source>
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 15: The base rank.&quot;</extracomment>
        <translation>{progress}: {title}.</translation>
    </message>
    <message>
        <source>You won</source>
        <extracomment>The title of a step of the lesson, without a full stop.</extracomment>
        <translation>Hai vinto</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Un vicolo cieco</translation>
    </message>
    <message>
        <source>Press your switch to choose what is offered.</source>
        <translation>Premi il sensore per scegliere ciò che viene proposto.</translation>
    </message>
    <message>
        <source>To move the whole column, take it by the jack.</source>
        <translation>Per spostare tutta la colonna, prendila dal fante.</translation>
    </message>
    <message>
        <source>The cards can be moved from the next step on.</source>
        <translation>Potrai muovere le carte dal prossimo passo.</translation>
    </message>
    <message>
        <source>Well spotted: that is the better move, and we come to it in a moment.</source>
        <translation>Hai occhio: è la mossa migliore, e ci arriviamo fra poco.</translation>
    </message>
    <message>
        <source>That queen will come round again. Take the one in the reserve.</source>
        <extracomment>The waste&apos;s queen will show again on the next pass through the stock.</extracomment>
        <translation>Quella donna uscirà di nuovo. Prendi quella della riserva.</translation>
    </message>
    <message>
        <source>The rules allow that move, but this step has another one to show.</source>
        <translation>La mossa è valida, ma questo passo ne mostra un&apos;altra.</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Passo {number} di {count}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that begins the lesson.</extracomment>
        <translation>Inizia</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Gioca sul serio</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.
----------
{button} is the text of a button, such as &quot;Start&quot;.</extracomment>
        <translation>{button}: premi {key}.</translation>
    </message>
    <message>
        <source>One switch goes to the next choice, and the other takes it.</source>
        <translation>Un sensore passa alla scelta successiva, e l&apos;altro la conferma.</translation>
    </message>
    <message>
        <source>Nothing was left to decide, so the ending played itself.</source>
        <translation>Non c&apos;era più nulla da decidere, così il finale si è giocato da solo.</translation>
    </message>
    <message>
        <source>Your own game waits where you left it.</source>
        <translation>La tua partita ti aspetta dove l&apos;hai lasciata.</translation>
    </message>
    <message>
        <source>Next comes a real deal, and an easy one. It is Draw 1: the stock turns one card at a time, so you can reach them all.</source>
        <translation>Ora arriva una smazzata vera, e facile. È Pesca 1: dal mazzo esce una carta alla volta, così puoi arrivare a tutte.</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Torna alla tua partita</translation>
    </message>
    <message>
        <source>{left} and {right} move a cursor over the piles, and the {ask} key tells what you can do there.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>{left} e {right} spostano un cursore sulle pile, e il tasto {ask} dice cosa puoi fare lì.</translation>
    </message>
    <message>
        <source>Press {hint} for the hint. To play it, press {play}.</source>
        <extracomment>Each placeholder is a key, or a gamepad&apos;s button.</extracomment>
        <translation>Premi {hint} per il consiglio. Per giocarlo, premi {play}.</translation>
    </message>
    <message>
        <source>To draw until a card fits, press {key}.</source>
        <translation>Per pescare fino a una carta giocabile, premi {key}.</translation>
    </message>
    <message>
        <source>Press {key}.</source>
        <translation>Premi {key}.</translation>
    </message>
    <message>
        <source>Press {key}, the key of its column.</source>
        <translation>Premi {key}, il tasto della sua colonna.</translation>
    </message>
    <message>
        <source>Press {key}, the reserve&apos;s key.</source>
        <translation>Premi {key}, il tasto della riserva.</translation>
    </message>
    <message>
        <source>Press {key}, the waste&apos;s key.</source>
        <translation>Premi {key}, il tasto degli scarti.</translation>
    </message>
    <message>
        <source>Move the cursor to it with {left} and {right}, then press {play_cursor}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button. &quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Porta il cursore sulla carta con {left} e {right}, poi premi {play_cursor}.</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>I tasti {piles} giocano le pile. Pesca con {draw}. Chiedi le carte disponibili con {ask}, e un consiglio con {hint}.</translation>
    </message>
    <message>
        <source>{piles} plays the card at the cursor. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button.</extracomment>
        <translation>{piles} gioca la carta al cursore. Pesca con {draw}. Chiedi le carte disponibili con {ask}, e un consiglio con {hint}.</translation>
    </message>
    <message>
        <source>Choose Undo in the toolbar.</source>
        <translation>Scegli Annulla nella barra degli strumenti.</translation>
    </message>
    <message>
        <source>Choose Hint in the toolbar.</source>
        <translation>Scegli Consiglio nella barra degli strumenti.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” in the toolbar or the Coach menu.</source>
        <translation>Scegli «Posso ancora vincere?» nella barra degli strumenti o nel menu Allenatore.</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>Consiglio e Annulla sono nella barra degli strumenti.</translation>
    </message>
    <message>
        <source>Keep tapping the stock, even when it is empty.</source>
        <translation>Continua a toccare il mazzo, anche quando è vuoto.</translation>
    </message>
    <message>
        <source>Keep clicking the stock, even when it is empty.</source>
        <translation>Continua a fare clic sul mazzo, anche quando è vuoto.</translation>
    </message>
    <message>
        <source>Tap the stock.</source>
        <translation>Tocca il mazzo.</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translation>Fai clic sul mazzo.</translation>
    </message>
    <message>
        <source>Click or tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Fai clic sulla carta o toccala.</translation>
    </message>
    <message>
        <source>Drag it there, or double-tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Trascina lì la carta, o toccala due volte.</translation>
    </message>
    <message>
        <source>Drag it there, or double-click it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Trascina lì la carta, o fai doppio clic su di essa.</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The card table.</extracomment>
        <translation>Il tavolo</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>Il valore iniziale</translation>
    </message>
    <message>
        <source>Move the 8 of hearts from the reserve onto the 7 of hearts.</source>
        <translation>Sposta l&apos;8 di cuori dalla riserva sul 7 di cuori.</translation>
    </message>
    <message>
        <source>Building down</source>
        <extracomment>Putting cards on a column in falling order of rank.</extracomment>
        <translation>Le colonne scendono</translation>
    </message>
    <message>
        <source>Move the 10 of diamonds onto the jack of clubs in column 1.</source>
        <translation>Sposta il 10 di quadri sul fante di fiori in colonna 1.</translation>
    </message>
    <message>
        <source>Turning the corner</source>
        <extracomment>Going from the ace to the king, or from the king to the ace.</extracomment>
        <translation>Tra asso e re</translation>
    </message>
    <message>
        <source>The ranks go round in a circle. In a column, a king goes on an ace. On a foundation, the ace follows the king.</source>
        <translation>I valori formano un cerchio. In una colonna, il re va sull&apos;asso. Su una base, dopo il re viene l&apos;asso.</translation>
    </message>
    <message>
        <source>Move the king of spades onto the ace of diamonds in column 2.</source>
        <translation>Sposta il re di picche sull&apos;asso di quadri in colonna 2.</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>Il mazzo</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>Pesca dal mazzo.</translation>
    </message>
    <message>
        <source>The waste</source>
        <translation>Gli scarti</translation>
    </message>
    <message>
        <source>Only the waste&apos;s top card can be played, to a column or a foundation.</source>
        <translation>Puoi giocare solo la carta in cima agli scarti, in una colonna o su una base.</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Cambiare idea</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns.</source>
        <translation>Vinci portando tutte le 52 carte sulle quattro basi. Le carte arrivano dalla riserva, una pila di 13, e dal mazzo, che giri sugli scarti. Strada facendo, possono aspettare nelle quattro colonne.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank: 7 in this deal. Every foundation starts with a 7, then takes that suit&apos;s 8, and so on.</source>
        <translation>La prima carta messa su una base stabilisce il valore iniziale: qui è il 7. Ogni base parte da un 7, poi riceve l&apos;8 dello stesso seme, e così via.</translation>
    </message>
    <message>
        <source>A card that cannot go up to a foundation yet can wait in a column, on a card one rank higher: red on black, or black on red.</source>
        <translation>Una carta che non può ancora salire su una base può aspettare in una colonna, su una carta di valore immediatamente superiore: rosso su nero, o nero su rosso.</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste.</source>
        <translation>Il mazzo è coperto, e le sue carte passano agli scarti tre alla volta.</translation>
    </message>
    <message>
        <source>Move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>Sposta la donna di quadri sul re di picche in colonna 2.</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. You can take back any move.</source>
        <translation>Va bene, ma quel posto poteva servire alla donna di cuori della riserva. Puoi annullare qualsiasi mossa.</translation>
    </message>
    <message>
        <source>Undo the move.</source>
        <translation>Annulla la mossa.</translation>
    </message>
    <message>
        <source>The reserve first</source>
        <translation>Prima la riserva</translation>
    </message>
    <message>
        <source>The waste&apos;s cards come round again, but the reserve&apos;s top card blocks all those under it. When both fit, play the reserve&apos;s.</source>
        <translation>Le carte degli scarti ritornano, ma quella in cima alla riserva blocca tutte le altre sotto. Se puoi giocarle entrambe, scegli quella della riserva.</translation>
    </message>
    <message>
        <source>Move the queen of hearts from the reserve onto the king of spades.</source>
        <translation>Sposta la donna di cuori dalla riserva sul re di picche.</translation>
    </message>
    <message>
        <source>Moving a whole column</source>
        <translation>Spostare una colonna intera</translation>
    </message>
    <message>
        <source>A card moves with all that lie on it. An emptied column takes the reserve&apos;s top card at once, so moving a whole column frees a reserve card.</source>
        <translation>Una carta si sposta con tutte quelle che la coprono. Una colonna svuotata riceve subito la carta in cima alla riserva: spostare una colonna intera libera quindi una carta della riserva.</translation>
    </message>
    <message>
        <source>Move the jack of clubs onto the queen of hearts.</source>
        <translation>Sposta il fante di fiori sulla donna di cuori.</translation>
    </message>
    <message>
        <source>When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>Quando non sai cosa fare, un consiglio ti mostra una mossa che porta alla vittoria.</translation>
    </message>
    <message>
        <source>Ask for a hint, and make its move.</source>
        <translation>Chiedi un consiglio, e fai quella mossa.</translation>
    </message>
    <message>
        <source>Turning the waste over</source>
        <extracomment>The waste is turned face down, and becomes the stock again.</extracomment>
        <translation>Rigirare gli scarti</translation>
    </message>
    <message>
        <source>When the stock is empty, one more draw turns the waste over, as often as you like. You took a card out, so other cards will come to the top.</source>
        <translation>Se peschi a mazzo vuoto, gli scarti vengono rigirati, tutte le volte che vuoi. Hai tolto una carta, quindi ne usciranno altre.</translation>
    </message>
    <message>
        <source>Go through the stock and round again, until the 7 of diamonds shows.</source>
        <translation>Scorri il mazzo e fai un altro giro, finché non esce il 7 di quadri.</translation>
    </message>
    <message>
        <source>Going up by itself</source>
        <extracomment>A step&apos;s title: a card goes to its foundation by auto-play.</extracomment>
        <translation>Carte che salgono da sole</translation>
    </message>
    <message>
        <source>A card that the columns cannot need goes up by itself, as both black 7s did. The rest of the reserve waits only for the last 7.</source>
        <translation>Una carta che non può servire alle colonne sale da sola, come i due 7 neri. Il resto della riserva aspetta solo l&apos;ultimo 7.</translation>
    </message>
    <message>
        <source>Move the 7 of diamonds to the empty foundation.</source>
        <translation>Sposta il 7 di quadri sulla base vuota.</translation>
    </message>
    <message>
        <source>An empty column</source>
        <translation>Una colonna vuota</translation>
    </message>
    <message>
        <source>The reserve is used up, so an empty column now stays empty until you fill it. Any card from the waste may go there.</source>
        <translation>La riserva è finita, quindi una colonna vuota ora resta vuota finché non la riempi. Può andarci qualsiasi carta degli scarti.</translation>
    </message>
    <message>
        <source>Move the 3 of hearts from the waste into column 3.</source>
        <translation>Sposta il 3 di cuori dagli scarti alla colonna 3.</translation>
    </message>
    <message>
        <source>Asking the coach</source>
        <translation>Chiedere all&apos;allenatore</translation>
    </message>
    <message>
        <source>A wrong move can lose a deal. The coach can tell you if that has happened, and take you back to where you could win.</source>
        <translation>Una mossa sbagliata può costare la partita. L&apos;allenatore sa dirti se è successo, e riportarti a quando potevi vincere.</translation>
    </message>
    <message>
        <source>Ask whether you can still win.</source>
        <translation>Chiedi se puoi ancora vincere.</translation>
    </message>
    <message>
        <source>The ending</source>
        <extracomment>A step&apos;s title: the last moves of a game.</extracomment>
        <translation>Il finale</translation>
    </message>
    <message>
        <source>Once drawing and sending cards up are enough to win, the ending plays itself.</source>
        <translation>Quando per vincere basta pescare e far salire le carte, il finale si gioca da solo.</translation>
    </message>
    <message>
        <source>Your turn: play what fits, and draw when nothing does. Four moves can win.</source>
        <translation>Tocca a te: gioca quello che puoi, altrimenti pesca. Bastano quattro mosse per vincere.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>Il consiglio</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>Non restano mosse utili. Può capitare in ogni partita: annulla qualche mossa, o riprova.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time.</extracomment>
        <translation>Pesca 3</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>The name of the mode in which the stock turns one card at a time.</extracomment>
        <translation>Pesca 1</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>The name of a game: Canfield by stricter rules.</extracomment>
        <translation>Rigoroso</translation>
    </message>
    <message>
        <source>Superior</source>
        <extracomment>The name of a game, also known as Superior Canfield.</extracomment>
        <translation>Superiore</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>The name of a game, in which the colours mix.</extracomment>
        <translation>Rainbow</translation>
    </message>
    <message>
        <source>Storehouse</source>
        <extracomment>The name of a game, after its reserve.</extracomment>
        <translation>Storehouse</translation>
    </message>
    <message>
        <source>One pass</source>
        <extracomment>A label: the stock is gone through only once.</extracomment>
        <translation>Un solo giro</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <extracomment>A label. A pass is one time through the stock.</extracomment>
        <translation>Giro {number} di {count}</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw.</source>
        <extracomment>A move in a list of moves: to turn cards from the stock.</extracomment>
        <translation>Pesca.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <extracomment>A move in a list of moves: to make the waste the stock again.</extracomment>
        <translation>Rigira gli scarti.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <extracomment>Tells a move that was just made, and also offers one in a list. So it has no verb, or one that suits both. The same holds for &quot;{card} to column {number}.&quot; and the like.</extracomment>
        <translation>{card} alla base.</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together, and the count includes it.</extracomment>
        <translation>
            <numerusform>{card} {under:su} in colonna {number}, una carta.</numerusform>
            <numerusform>{card} {under:su} in colonna {number}, %Ln carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} onto {under} in column {number}.</source>
        <translation>{card} {under:su} in colonna {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together.</extracomment>
        <translation>
            <numerusform>{card} in colonna {number}, una carta.</numerusform>
            <numerusform>{card} in colonna {number}, %Ln carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translation>{card} in colonna {number}.</translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <extracomment>To the foundations, which wins the game.</extracomment>
        <translation>
            <numerusform>Sale l&apos;ultima carta.</numerusform>
            <numerusform>Salgono le ultime %Ln carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste turned over.</source>
        <translation>Scarti rigirati.</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over, %Ln card(s).</source>
        <translation>
            <numerusform>Scarti rigirati, una carta.</numerusform>
            <numerusform>Scarti rigirati, %Ln carte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), and no card fits.</source>
        <extracomment>The player has drawn round the stock, or to its end, looking for a card to play.</extracomment>
        <translation>
            <numerusform>Una pescata, e nessuna carta giocabile.</numerusform>
            <numerusform>%Ln pescate, e nessuna carta giocabile.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), into the next pass.</source>
        <extracomment>The waste was turned over on the way. A pass is one time through the stock.</extracomment>
        <translation>
            <numerusform>Una pescata, nuovo giro.</numerusform>
            <numerusform>%Ln pescate, nuovo giro.</numerusform>
        </translation>
    </message>
    <message>
        <source>That only moves it from one {rank} to another.</source>
        <extracomment>Said after a move that gains nothing: the cards lay on one king, and now lie on another.</extracomment>
        <translation>Così passi solo da {rank:indef} a {rank:m=un altro|f=un&apos;altra}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s).</source>
        <extracomment>The player has drawn this many times, with one key.</extracomment>
        <translation>
            <numerusform>Una pescata.</numerusform>
            <numerusform>%Ln pescate.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: {cards}.</source>
        <extracomment>The cards that came to the top of the waste on the way, and could not be played.</extracomment>
        <translation>Carte passate: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) found nothing, but there is a move on the table.</source>
        <extracomment>The player has drawn round the stock, and found no card to play there.</extracomment>
        <translation>
            <numerusform>Una pescata a vuoto, ma c&apos;è una mossa sul tavolo.</numerusform>
            <numerusform>%Ln pescate a vuoto, ma c&apos;è una mossa sul tavolo.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number} takes {card}.</source>
        <extracomment>The reserve&apos;s top card has filled an emptied column.</extracomment>
        <translation>La colonna {number} riceve {card:def}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <extracomment>&quot;To go up&quot; is to go to a foundation, here and everywhere.</extracomment>
        <translation>
            <numerusform>Sale una carta: {cards}.</numerusform>
            <numerusform>Salgono %Ln carte: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} went up from the reserve.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>Dalla riserva salgono {cards:def}.</translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>Dalla riserva sale {card:def}.</translation>
    </message>
    <message>
        <source>{cards} went up from the waste.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>Dagli scarti salgono {cards:def}.</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>Dagli scarti sale {card:def}.</translation>
    </message>
    <message>
        <source>{cards} went up from column {number}.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>Dalla colonna {number} salgono {cards:def}.</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>Dalla colonna {number} sale {card:def}.</translation>
    </message>
    <message numerus="yes">
        <source>Holding {card}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that the player has picked up.</extracomment>
        <translation>
            <numerusform>In mano: {card}, una carta.</numerusform>
            <numerusform>In mano: {card}, %Ln carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <extracomment>The player has picked this card up, and will choose where it goes.</extracomment>
        <translation>In mano: {card}.</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <extracomment>The player has let go of the held card, which is where it was.</extracomment>
        <translation>{card:def} torna al suo posto.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>The last move has been taken back. What came back is told next.</extracomment>
        <translation>Mossa annullata.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <extracomment>Like every &quot;back&quot; here, it tells what an undo did.</extracomment>
        <translation>
            <numerusform>Una carta torna dalle basi.</numerusform>
            <numerusform>%Ln carte tornano dalle basi.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back from column {number}.</source>
        <extracomment>The card was drawn and built on that column, and both have been undone.</extracomment>
        <translation>{card:def} torna dalla colonna {number}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) taken back.</source>
        <translation>
            <numerusform>Una pescata annullata.</numerusform>
            <numerusform>%Ln pescate annullate.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>Una carta torna nel mazzo.</numerusform>
            <numerusform>%Ln carte tornano nel mazzo.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the stock&apos;s cards are back on the waste.</source>
        <extracomment>The player has undone the turning over of the waste.</extracomment>
        <translation>Tutto il mazzo torna negli scarti.</translation>
    </message>
    <message>
        <source>{card} back in the reserve.</source>
        <translation>{card:def} torna nella riserva.</translation>
    </message>
    <message>
        <source>{card} back on the waste.</source>
        <translation>{card:def} torna negli scarti.</translation>
    </message>
    <message>
        <source>{card} back from its foundation.</source>
        <translation>{card:def} torna dalla base.</translation>
    </message>
    <message numerus="yes">
        <source>{card} back to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that went back together.</extracomment>
        <translation>
            <numerusform>{card:def} torna in colonna {number}, una carta.</numerusform>
            <numerusform>{card:def} torna in colonna {number}, %Ln carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to column {number}.</source>
        <translation>{card:def} torna in colonna {number}.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>Nuova partita</translation>
    </message>
    <message>
        <source>Grows with you: gentle, then fair, then hard</source>
        <extracomment>A level that rises as the player wins. The three words are the other levels&apos; names.</extracomment>
        <translation>Progressivo: facile, poi normale, poi difficile</translation>
    </message>
    <message>
        <source>Any deal that can be won</source>
        <extracomment>In the list of levels: a deal of whatever difficulty.</extracomment>
        <translation>Qualsiasi smazzata che si può vincere</translation>
    </message>
    <message>
        <source>Gentle: the obvious moves win</source>
        <extracomment>A level of difficulty. Making the first obvious move each time wins such a deal.</extracomment>
        <translation>Facile: bastano le mosse ovvie</translation>
    </message>
    <message>
        <source>Fair: careful play wins</source>
        <extracomment>A level. &quot;Fair&quot; as in a fair contest: it can be won without knowing the hidden cards.</extracomment>
        <translation>Normale: serve attenzione</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>Difficile: serve un piano</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Numero di smazzata</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: to deal the cards.</extracomment>
        <translation>Dai le carte</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: to go on with the unfinished game of the kind that is chosen.</extracomment>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Smazzata di oggi</translation>
    </message>
    <message>
        <source>{game}: {line}</source>
        <extracomment>A game&apos;s name and what sets it apart, as a screen reader says them.</extracomment>
        <translation>{game}: {line}</translation>
    </message>
    <message>
        <source>Leave the number empty to get a deal that can be won.</source>
        <translation>Lascia vuoto il numero per avere una smazzata che si può vincere.</translation>
    </message>
    <message>
        <source>Choose Continue to go back to your unfinished game.</source>
        <extracomment>&quot;Continue&quot; is the button of that name.</extracomment>
        <translation>Scegli Continua per tornare alla partita in sospeso.</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 999999999.</source>
        <translation>Il numero di smazzata è un intero da 1 a 999999999.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>The settings file cannot be read at line {line}. The default settings are in use, and the file is kept as {file}.</source>
        <translation>Il file delle impostazioni è illeggibile alla riga {line}. Sono in uso le impostazioni predefinite, e il file è conservato come {file}.</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. Your last good settings are in use, and the file is kept as {file}.</source>
        <translation>Il file delle impostazioni è illeggibile alla riga {line}. Sono in uso le tue ultime impostazioni valide, e il file è conservato come {file}.</translation>
    </message>
    <message>
        <source>These names in {file} are not settings, and have no effect: {names}.</source>
        <translation>Questi nomi in {file} non sono impostazioni e non hanno effetto: {names}.</translation>
    </message>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>Queste impostazioni avevano valori errati e sono state ripristinate: {names}. Il vecchio file è conservato come {file}.</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>Il file delle impostazioni proviene da una versione più recente di Canfield. Resta com&apos;è, quindi le modifiche valgono solo finché non esci.</translation>
    </message>
    <message>
        <source>The file of games and records was damaged, and is kept as {file}. What could be rescued is in use.</source>
        <translation>Il file di partite e statistiche era danneggiato, ed è conservato come {file}. È in uso ciò che si è potuto recuperare.</translation>
    </message>
    <message>
        <source>The file of games and records was replaced by one that lacks some of your results. They are kept in {file}.</source>
        <translation>Il file di partite e statistiche è stato sostituito da uno in cui mancano alcuni tuoi risultati. Sono conservati in {file}.</translation>
    </message>
    <message>
        <source>The file of games and records was missing, so its automatic backup is in use.</source>
        <translation>Il file di partite e statistiche mancava, quindi è in uso il suo backup automatico.</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>Il file di partite e statistiche proviene da una versione più recente di Canfield. Resta com&apos;è, quindi le partite che giochi ora non vengono salvate.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, and has now been finished.</source>
        <translation>Il ripristino di un backup si era interrotto, e ora è stato completato.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, so nothing has changed.</source>
        <translation>Il ripristino di un backup si è interrotto, quindi non è cambiato nulla.</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>Questi tasti o azioni nel file delle impostazioni sono sconosciuti e vengono ignorati: {names}.</translation>
    </message>
    <message>
        <source>Canfield cannot save just now: the disk may be full, or its folder locked. You can play on, and it will save as soon as it can.</source>
        <translation>Al momento Canfield non riesce a salvare: forse il disco è pieno o la sua cartella è bloccata. Puoi continuare a giocare: salverà appena possibile.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Il salvataggio funziona di nuovo.</translation>
    </message>
    <message>
        <source>Something went wrong inside Canfield. Your game is safe. Details are in {file}.</source>
        <translation>Si è verificato un errore interno di Canfield. La tua partita è al sicuro. I dettagli sono in {file}.</translation>
    </message>
    <message>
        <source>Cannot open {file}.</source>
        <translation>Impossibile aprire {file}.</translation>
    </message>
    <message>
        <source>Cannot save the game as {file}.</source>
        <translation>Impossibile salvare la partita come {file}.</translation>
    </message>
    <message>
        <source>Opening {file}.</source>
        <translation>Apertura di {file}.</translation>
    </message>
    <message>
        <source>Game saved as {file}.</source>
        <translation>Partita salvata come {file}.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Il file o la cartella non esiste.</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>Non hai i permessi necessari.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>È una cartella.</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <extracomment>{reason} is the operating system&apos;s error message.</extracomment>
        <translation>Messaggio del sistema: {reason}.</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>Done</source>
        <extracomment>A button: the player has finished typing with a gamepad.</extracomment>
        <translation>Fatto</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>The keys of a keyboard on the screen.</extracomment>
        <translation>Caratteri</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The character between two words.</extracomment>
        <translation>Spazio</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <extracomment>A joystick&apos;s button, in place of a key, as in &quot;Press Button 3.&quot;</extracomment>
        <translation>Pulsante {number}</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <extracomment>In place of a key, as in &quot;Press D-pad up&quot;. The D-pad is a gamepad&apos;s cross of arrows.</extracomment>
        <translation>Direzionale su</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>Direzionale giù</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>Direzionale sinistra</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>Direzionale destra</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>The shape on a button of a PlayStation&apos;s gamepad. So are Circle, Square and Triangle.</extracomment>
        <translation>Croce</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Cerchio</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrato</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triangolo</translation>
    </message>
    <message>
        <source>Plug a gamepad or a joystick in at any time. The D-pad or the left stick moves the cursor, and {start} opens the menus.</source>
        <extracomment>In these paragraphs, each placeholder is the name of a gamepad&apos;s button.</extracomment>
        <translation>Collega un controller o un joystick quando vuoi. I tasti direzionali o la levetta sinistra spostano il cursore, e {start} apre i menu.</translation>
    </message>
    <message>
        <source>While you hold cards, {east} puts them back. While a hint shows, {north} plays it. To get from the cards to the buttons on the screen, press {down}, or {west} in a review.</source>
        <translation>Se hai carte in mano, {east} le rimette a posto. Se è mostrato un consiglio, {north} lo gioca. Per passare dalle carte ai pulsanti sullo schermo, premi {down}, o {west} in un&apos;analisi.</translation>
    </message>
    <message>
        <source>In a menu or a window, {south} chooses and {east} goes back. {left_shoulder} and {right_shoulder} turn the pages, and {left_trigger} and {right_trigger} take you out of a long list. Where you can type, {south} opens a keyboard on the screen.</source>
        <translation>In un menu o in una finestra, {south} sceglie e {east} torna indietro. {left_shoulder} e {right_shoulder} cambiano pagina, mentre {left_trigger} e {right_trigger} ti fanno uscire da un elenco lungo. Dove si può scrivere, {south} apre una tastiera sullo schermo.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s), {which}</source>
        <extracomment>{which} is such as &quot;Pass 2 of 3&quot;.</extracomment>
        <translation>
            <numerusform>Mazzo, una carta, {which}</numerusform>
            <numerusform>Mazzo, %Ln carte, {which}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <extracomment>What a screen reader calls a pile. Like all of this context, it has no full stop.</extracomment>
        <translation>
            <numerusform>Mazzo, una carta</numerusform>
            <numerusform>Mazzo, %Ln carte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, fits its foundation, %Ln card(s)</source>
        <translation>
            <numerusform>Scarti, {card}, può salire, una carta</numerusform>
            <numerusform>Scarti, {card}, può salire, %Ln carte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Scarti, {card}, una carta</numerusform>
            <numerusform>Scarti, {card}, %Ln carte</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserve, {card}, %Ln left</source>
        <extracomment>The count is of the cards in the reserve, this one included.</extracomment>
        <translation>
            <numerusform>Riserva, {card}, ultima carta</numerusform>
            <numerusform>Riserva, {card}, ne restano %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Base {number}, {card}, una carta</numerusform>
            <numerusform>Base {number}, {card}, %Ln carte</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number}: {card}</source>
        <translation>Colonna {number}: {card}</translation>
    </message>
    <message>
        <source>Column {number}: {first} down to {card}</source>
        <extracomment>The column&apos;s cards run in falling order from {first} to {card}.</extracomment>
        <translation>Colonna {number}: da {first} a {card}</translation>
    </message>
    <message>
        <source>{card}, card {number} of the reserve</source>
        <extracomment>A card of a reserve that lies face up. Its top card is number 1.</extracomment>
        <translation>{card}, carta {number} della riserva</translation>
    </message>
    <message numerus="yes">
        <source>{card} and %Ln more card(s), column {number}</source>
        <extracomment>A card inside a column, and how many lie on it and would move with it.</extracomment>
        <translation>
            <numerusform>{card} e un&apos;altra carta, colonna {number}</numerusform>
            <numerusform>{card} e altre %Ln carte, colonna {number}</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, end of column {number}</source>
        <extracomment>The card of a column that nothing covers.</extracomment>
        <translation>{card}, ultima carta della colonna {number}</translation>
    </message>
    <message>
        <source>Column {number}: empty</source>
        <translation>Colonna {number}: vuota</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <extracomment>{rank} is such as &quot;7&quot; or &quot;queen&quot;.</extracomment>
        <translation>Base {number}, vuota, inizia con {rank:indef}</translation>
    </message>
    <message>
        <source>Reserve, empty</source>
        <translation>Riserva, vuota</translation>
    </message>
    <message>
        <source>Waste, empty</source>
        <translation>Scarti, vuoti</translation>
    </message>
    <message>
        <source>Stock, empty, no more draws</source>
        <translation>Mazzo, vuoto, non si pesca più</translation>
    </message>
    <message>
        <source>Stock, empty, turns the waste over</source>
        <extracomment>Pressing the empty stock makes the waste the stock again.</extracomment>
        <translation>Mazzo, vuoto, rigira gli scarti</translation>
    </message>
    <message>
        <source>Stock, empty</source>
        <translation>Mazzo, vuoto</translation>
    </message>
</context>
<context>
    <name>Pronunciation</name>
    <message>
        <source>No count needs spelling out.</source>
        <extracomment>Not a sentence. One line for each kind of count that a synthesiser misreads: the beginnings of the words that may follow it, a colon, and the numbers spelled out, such as &quot;carta jogada: 1=uma, 2=duas, 21=vinte e uma&quot;. The first line that applies is used.</extracomment>
        <translation>carta mossa partita pescata volta: 1=una</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>l&apos;8=l&apos;otto
pesca=pésca
pescar=pescar
pescat=pescat
pescand=pescand
re di fiori=ré di fiori
re di quadri=ré di quadri
re di cuori=ré di cuori
re di picche=ré di picche
file=fàil
Rainbow=Rèinbo
Storehouse=Stòr-haus</translation>
    </message>
    <message>
        <source>eSpeak NG can read every word.</source>
        <extracomment>Not a sentence. One line for each word that eSpeak NG alone cannot read, such as &quot;山札=やまふだ&quot;. Japanese needs one for every word that has a kanji.</extracomment>
        <translation>eSpeak NG can read every word.</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Puzzle</source>
        <translation>Rompicapo</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: to pass on to the next puzzle.</extracomment>
        <translation>Salta</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: to leave the puzzles.</extracomment>
        <translation>Esci</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Riprova</translation>
    </message>
    <message>
        <source>Play Draw 3</source>
        <translation>Gioca a Pesca 3</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Altro rompicapo</translation>
    </message>
    <message>
        <source>Press {key} to hear which cards you will draw.</source>
        <translation>Premi {key} per sentire quali carte pescherai.</translation>
    </message>
    <message>
        <source>A moment from one of your games</source>
        <translation>Un momento di una tua partita</translation>
    </message>
    <message>
        <source>Puzzle {number} (solved so far: {count})</source>
        <extracomment>{count} is how many puzzles the player has solved at the first try.</extracomment>
        <translation>Rompicapo {number} (risolti: {count})</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>This and the next three are titles, without a full stop.</extracomment>
        <translation>Risolto</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>Non così</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Trova una mossa migliore</translation>
    </message>
    <message>
        <source>Free the reserve card</source>
        <translation>Libera la carta della riserva</translation>
    </message>
    <message>
        <source>The coach finds no fault with that move.</source>
        <translation>L&apos;allenatore non ha nulla da ridire su questa mossa.</translation>
    </message>
    <message>
        <source>Well done, the {card} is free.</source>
        <translation>Ben fatto, {card:def} è {card:m=libero|f=libera}.</translation>
    </message>
    <message>
        <source>That move clearly lowers your chance of winning.</source>
        <translation>Questa mossa riduce nettamente la tua probabilità di vincere.</translation>
    </message>
    <message>
        <source>Now the {card} can never leave the reserve.</source>
        <translation>Ora {card:def} non potrà mai lasciare la riserva.</translation>
    </message>
    <message>
        <source>That is the right idea. Keep going.</source>
        <translation>L&apos;idea è giusta. Continua così.</translation>
    </message>
    <message>
        <source>Try this: {move}</source>
        <extracomment>{move} is a whole sentence, such as &quot;Draw.&quot;</extracomment>
        <translation>Prova così: {move}</translation>
    </message>
    <message>
        <source>You played this: {move} There is a better move.</source>
        <extracomment>{move} is a whole sentence, such as &quot;2 of diamonds to column 3.&quot;</extracomment>
        <translation>Hai giocato: {move} C&apos;è una mossa migliore.</translation>
    </message>
    <message>
        <source>Get the {card} out of the reserve. Take care, as the obvious move loses.</source>
        <translation>Togli {card:def} dalla riserva. Attenzione: con la mossa ovvia si perde.</translation>
    </message>
    <message>
        <source>Draw 3 turns three cards at once, and only the top one can be played. Taking a card changes which ones come to the top the next time through the stock.</source>
        <translation>In Pesca 3 si girano tre carte insieme, e si gioca solo quella in cima. Prendere una carta cambia quelle che escono al prossimo giro del mazzo.</translation>
    </message>
    <message>
        <source>Before you send a card up, ask what you could still build on it.</source>
        <translation>Prima di far salire una carta, chiediti cosa potresti ancora appoggiarci.</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit the same place. Ask which of them does more for you.</source>
        <translation>Due carte dello stesso valore e colore vanno nello stesso posto. Chiediti quale ti è più utile.</translation>
    </message>
    <message>
        <source>Part of a column can move to another, to uncover a card that you need.</source>
        <translation>Una parte di colonna può spostarsi su un&apos;altra, per scoprire una carta che ti serve.</translation>
    </message>
    <message>
        <source>You need not play a waste card just because it fits. It can be in the way.</source>
        <translation>Non serve giocare una carta degli scarti solo perché è giocabile. Può essere d&apos;intralcio.</translation>
    </message>
    <message>
        <source>When you take a card from the waste, other cards come to the top the next time through the stock.</source>
        <translation>Se prendi una carta dagli scarti, al prossimo giro del mazzo ne escono altre.</translation>
    </message>
    <message>
        <source>A waste card that you draw past may not come to the top again.</source>
        <translation>Una carta degli scarti che lasci passare potrebbe non uscire più.</translation>
    </message>
    <message>
        <source>Before you play the reserve card, make room for the one under it.</source>
        <translation>Prima di giocare la carta della riserva, fai posto a quella sotto.</translation>
    </message>
    <message>
        <source>If a move can wait, look through the stock before you make it.</source>
        <translation>Se una mossa può aspettare, scorri il mazzo prima di farla.</translation>
    </message>
    <message>
        <source>Look at every move before you choose one.</source>
        <translation>Guarda tutte le mosse prima di sceglierne una.</translation>
    </message>
    <message>
        <source>Next pass through the stock</source>
        <extracomment>A heading over cards in groups of three. A pass is one time through the stock.</extracomment>
        <translation>Prossimo giro del mazzo</translation>
    </message>
    <message>
        <source>The rest of this pass</source>
        <translation>Il resto di questo giro</translation>
    </message>
    <message>
        <source>an unseen card</source>
        <extracomment>It stands for a card&apos;s name, and takes the same forms.</extracomment>
        <translation>una carta non vista|def=una carta non vista|su=su una carta non vista|a=a una carta non vista|gender=f</translation>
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
        <translation>Maiusc</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Invio</translation>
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
        <translation>asso|indef=un asso|gender=m</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2|indef=un 2|gender=m</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3|indef=un 3|gender=m</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4|indef=un 4|gender=m</translation>
    </message>
    <message>
        <source>5</source>
        <translation>5|indef=un 5|gender=m</translation>
    </message>
    <message>
        <source>6</source>
        <translation>6|indef=un 6|gender=m</translation>
    </message>
    <message>
        <source>7</source>
        <translation>7|indef=un 7|gender=m</translation>
    </message>
    <message>
        <source>8</source>
        <translation>8|indef=un 8|gender=m</translation>
    </message>
    <message>
        <source>9</source>
        <translation>9|indef=un 9|gender=m</translation>
    </message>
    <message>
        <source>10</source>
        <translation>10|indef=un 10|gender=m</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>fante|indef=un fante|gender=m</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>donna|indef=una donna|gender=f</translation>
    </message>
    <message>
        <source>king</source>
        <translation>re|indef=un re|gender=m</translation>
    </message>
    <message>
        <source>A J Q K</source>
        <extracomment>The letters on the faces of the ace, jack, queen and king, parted by spaces.</extracomment>
        <translation>A J Q K</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Play this deal</source>
        <translation>Gioca la smazzata</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copia risultato</translation>
    </message>
    <message>
        <source>Earlier</source>
        <extracomment>A button: to the month before.</extracomment>
        <translation>Prima</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>A button: to the month after.</extracomment>
        <translation>Dopo</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mese precedente</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Mese successivo</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vinta</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Vinta con aiuto</translation>
    </message>
    <message>
        <source>Counts for a streak</source>
        <extracomment>Of a daily deal that was begun on its own date, and won.</extracomment>
        <translation>Vale per la serie</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>Of a daily deal that waits where the player left it.</extracomment>
        <translation>In sospeso</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Persa</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Saltata</translation>
    </message>
    <message>
        <source>Headings: {names}.</source>
        <extracomment>The column headings of a table of figures, for a screen reader.</extracomment>
        <translation>Intestazioni: {names}.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A column heading, over a range of games such as &quot;21 to 40&quot;.</extracomment>
        <translation>Partite</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>A column heading, over the date of the last of those games.</extracomment>
        <translation>Fino al</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>Senza aiuto</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Vittorie nel tempo</translation>
    </message>
    <message>
        <source>Cards up in lost games</source>
        <translation>Carte salite nelle partite perse</translation>
    </message>
    <message>
        <source>Cards up</source>
        <extracomment>How many cards reached the foundations.</extracomment>
        <translation>Carte salite</translation>
    </message>
    <message>
        <source>Cards up, on average</source>
        <translation>Carte salite, in media</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>Vinte senza aiuto</translation>
    </message>
    <message>
        <source>Win rate by level</source>
        <translation>Vittorie per livello</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Livello</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>Statistiche</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Esporta…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Azzera…</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>A column heading: how many cards a draw turns, 3 or 1.</extracomment>
        <translation>Modalità</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Vittorie</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Livelli</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>A page: the calendar of the daily deals.</extracomment>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>An earlier Canfield did not keep this game&apos;s moves.</source>
        <translation>Una versione precedente di Canfield non ha conservato le mosse di questa partita.</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <translation>Questa partita non ha mosse da analizzare.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Before a list of the games, such as &quot;Draw 3&quot; and &quot;Rainbow&quot;.
----------
A column heading: Canfield, or the name of a relative such as Rainbow.</extracomment>
        <translation>Gioco</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>A page: what the player&apos;s mistakes cost, over time.</extracomment>
        <translation>Errori</translation>
    </message>
    <message>
        <source>Export all your games</source>
        <translation>Esporta tutte le partite</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>File CSV (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>I dati, le partite e il calendario di {mode} verranno cancellati. Potrai recuperarli solo da un backup fatto da te. Una smazzata già giocata continuerà a non valere per i record di tempo e di mosse.</translation>
    </message>
    <message>
        <source>Reset the records?</source>
        <translation>Azzerare le statistiche?</translation>
    </message>
    <message>
        <source>Erase them</source>
        <translation>Azzera</translation>
    </message>
    <message>
        <source>The records are reset.</source>
        <translation>Statistiche azzerate.</translation>
    </message>
    <message>
        <source>The records cannot be reset just now.</source>
        <translation>Al momento non è possibile azzerare le statistiche.</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>The main numbers of the records, such as the win rate.</extracomment>
        <translation>Riepilogo</translation>
    </message>
    <message>
        <source>Your games, newest first</source>
        <translation>Le tue partite, dalla più recente</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>Before the number of a page of the list of games.</extracomment>
        <translation>Pagina</translation>
    </message>
    <message>
        <source>Every game that you finish will be listed here, to review or to play again.</source>
        <translation>Qui troverai ogni partita conclusa, da analizzare o rigiocare.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rigioca</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: to go through a finished game with the coach.</extracomment>
        <translation>Analizza</translation>
    </message>
    <message>
        <source>Copy number</source>
        <extracomment>A button: copies the deal&apos;s number.</extracomment>
        <translation>Copia numero</translation>
    </message>
    <message>
        <source> of {pages}</source>
        <extracomment>After the number of a page, with its space: &quot;3 of 40&quot;.</extracomment>
        <translation> di {pages}</translation>
    </message>
    <message>
        <source>Calendar.</source>
        <translation>Calendario.</translation>
    </message>
    <message>
        <source>Of wins without help, on a deal not played before</source>
        <extracomment>Under the best time and the fewest moves: which wins count for them.</extracomment>
        <translation>Tra le vittorie senza aiuto, su smazzate mai giocate prima</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Vittorie di fila</translation>
    </message>
    <message>
        <source>Longest: {count}</source>
        <extracomment>Under the number of wins in a row: the longest such streak.</extracomment>
        <translation>Record: {count}</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Tempo migliore</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Minimo di mosse</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>non ancora</translation>
    </message>
    <message>
        <source>{label}: {value}. {detail}.</source>
        <extracomment>A figure of the records as it is spoken: &quot;Win rate: 60%. 3 of 5 finished games.&quot;</extracomment>
        <translation>{label}: {value}. {detail}.</translation>
    </message>
    <message>
        <source>Of all finished games</source>
        <extracomment>Under a win rate, before there is one.</extracomment>
        <translation>Su tutte le partite concluse</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %Ln finished game(s)</source>
        <extracomment>Under a win rate: &quot;3 of 5 finished games&quot;.</extracomment>
        <translation>
            <numerusform>{won} su una partita conclusa</numerusform>
            <numerusform>{won} su %Ln partite concluse</numerusform>
        </translation>
    </message>
    <message>
        <source>Points lost per game</source>
        <extracomment>A column heading: percentage points of the chance to win that mistakes cost.</extracomment>
        <translation>Punti persi a partita</translation>
    </message>
    <message>
        <source>The cost of your mistakes over time</source>
        <translation>Il costo dei tuoi errori nel tempo</translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>Da {start} a {end}</translation>
    </message>
    <message>
        <source>Practise it with puzzles</source>
        <extracomment>A button that opens puzzles for the player&apos;s commonest kind of mistake.</extracomment>
        <translation>Allenati con i rompicapi</translation>
    </message>
    <message>
        <source>Going by your recent mistakes, this is the skill to practise: {skill}.</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Visti i tuoi ultimi errori, ecco su cosa allenarti: {skill}.</translation>
    </message>
    <message>
        <source>There are too few games for a chart. It appears once you have finished {count}.</source>
        <extracomment>{count} is a number of games.</extracomment>
        <translation>Le partite sono troppo poche per un grafico. Comparirà quando ne avrai concluse {count}.</translation>
    </message>
    <message numerus="yes">
        <source>In your latest games, mistakes cut your chance of winning by %Ln percentage point(s) per game. At the start of this chart, the figure was {then}.</source>
        <extracomment>{then} is a number of percentage points too.</extracomment>
        <translation>
            <numerusform>Nelle ultime partite, gli errori hanno ridotto la tua probabilità di vincere di un punto percentuale a partita. All&apos;inizio del grafico, il valore era {then}.</numerusform>
            <numerusform>Nelle ultime partite, gli errori hanno ridotto la tua probabilità di vincere di %Ln punti percentuali a partita. All&apos;inizio del grafico, il valore era {then}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win, with and without help, as time goes by.</source>
        <translation>Concludi una partita, e questo grafico mostrerà quanto spesso vinci nel tempo, con e senza aiuto.</translation>
    </message>
    <message numerus="yes">
        <source>You won {rate} of your last %Ln game(s), and {unhelped} without help.</source>
        <extracomment>{rate} and {unhelped} are percentages.</extracomment>
        <translation>
            <numerusform>Vittorie nell&apos;ultima partita: {rate}; senza aiuto: {unhelped}.</numerusform>
            <numerusform>Vittorie nelle ultime %Ln partite: {rate}; senza aiuto: {unhelped}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of your first %Ln game(s) you won {rate}.</source>
        <extracomment>{rate} is a percentage.</extracomment>
        <translation>
            <numerusform>Vittorie nella prima partita: {rate}.</numerusform>
            <numerusform>Vittorie nelle prime %Ln partite: {rate}.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you lose a game, this chart will show how near you came: how many of the 52 cards went up.</source>
        <translation>Quando perdi una partita, questo grafico mostra quanto mancava alla vittoria: quante delle 52 carte sono salite.</translation>
    </message>
    <message numerus="yes">
        <source>In your last %Ln lost game(s), {mean} of the 52 cards went up on average.</source>
        <translation>
            <numerusform>Carte salite nell&apos;ultima partita persa: {mean} su 52.</numerusform>
            <numerusform>Carte salite in media nelle ultime %Ln partite perse: {mean} su 52.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your first %Ln lost game(s), the average was {mean}.</source>
        <extracomment>{mean} is how many of the 52 cards went up.</extracomment>
        <translation>
            <numerusform>Nella prima partita persa: {mean}.</numerusform>
            <numerusform>Nelle prime %Ln partite perse, la media era {mean}.</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>In place of a mean, where no game was lost.</extracomment>
        <translation>nessuna</translation>
    </message>
    <message>
        <source>Unrated</source>
        <extracomment>Deals that are not known to be gentle, fair or hard.</extracomment>
        <translation>Senza livello</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win gentle, fair and hard deals.</source>
        <translation>Concludi una partita, e questo grafico mostrerà quanto spesso vinci le smazzate facili, normali e difficili.</translation>
    </message>
    <message>
        <source>{level}: {rate}.</source>
        <extracomment>A level and its win rate, such as &quot;Hard: 40%.&quot;</extracomment>
        <translation>{level}: {rate}.</translation>
    </message>
    <message>
        <source>Your win rate at each level.</source>
        <translation>La tua percentuale di vittorie per livello.</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
        <extracomment>The result of a game in which Show me made moves.</extracomment>
        <translation>Persa, soluzione mostrata</translation>
    </message>
    <message>
        <source>Lost with help</source>
        <translation>Persa con aiuto</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A column heading: the number of the deal.</extracomment>
        <translation>Smazzata</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Risultato</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <translation>Smazzata {number}.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sì</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>A column heading: when the game ended.</extracomment>
        <translation>Conclusa</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>A column heading: the date whose daily deal it was.</extracomment>
        <translation>Smazzata del giorno</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con aiuto</translation>
    </message>
    <message>
        <source>Played before</source>
        <translation>Già giocata</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondi</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Ripartenze</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>No card can go to a foundation now.</source>
        <translation>Ora nessuna carta può salire.</translation>
    </message>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>Non c&apos;è posto per {card:def}.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>Mazzo e scarti sono vuoti.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a red {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card:def} non può andare in colonna {number}: lì serve {rank:indef} {rank:m=rosso|f=rossa}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card:def} non può andare in colonna {number}: lì serve {rank:indef} {rank:m=nero|f=nera}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <extracomment>{next} is a card.</extracomment>
        <translation>{card:def} non può salire: la sua base aspetta {next:def}.</translation>
    </message>
    <message>
        <source>The rules of this game do not let you go through the stock again.</source>
        <translation>Le regole di questo gioco non permettono un altro giro del mazzo.</translation>
    </message>
    <message>
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card:def} resta dov&apos;è: dalle basi non si torna indietro.</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card:def} è già in quella colonna.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: only whole columns move in this game.</source>
        <translation>{card:def} non può andare lì: in questo gioco si spostano solo colonne intere.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: an empty column takes only the waste&apos;s card.</source>
        <translation>{card:def} non può andare lì: una colonna vuota riceve solo la carta degli scarti.</translation>
    </message>
    <message>
        <source>{card} is covered: only the reserve&apos;s top card plays.</source>
        <translation>{card:def} è sotto altre carte: si gioca solo quella in cima alla riserva.</translation>
    </message>
    <message>
        <source>{card} is covered: only the waste&apos;s top card plays.</source>
        <translation>{card:def} è sotto altre carte: si gioca solo quella in cima agli scarti.</translation>
    </message>
    <message>
        <source>{card} is covered: cards go up one at a time.</source>
        <translation>{card:def} è sotto altre carte: può salirne solo una alla volta.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs {next}.</source>
        <extracomment>&quot;It&quot; is the column. {next} is a card.</extracomment>
        <translation>{card:def} non può andare in colonna {number}: lì serve {next:def}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs any {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card:def} non può andare in colonna {number}: lì serve {rank:indef} qualsiasi.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Niente da annullare.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Niente da ripetere.</translation>
    </message>
    <message>
        <source>You are holding no card.</source>
        <translation>Non hai carte in mano.</translation>
    </message>
    <message>
        <source>This game is already won.</source>
        <translation>Questa partita è già vinta.</translation>
    </message>
    <message>
        <source>The coach found no earlier point from which this game can be won.</source>
        <translation>L&apos;allenatore non ha trovato un punto precedente da cui si possa vincere questa partita.</translation>
    </message>
    <message>
        <source>The coach could not be started, so there is no answer.</source>
        <translation>Non è stato possibile avviare l&apos;allenatore, quindi non c&apos;è risposta.</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>Da qui non si conosce una soluzione da mostrare.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Al momento non è possibile.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>There is no move to review yet.</source>
        <translation>Non ci sono ancora mosse da analizzare.</translation>
    </message>
    <message>
        <source>This game is too long to review.</source>
        <translation>Questa partita è troppo lunga da analizzare.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A panel&apos;s title: the analysis of a game.</extracomment>
        <translation>Analisi</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <extracomment>The line of a chart: the estimated chance to win.</extracomment>
        <translation>Probabilità di vincere</translation>
    </message>
    <message>
        <source>Moves played</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>Mosse giocate</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdetto</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>A button: to the previous move of the game.</extracomment>
        <translation>Indietro</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next move of the game.</extracomment>
        <translation>Avanti</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Mossa precedente</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Mossa successiva</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>A button: to practise from the position that is shown.</extracomment>
        <translation>Gioca da qui</translation>
    </message>
    <message>
        <source>Continue your practice</source>
        <extracomment>A button: back to a practice game that was left for the review.</extracomment>
        <translation>Continua l&apos;allenamento</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Torna all&apos;analisi</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Close the review?</source>
        <translation>Chiudere l&apos;analisi?</translation>
    </message>
    <message>
        <source>Your practice is not finished, and closing the review ends it.</source>
        <translation>L&apos;allenamento non è finito, e chiudendo l&apos;analisi lo interrompi.</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>Chiudi l&apos;analisi</translation>
    </message>
    <message>
        <source>There is no other turning point that way.</source>
        <extracomment>The player asked for the previous or the next mistake, stroke of luck or the like.</extracomment>
        <translation>Non ci sono altri momenti chiave in quella direzione.</translation>
    </message>
    <message>
        <source>The review has no mistake to explain here.</source>
        <translation>Qui l&apos;analisi non ha errori da spiegare.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Analisi in corso…</translation>
    </message>
    <message>
        <source>You made no clear mistake, and the cards fell kindly.</source>
        <extracomment>&quot;The cards fell&quot; is about the luck of the cards that turned up, here and below.</extracomment>
        <translation>Non hai fatto errori evidenti, e le carte ti hanno aiutato.</translation>
    </message>
    <message>
        <source>You made no clear mistake, and your luck was average.</source>
        <translation>Non hai fatto errori evidenti, e la fortuna è stata nella media.</translation>
    </message>
    <message>
        <source>You made no clear mistake, but the cards fell badly.</source>
        <translation>Non hai fatto errori evidenti, ma le carte non ti hanno aiutato.</translation>
    </message>
    <message>
        <source>You played well, and the cards fell kindly.</source>
        <translation>Hai giocato bene, e le carte ti hanno aiutato.</translation>
    </message>
    <message>
        <source>You played well, and your luck was average.</source>
        <translation>Hai giocato bene, e la fortuna è stata nella media.</translation>
    </message>
    <message>
        <source>You played well, but the cards fell badly.</source>
        <translation>Hai giocato bene, ma le carte non ti hanno aiutato.</translation>
    </message>
    <message>
        <source>The cards fell kindly, but you gave chances away.</source>
        <extracomment>To give chances away is to lower one&apos;s chance to win by weak moves.</extracomment>
        <translation>Le carte ti hanno aiutato, ma hai sprecato delle occasioni.</translation>
    </message>
    <message>
        <source>Your luck was average, but you gave chances away.</source>
        <translation>La fortuna è stata nella media, ma hai sprecato delle occasioni.</translation>
    </message>
    <message>
        <source>You gave chances away, and the cards fell badly too.</source>
        <translation>Hai sprecato delle occasioni, e in più le carte non ti hanno aiutato.</translation>
    </message>
    <message>
        <source>How this game went depends on whether auto-play was on.</source>
        <translation>Il giudizio su questa partita cambia a seconda che la salita automatica fosse attiva o no.</translation>
    </message>
    <message>
        <source>Your only clear mistake was move {number}.</source>
        <translation>Il tuo unico errore evidente è stata la mossa {number}.</translation>
    </message>
    <message>
        <source>Your costliest mistake was move {number}.</source>
        <translation>Il tuo errore più grave è stata la mossa {number}.</translation>
    </message>
    <message>
        <source>With auto-play on, this game could never be won.</source>
        <translation>Con la salita automatica, questa partita era impossibile fin dall&apos;inizio.</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>Questa partita era impossibile fin dall&apos;inizio.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this game could ever be won.</source>
        <translation>L&apos;allenatore non ha potuto stabilire se questa partita si potesse vincere.</translation>
    </message>
    <message>
        <source>After move {lost}, not even a player who knew every card could win.</source>
        <extracomment>{won} and {lost} are the numbers of moves, here and below.</extracomment>
        <translation>Dopo la mossa {lost}, non si poteva vincere nemmeno conoscendo tutte le carte.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, nobody could.</source>
        <translation>Prima della mossa {won}, conoscendo tutte le carte si poteva ancora vincere. Dopo, non più.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, the coach found no win.</source>
        <translation>Prima della mossa {won}, conoscendo tutte le carte si poteva ancora vincere. Dopo, l&apos;allenatore non ha trovato come.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After move {lost}, nobody could.</source>
        <translation>Prima della mossa {won}, conoscendo tutte le carte si poteva ancora vincere. Dopo la mossa {lost}, non più.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, that move was not a clear mistake.</source>
        <extracomment>&quot;That move&quot; is the one after which the game could not be won.</extracomment>
        <translation>In base alle carte che avevi visto, quella mossa non era un errore evidente.</translation>
    </message>
    <message>
        <source>Mistakes are judged only by the cards you had seen.</source>
        <translation>Gli errori si giudicano solo in base alle carte che avevi visto.</translation>
    </message>
    <message>
        <source>The coach tried many ways in which the hidden cards could lie, and drawing first did clearly better.</source>
        <translation>L&apos;allenatore ha provato molte disposizioni possibili delle carte coperte, e pescare prima è andato nettamente meglio.</translation>
    </message>
    <message>
        <source>It is not known whether auto-play was on in this game, so the review says only what is true either way.</source>
        <translation>Non si sa se in questa partita la salita automatica fosse attiva, quindi l&apos;analisi dice solo ciò che vale in entrambi i casi.</translation>
    </message>
    <message>
        <source>The chart assumes that auto-play was on.</source>
        <translation>Il grafico presume che la salita automatica fosse attiva.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play on, as it is set now.</source>
        <translation>Questo file è analizzato con la salita automatica attiva, com&apos;è impostata ora.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play off, as it is set now.</source>
        <translation>Questo file è analizzato con la salita automatica disattivata, com&apos;è impostata ora.</translation>
    </message>
    <message>
        <source>Don&apos;t send a card up too soon</source>
        <extracomment>This and the next eight are titles, each a piece of advice. &quot;Up&quot; is to a foundation.</extracomment>
        <translation>Non far salire una carta troppo presto</translation>
    </message>
    <message>
        <source>Choose between similar cards</source>
        <extracomment>Two cards of one rank and colour, which fit the same place.</extracomment>
        <translation>Scegli fra carte simili</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>Dividi una colonna</translation>
    </message>
    <message>
        <source>Leave a card in the waste</source>
        <translation>Lascia una carta negli scarti</translation>
    </message>
    <message>
        <source>Bring other cards to the top</source>
        <extracomment>Taking a card from the waste changes which cards later draws bring to its top.</extracomment>
        <translation>Fai uscire altre carte</translation>
    </message>
    <message>
        <source>Play before you draw again</source>
        <translation>Gioca prima di pescare ancora</translation>
    </message>
    <message>
        <source>Prepare for the next reserve card</source>
        <translation>Fai posto alla prossima carta della riserva</translation>
    </message>
    <message>
        <source>Look through the stock first</source>
        <translation>Prima scorri il mazzo</translation>
    </message>
    <message>
        <source>Compare your moves</source>
        <translation>Confronta le mosse</translation>
    </message>
    <message>
        <source>Move {number}: {skill}</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Mossa {number}: {skill}</translation>
    </message>
    <message numerus="yes">
        <source>It cut your chance by about %Ln percentage point(s), or more.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning.</extracomment>
        <translation>
            <numerusform>Ha ridotto la tua probabilità di vincere di circa un punto percentuale, o più.</numerusform>
            <numerusform>Ha ridotto la tua probabilità di vincere di circa %Ln punti percentuali, o più.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cut your chance from about {before} to {after}.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning. The placeholders are percentages.</extracomment>
        <translation>Ha ridotto la tua probabilità di vincere: da circa {before} a {after}.</translation>
    </message>
    <message>
        <source>Chance: from about {before} to {after}.</source>
        <extracomment>Under the title of a mistake. The placeholders are the estimated chances to win.</extracomment>
        <translation>Probabilità: da circa {before} a {after}.</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better, after drawing: {better}</source>
        <extracomment>{played} and {better} are whole sentences, each naming a move, here and in the next.</extracomment>
        <translation>La mossa {number} è stata un errore: {played} Meglio, dopo aver pescato: {better}</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better: {better}</source>
        <translation>La mossa {number} è stata un errore: {played} Meglio: {better}</translation>
    </message>
    <message>
        <source>Your chance went from about {before} to {after}.</source>
        <extracomment>The placeholders are percentages.</extracomment>
        <translation>La tua probabilità di vincere è passata da circa {before} a {after}.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, your chance to win was about {share}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>In base alle carte che avevi visto, la tua probabilità di vincere era circa {share}.</translation>
    </message>
    <message numerus="yes">
        <source>{share} with %Ln card(s)</source>
        <extracomment>An item of a list: the chance to win while the reserve had that many cards.</extracomment>
        <translation>
            <numerusform>{share} con una carta</numerusform>
            <numerusform>{share} con %Ln carte</numerusform>
        </translation>
    </message>
    <message>
        <source>Your estimated chance to win, as the reserve got smaller: {list}.</source>
        <extracomment>{list} has items such as &quot;50% with 13 cards&quot;.</extracomment>
        <translation>La tua probabilità stimata di vincere, man mano che la riserva calava: {list}.</translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the turning points, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The turning points are mistakes, strokes of luck and the like.</extracomment>
        <translation>{left} e {right} scorrono le mosse, {up} e {down} saltano fra i momenti chiave, e con {enter} giochi da lì.</translation>
    </message>
    <message>
        <source>Press {key} to find out why.</source>
        <extracomment>Why a move was a mistake.</extracomment>
        <translation>Premi {key} per sapere perché.</translation>
    </message>
    <message>
        <source>Practice from move {number}</source>
        <extracomment>A title. &quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>Allenamento dalla mossa {number}</translation>
    </message>
    <message>
        <source>Your game and your records stay as they are.</source>
        <translation>La tua partita e le statistiche non cambiano.</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <extracomment>&quot;That&quot; is the move that has just been told.</extracomment>
        <translation>È stato un errore.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>Vinta in una mossa.</numerusform>
            <numerusform>Vinta in %Ln mosse.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky: the cards drawn up to move {number} came in a good order.</source>
        <translation>Fortuna: le carte pescate fino alla mossa {number} sono uscite in un buon ordine.</translation>
    </message>
    <message>
        <source>Unlucky: the cards drawn up to move {number} came in a bad order.</source>
        <translation>Sfortuna: le carte pescate fino alla mossa {number} sono uscite in un brutto ordine.</translation>
    </message>
    <message>
        <source>Lucky: at move {number} the reserve turned up the {cards}.</source>
        <extracomment>{cards} is one card or a list, here and in the next.</extracomment>
        <translation>Fortuna: alla mossa {number} la riserva ha rivelato {cards:def}.</translation>
    </message>
    <message>
        <source>Unlucky: at move {number} the reserve turned up the {cards}.</source>
        <translation>Sfortuna: alla mossa {number} la riserva ha rivelato {cards:def}.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Questa partita si può ancora vincere.</translation>
    </message>
    <message>
        <source>{key} goes back to the review.</source>
        <translation>{key} ti riporta all&apos;analisi.</translation>
    </message>
    <message>
        <source>Before the first move.</source>
        <translation>Prima della prima mossa.</translation>
    </message>
    <message>
        <source>After move {number} of {count}.</source>
        <translation>Dopo la mossa {number} di {count}.</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <extracomment>{move} is one or more whole sentences.</extracomment>
        <translation>Mossa {number}: {move}</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>Era l&apos;ultima mossa.</translation>
    </message>
    <message>
        <source>Next: {move}</source>
        <extracomment>{move} is a whole sentence: the move that was played next.</extracomment>
        <translation>Mossa successiva: {move}</translation>
    </message>
    <message>
        <source>Mistake</source>
        <extracomment>The key to the marks in a chart, as is &quot;Luck&quot;.</extracomment>
        <translation>Errore</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Fortuna</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>A button: put the position that a sentence speaks of on the table.</extracomment>
        <translation>Mostra</translation>
    </message>
    <message>
        <source>Show the last position that could be won</source>
        <translation>Mostra l&apos;ultima posizione in cui si poteva vincere</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button beside a mistake.</extracomment>
        <translation>Perché?</translation>
    </message>
    <message>
        <source>Why was move {number} a mistake?</source>
        <translation>Perché la mossa {number} è stata un errore?</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>Under the picture of a move, as are the next two. Keep each to about 20 letters.</extracomment>
        <translation>La tua mossa</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Meglio</translation>
    </message>
    <message>
        <source>Better, after drawing</source>
        <translation>Meglio, pescando prima</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Cloth</source>
        <translation>Tappeto</translation>
    </message>
    <message>
        <source>The theme&apos;s cloth</source>
        <translation>Tappeto del tema</translation>
    </message>
    <message>
        <source>Back of the cards</source>
        <translation>Dorso delle carte</translation>
    </message>
    <message>
        <source>The theme&apos;s back</source>
        <extracomment>The back of the cards that comes with the theme.</extracomment>
        <translation>Dorso del tema</translation>
    </message>
    <message>
        <source>Choose the colour of each suit</source>
        <translation>Scegli il colore di ogni seme</translation>
    </message>
    <message>
        <source>Hard to read, as the contrast is poor: {suits}.</source>
        <extracomment>{suits} is a list, such as &quot;Clubs, Hearts&quot;.</extracomment>
        <translation>Poco leggibili per lo scarso contrasto: {suits}.</translation>
    </message>
    <message>
        <source>A red suit and a black suit now have the same colour.</source>
        <translation>Ora un seme rosso e uno nero hanno lo stesso colore.</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Fiori</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Quadri</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Cuori</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Picche</translation>
    </message>
    <message>
        <source>The theme&apos;s clubs</source>
        <extracomment>The colour that the theme gives this suit.</extracomment>
        <translation>Fiori del tema</translation>
    </message>
    <message>
        <source>The theme&apos;s diamonds</source>
        <translation>Quadri del tema</translation>
    </message>
    <message>
        <source>The theme&apos;s hearts</source>
        <translation>Cuori del tema</translation>
    </message>
    <message>
        <source>The theme&apos;s spades</source>
        <translation>Picche del tema</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>A page of the settings: those that most players want.</extracomment>
        <translation>Generali</translation>
    </message>
    <message>
        <source>Seeing</source>
        <extracomment>A page of the settings: how the table looks, and aids for low vision.</extracomment>
        <translation>Vista</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the settings: speech and sound.</extracomment>
        <translation>Udito</translation>
    </message>
    <message>
        <source>Moving</source>
        <extracomment>A page of the settings: keys, mouse and switches, for hands that find them hard.</extracomment>
        <translation>Movimento</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Impostazioni</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pagine</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <extracomment>The game sends safe cards to the foundations by itself.</extracomment>
        <translation>Salita automatica</translation>
    </message>
    <message>
        <source>Card size</source>
        <translation>Dimensione delle carte</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Dimensione del testo</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>Volume dei suoni</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>Le carte che non possono più servire salgono da sole sulle basi.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <extracomment>The game plays the last moves of a sure win by itself.</extracomment>
        <translation>Finale automatico</translation>
    </message>
    <message>
        <source>The game plays itself out once the rest is routine.</source>
        <translation>La partita si conclude da sola quando il resto è scontato.</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Mostra il tempo</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <translation>Mostra sempre se posso ancora vincere</translation>
    </message>
    <message>
        <source>A win then counts as a win with help.</source>
        <translation>Le vittorie conteranno come vittorie con aiuto.</translation>
    </message>
    <message>
        <source>Describe every move in words</source>
        <translation>Descrivi ogni mossa a parole</translation>
    </message>
    <message>
        <source>The words appear in a bar under the table.</source>
        <translation>Il testo compare in una barra sotto il tavolo.</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translation>Gioca una carta con un solo clic</translation>
    </message>
    <message>
        <source>It goes to its foundation if it can, or else to a column. For any other move, use Choose a move in the Accessibility menu.</source>
        <extracomment>&quot;It&quot; is the card. &quot;Choose a move&quot; is the name of a menu entry.</extracomment>
        <translation>Va sulla sua base, se può, altrimenti in una colonna. Per ogni altra mossa, usa «Scegli una mossa» nel menu Accessibilità.</translation>
    </message>
    <message>
        <source>Ignore repeated presses</source>
        <extracomment>For a player with a tremor. A slider sets the time in which a second press is ignored.</extracomment>
        <translation>Ignora le pressioni ripetute</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>Lo stesso tasto o clic ripetuto entro questo tempo viene ignorato.</translation>
    </message>
    <message>
        <source>Switch play</source>
        <extracomment>Playing with one or two switches: large buttons for a player who cannot use keys or a mouse.</extracomment>
        <translation>Gioco con sensori</translation>
    </message>
    <message>
        <source>Time for each choice</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>Tempo per ogni scelta</translation>
    </message>
    <message>
        <source>With two switches, the left mouse button goes to the next choice, and the right one takes it.</source>
        <translation>Con due sensori, il pulsante sinistro del mouse passa alla scelta successiva, e il destro la conferma.</translation>
    </message>
    <message>
        <source>{step} goes to the next choice, and {choose} takes it. With one switch, either key takes it.</source>
        <extracomment>Both placeholders are keys.</extracomment>
        <translation>{step} passa alla scelta successiva, e {choose} la conferma. Con un solo sensore, la confermano entrambi i tasti.</translation>
    </message>
    <message>
        <source>Every button of a joystick is a switch too.</source>
        <translation>Anche ogni pulsante di un joystick fa da sensore.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Disattivato</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Due sensori</translation>
    </message>
    <message>
        <source>One switch, timed</source>
        <extracomment>The choices step on by themselves, and a press takes one.</extracomment>
        <translation>Un sensore, scansione automatica</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>Un clic o un tocco ovunque fa da sensore</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>Lato del mazzo</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The game chooses, by the settings of the system.</extracomment>
        <translation>Automatico</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Sinistra</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Destra</translation>
    </message>
    <message>
        <source>Large-print cards</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>Carte a grandi caratteri</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Riduci il movimento</translation>
    </message>
    <message>
        <source>Speed of the cards</source>
        <translation>Velocità delle carte</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>Usa sempre le lettere A J Q K</translation>
    </message>
    <message>
        <source>Four suit colours</source>
        <translation>Un colore per ogni seme</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translation>Semi rossi solo a contorno</translation>
    </message>
    <message>
        <source>Red and black then differ in shape as well as colour.</source>
        <translation>Così rosso e nero si distinguono anche per la forma.</translation>
    </message>
    <message>
        <source>On, unless a screen reader runs</source>
        <translation>Attivo, se non c&apos;è un lettore di schermo</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>Sempre attivo</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voce</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <translation>Velocità della voce</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Riproduci i suoni</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>Stesso suono in entrambe le orecchie</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>Leggi ad alta voce</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <translation>Volume della voce</translation>
    </message>
    <message>
        <source>How much is said</source>
        <translation>Livello di dettaglio</translation>
    </message>
    <message>
        <source>Brief messages</source>
        <translation>Messaggi brevi</translation>
    </message>
    <message>
        <source>Normal messages</source>
        <translation>Messaggi normali</translation>
    </message>
    <message>
        <source>Detailed messages</source>
        <translation>Messaggi dettagliati</translation>
    </message>
    <message>
        <source>Messages for a braille display</source>
        <translation>Messaggi per display braille</translation>
    </message>
    <message>
        <source>Tell where a new card can go</source>
        <extracomment>A card that has just turned up.</extracomment>
        <translation>Indica dove può andare una nuova carta</translation>
    </message>
    <message>
        <source>How messages reach a screen reader</source>
        <extracomment>A label before a list of the means.</extracomment>
        <translation>Invio dei messaggi al lettore di schermo</translation>
    </message>
    <message>
        <source>Announcements</source>
        <extracomment>A means by which messages reach a screen reader. So is &quot;Descriptions&quot;.</extracomment>
        <translation>Annunci</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>Descrizioni</translation>
    </message>
    <message>
        <source>Change this only if your screen reader misses the game&apos;s messages.</source>
        <translation>Cambia questa opzione solo se il lettore di schermo non legge i messaggi del gioco.</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>Ad esempio: {message}</translation>
    </message>
    <message>
        <source>{name}, percent</source>
        <extracomment>What a screen reader calls a slider, such as &quot;Card size, percent&quot;.</extracomment>
        <translation>{name}, in percentuale</translation>
    </message>
    <message>
        <source>{name}, milliseconds</source>
        <translation>{name}, in millisecondi</translation>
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
        <translation>La soluzione</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>A button: to resume the showing of the solution.</extracomment>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausa</translation>
    </message>
    <message>
        <source>One move</source>
        <extracomment>A button: make the next move of the solution, and pause.</extracomment>
        <translation>Una mossa</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Rallenta</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Accelera</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Ferma</translation>
    </message>
    <message>
        <source>Seconds between moves: {seconds}.</source>
        <translation>Secondi fra le mosse: {seconds}.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>In pausa.</translation>
    </message>
    <message>
        <source>Going on.</source>
        <translation>Si continua.</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Canfield cannot start, as there is no display to show its window on.</source>
        <translation>Canfield non può avviarsi: non c&apos;è uno schermo su cui mostrare la finestra.</translation>
    </message>
    <message>
        <source>Canfield cannot start, as the display “{display}” cannot be reached.</source>
        <translation>Canfield non può avviarsi: lo schermo «{display}» non è raggiungibile.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries}.</source>
        <extracomment>{libraries} is a list of the file names of system libraries.</extracomment>
        <translation>Canfield non può avviarsi senza {libraries}.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries} (on Debian or Ubuntu, install {packages}).</source>
        <translation>Canfield non può avviarsi senza {libraries} (su Debian o Ubuntu, installa {packages}).</translation>
    </message>
    <message>
        <source>Canfield cannot start, as Qt does not load: {reason}</source>
        <translation>Canfield non può avviarsi, perché Qt non si carica: {reason}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>Smazzata {deal}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln mossa</numerusform>
            <numerusform>%Ln mosse</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verifica…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <extracomment>Of the game on the table, in the status line. So are the next three.</extracomment>
        <translation>Si può vincere</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Non si sa</translation>
    </message>
    <message>
        <source>Lost with auto-play</source>
        <translation>Persa con salita automatica</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Non si può vincere</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Go back.</source>
        <extracomment>A switch is a large button for a player who cannot use keys or a mouse. Choices are offered one by one, and a press takes one. This one returns to the choices before.</extracomment>
        <translation>Indietro.</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>Chiudi questa finestra.</translation>
    </message>
    <message>
        <source>Raise it.</source>
        <extracomment>&quot;It&quot; is a number in the settings, such as the volume.</extracomment>
        <translation>Aumenta.</translation>
    </message>
    <message>
        <source>Lower it.</source>
        <translation>Riduci.</translation>
    </message>
    <message>
        <source>Raise it a lot.</source>
        <translation>Aumenta di molto.</translation>
    </message>
    <message>
        <source>Lower it a lot.</source>
        <translation>Riduci di molto.</translation>
    </message>
    <message>
        <source>Choose this one.</source>
        <translation>Scegli questo.</translation>
    </message>
    <message>
        <source>Go right.</source>
        <extracomment>Within a list, a table or a calendar.</extracomment>
        <translation>A destra.</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>A sinistra.</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>In basso.</translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>In alto.</translation>
    </message>
    <message>
        <source>Next page.</source>
        <extracomment>Scrolls a list by one screenful.</extracomment>
        <translation>Pagina successiva.</translation>
    </message>
    <message>
        <source>Previous page.</source>
        <translation>Pagina precedente.</translation>
    </message>
    <message>
        <source>Type a character from {start} to {end}.</source>
        <extracomment>Such as &quot;from a to m&quot;, or &quot;from 0 to 9&quot;.</extracomment>
        <translation>Scrivi un carattere fra {start} e {end}.</translation>
    </message>
    <message>
        <source>Delete the last character.</source>
        <translation>Cancella l&apos;ultimo carattere.</translation>
    </message>
    <message>
        <source>Next paragraph.</source>
        <translation>Paragrafo successivo.</translation>
    </message>
    <message>
        <source>Previous paragraph.</source>
        <translation>Paragrafo precedente.</translation>
    </message>
    <message>
        <source>To keep this change, press a key or button that is not your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>Per mantenere la modifica, premi un tasto o un pulsante che non sia il tuo sensore.</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>Modifica annullata, così il tuo sensore funziona ancora.</translation>
    </message>
    <message>
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>Altre scelte.</translation>
    </message>
    <message>
        <source>Other moves from column {number}.</source>
        <extracomment>Offered to a switch: opens a list of two or more moves from that column.</extracomment>
        <translation>Altre mosse dalla colonna {number}.</translation>
    </message>
    <message>
        <source>The choices have paused. Press your switch to go on.</source>
        <extracomment>A player with a switch is offered choices one by one. That has stopped, as none was taken.</extracomment>
        <translation>La scansione è in pausa. Premi il sensore per continuare.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Foundations</source>
        <translation>Basi</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonna</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Mazzo</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Scarti</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Riserva</translation>
    </message>
    <message>
        <source>Base rank</source>
        <extracomment>The rank with which every foundation starts. That rank is shown after it.</extracomment>
        <translation>Valore iniziale</translation>
    </message>
    <message>
        <source>Next pass</source>
        <extracomment>Above the cards that will come to the top when the stock is next gone through.</extracomment>
        <translation>Prossimo giro</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Colonna {number}</translation>
    </message>
    <message>
        <source>Column {number} is empty.</source>
        <translation>La colonna {number} è vuota.</translation>
    </message>
    <message>
        <source>Foundation {number} is empty.</source>
        <translation>La base {number} è vuota.</translation>
    </message>
    <message>
        <source>The reserve is empty.</source>
        <translation>La riserva è vuota.</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <translation>Gli scarti sono vuoti.</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>Il mazzo è vuoto.</translation>
    </message>
    <message numerus="yes">
        <source>Reserve: {card}, %Ln left.</source>
        <extracomment>The reserve&apos;s top card, and how many cards it has, that one included.</extracomment>
        <translation>
            <numerusform>Riserva: {card}, ultima carta.</numerusform>
            <numerusform>Riserva: {card}, ne restano %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve: {card}.</source>
        <translation>Riserva: {card}.</translation>
    </message>
    <message>
        <source>Next in the reserve: {cards}.</source>
        <extracomment>The other cards of a reserve that lies face up, in the order in which they come free.</extracomment>
        <translation>A seguire nella riserva: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %Ln card(s).</source>
        <translation>
            <numerusform>Mazzo: una carta.</numerusform>
            <numerusform>Mazzo: %Ln carte.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>Scarti: {card}.</translation>
    </message>
    <message>
        <source>{card}, covering {cards}.</source>
        <extracomment>A card just drawn, and the others that show under it.</extracomment>
        <translation>{card}. Sotto: {cards}.</translation>
    </message>
    <message>
        <source>It covers {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>The waste&apos;s top card lies on these. {card} is there for its gender, and need not be used.</extracomment>
        <translation>Sotto: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <extracomment>This card is now at the end of the column, where nothing covers it.</extracomment>
        <translation>In colonna {number} si scopre {card:def}.</translation>
    </message>
    <message>
        <source>All of column {source} fits column {number}.</source>
        <extracomment>The whole column could move there. Both placeholders are numbers of columns.</extracomment>
        <translation>Tutta la colonna {source} può andare sulla {number}.</translation>
    </message>
    <message>
        <source>Column {source}, from {card} on, fits column {number}.</source>
        <extracomment>The cards of column {source} from {card} to its end can move together.</extracomment>
        <translation>{card:def} della colonna {source} può andare in colonna {number}, con la sua scala.</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>vuota</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <extracomment>The card at the end of each of the four columns.</extracomment>
        <translation>Colonne: {cards}.</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <extracomment>Every card of the column.</extracomment>
        <translation>Colonna {number}: {cards}.</translation>
    </message>
    <message>
        <source>Foundations need {cards}.</source>
        <extracomment>The next card for each foundation that is not complete.</extracomment>
        <translation>Le basi aspettano: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) up.</source>
        <extracomment>So many cards lie on the foundations.</extracomment>
        <translation>
            <numerusform>Una carta salita.</numerusform>
            <numerusform>%Ln carte salite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations start at {rank}, the base rank.</source>
        <translation>Le basi iniziano con {rank:indef}, il valore iniziale.</translation>
    </message>
    <message>
        <source>The base rank is {rank}.</source>
        <translation>Valore iniziale: {rank}.</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>There is no theme, cloth or back called &quot;{name}&quot;, so the usual one is shown.</source>
        <extracomment>The cloth covers the table. A back is the design on the back of the cards.</extracomment>
        <translation>Non c&apos;è un tema, un tappeto o un dorso di nome «{name}», quindi viene mostrato quello predefinito.</translation>
    </message>
    <message>
        <source>The folder {file} can&apos;t be read.</source>
        <translation>Impossibile leggere la cartella {file}.</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a colour theme. So are &quot;Dark&quot; and &quot;Light&quot;.</extracomment>
        <translation>Classico</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Scuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Chiaro</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>Alto contrasto, scuro</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Alto contrasto, chiaro</translation>
    </message>
    <message>
        <source>The theme {file} has the file name of another theme. Rename it.</source>
        <translation>Il tema {file} ha lo stesso nome di file di un altro tema. Cambia il nome.</translation>
    </message>
    <message>
        <source>The theme {file} is based on {value}, which is not one of these: {choices}.</source>
        <extracomment>{value} is the name of another theme, and {choices} a list of such names.</extracomment>
        <translation>Il tema {file} si basa su {value}, che non è fra questi: {choices}.</translation>
    </message>
    <message>
        <source>The theme {file} can&apos;t be read.</source>
        <translation>Impossibile leggere il tema {file}.</translation>
    </message>
    <message>
        <source>The theme {file} is too large: the limit is {size} KB.</source>
        <translation>Il tema {file} è troppo grande: il limite è {size} KB.</translation>
    </message>
    <message>
        <source>The theme {file} is not valid JSON at line {line}, column {column}.</source>
        <translation>Il tema {file} contiene JSON non valido alla riga {line}, colonna {column}.</translation>
    </message>
    <message>
        <source>The theme {file} is not a JSON object.</source>
        <translation>Il tema {file} non è un oggetto JSON.</translation>
    </message>
    <message>
        <source>The theme {file} needs a newer version of Canfield: its format is {version}.</source>
        <translation>Il tema {file} richiede una versione più recente di Canfield: il suo formato è {version}.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, not a colour like &quot;#1d7049&quot;.</source>
        <extracomment>A key is here the name of an entry in a JSON file.</extracomment>
        <translation>Il tema {file} assegna {value} a {key}, invece di un colore come &quot;#1d7049&quot;.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>Il tema {file} assegna a {key} il valore {value}, che è del tipo sbagliato.</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <extracomment>{near} is a known key that is spelled almost alike.</extracomment>
        <translation>Il tema {file} contiene la chiave sconosciuta {key}. Intendevi {near}?</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>Il tema {file} contiene la chiave sconosciuta {key}.</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>The game&apos;s own voice needs Speech Dispatcher. On Debian or Ubuntu, install {packages}.</source>
        <extracomment>Speech Dispatcher is the name of a program.</extracomment>
        <translation>La voce del gioco richiede Speech Dispatcher. Su Debian o Ubuntu, installa {packages}.</translation>
    </message>
    <message>
        <source>Speech Dispatcher does not answer. The game&apos;s own voice will come back when it does.</source>
        <translation>Speech Dispatcher non risponde. La voce del gioco tornerà appena risponde.</translation>
    </message>
    <message>
        <source>Speech Dispatcher has no synthesiser to speak with. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>Speech Dispatcher non ha una sintesi vocale. Su Debian o Ubuntu, installa {packages} e riavvia Canfield.</translation>
    </message>
    <message>
        <source>This computer has no voice to speak with. Add one in its speech settings, and start Canfield again.</source>
        <translation>Questo computer non ha nessuna voce. Aggiungine una nelle sue impostazioni vocali e riavvia Canfield.</translation>
    </message>
    <message>
        <source>To hear the game&apos;s own voice, connect speakers or headphones.</source>
        <translation>Per sentire la voce del gioco, collega degli altoparlanti o delle cuffie.</translation>
    </message>
    <message>
        <source>This computer has no voice for the game&apos;s language. Add one and start Canfield again, or choose another language.</source>
        <extracomment>Name your own language in place of &quot;the game&apos;s language&quot;.</extracomment>
        <translation>Questo computer non ha una voce italiana. Aggiungine una e riavvia Canfield, oppure scegli un&apos;altra lingua.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is back.</source>
        <extracomment>It had fallen silent, and can speak again.</extracomment>
        <translation>La voce del gioco è tornata.</translation>
    </message>
    <message>
        <source>To hear Canfield read aloud, press {key}.</source>
        <extracomment>The first thing that a new player hears. Keep it short. {key} is such as &quot;Ctrl+T&quot;.</extracomment>
        <translation>Per ascoltare Canfield ad alta voce, premi {key}.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to Canfield</source>
        <translation>Ti diamo il benvenuto in Canfield</translation>
    </message>
    <message>
        <source>Solitaire in which every deal can be won.</source>
        <translation>Il solitario in cui ogni smazzata si può vincere.</translation>
    </message>
    <message>
        <source>Press your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>Premi il sensore quando arriva la scelta che vuoi.</translation>
    </message>
    <message>
        <source>If you play with a switch, press your switch now.</source>
        <translation>Se giochi con un sensore, premilo ora.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Impara a giocare</translation>
    </message>
    <message>
        <source>Win a deal in about five minutes.</source>
        <translation>Vinci una partita in circa cinque minuti.</translation>
    </message>
    <message>
        <source>Just play</source>
        <extracomment>A button: skip the lesson, and play.</extracomment>
        <translation>Gioca subito</translation>
    </message>
    <message>
        <source>The lesson stays in the Help menu.</source>
        <translation>La lezione resta nel menu Aiuto.</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>Leggi ad alta voce</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Gioca con un sensore</translation>
    </message>
    <message>
        <source>Larger cards and text</source>
        <translation>Carte e testo più grandi</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contrasto</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Lingua</translation>
    </message>
    <message>
        <source>Press your switch now.</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Premi ora il sensore.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annulla</translation>
    </message>
    <message>
        <source>It can be any key, mouse button or joystick button.</source>
        <translation>Può essere qualsiasi tasto, o pulsante del mouse o del joystick.</translation>
    </message>
    <message>
        <source>Do you play with a switch?</source>
        <translation>Giochi con un sensore?</translation>
    </message>
    <message>
        <source>No, I don&apos;t use a switch</source>
        <translation>No, non uso un sensore</translation>
    </message>
    <message>
        <source>Yes, that was my switch</source>
        <translation>Sì, era il mio sensore</translation>
    </message>
    <message>
        <source>How long should each choice wait for you?</source>
        <extracomment>The game offers a switch its choices one after another, each for this long.</extracomment>
        <translation>Quanto tempo ti serve per ogni scelta?</translation>
    </message>
    <message>
        <source>Should the game be read aloud?</source>
        <translation>Vuoi che il gioco sia letto ad alta voce?</translation>
    </message>
    <message>
        <source>Yes, read it aloud</source>
        <translation>Sì, leggi ad alta voce</translation>
    </message>
    <message>
        <source>No, don&apos;t read it aloud</source>
        <translation>No, non leggere</translation>
    </message>
    <message>
        <source>Switch play is on.</source>
        <translation>Gioco con sensori attivato.</translation>
    </message>
    <message>
        <source>Press the same button when your answer comes.</source>
        <extracomment>The answers are marked one after another.</extracomment>
        <translation>Premi lo stesso pulsante quando arriva la tua risposta.</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Without that move:</source>
        <extracomment>Before a row of the cards that then come to the top of the waste.</extracomment>
        <translation>Senza quella mossa:</translation>
    </message>
    <message>
        <source>With that move:</source>
        <translation>Con quella mossa:</translation>
    </message>
    <message>
        <source>From the reserve</source>
        <extracomment>Under the picture of a move, as are the next four. Keep each to about 20 letters.</extracomment>
        <translation>Dalla riserva</translation>
    </message>
    <message>
        <source>Frees a reserve card</source>
        <translation>Sblocca la riserva</translation>
    </message>
    <message>
        <source>After drawing</source>
        <translation>Dopo aver pescato</translation>
    </message>
    <message>
        <source>From the waste</source>
        <translation>Dagli scarti</translation>
    </message>
    <message>
        <source>From column {number}</source>
        <translation>Dalla colonna {number}</translation>
    </message>
    <message>
        <source>Here is the better plan.</source>
        <translation>Ecco il piano migliore.</translation>
    </message>
    <message>
        <source>Here is the plan.</source>
        <extracomment>The moves that follow are the coach&apos;s plan.</extracomment>
        <translation>Ecco il piano.</translation>
    </message>
    <message>
        <source>The plan goes on with a card that you have not seen yet.</source>
        <translation>Il piano continua con una carta che non hai ancora visto.</translation>
    </message>
    <message>
        <source>The plan begins with a card that you have not seen yet.</source>
        <translation>Il piano inizia con una carta che non hai ancora visto.</translation>
    </message>
    <message>
        <source>Drawing loses the game.</source>
        <extracomment>In these nine, the move has not been made, or has been taken back.</extracomment>
        <translation>Pescare fa perdere la partita.</translation>
    </message>
    <message>
        <source>The coach found no win after drawing.</source>
        <translation>L&apos;allenatore non ha trovato come vincere dopo aver pescato.</translation>
    </message>
    <message>
        <source>Drawing is the weaker move.</source>
        <translation>Pescare è la mossa più debole.</translation>
    </message>
    <message>
        <source>Sending the {card} up loses the game.</source>
        <translation>Far salire {card:def} fa perdere la partita.</translation>
    </message>
    <message>
        <source>The coach found no win after sending the {card} up.</source>
        <translation>L&apos;allenatore non ha trovato come vincere dopo aver fatto salire {card:def}.</translation>
    </message>
    <message>
        <source>Sending the {card} up is the weaker move.</source>
        <translation>Far salire {card:def} è la mossa più debole.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} loses the game.</source>
        <translation>Spostare {card:def} in colonna {number} fa perdere la partita.</translation>
    </message>
    <message>
        <source>The coach found no win after moving the {card} to column {number}.</source>
        <translation>L&apos;allenatore non ha trovato come vincere dopo aver spostato {card:def} in colonna {number}.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} is the weaker move.</source>
        <translation>Spostare {card:def} in colonna {number} è la mossa più debole.</translation>
    </message>
    <message>
        <source>Taking the {moved} from the waste brings the {card} to the top next time round.</source>
        <extracomment>&quot;Next time round&quot; is on the next pass through the stock. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Prendendo {moved:def} dagli scarti, al prossimo giro esce {card:def}.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: on a later pass through the stock, the {card} would not come to the top.</source>
        <extracomment>&quot;It&quot; is a move that has just been named, here and below: &quot;That move&quot; will do.</extracomment>
        <translation>Quella mossa rovina il piano dell&apos;allenatore: in un giro successivo, {card:def} non uscirebbe.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: next time round, the {card} would not come to the top.</source>
        <translation>Quella mossa rovina il piano dell&apos;allenatore: al prossimo giro, {card:def} non uscirebbe.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be out of reach.</source>
        <translation>Quella mossa rovina questo piano: {card:def} sarebbe irraggiungibile.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would have no place.</source>
        <translation>Quella mossa rovina questo piano: {card:def} resterebbe senza posto.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be covered.</source>
        <translation>Quella mossa rovina questo piano: {card:def} finirebbe sotto altre carte.</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>Some moves of a plan are left out before this one. {move} is a whole sentence.</extracomment>
        <translation>Più avanti: {move}</translation>
    </message>
    <message>
        <source>After drawing: {move}</source>
        <extracomment>A move of a plan, whose card comes from the stock. {move} is a whole sentence.</extracomment>
        <translation>Dopo aver pescato: {move}</translation>
    </message>
    <message>
        <source>With that move, drawing brings {cards} to the top.</source>
        <extracomment>{cards} is one card or a list, here and in the next. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Con quella mossa, pescando fai uscire {cards:def}.</translation>
    </message>
    <message>
        <source>With that move, drawing no longer brings {cards} to the top.</source>
        <translation>Con quella mossa, pescando non fai più uscire {cards:def}.</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Moves</source>
        <translation>Mosse</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>Under a figure that has just become the player&apos;s record.</extracomment>
        <translation>Nuovo record</translation>
    </message>
    <message>
        <source>Your fewest moves yet.</source>
        <translation>Non avevi mai vinto con così poche mosse.</translation>
    </message>
    <message>
        <source>Your best time yet.</source>
        <translation>È il tuo tempo migliore.</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>How many games have been won in a row.</extracomment>
        <translation>Serie</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row.</source>
        <translation>
            <numerusform>Serie di una vittoria.</numerusform>
            <numerusform>%Ln vittorie di fila.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>Serie giornaliera</translation>
    </message>
    <message>
        <source>You move up a level.</source>
        <translation>Sali di livello.</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one, in Draw 1?</source>
        <translation>Queste smazzate erano toste. Ne provi una più facile, a Pesca 1?</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one?</source>
        <translation>Queste smazzate erano toste. Ne provi una più facile?</translation>
    </message>
    <message>
        <source>Ready for Draw 3? One puzzle shows what changes.</source>
        <extracomment>&quot;Draw 3&quot; is the name of the game that turns three cards at a time.</extracomment>
        <translation>Ti va di provare Pesca 3? Un rompicapo mostra cosa cambia.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>The game&apos;s own voice is off.</source>
        <translation>Voce del gioco disattivata.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is on.</source>
        <translation>Voce del gioco attivata.</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <extracomment>{size} is a percentage, such as &quot;120%&quot;.</extracomment>
        <translation>Dimensione delle carte: {size}.</translation>
    </message>
    <message>
        <source>The cards now show only their rank and suit, very large.</source>
        <translation>Ora le carte mostrano solo valore e seme, molto in grande.</translation>
    </message>
    <message>
        <source>The magnifier is off.</source>
        <translation>Lente disattivata.</translation>
    </message>
    <message>
        <source>Magnified: {card}.</source>
        <extracomment>That card is now shown enlarged.</extracomment>
        <translation>Nella lente: {card}.</translation>
    </message>
    <message>
        <source>The magnifier is on. Move the cursor to a card.</source>
        <translation>Lente attivata. Porta il cursore su una carta.</translation>
    </message>
    <message>
        <source>No move has been made yet.</source>
        <translation>Non hai ancora fatto mosse.</translation>
    </message>
    <message>
        <source>The table now shows which cards come to the top on the next pass through the stock, if you have seen them.</source>
        <translation>Ora il tavolo mostra quali carte escono al prossimo giro del mazzo, se le hai già viste.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>Il prossimo giro è nascosto.</translation>
    </message>
    <message>
        <source>The toolbar is shown.</source>
        <translation>La barra degli strumenti è visibile.</translation>
    </message>
    <message>
        <source>The toolbar is hidden. The View menu brings it back.</source>
        <translation>La barra degli strumenti è nascosta. Puoi riaverla dal menu Visualizza.</translation>
    </message>
    <message>
        <source>Full screen is on.</source>
        <translation>Schermo intero attivato.</translation>
    </message>
    <message>
        <source>Full screen is off.</source>
        <translation>Schermo intero disattivato.</translation>
    </message>
    <message>
        <source>Press {key} for help.</source>
        <translation>Premi {key} per la guida.</translation>
    </message>
    <message>
        <source>Press your switch to go on.</source>
        <translation>Premi il sensore per continuare.</translation>
    </message>
    <message>
        <source>Press any button to go on.</source>
        <extracomment>A button of a gamepad.</extracomment>
        <translation>Premi un pulsante qualsiasi per continuare.</translation>
    </message>
    <message>
        <source>Press any key, or click, to go on.</source>
        <translation>Premi un tasto o fai clic per continuare.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>In pausa</translation>
    </message>
    <message>
        <source>Take a new deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>Nuova smazzata</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Chiudi</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>A button: to go on with this game.</extracomment>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Uscire senza salvare?</translation>
    </message>
    <message>
        <source>Canfield cannot save, so your latest moves and results would be lost.</source>
        <translation>Canfield non riesce a salvare: perderesti le ultime mosse e gli ultimi risultati.</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <extracomment>Said when Escape has closed a banner.</extracomment>
        <translation>Messaggio chiuso.</translation>
    </message>
    <message>
        <source>Canfield</source>
        <extracomment>The game&apos;s name. Transliterate it only if your language always does.</extracomment>
        <translation>Canfield</translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>What a screen reader calls the playing area.</extracomment>
        <translation>Tavolo da gioco</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra degli strumenti</translation>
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
