<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Canfield</source>
        <translation>Acerca de Canfield</translation>
    </message>
    <message>
        <source>Canfield solitaire in which every deal can be won.</source>
        <translation>El solitario Canfield en el que todos los repartos se pueden ganar.</translation>
    </message>
    <message>
        <source>It uses no network: your games and records stay on this computer.</source>
        <translation>No usa la red: tus partidas y estadísticas se quedan en este equipo.</translation>
    </message>
    <message>
        <source>The translations are model-made: an AI wrote them, and native speakers have not checked them yet.</source>
        <translation>Las traducciones las hizo un modelo: las escribió una IA y aún no las han revisado hablantes nativos.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, under the GNU LGPL version 3.</source>
        <translation>Hecho con Qt {version} y PySide6, bajo la licencia GNU LGPL versión 3.</translation>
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
        <translation>Partida</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nueva partida…</translation>
    </message>
    <message>
        <source>Next game</source>
        <extracomment>A button at the end of a game. It deals the next one at once.</extracomment>
        <translation>Otra partida</translation>
    </message>
    <message>
        <source>Easier deal</source>
        <extracomment>A button that is offered after several lost games.</extracomment>
        <translation>Reparto más fácil</translation>
    </message>
    <message>
        <source>Try Draw 3</source>
        <extracomment>A button that is offered after a win in Draw 1.</extracomment>
        <translation>Probar Robar 3</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one numbered shuffle of the cards. Each day has one for all players.</extracomment>
        <translation>Reparto del día</translation>
    </message>
    <message>
        <source>Calendar of daily deals…</source>
        <translation>Calendario de repartos del día…</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>To start the same deal again.</extracomment>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>Pausar el reloj</translation>
    </message>
    <message>
        <source>Share and back up</source>
        <extracomment>A submenu&apos;s title.</extracomment>
        <translation>Compartir y guardar copias</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Abrir un archivo de partida…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>Guardar como archivo de partida…</translation>
    </message>
    <message>
        <source>Copy the deal number</source>
        <translation>Copiar el número de reparto</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar el resultado</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Guardar una copia de todo…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurar una copia…</translation>
    </message>
    <message>
        <source>Records…</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>Estadísticas…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ajustes…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Play a card</source>
        <extracomment>A submenu&apos;s title. To play a card is to move it to its best spot.</extracomment>
        <translation>Jugar una carta</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <extracomment>Plays a card, or the cards, of that column.</extracomment>
        <translation>Jugar la columna {number}</translation>
    </message>
    <message>
        <source>Play the reserve card</source>
        <translation>Jugar la carta de la reserva</translation>
    </message>
    <message>
        <source>Play the waste card</source>
        <translation>Jugar la carta del descarte</translation>
    </message>
    <message>
        <source>Pick up column {number}</source>
        <translation>Tomar la columna {number}</translation>
    </message>
    <message>
        <source>Pick up the reserve card</source>
        <translation>Tomar la carta de la reserva</translation>
    </message>
    <message>
        <source>Pick up the waste card</source>
        <translation>Tomar la carta del descarte</translation>
    </message>
    <message>
        <source>Put the held cards back</source>
        <translation>Devolver las cartas a su sitio</translation>
    </message>
    <message>
        <source>Play the card at the cursor</source>
        <translation>Jugar la carta del cursor</translation>
    </message>
    <message>
        <source>Pick up cards</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>Tomar cartas</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Mover el cursor</translation>
    </message>
    <message>
        <source>One pile to the left</source>
        <translation>Un montón a la izquierda</translation>
    </message>
    <message>
        <source>One pile to the right</source>
        <translation>Un montón a la derecha</translation>
    </message>
    <message>
        <source>Up the column, or hold more cards</source>
        <extracomment>What the Up arrow does: it moves the cursor, or takes one more card in hand.</extracomment>
        <translation>Subir por la columna o tomar más cartas</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>Bajar por la columna o tomar menos cartas</translation>
    </message>
    <message>
        <source>Next group of piles</source>
        <extracomment>The groups are the stock, the waste, the foundations, the reserve and the columns.</extracomment>
        <translation>Grupo de montones siguiente</translation>
    </message>
    <message>
        <source>Previous group of piles</source>
        <translation>Grupo de montones anterior</translation>
    </message>
    <message>
        <source>Pick up or put down at the cursor</source>
        <translation>Tomar o soltar donde está el cursor</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Accesibilidad</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <extracomment>It is ticked while the game&apos;s built-in text to speech is on.</extracomment>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <extracomment>Lists the moves that the rules allow now.</extracomment>
        <translation>Elegir una jugada…</translation>
    </message>
    <message>
        <source>Switch: next choice</source>
        <translation>Pulsador: opción siguiente</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>Pulsador: elegir</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A menu&apos;s title: the moves of the game.</extracomment>
        <translation>Jugar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Deshacer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rehacer</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Robar del mazo</translation>
    </message>
    <message>
        <source>Draw until a card can be played</source>
        <translation>Robar hasta poder jugar una carta</translation>
    </message>
    <message>
        <source>Send up every card that can go</source>
        <translation>Subir todas las cartas posibles</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button on a hint: shows why its move is right.</extracomment>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
        <translation>Jugar la pista</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>¿Aún puedo ganar?</translation>
    </message>
    <message>
        <source>Back to where I could win</source>
        <translation>Volver adonde podía ganar</translation>
    </message>
    <message>
        <source>Try that moment again</source>
        <extracomment>A button at the end of a lost game: its costliest mistake becomes a puzzle.</extracomment>
        <translation>Repetir ese momento</translation>
    </message>
    <message>
        <source>Switch auto-play off</source>
        <translation>Desactivar la subida automática</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Analizar esta partida</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>Mostrar la solución</translation>
    </message>
    <message>
        <source>Ask about the table</source>
        <extracomment>A submenu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>Consultar la mesa</translation>
    </message>
    <message>
        <source>The top cards</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>Las cartas disponibles</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Toda la mesa</translation>
    </message>
    <message>
        <source>Legal moves, with their keys</source>
        <translation>Jugadas posibles, con sus teclas</translation>
    </message>
    <message>
        <source>What the reserve card needs</source>
        <translation>Qué necesita la carta de la reserva</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <translation>Buscar una carta…</translation>
    </message>
    <message>
        <source>What can I do here?</source>
        <translation>¿Qué puedo hacer aquí?</translation>
    </message>
    <message>
        <source>Where am I?</source>
        <translation>¿Dónde estoy?</translation>
    </message>
    <message>
        <source>Foundations and base rank</source>
        <translation>Bases y valor inicial</translation>
    </message>
    <message>
        <source>The next pass through the stock</source>
        <extracomment>Tells which cards will come to the top the next time that the stock is gone through.</extracomment>
        <translation>La próxima pasada del mazo</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Todas las columnas</translation>
    </message>
    <message>
        <source>Column {number}, card by card</source>
        <translation>Columna {number}, carta por carta</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>Mazo y descarte</translation>
    </message>
    <message>
        <source>Last message again</source>
        <extracomment>Repeats the last message.</extracomment>
        <translation>Repetir el último mensaje</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>Historial de mensajes…</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Ver</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>Cartas más grandes</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>Cartas más pequeñas</translation>
    </message>
    <message>
        <source>Fit the cards to the window</source>
        <translation>Ajustar las cartas a la ventana</translation>
    </message>
    <message>
        <source>Magnify the card at the cursor</source>
        <translation>Ampliar la carta del cursor</translation>
    </message>
    <message>
        <source>Show the last move</source>
        <translation>Mostrar la última jugada</translation>
    </message>
    <message>
        <source>Show the next pass through the stock</source>
        <translation>Mostrar la próxima pasada del mazo</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translation>Mostrar la barra de herramientas</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pantalla completa</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ayuda</translation>
    </message>
    <message>
        <source>How to play…</source>
        <translation>Cómo jugar…</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Aprender a jugar</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Retos</translation>
    </message>
    <message>
        <source>Welcome…</source>
        <extracomment>Opens the welcome screen again.</extracomment>
        <translation>Bienvenida…</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <extracomment>The keyboard shortcuts.</extracomment>
        <translation>Cambiar las teclas…</translation>
    </message>
    <message>
        <source>About Canfield…</source>
        <translation>Acerca de Canfield…</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>{mode}, from a position.</source>
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>{mode}, a partir de una posición.</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>{mode}, reparto {deal}.</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <extracomment>{place} is the name of a pile or a card, such as &quot;Stock, 34 cards&quot;.</extracomment>
        <translation>Cursor: {place}.</translation>
    </message>
    <message>
        <source>Some runs could only move from one card to another of its rank.</source>
        <extracomment>Such moves gain nothing, and are too many to list.</extracomment>
        <translation>Algunas escaleras solo podrían pasar de una carta a otra del mismo valor.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <extracomment>The top card of each foundation that has one.</extracomment>
        <translation>Bases: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>The waste has %Ln card(s).</source>
        <translation>
            <numerusform>El descarte tiene una carta.</numerusform>
            <numerusform>El descarte tiene %Ln cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card that you have seen comes to the top on the next pass.</source>
        <translation>En la próxima pasada no queda arriba ninguna carta que ya hayas visto.</translation>
    </message>
    <message>
        <source>Playable on the next pass: {cards}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>En la próxima pasada podrás jugar: {cards}.</translation>
    </message>
    <message>
        <source>No card that you have seen is playable on the next pass.</source>
        <translation>En la próxima pasada no podrás jugar ninguna carta ya vista.</translation>
    </message>
    <message>
        <source>Not playable: {cards}.</source>
        <extracomment>The other cards that come to the top of the waste, in their order.</extracomment>
        <translation>Cartas sin sitio: {cards}.</translation>
    </message>
    <message>
        <source>An empty column would take the reserve card too.</source>
        <comment>of {card}</comment>
        <translation>La carta de la reserva también podría ir a una columna vacía.</translation>
    </message>
    <message>
        <source>{card} needs any {rank} in a column, or {next} on its foundation.</source>
        <extracomment>The reserve&apos;s {card} could be built on that rank, or follow {next} to its foundation.</extracomment>
        <translation>{card:def} necesita {rank:indef} de cualquier palo en una columna, o {next:def} en su base.</translation>
    </message>
    <message>
        <source>{card} needs {one} in a column, or {next} on its foundation.</source>
        <extracomment>All three are cards. The reserve&apos;s {card} could be built on {one}, or follow {next}.</extracomment>
        <translation>{card:def} necesita {one:def} en una columna, o {next:def} en su base.</translation>
    </message>
    <message>
        <source>{card} needs {one} or {another} in a column, or {next} on its foundation.</source>
        <extracomment>All four are cards. The reserve&apos;s {card} could be built on {one} or {another}, or follow {next} to its foundation.</extracomment>
        <translation>{card:def} necesita {one:def} o {another:def} en una columna, o {next:def} en su base.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees the reserve card too.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is that card, which would fill the emptied column.</extracomment>
        <translation>Mover una columna entera a otra también libera la carta de la reserva.</translation>
    </message>
    <message>
        <source>Still to come from the stock: {cards}.</source>
        <extracomment>The cards that the player saw on an earlier pass, in their order.</extracomment>
        <translation>Faltan por salir del mazo: {cards}.</translation>
    </message>
    <message>
        <source>The waste, from the top: {cards}.</source>
        <extracomment>Every card of the waste.</extracomment>
        <translation>El descarte, desde arriba: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} could go on any {rank}.</source>
        <extracomment>The whole column could move onto a card of this rank.</extracomment>
        <translation>La columna {number} podría ir sobre cualquier {rank}.</translation>
    </message>
    <message>
        <source>Column {number} could go on {card}.</source>
        <extracomment>The whole column could move onto this card.</extracomment>
        <translation>La columna {number} podría ir sobre {card:def}.</translation>
    </message>
    <message>
        <source>Column {number} could go on a red {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>La columna {number} podría ir sobre {rank:indef} {rank:m=rojo|f=roja}.</translation>
    </message>
    <message>
        <source>Column {number} could go on a black {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>La columna {number} podría ir sobre {rank:indef} {rank:m=negro|f=negra}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <extracomment>After the cards just listed, this many come to the top that the player has not seen.</extracomment>
        <translation>
            <numerusform>Después, una carta aún sin ver.</numerusform>
            <numerusform>Después, %Ln cartas aún sin ver.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Back up everything</source>
        <translation>Guardar una copia de todo</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar una copia de seguridad</translation>
    </message>
    <message>
        <source>Canfield backups (*.zip)</source>
        <translation>Copias de seguridad de Canfield (*.zip)</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>¿Restaurar esta copia de seguridad?</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Restaurarla</translation>
    </message>
    <message>
        <source>Your records, game, settings and themes are backed up in {file}.</source>
        <translation>Se guardó una copia de tus estadísticas, partida, ajustes y temas en {file}.</translation>
    </message>
    <message>
        <source>Cannot back up to {file}.</source>
        <translation>No se puede guardar la copia en {file}.</translation>
    </message>
    <message numerus="yes">
        <source>This backup was made on {date}, and holds %Ln finished game(s).</source>
        <translation>
            <numerusform>Esta copia se hizo el {date} y contiene una partida terminada.</numerusform>
            <numerusform>Esta copia se hizo el {date} y contiene %Ln partidas terminadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will replace your %Ln finished game(s), your unfinished games and your settings.</source>
        <translation>
            <numerusform>Sustituirá tu partida terminada, tus partidas sin terminar y tus ajustes.</numerusform>
            <numerusform>Sustituirá tus %Ln partidas terminadas, tus partidas sin terminar y tus ajustes.</numerusform>
        </translation>
    </message>
    <message>
        <source>What it replaces is kept as a backup of its own.</source>
        <translation>Lo que se sustituya se conservará en otra copia de seguridad.</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in {file}.</source>
        <translation>Se restauró la copia. Lo que había antes se conserva en {file}.</translation>
    </message>
    <message>
        <source>The accessibility settings that you had on are still on.</source>
        <extracomment>Such as the voice, switch play, large cards and high contrast.</extracomment>
        <translation>Los ajustes de accesibilidad que tenías activados siguen activados.</translation>
    </message>
    <message>
        <source>Cannot restore {file}.</source>
        <translation>No se puede restaurar {file}.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>No ha cambiado nada.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) exported to {file}.</source>
        <translation>
            <numerusform>Se exportó una partida a {file}.</numerusform>
            <numerusform>Se exportaron %Ln partidas a {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot export to {file}.</source>
        <translation>No se puede exportar a {file}.</translation>
    </message>
    <message>
        <source>The file of games and records cannot be used just now.</source>
        <translation>El archivo de partidas y estadísticas no se puede usar en este momento.</translation>
    </message>
    <message>
        <source>It is not a Canfield backup.</source>
        <translation>No es una copia de seguridad de Canfield.</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <translation>El archivo está dañado o incompleto.</translation>
    </message>
    <message>
        <source>A backup can hold at most {count} megabytes.</source>
        <translation>Una copia de seguridad admite como máximo {count} megabytes.</translation>
    </message>
    <message>
        <source>It was made by a newer Canfield. Update the game first.</source>
        <translation>Se hizo con una versión más reciente de Canfield. Actualiza antes el juego.</translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message>
        <source>all up</source>
        <extracomment>Braille: the remaining cards went to the foundations.</extracomment>
        <translation>suben todas</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) undone.</source>
        <extracomment>Braille: at most 20 characters.</extracomment>
        <translation>
            <numerusform>%Ln robo deshecho.</numerusform>
            <numerusform>%Ln robos deshechos.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to {pile}.</source>
        <extracomment>Braille: the move of this card is undone. At most 20 characters.</extracomment>
        <translation>{card} vuelve a {pile}.</translation>
    </message>
    <message>
        <source>R</source>
        <extracomment>Braille: one letter for the reserve.</extracomment>
        <translation>R</translation>
    </message>
    <message>
        <source>W</source>
        <extracomment>Braille: one letter for the waste.</extracomment>
        <translation>D</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>Braille: one letter for a foundation.</extracomment>
        <translation>B</translation>
    </message>
    <message>
        <source>{card} to {pile}, no gain</source>
        <extracomment>Braille: the card moved to column {pile}, but only from one king to another, say.</extracomment>
        <translation>{card} a {pile}, inútil</translation>
    </message>
    <message>
        <source>{card} to {pile}</source>
        <extracomment>Braille: a move, such as &quot;TC to 2&quot;. A sign such as &quot;&gt;&quot; will do. In this context, {card} is a short name that has no forms, and {pile} is a column&apos;s number or a pile&apos;s letter.</extracomment>
        <translation>{card} a {pile}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <extracomment>Braille: the player has drawn this many times. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln robo</numerusform>
            <numerusform>%Ln robos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), no fit</source>
        <extracomment>Braille: no card of the stock can be played. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln robo, nada encaja</numerusform>
            <numerusform>%Ln robos, nada encaja</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>turned over, %Ln card(s)</source>
        <extracomment>Braille: the waste is the stock again, with this many cards. Keep it short.</extracomment>
        <translation>
            <numerusform>al mazo, %Ln carta</numerusform>
            <numerusform>al mazo, %Ln cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>on {cards}</source>
        <extracomment>Braille: the card just drawn lies on these.</extracomment>
        <translation>tapa {cards}</translation>
    </message>
    <message>
        <source>last</source>
        <extracomment>Braille: that was the last draw, and the stock is empty. Keep it short.</extracomment>
        <translation>fin</translation>
    </message>
    <message>
        <source>pass {number}/{count}</source>
        <extracomment>Braille: which pass through the stock this is. Keep it short.</extracomment>
        <translation>pasada {number}/{count}</translation>
    </message>
    <message>
        <source>{cards} up</source>
        <extracomment>Braille: these cards went to the foundations by themselves.</extracomment>
        <translation>{cards} a B</translation>
    </message>
    <message>
        <source>{card} fits {piles}</source>
        <extracomment>Braille: where a card can go, such as &quot;9D fits 2&quot;.</extracomment>
        <translation>{card} va en {piles}</translation>
    </message>
    <message>
        <source>A 2 3 4 5 6 7 8 9 T J Q K</source>
        <extracomment>Braille: one character for each rank, from ace to king, parted by spaces.</extracomment>
        <translation>A 2 3 4 5 6 7 8 9 X J Q K</translation>
    </message>
    <message>
        <source>C D H S</source>
        <extracomment>Braille: one letter each for clubs, diamonds, hearts and spades, parted by spaces.</extracomment>
        <translation>T D C P</translation>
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
        <translation>as de tréboles|def=el as de tréboles|gender=m</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <translation>2 de tréboles|def=el 2 de tréboles|gender=m</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <translation>3 de tréboles|def=el 3 de tréboles|gender=m</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <translation>4 de tréboles|def=el 4 de tréboles|gender=m</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <translation>5 de tréboles|def=el 5 de tréboles|gender=m</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <translation>6 de tréboles|def=el 6 de tréboles|gender=m</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <translation>7 de tréboles|def=el 7 de tréboles|gender=m</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <translation>8 de tréboles|def=el 8 de tréboles|gender=m</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <translation>9 de tréboles|def=el 9 de tréboles|gender=m</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <translation>10 de tréboles|def=el 10 de tréboles|gender=m</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <translation>jota de tréboles|def=la jota de tréboles|gender=f</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <translation>dama de tréboles|def=la dama de tréboles|gender=f</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <translation>rey de tréboles|def=el rey de tréboles|gender=m</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <translation>as de diamantes|def=el as de diamantes|gender=m</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <translation>2 de diamantes|def=el 2 de diamantes|gender=m</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <translation>3 de diamantes|def=el 3 de diamantes|gender=m</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <translation>4 de diamantes|def=el 4 de diamantes|gender=m</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <translation>5 de diamantes|def=el 5 de diamantes|gender=m</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <translation>6 de diamantes|def=el 6 de diamantes|gender=m</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <translation>7 de diamantes|def=el 7 de diamantes|gender=m</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <translation>8 de diamantes|def=el 8 de diamantes|gender=m</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <translation>9 de diamantes|def=el 9 de diamantes|gender=m</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <translation>10 de diamantes|def=el 10 de diamantes|gender=m</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <translation>jota de diamantes|def=la jota de diamantes|gender=f</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <translation>dama de diamantes|def=la dama de diamantes|gender=f</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <translation>rey de diamantes|def=el rey de diamantes|gender=m</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <translation>as de corazones|def=el as de corazones|gender=m</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <translation>2 de corazones|def=el 2 de corazones|gender=m</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <translation>3 de corazones|def=el 3 de corazones|gender=m</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <translation>4 de corazones|def=el 4 de corazones|gender=m</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <translation>5 de corazones|def=el 5 de corazones|gender=m</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <translation>6 de corazones|def=el 6 de corazones|gender=m</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <translation>7 de corazones|def=el 7 de corazones|gender=m</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <translation>8 de corazones|def=el 8 de corazones|gender=m</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <translation>9 de corazones|def=el 9 de corazones|gender=m</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <translation>10 de corazones|def=el 10 de corazones|gender=m</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <translation>jota de corazones|def=la jota de corazones|gender=f</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <translation>dama de corazones|def=la dama de corazones|gender=f</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <translation>rey de corazones|def=el rey de corazones|gender=m</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <translation>as de picas|def=el as de picas|gender=m</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <translation>2 de picas|def=el 2 de picas|gender=m</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <translation>3 de picas|def=el 3 de picas|gender=m</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <translation>4 de picas|def=el 4 de picas|gender=m</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <translation>5 de picas|def=el 5 de picas|gender=m</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <translation>6 de picas|def=el 6 de picas|gender=m</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <translation>7 de picas|def=el 7 de picas|gender=m</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <translation>8 de picas|def=el 8 de picas|gender=m</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <translation>9 de picas|def=el 9 de picas|gender=m</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <translation>10 de picas|def=el 10 de picas|gender=m</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <translation>jota de picas|def=la jota de picas|gender=f</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <translation>dama de picas|def=la dama de picas|gender=f</translation>
    </message>
    <message>
        <source>king of spades</source>
        <translation>rey de picas|def=el rey de picas|gender=m</translation>
    </message>
