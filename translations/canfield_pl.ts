<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="pl" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Canfield</source>
        <translation>O grze Canfield</translation>
    </message>
    <message>
        <source>Canfield solitaire in which every deal can be won.</source>
        <translation>Pasjans Canfield, w którym każde rozdanie da się wygrać.</translation>
    </message>
    <message>
        <source>It uses no network: your games and records stay on this computer.</source>
        <translation>Nie korzysta z sieci: twoje gry i statystyki zostają na tym komputerze.</translation>
    </message>
    <message>
        <source>The translations are model-made: an AI wrote them, and native speakers have not checked them yet.</source>
        <translation>Tłumaczenia są maszynowe: napisała je sztuczna inteligencja i nie sprawdzili ich jeszcze rodzimi użytkownicy języka.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, under the GNU LGPL version 3.</source>
        <translation>Korzysta z Qt {version} i PySide6 na licencji GNU LGPL w wersji 3.</translation>
    </message>
    <message>
        <source>Canfield {version}</source>
        <translation>Canfield {version}</translation>
    </message>
</context>
<context>
    <name>Action</name>
    <message>
        <source>Accessibility</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Dostępność</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <extracomment>It is ticked while the game&apos;s built-in text to speech is on.</extracomment>
        <translation>Czytaj na głos</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <extracomment>Lists the moves that the rules allow now.</extracomment>
        <translation>Wybierz ruch…</translation>
    </message>
    <message>
        <source>Switch: next choice</source>
        <translation>Przełącznik: następna opcja</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>Przełącznik: wybierz</translation>
    </message>
    <message>
        <source>Ask about the table</source>
        <extracomment>A submenu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>Zapytaj o stół</translation>
    </message>
    <message>
        <source>The top cards</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>Wierzchnie karty</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Cały stół</translation>
    </message>
    <message>
        <source>Legal moves, with their keys</source>
        <translation>Możliwe ruchy i ich klawisze</translation>
    </message>
    <message>
        <source>What the reserve card needs</source>
        <translation>Czego potrzebuje karta z rezerwy</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <translation>Znajdź kartę…</translation>
    </message>
    <message>
        <source>What can I do here?</source>
        <translation>Co mogę tu zrobić?</translation>
    </message>
    <message>
        <source>Where am I?</source>
        <translation>Gdzie jestem?</translation>
    </message>
    <message>
        <source>Foundations and base rank</source>
        <translation>Bazy i wartość startowa</translation>
    </message>
    <message>
        <source>The next pass through the stock</source>
        <extracomment>Tells which cards will come to the top the next time that the stock is gone through.</extracomment>
        <translation>Następny obieg talii</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolumny</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Wszystkie kolumny</translation>
    </message>
    <message>
        <source>Column {number}, card by card</source>
        <translation>Kolumna {number}, karta po karcie</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>Talia i stos</translation>
    </message>
    <message>
        <source>Last message again</source>
        <extracomment>Repeats the last message.</extracomment>
        <translation>Powtórz ostatni komunikat</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>Dziennik komunikatów…</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>Trener</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button on a hint: shows why its move is right.</extracomment>
        <translation>Dlaczego?</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
        <translation>Zagraj podpowiedź</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>Czy mogę jeszcze wygrać?</translation>
    </message>
    <message>
        <source>Back to where I could win</source>
        <translation>Wróć do szansy na wygraną</translation>
    </message>
    <message>
        <source>Try that moment again</source>
        <extracomment>A button at the end of a lost game: its costliest mistake becomes a puzzle.</extracomment>
        <translation>Powtórz ten moment</translation>
    </message>
    <message>
        <source>Switch auto-play off</source>
        <translation>Wyłącz autoodkładanie</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Przeanalizuj tę grę</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>Pokaż rozwiązanie</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Gra</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nowa gra…</translation>
    </message>
    <message>
        <source>Next game</source>
        <extracomment>A button at the end of a game. It deals the next one at once.</extracomment>
        <translation>Następna gra</translation>
    </message>
    <message>
        <source>Easier deal</source>
        <extracomment>A button that is offered after several lost games.</extracomment>
        <translation>Łatwiejsze rozdanie</translation>
    </message>
    <message>
        <source>Try Draw 3</source>
        <extracomment>A button that is offered after a win in Draw 1.</extracomment>
        <translation>Spróbuj po 3 karty</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one numbered shuffle of the cards. Each day has one for all players.</extracomment>
        <translation>Rozdanie dnia</translation>
    </message>
    <message>
        <source>Calendar of daily deals…</source>
        <translation>Kalendarz rozdań dnia…</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>To start the same deal again.</extracomment>
        <translation>Od nowa</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>Zatrzymaj zegar</translation>
    </message>
    <message>
        <source>Share and back up</source>
        <extracomment>A submenu&apos;s title.</extracomment>
        <translation>Udostępnianie i kopie</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Otwórz plik gry…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>Zapisz jako plik gry…</translation>
    </message>
    <message>
        <source>Copy the deal number</source>
        <translation>Kopiuj numer rozdania</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Kopiuj wynik</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Utwórz kopię wszystkiego…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Przywróć z kopii…</translation>
    </message>
    <message>
        <source>Records…</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>Statystyki…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ustawienia…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Zakończ</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Pomoc</translation>
    </message>
    <message>
        <source>How to play…</source>
        <translation>Jak grać…</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Naucz się grać</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Łamigłówki</translation>
    </message>
    <message>
        <source>Welcome…</source>
        <extracomment>Opens the welcome screen again.</extracomment>
        <translation>Powitanie…</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <extracomment>The keyboard shortcuts.</extracomment>
        <translation>Zmień klawisze…</translation>
    </message>
    <message>
        <source>About Canfield…</source>
        <translation>O grze Canfield…</translation>
    </message>
    <message>
        <source>Play a card</source>
        <extracomment>A submenu&apos;s title. To play a card is to move it to its best spot.</extracomment>
        <translation>Zagraj kartę</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <extracomment>Plays a card, or the cards, of that column.</extracomment>
        <translation>Zagraj z kolumny {number}</translation>
    </message>
    <message>
        <source>Play the reserve card</source>
        <translation>Zagraj z rezerwy</translation>
    </message>
    <message>
        <source>Play the waste card</source>
        <translation>Zagraj ze stosu</translation>
    </message>
    <message>
        <source>Pick up column {number}</source>
        <translation>Podnieś z kolumny {number}</translation>
    </message>
    <message>
        <source>Pick up the reserve card</source>
        <translation>Podnieś z rezerwy</translation>
    </message>
    <message>
        <source>Pick up the waste card</source>
        <translation>Podnieś ze stosu</translation>
    </message>
    <message>
        <source>Put the held cards back</source>
        <translation>Puść trzymane karty</translation>
    </message>
    <message>
        <source>Play the card at the cursor</source>
        <translation>Zagraj kartę pod kursorem</translation>
    </message>
    <message>
        <source>Pick up cards</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>Podnieś karty</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Przesuń kursor</translation>
    </message>
    <message>
        <source>One pile to the left</source>
        <translation>O kupkę w lewo</translation>
    </message>
    <message>
        <source>One pile to the right</source>
        <translation>O kupkę w prawo</translation>
    </message>
    <message>
        <source>Up the column, or hold more cards</source>
        <extracomment>What the Up arrow does: it moves the cursor, or takes one more card in hand.</extracomment>
        <translation>W górę kolumny lub weź więcej kart</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>W dół kolumny lub weź mniej kart</translation>
    </message>
    <message>
        <source>Next group of piles</source>
        <extracomment>The groups are the stock, the waste, the foundations, the reserve and the columns.</extracomment>
        <translation>Następna grupa kupek</translation>
    </message>
    <message>
        <source>Previous group of piles</source>
        <translation>Poprzednia grupa kupek</translation>
    </message>
    <message>
        <source>Pick up or put down at the cursor</source>
        <translation>Podnieś lub połóż pod kursorem</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A menu&apos;s title: the moves of the game.</extracomment>
        <translation>Ruch</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Cofnij</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Ponów</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Dobierz z talii</translation>
    </message>
    <message>
        <source>Draw until a card can be played</source>
        <translation>Dobieraj, aż karta będzie pasować</translation>
    </message>
    <message>
        <source>Send up every card that can go</source>
        <translation>Odłóż na bazy, co się da</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Widok</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>Większe karty</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>Mniejsze karty</translation>
    </message>
    <message>
        <source>Fit the cards to the window</source>
        <translation>Dopasuj karty do okna</translation>
    </message>
    <message>
        <source>Magnify the card at the cursor</source>
        <translation>Powiększ kartę pod kursorem</translation>
    </message>
    <message>
        <source>Show the last move</source>
        <translation>Pokaż ostatni ruch</translation>
    </message>
    <message>
        <source>Show the next pass through the stock</source>
        <translation>Pokazuj następny obieg talii</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translation>Pokazuj pasek narzędzi</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Pełny ekran</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>{mode}, from a position.</source>
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>{mode}, gra z pozycji.</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>{mode}, rozdanie {deal}.</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <extracomment>{place} is the name of a pile or a card, such as &quot;Stock, 34 cards&quot;.</extracomment>
        <translation>Kursor: {place}.</translation>
    </message>
    <message>
        <source>Some runs could only move from one card to another of its rank.</source>
        <extracomment>Such moves gain nothing, and are too many to list.</extracomment>
        <translation>Niektóre sekwensy można tylko przełożyć na inną kartę tej samej wartości.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <extracomment>The top card of each foundation that has one.</extracomment>
        <translation>Bazy: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>The waste has %Ln card(s).</source>
        <translation>
            <numerusform>Na stosie %Ln karta.</numerusform>
            <numerusform>Na stosie %Ln karty.</numerusform>
            <numerusform>Na stosie %Ln kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card that you have seen comes to the top on the next pass.</source>
        <translation>W następnym obiegu żadna znana karta nie wyjdzie na wierzch.</translation>
    </message>
    <message>
        <source>Playable on the next pass: {cards}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Do zagrania w następnym obiegu: {cards}.</translation>
    </message>
    <message>
        <source>No card that you have seen is playable on the next pass.</source>
        <translation>W następnym obiegu żadna znana karta nie pasuje.</translation>
    </message>
    <message>
        <source>Not playable: {cards}.</source>
        <extracomment>The other cards that come to the top of the waste, in their order.</extracomment>
        <translation>Nie do zagrania: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <extracomment>After the cards just listed, this many come to the top that the player has not seen.</extracomment>
        <translation>
            <numerusform>Potem %Ln nieznana karta.</numerusform>
            <numerusform>Potem %Ln nieznane karty.</numerusform>
            <numerusform>Potem %Ln nieznanych kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty column would take the reserve card too.</source>
        <comment>of {card}</comment>
        <translation>Kartę z rezerwy przyjęłaby też pusta kolumna.</translation>
    </message>
    <message>
        <source>{card} needs any {rank} in a column, or {next} on its foundation.</source>
        <extracomment>The reserve&apos;s {card} could be built on that rank, or follow {next} to its foundation.</extracomment>
        <translation>{card} potrzebuje {rank:m=dowolnego|f=dowolnej} {rank:gen} w kolumnie albo {next:gen} na bazie.</translation>
    </message>
    <message>
        <source>{card} needs {one} in a column, or {next} on its foundation.</source>
        <extracomment>All three are cards. The reserve&apos;s {card} could be built on {one}, or follow {next}.</extracomment>
        <translation>{card} potrzebuje {one:gen} w kolumnie albo {next:gen} na bazie.</translation>
    </message>
    <message>
        <source>{card} needs {one} or {another} in a column, or {next} on its foundation.</source>
        <extracomment>All four are cards. The reserve&apos;s {card} could be built on {one} or {another}, or follow {next} to its foundation.</extracomment>
        <translation>{card} potrzebuje {one:gen} lub {another:gen} w kolumnie albo {next:gen} na bazie.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees the reserve card too.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is that card, which would fill the emptied column.</extracomment>
        <translation>Kartę z rezerwy uwolni też przeniesienie całej kolumny na inną.</translation>
    </message>
    <message>
        <source>Still to come from the stock: {cards}.</source>
        <extracomment>The cards that the player saw on an earlier pass, in their order.</extracomment>
        <translation>W talii czekają jeszcze: {cards}.</translation>
    </message>
    <message>
        <source>The waste, from the top: {cards}.</source>
        <extracomment>Every card of the waste.</extracomment>
        <translation>Stos, od wierzchu: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} could go on any {rank}.</source>
        <extracomment>The whole column could move onto a card of this rank.</extracomment>
        <translation>Kolumna {number} mogłaby pójść na {rank:m=dowolnego|f=dowolną} {rank:acc}.</translation>
    </message>
    <message>
        <source>Column {number} could go on {card}.</source>
        <extracomment>The whole column could move onto this card.</extracomment>
        <translation>Kolumna {number} mogłaby pójść na {card:acc}.</translation>
    </message>
    <message>
        <source>Column {number} could go on a red {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>Kolumna {number} mogłaby pójść na {rank:m=czerwonego|f=czerwoną} {rank:acc}.</translation>
    </message>
    <message>
        <source>Column {number} could go on a black {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>Kolumna {number} mogłaby pójść na {rank:m=czarnego|f=czarną} {rank:acc}.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Back up everything</source>
        <translation>Utwórz kopię wszystkiego</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Przywróć z kopii</translation>
    </message>
    <message>
        <source>Canfield backups (*.zip)</source>
        <translation>Kopie zapasowe gry Canfield (*.zip)</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Przywrócić tę kopię?</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Przywróć</translation>
    </message>
    <message>
        <source>Your records, game, settings and themes are backed up in {file}.</source>
        <translation>Kopia statystyk, gry, ustawień i motywów jest w pliku {file}.</translation>
    </message>
    <message>
        <source>Cannot back up to {file}.</source>
        <translation>Nie można zapisać kopii w pliku {file}.</translation>
    </message>
    <message numerus="yes">
        <source>This backup was made on {date}, and holds %Ln finished game(s).</source>
        <translation>
            <numerusform>Data kopii: {date}. Zawiera %Ln zakończoną grę.</numerusform>
            <numerusform>Data kopii: {date}. Zawiera %Ln zakończone gry.</numerusform>
            <numerusform>Data kopii: {date}. Zawiera %Ln zakończonych gier.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will replace your %Ln finished game(s), your unfinished games and your settings.</source>
        <translation>
            <numerusform>Zastąpi %Ln zakończoną grę, niedokończone gry i twoje ustawienia.</numerusform>
            <numerusform>Zastąpi %Ln zakończone gry, niedokończone gry i twoje ustawienia.</numerusform>
            <numerusform>Zastąpi %Ln zakończonych gier, niedokończone gry i twoje ustawienia.</numerusform>
        </translation>
    </message>
    <message>
        <source>What it replaces is kept as a backup of its own.</source>
        <translation>Zastąpione dane trafią do osobnej kopii.</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in {file}.</source>
        <translation>Kopia przywrócona. Zastąpione dane są w pliku {file}.</translation>
    </message>
    <message>
        <source>The accessibility settings that you had on are still on.</source>
        <extracomment>Such as the voice, switch play, large cards and high contrast.</extracomment>
        <translation>Włączone wcześniej ustawienia dostępności nadal działają.</translation>
    </message>
    <message>
        <source>Cannot restore {file}.</source>
        <translation>Nie można przywrócić kopii {file}.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Nic się nie zmieniło.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) exported to {file}.</source>
        <translation>
            <numerusform>Wyeksportowano %Ln grę do pliku {file}.</numerusform>
            <numerusform>Wyeksportowano %Ln gry do pliku {file}.</numerusform>
            <numerusform>Wyeksportowano %Ln gier do pliku {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot export to {file}.</source>
        <translation>Nie można wyeksportować do pliku {file}.</translation>
    </message>
    <message>
        <source>The file of games and records cannot be used just now.</source>
        <translation>Plik gier i statystyk jest teraz niedostępny.</translation>
    </message>
    <message>
        <source>It is not a Canfield backup.</source>
        <translation>To nie jest kopia zapasowa gry Canfield.</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <translation>Plik jest uszkodzony lub niepełny.</translation>
    </message>
    <message>
        <source>A backup can hold at most {count} megabytes.</source>
        <translation>Kopia może mieć najwyżej {count} MB.</translation>
    </message>
    <message>
        <source>It was made by a newer Canfield. Update the game first.</source>
        <translation>Pochodzi z nowszej wersji gry Canfield. Najpierw zaktualizuj grę.</translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message>
        <source>all up</source>
        <extracomment>Braille: the remaining cards went to the foundations.</extracomment>
        <translation>reszta&gt;B</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) undone.</source>
        <extracomment>Braille: at most 20 characters.</extracomment>
        <translation>
            <numerusform>Cofnięto %Ln dobr.</numerusform>
            <numerusform>Cofnięto %Ln dobr.</numerusform>
            <numerusform>Cofnięto %Ln dobr.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to {pile}.</source>
        <extracomment>Braille: the move of this card is undone. At most 20 characters.</extracomment>
        <translation>{card} wraca do {pile}.</translation>
    </message>
    <message>
        <source>R</source>
        <extracomment>Braille: one letter for the reserve.</extracomment>
        <translation>R</translation>
    </message>
    <message>
        <source>W</source>
        <extracomment>Braille: one letter for the waste.</extracomment>
        <translation>S</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>Braille: one letter for a foundation.</extracomment>
        <translation>B</translation>
    </message>
    <message>
        <source>{card} to {pile}, no gain</source>
        <extracomment>Braille: the card moved to column {pile}, but only from one king to another, say.</extracomment>
        <translation>{card}&gt;{pile}, bez zysku</translation>
    </message>
    <message>
        <source>{card} to {pile}</source>
        <extracomment>Braille: a move, such as &quot;TC to 2&quot;. A sign such as &quot;&gt;&quot; will do. In this context, {card} is a short name that has no forms, and {pile} is a column&apos;s number or a pile&apos;s letter.</extracomment>
        <translation>{card}&gt;{pile}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <extracomment>Braille: the player has drawn this many times. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln dobr.</numerusform>
            <numerusform>%Ln dobr.</numerusform>
            <numerusform>%Ln dobr.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), no fit</source>
        <extracomment>Braille: no card of the stock can be played. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln dobr., nic</numerusform>
            <numerusform>%Ln dobr., nic</numerusform>
            <numerusform>%Ln dobr., nic</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>turned over, %Ln card(s)</source>
        <extracomment>Braille: the waste is the stock again, with this many cards. Keep it short.</extracomment>
        <translation>
            <numerusform>odwrócony, %Ln karta</numerusform>
            <numerusform>odwrócony, %Ln karty</numerusform>
            <numerusform>odwrócony, %Ln kart</numerusform>
        </translation>
    </message>
    <message>
        <source>on {cards}</source>
        <extracomment>Braille: the card just drawn lies on these.</extracomment>
        <translation>na {cards}</translation>
    </message>
    <message>
        <source>last</source>
        <extracomment>Braille: that was the last draw, and the stock is empty. Keep it short.</extracomment>
        <translation>koniec</translation>
    </message>
    <message>
        <source>pass {number}/{count}</source>
        <extracomment>Braille: which pass through the stock this is. Keep it short.</extracomment>
        <translation>obieg {number}/{count}</translation>
    </message>
    <message>
        <source>{cards} up</source>
        <extracomment>Braille: these cards went to the foundations by themselves.</extracomment>
        <translation>{cards}&gt;B</translation>
    </message>
    <message>
        <source>{card} fits {piles}</source>
        <extracomment>Braille: where a card can go, such as &quot;9D fits 2&quot;.</extracomment>
        <translation>{card} do {piles}</translation>
    </message>
    <message>
        <source>A 2 3 4 5 6 7 8 9 T J Q K</source>
        <extracomment>Braille: one character for each rank, from ace to king, parted by spaces.</extracomment>
        <translation>A 2 3 4 5 6 7 8 9 X W D K</translation>
    </message>
    <message>
        <source>C D H S</source>
        <extracomment>Braille: one letter each for clubs, diamonds, hearts and spades, parted by spaces.</extracomment>
        <translation>T K C P</translation>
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
        <translation>as trefl|acc=asa trefl|gen=asa trefl|loc=asie trefl|gender=m</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <translation>dwójka trefl|acc=dwójkę trefl|gen=dwójki trefl|loc=dwójce trefl|typed=2 trefl|gender=f</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <translation>trójka trefl|acc=trójkę trefl|gen=trójki trefl|loc=trójce trefl|typed=3 trefl|gender=f</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <translation>czwórka trefl|acc=czwórkę trefl|gen=czwórki trefl|loc=czwórce trefl|typed=4 trefl|gender=f</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <translation>piątka trefl|acc=piątkę trefl|gen=piątki trefl|loc=piątce trefl|typed=5 trefl|gender=f</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <translation>szóstka trefl|acc=szóstkę trefl|gen=szóstki trefl|loc=szóstce trefl|typed=6 trefl|gender=f</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <translation>siódemka trefl|acc=siódemkę trefl|gen=siódemki trefl|loc=siódemce trefl|typed=7 trefl|gender=f</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <translation>ósemka trefl|acc=ósemkę trefl|gen=ósemki trefl|loc=ósemce trefl|typed=8 trefl|gender=f</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <translation>dziewiątka trefl|acc=dziewiątkę trefl|gen=dziewiątki trefl|loc=dziewiątce trefl|typed=9 trefl|gender=f</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <translation>dziesiątka trefl|acc=dziesiątkę trefl|gen=dziesiątki trefl|loc=dziesiątce trefl|typed=10 trefl|gender=f</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <translation>walet trefl|acc=waleta trefl|gen=waleta trefl|loc=walecie trefl|gender=m</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <translation>dama trefl|acc=damę trefl|gen=damy trefl|loc=damie trefl|gender=f</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <translation>król trefl|acc=króla trefl|gen=króla trefl|loc=królu trefl|gender=m</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <translation>as karo|acc=asa karo|gen=asa karo|loc=asie karo|gender=m</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <translation>dwójka karo|acc=dwójkę karo|gen=dwójki karo|loc=dwójce karo|typed=2 karo|gender=f</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <translation>trójka karo|acc=trójkę karo|gen=trójki karo|loc=trójce karo|typed=3 karo|gender=f</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <translation>czwórka karo|acc=czwórkę karo|gen=czwórki karo|loc=czwórce karo|typed=4 karo|gender=f</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <translation>piątka karo|acc=piątkę karo|gen=piątki karo|loc=piątce karo|typed=5 karo|gender=f</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <translation>szóstka karo|acc=szóstkę karo|gen=szóstki karo|loc=szóstce karo|typed=6 karo|gender=f</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <translation>siódemka karo|acc=siódemkę karo|gen=siódemki karo|loc=siódemce karo|typed=7 karo|gender=f</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <translation>ósemka karo|acc=ósemkę karo|gen=ósemki karo|loc=ósemce karo|typed=8 karo|gender=f</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <translation>dziewiątka karo|acc=dziewiątkę karo|gen=dziewiątki karo|loc=dziewiątce karo|typed=9 karo|gender=f</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <translation>dziesiątka karo|acc=dziesiątkę karo|gen=dziesiątki karo|loc=dziesiątce karo|typed=10 karo|gender=f</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <translation>walet karo|acc=waleta karo|gen=waleta karo|loc=walecie karo|gender=m</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <translation>dama karo|acc=damę karo|gen=damy karo|loc=damie karo|gender=f</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <translation>król karo|acc=króla karo|gen=króla karo|loc=królu karo|gender=m</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <translation>as kier|acc=asa kier|gen=asa kier|loc=asie kier|gender=m</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <translation>dwójka kier|acc=dwójkę kier|gen=dwójki kier|loc=dwójce kier|typed=2 kier|gender=f</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <translation>trójka kier|acc=trójkę kier|gen=trójki kier|loc=trójce kier|typed=3 kier|gender=f</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <translation>czwórka kier|acc=czwórkę kier|gen=czwórki kier|loc=czwórce kier|typed=4 kier|gender=f</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <translation>piątka kier|acc=piątkę kier|gen=piątki kier|loc=piątce kier|typed=5 kier|gender=f</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <translation>szóstka kier|acc=szóstkę kier|gen=szóstki kier|loc=szóstce kier|typed=6 kier|gender=f</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <translation>siódemka kier|acc=siódemkę kier|gen=siódemki kier|loc=siódemce kier|typed=7 kier|gender=f</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <translation>ósemka kier|acc=ósemkę kier|gen=ósemki kier|loc=ósemce kier|typed=8 kier|gender=f</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <translation>dziewiątka kier|acc=dziewiątkę kier|gen=dziewiątki kier|loc=dziewiątce kier|typed=9 kier|gender=f</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <translation>dziesiątka kier|acc=dziesiątkę kier|gen=dziesiątki kier|loc=dziesiątce kier|typed=10 kier|gender=f</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <translation>walet kier|acc=waleta kier|gen=waleta kier|loc=walecie kier|gender=m</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <translation>dama kier|acc=damę kier|gen=damy kier|loc=damie kier|gender=f</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <translation>król kier|acc=króla kier|gen=króla kier|loc=królu kier|gender=m</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <translation>as pik|acc=asa pik|gen=asa pik|loc=asie pik|gender=m</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <translation>dwójka pik|acc=dwójkę pik|gen=dwójki pik|loc=dwójce pik|typed=2 pik|gender=f</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <translation>trójka pik|acc=trójkę pik|gen=trójki pik|loc=trójce pik|typed=3 pik|gender=f</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <translation>czwórka pik|acc=czwórkę pik|gen=czwórki pik|loc=czwórce pik|typed=4 pik|gender=f</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <translation>piątka pik|acc=piątkę pik|gen=piątki pik|loc=piątce pik|typed=5 pik|gender=f</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <translation>szóstka pik|acc=szóstkę pik|gen=szóstki pik|loc=szóstce pik|typed=6 pik|gender=f</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <translation>siódemka pik|acc=siódemkę pik|gen=siódemki pik|loc=siódemce pik|typed=7 pik|gender=f</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <translation>ósemka pik|acc=ósemkę pik|gen=ósemki pik|loc=ósemce pik|typed=8 pik|gender=f</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <translation>dziewiątka pik|acc=dziewiątkę pik|gen=dziewiątki pik|loc=dziewiątce pik|typed=9 pik|gender=f</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <translation>dziesiątka pik|acc=dziesiątkę pik|gen=dziesiątki pik|loc=dziesiątce pik|typed=10 pik|gender=f</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <translation>walet pik|acc=waleta pik|gen=waleta pik|loc=walecie pik|gender=m</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <translation>dama pik|acc=damę pik|gen=damy pik|loc=damie pik|gender=f</translation>
    </message>
    <message>
        <source>king of spades</source>
        <translation>król pik|acc=króla pik|gen=króla pik|loc=królu pik|gender=m</translation>
    </message>
