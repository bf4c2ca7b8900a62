<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Canfield</source>
        <translation>关于坎菲尔德</translation>
    </message>
    <message>
        <source>Canfield solitaire in which every deal can be won.</source>
        <translation>每一局都能赢的坎菲尔德纸牌接龙。</translation>
    </message>
    <message>
        <source>It uses no network: your games and records stay on this computer.</source>
        <translation>本游戏不使用网络，你的牌局和战绩只保存在这台电脑上。</translation>
    </message>
    <message>
        <source>The translations are model-made and not yet reviewed by native speakers.</source>
        <translation>译文由AI模型生成，尚未经母语者审校。</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, under the GNU LGPL version 3.</source>
        <translation>使用Qt {version}和PySide6制作，二者依GNU LGPL第3版授权。</translation>
    </message>
    <message>
        <source>Canfield {version}</source>
        <translation>坎菲尔德 {version}</translation>
    </message>
</context>
<context>
    <name>Action</name>
    <message>
        <source>Game</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>游戏</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新游戏…</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one numbered shuffle of the cards. Each day has one for all players.</extracomment>
        <translation>今日牌局</translation>
    </message>
    <message>
        <source>Calendar of daily deals…</source>
        <translation>每日牌局日历…</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>To start the same deal again.</extracomment>
        <translation>重新开始</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>暂停计时</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>打开游戏文件…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>保存为游戏文件…</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A submenu&apos;s title: to copy to the clipboard.</extracomment>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy the deal number</source>
        <translation>复制牌局编号</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
    </message>
    <message>
        <source>Backup</source>
        <extracomment>A submenu&apos;s title, a noun.</extracomment>
        <translation>备份</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>全部备份…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>从备份恢复…</translation>
    </message>
    <message>
        <source>Records…</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>战绩…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>设置…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>Play a card</source>
        <extracomment>A submenu&apos;s title. To play a card is to move it to its best spot.</extracomment>
        <translation>出牌</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <extracomment>Plays a card, or the cards, of that column.</extracomment>
        <translation>出第{number}列的牌</translation>
    </message>
    <message>
        <source>Play the reserve card</source>
        <translation>出备用牌</translation>
    </message>
    <message>
        <source>Play the waste card</source>
        <translation>出废牌堆的牌</translation>
    </message>
    <message>
        <source>Pick up</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>拿起</translation>
    </message>
    <message>
        <source>Pick up column {number}</source>
        <translation>拿起第{number}列的牌</translation>
    </message>
    <message>
        <source>Pick up the reserve card</source>
        <translation>拿起备用牌</translation>
    </message>
    <message>
        <source>Pick up the waste card</source>
        <translation>拿起废牌堆的牌</translation>
    </message>
    <message>
        <source>Put the held cards back</source>
        <translation>放回手中的牌</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>光标</translation>
    </message>
    <message>
        <source>One pile to the left</source>
        <translation>左移一堆</translation>
    </message>
    <message>
        <source>One pile to the right</source>
        <translation>右移一堆</translation>
    </message>
    <message>
        <source>Up the column, or hold more cards</source>
        <extracomment>What the Up arrow does: it moves the cursor, or takes one more card in hand.</extracomment>
        <translation>沿列上移，或多拿一张</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>沿列下移，或少拿一张</translation>
    </message>
    <message>
        <source>Next group of piles</source>
        <extracomment>The groups are the stock, the waste, the foundations, the reserve and the columns.</extracomment>
        <translation>下一组牌堆</translation>
    </message>
    <message>
        <source>Previous group of piles</source>
        <translation>上一组牌堆</translation>
    </message>
    <message>
        <source>Pick up or put down at the cursor</source>
        <translation>在光标处拿起或放下</translation>
    </message>
    <message>
        <source>Own voice on or off</source>
        <extracomment>The game&apos;s own voice is its built-in text to speech.</extracomment>
        <translation>开启或关闭内置语音</translation>
    </message>
    <message>
        <source>Switch play</source>
        <translation>开关控制</translation>
    </message>
    <message>
        <source>Switch: next choice</source>
        <translation>开关：下一项</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>开关：选定</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A menu&apos;s title: the moves of the game.</extracomment>
        <translation>走牌</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>从牌库翻牌</translation>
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
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>教练</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
        <translation>按提示走</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>还能赢吗？</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>回到能赢的局面</translation>
    </message>
    <message>
        <source>Switch auto-play off</source>
        <translation>关闭自动收牌</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>复盘本局</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>演示解法</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A menu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>查询</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>所有可出的牌</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>整个牌桌</translation>
    </message>
    <message>
        <source>Legal moves, with their keys</source>
        <translation>可用走法及按键</translation>
    </message>
    <message>
        <source>What the reserve card needs</source>
        <translation>备用牌需要什么</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <translation>找牌…</translation>
    </message>
    <message>
        <source>What can be done here</source>
        <translation>此处能做什么</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>光标、牌局、步数和用时</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>各列</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>所有列</translation>
    </message>
    <message>
        <source>Column {number}, card by card</source>
        <translation>第{number}列的每张牌</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>基础堆</translation>
    </message>
    <message>
        <source>Base rank</source>
        <translation>起始点数</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>牌库和废牌堆</translation>
    </message>
    <message>
        <source>Seen cards on the next pass</source>
        <translation>下一轮会翻到的已知牌</translation>
    </message>
    <message>
        <source>Last message again</source>
        <extracomment>Repeats the last message.</extracomment>
        <translation>重复上一条消息</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>消息记录…</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>视图</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>放大纸牌</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>缩小纸牌</translation>
    </message>
    <message>
        <source>Fit the cards to the window</source>
        <translation>纸牌适应窗口</translation>
    </message>
    <message>
        <source>Magnify the card at the cursor</source>
        <translation>放大光标处的牌</translation>
    </message>
    <message>
        <source>Show the last move</source>
        <translation>显示上一步</translation>
    </message>
    <message>
        <source>Show or hide the next pass</source>
        <translation>显示或隐藏下一轮</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全屏</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>帮助</translation>
    </message>
    <message>
        <source>How to play…</source>
        <translation>玩法说明…</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>新手教程</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>残局</translation>
    </message>
    <message>
        <source>Welcome…</source>
        <extracomment>Opens the welcome screen again.</extracomment>
        <translation>欢迎页…</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <extracomment>The keyboard shortcuts.</extracomment>
        <translation>更改按键…</translation>
    </message>
    <message>
        <source>About Canfield…</source>
        <translation>关于坎菲尔德…</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>{mode}, from a position.</source>
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
        <translation>{mode}，从指定局面开始。</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>{mode}，{deal}号牌局。</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <extracomment>{place} is the name of a pile or a card, such as &quot;Stock, 34 cards&quot;.</extracomment>
        <translation>光标：{place}。</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <extracomment>The top card of each foundation that has one.</extracomment>
        <translation>基础堆：{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>The waste has %Ln card(s).</source>
        <translation>
            <numerusform>废牌堆有%Ln张。</numerusform>
        </translation>
    </message>
    <message>
        <source>No card that you have seen comes to the top on the next pass.</source>
        <translation>下一轮不会有已知的牌翻到最上面。</translation>
    </message>
    <message>
        <source>Playable on the next pass: {cards}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>下一轮可出：{cards}。</translation>
    </message>
    <message>
        <source>No card that you have seen is playable on the next pass.</source>
        <translation>已知的牌下一轮都不能出。</translation>
    </message>
    <message>
        <source>Not playable: {cards}.</source>
        <extracomment>The other cards that come to the top of the waste, in their order.</extracomment>
        <translation>不能出：{cards}。</translation>
    </message>
    <message>
        <source>{card} needs {one} or {another} in a column, or {next} on its foundation.</source>
        <extracomment>All four are cards. The reserve&apos;s {card} could be built on {one} or {another}, or follow {next} to its foundation.</extracomment>
        <translation>{card}需要列中有{one}或{another}，或者基础堆收到{next}。</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees the reserve card too.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is that card, which would fill the emptied column.</extracomment>
        <translation>把一整列移到另一列上，也能腾出备用牌。</translation>
    </message>
    <message>
        <source>Column {number} could go on a red {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>第{number}列可以整列接在红色{rank}上。</translation>
    </message>
    <message>
        <source>Column {number} could go on a black {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>第{number}列可以整列接在黑色{rank}上。</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <extracomment>After the cards just listed, this many come to the top that the player has not seen.</extracomment>
        <translation>
            <numerusform>之后还有%Ln张未知的牌。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Back up everything</source>
        <translation>全部备份</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>从备份恢复</translation>
    </message>
    <message>
        <source>Canfield backups (*.zip)</source>
        <translation>坎菲尔德备份 (*.zip)</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>要恢复此备份吗？</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Your records, game, settings and themes are backed up in {file}.</source>
        <translation>你的战绩、游戏、设置和主题已备份到{file}。</translation>
    </message>
    <message>
        <source>Cannot back up to {file}.</source>
        <translation>无法备份到{file}。</translation>
    </message>
    <message numerus="yes">
        <source>This backup was made on {date}, and holds %Ln finished game(s).</source>
        <translation>
            <numerusform>此备份创建于{date}，含有%Ln局已结束的游戏。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will replace your %Ln finished game(s), your game in progress and your settings.</source>
        <translation>
            <numerusform>它将替换你已结束的%Ln局游戏、进行中的一局以及设置。</numerusform>
        </translation>
    </message>
    <message>
        <source>What it replaces is kept as a backup of its own.</source>
        <translation>被替换的内容会另存一份备份。</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in {file}.</source>
        <translation>备份已恢复。被替换的内容保留在{file}。</translation>
    </message>
    <message>
        <source>Cannot restore {file}.</source>
        <translation>无法恢复{file}。</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>未做任何更改。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) exported to {file}.</source>
        <translation>
            <numerusform>已将%Ln局导出到{file}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot export to {file}.</source>
        <translation>无法导出到{file}。</translation>
    </message>
    <message>
        <source>The file of games and records cannot be used just now.</source>
        <translation>游戏和战绩文件暂时无法使用。</translation>
    </message>
    <message>
        <source>It is not a Canfield backup.</source>
        <translation>这不是坎菲尔德的备份。</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <translation>文件已损坏或不完整。</translation>
    </message>
    <message>
        <source>A backup can hold at most {count} megabytes.</source>
        <translation>备份最大不能超过{count} MB。</translation>
    </message>
    <message>
        <source>It was made by a newer Canfield. Update the game first.</source>
        <translation>它来自更新版本的坎菲尔德。请先更新游戏。</translation>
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
            <numerusform>撤销翻牌%Ln次</numerusform>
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
        <translation>备</translation>
    </message>
    <message>
        <source>W</source>
        <extracomment>Braille: one letter for the waste.</extracomment>
        <translation>废</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>Braille: one letter for a foundation.</extracomment>
        <translation>基</translation>
    </message>
    <message>
        <source>{card} to twin in {pile}</source>
        <extracomment>Braille: the card only went to the other card of one rank and colour, in column {pile}.</extracomment>
        <translation>{card}&gt;{pile}孪生</translation>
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
            <numerusform>翻%Ln次无牌可出</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>turned over, %Ln card(s)</source>
        <extracomment>Braille: the waste is the stock again, with this many cards. Keep it short.</extracomment>
        <translation>
            <numerusform>放回%Ln张</numerusform>
        </translation>
    </message>
    <message>
        <source>on {cards}</source>
        <extracomment>Braille: the card just drawn lies on these.</extracomment>
        <translation>压{cards}</translation>
    </message>
    <message>
        <source>last</source>
        <extracomment>Braille: that was the last draw, and the stock is empty. Keep it short.</extracomment>
        <translation>翻完</translation>
    </message>
    <message>
        <source>{cards} up</source>
        <extracomment>Braille: these cards went to the foundations by themselves.</extracomment>
        <translation>收{cards}</translation>
    </message>
    <message>
        <source>{card} fits {piles}</source>
        <extracomment>Braille: where a card can go, such as &quot;9D fits 2&quot;.</extracomment>
        <translation>{card}可放{piles}</translation>
    </message>
    <message>
        <source>A 2 3 4 5 6 7 8 9 T J Q K</source>
        <extracomment>Braille: one character for each rank, from ace to king, parted by spaces.</extracomment>
        <translation>A 2 3 4 5 6 7 8 9 十 J Q K</translation>
    </message>
    <message>
        <source>C D H S</source>
        <extracomment>Braille: one letter each for clubs, diamonds, hearts and spades, parted by spaces.</extracomment>
        <translation>梅 方 红 黑</translation>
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
        <translation>方块A</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <translation>方块2</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <translation>方块3</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <translation>方块4</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <translation>方块5</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <translation>方块6</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <translation>方块7</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <translation>方块8</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <translation>方块9</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <translation>方块10</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <translation>方块J</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <translation>方块Q</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <translation>方块K</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <translation>红桃A</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <translation>红桃2</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <translation>红桃3</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <translation>红桃4</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <translation>红桃5</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <translation>红桃6</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <translation>红桃7</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <translation>红桃8</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <translation>红桃9</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <translation>红桃10</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <translation>红桃J</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <translation>红桃Q</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <translation>红桃K</translation>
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
        <translation>途中别出{card}：出了会输。</translation>
    </message>
    <message>
        <source>On the way, leave the {card}: playing it is not proven to win.</source>
        <translation>途中别出{card}：出了未必能赢。</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them loses: {cards}.</source>
        <translation>途中别出这些牌，出了会输：{cards}。</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them is not proven to win: {cards}.</source>
        <translation>途中别出这些牌，出了未必能赢：{cards}。</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now loses.</source>
        <extracomment>{moved} is a card. &quot;Loses&quot; is &quot;loses the game&quot;, here and below.</extracomment>
        <translation>把{moved}留在废牌堆：现在出会输。</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now is not proven to win.</source>
        <extracomment>The solver found no win after that move, but did not prove that there is none.</extracomment>
        <translation>把{moved}留在废牌堆：现在出未必能赢。</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now loses.</source>
        <translation>把{moved}留在备用堆：现在出会输。</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now is not proven to win.</source>
        <translation>把{moved}留在备用堆：现在出未必能赢。</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move loses.</source>
        <translation>别把{moved}移到第{number}列：这样走会输。</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move is not proven to win.</source>
        <translation>别把{moved}移到第{number}列：这样走未必能赢。</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up now loses.</source>
        <extracomment>To keep a card down is not to send it to its foundation.</extracomment>
        <translation>先别收{moved}：现在收会输。</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up is not proven to win.</source>
        <translation>先别收{moved}：收了未必能赢。</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that loses.</source>
        <extracomment>Other cards of its column lie on it, and would have to be moved away first.</extracomment>
        <translation>先别挪开上面的牌去收{moved}：这样会输。</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that is not proven to win.</source>
        <translation>先别挪开上面的牌去收{moved}：这样未必能赢。</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it loses.</source>
        <extracomment>It follows a warning not to play another card.</extracomment>
        <translation>{card}也别出：出了会输。</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it is not proven to win.</source>
        <translation>{card}也别出：出了未必能赢。</translation>
    </message>
    <message>
        <source>Leave these too, as playing them loses: {cards}.</source>
        <translation>这些牌也别出，出了会输：{cards}。</translation>
    </message>
    <message>
        <source>Leave these too, as playing them is not proven to win: {cards}.</source>
        <translation>这些牌也别出，出了未必能赢：{cards}。</translation>
    </message>
    <message>
        <source>Still leave these: {cards}.</source>
        <extracomment>The hint before said why these cards are not to be played.</extracomment>
        <translation>这些牌还是别出：{cards}。</translation>
    </message>
    <message>
        <source>Still leave the {card} where it is.</source>
        <extracomment>The hint before said why this card is not to be played.</extracomment>
        <translation>{card}还是别出。</translation>
    </message>
    <message>
        <source>Still keep the {moved} down.</source>
        <extracomment>The hint before said why this card is not to go to its foundation.</extracomment>
        <translation>{moved}还是别收。</translation>
    </message>
    <message>
        <source>It is needed in a column, to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>These tell why a move loses, before it is made or after. &quot;It&quot; is {moved}, the card of that move, which is there for its gender and need not be used.</extracomment>
        <translation>它要留在列中接牌。</translation>
    </message>
    <message>
        <source>Another card needs that place on the {under}.</source>
        <extracomment>{under} is the card in a column that the losing move builds on.</extracomment>
        <translation>{under}上的位置要留给别的牌。</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card} and free a reserve card.</source>
        <comment>of {moved}</comment>
        <extracomment>To hold a card is to have it built on top.</extracomment>
        <translation>它要留在列中接{card}，好腾出一张备用牌。</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card}.</source>
        <comment>of {moved}</comment>
        <translation>它要留在列中接{card}。</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}, to free a reserve card.</source>
        <translation>{under}上的位置要留给{card}，好腾出一张备用牌。</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}.</source>
        <translation>{under}上的位置要留给{card}。</translation>
    </message>
    <message>
        <source>It covers the {card}, which has to go up first.</source>
        <comment>of {moved}</comment>
        <translation>它会压住必须先收的{card}。</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides the {card} next pass.</source>
        <comment>of {moved}</comment>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>取走它，分组会错位，下一轮就翻不到{card}。</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides cards that are needed to win.</source>
        <comment>of {moved}</comment>
        <translation>取走它，分组会错位，就翻不到获胜所需的牌。</translation>
    </message>
    <message>
        <source>The empty column is needed for another card.</source>
        <translation>空列要留给别的牌。</translation>
    </message>
    <message>
        <source>That passes the {card}, which does not come to the top next pass.</source>
        <extracomment>The losing move was a draw, made while {card} was there to be played.</extracomment>
        <translation>这样会错过{card}，下一轮就翻不到它了。</translation>
    </message>
    <message>
        <source>The cause is a hidden card.</source>
        <extracomment>The move loses because of a card that the player has not seen.</extracomment>
        <translation>原因在于一张未知的牌。</translation>
    </message>
