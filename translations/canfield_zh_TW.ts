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
        <translation>本遊戲不使用網路，你的牌局和戰績只會存在這部電腦上。</translation>
    </message>
    <message>
        <source>The translations are model-made and not yet reviewed by native speakers.</source>
        <translation>譯文由AI模型產生，尚未經母語人士校對。</translation>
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
        <source>Own voice on or off</source>
        <extracomment>The game&apos;s own voice is its built-in text to speech.</extracomment>
        <translation>開啟或關閉內建語音</translation>
    </message>
    <message>
        <source>Switch play</source>
        <translation>開關操作</translation>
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
        <source>Ask</source>
        <extracomment>A menu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>查詢</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>所有可出的牌</translation>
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
        <source>What can be done here</source>
        <translation>這裡能做什麼</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>游標、牌局、步數與時間</translation>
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
        <source>Foundations</source>
        <translation>收牌區</translation>
    </message>
    <message>
        <source>Base rank</source>
        <translation>起始點數</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>牌庫與棄牌堆</translation>
    </message>
    <message>
        <source>Seen cards on the next pass</source>
        <translation>下一輪的已知牌</translation>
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
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
        <translation>照提示走</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>還能贏嗎？</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>回到能贏的局面</translation>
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
        <source>Open a game file…</source>
        <translation>開啟遊戲檔…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>另存為遊戲檔…</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A submenu&apos;s title: to copy to the clipboard.</extracomment>
        <translation>複製</translation>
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
        <source>Backup</source>
        <extracomment>A submenu&apos;s title, a noun.</extracomment>
        <translation>備份</translation>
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
        <source>Pick up</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>拿起</translation>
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
        <source>Cursor</source>
        <translation>游標</translation>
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
        <source>Legal moves…</source>
        <extracomment>The moves that the rules allow now.</extracomment>
        <translation>可用走法…</translation>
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
        <source>Show or hide the next pass</source>
        <translation>顯示或隱藏下一輪</translation>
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
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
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
        <source>It will replace your %Ln finished game(s), your game in progress and your settings.</source>
        <translation>
            <numerusform>它會取代你已結束的%Ln局遊戲、進行中的這一局和設定。</numerusform>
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
        <source>{card} to twin in {pile}</source>
        <extracomment>Braille: the card only went to the other card of one rank and colour, in column {pile}.</extracomment>
        <translation>{card}&gt;{pile}雙胞</translation>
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
        <extracomment>As in mid-sentence. Other forms may follow, as docs/translating.md explains: &quot;дама пик|acc=даму пик|gender=f&quot;.</extracomment>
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
    <name>Caution</name>
    <message>
        <source>On the way, leave the {card}: playing it loses.</source>
        <extracomment>While drawing, the player will pass this card, and must not play it.</extracomment>
        <translation>途中別出{card}：出了會輸。</translation>
    </message>
    <message>
        <source>On the way, leave the {card}: playing it is not proven to win.</source>
        <translation>途中別出{card}：出了不一定能贏。</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them loses: {cards}.</source>
        <translation>途中別出這些牌，出了會輸：{cards}。</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them is not proven to win: {cards}.</source>
        <translation>途中別出這些牌，出了不一定能贏：{cards}。</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now loses.</source>
        <extracomment>{moved} is a card. &quot;Loses&quot; is &quot;loses the game&quot;, here and below.</extracomment>
        <translation>把{moved}留在棄牌堆：現在出會輸。</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now is not proven to win.</source>
        <extracomment>The solver found no win after that move, but did not prove that there is none.</extracomment>
        <translation>把{moved}留在棄牌堆：現在出不一定能贏。</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now loses.</source>
        <translation>把{moved}留在預備堆：現在出會輸。</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now is not proven to win.</source>
        <translation>把{moved}留在預備堆：現在出不一定能贏。</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move loses.</source>
        <translation>別把{moved}移到第{number}欄：這樣走會輸。</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move is not proven to win.</source>
        <translation>別把{moved}移到第{number}欄：這樣走不一定能贏。</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up now loses.</source>
        <extracomment>To keep a card down is not to send it to its foundation.</extracomment>
        <translation>先別收{moved}：現在收會輸。</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up is not proven to win.</source>
        <translation>先別收{moved}：收了不一定能贏。</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that loses.</source>
        <extracomment>Other cards of its column lie on it, and would have to be moved away first.</extracomment>
        <translation>先別移開上面的牌去收{moved}：這樣會輸。</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that is not proven to win.</source>
        <translation>先別移開上面的牌去收{moved}：這樣不一定能贏。</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it loses.</source>
        <extracomment>It follows a warning not to play another card.</extracomment>
        <translation>{card}也別出：出了會輸。</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it is not proven to win.</source>
        <translation>{card}也別出：出了不一定能贏。</translation>
    </message>
    <message>
        <source>Leave these too, as playing them loses: {cards}.</source>
        <translation>這些牌也別出，出了會輸：{cards}。</translation>
    </message>
    <message>
        <source>Leave these too, as playing them is not proven to win: {cards}.</source>
        <translation>這些牌也別出，出了不一定能贏：{cards}。</translation>
    </message>
    <message>
        <source>Still leave these: {cards}.</source>
        <extracomment>The hint before said why these cards are not to be played.</extracomment>
        <translation>這些牌還是別出：{cards}。</translation>
    </message>
    <message>
        <source>Still leave the {card} where it is.</source>
        <extracomment>The hint before said why this card is not to be played.</extracomment>
        <translation>{card}還是別出。</translation>
    </message>
    <message>
        <source>Still keep the {moved} down.</source>
        <extracomment>The hint before said why this card is not to go to its foundation.</extracomment>
        <translation>{moved}還是別收。</translation>
    </message>
    <message>
        <source>It is needed in a column, to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>These tell why a move loses, before it is made or after. &quot;It&quot; is {moved}, the card of that move, which is there for its gender and need not be used.</extracomment>
        <translation>它要留在欄中接牌。</translation>
    </message>
    <message>
        <source>Another card needs that place on the {under}.</source>
        <extracomment>{under} is the card in a column that the losing move builds on.</extracomment>
        <translation>{under}上的位置要留給別張牌。</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card} and free a reserve card.</source>
        <comment>of {moved}</comment>
        <extracomment>To hold a card is to have it built on top.</extracomment>
        <translation>它要留在欄中接{card}，才能解出一張預備牌。</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card}.</source>
        <comment>of {moved}</comment>
        <translation>它要留在欄中接{card}。</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}, to free a reserve card.</source>
        <translation>{under}上的位置要留給{card}，才能解出一張預備牌。</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}.</source>
        <translation>{under}上的位置要留給{card}。</translation>
    </message>
    <message>
        <source>It covers the {card}, which has to go up first.</source>
        <comment>of {moved}</comment>
        <translation>它會壓住必須先收的{card}。</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides the {card} next pass.</source>
        <comment>of {moved}</comment>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>拿走它，分組會錯開，下一輪就翻不到{card}。</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides cards that are needed to win.</source>
        <comment>of {moved}</comment>
        <translation>拿走它，分組會錯開，就翻不到獲勝需要的牌。</translation>
    </message>
    <message>
        <source>The empty column is needed for another card.</source>
        <translation>空欄要留給別張牌。</translation>
    </message>
    <message>
        <source>That passes the {card}, which does not come to the top next pass.</source>
        <extracomment>The losing move was a draw, made while {card} was there to be played.</extracomment>
        <translation>這樣會錯過{card}，下一輪就翻不到它了。</translation>
    </message>
    <message>
        <source>The cause is a hidden card.</source>
        <extracomment>The move loses because of a card that the player has not seen.</extracomment>
        <translation>原因出在一張未知的牌。</translation>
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
        <source>A useful move: {step}</source>
        <extracomment>{step} is a whole sentence.</extracomment>
        <translation>有用的一步：{step}</translation>
    </message>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>不必退回：這一局還能贏。</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>你可以繼續玩，或換一個確定能贏的牌局。</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The solver is still searching for an answer.</extracomment>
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
        <source>{pause} pauses, {right} steps, {up} and {down} change the speed.</source>
        <extracomment>Each placeholder is a key. To step is to make one move of the solution.</extracomment>
        <translation>按{pause}暫停，按方向{right}走一步，按方向{up}和{down}改變速度。</translation>
    </message>
    <message>
        <source>Any other key stops it.</source>
        <translation>按其他任何鍵停止。</translation>
    </message>
    <message>
        <source>Press {key} for the draws, then {keys}.</source>
        <extracomment>{key} makes all the hint&apos;s draws at once, and {keys} then play its card.</extracomment>
        <translation>按{key}翻牌，再按{keys}。</translation>
    </message>
    <message>
        <source>Press {key} for the draws.</source>
        <extracomment>{key} makes all the draws that the hint begins with.</extracomment>
        <translation>按{key}翻牌。</translation>
    </message>
    <message>
        <source>To begin, press {keys}.</source>
        <extracomment>The keys for the first steps of a longer plan.</extracomment>
        <translation>先按{keys}。</translation>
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
        <source>The position in this file is not proven winnable.</source>
        <translation>檔案中的局面還不確定能贏。</translation>
    </message>
    <message>
        <source>This deal is not proven winnable.</source>
        <translation>這個牌局還不確定能贏。</translation>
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
    <message numerus="yes">
        <source>Back %Ln move(s), to the last position proven winnable.</source>
        <translation>
            <numerusform>已退回%Ln步，回到最後一個確定能贏的局面。</numerusform>
        </translation>
    </message>
    <message>
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>輸在這一步：{move}</translation>
    </message>
    <message>
        <source>No win is known after this move: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>這一步之後沒有已知的解法：{move}</translation>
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
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that plain play wins.</extracomment>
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
        <source>Won on another day, with help.</source>
        <translation>非當天靠協助獲勝。</translation>
    </message>
    <message>
        <source>Won on another day.</source>
        <translation>非當天獲勝。</translation>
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
        <source>Once the solver has made a move, the game counts as a loss.</source>
        <translation>解牌程式只要走了一步，這一局就算落敗。</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the solver play the solution.</extracomment>
        <translation>示範</translation>
    </message>
    <message>
        <source>Escape closes it.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened, and Escape the key.</extracomment>
        <translation>按Esc關閉。</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有檔案 (*)</translation>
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
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key, or several to press one after another.</extracomment>
        <translation>按{keys}。</translation>
    </message>
    <message numerus="yes">
        <source>{key} %Ln time(s)</source>
        <extracomment>In a list of keys to press: one key, three times or more.</extracomment>
        <translation>
            <numerusform>{key}（%Ln次）</numerusform>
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
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>要放到第{number}欄，按{key}。</translation>
    </message>
    <message>
        <source>{key} on a foundation sends the card up.</source>
        <extracomment>The player holds a card, and the cursor must first be moved to a foundation.</extracomment>
        <translation>在收牌區按{key}收牌。</translation>
    </message>
    <message>
        <source>{key} holds more cards.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>按{key}多拿一張。</translation>
    </message>
    <message>
        <source>{key} holds fewer cards.</source>
        <translation>按{key}少拿一張。</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>按{key}放回手上的牌。</translation>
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
        <source>{card} fits its foundation, and columns {number} and {other}.</source>
        <translation>{card}可收，也可放第{number}欄或第{other}欄。</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card}可放第{number}欄。</translation>
    </message>
    <message>
        <source>{card} fits columns {number} and {other}.</source>
        <translation>{card}可放第{number}欄或第{other}欄。</translation>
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
        <source>It fits its foundation, and columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>可收，也可放第{number}欄或第{other}欄。</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>可放第{number}欄。</translation>
    </message>
    <message>
        <source>It fits columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>可放第{number}欄或第{other}欄。</translation>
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
        <source>The game is paused. Press any key, or click, to go on.</source>
        <translation>遊戲已暫停。按任何鍵或按一下滑鼠即可繼續。</translation>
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
        <extracomment>{mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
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
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>你可以復原、回到能贏的局面、重新開始，或開始新遊戲。</translation>
    </message>
    <message>
        <source>You can undo, restart, or start a new game.</source>
        <translation>你可以復原、重新開始，或開始新遊戲。</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <extracomment>The solver is the part of the program that finds wins.</extracomment>
        <translation>解牌程式走完了這一局。</translation>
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
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>進行中的這一局將會關閉，它不列入戰績。</translation>
    </message>
    <message>
        <source>The game in progress will be closed. Its first result stands.</source>
        <extracomment>It was won or lost before, and stays so in the records.</extracomment>
        <translation>進行中的這一局將會關閉，第一次的結果維持不變。</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>放棄進行中的這一局會算落敗。</translation>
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
        <source>Arrows read by line. H and Shift+H move by heading.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>用方向鍵逐行閱讀，用H和Shift+H在標題之間移動。</translation>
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
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>按鍵：{menu}</translation>
    </message>
    <message>
        <source>The table</source>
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
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in suit, with the ace following the king. No card comes back.</source>
        <translation>發到收牌區的第一張牌決定起始點數。每個收牌區都從這個點數開始，同花色由小到大往上疊，K之後接A。收上去的牌不能拿回來。</translation>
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
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, any playable card or run can go there.</source>
        <translation>某一欄一空出來，就會立刻補上預備堆最上面的牌。預備堆用完後，空欄可以放任何可出的牌或牌串。</translation>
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
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its best spot: its foundation, else a column that it builds on, else an empty column. Click the stock to draw.</source>
        <translation>拖曳一張牌，或先按一下它，再按一下要放的位置。按兩下會把它送到最佳位置：優先是收牌區，其次是能接的欄，最後是空欄。按一下牌庫即可翻牌。</translation>
    </message>
    <message>
        <source>A right click sends a card up to its foundation. On the cloth, it sends up every card that can go.</source>
        <translation>在牌上按滑鼠右鍵，可以把它送到收牌區。在桌布上按右鍵，會收走所有可收的牌。</translation>
    </message>
    <message>
        <source>On the keyboard, a pile&apos;s key plays its card to the best spot. To choose the place yourself, pick the pile up and then press a column&apos;s key. The column gives whichever of its runs fits there.</source>
        <translation>使用鍵盤時，按下牌堆的按鍵，就會把它的牌送到最佳位置。想自己選位置，請先拿起那一堆的牌，再按目標欄的按鍵。拿起一欄時，會自動移動其中能接上的那段牌串。</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick up and put down where it is.</source>
        <translation>你也可以用方向鍵移動游標，在游標處拿起或放下牌。</translation>
    </message>
    <message>
        <source>Undo goes back as far as the deal. Straight after a restart, it returns you to where you were.</source>
        <translation>復原可以一路退到剛發完牌的時候。重新開始後馬上復原，會回到原本的局面。</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>遊戲會自動做的事</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when both cards of the other colour one rank lower are already up. Cards of the base rank go straight up.</source>
        <translation>一張牌不必再用來接別的牌時，自動收牌就會把它收走，條件是點數比它小1、顏色相反的兩張牌都已經收走。起始點數的牌會直接收走。</translation>
    </message>
    <message>
        <source>In Draw 3, auto-play leaves the waste alone, because taking a card from it changes which cards come up on later passes. A waste card that fits gets a small mark, and the choice is yours.</source>
        <translation>在「翻三張」中，自動收牌不會動棄牌堆，因為從裡面拿走一張牌，之後每一輪翻到的牌都會改變。棄牌堆的牌可收時會出現小記號，收不收由你決定。</translation>
    </message>
    <message>
        <source>Auto-finish plays the game out when the reserve has no face-down card and sending cards up is all that is left to do.</source>
        <translation>預備堆沒有蓋著的牌，而且只剩收牌時，自動完成會替你走完這一局。</translation>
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
        <source>For an easier start, choose Draw 1 and the level Gentle, which plain play wins. A Fair deal takes planning, and a Hard one may take several tries.</source>
        <translation>想從簡單的開始，請選「翻一張」和「輕鬆」難度，照直覺走就能贏。「普通」的牌局需要規劃，「困難」的可能要試好幾次。</translation>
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
        <source>Keep a card down while it can hold a reserve card, even if it fits its foundation.</source>
        <translation>一張牌如果還能接預備牌，就算可收，也先留在欄中。</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>別壓住起始點數的牌：那張牌不收，同花色的牌都不能收。</translation>
    </message>
    <message>
        <source>In Draw 3, count the waste. Each card that you take shifts the packets after it on the next pass, and brings other cards to the top.</source>
        <translation>在「翻三張」中，要算好棄牌堆的張數。每拿走一張牌，下一輪排在它之後的分組就會錯開，讓別的牌翻到最上面。</translation>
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
        <source>A hint is the next step of a real winning line, and following the hints always wins. If no win is left or known, the hint says so.</source>
        <translation>提示是一套真正解法的下一步，一直照提示走就一定會贏。如果已無法獲勝，或沒有已知的解法，提示會直接告訴你。</translation>
    </message>
    <message>
        <source>You can ask whether the game can still be won, and go back to the last position that could. A win after any of this help is marked as helped, and sets no best.</source>
        <translation>你可以查詢這一局還能不能贏，也可以回到最後一個能贏的局面。用過這些協助才獲勝，會註明「靠協助獲勝」，不列入最佳紀錄。</translation>
    </message>
    <message>
        <source>A review finds the move at which a game was lost, and tells a mistake from bad luck. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>覆盤會找出輸在哪一步，並分辨是失誤還是運氣不好。你可以一步一步回顧，也可以從任何一步接著練習。覆盤進行中的遊戲也算使用協助。</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. A game that it finishes counts as a loss.</source>
        <translation>教練也可以示範完整的解法。由教練走完的遊戲算落敗。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>戰績</translation>
    </message>
    <message>
        <source>A game counts from your first move. Leaving it for another is a loss. Restarting goes on with the same game and its clock.</source>
        <translation>每一局從你走第一步起列入戰績。中途改玩另一局算落敗。重新開始仍算同一局，計時也會繼續。</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>每一步都會儲存，所以你可以隨時結束，之後再接著玩。從檔案開啟的遊戲不列入戰績。</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone, and winning it on the day extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>今日牌局大家都一樣，當天獲勝就能延續每日連勝。之前的牌局可以從月曆補玩。</translation>
    </message>
    <message>
        <source>The Game menu can back up your records, game and settings as one file, and restore them.</source>
        <translation>「遊戲」選單可以把戰績、遊戲和設定備份成一個檔案，也可以還原。</translation>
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
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>使用螢幕閱讀器時，每個動作都會有一則訊息說明全部結果。「查詢」選單中的按鍵可以描述牌桌，不會移動游標。</translation>
    </message>
    <message>
        <source>Without a screen reader, the game&apos;s own voice can read the messages, the menus, the dialogs and this help. For a braille display, the settings have a style of short messages.</source>
        <translation>沒有螢幕閱讀器時，內建語音可以朗讀訊息、選單、對話方塊和這份說明。使用點字顯示器時，可以在設定中選用專用的簡短訊息。</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>不含Ctrl的按鍵，只在焦點位於牌桌時有效。經過各欄後再按Tab會離開牌桌；按Esc可以回到牌桌，或關閉牌桌上的訊息。</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>開關操作</translation>
    </message>
    <message>
        <source>Turn switch play on in the settings or the welcome. With one switch, the choices are offered in turn and a press takes one. With two, one steps and the other chooses.</source>
        <translation>請在設定或歡迎畫面中開啟開關操作。使用單開關時，選項會輪流出現，按一下即可選取。使用雙開關時，一個切換選項，另一個選取。</translation>
    </message>
    <message>
        <source>The legal moves come first, then undo and more choices. The switches also work every menu and dialog, the lesson and the review.</source>
        <translation>先出現的是可用走法，接著是復原和更多選項。所有選單、對話方塊、教學和覆盤，也都能用開關操作。</translation>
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
        <source>Packet: the three cards that one draw turns in Draw 3.</source>
        <translation>分組：「翻三張」一次翻出的三張牌。</translation>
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
        <source>Run: a card of a column with all that lie on it.</source>
        <translation>牌串：欄中的一張牌，連同壓在上面的所有牌。</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>牌庫：蓋著的牌堆，翻牌就從這裡翻。</translation>
    </message>
    <message>
        <source>Twins: two cards of the same rank and colour. A run can cross from one to the other.</source>
        <translation>雙胞牌：點數和顏色都相同的兩張牌。牌串可以從其中一張移到另一張上。</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>棄牌堆：翻出來的牌正面朝上放在這裡，只能出最上面那一張。</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that New game gives you is proven winnable.</source>
        <translation>把52張牌全部移到四個收牌區就贏了。「新遊戲」發的每個牌局都確定能贏。</translation>
    </message>
    <message>
        <source>The Help menu has a five-minute lesson.</source>
        <translation>「說明」選單中有五分鐘的新手教學。</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>leave the {card} where it is, and draw</source>
        <extracomment>A step of a plan.</extracomment>
        <translation>不出{card}，直接翻牌</translation>
    </message>
    <message>
        <source>Better: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>更好的走法：{steps}。</translation>
    </message>
    <message>
        <source>This would have kept the win: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>這樣走本來還能贏：{steps}。</translation>
    </message>
    <message>
        <source>draw until a new card fits</source>
        <extracomment>A step of a plan. A new card is one that the player has not seen yet.</extracomment>
        <translation>翻到有新牌可出</translation>
    </message>
    <message>
        <source>{earlier}, {later}</source>
        <extracomment>Joins two steps of a plan, when yet another follows. Word every step so that it can stand first, in the middle or last; a verb-final language may part them with full stops.</extracomment>
        <translation>{earlier}，{later}</translation>
    </message>
    <message>
        <source>{earlier}, then {last}</source>
        <extracomment>Joins the last step of a plan to those before it.</extracomment>
        <translation>{earlier}，然後{last}</translation>
    </message>
    <message>
        <source>turn the waste over</source>
        <extracomment>A step of a plan, as are all here that begin in lower case and have no full stop.</extracomment>
        <translation>把棄牌堆放回牌庫</translation>
    </message>
    <message>
        <source>draw into the next pass until the {card} is on top</source>
        <extracomment>The waste is turned over on the way. &quot;On top&quot; is on top of the waste.</extracomment>
        <translation>一直翻到下一輪的{card}</translation>
    </message>
    <message>
        <source>draw until the {card} is on top</source>
        <extracomment>&quot;On top&quot; is on top of the waste.</extracomment>
        <translation>一直翻到{card}</translation>
    </message>
    <message>
        <source>draw once</source>
        <translation>翻一次牌</translation>
    </message>
    <message>
        <source>draw twice</source>
        <translation>翻兩次牌</translation>
    </message>
    <message numerus="yes">
        <source>draw %Ln time(s)</source>
        <translation>
            <numerusform>翻%Ln次牌</numerusform>
        </translation>
    </message>
    <message>
        <source>send it up</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>把它收走</translation>
    </message>
    <message>
        <source>move it to column {target}</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>把它移到第{target}欄</translation>
    </message>
    <message>
        <source>send the {card} up from the reserve</source>
        <extracomment>To send a card up is to move it to its foundation.</extracomment>
        <translation>收走預備堆的{card}</translation>
    </message>
    <message>
        <source>send the {card} up from the waste</source>
        <translation>收走棄牌堆的{card}</translation>
    </message>
    <message>
        <source>send the {card} up from column {source}</source>
        <extracomment>{source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>收走第{source}欄的{card}</translation>
    </message>
    <message>
        <source>put the {card} on it</source>
        <comment>of {under}</comment>
        <extracomment>&quot;It&quot; is {under}, the card of the step before, which need not be used.</extracomment>
        <translation>把{card}接上去</translation>
    </message>
    <message>
        <source>move the {card} from the reserve to column {target}</source>
        <translation>把預備堆的{card}移到第{target}欄</translation>
    </message>
    <message>
        <source>move the {card} from the waste to column {target}</source>
        <translation>把棄牌堆的{card}移到第{target}欄</translation>
    </message>
    <message>
        <source>move the {card} from column {source} to column {target}</source>
        <translation>把第{source}欄的{card}移到第{target}欄</translation>
    </message>
    <message>
        <source>move all of column {source} onto column {target}</source>
        <translation>把第{source}欄整欄移到第{target}欄</translation>
    </message>
    <message>
        <source>move the {card} and what lies on it from column {source} to column {target}</source>
        <translation>把第{source}欄的{card}連同上面的牌移到第{target}欄</translation>
    </message>
    <message>
        <source>To make a place for column {number}&apos;s {card} and free a reserve card: {steps}.</source>
        <extracomment>{card} lies at the head of column {number}. When that column moves, a reserve card fills the gap. {steps} is such as &quot;draw twice, then put the 8 of spades on it&quot;.</extracomment>
        <translation>要替第{number}欄的{card}找位置，解出一張預備牌：{steps}。</translation>
    </message>
    <message>
        <source>To let the reserve&apos;s {card} go up: {steps}.</source>
        <translation>要收預備堆的{card}：{steps}。</translation>
    </message>
    <message>
        <source>To make a place for the reserve&apos;s {card}: {steps}.</source>
        <translation>要替預備堆的{card}找位置：{steps}。</translation>
    </message>
    <message>
        <source>Reserve cards come first.</source>
        <extracomment>The reason for a move, as are those below. Playing reserve cards has priority.</extracomment>
        <translation>預備牌優先。</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>這樣能解出一張預備牌。</translation>
    </message>
    <message>
        <source>That builds towards a place for the reserve&apos;s {card}.</source>
        <extracomment>More cards must be built on that column before {card} fits there.</extracomment>
        <translation>這是在替預備堆的{card}鋪路。</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>這樣預備堆的{card}就有位置了。</translation>
    </message>
    <message>
        <source>That builds towards a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>這是在替第{number}欄的{card}鋪路，好解出一張預備牌。</translation>
    </message>
    <message>
        <source>That makes a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>這樣第{number}欄的{card}就有位置了，能解出一張預備牌。</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln more card(s), the reserve&apos;s {card} can go up too.</source>
        <translation>
            <numerusform>再收%Ln張，預備堆的{card}也能收了。</numerusform>
        </translation>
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
        <translation>這樣會露出{card}，它可以放到欄上。</translation>
    </message>
    <message>
        <source>Taking this card shifts the packets, and brings the {card} to the top next pass.</source>
        <extracomment>A packet is the three cards that one draw turns. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>拿走這張牌，分組會錯開，下一輪就能翻到{card}。</translation>
    </message>
    <message>
        <source>It can hold the {card}, once that is drawn.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. To hold a card is to have it built on top.</extracomment>
        <translation>等翻到{card}，可以用它來接。</translation>
    </message>
    <message numerus="yes">
        <source>It can wait there, and go up after %Ln more card(s) of its suit.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. &quot;There&quot; is a column.</extracomment>
        <translation>
            <numerusform>它可以先放在那裡，同花色再收%Ln張就輪到它。</numerusform>
        </translation>
    </message>
    <message>
        <source>That will help with a card that you have not seen yet.</source>
        <translation>這對一張還沒出現的牌有幫助。</translation>
    </message>
    <message>
        <source>That is safe: no card is left that could be built on it.</source>
        <comment>of {moved}</comment>
        <translation>可以放心收：已經沒有牌要接在它上面了。</translation>
    </message>
    <message>
        <source>It has the base rank, so it starts a foundation.</source>
        <comment>of {moved}</comment>
        <translation>它是起始點數，可以開一個收牌區。</translation>
    </message>
    <message>
        <source>You will not need it to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>The card goes to its foundation, and the game can be won without it in a column.</extracomment>
        <translation>之後用不到它來接牌。</translation>
    </message>
    <message>
        <source>That empties a column, which can then take any card.</source>
        <translation>這樣會空出一欄，什麼牌都能放。</translation>
    </message>
    <message>
        <source>With the reserve gone, the waste is the pile to clear.</source>
        <translation>預備堆用完了，接下來要清空棄牌堆。</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <translation>這樣會翻出一張可出的新牌。</translation>
    </message>
    <message>
        <source>The {card} then goes up by itself.</source>
        <extracomment>Auto-play sends it to its foundation as soon as it is drawn.</extracomment>
        <translation>{card}接著會自動收走。</translation>
    </message>
    <message>
        <source>a red {rank}</source>
        <extracomment>Any card of that colour and rank, such as &quot;a red 7&quot;. So is &quot;a black {rank}&quot;.</extracomment>
        <translation>紅色{rank}</translation>
    </message>
    <message>
        <source>a black {rank}</source>
        <translation>黑色{rank}</translation>
    </message>
    <message>
        <source>Still missing: {cards}.</source>
        <extracomment>{cards} is such as &quot;a red 7, a black 6&quot;.</extracomment>
        <translation>還缺：{cards}。</translation>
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
        <source>“{action}” now has no key. It is still in the menu.</source>
        <translation>「{action}」現在沒有按鍵，但仍可從選單使用。</translation>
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
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 11: The base rank.&quot;</extracomment>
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
        <source>Step with one switch, and choose with the other.</source>
        <translation>用一個開關切換選項，用另一個選取。</translation>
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
        <source>Puzzle {number} of {count}</source>
        <translation>第{number}個殘局，共{count}個</translation>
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
        <source>Next puzzle</source>
        <translation>下一個殘局</translation>
    </message>
    <message>
        <source>Try the puzzles</source>
        <translation>挑戰殘局</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.</extracomment>
        <translation>{button}：按{key}。</translation>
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
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>按{piles}出各堆的牌。按{draw}翻牌，按{ask}查詢各堆最上面的牌，按{hint}取得提示。</translation>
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
        <source>Hint and Undo are in the toolbar.</source>
        <translation>「提示」和「復原」都在工具列上。</translation>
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
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns. You will meet each pile in this practice deal.</source>
        <translation>把52張牌全部移到四個收牌區就贏了。牌有兩個來源：一個是13張牌的預備堆，另一個是牌庫，從牌庫翻出的牌會放在棄牌堆。還不能收的牌，可以先放在四欄中。這個練習牌局會帶你認識每一種牌堆。</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>起始點數</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank, which is 7 in this deal. Every foundation starts with a 7 and goes up in suit.</source>
        <translation>發到收牌區的第一張牌決定起始點數，這一局是7。每個收牌區都從7開始，同花色由小到大往上疊。</translation>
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
        <source>The reserve has turned up its next card. A card that cannot go up yet can wait in a column. Columns go down, red on black and black on red.</source>
        <translation>預備堆翻開了下一張牌。還不能收的牌可以先放在欄中。各欄由大到小排列，紅接黑，黑接紅。</translation>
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
        <source>The face-down stock turns three cards at a time onto the waste. When it runs out, you can go through it again, as often as you like.</source>
        <translation>牌庫的牌是蓋著的，每次翻三張到棄牌堆。翻完可以從頭再翻，次數不限。</translation>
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
        <source>Try it: move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>試試看：把方塊Q移到第2欄的黑桃K上。</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>改變主意</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. No harm done: you can take back any move, as far as the deal.</source>
        <translation>這樣走可以，但這個位置本來也能放預備堆的紅心Q。沒關係：每一步都能復原，可以一路退到剛發完牌的時候。</translation>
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
        <source>Move the jack of clubs onto the queen of hearts. The 10 comes with it.</source>
        <translation>把梅花J移到紅心Q上，方塊10會跟著過去。</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>The 7 of spades went up by itself, as any card does that is no longer needed below. When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>黑桃7自動收走了，不必再用來接牌的牌都會這樣。不知道怎麼走時，提示會告訴你通往勝利的下一步。</translation>
    </message>
    <message>
        <source>Ask for a hint.</source>
        <translation>取得一次提示。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>換你了</translation>
    </message>
    <message>
        <source>Play the reserve&apos;s cards, and draw when nothing fits. Once the rest is easy, the game finishes by itself.</source>
        <translation>先出預備牌，沒牌可出就翻牌。等到只剩收牌，遊戲就會自動完成。</translation>
    </message>
    <message>
        <source>Win the game. Five moves are enough.</source>
        <translation>贏下這一局，五步就夠了。</translation>
    </message>
    <message>
        <source>That was a whole game of Canfield, from the deal to the last card. Three short puzzles show the tricks that win harder deals.</source>
        <translation>從發牌到收完最後一張，這就是完整的一局坎菲爾德。接下來的三個小殘局，會教你破解更難牌局的訣竅。</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>已經找不到有用的走法。每一局都可能遇到這種情況：復原幾步，或再試一次。</translation>
    </message>
    <message>
        <source>Keep a card down</source>
        <extracomment>A puzzle&apos;s title: leave a card in its column, though it fits its foundation.</extracomment>
        <translation>留牌不收</translation>
    </message>
    <message>
        <source>The 5 of hearts in column 1 fits its foundation. But no card ever comes back, and the reserve&apos;s 3 of diamonds needs a place.</source>
        <translation>第1欄的紅心5可收。但收上去的牌不能拿回來，而預備堆的方塊3還需要一個位置。</translation>
    </message>
    <message>
        <source>Find the one way to win. It takes two moves.</source>
        <translation>找出唯一的解法，只要兩步。</translation>
    </message>
    <message>
        <source>The 5 held the 4, and the 4 held the reserve&apos;s 3. Before you send a card up, ask what it could still hold.</source>
        <translation>5接住了4，4又接住了預備堆的3。收牌之前，先想想它還能接什麼牌。</translation>
    </message>
    <message>
        <source>The 5 of hearts was the only place for the 4 of spades, which could have held the 3 of diamonds.</source>
        <translation>黑桃4只能接在紅心5上，而它本來可以接住方塊3。</translation>
    </message>
    <message>
        <source>Shift the packets</source>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>錯開分組</translation>
    </message>
    <message>
        <source>You need the 5 of hearts, but it lies at the bottom of its packet of three. Taking a card from the waste shifts the packets after it on the next pass.</source>
        <translation>你需要紅心5，但它壓在一組三張牌的最底下。從棄牌堆拿走一張牌，下一輪排在它之後的分組就會錯開。</translation>
    </message>
    <message>
        <source>Go through the stock, and choose the red 8 that brings up the 5 of hearts.</source>
        <translation>把牌庫翻過一遍，選對一張紅色8，讓紅心5翻到最上面。</translation>
    </message>
    <message>
        <source>Taking the 8 of hearts moved the 5 of hearts to the top of the packet before. To reach a buried card, take one that comes before it.</source>
        <translation>拿走紅心8之後，紅心5就到了前一組的最上面。想拿到被壓住的牌，就拿走一張排在它前面的牌。</translation>
    </message>
    <message>
        <source>The 8 of diamonds comes after the 5 of hearts, so taking it does not shift the 5. And it has filled the only place for a red 8.</source>
        <translation>方塊8排在紅心5之後，拿走它不會改變紅心5的位置。它還佔掉了唯一能放紅色8的地方。</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>拆開一欄</translation>
    </message>
    <message>
        <source>The 10 of hearts fits its foundation, but two cards lie on it in column 1. You may move a part of a column, as well as the whole.</source>
        <translation>紅心10可收，但它在第1欄被兩張牌壓著。一欄牌可以整欄移動，也可以只移動一部分。</translation>
    </message>
    <message>
        <source>Cards can cross between twins, such as the two red 10s, to uncover the one that you need. That was the last puzzle: you are ready for a real game.</source>
        <translation>牌可以在雙胞牌之間搬動，例如兩張紅色10，好露出你需要的那一張。這是最後一個殘局，你可以正式上場了。</translation>
    </message>
    <message>
        <source>The 9 of clubs is in the way now. You need both red 10s: the 10 of hearts to go up, and the 10 of diamonds to hold the cards that cover it.</source>
        <translation>現在梅花9擋住路了。兩張紅色10你都需要：紅心10要收走，方塊10要接住壓在它上面的牌。</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time, or one.</extracomment>
        <translation>翻三張</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>翻一張</translation>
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
    <message>
        <source>That is only from one red {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>這只是從一張紅色{rank}換到它的雙胞牌上。</translation>
    </message>
    <message>
        <source>That is only from one black {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>這只是從一張黑色{rank}換到它的雙胞牌上。</translation>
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
        <extracomment>The player has drawn once round the whole stock, looking for a card to play.</extracomment>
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
        <source>Draw 3: the classic game</source>
        <translation>翻三張：經典玩法</translation>
    </message>
    <message>
        <source>Draw 1: an easier game</source>
        <translation>翻一張：比較簡單</translation>
    </message>
    <message>
        <source>Any winnable deal</source>
        <translation>任何能贏的牌局</translation>
    </message>
    <message>
        <source>Gentle: plain play wins</source>
        <extracomment>A level. Plain play is to take the first obvious move.</extracomment>
        <translation>輕鬆：照直覺走就能贏</translation>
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
        <source>Leave the number empty for a deal that is proven winnable.</source>
        <translation>編號留白，就會發一個確定能贏的牌局。</translation>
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
        <source>Today&apos;s deal</source>
        <translation>今日牌局</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <translation>重新開始這一局</translation>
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
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>無法辨識設定檔中的這些按鍵或動作，已略過：{names}。</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>內建語音需要語音引擎。在Debian或Ubuntu上，請安裝{packages}，再重新啟動坎菲爾德。</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. Add a voice in your system&apos;s speech settings, and start Canfield again.</source>
        <translation>內建語音需要語音引擎。請在系統的語音設定中新增語音，再重新啟動坎菲爾德。</translation>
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
    <name>Pile</name>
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
（%）=（百分比）</translation>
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
        <source>Won on the day</source>
        <translation>當天獲勝</translation>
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
        <extracomment>A column heading: 3 for Draw 3, and 1 for Draw 1.</extracomment>
        <translation>模式</translation>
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
        <source>Export the games of both modes</source>
        <translation>匯出兩種模式的所有遊戲</translation>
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
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start}至{end}</translation>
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
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card}不能移動：收牌區的牌不能拿回來。</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card}已經在那一欄。</translation>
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
        <source>No earlier position of this game is proven winnable.</source>
        <translation>這一局之前的局面，都不確定能贏。</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>這個局面沒有已知的解法，無法示範。</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>現在不能這麼做。</translation>
    </message>
    <message>
        <source>The solver cannot be started, so there is no answer.</source>
        <translation>解牌程式無法啟動，所以無法回答。</translation>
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
        <source>Estimated chance to win</source>
        <translation>預估勝算</translation>
    </message>
    <message>
        <source>Moments that mattered</source>
        <extracomment>A list of the turning points of the game.</extracomment>
        <translation>關鍵時刻</translation>
    </message>
    <message>
        <source>Moves on the table</source>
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
        <translation>從這裡接著玩</translation>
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
        <source>Reviewing the game…</source>
        <translation>覆盤中…</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>以%Ln步獲勝。</numerusform>
        </translation>
    </message>
    <message>
        <source>No move so far has lost it.</source>
        <translation>目前還沒有哪一步造成落敗。</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>這一局還能贏。</translation>
    </message>
    <message>
        <source>With auto-play on, it was lost before your first move.</source>
        <translation>開著自動收牌，這一局在你走第一步之前就無法獲勝。</translation>
    </message>
    <message>
        <source>No move was to blame.</source>
        <translation>沒有哪一步走錯。</translation>
    </message>
    <message>
        <source>This game was lost before your first move.</source>
        <translation>這一局在你走第一步之前就無法獲勝。</translation>
    </message>
    <message>
        <source>The solver could not tell in time whether it could ever be won.</source>
        <translation>解牌程式來不及判斷這一局原本能不能贏。</translation>
    </message>
    <message>
        <source>No verdict on this game.</source>
        <translation>這一局沒有結論。</translation>
    </message>
    <message>
        <source>No narrow escape was found.</source>
        <translation>沒有驚險過關的地方。</translation>
    </message>
    <message>
        <source>Several narrow escapes, where the obvious move would have lost. The first {number} are listed.</source>
        <extracomment>A narrow escape is a turn at which the player avoided a tempting move that would have lost the game. {number} is how many of them the list shows.</extracomment>
        <translation>驚險過關好幾次，當時照直覺走就會輸。以下列出前{number}次。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln narrow escape(s), where the obvious move would have lost.</source>
        <extracomment>A turn at which the player avoided a tempting move that would have lost the game.</extracomment>
        <translation>
            <numerusform>驚險過關%Ln次，當時照直覺走就會輸。</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the moments, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The moments are those in the list &quot;Moments that mattered&quot;.</extracomment>
        <translation>按方向{left}和{right}逐步查看，按{up}和{down}在關鍵時刻之間移動，按{enter}從那裡接著玩。</translation>
    </message>
    <message>
        <source>Practice from move {number}. Your records stay as they are.</source>
        <extracomment>&quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>從第{number}步開始練習，不影響戰績。</translation>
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
        <source>There is no other moment that way.</source>
        <extracomment>The player asked for the previous or the next of the moments that mattered.</extracomment>
        <translation>這個方向沒有其他關鍵時刻了。</translation>
    </message>
    <message>
        <source>The start.</source>
        <extracomment>Of the game, before its first move.</extracomment>
        <translation>開局。</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked better: about {share}.</source>
        <extracomment>The estimated chances to win. {share} is a percentage.</extracomment>
        <translation>第{number}步之後，勝算看來提高了：約{share}。</translation>
    </message>
    <message>
        <source>After move {number}, a win looked almost impossible.</source>
        <translation>第{number}步之後，看來幾乎無法獲勝。</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked worse: about {share}.</source>
        <translation>第{number}步之後，勝算看來降低了：約{share}。</translation>
    </message>
    <message>
        <source>Move {number}, a narrow escape. This would have lost: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>第{number}步驚險過關。這樣走就會輸：{move}</translation>
    </message>
    <message>
        <source>No win is known after move {number}: {move}</source>
        <translation>第{number}步之後沒有已知的解法：{move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>輸在第{number}步：{move}</translation>
    </message>
    <message>
        <source>Move {number} won the game.</source>
        <translation>第{number}步贏下這一局。</translation>
    </message>
    <message>
        <source>The last position, after move {number}.</source>
        <translation>最後的局面，第{number}步之後。</translation>
    </message>
    <message>
        <source>No win is known after move {number}.</source>
        <translation>第{number}步之後沒有已知的解法。</translation>
    </message>
    <message>
        <source>You played: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>你的走法：{move}</translation>
    </message>
    <message>
        <source>A mistake at move {number}.</source>
        <translation>第{number}步是失誤。</translation>
    </message>
    <message>
        <source>Bad luck at move {number}.</source>
        <translation>第{number}步是運氣不好。</translation>
    </message>
    <message>
        <source>You had seen every card, so it could be worked out.</source>
        <translation>當時每張牌你都看過，本來可以算出來。</translation>
    </message>
    <message>
        <source>The cards seen by then showed it: the chances were about {better} with the better move, and about {played} with yours.</source>
        <extracomment>&quot;It&quot; is that the move was a mistake. {better} and {played} are percentages.</extracomment>
        <translation>從當時已知的牌就看得出來：更好的走法勝算約{better}，你的走法約{played}。</translation>
    </message>
    <message>
        <source>You could not have known: by the cards seen, both moves were about as good.</source>
        <translation>這無法預料：從已知的牌來看，兩種走法差不多。</translation>
    </message>
    <message>
        <source>The cards seen by then showed no clear difference: the chances were about {better} with the other move, and about {played} with yours.</source>
        <translation>從當時已知的牌看不出明顯差別：另一種走法勝算約{better}，你的走法約{played}。</translation>
    </message>
    <message numerus="yes">
        <source>That beats the solver, which took %Ln move(s).</source>
        <translation>
            <numerusform>你比解牌程式還厲害，它用了%Ln步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solver, which sees every card, took %Ln move(s).</source>
        <translation>
            <numerusform>看得到每張牌的解牌程式用了%Ln步。</numerusform>
        </translation>
    </message>
    <message>
        <source>A win looked almost impossible.</source>
        <translation>看來幾乎無法獲勝。</translation>
    </message>
    <message>
        <source>By the cards seen, the chances to win were about {share}.</source>
        <extracomment>An estimate. {share} is a percentage.</extracomment>
        <translation>從已知的牌來看，勝算約{share}。</translation>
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
        <source>Follow the system</source>
        <translation>依系統設定</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>遊戲</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A page of the settings: how the game looks.</extracomment>
        <translation>外觀</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>語音與音效</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A page of the settings: keys, mouse and switches.</extracomment>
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
        <source>Warns at the move that loses the game. A win then counts as helped.</source>
        <translation>一走出會輸的那一步就提醒你。贏了會算「靠協助獲勝」。</translation>
    </message>
    <message>
        <source>Show the cards of the next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>顯示下一輪的牌</translation>
    </message>
    <message>
        <source>Those you have seen that will come up next time through the stock.</source>
        <translation>也就是下一輪會翻到最上面的已知牌。</translation>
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
        <source>It goes to its best spot. Every other move is in the list of moves.</source>
        <translation>牌會移到最佳位置。其他走法可以在「可用走法」中選擇。</translation>
    </message>
    <message>
        <source>Cool-down, seconds</source>
        <extracomment>For a player with a tremor: the time in which a second press is ignored.</extracomment>
        <translation>防連按間隔（秒）</translation>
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
        <source>Seconds per timed step</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>自動掃描間隔（秒）</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>在任何位置按滑鼠或觸碰都算按開關</translation>
    </message>
    <message>
        <source>With two switches, the left button steps on and the right chooses.</source>
        <translation>使用雙開關時，左鍵切換選項，右鍵選取。</translation>
    </message>
    <message>
        <source>{step} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <extracomment>Both placeholders are keys. To step on is to offer the next choice.</extracomment>
        <translation>{step}切換選項，{choose}選取。使用單開關時，兩個鍵都是選取。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主題</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>紙牌大小（%）</translation>
    </message>
    <message>
        <source>Cards too large for the window show only their rank and suit.</source>
        <translation>紙牌大到視窗放不下時，只會顯示點數和花色。</translation>
    </message>
    <message>
        <source>Text size, percent</source>
        <translation>文字大小（%）</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>牌庫位置</translation>
    </message>
    <message>
        <source>Automatic</source>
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
        <source>Reduce motion</source>
        <translation>減少動態效果</translation>
    </message>
    <message>
        <source>Animation speed, percent</source>
        <translation>動畫速度（%）</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>紙牌</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>牌面</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>傳統</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>大字</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>一律使用字母A J Q K</translation>
    </message>
    <message>
        <source>Suit colours</source>
        <translation>花色配色</translation>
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
        <source>The game&apos;s own voice</source>
        <translation>內建語音</translation>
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
        <source>Voice volume, percent</source>
        <translation>語音音量（%）</translation>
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
        <source>Sound volume, percent</source>
        <translation>音效音量（%）</translation>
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
        <source>Send messages as</source>
        <extracomment>By which means the messages reach a screen reader.</extracomment>
        <translation>訊息傳送方式</translation>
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
        <source>Scanning is resting. Press the switch to go on.</source>
        <extracomment>Scanning is the offering of choices, one by one, to a player with a switch. It has stopped, as none was taken.</extracomment>
        <translation>掃描已暫停。按下開關即可繼續。</translation>
    </message>
    <message>
        <source>To keep this change, press any key but your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>要保留這項變更，請按開關以外的任何鍵。</translation>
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
</context>
<context>
    <name>Table</name>
    <message>
        <source>Foundations</source>
        <translation>收牌區</translation>
    </message>
    <message>
        <source>Next on the foundations</source>
        <extracomment>Above the four cards that the foundations are waiting for.</extracomment>
        <translation>接下來可收</translation>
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
        <translation>主題{file}的第{line}行第{column}字不是有效的JSON。</translation>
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
        <source>Press Space, Enter or your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>輪到你要的選項時，按空白鍵、Enter或你的開關。</translation>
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
        <source>Read the game aloud</source>
        <translation>朗讀遊戲內容</translation>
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
        <source>The seen cards of the next pass are shown on the table.</source>
        <translation>下一輪的已知牌已顯示在牌桌上。</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>已隱藏下一輪。</translation>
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
        <source>Press any key, or click, to go on.</source>
        <translation>按任何鍵或按一下滑鼠即可繼續。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暫停</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>回到能贏的局面</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>關閉</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>換個能贏的牌局</translation>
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
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.</extracomment>
        <translation>{action}（{key}）</translation>
    </message>
</context>
</TS>
