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
        <source>The translations are model-made: an AI wrote them, and native speakers have not checked them yet.</source>
        <translation>Переводы машинные: их написал искусственный интеллект, и носители языка их пока не проверяли.</translation>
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
        <source>Next game</source>
        <extracomment>A button at the end of a game. It deals the next one at once.</extracomment>
        <translation>Следующая игра</translation>
    </message>
    <message>
        <source>Easier deal</source>
        <extracomment>A button that is offered after several lost games.</extracomment>
        <translation>Расклад полегче</translation>
    </message>
    <message>
        <source>Try Draw 3</source>
        <extracomment>A button that is offered after a win in Draw 1.</extracomment>
        <translation>Сыграть по три карты</translation>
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
        <source>Share and back up</source>
        <extracomment>A submenu&apos;s title.</extracomment>
        <translation>Обмен и копии</translation>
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
        <source>Copy the deal number</source>
        <translation>Копировать номер расклада</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копировать результат</translation>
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
        <source>Play the card at the cursor</source>
        <translation>Сыграть картой под курсором</translation>
    </message>
    <message>
        <source>Pick up cards</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>Взять карты</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Переместить курсор</translation>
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
        <source>Accessibility</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Доступность</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <extracomment>It is ticked while the game&apos;s built-in text to speech is on.</extracomment>
        <translation>Читать вслух</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <extracomment>Lists the moves that the rules allow now.</extracomment>
        <translation>Выбрать ход…</translation>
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
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button on a hint: shows why its move is right.</extracomment>
        <translation>Почему?</translation>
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
        <source>Back to where I could win</source>
        <translation>К выигрышной позиции</translation>
    </message>
    <message>
        <source>Try that moment again</source>
        <extracomment>A button at the end of a lost game: its costliest mistake becomes a puzzle.</extracomment>
        <translation>Переиграть момент</translation>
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
        <source>Ask about the table</source>
        <extracomment>A submenu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>Спросить о столе</translation>
    </message>
    <message>
        <source>The top cards</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>Верхние карты</translation>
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
        <source>What can I do here?</source>
        <translation>Что здесь можно сделать?</translation>
    </message>
    <message>
        <source>Where am I?</source>
        <translation>Где я?</translation>
    </message>
    <message>
        <source>Foundations and base rank</source>
        <translation>Дома и начальное достоинство</translation>
    </message>
    <message>
        <source>The next pass through the stock</source>
        <extracomment>Tells which cards will come to the top the next time that the stock is gone through.</extracomment>
        <translation>Следующий круг колоды</translation>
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
        <source>Stock and waste</source>
        <translation>Колода и сброс</translation>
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
        <source>Show the next pass through the stock</source>
        <translation>Показывать следующий круг колоды</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translation>Показывать панель инструментов</translation>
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
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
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
        <source>Some runs could only move from one card to another of its rank.</source>
        <extracomment>Such moves gain nothing, and are too many to list.</extracomment>
        <translation>Некоторые последовательности можно лишь переложить на другую карту того же достоинства.</translation>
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
        <source>An empty column would take the reserve card too.</source>
        <comment>of {card}</comment>
        <translation>Карту резерва принял бы и пустой столбец.</translation>
    </message>
    <message>
        <source>{card} needs any {rank} in a column, or {next} on its foundation.</source>
        <extracomment>The reserve&apos;s {card} could be built on that rank, or follow {next} to its foundation.</extracomment>
        <translation>Для {card:gen} {rank:m=нужен любой|f=нужна любая} {rank} в столбце либо {next} в доме.</translation>
    </message>
    <message>
        <source>{card} needs {one} in a column, or {next} on its foundation.</source>
        <extracomment>All three are cards. The reserve&apos;s {card} could be built on {one}, or follow {next}.</extracomment>
        <translation>Для {card:gen} {one:m=нужен|f=нужна} {one} в столбце либо {next} в доме.</translation>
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
        <source>Still to come from the stock: {cards}.</source>
        <extracomment>The cards that the player saw on an earlier pass, in their order.</extracomment>
        <translation>Ещё впереди в колоде: {cards}.</translation>
    </message>
    <message>
        <source>The waste, from the top: {cards}.</source>
        <extracomment>Every card of the waste.</extracomment>
        <translation>Сброс, сверху вниз: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} could go on any {rank}.</source>
        <extracomment>The whole column could move onto a card of this rank.</extracomment>
        <translation>Столбец {number} мог бы лечь на {rank:m=любого|f=любую} {rank:acc}.</translation>
    </message>
    <message>
        <source>Column {number} could go on {card}.</source>
        <extracomment>The whole column could move onto this card.</extracomment>
        <translation>Столбец {number} мог бы лечь на {card:acc}.</translation>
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
        <source>It will replace your %Ln finished game(s), your unfinished games and your settings.</source>
        <translation>
            <numerusform>Она заменит ваши настройки и все партии, включая незаконченные. Законченных партий у вас: %Ln.</numerusform>
            <numerusform>Она заменит ваши настройки и все партии, включая незаконченные. Законченных партий у вас: %Ln.</numerusform>
            <numerusform>Она заменит ваши настройки и все партии, включая незаконченные. Законченных партий у вас: %Ln.</numerusform>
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
        <source>The accessibility settings that you had on are still on.</source>
        <extracomment>Such as the voice, switch play, large cards and high contrast.</extracomment>
        <translation>Включённые вами настройки доступности остались включены.</translation>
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
        <source>{card} to {pile}, no gain</source>
        <extracomment>Braille: the card moved to column {pile}, but only from one king to another, say.</extracomment>
        <translation>{card} в {pile}, без пользы</translation>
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
        <source>pass {number}/{count}</source>
        <extracomment>Braille: which pass through the stock this is. Keep it short.</extracomment>
        <translation>круг {number}/{count}</translation>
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
        <extracomment>As in mid-sentence. Other forms may follow, as docs/developers/translating.md explains: &quot;дама пик|acc=даму пик|gender=f&quot;.</extracomment>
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
        <source>There is no need to go back: this game can still be won.</source>
        <translation>Возвращаться не нужно: эту партию ещё можно выиграть.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The coach is still searching for an answer.</extracomment>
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
        <source>The coach found no win from here, but there may be one.</source>
        <translation>Тренер не нашёл выигрыша из этой позиции, но он может быть.</translation>
    </message>
    <message>
        <source>You can play on, or take a new deal that can be won.</source>
        <translation>Можно играть дальше или взять новый расклад, который можно выиграть.</translation>
    </message>
    <message>
        <source>Press {pause} to pause, {right} for one move, {up} for faster, {down} for slower.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>{pause} — пауза, {right} — один ход, {up} — быстрее, {down} — медленнее.</translation>
    </message>
    <message>
        <source>Press anything else to stop.</source>
        <translation>Чтобы остановить, нажмите что-нибудь другое.</translation>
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
        <source>The coach could not tell whether the position in this file can be won.</source>
        <translation>Тренер не смог определить, можно ли выиграть позицию из этого файла.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this deal can be won.</source>
        <translation>Тренер не смог определить, можно ли выиграть этот расклад.</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to where you can still win.</source>
        <translation>
            <numerusform>Назад на %Ln ход: отсюда ещё можно выиграть.</numerusform>
            <numerusform>Назад на %Ln хода: отсюда ещё можно выиграть.</numerusform>
            <numerusform>Назад на %Ln ходов: отсюда ещё можно выиграть.</numerusform>
        </translation>
    </message>
    <message>
        <source>The moves that came next lost the game.</source>
        <extracomment>One key made several moves, and the game was lost by one of them.</extracomment>
        <translation>Следующие ходы привели к проигрышу.</translation>
    </message>
    <message>
        <source>This leads to a win: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>К победе ведёт такой ход: {move}</translation>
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
    <message>
        <source>space</source>
        <extracomment>The character between two words, as the game&apos;s own voice names it.</extracomment>
        <translation>пробел</translation>
    </message>
    <message>
        <source>Folder: {name}.</source>
        <extracomment>The game&apos;s own voice names the folder that a file dialog shows.</extracomment>
        <translation>Папка: {name}.</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that the obvious moves win.</extracomment>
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
        <source>{description}.</source>
        <extracomment>Makes a sentence of a level&apos;s description, such as &quot;Gentle: the obvious moves win&quot;.</extracomment>
        <translation>{description}.</translation>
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
        <source>Not played.</source>
        <extracomment>Of a day from before the player had the game.</extracomment>
        <translation>Не сыгран.</translation>
    </message>
    <message>
        <source>Begun, and not finished yet.</source>
        <extracomment>Of a day whose deal waits where the player left it.</extracomment>
        <translation>Начат, но ещё не закончен.</translation>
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
        <source>Begun on the day, and won later with help.</source>
        <translation>Начат в свой день, выигран позже, с подсказками.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later.</source>
        <translation>Начат в свой день, выигран позже.</translation>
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
        <source>Your first win of this deal is the one that counts, and is copied.</source>
        <translation>Засчитывается и копируется ваша первая победа в этом раскладе.</translation>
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
        <source>Once the coach has made a move, the game counts as a loss.</source>
        <translation>Как только тренер сделает ход, партия будет считаться проигранной.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the coach play the solution.</extracomment>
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
        <source>Replace this file?</source>
        <translation>Заменить этот файл?</translation>
    </message>
    <message>
        <source>{file} already exists.</source>
        <translation>Файл {file} уже существует.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Заменить</translation>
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
    <message>
        <source>Close it to go back.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened. This names no key, as a player may have none.</extracomment>
        <translation>Чтобы вернуться, закройте это окно.</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key.</extracomment>
        <translation>Нажмите {keys}.</translation>
    </message>
    <message>
        <source>Press {pick}, then {put}.</source>
        <extracomment>Two keys, which pick a card up and put it down.</extracomment>
        <translation>Нажмите {pick}, затем {put}.</translation>
    </message>
    <message numerus="yes">
        <source>Press {pick}, then {more} %Ln time(s), then {put}.</source>
        <extracomment>Three keys. Each press of {more} takes one more card of the column.</extracomment>
        <translation>
            <numerusform>Нажмите {pick}, затем %Ln раз клавишу «{more}», затем {put}.</numerusform>
            <numerusform>Нажмите {pick}, затем %Ln раза клавишу «{more}», затем {put}.</numerusform>
            <numerusform>Нажмите {pick}, затем %Ln раз клавишу «{more}», затем {put}.</numerusform>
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
        <source>{key} plays the card at the cursor.</source>
        <translation>{key} — сыграть картой под курсором.</translation>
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
        <source>For column {number}, move the cursor there and press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Чтобы положить в столбец {number}, наведите на него курсор и нажмите {key}.</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Чтобы положить в столбец {number}, нажмите {key}.</translation>
    </message>
    <message>
        <source>To send the card up, move the cursor to a foundation and press {key}.</source>
        <translation>Чтобы отправить карту в дом, наведите на него курсор и нажмите {key}.</translation>
    </message>
    <message>
        <source>{key} picks up one more card.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key} — взять ещё одну карту.</translation>
    </message>
    <message>
        <source>{key} lets go of one card.</source>
        <translation>{key} — отпустить одну карту.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key} — вернуть взятые карты.</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The classic game of Canfield.</source>
        <translation>Классический «Кэнфилд».</translation>
    </message>
    <message>
        <source>An easier game, one card at a time.</source>
        <translation>Игра полегче, по одной карте.</translation>
    </message>
    <message>
        <source>Only whole columns move.</source>
        <translation>Столбцы переносятся только целиком.</translation>
    </message>
    <message>
        <source>The reserve is face up, and you fill empty columns.</source>
        <translation>Резерв открыт, а пустые столбцы заполняете вы.</translation>
    </message>
    <message>
        <source>Build in any suit, and go through the stock once.</source>
        <translation>Масть не важна, в колоде один круг.</translation>
    </message>
    <message>
        <source>Build in suit, and go through the stock three times.</source>
        <translation>Столбцы строятся в масть, в колоде три круга.</translation>
    </message>
    <message>
        <source>A column moves onto another only as a whole, though its top card can still go up. Once the reserve is gone, only the waste&apos;s card may fill an empty column. Each draw turns three cards.</source>
        <translation>Столбец переносится на другой только целиком, но его верхняя карта по-прежнему может уйти в дом. Когда резерв кончится, пустой столбец может занять только карта сброса. Колода листается по три карты.</translation>
    </message>
    <message>
        <source>The whole reserve is face up, though only its top card can be played. An empty column is not filled for you: any card that can move may go there. Each draw turns three cards.</source>
        <translation>Весь резерв открыт, но играет только верхняя карта. Пустой столбец сам не заполняется: туда можно положить любую карту, которой можно ходить. Колода листается по три карты.</translation>
    </message>
    <message>
        <source>Columns go down whatever the suit or colour. Each draw turns one card, and you go through the stock only once. To reach a card in the waste again, you must play those on top of it.</source>
        <translation>Столбцы строятся по убыванию независимо от масти и цвета. Колода листается по одной карте, и круг всего один. Чтобы снова добраться до карты в сбросе, нужно сыграть те, что лежат на ней.</translation>
    </message>
    <message>
        <source>The four 2s start on the foundations, and each column goes down in one suit. Each draw turns one card, and you go through the stock three times at most.</source>
        <translation>Четыре двойки с самого начала лежат в домах, а каждый столбец строится по убыванию в масть. Колода листается по одной карте, не больше трёх кругов.</translation>
    </message>
    <message>
        <source>{game} is Canfield with these changes.</source>
        <extracomment>{game} is a name such as &quot;Rainbow&quot;. The differences follow.</extracomment>
        <translation>«{game}» — это «Кэнфилд» с такими отличиями.</translation>
    </message>
    <message>
        <source>You can go through the stock only once.</source>
        <translation>Колоду можно пройти только один раз.</translation>
    </message>
    <message>
        <source>That was your only pass through the stock.</source>
        <translation>Это был единственный круг.</translation>
    </message>
    <message>
        <source>This is the last pass through the stock.</source>
        <translation>Это последний круг.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>Это был последний круг.</translation>
    </message>
    <message>
        <source>This is pass {number} of {count}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Это круг {number} из {count}.</translation>
    </message>
    <message>
        <source>That was pass {number} of {count}.</source>
        <translation>Это был круг {number} из {count}.</translation>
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
        <source>Line {line}: “{text}” is not one of the games: {other}.</source>
        <extracomment>{other} is a list of the games&apos; English names, which a game file must use.</extracomment>
        <translation>Строка {line}: «{text}» нет в списке игр: {other}.</translation>
    </message>
    <message>
        <source>Line {line}: in “{text}” the draw must be {other}.</source>
        <extracomment>{text} is a game&apos;s English name, and {other} is 1 or 3.</extracomment>
        <translation>Строка {line}: в игре «{text}» значение «Draw» должно быть {other}.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a pass of this game, whose last pass is {other}.</source>
        <extracomment>A pass is one time through the stock. {other} is a number.</extracomment>
        <translation>Строка {line}: в этой игре нет круга «{text}», номер последнего — {other}.</translation>
    </message>
    <message>
        <source>Line {line}: this game does not count the passes through the stock.</source>
        <translation>Строка {line}: в этой игре круги не считаются.</translation>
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
        <source>Line {line}: {text} is illegal, as columns go down one rank at a time.</source>
        <translation>Строка {line}: ход {text} невозможен, так как столбцы строятся по убыванию без пропусков.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in suit in this game.</source>
        <translation>Строка {line}: ход {text} невозможен, так как в этой игре столбцы строятся по убыванию в масть.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the last pass through the stock is over.</source>
        <translation>Строка {line}: ход «{text}» невозможен, так как последний круг окончен.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only whole columns move in this game.</source>
        <translation>Строка {line}: ход {text} невозможен, так как в этой игре столбцы переносятся только целиком.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only the waste&apos;s card may fill an empty column.</source>
        <translation>Строка {line}: ход {text} невозможен, так как пустой столбец может занять только карта сброса.</translation>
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
        <source>{card} fits column {number}.</source>
        <translation>{card} подходит в столбец {number}.</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {numbers}.</source>
        <translation>{card} подходит в дом и в столбцы номер {numbers}.</translation>
    </message>
    <message>
        <source>{card} fits columns {numbers}.</source>
        <extracomment>{numbers} is such as &quot;1 and 3&quot;.</extracomment>
        <translation>{card} подходит в столбцы номер {numbers}.</translation>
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
        <source>It fits its foundation, and columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>Подходит в дом и в столбцы номер {numbers}.</translation>
    </message>
    <message>
        <source>It fits columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>Подходит в столбцы номер {numbers}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>Подходит в столбец {number}.</translation>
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
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>Новая игра, «{mode}».</translation>
    </message>
    <message>
        <source>Each foundation already has its {rank}.</source>
        <extracomment>{rank} is such as &quot;2&quot;.</extracomment>
        <translation>В каждом доме уже лежит {rank}.</translation>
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
        <source>The game is paused.</source>
        <translation>Игра на паузе.</translation>
    </message>
    <message>
        <source>The pause is over.</source>
        <translation>Пауза окончена.</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>Возврат к началу отменён.</translation>
    </message>
    <message>
        <source>Cards up: {share}.</source>
        <extracomment>How many cards lie on the foundations. {share} is such as &quot;15 of 52&quot;.</extracomment>
        <translation>Карт в домах: {share}.</translation>
    </message>
    <message>
        <source>The coach finished this game.</source>
        <translation>Эту партию доиграл тренер.</translation>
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
        <source>{count} of {all}</source>
        <extracomment>A large figure, such as &quot;15 of 52&quot;. Keep it as short as can be.</extracomment>
        <translation>{count} из {all}</translation>
    </message>
    <message>
        <source>Your choices are: {choices}.</source>
        <extracomment>{choices} is a list of buttons, such as &quot;Next game (F2), Records (Ctrl+E)&quot;.</extracomment>
        <translation>На выбор: {choices}.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It stays a loss in your records.</source>
        <translation>Текущая партия будет закрыта. В статистике она останется проигранной.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Если бросить текущую партию, она будет считаться проигранной.</translation>
    </message>
    <message>
        <source>If you deal, your unfinished game of {mode} will count as a loss.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;. That game is not the one on the table.</extracomment>
        <translation>Если раздать, ваша незаконченная партия «{mode}» будет считаться проигранной.</translation>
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
        <source>Read with the Up and Down arrow keys. H goes to the next heading, and Shift+H to the one before.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>Читайте стрелками вверх и вниз. H — следующий заголовок, Shift+H — предыдущий.</translation>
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
        <source>Playing with a gamepad</source>
        <translation>Игра с геймпадом</translation>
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
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>Столбцы строятся по убыванию с чередованием цветов; на туза кладётся король. Любую карту столбца можно переложить вместе со всеми картами, которые лежат на ней.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>Верхнюю карту резерва и верхнюю карту сброса можно положить в дом или в столбец.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>Когда вы листаете колоду, в сброс ложатся три карты в игре «По три карты» и одна в игре «По одной карте». Если колода пуста, сброс переворачивается и снова становится колодой — сколько угодно раз.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>Как ходить</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>Throughout the help, write a menu entry, a button or a page just as you translate it there: &quot;New game&quot;, &quot;Continue&quot;, &quot;Hearing&quot;, &quot;Moving&quot;, and those in quotation marks.</extracomment>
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
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in one suit, with the ace following the king. A card on a foundation stays there.</source>
        <translation>Первая карта, сданная в дом, задаёт начальное достоинство. Каждый дом начинается с него и собирается в масть по возрастанию, а за королём идёт туз. Карта, попавшая в дом, остаётся там.</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>Например, если начальное достоинство — семёрка, дом собирается так: 7, 8, 9, 10, валет, дама, король, туз, 2, 3, 4, 5, 6.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, you can fill it from the waste or from another column.</source>
        <translation>В опустевший столбец сразу ложится верхняя карта резерва. Когда резерв кончится, пустой столбец можно заполнить из сброса или из другого столбца.</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its foundation if it fits there, or else to a column. Click the stock to draw.</source>
        <translation>Перетащите карту или щёлкните по ней, а затем по нужному месту. Двойной щелчок отправляет её в дом, а если туда она не подходит — в столбец. Чтобы листать, щёлкайте по колоде.</translation>
    </message>
    <message>
        <source>A right click on a card sends it up to its foundation. A right click on the bare table sends up every card that can go.</source>
        <translation>Щелчок правой кнопкой по карте отправляет её в дом. Такой же щелчок по пустому месту стола отправляет в дом всё, что можно.</translation>
    </message>
    <message>
        <source>On the keyboard, each column, the reserve and the waste has a key that plays it. To choose the place yourself, first pick the pile up, and then press a column&apos;s key. From a column, as many cards move as will fit. All the keys are listed at the end of this help.</source>
        <translation>У каждого столбца, резерва и сброса есть своя клавиша, которая делает из них ход. Чтобы выбрать место самостоятельно, сначала возьмите карты, а затем нажмите клавишу столбца. Из столбца переносится столько карт, сколько подходит. Все клавиши перечислены в конце этой справки.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick cards up or put them down where it is.</source>
        <translation>Можно также двигать курсор стрелками и брать или класть карты там, где он стоит.</translation>
    </message>
    <message>
        <source>Undo takes moves back, right to the start if you like. Straight after a restart, it returns you to where you were.</source>
        <translation>Команда «Отменить» возвращает ходы назад, хоть до самого начала. Сразу после команды «Заново» она вернёт вас туда, где вы были.</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when every card that could be built on it is already up. Cards of the base rank go straight up.</source>
        <translation>Автоходы отправляют карту в дом, когда она больше не понадобится: все карты, которые можно на неё положить, уже в домах. Карты начального достоинства уходят в дом сразу.</translation>
    </message>
    <message>
        <source>In games that draw three cards, auto-play leaves the waste alone, because taking a card from it changes which cards you can reach later. A waste card that fits its foundation gets a small mark, and the choice is yours.</source>
        <translation>В играх, где листают по три карты, автоходы не трогают сброс: если взять из него карту, позже будут доступны другие. Карта сброса, которая подходит в дом, получает небольшую метку, а решаете вы.</translation>
    </message>
    <message>
        <source>Auto-finish makes the last moves for you, once the reserve has one card at most, and drawing and sending cards up are enough to win.</source>
        <translation>Автозавершение делает за вас последние ходы, когда в резерве не больше одной карты, а для победы достаточно листать колоду и отправлять карты в дом.</translation>
    </message>
    <message>
        <source>Leave a card in its column while a reserve card could go on it, even if it fits its foundation.</source>
        <translation>Даже если карта подходит в дом, оставляйте её в столбце, пока на неё может лечь карта резерва.</translation>
    </message>
    <message>
        <source>In Draw 3, each card that you take from the waste changes which cards come to the top the next time through the stock. To reach a buried card, take one that comes before it.</source>
        <translation>В игре «По три карты» от каждой взятой из сброса карты зависит, какие окажутся сверху на следующем круге. Чтобы добраться до накрытой карты, возьмите одну из тех, что идут раньше неё.</translation>
    </message>
    <message>
        <source>A hint shows a move that leads to a win, so you can win by following the hints. To see the plan behind one, choose “Why?” or press the hint&apos;s key again. If the coach finds no win, it says so.</source>
        <translation>Подсказка показывает ход, ведущий к победе, так что по подсказкам можно выиграть. Чтобы узнать замысел, выберите «Почему?» или нажмите клавишу подсказки ещё раз. Если тренер не найдёт выигрыша, он так и скажет.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” at any time. If you cannot, the coach offers to take you back to where you could. A win after any of this counts as a win with help, and cannot set your best time or fewest moves.</source>
        <translation>В любой момент можно выбрать «Ещё можно выиграть?». Если нельзя, тренер предложит вернуться к выигрышной позиции. Победа после любой такой помощи считается победой с подсказками и не идёт в рекорды времени и ходов.</translation>
    </message>
    <message>
        <source>“Review this game” shows which moves were mistakes, what was only luck, and where a game was lost. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>Команда «Разобрать партию» показывает, какие ходы были ошибками, что решила удача и где партия была проиграна. Можно пройти её ход за ходом и для тренировки продолжить с любого места. Разбор незаконченной партии считается подсказкой.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. Once it has made a move, the game counts as a loss.</source>
        <translation>Тренер может показать и всё решение. Как только он сделает ход, партия будет считаться проигранной.</translation>
    </message>
    <message>
        <source>“Puzzles” in the Coach menu gives you short problems to solve. Some come from your own mistakes. Your game waits meanwhile.</source>
        <translation>Пункт «Задачи» в меню «Тренер» предлагает короткие упражнения. Некоторые составлены по вашим ошибкам. Ваша партия тем временем ждёт.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Canfield&apos;s relatives</source>
        <extracomment>A heading: the card games that are like Canfield, not the man&apos;s family.</extracomment>
        <translation>Родственные пасьянсы</translation>
    </message>
    <message>
        <source>New game also offers four games that are like Canfield, each with its own records. Their deals can be won too.</source>
        <translation>В окне «Новая игра» есть ещё четыре игры, похожие на «Кэнфилд», у каждой своя статистика. Их расклады тоже можно выиграть.</translation>
    </message>
    <message>
        <source>A game counts from your first move. If you deal a new game of the same kind before it is over, it counts as a loss. Restarting is not a loss: the same game and its clock go on.</source>
        <translation>Партия учитывается с первого хода. Если, не закончив её, раздать новую того же вида, она считается проигранной. Начать заново — не проигрыш: партия та же, и время идёт дальше.</translation>
    </message>
    <message>
        <source>If you turn to another kind of game, or to a daily deal, your unfinished game waits for you. To go back to it, choose its kind in New game, and then Continue.</source>
        <translation>Если перейти к игре другого вида или к раскладу дня, незаконченная партия вас дождётся. Чтобы вернуться к ней, выберите её вид в окне «Новая игра» и нажмите «Продолжить».</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone. Begin it on the day, and winning it extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>Расклад дня одинаков для всех. Начните его в тот же день, и победа продлит вашу серию дней. Расклады прошлых дней есть в календаре.</translation>
    </message>
    <message>
        <source>“Share and back up” in the Game menu can save your records, games and settings as one file, and restore them.</source>
        <translation>Пункт «Обмен и копии» в меню «Игра» позволяет сохранить статистику, партии и настройки в один файл, а потом восстановить их.</translation>
    </message>
    <message>
        <source>With a screen reader, each move is answered by one message that tells all that it did. In the Accessibility menu, “Ask about the table” describes the cards without moving the cursor, and “Change the keys” lets you choose your own keys.</source>
        <translation>С программой экранного доступа на каждый ход звучит одно сообщение обо всём, что произошло. В меню «Доступность» пункт «Спросить о столе» описывает карты, не сдвигая курсор, а «Изменить клавиши» позволяет назначить свои клавиши.</translation>
    </message>
    <message>
        <source>Without a screen reader, choose “Speak aloud” in the same menu. The game&apos;s own voice then reads the messages, the menus, the other windows and this help. For a braille display, the Hearing page of the settings has short messages.</source>
        <translation>Если такой программы нет, выберите в том же меню «Читать вслух». Тогда голос игры будет читать сообщения, меню, другие окна и эту справку. Короткие сообщения для брайлевского дисплея включаются в настройках, на странице «Слух».</translation>
    </message>
    <message>
        <source>The keys work from the toolbar and the buttons too. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Клавиши работают и на панели инструментов, и на кнопках. Tab после столбцов уводит со стола, а Esc возвращает на стол или закрывает сообщение на нём.</translation>
    </message>
    <message>
        <source>A switch is a single large button. Turn switch play on in the welcome window, or on the Moving page of the settings. With one switch, the choices are offered in turn and a press takes one. With two, one goes to the next choice and the other takes it.</source>
        <translation>Переключатель — это одна большая кнопка. Игра переключателями включается в окне приветствия или в настройках, на странице «Управление». С одним переключателем варианты предлагаются по очереди, а нажатие выбирает. С двумя один переходит к следующему варианту, а другой выбирает его.</translation>
    </message>
    <message>
        <source>The moves come first, then a hint, undo and more choices. The switches also work every menu and window, the lesson and the review.</source>
        <translation>Сначала предлагаются ходы, затем подсказка, отмена и другие варианты. Переключатели работают также во всех меню и окнах, в уроке и в разборе.</translation>
    </message>
    <message>
        <source>Deal: one shuffle of the cards. Each has a number, so that it can be played again.</source>
        <translation>Расклад: один порядок перетасованных карт. У каждого есть номер, чтобы его можно было сыграть снова.</translation>
    </message>
    <message>
        <source>Rank: a card&apos;s number or picture, such as 7 or queen.</source>
        <translation>Достоинство: число или картинка на карте, например семёрка или дама.</translation>
    </message>
    <message>
        <source>Cursor: the mark that the arrow keys move from pile to pile.</source>
        <translation>Курсор: метка, которую стрелки двигают от стопки к стопке.</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that Canfield picks for you can be won.</source>
        <translation>Соберите все 52 карты в четырёх домах. Любой расклад, который выбирает для вас «Кэнфилд», можно выиграть.</translation>
    </message>
    <message>
        <source>The top card of the reserve or of the waste can go up to a foundation, or wait in a column. When no card fits, draw from the stock.</source>
        <translation>Верхняя карта резерва или сброса может уйти в дом или подождать в столбце. Если ничего не подходит, листайте колоду.</translation>
    </message>
    <message>
        <source>Drag a card to move it, and click the stock to draw. For a five-minute lesson, choose “Learn to play” in the Help menu.</source>
        <translation>Чтобы переложить карту, перетащите её, а чтобы листать, щёлкайте по колоде. Для пятиминутного урока выберите «Научиться играть» в меню «Справка».</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>Что игра делает сама</translation>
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
        <translation>Двенадцать карт резерва закрыты, столбцов всего четыре, а в игре «По три карты» доступна лишь каждая третья карта колоды. В ней почти три расклада из десяти выиграть вообще нельзя. «Новая игра» их не выдаёт, но один неверный ход всё равно может привести к проигрышу.</translation>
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
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>Не закрывайте карты начального достоинства: без такой карты не начать дом её масти.</translation>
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
        <source>Records</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Каждый ход сохраняется, поэтому можно выйти в любой момент и продолжить позже. Партии, открытые из файла, не учитываются.</translation>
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
        <source>Playing with switches</source>
        <translation>Игра переключателями</translation>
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
        <source>Pass: one trip through the whole stock.</source>
        <translation>Круг: один проход по всей колоде.</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>Резерв: стопка из тринадцати карт, в которой открыта только верхняя.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>Колода: закрытые карты, которые вы листаете.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>Сброс: открытая стопка, куда ложатся карты из колоды. Играет только верхняя карта.</translation>
    </message>
    <message>
        <source>New game has three levels.</source>
        <translation>В окне «Новая игра» три уровня.</translation>
    </message>
    <message>
        <source>If you choose “Grows with you”, you move up a level when you have won three of your last five games without help. For the easiest start, choose it with Draw 1.</source>
        <translation>Если выбрать «Растёт с вами», уровень повысится, когда вы выиграете без подсказок три партии из пяти последних. Проще всего начать так в игре «По одной карте».</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>Так освободится карта резерва.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>Так появится место для {card:gen} из резерва.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}, then send up the {under}.</source>
        <extracomment>To send a card up is to move it to its foundation. {source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>Переложить {card:acc} из столбца {source} в столбец {target}, затем отправить {under:acc} в дом.</translation>
    </message>
    <message>
        <source>Draw until you can move the {card} to column {target}.</source>
        <extracomment>The player is to draw until that card is on top of the waste, and then move it.</extracomment>
        <translation>Листать до {card:gen} и положить {card:m=его|f=её} в столбец {target}.</translation>
    </message>
    <message>
        <source>Draw until you can send the {card} up.</source>
        <translation>Листать до {card:gen} и отправить {card:m=его|f=её} в дом.</translation>
    </message>
    <message>
        <source>Move the {card} from the reserve to column {target}.</source>
        <translation>Положить {card:acc} из резерва в столбец {target}.</translation>
    </message>
    <message>
        <source>Send the {card} up from the reserve.</source>
        <translation>Отправить {card:acc} из резерва в дом.</translation>
    </message>
    <message>
        <source>Move the {card} from the waste to column {target}.</source>
        <translation>Положить {card:acc} из сброса в столбец {target}.</translation>
    </message>
    <message>
        <source>Send the {card} up from the waste.</source>
        <translation>Отправить {card:acc} из сброса в дом.</translation>
    </message>
    <message>
        <source>Send the {card} up from column {source}.</source>
        <translation>Отправить {card:acc} из столбца {source} в дом.</translation>
    </message>
    <message>
        <source>Move all of column {source} onto column {target}.</source>
        <translation>Переложить весь столбец {source} в столбец {target}.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}.</source>
        <extracomment>Any cards that lie on {card} go with it.</extracomment>
        <translation>Переложить {card:acc} из столбца {source} в столбец {target}.</translation>
    </message>
    <message>
        <source>Draw until you reach the {card}.</source>
        <translation>Листать до {card:gen}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <extracomment>Always three times or more.</extracomment>
        <translation>
            <numerusform>Пролистать %Ln раз.</numerusform>
            <numerusform>Пролистать %Ln раза.</numerusform>
            <numerusform>Пролистать %Ln раз.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw twice.</source>
        <translation>Пролистать два раза.</translation>
    </message>
    <message>
        <source>Draw once.</source>
        <translation>Пролистать один раз.</translation>
    </message>
    <message>
        <source>That uncovers the next reserve card.</source>
        <extracomment>The reason for a move, as are all that begin with &quot;That&quot;.</extracomment>
        <translation>Так откроется следующая карта резерва.</translation>
    </message>
    <message>
        <source>That clears the reserve.</source>
        <translation>Так резерв опустеет.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>Так освободится столбец.</translation>
    </message>
    <message>
        <source>That starts a foundation.</source>
        <translation>Так начнётся новый дом.</translation>
    </message>
    <message>
        <source>Every card that builds on it is already up.</source>
        <extracomment>&quot;It&quot; is the card that goes to its foundation, and so is no loss to the columns.</extracomment>
        <translation>Всё, что кладётся на эту карту, уже в домах.</translation>
    </message>
    <message>
        <source>That makes a place for the {card}.</source>
        <translation>Так появится место для {card:gen}.</translation>
    </message>
    <message>
        <source>That builds down towards the reserve&apos;s {card}.</source>
        <extracomment>More cards will be built on that column, and then {card}.</extracomment>
        <translation>Так готовится место для {card:gen} из резерва.</translation>
    </message>
    <message>
        <source>That builds towards the {card} in column {number}.</source>
        <extracomment>{card} heads column {number}, and will move onto the column that is being built.</extracomment>
        <translation>Так готовится место для {card:gen} из столбца {number}.</translation>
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
        <source>That makes the {card} reachable next time round.</source>
        <extracomment>Draws will bring it to the top of the waste, the next time through the stock.</extracomment>
        <translation>Так на следующем круге можно будет достать {card:acc}.</translation>
    </message>
    <message>
        <source>It then goes up by itself.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. Auto-play sends it up as soon as it is drawn.</extracomment>
        <translation>Тогда {card:m=он сам|f=она сама} уйдёт в дом.</translation>
    </message>
    <message>
        <source>Moving it to column {target} would lose the game.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. The hint gives that card another move.</extracomment>
        <translation>Если положить {card:m=его|f=её} в столбец {target}, уже не выиграть.</translation>
    </message>
    <message>
        <source>Sending it up would lose the game.</source>
        <comment>of {card}</comment>
        <translation>Если отправить {card:m=его|f=её} в дом, уже не выиграть.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {target} would lose.</source>
        <extracomment>&quot;Lose&quot; is &quot;lose the game&quot;.</extracomment>
        <translation>Если положить {card:acc} в столбец {target}, уже не выиграть.</translation>
    </message>
    <message>
        <source>Sending the {card} up would lose the game.</source>
        <translation>Если отправить {card:acc} в дом, уже не выиграть.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <extracomment>A new card is one that the player has not seen yet.</extracomment>
        <translation>Так откроется новая подходящая карта.</translation>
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
    <message>
        <source>Up arrow</source>
        <extracomment>The name of a key, as in &quot;Press Up arrow.&quot; So are the other three.</extracomment>
        <translation>Стрелка вверх</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Стрелка вниз</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>Стрелка влево</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Стрелка вправо</translation>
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
        <source>“{action}” now has no key.</source>
        <translation>У действия «{action}» теперь нет клавиши.</translation>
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
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 15: The base rank.&quot;</extracomment>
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
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.
----------
{button} is the text of a button, such as &quot;Start&quot;.</extracomment>
        <translation>{button}: нажмите {key}.</translation>
    </message>
    <message>
        <source>One switch goes to the next choice, and the other takes it.</source>
        <translation>Один переключатель переходит к следующему варианту, а другой выбирает его.</translation>
    </message>
    <message>
        <source>Nothing was left to decide, so the ending played itself.</source>
        <translation>Решать было уже нечего, и партия доигралась сама.</translation>
    </message>
    <message>
        <source>Your own game waits where you left it.</source>
        <translation>Ваша партия ждёт там, где вы её оставили.</translation>
    </message>
    <message>
        <source>Next comes a real deal, and an easy one. It is Draw 1: the stock turns one card at a time, so you can reach them all.</source>
        <translation>Дальше — настоящий расклад, причём лёгкий. Это игра «По одной карте»: колода листается по одной, так что доступны все карты.</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>К своей партии</translation>
    </message>
    <message>
        <source>{left} and {right} move a cursor over the piles, and the {ask} key tells what you can do there.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>{left} и {right} двигают курсор по стопкам, а клавиша {ask} говорит, что там можно сделать.</translation>
    </message>
    <message>
        <source>Press {hint} for the hint. To play it, press {play}.</source>
        <extracomment>Each placeholder is a key, or a gamepad&apos;s button.</extracomment>
        <translation>Для подсказки нажмите {hint}. Чтобы сыграть по ней, нажмите {play}.</translation>
    </message>
    <message>
        <source>To draw until a card fits, press {key}.</source>
        <translation>Чтобы листать до подходящей карты, нажмите {key}.</translation>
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
        <source>Move the cursor to it with {left} and {right}, then press {play_cursor}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button. &quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>{left} и {right} двигают курсор. Наведите его на эту карту и нажмите {play_cursor}.</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>Клавиши {piles} делают ход из стопок. {draw} — листать колоду, {ask} — назвать верхние карты, {hint} — подсказка.</translation>
    </message>
    <message>
        <source>{piles} plays the card at the cursor. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button.</extracomment>
        <translation>{piles} — сыграть картой под курсором. {draw} — листать колоду, {ask} — назвать верхние карты, {hint} — подсказка.</translation>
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
        <source>Choose “Can I still win?” in the toolbar or the Coach menu.</source>
        <translation>Выберите «Ещё можно выиграть?» на панели инструментов или в меню «Тренер».</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>Кнопки «Подсказка» и «Отменить» есть на панели инструментов.</translation>
    </message>
    <message>
        <source>Keep tapping the stock, even when it is empty.</source>
        <translation>Продолжайте касаться колоды, даже когда она пуста.</translation>
    </message>
    <message>
        <source>Keep clicking the stock, even when it is empty.</source>
        <translation>Продолжайте щёлкать по колоде, даже когда она пуста.</translation>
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
        <source>The base rank</source>
        <translation>Начальное достоинство</translation>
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
        <source>Changing your mind</source>
        <translation>Если передумали</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns.</source>
        <translation>Чтобы выиграть, соберите все 52 карты в четырёх домах. Карты берутся из резерва, в котором их 13, и из колоды, которую вы листаете в сброс. По пути они могут подождать в четырёх столбцах.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank: 7 in this deal. Every foundation starts with a 7, then takes that suit&apos;s 8, and so on.</source>
        <translation>Первая карта, сданная в дом, задаёт начальное достоинство: здесь это семёрка. Каждый дом начинается с семёрки, за ней идёт восьмёрка той же масти и так далее.</translation>
    </message>
    <message>
        <source>A card that cannot go up to a foundation yet can wait in a column, on a card one rank higher: red on black, or black on red.</source>
        <translation>Карта, которой ещё рано в дом, может подождать в столбце, на карте на единицу старше: красная на чёрной или чёрная на красной.</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste.</source>
        <translation>Закрытая колода листается в сброс по три карты.</translation>
    </message>
    <message>
        <source>Move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>Положите даму бубен на короля пик в столбце 2.</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. You can take back any move.</source>
        <translation>Так можно, но это же место пригодилось бы даме червей из резерва. Любой ход можно отменить.</translation>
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
        <source>Move the jack of clubs onto the queen of hearts.</source>
        <translation>Положите валета треф на даму червей.</translation>
    </message>
    <message>
        <source>When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>Если не видно, что делать дальше, подсказка покажет ход, ведущий к победе.</translation>
    </message>
    <message>
        <source>Ask for a hint, and make its move.</source>
        <translation>Попросите подсказку и сделайте этот ход.</translation>
    </message>
    <message>
        <source>Turning the waste over</source>
        <extracomment>The waste is turned face down, and becomes the stock again.</extracomment>
        <translation>Переворот сброса</translation>
    </message>
    <message>
        <source>When the stock is empty, one more draw turns the waste over, as often as you like. You took a card out, so other cards will come to the top.</source>
        <translation>Когда колода пуста, пролистайте ещё раз, и сброс перевернётся. Так можно сколько угодно. Вы забрали из него карту, поэтому сверху окажутся другие.</translation>
    </message>
    <message>
        <source>Go through the stock and round again, until the 7 of diamonds shows.</source>
        <translation>Листайте колоду до конца и по новому кругу, пока не откроется семёрка бубен.</translation>
    </message>
    <message>
        <source>Going up by itself</source>
        <extracomment>A step&apos;s title: a card goes to its foundation by auto-play.</extracomment>
        <translation>Карты уходят сами</translation>
    </message>
    <message>
        <source>A card that the columns cannot need goes up by itself, as both black 7s did. The rest of the reserve waits only for the last 7.</source>
        <translation>Карта, не нужная в столбцах, уходит в дом сама, как обе чёрные семёрки. Остаток резерва ждёт только последнюю семёрку.</translation>
    </message>
    <message>
        <source>Move the 7 of diamonds to the empty foundation.</source>
        <translation>Положите семёрку бубен в пустой дом.</translation>
    </message>
    <message>
        <source>An empty column</source>
        <translation>Пустой столбец</translation>
    </message>
    <message>
        <source>The reserve is used up, so an empty column now stays empty until you fill it. Any card from the waste may go there.</source>
        <translation>Резерв кончился, поэтому столбец теперь пустует, пока вы его не заполните. Туда можно положить любую карту сброса.</translation>
    </message>
    <message>
        <source>Move the 3 of hearts from the waste into column 3.</source>
        <translation>Положите тройку червей из сброса в столбец 3.</translation>
    </message>
    <message>
        <source>Asking the coach</source>
        <translation>Вопрос тренеру</translation>
    </message>
    <message>
        <source>A wrong move can lose a deal. The coach can tell you if that has happened, and take you back to where you could win.</source>
        <translation>Неверный ход может привести к проигрышу. Тренер скажет, случилось ли это, и вернёт вас к выигрышной позиции.</translation>
    </message>
    <message>
        <source>Ask whether you can still win.</source>
        <translation>Спросите, можно ли ещё выиграть.</translation>
    </message>
    <message>
        <source>The ending</source>
        <extracomment>A step&apos;s title: the last moves of a game.</extracomment>
        <translation>Концовка</translation>
    </message>
    <message>
        <source>Once drawing and sending cards up are enough to win, the ending plays itself.</source>
        <translation>Когда для победы достаточно листать колоду и отправлять карты в дом, партия доигрывается сама.</translation>
    </message>
    <message>
        <source>Your turn: play what fits, and draw when nothing does. Four moves can win.</source>
        <translation>Теперь вы: играйте тем, что подходит, а если ничего нет, листайте. Для победы хватит четырёх ходов.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>Подсказка</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>Полезных ходов больше нет. Так бывает в любой партии: отмените несколько ходов или попробуйте ещё раз.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time.</extracomment>
        <translation>По три карты</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>The name of the mode in which the stock turns one card at a time.</extracomment>
        <translation>По одной карте</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>The name of a game: Canfield by stricter rules.</extracomment>
        <translation>Строгий</translation>
    </message>
    <message>
        <source>Superior</source>
        <extracomment>The name of a game, also known as Superior Canfield.</extracomment>
        <translation>Супериор</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>The name of a game, in which the colours mix.</extracomment>
        <translation>Радуга</translation>
    </message>
    <message>
        <source>Storehouse</source>
        <extracomment>The name of a game, after its reserve.</extracomment>
        <translation>Склад</translation>
    </message>
    <message>
        <source>One pass</source>
        <extracomment>A label: the stock is gone through only once.</extracomment>
        <translation>Один круг</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <extracomment>A label. A pass is one time through the stock.</extracomment>
        <translation>Круг {number} из {count}</translation>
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
        <extracomment>The player has drawn round the stock, or to its end, looking for a card to play.</extracomment>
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
    <message>
        <source>That only moves it from one {rank} to another.</source>
        <extracomment>Said after a move that gains nothing: the cards lay on one king, and now lie on another.</extracomment>
        <translation>Это лишь перенос с {rank:m=одного|f=одной} {rank:gen} на {rank:m=другого|f=другую}.</translation>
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
    <message numerus="yes">
        <source>%Ln draw(s) found nothing, but there is a move on the table.</source>
        <extracomment>The player has drawn round the stock, and found no card to play there.</extracomment>
        <translation>
            <numerusform>Пролистано %Ln раз впустую, но на столе есть ход.</numerusform>
            <numerusform>Пролистано %Ln раза впустую, но на столе есть ход.</numerusform>
            <numerusform>Пролистано %Ln раз впустую, но на столе есть ход.</numerusform>
        </translation>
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
    <message>
        <source>{card} back from column {number}.</source>
        <extracomment>The card was drawn and built on that column, and both have been undone.</extracomment>
        <translation>{card} {card:m=вернулся|f=вернулась} из столбца {number}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) taken back.</source>
        <translation>
            <numerusform>Пролистано назад %Ln раз.</numerusform>
            <numerusform>Пролистано назад %Ln раза.</numerusform>
            <numerusform>Пролистано назад %Ln раз.</numerusform>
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
        <source>Grows with you: gentle, then fair, then hard</source>
        <extracomment>A level that rises as the player wins. The three words are the other levels&apos; names.</extracomment>
        <translation>Растёт с вами: лёгкий, средний, затем трудный</translation>
    </message>
    <message>
        <source>Any deal that can be won</source>
        <extracomment>In the list of levels: a deal of whatever difficulty.</extracomment>
        <translation>Любой расклад, который можно выиграть</translation>
    </message>
    <message>
        <source>Gentle: the obvious moves win</source>
        <extracomment>A level of difficulty. Making the first obvious move each time wins such a deal.</extracomment>
        <translation>Лёгкий: достаточно очевидных ходов</translation>
    </message>
    <message>
        <source>Fair: careful play wins</source>
        <extracomment>A level. &quot;Fair&quot; as in a fair contest: it can be won without knowing the hidden cards.</extracomment>
        <translation>Средний: нужна внимательность</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>Трудный: нужен расчёт</translation>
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
        <source>Continue</source>
        <extracomment>A button: to go on with the unfinished game of the kind that is chosen.</extracomment>
        <translation>Продолжить</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Расклад дня</translation>
    </message>
    <message>
        <source>{game}: {line}</source>
        <extracomment>A game&apos;s name and what sets it apart, as a screen reader says them.</extracomment>
        <translation>{game}: {line}</translation>
    </message>
    <message>
        <source>Leave the number empty to get a deal that can be won.</source>
        <translation>Не вводите номер, и вы получите расклад, который можно выиграть.</translation>
    </message>
    <message>
        <source>Choose Continue to go back to your unfinished game.</source>
        <extracomment>&quot;Continue&quot; is the button of that name.</extracomment>
        <translation>Чтобы вернуться к незаконченной партии, нажмите «Продолжить».</translation>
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
        <source>The restore of a backup was interrupted, and has now been finished.</source>
        <translation>Восстановление из копии было прервано, а теперь завершено.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, so nothing has changed.</source>
        <translation>Восстановление из копии было прервано, поэтому ничего не изменилось.</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>Эти клавиши или действия в файле настроек неизвестны и пропущены: {names}.</translation>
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
    <name>Pad</name>
    <message>
        <source>Done</source>
        <extracomment>A button: the player has finished typing with a gamepad.</extracomment>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>The keys of a keyboard on the screen.</extracomment>
        <translation>Символы</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The character between two words.</extracomment>
        <translation>Пробел</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <extracomment>A joystick&apos;s button, in place of a key, as in &quot;Press Button 3.&quot;</extracomment>
        <translation>Кнопка {number}</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <extracomment>In place of a key, as in &quot;Press D-pad up&quot;. The D-pad is a gamepad&apos;s cross of arrows.</extracomment>
        <translation>Крестовина вверх</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>Крестовина вниз</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>Крестовина влево</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>Крестовина вправо</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>The shape on a button of a PlayStation&apos;s gamepad. So are Circle, Square and Triangle.</extracomment>
        <translation>Крестик</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Кружок</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Квадрат</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Треугольник</translation>
    </message>
    <message>
        <source>Plug a gamepad or a joystick in at any time. The D-pad or the left stick moves the cursor, and {start} opens the menus.</source>
        <extracomment>In these paragraphs, each placeholder is the name of a gamepad&apos;s button.</extracomment>
        <translation>Геймпад или джойстик можно подключить в любой момент. Крестовина или левый стик двигают курсор, а {start} открывает меню.</translation>
    </message>
    <message>
        <source>While you hold cards, {east} puts them back. While a hint shows, {north} plays it. To get from the cards to the buttons on the screen, press {down}, or {west} in a review.</source>
        <translation>Когда карты в руке, {east} возвращает их на место. Когда видна подсказка, {north} выполняет её. Чтобы перейти от карт к кнопкам на экране, нажмите {down}, а в разборе — {west}.</translation>
    </message>
    <message>
        <source>In a menu or a window, {south} chooses and {east} goes back. {left_shoulder} and {right_shoulder} turn the pages, and {left_trigger} and {right_trigger} take you out of a long list. Where you can type, {south} opens a keyboard on the screen.</source>
        <translation>В меню и окнах {south} выбирает, а {east} возвращает назад. {left_shoulder} и {right_shoulder} переключают страницы, а {left_trigger} и {right_trigger} выводят из длинного списка. Там, где можно вводить текст, {south} открывает экранную клавиатуру.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s), {which}</source>
        <extracomment>{which} is such as &quot;Pass 2 of 3&quot;.</extracomment>
        <translation>
            <numerusform>Колода, %Ln карта, {which}</numerusform>
            <numerusform>Колода, %Ln карты, {which}</numerusform>
            <numerusform>Колода, %Ln карт, {which}</numerusform>
        </translation>
    </message>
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
    <message>
        <source>{card}, card {number} of the reserve</source>
        <extracomment>A card of a reserve that lies face up. Its top card is number 1.</extracomment>
        <translation>{card}, карта номер {number} в резерве</translation>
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
        <source>Stock, empty, no more draws</source>
        <translation>Колода пуста, листать больше нельзя</translation>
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
        <translation>карту минуту секунду последнюю первую: 1=одну, 21=двадцать одну, 31=тридцать одну, 41=сорок одну, 51=пятьдесят одну, 61=шестьдесят одну, 71=семьдесят одну, 81=восемьдесят одну, 91=девяносто одну, 101=сто одну
