<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="tr" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Canfield</source>
        <translation>Canfield hakkında</translation>
    </message>
    <message>
        <source>Canfield solitaire in which every deal can be won.</source>
        <translation>Her eli kazanılabilen Canfield solitaire oyunu.</translation>
    </message>
    <message>
        <source>It uses no network: your games and records stay on this computer.</source>
        <translation>Ağ kullanmaz: oyunlarınız ve istatistikleriniz bu bilgisayarda kalır.</translation>
    </message>
    <message>
        <source>The translations are model-made: an AI wrote them, and native speakers have not checked them yet.</source>
        <translation>Çeviriler model ürünüdür: bir yapay zekâ yazdı, ana dili konuşanlar henüz denetlemedi.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, under the GNU LGPL version 3.</source>
        <translation>GNU LGPL sürüm 3 lisanslı Qt {version} ve PySide6 ile yapıldı.</translation>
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
        <translation>Erişilebilirlik</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <extracomment>It is ticked while the game&apos;s built-in text to speech is on.</extracomment>
        <translation>Sesli oku</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <extracomment>Lists the moves that the rules allow now.</extracomment>
        <translation>Hamle seç…</translation>
    </message>
    <message>
        <source>Switch: next choice</source>
        <translation>Anahtar: sonraki seçenek</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>Anahtar: seç</translation>
    </message>
    <message>
        <source>Ask about the table</source>
        <extracomment>A submenu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>Masayı sor</translation>
    </message>
    <message>
        <source>The top cards</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>Üstteki kartlar</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Bütün masa</translation>
    </message>
    <message>
        <source>Legal moves, with their keys</source>
        <translation>Geçerli hamleler ve tuşları</translation>
    </message>
    <message>
        <source>What the reserve card needs</source>
        <translation>Rezerv kartına ne gerek</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <translation>Kart bul…</translation>
    </message>
    <message>
        <source>What can I do here?</source>
        <translation>Burada ne yapabilirim?</translation>
    </message>
    <message>
        <source>Where am I?</source>
        <translation>Neredeyim?</translation>
    </message>
    <message>
        <source>Foundations and base rank</source>
        <translation>Temeller ve açılış değeri</translation>
    </message>
    <message>
        <source>The next pass through the stock</source>
        <extracomment>Tells which cards will come to the top the next time that the stock is gone through.</extracomment>
        <translation>Destenin sonraki turu</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Sütunlar</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Bütün sütunlar</translation>
    </message>
    <message>
        <source>Column {number}, card by card</source>
        <translation>Sütun {number}, kart kart</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>Deste ve ıskarta</translation>
    </message>
    <message>
        <source>Last message again</source>
        <extracomment>Repeats the last message.</extracomment>
        <translation>Son mesajı yinele</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>Mesaj geçmişi…</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>Koç</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button on a hint: shows why its move is right.</extracomment>
        <translation>Neden?</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
        <translation>İpucunu oyna</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>Hâlâ kazanabilir miyim?</translation>
    </message>
    <message>
        <source>Back to where I could win</source>
        <translation>Kazanabileceğim yere dön</translation>
    </message>
    <message>
        <source>Try that moment again</source>
        <extracomment>A button at the end of a lost game: its costliest mistake becomes a puzzle.</extracomment>
        <translation>O anı yeniden dene</translation>
    </message>
    <message>
        <source>Switch auto-play off</source>
        <translation>Otomatik oynamayı kapat</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Bu oyunu incele</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>Çözümü göster</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Yeni oyun…</translation>
    </message>
    <message>
        <source>Next game</source>
        <extracomment>A button at the end of a game. It deals the next one at once.</extracomment>
        <translation>Sonraki oyun</translation>
    </message>
    <message>
        <source>Easier deal</source>
        <extracomment>A button that is offered after several lost games.</extracomment>
        <translation>Daha kolay el</translation>
    </message>
    <message>
        <source>Try Draw 3</source>
        <extracomment>A button that is offered after a win in Draw 1.</extracomment>
        <translation>Üçlü çekişi dene</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one numbered shuffle of the cards. Each day has one for all players.</extracomment>
        <translation>Günün eli</translation>
    </message>
    <message>
        <source>Calendar of daily deals…</source>
        <translation>Günlük el takvimi…</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>To start the same deal again.</extracomment>
        <translation>Baştan başla</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>Süreyi duraklat</translation>
    </message>
    <message>
        <source>Share and back up</source>
        <extracomment>A submenu&apos;s title.</extracomment>
        <translation>Paylaş ve yedekle</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Oyun dosyası aç…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>Oyun dosyası olarak kaydet…</translation>
    </message>
    <message>
        <source>Copy the deal number</source>
        <translation>El numarasını kopyala</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Sonucu kopyala</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Her şeyi yedekle…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Yedeği geri yükle…</translation>
    </message>
    <message>
        <source>Records…</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>İstatistikler…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Ayarlar…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Çık</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Yardım</translation>
    </message>
    <message>
        <source>How to play…</source>
        <translation>Nasıl oynanır…</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Oyunu öğren</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Bulmacalar</translation>
    </message>
    <message>
        <source>Welcome…</source>
        <extracomment>Opens the welcome screen again.</extracomment>
        <translation>Karşılama…</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <extracomment>The keyboard shortcuts.</extracomment>
        <translation>Tuşları değiştir…</translation>
    </message>
    <message>
        <source>About Canfield…</source>
        <translation>Canfield hakkında…</translation>
    </message>
    <message>
        <source>Play a card</source>
        <extracomment>A submenu&apos;s title. To play a card is to move it to its best spot.</extracomment>
        <translation>Kart oyna</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <extracomment>Plays a card, or the cards, of that column.</extracomment>
        <translation>Sütun {number} kartını oyna</translation>
    </message>
    <message>
        <source>Play the reserve card</source>
        <translation>Rezerv kartını oyna</translation>
    </message>
    <message>
        <source>Play the waste card</source>
        <translation>Iskarta kartını oyna</translation>
    </message>
    <message>
        <source>Pick up column {number}</source>
        <translation>Sütun {number} kartlarını tut</translation>
    </message>
    <message>
        <source>Pick up the reserve card</source>
        <translation>Rezerv kartını tut</translation>
    </message>
    <message>
        <source>Pick up the waste card</source>
        <translation>Iskarta kartını tut</translation>
    </message>
    <message>
        <source>Put the held cards back</source>
        <translation>Tutulan kartları yerine bırak</translation>
    </message>
    <message>
        <source>Play the card at the cursor</source>
        <translation>İmleçteki kartı oyna</translation>
    </message>
    <message>
        <source>Pick up cards</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>Kart tut</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>İmleci taşı</translation>
    </message>
    <message>
        <source>One pile to the left</source>
        <translation>Soldaki yığın</translation>
    </message>
    <message>
        <source>One pile to the right</source>
        <translation>Sağdaki yığın</translation>
    </message>
    <message>
        <source>Up the column, or hold more cards</source>
        <extracomment>What the Up arrow does: it moves the cursor, or takes one more card in hand.</extracomment>
        <translation>Sütunda yukarı git veya daha çok kart tut</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>Sütunda aşağı git veya daha az kart tut</translation>
    </message>
    <message>
        <source>Next group of piles</source>
        <extracomment>The groups are the stock, the waste, the foundations, the reserve and the columns.</extracomment>
        <translation>Sonraki yığın grubu</translation>
    </message>
    <message>
        <source>Previous group of piles</source>
        <translation>Önceki yığın grubu</translation>
    </message>
    <message>
        <source>Pick up or put down at the cursor</source>
        <translation>İmlecin olduğu yerde tut veya bırak</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A menu&apos;s title: the moves of the game.</extracomment>
        <translation>Hamle</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Geri al</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Yinele</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Desteden çek</translation>
    </message>
    <message>
        <source>Draw until a card can be played</source>
        <translation>Uyan kart gelene kadar çek</translation>
    </message>
    <message>
        <source>Send up every card that can go</source>
        <translation>Çıkabilen her kartı temele çıkar</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Görünüm</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>Kartları büyüt</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>Kartları küçült</translation>
    </message>
    <message>
        <source>Fit the cards to the window</source>
        <translation>Kartları pencereye sığdır</translation>
    </message>
    <message>
        <source>Magnify the card at the cursor</source>
        <translation>İmleçteki kartı büyüteçle göster</translation>
    </message>
    <message>
        <source>Show the last move</source>
        <translation>Son hamleyi göster</translation>
    </message>
    <message>
        <source>Show the next pass through the stock</source>
        <translation>Destenin sonraki turunu göster</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translation>Araç çubuğunu göster</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Tam ekran</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>{mode}, from a position.</source>
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>{mode}, hazır konumdan.</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>{mode}, {deal} numaralı el.</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <extracomment>{place} is the name of a pile or a card, such as &quot;Stock, 34 cards&quot;.</extracomment>
        <translation>İmleç: {place}.</translation>
    </message>
    <message>
        <source>Some runs could only move from one card to another of its rank.</source>
        <extracomment>Such moves gain nothing, and are too many to list.</extracomment>
        <translation>Bazı diziler yalnızca aynı değerdeki başka bir karta taşınabilir.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <extracomment>The top card of each foundation that has one.</extracomment>
        <translation>Temeller: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>The waste has %Ln card(s).</source>
        <translation>
            <numerusform>Iskartada %Ln kart var.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card that you have seen comes to the top on the next pass.</source>
        <translation>Sonraki turda, gördüğünüz kartların hiçbiri üste gelmiyor.</translation>
    </message>
    <message>
        <source>Playable on the next pass: {cards}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Sonraki turda oynanabilir: {cards}.</translation>
    </message>
    <message>
        <source>No card that you have seen is playable on the next pass.</source>
        <translation>Sonraki turda, gördüğünüz kartların hiçbiri oynanamıyor.</translation>
    </message>
    <message>
        <source>Not playable: {cards}.</source>
        <extracomment>The other cards that come to the top of the waste, in their order.</extracomment>
        <translation>Oynanamayanlar: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <extracomment>After the cards just listed, this many come to the top that the player has not seen.</extracomment>
        <translation>
            <numerusform>Ardından henüz görülmemiş %Ln kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty column would take the reserve card too.</source>
        <comment>of {card}</comment>
        <translation>Rezerv kartı boş bir sütuna da konabilir.</translation>
    </message>
    <message>
        <source>{card} needs any {rank} in a column, or {next} on its foundation.</source>
        <extracomment>The reserve&apos;s {card} could be built on that rank, or follow {next} to its foundation.</extracomment>
        <translation>{card} için bir sütunda herhangi bir {rank}, ya da temelinde {next} gerek.</translation>
    </message>
    <message>
        <source>{card} needs {one} in a column, or {next} on its foundation.</source>
        <extracomment>All three are cards. The reserve&apos;s {card} could be built on {one}, or follow {next}.</extracomment>
        <translation>{card} için bir sütunda {one}, ya da temelinde {next} gerek.</translation>
    </message>
    <message>
        <source>{card} needs {one} or {another} in a column, or {next} on its foundation.</source>
        <extracomment>All four are cards. The reserve&apos;s {card} could be built on {one} or {another}, or follow {next} to its foundation.</extracomment>
        <translation>{card} için bir sütunda {one} veya {another}, ya da temelinde {next} gerek.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees the reserve card too.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is that card, which would fill the emptied column.</extracomment>
        <translation>Bir sütunu bütünüyle başka sütuna koymak da rezerv kartını kurtarır.</translation>
    </message>
    <message>
        <source>Still to come from the stock: {cards}.</source>
        <extracomment>The cards that the player saw on an earlier pass, in their order.</extracomment>
        <translation>Desteden gelecekler: {cards}.</translation>
    </message>
    <message>
        <source>The waste, from the top: {cards}.</source>
        <extracomment>Every card of the waste.</extracomment>
        <translation>Iskarta, üstten alta: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} could go on any {rank}.</source>
        <extracomment>The whole column could move onto a card of this rank.</extracomment>
        <translation>{number}. sütun, herhangi bir {rank} üstüne konabilir.</translation>
    </message>
    <message>
        <source>Column {number} could go on {card}.</source>
        <extracomment>The whole column could move onto this card.</extracomment>
        <translation>{number}. sütun, {card:gen} üstüne konabilir.</translation>
    </message>
    <message>
        <source>Column {number} could go on a red {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>{number}. sütun, kırmızı bir {rank} üstüne konabilir.</translation>
    </message>
    <message>
        <source>Column {number} could go on a black {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>{number}. sütun, siyah bir {rank} üstüne konabilir.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Back up everything</source>
        <translation>Her şeyi yedekle</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Yedeği geri yükle</translation>
    </message>
    <message>
        <source>Canfield backups (*.zip)</source>
        <translation>Canfield yedekleri (*.zip)</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Bu yedek geri yüklensin mi?</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Geri yükle</translation>
    </message>
    <message>
        <source>Your records, game, settings and themes are backed up in {file}.</source>
        <translation>İstatistikleriniz, oyununuz, ayarlarınız ve temalarınız {file} dosyasına yedeklendi.</translation>
    </message>
    <message>
        <source>Cannot back up to {file}.</source>
        <translation>{file} dosyasına yedeklenemiyor.</translation>
    </message>
    <message numerus="yes">
        <source>This backup was made on {date}, and holds %Ln finished game(s).</source>
        <translation>
            <numerusform>Bu yedek {date} tarihinde alındı; içinde %Ln bitmiş oyun var.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will replace your %Ln finished game(s), your unfinished games and your settings.</source>
        <translation>
            <numerusform>Bitmiş %Ln oyununuzun, yarım kalan oyunlarınızın ve ayarlarınızın yerini alacak.</numerusform>
        </translation>
    </message>
    <message>
        <source>What it replaces is kept as a backup of its own.</source>
        <translation>Yerini aldığı veriler ayrı bir yedek olarak saklanır.</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in {file}.</source>
        <translation>Yedek geri yüklendi. Önceki veriler {file} dosyasında saklanıyor.</translation>
    </message>
    <message>
        <source>The accessibility settings that you had on are still on.</source>
        <extracomment>Such as the voice, switch play, large cards and high contrast.</extracomment>
        <translation>Açık olan erişilebilirlik ayarlarınız yine açık.</translation>
    </message>
    <message>
        <source>Cannot restore {file}.</source>
        <translation>{file} geri yüklenemiyor.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Hiçbir şey değişmedi.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) exported to {file}.</source>
        <translation>
            <numerusform>%Ln oyun {file} dosyasına aktarıldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot export to {file}.</source>
        <translation>{file} dosyasına aktarılamıyor.</translation>
    </message>
    <message>
        <source>The file of games and records cannot be used just now.</source>
        <translation>Oyun ve istatistik dosyası şu anda kullanılamıyor.</translation>
    </message>
    <message>
        <source>It is not a Canfield backup.</source>
        <translation>Bu bir Canfield yedeği değil.</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <translation>Dosya bozuk veya eksik.</translation>
    </message>
    <message>
        <source>A backup can hold at most {count} megabytes.</source>
        <translation>Bir yedek en çok {count} megabayt olabilir.</translation>
    </message>
    <message>
        <source>It was made by a newer Canfield. Update the game first.</source>
        <translation>Daha yeni bir Canfield sürümüyle alınmış. Önce oyunu güncelleyin.</translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message>
        <source>all up</source>
        <extracomment>Braille: the remaining cards went to the foundations.</extracomment>
        <translation>hepsi çıktı</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) undone.</source>
        <extracomment>Braille: at most 20 characters.</extracomment>
        <translation>
            <numerusform>%Ln çekiş geri.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to {pile}.</source>
        <extracomment>Braille: the move of this card is undone. At most 20 characters.</extracomment>
        <translation>{card} geri: {pile}.</translation>
    </message>
    <message>
        <source>R</source>
        <extracomment>Braille: one letter for the reserve.</extracomment>
        <translation>R</translation>
    </message>
    <message>
        <source>W</source>
        <extracomment>Braille: one letter for the waste.</extracomment>
        <translation>I</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>Braille: one letter for a foundation.</extracomment>
        <translation>T</translation>
    </message>
    <message>
        <source>{card} to {pile}, no gain</source>
        <extracomment>Braille: the card moved to column {pile}, but only from one king to another, say.</extracomment>
        <translation>{card}&gt;{pile}, yararsız</translation>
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
            <numerusform>%Ln çekiş</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), no fit</source>
        <extracomment>Braille: no card of the stock can be played. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln çekiş, uyan yok</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>turned over, %Ln card(s)</source>
        <extracomment>Braille: the waste is the stock again, with this many cards. Keep it short.</extracomment>
        <translation>
            <numerusform>çevrildi, %Ln kart</numerusform>
        </translation>
    </message>
    <message>
        <source>on {cards}</source>
        <extracomment>Braille: the card just drawn lies on these.</extracomment>
        <translation>altta {cards}</translation>
    </message>
    <message>
        <source>last</source>
        <extracomment>Braille: that was the last draw, and the stock is empty. Keep it short.</extracomment>
        <translation>son</translation>
    </message>
    <message>
        <source>pass {number}/{count}</source>
        <extracomment>Braille: which pass through the stock this is. Keep it short.</extracomment>
        <translation>tur {number}/{count}</translation>
    </message>
    <message>
        <source>{cards} up</source>
        <extracomment>Braille: these cards went to the foundations by themselves.</extracomment>
        <translation>{cards} çıktı</translation>
    </message>
    <message>
        <source>{card} fits {piles}</source>
        <extracomment>Braille: where a card can go, such as &quot;9D fits 2&quot;.</extracomment>
        <translation>{card} uyar {piles}</translation>
    </message>
    <message>
        <source>A 2 3 4 5 6 7 8 9 T J Q K</source>
        <extracomment>Braille: one character for each rank, from ace to king, parted by spaces.</extracomment>
        <translation>A 2 3 4 5 6 7 8 9 O J Q K</translation>
    </message>
    <message>
        <source>C D H S</source>
        <extracomment>Braille: one letter each for clubs, diamonds, hearts and spades, parted by spaces.</extracomment>
        <translation>S R K M</translation>
    </message>
    <message>
        <source>{rank}{suit}</source>
        <extracomment>Braille: a card&apos;s short name, such as &quot;QC&quot;. Put the suit first if your language does.</extracomment>
        <translation>{suit}{rank}</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
        <extracomment>As in mid-sentence. Other forms may follow, as docs/developers/translating.md explains: &quot;дама пик|acc=даму пик|gender=f&quot;.</extracomment>
        <translation>sinek ası|acc=sinek asını|dat=sinek asına|abl=sinek asından|gen=sinek asının|num=sinek as</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <translation>sinek ikilisi|acc=sinek ikilisini|dat=sinek ikilisine|abl=sinek ikilisinden|gen=sinek ikilisinin|num=sinek 2</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <translation>sinek üçlüsü|acc=sinek üçlüsünü|dat=sinek üçlüsüne|abl=sinek üçlüsünden|gen=sinek üçlüsünün|num=sinek 3</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <translation>sinek dörtlüsü|acc=sinek dörtlüsünü|dat=sinek dörtlüsüne|abl=sinek dörtlüsünden|gen=sinek dörtlüsünün|num=sinek 4</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <translation>sinek beşlisi|acc=sinek beşlisini|dat=sinek beşlisine|abl=sinek beşlisinden|gen=sinek beşlisinin|num=sinek 5</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <translation>sinek altılısı|acc=sinek altılısını|dat=sinek altılısına|abl=sinek altılısından|gen=sinek altılısının|num=sinek 6</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <translation>sinek yedilisi|acc=sinek yedilisini|dat=sinek yedilisine|abl=sinek yedilisinden|gen=sinek yedilisinin|num=sinek 7</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <translation>sinek sekizlisi|acc=sinek sekizlisini|dat=sinek sekizlisine|abl=sinek sekizlisinden|gen=sinek sekizlisinin|num=sinek 8</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <translation>sinek dokuzlusu|acc=sinek dokuzlusunu|dat=sinek dokuzlusuna|abl=sinek dokuzlusundan|gen=sinek dokuzlusunun|num=sinek 9</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <translation>sinek onlusu|acc=sinek onlusunu|dat=sinek onlusuna|abl=sinek onlusundan|gen=sinek onlusunun|num=sinek 10</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <translation>sinek valesi|acc=sinek valesini|dat=sinek valesine|abl=sinek valesinden|gen=sinek valesinin|num=sinek vale</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <translation>sinek kızı|acc=sinek kızını|dat=sinek kızına|abl=sinek kızından|gen=sinek kızının|num=sinek kız</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <translation>sinek papazı|acc=sinek papazını|dat=sinek papazına|abl=sinek papazından|gen=sinek papazının|num=sinek papaz</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <translation>karo ası|acc=karo asını|dat=karo asına|abl=karo asından|gen=karo asının|num=karo as</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <translation>karo ikilisi|acc=karo ikilisini|dat=karo ikilisine|abl=karo ikilisinden|gen=karo ikilisinin|num=karo 2</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <translation>karo üçlüsü|acc=karo üçlüsünü|dat=karo üçlüsüne|abl=karo üçlüsünden|gen=karo üçlüsünün|num=karo 3</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <translation>karo dörtlüsü|acc=karo dörtlüsünü|dat=karo dörtlüsüne|abl=karo dörtlüsünden|gen=karo dörtlüsünün|num=karo 4</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <translation>karo beşlisi|acc=karo beşlisini|dat=karo beşlisine|abl=karo beşlisinden|gen=karo beşlisinin|num=karo 5</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <translation>karo altılısı|acc=karo altılısını|dat=karo altılısına|abl=karo altılısından|gen=karo altılısının|num=karo 6</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <translation>karo yedilisi|acc=karo yedilisini|dat=karo yedilisine|abl=karo yedilisinden|gen=karo yedilisinin|num=karo 7</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <translation>karo sekizlisi|acc=karo sekizlisini|dat=karo sekizlisine|abl=karo sekizlisinden|gen=karo sekizlisinin|num=karo 8</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <translation>karo dokuzlusu|acc=karo dokuzlusunu|dat=karo dokuzlusuna|abl=karo dokuzlusundan|gen=karo dokuzlusunun|num=karo 9</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <translation>karo onlusu|acc=karo onlusunu|dat=karo onlusuna|abl=karo onlusundan|gen=karo onlusunun|num=karo 10</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <translation>karo valesi|acc=karo valesini|dat=karo valesine|abl=karo valesinden|gen=karo valesinin|num=karo vale</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <translation>karo kızı|acc=karo kızını|dat=karo kızına|abl=karo kızından|gen=karo kızının|num=karo kız</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <translation>karo papazı|acc=karo papazını|dat=karo papazına|abl=karo papazından|gen=karo papazının|num=karo papaz</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <translation>kupa ası|acc=kupa asını|dat=kupa asına|abl=kupa asından|gen=kupa asının|num=kupa as</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <translation>kupa ikilisi|acc=kupa ikilisini|dat=kupa ikilisine|abl=kupa ikilisinden|gen=kupa ikilisinin|num=kupa 2</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <translation>kupa üçlüsü|acc=kupa üçlüsünü|dat=kupa üçlüsüne|abl=kupa üçlüsünden|gen=kupa üçlüsünün|num=kupa 3</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <translation>kupa dörtlüsü|acc=kupa dörtlüsünü|dat=kupa dörtlüsüne|abl=kupa dörtlüsünden|gen=kupa dörtlüsünün|num=kupa 4</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <translation>kupa beşlisi|acc=kupa beşlisini|dat=kupa beşlisine|abl=kupa beşlisinden|gen=kupa beşlisinin|num=kupa 5</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <translation>kupa altılısı|acc=kupa altılısını|dat=kupa altılısına|abl=kupa altılısından|gen=kupa altılısının|num=kupa 6</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <translation>kupa yedilisi|acc=kupa yedilisini|dat=kupa yedilisine|abl=kupa yedilisinden|gen=kupa yedilisinin|num=kupa 7</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <translation>kupa sekizlisi|acc=kupa sekizlisini|dat=kupa sekizlisine|abl=kupa sekizlisinden|gen=kupa sekizlisinin|num=kupa 8</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <translation>kupa dokuzlusu|acc=kupa dokuzlusunu|dat=kupa dokuzlusuna|abl=kupa dokuzlusundan|gen=kupa dokuzlusunun|num=kupa 9</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <translation>kupa onlusu|acc=kupa onlusunu|dat=kupa onlusuna|abl=kupa onlusundan|gen=kupa onlusunun|num=kupa 10</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <translation>kupa valesi|acc=kupa valesini|dat=kupa valesine|abl=kupa valesinden|gen=kupa valesinin|num=kupa vale</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <translation>kupa kızı|acc=kupa kızını|dat=kupa kızına|abl=kupa kızından|gen=kupa kızının|num=kupa kız</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <translation>kupa papazı|acc=kupa papazını|dat=kupa papazına|abl=kupa papazından|gen=kupa papazının|num=kupa papaz</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <translation>maça ası|acc=maça asını|dat=maça asına|abl=maça asından|gen=maça asının|num=maça as</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <translation>maça ikilisi|acc=maça ikilisini|dat=maça ikilisine|abl=maça ikilisinden|gen=maça ikilisinin|num=maça 2</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <translation>maça üçlüsü|acc=maça üçlüsünü|dat=maça üçlüsüne|abl=maça üçlüsünden|gen=maça üçlüsünün|num=maça 3</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <translation>maça dörtlüsü|acc=maça dörtlüsünü|dat=maça dörtlüsüne|abl=maça dörtlüsünden|gen=maça dörtlüsünün|num=maça 4</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <translation>maça beşlisi|acc=maça beşlisini|dat=maça beşlisine|abl=maça beşlisinden|gen=maça beşlisinin|num=maça 5</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <translation>maça altılısı|acc=maça altılısını|dat=maça altılısına|abl=maça altılısından|gen=maça altılısının|num=maça 6</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <translation>maça yedilisi|acc=maça yedilisini|dat=maça yedilisine|abl=maça yedilisinden|gen=maça yedilisinin|num=maça 7</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <translation>maça sekizlisi|acc=maça sekizlisini|dat=maça sekizlisine|abl=maça sekizlisinden|gen=maça sekizlisinin|num=maça 8</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <translation>maça dokuzlusu|acc=maça dokuzlusunu|dat=maça dokuzlusuna|abl=maça dokuzlusundan|gen=maça dokuzlusunun|num=maça 9</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <translation>maça onlusu|acc=maça onlusunu|dat=maça onlusuna|abl=maça onlusundan|gen=maça onlusunun|num=maça 10</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <translation>maça valesi|acc=maça valesini|dat=maça valesine|abl=maça valesinden|gen=maça valesinin|num=maça vale</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <translation>maça kızı|acc=maça kızını|dat=maça kızına|abl=maça kızından|gen=maça kızının|num=maça kız</translation>
    </message>
    <message>
        <source>king of spades</source>
        <translation>maça papazı|acc=maça papazını|dat=maça papazına|abl=maça papazından|gen=maça papazının|num=maça papaz</translation>
    </message>
