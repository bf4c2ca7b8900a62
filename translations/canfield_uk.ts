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
        <source>The translations are model-made: an AI wrote them, and native speakers have not checked them yet.</source>
        <translation>Переклади машинні: їх написав штучний інтелект, і носії мови їх ще не перевіряли.</translation>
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
        <source>Accessibility</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Доступність</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <extracomment>It is ticked while the game&apos;s built-in text to speech is on.</extracomment>
        <translation>Читати вголос</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <extracomment>Lists the moves that the rules allow now.</extracomment>
        <translation>Вибрати хід…</translation>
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
        <source>Ask about the table</source>
        <extracomment>A submenu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>Запитати про стіл</translation>
    </message>
    <message>
        <source>The top cards</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>Верхні карти</translation>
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
        <source>What can I do here?</source>
        <translation>Що тут можна зробити?</translation>
    </message>
    <message>
        <source>Where am I?</source>
        <translation>Де я?</translation>
    </message>
    <message>
        <source>Foundations and base rank</source>
        <translation>Бази та початковий ранг</translation>
    </message>
    <message>
        <source>The next pass through the stock</source>
        <extracomment>Tells which cards will come to the top the next time that the stock is gone through.</extracomment>
        <translation>Наступне коло колоди</translation>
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
        <source>Stock and waste</source>
        <translation>Колода і скид</translation>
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
        <source>Why?</source>
        <extracomment>A button on a hint: shows why its move is right.</extracomment>
        <translation>Чому?</translation>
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
        <source>Back to where I could win</source>
        <translation>До виграшної позиції</translation>
    </message>
    <message>
        <source>Try that moment again</source>
        <extracomment>A button at the end of a lost game: its costliest mistake becomes a puzzle.</extracomment>
        <translation>Переграти момент</translation>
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
        <source>Next game</source>
        <extracomment>A button at the end of a game. It deals the next one at once.</extracomment>
        <translation>Наступна гра</translation>
    </message>
    <message>
        <source>Easier deal</source>
        <extracomment>A button that is offered after several lost games.</extracomment>
        <translation>Легший розклад</translation>
    </message>
    <message>
        <source>Try Draw 3</source>
        <extracomment>A button that is offered after a win in Draw 1.</extracomment>
        <translation>Зіграти по три карти</translation>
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
        <source>Share and back up</source>
        <extracomment>A submenu&apos;s title.</extracomment>
        <translation>Обмін і копії</translation>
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
        <source>Copy the deal number</source>
        <translation>Копіювати номер розкладу</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Копіювати результат</translation>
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
        <source>Play the card at the cursor</source>
        <translation>Зіграти картою під курсором</translation>
    </message>
    <message>
        <source>Pick up cards</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>Взяти карти</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Перемістити курсор</translation>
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
        <source>Show the next pass through the stock</source>
        <translation>Показувати наступне коло колоди</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translation>Показувати панель інструментів</translation>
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
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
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
        <source>Some runs could only move from one card to another of its rank.</source>
        <extracomment>Such moves gain nothing, and are too many to list.</extracomment>
        <translation>Деякі послідовності можна лише перекласти на іншу карту того самого рангу.</translation>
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
        <source>An empty column would take the reserve card too.</source>
        <comment>of {card}</comment>
        <translation>Карту резерву прийняв би також порожній стовпець.</translation>
    </message>
    <message>
        <source>{card} needs any {rank} in a column, or {next} on its foundation.</source>
        <extracomment>The reserve&apos;s {card} could be built on that rank, or follow {next} to its foundation.</extracomment>
        <translation>Для {card:gen} {rank:m=потрібен будь-який|f=потрібна будь-яка} {rank} у стовпці або {next} на базі.</translation>
    </message>
    <message>
        <source>{card} needs {one} in a column, or {next} on its foundation.</source>
        <extracomment>All three are cards. The reserve&apos;s {card} could be built on {one}, or follow {next}.</extracomment>
        <translation>Для {card:gen} {one:m=потрібен|f=потрібна} {one} у стовпці або {next} на базі.</translation>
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
        <source>Still to come from the stock: {cards}.</source>
        <extracomment>The cards that the player saw on an earlier pass, in their order.</extracomment>
        <translation>Ще попереду в колоді: {cards}.</translation>
    </message>
    <message>
        <source>The waste, from the top: {cards}.</source>
        <extracomment>Every card of the waste.</extracomment>
        <translation>Скид, згори вниз: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} could go on any {rank}.</source>
        <extracomment>The whole column could move onto a card of this rank.</extracomment>
        <translation>Стовпець {number} міг би лягти на {rank:m=будь-якого|f=будь-яку} {rank:acc}.</translation>
    </message>
    <message>
        <source>Column {number} could go on {card}.</source>
        <extracomment>The whole column could move onto this card.</extracomment>
        <translation>Стовпець {number} міг би лягти на {card:acc}.</translation>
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
        <source>It will replace your %Ln finished game(s), your unfinished games and your settings.</source>
        <translation>
            <numerusform>Вона замінить ваші налаштування та всі партії, зокрема незавершені. Завершених партій у вас: %Ln.</numerusform>
            <numerusform>Вона замінить ваші налаштування та всі партії, зокрема незавершені. Завершених партій у вас: %Ln.</numerusform>
            <numerusform>Вона замінить ваші налаштування та всі партії, зокрема незавершені. Завершених партій у вас: %Ln.</numerusform>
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
        <source>The accessibility settings that you had on are still on.</source>
        <extracomment>Such as the voice, switch play, large cards and high contrast.</extracomment>
        <translation>Налаштування доступності, які ви ввімкнули, діють і далі.</translation>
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
        <source>{card} to {pile}, no gain</source>
        <extracomment>Braille: the card moved to column {pile}, but only from one king to another, say.</extracomment>
        <translation>{card} в {pile}, без користі</translation>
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
        <source>pass {number}/{count}</source>
        <extracomment>Braille: which pass through the stock this is. Keep it short.</extracomment>
        <translation>коло {number}/{count}</translation>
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
        <extracomment>As in mid-sentence. Other forms may follow, as docs/developers/translating.md explains: &quot;дама пик|acc=даму пик|gender=f&quot;.</extracomment>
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
        <source>There is no need to go back: this game can still be won.</source>
        <translation>Повертатися не треба: цю партію ще можна виграти.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The coach is still searching for an answer.</extracomment>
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
        <source>The coach found no win from here, but there may be one.</source>
        <translation>Тренер не знайшов виграшу з цієї позиції, але він може бути.</translation>
    </message>
    <message>
        <source>You can play on, or take a new deal that can be won.</source>
        <translation>Можна грати далі або взяти новий розклад, який можна виграти.</translation>
    </message>
    <message>
        <source>Press {pause} to pause, {right} for one move, {up} for faster, {down} for slower.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>{pause} — пауза, {right} — один хід, {up} — швидше, {down} — повільніше.</translation>
    </message>
    <message>
        <source>Press anything else to stop.</source>
        <translation>Щоб зупинити, натисніть будь-що інше.</translation>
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
        <source>The coach could not tell whether the position in this file can be won.</source>
        <translation>Тренер не зміг визначити, чи можна виграти позицію з цього файлу.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this deal can be won.</source>
        <translation>Тренер не зміг визначити, чи можна виграти цей розклад.</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to where you can still win.</source>
        <translation>
            <numerusform>Назад на %Ln хід: звідси ще можна виграти.</numerusform>
            <numerusform>Назад на %Ln ходи: звідси ще можна виграти.</numerusform>
            <numerusform>Назад на %Ln ходів: звідси ще можна виграти.</numerusform>
        </translation>
    </message>
    <message>
        <source>The moves that came next lost the game.</source>
        <extracomment>One key made several moves, and the game was lost by one of them.</extracomment>
        <translation>Наступні ходи призвели до програшу.</translation>
    </message>
    <message>
        <source>This leads to a win: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>До перемоги веде такий хід: {move}</translation>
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
    <message>
        <source>space</source>
        <extracomment>The character between two words, as the game&apos;s own voice names it.</extracomment>
        <translation>пробіл</translation>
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
        <source>{description}.</source>
        <extracomment>Makes a sentence of a level&apos;s description, such as &quot;Gentle: the obvious moves win&quot;.</extracomment>
        <translation>{description}.</translation>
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
        <source>Not played.</source>
        <extracomment>Of a day from before the player had the game.</extracomment>
        <translation>Не зіграно.</translation>
    </message>
    <message>
        <source>Begun, and not finished yet.</source>
        <extracomment>Of a day whose deal waits where the player left it.</extracomment>
        <translation>Розпочато, але ще не завершено.</translation>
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
        <source>Begun on the day, and won later with help.</source>
        <translation>Розпочато того ж дня, виграно пізніше, з підказками.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later.</source>
        <translation>Розпочато того ж дня, виграно пізніше.</translation>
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
        <source>Your first win of this deal is the one that counts, and is copied.</source>
        <translation>Зараховується та копіюється ваша перша перемога в цьому розкладі.</translation>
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
        <source>Once the coach has made a move, the game counts as a loss.</source>
        <translation>Щойно тренер зробить хід, партія вважатиметься програною.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the coach play the solution.</extracomment>
        <translation>Показати</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Усі файли (*)</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>Замінити цей файл?</translation>
    </message>
    <message>
        <source>{file} already exists.</source>
        <translation>Файл {file} уже існує.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Замінити</translation>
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
    <message>
        <source>Close it to go back.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened. This names no key, as a player may have none.</extracomment>
        <translation>Щоб повернутися, закрийте це вікно.</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key.</extracomment>
        <translation>Натисніть {keys}.</translation>
    </message>
    <message>
        <source>Press {pick}, then {put}.</source>
        <extracomment>Two keys, which pick a card up and put it down.</extracomment>
        <translation>Натисніть {pick}, потім {put}.</translation>
    </message>
    <message numerus="yes">
        <source>Press {pick}, then {more} %Ln time(s), then {put}.</source>
        <extracomment>Three keys. Each press of {more} takes one more card of the column.</extracomment>
        <translation>
            <numerusform>Натисніть {pick}, потім %Ln раз клавішу «{more}», потім {put}.</numerusform>
            <numerusform>Натисніть {pick}, потім %Ln рази клавішу «{more}», потім {put}.</numerusform>
            <numerusform>Натисніть {pick}, потім %Ln разів клавішу «{more}», потім {put}.</numerusform>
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
        <source>{key} plays the card at the cursor.</source>
        <translation>{key} — зіграти картою під курсором.</translation>
    </message>
    <message>
        <source>{key} picks a card up.</source>
        <translation>{key} — взяти карту.</translation>
    </message>
    <message>
        <source>{key} goes through the column&apos;s cards.</source>
        <translation>{key} — переглянути карти стовпця.</translation>
    </message>
    <message>
        <source>{key} draws until a card can be played.</source>
        <translation>{key} — гортати до придатної карти.</translation>
    </message>
    <message>
        <source>For column {number}, move the cursor there and press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Щоб покласти у стовпець {number}, наведіть на нього курсор і натисніть {key}.</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Щоб покласти у стовпець {number}, натисніть {key}.</translation>
    </message>
    <message>
        <source>To send the card up, move the cursor to a foundation and press {key}.</source>
        <translation>Щоб відправити карту на базу, наведіть туди курсор і натисніть {key}.</translation>
    </message>
    <message>
        <source>{key} picks up one more card.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key} — взяти ще одну карту.</translation>
    </message>
    <message>
        <source>{key} lets go of one card.</source>
        <translation>{key} — відпустити одну карту.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key} — повернути взяті карти.</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The classic game of Canfield.</source>
        <translation>Класичний «Кенфілд».</translation>
    </message>
    <message>
        <source>An easier game, one card at a time.</source>
        <translation>Легша гра, по одній карті.</translation>
    </message>
    <message>
        <source>Only whole columns move.</source>
        <translation>Переносяться лише цілі стовпці.</translation>
    </message>
    <message>
        <source>The reserve is face up, and you fill empty columns.</source>
        <translation>Резерв відкритий, а порожні стовпці заповнюєте ви.</translation>
    </message>
    <message>
        <source>Build in any suit, and go through the stock once.</source>
        <translation>Масть не важлива, у колоді одне коло.</translation>
    </message>
    <message>
        <source>Build in suit, and go through the stock three times.</source>
        <translation>Стовпці будують у масть, у колоді три кола.</translation>
    </message>
    <message>
        <source>A column moves onto another only as a whole, though its top card can still go up. Once the reserve is gone, only the waste&apos;s card may fill an empty column. Each draw turns three cards.</source>
        <translation>Стовпець переноситься на інший лише повністю, але його верхня карта все одно може піти на базу. Коли резерв закінчиться, у порожній стовпець можна покласти лише карту скиду. Колоду гортають по три карти.</translation>
    </message>
    <message>
        <source>The whole reserve is face up, though only its top card can be played. An empty column is not filled for you: any card that can move may go there. Each draw turns three cards.</source>
        <translation>Увесь резерв відкритий, але грає лише верхня карта. Порожній стовпець сам не заповнюється: туди можна покласти будь-яку карту, якою можна ходити. Колоду гортають по три карти.</translation>
    </message>
    <message>
        <source>Columns go down whatever the suit or colour. Each draw turns one card, and you go through the stock only once. To reach a card in the waste again, you must play those on top of it.</source>
        <translation>Стовпці будують за спаданням незалежно від масті та кольору. Колоду гортають по одній карті, і коло лише одне. Щоб знову дістати карту зі скиду, треба зіграти ті, що лежать на ній.</translation>
    </message>
    <message>
        <source>The four 2s start on the foundations, and each column goes down in one suit. Each draw turns one card, and you go through the stock three times at most.</source>
        <translation>Чотири двійки від початку лежать на базах, а кожен стовпець будують за спаданням у масть. Колоду гортають по одній карті, щонайбільше три кола.</translation>
    </message>
    <message>
        <source>{game} is Canfield with these changes.</source>
        <extracomment>{game} is a name such as &quot;Rainbow&quot;. The differences follow.</extracomment>
        <translation>«{game}» — це «Кенфілд» із такими відмінностями.</translation>
    </message>
    <message>
        <source>You can go through the stock only once.</source>
        <translation>Колоду можна пройти лише один раз.</translation>
    </message>
    <message>
        <source>That was your only pass through the stock.</source>
        <translation>Це було єдине коло.</translation>
    </message>
    <message>
        <source>This is the last pass through the stock.</source>
        <translation>Це останнє коло.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>Це було останнє коло.</translation>
    </message>
    <message>
        <source>This is pass {number} of {count}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Це коло {number} із {count}.</translation>
    </message>
    <message>
        <source>That was pass {number} of {count}.</source>
        <translation>Це було коло {number} із {count}.</translation>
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
        <source>Line {line}: “{text}” is not one of the games: {other}.</source>
        <extracomment>{other} is a list of the games&apos; English names, which a game file must use.</extracomment>
        <translation>Рядок {line}: «{text}» немає у списку ігор: {other}.</translation>
    </message>
    <message>
        <source>Line {line}: in “{text}” the draw must be {other}.</source>
        <extracomment>{text} is a game&apos;s English name, and {other} is 1 or 3.</extracomment>
        <translation>Рядок {line}: у грі «{text}» значення «Draw» має бути {other}.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a pass of this game, whose last pass is {other}.</source>
        <extracomment>A pass is one time through the stock. {other} is a number.</extracomment>
        <translation>Рядок {line}: у цій грі немає кола «{text}», номер останнього — {other}.</translation>
    </message>
    <message>
        <source>Line {line}: this game does not count the passes through the stock.</source>
        <translation>Рядок {line}: у цій грі кола не рахують.</translation>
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
        <source>Line {line}: {text} is illegal, as columns go down one rank at a time.</source>
        <translation>Рядок {line}: хід {text} неможливий, бо стовпці будують за спаданням без пропусків.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in suit in this game.</source>
        <translation>Рядок {line}: хід {text} неможливий, бо в цій грі стовпці будують за спаданням у масть.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the last pass through the stock is over.</source>
        <translation>Рядок {line}: хід «{text}» неможливий, бо останнє коло закінчилося.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only whole columns move in this game.</source>
        <translation>Рядок {line}: хід {text} неможливий, бо в цій грі переносяться лише цілі стовпці.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only the waste&apos;s card may fill an empty column.</source>
        <translation>Рядок {line}: хід {text} неможливий, бо в порожній стовпець можна покласти лише карту скиду.</translation>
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
        <source>{card} fits column {number}.</source>
        <translation>{card} підходить у стовпець {number}.</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {numbers}.</source>
        <translation>{card} підходить на базу та у стовпці номер {numbers}.</translation>
    </message>
    <message>
        <source>{card} fits columns {numbers}.</source>
        <extracomment>{numbers} is such as &quot;1 and 3&quot;.</extracomment>
        <translation>{card} підходить у стовпці номер {numbers}.</translation>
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
        <source>It fits its foundation, and columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>Підходить на базу та у стовпці номер {numbers}.</translation>
    </message>
    <message>
        <source>It fits columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>Підходить у стовпці номер {numbers}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>Підходить у стовпець {number}.</translation>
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
        <source>The game is paused.</source>
        <translation>Гра на паузі.</translation>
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
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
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
        <source>Cards up: {share}.</source>
        <extracomment>How many cards lie on the foundations. {share} is such as &quot;15 of 52&quot;.</extracomment>
        <translation>Карт на базах: {share}.</translation>
    </message>
    <message>
        <source>The coach finished this game.</source>
        <translation>Цю партію дограв тренер.</translation>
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
        <source>{count} of {all}</source>
        <extracomment>A large figure, such as &quot;15 of 52&quot;. Keep it as short as can be.</extracomment>
        <translation>{count} із {all}</translation>
    </message>
    <message>
        <source>Your choices are: {choices}.</source>
        <extracomment>{choices} is a list of buttons, such as &quot;Next game (F2), Records (Ctrl+E)&quot;.</extracomment>
        <translation>На вибір: {choices}.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>Поточну партію буде закрито. У статистиці вона не враховується.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It stays a loss in your records.</source>
        <translation>Поточну партію буде закрито. У статистиці вона лишиться програною.</translation>
    </message>
    <message>
        <source>If you deal, your unfinished game of {mode} will count as a loss.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;. That game is not the one on the table.</extracomment>
        <translation>Якщо роздати, ваша незавершена партія «{mode}» вважатиметься програною.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Якщо покинути поточну партію, вона вважатиметься програною.</translation>
    </message>
    <message>
        <source>Each foundation already has its {rank}.</source>
        <extracomment>{rank} is such as &quot;2&quot;.</extracomment>
        <translation>На кожній базі вже лежить {rank}.</translation>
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
        <source>Read with the Up and Down arrow keys. H goes to the next heading, and Shift+H to the one before.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>Читайте стрілками вгору та вниз. H — наступний заголовок, Shift+H — попередній.</translation>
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
        <source>Playing with a gamepad</source>
        <translation>Гра геймпадом</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>Клавіші: {menu}</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>Throughout the help, write a menu entry, a button or a page just as you translate it there: &quot;New game&quot;, &quot;Continue&quot;, &quot;Hearing&quot;, &quot;Moving&quot;, and those in quotation marks.</extracomment>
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
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>Наприклад, якщо початковий ранг — сімка, базу збирають так: 7, 8, 9, 10, валет, дама, король, туз, 2, 3, 4, 5, 6.</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>Стовпці будують за спаданням, чергуючи кольори; на туза кладуть короля. Будь-яку карту стовпця можна перекласти разом з усіма, що лежать на ній.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>Верхню карту резерву та верхню карту скиду можна покласти на базу або у стовпець.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>Коли ви гортаєте колоду, у скид лягають три карти у грі «По три карти» та одна у грі «По одній карті». Якщо колода порожня, скид перевертається і знову стає колодою — скільки завгодно разів.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>Як ходити</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>Що гра робить сама</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in one suit, with the ace following the king. A card on a foundation stays there.</source>
        <translation>Перша карта, покладена на базу, задає початковий ранг. Кожна база починається з нього та зростає в одній масті, а після короля йде туз. Карта, що потрапила на базу, лишається там.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, you can fill it from the waste or from another column.</source>
        <translation>У спорожнілий стовпець одразу лягає верхня карта резерву. Коли резерв закінчиться, стовпець можна заповнити зі скиду або з іншого стовпця.</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its foundation if it fits there, or else to a column. Click the stock to draw.</source>
        <translation>Перетягніть карту або клацніть її, а потім потрібне місце. Подвійне клацання відправляє її на базу, а якщо туди вона не підходить — у стовпець. Щоб гортати, клацайте колоду.</translation>
    </message>
    <message>
        <source>A right click on a card sends it up to its foundation. A right click on the bare table sends up every card that can go.</source>
        <translation>Клацання карти правою кнопкою відправляє її на базу. Таке саме клацання на вільному місці столу відправляє на бази все, що можна.</translation>
    </message>
    <message>
        <source>On the keyboard, each column, the reserve and the waste has a key that plays it. To choose the place yourself, first pick the pile up, and then press a column&apos;s key. From a column, as many cards move as will fit. All the keys are listed at the end of this help.</source>
        <translation>Кожен стовпець, резерв і скид мають свою клавішу, яка робить із них хід. Щоб вибрати місце самостійно, спершу візьміть карти, а потім натисніть клавішу стовпця. Зі стовпця переноситься стільки карт, скільки підходить. Усі клавіші перелічено в кінці цієї довідки.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick cards up or put them down where it is.</source>
        <translation>Можна також рухати курсор стрілками та брати чи класти карти там, де він стоїть.</translation>
    </message>
    <message>
        <source>Undo takes moves back, right to the start if you like. Straight after a restart, it returns you to where you were.</source>
        <translation>Команда «Скасувати» повертає ходи назад, хоч до самого початку. Одразу після команди «Спочатку» вона поверне вас туди, де ви були.</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when every card that could be built on it is already up. Cards of the base rank go straight up.</source>
        <translation>Автоходи відправляють карту на базу, коли вона більше не знадобиться: усі карти, які можна на неї покласти, вже на базах. Карти початкового рангу йдуть на базу одразу.</translation>
    </message>
    <message>
        <source>In games that draw three cards, auto-play leaves the waste alone, because taking a card from it changes which cards you can reach later. A waste card that fits its foundation gets a small mark, and the choice is yours.</source>
        <translation>В іграх, де гортають по три карти, автоходи не чіпають скиду: якщо взяти з нього карту, пізніше будуть доступні інші. Карта скиду, що підходить на базу, отримує невелику позначку, а вирішуєте ви.</translation>
    </message>
    <message>
        <source>Auto-finish makes the last moves for you, once the reserve has one card at most, and drawing and sending cards up are enough to win.</source>
        <translation>Автозавершення робить за вас останні ходи, коли в резерві щонайбільше одна карта, а для перемоги досить гортати колоду та відправляти карти на бази.</translation>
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
        <translation>Дванадцять карт резерву закриті, стовпців лише чотири, а у грі «По три карти» доступна тільки кожна третя карта колоди. У ній майже три розклади з десяти взагалі неможливо виграти. «Нова гра» їх не пропонує, але один хибний хід усе одно може призвести до програшу.</translation>
    </message>
    <message>
        <source>Leave a card in its column while a reserve card could go on it, even if it fits its foundation.</source>
        <translation>Навіть якщо карта підходить на базу, лишайте її у стовпці, доки на неї може лягти карта резерву.</translation>
    </message>
    <message>
        <source>In Draw 3, each card that you take from the waste changes which cards come to the top the next time through the stock. To reach a buried card, take one that comes before it.</source>
        <translation>У грі «По три карти» від кожної взятої зі скиду карти залежить, які опиняться зверху на наступному колі. Щоб дістати накриту карту, візьміть одну з тих, що йдуть перед нею.</translation>
    </message>
    <message>
        <source>A hint shows a move that leads to a win, so you can win by following the hints. To see the plan behind one, choose “Why?” or press the hint&apos;s key again. If the coach finds no win, it says so.</source>
        <translation>Підказка показує хід, що веде до перемоги, тож за підказками можна виграти. Щоб дізнатися задум, виберіть «Чому?» або натисніть клавішу підказки ще раз. Якщо тренер не знайде виграшу, він так і скаже.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” at any time. If you cannot, the coach offers to take you back to where you could. A win after any of this counts as a win with help, and cannot set your best time or fewest moves.</source>
        <translation>Будь-коли можна вибрати «Чи ще можна виграти?». Якщо ні, тренер запропонує повернутися до виграшної позиції. Перемога після будь-якої такої допомоги вважається перемогою з підказками та не йде в рекорди часу чи ходів.</translation>
    </message>
    <message>
        <source>“Review this game” shows which moves were mistakes, what was only luck, and where a game was lost. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>Команда «Розібрати партію» показує, які ходи були помилками, що вирішив випадок і де партію було програно. Можна пройти її хід за ходом і для тренування продовжити з будь-якого місця. Розбір незавершеної партії вважається підказкою.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. Once it has made a move, the game counts as a loss.</source>
        <translation>Тренер може показати також увесь розв’язок. Щойно він зробить хід, партія вважатиметься програною.</translation>
    </message>
    <message>
        <source>“Puzzles” in the Coach menu gives you short problems to solve. Some come from your own mistakes. Your game waits meanwhile.</source>
        <translation>Пункт «Задачі» в меню «Тренер» пропонує короткі вправи. Деякі складено за вашими помилками. Ваша партія тим часом чекає.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Рівні</translation>
    </message>
    <message>
        <source>Canfield&apos;s relatives</source>
        <extracomment>A heading: the card games that are like Canfield, not the man&apos;s family.</extracomment>
        <translation>Споріднені пасьянси</translation>
    </message>
    <message>
        <source>New game also offers four games that are like Canfield, each with its own records. Their deals can be won too.</source>
        <translation>У вікні «Нова гра» є ще чотири гри, схожі на «Кенфілд», кожна зі своєю статистикою. Їхні розклади теж можна виграти.</translation>
    </message>
    <message>
        <source>A game counts from your first move. If you deal a new game of the same kind before it is over, it counts as a loss. Restarting is not a loss: the same game and its clock go on.</source>
        <translation>Партія враховується від першого ходу. Якщо, не завершивши її, роздати нову того самого виду, вона вважається програною. Почати спочатку — не програш: партія та сама, і час іде далі.</translation>
    </message>
    <message>
        <source>If you turn to another kind of game, or to a daily deal, your unfinished game waits for you. To go back to it, choose its kind in New game, and then Continue.</source>
        <translation>Якщо перейти до гри іншого виду або до розкладу дня, незавершена партія на вас зачекає. Щоб повернутися до неї, виберіть її вид у вікні «Нова гра» та натисніть «Продовжити».</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone. Begin it on the day, and winning it extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>Розклад дня однаковий для всіх. Почніть його того ж дня, і перемога подовжить вашу серію днів. Розклади минулих днів є в календарі.</translation>
    </message>
    <message>
        <source>“Share and back up” in the Game menu can save your records, games and settings as one file, and restore them.</source>
        <translation>Пункт «Обмін і копії» в меню «Гра» дає змогу зберегти статистику, партії та налаштування в один файл, а потім відновити їх.</translation>
    </message>
    <message>
        <source>With a screen reader, each move is answered by one message that tells all that it did. In the Accessibility menu, “Ask about the table” describes the cards without moving the cursor, and “Change the keys” lets you choose your own keys.</source>
        <translation>Із читачем екрана на кожен хід звучить одне повідомлення про все, що сталося. У меню «Доступність» пункт «Запитати про стіл» описує карти, не рухаючи курсора, а «Змінити клавіші» дає змогу призначити власні клавіші.</translation>
    </message>
    <message>
        <source>Without a screen reader, choose “Speak aloud” in the same menu. The game&apos;s own voice then reads the messages, the menus, the other windows and this help. For a braille display, the Hearing page of the settings has short messages.</source>
        <translation>Без читача екрана виберіть у тому самому меню «Читати вголос». Тоді голос гри читатиме повідомлення, меню, інші вікна та цю довідку. Короткі повідомлення для брайлівського дисплея можна ввімкнути в налаштуваннях, на сторінці «Слух».</translation>
    </message>
    <message>
        <source>The keys work from the toolbar and the buttons too. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Клавіші працюють також на панелі інструментів і на кнопках. Tab після стовпців виводить зі столу, а Esc повертає на стіл або закриває повідомлення на ньому.</translation>
    </message>
    <message>
        <source>A switch is a single large button. Turn switch play on in the welcome window, or on the Moving page of the settings. With one switch, the choices are offered in turn and a press takes one. With two, one goes to the next choice and the other takes it.</source>
        <translation>Перемикач — це одна велика кнопка. Гру перемикачами можна ввімкнути у вікні привітання або в налаштуваннях, на сторінці «Керування». З одним перемикачем варіанти пропонуються по черзі, а натискання вибирає. Із двома один переходить до наступного варіанта, а другий вибирає його.</translation>
    </message>
    <message>
        <source>The moves come first, then a hint, undo and more choices. The switches also work every menu and window, the lesson and the review.</source>
        <translation>Спершу пропонуються ходи, потім підказка, скасування та інші варіанти. Перемикачі працюють також у всіх меню та вікнах, в уроці та в розборі.</translation>
    </message>
    <message>
        <source>Deal: one shuffle of the cards. Each has a number, so that it can be played again.</source>
        <translation>Розклад: один порядок перетасованих карт. Кожен має номер, щоб його можна було зіграти знову.</translation>
    </message>
    <message>
        <source>Rank: a card&apos;s number or picture, such as 7 or queen.</source>
        <translation>Ранг: число або фігура на карті, наприклад сімка чи дама.</translation>
    </message>
    <message>
        <source>Cursor: the mark that the arrow keys move from pile to pile.</source>
        <translation>Курсор: позначка, яку стрілки рухають від стосу до стосу.</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that Canfield picks for you can be won.</source>
        <translation>Зберіть усі 52 карти на чотирьох базах. Кожен розклад, який вибирає для вас «Кенфілд», можна виграти.</translation>
    </message>
    <message>
        <source>The top card of the reserve or of the waste can go up to a foundation, or wait in a column. When no card fits, draw from the stock.</source>
        <translation>Верхня карта резерву чи скиду може піти на базу або зачекати у стовпці. Якщо нічого не підходить, гортайте колоду.</translation>
    </message>
    <message>
        <source>Drag a card to move it, and click the stock to draw. For a five-minute lesson, choose “Learn to play” in the Help menu.</source>
        <translation>Щоб перекласти карту, перетягніть її, а щоб гортати, клацайте колоду. Для п’ятихвилинного уроку виберіть «Навчитися грати» в меню «Довідка».</translation>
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
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>Не накривайте карт початкового рангу: без такої карти не почати базу її масті.</translation>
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
        <source>Records</source>
        <translation>Статистика</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Кожен хід зберігається, тож можна будь-коли вийти та продовжити пізніше. Партії, відкриті з файлу, не враховуються.</translation>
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
        <source>Playing with switches</source>
        <translation>Гра перемикачами</translation>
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
        <source>Pass: one trip through the whole stock.</source>
        <translation>Коло: один прохід усією колодою.</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>Резерв: стос із тринадцяти карт, у якому відкрита лише верхня.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>Колода: закриті карти, які ви гортаєте.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>Скид: відкритий стос, куди лягають карти з колоди. Грає лише верхня карта.</translation>
    </message>
    <message>
        <source>New game has three levels.</source>
        <translation>У вікні «Нова гра» три рівні.</translation>
    </message>
    <message>
        <source>If you choose “Grows with you”, you move up a level when you have won three of your last five games without help. For the easiest start, choose it with Draw 1.</source>
        <translation>Якщо вибрати «Зростає з вами», рівень підвищиться, коли ви виграєте без підказок три партії з п’яти останніх. Найлегше почати так у грі «По одній карті».</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>Так звільниться карта резерву.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>Так з’явиться місце для {card:gen} з резерву.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}, then send up the {under}.</source>
        <extracomment>To send a card up is to move it to its foundation. {source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>Перекласти {card:acc} зі стовпця {source} у стовпець {target}, потім відправити {under:acc} на базу.</translation>
    </message>
    <message>
        <source>Draw until you can move the {card} to column {target}.</source>
        <extracomment>The player is to draw until that card is on top of the waste, and then move it.</extracomment>
        <translation>Гортати до {card:gen} та покласти {card:m=його|f=її} у стовпець {target}.</translation>
    </message>
    <message>
        <source>Draw until you can send the {card} up.</source>
        <translation>Гортати до {card:gen} та відправити {card:m=його|f=її} на базу.</translation>
    </message>
    <message>
        <source>Move the {card} from the reserve to column {target}.</source>
        <translation>Покласти {card:acc} з резерву у стовпець {target}.</translation>
    </message>
    <message>
        <source>Send the {card} up from the reserve.</source>
        <translation>Відправити {card:acc} з резерву на базу.</translation>
    </message>
    <message>
        <source>Move the {card} from the waste to column {target}.</source>
        <translation>Покласти {card:acc} зі скиду у стовпець {target}.</translation>
    </message>
    <message>
        <source>Send the {card} up from the waste.</source>
        <translation>Відправити {card:acc} зі скиду на базу.</translation>
    </message>
    <message>
        <source>Send the {card} up from column {source}.</source>
        <translation>Відправити {card:acc} зі стовпця {source} на базу.</translation>
    </message>
    <message>
        <source>Move all of column {source} onto column {target}.</source>
        <translation>Перекласти весь стовпець {source} у стовпець {target}.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}.</source>
        <extracomment>Any cards that lie on {card} go with it.</extracomment>
        <translation>Перекласти {card:acc} зі стовпця {source} у стовпець {target}.</translation>
    </message>
    <message>
        <source>Draw until you reach the {card}.</source>
        <translation>Гортати до {card:gen}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <extracomment>Always three times or more.</extracomment>
        <translation>
            <numerusform>Прогорнути %Ln раз.</numerusform>
            <numerusform>Прогорнути %Ln рази.</numerusform>
            <numerusform>Прогорнути %Ln разів.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw twice.</source>
        <translation>Прогорнути двічі.</translation>
    </message>
    <message>
        <source>Draw once.</source>
        <translation>Прогорнути один раз.</translation>
    </message>
    <message>
        <source>That uncovers the next reserve card.</source>
        <extracomment>The reason for a move, as are all that begin with &quot;That&quot;.</extracomment>
        <translation>Так відкриється наступна карта резерву.</translation>
    </message>
    <message>
        <source>That clears the reserve.</source>
        <translation>Так резерв спорожніє.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>Так звільниться стовпець.</translation>
    </message>
    <message>
        <source>That starts a foundation.</source>
        <translation>Так почнеться нова база.</translation>
    </message>
    <message>
        <source>Every card that builds on it is already up.</source>
        <extracomment>&quot;It&quot; is the card that goes to its foundation, and so is no loss to the columns.</extracomment>
        <translation>Усе, що кладуть на цю карту, вже на базах.</translation>
    </message>
    <message>
        <source>That makes a place for the {card}.</source>
        <translation>Так з’явиться місце для {card:gen}.</translation>
    </message>
    <message>
        <source>That builds down towards the reserve&apos;s {card}.</source>
        <extracomment>More cards will be built on that column, and then {card}.</extracomment>
        <translation>Так готується місце для {card:gen} з резерву.</translation>
    </message>
    <message>
        <source>That builds towards the {card} in column {number}.</source>
        <extracomment>{card} heads column {number}, and will move onto the column that is being built.</extracomment>
        <translation>Так готується місце для {card:gen} зі стовпця {number}.</translation>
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
        <source>That makes the {card} reachable next time round.</source>
        <extracomment>Draws will bring it to the top of the waste, the next time through the stock.</extracomment>
        <translation>Так на наступному колі можна буде дістати {card:acc}.</translation>
    </message>
    <message>
        <source>It then goes up by itself.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. Auto-play sends it up as soon as it is drawn.</extracomment>
        <translation>Тоді {card:m=він сам|f=вона сама} піде на базу.</translation>
    </message>
    <message>
        <source>Moving it to column {target} would lose the game.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. The hint gives that card another move.</extracomment>
        <translation>Якщо покласти {card:m=його|f=її} у стовпець {target}, уже не виграти.</translation>
    </message>
    <message>
        <source>Sending it up would lose the game.</source>
        <comment>of {card}</comment>
        <translation>Якщо відправити {card:m=його|f=її} на базу, вже не виграти.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {target} would lose.</source>
        <extracomment>&quot;Lose&quot; is &quot;lose the game&quot;.</extracomment>
        <translation>Якщо покласти {card:acc} у стовпець {target}, уже не виграти.</translation>
    </message>
    <message>
        <source>Sending the {card} up would lose the game.</source>
        <translation>Якщо відправити {card:acc} на базу, вже не виграти.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <extracomment>A new card is one that the player has not seen yet.</extracomment>
        <translation>Так відкриється нова придатна карта.</translation>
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
    <message>
        <source>Up arrow</source>
        <extracomment>The name of a key, as in &quot;Press Up arrow.&quot; So are the other three.</extracomment>
        <translation>Стрілка вгору</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Стрілка вниз</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>Стрілка ліворуч</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Стрілка праворуч</translation>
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
        <source>“{action}” now has no key.</source>
        <translation>Дія «{action}» тепер не має клавіші.</translation>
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
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 15: The base rank.&quot;</extracomment>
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
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.
----------
{button} is the text of a button, such as &quot;Start&quot;.</extracomment>
        <translation>{button}: натисніть {key}.</translation>
    </message>
    <message>
        <source>One switch goes to the next choice, and the other takes it.</source>
        <translation>Один перемикач переходить до наступного варіанта, а другий вибирає його.</translation>
    </message>
    <message>
        <source>Nothing was left to decide, so the ending played itself.</source>
        <translation>Вирішувати вже не було чого, тож партія завершилася сама.</translation>
    </message>
    <message>
        <source>Your own game waits where you left it.</source>
        <translation>Ваша партія чекає там, де ви її лишили.</translation>
    </message>
    <message>
        <source>Next comes a real deal, and an easy one. It is Draw 1: the stock turns one card at a time, so you can reach them all.</source>
        <translation>Далі — справжній розклад, до того ж легкий. Це гра «По одній карті»: колоду гортають по одній, тож доступні всі карти.</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>До своєї партії</translation>
    </message>
    <message>
        <source>{left} and {right} move a cursor over the piles, and the {ask} key tells what you can do there.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>{left} і {right} рухають курсор між стосами, а клавіша {ask} каже, що там можна зробити.</translation>
    </message>
    <message>
        <source>Press {hint} for the hint. To play it, press {play}.</source>
        <extracomment>Each placeholder is a key, or a gamepad&apos;s button.</extracomment>
        <translation>Для підказки натисніть {hint}. Щоб зіграти за нею, натисніть {play}.</translation>
    </message>
    <message>
        <source>To draw until a card fits, press {key}.</source>
        <translation>Щоб гортати до придатної карти, натисніть {key}.</translation>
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
        <source>Move the cursor to it with {left} and {right}, then press {play_cursor}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button. &quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>{left} і {right} рухають курсор. Наведіть його на цю карту та натисніть {play_cursor}.</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>Клавіші {piles} роблять хід зі стосів. {draw} — гортати колоду, {ask} — назвати верхні карти, {hint} — підказка.</translation>
    </message>
    <message>
        <source>{piles} plays the card at the cursor. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button.</extracomment>
        <translation>{piles} — зіграти картою під курсором. {draw} — гортати колоду, {ask} — назвати верхні карти, {hint} — підказка.</translation>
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
        <source>Choose “Can I still win?” in the toolbar or the Coach menu.</source>
        <translation>Виберіть «Чи ще можна виграти?» на панелі інструментів або в меню «Тренер».</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>Кнопки «Підказка» і «Скасувати» є на панелі інструментів.</translation>
    </message>
    <message>
        <source>Keep tapping the stock, even when it is empty.</source>
        <translation>Торкайтеся колоди далі, навіть коли вона порожня.</translation>
    </message>
    <message>
        <source>Keep clicking the stock, even when it is empty.</source>
        <translation>Клацайте колоду далі, навіть коли вона порожня.</translation>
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
        <source>The base rank</source>
        <translation>Початковий ранг</translation>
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
        <source>Changing your mind</source>
        <translation>Якщо передумали</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns.</source>
        <translation>Щоб виграти, зберіть усі 52 карти на чотирьох базах. Карти беруть із резерву, де їх 13, та з колоди, яку ви гортаєте у скид. Дорогою вони можуть зачекати в чотирьох стовпцях.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank: 7 in this deal. Every foundation starts with a 7, then takes that suit&apos;s 8, and so on.</source>
        <translation>Перша карта, покладена на базу, задає початковий ранг: тут це сімка. Кожна база починається із сімки, за нею йде вісімка тієї самої масті і так далі.</translation>
    </message>
    <message>
        <source>A card that cannot go up to a foundation yet can wait in a column, on a card one rank higher: red on black, or black on red.</source>
        <translation>Карта, якій ще рано на базу, може зачекати у стовпці, на карті, старшій на один ранг: червона на чорній або чорна на червоній.</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste.</source>
        <translation>Закриту колоду гортають у скид по три карти.</translation>
    </message>
    <message>
        <source>Move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>Покладіть бубнову даму на пікового короля у стовпці 2.</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. You can take back any move.</source>
        <translation>Так можна, але те саме місце знадобилося б чирвовій дамі з резерву. Будь-який хід можна скасувати.</translation>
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
        <source>Move the jack of clubs onto the queen of hearts.</source>
        <translation>Покладіть трефового валета на чирвову даму.</translation>
    </message>
    <message>
        <source>When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>Якщо не видно, що робити далі, підказка покаже хід, що веде до перемоги.</translation>
    </message>
    <message>
        <source>Ask for a hint, and make its move.</source>
        <translation>Попросіть підказку та зробіть цей хід.</translation>
    </message>
    <message>
        <source>Turning the waste over</source>
        <extracomment>The waste is turned face down, and becomes the stock again.</extracomment>
        <translation>Перевертання скиду</translation>
    </message>
    <message>
        <source>When the stock is empty, one more draw turns the waste over, as often as you like. You took a card out, so other cards will come to the top.</source>
        <translation>Коли колода порожня, прогорніть ще раз, і скид перевернеться. Так можна скільки завгодно. Ви забрали з нього карту, тож зверху опиняться інші.</translation>
    </message>
    <message>
        <source>Go through the stock and round again, until the 7 of diamonds shows.</source>
        <translation>Гортайте колоду до кінця, а тоді ще одне коло, доки не відкриється бубнова сімка.</translation>
    </message>
    <message>
        <source>Going up by itself</source>
        <extracomment>A step&apos;s title: a card goes to its foundation by auto-play.</extracomment>
        <translation>Карти йдуть самі</translation>
    </message>
    <message>
        <source>A card that the columns cannot need goes up by itself, as both black 7s did. The rest of the reserve waits only for the last 7.</source>
        <translation>Карта, не потрібна у стовпцях, іде на базу сама, як обидві чорні сімки. Решта резерву чекає лише на останню сімку.</translation>
    </message>
    <message>
        <source>Move the 7 of diamonds to the empty foundation.</source>
        <translation>Покладіть бубнову сімку на порожню базу.</translation>
    </message>
    <message>
        <source>An empty column</source>
        <translation>Порожній стовпець</translation>
    </message>
    <message>
        <source>The reserve is used up, so an empty column now stays empty until you fill it. Any card from the waste may go there.</source>
        <translation>Резерв закінчився, тож стовпець тепер лишається порожнім, доки ви його не заповните. Туди можна покласти будь-яку карту скиду.</translation>
    </message>
    <message>
        <source>Move the 3 of hearts from the waste into column 3.</source>
        <translation>Покладіть чирвову трійку зі скиду у стовпець 3.</translation>
    </message>
    <message>
        <source>Asking the coach</source>
        <translation>Запитання до тренера</translation>
    </message>
    <message>
        <source>A wrong move can lose a deal. The coach can tell you if that has happened, and take you back to where you could win.</source>
        <translation>Хибний хід може призвести до програшу. Тренер скаже, чи це сталося, і поверне вас до виграшної позиції.</translation>
    </message>
    <message>
        <source>Ask whether you can still win.</source>
        <translation>Запитайте, чи ще можна виграти.</translation>
    </message>
    <message>
        <source>The ending</source>
        <extracomment>A step&apos;s title: the last moves of a game.</extracomment>
        <translation>Кінцівка</translation>
    </message>
    <message>
        <source>Once drawing and sending cards up are enough to win, the ending plays itself.</source>
        <translation>Коли для перемоги досить гортати колоду та відправляти карти на бази, партія завершується сама.</translation>
    </message>
    <message>
        <source>Your turn: play what fits, and draw when nothing does. Four moves can win.</source>
        <translation>Тепер ви: грайте тим, що підходить, а якщо нічого немає, гортайте. Для перемоги досить чотирьох ходів.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>Підказка</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>Корисних ходів більше немає. Так буває в будь-якій партії: скасуйте кілька ходів або спробуйте ще раз.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time.</extracomment>
        <translation>По три карти</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>The name of the mode in which the stock turns one card at a time.</extracomment>
        <translation>По одній карті</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>The name of a game: Canfield by stricter rules.</extracomment>
        <translation>Суворий</translation>
    </message>
    <message>
        <source>Superior</source>
        <extracomment>The name of a game, also known as Superior Canfield.</extracomment>
        <translation>Суперіор</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>The name of a game, in which the colours mix.</extracomment>
        <translation>Веселка</translation>
    </message>
    <message>
        <source>Storehouse</source>
        <extracomment>The name of a game, after its reserve.</extracomment>
        <translation>Комора</translation>
    </message>
    <message>
        <source>One pass</source>
        <extracomment>A label: the stock is gone through only once.</extracomment>
        <translation>Одне коло</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <extracomment>A label. A pass is one time through the stock.</extracomment>
        <translation>Коло {number} із {count}</translation>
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
        <extracomment>The player has drawn round the stock, or to its end, looking for a card to play.</extracomment>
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
    <message>
        <source>That only moves it from one {rank} to another.</source>
        <extracomment>Said after a move that gains nothing: the cards lay on one king, and now lie on another.</extracomment>
        <translation>Це лише перенесення з {rank:m=одного|f=однієї} {rank:gen} на {rank:m=іншого|f=іншу}.</translation>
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
    <message numerus="yes">
        <source>%Ln draw(s) found nothing, but there is a move on the table.</source>
        <extracomment>The player has drawn round the stock, and found no card to play there.</extracomment>
        <translation>
            <numerusform>Прогорнуто %Ln раз марно, але на столі є хід.</numerusform>
            <numerusform>Прогорнуто %Ln рази марно, але на столі є хід.</numerusform>
            <numerusform>Прогорнуто %Ln разів марно, але на столі є хід.</numerusform>
        </translation>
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
    <message>
        <source>{card} back from column {number}.</source>
        <extracomment>The card was drawn and built on that column, and both have been undone.</extracomment>
        <translation>{card} {card:m=повернувся|f=повернулася} зі стовпця {number}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) taken back.</source>
        <translation>
            <numerusform>Прогорнуто назад %Ln раз.</numerusform>
            <numerusform>Прогорнуто назад %Ln рази.</numerusform>
            <numerusform>Прогорнуто назад %Ln разів.</numerusform>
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
        <source>Grows with you: gentle, then fair, then hard</source>
        <extracomment>A level that rises as the player wins. The three words are the other levels&apos; names.</extracomment>
        <translation>Зростає з вами: легкий, середній, потім складний</translation>
    </message>
    <message>
        <source>Any deal that can be won</source>
        <extracomment>In the list of levels: a deal of whatever difficulty.</extracomment>
        <translation>Будь-який розклад, який можна виграти</translation>
    </message>
    <message>
        <source>Gentle: the obvious moves win</source>
        <extracomment>A level of difficulty. Making the first obvious move each time wins such a deal.</extracomment>
        <translation>Легкий: вистачить очевидних ходів</translation>
    </message>
    <message>
        <source>Fair: careful play wins</source>
        <extracomment>A level. &quot;Fair&quot; as in a fair contest: it can be won without knowing the hidden cards.</extracomment>
        <translation>Середній: потрібна уважність</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>Складний: потрібен розрахунок</translation>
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
        <source>Continue</source>
        <extracomment>A button: to go on with the unfinished game of the kind that is chosen.</extracomment>
        <translation>Продовжити</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Розклад дня</translation>
    </message>
    <message>
        <source>{game}: {line}</source>
        <extracomment>A game&apos;s name and what sets it apart, as a screen reader says them.</extracomment>
        <translation>{game}: {line}</translation>
    </message>
    <message>
        <source>Leave the number empty to get a deal that can be won.</source>
        <translation>Не вводьте номера, і отримаєте розклад, який можна виграти.</translation>
    </message>
    <message>
        <source>Choose Continue to go back to your unfinished game.</source>
        <extracomment>&quot;Continue&quot; is the button of that name.</extracomment>
        <translation>Щоб повернутися до незавершеної партії, натисніть «Продовжити».</translation>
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
        <source>The restore of a backup was interrupted, and has now been finished.</source>
        <translation>Відновлення з копії було перервано, а тепер завершено.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, so nothing has changed.</source>
        <translation>Відновлення з копії було перервано, тож нічого не змінилося.</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>Ці клавіші чи дії у файлі налаштувань невідомі, їх пропущено: {names}.</translation>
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
    <name>Pad</name>
    <message>
        <source>Done</source>
        <extracomment>A button: the player has finished typing with a gamepad.</extracomment>
        <translation>Готово</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>The keys of a keyboard on the screen.</extracomment>
        <translation>Символи</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The character between two words.</extracomment>
        <translation>Пробіл</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <extracomment>A joystick&apos;s button, in place of a key, as in &quot;Press Button 3.&quot;</extracomment>
        <translation>Кнопка {number}</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <extracomment>In place of a key, as in &quot;Press D-pad up&quot;. The D-pad is a gamepad&apos;s cross of arrows.</extracomment>
        <translation>Хрестовина вгору</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>Хрестовина вниз</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>Хрестовина ліворуч</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>Хрестовина праворуч</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>The shape on a button of a PlayStation&apos;s gamepad. So are Circle, Square and Triangle.</extracomment>
        <translation>Хрестик</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Кружечок</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Квадрат</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Трикутник</translation>
    </message>
    <message>
        <source>Plug a gamepad or a joystick in at any time. The D-pad or the left stick moves the cursor, and {start} opens the menus.</source>
        <extracomment>In these paragraphs, each placeholder is the name of a gamepad&apos;s button.</extracomment>
        <translation>Геймпад або джойстик можна під’єднати будь-коли. Хрестовина або лівий стік рухає курсор, а {start} відкриває меню.</translation>
    </message>
    <message>
        <source>While you hold cards, {east} puts them back. While a hint shows, {north} plays it. To get from the cards to the buttons on the screen, press {down}, or {west} in a review.</source>
        <translation>Коли карти в руці, {east} повертає їх на місце. Коли видно підказку, {north} виконує її. Щоб перейти від карт до кнопок на екрані, натисніть {down}, а в розборі — {west}.</translation>
    </message>
    <message>
        <source>In a menu or a window, {south} chooses and {east} goes back. {left_shoulder} and {right_shoulder} turn the pages, and {left_trigger} and {right_trigger} take you out of a long list. Where you can type, {south} opens a keyboard on the screen.</source>
        <translation>У меню та вікнах {south} вибирає, а {east} повертає назад. {left_shoulder} і {right_shoulder} перемикають сторінки, а {left_trigger} і {right_trigger} виводять із довгого списку. Там, де можна вводити текст, {south} відкриває екранну клавіатуру.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s), {which}</source>
        <extracomment>{which} is such as &quot;Pass 2 of 3&quot;.</extracomment>
        <translation>
            <numerusform>Колода, %Ln карта, {which}</numerusform>
            <numerusform>Колода, %Ln карти, {which}</numerusform>
            <numerusform>Колода, %Ln карт, {which}</numerusform>
        </translation>
    </message>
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
    <message>
        <source>{card}, card {number} of the reserve</source>
        <extracomment>A card of a reserve that lies face up. Its top card is number 1.</extracomment>
        <translation>{card}, карта номер {number} у резерві</translation>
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
        <source>Stock, empty, no more draws</source>
        <translation>Колода порожня, гортати більше не можна</translation>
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
        <translation>карту останню першу: 1=одну, 21=двадцять одну, 31=тридцять одну, 41=сорок одну, 51=п’ятдесят одну, 61=шістдесят одну, 71=сімдесят одну, 81=вісімдесят одну, 91=дев’яносто одну, 101=сто одну