</context>
<context>
    <name>CardBack</name>
    <message>
        <source>Stars</source>
        <extracomment>The name of a pattern on the back of the cards. So are the others.</extracomment>
        <translation>Estrellas</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Rayos</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Ondas</translation>
    </message>
    <message>
        <source>Trellis</source>
        <extracomment>A lattice of crossing lines.</extracomment>
        <translation>Celosía</translation>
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
        <translation>Azul</translation>
    </message>
    <message>
        <source>Claret</source>
        <extracomment>A deep wine red.</extracomment>
        <translation>Burdeos</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>No hace falta volver atrás: esta partida aún se puede ganar.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The coach is still searching for an answer.</extracomment>
        <translation>Pensando.</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>Buscando un reparto de ese nivel.</translation>
    </message>
    <message>
        <source>Showing the solution.</source>
        <translation>Mostrando la solución.</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <extracomment>The search, or the showing of the solution, has been stopped.</extracomment>
        <translation>Detenido. Te toca.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>No quedan jugadas útiles.</translation>
    </message>
    <message>
        <source>Switching auto-play off would save the game.</source>
        <translation>Desactivar la subida automática salvaría la partida.</translation>
    </message>
    <message>
        <source>The coach found no win from here, but there may be one.</source>
        <translation>El entrenador no encontró cómo ganar desde aquí, pero quizá se pueda.</translation>
    </message>
    <message>
        <source>You can play on, or take a new deal that can be won.</source>
        <translation>Puedes seguir jugando o pedir otro reparto que se pueda ganar.</translation>
    </message>
    <message>
        <source>Press {pause} to pause, {right} for one move, {up} for faster, {down} for slower.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>Pulsa {pause} para pausar, {right} para ver una jugada, {up} para ir más rápido y {down} para ir más lento.</translation>
    </message>
    <message>
        <source>Press anything else to stop.</source>
        <translation>Pulsa cualquier otra cosa para parar.</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <translation>Sí, esta partida aún se puede ganar.</translation>
    </message>
    <message>
        <source>It is not known whether this game can be won.</source>
        <translation>No se sabe si esta partida se puede ganar.</translation>
    </message>
    <message>
        <source>With auto-play on, no win is left from here.</source>
        <translation>Con la subida automática activada, ya no se puede ganar desde aquí.</translation>
    </message>
    <message>
        <source>No win is left from here.</source>
        <translation>Ya no se puede ganar desde aquí.</translation>
    </message>
    <message>
        <source>You can play on, or start a new game.</source>
        <translation>Puedes seguir jugando o empezar una nueva partida.</translation>
    </message>
    <message>
        <source>{key} goes back to where it could still be won.</source>
        <translation>Con {key} vuelves adonde aún se podía ganar.</translation>
    </message>
    <message>
        <source>You can go back to where it could still be won.</source>
        <translation>Puedes volver adonde aún se podía ganar.</translation>
    </message>
    <message>
        <source>With auto-play on, that move lost the game. You can undo it.</source>
        <translation>Con la subida automática activada, esa jugada te hace perder la partida. Puedes deshacerla.</translation>
    </message>
    <message>
        <source>That move lost the game. You can undo it.</source>
        <translation>Esa jugada te hace perder la partida. Puedes deshacerla.</translation>
    </message>
    <message>
        <source>The coach could not tell whether the position in this file can be won.</source>
        <translation>El entrenador no pudo averiguar si la posición de este archivo se puede ganar.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this deal can be won.</source>
        <translation>El entrenador no pudo averiguar si este reparto se puede ganar.</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to where you can still win.</source>
        <translation>
            <numerusform>Retrocedes una jugada, hasta donde aún puedes ganar.</numerusform>
            <numerusform>Retrocedes %Ln jugadas, hasta donde aún puedes ganar.</numerusform>
        </translation>
    </message>
    <message>
        <source>The moves that came next lost the game.</source>
        <extracomment>One key made several moves, and the game was lost by one of them.</extracomment>
        <translation>La partida se perdió en las jugadas siguientes.</translation>
    </message>
    <message>
        <source>This leads to a win: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Esto lleva a la victoria: {move}</translation>
    </message>
    <message>
        <source>With auto-play on, the position in this file cannot be won.</source>
        <translation>Con la subida automática activada, la posición de este archivo no tiene solución.</translation>
    </message>
    <message>
        <source>The position in this file cannot be won.</source>
        <translation>La posición de este archivo no tiene solución.</translation>
    </message>
    <message>
        <source>With auto-play on, this deal cannot be won.</source>
        <translation>Con la subida automática activada, este reparto no tiene solución.</translation>
    </message>
    <message>
        <source>This deal cannot be won.</source>
        <translation>Este reparto no tiene solución.</translation>
    </message>
    <message>
        <source>Auto-play is off. You can switch it on again in the settings.</source>
        <translation>Subida automática desactivada. Puedes volver a activarla en los ajustes.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rojo</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Morado</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanco</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarillo</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>Azul claro</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>Verde claro</translation>
    </message>
</context>
<context>
    <name>Control</name>
    <message>
        <source>{name}, option.</source>
        <extracomment>The game&apos;s own voice names a control and its kind, as a screen reader does. This kind is a radio button.</extracomment>
        <translation>{name}, opción.</translation>
    </message>
    <message>
        <source>{name}, check box.</source>
        <translation>{name}, casilla.</translation>
    </message>
    <message>
        <source>{name}, button.</source>
        <translation>{name}, botón.</translation>
    </message>
    <message>
        <source>{name}, list.</source>
        <translation>{name}, lista.</translation>
    </message>
    <message>
        <source>{name}, number.</source>
        <extracomment>A spin box or a slider.</extracomment>
        <translation>{name}, número.</translation>
    </message>
    <message>
        <source>{name}, text field.</source>
        <translation>{name}, campo de texto.</translation>
    </message>
    <message>
        <source>{name}, menu.</source>
        <translation>{name}, menú.</translation>
    </message>
    <message>
        <source>On.</source>
        <extracomment>The state of a check box or of an option.</extracomment>
        <translation>Marcada.</translation>
    </message>
    <message>
        <source>Off.</source>
        <translation>Sin marcar.</translation>
    </message>
    <message>
        <source>Empty.</source>
        <extracomment>A text field has no text.</extracomment>
        <translation>Vacío.</translation>
    </message>
    <message>
        <source>{name}, page {place} of {count}.</source>
        <extracomment>A tab of a dialog, such as &quot;Look, page 2 of 4.&quot;</extracomment>
        <translation>{name}, página {place} de {count}.</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <extracomment>The keyboard shortcut of a menu entry.</extracomment>
        <translation>Tecla: {key}</translation>
    </message>
    <message>
        <source>space</source>
        <extracomment>The character between two words, as the game&apos;s own voice names it.</extracomment>
        <translation>espacio</translation>
    </message>
    <message>
        <source>Folder: {name}.</source>
        <extracomment>The game&apos;s own voice names the folder that a file dialog shows.</extracomment>
        <translation>Carpeta: {name}.</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that the obvious moves win.</extracomment>
        <translation>Fácil</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The level of a deal that careful play wins without knowing the hidden cards.</extracomment>
        <translation>Medio</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>The level of a deal that needs planning.</extracomment>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>A gentle deal.</source>
        <translation>Reparto fácil.</translation>
    </message>
    <message>
        <source>A fair deal.</source>
        <translation>Reparto de nivel medio.</translation>
    </message>
    <message>
        <source>A hard deal.</source>
        <translation>Reparto difícil.</translation>
    </message>
    <message>
        <source>{description}.</source>
        <extracomment>Makes a sentence of a level&apos;s description, such as &quot;Gentle: the obvious moves win&quot;.</extracomment>
        <translation>{description}.</translation>
    </message>
    <message>
        <source>Daily deal of {date}.</source>
        <translation>Reparto del día: {date}.</translation>
    </message>
    <message>
        <source>Daily {date}</source>
        <extracomment>Short for the daily deal of that date.</extracomment>
        <translation>Reparto del {date}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{month} de {year}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), {time}.</source>
        <extracomment>{time} is such as &quot;6 minutes 10 seconds&quot;.</extracomment>
        <translation>
            <numerusform>Una jugada, {time}.</numerusform>
            <numerusform>%Ln jugadas, {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{date}: {outcome}</source>
        <extracomment>A day of the calendar and what became of its deal: &quot;Friday, 25 December 2026: Missed.&quot;</extracomment>
        <translation>{date}: {outcome}</translation>
    </message>
    <message>
        <source>Played, but not won.</source>
        <translation>Jugado, pero sin ganar.</translation>
    </message>
    <message>
        <source>Missed.</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Sin jugar.</translation>
    </message>
    <message>
        <source>Not played.</source>
        <extracomment>Of a day from before the player had the game.</extracomment>
        <translation>Sin jugar.</translation>
    </message>
    <message>
        <source>Begun, and not finished yet.</source>
        <extracomment>Of a day whose deal waits where the player left it.</extracomment>
        <translation>Empezado, y aún sin terminar.</translation>
    </message>
    <message>
        <source>Today, not won yet.</source>
        <translation>Hoy, aún sin ganar.</translation>
    </message>
    <message>
        <source>Still to come.</source>
        <extracomment>Of a day in the future.</extracomment>
        <translation>Aún por llegar.</translation>
    </message>
    <message>
        <source>Won on the day, with help.</source>
        <translation>Ganado en su día, con ayuda.</translation>
    </message>
    <message>
        <source>Won on the day.</source>
        <extracomment>A daily deal was won on its own date.</extracomment>
        <translation>Ganado en su día.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later with help.</source>
        <translation>Empezado en su día y ganado después, con ayuda.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later.</source>
        <translation>Empezado en su día y ganado después.</translation>
    </message>
    <message>
        <source>Won on another day, with help.</source>
        <translation>Ganado otro día, con ayuda.</translation>
    </message>
    <message>
        <source>Won on another day.</source>
        <translation>Ganado otro día.</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s).</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>
            <numerusform>Racha diaria: un día.</numerusform>
            <numerusform>Racha diaria: %Ln días.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each day has one deal, the same for everyone. Win it on the day to start a streak. Earlier days can be played too.</source>
        <translation>Cada día tiene su reparto, igual para todos. Gánalo ese día para empezar una racha. También puedes jugar los de días anteriores.</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s).</source>
        <extracomment>The longest daily streak.</extracomment>
        <translation>
            <numerusform>La más larga: un día.</numerusform>
            <numerusform>La más larga: %Ln días.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in all.</source>
        <translation>
            <numerusform>En total, un reparto del día ganado.</numerusform>
            <numerusform>En total, %Ln repartos del día ganados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, with help.</source>
        <translation>
            <numerusform>Canfield {date}, {mode}: victoria en una jugada, {time}, con ayuda.</numerusform>
            <numerusform>Canfield {date}, {mode}: victoria en %Ln jugadas, {time}, con ayuda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, without help.</source>
        <translation>
            <numerusform>Canfield {date}, {mode}: victoria en una jugada, {time}, sin ayuda.</numerusform>
            <numerusform>Canfield {date}, {mode}: victoria en %Ln jugadas, {time}, sin ayuda.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>Resultado copiado.</translation>
    </message>
    <message>
        <source>Your first win of this deal is the one that counts, and is copied.</source>
        <translation>Tu primera victoria en este reparto es la que cuenta, y la que se copia.</translation>
    </message>
    <message>
        <source>Deal number {number} is copied.</source>
        <translation>Número de reparto copiado: {number}.</translation>
    </message>
    <message>
        <source>This game starts from a position, so it has no deal number.</source>
        <translation>Esta partida empieza en una posición, así que no tiene número de reparto.</translation>
    </message>
    <message>
        <source>Win a daily deal, and its result can be copied.</source>
        <translation>Gana un reparto del día y podrás copiar su resultado.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Legal moves</source>
        <translation>Jugadas posibles</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln jugada</numerusform>
            <numerusform>%Ln jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>Hacer esta jugada</translation>
    </message>
    <message>
        <source>Message log</source>
        <translation>Historial de mensajes</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translation>Mensajes, del más reciente al más antiguo</translation>
    </message>
    <message>
        <source>The next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>La próxima pasada</translation>
    </message>
    <message>
        <source>Seen cards, playable ones first</source>
        <translation>Cartas ya vistas; primero, las que se pueden jugar</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>¿Mostrar la solución?</translation>
    </message>
    <message>
        <source>Once the coach has made a move, the game counts as a loss.</source>
        <translation>En cuanto el entrenador haga una jugada, la partida contará como derrota.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the coach play the solution.</extracomment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Abrir un archivo de partida</translation>
    </message>
    <message>
        <source>Save as a game file</source>
        <translation>Guardar como archivo de partida</translation>
    </message>
    <message>
        <source>Game files (*.txt)</source>
        <translation>Archivos de partida (*.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>¿Sustituir este archivo?</translation>
    </message>
    <message>
        <source>{file} already exists.</source>
        <translation>{file} ya existe.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Sustituirlo</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>¿Abandonar esta partida?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Abandonar la partida</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>Buscar una carta</translation>
    </message>
    <message>
        <source>Card, such as {card} or {short}</source>
        <extracomment>{card} is a card&apos;s whole name, and {short} its two letters.</extracomment>
        <translation>Carta, como {card} o {short}</translation>
    </message>
    <message>
        <source>Where the cards are</source>
        <translation>Dónde están las cartas</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>No card has that name.</source>
        <translation>Ninguna carta se llama así.</translation>
    </message>
    <message>
        <source>Close it to go back.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened. This names no key, as a player may have none.</extracomment>
        <translation>Cierra esta ventana para volver.</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key.</extracomment>
        <translation>Pulsa {keys}.</translation>
    </message>
    <message>
        <source>Press {pick}, then {put}.</source>
        <extracomment>Two keys, which pick a card up and put it down.</extracomment>
        <translation>Pulsa {pick} y luego {put}.</translation>
    </message>
    <message numerus="yes">
        <source>Press {pick}, then {more} %Ln time(s), then {put}.</source>
        <extracomment>Three keys. Each press of {more} takes one more card of the column.</extracomment>
        <translation>
            <numerusform>Pulsa {pick}, luego {more} una vez y luego {put}.</numerusform>
            <numerusform>Pulsa {pick}, luego {more} %Ln veces y luego {put}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no legal move.</source>
        <translation>No hay ninguna jugada posible.</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <extracomment>In all of these, {key} is a key on the keyboard, such as &quot;Enter&quot; or &quot;Shift+F&quot;.</extracomment>
        <translation>Con {key} empiezas una nueva partida.</translation>
    </message>
    <message>
        <source>{key} tells every legal move.</source>
        <extracomment>It reads them out.</extracomment>
        <translation>{key} dice todas las jugadas posibles.</translation>
    </message>
    <message>
        <source>{key} gives a hint.</source>
        <translation>{key} da una pista.</translation>
    </message>
    <message>
        <source>{key} opens the help, with every key.</source>
        <translation>{key} abre la ayuda, con todas las teclas.</translation>
    </message>
    <message>
        <source>{key} sends up every card that can go.</source>
        <translation>{key} sube todas las cartas posibles.</translation>
    </message>
    <message>
        <source>{key} plays the card at the cursor.</source>
        <translation>Con {key} juegas la carta del cursor.</translation>
    </message>
    <message>
        <source>{key} picks a card up.</source>
        <translation>Con {key} tomas una carta.</translation>
    </message>
    <message>
        <source>{key} goes through the column&apos;s cards.</source>
        <translation>Con {key} recorres las cartas de la columna.</translation>
    </message>
    <message>
        <source>{key} draws until a card can be played.</source>
        <translation>Con {key} robas hasta poder jugar una carta.</translation>
    </message>
    <message>
        <source>For column {number}, move the cursor there and press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Para la columna {number}, lleva allí el cursor y pulsa {key}.</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Para la columna {number}, pulsa {key}.</translation>
    </message>
    <message>
        <source>To send the card up, move the cursor to a foundation and press {key}.</source>
        <translation>Para subir la carta, lleva el cursor a una base y pulsa {key}.</translation>
    </message>
    <message>
        <source>{key} picks up one more card.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>Con {key} tomas una carta más.</translation>
    </message>
    <message>
        <source>{key} lets go of one card.</source>
        <translation>Con {key} sueltas una carta.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>Con {key} devuelves lo que tienes en la mano.</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The classic game of Canfield.</source>
        <translation>El Canfield clásico.</translation>
    </message>
    <message>
        <source>An easier game, one card at a time.</source>
        <translation>Un juego más fácil, de carta en carta.</translation>
    </message>
    <message>
        <source>Only whole columns move.</source>
        <translation>Solo se mueven columnas enteras.</translation>
    </message>
    <message>
        <source>The reserve is face up, and you fill empty columns.</source>
        <translation>La reserva está boca arriba, y tú llenas las columnas vacías.</translation>
    </message>
    <message>
        <source>Build in any suit, and go through the stock once.</source>
        <translation>Los palos se mezclan, y solo hay una pasada del mazo.</translation>
    </message>
    <message>
        <source>Build in suit, and go through the stock three times.</source>
        <translation>Columnas de un solo palo, y tres pasadas del mazo.</translation>
    </message>
    <message>
        <source>A column moves onto another only as a whole, though its top card can still go up. Once the reserve is gone, only the waste&apos;s card may fill an empty column. Each draw turns three cards.</source>
        <translation>Una columna solo puede pasar a otra si va entera, aunque su última carta sí puede subir. Agotada la reserva, solo la carta del descarte puede llenar una columna vacía. Se roban tres cartas cada vez.</translation>
    </message>
    <message>
        <source>The whole reserve is face up, though only its top card can be played. An empty column is not filled for you: any card that can move may go there. Each draw turns three cards.</source>
        <translation>Toda la reserva está boca arriba, aunque solo se juega su carta superior. Una columna vacía no se llena sola: puede ir allí cualquier carta que se pueda mover. Se roban tres cartas cada vez.</translation>
    </message>
    <message>
        <source>Columns go down whatever the suit or colour. Each draw turns one card, and you go through the stock only once. To reach a card in the waste again, you must play those on top of it.</source>
        <translation>Las columnas descienden sin importar el palo ni el color. Se roba una carta cada vez, y solo hay una pasada del mazo. Para recuperar una carta del descarte, tienes que jugar las que tiene encima.</translation>
    </message>
    <message>
        <source>The four 2s start on the foundations, and each column goes down in one suit. Each draw turns one card, and you go through the stock three times at most.</source>
        <translation>Los cuatro doses empiezan en las bases, y cada columna desciende en un solo palo. Se roba una carta cada vez, y hay tres pasadas del mazo como máximo.</translation>
    </message>
    <message>
        <source>{game} is Canfield with these changes.</source>
        <extracomment>{game} is a name such as &quot;Rainbow&quot;. The differences follow.</extracomment>
        <translation>La variante {game} se juega como Canfield, con estos cambios.</translation>
    </message>
    <message>
        <source>You can go through the stock only once.</source>
        <translation>Solo tienes una pasada del mazo.</translation>
    </message>
    <message>
        <source>That was your only pass through the stock.</source>
        <translation>Esa era tu única pasada del mazo.</translation>
    </message>
    <message>
        <source>This is the last pass through the stock.</source>
        <translation>Esta es la última pasada del mazo.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>Esa era la última pasada del mazo.</translation>
    </message>
    <message>
        <source>This is pass {number} of {count}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Esta es la pasada {number} de {count}.</translation>
    </message>
    <message>
        <source>That was pass {number} of {count}.</source>
        <translation>Esa era la pasada {number} de {count}.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file is over 5 MB, which is too large for a game.</source>
        <translation>El archivo ocupa más de 5 MB, demasiado para una partida.</translation>
    </message>
    <message>
        <source>Line {line}: this is not a text file.</source>
        <translation>Línea {line}: esto no es un archivo de texto.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” does not begin with a key.</source>
        <extracomment>A key is here the word before the colon on a line of a game file, such as &quot;Deal&quot;. Keys stay English. In all of these, {text} is quoted from the file, such as &quot;7H&quot; or &quot;6S-2&quot;.</extracomment>
        <translation>Línea {line}: «{text}» no empieza con una clave.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is an unknown key.</source>
        <translation>Línea {line}: «{text}» es una clave desconocida.</translation>
    </message>
    <message>
        <source>Line {line}: the key “{text}” is there twice.</source>
        <translation>Línea {line}: la clave «{text}» aparece dos veces.</translation>
    </message>
    <message>
        <source>Line {line}: the game has no “{text}:” line.</source>
        <translation>Línea {line}: a la partida le falta la línea «{text}:».</translation>
    </message>
    <message>
        <source>Line {line}: the game has neither a deal number nor a position.</source>
        <translation>Línea {line}: la partida no tiene ni número de reparto ni posición.</translation>
    </message>
    <message>
        <source>Line {line}: a game starts from a deal number or from a position, not both.</source>
        <translation>Línea {line}: una partida empieza con un número de reparto o con una posición, no con ambos.</translation>
    </message>
    <message>
        <source>Line {line}: the draw must be 1 or 3, not “{text}”.</source>
        <extracomment>&quot;The draw&quot; is how many cards the stock turns at a time.</extracomment>
        <translation>Línea {line}: el número de cartas que se roban debe ser 1 o 3, no «{text}».</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not one of the games: {other}.</source>
        <extracomment>{other} is a list of the games&apos; English names, which a game file must use.</extracomment>
        <translation>Línea {line}: «{text}» no es ninguno de estos juegos: {other}.</translation>
    </message>
    <message>
        <source>Line {line}: in “{text}” the draw must be {other}.</source>
        <extracomment>{text} is a game&apos;s English name, and {other} is 1 or 3.</extracomment>
        <translation>Línea {line}: en «{text}», el número de cartas que se roban debe ser {other}.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a pass of this game, whose last pass is {other}.</source>
        <extracomment>A pass is one time through the stock. {other} is a number.</extracomment>
        <translation>Línea {line}: «{text}» no es una pasada de este juego, cuya última pasada es la {other}.</translation>
    </message>
    <message>
        <source>Line {line}: this game does not count the passes through the stock.</source>
        <translation>Línea {line}: este juego no cuenta las pasadas del mazo.</translation>
    </message>
    <message>
        <source>Line {line}: a deal is a number from 1 to 999999999, not “{text}”.</source>
        <translation>Línea {line}: un reparto es un número del 1 al 999999999, no «{text}».</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a rank.</source>
        <translation>Línea {line}: «{text}» no es un valor de carta.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a card.</source>
        <translation>Línea {line}: «{text}» no es una carta.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a move.</source>
        <translation>Línea {line}: «{text}» no es una jugada.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is a second top card for the same foundation.</source>
        <translation>Línea {line}: {text} es una segunda carta superior para la misma base.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is in the game twice.</source>
        <translation>Línea {line}: la carta {text} aparece dos veces en la partida.</translation>
    </message>
    <message>
        <source>Line {line}: the game is missing {text}.</source>
        <extracomment>{text} is one or more cards, such as &quot;7H QS&quot;.</extracomment>
        <translation>Línea {line}: la partida está incompleta, sin {text}.</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>Línea {line}: la columna no está en orden, porque {text} no puede ir sobre {other}.</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <extracomment>{text} is the column&apos;s number.</extracomment>
        <translation>Línea {line}: la columna {text} no puede estar vacía mientras queden cartas en la reserva.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>Línea {line}: la jugada «{text}» no es válida, porque el mazo y el descarte están vacíos.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
        <extracomment>{text} is a move, such as &quot;6S-2&quot;. &quot;Illegal&quot; is against the rules of the game.</extracomment>
        <translation>Línea {line}: la jugada {text} no es válida, porque esa carta no es la superior de su montón.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as no card comes back from a foundation.</source>
        <translation>Línea {line}: la jugada {text} no es válida, porque ninguna carta vuelve de una base.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not the next for its foundation.</source>
        <translation>Línea {line}: la jugada {text} no es válida, porque esa carta no es la siguiente de su base.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in alternating colours.</source>
        <translation>Línea {line}: la jugada {text} no es válida, porque las columnas van en orden descendente y alternando colores.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down one rank at a time.</source>
        <translation>Línea {line}: la jugada {text} no es válida, porque las columnas descienden de uno en uno.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in suit in this game.</source>
        <translation>Línea {line}: la jugada {text} no es válida, porque en este juego las columnas descienden en un solo palo.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the last pass through the stock is over.</source>
        <translation>Línea {line}: la jugada «{text}» no es válida, porque ya terminó la última pasada del mazo.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only whole columns move in this game.</source>
        <translation>Línea {line}: la jugada {text} no es válida, porque en este juego solo se mueven columnas enteras.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only the waste&apos;s card may fill an empty column.</source>
        <translation>Línea {line}: la jugada {text} no es válida, porque solo la carta del descarte puede llenar una columna vacía.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is already in that column.</source>
        <translation>Línea {line}: la jugada {text} no es válida, porque esa carta ya está en esa columna.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>{card} has not been seen yet.</source>
        <translation>Aún no has visto {card:def}.</translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translation>{card:def} está en su base.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card:def} está en la columna {number}, con una carta encima.</numerusform>
            <numerusform>{card:def} está en la columna {number}, con %Ln cartas encima.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is at the end of column {number}.</source>
        <translation>{card:def} está al final de la columna {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the reserve, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card:def} está en la reserva, con una carta encima.</numerusform>
            <numerusform>{card:def} está en la reserva, con %Ln cartas encima.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the reserve.</source>
        <translation>{card:def} es la carta superior de la reserva.</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translation>{card:def} es la carta superior del descarte.</translation>
    </message>
    <message numerus="yes">
        <source>{card} comes to the top of the waste in %Ln draw(s).</source>
        <extracomment>After that many more draws.</extracomment>
        <translation>
            <numerusform>{card:def} sale si robas una vez.</numerusform>
            <numerusform>{card:def} sale si robas %Ln veces.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the waste, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card:def} está en el descarte, con una carta encima.</numerusform>
            <numerusform>{card:def} está en el descarte, con %Ln cartas encima.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is in the stock, and drawing alone won&apos;t bring it to the top.</source>
        <translation>{card:def} está en el mazo, y no basta con robar para que quede arriba.</translation>
    </message>
