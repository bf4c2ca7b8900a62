<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="uk" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Canfield</source>
        <translation>Про гру «Кенфілд»</translation>
    </message>
    <message>
        <source>Canfield solitaire in which every deal can be won.</source>
        <translation>Пасьянс «Кенфілд», у якому можна виграти кожен розклад.</translation>
    </message>
    <message>
        <source>It uses no network: your games and records stay on this computer.</source>
        <translation>Гра не виходить у мережу: ваші партії та статистика лишаються на цьому комп’ютері.</translation>
    </message>
    <message>
        <source>The translations are model-made and not yet reviewed by native speakers.</source>
        <translation>Переклади зробила мовна модель, носії мови їх ще не перевіряли.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, under the GNU LGPL version 3.</source>
        <translation>Створено за допомогою Qt {version} і PySide6 на умовах GNU LGPL версії 3.</translation>
    </message>
    <message>
        <source>Canfield {version}</source>
        <translation>Кенфілд {version}</translation>
    </message>
</context>
<context>
    <name>Action</name>
    <message>
        <source>Own voice on or off</source>
        <extracomment>The game&apos;s own voice is its built-in text to speech.</extracomment>
        <translation>Увімкнути або вимкнути голос гри</translation>
    </message>
    <message>
        <source>Switch play</source>
        <translation>Гра перемикачами</translation>
    </message>
    <message>
        <source>Switch: next choice</source>
        <translation>Перемикач: наступний варіант</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>Перемикач: вибрати</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A menu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>Запитання</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>Усі доступні карти</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Увесь стіл</translation>
    </message>
    <message>
        <source>Legal moves, with their keys</source>
        <translation>Можливі ходи та їхні клавіші</translation>
    </message>
    <message>
        <source>What the reserve card needs</source>
        <translation>Що потрібно карті резерву</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <translation>Знайти карту…</translation>
    </message>
    <message>
        <source>What can be done here</source>
        <translation>Що тут можна зробити</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>Курсор, розклад, ходи та час</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Стовпці</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Усі стовпці</translation>
    </message>
    <message>
        <source>Column {number}, card by card</source>
        <translation>Стовпець {number}, карта за картою</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Бази</translation>
    </message>
    <message>
        <source>Base rank</source>
        <translation>Початковий ранг</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>Колода і скид</translation>
    </message>
    <message>
        <source>Seen cards on the next pass</source>
        <translation>Відомі карти на наступному колі</translation>
    </message>
    <message>
        <source>Last message again</source>
        <extracomment>Repeats the last message.</extracomment>
        <translation>Останнє повідомлення ще раз</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>Журнал повідомлень…</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Підказка</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
        <translation>Зіграти за підказкою</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>Чи ще можна виграти?</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>Повернутися до виграшної позиції</translation>
    </message>
    <message>
        <source>Switch auto-play off</source>
        <translation>Вимкнути автоходи</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Розібрати партію</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>Показати розв’язок</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Гра</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Нова гра…</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one numbered shuffle of the cards. Each day has one for all players.</extracomment>
        <translation>Розклад дня</translation>
    </message>
    <message>
        <source>Calendar of daily deals…</source>
        <translation>Календар розкладів дня…</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>To start the same deal again.</extracomment>
        <translation>Спочатку</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Відкрити файл гри…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>Зберегти гру у файл…</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A submenu&apos;s title: to copy to the clipboard.</extracomment>
        <translation>Копіювати</translation>
    </message>
    <message>
        <source>Copy the deal number</source>
        <translation>Копіювати номер розкладу</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копіювати результат</translation>
    </message>
    <message>
        <source>Backup</source>
        <extracomment>A submenu&apos;s title, a noun.</extracomment>
        <translation>Резервна копія</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Створити копію всіх даних…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Відновити з копії…</translation>
    </message>
    <message>
        <source>Records…</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>Статистика…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Налаштування…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Вийти</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Довідка</translation>
    </message>
    <message>
        <source>How to play…</source>
        <translation>Як грати…</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Навчитися грати</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Задачі</translation>
    </message>
    <message>
        <source>Welcome…</source>
        <extracomment>Opens the welcome screen again.</extracomment>
        <translation>Привітання…</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <extracomment>The keyboard shortcuts.</extracomment>
        <translation>Змінити клавіші…</translation>
    </message>
    <message>
        <source>About Canfield…</source>
        <translation>Про гру «Кенфілд»…</translation>
    </message>
    <message>
        <source>Play a card</source>
        <extracomment>A submenu&apos;s title. To play a card is to move it to its best spot.</extracomment>
        <translation>Зіграти картою</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <extracomment>Plays a card, or the cards, of that column.</extracomment>
        <translation>Зіграти зі стовпця {number}</translation>
    </message>
    <message>
        <source>Play the reserve card</source>
        <translation>Зіграти з резерву</translation>
    </message>
    <message>
        <source>Play the waste card</source>
        <translation>Зіграти зі скиду</translation>
    </message>
    <message>
        <source>Pick up</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>Взяти</translation>
    </message>
    <message>
        <source>Pick up column {number}</source>
        <translation>Взяти зі стовпця {number}</translation>
    </message>
    <message>
        <source>Pick up the reserve card</source>
        <translation>Взяти з резерву</translation>
    </message>
    <message>
        <source>Pick up the waste card</source>
        <translation>Взяти зі скиду</translation>
    </message>
    <message>
        <source>Put the held cards back</source>
        <translation>Повернути взяті карти</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Курсор</translation>
    </message>
    <message>
        <source>One pile to the left</source>
        <translation>На стос ліворуч</translation>
    </message>
    <message>
        <source>One pile to the right</source>
        <translation>На стос праворуч</translation>
    </message>
    <message>
        <source>Up the column, or hold more cards</source>
        <extracomment>What the Up arrow does: it moves the cursor, or takes one more card in hand.</extracomment>
        <translation>Угору стовпцем або взяти більше карт</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>Униз стовпцем або взяти менше карт</translation>
    </message>
    <message>
        <source>Next group of piles</source>
        <extracomment>The groups are the stock, the waste, the foundations, the reserve and the columns.</extracomment>
        <translation>Наступна група стосів</translation>
    </message>
    <message>
        <source>Previous group of piles</source>
        <translation>Попередня група стосів</translation>
    </message>
    <message>
        <source>Pick up or put down at the cursor</source>
        <translation>Взяти або покласти під курсором</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A menu&apos;s title: the moves of the game.</extracomment>
        <translation>Ходи</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Повторити</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Гортати колоду</translation>
    </message>
    <message>
        <source>Draw until a card can be played</source>
        <translation>Гортати до придатної карти</translation>
    </message>
    <message>
        <source>Send up every card that can go</source>
        <translation>Відправити на бази все, що можна</translation>
    </message>
    <message>
        <source>Legal moves…</source>
        <extracomment>The moves that the rules allow now.</extracomment>
        <translation>Можливі ходи…</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Вигляд</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>Збільшити карти</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>Зменшити карти</translation>
    </message>
    <message>
        <source>Fit the cards to the window</source>
        <translation>Карти за розміром вікна</translation>
    </message>
    <message>
        <source>Magnify the card at the cursor</source>
        <translation>Лупа для карти під курсором</translation>
    </message>
    <message>
        <source>Show the last move</source>
        <translation>Показати останній хід</translation>
    </message>
    <message>
        <source>Show or hide the next pass</source>
        <translation>Показати або сховати наступне коло</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>На весь екран</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>{mode}, from a position.</source>
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
        <translation>{mode}, гра із заданої позиції.</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>{mode}, розклад {deal}.</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <extracomment>{place} is the name of a pile or a card, such as &quot;Stock, 34 cards&quot;.</extracomment>
        <translation>Курсор: {place}.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <extracomment>The top card of each foundation that has one.</extracomment>
        <translation>На базах: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>The waste has %Ln card(s).</source>
        <translation>
            <numerusform>У скиді %Ln карта.</numerusform>
            <numerusform>У скиді %Ln карти.</numerusform>
            <numerusform>У скиді %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card that you have seen comes to the top on the next pass.</source>
        <translation>На наступному колі жодна з відомих карт не опиниться зверху.</translation>
    </message>
    <message>
        <source>Playable on the next pass: {cards}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>На наступному колі можна зіграти {cards:acc}.</translation>
    </message>
    <message>
        <source>No card that you have seen is playable on the next pass.</source>
        <translation>На наступному колі жодна з відомих карт не підходить.</translation>
    </message>
    <message>
        <source>Not playable: {cards}.</source>
        <extracomment>The other cards that come to the top of the waste, in their order.</extracomment>
        <translation>Не можна зіграти {cards:acc}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <extracomment>After the cards just listed, this many come to the top that the player has not seen.</extracomment>
        <translation>
            <numerusform>Далі %Ln невідома карта.</numerusform>
            <numerusform>Далі %Ln невідомі карти.</numerusform>
            <numerusform>Далі %Ln невідомих карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} needs {one} or {another} in a column, or {next} on its foundation.</source>
        <extracomment>All four are cards. The reserve&apos;s {card} could be built on {one} or {another}, or follow {next} to its foundation.</extracomment>
        <translation>Для {card:gen} {one:m=потрібен|f=потрібна} {one} чи {another} у стовпці або {next} на базі.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees the reserve card too.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is that card, which would fill the emptied column.</extracomment>
        <translation>Звільнити {card:acc} можна також перенесенням цілого стовпця на інший.</translation>
    </message>
    <message>
        <source>Column {number} could go on a red {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>Стовпець {number} міг би лягти на {rank:acc} червоної масті.</translation>
    </message>
    <message>
        <source>Column {number} could go on a black {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>Стовпець {number} міг би лягти на {rank:acc} чорної масті.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Back up everything</source>
        <translation>Створити копію всіх даних</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Відновити з копії</translation>
    </message>
    <message>
        <source>Canfield backups (*.zip)</source>
        <translation>Резервні копії «Кенфілда» (*.zip)</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Відновити з цієї копії?</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Відновити</translation>
    </message>
    <message>
        <source>Your records, game, settings and themes are backed up in {file}.</source>
        <translation>Статистику, партію, налаштування та теми збережено у файл {file}.</translation>
    </message>
    <message>
        <source>Cannot back up to {file}.</source>
        <translation>Не вдається зберегти копію у файл {file}.</translation>
    </message>
    <message numerus="yes">
        <source>This backup was made on {date}, and holds %Ln finished game(s).</source>
        <translation>
            <numerusform>Дата копії: {date}, завершених партій у ній: %Ln.</numerusform>
            <numerusform>Дата копії: {date}, завершених партій у ній: %Ln.</numerusform>
            <numerusform>Дата копії: {date}, завершених партій у ній: %Ln.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will replace your %Ln finished game(s), your game in progress and your settings.</source>
        <translation>
            <numerusform>Вона замінить поточну партію, налаштування та завершені партії, яких у вас %Ln.</numerusform>
            <numerusform>Вона замінить поточну партію, налаштування та завершені партії, яких у вас %Ln.</numerusform>
            <numerusform>Вона замінить поточну партію, налаштування та завершені партії, яких у вас %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>What it replaces is kept as a backup of its own.</source>
        <translation>Попередні дані збережуться в окремій копії.</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in {file}.</source>
        <translation>Дані відновлено. Попередні збережено у файл {file}.</translation>
    </message>
    <message>
        <source>Cannot restore {file}.</source>
        <translation>Не вдається відновити дані з файлу {file}.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Нічого не змінилося.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) exported to {file}.</source>
        <translation>
            <numerusform>У файл {file} експортовано партій: %Ln.</numerusform>
            <numerusform>У файл {file} експортовано партій: %Ln.</numerusform>
            <numerusform>У файл {file} експортовано партій: %Ln.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot export to {file}.</source>
        <translation>Не вдається експортувати у файл {file}.</translation>
    </message>
    <message>
        <source>The file of games and records cannot be used just now.</source>
        <translation>Файл партій і статистики зараз недоступний.</translation>
    </message>
    <message>
        <source>It is not a Canfield backup.</source>
        <translation>Це не резервна копія гри «Кенфілд».</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <translation>Копія пошкоджена або неповна.</translation>
    </message>
    <message>
        <source>A backup can hold at most {count} megabytes.</source>
        <translation>Найбільший розмір копії в мегабайтах: {count}.</translation>
    </message>
    <message>
        <source>It was made by a newer Canfield. Update the game first.</source>
        <translation>Копію створено в новішій версії гри «Кенфілд». Спершу оновіть гру.</translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message>
        <source>all up</source>
        <extracomment>Braille: the remaining cards went to the foundations.</extracomment>
        <translation>усі на базах</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) undone.</source>
        <extracomment>Braille: at most 20 characters.</extracomment>
        <translation>
            <numerusform>Скасовано %Ln горт.</numerusform>
            <numerusform>Скасовано %Ln горт.</numerusform>
            <numerusform>Скасовано %Ln горт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to {pile}.</source>
        <extracomment>Braille: the move of this card is undone. At most 20 characters.</extracomment>
        <translation>{card} назад у {pile}.</translation>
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
        <translation>Б</translation>
    </message>
    <message>
        <source>{card} to twin in {pile}</source>
        <extracomment>Braille: the card only went to the other card of one rank and colour, in column {pile}.</extracomment>
        <translation>{card} до близнюка в {pile}</translation>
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
            <numerusform>%Ln горт.</numerusform>
            <numerusform>%Ln горт.</numerusform>
            <numerusform>%Ln горт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), no fit</source>
        <extracomment>Braille: no card of the stock can be played. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln горт., ходу немає</numerusform>
            <numerusform>%Ln горт., ходу немає</numerusform>
            <numerusform>%Ln горт., ходу немає</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>turned over, %Ln card(s)</source>
        <extracomment>Braille: the waste is the stock again, with this many cards. Keep it short.</extracomment>
        <translation>
            <numerusform>нове коло, %Ln карта</numerusform>
            <numerusform>нове коло, %Ln карти</numerusform>
            <numerusform>нове коло, %Ln карт</numerusform>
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
        <translation>кінець</translation>
    </message>
    <message>
        <source>{cards} up</source>
        <extracomment>Braille: these cards went to the foundations by themselves.</extracomment>
        <translation>{cards} на Б</translation>
    </message>
    <message>
        <source>{card} fits {piles}</source>
        <extracomment>Braille: where a card can go, such as &quot;9D fits 2&quot;.</extracomment>
        <translation>{card} іде в {piles}</translation>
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
        <translation>трефовий туз|acc=трефового туза|gen=трефового туза|gender=m</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <translation>трефова двійка|acc=трефову двійку|gen=трефової двійки|gender=f</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <translation>трефова трійка|acc=трефову трійку|gen=трефової трійки|gender=f</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <translation>трефова четвірка|acc=трефову четвірку|gen=трефової четвірки|gender=f</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <translation>трефова п’ятірка|acc=трефову п’ятірку|gen=трефової п’ятірки|gender=f</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <translation>трефова шістка|acc=трефову шістку|gen=трефової шістки|gender=f</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <translation>трефова сімка|acc=трефову сімку|gen=трефової сімки|gender=f</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <translation>трефова вісімка|acc=трефову вісімку|gen=трефової вісімки|gender=f</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <translation>трефова дев’ятка|acc=трефову дев’ятку|gen=трефової дев’ятки|gender=f</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <translation>трефова десятка|acc=трефову десятку|gen=трефової десятки|gender=f</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <translation>трефовий валет|acc=трефового валета|gen=трефового валета|gender=m</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <translation>трефова дама|acc=трефову даму|gen=трефової дами|gender=f</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <translation>трефовий король|acc=трефового короля|gen=трефового короля|gender=m</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <translation>бубновий туз|acc=бубнового туза|gen=бубнового туза|gender=m</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <translation>бубнова двійка|acc=бубнову двійку|gen=бубнової двійки|gender=f</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <translation>бубнова трійка|acc=бубнову трійку|gen=бубнової трійки|gender=f</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <translation>бубнова четвірка|acc=бубнову четвірку|gen=бубнової четвірки|gender=f</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <translation>бубнова п’ятірка|acc=бубнову п’ятірку|gen=бубнової п’ятірки|gender=f</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <translation>бубнова шістка|acc=бубнову шістку|gen=бубнової шістки|gender=f</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <translation>бубнова сімка|acc=бубнову сімку|gen=бубнової сімки|gender=f</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <translation>бубнова вісімка|acc=бубнову вісімку|gen=бубнової вісімки|gender=f</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <translation>бубнова дев’ятка|acc=бубнову дев’ятку|gen=бубнової дев’ятки|gender=f</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <translation>бубнова десятка|acc=бубнову десятку|gen=бубнової десятки|gender=f</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <translation>бубновий валет|acc=бубнового валета|gen=бубнового валета|gender=m</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <translation>бубнова дама|acc=бубнову даму|gen=бубнової дами|gender=f</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <translation>бубновий король|acc=бубнового короля|gen=бубнового короля|gender=m</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <translation>чирвовий туз|acc=чирвового туза|gen=чирвового туза|gender=m</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <translation>чирвова двійка|acc=чирвову двійку|gen=чирвової двійки|gender=f</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <translation>чирвова трійка|acc=чирвову трійку|gen=чирвової трійки|gender=f</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <translation>чирвова четвірка|acc=чирвову четвірку|gen=чирвової четвірки|gender=f</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <translation>чирвова п’ятірка|acc=чирвову п’ятірку|gen=чирвової п’ятірки|gender=f</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <translation>чирвова шістка|acc=чирвову шістку|gen=чирвової шістки|gender=f</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <translation>чирвова сімка|acc=чирвову сімку|gen=чирвової сімки|gender=f</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <translation>чирвова вісімка|acc=чирвову вісімку|gen=чирвової вісімки|gender=f</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <translation>чирвова дев’ятка|acc=чирвову дев’ятку|gen=чирвової дев’ятки|gender=f</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <translation>чирвова десятка|acc=чирвову десятку|gen=чирвової десятки|gender=f</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <translation>чирвовий валет|acc=чирвового валета|gen=чирвового валета|gender=m</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <translation>чирвова дама|acc=чирвову даму|gen=чирвової дами|gender=f</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <translation>чирвовий король|acc=чирвового короля|gen=чирвового короля|gender=m</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <translation>піковий туз|acc=пікового туза|gen=пікового туза|gender=m</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <translation>пікова двійка|acc=пікову двійку|gen=пікової двійки|gender=f</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <translation>пікова трійка|acc=пікову трійку|gen=пікової трійки|gender=f</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <translation>пікова четвірка|acc=пікову четвірку|gen=пікової четвірки|gender=f</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <translation>пікова п’ятірка|acc=пікову п’ятірку|gen=пікової п’ятірки|gender=f</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <translation>пікова шістка|acc=пікову шістку|gen=пікової шістки|gender=f</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <translation>пікова сімка|acc=пікову сімку|gen=пікової сімки|gender=f</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <translation>пікова вісімка|acc=пікову вісімку|gen=пікової вісімки|gender=f</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <translation>пікова дев’ятка|acc=пікову дев’ятку|gen=пікової дев’ятки|gender=f</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <translation>пікова десятка|acc=пікову десятку|gen=пікової десятки|gender=f</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <translation>піковий валет|acc=пікового валета|gen=пікового валета|gender=m</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <translation>пікова дама|acc=пікову даму|gen=пікової дами|gender=f</translation>
    </message>
    <message>
        <source>king of spades</source>
        <translation>піковий король|acc=пікового короля|gen=пікового короля|gender=m</translation>
    </message>