карт годин хвилин секунд невідом перемог: 1=одна, 2=дві, 21=двадцять одна, 22=двадцять дві, 31=тридцять одна, 32=тридцять дві, 41=сорок одна, 42=сорок дві, 51=п’ятдесят одна, 52=п’ятдесят дві, 61=шістдесят одна, 62=шістдесят дві, 71=сімдесят одна, 72=сімдесят дві, 81=вісімдесят одна, 82=вісімдесят дві, 91=дев’яносто одна, 92=дев’яносто дві, 101=сто одна, 102=сто дві
останні перші: 2=дві, 22=двадцять дві, 32=тридцять дві, 42=сорок дві, 52=п’ятдесят дві, 62=шістдесят дві, 72=сімдесят дві, 82=вісімдесят дві, 92=дев’яносто дві, 102=сто дві</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>із 3:=із трьох:
із 15:=із п’ятнадцяти:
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
із 52=із п’ятдесяти двох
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
14%=14 відсотків
з іншого=із іншого
з вами=із вами
з п’яти=із п’яти
з недавніх=із недавніх
з наступних=із наступних
у стовпець 1=у перший стовпець
порожній стовпець 1=порожній перший стовпець
весь стовпець 1=весь перший стовпець
стовпця 1=першого стовпця
зі стовпця 1=із першого стовпця
у стовпці 1=у першому стовпці
коло 1 із 3=перше коло із трьох
у стовпець 2=у другий стовпець
порожній стовпець 2=порожній другий стовпець
весь стовпець 2=весь другий стовпець
стовпця 2=другого стовпця
зі стовпця 2=із другого стовпця
у стовпці 2=у другому стовпці
коло 2 із 3=друге коло із трьох
у стовпець 3=у третій стовпець
порожній стовпець 3=порожній третій стовпець
весь стовпець 3=весь третій стовпець
стовпця 3=третього стовпця
зі стовпця 3=із третього стовпця
у стовпці 3=у третьому стовпці
коло 3 із 3=третє коло із трьох
у стовпець 4=у четвертий стовпець
порожній стовпець 4=порожній четвертий стовпець
весь стовпець 4=весь четвертий стовпець
стовпця 4=четвертого стовпця
зі стовпця 4=із четвертого стовпця
у стовпці 4=у четвертому стовпці
атисніть стрілка=атисніть стрілку
атисніть Хрестовина=атисніть хрестовину
атисніть Кнопка=атисніть кнопку</translation>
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
        <translation>Пропустити</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: to leave the puzzles.</extracomment>
        <translation>Вийти</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Ще раз</translation>
    </message>
    <message>
        <source>Play Draw 3</source>
        <translation>Грати по три карти</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Наступна задача</translation>
    </message>
    <message>
        <source>Press {key} to hear which cards you will draw.</source>
        <translation>Щоб почути, які карти прийдуть із колоди, натисніть {key}.</translation>
    </message>
    <message>
        <source>A moment from one of your games</source>
        <translation>Момент із вашої партії</translation>
    </message>
    <message>
        <source>Puzzle {number} (solved so far: {count})</source>
        <extracomment>{count} is how many puzzles the player has solved at the first try.</extracomment>
        <translation>Задача {number} (розв’язано: {count})</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>This and the next three are titles, without a full stop.</extracomment>
        <translation>Розв’язано</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>Не так</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Знайдіть кращий хід</translation>
    </message>
    <message>
        <source>Free the reserve card</source>
        <translation>Звільніть карту резерву</translation>
    </message>
    <message>
        <source>The coach finds no fault with that move.</source>
        <translation>Тренер не має зауважень до цього ходу.</translation>
    </message>
    <message>
        <source>Well done, the {card} is free.</source>
        <translation>Чудово, {card:acc} звільнено.</translation>
    </message>
    <message>
        <source>That move clearly lowers your chance of winning.</source>
        <translation>Цей хід помітно знижує шанс на перемогу.</translation>
    </message>
    <message>
        <source>Now the {card} can never leave the reserve.</source>
        <translation>Тепер {card} {card:m=уже|f=вже} не вийде з резерву.</translation>
    </message>
    <message>
        <source>That is the right idea. Keep going.</source>
        <translation>Думка слушна. Продовжуйте.</translation>
    </message>
    <message>
        <source>Try this: {move}</source>
        <extracomment>{move} is a whole sentence, such as &quot;Draw.&quot;</extracomment>
        <translation>Спробуйте так: {move}</translation>
    </message>
    <message>
        <source>You played this: {move} There is a better move.</source>
        <extracomment>{move} is a whole sentence, such as &quot;2 of diamonds to column 3.&quot;</extracomment>
        <translation>Ви зіграли так: {move} Є кращий хід.</translation>
    </message>
    <message>
        <source>Get the {card} out of the reserve. Take care, as the obvious move loses.</source>
        <translation>Виведіть {card:acc} з резерву. Обережно: очевидний хід веде до програшу.</translation>
    </message>
    <message>
        <source>Draw 3 turns three cards at once, and only the top one can be played. Taking a card changes which ones come to the top the next time through the stock.</source>
        <translation>У грі «По три карти» відкриваються одразу три, а грає лише верхня. Якщо взяти карту, на наступному колі зверху опиняться інші.</translation>
    </message>
    <message>
        <source>Before you send a card up, ask what you could still build on it.</source>
        <translation>Перш ніж відправити карту на базу, подумайте, що ще можна на неї покласти.</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit the same place. Ask which of them does more for you.</source>
        <translation>Дві карти одного рангу та кольору підходять на одне місце. Подумайте, від якої більше користі.</translation>
    </message>
    <message>
        <source>Part of a column can move to another, to uncover a card that you need.</source>
        <translation>Частину стовпця можна перекласти на інший, щоб відкрити потрібну карту.</translation>
    </message>
    <message>
        <source>You need not play a waste card just because it fits. It can be in the way.</source>
        <translation>Не обов’язково грати картою скиду лише тому, що вона підходить. Вона може завадити.</translation>
    </message>
    <message>
        <source>When you take a card from the waste, other cards come to the top the next time through the stock.</source>
        <translation>Якщо взяти карту зі скиду, на наступному колі зверху опиняться інші.</translation>
    </message>
    <message>
        <source>A waste card that you draw past may not come to the top again.</source>
        <translation>Пропущена карта скиду може більше не опинитися зверху.</translation>
    </message>
    <message>
        <source>Before you play the reserve card, make room for the one under it.</source>
        <translation>Перш ніж зіграти картою резерву, підготуйте місце для тієї, що під нею.</translation>
    </message>
    <message>
        <source>If a move can wait, look through the stock before you make it.</source>
        <translation>Якщо хід може зачекати, спершу перегляньте колоду.</translation>
    </message>
    <message>
        <source>Look at every move before you choose one.</source>
        <translation>Перш ніж вибрати хід, розгляньте всі.</translation>
    </message>
    <message>
        <source>Next pass through the stock</source>
        <extracomment>A heading over cards in groups of three. A pass is one time through the stock.</extracomment>
        <translation>Наступне коло колоди</translation>
    </message>
    <message>
        <source>The rest of this pass</source>
        <translation>Решта цього кола</translation>
    </message>
    <message>
        <source>an unseen card</source>
        <extracomment>It stands for a card&apos;s name, and takes the same forms.</extracomment>
        <translation>невідома карта|acc=невідому карту|gen=невідомої карти|gender=f</translation>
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
        <source>Counts for a streak</source>
        <extracomment>Of a daily deal that was begun on its own date, and won.</extracomment>
        <translation>Іде в серію</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>Of a daily deal that waits where the player left it.</extracomment>
        <translation>Не завершено</translation>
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
        <translation>На базах</translation>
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
        <extracomment>A column heading: how many cards a draw turns, 3 or 1.</extracomment>
        <translation>Карт за раз</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Перемоги</translation>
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
        <source>Game</source>
        <extracomment>Before a list of the games, such as &quot;Draw 3&quot; and &quot;Rainbow&quot;.