</context>
<context>
    <name>Fits</name>
    <message>
        <source>{card} fits its foundation.</source>
        <extracomment>&quot;To fit&quot; is to be playable there now. The card has not moved.</extracomment>
        <translation>{card:def} puede subir.</translation>
    </message>
    <message>
        <source>{card} fits its foundation and column {number}.</source>
        <translation>{card:def} puede subir y encaja en la columna {number}.</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card:def} encaja en la columna {number}.</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {numbers}.</source>
        <translation>{card:def} puede subir y encaja en las columnas {numbers}.</translation>
    </message>
    <message>
        <source>{card} fits columns {numbers}.</source>
        <extracomment>{numbers} is such as &quot;1 and 3&quot;.</extracomment>
        <translation>{card:def} encaja en las columnas {numbers}.</translation>
    </message>
    <message>
        <source>{card} fits empty column {number}.</source>
        <translation>{card:def} encaja en la columna {number}, vacía.</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is the card just named. Wherever the comment is &quot;of {card}&quot;, you may use {card} for its gender, and need not.</extracomment>
        <translation>Puede subir.</translation>
    </message>
    <message>
        <source>It fits its foundation and column {number}.</source>
        <comment>of {card}</comment>
        <translation>Puede subir y encaja en la columna {number}.</translation>
    </message>
    <message>
        <source>It fits its foundation, and columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>Puede subir y encaja en las columnas {numbers}.</translation>
    </message>
    <message>
        <source>It fits columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>Encaja en las columnas {numbers}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>Encaja en la columna {number}.</translation>
    </message>
    <message>
        <source>It fits empty column {number}.</source>
        <comment>of {card}</comment>
        <translation>Encaja en la columna {number}, vacía.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Redone.</source>
        <extracomment>An undone move has been made again.</extracomment>
        <translation>Rehecho.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <extracomment>The same deal starts again.</extracomment>
        <translation>Partida reiniciada.</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>Nueva partida, {mode}.</translation>
    </message>
    <message>
        <source>Each foundation already has its {rank}.</source>
        <extracomment>{rank} is such as &quot;2&quot;.</extracomment>
        <translation>Cada base ya tiene su {rank}.</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <extracomment>The card that the deal put on the first foundation.</extracomment>
        <translation>Carta inicial: {card}.</translation>
    </message>
    <message>
        <source>Base card: {card}, so foundations start at {rank}.</source>
        <extracomment>The card that the deal put on the first foundation, and what follows from it.</extracomment>
        <translation>Carta inicial: {card}, así que las bases empiezan con {rank:indef}.</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <extracomment>From a file. The count is of the moves made so far.</extracomment>
        <translation>
            <numerusform>Partida abierta, {mode}, una jugada.</numerusform>
            <numerusform>Partida abierta, {mode}, %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game resumed, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>Partida reanudada, {mode}, una jugada.</numerusform>
            <numerusform>Partida reanudada, {mode}, %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is still a useful move.</source>
        <extracomment>Said after a whole pass through the stock without a move.</extracomment>
        <translation>Aún queda alguna jugada útil.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>La partida está en pausa.</translation>
    </message>
    <message>
        <source>The pause is over.</source>
        <translation>Fin de la pausa.</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>Reinicio deshecho.</translation>
    </message>
    <message>
        <source>Cards up: {share}.</source>
        <extracomment>How many cards lie on the foundations. {share} is such as &quot;15 of 52&quot;.</extracomment>
        <translation>Cartas subidas: {share}.</translation>
    </message>
    <message>
        <source>The coach finished this game.</source>
        <translation>El entrenador terminó esta partida.</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>Han subido todas las cartas, pero la partida sigue siendo una derrota en tus estadísticas.</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <extracomment>With hints or other answers from the coach.</extracomment>
        <translation>¡Ganaste, con ayuda!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>{count} of {all}</source>
        <extracomment>A large figure, such as &quot;15 of 52&quot;. Keep it as short as can be.</extracomment>
        <translation>{count} de {all}</translation>
    </message>
    <message>
        <source>Your choices are: {choices}.</source>
        <extracomment>{choices} is a list of buttons, such as &quot;Next game (F2), Records (Ctrl+E)&quot;.</extracomment>
        <translation>Tus opciones son: {choices}.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It stays a loss in your records.</source>
        <translation>Se cerrará la partida en curso. Seguirá siendo una derrota en tus estadísticas.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Abandonar la partida en curso cuenta como derrota.</translation>
    </message>
    <message>
        <source>If you deal, your unfinished game of {mode} will count as a loss.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;. That game is not the one on the table.</extracomment>
        <translation>Si repartes, tu partida sin terminar de {mode} contará como derrota.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>Se cerrará la partida en curso. No figura en tus estadísticas.</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>{earlier} and {last}</source>
        <extracomment>Ends a list of cards, such as &quot;8 of clubs, 9 of clubs and 10 of clubs&quot;.</extracomment>
        <translation>{earlier} y {last}</translation>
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
            <numerusform>una hora</numerusform>
            <numerusform>%Ln horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>un minuto</numerusform>
            <numerusform>%Ln minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>un segundo</numerusform>
            <numerusform>%Ln segundos</numerusform>
        </translation>
    </message>
    <message>
        <source>{larger} {smaller}</source>
        <extracomment>Two units of a duration, such as &quot;6 minutes 10 seconds&quot;.</extracomment>
        <translation>{larger} y {smaller}</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to play</source>
        <translation>Cómo jugar</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Texto de la ayuda</translation>
    </message>
    <message>
        <source>Read with the Up and Down arrow keys. H goes to the next heading, and Shift+H to the one before.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>Lee con las flechas arriba y abajo. H va al encabezado siguiente, y Mayús+H al anterior.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>{action}:</source>
        <extracomment>What stands before an action&apos;s keys in the help.</extracomment>
        <translation>{action}:</translation>
    </message>
    <message>
        <source>Play a column, the reserve or the waste</source>
        <translation>Jugar una columna, la reserva o el descarte</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glosario</translation>
    </message>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Jugar con un mando</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>Teclas: {menu}</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>Las columnas van en orden descendente y alternando colores, y un rey puede ir sobre un as. Puedes mover cualquier carta de una columna junto con todas las que tenga encima.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>La carta superior de la reserva y la del descarte pueden ir a una base o a una columna.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>Del mazo pasan al descarte tres cartas en Robar 3, y una en Robar 1. Si robas con el mazo vacío, el descarte vuelve al mazo, tantas veces como quieras.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>Cómo mover las cartas</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>Throughout the help, write a menu entry, a button or a page just as you translate it there: &quot;New game&quot;, &quot;Continue&quot;, &quot;Hearing&quot;, &quot;Moving&quot;, and those in quotation marks.</extracomment>
        <translation>La mesa</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, which starts with 13 cards, and four columns.</source>
        <translation>En la fila de arriba están el mazo, el descarte y las cuatro bases. Debajo están la reserva, que empieza con 13 cartas, y cuatro columnas.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Las reglas</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in one suit, with the ace following the king. A card on a foundation stays there.</source>
        <translation>La primera carta que se reparte a una base fija el valor inicial. Cada base empieza con ese valor y sigue en orden ascendente con cartas del mismo palo; después del rey va el as. La carta que llega a una base se queda allí.</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>Por ejemplo, si el valor inicial es el 7, una base sigue este orden: 7, 8, 9, 10, jota, dama, rey, as, 2, 3, 4, 5, 6.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, you can fill it from the waste or from another column.</source>
        <translation>Una columna que se vacía recibe enseguida la carta superior de la reserva. Agotada la reserva, puedes llenarla desde el descarte o desde otra columna.</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its foundation if it fits there, or else to a column. Click the stock to draw.</source>
        <translation>Arrastra una carta, o haz clic en ella y luego en su destino. Un doble clic la envía a su base si puede subir y, si no, a una columna. Haz clic en el mazo para robar.</translation>
    </message>
    <message>
        <source>A right click on a card sends it up to its foundation. A right click on the bare table sends up every card that can go.</source>
        <translation>Un clic derecho en una carta la sube a su base. Un clic derecho en el tapete sube todas las cartas posibles.</translation>
    </message>
    <message>
        <source>On the keyboard, each column, the reserve and the waste has a key that plays it. To choose the place yourself, first pick the pile up, and then press a column&apos;s key. From a column, as many cards move as will fit. All the keys are listed at the end of this help.</source>
        <translation>En el teclado, cada columna, la reserva y el descarte tienen una tecla que los juega. Para elegir tú el destino, toma primero el montón y pulsa luego la tecla de una columna. De una columna se mueven tantas cartas como encajen. Todas las teclas figuran al final de esta ayuda.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick cards up or put them down where it is.</source>
        <translation>También puedes mover el cursor con las flechas, y tomar o soltar cartas donde esté.</translation>
    </message>
    <message>
        <source>Undo takes moves back, right to the start if you like. Straight after a restart, it returns you to where you were.</source>
        <translation>Deshacer retira jugadas, hasta el principio si quieres. Justo después de reiniciar, te devuelve adonde estabas.</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when every card that could be built on it is already up. Cards of the base rank go straight up.</source>
        <translation>La subida automática envía una carta a su base cuando ninguna otra puede necesitarla: cuando ya han subido todas las que podrían ir sobre ella. Las cartas del valor inicial suben directamente.</translation>
    </message>
    <message>
        <source>In games that draw three cards, auto-play leaves the waste alone, because taking a card from it changes which cards you can reach later. A waste card that fits its foundation gets a small mark, and the choice is yours.</source>
        <translation>En los juegos en que se roban tres cartas, la subida automática no toca el descarte, porque quitarle una carta cambia las que podrás alcanzar después. Si la carta del descarte puede subir, lleva una pequeña marca, y tú decides.</translation>
    </message>
    <message>
        <source>Auto-finish makes the last moves for you, once the reserve has one card at most, and drawing and sending cards up are enough to win.</source>
        <translation>El final automático hace las últimas jugadas por ti cuando queda como mucho una carta en la reserva y basta con robar y subir cartas para ganar.</translation>
    </message>
    <message>
        <source>Leave a card in its column while a reserve card could go on it, even if it fits its foundation.</source>
        <translation>Deja una carta en su columna mientras pueda recibir una de la reserva, aunque ya pueda subir.</translation>
    </message>
    <message>
        <source>In Draw 3, each card that you take from the waste changes which cards come to the top the next time through the stock. To reach a buried card, take one that comes before it.</source>
        <translation>En Robar 3, cada carta que tomas del descarte cambia las que quedan arriba en la próxima pasada del mazo. Para alcanzar una carta enterrada, toma una que salga antes.</translation>
    </message>
    <message>
        <source>A hint shows a move that leads to a win, so you can win by following the hints. To see the plan behind one, choose “Why?” or press the hint&apos;s key again. If the coach finds no win, it says so.</source>
        <translation>Una pista muestra una jugada que lleva a la victoria, así que puedes ganar siguiendo las pistas. Para ver el plan que hay detrás, elige «¿Por qué?» o vuelve a pulsar la tecla de la pista. Si el entrenador no encuentra cómo ganar, te lo dice.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” at any time. If you cannot, the coach offers to take you back to where you could. A win after any of this counts as a win with help, and cannot set your best time or fewest moves.</source>
        <translation>Elige «¿Aún puedo ganar?» cuando quieras. Si ya no puedes, el entrenador te ofrece volver adonde podías. Una victoria tras cualquiera de estas ayudas cuenta como victoria con ayuda, y no vale para tu mejor tiempo ni tu mínimo de jugadas.</translation>
    </message>
    <message>
        <source>“Review this game” shows which moves were mistakes, what was only luck, and where a game was lost. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>«Analizar esta partida» muestra qué jugadas fueron errores, qué fue solo suerte y dónde se perdió la partida. Puedes recorrerla y seguir desde cualquier punto, como práctica. Analizar una partida en curso cuenta como ayuda.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. Once it has made a move, the game counts as a loss.</source>
        <translation>El entrenador también puede mostrarte la solución completa. En cuanto hace una jugada, la partida cuenta como derrota.</translation>
    </message>
    <message>
        <source>“Puzzles” in the Coach menu gives you short problems to solve. Some come from your own mistakes. Your game waits meanwhile.</source>
        <translation>«Retos», en el menú Entrenador, te propone problemas breves. Algunos salen de tus propios errores. Mientras tanto, tu partida te espera.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Canfield&apos;s relatives</source>
        <extracomment>A heading: the card games that are like Canfield, not the man&apos;s family.</extracomment>
        <translation>Variantes de Canfield</translation>
    </message>
    <message>
        <source>New game also offers four games that are like Canfield, each with its own records. Their deals can be won too.</source>
        <translation>«Nueva partida» ofrece también cuatro juegos parecidos a Canfield, cada uno con sus estadísticas. Sus repartos también se pueden ganar.</translation>
    </message>
    <message>
        <source>A game counts from your first move. If you deal a new game of the same kind before it is over, it counts as a loss. Restarting is not a loss: the same game and its clock go on.</source>
        <translation>Una partida cuenta desde tu primera jugada. Si repartes otra del mismo juego antes de terminarla, cuenta como derrota. Reiniciar no es una derrota: siguen la misma partida y su reloj.</translation>
    </message>
    <message>
        <source>If you turn to another kind of game, or to a daily deal, your unfinished game waits for you. To go back to it, choose its kind in New game, and then Continue.</source>
        <translation>Si pasas a otro juego o a un reparto del día, tu partida sin terminar te espera. Para volver a ella, elige su juego en «Nueva partida» y luego «Continuar».</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone. Begin it on the day, and winning it extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>El reparto del día es igual para todos. Si lo empiezas ese día, ganarlo alarga tu racha diaria. Los de días anteriores se juegan desde el calendario.</translation>
    </message>
    <message>
        <source>“Share and back up” in the Game menu can save your records, games and settings as one file, and restore them.</source>
        <translation>Con «Compartir y guardar copias», en el menú Partida, puedes guardar tus estadísticas, partidas y ajustes en un solo archivo, y restaurarlos.</translation>
    </message>
    <message>
        <source>With a screen reader, each move is answered by one message that tells all that it did. In the Accessibility menu, “Ask about the table” describes the cards without moving the cursor, and “Change the keys” lets you choose your own keys.</source>
        <translation>Con un lector de pantalla, a cada jugada le sigue un solo mensaje que cuenta todo lo ocurrido. En el menú Accesibilidad, «Consultar la mesa» describe las cartas sin mover el cursor, y «Cambiar las teclas» te deja elegir las tuyas.</translation>
    </message>
    <message>
        <source>Without a screen reader, choose “Speak aloud” in the same menu. The game&apos;s own voice then reads the messages, the menus, the other windows and this help. For a braille display, the Hearing page of the settings has short messages.</source>
        <translation>Sin lector de pantalla, elige «Leer en voz alta» en el mismo menú. La voz del juego leerá los mensajes, los menús, las demás ventanas y esta ayuda. Para una línea braille, hay mensajes cortos en la página Audición de los ajustes.</translation>
    </message>
    <message>
        <source>The keys work from the toolbar and the buttons too. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Las teclas también funcionan desde la barra de herramientas y los botones. El tabulador sale de la mesa después de las columnas, y Escape vuelve a ella o cierra el mensaje que haya encima.</translation>
    </message>
    <message>
        <source>A switch is a single large button. Turn switch play on in the welcome window, or on the Moving page of the settings. With one switch, the choices are offered in turn and a press takes one. With two, one goes to the next choice and the other takes it.</source>
        <translation>Un pulsador es un único botón grande. Activa el juego con pulsadores en la ventana de bienvenida o en la página Movilidad de los ajustes. Con un pulsador, las opciones se ofrecen por turno y eliges una al accionarlo. Con dos, uno pasa a la opción siguiente y el otro la elige.</translation>
    </message>
    <message>
        <source>The moves come first, then a hint, undo and more choices. The switches also work every menu and window, the lesson and the review.</source>
        <translation>Primero vienen las jugadas; después, la pista, deshacer y más opciones. Los pulsadores también manejan todos los menús y ventanas, la lección y el análisis.</translation>
    </message>
    <message>
        <source>Deal: one shuffle of the cards. Each has a number, so that it can be played again.</source>
        <translation>Reparto: el orden en que quedan las cartas al barajar. Cada uno tiene un número, para poder volver a jugarlo.</translation>
    </message>
    <message>
        <source>Rank: a card&apos;s number or picture, such as 7 or queen.</source>
        <translation>Valor: el número o la figura de una carta, como 7 o dama.</translation>
    </message>
    <message>
        <source>Cursor: the mark that the arrow keys move from pile to pile.</source>
        <translation>Cursor: la marca que las flechas llevan de un montón a otro.</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that Canfield picks for you can be won.</source>
        <translation>Lleva las 52 cartas a las cuatro bases. Todos los repartos que Canfield elige para ti se pueden ganar.</translation>
    </message>
    <message>
        <source>The top card of the reserve or of the waste can go up to a foundation, or wait in a column. When no card fits, draw from the stock.</source>
        <translation>La carta superior de la reserva o del descarte puede subir a una base o esperar en una columna. Si no encaja ninguna, roba del mazo.</translation>
    </message>
    <message>
        <source>Drag a card to move it, and click the stock to draw. For a five-minute lesson, choose “Learn to play” in the Help menu.</source>
        <translation>Arrastra una carta para moverla y haz clic en el mazo para robar. Para una lección de cinco minutos, elige «Aprender a jugar» en el menú Ayuda.</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>Lo que el juego hace solo</translation>
    </message>
    <message>
        <source>You are told when no useful move is left. Auto-play and auto-finish can be switched off in the settings.</source>
        <translation>El juego te avisa cuando no quedan jugadas útiles. La subida automática y el final automático se pueden desactivar en los ajustes.</translation>
    </message>
    <message>
        <source>Why Canfield is hard</source>
        <translation>Por qué Canfield es difícil</translation>
    </message>
    <message>
        <source>The game is named after Richard Canfield, a casino owner of the 1890s, whose guests are said to have paid for a deck and been paid for each card that they got up.</source>
        <translation>El juego debe su nombre a Richard Canfield, dueño de un casino en la década de 1890. Se dice que sus clientes pagaban por una baraja y cobraban por cada carta que lograban subir.</translation>
    </message>
    <message>
        <source>Twelve reserve cards are hidden, there are only four columns to build on, and Draw 3 lets you reach only every third card of the stock. Nearly three in ten shuffles cannot be won in Draw 3 at all. New game leaves those out, but one wrong turn can still lose a deal.</source>
        <translation>Doce cartas de la reserva están ocultas, solo hay cuatro columnas y, en Robar 3, solo llegas a una de cada tres cartas del mazo. En ese juego, casi tres de cada diez repartos no se pueden ganar. «Nueva partida» los deja fuera, pero un solo paso en falso aún puede hacerte perder.</translation>
    </message>
    <message>
        <source>Tips for winning</source>
        <translation>Consejos para ganar</translation>
    </message>
    <message>
        <source>Empty the reserve first. When its card and the waste&apos;s card fit the same place, play the reserve&apos;s.</source>
        <translation>Vacía primero la reserva. Si su carta y la del descarte encajan en el mismo sitio, juega la de la reserva.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees a reserve card.</source>
        <translation>Mover una columna entera a otra libera una carta de la reserva.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>No entierres las cartas del valor inicial: un palo no puede empezar hasta que suba la suya.</translation>
    </message>
    <message>
        <source>Undo, and try the same moves in another order.</source>
        <translation>Deshaz y prueba las mismas jugadas en otro orden.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>El entrenador</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Cada jugada se guarda, así que puedes salir cuando quieras y continuar más tarde. Las partidas abiertas desde un archivo no cuentan.</translation>
    </message>
    <message>
        <source>Seeing and hearing the game</source>
        <translation>Ver y oír el juego</translation>
    </message>
    <message>
        <source>The View menu makes the cards larger. The settings have larger text, high-contrast themes, large-print cards and other suit colours.</source>
        <translation>El menú Ver agranda las cartas. En los ajustes hay texto más grande, temas de alto contraste, cartas de letra grande y otros colores para los palos.</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>Jugar con pulsadores</translation>
    </message>
    <message>
        <source>Base rank: the rank that every foundation starts with. It changes from deal to deal.</source>
        <translation>Valor inicial: el valor con el que empiezan todas las bases. Cambia de un reparto a otro.</translation>
    </message>
    <message>
        <source>Column: one of the four piles on which you build down in alternating colours.</source>
        <translation>Columna: cada uno de los cuatro montones que van en orden descendente y alternando colores.</translation>
    </message>
    <message>
        <source>Foundation: one of the four piles that go up in suit. A card that moves there goes up.</source>
        <translation>Base: cada uno de los cuatro montones que van en orden ascendente y por palos. Llevar allí una carta es subirla.</translation>
    </message>
    <message>
        <source>Pass: one trip through the whole stock.</source>
        <translation>Pasada: un recorrido por todo el mazo.</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>Reserva: el montón de 13 cartas en el que solo la superior está boca arriba.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>Mazo: las cartas boca abajo de las que robas.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>Descarte: el montón boca arriba al que van las cartas robadas. Solo se juega la superior.</translation>
    </message>
    <message>
        <source>New game has three levels.</source>
        <translation>«Nueva partida» tiene tres niveles.</translation>
    </message>
    <message>
        <source>If you choose “Grows with you”, you move up a level when you have won three of your last five games without help. For the easiest start, choose it with Draw 1.</source>
        <translation>Si eliges «Progresivo», subes de nivel al ganar sin ayuda tres de tus últimas cinco partidas. Para empezar por lo más fácil, elígelo con Robar 1.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>Así liberas una carta de la reserva.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>Así creas un sitio para {card:def} de la reserva.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}, then send up the {under}.</source>
        <extracomment>To send a card up is to move it to its foundation. {source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>Mueve {card:def} de la columna {source} a la {target} y luego sube {under:def}.</translation>
    </message>
    <message>
        <source>Draw until you can move the {card} to column {target}.</source>
        <extracomment>The player is to draw until that card is on top of the waste, and then move it.</extracomment>
        <translation>Roba hasta poder mover {card:def} a la columna {target}.</translation>
    </message>
    <message>
        <source>Draw until you can send the {card} up.</source>
        <translation>Roba hasta poder subir {card:def}.</translation>
    </message>
    <message>
        <source>Move the {card} from the reserve to column {target}.</source>
        <translation>Mueve {card:def} de la reserva a la columna {target}.</translation>
    </message>
    <message>
        <source>Send the {card} up from the reserve.</source>
        <translation>Sube {card:def} desde la reserva.</translation>
    </message>
    <message>
        <source>Move the {card} from the waste to column {target}.</source>
        <translation>Mueve {card:def} del descarte a la columna {target}.</translation>
    </message>
    <message>
        <source>Send the {card} up from the waste.</source>
        <translation>Sube {card:def} desde el descarte.</translation>
    </message>
    <message>
        <source>Send the {card} up from column {source}.</source>
        <translation>Sube {card:def} desde la columna {source}.</translation>
    </message>
    <message>
        <source>Move all of column {source} onto column {target}.</source>
        <translation>Mueve toda la columna {source} a la {target}.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}.</source>
        <extracomment>Any cards that lie on {card} go with it.</extracomment>
        <translation>Mueve {card:def} de la columna {source} a la {target}.</translation>
    </message>
    <message>
        <source>Draw until you reach the {card}.</source>
        <translation>Roba hasta que salga {card:def}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <extracomment>Always three times or more.</extracomment>
        <translation>
            <numerusform>Roba una vez.</numerusform>
            <numerusform>Roba %Ln veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw twice.</source>
        <translation>Roba dos veces.</translation>
    </message>
    <message>
        <source>Draw once.</source>
        <translation>Roba una vez.</translation>
    </message>
    <message>
        <source>That uncovers the next reserve card.</source>
        <extracomment>The reason for a move, as are all that begin with &quot;That&quot;.</extracomment>
        <translation>Así destapas la siguiente carta de la reserva.</translation>
    </message>
    <message>
        <source>That clears the reserve.</source>
        <translation>Así vacías la reserva.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>Así vacías una columna.</translation>
    </message>
    <message>
        <source>That starts a foundation.</source>
        <translation>Así empiezas una base.</translation>
    </message>
    <message>
        <source>Every card that builds on it is already up.</source>
        <extracomment>&quot;It&quot; is the card that goes to its foundation, and so is no loss to the columns.</extracomment>
        <translation>Ya subieron todas las cartas que podría recibir.</translation>
    </message>
    <message>
        <source>That makes a place for the {card}.</source>
        <translation>Así creas un sitio para {card:def}.</translation>
    </message>
    <message>
        <source>That builds down towards the reserve&apos;s {card}.</source>
        <extracomment>More cards will be built on that column, and then {card}.</extracomment>
        <translation>Así vas preparando un sitio para {card:def} de la reserva.</translation>
    </message>
    <message>
        <source>That builds towards the {card} in column {number}.</source>
        <extracomment>{card} heads column {number}, and will move onto the column that is being built.</extracomment>
        <translation>Así vas preparando un sitio para {card:def} de la columna {number}.</translation>
    </message>
    <message>
        <source>That lets the reserve&apos;s {card} go up.</source>
        <translation>Así podrá subir {card:def} de la reserva.</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>Así podrá subir {card:def}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which can go up.</source>
        <translation>Así destapas {card:def}, que puede subir.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which fits a column.</source>
        <translation>Así destapas {card:def}, que encaja en una columna.</translation>
    </message>
    <message>
        <source>That makes the {card} reachable next time round.</source>
        <extracomment>Draws will bring it to the top of the waste, the next time through the stock.</extracomment>
        <translation>Así podrás alcanzar {card:def} en la próxima pasada.</translation>
    </message>
    <message>
        <source>It then goes up by itself.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. Auto-play sends it up as soon as it is drawn.</extracomment>
        <translation>Después sube {card:m=solo|f=sola}.</translation>
    </message>
    <message>
        <source>Moving it to column {target} would lose the game.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. The hint gives that card another move.</extracomment>
        <translation>Si {card:m=lo|f=la} mueves a la columna {target}, pierdes la partida.</translation>
    </message>
    <message>
        <source>Sending it up would lose the game.</source>
        <comment>of {card}</comment>
        <translation>Si {card:m=lo|f=la} subes, pierdes la partida.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {target} would lose.</source>
        <extracomment>&quot;Lose&quot; is &quot;lose the game&quot;.</extracomment>
        <translation>Si mueves {card:def} a la columna {target}, pierdes.</translation>
    </message>
    <message>
        <source>Sending the {card} up would lose the game.</source>
        <translation>Si subes {card:def}, pierdes la partida.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <extracomment>A new card is one that the player has not seen yet.</extracomment>
        <translation>Así sale una carta nueva que encaja.</translation>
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
        <translation>Mayúsculas</translation>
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
        <translation>Opción</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>coma</translation>
    </message>
    <message>
        <source>period</source>
        <extracomment>The key with the full stop.</extracomment>
        <translation>punto</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>punto y coma</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>más</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>menos</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>igual</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>barra</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>signo de interrogación</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <extracomment>The name of a key, as in &quot;Press Up arrow.&quot; So are the other three.</extracomment>
        <translation>Flecha arriba</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Flecha abajo</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>Flecha izquierda</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Flecha derecha</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
        <extracomment>Keyboard shortcuts, here and throughout this dialog.</extracomment>
        <translation>Teclas</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>Acciones y sus teclas</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Acción</translation>
    </message>
    <message>
        <source>Choose an action, then change its key.</source>
        <translation>Elige una acción y cambia su tecla.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Cambiar…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Añadir…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Quitar</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>Restablecer todas…</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sin tecla</translation>
    </message>
    <message>
        <source>Keys with Alt are kept for the menus.</source>
        <translation>Las combinaciones con Alt se reservan para los menús.</translation>
    </message>
    <message>
        <source>{key} is the key for “{other}”. Use it for “{action}” instead?</source>
        <translation>{key} es la tecla de «{other}». ¿Quieres pasarla a «{action}»?</translation>
    </message>
    <message>
        <source>That key is taken</source>
        <translation>Esa tecla ya está en uso</translation>
    </message>
    <message>
        <source>Move the key</source>
        <extracomment>A button: to take the key from the action that has it.</extracomment>
        <translation>Reasignar la tecla</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <extracomment>{keys} is one or more keyboard shortcuts.</extracomment>
        <translation>«{action}» ahora se activa con {keys}.</translation>
    </message>
    <message>
        <source>“{action}” now has no key.</source>
        <translation>«{action}» ya no tiene tecla.</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>¿Restablecer todas las teclas?</translation>
    </message>
    <message>
        <source>Every action gets its original keys back.</source>
        <translation>Cada acción recupera sus teclas originales.</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>Restablecer las teclas</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <translation>Se restablecieron todas las teclas.</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Nueva tecla</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Escape to cancel.</source>
        <translation>Pulsa la nueva tecla para «{action}», o Escape para cancelar.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word &quot;English&quot;: the name of your own language, in that language.</extracomment>
        <translation>Español</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>A button: the lesson makes the move that it has asked for.</extracomment>
        <translation>Hazlo por mí</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button, short for &quot;Back one step&quot;.</extracomment>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Back one step</source>
        <translation>Un paso atrás</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button, short for &quot;Leave the lesson&quot;.</extracomment>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Salir de la lección</translation>
    </message>
    <message>
        <source>{progress}: {title}.</source>
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 15: The base rank.&quot;</extracomment>
        <translation>{progress}: {title}.</translation>
    </message>
    <message>
        <source>You won</source>
        <extracomment>The title of a step of the lesson, without a full stop.</extracomment>
        <translation>Ganaste</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Sin salida</translation>
    </message>
    <message>
        <source>Press your switch to choose what is offered.</source>
        <translation>Acciona el pulsador para elegir lo que se ofrece.</translation>
    </message>
    <message>
        <source>To move the whole column, take it by the jack.</source>
        <translation>Para mover toda la columna, tómala por la jota.</translation>
    </message>
    <message>
        <source>The cards can be moved from the next step on.</source>
        <translation>Podrás mover las cartas a partir del siguiente paso.</translation>
    </message>
    <message>
        <source>Well spotted: that is the better move, and we come to it in a moment.</source>
        <translation>Bien visto: esa jugada es mejor, y enseguida llegaremos a ella.</translation>
    </message>
    <message>
        <source>That queen will come round again. Take the one in the reserve.</source>
        <extracomment>The waste&apos;s queen will show again on the next pass through the stock.</extracomment>
        <translation>Esa dama volverá a salir. Toma la de la reserva.</translation>
    </message>
    <message>
        <source>The rules allow that move, but this step has another one to show.</source>
        <translation>Las reglas permiten esa jugada, pero este paso enseña otra.</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Paso {number} de {count}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that begins the lesson.</extracomment>
        <translation>Empezar</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jugar de verdad</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.