</context>
<context>
    <name>CardBack</name>
    <message>
        <source>Stars</source>
        <extracomment>The name of a pattern on the back of the cards. So are the others.</extracomment>
        <translation>Yıldızlar</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Işınlar</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Dalgalar</translation>
    </message>
    <message>
        <source>Trellis</source>
        <extracomment>A lattice of crossing lines.</extracomment>
        <translation>Kafes</translation>
    </message>
</context>
<context>
    <name>Cloth</name>
    <message>
        <source>Green</source>
        <translation>Yeşil</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Mavi</translation>
    </message>
    <message>
        <source>Claret</source>
        <extracomment>A deep wine red.</extracomment>
        <translation>Bordo</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Mor</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gri</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Auto-play is off. You can switch it on again in the settings.</source>
        <translation>Otomatik oynama kapalı. Ayarlardan yeniden açabilirsiniz.</translation>
    </message>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>Geri dönmeye gerek yok: bu oyun hâlâ kazanılabilir.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The coach is still searching for an answer.</extracomment>
        <translation>Düşünüyorum.</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>Bu düzeyde bir el aranıyor.</translation>
    </message>
    <message>
        <source>Showing the solution.</source>
        <translation>Çözüm gösteriliyor.</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <extracomment>The search, or the showing of the solution, has been stopped.</extracomment>
        <translation>Durduruldu. Sıra sizde.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>Yararlı hamle kalmadı.</translation>
    </message>
    <message>
        <source>Switching auto-play off would save the game.</source>
        <translation>Otomatik oynamayı kapatmak oyunu kurtarır.</translation>
    </message>
    <message>
        <source>The coach found no win from here, but there may be one.</source>
        <translation>Koç buradan bir kazanma yolu bulamadı ama yine de bir yol olabilir.</translation>
    </message>
    <message>
        <source>You can play on, or take a new deal that can be won.</source>
        <translation>Devam edebilir veya kazanılabilecek yeni bir el alabilirsiniz.</translation>
    </message>
    <message>
        <source>Press {pause} to pause, {right} for one move, {up} for faster, {down} for slower.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>Duraklatmak için {pause}, bir hamle için {right}, hızlandırmak için {up}, yavaşlatmak için {down} tuşuna basın.</translation>
    </message>
    <message>
        <source>Press anything else to stop.</source>
        <translation>Durdurmak için başka bir tuşa basın.</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <translation>Evet, bu oyun hâlâ kazanılabilir.</translation>
    </message>
    <message>
        <source>It is not known whether this game can be won.</source>
        <translation>Bu oyunun kazanılıp kazanılamayacağı bilinmiyor.</translation>
    </message>
    <message>
        <source>With auto-play on, no win is left from here.</source>
        <translation>Otomatik oynama açıkken buradan kazanılamaz.</translation>
    </message>
    <message>
        <source>No win is left from here.</source>
        <translation>Artık buradan kazanılamaz.</translation>
    </message>
    <message>
        <source>You can play on, or start a new game.</source>
        <translation>Devam edebilir veya yeni oyun başlatabilirsiniz.</translation>
    </message>
    <message>
        <source>{key} goes back to where it could still be won.</source>
        <translation>{key} tuşu, oyunun kazanılabildiği yere döndürür.</translation>
    </message>
    <message>
        <source>You can go back to where it could still be won.</source>
        <translation>Oyunun kazanılabildiği yere dönebilirsiniz.</translation>
    </message>
    <message>
        <source>With auto-play on, that move lost the game. You can undo it.</source>
        <translation>Otomatik oynama açıkken bu hamle oyunu kaybettirdi. Geri alabilirsiniz.</translation>
    </message>
    <message>
        <source>That move lost the game. You can undo it.</source>
        <translation>Bu hamle oyunu kaybettirdi. Geri alabilirsiniz.</translation>
    </message>
    <message>
        <source>The coach could not tell whether the position in this file can be won.</source>
        <translation>Koç, bu dosyadaki konumun kazanılıp kazanılamayacağını belirleyemedi.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this deal can be won.</source>
        <translation>Koç, bu elin kazanılıp kazanılamayacağını belirleyemedi.</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to where you can still win.</source>
        <translation>
            <numerusform>%Ln hamle geriye, hâlâ kazanabileceğiniz yere dönüldü.</numerusform>
        </translation>
    </message>
    <message>
        <source>The moves that came next lost the game.</source>
        <extracomment>One key made several moves, and the game was lost by one of them.</extracomment>
        <translation>Ardından gelen hamleler oyunu kaybettirdi.</translation>
    </message>
    <message>
        <source>This leads to a win: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Bu hamle kazandırır: {move}</translation>
    </message>
    <message>
        <source>With auto-play on, the position in this file cannot be won.</source>
        <translation>Otomatik oynama açıkken bu dosyadaki konum kazanılamaz.</translation>
    </message>
    <message>
        <source>The position in this file cannot be won.</source>
        <translation>Bu dosyadaki konum kazanılamaz.</translation>
    </message>
    <message>
        <source>With auto-play on, this deal cannot be won.</source>
        <translation>Otomatik oynama açıkken bu el kazanılamaz.</translation>
    </message>
    <message>
        <source>This deal cannot be won.</source>
        <translation>Bu el kazanılamaz.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>Black</source>
        <translation>Siyah</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Kırmızı</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Mavi</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Yeşil</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Turuncu</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Mor</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Beyaz</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Sarı</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Pembe</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>Açık mavi</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>Açık yeşil</translation>
    </message>
</context>
<context>
    <name>Control</name>
    <message>
        <source>{name}, option.</source>
        <extracomment>The game&apos;s own voice names a control and its kind, as a screen reader does. This kind is a radio button.</extracomment>
        <translation>{name}, seçenek.</translation>
    </message>
    <message>
        <source>{name}, check box.</source>
        <translation>{name}, onay kutusu.</translation>
    </message>
    <message>
        <source>{name}, button.</source>
        <translation>{name}, düğme.</translation>
    </message>
    <message>
        <source>{name}, list.</source>
        <translation>{name}, liste.</translation>
    </message>
    <message>
        <source>{name}, number.</source>
        <extracomment>A spin box or a slider.</extracomment>
        <translation>{name}, sayı.</translation>
    </message>
    <message>
        <source>{name}, text field.</source>
        <translation>{name}, metin alanı.</translation>
    </message>
    <message>
        <source>{name}, menu.</source>
        <translation>{name}, menü.</translation>
    </message>
    <message>
        <source>On.</source>
        <extracomment>The state of a check box or of an option.</extracomment>
        <translation>Açık.</translation>
    </message>
    <message>
        <source>Off.</source>
        <translation>Kapalı.</translation>
    </message>
    <message>
        <source>Empty.</source>
        <extracomment>A text field has no text.</extracomment>
        <translation>Boş.</translation>
    </message>
    <message>
        <source>{name}, page {place} of {count}.</source>
        <extracomment>A tab of a dialog, such as &quot;Look, page 2 of 4.&quot;</extracomment>
        <translation>{name}, sayfa {place}, toplam {count} sayfa.</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <extracomment>The keyboard shortcut of a menu entry.</extracomment>
        <translation>Tuş: {key}</translation>
    </message>
    <message>
        <source>space</source>
        <extracomment>The character between two words, as the game&apos;s own voice names it.</extracomment>
        <translation>boşluk</translation>
    </message>
    <message>
        <source>Folder: {name}.</source>
        <extracomment>The game&apos;s own voice names the folder that a file dialog shows.</extracomment>
        <translation>Klasör: {name}.</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that the obvious moves win.</extracomment>
        <translation>Kolay</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The level of a deal that careful play wins without knowing the hidden cards.</extracomment>
        <translation>Dengeli</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>The level of a deal that needs planning.</extracomment>
        <translation>Zor</translation>
    </message>
    <message>
        <source>A gentle deal.</source>
        <translation>Kolay bir el.</translation>
    </message>
    <message>
        <source>A fair deal.</source>
        <translation>Dengeli bir el.</translation>
    </message>
    <message>
        <source>A hard deal.</source>
        <translation>Zor bir el.</translation>
    </message>
    <message>
        <source>{description}.</source>
        <extracomment>Makes a sentence of a level&apos;s description, such as &quot;Gentle: the obvious moves win&quot;.</extracomment>
        <translation>{description}.</translation>
    </message>
    <message>
        <source>Daily deal of {date}.</source>
        <translation>{date} gününün eli.</translation>
    </message>
    <message>
        <source>Daily {date}</source>
        <extracomment>Short for the daily deal of that date.</extracomment>
        <translation>Günlük {date}</translation>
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
            <numerusform>%Ln hamle, {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{date}: {outcome}</source>
        <extracomment>A day of the calendar and what became of its deal: &quot;Friday, 25 December 2026: Missed.&quot;</extracomment>
        <translation>{date}: {outcome}</translation>
    </message>
    <message>
        <source>Played, but not won.</source>
        <translation>Oynandı ama kazanılmadı.</translation>
    </message>
    <message>
        <source>Missed.</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Kaçırıldı.</translation>
    </message>
    <message>
        <source>Not played.</source>
        <extracomment>Of a day from before the player had the game.</extracomment>
        <translation>Oynanmadı.</translation>
    </message>
    <message>
        <source>Begun, and not finished yet.</source>
        <extracomment>Of a day whose deal waits where the player left it.</extracomment>
        <translation>Başlandı, henüz bitmedi.</translation>
    </message>
    <message>
        <source>Today, not won yet.</source>
        <translation>Bugün, henüz kazanılmadı.</translation>
    </message>
    <message>
        <source>Still to come.</source>
        <extracomment>Of a day in the future.</extracomment>
        <translation>Günü gelmedi.</translation>
    </message>
    <message>
        <source>Won on the day, with help.</source>
        <translation>Gününde, yardımla kazanıldı.</translation>
    </message>
    <message>
        <source>Won on the day.</source>
        <extracomment>A daily deal was won on its own date.</extracomment>
        <translation>Gününde kazanıldı.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later with help.</source>
        <translation>Gününde başlandı, sonradan yardımla kazanıldı.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later.</source>
        <translation>Gününde başlandı, sonradan kazanıldı.</translation>
    </message>
    <message>
        <source>Won on another day, with help.</source>
        <translation>Başka bir gün, yardımla kazanıldı.</translation>
    </message>
    <message>
        <source>Won on another day.</source>
        <translation>Başka bir gün kazanıldı.</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s).</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>
            <numerusform>Günlük seri: %Ln gün.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each day has one deal, the same for everyone. Win it on the day to start a streak. Earlier days can be played too.</source>
        <translation>Her günün, herkes için aynı olan bir eli var. Seri başlatmak için onu gününde kazanın. Geçmiş günler de oynanabilir.</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s).</source>
        <extracomment>The longest daily streak.</extracomment>
        <translation>
            <numerusform>En uzun: %Ln gün.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in all.</source>
        <translation>
            <numerusform>Toplam %Ln günlük el kazanıldı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, with help.</source>
        <translation>
            <numerusform>Canfield {date}, {mode}: %Ln hamlede, yardımla kazanıldı; süre {time}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, without help.</source>
        <translation>
            <numerusform>Canfield {date}, {mode}: %Ln hamlede, yardımsız kazanıldı; süre {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>Sonuç kopyalandı.</translation>
    </message>
    <message>
        <source>Your first win of this deal is the one that counts, and is copied.</source>
        <translation>Bu eldeki ilk galibiyetiniz sayılır; kopyalanan da odur.</translation>
    </message>
    <message>
        <source>Deal number {number} is copied.</source>
        <translation>El numarası {number} kopyalandı.</translation>
    </message>
    <message>
        <source>This game starts from a position, so it has no deal number.</source>
        <translation>Bu oyun hazır bir konumdan başladığı için el numarası yok.</translation>
    </message>
    <message>
        <source>Win a daily deal, and its result can be copied.</source>
        <translation>Günlük bir el kazanınca sonucunu kopyalayabilirsiniz.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Show the solution?</source>
        <translation>Çözüm gösterilsin mi?</translation>
    </message>
    <message>
        <source>Once the coach has made a move, the game counts as a loss.</source>
        <translation>Koç bir hamle yapınca oyun yenilgi sayılır.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the coach play the solution.</extracomment>
        <translation>Göster</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tüm dosyalar (*)</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>Bu dosya değiştirilsin mi?</translation>
    </message>
    <message>
        <source>{file} already exists.</source>
        <translation>{file} zaten var.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Değiştir</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>Kart bul</translation>
    </message>
    <message>
        <source>Card, such as {card} or {short}</source>
        <extracomment>{card} is a card&apos;s whole name, and {short} its two letters.</extracomment>
        <translation>Kart, örneğin {card} veya {short}</translation>
    </message>
    <message>
        <source>Where the cards are</source>
        <translation>Kartların yeri</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Bul</translation>
    </message>
    <message>
        <source>No card has that name.</source>
        <translation>Bu adda bir kart yok.</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>Geçerli hamleler</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln hamle</numerusform>
        </translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>Bu hamleyi oyna</translation>
    </message>
    <message>
        <source>Message log</source>
        <translation>Mesaj geçmişi</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translation>Mesajlar, yeniden eskiye</translation>
    </message>
    <message>
        <source>The next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Sonraki tur</translation>
    </message>
    <message>
        <source>Seen cards, playable ones first</source>
        <translation>Görülmüş kartlar, önce oynanabilenler</translation>
    </message>
    <message>
        <source>Game files (*.txt)</source>
        <translation>Oyun dosyaları (*.txt)</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Oyun dosyası aç</translation>
    </message>
    <message>
        <source>Save as a game file</source>
        <translation>Oyun dosyası olarak kaydet</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Bu oyun bırakılsın mı?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Oyunu bırak</translation>
    </message>
    <message>
        <source>Close it to go back.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened. This names no key, as a player may have none.</extracomment>
        <translation>Geri dönmek için pencereyi kapatın.</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key.</extracomment>
        <translation>{keys} tuşuna basın.</translation>
    </message>
    <message>
        <source>Press {pick}, then {put}.</source>
        <extracomment>Two keys, which pick a card up and put it down.</extracomment>
        <translation>Önce {pick}, sonra {put} tuşuna basın.</translation>
    </message>
    <message numerus="yes">
        <source>Press {pick}, then {more} %Ln time(s), then {put}.</source>
        <extracomment>Three keys. Each press of {more} takes one more card of the column.</extracomment>
        <translation>
            <numerusform>Önce {pick}, sonra %Ln kez {more}, sonra {put} tuşuna basın.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no legal move.</source>
        <translation>Geçerli hamle yok.</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <extracomment>In all of these, {key} is a key on the keyboard, such as &quot;Enter&quot; or &quot;Shift+F&quot;.</extracomment>
        <translation>{key} tuşu yeni oyun başlatır.</translation>
    </message>
    <message>
        <source>{key} tells every legal move.</source>
        <extracomment>It reads them out.</extracomment>
        <translation>{key} tuşu geçerli hamleleri okur.</translation>
    </message>
    <message>
        <source>{key} gives a hint.</source>
        <translation>{key} tuşu ipucu verir.</translation>
    </message>
    <message>
        <source>{key} opens the help, with every key.</source>
        <translation>{key} tuşu, bütün tuşları anlatan yardımı açar.</translation>
    </message>
    <message>
        <source>{key} sends up every card that can go.</source>
        <translation>{key} tuşu, çıkabilen her kartı temele çıkarır.</translation>
    </message>
    <message>
        <source>{key} plays the card at the cursor.</source>
        <translation>{key} tuşu imleçteki kartı oynar.</translation>
    </message>
    <message>
        <source>{key} picks a card up.</source>
        <translation>{key} tuşu kartı tutar.</translation>
    </message>
    <message>
        <source>{key} goes through the column&apos;s cards.</source>
        <translation>{key} tuşu sütunun kartlarında gezinir.</translation>
    </message>
    <message>
        <source>{key} draws until a card can be played.</source>
        <translation>{key} tuşu, uyan kart gelene kadar çeker.</translation>
    </message>
    <message>
        <source>For column {number}, move the cursor there and press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>{number}. sütun için imleci oraya götürüp {key} tuşuna basın.</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>{number}. sütun için {key} tuşuna basın.</translation>
    </message>
    <message>
        <source>To send the card up, move the cursor to a foundation and press {key}.</source>
        <translation>Kartı çıkarmak için imleci bir temele götürüp {key} tuşuna basın.</translation>
    </message>
    <message>
        <source>{key} picks up one more card.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key} tuşu bir kart daha tutar.</translation>
    </message>
    <message>
        <source>{key} lets go of one card.</source>
        <translation>{key} tuşu bir kartı bırakır.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key} tuşu tuttuğunuzu yerine bırakır.</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The classic game of Canfield.</source>
        <translation>Klasik Canfield oyunu.</translation>
    </message>
    <message>
        <source>An easier game, one card at a time.</source>
        <translation>Daha kolay: kartlar birer birer açılır.</translation>
    </message>
    <message>
        <source>Only whole columns move.</source>
        <translation>Sütunlar yalnızca bütün olarak taşınır.</translation>
    </message>
    <message>
        <source>The reserve is face up, and you fill empty columns.</source>
        <translation>Rezerv açıktır, boş sütunları siz doldurursunuz.</translation>
    </message>
    <message>
        <source>Build in any suit, and go through the stock once.</source>
        <translation>Takım fark etmez; deste tek tur çekilir.</translation>
    </message>
    <message>
        <source>Build in suit, and go through the stock three times.</source>
        <translation>Aynı takımdan dizilir; deste üç tur çekilir.</translation>
    </message>
    <message>
        <source>A column moves onto another only as a whole, though its top card can still go up. Once the reserve is gone, only the waste&apos;s card may fill an empty column. Each draw turns three cards.</source>
        <translation>Bir sütun başka sütuna yalnızca bütün olarak taşınır, ama üst kartı yine temele çıkabilir. Rezerv bitince boş sütuna yalnızca ıskartanın kartı konur. Her çekişte üç kart açılır.</translation>
    </message>
    <message>
        <source>The whole reserve is face up, though only its top card can be played. An empty column is not filled for you: any card that can move may go there. Each draw turns three cards.</source>
        <translation>Rezervin tamamı açıktır, ama yalnızca üst kartı oynanır. Boş sütun kendiliğinden dolmaz: oynanabilen her kart oraya konabilir. Her çekişte üç kart açılır.</translation>
    </message>
    <message>
        <source>Columns go down whatever the suit or colour. Each draw turns one card, and you go through the stock only once. To reach a card in the waste again, you must play those on top of it.</source>
        <translation>Sütunlar takıma ve renge bakılmadan büyükten küçüğe dizilir. Her çekişte bir kart açılır ve deste yalnızca bir tur çekilir. Iskartadaki bir karta yeniden ulaşmak için üstündekileri oynamanız gerekir.</translation>
    </message>
    <message>
        <source>The four 2s start on the foundations, and each column goes down in one suit. Each draw turns one card, and you go through the stock three times at most.</source>
        <translation>Oyun, dört ikili temellerdeyken başlar; her sütun aynı takımdan, büyükten küçüğe dizilir. Her çekişte bir kart açılır ve deste en çok üç tur çekilir.</translation>
    </message>
    <message>
        <source>{game} is Canfield with these changes.</source>
        <extracomment>{game} is a name such as &quot;Rainbow&quot;. The differences follow.</extracomment>
        <translation>{game}, şu farklarla oynanan bir Canfield oyunudur.</translation>
    </message>
    <message>
        <source>You can go through the stock only once.</source>
        <translation>Desteyi yalnızca bir tur çekebilirsiniz.</translation>
    </message>
    <message>
        <source>That was your only pass through the stock.</source>
        <translation>Bu, destenin tek turuydu.</translation>
    </message>
    <message>
        <source>This is the last pass through the stock.</source>
        <translation>Bu, destenin son turu.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>Bu, destenin son turuydu.</translation>
    </message>
    <message>
        <source>This is pass {number} of {count}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Tur {number}, toplam {count} tur.</translation>
    </message>
    <message>
        <source>That was pass {number} of {count}.</source>
        <translation>Tur {number} bitti, toplam {count} tur.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file is over 5 MB, which is too large for a game.</source>
        <translation>Dosya 5 MB sınırını aşıyor; bir oyun için fazla büyük.</translation>
    </message>
    <message>
        <source>Line {line}: this is not a text file.</source>
        <translation>Satır {line}: bu bir metin dosyası değil.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” does not begin with a key.</source>
        <extracomment>A key is here the word before the colon on a line of a game file, such as &quot;Deal&quot;. Keys stay English. In all of these, {text} is quoted from the file, such as &quot;7H&quot; or &quot;6S-2&quot;.</extracomment>
        <translation>Satır {line}: “{text}” bir alan etiketiyle başlamıyor.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is an unknown key.</source>
        <translation>Satır {line}: “{text}” bilinmeyen bir alan.</translation>
    </message>
    <message>
        <source>Line {line}: the key “{text}” is there twice.</source>
        <translation>Satır {line}: “{text}” alanı iki kez geçiyor.</translation>
    </message>
    <message>
        <source>Line {line}: the game has no “{text}:” line.</source>
        <translation>Satır {line}: oyunda “{text}:” satırı yok.</translation>
    </message>
    <message>
        <source>Line {line}: the game has neither a deal number nor a position.</source>
        <translation>Satır {line}: oyunda ne el numarası ne de konum var.</translation>
    </message>
    <message>
        <source>Line {line}: a game starts from a deal number or from a position, not both.</source>
        <translation>Satır {line}: oyun ya el numarasıyla ya da konumla başlar, ikisi birden olmaz.</translation>
    </message>
    <message>
        <source>Line {line}: the draw must be 1 or 3, not “{text}”.</source>
        <extracomment>&quot;The draw&quot; is how many cards the stock turns at a time.</extracomment>
        <translation>Satır {line}: çekiş 1 veya 3 olmalı, “{text}” olamaz.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not one of the games: {other}.</source>
        <extracomment>{other} is a list of the games&apos; English names, which a game file must use.</extracomment>
        <translation>Satır {line}: “{text}” şu oyunlardan biri değil: {other}.</translation>
    </message>
    <message>
        <source>Line {line}: in “{text}” the draw must be {other}.</source>
        <extracomment>{text} is a game&apos;s English name, and {other} is 1 or 3.</extracomment>
        <translation>Satır {line}: “{text}” oyununda çekiş {other} olmalı.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a pass of this game, whose last pass is {other}.</source>
        <extracomment>A pass is one time through the stock. {other} is a number.</extracomment>
        <translation>Satır {line}: bu oyunda “{text}” diye bir tur yok; son tur {other}.</translation>
    </message>
    <message>
        <source>Line {line}: this game does not count the passes through the stock.</source>
        <translation>Satır {line}: bu oyunda destenin turları sayılmaz.</translation>
    </message>
    <message>
        <source>Line {line}: a deal is a number from 1 to 999999999, not “{text}”.</source>
        <translation>Satır {line}: el numarası 1 ile 999999999 arasında olmalı, “{text}” olamaz.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a rank.</source>
        <translation>Satır {line}: “{text}” bir kart değeri değil.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a card.</source>
        <translation>Satır {line}: “{text}” bir kart değil.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a move.</source>
        <translation>Satır {line}: “{text}” bir hamle değil.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is a second top card for the same foundation.</source>
        <translation>Satır {line}: {text}, aynı temel için ikinci bir üst kart.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is in the game twice.</source>
        <translation>Satır {line}: {text} oyunda iki kez geçiyor.</translation>
    </message>
    <message>
        <source>Line {line}: the game is missing {text}.</source>
        <extracomment>{text} is one or more cards, such as &quot;7H QS&quot;.</extracomment>
        <translation>Satır {line}: oyunda {text} eksik.</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>Satır {line}: sütunun sırası bozuk; {text}, {other} üstüne konamaz.</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <extracomment>{text} is the column&apos;s number.</extracomment>
        <translation>Satır {line}: rezervde kart varken {text}. sütun boş olamaz.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>Satır {line}: “{text}” geçersiz, çünkü deste ve ıskarta boş.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
        <extracomment>{text} is a move, such as &quot;6S-2&quot;. &quot;Illegal&quot; is against the rules of the game.</extracomment>
        <translation>Satır {line}: {text} geçersiz, çünkü o kart yığınının en üstünde değil.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as no card comes back from a foundation.</source>
        <translation>Satır {line}: {text} geçersiz, çünkü temelden kart geri alınmaz.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not the next for its foundation.</source>
        <translation>Satır {line}: {text} geçersiz, çünkü temelinde sıra o kartta değil.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in alternating colours.</source>
        <translation>Satır {line}: {text} geçersiz, çünkü sütunlar bir kırmızı bir siyah, büyükten küçüğe dizilir.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down one rank at a time.</source>
        <translation>Satır {line}: {text} geçersiz, çünkü sütunlar birer birer küçülerek dizilir.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in suit in this game.</source>
        <translation>Satır {line}: {text} geçersiz, çünkü bu oyunda sütunlar aynı takımdan, büyükten küçüğe dizilir.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the last pass through the stock is over.</source>
        <translation>Satır {line}: “{text}” geçersiz, çünkü destenin son turu bitti.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only whole columns move in this game.</source>
        <translation>Satır {line}: {text} geçersiz, çünkü bu oyunda sütunlar yalnızca bütün olarak taşınır.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only the waste&apos;s card may fill an empty column.</source>
        <translation>Satır {line}: {text} geçersiz, çünkü boş sütuna yalnızca ıskartanın kartı konur.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is already in that column.</source>
        <translation>Satır {line}: {text} geçersiz, çünkü o kart zaten o sütunda.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>{card} has not been seen yet.</source>
        <translation>{card} henüz görülmedi.</translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translation>{card} temelinde.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} {number}. sütunda, üstünde %Ln kart var.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is at the end of column {number}.</source>
        <translation>{card} {number}. sütunun ucunda.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the reserve, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} rezervde, üstünde %Ln kart var.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the reserve.</source>
        <translation>{card} rezervin en üstünde.</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translation>{card} ıskartanın en üstünde.</translation>
    </message>
    <message numerus="yes">
        <source>{card} comes to the top of the waste in %Ln draw(s).</source>
        <extracomment>After that many more draws.</extracomment>
        <translation>
            <numerusform>{card} %Ln çekiş sonra ıskartanın üstüne gelir.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the waste, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} ıskartada, üstünde %Ln kart var.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is in the stock, and drawing alone won&apos;t bring it to the top.</source>
        <translation>{card} destede; yalnızca çekerek üste gelmez.</translation>
    </message>