</context>
<context>
    <name>Cloth</name>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Claret</source>
        <extracomment>A deep wine red.</extracomment>
        <translation>酒红</translation>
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
        <source>A useful move: {step}</source>
        <extracomment>{step} is a whole sentence.</extracomment>
        <translation>一步有用的走法：{step}</translation>
    </message>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>不用后退：本局还能赢。</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>你可以继续玩，也可以换一个已证实能赢的牌局。</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The solver is still searching for an answer.</extracomment>
        <translation>正在思考。</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>正在寻找该难度的牌局。</translation>
    </message>
    <message>
        <source>Showing the solution.</source>
        <translation>正在演示解法。</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <extracomment>The search, or the showing of the solution, has been stopped.</extracomment>
        <translation>已停止。轮到你了。</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>已无有用的走法。</translation>
    </message>
    <message>
        <source>Switching auto-play off would save the game.</source>
        <translation>关闭自动收牌就还能赢。</translation>
    </message>
    <message>
        <source>{pause} pauses, {right} steps, {up} and {down} change the speed.</source>
        <extracomment>Each placeholder is a key. To step is to make one move of the solution.</extracomment>
        <translation>按{pause}暂停，按{right}键走一步，按{up}键和{down}键改变速度。</translation>
    </message>
    <message>
        <source>Any other key stops it.</source>
        <translation>按其他任意键停止。</translation>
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
        <translation>是的，本局还能赢。</translation>
    </message>
    <message>
        <source>It is not known whether this game can be won.</source>
        <translation>无法确定本局能不能赢。</translation>
    </message>
    <message>
        <source>With auto-play on, no win is left from here.</source>
        <translation>开启自动收牌时，当前局面已无法获胜。</translation>
    </message>
    <message>
        <source>No win is left from here.</source>
        <translation>当前局面已无法获胜。</translation>
    </message>
    <message>
        <source>You can play on, or start a new game.</source>
        <translation>你可以继续玩，或开始新游戏。</translation>
    </message>
    <message>
        <source>{key} goes back to where it could still be won.</source>
        <translation>按{key}回到能赢的局面。</translation>
    </message>
    <message>
        <source>You can go back to where it could still be won.</source>
        <translation>你可以回到能赢的局面。</translation>
    </message>
    <message>
        <source>With auto-play on, that move lost the game. You can undo it.</source>
        <translation>开启自动收牌时，刚才那步导致无法获胜。你可以撤销。</translation>
    </message>
    <message>
        <source>That move lost the game. You can undo it.</source>
        <translation>刚才那步导致无法获胜。你可以撤销。</translation>
    </message>
    <message>
        <source>The position in this file is not proven winnable.</source>
        <translation>此文件中的局面尚未证实能赢。</translation>
    </message>
    <message>
        <source>This deal is not proven winnable.</source>
        <translation>此牌局尚未证实能赢。</translation>
    </message>
    <message>
        <source>With auto-play on, the position in this file cannot be won.</source>
        <translation>开启自动收牌时，此文件中的局面无法获胜。</translation>
    </message>
    <message>
        <source>The position in this file cannot be won.</source>
        <translation>此文件中的局面无法获胜。</translation>
    </message>
    <message>
        <source>With auto-play on, this deal cannot be won.</source>
        <translation>开启自动收牌时，此牌局无法获胜。</translation>
    </message>
    <message>
        <source>This deal cannot be won.</source>
        <translation>此牌局无法获胜。</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to the last position proven winnable.</source>
        <translation>
            <numerusform>已后退%Ln步，回到最后一个已证实能赢的局面。</numerusform>
        </translation>
    </message>
    <message>
        <source>No win is known after this move: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>这一步之后没有已知的赢法：{move}</translation>
    </message>
    <message>
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>是这一步导致无法获胜：{move}</translation>
    </message>
    <message>
        <source>Auto-play is off. You can switch it on again in the settings.</source>
        <translation>自动收牌已关闭。你可以在设置中再次开启。</translation>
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
        <translation>红色</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>蓝色</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>绿色</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>橙色</translation>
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
        <translation>黄色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>粉色</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>浅蓝</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>浅绿</translation>
    </message>