</context>
<context>
    <name>CardBack</name>
    <message>
        <source>Stars</source>
        <extracomment>The name of a pattern on the back of the cards. So are the others.</extracomment>
        <translation>Зорі</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Промені</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Хвилі</translation>
    </message>
    <message>
        <source>Trellis</source>
        <extracomment>A lattice of crossing lines.</extracomment>
        <translation>Ґратка</translation>
    </message>
</context>
<context>
    <name>Caution</name>
    <message>
        <source>On the way, leave the {card}: playing it loses.</source>
        <extracomment>While drawing, the player will pass this card, and must not play it.</extracomment>
        <translation>Дорогою не брати {card:acc}: це програш.</translation>
    </message>
    <message>
        <source>On the way, leave the {card}: playing it is not proven to win.</source>
        <translation>Дорогою не брати {card:acc}: після такого ходу перемогу не доведено.</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them loses: {cards}.</source>
        <translation>Дорогою не брати {cards:acc}: це програш.</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them is not proven to win: {cards}.</source>
        <translation>Дорогою не брати {cards:acc}: після таких ходів перемогу не доведено.</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now loses.</source>
        <extracomment>{moved} is a card. &quot;Loses&quot; is &quot;loses the game&quot;, here and below.</extracomment>
        <translation>Не брати {moved:acc} зі скиду: зараз це програш.</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now is not proven to win.</source>
        <extracomment>The solver found no win after that move, but did not prove that there is none.</extracomment>
        <translation>Поки не брати {moved:acc} зі скиду: після такого ходу перемогу не доведено.</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now loses.</source>
        <translation>Не брати {moved:acc} з резерву: зараз це програш.</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now is not proven to win.</source>
        <translation>Поки не брати {moved:acc} з резерву: після такого ходу перемогу не доведено.</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move loses.</source>
        <translation>Не класти {moved:acc} у стовпець {number}: це програш.</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move is not proven to win.</source>
        <translation>Не класти {moved:acc} у стовпець {number}: після такого ходу перемогу не доведено.</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up now loses.</source>
        <extracomment>To keep a card down is not to send it to its foundation.</extracomment>
        <translation>Не відправляти {moved:acc} на базу: зараз це програш.</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up is not proven to win.</source>
        <translation>Не відправляти {moved:acc} на базу: після такого ходу перемогу не доведено.</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that loses.</source>
        <extracomment>Other cards of its column lie on it, and would have to be moved away first.</extracomment>
        <translation>Поки не відкривати {moved:acc} заради ходу на базу: це програш.</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that is not proven to win.</source>
        <translation>Поки не відкривати {moved:acc} заради ходу на базу: після цього перемогу не доведено.</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it loses.</source>
        <extracomment>It follows a warning not to play another card.</extracomment>
        <translation>{card:acc} теж не брати: це програш.</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it is not proven to win.</source>
        <translation>{card:acc} теж не брати: після такого ходу перемогу не доведено.</translation>
    </message>
    <message>
        <source>Leave these too, as playing them loses: {cards}.</source>
        <translation>Не брати також {cards:acc}: це програш.</translation>
    </message>
    <message>
        <source>Leave these too, as playing them is not proven to win: {cards}.</source>
        <translation>Не брати також {cards:acc}: після таких ходів перемогу не доведено.</translation>
    </message>
    <message>
        <source>Still leave these: {cards}.</source>
        <extracomment>The hint before said why these cards are not to be played.</extracomment>
        <translation>І далі не брати {cards:acc}.</translation>
    </message>
    <message>
        <source>Still leave the {card} where it is.</source>
        <extracomment>The hint before said why this card is not to be played.</extracomment>
        <translation>І далі не брати {card:acc}.</translation>
    </message>
    <message>
        <source>Still keep the {moved} down.</source>
        <extracomment>The hint before said why this card is not to go to its foundation.</extracomment>
        <translation>І далі не відправляти {moved:acc} на базу.</translation>
    </message>
    <message>
        <source>It is needed in a column, to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>These tell why a move loses, before it is made or after. &quot;It&quot; is {moved}, the card of that move, which is there for its gender and need not be used.</extracomment>
        <translation>{moved:m=Він потрібен|f=Вона потрібна} у стовпці, щоб класти на {moved:m=нього|f=неї} карти.</translation>
    </message>
    <message>
        <source>Another card needs that place on the {under}.</source>
        <extracomment>{under} is the card in a column that the losing move builds on.</extracomment>
        <translation>На {under:acc} має лягти інша карта.</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card} and free a reserve card.</source>
        <comment>of {moved}</comment>
        <extracomment>To hold a card is to have it built on top.</extracomment>
        <translation>{moved:m=Він потрібен|f=Вона потрібна} у стовпці, щоб прийняти {card:acc} і звільнити карту резерву.</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card}.</source>
        <comment>of {moved}</comment>
        <translation>{moved:m=Він потрібен|f=Вона потрібна} у стовпці, щоб прийняти {card:acc}.</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}, to free a reserve card.</source>
        <translation>На {under:acc} має лягти {card}, щоб звільнити карту резерву.</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}.</source>
        <translation>На {under:acc} має лягти {card}.</translation>
    </message>
    <message>
        <source>It covers the {card}, which has to go up first.</source>
        <comment>of {moved}</comment>
        <translation>{moved:m=Він|f=Вона} накриває {card:acc}, {card:m=який|f=яка} спершу має піти на базу.</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides the {card} next pass.</source>
        <comment>of {moved}</comment>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>Без {moved:m=нього|f=неї} пачки зсуваються, і на наступному колі не дістати {card:acc}.</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides cards that are needed to win.</source>
        <comment>of {moved}</comment>
        <translation>Без {moved:m=нього|f=неї} пачки зсуваються, і потрібних для перемоги карт не дістати.</translation>
    </message>
    <message>
        <source>The empty column is needed for another card.</source>
        <translation>Порожній стовпець потрібен для іншої карти.</translation>
    </message>
    <message>
        <source>That passes the {card}, which does not come to the top next pass.</source>
        <extracomment>The losing move was a draw, made while {card} was there to be played.</extracomment>
        <translation>Так ви пропускаєте {card:acc}, а на наступному колі {card:m=він|f=вона} зверху не опиниться.</translation>
    </message>
    <message>
        <source>The cause is a hidden card.</source>
        <extracomment>The move loses because of a card that the player has not seen.</extracomment>
        <translation>Причина в закритій карті.</translation>
    </message>
</context>
<context>
    <name>Cloth</name>
    <message>
        <source>Green</source>
        <translation>Зелене</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синє</translation>
    </message>
    <message>
        <source>Claret</source>
        <extracomment>A deep wine red.</extracomment>
        <translation>Бордове</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Фіолетове</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Сіре</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Auto-play is off. You can switch it on again in the settings.</source>
        <translation>Автоходи вимкнено. Їх можна знову ввімкнути в налаштуваннях.</translation>
    </message>
    <message>
        <source>A useful move: {step}</source>
        <extracomment>{step} is a whole sentence.</extracomment>
        <translation>Є корисний хід. {step}</translation>
    </message>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>Повертатися не треба: цю партію ще можна виграти.</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>Можна грати далі або взяти гарантовано виграшний розклад.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The solver is still searching for an answer.</extracomment>
        <translation>Думаю.</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>Шукаю розклад цього рівня.</translation>
    </message>
    <message>
        <source>Showing the solution.</source>
        <translation>Показую розв’язок.</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <extracomment>The search, or the showing of the solution, has been stopped.</extracomment>
        <translation>Зупинено. Ваш хід.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>Корисних ходів більше немає.</translation>
    </message>
    <message>
        <source>Switching auto-play off would save the game.</source>
        <translation>Партію можна врятувати, якщо вимкнути автоходи.</translation>
    </message>
    <message>
        <source>{pause} pauses, {right} steps, {up} and {down} change the speed.</source>
        <extracomment>Each placeholder is a key. To step is to make one move of the solution.</extracomment>
        <translation>{pause} — пауза, {right} — один хід, {up} і {down} — швидкість.</translation>
    </message>
    <message>
        <source>Any other key stops it.</source>
        <translation>Будь-яка інша клавіша зупинить показ.</translation>
    </message>
    <message>
        <source>Press {key} for the draws, then {keys}.</source>
        <extracomment>{key} makes all the hint&apos;s draws at once, and {keys} then play its card.</extracomment>
        <translation>Натисніть {key}, щоб прогорнути, потім {keys}.</translation>
    </message>
    <message>
        <source>Press {key} for the draws.</source>
        <extracomment>{key} makes all the draws that the hint begins with.</extracomment>
        <translation>Натисніть {key}, щоб прогорнути.</translation>
    </message>
    <message>
        <source>To begin, press {keys}.</source>
        <extracomment>The keys for the first steps of a longer plan.</extracomment>
        <translation>Спершу натисніть {keys}.</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <translation>Так, цю партію ще можна виграти.</translation>
    </message>
    <message>
        <source>It is not known whether this game can be won.</source>
        <translation>Невідомо, чи можна виграти цю партію.</translation>
    </message>
    <message>
        <source>With auto-play on, no win is left from here.</source>
        <translation>З автоходами з цієї позиції вже не виграти.</translation>
    </message>
    <message>
        <source>No win is left from here.</source>
        <translation>З цієї позиції вже не виграти.</translation>
    </message>
    <message>
        <source>You can play on, or start a new game.</source>
        <translation>Можна грати далі або почати нову гру.</translation>
    </message>
    <message>
        <source>{key} goes back to where it could still be won.</source>
        <translation>{key} — повернутися до виграшної позиції.</translation>
    </message>
    <message>
        <source>You can go back to where it could still be won.</source>
        <translation>Можна повернутися до виграшної позиції.</translation>
    </message>
    <message>
        <source>With auto-play on, that move lost the game. You can undo it.</source>
        <translation>З автоходами після цього ходу вже не виграти. Його можна скасувати.</translation>
    </message>
    <message>
        <source>That move lost the game. You can undo it.</source>
        <translation>Після цього ходу вже не виграти. Його можна скасувати.</translation>
    </message>
    <message>
        <source>The position in this file is not proven winnable.</source>
        <translation>Не доведено, що позиція в цьому файлі виграшна.</translation>
    </message>
    <message>
        <source>This deal is not proven winnable.</source>
        <translation>Не доведено, що цей розклад виграшний.</translation>
    </message>
    <message>
        <source>With auto-play on, the position in this file cannot be won.</source>
        <translation>З автоходами позицію з цього файлу виграти неможливо.</translation>
    </message>
    <message>
        <source>The position in this file cannot be won.</source>
        <translation>Позицію з цього файлу виграти неможливо.</translation>
    </message>
    <message>
        <source>With auto-play on, this deal cannot be won.</source>
        <translation>З автоходами цей розклад виграти неможливо.</translation>
    </message>
    <message>
        <source>This deal cannot be won.</source>
        <translation>Цей розклад виграти неможливо.</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to the last position proven winnable.</source>
        <translation>
            <numerusform>Назад на %Ln хід, до останньої гарантовано виграшної позиції.</numerusform>
            <numerusform>Назад на %Ln ходи, до останньої гарантовано виграшної позиції.</numerusform>
            <numerusform>Назад на %Ln ходів, до останньої гарантовано виграшної позиції.</numerusform>
        </translation>
    </message>
    <message>
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Ось хід, що веде до програшу. {move}</translation>
    </message>
    <message>
        <source>No win is known after this move: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Ось хід, після якого шлях до перемоги невідомий. {move}</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>Black</source>
        <translation>Чорний</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Червоний</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Синій</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Зелений</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Помаранчевий</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Фіолетовий</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Білий</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Жовтий</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Рожевий</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>Блакитний</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>Салатовий</translation>
    </message>
