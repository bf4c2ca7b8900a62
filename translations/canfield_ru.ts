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
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Игра</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Новая игра…</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one numbered shuffle of the cards. Each day has one for all players.</extracomment>
        <translation>Расклад дня</translation>
    </message>
    <message>
        <source>Calendar of daily deals…</source>
        <translation>Календарь раскладов дня…</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>To start the same deal again.</extracomment>
        <translation>Заново</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>Пауза</translation>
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
        <source>Copy</source>
        <extracomment>A submenu&apos;s title: to copy to the clipboard.</extracomment>
        <translation>Копировать</translation>
    </message>
    <message>
        <source>Copy the deal number</source>
        <translation>Копировать номер расклада</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копировать результат</translation>
    </message>
    <message>
        <source>Backup</source>
        <extracomment>A submenu&apos;s title, a noun.</extracomment>
        <translation>Резервная копия</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Создать копию всех данных…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Восстановить из копии…</translation>
    </message>
    <message>
        <source>Records…</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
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
        <extracomment>A submenu&apos;s title. To play a card is to move it to its best spot.</extracomment>
        <translation>Сыграть картой</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <extracomment>Plays a card, or the cards, of that column.</extracomment>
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
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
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
        <extracomment>What the Up arrow does: it moves the cursor, or takes one more card in hand.</extracomment>
        <translation>Вверх по столбцу или взять больше карт</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>Вниз по столбцу или взять меньше карт</translation>
    </message>
    <message>
        <source>Next group of piles</source>
        <extracomment>The groups are the stock, the waste, the foundations, the reserve and the columns.</extracomment>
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
        <source>Own voice on or off</source>
        <extracomment>The game&apos;s own voice is its built-in text to speech.</extracomment>
        <translation>Включить или выключить голос игры</translation>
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
        <extracomment>A menu&apos;s title: the moves of the game.</extracomment>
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
        <source>Draw until a card can be played</source>
        <translation>Листать до подходящей карты</translation>
    </message>
    <message>
        <source>Send up every card that can go</source>
        <translation>Отправить в дом всё, что можно</translation>
    </message>
    <message>
        <source>Legal moves…</source>
        <extracomment>The moves that the rules allow now.</extracomment>
        <translation>Возможные ходы…</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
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
        <source>Switch auto-play off</source>
        <translation>Выключить автоходы</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Разобрать партию</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>Показать решение</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A menu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>Вопросы</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>Все доступные карты</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Весь стол</translation>
    </message>
    <message>
        <source>Legal moves, with their keys</source>
        <translation>Возможные ходы и их клавиши</translation>
    </message>
    <message>
        <source>What the reserve card needs</source>
        <translation>Что нужно карте резерва</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <translation>Найти карту…</translation>
    </message>
    <message>
        <source>What can be done here</source>
        <translation>Что здесь можно сделать</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>Курсор, расклад, ходы и время</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Столбцы</translation>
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
        <translation>Карты в домах</translation>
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
        <extracomment>Repeats the last message.</extracomment>
        <translation>Последнее сообщение ещё раз</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>Журнал сообщений…</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>A menu&apos;s title.</extracomment>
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
        <source>Magnify the card at the cursor</source>
        <translation>Лупа для карты под курсором</translation>
    </message>
    <message>
        <source>Show the last move</source>
        <translation>Показать последний ход</translation>
    </message>
    <message>
        <source>Show or hide the next pass</source>
        <translation>Показать или скрыть следующий круг</translation>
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
        <source>Learn to play</source>
        <translation>Научиться играть</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачи</translation>
    </message>
    <message>
        <source>Welcome…</source>
        <extracomment>Opens the welcome screen again.</extracomment>
        <translation>Приветствие…</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <extracomment>The keyboard shortcuts.</extracomment>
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
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
        <translation>{mode}, игра с заданной позиции.</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>{mode}, расклад {deal}.</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <extracomment>{place} is the name of a pile or a card, such as &quot;Stock, 34 cards&quot;.</extracomment>
        <translation>Курсор: {place}.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <extracomment>The top card of each foundation that has one.</extracomment>
        <translation>В домах: {cards}.</translation>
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
        <source>Playable on the next pass: {cards}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>На следующем круге можно сыграть {cards:acc}.</translation>
    </message>
    <message>
        <source>No card that you have seen is playable on the next pass.</source>
        <translation>На следующем круге ни одна из известных карт не подходит.</translation>
    </message>
    <message>
        <source>Not playable: {cards}.</source>
        <extracomment>The other cards that come to the top of the waste, in their order.</extracomment>
        <translation>Нельзя сыграть {cards:acc}.</translation>
    </message>
    <message>
        <source>{card} needs {one} or {another} in a column, or {next} on its foundation.</source>
        <extracomment>All four are cards. The reserve&apos;s {card} could be built on {one} or {another}, or follow {next} to its foundation.</extracomment>
        <translation>Для {card:gen} {one:m=нужен|f=нужна} {one} или {another} в столбце либо {next} в доме.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees the reserve card too.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is that card, which would fill the emptied column.</extracomment>
        <translation>Освободить {card:acc} можно и переносом целого столбца на другой.</translation>
    </message>
    <message>
        <source>Column {number} could go on a red {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>Столбец {number} мог бы лечь на {rank:m=красного|f=красную} {rank:acc}.</translation>
    </message>
    <message>
        <source>Column {number} could go on a black {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>Столбец {number} мог бы лечь на {rank:m=чёрного|f=чёрную} {rank:acc}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <extracomment>After the cards just listed, this many come to the top that the player has not seen.</extracomment>
        <translation>
            <numerusform>Затем %Ln неизвестная карта.</numerusform>
            <numerusform>Затем %Ln неизвестные карты.</numerusform>
            <numerusform>Затем %Ln неизвестных карт.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Back up everything</source>
        <translation>Создать копию всех данных</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Восстановить из копии</translation>
    </message>
    <message>
        <source>Canfield backups (*.zip)</source>
        <translation>Резервные копии «Кэнфилда» (*.zip)</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Восстановить из этой копии?</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Восстановить</translation>
    </message>
    <message>
        <source>Your records, game, settings and themes are backed up in {file}.</source>
        <translation>Статистика, партия, настройки и темы сохранены в файл {file}.</translation>
    </message>
    <message>
        <source>Cannot back up to {file}.</source>
        <translation>Не удаётся сохранить копию в файл {file}.</translation>
    </message>
    <message numerus="yes">
        <source>This backup was made on {date}, and holds %Ln finished game(s).</source>
        <translation>
            <numerusform>Дата копии: {date}, законченных партий в ней: %Ln.</numerusform>
            <numerusform>Дата копии: {date}, законченных партий в ней: %Ln.</numerusform>
            <numerusform>Дата копии: {date}, законченных партий в ней: %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will replace your %Ln finished game(s), your game in progress and your settings.</source>
        <translation>
            <numerusform>Она заменит текущую партию, настройки и законченные партии, которых у вас %Ln.</numerusform>
            <numerusform>Она заменит текущую партию, настройки и законченные партии, которых у вас %Ln.</numerusform>
            <numerusform>Она заменит текущую партию, настройки и законченные партии, которых у вас %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>What it replaces is kept as a backup of its own.</source>
        <translation>Прежние данные сохранятся в отдельной копии.</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in {file}.</source>
        <translation>Данные восстановлены. Прежние сохранены в файл {file}.</translation>
    </message>
    <message>
        <source>Cannot restore {file}.</source>
        <translation>Не удаётся восстановить данные из файла {file}.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Ничего не изменилось.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) exported to {file}.</source>
        <translation>
            <numerusform>В файл {file} экспортировано партий: %Ln.</numerusform>
            <numerusform>В файл {file} экспортировано партий: %Ln.</numerusform>
            <numerusform>В файл {file} экспортировано партий: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot export to {file}.</source>
        <translation>Не удаётся экспортировать в файл {file}.</translation>
    </message>
    <message>
        <source>The file of games and records cannot be used just now.</source>
        <translation>Файл партий и статистики сейчас недоступен.</translation>
    </message>
    <message>
        <source>It is not a Canfield backup.</source>
        <translation>Это не резервная копия игры «Кэнфилд».</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <translation>Копия повреждена или неполна.</translation>
    </message>
    <message>
        <source>A backup can hold at most {count} megabytes.</source>
        <translation>Наибольший размер копии в мегабайтах: {count}.</translation>
    </message>
    <message>
        <source>It was made by a newer Canfield. Update the game first.</source>
        <translation>Копия создана более новой версией игры «Кэнфилд». Сначала обновите игру.</translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message>
        <source>all up</source>
        <extracomment>Braille: the remaining cards went to the foundations.</extracomment>
        <translation>все в доме</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) undone.</source>
        <extracomment>Braille: at most 20 characters.</extracomment>
        <translation>
            <numerusform>Отмена %Ln лист.</numerusform>
            <numerusform>Отмена %Ln лист.</numerusform>
            <numerusform>Отмена %Ln лист.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to {pile}.</source>
        <extracomment>Braille: the move of this card is undone. At most 20 characters.</extracomment>
        <translation>{card} назад в {pile}.</translation>
    </message>
    <message>
        <source>R</source>
        <extracomment>Braille: one letter for the reserve.</extracomment>
        <translation>Р</translation>
    </message>
    <message>
        <source>W</source>
        <extracomment>Braille: one letter for the waste.</extracomment>
        <translation>С</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>Braille: one letter for a foundation.</extracomment>
        <translation>Д</translation>
    </message>
    <message>
        <source>{card} to twin in {pile}</source>
        <extracomment>Braille: the card only went to the other card of one rank and colour, in column {pile}.</extracomment>
        <translation>{card} к близнецу в {pile}</translation>
    </message>
    <message>
        <source>{card} to {pile}</source>
        <extracomment>Braille: a move, such as &quot;TC to 2&quot;. A sign such as &quot;&gt;&quot; will do. In this context, {card} is a short name that has no forms, and {pile} is a column&apos;s number or a pile&apos;s letter.</extracomment>
        <translation>{card} в {pile}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <extracomment>Braille: the player has drawn this many times. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln лист.</numerusform>
            <numerusform>%Ln лист.</numerusform>
            <numerusform>%Ln лист.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), no fit</source>
        <extracomment>Braille: no card of the stock can be played. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln лист., хода нет</numerusform>
            <numerusform>%Ln лист., хода нет</numerusform>
            <numerusform>%Ln лист., хода нет</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>turned over, %Ln card(s)</source>
        <extracomment>Braille: the waste is the stock again, with this many cards. Keep it short.</extracomment>
        <translation>
            <numerusform>новый круг, %Ln карта</numerusform>
            <numerusform>новый круг, %Ln карты</numerusform>
            <numerusform>новый круг, %Ln карт</numerusform>
        </translation>
    </message>
    <message>
        <source>on {cards}</source>
        <extracomment>Braille: the card just drawn lies on these.</extracomment>
        <translation>на {cards}</translation>
    </message>
    <message>
        <source>last</source>
        <extracomment>Braille: that was the last draw, and the stock is empty. Keep it short.</extracomment>
        <translation>конец</translation>
    </message>
    <message>
        <source>{cards} up</source>
        <extracomment>Braille: these cards went to the foundations by themselves.</extracomment>
        <translation>{cards} в Д</translation>
    </message>
    <message>
        <source>{card} fits {piles}</source>
        <extracomment>Braille: where a card can go, such as &quot;9D fits 2&quot;.</extracomment>
        <translation>{card} идёт в {piles}</translation>
    </message>
    <message>
        <source>A 2 3 4 5 6 7 8 9 T J Q K</source>
        <extracomment>Braille: one character for each rank, from ace to king, parted by spaces.</extracomment>
        <translation>Т 2 3 4 5 6 7 8 9 0 В Д К</translation>
    </message>
    <message>
        <source>C D H S</source>
        <extracomment>Braille: one letter each for clubs, diamonds, hearts and spades, parted by spaces.</extracomment>
        <translation>т б ч п</translation>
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
    <name>CardBack</name>
    <message>
        <source>Stars</source>
        <extracomment>The name of a pattern on the back of the cards. So are the others.</extracomment>
        <translation>Звёзды</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Лучи</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Волны</translation>
    </message>
    <message>
        <source>Trellis</source>
        <extracomment>A lattice of crossing lines.</extracomment>
        <translation>Решётка</translation>
    </message>