</context>
<context>
    <name>Control</name>
    <message>
        <source>{name}, option.</source>
        <extracomment>The game&apos;s own voice names a control and its kind, as a screen reader does. This kind is a radio button.</extracomment>
        <translation>{name}，单选按钮。</translation>
    </message>
    <message>
        <source>{name}, check box.</source>
        <translation>{name}，复选框。</translation>
    </message>
    <message>
        <source>{name}, button.</source>
        <translation>{name}，按钮。</translation>
    </message>
    <message>
        <source>{name}, list.</source>
        <translation>{name}，列表。</translation>
    </message>
    <message>
        <source>{name}, number.</source>
        <extracomment>A spin box or a slider.</extracomment>
        <translation>{name}，数值。</translation>
    </message>
    <message>
        <source>{name}, text field.</source>
        <translation>{name}，编辑框。</translation>
    </message>
    <message>
        <source>{name}, menu.</source>
        <translation>{name}，菜单。</translation>
    </message>
    <message>
        <source>On.</source>
        <extracomment>The state of a check box or of an option.</extracomment>
        <translation>已选中。</translation>
    </message>
    <message>
        <source>Off.</source>
        <translation>未选中。</translation>
    </message>
    <message>
        <source>Empty.</source>
        <extracomment>A text field has no text.</extracomment>
        <translation>空白。</translation>
    </message>
    <message>
        <source>{name}, page {place} of {count}.</source>
        <extracomment>A tab of a dialog, such as &quot;Look, page 2 of 4.&quot;</extracomment>
        <translation>{name}，第{place}页，共{count}页。</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <extracomment>The keyboard shortcut of a menu entry.</extracomment>
        <translation>按键：{key}</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that plain play wins.</extracomment>
        <translation>轻松</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The level of a deal that careful play wins without knowing the hidden cards.</extracomment>
        <translation>适中</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>The level of a deal that needs planning.</extracomment>
        <translation>困难</translation>
    </message>
    <message>
        <source>A gentle deal.</source>
        <translation>难度：轻松。</translation>
    </message>
    <message>
        <source>A fair deal.</source>
        <translation>难度：适中。</translation>
    </message>
    <message>
        <source>A hard deal.</source>
        <translation>难度：困难。</translation>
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
            <numerusform>%Ln步，用时{time}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{date}: {outcome}</source>
        <extracomment>A day of the calendar and what became of its deal: &quot;Friday, 25 December 2026: Missed.&quot;</extracomment>
        <translation>{date}：{outcome}</translation>
    </message>
    <message>
        <source>Played, but not won.</source>
        <translation>玩过，未获胜。</translation>
    </message>
    <message>
        <source>Missed.</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>已错过。</translation>
    </message>
    <message>
        <source>Today, not won yet.</source>
        <translation>今天，尚未获胜。</translation>
    </message>
    <message>
        <source>Still to come.</source>
        <extracomment>Of a day in the future.</extracomment>
        <translation>尚未开放。</translation>
    </message>
    <message>
        <source>Won on the day, with help.</source>
        <translation>当天借助帮助获胜。</translation>
    </message>
    <message>
        <source>Won on the day.</source>
        <extracomment>A daily deal was won on its own date.</extracomment>
        <translation>当天获胜。</translation>
    </message>
    <message>
        <source>Won on another day, with help.</source>
        <translation>非当天借助帮助获胜。</translation>
    </message>
    <message>
        <source>Won on another day.</source>
        <translation>非当天获胜。</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s).</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>
            <numerusform>每日连胜：%Ln天。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each day has one deal, the same for everyone. Win it on the day to start a streak. Earlier days can be played too.</source>
        <translation>每天有一个牌局，人人相同。当天获胜即可开始累计连胜。以前的牌局也可以补玩。</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s).</source>
        <extracomment>The longest daily streak.</extracomment>
        <translation>
            <numerusform>最长：%Ln天。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in all.</source>
        <translation>
            <numerusform>每日牌局共赢了%Ln局。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, with help.</source>
        <translation>
            <numerusform>坎菲尔德 {date}，{mode}：%Ln步获胜，用时{time}，借助了帮助。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, without help.</source>
        <translation>
            <numerusform>坎菲尔德 {date}，{mode}：%Ln步独立获胜，用时{time}。</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>已复制成绩。</translation>
    </message>
    <message>
        <source>Deal number {number} is copied.</source>
        <translation>已复制牌局编号{number}。</translation>
    </message>
    <message>
        <source>This game starts from a position, so it has no deal number.</source>
        <translation>本局从指定局面开始，没有牌局编号。</translation>
    </message>
    <message>
        <source>Win a daily deal, and its result can be copied.</source>
        <translation>赢下每日牌局后，才能复制成绩。</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Legal moves</source>
        <translation>可用走法</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln种走法</numerusform>
        </translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>走这一步</translation>
    </message>
    <message>
        <source>Message log</source>
        <translation>消息记录</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translation>消息，最新的在前</translation>
    </message>
    <message>
        <source>The next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>下一轮</translation>
    </message>
    <message>
        <source>Seen cards, playable ones first</source>
        <translation>已知的牌，可出的在前</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>要演示解法吗？</translation>
    </message>
    <message>
        <source>Once the solver has made a move, the game counts as a loss.</source>
        <translation>求解器只要走了一步，本局就记为失败。</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the solver play the solution.</extracomment>
        <translation>演示</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>打开游戏文件</translation>
    </message>
    <message>
        <source>Save as a game file</source>
        <translation>保存为游戏文件</translation>
    </message>
    <message>
        <source>Game files (*.txt)</source>
        <translation>游戏文件 (*.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>所有文件 (*)</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>要放弃本局吗？</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>放弃本局</translation>
    </message>
    <message>
        <source>Escape closes it.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened, and Escape the key.</extracomment>
        <translation>按Esc关闭。</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>找牌</translation>
    </message>
    <message>
        <source>Card, such as {card} or {short}</source>
        <extracomment>{card} is a card&apos;s whole name, and {short} its two letters.</extracomment>
        <translation>牌名，如{card}或{short}</translation>
    </message>
    <message>
        <source>Where the cards are</source>
        <translation>牌的位置</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>No card has that name.</source>
        <translation>没有这张牌。</translation>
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
        <translation>没有可用走法。</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <extracomment>In all of these, {key} is a key on the keyboard, such as &quot;Enter&quot; or &quot;Shift+F&quot;.</extracomment>
        <translation>按{key}开始新游戏。</translation>
    </message>
    <message>
        <source>{key} tells every legal move.</source>
        <extracomment>It reads them out.</extracomment>
        <translation>按{key}听所有可用走法。</translation>
    </message>
    <message>
        <source>{key} gives a hint.</source>
        <translation>按{key}获取提示。</translation>
    </message>
    <message>
        <source>{key} opens the help, with every key.</source>
        <translation>按{key}打开帮助，查看所有按键。</translation>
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
        <translation>按{key}键逐张查看本列。</translation>
    </message>
    <message>
        <source>{key} draws until a card can be played.</source>
        <translation>按{key}翻到有牌可出。</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>要放到第{number}列，按{key}。</translation>
    </message>
    <message>
        <source>{key} on a foundation sends the card up.</source>
        <extracomment>The player holds a card, and the cursor must first be moved to a foundation.</extracomment>
        <translation>在基础堆上按{key}收牌。</translation>
    </message>
    <message>
        <source>{key} holds more cards.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>按{key}键多拿一张。</translation>
    </message>
    <message>
        <source>{key} holds fewer cards.</source>
        <translation>按{key}键少拿一张。</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>按{key}放回手中的牌。</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file is over 5 MB, which is too large for a game.</source>
        <translation>文件超过5 MB，作为游戏文件太大了。</translation>
    </message>
    <message>
        <source>Line {line}: this is not a text file.</source>
        <translation>第{line}行：这不是文本文件。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” does not begin with a key.</source>
        <extracomment>A key is here the word before the colon on a line of a game file, such as &quot;Deal&quot;. Keys stay English. In all of these, {text} is quoted from the file, such as &quot;7H&quot; or &quot;6S-2&quot;.</extracomment>
        <translation>第{line}行：“{text}”没有以字段名开头。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is an unknown key.</source>
        <translation>第{line}行：“{text}”是未知字段。</translation>
    </message>
    <message>
        <source>Line {line}: the key “{text}” is there twice.</source>
        <translation>第{line}行：字段“{text}”出现了两次。</translation>
    </message>
    <message>
        <source>Line {line}: the game has no “{text}:” line.</source>
        <translation>第{line}行：缺少“{text}:”这一行。</translation>
    </message>
    <message>
        <source>Line {line}: the game has neither a deal number nor a position.</source>
        <translation>第{line}行：既没有牌局编号，也没有局面。</translation>
    </message>
    <message>
        <source>Line {line}: a game starts from a deal number or from a position, not both.</source>
        <translation>第{line}行：游戏只能从牌局编号或局面开始，不能两者都有。</translation>
    </message>
    <message>
        <source>Line {line}: the draw must be 1 or 3, not “{text}”.</source>
        <extracomment>&quot;The draw&quot; is how many cards the stock turns at a time.</extracomment>
        <translation>第{line}行：翻牌张数必须是1或3，不能是“{text}”。</translation>
    </message>
    <message>
        <source>Line {line}: a deal is a number from 1 to 999999999, not “{text}”.</source>
        <translation>第{line}行：牌局编号是1到999999999的整数，不能是“{text}”。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a rank.</source>
        <translation>第{line}行：“{text}”不是有效的点数。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a card.</source>
        <translation>第{line}行：“{text}”不是有效的牌。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a move.</source>
        <translation>第{line}行：“{text}”不是有效的走法。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is a second top card for the same foundation.</source>
        <translation>第{line}行：{text}所在的基础堆已经有一张顶牌了。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is in the game twice.</source>
        <translation>第{line}行：{text}出现了两次。</translation>
    </message>
    <message>
        <source>Line {line}: the game is missing {text}.</source>
        <extracomment>{text} is one or more cards, such as &quot;7H QS&quot;.</extracomment>
        <translation>第{line}行：缺少{text}。</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>第{line}行：该列顺序有误，{text}不能接在{other}上。</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <extracomment>{text} is the column&apos;s number.</extracomment>
        <translation>第{line}行：备用堆还有牌时，第{text}列不能为空。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>第{line}行：“{text}”不合规则，因为牌库和废牌堆都是空的。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
        <extracomment>{text} is a move, such as &quot;6S-2&quot;. &quot;Illegal&quot; is against the rules of the game.</extracomment>
        <translation>第{line}行：{text}不合规则，因为这张牌不在牌堆最上面。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as no card comes back from a foundation.</source>
        <translation>第{line}行：{text}不合规则，因为基础堆的牌不能取回。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not the next for its foundation.</source>
        <translation>第{line}行：{text}不合规则，因为这张牌不是基础堆需要的下一张。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in alternating colours.</source>
        <translation>第{line}行：{text}不合规则，因为各列必须红黑交替、从大到小排列。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is already in that column.</source>
        <translation>第{line}行：{text}不合规则，因为这张牌已经在该列。</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>{card} has not been seen yet.</source>
        <translation>{card}还没出现过。</translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translation>{card}已收到基础堆。</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card}在第{number}列，上面压着%Ln张。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is at the end of column {number}.</source>
        <translation>{card}在第{number}列末尾。</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the reserve, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card}在备用堆，上面压着%Ln张。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the reserve.</source>
        <translation>{card}在备用堆最上面。</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translation>{card}在废牌堆最上面。</translation>
    </message>
    <message numerus="yes">
        <source>{card} comes to the top of the waste in %Ln draw(s).</source>
        <extracomment>After that many more draws.</extracomment>
        <translation>
            <numerusform>再翻%Ln次，{card}就在废牌堆最上面。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the waste, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card}在废牌堆，上面压着%Ln张。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is in the stock, and drawing alone won&apos;t bring it to the top.</source>
        <translation>{card}在牌库，光靠翻牌翻不到最上面。</translation>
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
        <translation>{card}可收，也可放第{number}列。</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {number} and {other}.</source>
        <translation>{card}可收，也可放第{number}列或第{other}列。</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card}可放第{number}列。</translation>
    </message>
    <message>
        <source>{card} fits columns {number} and {other}.</source>
        <translation>{card}可放第{number}列或第{other}列。</translation>
    </message>
    <message>
        <source>{card} fits empty column {number}.</source>
        <translation>{card}可放空着的第{number}列。</translation>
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
        <translation>可收，也可放第{number}列。</translation>
    </message>
    <message>
        <source>It fits its foundation, and columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>可收，也可放第{number}列或第{other}列。</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>可放第{number}列。</translation>
    </message>
    <message>
        <source>It fits columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>可放第{number}列或第{other}列。</translation>
    </message>
    <message>
        <source>It fits empty column {number}.</source>
        <comment>of {card}</comment>
        <translation>可放空着的第{number}列。</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Redone.</source>
        <extracomment>An undone move has been made again.</extracomment>
        <translation>已重做。</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <extracomment>The same deal starts again.</extracomment>
        <translation>已重新开始。</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <extracomment>{mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
        <translation>新游戏，{mode}。</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <extracomment>The card that the deal put on the first foundation.</extracomment>
        <translation>起始牌：{card}。</translation>
    </message>
    <message>
        <source>Base card: {card}, so foundations start at {rank}.</source>
        <extracomment>The card that the deal put on the first foundation, and what follows from it.</extracomment>
        <translation>起始牌：{card}，所以基础堆从{rank}开始。</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <extracomment>From a file. The count is of the moves made so far.</extracomment>
        <translation>
            <numerusform>已打开游戏，{mode}，已走%Ln步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game resumed, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>继续上次的游戏，{mode}，已走%Ln步。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is still a useful move.</source>
        <extracomment>Said after a whole pass through the stock without a move.</extracomment>
        <translation>仍存在有用的走法。</translation>
    </message>
    <message>
        <source>The pause is over.</source>
        <translation>游戏继续。</translation>
    </message>
    <message>
        <source>The game is paused. Press any key, or click, to go on.</source>
        <translation>游戏已暂停。按任意键或单击即可继续。</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>已撤销重新开始。</translation>
    </message>
    <message>
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>你可以撤销、回到能赢的局面、重新开始，或开始新游戏。</translation>
    </message>
    <message>
        <source>You can undo, restart, or start a new game.</source>
        <translation>你可以撤销、重新开始，或开始新游戏。</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <extracomment>The solver is the part of the program that finds wins.</extracomment>
        <translation>求解器走完了本局。</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>所有牌都已收齐，但本局在战绩中仍记为失败。</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <extracomment>With hints or other answers from the coach.</extracomment>
        <translation>你在帮助下赢了！</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>The game in progress will be closed. Its first result stands.</source>
        <extracomment>It was won or lost before, and stays so in the records.</extracomment>
        <translation>进行中的一局将关闭，首次的结果保持不变。</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>放弃进行中的一局将记为失败。</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>进行中的一局将关闭，它不计入战绩。</translation>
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
            <numerusform>%Ln小时</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln分钟</numerusform>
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
        <translation>玩法说明</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>帮助正文</translation>
    </message>
    <message>
        <source>Arrows read by line. H and Shift+H move by heading.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>用方向键逐行阅读，用H和Shift+H在标题间跳转。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>{action}:</source>
        <extracomment>What stands before an action&apos;s keys in the help.</extracomment>
        <translation>{action}：</translation>
    </message>
    <message>
        <source>Play a column, the reserve or the waste</source>
        <translation>出某一列、备用堆或废牌堆的牌</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>术语表</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>按键：{menu}</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>游戏简介</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that New game gives you is proven winnable.</source>
        <translation>把52张牌全部收到四个基础堆即获胜。“新游戏”发出的每个牌局都已证实能赢。</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in suit, with the ace following the king. No card comes back.</source>
        <translation>发到基础堆的第一张牌决定起始点数。每个基础堆都从这个点数开始，按同一花色从小到大叠放，K之后接A。收上去的牌不能取回。</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>各列按红黑交替、从大到小接牌，K可以接在A上。列中的任何一张牌都可以连同压在它上面的牌一起移动。</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, any playable card or run can go there.</source>
        <translation>某一列空出后，会立即补入备用堆最上面的牌。备用堆用完后，空列可以放任何可出的单张牌或连牌。</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>备用堆和废牌堆最上面的牌可以移到基础堆或某一列。</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>在“翻三张”模式下，每次从牌库翻三张牌到废牌堆；在“翻一张”模式下，每次翻一张。牌库空了以后再翻牌，废牌堆就会放回牌库，次数不限。</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>如何走牌</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its best spot: its foundation, else a column that it builds on, else an empty column. Click the stock to draw.</source>
        <translation>拖动一张牌，或先单击它，再单击目标位置。双击会把它送到最佳位置：首选基础堆，其次是能接上的列，最后是空列。单击牌库即可翻牌。</translation>
    </message>
    <message>
        <source>On the keyboard, a pile&apos;s key plays its card to the best spot. To choose the place yourself, pick the pile up and then press a column&apos;s key. The column gives whichever of its runs fits there.</source>
        <translation>使用键盘时，按下牌堆对应的键，就会把它的牌送到最佳位置。要自己选位置，请先拿起该牌堆的牌，再按目标列的键。拿起一列时，会自动移动其中能接上的那段连牌。</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick up and put down where it is.</source>
        <translation>也可以用方向键移动光标，在光标处拿起或放下牌。</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, which starts with 13 cards, and four columns.</source>
        <translation>上排是牌库、废牌堆和四个基础堆。下排是备用堆和四列牌，备用堆开局时有13张。</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>例如起始点数是7，基础堆的顺序就是7、8、9、10、J、Q、K、A、2、3、4、5、6。</translation>
    </message>
    <message>
        <source>A right click sends a card up to its foundation. On the cloth, it sends up every card that can go.</source>
        <translation>右键单击一张牌，可把它收到基础堆。右键单击桌布，可收走所有可收的牌。</translation>
    </message>
    <message>
        <source>Undo goes back as far as the deal. Straight after a restart, it returns you to where you were.</source>
        <translation>撤销可以一直退到刚发完牌时。重新开始后立即撤销，会回到原来的局面。</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>游戏自动完成的操作</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when both cards of the other colour one rank lower are already up. Cards of the base rank go straight up.</source>
        <translation>当一张牌不再需要用来接别的牌时，自动收牌会把它收到基础堆，条件是点数比它小1的两张异色牌都已收走。起始点数的牌会直接收走。</translation>
    </message>
    <message>
        <source>In Draw 3, auto-play leaves the waste alone, because taking a card from it changes which cards come up on later passes. A waste card that fits gets a small mark, and the choice is yours.</source>
        <translation>在“翻三张”模式下，自动收牌不会动废牌堆，因为从中取牌会改变之后各轮翻出的牌。废牌堆的牌可收时会带上一个小标记，收不收由你决定。</translation>
    </message>
    <message>
        <source>Auto-finish plays the game out when the reserve has no face-down card and sending cards up is all that is left to do.</source>
        <translation>当备用堆没有背面朝上的牌，而且剩下的只是收牌时，自动完成会替你走完本局。</translation>
    </message>
    <message>
        <source>You are told when no useful move is left. Auto-play and auto-finish can be switched off in the settings.</source>
        <translation>不再存在有用的走法时，游戏会告诉你。自动收牌和自动完成都可以在设置中关闭。</translation>
    </message>
    <message>
        <source>Why Canfield is hard</source>
        <translation>坎菲尔德难在哪里</translation>
    </message>
    <message>
        <source>The game is named after Richard Canfield, a casino owner of the 1890s, whose guests are said to have paid for a deck and been paid for each card that they got up.</source>
        <translation>游戏以19世纪90年代的赌场老板理查德·坎菲尔德命名。据说他的客人先花钱买一副牌，之后每收一张牌就领一份奖金。</translation>
    </message>
    <message>
        <source>Twelve reserve cards are hidden, there are only four columns to build on, and Draw 3 lets you reach only every third card of the stock. Nearly three in ten shuffles cannot be won in Draw 3 at all. New game leaves those out, but one wrong turn can still lose a deal.</source>
        <translation>备用堆有12张牌看不见，能接牌的只有四列，而在“翻三张”模式下，牌库每三张牌只能拿到一张。随机洗出的牌局在“翻三张”模式下有近三成根本无法获胜。“新游戏”已排除这些牌局，但走错一步仍可能输掉。</translation>
    </message>
    <message>
        <source>For an easier start, choose Draw 1 and the level Gentle, which plain play wins. A Fair deal takes planning, and a Hard one may take several tries.</source>
        <translation>想从简单的开始，请选“翻一张”和“轻松”难度，按常规走就能赢。“适中”的牌局需要谋划，“困难”的可能要试好几次。</translation>
    </message>
    <message>
        <source>Tips for winning</source>
        <translation>获胜技巧</translation>
    </message>
    <message>
        <source>Empty the reserve first. When its card and the waste&apos;s card fit the same place, play the reserve&apos;s.</source>
        <translation>先清空备用堆。如果备用堆和废牌堆的牌能放到同一位置，先出备用堆的。</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees a reserve card.</source>
        <translation>把一整列移到另一列上，可以腾出一张备用牌。</translation>
    </message>
    <message>
        <source>Keep a card down while it can hold a reserve card, even if it fits its foundation.</source>
        <translation>如果一张牌还能用来接备用牌，即使可收，也先把它留在列中。</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>别把起始点数的牌压住：不收这张牌，该花色就无法开始。</translation>
    </message>
    <message>
        <source>In Draw 3, count the waste. Each card that you take shifts the packets after it on the next pass, and brings other cards to the top.</source>
        <translation>在“翻三张”模式下，要算好废牌堆的张数。每取走一张牌，下一轮在它之后的分组就会错位，让别的牌翻到最上面。</translation>
    </message>
    <message>
        <source>Undo, and try the same moves in another order.</source>
        <translation>撤销几步，换个顺序再试试同样的走法。</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>A hint is the next step of a real winning line, and following the hints always wins. If no win is left or known, the hint says so.</source>
        <translation>提示给出的是一条真正赢法的下一步，一直按提示走就一定能赢。如果已无法获胜或没有已知的赢法，提示会如实说明。</translation>
    </message>
    <message>
        <source>You can ask whether the game can still be won, and go back to the last position that could. A win after any of this help is marked as helped, and sets no best.</source>
        <translation>你可以询问本局还能不能赢，也可以回到最后一个能赢的局面。用过上述任何帮助后获胜，会记为“借助帮助获胜”，不计入最佳纪录。</translation>
    </message>
    <message>
        <source>A review finds the move at which a game was lost, and tells a mistake from bad luck. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>复盘会找出输在哪一步，并分清是失误还是运气不好。你可以逐步回看，也可以从任意一步接着练习。复盘进行中的一局算借助帮助。</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. A game that it finishes counts as a loss.</source>
        <translation>教练还可以演示完整的解法。由教练走完的一局记为失败。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>A game counts from your first move. Leaving it for another is a loss. Restarting goes on with the same game and its clock.</source>
        <translation>每局从你走第一步起计入战绩。中途换成另一局记为失败。重新开始仍算同一局，计时也会继续。</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>每一步都会保存，所以你可以随时退出，以后接着玩。从文件打开的游戏不计入战绩。</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone, and winning it on the day extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>今日牌局人人相同，当天获胜即可延续每日连胜。以前的牌局可以从日历中补玩。</translation>
    </message>
    <message>
        <source>The Game menu can back up your records, game and settings as one file, and restore them.</source>
        <translation>“游戏”菜单可以把战绩、游戏和设置备份成一个文件，也可以从中恢复。</translation>
    </message>
    <message>
        <source>Seeing and hearing the game</source>
        <translation>显示与朗读</translation>
    </message>
    <message>
        <source>The View menu makes the cards larger. The settings have larger text, high-contrast themes, large-print cards and other suit colours.</source>
        <translation>“视图”菜单可以放大纸牌。设置中还有更大的文字、高对比度主题、大字牌面和其他花色配色。</translation>
    </message>
    <message>
        <source>Without a screen reader, the game&apos;s own voice can read the messages, the menus, the dialogs and this help. For a braille display, the settings have a style of short messages.</source>
        <translation>没有屏幕阅读器时，内置语音可以朗读消息、菜单、对话框和本帮助。使用盲文点显器时，可在设置中选择专用的简短消息。</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>开关控制</translation>
    </message>
    <message>
        <source>Turn switch play on in the settings or the welcome. With one switch, the choices are offered in turn and a press takes one. With two, one steps and the other chooses.</source>
        <translation>在设置或欢迎页中开启开关控制。使用单开关时，选项会轮流出现，按一下即可选定。使用双开关时，一个切换选项，另一个选定。</translation>
    </message>
    <message>
        <source>The legal moves come first, then undo and more choices. The switches also work every menu and dialog, the lesson and the review.</source>
        <translation>先出现的是可用走法，然后是撤销和更多选项。所有菜单、对话框以及教程和复盘也都能用开关操作。</translation>
    </message>
    <message>
        <source>Base rank: the rank that every foundation starts with. It changes from deal to deal.</source>
        <translation>起始点数：每个基础堆第一张牌的点数，随牌局而变。</translation>
    </message>
    <message>
        <source>Column: one of the four piles on which you build down in alternating colours.</source>
        <translation>列：按红黑交替、从大到小接牌的牌堆，共四列。</translation>
    </message>
    <message>
        <source>Foundation: one of the four piles that go up in suit. A card that moves there goes up.</source>
        <translation>基础堆：按同一花色从小到大叠放的牌堆，共四个。把牌移到这里叫“收”。</translation>
    </message>
    <message>
        <source>Packet: the three cards that one draw turns in Draw 3.</source>
        <translation>分组：“翻三张”模式下一次翻出的三张牌。</translation>
    </message>
    <message>
        <source>Pass: one trip through the whole stock.</source>
        <translation>轮：把整个牌库翻一遍。</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>备用堆：由13张牌组成的牌堆，只有最上面一张正面朝上。</translation>
    </message>
    <message>
        <source>Run: a card of a column with all that lie on it.</source>
        <translation>连牌：列中的一张牌，连同压在它上面的所有牌。</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>牌库：背面朝上、用来翻牌的牌堆。</translation>
    </message>
    <message>
        <source>Twins: two cards of the same rank and colour. A run can cross from one to the other.</source>
        <translation>孪生牌：点数和颜色都相同的两张牌。连牌可以从其中一张移到另一张上。</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>废牌堆：翻出的牌正面朝上放在这里，只能出最上面的一张。</translation>
    </message>
    <message>
        <source>The Help menu has a five-minute lesson.</source>
        <translation>“帮助”菜单中有五分钟的新手教程。</translation>
    </message>
    <message>
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>使用屏幕阅读器时，每次操作后都会有一条消息说明全部结果。“查询”菜单中的按键可以描述牌桌的情况，而不移动光标。</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>不带Ctrl的按键只在焦点位于牌桌时有效。经过各列之后再按Tab会离开牌桌；按Esc可回到牌桌，或关闭牌桌上的消息。</translation>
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
        <translation>这样走本来还能赢：{steps}。</translation>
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
        <translation>{earlier}，然后{last}</translation>
    </message>
    <message>
        <source>turn the waste over</source>
        <extracomment>A step of a plan, as are all here that begin in lower case and have no full stop.</extracomment>
        <translation>把废牌堆放回牌库</translation>
    </message>
    <message>
        <source>draw into the next pass until the {card} is on top</source>
        <extracomment>The waste is turned over on the way. &quot;On top&quot; is on top of the waste.</extracomment>
        <translation>一直翻到下一轮的{card}</translation>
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
        <translation>翻两次牌</translation>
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
        <translation>把它移到第{target}列</translation>
    </message>
    <message>
        <source>send the {card} up from the reserve</source>
        <extracomment>To send a card up is to move it to its foundation.</extracomment>
        <translation>收走备用堆的{card}</translation>
    </message>
    <message>
        <source>send the {card} up from the waste</source>
        <translation>收走废牌堆的{card}</translation>
    </message>
    <message>
        <source>send the {card} up from column {source}</source>
        <extracomment>{source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>收走第{source}列的{card}</translation>
    </message>
    <message>
        <source>put the {card} on it</source>
        <comment>of {under}</comment>
        <extracomment>&quot;It&quot; is {under}, the card of the step before, which need not be used.</extracomment>
        <translation>把{card}接上去</translation>
    </message>
    <message>
        <source>move the {card} from the reserve to column {target}</source>
        <translation>把备用堆的{card}移到第{target}列</translation>
    </message>
    <message>
        <source>move the {card} from the waste to column {target}</source>
        <translation>把废牌堆的{card}移到第{target}列</translation>
    </message>
    <message>
        <source>move the {card} from column {source} to column {target}</source>
        <translation>把第{source}列的{card}移到第{target}列</translation>
    </message>
    <message>
        <source>move all of column {source} onto column {target}</source>
        <translation>把第{source}列整列移到第{target}列</translation>
    </message>
    <message>
        <source>move the {card} and what lies on it from column {source} to column {target}</source>
        <translation>把第{source}列的{card}连同上面的牌移到第{target}列</translation>
    </message>
    <message>
        <source>To make a place for column {number}&apos;s {card} and free a reserve card: {steps}.</source>
        <extracomment>{card} lies at the head of column {number}. When that column moves, a reserve card fills the gap. {steps} is such as &quot;draw twice, then put the 8 of spades on it&quot;.</extracomment>
        <translation>要给第{number}列的{card}找位置，腾出一张备用牌：{steps}。</translation>
    </message>
    <message>
        <source>To let the reserve&apos;s {card} go up: {steps}.</source>
        <translation>要收备用堆的{card}：{steps}。</translation>
    </message>
    <message>
        <source>To make a place for the reserve&apos;s {card}: {steps}.</source>
        <translation>要给备用堆的{card}找位置：{steps}。</translation>
    </message>
    <message>
        <source>Reserve cards come first.</source>
        <extracomment>The reason for a move, as are those below. Playing reserve cards has priority.</extracomment>
        <translation>备用牌优先。</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>这样能腾出一张备用牌。</translation>
    </message>
    <message>
        <source>That builds towards a place for the reserve&apos;s {card}.</source>
        <extracomment>More cards must be built on that column before {card} fits there.</extracomment>
        <translation>这是在给备用堆的{card}铺路。</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>这样备用堆的{card}就有位置了。</translation>
    </message>
    <message>
        <source>That builds towards a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>这是在给第{number}列的{card}铺路，好腾出一张备用牌。</translation>
    </message>
    <message>
        <source>That makes a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>这样第{number}列的{card}就有位置了，能腾出一张备用牌。</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln more card(s), the reserve&apos;s {card} can go up too.</source>
        <translation>
            <numerusform>再收%Ln张，备用堆的{card}也能收了。</numerusform>
        </translation>
    </message>
    <message>
        <source>That lets the reserve&apos;s {card} go up.</source>
        <translation>这样就能收备用堆的{card}。</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>这样就能收{card}。</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which can go up.</source>
        <translation>这样会露出可收的{card}。</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which fits a column.</source>
        <translation>这样会露出{card}，它可以放到列上。</translation>
    </message>
    <message>
        <source>Taking this card shifts the packets, and brings the {card} to the top next pass.</source>
        <extracomment>A packet is the three cards that one draw turns. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>取走这张牌，分组会错位，下一轮就能翻到{card}。</translation>
    </message>
    <message>
        <source>It can hold the {card}, once that is drawn.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. To hold a card is to have it built on top.</extracomment>
        <translation>等翻到{card}，可以用它来接。</translation>
    </message>
    <message numerus="yes">
        <source>It can wait there, and go up after %Ln more card(s) of its suit.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. &quot;There&quot; is a column.</extracomment>
        <translation>
            <numerusform>它可以先放在那里，同花色再收%Ln张就轮到它。</numerusform>
        </translation>
    </message>
    <message>
        <source>That will help with a card that you have not seen yet.</source>
        <translation>这对一张还没出现的牌有用。</translation>
    </message>
    <message>
        <source>That is safe: no card is left that could be built on it.</source>
        <comment>of {moved}</comment>
        <translation>可以放心收：已经没有牌要接在它上面了。</translation>
    </message>
    <message>
        <source>It has the base rank, so it starts a foundation.</source>
        <comment>of {moved}</comment>
        <translation>它是起始点数，可以开一个基础堆。</translation>
    </message>
    <message>
        <source>You will not need it to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>The card goes to its foundation, and the game can be won without it in a column.</extracomment>
        <translation>以后用不到它来接牌。</translation>
    </message>
    <message>
        <source>That empties a column, which can then take any card.</source>
        <translation>这样会空出一列，什么牌都能放。</translation>
    </message>
    <message>
        <source>With the reserve gone, the waste is the pile to clear.</source>
        <translation>备用堆已用完，接下来要清空废牌堆。</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <translation>这样会翻出一张可出的新牌。</translation>
    </message>
    <message>
        <source>The {card} then goes up by itself.</source>
        <extracomment>Auto-play sends it to its foundation as soon as it is drawn.</extracomment>
        <translation>{card}随后会自动收走。</translation>
    </message>
    <message>
        <source>a red {rank}</source>
        <extracomment>Any card of that colour and rank, such as &quot;a red 7&quot;. So is &quot;a black {rank}&quot;.</extracomment>
        <translation>红色{rank}</translation>
    </message>
    <message>
        <source>a black {rank}</source>
        <translation>黑色{rank}</translation>
    </message>
    <message>
        <source>Still missing: {cards}.</source>
        <extracomment>{cards} is such as &quot;a red 7, a black 6&quot;.</extracomment>
        <translation>还缺：{cards}。</translation>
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
        <translation>逗号</translation>
    </message>
    <message>
        <source>period</source>
        <extracomment>The key with the full stop.</extracomment>
        <translation>句号</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>分号</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>加号</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>减号</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>等号</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>斜杠</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>问号</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
        <extracomment>Keyboard shortcuts, here and throughout this dialog.</extracomment>
        <translation>按键</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>操作及其按键</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Choose an action, then change its key.</source>
        <translation>请先选择一项操作，再更改它的按键。</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>更改…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>添加…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>全部重置…</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>无按键</translation>
    </message>
    <message>
        <source>Keys with Alt are kept for the menus.</source>
        <translation>带Alt的按键留给菜单使用。</translation>
    </message>
    <message>
        <source>{key} is the key for “{other}”. Use it for “{action}” instead?</source>
        <translation>{key}是“{other}”的按键。要改用于“{action}”吗？</translation>
    </message>
    <message>
        <source>That key is taken</source>
        <translation>该按键已被占用</translation>
    </message>
    <message>
        <source>Move the key</source>
        <extracomment>A button: to take the key from the action that has it.</extracomment>
        <translation>改用此键</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <extracomment>{keys} is one or more keyboard shortcuts.</extracomment>
        <translation>“{action}”的按键现在是{keys}。</translation>
    </message>
    <message>
        <source>“{action}” now has no key. It is still in the menu.</source>
        <translation>“{action}”现在没有按键，但仍可从菜单使用。</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>要重置所有按键吗？</translation>
    </message>
    <message>
        <source>Every action gets its original keys back.</source>
        <translation>所有操作都将恢复默认按键。</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>重置按键</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <translation>已重置所有按键。</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新按键</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Escape to cancel.</source>
        <translation>请按下“{action}”的新按键，或按Esc取消。</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word &quot;English&quot;: the name of your own language, in that language.</extracomment>
        <translation>简体中文</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Lesson</source>
        <translation>教程</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>A button: the lesson makes the move that it has asked for.</extracomment>
        <translation>替我走</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button, short for &quot;Back one step&quot;.</extracomment>
        <translation>返回</translation>
    </message>
    <message>
        <source>Back one step</source>
        <translation>回到上一节</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button, short for &quot;Leave the lesson&quot;.</extracomment>
        <translation>退出</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>退出教程</translation>
    </message>
    <message>
        <source>{progress}: {title}.</source>
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 11: The base rank.&quot;</extracomment>
        <translation>{progress}：{title}。</translation>
    </message>
    <message>
        <source>You won</source>
        <extracomment>The title of a step of the lesson, without a full stop.</extracomment>
        <translation>你赢了</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>无路可走</translation>
    </message>
    <message>
        <source>Press your switch to choose what is offered.</source>
        <translation>按下开关，选定当前选项。</translation>
    </message>
    <message>
        <source>Step with one switch, and choose with the other.</source>
        <translation>用一个开关切换选项，用另一个选定。</translation>
    </message>
    <message>
        <source>To move the whole column, take it by the jack.</source>
        <translation>要移动整列，请从J拿起。</translation>
    </message>
    <message>
        <source>The cards can be moved from the next step on.</source>
        <translation>从下一节起才能移动牌。</translation>
    </message>
    <message>
        <source>Well spotted: that is the better move, and we come to it in a moment.</source>
        <translation>好眼力！这样走确实更好，我们马上就会讲到。</translation>
    </message>
    <message>
        <source>That queen will come round again. Take the one in the reserve.</source>
        <extracomment>The waste&apos;s queen will show again on the next pass through the stock.</extracomment>
        <translation>那张Q下一轮还会出现。请出备用堆的那张。</translation>
    </message>
    <message>
        <source>The rules allow that move, but this step has another one to show.</source>
        <translation>这样走符合规则，不过本节要练的是另一种走法。</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>第{number}个残局，共{count}个</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>第{number}节，共{count}节</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that begins the lesson.</extracomment>
        <translation>开始</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>正式玩一局</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一个残局</translation>
    </message>
    <message>
        <source>Try the puzzles</source>
        <translation>试试残局</translation>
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
        <translation>按{key}，这是它所在列的按键。</translation>
    </message>
    <message>
        <source>Press {key}, the reserve&apos;s key.</source>
        <translation>按{key}，这是备用堆的按键。</translation>
    </message>
    <message>
        <source>Press {key}, the waste&apos;s key.</source>
        <translation>按{key}，这是废牌堆的按键。</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>按{piles}出各堆的牌。按{draw}翻牌，按{ask}查询各堆最上面的牌，按{hint}获取提示。</translation>
    </message>
    <message>
        <source>Choose Undo in the toolbar.</source>
        <translation>请选择工具栏中的“撤销”。</translation>
    </message>
    <message>
        <source>Choose Hint in the toolbar.</source>
        <translation>请选择工具栏中的“提示”。</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>“提示”和“撤销”都在工具栏中。</translation>
    </message>
    <message>
        <source>Tap the stock.</source>
        <translation>点按牌库。</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translation>单击牌库。</translation>
    </message>
    <message>
        <source>Click or tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>单击或点按这张牌。</translation>
    </message>
    <message>
        <source>Drag it there, or double-tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>把它拖过去，或点按两下。</translation>
    </message>
    <message>
        <source>Drag it there, or double-click it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>把它拖过去，或双击它。</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The card table.</extracomment>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns. You will meet each pile in this practice deal.</source>
        <translation>把52张牌全部收到四个基础堆就赢了。牌有两个来源：一是13张牌的备用堆，二是牌库，从牌库翻出的牌放在废牌堆。还不能收的牌可以先放在四列中。这个练习牌局会带你认识每种牌堆。</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>起始点数</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank, which is 7 in this deal. Every foundation starts with a 7 and goes up in suit.</source>
        <translation>发到基础堆的第一张牌决定起始点数，本局是7。每个基础堆都从7开始，按同一花色从小到大叠放。</translation>
    </message>
    <message>
        <source>Move the 8 of hearts from the reserve onto the 7 of hearts.</source>
        <translation>把备用堆的红桃8移到红桃7上。</translation>
    </message>
    <message>
        <source>Building down</source>
        <extracomment>Putting cards on a column in falling order of rank.</extracomment>
        <translation>从大到小接牌</translation>
    </message>
    <message>
        <source>The reserve has turned up its next card. A card that cannot go up yet can wait in a column. Columns go down, red on black and black on red.</source>
        <translation>备用堆翻开了下一张牌。还不能收的牌可以先放在列中。各列从大到小排列，红接黑，黑接红。</translation>
    </message>
    <message>
        <source>Move the 10 of diamonds onto the jack of clubs in column 1.</source>
        <translation>把方块10移到第1列的梅花J上。</translation>
    </message>
    <message>
        <source>Turning the corner</source>
        <extracomment>Going from the ace to the king, or from the king to the ace.</extracomment>
        <translation>首尾相接</translation>
    </message>
    <message>
        <source>The ranks go round in a circle. In a column, a king goes on an ace. On a foundation, the ace follows the king.</source>
        <translation>点数是循环的。在列中，K可以接在A上。在基础堆，K之后接A。</translation>
    </message>
    <message>
        <source>Move the king of spades onto the ace of diamonds in column 2.</source>
        <translation>把黑桃K移到第2列的方块A上。</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>牌库</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste. When it runs out, you can go through it again, as often as you like.</source>
        <translation>牌库背面朝上，每次翻三张到废牌堆。翻完后可以从头再翻，次数不限。</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>从牌库翻牌。</translation>
    </message>
    <message>
        <source>The waste</source>
        <translation>废牌堆</translation>
    </message>
    <message>
        <source>Only the waste&apos;s top card can be played, to a column or a foundation.</source>
        <translation>废牌堆只能出最上面的牌，可以移到某一列或基础堆。</translation>
    </message>
    <message>
        <source>Try it: move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>试一试：把方块Q移到第2列的黑桃K上。</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>改变主意</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. No harm done: you can take back any move, as far as the deal.</source>
        <translation>这样走可以，但这个位置本来也能放备用堆的红桃Q。没关系：每一步都能撤销，可以一直退到刚发完牌时。</translation>
    </message>
    <message>
        <source>Undo the move.</source>
        <translation>撤销这一步。</translation>
    </message>
    <message>
        <source>The reserve first</source>
        <translation>备用牌优先</translation>
    </message>
    <message>
        <source>The waste&apos;s cards come round again, but the reserve&apos;s top card blocks all those under it. When both fit, play the reserve&apos;s.</source>
        <translation>废牌堆的牌下一轮还会出现，而备用堆最上面的牌会挡住下面所有的牌。两张都能出时，先出备用牌。</translation>
    </message>
    <message>
        <source>Move the queen of hearts from the reserve onto the king of spades.</source>
        <translation>把备用堆的红桃Q移到黑桃K上。</translation>
    </message>
    <message>
        <source>Moving a whole column</source>
        <translation>整列移动</translation>
    </message>
    <message>
        <source>A card moves with all that lie on it. An emptied column takes the reserve&apos;s top card at once, so moving a whole column frees a reserve card.</source>
        <translation>移动一张牌时，压在上面的牌会一起走。空出的列会立即补入备用堆最上面的牌，所以整列移动能腾出一张备用牌。</translation>
    </message>
    <message>
        <source>Move the jack of clubs onto the queen of hearts. The 10 comes with it.</source>
        <translation>把梅花J移到红桃Q上，方块10会一起过去。</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>The 7 of spades went up by itself, as any card does that is no longer needed below. When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>黑桃7自动收走了，不再需要用来接牌的牌都会这样。不知道怎么走时，提示会给出通向胜利的一步。</translation>
    </message>
    <message>
        <source>Ask for a hint.</source>
        <translation>获取一次提示。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Play the reserve&apos;s cards, and draw when nothing fits. Once the rest is easy, the game finishes by itself.</source>
        <translation>先出备用牌，无牌可出就翻牌。等到只剩收牌时，游戏会自动完成。</translation>
    </message>
    <message>
        <source>Win the game. Five moves are enough.</source>
        <translation>赢下本局，五步就够了。</translation>
    </message>
    <message>
        <source>That was a whole game of Canfield, from the deal to the last card. Three short puzzles show the tricks that win harder deals.</source>
        <translation>从发牌到收完最后一张，这就是完整的一局坎菲尔德。接下来的三个小残局会教你赢下更难牌局的窍门。</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>已无有用的走法。哪一局都可能遇到这种情况：撤销几步，或再试一次。</translation>
    </message>
    <message>
        <source>Keep a card down</source>
        <extracomment>A puzzle&apos;s title: leave a card in its column, though it fits its foundation.</extracomment>
        <translation>留牌不收</translation>
    </message>
    <message>
        <source>The 5 of hearts in column 1 fits its foundation. But no card ever comes back, and the reserve&apos;s 3 of diamonds needs a place.</source>
        <translation>第1列的红桃5可收。但收上去的牌不能取回，而备用堆的方块3还需要一个位置。</translation>
    </message>
    <message>
        <source>Find the one way to win. It takes two moves.</source>
        <translation>找出唯一的赢法，只需两步。</translation>
    </message>
    <message>
        <source>The 5 held the 4, and the 4 held the reserve&apos;s 3. Before you send a card up, ask what it could still hold.</source>
        <translation>5接住了4，4又接住了备用堆的3。收牌之前，先想想它还能接什么牌。</translation>
    </message>
    <message>
        <source>The 5 of hearts was the only place for the 4 of spades, which could have held the 3 of diamonds.</source>
        <translation>黑桃4只能接在红桃5上，而它本来可以接住方块3。</translation>
    </message>
    <message>
        <source>Shift the packets</source>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>让分组错位</translation>
    </message>
    <message>
        <source>You need the 5 of hearts, but it lies at the bottom of its packet of three. Taking a card from the waste shifts the packets after it on the next pass.</source>
        <translation>你需要红桃5，但它压在一组三张牌的最下面。从废牌堆取走一张牌，下一轮在它之后的分组就会错位。</translation>
    </message>
    <message>
        <source>Go through the stock, and choose the red 8 that brings up the 5 of hearts.</source>
        <translation>翻一遍牌库，选对一张红色8，让红桃5翻到最上面。</translation>
    </message>
    <message>
        <source>Taking the 8 of hearts moved the 5 of hearts to the top of the packet before. To reach a buried card, take one that comes before it.</source>
        <translation>取走红桃8后，红桃5就到了前一组的最上面。想拿到被压住的牌，就取走一张排在它前面的牌。</translation>
    </message>
    <message>
        <source>The 8 of diamonds comes after the 5 of hearts, so taking it does not shift the 5. And it has filled the only place for a red 8.</source>
        <translation>方块8排在红桃5之后，取走它不会改变红桃5的位置。它还占掉了唯一能放红色8的地方。</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>拆开一列</translation>
    </message>
    <message>
        <source>The 10 of hearts fits its foundation, but two cards lie on it in column 1. You may move a part of a column, as well as the whole.</source>
        <translation>红桃10可收，但它在第1列被两张牌压着。一列牌既可以整列移动，也可以只移动一部分。</translation>
    </message>
    <message>
        <source>Cards can cross between twins, such as the two red 10s, to uncover the one that you need. That was the last puzzle: you are ready for a real game.</source>
        <translation>牌可以在孪生牌之间转移，比如两张红色10，从而露出你需要的那张。这是最后一个残局，你可以正式开局了。</translation>
    </message>
    <message>
        <source>The 9 of clubs is in the way now. You need both red 10s: the 10 of hearts to go up, and the 10 of diamonds to hold the cards that cover it.</source>
        <translation>现在梅花9挡住了路。两张红色10你都需要：红桃10要收走，方块10要接住压在它上面的牌。</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time, or one.</extracomment>
        <translation>翻三张</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>翻一张</translation>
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
        <translation>把废牌堆放回牌库。</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <extracomment>Tells a move that was just made, and also offers one in a list. So it has no verb, or one that suits both. The same holds for &quot;{card} to column {number}.&quot; and the like.</extracomment>
        <translation>{card}收到基础堆。</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together, and the count includes it.</extracomment>
        <translation>
            <numerusform>{card}移到第{number}列的{under}上，共%Ln张。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} onto {under} in column {number}.</source>
        <translation>{card}移到第{number}列的{under}上。</translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together.</extracomment>
        <translation>
            <numerusform>{card}移到第{number}列，共%Ln张。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translation>{card}移到第{number}列。</translation>
    </message>
    <message>
        <source>That is only from one red {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>这只是从一张红色{rank}换到它的孪生牌上。</translation>
    </message>
    <message>
        <source>That is only from one black {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>这只是从一张黑色{rank}换到它的孪生牌上。</translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <extracomment>To the foundations, which wins the game.</extracomment>
        <translation>
            <numerusform>其余%Ln张已收走。</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste turned over.</source>
        <translation>废牌堆已放回牌库。</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over, %Ln card(s).</source>
        <translation>
            <numerusform>废牌堆已放回牌库，共%Ln张。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), and no card fits.</source>
        <extracomment>The player has drawn once round the whole stock, looking for a card to play.</extracomment>
        <translation>
            <numerusform>翻了%Ln次，无牌可出。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), into the next pass.</source>
        <extracomment>The waste was turned over on the way. A pass is one time through the stock.</extracomment>
        <translation>
            <numerusform>翻了%Ln次，进入下一轮。</numerusform>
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
        <translation>跳过：{cards}。</translation>
    </message>
    <message>
        <source>Column {number} takes {card}.</source>
        <extracomment>The reserve&apos;s top card has filled an emptied column.</extracomment>
        <translation>第{number}列补入{card}。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <extracomment>&quot;To go up&quot; is to go to a foundation, here and everywhere.</extracomment>
        <translation>
            <numerusform>已收走%Ln张：{cards}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} went up from the reserve.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards}已从备用堆收走。</translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card}已从备用堆收走。</translation>
    </message>
    <message>
        <source>{cards} went up from the waste.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards}已从废牌堆收走。</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card}已从废牌堆收走。</translation>
    </message>
    <message>
        <source>{cards} went up from column {number}.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards}已从第{number}列收走。</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card}已从第{number}列收走。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>The last move has been taken back. What came back is told next.</extracomment>
        <translation>已撤销。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>%Ln张牌退回牌库。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <extracomment>Like every &quot;back&quot; here, it tells what an undo did.</extracomment>
        <translation>
            <numerusform>%Ln张牌从基础堆退回。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) taken back.</source>
        <translation>
            <numerusform>退回%Ln次翻牌。</numerusform>
        </translation>
    </message>
    <message>
        <source>All the stock&apos;s cards are back on the waste.</source>
        <extracomment>The player has undone the turning over of the waste.</extracomment>
        <translation>牌库的牌全部退回废牌堆。</translation>
    </message>
    <message>
        <source>{card} back in the reserve.</source>
        <translation>{card}退回备用堆。</translation>
    </message>
    <message>
        <source>{card} back on the waste.</source>
        <translation>{card}退回废牌堆。</translation>
    </message>
    <message>
        <source>{card} back from its foundation.</source>
        <translation>{card}从基础堆退回。</translation>
    </message>
    <message numerus="yes">
        <source>{card} back to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that went back together.</extracomment>
        <translation>
            <numerusform>{card}退回第{number}列，共%Ln张。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to column {number}.</source>
        <translation>{card}退回第{number}列。</translation>
    </message>
    <message numerus="yes">
        <source>Holding {card}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that the player has picked up.</extracomment>
        <translation>
            <numerusform>拿着{card}，共%Ln张。</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <extracomment>The player has picked this card up, and will choose where it goes.</extracomment>
        <translation>拿着{card}。</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <extracomment>The player has let go of the held card, which is where it was.</extracomment>
        <translation>已放回{card}。</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>新游戏</translation>
    </message>
    <message>
        <source>Draw 3: the classic game</source>
        <translation>翻三张：经典玩法</translation>
    </message>
    <message>
        <source>Draw 1: an easier game</source>
        <translation>翻一张：较容易的玩法</translation>
    </message>
    <message>
        <source>Any winnable deal</source>
        <translation>任意能赢的牌局</translation>
    </message>
    <message>
        <source>Gentle: plain play wins</source>
        <extracomment>A level. Plain play is to take the first obvious move.</extracomment>
        <translation>轻松：按常规走就能赢</translation>
    </message>
    <message>
        <source>Fair: careful play wins</source>
        <extracomment>A level. &quot;Fair&quot; as in a fair contest: it can be won without knowing the hidden cards.</extracomment>
        <translation>适中：用心走就能赢</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>困难：需要谋划</translation>
    </message>
    <message>
        <source>Leave the number empty for a deal that is proven winnable.</source>
        <translation>编号留空，就会发一个已证实能赢的牌局。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>牌局编号</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: to deal the cards.</extracomment>
        <translation>发牌</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>今日牌局</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <translation>重新开始本局</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 999999999.</source>
        <translation>牌局编号是1到999999999的整数。</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>以下设置的值无效，已重置：{names}。原文件保留为{file}。</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>设置文件来自更新版本的坎菲尔德。该文件将保持原样，因此所做的更改在退出后不会保留。</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. The default settings are in use, and the file is kept as {file}.</source>
        <translation>设置文件第{line}行无法读取。现已使用默认设置，原文件保留为{file}。</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. Your last good settings are in use, and the file is kept as {file}.</source>
        <translation>设置文件第{line}行无法读取。现已使用上次有效的设置，原文件保留为{file}。</translation>
    </message>
    <message>
        <source>These names in {file} are not settings, and have no effect: {names}.</source>
        <translation>{file}中的以下名称不是设置项，不起作用：{names}。</translation>
    </message>
    <message>
        <source>The file of games and records was damaged, and is kept as {file}. What could be rescued is in use.</source>
        <translation>游戏和战绩文件已损坏，原文件保留为{file}。现已使用能找回的部分。</translation>
    </message>
    <message>
        <source>The file of games and records was replaced by one that lacks some of your results. They are kept in {file}.</source>
        <translation>游戏和战绩文件已被替换，新文件缺少你的部分成绩。这些成绩保留在{file}。</translation>
    </message>
    <message>
        <source>The file of games and records was missing, so its automatic backup is in use.</source>
        <translation>游戏和战绩文件已丢失，现已使用自动备份。</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>游戏和战绩文件来自更新版本的坎菲尔德。该文件将保持原样，因此现在玩的游戏不会保存。</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>设置文件中的以下按键或操作无法识别，已忽略：{names}。</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>内置语音需要语音引擎。在Debian或Ubuntu上，请安装{packages}，然后重新启动坎菲尔德。</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. Add a voice in your system&apos;s speech settings, and start Canfield again.</source>
        <translation>内置语音需要语音引擎。请在系统的语音设置中添加语音，然后重新启动坎菲尔德。</translation>
    </message>
    <message>
        <source>Canfield cannot save just now: the disk may be full, or its folder locked. You can play on, and it will save as soon as it can.</source>
        <translation>坎菲尔德暂时无法保存：可能是磁盘已满，或文件夹被锁定。你可以继续玩，恢复正常后会立即保存。</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>保存已恢复正常。</translation>
    </message>
    <message>
        <source>Something went wrong inside Canfield. Your game is safe. Details are in {file}.</source>
        <translation>坎菲尔德内部出错了。你的游戏不受影响。详情见{file}。</translation>
    </message>
    <message>
        <source>Cannot open {file}.</source>
        <translation>无法打开{file}。</translation>
    </message>
    <message>
        <source>Cannot save the game as {file}.</source>
        <translation>无法将游戏保存为{file}。</translation>
    </message>
    <message>
        <source>Opening {file}.</source>
        <translation>正在打开{file}。</translation>
    </message>
    <message>
        <source>Game saved as {file}.</source>
        <translation>游戏已保存为{file}。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>没有这个文件或文件夹。</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>你没有权限。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>这是一个文件夹。</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <extracomment>{reason} is the operating system&apos;s error message.</extracomment>
        <translation>系统消息：{reason}。</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <extracomment>What a screen reader calls a pile. Like all of this context, it has no full stop.</extracomment>
        <translation>
            <numerusform>牌库，%Ln张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, fits its foundation, %Ln card(s)</source>
        <translation>
            <numerusform>废牌堆，{card}，可收，共%Ln张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>废牌堆，{card}，共%Ln张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserve, {card}, %Ln left</source>
        <extracomment>The count is of the cards in the reserve, this one included.</extracomment>
        <translation>
            <numerusform>备用堆，{card}，剩%Ln张</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>{number}号基础堆，{card}，共%Ln张</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number}: {card}</source>
        <translation>第{number}列：{card}</translation>
    </message>
    <message>
        <source>Column {number}: {first} down to {card}</source>
        <extracomment>The column&apos;s cards run in falling order from {first} to {card}.</extracomment>
        <translation>第{number}列：{first}到{card}</translation>
    </message>
    <message numerus="yes">
        <source>{card} and %Ln more card(s), column {number}</source>
        <extracomment>A card inside a column, and how many lie on it and would move with it.</extracomment>
        <translation>
            <numerusform>{card}，上面还有%Ln张，第{number}列</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, end of column {number}</source>
        <extracomment>The card of a column that nothing covers.</extracomment>
        <translation>{card}，第{number}列末尾</translation>
    </message>
    <message>
        <source>Column {number}: empty</source>
        <translation>第{number}列：空</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <extracomment>{rank} is such as &quot;7&quot; or &quot;queen&quot;.</extracomment>
        <translation>{number}号基础堆，空，从{rank}开始</translation>
    </message>
    <message>
        <source>Reserve, empty</source>
        <translation>备用堆，空</translation>
    </message>
    <message>
        <source>Waste, empty</source>
        <translation>废牌堆，空</translation>
    </message>
    <message>
        <source>Stock, empty, turns the waste over</source>
        <extracomment>Pressing the empty stock makes the waste the stock again.</extracomment>
        <translation>牌库，空，翻牌可放回废牌</translation>
    </message>
    <message>
        <source>Stock, empty</source>
        <translation>牌库，空</translation>
    </message>