</context>
<context>
    <name>Fits</name>
    <message>
        <source>{card} fits its foundation.</source>
        <extracomment>&quot;To fit&quot; is to be playable there now. The card has not moved.</extracomment>
        <translation>{card} temele uyuyor.</translation>
    </message>
    <message>
        <source>{card} fits its foundation and column {number}.</source>
        <translation>{card} temele ve {number}. sütuna uyuyor.</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card} {number}. sütuna uyuyor.</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {numbers}.</source>
        <translation>{card} hem temele hem {numbers} numaralı sütunlara uyuyor.</translation>
    </message>
    <message>
        <source>{card} fits columns {numbers}.</source>
        <extracomment>{numbers} is such as &quot;1 and 3&quot;.</extracomment>
        <translation>{card}, {numbers} numaralı sütunlara uyuyor.</translation>
    </message>
    <message>
        <source>{card} fits empty column {number}.</source>
        <translation>{card} boş {number}. sütuna uyuyor.</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is the card just named. Wherever the comment is &quot;of {card}&quot;, you may use {card} for its gender, and need not.</extracomment>
        <translation>Temele uyuyor.</translation>
    </message>
    <message>
        <source>It fits its foundation and column {number}.</source>
        <comment>of {card}</comment>
        <translation>Temele ve {number}. sütuna uyuyor.</translation>
    </message>
    <message>
        <source>It fits its foundation, and columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>Hem temele hem {numbers} numaralı sütunlara uyuyor.</translation>
    </message>
    <message>
        <source>It fits columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>Uyduğu sütunlar: {numbers}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>{number}. sütuna uyuyor.</translation>
    </message>
    <message>
        <source>It fits empty column {number}.</source>
        <comment>of {card}</comment>
        <translation>Boş {number}. sütuna uyuyor.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The pause is over.</source>
        <translation>Oyun sürüyor.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>Oyun duraklatıldı.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <extracomment>An undone move has been made again.</extracomment>
        <translation>Yinelendi.</translation>
    </message>
    <message>
        <source>There is still a useful move.</source>
        <extracomment>Said after a whole pass through the stock without a move.</extracomment>
        <translation>Hâlâ yararlı bir hamle var.</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>Baştan başlama geri alındı.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <extracomment>The same deal starts again.</extracomment>
        <translation>Baştan başlandı.</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>Yeni oyun, {mode}.</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <extracomment>From a file. The count is of the moves made so far.</extracomment>
        <translation>
            <numerusform>Oyun açıldı, {mode}, %Ln hamle.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game resumed, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>Oyun kaldığı yerden sürüyor, {mode}, %Ln hamle.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards up: {share}.</source>
        <extracomment>How many cards lie on the foundations. {share} is such as &quot;15 of 52&quot;.</extracomment>
        <translation>Çıkan kart: {share}.</translation>
    </message>
    <message>
        <source>The coach finished this game.</source>
        <translation>Bu oyunu koç bitirdi.</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>Bütün kartlar çıktı ama oyun istatistiklerinizde yenilgi olarak kalıyor.</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <extracomment>With hints or other answers from the coach.</extracomment>
        <translation>Yardımla kazandınız!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Kazandınız!</translation>
    </message>
    <message>
        <source>{count} of {all}</source>
        <extracomment>A large figure, such as &quot;15 of 52&quot;. Keep it as short as can be.</extracomment>
        <translation>{all} kartta {count}</translation>
    </message>
    <message>
        <source>Your choices are: {choices}.</source>
        <extracomment>{choices} is a list of buttons, such as &quot;Next game (F2), Records (Ctrl+E)&quot;.</extracomment>
        <translation>Seçenekleriniz: {choices}.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>Süren oyun kapatılacak. Bu oyun istatistiklerinizde yer almıyor.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It stays a loss in your records.</source>
        <translation>Süren oyun kapatılacak. İstatistiklerinizde yenilgi olarak kalır.</translation>
    </message>
    <message>
        <source>If you deal, your unfinished game of {mode} will count as a loss.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;. That game is not the one on the table.</extracomment>
        <translation>Dağıtırsanız yarım kalan {mode} oyununuz yenilgi sayılır.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Süren oyunu bırakmak yenilgi sayılır.</translation>
    </message>
    <message>
        <source>Each foundation already has its {rank}.</source>
        <extracomment>{rank} is such as &quot;2&quot;.</extracomment>
        <translation>Her temelde bir {rank} hazır.</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <extracomment>The card that the deal put on the first foundation.</extracomment>
        <translation>Açılış kartı: {card}.</translation>
    </message>
    <message>
        <source>Base card: {card}, so foundations start at {rank}.</source>
        <extracomment>The card that the deal put on the first foundation, and what follows from it.</extracomment>
        <translation>Açılış kartı: {card}; temeller {rank} ile başlar.</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>{earlier} and {last}</source>
        <extracomment>Ends a list of cards, such as &quot;8 of clubs, 9 of clubs and 10 of clubs&quot;.</extracomment>
        <translation>{earlier} ve {last}</translation>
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
        <translation>%{number}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation>
            <numerusform>%Ln saat</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln dakika</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln saniye</numerusform>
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
        <translation>Nasıl oynanır</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Yardım metni</translation>
    </message>
    <message>
        <source>Read with the Up and Down arrow keys. H goes to the next heading, and Shift+H to the one before.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>Yukarı ve aşağı ok tuşlarıyla okuyun. H sonraki başlığa, Shift+H önceki başlığa gider.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>İçindekiler</translation>
    </message>
    <message>
        <source>{action}:</source>
        <extracomment>What stands before an action&apos;s keys in the help.</extracomment>
        <translation>{action}:</translation>
    </message>
    <message>
        <source>Play a column, the reserve or the waste</source>
        <translation>Bir sütunu, rezervi veya ıskartayı oyna</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Sözlük</translation>
    </message>
    <message>
        <source>Playing with a gamepad</source>
        <translation>Oyun koluyla oynamak</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>Tuşlar: {menu}</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>Throughout the help, write a menu entry, a button or a page just as you translate it there: &quot;New game&quot;, &quot;Continue&quot;, &quot;Hearing&quot;, &quot;Moving&quot;, and those in quotation marks.</extracomment>
        <translation>Masa</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, which starts with 13 cards, and four columns.</source>
        <translation>Üst sırada deste, ıskarta ve dört temel bulunur. Altlarında, 13 kartla başlayan rezerv ve dört sütun vardır.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Kurallar</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>Örneğin açılış değeri 7 ise bir temel şöyle dizilir: 7, 8, 9, 10, vale, kız, papaz, as, 2, 3, 4, 5, 6.</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>Sütunlar bir kırmızı bir siyah, büyükten küçüğe dizilir; asın üstüne papaz konur. Sütundaki herhangi bir kartı, üstündekilerle birlikte taşıyabilirsiniz.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>Rezervin ve ıskartanın üst kartı bir temele veya sütuna gidebilir.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>Desteden ıskartaya Üçlü çekişte üç, Tekli çekişte bir kart açılır. Deste bitince çekmek ıskartayı çevirir; bunu istediğiniz kadar yapabilirsiniz.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>Hamle yapmak</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>Oyunun kendiliğinden yaptıkları</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in one suit, with the ace following the king. A card on a foundation stays there.</source>
        <translation>Temele dağıtılan ilk kart açılış değerini belirler. Her temel bu değerle başlar ve aynı takımdan kartlarla yükselir; papazdan sonra as gelir. Temele çıkan kart orada kalır.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, you can fill it from the waste or from another column.</source>
        <translation>Boşalan sütuna hemen rezervin üst kartı gelir. Rezerv bitince sütunu ıskartadan veya başka bir sütundan doldurabilirsiniz.</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its foundation if it fits there, or else to a column. Click the stock to draw.</source>
        <translation>Kartı sürükleyin, ya da önce karta, sonra gideceği yere tıklayın. Çift tıklanan kart, uyuyorsa temele, uymuyorsa bir sütuna gider. Çekmek için desteye tıklayın.</translation>
    </message>
    <message>
        <source>A right click on a card sends it up to its foundation. A right click on the bare table sends up every card that can go.</source>
        <translation>Bir karta sağ tıklamak onu temele çıkarır. Masanın boş bir yerine sağ tıklamak, çıkabilen her kartı çıkarır.</translation>
    </message>
    <message>
        <source>On the keyboard, each column, the reserve and the waste has a key that plays it. To choose the place yourself, first pick the pile up, and then press a column&apos;s key. From a column, as many cards move as will fit. All the keys are listed at the end of this help.</source>
        <translation>Klavyede her sütunun, rezervin ve ıskartanın, onu oynayan bir tuşu vardır. Yeri kendiniz seçmek için önce yığını tutun, sonra bir sütunun tuşuna basın. Sütundan, uyduğu kadar kart taşınır. Bütün tuşlar bu yardımın sonunda listelenir.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick cards up or put them down where it is.</source>
        <translation>İmleci ok tuşlarıyla gezdirip bulunduğu yerde kart tutabilir veya bırakabilirsiniz.</translation>
    </message>
    <message>
        <source>Undo takes moves back, right to the start if you like. Straight after a restart, it returns you to where you were.</source>
        <translation>Geri al, hamleleri isterseniz en başa kadar geri alır. Baştan başladıktan hemen sonra ise sizi kaldığınız yere döndürür.</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when every card that could be built on it is already up. Cards of the base rank go straight up.</source>
        <translation>Otomatik oynama, artık hiçbir karta gerekmeyen kartı, yani üstüne konabilecek bütün kartlar çıkmış olanı temele çıkarır. Açılış değerindeki kartlar hemen çıkar.</translation>
    </message>
    <message>
        <source>In games that draw three cards, auto-play leaves the waste alone, because taking a card from it changes which cards you can reach later. A waste card that fits its foundation gets a small mark, and the choice is yours.</source>
        <translation>Üçer kart çekilen oyunlarda otomatik oynama ıskartaya dokunmaz, çünkü oradan kart almak sonradan ulaşabileceğiniz kartları değiştirir. Temele uyan ıskarta kartına küçük bir işaret konur; seçim sizindir.</translation>
    </message>
    <message>
        <source>Auto-finish makes the last moves for you, once the reserve has one card at most, and drawing and sending cards up are enough to win.</source>
        <translation>Rezervde en çok bir kart kaldığında, kazanmak için çekmek ve temele çıkarmak yetiyorsa, otomatik bitirme son hamleleri sizin yerinize yapar.</translation>
    </message>
    <message>
        <source>You are told when no useful move is left. Auto-play and auto-finish can be switched off in the settings.</source>
        <translation>Yararlı hamle kalmayınca size bildirilir. Otomatik oynama ve otomatik bitirme ayarlardan kapatılabilir.</translation>
    </message>
    <message>
        <source>Why Canfield is hard</source>
        <translation>Canfield neden zor</translation>
    </message>
    <message>
        <source>The game is named after Richard Canfield, a casino owner of the 1890s, whose guests are said to have paid for a deck and been paid for each card that they got up.</source>
        <translation>Oyun adını, 1890&apos;larda kumarhane işleten Richard Canfield&apos;dan alır. Söylenene göre müşterileri bir deste için para öder, temele çıkardıkları her kart için para alırmış.</translation>
    </message>
    <message>
        <source>Twelve reserve cards are hidden, there are only four columns to build on, and Draw 3 lets you reach only every third card of the stock. Nearly three in ten shuffles cannot be won in Draw 3 at all. New game leaves those out, but one wrong turn can still lose a deal.</source>
        <translation>Rezervin on iki kartı kapalıdır, kart dizecek yalnızca dört sütun vardır ve Üçlü çekişte destedeki her üç karttan ancak birine ulaşılır. Üçlü çekişte her on elden yaklaşık üçü hiç kazanılamaz. Yeni oyun bunları dağıtmaz ama tek bir yanlış hamle yine de eli kaybettirebilir.</translation>
    </message>
    <message>
        <source>Leave a card in its column while a reserve card could go on it, even if it fits its foundation.</source>
        <translation>Üstüne bir rezerv kartı konabilecek kartı, temele uysa bile sütununda bırakın.</translation>
    </message>
    <message>
        <source>In Draw 3, each card that you take from the waste changes which cards come to the top the next time through the stock. To reach a buried card, take one that comes before it.</source>
        <translation>Üçlü çekişte ıskartadan aldığınız her kart, sonraki turda üste gelen kartları değiştirir. Altta kalan bir karta ulaşmak için ondan önce gelen bir kartı alın.</translation>
    </message>
    <message>
        <source>A hint shows a move that leads to a win, so you can win by following the hints. To see the plan behind one, choose “Why?” or press the hint&apos;s key again. If the coach finds no win, it says so.</source>
        <translation>İpucu, kazanmaya götüren bir hamle gösterir; yani ipuçlarını izleyerek kazanabilirsiniz. Ardındaki planı görmek için “Neden?” düğmesini seçin veya ipucu tuşuna yeniden basın. Koç bir kazanma yolu bulamazsa bunu söyler.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” at any time. If you cannot, the coach offers to take you back to where you could. A win after any of this counts as a win with help, and cannot set your best time or fewest moves.</source>
        <translation>İstediğiniz an “Hâlâ kazanabilir miyim?” diye sorun. Kazanamıyorsanız koç, sizi kazanabileceğiniz yere döndürmeyi önerir. Bunlardan sonraki galibiyet yardımla kazanılmış sayılır; en iyi süre ve en az hamle rekoru olamaz.</translation>
    </message>
    <message>
        <source>“Review this game” shows which moves were mistakes, what was only luck, and where a game was lost. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>“Bu oyunu incele” hangi hamlelerin hata, neyin yalnızca şans olduğunu ve oyunun nerede kaybedildiğini gösterir. Oyunu hamle hamle izleyebilir, alıştırma olarak istediğiniz yerden sürdürebilirsiniz. Süren bir oyunu incelemek yardım sayılır.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. Once it has made a move, the game counts as a loss.</source>
        <translation>Koç size çözümün tamamını da gösterebilir. Koç bir hamle yapınca oyun yenilgi sayılır.</translation>
    </message>
    <message>
        <source>“Puzzles” in the Coach menu gives you short problems to solve. Some come from your own mistakes. Your game waits meanwhile.</source>
        <translation>Koç menüsündeki “Bulmacalar” size kısa sorular sunar. Bazıları kendi hatalarınızdan gelir. Bu sırada oyununuz bekler.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Düzeyler</translation>
    </message>
    <message>
        <source>Canfield&apos;s relatives</source>
        <extracomment>A heading: the card games that are like Canfield, not the man&apos;s family.</extracomment>
        <translation>Canfield benzeri oyunlar</translation>
    </message>
    <message>
        <source>New game also offers four games that are like Canfield, each with its own records. Their deals can be won too.</source>
        <translation>“Yeni oyun” penceresinde Canfield benzeri dört oyun da var; her birinin istatistikleri ayrıdır. Onların elleri de kazanılabilir.</translation>
    </message>
    <message>
        <source>A game counts from your first move. If you deal a new game of the same kind before it is over, it counts as a loss. Restarting is not a loss: the same game and its clock go on.</source>
        <translation>Oyun, ilk hamlenizden itibaren sayılır. Bitmeden aynı türden yeni bir oyun dağıtırsanız yenilgi sayılır. Baştan başlamak yenilgi değildir: aynı oyun ve süresi devam eder.</translation>
    </message>
    <message>
        <source>If you turn to another kind of game, or to a daily deal, your unfinished game waits for you. To go back to it, choose its kind in New game, and then Continue.</source>
        <translation>Başka türden bir oyuna veya günlük bir ele geçerseniz yarım kalan oyununuz sizi bekler. Ona dönmek için “Yeni oyun” penceresinde türünü, sonra “Devam et” düğmesini seçin.</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone. Begin it on the day, and winning it extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>Günün eli herkes için aynıdır. Gününde başlayıp kazanırsanız günlük seriniz uzar. Geçmiş günler takvimden oynanabilir.</translation>
    </message>
    <message>
        <source>“Share and back up” in the Game menu can save your records, games and settings as one file, and restore them.</source>
        <translation>Oyun menüsündeki “Paylaş ve yedekle” istatistiklerinizi, oyunlarınızı ve ayarlarınızı tek dosyaya kaydeder ve geri yükler.</translation>
    </message>
    <message>
        <source>With a screen reader, each move is answered by one message that tells all that it did. In the Accessibility menu, “Ask about the table” describes the cards without moving the cursor, and “Change the keys” lets you choose your own keys.</source>
        <translation>Ekran okuyucuyla her hamlenin ardından, olan her şeyi anlatan tek bir mesaj gelir. Erişilebilirlik menüsünde “Masayı sor” imleci oynatmadan kartları anlatır, “Tuşları değiştir” ise kendi tuşlarınızı seçmenizi sağlar.</translation>
    </message>
    <message>
        <source>Without a screen reader, choose “Speak aloud” in the same menu. The game&apos;s own voice then reads the messages, the menus, the other windows and this help. For a braille display, the Hearing page of the settings has short messages.</source>
        <translation>Ekran okuyucunuz yoksa aynı menüden “Sesli oku” seçeneğini açın. Seslendirme mesajları, menüleri, diğer pencereleri ve bu yardımı okur. Braille ekran için ayarların İşitme sayfasında kısa mesajlar vardır.</translation>
    </message>
    <message>
        <source>The keys work from the toolbar and the buttons too. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Tuşlar araç çubuğunda ve düğmelerde de çalışır. Tab, sütunlardan sonra masadan çıkar; Escape masaya döner veya masadaki mesajı kapatır.</translation>
    </message>
    <message>
        <source>A switch is a single large button. Turn switch play on in the welcome window, or on the Moving page of the settings. With one switch, the choices are offered in turn and a press takes one. With two, one goes to the next choice and the other takes it.</source>
        <translation>Anahtar, tek bir büyük düğmedir. Anahtarla oynamayı karşılama penceresinden veya ayarların Hareket sayfasından açın. Tek anahtarla seçenekler sırayla sunulur, basınca seçilir. İki anahtarla biri sonraki seçeneğe geçer, öbürü seçer.</translation>
    </message>
    <message>
        <source>The moves come first, then a hint, undo and more choices. The switches also work every menu and window, the lesson and the review.</source>
        <translation>Önce hamleler, sonra ipucu, geri alma ve diğer seçenekler gelir. Anahtarlar bütün menü ve pencerelerde, derste ve incelemede de çalışır.</translation>
    </message>
    <message>
        <source>Deal: one shuffle of the cards. Each has a number, so that it can be played again.</source>
        <translation>El: kartların bir kez karılmış hâli. Yeniden oynanabilsin diye her elin bir numarası vardır.</translation>
    </message>
    <message>
        <source>Rank: a card&apos;s number or picture, such as 7 or queen.</source>
        <translation>Değer: kartın sayısı veya resmi; örneğin yedili veya kız.</translation>
    </message>
    <message>
        <source>Cursor: the mark that the arrow keys move from pile to pile.</source>
        <translation>İmleç: ok tuşlarıyla yığından yığına taşınan işaret.</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that Canfield picks for you can be won.</source>
        <translation>52 kartın hepsini dört temele çıkarın. Canfield oyununun sizin için seçtiği her el kazanılabilir.</translation>
    </message>
    <message>
        <source>The top card of the reserve or of the waste can go up to a foundation, or wait in a column. When no card fits, draw from the stock.</source>
        <translation>Rezervin veya ıskartanın üst kartı temele çıkabilir ya da bir sütunda bekleyebilir. Uyan kart yoksa desteden çekin.</translation>
    </message>
    <message>
        <source>Drag a card to move it, and click the stock to draw. For a five-minute lesson, choose “Learn to play” in the Help menu.</source>
        <translation>Kartı taşımak için sürükleyin, çekmek için desteye tıklayın. Beş dakikalık bir ders için Yardım menüsünden “Oyunu öğren” komutunu seçin.</translation>
    </message>
    <message>
        <source>Tips for winning</source>
        <translation>Kazanmak için öneriler</translation>
    </message>
    <message>
        <source>Empty the reserve first. When its card and the waste&apos;s card fit the same place, play the reserve&apos;s.</source>
        <translation>Önce rezervi boşaltın. Rezervin ve ıskartanın kartı aynı yere uyuyorsa rezervinkini oynayın.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees a reserve card.</source>
        <translation>Bir sütunu bütünüyle başka sütuna koymak bir rezerv kartını kurtarır.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>Açılış değerindeki kartların üstünü kapatmayın: o kart çıkmadan takımı başlayamaz.</translation>
    </message>
    <message>
        <source>Undo, and try the same moves in another order.</source>
        <translation>Geri alın ve aynı hamleleri başka bir sırayla deneyin.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Koç</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>İstatistikler</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Her hamle kaydedilir; istediğiniz an çıkıp sonra devam edebilirsiniz. Dosyadan açılan oyunlar sayılmaz.</translation>
    </message>
    <message>
        <source>Seeing and hearing the game</source>
        <translation>Oyunu görmek ve duymak</translation>
    </message>
    <message>
        <source>The View menu makes the cards larger. The settings have larger text, high-contrast themes, large-print cards and other suit colours.</source>
        <translation>Görünüm menüsü kartları büyütür. Ayarlarda daha büyük yazı, yüksek karşıtlıklı temalar, iri yazılı kartlar ve başka takım renkleri bulunur.</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>Anahtarla oynamak</translation>
    </message>
    <message>
        <source>Base rank: the rank that every foundation starts with. It changes from deal to deal.</source>
        <translation>Açılış değeri: her temelin başladığı değer. Elden ele değişir.</translation>
    </message>
    <message>
        <source>Column: one of the four piles on which you build down in alternating colours.</source>
        <translation>Sütun: bir kırmızı bir siyah, büyükten küçüğe kart dizdiğiniz dört yığından biri.</translation>
    </message>
    <message>
        <source>Foundation: one of the four piles that go up in suit. A card that moves there goes up.</source>
        <translation>Temel: aynı takımdan kartlarla yükselen dört yığından biri. Oraya giden kart temele çıkmış olur.</translation>
    </message>
    <message>
        <source>Pass: one trip through the whole stock.</source>
        <translation>Tur: bütün destenin bir kez elden geçmesi.</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>Rezerv: yalnızca en üsttekinin açık olduğu 13 kartlık yığın.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>Deste: çektiğiniz kapalı kartlar.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>Iskarta: çekilen kartların açıldığı yığın. Yalnızca en üstteki kartı oynanır.</translation>
    </message>
    <message>
        <source>New game has three levels.</source>
        <translation>“Yeni oyun” penceresinde üç düzey var.</translation>
    </message>
    <message>
        <source>If you choose “Grows with you”, you move up a level when you have won three of your last five games without help. For the easiest start, choose it with Draw 1.</source>
        <translation>“Sizinle gelişir” seçiliyse, son beş oyununuzun üçünü yardımsız kazanınca bir düzey yükselirsiniz. En kolay başlangıç için bunu Tekli çekişle birlikte seçin.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>Böylece bir rezerv kartı kurtulur.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>Bu, rezervdeki {card:dat} yer açar.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}, then send up the {under}.</source>
        <extracomment>To send a card up is to move it to its foundation. {source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>{card:acc} {source}. sütundan {target}. sütuna koyun, sonra {under:acc} temele çıkarın.</translation>
    </message>
    <message>
        <source>Draw until you can move the {card} to column {target}.</source>
        <extracomment>The player is to draw until that card is on top of the waste, and then move it.</extracomment>
        <translation>{card} gelene kadar çekip onu {target}. sütuna koyun.</translation>
    </message>
    <message>
        <source>Draw until you can send the {card} up.</source>
        <translation>{card} gelene kadar çekip onu temele çıkarın.</translation>
    </message>
    <message>
        <source>Move the {card} from the reserve to column {target}.</source>
        <translation>Rezervdeki {card:acc} {target}. sütuna koyun.</translation>
    </message>
    <message>
        <source>Send the {card} up from the reserve.</source>
        <translation>Rezervdeki {card:acc} temele çıkarın.</translation>
    </message>
    <message>
        <source>Move the {card} from the waste to column {target}.</source>
        <translation>Iskartadaki {card:acc} {target}. sütuna koyun.</translation>
    </message>
    <message>
        <source>Send the {card} up from the waste.</source>
        <translation>Iskartadaki {card:acc} temele çıkarın.</translation>
    </message>
    <message>
        <source>Send the {card} up from column {source}.</source>
        <translation>{card:acc} {source}. sütundan temele çıkarın.</translation>
    </message>
    <message>
        <source>Move all of column {source} onto column {target}.</source>
        <translation>{source}. sütunun tamamını {target}. sütuna koyun.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}.</source>
        <extracomment>Any cards that lie on {card} go with it.</extracomment>
        <translation>{card:acc} {source}. sütundan {target}. sütuna koyun.</translation>
    </message>
    <message>
        <source>Draw until you reach the {card}.</source>
        <translation>{card} gelene kadar çekin.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <extracomment>Always three times or more.</extracomment>
        <translation>
            <numerusform>%Ln kez çekin.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw twice.</source>
        <translation>İki kez çekin.</translation>
    </message>
    <message>
        <source>Draw once.</source>
        <translation>Bir kez çekin.</translation>
    </message>
    <message>
        <source>That uncovers the next reserve card.</source>
        <extracomment>The reason for a move, as are all that begin with &quot;That&quot;.</extracomment>
        <translation>Böylece sıradaki rezerv kartı açılır.</translation>
    </message>
    <message>
        <source>That clears the reserve.</source>
        <translation>Böylece rezerv biter.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>Böylece bir sütun boşalır.</translation>
    </message>
    <message>
        <source>That starts a foundation.</source>
        <translation>Böylece bir temel başlar.</translation>
    </message>
    <message>
        <source>Every card that builds on it is already up.</source>
        <extracomment>&quot;It&quot; is the card that goes to its foundation, and so is no loss to the columns.</extracomment>
        <translation>Üstüne konabilecek bütün kartlar zaten çıktı.</translation>
    </message>
    <message>
        <source>That makes a place for the {card}.</source>
        <translation>Bu, {card:dat} yer açar.</translation>
    </message>
    <message>
        <source>That builds down towards the reserve&apos;s {card}.</source>
        <extracomment>More cards will be built on that column, and then {card}.</extracomment>
        <translation>Bu, rezervdeki {card:dat} yer hazırlar.</translation>
    </message>
    <message>
        <source>That builds towards the {card} in column {number}.</source>
        <extracomment>{card} heads column {number}, and will move onto the column that is being built.</extracomment>
        <translation>Bu, {number}. sütundaki {card:dat} yer hazırlar.</translation>
    </message>
    <message>
        <source>That lets the reserve&apos;s {card} go up.</source>
        <translation>Böylece rezervdeki {card} temele çıkabilir.</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>Böylece {card} temele çıkabilir.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which can go up.</source>
        <translation>Böylece temele çıkabilen {card:gen} üstü açılır.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which fits a column.</source>
        <translation>Böylece bir sütuna uyan {card:gen} üstü açılır.</translation>
    </message>
    <message>
        <source>That makes the {card} reachable next time round.</source>
        <extracomment>Draws will bring it to the top of the waste, the next time through the stock.</extracomment>
        <translation>Böylece sonraki turda {card:dat} ulaşılır.</translation>
    </message>
    <message>
        <source>It then goes up by itself.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. Auto-play sends it up as soon as it is drawn.</extracomment>
        <translation>Sonra kendiliğinden temele çıkar.</translation>
    </message>
    <message>
        <source>Moving it to column {target} would lose the game.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. The hint gives that card another move.</extracomment>
        <translation>Onu {target}. sütuna koymak oyunu kaybettirir.</translation>
    </message>
    <message>
        <source>Sending it up would lose the game.</source>
        <comment>of {card}</comment>
        <translation>Onu temele çıkarmak oyunu kaybettirir.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {target} would lose.</source>
        <extracomment>&quot;Lose&quot; is &quot;lose the game&quot;.</extracomment>
        <translation>{card:acc} {target}. sütuna koymak kaybettirir.</translation>
    </message>
    <message>
        <source>Sending the {card} up would lose the game.</source>
        <translation>{card:acc} temele çıkarmak oyunu kaybettirir.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <extracomment>A new card is one that the player has not seen yet.</extracomment>
        <translation>Böylece uyan yeni bir kart açılır.</translation>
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
        <translation>Komut</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>virgül</translation>
    </message>
    <message>
        <source>period</source>
        <extracomment>The key with the full stop.</extracomment>
        <translation>nokta</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>noktalı virgül</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>artı</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>eksi</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>eşittir</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>eğik çizgi</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>soru işareti</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <extracomment>The name of a key, as in &quot;Press Up arrow.&quot; So are the other three.</extracomment>
        <translation>Yukarı ok</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Aşağı ok</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>Sol ok</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Sağ ok</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
        <extracomment>Keyboard shortcuts, here and throughout this dialog.</extracomment>
        <translation>Tuşlar</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>Eylemler ve tuşları</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Eylem</translation>
    </message>
    <message>
        <source>Choose an action, then change its key.</source>
        <translation>Bir eylem seçin, sonra tuşunu değiştirin.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Değiştir…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ekle…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Kaldır</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>Tümünü sıfırla…</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Tuş yok</translation>
    </message>
    <message>
        <source>Keys with Alt are kept for the menus.</source>
        <translation>Alt içeren tuşlar menülere ayrılmıştır.</translation>
    </message>
    <message>
        <source>{key} is the key for “{other}”. Use it for “{action}” instead?</source>
        <translation>{key} tuşu “{other}” için kullanılıyor. Onun yerine “{action}” için kullanılsın mı?</translation>
    </message>
    <message>
        <source>That key is taken</source>
        <translation>Bu tuş kullanımda</translation>
    </message>
    <message>
        <source>Move the key</source>
        <extracomment>A button: to take the key from the action that has it.</extracomment>
        <translation>Tuşu aktar</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <extracomment>{keys} is one or more keyboard shortcuts.</extracomment>
        <translation>“{action}” için artık {keys} kullanılıyor.</translation>
    </message>
    <message>
        <source>“{action}” now has no key.</source>
        <translation>“{action}” için artık tuş yok.</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>Bütün tuşlar sıfırlansın mı?</translation>
    </message>
    <message>
        <source>Every action gets its original keys back.</source>
        <translation>Her eylem ilk tuşlarına döner.</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>Tuşları sıfırla</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <translation>Bütün tuşlar sıfırlandı.</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Yeni tuş</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Escape to cancel.</source>
        <translation>“{action}” için yeni tuşa, vazgeçmek için Escape tuşuna basın.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word &quot;English&quot;: the name of your own language, in that language.</extracomment>
        <translation>Türkçe</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Lesson</source>
        <translation>Ders</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>A button: the lesson makes the move that it has asked for.</extracomment>
        <translation>Benim yerime yap</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button, short for &quot;Back one step&quot;.</extracomment>
        <translation>Geri</translation>
    </message>
    <message>
        <source>Back one step</source>
        <translation>Bir adım geri</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button, short for &quot;Leave the lesson&quot;.</extracomment>
        <translation>Çık</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Dersten çık</translation>
    </message>
    <message>
        <source>{progress}: {title}.</source>
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 15: The base rank.&quot;</extracomment>
        <translation>{progress}: {title}.</translation>
    </message>
    <message>
        <source>You won</source>
        <extracomment>The title of a step of the lesson, without a full stop.</extracomment>
        <translation>Kazandınız</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Çıkmaz sokak</translation>
    </message>
    <message>
        <source>Press your switch to choose what is offered.</source>
        <translation>Sunulanı seçmek için anahtarınıza basın.</translation>
    </message>
    <message>
        <source>To move the whole column, take it by the jack.</source>
        <translation>Bütün sütunu taşımak için valeden tutun.</translation>
    </message>
    <message>
        <source>The cards can be moved from the next step on.</source>
        <translation>Kartlar sonraki adımdan itibaren oynanabilir.</translation>
    </message>
    <message>
        <source>Well spotted: that is the better move, and we come to it in a moment.</source>
        <translation>İyi gördünüz: daha iyi hamle bu, birazdan ona geleceğiz.</translation>
    </message>
    <message>
        <source>That queen will come round again. Take the one in the reserve.</source>
        <extracomment>The waste&apos;s queen will show again on the next pass through the stock.</extracomment>
        <translation>O kız yine gelir. Rezervdekini alın.</translation>
    </message>
    <message>
        <source>The rules allow that move, but this step has another one to show.</source>
        <translation>Bu hamle kurallara uygun ama bu adım başka bir hamleyi gösteriyor.</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Adım {number}, toplam {count}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Yeniden dene</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that begins the lesson.</extracomment>
        <translation>Başla</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Gerçek oyuna geç</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.