</context>
<context>
    <name>CardBack</name>
    <message>
        <source>Stars</source>
        <extracomment>The name of a pattern on the back of the cards. So are the others.</extracomment>
        <translation>Gwiazdy</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Promienie</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Fale</translation>
    </message>
    <message>
        <source>Trellis</source>
        <extracomment>A lattice of crossing lines.</extracomment>
        <translation>Kratka</translation>
    </message>
</context>
<context>
    <name>Cloth</name>
    <message>
        <source>Green</source>
        <translation>Zielone</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Niebieskie</translation>
    </message>
    <message>
        <source>Claret</source>
        <extracomment>A deep wine red.</extracomment>
        <translation>Bordowe</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Fioletowe</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Szare</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Auto-play is off. You can switch it on again in the settings.</source>
        <translation>Autoodkładanie wyłączone. Możesz je znów włączyć w ustawieniach.</translation>
    </message>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>Nie trzeba wracać: tę grę wciąż da się wygrać.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The coach is still searching for an answer.</extracomment>
        <translation>Myślę.</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>Szukam rozdania na tym poziomie.</translation>
    </message>
    <message>
        <source>Showing the solution.</source>
        <translation>Pokazuję rozwiązanie.</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <extracomment>The search, or the showing of the solution, has been stopped.</extracomment>
        <translation>Zatrzymano. Twój ruch.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>Nie ma już przydatnych ruchów.</translation>
    </message>
    <message>
        <source>Switching auto-play off would save the game.</source>
        <translation>Wyłączenie autoodkładania uratowałoby grę.</translation>
    </message>
    <message>
        <source>The coach found no win from here, but there may be one.</source>
        <translation>Trener nie znalazł stąd wygranej, ale może ona istnieć.</translation>
    </message>
    <message>
        <source>You can play on, or take a new deal that can be won.</source>
        <translation>Możesz grać dalej albo wziąć nowe rozdanie, które da się wygrać.</translation>
    </message>
    <message>
        <source>Press {pause} to pause, {right} for one move, {up} for faster, {down} for slower.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>{pause} to pauza, {right} to jeden ruch, {up} przyspiesza, {down} zwalnia.</translation>
    </message>
    <message>
        <source>Press anything else to stop.</source>
        <translation>Aby przerwać, naciśnij cokolwiek innego.</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <translation>Tak, tę grę wciąż da się wygrać.</translation>
    </message>
    <message>
        <source>It is not known whether this game can be won.</source>
        <translation>Nie wiadomo, czy tę grę da się wygrać.</translation>
    </message>
    <message>
        <source>With auto-play on, no win is left from here.</source>
        <translation>Z autoodkładaniem nie da się już stąd wygrać.</translation>
    </message>
    <message>
        <source>No win is left from here.</source>
        <translation>Nie da się już stąd wygrać.</translation>
    </message>
    <message>
        <source>You can play on, or start a new game.</source>
        <translation>Możesz grać dalej albo zacząć nową grę.</translation>
    </message>
    <message>
        <source>{key} goes back to where it could still be won.</source>
        <translation>{key} cofa do miejsca, gdzie dało się jeszcze wygrać.</translation>
    </message>
    <message>
        <source>You can go back to where it could still be won.</source>
        <translation>Możesz wrócić do miejsca, gdzie dało się jeszcze wygrać.</translation>
    </message>
    <message>
        <source>With auto-play on, that move lost the game. You can undo it.</source>
        <translation>Z autoodkładaniem po tym ruchu nie da się już wygrać. Możesz go cofnąć.</translation>
    </message>
    <message>
        <source>That move lost the game. You can undo it.</source>
        <translation>Po tym ruchu nie da się już wygrać. Możesz go cofnąć.</translation>
    </message>
    <message>
        <source>The coach could not tell whether the position in this file can be won.</source>
        <translation>Trener nie ustalił, czy pozycję z tego pliku da się wygrać.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this deal can be won.</source>
        <translation>Trener nie ustalił, czy to rozdanie da się wygrać.</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to where you can still win.</source>
        <translation>
            <numerusform>Cofnięto %Ln ruch. Stąd wciąż da się wygrać.</numerusform>
            <numerusform>Cofnięto %Ln ruchy. Stąd wciąż da się wygrać.</numerusform>
            <numerusform>Cofnięto %Ln ruchów. Stąd wciąż da się wygrać.</numerusform>
        </translation>
    </message>
    <message>
        <source>The moves that came next lost the game.</source>
        <extracomment>One key made several moves, and the game was lost by one of them.</extracomment>
        <translation>Kolejne ruchy doprowadziły do przegranej.</translation>
    </message>
    <message>
        <source>This leads to a win: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>To prowadzi do wygranej: {move}</translation>
    </message>
    <message>
        <source>With auto-play on, the position in this file cannot be won.</source>
        <translation>Z autoodkładaniem pozycji z tego pliku nie da się wygrać.</translation>
    </message>
    <message>
        <source>The position in this file cannot be won.</source>
        <translation>Pozycji z tego pliku nie da się wygrać.</translation>
    </message>
    <message>
        <source>With auto-play on, this deal cannot be won.</source>
        <translation>Z autoodkładaniem tego rozdania nie da się wygrać.</translation>
    </message>
    <message>
        <source>This deal cannot be won.</source>
        <translation>Tego rozdania nie da się wygrać.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>Black</source>
        <translation>Czarny</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Czerwony</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Niebieski</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Zielony</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Pomarańczowy</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Fioletowy</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Biały</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Żółty</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Różowy</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>Błękitny</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>Jasnozielony</translation>
    </message>
</context>
<context>
    <name>Control</name>
    <message>
        <source>{name}, option.</source>
        <extracomment>The game&apos;s own voice names a control and its kind, as a screen reader does. This kind is a radio button.</extracomment>
        <translation>{name}, przycisk opcji.</translation>
    </message>
    <message>
        <source>{name}, check box.</source>
        <translation>{name}, pole wyboru.</translation>
    </message>
    <message>
        <source>{name}, button.</source>
        <translation>{name}, przycisk.</translation>
    </message>
    <message>
        <source>{name}, list.</source>
        <translation>{name}, lista.</translation>
    </message>
    <message>
        <source>{name}, number.</source>
        <extracomment>A spin box or a slider.</extracomment>
        <translation>{name}, liczba.</translation>
    </message>
    <message>
        <source>{name}, text field.</source>
        <translation>{name}, pole tekstowe.</translation>
    </message>
    <message>
        <source>{name}, menu.</source>
        <translation>{name}, menu.</translation>
    </message>
    <message>
        <source>On.</source>
        <extracomment>The state of a check box or of an option.</extracomment>
        <translation>Włączone.</translation>
    </message>
    <message>
        <source>Off.</source>
        <translation>Wyłączone.</translation>
    </message>
    <message>
        <source>Empty.</source>
        <extracomment>A text field has no text.</extracomment>
        <translation>Puste.</translation>
    </message>
    <message>
        <source>{name}, page {place} of {count}.</source>
        <extracomment>A tab of a dialog, such as &quot;Look, page 2 of 4.&quot;</extracomment>
        <translation>{name}, strona {place} z {count}.</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <extracomment>The keyboard shortcut of a menu entry.</extracomment>
        <translation>Klawisz: {key}</translation>
    </message>
    <message>
        <source>space</source>
        <extracomment>The character between two words, as the game&apos;s own voice names it.</extracomment>
        <translation>spacja</translation>
    </message>
    <message>
        <source>Folder: {name}.</source>
        <extracomment>The game&apos;s own voice names the folder that a file dialog shows.</extracomment>
        <translation>Folder: {name}.</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that the obvious moves win.</extracomment>
        <translation>Łatwy</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The level of a deal that careful play wins without knowing the hidden cards.</extracomment>
        <translation>Średni</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>The level of a deal that needs planning.</extracomment>
        <translation>Trudny</translation>
    </message>
    <message>
        <source>A gentle deal.</source>
        <translation>Łatwe rozdanie.</translation>
    </message>
    <message>
        <source>A fair deal.</source>
        <translation>Średnie rozdanie.</translation>
    </message>
    <message>
        <source>A hard deal.</source>
        <translation>Trudne rozdanie.</translation>
    </message>
    <message>
        <source>{description}.</source>
        <extracomment>Makes a sentence of a level&apos;s description, such as &quot;Gentle: the obvious moves win&quot;.</extracomment>
        <translation>{description}.</translation>
    </message>
    <message>
        <source>Daily deal of {date}.</source>
        <translation>Rozdanie dnia: {date}.</translation>
    </message>
    <message>
        <source>Daily {date}</source>
        <extracomment>Short for the daily deal of that date.</extracomment>
        <translation>Z dnia {date}</translation>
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
            <numerusform>%Ln ruch, {time}.</numerusform>
            <numerusform>%Ln ruchy, {time}.</numerusform>
            <numerusform>%Ln ruchów, {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{date}: {outcome}</source>
        <extracomment>A day of the calendar and what became of its deal: &quot;Friday, 25 December 2026: Missed.&quot;</extracomment>
        <translation>{date}: {outcome}</translation>
    </message>
    <message>
        <source>Played, but not won.</source>
        <translation>Grane, bez wygranej.</translation>
    </message>
    <message>
        <source>Missed.</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Pominięte.</translation>
    </message>
    <message>
        <source>Not played.</source>
        <extracomment>Of a day from before the player had the game.</extracomment>
        <translation>Niegrane.</translation>
    </message>
    <message>
        <source>Begun, and not finished yet.</source>
        <extracomment>Of a day whose deal waits where the player left it.</extracomment>
        <translation>Zaczęte, jeszcze niedokończone.</translation>
    </message>
    <message>
        <source>Today, not won yet.</source>
        <translation>Dziś, jeszcze bez wygranej.</translation>
    </message>
    <message>
        <source>Still to come.</source>
        <extracomment>Of a day in the future.</extracomment>
        <translation>Jeszcze niedostępne.</translation>
    </message>
    <message>
        <source>Won on the day, with help.</source>
        <translation>Wygrane w terminie, z pomocą.</translation>
    </message>
    <message>
        <source>Won on the day.</source>
        <extracomment>A daily deal was won on its own date.</extracomment>
        <translation>Wygrane w terminie.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later with help.</source>
        <translation>Zaczęte w terminie, wygrane później, z pomocą.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later.</source>
        <translation>Zaczęte w terminie, wygrane później.</translation>
    </message>
    <message>
        <source>Won on another day, with help.</source>
        <translation>Wygrane innego dnia, z pomocą.</translation>
    </message>
    <message>
        <source>Won on another day.</source>
        <translation>Wygrane innego dnia.</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s).</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>
            <numerusform>Seria: %Ln dzień z rzędu.</numerusform>
            <numerusform>Seria: %Ln dni z rzędu.</numerusform>
            <numerusform>Seria: %Ln dni z rzędu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each day has one deal, the same for everyone. Win it on the day to start a streak. Earlier days can be played too.</source>
        <translation>Każdy dzień ma jedno rozdanie, takie samo dla wszystkich. Wygraj je tego dnia, by zacząć serię. Można też grać rozdania z minionych dni.</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s).</source>
        <extracomment>The longest daily streak.</extracomment>
        <translation>
            <numerusform>Najdłuższa: %Ln dzień.</numerusform>
            <numerusform>Najdłuższa: %Ln dni.</numerusform>
            <numerusform>Najdłuższa: %Ln dni.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in all.</source>
        <translation>
            <numerusform>Łącznie wygrano %Ln rozdanie dnia.</numerusform>
            <numerusform>Łącznie wygrano %Ln rozdania dnia.</numerusform>
            <numerusform>Łącznie wygrano %Ln rozdań dnia.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, with help.</source>
        <translation>
            <numerusform>Canfield {date}. {mode}: wygrana z pomocą, %Ln ruch, {time}.</numerusform>
            <numerusform>Canfield {date}. {mode}: wygrana z pomocą, %Ln ruchy, {time}.</numerusform>
            <numerusform>Canfield {date}. {mode}: wygrana z pomocą, %Ln ruchów, {time}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, without help.</source>
        <translation>
            <numerusform>Canfield {date}. {mode}: wygrana bez pomocy, %Ln ruch, {time}.</numerusform>
            <numerusform>Canfield {date}. {mode}: wygrana bez pomocy, %Ln ruchy, {time}.</numerusform>
            <numerusform>Canfield {date}. {mode}: wygrana bez pomocy, %Ln ruchów, {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>Wynik skopiowany.</translation>
    </message>
    <message>
        <source>Your first win of this deal is the one that counts, and is copied.</source>
        <translation>Liczy się pierwsza wygrana w tym rozdaniu i to jej wynik jest kopiowany.</translation>
    </message>
    <message>
        <source>Deal number {number} is copied.</source>
        <translation>Skopiowano numer rozdania {number}.</translation>
    </message>
    <message>
        <source>This game starts from a position, so it has no deal number.</source>
        <translation>Ta gra zaczyna się od pozycji, więc nie ma numeru rozdania.</translation>
    </message>
    <message>
        <source>Win a daily deal, and its result can be copied.</source>
        <translation>Wygraj rozdanie dnia, a skopiujesz jego wynik.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Show the solution?</source>
        <translation>Pokazać rozwiązanie?</translation>
    </message>
    <message>
        <source>Once the coach has made a move, the game counts as a loss.</source>
        <translation>Gdy trener wykona choć jeden ruch, gra liczy się jako przegrana.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the coach play the solution.</extracomment>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Wszystkie pliki (*)</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>Zastąpić ten plik?</translation>
    </message>
    <message>
        <source>{file} already exists.</source>
        <translation>Plik {file} już istnieje.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Zastąp</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>Znajdź kartę</translation>
    </message>
    <message>
        <source>Card, such as {card} or {short}</source>
        <extracomment>{card} is a card&apos;s whole name, and {short} its two letters.</extracomment>
        <translation>Karta, np. {card} lub {short}</translation>
    </message>
    <message>
        <source>Where the cards are</source>
        <translation>Gdzie są karty</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Znajdź</translation>
    </message>
    <message>
        <source>No card has that name.</source>
        <translation>Nie ma takiej karty.</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>Możliwe ruchy</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ruch</numerusform>
            <numerusform>%Ln ruchy</numerusform>
            <numerusform>%Ln ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>Wykonaj ruch</translation>
    </message>
    <message>
        <source>Message log</source>
        <translation>Dziennik komunikatów</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translation>Komunikaty, od najnowszych</translation>
    </message>
    <message>
        <source>The next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Następny obieg</translation>
    </message>
    <message>
        <source>Seen cards, playable ones first</source>
        <translation>Znane karty, najpierw pasujące</translation>
    </message>
    <message>
        <source>Game files (*.txt)</source>
        <translation>Pliki gier (*.txt)</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Otwórz plik gry</translation>
    </message>
    <message>
        <source>Save as a game file</source>
        <translation>Zapisz jako plik gry</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Porzucić tę grę?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Porzuć grę</translation>
    </message>
    <message>
        <source>Close it to go back.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened. This names no key, as a player may have none.</extracomment>
        <translation>Zamknij to okno, by wrócić.</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key.</extracomment>
        <translation>Naciśnij {keys}.</translation>
    </message>
    <message>
        <source>Press {pick}, then {put}.</source>
        <extracomment>Two keys, which pick a card up and put it down.</extracomment>
        <translation>Naciśnij {pick}, potem {put}.</translation>
    </message>
    <message numerus="yes">
        <source>Press {pick}, then {more} %Ln time(s), then {put}.</source>
        <extracomment>Three keys. Each press of {more} takes one more card of the column.</extracomment>
        <translation>
            <numerusform>Naciśnij {pick}, potem raz klawisz {more}, potem {put}.</numerusform>
            <numerusform>Naciśnij {pick}, potem %Ln razy klawisz {more}, potem {put}.</numerusform>
            <numerusform>Naciśnij {pick}, potem %Ln razy klawisz {more}, potem {put}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no legal move.</source>
        <translation>Nie ma możliwych ruchów.</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <extracomment>In all of these, {key} is a key on the keyboard, such as &quot;Enter&quot; or &quot;Shift+F&quot;.</extracomment>
        <translation>{key} zaczyna nową grę.</translation>
    </message>
    <message>
        <source>{key} tells every legal move.</source>
        <extracomment>It reads them out.</extracomment>
        <translation>{key} wymienia możliwe ruchy.</translation>
    </message>
    <message>
        <source>{key} gives a hint.</source>
        <translation>{key} daje podpowiedź.</translation>
    </message>
    <message>
        <source>{key} opens the help, with every key.</source>
        <translation>{key} otwiera pomoc z listą klawiszy.</translation>
    </message>
    <message>
        <source>{key} sends up every card that can go.</source>
        <translation>{key} odkłada na bazy, co się da.</translation>
    </message>
    <message>
        <source>{key} plays the card at the cursor.</source>
        <translation>{key} zagrywa kartę pod kursorem.</translation>
    </message>
    <message>
        <source>{key} picks a card up.</source>
        <translation>{key} podnosi kartę.</translation>
    </message>
    <message>
        <source>{key} goes through the column&apos;s cards.</source>
        <translation>{key} przechodzi po kartach kolumny.</translation>
    </message>
    <message>
        <source>{key} draws until a card can be played.</source>
        <translation>{key} dobiera, aż karta będzie pasować.</translation>
    </message>
    <message>
        <source>For column {number}, move the cursor there and press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Na kolumnę {number}: przesuń tam kursor i naciśnij {key}.</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Na kolumnę {number}: naciśnij {key}.</translation>
    </message>
    <message>
        <source>To send the card up, move the cursor to a foundation and press {key}.</source>
        <translation>Aby odłożyć kartę na bazę, przesuń tam kursor i naciśnij {key}.</translation>
    </message>
    <message>
        <source>{key} picks up one more card.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key} podnosi jeszcze jedną kartę.</translation>
    </message>
    <message>
        <source>{key} lets go of one card.</source>
        <translation>{key} puszcza jedną kartę.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key} puszcza trzymane karty.</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The classic game of Canfield.</source>
        <translation>Klasyczny Canfield.</translation>
    </message>
    <message>
        <source>An easier game, one card at a time.</source>
        <translation>Łatwiejsza gra, po jednej karcie.</translation>
    </message>
    <message>
        <source>Only whole columns move.</source>
        <translation>Przenosi się tylko całe kolumny.</translation>
    </message>
    <message>
        <source>The reserve is face up, and you fill empty columns.</source>
        <translation>Rezerwa jest odkryta, a puste kolumny zapełniasz ty.</translation>
    </message>
    <message>
        <source>Build in any suit, and go through the stock once.</source>
        <translation>Układasz bez względu na kolor, talia ma jeden obieg.</translation>
    </message>
    <message>
        <source>Build in suit, and go through the stock three times.</source>
        <translation>Układasz w kolorze, talia ma trzy obiegi.</translation>
    </message>
    <message>
        <source>A column moves onto another only as a whole, though its top card can still go up. Once the reserve is gone, only the waste&apos;s card may fill an empty column. Each draw turns three cards.</source>
        <translation>Kolumnę można przenieść na inną tylko w całości, choć jej wierzchnia karta nadal może pójść na bazę. Gdy skończy się rezerwa, pustą kolumnę może zająć tylko karta ze stosu. Dobiera się po trzy karty.</translation>
    </message>
    <message>
        <source>The whole reserve is face up, though only its top card can be played. An empty column is not filled for you: any card that can move may go there. Each draw turns three cards.</source>
        <translation>Cała rezerwa jest odkryta, ale zagrać można tylko wierzchnią kartę. Pusta kolumna nie zapełnia się sama: może tam trafić każda karta, którą wolno ruszyć. Dobiera się po trzy karty.</translation>
    </message>
    <message>
        <source>Columns go down whatever the suit or colour. Each draw turns one card, and you go through the stock only once. To reach a card in the waste again, you must play those on top of it.</source>
        <translation>Kolumny układa się malejąco, bez względu na kolor i barwę. Dobiera się po jednej karcie, a talia ma tylko jeden obieg. Aby wrócić do karty w stosie, trzeba zagrać te, które na niej leżą.</translation>
    </message>
    <message>
        <source>The four 2s start on the foundations, and each column goes down in one suit. Each draw turns one card, and you go through the stock three times at most.</source>
        <translation>Cztery dwójki od początku leżą na bazach, a każdą kolumnę układa się malejąco w jednym kolorze. Dobiera się po jednej karcie, a talia ma najwyżej trzy obiegi.</translation>
    </message>
    <message>
        <source>{game} is Canfield with these changes.</source>
        <extracomment>{game} is a name such as &quot;Rainbow&quot;. The differences follow.</extracomment>
        <translation>„{game}” to Canfield z następującymi zmianami.</translation>
    </message>
    <message>
        <source>You can go through the stock only once.</source>
        <translation>Talia ma tylko jeden obieg.</translation>
    </message>
    <message>
        <source>That was your only pass through the stock.</source>
        <translation>To był jedyny obieg talii.</translation>
    </message>
    <message>
        <source>This is the last pass through the stock.</source>
        <translation>To ostatni obieg talii.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>To był ostatni obieg talii.</translation>
    </message>
    <message>
        <source>This is pass {number} of {count}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>To obieg {number} z {count}.</translation>
    </message>
    <message>
        <source>That was pass {number} of {count}.</source>
        <translation>To był obieg {number} z {count}.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file is over 5 MB, which is too large for a game.</source>
        <translation>Plik ma ponad 5 MB, to za dużo jak na grę.</translation>
    </message>
    <message>
        <source>Line {line}: this is not a text file.</source>
        <translation>Wiersz {line}: to nie jest plik tekstowy.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” does not begin with a key.</source>
        <extracomment>A key is here the word before the colon on a line of a game file, such as &quot;Deal&quot;. Keys stay English. In all of these, {text} is quoted from the file, such as &quot;7H&quot; or &quot;6S-2&quot;.</extracomment>
        <translation>Wiersz {line}: „{text}” nie zaczyna się od klucza.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is an unknown key.</source>
        <translation>Wiersz {line}: „{text}” to nieznany klucz.</translation>
    </message>
    <message>
        <source>Line {line}: the key “{text}” is there twice.</source>
        <translation>Wiersz {line}: klucz „{text}” występuje dwa razy.</translation>
    </message>
    <message>
        <source>Line {line}: the game has no “{text}:” line.</source>
        <translation>Wiersz {line}: w grze brakuje wiersza „{text}:”.</translation>
    </message>
    <message>
        <source>Line {line}: the game has neither a deal number nor a position.</source>
        <translation>Wiersz {line}: gra nie ma ani numeru rozdania, ani pozycji.</translation>
    </message>
    <message>
        <source>Line {line}: a game starts from a deal number or from a position, not both.</source>
        <translation>Wiersz {line}: gra zaczyna się od numeru rozdania albo od pozycji, nie od obu naraz.</translation>
    </message>
    <message>
        <source>Line {line}: the draw must be 1 or 3, not “{text}”.</source>
        <extracomment>&quot;The draw&quot; is how many cards the stock turns at a time.</extracomment>
        <translation>Wiersz {line}: liczba dobieranych kart to 1 albo 3, a nie „{text}”.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not one of the games: {other}.</source>
        <extracomment>{other} is a list of the games&apos; English names, which a game file must use.</extracomment>
        <translation>Wiersz {line}: „{text}” nie jest żadną z tych gier: {other}.</translation>
    </message>
    <message>
        <source>Line {line}: in “{text}” the draw must be {other}.</source>
        <extracomment>{text} is a game&apos;s English name, and {other} is 1 or 3.</extracomment>
        <translation>Wiersz {line}: w grze „{text}” liczba dobieranych kart musi wynosić {other}.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a pass of this game, whose last pass is {other}.</source>
        <extracomment>A pass is one time through the stock. {other} is a number.</extracomment>
        <translation>Wiersz {line}: „{text}” nie jest obiegiem tej gry, bo ostatni ma numer {other}.</translation>
    </message>
    <message>
        <source>Line {line}: this game does not count the passes through the stock.</source>
        <translation>Wiersz {line}: w tej grze nie liczy się obiegów talii.</translation>
    </message>
    <message>
        <source>Line {line}: a deal is a number from 1 to 999999999, not “{text}”.</source>
        <translation>Wiersz {line}: rozdanie to liczba od 1 do 999999999, a nie „{text}”.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a rank.</source>
        <translation>Wiersz {line}: „{text}” nie jest wartością karty.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a card.</source>
        <translation>Wiersz {line}: „{text}” nie jest kartą.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a move.</source>
        <translation>Wiersz {line}: „{text}” nie jest ruchem.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is a second top card for the same foundation.</source>
        <translation>Wiersz {line}: {text} to druga wierzchnia karta tej samej bazy.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is in the game twice.</source>
        <translation>Wiersz {line}: {text} występuje w grze dwa razy.</translation>
    </message>
    <message>
        <source>Line {line}: the game is missing {text}.</source>
        <extracomment>{text} is one or more cards, such as &quot;7H QS&quot;.</extracomment>
        <translation>Wiersz {line}: w grze brakuje {text}.</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>Wiersz {line}: zła kolejność w kolumnie, bo {text} nie pasuje na {other}.</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <extracomment>{text} is the column&apos;s number.</extracomment>
        <translation>Wiersz {line}: kolumna {text} nie może być pusta, dopóki w rezerwie są karty.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>Wiersz {line}: ruch „{text}” jest niedozwolony, bo talia i stos są puste.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
        <extracomment>{text} is a move, such as &quot;6S-2&quot;. &quot;Illegal&quot; is against the rules of the game.</extracomment>
        <translation>Wiersz {line}: ruch {text} jest niedozwolony, bo ta karta nie leży na wierzchu.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as no card comes back from a foundation.</source>
        <translation>Wiersz {line}: ruch {text} jest niedozwolony, bo karty nie wracają z bazy.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not the next for its foundation.</source>
        <translation>Wiersz {line}: ruch {text} jest niedozwolony, bo baza czeka na inną kartę.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in alternating colours.</source>
        <translation>Wiersz {line}: ruch {text} jest niedozwolony, bo kolumny układa się malejąco, na przemian czerwone i czarne.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down one rank at a time.</source>
        <translation>Wiersz {line}: ruch {text} jest niedozwolony, bo kolumny układa się malejąco, co jedną wartość.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in suit in this game.</source>
        <translation>Wiersz {line}: ruch {text} jest niedozwolony, bo w tej grze kolumny układa się malejąco w jednym kolorze.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the last pass through the stock is over.</source>
        <translation>Wiersz {line}: ruch „{text}” jest niedozwolony, bo ostatni obieg talii już się skończył.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only whole columns move in this game.</source>
        <translation>Wiersz {line}: ruch {text} jest niedozwolony, bo w tej grze przenosi się tylko całe kolumny.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only the waste&apos;s card may fill an empty column.</source>
        <translation>Wiersz {line}: ruch {text} jest niedozwolony, bo pustą kolumnę może zająć tylko karta ze stosu.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is already in that column.</source>
        <translation>Wiersz {line}: ruch {text} jest niedozwolony, bo ta karta już jest w tej kolumnie.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>{card} has not been seen yet.</source>
        <translation>{card} jeszcze się nie {card:m=pokazał|f=pokazała}.</translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translation>{card} jest na bazie.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} jest w kolumnie {number}, na {card:m=nim|f=niej} %Ln karta.</numerusform>
            <numerusform>{card} jest w kolumnie {number}, na {card:m=nim|f=niej} %Ln karty.</numerusform>
            <numerusform>{card} jest w kolumnie {number}, na {card:m=nim|f=niej} %Ln kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is at the end of column {number}.</source>
        <translation>{card} jest na końcu kolumny {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the reserve, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} jest w rezerwie, na {card:m=nim|f=niej} %Ln karta.</numerusform>
            <numerusform>{card} jest w rezerwie, na {card:m=nim|f=niej} %Ln karty.</numerusform>
            <numerusform>{card} jest w rezerwie, na {card:m=nim|f=niej} %Ln kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the reserve.</source>
        <translation>{card} jest na wierzchu rezerwy.</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translation>{card} jest na wierzchu stosu.</translation>
    </message>
    <message numerus="yes">
        <source>{card} comes to the top of the waste in %Ln draw(s).</source>
        <extracomment>After that many more draws.</extracomment>
        <translation>
            <numerusform>{card} wyjdzie na wierzch stosu za %Ln dobranie.</numerusform>
            <numerusform>{card} wyjdzie na wierzch stosu za %Ln dobrania.</numerusform>
            <numerusform>{card} wyjdzie na wierzch stosu za %Ln dobrań.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the waste, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} jest w stosie, na {card:m=nim|f=niej} %Ln karta.</numerusform>
            <numerusform>{card} jest w stosie, na {card:m=nim|f=niej} %Ln karty.</numerusform>
            <numerusform>{card} jest w stosie, na {card:m=nim|f=niej} %Ln kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is in the stock, and drawing alone won&apos;t bring it to the top.</source>
        <translation>{card} jest w talii i od samego dobierania nie wyjdzie na wierzch.</translation>
    </message>