</context>
<context>
    <name>Pronunciation</name>
    <message>
        <source>No count needs spelling out.</source>
        <extracomment>Not a sentence. One line for each kind of count that a synthesiser misreads: the beginnings of the words that may follow it, a colon, and the numbers spelled out, such as &quot;carta jogada: 1=uma, 2=duas, 21=vinte e uma&quot;. The first line that applies is used.</extracomment>
        <translation>张 次 步 种 局 天 页 个 连胜 小时 分钟 秒: 2=两
%: 0=百分之零, 1=百分之一, 2=百分之二, 3=百分之三, 4=百分之四, 5=百分之五, 6=百分之六, 7=百分之七, 8=百分之八, 9=百分之九, 10=百分之十, 11=百分之十一, 12=百分之十二, 13=百分之十三, 14=百分之十四, 15=百分之十五, 16=百分之十六, 17=百分之十七, 18=百分之十八, 19=百分之十九, 20=百分之二十, 21=百分之二十一, 22=百分之二十二, 23=百分之二十三, 24=百分之二十四, 25=百分之二十五, 26=百分之二十六, 27=百分之二十七, 28=百分之二十八, 29=百分之二十九, 30=百分之三十, 31=百分之三十一, 32=百分之三十二, 33=百分之三十三, 34=百分之三十四, 35=百分之三十五, 36=百分之三十六, 37=百分之三十七, 38=百分之三十八, 39=百分之三十九, 40=百分之四十, 41=百分之四十一, 42=百分之四十二, 43=百分之四十三, 44=百分之四十四, 45=百分之四十五, 46=百分之四十六, 47=百分之四十七, 48=百分之四十八, 49=百分之四十九, 50=百分之五十, 51=百分之五十一, 52=百分之五十二, 53=百分之五十三, 54=百分之五十四, 55=百分之五十五, 56=百分之五十六, 57=百分之五十七, 58=百分之五十八, 59=百分之五十九, 60=百分之六十, 61=百分之六十一, 62=百分之六十二, 63=百分之六十三, 64=百分之六十四, 65=百分之六十五, 66=百分之六十六, 67=百分之六十七, 68=百分之六十八, 69=百分之六十九, 70=百分之七十, 71=百分之七十一, 72=百分之七十二, 73=百分之七十三, 74=百分之七十四, 75=百分之七十五, 76=百分之七十六, 77=百分之七十七, 78=百分之七十八, 79=百分之七十九, 80=百分之八十, 81=百分之八十一, 82=百分之八十二, 83=百分之八十三, 84=百分之八十四, 85=百分之八十五, 86=百分之八十六, 87=百分之八十七, 88=百分之八十八, 89=百分之八十九, 90=百分之九十, 91=百分之九十一, 92=百分之九十二, 93=百分之九十三, 94=百分之九十四, 95=百分之九十五, 96=百分之九十六, 97=百分之九十七, 98=百分之九十八, 99=百分之九十九, 100=百分之一百, 125=百分之一百二十五, 150=百分之一百五十, 175=百分之一百七十五, 200=百分之二百, 225=百分之二百二十五, 250=百分之二百五十, 275=百分之二百七十五, 300=百分之三百</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>第两=第二
重做=崇做
重新=崇新
重置=崇置
重复=崇复
重命名=崇命名
重玩=崇玩
行：=航：
行无法=航无法
行第=航第
这一行=这一航
逐行=逐航
记为=记围
存为=存围
留为=留围
限为=限围
为空=围空
为止=围止
作为=作围
调高=条高
调低=条低
地方=第方
累计=垒计
对应=对映
适应=适映
.2秒=点二秒
.5秒=点五秒
铺路=扑路
几乎=机乎
按空格=按控格
审校=审叫
识别=时别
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
        <source>Records</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>A column heading: 3 for Draw 3, and 1 for Draw 1.</extracomment>
        <translation>模式</translation>
    </message>
    <message>
        <source>Of wins without help, on a deal not played before</source>
        <extracomment>Under the best time and the fewest moves: which wins count for them.</extracomment>
        <translation>只计首次玩且独立获胜的牌局</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>连胜</translation>
    </message>
    <message>
        <source>Longest: {count}</source>
        <extracomment>Under the number of wins in a row: the longest such streak.</extracomment>
        <translation>最长：{count}</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>暂无</translation>
    </message>
    <message>
        <source>{label}: {value}. {detail}.</source>
        <extracomment>A figure of the records as it is spoken: &quot;Win rate: 60%. 3 of 5 finished games.&quot;</extracomment>
        <translation>{label}：{value}。{detail}。</translation>
    </message>
    <message>
        <source>Of all finished games</source>
        <extracomment>Under a win rate, before there is one.</extracomment>
        <translation>按所有已结束的游戏计算</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %Ln finished game(s)</source>
        <extracomment>Under a win rate: &quot;3 of 5 finished games&quot;.</extracomment>
        <translation>
            <numerusform>已结束%Ln局，赢了{won}局</numerusform>
        </translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start}至{end}</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win, with and without help, as time goes by.</source>
        <translation>结束一局后，这张图会显示你借助帮助和独立获胜的比例如何随时间变化。</translation>
    </message>
    <message numerus="yes">
        <source>You won {rate} of your last %Ln game(s), and {unhelped} without help.</source>
        <extracomment>{rate} and {unhelped} are percentages.</extracomment>
        <translation>
            <numerusform>最近%Ln局的胜率是{rate}，独立获胜的占{unhelped}。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of your first %Ln game(s) you won {rate}.</source>
        <extracomment>{rate} is a percentage.</extracomment>
        <translation>
            <numerusform>最初%Ln局的胜率是{rate}。</numerusform>
        </translation>
    </message>
    <message>
        <source>When you lose a game, this chart will show how near you came: how many of the 52 cards went up.</source>
        <translation>输掉一局后，这张图会显示你离胜利有多近：52张牌收了多少张。</translation>
    </message>
    <message numerus="yes">
        <source>In your last %Ln lost game(s), {mean} of the 52 cards went up on average.</source>
        <translation>
            <numerusform>最近失败的%Ln局，52张牌平均收了{mean}张。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your first %Ln lost game(s), the average was {mean}.</source>
        <extracomment>{mean} is how many of the 52 cards went up.</extracomment>
        <translation>
            <numerusform>最初失败的%Ln局，平均收了{mean}张。</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>In place of a mean, where no game was lost.</extracomment>
        <translation>无</translation>
    </message>
    <message>
        <source>Unrated</source>
        <extracomment>Deals that are not known to be gentle, fair or hard.</extracomment>
        <translation>未分级</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win gentle, fair and hard deals.</source>
        <translation>结束一局后，这张图会显示你在轻松、适中和困难牌局中的胜率。</translation>
    </message>
    <message>
        <source>{level}: {rate}.</source>
        <extracomment>A level and its win rate, such as &quot;Hard: 40%.&quot;</extracomment>
        <translation>{level}：{rate}。</translation>
    </message>
    <message>
        <source>Your win rate at each level.</source>
        <translation>你在各难度的胜率。</translation>
    </message>
    <message>
        <source>Lost with help</source>
        <translation>借助帮助仍失败</translation>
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
        <translation>结果</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <translation>{number}号牌局。</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>重置…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>A page: the calendar of the daily deals.</extracomment>
        <translation>每日牌局</translation>
    </message>
    <message>
        <source>An earlier Canfield did not keep this game&apos;s moves.</source>
        <translation>旧版坎菲尔德没有保存这一局的走法。</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <translation>这一局没有可复盘的走法。</translation>
    </message>
    <message>
        <source>Export the games of both modes</source>
        <translation>导出两种模式的所有游戏</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV文件 (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>“{mode}”的统计、游戏记录和日历都将清除，只有你自己做的备份才能恢复。玩过的牌局仍然不计入最短用时和最少步数。</translation>
    </message>
    <message>
        <source>Reset the records?</source>
        <translation>要重置战绩吗？</translation>
    </message>
    <message>
        <source>Erase them</source>
        <translation>清除</translation>
    </message>
    <message>
        <source>The records are reset.</source>
        <translation>战绩已重置。</translation>
    </message>
    <message>
        <source>The records cannot be reset just now.</source>
        <translation>暂时无法重置战绩。</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最短用时</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少步数</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>玩此牌局</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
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
        <translation>上个月</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>下个月</translation>
    </message>
    <message>
        <source>Won on the day</source>
        <translation>当天获胜</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>已错过</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
        <extracomment>The result of a game in which Show me made moves.</extracomment>
        <translation>失败，已演示解法</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>借助帮助获胜</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>获胜</translation>
    </message>
    <message>
        <source>Headings: {names}.</source>
        <extracomment>The column headings of a table of figures, for a screen reader.</extracomment>
        <translation>列标题：{names}。</translation>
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
        <translation>独立获胜</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>胜率走势</translation>
    </message>
    <message>
        <source>Cards up in lost games</source>
        <translation>失败局的收牌数</translation>
    </message>
    <message>
        <source>Cards up</source>
        <extracomment>How many cards reached the foundations.</extracomment>
        <translation>收牌数</translation>
    </message>
    <message>
        <source>Cards up, on average</source>
        <translation>平均收牌数</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>独立获胜</translation>
    </message>
    <message>
        <source>Win rate by level</source>
        <translation>各难度胜率</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>The main numbers of the records, such as the win rate.</extracomment>
        <translation>统计</translation>
    </message>
    <message>
        <source>Your games, newest first</source>
        <translation>你的游戏，最新的在前</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>Before the number of a page of the list of games.</extracomment>
        <translation>页码</translation>
    </message>
    <message>
        <source>Every game that you finish will be listed here, to review or to play again.</source>
        <translation>结束的每一局都会列在这里，可以复盘或重玩。</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>重玩</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: to go through a finished game with the coach.</extracomment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Copy number</source>
        <extracomment>A button: copies the deal&apos;s number.</extracomment>
        <translation>复制编号</translation>
    </message>
    <message>
        <source> of {pages}</source>
        <extracomment>After the number of a page, with its space: &quot;3 of 40&quot;.</extracomment>
        <translation>，共{pages}页</translation>
    </message>
    <message>
        <source>Calendar.</source>
        <translation>日历。</translation>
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
        <translation>结束时间</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>A column heading: the date whose daily deal it was.</extracomment>
        <translation>每日牌局</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>借助帮助</translation>
    </message>
    <message>
        <source>Played before</source>
        <translation>以前玩过</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>重新开始次数</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card}无处可放。</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>牌库和废牌堆都空了。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a red {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card}不能放到第{number}列：需要红色{rank}。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card}不能放到第{number}列：需要黑色{rank}。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <extracomment>{next} is a card.</extracomment>
        <translation>{card}还不能收：基础堆需要{next}。</translation>
    </message>
    <message>
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card}不能移动：基础堆的牌不能取回。</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card}已经在该列。</translation>
    </message>
    <message>
        <source>{card} is covered: only the waste&apos;s top card plays.</source>
        <translation>{card}被压住了：废牌堆只能出最上面的牌。</translation>
    </message>
    <message>
        <source>{card} is covered: cards go up one at a time.</source>
        <translation>{card}被压住了：一次只能收一张牌。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>没有可撤销的操作。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>没有可重做的操作。</translation>
    </message>
    <message>
        <source>You are holding no card.</source>
        <translation>你手中没有牌。</translation>
    </message>
    <message>
        <source>This game is already won.</source>
        <translation>本局已经赢了。</translation>
    </message>
    <message>
        <source>No earlier position of this game is proven winnable.</source>
        <translation>本局之前的局面都未证实能赢。</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>当前局面没有已知的赢法，无法演示。</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>现在不能这样做。</translation>
    </message>
    <message>
        <source>The solver cannot be started, so there is no answer.</source>
        <translation>求解器无法启动，所以无法回答。</translation>
    </message>
    <message>
        <source>No card can go to a foundation now.</source>
        <translation>现在没有可收的牌。</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>There is no move to review yet.</source>
        <translation>还没有可复盘的走法。</translation>
    </message>
    <message>
        <source>This game is too long to review.</source>
        <translation>这一局太长，无法复盘。</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A panel&apos;s title: the analysis of a game.</extracomment>
        <translation>复盘</translation>
    </message>
    <message>
        <source>Estimated chance to win</source>
        <translation>估计胜算</translation>
    </message>
    <message>
        <source>Moments that mattered</source>
        <extracomment>A list of the turning points of the game.</extracomment>
        <translation>关键时刻</translation>
    </message>
    <message>
        <source>Moves on the table</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>已走步数</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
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
        <translation>回看上一步</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>查看下一步</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>A button: to practise from the position that is shown.</extracomment>
        <translation>从这里接着玩</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>返回复盘</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>正在复盘…</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>%Ln步获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>No move so far has lost it.</source>
        <translation>到目前为止，没有哪一步导致失败。</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>本局还能赢。</translation>
    </message>
    <message>
        <source>With auto-play on, it was lost before your first move.</source>
        <translation>开启自动收牌时，本局在你走第一步之前就已无法获胜。</translation>
    </message>
    <message>
        <source>No move was to blame.</source>
        <translation>哪一步都没有走错。</translation>
    </message>
    <message>
        <source>This game was lost before your first move.</source>
        <translation>本局在你走第一步之前就已无法获胜。</translation>
    </message>
    <message>
        <source>The solver could not tell in time whether it could ever be won.</source>
        <translation>求解器未能及时判断本局原本能不能赢。</translation>
    </message>
    <message>
        <source>No verdict on this game.</source>
        <translation>本局没有结论。</translation>
    </message>
    <message>
        <source>No narrow escape was found.</source>
        <translation>没有发现险关。</translation>
    </message>
    <message>
        <source>Several narrow escapes, where the obvious move would have lost. The first {number} are listed.</source>
        <extracomment>A narrow escape is a turn at which the player avoided a tempting move that would have lost the game. {number} is how many of them the list shows.</extracomment>
        <translation>你闯过了多个险关，这些地方按常规走就会输。下面列出前{number}个。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln narrow escape(s), where the obvious move would have lost.</source>
        <extracomment>A turn at which the player avoided a tempting move that would have lost the game.</extracomment>
        <translation>
            <numerusform>你闯过了%Ln个险关，当时按常规走就会输。</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the moments, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The moments are those in the list &quot;Moments that mattered&quot;.</extracomment>
        <translation>按{left}键和{right}键逐步查看，按{up}键和{down}键在关键时刻间跳转，按{enter}从该处接着玩。</translation>
    </message>
    <message>
        <source>Practice from move {number}. Your records stay as they are.</source>
        <extracomment>&quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>从第{number}步开始练习，不影响战绩。</translation>
    </message>
    <message>
        <source>{key} goes back to the review.</source>
        <translation>按{key}返回复盘。</translation>
    </message>
    <message>
        <source>Before the first move.</source>
        <translation>第一步之前。</translation>
    </message>
    <message>
        <source>After move {number} of {count}.</source>
        <translation>第{number}步之后，共{count}步。</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <extracomment>{move} is one or more whole sentences.</extracomment>
        <translation>第{number}步：{move}</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>这是最后一步。</translation>
    </message>
    <message>
        <source>Next: {move}</source>
        <extracomment>{move} is a whole sentence: the move that was played next.</extracomment>
        <translation>下一步：{move}</translation>
    </message>
    <message>
        <source>There is no other moment that way.</source>
        <extracomment>The player asked for the previous or the next of the moments that mattered.</extracomment>
        <translation>这个方向没有别的关键时刻了。</translation>
    </message>
    <message>
        <source>The start.</source>
        <extracomment>Of the game, before its first move.</extracomment>
        <translation>开局。</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked better: about {share}.</source>
        <extracomment>The estimated chances to win. {share} is a percentage.</extracomment>
        <translation>第{number}步之后，胜算看来上升了：约{share}。</translation>
    </message>
    <message>
        <source>After move {number}, a win looked almost impossible.</source>
        <translation>第{number}步之后，看来几乎无法获胜。</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked worse: about {share}.</source>
        <translation>第{number}步之后，胜算看来下降了：约{share}。</translation>
    </message>
    <message>
        <source>Move {number}, a narrow escape. This would have lost: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>第{number}步闯过险关。这样走就会输：{move}</translation>
    </message>
    <message>
        <source>No win is known after move {number}: {move}</source>
        <translation>第{number}步之后没有已知的赢法：{move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>输在第{number}步：{move}</translation>
    </message>
    <message>
        <source>Move {number} won the game.</source>
        <translation>第{number}步赢下本局。</translation>
    </message>
    <message>
        <source>The last position, after move {number}.</source>
        <translation>最后的局面，第{number}步之后。</translation>
    </message>
    <message>
        <source>No win is known after move {number}.</source>
        <translation>第{number}步之后没有已知的赢法。</translation>
    </message>
    <message>
        <source>You played: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>你的走法：{move}</translation>
    </message>
    <message>
        <source>A mistake at move {number}.</source>
        <translation>第{number}步是失误。</translation>
    </message>
    <message>
        <source>Bad luck at move {number}.</source>
        <translation>第{number}步是运气不好。</translation>
    </message>
    <message>
        <source>You had seen every card, so it could be worked out.</source>
        <translation>当时所有的牌你都见过，本来可以算出来。</translation>
    </message>
    <message>
        <source>The cards seen by then showed it: the chances were about {better} with the better move, and about {played} with yours.</source>
        <extracomment>&quot;It&quot; is that the move was a mistake. {better} and {played} are percentages.</extracomment>
        <translation>从当时已知的牌就能看出：更好的走法胜算约{better}，你的走法约{played}。</translation>
    </message>
    <message>
        <source>You could not have known: by the cards seen, both moves were about as good.</source>
        <translation>这无法预料：从已知的牌来看，两种走法差不多。</translation>
    </message>
    <message>
        <source>The cards seen by then showed no clear difference: the chances were about {better} with the other move, and about {played} with yours.</source>
        <translation>从当时已知的牌看不出明显差别：另一种走法胜算约{better}，你的走法约{played}。</translation>
    </message>
    <message numerus="yes">
        <source>That beats the solver, which took %Ln move(s).</source>
        <translation>
            <numerusform>你胜过了求解器，它用了%Ln步。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solver, which sees every card, took %Ln move(s).</source>
        <translation>
            <numerusform>能看到所有牌的求解器用了%Ln步。</numerusform>
        </translation>
    </message>
    <message>
        <source>A win looked almost impossible.</source>
        <translation>看来几乎无法获胜。</translation>
    </message>
    <message>
        <source>By the cards seen, the chances to win were about {share}.</source>
        <extracomment>An estimate. {share} is a percentage.</extracomment>
        <translation>从已知的牌来看，胜算约{share}。</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A page of the settings: how the game looks.</extracomment>
        <translation>外观</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>朗读和声音</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A page of the settings: keys, mouse and switches.</extracomment>
        <translation>操作</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>设置</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <extracomment>The game sends safe cards to the foundations by itself.</extracomment>
        <translation>自动收牌</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>不再需要用来接牌的牌会自动收到基础堆。</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <extracomment>The game plays the last moves of a sure win by itself.</extracomment>
        <translation>自动完成</translation>
    </message>
    <message>
        <source>The game plays itself out once the rest is routine.</source>
        <translation>只剩收牌时，自动走完本局。</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>显示用时</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <translation>始终显示还能不能赢</translation>
    </message>
    <message>
        <source>Warns at the move that loses the game. A win then counts as helped.</source>
        <translation>走出导致无法获胜的一步时会提醒你。获胜将记为“借助帮助获胜”。</translation>
    </message>
    <message>
        <source>Show the cards of the next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>显示下一轮的牌</translation>
    </message>
    <message>
        <source>Those you have seen that will come up next time through the stock.</source>
        <translation>即下一轮会翻到最上面的已知牌。</translation>
    </message>
    <message>
        <source>Describe every move in words</source>
        <translation>用文字描述每一步</translation>
    </message>
    <message>
        <source>The words appear in a bar under the table.</source>
        <translation>文字显示在牌桌下方。</translation>
    </message>
    <message>
        <source>Cool-down, seconds</source>
        <extracomment>For a player with a tremor: the time in which a second press is ignored.</extracomment>
        <translation>防连按间隔（秒）</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>在这段时间内重复按同一个键或单击，会被忽略。</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>在任意位置单击或触摸都算按开关</translation>
    </message>
    <message>
        <source>With two switches, the left button steps on and the right chooses.</source>
        <translation>使用双开关时，左键切换选项，右键选定。</translation>
    </message>
    <message>
        <source>{step} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <extracomment>Both placeholders are keys. To step on is to offer the next choice.</extracomment>
        <translation>{step}切换选项，{choose}选定。使用单开关时，两个键都是选定。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>大字</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>纸牌大小（%）</translation>
    </message>
    <message>
        <source>Cards too large for the window show only their rank and suit.</source>
        <translation>纸牌大到窗口放不下时，只显示点数和花色。</translation>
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
        <source>Four suit colours</source>
        <translation>四种花色各用一种颜色</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translation>红色花色用空心图案</translation>
    </message>
    <message>
        <source>Red and black then differ in shape as well as colour.</source>
        <translation>这样红与黑不仅颜色不同，形状也不同。</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>始终使用字母A J Q K</translation>
    </message>
    <message>
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>牌库位置</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左侧</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右侧</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Animation speed, percent</source>
        <translation>动画速度（%）</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>纸牌</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>牌面</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>传统</translation>
    </message>
    <message>
        <source>Suit colours</source>
        <translation>花色配色</translation>
    </message>
    <message>
        <source>The game&apos;s own voice</source>
        <translation>内置语音</translation>
    </message>
    <message>
        <source>On, unless a screen reader runs</source>
        <translation>无屏幕阅读器时开启</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>始终开启</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>语音</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <translation>语速</translation>
    </message>
    <message>
        <source>Voice volume, percent</source>
        <translation>语音音量（%）</translation>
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
        <translation>朗读详细程度</translation>
    </message>
    <message>
        <source>Brief messages</source>
        <translation>简短消息</translation>
    </message>
    <message>
        <source>Normal messages</source>
        <translation>标准消息</translation>
    </message>
    <message>
        <source>Detailed messages</source>
        <translation>详细消息</translation>
    </message>
    <message>
        <source>Messages for a braille display</source>
        <translation>盲文点显器消息</translation>
    </message>
    <message>
        <source>Tell where a new card can go</source>
        <extracomment>A card that has just turned up.</extracomment>
        <translation>说出新翻开的牌可放哪里</translation>
    </message>
    <message>
        <source>Send messages as</source>
        <extracomment>By which means the messages reach a screen reader.</extracomment>
        <translation>消息发送方式</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Announcements</source>
        <extracomment>A means by which messages reach a screen reader. So is &quot;Descriptions&quot;.</extracomment>
        <translation>播报</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>描述</translation>
    </message>
    <message>
        <source>Change this only if your screen reader misses the game&apos;s messages.</source>
        <translation>仅当屏幕阅读器漏读游戏消息时才需要更改。</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>播放音效</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translation>单击即出牌</translation>
    </message>
    <message>
        <source>It goes to its best spot. Every other move is in the list of moves.</source>
        <translation>牌会移到最佳位置。其他走法可在“可用走法”中选择。</translation>
    </message>
    <message>
        <source>Switch play</source>
        <extracomment>Playing with one or two switches: large buttons for a player who cannot use keys or a mouse.</extracomment>
        <translation>开关控制</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>双开关</translation>
    </message>
    <message>
        <source>One switch, timed</source>
        <extracomment>The choices step on by themselves, and a press takes one.</extracomment>
        <translation>单开关，自动扫描</translation>
    </message>
    <message>
        <source>Seconds per timed step</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>自动扫描间隔（秒）</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>例如：{message}</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>桌布</translation>
    </message>
    <message>
        <source>The theme&apos;s cloth</source>
        <translation>跟随主题</translation>
    </message>
    <message>
        <source>Back of the cards</source>
        <translation>牌背</translation>
    </message>
    <message>
        <source>The theme&apos;s back</source>
        <extracomment>The back of the cards that comes with the theme.</extracomment>
        <translation>跟随主题</translation>
    </message>
    <message>
        <source>Hard to read, as the contrast is poor: {suits}.</source>
        <extracomment>{suits} is a list, such as &quot;Clubs, Hearts&quot;.</extracomment>
        <translation>对比度太低，不易看清：{suits}。</translation>
    </message>
    <message>
        <source>A red suit and a black suit now have the same colour.</source>
        <translation>现在有一种红色花色和一种黑色花色的颜色相同。</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>梅花</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>方块</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>红桃</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>黑桃</translation>
    </message>
    <message>
        <source>The theme&apos;s clubs</source>
        <extracomment>The colour that the theme gives this suit.</extracomment>
        <translation>主题的梅花颜色</translation>
    </message>
    <message>
        <source>The theme&apos;s diamonds</source>
        <translation>主题的方块颜色</translation>
    </message>
    <message>
        <source>The theme&apos;s hearts</source>
        <translation>主题的红桃颜色</translation>
    </message>
    <message>
        <source>The theme&apos;s spades</source>
        <translation>主题的黑桃颜色</translation>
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
        <translation>继续</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>One move</source>
        <extracomment>A button: make the next move of the solution, and pause.</extracomment>
        <translation>走一步</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减速</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加速</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Seconds between moves: {seconds}.</source>
        <translation>每步间隔{seconds}秒。</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>已暂停。</translation>
    </message>
    <message>
        <source>Going on.</source>
        <translation>继续演示。</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Canfield cannot start, as there is no display to show its window on.</source>
        <translation>坎菲尔德无法启动，因为没有可显示窗口的显示器。</translation>
    </message>
    <message>
        <source>Canfield cannot start, as the display “{display}” cannot be reached.</source>
        <translation>坎菲尔德无法启动，因为无法连接显示器“{display}”。</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries}.</source>
        <extracomment>{libraries} is a list of the file names of system libraries.</extracomment>
        <translation>缺少{libraries}，坎菲尔德无法启动。</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries} (on Debian or Ubuntu, install {packages}).</source>
        <translation>缺少{libraries}，坎菲尔德无法启动（在Debian或Ubuntu上，请安装{packages}）。</translation>
    </message>
    <message>
        <source>Canfield cannot start, as Qt does not load: {reason}</source>
        <translation>坎菲尔德无法启动，因为Qt加载失败：{reason}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>{deal}号牌局</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln步</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在判断…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <extracomment>Of the game on the table, in the status line. So are the next three.</extracomment>
        <translation>能赢</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>未知</translation>
    </message>
    <message>
        <source>Lost with auto-play</source>
        <translation>自动收牌下无法获胜</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>无法获胜</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Scanning is resting. Press the switch to go on.</source>
        <extracomment>Scanning is the offering of choices, one by one, to a player with a switch. It has stopped, as none was taken.</extracomment>
        <translation>扫描已暂停。按下开关即可继续。</translation>
    </message>
    <message>
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>更多选项。</translation>
    </message>
    <message>
        <source>Go back.</source>
        <extracomment>A switch is a large button for a player who cannot use keys or a mouse. Choices are offered one by one, and a press takes one. This one returns to the choices before.</extracomment>
        <translation>返回。</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>关闭此窗口。</translation>
    </message>
    <message>
        <source>Raise it.</source>
        <extracomment>&quot;It&quot; is a number in the settings, such as the volume.</extracomment>
        <translation>调高。</translation>
    </message>
    <message>
        <source>Lower it.</source>
        <translation>调低。</translation>
    </message>
    <message>
        <source>Raise it a lot.</source>
        <translation>大幅调高。</translation>
    </message>
    <message>
        <source>Lower it a lot.</source>
        <translation>大幅调低。</translation>
    </message>
    <message>
        <source>Choose this one.</source>
        <translation>选这一项。</translation>
    </message>
    <message>
        <source>Go right.</source>
        <extracomment>Within a list, a table or a calendar.</extracomment>
        <translation>向右。</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>向左。</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>向下。</translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>向上。</translation>
    </message>
    <message>
        <source>Next page.</source>
        <extracomment>Scrolls a list by one screenful.</extracomment>
        <translation>下一页。</translation>
    </message>
    <message>
        <source>Previous page.</source>
        <translation>上一页。</translation>
    </message>
    <message>
        <source>Type a character from {start} to {end}.</source>
        <extracomment>Such as &quot;from a to m&quot;, or &quot;from 0 to 9&quot;.</extracomment>
        <translation>输入{start}到{end}之间的字符。</translation>
    </message>
    <message>
        <source>Delete the last character.</source>
        <translation>删除最后一个字符。</translation>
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
        <source>To keep this change, press any key but your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>要保留此更改，请按开关以外的任意键。</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>更改已撤销，你的开关仍可使用。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Column {number} is empty.</source>
        <translation>第{number}列是空的。</translation>
    </message>
    <message>
        <source>Foundation {number} is empty.</source>
        <translation>{number}号基础堆是空的。</translation>
    </message>
    <message>
        <source>The reserve is empty.</source>
        <translation>备用堆已空。</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <translation>废牌堆是空的。</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>牌库已空。</translation>
    </message>
    <message numerus="yes">
        <source>Reserve: {card}, %Ln left.</source>
        <extracomment>The reserve&apos;s top card, and how many cards it has, that one included.</extracomment>
        <translation>
            <numerusform>备用堆：{card}，剩%Ln张。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve: {card}.</source>
        <translation>备用堆：{card}。</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %Ln card(s).</source>
        <translation>
            <numerusform>牌库：%Ln张。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, covering {cards}.</source>
        <extracomment>A card just drawn, and the others that show under it.</extracomment>
        <translation>{card}，压着{cards}。</translation>
    </message>
    <message>
        <source>It covers {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>The waste&apos;s top card lies on these. {card} is there for its gender, and need not be used.</extracomment>
        <translation>下面压着{cards}。</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <extracomment>This card is now at the end of the column, where nothing covers it.</extracomment>
        <translation>第{number}列露出{card}。</translation>
    </message>
    <message>
        <source>All of column {source} fits column {number}.</source>
        <extracomment>The whole column could move there. Both placeholders are numbers of columns.</extracomment>
        <translation>第{source}列整列可放第{number}列。</translation>
    </message>
    <message>
        <source>Column {source}, from {card} on, fits column {number}.</source>
        <extracomment>The cards of column {source} from {card} to its end can move together.</extracomment>
        <translation>第{source}列从{card}起可放第{number}列。</translation>
    </message>
    <message>
        <source>Foundations need {cards}.</source>
        <extracomment>The next card for each foundation that is not complete.</extracomment>
        <translation>基础堆需要{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) up.</source>
        <extracomment>So many cards lie on the foundations.</extracomment>
        <translation>
            <numerusform>已收%Ln张。</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations start at {rank}, the base rank.</source>
        <translation>基础堆从起始点数{rank}开始。</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>废牌堆：{card}。</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>空列</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <extracomment>The card at the end of each of the four columns.</extracomment>
        <translation>各列：{cards}。</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <extracomment>Every card of the column.</extracomment>
        <translation>第{number}列：{cards}。</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>基础堆</translation>
    </message>
    <message>
        <source>Next on the foundations</source>
        <extracomment>Above the four cards that the foundations are waiting for.</extracomment>
        <translation>接下来可收</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>牌库</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>废牌堆</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>备用堆</translation>
    </message>
    <message>
        <source>Base rank</source>
        <extracomment>The rank with which every foundation starts. That rank is shown after it.</extracomment>
        <translation>起始点数</translation>
    </message>
    <message>
        <source>Next pass</source>
        <extracomment>Above the cards that will come to the top when the stock is next gone through.</extracomment>
        <translation>下一轮</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>第{number}列</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>The folder {file} can&apos;t be read.</source>
        <translation>无法读取文件夹{file}。</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a colour theme. So are &quot;Dark&quot; and &quot;Light&quot;.</extracomment>
        <translation>经典</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>高对比度，深色</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>高对比度，浅色</translation>
    </message>
    <message>
        <source>The theme {file} has the file name of another theme. Rename it.</source>
        <translation>主题{file}与另一个主题的文件名相同。请重命名。</translation>
    </message>
    <message>
        <source>The theme {file} is based on {value}, which is not one of these: {choices}.</source>
        <extracomment>{value} is the name of another theme, and {choices} a list of such names.</extracomment>
        <translation>主题{file}基于{value}，但它不是以下主题之一：{choices}。</translation>
    </message>
    <message>
        <source>The theme {file} can&apos;t be read.</source>
        <translation>无法读取主题{file}。</translation>
    </message>
    <message>
        <source>The theme {file} is too large: the limit is {size} KB.</source>
        <translation>主题{file}太大，上限为{size} KB。</translation>
    </message>
    <message>
        <source>The theme {file} is not valid JSON at line {line}, column {column}.</source>
        <translation>主题{file}的第{line}行第{column}列不是有效的JSON。</translation>
    </message>
    <message>
        <source>The theme {file} is not a JSON object.</source>
        <translation>主题{file}不是JSON对象。</translation>
    </message>
    <message>
        <source>The theme {file} needs a newer version of Canfield: its format is {version}.</source>
        <translation>主题{file}需要更新版本的坎菲尔德：它的格式版本是{version}。</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, not a colour like &quot;#1d7049&quot;.</source>
        <extracomment>A key is here the name of an entry in a JSON file.</extracomment>
        <translation>主题{file}中{key}的值是{value}，不是&quot;#1d7049&quot;这样的颜色。</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>主题{file}中{key}的值是{value}，类型不正确。</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <extracomment>{near} is a known key that is spelled almost alike.</extracomment>
        <translation>主题{file}含有未知字段{key}。你是指{near}吗？</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>主题{file}含有未知字段{key}。</translation>
    </message>
    <message>
        <source>There is no theme, cloth or back called &quot;{name}&quot;, so the usual one is shown.</source>
        <extracomment>The cloth covers the table. A back is the design on the back of the cards.</extracomment>
        <translation>没有叫“{name}”的主题、桌布或牌背，已改用默认样式。</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to Canfield</source>
        <translation>欢迎来玩坎菲尔德</translation>
    </message>
    <message>
        <source>Solitaire in which every deal can be won.</source>
        <translation>每一局都能赢的纸牌接龙。</translation>
    </message>
    <message>
        <source>Press Space, Enter or your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>轮到想要的选项时，按空格键、Enter或你的开关。</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>新手教程</translation>
    </message>
    <message>
        <source>Win a deal in about five minutes.</source>
        <translation>大约五分钟，赢下第一局。</translation>
    </message>
    <message>
        <source>Just play</source>
        <extracomment>A button: skip the lesson, and play.</extracomment>
        <translation>直接开玩</translation>
    </message>
    <message>
        <source>The lesson stays in the Help menu.</source>
        <translation>教程随时可在“帮助”菜单中找到。</translation>
    </message>
    <message>
        <source>Read the game aloud</source>
        <translation>朗读游戏内容</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>用单开关玩</translation>
    </message>
    <message>
        <source>Larger cards and text</source>
        <translation>放大纸牌和文字</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>高对比度</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Moves</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>Under a figure that has just become the player&apos;s record.</extracomment>
        <translation>新纪录</translation>
    </message>
    <message>
        <source>Your fewest moves yet.</source>
        <translation>刷新了你的最少步数。</translation>
    </message>
    <message>
        <source>Your best time yet.</source>
        <translation>刷新了你的最短用时。</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>How many games have been won in a row.</extracomment>
        <translation>连胜</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row.</source>
        <translation>
            <numerusform>%Ln连胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>每日连胜</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>按{key}查看帮助。</translation>
    </message>
    <message>
        <source>Press any key, or click, to go on.</source>
        <translation>按任意键或单击即可继续。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>已暂停</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>回到能赢的局面</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>换个能赢的牌局</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>A button: to go on with this game.</extracomment>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <extracomment>{size} is a percentage, such as &quot;120%&quot;.</extracomment>
        <translation>纸牌大小{size}。</translation>
    </message>
    <message>
        <source>The cards now show only their rank and suit, very large.</source>
        <translation>纸牌现在只用特大字显示点数和花色。</translation>
    </message>
    <message>
        <source>The magnifier is off.</source>
        <translation>放大镜已关闭。</translation>
    </message>
    <message>
        <source>Magnified: {card}.</source>
        <extracomment>That card is now shown enlarged.</extracomment>
        <translation>已放大：{card}。</translation>
    </message>
    <message>
        <source>The magnifier is on. Move the cursor to a card.</source>
        <translation>放大镜已开启。请把光标移到一张牌上。</translation>
    </message>
    <message>
        <source>No move has been made yet.</source>
        <translation>还没有走过牌。</translation>
    </message>
    <message>
        <source>The seen cards of the next pass are shown on the table.</source>
        <translation>下一轮的已知牌已显示在牌桌上。</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>已隐藏下一轮。</translation>
    </message>
    <message>
        <source>Full screen is on.</source>
        <translation>已进入全屏。</translation>
    </message>
    <message>
        <source>Full screen is off.</source>
        <translation>已退出全屏。</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <extracomment>Said when Escape has closed a banner.</extracomment>
        <translation>消息已关闭。</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>不保存就退出吗？</translation>
    </message>
    <message>
        <source>Canfield cannot save, so your latest moves and results would be lost.</source>
        <translation>目前无法保存，最近的走法和结果将会丢失。</translation>
    </message>
    <message>
        <source>Canfield</source>
        <extracomment>The game&apos;s name. Transliterate it only if your language always does.</extracomment>
        <translation>坎菲尔德</translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>What a screen reader calls the playing area.</extracomment>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>{action} ({key})</source>
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.</extracomment>
        <translation>{action}（{key}）</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is off.</source>
        <translation>内置语音已关闭。</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is on.</source>
        <translation>内置语音已开启。</translation>
    </message>
</context>
</TS>
