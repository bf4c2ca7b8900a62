<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pt_BR" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Canfield</source>
        <translation>Sobre o Canfield</translation>
    </message>
    <message>
        <source>Canfield solitaire in which every deal can be won.</source>
        <translation>O jogo de paciência Canfield em que toda distribuição tem solução.</translation>
    </message>
    <message>
        <source>It uses no network: your games and records stay on this computer.</source>
        <translation>O jogo não usa a rede: suas partidas e estatísticas ficam neste computador.</translation>
    </message>
    <message>
        <source>The translations are model-made: an AI wrote them, and native speakers have not checked them yet.</source>
        <translation>As traduções foram feitas por um modelo: uma IA as escreveu, e falantes nativos ainda não as revisaram.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, under the GNU LGPL version 3.</source>
        <translation>Feito com Qt {version} e PySide6, sob a licença GNU LGPL versão 3.</translation>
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
        <translation>Nova partida…</translation>
    </message>
    <message>
        <source>Next game</source>
        <extracomment>A button at the end of a game. It deals the next one at once.</extracomment>
        <translation>Próxima partida</translation>
    </message>
    <message>
        <source>Easier deal</source>
        <extracomment>A button that is offered after several lost games.</extracomment>
        <translation>Uma mais fácil</translation>
    </message>
    <message>
        <source>Try Draw 3</source>
        <extracomment>A button that is offered after a win in Draw 1.</extracomment>
        <translation>Jogar Comprar 3</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one numbered shuffle of the cards. Each day has one for all players.</extracomment>
        <translation>Distribuição do dia</translation>
    </message>
    <message>
        <source>Calendar of daily deals…</source>
        <translation>Calendário das distribuições do dia…</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>To start the same deal again.</extracomment>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>Pausar o relógio</translation>
    </message>
    <message>
        <source>Share and back up</source>
        <extracomment>A submenu&apos;s title.</extracomment>
        <translation>Compartilhar e fazer backup</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Abrir arquivo de partida…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>Salvar como arquivo de partida…</translation>
    </message>
    <message>
        <source>Copy the deal number</source>
        <translation>Copiar o número da distribuição</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copiar o resultado</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Fazer backup de tudo…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurar um backup…</translation>
    </message>
    <message>
        <source>Records…</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>Estatísticas…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Configurações…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Play a card</source>
        <extracomment>A submenu&apos;s title. To play a card is to move it to its best spot.</extracomment>
        <translation>Jogar uma carta</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <extracomment>Plays a card, or the cards, of that column.</extracomment>
        <translation>Jogar a coluna {number}</translation>
    </message>
    <message>
        <source>Play the reserve card</source>
        <translation>Jogar a carta da reserva</translation>
    </message>
    <message>
        <source>Play the waste card</source>
        <translation>Jogar a carta do descarte</translation>
    </message>
    <message>
        <source>Pick up column {number}</source>
        <translation>Pegar a coluna {number}</translation>
    </message>
    <message>
        <source>Pick up the reserve card</source>
        <translation>Pegar a carta da reserva</translation>
    </message>
    <message>
        <source>Pick up the waste card</source>
        <translation>Pegar a carta do descarte</translation>
    </message>
    <message>
        <source>Put the held cards back</source>
        <translation>Devolver as cartas da mão</translation>
    </message>
    <message>
        <source>Play the card at the cursor</source>
        <translation>Jogar a carta do cursor</translation>
    </message>
    <message>
        <source>Pick up cards</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>Pegar cartas</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Mover o cursor</translation>
    </message>
    <message>
        <source>One pile to the left</source>
        <translation>Uma pilha para a esquerda</translation>
    </message>
    <message>
        <source>One pile to the right</source>
        <translation>Uma pilha para a direita</translation>
    </message>
    <message>
        <source>Up the column, or hold more cards</source>
        <extracomment>What the Up arrow does: it moves the cursor, or takes one more card in hand.</extracomment>
        <translation>Subir na coluna ou pegar mais cartas</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>Descer na coluna ou pegar menos cartas</translation>
    </message>
    <message>
        <source>Next group of piles</source>
        <extracomment>The groups are the stock, the waste, the foundations, the reserve and the columns.</extracomment>
        <translation>Próximo grupo de pilhas</translation>
    </message>
    <message>
        <source>Previous group of piles</source>
        <translation>Grupo de pilhas anterior</translation>
    </message>
    <message>
        <source>Pick up or put down at the cursor</source>
        <translation>Pegar ou soltar onde está o cursor</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Acessibilidade</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <extracomment>It is ticked while the game&apos;s built-in text to speech is on.</extracomment>
        <translation>Ler em voz alta</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <extracomment>Lists the moves that the rules allow now.</extracomment>
        <translation>Escolher uma jogada…</translation>
    </message>
    <message>
        <source>Switch: next choice</source>
        <translation>Acionador: próxima opção</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>Acionador: escolher</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A menu&apos;s title: the moves of the game.</extracomment>
        <translation>Jogar</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Desfazer</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Refazer</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Comprar do monte</translation>
    </message>
    <message>
        <source>Draw until a card can be played</source>
        <translation>Comprar até poder jogar uma carta</translation>
    </message>
    <message>
        <source>Send up every card that can go</source>
        <translation>Subir todas as cartas possíveis</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>Treinador</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button on a hint: shows why its move is right.</extracomment>
        <translation>Por quê?</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
        <translation>Seguir a dica</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>Ainda posso vencer?</translation>
    </message>
    <message>
        <source>Back to where I could win</source>
        <translation>Voltar aonde dava para vencer</translation>
    </message>
    <message>
        <source>Try that moment again</source>
        <extracomment>A button at the end of a lost game: its costliest mistake becomes a puzzle.</extracomment>
        <translation>Repetir aquele momento</translation>
    </message>
    <message>
        <source>Switch auto-play off</source>
        <translation>Desativar a subida automática</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Analisar esta partida</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>Mostrar a solução</translation>
    </message>
    <message>
        <source>Ask about the table</source>
        <extracomment>A submenu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>Consultar a mesa</translation>
    </message>
    <message>
        <source>The top cards</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>As cartas disponíveis</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>A mesa inteira</translation>
    </message>
    <message>
        <source>Legal moves, with their keys</source>
        <translation>Jogadas possíveis, com as teclas</translation>
    </message>
    <message>
        <source>What the reserve card needs</source>
        <translation>Do que a carta da reserva precisa</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <translation>Localizar uma carta…</translation>
    </message>
    <message>
        <source>What can I do here?</source>
        <translation>O que posso fazer aqui?</translation>
    </message>
    <message>
        <source>Where am I?</source>
        <translation>Onde estou?</translation>
    </message>
    <message>
        <source>Foundations and base rank</source>
        <translation>Fundações e valor inicial</translation>
    </message>
    <message>
        <source>The next pass through the stock</source>
        <extracomment>Tells which cards will come to the top the next time that the stock is gone through.</extracomment>
        <translation>A próxima passada pelo monte</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colunas</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Todas as colunas</translation>
    </message>
    <message>
        <source>Column {number}, card by card</source>
        <translation>Coluna {number}, carta por carta</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>Monte e descarte</translation>
    </message>
    <message>
        <source>Last message again</source>
        <extracomment>Repeats the last message.</extracomment>
        <translation>Repetir a última mensagem</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>Histórico de mensagens…</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Exibir</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>Cartas maiores</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>Cartas menores</translation>
    </message>
    <message>
        <source>Fit the cards to the window</source>
        <translation>Ajustar as cartas à janela</translation>
    </message>
    <message>
        <source>Magnify the card at the cursor</source>
        <translation>Ampliar a carta do cursor</translation>
    </message>
    <message>
        <source>Show the last move</source>
        <translation>Mostrar a última jogada</translation>
    </message>
    <message>
        <source>Show the next pass through the stock</source>
        <translation>Mostrar a próxima passada pelo monte</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translation>Mostrar a barra de ferramentas</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tela cheia</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ajuda</translation>
    </message>
    <message>
        <source>How to play…</source>
        <translation>Como jogar…</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Aprender a jogar</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Desafios</translation>
    </message>
    <message>
        <source>Welcome…</source>
        <extracomment>Opens the welcome screen again.</extracomment>
        <translation>Boas-vindas…</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <extracomment>The keyboard shortcuts.</extracomment>
        <translation>Alterar as teclas…</translation>
    </message>
    <message>
        <source>About Canfield…</source>
        <translation>Sobre o Canfield…</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>{mode}, from a position.</source>
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>{mode}, a partir de uma posição.</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>{mode}, distribuição {deal}.</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <extracomment>{place} is the name of a pile or a card, such as &quot;Stock, 34 cards&quot;.</extracomment>
        <translation>Cursor: {place}.</translation>
    </message>
    <message>
        <source>Some runs could only move from one card to another of its rank.</source>
        <extracomment>Such moves gain nothing, and are too many to list.</extracomment>
        <translation>Algumas sequências só poderiam passar de uma carta para outra do mesmo valor.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <extracomment>The top card of each foundation that has one.</extracomment>
        <translation>Fundações: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>The waste has %Ln card(s).</source>
        <translation>
            <numerusform>O descarte tem uma carta.</numerusform>
            <numerusform>O descarte tem %Ln cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card that you have seen comes to the top on the next pass.</source>
        <translation>Nenhuma carta que você já viu fica no topo na próxima passada.</translation>
    </message>
    <message>
        <source>Playable on the next pass: {cards}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Na próxima passada, dá para jogar: {cards}.</translation>
    </message>
    <message>
        <source>No card that you have seen is playable on the next pass.</source>
        <translation>Na próxima passada, não dá para jogar nenhuma carta já vista.</translation>
    </message>
    <message>
        <source>Not playable: {cards}.</source>
        <extracomment>The other cards that come to the top of the waste, in their order.</extracomment>
        <translation>Cartas sem lugar: {cards}.</translation>
    </message>
    <message>
        <source>An empty column would take the reserve card too.</source>
        <comment>of {card}</comment>
        <translation>A carta da reserva também poderia ir para uma coluna vazia.</translation>
    </message>
    <message>
        <source>{card} needs any {rank} in a column, or {next} on its foundation.</source>
        <extracomment>The reserve&apos;s {card} could be built on that rank, or follow {next} to its foundation.</extracomment>
        <translation>{card:def} precisa de qualquer {rank} em uma coluna, ou {next:of} na fundação.</translation>
    </message>
    <message>
        <source>{card} needs {one} in a column, or {next} on its foundation.</source>
        <extracomment>All three are cards. The reserve&apos;s {card} could be built on {one}, or follow {next}.</extracomment>
        <translation>{card:def} precisa {one:of} em uma coluna, ou {next:of} na fundação.</translation>
    </message>
    <message>
        <source>{card} needs {one} or {another} in a column, or {next} on its foundation.</source>
        <extracomment>All four are cards. The reserve&apos;s {card} could be built on {one} or {another}, or follow {next} to its foundation.</extracomment>
        <translation>{card:def} precisa {one:of} ou {another:of} em uma coluna, ou {next:of} na fundação.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees the reserve card too.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is that card, which would fill the emptied column.</extracomment>
        <translation>Mover uma coluna inteira para outra também libera a carta da reserva.</translation>
    </message>
    <message>
        <source>Still to come from the stock: {cards}.</source>
        <extracomment>The cards that the player saw on an earlier pass, in their order.</extracomment>
        <translation>Ainda por sair do monte: {cards}.</translation>
    </message>
    <message>
        <source>The waste, from the top: {cards}.</source>
        <extracomment>Every card of the waste.</extracomment>
        <translation>O descarte, a partir do topo: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} could go on any {rank}.</source>
        <extracomment>The whole column could move onto a card of this rank.</extracomment>
        <translation>A coluna {number} poderia ir sobre qualquer {rank}.</translation>
    </message>
    <message>
        <source>Column {number} could go on {card}.</source>
        <extracomment>The whole column could move onto this card.</extracomment>
        <translation>A coluna {number} poderia ir sobre {card:def}.</translation>
    </message>
    <message>
        <source>Column {number} could go on a red {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>A coluna {number} poderia ir sobre {rank:indef} {rank:m=vermelho|f=vermelha}.</translation>
    </message>
    <message>
        <source>Column {number} could go on a black {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>A coluna {number} poderia ir sobre {rank:indef} {rank:m=preto|f=preta}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <extracomment>After the cards just listed, this many come to the top that the player has not seen.</extracomment>
        <translation>
            <numerusform>Depois, uma carta ainda não vista.</numerusform>
            <numerusform>Depois, %Ln cartas ainda não vistas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Back up everything</source>
        <translation>Fazer backup de tudo</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurar um backup</translation>
    </message>
    <message>
        <source>Canfield backups (*.zip)</source>
        <translation>Backups do Canfield (*.zip)</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Restaurar este backup?</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Restaurar</translation>
    </message>
    <message>
        <source>Your records, game, settings and themes are backed up in {file}.</source>
        <translation>O backup das suas estatísticas, partida, configurações e temas está em {file}.</translation>
    </message>
    <message>
        <source>Cannot back up to {file}.</source>
        <translation>Não é possível fazer o backup em {file}.</translation>
    </message>
    <message numerus="yes">
        <source>This backup was made on {date}, and holds %Ln finished game(s).</source>
        <translation>
            <numerusform>Este backup foi feito em {date} e contém %Ln partida terminada.</numerusform>
            <numerusform>Este backup foi feito em {date} e contém %Ln partidas terminadas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will replace your %Ln finished game(s), your unfinished games and your settings.</source>
        <translation>
            <numerusform>Ele substituirá %Ln partida terminada, suas partidas inacabadas e suas configurações.</numerusform>
            <numerusform>Ele substituirá suas %Ln partidas terminadas, suas partidas inacabadas e suas configurações.</numerusform>
        </translation>
    </message>
    <message>
        <source>What it replaces is kept as a backup of its own.</source>
        <translation>O que for substituído ficará guardado em outro backup.</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in {file}.</source>
        <translation>Backup restaurado. O que havia antes está guardado em {file}.</translation>
    </message>
    <message>
        <source>The accessibility settings that you had on are still on.</source>
        <extracomment>Such as the voice, switch play, large cards and high contrast.</extracomment>
        <translation>As configurações de acessibilidade que você tinha ativado continuam ativadas.</translation>
    </message>
    <message>
        <source>Cannot restore {file}.</source>
        <translation>Não é possível restaurar {file}.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nada foi alterado.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) exported to {file}.</source>
        <translation>
            <numerusform>%Ln partida exportada para {file}.</numerusform>
            <numerusform>%Ln partidas exportadas para {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot export to {file}.</source>
        <translation>Não é possível exportar para {file}.</translation>
    </message>
    <message>
        <source>The file of games and records cannot be used just now.</source>
        <translation>Não é possível usar o arquivo de partidas e estatísticas no momento.</translation>
    </message>
    <message>
        <source>It is not a Canfield backup.</source>
        <translation>Não é um backup do Canfield.</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <translation>Ele está danificado ou incompleto.</translation>
    </message>
    <message>
        <source>A backup can hold at most {count} megabytes.</source>
        <translation>Um backup pode ter no máximo {count} megabytes.</translation>
    </message>
    <message>
        <source>It was made by a newer Canfield. Update the game first.</source>
        <translation>Ele foi feito por uma versão mais recente do Canfield. Atualize o jogo primeiro.</translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message>
        <source>all up</source>
        <extracomment>Braille: the remaining cards went to the foundations.</extracomment>
        <translation>todas sobem</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) undone.</source>
        <extracomment>Braille: at most 20 characters.</extracomment>
        <translation>
            <numerusform>%Ln compra desfeita.</numerusform>
            <numerusform>%Ln compras desfeitas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to {pile}.</source>
        <extracomment>Braille: the move of this card is undone. At most 20 characters.</extracomment>
        <translation>{card} volta a {pile}.</translation>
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
        <translation>F</translation>
    </message>
    <message>
        <source>{card} to {pile}, no gain</source>
        <extracomment>Braille: the card moved to column {pile}, but only from one king to another, say.</extracomment>
        <translation>{card} em {pile}, sem ganho</translation>
    </message>
    <message>
        <source>{card} to {pile}</source>
        <extracomment>Braille: a move, such as &quot;TC to 2&quot;. A sign such as &quot;&gt;&quot; will do. In this context, {card} is a short name that has no forms, and {pile} is a column&apos;s number or a pile&apos;s letter.</extracomment>
        <translation>{card} em {pile}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <extracomment>Braille: the player has drawn this many times. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln compra</numerusform>
            <numerusform>%Ln compras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), no fit</source>
        <extracomment>Braille: no card of the stock can be played. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln compra, nada cabe</numerusform>
            <numerusform>%Ln compras, nada cabe</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>turned over, %Ln card(s)</source>
        <extracomment>Braille: the waste is the stock again, with this many cards. Keep it short.</extracomment>
        <translation>
            <numerusform>ao monte, %Ln carta</numerusform>
            <numerusform>ao monte, %Ln cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>on {cards}</source>
        <extracomment>Braille: the card just drawn lies on these.</extracomment>
        <translation>cobre {cards}</translation>
    </message>
    <message>
        <source>last</source>
        <extracomment>Braille: that was the last draw, and the stock is empty. Keep it short.</extracomment>
        <translation>fim</translation>
    </message>
    <message>
        <source>pass {number}/{count}</source>
        <extracomment>Braille: which pass through the stock this is. Keep it short.</extracomment>
        <translation>passada {number}/{count}</translation>
    </message>
    <message>
        <source>{cards} up</source>
        <extracomment>Braille: these cards went to the foundations by themselves.</extracomment>
        <translation>{cards} em F</translation>
    </message>
    <message>
        <source>{card} fits {piles}</source>
        <extracomment>Braille: where a card can go, such as &quot;9D fits 2&quot;.</extracomment>
        <translation>{card} cabe em {piles}</translation>
    </message>
    <message>
        <source>A 2 3 4 5 6 7 8 9 T J Q K</source>
        <extracomment>Braille: one character for each rank, from ace to king, parted by spaces.</extracomment>
        <translation>A 2 3 4 5 6 7 8 9 X J Q K</translation>
    </message>
    <message>
        <source>C D H S</source>
        <extracomment>Braille: one letter each for clubs, diamonds, hearts and spades, parted by spaces.</extracomment>
        <translation>P O C E</translation>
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
        <translation>ás de paus|def=o ás de paus|of=do ás de paus|to=ao ás de paus|gender=m</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <translation>2 de paus|def=o 2 de paus|of=do 2 de paus|to=ao 2 de paus|gender=m</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <translation>3 de paus|def=o 3 de paus|of=do 3 de paus|to=ao 3 de paus|gender=m</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <translation>4 de paus|def=o 4 de paus|of=do 4 de paus|to=ao 4 de paus|gender=m</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <translation>5 de paus|def=o 5 de paus|of=do 5 de paus|to=ao 5 de paus|gender=m</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <translation>6 de paus|def=o 6 de paus|of=do 6 de paus|to=ao 6 de paus|gender=m</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <translation>7 de paus|def=o 7 de paus|of=do 7 de paus|to=ao 7 de paus|gender=m</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <translation>8 de paus|def=o 8 de paus|of=do 8 de paus|to=ao 8 de paus|gender=m</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <translation>9 de paus|def=o 9 de paus|of=do 9 de paus|to=ao 9 de paus|gender=m</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <translation>10 de paus|def=o 10 de paus|of=do 10 de paus|to=ao 10 de paus|gender=m</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <translation>valete de paus|def=o valete de paus|of=do valete de paus|to=ao valete de paus|gender=m</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <translation>dama de paus|def=a dama de paus|of=da dama de paus|to=à dama de paus|gender=f</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <translation>rei de paus|def=o rei de paus|of=do rei de paus|to=ao rei de paus|gender=m</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <translation>ás de ouros|def=o ás de ouros|of=do ás de ouros|to=ao ás de ouros|gender=m</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <translation>2 de ouros|def=o 2 de ouros|of=do 2 de ouros|to=ao 2 de ouros|gender=m</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <translation>3 de ouros|def=o 3 de ouros|of=do 3 de ouros|to=ao 3 de ouros|gender=m</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <translation>4 de ouros|def=o 4 de ouros|of=do 4 de ouros|to=ao 4 de ouros|gender=m</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <translation>5 de ouros|def=o 5 de ouros|of=do 5 de ouros|to=ao 5 de ouros|gender=m</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <translation>6 de ouros|def=o 6 de ouros|of=do 6 de ouros|to=ao 6 de ouros|gender=m</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <translation>7 de ouros|def=o 7 de ouros|of=do 7 de ouros|to=ao 7 de ouros|gender=m</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <translation>8 de ouros|def=o 8 de ouros|of=do 8 de ouros|to=ao 8 de ouros|gender=m</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <translation>9 de ouros|def=o 9 de ouros|of=do 9 de ouros|to=ao 9 de ouros|gender=m</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <translation>10 de ouros|def=o 10 de ouros|of=do 10 de ouros|to=ao 10 de ouros|gender=m</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <translation>valete de ouros|def=o valete de ouros|of=do valete de ouros|to=ao valete de ouros|gender=m</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <translation>dama de ouros|def=a dama de ouros|of=da dama de ouros|to=à dama de ouros|gender=f</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <translation>rei de ouros|def=o rei de ouros|of=do rei de ouros|to=ao rei de ouros|gender=m</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <translation>ás de copas|def=o ás de copas|of=do ás de copas|to=ao ás de copas|gender=m</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <translation>2 de copas|def=o 2 de copas|of=do 2 de copas|to=ao 2 de copas|gender=m</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <translation>3 de copas|def=o 3 de copas|of=do 3 de copas|to=ao 3 de copas|gender=m</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <translation>4 de copas|def=o 4 de copas|of=do 4 de copas|to=ao 4 de copas|gender=m</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <translation>5 de copas|def=o 5 de copas|of=do 5 de copas|to=ao 5 de copas|gender=m</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <translation>6 de copas|def=o 6 de copas|of=do 6 de copas|to=ao 6 de copas|gender=m</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <translation>7 de copas|def=o 7 de copas|of=do 7 de copas|to=ao 7 de copas|gender=m</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <translation>8 de copas|def=o 8 de copas|of=do 8 de copas|to=ao 8 de copas|gender=m</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <translation>9 de copas|def=o 9 de copas|of=do 9 de copas|to=ao 9 de copas|gender=m</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <translation>10 de copas|def=o 10 de copas|of=do 10 de copas|to=ao 10 de copas|gender=m</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <translation>valete de copas|def=o valete de copas|of=do valete de copas|to=ao valete de copas|gender=m</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <translation>dama de copas|def=a dama de copas|of=da dama de copas|to=à dama de copas|gender=f</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <translation>rei de copas|def=o rei de copas|of=do rei de copas|to=ao rei de copas|gender=m</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <translation>ás de espadas|def=o ás de espadas|of=do ás de espadas|to=ao ás de espadas|gender=m</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <translation>2 de espadas|def=o 2 de espadas|of=do 2 de espadas|to=ao 2 de espadas|gender=m</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <translation>3 de espadas|def=o 3 de espadas|of=do 3 de espadas|to=ao 3 de espadas|gender=m</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <translation>4 de espadas|def=o 4 de espadas|of=do 4 de espadas|to=ao 4 de espadas|gender=m</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <translation>5 de espadas|def=o 5 de espadas|of=do 5 de espadas|to=ao 5 de espadas|gender=m</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <translation>6 de espadas|def=o 6 de espadas|of=do 6 de espadas|to=ao 6 de espadas|gender=m</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <translation>7 de espadas|def=o 7 de espadas|of=do 7 de espadas|to=ao 7 de espadas|gender=m</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <translation>8 de espadas|def=o 8 de espadas|of=do 8 de espadas|to=ao 8 de espadas|gender=m</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <translation>9 de espadas|def=o 9 de espadas|of=do 9 de espadas|to=ao 9 de espadas|gender=m</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <translation>10 de espadas|def=o 10 de espadas|of=do 10 de espadas|to=ao 10 de espadas|gender=m</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <translation>valete de espadas|def=o valete de espadas|of=do valete de espadas|to=ao valete de espadas|gender=m</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <translation>dama de espadas|def=a dama de espadas|of=da dama de espadas|to=à dama de espadas|gender=f</translation>
    </message>
    <message>
        <source>king of spades</source>
        <translation>rei de espadas|def=o rei de espadas|of=do rei de espadas|to=ao rei de espadas|gender=m</translation>
    </message>