</context>
<context>
    <name>Control</name>
    <message>
        <source>{name}, option.</source>
        <extracomment>The game&apos;s own voice names a control and its kind, as a screen reader does. This kind is a radio button.</extracomment>
        <translation>{name}, радіокнопка.</translation>
    </message>
    <message>
        <source>{name}, check box.</source>
        <translation>{name}, прапорець.</translation>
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
        <translation>{name}, текстове поле.</translation>
    </message>
    <message>
        <source>{name}, menu.</source>
        <translation>{name}, меню.</translation>
    </message>
    <message>
        <source>On.</source>
        <extracomment>The state of a check box or of an option.</extracomment>
        <translation>Увімкнено.</translation>
    </message>
    <message>
        <source>Off.</source>
        <translation>Вимкнено.</translation>
    </message>
    <message>
        <source>Empty.</source>
        <extracomment>A text field has no text.</extracomment>
        <translation>Порожньо.</translation>
    </message>
    <message>
        <source>{name}, page {place} of {count}.</source>
        <extracomment>A tab of a dialog, such as &quot;Look, page 2 of 4.&quot;</extracomment>
        <translation>{name}, сторінка {place}, усього {count}.</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <extracomment>The keyboard shortcut of a menu entry.</extracomment>
        <translation>Клавіша: {key}</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that plain play wins.</extracomment>
        <translation>Легкий</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The level of a deal that careful play wins without knowing the hidden cards.</extracomment>
        <translation>Середній</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>The level of a deal that needs planning.</extracomment>
        <translation>Складний</translation>
    </message>
    <message>
        <source>A gentle deal.</source>
        <translation>Легкий розклад.</translation>
    </message>
    <message>
        <source>A fair deal.</source>
        <translation>Середній розклад.</translation>
    </message>
    <message>
        <source>A hard deal.</source>
        <translation>Складний розклад.</translation>
    </message>
    <message>
        <source>Daily deal of {date}.</source>
        <translation>Розклад дня: {date}.</translation>
    </message>
    <message>
        <source>Daily {date}</source>
        <extracomment>Short for the daily deal of that date.</extracomment>
        <translation>Розклад дня {date}</translation>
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
            <numerusform>%Ln хід, {time}.</numerusform>
            <numerusform>%Ln ходи, {time}.</numerusform>
            <numerusform>%Ln ходів, {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{date}: {outcome}</source>
        <extracomment>A day of the calendar and what became of its deal: &quot;Friday, 25 December 2026: Missed.&quot;</extracomment>
        <translation>{date}: {outcome}</translation>
    </message>
    <message>
        <source>Played, but not won.</source>
        <translation>Зіграно, але не виграно.</translation>
    </message>
    <message>
        <source>Missed.</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Пропущено.</translation>
    </message>
    <message>
        <source>Today, not won yet.</source>
        <translation>Сьогодні, ще не виграно.</translation>
    </message>
    <message>
        <source>Still to come.</source>
        <extracomment>Of a day in the future.</extracomment>
        <translation>Ще попереду.</translation>
    </message>
    <message>
        <source>Won on the day, with help.</source>
        <translation>Виграно того ж дня, з підказками.</translation>
    </message>
    <message>
        <source>Won on the day.</source>
        <extracomment>A daily deal was won on its own date.</extracomment>
        <translation>Виграно того ж дня.</translation>
    </message>
    <message>
        <source>Won on another day, with help.</source>
        <translation>Виграно іншого дня, з підказками.</translation>
    </message>
    <message>
        <source>Won on another day.</source>
        <translation>Виграно іншого дня.</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s).</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>
            <numerusform>Серія: %Ln день поспіль.</numerusform>
            <numerusform>Серія: %Ln дні поспіль.</numerusform>
            <numerusform>Серія: %Ln днів поспіль.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each day has one deal, the same for everyone. Win it on the day to start a streak. Earlier days can be played too.</source>
        <translation>На кожен день є один розклад, спільний для всіх. Виграйте його того ж дня, щоб почати серію. Можна зіграти також розклади минулих днів.</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s).</source>
        <extracomment>The longest daily streak.</extracomment>
        <translation>
            <numerusform>Найдовша: %Ln день.</numerusform>
            <numerusform>Найдовша: %Ln дні.</numerusform>
            <numerusform>Найдовша: %Ln днів.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in all.</source>
        <translation>
            <numerusform>Усього виграно %Ln розклад дня.</numerusform>
            <numerusform>Усього виграно %Ln розклади дня.</numerusform>
            <numerusform>Усього виграно %Ln розкладів дня.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, with help.</source>
        <translation>
            <numerusform>Кенфілд, {date}, «{mode}»: перемога за %Ln хід, {time}, з підказками.</numerusform>
            <numerusform>Кенфілд, {date}, «{mode}»: перемога за %Ln ходи, {time}, з підказками.</numerusform>
            <numerusform>Кенфілд, {date}, «{mode}»: перемога за %Ln ходів, {time}, з підказками.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, without help.</source>
        <translation>
            <numerusform>Кенфілд, {date}, «{mode}»: перемога за %Ln хід, {time}, без підказок.</numerusform>
            <numerusform>Кенфілд, {date}, «{mode}»: перемога за %Ln ходи, {time}, без підказок.</numerusform>
            <numerusform>Кенфілд, {date}, «{mode}»: перемога за %Ln ходів, {time}, без підказок.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>Результат скопійовано.</translation>
    </message>
    <message>
        <source>Deal number {number} is copied.</source>
        <translation>Номер розкладу {number} скопійовано.</translation>
    </message>
    <message>
        <source>This game starts from a position, so it has no deal number.</source>
        <translation>Цю партію почато із заданої позиції, тому номера розкладу вона не має.</translation>
    </message>
    <message>
        <source>Win a daily deal, and its result can be copied.</source>
        <translation>Виграйте розклад дня, і результат можна буде скопіювати.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Show the solution?</source>
        <translation>Показати розв’язок?</translation>
    </message>
    <message>
        <source>Once the solver has made a move, the game counts as a loss.</source>
        <translation>Щойно комп’ютер зробить хід, партія вважатиметься програною.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the solver play the solution.</extracomment>
        <translation>Показати</translation>
    </message>
    <message>
        <source>Escape closes it.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened, and Escape the key.</extracomment>
        <translation>Esc закриває вікно.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Усі файли (*)</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>Знайти карту</translation>
    </message>
    <message>
        <source>Card, such as {card} or {short}</source>
        <extracomment>{card} is a card&apos;s whole name, and {short} its two letters.</extracomment>
        <translation>Карта, наприклад {card} або {short}</translation>
    </message>
    <message>
        <source>Where the cards are</source>
        <translation>Де лежать карти</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Знайти</translation>
    </message>
    <message>
        <source>No card has that name.</source>
        <translation>Такої карти немає.</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>Можливі ходи</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln хід</numerusform>
            <numerusform>%Ln ходи</numerusform>
            <numerusform>%Ln ходів</numerusform>
        </translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>Зробити цей хід</translation>
    </message>
    <message>
        <source>Message log</source>
        <translation>Журнал повідомлень</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translation>Повідомлення, спершу нові</translation>
    </message>
    <message>
        <source>The next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Наступне коло</translation>
    </message>
    <message>
        <source>Seen cards, playable ones first</source>
        <translation>Відомі карти, спершу придатні</translation>
    </message>
    <message>
        <source>Game files (*.txt)</source>
        <translation>Файли гри (*.txt)</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Відкрити файл гри</translation>
    </message>
    <message>
        <source>Save as a game file</source>
        <translation>Зберегти гру у файл</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Покинути цю партію?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Покинути партію</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key, or several to press one after another.</extracomment>
        <translation>Натисніть {keys}.</translation>
    </message>
    <message numerus="yes">
        <source>{key} %Ln time(s)</source>
        <extracomment>In a list of keys to press: one key, three times or more.</extracomment>
        <translation>
            <numerusform>{key} — %Ln раз</numerusform>
            <numerusform>{key} — %Ln рази</numerusform>
            <numerusform>{key} — %Ln разів</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no legal move.</source>
        <translation>Можливих ходів немає.</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <extracomment>In all of these, {key} is a key on the keyboard, such as &quot;Enter&quot; or &quot;Shift+F&quot;.</extracomment>
        <translation>{key} — нова гра.</translation>
    </message>
    <message>
        <source>{key} tells every legal move.</source>
        <extracomment>It reads them out.</extracomment>
        <translation>{key} — назвати всі можливі ходи.</translation>
    </message>
    <message>
        <source>{key} gives a hint.</source>
        <translation>{key} — підказка.</translation>
    </message>
    <message>
        <source>{key} opens the help, with every key.</source>
        <translation>{key} — довідка з усіма клавішами.</translation>
    </message>
    <message>
        <source>{key} sends up every card that can go.</source>
        <translation>{key} — відправити на бази все, що можна.</translation>
    </message>
    <message>
        <source>{key} picks a card up.</source>
        <translation>{key} — взяти карту.</translation>
    </message>
    <message>
        <source>{key} goes through the column&apos;s cards.</source>
        <translation>{key} — пройти картами стовпця.</translation>
    </message>
    <message>
        <source>{key} draws until a card can be played.</source>
        <translation>{key} — гортати до придатної карти.</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Щоб покласти у стовпець {number}, натисніть {key}.</translation>
    </message>
    <message>
        <source>{key} on a foundation sends the card up.</source>
        <extracomment>The player holds a card, and the cursor must first be moved to a foundation.</extracomment>
        <translation>{key}, коли курсор на базі, — відправити карту на базу.</translation>
    </message>
    <message>
        <source>{key} holds more cards.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key} — взяти більше карт.</translation>
    </message>
    <message>
        <source>{key} holds fewer cards.</source>
        <translation>{key} — взяти менше карт.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key} — повернути взяті карти.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file is over 5 MB, which is too large for a game.</source>
        <translation>Файл більший за 5 МБ: для гри це забагато.</translation>
    </message>
    <message>
        <source>Line {line}: this is not a text file.</source>
        <translation>Рядок {line}: це не текстовий файл.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” does not begin with a key.</source>
        <extracomment>A key is here the word before the colon on a line of a game file, such as &quot;Deal&quot;. Keys stay English. In all of these, {text} is quoted from the file, such as &quot;7H&quot; or &quot;6S-2&quot;.</extracomment>
        <translation>Рядок {line}: текст «{text}» не починається з ключа.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is an unknown key.</source>
        <translation>Рядок {line}: невідомий ключ «{text}».</translation>
    </message>
    <message>
        <source>Line {line}: the key “{text}” is there twice.</source>
        <translation>Рядок {line}: ключ «{text}» указано двічі.</translation>
    </message>
    <message>
        <source>Line {line}: the game has no “{text}:” line.</source>
        <translation>Рядок {line}: у грі немає рядка «{text}:».</translation>
    </message>
    <message>
        <source>Line {line}: the game has neither a deal number nor a position.</source>
        <translation>Рядок {line}: у грі немає ні номера розкладу, ні позиції.</translation>
    </message>
    <message>
        <source>Line {line}: a game starts from a deal number or from a position, not both.</source>
        <translation>Рядок {line}: гра починається або з номера розкладу, або з позиції, а тут указано обидва.</translation>
    </message>
    <message>
        <source>Line {line}: the draw must be 1 or 3, not “{text}”.</source>
        <extracomment>&quot;The draw&quot; is how many cards the stock turns at a time.</extracomment>
        <translation>Рядок {line}: значення «Draw» має бути 1 або 3, а не «{text}».</translation>
    </message>
    <message>
        <source>Line {line}: a deal is a number from 1 to 999999999, not “{text}”.</source>
        <translation>Рядок {line}: номер розкладу — це число від 1 до 999999999, а не «{text}».</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a rank.</source>
        <translation>Рядок {line}: «{text}» — не ранг карти.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a card.</source>
        <translation>Рядок {line}: «{text}» — не карта.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a move.</source>
        <translation>Рядок {line}: «{text}» — не хід.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is a second top card for the same foundation.</source>
        <translation>Рядок {line}: {text} — друга верхня карта тієї самої бази.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is in the game twice.</source>
        <translation>Рядок {line}: карта {text} трапляється у грі двічі.</translation>
    </message>
    <message>
        <source>Line {line}: the game is missing {text}.</source>
        <extracomment>{text} is one or more cards, such as &quot;7H QS&quot;.</extracomment>
        <translation>Рядок {line}: у грі бракує {text}.</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>Рядок {line}: порядок у стовпці порушено, бо {text} не можна покласти на {other}.</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <extracomment>{text} is the column&apos;s number.</extracomment>
        <translation>Рядок {line}: стовпець {text} не може бути порожнім, доки в резерві є карти.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>Рядок {line}: хід «{text}» неможливий, бо колода і скид порожні.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
        <extracomment>{text} is a move, such as &quot;6S-2&quot;. &quot;Illegal&quot; is against the rules of the game.</extracomment>
        <translation>Рядок {line}: хід {text} неможливий, бо ця карта не верхня у своєму стосі.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as no card comes back from a foundation.</source>
        <translation>Рядок {line}: хід {text} неможливий, бо карти з бази не повертаються.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not the next for its foundation.</source>
        <translation>Рядок {line}: хід {text} неможливий, бо на базу потрібна інша карта.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in alternating colours.</source>
        <translation>Рядок {line}: хід {text} неможливий, бо стовпці будують за спаданням, чергуючи кольори.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is already in that column.</source>
        <translation>Рядок {line}: хід {text} неможливий, бо ця карта вже в цьому стовпці.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>{card} has not been seen yet.</source>
        <translation>{card} ще не {card:m=відкривався|f=відкривалася}.</translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translation>{card} на базі.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} у стовпці {number}, на {card:m=ньому|f=ній} %Ln карта.</numerusform>
            <numerusform>{card} у стовпці {number}, на {card:m=ньому|f=ній} %Ln карти.</numerusform>
            <numerusform>{card} у стовпці {number}, на {card:m=ньому|f=ній} %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is at the end of column {number}.</source>
        <translation>{card} в кінці стовпця {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the reserve, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} {card:m=у|f=в} резерві, на {card:m=ньому|f=ній} %Ln карта.</numerusform>
            <numerusform>{card} {card:m=у|f=в} резерві, на {card:m=ньому|f=ній} %Ln карти.</numerusform>
            <numerusform>{card} {card:m=у|f=в} резерві, на {card:m=ньому|f=ній} %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the reserve.</source>
        <translation>{card} зверху в резерві.</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translation>{card} зверху у скиді.</translation>
    </message>
    <message numerus="yes">
        <source>{card} comes to the top of the waste in %Ln draw(s).</source>
        <extracomment>After that many more draws.</extracomment>
        <translation>
            <numerusform>{card} опиниться зверху у скиді, якщо прогорнути %Ln раз.</numerusform>
            <numerusform>{card} опиниться зверху у скиді, якщо прогорнути %Ln рази.</numerusform>
            <numerusform>{card} опиниться зверху у скиді, якщо прогорнути %Ln разів.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the waste, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} у скиді, на {card:m=ньому|f=ній} %Ln карта.</numerusform>
            <numerusform>{card} у скиді, на {card:m=ньому|f=ній} %Ln карти.</numerusform>
            <numerusform>{card} у скиді, на {card:m=ньому|f=ній} %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is in the stock, and drawing alone won&apos;t bring it to the top.</source>
        <translation>{card} {card:m=у|f=в} колоді, і самим гортанням {card:m=його|f=її} не дістати.</translation>
    </message>