----------
{button} is the text of a button, such as &quot;Start&quot;.</extracomment>
        <translation>{button}: {key} tuşuna basın.</translation>
    </message>
    <message>
        <source>One switch goes to the next choice, and the other takes it.</source>
        <translation>Bir anahtar sonraki seçeneğe geçer, öbürü seçer.</translation>
    </message>
    <message>
        <source>Nothing was left to decide, so the ending played itself.</source>
        <translation>Karar verecek bir şey kalmadığı için oyun kendiliğinden bitti.</translation>
    </message>
    <message>
        <source>Your own game waits where you left it.</source>
        <translation>Kendi oyununuz bıraktığınız yerde bekliyor.</translation>
    </message>
    <message>
        <source>Next comes a real deal, and an easy one. It is Draw 1: the stock turns one card at a time, so you can reach them all.</source>
        <translation>Sırada gerçek ve kolay bir el var. Bu bir Tekli çekiş: kartlar birer birer açılır, yani hepsine ulaşabilirsiniz.</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Oyunuma dön</translation>
    </message>
    <message>
        <source>{left} and {right} move a cursor over the piles, and the {ask} key tells what you can do there.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>{left} ve {right} imleci yığınlarda gezdirir; {ask} tuşu orada ne yapabileceğinizi söyler.</translation>
    </message>
    <message>
        <source>Press {hint} for the hint. To play it, press {play}.</source>
        <extracomment>Each placeholder is a key, or a gamepad&apos;s button.</extracomment>
        <translation>İpucu için {hint} tuşuna basın. Onu oynamak için {play} tuşuna basın.</translation>
    </message>
    <message>
        <source>To draw until a card fits, press {key}.</source>
        <translation>Uyan kart gelene kadar çekmek için {key} tuşuna basın.</translation>
    </message>
    <message>
        <source>Press {key}.</source>
        <translation>{key} tuşuna basın.</translation>
    </message>
    <message>
        <source>Press {key}, the key of its column.</source>
        <translation>Kartın sütunu için {key} tuşuna basın.</translation>
    </message>
    <message>
        <source>Press {key}, the reserve&apos;s key.</source>
        <translation>Rezerv için {key} tuşuna basın.</translation>
    </message>
    <message>
        <source>Press {key}, the waste&apos;s key.</source>
        <translation>Iskarta için {key} tuşuna basın.</translation>
    </message>
    <message>
        <source>Move the cursor to it with {left} and {right}, then press {play_cursor}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button. &quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>İmleci {left} ve {right} ile karta götürün, sonra {play_cursor} tuşuna basın.</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>{piles} tuşları yığınları oynar. {draw} ile çekin. Üstteki kartları {ask} ile sorun, {hint} ile ipucu isteyin.</translation>
    </message>
    <message>
        <source>{piles} plays the card at the cursor. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button.</extracomment>
        <translation>{piles} imleçteki kartı oynar. Çekmek için {draw}, üstteki kartları sormak için {ask}, ipucu için {hint} tuşuna basın.</translation>
    </message>
    <message>
        <source>Choose Undo in the toolbar.</source>
        <translation>Araç çubuğunda Geri al düğmesini seçin.</translation>
    </message>
    <message>
        <source>Choose Hint in the toolbar.</source>
        <translation>Araç çubuğunda İpucu düğmesini seçin.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” in the toolbar or the Coach menu.</source>
        <translation>Araç çubuğundan veya Koç menüsünden “Hâlâ kazanabilir miyim?” sorusunu seçin.</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>İpucu ve Geri al araç çubuğunda.</translation>
    </message>
    <message>
        <source>Keep tapping the stock, even when it is empty.</source>
        <translation>Boşalsa da desteye dokunmayı sürdürün.</translation>
    </message>
    <message>
        <source>Keep clicking the stock, even when it is empty.</source>
        <translation>Boşalsa da desteye tıklamayı sürdürün.</translation>
    </message>
    <message>
        <source>Tap the stock.</source>
        <translation>Desteye dokunun.</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translation>Desteye tıklayın.</translation>
    </message>
    <message>
        <source>Click or tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Karta tıklayın veya dokunun.</translation>
    </message>
    <message>
        <source>Drag it there, or double-tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Kartı oraya sürükleyin veya karta çift dokunun.</translation>
    </message>
    <message>
        <source>Drag it there, or double-click it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Kartı oraya sürükleyin veya karta çift tıklayın.</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The card table.</extracomment>
        <translation>Masa</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>Açılış değeri</translation>
    </message>
    <message>
        <source>Move the 8 of hearts from the reserve onto the 7 of hearts.</source>
        <translation>Rezervdeki kupa sekizlisini kupa yedilisinin üstüne koyun.</translation>
    </message>
    <message>
        <source>Building down</source>
        <extracomment>Putting cards on a column in falling order of rank.</extracomment>
        <translation>Büyükten küçüğe</translation>
    </message>
    <message>
        <source>Move the 10 of diamonds onto the jack of clubs in column 1.</source>
        <translation>Karo onlusunu 1. sütundaki sinek valesinin üstüne koyun.</translation>
    </message>
    <message>
        <source>Turning the corner</source>
        <extracomment>Going from the ace to the king, or from the king to the ace.</extracomment>
        <translation>Papazdan asa</translation>
    </message>
    <message>
        <source>The ranks go round in a circle. In a column, a king goes on an ace. On a foundation, the ace follows the king.</source>
        <translation>Değerler bir halka gibi döner. Sütunda asın üstüne papaz konur. Temelde papazdan sonra as gelir.</translation>
    </message>
    <message>
        <source>Move the king of spades onto the ace of diamonds in column 2.</source>
        <translation>Maça papazını 2. sütundaki karo asının üstüne koyun.</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>Deste</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>Desteden çekin.</translation>
    </message>
    <message>
        <source>The waste</source>
        <translation>Iskarta</translation>
    </message>
    <message>
        <source>Only the waste&apos;s top card can be played, to a column or a foundation.</source>
        <translation>Iskartanın yalnızca en üstteki kartı, bir sütuna veya temele oynanabilir.</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Fikir değiştirmek</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns.</source>
        <translation>52 kartın hepsini dört temele çıkarınca kazanırsınız. Kartlar 13 kartlık rezervden ve ıskartaya açtığınız desteden gelir. Yolda dört sütunda bekleyebilirler.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank: 7 in this deal. Every foundation starts with a 7, then takes that suit&apos;s 8, and so on.</source>
        <translation>Temele dağıtılan ilk kart açılış değerini belirler: bu elde yedili. Her temel bir yediliyle başlar, sonra aynı takımın sekizlisini alır ve böyle sürer.</translation>
    </message>
    <message>
        <source>A card that cannot go up to a foundation yet can wait in a column, on a card one rank higher: red on black, or black on red.</source>
        <translation>Henüz temele çıkamayan kart, bir sütunda, kendinden bir büyük kartın üstünde bekleyebilir: siyahın üstüne kırmızı, kırmızının üstüne siyah.</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste.</source>
        <translation>Kapalı desteden ıskartaya her seferinde üç kart açılır.</translation>
    </message>
    <message>
        <source>Move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>Karo kızını 2. sütundaki maça papazının üstüne koyun.</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. You can take back any move.</source>
        <translation>Olur, ama rezervdeki kupa kızı da aynı yeri kullanabilirdi. Her hamleyi geri alabilirsiniz.</translation>
    </message>
    <message>
        <source>Undo the move.</source>
        <translation>Hamleyi geri alın.</translation>
    </message>
    <message>
        <source>The reserve first</source>
        <translation>Önce rezerv</translation>
    </message>
    <message>
        <source>The waste&apos;s cards come round again, but the reserve&apos;s top card blocks all those under it. When both fit, play the reserve&apos;s.</source>
        <translation>Iskartanın kartları yine gelir ama rezervin üst kartı altındakilerin yolunu keser. İkisi de uyuyorsa rezervinkini oynayın.</translation>
    </message>
    <message>
        <source>Move the queen of hearts from the reserve onto the king of spades.</source>
        <translation>Rezervdeki kupa kızını maça papazının üstüne koyun.</translation>
    </message>
    <message>
        <source>Moving a whole column</source>
        <translation>Bütün sütunu taşımak</translation>
    </message>
    <message>
        <source>A card moves with all that lie on it. An emptied column takes the reserve&apos;s top card at once, so moving a whole column frees a reserve card.</source>
        <translation>Bir kart, üstündekilerle birlikte taşınır. Boşalan sütuna hemen rezervin üst kartı gelir; yani bütün bir sütunu taşımak bir rezerv kartını kurtarır.</translation>
    </message>
    <message>
        <source>Move the jack of clubs onto the queen of hearts.</source>
        <translation>Sinek valesini kupa kızının üstüne koyun.</translation>
    </message>
    <message>
        <source>When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>Ne yapacağınızı göremezseniz ipucu, kazanmaya götüren bir hamle gösterir.</translation>
    </message>
    <message>
        <source>Ask for a hint, and make its move.</source>
        <translation>İpucu isteyin ve o hamleyi yapın.</translation>
    </message>
    <message>
        <source>Turning the waste over</source>
        <extracomment>The waste is turned face down, and becomes the stock again.</extracomment>
        <translation>Iskartayı çevirmek</translation>
    </message>
    <message>
        <source>When the stock is empty, one more draw turns the waste over, as often as you like. You took a card out, so other cards will come to the top.</source>
        <translation>Deste bitince bir kez daha çekmek ıskartayı çevirir; bunu istediğiniz kadar yapabilirsiniz. Aradan bir kart aldığınız için üste başka kartlar gelecek.</translation>
    </message>
    <message>
        <source>Go through the stock and round again, until the 7 of diamonds shows.</source>
        <translation>Desteyi bitirip yeni tura geçin; karo yedilisi gelene kadar çekin.</translation>
    </message>
    <message>
        <source>Going up by itself</source>
        <extracomment>A step&apos;s title: a card goes to its foundation by auto-play.</extracomment>
        <translation>Kendiliğinden çıkanlar</translation>
    </message>
    <message>
        <source>A card that the columns cannot need goes up by itself, as both black 7s did. The rest of the reserve waits only for the last 7.</source>
        <translation>Sütunlarda gerekmeyen kart, iki siyah yedili gibi kendiliğinden temele çıkar. Rezervin kalanı yalnızca son yediliyi bekliyor.</translation>
    </message>
    <message>
        <source>Move the 7 of diamonds to the empty foundation.</source>
        <translation>Karo yedilisini boş temele koyun.</translation>
    </message>
    <message>
        <source>An empty column</source>
        <translation>Boş sütun</translation>
    </message>
    <message>
        <source>The reserve is used up, so an empty column now stays empty until you fill it. Any card from the waste may go there.</source>
        <translation>Rezerv bitti; artık boş sütun, siz doldurana kadar boş kalır. Oraya ıskartadan herhangi bir kart konabilir.</translation>
    </message>
    <message>
        <source>Move the 3 of hearts from the waste into column 3.</source>
        <translation>Iskartadaki kupa üçlüsünü 3. sütuna koyun.</translation>
    </message>
    <message>
        <source>Asking the coach</source>
        <translation>Koça sormak</translation>
    </message>
    <message>
        <source>A wrong move can lose a deal. The coach can tell you if that has happened, and take you back to where you could win.</source>
        <translation>Yanlış bir hamle eli kaybettirebilir. Koç bunun olup olmadığını söyler ve sizi kazanabileceğiniz yere döndürebilir.</translation>
    </message>
    <message>
        <source>Ask whether you can still win.</source>
        <translation>Hâlâ kazanıp kazanamayacağınızı sorun.</translation>
    </message>
    <message>
        <source>The ending</source>
        <extracomment>A step&apos;s title: the last moves of a game.</extracomment>
        <translation>Oyun sonu</translation>
    </message>
    <message>
        <source>Once drawing and sending cards up are enough to win, the ending plays itself.</source>
        <translation>Kazanmak için çekmek ve temele çıkarmak yetiyorsa oyun kendiliğinden biter.</translation>
    </message>
    <message>
        <source>Your turn: play what fits, and draw when nothing does. Four moves can win.</source>
        <translation>Sıra sizde: uyanı oynayın, uyan yoksa çekin. Dört hamlede kazanabilirsiniz.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>İpucu</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>Yararlı hamle kalmadı. Bu her oyunda olabilir: birkaç hamleyi geri alın veya yeniden deneyin.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time.</extracomment>
        <translation>Üçlü çekiş</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>The name of the mode in which the stock turns one card at a time.</extracomment>
        <translation>Tekli çekiş</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>The name of a game: Canfield by stricter rules.</extracomment>
        <translation>Katı</translation>
    </message>
    <message>
        <source>Superior</source>
        <extracomment>The name of a game, also known as Superior Canfield.</extracomment>
        <translation>Üstün</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>The name of a game, in which the colours mix.</extracomment>
        <translation>Gökkuşağı</translation>
    </message>
    <message>
        <source>Storehouse</source>
        <extracomment>The name of a game, after its reserve.</extracomment>
        <translation>Ambar</translation>
    </message>
    <message>
        <source>One pass</source>
        <extracomment>A label: the stock is gone through only once.</extracomment>
        <translation>Tek tur</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <extracomment>A label. A pass is one time through the stock.</extracomment>
        <translation>Tur {number}, toplam {count}</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw.</source>
        <extracomment>A move in a list of moves: to turn cards from the stock.</extracomment>
        <translation>Çek.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <extracomment>A move in a list of moves: to make the waste the stock again.</extracomment>
        <translation>Iskartayı çevir.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <extracomment>Tells a move that was just made, and also offers one in a list. So it has no verb, or one that suits both. The same holds for &quot;{card} to column {number}.&quot; and the like.</extracomment>
        <translation>{card} temele.</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together, and the count includes it.</extracomment>
        <translation>
            <numerusform>{card} {number}. sütundaki {under:dat}, %Ln kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} onto {under} in column {number}.</source>
        <translation>{card} {number}. sütundaki {under:dat}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together.</extracomment>
        <translation>
            <numerusform>{card} {number}. sütuna, %Ln kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translation>{card} {number}. sütuna.</translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <extracomment>To the foundations, which wins the game.</extracomment>
        <translation>
            <numerusform>Kalan %Ln kart temele çıktı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste turned over.</source>
        <translation>Iskarta çevrildi.</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over, %Ln card(s).</source>
        <translation>
            <numerusform>Iskarta çevrildi, %Ln kart.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), and no card fits.</source>
        <extracomment>The player has drawn round the stock, or to its end, looking for a card to play.</extracomment>
        <translation>
            <numerusform>%Ln çekiş, uyan kart yok.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), into the next pass.</source>
        <extracomment>The waste was turned over on the way. A pass is one time through the stock.</extracomment>
        <translation>
            <numerusform>%Ln çekiş, sonraki tura geçildi.</numerusform>
        </translation>
    </message>
    <message>
        <source>That only moves it from one {rank} to another.</source>
        <extracomment>Said after a move that gains nothing: the cards lay on one king, and now lie on another.</extracomment>
        <translation>Bu yalnızca kartı bir {rank} üstünden alıp öbürüne koyar.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s).</source>
        <extracomment>The player has drawn this many times, with one key.</extracomment>
        <translation>
            <numerusform>%Ln çekiş.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: {cards}.</source>
        <extracomment>The cards that came to the top of the waste on the way, and could not be played.</extracomment>
        <translation>Geçilenler: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) found nothing, but there is a move on the table.</source>
        <extracomment>The player has drawn round the stock, and found no card to play there.</extracomment>
        <translation>
            <numerusform>%Ln çekişte uyan kart gelmedi ama masada bir hamle var.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number} takes {card}.</source>
        <extracomment>The reserve&apos;s top card has filled an emptied column.</extracomment>
        <translation>{number}. sütuna {card} geldi.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <extracomment>&quot;To go up&quot; is to go to a foundation, here and everywhere.</extracomment>
        <translation>
            <numerusform>%Ln kart temele çıktı: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} went up from the reserve.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards} rezervden temele çıktı.</translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card} rezervden temele çıktı.</translation>
    </message>
    <message>
        <source>{cards} went up from the waste.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards} ıskartadan temele çıktı.</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card} ıskartadan temele çıktı.</translation>
    </message>
    <message>
        <source>{cards} went up from column {number}.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards} {number}. sütundan temele çıktı.</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card} {number}. sütundan temele çıktı.</translation>
    </message>
    <message numerus="yes">
        <source>Holding {card}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that the player has picked up.</extracomment>
        <translation>
            <numerusform>{card} tutuldu, %Ln kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <extracomment>The player has picked this card up, and will choose where it goes.</extracomment>
        <translation>{card} tutuldu.</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <extracomment>The player has let go of the held card, which is where it was.</extracomment>
        <translation>{card} yerine bırakıldı.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>The last move has been taken back. What came back is told next.</extracomment>
        <translation>Geri alındı.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <extracomment>Like every &quot;back&quot; here, it tells what an undo did.</extracomment>
        <translation>
            <numerusform>%Ln kart temellerden döndü.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back from column {number}.</source>
        <extracomment>The card was drawn and built on that column, and both have been undone.</extracomment>
        <translation>{card} {number}. sütundan döndü.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) taken back.</source>
        <translation>
            <numerusform>%Ln çekiş iptal edildi.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>%Ln kart desteye döndü.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the stock&apos;s cards are back on the waste.</source>
        <extracomment>The player has undone the turning over of the waste.</extracomment>
        <translation>Destenin bütün kartları ıskartaya döndü.</translation>
    </message>
    <message>
        <source>{card} back in the reserve.</source>
        <translation>{card} rezerve döndü.</translation>
    </message>
    <message>
        <source>{card} back on the waste.</source>
        <translation>{card} ıskartaya döndü.</translation>
    </message>
    <message>
        <source>{card} back from its foundation.</source>
        <translation>{card} temelden döndü.</translation>
    </message>
    <message numerus="yes">
        <source>{card} back to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that went back together.</extracomment>
        <translation>
            <numerusform>{card} {number}. sütuna döndü, %Ln kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to column {number}.</source>
        <translation>{card} {number}. sütuna döndü.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>Yeni oyun</translation>
    </message>
    <message>
        <source>Grows with you: gentle, then fair, then hard</source>
        <extracomment>A level that rises as the player wins. The three words are the other levels&apos; names.</extracomment>
        <translation>Sizinle gelişir: kolay, dengeli, sonra zor</translation>
    </message>
    <message>
        <source>Any deal that can be won</source>
        <extracomment>In the list of levels: a deal of whatever difficulty.</extracomment>
        <translation>Kazanılabilen herhangi bir el</translation>
    </message>
    <message>
        <source>Gentle: the obvious moves win</source>
        <extracomment>A level of difficulty. Making the first obvious move each time wins such a deal.</extracomment>
        <translation>Kolay: ilk akla gelen hamleler kazandırır</translation>
    </message>
    <message>
        <source>Fair: careful play wins</source>
        <extracomment>A level. &quot;Fair&quot; as in a fair contest: it can be won without knowing the hidden cards.</extracomment>
        <translation>Dengeli: dikkatli oyun kazandırır</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>Zor: plan ister</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Düzey</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>El numarası</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: to deal the cards.</extracomment>
        <translation>Dağıt</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: to go on with the unfinished game of the kind that is chosen.</extracomment>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Günün eli</translation>
    </message>
    <message>
        <source>{game}: {line}</source>
        <extracomment>A game&apos;s name and what sets it apart, as a screen reader says them.</extracomment>
        <translation>{game}: {line}</translation>
    </message>
    <message>
        <source>Leave the number empty to get a deal that can be won.</source>
        <translation>Kazanılabilen bir el için numarayı boş bırakın.</translation>
    </message>
    <message>
        <source>Choose Continue to go back to your unfinished game.</source>
        <extracomment>&quot;Continue&quot; is the button of that name.</extracomment>
        <translation>Yarım kalan oyununuza dönmek için Devam et düğmesini seçin.</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 999999999.</source>
        <translation>El numarası 1 ile 999999999 arasında bir tam sayıdır.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>The settings file cannot be read at line {line}. The default settings are in use, and the file is kept as {file}.</source>
        <translation>Ayar dosyası okunamıyor (satır {line}). Varsayılan ayarlar kullanılıyor; dosya {file} adıyla saklandı.</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. Your last good settings are in use, and the file is kept as {file}.</source>
        <translation>Ayar dosyası okunamıyor (satır {line}). Son sağlam ayarlarınız kullanılıyor; dosya {file} adıyla saklandı.</translation>
    </message>
    <message>
        <source>These names in {file} are not settings, and have no effect: {names}.</source>
        <translation>{file} dosyasındaki şu adlar ayar değil ve etkisiz: {names}.</translation>
    </message>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>Şu ayarlar, değerleri hatalı olduğu için sıfırlandı: {names}. Eski dosya {file} adıyla saklandı.</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>Ayar dosyası daha yeni bir Canfield sürümüne ait. Dosyaya dokunulmayacak; değişiklikler yalnızca çıkana kadar geçerli.</translation>
    </message>
    <message>
        <source>The file of games and records was damaged, and is kept as {file}. What could be rescued is in use.</source>
        <translation>Oyun ve istatistik dosyası bozulmuştu; {file} adıyla saklandı. Kurtarılabilenler kullanılıyor.</translation>
    </message>
    <message>
        <source>The file of games and records was replaced by one that lacks some of your results. They are kept in {file}.</source>
        <translation>Oyun ve istatistik dosyası, bazı sonuçlarınızı içermeyen bir dosyayla değiştirilmiş. O sonuçlar {file} dosyasında saklanıyor.</translation>
    </message>
    <message>
        <source>The file of games and records was missing, so its automatic backup is in use.</source>
        <translation>Oyun ve istatistik dosyası bulunamadığı için otomatik yedeği kullanılıyor.</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>Oyun ve istatistik dosyası daha yeni bir Canfield sürümüne ait. Dosyaya dokunulmayacak; şimdi oynanan oyunlar kaydedilmez.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, and has now been finished.</source>
        <translation>Bir yedeğin geri yüklenmesi yarıda kalmıştı; şimdi tamamlandı.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, so nothing has changed.</source>
        <translation>Bir yedeğin geri yüklenmesi yarıda kaldı; hiçbir şey değişmedi.</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>Ayar dosyasındaki şu tuşlar veya eylemler tanınmadığı için atlandı: {names}.</translation>
    </message>
    <message>
        <source>Canfield cannot save just now: the disk may be full, or its folder locked. You can play on, and it will save as soon as it can.</source>
        <translation>Canfield şu anda kaydedemiyor: disk dolu veya klasörü kilitli olabilir. Devam edebilirsiniz; ilk fırsatta kaydedecek.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Kaydetme yeniden çalışıyor.</translation>
    </message>
    <message>
        <source>Something went wrong inside Canfield. Your game is safe. Details are in {file}.</source>
        <translation>Canfield içinde bir sorun oluştu. Oyununuz güvende. Ayrıntılar {file} dosyasında.</translation>
    </message>
    <message>
        <source>Cannot open {file}.</source>
        <translation>{file} açılamıyor.</translation>
    </message>
    <message>
        <source>Cannot save the game as {file}.</source>
        <translation>Oyun {file} adıyla kaydedilemiyor.</translation>
    </message>
    <message>
        <source>Opening {file}.</source>
        <translation>{file} açılıyor.</translation>
    </message>
    <message>
        <source>Game saved as {file}.</source>
        <translation>Oyun {file} adıyla kaydedildi.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Böyle bir dosya veya klasör yok.</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>İzniniz yok.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Bu bir klasör.</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <extracomment>{reason} is the operating system&apos;s error message.</extracomment>
        <translation>Sistemin yanıtı: {reason}.</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>Done</source>
        <extracomment>A button: the player has finished typing with a gamepad.</extracomment>
        <translation>Bitti</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>The keys of a keyboard on the screen.</extracomment>
        <translation>Karakterler</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The character between two words.</extracomment>
        <translation>Boşluk</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <extracomment>A joystick&apos;s button, in place of a key, as in &quot;Press Button 3.&quot;</extracomment>
        <translation>Düğme {number}</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <extracomment>In place of a key, as in &quot;Press D-pad up&quot;. The D-pad is a gamepad&apos;s cross of arrows.</extracomment>
        <translation>Yukarı yön</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>Aşağı yön</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>Sol yön</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>Sağ yön</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>The shape on a button of a PlayStation&apos;s gamepad. So are Circle, Square and Triangle.</extracomment>
        <translation>Çarpı</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Daire</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Kare</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Üçgen</translation>
    </message>
    <message>
        <source>Plug a gamepad or a joystick in at any time. The D-pad or the left stick moves the cursor, and {start} opens the menus.</source>
        <extracomment>In these paragraphs, each placeholder is the name of a gamepad&apos;s button.</extracomment>
        <translation>İstediğiniz an bir oyun kolu veya kumanda kolu takın. Yön tuşları veya sol çubuk imleci taşır, {start} menüleri açar.</translation>
    </message>
    <message>
        <source>While you hold cards, {east} puts them back. While a hint shows, {north} plays it. To get from the cards to the buttons on the screen, press {down}, or {west} in a review.</source>
        <translation>Kart tutarken {east} onları yerine bırakır. İpucu görünürken {north} onu oynar. Kartlardan ekrandaki düğmelere geçmek için {down}, incelemede ise {west} tuşuna basın.</translation>
    </message>
    <message>
        <source>In a menu or a window, {south} chooses and {east} goes back. {left_shoulder} and {right_shoulder} turn the pages, and {left_trigger} and {right_trigger} take you out of a long list. Where you can type, {south} opens a keyboard on the screen.</source>
        <translation>Menüde veya pencerede {south} seçer, {east} geri döner. Sayfaları {left_shoulder} ve {right_shoulder} çevirir; {left_trigger} ve {right_trigger} uzun bir listeden çıkarır. Yazı yazılan yerlerde {south} ekran klavyesini açar.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s), {which}</source>
        <extracomment>{which} is such as &quot;Pass 2 of 3&quot;.</extracomment>
        <translation>
            <numerusform>Deste, %Ln kart, {which}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <extracomment>What a screen reader calls a pile. Like all of this context, it has no full stop.</extracomment>
        <translation>
            <numerusform>Deste, %Ln kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, fits its foundation, %Ln card(s)</source>
        <translation>
            <numerusform>Iskarta, {card}, temele uyuyor, %Ln kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Iskarta, {card}, %Ln kart</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserve, {card}, %Ln left</source>
        <extracomment>The count is of the cards in the reserve, this one included.</extracomment>
        <translation>
            <numerusform>Rezerv, {card}, %Ln kart kaldı</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Temel {number}, {card}, %Ln kart</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number}: {card}</source>
        <translation>Sütun {number}: {card}</translation>
    </message>
    <message>
        <source>Column {number}: {first} down to {card}</source>
        <extracomment>The column&apos;s cards run in falling order from {first} to {card}.</extracomment>
        <translation>Sütun {number}: {first:abl} {card:dat}</translation>
    </message>
    <message>
        <source>{card}, card {number} of the reserve</source>
        <extracomment>A card of a reserve that lies face up. Its top card is number 1.</extracomment>
        <translation>{card}, rezervde sıra {number}</translation>
    </message>
    <message numerus="yes">
        <source>{card} and %Ln more card(s), column {number}</source>
        <extracomment>A card inside a column, and how many lie on it and would move with it.</extracomment>
        <translation>
            <numerusform>{card} ve %Ln kart daha, sütun {number}</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, end of column {number}</source>
        <extracomment>The card of a column that nothing covers.</extracomment>
        <translation>{card}, uçta, sütun {number}</translation>
    </message>
    <message>
        <source>Column {number}: empty</source>
        <translation>Sütun {number}: boş</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <extracomment>{rank} is such as &quot;7&quot; or &quot;queen&quot;.</extracomment>
        <translation>Temel {number}, boş, {rank} ile başlar</translation>
    </message>
    <message>
        <source>Reserve, empty</source>
        <translation>Rezerv, boş</translation>
    </message>
    <message>
        <source>Waste, empty</source>
        <translation>Iskarta, boş</translation>
    </message>
    <message>
        <source>Stock, empty, no more draws</source>
        <translation>Deste, boş, çekiş kalmadı</translation>
    </message>
    <message>
        <source>Stock, empty, turns the waste over</source>
        <extracomment>Pressing the empty stock makes the waste the stock again.</extracomment>
        <translation>Deste, boş, ıskartayı çevirir</translation>
    </message>
    <message>
        <source>Stock, empty</source>
        <translation>Deste, boş</translation>
    </message>