</context>
<context>
    <name>CardBack</name>
    <message>
        <source>Stars</source>
        <extracomment>The name of a pattern on the back of the cards. So are the others.</extracomment>
        <translation>Estrelas</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Raios</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Ondas</translation>
    </message>
    <message>
        <source>Trellis</source>
        <extracomment>A lattice of crossing lines.</extracomment>
        <translation>Treliça</translation>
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
        <translation>Vinho</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Roxo</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Cinza</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>Não é preciso voltar: ainda é possível vencer esta partida.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The coach is still searching for an answer.</extracomment>
        <translation>Pensando.</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>Procurando uma distribuição desse nível.</translation>
    </message>
    <message>
        <source>Showing the solution.</source>
        <translation>Mostrando a solução.</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <extracomment>The search, or the showing of the solution, has been stopped.</extracomment>
        <translation>Interrompido. É a sua vez.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>Não há mais jogadas úteis.</translation>
    </message>
    <message>
        <source>Switching auto-play off would save the game.</source>
        <translation>Se você desativar a subida automática, ainda dá para vencer.</translation>
    </message>
    <message>
        <source>The coach found no win from here, but there may be one.</source>
        <translation>O treinador não achou como vencer a partir daqui, mas talvez seja possível.</translation>
    </message>
    <message>
        <source>You can play on, or take a new deal that can be won.</source>
        <translation>Você pode continuar jogando ou pedir outra distribuição, que dê para vencer.</translation>
    </message>
    <message>
        <source>Press {pause} to pause, {right} for one move, {up} for faster, {down} for slower.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>Pressione {pause} para pausar, {right} para ver uma jogada, {up} para acelerar e {down} para ir mais devagar.</translation>
    </message>
    <message>
        <source>Press anything else to stop.</source>
        <translation>Pressione qualquer outra coisa para parar.</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <translation>Sim, ainda é possível vencer esta partida.</translation>
    </message>
    <message>
        <source>It is not known whether this game can be won.</source>
        <translation>Não se sabe se é possível vencer esta partida.</translation>
    </message>
    <message>
        <source>With auto-play on, no win is left from here.</source>
        <translation>Com a subida automática ativada, não é mais possível vencer a partir daqui.</translation>
    </message>
    <message>
        <source>No win is left from here.</source>
        <translation>Não é mais possível vencer a partir daqui.</translation>
    </message>
    <message>
        <source>You can play on, or start a new game.</source>
        <translation>Você pode continuar jogando ou começar uma nova partida.</translation>
    </message>
    <message>
        <source>{key} goes back to where it could still be won.</source>
        <translation>{key} volta ao ponto em que ainda era possível vencer.</translation>
    </message>
    <message>
        <source>You can go back to where it could still be won.</source>
        <translation>Você pode voltar ao ponto em que ainda era possível vencer.</translation>
    </message>
    <message>
        <source>With auto-play on, that move lost the game. You can undo it.</source>
        <translation>Com a subida automática ativada, essa jogada leva à derrota. Você pode desfazê-la.</translation>
    </message>
    <message>
        <source>That move lost the game. You can undo it.</source>
        <translation>Essa jogada leva à derrota. Você pode desfazê-la.</translation>
    </message>
    <message>
        <source>The coach could not tell whether the position in this file can be won.</source>
        <translation>O treinador não conseguiu saber se é possível vencer a partir da posição deste arquivo.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this deal can be won.</source>
        <translation>O treinador não conseguiu saber se é possível vencer com esta distribuição.</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to where you can still win.</source>
        <translation>
            <numerusform>Você voltou uma jogada, até onde ainda dá para vencer.</numerusform>
            <numerusform>Você voltou %Ln jogadas, até onde ainda dá para vencer.</numerusform>
        </translation>
    </message>
    <message>
        <source>The moves that came next lost the game.</source>
        <extracomment>One key made several moves, and the game was lost by one of them.</extracomment>
        <translation>A partida foi perdida nas jogadas seguintes.</translation>
    </message>
    <message>
        <source>This leads to a win: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Isto leva à vitória: {move}</translation>
    </message>
    <message>
        <source>With auto-play on, the position in this file cannot be won.</source>
        <translation>Com a subida automática ativada, é impossível vencer a partir da posição deste arquivo.</translation>
    </message>
    <message>
        <source>The position in this file cannot be won.</source>
        <translation>É impossível vencer a partir da posição deste arquivo.</translation>
    </message>
    <message>
        <source>With auto-play on, this deal cannot be won.</source>
        <translation>Com a subida automática ativada, é impossível vencer com esta distribuição.</translation>
    </message>
    <message>
        <source>This deal cannot be won.</source>
        <translation>É impossível vencer com esta distribuição.</translation>
    </message>
    <message>
        <source>Auto-play is off. You can switch it on again in the settings.</source>
        <translation>Subida automática desativada. Você pode reativá-la nas configurações.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>Black</source>
        <translation>Preto</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Vermelho</translation>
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
        <translation>Laranja</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Roxo</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Branco</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Amarelo</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>Azul-claro</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>Verde-claro</translation>
    </message>
</context>
<context>
    <name>Control</name>
    <message>
        <source>{name}, option.</source>
        <extracomment>The game&apos;s own voice names a control and its kind, as a screen reader does. This kind is a radio button.</extracomment>
        <translation>{name}, opção.</translation>
    </message>
    <message>
        <source>{name}, check box.</source>
        <translation>{name}, caixa de seleção.</translation>
    </message>
    <message>
        <source>{name}, button.</source>
        <translation>{name}, botão.</translation>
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
        <translation>{name}, menu.</translation>
    </message>
    <message>
        <source>On.</source>
        <extracomment>The state of a check box or of an option.</extracomment>
        <translation>Marcada.</translation>
    </message>
    <message>
        <source>Off.</source>
        <translation>Desmarcada.</translation>
    </message>
    <message>
        <source>Empty.</source>
        <extracomment>A text field has no text.</extracomment>
        <translation>Vazio.</translation>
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
        <translation>espaço</translation>
    </message>
    <message>
        <source>Folder: {name}.</source>
        <extracomment>The game&apos;s own voice names the folder that a file dialog shows.</extracomment>
        <translation>Pasta: {name}.</translation>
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
        <translation>Médio</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>The level of a deal that needs planning.</extracomment>
        <translation>Difícil</translation>
    </message>
    <message>
        <source>A gentle deal.</source>
        <translation>Distribuição fácil.</translation>
    </message>
    <message>
        <source>A fair deal.</source>
        <translation>Distribuição de nível médio.</translation>
    </message>
    <message>
        <source>A hard deal.</source>
        <translation>Distribuição difícil.</translation>
    </message>
    <message>
        <source>{description}.</source>
        <extracomment>Makes a sentence of a level&apos;s description, such as &quot;Gentle: the obvious moves win&quot;.</extracomment>
        <translation>{description}.</translation>
    </message>
    <message>
        <source>Daily deal of {date}.</source>
        <translation>Distribuição do dia: {date}.</translation>
    </message>
    <message>
        <source>Daily {date}</source>
        <extracomment>Short for the daily deal of that date.</extracomment>
        <translation>Do dia {date}</translation>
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
            <numerusform>%Ln jogada, {time}.</numerusform>
            <numerusform>%Ln jogadas, {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{date}: {outcome}</source>
        <extracomment>A day of the calendar and what became of its deal: &quot;Friday, 25 December 2026: Missed.&quot;</extracomment>
        <translation>{date}: {outcome}</translation>
    </message>
    <message>
        <source>Played, but not won.</source>
        <translation>Tentativa sem vitória.</translation>
    </message>
    <message>
        <source>Missed.</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Não jogada.</translation>
    </message>
    <message>
        <source>Not played.</source>
        <extracomment>Of a day from before the player had the game.</extracomment>
        <translation>Não jogada.</translation>
    </message>
    <message>
        <source>Begun, and not finished yet.</source>
        <extracomment>Of a day whose deal waits where the player left it.</extracomment>
        <translation>Começada, e ainda não terminada.</translation>
    </message>
    <message>
        <source>Today, not won yet.</source>
        <translation>Hoje, ainda sem vitória.</translation>
    </message>
    <message>
        <source>Still to come.</source>
        <extracomment>Of a day in the future.</extracomment>
        <translation>Ainda por vir.</translation>
    </message>
    <message>
        <source>Won on the day, with help.</source>
        <translation>Vitória no dia, com ajuda.</translation>
    </message>
    <message>
        <source>Won on the day.</source>
        <extracomment>A daily deal was won on its own date.</extracomment>
        <translation>Vitória no dia.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later with help.</source>
        <translation>Começada no dia e vencida depois, com ajuda.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later.</source>
        <translation>Começada no dia e vencida depois.</translation>
    </message>
    <message>
        <source>Won on another day, with help.</source>
        <translation>Vitória em outro dia, com ajuda.</translation>
    </message>
    <message>
        <source>Won on another day.</source>
        <translation>Vitória em outro dia.</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s).</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>
            <numerusform>Série diária: %Ln dia.</numerusform>
            <numerusform>Série diária: %Ln dias.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each day has one deal, the same for everyone. Win it on the day to start a streak. Earlier days can be played too.</source>
        <translation>Cada dia tem uma distribuição, igual para todos. Vença no próprio dia para começar uma série. Também dá para jogar os dias anteriores.</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s).</source>
        <extracomment>The longest daily streak.</extracomment>
        <translation>
            <numerusform>Recorde: %Ln dia.</numerusform>
            <numerusform>Recorde: %Ln dias.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in all.</source>
        <translation>
            <numerusform>Ao todo, %Ln vitória na distribuição do dia.</numerusform>
            <numerusform>Ao todo, %Ln vitórias em distribuições do dia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, with help.</source>
        <translation>
            <numerusform>Canfield {date}, {mode}: vitória em %Ln jogada, {time}, com ajuda.</numerusform>
            <numerusform>Canfield {date}, {mode}: vitória em %Ln jogadas, {time}, com ajuda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, without help.</source>
        <translation>
            <numerusform>Canfield {date}, {mode}: vitória em %Ln jogada, {time}, sem ajuda.</numerusform>
            <numerusform>Canfield {date}, {mode}: vitória em %Ln jogadas, {time}, sem ajuda.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>Resultado copiado.</translation>
    </message>
    <message>
        <source>Your first win of this deal is the one that counts, and is copied.</source>
        <translation>Sua primeira vitória nesta distribuição é a que conta, e a que é copiada.</translation>
    </message>
    <message>
        <source>Deal number {number} is copied.</source>
        <translation>Número da distribuição copiado: {number}.</translation>
    </message>
    <message>
        <source>This game starts from a position, so it has no deal number.</source>
        <translation>Esta partida começa em uma posição, então não tem número de distribuição.</translation>
    </message>
    <message>
        <source>Win a daily deal, and its result can be copied.</source>
        <translation>Vença uma distribuição do dia para poder copiar o resultado.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Legal moves</source>
        <translation>Jogadas possíveis</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>Jogadas: %Ln</numerusform>
            <numerusform>Jogadas: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>Fazer esta jogada</translation>
    </message>
    <message>
        <source>Message log</source>
        <translation>Histórico de mensagens</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translation>Mensagens, da mais recente à mais antiga</translation>
    </message>
    <message>
        <source>The next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>A próxima passada</translation>
    </message>
    <message>
        <source>Seen cards, playable ones first</source>
        <translation>Cartas já vistas, primeiro as que dá para jogar</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>Mostrar a solução?</translation>
    </message>
    <message>
        <source>Once the coach has made a move, the game counts as a loss.</source>
        <translation>Assim que o treinador fizer uma jogada, a partida contará como derrota.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the coach play the solution.</extracomment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Abrir arquivo de partida</translation>
    </message>
    <message>
        <source>Save as a game file</source>
        <translation>Salvar como arquivo de partida</translation>
    </message>
    <message>
        <source>Game files (*.txt)</source>
        <translation>Arquivos de partida (*.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos os arquivos (*)</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>Substituir este arquivo?</translation>
    </message>
    <message>
        <source>{file} already exists.</source>
        <translation>{file} já existe.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Substituir</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Abandonar esta partida?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Abandonar a partida</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>Localizar uma carta</translation>
    </message>
    <message>
        <source>Card, such as {card} or {short}</source>
        <extracomment>{card} is a card&apos;s whole name, and {short} its two letters.</extracomment>
        <translation>Carta, como {card} ou {short}</translation>
    </message>
    <message>
        <source>Where the cards are</source>
        <translation>Onde estão as cartas</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Localizar</translation>
    </message>
    <message>
        <source>No card has that name.</source>
        <translation>Nenhuma carta tem esse nome.</translation>
    </message>
    <message>
        <source>Close it to go back.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened. This names no key, as a player may have none.</extracomment>
        <translation>Feche esta janela para voltar.</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key.</extracomment>
        <translation>Pressione {keys}.</translation>
    </message>
    <message>
        <source>Press {pick}, then {put}.</source>
        <extracomment>Two keys, which pick a card up and put it down.</extracomment>
        <translation>Pressione {pick} e depois {put}.</translation>
    </message>
    <message numerus="yes">
        <source>Press {pick}, then {more} %Ln time(s), then {put}.</source>
        <extracomment>Three keys. Each press of {more} takes one more card of the column.</extracomment>
        <translation>
            <numerusform>Pressione {pick}, depois {more} uma vez e depois {put}.</numerusform>
            <numerusform>Pressione {pick}, depois {more} %Ln vezes e depois {put}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no legal move.</source>
        <translation>Não há nenhuma jogada possível.</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <extracomment>In all of these, {key} is a key on the keyboard, such as &quot;Enter&quot; or &quot;Shift+F&quot;.</extracomment>
        <translation>{key} começa uma nova partida.</translation>
    </message>
    <message>
        <source>{key} tells every legal move.</source>
        <extracomment>It reads them out.</extracomment>
        <translation>{key} diz todas as jogadas possíveis.</translation>
    </message>
    <message>
        <source>{key} gives a hint.</source>
        <translation>{key} dá uma dica.</translation>
    </message>
    <message>
        <source>{key} opens the help, with every key.</source>
        <translation>{key} abre a ajuda, com todas as teclas.</translation>
    </message>
    <message>
        <source>{key} sends up every card that can go.</source>
        <translation>{key} sobe todas as cartas possíveis.</translation>
    </message>
    <message>
        <source>{key} plays the card at the cursor.</source>
        <translation>{key} joga a carta do cursor.</translation>
    </message>
    <message>
        <source>{key} picks a card up.</source>
        <translation>{key} pega uma carta.</translation>
    </message>
    <message>
        <source>{key} goes through the column&apos;s cards.</source>
        <translation>{key} percorre as cartas da coluna.</translation>
    </message>
    <message>
        <source>{key} draws until a card can be played.</source>
        <translation>{key} compra até sair uma carta que caiba.</translation>
    </message>
    <message>
        <source>For column {number}, move the cursor there and press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Para a coluna {number}, leve o cursor até lá e pressione {key}.</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Para a coluna {number}, pressione {key}.</translation>
    </message>
    <message>
        <source>To send the card up, move the cursor to a foundation and press {key}.</source>
        <translation>Para subir a carta, leve o cursor a uma fundação e pressione {key}.</translation>
    </message>
    <message>
        <source>{key} picks up one more card.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key} pega mais uma carta.</translation>
    </message>
    <message>
        <source>{key} lets go of one card.</source>
        <translation>{key} solta uma carta.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key} devolve o que está na mão.</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The classic game of Canfield.</source>
        <translation>O Canfield clássico.</translation>
    </message>
    <message>
        <source>An easier game, one card at a time.</source>
        <translation>Um jogo mais fácil, uma carta por vez.</translation>
    </message>
    <message>
        <source>Only whole columns move.</source>
        <translation>Só colunas inteiras se movem.</translation>
    </message>
    <message>
        <source>The reserve is face up, and you fill empty columns.</source>
        <translation>A reserva fica aberta, e você preenche as colunas vazias.</translation>
    </message>
    <message>
        <source>Build in any suit, and go through the stock once.</source>
        <translation>Os naipes se misturam, e só há uma passada pelo monte.</translation>
    </message>
    <message>
        <source>Build in suit, and go through the stock three times.</source>
        <translation>Colunas de um só naipe, e três passadas pelo monte.</translation>
    </message>
    <message>
        <source>A column moves onto another only as a whole, though its top card can still go up. Once the reserve is gone, only the waste&apos;s card may fill an empty column. Each draw turns three cards.</source>
        <translation>Uma coluna só vai inteira para cima de outra, mas sua última carta ainda pode subir. Quando a reserva acaba, só a carta do descarte pode preencher uma coluna vazia. Cada compra traz três cartas.</translation>
    </message>
    <message>
        <source>The whole reserve is face up, though only its top card can be played. An empty column is not filled for you: any card that can move may go there. Each draw turns three cards.</source>
        <translation>A reserva toda fica aberta, mas só a carta do topo pode ser jogada. Uma coluna vazia não é preenchida sozinha: qualquer carta que possa se mover pode ir para lá. Cada compra traz três cartas.</translation>
    </message>
    <message>
        <source>Columns go down whatever the suit or colour. Each draw turns one card, and you go through the stock only once. To reach a card in the waste again, you must play those on top of it.</source>
        <translation>As colunas descem sem importar o naipe ou a cor. Cada compra traz uma carta, e só há uma passada pelo monte. Para alcançar de novo uma carta do descarte, é preciso jogar as que estão sobre ela.</translation>
    </message>
    <message>
        <source>The four 2s start on the foundations, and each column goes down in one suit. Each draw turns one card, and you go through the stock three times at most.</source>
        <translation>As quatro cartas de valor 2 começam nas fundações, e cada coluna desce em um só naipe. Cada compra traz uma carta, e há no máximo três passadas pelo monte.</translation>
    </message>
    <message>
        <source>{game} is Canfield with these changes.</source>
        <extracomment>{game} is a name such as &quot;Rainbow&quot;. The differences follow.</extracomment>
        <translation>A variante {game} é como o Canfield, com estas mudanças.</translation>
    </message>
    <message>
        <source>You can go through the stock only once.</source>
        <translation>Você só tem uma passada pelo monte.</translation>
    </message>
    <message>
        <source>That was your only pass through the stock.</source>
        <translation>Essa foi sua única passada pelo monte.</translation>
    </message>
    <message>
        <source>This is the last pass through the stock.</source>
        <translation>Esta é a última passada pelo monte.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>Essa foi a última passada pelo monte.</translation>
    </message>
    <message>
        <source>This is pass {number} of {count}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Esta é a passada {number} de {count}.</translation>
    </message>
    <message>
        <source>That was pass {number} of {count}.</source>
        <translation>Essa foi a passada {number} de {count}.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file is over 5 MB, which is too large for a game.</source>
        <translation>O arquivo tem mais de 5 MB, o que é demais para uma partida.</translation>
    </message>
    <message>
        <source>Line {line}: this is not a text file.</source>
        <translation>Linha {line}: este não é um arquivo de texto.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” does not begin with a key.</source>
        <extracomment>A key is here the word before the colon on a line of a game file, such as &quot;Deal&quot;. Keys stay English. In all of these, {text} is quoted from the file, such as &quot;7H&quot; or &quot;6S-2&quot;.</extracomment>
        <translation>Linha {line}: “{text}” não começa com uma chave.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is an unknown key.</source>
        <translation>Linha {line}: “{text}” é uma chave desconhecida.</translation>
    </message>
    <message>
        <source>Line {line}: the key “{text}” is there twice.</source>
        <translation>Linha {line}: a chave “{text}” aparece duas vezes.</translation>
    </message>
    <message>
        <source>Line {line}: the game has no “{text}:” line.</source>
        <translation>Linha {line}: a partida não tem a linha “{text}:”.</translation>
    </message>
    <message>
        <source>Line {line}: the game has neither a deal number nor a position.</source>
        <translation>Linha {line}: a partida não tem número de distribuição nem posição.</translation>
    </message>
    <message>
        <source>Line {line}: a game starts from a deal number or from a position, not both.</source>
        <translation>Linha {line}: uma partida começa com um número de distribuição ou com uma posição, não com os dois.</translation>
    </message>
    <message>
        <source>Line {line}: the draw must be 1 or 3, not “{text}”.</source>
        <extracomment>&quot;The draw&quot; is how many cards the stock turns at a time.</extracomment>
        <translation>Linha {line}: o número de cartas por compra deve ser 1 ou 3, e não “{text}”.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not one of the games: {other}.</source>
        <extracomment>{other} is a list of the games&apos; English names, which a game file must use.</extracomment>
        <translation>Linha {line}: “{text}” não é nenhum destes jogos: {other}.</translation>
    </message>
    <message>
        <source>Line {line}: in “{text}” the draw must be {other}.</source>
        <extracomment>{text} is a game&apos;s English name, and {other} is 1 or 3.</extracomment>
        <translation>Linha {line}: em “{text}”, o número de cartas por compra deve ser {other}.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a pass of this game, whose last pass is {other}.</source>
        <extracomment>A pass is one time through the stock. {other} is a number.</extracomment>
        <translation>Linha {line}: “{text}” não é uma passada deste jogo, cuja última passada é a de número {other}.</translation>
    </message>
    <message>
        <source>Line {line}: this game does not count the passes through the stock.</source>
        <translation>Linha {line}: este jogo não conta as passadas pelo monte.</translation>
    </message>
    <message>
        <source>Line {line}: a deal is a number from 1 to 999999999, not “{text}”.</source>
        <translation>Linha {line}: uma distribuição é um número de 1 a 999999999, e não “{text}”.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a rank.</source>
        <translation>Linha {line}: “{text}” não é um valor de carta.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a card.</source>
        <translation>Linha {line}: “{text}” não é uma carta.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a move.</source>
        <translation>Linha {line}: “{text}” não é uma jogada.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is a second top card for the same foundation.</source>
        <translation>Linha {line}: {text} é uma segunda carta de topo para a mesma fundação.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is in the game twice.</source>
        <translation>Linha {line}: a carta {text} aparece duas vezes na partida.</translation>
    </message>
    <message>
        <source>Line {line}: the game is missing {text}.</source>
        <extracomment>{text} is one or more cards, such as &quot;7H QS&quot;.</extracomment>
        <translation>Linha {line}: a partida está incompleta, sem {text}.</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>Linha {line}: a coluna está fora de sequência, pois {text} não pode ficar sobre {other}.</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <extracomment>{text} is the column&apos;s number.</extracomment>
        <translation>Linha {line}: a coluna {text} não pode ficar vazia enquanto houver cartas na reserva.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>Linha {line}: a jogada “{text}” é inválida, pois o monte e o descarte estão vazios.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
        <extracomment>{text} is a move, such as &quot;6S-2&quot;. &quot;Illegal&quot; is against the rules of the game.</extracomment>
        <translation>Linha {line}: a jogada {text} é inválida, pois essa carta não está no topo da pilha.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as no card comes back from a foundation.</source>
        <translation>Linha {line}: a jogada {text} é inválida, pois nenhuma carta volta de uma fundação.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not the next for its foundation.</source>
        <translation>Linha {line}: a jogada {text} é inválida, pois essa carta não é a próxima da fundação dela.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in alternating colours.</source>
        <translation>Linha {line}: a jogada {text} é inválida, pois as colunas seguem em ordem decrescente, com cores alternadas.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down one rank at a time.</source>
        <translation>Linha {line}: a jogada {text} é inválida, pois as colunas descem um valor por vez.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in suit in this game.</source>
        <translation>Linha {line}: a jogada {text} é inválida, pois neste jogo as colunas descem no mesmo naipe.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the last pass through the stock is over.</source>
        <translation>Linha {line}: a jogada “{text}” é inválida, pois a última passada pelo monte já acabou.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only whole columns move in this game.</source>
        <translation>Linha {line}: a jogada {text} é inválida, pois neste jogo só colunas inteiras se movem.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only the waste&apos;s card may fill an empty column.</source>
        <translation>Linha {line}: a jogada {text} é inválida, pois só a carta do descarte pode preencher uma coluna vazia.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is already in that column.</source>
        <translation>Linha {line}: a jogada {text} é inválida, pois essa carta já está nessa coluna.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>{card} has not been seen yet.</source>
        <translation>{card:def} ainda não apareceu.</translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translation>{card:def} está na fundação.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card:def} está na coluna {number}, com uma carta por cima.</numerusform>
            <numerusform>{card:def} está na coluna {number}, com %Ln cartas por cima.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is at the end of column {number}.</source>
        <translation>{card:def} está no fim da coluna {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the reserve, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card:def} está na reserva, com uma carta por cima.</numerusform>
            <numerusform>{card:def} está na reserva, com %Ln cartas por cima.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the reserve.</source>
        <translation>{card:def} está no topo da reserva.</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translation>{card:def} está no topo do descarte.</translation>
    </message>
    <message numerus="yes">
        <source>{card} comes to the top of the waste in %Ln draw(s).</source>
        <extracomment>After that many more draws.</extracomment>
        <translation>
            <numerusform>{card:def} chega ao topo do descarte em uma compra.</numerusform>
            <numerusform>{card:def} chega ao topo do descarte em %Ln compras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the waste, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card:def} está no descarte, com uma carta por cima.</numerusform>
            <numerusform>{card:def} está no descarte, com %Ln cartas por cima.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is in the stock, and drawing alone won&apos;t bring it to the top.</source>
        <translation>{card:def} está no monte, e só comprar não basta para {card:m=trazê-lo|f=trazê-la} ao topo.</translation>
    </message>