</context>
<context>
    <name>Fits</name>
    <message>
        <source>{card} fits its foundation.</source>
        <extracomment>&quot;To fit&quot; is to be playable there now. The card has not moved.</extracomment>
        <translation>{card} pasuje na bazę.</translation>
    </message>
    <message>
        <source>{card} fits its foundation and column {number}.</source>
        <translation>{card} pasuje na bazę i kolumnę {number}.</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card} pasuje na kolumnę {number}.</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {numbers}.</source>
        <translation>{card} pasuje na bazę oraz kolumny numer {numbers}.</translation>
    </message>
    <message>
        <source>{card} fits columns {numbers}.</source>
        <extracomment>{numbers} is such as &quot;1 and 3&quot;.</extracomment>
        <translation>{card} pasuje na kolumny numer {numbers}.</translation>
    </message>
    <message>
        <source>{card} fits empty column {number}.</source>
        <translation>{card} pasuje na pustą kolumnę {number}.</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is the card just named. Wherever the comment is &quot;of {card}&quot;, you may use {card} for its gender, and need not.</extracomment>
        <translation>Pasuje na bazę.</translation>
    </message>
    <message>
        <source>It fits its foundation and column {number}.</source>
        <comment>of {card}</comment>
        <translation>Pasuje na bazę i kolumnę {number}.</translation>
    </message>
    <message>
        <source>It fits its foundation, and columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>Pasuje na bazę oraz kolumny numer {numbers}.</translation>
    </message>
    <message>
        <source>It fits columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>Pasuje na kolumny numer {numbers}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>Pasuje na kolumnę {number}.</translation>
    </message>
    <message>
        <source>It fits empty column {number}.</source>
        <comment>of {card}</comment>
        <translation>Pasuje na pustą kolumnę {number}.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The pause is over.</source>
        <translation>Koniec pauzy.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Gra jest wstrzymana.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <extracomment>An undone move has been made again.</extracomment>
        <translation>Ponowiono.</translation>
    </message>
    <message>
        <source>There is still a useful move.</source>
        <extracomment>Said after a whole pass through the stock without a move.</extracomment>
        <translation>Jest jeszcze przydatny ruch.</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>Cofnięto rozpoczęcie od nowa.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <extracomment>The same deal starts again.</extracomment>
        <translation>Gra od nowa.</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>Nowa gra. {mode}.</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <extracomment>From a file. The count is of the moves made so far.</extracomment>
        <translation>
            <numerusform>Otwarto grę. {mode}, %Ln ruch.</numerusform>
            <numerusform>Otwarto grę. {mode}, %Ln ruchy.</numerusform>
            <numerusform>Otwarto grę. {mode}, %Ln ruchów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game resumed, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>Wznowiono grę. {mode}, %Ln ruch.</numerusform>
            <numerusform>Wznowiono grę. {mode}, %Ln ruchy.</numerusform>
            <numerusform>Wznowiono grę. {mode}, %Ln ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards up: {share}.</source>
        <extracomment>How many cards lie on the foundations. {share} is such as &quot;15 of 52&quot;.</extracomment>
        <translation>Karty na bazach: {share}.</translation>
    </message>
    <message>
        <source>The coach finished this game.</source>
        <translation>Tę grę dokończył trener.</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>Wszystkie karty są na bazach, ale w statystykach gra pozostaje przegraną.</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <extracomment>With hints or other answers from the coach.</extracomment>
        <translation>Wygrana, z pomocą!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Wygrana!</translation>
    </message>
    <message>
        <source>{count} of {all}</source>
        <extracomment>A large figure, such as &quot;15 of 52&quot;. Keep it as short as can be.</extracomment>
        <translation>{count} z {all}</translation>
    </message>
    <message>
        <source>Your choices are: {choices}.</source>
        <extracomment>{choices} is a list of buttons, such as &quot;Next game (F2), Records (Ctrl+E)&quot;.</extracomment>
        <translation>Do wyboru: {choices}.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>Trwająca gra zostanie zamknięta. Nie liczy się do statystyk.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It stays a loss in your records.</source>
        <translation>Trwająca gra zostanie zamknięta. W statystykach pozostanie przegraną.</translation>
    </message>
    <message>
        <source>If you deal, your unfinished game of {mode} will count as a loss.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;. That game is not the one on the table.</extracomment>
        <translation>Jeśli rozdasz, niedokończona gra „{mode}” będzie się liczyć jako przegrana.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Porzucenie trwającej gry liczy się jako przegrana.</translation>
    </message>
    <message>
        <source>Each foundation already has its {rank}.</source>
        <extracomment>{rank} is such as &quot;2&quot;.</extracomment>
        <translation>Na każdej bazie leży już {rank}.</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <extracomment>The card that the deal put on the first foundation.</extracomment>
        <translation>Karta startowa: {card}.</translation>
    </message>
    <message>
        <source>Base card: {card}, so foundations start at {rank}.</source>
        <extracomment>The card that the deal put on the first foundation, and what follows from it.</extracomment>
        <translation>Karta startowa: {card}, więc bazy zaczynają się od {rank:gen}.</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>{earlier} and {last}</source>
        <extracomment>Ends a list of cards, such as &quot;8 of clubs, 9 of clubs and 10 of clubs&quot;.</extracomment>
        <translation>{earlier} i {last}</translation>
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
            <numerusform>%Ln godzina</numerusform>
            <numerusform>%Ln godziny</numerusform>
            <numerusform>%Ln godzin</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln minuta</numerusform>
            <numerusform>%Ln minuty</numerusform>
            <numerusform>%Ln minut</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln sekunda</numerusform>
            <numerusform>%Ln sekundy</numerusform>
            <numerusform>%Ln sekund</numerusform>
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
        <translation>Jak grać</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Tekst pomocy</translation>
    </message>
    <message>
        <source>Read with the Up and Down arrow keys. H goes to the next heading, and Shift+H to the one before.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>Czytaj strzałkami w górę i w dół. H przechodzi do następnego nagłówka, a Shift+H do poprzedniego.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Spis treści</translation>
    </message>
    <message>
        <source>{action}:</source>
        <extracomment>What stands before an action&apos;s keys in the help.</extracomment>
        <translation>{action}:</translation>
    </message>
    <message>
        <source>Play a column, the reserve or the waste</source>
        <translation>Zagraj z kolumny, rezerwy lub stosu</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Cel gry</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Słowniczek</translation>
    </message>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Gra padem</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>Klawisze: {menu}</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>Throughout the help, write a menu entry, a button or a page just as you translate it there: &quot;New game&quot;, &quot;Continue&quot;, &quot;Hearing&quot;, &quot;Moving&quot;, and those in quotation marks.</extracomment>
        <translation>Stół</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, which starts with 13 cards, and four columns.</source>
        <translation>W górnym rzędzie leżą talia, stos i cztery bazy. Pod nimi są rezerwa, licząca na początku 13 kart, i cztery kolumny.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Zasady</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>Na przykład gdy wartością startową jest siódemka, baza to kolejno 7, 8, 9, 10, walet, dama, król, as, 2, 3, 4, 5, 6.</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>Kolumny układa się malejąco, na przemian czerwone i czarne, a na asa idzie król. Każdą kartę kolumny można przenieść razem ze wszystkimi, które na niej leżą.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>Wierzchnie karty rezerwy i stosu mogą pójść na bazę lub na kolumnę.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>Z talii dobiera się na stos po trzy karty albo po jednej, zależnie od gry. Gdy talia jest pusta, dobranie odwraca stos, dowolnie wiele razy.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>Wykonywanie ruchów</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>Co gra robi sama</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in one suit, with the ace following the king. A card on a foundation stays there.</source>
        <translation>Pierwsza karta wyłożona na bazę wyznacza wartość startową. Każda baza zaczyna się od tej wartości i rośnie w jednym kolorze, a po królu idzie as. Karta odłożona na bazę już tam zostaje.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, you can fill it from the waste or from another column.</source>
        <translation>Opróżniona kolumna od razu dostaje wierzchnią kartę rezerwy. Gdy rezerwa się skończy, pustą kolumnę możesz zapełnić ze stosu lub z innej kolumny.</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its foundation if it fits there, or else to a column. Click the stock to draw.</source>
        <translation>Przeciągnij kartę albo kliknij ją, a potem miejsce, w które ma trafić. Dwukrotne kliknięcie wysyła ją na bazę, a jeśli tam nie pasuje, na kolumnę. Kliknij talię, by dobrać.</translation>
    </message>
    <message>
        <source>A right click on a card sends it up to its foundation. A right click on the bare table sends up every card that can go.</source>
        <translation>Kliknięcie karty prawym przyciskiem odkłada ją na bazę. Takie kliknięcie pustego miejsca na stole odkłada na bazy wszystko, co się da.</translation>
    </message>
    <message>
        <source>On the keyboard, each column, the reserve and the waste has a key that plays it. To choose the place yourself, first pick the pile up, and then press a column&apos;s key. From a column, as many cards move as will fit. All the keys are listed at the end of this help.</source>
        <translation>Każda kolumna, rezerwa i stos mają swój klawisz, który zagrywa z nich kartę. Aby samodzielnie wybrać miejsce, najpierw podnieś karty, a potem naciśnij klawisz kolumny. Z kolumny przechodzi tyle kart, ile pasuje. Lista wszystkich klawiszy jest na końcu tej pomocy.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick cards up or put them down where it is.</source>
        <translation>Możesz też przesuwać kursor strzałkami oraz podnosić i kłaść karty pod kursorem.</translation>
    </message>
    <message>
        <source>Undo takes moves back, right to the start if you like. Straight after a restart, it returns you to where you were.</source>
        <translation>Polecenie „Cofnij” cofa ruchy, choćby do samego początku. Użyte zaraz po rozpoczęciu od nowa przywraca poprzednią pozycję.</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when every card that could be built on it is already up. Cards of the base rank go straight up.</source>
        <translation>Autoodkładanie wysyła kartę na bazę, gdy żadna inna nie może jej potrzebować, czyli gdy wszystkie karty, które można na niej położyć, są już na bazach. Karty o wartości startowej idą na bazę od razu.</translation>
    </message>
    <message>
        <source>In games that draw three cards, auto-play leaves the waste alone, because taking a card from it changes which cards you can reach later. A waste card that fits its foundation gets a small mark, and the choice is yours.</source>
        <translation>W grach, w których dobiera się po trzy karty, autoodkładanie nie rusza stosu, bo wzięcie z niego karty zmienia to, do których kart później dotrzesz. Karta stosu pasująca na bazę dostaje mały znacznik, a wybór należy do ciebie.</translation>
    </message>
    <message>
        <source>Auto-finish makes the last moves for you, once the reserve has one card at most, and drawing and sending cards up are enough to win.</source>
        <translation>Autokończenie wykonuje za ciebie ostatnie ruchy, gdy w rezerwie jest najwyżej jedna karta, a do wygranej wystarczy dobierać i odkładać karty na bazy.</translation>
    </message>
    <message>
        <source>You are told when no useful move is left. Auto-play and auto-finish can be switched off in the settings.</source>
        <translation>Gra powie, kiedy nie będzie już przydatnych ruchów. Autoodkładanie i autokończenie można wyłączyć w ustawieniach.</translation>
    </message>
    <message>
        <source>Why Canfield is hard</source>
        <translation>Dlaczego Canfield jest trudny</translation>
    </message>
    <message>
        <source>The game is named after Richard Canfield, a casino owner of the 1890s, whose guests are said to have paid for a deck and been paid for each card that they got up.</source>
        <translation>Nazwa gry pochodzi od Richarda Canfielda, właściciela kasyna z końca dziewiętnastego wieku. Jego goście podobno płacili za talię i dostawali wypłatę za każdą kartę odłożoną na bazę.</translation>
    </message>
    <message>
        <source>Twelve reserve cards are hidden, there are only four columns to build on, and Draw 3 lets you reach only every third card of the stock. Nearly three in ten shuffles cannot be won in Draw 3 at all. New game leaves those out, but one wrong turn can still lose a deal.</source>
        <translation>Dwanaście kart rezerwy jest zakrytych, kolumny są tylko cztery, a w grze „Po 3 karty” dostępna jest tylko co trzecia karta talii. W tej grze prawie trzech rozdań na dziesięć w ogóle nie da się wygrać. Nowa gra je pomija, ale przez jeden zły ruch wciąż można przegrać.</translation>
    </message>
    <message>
        <source>Leave a card in its column while a reserve card could go on it, even if it fits its foundation.</source>
        <translation>Nawet jeśli karta pasuje na bazę, zostaw ją w kolumnie, dopóki może na nią pójść karta z rezerwy.</translation>
    </message>
    <message>
        <source>In Draw 3, each card that you take from the waste changes which cards come to the top the next time through the stock. To reach a buried card, take one that comes before it.</source>
        <translation>W grze „Po 3 karty” każda karta wzięta ze stosu zmienia to, które karty wyjdą na wierzch w następnym obiegu. Aby dotrzeć do przykrytej karty, weź którąś z wcześniejszych.</translation>
    </message>
    <message>
        <source>A hint shows a move that leads to a win, so you can win by following the hints. To see the plan behind one, choose “Why?” or press the hint&apos;s key again. If the coach finds no win, it says so.</source>
        <translation>Podpowiedź pokazuje ruch prowadzący do wygranej, więc idąc za podpowiedziami, można wygrać. Aby poznać plan, wybierz „Dlaczego?” lub ponownie naciśnij klawisz podpowiedzi. Jeśli trener nie znajdzie wygranej, powie o tym.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” at any time. If you cannot, the coach offers to take you back to where you could. A win after any of this counts as a win with help, and cannot set your best time or fewest moves.</source>
        <translation>W każdej chwili możesz wybrać „Czy mogę jeszcze wygrać?”. Jeśli nie, trener zaproponuje powrót do miejsca, gdzie było to możliwe. Wygrana po każdej takiej radzie liczy się jako wygrana z pomocą i nie ustanawia rekordu czasu ani liczby ruchów.</translation>
    </message>
    <message>
        <source>“Review this game” shows which moves were mistakes, what was only luck, and where a game was lost. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>„Przeanalizuj tę grę” pokazuje, które ruchy były błędami, co było tylko kwestią szczęścia i gdzie gra została przegrana. Możesz przejść grę ruch po ruchu i z dowolnego miejsca grać dalej, dla treningu. Analiza trwającej gry liczy się jako pomoc.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. Once it has made a move, the game counts as a loss.</source>
        <translation>Trener może też pokazać całe rozwiązanie. Gdy wykona choć jeden ruch, gra liczy się jako przegrana.</translation>
    </message>
    <message>
        <source>“Puzzles” in the Coach menu gives you short problems to solve. Some come from your own mistakes. Your game waits meanwhile.</source>
        <translation>„Łamigłówki” w menu Trener to krótkie zadania do rozwiązania. Niektóre powstają z twoich błędów. Twoja gra w tym czasie czeka.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
    <message>
        <source>Canfield&apos;s relatives</source>
        <extracomment>A heading: the card games that are like Canfield, not the man&apos;s family.</extracomment>
        <translation>Pokrewne pasjanse</translation>
    </message>
    <message>
        <source>New game also offers four games that are like Canfield, each with its own records. Their deals can be won too.</source>
        <translation>W oknie Nowa gra są też cztery gry podobne do Canfielda, każda z własnymi statystykami. Ich rozdania również da się wygrać.</translation>
    </message>
    <message>
        <source>A game counts from your first move. If you deal a new game of the same kind before it is over, it counts as a loss. Restarting is not a loss: the same game and its clock go on.</source>
        <translation>Gra liczy się od pierwszego ruchu. Jeśli przed jej końcem rozdasz nową grę tego samego rodzaju, liczy się jako przegrana. Rozpoczęcie od nowa nie jest przegraną: trwa ta sama gra, a zegar biegnie dalej.</translation>
    </message>
    <message>
        <source>If you turn to another kind of game, or to a daily deal, your unfinished game waits for you. To go back to it, choose its kind in New game, and then Continue.</source>
        <translation>Jeśli przejdziesz do gry innego rodzaju lub do rozdania dnia, niedokończona gra na ciebie poczeka. Aby do niej wrócić, wybierz jej rodzaj w oknie Nowa gra, a potem Kontynuuj.</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone. Begin it on the day, and winning it extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>Rozdanie dnia jest takie samo dla wszystkich. Zacznij je tego samego dnia, a wygrana przedłuży serię dni. Rozdania z minionych dni znajdziesz w kalendarzu.</translation>
    </message>
    <message>
        <source>“Share and back up” in the Game menu can save your records, games and settings as one file, and restore them.</source>
        <translation>„Udostępnianie i kopie” w menu Gra pozwala zapisać statystyki, gry i ustawienia w jednym pliku, a potem je przywrócić.</translation>
    </message>
    <message>
        <source>With a screen reader, each move is answered by one message that tells all that it did. In the Accessibility menu, “Ask about the table” describes the cards without moving the cursor, and “Change the keys” lets you choose your own keys.</source>
        <translation>Z czytnikiem ekranu po każdym ruchu słychać jeden komunikat o wszystkich jego skutkach. W menu Dostępność „Zapytaj o stół” opisuje karty bez przesuwania kursora, a „Zmień klawisze” pozwala wybrać własne klawisze.</translation>
    </message>
    <message>
        <source>Without a screen reader, choose “Speak aloud” in the same menu. The game&apos;s own voice then reads the messages, the menus, the other windows and this help. For a braille display, the Hearing page of the settings has short messages.</source>
        <translation>Bez czytnika ekranu wybierz w tym samym menu „Czytaj na głos”. Głos gry czyta wtedy komunikaty, menu, pozostałe okna i tę pomoc. Krótkie komunikaty dla linijki brajlowskiej włączysz w ustawieniach, na stronie Słuch.</translation>
    </message>
    <message>
        <source>The keys work from the toolbar and the buttons too. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Klawisze działają też na pasku narzędzi i przyciskach. Tab opuszcza stół po kolumnach, a Escape wraca na stół lub zamyka widoczny na nim komunikat.</translation>
    </message>
    <message>
        <source>A switch is a single large button. Turn switch play on in the welcome window, or on the Moving page of the settings. With one switch, the choices are offered in turn and a press takes one. With two, one goes to the next choice and the other takes it.</source>
        <translation>Przełącznik to jeden duży przycisk. Grę przełącznikami włączysz w oknie powitalnym lub w ustawieniach, na stronie Sterowanie. Przy jednym przełączniku opcje pojawiają się po kolei, a naciśnięcie wybiera bieżącą. Przy dwóch jeden przechodzi do następnej opcji, a drugi ją wybiera.</translation>
    </message>
    <message>
        <source>The moves come first, then a hint, undo and more choices. The switches also work every menu and window, the lesson and the review.</source>
        <translation>Najpierw są ruchy, potem podpowiedź, cofnięcie i więcej opcji. Przełączniki obsługują też każde menu i okno, lekcję oraz analizę.</translation>
    </message>
    <message>
        <source>Deal: one shuffle of the cards. Each has a number, so that it can be played again.</source>
        <translation>Rozdanie: jedno potasowanie kart. Każde ma numer, więc można je rozegrać ponownie.</translation>
    </message>
    <message>
        <source>Rank: a card&apos;s number or picture, such as 7 or queen.</source>
        <translation>Wartość: liczba lub figura na karcie, na przykład siódemka lub dama.</translation>
    </message>
    <message>
        <source>Cursor: the mark that the arrow keys move from pile to pile.</source>
        <translation>Kursor: znacznik, który strzałki przesuwają z kupki na kupkę.</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that Canfield picks for you can be won.</source>
        <translation>Przenieś wszystkie 52 karty na cztery bazy. Każde rozdanie, które wybierze dla ciebie Canfield, da się wygrać.</translation>
    </message>
    <message>
        <source>The top card of the reserve or of the waste can go up to a foundation, or wait in a column. When no card fits, draw from the stock.</source>
        <translation>Wierzchnia karta rezerwy lub stosu może pójść na bazę albo poczekać w kolumnie. Gdy nic nie pasuje, dobierz z talii.</translation>
    </message>
    <message>
        <source>Drag a card to move it, and click the stock to draw. For a five-minute lesson, choose “Learn to play” in the Help menu.</source>
        <translation>Przeciągnij kartę, by ją przenieść, i kliknij talię, by dobrać. Pięciominutową lekcję znajdziesz w menu Pomoc: „Naucz się grać”.</translation>
    </message>
    <message>
        <source>Tips for winning</source>
        <translation>Jak wygrywać</translation>
    </message>
    <message>
        <source>Empty the reserve first. When its card and the waste&apos;s card fit the same place, play the reserve&apos;s.</source>
        <translation>Najpierw opróżniaj rezerwę. Gdy karty z rezerwy i ze stosu pasują w to samo miejsce, zagraj tę z rezerwy.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees a reserve card.</source>
        <translation>Przeniesienie całej kolumny na inną uwalnia kartę z rezerwy.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>Nie zakrywaj kart o wartości startowej: kolor nie ruszy, dopóki taka karta nie pójdzie na bazę.</translation>
    </message>
    <message>
        <source>Undo, and try the same moves in another order.</source>
        <translation>Cofnij ruchy i spróbuj ich w innej kolejności.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Trener</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Statystyki</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Każdy ruch jest zapisywany, więc w każdej chwili możesz wyjść i wrócić później. Gry otwarte z pliku się nie liczą.</translation>
    </message>
    <message>
        <source>Seeing and hearing the game</source>
        <translation>Obraz i mowa</translation>
    </message>
    <message>
        <source>The View menu makes the cards larger. The settings have larger text, high-contrast themes, large-print cards and other suit colours.</source>
        <translation>W menu Widok powiększysz karty. W ustawieniach są większy tekst, motywy o wysokim kontraście, karty z dużym drukiem i inne barwy symboli.</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>Gra przełącznikami</translation>
    </message>
    <message>
        <source>Base rank: the rank that every foundation starts with. It changes from deal to deal.</source>
        <translation>Wartość startowa: wartość, od której zaczyna się każda baza. Zmienia się z rozdania na rozdanie.</translation>
    </message>
    <message>
        <source>Column: one of the four piles on which you build down in alternating colours.</source>
        <translation>Kolumna: jedna z czterech kupek układanych malejąco, na przemian czerwone i czarne.</translation>
    </message>
    <message>
        <source>Foundation: one of the four piles that go up in suit. A card that moves there goes up.</source>
        <translation>Baza: jedna z czterech kupek układanych rosnąco w jednym kolorze. Tam odkłada się karty.</translation>
    </message>
    <message>
        <source>Pass: one trip through the whole stock.</source>
        <translation>Obieg: jedno przejście przez całą talię.</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>Rezerwa: kupka licząca 13 kart, z których tylko wierzchnia jest odkryta.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>Talia: zakryte karty, z których dobierasz.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>Stos: odkryta kupka, na którą trafiają dobrane karty. Zagrać można tylko wierzchnią.</translation>
    </message>
    <message>
        <source>New game has three levels.</source>
        <translation>W oknie Nowa gra są trzy poziomy.</translation>
    </message>
    <message>
        <source>If you choose “Grows with you”, you move up a level when you have won three of your last five games without help. For the easiest start, choose it with Draw 1.</source>
        <translation>Jeśli wybierzesz „Rośnie z tobą”, przejdziesz na wyższy poziom, gdy wygrasz bez pomocy trzy z pięciu ostatnich gier. Najłatwiej zacząć tak w grze „Po 1 karcie”.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>To uwalnia kartę z rezerwy.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>To robi miejsce dla {card:gen} z rezerwy.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}, then send up the {under}.</source>
        <extracomment>To send a card up is to move it to its foundation. {source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>Przenieś {card:acc} z kolumny {source} na kolumnę {target}, potem odłóż {under:acc} na bazę.</translation>
    </message>
    <message>
        <source>Draw until you can move the {card} to column {target}.</source>
        <extracomment>The player is to draw until that card is on top of the waste, and then move it.</extracomment>
        <translation>Dobieraj, aż da się przenieść {card:acc} na kolumnę {target}.</translation>
    </message>
    <message>
        <source>Draw until you can send the {card} up.</source>
        <translation>Dobieraj, aż da się odłożyć {card:acc} na bazę.</translation>
    </message>
    <message>
        <source>Move the {card} from the reserve to column {target}.</source>
        <translation>Przenieś {card:acc} z rezerwy na kolumnę {target}.</translation>
    </message>
    <message>
        <source>Send the {card} up from the reserve.</source>
        <translation>Odłóż {card:acc} z rezerwy na bazę.</translation>
    </message>
    <message>
        <source>Move the {card} from the waste to column {target}.</source>
        <translation>Przenieś {card:acc} ze stosu na kolumnę {target}.</translation>
    </message>
    <message>
        <source>Send the {card} up from the waste.</source>
        <translation>Odłóż {card:acc} ze stosu na bazę.</translation>
    </message>
    <message>
        <source>Send the {card} up from column {source}.</source>
        <translation>Odłóż {card:acc} z kolumny {source} na bazę.</translation>
    </message>
    <message>
        <source>Move all of column {source} onto column {target}.</source>
        <translation>Przenieś całą kolumnę {source} na kolumnę {target}.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}.</source>
        <extracomment>Any cards that lie on {card} go with it.</extracomment>
        <translation>Przenieś {card:acc} z kolumny {source} na kolumnę {target}.</translation>
    </message>
    <message>
        <source>Draw until you reach the {card}.</source>
        <translation>Dobieraj, aż pokaże się {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <extracomment>Always three times or more.</extracomment>
        <translation>
            <numerusform>Dobierz %Ln raz.</numerusform>
            <numerusform>Dobierz %Ln razy.</numerusform>
            <numerusform>Dobierz %Ln razy.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw twice.</source>
        <translation>Dobierz dwa razy.</translation>
    </message>
    <message>
        <source>Draw once.</source>
        <translation>Dobierz raz.</translation>
    </message>
    <message>
        <source>That uncovers the next reserve card.</source>
        <extracomment>The reason for a move, as are all that begin with &quot;That&quot;.</extracomment>
        <translation>To odsłania następną kartę rezerwy.</translation>
    </message>
    <message>
        <source>That clears the reserve.</source>
        <translation>To opróżnia rezerwę.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>To zwalnia kolumnę.</translation>
    </message>
    <message>
        <source>That starts a foundation.</source>
        <translation>To rozpoczyna bazę.</translation>
    </message>
    <message>
        <source>Every card that builds on it is already up.</source>
        <extracomment>&quot;It&quot; is the card that goes to its foundation, and so is no loss to the columns.</extracomment>
        <translation>Wszystko, co pasuje na tę kartę, jest już na bazach.</translation>
    </message>
    <message>
        <source>That makes a place for the {card}.</source>
        <translation>To robi miejsce dla {card:gen}.</translation>
    </message>
    <message>
        <source>That builds down towards the reserve&apos;s {card}.</source>
        <extracomment>More cards will be built on that column, and then {card}.</extracomment>
        <translation>To przygotowuje miejsce dla {card:gen} z rezerwy.</translation>
    </message>
    <message>
        <source>That builds towards the {card} in column {number}.</source>
        <extracomment>{card} heads column {number}, and will move onto the column that is being built.</extracomment>
        <translation>To przygotowuje miejsce dla {card:gen} z kolumny {number}.</translation>
    </message>
    <message>
        <source>That lets the reserve&apos;s {card} go up.</source>
        <translation>Dzięki temu {card} z rezerwy może pójść na bazę.</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>Dzięki temu {card} może pójść na bazę.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which can go up.</source>
        <translation>To odsłania {card:acc}, {card:m=który|f=która} może pójść na bazę.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which fits a column.</source>
        <translation>To odsłania {card:acc}, {card:m=który|f=która} pasuje na kolumnę.</translation>
    </message>
    <message>
        <source>That makes the {card} reachable next time round.</source>
        <extracomment>Draws will bring it to the top of the waste, the next time through the stock.</extracomment>
        <translation>Dzięki temu w następnym obiegu dotrzesz do {card:gen}.</translation>
    </message>
    <message>
        <source>It then goes up by itself.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. Auto-play sends it up as soon as it is drawn.</extracomment>
        <translation>Wtedy {card:m=sam|f=sama} pójdzie na bazę.</translation>
    </message>
    <message>
        <source>Moving it to column {target} would lose the game.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. The hint gives that card another move.</extracomment>
        <translation>Przeniesienie {card:m=go|f=jej} na kolumnę {target} oznacza przegraną.</translation>
    </message>
    <message>
        <source>Sending it up would lose the game.</source>
        <comment>of {card}</comment>
        <translation>Odłożenie {card:m=go|f=jej} na bazę oznacza przegraną.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {target} would lose.</source>
        <extracomment>&quot;Lose&quot; is &quot;lose the game&quot;.</extracomment>
        <translation>Przeniesienie {card:gen} na kolumnę {target} oznacza przegraną.</translation>
    </message>
    <message>
        <source>Sending the {card} up would lose the game.</source>
        <translation>Odłożenie {card:gen} na bazę oznacza przegraną.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <extracomment>A new card is one that the player has not seen yet.</extracomment>
        <translation>To odkrywa nową kartę, która pasuje.</translation>
    </message>
</context>
<context>
    <name>Key</name>
    <message>
        <source>Control</source>
        <extracomment>The name of a key, as it is spoken. So are all of these.</extracomment>
        <translation>Kontrol</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Szift</translation>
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
        <translation>Komand</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Opcja</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>przecinek</translation>
    </message>
    <message>
        <source>period</source>
        <extracomment>The key with the full stop.</extracomment>
        <translation>kropka</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>średnik</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>minus</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>równa się</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>ukośnik</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>znak zapytania</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <extracomment>The name of a key, as in &quot;Press Up arrow.&quot; So are the other three.</extracomment>
        <translation>Strzałka w górę</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Strzałka w dół</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>Strzałka w lewo</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Strzałka w prawo</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
        <extracomment>Keyboard shortcuts, here and throughout this dialog.</extracomment>
        <translation>Klawisze</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>Czynności i ich klawisze</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Czynność</translation>
    </message>
    <message>
        <source>Choose an action, then change its key.</source>
        <translation>Wybierz czynność, a potem zmień jej klawisz.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Zmień…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Dodaj…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Usuń</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>Przywróć…</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Brak klawisza</translation>
    </message>
    <message>
        <source>Keys with Alt are kept for the menus.</source>
        <translation>Skróty z klawiszem Alt są zarezerwowane dla menu.</translation>
    </message>
    <message>
        <source>{key} is the key for “{other}”. Use it for “{action}” instead?</source>
        <translation>{key} to klawisz czynności „{other}”. Przypisać go czynności „{action}”?</translation>
    </message>
    <message>
        <source>That key is taken</source>
        <translation>Ten klawisz jest zajęty</translation>
    </message>
    <message>
        <source>Move the key</source>
        <extracomment>A button: to take the key from the action that has it.</extracomment>
        <translation>Przenieś klawisz</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <extracomment>{keys} is one or more keyboard shortcuts.</extracomment>
        <translation>„{action}” ma teraz: {keys}.</translation>
    </message>
    <message>
        <source>“{action}” now has no key.</source>
        <translation>„{action}” nie ma teraz klawisza.</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>Przywrócić wszystkie klawisze?</translation>
    </message>
    <message>
        <source>Every action gets its original keys back.</source>
        <translation>Każda czynność odzyska swoje domyślne klawisze.</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>Przywróć klawisze</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <translation>Przywrócono wszystkie klawisze.</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Nowy klawisz</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Escape to cancel.</source>
        <translation>Naciśnij nowy klawisz czynności „{action}” lub Escape, by anulować.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word &quot;English&quot;: the name of your own language, in that language.</extracomment>
        <translation>Polski</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Lesson</source>
        <translation>Lekcja</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>A button: the lesson makes the move that it has asked for.</extracomment>
        <translation>Zrób za mnie</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button, short for &quot;Back one step&quot;.</extracomment>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Back one step</source>
        <translation>Krok wstecz</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button, short for &quot;Leave the lesson&quot;.</extracomment>
        <translation>Wyjdź</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Wyjdź z lekcji</translation>
    </message>
    <message>
        <source>{progress}: {title}.</source>
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 15: The base rank.&quot;</extracomment>
        <translation>{progress}: {title}.</translation>
    </message>
    <message>
        <source>You won</source>
        <extracomment>The title of a step of the lesson, without a full stop.</extracomment>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Ślepa uliczka</translation>
    </message>
    <message>
        <source>Press your switch to choose what is offered.</source>
        <translation>Naciśnij przełącznik, by wybrać bieżącą opcję.</translation>
    </message>
    <message>
        <source>To move the whole column, take it by the jack.</source>
        <translation>Aby przenieść całą kolumnę, chwyć ją za waleta.</translation>
    </message>
    <message>
        <source>The cards can be moved from the next step on.</source>
        <translation>Karty można przenosić od następnego kroku.</translation>
    </message>
    <message>
        <source>Well spotted: that is the better move, and we come to it in a moment.</source>
        <translation>Dobre oko: to lepszy ruch i zaraz do niego dojdziemy.</translation>
    </message>
    <message>
        <source>That queen will come round again. Take the one in the reserve.</source>
        <extracomment>The waste&apos;s queen will show again on the next pass through the stock.</extracomment>
        <translation>Ta dama jeszcze wróci. Weź tę z rezerwy.</translation>
    </message>
    <message>
        <source>The rules allow that move, but this step has another one to show.</source>
        <translation>Zasady pozwalają na ten ruch, ale ten krok pokazuje inny.</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Krok {number} z {count}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that begins the lesson.</extracomment>
        <translation>Zacznij</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Zagraj naprawdę</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.
----------
{button} is the text of a button, such as &quot;Start&quot;.</extracomment>
        <translation>{button}: naciśnij {key}.</translation>
    </message>
    <message>
        <source>One switch goes to the next choice, and the other takes it.</source>
        <translation>Jeden przełącznik przechodzi do następnej opcji, a drugi ją wybiera.</translation>
    </message>
    <message>
        <source>Nothing was left to decide, so the ending played itself.</source>
        <translation>Nie było już o czym decydować, więc końcówka rozegrała się sama.</translation>
    </message>
    <message>
        <source>Your own game waits where you left it.</source>
        <translation>Twoja gra czeka tam, gdzie została przerwana.</translation>
    </message>
    <message>
        <source>Next comes a real deal, and an easy one. It is Draw 1: the stock turns one card at a time, so you can reach them all.</source>
        <translation>Teraz prawdziwe rozdanie, i to łatwe. To gra „Po 1 karcie”: z talii dobierasz pojedynczo, więc dotrzesz do każdej karty.</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Wróć do swojej gry</translation>
    </message>
    <message>
        <source>{left} and {right} move a cursor over the piles, and the {ask} key tells what you can do there.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>{left} i {right} przesuwają kursor po kupkach, a klawisz {ask} mówi, co można tam zrobić.</translation>
    </message>
    <message>
        <source>Press {hint} for the hint. To play it, press {play}.</source>
        <extracomment>Each placeholder is a key, or a gamepad&apos;s button.</extracomment>
        <translation>Naciśnij {hint}, by dostać podpowiedź. Aby ją zagrać, naciśnij {play}.</translation>
    </message>
    <message>
        <source>To draw until a card fits, press {key}.</source>
        <translation>Aby dobierać, aż karta będzie pasować, naciśnij {key}.</translation>
    </message>
    <message>
        <source>Press {key}.</source>
        <translation>Naciśnij {key}.</translation>
    </message>
    <message>
        <source>Press {key}, the key of its column.</source>
        <translation>Naciśnij {key}, klawisz tej kolumny.</translation>
    </message>
    <message>
        <source>Press {key}, the reserve&apos;s key.</source>
        <translation>Naciśnij {key}, klawisz rezerwy.</translation>
    </message>
    <message>
        <source>Press {key}, the waste&apos;s key.</source>
        <translation>Naciśnij {key}, klawisz stosu.</translation>
    </message>
    <message>
        <source>Move the cursor to it with {left} and {right}, then press {play_cursor}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button. &quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>{left} i {right} przesuwają kursor. Ustaw go na tej karcie i naciśnij {play_cursor}.</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>Klawisze {piles} zagrywają karty z kupek. {draw} dobiera, {ask} podaje wierzchnie karty, a {hint} daje podpowiedź.</translation>
    </message>
    <message>
        <source>{piles} plays the card at the cursor. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button.</extracomment>
        <translation>{piles} zagrywa kartę pod kursorem. {draw} dobiera, {ask} podaje wierzchnie karty, a {hint} daje podpowiedź.</translation>
    </message>
    <message>
        <source>Choose Undo in the toolbar.</source>
        <translation>Wybierz Cofnij na pasku narzędzi.</translation>
    </message>
    <message>
        <source>Choose Hint in the toolbar.</source>
        <translation>Wybierz Podpowiedź na pasku narzędzi.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” in the toolbar or the Coach menu.</source>
        <translation>Wybierz „Czy mogę jeszcze wygrać?” na pasku narzędzi lub w menu Trener.</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>Podpowiedź i Cofnij są na pasku narzędzi.</translation>
    </message>
    <message>
        <source>Keep tapping the stock, even when it is empty.</source>
        <translation>Stukaj talię dalej, nawet gdy jest pusta.</translation>
    </message>
    <message>
        <source>Keep clicking the stock, even when it is empty.</source>
        <translation>Klikaj talię dalej, nawet gdy jest pusta.</translation>
    </message>
    <message>
        <source>Tap the stock.</source>
        <translation>Stuknij talię.</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translation>Kliknij talię.</translation>
    </message>
    <message>
        <source>Click or tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Kliknij lub stuknij tę kartę.</translation>
    </message>
    <message>
        <source>Drag it there, or double-tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Przeciągnij tam kartę lub stuknij ją dwa razy.</translation>
    </message>
    <message>
        <source>Drag it there, or double-click it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Przeciągnij tam kartę lub kliknij ją dwa razy.</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The card table.</extracomment>
        <translation>Stół</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>Wartość startowa</translation>
    </message>
    <message>
        <source>Move the 8 of hearts from the reserve onto the 7 of hearts.</source>
        <translation>Przenieś ósemkę kier z rezerwy na siódemkę kier.</translation>
    </message>
    <message>
        <source>Building down</source>
        <extracomment>Putting cards on a column in falling order of rank.</extracomment>
        <translation>Układanie malejąco</translation>
    </message>
    <message>
        <source>Move the 10 of diamonds onto the jack of clubs in column 1.</source>
        <translation>Przenieś dziesiątkę karo na waleta trefl w kolumnie 1.</translation>
    </message>
    <message>
        <source>Turning the corner</source>
        <extracomment>Going from the ace to the king, or from the king to the ace.</extracomment>
        <translation>W kółko</translation>
    </message>
    <message>
        <source>The ranks go round in a circle. In a column, a king goes on an ace. On a foundation, the ace follows the king.</source>
        <translation>Wartości kart tworzą krąg. W kolumnie na asa idzie król. Na bazie po królu idzie as.</translation>
    </message>
    <message>
        <source>Move the king of spades onto the ace of diamonds in column 2.</source>
        <translation>Przenieś króla pik na asa karo w kolumnie 2.</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>Talia</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>Dobierz z talii.</translation>
    </message>
    <message>
        <source>The waste</source>
        <translation>Stos</translation>
    </message>
    <message>
        <source>Only the waste&apos;s top card can be played, to a column or a foundation.</source>
        <translation>Ze stosu można zagrać tylko wierzchnią kartę, na kolumnę lub na bazę.</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Zmiana zdania</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns.</source>
        <translation>Wygrywasz, przenosząc wszystkie 52 karty na cztery bazy. Karty bierze się z rezerwy, liczącej 13 kart, oraz z talii, z której dobierasz na stos. Po drodze mogą czekać w czterech kolumnach.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank: 7 in this deal. Every foundation starts with a 7, then takes that suit&apos;s 8, and so on.</source>
        <translation>Pierwsza karta wyłożona na bazę wyznacza wartość startową: tu jest to siódemka. Każda baza zaczyna się od siódemki, potem przyjmuje ósemkę w tym samym kolorze i tak dalej.</translation>
    </message>
    <message>
        <source>A card that cannot go up to a foundation yet can wait in a column, on a card one rank higher: red on black, or black on red.</source>
        <translation>Karta, która nie może jeszcze pójść na bazę, może poczekać w kolumnie, na karcie o jeden wyższej: czerwona na czarnej lub czarna na czerwonej.</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste.</source>
        <translation>Z zakrytej talii dobiera się na stos po trzy karty.</translation>
    </message>
    <message>
        <source>Move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>Przenieś damę karo na króla pik w kolumnie 2.</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. You can take back any move.</source>
        <translation>Tak można, ale to samo miejsce przydałoby się damie kier z rezerwy. Każdy ruch możesz cofnąć.</translation>
    </message>
    <message>
        <source>Undo the move.</source>
        <translation>Cofnij ruch.</translation>
    </message>
    <message>
        <source>The reserve first</source>
        <translation>Najpierw rezerwa</translation>
    </message>
    <message>
        <source>The waste&apos;s cards come round again, but the reserve&apos;s top card blocks all those under it. When both fit, play the reserve&apos;s.</source>
        <translation>Karty ze stosu jeszcze wrócą, a wierzchnia karta rezerwy blokuje wszystkie pod sobą. Gdy pasują obie, zagraj tę z rezerwy.</translation>
    </message>
    <message>
        <source>Move the queen of hearts from the reserve onto the king of spades.</source>
        <translation>Przenieś damę kier z rezerwy na króla pik.</translation>
    </message>
    <message>
        <source>Moving a whole column</source>
        <translation>Przenoszenie całej kolumny</translation>
    </message>
    <message>
        <source>A card moves with all that lie on it. An emptied column takes the reserve&apos;s top card at once, so moving a whole column frees a reserve card.</source>
        <translation>Karta przechodzi ze wszystkimi, które na niej leżą. Opróżniona kolumna od razu dostaje wierzchnią kartę rezerwy, więc przeniesienie całej kolumny uwalnia kartę z rezerwy.</translation>
    </message>
    <message>
        <source>Move the jack of clubs onto the queen of hearts.</source>
        <translation>Przenieś waleta trefl na damę kier.</translation>
    </message>
    <message>
        <source>When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>Gdy nie wiesz, co dalej, podpowiedź pokaże ruch prowadzący do wygranej.</translation>
    </message>
    <message>
        <source>Ask for a hint, and make its move.</source>
        <translation>Poproś o podpowiedź i wykonaj wskazany ruch.</translation>
    </message>
    <message>
        <source>Turning the waste over</source>
        <extracomment>The waste is turned face down, and becomes the stock again.</extracomment>
        <translation>Odwracanie stosu</translation>
    </message>
    <message>
        <source>When the stock is empty, one more draw turns the waste over, as often as you like. You took a card out, so other cards will come to the top.</source>
        <translation>Gdy talia jest pusta, kolejne dobranie odwraca stos, dowolnie wiele razy. Ubyła z niego karta, więc na wierzch wyjdą inne.</translation>
    </message>
    <message>
        <source>Go through the stock and round again, until the 7 of diamonds shows.</source>
        <translation>Przejdź talię do końca i od nowa, aż pokaże się siódemka karo.</translation>
    </message>
    <message>
        <source>Going up by itself</source>
        <extracomment>A step&apos;s title: a card goes to its foundation by auto-play.</extracomment>
        <translation>Karty idą same</translation>
    </message>
    <message>
        <source>A card that the columns cannot need goes up by itself, as both black 7s did. The rest of the reserve waits only for the last 7.</source>
        <translation>Karta niepotrzebna w kolumnach sama idzie na bazę, tak jak obie czarne siódemki. Reszta rezerwy czeka już tylko na ostatnią siódemkę.</translation>
    </message>
    <message>
        <source>Move the 7 of diamonds to the empty foundation.</source>
        <translation>Przenieś siódemkę karo na pustą bazę.</translation>
    </message>
    <message>
        <source>An empty column</source>
        <translation>Pusta kolumna</translation>
    </message>
    <message>
        <source>The reserve is used up, so an empty column now stays empty until you fill it. Any card from the waste may go there.</source>
        <translation>Rezerwa się skończyła, więc pusta kolumna zostaje pusta, dopóki jej nie zapełnisz. Może tam trafić dowolna karta ze stosu.</translation>
    </message>
    <message>
        <source>Move the 3 of hearts from the waste into column 3.</source>
        <translation>Przenieś trójkę kier ze stosu na kolumnę 3.</translation>
    </message>
    <message>
        <source>Asking the coach</source>
        <translation>Pytanie do trenera</translation>
    </message>
    <message>
        <source>A wrong move can lose a deal. The coach can tell you if that has happened, and take you back to where you could win.</source>
        <translation>Przez zły ruch można przegrać rozdanie. Trener powie, czy tak się stało, i cofnie grę do miejsca, gdzie dało się wygrać.</translation>
    </message>
    <message>
        <source>Ask whether you can still win.</source>
        <translation>Zapytaj, czy możesz jeszcze wygrać.</translation>
    </message>
    <message>
        <source>The ending</source>
        <extracomment>A step&apos;s title: the last moves of a game.</extracomment>
        <translation>Końcówka</translation>
    </message>
    <message>
        <source>Once drawing and sending cards up are enough to win, the ending plays itself.</source>
        <translation>Gdy do wygranej wystarczy dobierać i odkładać karty na bazy, końcówka rozgrywa się sama.</translation>
    </message>
    <message>
        <source>Your turn: play what fits, and draw when nothing does. Four moves can win.</source>
        <translation>Twoja kolej: zagrywaj to, co pasuje, a gdy nic nie pasuje, dobieraj. Wystarczą cztery ruchy.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>Nie ma już przydatnych ruchów. To się zdarza w każdej grze: cofnij kilka ruchów albo spróbuj jeszcze raz.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time.</extracomment>
        <translation>Po 3 karty</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>The name of the mode in which the stock turns one card at a time.</extracomment>
        <translation>Po 1 karcie</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>The name of a game: Canfield by stricter rules.</extracomment>
        <translation>Ścisły</translation>
    </message>
    <message>
        <source>Superior</source>
        <extracomment>The name of a game, also known as Superior Canfield.</extracomment>
        <translation>Superior</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>The name of a game, in which the colours mix.</extracomment>
        <translation>Tęcza</translation>
    </message>
    <message>
        <source>Storehouse</source>
        <extracomment>The name of a game, after its reserve.</extracomment>
        <translation>Magazyn</translation>
    </message>
    <message>
        <source>One pass</source>
        <extracomment>A label: the stock is gone through only once.</extracomment>
        <translation>Jeden obieg</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <extracomment>A label. A pass is one time through the stock.</extracomment>
        <translation>Obieg {number} z {count}</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw.</source>
        <extracomment>A move in a list of moves: to turn cards from the stock.</extracomment>
        <translation>Dobierz.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <extracomment>A move in a list of moves: to make the waste the stock again.</extracomment>
        <translation>Odwróć stos.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <extracomment>Tells a move that was just made, and also offers one in a list. So it has no verb, or one that suits both. The same holds for &quot;{card} to column {number}.&quot; and the like.</extracomment>
        <translation>{card} na bazę.</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together, and the count includes it.</extracomment>
        <translation>
            <numerusform>{card} na {under:acc} w kolumnie {number}, %Ln karta.</numerusform>
            <numerusform>{card} na {under:acc} w kolumnie {number}, %Ln karty.</numerusform>
            <numerusform>{card} na {under:acc} w kolumnie {number}, %Ln kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} onto {under} in column {number}.</source>
        <translation>{card} na {under:acc} w kolumnie {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together.</extracomment>
        <translation>
            <numerusform>{card} na kolumnę {number}, %Ln karta.</numerusform>
            <numerusform>{card} na kolumnę {number}, %Ln karty.</numerusform>
            <numerusform>{card} na kolumnę {number}, %Ln kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translation>{card} na kolumnę {number}.</translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <extracomment>To the foundations, which wins the game.</extracomment>
        <translation>
            <numerusform>Ostatnia karta idzie na bazę.</numerusform>
            <numerusform>Ostatnie %Ln karty idą na bazy.</numerusform>
            <numerusform>Ostatnie %Ln kart idzie na bazy.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste turned over.</source>
        <translation>Stos odwrócony.</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over, %Ln card(s).</source>
        <translation>
            <numerusform>Stos odwrócony, %Ln karta.</numerusform>
            <numerusform>Stos odwrócony, %Ln karty.</numerusform>
            <numerusform>Stos odwrócony, %Ln kart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), and no card fits.</source>
        <extracomment>The player has drawn round the stock, or to its end, looking for a card to play.</extracomment>
        <translation>
            <numerusform>%Ln dobranie i nic nie pasuje.</numerusform>
            <numerusform>%Ln dobrania i nic nie pasuje.</numerusform>
            <numerusform>%Ln dobrań i nic nie pasuje.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), into the next pass.</source>
        <extracomment>The waste was turned over on the way. A pass is one time through the stock.</extracomment>
        <translation>
            <numerusform>%Ln dobranie, już w następnym obiegu.</numerusform>
            <numerusform>%Ln dobrania, już w następnym obiegu.</numerusform>
            <numerusform>%Ln dobrań, już w następnym obiegu.</numerusform>
        </translation>
    </message>
    <message>
        <source>That only moves it from one {rank} to another.</source>
        <extracomment>Said after a move that gains nothing: the cards lay on one king, and now lie on another.</extracomment>
        <translation>To tylko przełożenie z {rank:m=jednego|f=jednej} {rank:gen} na {rank:m=drugiego|f=drugą}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s).</source>
        <extracomment>The player has drawn this many times, with one key.</extracomment>
        <translation>
            <numerusform>%Ln dobranie.</numerusform>
            <numerusform>%Ln dobrania.</numerusform>
            <numerusform>%Ln dobrań.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: {cards}.</source>
        <extracomment>The cards that came to the top of the waste on the way, and could not be played.</extracomment>
        <translation>Po drodze: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) found nothing, but there is a move on the table.</source>
        <extracomment>The player has drawn round the stock, and found no card to play there.</extracomment>
        <translation>
            <numerusform>%Ln dobranie i nic nie pasuje, ale na stole jest ruch.</numerusform>
            <numerusform>%Ln dobrania i nic nie pasuje, ale na stole jest ruch.</numerusform>
            <numerusform>%Ln dobrań i nic nie pasuje, ale na stole jest ruch.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number} takes {card}.</source>
        <extracomment>The reserve&apos;s top card has filled an emptied column.</extracomment>
        <translation>Kolumna {number} dostaje {card:acc}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <extracomment>&quot;To go up&quot; is to go to a foundation, here and everywhere.</extracomment>
        <translation>
            <numerusform>%Ln karta idzie na bazę: {cards}.</numerusform>
            <numerusform>%Ln karty idą na bazy: {cards}.</numerusform>
            <numerusform>%Ln kart idzie na bazy: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} went up from the reserve.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards} idą z rezerwy na bazy.</translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card} idzie z rezerwy na bazę.</translation>
    </message>
    <message>
        <source>{cards} went up from the waste.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards} idą ze stosu na bazy.</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card} idzie ze stosu na bazę.</translation>
    </message>
    <message>
        <source>{cards} went up from column {number}.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards} idą z kolumny {number} na bazy.</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card} idzie z kolumny {number} na bazę.</translation>
    </message>
    <message numerus="yes">
        <source>Holding {card}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that the player has picked up.</extracomment>
        <translation>
            <numerusform>Trzymasz {card:acc}, %Ln karta.</numerusform>
            <numerusform>Trzymasz {card:acc}, %Ln karty.</numerusform>
            <numerusform>Trzymasz {card:acc}, %Ln kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <extracomment>The player has picked this card up, and will choose where it goes.</extracomment>
        <translation>Trzymasz {card:acc}.</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <extracomment>The player has let go of the held card, which is where it was.</extracomment>
        <translation>{card} wraca na miejsce.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>The last move has been taken back. What came back is told next.</extracomment>
        <translation>Cofnięto.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <extracomment>Like every &quot;back&quot; here, it tells what an undo did.</extracomment>
        <translation>
            <numerusform>%Ln karta wraca z bazy.</numerusform>
            <numerusform>%Ln karty wracają z baz.</numerusform>
            <numerusform>%Ln kart wraca z baz.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back from column {number}.</source>
        <extracomment>The card was drawn and built on that column, and both have been undone.</extracomment>
        <translation>{card} wraca z kolumny {number}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) taken back.</source>
        <translation>
            <numerusform>%Ln dobranie wstecz.</numerusform>
            <numerusform>%Ln dobrania wstecz.</numerusform>
            <numerusform>%Ln dobrań wstecz.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>%Ln karta wraca do talii.</numerusform>
            <numerusform>%Ln karty wracają do talii.</numerusform>
            <numerusform>%Ln kart wraca do talii.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the stock&apos;s cards are back on the waste.</source>
        <extracomment>The player has undone the turning over of the waste.</extracomment>
        <translation>Cała talia wraca na stos.</translation>
    </message>
    <message>
        <source>{card} back in the reserve.</source>
        <translation>{card} wraca do rezerwy.</translation>
    </message>
    <message>
        <source>{card} back on the waste.</source>
        <translation>{card} wraca na stos.</translation>
    </message>
    <message>
        <source>{card} back from its foundation.</source>
        <translation>{card} wraca z bazy.</translation>
    </message>
    <message numerus="yes">
        <source>{card} back to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that went back together.</extracomment>
        <translation>
            <numerusform>{card} wraca na kolumnę {number}, %Ln karta.</numerusform>
            <numerusform>{card} wraca na kolumnę {number}, %Ln karty.</numerusform>
            <numerusform>{card} wraca na kolumnę {number}, %Ln kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to column {number}.</source>
        <translation>{card} wraca na kolumnę {number}.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>Nowa gra</translation>
    </message>
    <message>
        <source>Grows with you: gentle, then fair, then hard</source>
        <extracomment>A level that rises as the player wins. The three words are the other levels&apos; names.</extracomment>
        <translation>Rośnie z tobą: łatwy, średni, potem trudny</translation>
    </message>
    <message>
        <source>Any deal that can be won</source>
        <extracomment>In the list of levels: a deal of whatever difficulty.</extracomment>
        <translation>Dowolne rozdanie do wygrania</translation>
    </message>
    <message>
        <source>Gentle: the obvious moves win</source>
        <extracomment>A level of difficulty. Making the first obvious move each time wins such a deal.</extracomment>
        <translation>Łatwy: wystarczą oczywiste ruchy</translation>
    </message>
    <message>
        <source>Fair: careful play wins</source>
        <extracomment>A level. &quot;Fair&quot; as in a fair contest: it can be won without knowing the hidden cards.</extracomment>
        <translation>Średni: wystarczy uważna gra</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>Trudny: wymaga planowania</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Numer rozdania</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: to deal the cards.</extracomment>
        <translation>Rozdaj</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: to go on with the unfinished game of the kind that is chosen.</extracomment>
        <translation>Kontynuuj</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Rozdanie dnia</translation>
    </message>
    <message>
        <source>{game}: {line}</source>
        <extracomment>A game&apos;s name and what sets it apart, as a screen reader says them.</extracomment>
        <translation>{game}: {line}</translation>
    </message>
    <message>
        <source>Leave the number empty to get a deal that can be won.</source>
        <translation>Nie wpisuj numeru, a dostaniesz rozdanie, które da się wygrać.</translation>
    </message>
    <message>
        <source>Choose Continue to go back to your unfinished game.</source>
        <extracomment>&quot;Continue&quot; is the button of that name.</extracomment>
        <translation>Wybierz Kontynuuj, by wrócić do niedokończonej gry.</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 999999999.</source>
        <translation>Numer rozdania to liczba całkowita od 1 do 999999999.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>The settings file cannot be read at line {line}. The default settings are in use, and the file is kept as {file}.</source>
        <translation>Nie można odczytać pliku ustawień w wierszu {line}. Działają ustawienia domyślne, a plik zachowano jako {file}.</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. Your last good settings are in use, and the file is kept as {file}.</source>
        <translation>Nie można odczytać pliku ustawień w wierszu {line}. Działają ostatnie poprawne ustawienia, a plik zachowano jako {file}.</translation>
    </message>
    <message>
        <source>These names in {file} are not settings, and have no effect: {names}.</source>
        <translation>Te nazwy w pliku {file} nie są ustawieniami i nic nie zmieniają: {names}.</translation>
    </message>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>Te ustawienia miały błędne wartości i wróciły do domyślnych: {names}. Stary plik zachowano jako {file}.</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>Plik ustawień pochodzi z nowszej wersji gry Canfield. Pozostaje nietknięty, więc zmiany działają tylko do zamknięcia gry.</translation>
    </message>
    <message>
        <source>The file of games and records was damaged, and is kept as {file}. What could be rescued is in use.</source>
        <translation>Plik gier i statystyk był uszkodzony i zachowano go jako {file}. Gra używa tego, co udało się odzyskać.</translation>
    </message>
    <message>
        <source>The file of games and records was replaced by one that lacks some of your results. They are kept in {file}.</source>
        <translation>Plik gier i statystyk zastąpiono takim, w którym brakuje części twoich wyników. Zachowano je w pliku {file}.</translation>
    </message>
    <message>
        <source>The file of games and records was missing, so its automatic backup is in use.</source>
        <translation>Brakowało pliku gier i statystyk, więc gra używa jego automatycznej kopii.</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>Plik gier i statystyk pochodzi z nowszej wersji gry Canfield. Pozostaje nietknięty, więc obecne gry nie są zapisywane.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, and has now been finished.</source>
        <translation>Przywracanie kopii zostało przerwane, a teraz je dokończono.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, so nothing has changed.</source>
        <translation>Przywracanie kopii zostało przerwane, więc nic się nie zmieniło.</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>Te klawisze lub czynności w pliku ustawień są nieznane i zostały pominięte: {names}.</translation>
    </message>
    <message>
        <source>Canfield cannot save just now: the disk may be full, or its folder locked. You can play on, and it will save as soon as it can.</source>
        <translation>Canfield nie może teraz zapisywać: dysk może być pełny albo folder zablokowany. Możesz grać dalej, a zapis nastąpi, gdy tylko się da.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Zapisywanie znów działa.</translation>
    </message>
    <message>
        <source>Something went wrong inside Canfield. Your game is safe. Details are in {file}.</source>
        <translation>W grze Canfield wystąpił błąd. Twoja gra jest bezpieczna. Szczegóły są w pliku {file}.</translation>
    </message>
    <message>
        <source>Cannot open {file}.</source>
        <translation>Nie można otworzyć pliku {file}.</translation>
    </message>
    <message>
        <source>Cannot save the game as {file}.</source>
        <translation>Nie można zapisać gry jako {file}.</translation>
    </message>
    <message>
        <source>Opening {file}.</source>
        <translation>Otwieranie pliku {file}.</translation>
    </message>
    <message>
        <source>Game saved as {file}.</source>
        <translation>Zapisano grę jako {file}.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Nie ma takiego pliku ani folderu.</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>Nie masz uprawnień.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>To jest folder.</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <extracomment>{reason} is the operating system&apos;s error message.</extracomment>
        <translation>Komunikat systemu: {reason}.</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>Done</source>
        <extracomment>A button: the player has finished typing with a gamepad.</extracomment>
        <translation>Gotowe</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>The keys of a keyboard on the screen.</extracomment>
        <translation>Znaki</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The character between two words.</extracomment>
        <translation>Spacja</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <extracomment>A joystick&apos;s button, in place of a key, as in &quot;Press Button 3.&quot;</extracomment>
        <translation>Przycisk {number}</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <extracomment>In place of a key, as in &quot;Press D-pad up&quot;. The D-pad is a gamepad&apos;s cross of arrows.</extracomment>
        <translation>Krzyżak w górę</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>Krzyżak w dół</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>Krzyżak w lewo</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>Krzyżak w prawo</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>The shape on a button of a PlayStation&apos;s gamepad. So are Circle, Square and Triangle.</extracomment>
        <translation>Iks</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Kółko</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Kwadrat</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Trójkąt</translation>
    </message>
    <message>
        <source>Plug a gamepad or a joystick in at any time. The D-pad or the left stick moves the cursor, and {start} opens the menus.</source>
        <extracomment>In these paragraphs, each placeholder is the name of a gamepad&apos;s button.</extracomment>
        <translation>Pad lub dżojstik możesz podłączyć w każdej chwili. Krzyżak lub lewa gałka przesuwa kursor, a {start} otwiera menu.</translation>
    </message>
    <message>
        <source>While you hold cards, {east} puts them back. While a hint shows, {north} plays it. To get from the cards to the buttons on the screen, press {down}, or {west} in a review.</source>
        <translation>Gdy trzymasz karty, {east} je puszcza. Gdy widać podpowiedź, {north} ją zagrywa. Aby przejść od kart do przycisków na ekranie, naciśnij {down}, a w analizie {west}.</translation>
    </message>
    <message>
        <source>In a menu or a window, {south} chooses and {east} goes back. {left_shoulder} and {right_shoulder} turn the pages, and {left_trigger} and {right_trigger} take you out of a long list. Where you can type, {south} opens a keyboard on the screen.</source>
        <translation>W menu lub oknie {south} wybiera, a {east} wraca. {left_shoulder} i {right_shoulder} zmieniają strony, a {left_trigger} i {right_trigger} pozwalają wyjść z długiej listy. Tam, gdzie można pisać, {south} otwiera klawiaturę ekranową.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s), {which}</source>
        <extracomment>{which} is such as &quot;Pass 2 of 3&quot;.</extracomment>
        <translation>
            <numerusform>Talia, %Ln karta, {which}</numerusform>
            <numerusform>Talia, %Ln karty, {which}</numerusform>
            <numerusform>Talia, %Ln kart, {which}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <extracomment>What a screen reader calls a pile. Like all of this context, it has no full stop.</extracomment>
        <translation>
            <numerusform>Talia, %Ln karta</numerusform>
            <numerusform>Talia, %Ln karty</numerusform>
            <numerusform>Talia, %Ln kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, fits its foundation, %Ln card(s)</source>
        <translation>
            <numerusform>Stos, {card}, pasuje na bazę, %Ln karta</numerusform>
            <numerusform>Stos, {card}, pasuje na bazę, %Ln karty</numerusform>
            <numerusform>Stos, {card}, pasuje na bazę, %Ln kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Stos, {card}, %Ln karta</numerusform>
            <numerusform>Stos, {card}, %Ln karty</numerusform>
            <numerusform>Stos, {card}, %Ln kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserve, {card}, %Ln left</source>
        <extracomment>The count is of the cards in the reserve, this one included.</extracomment>
        <translation>
            <numerusform>Rezerwa, {card}, %Ln karta</numerusform>
            <numerusform>Rezerwa, {card}, %Ln karty</numerusform>
            <numerusform>Rezerwa, {card}, %Ln kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Baza {number}, {card}, %Ln karta</numerusform>
            <numerusform>Baza {number}, {card}, %Ln karty</numerusform>
            <numerusform>Baza {number}, {card}, %Ln kart</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number}: {card}</source>
        <translation>Kolumna {number}: {card}</translation>
    </message>
    <message>
        <source>Column {number}: {first} down to {card}</source>
        <extracomment>The column&apos;s cards run in falling order from {first} to {card}.</extracomment>
        <translation>Kolumna {number}: od {first:gen} do {card:gen}</translation>
    </message>
    <message>
        <source>{card}, card {number} of the reserve</source>
        <extracomment>A card of a reserve that lies face up. Its top card is number 1.</extracomment>
        <translation>{card}, karta numer {number} w rezerwie</translation>
    </message>
    <message numerus="yes">
        <source>{card} and %Ln more card(s), column {number}</source>
        <extracomment>A card inside a column, and how many lie on it and would move with it.</extracomment>
        <translation>
            <numerusform>{card} i jeszcze %Ln karta, kolumna {number}</numerusform>
            <numerusform>{card} i jeszcze %Ln karty, kolumna {number}</numerusform>
            <numerusform>{card} i jeszcze %Ln kart, kolumna {number}</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, end of column {number}</source>
        <extracomment>The card of a column that nothing covers.</extracomment>
        <translation>{card}, koniec kolumny {number}</translation>
    </message>
    <message>
        <source>Column {number}: empty</source>
        <translation>Kolumna {number}: pusta</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <extracomment>{rank} is such as &quot;7&quot; or &quot;queen&quot;.</extracomment>
        <translation>Baza {number}, pusta, zaczyna się od {rank:gen}</translation>
    </message>
    <message>
        <source>Reserve, empty</source>
        <translation>Rezerwa, pusta</translation>
    </message>
    <message>
        <source>Waste, empty</source>
        <translation>Stos, pusty</translation>
    </message>
    <message>
        <source>Stock, empty, no more draws</source>
        <translation>Talia, pusta, koniec dobierania</translation>
    </message>
    <message>
        <source>Stock, empty, turns the waste over</source>
        <extracomment>Pressing the empty stock makes the waste the stock again.</extracomment>
        <translation>Talia, pusta, odwraca stos</translation>
    </message>
    <message>
        <source>Stock, empty</source>
        <translation>Talia, pusta</translation>
    </message>