----------
{button} is the text of a button, such as &quot;Start&quot;.</extracomment>
        <translation>{button}: pulsa {key}.</translation>
    </message>
    <message>
        <source>One switch goes to the next choice, and the other takes it.</source>
        <translation>Un pulsador pasa a la opción siguiente, y el otro la elige.</translation>
    </message>
    <message>
        <source>Nothing was left to decide, so the ending played itself.</source>
        <translation>No quedaba nada que decidir, así que el final se jugó solo.</translation>
    </message>
    <message>
        <source>Your own game waits where you left it.</source>
        <translation>Tu partida te espera donde la dejaste.</translation>
    </message>
    <message>
        <source>Next comes a real deal, and an easy one. It is Draw 1: the stock turns one card at a time, so you can reach them all.</source>
        <translation>Ahora viene un reparto de verdad, y fácil. Es de Robar 1: las cartas del mazo salen de una en una, así que puedes alcanzarlas todas.</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Volver a tu partida</translation>
    </message>
    <message>
        <source>{left} and {right} move a cursor over the piles, and the {ask} key tells what you can do there.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>{left} y {right} mueven un cursor por los montones, y la tecla {ask} dice qué puedes hacer allí.</translation>
    </message>
    <message>
        <source>Press {hint} for the hint. To play it, press {play}.</source>
        <extracomment>Each placeholder is a key, or a gamepad&apos;s button.</extracomment>
        <translation>Pulsa {hint} para pedir la pista. Para jugarla, pulsa {play}.</translation>
    </message>
    <message>
        <source>To draw until a card fits, press {key}.</source>
        <translation>Para robar hasta que encaje una carta, pulsa {key}.</translation>
    </message>
    <message>
        <source>Press {key}.</source>
        <translation>Pulsa {key}.</translation>
    </message>
    <message>
        <source>Press {key}, the key of its column.</source>
        <translation>Pulsa {key}, la tecla de su columna.</translation>
    </message>
    <message>
        <source>Press {key}, the reserve&apos;s key.</source>
        <translation>Pulsa {key}, la tecla de la reserva.</translation>
    </message>
    <message>
        <source>Press {key}, the waste&apos;s key.</source>
        <translation>Pulsa {key}, la tecla del descarte.</translation>
    </message>
    <message>
        <source>Move the cursor to it with {left} and {right}, then press {play_cursor}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button. &quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Lleva el cursor a la carta con {left} y {right}, y pulsa {play_cursor}.</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>Juega los montones con las teclas {piles}. Roba con {draw}. Consulta las cartas disponibles con {ask} y pide una pista con {hint}.</translation>
    </message>
    <message>
        <source>{piles} plays the card at the cursor. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button.</extracomment>
        <translation>Con {piles} juegas la carta del cursor. Roba con {draw}. Consulta las cartas disponibles con {ask} y pide una pista con {hint}.</translation>
    </message>
    <message>
        <source>Choose Undo in the toolbar.</source>
        <translation>Elige Deshacer en la barra de herramientas.</translation>
    </message>
    <message>
        <source>Choose Hint in the toolbar.</source>
        <translation>Elige Pista en la barra de herramientas.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” in the toolbar or the Coach menu.</source>
        <translation>Elige «¿Aún puedo ganar?» en la barra de herramientas o en el menú Entrenador.</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>Pista y Deshacer están en la barra de herramientas.</translation>
    </message>
    <message>
        <source>Keep tapping the stock, even when it is empty.</source>
        <translation>Sigue tocando el mazo, aunque esté vacío.</translation>
    </message>
    <message>
        <source>Keep clicking the stock, even when it is empty.</source>
        <translation>Sigue haciendo clic en el mazo, aunque esté vacío.</translation>
    </message>
    <message>
        <source>Tap the stock.</source>
        <translation>Toca el mazo.</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translation>Haz clic en el mazo.</translation>
    </message>
    <message>
        <source>Click or tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Haz clic en la carta o tócala.</translation>
    </message>
    <message>
        <source>Drag it there, or double-tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Arrastra la carta hasta allí o tócala dos veces.</translation>
    </message>
    <message>
        <source>Drag it there, or double-click it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Arrastra la carta hasta allí o haz doble clic en ella.</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The card table.</extracomment>
        <translation>La mesa</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>El valor inicial</translation>
    </message>
    <message>
        <source>Move the 8 of hearts from the reserve onto the 7 of hearts.</source>
        <translation>Pon el 8 de corazones de la reserva sobre el 7 de corazones.</translation>
    </message>
    <message>
        <source>Building down</source>
        <extracomment>Putting cards on a column in falling order of rank.</extracomment>
        <translation>En orden descendente</translation>
    </message>
    <message>
        <source>Move the 10 of diamonds onto the jack of clubs in column 1.</source>
        <translation>Pon el 10 de diamantes sobre la jota de tréboles de la columna 1.</translation>
    </message>
    <message>
        <source>Turning the corner</source>
        <extracomment>Going from the ace to the king, or from the king to the ace.</extracomment>
        <translation>Del rey al as</translation>
    </message>
    <message>
        <source>The ranks go round in a circle. In a column, a king goes on an ace. On a foundation, the ace follows the king.</source>
        <translation>Los valores forman un círculo. En una columna, un rey va sobre un as. En una base, después del rey va el as.</translation>
    </message>
    <message>
        <source>Move the king of spades onto the ace of diamonds in column 2.</source>
        <translation>Pon el rey de picas sobre el as de diamantes de la columna 2.</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>El mazo</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>Roba del mazo.</translation>
    </message>
    <message>
        <source>The waste</source>
        <translation>El descarte</translation>
    </message>
    <message>
        <source>Only the waste&apos;s top card can be played, to a column or a foundation.</source>
        <translation>Solo la carta superior del descarte se puede jugar, a una columna o a una base.</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Cambiar de idea</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns.</source>
        <translation>Ganas si llevas las 52 cartas a las cuatro bases. Las cartas salen de la reserva, un montón de 13, y del mazo, del que pasan al descarte al robar. Por el camino pueden esperar en las cuatro columnas.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank: 7 in this deal. Every foundation starts with a 7, then takes that suit&apos;s 8, and so on.</source>
        <translation>La primera carta que se reparte a una base fija el valor inicial: aquí, el 7. Cada base empieza con un 7, sigue con el 8 del mismo palo, y así sucesivamente.</translation>
    </message>
    <message>
        <source>A card that cannot go up to a foundation yet can wait in a column, on a card one rank higher: red on black, or black on red.</source>
        <translation>Una carta que aún no puede subir a una base puede esperar en una columna, sobre otra del valor inmediatamente superior: roja sobre negra, o negra sobre roja.</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste.</source>
        <translation>El mazo está boca abajo, y sus cartas pasan al descarte de tres en tres.</translation>
    </message>
    <message>
        <source>Move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>Pon la dama de diamantes sobre el rey de picas de la columna 2.</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. You can take back any move.</source>
        <translation>Es válido, pero la dama de corazones de la reserva podía ocupar ese mismo sitio. Puedes deshacer cualquier jugada.</translation>
    </message>
    <message>
        <source>Undo the move.</source>
        <translation>Deshaz la jugada.</translation>
    </message>
    <message>
        <source>The reserve first</source>
        <translation>Primero, la reserva</translation>
    </message>
    <message>
        <source>The waste&apos;s cards come round again, but the reserve&apos;s top card blocks all those under it. When both fit, play the reserve&apos;s.</source>
        <translation>Las cartas del descarte vuelven a salir, pero la carta superior de la reserva bloquea todas las de debajo. Si encajan las dos, juega la de la reserva.</translation>
    </message>
    <message>
        <source>Move the queen of hearts from the reserve onto the king of spades.</source>
        <translation>Pon la dama de corazones de la reserva sobre el rey de picas.</translation>
    </message>
    <message>
        <source>Moving a whole column</source>
        <translation>Mover una columna entera</translation>
    </message>
    <message>
        <source>A card moves with all that lie on it. An emptied column takes the reserve&apos;s top card at once, so moving a whole column frees a reserve card.</source>
        <translation>Una carta se mueve con todas las que tiene encima. Una columna que se vacía recibe enseguida la carta superior de la reserva, así que mover una columna entera libera una carta de la reserva.</translation>
    </message>
    <message>
        <source>Move the jack of clubs onto the queen of hearts.</source>
        <translation>Pon la jota de tréboles sobre la dama de corazones.</translation>
    </message>
    <message>
        <source>When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>Cuando no sepas qué hacer, una pista te muestra una jugada que lleva a la victoria.</translation>
    </message>
    <message>
        <source>Ask for a hint, and make its move.</source>
        <translation>Pide una pista y haz esa jugada.</translation>
    </message>
    <message>
        <source>Turning the waste over</source>
        <extracomment>The waste is turned face down, and becomes the stock again.</extracomment>
        <translation>Devolver el descarte al mazo</translation>
    </message>
    <message>
        <source>When the stock is empty, one more draw turns the waste over, as often as you like. You took a card out, so other cards will come to the top.</source>
        <translation>Si robas con el mazo vacío, el descarte vuelve al mazo, tantas veces como quieras. Como quitaste una carta, ahora quedarán arriba otras.</translation>
    </message>
    <message>
        <source>Go through the stock and round again, until the 7 of diamonds shows.</source>
        <translation>Recorre el mazo y vuelve a empezar, hasta que salga el 7 de diamantes.</translation>
    </message>
    <message>
        <source>Going up by itself</source>
        <extracomment>A step&apos;s title: a card goes to its foundation by auto-play.</extracomment>
        <translation>Cartas que suben solas</translation>
    </message>
    <message>
        <source>A card that the columns cannot need goes up by itself, as both black 7s did. The rest of the reserve waits only for the last 7.</source>
        <translation>Una carta que no puede hacer falta en las columnas sube sola, como los dos sietes negros. El resto de la reserva solo espera al último 7.</translation>
    </message>
    <message>
        <source>Move the 7 of diamonds to the empty foundation.</source>
        <translation>Pon el 7 de diamantes en la base vacía.</translation>
    </message>
    <message>
        <source>An empty column</source>
        <translation>Una columna vacía</translation>
    </message>
    <message>
        <source>The reserve is used up, so an empty column now stays empty until you fill it. Any card from the waste may go there.</source>
        <translation>La reserva se agotó, así que ahora una columna vacía sigue vacía hasta que la llenes. Puede ir allí cualquier carta del descarte.</translation>
    </message>
    <message>
        <source>Move the 3 of hearts from the waste into column 3.</source>
        <translation>Pon el 3 de corazones del descarte en la columna 3.</translation>
    </message>
    <message>
        <source>Asking the coach</source>
        <translation>Preguntar al entrenador</translation>
    </message>
    <message>
        <source>A wrong move can lose a deal. The coach can tell you if that has happened, and take you back to where you could win.</source>
        <translation>Una mala jugada puede costarte la partida. El entrenador puede decirte si ha ocurrido y llevarte adonde aún podías ganar.</translation>
    </message>
    <message>
        <source>Ask whether you can still win.</source>
        <translation>Pregunta si aún puedes ganar.</translation>
    </message>
    <message>
        <source>The ending</source>
        <extracomment>A step&apos;s title: the last moves of a game.</extracomment>
        <translation>El final</translation>
    </message>
    <message>
        <source>Once drawing and sending cards up are enough to win, the ending plays itself.</source>
        <translation>Cuando basta con robar y subir cartas para ganar, el final se juega solo.</translation>
    </message>
    <message>
        <source>Your turn: play what fits, and draw when nothing does. Four moves can win.</source>
        <translation>Te toca: juega lo que encaje y, si no encaja nada, roba. Puedes ganar en cuatro jugadas.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>La pista</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>No quedan jugadas útiles. Puede pasar en cualquier partida: deshaz algunas jugadas o inténtalo de nuevo.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time.</extracomment>
        <translation>Robar 3</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>The name of the mode in which the stock turns one card at a time.</extracomment>
        <translation>Robar 1</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>The name of a game: Canfield by stricter rules.</extracomment>
        <translation>Estricto</translation>
    </message>
    <message>
        <source>Superior</source>
        <extracomment>The name of a game, also known as Superior Canfield.</extracomment>
        <translation>Superior</translation>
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
        <translation>Una pasada</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <extracomment>A label. A pass is one time through the stock.</extracomment>
        <translation>Pasada {number} de {count}</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw.</source>
        <extracomment>A move in a list of moves: to turn cards from the stock.</extracomment>
        <translation>Robar.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <extracomment>A move in a list of moves: to make the waste the stock again.</extracomment>
        <translation>Devolver el descarte al mazo.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <extracomment>Tells a move that was just made, and also offers one in a list. So it has no verb, or one that suits both. The same holds for &quot;{card} to column {number}.&quot; and the like.</extracomment>
        <translation>{card} a su base.</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together, and the count includes it.</extracomment>
        <translation>
            <numerusform>{card} sobre {under:def} en la columna {number}, una carta.</numerusform>
            <numerusform>{card} sobre {under:def} en la columna {number}, %Ln cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} onto {under} in column {number}.</source>
        <translation>{card} sobre {under:def} en la columna {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together.</extracomment>
        <translation>
            <numerusform>{card} a la columna {number}, una carta.</numerusform>
            <numerusform>{card} a la columna {number}, %Ln cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translation>{card} a la columna {number}.</translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <extracomment>To the foundations, which wins the game.</extracomment>
        <translation>
            <numerusform>Sube la última carta.</numerusform>
            <numerusform>Suben las %Ln cartas restantes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste turned over.</source>
        <translation>El descarte vuelve al mazo.</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over, %Ln card(s).</source>
        <translation>
            <numerusform>El descarte vuelve al mazo, una carta.</numerusform>
            <numerusform>El descarte vuelve al mazo, %Ln cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), and no card fits.</source>
        <extracomment>The player has drawn round the stock, or to its end, looking for a card to play.</extracomment>
        <translation>
            <numerusform>Robas una vez y no encaja ninguna carta.</numerusform>
            <numerusform>Robas %Ln veces y no encaja ninguna carta.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), into the next pass.</source>
        <extracomment>The waste was turned over on the way. A pass is one time through the stock.</extracomment>
        <translation>
            <numerusform>Robas una vez, ya en otra pasada.</numerusform>
            <numerusform>Robas %Ln veces, ya en otra pasada.</numerusform>
        </translation>
    </message>
    <message>
        <source>That only moves it from one {rank} to another.</source>
        <extracomment>Said after a move that gains nothing: the cards lay on one king, and now lie on another.</extracomment>
        <translation>Eso solo es cambiar {rank:indef} por {rank:m=otro|f=otra}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s).</source>
        <extracomment>The player has drawn this many times, with one key.</extracomment>
        <translation>
            <numerusform>Robas una vez.</numerusform>
            <numerusform>Robas %Ln veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: {cards}.</source>
        <extracomment>The cards that came to the top of the waste on the way, and could not be played.</extracomment>
        <translation>Dejas atrás: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) found nothing, but there is a move on the table.</source>
        <extracomment>The player has drawn round the stock, and found no card to play there.</extracomment>
        <translation>
            <numerusform>Robas una vez y no sale nada, pero hay una jugada en la mesa.</numerusform>
            <numerusform>Robas %Ln veces y no sale nada, pero hay una jugada en la mesa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number} takes {card}.</source>
        <extracomment>The reserve&apos;s top card has filled an emptied column.</extracomment>
        <translation>La columna {number} recibe {card:def}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <extracomment>&quot;To go up&quot; is to go to a foundation, here and everywhere.</extracomment>
        <translation>
            <numerusform>Sube una carta: {cards}.</numerusform>
            <numerusform>Suben %Ln cartas: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} went up from the reserve.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards:def} suben desde la reserva.</translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card:def} sube desde la reserva.</translation>
    </message>
    <message>
        <source>{cards} went up from the waste.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards:def} suben desde el descarte.</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card:def} sube desde el descarte.</translation>
    </message>
    <message>
        <source>{cards} went up from column {number}.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards:def} suben desde la columna {number}.</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card:def} sube desde la columna {number}.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>The last move has been taken back. What came back is told next.</extracomment>
        <translation>Deshecho.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>Una carta vuelve al mazo.</numerusform>
            <numerusform>%Ln cartas vuelven al mazo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <extracomment>Like every &quot;back&quot; here, it tells what an undo did.</extracomment>
        <translation>
            <numerusform>Una carta vuelve de las bases.</numerusform>
            <numerusform>%Ln cartas vuelven de las bases.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back from column {number}.</source>
        <extracomment>The card was drawn and built on that column, and both have been undone.</extracomment>
        <translation>{card:def} vuelve de la columna {number}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) taken back.</source>
        <translation>
            <numerusform>Retrocedes un robo.</numerusform>
            <numerusform>Retrocedes %Ln robos.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the stock&apos;s cards are back on the waste.</source>
        <extracomment>The player has undone the turning over of the waste.</extracomment>
        <translation>Todas las cartas del mazo vuelven al descarte.</translation>
    </message>
    <message>
        <source>{card} back in the reserve.</source>
        <translation>{card:def} vuelve a la reserva.</translation>
    </message>
    <message>
        <source>{card} back on the waste.</source>
        <translation>{card:def} vuelve al descarte.</translation>
    </message>
    <message>
        <source>{card} back from its foundation.</source>
        <translation>{card:def} vuelve de su base.</translation>
    </message>
    <message numerus="yes">
        <source>{card} back to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that went back together.</extracomment>
        <translation>
            <numerusform>{card:def} vuelve a la columna {number}, una carta.</numerusform>
            <numerusform>{card:def} vuelve a la columna {number}, %Ln cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to column {number}.</source>
        <translation>{card:def} vuelve a la columna {number}.</translation>
    </message>
    <message numerus="yes">
        <source>Holding {card}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that the player has picked up.</extracomment>
        <translation>
            <numerusform>En la mano: {card}, una carta.</numerusform>
            <numerusform>En la mano: {card}, %Ln cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <extracomment>The player has picked this card up, and will choose where it goes.</extracomment>
        <translation>En la mano: {card}.</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <extracomment>The player has let go of the held card, which is where it was.</extracomment>
        <translation>{card:def} vuelve a su sitio.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>Nueva partida</translation>
    </message>
    <message>
        <source>Grows with you: gentle, then fair, then hard</source>
        <extracomment>A level that rises as the player wins. The three words are the other levels&apos; names.</extracomment>
        <translation>Progresivo: fácil, luego medio, luego difícil</translation>
    </message>
    <message>
        <source>Any deal that can be won</source>
        <extracomment>In the list of levels: a deal of whatever difficulty.</extracomment>
        <translation>Cualquier reparto que se pueda ganar</translation>
    </message>
    <message>
        <source>Gentle: the obvious moves win</source>
        <extracomment>A level of difficulty. Making the first obvious move each time wins such a deal.</extracomment>
        <translation>Fácil: se gana con las jugadas obvias</translation>
    </message>
    <message>
        <source>Fair: careful play wins</source>
        <extracomment>A level. &quot;Fair&quot; as in a fair contest: it can be won without knowing the hidden cards.</extracomment>
        <translation>Medio: se gana jugando con cuidado</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>Difícil: hay que planificar</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Número de reparto</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: to deal the cards.</extracomment>
        <translation>Repartir</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: to go on with the unfinished game of the kind that is chosen.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Reparto del día</translation>
    </message>
    <message>
        <source>{game}: {line}</source>
        <extracomment>A game&apos;s name and what sets it apart, as a screen reader says them.</extracomment>
        <translation>{game}: {line}</translation>
    </message>
    <message>
        <source>Leave the number empty to get a deal that can be won.</source>
        <translation>Deja el número en blanco para recibir un reparto que se pueda ganar.</translation>
    </message>
    <message>
        <source>Choose Continue to go back to your unfinished game.</source>
        <extracomment>&quot;Continue&quot; is the button of that name.</extracomment>
        <translation>Elige Continuar para volver a tu partida sin terminar.</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 999999999.</source>
        <translation>El número de reparto es un entero del 1 al 999999999.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>Estos ajustes tenían valores incorrectos y se restablecieron: {names}. El archivo anterior se conserva como {file}.</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>El archivo de ajustes es de una versión más reciente de Canfield. Se deja como está, así que los cambios solo duran hasta que salgas.</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. The default settings are in use, and the file is kept as {file}.</source>
        <translation>El archivo de ajustes no se puede leer en la línea {line}. Se usan los ajustes predeterminados, y el archivo se conserva como {file}.</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. Your last good settings are in use, and the file is kept as {file}.</source>
        <translation>El archivo de ajustes no se puede leer en la línea {line}. Se usan tus últimos ajustes válidos, y el archivo se conserva como {file}.</translation>
    </message>
    <message>
        <source>These names in {file} are not settings, and have no effect: {names}.</source>
        <translation>Estos nombres de {file} no son ajustes y no tienen efecto: {names}.</translation>
    </message>
    <message>
        <source>The file of games and records was damaged, and is kept as {file}. What could be rescued is in use.</source>
        <translation>El archivo de partidas y estadísticas estaba dañado y se conserva como {file}. Se usa lo que se pudo recuperar.</translation>
    </message>
    <message>
        <source>The file of games and records was replaced by one that lacks some of your results. They are kept in {file}.</source>
        <translation>El archivo de partidas y estadísticas fue sustituido por otro al que le faltan algunos de tus resultados. Estos se conservan en {file}.</translation>
    </message>
    <message>
        <source>The file of games and records was missing, so its automatic backup is in use.</source>
        <translation>Faltaba el archivo de partidas y estadísticas, así que se usa su copia de seguridad automática.</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>El archivo de partidas y estadísticas es de una versión más reciente de Canfield. Se deja como está, así que las partidas que juegues ahora no se guardarán.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, and has now been finished.</source>
        <translation>La restauración de una copia se interrumpió, y ya se ha completado.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, so nothing has changed.</source>
        <translation>La restauración de una copia se interrumpió, así que no ha cambiado nada.</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>Estas teclas o acciones del archivo de ajustes son desconocidas y se omiten: {names}.</translation>
    </message>
    <message>
        <source>Canfield cannot save just now: the disk may be full, or its folder locked. You can play on, and it will save as soon as it can.</source>
        <translation>Canfield no puede guardar en este momento: quizá el disco esté lleno o su carpeta, bloqueada. Puedes seguir jugando; guardará en cuanto pueda.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Ya se puede guardar de nuevo.</translation>
    </message>
    <message>
        <source>Something went wrong inside Canfield. Your game is safe. Details are in {file}.</source>
        <translation>Se produjo un error interno en Canfield. Tu partida está a salvo. Los detalles están en {file}.</translation>
    </message>
    <message>
        <source>Cannot open {file}.</source>
        <translation>No se puede abrir {file}.</translation>
    </message>
    <message>
        <source>Cannot save the game as {file}.</source>
        <translation>No se puede guardar la partida como {file}.</translation>
    </message>
    <message>
        <source>Opening {file}.</source>
        <translation>Abriendo {file}.</translation>
    </message>
    <message>
        <source>Game saved as {file}.</source>
        <translation>Partida guardada como {file}.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Ese archivo o esa carpeta no existe.</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>No tienes permiso.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Es una carpeta.</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <extracomment>{reason} is the operating system&apos;s error message.</extracomment>
        <translation>El sistema indica: {reason}.</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>Done</source>
        <extracomment>A button: the player has finished typing with a gamepad.</extracomment>
        <translation>Listo</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>The keys of a keyboard on the screen.</extracomment>
        <translation>Caracteres</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The character between two words.</extracomment>
        <translation>Espacio</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <extracomment>A joystick&apos;s button, in place of a key, as in &quot;Press Button 3.&quot;</extracomment>
        <translation>Botón {number}</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <extracomment>In place of a key, as in &quot;Press D-pad up&quot;. The D-pad is a gamepad&apos;s cross of arrows.</extracomment>
        <translation>Cruceta arriba</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>Cruceta abajo</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>Cruceta izquierda</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>Cruceta derecha</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>The shape on a button of a PlayStation&apos;s gamepad. So are Circle, Square and Triangle.</extracomment>
        <translation>Equis</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Cuadrado</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triángulo</translation>
    </message>
    <message>
        <source>Plug a gamepad or a joystick in at any time. The D-pad or the left stick moves the cursor, and {start} opens the menus.</source>
        <extracomment>In these paragraphs, each placeholder is the name of a gamepad&apos;s button.</extracomment>
        <translation>Conecta un mando o un joystick cuando quieras. La cruceta o la palanca izquierda mueve el cursor, y {start} abre los menús.</translation>
    </message>
    <message>
        <source>While you hold cards, {east} puts them back. While a hint shows, {north} plays it. To get from the cards to the buttons on the screen, press {down}, or {west} in a review.</source>
        <translation>Si tienes cartas en la mano, {east} las devuelve. Si hay una pista a la vista, {north} la juega. Para pasar de las cartas a los botones de la pantalla, pulsa {down}, o {west} en un análisis.</translation>
    </message>
    <message>
        <source>In a menu or a window, {south} chooses and {east} goes back. {left_shoulder} and {right_shoulder} turn the pages, and {left_trigger} and {right_trigger} take you out of a long list. Where you can type, {south} opens a keyboard on the screen.</source>
        <translation>En un menú o una ventana, {south} elige y {east} vuelve atrás. {left_shoulder} y {right_shoulder} pasan las páginas, y {left_trigger} y {right_trigger} te sacan de una lista larga. Donde se puede escribir, {south} abre un teclado en pantalla.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s), {which}</source>
        <extracomment>{which} is such as &quot;Pass 2 of 3&quot;.</extracomment>
        <translation>
            <numerusform>Mazo, una carta, {which}</numerusform>
            <numerusform>Mazo, %Ln cartas, {which}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <extracomment>What a screen reader calls a pile. Like all of this context, it has no full stop.</extracomment>
        <translation>
            <numerusform>Mazo, una carta</numerusform>
            <numerusform>Mazo, %Ln cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, fits its foundation, %Ln card(s)</source>
        <translation>
            <numerusform>Descarte, {card}, puede subir, una carta</numerusform>
            <numerusform>Descarte, {card}, puede subir, %Ln cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Descarte, {card}, una carta</numerusform>
            <numerusform>Descarte, {card}, %Ln cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserve, {card}, %Ln left</source>
        <extracomment>The count is of the cards in the reserve, this one included.</extracomment>
        <translation>
            <numerusform>Reserva, {card}, última carta</numerusform>
            <numerusform>Reserva, {card}, quedan %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Base {number}, {card}, una carta</numerusform>
            <numerusform>Base {number}, {card}, %Ln cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number}: {card}</source>
        <translation>Columna {number}: {card}</translation>
    </message>
    <message>
        <source>Column {number}: {first} down to {card}</source>
        <extracomment>The column&apos;s cards run in falling order from {first} to {card}.</extracomment>
        <translation>Columna {number}: de {first} a {card}</translation>
    </message>
    <message>
        <source>{card}, card {number} of the reserve</source>
        <extracomment>A card of a reserve that lies face up. Its top card is number 1.</extracomment>
        <translation>{card}, carta {number} de la reserva</translation>
    </message>
    <message numerus="yes">
        <source>{card} and %Ln more card(s), column {number}</source>
        <extracomment>A card inside a column, and how many lie on it and would move with it.</extracomment>
        <translation>
            <numerusform>{card} y una carta más, columna {number}</numerusform>
            <numerusform>{card} y %Ln cartas más, columna {number}</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, end of column {number}</source>
        <extracomment>The card of a column that nothing covers.</extracomment>
        <translation>{card}, final de la columna {number}</translation>
    </message>
    <message>
        <source>Column {number}: empty</source>
        <translation>Columna {number}: vacía</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <extracomment>{rank} is such as &quot;7&quot; or &quot;queen&quot;.</extracomment>
        <translation>Base {number}, vacía, empieza con {rank:indef}</translation>
    </message>
    <message>
        <source>Reserve, empty</source>
        <translation>Reserva, vacía</translation>
    </message>
    <message>
        <source>Waste, empty</source>
        <translation>Descarte, vacío</translation>
    </message>
    <message>
        <source>Stock, empty, no more draws</source>
        <translation>Mazo, vacío, ya no se puede robar</translation>
    </message>
    <message>
        <source>Stock, empty, turns the waste over</source>
        <extracomment>Pressing the empty stock makes the waste the stock again.</extracomment>
        <translation>Mazo, vacío, devuelve el descarte al mazo</translation>
    </message>
    <message>
        <source>Stock, empty</source>
        <translation>Mazo, vacío</translation>
    </message>