</context>
<context>
    <name>Fits</name>
    <message>
        <source>{card} fits its foundation.</source>
        <extracomment>&quot;To fit&quot; is to be playable there now. The card has not moved.</extracomment>
        <translation>{card:def} pode subir.</translation>
    </message>
    <message>
        <source>{card} fits its foundation and column {number}.</source>
        <translation>{card:def} pode subir e cabe na coluna {number}.</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card:def} cabe na coluna {number}.</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {numbers}.</source>
        <translation>{card:def} pode subir e cabe nas colunas {numbers}.</translation>
    </message>
    <message>
        <source>{card} fits columns {numbers}.</source>
        <extracomment>{numbers} is such as &quot;1 and 3&quot;.</extracomment>
        <translation>{card:def} cabe nas colunas {numbers}.</translation>
    </message>
    <message>
        <source>{card} fits empty column {number}.</source>
        <translation>{card:def} cabe na coluna {number}, vazia.</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is the card just named. Wherever the comment is &quot;of {card}&quot;, you may use {card} for its gender, and need not.</extracomment>
        <translation>Pode subir.</translation>
    </message>
    <message>
        <source>It fits its foundation and column {number}.</source>
        <comment>of {card}</comment>
        <translation>Pode subir e cabe na coluna {number}.</translation>
    </message>
    <message>
        <source>It fits its foundation, and columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>Pode subir e cabe nas colunas {numbers}.</translation>
    </message>
    <message>
        <source>It fits columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>Cabe nas colunas {numbers}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>Cabe na coluna {number}.</translation>
    </message>
    <message>
        <source>It fits empty column {number}.</source>
        <comment>of {card}</comment>
        <translation>Cabe na coluna {number}, vazia.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Redone.</source>
        <extracomment>An undone move has been made again.</extracomment>
        <translation>Refeito.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <extracomment>The same deal starts again.</extracomment>
        <translation>Partida reiniciada.</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>Nova partida, {mode}.</translation>
    </message>
    <message>
        <source>Each foundation already has its {rank}.</source>
        <extracomment>{rank} is such as &quot;2&quot;.</extracomment>
        <translation>Cada fundação já tem {rank:m=seu|f=sua} {rank}.</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <extracomment>The card that the deal put on the first foundation.</extracomment>
        <translation>Carta inicial: {card}.</translation>
    </message>
    <message>
        <source>Base card: {card}, so foundations start at {rank}.</source>
        <extracomment>The card that the deal put on the first foundation, and what follows from it.</extracomment>
        <translation>Carta inicial: {card}, então as fundações começam com {rank:indef}.</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <extracomment>From a file. The count is of the moves made so far.</extracomment>
        <translation>
            <numerusform>Partida aberta, {mode}. Jogadas: %Ln.</numerusform>
            <numerusform>Partida aberta, {mode}. Jogadas: %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game resumed, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>Partida retomada, {mode}. Jogadas: %Ln.</numerusform>
            <numerusform>Partida retomada, {mode}. Jogadas: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is still a useful move.</source>
        <extracomment>Said after a whole pass through the stock without a move.</extracomment>
        <translation>Ainda há uma jogada útil.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>A partida está em pausa.</translation>
    </message>
    <message>
        <source>The pause is over.</source>
        <translation>Fim da pausa.</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>Reinício desfeito.</translation>
    </message>
    <message>
        <source>Cards up: {share}.</source>
        <extracomment>How many cards lie on the foundations. {share} is such as &quot;15 of 52&quot;.</extracomment>
        <translation>Cartas que subiram: {share}.</translation>
    </message>
    <message>
        <source>The coach finished this game.</source>
        <translation>O treinador terminou esta partida.</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>Todas as cartas subiram, mas a partida continua como derrota nas suas estatísticas.</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <extracomment>With hints or other answers from the coach.</extracomment>
        <translation>Você venceu, com ajuda!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>{count} of {all}</source>
        <extracomment>A large figure, such as &quot;15 of 52&quot;. Keep it as short as can be.</extracomment>
        <translation>{count} de {all}</translation>
    </message>
    <message>
        <source>Your choices are: {choices}.</source>
        <extracomment>{choices} is a list of buttons, such as &quot;Next game (F2), Records (Ctrl+E)&quot;.</extracomment>
        <translation>Suas opções são: {choices}.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It stays a loss in your records.</source>
        <translation>A partida em andamento será fechada. Ela continua como derrota nas suas estatísticas.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Abandonar a partida em andamento conta como derrota.</translation>
    </message>
    <message>
        <source>If you deal, your unfinished game of {mode} will count as a loss.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;. That game is not the one on the table.</extracomment>
        <translation>Se você distribuir, sua partida inacabada de {mode} contará como derrota.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>A partida em andamento será fechada. Ela não entra nas suas estatísticas.</translation>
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
            <numerusform>uma hora</numerusform>
            <numerusform>%Ln horas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minuto</numerusform>
            <numerusform>%Ln minutos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln segundo</numerusform>
            <numerusform>%Ln segundos</numerusform>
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
        <translation>Como jogar</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Texto da ajuda</translation>
    </message>
    <message>
        <source>Read with the Up and Down arrow keys. H goes to the next heading, and Shift+H to the one before.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>Leia com as setas para cima e para baixo. H vai para o próximo título, e Shift+H, para o anterior.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sumário</translation>
    </message>
    <message>
        <source>{action}:</source>
        <extracomment>What stands before an action&apos;s keys in the help.</extracomment>
        <translation>{action}:</translation>
    </message>
    <message>
        <source>Play a column, the reserve or the waste</source>
        <translation>Jogar uma coluna, a reserva ou o descarte</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Glossário</translation>
    </message>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Jogar com um controle</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>Teclas: {menu}</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>O jogo</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>As colunas seguem em ordem decrescente, com cores alternadas, e um rei pode ficar sobre um ás. Você pode mover qualquer carta de uma coluna junto com todas as que estão sobre ela.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>A carta do topo da reserva e a do topo do descarte podem ir para uma fundação ou para uma coluna.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>Cada compra passa três cartas do monte para o descarte em Comprar 3, e uma em Comprar 1. Com o monte vazio, comprar devolve o descarte ao monte, quantas vezes você quiser.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>Como mover as cartas</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>Throughout the help, write a menu entry, a button or a page just as you translate it there: &quot;New game&quot;, &quot;Continue&quot;, &quot;Hearing&quot;, &quot;Moving&quot;, and those in quotation marks.</extracomment>
        <translation>A mesa</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, which starts with 13 cards, and four columns.</source>
        <translation>Na fileira de cima ficam o monte, o descarte e as quatro fundações. Abaixo ficam a reserva, que começa com 13 cartas, e quatro colunas.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>As regras</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in one suit, with the ace following the king. A card on a foundation stays there.</source>
        <translation>A primeira carta distribuída para uma fundação define o valor inicial. Toda fundação começa com esse valor e segue em ordem crescente, no mesmo naipe, com o ás depois do rei. A carta que chega a uma fundação fica lá.</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>Por exemplo, se o valor inicial é 7, uma fundação segue esta ordem: 7, 8, 9, 10, valete, dama, rei, ás, 2, 3, 4, 5, 6.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, you can fill it from the waste or from another column.</source>
        <translation>Uma coluna esvaziada recebe na hora a carta do topo da reserva. Quando a reserva acaba, você pode preenchê-la com cartas do descarte ou de outra coluna.</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its foundation if it fits there, or else to a column. Click the stock to draw.</source>
        <translation>Arraste uma carta, ou clique nela e depois no destino. Um clique duplo a envia para a fundação, se ela puder subir, ou então para uma coluna. Clique no monte para comprar.</translation>
    </message>
    <message>
        <source>A right click on a card sends it up to its foundation. A right click on the bare table sends up every card that can go.</source>
        <translation>Um clique com o botão direito em uma carta a faz subir para a fundação. No feltro, faz subir todas as cartas possíveis.</translation>
    </message>
    <message>
        <source>On the keyboard, each column, the reserve and the waste has a key that plays it. To choose the place yourself, first pick the pile up, and then press a column&apos;s key. From a column, as many cards move as will fit. All the keys are listed at the end of this help.</source>
        <translation>No teclado, cada coluna, a reserva e o descarte têm uma tecla que os joga. Para escolher o destino, pegue primeiro a pilha e depois pressione a tecla de uma coluna. De uma coluna, movem-se tantas cartas quantas couberem. Todas as teclas estão no fim desta ajuda.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick cards up or put them down where it is.</source>
        <translation>Você também pode mover o cursor com as setas, e pegar ou soltar cartas onde ele estiver.</translation>
    </message>
    <message>
        <source>Undo takes moves back, right to the start if you like. Straight after a restart, it returns you to where you were.</source>
        <translation>Desfazer volta as jogadas, até o começo se você quiser. Logo depois de reiniciar, leva você de volta aonde estava.</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when every card that could be built on it is already up. Cards of the base rank go straight up.</source>
        <translation>A subida automática envia uma carta para a fundação quando nenhuma outra pode precisar dela: quando todas as que poderiam ficar sobre ela já subiram. As cartas do valor inicial sobem direto.</translation>
    </message>
    <message>
        <source>In games that draw three cards, auto-play leaves the waste alone, because taking a card from it changes which cards you can reach later. A waste card that fits its foundation gets a small mark, and the choice is yours.</source>
        <translation>Nos jogos em que se compram três cartas, a subida automática não mexe no descarte, pois tirar uma carta dele muda as que você alcança depois. Se a carta do descarte pode subir, ela ganha uma pequena marca, e a escolha é sua.</translation>
    </message>
    <message>
        <source>Auto-finish makes the last moves for you, once the reserve has one card at most, and drawing and sending cards up are enough to win.</source>
        <translation>A conclusão automática faz as últimas jogadas por você quando a reserva tem no máximo uma carta e basta comprar e subir cartas para vencer.</translation>
    </message>
    <message>
        <source>Leave a card in its column while a reserve card could go on it, even if it fits its foundation.</source>
        <translation>Deixe uma carta na coluna enquanto ela puder receber uma da reserva, mesmo que já possa subir.</translation>
    </message>
    <message>
        <source>In Draw 3, each card that you take from the waste changes which cards come to the top the next time through the stock. To reach a buried card, take one that comes before it.</source>
        <translation>Em Comprar 3, cada carta que você tira do descarte muda as que chegam ao topo na próxima passada pelo monte. Para alcançar uma carta enterrada, tire uma que venha antes dela.</translation>
    </message>
    <message>
        <source>A hint shows a move that leads to a win, so you can win by following the hints. To see the plan behind one, choose “Why?” or press the hint&apos;s key again. If the coach finds no win, it says so.</source>
        <translation>Uma dica mostra uma jogada que leva à vitória, então dá para vencer seguindo as dicas. Para ver o plano por trás dela, escolha “Por quê?” ou pressione de novo a tecla da dica. Se o treinador não achar como vencer, ele avisa.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” at any time. If you cannot, the coach offers to take you back to where you could. A win after any of this counts as a win with help, and cannot set your best time or fewest moves.</source>
        <translation>Escolha “Ainda posso vencer?” a qualquer momento. Se não puder, o treinador se oferece para levar você de volta aonde podia. Uma vitória depois de qualquer uma dessas ajudas conta como vitória com ajuda, e não vale para o melhor tempo nem para o mínimo de jogadas.</translation>
    </message>
    <message>
        <source>“Review this game” shows which moves were mistakes, what was only luck, and where a game was lost. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>“Analisar esta partida” mostra quais jogadas foram erros, o que foi só sorte e onde a partida foi perdida. Você pode percorrê-la e continuar de qualquer ponto, como treino. Analisar uma partida em andamento conta como ajuda.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. Once it has made a move, the game counts as a loss.</source>
        <translation>O treinador também pode mostrar a solução inteira. Assim que ele faz uma jogada, a partida conta como derrota.</translation>
    </message>
    <message>
        <source>“Puzzles” in the Coach menu gives you short problems to solve. Some come from your own mistakes. Your game waits meanwhile.</source>
        <translation>“Desafios”, no menu Treinador, traz problemas curtos para resolver. Alguns vêm dos seus próprios erros. Enquanto isso, sua partida espera.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Níveis</translation>
    </message>
    <message>
        <source>Canfield&apos;s relatives</source>
        <extracomment>A heading: the card games that are like Canfield, not the man&apos;s family.</extracomment>
        <translation>Variantes do Canfield</translation>
    </message>
    <message>
        <source>New game also offers four games that are like Canfield, each with its own records. Their deals can be won too.</source>
        <translation>“Nova partida” também oferece quatro jogos parecidos com o Canfield, cada um com suas estatísticas. Neles também dá para vencer todas as distribuições.</translation>
    </message>
    <message>
        <source>A game counts from your first move. If you deal a new game of the same kind before it is over, it counts as a loss. Restarting is not a loss: the same game and its clock go on.</source>
        <translation>Uma partida conta a partir da sua primeira jogada. Se você distribuir outra do mesmo jogo antes de terminá-la, ela conta como derrota. Reiniciar não é derrota: a mesma partida e o relógio continuam.</translation>
    </message>
    <message>
        <source>If you turn to another kind of game, or to a daily deal, your unfinished game waits for you. To go back to it, choose its kind in New game, and then Continue.</source>
        <translation>Se você passar para outro jogo ou para uma distribuição do dia, sua partida inacabada fica esperando. Para voltar a ela, escolha o jogo em “Nova partida” e depois “Continuar”.</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone. Begin it on the day, and winning it extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>A distribuição do dia é igual para todos. Comece-a no próprio dia, e a vitória aumenta sua série diária. Os dias anteriores podem ser jogados pelo calendário.</translation>
    </message>
    <message>
        <source>“Share and back up” in the Game menu can save your records, games and settings as one file, and restore them.</source>
        <translation>Com “Compartilhar e fazer backup”, no menu Partida, você salva suas estatísticas, partidas e configurações em um só arquivo, e pode restaurá-las.</translation>
    </message>
    <message>
        <source>With a screen reader, each move is answered by one message that tells all that it did. In the Accessibility menu, “Ask about the table” describes the cards without moving the cursor, and “Change the keys” lets you choose your own keys.</source>
        <translation>Com um leitor de tela, cada jogada é seguida de uma só mensagem, que conta tudo o que aconteceu. No menu Acessibilidade, “Consultar a mesa” descreve as cartas sem mover o cursor, e “Alterar as teclas” permite escolher as suas.</translation>
    </message>
    <message>
        <source>Without a screen reader, choose “Speak aloud” in the same menu. The game&apos;s own voice then reads the messages, the menus, the other windows and this help. For a braille display, the Hearing page of the settings has short messages.</source>
        <translation>Sem leitor de tela, escolha “Ler em voz alta” no mesmo menu. A voz do jogo passa a ler as mensagens, os menus, as outras janelas e esta ajuda. Para uma linha braille, há mensagens curtas na página Audição das configurações.</translation>
    </message>
    <message>
        <source>The keys work from the toolbar and the buttons too. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>As teclas também funcionam na barra de ferramentas e nos botões. Tab sai da mesa depois das colunas, e Esc volta a ela ou fecha a mensagem que estiver sobre ela.</translation>
    </message>
    <message>
        <source>A switch is a single large button. Turn switch play on in the welcome window, or on the Moving page of the settings. With one switch, the choices are offered in turn and a press takes one. With two, one goes to the next choice and the other takes it.</source>
        <translation>Um acionador é um único botão grande. Ative o jogo com acionadores na janela de boas-vindas ou na página Mobilidade das configurações. Com um acionador, as opções são oferecidas uma a uma, e você o pressiona para escolher. Com dois, um passa para a próxima opção e o outro a escolhe.</translation>
    </message>
    <message>
        <source>The moves come first, then a hint, undo and more choices. The switches also work every menu and window, the lesson and the review.</source>
        <translation>Primeiro vêm as jogadas; depois, a dica, desfazer e mais opções. Os acionadores também controlam todos os menus e janelas, a lição e a análise.</translation>
    </message>
    <message>
        <source>Deal: one shuffle of the cards. Each has a number, so that it can be played again.</source>
        <translation>Distribuição: um embaralhamento das cartas. Cada uma tem um número, para poder ser jogada de novo.</translation>
    </message>
    <message>
        <source>Rank: a card&apos;s number or picture, such as 7 or queen.</source>
        <translation>Valor: o número ou a figura de uma carta, como 7 ou dama.</translation>
    </message>
    <message>
        <source>Cursor: the mark that the arrow keys move from pile to pile.</source>
        <translation>Cursor: a marca que as setas levam de uma pilha para outra.</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that Canfield picks for you can be won.</source>
        <translation>Leve as 52 cartas para as quatro fundações. Dá para vencer toda distribuição que o Canfield escolhe para você.</translation>
    </message>
    <message>
        <source>The top card of the reserve or of the waste can go up to a foundation, or wait in a column. When no card fits, draw from the stock.</source>
        <translation>A carta do topo da reserva ou do descarte pode subir para uma fundação ou esperar em uma coluna. Quando nenhuma couber, compre do monte.</translation>
    </message>
    <message>
        <source>Drag a card to move it, and click the stock to draw. For a five-minute lesson, choose “Learn to play” in the Help menu.</source>
        <translation>Arraste uma carta para movê-la e clique no monte para comprar. Para uma lição de cinco minutos, escolha “Aprender a jogar” no menu Ajuda.</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>O que o jogo faz sozinho</translation>
    </message>
    <message>
        <source>You are told when no useful move is left. Auto-play and auto-finish can be switched off in the settings.</source>
        <translation>O jogo avisa quando não há mais jogadas úteis. A subida automática e a conclusão automática podem ser desativadas nas configurações.</translation>
    </message>
    <message>
        <source>Why Canfield is hard</source>
        <translation>Por que o Canfield é difícil</translation>
    </message>
    <message>
        <source>The game is named after Richard Canfield, a casino owner of the 1890s, whose guests are said to have paid for a deck and been paid for each card that they got up.</source>
        <translation>O jogo leva o nome de Richard Canfield, dono de um cassino na década de 1890. Dizem que seus clientes pagavam por um baralho e recebiam por cada carta que conseguiam subir.</translation>
    </message>
    <message>
        <source>Twelve reserve cards are hidden, there are only four columns to build on, and Draw 3 lets you reach only every third card of the stock. Nearly three in ten shuffles cannot be won in Draw 3 at all. New game leaves those out, but one wrong turn can still lose a deal.</source>
        <translation>Doze cartas da reserva ficam ocultas, só há quatro colunas e, em Comprar 3, você só alcança uma a cada três cartas do monte. Nesse jogo, quase três em cada dez distribuições são impossíveis de vencer. “Nova partida” deixa essas de fora, mas um passo em falso ainda pode levar à derrota.</translation>
    </message>
    <message>
        <source>Tips for winning</source>
        <translation>Conselhos para vencer</translation>
    </message>
    <message>
        <source>Empty the reserve first. When its card and the waste&apos;s card fit the same place, play the reserve&apos;s.</source>
        <translation>Esvazie a reserva primeiro. Quando a carta dela e a do descarte couberem no mesmo lugar, jogue a da reserva.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees a reserve card.</source>
        <translation>Mover uma coluna inteira para cima de outra libera uma carta da reserva.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>Não enterre as cartas do valor inicial: um naipe só começa quando essa carta sobe.</translation>
    </message>
    <message>
        <source>Undo, and try the same moves in another order.</source>
        <translation>Desfaça e tente as mesmas jogadas em outra ordem.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>O treinador</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Cada jogada é salva, então você pode sair a qualquer momento e continuar depois. As partidas abertas de um arquivo não contam.</translation>
    </message>
    <message>
        <source>Seeing and hearing the game</source>
        <translation>Ver e ouvir o jogo</translation>
    </message>
    <message>
        <source>The View menu makes the cards larger. The settings have larger text, high-contrast themes, large-print cards and other suit colours.</source>
        <translation>O menu Exibir aumenta as cartas. Nas configurações há texto maior, temas de alto contraste, cartas com letras grandes e outras cores para os naipes.</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>Jogar com acionadores</translation>
    </message>
    <message>
        <source>Base rank: the rank that every foundation starts with. It changes from deal to deal.</source>
        <translation>Valor inicial: o valor com que todas as fundações começam. Muda de uma distribuição para outra.</translation>
    </message>
    <message>
        <source>Column: one of the four piles on which you build down in alternating colours.</source>
        <translation>Coluna: cada uma das quatro pilhas que seguem em ordem decrescente, com cores alternadas.</translation>
    </message>
    <message>
        <source>Foundation: one of the four piles that go up in suit. A card that moves there goes up.</source>
        <translation>Fundação: cada uma das quatro pilhas que seguem em ordem crescente, no mesmo naipe. A carta que vai para lá sobe.</translation>
    </message>
    <message>
        <source>Pass: one trip through the whole stock.</source>
        <translation>Passada: uma volta pelo monte inteiro.</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>Reserva: a pilha de 13 cartas em que só a do topo fica à vista.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>Monte: a pilha de cartas viradas para baixo de onde você compra.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>Descarte: a pilha aberta para onde vão as cartas compradas. Só a do topo pode ser jogada.</translation>
    </message>
    <message>
        <source>New game has three levels.</source>
        <translation>“Nova partida” tem três níveis.</translation>
    </message>
    <message>
        <source>If you choose “Grows with you”, you move up a level when you have won three of your last five games without help. For the easiest start, choose it with Draw 1.</source>
        <translation>Se escolher “Progressivo”, você sobe de nível ao vencer sem ajuda três das suas últimas cinco partidas. Para começar pelo mais fácil, escolha-o com Comprar 1.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>Isso libera uma carta da reserva.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>Isso cria um lugar para {card:def} da reserva.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}, then send up the {under}.</source>
        <extracomment>To send a card up is to move it to its foundation. {source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>Mova {card:def} da coluna {source} para a coluna {target} e depois suba {under:def}.</translation>
    </message>
    <message>
        <source>Draw until you can move the {card} to column {target}.</source>
        <extracomment>The player is to draw until that card is on top of the waste, and then move it.</extracomment>
        <translation>Compre até poder mover {card:def} para a coluna {target}.</translation>
    </message>
    <message>
        <source>Draw until you can send the {card} up.</source>
        <translation>Compre até poder subir {card:def}.</translation>
    </message>
    <message>
        <source>Move the {card} from the reserve to column {target}.</source>
        <translation>Mova {card:def} da reserva para a coluna {target}.</translation>
    </message>
    <message>
        <source>Send the {card} up from the reserve.</source>
        <translation>Suba {card:def} da reserva.</translation>
    </message>
    <message>
        <source>Move the {card} from the waste to column {target}.</source>
        <translation>Mova {card:def} do descarte para a coluna {target}.</translation>
    </message>
    <message>
        <source>Send the {card} up from the waste.</source>
        <translation>Suba {card:def} do descarte.</translation>
    </message>
    <message>
        <source>Send the {card} up from column {source}.</source>
        <translation>Suba {card:def} da coluna {source}.</translation>
    </message>
    <message>
        <source>Move all of column {source} onto column {target}.</source>
        <translation>Mova toda a coluna {source} para a coluna {target}.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}.</source>
        <extracomment>Any cards that lie on {card} go with it.</extracomment>
        <translation>Mova {card:def} da coluna {source} para a coluna {target}.</translation>
    </message>
    <message>
        <source>Draw until you reach the {card}.</source>
        <translation>Compre até sair {card:def}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <extracomment>Always three times or more.</extracomment>
        <translation>
            <numerusform>Compre uma vez.</numerusform>
            <numerusform>Compre %Ln vezes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw twice.</source>
        <translation>Compre duas vezes.</translation>
    </message>
    <message>
        <source>Draw once.</source>
        <translation>Compre uma vez.</translation>
    </message>
    <message>
        <source>That uncovers the next reserve card.</source>
        <extracomment>The reason for a move, as are all that begin with &quot;That&quot;.</extracomment>
        <translation>Isso revela a próxima carta da reserva.</translation>
    </message>
    <message>
        <source>That clears the reserve.</source>
        <translation>Isso esvazia a reserva.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>Isso esvazia uma coluna.</translation>
    </message>
    <message>
        <source>That starts a foundation.</source>
        <translation>Isso começa uma fundação.</translation>
    </message>
    <message>
        <source>Every card that builds on it is already up.</source>
        <extracomment>&quot;It&quot; is the card that goes to its foundation, and so is no loss to the columns.</extracomment>
        <translation>Todas as cartas que ficariam sobre essa já subiram.</translation>
    </message>
    <message>
        <source>That makes a place for the {card}.</source>
        <translation>Isso cria um lugar para {card:def}.</translation>
    </message>
    <message>
        <source>That builds down towards the reserve&apos;s {card}.</source>
        <extracomment>More cards will be built on that column, and then {card}.</extracomment>
        <translation>Isso vai preparando um lugar para {card:def} da reserva.</translation>
    </message>
    <message>
        <source>That builds towards the {card} in column {number}.</source>
        <extracomment>{card} heads column {number}, and will move onto the column that is being built.</extracomment>
        <translation>Isso vai preparando um lugar para {card:def} da coluna {number}.</translation>
    </message>
    <message>
        <source>That lets the reserve&apos;s {card} go up.</source>
        <translation>Assim {card:def} da reserva pode subir.</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>Assim {card:def} pode subir.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which can go up.</source>
        <translation>Isso desbloqueia {card:def}, que pode subir.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which fits a column.</source>
        <translation>Isso desbloqueia {card:def}, que cabe em uma coluna.</translation>
    </message>
    <message>
        <source>That makes the {card} reachable next time round.</source>
        <extracomment>Draws will bring it to the top of the waste, the next time through the stock.</extracomment>
        <translation>Assim você alcança {card:def} na próxima passada.</translation>
    </message>
    <message>
        <source>It then goes up by itself.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. Auto-play sends it up as soon as it is drawn.</extracomment>
        <translation>Depois, {card:m=ele sobe sozinho|f=ela sobe sozinha}.</translation>
    </message>
    <message>
        <source>Moving it to column {target} would lose the game.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. The hint gives that card another move.</extracomment>
        <translation>Mover essa carta para a coluna {target} levaria à derrota.</translation>
    </message>
    <message>
        <source>Sending it up would lose the game.</source>
        <comment>of {card}</comment>
        <translation>Subir essa carta levaria à derrota.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {target} would lose.</source>
        <extracomment>&quot;Lose&quot; is &quot;lose the game&quot;.</extracomment>
        <translation>Mover {card:def} para a coluna {target} levaria à derrota.</translation>
    </message>
    <message>
        <source>Sending the {card} up would lose the game.</source>
        <translation>Subir {card:def} levaria à derrota.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <extracomment>A new card is one that the player has not seen yet.</extracomment>
        <translation>Assim sai uma carta nova que cabe.</translation>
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
        <translation>vírgula</translation>
    </message>
    <message>
        <source>period</source>
        <extracomment>The key with the full stop.</extracomment>
        <translation>ponto</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>ponto e vírgula</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>mais</translation>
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
        <translation>interrogação</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <extracomment>The name of a key, as in &quot;Press Up arrow.&quot; So are the other three.</extracomment>
        <translation>Seta para cima</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Seta para baixo</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>Seta para a esquerda</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Seta para a direita</translation>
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
        <translation>Ações e suas teclas</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Ação</translation>
    </message>
    <message>
        <source>Choose an action, then change its key.</source>
        <translation>Escolha uma ação e altere a tecla dela.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Alterar…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Adicionar…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Remover</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>Redefinir todas…</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Sem tecla</translation>
    </message>
    <message>
        <source>Keys with Alt are kept for the menus.</source>
        <translation>As combinações com Alt são reservadas para os menus.</translation>
    </message>
    <message>
        <source>{key} is the key for “{other}”. Use it for “{action}” instead?</source>
        <translation>{key} é a tecla da ação “{other}”. Quer passá-la para “{action}”?</translation>
    </message>
    <message>
        <source>That key is taken</source>
        <translation>Essa tecla já está em uso</translation>
    </message>
    <message>
        <source>Move the key</source>
        <extracomment>A button: to take the key from the action that has it.</extracomment>
        <translation>Transferir a tecla</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <extracomment>{keys} is one or more keyboard shortcuts.</extracomment>
        <translation>A ação “{action}” agora usa {keys}.</translation>
    </message>
    <message>
        <source>“{action}” now has no key.</source>
        <translation>A ação “{action}” ficou sem tecla.</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>Redefinir todas as teclas?</translation>
    </message>
    <message>
        <source>Every action gets its original keys back.</source>
        <translation>Cada ação volta a ter suas teclas originais.</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>Redefinir as teclas</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <translation>Todas as teclas foram redefinidas.</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Nova tecla</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Escape to cancel.</source>
        <translation>Pressione a nova tecla para “{action}”, ou Esc para cancelar.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word &quot;English&quot;: the name of your own language, in that language.</extracomment>
        <translation>Português (Brasil)</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Lesson</source>
        <translation>Lição</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>A button: the lesson makes the move that it has asked for.</extracomment>
        <translation>Faça por mim</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button, short for &quot;Back one step&quot;.</extracomment>
        <translation>Voltar</translation>
    </message>
    <message>
        <source>Back one step</source>
        <translation>Voltar um passo</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button, short for &quot;Leave the lesson&quot;.</extracomment>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Sair da lição</translation>
    </message>
    <message>
        <source>{progress}: {title}.</source>
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 15: The base rank.&quot;</extracomment>
        <translation>{progress}: {title}.</translation>
    </message>
    <message>
        <source>You won</source>
        <extracomment>The title of a step of the lesson, without a full stop.</extracomment>
        <translation>Você venceu</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Sem saída</translation>
    </message>
    <message>
        <source>Press your switch to choose what is offered.</source>
        <translation>Pressione o acionador para escolher o que for oferecido.</translation>
    </message>
    <message>
        <source>To move the whole column, take it by the jack.</source>
        <translation>Para mover a coluna inteira, pegue-a pelo valete.</translation>
    </message>
    <message>
        <source>The cards can be moved from the next step on.</source>
        <translation>Você poderá mover as cartas a partir do próximo passo.</translation>
    </message>
    <message>
        <source>Well spotted: that is the better move, and we come to it in a moment.</source>
        <translation>Bem observado: essa jogada é melhor, e já vamos chegar a ela.</translation>
    </message>
    <message>
        <source>That queen will come round again. Take the one in the reserve.</source>
        <extracomment>The waste&apos;s queen will show again on the next pass through the stock.</extracomment>
        <translation>Essa dama vai sair de novo. Pegue a da reserva.</translation>
    </message>
    <message>
        <source>The rules allow that move, but this step has another one to show.</source>
        <translation>As regras permitem essa jogada, mas este passo ensina outra.</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Passo {number} de {count}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that begins the lesson.</extracomment>
        <translation>Começar</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jogar para valer</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.
