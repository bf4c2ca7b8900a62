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
        <translation>Partida</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nueva partida…</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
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
        <source>Records…</source>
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
        <translation>Jugar una carta</translation>
    </message>
    <message>
        <source>Play column {number}</source>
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
        <translation>Subir por la columna o tomar más cartas</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>Bajar por la columna o tomar menos cartas</translation>
    </message>
    <message>
        <source>Next group of piles</source>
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
        <source>Legal moves…</source>
        <translation>Jugadas posibles…</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Entrenador</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Pista</translation>
    </message>
    <message>
        <source>Play the hint</source>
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
        <source>Show me the solution</source>
        <translation>Ver la solución</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Consultar</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <translation>Todas las cartas disponibles</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>Cursor, reparto, jugadas y tiempo</translation>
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
        <translation>Repetir el último mensaje</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>Historial de mensajes…</translation>
    </message>
    <message>
        <source>View</source>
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
        <source>Change the keys…</source>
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
        <translation>{mode}, a partir de una posición.</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <translation>{mode}, reparto {deal}.</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <translation>Cursor: {place}.</translation>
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
        <source>Next pass: {cards}.</source>
        <translation>Próxima pasada: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <translation>
            <numerusform>Después, una carta aún sin ver.</numerusform>
            <numerusform>Después, %Ln cartas aún sin ver.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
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
    <name>Coach</name>
    <message>
        <source>Hint: {step}</source>
        <extracomment>{step} is one or two whole sentences.</extracomment>
        <translation>Pista: {step}</translation>
    </message>
    <message>
        <source>A useful move: {step}</source>
        <extracomment>{step} is one or two whole sentences.</extracomment>
        <translation>Una jugada útil: {step}</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>Puedes seguir jugando o pedir un reparto con solución comprobada.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <translation>Pensando.</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>Buscando un reparto de ese nivel.</translation>
    </message>
    <message>
        <source>Showing the solution. Any key or click stops it.</source>
        <translation>Mostrando la solución. Para detenerla, pulsa una tecla o haz clic.</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <translation>Solución detenida. Te toca.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>No quedan jugadas útiles.</translation>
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
        <source>With auto-play on, this move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Con la subida automática activada, esta jugada te hizo perder la partida: {move}</translation>
    </message>
    <message>
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Esta jugada te hizo perder la partida: {move}</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <translation>
            <numerusform>Roba una vez.</numerusform>
            <numerusform>Roba %Ln veces.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw once to reach the {card}.</source>
        <translation>Roba una vez para sacar {card:def}.</translation>
    </message>
    <message>
        <source>Draw twice to reach the {card}.</source>
        <translation>Roba dos veces para sacar {card:def}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s) to reach the {card}.</source>
        <translation>
            <numerusform>Roba una vez para sacar {card:def}.</numerusform>
            <numerusform>Roba %Ln veces para sacar {card:def}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That takes a card off the reserve.</source>
        <translation>Así sale una carta de la reserva.</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <translation>Así se libera una carta de la reserva.</translation>
    </message>
    <message>
        <source>That makes a place for the {card} from the reserve.</source>
        <translation>Así hay sitio para {card:def} de la reserva.</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>Así puede subir {card:def}.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>Así se vacía una columna.</translation>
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
        <source>Show the solution?</source>
        <translation>¿Mostrar la solución?</translation>
    </message>
    <message>
        <source>A game that the solver finishes counts as a loss.</source>
        <translation>Si el programa termina la partida, cuenta como derrota.</translation>
    </message>
    <message>
        <source>Show me</source>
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
        <translation>Línea {line}: la partida está incompleta, sin {text}.</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>Línea {line}: la columna no está en orden, porque {text} no puede ir sobre {other}.</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <translation>Línea {line}: la columna {text} no puede estar vacía mientras queden cartas en la reserva.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>Línea {line}: la jugada «{text}» no es válida, porque el mazo y el descarte están vacíos.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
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
    <name>Game</name>
    <message>
        <source>Redone.</source>
        <translation>Rehecho.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>Partida reiniciada.</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <translation>Nueva partida, {mode}.</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <translation>Carta inicial: {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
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
        <translation>Aún queda alguna jugada útil.</translation>
    </message>
    <message>
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>Puedes deshacer, volver a una posición con solución, reiniciar o empezar una nueva partida.</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <translation>El programa terminó esta partida.</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>Han subido todas las cartas, pero la partida sigue siendo una derrota en tus estadísticas.</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <translation>¡Ganaste, con ayuda!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>¡Ganaste!</translation>
    </message>
    <message>
        <source>The game in progress will be closed. Its first result stands.</source>
        <translation>Se cerrará la partida en curso. Se mantiene su primer resultado.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), {time}.</source>
        <translation>
            <numerusform>Una jugada, {time}.</numerusform>
            <numerusform>%Ln jugadas, {time}.</numerusform>
        </translation>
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
        <source>, </source>
        <extracomment>What stands between the items of a list, with its space if it has one.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>{number}%</source>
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
        <translation>Las flechas leen línea por línea. H y Mayús+H saltan de un encabezado a otro.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>{action}: {keys}</source>
        <translation>{action}: {keys}</translation>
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
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, with 13 cards, and four columns.</source>
        <translation>En la fila de arriba están el mazo, el descarte y las cuatro bases. Debajo están la reserva, con 13 cartas, y cuatro columnas.</translation>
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
        <source>Undo goes back as far as the deal, and restarting can be redone.</source>
        <translation>Puedes deshacer hasta el reparto. Si reinicias, puedes rehacer las jugadas.</translation>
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
        <source>Tips for winning</source>
        <translation>Consejos para ganar</translation>
    </message>
    <message>
        <source>Empty the reserve first. When its card and the waste&apos;s card fit the same place, play the reserve&apos;s.</source>
        <translation>Vacía primero la reserva. Si su carta y la del descarte encajan en el mismo sitio, juega la de la reserva.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees a reserve card.</source>
        <translation>Mover una columna entera sobre otra libera una carta de la reserva.</translation>
    </message>
    <message>
        <source>Keep a card down while it can hold a reserve card, even if it fits its foundation.</source>
        <translation>No subas una carta mientras pueda recibir otra de la reserva, aunque encaje en su base.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>No entierres las cartas del valor inicial: un palo no puede empezar hasta que suba la suya.</translation>
    </message>
    <message>
        <source>In Draw 3, count the waste. Each card that you take shifts the packets after it on the next pass, and brings other cards to the top.</source>
        <translation>En el modo Robar 3, cuenta las cartas del descarte. Cada carta que quitas desplaza los grupos siguientes en la próxima pasada y deja arriba otras cartas.</translation>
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
        <source>Playing by ear or with switches</source>
        <translation>Jugar de oído o con pulsadores</translation>
    </message>
    <message>
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>Con un lector de pantalla, cada acción recibe como respuesta un solo mensaje con todo lo ocurrido. El menú Consultar tiene teclas que describen la mesa sin mover el cursor.</translation>
    </message>
    <message>
        <source>Switch play is in the settings. It steps through the legal moves, then undo, then more choices, such as a hint or a new game.</source>
        <translation>El juego con pulsadores se activa en los ajustes. Recorre las jugadas posibles, luego Deshacer y luego más opciones, como una pista o una nueva partida.</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Las teclas sin Ctrl funcionan mientras la mesa tiene el foco. El tabulador sale de la mesa después de las columnas, y Escape vuelve a ella o cierra el mensaje que haya encima.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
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
        <translation>Reasignar la tecla</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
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
        <translation>Devolver el descarte al mazo.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <translation>{card} a su base.</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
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
    <message>
        <source>Column {number} takes {card}.</source>
        <translation>La columna {number} recibe {card:def}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <translation>
            <numerusform>Sube una carta: {cards}.</numerusform>
            <numerusform>Suben %Ln cartas: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card:def} sube desde la reserva.</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card:def} sube desde el descarte.</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card:def} sube desde la columna {number}.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Deshecho.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>Una carta vuelve al mazo.</numerusform>
            <numerusform>%Ln cartas vuelven al mazo.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is the waste again.</source>
        <translation>El mazo vuelve a ser el descarte.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <translation>
            <numerusform>Una carta vuelve de las bases.</numerusform>
            <numerusform>%Ln cartas vuelven de las bases.</numerusform>
        </translation>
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
        <translation>
            <numerusform>En la mano: {card}, una carta.</numerusform>
            <numerusform>En la mano: {card}, %Ln cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <translation>En la mano: {card}.</translation>
    </message>
    <message>
        <source>{card} put back.</source>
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
        <translation>Fácil: se gana sin planificar</translation>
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
        <source>The settings file was damaged. What could be read is in use, and the file is kept as {file}.</source>
        <translation>El archivo de ajustes estaba dañado. Se usa lo que se pudo leer, y el archivo se conserva como {file}.</translation>
    </message>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>Estos ajustes tenían valores incorrectos y se restablecieron: {names}. El archivo anterior se conserva como {file}.</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>El archivo de ajustes es de una versión más reciente de Canfield. Se deja como está, así que los cambios solo duran hasta que salgas.</translation>
    </message>
    <message>
        <source>The file of games and records was damaged. What could be read was rescued, and the file is kept as {file}.</source>
        <translation>El archivo de partidas y estadísticas estaba dañado. Se recuperó lo que se pudo leer, y el archivo se conserva como {file}.</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>El archivo de partidas y estadísticas es de una versión más reciente de Canfield. Se deja como está, así que las partidas que juegues ahora no se guardarán.</translation>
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
        <translation>El sistema indica: {reason}.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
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
        <source>Column {number}, {card}</source>
        <translation>Columna {number}, {card}</translation>
    </message>
    <message numerus="yes">
        <source>Column {number}, {card}, %Ln card(s), from {first}</source>
        <extracomment>{card} is the column&apos;s top card, and {first} the one that it starts from.</extracomment>
        <translation>
            <numerusform>Columna {number}, {card}, una carta, desde {first:def}</numerusform>
            <numerusform>Columna {number}, {card}, %Ln cartas, desde {first:def}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, under %Ln card(s), column {number}</source>
        <translation>
            <numerusform>{card}, debajo de una carta, columna {number}</numerusform>
            <numerusform>{card}, debajo de %Ln cartas, columna {number}</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, top of column {number}</source>
        <translation>{card}, carta superior de la columna {number}</translation>
    </message>
    <message>
        <source>Column {number}, empty</source>
        <translation>Columna {number}, vacía</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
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
        <translation>carta jugada hora vez veces: 1=una, 21=veintiuna, 31=treinta y una, 41=cuarenta y una, 51=cincuenta y una, 61=sesenta y una, 71=setenta y una, 81=ochenta y una, 91=noventa y una, 101=ciento una, 121=ciento veintiuna, 131=ciento treinta y una, 141=ciento cuarenta y una, 151=ciento cincuenta y una, 161=ciento sesenta y una, 171=ciento setenta y una, 181=ciento ochenta y una, 191=ciento noventa y una