</context>
<context>
    <name>Pronunciation</name>
    <message>
        <source>No count needs spelling out.</source>
        <extracomment>Not a sentence. One line for each kind of count that a synthesiser misreads: the beginnings of the words that may follow it, a colon, and the numbers spelled out, such as &quot;carta jogada: 1=uma, 2=duas, 21=vinte e uma&quot;. The first line that applies is used.</extracomment>
        <translation>sütun ve: 1.=birinci, 2.=ikinci, 3.=üçüncü, 4.=dördüncü</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>Canfield&apos;dan=Kenfilddan
Canfield=Kenfild
Shift=Şift
Escape=İskeyp
Esc=İskeyp
Ctrl=Kontrol
Option=Opşın
solitaire=soliter
Braille=Breyl
Richard=Riçırd
1890&apos;larda=bin sekiz yüz doksanlarda</translation>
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
        <translation>Bulmaca</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: to pass on to the next puzzle.</extracomment>
        <translation>Atla</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: to leave the puzzles.</extracomment>
        <translation>Çık</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Yeniden dene</translation>
    </message>
    <message>
        <source>Play Draw 3</source>
        <translation>Üçlü çekiş oyna</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Sonraki bulmaca</translation>
    </message>
    <message>
        <source>Press {key} to hear which cards you will draw.</source>
        <translation>Çekeceğiniz kartları duymak için {key} tuşuna basın.</translation>
    </message>
    <message>
        <source>A moment from one of your games</source>
        <translation>Oyunlarınızdan bir an</translation>
    </message>
    <message>
        <source>Puzzle {number} (solved so far: {count})</source>
        <extracomment>{count} is how many puzzles the player has solved at the first try.</extracomment>
        <translation>Bulmaca {number} (çözülen: {count})</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>This and the next three are titles, without a full stop.</extracomment>
        <translation>Çözüldü</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>Öyle değil</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Daha iyi hamleyi bulun</translation>
    </message>
    <message>
        <source>Free the reserve card</source>
        <translation>Rezerv kartını kurtarın</translation>
    </message>
    <message>
        <source>The coach finds no fault with that move.</source>
        <translation>Koç bu hamlede bir kusur bulmadı.</translation>
    </message>
    <message>
        <source>Well done, the {card} is free.</source>
        <translation>Tebrikler, {card} kurtuldu.</translation>
    </message>
    <message>
        <source>That move clearly lowers your chance of winning.</source>
        <translation>Bu hamle kazanma olasılığınızı açıkça düşürür.</translation>
    </message>
    <message>
        <source>Now the {card} can never leave the reserve.</source>
        <translation>Artık {card} rezervden kurtulamaz.</translation>
    </message>
    <message>
        <source>That is the right idea. Keep going.</source>
        <translation>Doğru yoldasınız. Devam edin.</translation>
    </message>
    <message>
        <source>Try this: {move}</source>
        <extracomment>{move} is a whole sentence, such as &quot;Draw.&quot;</extracomment>
        <translation>Şunu deneyin: {move}</translation>
    </message>
    <message>
        <source>You played this: {move} There is a better move.</source>
        <extracomment>{move} is a whole sentence, such as &quot;2 of diamonds to column 3.&quot;</extracomment>
        <translation>Şunu oynadınız: {move} Daha iyi bir hamle var.</translation>
    </message>
    <message>
        <source>Get the {card} out of the reserve. Take care, as the obvious move loses.</source>
        <translation>{card:acc} rezervden kurtarın. Dikkat, ilk akla gelen hamle kaybettirir.</translation>
    </message>
    <message>
        <source>Draw 3 turns three cards at once, and only the top one can be played. Taking a card changes which ones come to the top the next time through the stock.</source>
        <translation>Üçlü çekişte üç kart birden açılır ve yalnızca en üstteki oynanır. Bir kart almak, sonraki turda üste gelen kartları değiştirir.</translation>
    </message>
    <message>
        <source>Before you send a card up, ask what you could still build on it.</source>
        <translation>Bir kartı temele çıkarmadan önce üstüne daha ne koyabileceğinizi düşünün.</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit the same place. Ask which of them does more for you.</source>
        <translation>Değeri ve rengi aynı iki kart aynı yere uyar. Hangisinin daha çok işe yarayacağını düşünün.</translation>
    </message>
    <message>
        <source>Part of a column can move to another, to uncover a card that you need.</source>
        <translation>Gereken bir kartın üstünü açmak için sütunun bir bölümü başka sütuna taşınabilir.</translation>
    </message>
    <message>
        <source>You need not play a waste card just because it fits. It can be in the way.</source>
        <translation>Iskarta kartını, uyuyor diye oynamak zorunda değilsiniz. Yolu tıkayabilir.</translation>
    </message>
    <message>
        <source>When you take a card from the waste, other cards come to the top the next time through the stock.</source>
        <translation>Iskartadan bir kart alınca sonraki turda üste başka kartlar gelir.</translation>
    </message>
    <message>
        <source>A waste card that you draw past may not come to the top again.</source>
        <translation>Çekip geçtiğiniz bir ıskarta kartı bir daha üste gelmeyebilir.</translation>
    </message>
    <message>
        <source>Before you play the reserve card, make room for the one under it.</source>
        <translation>Rezerv kartını oynamadan önce altındakine yer açın.</translation>
    </message>
    <message>
        <source>If a move can wait, look through the stock before you make it.</source>
        <translation>Hamle bekleyebiliyorsa önce desteye göz atın.</translation>
    </message>
    <message>
        <source>Look at every move before you choose one.</source>
        <translation>Seçmeden önce bütün hamlelere bakın.</translation>
    </message>
    <message>
        <source>Next pass through the stock</source>
        <extracomment>A heading over cards in groups of three. A pass is one time through the stock.</extracomment>
        <translation>Destenin sonraki turu</translation>
    </message>
    <message>
        <source>The rest of this pass</source>
        <translation>Bu turun kalanı</translation>
    </message>
    <message>
        <source>an unseen card</source>
        <extracomment>It stands for a card&apos;s name, and takes the same forms.</extracomment>
        <translation>görülmemiş bir kart|acc=görülmemiş bir kartı|dat=görülmemiş bir karta|abl=görülmemiş bir karttan|gen=görülmemiş bir kartın</translation>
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
        <translation>as</translation>
    </message>
    <message>
        <source>2</source>
        <translation>ikili</translation>
    </message>
    <message>
        <source>3</source>
        <translation>üçlü</translation>
    </message>
    <message>
        <source>4</source>
        <translation>dörtlü</translation>
    </message>
    <message>
        <source>5</source>
        <translation>beşli</translation>
    </message>
    <message>
        <source>6</source>
        <translation>altılı</translation>
    </message>
    <message>
        <source>7</source>
        <translation>yedili</translation>
    </message>
    <message>
        <source>8</source>
        <translation>sekizli</translation>
    </message>
    <message>
        <source>9</source>
        <translation>dokuzlu</translation>
    </message>
    <message>
        <source>10</source>
        <translation>onlu</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>vale</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>kız</translation>
    </message>
    <message>
        <source>king</source>
        <translation>papaz</translation>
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
        <source>Play this deal</source>
        <translation>Bu eli oyna</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Sonucu kopyala</translation>
    </message>
    <message>
        <source>Earlier</source>
        <extracomment>A button: to the month before.</extracomment>
        <translation>Önceki</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>A button: to the month after.</extracomment>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Önceki ay</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Sonraki ay</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Kazanıldı</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Yardımla kazanıldı</translation>
    </message>
    <message>
        <source>Counts for a streak</source>
        <extracomment>Of a daily deal that was begun on its own date, and won.</extracomment>
        <translation>Seriye sayılır</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>Of a daily deal that waits where the player left it.</extracomment>
        <translation>Yarım kaldı</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Kaybedildi</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Kaçırıldı</translation>
    </message>
    <message>
        <source>Headings: {names}.</source>
        <extracomment>The column headings of a table of figures, for a screen reader.</extracomment>
        <translation>Başlıklar: {names}.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A column heading, over a range of games such as &quot;21 to 40&quot;.</extracomment>
        <translation>Oyunlar</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>A column heading, over the date of the last of those games.</extracomment>
        <translation>Bitiş</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>Yardımsız</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Zaman içinde kazanma oranı</translation>
    </message>
    <message>
        <source>Cards up in lost games</source>
        <translation>Yenilgilerde çıkan kartlar</translation>
    </message>
    <message>
        <source>Cards up</source>
        <extracomment>How many cards reached the foundations.</extracomment>
        <translation>Çıkan kart</translation>
    </message>
    <message>
        <source>Cards up, on average</source>
        <translation>Ortalama çıkan kart</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>Yardımsız kazanılan</translation>
    </message>
    <message>
        <source>Win rate by level</source>
        <translation>Düzeye göre kazanma oranı</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Düzey</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>İstatistikler</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Dışa aktar…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Sıfırla…</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>A column heading: how many cards a draw turns, 3 or 1.</extracomment>
        <translation>Çekiş</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Kazanma oranı</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Düzeyler</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>A page: the calendar of the daily deals.</extracomment>
        <translation>Günlük eller</translation>
    </message>
    <message>
        <source>An earlier Canfield did not keep this game&apos;s moves.</source>
        <translation>Eski bir Canfield sürümü bu oyunun hamlelerini saklamamış.</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <translation>Bu oyunda incelenecek hamle yok.</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Before a list of the games, such as &quot;Draw 3&quot; and &quot;Rainbow&quot;.