----------
{button} is the text of a button, such as &quot;Start&quot;.</extracomment>
        <translation>{button}: pressione {key}.</translation>
    </message>
    <message>
        <source>One switch goes to the next choice, and the other takes it.</source>
        <translation>Um acionador passa para a próxima opção, e o outro a escolhe.</translation>
    </message>
    <message>
        <source>Nothing was left to decide, so the ending played itself.</source>
        <translation>Não havia mais nada a decidir, então a partida terminou sozinha.</translation>
    </message>
    <message>
        <source>Your own game waits where you left it.</source>
        <translation>Sua partida espera onde você a deixou.</translation>
    </message>
    <message>
        <source>Next comes a real deal, and an easy one. It is Draw 1: the stock turns one card at a time, so you can reach them all.</source>
        <translation>Agora vem uma distribuição de verdade, e fácil. É de Comprar 1: as cartas saem do monte uma por vez, então você alcança todas.</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Voltar à sua partida</translation>
    </message>
    <message>
        <source>{left} and {right} move a cursor over the piles, and the {ask} key tells what you can do there.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>{left} e {right} movem um cursor pelas pilhas, e a tecla {ask} diz o que você pode fazer ali.</translation>
    </message>
    <message>
        <source>Press {hint} for the hint. To play it, press {play}.</source>
        <extracomment>Each placeholder is a key, or a gamepad&apos;s button.</extracomment>
        <translation>Pressione {hint} para pedir a dica. Para segui-la, pressione {play}.</translation>
    </message>
    <message>
        <source>To draw until a card fits, press {key}.</source>
        <translation>Para comprar até uma carta caber, pressione {key}.</translation>
    </message>
    <message>
        <source>Press {key}.</source>
        <translation>Pressione {key}.</translation>
    </message>
    <message>
        <source>Press {key}, the key of its column.</source>
        <translation>Pressione {key}, a tecla dessa coluna.</translation>
    </message>
    <message>
        <source>Press {key}, the reserve&apos;s key.</source>
        <translation>Pressione {key}, a tecla da reserva.</translation>
    </message>
    <message>
        <source>Press {key}, the waste&apos;s key.</source>
        <translation>Pressione {key}, a tecla do descarte.</translation>
    </message>
    <message>
        <source>Move the cursor to it with {left} and {right}, then press {play_cursor}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button. &quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Leve o cursor até a carta com {left} e {right}, e pressione {play_cursor}.</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>Jogue as pilhas com as teclas {piles}. Compre com {draw}. Consulte as cartas disponíveis com {ask} e peça uma dica com {hint}.</translation>
    </message>
    <message>
        <source>{piles} plays the card at the cursor. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button.</extracomment>
        <translation>{piles} joga a carta do cursor. Compre com {draw}. Consulte as cartas disponíveis com {ask} e peça uma dica com {hint}.</translation>
    </message>
    <message>
        <source>Choose Undo in the toolbar.</source>
        <translation>Escolha Desfazer na barra de ferramentas.</translation>
    </message>
    <message>
        <source>Choose Hint in the toolbar.</source>
        <translation>Escolha Dica na barra de ferramentas.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” in the toolbar or the Coach menu.</source>
        <translation>Escolha “Ainda posso vencer?” na barra de ferramentas ou no menu Treinador.</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>Dica e Desfazer ficam na barra de ferramentas.</translation>
    </message>
    <message>
        <source>Keep tapping the stock, even when it is empty.</source>
        <translation>Continue tocando no monte, mesmo vazio.</translation>
    </message>
    <message>
        <source>Keep clicking the stock, even when it is empty.</source>
        <translation>Continue clicando no monte, mesmo vazio.</translation>
    </message>
    <message>
        <source>Tap the stock.</source>
        <translation>Toque no monte.</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translation>Clique no monte.</translation>
    </message>
    <message>
        <source>Click or tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Clique ou toque na carta.</translation>
    </message>
    <message>
        <source>Drag it there, or double-tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Arraste a carta até lá ou toque duas vezes nela.</translation>
    </message>
    <message>
        <source>Drag it there, or double-click it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Arraste a carta até lá ou clique duas vezes nela.</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The card table.</extracomment>
        <translation>A mesa</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>O valor inicial</translation>
    </message>
    <message>
        <source>Move the 8 of hearts from the reserve onto the 7 of hearts.</source>
        <translation>Mova o 8 de copas da reserva para cima do 7 de copas.</translation>
    </message>
    <message>
        <source>Building down</source>
        <extracomment>Putting cards on a column in falling order of rank.</extracomment>
        <translation>Em ordem decrescente</translation>
    </message>
    <message>
        <source>Move the 10 of diamonds onto the jack of clubs in column 1.</source>
        <translation>Mova o 10 de ouros para cima do valete de paus, na coluna 1.</translation>
    </message>
    <message>
        <source>Turning the corner</source>
        <extracomment>Going from the ace to the king, or from the king to the ace.</extracomment>
        <translation>Do rei ao ás</translation>
    </message>
    <message>
        <source>The ranks go round in a circle. In a column, a king goes on an ace. On a foundation, the ace follows the king.</source>
        <translation>Os valores formam um círculo. Em uma coluna, o rei vai sobre o ás. Em uma fundação, o ás vem depois do rei.</translation>
    </message>
    <message>
        <source>Move the king of spades onto the ace of diamonds in column 2.</source>
        <translation>Mova o rei de espadas para cima do ás de ouros, na coluna 2.</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>O monte</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>Compre do monte.</translation>
    </message>
    <message>
        <source>The waste</source>
        <translation>O descarte</translation>
    </message>
    <message>
        <source>Only the waste&apos;s top card can be played, to a column or a foundation.</source>
        <translation>Só a carta do topo do descarte pode ser jogada, em uma coluna ou em uma fundação.</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Mudar de ideia</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns.</source>
        <translation>Você vence ao levar as 52 cartas para as quatro fundações. As cartas vêm da reserva, uma pilha de 13, e do monte, de onde você as compra para o descarte. No caminho, elas podem esperar nas quatro colunas.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank: 7 in this deal. Every foundation starts with a 7, then takes that suit&apos;s 8, and so on.</source>
        <translation>A primeira carta distribuída para uma fundação define o valor inicial: aqui, o 7. Toda fundação começa com um 7, depois recebe o 8 do mesmo naipe, e assim por diante.</translation>
    </message>
    <message>
        <source>A card that cannot go up to a foundation yet can wait in a column, on a card one rank higher: red on black, or black on red.</source>
        <translation>Uma carta que ainda não pode subir para uma fundação pode esperar em uma coluna, sobre outra um valor acima: vermelha sobre preta, ou preta sobre vermelha.</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste.</source>
        <translation>O monte fica virado para baixo, e suas cartas passam para o descarte de três em três.</translation>
    </message>
    <message>
        <source>Move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>Mova a dama de ouros para cima do rei de espadas, na coluna 2.</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. You can take back any move.</source>
        <translation>Funciona, mas a dama de copas da reserva poderia ocupar o mesmo lugar. Você pode desfazer qualquer jogada.</translation>
    </message>
    <message>
        <source>Undo the move.</source>
        <translation>Desfaça a jogada.</translation>
    </message>
    <message>
        <source>The reserve first</source>
        <translation>Primeiro, a reserva</translation>
    </message>
    <message>
        <source>The waste&apos;s cards come round again, but the reserve&apos;s top card blocks all those under it. When both fit, play the reserve&apos;s.</source>
        <translation>As cartas do descarte saem de novo, mas a do topo da reserva bloqueia todas as de baixo. Quando as duas couberem, jogue a da reserva.</translation>
    </message>
    <message>
        <source>Move the queen of hearts from the reserve onto the king of spades.</source>
        <translation>Mova a dama de copas da reserva para cima do rei de espadas.</translation>
    </message>
    <message>
        <source>Moving a whole column</source>
        <translation>Mover uma coluna inteira</translation>
    </message>
    <message>
        <source>A card moves with all that lie on it. An emptied column takes the reserve&apos;s top card at once, so moving a whole column frees a reserve card.</source>
        <translation>Uma carta se move com todas as que estão sobre ela. Uma coluna esvaziada recebe na hora a carta do topo da reserva, então mover uma coluna inteira libera uma carta da reserva.</translation>
    </message>
    <message>
        <source>Move the jack of clubs onto the queen of hearts.</source>
        <translation>Mova o valete de paus para cima da dama de copas.</translation>
    </message>
    <message>
        <source>When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>Quando você não souber o que fazer, uma dica mostra uma jogada que leva à vitória.</translation>
    </message>
    <message>
        <source>Ask for a hint, and make its move.</source>
        <translation>Peça uma dica e faça essa jogada.</translation>
    </message>
    <message>
        <source>Turning the waste over</source>
        <extracomment>The waste is turned face down, and becomes the stock again.</extracomment>
        <translation>Devolver o descarte ao monte</translation>
    </message>
    <message>
        <source>When the stock is empty, one more draw turns the waste over, as often as you like. You took a card out, so other cards will come to the top.</source>
        <translation>Com o monte vazio, mais uma compra devolve o descarte ao monte, quantas vezes você quiser. Como você tirou uma carta, outras vão chegar ao topo.</translation>
    </message>
    <message>
        <source>Go through the stock and round again, until the 7 of diamonds shows.</source>
        <translation>Percorra o monte e recomece, até aparecer o 7 de ouros.</translation>
    </message>
    <message>
        <source>Going up by itself</source>
        <extracomment>A step&apos;s title: a card goes to its foundation by auto-play.</extracomment>
        <translation>Cartas que sobem sozinhas</translation>
    </message>
    <message>
        <source>A card that the columns cannot need goes up by itself, as both black 7s did. The rest of the reserve waits only for the last 7.</source>
        <translation>Uma carta que não pode fazer falta nas colunas sobe sozinha, como os dois setes pretos. O resto da reserva só espera o último 7.</translation>
    </message>
    <message>
        <source>Move the 7 of diamonds to the empty foundation.</source>
        <translation>Mova o 7 de ouros para a fundação vazia.</translation>
    </message>
    <message>
        <source>An empty column</source>
        <translation>Uma coluna vazia</translation>
    </message>
    <message>
        <source>The reserve is used up, so an empty column now stays empty until you fill it. Any card from the waste may go there.</source>
        <translation>A reserva acabou, então uma coluna vazia agora fica vazia até você preenchê-la. Qualquer carta do descarte pode ir para lá.</translation>
    </message>
    <message>
        <source>Move the 3 of hearts from the waste into column 3.</source>
        <translation>Mova o 3 de copas do descarte para a coluna 3.</translation>
    </message>
    <message>
        <source>Asking the coach</source>
        <translation>Perguntar ao treinador</translation>
    </message>
    <message>
        <source>A wrong move can lose a deal. The coach can tell you if that has happened, and take you back to where you could win.</source>
        <translation>Uma jogada errada pode custar a partida. O treinador pode dizer se isso aconteceu e levar você de volta aonde dava para vencer.</translation>
    </message>
    <message>
        <source>Ask whether you can still win.</source>
        <translation>Pergunte se você ainda pode vencer.</translation>
    </message>
    <message>
        <source>The ending</source>
        <extracomment>A step&apos;s title: the last moves of a game.</extracomment>
        <translation>O final</translation>
    </message>
    <message>
        <source>Once drawing and sending cards up are enough to win, the ending plays itself.</source>
        <translation>Quando basta comprar e subir cartas para vencer, a partida termina sozinha.</translation>
    </message>
    <message>
        <source>Your turn: play what fits, and draw when nothing does. Four moves can win.</source>
        <translation>Sua vez: jogue o que couber e, se nada couber, compre. Dá para vencer em quatro jogadas.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>A dica</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>Não há mais jogadas úteis. Isso pode acontecer em qualquer partida: desfaça algumas jogadas ou tente de novo.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time.</extracomment>
        <translation>Comprar 3</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>The name of the mode in which the stock turns one card at a time.</extracomment>
        <translation>Comprar 1</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>The name of a game: Canfield by stricter rules.</extracomment>
        <translation>Rigoroso</translation>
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
        <translation>Uma passada</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <extracomment>A label. A pass is one time through the stock.</extracomment>
        <translation>Passada {number} de {count}</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw.</source>
        <extracomment>A move in a list of moves: to turn cards from the stock.</extracomment>
        <translation>Comprar.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <extracomment>A move in a list of moves: to make the waste the stock again.</extracomment>
        <translation>Devolver o descarte ao monte.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <extracomment>Tells a move that was just made, and also offers one in a list. So it has no verb, or one that suits both. The same holds for &quot;{card} to column {number}.&quot; and the like.</extracomment>
        <translation>{card} para a fundação.</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together, and the count includes it.</extracomment>
        <translation>
            <numerusform>{card} sobre {under:def} na coluna {number}, uma carta.</numerusform>
            <numerusform>{card} sobre {under:def} na coluna {number}, %Ln cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} onto {under} in column {number}.</source>
        <translation>{card} sobre {under:def} na coluna {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together.</extracomment>
        <translation>
            <numerusform>{card} para a coluna {number}, uma carta.</numerusform>
            <numerusform>{card} para a coluna {number}, %Ln cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translation>{card} para a coluna {number}.</translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <extracomment>To the foundations, which wins the game.</extracomment>
        <translation>
            <numerusform>A última carta subiu.</numerusform>
            <numerusform>As %Ln cartas restantes subiram.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste turned over.</source>
        <translation>Descarte devolvido ao monte.</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over, %Ln card(s).</source>
        <translation>
            <numerusform>Descarte devolvido ao monte, uma carta.</numerusform>
            <numerusform>Descarte devolvido ao monte, %Ln cartas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), and no card fits.</source>
        <extracomment>The player has drawn round the stock, or to its end, looking for a card to play.</extracomment>
        <translation>
            <numerusform>Uma compra, e nenhuma carta cabe.</numerusform>
            <numerusform>%Ln compras, e nenhuma carta cabe.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), into the next pass.</source>
        <extracomment>The waste was turned over on the way. A pass is one time through the stock.</extracomment>
        <translation>
            <numerusform>Uma compra, já em outra passada.</numerusform>
            <numerusform>%Ln compras, já em outra passada.</numerusform>
        </translation>
    </message>
    <message>
        <source>That only moves it from one {rank} to another.</source>
        <extracomment>Said after a move that gains nothing: the cards lay on one king, and now lie on another.</extracomment>
        <translation>Isso só troca {rank:indef} por {rank:m=outro|f=outra}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s).</source>
        <extracomment>The player has drawn this many times, with one key.</extracomment>
        <translation>
            <numerusform>Uma compra.</numerusform>
            <numerusform>%Ln compras.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: {cards}.</source>
        <extracomment>The cards that came to the top of the waste on the way, and could not be played.</extracomment>
        <translation>Você passou por: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) found nothing, but there is a move on the table.</source>
        <extracomment>The player has drawn round the stock, and found no card to play there.</extracomment>
        <translation>
            <numerusform>Uma compra e nada, mas há uma jogada na mesa.</numerusform>
            <numerusform>%Ln compras e nada, mas há uma jogada na mesa.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number} takes {card}.</source>
        <extracomment>The reserve&apos;s top card has filled an emptied column.</extracomment>
        <translation>A coluna {number} recebe {card:def}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <extracomment>&quot;To go up&quot; is to go to a foundation, here and everywhere.</extracomment>
        <translation>
            <numerusform>Uma carta subiu: {cards}.</numerusform>
            <numerusform>%Ln cartas subiram: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} went up from the reserve.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards:def} subiram da reserva.</translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card:def} subiu da reserva.</translation>
    </message>
    <message>
        <source>{cards} went up from the waste.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards:def} subiram do descarte.</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card:def} subiu do descarte.</translation>
    </message>
    <message>
        <source>{cards} went up from column {number}.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards:def} subiram da coluna {number}.</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card:def} subiu da coluna {number}.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>The last move has been taken back. What came back is told next.</extracomment>
        <translation>Desfeito.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>Uma carta volta ao monte.</numerusform>
            <numerusform>%Ln cartas voltam ao monte.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <extracomment>Like every &quot;back&quot; here, it tells what an undo did.</extracomment>
        <translation>
            <numerusform>Uma carta volta das fundações.</numerusform>
            <numerusform>%Ln cartas voltam das fundações.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back from column {number}.</source>
        <extracomment>The card was drawn and built on that column, and both have been undone.</extracomment>
        <translation>{card:def} volta da coluna {number}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) taken back.</source>
        <translation>
            <numerusform>Você voltou uma compra.</numerusform>
            <numerusform>Você voltou %Ln compras.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the stock&apos;s cards are back on the waste.</source>
        <extracomment>The player has undone the turning over of the waste.</extracomment>
        <translation>Todas as cartas do monte voltam ao descarte.</translation>
    </message>
    <message>
        <source>{card} back in the reserve.</source>
        <translation>{card:def} volta à reserva.</translation>
    </message>
    <message>
        <source>{card} back on the waste.</source>
        <translation>{card:def} volta ao descarte.</translation>
    </message>
    <message>
        <source>{card} back from its foundation.</source>
        <translation>{card:def} volta da fundação.</translation>
    </message>
    <message numerus="yes">
        <source>{card} back to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that went back together.</extracomment>
        <translation>
            <numerusform>{card:def} volta à coluna {number}, uma carta.</numerusform>
            <numerusform>{card:def} volta à coluna {number}, %Ln cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to column {number}.</source>
        <translation>{card:def} volta à coluna {number}.</translation>
    </message>
    <message numerus="yes">
        <source>Holding {card}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that the player has picked up.</extracomment>
        <translation>
            <numerusform>Na mão: {card}, uma carta.</numerusform>
            <numerusform>Na mão: {card}, %Ln cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <extracomment>The player has picked this card up, and will choose where it goes.</extracomment>
        <translation>Na mão: {card}.</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <extracomment>The player has let go of the held card, which is where it was.</extracomment>
        <translation>{card:def} volta ao lugar.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>Nova partida</translation>
    </message>
    <message>
        <source>Grows with you: gentle, then fair, then hard</source>
        <extracomment>A level that rises as the player wins. The three words are the other levels&apos; names.</extracomment>
        <translation>Progressivo: fácil, depois médio, depois difícil</translation>
    </message>
    <message>
        <source>Any deal that can be won</source>
        <extracomment>In the list of levels: a deal of whatever difficulty.</extracomment>
        <translation>Qualquer uma que dê para vencer</translation>
    </message>
    <message>
        <source>Gentle: the obvious moves win</source>
        <extracomment>A level of difficulty. Making the first obvious move each time wins such a deal.</extracomment>
        <translation>Fácil: bastam as jogadas óbvias</translation>
    </message>
    <message>
        <source>Fair: careful play wins</source>
        <extracomment>A level. &quot;Fair&quot; as in a fair contest: it can be won without knowing the hidden cards.</extracomment>
        <translation>Médio: basta jogar com cuidado</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>Difícil: exige planejamento</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Número da distribuição</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: to deal the cards.</extracomment>
        <translation>Distribuir</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: to go on with the unfinished game of the kind that is chosen.</extracomment>
        <translation>Continuar</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Distribuição do dia</translation>
    </message>
    <message>
        <source>{game}: {line}</source>
        <extracomment>A game&apos;s name and what sets it apart, as a screen reader says them.</extracomment>
        <translation>{game}: {line}</translation>
    </message>
    <message>
        <source>Leave the number empty to get a deal that can be won.</source>
        <translation>Deixe o número em branco para receber uma distribuição que dê para vencer.</translation>
    </message>
    <message>
        <source>Choose Continue to go back to your unfinished game.</source>
        <extracomment>&quot;Continue&quot; is the button of that name.</extracomment>
        <translation>Escolha Continuar para voltar à sua partida inacabada.</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 999999999.</source>
        <translation>O número da distribuição é um inteiro de 1 a 999999999.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>Estas configurações tinham valores inválidos e foram redefinidas: {names}. O arquivo antigo foi guardado como {file}.</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>O arquivo de configurações é de uma versão mais recente do Canfield. Ele fica como está, então as alterações só valem até você sair.</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. The default settings are in use, and the file is kept as {file}.</source>
        <translation>Não é possível ler a linha {line} do arquivo de configurações. As configurações padrão estão em uso, e o arquivo foi guardado como {file}.</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. Your last good settings are in use, and the file is kept as {file}.</source>
        <translation>Não é possível ler a linha {line} do arquivo de configurações. Suas últimas configurações válidas estão em uso, e o arquivo foi guardado como {file}.</translation>
    </message>
    <message>
        <source>These names in {file} are not settings, and have no effect: {names}.</source>
        <translation>Estes nomes em {file} não são configurações e não têm efeito: {names}.</translation>
    </message>
    <message>
        <source>The file of games and records was damaged, and is kept as {file}. What could be rescued is in use.</source>
        <translation>O arquivo de partidas e estatísticas estava danificado e foi guardado como {file}. O que foi possível recuperar está em uso.</translation>
    </message>
    <message>
        <source>The file of games and records was replaced by one that lacks some of your results. They are kept in {file}.</source>
        <translation>O arquivo de partidas e estatísticas foi substituído por outro, sem alguns dos seus resultados. Eles estão guardados em {file}.</translation>
    </message>
    <message>
        <source>The file of games and records was missing, so its automatic backup is in use.</source>
        <translation>O arquivo de partidas e estatísticas não foi encontrado, então o backup automático está em uso.</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>O arquivo de partidas e estatísticas é de uma versão mais recente do Canfield. Ele fica como está, então as partidas jogadas agora não serão salvas.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, and has now been finished.</source>
        <translation>A restauração de um backup foi interrompida, e agora foi concluída.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, so nothing has changed.</source>
        <translation>A restauração de um backup foi interrompida, então nada foi alterado.</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>Estas teclas ou ações do arquivo de configurações são desconhecidas e foram ignoradas: {names}.</translation>
    </message>
    <message>
        <source>Canfield cannot save just now: the disk may be full, or its folder locked. You can play on, and it will save as soon as it can.</source>
        <translation>O Canfield não consegue salvar no momento: o disco pode estar cheio, ou a pasta, bloqueada. Você pode continuar jogando, e ele salvará assim que puder.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Já é possível salvar de novo.</translation>
    </message>
    <message>
        <source>Something went wrong inside Canfield. Your game is safe. Details are in {file}.</source>
        <translation>Ocorreu um erro interno no Canfield. Sua partida está a salvo. Os detalhes estão em {file}.</translation>
    </message>
    <message>
        <source>Cannot open {file}.</source>
        <translation>Não é possível abrir {file}.</translation>
    </message>
    <message>
        <source>Cannot save the game as {file}.</source>
        <translation>Não é possível salvar a partida como {file}.</translation>
    </message>
    <message>
        <source>Opening {file}.</source>
        <translation>Abrindo {file}.</translation>
    </message>
    <message>
        <source>Game saved as {file}.</source>
        <translation>Partida salva como {file}.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Esse arquivo ou essa pasta não existe.</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>Você não tem permissão.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>É uma pasta.</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <extracomment>{reason} is the operating system&apos;s error message.</extracomment>
        <translation>O sistema informa: {reason}.</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>Done</source>
        <extracomment>A button: the player has finished typing with a gamepad.</extracomment>
        <translation>Pronto</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>The keys of a keyboard on the screen.</extracomment>
        <translation>Caracteres</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The character between two words.</extracomment>
        <translation>Espaço</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <extracomment>A joystick&apos;s button, in place of a key, as in &quot;Press Button 3.&quot;</extracomment>
        <translation>Botão {number}</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <extracomment>In place of a key, as in &quot;Press D-pad up&quot;. The D-pad is a gamepad&apos;s cross of arrows.</extracomment>
        <translation>Direcional para cima</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>Direcional para baixo</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>Direcional esquerdo</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>Direcional direito</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>The shape on a button of a PlayStation&apos;s gamepad. So are Circle, Square and Triangle.</extracomment>
        <translation>Xis</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Círculo</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Quadrado</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triângulo</translation>
    </message>
    <message>
        <source>Plug a gamepad or a joystick in at any time. The D-pad or the left stick moves the cursor, and {start} opens the menus.</source>
        <extracomment>In these paragraphs, each placeholder is the name of a gamepad&apos;s button.</extracomment>
        <translation>Conecte um controle ou um joystick a qualquer momento. O direcional ou o analógico esquerdo move o cursor, e {start} abre os menus.</translation>
    </message>
    <message>
        <source>While you hold cards, {east} puts them back. While a hint shows, {north} plays it. To get from the cards to the buttons on the screen, press {down}, or {west} in a review.</source>
        <translation>Com cartas na mão, {east} as devolve. Com uma dica na tela, {north} faz a jogada. Para ir das cartas aos botões da tela, pressione {down}, ou {west} em uma análise.</translation>
    </message>
    <message>
        <source>In a menu or a window, {south} chooses and {east} goes back. {left_shoulder} and {right_shoulder} turn the pages, and {left_trigger} and {right_trigger} take you out of a long list. Where you can type, {south} opens a keyboard on the screen.</source>
        <translation>Em um menu ou uma janela, {south} escolhe e {east} volta. {left_shoulder} e {right_shoulder} mudam de página, e {left_trigger} e {right_trigger} tiram você de uma lista longa. Onde dá para digitar, {south} abre um teclado na tela.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s), {which}</source>
        <extracomment>{which} is such as &quot;Pass 2 of 3&quot;.</extracomment>
        <translation>
            <numerusform>Monte, uma carta, {which}</numerusform>
            <numerusform>Monte, %Ln cartas, {which}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <extracomment>What a screen reader calls a pile. Like all of this context, it has no full stop.</extracomment>
        <translation>
            <numerusform>Monte, uma carta</numerusform>
            <numerusform>Monte, %Ln cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, fits its foundation, %Ln card(s)</source>
        <translation>
            <numerusform>Descarte, {card}, pode subir, uma carta</numerusform>
            <numerusform>Descarte, {card}, pode subir, %Ln cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Descarte, {card}, uma carta</numerusform>
            <numerusform>Descarte, {card}, %Ln cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserve, {card}, %Ln left</source>
        <extracomment>The count is of the cards in the reserve, this one included.</extracomment>
        <translation>
            <numerusform>Reserva, {card}, última carta</numerusform>
            <numerusform>Reserva, {card}, %Ln cartas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Fundação {number}, {card}, uma carta</numerusform>
            <numerusform>Fundação {number}, {card}, %Ln cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number}: {card}</source>
        <translation>Coluna {number}: {card}</translation>
    </message>
    <message>
        <source>Column {number}: {first} down to {card}</source>
        <extracomment>The column&apos;s cards run in falling order from {first} to {card}.</extracomment>
        <translation>Coluna {number}: {first:of} {card:to}</translation>
    </message>
    <message>
        <source>{card}, card {number} of the reserve</source>
        <extracomment>A card of a reserve that lies face up. Its top card is number 1.</extracomment>
        <translation>{card}, carta {number} da reserva</translation>
    </message>
    <message numerus="yes">
        <source>{card} and %Ln more card(s), column {number}</source>
        <extracomment>A card inside a column, and how many lie on it and would move with it.</extracomment>
        <translation>
            <numerusform>{card} e mais uma carta, coluna {number}</numerusform>
            <numerusform>{card} e mais %Ln cartas, coluna {number}</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, end of column {number}</source>
        <extracomment>The card of a column that nothing covers.</extracomment>
        <translation>{card}, fim da coluna {number}</translation>
    </message>
    <message>
        <source>Column {number}: empty</source>
        <translation>Coluna {number}: vazia</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <extracomment>{rank} is such as &quot;7&quot; or &quot;queen&quot;.</extracomment>
        <translation>Fundação {number}, vazia, começa com {rank:indef}</translation>
    </message>
    <message>
        <source>Reserve, empty</source>
        <translation>Reserva, vazia</translation>
    </message>
    <message>
        <source>Waste, empty</source>
        <translation>Descarte, vazio</translation>
    </message>
    <message>
        <source>Stock, empty, no more draws</source>
        <translation>Monte, vazio, sem mais compras</translation>
    </message>
    <message>
        <source>Stock, empty, turns the waste over</source>
        <extracomment>Pressing the empty stock makes the waste the stock again.</extracomment>
        <translation>Monte, vazio, devolve o descarte ao monte</translation>
    </message>
    <message>
        <source>Stock, empty</source>
        <translation>Monte, vazio</translation>
    </message>
