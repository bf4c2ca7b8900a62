<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_TW" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Canfield</source>
        <translation>關於坎菲爾德</translation>
    </message>
    <message>
        <source>Canfield solitaire in which every deal can be won.</source>
        <translation>每一局都能贏的坎菲爾德接龍。</translation>
    </message>
    <message>
        <source>It uses no network: your games and records stay on this computer.</source>
        <translation>本遊戲不使用網路，你的牌局和戰績只會存在這台電腦上。</translation>
    </message>
    <message>
        <source>The translations are model-made: an AI wrote them, and native speakers have not checked them yet.</source>
        <translation>譯文由AI模型產生，尚未經母語人士檢查。</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, under the GNU LGPL version 3.</source>
        <translation>以Qt {version}和PySide6製作，兩者依GNU LGPL第3版授權。</translation>
    </message>
    <message>
        <source>Canfield {version}</source>
        <translation>坎菲爾德 {version}</translation>
    </message>
</context>
<context>
    <name>Action</name>
    <message>
        <source>Accessibility</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>無障礙</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <extracomment>It is ticked while the game&apos;s built-in text to speech is on.</extracomment>
        <translation>朗讀</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <extracomment>Lists the moves that the rules allow now.</extracomment>
        <translation>選擇走法…</translation>
    </message>
    <message>
        <source>Switch: next choice</source>
        <translation>開關：下一項</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>開關：選取</translation>
    </message>
    <message>
        <source>Ask about the table</source>
        <extracomment>A submenu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>查詢牌桌</translation>
    </message>
    <message>
        <source>The top cards</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>最上面的牌</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>整個牌桌</translation>
    </message>
    <message>
        <source>Legal moves, with their keys</source>
        <translation>可用走法與按鍵</translation>
    </message>
    <message>
        <source>What the reserve card needs</source>
        <translation>預備牌需要什麼</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <translation>找牌…</translation>
    </message>
    <message>
        <source>What can I do here?</source>
        <translation>這裡能做什麼？</translation>
    </message>
    <message>
        <source>Where am I?</source>
        <translation>我在哪裡？</translation>
    </message>
    <message>
        <source>Foundations and base rank</source>
        <translation>收牌區和起始點數</translation>
    </message>
    <message>
        <source>The next pass through the stock</source>
        <extracomment>Tells which cards will come to the top the next time that the stock is gone through.</extracomment>
        <translation>牌庫的下一輪</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>各欄</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>所有欄</translation>
    </message>
    <message>
        <source>Column {number}, card by card</source>
        <translation>第{number}欄的每張牌</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>牌庫與棄牌堆</translation>
    </message>
    <message>
        <source>Last message again</source>
        <extracomment>Repeats the last message.</extracomment>
        <translation>重複上一則訊息</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>訊息紀錄…</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>教練</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button on a hint: shows why its move is right.</extracomment>
        <translation>為什麼？</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
        <translation>照提示走</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>還能贏嗎？</translation>
    </message>
    <message>
        <source>Back to where I could win</source>
        <translation>回到能贏的局面</translation>
    </message>
    <message>
        <source>Try that moment again</source>
        <extracomment>A button at the end of a lost game: its costliest mistake becomes a puzzle.</extracomment>
        <translation>再試那一步</translation>
    </message>
    <message>
        <source>Switch auto-play off</source>
        <translation>關閉自動收牌</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>覆盤這一局</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>示範解法</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新遊戲…</translation>
    </message>
    <message>
        <source>Next game</source>
        <extracomment>A button at the end of a game. It deals the next one at once.</extracomment>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Easier deal</source>
        <extracomment>A button that is offered after several lost games.</extracomment>
        <translation>換簡單牌局</translation>
    </message>
    <message>
        <source>Try Draw 3</source>
        <extracomment>A button that is offered after a win in Draw 1.</extracomment>
        <translation>試試翻三張</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one numbered shuffle of the cards. Each day has one for all players.</extracomment>
        <translation>今日牌局</translation>
    </message>
    <message>
        <source>Calendar of daily deals…</source>
        <translation>每日牌局月曆…</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>To start the same deal again.</extracomment>
        <translation>重新開始</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>暫停計時</translation>
    </message>
    <message>
        <source>Share and back up</source>
        <extracomment>A submenu&apos;s title.</extracomment>
        <translation>分享與備份</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>開啟遊戲檔…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>另存為遊戲檔…</translation>
    </message>
    <message>
        <source>Copy the deal number</source>
        <translation>複製牌局編號</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>複製成績</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>全部備份…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>還原備份…</translation>
    </message>
    <message>
        <source>Records…</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>戰績…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>結束</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>說明</translation>
    </message>
    <message>
        <source>How to play…</source>
        <translation>玩法說明…</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>新手教學</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>殘局</translation>
    </message>
    <message>
        <source>Welcome…</source>
        <extracomment>Opens the welcome screen again.</extracomment>
        <translation>歡迎畫面…</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <extracomment>The keyboard shortcuts.</extracomment>
        <translation>變更按鍵…</translation>
    </message>
    <message>
        <source>About Canfield…</source>
        <translation>關於坎菲爾德…</translation>
    </message>
    <message>
        <source>Play a card</source>
        <extracomment>A submenu&apos;s title. To play a card is to move it to its best spot.</extracomment>
        <translation>出牌</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <extracomment>Plays a card, or the cards, of that column.</extracomment>
        <translation>出第{number}欄的牌</translation>
    </message>
    <message>
        <source>Play the reserve card</source>
        <translation>出預備牌</translation>
    </message>
    <message>
        <source>Play the waste card</source>
        <translation>出棄牌堆的牌</translation>
    </message>
    <message>
        <source>Pick up column {number}</source>
        <translation>拿起第{number}欄的牌</translation>
    </message>
    <message>
        <source>Pick up the reserve card</source>
        <translation>拿起預備牌</translation>
    </message>
    <message>
        <source>Pick up the waste card</source>
        <translation>拿起棄牌堆的牌</translation>
    </message>
    <message>
        <source>Put the held cards back</source>
        <translation>放回手上的牌</translation>
    </message>
    <message>
        <source>Play the card at the cursor</source>
        <translation>出游標處的牌</translation>
    </message>
    <message>
        <source>Pick up cards</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>拿起牌</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移動游標</translation>
    </message>
    <message>
        <source>One pile to the left</source>
        <translation>往左一堆</translation>
    </message>
    <message>
        <source>One pile to the right</source>
        <translation>往右一堆</translation>
    </message>
    <message>
        <source>Up the column, or hold more cards</source>
        <extracomment>What the Up arrow does: it moves the cursor, or takes one more card in hand.</extracomment>
        <translation>沿欄往上，或多拿一張</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>沿欄往下，或少拿一張</translation>
    </message>
    <message>
        <source>Next group of piles</source>
        <extracomment>The groups are the stock, the waste, the foundations, the reserve and the columns.</extracomment>
        <translation>下一區牌堆</translation>
    </message>
    <message>
        <source>Previous group of piles</source>
        <translation>上一區牌堆</translation>
    </message>
    <message>
        <source>Pick up or put down at the cursor</source>
        <translation>在游標處拿起或放下</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A menu&apos;s title: the moves of the game.</extracomment>
        <translation>走牌</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>復原</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>從牌庫翻牌</translation>
    </message>
    <message>
        <source>Draw until a card can be played</source>
        <translation>翻到有牌可出</translation>
    </message>
    <message>
        <source>Send up every card that can go</source>
        <translation>收走所有可收的牌</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>檢視</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>放大紙牌</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>縮小紙牌</translation>
    </message>
    <message>
        <source>Fit the cards to the window</source>
        <translation>紙牌配合視窗大小</translation>
    </message>
    <message>
        <source>Magnify the card at the cursor</source>
        <translation>放大游標處的牌</translation>
    </message>
    <message>
        <source>Show the last move</source>
        <translation>顯示上一步</translation>
    </message>
    <message>
        <source>Show the next pass through the stock</source>
        <translation>顯示牌庫的下一輪</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translation>顯示工具列</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全螢幕</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>{mode}, from a position.</source>
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>{mode}，從指定局面開始。</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>{mode}，{deal}號牌局。</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <extracomment>{place} is the name of a pile or a card, such as &quot;Stock, 34 cards&quot;.</extracomment>
        <translation>游標：{place}。</translation>
    </message>
    <message>
        <source>Some runs could only move from one card to another of its rank.</source>
        <extracomment>Such moves gain nothing, and are too many to list.</extracomment>
        <translation>有些牌串只能在點數相同的牌之間來回移動。</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <extracomment>The top card of each foundation that has one.</extracomment>
        <translation>收牌區：{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>The waste has %Ln card(s).</source>
        <translation>
            <numerusform>棄牌堆有%Ln張。</numerusform>
        </translation>
    </message>
    <message>
        <source>No card that you have seen comes to the top on the next pass.</source>
        <translation>下一輪不會有已知的牌翻到最上面。</translation>
    </message>
    <message>
        <source>Playable on the next pass: {cards}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>下一輪可出：{cards}。</translation>
    </message>
    <message>
        <source>No card that you have seen is playable on the next pass.</source>
        <translation>已知的牌下一輪都不能出。</translation>
    </message>
    <message>
        <source>Not playable: {cards}.</source>
        <extracomment>The other cards that come to the top of the waste, in their order.</extracomment>
        <translation>不能出：{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <extracomment>After the cards just listed, this many come to the top that the player has not seen.</extracomment>
        <translation>
            <numerusform>之後還有%Ln張未知的牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>An empty column would take the reserve card too.</source>
        <comment>of {card}</comment>
        <translation>預備牌也可以放到空欄。</translation>
    </message>
    <message>
        <source>{card} needs any {rank} in a column, or {next} on its foundation.</source>
        <extracomment>The reserve&apos;s {card} could be built on that rank, or follow {next} to its foundation.</extracomment>
        <translation>{card}需要欄中有任何花色的{rank}，或是收牌區收到{next}。</translation>
    </message>
    <message>
        <source>{card} needs {one} in a column, or {next} on its foundation.</source>
        <extracomment>All three are cards. The reserve&apos;s {card} could be built on {one}, or follow {next}.</extracomment>
        <translation>{card}需要欄中有{one}，或是收牌區收到{next}。</translation>
    </message>
    <message>
        <source>{card} needs {one} or {another} in a column, or {next} on its foundation.</source>
        <extracomment>All four are cards. The reserve&apos;s {card} could be built on {one} or {another}, or follow {next} to its foundation.</extracomment>
        <translation>{card}需要欄中有{one}或{another}，或是收牌區收到{next}。</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees the reserve card too.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is that card, which would fill the emptied column.</extracomment>
        <translation>把一整欄移到另一欄，也能把它解出來。</translation>
    </message>
    <message>
        <source>Still to come from the stock: {cards}.</source>
        <extracomment>The cards that the player saw on an earlier pass, in their order.</extracomment>
        <translation>牌庫裡還有：{cards}。</translation>
    </message>
    <message>
        <source>The waste, from the top: {cards}.</source>
        <extracomment>Every card of the waste.</extracomment>
        <translation>棄牌堆，從上到下：{cards}。</translation>
    </message>
    <message>
        <source>Column {number} could go on any {rank}.</source>
        <extracomment>The whole column could move onto a card of this rank.</extracomment>
        <translation>第{number}欄可以整欄接在任何花色的{rank}上。</translation>
    </message>
    <message>
        <source>Column {number} could go on {card}.</source>
        <extracomment>The whole column could move onto this card.</extracomment>
        <translation>第{number}欄可以整欄接在{card}上。</translation>
    </message>
    <message>
        <source>Column {number} could go on a red {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>第{number}欄可以整欄接在紅色{rank}上。</translation>
    </message>
    <message>
        <source>Column {number} could go on a black {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>第{number}欄可以整欄接在黑色{rank}上。</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Back up everything</source>
        <translation>全部備份</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>還原備份</translation>
    </message>
    <message>
        <source>Canfield backups (*.zip)</source>
        <translation>坎菲爾德備份 (*.zip)</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>要還原這份備份嗎？</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>還原</translation>
    </message>
    <message>
        <source>Your records, game, settings and themes are backed up in {file}.</source>
        <translation>你的戰績、遊戲、設定和主題已備份到{file}。</translation>
    </message>
    <message>
        <source>Cannot back up to {file}.</source>
        <translation>無法備份到{file}。</translation>
    </message>
    <message numerus="yes">
        <source>This backup was made on {date}, and holds %Ln finished game(s).</source>
        <translation>
            <numerusform>這份備份建立於{date}，內有%Ln局已結束的遊戲。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will replace your %Ln finished game(s), your unfinished games and your settings.</source>
        <translation>
            <numerusform>它將取代你已結束的%Ln局遊戲、未完成的遊戲和設定。</numerusform>
        </translation>
    </message>
    <message>
        <source>What it replaces is kept as a backup of its own.</source>
        <translation>被取代的內容會另存一份備份。</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in {file}.</source>
        <translation>備份已還原。被取代的內容保留在{file}。</translation>
    </message>
    <message>
        <source>The accessibility settings that you had on are still on.</source>
        <extracomment>Such as the voice, switch play, large cards and high contrast.</extracomment>
        <translation>你已開啟的無障礙設定仍保持開啟。</translation>
    </message>
    <message>
        <source>Cannot restore {file}.</source>
        <translation>無法還原{file}。</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>沒有做任何變更。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) exported to {file}.</source>
        <translation>
            <numerusform>已將%Ln局匯出到{file}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot export to {file}.</source>
        <translation>無法匯出到{file}。</translation>
    </message>
    <message>
        <source>The file of games and records cannot be used just now.</source>
        <translation>遊戲與戰績檔暫時無法使用。</translation>
    </message>
    <message>
        <source>It is not a Canfield backup.</source>
        <translation>這不是坎菲爾德的備份。</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <translation>檔案已損毀或不完整。</translation>
    </message>
    <message>
        <source>A backup can hold at most {count} megabytes.</source>
        <translation>備份不能超過{count} MB。</translation>
    </message>
    <message>
        <source>It was made by a newer Canfield. Update the game first.</source>
        <translation>它來自較新版的坎菲爾德。請先更新遊戲。</translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message>
        <source>all up</source>
        <extracomment>Braille: the remaining cards went to the foundations.</extracomment>
        <translation>全收</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) undone.</source>
        <extracomment>Braille: at most 20 characters.</extracomment>
        <translation>
            <numerusform>復原翻牌%Ln次</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to {pile}.</source>
        <extracomment>Braille: the move of this card is undone. At most 20 characters.</extracomment>
        <translation>{card}退回{pile}</translation>
    </message>
    <message>
        <source>R</source>
        <extracomment>Braille: one letter for the reserve.</extracomment>
        <translation>預</translation>
    </message>
    <message>
        <source>W</source>
        <extracomment>Braille: one letter for the waste.</extracomment>
        <translation>棄</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>Braille: one letter for a foundation.</extracomment>
        <translation>收</translation>
    </message>
    <message>
        <source>{card} to {pile}, no gain</source>
        <extracomment>Braille: the card moved to column {pile}, but only from one king to another, say.</extracomment>
        <translation>{card}&gt;{pile}，無益</translation>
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
            <numerusform>翻%Ln次</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), no fit</source>
        <extracomment>Braille: no card of the stock can be played. Keep it short.</extracomment>
        <translation>
            <numerusform>翻%Ln次無牌可出</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>turned over, %Ln card(s)</source>
        <extracomment>Braille: the waste is the stock again, with this many cards. Keep it short.</extracomment>
        <translation>
            <numerusform>放回%Ln張</numerusform>
        </translation>
    </message>
    <message>
        <source>on {cards}</source>
        <extracomment>Braille: the card just drawn lies on these.</extracomment>
        <translation>壓{cards}</translation>
    </message>
    <message>
        <source>last</source>
        <extracomment>Braille: that was the last draw, and the stock is empty. Keep it short.</extracomment>
        <translation>翻完</translation>
    </message>
    <message>
        <source>pass {number}/{count}</source>
        <extracomment>Braille: which pass through the stock this is. Keep it short.</extracomment>
        <translation>{number}/{count}輪</translation>
    </message>
    <message>
        <source>{cards} up</source>
        <extracomment>Braille: these cards went to the foundations by themselves.</extracomment>
        <translation>已收{cards}</translation>
    </message>
    <message>
        <source>{card} fits {piles}</source>
        <extracomment>Braille: where a card can go, such as &quot;9D fits 2&quot;.</extracomment>
        <translation>{card}可到{piles}</translation>
    </message>
    <message>
        <source>A 2 3 4 5 6 7 8 9 T J Q K</source>
        <extracomment>Braille: one character for each rank, from ace to king, parted by spaces.</extracomment>
        <translation>A 2 3 4 5 6 7 8 9 十 J Q K</translation>
    </message>
    <message>
        <source>C D H S</source>
        <extracomment>Braille: one letter each for clubs, diamonds, hearts and spades, parted by spaces.</extracomment>
        <translation>梅 方 心 桃</translation>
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
        <translation>梅花A</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <translation>梅花2</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <translation>梅花3</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <translation>梅花4</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <translation>梅花5</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <translation>梅花6</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <translation>梅花7</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <translation>梅花8</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <translation>梅花9</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <translation>梅花10</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <translation>梅花J</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <translation>梅花Q</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <translation>梅花K</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <translation>方塊A</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <translation>方塊2</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <translation>方塊3</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <translation>方塊4</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <translation>方塊5</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <translation>方塊6</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <translation>方塊7</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <translation>方塊8</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <translation>方塊9</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <translation>方塊10</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <translation>方塊J</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <translation>方塊Q</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <translation>方塊K</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <translation>紅心A</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <translation>紅心2</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <translation>紅心3</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <translation>紅心4</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <translation>紅心5</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <translation>紅心6</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <translation>紅心7</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <translation>紅心8</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <translation>紅心9</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <translation>紅心10</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <translation>紅心J</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <translation>紅心Q</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <translation>紅心K</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <translation>黑桃A</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <translation>黑桃2</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <translation>黑桃3</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <translation>黑桃4</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <translation>黑桃5</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <translation>黑桃6</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <translation>黑桃7</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <translation>黑桃8</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <translation>黑桃9</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <translation>黑桃10</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <translation>黑桃J</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <translation>黑桃Q</translation>
    </message>
    <message>
        <source>king of spades</source>
        <translation>黑桃K</translation>
    </message>
</context>
<context>
    <name>CardBack</name>
    <message>
        <source>Stars</source>
        <extracomment>The name of a pattern on the back of the cards. So are the others.</extracomment>
        <translation>星星</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>光芒</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波浪</translation>
    </message>
    <message>
        <source>Trellis</source>
        <extracomment>A lattice of crossing lines.</extracomment>
        <translation>菱格</translation>
    </message>
</context>
<context>
    <name>Cloth</name>
    <message>
        <source>Green</source>
        <translation>綠色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍色</translation>
    </message>
    <message>
        <source>Claret</source>
        <extracomment>A deep wine red.</extracomment>
        <translation>酒紅</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>灰色</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Auto-play is off. You can switch it on again in the settings.</source>
        <translation>自動收牌已關閉。你可以在設定中再次開啟。</translation>
    </message>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>不必退回：這一局還能贏。</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The coach is still searching for an answer.</extracomment>
        <translation>思考中。</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>正在尋找這個難度的牌局。</translation>
    </message>
    <message>
        <source>Showing the solution.</source>
        <translation>正在示範解法。</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <extracomment>The search, or the showing of the solution, has been stopped.</extracomment>
        <translation>已停止。換你了。</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>已經找不到有用的走法。</translation>
    </message>
    <message>
        <source>Switching auto-play off would save the game.</source>
        <translation>關閉自動收牌就還能贏。</translation>
    </message>
    <message>
        <source>The coach found no win from here, but there may be one.</source>
        <translation>教練沒找到從這裡獲勝的走法，但也許還能贏。</translation>
    </message>
    <message>
        <source>You can play on, or take a new deal that can be won.</source>
        <translation>你可以繼續玩，也可以換一個能贏的新牌局。</translation>
    </message>
    <message>
        <source>Press {pause} to pause, {right} for one move, {up} for faster, {down} for slower.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>按{pause}暫停，按{right}走一步，按{up}加快，按{down}減慢。</translation>
    </message>
    <message>
        <source>Press anything else to stop.</source>
        <translation>按其他任何鍵停止。</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <translation>可以，這一局還能贏。</translation>
    </message>
    <message>
        <source>It is not known whether this game can be won.</source>
        <translation>無法確定這一局能不能贏。</translation>
    </message>
    <message>
        <source>With auto-play on, no win is left from here.</source>
        <translation>開著自動收牌，這個局面已無法獲勝。</translation>
    </message>
    <message>
        <source>No win is left from here.</source>
        <translation>這個局面已無法獲勝。</translation>
    </message>
    <message>
        <source>You can play on, or start a new game.</source>
        <translation>你可以繼續玩，或開始新遊戲。</translation>
    </message>
    <message>
        <source>{key} goes back to where it could still be won.</source>
        <translation>按{key}回到能贏的局面。</translation>
    </message>
    <message>
        <source>You can go back to where it could still be won.</source>
        <translation>你可以回到能贏的局面。</translation>
    </message>
    <message>
        <source>With auto-play on, that move lost the game. You can undo it.</source>
        <translation>開著自動收牌，走了剛才那一步就無法獲勝。你可以復原。</translation>
    </message>
    <message>
        <source>That move lost the game. You can undo it.</source>
        <translation>走了剛才那一步就無法獲勝。你可以復原。</translation>
    </message>
    <message>
        <source>The coach could not tell whether the position in this file can be won.</source>
        <translation>教練無法判斷此檔案中的局面能不能贏。</translation>
    </message>
    <message>
        <source>The coach could not tell whether this deal can be won.</source>
        <translation>教練無法判斷這個牌局能不能贏。</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to where you can still win.</source>
        <translation>
            <numerusform>已退回%Ln步，從這裡還能贏。</numerusform>
        </translation>
    </message>
    <message>
        <source>The moves that came next lost the game.</source>
        <extracomment>One key made several moves, and the game was lost by one of them.</extracomment>
        <translation>接下來的幾步導致落敗。</translation>
    </message>
    <message>
        <source>This leads to a win: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>這樣走能贏：{move}</translation>
    </message>
    <message>
        <source>With auto-play on, the position in this file cannot be won.</source>
        <translation>開著自動收牌，檔案中的局面無法獲勝。</translation>
    </message>
    <message>
        <source>The position in this file cannot be won.</source>
        <translation>檔案中的局面無法獲勝。</translation>
    </message>
    <message>
        <source>With auto-play on, this deal cannot be won.</source>
        <translation>開著自動收牌，這個牌局無法獲勝。</translation>
    </message>
    <message>
        <source>This deal cannot be won.</source>
        <translation>這個牌局無法獲勝。</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>Black</source>
        <translation>黑色</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>紅色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>藍色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>綠色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橘色</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫色</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白色</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黃色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉紅</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>淺藍</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>淺綠</translation>
    </message>
</context>
<context>
    <name>Control</name>
    <message>
        <source>{name}, option.</source>
        <extracomment>The game&apos;s own voice names a control and its kind, as a screen reader does. This kind is a radio button.</extracomment>
        <translation>{name}，選項按鈕。</translation>
    </message>
    <message>
        <source>{name}, check box.</source>
        <translation>{name}，核取方塊。</translation>
    </message>
    <message>
        <source>{name}, button.</source>
        <translation>{name}，按鈕。</translation>
    </message>
    <message>
        <source>{name}, list.</source>
        <translation>{name}，清單。</translation>
    </message>
    <message>
        <source>{name}, number.</source>
        <extracomment>A spin box or a slider.</extracomment>
        <translation>{name}，數值。</translation>
    </message>
    <message>
        <source>{name}, text field.</source>
        <translation>{name}，編輯區。</translation>
    </message>
    <message>
        <source>{name}, menu.</source>
        <translation>{name}，選單。</translation>
    </message>
    <message>
        <source>On.</source>
        <extracomment>The state of a check box or of an option.</extracomment>
        <translation>已勾選。</translation>
    </message>
    <message>
        <source>Off.</source>
        <translation>未勾選。</translation>
    </message>
    <message>
        <source>Empty.</source>
        <extracomment>A text field has no text.</extracomment>
        <translation>空白。</translation>
    </message>
    <message>
        <source>{name}, page {place} of {count}.</source>
        <extracomment>A tab of a dialog, such as &quot;Look, page 2 of 4.&quot;</extracomment>
        <translation>{name}，第{place}頁，共{count}頁。</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <extracomment>The keyboard shortcut of a menu entry.</extracomment>
        <translation>按鍵：{key}</translation>
    </message>
    <message>
        <source>space</source>
        <extracomment>The character between two words, as the game&apos;s own voice names it.</extracomment>
        <translation>空白</translation>
    </message>
    <message>
        <source>Folder: {name}.</source>
        <extracomment>The game&apos;s own voice names the folder that a file dialog shows.</extracomment>
        <translation>資料夾：{name}。</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that the obvious moves win.</extracomment>
        <translation>輕鬆</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The level of a deal that careful play wins without knowing the hidden cards.</extracomment>
        <translation>普通</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>The level of a deal that needs planning.</extracomment>
        <translation>困難</translation>
    </message>
    <message>
        <source>A gentle deal.</source>
        <translation>難度：輕鬆。</translation>
    </message>
    <message>
        <source>A fair deal.</source>
        <translation>難度：普通。</translation>
    </message>
    <message>
        <source>A hard deal.</source>
        <translation>難度：困難。</translation>
    </message>
    <message>
        <source>{description}.</source>
        <extracomment>Makes a sentence of a level&apos;s description, such as &quot;Gentle: the obvious moves win&quot;.</extracomment>
        <translation>{description}。</translation>
    </message>
    <message>
        <source>Daily deal of {date}.</source>
        <translation>{date}的每日牌局。</translation>
    </message>
    <message>
        <source>Daily {date}</source>
        <extracomment>Short for the daily deal of that date.</extracomment>
        <translation>每日牌局 {date}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{year}年{month}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), {time}.</source>
        <extracomment>{time} is such as &quot;6 minutes 10 seconds&quot;.</extracomment>
        <translation>
            <numerusform>%Ln步，花了{time}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{date}: {outcome}</source>
        <extracomment>A day of the calendar and what became of its deal: &quot;Friday, 25 December 2026: Missed.&quot;</extracomment>
        <translation>{date}：{outcome}</translation>
    </message>
    <message>
        <source>Played, but not won.</source>
        <translation>玩過，沒有贏。</translation>
    </message>
    <message>
        <source>Missed.</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>已錯過。</translation>
    </message>
    <message>
        <source>Not played.</source>
        <extracomment>Of a day from before the player had the game.</extracomment>
        <translation>沒玩過。</translation>
    </message>
    <message>
        <source>Begun, and not finished yet.</source>
        <extracomment>Of a day whose deal waits where the player left it.</extracomment>
        <translation>已開始，尚未完成。</translation>
    </message>
    <message>
        <source>Today, not won yet.</source>
        <translation>今天，還沒贏。</translation>
    </message>
    <message>
        <source>Still to come.</source>
        <extracomment>Of a day in the future.</extracomment>
        <translation>尚未開放。</translation>
    </message>
    <message>
        <source>Won on the day, with help.</source>
        <translation>當天靠協助獲勝。</translation>
    </message>
    <message>
        <source>Won on the day.</source>
        <extracomment>A daily deal was won on its own date.</extracomment>
        <translation>當天獲勝。</translation>
    </message>
    <message>
        <source>Begun on the day, and won later with help.</source>
        <translation>當天開始，之後靠協助獲勝。</translation>
    </message>
    <message>
        <source>Begun on the day, and won later.</source>
        <translation>當天開始，之後獲勝。</translation>
    </message>
    <message>
        <source>Won on another day, with help.</source>
        <translation>在其他日期靠協助獲勝。</translation>
    </message>
    <message>
        <source>Won on another day.</source>
        <translation>在其他日期獲勝。</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s).</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>
            <numerusform>每日連勝：%Ln天。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each day has one deal, the same for everyone. Win it on the day to start a streak. Earlier days can be played too.</source>
        <translation>每天有一個牌局，大家都一樣。當天獲勝就能開始累積連勝。之前的牌局也可以補玩。</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s).</source>
        <extracomment>The longest daily streak.</extracomment>
        <translation>
            <numerusform>最長：%Ln天。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in all.</source>
        <translation>
            <numerusform>每日牌局共贏了%Ln局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, with help.</source>
        <translation>
            <numerusform>坎菲爾德 {date}，{mode}：靠協助以%Ln步獲勝，時間{time}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, without help.</source>
        <translation>
            <numerusform>坎菲爾德 {date}，{mode}：以%Ln步獨力獲勝，時間{time}。</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>已複製成績。</translation>
    </message>
    <message>
        <source>Your first win of this deal is the one that counts, and is copied.</source>
        <translation>這個牌局以首次獲勝為準，複製的是那次的成績。</translation>
    </message>
    <message>
        <source>Deal number {number} is copied.</source>
        <translation>已複製牌局編號{number}。</translation>
    </message>
    <message>
        <source>This game starts from a position, so it has no deal number.</source>
        <translation>這一局從指定局面開始，沒有牌局編號。</translation>
    </message>
    <message>
        <source>Win a daily deal, and its result can be copied.</source>
        <translation>贏了每日牌局，才能複製成績。</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Show the solution?</source>
        <translation>要示範解法嗎？</translation>
    </message>
    <message>
        <source>Once the coach has made a move, the game counts as a loss.</source>
        <translation>只要教練走了一步，這一局就算落敗。</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the coach play the solution.</extracomment>
        <translation>示範</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>取代此檔案？</translation>
    </message>
    <message>
        <source>{file} already exists.</source>
        <translation>{file}已存在。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>取代</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>找牌</translation>
    </message>
    <message>
        <source>Card, such as {card} or {short}</source>
        <extracomment>{card} is a card&apos;s whole name, and {short} its two letters.</extracomment>
        <translation>牌名，例如{card}或{short}</translation>
    </message>
    <message>
        <source>Where the cards are</source>
        <translation>牌的位置</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>尋找</translation>
    </message>
    <message>
        <source>No card has that name.</source>
        <translation>沒有這張牌。</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>可用走法</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln種走法</numerusform>
        </translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>走這一步</translation>
    </message>
    <message>
        <source>Message log</source>
        <translation>訊息紀錄</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translation>訊息，由新到舊</translation>
    </message>
    <message>
        <source>The next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>下一輪</translation>
    </message>
    <message>
        <source>Seen cards, playable ones first</source>
        <translation>已知的牌，可出的在前</translation>
    </message>
    <message>
        <source>Game files (*.txt)</source>
        <translation>遊戲檔 (*.txt)</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>開啟遊戲檔</translation>
    </message>
    <message>
        <source>Save as a game file</source>
        <translation>另存為遊戲檔</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>要放棄這一局嗎？</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>放棄這一局</translation>
    </message>
    <message>
        <source>Close it to go back.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened. This names no key, as a player may have none.</extracomment>
        <translation>關閉即可返回。</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key.</extracomment>
        <translation>按{keys}。</translation>
    </message>
    <message>
        <source>Press {pick}, then {put}.</source>
        <extracomment>Two keys, which pick a card up and put it down.</extracomment>
        <translation>先按{pick}，再按{put}。</translation>
    </message>
    <message numerus="yes">
        <source>Press {pick}, then {more} %Ln time(s), then {put}.</source>
        <extracomment>Three keys. Each press of {more} takes one more card of the column.</extracomment>
        <translation>
            <numerusform>先按{pick}，再按%Ln次{more}，最後按{put}。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no legal move.</source>
        <translation>沒有可用走法。</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <extracomment>In all of these, {key} is a key on the keyboard, such as &quot;Enter&quot; or &quot;Shift+F&quot;.</extracomment>
        <translation>按{key}開始新遊戲。</translation>
    </message>
    <message>
        <source>{key} tells every legal move.</source>
        <extracomment>It reads them out.</extracomment>
        <translation>按{key}聽所有可用走法。</translation>
    </message>
    <message>
        <source>{key} gives a hint.</source>
        <translation>按{key}取得提示。</translation>
    </message>
    <message>
        <source>{key} opens the help, with every key.</source>
        <translation>按{key}開啟說明，查看所有按鍵。</translation>
    </message>
    <message>
        <source>{key} sends up every card that can go.</source>
        <translation>按{key}收走所有可收的牌。</translation>
    </message>
    <message>
        <source>{key} plays the card at the cursor.</source>
        <translation>按{key}出游標處的牌。</translation>
    </message>
    <message>
        <source>{key} picks a card up.</source>
        <translation>按{key}拿起牌。</translation>
    </message>
    <message>
        <source>{key} goes through the column&apos;s cards.</source>
        <translation>按{key}逐張查看這一欄。</translation>
    </message>
    <message>
        <source>{key} draws until a card can be played.</source>
        <translation>按{key}翻到有牌可出。</translation>
    </message>
    <message>
        <source>For column {number}, move the cursor there and press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>要放到第{number}欄，把游標移過去，再按{key}。</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>要放到第{number}欄，按{key}。</translation>
    </message>
    <message>
        <source>To send the card up, move the cursor to a foundation and press {key}.</source>
        <translation>要收這張牌，把游標移到收牌區，再按{key}。</translation>
    </message>
    <message>
        <source>{key} picks up one more card.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>按{key}多拿一張。</translation>
    </message>
    <message>
        <source>{key} lets go of one card.</source>
        <translation>按{key}少拿一張。</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>按{key}放回手上的牌。</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The classic game of Canfield.</source>
        <translation>經典的坎菲爾德。</translation>
    </message>
    <message>
        <source>An easier game, one card at a time.</source>
        <translation>一次翻一張，更容易。</translation>
    </message>
    <message>
        <source>Only whole columns move.</source>
        <translation>只能整欄移動。</translation>
    </message>
    <message>
        <source>The reserve is face up, and you fill empty columns.</source>
        <translation>預備堆是明牌，空欄由你來填。</translation>
    </message>
    <message>
        <source>Build in any suit, and go through the stock once.</source>
        <translation>接牌不限花色，牌庫只翻一輪。</translation>
    </message>
    <message>
        <source>Build in suit, and go through the stock three times.</source>
        <translation>同花色接牌，牌庫可翻三輪。</translation>
    </message>
    <message>
        <source>A column moves onto another only as a whole, though its top card can still go up. Once the reserve is gone, only the waste&apos;s card may fill an empty column. Each draw turns three cards.</source>
        <translation>欄與欄之間只能整欄移動，但尾端的牌仍然可以收。預備堆用完後，空欄只能用棄牌堆的牌來填。每次翻三張。</translation>
    </message>
    <message>
        <source>The whole reserve is face up, though only its top card can be played. An empty column is not filled for you: any card that can move may go there. Each draw turns three cards.</source>
        <translation>預備堆全是明牌，但只能出最上面的一張。空欄不會自動補牌，任何能移動的牌都可以放進去。每次翻三張。</translation>
    </message>
    <message>
        <source>Columns go down whatever the suit or colour. Each draw turns one card, and you go through the stock only once. To reach a card in the waste again, you must play those on top of it.</source>
        <translation>各欄由大到小接牌，不限花色和顏色。每次翻一張，牌庫只翻一輪。要再用棄牌堆裡的某張牌，必須先出掉壓在上面的牌。</translation>
    </message>
    <message>
        <source>The four 2s start on the foundations, and each column goes down in one suit. Each draw turns one card, and you go through the stock three times at most.</source>
        <translation>開局時四張2已在收牌區，各欄依同一花色由大到小接牌。每次翻一張，牌庫最多翻三輪。</translation>
    </message>
    <message>
        <source>{game} is Canfield with these changes.</source>
        <extracomment>{game} is a name such as &quot;Rainbow&quot;. The differences follow.</extracomment>
        <translation>「{game}」與坎菲爾德有以下不同。</translation>
    </message>
    <message>
        <source>You can go through the stock only once.</source>
        <translation>牌庫只能翻一輪。</translation>
    </message>
    <message>
        <source>That was your only pass through the stock.</source>
        <translation>牌庫僅有的一輪已翻完。</translation>
    </message>
    <message>
        <source>This is the last pass through the stock.</source>
        <translation>這是牌庫的最後一輪。</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>牌庫的最後一輪已翻完。</translation>
    </message>
    <message>
        <source>This is pass {number} of {count}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>這是第{number}輪，共{count}輪。</translation>
    </message>
    <message>
        <source>That was pass {number} of {count}.</source>
        <translation>第{number}輪已翻完，共{count}輪。</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file is over 5 MB, which is too large for a game.</source>
        <translation>檔案超過5 MB，對遊戲檔來說太大了。</translation>
    </message>
    <message>
        <source>Line {line}: this is not a text file.</source>
        <translation>第{line}行：這不是文字檔。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” does not begin with a key.</source>
        <extracomment>A key is here the word before the colon on a line of a game file, such as &quot;Deal&quot;. Keys stay English. In all of these, {text} is quoted from the file, such as &quot;7H&quot; or &quot;6S-2&quot;.</extracomment>
        <translation>第{line}行：「{text}」的開頭不是關鍵字。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is an unknown key.</source>
        <translation>第{line}行：「{text}」是不明的關鍵字。</translation>
    </message>
    <message>
        <source>Line {line}: the key “{text}” is there twice.</source>
        <translation>第{line}行：關鍵字「{text}」出現了兩次。</translation>
    </message>
    <message>
        <source>Line {line}: the game has no “{text}:” line.</source>
        <translation>第{line}行：缺少「{text}:」這一行。</translation>
    </message>
    <message>
        <source>Line {line}: the game has neither a deal number nor a position.</source>
        <translation>第{line}行：既沒有牌局編號，也沒有局面。</translation>
    </message>
    <message>
        <source>Line {line}: a game starts from a deal number or from a position, not both.</source>
        <translation>第{line}行：遊戲要從牌局編號或局面開始，不能兩者都有。</translation>
    </message>
    <message>
        <source>Line {line}: the draw must be 1 or 3, not “{text}”.</source>
        <extracomment>&quot;The draw&quot; is how many cards the stock turns at a time.</extracomment>
        <translation>第{line}行：翻牌張數必須是1或3，不能是「{text}」。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not one of the games: {other}.</source>
        <extracomment>{other} is a list of the games&apos; English names, which a game file must use.</extracomment>
        <translation>第{line}行：「{text}」不是以下遊戲之一：{other}。</translation>
    </message>
    <message>
        <source>Line {line}: in “{text}” the draw must be {other}.</source>
        <extracomment>{text} is a game&apos;s English name, and {other} is 1 or 3.</extracomment>
        <translation>第{line}行：「{text}」的翻牌張數必須是{other}。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a pass of this game, whose last pass is {other}.</source>
        <extracomment>A pass is one time through the stock. {other} is a number.</extracomment>
        <translation>第{line}行：這種遊戲最多到第{other}輪，不能是「{text}」。</translation>
    </message>
    <message>
        <source>Line {line}: this game does not count the passes through the stock.</source>
        <translation>第{line}行：這種遊戲不計牌庫的輪數。</translation>
    </message>
    <message>
        <source>Line {line}: a deal is a number from 1 to 999999999, not “{text}”.</source>
        <translation>第{line}行：牌局編號是1到999999999的整數，不能是「{text}」。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a rank.</source>
        <translation>第{line}行：「{text}」不是有效的點數。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a card.</source>
        <translation>第{line}行：「{text}」不是有效的牌。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a move.</source>
        <translation>第{line}行：「{text}」不是有效的走法。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is a second top card for the same foundation.</source>
        <translation>第{line}行：{text}所在的收牌區已經指定了最上面的牌。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is in the game twice.</source>
        <translation>第{line}行：{text}出現了兩次。</translation>
    </message>
    <message>
        <source>Line {line}: the game is missing {text}.</source>
        <extracomment>{text} is one or more cards, such as &quot;7H QS&quot;.</extracomment>
        <translation>第{line}行：缺少{text}。</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>第{line}行：這一欄順序不對，{text}不能接在{other}上。</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <extracomment>{text} is the column&apos;s number.</extracomment>
        <translation>第{line}行：預備堆還有牌時，第{text}欄不能是空的。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>第{line}行：「{text}」不合規則，因為牌庫和棄牌堆都是空的。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
        <extracomment>{text} is a move, such as &quot;6S-2&quot;. &quot;Illegal&quot; is against the rules of the game.</extracomment>
        <translation>第{line}行：{text}不合規則，因為這張牌不在牌堆最上面。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as no card comes back from a foundation.</source>
        <translation>第{line}行：{text}不合規則，因為收牌區的牌不能拿回來。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not the next for its foundation.</source>
        <translation>第{line}行：{text}不合規則，因為這張牌不是收牌區需要的下一張。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in alternating colours.</source>
        <translation>第{line}行：{text}不合規則，因為各欄必須紅黑交錯、由大到小排列。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down one rank at a time.</source>
        <translation>第{line}行：{text}不合規則，因為各欄的點數必須逐張減一。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in suit in this game.</source>
        <translation>第{line}行：{text}不合規則，因為這種遊戲的各欄必須同花色、由大到小排列。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the last pass through the stock is over.</source>
        <translation>第{line}行：「{text}」不合規則，因為牌庫的最後一輪已翻完。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only whole columns move in this game.</source>
        <translation>第{line}行：{text}不合規則，因為這種遊戲只能整欄移動。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only the waste&apos;s card may fill an empty column.</source>
        <translation>第{line}行：{text}不合規則，因為空欄只能用棄牌堆的牌來填。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is already in that column.</source>
        <translation>第{line}行：{text}不合規則，因為這張牌已經在那一欄。</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>{card} has not been seen yet.</source>
        <translation>{card}還沒出現過。</translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translation>{card}已在收牌區。</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card}在第{number}欄，上面壓著%Ln張。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is at the end of column {number}.</source>
        <translation>{card}在第{number}欄尾端。</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the reserve, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card}在預備堆，上面壓著%Ln張。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the reserve.</source>
        <translation>{card}在預備堆最上面。</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translation>{card}在棄牌堆最上面。</translation>
    </message>
    <message numerus="yes">
        <source>{card} comes to the top of the waste in %Ln draw(s).</source>
        <extracomment>After that many more draws.</extracomment>
        <translation>
            <numerusform>再翻%Ln次，{card}就在棄牌堆最上面。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the waste, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card}在棄牌堆，上面壓著%Ln張。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is in the stock, and drawing alone won&apos;t bring it to the top.</source>
        <translation>{card}在牌庫，光靠翻牌翻不到最上面。</translation>
    </message>