----------
A column heading: Canfield, or the name of a relative such as Rainbow.</extracomment>
        <translation>Гра</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>A page: what the player&apos;s mistakes cost, over time.</extracomment>
        <translation>Помилки</translation>
    </message>
    <message>
        <source>Export all your games</source>
        <translation>Експорт усіх партій</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Файли CSV (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>Підсумки, партії та календар гри «{mode}» буде стерто. Повернути їх можна лише зі створеної вами резервної копії. Уже зіграні розклади і надалі не зараховуватимуться до рекордів часу та ходів.</translation>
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
        <source>Points lost per game</source>
        <extracomment>A column heading: percentage points of the chance to win that mistakes cost.</extracomment>
        <translation>Втрата пунктів за партію</translation>
    </message>
    <message>
        <source>The cost of your mistakes over time</source>
        <translation>Ціна ваших помилок із часом</translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start}–{end}</translation>
    </message>
    <message>
        <source>Practise it with puzzles</source>
        <extracomment>A button that opens puzzles for the player&apos;s commonest kind of mistake.</extracomment>
        <translation>Відпрацювати на задачах</translation>
    </message>
    <message>
        <source>Going by your recent mistakes, this is the skill to practise: {skill}.</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Судячи з недавніх помилок, варто відпрацювати ось що: {skill}.</translation>
    </message>
    <message>
        <source>There are too few games for a chart. It appears once you have finished {count}.</source>
        <extracomment>{count} is a number of games.</extracomment>
        <translation>Для графіка ще замало партій. Він з’явиться, коли завершених буде {count}.</translation>
    </message>
    <message numerus="yes">
        <source>In your latest games, mistakes cut your chance of winning by %Ln percentage point(s) per game. At the start of this chart, the figure was {then}.</source>
        <extracomment>{then} is a number of percentage points too.</extracomment>
        <translation>
            <numerusform>В останніх партіях помилки знижували шанс на перемогу на %Ln відсотковий пункт за партію. На початку графіка було {then}.</numerusform>
            <numerusform>В останніх партіях помилки знижували шанс на перемогу на %Ln відсоткові пункти за партію. На початку графіка було {then}.</numerusform>
            <numerusform>В останніх партіях помилки знижували шанс на перемогу на %Ln відсоткових пунктів за партію. На початку графіка було {then}.</numerusform>
        </translation>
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
        <source>The rules of this game do not let you go through the stock again.</source>
        <translation>За правилами цієї гри пройти колоду ще раз не можна.</translation>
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
        <source>{card} can&apos;t go there: only whole columns move in this game.</source>
        <translation>{card:acc} туди не можна: у цій грі переносяться лише цілі стовпці.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: an empty column takes only the waste&apos;s card.</source>
        <translation>{card:acc} туди не можна: у порожній стовпець кладуть лише карту скиду.</translation>
    </message>
    <message>
        <source>{card} is covered: only the reserve&apos;s top card plays.</source>
        <translation>{card:acc} накрито: з резерву грає лише верхня карта.</translation>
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
        <source>{card} can&apos;t go on column {number}: it needs {next}.</source>
        <extracomment>&quot;It&quot; is the column. {next} is a card.</extracomment>
        <translation>{card:acc} не можна покласти у стовпець {number}: {next:m=потрібен|f=потрібна} {next}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs any {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card:acc} не можна покласти у стовпець {number}: {rank:m=потрібен будь-який|f=потрібна будь-яка} {rank}.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Немає чого скасовувати.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Немає чого повторювати.</translation>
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
        <source>The coach found no earlier point from which this game can be won.</source>
        <translation>Тренер не знайшов попередньої позиції, з якої можна виграти.</translation>
    </message>
    <message>
        <source>The coach could not be started, so there is no answer.</source>
        <translation>Не вдалося запустити тренера, тож відповіді немає.</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>Шлях до перемоги з цієї позиції невідомий, тож немає чого показати.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Зараз це неможливо.</translation>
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
        <source>Chance to win</source>
        <extracomment>The line of a chart: the estimated chance to win.</extracomment>
        <translation>Шанс на перемогу</translation>
    </message>
    <message>
        <source>Moves played</source>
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
        <source>Continue your practice</source>
        <extracomment>A button: back to a practice game that was left for the review.</extracomment>
        <translation>Продовжити тренування</translation>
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
        <source>Close the review?</source>
        <translation>Закрити розбір?</translation>
    </message>
    <message>
        <source>Your practice is not finished, and closing the review ends it.</source>
        <translation>Тренування не завершено, і воно перерветься, якщо закрити розбір.</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>Закрити розбір</translation>
    </message>
    <message>
        <source>There is no other turning point that way.</source>
        <extracomment>The player asked for the previous or the next mistake, stroke of luck or the like.</extracomment>
        <translation>У цей бік переломних моментів більше немає.</translation>
    </message>
    <message>
        <source>The review has no mistake to explain here.</source>
        <translation>Тут немає помилки, яку треба пояснити.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Розбираю партію…</translation>
    </message>
    <message>
        <source>You made no clear mistake, and the cards fell kindly.</source>
        <extracomment>&quot;The cards fell&quot; is about the luck of the cards that turned up, here and below.</extracomment>
        <translation>Явних помилок не було, і карти лягли вдало.</translation>
    </message>
    <message>
        <source>You made no clear mistake, and your luck was average.</source>
        <translation>Явних помилок не було, а карти лягли не краще і не гірше, ніж зазвичай.</translation>
    </message>
    <message>
        <source>You made no clear mistake, but the cards fell badly.</source>
        <translation>Явних помилок не було, але карти лягли невдало.</translation>
    </message>
    <message>
        <source>You played well, and the cards fell kindly.</source>
        <translation>Ви грали добре, і карти лягли вдало.</translation>
    </message>
    <message>
        <source>You played well, and your luck was average.</source>
        <translation>Ви грали добре, а карти лягли не краще і не гірше, ніж зазвичай.</translation>
    </message>
    <message>
        <source>You played well, but the cards fell badly.</source>
        <translation>Ви грали добре, але карти лягли невдало.</translation>
    </message>
    <message>
        <source>The cards fell kindly, but you gave chances away.</source>
        <extracomment>To give chances away is to lower one&apos;s chance to win by weak moves.</extracomment>
        <translation>Карти лягли вдало, але ви марнували шанси.</translation>
    </message>
    <message>
        <source>Your luck was average, but you gave chances away.</source>
        <translation>Карти лягли не краще і не гірше, ніж зазвичай, але ви марнували шанси.</translation>
    </message>
    <message>
        <source>You gave chances away, and the cards fell badly too.</source>
        <translation>Ви марнували шанси, до того ж карти лягли невдало.</translation>
    </message>
    <message>
        <source>How this game went depends on whether auto-play was on.</source>
        <translation>Оцінка цієї партії залежить від того, чи було ввімкнено автоходи.</translation>
    </message>
    <message>
        <source>Your only clear mistake was move {number}.</source>
        <translation>Ваша єдина явна помилка — хід {number}.</translation>
    </message>
    <message>
        <source>Your costliest mistake was move {number}.</source>
        <translation>Ваша найдорожча помилка — хід {number}.</translation>
    </message>
    <message>
        <source>With auto-play on, this game could never be won.</source>
        <translation>З автоходами цю партію від початку неможливо було виграти.</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>Цю партію від початку неможливо було виграти.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this game could ever be won.</source>
        <translation>Тренер не зміг визначити, чи можна було взагалі виграти цю партію.</translation>
    </message>
    <message>
        <source>After move {lost}, not even a player who knew every card could win.</source>
        <extracomment>{won} and {lost} are the numbers of moves, here and below.</extracomment>
        <translation>Після ходу номер {lost} не виграв би навіть гравець, який знає всі карти.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, nobody could.</source>
        <translation>До ходу номер {won} гравець, який знає всі карти, ще міг виграти. Після нього — вже ніхто.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, the coach found no win.</source>
        <translation>До ходу номер {won} гравець, який знає всі карти, ще міг виграти. Після нього тренер виграшу не знайшов.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After move {lost}, nobody could.</source>
        <translation>До ходу номер {won} гравець, який знає всі карти, ще міг виграти. Після ходу номер {lost} — уже ніхто.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, that move was not a clear mistake.</source>
        <extracomment>&quot;That move&quot; is the one after which the game could not be won.</extracomment>
        <translation>За картами, які ви бачили, цей хід не був явною помилкою.</translation>
    </message>
    <message>
        <source>Mistakes are judged only by the cards you had seen.</source>
        <translation>Помилки оцінюються лише за картами, які ви бачили.</translation>
    </message>
    <message>
        <source>The coach tried many ways in which the hidden cards could lie, and drawing first did clearly better.</source>
        <translation>Тренер перебрав багато варіантів розташування закритих карт: спершу гортати виявилося помітно краще.</translation>
    </message>
    <message>
        <source>It is not known whether auto-play was on in this game, so the review says only what is true either way.</source>
        <translation>Невідомо, чи було в цій партії ввімкнено автоходи, тож у розборі лише те, що справедливо в обох випадках.</translation>
    </message>
    <message>
        <source>The chart assumes that auto-play was on.</source>
        <translation>Графік побудовано так, ніби автоходи було ввімкнено.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play on, as it is set now.</source>
        <translation>Цей файл оцінюється з автоходами, як зараз задано в налаштуваннях.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play off, as it is set now.</source>
        <translation>Цей файл оцінюється без автоходів, як зараз задано в налаштуваннях.</translation>
    </message>
    <message>
        <source>Don&apos;t send a card up too soon</source>
        <extracomment>This and the next eight are titles, each a piece of advice. &quot;Up&quot; is to a foundation.</extracomment>
        <translation>Не кваптеся відправляти на базу</translation>
    </message>
    <message>
        <source>Choose between similar cards</source>
        <extracomment>Two cards of one rank and colour, which fit the same place.</extracomment>
        <translation>Вибирайте зі схожих карт</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>Розділіть стовпець</translation>
    </message>
    <message>
        <source>Leave a card in the waste</source>
        <translation>Лишіть карту у скиді</translation>
    </message>
    <message>
        <source>Bring other cards to the top</source>
        <extracomment>Taking a card from the waste changes which cards later draws bring to its top.</extracomment>
        <translation>Виведіть нагору інші карти</translation>
    </message>
    <message>
        <source>Play before you draw again</source>
        <translation>Зіграйте, перш ніж гортати</translation>
    </message>
    <message>
        <source>Prepare for the next reserve card</source>
        <translation>Готуйте місце наступній карті резерву</translation>
    </message>
    <message>
        <source>Look through the stock first</source>
        <translation>Спершу перегляньте колоду</translation>
    </message>
    <message>
        <source>Compare your moves</source>
        <translation>Порівнюйте ходи</translation>
    </message>
    <message>
        <source>Move {number}: {skill}</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Хід {number}: {skill}</translation>
    </message>
    <message numerus="yes">
        <source>It cut your chance by about %Ln percentage point(s), or more.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning.</extracomment>
        <translation>
            <numerusform>Це знизило шанс приблизно на %Ln відсотковий пункт або більше.</numerusform>
            <numerusform>Це знизило шанс приблизно на %Ln відсоткові пункти або більше.</numerusform>
            <numerusform>Це знизило шанс приблизно на %Ln відсоткових пунктів або більше.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cut your chance from about {before} to {after}.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning. The placeholders are percentages.</extracomment>
        <translation>Це знизило шанс: було приблизно {before}, стало {after}.</translation>
    </message>
    <message>
        <source>Chance: from about {before} to {after}.</source>
        <extracomment>Under the title of a mistake. The placeholders are the estimated chances to win.</extracomment>
        <translation>Шанс: було приблизно {before}, стало {after}.</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better, after drawing: {better}</source>
        <extracomment>{played} and {better} are whole sentences, each naming a move, here and in the next.</extracomment>
        <translation>Хід {number} був помилкою: {played} Краще, прогорнувши колоду: {better}</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better: {better}</source>
        <translation>Хід {number} був помилкою: {played} Краще: {better}</translation>
    </message>
    <message>
        <source>Your chance went from about {before} to {after}.</source>
        <extracomment>The placeholders are percentages.</extracomment>
        <translation>Ваш шанс був приблизно {before}, а став {after}.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, your chance to win was about {share}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>За картами, які ви бачили, шанс на перемогу був приблизно {share}.</translation>
    </message>
    <message numerus="yes">
        <source>{share} with %Ln card(s)</source>
        <extracomment>An item of a list: the chance to win while the reserve had that many cards.</extracomment>
        <translation>
            <numerusform>%Ln карта — {share}</numerusform>
            <numerusform>%Ln карти — {share}</numerusform>
            <numerusform>%Ln карт — {share}</numerusform>
        </translation>
    </message>
    <message>
        <source>Your estimated chance to win, as the reserve got smaller: {list}.</source>
        <extracomment>{list} has items such as &quot;50% with 13 cards&quot;.</extracomment>
        <translation>Орієнтовний шанс на перемогу, поки зменшувався резерв: {list}.</translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the turning points, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The turning points are mistakes, strokes of luck and the like.</extracomment>
        <translation>{left} і {right} — між ходами, {up} і {down} — між переломними моментами, {enter} — грати з цього місця.</translation>
    </message>
    <message>
        <source>Press {key} to find out why.</source>
        <extracomment>Why a move was a mistake.</extracomment>
        <translation>Щоб дізнатися чому, натисніть {key}.</translation>
    </message>
    <message>
        <source>Practice from move {number}</source>
        <extracomment>A title. &quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>Тренування з ходу номер {number}</translation>
    </message>
    <message>
        <source>Your game and your records stay as they are.</source>
        <translation>Ваша партія та статистика не зміняться.</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <extracomment>&quot;That&quot; is the move that has just been told.</extracomment>
        <translation>Це була помилка.</translation>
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
        <source>Lucky: the cards drawn up to move {number} came in a good order.</source>
        <translation>Пощастило: до ходу номер {number} колода давала карти у вдалому порядку.</translation>
    </message>
    <message>
        <source>Unlucky: the cards drawn up to move {number} came in a bad order.</source>
        <translation>Не пощастило: до ходу номер {number} колода давала карти в невдалому порядку.</translation>
    </message>
    <message>
        <source>Lucky: at move {number} the reserve turned up the {cards}.</source>
        <extracomment>{cards} is one card or a list, here and in the next.</extracomment>
        <translation>Пощастило: після ходу номер {number} резерв відкрив {cards:acc}.</translation>
    </message>
    <message>
        <source>Unlucky: at move {number} the reserve turned up the {cards}.</source>
        <translation>Не пощастило: після ходу номер {number} резерв відкрив {cards:acc}.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Цю партію ще можна виграти.</translation>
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
        <translation>Після ходу номер {number}, усього ходів {count}.</translation>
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
        <source>Mistake</source>
        <extracomment>The key to the marks in a chart, as is &quot;Luck&quot;.</extracomment>
        <translation>Помилка</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Удача</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>A button: put the position that a sentence speaks of on the table.</extracomment>
        <translation>Показати</translation>
    </message>
    <message>
        <source>Show the last position that could be won</source>
        <translation>Показати останню виграшну позицію</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button beside a mistake.</extracomment>
        <translation>Чому?</translation>
    </message>
    <message>
        <source>Why was move {number} a mistake?</source>
        <translation>Чому хід {number} був помилкою?</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>Under the picture of a move, as are the next two. Keep each to about 20 letters.</extracomment>
        <translation>Ви зіграли</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Краще</translation>
    </message>
    <message>
        <source>Better, after drawing</source>
        <translation>Краще, прогорнувши</translation>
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
        <source>Choose the colour of each suit</source>
        <translation>Вибрати колір кожної масті</translation>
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
        <source>General</source>
        <extracomment>A page of the settings: those that most players want.</extracomment>
        <translation>Загальні</translation>
    </message>
    <message>
        <source>Seeing</source>
        <extracomment>A page of the settings: how the table looks, and aids for low vision.</extracomment>
        <translation>Зір</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the settings: speech and sound.</extracomment>
        <translation>Слух</translation>
    </message>
    <message>
        <source>Moving</source>
        <extracomment>A page of the settings: keys, mouse and switches, for hands that find them hard.</extracomment>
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
        <source>Card size</source>
        <translation>Розмір карт</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Розмір тексту</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>Гучність звуків</translation>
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
        <source>A win then counts as a win with help.</source>
        <translation>Тоді перемога вважається перемогою з підказками.</translation>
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
        <source>It goes to its foundation if it can, or else to a column. For any other move, use Choose a move in the Accessibility menu.</source>
        <extracomment>&quot;It&quot; is the card. &quot;Choose a move&quot; is the name of a menu entry.</extracomment>
        <translation>Карта йде на базу, а якщо не може — у стовпець. Для інших ходів є «Вибрати хід» у меню «Доступність».</translation>
    </message>
    <message>
        <source>Ignore repeated presses</source>
        <extracomment>For a player with a tremor. A slider sets the time in which a second press is ignored.</extracomment>
        <translation>Не зважати на повторні натискання</translation>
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
        <source>Time for each choice</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>Час на кожен варіант</translation>
    </message>
    <message>
        <source>With two switches, the left mouse button goes to the next choice, and the right one takes it.</source>
        <translation>Із двома перемикачами ліва кнопка миші переходить до наступного варіанта, а права вибирає його.</translation>
    </message>
    <message>
        <source>{step} goes to the next choice, and {choose} takes it. With one switch, either key takes it.</source>
        <extracomment>Both placeholders are keys.</extracomment>
        <translation>{step} переходить до наступного варіанта, а {choose} вибирає його. З одним перемикачем вибирає будь-яка з цих клавіш.</translation>
    </message>
    <message>
        <source>Every button of a joystick is a switch too.</source>
        <translation>Кожна кнопка джойстика — теж перемикач.</translation>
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
        <source>A click or a touch anywhere is a switch</source>
        <translation>Клацання чи дотик — теж перемикач</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Тема</translation>
    </message>
    <message>
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>Розташування колоди</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The game chooses, by the settings of the system.</extracomment>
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
        <source>Large-print cards</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>Карти з великими знаками</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Менше анімації</translation>
    </message>
    <message>
        <source>Speed of the cards</source>
        <translation>Швидкість карт</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>Завжди використовувати літери A J Q K</translation>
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
        <source>Play sounds</source>
        <translation>Відтворювати звуки</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>Однаковий звук в обох вухах</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>Читати вголос</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <translation>Гучність мовлення</translation>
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
        <source>How messages reach a screen reader</source>
        <extracomment>A label before a list of the means.</extracomment>
        <translation>Передавання повідомлень читачеві екрана</translation>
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
    <message>
        <source>{name}, percent</source>
        <extracomment>What a screen reader calls a slider, such as &quot;Card size, percent&quot;.</extracomment>
        <translation>{name}, у відсотках</translation>
    </message>
    <message>
        <source>{name}, milliseconds</source>
        <translation>{name}, у мілісекундах</translation>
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
        <source>To keep this change, press a key or button that is not your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>Щоб зберегти зміну, натисніть будь-яку клавішу чи кнопку, крім свого перемикача.</translation>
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
    <message>
        <source>Other moves from column {number}.</source>
        <extracomment>Offered to a switch: opens a list of two or more moves from that column.</extracomment>
        <translation>Інші ходи зі стовпця {number}.</translation>
    </message>
    <message>
        <source>The choices have paused. Press your switch to go on.</source>
        <extracomment>A player with a switch is offered choices one by one. That has stopped, as none was taken.</extracomment>
        <translation>Перебір варіантів призупинено. Щоб продовжити, натисніть перемикач.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Foundations</source>
        <translation>Бази</translation>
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
    <message>
        <source>Next in the reserve: {cards}.</source>
        <extracomment>The other cards of a reserve that lies face up, in the order in which they come free.</extracomment>
        <translation>Далі в резерві: {cards}.</translation>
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
    <message>
        <source>The base rank is {rank}.</source>
        <translation>Початковий ранг — {rank}.</translation>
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
    <name>Voice</name>
    <message>
        <source>The game&apos;s own voice needs Speech Dispatcher. On Debian or Ubuntu, install {packages}.</source>
        <extracomment>Speech Dispatcher is the name of a program.</extracomment>
        <translation>Для голосу гри потрібен Speech Dispatcher. У Debian чи Ubuntu встановіть {packages}.</translation>
    </message>
    <message>
        <source>Speech Dispatcher does not answer. The game&apos;s own voice will come back when it does.</source>
        <translation>Speech Dispatcher не відповідає. Коли він відповість, голос гри повернеться.</translation>
    </message>
    <message>
        <source>Speech Dispatcher has no synthesiser to speak with. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>Speech Dispatcher не має синтезатора мовлення. У Debian чи Ubuntu встановіть {packages} і запустіть «Кенфілд» знову.</translation>
    </message>
    <message>
        <source>This computer has no voice to speak with. Add one in its speech settings, and start Canfield again.</source>
        <translation>На цьому комп’ютері немає жодного голосу. Додайте його в налаштуваннях мовлення та запустіть «Кенфілд» знову.</translation>
    </message>
    <message>
        <source>To hear the game&apos;s own voice, connect speakers or headphones.</source>
        <translation>Щоб чути голос гри, під’єднайте динаміки або навушники.</translation>
    </message>
    <message>
        <source>This computer has no voice for the game&apos;s language. Add one and start Canfield again, or choose another language.</source>
        <extracomment>Name your own language in place of &quot;the game&apos;s language&quot;.</extracomment>
        <translation>На цьому комп’ютері немає українського голосу. Додайте його та запустіть «Кенфілд» знову або виберіть іншу мову.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is back.</source>
        <extracomment>It had fallen silent, and can speak again.</extracomment>
        <translation>Голос гри знову працює.</translation>
    </message>
    <message>
        <source>To hear Canfield read aloud, press {key}.</source>
        <extracomment>The first thing that a new player hears. Keep it short. {key} is such as &quot;Ctrl+T&quot;.</extracomment>
        <translation>Щоб «Кенфілд» читав уголос, натисніть {key}.</translation>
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
        <source>Press your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>Натисніть перемикач на потрібному варіанті.</translation>
    </message>
    <message>
        <source>If you play with a switch, press your switch now.</source>
        <translation>Якщо ви граєте перемикачем, натисніть його зараз.</translation>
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
        <source>Speak aloud</source>
        <translation>Читати вголос</translation>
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
    <message>
        <source>Press your switch now.</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Натисніть перемикач.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Скасувати</translation>
    </message>
    <message>
        <source>It can be any key, mouse button or joystick button.</source>
        <translation>Це може бути будь-яка клавіша, кнопка миші чи джойстика.</translation>
    </message>
    <message>
        <source>Do you play with a switch?</source>
        <translation>Ви граєте перемикачем?</translation>
    </message>
    <message>
        <source>No, I don&apos;t use a switch</source>
        <translation>Ні, я не маю перемикача</translation>
    </message>
    <message>
        <source>Yes, that was my switch</source>
        <translation>Так, це мій перемикач</translation>
    </message>
    <message>
        <source>How long should each choice wait for you?</source>
        <extracomment>The game offers a switch its choices one after another, each for this long.</extracomment>
        <translation>Скільки чекати на кожному варіанті?</translation>
    </message>
    <message>
        <source>Should the game be read aloud?</source>
        <translation>Читати гру вголос?</translation>
    </message>
    <message>
        <source>Yes, read it aloud</source>
        <translation>Так, читати вголос</translation>
    </message>
    <message>
        <source>No, don&apos;t read it aloud</source>
        <translation>Ні, не читати</translation>
    </message>
    <message>
        <source>Switch play is on.</source>
        <translation>Гру перемикачами ввімкнено.</translation>
    </message>
    <message>
        <source>Press the same button when your answer comes.</source>
        <extracomment>The answers are marked one after another.</extracomment>
        <translation>Натисніть ту саму кнопку, коли дійде до вашої відповіді.</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Without that move:</source>
        <extracomment>Before a row of the cards that then come to the top of the waste.</extracomment>
        <translation>Без цього ходу:</translation>
    </message>
    <message>
        <source>With that move:</source>
        <translation>Із цим ходом:</translation>
    </message>
    <message>
        <source>From the reserve</source>
        <extracomment>Under the picture of a move, as are the next four. Keep each to about 20 letters.</extracomment>
        <translation>З резерву</translation>
    </message>
    <message>
        <source>Frees a reserve card</source>
        <translation>Звільняє карту резерву</translation>
    </message>
    <message>
        <source>After drawing</source>
        <translation>Після гортання</translation>
    </message>
    <message>
        <source>From the waste</source>
        <translation>Зі скиду</translation>
    </message>
    <message>
        <source>From column {number}</source>
        <translation>Зі стовпця {number}</translation>
    </message>
    <message>
        <source>Here is the better plan.</source>
        <translation>Ось кращий план.</translation>
    </message>
    <message>
        <source>Here is the plan.</source>
        <extracomment>The moves that follow are the coach&apos;s plan.</extracomment>
        <translation>План такий.</translation>
    </message>
    <message>
        <source>The plan goes on with a card that you have not seen yet.</source>
        <translation>Далі у плані карта, якої ви ще не бачили.</translation>
    </message>
    <message>
        <source>The plan begins with a card that you have not seen yet.</source>
        <translation>План починається з карти, якої ви ще не бачили.</translation>
    </message>
    <message>
        <source>Drawing loses the game.</source>
        <extracomment>In these nine, the move has not been made, or has been taken back.</extracomment>
        <translation>Якщо гортати, вже не виграти.</translation>
    </message>
    <message>
        <source>The coach found no win after drawing.</source>
        <translation>Якщо гортати, тренер не знаходить виграшу.</translation>
    </message>
    <message>
        <source>Drawing is the weaker move.</source>
        <translation>Гортати — слабший хід.</translation>
    </message>
    <message>
        <source>Sending the {card} up loses the game.</source>
        <translation>Якщо відправити {card:acc} на базу, вже не виграти.</translation>
    </message>
    <message>
        <source>The coach found no win after sending the {card} up.</source>
        <translation>Якщо відправити {card:acc} на базу, тренер не знаходить виграшу.</translation>
    </message>
    <message>
        <source>Sending the {card} up is the weaker move.</source>
        <translation>Відправити {card:acc} на базу — слабший хід.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} loses the game.</source>
        <translation>Якщо покласти {card:acc} у стовпець {number}, уже не виграти.</translation>
    </message>
    <message>
        <source>The coach found no win after moving the {card} to column {number}.</source>
        <translation>Якщо покласти {card:acc} у стовпець {number}, тренер не знаходить виграшу.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} is the weaker move.</source>
        <translation>Покласти {card:acc} у стовпець {number} — слабший хід.</translation>
    </message>
    <message>
        <source>Taking the {moved} from the waste brings the {card} to the top next time round.</source>
        <extracomment>&quot;Next time round&quot; is on the next pass through the stock. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Якщо взяти {moved:acc} зі скиду, на наступному колі зверху опиниться {card}.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: on a later pass through the stock, the {card} would not come to the top.</source>
        <extracomment>&quot;It&quot; is a move that has just been named, here and below: &quot;That move&quot; will do.</extracomment>
        <translation>Цей хід псує план тренера: на одному з наступних кіл {card} не опиниться зверху.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: next time round, the {card} would not come to the top.</source>
        <translation>Цей хід псує план тренера: на наступному колі {card} не опиниться зверху.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be out of reach.</source>
        <translation>Цей хід псує план: {card:acc} не вдасться дістати.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would have no place.</source>
        <translation>Цей хід псує план: для {card:gen} не буде місця.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be covered.</source>
        <translation>Цей хід псує план: {card:acc} буде накрито.</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>Some moves of a plan are left out before this one. {move} is a whole sentence.</extracomment>
        <translation>Пізніше: {move}</translation>
    </message>
    <message>
        <source>After drawing: {move}</source>
        <extracomment>A move of a plan, whose card comes from the stock. {move} is a whole sentence.</extracomment>
        <translation>Після гортання: {move}</translation>
    </message>
    <message>
        <source>With that move, drawing brings {cards} to the top.</source>
        <extracomment>{cards} is one card or a list, here and in the next. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Із цим ходом гортання відкриє {cards:acc}.</translation>
    </message>
    <message>
        <source>With that move, drawing no longer brings {cards} to the top.</source>
        <translation>Із цим ходом гортання вже не відкриє {cards:acc}.</translation>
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
    <message>
        <source>You move up a level.</source>
        <translation>Ви переходите на наступний рівень.</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one, in Draw 1?</source>
        <translation>Розклади були непрості. Спробуєте легший, по одній карті?</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one?</source>
        <translation>Розклади були непрості. Спробуєте легший?</translation>
    </message>
    <message>
        <source>Ready for Draw 3? One puzzle shows what changes.</source>
        <extracomment>&quot;Draw 3&quot; is the name of the game that turns three cards at a time.</extracomment>
        <translation>Готові до гри «По три карти»? Одна задача покаже, що змінюється.</translation>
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
        <source>The table now shows which cards come to the top on the next pass through the stock, if you have seen them.</source>
        <translation>Тепер на столі видно, які з відомих карт опиняться зверху на наступному колі.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>Наступне коло сховано.</translation>
    </message>
    <message>
        <source>The toolbar is shown.</source>
        <translation>Панель інструментів показано.</translation>
    </message>
    <message>
        <source>The toolbar is hidden. The View menu brings it back.</source>
        <translation>Панель інструментів сховано. Повернути її можна в меню «Вигляд».</translation>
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
        <source>Press your switch to go on.</source>
        <translation>Щоб продовжити, натисніть перемикач.</translation>
    </message>
    <message>
        <source>Press any button to go on.</source>
        <extracomment>A button of a gamepad.</extracomment>
        <translation>Щоб продовжити, натисніть будь-яку кнопку.</translation>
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
        <source>Take a new deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>Взяти новий розклад</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Закрити</translation>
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
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.
----------
A button and its key, such as &quot;Undo (U)&quot;.</extracomment>
        <translation>{action} ({key})</translation>
    </message>
</context>
</TS>
