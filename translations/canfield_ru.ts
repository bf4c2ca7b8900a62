<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ru" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Canfield</source>
        <translation>Об игре «Кэнфилд»</translation>
    </message>
    <message>
        <source>Canfield solitaire in which every deal can be won.</source>
        <translation>Пасьянс «Кэнфилд», в котором можно выиграть любой расклад.</translation>
    </message>
    <message>
        <source>It uses no network: your games and records stay on this computer.</source>
        <translation>Игра не выходит в сеть: ваши партии и статистика остаются на этом компьютере.</translation>
    </message>
    <message>
        <source>The translations are model-made and not yet reviewed by native speakers.</source>
        <translation>Переводы сделаны языковой моделью и ещё не проверены носителями языка.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, under the GNU LGPL version 3.</source>
        <translation>Создано с помощью Qt {version} и PySide6 на условиях GNU LGPL версии 3.</translation>
    </message>
    <message>
        <source>Canfield {version}</source>
        <translation>Кэнфилд {version}</translation>
    </message>
</context>
<context>
    <name>Action</name>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Новая игра…</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Открыть файл игры…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>Сохранить игру в файл…</translation>
    </message>
    <message>
        <source>Records…</source>
        <translation>Статистика…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Настройки…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Выход</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Сыграть картой</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <translation>Сыграть из столбца {number}</translation>
    </message>
    <message>
        <source>Play the reserve card</source>
        <translation>Сыграть из резерва</translation>
    </message>
    <message>
        <source>Play the waste card</source>
        <translation>Сыграть из сброса</translation>
    </message>
    <message>
        <source>Pick up</source>
        <translation>Взять</translation>
    </message>
    <message>
        <source>Pick up column {number}</source>
        <translation>Взять из столбца {number}</translation>
    </message>
    <message>
        <source>Pick up the reserve card</source>
        <translation>Взять из резерва</translation>
    </message>
    <message>
        <source>Pick up the waste card</source>
        <translation>Взять из сброса</translation>
    </message>
    <message>
        <source>Put the held cards back</source>
        <translation>Вернуть взятые карты</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Курсор</translation>
    </message>
    <message>
        <source>One pile to the left</source>
        <translation>На стопку влево</translation>
    </message>
    <message>
        <source>One pile to the right</source>
        <translation>На стопку вправо</translation>
    </message>
    <message>
        <source>Up the column, or hold more cards</source>
        <translation>Вверх по столбцу или взять больше карт</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>Вниз по столбцу или взять меньше карт</translation>
    </message>
    <message>
        <source>Next group of piles</source>
        <translation>Следующая группа стопок</translation>
    </message>
    <message>
        <source>Previous group of piles</source>
        <translation>Предыдущая группа стопок</translation>
    </message>
    <message>
        <source>Pick up or put down at the cursor</source>
        <translation>Взять или положить под курсором</translation>
    </message>
    <message>
        <source>Switch play</source>
        <translation>Игра переключателями</translation>
    </message>
    <message>
        <source>Switch: next choice</source>
        <translation>Переключатель: следующий вариант</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>Переключатель: выбрать</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Отменить</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторить</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Листать колоду</translation>
    </message>
    <message>
        <source>Legal moves…</source>
        <translation>Возможные ходы…</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <translation>Сыграть по подсказке</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>Ещё можно выиграть?</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>Вернуться к выигрышной позиции</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>Показать решение</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Вопросы</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <translation>Все доступные карты</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>Курсор, расклад, ходы и время</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Все столбцы</translation>
    </message>
    <message>
        <source>Column {number}, card by card</source>
        <translation>Столбец {number}, карта за картой</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Все дома</translation>
    </message>
    <message>
        <source>Base rank</source>
        <translation>Начальное достоинство</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>Колода и сброс</translation>
    </message>
    <message>
        <source>Seen cards on the next pass</source>
        <translation>Известные карты на следующем круге</translation>
    </message>
    <message>
        <source>Last message again</source>
        <translation>Последнее сообщение ещё раз</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>Журнал сообщений…</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>Увеличить карты</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>Уменьшить карты</translation>
    </message>
    <message>
        <source>Fit the cards to the window</source>
        <translation>Карты по размеру окна</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Полный экран</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Справка</translation>
    </message>
    <message>
        <source>How to play…</source>
        <translation>Как играть…</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <translation>Изменить клавиши…</translation>
    </message>
    <message>
        <source>About Canfield…</source>
        <translation>Об игре «Кэнфилд»…</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>{mode}, from a position.</source>
        <translation>{mode}, игра с заданной позиции.</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <translation>{mode}, расклад {deal}.</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <translation>Курсор: {place}.</translation>
    </message>
    <message numerus="yes">
        <source>The waste has %Ln card(s).</source>
        <translation>
            <numerusform>В сбросе %Ln карта.</numerusform>
            <numerusform>В сбросе %Ln карты.</numerusform>
            <numerusform>В сбросе %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card that you have seen comes to the top on the next pass.</source>
        <translation>На следующем круге ни одна из известных карт не окажется сверху.</translation>
    </message>
    <message>
        <source>Next pass: {cards}.</source>
        <translation>Следующий круг: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <translation>
            <numerusform>Затем %Ln неизвестная карта.</numerusform>
            <numerusform>Затем %Ln неизвестные карты.</numerusform>
            <numerusform>Затем %Ln неизвестных карт.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
        <translation>туз треф|acc=туза треф|gen=туза треф|gender=m</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <translation>двойка треф|acc=двойку треф|gen=двойки треф|gender=f</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <translation>тройка треф|acc=тройку треф|gen=тройки треф|gender=f</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <translation>четвёрка треф|acc=четвёрку треф|gen=четвёрки треф|gender=f</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <translation>пятёрка треф|acc=пятёрку треф|gen=пятёрки треф|gender=f</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <translation>шестёрка треф|acc=шестёрку треф|gen=шестёрки треф|gender=f</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <translation>семёрка треф|acc=семёрку треф|gen=семёрки треф|gender=f</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <translation>восьмёрка треф|acc=восьмёрку треф|gen=восьмёрки треф|gender=f</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <translation>девятка треф|acc=девятку треф|gen=девятки треф|gender=f</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <translation>десятка треф|acc=десятку треф|gen=десятки треф|gender=f</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <translation>валет треф|acc=валета треф|gen=валета треф|gender=m</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <translation>дама треф|acc=даму треф|gen=дамы треф|gender=f</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <translation>король треф|acc=короля треф|gen=короля треф|gender=m</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <translation>туз бубен|acc=туза бубен|gen=туза бубен|gender=m</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <translation>двойка бубен|acc=двойку бубен|gen=двойки бубен|gender=f</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <translation>тройка бубен|acc=тройку бубен|gen=тройки бубен|gender=f</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <translation>четвёрка бубен|acc=четвёрку бубен|gen=четвёрки бубен|gender=f</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <translation>пятёрка бубен|acc=пятёрку бубен|gen=пятёрки бубен|gender=f</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <translation>шестёрка бубен|acc=шестёрку бубен|gen=шестёрки бубен|gender=f</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <translation>семёрка бубен|acc=семёрку бубен|gen=семёрки бубен|gender=f</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <translation>восьмёрка бубен|acc=восьмёрку бубен|gen=восьмёрки бубен|gender=f</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <translation>девятка бубен|acc=девятку бубен|gen=девятки бубен|gender=f</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <translation>десятка бубен|acc=десятку бубен|gen=десятки бубен|gender=f</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <translation>валет бубен|acc=валета бубен|gen=валета бубен|gender=m</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <translation>дама бубен|acc=даму бубен|gen=дамы бубен|gender=f</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <translation>король бубен|acc=короля бубен|gen=короля бубен|gender=m</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <translation>туз червей|acc=туза червей|gen=туза червей|gender=m</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <translation>двойка червей|acc=двойку червей|gen=двойки червей|gender=f</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <translation>тройка червей|acc=тройку червей|gen=тройки червей|gender=f</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <translation>четвёрка червей|acc=четвёрку червей|gen=четвёрки червей|gender=f</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <translation>пятёрка червей|acc=пятёрку червей|gen=пятёрки червей|gender=f</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <translation>шестёрка червей|acc=шестёрку червей|gen=шестёрки червей|gender=f</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <translation>семёрка червей|acc=семёрку червей|gen=семёрки червей|gender=f</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <translation>восьмёрка червей|acc=восьмёрку червей|gen=восьмёрки червей|gender=f</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <translation>девятка червей|acc=девятку червей|gen=девятки червей|gender=f</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <translation>десятка червей|acc=десятку червей|gen=десятки червей|gender=f</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <translation>валет червей|acc=валета червей|gen=валета червей|gender=m</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <translation>дама червей|acc=даму червей|gen=дамы червей|gender=f</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <translation>король червей|acc=короля червей|gen=короля червей|gender=m</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <translation>туз пик|acc=туза пик|gen=туза пик|gender=m</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <translation>двойка пик|acc=двойку пик|gen=двойки пик|gender=f</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <translation>тройка пик|acc=тройку пик|gen=тройки пик|gender=f</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <translation>четвёрка пик|acc=четвёрку пик|gen=четвёрки пик|gender=f</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <translation>пятёрка пик|acc=пятёрку пик|gen=пятёрки пик|gender=f</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <translation>шестёрка пик|acc=шестёрку пик|gen=шестёрки пик|gender=f</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <translation>семёрка пик|acc=семёрку пик|gen=семёрки пик|gender=f</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <translation>восьмёрка пик|acc=восьмёрку пик|gen=восьмёрки пик|gender=f</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <translation>девятка пик|acc=девятку пик|gen=девятки пик|gender=f</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <translation>десятка пик|acc=десятку пик|gen=десятки пик|gender=f</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <translation>валет пик|acc=валета пик|gen=валета пик|gender=m</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <translation>дама пик|acc=даму пик|gen=дамы пик|gender=f</translation>
    </message>
    <message>
        <source>king of spades</source>
        <translation>король пик|acc=короля пик|gen=короля пик|gender=m</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Hint: {step}</source>
        <extracomment>{step} is one or two whole sentences.</extracomment>
        <translation>Подсказка. {step}</translation>
    </message>
    <message>
        <source>A useful move: {step}</source>
        <extracomment>{step} is one or two whole sentences.</extracomment>
        <translation>Есть полезный ход. {step}</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>Можно играть дальше или взять заведомо выигрышный расклад.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <translation>Думаю.</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>Ищу расклад этого уровня.</translation>
    </message>
    <message>
        <source>Showing the solution. Any key or click stops it.</source>
        <translation>Показываю решение. Любая клавиша или щелчок остановит показ.</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <translation>Показ остановлен. Ваш ход.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>Полезных ходов больше нет.</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <translation>Да, эту партию ещё можно выиграть.</translation>
    </message>
    <message>
        <source>It is not known whether this game can be won.</source>
        <translation>Неизвестно, можно ли выиграть эту партию.</translation>
    </message>
    <message>
        <source>With auto-play on, no win is left from here.</source>
        <translation>С автоходами из этой позиции уже не выиграть.</translation>
    </message>
    <message>
        <source>No win is left from here.</source>
        <translation>Из этой позиции уже не выиграть.</translation>
    </message>
    <message>
        <source>With auto-play on, that move lost the game. You can undo it.</source>
        <translation>С автоходами после этого хода уже не выиграть. Его можно отменить.</translation>
    </message>
    <message>
        <source>That move lost the game. You can undo it.</source>
        <translation>После этого хода уже не выиграть. Его можно отменить.</translation>
    </message>
    <message>
        <source>The position in this file is not proven winnable.</source>
        <translation>Не доказано, что позиция в этом файле выигрышная.</translation>
    </message>
    <message>
        <source>This deal is not proven winnable.</source>
        <translation>Не доказано, что этот расклад выигрышный.</translation>
    </message>
    <message>
        <source>With auto-play on, the position in this file cannot be won.</source>
        <translation>С автоходами позицию из этого файла выиграть нельзя.</translation>
    </message>
    <message>
        <source>The position in this file cannot be won.</source>
        <translation>Позицию из этого файла выиграть нельзя.</translation>
    </message>
    <message>
        <source>With auto-play on, this deal cannot be won.</source>
        <translation>С автоходами этот расклад выиграть нельзя.</translation>
    </message>
    <message>
        <source>This deal cannot be won.</source>
        <translation>Этот расклад выиграть нельзя.</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to the last position proven winnable.</source>
        <translation>
            <numerusform>Назад на %Ln ход, к последней заведомо выигрышной позиции.</numerusform>
            <numerusform>Назад на %Ln хода, к последней заведомо выигрышной позиции.</numerusform>
            <numerusform>Назад на %Ln ходов, к последней заведомо выигрышной позиции.</numerusform>
        </translation>
    </message>
    <message>
        <source>No win is known after this move: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Вот ход, после которого путь к победе неизвестен. {move}</translation>
    </message>
    <message>
        <source>With auto-play on, this move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Вот ход, который при включённых автоходах ведёт к проигрышу. {move}</translation>
    </message>
    <message>
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Вот ход, который ведёт к проигрышу. {move}</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <translation>
            <numerusform>Листать колоду %Ln раз.</numerusform>
            <numerusform>Листать колоду %Ln раза.</numerusform>
            <numerusform>Листать колоду %Ln раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw once to reach the {card}.</source>
        <translation>Листать колоду один раз: откроется {card}.</translation>
    </message>
    <message>
        <source>Draw twice to reach the {card}.</source>
        <translation>Листать колоду два раза: откроется {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s) to reach the {card}.</source>
        <translation>
            <numerusform>Листать колоду %Ln раз: откроется {card}.</numerusform>
            <numerusform>Листать колоду %Ln раза: откроется {card}.</numerusform>
            <numerusform>Листать колоду %Ln раз: откроется {card}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That takes a card off the reserve.</source>
        <translation>Так в резерве станет на карту меньше.</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <translation>Так освободится карта из резерва.</translation>
    </message>
    <message>
        <source>That makes a place for the {card} from the reserve.</source>
        <translation>Так появится место для {card:gen} из резерва.</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>Так {card} сможет уйти в дом.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>Так освободится столбец.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Legal moves</source>
        <translation>Возможные ходы</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ход</numerusform>
            <numerusform>%Ln хода</numerusform>
            <numerusform>%Ln ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>Сделать этот ход</translation>
    </message>
    <message>
        <source>Message log</source>
        <translation>Журнал сообщений</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translation>Сообщения, сначала новые</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>Показать решение?</translation>
    </message>
    <message>
        <source>A game that the solver finishes counts as a loss.</source>
        <translation>Партия, которую доиграл компьютер, считается проигранной.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Открыть файл игры</translation>
    </message>
    <message>
        <source>Save as a game file</source>
        <translation>Сохранить игру в файл</translation>
    </message>
    <message>
        <source>Game files (*.txt)</source>
        <translation>Файлы игры (*.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Все файлы (*)</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Бросить эту партию?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Бросить партию</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file is over 5 MB, which is too large for a game.</source>
        <translation>Файл больше 5 МБ: для игры он слишком велик.</translation>
    </message>
    <message>
        <source>Line {line}: this is not a text file.</source>
        <translation>Строка {line}: это не текстовый файл.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” does not begin with a key.</source>
        <translation>Строка {line}: текст «{text}» не начинается с ключа.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is an unknown key.</source>
        <translation>Строка {line}: неизвестный ключ «{text}».</translation>
    </message>
    <message>
        <source>Line {line}: the key “{text}” is there twice.</source>
        <translation>Строка {line}: ключ «{text}» указан дважды.</translation>
    </message>
    <message>
        <source>Line {line}: the game has no “{text}:” line.</source>
        <translation>Строка {line}: в игре нет строки «{text}:».</translation>
    </message>
    <message>
        <source>Line {line}: the game has neither a deal number nor a position.</source>
        <translation>Строка {line}: в игре нет ни номера расклада, ни позиции.</translation>
    </message>
    <message>
        <source>Line {line}: a game starts from a deal number or from a position, not both.</source>
        <translation>Строка {line}: игра начинается либо с номера расклада, либо с позиции, а здесь указано и то и другое.</translation>
    </message>
    <message>
        <source>Line {line}: the draw must be 1 or 3, not “{text}”.</source>
        <translation>Строка {line}: значение «Draw» должно быть 1 или 3, а не «{text}».</translation>
    </message>
    <message>
        <source>Line {line}: a deal is a number from 1 to 999999999, not “{text}”.</source>
        <translation>Строка {line}: номер расклада — это число от 1 до 999999999, а не «{text}».</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a rank.</source>
        <translation>Строка {line}: «{text}» — не достоинство карты.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a card.</source>
        <translation>Строка {line}: «{text}» — не карта.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a move.</source>
        <translation>Строка {line}: «{text}» — не ход.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is a second top card for the same foundation.</source>
        <translation>Строка {line}: {text} — вторая верхняя карта одного и того же дома.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is in the game twice.</source>
        <translation>Строка {line}: карта {text} встречается в игре дважды.</translation>
    </message>
    <message>
        <source>Line {line}: the game is missing {text}.</source>
        <translation>Строка {line}: в игре не хватает {text}.</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>Строка {line}: порядок в столбце нарушен, так как {text} нельзя положить на {other}.</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <translation>Строка {line}: столбец {text} не может быть пустым, пока в резерве есть карты.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>Строка {line}: ход «{text}» невозможен, так как колода и сброс пусты.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
        <translation>Строка {line}: ход {text} невозможен, так как эта карта не верхняя в своей стопке.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as no card comes back from a foundation.</source>
        <translation>Строка {line}: ход {text} невозможен, так как карты из дома не возвращаются.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not the next for its foundation.</source>
        <translation>Строка {line}: ход {text} невозможен, так как в дом нужна другая карта.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in alternating colours.</source>
        <translation>Строка {line}: ход {text} невозможен, так как столбцы строятся по убыванию с чередованием цветов.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is already in that column.</source>
        <translation>Строка {line}: ход {text} невозможен, так как эта карта уже в этом столбце.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Redone.</source>
        <translation>Ход повторён.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>Партия начата заново.</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <translation>Новая игра, «{mode}».</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <translation>Начальная карта: {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>Игра открыта, «{mode}», %Ln ход.</numerusform>
            <numerusform>Игра открыта, «{mode}», %Ln хода.</numerusform>
            <numerusform>Игра открыта, «{mode}», %Ln ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game resumed, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>Игра продолжается, «{mode}», %Ln ход.</numerusform>
            <numerusform>Игра продолжается, «{mode}», %Ln хода.</numerusform>
            <numerusform>Игра продолжается, «{mode}», %Ln ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is still a useful move.</source>
        <translation>Полезный ход ещё есть.</translation>
    </message>
    <message>
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>Можно отменить ход, вернуться к выигрышной позиции, начать заново или начать новую игру.</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <translation>Эту партию доиграл компьютер.</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>Все карты собраны, но в статистике партия остаётся проигранной.</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <translation>Вы выиграли с подсказками!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Вы выиграли!</translation>
    </message>
    <message>
        <source>The game in progress will be closed. Its first result stands.</source>
        <translation>Текущая партия будет закрыта. Её первый результат сохранится.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), {time}.</source>
        <translation>
            <numerusform>%Ln ход, {time}.</numerusform>
            <numerusform>%Ln хода, {time}.</numerusform>
            <numerusform>%Ln ходов, {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Если бросить текущую партию, она будет считаться проигранной.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>Текущая партия будет закрыта. В статистике она не учитывается.</translation>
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
            <numerusform>%Ln час</numerusform>
            <numerusform>%Ln часа</numerusform>
            <numerusform>%Ln часов</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln минута</numerusform>
            <numerusform>%Ln минуты</numerusform>
            <numerusform>%Ln минут</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln секунда</numerusform>
            <numerusform>%Ln секунды</numerusform>
            <numerusform>%Ln секунд</numerusform>
        </translation>
    </message>
    <message>
        <source>{larger} {smaller}</source>
        <extracomment>Two units of a duration, such as &quot;6 minutes 10 seconds&quot;.</extracomment>
        <translation>{larger} {smaller}</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to play</source>
        <translation>Как играть</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Текст справки</translation>
    </message>
    <message>
        <source>Arrows read by line. H and Shift+H move by heading.</source>
        <translation>Стрелки читают по строкам. H и Shift+H переходят по заголовкам.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>{action}: {keys}</source>
        <translation>{action}: {keys}</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>Клавиши: {menu}</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that New game gives you is proven winnable.</source>
        <translation>Соберите все 52 карты в четыре дома. Каждый расклад, который выдаёт «Новая игра», заведомо выигрышный.</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, with 13 cards, and four columns.</source>
        <translation>В верхнем ряду находятся колода, сброс и четыре дома. Под ними — резерв из 13 карт и четыре столбца.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in suit, with the ace following the king. No card comes back.</source>
        <translation>Первая карта, положенная в дом при раздаче, задаёт начальное достоинство. Каждый дом начинается с карты этого достоинства и собирается в масть по возрастанию; за королём идёт туз. Карты из дома не возвращаются.</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>Столбцы строятся по убыванию с чередованием цветов; на туза кладётся король. Любую карту столбца можно переложить вместе со всеми картами, которые лежат на ней.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, any playable card or run can go there.</source>
        <translation>В опустевший столбец сразу ложится верхняя карта резерва. Когда резерв закончится, туда можно положить любую доступную карту или последовательность карт.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>Верхнюю карту резерва и верхнюю карту сброса можно положить в дом или в столбец.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>Когда вы листаете колоду, в сброс ложатся три карты в режиме «По три карты» и одна в режиме «По одной карте». Если колода пуста, сброс переворачивается и снова становится колодой — сколько угодно раз.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>Как ходить</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its best spot: its foundation, else a column that it builds on, else an empty column. Click the stock to draw.</source>
        <translation>Перетащите карту или щёлкните сначала по ней, а затем по нужному месту. Двойной щелчок отправляет карту на лучшее место: в дом, иначе в подходящий столбец, иначе в пустой столбец. Чтобы листать колоду, щёлкайте по ней.</translation>
    </message>
    <message>
        <source>On the keyboard, a pile&apos;s key plays its card to the best spot. To choose the place yourself, pick the pile up and then press a column&apos;s key. The column gives whichever of its runs fits there.</source>
        <translation>На клавиатуре клавиша стопки отправляет её карту на лучшее место. Чтобы выбрать место самостоятельно, возьмите карту из стопки и нажмите клавишу столбца. Из исходного столбца переносится та последовательность, которая туда подходит.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick up and put down where it is.</source>
        <translation>Можно также перемещать курсор стрелками, брать и класть карты там, где он стоит.</translation>
    </message>
    <message>
        <source>Undo goes back as far as the deal, and restarting can be redone.</source>
        <translation>Ходы можно отменять до самой раздачи. После команды «Заново» их тоже можно вернуть командой «Повторить».</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>Что игра делает сама</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when both cards of the other colour one rank lower are already up. Cards of the base rank go straight up.</source>
        <translation>Автоходы отправляют карту в дом, когда она больше не может понадобиться: когда обе карты другого цвета на одно достоинство ниже уже лежат в домах. Карты начального достоинства уходят в дом сразу.</translation>
    </message>
    <message>
        <source>In Draw 3, auto-play leaves the waste alone, because taking a card from it changes which cards come up on later passes. A waste card that fits gets a small mark, and the choice is yours.</source>
        <translation>В режиме «По три карты» автоходы не трогают сброс: если забрать из него карту, на следующих кругах сверху окажутся другие карты. Карта сброса, которая подходит в дом, получает небольшую метку, а решаете вы.</translation>
    </message>
    <message>
        <source>Auto-finish plays the game out when the reserve has no face-down card and sending cards up is all that is left to do.</source>
        <translation>Автозавершение доигрывает партию, когда в резерве нет закрытых карт и остаётся только отправить карты в дома.</translation>
    </message>
    <message>
        <source>You are told when no useful move is left. Auto-play and auto-finish can be switched off in the settings.</source>
        <translation>Когда полезных ходов не останется, игра сообщит об этом. Автоходы и автозавершение можно выключить в настройках.</translation>
    </message>
    <message>
        <source>Tips for winning</source>
        <translation>Как выигрывать</translation>
    </message>
    <message>
        <source>Empty the reserve first. When its card and the waste&apos;s card fit the same place, play the reserve&apos;s.</source>
        <translation>Прежде всего разбирайте резерв. Если на одно место подходят и карта резерва, и карта сброса, играйте из резерва.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees a reserve card.</source>
        <translation>Если переложить целый столбец на другой, освободится карта из резерва.</translation>
    </message>
    <message>
        <source>Keep a card down while it can hold a reserve card, even if it fits its foundation.</source>
        <translation>Оставляйте карту в столбце, пока на неё может лечь карта резерва, даже если она подходит в дом.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>Не закрывайте карты начального достоинства: без такой карты не начать дом её масти.</translation>
    </message>
    <message>
        <source>In Draw 3, count the waste. Each card that you take shifts the packets after it on the next pass, and brings other cards to the top.</source>
        <translation>В режиме «По три карты» считайте карты в сбросе. Каждая взятая карта сдвигает идущие за ней тройки карт, и на следующем круге сверху оказываются другие карты.</translation>
    </message>
    <message>
        <source>Undo, and try the same moves in another order.</source>
        <translation>Отменяйте ходы и пробуйте сделать их в другом порядке.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>A hint is the next step of a real winning line, and following the hints always wins. If no win is left or known, the hint says so.</source>
        <translation>Подсказка — это очередной шаг настоящего пути к победе: следуя подсказкам, вы всегда выиграете. Если выиграть уже нельзя или путь к победе неизвестен, подсказка сообщит об этом.</translation>
    </message>
    <message>
        <source>You can ask whether the game can still be won, and go back to the last position that could. A win after any of this help is marked as helped, and sets no best.</source>
        <translation>Можно спросить, есть ли ещё путь к победе, и вернуться к последней выигрышной позиции. Победа после любой такой помощи отмечается как «Победа с подсказками» и в рекорды не идёт.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. A game that it finishes counts as a loss.</source>
        <translation>Тренер может показать и всё решение. Партия, которую он доиграл, считается проигранной.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>A game counts from your first move. Leaving it for another is a loss. Restarting goes on with the same game and its clock.</source>
        <translation>Партия учитывается с вашего первого хода. Если бросить её ради другой, это проигрыш. После команды «Заново» продолжаются та же партия и тот же отсчёт времени.</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Каждый ход сохраняется, поэтому можно выйти в любой момент и продолжить позже. Партии, открытые из файла, не учитываются.</translation>
    </message>
    <message>
        <source>Playing by ear or with switches</source>
        <translation>Игра на слух и переключателями</translation>
    </message>
    <message>
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>С программой экранного доступа на каждое действие звучит одно сообщение со всеми его последствиями. В меню «Вопросы» указаны клавиши, которые описывают стол, не сдвигая курсор.</translation>
    </message>
    <message>
        <source>Switch play is in the settings. It steps through the legal moves, then undo, then more choices, such as a hint or a new game.</source>
        <translation>Игра переключателями включается в настройках. По очереди предлагаются возможные ходы, затем отмена хода, затем другие варианты, например подсказка или новая игра.</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Клавиши без Ctrl работают, пока фокус на столе. После столбцов Tab уводит фокус со стола, а Esc возвращает его на стол или закрывает там сообщение.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
        <translation>Клавиши</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>Действия и их клавиши</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Действие</translation>
    </message>
    <message>
        <source>Choose an action, then change its key.</source>
        <translation>Выберите действие и измените его клавишу.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Изменить…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Добавить…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>Сбросить все…</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Нет клавиши</translation>
    </message>
    <message>
        <source>Keys with Alt are kept for the menus.</source>
        <translation>Сочетания с Alt отведены для меню.</translation>
    </message>
    <message>
        <source>{key} is the key for “{other}”. Use it for “{action}” instead?</source>
        <translation>Клавиша {key} назначена действию «{other}». Переназначить её действию «{action}»?</translation>
    </message>
    <message>
        <source>That key is taken</source>
        <translation>Эта клавиша занята</translation>
    </message>
    <message>
        <source>Move the key</source>
        <translation>Переназначить</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <translation>Действие «{action}» теперь назначено на {keys}.</translation>
    </message>
    <message>
        <source>“{action}” now has no key. It is still in the menu.</source>
        <translation>У действия «{action}» больше нет клавиши. Оно остаётся в меню.</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>Сбросить все клавиши?</translation>
    </message>
    <message>
        <source>Every action gets its original keys back.</source>
        <translation>Всем действиям будут возвращены исходные клавиши.</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>Сбросить клавиши</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <translation>Все клавиши сброшены.</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Новая клавиша</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Escape to cancel.</source>
        <translation>Нажмите новую клавишу для действия «{action}» или Esc для отмены.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word &quot;English&quot;: the name of your own language, in that language.</extracomment>
        <translation>Русский</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time, or one.</extracomment>
        <translation>По три карты</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>По одной карте</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw.</source>
        <extracomment>A move in a list of moves: to turn cards from the stock.</extracomment>
        <translation>Листать колоду.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>Перевернуть сброс.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <translation>{card} в дом.</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <translation>
            <numerusform>{card} на {under:acc} в столбец {number}, %Ln карта.</numerusform>
            <numerusform>{card} на {under:acc} в столбец {number}, %Ln карты.</numerusform>
            <numerusform>{card} на {under:acc} в столбец {number}, %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} onto {under} in column {number}.</source>
        <translation>{card} на {under:acc} в столбец {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
        <translation>
            <numerusform>{card} в столбец {number}, %Ln карта.</numerusform>
            <numerusform>{card} в столбец {number}, %Ln карты.</numerusform>
            <numerusform>{card} в столбец {number}, %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translation>{card} в столбец {number}.</translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <translation>
            <numerusform>В дом ушла ещё %Ln карта.</numerusform>
            <numerusform>В дом ушли остальные %Ln карты.</numerusform>
            <numerusform>В дом ушли остальные %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste turned over.</source>
        <translation>Сброс перевёрнут.</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over, %Ln card(s).</source>
        <translation>
            <numerusform>Сброс перевёрнут, %Ln карта.</numerusform>
            <numerusform>Сброс перевёрнут, %Ln карты.</numerusform>
            <numerusform>Сброс перевёрнут, %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number} takes {card}.</source>
        <translation>Столбец {number} получает {card:acc}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <translation>
            <numerusform>В дом ушла %Ln карта: {cards}.</numerusform>
            <numerusform>В дом ушли %Ln карты: {cards}.</numerusform>
            <numerusform>В дом ушло %Ln карт: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card} {card:m=ушёл|f=ушла} в дом из резерва.</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card} {card:m=ушёл|f=ушла} в дом из сброса.</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card} {card:m=ушёл|f=ушла} в дом из столбца {number}.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Ход отменён.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>%Ln карта снова в колоде.</numerusform>
            <numerusform>%Ln карты снова в колоде.</numerusform>
            <numerusform>%Ln карт снова в колоде.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is the waste again.</source>
        <translation>Колода снова стала сбросом.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <translation>
            <numerusform>Из дома вернулась %Ln карта.</numerusform>
            <numerusform>Из дома вернулись %Ln карты.</numerusform>
            <numerusform>Из дома вернулось %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back in the reserve.</source>
        <translation>{card} снова в резерве.</translation>
    </message>
    <message>
        <source>{card} back on the waste.</source>
        <translation>{card} снова в сбросе.</translation>
    </message>
    <message>
        <source>{card} back from its foundation.</source>
        <translation>{card} {card:m=вернулся|f=вернулась} из дома.</translation>
    </message>
    <message numerus="yes">
        <source>{card} back to column {number}, %Ln card(s).</source>
        <translation>
            <numerusform>{card} снова в столбце {number}, %Ln карта.</numerusform>
            <numerusform>{card} снова в столбце {number}, %Ln карты.</numerusform>
            <numerusform>{card} снова в столбце {number}, %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to column {number}.</source>
        <translation>{card} снова в столбце {number}.</translation>
    </message>
    <message numerus="yes">
        <source>Holding {card}, %Ln card(s).</source>
        <translation>
            <numerusform>В руке {card}, %Ln карта.</numerusform>
            <numerusform>В руке {card}, %Ln карты.</numerusform>
            <numerusform>В руке {card}, %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <translation>В руке {card}.</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <translation>{card} {card:m=возвращён|f=возвращена} на место.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>Новая игра</translation>
    </message>
    <message>
        <source>Draw 3: the classic game</source>
        <translation>По три карты: классическая игра</translation>
    </message>
    <message>
        <source>Draw 1: an easier game</source>
        <translation>По одной карте: игра попроще</translation>
    </message>
    <message>
        <source>Any winnable deal</source>
        <translation>Любой выигрышный расклад</translation>
    </message>
    <message>
        <source>Gentle: plain play wins</source>
        <translation>Лёгкий: хватит простых ходов</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>Трудный: нужен расчёт</translation>
    </message>
    <message>
        <source>Leave the number empty for a deal that is proven winnable.</source>
        <translation>Оставьте номер пустым, чтобы получить заведомо выигрышный расклад.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Номер расклада</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: to deal the cards.</extracomment>
        <translation>Раздать</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <translation>Этот расклад заново</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 999999999.</source>
        <translation>Номер расклада — это целое число от 1 до 999999999.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>The settings file was damaged. What could be read is in use, and the file is kept as {file}.</source>
        <translation>Файл настроек был повреждён. Используется то, что удалось прочитать, а сам файл сохранён как {file}.</translation>
    </message>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>Эти настройки имели неверные значения и были сброшены: {names}. Прежний файл сохранён как {file}.</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>Файл настроек создан более новой версией игры «Кэнфилд». Он останется как есть, поэтому изменения действуют только до выхода.</translation>
    </message>
    <message>
        <source>The file of games and records was damaged. What could be read was rescued, and the file is kept as {file}.</source>
        <translation>Файл партий и статистики был повреждён. Всё, что удалось прочитать, восстановлено, а сам файл сохранён как {file}.</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>Файл партий и статистики создан более новой версией игры «Кэнфилд». Он останется как есть, поэтому новые партии не сохраняются.</translation>
    </message>
    <message>
        <source>Canfield cannot save just now: the disk may be full, or its folder locked. You can play on, and it will save as soon as it can.</source>
        <translation>Сейчас не удаётся сохранить данные: возможно, диск заполнен или папка игры заблокирована. Можно играть дальше: всё сохранится при первой возможности.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Сохранение снова работает.</translation>
    </message>
    <message>
        <source>Something went wrong inside Canfield. Your game is safe. Details are in {file}.</source>
        <translation>В игре «Кэнфилд» произошла ошибка. Ваша партия не пострадала. Подробности в файле {file}.</translation>
    </message>
    <message>
        <source>Cannot open {file}.</source>
        <translation>Не удаётся открыть файл {file}.</translation>
    </message>
    <message>
        <source>Cannot save the game as {file}.</source>
        <translation>Не удаётся сохранить игру в файл {file}.</translation>
    </message>
    <message>
        <source>Game saved as {file}.</source>
        <translation>Игра сохранена в файл {file}.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Такого файла или папки нет.</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>У вас нет прав доступа.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Это папка.</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <translation>Система сообщает: {reason}.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <translation>
            <numerusform>Колода, %Ln карта</numerusform>
            <numerusform>Колода, %Ln карты</numerusform>
            <numerusform>Колода, %Ln карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, fits its foundation, %Ln card(s)</source>
        <translation>
            <numerusform>Сброс, {card}, подходит в дом, %Ln карта</numerusform>
            <numerusform>Сброс, {card}, подходит в дом, %Ln карты</numerusform>
            <numerusform>Сброс, {card}, подходит в дом, %Ln карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Сброс, {card}, %Ln карта</numerusform>
            <numerusform>Сброс, {card}, %Ln карты</numerusform>
            <numerusform>Сброс, {card}, %Ln карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserve, {card}, %Ln left</source>
        <translation>
            <numerusform>Резерв, {card}, осталась %Ln карта</numerusform>
            <numerusform>Резерв, {card}, осталось %Ln</numerusform>
            <numerusform>Резерв, {card}, осталось %Ln</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Дом {number}, {card}, одна карта</numerusform>
            <numerusform>Дом {number}, {card}, %Ln карты</numerusform>
            <numerusform>Дом {number}, {card}, %Ln карт</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number}, {card}</source>
        <translation>Столбец {number}, {card}</translation>
    </message>
    <message numerus="yes">
        <source>Column {number}, {card}, %Ln card(s), from {first}</source>
        <extracomment>{card} is the column&apos;s top card, and {first} the one that it starts from.</extracomment>
        <translation>
            <numerusform>Столбец {number}, {card}, %Ln карта, начиная с {first:gen}</numerusform>
            <numerusform>Столбец {number}, {card}, %Ln карты, начиная с {first:gen}</numerusform>
            <numerusform>Столбец {number}, {card}, %Ln карт, начиная с {first:gen}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, under %Ln card(s), column {number}</source>
        <translation>
            <numerusform>{card}, на {card:m=нём|f=ней} %Ln карта, столбец {number}</numerusform>
            <numerusform>{card}, на {card:m=нём|f=ней} %Ln карты, столбец {number}</numerusform>
            <numerusform>{card}, на {card:m=нём|f=ней} %Ln карт, столбец {number}</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, top of column {number}</source>
        <translation>{card}, верхняя карта, столбец {number}</translation>
    </message>
    <message>
        <source>Column {number}, empty</source>
        <translation>Столбец {number}, пуст</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <translation>Дом {number}, пуст, начинается с {rank:gen}</translation>
    </message>
    <message>
        <source>Reserve, empty</source>
        <translation>Резерв пуст</translation>
    </message>
    <message>
        <source>Waste, empty</source>
        <translation>Сброс пуст</translation>
    </message>
    <message>
        <source>Stock, empty, turns the waste over</source>
        <translation>Колода пуста, можно перевернуть сброс</translation>
    </message>
    <message>
        <source>Stock, empty</source>
        <translation>Колода пуста</translation>
    </message>