</context>
<context>
    <name>Pronunciation</name>
    <message>
        <source>No count needs spelling out.</source>
        <extracomment>Not a sentence. One line for each kind of count that a synthesiser misreads: the beginnings of the words that may follow it, a colon, and the numbers spelled out, such as &quot;carta jogada: 1=uma, 2=duas, 21=vinte e uma&quot;. The first line that applies is used.</extracomment>
        <translation>karcie: 1=jednej
kartę grę zakończoną: 1=jedną
dobranie rozdanie: 1=jedno
karta karty godzin minut sekund gra gry nieznan zakończone wygrana wygrane przegran: 1=jedna, 2=dwie, 22=dwadzieścia dwie, 32=trzydzieści dwie, 42=czterdzieści dwie, 52=pięćdziesiąt dwie, 62=sześćdziesiąt dwie, 72=siedemdziesiąt dwie, 82=osiemdziesiąt dwie, 92=dziewięćdziesiąt dwie, 102=sto dwie</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>Canfield=Kanfild
Escape=Eskejp
Esc=Eskejp
aciśnij Spacja, Spacja=aciśnij dwa razy spację
aciśnij Spacja=aciśnij spację
iersz=iersz
z 3.=z trzech.
z 4.=z czterech.
z 5.=z pięciu.
z 6.=z sześciu.
z 3:=z trzech:
z 15:=z piętnastu:
kolumna 1=kolumna pierwsza
kolumny 1=kolumny pierwszej
kolumnie 1=kolumnie pierwszej
kolumnę 1=kolumnę pierwszą
baza 1=baza pierwsza
kolumna 2=kolumna druga
kolumny 2=kolumny drugiej
kolumnie 2=kolumnie drugiej
kolumnę 2=kolumnę drugą
baza 2=baza druga
kolumna 3=kolumna trzecia
kolumny 3=kolumny trzeciej
kolumnie 3=kolumnie trzeciej
kolumnę 3=kolumnę trzecią
baza 3=baza trzecia
kolumna 4=kolumna czwarta
kolumny 4=kolumny czwartej
kolumnie 4=kolumnie czwartej
kolumnę 4=kolumnę czwartą
baza 4=baza czwarta
obieg 1 z 3=obieg pierwszy z trzech
obieg 2 z 3=obieg drugi z trzech
obieg 3 z 3=obieg trzeci z trzech
z 52=z pięćdziesięciu dwóch
aciśnij Strzałka=aciśnij strzałkę</translation>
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
        <translation>Łamigłówka</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: to pass on to the next puzzle.</extracomment>
        <translation>Pomiń</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: to leave the puzzles.</extracomment>
        <translation>Wyjdź</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Jeszcze raz</translation>
    </message>
    <message>
        <source>Play Draw 3</source>
        <translation>Graj po 3 karty</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Następna łamigłówka</translation>
    </message>
    <message>
        <source>Press {key} to hear which cards you will draw.</source>
        <translation>Naciśnij {key}, by usłyszeć, które karty dobierzesz.</translation>
    </message>
    <message>
        <source>A moment from one of your games</source>
        <translation>Moment z jednej z twoich gier</translation>
    </message>
    <message>
        <source>Puzzle {number} (solved so far: {count})</source>
        <extracomment>{count} is how many puzzles the player has solved at the first try.</extracomment>
        <translation>Łamigłówka {number} (rozwiązane: {count})</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>This and the next three are titles, without a full stop.</extracomment>
        <translation>Rozwiązane</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>Nie tędy droga</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Znajdź lepszy ruch</translation>
    </message>
    <message>
        <source>Free the reserve card</source>
        <translation>Uwolnij kartę z rezerwy</translation>
    </message>
    <message>
        <source>The coach finds no fault with that move.</source>
        <translation>Trener nie ma zastrzeżeń do tego ruchu.</translation>
    </message>
    <message>
        <source>Well done, the {card} is free.</source>
        <translation>Brawo, {card} jest {card:m=wolny|f=wolna}.</translation>
    </message>
    <message>
        <source>That move clearly lowers your chance of winning.</source>
        <translation>Ten ruch wyraźnie zmniejsza szansę wygranej.</translation>
    </message>
    <message>
        <source>Now the {card} can never leave the reserve.</source>
        <translation>Teraz {card} już nie wyjdzie z rezerwy.</translation>
    </message>
    <message>
        <source>That is the right idea. Keep going.</source>
        <translation>Dobry pomysł. Graj dalej.</translation>
    </message>
    <message>
        <source>Try this: {move}</source>
        <extracomment>{move} is a whole sentence, such as &quot;Draw.&quot;</extracomment>
        <translation>Spróbuj tak: {move}</translation>
    </message>
    <message>
        <source>You played this: {move} There is a better move.</source>
        <extracomment>{move} is a whole sentence, such as &quot;2 of diamonds to column 3.&quot;</extracomment>
        <translation>Twój ruch: {move} Można zagrać lepiej.</translation>
    </message>
    <message>
        <source>Get the {card} out of the reserve. Take care, as the obvious move loses.</source>
        <translation>Wydobądź {card:acc} z rezerwy. Uważaj, bo oczywisty ruch przegrywa.</translation>
    </message>
    <message>
        <source>Draw 3 turns three cards at once, and only the top one can be played. Taking a card changes which ones come to the top the next time through the stock.</source>
        <translation>W grze „Po 3 karty” odkrywasz trzy karty naraz, a zagrać można tylko wierzchnią. Wzięcie karty zmienia to, które wyjdą na wierzch w następnym obiegu.</translation>
    </message>
    <message>
        <source>Before you send a card up, ask what you could still build on it.</source>
        <translation>Zanim odłożysz kartę na bazę, pomyśl, co jeszcze można na niej położyć.</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit the same place. Ask which of them does more for you.</source>
        <translation>Dwie karty tej samej wartości i barwy pasują w to samo miejsce. Pomyśl, która da ci więcej.</translation>
    </message>
    <message>
        <source>Part of a column can move to another, to uncover a card that you need.</source>
        <translation>Część kolumny można przenieść na inną, by odsłonić potrzebną kartę.</translation>
    </message>
    <message>
        <source>You need not play a waste card just because it fits. It can be in the way.</source>
        <translation>Nie musisz grać karty ze stosu tylko dlatego, że pasuje. Może potem zawadzać.</translation>
    </message>
    <message>
        <source>When you take a card from the waste, other cards come to the top the next time through the stock.</source>
        <translation>Gdy weźmiesz kartę ze stosu, w następnym obiegu na wierzch wyjdą inne.</translation>
    </message>
    <message>
        <source>A waste card that you draw past may not come to the top again.</source>
        <translation>Pominięta karta stosu może już nie wyjść na wierzch.</translation>
    </message>
    <message>
        <source>Before you play the reserve card, make room for the one under it.</source>
        <translation>Zanim zagrasz kartę z rezerwy, zrób miejsce dla tej pod nią.</translation>
    </message>
    <message>
        <source>If a move can wait, look through the stock before you make it.</source>
        <translation>Jeśli ruch może poczekać, najpierw przejrzyj talię.</translation>
    </message>
    <message>
        <source>Look at every move before you choose one.</source>
        <translation>Zanim wybierzesz ruch, rozważ wszystkie.</translation>
    </message>
    <message>
        <source>Next pass through the stock</source>
        <extracomment>A heading over cards in groups of three. A pass is one time through the stock.</extracomment>
        <translation>Następny obieg talii</translation>
    </message>
    <message>
        <source>The rest of this pass</source>
        <translation>Reszta tego obiegu</translation>
    </message>
    <message>
        <source>an unseen card</source>
        <extracomment>It stands for a card&apos;s name, and takes the same forms.</extracomment>
        <translation>nieznana karta|acc=nieznaną kartę|gen=nieznanej karty|loc=nieznanej karcie|gender=f</translation>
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
        <translation>as|acc=asa|gen=asa|gender=m</translation>
    </message>
    <message>
        <source>2</source>
        <translation>dwójka|acc=dwójkę|gen=dwójki|gender=f</translation>
    </message>
    <message>
        <source>3</source>
        <translation>trójka|acc=trójkę|gen=trójki|gender=f</translation>
    </message>
    <message>
        <source>4</source>
        <translation>czwórka|acc=czwórkę|gen=czwórki|gender=f</translation>
    </message>
    <message>
        <source>5</source>
        <translation>piątka|acc=piątkę|gen=piątki|gender=f</translation>
    </message>
    <message>
        <source>6</source>
        <translation>szóstka|acc=szóstkę|gen=szóstki|gender=f</translation>
    </message>
    <message>
        <source>7</source>
        <translation>siódemka|acc=siódemkę|gen=siódemki|gender=f</translation>
    </message>
    <message>
        <source>8</source>
        <translation>ósemka|acc=ósemkę|gen=ósemki|gender=f</translation>
    </message>
    <message>
        <source>9</source>
        <translation>dziewiątka|acc=dziewiątkę|gen=dziewiątki|gender=f</translation>
    </message>
    <message>
        <source>10</source>
        <translation>dziesiątka|acc=dziesiątkę|gen=dziesiątki|gender=f</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>walet|acc=waleta|gen=waleta|gender=m</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dama|acc=damę|gen=damy|gender=f</translation>
    </message>
    <message>
        <source>king</source>
        <translation>król|acc=króla|gen=króla|gender=m</translation>
    </message>
    <message>
        <source>A J Q K</source>
        <extracomment>The letters on the faces of the ace, jack, queen and king, parted by spaces.</extracomment>
        <translation>A W D K</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Play this deal</source>
        <translation>Zagraj to rozdanie</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Kopiuj wynik</translation>
    </message>
    <message>
        <source>Earlier</source>
        <extracomment>A button: to the month before.</extracomment>
        <translation>Wcześniej</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>A button: to the month after.</extracomment>
        <translation>Później</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Poprzedni miesiąc</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Następny miesiąc</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Wygrana</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Wygrana z pomocą</translation>
    </message>
    <message>
        <source>Counts for a streak</source>
        <extracomment>Of a daily deal that was begun on its own date, and won.</extracomment>
        <translation>Liczy się do serii</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>Of a daily deal that waits where the player left it.</extracomment>
        <translation>Niedokończone</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Przegrana</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Pominięte</translation>
    </message>
    <message>
        <source>Headings: {names}.</source>
        <extracomment>The column headings of a table of figures, for a screen reader.</extracomment>
        <translation>Nagłówki: {names}.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A column heading, over a range of games such as &quot;21 to 40&quot;.</extracomment>
        <translation>Gry</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>A column heading, over the date of the last of those games.</extracomment>
        <translation>Do dnia</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>Bez pomocy</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Odsetek wygranych w czasie</translation>
    </message>
    <message>
        <source>Cards up in lost games</source>
        <translation>Karty na bazach w przegranych</translation>
    </message>
    <message>
        <source>Cards up</source>
        <extracomment>How many cards reached the foundations.</extracomment>
        <translation>Na bazach</translation>
    </message>
    <message>
        <source>Cards up, on average</source>
        <translation>Średnio na bazach</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>Wygrane bez pomocy</translation>
    </message>
    <message>
        <source>Win rate by level</source>
        <translation>Wygrane według poziomu</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Poziom</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>Statystyki</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Eksportuj…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Wyzeruj…</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>A column heading: how many cards a draw turns, 3 or 1.</extracomment>
        <translation>Dobierane karty</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Wygrane</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Poziomy</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>A page: the calendar of the daily deals.</extracomment>
        <translation>Rozdania dnia</translation>
    </message>
    <message>
        <source>An earlier Canfield did not keep this game&apos;s moves.</source>
        <translation>Starsza wersja gry Canfield nie zapisała ruchów tej gry.</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <translation>Ta gra nie ma ruchów do analizy.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Before a list of the games, such as &quot;Draw 3&quot; and &quot;Rainbow&quot;.