</context>
<context>
    <name>Pronunciation</name>
    <message>
        <source>No count needs spelling out.</source>
        <extracomment>Not a sentence. One line for each kind of count that a synthesiser misreads: the beginnings of the words that may follow it, a colon, and the numbers spelled out, such as &quot;carta jogada: 1=uma, 2=duas, 21=vinte e uma&quot;. The first line that applies is used.</extracomment>
        <translation>carta jugada hora vez veces partida victoria derrota trampa: 1=una, 21=veintiuna, 31=treinta y una, 41=cuarenta y una, 51=cincuenta y una, 61=sesenta y una, 71=setenta y una, 81=ochenta y una, 91=noventa y una, 101=ciento una, 121=ciento veintiuna, 131=ciento treinta y una, 141=ciento cuarenta y una, 151=ciento cincuenta y una, 161=ciento sesenta y una, 171=ciento setenta y una, 181=ciento ochenta y una, 191=ciento noventa y una
minuto segundo día reparto robo punto: 1=un, 21=veintiún, 31=treinta y un, 41=cuarenta y un, 51=cincuenta y un, 61=sesenta y un, 71=setenta y un, 81=ochenta y un, 91=noventa y un, 101=ciento un, 121=ciento veintiún, 131=ciento treinta y un, 141=ciento cuarenta y un, 151=ciento cincuenta y un, 161=ciento sesenta y un, 171=ciento setenta y un, 181=ciento ochenta y un, 191=ciento noventa y un</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>Canfield=Cánfild
Ctrl=Control
Rainbow=Réinbou
Storehouse=Estórjaus</translation>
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
        <translation>Reto</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: to pass on to the next puzzle.</extracomment>
        <translation>Saltar</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: to leave the puzzles.</extracomment>
        <translation>Salir</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Reintentar</translation>
    </message>
    <message>
        <source>Play Draw 3</source>
        <translation>Jugar a Robar 3</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Siguiente reto</translation>
    </message>
    <message>
        <source>Press {key} to hear which cards you will draw.</source>
        <translation>Pulsa {key} para oír qué cartas vas a robar.</translation>
    </message>
    <message>
        <source>A moment from one of your games</source>
        <translation>Un momento de una de tus partidas</translation>
    </message>
    <message>
        <source>Puzzle {number} (solved so far: {count})</source>
        <extracomment>{count} is how many puzzles the player has solved at the first try.</extracomment>
        <translation>Reto {number} (resueltos: {count})</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>This and the next three are titles, without a full stop.</extracomment>
        <translation>Resuelto</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>Así no</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Busca una jugada mejor</translation>
    </message>
    <message>
        <source>Free the reserve card</source>
        <translation>Libera la carta de la reserva</translation>
    </message>
    <message>
        <source>The coach finds no fault with that move.</source>
        <translation>El entrenador no ve nada malo en esa jugada.</translation>
    </message>
    <message>
        <source>Well done, the {card} is free.</source>
        <translation>Muy bien, {card:def} ya está libre.</translation>
    </message>
    <message>
        <source>That move clearly lowers your chance of winning.</source>
        <translation>Esa jugada reduce claramente tu probabilidad de ganar.</translation>
    </message>
    <message>
        <source>Now the {card} can never leave the reserve.</source>
        <translation>Ahora {card:def} ya nunca podrá salir de la reserva.</translation>
    </message>
    <message>
        <source>That is the right idea. Keep going.</source>
        <translation>Esa es la idea. Sigue así.</translation>
    </message>
    <message>
        <source>Try this: {move}</source>
        <extracomment>{move} is a whole sentence, such as &quot;Draw.&quot;</extracomment>
        <translation>Prueba esto: {move}</translation>
    </message>
    <message>
        <source>You played this: {move} There is a better move.</source>
        <extracomment>{move} is a whole sentence, such as &quot;2 of diamonds to column 3.&quot;</extracomment>
        <translation>Jugaste esto: {move} Hay una jugada mejor.</translation>
    </message>
    <message>
        <source>Get the {card} out of the reserve. Take care, as the obvious move loses.</source>
        <translation>Saca {card:def} de la reserva. Cuidado: con la jugada obvia pierdes.</translation>
    </message>
    <message>
        <source>Draw 3 turns three cards at once, and only the top one can be played. Taking a card changes which ones come to the top the next time through the stock.</source>
        <translation>En Robar 3 salen tres cartas a la vez, y solo se juega la superior. Tomar una carta cambia las que quedan arriba en la próxima pasada del mazo.</translation>
    </message>
    <message>
        <source>Before you send a card up, ask what you could still build on it.</source>
        <translation>Antes de subir una carta, piensa qué podrías poner aún sobre ella.</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit the same place. Ask which of them does more for you.</source>
        <translation>Dos cartas del mismo valor y color encajan en el mismo sitio. Piensa cuál te conviene más.</translation>
    </message>
    <message>
        <source>Part of a column can move to another, to uncover a card that you need.</source>
        <translation>Puedes mover parte de una columna a otra para destapar una carta que necesites.</translation>
    </message>
    <message>
        <source>You need not play a waste card just because it fits. It can be in the way.</source>
        <translation>No tienes que jugar una carta del descarte solo porque encaje. Puede estorbar.</translation>
    </message>
    <message>
        <source>When you take a card from the waste, other cards come to the top the next time through the stock.</source>
        <translation>Si tomas una carta del descarte, en la próxima pasada del mazo quedarán arriba otras.</translation>
    </message>
    <message>
        <source>A waste card that you draw past may not come to the top again.</source>
        <translation>Una carta del descarte que dejas pasar quizá no vuelva a quedar arriba.</translation>
    </message>
    <message>
        <source>Before you play the reserve card, make room for the one under it.</source>
        <translation>Antes de jugar la carta de la reserva, haz sitio para la de debajo.</translation>
    </message>
    <message>
        <source>If a move can wait, look through the stock before you make it.</source>
        <translation>Si una jugada puede esperar, recorre el mazo antes de hacerla.</translation>
    </message>
    <message>
        <source>Look at every move before you choose one.</source>
        <translation>Mira todas las jugadas antes de elegir una.</translation>
    </message>
    <message>
        <source>Next pass through the stock</source>
        <extracomment>A heading over cards in groups of three. A pass is one time through the stock.</extracomment>
        <translation>Próxima pasada del mazo</translation>
    </message>
    <message>
        <source>The rest of this pass</source>
        <translation>El resto de esta pasada</translation>
    </message>
    <message>
        <source>an unseen card</source>
        <extracomment>It stands for a card&apos;s name, and takes the same forms.</extracomment>
        <translation>una carta sin ver|def=una carta sin ver|gender=f</translation>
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
        <translation>Mayús</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Intro</translation>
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
        <translation>as|indef=un as|gender=m</translation>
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
        <translation>jota|indef=una jota|gender=f</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dama|indef=una dama|gender=f</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rey|indef=un rey|gender=m</translation>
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
        <source>Records</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>A column heading: how many cards a draw turns, 3 or 1.</extracomment>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Of wins without help, on a deal not played before</source>
        <extracomment>Under the best time and the fewest moves: which wins count for them.</extracomment>
        <translation>En victorias sin ayuda, con un reparto no jugado antes</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Victorias seguidas</translation>
    </message>
    <message>
        <source>Longest: {count}</source>
        <extracomment>Under the number of wins in a row: the longest such streak.</extracomment>
        <translation>Récord: {count}</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>aún no hay</translation>
    </message>
    <message>
        <source>{label}: {value}. {detail}.</source>
        <extracomment>A figure of the records as it is spoken: &quot;Win rate: 60%. 3 of 5 finished games.&quot;</extracomment>
        <translation>{label}: {value}. {detail}.</translation>
    </message>
    <message>
        <source>Of all finished games</source>
        <extracomment>Under a win rate, before there is one.</extracomment>
        <translation>De todas las partidas terminadas</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %Ln finished game(s)</source>
        <extracomment>Under a win rate: &quot;3 of 5 finished games&quot;.</extracomment>
        <translation>
            <numerusform>Victorias: {won} en una partida terminada</numerusform>
            <numerusform>Victorias: {won} en %Ln partidas terminadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Points lost per game</source>
        <extracomment>A column heading: percentage points of the chance to win that mistakes cost.</extracomment>
        <translation>Puntos perdidos por partida</translation>
    </message>
    <message>
        <source>The cost of your mistakes over time</source>
        <translation>Evolución del coste de tus errores</translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start} a {end}</translation>
    </message>
    <message>
        <source>Practise it with puzzles</source>
        <extracomment>A button that opens puzzles for the player&apos;s commonest kind of mistake.</extracomment>
        <translation>Practicar con retos</translation>
    </message>
    <message>
        <source>Going by your recent mistakes, this is the skill to practise: {skill}.</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Según tus últimos errores, esto es lo que te conviene practicar: {skill}.</translation>
    </message>
    <message>
        <source>There are too few games for a chart. It appears once you have finished {count}.</source>
        <extracomment>{count} is a number of games.</extracomment>
        <translation>Hay muy pocas partidas para un gráfico. Aparecerá cuando hayas terminado {count}.</translation>
    </message>
    <message numerus="yes">
        <source>In your latest games, mistakes cut your chance of winning by %Ln percentage point(s) per game. At the start of this chart, the figure was {then}.</source>
        <extracomment>{then} is a number of percentage points too.</extracomment>
        <translation>
            <numerusform>En tus últimas partidas, los errores redujeron tu probabilidad de ganar en %Ln punto porcentual por partida. Al principio del gráfico, la cifra era {then}.</numerusform>
            <numerusform>En tus últimas partidas, los errores redujeron tu probabilidad de ganar en %Ln puntos porcentuales por partida. Al principio del gráfico, la cifra era {then}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win, with and without help, as time goes by.</source>
        <translation>Termina una partida y este gráfico mostrará con qué frecuencia ganas, con y sin ayuda, a lo largo del tiempo.</translation>
    </message>
    <message numerus="yes">
        <source>You won {rate} of your last %Ln game(s), and {unhelped} without help.</source>
        <extracomment>{rate} and {unhelped} are percentages.</extracomment>
        <translation>
            <numerusform>Victorias en tu última partida: {rate}; sin ayuda, {unhelped}.</numerusform>
            <numerusform>Ganaste el {rate} de tus últimas %Ln partidas, y el {unhelped} sin ayuda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of your first %Ln game(s) you won {rate}.</source>
        <extracomment>{rate} is a percentage.</extracomment>
        <translation>
            <numerusform>Victorias en tu primera partida: {rate}.</numerusform>
            <numerusform>De tus primeras %Ln partidas ganaste el {rate}.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you lose a game, this chart will show how near you came: how many of the 52 cards went up.</source>
        <translation>Cuando pierdas una partida, este gráfico mostrará lo cerca que estuviste: cuántas de las 52 cartas subieron.</translation>
    </message>
    <message numerus="yes">
        <source>In your last %Ln lost game(s), {mean} of the 52 cards went up on average.</source>
        <translation>
            <numerusform>Cartas subidas en tu última derrota: {mean} de 52.</numerusform>
            <numerusform>Media de cartas subidas en tus últimas %Ln derrotas: {mean} de 52.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your first %Ln lost game(s), the average was {mean}.</source>
        <extracomment>{mean} is how many of the 52 cards went up.</extracomment>
        <translation>
            <numerusform>En tu primera derrota: {mean}.</numerusform>
            <numerusform>En tus primeras %Ln derrotas, la media fue de {mean}.</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>In place of a mean, where no game was lost.</extracomment>
        <translation>no hay</translation>
    </message>
    <message>
        <source>Unrated</source>
        <extracomment>Deals that are not known to be gentle, fair or hard.</extracomment>
        <translation>Sin nivel</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win gentle, fair and hard deals.</source>
        <translation>Termina una partida y este gráfico mostrará con qué frecuencia ganas en los niveles fácil, medio y difícil.</translation>
    </message>
    <message>
        <source>{level}: {rate}.</source>
        <extracomment>A level and its win rate, such as &quot;Hard: 40%.&quot;</extracomment>
        <translation>{level}: {rate}.</translation>
    </message>
    <message>
        <source>Your win rate at each level.</source>
        <translation>Tu porcentaje de victorias en cada nivel.</translation>
    </message>
    <message>
        <source>Lost with help</source>
        <translation>Perdida con ayuda</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Fecha</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A column heading: the number of the deal.</extracomment>
        <translation>Reparto</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <translation>Reparto {number}.</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Before a list of the games, such as &quot;Draw 3&quot; and &quot;Rainbow&quot;.