</context>
<context>
    <name>Fits</name>
    <message>
        <source>{card} fits its foundation.</source>
        <extracomment>&quot;To fit&quot; is to be playable there now. The card has not moved.</extracomment>
        <translation>{card}可收。</translation>
    </message>
    <message>
        <source>{card} fits its foundation and column {number}.</source>
        <translation>{card}可收，也可放第{number}欄。</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card}可放第{number}欄。</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {numbers}.</source>
        <translation>{card}可收，也可放第{numbers}欄。</translation>
    </message>
    <message>
        <source>{card} fits columns {numbers}.</source>
        <extracomment>{numbers} is such as &quot;1 and 3&quot;.</extracomment>
        <translation>{card}可放第{numbers}欄。</translation>
    </message>
    <message>
        <source>{card} fits empty column {number}.</source>
        <translation>{card}可放空著的第{number}欄。</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is the card just named. Wherever the comment is &quot;of {card}&quot;, you may use {card} for its gender, and need not.</extracomment>
        <translation>可收。</translation>
    </message>
    <message>
        <source>It fits its foundation and column {number}.</source>
        <comment>of {card}</comment>
        <translation>可收，也可放第{number}欄。</translation>
    </message>
    <message>
        <source>It fits its foundation, and columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>可收，也可放第{numbers}欄。</translation>
    </message>
    <message>
        <source>It fits columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>可放第{numbers}欄。</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>可放第{number}欄。</translation>
    </message>
    <message>
        <source>It fits empty column {number}.</source>
        <comment>of {card}</comment>
        <translation>可放空著的第{number}欄。</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The pause is over.</source>
        <translation>遊戲繼續。</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>遊戲已暫停。</translation>
    </message>
    <message>
        <source>Redone.</source>
        <extracomment>An undone move has been made again.</extracomment>
        <translation>已重做。</translation>
    </message>
    <message>
        <source>There is still a useful move.</source>
        <extracomment>Said after a whole pass through the stock without a move.</extracomment>
        <translation>還找得到有用的走法。</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>已取消重新開始。</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <extracomment>The same deal starts again.</extracomment>
        <translation>已重新開始。</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>新遊戲，{mode}。</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <extracomment>From a file. The count is of the moves made so far.</extracomment>
        <translation>
            <numerusform>已開啟遊戲，{mode}，走了%Ln步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game resumed, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>繼續上次的遊戲，{mode}，走了%Ln步。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cards up: {share}.</source>
        <extracomment>How many cards lie on the foundations. {share} is such as &quot;15 of 52&quot;.</extracomment>
        <translation>收牌數：{share}。</translation>
    </message>
    <message>
        <source>The coach finished this game.</source>
        <translation>這一局由教練完成。</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>所有的牌都收齊了，但這一局在戰績中仍算落敗。</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <extracomment>With hints or other answers from the coach.</extracomment>
        <translation>你靠協助贏了！</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你贏了！</translation>
    </message>
    <message>
        <source>{count} of {all}</source>
        <extracomment>A large figure, such as &quot;15 of 52&quot;. Keep it as short as can be.</extracomment>
        <translation>{all}張中{count}張</translation>
    </message>
    <message>
        <source>Your choices are: {choices}.</source>
        <extracomment>{choices} is a list of buttons, such as &quot;Next game (F2), Records (Ctrl+E)&quot;.</extracomment>
        <translation>你可以選擇：{choices}。</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>進行中的這一局將會關閉，它不列入戰績。</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It stays a loss in your records.</source>
        <translation>進行中的一局將關閉，戰績中仍算落敗。</translation>
    </message>
    <message>
        <source>If you deal, your unfinished game of {mode} will count as a loss.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;. That game is not the one on the table.</extracomment>
        <translation>如果發牌，你未完成的那局「{mode}」會算落敗。</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>放棄進行中的這一局會算落敗。</translation>
    </message>
    <message>
        <source>Each foundation already has its {rank}.</source>
        <extracomment>{rank} is such as &quot;2&quot;.</extracomment>
        <translation>每個收牌區都已放好{rank}。</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <extracomment>The card that the deal put on the first foundation.</extracomment>
        <translation>起始牌：{card}。</translation>
    </message>
    <message>
        <source>Base card: {card}, so foundations start at {rank}.</source>
        <extracomment>The card that the deal put on the first foundation, and what follows from it.</extracomment>
        <translation>起始牌：{card}，所以收牌區從{rank}開始。</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>{earlier} and {last}</source>
        <extracomment>Ends a list of cards, such as &quot;8 of clubs, 9 of clubs and 10 of clubs&quot;.</extracomment>
        <translation>{earlier}和{last}</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>What stands between the items of a list, with its space if it has one.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <extracomment>Makes a sentence of a name or a phrase, such as &quot;4 of diamonds&quot; or &quot;New game&quot;.</extracomment>
        <translation>{phrase}。</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A percentage.</extracomment>
        <translation>{number}%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation>
            <numerusform>%Ln小時</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln分鐘</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln秒</numerusform>
        </translation>
    </message>
    <message>
        <source>{larger} {smaller}</source>
        <extracomment>Two units of a duration, such as &quot;6 minutes 10 seconds&quot;.</extracomment>
        <translation>{larger}{smaller}</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to play</source>
        <translation>玩法說明</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>說明內容</translation>
    </message>
    <message>
        <source>Read with the Up and Down arrow keys. H goes to the next heading, and Shift+H to the one before.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>用上下方向鍵閱讀。按H跳到下一個標題，按Shift+H跳到上一個。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目錄</translation>
    </message>
    <message>
        <source>{action}:</source>
        <extracomment>What stands before an action&apos;s keys in the help.</extracomment>
        <translation>{action}：</translation>
    </message>
    <message>
        <source>Play a column, the reserve or the waste</source>
        <translation>出某一欄、預備堆或棄牌堆的牌</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>遊戲簡介</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>名詞解釋</translation>
    </message>
    <message>
        <source>Playing with a gamepad</source>
        <translation>用遊戲手把玩</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>按鍵：{menu}</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>Throughout the help, write a menu entry, a button or a page just as you translate it there: &quot;New game&quot;, &quot;Continue&quot;, &quot;Hearing&quot;, &quot;Moving&quot;, and those in quotation marks.</extracomment>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, which starts with 13 cards, and four columns.</source>
        <translation>上排是牌庫、棄牌堆和四個收牌區。下排是預備堆和四欄牌，預備堆一開始有13張。</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>規則</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>例如起始點數是7，收牌區的順序就是7、8、9、10、J、Q、K、A、2、3、4、5、6。</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>各欄要紅黑交錯、由大到小接牌，K可以接在A上。欄中任何一張牌，都能連同壓在上面的牌一起移動。</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>預備堆和棄牌堆最上面的牌，可以移到收牌區或某一欄。</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>「翻三張」每次從牌庫翻三張牌到棄牌堆，「翻一張」每次翻一張。牌庫空了再翻牌，棄牌堆就會放回牌庫，次數不限。</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>如何走牌</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>遊戲會自動做的事</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in one suit, with the ace following the king. A card on a foundation stays there.</source>
        <translation>發到收牌區的第一張牌決定起始點數。每個收牌區都從這個點數開始，依同一花色由小到大收牌，K之後是A。收了的牌不能再取回。</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, you can fill it from the waste or from another column.</source>
        <translation>一欄空出後，預備堆最上面的牌會立即補入。預備堆用完後，你可以用棄牌堆或其他欄的牌來填。</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its foundation if it fits there, or else to a column. Click the stock to draw.</source>
        <translation>拖曳一張牌，或是先按一下牌，再按一下要放的位置。在牌上按兩下，能收就收到收牌區，否則放到某一欄。按一下牌庫即可翻牌。</translation>
    </message>
    <message>
        <source>A right click on a card sends it up to its foundation. A right click on the bare table sends up every card that can go.</source>
        <translation>在牌上按右鍵，可把它收到收牌區。在牌桌的空白處按右鍵，可收走所有可收的牌。</translation>
    </message>
    <message>
        <source>On the keyboard, each column, the reserve and the waste has a key that plays it. To choose the place yourself, first pick the pile up, and then press a column&apos;s key. From a column, as many cards move as will fit. All the keys are listed at the end of this help.</source>
        <translation>在鍵盤上，每一欄、預備堆和棄牌堆各有一個出牌鍵。要自己選位置，先拿起牌，再按某一欄的鍵。從欄中移牌時，能放幾張就移幾張。所有按鍵都列在本說明的最後。</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick cards up or put them down where it is.</source>
        <translation>也可以用方向鍵移動游標，在游標處拿起或放下牌。</translation>
    </message>
    <message>
        <source>Undo takes moves back, right to the start if you like. Straight after a restart, it returns you to where you were.</source>
        <translation>「復原」可以一步步退回，直到開局。剛重新開始時復原，會回到之前的局面。</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when every card that could be built on it is already up. Cards of the base rank go straight up.</source>
        <translation>一張牌不再有用時，也就是能接在它上面的牌都已收起時，自動收牌就會收起它。起始點數的牌會直接收起。</translation>
    </message>
    <message>
        <source>In games that draw three cards, auto-play leaves the waste alone, because taking a card from it changes which cards you can reach later. A waste card that fits its foundation gets a small mark, and the choice is yours.</source>
        <translation>在每次翻三張的遊戲中，自動收牌不動棄牌堆，因為從中取走一張牌，會改變之後能翻到哪些牌。可收的棄牌會帶一個小標記，收不收由你決定。</translation>
    </message>
    <message>
        <source>Auto-finish makes the last moves for you, once the reserve has one card at most, and drawing and sending cards up are enough to win.</source>
        <translation>當預備堆最多只剩一張，而且只靠翻牌和收牌就能贏時，自動完成會替你走完最後幾步。</translation>
    </message>
    <message>
        <source>You are told when no useful move is left. Auto-play and auto-finish can be switched off in the settings.</source>
        <translation>找不到有用的走法時，遊戲會告訴你。自動收牌和自動完成都可以在設定中關閉。</translation>
    </message>
    <message>
        <source>Why Canfield is hard</source>
        <translation>坎菲爾德難在哪裡</translation>
    </message>
    <message>
        <source>The game is named after Richard Canfield, a casino owner of the 1890s, whose guests are said to have paid for a deck and been paid for each card that they got up.</source>
        <translation>這個遊戲以1890年代的賭場老闆理查·坎菲爾德命名。據說他的客人先花錢買一副牌，之後每收一張牌就領一份獎金。</translation>
    </message>
    <message>
        <source>Twelve reserve cards are hidden, there are only four columns to build on, and Draw 3 lets you reach only every third card of the stock. Nearly three in ten shuffles cannot be won in Draw 3 at all. New game leaves those out, but one wrong turn can still lose a deal.</source>
        <translation>預備堆有12張牌蓋著，能接牌的只有四欄，而且在「翻三張」中，牌庫每三張牌只拿得到一張。隨機洗出的牌局，在「翻三張」中有將近三成根本無法獲勝。「新遊戲」已排除這些牌局，但走錯一步還是可能輸掉。</translation>
    </message>
    <message>
        <source>Leave a card in its column while a reserve card could go on it, even if it fits its foundation.</source>
        <translation>只要預備牌還可能接在某張牌上，就把那張牌留在欄中，即使它已經可收。</translation>
    </message>
    <message>
        <source>In Draw 3, each card that you take from the waste changes which cards come to the top the next time through the stock. To reach a buried card, take one that comes before it.</source>
        <translation>在「翻三張」中，每從棄牌堆取走一張牌，下一輪翻到最上面的牌就會改變。想用被壓住的牌，就先取走一張排在它前面的牌。</translation>
    </message>
    <message>
        <source>A hint shows a move that leads to a win, so you can win by following the hints. To see the plan behind one, choose “Why?” or press the hint&apos;s key again. If the coach finds no win, it says so.</source>
        <translation>提示指的是通往勝利的一步，所以一直照提示走就能贏。想看背後的計畫，請選擇「為什麼？」或再按一次提示鍵。如果教練找不到獲勝的走法，會直接告訴你。</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” at any time. If you cannot, the coach offers to take you back to where you could. A win after any of this counts as a win with help, and cannot set your best time or fewest moves.</source>
        <translation>隨時可以選擇「還能贏嗎？」。如果贏不了，教練可以帶你回到能贏的局面。用過這些功能再獲勝，算靠協助獲勝，不計入最快時間和最少步數。</translation>
    </message>
    <message>
        <source>“Review this game” shows which moves were mistakes, what was only luck, and where a game was lost. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>「覆盤這一局」會指出哪幾步是失誤、哪些只是運氣，以及輸在哪裡。你可以逐步查看，並從任何一步繼續玩，當作練習。覆盤還沒結束的一局，也算使用協助。</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. Once it has made a move, the game counts as a loss.</source>
        <translation>教練還可以示範完整的解法。只要教練走了一步，這一局就算落敗。</translation>
    </message>
    <message>
        <source>“Puzzles” in the Coach menu gives you short problems to solve. Some come from your own mistakes. Your game waits meanwhile.</source>
        <translation>「教練」選單中的「殘局」提供簡短的題目，有些來自你自己的失誤。解題期間，你的遊戲會保留。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Canfield&apos;s relatives</source>
        <extracomment>A heading: the card games that are like Canfield, not the man&apos;s family.</extracomment>
        <translation>坎菲爾德的同類遊戲</translation>
    </message>
    <message>
        <source>New game also offers four games that are like Canfield, each with its own records. Their deals can be won too.</source>
        <translation>「新遊戲」中還有四種與坎菲爾德相似的遊戲，各有各的戰績。它們的牌局也都能贏。</translation>
    </message>
    <message>
        <source>A game counts from your first move. If you deal a new game of the same kind before it is over, it counts as a loss. Restarting is not a loss: the same game and its clock go on.</source>
        <translation>從你走第一步起，這一局就計入戰績。如果沒結束就開始同一種遊戲的新一局，這一局會算落敗。重新開始不算落敗：還是同一局，計時也會繼續。</translation>
    </message>
    <message>
        <source>If you turn to another kind of game, or to a daily deal, your unfinished game waits for you. To go back to it, choose its kind in New game, and then Continue.</source>
        <translation>改玩另一種遊戲或每日牌局時，未完成的那一局會保留。要回去，請在「新遊戲」中選擇那種遊戲，再選擇「繼續」。</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone. Begin it on the day, and winning it extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>今日牌局人人相同。當天開始並最終獲勝，就能延續每日連勝。以前的牌局可以從月曆中開啟。</translation>
    </message>
    <message>
        <source>“Share and back up” in the Game menu can save your records, games and settings as one file, and restore them.</source>
        <translation>「遊戲」選單中的「分享與備份」可以把戰績、遊戲和設定存成一個檔案，也可以從中還原。</translation>
    </message>
    <message>
        <source>With a screen reader, each move is answered by one message that tells all that it did. In the Accessibility menu, “Ask about the table” describes the cards without moving the cursor, and “Change the keys” lets you choose your own keys.</source>
        <translation>使用螢幕閱讀器時，每走一步都有一則訊息說明全部變化。在「無障礙」選單中，「查詢牌桌」不用移動游標就能說出牌桌上的牌，「變更按鍵」可以自訂按鍵。</translation>
    </message>
    <message>
        <source>Without a screen reader, choose “Speak aloud” in the same menu. The game&apos;s own voice then reads the messages, the menus, the other windows and this help. For a braille display, the Hearing page of the settings has short messages.</source>
        <translation>沒有螢幕閱讀器時，請在同一選單中選擇「朗讀」。內建語音就會讀出訊息、選單、其他視窗和本說明。使用點字顯示器時，可在設定的「聽覺」頁選用簡短訊息。</translation>
    </message>
    <message>
        <source>The keys work from the toolbar and the buttons too. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>焦點在工具列或按鈕上時，按鍵同樣有效。在各欄之後按Tab會離開牌桌，按Esc可回到牌桌或關閉牌桌上的訊息。</translation>
    </message>
    <message>
        <source>A switch is a single large button. Turn switch play on in the welcome window, or on the Moving page of the settings. With one switch, the choices are offered in turn and a press takes one. With two, one goes to the next choice and the other takes it.</source>
        <translation>開關是一個單獨的大按鈕。可以在歡迎畫面或設定的「操作」頁開啟開關操作。用一個開關時，選項輪流出現，按一下即選取。用兩個時，一個轉到下一項，另一個選取。</translation>
    </message>
    <message>
        <source>The moves come first, then a hint, undo and more choices. The switches also work every menu and window, the lesson and the review.</source>
        <translation>先出現的是各種走法，然後是提示、復原和更多選項。開關也能操作所有選單和視窗，以及教學和覆盤。</translation>
    </message>
    <message>
        <source>Deal: one shuffle of the cards. Each has a number, so that it can be played again.</source>
        <translation>牌局：一次洗牌的結果。每個牌局都有編號，可以再玩。</translation>
    </message>
    <message>
        <source>Rank: a card&apos;s number or picture, such as 7 or queen.</source>
        <translation>點數：牌上的數字或字母，例如7或Q。</translation>
    </message>
    <message>
        <source>Cursor: the mark that the arrow keys move from pile to pile.</source>
        <translation>游標：用方向鍵在各牌堆之間移動的標記。</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that Canfield picks for you can be won.</source>
        <translation>把52張牌全部收到四個收牌區。坎菲爾德為你挑選的每個牌局都能贏。</translation>
    </message>
    <message>
        <source>The top card of the reserve or of the waste can go up to a foundation, or wait in a column. When no card fits, draw from the stock.</source>
        <translation>預備堆或棄牌堆最上面的牌可以收到收牌區，也可以暫放在欄中。無牌可出時，就從牌庫翻牌。</translation>
    </message>
    <message>
        <source>Drag a card to move it, and click the stock to draw. For a five-minute lesson, choose “Learn to play” in the Help menu.</source>
        <translation>拖曳即可移牌，按一下牌庫即可翻牌。選擇「說明」選單中的「新手教學」，五分鐘就能學會。</translation>
    </message>
    <message>
        <source>Tips for winning</source>
        <translation>獲勝訣竅</translation>
    </message>
    <message>
        <source>Empty the reserve first. When its card and the waste&apos;s card fit the same place, play the reserve&apos;s.</source>
        <translation>先清空預備堆。預備堆和棄牌堆的牌能放同一個位置時，先出預備牌。</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees a reserve card.</source>
        <translation>把一整欄移到另一欄，可以解出一張預備牌。</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>別壓住起始點數的牌：那張牌不收，同花色的牌都不能收。</translation>
    </message>
    <message>
        <source>Undo, and try the same moves in another order.</source>
        <translation>復原幾步，換個順序再試試同樣的走法。</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>教練</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>戰績</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>每一步都會儲存，所以你可以隨時結束，之後再繼續玩。從檔案開啟的遊戲不列入戰績。</translation>
    </message>
    <message>
        <source>Seeing and hearing the game</source>
        <translation>畫面與語音</translation>
    </message>
    <message>
        <source>The View menu makes the cards larger. The settings have larger text, high-contrast themes, large-print cards and other suit colours.</source>
        <translation>「檢視」選單可以放大紙牌。設定中還有較大的文字、高對比主題、大字牌面和其他花色配色。</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>開關操作</translation>
    </message>
    <message>
        <source>Base rank: the rank that every foundation starts with. It changes from deal to deal.</source>
        <translation>起始點數：每個收牌區第一張牌的點數，隨牌局而不同。</translation>
    </message>
    <message>
        <source>Column: one of the four piles on which you build down in alternating colours.</source>
        <translation>欄：紅黑交錯、由大到小接牌的牌堆，共有四欄。</translation>
    </message>
    <message>
        <source>Foundation: one of the four piles that go up in suit. A card that moves there goes up.</source>
        <translation>收牌區：同花色由小到大往上疊的牌堆，共有四個。把牌移到這裡就叫「收」。</translation>
    </message>
    <message>
        <source>Pass: one trip through the whole stock.</source>
        <translation>輪：把整個牌庫翻過一遍。</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>預備堆：13張牌的牌堆，只有最上面一張是翻開的。</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>牌庫：蓋著的牌堆，翻牌就從這裡翻。</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>棄牌堆：翻出來的牌正面朝上放在這裡，只能出最上面那一張。</translation>
    </message>
    <message>
        <source>New game has three levels.</source>
        <translation>「新遊戲」有三種難度。</translation>
    </message>
    <message>
        <source>If you choose “Grows with you”, you move up a level when you have won three of your last five games without help. For the easiest start, choose it with Draw 1.</source>
        <translation>如果選擇「循序漸進」，最近五局中獨力贏下三局，難度就會升一級。想從最簡單的開始，請同時選擇「翻一張」。</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>這樣能解出一張預備牌。</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>這樣預備堆的{card}就有位置了。</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}, then send up the {under}.</source>
        <extracomment>To send a card up is to move it to its foundation. {source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>把第{source}欄的{card}移到第{target}欄，再收{under}。</translation>
    </message>
    <message>
        <source>Draw until you can move the {card} to column {target}.</source>
        <extracomment>The player is to draw until that card is on top of the waste, and then move it.</extracomment>
        <translation>翻到{card}，把它移到第{target}欄。</translation>
    </message>
    <message>
        <source>Draw until you can send the {card} up.</source>
        <translation>翻到{card}，把它收起。</translation>
    </message>
    <message>
        <source>Move the {card} from the reserve to column {target}.</source>
        <translation>把預備堆的{card}移到第{target}欄。</translation>
    </message>
    <message>
        <source>Send the {card} up from the reserve.</source>
        <translation>收預備堆的{card}。</translation>
    </message>
    <message>
        <source>Move the {card} from the waste to column {target}.</source>
        <translation>把棄牌堆的{card}移到第{target}欄。</translation>
    </message>
    <message>
        <source>Send the {card} up from the waste.</source>
        <translation>收棄牌堆的{card}。</translation>
    </message>
    <message>
        <source>Send the {card} up from column {source}.</source>
        <translation>收第{source}欄的{card}。</translation>
    </message>
    <message>
        <source>Move all of column {source} onto column {target}.</source>
        <translation>把第{source}欄整欄移到第{target}欄。</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}.</source>
        <extracomment>Any cards that lie on {card} go with it.</extracomment>
        <translation>把第{source}欄的{card}移到第{target}欄。</translation>
    </message>
    <message>
        <source>Draw until you reach the {card}.</source>
        <translation>一直翻到{card}。</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <extracomment>Always three times or more.</extracomment>
        <translation>
            <numerusform>翻牌%Ln次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw twice.</source>
        <translation>翻牌兩次。</translation>
    </message>
    <message>
        <source>Draw once.</source>
        <translation>翻牌一次。</translation>
    </message>
    <message>
        <source>That uncovers the next reserve card.</source>
        <extracomment>The reason for a move, as are all that begin with &quot;That&quot;.</extracomment>
        <translation>這樣能露出下一張預備牌。</translation>
    </message>
    <message>
        <source>That clears the reserve.</source>
        <translation>這樣預備堆就清空了。</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>這樣能空出一欄。</translation>
    </message>
    <message>
        <source>That starts a foundation.</source>
        <translation>這樣能開一個新的收牌區。</translation>
    </message>
    <message>
        <source>Every card that builds on it is already up.</source>
        <extracomment>&quot;It&quot; is the card that goes to its foundation, and so is no loss to the columns.</extracomment>
        <translation>能接在它上面的牌都已收起。</translation>
    </message>
    <message>
        <source>That makes a place for the {card}.</source>
        <translation>這樣{card}就有位置了。</translation>
    </message>
    <message>
        <source>That builds down towards the reserve&apos;s {card}.</source>
        <extracomment>More cards will be built on that column, and then {card}.</extracomment>
        <translation>這是為接上預備堆的{card}做準備。</translation>
    </message>
    <message>
        <source>That builds towards the {card} in column {number}.</source>
        <extracomment>{card} heads column {number}, and will move onto the column that is being built.</extracomment>
        <translation>這是為接上第{number}欄的{card}做準備。</translation>
    </message>
    <message>
        <source>That lets the reserve&apos;s {card} go up.</source>
        <translation>這樣就能收預備堆的{card}。</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>這樣就能收{card}。</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which can go up.</source>
        <translation>這樣會露出可收的{card}。</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which fits a column.</source>
        <translation>這樣會露出{card}，可以接到某一欄。</translation>
    </message>
    <message>
        <source>That makes the {card} reachable next time round.</source>
        <extracomment>Draws will bring it to the top of the waste, the next time through the stock.</extracomment>
        <translation>這樣下一輪就能翻到{card}。</translation>
    </message>
    <message>
        <source>It then goes up by itself.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. Auto-play sends it up as soon as it is drawn.</extracomment>
        <translation>它隨後會自動收起。</translation>
    </message>
    <message>
        <source>Moving it to column {target} would lose the game.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. The hint gives that card another move.</extracomment>
        <translation>把它移到第{target}欄會輸。</translation>
    </message>
    <message>
        <source>Sending it up would lose the game.</source>
        <comment>of {card}</comment>
        <translation>把它收起會輸。</translation>
    </message>
    <message>
        <source>Moving the {card} to column {target} would lose.</source>
        <extracomment>&quot;Lose&quot; is &quot;lose the game&quot;.</extracomment>
        <translation>把{card}移到第{target}欄會輸。</translation>
    </message>
    <message>
        <source>Sending the {card} up would lose the game.</source>
        <translation>收{card}會輸。</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <extracomment>A new card is one that the player has not seen yet.</extracomment>
        <translation>這樣會翻出一張可出的新牌。</translation>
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
        <translation>逗號</translation>
    </message>
    <message>
        <source>period</source>
        <extracomment>The key with the full stop.</extracomment>
        <translation>句點</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>分號</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>加號</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>減號</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>等號</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>斜線</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>問號</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <extracomment>The name of a key, as in &quot;Press Up arrow.&quot; So are the other three.</extracomment>
        <translation>向上鍵</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>向下鍵</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>向左鍵</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>向右鍵</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
        <extracomment>Keyboard shortcuts, here and throughout this dialog.</extracomment>
        <translation>按鍵</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>動作與按鍵</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>動作</translation>
    </message>
    <message>
        <source>Choose an action, then change its key.</source>
        <translation>請先選擇動作，再變更它的按鍵。</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>變更…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>新增…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>全部重設…</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>無按鍵</translation>
    </message>
    <message>
        <source>Keys with Alt are kept for the menus.</source>
        <translation>含Alt的按鍵保留給選單使用。</translation>
    </message>
    <message>
        <source>{key} is the key for “{other}”. Use it for “{action}” instead?</source>
        <translation>{key}是「{other}」的按鍵。要改給「{action}」使用嗎？</translation>
    </message>
    <message>
        <source>That key is taken</source>
        <translation>這個按鍵已被使用</translation>
    </message>
    <message>
        <source>Move the key</source>
        <extracomment>A button: to take the key from the action that has it.</extracomment>
        <translation>改用這個鍵</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <extracomment>{keys} is one or more keyboard shortcuts.</extracomment>
        <translation>「{action}」的按鍵現在是{keys}。</translation>
    </message>
    <message>
        <source>“{action}” now has no key.</source>
        <translation>「{action}」現在沒有按鍵。</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>要重設所有按鍵嗎？</translation>
    </message>
    <message>
        <source>Every action gets its original keys back.</source>
        <translation>所有動作都會恢復預設按鍵。</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>重設按鍵</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <translation>已重設所有按鍵。</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新按鍵</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Escape to cancel.</source>
        <translation>請按下「{action}」的新按鍵，或按Esc取消。</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word &quot;English&quot;: the name of your own language, in that language.</extracomment>
        <translation>繁體中文</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Lesson</source>
        <translation>教學</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>A button: the lesson makes the move that it has asked for.</extracomment>
        <translation>幫我走</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button, short for &quot;Back one step&quot;.</extracomment>
        <translation>返回</translation>
    </message>
    <message>
        <source>Back one step</source>
        <translation>回到上一節</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button, short for &quot;Leave the lesson&quot;.</extracomment>
        <translation>離開</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>離開教學</translation>
    </message>
    <message>
        <source>{progress}: {title}.</source>
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 15: The base rank.&quot;</extracomment>
        <translation>{progress}：{title}。</translation>
    </message>
    <message>
        <source>You won</source>
        <extracomment>The title of a step of the lesson, without a full stop.</extracomment>
        <translation>你贏了</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>無路可走</translation>
    </message>
    <message>
        <source>Press your switch to choose what is offered.</source>
        <translation>按下開關，選取目前的選項。</translation>
    </message>
    <message>
        <source>To move the whole column, take it by the jack.</source>
        <translation>要移動整欄，請從J拿起。</translation>
    </message>
    <message>
        <source>The cards can be moved from the next step on.</source>
        <translation>從下一節開始才能移動牌。</translation>
    </message>
    <message>
        <source>Well spotted: that is the better move, and we come to it in a moment.</source>
        <translation>好眼力！這樣走的確更好，我們馬上就會講到。</translation>
    </message>
    <message>
        <source>That queen will come round again. Take the one in the reserve.</source>
        <extracomment>The waste&apos;s queen will show again on the next pass through the stock.</extracomment>
        <translation>那張Q下一輪還會出現。請出預備堆的那張。</translation>
    </message>
    <message>
        <source>The rules allow that move, but this step has another one to show.</source>
        <translation>這樣走符合規則，不過這一節要練習另一種走法。</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>第{number}節，共{count}節</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that begins the lesson.</extracomment>
        <translation>開始</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>正式玩一局</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.