</context>
<context>
    <name>Pronunciation</name>
    <message>
        <source>No count needs spelling out.</source>
        <extracomment>Not a sentence. One line for each kind of count that a synthesiser misreads: the beginnings of the words that may follow it, a colon, and the numbers spelled out, such as &quot;carta jogada: 1=uma, 2=duas, 21=vinte e uma&quot;. The first line that applies is used.</extracomment>
        <translation>carta jogada hora vez compra partida vitória derrota armadilha primeiras: 1=uma, 2=duas, 21=vinte e uma, 22=vinte e duas, 31=trinta e uma, 32=trinta e duas, 41=quarenta e uma, 42=quarenta e duas, 51=cinquenta e uma, 52=cinquenta e duas, 61=sessenta e uma, 62=sessenta e duas, 71=setenta e uma, 72=setenta e duas, 81=oitenta e uma, 82=oitenta e duas, 91=noventa e uma, 92=noventa e duas, 101=cento e uma, 102=cento e duas, 121=cento e vinte e uma, 122=cento e vinte e duas, 131=cento e trinta e uma, 132=cento e trinta e duas, 141=cento e quarenta e uma, 142=cento e quarenta e duas, 151=cento e cinquenta e uma, 152=cento e cinquenta e duas, 161=cento e sessenta e uma, 162=cento e sessenta e duas, 171=cento e setenta e uma, 172=cento e setenta e duas, 181=cento e oitenta e uma, 182=cento e oitenta e duas, 191=cento e noventa e uma, 192=cento e noventa e duas</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>Canfield=Kénfild