</context>
<context>
    <name>Caution</name>
    <message>
        <source>On the way, leave the {card}: playing it loses.</source>
        <extracomment>While drawing, the player will pass this card, and must not play it.</extracomment>
        <translation>По пути не брать {card:acc}: это проигрыш.</translation>
    </message>
    <message>
        <source>On the way, leave the {card}: playing it is not proven to win.</source>
        <translation>По пути не брать {card:acc}: после такого хода победа не доказана.</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them loses: {cards}.</source>
        <translation>По пути не брать {cards:acc}: это проигрыш.</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them is not proven to win: {cards}.</source>
        <translation>По пути не брать {cards:acc}: после таких ходов победа не доказана.</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now loses.</source>
        <extracomment>{moved} is a card. &quot;Loses&quot; is &quot;loses the game&quot;, here and below.</extracomment>
        <translation>Не брать {moved:acc} из сброса: сейчас это проигрыш.</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now is not proven to win.</source>
        <extracomment>The solver found no win after that move, but did not prove that there is none.</extracomment>
        <translation>Пока не брать {moved:acc} из сброса: после такого хода победа не доказана.</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now loses.</source>
        <translation>Не брать {moved:acc} из резерва: сейчас это проигрыш.</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now is not proven to win.</source>
        <translation>Пока не брать {moved:acc} из резерва: после такого хода победа не доказана.</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move loses.</source>
        <translation>Не класть {moved:acc} в столбец {number}: это проигрыш.</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move is not proven to win.</source>
        <translation>Не класть {moved:acc} в столбец {number}: после такого хода победа не доказана.</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up now loses.</source>
        <extracomment>To keep a card down is not to send it to its foundation.</extracomment>
        <translation>Не отправлять {moved:acc} в дом: сейчас это проигрыш.</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up is not proven to win.</source>
        <translation>Не отправлять {moved:acc} в дом: после такого хода победа не доказана.</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that loses.</source>
        <extracomment>Other cards of its column lie on it, and would have to be moved away first.</extracomment>
        <translation>Пока не открывать {moved:acc} ради хода в дом: это проигрыш.</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that is not proven to win.</source>
        <translation>Пока не открывать {moved:acc} ради хода в дом: после этого победа не доказана.</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it loses.</source>
        <extracomment>It follows a warning not to play another card.</extracomment>
        <translation>{card:acc} тоже не брать: это проигрыш.</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it is not proven to win.</source>
        <translation>{card:acc} тоже не брать: после такого хода победа не доказана.</translation>
    </message>
    <message>
        <source>Leave these too, as playing them loses: {cards}.</source>
        <translation>Не брать также {cards:acc}: это проигрыш.</translation>
    </message>
    <message>
        <source>Leave these too, as playing them is not proven to win: {cards}.</source>
        <translation>Не брать также {cards:acc}: после таких ходов победа не доказана.</translation>
    </message>
    <message>
        <source>Still leave these: {cards}.</source>
        <extracomment>The hint before said why these cards are not to be played.</extracomment>
        <translation>По-прежнему не брать {cards:acc}.</translation>
    </message>
    <message>
        <source>Still leave the {card} where it is.</source>
        <extracomment>The hint before said why this card is not to be played.</extracomment>
        <translation>По-прежнему не брать {card:acc}.</translation>
    </message>
    <message>
        <source>Still keep the {moved} down.</source>
        <extracomment>The hint before said why this card is not to go to its foundation.</extracomment>
        <translation>По-прежнему не отправлять {moved:acc} в дом.</translation>
    </message>
    <message>
        <source>It is needed in a column, to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>These tell why a move loses, before it is made or after. &quot;It&quot; is {moved}, the card of that move, which is there for its gender and need not be used.</extracomment>
        <translation>{moved:m=Он нужен|f=Она нужна} в столбце, чтобы класть на {moved:m=него|f=неё} карты.</translation>
    </message>
    <message>
        <source>Another card needs that place on the {under}.</source>
        <extracomment>{under} is the card in a column that the losing move builds on.</extracomment>
        <translation>На {under:acc} должна лечь другая карта.</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card} and free a reserve card.</source>
        <comment>of {moved}</comment>
        <extracomment>To hold a card is to have it built on top.</extracomment>
        <translation>{moved:m=Он нужен|f=Она нужна} в столбце, чтобы принять {card:acc} и освободить карту резерва.</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card}.</source>
        <comment>of {moved}</comment>
        <translation>{moved:m=Он нужен|f=Она нужна} в столбце, чтобы принять {card:acc}.</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}, to free a reserve card.</source>
        <translation>На {under:acc} {card:m=должен|f=должна} лечь {card}, чтобы освободить карту резерва.</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}.</source>
        <translation>На {under:acc} {card:m=должен|f=должна} лечь {card}.</translation>
    </message>
    <message>
        <source>It covers the {card}, which has to go up first.</source>
        <comment>of {moved}</comment>
        <translation>{moved:m=Он|f=Она} накрывает {card:acc}, {card:m=который должен|f=которая должна} сначала уйти в дом.</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides the {card} next pass.</source>
        <comment>of {moved}</comment>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>Без {moved:m=него|f=неё} пачки сдвигаются, и на следующем круге не достать {card:acc}.</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides cards that are needed to win.</source>
        <comment>of {moved}</comment>
        <translation>Без {moved:m=него|f=неё} пачки сдвигаются, и нужные для победы карты не достать.</translation>
    </message>
    <message>
        <source>The empty column is needed for another card.</source>
        <translation>Пустой столбец нужен для другой карты.</translation>
    </message>
    <message>
        <source>That passes the {card}, which does not come to the top next pass.</source>
        <extracomment>The losing move was a draw, made while {card} was there to be played.</extracomment>
        <translation>Так вы пропускаете {card:acc}, а на следующем круге {card:m=он|f=она} сверху не окажется.</translation>
    </message>
    <message>
        <source>The cause is a hidden card.</source>
        <extracomment>The move loses because of a card that the player has not seen.</extracomment>
        <translation>Причина в закрытой карте.</translation>
    </message>
</context>
<context>
    <name>Cloth</name>
    <message>
        <source>Green</source>
        <translation>Зелёное</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синее</translation>
    </message>
    <message>
        <source>Claret</source>
        <extracomment>A deep wine red.</extracomment>
        <translation>Бордовое</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Фиолетовое</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Серое</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>A useful move: {step}</source>
        <extracomment>{step} is a whole sentence.</extracomment>
        <translation>Есть полезный ход. {step}</translation>
    </message>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>Возвращаться не нужно: эту партию ещё можно выиграть.</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>Можно играть дальше или взять заведомо выигрышный расклад.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The solver is still searching for an answer.</extracomment>
        <translation>Думаю.</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>Ищу расклад этого уровня.</translation>
    </message>
    <message>
        <source>Showing the solution.</source>
        <translation>Показываю решение.</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <extracomment>The search, or the showing of the solution, has been stopped.</extracomment>
        <translation>Остановлено. Ваш ход.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>Полезных ходов больше нет.</translation>
    </message>
    <message>
        <source>Switching auto-play off would save the game.</source>
        <translation>Партию можно спасти, если выключить автоходы.</translation>
    </message>
    <message>
        <source>{pause} pauses, {right} steps, {up} and {down} change the speed.</source>
        <extracomment>Each placeholder is a key. To step is to make one move of the solution.</extracomment>
        <translation>{pause} — пауза, {right} — один ход, {up} и {down} — скорость.</translation>
    </message>
    <message>
        <source>Any other key stops it.</source>
        <translation>Любая другая клавиша остановит показ.</translation>
    </message>
    <message>
        <source>Press {key} for the draws, then {keys}.</source>
        <extracomment>{key} makes all the hint&apos;s draws at once, and {keys} then play its card.</extracomment>
        <translation>Нажмите {key}, чтобы пролистать, затем {keys}.</translation>
    </message>
    <message>
        <source>Press {key} for the draws.</source>
        <extracomment>{key} makes all the draws that the hint begins with.</extracomment>
        <translation>Нажмите {key}, чтобы пролистать.</translation>
    </message>
    <message>
        <source>To begin, press {keys}.</source>
        <extracomment>The keys for the first steps of a longer plan.</extracomment>
        <translation>Для начала нажмите {keys}.</translation>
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
        <source>You can play on, or start a new game.</source>
        <translation>Можно играть дальше или начать новую игру.</translation>
    </message>
    <message>
        <source>{key} goes back to where it could still be won.</source>
        <translation>{key} — вернуться к выигрышной позиции.</translation>
    </message>
    <message>
        <source>You can go back to where it could still be won.</source>
        <translation>Можно вернуться к выигрышной позиции.</translation>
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
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Вот ход, который ведёт к проигрышу. {move}</translation>
    </message>
    <message>
        <source>Auto-play is off. You can switch it on again in the settings.</source>
        <translation>Автоходы выключены. Их можно снова включить в настройках.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>Black</source>
        <translation>Чёрный</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Красный</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синий</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелёный</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Оранжевый</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Фиолетовый</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Белый</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Жёлтый</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Розовый</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>Голубой</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>Салатовый</translation>
    </message>
</context>
<context>
    <name>Control</name>
    <message>
        <source>{name}, option.</source>
        <extracomment>The game&apos;s own voice names a control and its kind, as a screen reader does. This kind is a radio button.</extracomment>
        <translation>{name}, радиокнопка.</translation>
    </message>
    <message>
        <source>{name}, check box.</source>
        <translation>{name}, флажок.</translation>
    </message>
    <message>
        <source>{name}, button.</source>
        <translation>{name}, кнопка.</translation>
    </message>
    <message>
        <source>{name}, list.</source>
        <translation>{name}, список.</translation>
    </message>
    <message>
        <source>{name}, number.</source>
        <extracomment>A spin box or a slider.</extracomment>
        <translation>{name}, число.</translation>
    </message>
    <message>
        <source>{name}, text field.</source>
        <translation>{name}, поле ввода.</translation>
    </message>
    <message>
        <source>{name}, menu.</source>
        <translation>{name}, меню.</translation>
    </message>
    <message>
        <source>On.</source>
        <extracomment>The state of a check box or of an option.</extracomment>
        <translation>Включено.</translation>
    </message>
    <message>
        <source>Off.</source>
        <translation>Выключено.</translation>
    </message>
    <message>
        <source>Empty.</source>
        <extracomment>A text field has no text.</extracomment>
        <translation>Пусто.</translation>
    </message>
    <message>
        <source>{name}, page {place} of {count}.</source>
        <extracomment>A tab of a dialog, such as &quot;Look, page 2 of 4.&quot;</extracomment>
        <translation>{name}, страница {place}, всего {count}.</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <extracomment>The keyboard shortcut of a menu entry.</extracomment>
        <translation>Клавиша: {key}</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that plain play wins.</extracomment>
        <translation>Лёгкий</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The level of a deal that careful play wins without knowing the hidden cards.</extracomment>
        <translation>Средний</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>The level of a deal that needs planning.</extracomment>
        <translation>Трудный</translation>
    </message>
    <message>
        <source>A gentle deal.</source>
        <translation>Лёгкий расклад.</translation>
    </message>
    <message>
        <source>A fair deal.</source>
        <translation>Средний расклад.</translation>
    </message>
    <message>
        <source>A hard deal.</source>
        <translation>Трудный расклад.</translation>
    </message>
    <message>
        <source>Daily deal of {date}.</source>
        <translation>Расклад дня: {date}.</translation>
    </message>
    <message>
        <source>Daily {date}</source>
        <extracomment>Short for the daily deal of that date.</extracomment>
        <translation>Расклад дня {date}</translation>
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
            <numerusform>%Ln ход, {time}.</numerusform>
            <numerusform>%Ln хода, {time}.</numerusform>
            <numerusform>%Ln ходов, {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{date}: {outcome}</source>
        <extracomment>A day of the calendar and what became of its deal: &quot;Friday, 25 December 2026: Missed.&quot;</extracomment>
        <translation>{date}: {outcome}</translation>
    </message>
    <message>
        <source>Played, but not won.</source>
        <translation>Сыгран, но не выигран.</translation>
    </message>
    <message>
        <source>Missed.</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Пропущен.</translation>
    </message>
    <message>
        <source>Today, not won yet.</source>
        <translation>Сегодня, ещё не выигран.</translation>
    </message>
    <message>
        <source>Still to come.</source>
        <extracomment>Of a day in the future.</extracomment>
        <translation>Ещё впереди.</translation>
    </message>
    <message>
        <source>Won on the day, with help.</source>
        <translation>Выигран в свой день, с подсказками.</translation>
    </message>
    <message>
        <source>Won on the day.</source>
        <extracomment>A daily deal was won on its own date.</extracomment>
        <translation>Выигран в свой день.</translation>
    </message>
    <message>
        <source>Won on another day, with help.</source>
        <translation>Выигран в другой день, с подсказками.</translation>
    </message>
    <message>
        <source>Won on another day.</source>
        <translation>Выигран в другой день.</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s).</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>
            <numerusform>Серия: %Ln день подряд.</numerusform>
            <numerusform>Серия: %Ln дня подряд.</numerusform>
            <numerusform>Серия: %Ln дней подряд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each day has one deal, the same for everyone. Win it on the day to start a streak. Earlier days can be played too.</source>
        <translation>На каждый день есть один расклад, общий для всех. Выиграйте его в тот же день, чтобы начать серию. Можно сыграть и за прошлые дни.</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s).</source>
        <extracomment>The longest daily streak.</extracomment>
        <translation>
            <numerusform>Самая длинная: %Ln день.</numerusform>
            <numerusform>Самая длинная: %Ln дня.</numerusform>
            <numerusform>Самая длинная: %Ln дней.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in all.</source>
        <translation>
            <numerusform>Всего выигран %Ln расклад дня.</numerusform>
            <numerusform>Всего выиграно %Ln расклада дня.</numerusform>
            <numerusform>Всего выиграно %Ln раскладов дня.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, with help.</source>
        <translation>
            <numerusform>Кэнфилд, {date}, «{mode}»: победа за %Ln ход, {time}, с подсказками.</numerusform>
            <numerusform>Кэнфилд, {date}, «{mode}»: победа за %Ln хода, {time}, с подсказками.</numerusform>
            <numerusform>Кэнфилд, {date}, «{mode}»: победа за %Ln ходов, {time}, с подсказками.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, without help.</source>
        <translation>
            <numerusform>Кэнфилд, {date}, «{mode}»: победа за %Ln ход, {time}, без подсказок.</numerusform>
            <numerusform>Кэнфилд, {date}, «{mode}»: победа за %Ln хода, {time}, без подсказок.</numerusform>
            <numerusform>Кэнфилд, {date}, «{mode}»: победа за %Ln ходов, {time}, без подсказок.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>Результат скопирован.</translation>
    </message>
    <message>
        <source>Deal number {number} is copied.</source>
        <translation>Номер расклада {number} скопирован.</translation>
    </message>
    <message>
        <source>This game starts from a position, so it has no deal number.</source>
        <translation>Эта партия начата с заданной позиции, поэтому номера расклада у неё нет.</translation>
    </message>
    <message>
        <source>Win a daily deal, and its result can be copied.</source>
        <translation>Выиграйте расклад дня, и результат можно будет скопировать.</translation>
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
        <source>The next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Следующий круг</translation>
    </message>
    <message>
        <source>Seen cards, playable ones first</source>
        <translation>Известные карты, сначала подходящие</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>Показать решение?</translation>
    </message>
    <message>
        <source>Once the solver has made a move, the game counts as a loss.</source>
        <translation>Как только компьютер сделает ход, партия будет считаться проигранной.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the solver play the solution.</extracomment>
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
    <message>
        <source>Escape closes it.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened, and Escape the key.</extracomment>
        <translation>Esc закрывает окно.</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>Найти карту</translation>
    </message>
    <message>
        <source>Card, such as {card} or {short}</source>
        <extracomment>{card} is a card&apos;s whole name, and {short} its two letters.</extracomment>
        <translation>Карта, например {card} или {short}</translation>
    </message>
    <message>
        <source>Where the cards are</source>
        <translation>Где лежат карты</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Найти</translation>
    </message>
    <message>
        <source>No card has that name.</source>
        <translation>Такой карты нет.</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key, or several to press one after another.</extracomment>
        <translation>Нажмите {keys}.</translation>
    </message>
    <message numerus="yes">
        <source>{key} %Ln time(s)</source>
        <extracomment>In a list of keys to press: one key, three times or more.</extracomment>
        <translation>
            <numerusform>{key} — %Ln раз</numerusform>
            <numerusform>{key} — %Ln раза</numerusform>
            <numerusform>{key} — %Ln раз</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no legal move.</source>
        <translation>Возможных ходов нет.</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <extracomment>In all of these, {key} is a key on the keyboard, such as &quot;Enter&quot; or &quot;Shift+F&quot;.</extracomment>
        <translation>{key} — новая игра.</translation>
    </message>
    <message>
        <source>{key} tells every legal move.</source>
        <extracomment>It reads them out.</extracomment>
        <translation>{key} — назвать все возможные ходы.</translation>
    </message>
    <message>
        <source>{key} gives a hint.</source>
        <translation>{key} — подсказка.</translation>
    </message>
    <message>
        <source>{key} opens the help, with every key.</source>
        <translation>{key} — справка со всеми клавишами.</translation>
    </message>
    <message>
        <source>{key} sends up every card that can go.</source>
        <translation>{key} — отправить в дом всё, что можно.</translation>
    </message>
    <message>
        <source>{key} picks a card up.</source>
        <translation>{key} — взять карту.</translation>
    </message>
    <message>
        <source>{key} goes through the column&apos;s cards.</source>
        <translation>{key} — пройти по картам столбца.</translation>
    </message>
    <message>
        <source>{key} draws until a card can be played.</source>
        <translation>{key} — листать до подходящей карты.</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Чтобы положить в столбец {number}, нажмите {key}.</translation>
    </message>
    <message>
        <source>{key} on a foundation sends the card up.</source>
        <extracomment>The player holds a card, and the cursor must first be moved to a foundation.</extracomment>
        <translation>{key}, когда курсор на доме, — отправить карту в дом.</translation>
    </message>
    <message>
        <source>{key} holds more cards.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key} — взять больше карт.</translation>
    </message>
    <message>
        <source>{key} holds fewer cards.</source>
        <translation>{key} — взять меньше карт.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key} — вернуть взятые карты.</translation>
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
        <extracomment>A key is here the word before the colon on a line of a game file, such as &quot;Deal&quot;. Keys stay English. In all of these, {text} is quoted from the file, such as &quot;7H&quot; or &quot;6S-2&quot;.</extracomment>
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
        <extracomment>&quot;The draw&quot; is how many cards the stock turns at a time.</extracomment>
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
        <extracomment>{text} is one or more cards, such as &quot;7H QS&quot;.</extracomment>
        <translation>Строка {line}: в игре не хватает {text}.</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>Строка {line}: порядок в столбце нарушен, так как {text} нельзя положить на {other}.</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <extracomment>{text} is the column&apos;s number.</extracomment>
        <translation>Строка {line}: столбец {text} не может быть пустым, пока в резерве есть карты.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>Строка {line}: ход «{text}» невозможен, так как колода и сброс пусты.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
        <extracomment>{text} is a move, such as &quot;6S-2&quot;. &quot;Illegal&quot; is against the rules of the game.</extracomment>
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
    <name>Find</name>
    <message>
        <source>{card} has not been seen yet.</source>
        <translation>{card} ещё не {card:m=открывался|f=открывалась}.</translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translation>{card} в доме.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} в столбце {number}, на {card:m=нём|f=ней} %Ln карта.</numerusform>
            <numerusform>{card} в столбце {number}, на {card:m=нём|f=ней} %Ln карты.</numerusform>
            <numerusform>{card} в столбце {number}, на {card:m=нём|f=ней} %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is at the end of column {number}.</source>
        <translation>{card} в конце столбца {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the reserve, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} в резерве, на {card:m=нём|f=ней} %Ln карта.</numerusform>
            <numerusform>{card} в резерве, на {card:m=нём|f=ней} %Ln карты.</numerusform>
            <numerusform>{card} в резерве, на {card:m=нём|f=ней} %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the reserve.</source>
        <translation>{card} сверху в резерве.</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translation>{card} сверху в сбросе.</translation>
    </message>
    <message numerus="yes">
        <source>{card} comes to the top of the waste in %Ln draw(s).</source>
        <extracomment>After that many more draws.</extracomment>
        <translation>
            <numerusform>{card} окажется сверху в сбросе, если пролистать %Ln раз.</numerusform>
            <numerusform>{card} окажется сверху в сбросе, если пролистать %Ln раза.</numerusform>
            <numerusform>{card} окажется сверху в сбросе, если пролистать %Ln раз.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the waste, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} в сбросе, на {card:m=нём|f=ней} %Ln карта.</numerusform>
            <numerusform>{card} в сбросе, на {card:m=нём|f=ней} %Ln карты.</numerusform>
            <numerusform>{card} в сбросе, на {card:m=нём|f=ней} %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is in the stock, and drawing alone won&apos;t bring it to the top.</source>
        <translation>{card} в колоде, и простым листанием {card:m=его|f=её} не достать.</translation>
    </message>