</context>
<context>
    <name>Fits</name>
    <message>
        <source>{card} fits its foundation.</source>
        <extracomment>&quot;To fit&quot; is to be playable there now. The card has not moved.</extracomment>
        <translation>{card} підходить на базу.</translation>
    </message>
    <message>
        <source>{card} fits its foundation and column {number}.</source>
        <translation>{card} підходить на базу та у стовпець {number}.</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {number} and {other}.</source>
        <translation>{card} підходить на базу та у стовпці {number} і {other}.</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card} підходить у стовпець {number}.</translation>
    </message>
    <message>
        <source>{card} fits columns {number} and {other}.</source>
        <translation>{card} підходить у стовпці {number} і {other}.</translation>
    </message>
    <message>
        <source>{card} fits empty column {number}.</source>
        <translation>{card} підходить у порожній стовпець {number}.</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is the card just named. Wherever the comment is &quot;of {card}&quot;, you may use {card} for its gender, and need not.</extracomment>
        <translation>Підходить на базу.</translation>
    </message>
    <message>
        <source>It fits its foundation and column {number}.</source>
        <comment>of {card}</comment>
        <translation>Підходить на базу та у стовпець {number}.</translation>
    </message>
    <message>
        <source>It fits its foundation, and columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>Підходить на базу та у стовпці {number} і {other}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>Підходить у стовпець {number}.</translation>
    </message>
    <message>
        <source>It fits columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>Підходить у стовпці {number} і {other}.</translation>
    </message>
    <message>
        <source>It fits empty column {number}.</source>
        <comment>of {card}</comment>
        <translation>Підходить у порожній стовпець {number}.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The pause is over.</source>
        <translation>Пауза закінчилася.</translation>
    </message>
    <message>
        <source>The game is paused. Press any key, or click, to go on.</source>
        <translation>Гра на паузі. Щоб продовжити, натисніть будь-яку клавішу або клацніть мишею.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <extracomment>An undone move has been made again.</extracomment>
        <translation>Хід повторено.</translation>
    </message>
    <message>
        <source>There is still a useful move.</source>
        <extracomment>Said after a whole pass through the stock without a move.</extracomment>
        <translation>Корисний хід іще є.</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>Повернення до початку скасовано.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <extracomment>The same deal starts again.</extracomment>
        <translation>Партію розпочато знову.</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <extracomment>{mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
        <translation>Нова гра, «{mode}».</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <extracomment>From a file. The count is of the moves made so far.</extracomment>
        <translation>
            <numerusform>Гру відкрито, «{mode}», %Ln хід.</numerusform>
            <numerusform>Гру відкрито, «{mode}», %Ln ходи.</numerusform>
            <numerusform>Гру відкрито, «{mode}», %Ln ходів.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game resumed, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>Гра триває, «{mode}», %Ln хід.</numerusform>
            <numerusform>Гра триває, «{mode}», %Ln ходи.</numerusform>
            <numerusform>Гра триває, «{mode}», %Ln ходів.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>Можна скасувати хід, повернутися до виграшної позиції, почати спочатку або перейти до нової гри.</translation>
    </message>
    <message>
        <source>You can undo, restart, or start a new game.</source>
        <translation>Можна скасувати хід, почати спочатку або перейти до нової гри.</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <extracomment>The solver is the part of the program that finds wins.</extracomment>
        <translation>Цю партію дограв комп’ютер.</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>Усі карти на базах, але у статистиці партія лишається програною.</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <extracomment>With hints or other answers from the coach.</extracomment>
        <translation>Ви виграли з підказками!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Ви виграли!</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>Поточну партію буде закрито. У статистиці вона не враховується.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. Its first result stands.</source>
        <extracomment>It was won or lost before, and stays so in the records.</extracomment>
        <translation>Поточну партію буде закрито. Її перший результат збережеться.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Якщо покинути поточну партію, вона вважатиметься програною.</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <extracomment>The card that the deal put on the first foundation.</extracomment>
        <translation>Початкова карта: {card}.</translation>
    </message>
    <message>
        <source>Base card: {card}, so foundations start at {rank}.</source>
        <extracomment>The card that the deal put on the first foundation, and what follows from it.</extracomment>
        <translation>Початкова карта: {card}, тож кожна база починається з {rank:gen}.</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>{earlier} and {last}</source>
        <extracomment>Ends a list of cards, such as &quot;8 of clubs, 9 of clubs and 10 of clubs&quot;.</extracomment>
        <translation>{earlier} і {last}</translation>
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
            <numerusform>%Ln година</numerusform>
            <numerusform>%Ln години</numerusform>
            <numerusform>%Ln годин</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln хвилина</numerusform>
            <numerusform>%Ln хвилини</numerusform>
            <numerusform>%Ln хвилин</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln секунда</numerusform>
            <numerusform>%Ln секунди</numerusform>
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
        <translation>Як грати</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Текст довідки</translation>
    </message>
    <message>
        <source>Arrows read by line. H and Shift+H move by heading.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>Стрілки читають рядок за рядком. H і Shift+H переходять між заголовками.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Зміст</translation>
    </message>
    <message>
        <source>{action}:</source>
        <extracomment>What stands before an action&apos;s keys in the help.</extracomment>
        <translation>{action}:</translation>
    </message>
    <message>
        <source>Play a column, the reserve or the waste</source>
        <translation>Зіграти зі стовпця, резерву або скиду</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Про гру</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Словник</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>Клавіші: {menu}</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>Стіл</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, which starts with 13 cards, and four columns.</source>
        <translation>У верхньому ряду лежать колода, скид і чотири бази. Під ними — резерв, у якому спочатку 13 карт, і чотири стовпці.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Правила</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in suit, with the ace following the king. No card comes back.</source>
        <translation>Перша карта, покладена на базу під час роздачі, задає початковий ранг. Кожна база починається з карти цього рангу і збирається в масть за зростанням; після короля йде туз. Карти з бази не повертаються.</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>Наприклад, якщо початковий ранг — сімка, базу збирають так: 7, 8, 9, 10, валет, дама, король, туз, 2, 3, 4, 5, 6.</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>Стовпці будують за спаданням, чергуючи кольори; на туза кладуть короля. Будь-яку карту стовпця можна перекласти разом з усіма, що лежать на ній.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, any playable card or run can go there.</source>
        <translation>У спорожнілий стовпець одразу лягає верхня карта резерву. Коли резерв закінчиться, туди можна покласти будь-яку доступну карту чи послідовність.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>Верхню карту резерву та верхню карту скиду можна покласти на базу або у стовпець.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>Коли ви гортаєте колоду, у скид лягають три карти в режимі «По три карти» та одна в режимі «По одній карті». Якщо колода порожня, скид перевертається і знову стає колодою — скільки завгодно разів.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>Як ходити</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its best spot: its foundation, else a column that it builds on, else an empty column. Click the stock to draw.</source>
        <translation>Перетягніть карту або клацніть спершу її, а потім потрібне місце. Подвійне клацання відправляє карту на найкраще місце: на базу, інакше у придатний стовпець, інакше в порожній. Щоб гортати колоду, клацайте її.</translation>
    </message>
    <message>
        <source>A right click sends a card up to its foundation. On the cloth, it sends up every card that can go.</source>
        <translation>Клацніть карту правою кнопкою, щоб відправити її на базу. Клацніть так сукно, щоб відправити на бази все, що можна.</translation>
    </message>
    <message>
        <source>On the keyboard, a pile&apos;s key plays its card to the best spot. To choose the place yourself, pick the pile up and then press a column&apos;s key. The column gives whichever of its runs fits there.</source>
        <translation>На клавіатурі клавіша стосу відправляє його карту на найкраще місце. Щоб вибрати місце самостійно, візьміть карту зі стосу та натисніть клавішу стовпця. Із вибраного стовпця переноситься та послідовність, яка туди підходить.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick up and put down where it is.</source>
        <translation>Можна також рухати курсор стрілками, брати та класти карти там, де він стоїть.</translation>
    </message>
    <message>
        <source>Undo goes back as far as the deal. Straight after a restart, it returns you to where you were.</source>
        <translation>Ходи можна скасовувати аж до роздачі. Скасування одразу після команди «Спочатку» повертає туди, де ви були.</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>Що гра робить сама</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when both cards of the other colour one rank lower are already up. Cards of the base rank go straight up.</source>
        <translation>Автоходи відправляють карту на базу, коли вона вже не може знадобитися: коли обидві карти іншого кольору, на ранг нижчі, вже на базах. Карти початкового рангу йдуть на базу одразу.</translation>
    </message>
    <message>
        <source>In Draw 3, auto-play leaves the waste alone, because taking a card from it changes which cards come up on later passes. A waste card that fits gets a small mark, and the choice is yours.</source>
        <translation>У режимі «По три карти» автоходи не чіпають скиду: якщо забрати з нього карту, на наступних колах зверху опиняться інші карти. Карта скиду, що підходить на базу, отримує невелику позначку, а вирішуєте ви.</translation>
    </message>
    <message>
        <source>Auto-finish plays the game out when the reserve has no face-down card and sending cards up is all that is left to do.</source>
        <translation>Автозавершення дограє партію, коли в резерві немає закритих карт і лишається тільки відправити карти на бази.</translation>
    </message>
    <message>
        <source>You are told when no useful move is left. Auto-play and auto-finish can be switched off in the settings.</source>
        <translation>Коли корисних ходів не лишиться, гра про це повідомить. Автоходи та автозавершення можна вимкнути в налаштуваннях.</translation>
    </message>
    <message>
        <source>Why Canfield is hard</source>
        <translation>Чому «Кенфілд» складний</translation>
    </message>
    <message>
        <source>The game is named after Richard Canfield, a casino owner of the 1890s, whose guests are said to have paid for a deck and been paid for each card that they got up.</source>
        <translation>Пасьянс названо на честь Річарда Кенфілда, який тримав казино наприкінці дев’ятнадцятого століття. Кажуть, його гості платили за колоду та отримували гроші за кожну карту, відправлену на базу.</translation>
    </message>
    <message>
        <source>Twelve reserve cards are hidden, there are only four columns to build on, and Draw 3 lets you reach only every third card of the stock. Nearly three in ten shuffles cannot be won in Draw 3 at all. New game leaves those out, but one wrong turn can still lose a deal.</source>
        <translation>Дванадцять карт резерву закриті, стовпців лише чотири, а в режимі «По три карти» доступна тільки кожна третя карта колоди. Майже три розклади з десяти в цьому режимі взагалі неможливо виграти. «Нова гра» їх не пропонує, але один хибний хід усе одно може призвести до програшу.</translation>
    </message>
    <message>
        <source>For an easier start, choose Draw 1 and the level Gentle, which plain play wins. A Fair deal takes planning, and a Hard one may take several tries.</source>
        <translation>Щоб було легше, спершу виберіть режим «По одній карті» та рівень «Легкий», де досить простих ходів. Середній розклад потребує розрахунку, а на складний може піти кілька спроб.</translation>
    </message>
    <message>
        <source>Tips for winning</source>
        <translation>Як вигравати</translation>
    </message>
    <message>
        <source>Empty the reserve first. When its card and the waste&apos;s card fit the same place, play the reserve&apos;s.</source>
        <translation>Насамперед розбирайте резерв. Якщо на одне місце підходять і карта резерву, і карта скиду, грайте з резерву.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees a reserve card.</source>
        <translation>Якщо перекласти цілий стовпець на інший, звільниться карта резерву.</translation>
    </message>
    <message>
        <source>Keep a card down while it can hold a reserve card, even if it fits its foundation.</source>
        <translation>Тримайте карту у стовпці, доки на неї може лягти карта резерву, навіть якщо вона підходить на базу.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>Не накривайте карт початкового рангу: без такої карти не почати базу її масті.</translation>
    </message>
    <message>
        <source>In Draw 3, count the waste. Each card that you take shifts the packets after it on the next pass, and brings other cards to the top.</source>
        <translation>У режимі «По три карти» рахуйте карти у скиді. Кожна взята карта зсуває пачки після неї, і на наступному колі зверху опиняються інші карти.</translation>
    </message>
    <message>
        <source>Undo, and try the same moves in another order.</source>
        <translation>Скасовуйте ходи та пробуйте зробити їх в іншому порядку.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Тренер</translation>
    </message>
    <message>
        <source>A hint is the next step of a real winning line, and following the hints always wins. If no win is left or known, the hint says so.</source>
        <translation>Підказка — це наступний крок справжнього шляху до перемоги: йдучи за підказками, ви завжди виграєте. Якщо виграти вже неможливо або шлях до перемоги невідомий, підказка про це скаже.</translation>
    </message>
    <message>
        <source>You can ask whether the game can still be won, and go back to the last position that could. A win after any of this help is marked as helped, and sets no best.</source>
        <translation>Можна запитати, чи партію ще можна виграти, і повернутися до останньої виграшної позиції. Перемога після будь-якої такої допомоги позначається як «Перемога з підказками» і рекордом не стає.</translation>
    </message>
    <message>
        <source>A review finds the move at which a game was lost, and tells a mistake from bad luck. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>Розбір знаходить хід, через який партію програно, і відрізняє помилку від випадковості. Партію можна пройти хід за ходом і для тренування дограти з будь-якого місця. Розбір незавершеної партії вважається підказкою.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. A game that it finishes counts as a loss.</source>
        <translation>Тренер може також показати весь розв’язок. Партія, яку він дограв, вважається програною.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>A game counts from your first move. Leaving it for another is a loss. Restarting goes on with the same game and its clock.</source>
        <translation>Партія враховується з вашого першого ходу. Якщо покинути її заради іншої, це програш. Після команди «Спочатку» тривають та сама партія і той самий відлік часу.</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Кожен хід зберігається, тож можна будь-коли вийти та продовжити пізніше. Партії, відкриті з файлу, не враховуються.</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone, and winning it on the day extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>Розклад дня один для всіх; перемога того ж дня подовжує вашу серію днів. Розклади минулих днів є в календарі.</translation>
    </message>
    <message>
        <source>The Game menu can back up your records, game and settings as one file, and restore them.</source>
        <translation>У меню «Гра» можна зберегти статистику, партію та налаштування в один файл і відновити їх із нього.</translation>
    </message>
    <message>
        <source>Seeing and hearing the game</source>
        <translation>Зображення та мовлення</translation>
    </message>
    <message>
        <source>The View menu makes the cards larger. The settings have larger text, high-contrast themes, large-print cards and other suit colours.</source>
        <translation>У меню «Вигляд» можна збільшити карти. У налаштуваннях є більший текст, контрастні теми, карти з великими знаками та інші кольори мастей.</translation>
    </message>
    <message>
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>Із читачем екрана на кожну дію звучить одне повідомлення з усіма її наслідками. У меню «Запитання» є клавіші, що описують стіл, не рухаючи курсора.</translation>
    </message>
    <message>
        <source>Without a screen reader, the game&apos;s own voice can read the messages, the menus, the dialogs and this help. For a braille display, the settings have a style of short messages.</source>
        <translation>Без читача екрана повідомлення, меню, діалоги та цю довідку може читати голос гри. Для брайлівського дисплея в налаштуваннях є особливі короткі повідомлення.</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Клавіші без Ctrl працюють, доки фокус на столі. Після стовпців Tab виводить фокус зі столу, а Esc повертає його на стіл або закриває там повідомлення.</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>Гра перемикачами</translation>
    </message>
    <message>
        <source>Turn switch play on in the settings or the welcome. With one switch, the choices are offered in turn and a press takes one. With two, one steps and the other chooses.</source>
        <translation>Увімкніть гру перемикачами в налаштуваннях або у вікні привітання. З одним перемикачем варіанти пропонуються по черзі, а натискання вибирає поточний. Із двома один перебирає, а другий вибирає.</translation>
    </message>
    <message>
        <source>The legal moves come first, then undo and more choices. The switches also work every menu and dialog, the lesson and the review.</source>
        <translation>Спершу йдуть можливі ходи, далі скасування та інші варіанти. Перемикачі працюють і в усіх меню та діалогах, в уроці та в розборі.</translation>
    </message>
    <message>
        <source>Base rank: the rank that every foundation starts with. It changes from deal to deal.</source>
        <translation>Початковий ранг: ранг карти, з якої починається кожна база. У кожному розкладі він свій.</translation>
    </message>
    <message>
        <source>Column: one of the four piles on which you build down in alternating colours.</source>
        <translation>Стовпець: один із чотирьох стосів, які будують за спаданням, чергуючи кольори.</translation>
    </message>
    <message>
        <source>Foundation: one of the four piles that go up in suit. A card that moves there goes up.</source>
        <translation>База: один із чотирьох стосів, які збирають у масть за зростанням.</translation>
    </message>
    <message>
        <source>Packet: the three cards that one draw turns in Draw 3.</source>
        <translation>Пачка: три карти, що відкриваються за одне гортання в режимі «По три карти».</translation>
    </message>
    <message>
        <source>Pass: one trip through the whole stock.</source>
        <translation>Коло: один прохід усією колодою.</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>Резерв: стос із тринадцяти карт, у якому відкрита лише верхня.</translation>
    </message>
    <message>
        <source>Run: a card of a column with all that lie on it.</source>
        <translation>Послідовність: карта стовпця з усіма картами, що лежать на ній.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>Колода: закриті карти, які ви гортаєте.</translation>
    </message>
    <message>
        <source>Twins: two cards of the same rank and colour. A run can cross from one to the other.</source>
        <translation>Близнюки: дві карти одного рангу та кольору. Послідовність можна перекласти з одного близнюка на іншого.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>Скид: відкритий стос, куди лягають карти з колоди. Грає лише верхня карта.</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that New game gives you is proven winnable.</source>
        <translation>Зберіть усі 52 карти на чотирьох базах. Кожен розклад, який пропонує «Нова гра», гарантовано виграшний.</translation>
    </message>
    <message>
        <source>The Help menu has a five-minute lesson.</source>
        <translation>У меню «Довідка» є п’ятихвилинний урок.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>leave the {card} where it is, and draw</source>
        <extracomment>A step of a plan.</extracomment>
        <translation>не брати {card:acc} і гортати далі</translation>
    </message>
    <message>
        <source>Better: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>Краще було {steps}.</translation>
    </message>
    <message>
        <source>This would have kept the win: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>Щоб зберегти перемогу, треба було {steps}.</translation>
    </message>
    <message>
        <source>draw until a new card fits</source>
        <extracomment>A step of a plan. A new card is one that the player has not seen yet.</extracomment>
        <translation>гортати до нової придатної карти</translation>
    </message>
    <message>
        <source>{earlier}, {later}</source>
        <extracomment>Joins two steps of a plan, when yet another follows. Word every step so that it can stand first, in the middle or last; a verb-final language may part them with full stops.</extracomment>
        <translation>{earlier}, {later}</translation>
    </message>
    <message>
        <source>{earlier}, then {last}</source>
        <extracomment>Joins the last step of a plan to those before it.</extracomment>
        <translation>{earlier}, потім {last}</translation>
    </message>
    <message>
        <source>turn the waste over</source>
        <extracomment>A step of a plan, as are all here that begin in lower case and have no full stop.</extracomment>
        <translation>перевернути скид</translation>
    </message>
    <message>
        <source>draw into the next pass until the {card} is on top</source>
        <extracomment>The waste is turned over on the way. &quot;On top&quot; is on top of the waste.</extracomment>
        <translation>гортати до {card:gen} на наступному колі</translation>
    </message>
    <message>
        <source>draw until the {card} is on top</source>
        <extracomment>&quot;On top&quot; is on top of the waste.</extracomment>
        <translation>гортати до {card:gen}</translation>
    </message>
    <message>
        <source>draw once</source>
        <translation>прогорнути один раз</translation>
    </message>
    <message>
        <source>draw twice</source>
        <translation>прогорнути двічі</translation>
    </message>
    <message numerus="yes">
        <source>draw %Ln time(s)</source>
        <translation>
            <numerusform>прогорнути %Ln раз</numerusform>
            <numerusform>прогорнути %Ln рази</numerusform>
            <numerusform>прогорнути %Ln разів</numerusform>
        </translation>
    </message>
    <message>
        <source>send it up</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>відправити {card:m=його|f=її} на базу</translation>
    </message>
    <message>
        <source>move it to column {target}</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>покласти {card:m=його|f=її} у стовпець {target}</translation>
    </message>
    <message>
        <source>send the {card} up from the reserve</source>
        <extracomment>To send a card up is to move it to its foundation.</extracomment>
        <translation>відправити {card:acc} з резерву на базу</translation>
    </message>
    <message>
        <source>send the {card} up from the waste</source>
        <translation>відправити {card:acc} зі скиду на базу</translation>
    </message>
    <message>
        <source>send the {card} up from column {source}</source>
        <extracomment>{source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>відправити {card:acc} зі стовпця {source} на базу</translation>
    </message>
    <message>
        <source>put the {card} on it</source>
        <comment>of {under}</comment>
        <extracomment>&quot;It&quot; is {under}, the card of the step before, which need not be used.</extracomment>
        <translation>покласти на {under:m=нього|f=неї} {card:acc}</translation>
    </message>
    <message>
        <source>move the {card} from the reserve to column {target}</source>
        <translation>покласти {card:acc} з резерву у стовпець {target}</translation>
    </message>
    <message>
        <source>move the {card} from the waste to column {target}</source>
        <translation>покласти {card:acc} зі скиду у стовпець {target}</translation>
    </message>
    <message>
        <source>move the {card} from column {source} to column {target}</source>
        <translation>перекласти {card:acc} зі стовпця {source} у стовпець {target}</translation>
    </message>
    <message>
        <source>move all of column {source} onto column {target}</source>
        <translation>перекласти весь стовпець {source} на стовпець {target}</translation>
    </message>
    <message>
        <source>move the {card} and what lies on it from column {source} to column {target}</source>
        <translation>перекласти {card:acc} з картами на {card:m=ньому|f=ній} зі стовпця {source} у стовпець {target}</translation>
    </message>
    <message>
        <source>To make a place for column {number}&apos;s {card} and free a reserve card: {steps}.</source>
        <extracomment>{card} lies at the head of column {number}. When that column moves, a reserve card fills the gap. {steps} is such as &quot;draw twice, then put the 8 of spades on it&quot;.</extracomment>
        <translation>Щоб перекласти {card:acc} зі стовпця {number} і звільнити карту резерву: {steps}.</translation>
    </message>
    <message>
        <source>To let the reserve&apos;s {card} go up: {steps}.</source>
        <translation>Щоб {card} з резерву {card:m=пішов|f=пішла} на базу: {steps}.</translation>
    </message>
    <message>
        <source>To make a place for the reserve&apos;s {card}: {steps}.</source>
        <translation>Щоб перекласти {card:acc} з резерву: {steps}.</translation>
    </message>
    <message>
        <source>Reserve cards come first.</source>
        <extracomment>The reason for a move, as are those below. Playing reserve cards has priority.</extracomment>
        <translation>Спершу — карти резерву.</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>Так звільниться карта резерву.</translation>
    </message>
    <message>
        <source>That builds towards a place for the reserve&apos;s {card}.</source>
        <extracomment>More cards must be built on that column before {card} fits there.</extracomment>
        <translation>Це крок до того, щоб перекласти {card:acc} з резерву.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>Так з’явиться місце для {card:gen} з резерву.</translation>
    </message>
    <message>
        <source>That builds towards a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>Це крок до того, щоб перекласти {card:acc} зі стовпця {number} і звільнити карту резерву.</translation>
    </message>
    <message>
        <source>That makes a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>Так з’явиться місце для {card:gen} зі стовпця {number}, і звільниться карта резерву.</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln more card(s), the reserve&apos;s {card} can go up too.</source>
        <translation>
            <numerusform>Ще %Ln карта, і на базу зможе піти {card} з резерву.</numerusform>
            <numerusform>Ще %Ln карти, і на базу зможе піти {card} з резерву.</numerusform>
            <numerusform>Ще %Ln карт, і на базу зможе піти {card} з резерву.</numerusform>
        </translation>
    </message>
    <message>
        <source>That lets the reserve&apos;s {card} go up.</source>
        <translation>Так {card} з резерву зможе піти на базу.</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>Так {card} зможе піти на базу.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which can go up.</source>
        <translation>Так відкриється {card}, що підходить на базу.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which fits a column.</source>
        <translation>Так відкриється {card}, що підходить у стовпець.</translation>
    </message>
    <message>
        <source>Taking this card shifts the packets, and brings the {card} to the top next pass.</source>
        <extracomment>A packet is the three cards that one draw turns. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Без цієї карти пачки зсунуться, і на наступному колі зверху опиниться {card}.</translation>
    </message>
    <message>
        <source>It can hold the {card}, once that is drawn.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. To hold a card is to have it built on top.</extracomment>
        <translation>На {moved:m=нього|f=неї} можна буде покласти {card:acc} з колоди.</translation>
    </message>
    <message numerus="yes">
        <source>It can wait there, and go up after %Ln more card(s) of its suit.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. &quot;There&quot; is a column.</extracomment>
        <translation>
            <numerusform>Там {moved:m=він|f=вона} зачекає, доки на базу піде ще %Ln карта цієї масті.</numerusform>
            <numerusform>Там {moved:m=він|f=вона} зачекає, доки на базу підуть ще %Ln карти цієї масті.</numerusform>
            <numerusform>Там {moved:m=він|f=вона} зачекає, доки на базу піде ще %Ln карт цієї масті.</numerusform>
        </translation>
    </message>
    <message>
        <source>That will help with a card that you have not seen yet.</source>
        <translation>Це знадобиться для карти, якої ви ще не бачили.</translation>
    </message>
    <message>
        <source>That is safe: no card is left that could be built on it.</source>
        <comment>of {moved}</comment>
        <translation>Це безпечно: карт, які могли б на {moved:m=нього|f=неї} лягти, не лишилося.</translation>
    </message>
    <message>
        <source>It has the base rank, so it starts a foundation.</source>
        <comment>of {moved}</comment>
        <translation>Це карта початкового рангу, з неї починається база.</translation>
    </message>
    <message>
        <source>You will not need it to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>The card goes to its foundation, and the game can be won without it in a column.</extracomment>
        <translation>У стовпцях {moved:m=він|f=вона} не знадобиться.</translation>
    </message>
    <message>
        <source>That empties a column, which can then take any card.</source>
        <translation>Так звільниться стовпець, і в нього можна буде покласти будь-яку карту.</translation>
    </message>
    <message>
        <source>With the reserve gone, the waste is the pile to clear.</source>
        <translation>Резерв закінчився, тепер треба розбирати скид.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <translation>Так відкриється нова придатна карта.</translation>
    </message>
    <message>
        <source>The {card} then goes up by itself.</source>
        <extracomment>Auto-play sends it to its foundation as soon as it is drawn.</extracomment>
        <translation>Потім {card} {card:m=сам|f=сама} піде на базу.</translation>
    </message>
    <message>
        <source>a red {rank}</source>
        <extracomment>Any card of that colour and rank, such as &quot;a red 7&quot;. So is &quot;a black {rank}&quot;.</extracomment>
        <translation>{rank:gen} червоної масті</translation>
    </message>
    <message>
        <source>a black {rank}</source>
        <translation>{rank:gen} чорної масті</translation>
    </message>
    <message>
        <source>Still missing: {cards}.</source>
        <extracomment>{cards} is such as &quot;a red 7, a black 6&quot;.</extracomment>
        <translation>Ще бракує {cards}.</translation>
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
        <translation>кома</translation>
    </message>
    <message>
        <source>period</source>
        <extracomment>The key with the full stop.</extracomment>
        <translation>крапка</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>крапка з комою</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>плюс</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>мінус</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>дорівнює</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>скісна риска</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>знак питання</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
        <extracomment>Keyboard shortcuts, here and throughout this dialog.</extracomment>
        <translation>Клавіші</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>Дії та їхні клавіші</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Дія</translation>
    </message>
    <message>
        <source>Choose an action, then change its key.</source>
        <translation>Виберіть дію і змініть її клавішу.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Змінити…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Додати…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Вилучити</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>Скинути всі…</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Немає клавіші</translation>
    </message>
    <message>
        <source>Keys with Alt are kept for the menus.</source>
        <translation>Сполучення з Alt відведено для меню.</translation>
    </message>
    <message>
        <source>{key} is the key for “{other}”. Use it for “{action}” instead?</source>
        <translation>Клавішу {key} призначено для дії «{other}». Перепризначити її для дії «{action}»?</translation>
    </message>
    <message>
        <source>That key is taken</source>
        <translation>Ця клавіша зайнята</translation>
    </message>
    <message>
        <source>Move the key</source>
        <extracomment>A button: to take the key from the action that has it.</extracomment>
        <translation>Перепризначити</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <extracomment>{keys} is one or more keyboard shortcuts.</extracomment>
        <translation>Дію «{action}» тепер призначено на {keys}.</translation>
    </message>
    <message>
        <source>“{action}” now has no key. It is still in the menu.</source>
        <translation>Дія «{action}» більше не має клавіші. Вона лишається в меню.</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>Скинути всі клавіші?</translation>
    </message>
    <message>
        <source>Every action gets its original keys back.</source>
        <translation>Усім діям буде повернуто початкові клавіші.</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>Скинути клавіші</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <translation>Усі клавіші скинуто.</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Нова клавіша</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Escape to cancel.</source>
        <translation>Натисніть нову клавішу для дії «{action}» або Esc, щоб скасувати.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word &quot;English&quot;: the name of your own language, in that language.</extracomment>
        <translation>Українська</translation>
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
        <translation>Зробити за мене</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button, short for &quot;Back one step&quot;.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Back one step</source>
        <translation>На крок назад</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button, short for &quot;Leave the lesson&quot;.</extracomment>
        <translation>Вийти</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Вийти з уроку</translation>
    </message>
    <message>
        <source>{progress}: {title}.</source>
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 11: The base rank.&quot;</extracomment>
        <translation>{progress}: {title}.</translation>
    </message>
    <message>
        <source>You won</source>
        <extracomment>The title of a step of the lesson, without a full stop.</extracomment>
        <translation>Ви виграли</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Глухий кут</translation>
    </message>
    <message>
        <source>Press your switch to choose what is offered.</source>
        <translation>Натисніть перемикач, щоб вибрати запропоноване.</translation>
    </message>
    <message>
        <source>Step with one switch, and choose with the other.</source>
        <translation>Перебирайте одним перемикачем, а вибирайте другим.</translation>
    </message>
    <message>
        <source>To move the whole column, take it by the jack.</source>
        <translation>Щоб перекласти весь стовпець, беріть його за валета.</translation>
    </message>
    <message>
        <source>The cards can be moved from the next step on.</source>
        <translation>Перекладати карти можна з наступного кроку.</translation>
    </message>
    <message>
        <source>Well spotted: that is the better move, and we come to it in a moment.</source>
        <translation>Слушно: цей хід кращий, і ми скоро до нього дійдемо.</translation>
    </message>
    <message>
        <source>That queen will come round again. Take the one in the reserve.</source>
        <extracomment>The waste&apos;s queen will show again on the next pass through the stock.</extracomment>
        <translation>Ця дама ще повернеться. Візьміть даму з резерву.</translation>
    </message>
    <message>
        <source>The rules allow that move, but this step has another one to show.</source>
        <translation>Правила дозволяють цей хід, але зараз потрібен інший.</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Задача {number} із {count}</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Крок {number} із {count}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ще раз</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that begins the lesson.</extracomment>
        <translation>Почати</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Справжня гра</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Наступна задача</translation>
    </message>
    <message>
        <source>Try the puzzles</source>
        <translation>До задач</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.</extracomment>
        <translation>{button}: натисніть {key}.</translation>
    </message>
    <message>
        <source>Press {key}.</source>
        <translation>Натисніть {key}.</translation>
    </message>
    <message>
        <source>Press {key}, the key of its column.</source>
        <translation>Натисніть {key}, клавішу цього стовпця.</translation>
    </message>
    <message>
        <source>Press {key}, the reserve&apos;s key.</source>
        <translation>Натисніть {key}, клавішу резерву.</translation>
    </message>
    <message>
        <source>Press {key}, the waste&apos;s key.</source>
        <translation>Натисніть {key}, клавішу скиду.</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>Клавіші {piles} роблять хід зі стосів. {draw} — гортати колоду, {ask} — назвати верхні карти, {hint} — підказка.</translation>
    </message>
    <message>
        <source>Choose Undo in the toolbar.</source>
        <translation>Виберіть «Скасувати» на панелі інструментів.</translation>
    </message>
    <message>
        <source>Choose Hint in the toolbar.</source>
        <translation>Натисніть кнопку «Підказка» на панелі інструментів.</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>Кнопки «Підказка» і «Скасувати» є на панелі інструментів.</translation>
    </message>
    <message>
        <source>Tap the stock.</source>
        <translation>Торкніться колоди.</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translation>Клацніть колоду.</translation>
    </message>
    <message>
        <source>Click or tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Клацніть карту або торкніться її.</translation>
    </message>
    <message>
        <source>Drag it there, or double-tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Перетягніть карту туди або двічі торкніться її.</translation>
    </message>
    <message>
        <source>Drag it there, or double-click it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Перетягніть карту туди або двічі клацніть її.</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The card table.</extracomment>
        <translation>Стіл</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns. You will meet each pile in this practice deal.</source>
        <translation>Щоб виграти, зберіть усі 52 карти на чотирьох базах. Карти надходять із резерву, де їх 13, і з колоди, яку ви гортаєте у скид. Дорогою вони можуть зачекати в чотирьох стовпцях. У цьому навчальному розкладі ви познайомитеся з кожним стосом.</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>Початковий ранг</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank, which is 7 in this deal. Every foundation starts with a 7 and goes up in suit.</source>
        <translation>Перша карта на базі задає початковий ранг. У цьому розкладі це сімка. Кожна база починається з сімки і збирається в масть за зростанням.</translation>
    </message>
    <message>
        <source>Move the 8 of hearts from the reserve onto the 7 of hearts.</source>
        <translation>Покладіть чирвову вісімку з резерву на чирвову сімку.</translation>
    </message>
    <message>
        <source>Building down</source>
        <extracomment>Putting cards on a column in falling order of rank.</extracomment>
        <translation>За спаданням</translation>
    </message>
    <message>
        <source>The reserve has turned up its next card. A card that cannot go up yet can wait in a column. Columns go down, red on black and black on red.</source>
        <translation>У резерві відкрилася наступна карта. Карта, якій ще рано на базу, може зачекати у стовпці. Стовпці будують за спаданням: червона на чорну, чорна на червону.</translation>
    </message>
    <message>
        <source>Move the 10 of diamonds onto the jack of clubs in column 1.</source>
        <translation>Покладіть бубнову десятку на трефового валета у стовпці 1.</translation>
    </message>
    <message>
        <source>Turning the corner</source>
        <extracomment>Going from the ace to the king, or from the king to the ace.</extracomment>
        <translation>Король і туз</translation>
    </message>
    <message>
        <source>The ranks go round in a circle. In a column, a king goes on an ace. On a foundation, the ace follows the king.</source>
        <translation>Ранги замкнені в кільце. У стовпці короля кладуть на туза. На базі туз іде після короля.</translation>
    </message>
    <message>
        <source>Move the king of spades onto the ace of diamonds in column 2.</source>
        <translation>Покладіть пікового короля на бубнового туза у стовпці 2.</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste. When it runs out, you can go through it again, as often as you like.</source>
        <translation>Із закритої колоди у скид лягають одразу по три карти. Коли вона закінчиться, її можна гортати знову, скільки завгодно разів.</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>Прогорніть колоду один раз.</translation>
    </message>
    <message>
        <source>The waste</source>
        <translation>Скид</translation>
    </message>
    <message>
        <source>Only the waste&apos;s top card can be played, to a column or a foundation.</source>
        <translation>Зі скиду грає лише верхня карта: у стовпець або на базу.</translation>
    </message>
    <message>
        <source>Try it: move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>Спробуйте: покладіть бубнову даму на пікового короля у стовпці 2.</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Якщо передумали</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. No harm done: you can take back any move, as far as the deal.</source>
        <translation>Так можна, але на те саме місце могла лягти чирвова дама з резерву. Не біда: ходи можна скасовувати аж до роздачі.</translation>
    </message>
    <message>
        <source>Undo the move.</source>
        <translation>Скасуйте хід.</translation>
    </message>
    <message>
        <source>The reserve first</source>
        <translation>Спершу резерв</translation>
    </message>
    <message>
        <source>The waste&apos;s cards come round again, but the reserve&apos;s top card blocks all those under it. When both fit, play the reserve&apos;s.</source>
        <translation>Карти скиду ще повернуться, а верхня карта резерву блокує всі карти під нею. Якщо підходять обидві, грайте з резерву.</translation>
    </message>
    <message>
        <source>Move the queen of hearts from the reserve onto the king of spades.</source>
        <translation>Покладіть чирвову даму з резерву на пікового короля.</translation>
    </message>
    <message>
        <source>Moving a whole column</source>
        <translation>Перенесення цілого стовпця</translation>
    </message>
    <message>
        <source>A card moves with all that lie on it. An emptied column takes the reserve&apos;s top card at once, so moving a whole column frees a reserve card.</source>
        <translation>Карта переноситься з усіма, що лежать на ній. У спорожнілий стовпець одразу лягає верхня карта резерву, тож перенесення цілого стовпця звільняє карту резерву.</translation>
    </message>
    <message>
        <source>Move the jack of clubs onto the queen of hearts. The 10 comes with it.</source>
        <translation>Перекладіть трефового валета на чирвову даму. Десятка перейде разом із ним.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>Підказка</translation>
    </message>
    <message>
        <source>The 7 of spades went up by itself, as any card does that is no longer needed below. When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>Пікова сімка сама пішла на базу, як іде кожна карта, більше не потрібна у стовпцях. Якщо не знаєте, що робити, підказка покаже хід, який веде до перемоги.</translation>
    </message>
    <message>
        <source>Ask for a hint.</source>
        <translation>Попросіть підказку.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Ваш хід</translation>
    </message>
    <message>
        <source>Play the reserve&apos;s cards, and draw when nothing fits. Once the rest is easy, the game finishes by itself.</source>
        <translation>Грайте з резерву, а якщо нічого не підходить, гортайте колоду. Коли лишаться тільки прості ходи, партія завершиться сама.</translation>
    </message>
    <message>
        <source>Win the game. Five moves are enough.</source>
        <translation>Виграйте партію. Досить п’яти ходів.</translation>
    </message>
    <message>
        <source>That was a whole game of Canfield, from the deal to the last card. Three short puzzles show the tricks that win harder deals.</source>
        <translation>Ви зіграли цілу партію, від роздачі до останньої карти. Три короткі задачі покажуть прийоми для складніших розкладів.</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>Корисних ходів більше немає. Так буває в будь-якій партії: скасуйте кілька ходів або спробуйте ще раз.</translation>
    </message>
    <message>
        <source>Keep a card down</source>
        <extracomment>A puzzle&apos;s title: leave a card in its column, though it fits its foundation.</extracomment>
        <translation>Притримайте карту</translation>
    </message>
    <message>
        <source>The 5 of hearts in column 1 fits its foundation. But no card ever comes back, and the reserve&apos;s 3 of diamonds needs a place.</source>
        <translation>Чирвова п’ятірка у стовпці 1 підходить на базу. Але карти з бази не повертаються, а бубновій трійці з резерву потрібне місце.</translation>
    </message>
    <message>
        <source>Find the one way to win. It takes two moves.</source>
        <translation>Знайдіть єдиний шлях до перемоги. Потрібно два ходи.</translation>
    </message>
    <message>
        <source>The 5 held the 4, and the 4 held the reserve&apos;s 3. Before you send a card up, ask what it could still hold.</source>
        <translation>П’ятірка прийняла четвірку, а четвірка — трійку з резерву. Перш ніж відправити карту на базу, подумайте, що ще може на неї лягти.</translation>
    </message>
    <message>
        <source>The 5 of hearts was the only place for the 4 of spades, which could have held the 3 of diamonds.</source>
        <translation>Лише на чирвову п’ятірку могла лягти пікова четвірка, а на неї — бубнова трійка.</translation>
    </message>
    <message>
        <source>Shift the packets</source>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>Зсуньте пачки</translation>
    </message>
    <message>
        <source>You need the 5 of hearts, but it lies at the bottom of its packet of three. Taking a card from the waste shifts the packets after it on the next pass.</source>
        <translation>Вам потрібна чирвова п’ятірка, але вона нижня у своїй пачці з трьох карт. Якщо взяти карту зі скиду, на наступному колі пачки після неї зсунуться.</translation>
    </message>
    <message>
        <source>Go through the stock, and choose the red 8 that brings up the 5 of hearts.</source>
        <translation>Прогорніть колоду та виберіть ту червону вісімку, без якої чирвова п’ятірка опиниться зверху.</translation>
    </message>
    <message>
        <source>Taking the 8 of hearts moved the 5 of hearts to the top of the packet before. To reach a buried card, take one that comes before it.</source>
        <translation>Без чирвової вісімки чирвова п’ятірка стала верхньою в попередній пачці. Щоб дістати накриту карту, візьміть одну з тих, що йдуть раніше.</translation>
    </message>
    <message>
        <source>The 8 of diamonds comes after the 5 of hearts, so taking it does not shift the 5. And it has filled the only place for a red 8.</source>
        <translation>Бубнова вісімка йде після чирвової п’ятірки, тому п’ятірка не зсунулася. А єдине місце для червоної вісімки тепер зайняте.</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>Розділіть стовпець</translation>
    </message>
    <message>
        <source>The 10 of hearts fits its foundation, but two cards lie on it in column 1. You may move a part of a column, as well as the whole.</source>
        <translation>Чирвова десятка підходить на базу, але у стовпці 1 на ній лежать дві карти. Перекласти можна не лише весь стовпець, а і його частину.</translation>
    </message>
    <message>
        <source>Cards can cross between twins, such as the two red 10s, to uncover the one that you need. That was the last puzzle: you are ready for a real game.</source>
        <translation>Щоб відкрити потрібну карту, перекладайте карти між близнюками, як-от двома червоними десятками. Це була остання задача: ви готові до справжньої гри.</translation>
    </message>
    <message>
        <source>The 9 of clubs is in the way now. You need both red 10s: the 10 of hearts to go up, and the 10 of diamonds to hold the cards that cover it.</source>
        <translation>Тепер заважає трефова дев’ятка. Потрібні обидві червоні десятки: чирвова піде на базу, а бубнова прийме карти, що її накривають.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time, or one.</extracomment>
        <translation>По три карти</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>По одній карті</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw.</source>
        <extracomment>A move in a list of moves: to turn cards from the stock.</extracomment>
        <translation>Гортати колоду.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <extracomment>A move in a list of moves: to make the waste the stock again.</extracomment>
        <translation>Перевернути скид.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <extracomment>Tells a move that was just made, and also offers one in a list. So it has no verb, or one that suits both. The same holds for &quot;{card} to column {number}.&quot; and the like.</extracomment>
        <translation>{card} на базу.</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together, and the count includes it.</extracomment>
        <translation>
            <numerusform>{card} на {under:acc} у стовпець {number}, %Ln карта.</numerusform>
            <numerusform>{card} на {under:acc} у стовпець {number}, %Ln карти.</numerusform>
            <numerusform>{card} на {under:acc} у стовпець {number}, %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} onto {under} in column {number}.</source>
        <translation>{card} на {under:acc} у стовпець {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together.</extracomment>
        <translation>
            <numerusform>{card} у стовпець {number}, %Ln карта.</numerusform>
            <numerusform>{card} у стовпець {number}, %Ln карти.</numerusform>
            <numerusform>{card} у стовпець {number}, %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translation>{card} у стовпець {number}.</translation>
    </message>
    <message>
        <source>That is only from one red {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>Це лише перенесення з {rank:m=одного червоного|f=однієї червоної} {rank:gen} на {rank:m=іншого|f=іншу}.</translation>
    </message>
    <message>
        <source>That is only from one black {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>Це лише перенесення з {rank:m=одного чорного|f=однієї чорної} {rank:gen} на {rank:m=іншого|f=іншу}.</translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <extracomment>To the foundations, which wins the game.</extracomment>
        <translation>
            <numerusform>На бази пішла решта: %Ln карта.</numerusform>
            <numerusform>На бази пішла решта: %Ln карти.</numerusform>
            <numerusform>На бази пішла решта: %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste turned over.</source>
        <translation>Скид перевернуто.</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over, %Ln card(s).</source>
        <translation>
            <numerusform>Скид перевернуто, %Ln карта.</numerusform>
            <numerusform>Скид перевернуто, %Ln карти.</numerusform>
            <numerusform>Скид перевернуто, %Ln карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), and no card fits.</source>
        <extracomment>The player has drawn once round the whole stock, looking for a card to play.</extracomment>
        <translation>
            <numerusform>Прогорнуто %Ln раз, нічого не підходить.</numerusform>
            <numerusform>Прогорнуто %Ln рази, нічого не підходить.</numerusform>
            <numerusform>Прогорнуто %Ln разів, нічого не підходить.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), into the next pass.</source>
        <extracomment>The waste was turned over on the way. A pass is one time through the stock.</extracomment>
        <translation>
            <numerusform>Прогорнуто %Ln раз, нове коло.</numerusform>
            <numerusform>Прогорнуто %Ln рази, нове коло.</numerusform>
            <numerusform>Прогорнуто %Ln разів, нове коло.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s).</source>
        <extracomment>The player has drawn this many times, with one key.</extracomment>
        <translation>
            <numerusform>Прогорнуто %Ln раз.</numerusform>
            <numerusform>Прогорнуто %Ln рази.</numerusform>
            <numerusform>Прогорнуто %Ln разів.</numerusform>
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
        <translation>Стовпець {number} отримує {card:acc}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <extracomment>&quot;To go up&quot; is to go to a foundation, here and everywhere.</extracomment>
        <translation>
            <numerusform>На бази пішла %Ln карта: {cards}.</numerusform>
            <numerusform>На бази пішли %Ln карти: {cards}.</numerusform>
            <numerusform>На бази пішло %Ln карт: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} went up from the reserve.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards} пішли на бази з резерву.</translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card} {card:m=пішов|f=пішла} на базу з резерву.</translation>
    </message>
    <message>
        <source>{cards} went up from the waste.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards} пішли на бази зі скиду.</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card} {card:m=пішов|f=пішла} на базу зі скиду.</translation>
    </message>
    <message>
        <source>{cards} went up from column {number}.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards} пішли на бази зі стовпця {number}.</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card} {card:m=пішов|f=пішла} на базу зі стовпця {number}.</translation>
    </message>
    <message numerus="yes">
        <source>Holding {card}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that the player has picked up.</extracomment>
        <translation>
            <numerusform>У руці {card}, %Ln карта.</numerusform>
            <numerusform>У руці {card}, %Ln карти.</numerusform>
            <numerusform>У руці {card}, %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <extracomment>The player has picked this card up, and will choose where it goes.</extracomment>
        <translation>У руці {card}.</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <extracomment>The player has let go of the held card, which is where it was.</extracomment>
        <translation>{card:acc} повернуто на місце.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>The last move has been taken back. What came back is told next.</extracomment>
        <translation>Скасовано.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <extracomment>Like every &quot;back&quot; here, it tells what an undo did.</extracomment>
        <translation>
            <numerusform>З баз повернулася %Ln карта.</numerusform>
            <numerusform>З баз повернулися %Ln карти.</numerusform>
            <numerusform>З баз повернулося %Ln карт.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) taken back.</source>
        <translation>
            <numerusform>Назад на %Ln гортання.</numerusform>
            <numerusform>Назад на %Ln гортання.</numerusform>
            <numerusform>Назад на %Ln гортань.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>%Ln карта знову в колоді.</numerusform>
            <numerusform>%Ln карти знову в колоді.</numerusform>
            <numerusform>%Ln карт знову в колоді.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the stock&apos;s cards are back on the waste.</source>
        <extracomment>The player has undone the turning over of the waste.</extracomment>
        <translation>Усі карти колоди знову у скиді.</translation>
    </message>
    <message>
        <source>{card} back in the reserve.</source>
        <translation>{card} знову в резерві.</translation>
    </message>
    <message>
        <source>{card} back on the waste.</source>
        <translation>{card} знову у скиді.</translation>
    </message>
    <message>
        <source>{card} back from its foundation.</source>
        <translation>{card} {card:m=повернувся|f=повернулася} з бази.</translation>
    </message>
    <message numerus="yes">
        <source>{card} back to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that went back together.</extracomment>
        <translation>
            <numerusform>{card} знову у стовпці {number}, %Ln карта.</numerusform>
            <numerusform>{card} знову у стовпці {number}, %Ln карти.</numerusform>
            <numerusform>{card} знову у стовпці {number}, %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to column {number}.</source>
        <translation>{card} знову у стовпці {number}.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>Нова гра</translation>
    </message>
    <message>
        <source>Draw 3: the classic game</source>
        <translation>По три карти: класична гра</translation>
    </message>
    <message>
        <source>Draw 1: an easier game</source>
        <translation>По одній карті: простіша гра</translation>
    </message>
    <message>
        <source>Any winnable deal</source>
        <translation>Будь-який виграшний розклад</translation>
    </message>
    <message>
        <source>Gentle: plain play wins</source>
        <extracomment>A level. Plain play is to take the first obvious move.</extracomment>
        <translation>Легкий: досить простих ходів</translation>
    </message>
    <message>
        <source>Fair: careful play wins</source>
        <extracomment>A level. &quot;Fair&quot; as in a fair contest: it can be won without knowing the hidden cards.</extracomment>
        <translation>Середній: досить уважної гри</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>Складний: потрібен розрахунок</translation>
    </message>
    <message>
        <source>Leave the number empty for a deal that is proven winnable.</source>
        <translation>Залиште номер порожнім, щоб отримати гарантовано виграшний розклад.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Рівень</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Номер розкладу</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: to deal the cards.</extracomment>
        <translation>Роздати</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Розклад дня</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <translation>Цей розклад спочатку</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 999999999.</source>
        <translation>Номер розкладу — це ціле число від 1 до 999999999.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>The settings file cannot be read at line {line}. The default settings are in use, and the file is kept as {file}.</source>
        <translation>Не вдається прочитати рядок {line} у файлі налаштувань. Діють стандартні налаштування, а файл збережено як {file}.</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. Your last good settings are in use, and the file is kept as {file}.</source>
        <translation>Не вдається прочитати рядок {line} у файлі налаштувань. Діють останні справні налаштування, а файл збережено як {file}.</translation>
    </message>
    <message>
        <source>These names in {file} are not settings, and have no effect: {names}.</source>
        <translation>Ці назви у файлі {file} не є налаштуваннями, тож ні на що не впливають: {names}.</translation>
    </message>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>Ці налаштування мали хибні значення, і їх скинуто: {names}. Попередній файл збережено як {file}.</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>Файл налаштувань створено в новішій версії гри «Кенфілд». Він лишиться як є, тому зміни діють лише до виходу.</translation>
    </message>
    <message>
        <source>The file of games and records was damaged, and is kept as {file}. What could be rescued is in use.</source>
        <translation>Файл партій і статистики було пошкоджено, його збережено як {file}. Використовується те, що вдалося врятувати.</translation>
    </message>
    <message>
        <source>The file of games and records was replaced by one that lacks some of your results. They are kept in {file}.</source>
        <translation>Файл партій і статистики замінено іншим, у якому бракує частини ваших результатів. Їх збережено у файлі {file}.</translation>
    </message>
    <message>
        <source>The file of games and records was missing, so its automatic backup is in use.</source>
        <translation>Файл партій і статистики зник, тому використовується його автоматична копія.</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>Файл партій і статистики створено в новішій версії гри «Кенфілд». Він лишиться як є, тому нові партії не зберігаються.</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>Ці клавіші чи дії у файлі налаштувань невідомі, їх пропущено: {names}.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>Голосу гри потрібен синтезатор мовлення. У Debian чи Ubuntu встановіть {packages} і запустіть «Кенфілд» знову.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. Add a voice in your system&apos;s speech settings, and start Canfield again.</source>
        <translation>Голосу гри потрібен синтезатор мовлення. Додайте голос у системних налаштуваннях мовлення та запустіть «Кенфілд» знову.</translation>
    </message>
    <message>
        <source>Canfield cannot save just now: the disk may be full, or its folder locked. You can play on, and it will save as soon as it can.</source>
        <translation>Зараз не вдається зберегти дані: можливо, диск заповнений або папку гри заблоковано. Можна грати далі: усе збережеться за першої нагоди.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Збереження знову працює.</translation>
    </message>
    <message>
        <source>Something went wrong inside Canfield. Your game is safe. Details are in {file}.</source>
        <translation>У грі «Кенфілд» сталася помилка. Ваша партія не постраждала. Подробиці у файлі {file}.</translation>
    </message>
    <message>
        <source>Cannot open {file}.</source>
        <translation>Не вдається відкрити файл {file}.</translation>
    </message>
    <message>
        <source>Cannot save the game as {file}.</source>
        <translation>Не вдається зберегти гру у файл {file}.</translation>
    </message>
    <message>
        <source>Opening {file}.</source>
        <translation>Відкриваю файл {file}.</translation>
    </message>
    <message>
        <source>Game saved as {file}.</source>
        <translation>Гру збережено у файл {file}.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Такого файлу чи папки немає.</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>У вас немає прав доступу.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Це папка.</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <extracomment>{reason} is the operating system&apos;s error message.</extracomment>
        <translation>Система повідомляє: {reason}.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <extracomment>What a screen reader calls a pile. Like all of this context, it has no full stop.</extracomment>
        <translation>
            <numerusform>Колода, %Ln карта</numerusform>
            <numerusform>Колода, %Ln карти</numerusform>
            <numerusform>Колода, %Ln карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, fits its foundation, %Ln card(s)</source>
        <translation>
            <numerusform>Скид, {card}, підходить на базу, %Ln карта</numerusform>
            <numerusform>Скид, {card}, підходить на базу, %Ln карти</numerusform>
            <numerusform>Скид, {card}, підходить на базу, %Ln карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Скид, {card}, %Ln карта</numerusform>
            <numerusform>Скид, {card}, %Ln карти</numerusform>
            <numerusform>Скид, {card}, %Ln карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserve, {card}, %Ln left</source>
        <extracomment>The count is of the cards in the reserve, this one included.</extracomment>
        <translation>
            <numerusform>Резерв, {card}, лишилася %Ln карта</numerusform>
            <numerusform>Резерв, {card}, лишилося %Ln карти</numerusform>
            <numerusform>Резерв, {card}, лишилося %Ln карт</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>База номер {number}, {card}, %Ln карта</numerusform>
            <numerusform>База номер {number}, {card}, %Ln карти</numerusform>
            <numerusform>База номер {number}, {card}, %Ln карт</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number}: {card}</source>
        <translation>Стовпець {number}: {card}</translation>
    </message>
    <message>
        <source>Column {number}: {first} down to {card}</source>
        <extracomment>The column&apos;s cards run in falling order from {first} to {card}.</extracomment>
        <translation>Стовпець {number}: від {first:gen} до {card:gen}</translation>
    </message>
    <message numerus="yes">
        <source>{card} and %Ln more card(s), column {number}</source>
        <extracomment>A card inside a column, and how many lie on it and would move with it.</extracomment>
        <translation>
            <numerusform>{card} і ще %Ln карта, стовпець {number}</numerusform>
            <numerusform>{card} і ще %Ln карти, стовпець {number}</numerusform>
            <numerusform>{card} і ще %Ln карт, стовпець {number}</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, end of column {number}</source>
        <extracomment>The card of a column that nothing covers.</extracomment>
        <translation>{card}, кінець стовпця {number}</translation>
    </message>
    <message>
        <source>Column {number}: empty</source>
        <translation>Стовпець {number}: порожній</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <extracomment>{rank} is such as &quot;7&quot; or &quot;queen&quot;.</extracomment>
        <translation>База номер {number}, порожня, починається з {rank:gen}</translation>
    </message>
    <message>
        <source>Reserve, empty</source>
        <translation>Резерв порожній</translation>
    </message>
    <message>
        <source>Waste, empty</source>
        <translation>Скид порожній</translation>
    </message>
    <message>
        <source>Stock, empty, turns the waste over</source>
        <extracomment>Pressing the empty stock makes the waste the stock again.</extracomment>
        <translation>Колода порожня, можна перевернути скид</translation>
    </message>
    <message>
        <source>Stock, empty</source>
        <translation>Колода порожня</translation>
    </message>
