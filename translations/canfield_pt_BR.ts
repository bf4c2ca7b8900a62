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
        <translation>A paciência Canfield em que toda distribuição tem solução.</translation>
    </message>
    <message>
        <source>It uses no network: your games and records stay on this computer.</source>
        <translation>O jogo não usa a rede: suas partidas e estatísticas ficam neste computador.</translation>
    </message>
    <message>
        <source>The translations are model-made and not yet reviewed by native speakers.</source>
        <translation>As traduções foram feitas por um modelo de IA e ainda não foram revisadas por falantes nativos.</translation>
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
        <translation>Partida</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nova partida…</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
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
        <source>Records…</source>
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
        <translation>Jogar uma carta</translation>
    </message>
    <message>
        <source>Play column {number}</source>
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
        <source>Pick up</source>
        <translation>Pegar</translation>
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
        <source>Cursor</source>
        <translation>Cursor</translation>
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
        <translation>Subir na coluna ou pegar mais cartas</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>Descer na coluna ou pegar menos cartas</translation>
    </message>
    <message>
        <source>Next group of piles</source>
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
        <source>Switch play</source>
        <translation>Jogo com acionadores</translation>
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
        <source>Legal moves…</source>
        <translation>Jogadas possíveis…</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Treinador</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Dica</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <translation>Seguir a dica</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>Ainda posso vencer?</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>Voltar a uma posição com solução</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>Mostrar a solução</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Consultar</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <translation>Todas as cartas disponíveis</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>Cursor, distribuição, jogadas e tempo</translation>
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
        <source>Foundations</source>
        <translation>Fundações</translation>
    </message>
    <message>
        <source>Base rank</source>
        <translation>Valor inicial</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>Monte e descarte</translation>
    </message>
    <message>
        <source>Seen cards on the next pass</source>
        <translation>Cartas já vistas da próxima passada</translation>
    </message>
    <message>
        <source>Last message again</source>
        <translation>Repetir a última mensagem</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>Histórico de mensagens…</translation>
    </message>
    <message>
        <source>View</source>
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
        <source>Change the keys…</source>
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
        <translation>{mode}, a partir de uma posição.</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <translation>{mode}, distribuição {deal}.</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <translation>Cursor: {place}.</translation>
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
        <source>Next pass: {cards}.</source>
        <translation>Próxima passada: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <translation>
            <numerusform>Depois, uma carta ainda não vista.</numerusform>
            <numerusform>Depois, %Ln cartas ainda não vistas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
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
    <name>Coach</name>
    <message>
        <source>Hint: {step}</source>
        <extracomment>{step} is one or two whole sentences.</extracomment>
        <translation>Dica: {step}</translation>
    </message>
    <message>
        <source>A useful move: {step}</source>
        <extracomment>{step} is one or two whole sentences.</extracomment>
        <translation>Uma jogada útil: {step}</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>Você pode continuar jogando ou pedir uma distribuição com solução comprovada.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <translation>Pensando.</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>Procurando uma distribuição desse nível.</translation>
    </message>
    <message>
        <source>Showing the solution. Any key or click stops it.</source>
        <translation>Mostrando a solução. Para parar, pressione uma tecla ou clique.</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <translation>Solução interrompida. É a sua vez.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>Não há mais jogadas úteis.</translation>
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
        <source>With auto-play on, that move lost the game. You can undo it.</source>
        <translation>Com a subida automática ativada, essa jogada leva à derrota. Você pode desfazê-la.</translation>
    </message>
    <message>
        <source>That move lost the game. You can undo it.</source>
        <translation>Essa jogada leva à derrota. Você pode desfazê-la.</translation>
    </message>
    <message>
        <source>The position in this file is not proven winnable.</source>
        <translation>A posição deste arquivo não tem solução comprovada.</translation>
    </message>
    <message>
        <source>This deal is not proven winnable.</source>
        <translation>Esta distribuição não tem solução comprovada.</translation>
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
    <message numerus="yes">
        <source>Back %Ln move(s), to the last position proven winnable.</source>
        <translation>
            <numerusform>Você voltou uma jogada, até a última posição com solução comprovada.</numerusform>
            <numerusform>Você voltou %Ln jogadas, até a última posição com solução comprovada.</numerusform>
        </translation>
    </message>
    <message>
        <source>No win is known after this move: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Não há solução conhecida depois desta jogada: {move}</translation>
    </message>
    <message>
        <source>With auto-play on, this move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Com a subida automática ativada, esta jogada levou à derrota: {move}</translation>
    </message>
    <message>
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Esta jogada levou à derrota: {move}</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <translation>
            <numerusform>Comprar uma vez.</numerusform>
            <numerusform>Comprar %Ln vezes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw once to reach the {card}.</source>
        <translation>Comprar uma vez para chegar {card:to}.</translation>
    </message>
    <message>
        <source>Draw twice to reach the {card}.</source>
        <translation>Comprar duas vezes para chegar {card:to}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s) to reach the {card}.</source>
        <translation>
            <numerusform>Comprar uma vez para chegar {card:to}.</numerusform>
            <numerusform>Comprar %Ln vezes para chegar {card:to}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That takes a card off the reserve.</source>
        <translation>Isso tira uma carta da reserva.</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <translation>Isso libera uma carta da reserva.</translation>
    </message>
    <message>
        <source>That makes a place for the {card} from the reserve.</source>
        <translation>Isso abre lugar para {card:def} da reserva.</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>Isso deixa {card:def} subir.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>Isso esvazia uma coluna.</translation>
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
        <source>Show the solution?</source>
        <translation>Mostrar a solução?</translation>
    </message>
    <message>
        <source>A game that the solver finishes counts as a loss.</source>
        <translation>Uma partida terminada pelo computador conta como derrota.</translation>
    </message>
    <message>
        <source>Show me</source>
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
        <source>Leave this game?</source>
        <translation>Abandonar esta partida?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Abandonar a partida</translation>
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
        <translation>Linha {line}: o número de cartas por compra deve ser 1 ou 3, e não “{text}”.</translation>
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
        <translation>Linha {line}: a partida está incompleta, sem {text}.</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>Linha {line}: a coluna está fora de sequência, pois {text} não pode ficar sobre {other}.</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <translation>Linha {line}: a coluna {text} não pode ficar vazia enquanto houver cartas na reserva.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>Linha {line}: a jogada “{text}” é inválida, pois o monte e o descarte estão vazios.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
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
        <source>Line {line}: {text} is illegal, as that card is already in that column.</source>
        <translation>Linha {line}: a jogada {text} é inválida, pois essa carta já está nessa coluna.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Redone.</source>
        <translation>Refeito.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>Partida reiniciada.</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <translation>Nova partida, {mode}.</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <translation>Carta inicial: {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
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
        <translation>Ainda há uma jogada útil.</translation>
    </message>
    <message>
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>Você pode desfazer, voltar a uma posição com solução, reiniciar ou começar uma nova partida.</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <translation>O computador terminou esta partida.</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>Todas as cartas subiram, mas a partida continua como derrota nas suas estatísticas.</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <translation>Você venceu, com ajuda!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Você venceu!</translation>
    </message>
    <message>
        <source>The game in progress will be closed. Its first result stands.</source>
        <translation>A partida em andamento será fechada. O primeiro resultado dela continua valendo.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), {time}.</source>
        <translation>
            <numerusform>Jogadas: %Ln. Tempo: {time}.</numerusform>
            <numerusform>%Ln jogadas, {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Abandonar a partida em andamento conta como derrota.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>A partida em andamento será fechada. Ela não entra nas suas estatísticas.</translation>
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
        <source>Arrows read by line. H and Shift+H move by heading.</source>
        <translation>As setas leem linha por linha. H e Shift+H passam de um título a outro.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sumário</translation>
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
        <translation>O jogo</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that New game gives you is proven winnable.</source>
        <translation>Leve as 52 cartas para as quatro fundações. Toda distribuição oferecida por “Nova partida” tem solução comprovada.</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, with 13 cards, and four columns.</source>
        <translation>Na fileira de cima ficam o monte, o descarte e as quatro fundações. Abaixo ficam a reserva, com 13 cartas, e quatro colunas.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in suit, with the ace following the king. No card comes back.</source>
        <translation>A primeira carta distribuída a uma fundação define o valor inicial. Cada fundação começa com esse valor e segue em ordem crescente no mesmo naipe, com o ás depois do rei. Nenhuma carta volta de lá.</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>As colunas seguem em ordem decrescente, com cores alternadas, e um rei pode ficar sobre um ás. Você pode mover qualquer carta de uma coluna junto com todas as que estão sobre ela.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, any playable card or run can go there.</source>
        <translation>Uma coluna esvaziada recebe na hora a carta do topo da reserva. Quando a reserva acaba, qualquer carta disponível ou sequência pode ir para lá.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>A carta do topo da reserva e a do topo do descarte podem ir para uma fundação ou para uma coluna.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>Cada compra vira três cartas do monte no descarte no modo Virar 3, e uma no modo Virar 1. Com o monte vazio, comprar devolve o descarte ao monte, quantas vezes você quiser.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>Como mover as cartas</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its best spot: its foundation, else a column that it builds on, else an empty column. Click the stock to draw.</source>
        <translation>Arraste uma carta, ou clique nela e depois no destino. Um clique duplo a envia para o melhor lugar: a fundação; se não der, uma coluna em que ela se encaixe; se não der, uma coluna vazia. Clique no monte para comprar.</translation>
    </message>
    <message>
        <source>On the keyboard, a pile&apos;s key plays its card to the best spot. To choose the place yourself, pick the pile up and then press a column&apos;s key. The column gives whichever of its runs fits there.</source>
        <translation>No teclado, a tecla de cada pilha envia a carta dela para o melhor lugar. Para escolher o destino, pegue a pilha e pressione a tecla de uma coluna. Se você pegar uma coluna, vai a sequência que se encaixar no destino.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick up and put down where it is.</source>
        <translation>Você também pode mover o cursor com as setas, e pegar e soltar cartas onde ele estiver.</translation>
    </message>
    <message>
        <source>Undo goes back as far as the deal, and restarting can be redone.</source>
        <translation>Você pode desfazer até o início da partida. Se reiniciar, pode refazer as jogadas.</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>O que o jogo faz sozinho</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when both cards of the other colour one rank lower are already up. Cards of the base rank go straight up.</source>
        <translation>A subida automática envia uma carta para a fundação quando nenhuma outra pode precisar dela: quando as duas cartas da outra cor e do valor logo abaixo já subiram. As cartas do valor inicial sobem direto.</translation>
    </message>
    <message>
        <source>In Draw 3, auto-play leaves the waste alone, because taking a card from it changes which cards come up on later passes. A waste card that fits gets a small mark, and the choice is yours.</source>
        <translation>No modo Virar 3, a subida automática não mexe no descarte, porque tirar uma carta dele muda as que aparecem nas passadas seguintes. Se a carta do descarte puder subir, ela ganha uma pequena marca, e a escolha é sua.</translation>
    </message>
    <message>
        <source>Auto-finish plays the game out when the reserve has no face-down card and sending cards up is all that is left to do.</source>
        <translation>A conclusão automática termina a partida quando a reserva não tem mais cartas viradas para baixo e só falta levar as cartas às fundações.</translation>
    </message>
    <message>
        <source>You are told when no useful move is left. Auto-play and auto-finish can be switched off in the settings.</source>
        <translation>O jogo avisa quando não há mais jogadas úteis. A subida automática e a conclusão automática podem ser desativadas nas configurações.</translation>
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
        <source>Keep a card down while it can hold a reserve card, even if it fits its foundation.</source>
        <translation>Mantenha uma carta na coluna enquanto ela puder receber uma carta da reserva, mesmo que já possa subir.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>Não enterre as cartas do valor inicial: um naipe só começa quando essa carta sobe.</translation>
    </message>
    <message>
        <source>In Draw 3, count the waste. Each card that you take shifts the packets after it on the next pass, and brings other cards to the top.</source>
        <translation>No modo Virar 3, conte as cartas do descarte. Cada carta que você tira desloca os grupos seguintes na próxima passada e traz outras cartas para o topo.</translation>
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
        <source>A hint is the next step of a real winning line, and following the hints always wins. If no win is left or known, the hint says so.</source>
        <translation>Uma dica é o próximo passo de uma solução real, e quem segue as dicas sempre vence. Se não houver mais solução, ou se nenhuma for conhecida, a dica avisa.</translation>
    </message>
    <message>
        <source>You can ask whether the game can still be won, and go back to the last position that could. A win after any of this help is marked as helped, and sets no best.</source>
        <translation>Você pode perguntar se ainda é possível vencer e voltar à última posição com solução. Uma vitória depois de qualquer uma dessas ajudas fica marcada como vitória com ajuda e não vale recorde.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. A game that it finishes counts as a loss.</source>
        <translation>O treinador também pode mostrar a solução inteira. Uma partida terminada por ele conta como derrota.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>A game counts from your first move. Leaving it for another is a loss. Restarting goes on with the same game and its clock.</source>
        <translation>Uma partida conta a partir da sua primeira jogada. Abandoná-la por outra é uma derrota. Ao reiniciar, você continua na mesma partida, com o mesmo relógio.</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Cada jogada é salva, então você pode sair a qualquer momento e continuar depois. As partidas abertas de um arquivo não contam.</translation>
    </message>
    <message>
        <source>Playing by ear or with switches</source>
        <translation>Jogar de ouvido ou com acionadores</translation>
    </message>
    <message>
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>Com um leitor de tela, cada ação é respondida por uma única mensagem com tudo o que aconteceu. O menu Consultar tem teclas que descrevem a mesa sem mover o cursor.</translation>
    </message>
    <message>
        <source>Switch play is in the settings. It steps through the legal moves, then undo, then more choices, such as a hint or a new game.</source>
        <translation>O jogo com acionadores é ativado nas configurações. Ele percorre as jogadas possíveis, depois Desfazer e depois mais opções, como uma dica ou uma nova partida.</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>As teclas sem Ctrl funcionam enquanto o foco está na mesa. Tab sai da mesa depois das colunas, e Esc volta para ela ou fecha a mensagem que estiver sobre ela.</translation>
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
        <translation>Transferir a tecla</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <translation>A ação “{action}” agora usa {keys}.</translation>
    </message>
    <message>
        <source>“{action}” now has no key. It is still in the menu.</source>
        <translation>A ação “{action}” ficou sem tecla. Ela continua no menu.</translation>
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
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time, or one.</extracomment>
        <translation>Virar 3</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>Virar 1</translation>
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
        <translation>Devolver o descarte ao monte.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <translation>{card} para a fundação.</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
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
    <message>
        <source>Column {number} takes {card}.</source>
        <translation>A coluna {number} recebe {card:def}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <translation>
            <numerusform>Uma carta subiu: {cards}.</numerusform>
            <numerusform>%Ln cartas subiram: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card:def} subiu da reserva.</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card:def} subiu do descarte.</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card:def} subiu da coluna {number}.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Desfeito.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>Uma carta volta ao monte.</numerusform>
            <numerusform>%Ln cartas voltam ao monte.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is the waste again.</source>
        <translation>O monte volta a ser o descarte.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <translation>
            <numerusform>Uma carta volta das fundações.</numerusform>
            <numerusform>%Ln cartas voltam das fundações.</numerusform>
        </translation>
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
        <translation>
            <numerusform>Na mão: {card}, uma carta.</numerusform>
            <numerusform>Na mão: {card}, %Ln cartas.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <translation>Na mão: {card}.</translation>
    </message>
    <message>
        <source>{card} put back.</source>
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
        <source>Draw 3: the classic game</source>
        <translation>Virar 3: o jogo clássico</translation>
    </message>
    <message>
        <source>Draw 1: an easier game</source>
        <translation>Virar 1: um jogo mais fácil</translation>
    </message>
    <message>
        <source>Any winnable deal</source>
        <translation>Qualquer distribuição com solução</translation>
    </message>
    <message>
        <source>Gentle: plain play wins</source>
        <translation>Fácil: basta jogar o óbvio</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>Difícil: exige planejamento</translation>
    </message>
    <message>
        <source>Leave the number empty for a deal that is proven winnable.</source>
        <translation>Deixe o número em branco para receber uma distribuição com solução comprovada.</translation>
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
        <source>Restart this deal</source>
        <translation>Reiniciar esta distribuição</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 999999999.</source>
        <translation>O número da distribuição é um inteiro de 1 a 999999999.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>The settings file was damaged. What could be read is in use, and the file is kept as {file}.</source>
        <translation>O arquivo de configurações estava danificado. O que pôde ser lido está em uso, e o arquivo foi guardado como {file}.</translation>
    </message>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>Estas configurações tinham valores inválidos e foram redefinidas: {names}. O arquivo antigo foi guardado como {file}.</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>O arquivo de configurações é de uma versão mais recente do Canfield. Ele fica como está, então as alterações só valem até você sair.</translation>
    </message>
    <message>
        <source>The file of games and records was damaged. What could be read was rescued, and the file is kept as {file}.</source>
        <translation>O arquivo de partidas e estatísticas estava danificado. O que pôde ser lido foi recuperado, e o arquivo foi guardado como {file}.</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>O arquivo de partidas e estatísticas é de uma versão mais recente do Canfield. Ele fica como está, então as partidas jogadas agora não serão salvas.</translation>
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
        <translation>O sistema informa: {reason}.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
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
        <translation>
            <numerusform>Reserva, {card}, última carta</numerusform>
            <numerusform>Reserva, {card}, restam %Ln</numerusform>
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
        <source>Column {number}, {card}</source>
        <translation>Coluna {number}, {card}</translation>
    </message>
    <message numerus="yes">
        <source>Column {number}, {card}, %Ln card(s), from {first}</source>
        <extracomment>{card} is the column&apos;s top card, and {first} the one that it starts from.</extracomment>
        <translation>
            <numerusform>Coluna {number}, {card}, uma carta, a partir {first:of}</numerusform>
            <numerusform>Coluna {number}, {card}, %Ln cartas, a partir {first:of}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, under %Ln card(s), column {number}</source>
        <translation>
            <numerusform>{card}, debaixo de uma carta, coluna {number}</numerusform>
            <numerusform>{card}, debaixo de %Ln cartas, coluna {number}</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, top of column {number}</source>
        <translation>{card}, topo da coluna {number}</translation>
    </message>
    <message>
        <source>Column {number}, empty</source>
        <translation>Coluna {number}, vazia</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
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
        <source>Stock, empty, turns the waste over</source>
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
        <translation>carta jogada hora vez: 1=uma, 2=duas, 21=vinte e uma, 22=vinte e duas, 31=trinta e uma, 32=trinta e duas, 41=quarenta e uma, 42=quarenta e duas, 51=cinquenta e uma, 52=cinquenta e duas, 61=sessenta e uma, 62=sessenta e duas, 71=setenta e uma, 72=setenta e duas, 81=oitenta e uma, 82=oitenta e duas, 91=noventa e uma, 92=noventa e duas, 101=cento e uma, 102=cento e duas, 121=cento e vinte e uma, 122=cento e vinte e duas, 131=cento e trinta e uma, 132=cento e trinta e duas, 141=cento e quarenta e uma, 142=cento e quarenta e duas, 151=cento e cinquenta e uma, 152=cento e cinquenta e duas, 161=cento e sessenta e uma, 162=cento e sessenta e duas, 171=cento e setenta e uma, 172=cento e setenta e duas, 181=cento e oitenta e uma, 182=cento e oitenta e duas, 191=cento e noventa e uma, 192=cento e noventa e duas</translation>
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
        <translation>Estatísticas</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modo</translation>
    </message>
    <message>
        <source>Totals and bests</source>
        <translation>Totais e recordes</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Estatística</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Partidas recentes</translation>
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
        <source>Play this deal again</source>
        <translation>Jogar esta distribuição de novo</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Apagar…</translation>
    </message>
    <message>
        <source>A win with help, or of a deal played before, sets no best.</source>
        <translation>Uma vitória com ajuda, ou em uma distribuição já jogada, não vale recorde.</translation>
    </message>
    <message>
        <source>All records and recent games of {mode} will be erased for good.</source>
        <translation>Todas as estatísticas e partidas recentes do modo {mode} serão apagadas para sempre.</translation>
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
        <source>None yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>Ainda não há</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Partidas jogadas</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Vitórias</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taxa de vitórias</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Série atual</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Melhor série</translation>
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
        <source>Lost</source>
        <translation>Derrota</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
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
        <translation>{card:def} não pode ir para a coluna {number}: precisa ser {rank:indef} {rank:m=vermelho|f=vermelha}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <translation>{card:def} não pode ir para a coluna {number}: precisa ser {rank:indef} {rank:m=preto|f=preta}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <translation>{card:def} não pode subir: a fundação precisa {next:of}.</translation>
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
        <source>{card} is covered: only the waste&apos;s top card plays.</source>
        <translation>{card:def} está {card:m=coberto|f=coberta}: só a carta do topo do descarte pode ser jogada.</translation>
    </message>
    <message>
        <source>{card} is covered: cards go up one at a time.</source>
        <translation>{card:def} está {card:m=coberto|f=coberta}: as cartas sobem uma de cada vez.</translation>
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
        <source>No earlier position of this game is proven winnable.</source>
        <translation>Nenhuma posição anterior desta partida tem solução comprovada.</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>Não há solução conhecida a partir daqui, então não há o que mostrar.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Follow the system</source>
        <translation>Seguir o sistema</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jogo</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aparência</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>Fala e som</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Controles</translation>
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
        <translation>Subida automática</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>As cartas de que nenhuma outra pode precisar sobem sozinhas para as fundações.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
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
        <source>Warns at the move that loses the game. A win then counts as helped.</source>
        <translation>Avisa quando uma jogada leva à derrota. Com esta opção, vencer conta como vitória com ajuda.</translation>
    </message>
    <message>
        <source>Seconds per move of a solution</source>
        <translation>Segundos por jogada da solução</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Baralho</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Clássico</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Letras grandes</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>Tamanho das cartas, em %</translation>
    </message>
    <message>
        <source>Text size, percent</source>
        <translation>Tamanho do texto, em %</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Mesa</translation>
    </message>
    <message>
        <source>Follow the language</source>
        <translation>Seguir o idioma</translation>
    </message>
    <message>
        <source>Stock on the left</source>
        <translation>Monte à esquerda</translation>
    </message>
    <message>
        <source>Mirrored, stock on the right</source>
        <translation>Espelhada, monte à direita</translation>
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
        <source>Reduce motion</source>
        <translation>Reduzir as animações</translation>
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
        <source>Way of speaking</source>
        <translation>Método de leitura</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automático</translation>
    </message>
    <message>
        <source>Announcements</source>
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
        <source>Volume, percent</source>
        <translation>Volume, em %</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translation>Jogar uma carta com um só clique</translation>
    </message>
    <message>
        <source>It goes to its best spot. Every other move is in the list of moves.</source>
        <translation>Ela vai para o melhor lugar. As outras jogadas ficam em “Jogadas possíveis”.</translation>
    </message>
    <message>
        <source>Key cool-down, seconds</source>
        <translation>Intervalo entre toques, em segundos</translation>
    </message>
    <message>
        <source>The same key again within this time is ignored.</source>
        <translation>Se a mesma tecla for repetida dentro desse tempo, ela é ignorada.</translation>
    </message>
    <message>
        <source>Switch play</source>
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
        <translation>Um acionador, varredura automática</translation>
    </message>
    <message>
        <source>Seconds per timed step</source>
        <translation>Segundos por passo da varredura</translation>
    </message>
    <message>
        <source>{next} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <translation>{next} avança e {choose} escolhe. Com um só acionador, qualquer uma das duas teclas escolhe.</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>Por exemplo: {message}</translation>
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
        <source>Scanning is resting. Press the switch to go on.</source>
        <translation>A varredura está em pausa. Pressione o acionador para continuar.</translation>
    </message>
    <message>
        <source>Undo.</source>
        <translation>Desfazer.</translation>
    </message>
    <message>
        <source>Redo.</source>
        <translation>Refazer.</translation>
    </message>
    <message>
        <source>Give a hint.</source>
        <translation>Pedir uma dica.</translation>
    </message>
    <message>
        <source>Play the hint.</source>
        <translation>Seguir a dica.</translation>
    </message>
    <message>
        <source>Go back to a winnable position.</source>
        <translation>Voltar a uma posição com solução.</translation>
    </message>
    <message>
        <source>Restart this deal.</source>
        <translation>Reiniciar esta distribuição.</translation>
    </message>
    <message>
        <source>Close the message.</source>
        <translation>Fechar a mensagem.</translation>
    </message>
    <message>
        <source>More choices.</source>
        <translation>Mais opções.</translation>
    </message>
    <message>
        <source>Back to the moves.</source>
        <translation>Voltar às jogadas.</translation>
    </message>
    <message>
        <source>Keep playing.</source>
        <translation>Continuar jogando.</translation>
    </message>
    <message>
        <source>Leave this game and deal a new one.</source>
        <translation>Abandonar esta partida e começar outra.</translation>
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
        <translation>
            <numerusform>Reserva: {card}, última carta.</numerusform>
            <numerusform>Reserva: {card}, restam %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve: {card}.</source>
        <translation>Reserva: {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %Ln card(s).</source>
        <translation>
            <numerusform>Monte: uma carta.</numerusform>
            <numerusform>Monte: %Ln cartas.</numerusform>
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
        <translation>Pode subir.</translation>
    </message>
    <message>
        <source>Under it {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is there for its gender, and need not be used.</extracomment>
        <translation>Embaixo: {cards}.</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>vazia</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <translation>Colunas: {cards}.</translation>
    </message>
    <message>
        <source>{pile}.</source>
        <extracomment>Makes a sentence of a pile&apos;s name, such as &quot;Column 2, 9 of diamonds&quot;.</extracomment>
        <translation>{pile}.</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <translation>Coluna {number}: {cards}.</translation>
    </message>
    <message>
        <source>Foundation {number}: {card}, needs {next}.</source>
        <translation>Fundação {number}: {card}, precisa {next:of}.</translation>
    </message>
    <message>
        <source>Foundation {number}: {card}, complete.</source>
        <translation>Fundação {number}: {card}, completa.</translation>
    </message>
    <message>
        <source>Still to start: {cards}.</source>
        <translation>Falta começar: {cards}.</translation>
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
        <translation>Não é possível ler a pasta {file}.</translation>
    </message>
    <message>
        <source>Classic</source>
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
        <translation>O tema {file} atribui {value} a {key}, em vez de uma cor como &quot;#1d7049&quot;.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>O tema {file} atribui a {key} o valor {value}, que não é do tipo certo.</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <translation>O tema {file} contém a chave desconhecida {key}. Você quis dizer {near}?</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>O tema {file} contém a chave desconhecida {key}.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>Pressione {key} para abrir a ajuda.</translation>
    </message>
    <message>
        <source>Way back</source>
        <translation>Voltar até ter solução</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fechar</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <translation>Pedir uma distribuição com solução</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuar jogando</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <translation>Tamanho das cartas: {size}.</translation>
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
        <translation>Canfield</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Mesa de jogo</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de ferramentas</translation>
    </message>
    <message>
        <source>{action} ({key})</source>
        <translation>{action} ({key})</translation>
    </message>
</context>
</TS>