----------
A column heading: Canfield, or the name of a relative such as Rainbow.</extracomment>
        <translation>Oyun</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>A page: what the player&apos;s mistakes cost, over time.</extracomment>
        <translation>Hatalar</translation>
    </message>
    <message>
        <source>Export all your games</source>
        <translation>Bütün oyunları dışa aktar</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV dosyaları (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>{mode} için özet, oyunlar ve takvim silinecek. Bunları yalnızca aldığınız bir yedek geri getirebilir. Daha önce oynadığınız eller, en iyi süre ve en az hamle rekorlarında yine sayılmaz.</translation>
    </message>
    <message>
        <source>Reset the records?</source>
        <translation>İstatistikler sıfırlansın mı?</translation>
    </message>
    <message>
        <source>Erase them</source>
        <translation>Sil</translation>
    </message>
    <message>
        <source>The records are reset.</source>
        <translation>İstatistikler sıfırlandı.</translation>
    </message>
    <message>
        <source>The records cannot be reset just now.</source>
        <translation>İstatistikler şu anda sıfırlanamıyor.</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>The main numbers of the records, such as the win rate.</extracomment>
        <translation>Özet</translation>
    </message>
    <message>
        <source>Your games, newest first</source>
        <translation>Oyunlarınız, yeniden eskiye</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>Before the number of a page of the list of games.</extracomment>
        <translation>Sayfa</translation>
    </message>
    <message>
        <source>Every game that you finish will be listed here, to review or to play again.</source>
        <translation>Bitirdiğiniz her oyun, incelemeniz veya yeniden oynamanız için burada listelenir.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Yeniden oyna</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: to go through a finished game with the coach.</extracomment>
        <translation>İncele</translation>
    </message>
    <message>
        <source>Copy number</source>
        <extracomment>A button: copies the deal&apos;s number.</extracomment>
        <translation>Numarayı kopyala</translation>
    </message>
    <message>
        <source> of {pages}</source>
        <extracomment>After the number of a page, with its space: &quot;3 of 40&quot;.</extracomment>
        <translation> / {pages}</translation>
    </message>
    <message>
        <source>Calendar.</source>
        <translation>Takvim.</translation>
    </message>
    <message>
        <source>Of wins without help, on a deal not played before</source>
        <extracomment>Under the best time and the fewest moves: which wins count for them.</extracomment>
        <translation>Yalnızca ilk kez oynanıp yardımsız kazanılan eller</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Galibiyet serisi</translation>
    </message>
    <message>
        <source>Longest: {count}</source>
        <extracomment>Under the number of wins in a row: the longest such streak.</extracomment>
        <translation>En uzun: {count}</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>En iyi süre</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>En az hamle</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>henüz yok</translation>
    </message>
    <message>
        <source>{label}: {value}. {detail}.</source>
        <extracomment>A figure of the records as it is spoken: &quot;Win rate: 60%. 3 of 5 finished games.&quot;</extracomment>
        <translation>{label}: {value}. {detail}.</translation>
    </message>
    <message>
        <source>Of all finished games</source>
        <extracomment>Under a win rate, before there is one.</extracomment>
        <translation>Biten bütün oyunlarda</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %Ln finished game(s)</source>
        <extracomment>Under a win rate: &quot;3 of 5 finished games&quot;.</extracomment>
        <translation>
            <numerusform>Biten %Ln oyunda {won} galibiyet</numerusform>
        </translation>
    </message>
    <message>
        <source>Points lost per game</source>
        <extracomment>A column heading: percentage points of the chance to win that mistakes cost.</extracomment>
        <translation>Oyun başına puan kaybı</translation>
    </message>
    <message>
        <source>The cost of your mistakes over time</source>
        <translation>Zaman içinde hatalarınızın bedeli</translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start} ile {end} arası</translation>
    </message>
    <message>
        <source>Practise it with puzzles</source>
        <extracomment>A button that opens puzzles for the player&apos;s commonest kind of mistake.</extracomment>
        <translation>Bulmacalarla çalış</translation>
    </message>
    <message>
        <source>Going by your recent mistakes, this is the skill to practise: {skill}.</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Son hatalarınıza göre çalışmanız gereken beceri: {skill}.</translation>
    </message>
    <message>
        <source>There are too few games for a chart. It appears once you have finished {count}.</source>
        <extracomment>{count} is a number of games.</extracomment>
        <translation>Grafik için oyun sayısı yetersiz. Grafik, {count} oyun bitirdiğinizde görünür.</translation>
    </message>
    <message numerus="yes">
        <source>In your latest games, mistakes cut your chance of winning by %Ln percentage point(s) per game. At the start of this chart, the figure was {then}.</source>
        <extracomment>{then} is a number of percentage points too.</extracomment>
        <translation>
            <numerusform>Son oyunlarınızda hatalar, kazanma olasılığınızı oyun başına %Ln puan düşürdü. Grafiğin başında bu kayıp {then} puandı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win, with and without help, as time goes by.</source>
        <translation>Bir oyun bitirin; bu grafik, yardımlı ve yardımsız ne sıklıkla kazandığınızı zaman içinde göstersin.</translation>
    </message>
    <message numerus="yes">
        <source>You won {rate} of your last %Ln game(s), and {unhelped} without help.</source>
        <extracomment>{rate} and {unhelped} are percentages.</extracomment>
        <translation>
            <numerusform>Son %Ln oyunda kazanma oranınız {rate}, yardımsız {unhelped}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of your first %Ln game(s) you won {rate}.</source>
        <extracomment>{rate} is a percentage.</extracomment>
        <translation>
            <numerusform>İlk %Ln oyunda kazanma oranınız {rate}.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you lose a game, this chart will show how near you came: how many of the 52 cards went up.</source>
        <translation>Bir oyun kaybettiğinizde bu grafik ne kadar yaklaştığınızı, yani 52 karttan kaçının temele çıktığını gösterir.</translation>
    </message>
    <message numerus="yes">
        <source>In your last %Ln lost game(s), {mean} of the 52 cards went up on average.</source>
        <translation>
            <numerusform>Kaybettiğiniz son %Ln oyunda 52 karttan ortalama {mean} tanesi temele çıktı.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your first %Ln lost game(s), the average was {mean}.</source>
        <extracomment>{mean} is how many of the 52 cards went up.</extracomment>
        <translation>
            <numerusform>Kaybettiğiniz ilk %Ln oyunda ortalama {mean} karttı.</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>In place of a mean, where no game was lost.</extracomment>
        <translation>yok</translation>
    </message>
    <message>
        <source>Unrated</source>
        <extracomment>Deals that are not known to be gentle, fair or hard.</extracomment>
        <translation>Belirsiz</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win gentle, fair and hard deals.</source>
        <translation>Bir oyun bitirin; bu grafik kolay, dengeli ve zor elleri ne sıklıkla kazandığınızı göstersin.</translation>
    </message>
    <message>
        <source>{level}: {rate}.</source>
        <extracomment>A level and its win rate, such as &quot;Hard: 40%.&quot;</extracomment>
        <translation>{level}: {rate}.</translation>
    </message>
    <message>
        <source>Your win rate at each level.</source>
        <translation>Her düzeydeki kazanma oranınız.</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
        <extracomment>The result of a game in which Show me made moves.</extracomment>
        <translation>Kaybedildi, çözüm gösterildi</translation>
    </message>
    <message>
        <source>Lost with help</source>
        <translation>Kaybedildi, yardım alındı</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Tarih</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A column heading: the number of the deal.</extracomment>
        <translation>El</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Sonuç</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Hamle</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <translation>{number} numaralı el.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Evet</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Hayır</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>A column heading: when the game ended.</extracomment>
        <translation>Bitiş</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>A column heading: the date whose daily deal it was.</extracomment>
        <translation>Günlük el</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Yardımla</translation>
    </message>
    <message>
        <source>Played before</source>
        <translation>Önceden oynanmış</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Saniye</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Baştan başlama</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>No card can go to a foundation now.</source>
        <translation>Şu anda temele çıkabilen kart yok.</translation>
    </message>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card:gen} gidecek yeri yok.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>Deste ve ıskarta boş.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a red {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card} {number}. sütuna konamaz: oraya kırmızı {rank} gerek.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card} {number}. sütuna konamaz: oraya siyah {rank} gerek.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <extracomment>{next} is a card.</extracomment>
        <translation>{card} temele çıkamaz: orada sıradaki kart {next}.</translation>
    </message>
    <message>
        <source>The rules of this game do not let you go through the stock again.</source>
        <translation>Bu oyunun kuralları destede yeni bir tura izin vermiyor.</translation>
    </message>
    <message>
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card} yerinde kalır: temelden kart geri alınmaz.</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card} zaten o sütunda.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: only whole columns move in this game.</source>
        <translation>{card} oraya konamaz: bu oyunda sütunlar yalnızca bütün olarak taşınır.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: an empty column takes only the waste&apos;s card.</source>
        <translation>{card} oraya konamaz: boş sütuna yalnızca ıskartanın kartı konur.</translation>
    </message>
    <message>
        <source>{card} is covered: only the reserve&apos;s top card plays.</source>
        <translation>{card:gen} üstü kapalı: rezervin yalnızca üst kartı oynanır.</translation>
    </message>
    <message>
        <source>{card} is covered: only the waste&apos;s top card plays.</source>
        <translation>{card:gen} üstü kapalı: ıskartanın yalnızca üst kartı oynanır.</translation>
    </message>
    <message>
        <source>{card} is covered: cards go up one at a time.</source>
        <translation>{card:gen} üstü kapalı: kartlar temele birer birer çıkar.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs {next}.</source>
        <extracomment>&quot;It&quot; is the column. {next} is a card.</extracomment>
        <translation>{card} {number}. sütuna konamaz: oraya {next} gerek.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs any {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card} {number}. sütuna konamaz: oraya herhangi bir {rank} gerek.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Geri alınacak bir şey yok.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Yinelenecek bir şey yok.</translation>
    </message>
    <message>
        <source>You are holding no card.</source>
        <translation>Kart tutmuyorsunuz.</translation>
    </message>
    <message>
        <source>This game is already won.</source>
        <translation>Bu oyun zaten kazanıldı.</translation>
    </message>
    <message>
        <source>The coach found no earlier point from which this game can be won.</source>
        <translation>Koç, bu oyunun kazanılabileceği daha önceki bir nokta bulamadı.</translation>
    </message>
    <message>
        <source>The coach could not be started, so there is no answer.</source>
        <translation>Koç başlatılamadığı için yanıt yok.</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>Buradan bilinen bir kazanma yolu olmadığı için gösterilecek çözüm yok.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>Bu şu anda yapılamaz.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>There is no move to review yet.</source>
        <translation>Henüz incelenecek hamle yok.</translation>
    </message>
    <message>
        <source>This game is too long to review.</source>
        <translation>Bu oyun incelenemeyecek kadar uzun.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A panel&apos;s title: the analysis of a game.</extracomment>
        <translation>İnceleme</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <extracomment>The line of a chart: the estimated chance to win.</extracomment>
        <translation>Kazanma olasılığı</translation>
    </message>
    <message>
        <source>Moves played</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>Oynanan hamle</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Değerlendirme</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>A button: to the previous move of the game.</extracomment>
        <translation>Önceki</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next move of the game.</extracomment>
        <translation>Sonraki</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Önceki hamle</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Sonraki hamle</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>A button: to practise from the position that is shown.</extracomment>
        <translation>Buradan devam et</translation>
    </message>
    <message>
        <source>Continue your practice</source>
        <extracomment>A button: back to a practice game that was left for the review.</extracomment>
        <translation>Alıştırmayı sürdür</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>İncelemeye dön</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Close the review?</source>
        <translation>İnceleme kapatılsın mı?</translation>
    </message>
    <message>
        <source>Your practice is not finished, and closing the review ends it.</source>
        <translation>Alıştırmanız bitmedi; incelemeyi kapatırsanız sona erer.</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>İncelemeyi kapat</translation>
    </message>
    <message>
        <source>There is no other turning point that way.</source>
        <extracomment>The player asked for the previous or the next mistake, stroke of luck or the like.</extracomment>
        <translation>O yönde başka dönüm noktası yok.</translation>
    </message>
    <message>
        <source>The review has no mistake to explain here.</source>
        <translation>İncelemede burada açıklanacak bir hata yok.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Oyun inceleniyor…</translation>
    </message>
    <message>
        <source>You made no clear mistake, and the cards fell kindly.</source>
        <extracomment>&quot;The cards fell&quot; is about the luck of the cards that turned up, here and below.</extracomment>
        <translation>Belirgin bir hata yapmadınız, kartlar da iyi geldi.</translation>
    </message>
    <message>
        <source>You made no clear mistake, and your luck was average.</source>
        <translation>Belirgin bir hata yapmadınız, şansınız da ortalamaydı.</translation>
    </message>
    <message>
        <source>You made no clear mistake, but the cards fell badly.</source>
        <translation>Belirgin bir hata yapmadınız ama kartlar kötü geldi.</translation>
    </message>
    <message>
        <source>You played well, and the cards fell kindly.</source>
        <translation>İyi oynadınız, kartlar da iyi geldi.</translation>
    </message>
    <message>
        <source>You played well, and your luck was average.</source>
        <translation>İyi oynadınız, şansınız da ortalamaydı.</translation>
    </message>
    <message>
        <source>You played well, but the cards fell badly.</source>
        <translation>İyi oynadınız ama kartlar kötü geldi.</translation>
    </message>
    <message>
        <source>The cards fell kindly, but you gave chances away.</source>
        <extracomment>To give chances away is to lower one&apos;s chance to win by weak moves.</extracomment>
        <translation>Kartlar iyi geldi ama fırsatları kaçırdınız.</translation>
    </message>
    <message>
        <source>Your luck was average, but you gave chances away.</source>
        <translation>Şansınız ortalamaydı ama fırsatları kaçırdınız.</translation>
    </message>
    <message>
        <source>You gave chances away, and the cards fell badly too.</source>
        <translation>Fırsatları kaçırdınız, kartlar da kötü geldi.</translation>
    </message>
    <message>
        <source>How this game went depends on whether auto-play was on.</source>
        <translation>Bu oyunun nasıl gittiği, otomatik oynamanın açık olup olmadığına bağlı.</translation>
    </message>
    <message>
        <source>Your only clear mistake was move {number}.</source>
        <translation>Tek belirgin hatanız {number} numaralı hamleydi.</translation>
    </message>
    <message>
        <source>Your costliest mistake was move {number}.</source>
        <translation>En pahalı hatanız {number} numaralı hamleydi.</translation>
    </message>
    <message>
        <source>With auto-play on, this game could never be won.</source>
        <translation>Otomatik oynama açıkken bu oyun baştan beri kazanılamazdı.</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>Bu oyun baştan beri kazanılamazdı.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this game could ever be won.</source>
        <translation>Koç, bu oyunun baştan kazanılabilir olup olmadığını belirleyemedi.</translation>
    </message>
    <message>
        <source>After move {lost}, not even a player who knew every card could win.</source>
        <extracomment>{won} and {lost} are the numbers of moves, here and below.</extracomment>
        <translation>Her kartı bilen biri bile {lost} numaralı hamleden sonra kazanamazdı.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, nobody could.</source>
        <translation>Her kartı bilen biri {won} numaralı hamleden önce hâlâ kazanabilirdi. Sonrasında kimse kazanamazdı.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, the coach found no win.</source>
        <translation>Her kartı bilen biri {won} numaralı hamleden önce hâlâ kazanabilirdi. Sonrasında koç bir kazanma yolu bulamadı.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After move {lost}, nobody could.</source>
        <translation>Her kartı bilen biri {won} numaralı hamleden önce hâlâ kazanabilirdi. Ama {lost} numaralı hamleden sonra kimse kazanamazdı.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, that move was not a clear mistake.</source>
        <extracomment>&quot;That move&quot; is the one after which the game could not be won.</extracomment>
        <translation>Gördüğünüz kartlara göre o hamle belirgin bir hata değildi.</translation>
    </message>
    <message>
        <source>Mistakes are judged only by the cards you had seen.</source>
        <translation>Hatalar yalnızca o ana kadar gördüğünüz kartlara göre değerlendirilir.</translation>
    </message>
    <message>
        <source>The coach tried many ways in which the hidden cards could lie, and drawing first did clearly better.</source>
        <translation>Koç kapalı kartların birçok olası dizilişini denedi; önce çekmek açıkça daha iyi sonuç verdi.</translation>
    </message>
    <message>
        <source>It is not known whether auto-play was on in this game, so the review says only what is true either way.</source>
        <translation>Bu oyunda otomatik oynamanın açık olup olmadığı bilinmiyor; inceleme yalnızca iki durumda da doğru olanı söylüyor.</translation>
    </message>
    <message>
        <source>The chart assumes that auto-play was on.</source>
        <translation>Grafik, otomatik oynamanın açık olduğunu varsayıyor.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play on, as it is set now.</source>
        <translation>Bu dosya, şimdiki ayardaki gibi otomatik oynama açıkken değerlendirildi.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play off, as it is set now.</source>
        <translation>Bu dosya, şimdiki ayardaki gibi otomatik oynama kapalıyken değerlendirildi.</translation>
    </message>
    <message>
        <source>Don&apos;t send a card up too soon</source>
        <extracomment>This and the next eight are titles, each a piece of advice. &quot;Up&quot; is to a foundation.</extracomment>
        <translation>Kartı erken çıkarmayın</translation>
    </message>
    <message>
        <source>Choose between similar cards</source>
        <extracomment>Two cards of one rank and colour, which fit the same place.</extracomment>
        <translation>Benzer kartlardan doğrusunu seçin</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>Sütunu bölün</translation>
    </message>
    <message>
        <source>Leave a card in the waste</source>
        <translation>Kartı ıskartada bırakın</translation>
    </message>
    <message>
        <source>Bring other cards to the top</source>
        <extracomment>Taking a card from the waste changes which cards later draws bring to its top.</extracomment>
        <translation>Üste başka kartlar getirin</translation>
    </message>
    <message>
        <source>Play before you draw again</source>
        <translation>Yeniden çekmeden önce oynayın</translation>
    </message>
    <message>
        <source>Prepare for the next reserve card</source>
        <translation>Sıradaki rezerv kartına hazırlanın</translation>
    </message>
    <message>
        <source>Look through the stock first</source>
        <translation>Önce desteye göz atın</translation>
    </message>
    <message>
        <source>Compare your moves</source>
        <translation>Hamlelerinizi karşılaştırın</translation>
    </message>
    <message>
        <source>Move {number}: {skill}</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Hamle {number}: {skill}</translation>
    </message>
    <message numerus="yes">
        <source>It cut your chance by about %Ln percentage point(s), or more.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning.</extracomment>
        <translation>
            <numerusform>Bu hata, kazanma olasılığınızı yaklaşık %Ln puan veya daha çok düşürdü.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cut your chance from about {before} to {after}.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning. The placeholders are percentages.</extracomment>
        <translation>Bu hatayla kazanma olasılığınız yaklaşık {before} iken {after} oldu.</translation>
    </message>
    <message>
        <source>Chance: from about {before} to {after}.</source>
        <extracomment>Under the title of a mistake. The placeholders are the estimated chances to win.</extracomment>
        <translation>Olasılık: yaklaşık {before} iken {after} oldu.</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better, after drawing: {better}</source>
        <extracomment>{played} and {better} are whole sentences, each naming a move, here and in the next.</extracomment>
        <translation>Hamle {number} hataydı: {played} Çektikten sonra daha iyisi: {better}</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better: {better}</source>
        <translation>Hamle {number} hataydı: {played} Daha iyisi: {better}</translation>
    </message>
    <message>
        <source>Your chance went from about {before} to {after}.</source>
        <extracomment>The placeholders are percentages.</extracomment>
        <translation>Kazanma olasılığınız yaklaşık {before} iken {after} oldu.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, your chance to win was about {share}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>Gördüğünüz kartlara göre kazanma olasılığınız {share} dolayındaydı.</translation>
    </message>
    <message numerus="yes">
        <source>{share} with %Ln card(s)</source>
        <extracomment>An item of a list: the chance to win while the reserve had that many cards.</extracomment>
        <translation>
            <numerusform>%Ln kartla {share}</numerusform>
        </translation>
    </message>
    <message>
        <source>Your estimated chance to win, as the reserve got smaller: {list}.</source>
        <extracomment>{list} has items such as &quot;50% with 13 cards&quot;.</extracomment>
        <translation>Rezerv azaldıkça tahmini kazanma olasılığınız: {list}.</translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the turning points, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The turning points are mistakes, strokes of luck and the like.</extracomment>
        <translation>{left} ve {right} hamlelerde gezinir, {up} ve {down} dönüm noktalarına atlar, {enter} oyunu oradan sürdürür.</translation>
    </message>
    <message>
        <source>Press {key} to find out why.</source>
        <extracomment>Why a move was a mistake.</extracomment>
        <translation>Nedenini öğrenmek için {key} tuşuna basın.</translation>
    </message>
    <message>
        <source>Practice from move {number}</source>
        <extracomment>A title. &quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>{number} numaralı hamleden alıştırma</translation>
    </message>
    <message>
        <source>Your game and your records stay as they are.</source>
        <translation>Oyununuz ve istatistikleriniz olduğu gibi kalır.</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <extracomment>&quot;That&quot; is the move that has just been told.</extracomment>
        <translation>Bu bir hataydı.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>%Ln hamlede kazanıldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky: the cards drawn up to move {number} came in a good order.</source>
        <translation>Şans: {number} numaralı hamleye kadar çekilen kartlar iyi bir sırayla geldi.</translation>
    </message>
    <message>
        <source>Unlucky: the cards drawn up to move {number} came in a bad order.</source>
        <translation>Şanssızlık: {number} numaralı hamleye kadar çekilen kartlar kötü bir sırayla geldi.</translation>
    </message>
    <message>
        <source>Lucky: at move {number} the reserve turned up the {cards}.</source>
        <extracomment>{cards} is one card or a list, here and in the next.</extracomment>
        <translation>Şans: {number} numaralı hamlede rezervden {cards} açıldı.</translation>
    </message>
    <message>
        <source>Unlucky: at move {number} the reserve turned up the {cards}.</source>
        <translation>Şanssızlık: {number} numaralı hamlede rezervden {cards} açıldı.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Bu oyun hâlâ kazanılabilir.</translation>
    </message>
    <message>
        <source>{key} goes back to the review.</source>
        <translation>{key} tuşu incelemeye döndürür.</translation>
    </message>
    <message>
        <source>Before the first move.</source>
        <translation>İlk hamleden önce.</translation>
    </message>
    <message>
        <source>After move {number} of {count}.</source>
        <translation>{number} numaralı hamleden sonra, toplam {count} hamle.</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <extracomment>{move} is one or more whole sentences.</extracomment>
        <translation>Hamle {number}: {move}</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>Bu son hamleydi.</translation>
    </message>
    <message>
        <source>Next: {move}</source>
        <extracomment>{move} is a whole sentence: the move that was played next.</extracomment>
        <translation>Sıradaki: {move}</translation>
    </message>
    <message>
        <source>Mistake</source>
        <extracomment>The key to the marks in a chart, as is &quot;Luck&quot;.</extracomment>
        <translation>Hata</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Şans</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>A button: put the position that a sentence speaks of on the table.</extracomment>
        <translation>Göster</translation>
    </message>
    <message>
        <source>Show the last position that could be won</source>
        <translation>Kazanılabilen son konumu göster</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button beside a mistake.</extracomment>
        <translation>Neden?</translation>
    </message>
    <message>
        <source>Why was move {number} a mistake?</source>
        <translation>Hamle {number} neden hataydı?</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>Under the picture of a move, as are the next two. Keep each to about 20 letters.</extracomment>
        <translation>Oynadığınız</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Daha iyisi</translation>
    </message>
    <message>
        <source>Better, after drawing</source>
        <translation>Çekince daha iyisi</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Cloth</source>
        <translation>Çuha</translation>
    </message>
    <message>
        <source>The theme&apos;s cloth</source>
        <translation>Temanın çuhası</translation>
    </message>
    <message>
        <source>Back of the cards</source>
        <translation>Kart sırtı</translation>
    </message>
    <message>
        <source>The theme&apos;s back</source>
        <extracomment>The back of the cards that comes with the theme.</extracomment>
        <translation>Temanın kart sırtı</translation>
    </message>
    <message>
        <source>Choose the colour of each suit</source>
        <translation>Her takımın rengini seç</translation>
    </message>
    <message>
        <source>Hard to read, as the contrast is poor: {suits}.</source>
        <extracomment>{suits} is a list, such as &quot;Clubs, Hearts&quot;.</extracomment>
        <translation>Karşıtlık düşük olduğu için zor okunuyor: {suits}.</translation>
    </message>
    <message>
        <source>A red suit and a black suit now have the same colour.</source>
        <translation>Kırmızı bir takımla siyah bir takım şimdi aynı renkte.</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Sinek</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Karo</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Kupa</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Maça</translation>
    </message>
    <message>
        <source>The theme&apos;s clubs</source>
        <extracomment>The colour that the theme gives this suit.</extracomment>
        <translation>Temanın sinek rengi</translation>
    </message>
    <message>
        <source>The theme&apos;s diamonds</source>
        <translation>Temanın karo rengi</translation>
    </message>
    <message>
        <source>The theme&apos;s hearts</source>
        <translation>Temanın kupa rengi</translation>
    </message>
    <message>
        <source>The theme&apos;s spades</source>
        <translation>Temanın maça rengi</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>A page of the settings: those that most players want.</extracomment>
        <translation>Genel</translation>
    </message>
    <message>
        <source>Seeing</source>
        <extracomment>A page of the settings: how the table looks, and aids for low vision.</extracomment>
        <translation>Görme</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the settings: speech and sound.</extracomment>
        <translation>İşitme</translation>
    </message>
    <message>
        <source>Moving</source>
        <extracomment>A page of the settings: keys, mouse and switches, for hands that find them hard.</extracomment>
        <translation>Hareket</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Ayarlar</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Sayfalar</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Dil</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <extracomment>The game sends safe cards to the foundations by itself.</extracomment>
        <translation>Otomatik oynama</translation>
    </message>
    <message>
        <source>Card size</source>
        <translation>Kart boyutu</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Yazı boyutu</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>Efekt ses düzeyi</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>Sütunlarda artık gerekmeyen kartlar kendiliğinden temele çıkar.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <extracomment>The game plays the last moves of a sure win by itself.</extracomment>
        <translation>Otomatik bitirme</translation>
    </message>
    <message>
        <source>The game plays itself out once the rest is routine.</source>
        <translation>Gerisi belli olunca oyun kendiliğinden tamamlanır.</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Süreyi göster</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <translation>Kazanıp kazanamayacağımı hep göster</translation>
    </message>
    <message>
        <source>A win then counts as a win with help.</source>
        <translation>O zaman galibiyet, yardımla kazanılmış sayılır.</translation>
    </message>
    <message>
        <source>Describe every move in words</source>
        <translation>Her hamleyi yazıyla anlat</translation>
    </message>
    <message>
        <source>The words appear in a bar under the table.</source>
        <translation>Yazı, masanın altındaki çubukta görünür.</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translation>Kartı tek tıkla oyna</translation>
    </message>
    <message>
        <source>It goes to its foundation if it can, or else to a column. For any other move, use Choose a move in the Accessibility menu.</source>
        <extracomment>&quot;It&quot; is the card. &quot;Choose a move&quot; is the name of a menu entry.</extracomment>
        <translation>Kart, uyuyorsa temele, uymuyorsa bir sütuna gider. Başka hamleler için Erişilebilirlik menüsündeki “Hamle seç” komutunu kullanın.</translation>
    </message>
    <message>
        <source>Ignore repeated presses</source>
        <extracomment>For a player with a tremor. A slider sets the time in which a second press is ignored.</extracomment>
        <translation>Yinelenen basışları yok say</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>Bu süre içinde yinelenen tuş veya tıklama yok sayılır.</translation>
    </message>
    <message>
        <source>Switch play</source>
        <extracomment>Playing with one or two switches: large buttons for a player who cannot use keys or a mouse.</extracomment>
        <translation>Anahtarla oynama</translation>
    </message>
    <message>
        <source>Time for each choice</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>Seçenek başına süre</translation>
    </message>
    <message>
        <source>With two switches, the left mouse button goes to the next choice, and the right one takes it.</source>
        <translation>İki anahtarla farenin sol düğmesi sonraki seçeneğe geçer, sağ düğmesi seçer.</translation>
    </message>
    <message>
        <source>{step} goes to the next choice, and {choose} takes it. With one switch, either key takes it.</source>
        <extracomment>Both placeholders are keys.</extracomment>
        <translation>{step} sonraki seçeneğe geçer, {choose} seçer. Tek anahtarla iki tuş da seçer.</translation>
    </message>
    <message>
        <source>Every button of a joystick is a switch too.</source>
        <translation>Kumanda kolunun her düğmesi de bir anahtardır.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Kapalı</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>İki anahtar</translation>
    </message>
    <message>
        <source>One switch, timed</source>
        <extracomment>The choices step on by themselves, and a press takes one.</extracomment>
        <translation>Tek anahtar, süreli</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>Her tıklama veya dokunma anahtar sayılsın</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>Destenin yeri</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The game chooses, by the settings of the system.</extracomment>
        <translation>Otomatik</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Sol</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Sağ</translation>
    </message>
    <message>
        <source>Large-print cards</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>İri yazılı kartlar</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Hareketi azalt</translation>
    </message>
    <message>
        <source>Speed of the cards</source>
        <translation>Kartların hızı</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>Hep A J Q K harflerini kullan</translation>
    </message>
    <message>
        <source>Four suit colours</source>
        <translation>Dört takım rengi</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translation>Kırmızı takımları içi boş çiz</translation>
    </message>
    <message>
        <source>Red and black then differ in shape as well as colour.</source>
        <translation>Böylece kırmızı ve siyah yalnızca renkle değil, biçimle de ayrılır.</translation>
    </message>
    <message>
        <source>On, unless a screen reader runs</source>
        <translation>Ekran okuyucu yoksa açık</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>Hep açık</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Konuşmacı</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <translation>Konuşma hızı</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Ses efektlerini çal</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>İki kulakta aynı ses</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>Sesli oku</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <translation>Konuşma ses düzeyi</translation>
    </message>
    <message>
        <source>How much is said</source>
        <translation>Ayrıntı düzeyi</translation>
    </message>
    <message>
        <source>Brief messages</source>
        <translation>Kısa mesajlar</translation>
    </message>
    <message>
        <source>Normal messages</source>
        <translation>Normal mesajlar</translation>
    </message>
    <message>
        <source>Detailed messages</source>
        <translation>Ayrıntılı mesajlar</translation>
    </message>
    <message>
        <source>Messages for a braille display</source>
        <translation>Braille ekran için mesajlar</translation>
    </message>
    <message>
        <source>Tell where a new card can go</source>
        <extracomment>A card that has just turned up.</extracomment>
        <translation>Yeni kartın nereye uyduğunu söyle</translation>
    </message>
    <message>
        <source>How messages reach a screen reader</source>
        <extracomment>A label before a list of the means.</extracomment>
        <translation>Mesajları ekran okuyucuya iletme yolu</translation>
    </message>
    <message>
        <source>Announcements</source>
        <extracomment>A means by which messages reach a screen reader. So is &quot;Descriptions&quot;.</extracomment>
        <translation>Duyurular</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>Açıklamalar</translation>
    </message>
    <message>
        <source>Change this only if your screen reader misses the game&apos;s messages.</source>
        <translation>Bunu yalnızca ekran okuyucunuz oyunun mesajlarını kaçırıyorsa değiştirin.</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>Örneğin: {message}</translation>
    </message>
    <message>
        <source>{name}, percent</source>
        <extracomment>What a screen reader calls a slider, such as &quot;Card size, percent&quot;.</extracomment>
        <translation>{name}, yüzde</translation>
    </message>
    <message>
        <source>{name}, milliseconds</source>
        <translation>{name}, milisaniye</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>A time in seconds, as short as can be, such as &quot;1.5 s&quot;.</extracomment>
        <translation>{seconds} sn</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>The solution</source>
        <translation>Çözüm</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>A button: to resume the showing of the solution.</extracomment>
        <translation>Devam</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Duraklat</translation>
    </message>
    <message>
        <source>One move</source>
        <extracomment>A button: make the next move of the solution, and pause.</extracomment>
        <translation>Bir hamle</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Yavaşlat</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Hızlandır</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Durdur</translation>
    </message>
    <message>
        <source>Seconds between moves: {seconds}.</source>
        <translation>Hamleler arasında {seconds} saniye.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>Duraklatıldı.</translation>
    </message>
    <message>
        <source>Going on.</source>
        <translation>Devam ediyor.</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Canfield cannot start, as there is no display to show its window on.</source>
        <translation>Penceresini gösterecek bir ekran olmadığı için Canfield başlatılamıyor.</translation>
    </message>
    <message>
        <source>Canfield cannot start, as the display “{display}” cannot be reached.</source>
        <translation>“{display}” ekranına ulaşılamadığı için Canfield başlatılamıyor.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries}.</source>
        <extracomment>{libraries} is a list of the file names of system libraries.</extracomment>
        <translation>Canfield, {libraries} olmadan başlatılamıyor.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries} (on Debian or Ubuntu, install {packages}).</source>
        <translation>Canfield, {libraries} olmadan başlatılamıyor (Debian veya Ubuntu&apos;da {packages} kurun).</translation>
    </message>
    <message>
        <source>Canfield cannot start, as Qt does not load: {reason}</source>
        <translation>Qt yüklenemediği için Canfield başlatılamıyor: {reason}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>El {deal}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln hamle</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Bakılıyor…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <extracomment>Of the game on the table, in the status line. So are the next three.</extracomment>
        <translation>Kazanılabilir</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Bilinmiyor</translation>
    </message>
    <message>
        <source>Lost with auto-play</source>
        <translation>Otomatik oynamayla kazanılamaz</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Kazanılamaz</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Go back.</source>
        <extracomment>A switch is a large button for a player who cannot use keys or a mouse. Choices are offered one by one, and a press takes one. This one returns to the choices before.</extracomment>
        <translation>Geri dön.</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>Bu pencereyi kapat.</translation>
    </message>
    <message>
        <source>Raise it.</source>
        <extracomment>&quot;It&quot; is a number in the settings, such as the volume.</extracomment>
        <translation>Artır.</translation>
    </message>
    <message>
        <source>Lower it.</source>
        <translation>Azalt.</translation>
    </message>
    <message>
        <source>Raise it a lot.</source>
        <translation>Çok artır.</translation>
    </message>
    <message>
        <source>Lower it a lot.</source>
        <translation>Çok azalt.</translation>
    </message>
    <message>
        <source>Choose this one.</source>
        <translation>Bunu seç.</translation>
    </message>
    <message>
        <source>Go right.</source>
        <extracomment>Within a list, a table or a calendar.</extracomment>
        <translation>Sağa git.</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>Sola git.</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>Aşağı git.</translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>Yukarı git.</translation>
    </message>
    <message>
        <source>Next page.</source>
        <extracomment>Scrolls a list by one screenful.</extracomment>
        <translation>Sonraki sayfa.</translation>
    </message>
    <message>
        <source>Previous page.</source>
        <translation>Önceki sayfa.</translation>
    </message>
    <message>
        <source>Type a character from {start} to {end}.</source>
        <extracomment>Such as &quot;from a to m&quot;, or &quot;from 0 to 9&quot;.</extracomment>
        <translation>{start} ile {end} arasında bir karakter yaz.</translation>
    </message>
    <message>
        <source>Delete the last character.</source>
        <translation>Son karakteri sil.</translation>
    </message>
    <message>
        <source>Next paragraph.</source>
        <translation>Sonraki paragraf.</translation>
    </message>
    <message>
        <source>Previous paragraph.</source>
        <translation>Önceki paragraf.</translation>
    </message>
    <message>
        <source>To keep this change, press a key or button that is not your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>Bu değişikliği korumak için anahtarınız olmayan bir tuşa veya düğmeye basın.</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>Anahtarınız çalışmaya devam etsin diye değişiklik geri alındı.</translation>
    </message>
    <message>
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>Diğer seçenekler.</translation>
    </message>
    <message>
        <source>Other moves from column {number}.</source>
        <extracomment>Offered to a switch: opens a list of two or more moves from that column.</extracomment>
        <translation>{number}. sütundan diğer hamleler.</translation>
    </message>
    <message>
        <source>The choices have paused. Press your switch to go on.</source>
        <extracomment>A player with a switch is offered choices one by one. That has stopped, as none was taken.</extracomment>
        <translation>Seçenekler duraklatıldı. Devam etmek için anahtarınıza basın.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Foundations</source>
        <translation>Temeller</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Sütun</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Deste</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Iskarta</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Rezerv</translation>
    </message>
    <message>
        <source>Base rank</source>
        <extracomment>The rank with which every foundation starts. That rank is shown after it.</extracomment>
        <translation>Açılış değeri</translation>
    </message>
    <message>
        <source>Next pass</source>
        <extracomment>Above the cards that will come to the top when the stock is next gone through.</extracomment>
        <translation>Sonraki tur</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Sütun {number}</translation>
    </message>
    <message>
        <source>Column {number} is empty.</source>
        <translation>{number}. sütun boş.</translation>
    </message>
    <message>
        <source>Foundation {number} is empty.</source>
        <translation>Temel {number} boş.</translation>
    </message>
    <message>
        <source>The reserve is empty.</source>
        <translation>Rezerv boş.</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <translation>Iskarta boş.</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>Deste boş.</translation>
    </message>
    <message numerus="yes">
        <source>Reserve: {card}, %Ln left.</source>
        <extracomment>The reserve&apos;s top card, and how many cards it has, that one included.</extracomment>
        <translation>
            <numerusform>Rezerv: {card}, %Ln kart kaldı.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve: {card}.</source>
        <translation>Rezerv: {card}.</translation>
    </message>
    <message>
        <source>Next in the reserve: {cards}.</source>
        <extracomment>The other cards of a reserve that lies face up, in the order in which they come free.</extracomment>
        <translation>Rezervde sıradakiler: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %Ln card(s).</source>
        <translation>
            <numerusform>Deste: %Ln kart.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>Iskarta: {card}.</translation>
    </message>
    <message>
        <source>{card}, covering {cards}.</source>
        <extracomment>A card just drawn, and the others that show under it.</extracomment>
        <translation>{card}, altında {cards}.</translation>
    </message>
    <message>
        <source>It covers {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>The waste&apos;s top card lies on these. {card} is there for its gender, and need not be used.</extracomment>
        <translation>Altında {cards} var.</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <extracomment>This card is now at the end of the column, where nothing covers it.</extracomment>
        <translation>{number}. sütunun ucunda {card}.</translation>
    </message>
    <message>
        <source>All of column {source} fits column {number}.</source>
        <extracomment>The whole column could move there. Both placeholders are numbers of columns.</extracomment>
        <translation>{source}. sütunun tamamı {number}. sütuna uyuyor.</translation>
    </message>
    <message>
        <source>Column {source}, from {card} on, fits column {number}.</source>
        <extracomment>The cards of column {source} from {card} to its end can move together.</extracomment>
        <translation>{source}. sütun, {card:abl} itibaren {number}. sütuna uyuyor.</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>boş</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <extracomment>The card at the end of each of the four columns.</extracomment>
        <translation>Sütunlar: {cards}.</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <extracomment>Every card of the column.</extracomment>
        <translation>Sütun {number}: {cards}.</translation>
    </message>
    <message>
        <source>Foundations need {cards}.</source>
        <extracomment>The next card for each foundation that is not complete.</extracomment>
        <translation>Temellerin beklediği: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) up.</source>
        <extracomment>So many cards lie on the foundations.</extracomment>
        <translation>
            <numerusform>Temellerde %Ln kart var.</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations start at {rank}, the base rank.</source>
        <translation>Temeller, açılış değeri olan {rank} ile başlar.</translation>
    </message>
    <message>
        <source>The base rank is {rank}.</source>
        <translation>Açılış değeri {rank}.</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>There is no theme, cloth or back called &quot;{name}&quot;, so the usual one is shown.</source>
        <extracomment>The cloth covers the table. A back is the design on the back of the cards.</extracomment>
        <translation>“{name}” adında bir tema, çuha veya kart sırtı olmadığı için varsayılan gösteriliyor.</translation>
    </message>
    <message>
        <source>The folder {file} can&apos;t be read.</source>
        <translation>{file} klasörü okunamıyor.</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a colour theme. So are &quot;Dark&quot; and &quot;Light&quot;.</extracomment>
        <translation>Klasik</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Koyu</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Açık</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>Yüksek karşıtlık, koyu</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Yüksek karşıtlık, açık</translation>
    </message>
    <message>
        <source>The theme {file} has the file name of another theme. Rename it.</source>
        <translation>{file} temasının dosya adı başka bir temayla aynı. Adını değiştirin.</translation>
    </message>
    <message>
        <source>The theme {file} is based on {value}, which is not one of these: {choices}.</source>
        <extracomment>{value} is the name of another theme, and {choices} a list of such names.</extracomment>
        <translation>{file} teması {value} temasına dayanıyor, ama şunlardan biri olmalı: {choices}.</translation>
    </message>
    <message>
        <source>The theme {file} can&apos;t be read.</source>
        <translation>{file} teması okunamıyor.</translation>
    </message>
    <message>
        <source>The theme {file} is too large: the limit is {size} KB.</source>
        <translation>{file} teması çok büyük: sınır {size} KB.</translation>
    </message>
    <message>
        <source>The theme {file} is not valid JSON at line {line}, column {column}.</source>
        <translation>{file} teması geçerli JSON değil: satır {line}, sütun {column}.</translation>
    </message>
    <message>
        <source>The theme {file} is not a JSON object.</source>
        <translation>{file} teması bir JSON nesnesi değil.</translation>
    </message>
    <message>
        <source>The theme {file} needs a newer version of Canfield: its format is {version}.</source>
        <translation>{file} teması daha yeni bir Canfield sürümü gerektiriyor: biçimi {version}.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, not a colour like &quot;#1d7049&quot;.</source>
        <extracomment>A key is here the name of an entry in a JSON file.</extracomment>
        <translation>{file} temasında {key} için {value} verilmiş; &quot;#1d7049&quot; gibi bir renk olmalı.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>{file} temasında {key} için {value} verilmiş; bu değerin türü yanlış.</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <extracomment>{near} is a known key that is spelled almost alike.</extracomment>
        <translation>{file} temasında bilinmeyen bir alan var: {key}. Doğrusu {near} olabilir mi?</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>{file} temasında bilinmeyen bir alan var: {key}.</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>The game&apos;s own voice needs Speech Dispatcher. On Debian or Ubuntu, install {packages}.</source>
        <extracomment>Speech Dispatcher is the name of a program.</extracomment>
        <translation>Seslendirme için Speech Dispatcher gerekli. Debian veya Ubuntu&apos;da {packages} kurun.</translation>
    </message>
    <message>
        <source>Speech Dispatcher does not answer. The game&apos;s own voice will come back when it does.</source>
        <translation>Speech Dispatcher yanıt vermiyor. Yanıt verince seslendirme geri gelecek.</translation>
    </message>
    <message>
        <source>Speech Dispatcher has no synthesiser to speak with. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>Speech Dispatcher için konuşma sentezleyici yok. Debian veya Ubuntu&apos;da {packages} kurup oyunu yeniden başlatın.</translation>
    </message>
    <message>
        <source>This computer has no voice to speak with. Add one in its speech settings, and start Canfield again.</source>
        <translation>Bu bilgisayarda konuşma sesi yok. Konuşma ayarlarından bir ses ekleyip oyunu yeniden başlatın.</translation>
    </message>
    <message>
        <source>To hear the game&apos;s own voice, connect speakers or headphones.</source>
        <translation>Seslendirmeyi duymak için hoparlör veya kulaklık takın.</translation>
    </message>
    <message>
        <source>This computer has no voice for the game&apos;s language. Add one and start Canfield again, or choose another language.</source>
        <extracomment>Name your own language in place of &quot;the game&apos;s language&quot;.</extracomment>
        <translation>Bu bilgisayarda Türkçe konuşma sesi yok. Bir ses ekleyip oyunu yeniden başlatın veya başka bir dil seçin.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is back.</source>
        <extracomment>It had fallen silent, and can speak again.</extracomment>
        <translation>Seslendirme geri geldi.</translation>
    </message>
    <message>
        <source>To hear Canfield read aloud, press {key}.</source>
        <extracomment>The first thing that a new player hears. Keep it short. {key} is such as &quot;Ctrl+T&quot;.</extracomment>
        <translation>Canfield sesli okunsun isterseniz {key} tuşuna basın.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to Canfield</source>
        <translation>Canfield oyununa hoş geldiniz</translation>
    </message>
    <message>
        <source>Solitaire in which every deal can be won.</source>
        <translation>Her eli kazanılabilen solitaire.</translation>
    </message>
    <message>
        <source>Press your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>İstediğiniz seçenek gelince anahtarınıza basın.</translation>
    </message>
    <message>
        <source>If you play with a switch, press your switch now.</source>
        <translation>Anahtarla oynuyorsanız şimdi anahtarınıza basın.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Oyunu öğren</translation>
    </message>
    <message>
        <source>Win a deal in about five minutes.</source>
        <translation>Yaklaşık beş dakikada bir el kazanın.</translation>
    </message>
    <message>
        <source>Just play</source>
        <extracomment>A button: skip the lesson, and play.</extracomment>
        <translation>Hemen oyna</translation>
    </message>
    <message>
        <source>The lesson stays in the Help menu.</source>
        <translation>Ders, Yardım menüsünde duruyor.</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>Sesli oku</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Tek anahtarla oyna</translation>
    </message>
    <message>
        <source>Larger cards and text</source>
        <translation>Daha büyük kart ve yazı</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Yüksek karşıtlık</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Dil</translation>
    </message>
    <message>
        <source>Press your switch now.</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Şimdi anahtarınıza basın.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>İptal</translation>
    </message>
    <message>
        <source>It can be any key, mouse button or joystick button.</source>
        <translation>Herhangi bir tuş, fare düğmesi veya kumanda kolu düğmesi olabilir.</translation>
    </message>
    <message>
        <source>Do you play with a switch?</source>
        <translation>Anahtarla mı oynuyorsunuz?</translation>
    </message>
    <message>
        <source>No, I don&apos;t use a switch</source>
        <translation>Hayır, anahtar kullanmıyorum</translation>
    </message>
    <message>
        <source>Yes, that was my switch</source>
        <translation>Evet, bu benim anahtarımdı</translation>
    </message>
    <message>
        <source>How long should each choice wait for you?</source>
        <extracomment>The game offers a switch its choices one after another, each for this long.</extracomment>
        <translation>Her seçenek sizi ne kadar beklesin?</translation>
    </message>
    <message>
        <source>Should the game be read aloud?</source>
        <translation>Oyun sesli okunsun mu?</translation>
    </message>
    <message>
        <source>Yes, read it aloud</source>
        <translation>Evet, sesli okunsun</translation>
    </message>
    <message>
        <source>No, don&apos;t read it aloud</source>
        <translation>Hayır, sesli okunmasın</translation>
    </message>
    <message>
        <source>Switch play is on.</source>
        <translation>Anahtarla oynama açık.</translation>
    </message>
    <message>
        <source>Press the same button when your answer comes.</source>
        <extracomment>The answers are marked one after another.</extracomment>
        <translation>Yanıtınız gelince aynı düğmeye basın.</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Without that move:</source>
        <extracomment>Before a row of the cards that then come to the top of the waste.</extracomment>
        <translation>O hamle olmadan:</translation>
    </message>
    <message>
        <source>With that move:</source>
        <translation>O hamleyle:</translation>
    </message>
    <message>
        <source>From the reserve</source>
        <extracomment>Under the picture of a move, as are the next four. Keep each to about 20 letters.</extracomment>
        <translation>Rezervden</translation>
    </message>
    <message>
        <source>Frees a reserve card</source>
        <translation>Rezerv kartı kurtulur</translation>
    </message>
    <message>
        <source>After drawing</source>
        <translation>Çektikten sonra</translation>
    </message>
    <message>
        <source>From the waste</source>
        <translation>Iskartadan</translation>
    </message>
    <message>
        <source>From column {number}</source>
        <translation>{number}. sütundan</translation>
    </message>
    <message>
        <source>Here is the better plan.</source>
        <translation>Daha iyi plan şöyle.</translation>
    </message>
    <message>
        <source>Here is the plan.</source>
        <extracomment>The moves that follow are the coach&apos;s plan.</extracomment>
        <translation>Plan şöyle.</translation>
    </message>
    <message>
        <source>The plan goes on with a card that you have not seen yet.</source>
        <translation>Plan, henüz görmediğiniz bir kartla sürüyor.</translation>
    </message>
    <message>
        <source>The plan begins with a card that you have not seen yet.</source>
        <translation>Plan, henüz görmediğiniz bir kartla başlıyor.</translation>
    </message>
    <message>
        <source>Drawing loses the game.</source>
        <extracomment>In these nine, the move has not been made, or has been taken back.</extracomment>
        <translation>Çekmek oyunu kaybettirir.</translation>
    </message>
    <message>
        <source>The coach found no win after drawing.</source>
        <translation>Koç, kart çekilince bir kazanma yolu bulamadı.</translation>
    </message>
    <message>
        <source>Drawing is the weaker move.</source>
        <translation>Çekmek daha zayıf bir hamle.</translation>
    </message>
    <message>
        <source>Sending the {card} up loses the game.</source>
        <translation>{card:acc} temele çıkarmak oyunu kaybettirir.</translation>
    </message>
    <message>
        <source>The coach found no win after sending the {card} up.</source>
        <translation>Koç, {card} temele çıkınca bir kazanma yolu bulamadı.</translation>
    </message>
    <message>
        <source>Sending the {card} up is the weaker move.</source>
        <translation>{card:acc} temele çıkarmak daha zayıf bir hamle.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} loses the game.</source>
        <translation>{card:acc} {number}. sütuna koymak oyunu kaybettirir.</translation>
    </message>
    <message>
        <source>The coach found no win after moving the {card} to column {number}.</source>
        <translation>Koç, {card} {number}. sütuna konunca bir kazanma yolu bulamadı.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} is the weaker move.</source>
        <translation>{card:acc} {number}. sütuna koymak daha zayıf bir hamle.</translation>
    </message>
    <message>
        <source>Taking the {moved} from the waste brings the {card} to the top next time round.</source>
        <extracomment>&quot;Next time round&quot; is on the next pass through the stock. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Iskartadan {moved:acc} almak, sonraki turda {card:acc} üste getirir.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: on a later pass through the stock, the {card} would not come to the top.</source>
        <extracomment>&quot;It&quot; is a move that has just been named, here and below: &quot;That move&quot; will do.</extracomment>
        <translation>O hamle koçun planını bozar: ilerideki bir turda {card} üste gelmez.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: next time round, the {card} would not come to the top.</source>
        <translation>O hamle koçun planını bozar: sonraki turda {card} üste gelmez.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be out of reach.</source>
        <translation>O hamle bu planı bozar: {card:dat} ulaşılamaz.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would have no place.</source>
        <translation>O hamle bu planı bozar: {card:dat} yer kalmaz.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be covered.</source>
        <translation>O hamle bu planı bozar: {card:gen} üstü kapanır.</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>Some moves of a plan are left out before this one. {move} is a whole sentence.</extracomment>
        <translation>Daha sonra: {move}</translation>
    </message>
    <message>
        <source>After drawing: {move}</source>
        <extracomment>A move of a plan, whose card comes from the stock. {move} is a whole sentence.</extracomment>
        <translation>Çektikten sonra: {move}</translation>
    </message>
    <message>
        <source>With that move, drawing brings {cards} to the top.</source>
        <extracomment>{cards} is one card or a list, here and in the next. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>O hamleden sonra çekerseniz {cards} üste gelir.</translation>
    </message>
    <message>
        <source>With that move, drawing no longer brings {cards} to the top.</source>
        <translation>O hamleden sonra çekerseniz {cards} artık üste gelmez.</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Moves</source>
        <translation>Hamle</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Süre</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>Under a figure that has just become the player&apos;s record.</extracomment>
        <translation>Yeni rekor</translation>
    </message>
    <message>
        <source>Your fewest moves yet.</source>
        <translation>En az hamle rekorunuz.</translation>
    </message>
    <message>
        <source>Your best time yet.</source>
        <translation>En iyi süreniz.</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>How many games have been won in a row.</extracomment>
        <translation>Seri</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row.</source>
        <translation>
            <numerusform>Üst üste %Ln galibiyet.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>Günlük seri</translation>
    </message>
    <message>
        <source>You move up a level.</source>
        <translation>Bir düzey yükseldiniz.</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one, in Draw 1?</source>
        <translation>Bu eller zorluydu. Tekli çekişte daha kolay bir el dener misiniz?</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one?</source>
        <translation>Bu eller zorluydu. Daha kolay bir el dener misiniz?</translation>
    </message>
    <message>
        <source>Ready for Draw 3? One puzzle shows what changes.</source>
        <extracomment>&quot;Draw 3&quot; is the name of the game that turns three cards at a time.</extracomment>
        <translation>Üçlü çekişe hazır mısınız? Bir bulmaca neyin değiştiğini gösterir.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>The game&apos;s own voice is off.</source>
        <translation>Seslendirme kapalı.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is on.</source>
        <translation>Seslendirme açık.</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <extracomment>{size} is a percentage, such as &quot;120%&quot;.</extracomment>
        <translation>Kart boyutu {size}.</translation>
    </message>
    <message>
        <source>The cards now show only their rank and suit, very large.</source>
        <translation>Kartlarda artık yalnızca değer ve takım, çok büyük olarak görünüyor.</translation>
    </message>
    <message>
        <source>The magnifier is off.</source>
        <translation>Büyüteç kapalı.</translation>
    </message>
    <message>
        <source>Magnified: {card}.</source>
        <extracomment>That card is now shown enlarged.</extracomment>
        <translation>Büyüteçte: {card}.</translation>
    </message>
    <message>
        <source>The magnifier is on. Move the cursor to a card.</source>
        <translation>Büyüteç açık. İmleci bir karta götürün.</translation>
    </message>
    <message>
        <source>No move has been made yet.</source>
        <translation>Henüz hamle yapılmadı.</translation>
    </message>
    <message>
        <source>The table now shows which cards come to the top on the next pass through the stock, if you have seen them.</source>
        <translation>Masa artık sonraki turda üste gelecek kartlardan gördüklerinizi gösteriyor.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>Sonraki tur gizlendi.</translation>
    </message>
    <message>
        <source>The toolbar is shown.</source>
        <translation>Araç çubuğu gösteriliyor.</translation>
    </message>
    <message>
        <source>The toolbar is hidden. The View menu brings it back.</source>
        <translation>Araç çubuğu gizlendi. Görünüm menüsünden geri getirebilirsiniz.</translation>
    </message>
    <message>
        <source>Full screen is on.</source>
        <translation>Tam ekran açık.</translation>
    </message>
    <message>
        <source>Full screen is off.</source>
        <translation>Tam ekran kapalı.</translation>
    </message>
    <message>
        <source>Press {key} for help.</source>
        <translation>Yardım için {key} tuşuna basın.</translation>
    </message>
    <message>
        <source>Press your switch to go on.</source>
        <translation>Devam etmek için anahtarınıza basın.</translation>
    </message>
    <message>
        <source>Press any button to go on.</source>
        <extracomment>A button of a gamepad.</extracomment>
        <translation>Devam etmek için bir düğmeye basın.</translation>
    </message>
    <message>
        <source>Press any key, or click, to go on.</source>
        <translation>Devam etmek için bir tuşa basın veya tıklayın.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>Duraklatıldı</translation>
    </message>
    <message>
        <source>Take a new deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>Yeni el al</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Kapat</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>A button: to go on with this game.</extracomment>
        <translation>Devam et</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Kaydetmeden çıkılsın mı?</translation>
    </message>
    <message>
        <source>Canfield cannot save, so your latest moves and results would be lost.</source>
        <translation>Canfield kaydedemiyor; son hamleleriniz ve sonuçlarınız kaybolur.</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <extracomment>Said when Escape has closed a banner.</extracomment>
        <translation>Mesaj kapatıldı.</translation>
    </message>
    <message>
        <source>Canfield</source>
        <extracomment>The game&apos;s name. Transliterate it only if your language always does.</extracomment>
        <translation>Canfield</translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>What a screen reader calls the playing area.</extracomment>
        <translation>Oyun masası</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Araç çubuğu</translation>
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