----------
{button} is the text of a button, such as &quot;Start&quot;.</extracomment>
        <translation>{button}：按{key}。</translation>
    </message>
    <message>
        <source>One switch goes to the next choice, and the other takes it.</source>
        <translation>一個開關轉到下一項，另一個選取。</translation>
    </message>
    <message>
        <source>Nothing was left to decide, so the ending played itself.</source>
        <translation>已經沒有要做的選擇，所以最後幾步自動完成了。</translation>
    </message>
    <message>
        <source>Your own game waits where you left it.</source>
        <translation>你自己的那一局仍保留著。</translation>
    </message>
    <message>
        <source>Next comes a real deal, and an easy one. It is Draw 1: the stock turns one card at a time, so you can reach them all.</source>
        <translation>接下來是一個簡單的正式牌局，玩的是「翻一張」：牌庫每次只翻一張，所以每張牌都能翻到。</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>回到你的遊戲</translation>
    </message>
    <message>
        <source>{left} and {right} move a cursor over the piles, and the {ask} key tells what you can do there.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>按{left}和{right}在各牌堆之間移動游標，按{ask}鍵就知道在那裡能做什麼。</translation>
    </message>
    <message>
        <source>Press {hint} for the hint. To play it, press {play}.</source>
        <extracomment>Each placeholder is a key, or a gamepad&apos;s button.</extracomment>
        <translation>按{hint}取得提示，按{play}照著走。</translation>
    </message>
    <message>
        <source>To draw until a card fits, press {key}.</source>
        <translation>要一直翻到有牌可出，按{key}。</translation>
    </message>
    <message>
        <source>Press {key}.</source>
        <translation>按{key}。</translation>
    </message>
    <message>
        <source>Press {key}, the key of its column.</source>
        <translation>按{key}，這是那一欄的按鍵。</translation>
    </message>
    <message>
        <source>Press {key}, the reserve&apos;s key.</source>
        <translation>按{key}，這是預備堆的按鍵。</translation>
    </message>
    <message>
        <source>Press {key}, the waste&apos;s key.</source>
        <translation>按{key}，這是棄牌堆的按鍵。</translation>
    </message>
    <message>
        <source>Move the cursor to it with {left} and {right}, then press {play_cursor}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button. &quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>用{left}和{right}把游標移到這張牌，再按{play_cursor}。</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>按{piles}出各堆的牌。按{draw}翻牌，按{ask}查詢各堆最上面的牌，按{hint}取得提示。</translation>
    </message>
    <message>
        <source>{piles} plays the card at the cursor. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button.</extracomment>
        <translation>按{piles}出游標處的牌。按{draw}翻牌。按{ask}查詢最上面的牌，按{hint}取得提示。</translation>
    </message>
    <message>
        <source>Choose Undo in the toolbar.</source>
        <translation>請選擇工具列上的「復原」。</translation>
    </message>
    <message>
        <source>Choose Hint in the toolbar.</source>
        <translation>請選擇工具列上的「提示」。</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” in the toolbar or the Coach menu.</source>
        <translation>在工具列或「教練」選單中選擇「還能贏嗎？」。</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>「提示」和「復原」都在工具列上。</translation>
    </message>
    <message>
        <source>Keep tapping the stock, even when it is empty.</source>
        <translation>繼續點牌庫，空了也照樣點。</translation>
    </message>
    <message>
        <source>Keep clicking the stock, even when it is empty.</source>
        <translation>繼續按牌庫，空了也照樣按。</translation>
    </message>
    <message>
        <source>Tap the stock.</source>
        <translation>點一下牌庫。</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translation>按一下牌庫。</translation>
    </message>
    <message>
        <source>Click or tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>按一下或點一下這張牌。</translation>
    </message>
    <message>
        <source>Drag it there, or double-tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>把它拖過去，或點兩下。</translation>
    </message>
    <message>
        <source>Drag it there, or double-click it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>把它拖過去，或按兩下。</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The card table.</extracomment>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>起始點數</translation>
    </message>
    <message>
        <source>Move the 8 of hearts from the reserve onto the 7 of hearts.</source>
        <translation>把預備堆的紅心8移到紅心7上。</translation>
    </message>
    <message>
        <source>Building down</source>
        <extracomment>Putting cards on a column in falling order of rank.</extracomment>
        <translation>由大到小接牌</translation>
    </message>
    <message>
        <source>Move the 10 of diamonds onto the jack of clubs in column 1.</source>
        <translation>把方塊10移到第1欄的梅花J上。</translation>
    </message>
    <message>
        <source>Turning the corner</source>
        <extracomment>Going from the ace to the king, or from the king to the ace.</extracomment>
        <translation>頭尾相接</translation>
    </message>
    <message>
        <source>The ranks go round in a circle. In a column, a king goes on an ace. On a foundation, the ace follows the king.</source>
        <translation>點數會繞一圈。在欄中，K可以接在A上。在收牌區，K之後接A。</translation>
    </message>
    <message>
        <source>Move the king of spades onto the ace of diamonds in column 2.</source>
        <translation>把黑桃K移到第2欄的方塊A上。</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>牌庫</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>從牌庫翻牌。</translation>
    </message>
    <message>
        <source>The waste</source>
        <translation>棄牌堆</translation>
    </message>
    <message>
        <source>Only the waste&apos;s top card can be played, to a column or a foundation.</source>
        <translation>棄牌堆只能出最上面的牌，可以移到某一欄或收牌區。</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>改變主意</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns.</source>
        <translation>把52張牌全部收到四個收牌區就贏了。牌來自有13張牌的預備堆，以及牌庫；牌庫的牌要先翻到棄牌堆。途中可以把牌暫放在四欄裡。</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank: 7 in this deal. Every foundation starts with a 7, then takes that suit&apos;s 8, and so on.</source>
        <translation>發到收牌區的第一張牌決定起始點數，這一局是7。每個收牌區都從7開始，再收同花色的8，依此類推。</translation>
    </message>
    <message>
        <source>A card that cannot go up to a foundation yet can wait in a column, on a card one rank higher: red on black, or black on red.</source>
        <translation>還不能收的牌可以暫放在欄中，接在點數比它大1的牌上：紅接黑，黑接紅。</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste.</source>
        <translation>牌庫背面朝上，每次翻三張到棄牌堆。</translation>
    </message>
    <message>
        <source>Move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>把方塊Q移到第2欄的黑桃K上。</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. You can take back any move.</source>
        <translation>這樣可以，不過預備堆的紅心Q本來也能放在這裡。任何一步都可以復原。</translation>
    </message>
    <message>
        <source>Undo the move.</source>
        <translation>復原這一步。</translation>
    </message>
    <message>
        <source>The reserve first</source>
        <translation>預備牌優先</translation>
    </message>
    <message>
        <source>The waste&apos;s cards come round again, but the reserve&apos;s top card blocks all those under it. When both fit, play the reserve&apos;s.</source>
        <translation>棄牌堆的牌下一輪還會出現，但預備堆最上面的牌會擋住底下所有的牌。兩張都能出時，先出預備牌。</translation>
    </message>
    <message>
        <source>Move the queen of hearts from the reserve onto the king of spades.</source>
        <translation>把預備堆的紅心Q移到黑桃K上。</translation>
    </message>
    <message>
        <source>Moving a whole column</source>
        <translation>整欄移動</translation>
    </message>
    <message>
        <source>A card moves with all that lie on it. An emptied column takes the reserve&apos;s top card at once, so moving a whole column frees a reserve card.</source>
        <translation>移動一張牌時，壓在上面的牌會跟著走。空出來的欄會立刻補上預備堆最上面的牌，所以整欄移動能解出一張預備牌。</translation>
    </message>
    <message>
        <source>Move the jack of clubs onto the queen of hearts.</source>
        <translation>把梅花J移到紅心Q上。</translation>
    </message>
    <message>
        <source>When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>不知道怎麼走時，提示會指出通往勝利的一步。</translation>
    </message>
    <message>
        <source>Ask for a hint, and make its move.</source>
        <translation>取得提示，然後照著走。</translation>
    </message>
    <message>
        <source>Turning the waste over</source>
        <extracomment>The waste is turned face down, and becomes the stock again.</extracomment>
        <translation>把棄牌放回牌庫</translation>
    </message>
    <message>
        <source>When the stock is empty, one more draw turns the waste over, as often as you like. You took a card out, so other cards will come to the top.</source>
        <translation>牌庫空了再翻一次，棄牌就會放回牌庫，次數不限。你取走過一張牌，所以這次翻到最上面的牌會不一樣。</translation>
    </message>
    <message>
        <source>Go through the stock and round again, until the 7 of diamonds shows.</source>
        <translation>翻完牌庫，再翻下一輪，直到出現方塊7。</translation>
    </message>
    <message>
        <source>Going up by itself</source>
        <extracomment>A step&apos;s title: a card goes to its foundation by auto-play.</extracomment>
        <translation>自動收牌</translation>
    </message>
    <message>
        <source>A card that the columns cannot need goes up by itself, as both black 7s did. The rest of the reserve waits only for the last 7.</source>
        <translation>各欄用不上的牌會自動收起，兩張黑色的7就是這樣。預備堆剩下的牌只等最後一張7了。</translation>
    </message>
    <message>
        <source>Move the 7 of diamonds to the empty foundation.</source>
        <translation>把方塊7移到空的收牌區。</translation>
    </message>
    <message>
        <source>An empty column</source>
        <translation>空欄</translation>
    </message>
    <message>
        <source>The reserve is used up, so an empty column now stays empty until you fill it. Any card from the waste may go there.</source>
        <translation>預備堆用完了，空欄會一直空著，等你來填。棄牌堆翻出的任何牌都可以放進去。</translation>
    </message>
    <message>
        <source>Move the 3 of hearts from the waste into column 3.</source>
        <translation>把棄牌堆的紅心3移到第3欄。</translation>
    </message>
    <message>
        <source>Asking the coach</source>
        <translation>問教練</translation>
    </message>
    <message>
        <source>A wrong move can lose a deal. The coach can tell you if that has happened, and take you back to where you could win.</source>
        <translation>走錯一步就可能輸掉一局。教練能告訴你是否已經走錯，並帶你回到能贏的局面。</translation>
    </message>
    <message>
        <source>Ask whether you can still win.</source>
        <translation>問問還能不能贏。</translation>
    </message>
    <message>
        <source>The ending</source>
        <extracomment>A step&apos;s title: the last moves of a game.</extracomment>
        <translation>收尾</translation>
    </message>
    <message>
        <source>Once drawing and sending cards up are enough to win, the ending plays itself.</source>
        <translation>只靠翻牌和收牌就能贏時，最後幾步會自動完成。</translation>
    </message>
    <message>
        <source>Your turn: play what fits, and draw when nothing does. Four moves can win.</source>
        <translation>輪到你了：有牌可出就出，沒有就翻牌。四步就能贏。</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>已經找不到有用的走法。每一局都可能遇到這種情況：復原幾步，或再試一次。</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time.</extracomment>
        <translation>翻三張</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>The name of the mode in which the stock turns one card at a time.</extracomment>
        <translation>翻一張</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>The name of a game: Canfield by stricter rules.</extracomment>
        <translation>嚴格版</translation>
    </message>
    <message>
        <source>Superior</source>
        <extracomment>The name of a game, also known as Superior Canfield.</extracomment>
        <translation>進階版</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>The name of a game, in which the colours mix.</extracomment>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Storehouse</source>
        <extracomment>The name of a game, after its reserve.</extracomment>
        <translation>倉庫</translation>
    </message>
    <message>
        <source>One pass</source>
        <extracomment>A label: the stock is gone through only once.</extracomment>
        <translation>僅一輪</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <extracomment>A label. A pass is one time through the stock.</extracomment>
        <translation>第{number}輪，共{count}輪</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw.</source>
        <extracomment>A move in a list of moves: to turn cards from the stock.</extracomment>
        <translation>翻牌。</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <extracomment>A move in a list of moves: to make the waste the stock again.</extracomment>
        <translation>把棄牌堆放回牌庫。</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <extracomment>Tells a move that was just made, and also offers one in a list. So it has no verb, or one that suits both. The same holds for &quot;{card} to column {number}.&quot; and the like.</extracomment>
        <translation>{card}移到收牌區。</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together, and the count includes it.</extracomment>
        <translation>
            <numerusform>{card}移到第{number}欄的{under}上，共%Ln張。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} onto {under} in column {number}.</source>
        <translation>{card}移到第{number}欄的{under}上。</translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together.</extracomment>
        <translation>
            <numerusform>{card}移到第{number}欄，共%Ln張。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translation>{card}移到第{number}欄。</translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <extracomment>To the foundations, which wins the game.</extracomment>
        <translation>
            <numerusform>剩下的%Ln張已收走。</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste turned over.</source>
        <translation>棄牌堆已放回牌庫。</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over, %Ln card(s).</source>
        <translation>
            <numerusform>棄牌堆已放回牌庫，共%Ln張。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), and no card fits.</source>
        <extracomment>The player has drawn round the stock, or to its end, looking for a card to play.</extracomment>
        <translation>
            <numerusform>翻了%Ln次，沒牌可出。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), into the next pass.</source>
        <extracomment>The waste was turned over on the way. A pass is one time through the stock.</extracomment>
        <translation>
            <numerusform>翻了%Ln次，進入下一輪。</numerusform>
        </translation>
    </message>
    <message>
        <source>That only moves it from one {rank} to another.</source>
        <extracomment>Said after a move that gains nothing: the cards lay on one king, and now lie on another.</extracomment>
        <translation>這只是從一張{rank}移到另一張上。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s).</source>
        <extracomment>The player has drawn this many times, with one key.</extracomment>
        <translation>
            <numerusform>翻了%Ln次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: {cards}.</source>
        <extracomment>The cards that came to the top of the waste on the way, and could not be played.</extracomment>
        <translation>略過：{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) found nothing, but there is a move on the table.</source>
        <extracomment>The player has drawn round the stock, and found no card to play there.</extracomment>
        <translation>
            <numerusform>翻了%Ln次，無牌可出，但牌桌上還有牌可走。</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number} takes {card}.</source>
        <extracomment>The reserve&apos;s top card has filled an emptied column.</extracomment>
        <translation>第{number}欄補上{card}。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <extracomment>&quot;To go up&quot; is to go to a foundation, here and everywhere.</extracomment>
        <translation>
            <numerusform>已收走%Ln張：{cards}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} went up from the reserve.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards}已從預備堆收走。</translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card}已從預備堆收走。</translation>
    </message>
    <message>
        <source>{cards} went up from the waste.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards}已從棄牌堆收走。</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card}已從棄牌堆收走。</translation>
    </message>
    <message>
        <source>{cards} went up from column {number}.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards}已從第{number}欄收走。</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card}已從第{number}欄收走。</translation>
    </message>
    <message numerus="yes">
        <source>Holding {card}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that the player has picked up.</extracomment>
        <translation>
            <numerusform>拿著{card}，共%Ln張。</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <extracomment>The player has picked this card up, and will choose where it goes.</extracomment>
        <translation>拿著{card}。</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <extracomment>The player has let go of the held card, which is where it was.</extracomment>
        <translation>已放回{card}。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>The last move has been taken back. What came back is told next.</extracomment>
        <translation>已復原。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <extracomment>Like every &quot;back&quot; here, it tells what an undo did.</extracomment>
        <translation>
            <numerusform>%Ln張牌從收牌區退回。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back from column {number}.</source>
        <extracomment>The card was drawn and built on that column, and both have been undone.</extracomment>
        <translation>{card}從第{number}欄退回。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) taken back.</source>
        <translation>
            <numerusform>退回%Ln次翻牌。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>%Ln張牌退回牌庫。</numerusform>
        </translation>
    </message>
    <message>
        <source>All the stock&apos;s cards are back on the waste.</source>
        <extracomment>The player has undone the turning over of the waste.</extracomment>
        <translation>牌庫的牌全部退回棄牌堆。</translation>
    </message>
    <message>
        <source>{card} back in the reserve.</source>
        <translation>{card}退回預備堆。</translation>
    </message>
    <message>
        <source>{card} back on the waste.</source>
        <translation>{card}退回棄牌堆。</translation>
    </message>
    <message>
        <source>{card} back from its foundation.</source>
        <translation>{card}從收牌區退回。</translation>
    </message>
    <message numerus="yes">
        <source>{card} back to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that went back together.</extracomment>
        <translation>
            <numerusform>{card}退回第{number}欄，共%Ln張。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to column {number}.</source>
        <translation>{card}退回第{number}欄。</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>新遊戲</translation>
    </message>
    <message>
        <source>Grows with you: gentle, then fair, then hard</source>
        <extracomment>A level that rises as the player wins. The three words are the other levels&apos; names.</extracomment>
        <translation>循序漸進：依序是輕鬆、普通、困難</translation>
    </message>
    <message>
        <source>Any deal that can be won</source>
        <extracomment>In the list of levels: a deal of whatever difficulty.</extracomment>
        <translation>任何能贏的牌局</translation>
    </message>
    <message>
        <source>Gentle: the obvious moves win</source>
        <extracomment>A level of difficulty. Making the first obvious move each time wins such a deal.</extracomment>
        <translation>輕鬆：順手走就能贏</translation>
    </message>
    <message>
        <source>Fair: careful play wins</source>
        <extracomment>A level. &quot;Fair&quot; as in a fair contest: it can be won without knowing the hidden cards.</extracomment>
        <translation>普通：細心走就能贏</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>困難：需要規劃</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>牌局編號</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: to deal the cards.</extracomment>
        <translation>發牌</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: to go on with the unfinished game of the kind that is chosen.</extracomment>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>今日牌局</translation>
    </message>
    <message>
        <source>{game}: {line}</source>
        <extracomment>A game&apos;s name and what sets it apart, as a screen reader says them.</extracomment>
        <translation>{game}：{line}</translation>
    </message>
    <message>
        <source>Leave the number empty to get a deal that can be won.</source>
        <translation>編號留空，就會發一個能贏的牌局。</translation>
    </message>
    <message>
        <source>Choose Continue to go back to your unfinished game.</source>
        <extracomment>&quot;Continue&quot; is the button of that name.</extracomment>
        <translation>選擇「繼續」可回到未完成的那一局。</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 999999999.</source>
        <translation>牌局編號是1到999999999的整數。</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>The settings file cannot be read at line {line}. The default settings are in use, and the file is kept as {file}.</source>
        <translation>設定檔第{line}行無法讀取。目前使用預設值，原檔案另存為{file}。</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. Your last good settings are in use, and the file is kept as {file}.</source>
        <translation>設定檔第{line}行無法讀取。目前使用上次正常的設定，原檔案另存為{file}。</translation>
    </message>
    <message>
        <source>These names in {file} are not settings, and have no effect: {names}.</source>
        <translation>{file}中的這些名稱不是設定項目，沒有作用：{names}。</translation>
    </message>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>這些設定的值無效，已經重設：{names}。原檔案另存為{file}。</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>設定檔來自較新版的坎菲爾德。檔案會維持原狀，所以你的變更在結束遊戲後不會保留。</translation>
    </message>
    <message>
        <source>The file of games and records was damaged, and is kept as {file}. What could be rescued is in use.</source>
        <translation>遊戲與戰績檔已損毀，原檔案另存為{file}。目前使用救回來的部分。</translation>
    </message>
    <message>
        <source>The file of games and records was replaced by one that lacks some of your results. They are kept in {file}.</source>
        <translation>遊戲與戰績檔已被取代，新檔案缺少你的部分成績。這些成績保留在{file}。</translation>
    </message>
    <message>
        <source>The file of games and records was missing, so its automatic backup is in use.</source>
        <translation>遊戲與戰績檔已遺失，目前使用它的自動備份。</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>遊戲與戰績檔來自較新版的坎菲爾德。檔案會維持原狀，所以現在玩的遊戲不會儲存。</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, and has now been finished.</source>
        <translation>備份的還原曾被中斷，現已完成。</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, so nothing has changed.</source>
        <translation>備份的還原被中斷，因此沒有任何變更。</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>無法辨識設定檔中的這些按鍵或動作，已略過：{names}。</translation>
    </message>
    <message>
        <source>Canfield cannot save just now: the disk may be full, or its folder locked. You can play on, and it will save as soon as it can.</source>
        <translation>坎菲爾德暫時無法存檔：可能是磁碟已滿，或資料夾被鎖定。你可以繼續玩，恢復正常後會立刻存檔。</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>存檔已恢復正常。</translation>
    </message>
    <message>
        <source>Something went wrong inside Canfield. Your game is safe. Details are in {file}.</source>
        <translation>坎菲爾德發生內部錯誤。你的遊戲不受影響。詳細資訊請見{file}。</translation>
    </message>
    <message>
        <source>Cannot open {file}.</source>
        <translation>無法開啟{file}。</translation>
    </message>
    <message>
        <source>Cannot save the game as {file}.</source>
        <translation>無法將遊戲儲存為{file}。</translation>
    </message>
    <message>
        <source>Opening {file}.</source>
        <translation>正在開啟{file}。</translation>
    </message>
    <message>
        <source>Game saved as {file}.</source>
        <translation>遊戲已儲存為{file}。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>沒有這個檔案或資料夾。</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>你沒有權限。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>這是資料夾。</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <extracomment>{reason} is the operating system&apos;s error message.</extracomment>
        <translation>系統訊息：{reason}。</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>Done</source>
        <extracomment>A button: the player has finished typing with a gamepad.</extracomment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>The keys of a keyboard on the screen.</extracomment>
        <translation>字元</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The character between two words.</extracomment>
        <translation>空白</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <extracomment>A joystick&apos;s button, in place of a key, as in &quot;Press Button 3.&quot;</extracomment>
        <translation>按鈕{number}</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <extracomment>In place of a key, as in &quot;Press D-pad up&quot;. The D-pad is a gamepad&apos;s cross of arrows.</extracomment>
        <translation>十字鍵上</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>十字鍵下</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>十字鍵左</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>十字鍵右</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>The shape on a button of a PlayStation&apos;s gamepad. So are Circle, Square and Triangle.</extracomment>
        <translation>叉號鍵</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圓圈鍵</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形鍵</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角鍵</translation>
    </message>
    <message>
        <source>Plug a gamepad or a joystick in at any time. The D-pad or the left stick moves the cursor, and {start} opens the menus.</source>
        <extracomment>In these paragraphs, each placeholder is the name of a gamepad&apos;s button.</extracomment>
        <translation>隨時可以接上遊戲手把或搖桿。用十字鍵或左搖桿移動游標，按{start}開啟選單。</translation>
    </message>
    <message>
        <source>While you hold cards, {east} puts them back. While a hint shows, {north} plays it. To get from the cards to the buttons on the screen, press {down}, or {west} in a review.</source>
        <translation>手上有牌時，按{east}放回。顯示提示時，按{north}照著走。要從牌移到螢幕上的按鈕，按{down}；覆盤時則按{west}。</translation>
    </message>
    <message>
        <source>In a menu or a window, {south} chooses and {east} goes back. {left_shoulder} and {right_shoulder} turn the pages, and {left_trigger} and {right_trigger} take you out of a long list. Where you can type, {south} opens a keyboard on the screen.</source>
        <translation>在選單或視窗中，按{south}選取，按{east}返回。按{left_shoulder}和{right_shoulder}翻頁，按{left_trigger}和{right_trigger}跳出長清單。在可以輸入的地方，按{south}開啟螢幕小鍵盤。</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s), {which}</source>
        <extracomment>{which} is such as &quot;Pass 2 of 3&quot;.</extracomment>
        <translation>
            <numerusform>牌庫，%Ln張，{which}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <extracomment>What a screen reader calls a pile. Like all of this context, it has no full stop.</extracomment>
        <translation>
            <numerusform>牌庫，%Ln張</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, fits its foundation, %Ln card(s)</source>
        <translation>
            <numerusform>棄牌堆，{card}，可收，共%Ln張</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>棄牌堆，{card}，共%Ln張</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserve, {card}, %Ln left</source>
        <extracomment>The count is of the cards in the reserve, this one included.</extracomment>
        <translation>
            <numerusform>預備堆，{card}，剩%Ln張</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>{number}號收牌區，{card}，共%Ln張</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number}: {card}</source>
        <translation>第{number}欄：{card}</translation>
    </message>
    <message>
        <source>Column {number}: {first} down to {card}</source>
        <extracomment>The column&apos;s cards run in falling order from {first} to {card}.</extracomment>
        <translation>第{number}欄：{first}到{card}</translation>
    </message>
    <message>
        <source>{card}, card {number} of the reserve</source>
        <extracomment>A card of a reserve that lies face up. Its top card is number 1.</extracomment>
        <translation>{card}，預備堆第{number}張</translation>
    </message>
    <message numerus="yes">
        <source>{card} and %Ln more card(s), column {number}</source>
        <extracomment>A card inside a column, and how many lie on it and would move with it.</extracomment>
        <translation>
            <numerusform>{card}，上面還有%Ln張，第{number}欄</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, end of column {number}</source>
        <extracomment>The card of a column that nothing covers.</extracomment>
        <translation>{card}，第{number}欄尾端</translation>
    </message>
    <message>
        <source>Column {number}: empty</source>
        <translation>第{number}欄：空</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <extracomment>{rank} is such as &quot;7&quot; or &quot;queen&quot;.</extracomment>
        <translation>{number}號收牌區，空，從{rank}開始</translation>
    </message>
    <message>
        <source>Reserve, empty</source>
        <translation>預備堆，空</translation>
    </message>
    <message>
        <source>Waste, empty</source>
        <translation>棄牌堆，空</translation>
    </message>
    <message>
        <source>Stock, empty, no more draws</source>
        <translation>牌庫，空，不能再翻牌</translation>
    </message>
    <message>
        <source>Stock, empty, turns the waste over</source>
        <extracomment>Pressing the empty stock makes the waste the stock again.</extracomment>
        <translation>牌庫，空，翻牌可放回棄牌</translation>
    </message>
    <message>
        <source>Stock, empty</source>
        <translation>牌庫，空</translation>
    </message>