Ctrl=Control
Option=Ópchan
Meta=Méta
Rainbow=Rêinbou
Storehouse=Istór ráus</translation>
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
        <translation>Desafio</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: to pass on to the next puzzle.</extracomment>
        <translation>Pular</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: to leave the puzzles.</extracomment>
        <translation>Sair</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Tentar de novo</translation>
    </message>
    <message>
        <source>Play Draw 3</source>
        <translation>Jogar Comprar 3</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Próximo desafio</translation>
    </message>
    <message>
        <source>Press {key} to hear which cards you will draw.</source>
        <translation>Pressione {key} para ouvir quais cartas você vai comprar.</translation>
    </message>
    <message>
        <source>A moment from one of your games</source>
        <translation>Um momento de uma das suas partidas</translation>
    </message>
    <message>
        <source>Puzzle {number} (solved so far: {count})</source>
        <extracomment>{count} is how many puzzles the player has solved at the first try.</extracomment>
        <translation>Desafio {number} (resolvidos: {count})</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>This and the next three are titles, without a full stop.</extracomment>
        <translation>Resolvido</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>Assim não</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Ache uma jogada melhor</translation>
    </message>
    <message>
        <source>Free the reserve card</source>
        <translation>Libere a carta da reserva</translation>
    </message>
    <message>
        <source>The coach finds no fault with that move.</source>
        <translation>O treinador não vê problema nessa jogada.</translation>
    </message>
    <message>
        <source>Well done, the {card} is free.</source>
        <translation>Muito bem, {card:def} está livre.</translation>
    </message>
    <message>
        <source>That move clearly lowers your chance of winning.</source>
        <translation>Essa jogada reduz claramente sua chance de vencer.</translation>
    </message>
    <message>
        <source>Now the {card} can never leave the reserve.</source>
        <translation>Agora {card:def} nunca mais sai da reserva.</translation>
    </message>
    <message>
        <source>That is the right idea. Keep going.</source>
        <translation>A ideia é essa. Continue.</translation>
    </message>
    <message>
        <source>Try this: {move}</source>
        <extracomment>{move} is a whole sentence, such as &quot;Draw.&quot;</extracomment>
        <translation>Tente isto: {move}</translation>
    </message>
    <message>
        <source>You played this: {move} There is a better move.</source>
        <extracomment>{move} is a whole sentence, such as &quot;2 of diamonds to column 3.&quot;</extracomment>
        <translation>Você jogou isto: {move} Há uma jogada melhor.</translation>
    </message>
    <message>
        <source>Get the {card} out of the reserve. Take care, as the obvious move loses.</source>
        <translation>Tire {card:def} da reserva. Cuidado: a jogada óbvia leva à derrota.</translation>
    </message>
    <message>
        <source>Draw 3 turns three cards at once, and only the top one can be played. Taking a card changes which ones come to the top the next time through the stock.</source>
        <translation>Em Comprar 3 saem três cartas de uma vez, e só a do topo pode ser jogada. Tirar uma carta muda as que chegam ao topo na próxima passada pelo monte.</translation>
    </message>
    <message>
        <source>Before you send a card up, ask what you could still build on it.</source>
        <translation>Antes de subir uma carta, pense no que ainda poderia ficar sobre ela.</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit the same place. Ask which of them does more for you.</source>
        <translation>Duas cartas do mesmo valor e da mesma cor cabem no mesmo lugar. Pense em qual ajuda mais.</translation>
    </message>
    <message>
        <source>Part of a column can move to another, to uncover a card that you need.</source>
        <translation>Parte de uma coluna pode ir para outra, para desbloquear uma carta de que você precisa.</translation>
    </message>
    <message>
        <source>You need not play a waste card just because it fits. It can be in the way.</source>
        <translation>Você não precisa jogar uma carta do descarte só porque ela cabe. Ela pode atrapalhar.</translation>
    </message>
    <message>
        <source>When you take a card from the waste, other cards come to the top the next time through the stock.</source>
        <translation>Quando você tira uma carta do descarte, outras chegam ao topo na próxima passada pelo monte.</translation>
    </message>
    <message>
        <source>A waste card that you draw past may not come to the top again.</source>
        <translation>Uma carta do descarte que você deixa passar pode não voltar ao topo.</translation>
    </message>
    <message>
        <source>Before you play the reserve card, make room for the one under it.</source>
        <translation>Antes de jogar a carta da reserva, abra espaço para a de baixo.</translation>
    </message>
    <message>
        <source>If a move can wait, look through the stock before you make it.</source>
        <translation>Se uma jogada pode esperar, percorra o monte antes de fazê-la.</translation>
    </message>
    <message>
        <source>Look at every move before you choose one.</source>
        <translation>Veja todas as jogadas antes de escolher uma.</translation>
    </message>
    <message>
        <source>Next pass through the stock</source>
        <extracomment>A heading over cards in groups of three. A pass is one time through the stock.</extracomment>
        <translation>Próxima passada pelo monte</translation>
    </message>
    <message>
        <source>The rest of this pass</source>
        <translation>O resto desta passada</translation>
    </message>
    <message>
        <source>an unseen card</source>
        <extracomment>It stands for a card&apos;s name, and takes the same forms.</extracomment>
        <translation>uma carta não vista|def=uma carta não vista|of=de uma carta não vista|to=a uma carta não vista|gender=f</translation>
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
        <translation>ás|indef=um ás|gender=m</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2|indef=um 2|gender=m</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3|indef=um 3|gender=m</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4|indef=um 4|gender=m</translation>
    </message>
    <message>
        <source>5</source>
        <translation>5|indef=um 5|gender=m</translation>
    </message>
    <message>
        <source>6</source>
        <translation>6|indef=um 6|gender=m</translation>
    </message>
    <message>
        <source>7</source>
        <translation>7|indef=um 7|gender=m</translation>
    </message>
    <message>
        <source>8</source>
        <translation>8|indef=um 8|gender=m</translation>
    </message>
    <message>
        <source>9</source>
        <translation>9|indef=um 9|gender=m</translation>
    </message>
    <message>
        <source>10</source>
        <translation>10|indef=um 10|gender=m</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>valete|indef=um valete|gender=m</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dama|indef=uma dama|gender=f</translation>
    </message>
    <message>
        <source>king</source>
        <translation>rei|indef=um rei|gender=m</translation>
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
        <translation>Estatísticas</translation>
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
        <translation>Em vitórias sem ajuda, com distribuição inédita</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Vitórias seguidas</translation>
    </message>
    <message>
        <source>Longest: {count}</source>
        <extracomment>Under the number of wins in a row: the longest such streak.</extracomment>
        <translation>Recorde: {count}</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>ainda não há</translation>
    </message>
    <message>
        <source>{label}: {value}. {detail}.</source>
        <extracomment>A figure of the records as it is spoken: &quot;Win rate: 60%. 3 of 5 finished games.&quot;</extracomment>
        <translation>{label}: {value}. {detail}.</translation>
    </message>
    <message>
        <source>Of all finished games</source>
        <extracomment>Under a win rate, before there is one.</extracomment>
        <translation>De todas as partidas terminadas</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %Ln finished game(s)</source>
        <extracomment>Under a win rate: &quot;3 of 5 finished games&quot;.</extracomment>
        <translation>
            <numerusform>Vitórias: {won} em %Ln partida terminada</numerusform>
            <numerusform>Vitórias: {won} em %Ln partidas terminadas</numerusform>
        </translation>
    </message>
    <message>
        <source>Points lost per game</source>
        <extracomment>A column heading: percentage points of the chance to win that mistakes cost.</extracomment>
        <translation>Pontos perdidos por partida</translation>
    </message>
    <message>
        <source>The cost of your mistakes over time</source>
        <translation>Evolução do custo dos seus erros</translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start} a {end}</translation>
    </message>
    <message>
        <source>Practise it with puzzles</source>
        <extracomment>A button that opens puzzles for the player&apos;s commonest kind of mistake.</extracomment>
        <translation>Treinar com desafios</translation>
    </message>
    <message>
        <source>Going by your recent mistakes, this is the skill to practise: {skill}.</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Pelos seus erros recentes, vale a pena treinar isto: {skill}.</translation>
    </message>
    <message>
        <source>There are too few games for a chart. It appears once you have finished {count}.</source>
        <extracomment>{count} is a number of games.</extracomment>
        <translation>Há poucas partidas para um gráfico. Ele aparece quando você terminar {count} partidas.</translation>
    </message>
    <message numerus="yes">
        <source>In your latest games, mistakes cut your chance of winning by %Ln percentage point(s) per game. At the start of this chart, the figure was {then}.</source>
        <extracomment>{then} is a number of percentage points too.</extracomment>
        <translation>
            <numerusform>Nas suas últimas partidas, os erros reduziram sua chance de vencer em %Ln ponto percentual por partida. No início do gráfico, o número era {then}.</numerusform>
            <numerusform>Nas suas últimas partidas, os erros reduziram sua chance de vencer em %Ln pontos percentuais por partida. No início do gráfico, o número era {then}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win, with and without help, as time goes by.</source>
        <translation>Termine uma partida, e este gráfico mostrará com que frequência você vence, com e sem ajuda, ao longo do tempo.</translation>
    </message>
    <message numerus="yes">
        <source>You won {rate} of your last %Ln game(s), and {unhelped} without help.</source>
        <extracomment>{rate} and {unhelped} are percentages.</extracomment>
        <translation>
            <numerusform>Vitórias na sua última partida: {rate}; sem ajuda, {unhelped}.</numerusform>
            <numerusform>Você venceu {rate} das suas últimas %Ln partidas, e {unhelped} sem ajuda.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of your first %Ln game(s) you won {rate}.</source>
        <extracomment>{rate} is a percentage.</extracomment>
        <translation>
            <numerusform>Vitórias na sua primeira partida: {rate}.</numerusform>
            <numerusform>Das suas primeiras %Ln partidas, você venceu {rate}.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you lose a game, this chart will show how near you came: how many of the 52 cards went up.</source>
        <translation>Quando você perder uma partida, este gráfico mostrará o quanto chegou perto: quantas das 52 cartas subiram.</translation>
    </message>
    <message numerus="yes">
        <source>In your last %Ln lost game(s), {mean} of the 52 cards went up on average.</source>
        <translation>
            <numerusform>Cartas que subiram na sua última derrota: {mean} de 52.</numerusform>
            <numerusform>Nas suas últimas %Ln derrotas, a média de cartas que subiram foi {mean} de 52.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your first %Ln lost game(s), the average was {mean}.</source>
        <extracomment>{mean} is how many of the 52 cards went up.</extracomment>
        <translation>
            <numerusform>Na sua primeira derrota: {mean}.</numerusform>
            <numerusform>Nas suas primeiras %Ln derrotas, a média foi {mean}.</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>In place of a mean, where no game was lost.</extracomment>
        <translation>não há</translation>
    </message>
    <message>
        <source>Unrated</source>
        <extracomment>Deals that are not known to be gentle, fair or hard.</extracomment>
        <translation>Sem nível</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win gentle, fair and hard deals.</source>
        <translation>Termine uma partida, e este gráfico mostrará com que frequência você vence nos níveis fácil, médio e difícil.</translation>
    </message>
    <message>
        <source>{level}: {rate}.</source>
        <extracomment>A level and its win rate, such as &quot;Hard: 40%.&quot;</extracomment>
        <translation>{level}: {rate}.</translation>
    </message>
    <message>
        <source>Your win rate at each level.</source>
        <translation>Sua taxa de vitórias em cada nível.</translation>
    </message>
    <message>
        <source>Lost with help</source>
        <translation>Derrota com ajuda</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A column heading: the number of the deal.</extracomment>
        <translation>Distribuição</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <translation>Distribuição {number}.</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Apagar…</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Before a list of the games, such as &quot;Draw 3&quot; and &quot;Rainbow&quot;.