----------
A column heading: Canfield, or the name of a relative such as Rainbow.</extracomment>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveles</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>A page: what the player&apos;s mistakes cost, over time.</extracomment>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>A page: the calendar of the daily deals.</extracomment>
        <translation>Calendario</translation>
    </message>
    <message>
        <source>An earlier Canfield did not keep this game&apos;s moves.</source>
        <translation>Una versión anterior de Canfield no guardó las jugadas de esta partida.</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <translation>Esta partida no tiene jugadas que analizar.</translation>
    </message>
    <message>
        <source>Export all your games</source>
        <translation>Exportar todas tus partidas</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>Se borrarán las cifras, las partidas y el calendario de {mode}. Solo podrás recuperarlos con una copia de seguridad que hayas hecho. Los repartos que ya jugaste seguirán sin contar para tu mejor tiempo y tu mínimo de jugadas.</translation>
    </message>
    <message>
        <source>Reset the records?</source>
        <translation>¿Borrar las estadísticas?</translation>
    </message>
    <message>
        <source>Erase them</source>
        <translation>Borrarlas</translation>
    </message>
    <message>
        <source>The records are reset.</source>
        <translation>Se borraron las estadísticas.</translation>
    </message>
    <message>
        <source>The records cannot be reset just now.</source>
        <translation>Las estadísticas no se pueden borrar en este momento.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Victorias</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Mejor tiempo</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Mínimo de jugadas</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>Jugar este reparto</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar resultado</translation>
    </message>
    <message>
        <source>Earlier</source>
        <extracomment>A button: to the month before.</extracomment>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>A button: to the month after.</extracomment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mes anterior</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Mes siguiente</translation>
    </message>
    <message>
        <source>Counts for a streak</source>
        <extracomment>Of a daily deal that was begun on its own date, and won.</extracomment>
        <translation>Cuenta para la racha</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>Of a daily deal that waits where the player left it.</extracomment>
        <translation>Sin terminar</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Sin jugar</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
        <extracomment>The result of a game in which Show me made moves.</extracomment>
        <translation>Perdida, solución mostrada</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Ganada con ayuda</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Ganada</translation>
    </message>
    <message>
        <source>Headings: {names}.</source>
        <extracomment>The column headings of a table of figures, for a screen reader.</extracomment>
        <translation>Encabezados: {names}.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A column heading, over a range of games such as &quot;21 to 40&quot;.</extracomment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>A column heading, over the date of the last of those games.</extracomment>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>Sin ayuda</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Evolución de las victorias</translation>
    </message>
    <message>
        <source>Cards up in lost games</source>
        <translation>Cartas subidas en las derrotas</translation>
    </message>
    <message>
        <source>Cards up</source>
        <extracomment>How many cards reached the foundations.</extracomment>
        <translation>Cartas subidas</translation>
    </message>
    <message>
        <source>Cards up, on average</source>
        <translation>Media de cartas subidas</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>Ganadas sin ayuda</translation>
    </message>
    <message>
        <source>Win rate by level</source>
        <translation>Victorias por nivel</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nivel</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>The main numbers of the records, such as the win rate.</extracomment>
        <translation>Cifras</translation>
    </message>
    <message>
        <source>Your games, newest first</source>
        <translation>Tus partidas, de la más reciente a la más antigua</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>Before the number of a page of the list of games.</extracomment>
        <translation>Página</translation>
    </message>
    <message>
        <source>Every game that you finish will be listed here, to review or to play again.</source>
        <translation>Aquí aparecerá cada partida que termines, para analizarla o volver a jugarla.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Volver a jugar</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: to go through a finished game with the coach.</extracomment>
        <translation>Analizar</translation>
    </message>
    <message>
        <source>Copy number</source>
        <extracomment>A button: copies the deal&apos;s number.</extracomment>
        <translation>Copiar número</translation>
    </message>
    <message>
        <source> of {pages}</source>
        <extracomment>After the number of a page, with its space: &quot;3 of 40&quot;.</extracomment>
        <translation> de {pages}</translation>
    </message>
    <message>
        <source>Calendar.</source>
        <translation>Calendario.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>A column heading: when the game ended.</extracomment>
        <translation>Terminada</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>A column heading: the date whose daily deal it was.</extracomment>
        <translation>Reparto del día</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Con ayuda</translation>
    </message>
    <message>
        <source>Played before</source>
        <translation>Jugado antes</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Reinicios</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card:def} no tiene adónde ir.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>El mazo y el descarte están vacíos.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a red {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card:def} no puede ir a la columna {number}: hace falta {rank:indef} {rank:m=rojo|f=roja}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card:def} no puede ir a la columna {number}: hace falta {rank:indef} {rank:m=negro|f=negra}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <extracomment>{next} is a card.</extracomment>
        <translation>{card:def} no puede subir: su base espera {next:def}.</translation>
    </message>
    <message>
        <source>The rules of this game do not let you go through the stock again.</source>
        <translation>Las reglas de este juego no permiten otra pasada del mazo.</translation>
    </message>
    <message>
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card:def} se queda: ninguna carta vuelve de una base.</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card:def} ya está en esa columna.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: only whole columns move in this game.</source>
        <translation>{card:def} no puede ir ahí: en este juego solo se mueven columnas enteras.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: an empty column takes only the waste&apos;s card.</source>
        <translation>{card:def} no puede ir ahí: una columna vacía solo recibe la carta del descarte.</translation>
    </message>
    <message>
        <source>{card} is covered: only the reserve&apos;s top card plays.</source>
        <translation>{card:def} está {card:m=tapado|f=tapada}: solo se juega la carta superior de la reserva.</translation>
    </message>
    <message>
        <source>{card} is covered: only the waste&apos;s top card plays.</source>
        <translation>{card:def} está {card:m=tapado|f=tapada}: solo se juega la carta superior del descarte.</translation>
    </message>
    <message>
        <source>{card} is covered: cards go up one at a time.</source>
        <translation>{card:def} está {card:m=tapado|f=tapada}: las cartas suben de una en una.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs {next}.</source>
        <extracomment>&quot;It&quot; is the column. {next} is a card.</extracomment>
        <translation>{card:def} no puede ir a la columna {number}: hace falta {next:def}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs any {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card:def} no puede ir a la columna {number}: hace falta {rank:indef} de cualquier palo.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>No hay nada que deshacer.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>No hay nada que rehacer.</translation>
    </message>
    <message>
        <source>You are holding no card.</source>
        <translation>No tienes ninguna carta en la mano.</translation>
    </message>
    <message>
        <source>This game is already won.</source>
        <translation>Esta partida ya está ganada.</translation>
    </message>
    <message>
        <source>The coach found no earlier point from which this game can be won.</source>
        <translation>El entrenador no encontró ningún punto anterior desde el que se pueda ganar esta partida.</translation>
    </message>
    <message>
        <source>The coach could not be started, so there is no answer.</source>
        <translation>No se pudo iniciar el entrenador, así que no hay respuesta.</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>No se conoce ninguna solución desde aquí, así que no hay nada que mostrar.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Eso no se puede hacer en este momento.</translation>
    </message>
    <message>
        <source>No card can go to a foundation now.</source>
        <translation>Ahora no puede subir ninguna carta.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>There is no move to review yet.</source>
        <translation>Aún no hay jugadas que analizar.</translation>
    </message>
    <message>
        <source>This game is too long to review.</source>
        <translation>Esta partida es demasiado larga para analizarla.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A panel&apos;s title: the analysis of a game.</extracomment>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <extracomment>The line of a chart: the estimated chance to win.</extracomment>
        <translation>Probabilidad de ganar</translation>
    </message>
    <message>
        <source>Moves played</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>Jugadas hechas</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredicto</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>A button: to the previous move of the game.</extracomment>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next move of the game.</extracomment>
        <translation>Siguiente</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jugada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Jugada siguiente</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>A button: to practise from the position that is shown.</extracomment>
        <translation>Seguir desde aquí</translation>
    </message>
    <message>
        <source>Continue your practice</source>
        <extracomment>A button: back to a practice game that was left for the review.</extracomment>
        <translation>Continuar la práctica</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Volver al análisis</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Close the review?</source>
        <translation>¿Cerrar el análisis?</translation>
    </message>
    <message>
        <source>Your practice is not finished, and closing the review ends it.</source>
        <translation>Tu práctica no ha terminado, y se acabará si cierras el análisis.</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>Cerrar el análisis</translation>
    </message>
    <message>
        <source>There is no other turning point that way.</source>
        <extracomment>The player asked for the previous or the next mistake, stroke of luck or the like.</extracomment>
        <translation>No hay más momentos clave en esa dirección.</translation>
    </message>
    <message>
        <source>The review has no mistake to explain here.</source>
        <translation>Aquí el análisis no tiene ningún error que explicar.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Analizando la partida…</translation>
    </message>
    <message>
        <source>You made no clear mistake, and the cards fell kindly.</source>
        <extracomment>&quot;The cards fell&quot; is about the luck of the cards that turned up, here and below.</extracomment>
        <translation>No cometiste ningún error claro, y las cartas salieron bien.</translation>
    </message>
    <message>
        <source>You made no clear mistake, and your luck was average.</source>
        <translation>No cometiste ningún error claro, y no tuviste ni buena ni mala suerte.</translation>
    </message>
    <message>
        <source>You made no clear mistake, but the cards fell badly.</source>
        <translation>No cometiste ningún error claro, pero las cartas salieron mal.</translation>
    </message>
    <message>
        <source>You played well, and the cards fell kindly.</source>
        <translation>Jugaste bien, y las cartas acompañaron.</translation>
    </message>
    <message>
        <source>You played well, and your luck was average.</source>
        <translation>Jugaste bien, y no tuviste ni buena ni mala suerte.</translation>
    </message>
    <message>
        <source>You played well, but the cards fell badly.</source>
        <translation>Jugaste bien, pero las cartas salieron mal.</translation>
    </message>
    <message>
        <source>The cards fell kindly, but you gave chances away.</source>
        <extracomment>To give chances away is to lower one&apos;s chance to win by weak moves.</extracomment>
        <translation>Las cartas salieron bien, pero desaprovechaste oportunidades.</translation>
    </message>
    <message>
        <source>Your luck was average, but you gave chances away.</source>
        <translation>No tuviste ni buena ni mala suerte, pero desaprovechaste oportunidades.</translation>
    </message>
    <message>
        <source>You gave chances away, and the cards fell badly too.</source>
        <translation>Desaprovechaste oportunidades, y además las cartas salieron mal.</translation>
    </message>
    <message>
        <source>How this game went depends on whether auto-play was on.</source>
        <translation>La valoración de esta partida depende de si la subida automática estaba activada.</translation>
    </message>
    <message>
        <source>Your only clear mistake was move {number}.</source>
        <translation>Tu único error claro fue la jugada {number}.</translation>
    </message>
    <message>
        <source>Your costliest mistake was move {number}.</source>
        <translation>Tu error más grave fue la jugada {number}.</translation>
    </message>
    <message>
        <source>With auto-play on, this game could never be won.</source>
        <translation>Con la subida automática activada, esta partida era imposible de ganar desde el principio.</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>Esta partida era imposible de ganar desde el principio.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this game could ever be won.</source>
        <translation>El entrenador no pudo averiguar si esta partida se podía ganar en algún momento.</translation>
    </message>
    <message>
        <source>After move {lost}, not even a player who knew every card could win.</source>
        <extracomment>{won} and {lost} are the numbers of moves, here and below.</extracomment>
        <translation>Tras la jugada {lost}, ni conociendo todas las cartas se podía ganar.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, nobody could.</source>
        <translation>Antes de la jugada {won}, quien conociera todas las cartas aún podía ganar. Después, ya nadie.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, the coach found no win.</source>
        <translation>Antes de la jugada {won}, quien conociera todas las cartas aún podía ganar. Después, el entrenador no encontró cómo.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After move {lost}, nobody could.</source>
        <translation>Antes de la jugada {won}, quien conociera todas las cartas aún podía ganar. Tras la jugada {lost}, ya nadie.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, that move was not a clear mistake.</source>
        <extracomment>&quot;That move&quot; is the one after which the game could not be won.</extracomment>
        <translation>Según las cartas que habías visto, esa jugada no fue un error claro.</translation>
    </message>
    <message>
        <source>Mistakes are judged only by the cards you had seen.</source>
        <translation>Los errores se juzgan solo por las cartas que habías visto.</translation>
    </message>
    <message>
        <source>The coach tried many ways in which the hidden cards could lie, and drawing first did clearly better.</source>
        <translation>El entrenador probó muchas disposiciones posibles de las cartas ocultas, y robar primero dio claramente mejor resultado.</translation>
    </message>
    <message>
        <source>It is not known whether auto-play was on in this game, so the review says only what is true either way.</source>
        <translation>No se sabe si la subida automática estaba activada en esta partida, así que el análisis solo dice lo que es cierto en ambos casos.</translation>
    </message>
    <message>
        <source>The chart assumes that auto-play was on.</source>
        <translation>El gráfico supone que la subida automática estaba activada.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play on, as it is set now.</source>
        <translation>Este archivo se analiza con la subida automática activada, como está ahora.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play off, as it is set now.</source>
        <translation>Este archivo se analiza con la subida automática desactivada, como está ahora.</translation>
    </message>
    <message>
        <source>Don&apos;t send a card up too soon</source>
        <extracomment>This and the next eight are titles, each a piece of advice. &quot;Up&quot; is to a foundation.</extracomment>
        <translation>No subas una carta antes de tiempo</translation>
    </message>
    <message>
        <source>Choose between similar cards</source>
        <extracomment>Two cards of one rank and colour, which fit the same place.</extracomment>
        <translation>Elige entre cartas parecidas</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>Divide una columna</translation>
    </message>
    <message>
        <source>Leave a card in the waste</source>
        <translation>Deja una carta en el descarte</translation>
    </message>
    <message>
        <source>Bring other cards to the top</source>
        <extracomment>Taking a card from the waste changes which cards later draws bring to its top.</extracomment>
        <translation>Haz que salgan otras cartas</translation>
    </message>
    <message>
        <source>Play before you draw again</source>
        <translation>Juega antes de volver a robar</translation>
    </message>
    <message>
        <source>Prepare for the next reserve card</source>
        <translation>Haz sitio a la próxima carta de la reserva</translation>
    </message>
    <message>
        <source>Look through the stock first</source>
        <translation>Recorre primero el mazo</translation>
    </message>
    <message>
        <source>Compare your moves</source>
        <translation>Compara tus jugadas</translation>
    </message>
    <message>
        <source>Move {number}: {skill}</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Jugada {number}: {skill}</translation>
    </message>
    <message numerus="yes">
        <source>It cut your chance by about %Ln percentage point(s), or more.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning.</extracomment>
        <translation>
            <numerusform>Redujo tu probabilidad de ganar en alrededor de un punto porcentual, o más.</numerusform>
            <numerusform>Redujo tu probabilidad de ganar en unos %Ln puntos porcentuales, o más.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cut your chance from about {before} to {after}.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning. The placeholders are percentages.</extracomment>
        <translation>Redujo tu probabilidad de ganar del {before} al {after}, aproximadamente.</translation>
    </message>
    <message>
        <source>Chance: from about {before} to {after}.</source>
        <extracomment>Under the title of a mistake. The placeholders are the estimated chances to win.</extracomment>
        <translation>Probabilidad: del {before} al {after}, más o menos.</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better, after drawing: {better}</source>
        <extracomment>{played} and {better} are whole sentences, each naming a move, here and in the next.</extracomment>
        <translation>La jugada {number} fue un error: {played} Mejor, después de robar: {better}</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better: {better}</source>
        <translation>La jugada {number} fue un error: {played} Mejor: {better}</translation>
    </message>
    <message>
        <source>Your chance went from about {before} to {after}.</source>
        <extracomment>The placeholders are percentages.</extracomment>
        <translation>Tu probabilidad de ganar pasó del {before} al {after}, aproximadamente.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, your chance to win was about {share}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>Según las cartas que habías visto, tu probabilidad de ganar rondaba el {share}.</translation>
    </message>
    <message numerus="yes">
        <source>{share} with %Ln card(s)</source>
        <extracomment>An item of a list: the chance to win while the reserve had that many cards.</extracomment>
        <translation>
            <numerusform>{share} con %Ln carta</numerusform>
            <numerusform>{share} con %Ln cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Your estimated chance to win, as the reserve got smaller: {list}.</source>
        <extracomment>{list} has items such as &quot;50% with 13 cards&quot;.</extracomment>
        <translation>Tu probabilidad estimada de ganar, a medida que bajaba la reserva: {list}.</translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the turning points, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The turning points are mistakes, strokes of luck and the like.</extracomment>
        <translation>Recorre las jugadas con {left} y {right}, salta entre los momentos clave con {up} y {down}, y sigue jugando desde ahí con {enter}.</translation>
    </message>
    <message>
        <source>Press {key} to find out why.</source>
        <extracomment>Why a move was a mistake.</extracomment>
        <translation>Pulsa {key} para saber por qué.</translation>
    </message>
    <message>
        <source>Practice from move {number}</source>
        <extracomment>A title. &quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>Práctica desde la jugada {number}</translation>
    </message>
    <message>
        <source>Your game and your records stay as they are.</source>
        <translation>Tu partida y tus estadísticas no cambian.</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <extracomment>&quot;That&quot; is the move that has just been told.</extracomment>
        <translation>Eso fue un error.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>Ganada en una jugada.</numerusform>
            <numerusform>Ganada en %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky: the cards drawn up to move {number} came in a good order.</source>
        <translation>Buena suerte: las cartas robadas hasta la jugada {number} salieron en buen orden.</translation>
    </message>
    <message>
        <source>Unlucky: the cards drawn up to move {number} came in a bad order.</source>
        <translation>Mala suerte: las cartas robadas hasta la jugada {number} salieron en mal orden.</translation>
    </message>
    <message>
        <source>Lucky: at move {number} the reserve turned up the {cards}.</source>
        <extracomment>{cards} is one card or a list, here and in the next.</extracomment>
        <translation>Buena suerte: en la jugada {number}, la reserva destapó {cards:def}.</translation>
    </message>
    <message>
        <source>Unlucky: at move {number} the reserve turned up the {cards}.</source>
        <translation>Mala suerte: en la jugada {number}, la reserva destapó {cards:def}.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Esta partida aún se puede ganar.</translation>
    </message>
    <message>
        <source>{key} goes back to the review.</source>
        <translation>Con {key} vuelves al análisis.</translation>
    </message>
    <message>
        <source>Before the first move.</source>
        <translation>Antes de la primera jugada.</translation>
    </message>
    <message>
        <source>After move {number} of {count}.</source>
        <translation>Tras la jugada {number} de {count}.</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <extracomment>{move} is one or more whole sentences.</extracomment>
        <translation>Jugada {number}: {move}</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>Esa fue la última jugada.</translation>
    </message>
    <message>
        <source>Next: {move}</source>
        <extracomment>{move} is a whole sentence: the move that was played next.</extracomment>
        <translation>Siguiente: {move}</translation>
    </message>
    <message>
        <source>Mistake</source>
        <extracomment>The key to the marks in a chart, as is &quot;Luck&quot;.</extracomment>
        <translation>Error</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Suerte</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>A button: put the position that a sentence speaks of on the table.</extracomment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Show the last position that could be won</source>
        <translation>Mostrar la última posición que se podía ganar</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button beside a mistake.</extracomment>
        <translation>¿Por qué?</translation>
    </message>
    <message>
        <source>Why was move {number} a mistake?</source>
        <translation>¿Por qué fue un error la jugada {number}?</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>Under the picture of a move, as are the next two. Keep each to about 20 letters.</extracomment>
        <translation>Tu jugada</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mejor</translation>
    </message>
    <message>
        <source>Better, after drawing</source>
        <translation>Mejor, tras robar</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>General</source>
        <extracomment>A page of the settings: those that most players want.</extracomment>
        <translation>General</translation>
    </message>
    <message>
        <source>Seeing</source>
        <extracomment>A page of the settings: how the table looks, and aids for low vision.</extracomment>
        <translation>Visión</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the settings: speech and sound.</extracomment>
        <translation>Audición</translation>
    </message>
    <message>
        <source>Moving</source>
        <extracomment>A page of the settings: keys, mouse and switches, for hands that find them hard.</extracomment>
        <translation>Movilidad</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ajustes</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Páginas</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <extracomment>The game sends safe cards to the foundations by itself.</extracomment>
        <translation>Subida automática</translation>
    </message>
    <message>
        <source>Card size</source>
        <translation>Tamaño de las cartas</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamaño del texto</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>Volumen del sonido</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>Las cartas que ya no pueden hacer falta suben solas a las bases.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <extracomment>The game plays the last moves of a sure win by itself.</extracomment>
        <translation>Final automático</translation>
    </message>
    <message>
        <source>The game plays itself out once the rest is routine.</source>
        <translation>La partida se termina sola cuando el resto es pura rutina.</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Mostrar el reloj</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <translation>Mostrar siempre si aún puedo ganar</translation>
    </message>
    <message>
        <source>A win then counts as a win with help.</source>
        <translation>Las victorias contarán como victorias con ayuda.</translation>
    </message>
    <message>
        <source>Describe every move in words</source>
        <translation>Describir cada jugada con palabras</translation>
    </message>
    <message>
        <source>The words appear in a bar under the table.</source>
        <translation>El texto aparece en una barra bajo la mesa.</translation>
    </message>
    <message>
        <source>It goes to its foundation if it can, or else to a column. For any other move, use Choose a move in the Accessibility menu.</source>
        <extracomment>&quot;It&quot; is the card. &quot;Choose a move&quot; is the name of a menu entry.</extracomment>
        <translation>Va a su base si puede y, si no, a una columna. Para otra jugada, usa «Elegir una jugada» en el menú Accesibilidad.</translation>
    </message>
    <message>
        <source>Ignore repeated presses</source>
        <extracomment>For a player with a tremor. A slider sets the time in which a second press is ignored.</extracomment>
        <translation>Ignorar pulsaciones repetidas</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>Se ignora la misma tecla o el mismo clic si se repite en este tiempo.</translation>
    </message>
    <message>
        <source>Time for each choice</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>Tiempo para cada opción</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>Cualquier clic o toque hace de pulsador</translation>
    </message>
    <message>
        <source>With two switches, the left mouse button goes to the next choice, and the right one takes it.</source>
        <translation>Con dos pulsadores, el botón izquierdo del ratón pasa a la opción siguiente, y el derecho la elige.</translation>
    </message>
    <message>
        <source>{step} goes to the next choice, and {choose} takes it. With one switch, either key takes it.</source>
        <extracomment>Both placeholders are keys.</extracomment>
        <translation>{step} pasa a la opción siguiente, y {choose} la elige. Con un pulsador, la elige cualquiera de las dos teclas.</translation>
    </message>
    <message>
        <source>Every button of a joystick is a switch too.</source>
        <translation>Cada botón de un joystick también hace de pulsador.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Four suit colours</source>
        <translation>Un color para cada palo</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translation>Palos rojos solo con contorno</translation>
    </message>
    <message>
        <source>Red and black then differ in shape as well as colour.</source>
        <translation>Así, el rojo y el negro se distinguen por la forma, además del color.</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>Usar siempre las letras A J Q K</translation>
    </message>
    <message>
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>Lado del mazo</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Izquierda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Derecha</translation>
    </message>
    <message>
        <source>Large-print cards</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>Cartas de letra grande</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reducir el movimiento</translation>
    </message>
    <message>
        <source>Speed of the cards</source>
        <translation>Velocidad de las cartas</translation>
    </message>
    <message>
        <source>On, unless a screen reader runs</source>
        <translation>Solo sin lector de pantalla</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>Siempre</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <translation>Velocidad de la voz</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>El mismo sonido en ambos oídos</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <translation>Volumen de la voz</translation>
    </message>
    <message>
        <source>How much is said</source>
        <translation>Nivel de detalle</translation>
    </message>
    <message>
        <source>Brief messages</source>
        <translation>Mensajes breves</translation>
    </message>
    <message>
        <source>Normal messages</source>
        <translation>Mensajes normales</translation>
    </message>
    <message>
        <source>Detailed messages</source>
        <translation>Mensajes detallados</translation>
    </message>
    <message>
        <source>Messages for a braille display</source>
        <translation>Mensajes para línea braille</translation>
    </message>
    <message>
        <source>Tell where a new card can go</source>
        <extracomment>A card that has just turned up.</extracomment>
        <translation>Decir dónde encaja una carta nueva</translation>
    </message>
    <message>
        <source>How messages reach a screen reader</source>
        <extracomment>A label before a list of the means.</extracomment>
        <translation>Cómo llegan los mensajes al lector de pantalla</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The game chooses, by the settings of the system.</extracomment>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Announcements</source>
        <extracomment>A means by which messages reach a screen reader. So is &quot;Descriptions&quot;.</extracomment>
        <translation>Anuncios</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>Descripciones</translation>
    </message>
    <message>
        <source>Change this only if your screen reader misses the game&apos;s messages.</source>
        <translation>Cambia esto solo si tu lector de pantalla no lee los mensajes del juego.</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Reproducir sonidos</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translation>Jugar una carta con un solo clic</translation>
    </message>
    <message>
        <source>Switch play</source>
        <extracomment>Playing with one or two switches: large buttons for a player who cannot use keys or a mouse.</extracomment>
        <translation>Juego con pulsadores</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desactivado</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Dos pulsadores</translation>
    </message>
    <message>
        <source>One switch, timed</source>
        <extracomment>The choices step on by themselves, and a press takes one.</extracomment>
        <translation>Un pulsador, barrido automático</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>Por ejemplo: {message}</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Tapete</translation>
    </message>
    <message>
        <source>The theme&apos;s cloth</source>
        <translation>Tapete del tema</translation>
    </message>
    <message>
        <source>Back of the cards</source>
        <translation>Dorso de las cartas</translation>
    </message>
    <message>
        <source>The theme&apos;s back</source>
        <extracomment>The back of the cards that comes with the theme.</extracomment>
        <translation>Dorso del tema</translation>
    </message>
    <message>
        <source>Choose the colour of each suit</source>
        <translation>Elegir el color de cada palo</translation>
    </message>
    <message>
        <source>Hard to read, as the contrast is poor: {suits}.</source>
        <extracomment>{suits} is a list, such as &quot;Clubs, Hearts&quot;.</extracomment>
        <translation>Difícil de leer por falta de contraste: {suits}.</translation>
    </message>
    <message>
        <source>A red suit and a black suit now have the same colour.</source>
        <translation>Ahora un palo rojo y uno negro tienen el mismo color.</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Tréboles</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Diamantes</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Corazones</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Picas</translation>
    </message>
    <message>
        <source>The theme&apos;s clubs</source>
        <extracomment>The colour that the theme gives this suit.</extracomment>
        <translation>Tréboles del tema</translation>
    </message>
    <message>
        <source>The theme&apos;s diamonds</source>
        <translation>Diamantes del tema</translation>
    </message>
    <message>
        <source>The theme&apos;s hearts</source>
        <translation>Corazones del tema</translation>
    </message>
    <message>
        <source>The theme&apos;s spades</source>
        <translation>Picas del tema</translation>
    </message>
    <message>
        <source>{name}, percent</source>
        <extracomment>What a screen reader calls a slider, such as &quot;Card size, percent&quot;.</extracomment>
        <translation>{name}, en porcentaje</translation>
    </message>
    <message>
        <source>{name}, milliseconds</source>
        <translation>{name}, en milisegundos</translation>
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
        <translation>La solución</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>A button: to resume the showing of the solution.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pausar</translation>
    </message>
    <message>
        <source>One move</source>
        <extracomment>A button: make the next move of the solution, and pause.</extracomment>
        <translation>Una jugada</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Más lento</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Más rápido</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Detener</translation>
    </message>
    <message>
        <source>Seconds between moves: {seconds}.</source>
        <translation>Segundos entre jugadas: {seconds}.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pausa.</translation>
    </message>
    <message>
        <source>Going on.</source>
        <translation>Continuando.</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Canfield cannot start, as there is no display to show its window on.</source>
        <translation>Canfield no puede iniciarse porque no hay ninguna pantalla en la que mostrar su ventana.</translation>
    </message>
    <message>
        <source>Canfield cannot start, as the display “{display}” cannot be reached.</source>
        <translation>Canfield no puede iniciarse porque no hay acceso a la pantalla «{display}».</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries}.</source>
        <extracomment>{libraries} is a list of the file names of system libraries.</extracomment>
        <translation>Canfield no puede iniciarse sin {libraries}.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries} (on Debian or Ubuntu, install {packages}).</source>
        <translation>Canfield no puede iniciarse sin {libraries} (en Debian o Ubuntu, instala {packages}).</translation>
    </message>
    <message>
        <source>Canfield cannot start, as Qt does not load: {reason}</source>
        <translation>Canfield no puede iniciarse porque Qt no se carga: {reason}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>Reparto {deal}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln jugada</numerusform>
            <numerusform>%Ln jugadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Comprobando…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <extracomment>Of the game on the table, in the status line. So are the next three.</extracomment>
        <translation>Se puede ganar</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>No se sabe</translation>
    </message>
    <message>
        <source>Lost with auto-play</source>
        <translation>Perdida con subida automática</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>No se puede ganar</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>Más opciones.</translation>
    </message>
    <message>
        <source>Other moves from column {number}.</source>
        <extracomment>Offered to a switch: opens a list of two or more moves from that column.</extracomment>
        <translation>Otras jugadas de la columna {number}.</translation>
    </message>
    <message>
        <source>Go back.</source>
        <extracomment>A switch is a large button for a player who cannot use keys or a mouse. Choices are offered one by one, and a press takes one. This one returns to the choices before.</extracomment>
        <translation>Volver.</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>Cerrar esta ventana.</translation>
    </message>
    <message>
        <source>Raise it.</source>
        <extracomment>&quot;It&quot; is a number in the settings, such as the volume.</extracomment>
        <translation>Aumentar.</translation>
    </message>
    <message>
        <source>Lower it.</source>
        <translation>Reducir.</translation>
    </message>
    <message>
        <source>Raise it a lot.</source>
        <translation>Aumentar mucho.</translation>
    </message>
    <message>
        <source>Lower it a lot.</source>
        <translation>Reducir mucho.</translation>
    </message>
    <message>
        <source>Choose this one.</source>
        <translation>Elegir este elemento.</translation>
    </message>
    <message>
        <source>Go right.</source>
        <extracomment>Within a list, a table or a calendar.</extracomment>
        <translation>A la derecha.</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>A la izquierda.</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>Abajo.</translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>Arriba.</translation>
    </message>
    <message>
        <source>Next page.</source>
        <extracomment>Scrolls a list by one screenful.</extracomment>
        <translation>Página siguiente.</translation>
    </message>
    <message>
        <source>Previous page.</source>
        <translation>Página anterior.</translation>
    </message>
    <message>
        <source>Type a character from {start} to {end}.</source>
        <extracomment>Such as &quot;from a to m&quot;, or &quot;from 0 to 9&quot;.</extracomment>
        <translation>Escribir un carácter entre {start} y {end}.</translation>
    </message>
    <message>
        <source>Delete the last character.</source>
        <translation>Borrar el último carácter.</translation>
    </message>
    <message>
        <source>Next paragraph.</source>
        <translation>Párrafo siguiente.</translation>
    </message>
    <message>
        <source>Previous paragraph.</source>
        <translation>Párrafo anterior.</translation>
    </message>
    <message>
        <source>To keep this change, press a key or button that is not your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>Para mantener este cambio, pulsa una tecla o un botón que no sea tu pulsador.</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>Se deshizo el cambio para que tu pulsador siga funcionando.</translation>
    </message>
    <message>
        <source>The choices have paused. Press your switch to go on.</source>
        <extracomment>A player with a switch is offered choices one by one. That has stopped, as none was taken.</extracomment>
        <translation>Las opciones están en pausa. Acciona el pulsador para continuar.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Column {number} is empty.</source>
        <translation>La columna {number} está vacía.</translation>
    </message>
    <message>
        <source>Foundation {number} is empty.</source>
        <translation>La base {number} está vacía.</translation>
    </message>
    <message>
        <source>The reserve is empty.</source>
        <translation>La reserva está vacía.</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <translation>El descarte está vacío.</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>El mazo está vacío.</translation>
    </message>
    <message numerus="yes">
        <source>Reserve: {card}, %Ln left.</source>
        <extracomment>The reserve&apos;s top card, and how many cards it has, that one included.</extracomment>
        <translation>
            <numerusform>Reserva: {card}, última carta.</numerusform>
            <numerusform>Reserva: {card}, quedan %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve: {card}.</source>
        <translation>Reserva: {card}.</translation>
    </message>
    <message>
        <source>Next in the reserve: {cards}.</source>
        <extracomment>The other cards of a reserve that lies face up, in the order in which they come free.</extracomment>
        <translation>Siguen en la reserva: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %Ln card(s).</source>
        <translation>
            <numerusform>Mazo: una carta.</numerusform>
            <numerusform>Mazo: %Ln cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, covering {cards}.</source>
        <extracomment>A card just drawn, and the others that show under it.</extracomment>
        <translation>{card}. Debajo: {cards}.</translation>
    </message>
    <message>
        <source>It covers {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>The waste&apos;s top card lies on these. {card} is there for its gender, and need not be used.</extracomment>
        <translation>Debajo: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <extracomment>This card is now at the end of the column, where nothing covers it.</extracomment>
        <translation>La columna {number} muestra {card:def}.</translation>
    </message>
    <message>
        <source>All of column {source} fits column {number}.</source>
        <extracomment>The whole column could move there. Both placeholders are numbers of columns.</extracomment>
        <translation>Toda la columna {source} encaja en la {number}.</translation>
    </message>
    <message>
        <source>Column {source}, from {card} on, fits column {number}.</source>
        <extracomment>The cards of column {source} from {card} to its end can move together.</extracomment>
        <translation>La columna {source}, desde {card:def}, encaja en la {number}.</translation>
    </message>
    <message>
        <source>Foundations need {cards}.</source>
        <extracomment>The next card for each foundation that is not complete.</extracomment>
        <translation>Las bases esperan: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) up.</source>
        <extracomment>So many cards lie on the foundations.</extracomment>
        <translation>
            <numerusform>Una carta en las bases.</numerusform>
            <numerusform>%Ln cartas en las bases.</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations start at {rank}, the base rank.</source>
        <translation>Las bases empiezan con {rank:indef}, el valor inicial.</translation>
    </message>
    <message>
        <source>The base rank is {rank}.</source>
        <translation>El valor inicial es {rank:m=el|f=la} {rank}.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>Descarte: {card}.</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>vacía</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <extracomment>The card at the end of each of the four columns.</extracomment>
        <translation>Columnas: {cards}.</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <extracomment>Every card of the column.</extracomment>
        <translation>Columna {number}: {cards}.</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Bases</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Mazo</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Descarte</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Reserva</translation>
    </message>
    <message>
        <source>Base rank</source>
        <extracomment>The rank with which every foundation starts. That rank is shown after it.</extracomment>
        <translation>Valor inicial</translation>
    </message>
    <message>
        <source>Next pass</source>
        <extracomment>Above the cards that will come to the top when the stock is next gone through.</extracomment>
        <translation>Próxima pasada</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Columna {number}</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>The folder {file} can&apos;t be read.</source>
        <translation>No se puede leer la carpeta {file}.</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a colour theme. So are &quot;Dark&quot; and &quot;Light&quot;.</extracomment>
        <translation>Clásico</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>Alto contraste, oscuro</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Alto contraste, claro</translation>
    </message>
    <message>
        <source>The theme {file} has the file name of another theme. Rename it.</source>
        <translation>El tema {file} tiene el mismo nombre de archivo que otro tema. Cámbiale el nombre.</translation>
    </message>
    <message>
        <source>The theme {file} is based on {value}, which is not one of these: {choices}.</source>
        <extracomment>{value} is the name of another theme, and {choices} a list of such names.</extracomment>
        <translation>El tema {file} se basa en {value}, que no es ninguno de estos: {choices}.</translation>
    </message>
    <message>
        <source>The theme {file} can&apos;t be read.</source>
        <translation>No se puede leer el tema {file}.</translation>
    </message>
    <message>
        <source>The theme {file} is too large: the limit is {size} KB.</source>
        <translation>El tema {file} es demasiado grande: el límite es de {size} KB.</translation>
    </message>
    <message>
        <source>The theme {file} is not valid JSON at line {line}, column {column}.</source>
        <translation>El tema {file} contiene JSON no válido en la línea {line}, columna {column}.</translation>
    </message>
    <message>
        <source>The theme {file} is not a JSON object.</source>
        <translation>El tema {file} no es un objeto JSON.</translation>
    </message>
    <message>
        <source>The theme {file} needs a newer version of Canfield: its format is {version}.</source>
        <translation>El tema {file} necesita una versión más reciente de Canfield: su formato es {version}.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, not a colour like &quot;#1d7049&quot;.</source>
        <extracomment>A key is here the name of an entry in a JSON file.</extracomment>
        <translation>El tema {file} asigna {value} a {key}, en vez de un color como &quot;#1d7049&quot;.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>El tema {file} asigna a {key} el valor {value}, que no es del tipo correcto.</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <extracomment>{near} is a known key that is spelled almost alike.</extracomment>
        <translation>El tema {file} contiene la clave desconocida {key}. ¿Querías decir {near}?</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>El tema {file} contiene la clave desconocida {key}.</translation>
    </message>
    <message>
        <source>There is no theme, cloth or back called &quot;{name}&quot;, so the usual one is shown.</source>
        <extracomment>The cloth covers the table. A back is the design on the back of the cards.</extracomment>
        <translation>No hay ningún tema, tapete ni dorso llamado «{name}», así que se muestra el habitual.</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>The game&apos;s own voice needs Speech Dispatcher. On Debian or Ubuntu, install {packages}.</source>
        <extracomment>Speech Dispatcher is the name of a program.</extracomment>
        <translation>La voz del juego necesita Speech Dispatcher. En Debian o Ubuntu, instala {packages}.</translation>
    </message>
    <message>
        <source>Speech Dispatcher does not answer. The game&apos;s own voice will come back when it does.</source>
        <translation>Speech Dispatcher no responde. La voz del juego volverá cuando responda.</translation>
    </message>
    <message>
        <source>Speech Dispatcher has no synthesiser to speak with. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>Speech Dispatcher no tiene ningún sintetizador de voz. En Debian o Ubuntu, instala {packages} y vuelve a abrir Canfield.</translation>
    </message>
    <message>
        <source>This computer has no voice to speak with. Add one in its speech settings, and start Canfield again.</source>
        <translation>Este equipo no tiene ninguna voz. Añade una en sus ajustes de voz y vuelve a abrir Canfield.</translation>
    </message>
    <message>
        <source>To hear the game&apos;s own voice, connect speakers or headphones.</source>
        <translation>Para oír la voz del juego, conecta altavoces o auriculares.</translation>
    </message>
    <message>
        <source>This computer has no voice for the game&apos;s language. Add one and start Canfield again, or choose another language.</source>
        <extracomment>Name your own language in place of &quot;the game&apos;s language&quot;.</extracomment>
        <translation>Este equipo no tiene ninguna voz en español. Añade una y vuelve a abrir Canfield, o elige otro idioma.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is back.</source>
        <extracomment>It had fallen silent, and can speak again.</extracomment>
        <translation>La voz del juego ha vuelto.</translation>
    </message>
    <message>
        <source>To hear Canfield read aloud, press {key}.</source>
        <extracomment>The first thing that a new player hears. Keep it short. {key} is such as &quot;Ctrl+T&quot;.</extracomment>
        <translation>Para oír Canfield en voz alta, pulsa {key}.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to Canfield</source>
        <translation>Te damos la bienvenida a Canfield</translation>
    </message>
    <message>
        <source>Solitaire in which every deal can be won.</source>
        <translation>El solitario en el que todos los repartos se pueden ganar.</translation>
    </message>
    <message>
        <source>Press your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>Acciona el pulsador cuando llegue la opción que quieras.</translation>
    </message>
    <message>
        <source>If you play with a switch, press your switch now.</source>
        <translation>Si juegas con un pulsador, acciónalo ahora.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Aprender a jugar</translation>
    </message>
    <message>
        <source>Win a deal in about five minutes.</source>
        <translation>Gana una partida en unos cinco minutos.</translation>
    </message>
    <message>
        <source>Just play</source>
        <extracomment>A button: skip the lesson, and play.</extracomment>
        <translation>Jugar ya</translation>
    </message>
    <message>
        <source>The lesson stays in the Help menu.</source>
        <translation>La lección seguirá disponible en el menú Ayuda.</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>Leer en voz alta</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Jugar con un pulsador</translation>
    </message>
    <message>
        <source>Larger cards and text</source>
        <translation>Cartas y texto más grandes</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Alto contraste</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Press your switch now.</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Acciona ahora el pulsador.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>It can be any key, mouse button or joystick button.</source>
        <translation>Puede ser cualquier tecla o botón del ratón o del joystick.</translation>
    </message>
    <message>
        <source>Do you play with a switch?</source>
        <translation>¿Juegas con un pulsador?</translation>
    </message>
    <message>
        <source>No, I don&apos;t use a switch</source>
        <translation>No, no uso pulsador</translation>
    </message>
    <message>
        <source>Yes, that was my switch</source>
        <translation>Sí, era mi pulsador</translation>
    </message>
    <message>
        <source>How long should each choice wait for you?</source>
        <extracomment>The game offers a switch its choices one after another, each for this long.</extracomment>
        <translation>¿Cuánto tiempo necesitas para cada opción?</translation>
    </message>
    <message>
        <source>Should the game be read aloud?</source>
        <translation>¿Quieres que el juego se lea en voz alta?</translation>
    </message>
    <message>
        <source>Yes, read it aloud</source>
        <translation>Sí, leer en voz alta</translation>
    </message>
    <message>
        <source>No, don&apos;t read it aloud</source>
        <translation>No leer en voz alta</translation>
    </message>
    <message>
        <source>Switch play is on.</source>
        <translation>Juego con pulsadores activado.</translation>
    </message>
    <message>
        <source>Press the same button when your answer comes.</source>
        <extracomment>The answers are marked one after another.</extracomment>
        <translation>Pulsa el mismo botón cuando llegue tu respuesta.</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Without that move:</source>
        <extracomment>Before a row of the cards that then come to the top of the waste.</extracomment>
        <translation>Sin esa jugada:</translation>
    </message>
    <message>
        <source>With that move:</source>
        <translation>Con esa jugada:</translation>
    </message>
    <message>
        <source>From the reserve</source>
        <extracomment>Under the picture of a move, as are the next four. Keep each to about 20 letters.</extracomment>
        <translation>De la reserva</translation>
    </message>
    <message>
        <source>Frees a reserve card</source>
        <translation>Avanza la reserva</translation>
    </message>
    <message>
        <source>After drawing</source>
        <translation>Tras robar</translation>
    </message>
    <message>
        <source>From the waste</source>
        <translation>Del descarte</translation>
    </message>
    <message>
        <source>From column {number}</source>
        <translation>De la columna {number}</translation>
    </message>
    <message>
        <source>Here is the better plan.</source>
        <translation>Este plan es mejor.</translation>
    </message>
    <message>
        <source>Here is the plan.</source>
        <extracomment>The moves that follow are the coach&apos;s plan.</extracomment>
        <translation>Este es el plan.</translation>
    </message>
    <message>
        <source>The plan goes on with a card that you have not seen yet.</source>
        <translation>El plan sigue con una carta que aún no has visto.</translation>
    </message>
    <message>
        <source>The plan begins with a card that you have not seen yet.</source>
        <translation>El plan empieza con una carta que aún no has visto.</translation>
    </message>
    <message>
        <source>Drawing loses the game.</source>
        <extracomment>In these nine, the move has not been made, or has been taken back.</extracomment>
        <translation>Robar hace perder la partida.</translation>
    </message>
    <message>
        <source>The coach found no win after drawing.</source>
        <translation>El entrenador no encontró cómo ganar tras robar.</translation>
    </message>
    <message>
        <source>Drawing is the weaker move.</source>
        <translation>Robar es una jugada peor.</translation>
    </message>
    <message>
        <source>Sending the {card} up loses the game.</source>
        <translation>Subir {card:def} hace perder la partida.</translation>
    </message>
    <message>
        <source>The coach found no win after sending the {card} up.</source>
        <translation>El entrenador no encontró cómo ganar tras subir {card:def}.</translation>
    </message>
    <message>
        <source>Sending the {card} up is the weaker move.</source>
        <translation>Subir {card:def} es una jugada peor.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} loses the game.</source>
        <translation>Mover {card:def} a la columna {number} hace perder la partida.</translation>
    </message>
    <message>
        <source>The coach found no win after moving the {card} to column {number}.</source>
        <translation>El entrenador no encontró cómo ganar tras mover {card:def} a la columna {number}.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} is the weaker move.</source>
        <translation>Mover {card:def} a la columna {number} es una jugada peor.</translation>
    </message>
    <message>
        <source>Taking the {moved} from the waste brings the {card} to the top next time round.</source>
        <extracomment>&quot;Next time round&quot; is on the next pass through the stock. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Al tomar {moved:def} del descarte, {card:def} queda arriba en la próxima pasada.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: on a later pass through the stock, the {card} would not come to the top.</source>
        <extracomment>&quot;It&quot; is a move that has just been named, here and below: &quot;That move&quot; will do.</extracomment>
        <translation>Esa jugada estropea el plan del entrenador: en una pasada posterior, {card:def} no quedaría arriba.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: next time round, the {card} would not come to the top.</source>
        <translation>Esa jugada estropea el plan del entrenador: en la próxima pasada, {card:def} no quedaría arriba.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be out of reach.</source>
        <translation>Esa jugada estropea este plan: {card:def} quedaría fuera de alcance.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would have no place.</source>
        <translation>Esa jugada estropea este plan: {card:def} se quedaría sin sitio.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be covered.</source>
        <translation>Esa jugada estropea este plan: {card:def} quedaría {card:m=tapado|f=tapada}.</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>Some moves of a plan are left out before this one. {move} is a whole sentence.</extracomment>
        <translation>Más adelante: {move}</translation>
    </message>
    <message>
        <source>After drawing: {move}</source>
        <extracomment>A move of a plan, whose card comes from the stock. {move} is a whole sentence.</extracomment>
        <translation>Tras robar: {move}</translation>
    </message>
    <message>
        <source>With that move, drawing brings {cards} to the top.</source>
        <extracomment>{cards} is one card or a list, here and in the next. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Con esa jugada, al robar alcanzas {cards:def}.</translation>
    </message>
    <message>
        <source>With that move, drawing no longer brings {cards} to the top.</source>
        <translation>Con esa jugada, al robar ya no alcanzas {cards:def}.</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Moves</source>
        <translation>Jugadas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>Under a figure that has just become the player&apos;s record.</extracomment>
        <translation>Nuevo récord</translation>
    </message>
    <message>
        <source>Your fewest moves yet.</source>
        <translation>Tu mínimo de jugadas hasta ahora.</translation>
    </message>
    <message>
        <source>Your best time yet.</source>
        <translation>Tu mejor tiempo hasta ahora.</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>How many games have been won in a row.</extracomment>
        <translation>Racha</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row.</source>
        <translation>
            <numerusform>Racha de una victoria.</numerusform>
            <numerusform>%Ln victorias seguidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>Racha diaria</translation>
    </message>
    <message>
        <source>You move up a level.</source>
        <translation>Subes de nivel.</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one, in Draw 1?</source>
        <translation>Estos repartos han sido duros. ¿Pruebas uno más fácil, de Robar 1?</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one?</source>
        <translation>Estos repartos han sido duros. ¿Pruebas uno más fácil?</translation>
    </message>
    <message>
        <source>Ready for Draw 3? One puzzle shows what changes.</source>
        <extracomment>&quot;Draw 3&quot; is the name of the game that turns three cards at a time.</extracomment>
        <translation>¿Te animas con Robar 3? Un reto te muestra qué cambia.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>Pulsa {key} para abrir la ayuda.</translation>
    </message>
    <message>
        <source>Press your switch to go on.</source>
        <translation>Acciona el pulsador para continuar.</translation>
    </message>
    <message>
        <source>Press any button to go on.</source>
        <extracomment>A button of a gamepad.</extracomment>
        <translation>Pulsa cualquier botón para continuar.</translation>
    </message>
    <message>
        <source>Press any key, or click, to go on.</source>
        <translation>Pulsa una tecla o haz clic para continuar.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pausa</translation>
    </message>
    <message>
        <source>Take a new deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>Pedir otro reparto</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>A button: to go on with this game.</extracomment>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <extracomment>{size} is a percentage, such as &quot;120%&quot;.</extracomment>
        <translation>Tamaño de las cartas: {size}.</translation>
    </message>
    <message>
        <source>The cards now show only their rank and suit, very large.</source>
        <translation>Ahora las cartas muestran solo su valor y su palo, muy grandes.</translation>
    </message>
    <message>
        <source>The magnifier is off.</source>
        <translation>Lupa desactivada.</translation>
    </message>
    <message>
        <source>Magnified: {card}.</source>
        <extracomment>That card is now shown enlarged.</extracomment>
        <translation>Carta ampliada: {card}.</translation>
    </message>
    <message>
        <source>The magnifier is on. Move the cursor to a card.</source>
        <translation>Lupa activada. Lleva el cursor a una carta.</translation>
    </message>
    <message>
        <source>No move has been made yet.</source>
        <translation>Aún no se ha hecho ninguna jugada.</translation>
    </message>
    <message>
        <source>The table now shows which cards come to the top on the next pass through the stock, if you have seen them.</source>
        <translation>La mesa muestra ahora qué cartas quedan arriba en la próxima pasada del mazo, si ya las has visto.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>La próxima pasada está oculta.</translation>
    </message>
    <message>
        <source>The toolbar is shown.</source>
        <translation>La barra de herramientas está visible.</translation>
    </message>
    <message>
        <source>The toolbar is hidden. The View menu brings it back.</source>
        <translation>La barra de herramientas está oculta. Puedes recuperarla en el menú Ver.</translation>
    </message>
    <message>
        <source>Full screen is on.</source>
        <translation>Pantalla completa activada.</translation>
    </message>
    <message>
        <source>Full screen is off.</source>
        <translation>Pantalla completa desactivada.</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <extracomment>Said when Escape has closed a banner.</extracomment>
        <translation>Mensaje cerrado.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>¿Salir sin guardar?</translation>
    </message>
    <message>
        <source>Canfield cannot save, so your latest moves and results would be lost.</source>
        <translation>Canfield no puede guardar, así que se perderían tus últimas jugadas y resultados.</translation>
    </message>
    <message>
        <source>Canfield</source>
        <extracomment>The game&apos;s name. Transliterate it only if your language always does.</extracomment>
        <translation>Canfield</translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>What a screen reader calls the playing area.</extracomment>
        <translation>Mesa de juego</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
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
        <translation>Voz del juego desactivada.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is on.</source>
        <translation>Voz del juego activada.</translation>
    </message>
</context>
</TS>