</context>
<context>
    <name>Pronunciation</name>
    <message>
        <source>No count needs spelling out.</source>
        <extracomment>Not a sentence. One line for each kind of count that a synthesiser misreads: the beginnings of the words that may follow it, a colon, and the numbers spelled out, such as &quot;carta jogada: 1=uma, 2=duas, 21=vinte e uma&quot;. The first line that applies is used.</extracomment>
        <translation>張 次 步 種 局 天 頁 個 連勝 小時 分鐘 秒: 2=兩
%: 0=百分之零, 1=百分之一, 2=百分之二, 3=百分之三, 4=百分之四, 5=百分之五, 6=百分之六, 7=百分之七, 8=百分之八, 9=百分之九, 10=百分之十, 11=百分之十一, 12=百分之十二, 13=百分之十三, 14=百分之十四, 15=百分之十五, 16=百分之十六, 17=百分之十七, 18=百分之十八, 19=百分之十九, 20=百分之二十, 21=百分之二十一, 22=百分之二十二, 23=百分之二十三, 24=百分之二十四, 25=百分之二十五, 26=百分之二十六, 27=百分之二十七, 28=百分之二十八, 29=百分之二十九, 30=百分之三十, 31=百分之三十一, 32=百分之三十二, 33=百分之三十三, 34=百分之三十四, 35=百分之三十五, 36=百分之三十六, 37=百分之三十七, 38=百分之三十八, 39=百分之三十九, 40=百分之四十, 41=百分之四十一, 42=百分之四十二, 43=百分之四十三, 44=百分之四十四, 45=百分之四十五, 46=百分之四十六, 47=百分之四十七, 48=百分之四十八, 49=百分之四十九, 50=百分之五十, 51=百分之五十一, 52=百分之五十二, 53=百分之五十三, 54=百分之五十四, 55=百分之五十五, 56=百分之五十六, 57=百分之五十七, 58=百分之五十八, 59=百分之五十九, 60=百分之六十, 61=百分之六十一, 62=百分之六十二, 63=百分之六十三, 64=百分之六十四, 65=百分之六十五, 66=百分之六十六, 67=百分之六十七, 68=百分之六十八, 69=百分之六十九, 70=百分之七十, 71=百分之七十一, 72=百分之七十二, 73=百分之七十三, 74=百分之七十四, 75=百分之七十五, 76=百分之七十六, 77=百分之七十七, 78=百分之七十八, 79=百分之七十九, 80=百分之八十, 81=百分之八十一, 82=百分之八十二, 83=百分之八十三, 84=百分之八十四, 85=百分之八十五, 86=百分之八十六, 87=百分之八十七, 88=百分之八十八, 89=百分之八十九, 90=百分之九十, 91=百分之九十一, 92=百分之九十二, 93=百分之九十三, 94=百分之九十四, 95=百分之九十五, 96=百分之九十六, 97=百分之九十七, 98=百分之九十八, 99=百分之九十九, 100=百分之一百, 125=百分之一百二十五, 150=百分之一百五十, 175=百分之一百七十五, 200=百分之二百, 225=百分之二百二十五, 250=百分之二百五十, 275=百分之二百七十五, 300=百分之三百</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>第兩=第二
重做=崇做
重新=崇新
重設=崇設
重複=崇複
重玩=崇玩
還原=環原
行：=航：
行無法=航無法
行第=航第
這一行=這一航
逐行=逐航
存為=存圍
調高=條高
調低=條低
地方=第方
取得=取德
累積=壘積
.2秒=點二秒
.5秒=點五秒
幾乎=機乎
按空白=按控白
規劃=規畫
零%=零
一%=一
二%=二
三%=三
四%=四
五%=五
六%=六
七%=七
八%=八
九%=九
十%=十
百%=百
（%）=（百分比）
不了=不瞭
了解=瞭解
為準=圍準
長清單=常清單
較差=較插
運氣差=運氣插</translation>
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
        <translation>殘局</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: to pass on to the next puzzle.</extracomment>
        <translation>跳過</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: to leave the puzzles.</extracomment>
        <translation>離開</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再試一次</translation>
    </message>
    <message>
        <source>Play Draw 3</source>
        <translation>玩翻三張</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一個殘局</translation>
    </message>
    <message>
        <source>Press {key} to hear which cards you will draw.</source>
        <translation>按{key}可聽接下來會翻到哪些牌。</translation>
    </message>
    <message>
        <source>A moment from one of your games</source>
        <translation>你玩過的一個局面</translation>
    </message>
    <message>
        <source>Puzzle {number} (solved so far: {count})</source>
        <extracomment>{count} is how many puzzles the player has solved at the first try.</extracomment>
        <translation>殘局{number}（已解出{count}個）</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>This and the next three are titles, without a full stop.</extracomment>
        <translation>解出來了</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>這樣不對</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>找出更好的走法</translation>
    </message>
    <message>
        <source>Free the reserve card</source>
        <translation>解出預備牌</translation>
    </message>
    <message>
        <source>The coach finds no fault with that move.</source>
        <translation>教練認為這一步沒問題。</translation>
    </message>
    <message>
        <source>Well done, the {card} is free.</source>
        <translation>漂亮，{card}解出來了。</translation>
    </message>
    <message>
        <source>That move clearly lowers your chance of winning.</source>
        <translation>這一步明顯降低了勝算。</translation>
    </message>
    <message>
        <source>Now the {card} can never leave the reserve.</source>
        <translation>這樣一來，{card}再也出不了預備堆了。</translation>
    </message>
    <message>
        <source>That is the right idea. Keep going.</source>
        <translation>方向對了，繼續。</translation>
    </message>
    <message>
        <source>Try this: {move}</source>
        <extracomment>{move} is a whole sentence, such as &quot;Draw.&quot;</extracomment>
        <translation>試試這樣：{move}</translation>
    </message>
    <message>
        <source>You played this: {move} There is a better move.</source>
        <extracomment>{move} is a whole sentence, such as &quot;2 of diamonds to column 3.&quot;</extracomment>
        <translation>你當時走的是：{move}還有更好的走法。</translation>
    </message>
    <message>
        <source>Get the {card} out of the reserve. Take care, as the obvious move loses.</source>
        <translation>把{card}從預備堆解出來。小心，最顯眼的那一步會輸。</translation>
    </message>
    <message>
        <source>Draw 3 turns three cards at once, and only the top one can be played. Taking a card changes which ones come to the top the next time through the stock.</source>
        <translation>「翻三張」每次翻開三張牌，只有最上面的一張能出。取走一張牌，下一輪翻到最上面的牌就會改變。</translation>
    </message>
    <message>
        <source>Before you send a card up, ask what you could still build on it.</source>
        <translation>收一張牌之前，先想想還有什麼牌要接在它上面。</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit the same place. Ask which of them does more for you.</source>
        <translation>點數和顏色相同的兩張牌能放在同一處。想想哪一張對你更有利。</translation>
    </message>
    <message>
        <source>Part of a column can move to another, to uncover a card that you need.</source>
        <translation>可以把一欄的一部分移到另一欄，露出你需要的牌。</translation>
    </message>
    <message>
        <source>You need not play a waste card just because it fits. It can be in the way.</source>
        <translation>棄牌能出也不一定要出，它可能會擋路。</translation>
    </message>
    <message>
        <source>When you take a card from the waste, other cards come to the top the next time through the stock.</source>
        <translation>從棄牌堆取走一張牌，下一輪翻到最上面的就是別的牌。</translation>
    </message>
    <message>
        <source>A waste card that you draw past may not come to the top again.</source>
        <translation>翻過去的棄牌，可能不會再出現在最上面。</translation>
    </message>
    <message>
        <source>Before you play the reserve card, make room for the one under it.</source>
        <translation>出預備牌之前，先替底下那張留好位置。</translation>
    </message>
    <message>
        <source>If a move can wait, look through the stock before you make it.</source>
        <translation>如果某一步不急著走，就先把牌庫翻看一遍。</translation>
    </message>
    <message>
        <source>Look at every move before you choose one.</source>
        <translation>先看過每一種走法，再做選擇。</translation>
    </message>
    <message>
        <source>Next pass through the stock</source>
        <extracomment>A heading over cards in groups of three. A pass is one time through the stock.</extracomment>
        <translation>牌庫的下一輪</translation>
    </message>
    <message>
        <source>The rest of this pass</source>
        <translation>本輪剩餘的牌</translation>
    </message>
    <message>
        <source>an unseen card</source>
        <extracomment>It stands for a card&apos;s name, and takes the same forms.</extracomment>
        <translation>未知的牌</translation>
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
        <translation>A</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4</translation>
    </message>
    <message>
        <source>5</source>
        <translation>5</translation>
    </message>
    <message>
        <source>6</source>
        <translation>6</translation>
    </message>
    <message>
        <source>7</source>
        <translation>7</translation>
    </message>
    <message>
        <source>8</source>
        <translation>8</translation>
    </message>
    <message>
        <source>9</source>
        <translation>9</translation>
    </message>
    <message>
        <source>10</source>
        <translation>10</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>J</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Q</translation>
    </message>
    <message>
        <source>king</source>
        <translation>K</translation>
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
        <translation>玩這個牌局</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>複製成績</translation>
    </message>
    <message>
        <source>Earlier</source>
        <extracomment>A button: to the month before.</extracomment>
        <translation>上月</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>A button: to the month after.</extracomment>
        <translation>下月</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>上個月</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>下個月</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>獲勝</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>靠協助獲勝</translation>
    </message>
    <message>
        <source>Counts for a streak</source>
        <extracomment>Of a daily deal that was begun on its own date, and won.</extracomment>
        <translation>計入連勝</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>Of a daily deal that waits where the player left it.</extracomment>
        <translation>未完成</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>落敗</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>已錯過</translation>
    </message>
    <message>
        <source>Headings: {names}.</source>
        <extracomment>The column headings of a table of figures, for a screen reader.</extracomment>
        <translation>欄位標題：{names}。</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A column heading, over a range of games such as &quot;21 to 40&quot;.</extracomment>
        <translation>局次</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>A column heading, over the date of the last of those games.</extracomment>
        <translation>截至</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>獨力獲勝</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>勝率走勢</translation>
    </message>
    <message>
        <source>Cards up in lost games</source>
        <translation>落敗時的收牌數</translation>
    </message>
    <message>
        <source>Cards up</source>
        <extracomment>How many cards reached the foundations.</extracomment>
        <translation>收牌數</translation>
    </message>
    <message>
        <source>Cards up, on average</source>
        <translation>平均收牌數</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>獨力獲勝</translation>
    </message>
    <message>
        <source>Win rate by level</source>
        <translation>各難度勝率</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>戰績</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>匯出…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>重設…</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>A column heading: how many cards a draw turns, 3 or 1.</extracomment>
        <translation>翻牌張數</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>勝率</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>難度</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>A page: the calendar of the daily deals.</extracomment>
        <translation>每日牌局</translation>
    </message>
    <message>
        <source>An earlier Canfield did not keep this game&apos;s moves.</source>
        <translation>舊版的坎菲爾德沒有儲存這一局的走法。</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <translation>這一局沒有走法可以覆盤。</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Before a list of the games, such as &quot;Draw 3&quot; and &quot;Rainbow&quot;.