minuto segundo: 1=un, 21=veintiún, 31=treinta y un, 41=cuarenta y un, 51=cincuenta y un</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <translation>No word needs a spoken form.</translation>
    </message>
</context>
<context>
    <name>Rank</name>
    <message>
        <source>ace</source>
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
        <translation>Estadísticas</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Totals and bests</source>
        <translation>Totales y récords</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Estadística</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Partidas recientes</translation>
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
        <source>Play this deal again</source>
        <translation>Volver a jugar este reparto</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Borrar…</translation>
    </message>
    <message>
        <source>A win with help, or of a deal played before, sets no best.</source>
        <translation>Una victoria con ayuda, o en un reparto ya jugado, no marca ningún récord.</translation>
    </message>
    <message>
        <source>All records and recent games of {mode} will be erased for good.</source>
        <translation>Se borrarán para siempre todas las estadísticas y las partidas recientes del modo {mode}.</translation>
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
        <source>None yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>Aún no hay</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Partidas jugadas</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Partidas ganadas</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Porcentaje de victorias</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Racha actual</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Mejor racha</translation>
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
        <source>Lost</source>
        <translation>Perdida</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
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
        <translation>{card:def} no puede ir a la columna {number}: hace falta {rank:indef} {rank:m=rojo|f=roja}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <translation>{card:def} no puede ir a la columna {number}: hace falta {rank:indef} {rank:m=negro|f=negra}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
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
        <translation>Aspecto</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>Voz y sonido</translation>
    </message>
    <message>
        <source>Controls</source>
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
        <translation>Subida automática</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>Las cartas que ninguna otra puede necesitar suben solas a las bases.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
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
        <source>Seconds per move of a solution</source>
        <translation>Segundos por jugada de la solución</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Baraja</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clásica</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Letra grande</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>Tamaño de las cartas, en %</translation>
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
        <source>Follow the language</source>
        <translation>Según el idioma</translation>
    </message>
    <message>
        <source>Stock on the left</source>
        <translation>Mazo a la izquierda</translation>
    </message>
    <message>
        <source>Mirrored, stock on the right</source>
        <translation>Invertida, mazo a la derecha</translation>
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
        <source>Reduce motion</source>
        <translation>Reducir el movimiento</translation>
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
        <source>Way of speaking</source>
        <translation>Método de lectura</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Announcements</source>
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
        <source>Volume, percent</source>
        <translation>Volumen, en %</translation>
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
        <source>Key cool-down, seconds</source>
        <translation>Espera entre pulsaciones, en segundos</translation>
    </message>
    <message>
        <source>The same key again within this time is ignored.</source>
        <translation>Si se repite la misma tecla dentro de este tiempo, se ignora.</translation>
    </message>
    <message>
        <source>Switch play</source>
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
        <translation>Un pulsador, barrido automático</translation>
    </message>
    <message>
        <source>Seconds per timed step</source>
        <translation>Segundos por paso del barrido</translation>
    </message>
    <message>
        <source>{next} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <translation>{next} avanza; {choose} elige. Con un solo pulsador, cualquiera de las dos teclas elige.</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>Por ejemplo: {message}</translation>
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
        <translation>El barrido está en pausa. Acciona el pulsador para continuar.</translation>
    </message>
    <message>
        <source>Undo.</source>
        <translation>Deshacer.</translation>
    </message>
    <message>
        <source>Redo.</source>
        <translation>Rehacer.</translation>
    </message>
    <message>
        <source>Give a hint.</source>
        <translation>Pedir una pista.</translation>
    </message>
    <message>
        <source>Play the hint.</source>
        <translation>Jugar la pista.</translation>
    </message>
    <message>
        <source>Go back to a winnable position.</source>
        <translation>Volver a una posición con solución.</translation>
    </message>
    <message>
        <source>Restart this deal.</source>
        <translation>Reiniciar este reparto.</translation>
    </message>
    <message>
        <source>Close the message.</source>
        <translation>Cerrar el mensaje.</translation>
    </message>
    <message>
        <source>More choices.</source>
        <translation>Más opciones.</translation>
    </message>
    <message>
        <source>Back to the moves.</source>
        <translation>Volver a las jugadas.</translation>
    </message>
    <message>
        <source>Keep playing.</source>
        <translation>Seguir jugando.</translation>
    </message>
    <message>
        <source>Leave this game and deal a new one.</source>
        <translation>Abandonar esta partida y repartir otra.</translation>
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
        <source>{card}.</source>
        <extracomment>A card just drawn, as a sentence of its own.</extracomment>
        <translation>{card}.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>Descarte: {card}.</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is there for its gender, and need not be used.</extracomment>
        <translation>Puede subir.</translation>
    </message>
    <message>
        <source>Under it {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is there for its gender, and need not be used.</extracomment>
        <translation>Debajo: {cards}.</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>vacía</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <translation>Columnas: {cards}.</translation>
    </message>
    <message>
        <source>{pile}.</source>
        <extracomment>Makes a sentence of a pile&apos;s name, such as &quot;Column 2, 9 of diamonds&quot;.</extracomment>
        <translation>{pile}.</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <translation>Columna {number}: {cards}.</translation>
    </message>
    <message>
        <source>Foundation {number}: {card}, needs {next}.</source>
        <translation>Base {number}: {card}, espera {next:def}.</translation>
    </message>
    <message>
        <source>Foundation {number}: {card}, complete.</source>
        <translation>Base {number}: {card}, completa.</translation>
    </message>
    <message>
        <source>Still to start: {cards}.</source>
        <translation>Por empezar: {cards}.</translation>
    </message>
    <message>
        <source>Base rank: {rank}.</source>
        <translation>Valor inicial: {rank}.</translation>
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
        <translation>El tema {file} asigna {value} a {key}, en vez de un color como &quot;#1d7049&quot;.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>El tema {file} asigna a {key} el valor {value}, que no es del tipo correcto.</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <translation>El tema {file} contiene la clave desconocida {key}. ¿Querías decir {near}?</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>El tema {file} contiene la clave desconocida {key}.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>Pulsa {key} para abrir la ayuda.</translation>
    </message>
    <message>
        <source>Way back</source>
        <translation>Retroceder</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Cerrar</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <translation>Pedir un reparto con solución</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Seguir jugando</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <translation>Tamaño de las cartas: {size}.</translation>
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
        <translation>Canfield</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Mesa de juego</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>{action} ({key})</source>
        <translation>{action} ({key})</translation>
    </message>
</context>
</TS>