</context>
<context>
    <name>Pronunciation</name>
    <message>
        <source>No count needs spelling out.</source>
        <extracomment>Not a sentence. One line for each kind of count that a synthesiser misreads: the beginnings of the words that may follow it, a colon, and the numbers spelled out, such as &quot;carta jogada: 1=uma, 2=duas, 21=vinte e uma&quot;. The first line that applies is used.</extracomment>
        <translation>карту пастку останню першу: 1=одну, 21=двадцять одну, 31=тридцять одну, 41=сорок одну, 51=п’ятдесят одну, 61=шістдесят одну, 71=сімдесят одну, 81=вісімдесят одну, 91=дев’яносто одну, 101=сто одну
карт годин хвилин секунд невідом перемог пастк: 1=одна, 2=дві, 21=двадцять одна, 22=двадцять дві, 31=тридцять одна, 32=тридцять дві, 41=сорок одна, 42=сорок дві, 51=п’ятдесят одна, 52=п’ятдесят дві, 61=шістдесят одна, 62=шістдесят дві, 71=сімдесят одна, 72=сімдесят дві, 81=вісімдесят одна, 82=вісімдесят дві, 91=дев’яносто одна, 92=дев’яносто дві, 101=сто одна, 102=сто дві
останні перші: 2=дві, 22=двадцять дві, 32=тридцять дві, 42=сорок дві, 52=п’ятдесят дві, 62=шістдесят дві, 72=сімдесят дві, 82=вісімдесят дві, 92=дев’яносто дві, 102=сто дві
гортання: 1=одне, 21=двадцять одне, 31=тридцять одне, 41=сорок одне, 51=п’ятдесят одне</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>із 3:=із трьох:
із 11:=із одинадцяти:
із=із
без=без
з резерву=із резерву
з баз=із баз
з колоди=із колоди
з картами=із картами
з підказками=із підказками
з автоходами=із автоходами
з цієї=із цієї
з одн=із одн
з трефов=із трефов
з бубнов=із бубнов
з чирвов=із чирвов
з піков=із піков
з відомих=із відомих
з усіма=із усіма
з неї=із неї
з нього=із нього
з цього=із цього
з цих=із цих
з якої=із якої
з тих=із тих
з ходу=із ходу
з теми=із теми
з копії=із копії
з файлу=із файлу
з комою=із комою
з наступного=із наступного
з кожним=із кожним
з трьох=із трьох
з десяти=із десяти
з уроку=із уроку
з номера=із номера
з позиції=із позиції
з вашого=із вашого
з будь-якого=із будь-якого
з великими=із великими
з назвою=із назвою
з Alt=із Alt
починається з=починається із
із 52.=із п’ятдесяти двох.
0%=0 відсотків
1%=1 відсоток
2%=2 відсотки
3%=3 відсотки
4%=4 відсотки
5%=5 відсотків
6%=6 відсотків
7%=7 відсотків
8%=8 відсотків
9%=9 відсотків
11%=11 відсотків
12%=12 відсотків
13%=13 відсотків
14%=14 відсотків</translation>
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
        <translation>двійка|acc=двійку|gen=двійки|gender=f</translation>
    </message>
    <message>
        <source>3</source>
        <translation>трійка|acc=трійку|gen=трійки|gender=f</translation>
    </message>
    <message>
        <source>4</source>
        <translation>четвірка|acc=четвірку|gen=четвірки|gender=f</translation>
    </message>
    <message>
        <source>5</source>
        <translation>п’ятірка|acc=п’ятірку|gen=п’ятірки|gender=f</translation>
    </message>
    <message>
        <source>6</source>
        <translation>шістка|acc=шістку|gen=шістки|gender=f</translation>
    </message>
    <message>
        <source>7</source>
        <translation>сімка|acc=сімку|gen=сімки|gender=f</translation>
    </message>
    <message>
        <source>8</source>
        <translation>вісімка|acc=вісімку|gen=вісімки|gender=f</translation>
    </message>
    <message>
        <source>9</source>
        <translation>дев’ятка|acc=дев’ятку|gen=дев’ятки|gender=f</translation>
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
        <translation>дама|acc=даму|gen=дами|gender=f</translation>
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
        <source>Play this deal</source>
        <translation>Зіграти цей розклад</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копіювати результат</translation>
    </message>
    <message>
        <source>Earlier</source>
        <extracomment>A button: to the month before.</extracomment>
        <translation>Раніше</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>A button: to the month after.</extracomment>
        <translation>Пізніше</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Попередній місяць</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Наступний місяць</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Перемога</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Перемога з підказками</translation>
    </message>
    <message>
        <source>Won on the day</source>
        <translation>Перемога того ж дня</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Програш</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Пропущено</translation>
    </message>
    <message>
        <source>Headings: {names}.</source>
        <extracomment>The column headings of a table of figures, for a screen reader.</extracomment>
        <translation>Заголовки: {names}.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A column heading, over a range of games such as &quot;21 to 40&quot;.</extracomment>
        <translation>Партії</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>A column heading, over the date of the last of those games.</extracomment>
        <translation>До дати</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>Без підказок</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Частка перемог із часом</translation>
    </message>
    <message>
        <source>Cards up in lost games</source>
        <translation>Карт на базах у разі програшу</translation>
    </message>
    <message>
        <source>Cards up</source>
        <extracomment>How many cards reached the foundations.</extracomment>
        <translation>Карт на базах</translation>
    </message>
    <message>
        <source>Cards up, on average</source>
        <translation>Карт на базах, у середньому</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>Перемоги без підказок</translation>
    </message>
    <message>
        <source>Win rate by level</source>
        <translation>Частка перемог за рівнями</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Рівень</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Експорт…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Скинути…</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>A column heading: 3 for Draw 3, and 1 for Draw 1.</extracomment>
        <translation>Режим</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Частка перемог</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Рівні</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>A page: the calendar of the daily deals.</extracomment>
        <translation>Розклади дня</translation>
    </message>
    <message>
        <source>An earlier Canfield did not keep this game&apos;s moves.</source>
        <translation>Попередня версія гри не зберегла ходів цієї партії.</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <translation>У цій партії немає ходів для розбору.</translation>
    </message>
    <message>
        <source>Export the games of both modes</source>
        <translation>Експорт партій обох режимів</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Файли CSV (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>Підсумки, партії та календар режиму «{mode}» буде стерто. Повернути їх можна лише зі створеної вами резервної копії. Уже зіграні розклади так само не зараховуватимуться до рекордів часу та ходів.</translation>
    </message>
    <message>
        <source>Reset the records?</source>
        <translation>Скинути статистику?</translation>
    </message>
    <message>
        <source>Erase them</source>
        <translation>Стерти</translation>
    </message>
    <message>
        <source>The records are reset.</source>
        <translation>Статистику скинуто.</translation>
    </message>
    <message>
        <source>The records cannot be reset just now.</source>
        <translation>Зараз не вдається скинути статистику.</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>The main numbers of the records, such as the win rate.</extracomment>
        <translation>Підсумки</translation>
    </message>
    <message>
        <source>Your games, newest first</source>
        <translation>Ваші партії, спершу нові</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>Before the number of a page of the list of games.</extracomment>
        <translation>Сторінка</translation>
    </message>
    <message>
        <source>Every game that you finish will be listed here, to review or to play again.</source>
        <translation>Тут з’явиться кожна завершена партія: її можна буде розібрати або зіграти знову.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Зіграти знову</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: to go through a finished game with the coach.</extracomment>
        <translation>Розібрати</translation>
    </message>
    <message>
        <source>Copy number</source>
        <extracomment>A button: copies the deal&apos;s number.</extracomment>
        <translation>Копіювати номер</translation>
    </message>
    <message>
        <source> of {pages}</source>
        <extracomment>After the number of a page, with its space: &quot;3 of 40&quot;.</extracomment>
        <translation> із {pages}</translation>
    </message>
    <message>
        <source>Calendar.</source>
        <translation>Календар.</translation>
    </message>
    <message>
        <source>Of wins without help, on a deal not played before</source>
        <extracomment>Under the best time and the fewest moves: which wins count for them.</extracomment>
        <translation>Серед перемог без підказок у нових розкладах</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Перемог поспіль</translation>
    </message>
    <message>
        <source>Longest: {count}</source>
        <extracomment>Under the number of wins in a row: the longest such streak.</extracomment>
        <translation>Рекорд: {count}</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Найкращий час</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Найменше ходів</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>ще немає</translation>
    </message>
    <message>
        <source>{label}: {value}. {detail}.</source>
        <extracomment>A figure of the records as it is spoken: &quot;Win rate: 60%. 3 of 5 finished games.&quot;</extracomment>
        <translation>{label}: {value}. {detail}.</translation>
    </message>
    <message>
        <source>Of all finished games</source>
        <extracomment>Under a win rate, before there is one.</extracomment>
        <translation>Серед завершених партій</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %Ln finished game(s)</source>
        <extracomment>Under a win rate: &quot;3 of 5 finished games&quot;.</extracomment>
        <translation>
            <numerusform>Перемог: {won}, партій: %Ln</numerusform>
            <numerusform>Перемог: {won}, партій: %Ln</numerusform>
            <numerusform>Перемог: {won}, партій: %Ln</numerusform>
        </translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start}–{end}</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win, with and without help, as time goes by.</source>
        <translation>Завершіть партію, і цей графік покаже, як із часом змінюється частка ваших перемог, з підказками та без них.</translation>
    </message>
    <message numerus="yes">
        <source>You won {rate} of your last %Ln game(s), and {unhelped} without help.</source>
        <extracomment>{rate} and {unhelped} are percentages.</extracomment>
        <translation>
            <numerusform>За %Ln останню партію частка перемог — {rate}, без підказок — {unhelped}.</numerusform>
            <numerusform>За %Ln останні партії частка перемог — {rate}, без підказок — {unhelped}.</numerusform>
            <numerusform>За %Ln останніх партій частка перемог — {rate}, без підказок — {unhelped}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of your first %Ln game(s) you won {rate}.</source>
        <extracomment>{rate} is a percentage.</extracomment>
        <translation>
            <numerusform>За %Ln першу партію частка перемог — {rate}.</numerusform>
            <numerusform>За %Ln перші партії частка перемог — {rate}.</numerusform>
            <numerusform>За %Ln перших партій частка перемог — {rate}.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you lose a game, this chart will show how near you came: how many of the 52 cards went up.</source>
        <translation>Коли ви програєте партію, цей графік покаже, наскільки близькою була перемога: скільки карт пішло на бази.</translation>
    </message>
    <message numerus="yes">
        <source>In your last %Ln lost game(s), {mean} of the 52 cards went up on average.</source>
        <translation>
            <numerusform>За %Ln останню програну партію середня кількість карт на базах — {mean} із 52.</numerusform>
            <numerusform>За %Ln останні програні партії середня кількість карт на базах — {mean} із 52.</numerusform>
            <numerusform>За %Ln останніх програних партій середня кількість карт на базах — {mean} із 52.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your first %Ln lost game(s), the average was {mean}.</source>
        <extracomment>{mean} is how many of the 52 cards went up.</extracomment>
        <translation>
            <numerusform>За %Ln першу програну партію — у середньому {mean}.</numerusform>
            <numerusform>За %Ln перші програні партії — у середньому {mean}.</numerusform>
            <numerusform>За %Ln перших програних партій — у середньому {mean}.</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>In place of a mean, where no game was lost.</extracomment>
        <translation>немає</translation>
    </message>
    <message>
        <source>Unrated</source>
        <extracomment>Deals that are not known to be gentle, fair or hard.</extracomment>
        <translation>Без рівня</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win gentle, fair and hard deals.</source>
        <translation>Завершіть партію, і цей графік покаже, як часто ви виграєте легкі, середні та складні розклади.</translation>
    </message>
    <message>
        <source>{level}: {rate}.</source>
        <extracomment>A level and its win rate, such as &quot;Hard: 40%.&quot;</extracomment>
        <translation>{level}: {rate}.</translation>
    </message>
    <message>
        <source>Your win rate at each level.</source>
        <translation>Частка ваших перемог на кожному рівні.</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
        <extracomment>The result of a game in which Show me made moves.</extracomment>
        <translation>Програш, показано розв’язок</translation>
    </message>
    <message>
        <source>Lost with help</source>
        <translation>Програш із підказками</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Дата</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A column heading: the number of the deal.</extracomment>
        <translation>Розклад</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Результат</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ходи</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Час</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <translation>Розклад {number}.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Так</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Ні</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>A column heading: when the game ended.</extracomment>
        <translation>Завершено</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>A column heading: the date whose daily deal it was.</extracomment>
        <translation>Розклад дня</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>З підказками</translation>
    </message>
    <message>
        <source>Played before</source>
        <translation>Зіграно раніше</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Секунди</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Перезапуски</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>No card can go to a foundation now.</source>
        <translation>Зараз жодна карта не підходить на базу.</translation>
    </message>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card:acc} нікуди покласти.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>Колода і скид порожні.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a red {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card:acc} не можна покласти у стовпець {number}: {rank:m=потрібен|f=потрібна} {rank} червоної масті.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card:acc} не можна покласти у стовпець {number}: {rank:m=потрібен|f=потрібна} {rank} чорної масті.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <extracomment>{next} is a card.</extracomment>
        <translation>{card:acc} не можна покласти на базу: {next:m=потрібен|f=потрібна} {next}.</translation>
    </message>
    <message>
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card} лишається на місці: карти з бази не повертаються.</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card} {card:m=уже|f=вже} в цьому стовпці.</translation>
    </message>
    <message>
        <source>{card} is covered: only the waste&apos;s top card plays.</source>
        <translation>{card:acc} накрито: зі скиду грає лише верхня карта.</translation>
    </message>
    <message>
        <source>{card} is covered: cards go up one at a time.</source>
        <translation>{card:acc} накрито: карти йдуть на базу по одній.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Немає що скасовувати.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Немає що повторювати.</translation>
    </message>
    <message>
        <source>You are holding no card.</source>
        <translation>У руці немає карт.</translation>
    </message>
    <message>
        <source>This game is already won.</source>
        <translation>Цю партію вже виграно.</translation>
    </message>
    <message>
        <source>No earlier position of this game is proven winnable.</source>
        <translation>Серед попередніх позицій цієї партії немає гарантовано виграшної.</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>Шлях до перемоги з цієї позиції невідомий, тож немає що показати.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Зараз це неможливо.</translation>
    </message>
    <message>
        <source>The solver cannot be started, so there is no answer.</source>
        <translation>Не вдається запустити пошук розв’язку, тому відповіді немає.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>There is no move to review yet.</source>
        <translation>Ходів для розбору ще немає.</translation>
    </message>
    <message>
        <source>This game is too long to review.</source>
        <translation>Ця партія задовга для розбору.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A panel&apos;s title: the analysis of a game.</extracomment>
        <translation>Розбір</translation>
    </message>
    <message>
        <source>Estimated chance to win</source>
        <translation>Оцінка шансів на перемогу</translation>
    </message>
    <message>
        <source>Moments that mattered</source>
        <extracomment>A list of the turning points of the game.</extracomment>
        <translation>Ключові моменти</translation>
    </message>
    <message>
        <source>Moves on the table</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>Зроблено ходів</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Висновок</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>A button: to the previous move of the game.</extracomment>
        <translation>Назад</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next move of the game.</extracomment>
        <translation>Уперед</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Попередній хід</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Наступний хід</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>A button: to practise from the position that is shown.</extracomment>
        <translation>Грати звідси</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Повернутися до розбору</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Розбираю партію…</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>Перемога за %Ln хід.</numerusform>
            <numerusform>Перемога за %Ln ходи.</numerusform>
            <numerusform>Перемога за %Ln ходів.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move so far has lost it.</source>
        <translation>Програшних ходів поки не було.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Цю партію ще можна виграти.</translation>
    </message>
    <message>
        <source>With auto-play on, it was lost before your first move.</source>
        <translation>З автоходами її було програно ще до вашого першого ходу.</translation>
    </message>
    <message>
        <source>No move was to blame.</source>
        <translation>Причина не у ваших ходах.</translation>
    </message>
    <message>
        <source>This game was lost before your first move.</source>
        <translation>Цю партію було програно ще до вашого першого ходу.</translation>
    </message>
    <message>
        <source>The solver could not tell in time whether it could ever be won.</source>
        <translation>Комп’ютер не встиг з’ясувати, чи можна було її виграти.</translation>
    </message>
    <message>
        <source>No verdict on this game.</source>
        <translation>Висновку щодо цієї партії немає.</translation>
    </message>
    <message>
        <source>No narrow escape was found.</source>
        <translation>Обійдених пасток не знайдено.</translation>
    </message>
    <message>
        <source>Several narrow escapes, where the obvious move would have lost. The first {number} are listed.</source>
        <extracomment>A narrow escape is a turn at which the player avoided a tempting move that would have lost the game. {number} is how many of them the list shows.</extracomment>
        <translation>Ви обійшли кілька пасток, де очевидний хід вів до програшу. У списку лише перші, їх {number}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln narrow escape(s), where the obvious move would have lost.</source>
        <extracomment>A turn at which the player avoided a tempting move that would have lost the game.</extracomment>
        <translation>
            <numerusform>Ви обійшли %Ln пастку, де очевидний хід вів до програшу.</numerusform>
            <numerusform>Ви обійшли %Ln пастки, де очевидний хід вів до програшу.</numerusform>
            <numerusform>Ви обійшли %Ln пасток, де очевидний хід вів до програшу.</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the moments, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The moments are those in the list &quot;Moments that mattered&quot;.</extracomment>
        <translation>{left} і {right} — між ходами, {up} і {down} — між ключовими моментами, {enter} — грати з цього місця.</translation>
    </message>
    <message>
        <source>Practice from move {number}. Your records stay as they are.</source>
        <extracomment>&quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>Тренування з ходу {number}. Статистика не зміниться.</translation>
    </message>
    <message>
        <source>{key} goes back to the review.</source>
        <translation>{key} — повернутися до розбору.</translation>
    </message>
    <message>
        <source>Before the first move.</source>
        <translation>Перед першим ходом.</translation>
    </message>
    <message>
        <source>After move {number} of {count}.</source>
        <translation>Після ходу {number}, усього ходів {count}.</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <extracomment>{move} is one or more whole sentences.</extracomment>
        <translation>Хід {number}: {move}</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>Це був останній хід.</translation>
    </message>
    <message>
        <source>Next: {move}</source>
        <extracomment>{move} is a whole sentence: the move that was played next.</extracomment>
        <translation>Далі: {move}</translation>
    </message>
    <message>
        <source>There is no other moment that way.</source>
        <extracomment>The player asked for the previous or the next of the moments that mattered.</extracomment>
        <translation>У цьому напрямку ключових моментів більше немає.</translation>
    </message>
    <message>
        <source>The start.</source>
        <extracomment>Of the game, before its first move.</extracomment>
        <translation>Початок.</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked better: about {share}.</source>
        <extracomment>The estimated chances to win. {share} is a percentage.</extracomment>
        <translation>Після ходу {number} шанси зросли: приблизно {share}.</translation>
    </message>
    <message>
        <source>After move {number}, a win looked almost impossible.</source>
        <translation>Після ходу {number} здавалося, що виграти майже неможливо.</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked worse: about {share}.</source>
        <translation>Після ходу {number} шанси впали: приблизно {share}.</translation>
    </message>
    <message>
        <source>Move {number}, a narrow escape. This would have lost: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Хід {number}, обійдена пастка. Ось хід, що призвів би до програшу. {move}</translation>
    </message>
    <message>
        <source>No win is known after move {number}: {move}</source>
        <translation>Після ходу {number} шлях до перемоги невідомий: {move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Хід {number} призвів до програшу: {move}</translation>
    </message>
    <message>
        <source>Move {number} won the game.</source>
        <translation>Хід {number} приніс перемогу.</translation>
    </message>
    <message>
        <source>The last position, after move {number}.</source>
        <translation>Остання позиція, після ходу {number}.</translation>
    </message>
    <message>
        <source>No win is known after move {number}.</source>
        <translation>Після ходу {number} шлях до перемоги невідомий.</translation>
    </message>
    <message>
        <source>You played: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Ви зіграли: {move}</translation>
    </message>
    <message>
        <source>A mistake at move {number}.</source>
        <translation>Хід {number} — помилка.</translation>
    </message>
    <message>
        <source>Bad luck at move {number}.</source>
        <translation>Хід {number} — не пощастило.</translation>
    </message>
    <message>
        <source>You had seen every card, so it could be worked out.</source>
        <translation>Ви вже бачили всі карти, тож це можна було прорахувати.</translation>
    </message>
    <message>
        <source>The cards seen by then showed it: the chances were about {better} with the better move, and about {played} with yours.</source>
        <extracomment>&quot;It&quot; is that the move was a mistake. {better} and {played} are percentages.</extracomment>
        <translation>Це було видно з відомих карт: шанси були приблизно {better} після кращого ходу і приблизно {played} після вашого.</translation>
    </message>
    <message>
        <source>You could not have known: by the cards seen, both moves were about as good.</source>
        <translation>Знати цього ви не могли: судячи з відомих карт, обидва ходи були майже рівноцінні.</translation>
    </message>
    <message>
        <source>The cards seen by then showed no clear difference: the chances were about {better} with the other move, and about {played} with yours.</source>
        <translation>Судячи з відомих карт, помітної різниці не було: шанси були приблизно {better} після іншого ходу і приблизно {played} після вашого.</translation>
    </message>
    <message numerus="yes">
        <source>That beats the solver, which took %Ln move(s).</source>
        <translation>
            <numerusform>Це краще, ніж у комп’ютера: він зробив %Ln хід.</numerusform>
            <numerusform>Це краще, ніж у комп’ютера: він зробив %Ln ходи.</numerusform>
            <numerusform>Це краще, ніж у комп’ютера: він зробив %Ln ходів.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solver, which sees every card, took %Ln move(s).</source>
        <translation>
            <numerusform>Комп’ютер, який бачить усі карти, зробив %Ln хід.</numerusform>
            <numerusform>Комп’ютер, який бачить усі карти, зробив %Ln ходи.</numerusform>
            <numerusform>Комп’ютер, який бачить усі карти, зробив %Ln ходів.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win looked almost impossible.</source>
        <translation>Перемога здавалася майже неможливою.</translation>
    </message>
    <message>
        <source>By the cards seen, the chances to win were about {share}.</source>
        <extracomment>An estimate. {share} is a percentage.</extracomment>
        <translation>Судячи з відомих карт, шанси на перемогу були приблизно {share}.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Cloth</source>
        <translation>Сукно</translation>
    </message>
    <message>
        <source>The theme&apos;s cloth</source>
        <translation>Сукно з теми</translation>
    </message>
    <message>
        <source>Back of the cards</source>
        <translation>Сорочка карт</translation>
    </message>
    <message>
        <source>The theme&apos;s back</source>
        <extracomment>The back of the cards that comes with the theme.</extracomment>
        <translation>Сорочка з теми</translation>
    </message>
    <message>
        <source>Hard to read, as the contrast is poor: {suits}.</source>
        <extracomment>{suits} is a list, such as &quot;Clubs, Hearts&quot;.</extracomment>
        <translation>Погано видно через слабкий контраст: {suits}.</translation>
    </message>
    <message>
        <source>A red suit and a black suit now have the same colour.</source>
        <translation>Червона та чорна масті тепер одного кольору.</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Трефи</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Бубни</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Чирви</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Піки</translation>
    </message>
    <message>
        <source>The theme&apos;s clubs</source>
        <extracomment>The colour that the theme gives this suit.</extracomment>
        <translation>Трефи з теми</translation>
    </message>
    <message>
        <source>The theme&apos;s diamonds</source>
        <translation>Бубни з теми</translation>
    </message>
    <message>
        <source>The theme&apos;s hearts</source>
        <translation>Чирви з теми</translation>
    </message>
    <message>
        <source>The theme&apos;s spades</source>
        <translation>Піки з теми</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>Як у системі</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Гра</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A page of the settings: how the game looks.</extracomment>
        <translation>Вигляд</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>Мовлення і звук</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A page of the settings: keys, mouse and switches.</extracomment>
        <translation>Керування</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Налаштування</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Сторінки</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Мова</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <extracomment>The game sends safe cards to the foundations by itself.</extracomment>
        <translation>Автоходи</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>Карти, які більше не знадобляться, самі йдуть на бази.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <extracomment>The game plays the last moves of a sure win by itself.</extracomment>
        <translation>Автозавершення</translation>
    </message>
    <message>
        <source>The game plays itself out once the rest is routine.</source>
        <translation>Партія завершується сама, коли лишаються тільки очевидні ходи.</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Показувати час</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <translation>Завжди показувати, чи ще можна виграти</translation>
    </message>
    <message>
        <source>Warns at the move that loses the game. A win then counts as helped.</source>
        <translation>Попереджає про хід, що веде до програшу. Перемога тоді вважається перемогою з підказками.</translation>
    </message>
    <message>
        <source>Show the cards of the next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Показувати карти наступного кола</translation>
    </message>
    <message>
        <source>Those you have seen that will come up next time through the stock.</source>
        <translation>Відомі карти, що опиняться зверху на наступному колі.</translation>
    </message>
    <message>
        <source>Describe every move in words</source>
        <translation>Описувати кожен хід словами</translation>
    </message>
    <message>
        <source>The words appear in a bar under the table.</source>
        <translation>Опис з’являється в рядку під столом.</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translation>Хід одним клацанням</translation>
    </message>
    <message>
        <source>It goes to its best spot. Every other move is in the list of moves.</source>
        <translation>Карта йде на найкраще місце. Решта ходів є у списку «Можливі ходи».</translation>
    </message>
    <message>
        <source>Cool-down, seconds</source>
        <extracomment>For a player with a tremor: the time in which a second press is ignored.</extracomment>
        <translation>Захист від повтору, секунд</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>Повторне натискання чи клацання за цей час не враховується.</translation>
    </message>
    <message>
        <source>Switch play</source>
        <extracomment>Playing with one or two switches: large buttons for a player who cannot use keys or a mouse.</extracomment>
        <translation>Гра перемикачами</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Вимкнено</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Два перемикачі</translation>
    </message>
    <message>
        <source>One switch, timed</source>
        <extracomment>The choices step on by themselves, and a press takes one.</extracomment>
        <translation>Один перемикач, за таймером</translation>
    </message>
    <message>
        <source>Seconds per timed step</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>Секунд на крок таймера</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>Клацання чи дотик — теж перемикач</translation>
    </message>
    <message>
        <source>With two switches, the left button steps on and the right chooses.</source>
        <translation>Із двома перемикачами ліва кнопка перебирає, а права вибирає.</translation>
    </message>
    <message>
        <source>{step} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <extracomment>Both placeholders are keys. To step on is to offer the next choice.</extracomment>
        <translation>{step} перебирає, {choose} вибирає. З одним перемикачем вибирає будь-яка з цих клавіш.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>Розмір карт у відсотках</translation>
    </message>
    <message>
        <source>Cards too large for the window show only their rank and suit.</source>
        <translation>Якщо карти не вміщаються у вікні, видно лише ранг і масть.</translation>
    </message>
    <message>
        <source>Text size, percent</source>
        <translation>Розмір тексту у відсотках</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Стіл</translation>
    </message>
    <message>
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>Розташування колоди</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Автоматично</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Ліворуч</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Праворуч</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Менше анімації</translation>
    </message>
    <message>
        <source>Animation speed, percent</source>
        <translation>Швидкість анімації у відсотках</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Карти</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>Малюнок карт</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>Традиційний</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>Великі знаки</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>Завжди використовувати літери A J Q K</translation>
    </message>
    <message>
        <source>Suit colours</source>
        <translation>Кольори мастей</translation>
    </message>
    <message>
        <source>Four suit colours</source>
        <translation>Чотири кольори мастей</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translation>Червоні масті контуром</translation>
    </message>
    <message>
        <source>Red and black then differ in shape as well as colour.</source>
        <translation>Тоді червоні та чорні масті різняться і кольором, і формою.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice</source>
        <translation>Голос гри</translation>
    </message>
    <message>
        <source>On, unless a screen reader runs</source>
        <translation>Якщо немає читача екрана</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>Завжди ввімкнено</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Голос</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <translation>Швидкість мовлення</translation>
    </message>
    <message>
        <source>Voice volume, percent</source>
        <translation>Гучність голосу у відсотках</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Відтворювати звуки</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>Однаковий звук в обох вухах</translation>
    </message>
    <message>
        <source>Sound volume, percent</source>
        <translation>Гучність звуків у відсотках</translation>
    </message>
    <message>
        <source>How much is said</source>
        <translation>Докладність повідомлень</translation>
    </message>
    <message>
        <source>Brief messages</source>
        <translation>Стислі повідомлення</translation>
    </message>
    <message>
        <source>Normal messages</source>
        <translation>Звичайні повідомлення</translation>
    </message>
    <message>
        <source>Detailed messages</source>
        <translation>Докладні повідомлення</translation>
    </message>
    <message>
        <source>Messages for a braille display</source>
        <translation>Для брайлівського дисплея</translation>
    </message>
    <message>
        <source>Tell where a new card can go</source>
        <extracomment>A card that has just turned up.</extracomment>
        <translation>Повідомляти, куди підходить нова карта</translation>
    </message>
    <message>
        <source>Send messages as</source>
        <extracomment>By which means the messages reach a screen reader.</extracomment>
        <translation>Передавати повідомлення як</translation>
    </message>
    <message>
        <source>Announcements</source>
        <extracomment>A means by which messages reach a screen reader. So is &quot;Descriptions&quot;.</extracomment>
        <translation>Оголошення</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>Описи</translation>
    </message>
    <message>
        <source>Change this only if your screen reader misses the game&apos;s messages.</source>
        <translation>Змінюйте, лише якщо читач екрана пропускає повідомлення гри.</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>Наприклад: {message}</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>The solution</source>
        <translation>Розв’язок</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>A button: to resume the showing of the solution.</extracomment>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>One move</source>
        <extracomment>A button: make the next move of the solution, and pause.</extracomment>
        <translation>Один хід</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Повільніше</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Швидше</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Стоп</translation>
    </message>
    <message>
        <source>Seconds between moves: {seconds}.</source>
        <translation>Секунд між ходами: {seconds}.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Пауза.</translation>
    </message>
    <message>
        <source>Going on.</source>
        <translation>Продовжую.</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Canfield cannot start, as there is no display to show its window on.</source>
        <translation>Не вдається запустити «Кенфілд»: немає дисплея, на якому можна показати вікно.</translation>
    </message>
    <message>
        <source>Canfield cannot start, as the display “{display}” cannot be reached.</source>
        <translation>Не вдається запустити «Кенфілд»: дисплей «{display}» недоступний.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries}.</source>
        <extracomment>{libraries} is a list of the file names of system libraries.</extracomment>
        <translation>Не вдається запустити «Кенфілд» без {libraries}.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries} (on Debian or Ubuntu, install {packages}).</source>
        <translation>Не вдається запустити «Кенфілд» без {libraries} (у Debian чи Ubuntu встановіть {packages}).</translation>
    </message>
    <message>
        <source>Canfield cannot start, as Qt does not load: {reason}</source>
        <translation>Не вдається запустити «Кенфілд», бо не завантажується Qt: {reason}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>Розклад {deal}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln хід</numerusform>
            <numerusform>%Ln ходи</numerusform>
            <numerusform>%Ln ходів</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Перевірка…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <extracomment>Of the game on the table, in the status line. So are the next three.</extracomment>
        <translation>Можна виграти</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Невідомо</translation>
    </message>
    <message>
        <source>Lost with auto-play</source>
        <translation>З автоходами не виграти</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Виграти неможливо</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Go back.</source>
        <extracomment>A switch is a large button for a player who cannot use keys or a mouse. Choices are offered one by one, and a press takes one. This one returns to the choices before.</extracomment>
        <translation>Назад.</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>Закрити це вікно.</translation>
    </message>
    <message>
        <source>Raise it.</source>
        <extracomment>&quot;It&quot; is a number in the settings, such as the volume.</extracomment>
        <translation>Збільшити.</translation>
    </message>
    <message>
        <source>Lower it.</source>
        <translation>Зменшити.</translation>
    </message>
    <message>
        <source>Raise it a lot.</source>
        <translation>Значно збільшити.</translation>
    </message>
    <message>
        <source>Lower it a lot.</source>
        <translation>Значно зменшити.</translation>
    </message>
    <message>
        <source>Choose this one.</source>
        <translation>Вибрати це.</translation>
    </message>
    <message>
        <source>Go right.</source>
        <extracomment>Within a list, a table or a calendar.</extracomment>
        <translation>Праворуч.</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>Ліворуч.</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>Униз.</translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>Угору.</translation>
    </message>
    <message>
        <source>Next page.</source>
        <extracomment>Scrolls a list by one screenful.</extracomment>
        <translation>Наступна сторінка.</translation>
    </message>
    <message>
        <source>Previous page.</source>
        <translation>Попередня сторінка.</translation>
    </message>
    <message>
        <source>Type a character from {start} to {end}.</source>
        <extracomment>Such as &quot;from a to m&quot;, or &quot;from 0 to 9&quot;.</extracomment>
        <translation>Ввести символ від {start} до {end}.</translation>
    </message>
    <message>
        <source>Delete the last character.</source>
        <translation>Стерти останній символ.</translation>
    </message>
    <message>
        <source>Next paragraph.</source>
        <translation>Наступний абзац.</translation>
    </message>
    <message>
        <source>Previous paragraph.</source>
        <translation>Попередній абзац.</translation>
    </message>
    <message>
        <source>Scanning is resting. Press the switch to go on.</source>
        <extracomment>Scanning is the offering of choices, one by one, to a player with a switch. It has stopped, as none was taken.</extracomment>
        <translation>Перебирання призупинено. Натисніть перемикач, щоб продовжити.</translation>
    </message>
    <message>
        <source>To keep this change, press any key but your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>Щоб зберегти зміну, натисніть будь-яку клавішу, крім перемикача.</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>Зміну скасовано, щоб перемикач і далі працював.</translation>
    </message>
    <message>
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>Інші варіанти.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Foundations</source>
        <translation>Бази</translation>
    </message>
    <message>
        <source>Next on the foundations</source>
        <extracomment>Above the four cards that the foundations are waiting for.</extracomment>
        <translation>Бази чекають на</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Стовпець</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Колода</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Скид</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Резерв</translation>
    </message>
    <message>
        <source>Base rank</source>
        <extracomment>The rank with which every foundation starts. That rank is shown after it.</extracomment>
        <translation>Початковий ранг</translation>
    </message>
    <message>
        <source>Next pass</source>
        <extracomment>Above the cards that will come to the top when the stock is next gone through.</extracomment>
        <translation>Наступне коло</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Стовпець {number}</translation>
    </message>
    <message>
        <source>Column {number} is empty.</source>
        <translation>Стовпець {number} порожній.</translation>
    </message>
    <message>
        <source>Foundation {number} is empty.</source>
        <translation>База номер {number} порожня.</translation>
    </message>
    <message>
        <source>The reserve is empty.</source>
        <translation>Резерв порожній.</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <translation>Скид порожній.</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>Колода порожня.</translation>
    </message>
    <message numerus="yes">
        <source>Reserve: {card}, %Ln left.</source>
        <extracomment>The reserve&apos;s top card, and how many cards it has, that one included.</extracomment>
        <translation>
            <numerusform>Резерв: {card}, лишилася %Ln карта.</numerusform>
            <numerusform>Резерв: {card}, лишилося %Ln карти.</numerusform>
            <numerusform>Резерв: {card}, лишилося %Ln карт.</numerusform>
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
            <numerusform>Колода: %Ln карти.</numerusform>
            <numerusform>Колода: %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>Скид: {card}.</translation>
    </message>
    <message>
        <source>{card}, covering {cards}.</source>
        <extracomment>A card just drawn, and the others that show under it.</extracomment>
        <translation>{card}, під {card:m=ним|f=нею} {cards}.</translation>
    </message>
    <message>
        <source>It covers {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>The waste&apos;s top card lies on these. {card} is there for its gender, and need not be used.</extracomment>
        <translation>Під {card:m=ним|f=нею} {cards}.</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <extracomment>This card is now at the end of the column, where nothing covers it.</extracomment>
        <translation>У стовпці {number} відкрито {card:acc}.</translation>
    </message>
    <message>
        <source>All of column {source} fits column {number}.</source>
        <extracomment>The whole column could move there. Both placeholders are numbers of columns.</extracomment>
        <translation>Увесь стовпець {source} підходить у стовпець {number}.</translation>
    </message>
    <message>
        <source>Column {source}, from {card} on, fits column {number}.</source>
        <extracomment>The cards of column {source} from {card} to its end can move together.</extracomment>
        <translation>Стовпець {source}, починаючи з {card:gen}, підходить у стовпець {number}.</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>порожньо</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <extracomment>The card at the end of each of the four columns.</extracomment>
        <translation>Стовпці: {cards}.</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <extracomment>Every card of the column.</extracomment>
        <translation>Стовпець {number}: {cards}.</translation>
    </message>
    <message>
        <source>Foundations need {cards}.</source>
        <extracomment>The next card for each foundation that is not complete.</extracomment>
        <translation>Бази чекають на {cards:acc}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) up.</source>
        <extracomment>So many cards lie on the foundations.</extracomment>
        <translation>
            <numerusform>На базах %Ln карта.</numerusform>
            <numerusform>На базах %Ln карти.</numerusform>
            <numerusform>На базах %Ln карт.</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations start at {rank}, the base rank.</source>
        <translation>Кожна база починається з {rank:gen}: це початковий ранг.</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>There is no theme, cloth or back called &quot;{name}&quot;, so the usual one is shown.</source>
        <extracomment>The cloth covers the table. A back is the design on the back of the cards.</extracomment>
        <translation>Теми, сукна чи сорочки з назвою «{name}» немає, тому показано звичайний варіант.</translation>
    </message>
    <message>
        <source>The folder {file} can&apos;t be read.</source>
        <translation>Не вдається прочитати папку {file}.</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a colour theme. So are &quot;Dark&quot; and &quot;Light&quot;.</extracomment>
        <translation>Класична</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Темна</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Світла</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>Контрастна темна</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Контрастна світла</translation>
    </message>
    <message>
        <source>The theme {file} has the file name of another theme. Rename it.</source>
        <translation>Тема {file} має таку саму назву файлу, як інша тема. Перейменуйте її.</translation>
    </message>
    <message>
        <source>The theme {file} is based on {value}, which is not one of these: {choices}.</source>
        <extracomment>{value} is the name of another theme, and {choices} a list of such names.</extracomment>
        <translation>Тема {file} ґрунтується на {value}, але дозволені лише ці теми: {choices}.</translation>
    </message>
    <message>
        <source>The theme {file} can&apos;t be read.</source>
        <translation>Не вдається прочитати тему {file}.</translation>
    </message>
    <message>
        <source>The theme {file} is too large: the limit is {size} KB.</source>
        <translation>Тема {file} завелика: межа — {size} КБ.</translation>
    </message>
    <message>
        <source>The theme {file} is not valid JSON at line {line}, column {column}.</source>
        <translation>У темі {file} помилка JSON: рядок {line}, стовпець {column}.</translation>
    </message>
    <message>
        <source>The theme {file} is not a JSON object.</source>
        <translation>Тема {file} не є об’єктом JSON.</translation>
    </message>
    <message>
        <source>The theme {file} needs a newer version of Canfield: its format is {version}.</source>
        <translation>Для теми {file} потрібна новіша версія гри «Кенфілд»: формат теми — {version}.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, not a colour like &quot;#1d7049&quot;.</source>
        <extracomment>A key is here the name of an entry in a JSON file.</extracomment>
        <translation>У темі {file} для ключа {key} вказано {value}, а потрібен колір на зразок &quot;#1d7049&quot;.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>У темі {file} для ключа {key} вказано {value}: це значення хибного типу.</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <extracomment>{near} is a known key that is spelled almost alike.</extracomment>
        <translation>У темі {file} є невідомий ключ {key}. Можливо, мало бути {near}?</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>У темі {file} є невідомий ключ {key}.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to Canfield</source>
        <translation>Вітаємо у грі «Кенфілд»</translation>
    </message>
    <message>
        <source>Solitaire in which every deal can be won.</source>
        <translation>Пасьянс, у якому можна виграти кожен розклад.</translation>
    </message>
    <message>
        <source>Press Space, Enter or your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>На потрібному варіанті натисніть Пропуск, Enter або перемикач.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Навчитися грати</translation>
    </message>
    <message>
        <source>Win a deal in about five minutes.</source>
        <translation>Виграйте розклад хвилин за п’ять.</translation>
    </message>
    <message>
        <source>Just play</source>
        <extracomment>A button: skip the lesson, and play.</extracomment>
        <translation>Просто грати</translation>
    </message>
    <message>
        <source>The lesson stays in the Help menu.</source>
        <translation>Урок лишиться в меню «Довідка».</translation>
    </message>
    <message>
        <source>Read the game aloud</source>
        <translation>Озвучувати гру</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Грати одним перемикачем</translation>
    </message>
    <message>
        <source>Larger cards and text</source>
        <translation>Більші карти та текст</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Високий контраст</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Мова</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Moves</source>
        <translation>Ходи</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Час</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>Under a figure that has just become the player&apos;s record.</extracomment>
        <translation>Новий рекорд</translation>
    </message>
    <message>
        <source>Your fewest moves yet.</source>
        <translation>Це ваш рекорд за кількістю ходів.</translation>
    </message>
    <message>
        <source>Your best time yet.</source>
        <translation>Це ваш найкращий час.</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>How many games have been won in a row.</extracomment>
        <translation>Серія</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row.</source>
        <translation>
            <numerusform>%Ln перемога поспіль.</numerusform>
            <numerusform>%Ln перемоги поспіль.</numerusform>
            <numerusform>%Ln перемог поспіль.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>Серія днів</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>The game&apos;s own voice is off.</source>
        <translation>Голос гри вимкнено.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is on.</source>
        <translation>Голос гри ввімкнено.</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <extracomment>{size} is a percentage, such as &quot;120%&quot;.</extracomment>
        <translation>Розмір карт: {size}.</translation>
    </message>
    <message>
        <source>The cards now show only their rank and suit, very large.</source>
        <translation>Тепер на картах лише дуже великі ранг і масть.</translation>
    </message>
    <message>
        <source>The magnifier is off.</source>
        <translation>Лупу вимкнено.</translation>
    </message>
    <message>
        <source>Magnified: {card}.</source>
        <extracomment>That card is now shown enlarged.</extracomment>
        <translation>Під лупою: {card}.</translation>
    </message>
    <message>
        <source>The magnifier is on. Move the cursor to a card.</source>
        <translation>Лупу ввімкнено. Наведіть курсор на карту.</translation>
    </message>
    <message>
        <source>No move has been made yet.</source>
        <translation>Ходів ще не було.</translation>
    </message>
    <message>
        <source>The seen cards of the next pass are shown on the table.</source>
        <translation>Відомі карти наступного кола показано на столі.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>Наступне коло сховано.</translation>
    </message>
    <message>
        <source>Full screen is on.</source>
        <translation>Повноекранний режим увімкнено.</translation>
    </message>
    <message>
        <source>Full screen is off.</source>
        <translation>Повноекранний режим вимкнено.</translation>
    </message>
    <message>
        <source>Press {key} for help.</source>
        <translation>Щоб відкрити довідку, натисніть {key}.</translation>
    </message>
    <message>
        <source>Press any key, or click, to go on.</source>
        <translation>Щоб продовжити, натисніть клавішу або клацніть мишею.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Пауза</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>Повернутися до виграшної позиції</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>Взяти виграшний розклад</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>A button: to go on with this game.</extracomment>
        <translation>Грати далі</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Вийти без збереження?</translation>
    </message>
    <message>
        <source>Canfield cannot save, so your latest moves and results would be lost.</source>
        <translation>Кенфілд не може зберегти гру, тому останні ходи та результати буде втрачено.</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <extracomment>Said when Escape has closed a banner.</extracomment>
        <translation>Повідомлення закрито.</translation>
    </message>
    <message>
        <source>Canfield</source>
        <extracomment>The game&apos;s name. Transliterate it only if your language always does.</extracomment>
        <translation>Кенфілд</translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>What a screen reader calls the playing area.</extracomment>
        <translation>Картковий стіл</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Панель інструментів</translation>
    </message>
    <message>
        <source>{action} ({key})</source>
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.</extracomment>
        <translation>{action} ({key})</translation>
    </message>
</context>
</TS>
