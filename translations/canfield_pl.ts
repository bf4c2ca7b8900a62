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
        <source>The translations are model-made and not yet reviewed by native speakers.</source>
        <translation>Tłumaczenia wykonał model językowy i nie sprawdzili ich jeszcze rodzimi użytkownicy języka.</translation>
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
        <source>Own voice on or off</source>
        <extracomment>The game&apos;s own voice is its built-in text to speech.</extracomment>
        <translation>Włącz lub wyłącz głos gry</translation>
    </message>
    <message>
        <source>Switch play</source>
        <translation>Gra przełącznikami</translation>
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
        <source>Ask</source>
        <extracomment>A menu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>Zapytaj</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>Wszystkie dostępne karty</translation>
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
        <source>What can be done here</source>
        <translation>Co można tu zrobić</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>Kursor, rozdanie, ruchy i czas</translation>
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
        <source>Foundations</source>
        <translation>Bazy</translation>
    </message>
    <message>
        <source>Base rank</source>
        <translation>Wartość startowa</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>Talia i stos</translation>
    </message>
    <message>
        <source>Seen cards on the next pass</source>
        <translation>Znane karty w następnym obiegu</translation>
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
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
        <translation>Zagraj podpowiedź</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>Czy mogę jeszcze wygrać?</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>Wróć do pozycji do wygrania</translation>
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
        <source>Open a game file…</source>
        <translation>Otwórz plik gry…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>Zapisz jako plik gry…</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A submenu&apos;s title: to copy to the clipboard.</extracomment>
        <translation>Kopiuj</translation>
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
        <source>Backup</source>
        <extracomment>A submenu&apos;s title, a noun.</extracomment>
        <translation>Kopia zapasowa</translation>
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
        <source>Pick up</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>Podnieś</translation>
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
        <source>Cursor</source>
        <translation>Kursor</translation>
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
        <source>Legal moves…</source>
        <extracomment>The moves that the rules allow now.</extracomment>
        <translation>Możliwe ruchy…</translation>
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
        <source>Show or hide the next pass</source>
        <translation>Pokaż lub ukryj następny obieg</translation>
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
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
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
        <source>It will replace your %Ln finished game(s), your game in progress and your settings.</source>
        <translation>
            <numerusform>Zastąpi %Ln zakończoną grę, trwającą grę i twoje ustawienia.</numerusform>
            <numerusform>Zastąpi %Ln zakończone gry, trwającą grę i twoje ustawienia.</numerusform>
            <numerusform>Zastąpi %Ln zakończonych gier, trwającą grę i twoje ustawienia.</numerusform>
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
        <source>{card} to twin in {pile}</source>
        <extracomment>Braille: the card only went to the other card of one rank and colour, in column {pile}.</extracomment>
        <translation>{card}&gt;{pile} bliźniak</translation>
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
        <extracomment>As in mid-sentence. Other forms may follow, as docs/translating.md explains: &quot;дама пик|acc=даму пик|gender=f&quot;.</extracomment>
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
    <name>Caution</name>
    <message>
        <source>On the way, leave the {card}: playing it loses.</source>
        <extracomment>While drawing, the player will pass this card, and must not play it.</extracomment>
        <translation>Po drodze zostaw {card:acc}: to zagranie przegrywa.</translation>
    </message>
    <message>
        <source>On the way, leave the {card}: playing it is not proven to win.</source>
        <translation>Po drodze zostaw {card:acc}: po tym zagraniu wygrana jest niepewna.</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them loses: {cards}.</source>
        <translation>Po drodze zostaw te karty, bo ich zagranie przegrywa: {cards}.</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them is not proven to win: {cards}.</source>
        <translation>Po drodze zostaw te karty, bo po ich zagraniu wygrana jest niepewna: {cards}.</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now loses.</source>
        <extracomment>{moved} is a card. &quot;Loses&quot; is &quot;loses the game&quot;, here and below.</extracomment>
        <translation>Zostaw {moved:acc} na stosie: to zagranie teraz przegrywa.</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now is not proven to win.</source>
        <extracomment>The solver found no win after that move, but did not prove that there is none.</extracomment>
        <translation>Zostaw {moved:acc} na stosie: po tym zagraniu wygrana jest niepewna.</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now loses.</source>
        <translation>Zostaw {moved:acc} w rezerwie: to zagranie teraz przegrywa.</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now is not proven to win.</source>
        <translation>Zostaw {moved:acc} w rezerwie: po tym zagraniu wygrana jest niepewna.</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move loses.</source>
        <translation>Nie kładź {moved:gen} na kolumnę {number}: ten ruch przegrywa.</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move is not proven to win.</source>
        <translation>Nie kładź {moved:gen} na kolumnę {number}: po tym ruchu wygrana jest niepewna.</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up now loses.</source>
        <extracomment>To keep a card down is not to send it to its foundation.</extracomment>
        <translation>Wstrzymaj {moved:acc}: ruch na bazę teraz przegrywa.</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up is not proven to win.</source>
        <translation>Wstrzymaj {moved:acc}: po ruchu na bazę wygrana jest niepewna.</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that loses.</source>
        <extracomment>Other cards of its column lie on it, and would have to be moved away first.</extracomment>
        <translation>Nie odsłaniaj jeszcze {moved:gen}, by {moved:m=go|f=ją} odłożyć na bazę: to przegrywa.</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that is not proven to win.</source>
        <translation>Nie odsłaniaj jeszcze {moved:gen}, by {moved:m=go|f=ją} odłożyć na bazę: wygrana będzie niepewna.</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it loses.</source>
        <extracomment>It follows a warning not to play another card.</extracomment>
        <translation>Zostaw też {card:acc}: to zagranie przegrywa.</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it is not proven to win.</source>
        <translation>Zostaw też {card:acc}: po tym zagraniu wygrana jest niepewna.</translation>
    </message>
    <message>
        <source>Leave these too, as playing them loses: {cards}.</source>
        <translation>Zostaw też te karty, bo ich zagranie przegrywa: {cards}.</translation>
    </message>
    <message>
        <source>Leave these too, as playing them is not proven to win: {cards}.</source>
        <translation>Zostaw też te karty, bo po ich zagraniu wygrana jest niepewna: {cards}.</translation>
    </message>
    <message>
        <source>Still leave these: {cards}.</source>
        <extracomment>The hint before said why these cards are not to be played.</extracomment>
        <translation>Nadal nie ruszaj: {cards:gen}.</translation>
    </message>
    <message>
        <source>Still leave the {card} where it is.</source>
        <extracomment>The hint before said why this card is not to be played.</extracomment>
        <translation>Nadal nie ruszaj {card:gen}.</translation>
    </message>
    <message>
        <source>Still keep the {moved} down.</source>
        <extracomment>The hint before said why this card is not to go to its foundation.</extracomment>
        <translation>Nadal wstrzymuj {moved:acc}.</translation>
    </message>
    <message>
        <source>It is needed in a column, to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>These tell why a move loses, before it is made or after. &quot;It&quot; is {moved}, the card of that move, which is there for its gender and need not be used.</extracomment>
        <translation>Jest {moved:m=potrzebny|f=potrzebna} w kolumnie, by przyjmować inne karty.</translation>
    </message>
    <message>
        <source>Another card needs that place on the {under}.</source>
        <extracomment>{under} is the card in a column that the losing move builds on.</extracomment>
        <translation>Miejsca na {under:loc} potrzebuje inna karta.</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card} and free a reserve card.</source>
        <comment>of {moved}</comment>
        <extracomment>To hold a card is to have it built on top.</extracomment>
        <translation>Jest {moved:m=potrzebny|f=potrzebna} w kolumnie, by przyjąć {card:acc} i uwolnić kartę z rezerwy.</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card}.</source>
        <comment>of {moved}</comment>
        <translation>Jest {moved:m=potrzebny|f=potrzebna} w kolumnie, by przyjąć {card:acc}.</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}, to free a reserve card.</source>
        <translation>Miejsca na {under:loc} potrzebuje {card}, by uwolnić kartę z rezerwy.</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}.</source>
        <translation>Miejsca na {under:loc} potrzebuje {card}.</translation>
    </message>
    <message>
        <source>It covers the {card}, which has to go up first.</source>
        <comment>of {moved}</comment>
        <translation>Zakrywa {card:acc}, {card:m=który|f=która} musi najpierw pójść na bazę.</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides the {card} next pass.</source>
        <comment>of {moved}</comment>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>{moved:m=Jego|f=Jej} wzięcie przesuwa pakiety i chowa {card:acc} w następnym obiegu.</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides cards that are needed to win.</source>
        <comment>of {moved}</comment>
        <translation>{moved:m=Jego|f=Jej} wzięcie przesuwa pakiety i chowa karty potrzebne do wygranej.</translation>
    </message>
    <message>
        <source>The empty column is needed for another card.</source>
        <translation>Pustej kolumny potrzebuje inna karta.</translation>
    </message>
    <message>
        <source>That passes the {card}, which does not come to the top next pass.</source>
        <extracomment>The losing move was a draw, made while {card} was there to be played.</extracomment>
        <translation>To pomija {card:acc}, {card:m=który|f=która} w następnym obiegu nie wyjdzie na wierzch.</translation>
    </message>
    <message>
        <source>The cause is a hidden card.</source>
        <extracomment>The move loses because of a card that the player has not seen.</extracomment>
        <translation>Przyczyną jest zakryta karta.</translation>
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
        <source>A useful move: {step}</source>
        <extracomment>{step} is a whole sentence.</extracomment>
        <translation>Przydatny ruch: {step}</translation>
    </message>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>Nie trzeba wracać: tę grę wciąż da się wygrać.</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>Możesz grać dalej albo wziąć rozdanie, które na pewno da się wygrać.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The solver is still searching for an answer.</extracomment>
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
        <source>{pause} pauses, {right} steps, {up} and {down} change the speed.</source>
        <extracomment>Each placeholder is a key. To step is to make one move of the solution.</extracomment>
        <translation>{pause} to pauza, {right} to jeden ruch, {up} i {down} zmieniają tempo.</translation>
    </message>
    <message>
        <source>Any other key stops it.</source>
        <translation>Każdy inny klawisz kończy pokaz.</translation>
    </message>
    <message>
        <source>Press {key} for the draws, then {keys}.</source>
        <extracomment>{key} makes all the hint&apos;s draws at once, and {keys} then play its card.</extracomment>
        <translation>Naciśnij {key}, by dobrać, potem {keys}.</translation>
    </message>
    <message>
        <source>Press {key} for the draws.</source>
        <extracomment>{key} makes all the draws that the hint begins with.</extracomment>
        <translation>Naciśnij {key}, by dobrać.</translation>
    </message>
    <message>
        <source>To begin, press {keys}.</source>
        <extracomment>The keys for the first steps of a longer plan.</extracomment>
        <translation>Na początek naciśnij {keys}.</translation>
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
        <translation>Z autoodkładaniem ten ruch przegrywa grę. Możesz go cofnąć.</translation>
    </message>
    <message>
        <source>That move lost the game. You can undo it.</source>
        <translation>Ten ruch przegrywa grę. Możesz go cofnąć.</translation>
    </message>
    <message>
        <source>The position in this file is not proven winnable.</source>
        <translation>Nie potwierdzono, że pozycję z tego pliku da się wygrać.</translation>
    </message>
    <message>
        <source>This deal is not proven winnable.</source>
        <translation>Nie potwierdzono, że to rozdanie da się wygrać.</translation>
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
    <message numerus="yes">
        <source>Back %Ln move(s), to the last position proven winnable.</source>
        <translation>
            <numerusform>Cofnięto %Ln ruch, do ostatniej pozycji, którą na pewno da się wygrać.</numerusform>
            <numerusform>Cofnięto %Ln ruchy, do ostatniej pozycji, którą na pewno da się wygrać.</numerusform>
            <numerusform>Cofnięto %Ln ruchów, do ostatniej pozycji, którą na pewno da się wygrać.</numerusform>
        </translation>
    </message>
    <message>
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Ten ruch przegrał grę: {move}</translation>
    </message>
    <message>
        <source>No win is known after this move: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Po tym ruchu nie znaleziono wygranej: {move}</translation>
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
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that plain play wins.</extracomment>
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
        <source>Once the solver has made a move, the game counts as a loss.</source>
        <translation>Gdy komputer wykona choć jeden ruch, gra liczy się jako przegrana.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the solver play the solution.</extracomment>
        <translation>Pokaż</translation>
    </message>
    <message>
        <source>Escape closes it.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened, and Escape the key.</extracomment>
        <translation>Escape zamyka okno.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Wszystkie pliki (*)</translation>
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
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key, or several to press one after another.</extracomment>
        <translation>Naciśnij {keys}.</translation>
    </message>
    <message numerus="yes">
        <source>{key} %Ln time(s)</source>
        <extracomment>In a list of keys to press: one key, three times or more.</extracomment>
        <translation>
            <numerusform>{key} %Ln raz</numerusform>
            <numerusform>{key} %Ln razy</numerusform>
            <numerusform>{key} %Ln razy</numerusform>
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
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Na kolumnę {number}: naciśnij {key}.</translation>
    </message>
    <message>
        <source>{key} on a foundation sends the card up.</source>
        <extracomment>The player holds a card, and the cursor must first be moved to a foundation.</extracomment>
        <translation>{key} na bazie odkłada tam kartę.</translation>
    </message>
    <message>
        <source>{key} holds more cards.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key} bierze więcej kart.</translation>
    </message>
    <message>
        <source>{key} holds fewer cards.</source>
        <translation>{key} bierze mniej kart.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key} puszcza trzymane karty.</translation>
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
        <source>{card} fits its foundation, and columns {number} and {other}.</source>
        <translation>{card} pasuje na bazę oraz kolumny {number} i {other}.</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card} pasuje na kolumnę {number}.</translation>
    </message>
    <message>
        <source>{card} fits columns {number} and {other}.</source>
        <translation>{card} pasuje na kolumny {number} i {other}.</translation>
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
        <source>It fits its foundation, and columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>Pasuje na bazę oraz kolumny {number} i {other}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>Pasuje na kolumnę {number}.</translation>
    </message>
    <message>
        <source>It fits columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>Pasuje na kolumny {number} i {other}.</translation>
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
        <source>The game is paused. Press any key, or click, to go on.</source>
        <translation>Pauza. Naciśnij dowolny klawisz lub kliknij, by grać dalej.</translation>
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
        <extracomment>{mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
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
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>Możesz cofnąć ruch, wrócić do pozycji do wygrania, zagrać od nowa lub zacząć nową grę.</translation>
    </message>
    <message>
        <source>You can undo, restart, or start a new game.</source>
        <translation>Możesz cofnąć ruch, zagrać od nowa lub zacząć nową grę.</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <extracomment>The solver is the part of the program that finds wins.</extracomment>
        <translation>Tę grę dokończył komputer.</translation>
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
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>Trwająca gra zostanie zamknięta. Nie liczy się do statystyk.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. Its first result stands.</source>
        <extracomment>It was won or lost before, and stays so in the records.</extracomment>
        <translation>Trwająca gra zostanie zamknięta. Liczy się jej pierwszy wynik.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Porzucenie trwającej gry liczy się jako przegrana.</translation>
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
        <source>Arrows read by line. H and Shift+H move by heading.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>Strzałki czytają wierszami. H i Shift+H przechodzą po nagłówkach.</translation>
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
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>Klawisze: {menu}</translation>
    </message>
    <message>
        <source>The table</source>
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
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in suit, with the ace following the king. No card comes back.</source>
        <translation>Pierwsza karta wyłożona na bazę wyznacza wartość startową. Każda baza zaczyna się od tej wartości i rośnie w jednym kolorze, a po królu idzie as. Karty z bazy nie wracają.</translation>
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
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, any playable card or run can go there.</source>
        <translation>Opróżniona kolumna od razu dostaje wierzchnią kartę rezerwy. Gdy rezerwa się skończy, można tam położyć dowolną dostępną kartę lub sekwens.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>Wierzchnie karty rezerwy i stosu mogą pójść na bazę lub na kolumnę.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>Z talii dobiera się na stos po trzy karty albo po jednej, zależnie od trybu. Gdy talia jest pusta, dobranie odwraca stos, dowolnie wiele razy.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>Wykonywanie ruchów</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its best spot: its foundation, else a column that it builds on, else an empty column. Click the stock to draw.</source>
        <translation>Przeciągnij kartę albo kliknij ją, a potem miejsce, w które ma trafić. Dwukrotne kliknięcie wysyła ją w najlepsze miejsce: najpierw na bazę, potem na kolumnę, na którą pasuje, a w ostateczności na pustą. Kliknij talię, by dobrać.</translation>
    </message>
    <message>
        <source>A right click sends a card up to its foundation. On the cloth, it sends up every card that can go.</source>
        <translation>Kliknięcie karty prawym przyciskiem odkłada ją na bazę. Takie kliknięcie sukna odkłada na bazy wszystko, co się da.</translation>
    </message>
    <message>
        <source>On the keyboard, a pile&apos;s key plays its card to the best spot. To choose the place yourself, pick the pile up and then press a column&apos;s key. The column gives whichever of its runs fits there.</source>
        <translation>Na klawiaturze klawisz kupki zagrywa jej kartę w najlepsze miejsce. Aby samodzielnie wybrać miejsce, podnieś karty z kupki i naciśnij klawisz kolumny. Z podniesionej kolumny przejdzie ten sekwens, który tam pasuje.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick up and put down where it is.</source>
        <translation>Możesz też przesuwać kursor strzałkami oraz podnosić i kłaść karty pod kursorem.</translation>
    </message>
    <message>
        <source>Undo goes back as far as the deal. Straight after a restart, it returns you to where you were.</source>
        <translation>Cofać można aż do rozdania. Tuż po rozpoczęciu od nowa cofnięcie przywraca poprzednią pozycję.</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>Co gra robi sama</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when both cards of the other colour one rank lower are already up. Cards of the base rank go straight up.</source>
        <translation>Autoodkładanie wysyła kartę na bazę, gdy żadna inna nie może jej potrzebować, czyli gdy obie karty przeciwnej barwy o jeden niższe są już na bazach. Karty o wartości startowej idą na bazę od razu.</translation>
    </message>
    <message>
        <source>In Draw 3, auto-play leaves the waste alone, because taking a card from it changes which cards come up on later passes. A waste card that fits gets a small mark, and the choice is yours.</source>
        <translation>W trybie „Po 3 karty” autoodkładanie nie rusza stosu, bo wzięcie z niego karty zmienia to, które karty wyjdą na wierzch w kolejnych obiegach. Karta stosu pasująca na bazę dostaje mały znacznik, a wybór należy do ciebie.</translation>
    </message>
    <message>
        <source>Auto-finish plays the game out when the reserve has no face-down card and sending cards up is all that is left to do.</source>
        <translation>Autokończenie dogrywa grę, gdy w rezerwie nie ma zakrytych kart i zostało już tylko odkładanie na bazy.</translation>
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
        <translation>Dwanaście kart rezerwy jest zakrytych, kolumny są tylko cztery, a w trybie „Po 3 karty” dostępna jest tylko co trzecia karta talii. Prawie trzech na dziesięć rozdań w tym trybie w ogóle nie da się wygrać. Nowa gra je pomija, ale jeden zły ruch wciąż może przegrać rozdanie.</translation>
    </message>
    <message>
        <source>For an easier start, choose Draw 1 and the level Gentle, which plain play wins. A Fair deal takes planning, and a Hard one may take several tries.</source>
        <translation>Na początek wybierz tryb „Po 1 karcie” i poziom łatwy, na którym wystarczają oczywiste ruchy. Średnie rozdanie wymaga planowania, a trudne czasem kilku prób.</translation>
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
        <source>Keep a card down while it can hold a reserve card, even if it fits its foundation.</source>
        <translation>Wstrzymaj kartę, dopóki może przyjąć kartę z rezerwy, nawet jeśli pasuje na bazę.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>Nie zakrywaj kart o wartości startowej: kolor nie ruszy, dopóki taka karta nie pójdzie na bazę.</translation>
    </message>
    <message>
        <source>In Draw 3, count the waste. Each card that you take shifts the packets after it on the next pass, and brings other cards to the top.</source>
        <translation>W trybie „Po 3 karty” licz karty stosu. Każda wzięta karta przesuwa dalsze pakiety w następnym obiegu i na wierzch wychodzą inne karty.</translation>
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
        <source>A hint is the next step of a real winning line, and following the hints always wins. If no win is left or known, the hint says so.</source>
        <translation>Podpowiedź to następny krok prawdziwej drogi do wygranej, więc gra według podpowiedzi zawsze wygrywa. Jeśli wygranej już nie ma albo jej nie znaleziono, podpowiedź o tym mówi.</translation>
    </message>
    <message>
        <source>You can ask whether the game can still be won, and go back to the last position that could. A win after any of this help is marked as helped, and sets no best.</source>
        <translation>Możesz zapytać, czy grę da się jeszcze wygrać, i wrócić do ostatniej pozycji, w której się dało. Wygrana po każdej takiej pomocy jest oznaczana jako wygrana z pomocą i nie ustanawia rekordu.</translation>
    </message>
    <message>
        <source>A review finds the move at which a game was lost, and tells a mistake from bad luck. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>Analiza znajduje ruch, który przegrał grę, i odróżnia błąd od pecha. Możesz przejść grę ruch po ruchu i z dowolnego miejsca grać dalej, dla treningu. Analiza trwającej gry liczy się jako pomoc.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. A game that it finishes counts as a loss.</source>
        <translation>Trener może też pokazać całe rozwiązanie. Gra, którą dokończy, liczy się jako przegrana.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Statystyki</translation>
    </message>
    <message>
        <source>A game counts from your first move. Leaving it for another is a loss. Restarting goes on with the same game and its clock.</source>
        <translation>Gra liczy się od pierwszego ruchu. Porzucenie jej dla innej to przegrana. Rozpoczęcie od nowa to wciąż ta sama gra i ten sam zegar.</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Każdy ruch jest zapisywany, więc w każdej chwili możesz wyjść i wrócić później. Gry otwarte z pliku się nie liczą.</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone, and winning it on the day extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>Rozdanie dnia jest takie samo dla wszystkich, a wygranie go tego samego dnia przedłuża serię dni. Rozdania z minionych dni znajdziesz w kalendarzu.</translation>
    </message>
    <message>
        <source>The Game menu can back up your records, game and settings as one file, and restore them.</source>
        <translation>W menu Gra możesz zapisać statystyki, grę i ustawienia w jednym pliku kopii, a potem je przywrócić.</translation>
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
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>Z czytnikiem ekranu po każdej czynności słychać jeden komunikat ze wszystkimi jej skutkami. W menu Zapytaj są klawisze, które opisują stół bez ruszania kursora.</translation>
    </message>
    <message>
        <source>Without a screen reader, the game&apos;s own voice can read the messages, the menus, the dialogs and this help. For a braille display, the settings have a style of short messages.</source>
        <translation>Bez czytnika ekranu głos gry może czytać komunikaty, menu, okna dialogowe i tę pomoc. Dla linijki brajlowskiej jest w ustawieniach styl krótkich komunikatów.</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Klawisze bez Ctrl działają, gdy fokus jest na stole. Tab opuszcza stół po kolumnach, a Escape wraca na stół lub zamyka widoczny na nim komunikat.</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>Gra przełącznikami</translation>
    </message>
    <message>
        <source>Turn switch play on in the settings or the welcome. With one switch, the choices are offered in turn and a press takes one. With two, one steps and the other chooses.</source>
        <translation>Grę przełącznikami włączysz w ustawieniach lub na ekranie powitalnym. Przy jednym przełączniku opcje pojawiają się po kolei, a naciśnięcie wybiera bieżącą. Przy dwóch jeden przechodzi dalej, a drugi wybiera.</translation>
    </message>
    <message>
        <source>The legal moves come first, then undo and more choices. The switches also work every menu and dialog, the lesson and the review.</source>
        <translation>Najpierw są możliwe ruchy, potem cofnięcie i więcej opcji. Przełączniki obsługują też każde menu i okno dialogowe, lekcję oraz analizę.</translation>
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
        <source>Packet: the three cards that one draw turns in Draw 3.</source>
        <translation>Pakiet: trzy karty z jednego dobrania w trybie „Po 3 karty”.</translation>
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
        <source>Run: a card of a column with all that lie on it.</source>
        <translation>Sekwens: karta kolumny ze wszystkimi, które na niej leżą.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>Talia: zakryte karty, z których dobierasz.</translation>
    </message>
    <message>
        <source>Twins: two cards of the same rank and colour. A run can cross from one to the other.</source>
        <translation>Bliźniaki: dwie karty tej samej wartości i barwy. Sekwens może przejść z jednej na drugą.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>Stos: odkryta kupka, na którą trafiają dobrane karty. Zagrać można tylko wierzchnią.</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that New game gives you is proven winnable.</source>
        <translation>Przenieś wszystkie 52 karty na cztery bazy. Każde rozdanie, które daje Nowa gra, na pewno da się wygrać.</translation>
    </message>
    <message>
        <source>The Help menu has a five-minute lesson.</source>
        <translation>W menu Pomoc jest pięciominutowa lekcja.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>leave the {card} where it is, and draw</source>
        <extracomment>A step of a plan.</extracomment>
        <translation>zostaw {card:acc} i dobierz</translation>
    </message>
    <message>
        <source>Better: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>Lepiej tak: {steps}.</translation>
    </message>
    <message>
        <source>This would have kept the win: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>Tak dało się zachować wygraną: {steps}.</translation>
    </message>
    <message>
        <source>draw until a new card fits</source>
        <extracomment>A step of a plan. A new card is one that the player has not seen yet.</extracomment>
        <translation>dobieraj, aż nowa karta będzie pasować</translation>
    </message>
    <message>
        <source>{earlier}, {later}</source>
        <extracomment>Joins two steps of a plan, when yet another follows. Word every step so that it can stand first, in the middle or last; a verb-final language may part them with full stops.</extracomment>
        <translation>{earlier}, {later}</translation>
    </message>
    <message>
        <source>{earlier}, then {last}</source>
        <extracomment>Joins the last step of a plan to those before it.</extracomment>
        <translation>{earlier}, potem {last}</translation>
    </message>
    <message>
        <source>turn the waste over</source>
        <extracomment>A step of a plan, as are all here that begin in lower case and have no full stop.</extracomment>
        <translation>odwróć stos</translation>
    </message>
    <message>
        <source>draw into the next pass until the {card} is on top</source>
        <extracomment>The waste is turned over on the way. &quot;On top&quot; is on top of the waste.</extracomment>
        <translation>dobieraj, aż w następnym obiegu wyjdzie {card}</translation>
    </message>
    <message>
        <source>draw until the {card} is on top</source>
        <extracomment>&quot;On top&quot; is on top of the waste.</extracomment>
        <translation>dobieraj, aż wyjdzie {card}</translation>
    </message>
    <message>
        <source>draw once</source>
        <translation>dobierz raz</translation>
    </message>
    <message>
        <source>draw twice</source>
        <translation>dobierz dwa razy</translation>
    </message>
    <message numerus="yes">
        <source>draw %Ln time(s)</source>
        <translation>
            <numerusform>dobierz %Ln raz</numerusform>
            <numerusform>dobierz %Ln razy</numerusform>
            <numerusform>dobierz %Ln razy</numerusform>
        </translation>
    </message>
    <message>
        <source>send it up</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>odłóż {card:m=go|f=ją} na bazę</translation>
    </message>
    <message>
        <source>move it to column {target}</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>przenieś {card:m=go|f=ją} na kolumnę {target}</translation>
    </message>
    <message>
        <source>send the {card} up from the reserve</source>
        <extracomment>To send a card up is to move it to its foundation.</extracomment>
        <translation>odłóż {card:acc} z rezerwy na bazę</translation>
    </message>
    <message>
        <source>send the {card} up from the waste</source>
        <translation>odłóż {card:acc} ze stosu na bazę</translation>
    </message>
    <message>
        <source>send the {card} up from column {source}</source>
        <extracomment>{source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>odłóż {card:acc} z kolumny {source} na bazę</translation>
    </message>
    <message>
        <source>put the {card} on it</source>
        <comment>of {under}</comment>
        <extracomment>&quot;It&quot; is {under}, the card of the step before, which need not be used.</extracomment>
        <translation>połóż na {under:m=nim|f=niej} {card:acc}</translation>
    </message>
    <message>
        <source>move the {card} from the reserve to column {target}</source>
        <translation>przenieś {card:acc} z rezerwy na kolumnę {target}</translation>
    </message>
    <message>
        <source>move the {card} from the waste to column {target}</source>
        <translation>przenieś {card:acc} ze stosu na kolumnę {target}</translation>
    </message>
    <message>
        <source>move the {card} from column {source} to column {target}</source>
        <translation>przenieś {card:acc} z kolumny {source} na kolumnę {target}</translation>
    </message>
    <message>
        <source>move all of column {source} onto column {target}</source>
        <translation>przenieś całą kolumnę {source} na kolumnę {target}</translation>
    </message>
    <message>
        <source>move the {card} and what lies on it from column {source} to column {target}</source>
        <translation>przenieś sekwens od {card:gen} z kolumny {source} na kolumnę {target}</translation>
    </message>
    <message>
        <source>To make a place for column {number}&apos;s {card} and free a reserve card: {steps}.</source>
        <extracomment>{card} lies at the head of column {number}. When that column moves, a reserve card fills the gap. {steps} is such as &quot;draw twice, then put the 8 of spades on it&quot;.</extracomment>
        <translation>Aby zrobić miejsce dla {card:gen} z kolumny {number} i uwolnić kartę z rezerwy: {steps}.</translation>
    </message>
    <message>
        <source>To let the reserve&apos;s {card} go up: {steps}.</source>
        <translation>Aby {card} z rezerwy {card:m=mógł|f=mogła} pójść na bazę: {steps}.</translation>
    </message>
    <message>
        <source>To make a place for the reserve&apos;s {card}: {steps}.</source>
        <translation>Aby zrobić miejsce dla {card:gen} z rezerwy: {steps}.</translation>
    </message>
    <message>
        <source>Reserve cards come first.</source>
        <extracomment>The reason for a move, as are those below. Playing reserve cards has priority.</extracomment>
        <translation>Karty z rezerwy mają pierwszeństwo.</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>To uwalnia kartę z rezerwy.</translation>
    </message>
    <message>
        <source>That builds towards a place for the reserve&apos;s {card}.</source>
        <extracomment>More cards must be built on that column before {card} fits there.</extracomment>
        <translation>To przygotowuje miejsce dla {card:gen} z rezerwy.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>To robi miejsce dla {card:gen} z rezerwy.</translation>
    </message>
    <message>
        <source>That builds towards a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>To przygotowuje miejsce dla {card:gen} z kolumny {number}, by uwolnić kartę z rezerwy.</translation>
    </message>
    <message>
        <source>That makes a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>To robi miejsce dla {card:gen} z kolumny {number}, by uwolnić kartę z rezerwy.</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln more card(s), the reserve&apos;s {card} can go up too.</source>
        <translation>
            <numerusform>Jeszcze %Ln karta i {card} z rezerwy też pójdzie na bazę.</numerusform>
            <numerusform>Jeszcze %Ln karty i {card} z rezerwy też pójdzie na bazę.</numerusform>
            <numerusform>Jeszcze %Ln kart i {card} z rezerwy też pójdzie na bazę.</numerusform>
        </translation>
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
        <source>Taking this card shifts the packets, and brings the {card} to the top next pass.</source>
        <extracomment>A packet is the three cards that one draw turns. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Wzięcie tej karty przesuwa pakiety i w następnym obiegu na wierzch wyjdzie {card}.</translation>
    </message>
    <message>
        <source>It can hold the {card}, once that is drawn.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. To hold a card is to have it built on top.</extracomment>
        <translation>Przyjmie {card:acc}, gdy {card:m=go|f=ją} dobierzesz.</translation>
    </message>
    <message numerus="yes">
        <source>It can wait there, and go up after %Ln more card(s) of its suit.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. &quot;There&quot; is a column.</extracomment>
        <translation>
            <numerusform>Może tam poczekać: jeszcze %Ln karta w tym kolorze i pójdzie na bazę.</numerusform>
            <numerusform>Może tam poczekać: jeszcze %Ln karty w tym kolorze i pójdzie na bazę.</numerusform>
            <numerusform>Może tam poczekać: jeszcze %Ln kart w tym kolorze i pójdzie na bazę.</numerusform>
        </translation>
    </message>
    <message>
        <source>That will help with a card that you have not seen yet.</source>
        <translation>To pomoże zagrać kartę, której jeszcze nie znasz.</translation>
    </message>
    <message>
        <source>That is safe: no card is left that could be built on it.</source>
        <comment>of {moved}</comment>
        <translation>To bezpieczne: nie ma już karty, którą można by na {moved:m=nim|f=niej} położyć.</translation>
    </message>
    <message>
        <source>It has the base rank, so it starts a foundation.</source>
        <comment>of {moved}</comment>
        <translation>Ma wartość startową, więc zaczyna bazę.</translation>
    </message>
    <message>
        <source>You will not need it to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>The card goes to its foundation, and the game can be won without it in a column.</extracomment>
        <translation>Nie będzie już {moved:m=potrzebny|f=potrzebna} w kolumnie.</translation>
    </message>
    <message>
        <source>That empties a column, which can then take any card.</source>
        <translation>To opróżnia kolumnę, która przyjmie potem dowolną kartę.</translation>
    </message>
    <message>
        <source>With the reserve gone, the waste is the pile to clear.</source>
        <translation>Rezerwy już nie ma, więc pora opróżnić stos.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <translation>To odkrywa nową kartę, która pasuje.</translation>
    </message>
    <message>
        <source>The {card} then goes up by itself.</source>
        <extracomment>Auto-play sends it to its foundation as soon as it is drawn.</extracomment>
        <translation>Wtedy {card} {card:m=sam|f=sama} pójdzie na bazę.</translation>
    </message>
    <message>
        <source>a red {rank}</source>
        <extracomment>Any card of that colour and rank, such as &quot;a red 7&quot;. So is &quot;a black {rank}&quot;.</extracomment>
        <translation>{rank:m=czerwonego|f=czerwonej} {rank:gen}</translation>
    </message>
    <message>
        <source>a black {rank}</source>
        <translation>{rank:m=czarnego|f=czarnej} {rank:gen}</translation>
    </message>
    <message>
        <source>Still missing: {cards}.</source>
        <extracomment>{cards} is such as &quot;a red 7, a black 6&quot;.</extracomment>
        <translation>Brakuje jeszcze {cards}.</translation>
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
        <source>“{action}” now has no key. It is still in the menu.</source>
        <translation>„{action}” nie ma teraz klawisza. Nadal jest w menu.</translation>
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
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 11: The base rank.&quot;</extracomment>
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
        <source>Step with one switch, and choose with the other.</source>
        <translation>Jednym przełącznikiem przechodź dalej, a drugim wybieraj.</translation>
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
        <source>Puzzle {number} of {count}</source>
        <translation>Łamigłówka {number} z {count}</translation>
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
        <source>Next puzzle</source>
        <translation>Następna łamigłówka</translation>
    </message>
    <message>
        <source>Try the puzzles</source>
        <translation>Do łamigłówek</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.</extracomment>
        <translation>{button}: naciśnij {key}.</translation>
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
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>Klawisze {piles} zagrywają karty z kupek. {draw} dobiera, {ask} podaje wierzchnie karty, a {hint} daje podpowiedź.</translation>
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
        <source>Hint and Undo are in the toolbar.</source>
        <translation>Podpowiedź i Cofnij są na pasku narzędzi.</translation>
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
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns. You will meet each pile in this practice deal.</source>
        <translation>Wygrywasz, przenosząc wszystkie 52 karty na cztery bazy. Karty bierze się z rezerwy, liczącej 13 kart, oraz z talii, z której dobierasz na stos. Po drodze mogą czekać w czterech kolumnach. W tym próbnym rozdaniu poznasz każdą kupkę.</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>Wartość startowa</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank, which is 7 in this deal. Every foundation starts with a 7 and goes up in suit.</source>
        <translation>Pierwsza karta wyłożona na bazę wyznacza wartość startową. W tym rozdaniu to siódemka. Każda baza zaczyna się od siódemki i rośnie w jednym kolorze.</translation>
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
        <source>The reserve has turned up its next card. A card that cannot go up yet can wait in a column. Columns go down, red on black and black on red.</source>
        <translation>W rezerwie odkryła się następna karta. Karta, która nie może jeszcze pójść na bazę, może poczekać w kolumnie. Kolumny układa się malejąco, czerwona na czarną i czarna na czerwoną.</translation>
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
        <source>The face-down stock turns three cards at a time onto the waste. When it runs out, you can go through it again, as often as you like.</source>
        <translation>Z zakrytej talii dobiera się na stos po trzy karty. Gdy się skończy, możesz przejść ją znowu, dowolnie wiele razy.</translation>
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
        <source>Try it: move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>Spróbuj: przenieś damę karo na króla pik w kolumnie 2.</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Zmiana zdania</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. No harm done: you can take back any move, as far as the deal.</source>
        <translation>Tak można, ale to samo miejsce przydałoby się damie kier z rezerwy. Nic się nie stało: każdy ruch możesz cofnąć, aż do rozdania.</translation>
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
        <source>Move the jack of clubs onto the queen of hearts. The 10 comes with it.</source>
        <translation>Przenieś waleta trefl na damę kier. Dziesiątka pójdzie razem z nim.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>Podpowiedź</translation>
    </message>
    <message>
        <source>The 7 of spades went up by itself, as any card does that is no longer needed below. When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>Siódemka pik sama poszła na bazę, jak każda karta, która nie jest już potrzebna na dole. Gdy nie wiesz, co dalej, podpowiedź pokaże ruch prowadzący do wygranej.</translation>
    </message>
    <message>
        <source>Ask for a hint.</source>
        <translation>Poproś o podpowiedź.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>Twoja kolej</translation>
    </message>
    <message>
        <source>Play the reserve&apos;s cards, and draw when nothing fits. Once the rest is easy, the game finishes by itself.</source>
        <translation>Zagrywaj karty z rezerwy, a gdy nic nie pasuje, dobieraj. Kiedy reszta będzie już prosta, gra dokończy się sama.</translation>
    </message>
    <message>
        <source>Win the game. Five moves are enough.</source>
        <translation>Wygraj grę. Wystarczy pięć ruchów.</translation>
    </message>
    <message>
        <source>That was a whole game of Canfield, from the deal to the last card. Three short puzzles show the tricks that win harder deals.</source>
        <translation>To była cała gra w Canfielda, od rozdania do ostatniej karty. Trzy krótkie łamigłówki pokażą sztuczki, którymi wygrywa się trudniejsze rozdania.</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>Nie ma już przydatnych ruchów. To się zdarza w każdej grze: cofnij kilka ruchów albo spróbuj jeszcze raz.</translation>
    </message>
    <message>
        <source>Keep a card down</source>
        <extracomment>A puzzle&apos;s title: leave a card in its column, though it fits its foundation.</extracomment>
        <translation>Wstrzymaj kartę</translation>
    </message>
    <message>
        <source>The 5 of hearts in column 1 fits its foundation. But no card ever comes back, and the reserve&apos;s 3 of diamonds needs a place.</source>
        <translation>Piątka kier w kolumnie 1 pasuje na bazę. Ale karty stamtąd nie wracają, a trójka karo z rezerwy potrzebuje miejsca.</translation>
    </message>
    <message>
        <source>Find the one way to win. It takes two moves.</source>
        <translation>Znajdź jedyną drogę do wygranej. Wystarczą dwa ruchy.</translation>
    </message>
    <message>
        <source>The 5 held the 4, and the 4 held the reserve&apos;s 3. Before you send a card up, ask what it could still hold.</source>
        <translation>Piątka przyjęła czwórkę, a czwórka trójkę z rezerwy. Zanim odłożysz kartę na bazę, sprawdź, co może jeszcze przyjąć.</translation>
    </message>
    <message>
        <source>The 5 of hearts was the only place for the 4 of spades, which could have held the 3 of diamonds.</source>
        <translation>Piątka kier była jedynym miejscem dla czwórki pik, która mogła przyjąć trójkę karo.</translation>
    </message>
    <message>
        <source>Shift the packets</source>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>Przesuń pakiety</translation>
    </message>
    <message>
        <source>You need the 5 of hearts, but it lies at the bottom of its packet of three. Taking a card from the waste shifts the packets after it on the next pass.</source>
        <translation>Potrzebujesz piątki kier, ale leży ona na spodzie swojego pakietu trzech kart. Wzięcie karty ze stosu przesuwa dalsze pakiety w następnym obiegu.</translation>
    </message>
    <message>
        <source>Go through the stock, and choose the red 8 that brings up the 5 of hearts.</source>
        <translation>Przejrzyj talię i wybierz tę czerwoną ósemkę, dzięki której piątka kier wyjdzie na wierzch.</translation>
    </message>
    <message>
        <source>Taking the 8 of hearts moved the 5 of hearts to the top of the packet before. To reach a buried card, take one that comes before it.</source>
        <translation>Wzięcie ósemki kier przesunęło piątkę kier na wierzch poprzedniego pakietu. Aby dotrzeć do schowanej karty, weź jedną z tych przed nią.</translation>
    </message>
    <message>
        <source>The 8 of diamonds comes after the 5 of hearts, so taking it does not shift the 5. And it has filled the only place for a red 8.</source>
        <translation>Ósemka karo leży za piątką kier, więc jej wzięcie nie przesuwa piątki. Do tego zajęła jedyne miejsce dla czerwonej ósemki.</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>Rozdziel kolumnę</translation>
    </message>
    <message>
        <source>The 10 of hearts fits its foundation, but two cards lie on it in column 1. You may move a part of a column, as well as the whole.</source>
        <translation>Dziesiątka kier pasuje na bazę, ale w kolumnie 1 leżą na niej dwie karty. Przenieść można nie tylko całą kolumnę, lecz także jej część.</translation>
    </message>
    <message>
        <source>Cards can cross between twins, such as the two red 10s, to uncover the one that you need. That was the last puzzle: you are ready for a real game.</source>
        <translation>Karty mogą przechodzić między bliźniakami, na przykład czerwonymi dziesiątkami, by odsłonić tego potrzebnego. To była ostatnia łamigłówka: pora na prawdziwą grę.</translation>
    </message>
    <message>
        <source>The 9 of clubs is in the way now. You need both red 10s: the 10 of hearts to go up, and the 10 of diamonds to hold the cards that cover it.</source>
        <translation>Teraz przeszkadza dziewiątka trefl. Potrzebujesz obu czerwonych dziesiątek: dziesiątka kier ma pójść na bazę, a dziesiątka karo przyjąć karty, które ją zakrywają.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time, or one.</extracomment>
        <translation>Po 3 karty</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>Po 1 karcie</translation>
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
    <message>
        <source>That is only from one red {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>To tylko przejście z {rank:m=czerwonego|f=czerwonej} {rank:gen} na {rank:m=jego|f=jej} bliźniaka.</translation>
    </message>
    <message>
        <source>That is only from one black {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>To tylko przejście z {rank:m=czarnego|f=czarnej} {rank:gen} na {rank:m=jego|f=jej} bliźniaka.</translation>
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
        <extracomment>The player has drawn once round the whole stock, looking for a card to play.</extracomment>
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
        <source>Draw 3: the classic game</source>
        <translation>Po 3 karty: gra klasyczna</translation>
    </message>
    <message>
        <source>Draw 1: an easier game</source>
        <translation>Po 1 karcie: gra łatwiejsza</translation>
    </message>
    <message>
        <source>Any winnable deal</source>
        <translation>Dowolne rozdanie do wygrania</translation>
    </message>
    <message>
        <source>Gentle: plain play wins</source>
        <extracomment>A level. Plain play is to take the first obvious move.</extracomment>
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
        <source>Leave the number empty for a deal that is proven winnable.</source>
        <translation>Nie wpisuj numeru, a dostaniesz rozdanie, które na pewno da się wygrać.</translation>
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
        <source>Today&apos;s deal</source>
        <translation>Rozdanie dnia</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <translation>To rozdanie od nowa</translation>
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
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>Te klawisze lub czynności w pliku ustawień są nieznane i zostały pominięte: {names}.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>Głos gry wymaga syntezatora mowy. W Debianie lub Ubuntu zainstaluj {packages} i uruchom grę ponownie.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. Add a voice in your system&apos;s speech settings, and start Canfield again.</source>
        <translation>Głos gry wymaga syntezatora mowy. Dodaj głos w systemowych ustawieniach mowy i uruchom grę ponownie.</translation>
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
    <name>Pile</name>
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
karta karty godzin minut sekund gra gry nieznan zakończone wygrana wygrane przegran ominięt: 1=jedna, 2=dwie, 22=dwadzieścia dwie, 32=trzydzieści dwie, 42=czterdzieści dwie, 52=pięćdziesiąt dwie, 62=sześćdziesiąt dwie, 72=siedemdziesiąt dwie, 82=osiemdziesiąt dwie, 92=dziewięćdziesiąt dwie, 102=sto dwie</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>Canfield=Kanfild
Escape=Eskejp
Esc=Eskejp
aciśnij Spacja, Spacja=aciśnij dwa razy spację
aciśnij Spacja=aciśnij spację
z 3:=z trzech:
z 11:=z jedenastu:</translation>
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
        <source>Won on the day</source>
        <translation>Wygrana w terminie</translation>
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
        <extracomment>A column heading: 3 for Draw 3, and 1 for Draw 1.</extracomment>
        <translation>Tryb</translation>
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
        <source>Export the games of both modes</source>
        <translation>Eksportuj gry z obu trybów</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Pliki CSV (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>Liczby, gry i kalendarz trybu „{mode}” zostaną usunięte. Przywrócić je może tylko twoja kopia zapasowa. Rozdania grane wcześniej nadal nie będą się liczyć do rekordu czasu ani liczby ruchów.</translation>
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
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start}–{end}</translation>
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
        <translation>Przegrana, z pokazem</translation>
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
        <translation>Od nowa</translation>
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
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card} zostaje: karty nie wracają z bazy.</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card} już jest w tej kolumnie.</translation>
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
        <source>No earlier position of this game is proven winnable.</source>
        <translation>W żadnej wcześniejszej pozycji tej gry nie potwierdzono wygranej.</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>Nie znaleziono stąd wygranej, więc nie ma czego pokazać.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Teraz nie można tego zrobić.</translation>
    </message>
    <message>
        <source>The solver cannot be started, so there is no answer.</source>
        <translation>Nie można uruchomić obliczeń, więc nie ma odpowiedzi.</translation>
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
        <source>Estimated chance to win</source>
        <translation>Szacowana szansa wygranej</translation>
    </message>
    <message>
        <source>Moments that mattered</source>
        <extracomment>A list of the turning points of the game.</extracomment>
        <translation>Ważne momenty</translation>
    </message>
    <message>
        <source>Moves on the table</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>Ruchy na stole</translation>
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
        <source>Back to the review</source>
        <translation>Wróć do analizy</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Analizuję grę…</translation>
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
        <source>No move so far has lost it.</source>
        <translation>Żaden dotychczasowy ruch jej nie przegrał.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Tę grę wciąż da się wygrać.</translation>
    </message>
    <message>
        <source>With auto-play on, it was lost before your first move.</source>
        <translation>Z autoodkładaniem była przegrana już przed pierwszym ruchem.</translation>
    </message>
    <message>
        <source>No move was to blame.</source>
        <translation>Żaden ruch nie zawinił.</translation>
    </message>
    <message>
        <source>This game was lost before your first move.</source>
        <translation>Ta gra była przegrana już przed pierwszym ruchem.</translation>
    </message>
    <message>
        <source>The solver could not tell in time whether it could ever be won.</source>
        <translation>Komputer nie zdążył ustalić, czy w ogóle dało się ją wygrać.</translation>
    </message>
    <message>
        <source>No verdict on this game.</source>
        <translation>Brak oceny tej gry.</translation>
    </message>
    <message>
        <source>No narrow escape was found.</source>
        <translation>Nie znaleziono ominiętych pułapek.</translation>
    </message>
    <message>
        <source>Several narrow escapes, where the obvious move would have lost. The first {number} are listed.</source>
        <extracomment>A narrow escape is a turn at which the player avoided a tempting move that would have lost the game. {number} is how many of them the list shows.</extracomment>
        <translation>Ominięto wiele pułapek, w których oczywisty ruch przegrywał. Lista pokazuje tylko pierwsze {number}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln narrow escape(s), where the obvious move would have lost.</source>
        <extracomment>A turn at which the player avoided a tempting move that would have lost the game.</extracomment>
        <translation>
            <numerusform>%Ln ominięta pułapka, w której oczywisty ruch przegrywał.</numerusform>
            <numerusform>%Ln ominięte pułapki, w których oczywisty ruch przegrywał.</numerusform>
            <numerusform>%Ln ominiętych pułapek, w których oczywisty ruch przegrywał.</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the moments, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The moments are those in the list &quot;Moments that mattered&quot;.</extracomment>
        <translation>{left} i {right} przechodzą po ruchach, {up} i {down} po ważnych momentach, a {enter} pozwala grać stamtąd dalej.</translation>
    </message>
    <message>
        <source>Practice from move {number}. Your records stay as they are.</source>
        <extracomment>&quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>Trening od ruchu {number}. Statystyki się nie zmienią.</translation>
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
        <translation>Po ruchu {number} z {count}.</translation>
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
        <source>There is no other moment that way.</source>
        <extracomment>The player asked for the previous or the next of the moments that mattered.</extracomment>
        <translation>W tę stronę nie ma więcej ważnych momentów.</translation>
    </message>
    <message>
        <source>The start.</source>
        <extracomment>Of the game, before its first move.</extracomment>
        <translation>Początek.</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked better: about {share}.</source>
        <extracomment>The estimated chances to win. {share} is a percentage.</extracomment>
        <translation>Po ruchu {number} szanse wzrosły: mniej więcej {share}.</translation>
    </message>
    <message>
        <source>After move {number}, a win looked almost impossible.</source>
        <translation>Po ruchu {number} wygrana wydawała się prawie niemożliwa.</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked worse: about {share}.</source>
        <translation>Po ruchu {number} szanse spadły: mniej więcej {share}.</translation>
    </message>
    <message>
        <source>Move {number}, a narrow escape. This would have lost: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Ruch {number}, ominięta pułapka. To by przegrało: {move}</translation>
    </message>
    <message>
        <source>No win is known after move {number}: {move}</source>
        <translation>Po ruchu {number} nie znaleziono wygranej: {move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Ruch {number} przegrał grę: {move}</translation>
    </message>
    <message>
        <source>Move {number} won the game.</source>
        <translation>Ruch {number} wygrał grę.</translation>
    </message>
    <message>
        <source>The last position, after move {number}.</source>
        <translation>Ostatnia pozycja, po ruchu {number}.</translation>
    </message>
    <message>
        <source>No win is known after move {number}.</source>
        <translation>Po ruchu {number} nie znaleziono wygranej.</translation>
    </message>
    <message>
        <source>You played: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Twój ruch: {move}</translation>
    </message>
    <message>
        <source>A mistake at move {number}.</source>
        <translation>Błąd w ruchu {number}.</translation>
    </message>
    <message>
        <source>Bad luck at move {number}.</source>
        <translation>Pech w ruchu {number}.</translation>
    </message>
    <message>
        <source>You had seen every card, so it could be worked out.</source>
        <translation>Wszystkie karty były już znane, więc dało się to wyliczyć.</translation>
    </message>
    <message>
        <source>The cards seen by then showed it: the chances were about {better} with the better move, and about {played} with yours.</source>
        <extracomment>&quot;It&quot; is that the move was a mistake. {better} and {played} are percentages.</extracomment>
        <translation>Wskazywały na to znane już karty: lepszy ruch dawał mniej więcej {better} szans, a twój {played}.</translation>
    </message>
    <message>
        <source>You could not have known: by the cards seen, both moves were about as good.</source>
        <translation>Nie dało się tego wiedzieć: według znanych kart oba ruchy były podobnie dobre.</translation>
    </message>
    <message>
        <source>The cards seen by then showed no clear difference: the chances were about {better} with the other move, and about {played} with yours.</source>
        <translation>Znane wtedy karty nie wskazywały wyraźnej różnicy: inny ruch dawał mniej więcej {better} szans, a twój {played}.</translation>
    </message>
    <message numerus="yes">
        <source>That beats the solver, which took %Ln move(s).</source>
        <translation>
            <numerusform>To lepiej niż komputer, który wykonał %Ln ruch.</numerusform>
            <numerusform>To lepiej niż komputer, który wykonał %Ln ruchy.</numerusform>
            <numerusform>To lepiej niż komputer, który wykonał %Ln ruchów.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solver, which sees every card, took %Ln move(s).</source>
        <translation>
            <numerusform>Komputer, który widzi wszystkie karty, wykonał %Ln ruch.</numerusform>
            <numerusform>Komputer, który widzi wszystkie karty, wykonał %Ln ruchy.</numerusform>
            <numerusform>Komputer, który widzi wszystkie karty, wykonał %Ln ruchów.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win looked almost impossible.</source>
        <translation>Wygrana wydawała się prawie niemożliwa.</translation>
    </message>
    <message>
        <source>By the cards seen, the chances to win were about {share}.</source>
        <extracomment>An estimate. {share} is a percentage.</extracomment>
        <translation>Według znanych kart szanse wygranej wynosiły mniej więcej {share}.</translation>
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
        <source>Follow the system</source>
        <translation>Jak w systemie</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Gra</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A page of the settings: how the game looks.</extracomment>
        <translation>Wygląd</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>Mowa i dźwięk</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A page of the settings: keys, mouse and switches.</extracomment>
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
        <source>Warns at the move that loses the game. A win then counts as helped.</source>
        <translation>Ostrzega po ruchu, który przegrywa grę. Wygrana liczy się wtedy jako wygrana z pomocą.</translation>
    </message>
    <message>
        <source>Show the cards of the next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Pokazuj karty następnego obiegu</translation>
    </message>
    <message>
        <source>Those you have seen that will come up next time through the stock.</source>
        <translation>Znane karty, które wyjdą na wierzch przy następnym przejściu przez talię.</translation>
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
        <source>It goes to its best spot. Every other move is in the list of moves.</source>
        <translation>Karta idzie w najlepsze miejsce. Pozostałe ruchy są na liście ruchów.</translation>
    </message>
    <message>
        <source>Cool-down, seconds</source>
        <extracomment>For a player with a tremor: the time in which a second press is ignored.</extracomment>
        <translation>Blokada powtórzeń, sekundy</translation>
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
        <source>Seconds per timed step</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>Sekundy na opcję</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>Każde kliknięcie lub dotyk to przełącznik</translation>
    </message>
    <message>
        <source>With two switches, the left button steps on and the right chooses.</source>
        <translation>Przy dwóch przełącznikach lewy przycisk przechodzi dalej, a prawy wybiera.</translation>
    </message>
    <message>
        <source>{step} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <extracomment>Both placeholders are keys. To step on is to offer the next choice.</extracomment>
        <translation>{step} przechodzi dalej, a {choose} wybiera. Przy jednym przełączniku wybiera każdy z nich.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Motyw</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>Rozmiar kart, procent</translation>
    </message>
    <message>
        <source>Cards too large for the window show only their rank and suit.</source>
        <translation>Karty za duże dla okna pokazują tylko wartość i kolor.</translation>
    </message>
    <message>
        <source>Text size, percent</source>
        <translation>Rozmiar tekstu, procent</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Stół</translation>
    </message>
    <message>
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>Położenie talii</translation>
    </message>
    <message>
        <source>Automatic</source>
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
        <source>Reduce motion</source>
        <translation>Ogranicz animacje</translation>
    </message>
    <message>
        <source>Animation speed, percent</source>
        <translation>Tempo animacji, procent</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Karty</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>Wzór kart</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>Tradycyjny</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>Duży druk</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>Zawsze używaj liter A J Q K</translation>
    </message>
    <message>
        <source>Suit colours</source>
        <translation>Barwy symboli</translation>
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
        <source>The game&apos;s own voice</source>
        <translation>Głos gry</translation>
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
        <source>Voice volume, percent</source>
        <translation>Głośność mowy, procent</translation>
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
        <source>Sound volume, percent</source>
        <translation>Głośność dźwięków, procent</translation>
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
        <source>Send messages as</source>
        <extracomment>By which means the messages reach a screen reader.</extracomment>
        <translation>Wysyłaj komunikaty jako</translation>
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
        <source>Scanning is resting. Press the switch to go on.</source>
        <extracomment>Scanning is the offering of choices, one by one, to a player with a switch. It has stopped, as none was taken.</extracomment>
        <translation>Skanowanie wstrzymane. Naciśnij przełącznik, by wznowić.</translation>
    </message>
    <message>
        <source>To keep this change, press any key but your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>Aby zachować tę zmianę, naciśnij dowolny klawisz poza przełącznikiem.</translation>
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
</context>
<context>
    <name>Table</name>
    <message>
        <source>Foundations</source>
        <translation>Bazy</translation>
    </message>
    <message>
        <source>Next on the foundations</source>
        <extracomment>Above the four cards that the foundations are waiting for.</extracomment>
        <translation>Następne na bazy</translation>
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
        <translation>Motyw {file} ma błąd składni JSON w wierszu {line}, kolumnie {column}.</translation>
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
        <source>Press Space, Enter or your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>Przy wybranej opcji naciśnij spację, Enter lub przełącznik.</translation>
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
        <source>Read the game aloud</source>
        <translation>Czytaj grę na głos</translation>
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
        <source>The seen cards of the next pass are shown on the table.</source>
        <translation>Znane karty następnego obiegu widać na stole.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>Następny obieg ukryty.</translation>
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
        <source>Press any key, or click, to go on.</source>
        <translation>Naciśnij dowolny klawisz lub kliknij, by grać dalej.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Pauza</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>Wróć do pozycji do wygrania</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Zamknij</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>Weź rozdanie do wygrania</translation>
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
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.</extracomment>
        <translation>{action} ({key})</translation>
    </message>
</context>
</TS>