----------
A column heading: Canfield, or the name of a relative such as Rainbow.</extracomment>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>A page: what the player&apos;s mistakes cost, over time.</extracomment>
        <translation>Błędy</translation>
    </message>
    <message>
        <source>Export all your games</source>
        <translation>Eksportuj wszystkie gry</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Pliki CSV (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>Liczby, historia i kalendarz gry „{mode}” zostaną usunięte. Przywrócić je może tylko twoja kopia zapasowa. Rozdania grane wcześniej nadal nie będą się liczyć do rekordu czasu ani liczby ruchów.</translation>
    </message>
    <message>
        <source>Reset the records?</source>
        <translation>Wyzerować statystyki?</translation>
    </message>
    <message>
        <source>Erase them</source>
        <translation>Wyzeruj</translation>
    </message>
    <message>
        <source>The records are reset.</source>
        <translation>Statystyki wyzerowane.</translation>
    </message>
    <message>
        <source>The records cannot be reset just now.</source>
        <translation>Nie można teraz wyzerować statystyk.</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>The main numbers of the records, such as the win rate.</extracomment>
        <translation>Liczby</translation>
    </message>
    <message>
        <source>Your games, newest first</source>
        <translation>Twoje gry, od najnowszych</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>Before the number of a page of the list of games.</extracomment>
        <translation>Strona</translation>
    </message>
    <message>
        <source>Every game that you finish will be listed here, to review or to play again.</source>
        <translation>Tu trafi każda zakończona gra, do analizy lub ponownego rozegrania.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Zagraj znów</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: to go through a finished game with the coach.</extracomment>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Copy number</source>
        <extracomment>A button: copies the deal&apos;s number.</extracomment>
        <translation>Kopiuj numer</translation>
    </message>
    <message>
        <source> of {pages}</source>
        <extracomment>After the number of a page, with its space: &quot;3 of 40&quot;.</extracomment>
        <translation> z {pages}</translation>
    </message>
    <message>
        <source>Calendar.</source>
        <translation>Kalendarz.</translation>
    </message>
    <message>
        <source>Of wins without help, on a deal not played before</source>
        <extracomment>Under the best time and the fewest moves: which wins count for them.</extracomment>
        <translation>Z wygranych bez pomocy, w nowym rozdaniu</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Wygrane z rzędu</translation>
    </message>
    <message>
        <source>Longest: {count}</source>
        <extracomment>Under the number of wins in a row: the longest such streak.</extracomment>
        <translation>Najwięcej: {count}</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Najlepszy czas</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Najmniej ruchów</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>jeszcze brak</translation>
    </message>
    <message>
        <source>{label}: {value}. {detail}.</source>
        <extracomment>A figure of the records as it is spoken: &quot;Win rate: 60%. 3 of 5 finished games.&quot;</extracomment>
        <translation>{label}: {value}. {detail}.</translation>
    </message>
    <message>
        <source>Of all finished games</source>
        <extracomment>Under a win rate, before there is one.</extracomment>
        <translation>Ze wszystkich zakończonych gier</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %Ln finished game(s)</source>
        <extracomment>Under a win rate: &quot;3 of 5 finished games&quot;.</extracomment>
        <translation>
            <numerusform>{won} na %Ln zakończoną grę</numerusform>
            <numerusform>{won} na %Ln zakończone gry</numerusform>
            <numerusform>{won} na %Ln zakończonych gier</numerusform>
        </translation>
    </message>
    <message>
        <source>Points lost per game</source>
        <extracomment>A column heading: percentage points of the chance to win that mistakes cost.</extracomment>
        <translation>Punkty stracone na grę</translation>
    </message>
    <message>
        <source>The cost of your mistakes over time</source>
        <translation>Koszt twoich błędów w czasie</translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start}–{end}</translation>
    </message>
    <message>
        <source>Practise it with puzzles</source>
        <extracomment>A button that opens puzzles for the player&apos;s commonest kind of mistake.</extracomment>
        <translation>Poćwicz na łamigłówkach</translation>
    </message>
    <message>
        <source>Going by your recent mistakes, this is the skill to practise: {skill}.</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Sądząc po ostatnich błędach, warto poćwiczyć to: {skill}.</translation>
    </message>
    <message>
        <source>There are too few games for a chart. It appears once you have finished {count}.</source>
        <extracomment>{count} is a number of games.</extracomment>
        <translation>Za mało gier na wykres. Pojawi się, gdy liczba zakończonych gier wyniesie {count}.</translation>
    </message>
    <message numerus="yes">
        <source>In your latest games, mistakes cut your chance of winning by %Ln percentage point(s) per game. At the start of this chart, the figure was {then}.</source>
        <extracomment>{then} is a number of percentage points too.</extracomment>
        <translation>
            <numerusform>W ostatnich grach błędy zmniejszały szansę wygranej o %Ln punkt procentowy na grę. Na początku wykresu było to {then}.</numerusform>
            <numerusform>W ostatnich grach błędy zmniejszały szansę wygranej o %Ln punkty procentowe na grę. Na początku wykresu było to {then}.</numerusform>
            <numerusform>W ostatnich grach błędy zmniejszały szansę wygranej o %Ln punktów procentowych na grę. Na początku wykresu było to {then}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win, with and without help, as time goes by.</source>
        <translation>Zakończ grę, a ten wykres pokaże, jak często z biegiem czasu wygrywasz, z pomocą i bez niej.</translation>
    </message>
    <message numerus="yes">
        <source>You won {rate} of your last %Ln game(s), and {unhelped} without help.</source>
        <extracomment>{rate} and {unhelped} are percentages.</extracomment>
        <translation>
            <numerusform>Ostatnia gra: {rate} wygranych, bez pomocy {unhelped}.</numerusform>
            <numerusform>Ostatnie %Ln gry: {rate} wygranych, bez pomocy {unhelped}.</numerusform>
            <numerusform>Ostatnie %Ln gier: {rate} wygranych, bez pomocy {unhelped}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of your first %Ln game(s) you won {rate}.</source>
        <extracomment>{rate} is a percentage.</extracomment>
        <translation>
            <numerusform>Pierwsza gra: {rate} wygranych.</numerusform>
            <numerusform>Pierwsze %Ln gry: {rate} wygranych.</numerusform>
            <numerusform>Pierwsze %Ln gier: {rate} wygranych.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you lose a game, this chart will show how near you came: how many of the 52 cards went up.</source>
        <translation>Gdy przegrasz grę, ten wykres pokaże, jak było blisko: ile kart z całej talii poszło na bazy.</translation>
    </message>
    <message numerus="yes">
        <source>In your last %Ln lost game(s), {mean} of the 52 cards went up on average.</source>
        <translation>
            <numerusform>Ostatnia przegrana: na bazach średnio {mean} na 52 karty.</numerusform>
            <numerusform>Ostatnie %Ln przegrane: na bazach średnio {mean} na 52 karty.</numerusform>
            <numerusform>Ostatnie %Ln przegranych: na bazach średnio {mean} na 52 karty.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your first %Ln lost game(s), the average was {mean}.</source>
        <extracomment>{mean} is how many of the 52 cards went up.</extracomment>
        <translation>
            <numerusform>Pierwsza przegrana: średnio {mean}.</numerusform>
            <numerusform>Pierwsze %Ln przegrane: średnio {mean}.</numerusform>
            <numerusform>Pierwsze %Ln przegranych: średnio {mean}.</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>In place of a mean, where no game was lost.</extracomment>
        <translation>brak</translation>
    </message>
    <message>
        <source>Unrated</source>
        <extracomment>Deals that are not known to be gentle, fair or hard.</extracomment>
        <translation>Bez oceny</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win gentle, fair and hard deals.</source>
        <translation>Zakończ grę, a ten wykres pokaże, jak często wygrywasz łatwe, średnie i trudne rozdania.</translation>
    </message>
    <message>
        <source>{level}: {rate}.</source>
        <extracomment>A level and its win rate, such as &quot;Hard: 40%.&quot;</extracomment>
        <translation>{level}: {rate}.</translation>
    </message>
    <message>
        <source>Your win rate at each level.</source>
        <translation>Twój odsetek wygranych na każdym poziomie.</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
        <extracomment>The result of a game in which Show me made moves.</extracomment>
        <translation>Przegrana, pokazano rozwiązanie</translation>
    </message>
    <message>
        <source>Lost with help</source>
        <translation>Przegrana z pomocą</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Data</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A column heading: the number of the deal.</extracomment>
        <translation>Rozdanie</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Wynik</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <translation>Rozdanie {number}.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Tak</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nie</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>A column heading: when the game ended.</extracomment>
        <translation>Zakończono</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>A column heading: the date whose daily deal it was.</extracomment>
        <translation>Rozdanie dnia</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Z pomocą</translation>
    </message>
    <message>
        <source>Played before</source>
        <translation>Grane wcześniej</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Sekundy</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Restarty</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>No card can go to a foundation now.</source>
        <translation>Żadna karta nie może teraz pójść na bazę.</translation>
    </message>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card} nigdzie nie pasuje.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>Talia i stos są puste.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a red {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card} nie pasuje na kolumnę {number}: tam trzeba {rank:m=czerwonego|f=czerwonej} {rank:gen}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card} nie pasuje na kolumnę {number}: tam trzeba {rank:m=czarnego|f=czarnej} {rank:gen}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <extracomment>{next} is a card.</extracomment>
        <translation>{card} nie pasuje na bazę: tam trzeba {next:gen}.</translation>
    </message>
    <message>
        <source>The rules of this game do not let you go through the stock again.</source>
        <translation>Zasady tej gry nie pozwalają na kolejny obieg talii.</translation>
    </message>
    <message>
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card} zostaje: karty nie wracają z bazy.</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card} już jest w tej kolumnie.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: only whole columns move in this game.</source>
        <translation>{card} nie może tam pójść: w tej grze przenosi się tylko całe kolumny.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: an empty column takes only the waste&apos;s card.</source>
        <translation>{card} nie może tam pójść: pusta kolumna przyjmuje tylko kartę ze stosu.</translation>
    </message>
    <message>
        <source>{card} is covered: only the reserve&apos;s top card plays.</source>
        <translation>{card} nie leży na wierzchu: z rezerwy gra się tylko wierzchnią kartą.</translation>
    </message>
    <message>
        <source>{card} is covered: only the waste&apos;s top card plays.</source>
        <translation>{card} nie leży na wierzchu: ze stosu gra się tylko wierzchnią kartą.</translation>
    </message>
    <message>
        <source>{card} is covered: cards go up one at a time.</source>
        <translation>{card} nie leży na wierzchu: karty idą na bazę pojedynczo.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs {next}.</source>
        <extracomment>&quot;It&quot; is the column. {next} is a card.</extracomment>
        <translation>{card} nie pasuje na kolumnę {number}: tam trzeba {next:gen}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs any {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card} nie pasuje na kolumnę {number}: tam trzeba {rank:m=dowolnego|f=dowolnej} {rank:gen}.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Nie ma czego cofnąć.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Nie ma czego ponowić.</translation>
    </message>
    <message>
        <source>You are holding no card.</source>
        <translation>Nie trzymasz żadnej karty.</translation>
    </message>
    <message>
        <source>This game is already won.</source>
        <translation>Ta gra jest już wygrana.</translation>
    </message>
    <message>
        <source>The coach found no earlier point from which this game can be won.</source>
        <translation>Trener nie znalazł wcześniejszego miejsca, z którego da się wygrać tę grę.</translation>
    </message>
    <message>
        <source>The coach could not be started, so there is no answer.</source>
        <translation>Nie udało się uruchomić trenera, więc nie ma odpowiedzi.</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>Nie znaleziono stąd wygranej, więc nie ma czego pokazać.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Teraz nie można tego zrobić.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>There is no move to review yet.</source>
        <translation>Nie ma jeszcze ruchów do analizy.</translation>
    </message>
    <message>
        <source>This game is too long to review.</source>
        <translation>Ta gra jest za długa do analizy.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A panel&apos;s title: the analysis of a game.</extracomment>
        <translation>Analiza</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <extracomment>The line of a chart: the estimated chance to win.</extracomment>
        <translation>Szansa wygranej</translation>
    </message>
    <message>
        <source>Moves played</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>Wykonane ruchy</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Ocena</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>A button: to the previous move of the game.</extracomment>
        <translation>Wstecz</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next move of the game.</extracomment>
        <translation>Dalej</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Poprzedni ruch</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Następny ruch</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>A button: to practise from the position that is shown.</extracomment>
        <translation>Graj stąd</translation>
    </message>
    <message>
        <source>Continue your practice</source>
        <extracomment>A button: back to a practice game that was left for the review.</extracomment>
        <translation>Wróć do treningu</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Wróć do analizy</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Close the review?</source>
        <translation>Zamknąć analizę?</translation>
    </message>
    <message>
        <source>Your practice is not finished, and closing the review ends it.</source>
        <translation>Trening jeszcze trwa, a zamknięcie analizy go zakończy.</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>Zamknij analizę</translation>
    </message>
    <message>
        <source>There is no other turning point that way.</source>
        <extracomment>The player asked for the previous or the next mistake, stroke of luck or the like.</extracomment>
        <translation>W tę stronę nie ma więcej punktów zwrotnych.</translation>
    </message>
    <message>
        <source>The review has no mistake to explain here.</source>
        <translation>Nie ma tu błędu do wyjaśnienia.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Analizuję grę…</translation>
    </message>
    <message>
        <source>You made no clear mistake, and the cards fell kindly.</source>
        <extracomment>&quot;The cards fell&quot; is about the luck of the cards that turned up, here and below.</extracomment>
        <translation>Nie było wyraźnych błędów, a karty ci sprzyjały.</translation>
    </message>
    <message>
        <source>You made no clear mistake, and your luck was average.</source>
        <translation>Nie było wyraźnych błędów, a karty układały się przeciętnie.</translation>
    </message>
    <message>
        <source>You made no clear mistake, but the cards fell badly.</source>
        <translation>Nie było wyraźnych błędów, ale karty ci nie sprzyjały.</translation>
    </message>
    <message>
        <source>You played well, and the cards fell kindly.</source>
        <translation>Dobra gra, a do tego karty ci sprzyjały.</translation>
    </message>
    <message>
        <source>You played well, and your luck was average.</source>
        <translation>Dobra gra, a karty układały się przeciętnie.</translation>
    </message>
    <message>
        <source>You played well, but the cards fell badly.</source>
        <translation>Dobra gra, ale karty ci nie sprzyjały.</translation>
    </message>
    <message>
        <source>The cards fell kindly, but you gave chances away.</source>
        <extracomment>To give chances away is to lower one&apos;s chance to win by weak moves.</extracomment>
        <translation>Karty ci sprzyjały, ale część szans się zmarnowała.</translation>
    </message>
    <message>
        <source>Your luck was average, but you gave chances away.</source>
        <translation>Karty układały się przeciętnie, ale część szans się zmarnowała.</translation>
    </message>
    <message>
        <source>You gave chances away, and the cards fell badly too.</source>
        <translation>Część szans się zmarnowała, a do tego karty ci nie sprzyjały.</translation>
    </message>
    <message>
        <source>How this game went depends on whether auto-play was on.</source>
        <translation>Ocena tej gry zależy od tego, czy autoodkładanie było włączone.</translation>
    </message>
    <message>
        <source>Your only clear mistake was move {number}.</source>
        <translation>Jedynym wyraźnym błędem był ruch {number}.</translation>
    </message>
    <message>
        <source>Your costliest mistake was move {number}.</source>
        <translation>Najkosztowniejszym błędem był ruch {number}.</translation>
    </message>
    <message>
        <source>With auto-play on, this game could never be won.</source>
        <translation>Z autoodkładaniem tej gry od początku nie dało się wygrać.</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>Tej gry od początku nie dało się wygrać.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this game could ever be won.</source>
        <translation>Trener nie ustalił, czy tę grę w ogóle dało się wygrać.</translation>
    </message>
    <message>
        <source>After move {lost}, not even a player who knew every card could win.</source>
        <extracomment>{won} and {lost} are the numbers of moves, here and below.</extracomment>
        <translation>Po ruchu numer {lost} nie wygrałby nawet gracz znający wszystkie karty.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, nobody could.</source>
        <translation>Przed ruchem numer {won} ktoś znający wszystkie karty mógł jeszcze wygrać. Po nim już nikt.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, the coach found no win.</source>
        <translation>Przed ruchem numer {won} ktoś znający wszystkie karty mógł jeszcze wygrać. Po nim trener nie znalazł wygranej.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After move {lost}, nobody could.</source>
        <translation>Przed ruchem numer {won} ktoś znający wszystkie karty mógł jeszcze wygrać. Po ruchu numer {lost} już nikt.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, that move was not a clear mistake.</source>
        <extracomment>&quot;That move&quot; is the one after which the game could not be won.</extracomment>
        <translation>Sądząc po znanych wtedy kartach, ten ruch nie był wyraźnym błędem.</translation>
    </message>
    <message>
        <source>Mistakes are judged only by the cards you had seen.</source>
        <translation>Błędy ocenia się tylko na podstawie znanych wtedy kart.</translation>
    </message>
    <message>
        <source>The coach tried many ways in which the hidden cards could lie, and drawing first did clearly better.</source>
        <translation>Trener sprawdził wiele możliwych układów zakrytych kart i wyraźnie lepiej było najpierw dobrać.</translation>
    </message>
    <message>
        <source>It is not known whether auto-play was on in this game, so the review says only what is true either way.</source>
        <translation>Nie wiadomo, czy w tej grze działało autoodkładanie, więc analiza podaje tylko to, co jest prawdą w obu przypadkach.</translation>
    </message>
    <message>
        <source>The chart assumes that auto-play was on.</source>
        <translation>Wykres zakłada, że autoodkładanie było włączone.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play on, as it is set now.</source>
        <translation>Ten plik jest oceniany z autoodkładaniem, zgodnie z obecnym ustawieniem.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play off, as it is set now.</source>
        <translation>Ten plik jest oceniany bez autoodkładania, zgodnie z obecnym ustawieniem.</translation>
    </message>
    <message>
        <source>Don&apos;t send a card up too soon</source>
        <extracomment>This and the next eight are titles, each a piece of advice. &quot;Up&quot; is to a foundation.</extracomment>
        <translation>Nie odkładaj na bazę za wcześnie</translation>
    </message>
    <message>
        <source>Choose between similar cards</source>
        <extracomment>Two cards of one rank and colour, which fit the same place.</extracomment>
        <translation>Wybierz lepszą z podobnych kart</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>Rozdziel kolumnę</translation>
    </message>
    <message>
        <source>Leave a card in the waste</source>
        <translation>Zostaw kartę na stosie</translation>
    </message>
    <message>
        <source>Bring other cards to the top</source>
        <extracomment>Taking a card from the waste changes which cards later draws bring to its top.</extracomment>
        <translation>Wydobądź inne karty na wierzch</translation>
    </message>
    <message>
        <source>Play before you draw again</source>
        <translation>Zagraj, zanim znów dobierzesz</translation>
    </message>
    <message>
        <source>Prepare for the next reserve card</source>
        <translation>Szykuj się na następną kartę rezerwy</translation>
    </message>
    <message>
        <source>Look through the stock first</source>
        <translation>Najpierw przejrzyj talię</translation>
    </message>
    <message>
        <source>Compare your moves</source>
        <translation>Porównaj ruchy</translation>
    </message>
    <message>
        <source>Move {number}: {skill}</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Ruch {number}: {skill}</translation>
    </message>
    <message numerus="yes">
        <source>It cut your chance by about %Ln percentage point(s), or more.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning.</extracomment>
        <translation>
            <numerusform>Szansa spadła przez to o około %Ln punkt procentowy lub więcej.</numerusform>
            <numerusform>Szansa spadła przez to o około %Ln punkty procentowe lub więcej.</numerusform>
            <numerusform>Szansa spadła przez to o około %Ln punktów procentowych lub więcej.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cut your chance from about {before} to {after}.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning. The placeholders are percentages.</extracomment>
        <translation>Szansa przez to spadła: było około {before}, zostało {after}.</translation>
    </message>
    <message>
        <source>Chance: from about {before} to {after}.</source>
        <extracomment>Under the title of a mistake. The placeholders are the estimated chances to win.</extracomment>
        <translation>Szansa: było około {before}, zostało {after}.</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better, after drawing: {better}</source>
        <extracomment>{played} and {better} are whole sentences, each naming a move, here and in the next.</extracomment>
        <translation>Ruch {number} był błędem: {played} Lepiej, po dobraniu: {better}</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better: {better}</source>
        <translation>Ruch {number} był błędem: {played} Lepiej: {better}</translation>
    </message>
    <message>
        <source>Your chance went from about {before} to {after}.</source>
        <extracomment>The placeholders are percentages.</extracomment>
        <translation>Szansa wynosiła około {before}, a potem {after}.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, your chance to win was about {share}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>Sądząc po znanych wtedy kartach, szansa wygranej wynosiła około {share}.</translation>
    </message>
    <message numerus="yes">
        <source>{share} with %Ln card(s)</source>
        <extracomment>An item of a list: the chance to win while the reserve had that many cards.</extracomment>
        <translation>
            <numerusform>%Ln karta – {share}</numerusform>
            <numerusform>%Ln karty – {share}</numerusform>
            <numerusform>%Ln kart – {share}</numerusform>
        </translation>
    </message>
    <message>
        <source>Your estimated chance to win, as the reserve got smaller: {list}.</source>
        <extracomment>{list} has items such as &quot;50% with 13 cards&quot;.</extracomment>
        <translation>Szacowana szansa wygranej w miarę ubywania rezerwy: {list}.</translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the turning points, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The turning points are mistakes, strokes of luck and the like.</extracomment>
        <translation>{left} i {right} przechodzą po ruchach, {up} i {down} po punktach zwrotnych, a {enter} pozwala grać stamtąd dalej.</translation>
    </message>
    <message>
        <source>Press {key} to find out why.</source>
        <extracomment>Why a move was a mistake.</extracomment>
        <translation>Naciśnij {key}, by dowiedzieć się dlaczego.</translation>
    </message>
    <message>
        <source>Practice from move {number}</source>
        <extracomment>A title. &quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>Trening od ruchu numer {number}</translation>
    </message>
    <message>
        <source>Your game and your records stay as they are.</source>
        <translation>Twoja gra i statystyki pozostają bez zmian.</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <extracomment>&quot;That&quot; is the move that has just been told.</extracomment>
        <translation>To był błąd.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>Wygrana, %Ln ruch.</numerusform>
            <numerusform>Wygrana, %Ln ruchy.</numerusform>
            <numerusform>Wygrana, %Ln ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky: the cards drawn up to move {number} came in a good order.</source>
        <translation>Szczęście: karty dobrane do ruchu numer {number} szły w dobrej kolejności.</translation>
    </message>
    <message>
        <source>Unlucky: the cards drawn up to move {number} came in a bad order.</source>
        <translation>Pech: karty dobrane do ruchu numer {number} szły w złej kolejności.</translation>
    </message>
    <message>
        <source>Lucky: at move {number} the reserve turned up the {cards}.</source>
        <extracomment>{cards} is one card or a list, here and in the next.</extracomment>
        <translation>Szczęście: w ruchu numer {number} rezerwa odsłoniła {cards:acc}.</translation>
    </message>
    <message>
        <source>Unlucky: at move {number} the reserve turned up the {cards}.</source>
        <translation>Pech: w ruchu numer {number} rezerwa odsłoniła {cards:acc}.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Tę grę wciąż da się wygrać.</translation>
    </message>
    <message>
        <source>{key} goes back to the review.</source>
        <translation>{key} wraca do analizy.</translation>
    </message>
    <message>
        <source>Before the first move.</source>
        <translation>Przed pierwszym ruchem.</translation>
    </message>
    <message>
        <source>After move {number} of {count}.</source>
        <translation>Po ruchu numer {number}, wszystkich ruchów: {count}.</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <extracomment>{move} is one or more whole sentences.</extracomment>
        <translation>Ruch {number}: {move}</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>To był ostatni ruch.</translation>
    </message>
    <message>
        <source>Next: {move}</source>
        <extracomment>{move} is a whole sentence: the move that was played next.</extracomment>
        <translation>Dalej: {move}</translation>
    </message>
    <message>
        <source>Mistake</source>
        <extracomment>The key to the marks in a chart, as is &quot;Luck&quot;.</extracomment>
        <translation>Błąd</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Traf</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>A button: put the position that a sentence speaks of on the table.</extracomment>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Show the last position that could be won</source>
        <translation>Pokaż ostatnią pozycję do wygrania</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button beside a mistake.</extracomment>
        <translation>Dlaczego?</translation>
    </message>
    <message>
        <source>Why was move {number} a mistake?</source>
        <translation>Dlaczego ruch {number} był błędem?</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>Under the picture of a move, as are the next two. Keep each to about 20 letters.</extracomment>
        <translation>Twój ruch</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Lepiej</translation>
    </message>
    <message>
        <source>Better, after drawing</source>
        <translation>Lepiej, po dobraniu</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Cloth</source>
        <translation>Sukno</translation>
    </message>
    <message>
        <source>The theme&apos;s cloth</source>
        <translation>Sukno z motywu</translation>
    </message>
    <message>
        <source>Back of the cards</source>
        <translation>Rewers kart</translation>
    </message>
    <message>
        <source>The theme&apos;s back</source>
        <extracomment>The back of the cards that comes with the theme.</extracomment>
        <translation>Rewers z motywu</translation>
    </message>
    <message>
        <source>Choose the colour of each suit</source>
        <translation>Wybierz barwę każdego symbolu</translation>
    </message>
    <message>
        <source>Hard to read, as the contrast is poor: {suits}.</source>
        <extracomment>{suits} is a list, such as &quot;Clubs, Hearts&quot;.</extracomment>
        <translation>Słabo czytelne przez niski kontrast: {suits}.</translation>
    </message>
    <message>
        <source>A red suit and a black suit now have the same colour.</source>
        <translation>Czerwony i czarny kolor mają teraz tę samą barwę.</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Trefle</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Kara</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Kiery</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Piki</translation>
    </message>
    <message>
        <source>The theme&apos;s clubs</source>
        <extracomment>The colour that the theme gives this suit.</extracomment>
        <translation>Trefle z motywu</translation>
    </message>
    <message>
        <source>The theme&apos;s diamonds</source>
        <translation>Kara z motywu</translation>
    </message>
    <message>
        <source>The theme&apos;s hearts</source>
        <translation>Kiery z motywu</translation>
    </message>
    <message>
        <source>The theme&apos;s spades</source>
        <translation>Piki z motywu</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>A page of the settings: those that most players want.</extracomment>
        <translation>Ogólne</translation>
    </message>
    <message>
        <source>Seeing</source>
        <extracomment>A page of the settings: how the table looks, and aids for low vision.</extracomment>
        <translation>Wzrok</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the settings: speech and sound.</extracomment>
        <translation>Słuch</translation>
    </message>
    <message>
        <source>Moving</source>
        <extracomment>A page of the settings: keys, mouse and switches, for hands that find them hard.</extracomment>
        <translation>Sterowanie</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ustawienia</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Strony</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <extracomment>The game sends safe cards to the foundations by itself.</extracomment>
        <translation>Autoodkładanie</translation>
    </message>
    <message>
        <source>Card size</source>
        <translation>Rozmiar kart</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Rozmiar tekstu</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>Głośność dźwięków</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>Karty, których żadna inna nie potrzebuje, same idą na bazy.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <extracomment>The game plays the last moves of a sure win by itself.</extracomment>
        <translation>Autokończenie</translation>
    </message>
    <message>
        <source>The game plays itself out once the rest is routine.</source>
        <translation>Gra kończy się sama, gdy reszta to formalność.</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Pokazuj zegar</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <translation>Zawsze pokazuj, czy mogę wygrać</translation>
    </message>
    <message>
        <source>A win then counts as a win with help.</source>
        <translation>Wygrana liczy się wtedy jako wygrana z pomocą.</translation>
    </message>
    <message>
        <source>Describe every move in words</source>
        <translation>Opisuj każdy ruch słowami</translation>
    </message>
    <message>
        <source>The words appear in a bar under the table.</source>
        <translation>Opis pojawia się na pasku pod stołem.</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translation>Jedno kliknięcie zagrywa kartę</translation>
    </message>
    <message>
        <source>It goes to its foundation if it can, or else to a column. For any other move, use Choose a move in the Accessibility menu.</source>
        <extracomment>&quot;It&quot; is the card. &quot;Choose a move&quot; is the name of a menu entry.</extracomment>
        <translation>Karta idzie na bazę, a jeśli nie może, na kolumnę. Do innych ruchów służy „Wybierz ruch” w menu Dostępność.</translation>
    </message>
    <message>
        <source>Ignore repeated presses</source>
        <extracomment>For a player with a tremor. A slider sets the time in which a second press is ignored.</extracomment>
        <translation>Pomijaj powtórne naciśnięcia</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>Ten sam klawisz lub kliknięcie w tym czasie są pomijane.</translation>
    </message>
    <message>
        <source>Switch play</source>
        <extracomment>Playing with one or two switches: large buttons for a player who cannot use keys or a mouse.</extracomment>
        <translation>Gra przełącznikami</translation>
    </message>
    <message>
        <source>Time for each choice</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>Czas na każdą opcję</translation>
    </message>
    <message>
        <source>With two switches, the left mouse button goes to the next choice, and the right one takes it.</source>
        <translation>Przy dwóch przełącznikach lewy przycisk myszy przechodzi do następnej opcji, a prawy ją wybiera.</translation>
    </message>
    <message>
        <source>{step} goes to the next choice, and {choose} takes it. With one switch, either key takes it.</source>
        <extracomment>Both placeholders are keys.</extracomment>
        <translation>{step} przechodzi do następnej opcji, a {choose} ją wybiera. Przy jednym przełączniku wybiera każdy z tych klawiszy.</translation>
    </message>
    <message>
        <source>Every button of a joystick is a switch too.</source>
        <translation>Każdy przycisk dżojstika też jest przełącznikiem.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Wyłączona</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Dwa przełączniki</translation>
    </message>
    <message>
        <source>One switch, timed</source>
        <extracomment>The choices step on by themselves, and a press takes one.</extracomment>
        <translation>Jeden, na czas</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>Każde kliknięcie lub dotyk to przełącznik</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>Położenie talii</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The game chooses, by the settings of the system.</extracomment>
        <translation>Automatycznie</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Po lewej</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Po prawej</translation>
    </message>
    <message>
        <source>Large-print cards</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>Karty z dużym drukiem</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Ogranicz animacje</translation>
    </message>
    <message>
        <source>Speed of the cards</source>
        <translation>Szybkość kart</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>Zawsze używaj liter A J Q K</translation>
    </message>
    <message>
        <source>Four suit colours</source>
        <translation>Cztery barwy symboli</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translation>Czerwone symbole konturem</translation>
    </message>
    <message>
        <source>Red and black then differ in shape as well as colour.</source>
        <translation>Czerwone i czarne różnią się wtedy także kształtem.</translation>
    </message>
    <message>
        <source>On, unless a screen reader runs</source>
        <translation>Gdy nie działa czytnik ekranu</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>Zawsze włączony</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Głos</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <translation>Tempo mowy</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Odtwarzaj dźwięki</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>Ten sam dźwięk w obu uszach</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>Czytaj na głos</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <translation>Głośność mowy</translation>
    </message>
    <message>
        <source>How much is said</source>
        <translation>Szczegółowość</translation>
    </message>
    <message>
        <source>Brief messages</source>
        <translation>Krótkie komunikaty</translation>
    </message>
    <message>
        <source>Normal messages</source>
        <translation>Zwykłe komunikaty</translation>
    </message>
    <message>
        <source>Detailed messages</source>
        <translation>Szczegółowe komunikaty</translation>
    </message>
    <message>
        <source>Messages for a braille display</source>
        <translation>Dla linijki brajlowskiej</translation>
    </message>
    <message>
        <source>Tell where a new card can go</source>
        <extracomment>A card that has just turned up.</extracomment>
        <translation>Mów, gdzie pasuje nowa karta</translation>
    </message>
    <message>
        <source>How messages reach a screen reader</source>
        <extracomment>A label before a list of the means.</extracomment>
        <translation>Jak komunikaty trafiają do czytnika ekranu</translation>
    </message>
    <message>
        <source>Announcements</source>
        <extracomment>A means by which messages reach a screen reader. So is &quot;Descriptions&quot;.</extracomment>
        <translation>Powiadomienia</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>Opisy</translation>
    </message>
    <message>
        <source>Change this only if your screen reader misses the game&apos;s messages.</source>
        <translation>Zmień to tylko wtedy, gdy czytnik ekranu pomija komunikaty gry.</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>Na przykład: {message}</translation>
    </message>
    <message>
        <source>{name}, percent</source>
        <extracomment>What a screen reader calls a slider, such as &quot;Card size, percent&quot;.</extracomment>
        <translation>{name}, procent</translation>
    </message>
    <message>
        <source>{name}, milliseconds</source>
        <translation>{name}, milisekundy</translation>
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
        <translation>Rozwiązanie</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>A button: to resume the showing of the solution.</extracomment>
        <translation>Wznów</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>One move</source>
        <extracomment>A button: make the next move of the solution, and pause.</extracomment>
        <translation>Jeden ruch</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Wolniej</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Szybciej</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Seconds between moves: {seconds}.</source>
        <translation>Sekundy między ruchami: {seconds}.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Pauza.</translation>
    </message>
    <message>
        <source>Going on.</source>
        <translation>Wznowiono.</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Canfield cannot start, as there is no display to show its window on.</source>
        <translation>Canfield nie może się uruchomić, bo nie ma ekranu, na którym pokazałby okno.</translation>
    </message>
    <message>
        <source>Canfield cannot start, as the display “{display}” cannot be reached.</source>
        <translation>Canfield nie może się uruchomić, bo ekran „{display}” jest niedostępny.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries}.</source>
        <extracomment>{libraries} is a list of the file names of system libraries.</extracomment>
        <translation>Canfield nie może się uruchomić bez {libraries}.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries} (on Debian or Ubuntu, install {packages}).</source>
        <translation>Canfield nie może się uruchomić bez {libraries} (w Debianie lub Ubuntu zainstaluj {packages}).</translation>
    </message>
    <message>
        <source>Canfield cannot start, as Qt does not load: {reason}</source>
        <translation>Canfield nie może się uruchomić, bo Qt się nie wczytuje: {reason}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>Rozdanie {deal}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln ruch</numerusform>
            <numerusform>%Ln ruchy</numerusform>
            <numerusform>%Ln ruchów</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Sprawdzam…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <extracomment>Of the game on the table, in the status line. So are the next three.</extracomment>
        <translation>Do wygrania</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Nie wiadomo</translation>
    </message>
    <message>
        <source>Lost with auto-play</source>
        <translation>Przegrana z autoodkładaniem</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Nie do wygrania</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Go back.</source>
        <extracomment>A switch is a large button for a player who cannot use keys or a mouse. Choices are offered one by one, and a press takes one. This one returns to the choices before.</extracomment>
        <translation>Wróć.</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>Zamknij to okno.</translation>
    </message>
    <message>
        <source>Raise it.</source>
        <extracomment>&quot;It&quot; is a number in the settings, such as the volume.</extracomment>
        <translation>Zwiększ.</translation>
    </message>
    <message>
        <source>Lower it.</source>
        <translation>Zmniejsz.</translation>
    </message>
    <message>
        <source>Raise it a lot.</source>
        <translation>Zwiększ mocno.</translation>
    </message>
    <message>
        <source>Lower it a lot.</source>
        <translation>Zmniejsz mocno.</translation>
    </message>
    <message>
        <source>Choose this one.</source>
        <translation>Wybierz to.</translation>
    </message>
    <message>
        <source>Go right.</source>
        <extracomment>Within a list, a table or a calendar.</extracomment>
        <translation>W prawo.</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>W lewo.</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>W dół.</translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>W górę.</translation>
    </message>
    <message>
        <source>Next page.</source>
        <extracomment>Scrolls a list by one screenful.</extracomment>
        <translation>Następna strona.</translation>
    </message>
    <message>
        <source>Previous page.</source>
        <translation>Poprzednia strona.</translation>
    </message>
    <message>
        <source>Type a character from {start} to {end}.</source>
        <extracomment>Such as &quot;from a to m&quot;, or &quot;from 0 to 9&quot;.</extracomment>
        <translation>Wpisz znak od {start} do {end}.</translation>
    </message>
    <message>
        <source>Delete the last character.</source>
        <translation>Usuń ostatni znak.</translation>
    </message>
    <message>
        <source>Next paragraph.</source>
        <translation>Następny akapit.</translation>
    </message>
    <message>
        <source>Previous paragraph.</source>
        <translation>Poprzedni akapit.</translation>
    </message>
    <message>
        <source>To keep this change, press a key or button that is not your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>Aby zachować tę zmianę, naciśnij klawisz lub przycisk inny niż twój przełącznik.</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>Zmianę cofnięto, żeby przełącznik nadal działał.</translation>
    </message>
    <message>
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>Więcej opcji.</translation>
    </message>
    <message>
        <source>Other moves from column {number}.</source>
        <extracomment>Offered to a switch: opens a list of two or more moves from that column.</extracomment>
        <translation>Inne ruchy z kolumny {number}.</translation>
    </message>
    <message>
        <source>The choices have paused. Press your switch to go on.</source>
        <extracomment>A player with a switch is offered choices one by one. That has stopped, as none was taken.</extracomment>
        <translation>Podawanie opcji wstrzymane. Naciśnij przełącznik, by wznowić.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Foundations</source>
        <translation>Bazy</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Kolumna</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Talia</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Stos</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Rezerwa</translation>
    </message>
    <message>
        <source>Base rank</source>
        <extracomment>The rank with which every foundation starts. That rank is shown after it.</extracomment>
        <translation>Start od</translation>
    </message>
    <message>
        <source>Next pass</source>
        <extracomment>Above the cards that will come to the top when the stock is next gone through.</extracomment>
        <translation>Następny obieg</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Kolumna {number}</translation>
    </message>
    <message>
        <source>Column {number} is empty.</source>
        <translation>Kolumna {number} jest pusta.</translation>
    </message>
    <message>
        <source>Foundation {number} is empty.</source>
        <translation>Baza {number} jest pusta.</translation>
    </message>
    <message>
        <source>The reserve is empty.</source>
        <translation>Rezerwa jest pusta.</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <translation>Stos jest pusty.</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>Talia jest pusta.</translation>
    </message>
    <message numerus="yes">
        <source>Reserve: {card}, %Ln left.</source>
        <extracomment>The reserve&apos;s top card, and how many cards it has, that one included.</extracomment>
        <translation>
            <numerusform>Rezerwa: {card}, %Ln karta.</numerusform>
            <numerusform>Rezerwa: {card}, %Ln karty.</numerusform>
            <numerusform>Rezerwa: {card}, %Ln kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve: {card}.</source>
        <translation>Rezerwa: {card}.</translation>
    </message>
    <message>
        <source>Next in the reserve: {cards}.</source>
        <extracomment>The other cards of a reserve that lies face up, in the order in which they come free.</extracomment>
        <translation>Dalej w rezerwie: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %Ln card(s).</source>
        <translation>
            <numerusform>Talia: %Ln karta.</numerusform>
            <numerusform>Talia: %Ln karty.</numerusform>
            <numerusform>Talia: %Ln kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>Stos: {card}.</translation>
    </message>
    <message>
        <source>{card}, covering {cards}.</source>
        <extracomment>A card just drawn, and the others that show under it.</extracomment>
        <translation>{card}, pod {card:m=nim|f=nią} {cards}.</translation>
    </message>
    <message>
        <source>It covers {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>The waste&apos;s top card lies on these. {card} is there for its gender, and need not be used.</extracomment>
        <translation>Pod {card:m=nim|f=nią} {cards}.</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <extracomment>This card is now at the end of the column, where nothing covers it.</extracomment>
        <translation>Kolumna {number} odsłania {card:acc}.</translation>
    </message>
    <message>
        <source>All of column {source} fits column {number}.</source>
        <extracomment>The whole column could move there. Both placeholders are numbers of columns.</extracomment>
        <translation>Cała kolumna {source} pasuje na kolumnę {number}.</translation>
    </message>
    <message>
        <source>Column {source}, from {card} on, fits column {number}.</source>
        <extracomment>The cards of column {source} from {card} to its end can move together.</extracomment>
        <translation>Kolumna {source}, od {card:gen}, pasuje na kolumnę {number}.</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>pusta</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <extracomment>The card at the end of each of the four columns.</extracomment>
        <translation>Kolumny: {cards}.</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <extracomment>Every card of the column.</extracomment>
        <translation>Kolumna {number}: {cards}.</translation>
    </message>
    <message>
        <source>Foundations need {cards}.</source>
        <extracomment>The next card for each foundation that is not complete.</extracomment>
        <translation>Bazy czekają na {cards:acc}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) up.</source>
        <extracomment>So many cards lie on the foundations.</extracomment>
        <translation>
            <numerusform>Na bazach %Ln karta.</numerusform>
            <numerusform>Na bazach %Ln karty.</numerusform>
            <numerusform>Na bazach %Ln kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations start at {rank}, the base rank.</source>
        <translation>Bazy zaczynają się od {rank:gen}, to wartość startowa.</translation>
    </message>
    <message>
        <source>The base rank is {rank}.</source>
        <translation>Wartość startowa to {rank}.</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>There is no theme, cloth or back called &quot;{name}&quot;, so the usual one is shown.</source>
        <extracomment>The cloth covers the table. A back is the design on the back of the cards.</extracomment>
        <translation>Nie ma motywu, sukna ani rewersu o nazwie „{name}”, więc widać domyślny.</translation>
    </message>
    <message>
        <source>The folder {file} can&apos;t be read.</source>
        <translation>Nie można odczytać folderu {file}.</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a colour theme. So are &quot;Dark&quot; and &quot;Light&quot;.</extracomment>
        <translation>Klasyczny</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Ciemny</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Jasny</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>Wysoki kontrast, ciemny</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Wysoki kontrast, jasny</translation>
    </message>
    <message>
        <source>The theme {file} has the file name of another theme. Rename it.</source>
        <translation>Motyw {file} ma taką samą nazwę pliku jak inny motyw. Zmień ją.</translation>
    </message>
    <message>
        <source>The theme {file} is based on {value}, which is not one of these: {choices}.</source>
        <extracomment>{value} is the name of another theme, and {choices} a list of such names.</extracomment>
        <translation>Motyw {file} opiera się na {value}, a do wyboru są tylko: {choices}.</translation>
    </message>
    <message>
        <source>The theme {file} can&apos;t be read.</source>
        <translation>Nie można odczytać motywu {file}.</translation>
    </message>
    <message>
        <source>The theme {file} is too large: the limit is {size} KB.</source>
        <translation>Motyw {file} jest za duży: limit to {size} KB.</translation>
    </message>
    <message>
        <source>The theme {file} is not valid JSON at line {line}, column {column}.</source>
        <translation>Motyw {file} ma błąd składni JSON w wierszu {line}, na pozycji {column}.</translation>
    </message>
    <message>
        <source>The theme {file} is not a JSON object.</source>
        <translation>Motyw {file} nie jest obiektem JSON.</translation>
    </message>
    <message>
        <source>The theme {file} needs a newer version of Canfield: its format is {version}.</source>
        <translation>Motyw {file} wymaga nowszej wersji gry Canfield: ma format {version}.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, not a colour like &quot;#1d7049&quot;.</source>
        <extracomment>A key is here the name of an entry in a JSON file.</extracomment>
        <translation>Motyw {file} podaje {value} dla klucza {key}, a nie barwę, taką jak &quot;#1d7049&quot;.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>Motyw {file} podaje {value} dla klucza {key}, a to wartość złego typu.</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <extracomment>{near} is a known key that is spelled almost alike.</extracomment>
        <translation>Motyw {file} ma nieznany klucz {key}. Czy chodziło o {near}?</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>Motyw {file} ma nieznany klucz {key}.</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>The game&apos;s own voice needs Speech Dispatcher. On Debian or Ubuntu, install {packages}.</source>
        <extracomment>Speech Dispatcher is the name of a program.</extracomment>
        <translation>Głos gry wymaga programu Speech Dispatcher. W Debianie lub Ubuntu zainstaluj {packages}.</translation>
    </message>
    <message>
        <source>Speech Dispatcher does not answer. The game&apos;s own voice will come back when it does.</source>
        <translation>Speech Dispatcher nie odpowiada. Głos gry wróci, gdy program się odezwie.</translation>
    </message>
    <message>
        <source>Speech Dispatcher has no synthesiser to speak with. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>Speech Dispatcher nie ma syntezatora mowy. W Debianie lub Ubuntu zainstaluj {packages} i uruchom grę ponownie.</translation>
    </message>
    <message>
        <source>This computer has no voice to speak with. Add one in its speech settings, and start Canfield again.</source>
        <translation>Ten komputer nie ma żadnego głosu. Dodaj go w ustawieniach mowy i uruchom grę ponownie.</translation>
    </message>
    <message>
        <source>To hear the game&apos;s own voice, connect speakers or headphones.</source>
        <translation>Aby usłyszeć głos gry, podłącz głośniki lub słuchawki.</translation>
    </message>
    <message>
        <source>This computer has no voice for the game&apos;s language. Add one and start Canfield again, or choose another language.</source>
        <extracomment>Name your own language in place of &quot;the game&apos;s language&quot;.</extracomment>
        <translation>Ten komputer nie ma polskiego głosu. Dodaj go i uruchom grę ponownie albo wybierz inny język.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is back.</source>
        <extracomment>It had fallen silent, and can speak again.</extracomment>
        <translation>Głos gry znów działa.</translation>
    </message>
    <message>
        <source>To hear Canfield read aloud, press {key}.</source>
        <extracomment>The first thing that a new player hears. Keep it short. {key} is such as &quot;Ctrl+T&quot;.</extracomment>
        <translation>Aby Canfield czytał na głos, naciśnij {key}.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to Canfield</source>
        <translation>Witaj w grze Canfield</translation>
    </message>
    <message>
        <source>Solitaire in which every deal can be won.</source>
        <translation>Pasjans, w którym każde rozdanie da się wygrać.</translation>
    </message>
    <message>
        <source>Press your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>Przy wybranej opcji naciśnij przełącznik.</translation>
    </message>
    <message>
        <source>If you play with a switch, press your switch now.</source>
        <translation>Jeśli grasz przełącznikiem, naciśnij go teraz.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Naucz się grać</translation>
    </message>
    <message>
        <source>Win a deal in about five minutes.</source>
        <translation>Wygraj rozdanie w jakieś pięć minut.</translation>
    </message>
    <message>
        <source>Just play</source>
        <extracomment>A button: skip the lesson, and play.</extracomment>
        <translation>Po prostu graj</translation>
    </message>
    <message>
        <source>The lesson stays in the Help menu.</source>
        <translation>Lekcja czeka w menu Pomoc.</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>Czytaj na głos</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Graj jednym przełącznikiem</translation>
    </message>
    <message>
        <source>Larger cards and text</source>
        <translation>Większe karty i tekst</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Wysoki kontrast</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Język</translation>
    </message>
    <message>
        <source>Press your switch now.</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Naciśnij teraz przełącznik.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Anuluj</translation>
    </message>
    <message>
        <source>It can be any key, mouse button or joystick button.</source>
        <translation>Może to być dowolny klawisz, przycisk myszy lub dżojstika.</translation>
    </message>
    <message>
        <source>Do you play with a switch?</source>
        <translation>Czy grasz przełącznikiem?</translation>
    </message>
    <message>
        <source>No, I don&apos;t use a switch</source>
        <translation>Nie, nie używam przełącznika</translation>
    </message>
    <message>
        <source>Yes, that was my switch</source>
        <translation>Tak, to był mój przełącznik</translation>
    </message>
    <message>
        <source>How long should each choice wait for you?</source>
        <extracomment>The game offers a switch its choices one after another, each for this long.</extracomment>
        <translation>Jak długo ma czekać każda opcja?</translation>
    </message>
    <message>
        <source>Should the game be read aloud?</source>
        <translation>Czytać grę na głos?</translation>
    </message>
    <message>
        <source>Yes, read it aloud</source>
        <translation>Tak, czytaj na głos</translation>
    </message>
    <message>
        <source>No, don&apos;t read it aloud</source>
        <translation>Nie, nie czytaj na głos</translation>
    </message>
    <message>
        <source>Switch play is on.</source>
        <translation>Gra przełącznikami włączona.</translation>
    </message>
    <message>
        <source>Press the same button when your answer comes.</source>
        <extracomment>The answers are marked one after another.</extracomment>
        <translation>Naciśnij ten sam przycisk przy swojej odpowiedzi.</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Without that move:</source>
        <extracomment>Before a row of the cards that then come to the top of the waste.</extracomment>
        <translation>Bez tego ruchu:</translation>
    </message>
    <message>
        <source>With that move:</source>
        <translation>Z tym ruchem:</translation>
    </message>
    <message>
        <source>From the reserve</source>
        <extracomment>Under the picture of a move, as are the next four. Keep each to about 20 letters.</extracomment>
        <translation>Z rezerwy</translation>
    </message>
    <message>
        <source>Frees a reserve card</source>
        <translation>Uwalnia kartę rezerwy</translation>
    </message>
    <message>
        <source>After drawing</source>
        <translation>Po dobraniu</translation>
    </message>
    <message>
        <source>From the waste</source>
        <translation>Ze stosu</translation>
    </message>
    <message>
        <source>From column {number}</source>
        <translation>Z kolumny {number}</translation>
    </message>
    <message>
        <source>Here is the better plan.</source>
        <translation>Oto lepszy plan.</translation>
    </message>
    <message>
        <source>Here is the plan.</source>
        <extracomment>The moves that follow are the coach&apos;s plan.</extracomment>
        <translation>Oto plan.</translation>
    </message>
    <message>
        <source>The plan goes on with a card that you have not seen yet.</source>
        <translation>Dalej plan korzysta z karty, której jeszcze nie znasz.</translation>
    </message>
    <message>
        <source>The plan begins with a card that you have not seen yet.</source>
        <translation>Plan zaczyna się od karty, której jeszcze nie znasz.</translation>
    </message>
    <message>
        <source>Drawing loses the game.</source>
        <extracomment>In these nine, the move has not been made, or has been taken back.</extracomment>
        <translation>Dobranie oznacza przegraną.</translation>
    </message>
    <message>
        <source>The coach found no win after drawing.</source>
        <translation>Po dobraniu trener nie znalazł wygranej.</translation>
    </message>
    <message>
        <source>Drawing is the weaker move.</source>
        <translation>Dobranie to słabszy ruch.</translation>
    </message>
    <message>
        <source>Sending the {card} up loses the game.</source>
        <translation>Odłożenie {card:gen} na bazę oznacza przegraną.</translation>
    </message>
    <message>
        <source>The coach found no win after sending the {card} up.</source>
        <translation>Po odłożeniu {card:gen} na bazę trener nie znalazł wygranej.</translation>
    </message>
    <message>
        <source>Sending the {card} up is the weaker move.</source>
        <translation>Odłożenie {card:gen} na bazę to słabszy ruch.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} loses the game.</source>
        <translation>Przeniesienie {card:gen} na kolumnę {number} oznacza przegraną.</translation>
    </message>
    <message>
        <source>The coach found no win after moving the {card} to column {number}.</source>
        <translation>Po przeniesieniu {card:gen} na kolumnę {number} trener nie znalazł wygranej.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} is the weaker move.</source>
        <translation>Przeniesienie {card:gen} na kolumnę {number} to słabszy ruch.</translation>
    </message>
    <message>
        <source>Taking the {moved} from the waste brings the {card} to the top next time round.</source>
        <extracomment>&quot;Next time round&quot; is on the next pass through the stock. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Gdy weźmiesz {moved:acc} ze stosu, w następnym obiegu na wierzch wyjdzie {card}.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: on a later pass through the stock, the {card} would not come to the top.</source>
        <extracomment>&quot;It&quot; is a move that has just been named, here and below: &quot;That move&quot; will do.</extracomment>
        <translation>Ten ruch psuje plan trenera: w jednym z dalszych obiegów {card} nie wyjdzie na wierzch.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: next time round, the {card} would not come to the top.</source>
        <translation>Ten ruch psuje plan trenera: w następnym obiegu {card} nie wyjdzie na wierzch.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be out of reach.</source>
        <translation>Ten ruch psuje plan: nie dotrzesz do {card:gen}.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would have no place.</source>
        <translation>Ten ruch psuje plan: zabraknie miejsca dla {card:gen}.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be covered.</source>
        <translation>Ten ruch psuje plan: {card} będzie {card:m=przykryty|f=przykryta}.</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>Some moves of a plan are left out before this one. {move} is a whole sentence.</extracomment>
        <translation>Później: {move}</translation>
    </message>
    <message>
        <source>After drawing: {move}</source>
        <extracomment>A move of a plan, whose card comes from the stock. {move} is a whole sentence.</extracomment>
        <translation>Po dobraniu: {move}</translation>
    </message>
    <message>
        <source>With that move, drawing brings {cards} to the top.</source>
        <extracomment>{cards} is one card or a list, here and in the next. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Po tym ruchu dobieranie odsłoni {cards:acc}.</translation>
    </message>
    <message>
        <source>With that move, drawing no longer brings {cards} to the top.</source>
        <translation>Po tym ruchu dobieranie nie odsłoni już {cards:gen}.</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Moves</source>
        <translation>Ruchy</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Czas</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>Under a figure that has just become the player&apos;s record.</extracomment>
        <translation>Nowy rekord</translation>
    </message>
    <message>
        <source>Your fewest moves yet.</source>
        <translation>Twój rekord: najmniej ruchów.</translation>
    </message>
    <message>
        <source>Your best time yet.</source>
        <translation>Twój rekord: najlepszy czas.</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>How many games have been won in a row.</extracomment>
        <translation>Seria</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row.</source>
        <translation>
            <numerusform>%Ln wygrana z rzędu.</numerusform>
            <numerusform>%Ln wygrane z rzędu.</numerusform>
            <numerusform>%Ln wygranych z rzędu.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>Seria dni</translation>
    </message>
    <message>
        <source>You move up a level.</source>
        <translation>Przechodzisz na wyższy poziom.</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one, in Draw 1?</source>
        <translation>Te rozdania były trudne. Może łatwiejsze, po 1 karcie?</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one?</source>
        <translation>Te rozdania były trudne. Może łatwiejsze?</translation>
    </message>
    <message>
        <source>Ready for Draw 3? One puzzle shows what changes.</source>
        <extracomment>&quot;Draw 3&quot; is the name of the game that turns three cards at a time.</extracomment>
        <translation>Czas na grę „Po 3 karty”? Jedna łamigłówka pokaże, co się zmienia.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>The game&apos;s own voice is off.</source>
        <translation>Głos gry wyłączony.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is on.</source>
        <translation>Głos gry włączony.</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <extracomment>{size} is a percentage, such as &quot;120%&quot;.</extracomment>
        <translation>Rozmiar kart {size}.</translation>
    </message>
    <message>
        <source>The cards now show only their rank and suit, very large.</source>
        <translation>Karty pokazują teraz tylko wartość i kolor, bardzo duże.</translation>
    </message>
    <message>
        <source>The magnifier is off.</source>
        <translation>Lupa wyłączona.</translation>
    </message>
    <message>
        <source>Magnified: {card}.</source>
        <extracomment>That card is now shown enlarged.</extracomment>
        <translation>W powiększeniu: {card}.</translation>
    </message>
    <message>
        <source>The magnifier is on. Move the cursor to a card.</source>
        <translation>Lupa włączona. Przesuń kursor na kartę.</translation>
    </message>
    <message>
        <source>No move has been made yet.</source>
        <translation>Nie było jeszcze żadnego ruchu.</translation>
    </message>
    <message>
        <source>The table now shows which cards come to the top on the next pass through the stock, if you have seen them.</source>
        <translation>Stół pokazuje teraz, które ze znanych kart wyjdą na wierzch w następnym obiegu talii.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>Następny obieg ukryty.</translation>
    </message>
    <message>
        <source>The toolbar is shown.</source>
        <translation>Pasek narzędzi widoczny.</translation>
    </message>
    <message>
        <source>The toolbar is hidden. The View menu brings it back.</source>
        <translation>Pasek narzędzi ukryty. Przywrócisz go w menu Widok.</translation>
    </message>
    <message>
        <source>Full screen is on.</source>
        <translation>Pełny ekran włączony.</translation>
    </message>
    <message>
        <source>Full screen is off.</source>
        <translation>Pełny ekran wyłączony.</translation>
    </message>
    <message>
        <source>Press {key} for help.</source>
        <translation>Naciśnij {key}, by otworzyć pomoc.</translation>
    </message>
    <message>
        <source>Press your switch to go on.</source>
        <translation>Naciśnij przełącznik, by grać dalej.</translation>
    </message>
    <message>
        <source>Press any button to go on.</source>
        <extracomment>A button of a gamepad.</extracomment>
        <translation>Naciśnij dowolny przycisk, by grać dalej.</translation>
    </message>
    <message>
        <source>Press any key, or click, to go on.</source>
        <translation>Naciśnij dowolny klawisz lub kliknij, by grać dalej.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Take a new deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>Weź nowe rozdanie</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>A button: to go on with this game.</extracomment>
        <translation>Graj dalej</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Zakończyć bez zapisywania?</translation>
    </message>
    <message>
        <source>Canfield cannot save, so your latest moves and results would be lost.</source>
        <translation>Canfield nie może zapisywać, więc ostatnie ruchy i wyniki przepadną.</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <extracomment>Said when Escape has closed a banner.</extracomment>
        <translation>Komunikat zamknięty.</translation>
    </message>
    <message>
        <source>Canfield</source>
        <extracomment>The game&apos;s name. Transliterate it only if your language always does.</extracomment>
        <translation>Canfield</translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>What a screen reader calls the playing area.</extracomment>
        <translation>Stół do kart</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Pasek narzędzi</translation>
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