</context>
<context>
    <name>Fits</name>
    <message>
        <source>{card} fits its foundation.</source>
        <extracomment>&quot;To fit&quot; is to be playable there now. The card has not moved.</extracomment>
        <translation>{card} подходит в дом.</translation>
    </message>
    <message>
        <source>{card} fits its foundation and column {number}.</source>
        <translation>{card} подходит в дом и в столбец {number}.</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {number} and {other}.</source>
        <translation>{card} подходит в дом и в столбцы {number} и {other}.</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card} подходит в столбец {number}.</translation>
    </message>
    <message>
        <source>{card} fits columns {number} and {other}.</source>
        <translation>{card} подходит в столбцы {number} и {other}.</translation>
    </message>
    <message>
        <source>{card} fits empty column {number}.</source>
        <translation>{card} подходит в пустой столбец {number}.</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is the card just named. Wherever the comment is &quot;of {card}&quot;, you may use {card} for its gender, and need not.</extracomment>
        <translation>Подходит в дом.</translation>
    </message>
    <message>
        <source>It fits its foundation and column {number}.</source>
        <comment>of {card}</comment>
        <translation>Подходит в дом и в столбец {number}.</translation>
    </message>
    <message>
        <source>It fits its foundation, and columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>Подходит в дом и в столбцы {number} и {other}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>Подходит в столбец {number}.</translation>
    </message>
    <message>
        <source>It fits columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>Подходит в столбцы {number} и {other}.</translation>
    </message>
    <message>
        <source>It fits empty column {number}.</source>
        <comment>of {card}</comment>
        <translation>Подходит в пустой столбец {number}.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Redone.</source>
        <extracomment>An undone move has been made again.</extracomment>
        <translation>Ход повторён.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <extracomment>The same deal starts again.</extracomment>
        <translation>Партия начата заново.</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <extracomment>{mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
        <translation>Новая игра, «{mode}».</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <extracomment>The card that the deal put on the first foundation.</extracomment>
        <translation>Начальная карта: {card}.</translation>
    </message>
    <message>
        <source>Base card: {card}, so foundations start at {rank}.</source>
        <extracomment>The card that the deal put on the first foundation, and what follows from it.</extracomment>
        <translation>Начальная карта: {card}, поэтому каждый дом начинается с {rank:gen}.</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <extracomment>From a file. The count is of the moves made so far.</extracomment>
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
        <extracomment>Said after a whole pass through the stock without a move.</extracomment>
        <translation>Полезный ход ещё есть.</translation>
    </message>
    <message>
        <source>The pause is over.</source>
        <translation>Пауза окончена.</translation>
    </message>
    <message>
        <source>The game is paused. Press any key, or click, to go on.</source>
        <translation>Игра на паузе. Чтобы продолжить, нажмите любую клавишу или щёлкните мышью.</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>Возврат к началу отменён.</translation>
    </message>
    <message>
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>Можно отменить ход, вернуться к выигрышной позиции, начать заново или начать новую игру.</translation>
    </message>
    <message>
        <source>You can undo, restart, or start a new game.</source>
        <translation>Можно отменить ход, начать заново или начать новую игру.</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <extracomment>The solver is the part of the program that finds wins.</extracomment>
        <translation>Эту партию доиграл компьютер.</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>Все карты собраны, но в статистике партия остаётся проигранной.</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <extracomment>With hints or other answers from the coach.</extracomment>
        <translation>Вы выиграли с подсказками!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Вы выиграли!</translation>
    </message>
    <message>
        <source>The game in progress will be closed. Its first result stands.</source>
        <extracomment>It was won or lost before, and stays so in the records.</extracomment>
        <translation>Текущая партия будет закрыта. Её первый результат сохранится.</translation>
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
        <source>{earlier} and {last}</source>
        <extracomment>Ends a list of cards, such as &quot;8 of clubs, 9 of clubs and 10 of clubs&quot;.</extracomment>
        <translation>{earlier} и {last}</translation>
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
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>Стрелки читают по строкам. H и Shift+H переходят по заголовкам.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Содержание</translation>
    </message>
    <message>
        <source>{action}:</source>
        <extracomment>What stands before an action&apos;s keys in the help.</extracomment>
        <translation>{action}:</translation>
    </message>
    <message>
        <source>Play a column, the reserve or the waste</source>
        <translation>Сыграть из столбца, резерва или сброса</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Словарь</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>Клавиши: {menu}</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Об игре</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that New game gives you is proven winnable.</source>
        <translation>Соберите все 52 карты в четыре дома. Каждый расклад, который выдаёт «Новая игра», заведомо выигрышный.</translation>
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
        <source>The table</source>
        <translation>Стол</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, which starts with 13 cards, and four columns.</source>
        <translation>В верхнем ряду лежат колода, сброс и четыре дома. Под ними — резерв, в котором поначалу 13 карт, и четыре столбца.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>Например, если начальное достоинство — семёрка, дом собирается так: 7, 8, 9, 10, валет, дама, король, туз, 2, 3, 4, 5, 6.</translation>
    </message>
    <message>
        <source>A right click sends a card up to its foundation. On the cloth, it sends up every card that can go.</source>
        <translation>Правый щелчок по карте отправляет её в дом. Правый щелчок по сукну отправляет в дом всё, что можно.</translation>
    </message>
    <message>
        <source>Undo goes back as far as the deal. Straight after a restart, it returns you to where you were.</source>
        <translation>Ходы можно отменять до самой раздачи. Отмена сразу после команды «Заново» возвращает туда, где вы были.</translation>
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
        <source>Why Canfield is hard</source>
        <translation>Почему «Кэнфилд» труден</translation>
    </message>
    <message>
        <source>The game is named after Richard Canfield, a casino owner of the 1890s, whose guests are said to have paid for a deck and been paid for each card that they got up.</source>
        <translation>Пасьянс назван в честь Ричарда Кэнфилда, который держал казино в конце девятнадцатого века. Говорят, его гости платили за колоду и получали деньги за каждую карту, отправленную в дом.</translation>
    </message>
    <message>
        <source>Twelve reserve cards are hidden, there are only four columns to build on, and Draw 3 lets you reach only every third card of the stock. Nearly three in ten shuffles cannot be won in Draw 3 at all. New game leaves those out, but one wrong turn can still lose a deal.</source>
        <translation>Двенадцать карт резерва закрыты, столбцов всего четыре, а в режиме «По три карты» доступна лишь каждая третья карта колоды. Почти три расклада из десяти в этом режиме выиграть вообще нельзя. «Новая игра» их не выдаёт, но один неверный ход всё равно может привести к проигрышу.</translation>
    </message>
    <message>
        <source>For an easier start, choose Draw 1 and the level Gentle, which plain play wins. A Fair deal takes planning, and a Hard one may take several tries.</source>
        <translation>Для начала выберите режим «По одной карте» и уровень «Лёгкий», где хватает простых ходов. Средний расклад требует расчёта, а на трудный может уйти несколько попыток.</translation>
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
        <translation>В режиме «По три карты» считайте карты в сбросе. Каждая взятая карта сдвигает идущие за ней пачки, и на следующем круге сверху оказываются другие карты.</translation>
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
        <source>A review finds the move at which a game was lost, and tells a mistake from bad luck. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>Разбор находит ход, которым была проиграна партия, и отличает ошибку от невезения. Партию можно пройти ход за ходом и для тренировки доиграть с любого места. Разбор незаконченной партии считается подсказкой.</translation>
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
        <source>Today&apos;s deal is the same for everyone, and winning it on the day extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>Расклад дня один для всех; победа в тот же день продлевает вашу серию дней. Расклады прошлых дней есть в календаре.</translation>
    </message>
    <message>
        <source>The Game menu can back up your records, game and settings as one file, and restore them.</source>
        <translation>В меню «Игра» можно сохранить статистику, партию и настройки в один файл и восстановить их из него.</translation>
    </message>
    <message>
        <source>Seeing and hearing the game</source>
        <translation>Изображение и речь</translation>
    </message>
    <message>
        <source>The View menu makes the cards larger. The settings have larger text, high-contrast themes, large-print cards and other suit colours.</source>
        <translation>В меню «Вид» можно увеличить карты. В настройках есть крупный текст, контрастные темы, карты с крупными знаками и другие цвета мастей.</translation>
    </message>
    <message>
        <source>Without a screen reader, the game&apos;s own voice can read the messages, the menus, the dialogs and this help. For a braille display, the settings have a style of short messages.</source>
        <translation>Без программы экранного доступа сообщения, меню, диалоги и эту справку может читать голос игры. Для брайлевского дисплея в настройках есть особые короткие сообщения.</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>Игра переключателями</translation>
    </message>
    <message>
        <source>Turn switch play on in the settings or the welcome. With one switch, the choices are offered in turn and a press takes one. With two, one steps and the other chooses.</source>
        <translation>Включите игру переключателями в настройках или в окне приветствия. С одним переключателем варианты предлагаются по очереди, а нажатие выбирает текущий. С двумя один перебирает, а другой выбирает.</translation>
    </message>
    <message>
        <source>The legal moves come first, then undo and more choices. The switches also work every menu and dialog, the lesson and the review.</source>
        <translation>Сначала идут возможные ходы, затем отмена и другие варианты. Переключатели работают и во всех меню и диалогах, в уроке и в разборе.</translation>
    </message>
    <message>
        <source>Base rank: the rank that every foundation starts with. It changes from deal to deal.</source>
        <translation>Начальное достоинство: достоинство карты, с которой начинается каждый дом. В каждом раскладе оно своё.</translation>
    </message>
    <message>
        <source>Column: one of the four piles on which you build down in alternating colours.</source>
        <translation>Столбец: одна из четырёх стопок, которые строятся по убыванию с чередованием цветов.</translation>
    </message>
    <message>
        <source>Foundation: one of the four piles that go up in suit. A card that moves there goes up.</source>
        <translation>Дом: одна из четырёх стопок, которые собираются в масть по возрастанию.</translation>
    </message>
    <message>
        <source>Packet: the three cards that one draw turns in Draw 3.</source>
        <translation>Пачка: три карты, которые открываются за одно листание в режиме «По три карты».</translation>
    </message>
    <message>
        <source>Pass: one trip through the whole stock.</source>
        <translation>Круг: один проход по всей колоде.</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>Резерв: стопка из тринадцати карт, в которой открыта только верхняя.</translation>
    </message>
    <message>
        <source>Run: a card of a column with all that lie on it.</source>
        <translation>Последовательность: карта столбца со всеми картами, которые лежат на ней.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>Колода: закрытые карты, которые вы листаете.</translation>
    </message>
    <message>
        <source>Twins: two cards of the same rank and colour. A run can cross from one to the other.</source>
        <translation>Близнецы: две карты одного достоинства и цвета. Последовательность можно переложить с одного близнеца на другого.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>Сброс: открытая стопка, куда ложатся карты из колоды. Играет только верхняя карта.</translation>
    </message>
    <message>
        <source>The Help menu has a five-minute lesson.</source>
        <translation>В меню «Справка» есть пятиминутный урок.</translation>
    </message>
    <message>
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>С программой экранного доступа на каждое действие звучит одно сообщение со всеми его последствиями. В меню «Вопросы» указаны клавиши, которые описывают стол, не сдвигая курсор.</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Клавиши без Ctrl работают, пока фокус на столе. После столбцов Tab уводит фокус со стола, а Esc возвращает его на стол или закрывает там сообщение.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>leave the {card} where it is, and draw</source>
        <extracomment>A step of a plan.</extracomment>
        <translation>не брать {card:acc} и листать дальше</translation>
    </message>
    <message>
        <source>Better: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>Лучше было {steps}.</translation>
    </message>
    <message>
        <source>This would have kept the win: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>Чтобы сохранить победу, надо было {steps}.</translation>
    </message>
    <message>
        <source>draw until a new card fits</source>
        <extracomment>A step of a plan. A new card is one that the player has not seen yet.</extracomment>
        <translation>листать до новой подходящей карты</translation>
    </message>
    <message>
        <source>{earlier}, {later}</source>
        <extracomment>Joins two steps of a plan, when yet another follows. Word every step so that it can stand first, in the middle or last; a verb-final language may part them with full stops.</extracomment>
        <translation>{earlier}, {later}</translation>
    </message>
    <message>
        <source>{earlier}, then {last}</source>
        <extracomment>Joins the last step of a plan to those before it.</extracomment>
        <translation>{earlier}, затем {last}</translation>
    </message>
    <message>
        <source>turn the waste over</source>
        <extracomment>A step of a plan, as are all here that begin in lower case and have no full stop.</extracomment>
        <translation>перевернуть сброс</translation>
    </message>
    <message>
        <source>draw into the next pass until the {card} is on top</source>
        <extracomment>The waste is turned over on the way. &quot;On top&quot; is on top of the waste.</extracomment>
        <translation>листать до {card:gen} на следующем круге</translation>
    </message>
    <message>
        <source>draw until the {card} is on top</source>
        <extracomment>&quot;On top&quot; is on top of the waste.</extracomment>
        <translation>листать до {card:gen}</translation>
    </message>
    <message>
        <source>draw once</source>
        <translation>пролистать один раз</translation>
    </message>
    <message>
        <source>draw twice</source>
        <translation>пролистать два раза</translation>
    </message>
    <message numerus="yes">
        <source>draw %Ln time(s)</source>
        <translation>
            <numerusform>пролистать %Ln раз</numerusform>
            <numerusform>пролистать %Ln раза</numerusform>
            <numerusform>пролистать %Ln раз</numerusform>
        </translation>
    </message>
    <message>
        <source>send it up</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>отправить {card:m=его|f=её} в дом</translation>
    </message>
    <message>
        <source>move it to column {target}</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>положить {card:m=его|f=её} в столбец {target}</translation>
    </message>
    <message>
        <source>send the {card} up from the reserve</source>
        <extracomment>To send a card up is to move it to its foundation.</extracomment>
        <translation>отправить {card:acc} из резерва в дом</translation>
    </message>
    <message>
        <source>send the {card} up from the waste</source>
        <translation>отправить {card:acc} из сброса в дом</translation>
    </message>
    <message>
        <source>send the {card} up from column {source}</source>
        <extracomment>{source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>отправить {card:acc} из столбца {source} в дом</translation>
    </message>
    <message>
        <source>put the {card} on it</source>
        <comment>of {under}</comment>
        <extracomment>&quot;It&quot; is {under}, the card of the step before, which need not be used.</extracomment>
        <translation>положить на {under:m=него|f=неё} {card:acc}</translation>
    </message>
    <message>
        <source>move the {card} from the reserve to column {target}</source>
        <translation>положить {card:acc} из резерва в столбец {target}</translation>
    </message>
    <message>
        <source>move the {card} from the waste to column {target}</source>
        <translation>положить {card:acc} из сброса в столбец {target}</translation>
    </message>
    <message>
        <source>move the {card} from column {source} to column {target}</source>
        <translation>переложить {card:acc} из столбца {source} в столбец {target}</translation>
    </message>
    <message>
        <source>move all of column {source} onto column {target}</source>
        <translation>переложить весь столбец {source} на столбец {target}</translation>
    </message>
    <message>
        <source>move the {card} and what lies on it from column {source} to column {target}</source>
        <translation>переложить {card:acc} с картами на {card:m=нём|f=ней} из столбца {source} в столбец {target}</translation>
    </message>
    <message>
        <source>To make a place for column {number}&apos;s {card} and free a reserve card: {steps}.</source>
        <extracomment>{card} lies at the head of column {number}. When that column moves, a reserve card fills the gap. {steps} is such as &quot;draw twice, then put the 8 of spades on it&quot;.</extracomment>
        <translation>Чтобы пристроить {card:acc} из столбца {number} и освободить карту резерва: {steps}.</translation>
    </message>
    <message>
        <source>To let the reserve&apos;s {card} go up: {steps}.</source>
        <translation>Чтобы {card} из резерва {card:m=ушёл|f=ушла} в дом: {steps}.</translation>
    </message>
    <message>
        <source>To make a place for the reserve&apos;s {card}: {steps}.</source>
        <translation>Чтобы пристроить {card:acc} из резерва: {steps}.</translation>
    </message>
    <message>
        <source>Reserve cards come first.</source>
        <extracomment>The reason for a move, as are those below. Playing reserve cards has priority.</extracomment>
        <translation>Карты резерва — в первую очередь.</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>Так освободится карта резерва.</translation>
    </message>
    <message>
        <source>That builds towards a place for the reserve&apos;s {card}.</source>
        <extracomment>More cards must be built on that column before {card} fits there.</extracomment>
        <translation>Это шаг к тому, чтобы пристроить {card:acc} из резерва.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>Так появится место для {card:gen} из резерва.</translation>
    </message>
    <message>
        <source>That builds towards a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>Это шаг к тому, чтобы пристроить {card:acc} из столбца {number} и освободить карту резерва.</translation>
    </message>
    <message>
        <source>That makes a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>Так появится место для {card:gen} из столбца {number}, и освободится карта резерва.</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln more card(s), the reserve&apos;s {card} can go up too.</source>
        <translation>
            <numerusform>Ещё %Ln карта, и в дом сможет уйти {card} из резерва.</numerusform>
            <numerusform>Ещё %Ln карты, и в дом сможет уйти {card} из резерва.</numerusform>
            <numerusform>Ещё %Ln карт, и в дом сможет уйти {card} из резерва.</numerusform>
        </translation>
    </message>
    <message>
        <source>That lets the reserve&apos;s {card} go up.</source>
        <translation>Так {card} из резерва сможет уйти в дом.</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>Так {card} сможет уйти в дом.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which can go up.</source>
        <translation>Так откроется {card}, {card:m=который|f=которая} подходит в дом.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which fits a column.</source>
        <translation>Так откроется {card}, {card:m=который|f=которая} подходит в столбец.</translation>
    </message>
    <message>
        <source>Taking this card shifts the packets, and brings the {card} to the top next pass.</source>
        <extracomment>A packet is the three cards that one draw turns. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Без этой карты пачки сдвинутся, и на следующем круге сверху окажется {card}.</translation>
    </message>
    <message>
        <source>It can hold the {card}, once that is drawn.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. To hold a card is to have it built on top.</extracomment>
        <translation>На {moved:m=него|f=неё} можно будет положить {card:acc} из колоды.</translation>
    </message>
    <message numerus="yes">
        <source>It can wait there, and go up after %Ln more card(s) of its suit.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. &quot;There&quot; is a column.</extracomment>
        <translation>
            <numerusform>Там {moved:m=он|f=она} подождёт, пока в дом уйдёт ещё %Ln карта этой масти.</numerusform>
            <numerusform>Там {moved:m=он|f=она} подождёт, пока в дом уйдут ещё %Ln карты этой масти.</numerusform>
            <numerusform>Там {moved:m=он|f=она} подождёт, пока в дом уйдёт ещё %Ln карт этой масти.</numerusform>
        </translation>
    </message>
    <message>
        <source>That will help with a card that you have not seen yet.</source>
        <translation>Это пригодится для карты, которую вы ещё не видели.</translation>
    </message>
    <message>
        <source>That is safe: no card is left that could be built on it.</source>
        <comment>of {moved}</comment>
        <translation>Это безопасно: класть на {moved:m=него|f=неё} уже нечего.</translation>
    </message>
    <message>
        <source>It has the base rank, so it starts a foundation.</source>
        <comment>of {moved}</comment>
        <translation>Это карта начального достоинства, с неё начинается дом.</translation>
    </message>
    <message>
        <source>You will not need it to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>The card goes to its foundation, and the game can be won without it in a column.</extracomment>
        <translation>В столбцах {moved:m=он|f=она} не понадобится.</translation>
    </message>
    <message>
        <source>That empties a column, which can then take any card.</source>
        <translation>Так освободится столбец, и в него можно будет положить любую карту.</translation>
    </message>
    <message>
        <source>With the reserve gone, the waste is the pile to clear.</source>
        <translation>Резерв закончился, теперь надо разбирать сброс.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <translation>Так откроется новая подходящая карта.</translation>
    </message>
    <message>
        <source>The {card} then goes up by itself.</source>
        <extracomment>Auto-play sends it to its foundation as soon as it is drawn.</extracomment>
        <translation>Затем {card} {card:m=сам|f=сама} уйдёт в дом.</translation>
    </message>
    <message>
        <source>a red {rank}</source>
        <extracomment>Any card of that colour and rank, such as &quot;a red 7&quot;. So is &quot;a black {rank}&quot;.</extracomment>
        <translation>{rank:m=красного|f=красной} {rank:gen}</translation>
    </message>
    <message>
        <source>a black {rank}</source>
        <translation>{rank:m=чёрного|f=чёрной} {rank:gen}</translation>
    </message>
    <message>
        <source>Still missing: {cards}.</source>
        <extracomment>{cards} is such as &quot;a red 7, a black 6&quot;.</extracomment>
        <translation>Ещё не хватает {cards}.</translation>
    </message>
</context>
<context>
    <name>Key</name>
    <message>
        <source>Control</source>
        <extracomment>The name of a key, as it is spoken. So are all of these.</extracomment>
        <translation>контрол</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>шифт</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>альт</translation>
    </message>
    <message>
        <source>Meta</source>
        <translation>мета</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>команд</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>опшен</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>запятая</translation>
    </message>
    <message>
        <source>period</source>
        <extracomment>The key with the full stop.</extracomment>
        <translation>точка</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>точка с запятой</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>плюс</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>минус</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>равно</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>косая черта</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>вопросительный знак</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
        <extracomment>Keyboard shortcuts, here and throughout this dialog.</extracomment>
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
        <extracomment>A button: to take the key from the action that has it.</extracomment>
        <translation>Переназначить</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <extracomment>{keys} is one or more keyboard shortcuts.</extracomment>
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
    <name>Lesson</name>
    <message>
        <source>Lesson</source>
        <translation>Урок</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>A button: the lesson makes the move that it has asked for.</extracomment>
        <translation>Сделать за меня</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button, short for &quot;Back one step&quot;.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Back one step</source>
        <translation>На шаг назад</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button, short for &quot;Leave the lesson&quot;.</extracomment>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Выйти из урока</translation>
    </message>
    <message>
        <source>{progress}: {title}.</source>
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 11: The base rank.&quot;</extracomment>
        <translation>{progress}: {title}.</translation>
    </message>
    <message>
        <source>You won</source>
        <extracomment>The title of a step of the lesson, without a full stop.</extracomment>
        <translation>Вы выиграли</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Тупик</translation>
    </message>
    <message>
        <source>Press your switch to choose what is offered.</source>
        <translation>Нажмите переключатель, чтобы выбрать предложенное.</translation>
    </message>
    <message>
        <source>Step with one switch, and choose with the other.</source>
        <translation>Перебирайте одним переключателем, а выбирайте другим.</translation>
    </message>
    <message>
        <source>To move the whole column, take it by the jack.</source>
        <translation>Чтобы переложить весь столбец, берите его за валета.</translation>
    </message>
    <message>
        <source>The cards can be moved from the next step on.</source>
        <translation>Перекладывать карты можно со следующего шага.</translation>
    </message>
    <message>
        <source>Well spotted: that is the better move, and we come to it in a moment.</source>
        <translation>Верно подмечено: этот ход лучше, и мы скоро до него дойдём.</translation>
    </message>
    <message>
        <source>That queen will come round again. Take the one in the reserve.</source>
        <extracomment>The waste&apos;s queen will show again on the next pass through the stock.</extracomment>
        <translation>Эта дама ещё вернётся. Возьмите даму из резерва.</translation>
    </message>
    <message>
        <source>The rules allow that move, but this step has another one to show.</source>
        <translation>Правила разрешают этот ход, но сейчас нужен другой.</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Задача {number} из {count}</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Шаг {number} из {count}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that begins the lesson.</extracomment>
        <translation>Начать</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Сыграть всерьёз</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Try the puzzles</source>
        <translation>Решить задачи</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.</extracomment>
        <translation>{button}: нажмите {key}.</translation>
    </message>
    <message>
        <source>Press {key}.</source>
        <translation>Нажмите {key}.</translation>
    </message>
    <message>
        <source>Press {key}, the key of its column.</source>
        <translation>Нажмите {key}, клавишу этого столбца.</translation>
    </message>
    <message>
        <source>Press {key}, the reserve&apos;s key.</source>
        <translation>Нажмите {key}, клавишу резерва.</translation>
    </message>
    <message>
        <source>Press {key}, the waste&apos;s key.</source>
        <translation>Нажмите {key}, клавишу сброса.</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>Клавиши {piles} делают ход из стопок. {draw} — листать колоду, {ask} — назвать верхние карты, {hint} — подсказка.</translation>
    </message>
    <message>
        <source>Choose Undo in the toolbar.</source>
        <translation>Выберите «Отменить» на панели инструментов.</translation>
    </message>
    <message>
        <source>Choose Hint in the toolbar.</source>
        <translation>Нажмите кнопку «Подсказка» на панели инструментов.</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>Кнопки «Подсказка» и «Отменить» есть на панели инструментов.</translation>
    </message>
    <message>
        <source>Tap the stock.</source>
        <translation>Коснитесь колоды.</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translation>Щёлкните по колоде.</translation>
    </message>
    <message>
        <source>Click or tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Щёлкните по карте или коснитесь её.</translation>
    </message>
    <message>
        <source>Drag it there, or double-tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Перетащите карту туда или дважды коснитесь её.</translation>
    </message>
    <message>
        <source>Drag it there, or double-click it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Перетащите карту туда или дважды щёлкните по ней.</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The card table.</extracomment>
        <translation>Стол</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns. You will meet each pile in this practice deal.</source>
        <translation>Чтобы выиграть, соберите все 52 карты в четыре дома. Карты берутся из резерва, где их 13, и из колоды, которую вы листаете в сброс. По пути они могут подождать в четырёх столбцах. В этом учебном раскладе вы познакомитесь с каждой стопкой.</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>Начальное достоинство</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank, which is 7 in this deal. Every foundation starts with a 7 and goes up in suit.</source>
        <translation>Первая карта в доме задаёт начальное достоинство. В этом раскладе это семёрка. Каждый дом начинается с семёрки и собирается в масть по возрастанию.</translation>
    </message>
    <message>
        <source>Move the 8 of hearts from the reserve onto the 7 of hearts.</source>
        <translation>Положите восьмёрку червей из резерва на семёрку червей.</translation>
    </message>
    <message>
        <source>Building down</source>
        <extracomment>Putting cards on a column in falling order of rank.</extracomment>
        <translation>По убыванию</translation>
    </message>
    <message>
        <source>The reserve has turned up its next card. A card that cannot go up yet can wait in a column. Columns go down, red on black and black on red.</source>
        <translation>В резерве открылась следующая карта. Карта, которой рано в дом, может подождать в столбце. Столбцы строятся по убыванию: красная на чёрную, чёрная на красную.</translation>
    </message>
    <message>
        <source>Move the 10 of diamonds onto the jack of clubs in column 1.</source>
        <translation>Положите десятку бубен на валета треф в столбце 1.</translation>
    </message>
    <message>
        <source>Turning the corner</source>
        <extracomment>Going from the ace to the king, or from the king to the ace.</extracomment>
        <translation>Король и туз</translation>
    </message>
    <message>
        <source>The ranks go round in a circle. In a column, a king goes on an ace. On a foundation, the ace follows the king.</source>
        <translation>Достоинства замкнуты в кольцо. В столбце король кладётся на туза. В доме туз идёт за королём.</translation>
    </message>
    <message>
        <source>Move the king of spades onto the ace of diamonds in column 2.</source>
        <translation>Положите короля пик на туза бубен в столбце 2.</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste. When it runs out, you can go through it again, as often as you like.</source>
        <translation>Из закрытой колоды в сброс ложатся сразу по три карты. Когда она закончится, её можно листать снова, сколько угодно раз.</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>Пролистайте колоду один раз.</translation>
    </message>
    <message>
        <source>The waste</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Only the waste&apos;s top card can be played, to a column or a foundation.</source>
        <translation>Из сброса играет только верхняя карта: в столбец или в дом.</translation>
    </message>
    <message>
        <source>Try it: move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>Попробуйте: положите даму бубен на короля пик в столбце 2.</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Если передумали</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. No harm done: you can take back any move, as far as the deal.</source>
        <translation>Так можно, но на то же место могла лечь дама червей из резерва. Не беда: ходы можно отменять до самой раздачи.</translation>
    </message>
    <message>
        <source>Undo the move.</source>
        <translation>Отмените ход.</translation>
    </message>
    <message>
        <source>The reserve first</source>
        <translation>Сначала резерв</translation>
    </message>
    <message>
        <source>The waste&apos;s cards come round again, but the reserve&apos;s top card blocks all those under it. When both fit, play the reserve&apos;s.</source>
        <translation>Карты сброса ещё вернутся, а верхняя карта резерва запирает все карты под ней. Если подходят обе, играйте из резерва.</translation>
    </message>
    <message>
        <source>Move the queen of hearts from the reserve onto the king of spades.</source>
        <translation>Положите даму червей из резерва на короля пик.</translation>
    </message>
    <message>
        <source>Moving a whole column</source>
        <translation>Перенос целого столбца</translation>
    </message>
    <message>
        <source>A card moves with all that lie on it. An emptied column takes the reserve&apos;s top card at once, so moving a whole column frees a reserve card.</source>
        <translation>Карта переносится со всеми, что лежат на ней. В опустевший столбец сразу ложится верхняя карта резерва, так что перенос целого столбца освобождает карту резерва.</translation>
    </message>
    <message>
        <source>Move the jack of clubs onto the queen of hearts. The 10 comes with it.</source>
        <translation>Переложите валета треф на даму червей. Десятка перейдёт вместе с ним.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>The 7 of spades went up by itself, as any card does that is no longer needed below. When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>Семёрка пик сама ушла в дом, как уходит любая карта, больше не нужная в столбцах. Если не знаете, что делать, подсказка покажет ход, который ведёт к победе.</translation>
    </message>
    <message>
        <source>Ask for a hint.</source>
        <translation>Попросите подсказку.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ваш ход</translation>
    </message>
    <message>
        <source>Play the reserve&apos;s cards, and draw when nothing fits. Once the rest is easy, the game finishes by itself.</source>
        <translation>Играйте из резерва, а если ничего не подходит, листайте колоду. Когда останутся только простые ходы, партия доиграется сама.</translation>
    </message>
    <message>
        <source>Win the game. Five moves are enough.</source>
        <translation>Выиграйте партию. Хватит пяти ходов.</translation>
    </message>
    <message>
        <source>That was a whole game of Canfield, from the deal to the last card. Three short puzzles show the tricks that win harder deals.</source>
        <translation>Вы сыграли целую партию, от раздачи до последней карты. Три короткие задачи покажут приёмы для раскладов потруднее.</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>Полезных ходов больше нет. Так бывает в любой партии: отмените несколько ходов или попробуйте ещё раз.</translation>
    </message>
    <message>
        <source>Keep a card down</source>
        <extracomment>A puzzle&apos;s title: leave a card in its column, though it fits its foundation.</extracomment>
        <translation>Придержите карту</translation>
    </message>
    <message>
        <source>The 5 of hearts in column 1 fits its foundation. But no card ever comes back, and the reserve&apos;s 3 of diamonds needs a place.</source>
        <translation>Пятёрка червей в столбце 1 подходит в дом. Но карты из дома не возвращаются, а тройке бубен из резерва нужно место.</translation>
    </message>
    <message>
        <source>Find the one way to win. It takes two moves.</source>
        <translation>Найдите единственный путь к победе. Нужно два хода.</translation>
    </message>
    <message>
        <source>The 5 held the 4, and the 4 held the reserve&apos;s 3. Before you send a card up, ask what it could still hold.</source>
        <translation>Пятёрка приняла четвёрку, а четвёрка — тройку из резерва. Прежде чем отправить карту в дом, подумайте, что ещё может на неё лечь.</translation>
    </message>
    <message>
        <source>The 5 of hearts was the only place for the 4 of spades, which could have held the 3 of diamonds.</source>
        <translation>Только на пятёрку червей могла лечь четвёрка пик, а на неё — тройка бубен.</translation>
    </message>
    <message>
        <source>Shift the packets</source>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>Сдвиньте пачки</translation>
    </message>
    <message>
        <source>You need the 5 of hearts, but it lies at the bottom of its packet of three. Taking a card from the waste shifts the packets after it on the next pass.</source>
        <translation>Вам нужна пятёрка червей, но она нижняя в своей пачке из трёх карт. Если взять карту из сброса, на следующем круге пачки после неё сдвинутся.</translation>
    </message>
    <message>
        <source>Go through the stock, and choose the red 8 that brings up the 5 of hearts.</source>
        <translation>Пролистайте колоду и выберите ту красную восьмёрку, без которой пятёрка червей окажется сверху.</translation>
    </message>
    <message>
        <source>Taking the 8 of hearts moved the 5 of hearts to the top of the packet before. To reach a buried card, take one that comes before it.</source>
        <translation>Без восьмёрки червей пятёрка червей стала верхней в предыдущей пачке. Чтобы достать накрытую карту, возьмите одну из тех, что идут раньше.</translation>
    </message>
    <message>
        <source>The 8 of diamonds comes after the 5 of hearts, so taking it does not shift the 5. And it has filled the only place for a red 8.</source>
        <translation>Восьмёрка бубен идёт после пятёрки червей, поэтому пятёрка не сдвинулась. А единственное место для красной восьмёрки теперь занято.</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>Разделите столбец</translation>
    </message>
    <message>
        <source>The 10 of hearts fits its foundation, but two cards lie on it in column 1. You may move a part of a column, as well as the whole.</source>
        <translation>Десятка червей подходит в дом, но в столбце 1 на ней лежат две карты. Переложить можно не только весь столбец, но и его часть.</translation>
    </message>
    <message>
        <source>Cards can cross between twins, such as the two red 10s, to uncover the one that you need. That was the last puzzle: you are ready for a real game.</source>
        <translation>Чтобы открыть нужную карту, перекладывайте карты между близнецами, например двумя красными десятками. Это была последняя задача: вы готовы к настоящей игре.</translation>
    </message>
    <message>
        <source>The 9 of clubs is in the way now. You need both red 10s: the 10 of hearts to go up, and the 10 of diamonds to hold the cards that cover it.</source>
        <translation>Теперь мешает девятка треф. Нужны обе красные десятки: десятка червей уйдёт в дом, а десятка бубен примет карты, которые её накрывают.</translation>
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
        <extracomment>A move in a list of moves: to make the waste the stock again.</extracomment>
        <translation>Перевернуть сброс.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <extracomment>Tells a move that was just made, and also offers one in a list. So it has no verb, or one that suits both. The same holds for &quot;{card} to column {number}.&quot; and the like.</extracomment>
        <translation>{card} в дом.</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together, and the count includes it.</extracomment>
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
        <extracomment>{card} is the first of the cards that move together.</extracomment>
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
    <message>
        <source>That is only from one red {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>Это лишь перенос с {rank:m=одного красного|f=одной красной} {rank:gen} на {rank:m=другого|f=другую}.</translation>
    </message>
    <message>
        <source>That is only from one black {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>Это лишь перенос с {rank:m=одного чёрного|f=одной чёрной} {rank:gen} на {rank:m=другого|f=другую}.</translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <extracomment>To the foundations, which wins the game.</extracomment>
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
    <message numerus="yes">
        <source>%Ln draw(s), and no card fits.</source>
        <extracomment>The player has drawn once round the whole stock, looking for a card to play.</extracomment>
        <translation>
            <numerusform>Пролистано %Ln раз, ничего не подходит.</numerusform>
            <numerusform>Пролистано %Ln раза, ничего не подходит.</numerusform>
            <numerusform>Пролистано %Ln раз, ничего не подходит.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), into the next pass.</source>
        <extracomment>The waste was turned over on the way. A pass is one time through the stock.</extracomment>
        <translation>
            <numerusform>Пролистано %Ln раз, новый круг.</numerusform>
            <numerusform>Пролистано %Ln раза, новый круг.</numerusform>
            <numerusform>Пролистано %Ln раз, новый круг.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s).</source>
        <extracomment>The player has drawn this many times, with one key.</extracomment>
        <translation>
            <numerusform>Пролистано %Ln раз.</numerusform>
            <numerusform>Пролистано %Ln раза.</numerusform>
            <numerusform>Пролистано %Ln раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: {cards}.</source>
        <extracomment>The cards that came to the top of the waste on the way, and could not be played.</extracomment>
        <translation>Пропущено: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} takes {card}.</source>
        <extracomment>The reserve&apos;s top card has filled an emptied column.</extracomment>
        <translation>Столбец {number} получает {card:acc}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <extracomment>&quot;To go up&quot; is to go to a foundation, here and everywhere.</extracomment>
        <translation>
            <numerusform>В дом ушла %Ln карта: {cards}.</numerusform>
            <numerusform>В дом ушли %Ln карты: {cards}.</numerusform>
            <numerusform>В дом ушло %Ln карт: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} went up from the reserve.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards} ушли в дом из резерва.</translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card} {card:m=ушёл|f=ушла} в дом из резерва.</translation>
    </message>
    <message>
        <source>{cards} went up from the waste.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards} ушли в дом из сброса.</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card} {card:m=ушёл|f=ушла} в дом из сброса.</translation>
    </message>
    <message>
        <source>{cards} went up from column {number}.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards} ушли в дом из столбца {number}.</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card} {card:m=ушёл|f=ушла} в дом из столбца {number}.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>The last move has been taken back. What came back is told next.</extracomment>
        <translation>Отменено.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>%Ln карта снова в колоде.</numerusform>
            <numerusform>%Ln карты снова в колоде.</numerusform>
            <numerusform>%Ln карт снова в колоде.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <extracomment>Like every &quot;back&quot; here, it tells what an undo did.</extracomment>
        <translation>
            <numerusform>Из дома вернулась %Ln карта.</numerusform>
            <numerusform>Из дома вернулись %Ln карты.</numerusform>
            <numerusform>Из дома вернулось %Ln карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) taken back.</source>
        <translation>
            <numerusform>Назад на %Ln листание.</numerusform>
            <numerusform>Назад на %Ln листания.</numerusform>
            <numerusform>Назад на %Ln листаний.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the stock&apos;s cards are back on the waste.</source>
        <extracomment>The player has undone the turning over of the waste.</extracomment>
        <translation>Все карты колоды снова в сбросе.</translation>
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
        <extracomment>{card} is the first of the cards that went back together.</extracomment>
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
        <extracomment>{card} is the first of the cards that the player has picked up.</extracomment>
        <translation>
            <numerusform>В руке {card}, %Ln карта.</numerusform>
            <numerusform>В руке {card}, %Ln карты.</numerusform>
            <numerusform>В руке {card}, %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <extracomment>The player has picked this card up, and will choose where it goes.</extracomment>
        <translation>В руке {card}.</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <extracomment>The player has let go of the held card, which is where it was.</extracomment>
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
        <extracomment>A level. Plain play is to take the first obvious move.</extracomment>
        <translation>Лёгкий: хватит простых ходов</translation>
    </message>
    <message>
        <source>Fair: careful play wins</source>
        <extracomment>A level. &quot;Fair&quot; as in a fair contest: it can be won without knowing the hidden cards.</extracomment>
        <translation>Средний: хватит внимательной игры</translation>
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
        <source>Today&apos;s deal</source>
        <translation>Расклад дня</translation>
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
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>Эти настройки имели неверные значения и были сброшены: {names}. Прежний файл сохранён как {file}.</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>Файл настроек создан более новой версией игры «Кэнфилд». Он останется как есть, поэтому изменения действуют только до выхода.</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. The default settings are in use, and the file is kept as {file}.</source>
        <translation>Не удаётся прочитать строку {line} в файле настроек. Действуют настройки по умолчанию, а файл сохранён как {file}.</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. Your last good settings are in use, and the file is kept as {file}.</source>
        <translation>Не удаётся прочитать строку {line} в файле настроек. Действуют последние исправные настройки, а файл сохранён как {file}.</translation>
    </message>
    <message>
        <source>These names in {file} are not settings, and have no effect: {names}.</source>
        <translation>Эти имена в файле {file} не являются настройками и ни на что не влияют: {names}.</translation>
    </message>
    <message>
        <source>The file of games and records was damaged, and is kept as {file}. What could be rescued is in use.</source>
        <translation>Файл партий и статистики был повреждён и сохранён как {file}. Используется то, что удалось спасти.</translation>
    </message>
    <message>
        <source>The file of games and records was replaced by one that lacks some of your results. They are kept in {file}.</source>
        <translation>Файл партий и статистики заменён другим, в котором нет части ваших результатов. Они сохранены в файле {file}.</translation>
    </message>
    <message>
        <source>The file of games and records was missing, so its automatic backup is in use.</source>
        <translation>Файл партий и статистики пропал, поэтому используется его автоматическая копия.</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>Файл партий и статистики создан более новой версией игры «Кэнфилд». Он останется как есть, поэтому новые партии не сохраняются.</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>Эти клавиши или действия в файле настроек неизвестны и пропущены: {names}.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>Голосу игры нужен синтезатор речи. В Debian или Ubuntu установите {packages} и запустите «Кэнфилд» снова.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. Add a voice in your system&apos;s speech settings, and start Canfield again.</source>
        <translation>Голосу игры нужен синтезатор речи. Добавьте голос в системных настройках речи и запустите «Кэнфилд» снова.</translation>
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
        <source>Opening {file}.</source>
        <translation>Открываю файл {file}.</translation>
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
        <extracomment>{reason} is the operating system&apos;s error message.</extracomment>
        <translation>Система сообщает: {reason}.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <extracomment>What a screen reader calls a pile. Like all of this context, it has no full stop.</extracomment>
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
        <extracomment>The count is of the cards in the reserve, this one included.</extracomment>
        <translation>
            <numerusform>Резерв, {card}, осталась %Ln карта</numerusform>
            <numerusform>Резерв, {card}, осталось %Ln карты</numerusform>
            <numerusform>Резерв, {card}, осталось %Ln карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Дом {number}, {card}, %Ln карта</numerusform>
            <numerusform>Дом {number}, {card}, %Ln карты</numerusform>
            <numerusform>Дом {number}, {card}, %Ln карт</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number}: {card}</source>
        <translation>Столбец {number}: {card}</translation>
    </message>
    <message>
        <source>Column {number}: {first} down to {card}</source>
        <extracomment>The column&apos;s cards run in falling order from {first} to {card}.</extracomment>
        <translation>Столбец {number}: от {first:gen} до {card:gen}</translation>
    </message>
    <message numerus="yes">
        <source>{card} and %Ln more card(s), column {number}</source>
        <extracomment>A card inside a column, and how many lie on it and would move with it.</extracomment>
        <translation>
            <numerusform>{card} и ещё %Ln карта, столбец {number}</numerusform>
            <numerusform>{card} и ещё %Ln карты, столбец {number}</numerusform>
            <numerusform>{card} и ещё %Ln карт, столбец {number}</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, end of column {number}</source>
        <extracomment>The card of a column that nothing covers.</extracomment>
        <translation>{card}, конец столбца {number}</translation>
    </message>
    <message>
        <source>Column {number}: empty</source>
        <translation>Столбец {number}: пуст</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <extracomment>{rank} is such as &quot;7&quot; or &quot;queen&quot;.</extracomment>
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
        <extracomment>Pressing the empty stock makes the waste the stock again.</extracomment>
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
        <extracomment>Not a sentence. One line for each kind of count that a synthesiser misreads: the beginnings of the words that may follow it, a colon, and the numbers spelled out, such as &quot;carta jogada: 1=uma, 2=duas, 21=vinte e uma&quot;. The first line that applies is used.</extracomment>
        <translation>карту минуту секунду ловушку последнюю первую: 1=одну, 21=двадцать одну, 31=тридцать одну, 41=сорок одну, 51=пятьдесят одну, 61=шестьдесят одну, 71=семьдесят одну, 81=восемьдесят одну, 91=девяносто одну, 101=сто одну