----------
A column heading: Canfield, or the name of a relative such as Rainbow.</extracomment>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Níveis</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>A page: what the player&apos;s mistakes cost, over time.</extracomment>
        <translation>Erros</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>A page: the calendar of the daily deals.</extracomment>
        <translation>Calendário</translation>
    </message>
    <message>
        <source>An earlier Canfield did not keep this game&apos;s moves.</source>
        <translation>Uma versão anterior do Canfield não guardou as jogadas desta partida.</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <translation>Esta partida não tem jogadas para analisar.</translation>
    </message>
    <message>
        <source>Export all your games</source>
        <translation>Exportar todas as suas partidas</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Arquivos CSV (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>Os números, as partidas e o calendário de {mode} serão apagados. Só um backup feito por você pode trazê-los de volta. As distribuições que você já jogou continuarão sem valer para o melhor tempo e o mínimo de jogadas.</translation>
    </message>
    <message>
        <source>Reset the records?</source>
        <translation>Apagar as estatísticas?</translation>
    </message>
    <message>
        <source>Erase them</source>
        <translation>Apagar</translation>
    </message>
    <message>
        <source>The records are reset.</source>
        <translation>As estatísticas foram apagadas.</translation>
    </message>
    <message>
        <source>The records cannot be reset just now.</source>
        <translation>Não é possível apagar as estatísticas no momento.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Melhor tempo</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Mínimo de jogadas</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>Jogar esta distribuição</translation>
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
        <translation>Próximo</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mês anterior</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Próximo mês</translation>
    </message>
    <message>
        <source>Counts for a streak</source>
        <extracomment>Of a daily deal that was begun on its own date, and won.</extracomment>
        <translation>Conta para a série</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>Of a daily deal that waits where the player left it.</extracomment>
        <translation>Inacabada</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Não jogada</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
        <extracomment>The result of a game in which Show me made moves.</extracomment>
        <translation>Derrota, solução mostrada</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Vitória com ajuda</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Vitória</translation>
    </message>
    <message>
        <source>Headings: {names}.</source>
        <extracomment>The column headings of a table of figures, for a screen reader.</extracomment>
        <translation>Cabeçalhos: {names}.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A column heading, over a range of games such as &quot;21 to 40&quot;.</extracomment>
        <translation>Partidas</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>A column heading, over the date of the last of those games.</extracomment>
        <translation>Até</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>Sem ajuda</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Evolução da taxa de vitórias</translation>
    </message>
    <message>
        <source>Cards up in lost games</source>
        <translation>Cartas que subiram nas derrotas</translation>
    </message>
    <message>
        <source>Cards up</source>
        <extracomment>How many cards reached the foundations.</extracomment>
        <translation>Nas fundações</translation>
    </message>
    <message>
        <source>Cards up, on average</source>
        <translation>Média de cartas que subiram</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>Vitórias sem ajuda</translation>
    </message>
    <message>
        <source>Win rate by level</source>
        <translation>Taxa de vitórias por nível</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Nível</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>The main numbers of the records, such as the win rate.</extracomment>
        <translation>Números</translation>
    </message>
    <message>
        <source>Your games, newest first</source>
        <translation>Suas partidas, da mais recente à mais antiga</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>Before the number of a page of the list of games.</extracomment>
        <translation>Página</translation>
    </message>
    <message>
        <source>Every game that you finish will be listed here, to review or to play again.</source>
        <translation>Cada partida que você terminar aparecerá aqui, para analisar ou jogar de novo.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Jogar de novo</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: to go through a finished game with the coach.</extracomment>
        <translation>Analisar</translation>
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
        <translation>Calendário.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Sim</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Não</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>A column heading: when the game ended.</extracomment>
        <translation>Término</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>A column heading: the date whose daily deal it was.</extracomment>
        <translation>Distribuição do dia</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Com ajuda</translation>
    </message>
    <message>
        <source>Played before</source>
        <translation>Já jogada</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Reinícios</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card:def} não tem para onde ir.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>O monte e o descarte estão vazios.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a red {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card:def} não pode ir para a coluna {number}, que precisa de {rank:indef} {rank:m=vermelho|f=vermelha}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card:def} não pode ir para a coluna {number}, que precisa de {rank:indef} {rank:m=preto|f=preta}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <extracomment>{next} is a card.</extracomment>
        <translation>{card:def} não pode subir: a fundação precisa {next:of}.</translation>
    </message>
    <message>
        <source>The rules of this game do not let you go through the stock again.</source>
        <translation>As regras deste jogo não permitem outra passada pelo monte.</translation>
    </message>
    <message>
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card:def} fica onde está: nenhuma carta volta de uma fundação.</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card:def} já está nessa coluna.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: only whole columns move in this game.</source>
        <translation>{card:def} não pode ir para lá: neste jogo, só colunas inteiras se movem.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: an empty column takes only the waste&apos;s card.</source>
        <translation>{card:def} não pode ir para lá: uma coluna vazia só recebe a carta do descarte.</translation>
    </message>
    <message>
        <source>{card} is covered: only the reserve&apos;s top card plays.</source>
        <translation>{card:def} está {card:m=coberto|f=coberta}: só a carta do topo da reserva pode ser jogada.</translation>
    </message>
    <message>
        <source>{card} is covered: only the waste&apos;s top card plays.</source>
        <translation>{card:def} está {card:m=coberto|f=coberta}: só a carta do topo do descarte pode ser jogada.</translation>
    </message>
    <message>
        <source>{card} is covered: cards go up one at a time.</source>
        <translation>{card:def} está {card:m=coberto|f=coberta}: as cartas sobem uma de cada vez.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs {next}.</source>
        <extracomment>&quot;It&quot; is the column. {next} is a card.</extracomment>
        <translation>{card:def} não pode ir para a coluna {number}, que precisa {next:of}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs any {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card:def} não pode ir para a coluna {number}, que precisa de {rank:indef} de qualquer naipe.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Não há nada para desfazer.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Não há nada para refazer.</translation>
    </message>
    <message>
        <source>You are holding no card.</source>
        <translation>Você não tem nenhuma carta na mão.</translation>
    </message>
    <message>
        <source>This game is already won.</source>
        <translation>Esta partida já está ganha.</translation>
    </message>
    <message>
        <source>The coach found no earlier point from which this game can be won.</source>
        <translation>O treinador não achou nenhum ponto anterior em que dê para vencer esta partida.</translation>
    </message>
    <message>
        <source>The coach could not be started, so there is no answer.</source>
        <translation>Não foi possível iniciar o treinador, então não há resposta.</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>Não há solução conhecida a partir daqui, então não há o que mostrar.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Não é possível fazer isso no momento.</translation>
    </message>
    <message>
        <source>No card can go to a foundation now.</source>
        <translation>Nenhuma carta pode subir agora.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>There is no move to review yet.</source>
        <translation>Ainda não há jogadas para analisar.</translation>
    </message>
    <message>
        <source>This game is too long to review.</source>
        <translation>Esta partida é longa demais para analisar.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A panel&apos;s title: the analysis of a game.</extracomment>
        <translation>Análise</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <extracomment>The line of a chart: the estimated chance to win.</extracomment>
        <translation>Chance de vencer</translation>
    </message>
    <message>
        <source>Moves played</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>Jogadas feitas</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Veredito</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>A button: to the previous move of the game.</extracomment>
        <translation>Anterior</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next move of the game.</extracomment>
        <translation>Próxima</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Jogada anterior</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Próxima jogada</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>A button: to practise from the position that is shown.</extracomment>
        <translation>Continuar daqui</translation>
    </message>
    <message>
        <source>Continue your practice</source>
        <extracomment>A button: back to a practice game that was left for the review.</extracomment>
        <translation>Continuar o treino</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Voltar à análise</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Close the review?</source>
        <translation>Fechar a análise?</translation>
    </message>
    <message>
        <source>Your practice is not finished, and closing the review ends it.</source>
        <translation>Seu treino não terminou, e fechar a análise o encerra.</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>Fechar a análise</translation>
    </message>
    <message>
        <source>There is no other turning point that way.</source>
        <extracomment>The player asked for the previous or the next mistake, stroke of luck or the like.</extracomment>
        <translation>Não há outro momento decisivo nessa direção.</translation>
    </message>
    <message>
        <source>The review has no mistake to explain here.</source>
        <translation>A análise não tem nenhum erro para explicar aqui.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Analisando a partida…</translation>
    </message>
    <message>
        <source>You made no clear mistake, and the cards fell kindly.</source>
        <extracomment>&quot;The cards fell&quot; is about the luck of the cards that turned up, here and below.</extracomment>
        <translation>Você não cometeu nenhum erro claro, e as cartas ajudaram.</translation>
    </message>
    <message>
        <source>You made no clear mistake, and your luck was average.</source>
        <translation>Você não cometeu nenhum erro claro, e não teve sorte nem azar.</translation>
    </message>
    <message>
        <source>You made no clear mistake, but the cards fell badly.</source>
        <translation>Você não cometeu nenhum erro claro, mas as cartas não ajudaram.</translation>
    </message>
    <message>
        <source>You played well, and the cards fell kindly.</source>
        <translation>Você jogou bem, e as cartas ajudaram.</translation>
    </message>
    <message>
        <source>You played well, and your luck was average.</source>
        <translation>Você jogou bem, e não teve sorte nem azar.</translation>
    </message>
    <message>
        <source>You played well, but the cards fell badly.</source>
        <translation>Você jogou bem, mas as cartas não ajudaram.</translation>
    </message>
    <message>
        <source>The cards fell kindly, but you gave chances away.</source>
        <extracomment>To give chances away is to lower one&apos;s chance to win by weak moves.</extracomment>
        <translation>As cartas ajudaram, mas você desperdiçou chances.</translation>
    </message>
    <message>
        <source>Your luck was average, but you gave chances away.</source>
        <translation>Você não teve sorte nem azar, mas desperdiçou chances.</translation>
    </message>
    <message>
        <source>You gave chances away, and the cards fell badly too.</source>
        <translation>Você desperdiçou chances, e as cartas também não ajudaram.</translation>
    </message>
    <message>
        <source>How this game went depends on whether auto-play was on.</source>
        <translation>A avaliação desta partida depende de saber se a subida automática estava ativada.</translation>
    </message>
    <message>
        <source>Your only clear mistake was move {number}.</source>
        <translation>Seu único erro claro foi a jogada {number}.</translation>
    </message>
    <message>
        <source>Your costliest mistake was move {number}.</source>
        <translation>Seu erro mais grave foi a jogada {number}.</translation>
    </message>
    <message>
        <source>With auto-play on, this game could never be won.</source>
        <translation>Com a subida automática ativada, nunca foi possível vencer esta partida.</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>Nunca foi possível vencer esta partida.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this game could ever be won.</source>
        <translation>O treinador não conseguiu saber se em algum momento foi possível vencer esta partida.</translation>
    </message>
    <message>
        <source>After move {lost}, not even a player who knew every card could win.</source>
        <extracomment>{won} and {lost} are the numbers of moves, here and below.</extracomment>
        <translation>Depois da jogada {lost}, nem quem conhecesse todas as cartas poderia vencer.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, nobody could.</source>
        <translation>Antes da jogada {won}, quem conhecesse todas as cartas ainda poderia vencer. Depois dela, ninguém.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, the coach found no win.</source>
        <translation>Antes da jogada {won}, quem conhecesse todas as cartas ainda poderia vencer. Depois dela, o treinador não achou como.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After move {lost}, nobody could.</source>
        <translation>Antes da jogada {won}, quem conhecesse todas as cartas ainda poderia vencer. Depois da jogada {lost}, ninguém.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, that move was not a clear mistake.</source>
        <extracomment>&quot;That move&quot; is the one after which the game could not be won.</extracomment>
        <translation>Pelas cartas que você tinha visto, essa jogada não foi um erro claro.</translation>
    </message>
    <message>
        <source>Mistakes are judged only by the cards you had seen.</source>
        <translation>Os erros são julgados só pelas cartas que você tinha visto.</translation>
    </message>
    <message>
        <source>The coach tried many ways in which the hidden cards could lie, and drawing first did clearly better.</source>
        <translation>O treinador testou muitas disposições possíveis das cartas ocultas, e comprar primeiro foi claramente melhor.</translation>
    </message>
    <message>
        <source>It is not known whether auto-play was on in this game, so the review says only what is true either way.</source>
        <translation>Não se sabe se a subida automática estava ativada nesta partida, então a análise só diz o que vale nos dois casos.</translation>
    </message>
    <message>
        <source>The chart assumes that auto-play was on.</source>
        <translation>O gráfico supõe que a subida automática estava ativada.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play on, as it is set now.</source>
        <translation>Este arquivo é analisado com a subida automática ativada, como está agora.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play off, as it is set now.</source>
        <translation>Este arquivo é analisado com a subida automática desativada, como está agora.</translation>
    </message>
    <message>
        <source>Don&apos;t send a card up too soon</source>
        <extracomment>This and the next eight are titles, each a piece of advice. &quot;Up&quot; is to a foundation.</extracomment>
        <translation>Não suba uma carta cedo demais</translation>
    </message>
    <message>
        <source>Choose between similar cards</source>
        <extracomment>Two cards of one rank and colour, which fit the same place.</extracomment>
        <translation>Escolha entre cartas parecidas</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>Divida uma coluna</translation>
    </message>
    <message>
        <source>Leave a card in the waste</source>
        <translation>Deixe uma carta no descarte</translation>
    </message>
    <message>
        <source>Bring other cards to the top</source>
        <extracomment>Taking a card from the waste changes which cards later draws bring to its top.</extracomment>
        <translation>Traga outras cartas ao topo</translation>
    </message>
    <message>
        <source>Play before you draw again</source>
        <translation>Jogue antes de comprar de novo</translation>
    </message>
    <message>
        <source>Prepare for the next reserve card</source>
        <translation>Abra espaço para a próxima carta da reserva</translation>
    </message>
    <message>
        <source>Look through the stock first</source>
        <translation>Percorra o monte primeiro</translation>
    </message>
    <message>
        <source>Compare your moves</source>
        <translation>Compare suas jogadas</translation>
    </message>
    <message>
        <source>Move {number}: {skill}</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Jogada {number}: {skill}</translation>
    </message>
    <message numerus="yes">
        <source>It cut your chance by about %Ln percentage point(s), or more.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning.</extracomment>
        <translation>
            <numerusform>Isso reduziu sua chance em cerca de %Ln ponto percentual, ou mais.</numerusform>
            <numerusform>Isso reduziu sua chance em cerca de %Ln pontos percentuais, ou mais.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cut your chance from about {before} to {after}.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning. The placeholders are percentages.</extracomment>
        <translation>Com isso, sua chance caiu de cerca de {before} para {after}.</translation>
    </message>
    <message>
        <source>Chance: from about {before} to {after}.</source>
        <extracomment>Under the title of a mistake. The placeholders are the estimated chances to win.</extracomment>
        <translation>Chance: de cerca de {before} para {after}.</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better, after drawing: {better}</source>
        <extracomment>{played} and {better} are whole sentences, each naming a move, here and in the next.</extracomment>
        <translation>A jogada {number} foi um erro: {played} Melhor, depois de comprar: {better}</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better: {better}</source>
        <translation>A jogada {number} foi um erro: {played} Melhor: {better}</translation>
    </message>
    <message>
        <source>Your chance went from about {before} to {after}.</source>
        <extracomment>The placeholders are percentages.</extracomment>
        <translation>Sua chance passou de cerca de {before} para {after}.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, your chance to win was about {share}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>Pelas cartas que você tinha visto, sua chance de vencer era de cerca de {share}.</translation>
    </message>
    <message numerus="yes">
        <source>{share} with %Ln card(s)</source>
        <extracomment>An item of a list: the chance to win while the reserve had that many cards.</extracomment>
        <translation>
            <numerusform>{share} com %Ln carta</numerusform>
            <numerusform>{share} com %Ln cartas</numerusform>
        </translation>
    </message>
    <message>
        <source>Your estimated chance to win, as the reserve got smaller: {list}.</source>
        <extracomment>{list} has items such as &quot;50% with 13 cards&quot;.</extracomment>
        <translation>Sua chance estimada de vencer, conforme a reserva diminuía: {list}.</translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the turning points, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The turning points are mistakes, strokes of luck and the like.</extracomment>
        <translation>Percorra as jogadas com {left} e {right}, pule entre os momentos decisivos com {up} e {down}, e continue dali com {enter}.</translation>
    </message>
    <message>
        <source>Press {key} to find out why.</source>
        <extracomment>Why a move was a mistake.</extracomment>
        <translation>Pressione {key} para saber por quê.</translation>
    </message>
    <message>
        <source>Practice from move {number}</source>
        <extracomment>A title. &quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>Treino a partir da jogada {number}</translation>
    </message>
    <message>
        <source>Your game and your records stay as they are.</source>
        <translation>Sua partida e suas estatísticas não mudam.</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <extracomment>&quot;That&quot; is the move that has just been told.</extracomment>
        <translation>Isso foi um erro.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>Vitória em %Ln jogada.</numerusform>
            <numerusform>Vitória em %Ln jogadas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky: the cards drawn up to move {number} came in a good order.</source>
        <translation>Sorte: as cartas compradas até a jogada {number} vieram em boa ordem.</translation>
    </message>
    <message>
        <source>Unlucky: the cards drawn up to move {number} came in a bad order.</source>
        <translation>Azar: as cartas compradas até a jogada {number} vieram em uma ordem ruim.</translation>
    </message>
    <message>
        <source>Lucky: at move {number} the reserve turned up the {cards}.</source>
        <extracomment>{cards} is one card or a list, here and in the next.</extracomment>
        <translation>Sorte: na jogada {number}, a reserva revelou {cards:def}.</translation>
    </message>
    <message>
        <source>Unlucky: at move {number} the reserve turned up the {cards}.</source>
        <translation>Azar: na jogada {number}, a reserva revelou {cards:def}.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Ainda é possível vencer esta partida.</translation>
    </message>
    <message>
        <source>{key} goes back to the review.</source>
        <translation>{key} volta à análise.</translation>
    </message>
    <message>
        <source>Before the first move.</source>
        <translation>Antes da primeira jogada.</translation>
    </message>
    <message>
        <source>After move {number} of {count}.</source>
        <translation>Depois da jogada {number} de {count}.</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <extracomment>{move} is one or more whole sentences.</extracomment>
        <translation>Jogada {number}: {move}</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>Essa foi a última jogada.</translation>
    </message>
    <message>
        <source>Next: {move}</source>
        <extracomment>{move} is a whole sentence: the move that was played next.</extracomment>
        <translation>A seguir: {move}</translation>
    </message>
    <message>
        <source>Mistake</source>
        <extracomment>The key to the marks in a chart, as is &quot;Luck&quot;.</extracomment>
        <translation>Erro</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Sorte</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>A button: put the position that a sentence speaks of on the table.</extracomment>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Show the last position that could be won</source>
        <translation>Mostrar a última posição em que dava para vencer</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button beside a mistake.</extracomment>
        <translation>Por quê?</translation>
    </message>
    <message>
        <source>Why was move {number} a mistake?</source>
        <translation>Por que a jogada {number} foi um erro?</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>Under the picture of a move, as are the next two. Keep each to about 20 letters.</extracomment>
        <translation>Sua jogada</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Melhor</translation>
    </message>
    <message>
        <source>Better, after drawing</source>
        <translation>Melhor, após comprar</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>General</source>
        <extracomment>A page of the settings: those that most players want.</extracomment>
        <translation>Geral</translation>
    </message>
    <message>
        <source>Seeing</source>
        <extracomment>A page of the settings: how the table looks, and aids for low vision.</extracomment>
        <translation>Visão</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the settings: speech and sound.</extracomment>
        <translation>Audição</translation>
    </message>
    <message>
        <source>Moving</source>
        <extracomment>A page of the settings: keys, mouse and switches, for hands that find them hard.</extracomment>
        <translation>Mobilidade</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Configurações</translation>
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
        <translation>Tamanho das cartas</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tamanho do texto</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>Volume do som</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>As cartas que não podem mais fazer falta sobem sozinhas para as fundações.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <extracomment>The game plays the last moves of a sure win by itself.</extracomment>
        <translation>Conclusão automática</translation>
    </message>
    <message>
        <source>The game plays itself out once the rest is routine.</source>
        <translation>A partida termina sozinha quando o resto é só rotina.</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Mostrar o relógio</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <translation>Sempre mostrar se ainda posso vencer</translation>
    </message>
    <message>
        <source>A win then counts as a win with help.</source>
        <translation>As vitórias passam a contar como vitórias com ajuda.</translation>
    </message>
    <message>
        <source>Describe every move in words</source>
        <translation>Descrever cada jogada em palavras</translation>
    </message>
    <message>
        <source>The words appear in a bar under the table.</source>
        <translation>O texto aparece em uma barra abaixo da mesa.</translation>
    </message>
    <message>
        <source>It goes to its foundation if it can, or else to a column. For any other move, use Choose a move in the Accessibility menu.</source>
        <extracomment>&quot;It&quot; is the card. &quot;Choose a move&quot; is the name of a menu entry.</extracomment>
        <translation>Ela vai para a fundação, se puder, ou então para uma coluna. Para outra jogada, use “Escolher uma jogada” no menu Acessibilidade.</translation>
    </message>
    <message>
        <source>Ignore repeated presses</source>
        <extracomment>For a player with a tremor. A slider sets the time in which a second press is ignored.</extracomment>
        <translation>Ignorar toques repetidos</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>A mesma tecla ou o mesmo clique é ignorado se for repetido nesse tempo.</translation>
    </message>
    <message>
        <source>Time for each choice</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>Tempo para cada opção</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>Qualquer clique ou toque serve de acionador</translation>
    </message>
    <message>
        <source>With two switches, the left mouse button goes to the next choice, and the right one takes it.</source>
        <translation>Com dois acionadores, o botão esquerdo do mouse passa para a próxima opção, e o direito a escolhe.</translation>
    </message>
    <message>
        <source>{step} goes to the next choice, and {choose} takes it. With one switch, either key takes it.</source>
        <extracomment>Both placeholders are keys.</extracomment>
        <translation>{step} passa para a próxima opção, e {choose} a escolhe. Com um acionador, qualquer uma das duas teclas a escolhe.</translation>
    </message>
    <message>
        <source>Every button of a joystick is a switch too.</source>
        <translation>Cada botão de um joystick também serve de acionador.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Four suit colours</source>
        <translation>Uma cor para cada naipe</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translation>Naipes vermelhos vazados</translation>
    </message>
    <message>
        <source>Red and black then differ in shape as well as colour.</source>
        <translation>Assim, o vermelho e o preto se distinguem pela forma, além da cor.</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>Sempre usar as letras A J Q K</translation>
    </message>
    <message>
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>Lado do monte</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Esquerda</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Direita</translation>
    </message>
    <message>
        <source>Large-print cards</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>Cartas com letras grandes</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Reduzir as animações</translation>
    </message>
    <message>
        <source>Speed of the cards</source>
        <translation>Velocidade das cartas</translation>
    </message>
    <message>
        <source>On, unless a screen reader runs</source>
        <translation>Só sem leitor de tela</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>Sempre</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voz</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <translation>Velocidade da voz</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>O mesmo som nos dois ouvidos</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>Ler em voz alta</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <translation>Volume da voz</translation>
    </message>
    <message>
        <source>How much is said</source>
        <translation>Nível de detalhe</translation>
    </message>
    <message>
        <source>Brief messages</source>
        <translation>Mensagens breves</translation>
    </message>
    <message>
        <source>Normal messages</source>
        <translation>Mensagens normais</translation>
    </message>
    <message>
        <source>Detailed messages</source>
        <translation>Mensagens detalhadas</translation>
    </message>
    <message>
        <source>Messages for a braille display</source>
        <translation>Mensagens para linha braille</translation>
    </message>
    <message>
        <source>Tell where a new card can go</source>
        <extracomment>A card that has just turned up.</extracomment>
        <translation>Dizer onde cabe uma carta nova</translation>
    </message>
    <message>
        <source>How messages reach a screen reader</source>
        <extracomment>A label before a list of the means.</extracomment>
        <translation>Como as mensagens chegam ao leitor de tela</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The game chooses, by the settings of the system.</extracomment>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Announcements</source>
        <extracomment>A means by which messages reach a screen reader. So is &quot;Descriptions&quot;.</extracomment>
        <translation>Avisos</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>Descrições</translation>
    </message>
    <message>
        <source>Change this only if your screen reader misses the game&apos;s messages.</source>
        <translation>Altere isto apenas se o seu leitor de tela não ler as mensagens do jogo.</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Reproduzir sons</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translation>Jogar uma carta com um só clique</translation>
    </message>
    <message>
        <source>Switch play</source>
        <extracomment>Playing with one or two switches: large buttons for a player who cannot use keys or a mouse.</extracomment>
        <translation>Jogo com acionadores</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Desativado</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Dois acionadores</translation>
    </message>
    <message>
        <source>One switch, timed</source>
        <extracomment>The choices step on by themselves, and a press takes one.</extracomment>
        <translation>Um acionador, varredura automática</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>Por exemplo: {message}</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Feltro</translation>
    </message>
    <message>
        <source>The theme&apos;s cloth</source>
        <translation>Feltro do tema</translation>
    </message>
    <message>
        <source>Back of the cards</source>
        <translation>Verso das cartas</translation>
    </message>
    <message>
        <source>The theme&apos;s back</source>
        <extracomment>The back of the cards that comes with the theme.</extracomment>
        <translation>Verso do tema</translation>
    </message>
    <message>
        <source>Choose the colour of each suit</source>
        <translation>Escolher a cor de cada naipe</translation>
    </message>
    <message>
        <source>Hard to read, as the contrast is poor: {suits}.</source>
        <extracomment>{suits} is a list, such as &quot;Clubs, Hearts&quot;.</extracomment>
        <translation>Difícil de ler, por falta de contraste: {suits}.</translation>
    </message>
    <message>
        <source>A red suit and a black suit now have the same colour.</source>
        <translation>Agora um naipe vermelho e um preto têm a mesma cor.</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Paus</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Ouros</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Copas</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Espadas</translation>
    </message>
    <message>
        <source>The theme&apos;s clubs</source>
        <extracomment>The colour that the theme gives this suit.</extracomment>
        <translation>Paus do tema</translation>
    </message>
    <message>
        <source>The theme&apos;s diamonds</source>
        <translation>Ouros do tema</translation>
    </message>
    <message>
        <source>The theme&apos;s hearts</source>
        <translation>Copas do tema</translation>
    </message>
    <message>
        <source>The theme&apos;s spades</source>
        <translation>Espadas do tema</translation>
    </message>
    <message>
        <source>{name}, percent</source>
        <extracomment>What a screen reader calls a slider, such as &quot;Card size, percent&quot;.</extracomment>
        <translation>{name}, em porcentagem</translation>
    </message>
    <message>
        <source>{name}, milliseconds</source>
        <translation>{name}, em milissegundos</translation>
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
        <translation>A solução</translation>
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
        <translation>Uma jogada</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Mais devagar</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Mais rápido</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Parar</translation>
    </message>
    <message>
        <source>Seconds between moves: {seconds}.</source>
        <translation>Segundos entre as jogadas: {seconds}.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Em pausa.</translation>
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
        <translation>O Canfield não pode ser iniciado, pois não há uma tela onde mostrar a janela.</translation>
    </message>
    <message>
        <source>Canfield cannot start, as the display “{display}” cannot be reached.</source>
        <translation>O Canfield não pode ser iniciado, pois a tela “{display}” está inacessível.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries}.</source>
        <extracomment>{libraries} is a list of the file names of system libraries.</extracomment>
        <translation>O Canfield não pode ser iniciado sem {libraries}.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries} (on Debian or Ubuntu, install {packages}).</source>
        <translation>O Canfield não pode ser iniciado sem {libraries} (no Debian ou no Ubuntu, instale {packages}).</translation>
    </message>
    <message>
        <source>Canfield cannot start, as Qt does not load: {reason}</source>
        <translation>O Canfield não pode ser iniciado, pois o Qt não carrega: {reason}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>Distribuição {deal}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>Jogadas: %Ln</numerusform>
            <numerusform>Jogadas: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Verificando…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <extracomment>Of the game on the table, in the status line. So are the next three.</extracomment>
        <translation>É possível vencer</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Não se sabe</translation>
    </message>
    <message>
        <source>Lost with auto-play</source>
        <translation>Perdida com a subida automática</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Impossível vencer</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>Mais opções.</translation>
    </message>
    <message>
        <source>Other moves from column {number}.</source>
        <extracomment>Offered to a switch: opens a list of two or more moves from that column.</extracomment>
        <translation>Outras jogadas da coluna {number}.</translation>
    </message>
    <message>
        <source>Go back.</source>
        <extracomment>A switch is a large button for a player who cannot use keys or a mouse. Choices are offered one by one, and a press takes one. This one returns to the choices before.</extracomment>
        <translation>Voltar.</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>Fechar esta janela.</translation>
    </message>
    <message>
        <source>Raise it.</source>
        <extracomment>&quot;It&quot; is a number in the settings, such as the volume.</extracomment>
        <translation>Aumentar.</translation>
    </message>
    <message>
        <source>Lower it.</source>
        <translation>Diminuir.</translation>
    </message>
    <message>
        <source>Raise it a lot.</source>
        <translation>Aumentar muito.</translation>
    </message>
    <message>
        <source>Lower it a lot.</source>
        <translation>Diminuir muito.</translation>
    </message>
    <message>
        <source>Choose this one.</source>
        <translation>Escolher este item.</translation>
    </message>
    <message>
        <source>Go right.</source>
        <extracomment>Within a list, a table or a calendar.</extracomment>
        <translation>Para a direita.</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>Para a esquerda.</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>Para baixo.</translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>Para cima.</translation>
    </message>
    <message>
        <source>Next page.</source>
        <extracomment>Scrolls a list by one screenful.</extracomment>
        <translation>Próxima página.</translation>
    </message>
    <message>
        <source>Previous page.</source>
        <translation>Página anterior.</translation>
    </message>
    <message>
        <source>Type a character from {start} to {end}.</source>
        <extracomment>Such as &quot;from a to m&quot;, or &quot;from 0 to 9&quot;.</extracomment>
        <translation>Digitar um caractere de {start} até {end}.</translation>
    </message>
    <message>
        <source>Delete the last character.</source>
        <translation>Apagar o último caractere.</translation>
    </message>
    <message>
        <source>Next paragraph.</source>
        <translation>Próximo parágrafo.</translation>
    </message>
    <message>
        <source>Previous paragraph.</source>
        <translation>Parágrafo anterior.</translation>
    </message>
    <message>
        <source>To keep this change, press a key or button that is not your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>Para manter esta alteração, pressione uma tecla ou um botão que não seja o seu acionador.</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>A alteração foi desfeita para que o acionador continue funcionando.</translation>
    </message>
    <message>
        <source>The choices have paused. Press your switch to go on.</source>
        <extracomment>A player with a switch is offered choices one by one. That has stopped, as none was taken.</extracomment>
        <translation>As opções estão em pausa. Pressione o acionador para continuar.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Column {number} is empty.</source>
        <translation>A coluna {number} está vazia.</translation>
    </message>
    <message>
        <source>Foundation {number} is empty.</source>
        <translation>A fundação {number} está vazia.</translation>
    </message>
    <message>
        <source>The reserve is empty.</source>
        <translation>A reserva está vazia.</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <translation>O descarte está vazio.</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>O monte está vazio.</translation>
    </message>
    <message numerus="yes">
        <source>Reserve: {card}, %Ln left.</source>
        <extracomment>The reserve&apos;s top card, and how many cards it has, that one included.</extracomment>
        <translation>
            <numerusform>Reserva: {card}, última carta.</numerusform>
            <numerusform>Reserva: {card}, %Ln cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve: {card}.</source>
        <translation>Reserva: {card}.</translation>
    </message>
    <message>
        <source>Next in the reserve: {cards}.</source>
        <extracomment>The other cards of a reserve that lies face up, in the order in which they come free.</extracomment>
        <translation>A seguir na reserva: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %Ln card(s).</source>
        <translation>
            <numerusform>Monte: uma carta.</numerusform>
            <numerusform>Monte: %Ln cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, covering {cards}.</source>
        <extracomment>A card just drawn, and the others that show under it.</extracomment>
        <translation>{card}. Embaixo: {cards}.</translation>
    </message>
    <message>
        <source>It covers {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>The waste&apos;s top card lies on these. {card} is there for its gender, and need not be used.</extracomment>
        <translation>Embaixo: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <extracomment>This card is now at the end of the column, where nothing covers it.</extracomment>
        <translation>A coluna {number} mostra {card:def}.</translation>
    </message>
    <message>
        <source>All of column {source} fits column {number}.</source>
        <extracomment>The whole column could move there. Both placeholders are numbers of columns.</extracomment>
        <translation>Toda a coluna {source} cabe na coluna {number}.</translation>
    </message>
    <message>
        <source>Column {source}, from {card} on, fits column {number}.</source>
        <extracomment>The cards of column {source} from {card} to its end can move together.</extracomment>
        <translation>A coluna {source}, a partir {card:of}, cabe na coluna {number}.</translation>
    </message>
    <message>
        <source>Foundations need {cards}.</source>
        <extracomment>The next card for each foundation that is not complete.</extracomment>
        <translation>As fundações esperam: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) up.</source>
        <extracomment>So many cards lie on the foundations.</extracomment>
        <translation>
            <numerusform>%Ln carta nas fundações.</numerusform>
            <numerusform>%Ln cartas nas fundações.</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations start at {rank}, the base rank.</source>
        <translation>As fundações começam com {rank:indef}, o valor inicial.</translation>
    </message>
    <message>
        <source>The base rank is {rank}.</source>
        <translation>O valor inicial é {rank:m=o|f=a} {rank}.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>Descarte: {card}.</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>vazia</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <extracomment>The card at the end of each of the four columns.</extracomment>
        <translation>Colunas: {cards}.</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <extracomment>Every card of the column.</extracomment>
        <translation>Coluna {number}: {cards}.</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Fundações</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Coluna</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Monte</translation>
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
        <translation>Próxima passada</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Coluna {number}</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>The folder {file} can&apos;t be read.</source>
        <translation>Não é possível ler a pasta {file}.</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a colour theme. So are &quot;Dark&quot; and &quot;Light&quot;.</extracomment>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Escuro</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Claro</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>Alto contraste, escuro</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Alto contraste, claro</translation>
    </message>
    <message>
        <source>The theme {file} has the file name of another theme. Rename it.</source>
        <translation>O tema {file} tem o mesmo nome de arquivo que outro tema. Renomeie-o.</translation>
    </message>
    <message>
        <source>The theme {file} is based on {value}, which is not one of these: {choices}.</source>
        <extracomment>{value} is the name of another theme, and {choices} a list of such names.</extracomment>
        <translation>O tema {file} se baseia em {value}, que não é nenhum destes: {choices}.</translation>
    </message>
    <message>
        <source>The theme {file} can&apos;t be read.</source>
        <translation>Não é possível ler o tema {file}.</translation>
    </message>
    <message>
        <source>The theme {file} is too large: the limit is {size} KB.</source>
        <translation>O tema {file} é grande demais: o limite é de {size} KB.</translation>
    </message>
    <message>
        <source>The theme {file} is not valid JSON at line {line}, column {column}.</source>
        <translation>O tema {file} contém JSON inválido na linha {line}, coluna {column}.</translation>
    </message>
    <message>
        <source>The theme {file} is not a JSON object.</source>
        <translation>O tema {file} não é um objeto JSON.</translation>
    </message>
    <message>
        <source>The theme {file} needs a newer version of Canfield: its format is {version}.</source>
        <translation>O tema {file} precisa de uma versão mais recente do Canfield: o formato dele é {version}.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, not a colour like &quot;#1d7049&quot;.</source>
        <extracomment>A key is here the name of an entry in a JSON file.</extracomment>
        <translation>O tema {file} atribui {value} a {key}, em vez de uma cor como &quot;#1d7049&quot;.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>O tema {file} atribui a {key} o valor {value}, que não é do tipo certo.</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <extracomment>{near} is a known key that is spelled almost alike.</extracomment>
        <translation>O tema {file} contém a chave desconhecida {key}. Você quis dizer {near}?</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>O tema {file} contém a chave desconhecida {key}.</translation>
    </message>
    <message>
        <source>There is no theme, cloth or back called &quot;{name}&quot;, so the usual one is shown.</source>
        <extracomment>The cloth covers the table. A back is the design on the back of the cards.</extracomment>
        <translation>Não há tema, feltro nem verso chamado “{name}”, então o padrão é exibido.</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>The game&apos;s own voice needs Speech Dispatcher. On Debian or Ubuntu, install {packages}.</source>
        <extracomment>Speech Dispatcher is the name of a program.</extracomment>
        <translation>A voz do jogo precisa do Speech Dispatcher. No Debian ou no Ubuntu, instale {packages}.</translation>
    </message>
    <message>
        <source>Speech Dispatcher does not answer. The game&apos;s own voice will come back when it does.</source>
        <translation>O Speech Dispatcher não responde. A voz do jogo voltará quando ele responder.</translation>
    </message>
    <message>
        <source>Speech Dispatcher has no synthesiser to speak with. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>O Speech Dispatcher não tem um sintetizador de voz. No Debian ou no Ubuntu, instale {packages} e abra o Canfield de novo.</translation>
    </message>
    <message>
        <source>This computer has no voice to speak with. Add one in its speech settings, and start Canfield again.</source>
        <translation>Este computador não tem nenhuma voz. Adicione uma nas configurações de fala dele e abra o Canfield de novo.</translation>
    </message>
    <message>
        <source>To hear the game&apos;s own voice, connect speakers or headphones.</source>
        <translation>Para ouvir a voz do jogo, conecte alto-falantes ou fones de ouvido.</translation>
    </message>
    <message>
        <source>This computer has no voice for the game&apos;s language. Add one and start Canfield again, or choose another language.</source>
        <extracomment>Name your own language in place of &quot;the game&apos;s language&quot;.</extracomment>
        <translation>Este computador não tem voz em português. Adicione uma e abra o Canfield de novo, ou escolha outro idioma.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is back.</source>
        <extracomment>It had fallen silent, and can speak again.</extracomment>
        <translation>A voz do jogo voltou.</translation>
    </message>
    <message>
        <source>To hear Canfield read aloud, press {key}.</source>
        <extracomment>The first thing that a new player hears. Keep it short. {key} is such as &quot;Ctrl+T&quot;.</extracomment>
        <translation>Para ouvir o Canfield em voz alta, pressione {key}.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to Canfield</source>
        <translation>Boas-vindas ao Canfield</translation>
    </message>
    <message>
        <source>Solitaire in which every deal can be won.</source>
        <translation>O jogo de paciência em que toda distribuição tem solução.</translation>
    </message>
    <message>
        <source>Press your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>Pressione o acionador quando chegar a opção que você quer.</translation>
    </message>
    <message>
        <source>If you play with a switch, press your switch now.</source>
        <translation>Se você joga com um acionador, pressione-o agora.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Aprender a jogar</translation>
    </message>
    <message>
        <source>Win a deal in about five minutes.</source>
        <translation>Vença uma partida em cerca de cinco minutos.</translation>
    </message>
    <message>
        <source>Just play</source>
        <extracomment>A button: skip the lesson, and play.</extracomment>
        <translation>Jogar agora</translation>
    </message>
    <message>
        <source>The lesson stays in the Help menu.</source>
        <translation>A lição fica disponível no menu Ajuda.</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>Ler em voz alta</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Jogar com um acionador</translation>
    </message>
    <message>
        <source>Larger cards and text</source>
        <translation>Cartas e texto maiores</translation>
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
        <translation>Pressione o acionador agora.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>It can be any key, mouse button or joystick button.</source>
        <translation>Pode ser qualquer tecla ou botão do mouse ou do joystick.</translation>
    </message>
    <message>
        <source>Do you play with a switch?</source>
        <translation>Você joga com um acionador?</translation>
    </message>
    <message>
        <source>No, I don&apos;t use a switch</source>
        <translation>Não, não uso acionador</translation>
    </message>
    <message>
        <source>Yes, that was my switch</source>
        <translation>Sim, foi meu acionador</translation>
    </message>
    <message>
        <source>How long should each choice wait for you?</source>
        <extracomment>The game offers a switch its choices one after another, each for this long.</extracomment>
        <translation>De quanto tempo você precisa para cada opção?</translation>
    </message>
    <message>
        <source>Should the game be read aloud?</source>
        <translation>Quer que o jogo seja lido em voz alta?</translation>
    </message>
    <message>
        <source>Yes, read it aloud</source>
        <translation>Sim, ler em voz alta</translation>
    </message>
    <message>
        <source>No, don&apos;t read it aloud</source>
        <translation>Não ler em voz alta</translation>
    </message>
    <message>
        <source>Switch play is on.</source>
        <translation>Jogo com acionadores ativado.</translation>
    </message>
    <message>
        <source>Press the same button when your answer comes.</source>
        <extracomment>The answers are marked one after another.</extracomment>
        <translation>Pressione o mesmo botão quando chegar a sua resposta.</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Without that move:</source>
        <extracomment>Before a row of the cards that then come to the top of the waste.</extracomment>
        <translation>Sem essa jogada:</translation>
    </message>
    <message>
        <source>With that move:</source>
        <translation>Com essa jogada:</translation>
    </message>
    <message>
        <source>From the reserve</source>
        <extracomment>Under the picture of a move, as are the next four. Keep each to about 20 letters.</extracomment>
        <translation>Da reserva</translation>
    </message>
    <message>
        <source>Frees a reserve card</source>
        <translation>Avança a reserva</translation>
    </message>
    <message>
        <source>After drawing</source>
        <translation>Após comprar</translation>
    </message>
    <message>
        <source>From the waste</source>
        <translation>Do descarte</translation>
    </message>
    <message>
        <source>From column {number}</source>
        <translation>Da coluna {number}</translation>
    </message>
    <message>
        <source>Here is the better plan.</source>
        <translation>Este plano é melhor.</translation>
    </message>
    <message>
        <source>Here is the plan.</source>
        <extracomment>The moves that follow are the coach&apos;s plan.</extracomment>
        <translation>Este é o plano.</translation>
    </message>
    <message>
        <source>The plan goes on with a card that you have not seen yet.</source>
        <translation>O plano continua com uma carta que você ainda não viu.</translation>
    </message>
    <message>
        <source>The plan begins with a card that you have not seen yet.</source>
        <translation>O plano começa com uma carta que você ainda não viu.</translation>
    </message>
    <message>
        <source>Drawing loses the game.</source>
        <extracomment>In these nine, the move has not been made, or has been taken back.</extracomment>
        <translation>Comprar leva à derrota.</translation>
    </message>
    <message>
        <source>The coach found no win after drawing.</source>
        <translation>O treinador não achou como vencer depois de comprar.</translation>
    </message>
    <message>
        <source>Drawing is the weaker move.</source>
        <translation>Comprar é a jogada mais fraca.</translation>
    </message>
    <message>
        <source>Sending the {card} up loses the game.</source>
        <translation>Subir {card:def} leva à derrota.</translation>
    </message>
    <message>
        <source>The coach found no win after sending the {card} up.</source>
        <translation>O treinador não achou como vencer depois de subir {card:def}.</translation>
    </message>
    <message>
        <source>Sending the {card} up is the weaker move.</source>
        <translation>Subir {card:def} é a jogada mais fraca.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} loses the game.</source>
        <translation>Mover {card:def} para a coluna {number} leva à derrota.</translation>
    </message>
    <message>
        <source>The coach found no win after moving the {card} to column {number}.</source>
        <translation>O treinador não achou como vencer depois de mover {card:def} para a coluna {number}.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} is the weaker move.</source>
        <translation>Mover {card:def} para a coluna {number} é a jogada mais fraca.</translation>
    </message>
    <message>
        <source>Taking the {moved} from the waste brings the {card} to the top next time round.</source>
        <extracomment>&quot;Next time round&quot; is on the next pass through the stock. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Tirar {moved:def} do descarte traz {card:def} ao topo na próxima passada.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: on a later pass through the stock, the {card} would not come to the top.</source>
        <extracomment>&quot;It&quot; is a move that has just been named, here and below: &quot;That move&quot; will do.</extracomment>
        <translation>Essa jogada estraga o plano do treinador: em uma passada futura, {card:def} não chegaria ao topo.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: next time round, the {card} would not come to the top.</source>
        <translation>Essa jogada estraga o plano do treinador: na próxima passada, {card:def} não chegaria ao topo.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be out of reach.</source>
        <translation>Essa jogada estraga este plano: {card:def} ficaria fora de alcance.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would have no place.</source>
        <translation>Essa jogada estraga este plano: {card:def} ficaria sem lugar.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be covered.</source>
        <translation>Essa jogada estraga este plano: {card:def} ficaria {card:m=coberto|f=coberta}.</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>Some moves of a plan are left out before this one. {move} is a whole sentence.</extracomment>
        <translation>Mais adiante: {move}</translation>
    </message>
    <message>
        <source>After drawing: {move}</source>
        <extracomment>A move of a plan, whose card comes from the stock. {move} is a whole sentence.</extracomment>
        <translation>Após comprar: {move}</translation>
    </message>
    <message>
        <source>With that move, drawing brings {cards} to the top.</source>
        <extracomment>{cards} is one card or a list, here and in the next. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Com essa jogada, comprar traz {cards:def} ao topo.</translation>
    </message>
    <message>
        <source>With that move, drawing no longer brings {cards} to the top.</source>
        <translation>Com essa jogada, comprar não traz mais {cards:def} ao topo.</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Moves</source>
        <translation>Jogadas</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tempo</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>Under a figure that has just become the player&apos;s record.</extracomment>
        <translation>Novo recorde</translation>
    </message>
    <message>
        <source>Your fewest moves yet.</source>
        <translation>Seu mínimo de jogadas até agora.</translation>
    </message>
    <message>
        <source>Your best time yet.</source>
        <translation>Seu melhor tempo até agora.</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>How many games have been won in a row.</extracomment>
        <translation>Série</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row.</source>
        <translation>
            <numerusform>Série de %Ln vitória.</numerusform>
            <numerusform>%Ln vitórias seguidas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>Série diária</translation>
    </message>
    <message>
        <source>You move up a level.</source>
        <translation>Você subiu de nível.</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one, in Draw 1?</source>
        <translation>Essas distribuições foram duras. Quer tentar uma mais fácil, de Comprar 1?</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one?</source>
        <translation>Essas distribuições foram duras. Quer tentar uma mais fácil?</translation>
    </message>
    <message>
        <source>Ready for Draw 3? One puzzle shows what changes.</source>
        <extracomment>&quot;Draw 3&quot; is the name of the game that turns three cards at a time.</extracomment>
        <translation>Que tal Comprar 3? Um desafio mostra o que muda.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>Pressione {key} para abrir a ajuda.</translation>
    </message>
    <message>
        <source>Press your switch to go on.</source>
        <translation>Pressione o acionador para continuar.</translation>
    </message>
    <message>
        <source>Press any button to go on.</source>
        <extracomment>A button of a gamepad.</extracomment>
        <translation>Pressione qualquer botão para continuar.</translation>
    </message>
    <message>
        <source>Press any key, or click, to go on.</source>
        <translation>Pressione uma tecla ou clique para continuar.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Em pausa</translation>
    </message>
    <message>
        <source>Take a new deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>Outra distribuição</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>A button: to go on with this game.</extracomment>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <extracomment>{size} is a percentage, such as &quot;120%&quot;.</extracomment>
        <translation>Tamanho das cartas: {size}.</translation>
    </message>
    <message>
        <source>The cards now show only their rank and suit, very large.</source>
        <translation>Agora as cartas mostram só o valor e o naipe, bem grandes.</translation>
    </message>
    <message>
        <source>The magnifier is off.</source>
        <translation>Lupa desativada.</translation>
    </message>
    <message>
        <source>Magnified: {card}.</source>
        <extracomment>That card is now shown enlarged.</extracomment>
        <translation>Carta ampliada: {card}.</translation>
    </message>
    <message>
        <source>The magnifier is on. Move the cursor to a card.</source>
        <translation>Lupa ativada. Leve o cursor até uma carta.</translation>
    </message>
    <message>
        <source>No move has been made yet.</source>
        <translation>Nenhuma jogada foi feita ainda.</translation>
    </message>
    <message>
        <source>The table now shows which cards come to the top on the next pass through the stock, if you have seen them.</source>
        <translation>A mesa agora mostra quais cartas chegam ao topo na próxima passada pelo monte, se você já as viu.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>A próxima passada está oculta.</translation>
    </message>
    <message>
        <source>The toolbar is shown.</source>
        <translation>A barra de ferramentas está visível.</translation>
    </message>
    <message>
        <source>The toolbar is hidden. The View menu brings it back.</source>
        <translation>A barra de ferramentas está oculta. O menu Exibir a traz de volta.</translation>
    </message>
    <message>
        <source>Full screen is on.</source>
        <translation>Tela cheia ativada.</translation>
    </message>
    <message>
        <source>Full screen is off.</source>
        <translation>Tela cheia desativada.</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <extracomment>Said when Escape has closed a banner.</extracomment>
        <translation>Mensagem fechada.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Sair sem salvar?</translation>
    </message>
    <message>
        <source>Canfield cannot save, so your latest moves and results would be lost.</source>
        <translation>O Canfield não consegue salvar, então suas últimas jogadas e resultados seriam perdidos.</translation>
    </message>
    <message>
        <source>Canfield</source>
        <extracomment>The game&apos;s name. Transliterate it only if your language always does.</extracomment>
        <translation>Canfield</translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>What a screen reader calls the playing area.</extracomment>
        <translation>Mesa de jogo</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de ferramentas</translation>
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
        <translation>Voz do jogo desativada.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is on.</source>
        <translation>Voz do jogo ativada.</translation>
    </message>
</context>
</TS>