карт минут секунд неизвестн побед последние первые: 1=одна, 2=две, 21=двадцать одна, 22=двадцать две, 31=тридцать одна, 32=тридцать две, 41=сорок одна, 42=сорок две, 51=пятьдесят одна, 52=пятьдесят две, 61=шестьдесят одна, 62=шестьдесят две, 71=семьдесят одна, 72=семьдесят две, 81=восемьдесят одна, 82=восемьдесят две, 91=девяносто одна, 92=девяносто две, 101=сто одна, 102=сто две</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>бубен=бубён
из 3:=из трёх:
из 15:=из пятнадцати:
из 52=из пятидесяти двух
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
14&#xa0;%=14 процентов
в столбец 1=в первый столбец
пустой столбец 1=пустой первый столбец
весь столбец 1=весь первый столбец
столбца 1=первого столбца
в столбце 1=в первом столбце
круг 1 из 3=первый круг из трёх
в столбец 2=во второй столбец
пустой столбец 2=пустой второй столбец
весь столбец 2=весь второй столбец
столбца 2=второго столбца
в столбце 2=во втором столбце
круг 2 из 3=второй круг из трёх
в столбец 3=в третий столбец
пустой столбец 3=пустой третий столбец
весь столбец 3=весь третий столбец
столбца 3=третьего столбца
в столбце 3=в третьем столбце
круг 3 из 3=третий круг из трёх
в столбец 4=в четвёртый столбец
пустой столбец 4=пустой четвёртый столбец
весь столбец 4=весь четвёртый столбец
столбца 4=четвёртого столбца
в столбце 4=в четвёртом столбце
ажмите стрелка=ажмите стрелку
ажмите Крестовина=ажмите крестовину
ажмите Кнопка=ажмите кнопку</translation>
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
        <translation>Задача</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: to pass on to the next puzzle.</extracomment>
        <translation>Пропустить</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: to leave the puzzles.</extracomment>
        <translation>Выйти</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ещё раз</translation>
    </message>
    <message>
        <source>Play Draw 3</source>
        <translation>Играть по три карты</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Следующая задача</translation>
    </message>
    <message>
        <source>Press {key} to hear which cards you will draw.</source>
        <translation>Чтобы услышать, какие карты придут из колоды, нажмите {key}.</translation>
    </message>
    <message>
        <source>A moment from one of your games</source>
        <translation>Момент из вашей партии</translation>
    </message>
    <message>
        <source>Puzzle {number} (solved so far: {count})</source>
        <extracomment>{count} is how many puzzles the player has solved at the first try.</extracomment>
        <translation>Задача {number} (решено: {count})</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>This and the next three are titles, without a full stop.</extracomment>
        <translation>Решено</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>Не так</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Найдите ход получше</translation>
    </message>
    <message>
        <source>Free the reserve card</source>
        <translation>Освободите карту резерва</translation>
    </message>
    <message>
        <source>The coach finds no fault with that move.</source>
        <translation>У тренера нет замечаний к этому ходу.</translation>
    </message>
    <message>
        <source>Well done, the {card} is free.</source>
        <translation>Отлично, {card} на свободе.</translation>
    </message>
    <message>
        <source>That move clearly lowers your chance of winning.</source>
        <translation>Этот ход заметно снижает шанс на победу.</translation>
    </message>
    <message>
        <source>Now the {card} can never leave the reserve.</source>
        <translation>Теперь {card} уже не выйдет из резерва.</translation>
    </message>
    <message>
        <source>That is the right idea. Keep going.</source>
        <translation>Мысль верная. Продолжайте.</translation>
    </message>
    <message>
        <source>Try this: {move}</source>
        <extracomment>{move} is a whole sentence, such as &quot;Draw.&quot;</extracomment>
        <translation>Попробуйте так: {move}</translation>
    </message>
    <message>
        <source>You played this: {move} There is a better move.</source>
        <extracomment>{move} is a whole sentence, such as &quot;2 of diamonds to column 3.&quot;</extracomment>
        <translation>Вы сыграли так: {move} Есть ход получше.</translation>
    </message>
    <message>
        <source>Get the {card} out of the reserve. Take care, as the obvious move loses.</source>
        <translation>Выведите {card:acc} из резерва. Осторожно: очевидный ход проигрывает.</translation>
    </message>
    <message>
        <source>Draw 3 turns three cards at once, and only the top one can be played. Taking a card changes which ones come to the top the next time through the stock.</source>
        <translation>В игре «По три карты» открываются сразу три, а играет только верхняя. Если взять карту, на следующем круге сверху окажутся другие.</translation>
    </message>
    <message>
        <source>Before you send a card up, ask what you could still build on it.</source>
        <translation>Прежде чем отправить карту в дом, подумайте, что ещё можно на неё положить.</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit the same place. Ask which of them does more for you.</source>
        <translation>Две карты одного достоинства и цвета подходят на одно место. Подумайте, от какой больше пользы.</translation>
    </message>
    <message>
        <source>Part of a column can move to another, to uncover a card that you need.</source>
        <translation>Часть столбца можно переложить на другой, чтобы открыть нужную карту.</translation>
    </message>
    <message>
        <source>You need not play a waste card just because it fits. It can be in the way.</source>
        <translation>Не обязательно играть картой сброса только потому, что она подходит. Она может помешать.</translation>
    </message>
    <message>
        <source>When you take a card from the waste, other cards come to the top the next time through the stock.</source>
        <translation>Если взять карту из сброса, на следующем круге сверху окажутся другие.</translation>
    </message>
    <message>
        <source>A waste card that you draw past may not come to the top again.</source>
        <translation>Пропущенная карта сброса может больше не оказаться сверху.</translation>
    </message>
    <message>
        <source>Before you play the reserve card, make room for the one under it.</source>
        <translation>Прежде чем сыграть картой резерва, приготовьте место для той, что под ней.</translation>
    </message>
    <message>
        <source>If a move can wait, look through the stock before you make it.</source>
        <translation>Если ход может подождать, сначала просмотрите колоду.</translation>
    </message>
    <message>
        <source>Look at every move before you choose one.</source>
        <translation>Прежде чем выбрать ход, рассмотрите все.</translation>
    </message>
    <message>
        <source>Next pass through the stock</source>
        <extracomment>A heading over cards in groups of three. A pass is one time through the stock.</extracomment>
        <translation>Следующий круг колоды</translation>
    </message>
    <message>
        <source>The rest of this pass</source>
        <translation>Остаток этого круга</translation>
    </message>
    <message>
        <source>an unseen card</source>
        <extracomment>It stands for a card&apos;s name, and takes the same forms.</extracomment>
        <translation>неизвестная карта|acc=неизвестную карту|gen=неизвестной карты|gender=f</translation>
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
        <extracomment>A column heading: how many cards a draw turns, 3 or 1.</extracomment>
        <translation>Карт за раз</translation>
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
        <source>Points lost per game</source>
        <extracomment>A column heading: percentage points of the chance to win that mistakes cost.</extracomment>
        <translation>Потеря пунктов за партию</translation>
    </message>
    <message>
        <source>The cost of your mistakes over time</source>
        <translation>Цена ваших ошибок со временем</translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start}–{end}</translation>
    </message>
    <message>
        <source>Practise it with puzzles</source>
        <extracomment>A button that opens puzzles for the player&apos;s commonest kind of mistake.</extracomment>
        <translation>Отработать на задачах</translation>
    </message>
    <message>
        <source>Going by your recent mistakes, this is the skill to practise: {skill}.</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Судя по недавним ошибкам, стоит отработать вот что: {skill}.</translation>
    </message>
    <message>
        <source>There are too few games for a chart. It appears once you have finished {count}.</source>
        <extracomment>{count} is a number of games.</extracomment>
        <translation>Для графика пока мало партий. Он появится, когда законченных будет {count}.</translation>
    </message>
    <message numerus="yes">
        <source>In your latest games, mistakes cut your chance of winning by %Ln percentage point(s) per game. At the start of this chart, the figure was {then}.</source>
        <extracomment>{then} is a number of percentage points too.</extracomment>
        <translation>
            <numerusform>В последних партиях ошибки снижали шанс на победу на %Ln процентный пункт за партию. В начале графика было {then}.</numerusform>
            <numerusform>В последних партиях ошибки снижали шанс на победу на %Ln процентных пункта за партию. В начале графика было {then}.</numerusform>
            <numerusform>В последних партиях ошибки снижали шанс на победу на %Ln процентных пунктов за партию. В начале графика было {then}.</numerusform>
        </translation>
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
        <source>Game</source>
        <extracomment>Before a list of the games, such as &quot;Draw 3&quot; and &quot;Rainbow&quot;.