карт минут секунд неизвестн побед ловушк последние первые: 1=одна, 2=две, 21=двадцать одна, 22=двадцать две, 31=тридцать одна, 32=тридцать две, 41=сорок одна, 42=сорок две, 51=пятьдесят одна, 52=пятьдесят две, 61=шестьдесят одна, 62=шестьдесят две, 71=семьдесят одна, 72=семьдесят две, 81=восемьдесят одна, 82=восемьдесят две, 91=девяносто одна, 92=девяносто две, 101=сто одна, 102=сто две
листание: 1=одно, 21=двадцать одно, 31=тридцать одно, 41=сорок одно, 51=пятьдесят одно</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>бубен=бубён
из 3:=из трёх:
из 11:=из одиннадцати:
из 52.=из пятидесяти двух.
0&#xa0;%=0 процентов
1&#xa0;%=1 процент
2&#xa0;%=2 процента
3&#xa0;%=3 процента
4&#xa0;%=4 процента
5&#xa0;%=5 процентов
6&#xa0;%=6 процентов
7&#xa0;%=7 процентов
8&#xa0;%=8 процентов
9&#xa0;%=9 процентов
11&#xa0;%=11 процентов
12&#xa0;%=12 процентов
13&#xa0;%=13 процентов
14&#xa0;%=14 процентов</translation>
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
        <translation>туз|acc=туза|gen=туза|gender=m</translation>
    </message>
    <message>
        <source>2</source>
        <translation>двойка|acc=двойку|gen=двойки|gender=f</translation>
    </message>
    <message>
        <source>3</source>
        <translation>тройка|acc=тройку|gen=тройки|gender=f</translation>
    </message>
    <message>
        <source>4</source>
        <translation>четвёрка|acc=четвёрку|gen=четвёрки|gender=f</translation>
    </message>
    <message>
        <source>5</source>
        <translation>пятёрка|acc=пятёрку|gen=пятёрки|gender=f</translation>
    </message>
    <message>
        <source>6</source>
        <translation>шестёрка|acc=шестёрку|gen=шестёрки|gender=f</translation>
    </message>
    <message>
        <source>7</source>
        <translation>семёрка|acc=семёрку|gen=семёрки|gender=f</translation>
    </message>
    <message>
        <source>8</source>
        <translation>восьмёрка|acc=восьмёрку|gen=восьмёрки|gender=f</translation>
    </message>
    <message>
        <source>9</source>
        <translation>девятка|acc=девятку|gen=девятки|gender=f</translation>
    </message>
    <message>
        <source>10</source>
        <translation>десятка|acc=десятку|gen=десятки|gender=f</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>валет|acc=валета|gen=валета|gender=m</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>дама|acc=даму|gen=дамы|gender=f</translation>
    </message>
    <message>
        <source>king</source>
        <translation>король|acc=короля|gen=короля|gender=m</translation>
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
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Экспорт…</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>A column heading: 3 for Draw 3, and 1 for Draw 1.</extracomment>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Of wins without help, on a deal not played before</source>
        <extracomment>Under the best time and the fewest moves: which wins count for them.</extracomment>
        <translation>Среди побед без подсказок в новых раскладах</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Побед подряд</translation>
    </message>
    <message>
        <source>Longest: {count}</source>
        <extracomment>Under the number of wins in a row: the longest such streak.</extracomment>
        <translation>Рекорд: {count}</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>пока нет</translation>
    </message>
    <message>
        <source>{label}: {value}. {detail}.</source>
        <extracomment>A figure of the records as it is spoken: &quot;Win rate: 60%. 3 of 5 finished games.&quot;</extracomment>
        <translation>{label}: {value}. {detail}.</translation>
    </message>
    <message>
        <source>Of all finished games</source>
        <extracomment>Under a win rate, before there is one.</extracomment>
        <translation>Среди законченных партий</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %Ln finished game(s)</source>
        <extracomment>Under a win rate: &quot;3 of 5 finished games&quot;.</extracomment>
        <translation>
            <numerusform>Побед: {won}, партий: %Ln</numerusform>
            <numerusform>Побед: {won}, партий: %Ln</numerusform>
            <numerusform>Побед: {won}, партий: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start}–{end}</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win, with and without help, as time goes by.</source>
        <translation>Закончите партию, и этот график покажет, как со временем меняется доля ваших побед, с подсказками и без них.</translation>
    </message>
    <message numerus="yes">
        <source>You won {rate} of your last %Ln game(s), and {unhelped} without help.</source>
        <extracomment>{rate} and {unhelped} are percentages.</extracomment>
        <translation>
            <numerusform>За %Ln последнюю партию доля побед — {rate}, без подсказок — {unhelped}.</numerusform>
            <numerusform>За %Ln последние партии доля побед — {rate}, без подсказок — {unhelped}.</numerusform>
            <numerusform>За %Ln последних партий доля побед — {rate}, без подсказок — {unhelped}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of your first %Ln game(s) you won {rate}.</source>
        <extracomment>{rate} is a percentage.</extracomment>
        <translation>
            <numerusform>За %Ln первую партию доля побед — {rate}.</numerusform>
            <numerusform>За %Ln первые партии доля побед — {rate}.</numerusform>
            <numerusform>За %Ln первых партий доля побед — {rate}.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you lose a game, this chart will show how near you came: how many of the 52 cards went up.</source>
        <translation>Когда вы проиграете партию, этот график покажет, насколько близка была победа: сколько карт ушло в дом.</translation>
    </message>
    <message numerus="yes">
        <source>In your last %Ln lost game(s), {mean} of the 52 cards went up on average.</source>
        <translation>
            <numerusform>За %Ln последний проигрыш среднее число карт в домах — {mean} из 52.</numerusform>
            <numerusform>За %Ln последних проигрыша среднее число карт в домах — {mean} из 52.</numerusform>
            <numerusform>За %Ln последних проигрышей среднее число карт в домах — {mean} из 52.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your first %Ln lost game(s), the average was {mean}.</source>
        <extracomment>{mean} is how many of the 52 cards went up.</extracomment>
        <translation>
            <numerusform>За %Ln первый проигрыш — в среднем {mean}.</numerusform>
            <numerusform>За %Ln первых проигрыша — в среднем {mean}.</numerusform>
            <numerusform>За %Ln первых проигрышей — в среднем {mean}.</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>In place of a mean, where no game was lost.</extracomment>
        <translation>нет</translation>
    </message>
    <message>
        <source>Unrated</source>
        <extracomment>Deals that are not known to be gentle, fair or hard.</extracomment>
        <translation>Без уровня</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win gentle, fair and hard deals.</source>
        <translation>Закончите партию, и этот график покажет, как часто вы выигрываете лёгкие, средние и трудные расклады.</translation>
    </message>
    <message>
        <source>{level}: {rate}.</source>
        <extracomment>A level and its win rate, such as &quot;Hard: 40%.&quot;</extracomment>
        <translation>{level}: {rate}.</translation>
    </message>
    <message>
        <source>Your win rate at each level.</source>
        <translation>Доля ваших побед на каждом уровне.</translation>
    </message>
    <message>
        <source>Lost with help</source>
        <translation>Проигрыш с подсказками</translation>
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
        <source>Deal {number}.</source>
        <translation>Расклад {number}.</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Сбросить…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>A page: the calendar of the daily deals.</extracomment>
        <translation>Расклады дня</translation>
    </message>
    <message>
        <source>An earlier Canfield did not keep this game&apos;s moves.</source>
        <translation>Прежняя версия игры не сохранила ходы этой партии.</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <translation>В этой партии нет ходов для разбора.</translation>
    </message>
    <message>
        <source>Export the games of both modes</source>
        <translation>Экспорт партий обоих режимов</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Файлы CSV (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>Итоги, партии и календарь режима «{mode}» будут удалены. Вернуть их можно только из созданной вами резервной копии. Уже сыгранные расклады по-прежнему не пойдут в рекорды времени и ходов.</translation>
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
        <source>Win rate</source>
        <translation>Доля побед</translation>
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
        <source>Play this deal</source>
        <translation>Сыграть этот расклад</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копировать результат</translation>
    </message>
    <message>
        <source>Earlier</source>
        <extracomment>A button: to the month before.</extracomment>
        <translation>Раньше</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>A button: to the month after.</extracomment>
        <translation>Позже</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Предыдущий месяц</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Следующий месяц</translation>
    </message>
    <message>
        <source>Won on the day</source>
        <translation>Победа в свой день</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Проигрыш</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Пропущен</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
        <extracomment>The result of a game in which Show me made moves.</extracomment>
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
    <message>
        <source>Headings: {names}.</source>
        <extracomment>The column headings of a table of figures, for a screen reader.</extracomment>
        <translation>Заголовки: {names}.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A column heading, over a range of games such as &quot;21 to 40&quot;.</extracomment>
        <translation>Партии</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>A column heading, over the date of the last of those games.</extracomment>
        <translation>До даты</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>Без подсказок</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Доля побед со временем</translation>
    </message>
    <message>
        <source>Cards up in lost games</source>
        <translation>Карт в домах при проигрыше</translation>
    </message>
    <message>
        <source>Cards up</source>
        <extracomment>How many cards reached the foundations.</extracomment>
        <translation>Карт в домах</translation>
    </message>
    <message>
        <source>Cards up, on average</source>
        <translation>Карт в домах, в среднем</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>Победы без подсказок</translation>
    </message>
    <message>
        <source>Win rate by level</source>
        <translation>Доля побед по уровням</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Уровень</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>The main numbers of the records, such as the win rate.</extracomment>
        <translation>Итоги</translation>
    </message>
    <message>
        <source>Your games, newest first</source>
        <translation>Ваши партии, сначала новые</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>Before the number of a page of the list of games.</extracomment>
        <translation>Страница</translation>
    </message>
    <message>
        <source>Every game that you finish will be listed here, to review or to play again.</source>
        <translation>Здесь появится каждая законченная партия: её можно будет разобрать или сыграть снова.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Сыграть снова</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: to go through a finished game with the coach.</extracomment>
        <translation>Разобрать</translation>
    </message>
    <message>
        <source>Copy number</source>
        <extracomment>A button: copies the deal&apos;s number.</extracomment>
        <translation>Копировать номер</translation>
    </message>
    <message>
        <source> of {pages}</source>
        <extracomment>After the number of a page, with its space: &quot;3 of 40&quot;.</extracomment>
        <translation> из {pages}</translation>
    </message>
    <message>
        <source>Calendar.</source>
        <translation>Календарь.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Да</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Нет</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>A column heading: when the game ended.</extracomment>
        <translation>Окончена</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>A column heading: the date whose daily deal it was.</extracomment>
        <translation>Расклад дня</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>С подсказками</translation>
    </message>
    <message>
        <source>Played before</source>
        <translation>Сыгран раньше</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунды</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Перезапуски</translation>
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
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card:acc} нельзя положить в столбец {number}: {rank:m=нужен красный|f=нужна красная} {rank}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card:acc} нельзя положить в столбец {number}: {rank:m=нужен чёрный|f=нужна чёрная} {rank}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <extracomment>{next} is a card.</extracomment>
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
    <message>
        <source>That cannot be done just now.</source>
        <translation>Сейчас это невозможно.</translation>
    </message>
    <message>
        <source>The solver cannot be started, so there is no answer.</source>
        <translation>Не удаётся запустить поиск решения, поэтому ответа нет.</translation>
    </message>
    <message>
        <source>No card can go to a foundation now.</source>
        <translation>Сейчас ни одна карта не подходит в дом.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>There is no move to review yet.</source>
        <translation>Ходов для разбора пока нет.</translation>
    </message>
    <message>
        <source>This game is too long to review.</source>
        <translation>Эта партия слишком длинная для разбора.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A panel&apos;s title: the analysis of a game.</extracomment>
        <translation>Разбор</translation>
    </message>
    <message>
        <source>Estimated chance to win</source>
        <translation>Оценка шансов на победу</translation>
    </message>
    <message>
        <source>Moments that mattered</source>
        <extracomment>A list of the turning points of the game.</extracomment>
        <translation>Ключевые моменты</translation>
    </message>
    <message>
        <source>Moves on the table</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>Сделано ходов</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Вывод</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>A button: to the previous move of the game.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next move of the game.</extracomment>
        <translation>Вперёд</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Предыдущий ход</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Следующий ход</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>A button: to practise from the position that is shown.</extracomment>
        <translation>Играть отсюда</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Вернуться к разбору</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Разбираю партию…</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>Победа за %Ln ход.</numerusform>
            <numerusform>Победа за %Ln хода.</numerusform>
            <numerusform>Победа за %Ln ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move so far has lost it.</source>
        <translation>Проигрышных ходов пока не было.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Эту партию ещё можно выиграть.</translation>
    </message>
    <message>
        <source>With auto-play on, it was lost before your first move.</source>
        <translation>С автоходами она была проиграна ещё до вашего первого хода.</translation>
    </message>
    <message>
        <source>No move was to blame.</source>
        <translation>Ваши ходы тут ни при чём.</translation>
    </message>
    <message>
        <source>This game was lost before your first move.</source>
        <translation>Эта партия была проиграна ещё до вашего первого хода.</translation>
    </message>
    <message>
        <source>The solver could not tell in time whether it could ever be won.</source>
        <translation>Компьютер не успел выяснить, можно ли было её выиграть.</translation>
    </message>
    <message>
        <source>No verdict on this game.</source>
        <translation>Вывода по этой партии нет.</translation>
    </message>
    <message>
        <source>No narrow escape was found.</source>
        <translation>Обойдённых ловушек не найдено.</translation>
    </message>
    <message>
        <source>Several narrow escapes, where the obvious move would have lost. The first {number} are listed.</source>
        <extracomment>A narrow escape is a turn at which the player avoided a tempting move that would have lost the game. {number} is how many of them the list shows.</extracomment>
        <translation>Вы обошли несколько ловушек, где очевидный ход вёл к проигрышу. В списке только первые, их {number}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln narrow escape(s), where the obvious move would have lost.</source>
        <extracomment>A turn at which the player avoided a tempting move that would have lost the game.</extracomment>
        <translation>
            <numerusform>Вы обошли %Ln ловушку, где очевидный ход вёл к проигрышу.</numerusform>
            <numerusform>Вы обошли %Ln ловушки, где очевидный ход вёл к проигрышу.</numerusform>
            <numerusform>Вы обошли %Ln ловушек, где очевидный ход вёл к проигрышу.</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the moments, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The moments are those in the list &quot;Moments that mattered&quot;.</extracomment>
        <translation>{left} и {right} — по ходам, {up} и {down} — по ключевым моментам, {enter} — играть с этого места.</translation>
    </message>
    <message>
        <source>Practice from move {number}. Your records stay as they are.</source>
        <extracomment>&quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>Тренировка с хода {number}. Статистика не изменится.</translation>
    </message>
    <message>
        <source>{key} goes back to the review.</source>
        <translation>{key} — вернуться к разбору.</translation>
    </message>
    <message>
        <source>Before the first move.</source>
        <translation>Перед первым ходом.</translation>
    </message>
    <message>
        <source>After move {number} of {count}.</source>
        <translation>После хода {number}, всего ходов {count}.</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <extracomment>{move} is one or more whole sentences.</extracomment>
        <translation>Ход {number}: {move}</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>Это был последний ход.</translation>
    </message>
    <message>
        <source>Next: {move}</source>
        <extracomment>{move} is a whole sentence: the move that was played next.</extracomment>
        <translation>Далее: {move}</translation>
    </message>
    <message>
        <source>There is no other moment that way.</source>
        <extracomment>The player asked for the previous or the next of the moments that mattered.</extracomment>
        <translation>В этом направлении ключевых моментов больше нет.</translation>
    </message>
    <message>
        <source>The start.</source>
        <extracomment>Of the game, before its first move.</extracomment>
        <translation>Начало.</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked better: about {share}.</source>
        <extracomment>The estimated chances to win. {share} is a percentage.</extracomment>
        <translation>После хода {number} шансы выросли: примерно {share}.</translation>
    </message>
    <message>
        <source>After move {number}, a win looked almost impossible.</source>
        <translation>После хода {number} казалось, что выиграть почти невозможно.</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked worse: about {share}.</source>
        <translation>После хода {number} шансы упали: примерно {share}.</translation>
    </message>
    <message>
        <source>Move {number}, a narrow escape. This would have lost: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Ход {number}, обойдённая ловушка. Вот ход, который привёл бы к проигрышу. {move}</translation>
    </message>
    <message>
        <source>No win is known after move {number}: {move}</source>
        <translation>После хода {number} путь к победе неизвестен: {move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Ход {number} привёл к проигрышу: {move}</translation>
    </message>
    <message>
        <source>Move {number} won the game.</source>
        <translation>Ход {number} принёс победу.</translation>
    </message>
    <message>
        <source>The last position, after move {number}.</source>
        <translation>Последняя позиция, после хода {number}.</translation>
    </message>
    <message>
        <source>No win is known after move {number}.</source>
        <translation>После хода {number} путь к победе неизвестен.</translation>
    </message>
    <message>
        <source>You played: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Вы сыграли: {move}</translation>
    </message>
    <message>
        <source>A mistake at move {number}.</source>
        <translation>Ход {number} — ошибка.</translation>
    </message>
    <message>
        <source>Bad luck at move {number}.</source>
        <translation>Ход {number} — невезение.</translation>
    </message>
    <message>
        <source>You had seen every card, so it could be worked out.</source>
        <translation>Вы уже видели все карты, так что это можно было просчитать.</translation>
    </message>
    <message>
        <source>The cards seen by then showed it: the chances were about {better} with the better move, and about {played} with yours.</source>
        <extracomment>&quot;It&quot; is that the move was a mistake. {better} and {played} are percentages.</extracomment>
        <translation>Это было видно по известным картам: шансы были примерно {better} при лучшем ходе и примерно {played} при вашем.</translation>
    </message>
    <message>
        <source>You could not have known: by the cards seen, both moves were about as good.</source>
        <translation>Знать этого вы не могли: по известным картам оба хода были почти равноценны.</translation>
    </message>
    <message>
        <source>The cards seen by then showed no clear difference: the chances were about {better} with the other move, and about {played} with yours.</source>
        <translation>По известным картам явной разницы не было: шансы были примерно {better} при другом ходе и примерно {played} при вашем.</translation>
    </message>
    <message numerus="yes">
        <source>That beats the solver, which took %Ln move(s).</source>
        <translation>
            <numerusform>Это лучше, чем у компьютера: он сделал %Ln ход.</numerusform>
            <numerusform>Это лучше, чем у компьютера: он сделал %Ln хода.</numerusform>
            <numerusform>Это лучше, чем у компьютера: он сделал %Ln ходов.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solver, which sees every card, took %Ln move(s).</source>
        <translation>
            <numerusform>Компьютер, который видит все карты, сделал %Ln ход.</numerusform>
            <numerusform>Компьютер, который видит все карты, сделал %Ln хода.</numerusform>
            <numerusform>Компьютер, который видит все карты, сделал %Ln ходов.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win looked almost impossible.</source>
        <translation>Победа казалась почти невозможной.</translation>
    </message>
    <message>
        <source>By the cards seen, the chances to win were about {share}.</source>
        <extracomment>An estimate. {share} is a percentage.</extracomment>
        <translation>По известным картам шансы на победу были примерно {share}.</translation>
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
        <extracomment>A page of the settings: how the game looks.</extracomment>
        <translation>Вид</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>Речь и звук</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A page of the settings: keys, mouse and switches.</extracomment>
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
        <extracomment>The game sends safe cards to the foundations by itself.</extracomment>
        <translation>Автоходы</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>Карты, которые больше не понадобятся, сами уходят в дом.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <extracomment>The game plays the last moves of a sure win by itself.</extracomment>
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
        <source>Show the cards of the next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Показывать карты следующего круга</translation>
    </message>
    <message>
        <source>Those you have seen that will come up next time through the stock.</source>
        <translation>Известные карты, которые окажутся сверху на следующем круге.</translation>
    </message>
    <message>
        <source>Describe every move in words</source>
        <translation>Описывать каждый ход словами</translation>
    </message>
    <message>
        <source>The words appear in a bar under the table.</source>
        <translation>Описание появляется в строке под столом.</translation>
    </message>
    <message>
        <source>Cool-down, seconds</source>
        <extracomment>For a player with a tremor: the time in which a second press is ignored.</extracomment>
        <translation>Защита от повтора, секунд</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>Повторное нажатие или щелчок за это время не учитывается.</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>Щелчок или касание — тоже переключатель</translation>
    </message>
    <message>
        <source>With two switches, the left button steps on and the right chooses.</source>
        <translation>С двумя переключателями левая кнопка перебирает, а правая выбирает.</translation>
    </message>
    <message>
        <source>{step} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <extracomment>Both placeholders are keys. To step on is to offer the next choice.</extracomment>
        <translation>{step} перебирает, {choose} выбирает. С одним переключателем выбирает любая из этих клавиш.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>Крупные знаки</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>Размер карт в процентах</translation>
    </message>
    <message>
        <source>Cards too large for the window show only their rank and suit.</source>
        <translation>Если карты не помещаются в окне, видны только достоинство и масть.</translation>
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
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>Положение колоды</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Слева</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Справа</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Меньше анимации</translation>
    </message>
    <message>
        <source>Animation speed, percent</source>
        <translation>Скорость анимации в процентах</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Карты</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>Рисунок карт</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>Традиционный</translation>
    </message>
    <message>
        <source>Suit colours</source>
        <translation>Цвета мастей</translation>
    </message>
    <message>
        <source>The game&apos;s own voice</source>
        <translation>Голос игры</translation>
    </message>
    <message>
        <source>On, unless a screen reader runs</source>
        <translation>Если нет программы экранного доступа</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>Всегда включён</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Голос</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <translation>Скорость речи</translation>
    </message>
    <message>
        <source>Voice volume, percent</source>
        <translation>Громкость голоса в процентах</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>Одинаковый звук в обоих ушах</translation>
    </message>
    <message>
        <source>Sound volume, percent</source>
        <translation>Громкость звуков в процентах</translation>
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
        <source>Messages for a braille display</source>
        <translation>Для брайлевского дисплея</translation>
    </message>
    <message>
        <source>Tell where a new card can go</source>
        <extracomment>A card that has just turned up.</extracomment>
        <translation>Сообщать, куда подходит новая карта</translation>
    </message>
    <message>
        <source>Send messages as</source>
        <extracomment>By which means the messages reach a screen reader.</extracomment>
        <translation>Передавать сообщения как</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматически</translation>
    </message>
    <message>
        <source>Announcements</source>
        <extracomment>A means by which messages reach a screen reader. So is &quot;Descriptions&quot;.</extracomment>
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
        <source>One click plays a card</source>
        <translation>Ход одним щелчком</translation>
    </message>
    <message>
        <source>It goes to its best spot. Every other move is in the list of moves.</source>
        <translation>Карта идёт на лучшее место. Остальные ходы есть в списке «Возможные ходы».</translation>
    </message>
    <message>
        <source>Switch play</source>
        <extracomment>Playing with one or two switches: large buttons for a player who cannot use keys or a mouse.</extracomment>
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
        <extracomment>The choices step on by themselves, and a press takes one.</extracomment>
        <translation>Один переключатель, по таймеру</translation>
    </message>
    <message>
        <source>Seconds per timed step</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>Секунд на шаг таймера</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>Например: {message}</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Сукно</translation>
    </message>
    <message>
        <source>The theme&apos;s cloth</source>
        <translation>Сукно из темы</translation>
    </message>
    <message>
        <source>Back of the cards</source>
        <translation>Рубашка карт</translation>
    </message>
    <message>
        <source>The theme&apos;s back</source>
        <extracomment>The back of the cards that comes with the theme.</extracomment>
        <translation>Рубашка из темы</translation>
    </message>
    <message>
        <source>Hard to read, as the contrast is poor: {suits}.</source>
        <extracomment>{suits} is a list, such as &quot;Clubs, Hearts&quot;.</extracomment>
        <translation>Плохо видно из-за слабого контраста: {suits}.</translation>
    </message>
    <message>
        <source>A red suit and a black suit now have the same colour.</source>
        <translation>Красная и чёрная масти теперь одного цвета.</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Трефы</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Бубны</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Червы</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Пики</translation>
    </message>
    <message>
        <source>The theme&apos;s clubs</source>
        <extracomment>The colour that the theme gives this suit.</extracomment>
        <translation>Трефы из темы</translation>
    </message>
    <message>
        <source>The theme&apos;s diamonds</source>
        <translation>Бубны из темы</translation>
    </message>
    <message>
        <source>The theme&apos;s hearts</source>
        <translation>Червы из темы</translation>
    </message>
    <message>
        <source>The theme&apos;s spades</source>
        <translation>Пики из темы</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>The solution</source>
        <translation>Решение</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>A button: to resume the showing of the solution.</extracomment>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>One move</source>
        <extracomment>A button: make the next move of the solution, and pause.</extracomment>
        <translation>Один ход</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Медленнее</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Быстрее</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Seconds between moves: {seconds}.</source>
        <translation>Секунд между ходами: {seconds}.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Пауза.</translation>
    </message>
    <message>
        <source>Going on.</source>
        <translation>Продолжаю.</translation>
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
        <extracomment>{libraries} is a list of the file names of system libraries.</extracomment>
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
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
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
        <extracomment>Of the game on the table, in the status line. So are the next three.</extracomment>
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
        <extracomment>Scanning is the offering of choices, one by one, to a player with a switch. It has stopped, as none was taken.</extracomment>
        <translation>Перебор приостановлен. Нажмите переключатель, чтобы продолжить.</translation>
    </message>
    <message>
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>Другие варианты.</translation>
    </message>
    <message>
        <source>Go back.</source>
        <extracomment>A switch is a large button for a player who cannot use keys or a mouse. Choices are offered one by one, and a press takes one. This one returns to the choices before.</extracomment>
        <translation>Назад.</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>Закрыть это окно.</translation>
    </message>
    <message>
        <source>Raise it.</source>
        <extracomment>&quot;It&quot; is a number in the settings, such as the volume.</extracomment>
        <translation>Увеличить.</translation>
    </message>
    <message>
        <source>Lower it.</source>
        <translation>Уменьшить.</translation>
    </message>
    <message>
        <source>Raise it a lot.</source>
        <translation>Сильно увеличить.</translation>
    </message>
    <message>
        <source>Lower it a lot.</source>
        <translation>Сильно уменьшить.</translation>
    </message>
    <message>
        <source>Choose this one.</source>
        <translation>Выбрать это.</translation>
    </message>
    <message>
        <source>Go right.</source>
        <extracomment>Within a list, a table or a calendar.</extracomment>
        <translation>Вправо.</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>Влево.</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>Вниз.</translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>Вверх.</translation>
    </message>
    <message>
        <source>Next page.</source>
        <extracomment>Scrolls a list by one screenful.</extracomment>
        <translation>Следующая страница.</translation>
    </message>
    <message>
        <source>Previous page.</source>
        <translation>Предыдущая страница.</translation>
    </message>
    <message>
        <source>Type a character from {start} to {end}.</source>
        <extracomment>Such as &quot;from a to m&quot;, or &quot;from 0 to 9&quot;.</extracomment>
        <translation>Ввести символ от {start} до {end}.</translation>
    </message>
    <message>
        <source>Delete the last character.</source>
        <translation>Удалить последний символ.</translation>
    </message>
    <message>
        <source>Next paragraph.</source>
        <translation>Следующий абзац.</translation>
    </message>
    <message>
        <source>Previous paragraph.</source>
        <translation>Предыдущий абзац.</translation>
    </message>
    <message>
        <source>To keep this change, press any key but your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>Чтобы сохранить изменение, нажмите любую клавишу, кроме переключателя.</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>Изменение отменено, чтобы переключатель продолжал работать.</translation>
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
        <extracomment>The reserve&apos;s top card, and how many cards it has, that one included.</extracomment>
        <translation>
            <numerusform>Резерв: {card}, осталась %Ln карта.</numerusform>
            <numerusform>Резерв: {card}, осталось %Ln карты.</numerusform>
            <numerusform>Резерв: {card}, осталось %Ln карт.</numerusform>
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
        <source>{card}, covering {cards}.</source>
        <extracomment>A card just drawn, and the others that show under it.</extracomment>
        <translation>{card}, под {card:m=ним|f=ней} {cards}.</translation>
    </message>
    <message>
        <source>It covers {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>The waste&apos;s top card lies on these. {card} is there for its gender, and need not be used.</extracomment>
        <translation>Под {card:m=ним|f=ней} {cards}.</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <extracomment>This card is now at the end of the column, where nothing covers it.</extracomment>
        <translation>В столбце {number} {card:m=открыт|f=открыта} {card}.</translation>
    </message>
    <message>
        <source>All of column {source} fits column {number}.</source>
        <extracomment>The whole column could move there. Both placeholders are numbers of columns.</extracomment>
        <translation>Весь столбец {source} подходит в столбец {number}.</translation>
    </message>
    <message>
        <source>Column {source}, from {card} on, fits column {number}.</source>
        <extracomment>The cards of column {source} from {card} to its end can move together.</extracomment>
        <translation>Столбец {source}, начиная с {card:gen}, подходит в столбец {number}.</translation>
    </message>
    <message>
        <source>Foundations need {cards}.</source>
        <extracomment>The next card for each foundation that is not complete.</extracomment>
        <translation>На очереди в дом: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) up.</source>
        <extracomment>So many cards lie on the foundations.</extracomment>
        <translation>
            <numerusform>В домах %Ln карта.</numerusform>
            <numerusform>В домах %Ln карты.</numerusform>
            <numerusform>В домах %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations start at {rank}, the base rank.</source>
        <translation>Каждый дом начинается с {rank:gen}: это начальное достоинство.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>Сброс: {card}.</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>пусто</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <extracomment>The card at the end of each of the four columns.</extracomment>
        <translation>Столбцы: {cards}.</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <extracomment>Every card of the column.</extracomment>
        <translation>Столбец {number}: {cards}.</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Дома</translation>
    </message>
    <message>
        <source>Next on the foundations</source>
        <extracomment>Above the four cards that the foundations are waiting for.</extracomment>
        <translation>На очереди в дом</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Столбец</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Сброс</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Резерв</translation>
    </message>
    <message>
        <source>Base rank</source>
        <extracomment>The rank with which every foundation starts. That rank is shown after it.</extracomment>
        <translation>Начальное достоинство</translation>
    </message>
    <message>
        <source>Next pass</source>
        <extracomment>Above the cards that will come to the top when the stock is next gone through.</extracomment>
        <translation>Следующий круг</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Столбец {number}</translation>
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
        <extracomment>The name of a colour theme. So are &quot;Dark&quot; and &quot;Light&quot;.</extracomment>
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
        <extracomment>{value} is the name of another theme, and {choices} a list of such names.</extracomment>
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
        <extracomment>A key is here the name of an entry in a JSON file.</extracomment>
        <translation>В теме {file} для ключа {key} указано {value}, а нужен цвет вида &quot;#1d7049&quot;.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>В теме {file} для ключа {key} указано {value}: это значение неверного типа.</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <extracomment>{near} is a known key that is spelled almost alike.</extracomment>
        <translation>В теме {file} есть неизвестный ключ {key}. Возможно, имелся в виду {near}?</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>В теме {file} есть неизвестный ключ {key}.</translation>
    </message>
    <message>
        <source>There is no theme, cloth or back called &quot;{name}&quot;, so the usual one is shown.</source>
        <extracomment>The cloth covers the table. A back is the design on the back of the cards.</extracomment>
        <translation>Темы, сукна или рубашки с названием «{name}» нет, поэтому показан обычный вариант.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to Canfield</source>
        <translation>Добро пожаловать в «Кэнфилд»</translation>
    </message>
    <message>
        <source>Solitaire in which every deal can be won.</source>
        <translation>Пасьянс, в котором можно выиграть любой расклад.</translation>
    </message>
    <message>
        <source>Press Space, Enter or your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>На нужном варианте нажмите пробел, Enter или переключатель.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Научиться играть</translation>
    </message>
    <message>
        <source>Win a deal in about five minutes.</source>
        <translation>Выиграйте расклад минут за пять.</translation>
    </message>
    <message>
        <source>Just play</source>
        <extracomment>A button: skip the lesson, and play.</extracomment>
        <translation>Просто играть</translation>
    </message>
    <message>
        <source>The lesson stays in the Help menu.</source>
        <translation>Урок останется в меню «Справка».</translation>
    </message>
    <message>
        <source>Read the game aloud</source>
        <translation>Озвучивать игру</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Играть одним переключателем</translation>
    </message>
    <message>
        <source>Larger cards and text</source>
        <translation>Крупные карты и текст</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Высокий контраст</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Язык</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Moves</source>
        <translation>Ходы</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Время</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>Under a figure that has just become the player&apos;s record.</extracomment>
        <translation>Новый рекорд</translation>
    </message>
    <message>
        <source>Your fewest moves yet.</source>
        <translation>Это ваш рекорд по числу ходов.</translation>
    </message>
    <message>
        <source>Your best time yet.</source>
        <translation>Это ваше лучшее время.</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>How many games have been won in a row.</extracomment>
        <translation>Серия</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row.</source>
        <translation>
            <numerusform>%Ln победа подряд.</numerusform>
            <numerusform>%Ln победы подряд.</numerusform>
            <numerusform>%Ln побед подряд.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>Серия дней</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>Для справки нажмите {key}.</translation>
    </message>
    <message>
        <source>Press any key, or click, to go on.</source>
        <translation>Чтобы продолжить, нажмите клавишу или щёлкните мышью.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>Вернуться к выигрышной позиции</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>Взять выигрышный расклад</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>A button: to go on with this game.</extracomment>
        <translation>Играть дальше</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <extracomment>{size} is a percentage, such as &quot;120%&quot;.</extracomment>
        <translation>Размер карт: {size}.</translation>
    </message>
    <message>
        <source>The cards now show only their rank and suit, very large.</source>
        <translation>Теперь на картах очень крупно показаны только достоинство и масть.</translation>
    </message>
    <message>
        <source>The magnifier is off.</source>
        <translation>Лупа выключена.</translation>
    </message>
    <message>
        <source>Magnified: {card}.</source>
        <extracomment>That card is now shown enlarged.</extracomment>
        <translation>Под лупой: {card}.</translation>
    </message>
    <message>
        <source>The magnifier is on. Move the cursor to a card.</source>
        <translation>Лупа включена. Наведите курсор на карту.</translation>
    </message>
    <message>
        <source>No move has been made yet.</source>
        <translation>Ходов ещё не было.</translation>
    </message>
    <message>
        <source>The seen cards of the next pass are shown on the table.</source>
        <translation>Известные карты следующего круга показаны на столе.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>Следующий круг скрыт.</translation>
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
        <extracomment>Said when Escape has closed a banner.</extracomment>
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
        <extracomment>The game&apos;s name. Transliterate it only if your language always does.</extracomment>
        <translation>Кэнфилд</translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>What a screen reader calls the playing area.</extracomment>
        <translation>Карточный стол</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Панель инструментов</translation>
    </message>
    <message>
        <source>{action} ({key})</source>
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.</extracomment>
        <translation>{action} ({key})</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is off.</source>
        <translation>Голос игры выключен.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is on.</source>
        <translation>Голос игры включён.</translation>
    </message>
</context>
</TS>
