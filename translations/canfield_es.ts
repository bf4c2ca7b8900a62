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
        <source>The translations are model-made and not yet reviewed by native speakers.</source>
        <translation>Las traducciones son obra de un modelo de IA y aún no las han revisado hablantes nativos.</translation>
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
        <source>Open a game file…</source>
        <translation>Abrir un archivo de partida…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>Guardar como archivo de partida…</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A submenu&apos;s title: to copy to the clipboard.</extracomment>
        <translation>Copiar</translation>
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
        <source>Backup</source>
        <extracomment>A submenu&apos;s title, a noun.</extracomment>
        <translation>Copia de seguridad</translation>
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
        <source>Pick up</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>Tomar</translation>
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
        <source>Cursor</source>
        <translation>Cursor</translation>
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
        <source>Own voice on or off</source>
        <extracomment>The game&apos;s own voice is its built-in text to speech.</extracomment>
        <translation>Activar o desactivar la voz del juego</translation>
    </message>
    <message>
        <source>Switch play</source>
        <translation>Juego con pulsadores</translation>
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
        <source>Legal moves…</source>
        <extracomment>The moves that the rules allow now.</extracomment>
        <translation>Jugadas posibles…</translation>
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
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
        <translation>Jugar la pista</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>¿Aún puedo ganar?</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>Volver a una posición con solución</translation>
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
        <source>Ask</source>
        <extracomment>A menu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>Consultar</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>Todas las cartas disponibles</translation>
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
        <source>What can be done here</source>
        <translation>Qué se puede hacer aquí</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>Cursor, reparto, jugadas y tiempo</translation>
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
        <source>Foundations</source>
        <translation>Bases</translation>
    </message>
    <message>
        <source>Base rank</source>
        <translation>Valor inicial</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>Mazo y descarte</translation>
    </message>
    <message>
        <source>Seen cards on the next pass</source>
        <translation>Cartas ya vistas de la próxima pasada</translation>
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
        <source>Show or hide the next pass</source>
        <translation>Mostrar u ocultar la próxima pasada</translation>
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
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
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
        <source>It will replace your %Ln finished game(s), your game in progress and your settings.</source>
        <translation>
            <numerusform>Sustituirá tu partida terminada, tu partida en curso y tus ajustes.</numerusform>
            <numerusform>Sustituirá tus %Ln partidas terminadas, tu partida en curso y tus ajustes.</numerusform>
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
        <source>{card} to twin in {pile}</source>
        <extracomment>Braille: the card only went to the other card of one rank and colour, in column {pile}.</extracomment>
        <translation>{card} a gemela en {pile}</translation>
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
        <extracomment>As in mid-sentence. Other forms may follow, as docs/translating.md explains: &quot;дама пик|acc=даму пик|gender=f&quot;.</extracomment>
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
    <name>Caution</name>
    <message>
        <source>On the way, leave the {card}: playing it loses.</source>
        <extracomment>While drawing, the player will pass this card, and must not play it.</extracomment>
        <translation>Por el camino, no juegues {card:def}: perderías.</translation>
    </message>
    <message>
        <source>On the way, leave the {card}: playing it is not proven to win.</source>
        <translation>Por el camino, no juegues {card:def}: no habría solución comprobada.</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them loses: {cards}.</source>
        <translation>Por el camino, no juegues estas cartas, porque perderías: {cards}.</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them is not proven to win: {cards}.</source>
        <translation>Por el camino, no juegues estas cartas, porque no habría solución comprobada: {cards}.</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now loses.</source>
        <extracomment>{moved} is a card. &quot;Loses&quot; is &quot;loses the game&quot;, here and below.</extracomment>
        <translation>Deja {moved:def} en el descarte: si {moved:m=lo|f=la} juegas ahora, pierdes.</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now is not proven to win.</source>
        <extracomment>The solver found no win after that move, but did not prove that there is none.</extracomment>
        <translation>Deja {moved:def} en el descarte: si {moved:m=lo|f=la} juegas ahora, no hay solución comprobada.</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now loses.</source>
        <translation>Deja {moved:def} en la reserva: si {moved:m=lo|f=la} juegas ahora, pierdes.</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now is not proven to win.</source>
        <translation>Deja {moved:def} en la reserva: si {moved:m=lo|f=la} juegas ahora, no hay solución comprobada.</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move loses.</source>
        <translation>No muevas {moved:def} a la columna {number}: perderías.</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move is not proven to win.</source>
        <translation>No muevas {moved:def} a la columna {number}: no habría solución comprobada.</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up now loses.</source>
        <extracomment>To keep a card down is not to send it to its foundation.</extracomment>
        <translation>No subas aún {moved:def}: perderías.</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up is not proven to win.</source>
        <translation>No subas {moved:def}: no habría solución comprobada.</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that loses.</source>
        <extracomment>Other cards of its column lie on it, and would have to be moved away first.</extracomment>
        <translation>No destapes aún {moved:def} para {moved:m=subirlo|f=subirla}: perderías.</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that is not proven to win.</source>
        <translation>No destapes aún {moved:def} para {moved:m=subirlo|f=subirla}: no habría solución comprobada.</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it loses.</source>
        <extracomment>It follows a warning not to play another card.</extracomment>
        <translation>Tampoco juegues {card:def}: perderías.</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it is not proven to win.</source>
        <translation>Tampoco juegues {card:def}: no habría solución comprobada.</translation>
    </message>
    <message>
        <source>Leave these too, as playing them loses: {cards}.</source>
        <translation>Tampoco juegues estas cartas, porque perderías: {cards}.</translation>
    </message>
    <message>
        <source>Leave these too, as playing them is not proven to win: {cards}.</source>
        <translation>Tampoco juegues estas cartas, porque no habría solución comprobada: {cards}.</translation>
    </message>
    <message>
        <source>Still leave these: {cards}.</source>
        <extracomment>The hint before said why these cards are not to be played.</extracomment>
        <translation>No juegues todavía estas cartas: {cards}.</translation>
    </message>
    <message>
        <source>Still leave the {card} where it is.</source>
        <extracomment>The hint before said why this card is not to be played.</extracomment>
        <translation>No muevas todavía {card:def}.</translation>
    </message>
    <message>
        <source>Still keep the {moved} down.</source>
        <extracomment>The hint before said why this card is not to go to its foundation.</extracomment>
        <translation>No subas todavía {moved:def}.</translation>
    </message>
    <message>
        <source>It is needed in a column, to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>These tell why a move loses, before it is made or after. &quot;It&quot; is {moved}, the card of that move, which is there for its gender and need not be used.</extracomment>
        <translation>Hace falta en una columna, para recibir otras cartas.</translation>
    </message>
    <message>
        <source>Another card needs that place on the {under}.</source>
        <extracomment>{under} is the card in a column that the losing move builds on.</extracomment>
        <translation>Otra carta necesita ese sitio sobre {under:def}.</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card} and free a reserve card.</source>
        <comment>of {moved}</comment>
        <extracomment>To hold a card is to have it built on top.</extracomment>
        <translation>Hace falta en una columna, para recibir {card:def} y liberar una carta de la reserva.</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card}.</source>
        <comment>of {moved}</comment>
        <translation>Hace falta en una columna, para recibir {card:def}.</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}, to free a reserve card.</source>
        <translation>{card:def} necesita ese sitio sobre {under:def}, para liberar una carta de la reserva.</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}.</source>
        <translation>{card:def} necesita ese sitio sobre {under:def}.</translation>
    </message>
    <message>
        <source>It covers the {card}, which has to go up first.</source>
        <comment>of {moved}</comment>
        <translation>Tapa {card:def}, que debe subir antes.</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides the {card} next pass.</source>
        <comment>of {moved}</comment>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>{moved:m=Quitarlo|f=Quitarla} desplaza los tríos y oculta {card:def} en la próxima pasada.</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides cards that are needed to win.</source>
        <comment>of {moved}</comment>
        <translation>{moved:m=Quitarlo|f=Quitarla} desplaza los tríos y oculta cartas necesarias para ganar.</translation>
    </message>
    <message>
        <source>The empty column is needed for another card.</source>
        <translation>La columna vacía hace falta para otra carta.</translation>
    </message>
    <message>
        <source>That passes the {card}, which does not come to the top next pass.</source>
        <extracomment>The losing move was a draw, made while {card} was there to be played.</extracomment>
        <translation>Así se deja pasar {card:def}, que no queda arriba en la próxima pasada.</translation>
    </message>
    <message>
        <source>The cause is a hidden card.</source>
        <extracomment>The move loses because of a card that the player has not seen.</extracomment>
        <translation>La causa es una carta oculta.</translation>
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
        <source>A useful move: {step}</source>
        <extracomment>{step} is a whole sentence.</extracomment>
        <translation>Una jugada útil: {step}</translation>
    </message>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>No hace falta volver atrás: esta partida aún se puede ganar.</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>Puedes seguir jugando o pedir un reparto con solución comprobada.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The solver is still searching for an answer.</extracomment>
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
        <source>{pause} pauses, {right} steps, {up} and {down} change the speed.</source>
        <extracomment>Each placeholder is a key. To step is to make one move of the solution.</extracomment>
        <translation>Pausa con {pause}, avanza con {right} y cambia la velocidad con {up} y {down}.</translation>
    </message>
    <message>
        <source>Any other key stops it.</source>
        <translation>Cualquier otra tecla detiene la solución.</translation>
    </message>
    <message>
        <source>Press {key} for the draws, then {keys}.</source>
        <extracomment>{key} makes all the hint&apos;s draws at once, and {keys} then play its card.</extracomment>
        <translation>Pulsa {key} para robar y luego {keys}.</translation>
    </message>
    <message>
        <source>Press {key} for the draws.</source>
        <extracomment>{key} makes all the draws that the hint begins with.</extracomment>
        <translation>Pulsa {key} para robar.</translation>
    </message>
    <message>
        <source>To begin, press {keys}.</source>
        <extracomment>The keys for the first steps of a longer plan.</extracomment>
        <translation>Para empezar, pulsa {keys}.</translation>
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
        <source>The position in this file is not proven winnable.</source>
        <translation>No está comprobado que la posición de este archivo tenga solución.</translation>
    </message>
    <message>
        <source>This deal is not proven winnable.</source>
        <translation>No está comprobado que este reparto tenga solución.</translation>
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
    <message numerus="yes">
        <source>Back %Ln move(s), to the last position proven winnable.</source>
        <translation>
            <numerusform>Retrocedes una jugada, hasta la última posición con solución comprobada.</numerusform>
            <numerusform>Retrocedes %Ln jugadas, hasta la última posición con solución comprobada.</numerusform>
        </translation>
    </message>
    <message>
        <source>No win is known after this move: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>No se conoce solución después de esta jugada: {move}</translation>
    </message>
    <message>
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Esta jugada te hizo perder la partida: {move}</translation>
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
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that plain play wins.</extracomment>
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
        <source>Once the solver has made a move, the game counts as a loss.</source>
        <translation>En cuanto el programa haga una jugada, la partida contará como derrota.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the solver play the solution.</extracomment>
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
        <source>Leave this game?</source>
        <translation>¿Abandonar esta partida?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Abandonar la partida</translation>
    </message>
    <message>
        <source>Escape closes it.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened, and Escape the key.</extracomment>
        <translation>Se cierra con Escape.</translation>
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
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key, or several to press one after another.</extracomment>
        <translation>Pulsa {keys}.</translation>
    </message>
    <message numerus="yes">
        <source>{key} %Ln time(s)</source>
        <extracomment>In a list of keys to press: one key, three times or more.</extracomment>
        <translation>
            <numerusform>{key} una vez</numerusform>
            <numerusform>{key} %Ln veces</numerusform>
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
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Para la columna {number}, pulsa {key}.</translation>
    </message>
    <message>
        <source>{key} on a foundation sends the card up.</source>
        <extracomment>The player holds a card, and the cursor must first be moved to a foundation.</extracomment>
        <translation>Con {key} sobre una base subes la carta.</translation>
    </message>
    <message>
        <source>{key} holds more cards.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>Con {key} tomas más cartas.</translation>
    </message>
    <message>
        <source>{key} holds fewer cards.</source>
        <translation>Con {key} tomas menos cartas.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>Con {key} devuelves lo que tienes en la mano.</translation>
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
        <source>{card} fits its foundation, and columns {number} and {other}.</source>
        <translation>{card:def} puede subir y encaja en las columnas {number} y {other}.</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card:def} encaja en la columna {number}.</translation>
    </message>
    <message>
        <source>{card} fits columns {number} and {other}.</source>
        <translation>{card:def} encaja en las columnas {number} y {other}.</translation>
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
        <source>It fits its foundation, and columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>Puede subir y encaja en las columnas {number} y {other}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>Encaja en la columna {number}.</translation>
    </message>
    <message>
        <source>It fits columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>Encaja en las columnas {number} y {other}.</translation>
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
        <extracomment>{mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
        <translation>Nueva partida, {mode}.</translation>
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
        <source>The pause is over.</source>
        <translation>Fin de la pausa.</translation>
    </message>
    <message>
        <source>The game is paused. Press any key, or click, to go on.</source>
        <translation>Partida en pausa. Pulsa una tecla o haz clic para continuar.</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>Reinicio deshecho.</translation>
    </message>
    <message>
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>Puedes deshacer, volver a una posición con solución, reiniciar o empezar una nueva partida.</translation>
    </message>
    <message>
        <source>You can undo, restart, or start a new game.</source>
        <translation>Puedes deshacer, reiniciar o empezar una nueva partida.</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <extracomment>The solver is the part of the program that finds wins.</extracomment>
        <translation>El programa terminó esta partida.</translation>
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
        <source>The game in progress will be closed. Its first result stands.</source>
        <extracomment>It was won or lost before, and stays so in the records.</extracomment>
        <translation>Se cerrará la partida en curso. Se mantiene su primer resultado.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Abandonar la partida en curso cuenta como derrota.</translation>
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
        <source>Arrows read by line. H and Shift+H move by heading.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>Las flechas leen línea por línea. H y Mayús+H saltan de un encabezado a otro.</translation>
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
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>Teclas: {menu}</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>El juego</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that New game gives you is proven winnable.</source>
        <translation>Lleva las 52 cartas a las cuatro bases. Todos los repartos que te da «Nueva partida» tienen solución comprobada.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in suit, with the ace following the king. No card comes back.</source>
        <translation>La primera carta que se reparte a una base fija el valor inicial. Cada base empieza con ese valor y sigue en orden ascendente con cartas del mismo palo; después del rey va el as. Ninguna carta vuelve de una base.</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>Las columnas van en orden descendente y alternando colores, y un rey puede ir sobre un as. Puedes mover cualquier carta de una columna junto con todas las que tenga encima.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, any playable card or run can go there.</source>
        <translation>Una columna que se vacía recibe enseguida la carta superior de la reserva. Cuando se acaba la reserva, puedes poner allí cualquier carta disponible o cualquier escalera.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>La carta superior de la reserva y la del descarte pueden ir a una base o a una columna.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>Del mazo pasan al descarte tres cartas en el modo Robar 3, y una en el modo Robar 1. Si robas con el mazo vacío, el descarte vuelve al mazo, tantas veces como quieras.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>Cómo mover las cartas</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its best spot: its foundation, else a column that it builds on, else an empty column. Click the stock to draw.</source>
        <translation>Arrastra una carta, o haz clic en ella y luego en su destino. Un doble clic la envía al mejor sitio: su base; si no, una columna en la que encaje; si no, una columna vacía. Haz clic en el mazo para robar.</translation>
    </message>
    <message>
        <source>On the keyboard, a pile&apos;s key plays its card to the best spot. To choose the place yourself, pick the pile up and then press a column&apos;s key. The column gives whichever of its runs fits there.</source>
        <translation>Con el teclado, la tecla de cada montón envía su carta al mejor sitio. Para elegir tú el destino, toma el montón y pulsa la tecla de una columna. Si tomas una columna, se mueve la escalera que encaje en el destino.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick up and put down where it is.</source>
        <translation>También puedes mover el cursor con las flechas, y tomar y soltar cartas donde esté.</translation>
    </message>
    <message>
        <source>The table</source>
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
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>Por ejemplo, si el valor inicial es el 7, una base sigue este orden: 7, 8, 9, 10, jota, dama, rey, as, 2, 3, 4, 5, 6.</translation>
    </message>
    <message>
        <source>A right click sends a card up to its foundation. On the cloth, it sends up every card that can go.</source>
        <translation>Un clic derecho sube una carta a su base. Sobre el tapete, sube todas las cartas posibles.</translation>
    </message>
    <message>
        <source>Undo goes back as far as the deal. Straight after a restart, it returns you to where you were.</source>
        <translation>Puedes deshacer hasta el principio de la partida. Justo después de reiniciar, deshacer te devuelve adonde estabas.</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>Lo que el juego hace solo</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when both cards of the other colour one rank lower are already up. Cards of the base rank go straight up.</source>
        <translation>La subida automática envía una carta a su base cuando ninguna otra puede necesitarla: cuando ya han subido las dos cartas del otro color y del valor inmediatamente inferior. Las cartas del valor inicial suben directamente.</translation>
    </message>
    <message>
        <source>In Draw 3, auto-play leaves the waste alone, because taking a card from it changes which cards come up on later passes. A waste card that fits gets a small mark, and the choice is yours.</source>
        <translation>En el modo Robar 3, la subida automática no toca el descarte, porque quitarle una carta cambia las que salen en las pasadas siguientes. Si la carta del descarte puede subir, lleva una pequeña marca, y tú decides.</translation>
    </message>
    <message>
        <source>Auto-finish plays the game out when the reserve has no face-down card and sending cards up is all that is left to do.</source>
        <translation>El final automático termina la partida cuando la reserva no tiene cartas boca abajo y solo falta subir cartas.</translation>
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
        <translation>Doce cartas de la reserva están ocultas, solo hay cuatro columnas y, en el modo Robar 3, solo llegas a una de cada tres cartas del mazo. En ese modo, casi tres de cada diez repartos no tienen solución. «Nueva partida» los deja fuera, pero un solo paso en falso aún puede hacerte perder.</translation>
    </message>
    <message>
        <source>For an easier start, choose Draw 1 and the level Gentle, which plain play wins. A Fair deal takes planning, and a Hard one may take several tries.</source>
        <translation>Para empezar con más calma, elige Robar 1 y el nivel Fácil, que se gana sin planificar. Un reparto de nivel Medio exige planificar, y uno Difícil puede llevar varios intentos.</translation>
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
        <source>Keep a card down while it can hold a reserve card, even if it fits its foundation.</source>
        <translation>No subas una carta mientras pueda recibir otra de la reserva, aunque su base ya la admita.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>No entierres las cartas del valor inicial: un palo no puede empezar hasta que suba la suya.</translation>
    </message>
    <message>
        <source>In Draw 3, count the waste. Each card that you take shifts the packets after it on the next pass, and brings other cards to the top.</source>
        <translation>En el modo Robar 3, cuenta las cartas del descarte. Cada carta que quitas desplaza los tríos siguientes en la próxima pasada y deja arriba otras cartas.</translation>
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
        <source>A hint is the next step of a real winning line, and following the hints always wins. If no win is left or known, the hint says so.</source>
        <translation>Una pista es el siguiente paso de una solución real, y si sigues las pistas siempre ganas. Si ya no hay solución o no se conoce ninguna, la pista lo dice.</translation>
    </message>
    <message>
        <source>You can ask whether the game can still be won, and go back to the last position that could. A win after any of this help is marked as helped, and sets no best.</source>
        <translation>Puedes preguntar si la partida aún se puede ganar y volver a la última posición con solución. Una victoria tras cualquiera de estas ayudas se anota como ganada con ayuda y no marca ningún récord.</translation>
    </message>
    <message>
        <source>A review finds the move at which a game was lost, and tells a mistake from bad luck. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>El análisis encuentra la jugada en la que se perdió una partida y distingue un error de la mala suerte. Puedes recorrer la partida y seguir desde cualquier punto, como práctica. Analizar una partida en curso cuenta como ayuda.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. A game that it finishes counts as a loss.</source>
        <translation>El entrenador también puede mostrarte la solución completa. Si es él quien termina la partida, cuenta como derrota.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>A game counts from your first move. Leaving it for another is a loss. Restarting goes on with the same game and its clock.</source>
        <translation>Una partida cuenta desde tu primera jugada. Abandonarla por otra es una derrota. Al reiniciar, sigues con la misma partida y el mismo reloj.</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Cada jugada se guarda, así que puedes salir cuando quieras y continuar más tarde. Las partidas abiertas desde un archivo no cuentan.</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone, and winning it on the day extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>El reparto del día es igual para todos, y ganarlo ese día alarga tu racha diaria. Los de días anteriores se juegan desde el calendario.</translation>
    </message>
    <message>
        <source>The Game menu can back up your records, game and settings as one file, and restore them.</source>
        <translation>Desde el menú Partida puedes guardar tus estadísticas, tu partida y tus ajustes en una copia de seguridad de un solo archivo, y restaurarlos.</translation>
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
        <source>Without a screen reader, the game&apos;s own voice can read the messages, the menus, the dialogs and this help. For a braille display, the settings have a style of short messages.</source>
        <translation>Sin lector de pantalla, la voz del juego puede leer los mensajes, los menús, los diálogos y esta ayuda. Para una línea braille, los ajustes ofrecen un estilo de mensajes cortos.</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>Jugar con pulsadores</translation>
    </message>
    <message>
        <source>Turn switch play on in the settings or the welcome. With one switch, the choices are offered in turn and a press takes one. With two, one steps and the other chooses.</source>
        <translation>Activa el juego con pulsadores en los ajustes o en la bienvenida. Con un pulsador, las opciones se ofrecen una tras otra y eliges al accionarlo. Con dos, uno avanza y el otro elige.</translation>
    </message>
    <message>
        <source>The legal moves come first, then undo and more choices. The switches also work every menu and dialog, the lesson and the review.</source>
        <translation>Primero vienen las jugadas posibles; después, deshacer y más opciones. Los pulsadores también manejan todos los menús y diálogos, la lección y el análisis.</translation>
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
        <source>Packet: the three cards that one draw turns in Draw 3.</source>
        <translation>Trío: las tres cartas que se roban de una vez en el modo Robar 3.</translation>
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
        <source>Run: a card of a column with all that lie on it.</source>
        <translation>Escalera: una carta de una columna con todas las que tiene encima.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>Mazo: las cartas boca abajo de las que robas.</translation>
    </message>
    <message>
        <source>Twins: two cards of the same rank and colour. A run can cross from one to the other.</source>
        <translation>Gemelas: dos cartas del mismo valor y color. Una escalera puede pasar de una a otra.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>Descarte: el montón boca arriba al que van las cartas robadas. Solo se juega la superior.</translation>
    </message>
    <message>
        <source>The Help menu has a five-minute lesson.</source>
        <translation>En el menú Ayuda hay una lección de cinco minutos.</translation>
    </message>
    <message>
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>Con un lector de pantalla, cada acción recibe como respuesta un solo mensaje con todo lo ocurrido. El menú Consultar tiene teclas que describen la mesa sin mover el cursor.</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Las teclas sin Ctrl funcionan mientras la mesa tiene el foco. El tabulador sale de la mesa después de las columnas, y Escape vuelve a ella o cierra el mensaje que haya encima.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>leave the {card} where it is, and draw</source>
        <extracomment>A step of a plan.</extracomment>
        <translation>deja {card:def} donde está y roba</translation>
    </message>
    <message>
        <source>Better: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>Mejor así: {steps}.</translation>
    </message>
    <message>
        <source>This would have kept the win: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>El camino a la victoria era este: {steps}.</translation>
    </message>
    <message>
        <source>draw until a new card fits</source>
        <extracomment>A step of a plan. A new card is one that the player has not seen yet.</extracomment>
        <translation>roba hasta que encaje una carta nueva</translation>
    </message>
    <message>
        <source>{earlier}, {later}</source>
        <extracomment>Joins two steps of a plan, when yet another follows. Word every step so that it can stand first, in the middle or last; a verb-final language may part them with full stops.</extracomment>
        <translation>{earlier}, {later}</translation>
    </message>
    <message>
        <source>{earlier}, then {last}</source>
        <extracomment>Joins the last step of a plan to those before it.</extracomment>
        <translation>{earlier} y luego {last}</translation>
    </message>
    <message>
        <source>turn the waste over</source>
        <extracomment>A step of a plan, as are all here that begin in lower case and have no full stop.</extracomment>
        <translation>devuelve el descarte al mazo</translation>
    </message>
    <message>
        <source>draw into the next pass until the {card} is on top</source>
        <extracomment>The waste is turned over on the way. &quot;On top&quot; is on top of the waste.</extracomment>
        <translation>roba hasta que salga {card:def} en la próxima pasada</translation>
    </message>
    <message>
        <source>draw until the {card} is on top</source>
        <extracomment>&quot;On top&quot; is on top of the waste.</extracomment>
        <translation>roba hasta que salga {card:def}</translation>
    </message>
    <message>
        <source>draw once</source>
        <translation>roba una vez</translation>
    </message>
    <message>
        <source>draw twice</source>
        <translation>roba dos veces</translation>
    </message>
    <message numerus="yes">
        <source>draw %Ln time(s)</source>
        <translation>
            <numerusform>roba una vez</numerusform>
            <numerusform>roba %Ln veces</numerusform>
        </translation>
    </message>
    <message>
        <source>send it up</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>{card:m=súbelo|f=súbela}</translation>
    </message>
    <message>
        <source>move it to column {target}</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>{card:m=muévelo|f=muévela} a la columna {target}</translation>
    </message>
    <message>
        <source>send the {card} up from the reserve</source>
        <extracomment>To send a card up is to move it to its foundation.</extracomment>
        <translation>sube {card:def} desde la reserva</translation>
    </message>
    <message>
        <source>send the {card} up from the waste</source>
        <translation>sube {card:def} desde el descarte</translation>
    </message>
    <message>
        <source>send the {card} up from column {source}</source>
        <extracomment>{source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>sube {card:def} desde la columna {source}</translation>
    </message>
    <message>
        <source>put the {card} on it</source>
        <comment>of {under}</comment>
        <extracomment>&quot;It&quot; is {under}, the card of the step before, which need not be used.</extracomment>
        <translation>pon encima {card:def}</translation>
    </message>
    <message>
        <source>move the {card} from the reserve to column {target}</source>
        <translation>mueve {card:def} de la reserva a la columna {target}</translation>
    </message>
    <message>
        <source>move the {card} from the waste to column {target}</source>
        <translation>mueve {card:def} del descarte a la columna {target}</translation>
    </message>
    <message>
        <source>move the {card} from column {source} to column {target}</source>
        <translation>mueve {card:def} de la columna {source} a la {target}</translation>
    </message>
    <message>
        <source>move all of column {source} onto column {target}</source>
        <translation>mueve toda la columna {source} a la {target}</translation>
    </message>
    <message>
        <source>move the {card} and what lies on it from column {source} to column {target}</source>
        <translation>mueve {card:def}, con lo que tiene encima, de la columna {source} a la {target}</translation>
    </message>
    <message>
        <source>To make a place for column {number}&apos;s {card} and free a reserve card: {steps}.</source>
        <extracomment>{card} lies at the head of column {number}. When that column moves, a reserve card fills the gap. {steps} is such as &quot;draw twice, then put the 8 of spades on it&quot;.</extracomment>
        <translation>Para poder colocar {card:def} de la columna {number} y liberar una carta de la reserva: {steps}.</translation>
    </message>
    <message>
        <source>To let the reserve&apos;s {card} go up: {steps}.</source>
        <translation>Para poder subir {card:def} de la reserva: {steps}.</translation>
    </message>
    <message>
        <source>To make a place for the reserve&apos;s {card}: {steps}.</source>
        <translation>Para poder colocar {card:def} de la reserva: {steps}.</translation>
    </message>
    <message>
        <source>Reserve cards come first.</source>
        <extracomment>The reason for a move, as are those below. Playing reserve cards has priority.</extracomment>
        <translation>La reserva tiene prioridad.</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>Así liberas una carta de la reserva.</translation>
    </message>
    <message>
        <source>That builds towards a place for the reserve&apos;s {card}.</source>
        <extracomment>More cards must be built on that column before {card} fits there.</extracomment>
        <translation>Así vas preparando un sitio para {card:def} de la reserva.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>Así creas un sitio para {card:def} de la reserva.</translation>
    </message>
    <message>
        <source>That builds towards a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>Así vas preparando un sitio para {card:def} de la columna {number}, que liberará una carta de la reserva.</translation>
    </message>
    <message>
        <source>That makes a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>Así creas un sitio para {card:def} de la columna {number}, que liberará una carta de la reserva.</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln more card(s), the reserve&apos;s {card} can go up too.</source>
        <translation>
            <numerusform>Tras una carta más, también podrá subir {card:def} de la reserva.</numerusform>
            <numerusform>Tras %Ln cartas más, también podrá subir {card:def} de la reserva.</numerusform>
        </translation>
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
        <source>Taking this card shifts the packets, and brings the {card} to the top next pass.</source>
        <extracomment>A packet is the three cards that one draw turns. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Al quitar esta carta se desplazan los tríos, y {card:def} queda arriba en la próxima pasada.</translation>
    </message>
    <message>
        <source>It can hold the {card}, once that is drawn.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. To hold a card is to have it built on top.</extracomment>
        <translation>Podrá recibir {card:def} cuando {card:m=lo|f=la} robes.</translation>
    </message>
    <message numerus="yes">
        <source>It can wait there, and go up after %Ln more card(s) of its suit.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. &quot;There&quot; is a column.</extracomment>
        <translation>
            <numerusform>Puede esperar ahí y subir tras una carta más de su palo.</numerusform>
            <numerusform>Puede esperar ahí y subir tras %Ln cartas más de su palo.</numerusform>
        </translation>
    </message>
    <message>
        <source>That will help with a card that you have not seen yet.</source>
        <translation>Te servirá para una carta que aún no has visto.</translation>
    </message>
    <message>
        <source>That is safe: no card is left that could be built on it.</source>
        <comment>of {moved}</comment>
        <translation>No hay riesgo: no queda ninguna carta que pueda ir encima.</translation>
    </message>
    <message>
        <source>It has the base rank, so it starts a foundation.</source>
        <comment>of {moved}</comment>
        <translation>Tiene el valor inicial, así que empieza una base.</translation>
    </message>
    <message>
        <source>You will not need it to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>The card goes to its foundation, and the game can be won without it in a column.</extracomment>
        <translation>No {moved:m=lo|f=la} necesitarás en las columnas.</translation>
    </message>
    <message>
        <source>That empties a column, which can then take any card.</source>
        <translation>Así vacías una columna, que admitirá cualquier carta.</translation>
    </message>
    <message>
        <source>With the reserve gone, the waste is the pile to clear.</source>
        <translation>Ya sin reserva, toca vaciar el descarte.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <translation>Así sale una carta nueva que encaja.</translation>
    </message>
    <message>
        <source>The {card} then goes up by itself.</source>
        <extracomment>Auto-play sends it to its foundation as soon as it is drawn.</extracomment>
        <translation>Después, {card:def} sube {card:m=solo|f=sola}.</translation>
    </message>
    <message>
        <source>a red {rank}</source>
        <extracomment>Any card of that colour and rank, such as &quot;a red 7&quot;. So is &quot;a black {rank}&quot;.</extracomment>
        <translation>{rank:indef} {rank:m=rojo|f=roja}</translation>
    </message>
    <message>
        <source>a black {rank}</source>
        <translation>{rank:indef} {rank:m=negro|f=negra}</translation>
    </message>
    <message>
        <source>Still missing: {cards}.</source>
        <extracomment>{cards} is such as &quot;a red 7, a black 6&quot;.</extracomment>
        <translation>Aún falta colocar: {cards}.</translation>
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
        <source>“{action}” now has no key. It is still in the menu.</source>
        <translation>«{action}» ya no tiene tecla. Sigue en el menú.</translation>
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
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 11: The base rank.&quot;</extracomment>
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
        <source>Step with one switch, and choose with the other.</source>
        <translation>Avanza con un pulsador y elige con el otro.</translation>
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
        <source>Puzzle {number} of {count}</source>
        <translation>Reto {number} de {count}</translation>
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
        <source>Next puzzle</source>
        <translation>Siguiente reto</translation>
    </message>
    <message>
        <source>Try the puzzles</source>
        <translation>Probar los retos</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.</extracomment>
        <translation>{button}: pulsa {key}.</translation>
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
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>Juega los montones con las teclas {piles}. Roba con {draw}. Consulta las cartas disponibles con {ask} y pide una pista con {hint}.</translation>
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
        <source>Hint and Undo are in the toolbar.</source>
        <translation>Pista y Deshacer están en la barra de herramientas.</translation>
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
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns. You will meet each pile in this practice deal.</source>
        <translation>Ganas si llevas las 52 cartas a las cuatro bases. Las cartas salen de la reserva, un montón de 13, y del mazo, del que pasan al descarte al robar. Por el camino pueden esperar en las cuatro columnas. Conocerás cada montón en esta partida de práctica.</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>El valor inicial</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank, which is 7 in this deal. Every foundation starts with a 7 and goes up in suit.</source>
        <translation>La primera carta que se reparte a una base fija el valor inicial, que aquí es el 7. Cada base empieza con un 7 y sigue en orden ascendente con el mismo palo.</translation>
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
        <source>The reserve has turned up its next card. A card that cannot go up yet can wait in a column. Columns go down, red on black and black on red.</source>
        <translation>La reserva muestra su siguiente carta. Una carta que aún no puede subir puede esperar en una columna. Las columnas van en orden descendente: roja sobre negra y negra sobre roja.</translation>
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
        <source>The face-down stock turns three cards at a time onto the waste. When it runs out, you can go through it again, as often as you like.</source>
        <translation>Del mazo, que está boca abajo, las cartas pasan al descarte de tres en tres. Cuando se acaba, puedes recorrerlo de nuevo tantas veces como quieras.</translation>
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
        <source>Try it: move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>Pruébalo: pon la dama de diamantes sobre el rey de picas de la columna 2.</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Cambiar de idea</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. No harm done: you can take back any move, as far as the deal.</source>
        <translation>Es válido, pero la dama de corazones de la reserva podía ocupar ese mismo sitio. No pasa nada: puedes deshacer cualquier jugada, hasta el principio.</translation>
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
        <source>Move the jack of clubs onto the queen of hearts. The 10 comes with it.</source>
        <translation>Pon la jota de tréboles sobre la dama de corazones. El 10 va con ella.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>La pista</translation>
    </message>
    <message>
        <source>The 7 of spades went up by itself, as any card does that is no longer needed below. When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>El 7 de picas subió solo, como toda carta que ya no hace falta abajo. Cuando no veas cómo seguir, una pista te muestra una jugada que lleva a la victoria.</translation>
    </message>
    <message>
        <source>Ask for a hint.</source>
        <translation>Pide una pista.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Te toca</translation>
    </message>
    <message>
        <source>Play the reserve&apos;s cards, and draw when nothing fits. Once the rest is easy, the game finishes by itself.</source>
        <translation>Juega las cartas de la reserva y roba cuando nada encaje. Cuando el resto sea fácil, la partida se terminará sola.</translation>
    </message>
    <message>
        <source>Win the game. Five moves are enough.</source>
        <translation>Gana la partida. Bastan cinco jugadas.</translation>
    </message>
    <message>
        <source>That was a whole game of Canfield, from the deal to the last card. Three short puzzles show the tricks that win harder deals.</source>
        <translation>Esa fue una partida completa de Canfield, del reparto a la última carta. Tres retos breves enseñan los trucos para ganar repartos más difíciles.</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>No quedan jugadas útiles. Puede pasar en cualquier partida: deshaz algunas jugadas o inténtalo de nuevo.</translation>
    </message>
    <message>
        <source>Keep a card down</source>
        <extracomment>A puzzle&apos;s title: leave a card in its column, though it fits its foundation.</extracomment>
        <translation>No subir una carta</translation>
    </message>
    <message>
        <source>The 5 of hearts in column 1 fits its foundation. But no card ever comes back, and the reserve&apos;s 3 of diamonds needs a place.</source>
        <translation>El 5 de corazones de la columna 1 puede subir. Pero ninguna carta vuelve de una base, y el 3 de diamantes de la reserva necesita un sitio.</translation>
    </message>
    <message>
        <source>Find the one way to win. It takes two moves.</source>
        <translation>Encuentra la única forma de ganar. Son dos jugadas.</translation>
    </message>
    <message>
        <source>The 5 held the 4, and the 4 held the reserve&apos;s 3. Before you send a card up, ask what it could still hold.</source>
        <translation>El 5 recibió el 4, y el 4 recibió el 3 de la reserva. Antes de subir una carta, piensa qué podría recibir todavía.</translation>
    </message>
    <message>
        <source>The 5 of hearts was the only place for the 4 of spades, which could have held the 3 of diamonds.</source>
        <translation>El 5 de corazones era el único sitio para el 4 de picas, que habría podido recibir el 3 de diamantes.</translation>
    </message>
    <message>
        <source>Shift the packets</source>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>Desplazar los tríos</translation>
    </message>
    <message>
        <source>You need the 5 of hearts, but it lies at the bottom of its packet of three. Taking a card from the waste shifts the packets after it on the next pass.</source>
        <translation>Necesitas el 5 de corazones, pero está al fondo de su trío, las tres cartas que se roban juntas. Quitar una carta del descarte desplaza los tríos siguientes en la próxima pasada.</translation>
    </message>
    <message>
        <source>Go through the stock, and choose the red 8 that brings up the 5 of hearts.</source>
        <translation>Recorre el mazo y elige el 8 rojo que hace salir el 5 de corazones.</translation>
    </message>
    <message>
        <source>Taking the 8 of hearts moved the 5 of hearts to the top of the packet before. To reach a buried card, take one that comes before it.</source>
        <translation>Al quitar el 8 de corazones, el 5 de corazones pasó a ser la carta superior del trío anterior. Para llegar a una carta enterrada, quita una que salga antes.</translation>
    </message>
    <message>
        <source>The 8 of diamonds comes after the 5 of hearts, so taking it does not shift the 5. And it has filled the only place for a red 8.</source>
        <translation>El 8 de diamantes viene después del 5 de corazones, así que quitarlo no desplaza el 5. Además, ha ocupado el único sitio para un 8 rojo.</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>Dividir una columna</translation>
    </message>
    <message>
        <source>The 10 of hearts fits its foundation, but two cards lie on it in column 1. You may move a part of a column, as well as the whole.</source>
        <translation>El 10 de corazones podría subir, pero tiene dos cartas encima en la columna 1. Puedes mover una columna entera o solo una parte.</translation>
    </message>
    <message>
        <source>Cards can cross between twins, such as the two red 10s, to uncover the one that you need. That was the last puzzle: you are ready for a real game.</source>
        <translation>Puedes pasar cartas de una gemela a otra, como entre los dos dieces rojos, para destapar la que necesitas. Ese era el último reto: ya puedes jugar de verdad.</translation>
    </message>
    <message>
        <source>The 9 of clubs is in the way now. You need both red 10s: the 10 of hearts to go up, and the 10 of diamonds to hold the cards that cover it.</source>
        <translation>Ahora estorba el 9 de tréboles. Necesitas los dos dieces rojos: el de corazones, para subirlo, y el de diamantes, para recibir las cartas que lo tapan.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time, or one.</extracomment>
        <translation>Robar 3</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>Robar 1</translation>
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
    <message>
        <source>That is only from one red {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>Es solo pasar de {rank:indef} {rank:m=rojo|f=roja} a su {rank:m=gemelo|f=gemela}.</translation>
    </message>
    <message>
        <source>That is only from one black {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>Es solo pasar de {rank:indef} {rank:m=negro|f=negra} a su {rank:m=gemelo|f=gemela}.</translation>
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
        <extracomment>The player has drawn once round the whole stock, looking for a card to play.</extracomment>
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
        <source>Draw 3: the classic game</source>
        <translation>Robar 3: el juego clásico</translation>
    </message>
    <message>
        <source>Draw 1: an easier game</source>
        <translation>Robar 1: un juego más fácil</translation>
    </message>
    <message>
        <source>Any winnable deal</source>
        <translation>Cualquier reparto con solución</translation>
    </message>
    <message>
        <source>Gentle: plain play wins</source>
        <extracomment>A level. Plain play is to take the first obvious move.</extracomment>
        <translation>Fácil: se gana sin planificar</translation>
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
        <source>Leave the number empty for a deal that is proven winnable.</source>
        <translation>Deja el número en blanco para recibir un reparto con solución comprobada.</translation>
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
        <source>Today&apos;s deal</source>
        <translation>Reparto del día</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <translation>Reiniciar este reparto</translation>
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
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>Estas teclas o acciones del archivo de ajustes son desconocidas y se omiten: {names}.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>La voz del juego necesita un sintetizador de voz. En Debian o Ubuntu, instala {packages} y vuelve a abrir Canfield.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. Add a voice in your system&apos;s speech settings, and start Canfield again.</source>
        <translation>La voz del juego necesita un sintetizador de voz. Añade una voz en los ajustes de voz del sistema y vuelve a abrir Canfield.</translation>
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
    <name>Pile</name>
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
minuto segundo día reparto robo: 1=un, 21=veintiún, 31=treinta y un, 41=cuarenta y un, 51=cincuenta y un, 61=sesenta y un, 71=setenta y un, 81=ochenta y un, 91=noventa y un, 101=ciento un, 121=ciento veintiún, 131=ciento treinta y un, 141=ciento cuarenta y un, 151=ciento cincuenta y un, 161=ciento sesenta y un, 171=ciento setenta y un, 181=ciento ochenta y un, 191=ciento noventa y un</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>Canfield=Cánfild
Ctrl=Control</translation>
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
        <extracomment>A column heading: 3 for Draw 3, and 1 for Draw 1.</extracomment>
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
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start} a {end}</translation>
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
        <source>Levels</source>
        <translation>Niveles</translation>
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
        <source>Export the games of both modes</source>
        <translation>Exportar las partidas de los dos modos</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Archivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>Se borrarán las cifras, las partidas y el calendario del modo {mode}. Solo podrás recuperarlos con una copia de seguridad que hayas hecho. Los repartos que ya jugaste seguirán sin contar para tu mejor tiempo y tu mínimo de jugadas.</translation>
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
        <translation>Porcentaje de victorias</translation>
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
        <source>Won on the day</source>
        <translation>Ganado en su día</translation>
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
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card:def} se queda: ninguna carta vuelve de una base.</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card:def} ya está en esa columna.</translation>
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
        <source>No earlier position of this game is proven winnable.</source>
        <translation>Ninguna posición anterior de esta partida tiene solución comprobada.</translation>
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
        <source>The solver cannot be started, so there is no answer.</source>
        <translation>No se puede iniciar el programa que busca soluciones, así que no hay respuesta.</translation>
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
        <source>Estimated chance to win</source>
        <translation>Probabilidad estimada de ganar</translation>
    </message>
    <message>
        <source>Moments that mattered</source>
        <extracomment>A list of the turning points of the game.</extracomment>
        <translation>Momentos clave</translation>
    </message>
    <message>
        <source>Moves on the table</source>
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
        <source>Back to the review</source>
        <translation>Volver al análisis</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Analizando la partida…</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>Ganada en una jugada.</numerusform>
            <numerusform>Ganada en %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move so far has lost it.</source>
        <translation>Hasta ahora, ninguna jugada te ha hecho perder.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Esta partida aún se puede ganar.</translation>
    </message>
    <message>
        <source>With auto-play on, it was lost before your first move.</source>
        <translation>Con la subida automática activada, estaba perdida antes de tu primera jugada.</translation>
    </message>
    <message>
        <source>No move was to blame.</source>
        <translation>Ninguna jugada tuvo la culpa.</translation>
    </message>
    <message>
        <source>This game was lost before your first move.</source>
        <translation>Esta partida estaba perdida antes de tu primera jugada.</translation>
    </message>
    <message>
        <source>The solver could not tell in time whether it could ever be won.</source>
        <translation>El programa no pudo determinar a tiempo si llegó a tener solución.</translation>
    </message>
    <message>
        <source>No verdict on this game.</source>
        <translation>No hay veredicto sobre esta partida.</translation>
    </message>
    <message>
        <source>No narrow escape was found.</source>
        <translation>No se encontró ninguna trampa que evitar.</translation>
    </message>
    <message>
        <source>Several narrow escapes, where the obvious move would have lost. The first {number} are listed.</source>
        <extracomment>A narrow escape is a turn at which the player avoided a tempting move that would have lost the game. {number} is how many of them the list shows.</extracomment>
        <translation>Evitaste varias trampas, en las que la jugada obvia te hacía perder. Se muestran las {number} primeras.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln narrow escape(s), where the obvious move would have lost.</source>
        <extracomment>A turn at which the player avoided a tempting move that would have lost the game.</extracomment>
        <translation>
            <numerusform>Evitaste una trampa, en la que la jugada obvia te hacía perder.</numerusform>
            <numerusform>Evitaste %Ln trampas, en las que la jugada obvia te hacía perder.</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the moments, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The moments are those in the list &quot;Moments that mattered&quot;.</extracomment>
        <translation>Recorre las jugadas con {left} y {right}, salta entre los momentos clave con {up} y {down}, y sigue jugando desde ahí con {enter}.</translation>
    </message>
    <message>
        <source>Practice from move {number}. Your records stay as they are.</source>
        <extracomment>&quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>Práctica desde la jugada {number}. Tus estadísticas no cambian.</translation>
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
        <source>There is no other moment that way.</source>
        <extracomment>The player asked for the previous or the next of the moments that mattered.</extracomment>
        <translation>No hay más momentos clave en esa dirección.</translation>
    </message>
    <message>
        <source>The start.</source>
        <extracomment>Of the game, before its first move.</extracomment>
        <translation>El inicio.</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked better: about {share}.</source>
        <extracomment>The estimated chances to win. {share} is a percentage.</extracomment>
        <translation>Tras la jugada {number}, la probabilidad parecía mayor: cerca del {share}.</translation>
    </message>
    <message>
        <source>After move {number}, a win looked almost impossible.</source>
        <translation>Tras la jugada {number}, ganar parecía casi imposible.</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked worse: about {share}.</source>
        <translation>Tras la jugada {number}, la probabilidad parecía menor: cerca del {share}.</translation>
    </message>
    <message>
        <source>Move {number}, a narrow escape. This would have lost: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Jugada {number}, trampa evitada. Habrías perdido con esta otra: {move}</translation>
    </message>
    <message>
        <source>No win is known after move {number}: {move}</source>
        <translation>No se conoce solución tras la jugada {number}: {move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>La jugada {number} te hizo perder: {move}</translation>
    </message>
    <message>
        <source>Move {number} won the game.</source>
        <translation>La jugada {number} te dio la victoria.</translation>
    </message>
    <message>
        <source>The last position, after move {number}.</source>
        <translation>La última posición, tras la jugada {number}.</translation>
    </message>
    <message>
        <source>No win is known after move {number}.</source>
        <translation>No se conoce solución tras la jugada {number}.</translation>
    </message>
    <message>
        <source>You played: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Tu jugada: {move}</translation>
    </message>
    <message>
        <source>A mistake at move {number}.</source>
        <translation>Un error en la jugada {number}.</translation>
    </message>
    <message>
        <source>Bad luck at move {number}.</source>
        <translation>Mala suerte en la jugada {number}.</translation>
    </message>
    <message>
        <source>You had seen every card, so it could be worked out.</source>
        <translation>Ya habías visto todas las cartas, así que se podía calcular.</translation>
    </message>
    <message>
        <source>The cards seen by then showed it: the chances were about {better} with the better move, and about {played} with yours.</source>
        <extracomment>&quot;It&quot; is that the move was a mistake. {better} and {played} are percentages.</extracomment>
        <translation>Las cartas ya vistas lo indicaban: la probabilidad de ganar rondaba el {better} con la mejor jugada y el {played} con la tuya.</translation>
    </message>
    <message>
        <source>You could not have known: by the cards seen, both moves were about as good.</source>
        <translation>No podías saberlo: según las cartas vistas, las dos jugadas eran casi igual de buenas.</translation>
    </message>
    <message>
        <source>The cards seen by then showed no clear difference: the chances were about {better} with the other move, and about {played} with yours.</source>
        <translation>Las cartas ya vistas no indicaban una diferencia clara: la probabilidad de ganar rondaba el {better} con la otra jugada y el {played} con la tuya.</translation>
    </message>
    <message numerus="yes">
        <source>That beats the solver, which took %Ln move(s).</source>
        <translation>
            <numerusform>Superaste al programa, que necesitó una jugada.</numerusform>
            <numerusform>Superaste al programa, que necesitó %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solver, which sees every card, took %Ln move(s).</source>
        <translation>
            <numerusform>El programa, que ve todas las cartas, necesitó una jugada.</numerusform>
            <numerusform>El programa, que ve todas las cartas, necesitó %Ln jugadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win looked almost impossible.</source>
        <translation>Ganar parecía casi imposible.</translation>
    </message>
    <message>
        <source>By the cards seen, the chances to win were about {share}.</source>
        <extracomment>An estimate. {share} is a percentage.</extracomment>
        <translation>Según las cartas vistas, la probabilidad de ganar rondaba el {share}.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Follow the system</source>
        <translation>Según el sistema</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Juego</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A page of the settings: how the game looks.</extracomment>
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>Voz y sonido</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A page of the settings: keys, mouse and switches.</extracomment>
        <translation>Controles</translation>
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
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>Las cartas que ninguna otra puede necesitar suben solas a las bases.</translation>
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
        <source>Warns at the move that loses the game. A win then counts as helped.</source>
        <translation>Avisa cuando una jugada te hace perder. Con esta opción, ganar cuenta como victoria con ayuda.</translation>
    </message>
    <message>
        <source>Show the cards of the next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Mostrar las cartas de la próxima pasada</translation>
    </message>
    <message>
        <source>Those you have seen that will come up next time through the stock.</source>
        <translation>Las que ya has visto y saldrán la próxima vez que recorras el mazo.</translation>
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
        <source>Cool-down, seconds</source>
        <extracomment>For a player with a tremor: the time in which a second press is ignored.</extracomment>
        <translation>Tiempo de espera, en segundos</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>Se ignora la misma tecla o el mismo clic si se repite en este tiempo.</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>Cualquier clic o toque hace de pulsador</translation>
    </message>
    <message>
        <source>With two switches, the left button steps on and the right chooses.</source>
        <translation>Con dos pulsadores, el botón izquierdo avanza y el derecho elige.</translation>
    </message>
    <message>
        <source>{step} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <extracomment>Both placeholders are keys. To step on is to offer the next choice.</extracomment>
        <translation>{step} avanza y {choose} elige. Con un pulsador, cualquiera de las dos teclas elige.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>Tamaño de las cartas, en %</translation>
    </message>
    <message>
        <source>Cards too large for the window show only their rank and suit.</source>
        <translation>Las cartas que no caben en la ventana muestran solo su valor y su palo.</translation>
    </message>
    <message>
        <source>Text size, percent</source>
        <translation>Tamaño del texto, en %</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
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
        <source>Reduce motion</source>
        <translation>Reducir el movimiento</translation>
    </message>
    <message>
        <source>Animation speed, percent</source>
        <translation>Velocidad de animación, en %</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartas</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>Caras de las cartas</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>Tradicionales</translation>
    </message>
    <message>
        <source>Suit colours</source>
        <translation>Colores de los palos</translation>
    </message>
    <message>
        <source>The game&apos;s own voice</source>
        <translation>Voz del juego</translation>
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
        <source>Voice volume, percent</source>
        <translation>Volumen de la voz, en %</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>El mismo sonido en ambos oídos</translation>
    </message>
    <message>
        <source>Sound volume, percent</source>
        <translation>Volumen del sonido, en %</translation>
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
        <source>Send messages as</source>
        <extracomment>By which means the messages reach a screen reader.</extracomment>
        <translation>Enviar mensajes como</translation>
    </message>
    <message>
        <source>Automatic</source>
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
        <source>It goes to its best spot. Every other move is in the list of moves.</source>
        <translation>La carta va al mejor sitio. Las demás jugadas están en «Jugadas posibles».</translation>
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
        <source>Seconds per timed step</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>Segundos por paso del barrido</translation>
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
        <source>Scanning is resting. Press the switch to go on.</source>
        <extracomment>Scanning is the offering of choices, one by one, to a player with a switch. It has stopped, as none was taken.</extracomment>
        <translation>El barrido está en pausa. Acciona el pulsador para continuar.</translation>
    </message>
    <message>
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>Más opciones.</translation>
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
        <source>To keep this change, press any key but your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>Para conservar este cambio, pulsa cualquier tecla que no sea tu pulsador.</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>Se deshizo el cambio para que tu pulsador siga funcionando.</translation>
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
        <source>Next on the foundations</source>
        <extracomment>Above the four cards that the foundations are waiting for.</extracomment>
        <translation>Las bases esperan</translation>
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
        <source>Press Space, Enter or your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>Pulsa Espacio, Intro o tu pulsador cuando llegue la opción que quieras.</translation>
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
        <source>Read the game aloud</source>
        <translation>Leer el juego en voz alta</translation>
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
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>Pulsa {key} para abrir la ayuda.</translation>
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
        <source>Back to a winnable position</source>
        <translation>Volver a una posición con solución</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>Pedir un reparto con solución</translation>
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
        <source>The seen cards of the next pass are shown on the table.</source>
        <translation>Las cartas ya vistas de la próxima pasada se muestran en la mesa.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>La próxima pasada está oculta.</translation>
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
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.</extracomment>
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