</context>
<context>
    <name>Pronunciation</name>
    <message>
        <source>No count needs spelling out.</source>
        <translation>карту минуту секунду: 1=одну, 21=двадцать одну, 31=тридцать одну, 41=сорок одну, 51=пятьдесят одну
карт минут секунд неизвестн: 1=одна, 2=две, 21=двадцать одна, 22=двадцать две, 31=тридцать одна, 32=тридцать две, 41=сорок одна, 42=сорок две, 51=пятьдесят одна, 52=пятьдесят две</translation>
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
        <translation>туз|gen=туза|gender=m</translation>
    </message>
    <message>
        <source>2</source>
        <translation>двойка|gen=двойки|gender=f</translation>
    </message>
    <message>
        <source>3</source>
        <translation>тройка|gen=тройки|gender=f</translation>
    </message>
    <message>
        <source>4</source>
        <translation>четвёрка|gen=четвёрки|gender=f</translation>
    </message>
    <message>
        <source>5</source>
        <translation>пятёрка|gen=пятёрки|gender=f</translation>
    </message>
    <message>
        <source>6</source>
        <translation>шестёрка|gen=шестёрки|gender=f</translation>
    </message>
    <message>
        <source>7</source>
        <translation>семёрка|gen=семёрки|gender=f</translation>
    </message>
    <message>
        <source>8</source>
        <translation>восьмёрка|gen=восьмёрки|gender=f</translation>
    </message>
    <message>
        <source>9</source>
        <translation>девятка|gen=девятки|gender=f</translation>
    </message>
    <message>
        <source>10</source>
        <translation>десятка|gen=десятки|gender=f</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>валет|gen=валета|gender=m</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>дама|gen=дамы|gender=f</translation>
    </message>
    <message>
        <source>king</source>
        <translation>король|gen=короля|gender=m</translation>
    </message>
    <message>
        <source>A J Q K</source>
        <extracomment>The letters on the faces of the ace, jack, queen and king, parted by spaces.</extracomment>
        <translation>Т В Д К</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Records</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Totals and bests</source>
        <translation>Итоги и рекорды</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Показатель</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Значение</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Последние партии</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A column heading: the number of the deal.</extracomment>
        <translation>Расклад</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <translation>Переиграть этот расклад</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Сбросить…</translation>
    </message>
    <message>
        <source>A win with help, or of a deal played before, sets no best.</source>
        <translation>Победа с подсказками или в уже сыгранном раскладе в рекорды не идёт.</translation>
    </message>
    <message>
        <source>All records and recent games of {mode} will be erased for good.</source>
        <translation>Вся статистика и последние партии в режиме «{mode}» будут удалены навсегда.</translation>
    </message>
    <message>
        <source>Reset the records?</source>
        <translation>Сбросить статистику?</translation>
    </message>
    <message>
        <source>Erase them</source>
        <translation>Удалить</translation>
    </message>
    <message>
        <source>The records are reset.</source>
        <translation>Статистика сброшена.</translation>
    </message>
    <message>
        <source>The records cannot be reset just now.</source>
        <translation>Сейчас не удаётся сбросить статистику.</translation>
    </message>
    <message>
        <source>None yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>Пока нет</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Сыграно партий</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Выиграно партий</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Доля побед</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Текущая серия побед</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Лучшая серия побед</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Лучшее время</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Минимум ходов</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Проигрыш</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
        <translation>Проигрыш, показано решение</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Победа с подсказками</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Победа</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card:acc} некуда положить.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>Колода и сброс пусты.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a red {rank}.</source>
        <translation>{card:acc} нельзя положить в столбец {number}: {rank:m=нужен красный|f=нужна красная} {rank}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <translation>{card:acc} нельзя положить в столбец {number}: {rank:m=нужен чёрный|f=нужна чёрная} {rank}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <translation>{card:acc} нельзя положить в дом: {next:m=нужен|f=нужна} {next}.</translation>
    </message>
    <message>
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card} остаётся на месте: карты из дома не возвращаются.</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card} уже в этом столбце.</translation>
    </message>
    <message>
        <source>{card} is covered: only the waste&apos;s top card plays.</source>
        <translation>{card} {card:m=накрыт|f=накрыта}: из сброса играет только верхняя карта.</translation>
    </message>
    <message>
        <source>{card} is covered: cards go up one at a time.</source>
        <translation>{card} {card:m=накрыт|f=накрыта}: карты уходят в дом по одной.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Отменять нечего.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Повторять нечего.</translation>
    </message>
    <message>
        <source>You are holding no card.</source>
        <translation>В руке нет карт.</translation>
    </message>
    <message>
        <source>This game is already won.</source>
        <translation>Эта партия уже выиграна.</translation>
    </message>
    <message>
        <source>No earlier position of this game is proven winnable.</source>
        <translation>Среди прежних позиций этой партии нет заведомо выигрышной.</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>Путь к победе из этой позиции неизвестен, поэтому показать нечего.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Follow the system</source>
        <translation>Как в системе</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>Речь и звук</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Управление</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Настройки</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Страницы</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <translation>Автоходы</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>Карты, которые больше не понадобятся, сами уходят в дом.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <translation>Автозавершение</translation>
    </message>
    <message>
        <source>The game plays itself out once the rest is routine.</source>
        <translation>Партия доигрывается сама, когда остаются только очевидные ходы.</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Показывать время</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <translation>Всегда показывать, можно ли ещё выиграть</translation>
    </message>
    <message>
        <source>Warns at the move that loses the game. A win then counts as helped.</source>
        <translation>Предупреждает о ходе, который ведёт к проигрышу. Победа тогда считается победой с подсказками.</translation>
    </message>
    <message>
        <source>Seconds per move of a solution</source>
        <translation>Секунд на ход при показе решения</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Вид карт</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классический</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Крупные знаки</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>Размер карт в процентах</translation>
    </message>
    <message>
        <source>Text size, percent</source>
        <translation>Размер текста в процентах</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Стол</translation>
    </message>
    <message>
        <source>Follow the language</source>
        <translation>В зависимости от языка</translation>
    </message>
    <message>
        <source>Stock on the left</source>
        <translation>Колода слева</translation>
    </message>
    <message>
        <source>Mirrored, stock on the right</source>
        <translation>Зеркально, колода справа</translation>
    </message>
    <message>
        <source>Four suit colours</source>
        <translation>Четыре цвета мастей</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translation>Красные масти контуром</translation>
    </message>
    <message>
        <source>Red and black then differ in shape as well as colour.</source>
        <translation>Тогда красные и чёрные масти различаются не только цветом, но и начертанием.</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>Всегда использовать буквы A J Q K</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Меньше анимации</translation>
    </message>
    <message>
        <source>How much is said</source>
        <translation>Подробность сообщений</translation>
    </message>
    <message>
        <source>Brief messages</source>
        <translation>Краткие сообщения</translation>
    </message>
    <message>
        <source>Normal messages</source>
        <translation>Обычные сообщения</translation>
    </message>
    <message>
        <source>Detailed messages</source>
        <translation>Подробные сообщения</translation>
    </message>
    <message>
        <source>Way of speaking</source>
        <translation>Способ озвучивания</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Announcements</source>
        <translation>Объявления</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>Описания</translation>
    </message>
    <message>
        <source>Change this only if your screen reader misses the game&apos;s messages.</source>
        <translation>Меняйте, только если программа экранного доступа пропускает сообщения игры.</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Воспроизводить звуки</translation>
    </message>
    <message>
        <source>Volume, percent</source>
        <translation>Громкость в процентах</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translation>Ход одним щелчком</translation>
    </message>
    <message>
        <source>It goes to its best spot. Every other move is in the list of moves.</source>
        <translation>Карта идёт на лучшее место. Остальные ходы есть в списке «Возможные ходы».</translation>
    </message>
    <message>
        <source>Key cool-down, seconds</source>
        <translation>Защита от повтора, в секундах</translation>
    </message>
    <message>
        <source>The same key again within this time is ignored.</source>
        <translation>Повторное нажатие той же клавиши в течение этого времени не учитывается.</translation>
    </message>
    <message>
        <source>Switch play</source>
        <translation>Игра переключателями</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Выключена</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Два переключателя</translation>
    </message>
    <message>
        <source>One switch, timed</source>
        <translation>Один переключатель, по таймеру</translation>
    </message>
    <message>
        <source>Seconds per timed step</source>
        <translation>Секунд на шаг таймера</translation>
    </message>
    <message>
        <source>{next} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <translation>{next} — следующий вариант, {choose} — выбор. С одним переключателем выбирает любая из этих клавиш.</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>Например: {message}</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Canfield cannot start, as there is no display to show its window on.</source>
        <translation>Не удаётся запустить «Кэнфилд»: нет дисплея, на котором можно показать окно.</translation>
    </message>
    <message>
        <source>Canfield cannot start, as the display “{display}” cannot be reached.</source>
        <translation>Не удаётся запустить «Кэнфилд»: дисплей «{display}» недоступен.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries}.</source>
        <translation>Не удаётся запустить «Кэнфилд» без {libraries}.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries} (on Debian or Ubuntu, install {packages}).</source>
        <translation>Не удаётся запустить «Кэнфилд» без {libraries} (в Debian или Ubuntu установите {packages}).</translation>
    </message>
    <message>
        <source>Canfield cannot start, as Qt does not load: {reason}</source>
        <translation>Не удаётся запустить «Кэнфилд», так как не загружается Qt: {reason}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Deal {deal}</source>
        <translation>Расклад {deal}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ход</numerusform>
            <numerusform>%Ln хода</numerusform>
            <numerusform>%Ln ходов</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Проверка…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Можно выиграть</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Неизвестно</translation>
    </message>
    <message>
        <source>Lost with auto-play</source>
        <translation>С автоходами не выиграть</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Выиграть нельзя</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Scanning is resting. Press the switch to go on.</source>
        <translation>Перебор приостановлен. Нажмите переключатель, чтобы продолжить.</translation>
    </message>
    <message>
        <source>Undo.</source>
        <translation>Отменить ход.</translation>
    </message>
    <message>
        <source>Redo.</source>
        <translation>Повторить ход.</translation>
    </message>
    <message>
        <source>Give a hint.</source>
        <translation>Дать подсказку.</translation>
    </message>
    <message>
        <source>Play the hint.</source>
        <translation>Сыграть по подсказке.</translation>
    </message>
    <message>
        <source>Go back to a winnable position.</source>
        <translation>Вернуться к выигрышной позиции.</translation>
    </message>
    <message>
        <source>Restart this deal.</source>
        <translation>Начать этот расклад заново.</translation>
    </message>
    <message>
        <source>Close the message.</source>
        <translation>Закрыть сообщение.</translation>
    </message>
    <message>
        <source>More choices.</source>
        <translation>Другие варианты.</translation>
    </message>
    <message>
        <source>Back to the moves.</source>
        <translation>Назад к ходам.</translation>
    </message>
    <message>
        <source>Keep playing.</source>
        <translation>Играть дальше.</translation>
    </message>
    <message>
        <source>Leave this game and deal a new one.</source>
        <translation>Бросить эту партию и начать новую.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Column {number} is empty.</source>
        <translation>Столбец {number} пуст.</translation>
    </message>
    <message>
        <source>Foundation {number} is empty.</source>
        <translation>Дом {number} пуст.</translation>
    </message>
    <message>
        <source>The reserve is empty.</source>
        <translation>Резерв пуст.</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <translation>Сброс пуст.</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>Колода пуста.</translation>
    </message>
    <message numerus="yes">
        <source>Reserve: {card}, %Ln left.</source>
        <translation>
            <numerusform>Резерв: {card}, осталась %Ln карта.</numerusform>
            <numerusform>Резерв: {card}, осталось %Ln.</numerusform>
            <numerusform>Резерв: {card}, осталось %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve: {card}.</source>
        <translation>Резерв: {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %Ln card(s).</source>
        <translation>
            <numerusform>Колода: %Ln карта.</numerusform>
            <numerusform>Колода: %Ln карты.</numerusform>
            <numerusform>Колода: %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}.</source>
        <extracomment>A card just drawn, as a sentence of its own.</extracomment>
        <translation>{card}.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>Сброс: {card}.</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is there for its gender, and need not be used.</extracomment>
        <translation>Подходит в дом.</translation>
    </message>
    <message>
        <source>Under it {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is there for its gender, and need not be used.</extracomment>
        <translation>Под {card:m=ним|f=ней} {cards}.</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>пусто</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <translation>Столбцы: {cards}.</translation>
    </message>
    <message>
        <source>{pile}.</source>
        <extracomment>Makes a sentence of a pile&apos;s name, such as &quot;Column 2, 9 of diamonds&quot;.</extracomment>
        <translation>{pile}.</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <translation>Столбец {number}: {cards}.</translation>
    </message>
    <message>
        <source>Foundation {number}: {card}, needs {next}.</source>
        <translation>Дом {number}: {card}, {next:m=нужен|f=нужна} {next}.</translation>
    </message>
    <message>
        <source>Foundation {number}: {card}, complete.</source>
        <translation>Дом {number}: {card}, масть собрана.</translation>
    </message>
    <message>
        <source>Still to start: {cards}.</source>
        <translation>Осталось начать: {cards}.</translation>
    </message>
    <message>
        <source>Base rank: {rank}.</source>
        <translation>Начальное достоинство: {rank}.</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>The folder {file} can&apos;t be read.</source>
        <translation>Не удаётся прочитать папку {file}.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Классическая</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Тёмная</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Светлая</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>Контрастная тёмная</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Контрастная светлая</translation>
    </message>
    <message>
        <source>The theme {file} has the file name of another theme. Rename it.</source>
        <translation>У темы {file} такое же имя файла, как у другой темы. Переименуйте её.</translation>
    </message>
    <message>
        <source>The theme {file} is based on {value}, which is not one of these: {choices}.</source>
        <translation>Тема {file} основана на {value}, но допустимы только эти темы: {choices}.</translation>
    </message>
    <message>
        <source>The theme {file} can&apos;t be read.</source>
        <translation>Не удаётся прочитать тему {file}.</translation>
    </message>
    <message>
        <source>The theme {file} is too large: the limit is {size} KB.</source>
        <translation>Тема {file} слишком велика: предел — {size} КБ.</translation>
    </message>
    <message>
        <source>The theme {file} is not valid JSON at line {line}, column {column}.</source>
        <translation>В теме {file} ошибка JSON: строка {line}, столбец {column}.</translation>
    </message>
    <message>
        <source>The theme {file} is not a JSON object.</source>
        <translation>Тема {file} не является объектом JSON.</translation>
    </message>
    <message>
        <source>The theme {file} needs a newer version of Canfield: its format is {version}.</source>
        <translation>Для темы {file} нужна более новая версия игры «Кэнфилд»: формат темы — {version}.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, not a colour like &quot;#1d7049&quot;.</source>
        <translation>В теме {file} для ключа {key} указано {value}, а нужен цвет вида &quot;#1d7049&quot;.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>В теме {file} для ключа {key} указано {value}: это значение неверного типа.</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <translation>В теме {file} есть неизвестный ключ {key}. Возможно, имелся в виду {near}?</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>В теме {file} есть неизвестный ключ {key}.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>Для справки нажмите {key}.</translation>
    </message>
    <message>
        <source>Way back</source>
        <translation>К выигрышной позиции</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <translation>Взять выигрышный расклад</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <translation>Размер карт: {size}.</translation>
    </message>
    <message>
        <source>Full screen is on.</source>
        <translation>Полный экран включён.</translation>
    </message>
    <message>
        <source>Full screen is off.</source>
        <translation>Полный экран выключен.</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <translation>Сообщение закрыто.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Выйти без сохранения?</translation>
    </message>
    <message>
        <source>Canfield cannot save, so your latest moves and results would be lost.</source>
        <translation>Кэнфилд не может сохранить игру, поэтому последние ходы и результаты будут потеряны.</translation>
    </message>
    <message>
        <source>Canfield</source>
        <translation>Кэнфилд</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Карточный стол</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Панель инструментов</translation>
    </message>
    <message>
        <source>{action} ({key})</source>
        <translation>{action} ({key})</translation>
    </message>
</context>
</TS>