----------
A column heading: Canfield, or the name of a relative such as Rainbow.</extracomment>
        <translation>Игра</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Уровни</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>A page: what the player&apos;s mistakes cost, over time.</extracomment>
        <translation>Ошибки</translation>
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
        <source>Export all your games</source>
        <translation>Экспорт всех партий</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Файлы CSV (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>Итоги, партии и календарь игры «{mode}» будут удалены. Вернуть их можно только из созданной вами резервной копии. Уже сыгранные расклады по-прежнему не пойдут в рекорды времени и ходов.</translation>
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
        <source>Counts for a streak</source>
        <extracomment>Of a daily deal that was begun on its own date, and won.</extracomment>
        <translation>Идёт в серию</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>Of a daily deal that waits where the player left it.</extracomment>
        <translation>Не закончен</translation>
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
        <translation>В домах</translation>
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
        <source>The rules of this game do not let you go through the stock again.</source>
        <translation>По правилам этой игры пройти колоду ещё раз нельзя.</translation>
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
        <source>{card} can&apos;t go there: only whole columns move in this game.</source>
        <translation>{card:acc} туда нельзя: в этой игре столбцы переносятся только целиком.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: an empty column takes only the waste&apos;s card.</source>
        <translation>{card:acc} туда нельзя: в пустой столбец кладётся только карта сброса.</translation>
    </message>
    <message>
        <source>{card} is covered: only the reserve&apos;s top card plays.</source>
        <translation>{card} {card:m=накрыт|f=накрыта}: из резерва играет только верхняя карта.</translation>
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
        <source>{card} can&apos;t go on column {number}: it needs {next}.</source>
        <extracomment>&quot;It&quot; is the column. {next} is a card.</extracomment>
        <translation>{card:acc} нельзя положить в столбец {number}: {next:m=нужен|f=нужна} {next}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs any {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card:acc} нельзя положить в столбец {number}: {rank:m=нужен любой|f=нужна любая} {rank}.</translation>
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
        <source>The coach found no earlier point from which this game can be won.</source>
        <translation>Тренер не нашёл более ранней позиции, из которой можно выиграть.</translation>
    </message>
    <message>
        <source>The coach could not be started, so there is no answer.</source>
        <translation>Не удалось запустить тренера, поэтому ответа нет.</translation>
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
        <source>Chance to win</source>
        <extracomment>The line of a chart: the estimated chance to win.</extracomment>
        <translation>Шанс на победу</translation>
    </message>
    <message>
        <source>Moves played</source>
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
        <source>Continue your practice</source>
        <extracomment>A button: back to a practice game that was left for the review.</extracomment>
        <translation>Продолжить тренировку</translation>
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
        <source>Close the review?</source>
        <translation>Закрыть разбор?</translation>
    </message>
    <message>
        <source>Your practice is not finished, and closing the review ends it.</source>
        <translation>Тренировка не закончена и прервётся, если закрыть разбор.</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>Закрыть разбор</translation>
    </message>
    <message>
        <source>There is no other turning point that way.</source>
        <extracomment>The player asked for the previous or the next mistake, stroke of luck or the like.</extracomment>
        <translation>В эту сторону переломных моментов больше нет.</translation>
    </message>
    <message>
        <source>The review has no mistake to explain here.</source>
        <translation>Здесь нет ошибки, которую нужно объяснить.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Разбираю партию…</translation>
    </message>
    <message>
        <source>You made no clear mistake, and the cards fell kindly.</source>
        <extracomment>&quot;The cards fell&quot; is about the luck of the cards that turned up, here and below.</extracomment>
        <translation>Явных ошибок не было, и карты легли удачно.</translation>
    </message>
    <message>
        <source>You made no clear mistake, and your luck was average.</source>
        <translation>Явных ошибок не было, а карты легли не лучше и не хуже обычного.</translation>
    </message>
    <message>
        <source>You made no clear mistake, but the cards fell badly.</source>
        <translation>Явных ошибок не было, но карты легли неудачно.</translation>
    </message>
    <message>
        <source>You played well, and the cards fell kindly.</source>
        <translation>Вы играли хорошо, и карты легли удачно.</translation>
    </message>
    <message>
        <source>You played well, and your luck was average.</source>
        <translation>Вы играли хорошо, а карты легли не лучше и не хуже обычного.</translation>
    </message>
    <message>
        <source>You played well, but the cards fell badly.</source>
        <translation>Вы играли хорошо, но карты легли неудачно.</translation>
    </message>
    <message>
        <source>The cards fell kindly, but you gave chances away.</source>
        <extracomment>To give chances away is to lower one&apos;s chance to win by weak moves.</extracomment>
        <translation>Карты легли удачно, но вы упускали шансы.</translation>
    </message>
    <message>
        <source>Your luck was average, but you gave chances away.</source>
        <translation>Карты легли не лучше и не хуже обычного, но вы упускали шансы.</translation>
    </message>
    <message>
        <source>You gave chances away, and the cards fell badly too.</source>
        <translation>Вы упускали шансы, да и карты легли неудачно.</translation>
    </message>
    <message>
        <source>How this game went depends on whether auto-play was on.</source>
        <translation>Оценка этой партии зависит от того, были ли включены автоходы.</translation>
    </message>
    <message>
        <source>Your only clear mistake was move {number}.</source>
        <translation>Ваша единственная явная ошибка — ход {number}.</translation>
    </message>
    <message>
        <source>Your costliest mistake was move {number}.</source>
        <translation>Ваша самая дорогая ошибка — ход {number}.</translation>
    </message>
    <message>
        <source>With auto-play on, this game could never be won.</source>
        <translation>С автоходами эту партию с самого начала нельзя было выиграть.</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>Эту партию с самого начала нельзя было выиграть.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this game could ever be won.</source>
        <translation>Тренер не смог определить, можно ли было вообще выиграть эту партию.</translation>
    </message>
    <message>
        <source>After move {lost}, not even a player who knew every card could win.</source>
        <extracomment>{won} and {lost} are the numbers of moves, here and below.</extracomment>
        <translation>После хода номер {lost} не выиграл бы даже игрок, знающий все карты.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, nobody could.</source>
        <translation>До хода номер {won} игрок, знающий все карты, ещё мог выиграть. После него — уже никто.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, the coach found no win.</source>
        <translation>До хода номер {won} игрок, знающий все карты, ещё мог выиграть. После него тренер выигрыша не нашёл.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After move {lost}, nobody could.</source>
        <translation>До хода номер {won} игрок, знающий все карты, ещё мог выиграть. После хода номер {lost} — уже никто.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, that move was not a clear mistake.</source>
        <extracomment>&quot;That move&quot; is the one after which the game could not be won.</extracomment>
        <translation>Судя по картам, которые вы видели, этот ход не был явной ошибкой.</translation>
    </message>
    <message>
        <source>Mistakes are judged only by the cards you had seen.</source>
        <translation>Ошибки оцениваются только по картам, которые вы видели.</translation>
    </message>
    <message>
        <source>The coach tried many ways in which the hidden cards could lie, and drawing first did clearly better.</source>
        <translation>Тренер перебрал много вариантов расположения закрытых карт: сначала листать оказалось заметно лучше.</translation>
    </message>
    <message>
        <source>It is not known whether auto-play was on in this game, so the review says only what is true either way.</source>
        <translation>Неизвестно, были ли в этой партии включены автоходы, поэтому в разборе только то, что верно в обоих случаях.</translation>
    </message>
    <message>
        <source>The chart assumes that auto-play was on.</source>
        <translation>График построен так, будто автоходы были включены.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play on, as it is set now.</source>
        <translation>Этот файл оценивается с автоходами, как сейчас задано в настройках.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play off, as it is set now.</source>
        <translation>Этот файл оценивается без автоходов, как сейчас задано в настройках.</translation>
    </message>
    <message>
        <source>Don&apos;t send a card up too soon</source>
        <extracomment>This and the next eight are titles, each a piece of advice. &quot;Up&quot; is to a foundation.</extracomment>
        <translation>Не спешите отправлять в дом</translation>
    </message>
    <message>
        <source>Choose between similar cards</source>
        <extracomment>Two cards of one rank and colour, which fit the same place.</extracomment>
        <translation>Выбирайте из похожих карт</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>Разделите столбец</translation>
    </message>
    <message>
        <source>Leave a card in the waste</source>
        <translation>Оставьте карту в сбросе</translation>
    </message>
    <message>
        <source>Bring other cards to the top</source>
        <extracomment>Taking a card from the waste changes which cards later draws bring to its top.</extracomment>
        <translation>Выведите наверх другие карты</translation>
    </message>
    <message>
        <source>Play before you draw again</source>
        <translation>Сыграйте, прежде чем листать</translation>
    </message>
    <message>
        <source>Prepare for the next reserve card</source>
        <translation>Готовьте место следующей карте резерва</translation>
    </message>
    <message>
        <source>Look through the stock first</source>
        <translation>Сначала просмотрите колоду</translation>
    </message>
    <message>
        <source>Compare your moves</source>
        <translation>Сравнивайте ходы</translation>
    </message>
    <message>
        <source>Move {number}: {skill}</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Ход {number}: {skill}</translation>
    </message>
    <message numerus="yes">
        <source>It cut your chance by about %Ln percentage point(s), or more.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning.</extracomment>
        <translation>
            <numerusform>Это снизило шанс примерно на %Ln процентный пункт или больше.</numerusform>
            <numerusform>Это снизило шанс примерно на %Ln процентных пункта или больше.</numerusform>
            <numerusform>Это снизило шанс примерно на %Ln процентных пунктов или больше.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cut your chance from about {before} to {after}.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning. The placeholders are percentages.</extracomment>
        <translation>Это снизило шанс: было примерно {before}, стало {after}.</translation>
    </message>
    <message>
        <source>Chance: from about {before} to {after}.</source>
        <extracomment>Under the title of a mistake. The placeholders are the estimated chances to win.</extracomment>
        <translation>Шанс: было примерно {before}, стало {after}.</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better, after drawing: {better}</source>
        <extracomment>{played} and {better} are whole sentences, each naming a move, here and in the next.</extracomment>
        <translation>Ход {number} был ошибкой: {played} Лучше, пролистав колоду: {better}</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better: {better}</source>
        <translation>Ход {number} был ошибкой: {played} Лучше: {better}</translation>
    </message>
    <message>
        <source>Your chance went from about {before} to {after}.</source>
        <extracomment>The placeholders are percentages.</extracomment>
        <translation>Ваш шанс был примерно {before}, а стал {after}.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, your chance to win was about {share}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>Судя по картам, которые вы видели, шанс на победу был примерно {share}.</translation>
    </message>
    <message numerus="yes">
        <source>{share} with %Ln card(s)</source>
        <extracomment>An item of a list: the chance to win while the reserve had that many cards.</extracomment>
        <translation>
            <numerusform>%Ln карта — {share}</numerusform>
            <numerusform>%Ln карты — {share}</numerusform>
            <numerusform>%Ln карт — {share}</numerusform>
        </translation>
    </message>
    <message>
        <source>Your estimated chance to win, as the reserve got smaller: {list}.</source>
        <extracomment>{list} has items such as &quot;50% with 13 cards&quot;.</extracomment>
        <translation>Примерный шанс на победу по мере убывания резерва: {list}.</translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the turning points, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The turning points are mistakes, strokes of luck and the like.</extracomment>
        <translation>{left} и {right} — по ходам, {up} и {down} — по переломным моментам, {enter} — играть с этого места.</translation>
    </message>
    <message>
        <source>Press {key} to find out why.</source>
        <extracomment>Why a move was a mistake.</extracomment>
        <translation>Чтобы узнать почему, нажмите {key}.</translation>
    </message>
    <message>
        <source>Practice from move {number}</source>
        <extracomment>A title. &quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>Тренировка с хода номер {number}</translation>
    </message>
    <message>
        <source>Your game and your records stay as they are.</source>
        <translation>Ваша партия и статистика не изменятся.</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <extracomment>&quot;That&quot; is the move that has just been told.</extracomment>
        <translation>Это была ошибка.</translation>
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
        <source>Lucky: the cards drawn up to move {number} came in a good order.</source>
        <translation>Повезло: до хода номер {number} колода давала карты в удачном порядке.</translation>
    </message>
    <message>
        <source>Unlucky: the cards drawn up to move {number} came in a bad order.</source>
        <translation>Не повезло: до хода номер {number} колода давала карты в неудачном порядке.</translation>
    </message>
    <message>
        <source>Lucky: at move {number} the reserve turned up the {cards}.</source>
        <extracomment>{cards} is one card or a list, here and in the next.</extracomment>
        <translation>Повезло: после хода номер {number} резерв открыл {cards:acc}.</translation>
    </message>
    <message>
        <source>Unlucky: at move {number} the reserve turned up the {cards}.</source>
        <translation>Не повезло: после хода номер {number} резерв открыл {cards:acc}.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Эту партию ещё можно выиграть.</translation>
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
        <translation>После хода номер {number}, всего ходов {count}.</translation>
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
        <source>Mistake</source>
        <extracomment>The key to the marks in a chart, as is &quot;Luck&quot;.</extracomment>
        <translation>Ошибка</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Удача</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>A button: put the position that a sentence speaks of on the table.</extracomment>
        <translation>Показать</translation>
    </message>
    <message>
        <source>Show the last position that could be won</source>
        <translation>Показать последнюю выигрышную позицию</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button beside a mistake.</extracomment>
        <translation>Почему?</translation>
    </message>
    <message>
        <source>Why was move {number} a mistake?</source>
        <translation>Почему ход {number} был ошибкой?</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>Under the picture of a move, as are the next two. Keep each to about 20 letters.</extracomment>
        <translation>Вы сыграли</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Лучше</translation>
    </message>
    <message>
        <source>Better, after drawing</source>
        <translation>Лучше, пролистав</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>General</source>
        <extracomment>A page of the settings: those that most players want.</extracomment>
        <translation>Общие</translation>
    </message>
    <message>
        <source>Seeing</source>
        <extracomment>A page of the settings: how the table looks, and aids for low vision.</extracomment>
        <translation>Зрение</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the settings: speech and sound.</extracomment>
        <translation>Слух</translation>
    </message>
    <message>
        <source>Moving</source>
        <extracomment>A page of the settings: keys, mouse and switches, for hands that find them hard.</extracomment>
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
        <source>Card size</source>
        <translation>Размер карт</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Размер текста</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>Громкость звуков</translation>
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
        <source>A win then counts as a win with help.</source>
        <translation>Тогда победа считается победой с подсказками.</translation>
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
        <source>It goes to its foundation if it can, or else to a column. For any other move, use Choose a move in the Accessibility menu.</source>
        <extracomment>&quot;It&quot; is the card. &quot;Choose a move&quot; is the name of a menu entry.</extracomment>
        <translation>Карта уходит в дом, а если нельзя — в столбец. Для других ходов есть «Выбрать ход» в меню «Доступность».</translation>
    </message>
    <message>
        <source>Ignore repeated presses</source>
        <extracomment>For a player with a tremor. A slider sets the time in which a second press is ignored.</extracomment>
        <translation>Не учитывать повторные нажатия</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>Повторное нажатие или щелчок за это время не учитывается.</translation>
    </message>
    <message>
        <source>Time for each choice</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>Время на каждый вариант</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>Щелчок или касание — тоже переключатель</translation>
    </message>
    <message>
        <source>With two switches, the left mouse button goes to the next choice, and the right one takes it.</source>
        <translation>С двумя переключателями левая кнопка мыши переходит к следующему варианту, а правая выбирает его.</translation>
    </message>
    <message>
        <source>{step} goes to the next choice, and {choose} takes it. With one switch, either key takes it.</source>
        <extracomment>Both placeholders are keys.</extracomment>
        <translation>{step} переходит к следующему варианту, а {choose} выбирает его. С одним переключателем выбирает любая из этих клавиш.</translation>
    </message>
    <message>
        <source>Every button of a joystick is a switch too.</source>
        <translation>Любая кнопка джойстика — тоже переключатель.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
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
        <source>Large-print cards</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>Карты с крупными знаками</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Меньше анимации</translation>
    </message>
    <message>
        <source>Speed of the cards</source>
        <translation>Скорость карт</translation>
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
        <source>The same sound in both ears</source>
        <translation>Одинаковый звук в обоих ушах</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>Читать вслух</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <translation>Громкость речи</translation>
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
        <source>How messages reach a screen reader</source>
        <extracomment>A label before a list of the means.</extracomment>
        <translation>Передача сообщений в программу экранного доступа</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The game chooses, by the settings of the system.</extracomment>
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
        <source>Choose the colour of each suit</source>
        <translation>Выбрать цвет каждой масти</translation>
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
    <message>
        <source>{name}, percent</source>
        <extracomment>What a screen reader calls a slider, such as &quot;Card size, percent&quot;.</extracomment>
        <translation>{name}, в процентах</translation>
    </message>
    <message>
        <source>{name}, milliseconds</source>
        <translation>{name}, в миллисекундах</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>A time in seconds, as short as can be, such as &quot;1.5 s&quot;.</extracomment>
        <translation>{seconds} с</translation>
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
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>Другие варианты.</translation>
    </message>
    <message>
        <source>Other moves from column {number}.</source>
        <extracomment>Offered to a switch: opens a list of two or more moves from that column.</extracomment>
        <translation>Другие ходы из столбца {number}.</translation>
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
        <source>To keep this change, press a key or button that is not your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>Чтобы сохранить изменение, нажмите любую клавишу или кнопку, кроме своего переключателя.</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>Изменение отменено, чтобы переключатель продолжал работать.</translation>
    </message>
    <message>
        <source>The choices have paused. Press your switch to go on.</source>
        <extracomment>A player with a switch is offered choices one by one. That has stopped, as none was taken.</extracomment>
        <translation>Перебор вариантов приостановлен. Чтобы продолжить, нажмите переключатель.</translation>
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
    <message>
        <source>Next in the reserve: {cards}.</source>
        <extracomment>The other cards of a reserve that lies face up, in the order in which they come free.</extracomment>
        <translation>Дальше в резерве: {cards}.</translation>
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
        <source>The base rank is {rank}.</source>
        <translation>Начальное достоинство — {rank}.</translation>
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
    <name>Voice</name>
    <message>
        <source>The game&apos;s own voice needs Speech Dispatcher. On Debian or Ubuntu, install {packages}.</source>
        <extracomment>Speech Dispatcher is the name of a program.</extracomment>
        <translation>Для голоса игры нужен Speech Dispatcher. В Debian или Ubuntu установите {packages}.</translation>
    </message>
    <message>
        <source>Speech Dispatcher does not answer. The game&apos;s own voice will come back when it does.</source>
        <translation>Speech Dispatcher не отвечает. Когда он ответит, голос игры вернётся.</translation>
    </message>
    <message>
        <source>Speech Dispatcher has no synthesiser to speak with. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>У Speech Dispatcher нет синтезатора речи. В Debian или Ubuntu установите {packages} и запустите «Кэнфилд» снова.</translation>
    </message>
    <message>
        <source>This computer has no voice to speak with. Add one in its speech settings, and start Canfield again.</source>
        <translation>На этом компьютере нет ни одного голоса. Добавьте его в настройках речи и запустите «Кэнфилд» снова.</translation>
    </message>
    <message>
        <source>To hear the game&apos;s own voice, connect speakers or headphones.</source>
        <translation>Чтобы слышать голос игры, подключите колонки или наушники.</translation>
    </message>
    <message>
        <source>This computer has no voice for the game&apos;s language. Add one and start Canfield again, or choose another language.</source>
        <extracomment>Name your own language in place of &quot;the game&apos;s language&quot;.</extracomment>
        <translation>На этом компьютере нет русского голоса. Добавьте его и запустите «Кэнфилд» снова или выберите другой язык.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is back.</source>
        <extracomment>It had fallen silent, and can speak again.</extracomment>
        <translation>Голос игры снова работает.</translation>
    </message>
    <message>
        <source>To hear Canfield read aloud, press {key}.</source>
        <extracomment>The first thing that a new player hears. Keep it short. {key} is such as &quot;Ctrl+T&quot;.</extracomment>
        <translation>Чтобы «Кэнфилд» читал вслух, нажмите {key}.</translation>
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
        <source>Press your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>Нажмите переключатель на нужном варианте.</translation>
    </message>
    <message>
        <source>If you play with a switch, press your switch now.</source>
        <translation>Если вы играете переключателем, нажмите его сейчас.</translation>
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
        <source>Speak aloud</source>
        <translation>Читать вслух</translation>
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
    <message>
        <source>Press your switch now.</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Нажмите переключатель.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Отмена</translation>
    </message>
    <message>
        <source>It can be any key, mouse button or joystick button.</source>
        <translation>Это может быть любая клавиша, кнопка мыши или джойстика.</translation>
    </message>
    <message>
        <source>Do you play with a switch?</source>
        <translation>Вы играете переключателем?</translation>
    </message>
    <message>
        <source>No, I don&apos;t use a switch</source>
        <translation>Нет, у меня нет переключателя</translation>
    </message>
    <message>
        <source>Yes, that was my switch</source>
        <translation>Да, это мой переключатель</translation>
    </message>
    <message>
        <source>How long should each choice wait for you?</source>
        <extracomment>The game offers a switch its choices one after another, each for this long.</extracomment>
        <translation>Сколько ждать на каждом варианте?</translation>
    </message>
    <message>
        <source>Should the game be read aloud?</source>
        <translation>Читать игру вслух?</translation>
    </message>
    <message>
        <source>Yes, read it aloud</source>
        <translation>Да, читать вслух</translation>
    </message>
    <message>
        <source>No, don&apos;t read it aloud</source>
        <translation>Нет, не читать</translation>
    </message>
    <message>
        <source>Switch play is on.</source>
        <translation>Игра переключателями включена.</translation>
    </message>
    <message>
        <source>Press the same button when your answer comes.</source>
        <extracomment>The answers are marked one after another.</extracomment>
        <translation>Нажмите ту же кнопку, когда дойдёт до вашего ответа.</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Without that move:</source>
        <extracomment>Before a row of the cards that then come to the top of the waste.</extracomment>
        <translation>Без этого хода:</translation>
    </message>
    <message>
        <source>With that move:</source>
        <translation>С этим ходом:</translation>
    </message>
    <message>
        <source>From the reserve</source>
        <extracomment>Under the picture of a move, as are the next four. Keep each to about 20 letters.</extracomment>
        <translation>Из резерва</translation>
    </message>
    <message>
        <source>Frees a reserve card</source>
        <translation>Выводит карту резерва</translation>
    </message>
    <message>
        <source>After drawing</source>
        <translation>После листания</translation>
    </message>
    <message>
        <source>From the waste</source>
        <translation>Из сброса</translation>
    </message>
    <message>
        <source>From column {number}</source>
        <translation>Из столбца {number}</translation>
    </message>
    <message>
        <source>Here is the better plan.</source>
        <translation>Вот план получше.</translation>
    </message>
    <message>
        <source>Here is the plan.</source>
        <extracomment>The moves that follow are the coach&apos;s plan.</extracomment>
        <translation>План такой.</translation>
    </message>
    <message>
        <source>The plan goes on with a card that you have not seen yet.</source>
        <translation>Дальше в плане карта, которую вы ещё не видели.</translation>
    </message>
    <message>
        <source>The plan begins with a card that you have not seen yet.</source>
        <translation>План начинается с карты, которую вы ещё не видели.</translation>
    </message>
    <message>
        <source>Drawing loses the game.</source>
        <extracomment>In these nine, the move has not been made, or has been taken back.</extracomment>
        <translation>Если листать, уже не выиграть.</translation>
    </message>
    <message>
        <source>The coach found no win after drawing.</source>
        <translation>Если листать, тренер не находит выигрыша.</translation>
    </message>
    <message>
        <source>Drawing is the weaker move.</source>
        <translation>Листать — более слабый ход.</translation>
    </message>
    <message>
        <source>Sending the {card} up loses the game.</source>
        <translation>Если отправить {card:acc} в дом, уже не выиграть.</translation>
    </message>
    <message>
        <source>The coach found no win after sending the {card} up.</source>
        <translation>Если отправить {card:acc} в дом, тренер не находит выигрыша.</translation>
    </message>
    <message>
        <source>Sending the {card} up is the weaker move.</source>
        <translation>Отправить {card:acc} в дом — более слабый ход.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} loses the game.</source>
        <translation>Если положить {card:acc} в столбец {number}, уже не выиграть.</translation>
    </message>
    <message>
        <source>The coach found no win after moving the {card} to column {number}.</source>
        <translation>Если положить {card:acc} в столбец {number}, тренер не находит выигрыша.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} is the weaker move.</source>
        <translation>Положить {card:acc} в столбец {number} — более слабый ход.</translation>
    </message>
    <message>
        <source>Taking the {moved} from the waste brings the {card} to the top next time round.</source>
        <extracomment>&quot;Next time round&quot; is on the next pass through the stock. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Если взять {moved:acc} из сброса, на следующем круге сверху окажется {card}.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: on a later pass through the stock, the {card} would not come to the top.</source>
        <extracomment>&quot;It&quot; is a move that has just been named, here and below: &quot;That move&quot; will do.</extracomment>
        <translation>Этот ход портит план тренера: на одном из следующих кругов {card} не окажется сверху.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: next time round, the {card} would not come to the top.</source>
        <translation>Этот ход портит план тренера: на следующем круге {card} не окажется сверху.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be out of reach.</source>
        <translation>Этот ход портит план: до {card:gen} будет не добраться.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would have no place.</source>
        <translation>Этот ход портит план: для {card:gen} не будет места.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be covered.</source>
        <translation>Этот ход портит план: {card} будет {card:m=накрыт|f=накрыта}.</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>Some moves of a plan are left out before this one. {move} is a whole sentence.</extracomment>
        <translation>Позже: {move}</translation>
    </message>
    <message>
        <source>After drawing: {move}</source>
        <extracomment>A move of a plan, whose card comes from the stock. {move} is a whole sentence.</extracomment>
        <translation>После листания: {move}</translation>
    </message>
    <message>
        <source>With that move, drawing brings {cards} to the top.</source>
        <extracomment>{cards} is one card or a list, here and in the next. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>С этим ходом листание откроет {cards:acc}.</translation>
    </message>
    <message>
        <source>With that move, drawing no longer brings {cards} to the top.</source>
        <translation>С этим ходом листание уже не откроет {cards:acc}.</translation>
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
    <message>
        <source>You move up a level.</source>
        <translation>Вы переходите на следующий уровень.</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one, in Draw 1?</source>
        <translation>Расклады были непростые. Попробуете полегче, по одной карте?</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one?</source>
        <translation>Расклады были непростые. Попробуете полегче?</translation>
    </message>
    <message>
        <source>Ready for Draw 3? One puzzle shows what changes.</source>
        <extracomment>&quot;Draw 3&quot; is the name of the game that turns three cards at a time.</extracomment>
        <translation>Готовы к игре «По три карты»? Одна задача покажет, что меняется.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>Для справки нажмите {key}.</translation>
    </message>
    <message>
        <source>Press your switch to go on.</source>
        <translation>Чтобы продолжить, нажмите переключатель.</translation>
    </message>
    <message>
        <source>Press any button to go on.</source>
        <extracomment>A button of a gamepad.</extracomment>
        <translation>Чтобы продолжить, нажмите любую кнопку.</translation>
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
        <source>Take a new deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>Взять новый расклад</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрыть</translation>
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
        <source>The table now shows which cards come to the top on the next pass through the stock, if you have seen them.</source>
        <translation>Теперь на столе видно, какие из известных карт окажутся сверху на следующем круге.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>Следующий круг скрыт.</translation>
    </message>
    <message>
        <source>The toolbar is shown.</source>
        <translation>Панель инструментов показана.</translation>
    </message>
    <message>
        <source>The toolbar is hidden. The View menu brings it back.</source>
        <translation>Панель инструментов скрыта. Вернуть её можно в меню «Вид».</translation>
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
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.
----------
A button and its key, such as &quot;Undo (U)&quot;.</extracomment>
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