----------
A column heading: Canfield, or the name of a relative such as Rainbow.</extracomment>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>A page: what the player&apos;s mistakes cost, over time.</extracomment>
        <translation>失誤</translation>
    </message>
    <message>
        <source>Export all your games</source>
        <translation>匯出所有遊戲</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV檔案 (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>「{mode}」的統計、遊戲紀錄和月曆都會清除，只有你自己做的備份才能還原。玩過的牌局仍然不列入最快時間和最少步數。</translation>
    </message>
    <message>
        <source>Reset the records?</source>
        <translation>要重設戰績嗎？</translation>
    </message>
    <message>
        <source>Erase them</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>The records are reset.</source>
        <translation>戰績已重設。</translation>
    </message>
    <message>
        <source>The records cannot be reset just now.</source>
        <translation>暫時無法重設戰績。</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>The main numbers of the records, such as the win rate.</extracomment>
        <translation>統計</translation>
    </message>
    <message>
        <source>Your games, newest first</source>
        <translation>你的遊戲，由新到舊</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>Before the number of a page of the list of games.</extracomment>
        <translation>頁碼</translation>
    </message>
    <message>
        <source>Every game that you finish will be listed here, to review or to play again.</source>
        <translation>結束的每一局都會列在這裡，可以覆盤或重玩。</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>重玩</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: to go through a finished game with the coach.</extracomment>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Copy number</source>
        <extracomment>A button: copies the deal&apos;s number.</extracomment>
        <translation>複製編號</translation>
    </message>
    <message>
        <source> of {pages}</source>
        <extracomment>After the number of a page, with its space: &quot;3 of 40&quot;.</extracomment>
        <translation>，共{pages}頁</translation>
    </message>
    <message>
        <source>Calendar.</source>
        <translation>月曆。</translation>
    </message>
    <message>
        <source>Of wins without help, on a deal not played before</source>
        <extracomment>Under the best time and the fewest moves: which wins count for them.</extracomment>
        <translation>只計第一次玩且獨力獲勝的牌局</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>連勝</translation>
    </message>
    <message>
        <source>Longest: {count}</source>
        <extracomment>Under the number of wins in a row: the longest such streak.</extracomment>
        <translation>最長：{count}</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最快時間</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步數</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>尚無</translation>
    </message>
    <message>
        <source>{label}: {value}. {detail}.</source>
        <extracomment>A figure of the records as it is spoken: &quot;Win rate: 60%. 3 of 5 finished games.&quot;</extracomment>
        <translation>{label}：{value}。{detail}。</translation>
    </message>
    <message>
        <source>Of all finished games</source>
        <extracomment>Under a win rate, before there is one.</extracomment>
        <translation>以所有已結束的遊戲計算</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %Ln finished game(s)</source>
        <extracomment>Under a win rate: &quot;3 of 5 finished games&quot;.</extracomment>
        <translation>
            <numerusform>已結束%Ln局，贏了{won}局</numerusform>
        </translation>
    </message>
    <message>
        <source>Points lost per game</source>
        <extracomment>A column heading: percentage points of the chance to win that mistakes cost.</extracomment>
        <translation>每局損失百分點</translation>
    </message>
    <message>
        <source>The cost of your mistakes over time</source>
        <translation>失誤代價的變化</translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start}至{end}</translation>
    </message>
    <message>
        <source>Practise it with puzzles</source>
        <extracomment>A button that opens puzzles for the player&apos;s commonest kind of mistake.</extracomment>
        <translation>用殘局練習</translation>
    </message>
    <message>
        <source>Going by your recent mistakes, this is the skill to practise: {skill}.</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>從最近的失誤來看，你該練習的是：{skill}。</translation>
    </message>
    <message>
        <source>There are too few games for a chart. It appears once you have finished {count}.</source>
        <extracomment>{count} is a number of games.</extracomment>
        <translation>局數太少，還畫不出圖表。完成{count}局後就會顯示。</translation>
    </message>
    <message numerus="yes">
        <source>In your latest games, mistakes cut your chance of winning by %Ln percentage point(s) per game. At the start of this chart, the figure was {then}.</source>
        <extracomment>{then} is a number of percentage points too.</extracomment>
        <translation>
            <numerusform>最近幾局中，失誤使你的勝算平均每局降低%Ln個百分點。圖表開始時是{then}個百分點。</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win, with and without help, as time goes by.</source>
        <translation>結束一局後，這張圖會顯示你靠協助和獨力獲勝的比例如何隨時間變化。</translation>
    </message>
    <message numerus="yes">
        <source>You won {rate} of your last %Ln game(s), and {unhelped} without help.</source>
        <extracomment>{rate} and {unhelped} are percentages.</extracomment>
        <translation>
            <numerusform>最近%Ln局的勝率是{rate}，獨力獲勝的佔{unhelped}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of your first %Ln game(s) you won {rate}.</source>
        <extracomment>{rate} is a percentage.</extracomment>
        <translation>
            <numerusform>最初%Ln局的勝率是{rate}。</numerusform>
        </translation>
    </message>
    <message>
        <source>When you lose a game, this chart will show how near you came: how many of the 52 cards went up.</source>
        <translation>輸掉一局後，這張圖會顯示你離勝利有多近：52張牌收了幾張。</translation>
    </message>
    <message numerus="yes">
        <source>In your last %Ln lost game(s), {mean} of the 52 cards went up on average.</source>
        <translation>
            <numerusform>最近落敗的%Ln局，52張牌平均收了{mean}張。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your first %Ln lost game(s), the average was {mean}.</source>
        <extracomment>{mean} is how many of the 52 cards went up.</extracomment>
        <translation>
            <numerusform>最初落敗的%Ln局，平均收了{mean}張。</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>In place of a mean, where no game was lost.</extracomment>
        <translation>無</translation>
    </message>
    <message>
        <source>Unrated</source>
        <extracomment>Deals that are not known to be gentle, fair or hard.</extracomment>
        <translation>未分級</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win gentle, fair and hard deals.</source>
        <translation>結束一局後，這張圖會顯示你在輕鬆、普通和困難牌局的勝率。</translation>
    </message>
    <message>
        <source>{level}: {rate}.</source>
        <extracomment>A level and its win rate, such as &quot;Hard: 40%.&quot;</extracomment>
        <translation>{level}：{rate}。</translation>
    </message>
    <message>
        <source>Your win rate at each level.</source>
        <translation>你在各難度的勝率。</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
        <extracomment>The result of a game in which Show me made moves.</extracomment>
        <translation>落敗，已示範解法</translation>
    </message>
    <message>
        <source>Lost with help</source>
        <translation>靠協助仍落敗</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日期</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A column heading: the number of the deal.</extracomment>
        <translation>牌局</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <translation>{number}號牌局。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>No</source>
        <translation>否</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>A column heading: when the game ended.</extracomment>
        <translation>結束時間</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>A column heading: the date whose daily deal it was.</extracomment>
        <translation>每日牌局</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>使用協助</translation>
    </message>
    <message>
        <source>Played before</source>
        <translation>之前玩過</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒數</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>重新開始次數</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>No card can go to a foundation now.</source>
        <translation>現在沒有可收的牌。</translation>
    </message>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card}沒有地方可放。</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>牌庫和棄牌堆都空了。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a red {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card}不能放到第{number}欄：需要紅色{rank}。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card}不能放到第{number}欄：需要黑色{rank}。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <extracomment>{next} is a card.</extracomment>
        <translation>{card}還不能收：收牌區需要{next}。</translation>
    </message>
    <message>
        <source>The rules of this game do not let you go through the stock again.</source>
        <translation>依這種遊戲的規則，牌庫不能再翻一輪了。</translation>
    </message>
    <message>
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card}不能移動：收牌區的牌不能拿回來。</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card}已經在那一欄。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: only whole columns move in this game.</source>
        <translation>{card}不能放到那裡：這種遊戲只能整欄移動。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: an empty column takes only the waste&apos;s card.</source>
        <translation>{card}不能放到那裡：空欄只能用棄牌堆的牌來填。</translation>
    </message>
    <message>
        <source>{card} is covered: only the reserve&apos;s top card plays.</source>
        <translation>{card}被壓住了：預備堆只能出最上面的牌。</translation>
    </message>
    <message>
        <source>{card} is covered: only the waste&apos;s top card plays.</source>
        <translation>{card}被壓住了：棄牌堆只能出最上面的牌。</translation>
    </message>
    <message>
        <source>{card} is covered: cards go up one at a time.</source>
        <translation>{card}被壓住了：一次只能收一張牌。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs {next}.</source>
        <extracomment>&quot;It&quot; is the column. {next} is a card.</extracomment>
        <translation>{card}不能放到第{number}欄：需要{next}。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs any {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card}不能放到第{number}欄：需要任何花色的{rank}。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>沒有可以復原的動作。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>沒有可以重做的動作。</translation>
    </message>
    <message>
        <source>You are holding no card.</source>
        <translation>你手上沒有牌。</translation>
    </message>
    <message>
        <source>This game is already won.</source>
        <translation>這一局已經贏了。</translation>
    </message>
    <message>
        <source>The coach found no earlier point from which this game can be won.</source>
        <translation>教練在之前的局面中沒找到能贏的。</translation>
    </message>
    <message>
        <source>The coach could not be started, so there is no answer.</source>
        <translation>教練無法啟動，所以無法回答。</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>這個局面沒有已知的解法，無法示範。</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>現在不能這麼做。</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>There is no move to review yet.</source>
        <translation>還沒有走法可以覆盤。</translation>
    </message>
    <message>
        <source>This game is too long to review.</source>
        <translation>這一局太長，無法覆盤。</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A panel&apos;s title: the analysis of a game.</extracomment>
        <translation>覆盤</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <extracomment>The line of a chart: the estimated chance to win.</extracomment>
        <translation>勝算</translation>
    </message>
    <message>
        <source>Moves played</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>已走步數</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>結論</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>A button: to the previous move of the game.</extracomment>
        <translation>上一步</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next move of the game.</extracomment>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>回顧上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>查看下一步</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>A button: to practise from the position that is shown.</extracomment>
        <translation>從這裡繼續玩</translation>
    </message>
    <message>
        <source>Continue your practice</source>
        <extracomment>A button: back to a practice game that was left for the review.</extracomment>
        <translation>繼續練習</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>返回覆盤</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Close the review?</source>
        <translation>關閉覆盤？</translation>
    </message>
    <message>
        <source>Your practice is not finished, and closing the review ends it.</source>
        <translation>練習還沒完成，關閉覆盤會結束練習。</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>關閉覆盤</translation>
    </message>
    <message>
        <source>There is no other turning point that way.</source>
        <extracomment>The player asked for the previous or the next mistake, stroke of luck or the like.</extracomment>
        <translation>那個方向沒有別的轉折點了。</translation>
    </message>
    <message>
        <source>The review has no mistake to explain here.</source>
        <translation>這裡沒有需要講解的失誤。</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>覆盤中…</translation>
    </message>
    <message>
        <source>You made no clear mistake, and the cards fell kindly.</source>
        <extracomment>&quot;The cards fell&quot; is about the luck of the cards that turned up, here and below.</extracomment>
        <translation>你沒有明顯失誤，牌運也不錯。</translation>
    </message>
    <message>
        <source>You made no clear mistake, and your luck was average.</source>
        <translation>你沒有明顯失誤，牌運一般。</translation>
    </message>
    <message>
        <source>You made no clear mistake, but the cards fell badly.</source>
        <translation>你沒有明顯失誤，但牌運不佳。</translation>
    </message>
    <message>
        <source>You played well, and the cards fell kindly.</source>
        <translation>你玩得很好，牌運也不錯。</translation>
    </message>
    <message>
        <source>You played well, and your luck was average.</source>
        <translation>你玩得很好，牌運一般。</translation>
    </message>
    <message>
        <source>You played well, but the cards fell badly.</source>
        <translation>你玩得很好，但牌運不佳。</translation>
    </message>
    <message>
        <source>The cards fell kindly, but you gave chances away.</source>
        <extracomment>To give chances away is to lower one&apos;s chance to win by weak moves.</extracomment>
        <translation>牌運不錯，但你錯失了機會。</translation>
    </message>
    <message>
        <source>Your luck was average, but you gave chances away.</source>
        <translation>牌運一般，但你錯失了機會。</translation>
    </message>
    <message>
        <source>You gave chances away, and the cards fell badly too.</source>
        <translation>你錯失了機會，牌運也不佳。</translation>
    </message>
    <message>
        <source>How this game went depends on whether auto-play was on.</source>
        <translation>如何評價這一局，取決於當時是否開啟了自動收牌。</translation>
    </message>
    <message>
        <source>Your only clear mistake was move {number}.</source>
        <translation>你唯一的明顯失誤是第{number}步。</translation>
    </message>
    <message>
        <source>Your costliest mistake was move {number}.</source>
        <translation>你代價最大的失誤是第{number}步。</translation>
    </message>
    <message>
        <source>With auto-play on, this game could never be won.</source>
        <translation>開啟自動收牌時，這一局從一開始就贏不了。</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>這一局從一開始就贏不了。</translation>
    </message>
    <message>
        <source>The coach could not tell whether this game could ever be won.</source>
        <translation>教練無法判斷這一局是否有過獲勝的可能。</translation>
    </message>
    <message>
        <source>After move {lost}, not even a player who knew every card could win.</source>
        <extracomment>{won} and {lost} are the numbers of moves, here and below.</extracomment>
        <translation>第{lost}步之後，即使知道每一張牌也贏不了。</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, nobody could.</source>
        <translation>第{won}步之前，知道每一張牌的人還能贏。這一步之後，誰也贏不了。</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, the coach found no win.</source>
        <translation>第{won}步之前，知道每一張牌的人還能贏。這一步之後，教練沒找到獲勝的走法。</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After move {lost}, nobody could.</source>
        <translation>第{won}步之前，知道每一張牌的人還能贏。第{lost}步之後，誰也贏不了。</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, that move was not a clear mistake.</source>
        <extracomment>&quot;That move&quot; is the one after which the game could not be won.</extracomment>
        <translation>從你當時已知的牌來看，這一步不算明顯失誤。</translation>
    </message>
    <message>
        <source>Mistakes are judged only by the cards you had seen.</source>
        <translation>是否失誤，只根據你當時已知的牌來判斷。</translation>
    </message>
    <message>
        <source>The coach tried many ways in which the hidden cards could lie, and drawing first did clearly better.</source>
        <translation>教練試過未知牌的多種排列，先翻牌的結果明顯比較好。</translation>
    </message>
    <message>
        <source>It is not known whether auto-play was on in this game, so the review says only what is true either way.</source>
        <translation>不知道這一局是否開啟了自動收牌，所以覆盤只提供兩種情況下都成立的結論。</translation>
    </message>
    <message>
        <source>The chart assumes that auto-play was on.</source>
        <translation>圖表假設當時開啟了自動收牌。</translation>
    </message>
    <message>
        <source>This file is judged with auto-play on, as it is set now.</source>
        <translation>此檔案依目前設定判定：自動收牌開啟。</translation>
    </message>
    <message>
        <source>This file is judged with auto-play off, as it is set now.</source>
        <translation>此檔案依目前設定判定：自動收牌關閉。</translation>
    </message>
    <message>
        <source>Don&apos;t send a card up too soon</source>
        <extracomment>This and the next eight are titles, each a piece of advice. &quot;Up&quot; is to a foundation.</extracomment>
        <translation>別急著收牌</translation>
    </message>
    <message>
        <source>Choose between similar cards</source>
        <extracomment>Two cards of one rank and colour, which fit the same place.</extracomment>
        <translation>相似的牌要選對</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>拆開一欄</translation>
    </message>
    <message>
        <source>Leave a card in the waste</source>
        <translation>把牌留在棄牌堆</translation>
    </message>
    <message>
        <source>Bring other cards to the top</source>
        <extracomment>Taking a card from the waste changes which cards later draws bring to its top.</extracomment>
        <translation>讓別的牌翻到上面</translation>
    </message>
    <message>
        <source>Play before you draw again</source>
        <translation>先出牌，再翻牌</translation>
    </message>
    <message>
        <source>Prepare for the next reserve card</source>
        <translation>為下一張預備牌做準備</translation>
    </message>
    <message>
        <source>Look through the stock first</source>
        <translation>先翻看牌庫</translation>
    </message>
    <message>
        <source>Compare your moves</source>
        <translation>比較各種走法</translation>
    </message>
    <message>
        <source>Move {number}: {skill}</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>第{number}步：{skill}</translation>
    </message>
    <message numerus="yes">
        <source>It cut your chance by about %Ln percentage point(s), or more.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning.</extracomment>
        <translation>
            <numerusform>這一步讓勝算降低了約%Ln個百分點，甚至更多。</numerusform>
        </translation>
    </message>
    <message>
        <source>It cut your chance from about {before} to {after}.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning. The placeholders are percentages.</extracomment>
        <translation>這一步讓勝算從約{before}降到{after}。</translation>
    </message>
    <message>
        <source>Chance: from about {before} to {after}.</source>
        <extracomment>Under the title of a mistake. The placeholders are the estimated chances to win.</extracomment>
        <translation>勝算：從約{before}到{after}。</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better, after drawing: {better}</source>
        <extracomment>{played} and {better} are whole sentences, each naming a move, here and in the next.</extracomment>
        <translation>第{number}步是失誤：{played}更好的走法是先翻牌，然後：{better}</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better: {better}</source>
        <translation>第{number}步是失誤：{played}更好的走法：{better}</translation>
    </message>
    <message>
        <source>Your chance went from about {before} to {after}.</source>
        <extracomment>The placeholders are percentages.</extracomment>
        <translation>你的勝算從約{before}變成{after}。</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, your chance to win was about {share}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>從你當時已知的牌來看，勝算約有{share}。</translation>
    </message>
    <message numerus="yes">
        <source>{share} with %Ln card(s)</source>
        <extracomment>An item of a list: the chance to win while the reserve had that many cards.</extracomment>
        <translation>
            <numerusform>剩%Ln張時{share}</numerusform>
        </translation>
    </message>
    <message>
        <source>Your estimated chance to win, as the reserve got smaller: {list}.</source>
        <extracomment>{list} has items such as &quot;50% with 13 cards&quot;.</extracomment>
        <translation>隨著預備牌減少，估計的勝算依序是：{list}。</translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the turning points, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The turning points are mistakes, strokes of luck and the like.</extracomment>
        <translation>按{left}和{right}逐步查看，按{up}和{down}在轉折點之間切換，按{enter}從那裡繼續玩。</translation>
    </message>
    <message>
        <source>Press {key} to find out why.</source>
        <extracomment>Why a move was a mistake.</extracomment>
        <translation>按{key}了解原因。</translation>
    </message>
    <message>
        <source>Practice from move {number}</source>
        <extracomment>A title. &quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>從第{number}步開始練習</translation>
    </message>
    <message>
        <source>Your game and your records stay as they are.</source>
        <translation>你的遊戲和戰績不受影響。</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <extracomment>&quot;That&quot; is the move that has just been told.</extracomment>
        <translation>這一步是失誤。</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>以%Ln步獲勝。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky: the cards drawn up to move {number} came in a good order.</source>
        <translation>運氣好：前{number}步翻出的牌順序很好。</translation>
    </message>
    <message>
        <source>Unlucky: the cards drawn up to move {number} came in a bad order.</source>
        <translation>運氣差：前{number}步翻出的牌順序不好。</translation>
    </message>
    <message>
        <source>Lucky: at move {number} the reserve turned up the {cards}.</source>
        <extracomment>{cards} is one card or a list, here and in the next.</extracomment>
        <translation>運氣好：第{number}步，預備堆翻出了{cards}。</translation>
    </message>
    <message>
        <source>Unlucky: at move {number} the reserve turned up the {cards}.</source>
        <translation>運氣差：第{number}步，預備堆翻出了{cards}。</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>這一局還能贏。</translation>
    </message>
    <message>
        <source>{key} goes back to the review.</source>
        <translation>按{key}返回覆盤。</translation>
    </message>
    <message>
        <source>Before the first move.</source>
        <translation>第一步之前。</translation>
    </message>
    <message>
        <source>After move {number} of {count}.</source>
        <translation>第{number}步之後，共{count}步。</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <extracomment>{move} is one or more whole sentences.</extracomment>
        <translation>第{number}步：{move}</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>這是最後一步。</translation>
    </message>
    <message>
        <source>Next: {move}</source>
        <extracomment>{move} is a whole sentence: the move that was played next.</extracomment>
        <translation>下一步：{move}</translation>
    </message>
    <message>
        <source>Mistake</source>
        <extracomment>The key to the marks in a chart, as is &quot;Luck&quot;.</extracomment>
        <translation>失誤</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>運氣</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>A button: put the position that a sentence speaks of on the table.</extracomment>
        <translation>查看</translation>
    </message>
    <message>
        <source>Show the last position that could be won</source>
        <translation>查看最後一個能贏的局面</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button beside a mistake.</extracomment>
        <translation>為什麼？</translation>
    </message>
    <message>
        <source>Why was move {number} a mistake?</source>
        <translation>第{number}步為什麼是失誤？</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>Under the picture of a move, as are the next two. Keep each to about 20 letters.</extracomment>
        <translation>你的走法</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>更好的走法</translation>
    </message>
    <message>
        <source>Better, after drawing</source>
        <translation>翻牌後更好的走法</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Cloth</source>
        <translation>桌布</translation>
    </message>
    <message>
        <source>The theme&apos;s cloth</source>
        <translation>主題的桌布</translation>
    </message>
    <message>
        <source>Back of the cards</source>
        <translation>牌背</translation>
    </message>
    <message>
        <source>The theme&apos;s back</source>
        <extracomment>The back of the cards that comes with the theme.</extracomment>
        <translation>主題的牌背</translation>
    </message>
    <message>
        <source>Choose the colour of each suit</source>
        <translation>選擇各花色的顏色</translation>
    </message>
    <message>
        <source>Hard to read, as the contrast is poor: {suits}.</source>
        <extracomment>{suits} is a list, such as &quot;Clubs, Hearts&quot;.</extracomment>
        <translation>對比太低，不容易看清楚：{suits}。</translation>
    </message>
    <message>
        <source>A red suit and a black suit now have the same colour.</source>
        <translation>現在有一種紅色花色和一種黑色花色的顏色相同。</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>梅花</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>方塊</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>紅心</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>黑桃</translation>
    </message>
    <message>
        <source>The theme&apos;s clubs</source>
        <extracomment>The colour that the theme gives this suit.</extracomment>
        <translation>主題的梅花顏色</translation>
    </message>
    <message>
        <source>The theme&apos;s diamonds</source>
        <translation>主題的方塊顏色</translation>
    </message>
    <message>
        <source>The theme&apos;s hearts</source>
        <translation>主題的紅心顏色</translation>
    </message>
    <message>
        <source>The theme&apos;s spades</source>
        <translation>主題的黑桃顏色</translation>
    </message>
    <message>
        <source>General</source>
        <extracomment>A page of the settings: those that most players want.</extracomment>
        <translation>一般</translation>
    </message>
    <message>
        <source>Seeing</source>
        <extracomment>A page of the settings: how the table looks, and aids for low vision.</extracomment>
        <translation>視覺</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the settings: speech and sound.</extracomment>
        <translation>聽覺</translation>
    </message>
    <message>
        <source>Moving</source>
        <extracomment>A page of the settings: keys, mouse and switches, for hands that find them hard.</extracomment>
        <translation>操作</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>頁面</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <extracomment>The game sends safe cards to the foundations by itself.</extracomment>
        <translation>自動收牌</translation>
    </message>
    <message>
        <source>Card size</source>
        <translation>紙牌大小</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字大小</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>音效音量</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>不必再用來接牌的牌，會自動移到收牌區。</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <extracomment>The game plays the last moves of a sure win by itself.</extracomment>
        <translation>自動完成</translation>
    </message>
    <message>
        <source>The game plays itself out once the rest is routine.</source>
        <translation>只剩收牌時，自動走完這一局。</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>顯示計時</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <translation>一律顯示還能不能贏</translation>
    </message>
    <message>
        <source>A win then counts as a win with help.</source>
        <translation>開啟後，贏了也算是靠協助。</translation>
    </message>
    <message>
        <source>Describe every move in words</source>
        <translation>用文字描述每一步</translation>
    </message>
    <message>
        <source>The words appear in a bar under the table.</source>
        <translation>文字會顯示在牌桌下方。</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translation>按一下就出牌</translation>
    </message>
    <message>
        <source>It goes to its foundation if it can, or else to a column. For any other move, use Choose a move in the Accessibility menu.</source>
        <extracomment>&quot;It&quot; is the card. &quot;Choose a move&quot; is the name of a menu entry.</extracomment>
        <translation>能收就收到收牌區，否則放到某一欄。其他走法請用「無障礙」選單中的「選擇走法」。</translation>
    </message>
    <message>
        <source>Ignore repeated presses</source>
        <extracomment>For a player with a tremor. A slider sets the time in which a second press is ignored.</extracomment>
        <translation>忽略重複按鍵</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>在這段時間內重複按同一個鍵或滑鼠，會被忽略。</translation>
    </message>
    <message>
        <source>Switch play</source>
        <extracomment>Playing with one or two switches: large buttons for a player who cannot use keys or a mouse.</extracomment>
        <translation>開關操作</translation>
    </message>
    <message>
        <source>Time for each choice</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>每項停留時間</translation>
    </message>
    <message>
        <source>With two switches, the left mouse button goes to the next choice, and the right one takes it.</source>
        <translation>用兩個開關時，滑鼠左鍵轉到下一項，右鍵選取。</translation>
    </message>
    <message>
        <source>{step} goes to the next choice, and {choose} takes it. With one switch, either key takes it.</source>
        <extracomment>Both placeholders are keys.</extracomment>
        <translation>按{step}轉到下一項，按{choose}選取。用一個開關時，兩個鍵都是選取。</translation>
    </message>
    <message>
        <source>Every button of a joystick is a switch too.</source>
        <translation>搖桿上的每個按鈕也都是開關。</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>雙開關</translation>
    </message>
    <message>
        <source>One switch, timed</source>
        <extracomment>The choices step on by themselves, and a press takes one.</extracomment>
        <translation>單開關，自動掃描</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>在任何位置按滑鼠或觸碰都算按開關</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>牌庫位置</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The game chooses, by the settings of the system.</extracomment>
        <translation>自動</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左側</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右側</translation>
    </message>
    <message>
        <source>Large-print cards</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>大字牌面</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>減少動態效果</translation>
    </message>
    <message>
        <source>Speed of the cards</source>
        <translation>紙牌移動速度</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>一律使用字母A J Q K</translation>
    </message>
    <message>
        <source>Four suit colours</source>
        <translation>四種花色各用一種顏色</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translation>紅色花色用空心圖案</translation>
    </message>
    <message>
        <source>Red and black then differ in shape as well as colour.</source>
        <translation>這樣紅與黑不只顏色不同，形狀也不同。</translation>
    </message>
    <message>
        <source>On, unless a screen reader runs</source>
        <translation>沒有螢幕閱讀器時開啟</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>一律開啟</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>語音</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <translation>語音速度</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>播放音效</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>左右耳音效相同</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>朗讀</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <translation>語音音量</translation>
    </message>
    <message>
        <source>How much is said</source>
        <translation>訊息詳細程度</translation>
    </message>
    <message>
        <source>Brief messages</source>
        <translation>簡短訊息</translation>
    </message>
    <message>
        <source>Normal messages</source>
        <translation>標準訊息</translation>
    </message>
    <message>
        <source>Detailed messages</source>
        <translation>詳細訊息</translation>
    </message>
    <message>
        <source>Messages for a braille display</source>
        <translation>點字顯示器訊息</translation>
    </message>
    <message>
        <source>Tell where a new card can go</source>
        <extracomment>A card that has just turned up.</extracomment>
        <translation>說出新翻開的牌可以放哪裡</translation>
    </message>
    <message>
        <source>How messages reach a screen reader</source>
        <extracomment>A label before a list of the means.</extracomment>
        <translation>向螢幕閱讀器傳送訊息的方式</translation>
    </message>
    <message>
        <source>Announcements</source>
        <extracomment>A means by which messages reach a screen reader. So is &quot;Descriptions&quot;.</extracomment>
        <translation>通知</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Change this only if your screen reader misses the game&apos;s messages.</source>
        <translation>只有在螢幕閱讀器漏讀遊戲訊息時，才需要變更。</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>例如：{message}</translation>
    </message>
    <message>
        <source>{name}, percent</source>
        <extracomment>What a screen reader calls a slider, such as &quot;Card size, percent&quot;.</extracomment>
        <translation>{name}，百分比</translation>
    </message>
    <message>
        <source>{name}, milliseconds</source>
        <translation>{name}，毫秒</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>A time in seconds, as short as can be, such as &quot;1.5 s&quot;.</extracomment>
        <translation>{seconds}秒</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>The solution</source>
        <translation>解法</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>A button: to resume the showing of the solution.</extracomment>
        <translation>繼續</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暫停</translation>
    </message>
    <message>
        <source>One move</source>
        <extracomment>A button: make the next move of the solution, and pause.</extracomment>
        <translation>走一步</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>放慢</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Seconds between moves: {seconds}.</source>
        <translation>每步間隔{seconds}秒。</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>已暫停。</translation>
    </message>
    <message>
        <source>Going on.</source>
        <translation>繼續示範。</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Canfield cannot start, as there is no display to show its window on.</source>
        <translation>坎菲爾德無法啟動，因為沒有可以顯示視窗的顯示器。</translation>
    </message>
    <message>
        <source>Canfield cannot start, as the display “{display}” cannot be reached.</source>
        <translation>坎菲爾德無法啟動，因為無法連線到顯示器「{display}」。</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries}.</source>
        <extracomment>{libraries} is a list of the file names of system libraries.</extracomment>
        <translation>缺少{libraries}，坎菲爾德無法啟動。</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries} (on Debian or Ubuntu, install {packages}).</source>
        <translation>缺少{libraries}，坎菲爾德無法啟動（在Debian或Ubuntu上，請安裝{packages}）。</translation>
    </message>
    <message>
        <source>Canfield cannot start, as Qt does not load: {reason}</source>
        <translation>坎菲爾德無法啟動，因為Qt載入失敗：{reason}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>{deal}號牌局</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln步</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>判斷中…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <extracomment>Of the game on the table, in the status line. So are the next three.</extracomment>
        <translation>能贏</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不確定</translation>
    </message>
    <message>
        <source>Lost with auto-play</source>
        <translation>自動收牌下無法獲勝</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>無法獲勝</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Go back.</source>
        <extracomment>A switch is a large button for a player who cannot use keys or a mouse. Choices are offered one by one, and a press takes one. This one returns to the choices before.</extracomment>
        <translation>返回。</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>關閉這個視窗。</translation>
    </message>
    <message>
        <source>Raise it.</source>
        <extracomment>&quot;It&quot; is a number in the settings, such as the volume.</extracomment>
        <translation>調高。</translation>
    </message>
    <message>
        <source>Lower it.</source>
        <translation>調低。</translation>
    </message>
    <message>
        <source>Raise it a lot.</source>
        <translation>大幅調高。</translation>
    </message>
    <message>
        <source>Lower it a lot.</source>
        <translation>大幅調低。</translation>
    </message>
    <message>
        <source>Choose this one.</source>
        <translation>選這一項。</translation>
    </message>
    <message>
        <source>Go right.</source>
        <extracomment>Within a list, a table or a calendar.</extracomment>
        <translation>往右。</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>往左。</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>往下。</translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>往上。</translation>
    </message>
    <message>
        <source>Next page.</source>
        <extracomment>Scrolls a list by one screenful.</extracomment>
        <translation>下一頁。</translation>
    </message>
    <message>
        <source>Previous page.</source>
        <translation>上一頁。</translation>
    </message>
    <message>
        <source>Type a character from {start} to {end}.</source>
        <extracomment>Such as &quot;from a to m&quot;, or &quot;from 0 to 9&quot;.</extracomment>
        <translation>輸入{start}到{end}之間的字元。</translation>
    </message>
    <message>
        <source>Delete the last character.</source>
        <translation>刪除最後一個字元。</translation>
    </message>
    <message>
        <source>Next paragraph.</source>
        <translation>下一段。</translation>
    </message>
    <message>
        <source>Previous paragraph.</source>
        <translation>上一段。</translation>
    </message>
    <message>
        <source>To keep this change, press a key or button that is not your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>要保留此變更，請按一下開關以外的鍵或按鈕。</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>已取消變更，你的開關仍可使用。</translation>
    </message>
    <message>
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>更多選項。</translation>
    </message>
    <message>
        <source>Other moves from column {number}.</source>
        <extracomment>Offered to a switch: opens a list of two or more moves from that column.</extracomment>
        <translation>第{number}欄的其他走法。</translation>
    </message>
    <message>
        <source>The choices have paused. Press your switch to go on.</source>
        <extracomment>A player with a switch is offered choices one by one. That has stopped, as none was taken.</extracomment>
        <translation>選項已暫停。按開關繼續。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Foundations</source>
        <translation>收牌區</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>欄</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>牌庫</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>棄牌堆</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>預備堆</translation>
    </message>
    <message>
        <source>Base rank</source>
        <extracomment>The rank with which every foundation starts. That rank is shown after it.</extracomment>
        <translation>起始點數</translation>
    </message>
    <message>
        <source>Next pass</source>
        <extracomment>Above the cards that will come to the top when the stock is next gone through.</extracomment>
        <translation>下一輪</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>第{number}欄</translation>
    </message>
    <message>
        <source>Column {number} is empty.</source>
        <translation>第{number}欄是空的。</translation>
    </message>
    <message>
        <source>Foundation {number} is empty.</source>
        <translation>{number}號收牌區是空的。</translation>
    </message>
    <message>
        <source>The reserve is empty.</source>
        <translation>預備堆空了。</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <translation>棄牌堆是空的。</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>牌庫空了。</translation>
    </message>
    <message numerus="yes">
        <source>Reserve: {card}, %Ln left.</source>
        <extracomment>The reserve&apos;s top card, and how many cards it has, that one included.</extracomment>
        <translation>
            <numerusform>預備堆：{card}，剩%Ln張。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve: {card}.</source>
        <translation>預備堆：{card}。</translation>
    </message>
    <message>
        <source>Next in the reserve: {cards}.</source>
        <extracomment>The other cards of a reserve that lies face up, in the order in which they come free.</extracomment>
        <translation>預備堆接下來是：{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %Ln card(s).</source>
        <translation>
            <numerusform>牌庫：%Ln張。</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>棄牌堆：{card}。</translation>
    </message>
    <message>
        <source>{card}, covering {cards}.</source>
        <extracomment>A card just drawn, and the others that show under it.</extracomment>
        <translation>{card}，壓著{cards}。</translation>
    </message>
    <message>
        <source>It covers {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>The waste&apos;s top card lies on these. {card} is there for its gender, and need not be used.</extracomment>
        <translation>底下壓著{cards}。</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <extracomment>This card is now at the end of the column, where nothing covers it.</extracomment>
        <translation>第{number}欄露出{card}。</translation>
    </message>
    <message>
        <source>All of column {source} fits column {number}.</source>
        <extracomment>The whole column could move there. Both placeholders are numbers of columns.</extracomment>
        <translation>第{source}欄整欄可放第{number}欄。</translation>
    </message>
    <message>
        <source>Column {source}, from {card} on, fits column {number}.</source>
        <extracomment>The cards of column {source} from {card} to its end can move together.</extracomment>
        <translation>第{source}欄從{card}起可放第{number}欄。</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>空欄</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <extracomment>The card at the end of each of the four columns.</extracomment>
        <translation>各欄：{cards}。</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <extracomment>Every card of the column.</extracomment>
        <translation>第{number}欄：{cards}。</translation>
    </message>
    <message>
        <source>Foundations need {cards}.</source>
        <extracomment>The next card for each foundation that is not complete.</extracomment>
        <translation>收牌區需要{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) up.</source>
        <extracomment>So many cards lie on the foundations.</extracomment>
        <translation>
            <numerusform>已收%Ln張。</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations start at {rank}, the base rank.</source>
        <translation>收牌區從起始點數{rank}開始。</translation>
    </message>
    <message>
        <source>The base rank is {rank}.</source>
        <translation>起始點數是{rank}。</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>There is no theme, cloth or back called &quot;{name}&quot;, so the usual one is shown.</source>
        <extracomment>The cloth covers the table. A back is the design on the back of the cards.</extracomment>
        <translation>沒有名叫「{name}」的主題、桌布或牌背，已改用預設樣式。</translation>
    </message>
    <message>
        <source>The folder {file} can&apos;t be read.</source>
        <translation>無法讀取資料夾{file}。</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a colour theme. So are &quot;Dark&quot; and &quot;Light&quot;.</extracomment>
        <translation>經典</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>淺色</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>高對比，深色</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>高對比，淺色</translation>
    </message>
    <message>
        <source>The theme {file} has the file name of another theme. Rename it.</source>
        <translation>主題{file}和另一個主題的檔名相同。請重新命名。</translation>
    </message>
    <message>
        <source>The theme {file} is based on {value}, which is not one of these: {choices}.</source>
        <extracomment>{value} is the name of another theme, and {choices} a list of such names.</extracomment>
        <translation>主題{file}是根據{value}製作的，但它不是下列主題之一：{choices}。</translation>
    </message>
    <message>
        <source>The theme {file} can&apos;t be read.</source>
        <translation>無法讀取主題{file}。</translation>
    </message>
    <message>
        <source>The theme {file} is too large: the limit is {size} KB.</source>
        <translation>主題{file}太大，上限是{size} KB。</translation>
    </message>
    <message>
        <source>The theme {file} is not valid JSON at line {line}, column {column}.</source>
        <translation>主題{file}的第{line}行第{column}個字元不是有效的JSON。</translation>
    </message>
    <message>
        <source>The theme {file} is not a JSON object.</source>
        <translation>主題{file}不是JSON物件。</translation>
    </message>
    <message>
        <source>The theme {file} needs a newer version of Canfield: its format is {version}.</source>
        <translation>主題{file}需要較新版的坎菲爾德：它的格式版本是{version}。</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, not a colour like &quot;#1d7049&quot;.</source>
        <extracomment>A key is here the name of an entry in a JSON file.</extracomment>
        <translation>主題{file}中{key}的值是{value}，不是&quot;#1d7049&quot;這樣的顏色。</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>主題{file}中{key}的值是{value}，類型不正確。</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <extracomment>{near} is a known key that is spelled almost alike.</extracomment>
        <translation>主題{file}含有不明的關鍵字{key}。你是指{near}嗎？</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>主題{file}含有不明的關鍵字{key}。</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>The game&apos;s own voice needs Speech Dispatcher. On Debian or Ubuntu, install {packages}.</source>
        <extracomment>Speech Dispatcher is the name of a program.</extracomment>
        <translation>內建語音需要Speech Dispatcher。在Debian或Ubuntu上，請安裝{packages}。</translation>
    </message>
    <message>
        <source>Speech Dispatcher does not answer. The game&apos;s own voice will come back when it does.</source>
        <translation>Speech Dispatcher沒有回應。它恢復後，內建語音也會恢復。</translation>
    </message>
    <message>
        <source>Speech Dispatcher has no synthesiser to speak with. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>Speech Dispatcher沒有可用的語音合成器。在Debian或Ubuntu上，請安裝{packages}，然後重新啟動坎菲爾德。</translation>
    </message>
    <message>
        <source>This computer has no voice to speak with. Add one in its speech settings, and start Canfield again.</source>
        <translation>這台電腦沒有可用的語音。請在系統的語音設定中新增，然後重新啟動坎菲爾德。</translation>
    </message>
    <message>
        <source>To hear the game&apos;s own voice, connect speakers or headphones.</source>
        <translation>要聽到內建語音，請連接喇叭或耳機。</translation>
    </message>
    <message>
        <source>This computer has no voice for the game&apos;s language. Add one and start Canfield again, or choose another language.</source>
        <extracomment>Name your own language in place of &quot;the game&apos;s language&quot;.</extracomment>
        <translation>這台電腦沒有中文語音。請新增後重新啟動坎菲爾德，或選擇其他語言。</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is back.</source>
        <extracomment>It had fallen silent, and can speak again.</extracomment>
        <translation>內建語音已恢復。</translation>
    </message>
    <message>
        <source>To hear Canfield read aloud, press {key}.</source>
        <extracomment>The first thing that a new player hears. Keep it short. {key} is such as &quot;Ctrl+T&quot;.</extracomment>
        <translation>要讓坎菲爾德朗讀，請按{key}。</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to Canfield</source>
        <translation>歡迎來玩坎菲爾德</translation>
    </message>
    <message>
        <source>Solitaire in which every deal can be won.</source>
        <translation>每一局都能贏的接龍。</translation>
    </message>
    <message>
        <source>Press your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>出現你想要的選項時，請按開關。</translation>
    </message>
    <message>
        <source>If you play with a switch, press your switch now.</source>
        <translation>如果你用開關玩，請現在按一下開關。</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>新手教學</translation>
    </message>
    <message>
        <source>Win a deal in about five minutes.</source>
        <translation>大約五分鐘，贏下第一局。</translation>
    </message>
    <message>
        <source>Just play</source>
        <extracomment>A button: skip the lesson, and play.</extracomment>
        <translation>直接開始玩</translation>
    </message>
    <message>
        <source>The lesson stays in the Help menu.</source>
        <translation>教學隨時都能在「說明」選單中找到。</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>朗讀</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>用單開關玩</translation>
    </message>
    <message>
        <source>Larger cards and text</source>
        <translation>放大紙牌和文字</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高對比</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>語言</translation>
    </message>
    <message>
        <source>Press your switch now.</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>請現在按一下開關。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>It can be any key, mouse button or joystick button.</source>
        <translation>可以是任何按鍵、滑鼠鍵或搖桿按鈕。</translation>
    </message>
    <message>
        <source>Do you play with a switch?</source>
        <translation>你用開關玩嗎？</translation>
    </message>
    <message>
        <source>No, I don&apos;t use a switch</source>
        <translation>不，我不用開關</translation>
    </message>
    <message>
        <source>Yes, that was my switch</source>
        <translation>是，剛才按的是開關</translation>
    </message>
    <message>
        <source>How long should each choice wait for you?</source>
        <extracomment>The game offers a switch its choices one after another, each for this long.</extracomment>
        <translation>每個選項要停留多久？</translation>
    </message>
    <message>
        <source>Should the game be read aloud?</source>
        <translation>要朗讀遊戲內容嗎？</translation>
    </message>
    <message>
        <source>Yes, read it aloud</source>
        <translation>是，要朗讀</translation>
    </message>
    <message>
        <source>No, don&apos;t read it aloud</source>
        <translation>不，不要朗讀</translation>
    </message>
    <message>
        <source>Switch play is on.</source>
        <translation>開關操作已開啟。</translation>
    </message>
    <message>
        <source>Press the same button when your answer comes.</source>
        <extracomment>The answers are marked one after another.</extracomment>
        <translation>輪到你的答案時，請按同一個按鈕。</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Without that move:</source>
        <extracomment>Before a row of the cards that then come to the top of the waste.</extracomment>
        <translation>不走這一步：</translation>
    </message>
    <message>
        <source>With that move:</source>
        <translation>走了這一步：</translation>
    </message>
    <message>
        <source>From the reserve</source>
        <extracomment>Under the picture of a move, as are the next four. Keep each to about 20 letters.</extracomment>
        <translation>來自預備堆</translation>
    </message>
    <message>
        <source>Frees a reserve card</source>
        <translation>解出預備牌</translation>
    </message>
    <message>
        <source>After drawing</source>
        <translation>翻牌後</translation>
    </message>
    <message>
        <source>From the waste</source>
        <translation>來自棄牌堆</translation>
    </message>
    <message>
        <source>From column {number}</source>
        <translation>來自第{number}欄</translation>
    </message>
    <message>
        <source>Here is the better plan.</source>
        <translation>更好的計畫如下。</translation>
    </message>
    <message>
        <source>Here is the plan.</source>
        <extracomment>The moves that follow are the coach&apos;s plan.</extracomment>
        <translation>計畫如下。</translation>
    </message>
    <message>
        <source>The plan goes on with a card that you have not seen yet.</source>
        <translation>接下來要用到一張你還沒見過的牌。</translation>
    </message>
    <message>
        <source>The plan begins with a card that you have not seen yet.</source>
        <translation>一開始就要用到一張你還沒見過的牌。</translation>
    </message>
    <message>
        <source>Drawing loses the game.</source>
        <extracomment>In these nine, the move has not been made, or has been taken back.</extracomment>
        <translation>翻牌會輸。</translation>
    </message>
    <message>
        <source>The coach found no win after drawing.</source>
        <translation>如果翻牌，教練找不到獲勝的走法。</translation>
    </message>
    <message>
        <source>Drawing is the weaker move.</source>
        <translation>翻牌是較差的走法。</translation>
    </message>
    <message>
        <source>Sending the {card} up loses the game.</source>
        <translation>收{card}會輸。</translation>
    </message>
    <message>
        <source>The coach found no win after sending the {card} up.</source>
        <translation>如果收{card}，教練找不到獲勝的走法。</translation>
    </message>
    <message>
        <source>Sending the {card} up is the weaker move.</source>
        <translation>收{card}是較差的走法。</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} loses the game.</source>
        <translation>把{card}移到第{number}欄會輸。</translation>
    </message>
    <message>
        <source>The coach found no win after moving the {card} to column {number}.</source>
        <translation>如果把{card}移到第{number}欄，教練找不到獲勝的走法。</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} is the weaker move.</source>
        <translation>把{card}移到第{number}欄是較差的走法。</translation>
    </message>
    <message>
        <source>Taking the {moved} from the waste brings the {card} to the top next time round.</source>
        <extracomment>&quot;Next time round&quot; is on the next pass through the stock. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>從棄牌堆取走{moved}，下一輪{card}就會翻到最上面。</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: on a later pass through the stock, the {card} would not come to the top.</source>
        <extracomment>&quot;It&quot; is a move that has just been named, here and below: &quot;That move&quot; will do.</extracomment>
        <translation>那一步會打亂教練的計畫：在之後的某一輪，{card}翻不到最上面。</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: next time round, the {card} would not come to the top.</source>
        <translation>那一步會打亂教練的計畫：下一輪{card}翻不到最上面。</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be out of reach.</source>
        <translation>那一步會打亂這個計畫：{card}就拿不到了。</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would have no place.</source>
        <translation>那一步會打亂這個計畫：{card}就沒有位置了。</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be covered.</source>
        <translation>那一步會打亂這個計畫：{card}會被壓住。</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>Some moves of a plan are left out before this one. {move} is a whole sentence.</extracomment>
        <translation>之後：{move}</translation>
    </message>
    <message>
        <source>After drawing: {move}</source>
        <extracomment>A move of a plan, whose card comes from the stock. {move} is a whole sentence.</extracomment>
        <translation>翻牌後：{move}</translation>
    </message>
    <message>
        <source>With that move, drawing brings {cards} to the top.</source>
        <extracomment>{cards} is one card or a list, here and in the next. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>走了這一步，就能翻到{cards}。</translation>
    </message>
    <message>
        <source>With that move, drawing no longer brings {cards} to the top.</source>
        <translation>走了這一步，就翻不到{cards}了。</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Moves</source>
        <translation>步數</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>Under a figure that has just become the player&apos;s record.</extracomment>
        <translation>新紀錄</translation>
    </message>
    <message>
        <source>Your fewest moves yet.</source>
        <translation>刷新了你的最少步數。</translation>
    </message>
    <message>
        <source>Your best time yet.</source>
        <translation>刷新了你的最快時間。</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>How many games have been won in a row.</extracomment>
        <translation>連勝</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row.</source>
        <translation>
            <numerusform>%Ln連勝。</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>每日連勝</translation>
    </message>
    <message>
        <source>You move up a level.</source>
        <translation>你的難度升了一級。</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one, in Draw 1?</source>
        <translation>這幾局都不好贏。改玩「翻一張」，來一局簡單的？</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one?</source>
        <translation>這幾局都不好贏。換一局簡單的試試？</translation>
    </message>
    <message>
        <source>Ready for Draw 3? One puzzle shows what changes.</source>
        <extracomment>&quot;Draw 3&quot; is the name of the game that turns three cards at a time.</extracomment>
        <translation>想試試「翻三張」嗎？玩一個殘局就知道哪裡不同。</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>The game&apos;s own voice is off.</source>
        <translation>內建語音已關閉。</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is on.</source>
        <translation>內建語音已開啟。</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <extracomment>{size} is a percentage, such as &quot;120%&quot;.</extracomment>
        <translation>紙牌大小{size}。</translation>
    </message>
    <message>
        <source>The cards now show only their rank and suit, very large.</source>
        <translation>紙牌現在只用特大字顯示點數和花色。</translation>
    </message>
    <message>
        <source>The magnifier is off.</source>
        <translation>放大鏡已關閉。</translation>
    </message>
    <message>
        <source>Magnified: {card}.</source>
        <extracomment>That card is now shown enlarged.</extracomment>
        <translation>已放大：{card}。</translation>
    </message>
    <message>
        <source>The magnifier is on. Move the cursor to a card.</source>
        <translation>放大鏡已開啟。請把游標移到一張牌上。</translation>
    </message>
    <message>
        <source>No move has been made yet.</source>
        <translation>還沒有走過任何一步。</translation>
    </message>
    <message>
        <source>The table now shows which cards come to the top on the next pass through the stock, if you have seen them.</source>
        <translation>牌桌上現在會顯示下一輪翻到最上面的牌，僅限你見過的。</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>已隱藏下一輪。</translation>
    </message>
    <message>
        <source>The toolbar is shown.</source>
        <translation>工具列已顯示。</translation>
    </message>
    <message>
        <source>The toolbar is hidden. The View menu brings it back.</source>
        <translation>工具列已隱藏。可在「檢視」選單中恢復。</translation>
    </message>
    <message>
        <source>Full screen is on.</source>
        <translation>已進入全螢幕。</translation>
    </message>
    <message>
        <source>Full screen is off.</source>
        <translation>已離開全螢幕。</translation>
    </message>
    <message>
        <source>Press {key} for help.</source>
        <translation>按{key}查看說明。</translation>
    </message>
    <message>
        <source>Press your switch to go on.</source>
        <translation>按開關繼續。</translation>
    </message>
    <message>
        <source>Press any button to go on.</source>
        <extracomment>A button of a gamepad.</extracomment>
        <translation>按任何按鈕繼續。</translation>
    </message>
    <message>
        <source>Press any key, or click, to go on.</source>
        <translation>按任何鍵或按一下滑鼠即可繼續。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Take a new deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>換個新牌局</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>A button: to go on with this game.</extracomment>
        <translation>繼續玩</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>不存檔就結束嗎？</translation>
    </message>
    <message>
        <source>Canfield cannot save, so your latest moves and results would be lost.</source>
        <translation>目前無法存檔，最近的走法和成績將會遺失。</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <extracomment>Said when Escape has closed a banner.</extracomment>
        <translation>訊息已關閉。</translation>
    </message>
    <message>
        <source>Canfield</source>
        <extracomment>The game&apos;s name. Transliterate it only if your language always does.</extracomment>
        <translation>坎菲爾德</translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>What a screen reader calls the playing area.</extracomment>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具列</translation>
    </message>
    <message>
        <source>{action} ({key})</source>
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.
----------
A button and its key, such as &quot;Undo (U)&quot;.</extracomment>
        <translation>{action}（{key}）</translation>
    </message>
</context>
</TS>
