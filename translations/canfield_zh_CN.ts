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
        <source>The translations are model-made: an AI wrote them, and native speakers have not checked them yet.</source>
        <translation>译文由AI模型生成，尚未经母语人士检查。</translation>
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
        <source>Next game</source>
        <extracomment>A button at the end of a game. It deals the next one at once.</extracomment>
        <translation>下一局</translation>
    </message>
    <message>
        <source>Easier deal</source>
        <extracomment>A button that is offered after several lost games.</extracomment>
        <translation>换简单牌局</translation>
    </message>
    <message>
        <source>Try Draw 3</source>
        <extracomment>A button that is offered after a win in Draw 1.</extracomment>
        <translation>试试翻三张</translation>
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
        <source>Share and back up</source>
        <extracomment>A submenu&apos;s title.</extracomment>
        <translation>分享与备份</translation>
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
        <source>Copy the deal number</source>
        <translation>复制牌局编号</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>复制成绩</translation>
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
        <source>Play the card at the cursor</source>
        <translation>出光标处的牌</translation>
    </message>
    <message>
        <source>Pick up cards</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>拿起牌</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>移动光标</translation>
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
        <source>Accessibility</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>无障碍</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <extracomment>It is ticked while the game&apos;s built-in text to speech is on.</extracomment>
        <translation>朗读</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <extracomment>Lists the moves that the rules allow now.</extracomment>
        <translation>选择走法…</translation>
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
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>教练</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button on a hint: shows why its move is right.</extracomment>
        <translation>为什么？</translation>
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
        <source>Back to where I could win</source>
        <translation>回到能赢的局面</translation>
    </message>
    <message>
        <source>Try that moment again</source>
        <extracomment>A button at the end of a lost game: its costliest mistake becomes a puzzle.</extracomment>
        <translation>再试那一步</translation>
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
        <source>Ask about the table</source>
        <extracomment>A submenu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>查询牌桌</translation>
    </message>
    <message>
        <source>The top cards</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>最上面的牌</translation>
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
        <source>What can I do here?</source>
        <translation>这里能做什么？</translation>
    </message>
    <message>
        <source>Where am I?</source>
        <translation>我在哪里？</translation>
    </message>
    <message>
        <source>Foundations and base rank</source>
        <translation>基础堆和起始点数</translation>
    </message>
    <message>
        <source>The next pass through the stock</source>
        <extracomment>Tells which cards will come to the top the next time that the stock is gone through.</extracomment>
        <translation>牌库的下一轮</translation>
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
        <source>Stock and waste</source>
        <translation>牌库和废牌堆</translation>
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
        <source>Show the next pass through the stock</source>
        <translation>显示牌库的下一轮</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translation>显示工具栏</translation>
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
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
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
        <source>Some runs could only move from one card to another of its rank.</source>
        <extracomment>Such moves gain nothing, and are too many to list.</extracomment>
        <translation>有些连牌只能在点数相同的牌之间来回移动。</translation>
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
        <source>An empty column would take the reserve card too.</source>
        <comment>of {card}</comment>
        <translation>备用牌也可以放到空列。</translation>
    </message>
    <message>
        <source>{card} needs any {rank} in a column, or {next} on its foundation.</source>
        <extracomment>The reserve&apos;s {card} could be built on that rank, or follow {next} to its foundation.</extracomment>
        <translation>{card}需要列中有任意花色的{rank}，或者基础堆收到{next}。</translation>
    </message>
    <message>
        <source>{card} needs {one} in a column, or {next} on its foundation.</source>
        <extracomment>All three are cards. The reserve&apos;s {card} could be built on {one}, or follow {next}.</extracomment>
        <translation>{card}需要列中有{one}，或者基础堆收到{next}。</translation>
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
        <source>Still to come from the stock: {cards}.</source>
        <extracomment>The cards that the player saw on an earlier pass, in their order.</extracomment>
        <translation>牌库里还有：{cards}。</translation>
    </message>
    <message>
        <source>The waste, from the top: {cards}.</source>
        <extracomment>Every card of the waste.</extracomment>
        <translation>废牌堆，从上到下：{cards}。</translation>
    </message>
    <message>
        <source>Column {number} could go on any {rank}.</source>
        <extracomment>The whole column could move onto a card of this rank.</extracomment>
        <translation>第{number}列可以整列接在任意花色的{rank}上。</translation>
    </message>
    <message>
        <source>Column {number} could go on {card}.</source>
        <extracomment>The whole column could move onto this card.</extracomment>
        <translation>第{number}列可以整列接在{card}上。</translation>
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
        <source>It will replace your %Ln finished game(s), your unfinished games and your settings.</source>
        <translation>
            <numerusform>它将替换你已结束的%Ln局游戏、未完成的游戏和设置。</numerusform>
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
        <source>The accessibility settings that you had on are still on.</source>
        <extracomment>Such as the voice, switch play, large cards and high contrast.</extracomment>
        <translation>你已开启的无障碍设置仍保持开启。</translation>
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
        <source>{card} to {pile}, no gain</source>
        <extracomment>Braille: the card moved to column {pile}, but only from one king to another, say.</extracomment>
        <translation>{card}&gt;{pile}，无益</translation>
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
        <source>pass {number}/{count}</source>
        <extracomment>Braille: which pass through the stock this is. Keep it short.</extracomment>
        <translation>{number}/{count}轮</translation>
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
        <source>There is no need to go back: this game can still be won.</source>
        <translation>不用后退：本局还能赢。</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The coach is still searching for an answer.</extracomment>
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
        <translation>已经找不到有用的走法。</translation>
    </message>
    <message>
        <source>Switching auto-play off would save the game.</source>
        <translation>关闭自动收牌就还能赢。</translation>
    </message>
    <message>
        <source>The coach found no win from here, but there may be one.</source>
        <translation>教练没找到从这里获胜的走法，但也许还能赢。</translation>
    </message>
    <message>
        <source>You can play on, or take a new deal that can be won.</source>
        <translation>你可以继续玩，也可以换一个能赢的新牌局。</translation>
    </message>
    <message>
        <source>Press {pause} to pause, {right} for one move, {up} for faster, {down} for slower.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>按{pause}暂停，按{right}走一步，按{up}加快，按{down}减慢。</translation>
    </message>
    <message>
        <source>Press anything else to stop.</source>
        <translation>按其他任意键停止。</translation>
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
        <source>The coach could not tell whether the position in this file can be won.</source>
        <translation>教练无法判断此文件中的局面能不能赢。</translation>
    </message>
    <message>
        <source>The coach could not tell whether this deal can be won.</source>
        <translation>教练无法判断这个牌局能不能赢。</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to where you can still win.</source>
        <translation>
            <numerusform>已退回%Ln步，从这里还能赢。</numerusform>
        </translation>
    </message>
    <message>
        <source>The moves that came next lost the game.</source>
        <extracomment>One key made several moves, and the game was lost by one of them.</extracomment>
        <translation>接下来的几步导致了失败。</translation>
    </message>
    <message>
        <source>This leads to a win: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>这样走能赢：{move}</translation>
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
    <message>
        <source>space</source>
        <extracomment>The character between two words, as the game&apos;s own voice names it.</extracomment>
        <translation>空格</translation>
    </message>
    <message>
        <source>Folder: {name}.</source>
        <extracomment>The game&apos;s own voice names the folder that a file dialog shows.</extracomment>
        <translation>文件夹：{name}。</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that the obvious moves win.</extracomment>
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
        <source>Not played.</source>
        <extracomment>Of a day from before the player had the game.</extracomment>
        <translation>没玩过。</translation>
    </message>
    <message>
        <source>Begun, and not finished yet.</source>
        <extracomment>Of a day whose deal waits where the player left it.</extracomment>
        <translation>已开始，尚未完成。</translation>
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
        <translation>当天靠协助获胜。</translation>
    </message>
    <message>
        <source>Won on the day.</source>
        <extracomment>A daily deal was won on its own date.</extracomment>
        <translation>当天获胜。</translation>
    </message>
    <message>
        <source>Begun on the day, and won later with help.</source>
        <translation>当天开始，之后靠协助获胜。</translation>
    </message>
    <message>
        <source>Begun on the day, and won later.</source>
        <translation>当天开始，之后获胜。</translation>
    </message>
    <message>
        <source>Won on another day, with help.</source>
        <translation>在其他日期靠协助获胜。</translation>
    </message>
    <message>
        <source>Won on another day.</source>
        <translation>在其他日期获胜。</translation>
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
            <numerusform>坎菲尔德 {date}，{mode}：%Ln步获胜，用时{time}，使用了协助。</numerusform>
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
        <source>Your first win of this deal is the one that counts, and is copied.</source>
        <translation>这个牌局以首次获胜为准，复制的是那次的成绩。</translation>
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
        <source>Once the coach has made a move, the game counts as a loss.</source>
        <translation>只要教练走了一步，本局就记为失败。</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the coach play the solution.</extracomment>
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
        <source>Replace this file?</source>
        <translation>替换此文件？</translation>
    </message>
    <message>
        <source>{file} already exists.</source>
        <translation>{file}已存在。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换</translation>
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
    <message>
        <source>Close it to go back.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened. This names no key, as a player may have none.</extracomment>
        <translation>关闭即可返回。</translation>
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
            <numerusform>先按{pick}，再按%Ln次{more}，最后按{put}。</numerusform>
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
        <source>{key} plays the card at the cursor.</source>
        <translation>按{key}出光标处的牌。</translation>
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
        <source>For column {number}, move the cursor there and press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>要放到第{number}列，把光标移过去，再按{key}。</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>要放到第{number}列，按{key}。</translation>
    </message>
    <message>
        <source>To send the card up, move the cursor to a foundation and press {key}.</source>
        <translation>要收这张牌，把光标移到基础堆，再按{key}。</translation>
    </message>
    <message>
        <source>{key} picks up one more card.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>按{key}多拿一张。</translation>
    </message>
    <message>
        <source>{key} lets go of one card.</source>
        <translation>按{key}少拿一张。</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>按{key}放回手中的牌。</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The classic game of Canfield.</source>
        <translation>经典的坎菲尔德。</translation>
    </message>
    <message>
        <source>An easier game, one card at a time.</source>
        <translation>一次翻一张，更容易。</translation>
    </message>
    <message>
        <source>Only whole columns move.</source>
        <translation>只能整列移动。</translation>
    </message>
    <message>
        <source>The reserve is face up, and you fill empty columns.</source>
        <translation>备用堆是明牌，空列由你来填。</translation>
    </message>
    <message>
        <source>Build in any suit, and go through the stock once.</source>
        <translation>接牌不限花色，牌库只翻一轮。</translation>
    </message>
    <message>
        <source>Build in suit, and go through the stock three times.</source>
        <translation>同花色接牌，牌库可翻三轮。</translation>
    </message>
    <message>
        <source>A column moves onto another only as a whole, though its top card can still go up. Once the reserve is gone, only the waste&apos;s card may fill an empty column. Each draw turns three cards.</source>
        <translation>列与列之间只能整列移动，但末尾的牌仍然可以收。备用堆用完后，空列只能放废牌堆的牌。每次翻三张。</translation>
    </message>
    <message>
        <source>The whole reserve is face up, though only its top card can be played. An empty column is not filled for you: any card that can move may go there. Each draw turns three cards.</source>
        <translation>备用堆全是明牌，但只能出最上面的一张。空列不会自动补牌，任何能移动的牌都可以放进去。每次翻三张。</translation>
    </message>
    <message>
        <source>Columns go down whatever the suit or colour. Each draw turns one card, and you go through the stock only once. To reach a card in the waste again, you must play those on top of it.</source>
        <translation>各列从大到小接牌，不限花色和颜色。每次翻一张，牌库只翻一轮。要再用废牌堆里的某张牌，必须先出掉压在上面的牌。</translation>
    </message>
    <message>
        <source>The four 2s start on the foundations, and each column goes down in one suit. Each draw turns one card, and you go through the stock three times at most.</source>
        <translation>开局时四张2已在基础堆，各列按同一花色从大到小接牌。每次翻一张，牌库最多翻三轮。</translation>
    </message>
    <message>
        <source>{game} is Canfield with these changes.</source>
        <extracomment>{game} is a name such as &quot;Rainbow&quot;. The differences follow.</extracomment>
        <translation>“{game}”与坎菲尔德有以下不同。</translation>
    </message>
    <message>
        <source>You can go through the stock only once.</source>
        <translation>牌库只能翻一轮。</translation>
    </message>
    <message>
        <source>That was your only pass through the stock.</source>
        <translation>牌库仅有的一轮已翻完。</translation>
    </message>
    <message>
        <source>This is the last pass through the stock.</source>
        <translation>这是牌库的最后一轮。</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>牌库的最后一轮已翻完。</translation>
    </message>
    <message>
        <source>This is pass {number} of {count}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>这是第{number}轮，共{count}轮。</translation>
    </message>
    <message>
        <source>That was pass {number} of {count}.</source>
        <translation>第{number}轮已翻完，共{count}轮。</translation>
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
        <source>Line {line}: “{text}” is not one of the games: {other}.</source>
        <extracomment>{other} is a list of the games&apos; English names, which a game file must use.</extracomment>
        <translation>第{line}行：“{text}”不是以下游戏之一：{other}。</translation>
    </message>
    <message>
        <source>Line {line}: in “{text}” the draw must be {other}.</source>
        <extracomment>{text} is a game&apos;s English name, and {other} is 1 or 3.</extracomment>
        <translation>第{line}行：“{text}”的翻牌张数必须是{other}。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a pass of this game, whose last pass is {other}.</source>
        <extracomment>A pass is one time through the stock. {other} is a number.</extracomment>
        <translation>第{line}行：此游戏最多到第{other}轮，不能是“{text}”。</translation>
    </message>
    <message>
        <source>Line {line}: this game does not count the passes through the stock.</source>
        <translation>第{line}行：此游戏不计牌库的轮数。</translation>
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
        <source>Line {line}: {text} is illegal, as columns go down one rank at a time.</source>
        <translation>第{line}行：{text}不合规则，因为各列的点数必须逐张减一。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in suit in this game.</source>
        <translation>第{line}行：{text}不合规则，因为此游戏的各列必须同花色、从大到小排列。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the last pass through the stock is over.</source>
        <translation>第{line}行：“{text}”不合规则，因为牌库的最后一轮已翻完。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only whole columns move in this game.</source>
        <translation>第{line}行：{text}不合规则，因为此游戏只能整列移动。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only the waste&apos;s card may fill an empty column.</source>
        <translation>第{line}行：{text}不合规则，因为空列只能放废牌堆的牌。</translation>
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
        <source>{card} fits column {number}.</source>
        <translation>{card}可放第{number}列。</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {numbers}.</source>
        <translation>{card}可收，也可放第{numbers}列。</translation>
    </message>
    <message>
        <source>{card} fits columns {numbers}.</source>
        <extracomment>{numbers} is such as &quot;1 and 3&quot;.</extracomment>
        <translation>{card}可放第{numbers}列。</translation>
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
        <source>It fits its foundation, and columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>可收，也可放第{numbers}列。</translation>
    </message>
    <message>
        <source>It fits columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>可放第{numbers}列。</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>可放第{number}列。</translation>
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
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>新游戏，{mode}。</translation>
    </message>
    <message>
        <source>Each foundation already has its {rank}.</source>
        <extracomment>{rank} is such as &quot;2&quot;.</extracomment>
        <translation>每个基础堆都已放好{rank}。</translation>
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
        <translation>还找得到有用的走法。</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>游戏已暂停。</translation>
    </message>
    <message>
        <source>The pause is over.</source>
        <translation>游戏继续。</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>已撤销重新开始。</translation>
    </message>
    <message>
        <source>Cards up: {share}.</source>
        <extracomment>How many cards lie on the foundations. {share} is such as &quot;15 of 52&quot;.</extracomment>
        <translation>收牌数：{share}。</translation>
    </message>
    <message>
        <source>The coach finished this game.</source>
        <translation>本局由教练完成。</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>所有牌都已收齐，但本局在战绩中仍记为失败。</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <extracomment>With hints or other answers from the coach.</extracomment>
        <translation>你靠协助赢了！</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>{count} of {all}</source>
        <extracomment>A large figure, such as &quot;15 of 52&quot;. Keep it as short as can be.</extracomment>
        <translation>{all}张中{count}张</translation>
    </message>
    <message>
        <source>Your choices are: {choices}.</source>
        <extracomment>{choices} is a list of buttons, such as &quot;Next game (F2), Records (Ctrl+E)&quot;.</extracomment>
        <translation>你可以选择：{choices}。</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It stays a loss in your records.</source>
        <translation>进行中的一局将关闭，战绩中仍记为失败。</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>放弃进行中的一局将记为失败。</translation>
    </message>
    <message>
        <source>If you deal, your unfinished game of {mode} will count as a loss.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;. That game is not the one on the table.</extracomment>
        <translation>如果发牌，你未完成的那局“{mode}”将记为失败。</translation>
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
        <source>Read with the Up and Down arrow keys. H goes to the next heading, and Shift+H to the one before.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>用上下箭头键阅读。按H跳到下一个标题，按Shift+H跳到上一个。</translation>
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
        <source>Playing with a gamepad</source>
        <translation>用手柄玩</translation>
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
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>各列按红黑交替、从大到小接牌，K可以接在A上。列中的任何一张牌都可以连同压在它上面的牌一起移动。</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>备用堆和废牌堆最上面的牌可以移到基础堆或某一列。</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>“翻三张”每次从牌库翻三张牌到废牌堆，“翻一张”每次翻一张。牌库空了以后再翻牌，废牌堆就会放回牌库，次数不限。</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>如何走牌</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>Throughout the help, write a menu entry, a button or a page just as you translate it there: &quot;New game&quot;, &quot;Continue&quot;, &quot;Hearing&quot;, &quot;Moving&quot;, and those in quotation marks.</extracomment>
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
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in one suit, with the ace following the king. A card on a foundation stays there.</source>
        <translation>发到基础堆的第一张牌决定起始点数。每个基础堆都从这个点数开始，按同一花色从小到大收牌，K之后是A。收了的牌不能再取回。</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>例如起始点数是7，基础堆的顺序就是7、8、9、10、J、Q、K、A、2、3、4、5、6。</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, you can fill it from the waste or from another column.</source>
        <translation>一列空出后，备用堆最上面的牌会立即补入。备用堆用完后，你可以用废牌堆或其他列的牌来填。</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its foundation if it fits there, or else to a column. Click the stock to draw.</source>
        <translation>拖动一张牌，或者先单击它，再单击要放的位置。双击一张牌，能收就收到基础堆，否则放到某一列。单击牌库翻牌。</translation>
    </message>
    <message>
        <source>A right click on a card sends it up to its foundation. A right click on the bare table sends up every card that can go.</source>
        <translation>右键单击一张牌，可把它收到基础堆。右键单击牌桌的空白处，可收走所有可收的牌。</translation>
    </message>
    <message>
        <source>On the keyboard, each column, the reserve and the waste has a key that plays it. To choose the place yourself, first pick the pile up, and then press a column&apos;s key. From a column, as many cards move as will fit. All the keys are listed at the end of this help.</source>
        <translation>在键盘上，每一列、备用堆和废牌堆各有一个出牌键。要自己选位置，先拿起牌，再按某一列的键。从列中移牌时，能放几张就移几张。所有按键都列在本帮助的最后。</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick cards up or put them down where it is.</source>
        <translation>也可以用箭头键移动光标，在光标处拿起或放下牌。</translation>
    </message>
    <message>
        <source>Undo takes moves back, right to the start if you like. Straight after a restart, it returns you to where you were.</source>
        <translation>“撤销”可以一步步退回，直到开局。刚重新开始时撤销，会回到之前的局面。</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when every card that could be built on it is already up. Cards of the base rank go straight up.</source>
        <translation>一张牌不再有用时，也就是能接在它上面的牌都已收起时，自动收牌就会收起它。起始点数的牌会直接收起。</translation>
    </message>
    <message>
        <source>In games that draw three cards, auto-play leaves the waste alone, because taking a card from it changes which cards you can reach later. A waste card that fits its foundation gets a small mark, and the choice is yours.</source>
        <translation>在每次翻三张的游戏中，自动收牌不动废牌堆，因为从中取走一张牌，会改变之后能翻到哪些牌。可收的废牌会带一个小标记，收不收由你决定。</translation>
    </message>
    <message>
        <source>Auto-finish makes the last moves for you, once the reserve has one card at most, and drawing and sending cards up are enough to win.</source>
        <translation>当备用堆最多只剩一张，而且只靠翻牌和收牌就能赢时，自动完成会替你走完最后几步。</translation>
    </message>
    <message>
        <source>Leave a card in its column while a reserve card could go on it, even if it fits its foundation.</source>
        <translation>只要备用牌还可能接在某张牌上，就把那张牌留在列中，即使它已经可收。</translation>
    </message>
    <message>
        <source>In Draw 3, each card that you take from the waste changes which cards come to the top the next time through the stock. To reach a buried card, take one that comes before it.</source>
        <translation>在“翻三张”中，每从废牌堆取走一张牌，下一轮翻到最上面的牌就会改变。想用被压住的牌，就先取走一张排在它前面的牌。</translation>
    </message>
    <message>
        <source>A hint shows a move that leads to a win, so you can win by following the hints. To see the plan behind one, choose “Why?” or press the hint&apos;s key again. If the coach finds no win, it says so.</source>
        <translation>提示给出的是通向胜利的一步，所以一直按提示走就能赢。想看背后的思路，请选择“为什么？”或再按一次提示键。如果教练找不到获胜的走法，会直接告诉你。</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” at any time. If you cannot, the coach offers to take you back to where you could. A win after any of this counts as a win with help, and cannot set your best time or fewest moves.</source>
        <translation>随时可以选择“还能赢吗？”。如果赢不了，教练可以带你回到能赢的局面。用过这些功能再获胜，算靠协助获胜，不计入最短用时和最少步数。</translation>
    </message>
    <message>
        <source>“Review this game” shows which moves were mistakes, what was only luck, and where a game was lost. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>“复盘本局”会指出哪几步是失误、哪些只是运气，以及输在哪里。你可以逐步查看，并从任意一步接着玩，作为练习。复盘还没结束的一局，也算使用协助。</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. Once it has made a move, the game counts as a loss.</source>
        <translation>教练还可以演示完整的解法。只要教练走了一步，本局就记为失败。</translation>
    </message>
    <message>
        <source>“Puzzles” in the Coach menu gives you short problems to solve. Some come from your own mistakes. Your game waits meanwhile.</source>
        <translation>“教练”菜单中的“残局”提供简短的题目，有些来自你自己的失误。解题期间，你的游戏会保留。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Canfield&apos;s relatives</source>
        <extracomment>A heading: the card games that are like Canfield, not the man&apos;s family.</extracomment>
        <translation>坎菲尔德的同类游戏</translation>
    </message>
    <message>
        <source>New game also offers four games that are like Canfield, each with its own records. Their deals can be won too.</source>
        <translation>“新游戏”中还有四种与坎菲尔德相似的游戏，各有各的战绩。它们的牌局也都能赢。</translation>
    </message>
    <message>
        <source>A game counts from your first move. If you deal a new game of the same kind before it is over, it counts as a loss. Restarting is not a loss: the same game and its clock go on.</source>
        <translation>从你走第一步起，这一局就计入战绩。如果没结束就开始同一种游戏的新一局，这一局会记为失败。重新开始不算失败：还是同一局，计时也会继续。</translation>
    </message>
    <message>
        <source>If you turn to another kind of game, or to a daily deal, your unfinished game waits for you. To go back to it, choose its kind in New game, and then Continue.</source>
        <translation>改玩另一种游戏或每日牌局时，未完成的那一局会保留。要回去，请在“新游戏”中选择那种游戏，再选择“继续”。</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone. Begin it on the day, and winning it extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>今日牌局人人相同。当天开始并最终获胜，就能延续每日连胜。以前的牌局可以从日历中打开。</translation>
    </message>
    <message>
        <source>“Share and back up” in the Game menu can save your records, games and settings as one file, and restore them.</source>
        <translation>“游戏”菜单中的“分享与备份”可以把战绩、游戏和设置存为一个文件，也可以从中恢复。</translation>
    </message>
    <message>
        <source>With a screen reader, each move is answered by one message that tells all that it did. In the Accessibility menu, “Ask about the table” describes the cards without moving the cursor, and “Change the keys” lets you choose your own keys.</source>
        <translation>使用屏幕阅读器时，每走一步都有一条消息说明全部变化。在“无障碍”菜单中，“查询牌桌”不用移动光标就能报出牌面，“更改按键”可以自定义按键。</translation>
    </message>
    <message>
        <source>Without a screen reader, choose “Speak aloud” in the same menu. The game&apos;s own voice then reads the messages, the menus, the other windows and this help. For a braille display, the Hearing page of the settings has short messages.</source>
        <translation>没有屏幕阅读器时，请在同一菜单中选择“朗读”。内置语音就会读出消息、菜单、其他窗口和本帮助。使用盲文点显器时，可在设置的“听觉”页选用简短消息。</translation>
    </message>
    <message>
        <source>The keys work from the toolbar and the buttons too. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>焦点在工具栏或按钮上时，按键同样有效。在各列之后按Tab会离开牌桌，按Esc可回到牌桌或关闭牌桌上的消息。</translation>
    </message>
    <message>
        <source>A switch is a single large button. Turn switch play on in the welcome window, or on the Moving page of the settings. With one switch, the choices are offered in turn and a press takes one. With two, one goes to the next choice and the other takes it.</source>
        <translation>开关是一个单独的大按钮。可以在欢迎页或设置的“操作”页开启开关控制。用一个开关时，选项轮流出现，按一下即选定。用两个时，一个转到下一项，另一个选定。</translation>
    </message>
    <message>
        <source>The moves come first, then a hint, undo and more choices. The switches also work every menu and window, the lesson and the review.</source>
        <translation>先出现的是各种走法，然后是提示、撤销和更多选项。开关也能操作所有菜单和窗口，以及教程和复盘。</translation>
    </message>
    <message>
        <source>Deal: one shuffle of the cards. Each has a number, so that it can be played again.</source>
        <translation>牌局：一次洗牌的结果。每个牌局都有编号，可以再玩。</translation>
    </message>
    <message>
        <source>Rank: a card&apos;s number or picture, such as 7 or queen.</source>
        <translation>点数：牌上的数字或字母，例如7或Q。</translation>
    </message>
    <message>
        <source>Cursor: the mark that the arrow keys move from pile to pile.</source>
        <translation>光标：用箭头键在各牌堆之间移动的标记。</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that Canfield picks for you can be won.</source>
        <translation>把52张牌全部收到四个基础堆。坎菲尔德为你挑选的每个牌局都能赢。</translation>
    </message>
    <message>
        <source>The top card of the reserve or of the waste can go up to a foundation, or wait in a column. When no card fits, draw from the stock.</source>
        <translation>备用堆或废牌堆最上面的牌可以收到基础堆，也可以暂放在列中。无牌可出时，就从牌库翻牌。</translation>
    </message>
    <message>
        <source>Drag a card to move it, and click the stock to draw. For a five-minute lesson, choose “Learn to play” in the Help menu.</source>
        <translation>拖动即可移牌，单击牌库即可翻牌。选择“帮助”菜单中的“新手教程”，五分钟就能学会。</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>游戏自动完成的操作</translation>
    </message>
    <message>
        <source>You are told when no useful move is left. Auto-play and auto-finish can be switched off in the settings.</source>
        <translation>找不到有用的走法时，游戏会告诉你。自动收牌和自动完成都可以在设置中关闭。</translation>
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
        <translation>备用堆有12张牌看不见，能接牌的只有四列，而在“翻三张”中，牌库每三张牌只能拿到一张。随机洗出的牌局在“翻三张”中有近三成根本无法获胜。“新游戏”已排除这些牌局，但走错一步仍可能输掉。</translation>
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
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>别把起始点数的牌压住：不收这张牌，该花色就无法开始。</translation>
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
        <source>Records</source>
        <translation>战绩</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>每一步都会保存，所以你可以随时退出，以后接着玩。从文件打开的游戏不计入战绩。</translation>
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
        <source>Playing with switches</source>
        <translation>开关控制</translation>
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
        <source>Pass: one trip through the whole stock.</source>
        <translation>轮：把整个牌库翻一遍。</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>备用堆：由13张牌组成的牌堆，只有最上面一张正面朝上。</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>牌库：背面朝上、用来翻牌的牌堆。</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>废牌堆：翻出的牌正面朝上放在这里，只能出最上面的一张。</translation>
    </message>
    <message>
        <source>New game has three levels.</source>
        <translation>“新游戏”有三档难度。</translation>
    </message>
    <message>
        <source>If you choose “Grows with you”, you move up a level when you have won three of your last five games without help. For the easiest start, choose it with Draw 1.</source>
        <translation>如果选择“循序渐进”，最近五局中独立赢下三局，难度就会升一档。想从最简单的开始，请同时选择“翻一张”。</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>这样能腾出一张备用牌。</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>这样备用堆的{card}就有位置了。</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}, then send up the {under}.</source>
        <extracomment>To send a card up is to move it to its foundation. {source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>把第{source}列的{card}移到第{target}列，再收{under}。</translation>
    </message>
    <message>
        <source>Draw until you can move the {card} to column {target}.</source>
        <extracomment>The player is to draw until that card is on top of the waste, and then move it.</extracomment>
        <translation>翻到{card}，把它移到第{target}列。</translation>
    </message>
    <message>
        <source>Draw until you can send the {card} up.</source>
        <translation>翻到{card}，把它收起。</translation>
    </message>
    <message>
        <source>Move the {card} from the reserve to column {target}.</source>
        <translation>把备用堆的{card}移到第{target}列。</translation>
    </message>
    <message>
        <source>Send the {card} up from the reserve.</source>
        <translation>收备用堆的{card}。</translation>
    </message>
    <message>
        <source>Move the {card} from the waste to column {target}.</source>
        <translation>把废牌堆的{card}移到第{target}列。</translation>
    </message>
    <message>
        <source>Send the {card} up from the waste.</source>
        <translation>收废牌堆的{card}。</translation>
    </message>
    <message>
        <source>Send the {card} up from column {source}.</source>
        <translation>收第{source}列的{card}。</translation>
    </message>
    <message>
        <source>Move all of column {source} onto column {target}.</source>
        <translation>把第{source}列整列移到第{target}列。</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}.</source>
        <extracomment>Any cards that lie on {card} go with it.</extracomment>
        <translation>把第{source}列的{card}移到第{target}列。</translation>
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
        <translation>翻牌两次。</translation>
    </message>
    <message>
        <source>Draw once.</source>
        <translation>翻牌一次。</translation>
    </message>
    <message>
        <source>That uncovers the next reserve card.</source>
        <extracomment>The reason for a move, as are all that begin with &quot;That&quot;.</extracomment>
        <translation>这样能露出下一张备用牌。</translation>
    </message>
    <message>
        <source>That clears the reserve.</source>
        <translation>这样备用堆就清空了。</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>这样能空出一列。</translation>
    </message>
    <message>
        <source>That starts a foundation.</source>
        <translation>这样能开一个新的基础堆。</translation>
    </message>
    <message>
        <source>Every card that builds on it is already up.</source>
        <extracomment>&quot;It&quot; is the card that goes to its foundation, and so is no loss to the columns.</extracomment>
        <translation>能接在它上面的牌都已收起。</translation>
    </message>
    <message>
        <source>That makes a place for the {card}.</source>
        <translation>这样{card}就有位置了。</translation>
    </message>
    <message>
        <source>That builds down towards the reserve&apos;s {card}.</source>
        <extracomment>More cards will be built on that column, and then {card}.</extracomment>
        <translation>这是为接上备用堆的{card}做准备。</translation>
    </message>
    <message>
        <source>That builds towards the {card} in column {number}.</source>
        <extracomment>{card} heads column {number}, and will move onto the column that is being built.</extracomment>
        <translation>这是为接上第{number}列的{card}做准备。</translation>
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
        <translation>这样会露出{card}，可以接到某一列。</translation>
    </message>
    <message>
        <source>That makes the {card} reachable next time round.</source>
        <extracomment>Draws will bring it to the top of the waste, the next time through the stock.</extracomment>
        <translation>这样下一轮就能翻到{card}。</translation>
    </message>
    <message>
        <source>It then goes up by itself.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. Auto-play sends it up as soon as it is drawn.</extracomment>
        <translation>它随后会自动收起。</translation>
    </message>
    <message>
        <source>Moving it to column {target} would lose the game.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. The hint gives that card another move.</extracomment>
        <translation>把它移到第{target}列会输。</translation>
    </message>
    <message>
        <source>Sending it up would lose the game.</source>
        <comment>of {card}</comment>
        <translation>把它收起会输。</translation>
    </message>
    <message>
        <source>Moving the {card} to column {target} would lose.</source>
        <extracomment>&quot;Lose&quot; is &quot;lose the game&quot;.</extracomment>
        <translation>把{card}移到第{target}列会输。</translation>
    </message>
    <message>
        <source>Sending the {card} up would lose the game.</source>
        <translation>收{card}会输。</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <extracomment>A new card is one that the player has not seen yet.</extracomment>
        <translation>这样会翻出一张可出的新牌。</translation>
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
    <message>
        <source>Up arrow</source>
        <extracomment>The name of a key, as in &quot;Press Up arrow.&quot; So are the other three.</extracomment>
        <translation>上箭头</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>下箭头</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>左箭头</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>右箭头</translation>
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
        <source>“{action}” now has no key.</source>
        <translation>“{action}”现在没有按键。</translation>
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
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 15: The base rank.&quot;</extracomment>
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
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.
----------
{button} is the text of a button, such as &quot;Start&quot;.</extracomment>
        <translation>{button}：按{key}。</translation>
    </message>
    <message>
        <source>One switch goes to the next choice, and the other takes it.</source>
        <translation>一个开关转到下一项，另一个选定。</translation>
    </message>
    <message>
        <source>Nothing was left to decide, so the ending played itself.</source>
        <translation>已经没有要做的选择，所以最后几步自动完成了。</translation>
    </message>
    <message>
        <source>Your own game waits where you left it.</source>
        <translation>你自己的那一局仍保留着。</translation>
    </message>
    <message>
        <source>Next comes a real deal, and an easy one. It is Draw 1: the stock turns one card at a time, so you can reach them all.</source>
        <translation>接下来是一个简单的正式牌局，玩的是“翻一张”：牌库每次只翻一张，所以每张牌都能翻到。</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>回到你的游戏</translation>
    </message>
    <message>
        <source>{left} and {right} move a cursor over the piles, and the {ask} key tells what you can do there.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>按{left}和{right}在各牌堆之间移动光标，按{ask}键可知道在那里能做什么。</translation>
    </message>
    <message>
        <source>Press {hint} for the hint. To play it, press {play}.</source>
        <extracomment>Each placeholder is a key, or a gamepad&apos;s button.</extracomment>
        <translation>按{hint}获取提示，按{play}照着走。</translation>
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
        <source>Move the cursor to it with {left} and {right}, then press {play_cursor}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button. &quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>用{left}和{right}把光标移到这张牌，再按{play_cursor}。</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>按{piles}出各堆的牌。按{draw}翻牌，按{ask}查询各堆最上面的牌，按{hint}获取提示。</translation>
    </message>
    <message>
        <source>{piles} plays the card at the cursor. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button.</extracomment>
        <translation>按{piles}出光标处的牌。按{draw}翻牌。按{ask}查询最上面的牌，按{hint}获取提示。</translation>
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
        <source>Choose “Can I still win?” in the toolbar or the Coach menu.</source>
        <translation>在工具栏或“教练”菜单中选择“还能赢吗？”。</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>“提示”和“撤销”都在工具栏中。</translation>
    </message>
    <message>
        <source>Keep tapping the stock, even when it is empty.</source>
        <translation>继续轻点牌库，空了也接着点。</translation>
    </message>
    <message>
        <source>Keep clicking the stock, even when it is empty.</source>
        <translation>继续单击牌库，空了也接着点。</translation>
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
        <source>The base rank</source>
        <translation>起始点数</translation>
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
        <source>Changing your mind</source>
        <translation>改变主意</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns.</source>
        <translation>把52张牌全部收到四个基础堆就赢了。牌来自有13张牌的备用堆，以及牌库；牌库的牌要先翻到废牌堆。途中可以把牌暂放在四列里。</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank: 7 in this deal. Every foundation starts with a 7, then takes that suit&apos;s 8, and so on.</source>
        <translation>发到基础堆的第一张牌决定起始点数，本局是7。每个基础堆都从7开始，再收同花色的8，依此类推。</translation>
    </message>
    <message>
        <source>A card that cannot go up to a foundation yet can wait in a column, on a card one rank higher: red on black, or black on red.</source>
        <translation>还不能收的牌可以暂放在列中，接在点数比它大1的牌上：红接黑，黑接红。</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste.</source>
        <translation>牌库背面朝上，每次翻三张到废牌堆。</translation>
    </message>
    <message>
        <source>Move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>把方块Q移到第2列的黑桃K上。</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. You can take back any move.</source>
        <translation>这样可以，不过备用堆的红桃Q本来也能放在这里。任何一步都可以撤销。</translation>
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
        <source>Move the jack of clubs onto the queen of hearts.</source>
        <translation>把梅花J移到红桃Q上。</translation>
    </message>
    <message>
        <source>When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>不知道怎么走时，提示会给出通向胜利的一步。</translation>
    </message>
    <message>
        <source>Ask for a hint, and make its move.</source>
        <translation>获取提示，然后照着走。</translation>
    </message>
    <message>
        <source>Turning the waste over</source>
        <extracomment>The waste is turned face down, and becomes the stock again.</extracomment>
        <translation>把废牌放回牌库</translation>
    </message>
    <message>
        <source>When the stock is empty, one more draw turns the waste over, as often as you like. You took a card out, so other cards will come to the top.</source>
        <translation>牌库空了再翻一次，废牌就会放回牌库，次数不限。你取走过一张牌，所以这次翻到最上面的牌会不一样。</translation>
    </message>
    <message>
        <source>Go through the stock and round again, until the 7 of diamonds shows.</source>
        <translation>翻完牌库，再翻下一轮，直到出现方块7。</translation>
    </message>
    <message>
        <source>Going up by itself</source>
        <extracomment>A step&apos;s title: a card goes to its foundation by auto-play.</extracomment>
        <translation>自动收牌</translation>
    </message>
    <message>
        <source>A card that the columns cannot need goes up by itself, as both black 7s did. The rest of the reserve waits only for the last 7.</source>
        <translation>各列用不上的牌会自动收起，两张黑色的7就是这样。备用堆剩下的牌只等最后一张7了。</translation>
    </message>
    <message>
        <source>Move the 7 of diamonds to the empty foundation.</source>
        <translation>把方块7移到空的基础堆。</translation>
    </message>
    <message>
        <source>An empty column</source>
        <translation>空列</translation>
    </message>
    <message>
        <source>The reserve is used up, so an empty column now stays empty until you fill it. Any card from the waste may go there.</source>
        <translation>备用堆用完了，空列会一直空着，等你来填。废牌堆翻出的任何牌都可以放进去。</translation>
    </message>
    <message>
        <source>Move the 3 of hearts from the waste into column 3.</source>
        <translation>把废牌堆的红桃3移到第3列。</translation>
    </message>
    <message>
        <source>Asking the coach</source>
        <translation>问教练</translation>
    </message>
    <message>
        <source>A wrong move can lose a deal. The coach can tell you if that has happened, and take you back to where you could win.</source>
        <translation>走错一步就可能输掉一局。教练能告诉你是否已经走错，并带你回到能赢的局面。</translation>
    </message>
    <message>
        <source>Ask whether you can still win.</source>
        <translation>问问还能不能赢。</translation>
    </message>
    <message>
        <source>The ending</source>
        <extracomment>A step&apos;s title: the last moves of a game.</extracomment>
        <translation>收尾</translation>
    </message>
    <message>
        <source>Once drawing and sending cards up are enough to win, the ending plays itself.</source>
        <translation>只靠翻牌和收牌就能赢时，最后几步会自动完成。</translation>
    </message>
    <message>
        <source>Your turn: play what fits, and draw when nothing does. Four moves can win.</source>
        <translation>轮到你了：有牌可出就出，没有就翻牌。四步就能赢。</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>已经找不到有用的走法。哪一局都可能遇到这种情况：撤销几步，或再试一次。</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time.</extracomment>
        <translation>翻三张</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>The name of the mode in which the stock turns one card at a time.</extracomment>
        <translation>翻一张</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>The name of a game: Canfield by stricter rules.</extracomment>
        <translation>严格版</translation>
    </message>
    <message>
        <source>Superior</source>
        <extracomment>The name of a game, also known as Superior Canfield.</extracomment>
        <translation>高级版</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>The name of a game, in which the colours mix.</extracomment>
        <translation>彩虹</translation>
    </message>
    <message>
        <source>Storehouse</source>
        <extracomment>The name of a game, after its reserve.</extracomment>
        <translation>仓库</translation>
    </message>
    <message>
        <source>One pass</source>
        <extracomment>A label: the stock is gone through only once.</extracomment>
        <translation>仅一轮</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <extracomment>A label. A pass is one time through the stock.</extracomment>
        <translation>第{number}轮，共{count}轮</translation>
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
        <extracomment>The player has drawn round the stock, or to its end, looking for a card to play.</extracomment>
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
    <message>
        <source>That only moves it from one {rank} to another.</source>
        <extracomment>Said after a move that gains nothing: the cards lay on one king, and now lie on another.</extracomment>
        <translation>这只是从一张{rank}挪到另一张上。</translation>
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
    <message numerus="yes">
        <source>%Ln draw(s) found nothing, but there is a move on the table.</source>
        <extracomment>The player has drawn round the stock, and found no card to play there.</extracomment>
        <translation>
            <numerusform>翻了%Ln次，无牌可出，但牌桌上还有牌可走。</numerusform>
        </translation>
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
    <message>
        <source>{card} back from column {number}.</source>
        <extracomment>The card was drawn and built on that column, and both have been undone.</extracomment>
        <translation>{card}从第{number}列退回。</translation>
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
        <source>Grows with you: gentle, then fair, then hard</source>
        <extracomment>A level that rises as the player wins. The three words are the other levels&apos; names.</extracomment>
        <translation>循序渐进：从轻松到适中，再到困难</translation>
    </message>
    <message>
        <source>Any deal that can be won</source>
        <extracomment>In the list of levels: a deal of whatever difficulty.</extracomment>
        <translation>任意能赢的牌局</translation>
    </message>
    <message>
        <source>Gentle: the obvious moves win</source>
        <extracomment>A level of difficulty. Making the first obvious move each time wins such a deal.</extracomment>
        <translation>轻松：顺手走就能赢</translation>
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
        <source>Continue</source>
        <extracomment>A button: to go on with the unfinished game of the kind that is chosen.</extracomment>
        <translation>继续</translation>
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
        <translation>编号留空，就会发一个能赢的牌局。</translation>
    </message>
    <message>
        <source>Choose Continue to go back to your unfinished game.</source>
        <extracomment>&quot;Continue&quot; is the button of that name.</extracomment>
        <translation>选择“继续”可回到未完成的那一局。</translation>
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
        <source>The restore of a backup was interrupted, and has now been finished.</source>
        <translation>备份的恢复曾被中断，现已完成。</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, so nothing has changed.</source>
        <translation>备份的恢复被中断，因此没有任何更改。</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>设置文件中的以下按键或操作无法识别，已忽略：{names}。</translation>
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
    <name>Pad</name>
    <message>
        <source>Done</source>
        <extracomment>A button: the player has finished typing with a gamepad.</extracomment>
        <translation>完成</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>The keys of a keyboard on the screen.</extracomment>
        <translation>字符</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The character between two words.</extracomment>
        <translation>空格</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <extracomment>A joystick&apos;s button, in place of a key, as in &quot;Press Button 3.&quot;</extracomment>
        <translation>按钮{number}</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <extracomment>In place of a key, as in &quot;Press D-pad up&quot;. The D-pad is a gamepad&apos;s cross of arrows.</extracomment>
        <translation>十字键上</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>十字键下</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>十字键左</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>十字键右</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>The shape on a button of a PlayStation&apos;s gamepad. So are Circle, Square and Triangle.</extracomment>
        <translation>叉号键</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>圆圈键</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>方形键</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角键</translation>
    </message>
    <message>
        <source>Plug a gamepad or a joystick in at any time. The D-pad or the left stick moves the cursor, and {start} opens the menus.</source>
        <extracomment>In these paragraphs, each placeholder is the name of a gamepad&apos;s button.</extracomment>
        <translation>随时可以接入手柄或摇杆。用十字键或左摇杆移动光标，按{start}打开菜单。</translation>
    </message>
    <message>
        <source>While you hold cards, {east} puts them back. While a hint shows, {north} plays it. To get from the cards to the buttons on the screen, press {down}, or {west} in a review.</source>
        <translation>手中有牌时，按{east}放回。显示提示时，按{north}照着走。要从牌移到屏幕上的按钮，按{down}；复盘时则按{west}。</translation>
    </message>
    <message>
        <source>In a menu or a window, {south} chooses and {east} goes back. {left_shoulder} and {right_shoulder} turn the pages, and {left_trigger} and {right_trigger} take you out of a long list. Where you can type, {south} opens a keyboard on the screen.</source>
        <translation>在菜单或窗口中，按{south}选定，按{east}返回。按{left_shoulder}和{right_shoulder}翻页，按{left_trigger}和{right_trigger}跳出长列表。在可以输入的地方，按{south}打开屏幕键盘。</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s), {which}</source>
        <extracomment>{which} is such as &quot;Pass 2 of 3&quot;.</extracomment>
        <translation>
            <numerusform>牌库，%Ln张，{which}</numerusform>
        </translation>
    </message>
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
    <message>
        <source>{card}, card {number} of the reserve</source>
        <extracomment>A card of a reserve that lies face up. Its top card is number 1.</extracomment>
        <translation>{card}，备用堆第{number}张</translation>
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
        <source>Stock, empty, no more draws</source>
        <translation>牌库，空，不能再翻牌</translation>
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
（%）=（百分比）
不了=不瞭
了解=瞭解
为准=围准
长列表=常列表</translation>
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
        <translation>残局</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: to pass on to the next puzzle.</extracomment>
        <translation>跳过</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: to leave the puzzles.</extracomment>
        <translation>退出</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>再试一次</translation>
    </message>
    <message>
        <source>Play Draw 3</source>
        <translation>玩翻三张</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>下一个残局</translation>
    </message>
    <message>
        <source>Press {key} to hear which cards you will draw.</source>
        <translation>按{key}可听接下来会翻到哪些牌。</translation>
    </message>
    <message>
        <source>A moment from one of your games</source>
        <translation>你玩过的一个局面</translation>
    </message>
    <message>
        <source>Puzzle {number} (solved so far: {count})</source>
        <extracomment>{count} is how many puzzles the player has solved at the first try.</extracomment>
        <translation>残局{number}（已解出{count}个）</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>This and the next three are titles, without a full stop.</extracomment>
        <translation>解出来了</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>这样不对</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>找出更好的走法</translation>
    </message>
    <message>
        <source>Free the reserve card</source>
        <translation>腾出备用牌</translation>
    </message>
    <message>
        <source>The coach finds no fault with that move.</source>
        <translation>教练认为这一步没问题。</translation>
    </message>
    <message>
        <source>Well done, the {card} is free.</source>
        <translation>漂亮，{card}腾出来了。</translation>
    </message>
    <message>
        <source>That move clearly lowers your chance of winning.</source>
        <translation>这一步明显降低了胜算。</translation>
    </message>
    <message>
        <source>Now the {card} can never leave the reserve.</source>
        <translation>这下{card}再也出不了备用堆了。</translation>
    </message>
    <message>
        <source>That is the right idea. Keep going.</source>
        <translation>思路对了，继续。</translation>
    </message>
    <message>
        <source>Try this: {move}</source>
        <extracomment>{move} is a whole sentence, such as &quot;Draw.&quot;</extracomment>
        <translation>试试这样：{move}</translation>
    </message>
    <message>
        <source>You played this: {move} There is a better move.</source>
        <extracomment>{move} is a whole sentence, such as &quot;2 of diamonds to column 3.&quot;</extracomment>
        <translation>你当时走的是：{move}还有更好的走法。</translation>
    </message>
    <message>
        <source>Get the {card} out of the reserve. Take care, as the obvious move loses.</source>
        <translation>把{card}从备用堆腾出来。小心，最显眼的那一步会输。</translation>
    </message>
    <message>
        <source>Draw 3 turns three cards at once, and only the top one can be played. Taking a card changes which ones come to the top the next time through the stock.</source>
        <translation>“翻三张”每次翻开三张牌，只有最上面的一张能出。取走一张牌，下一轮翻到最上面的牌就会改变。</translation>
    </message>
    <message>
        <source>Before you send a card up, ask what you could still build on it.</source>
        <translation>收一张牌之前，先想想还有什么牌要接在它上面。</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit the same place. Ask which of them does more for you.</source>
        <translation>点数和颜色相同的两张牌能放在同一处。想想哪一张对你更有利。</translation>
    </message>
    <message>
        <source>Part of a column can move to another, to uncover a card that you need.</source>
        <translation>可以把一列的一部分移到另一列，露出你需要的牌。</translation>
    </message>
    <message>
        <source>You need not play a waste card just because it fits. It can be in the way.</source>
        <translation>废牌能出也不一定要出，它可能会挡路。</translation>
    </message>
    <message>
        <source>When you take a card from the waste, other cards come to the top the next time through the stock.</source>
        <translation>从废牌堆取走一张牌，下一轮翻到最上面的就是别的牌。</translation>
    </message>
    <message>
        <source>A waste card that you draw past may not come to the top again.</source>
        <translation>翻过去的废牌，可能不会再出现在最上面。</translation>
    </message>
    <message>
        <source>Before you play the reserve card, make room for the one under it.</source>
        <translation>出备用牌之前，先给它下面那张留好位置。</translation>
    </message>
    <message>
        <source>If a move can wait, look through the stock before you make it.</source>
        <translation>如果某一步不急着走，就先把牌库翻看一遍。</translation>
    </message>
    <message>
        <source>Look at every move before you choose one.</source>
        <translation>先看遍所有走法，再做选择。</translation>
    </message>
    <message>
        <source>Next pass through the stock</source>
        <extracomment>A heading over cards in groups of three. A pass is one time through the stock.</extracomment>
        <translation>牌库的下一轮</translation>
    </message>
    <message>
        <source>The rest of this pass</source>
        <translation>本轮剩余的牌</translation>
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
        <extracomment>A column heading: how many cards a draw turns, 3 or 1.</extracomment>
        <translation>翻牌张数</translation>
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
        <source>Points lost per game</source>
        <extracomment>A column heading: percentage points of the chance to win that mistakes cost.</extracomment>
        <translation>每局损失百分点</translation>
    </message>
    <message>
        <source>The cost of your mistakes over time</source>
        <translation>失误代价的变化</translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start}至{end}</translation>
    </message>
    <message>
        <source>Practise it with puzzles</source>
        <extracomment>A button that opens puzzles for the player&apos;s commonest kind of mistake.</extracomment>
        <translation>用残局练习</translation>
    </message>
    <message>
        <source>Going by your recent mistakes, this is the skill to practise: {skill}.</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>从最近的失误来看，你该练习的是：{skill}。</translation>
    </message>
    <message>
        <source>There are too few games for a chart. It appears once you have finished {count}.</source>
        <extracomment>{count} is a number of games.</extracomment>
        <translation>局数太少，还画不出图表。完成{count}局后就会显示。</translation>
    </message>
    <message numerus="yes">
        <source>In your latest games, mistakes cut your chance of winning by %Ln percentage point(s) per game. At the start of this chart, the figure was {then}.</source>
        <extracomment>{then} is a number of percentage points too.</extracomment>
        <translation>
            <numerusform>最近几局中，失误使你的胜算平均每局降低%Ln个百分点。图表开始时是{then}个百分点。</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win, with and without help, as time goes by.</source>
        <translation>结束一局后，这张图会显示你靠协助和独立获胜的比例如何随时间变化。</translation>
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
        <translation>靠协助仍失败</translation>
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
        <source>Game</source>
        <extracomment>Before a list of the games, such as &quot;Draw 3&quot; and &quot;Rainbow&quot;.
----------
A column heading: Canfield, or the name of a relative such as Rainbow.</extracomment>
        <translation>游戏</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>难度</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>A page: what the player&apos;s mistakes cost, over time.</extracomment>
        <translation>失误</translation>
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
        <source>Export all your games</source>
        <translation>导出所有游戏</translation>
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
        <source>Counts for a streak</source>
        <extracomment>Of a daily deal that was begun on its own date, and won.</extracomment>
        <translation>计入连胜</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>Of a daily deal that waits where the player left it.</extracomment>
        <translation>未完成</translation>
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
        <translation>靠协助获胜</translation>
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
        <translation>使用协助</translation>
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
        <source>The rules of this game do not let you go through the stock again.</source>
        <translation>按此游戏的规则，牌库不能再翻一轮了。</translation>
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
        <source>{card} can&apos;t go there: only whole columns move in this game.</source>
        <translation>{card}不能放到那里：此游戏只能整列移动。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: an empty column takes only the waste&apos;s card.</source>
        <translation>{card}不能放到那里：空列只能放废牌堆的牌。</translation>
    </message>
    <message>
        <source>{card} is covered: only the reserve&apos;s top card plays.</source>
        <translation>{card}被压住了：备用堆只能出最上面的牌。</translation>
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
        <source>{card} can&apos;t go on column {number}: it needs {next}.</source>
        <extracomment>&quot;It&quot; is the column. {next} is a card.</extracomment>
        <translation>{card}不能放到第{number}列：需要{next}。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs any {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card}不能放到第{number}列：需要任意花色的{rank}。</translation>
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
        <source>The coach found no earlier point from which this game can be won.</source>
        <translation>教练在之前的局面中没找到能赢的。</translation>
    </message>
    <message>
        <source>The coach could not be started, so there is no answer.</source>
        <translation>教练无法启动，所以无法回答。</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>当前局面没有已知的解法，无法演示。</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>现在不能这样做。</translation>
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
        <source>Chance to win</source>
        <extracomment>The line of a chart: the estimated chance to win.</extracomment>
        <translation>胜算</translation>
    </message>
    <message>
        <source>Moves played</source>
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
        <source>Continue your practice</source>
        <extracomment>A button: back to a practice game that was left for the review.</extracomment>
        <translation>继续练习</translation>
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
        <source>Close the review?</source>
        <translation>关闭复盘？</translation>
    </message>
    <message>
        <source>Your practice is not finished, and closing the review ends it.</source>
        <translation>练习还没完成，关闭复盘会结束练习。</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>关闭复盘</translation>
    </message>
    <message>
        <source>There is no other turning point that way.</source>
        <extracomment>The player asked for the previous or the next mistake, stroke of luck or the like.</extracomment>
        <translation>那个方向没有别的转折点了。</translation>
    </message>
    <message>
        <source>The review has no mistake to explain here.</source>
        <translation>这里没有需要讲解的失误。</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>正在复盘…</translation>
    </message>
    <message>
        <source>You made no clear mistake, and the cards fell kindly.</source>
        <extracomment>&quot;The cards fell&quot; is about the luck of the cards that turned up, here and below.</extracomment>
        <translation>你没有明显失误，牌运也不错。</translation>
    </message>
    <message>
        <source>You made no clear mistake, and your luck was average.</source>
        <translation>你没有明显失误，牌运一般。</translation>
    </message>
    <message>
        <source>You made no clear mistake, but the cards fell badly.</source>
        <translation>你没有明显失误，但牌运不佳。</translation>
    </message>
    <message>
        <source>You played well, and the cards fell kindly.</source>
        <translation>你玩得很好，牌运也不错。</translation>
    </message>
    <message>
        <source>You played well, and your luck was average.</source>
        <translation>你玩得很好，牌运一般。</translation>
    </message>
    <message>
        <source>You played well, but the cards fell badly.</source>
        <translation>你玩得很好，但牌运不佳。</translation>
    </message>
    <message>
        <source>The cards fell kindly, but you gave chances away.</source>
        <extracomment>To give chances away is to lower one&apos;s chance to win by weak moves.</extracomment>
        <translation>牌运不错，但你错失了机会。</translation>
    </message>
    <message>
        <source>Your luck was average, but you gave chances away.</source>
        <translation>牌运一般，但你错失了机会。</translation>
    </message>
    <message>
        <source>You gave chances away, and the cards fell badly too.</source>
        <translation>你错失了机会，牌运也不佳。</translation>
    </message>
    <message>
        <source>How this game went depends on whether auto-play was on.</source>
        <translation>如何评价本局，取决于当时是否开启了自动收牌。</translation>
    </message>
    <message>
        <source>Your only clear mistake was move {number}.</source>
        <translation>你唯一的明显失误是第{number}步。</translation>
    </message>
    <message>
        <source>Your costliest mistake was move {number}.</source>
        <translation>你代价最大的失误是第{number}步。</translation>
    </message>
    <message>
        <source>With auto-play on, this game could never be won.</source>
        <translation>开启自动收牌时，本局从一开始就赢不了。</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>本局从一开始就赢不了。</translation>
    </message>
    <message>
        <source>The coach could not tell whether this game could ever be won.</source>
        <translation>教练无法判断本局是否有过获胜的可能。</translation>
    </message>
    <message>
        <source>After move {lost}, not even a player who knew every card could win.</source>
        <extracomment>{won} and {lost} are the numbers of moves, here and below.</extracomment>
        <translation>第{lost}步之后，即使知道每一张牌也赢不了。</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, nobody could.</source>
        <translation>第{won}步之前，知道每一张牌的人还能赢。这一步之后，谁也赢不了。</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, the coach found no win.</source>
        <translation>第{won}步之前，知道每一张牌的人还能赢。这一步之后，教练没找到获胜的走法。</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After move {lost}, nobody could.</source>
        <translation>第{won}步之前，知道每一张牌的人还能赢。第{lost}步之后，谁也赢不了。</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, that move was not a clear mistake.</source>
        <extracomment>&quot;That move&quot; is the one after which the game could not be won.</extracomment>
        <translation>从你当时已知的牌来看，这一步不算明显失误。</translation>
    </message>
    <message>
        <source>Mistakes are judged only by the cards you had seen.</source>
        <translation>是否失误，只根据你当时已知的牌来判断。</translation>
    </message>
    <message>
        <source>The coach tried many ways in which the hidden cards could lie, and drawing first did clearly better.</source>
        <translation>教练试了未知牌的多种排列，先翻牌的结果明显更好。</translation>
    </message>
    <message>
        <source>It is not known whether auto-play was on in this game, so the review says only what is true either way.</source>
        <translation>不知道本局是否开启了自动收牌，所以复盘只给出两种情况下都成立的结论。</translation>
    </message>
    <message>
        <source>The chart assumes that auto-play was on.</source>
        <translation>图表假定当时开启了自动收牌。</translation>
    </message>
    <message>
        <source>This file is judged with auto-play on, as it is set now.</source>
        <translation>此文件按当前设置评判：自动收牌开启。</translation>
    </message>
    <message>
        <source>This file is judged with auto-play off, as it is set now.</source>
        <translation>此文件按当前设置评判：自动收牌关闭。</translation>
    </message>
    <message>
        <source>Don&apos;t send a card up too soon</source>
        <extracomment>This and the next eight are titles, each a piece of advice. &quot;Up&quot; is to a foundation.</extracomment>
        <translation>别急着收牌</translation>
    </message>
    <message>
        <source>Choose between similar cards</source>
        <extracomment>Two cards of one rank and colour, which fit the same place.</extracomment>
        <translation>相似的牌要选对</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>拆开一列</translation>
    </message>
    <message>
        <source>Leave a card in the waste</source>
        <translation>把牌留在废牌堆</translation>
    </message>
    <message>
        <source>Bring other cards to the top</source>
        <extracomment>Taking a card from the waste changes which cards later draws bring to its top.</extracomment>
        <translation>让别的牌翻到上面</translation>
    </message>
    <message>
        <source>Play before you draw again</source>
        <translation>先出牌，再翻牌</translation>
    </message>
    <message>
        <source>Prepare for the next reserve card</source>
        <translation>为下一张备用牌做准备</translation>
    </message>
    <message>
        <source>Look through the stock first</source>
        <translation>先翻看牌库</translation>
    </message>
    <message>
        <source>Compare your moves</source>
        <translation>比较各种走法</translation>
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
            <numerusform>这一步使胜算降低了约%Ln个百分点，甚至更多。</numerusform>
        </translation>
    </message>
    <message>
        <source>It cut your chance from about {before} to {after}.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning. The placeholders are percentages.</extracomment>
        <translation>这一步使胜算从约{before}降到{after}。</translation>
    </message>
    <message>
        <source>Chance: from about {before} to {after}.</source>
        <extracomment>Under the title of a mistake. The placeholders are the estimated chances to win.</extracomment>
        <translation>胜算：从约{before}到{after}。</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better, after drawing: {better}</source>
        <extracomment>{played} and {better} are whole sentences, each naming a move, here and in the next.</extracomment>
        <translation>第{number}步是失误：{played}更好的走法是先翻牌，然后：{better}</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better: {better}</source>
        <translation>第{number}步是失误：{played}更好的走法：{better}</translation>
    </message>
    <message>
        <source>Your chance went from about {before} to {after}.</source>
        <extracomment>The placeholders are percentages.</extracomment>
        <translation>你的胜算从约{before}变成{after}。</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, your chance to win was about {share}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>从你当时已知的牌来看，胜算约有{share}。</translation>
    </message>
    <message numerus="yes">
        <source>{share} with %Ln card(s)</source>
        <extracomment>An item of a list: the chance to win while the reserve had that many cards.</extracomment>
        <translation>
            <numerusform>剩%Ln张时{share}</numerusform>
        </translation>
    </message>
    <message>
        <source>Your estimated chance to win, as the reserve got smaller: {list}.</source>
        <extracomment>{list} has items such as &quot;50% with 13 cards&quot;.</extracomment>
        <translation>随着备用牌减少，估计的胜算依次是：{list}。</translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the turning points, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The turning points are mistakes, strokes of luck and the like.</extracomment>
        <translation>按{left}和{right}逐步查看，按{up}和{down}在转折点之间跳转，按{enter}从那里接着玩。</translation>
    </message>
    <message>
        <source>Press {key} to find out why.</source>
        <extracomment>Why a move was a mistake.</extracomment>
        <translation>按{key}了解原因。</translation>
    </message>
    <message>
        <source>Practice from move {number}</source>
        <extracomment>A title. &quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>从第{number}步开始练习</translation>
    </message>
    <message>
        <source>Your game and your records stay as they are.</source>
        <translation>你的游戏和战绩不受影响。</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <extracomment>&quot;That&quot; is the move that has just been told.</extracomment>
        <translation>这一步是失误。</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>%Ln步获胜。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky: the cards drawn up to move {number} came in a good order.</source>
        <translation>走运：前{number}步翻出的牌顺序很好。</translation>
    </message>
    <message>
        <source>Unlucky: the cards drawn up to move {number} came in a bad order.</source>
        <translation>不走运：前{number}步翻出的牌顺序不好。</translation>
    </message>
    <message>
        <source>Lucky: at move {number} the reserve turned up the {cards}.</source>
        <extracomment>{cards} is one card or a list, here and in the next.</extracomment>
        <translation>走运：第{number}步，备用堆翻出了{cards}。</translation>
    </message>
    <message>
        <source>Unlucky: at move {number} the reserve turned up the {cards}.</source>
        <translation>不走运：第{number}步，备用堆翻出了{cards}。</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>本局还能赢。</translation>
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
        <source>Mistake</source>
        <extracomment>The key to the marks in a chart, as is &quot;Luck&quot;.</extracomment>
        <translation>失误</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>运气</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>A button: put the position that a sentence speaks of on the table.</extracomment>
        <translation>查看</translation>
    </message>
    <message>
        <source>Show the last position that could be won</source>
        <translation>查看最后一个能赢的局面</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button beside a mistake.</extracomment>
        <translation>为什么？</translation>
    </message>
    <message>
        <source>Why was move {number} a mistake?</source>
        <translation>第{number}步为什么是失误？</translation>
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
        <translation>翻牌后更好的走法</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>General</source>
        <extracomment>A page of the settings: those that most players want.</extracomment>
        <translation>常规</translation>
    </message>
    <message>
        <source>Seeing</source>
        <extracomment>A page of the settings: how the table looks, and aids for low vision.</extracomment>
        <translation>视觉</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the settings: speech and sound.</extracomment>
        <translation>听觉</translation>
    </message>
    <message>
        <source>Moving</source>
        <extracomment>A page of the settings: keys, mouse and switches, for hands that find them hard.</extracomment>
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
        <source>Card size</source>
        <translation>纸牌大小</translation>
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
        <source>A win then counts as a win with help.</source>
        <translation>开启后，赢了也算是靠协助。</translation>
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
        <source>It goes to its foundation if it can, or else to a column. For any other move, use Choose a move in the Accessibility menu.</source>
        <extracomment>&quot;It&quot; is the card. &quot;Choose a move&quot; is the name of a menu entry.</extracomment>
        <translation>能收就收到基础堆，否则放到某一列。其他走法请用“无障碍”菜单中的“选择走法”。</translation>
    </message>
    <message>
        <source>Ignore repeated presses</source>
        <extracomment>For a player with a tremor. A slider sets the time in which a second press is ignored.</extracomment>
        <translation>忽略重复按键</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>在这段时间内重复按同一个键或单击，会被忽略。</translation>
    </message>
    <message>
        <source>Time for each choice</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>每项停留时间</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>在任意位置单击或触摸都算按开关</translation>
    </message>
    <message>
        <source>With two switches, the left mouse button goes to the next choice, and the right one takes it.</source>
        <translation>用两个开关时，鼠标左键转到下一项，右键选定。</translation>
    </message>
    <message>
        <source>{step} goes to the next choice, and {choose} takes it. With one switch, either key takes it.</source>
        <extracomment>Both placeholders are keys.</extracomment>
        <translation>按{step}转到下一项，按{choose}选定。用一个开关时，两个键都是选定。</translation>
    </message>
    <message>
        <source>Every button of a joystick is a switch too.</source>
        <translation>摇杆上的每个按钮也都是开关。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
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
        <source>Large-print cards</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>大字牌面</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>减少动画</translation>
    </message>
    <message>
        <source>Speed of the cards</source>
        <translation>纸牌移动速度</translation>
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
        <source>The same sound in both ears</source>
        <translation>左右耳音效相同</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>朗读</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <translation>语音音量</translation>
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
        <source>How messages reach a screen reader</source>
        <extracomment>A label before a list of the means.</extracomment>
        <translation>向屏幕阅读器发送消息的方式</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The game chooses, by the settings of the system.</extracomment>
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
        <source>Choose the colour of each suit</source>
        <translation>选择各花色的颜色</translation>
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
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>更多选项。</translation>
    </message>
    <message>
        <source>Other moves from column {number}.</source>
        <extracomment>Offered to a switch: opens a list of two or more moves from that column.</extracomment>
        <translation>第{number}列的其他走法。</translation>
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
        <source>To keep this change, press a key or button that is not your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>要保留此更改，请按一下开关以外的键或按钮。</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>更改已撤销，你的开关仍可使用。</translation>
    </message>
    <message>
        <source>The choices have paused. Press your switch to go on.</source>
        <extracomment>A player with a switch is offered choices one by one. That has stopped, as none was taken.</extracomment>
        <translation>选项已暂停。按开关继续。</translation>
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
    <message>
        <source>Next in the reserve: {cards}.</source>
        <extracomment>The other cards of a reserve that lies face up, in the order in which they come free.</extracomment>
        <translation>备用堆接下来是：{cards}。</translation>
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
        <source>The base rank is {rank}.</source>
        <translation>起始点数是{rank}。</translation>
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
    <name>Voice</name>
    <message>
        <source>The game&apos;s own voice needs Speech Dispatcher. On Debian or Ubuntu, install {packages}.</source>
        <extracomment>Speech Dispatcher is the name of a program.</extracomment>
        <translation>内置语音需要Speech Dispatcher。在Debian或Ubuntu上，请安装{packages}。</translation>
    </message>
    <message>
        <source>Speech Dispatcher does not answer. The game&apos;s own voice will come back when it does.</source>
        <translation>Speech Dispatcher没有响应。它恢复后，内置语音也会恢复。</translation>
    </message>
    <message>
        <source>Speech Dispatcher has no synthesiser to speak with. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>Speech Dispatcher没有可用的语音合成器。在Debian或Ubuntu上，请安装{packages}，然后重新启动坎菲尔德。</translation>
    </message>
    <message>
        <source>This computer has no voice to speak with. Add one in its speech settings, and start Canfield again.</source>
        <translation>这台电脑没有可用的语音。请在系统的语音设置中添加，然后重新启动坎菲尔德。</translation>
    </message>
    <message>
        <source>To hear the game&apos;s own voice, connect speakers or headphones.</source>
        <translation>要听到内置语音，请连接扬声器或耳机。</translation>
    </message>
    <message>
        <source>This computer has no voice for the game&apos;s language. Add one and start Canfield again, or choose another language.</source>
        <extracomment>Name your own language in place of &quot;the game&apos;s language&quot;.</extracomment>
        <translation>这台电脑没有中文语音。请添加后重新启动坎菲尔德，或选择其他语言。</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is back.</source>
        <extracomment>It had fallen silent, and can speak again.</extracomment>
        <translation>内置语音已恢复。</translation>
    </message>
    <message>
        <source>To hear Canfield read aloud, press {key}.</source>
        <extracomment>The first thing that a new player hears. Keep it short. {key} is such as &quot;Ctrl+T&quot;.</extracomment>
        <translation>要让坎菲尔德朗读，请按{key}。</translation>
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
        <source>Press your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>出现你想要的选项时，请按开关。</translation>
    </message>
    <message>
        <source>If you play with a switch, press your switch now.</source>
        <translation>如果你用开关玩，请现在按一下开关。</translation>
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
        <source>Speak aloud</source>
        <translation>朗读</translation>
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
    <message>
        <source>Press your switch now.</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>请现在按一下开关。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>It can be any key, mouse button or joystick button.</source>
        <translation>可以是任意按键、鼠标键或摇杆按钮。</translation>
    </message>
    <message>
        <source>Do you play with a switch?</source>
        <translation>你用开关玩吗？</translation>
    </message>
    <message>
        <source>No, I don&apos;t use a switch</source>
        <translation>不，我不用开关</translation>
    </message>
    <message>
        <source>Yes, that was my switch</source>
        <translation>是，刚才按的是开关</translation>
    </message>
    <message>
        <source>How long should each choice wait for you?</source>
        <extracomment>The game offers a switch its choices one after another, each for this long.</extracomment>
        <translation>每个选项要停留多久？</translation>
    </message>
    <message>
        <source>Should the game be read aloud?</source>
        <translation>要朗读游戏内容吗？</translation>
    </message>
    <message>
        <source>Yes, read it aloud</source>
        <translation>是，要朗读</translation>
    </message>
    <message>
        <source>No, don&apos;t read it aloud</source>
        <translation>不，不要朗读</translation>
    </message>
    <message>
        <source>Switch play is on.</source>
        <translation>开关控制已开启。</translation>
    </message>
    <message>
        <source>Press the same button when your answer comes.</source>
        <extracomment>The answers are marked one after another.</extracomment>
        <translation>轮到你的答案时，请按同一个按钮。</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Without that move:</source>
        <extracomment>Before a row of the cards that then come to the top of the waste.</extracomment>
        <translation>不走这一步：</translation>
    </message>
    <message>
        <source>With that move:</source>
        <translation>走了这一步：</translation>
    </message>
    <message>
        <source>From the reserve</source>
        <extracomment>Under the picture of a move, as are the next four. Keep each to about 20 letters.</extracomment>
        <translation>来自备用堆</translation>
    </message>
    <message>
        <source>Frees a reserve card</source>
        <translation>腾出备用牌</translation>
    </message>
    <message>
        <source>After drawing</source>
        <translation>翻牌后</translation>
    </message>
    <message>
        <source>From the waste</source>
        <translation>来自废牌堆</translation>
    </message>
    <message>
        <source>From column {number}</source>
        <translation>来自第{number}列</translation>
    </message>
    <message>
        <source>Here is the better plan.</source>
        <translation>更好的思路如下。</translation>
    </message>
    <message>
        <source>Here is the plan.</source>
        <extracomment>The moves that follow are the coach&apos;s plan.</extracomment>
        <translation>思路如下。</translation>
    </message>
    <message>
        <source>The plan goes on with a card that you have not seen yet.</source>
        <translation>接下来要用到一张你还没见过的牌。</translation>
    </message>
    <message>
        <source>The plan begins with a card that you have not seen yet.</source>
        <translation>一开始就要用到一张你还没见过的牌。</translation>
    </message>
    <message>
        <source>Drawing loses the game.</source>
        <extracomment>In these nine, the move has not been made, or has been taken back.</extracomment>
        <translation>翻牌会输。</translation>
    </message>
    <message>
        <source>The coach found no win after drawing.</source>
        <translation>如果翻牌，教练找不到获胜的走法。</translation>
    </message>
    <message>
        <source>Drawing is the weaker move.</source>
        <translation>翻牌是较差的走法。</translation>
    </message>
    <message>
        <source>Sending the {card} up loses the game.</source>
        <translation>收{card}会输。</translation>
    </message>
    <message>
        <source>The coach found no win after sending the {card} up.</source>
        <translation>如果收{card}，教练找不到获胜的走法。</translation>
    </message>
    <message>
        <source>Sending the {card} up is the weaker move.</source>
        <translation>收{card}是较差的走法。</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} loses the game.</source>
        <translation>把{card}移到第{number}列会输。</translation>
    </message>
    <message>
        <source>The coach found no win after moving the {card} to column {number}.</source>
        <translation>如果把{card}移到第{number}列，教练找不到获胜的走法。</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} is the weaker move.</source>
        <translation>把{card}移到第{number}列是较差的走法。</translation>
    </message>
    <message>
        <source>Taking the {moved} from the waste brings the {card} to the top next time round.</source>
        <extracomment>&quot;Next time round&quot; is on the next pass through the stock. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>从废牌堆取走{moved}，下一轮{card}就会翻到最上面。</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: on a later pass through the stock, the {card} would not come to the top.</source>
        <extracomment>&quot;It&quot; is a move that has just been named, here and below: &quot;That move&quot; will do.</extracomment>
        <translation>那一步会打乱教练的思路：在之后的某一轮，{card}翻不到最上面。</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: next time round, the {card} would not come to the top.</source>
        <translation>那一步会打乱教练的思路：下一轮{card}翻不到最上面。</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be out of reach.</source>
        <translation>那一步会打乱这个思路：{card}就拿不到了。</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would have no place.</source>
        <translation>那一步会打乱这个思路：{card}就没有位置了。</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be covered.</source>
        <translation>那一步会打乱这个思路：{card}会被压住。</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>Some moves of a plan are left out before this one. {move} is a whole sentence.</extracomment>
        <translation>之后：{move}</translation>
    </message>
    <message>
        <source>After drawing: {move}</source>
        <extracomment>A move of a plan, whose card comes from the stock. {move} is a whole sentence.</extracomment>
        <translation>翻牌后：{move}</translation>
    </message>
    <message>
        <source>With that move, drawing brings {cards} to the top.</source>
        <extracomment>{cards} is one card or a list, here and in the next. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>走了这一步，就能翻到{cards}。</translation>
    </message>
    <message>
        <source>With that move, drawing no longer brings {cards} to the top.</source>
        <translation>走了这一步，就翻不到{cards}了。</translation>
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
    <message>
        <source>You move up a level.</source>
        <translation>你的难度升了一档。</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one, in Draw 1?</source>
        <translation>这几局都不好打。改玩“翻一张”，来一局简单的？</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one?</source>
        <translation>这几局都不好打。换一局简单的试试？</translation>
    </message>
    <message>
        <source>Ready for Draw 3? One puzzle shows what changes.</source>
        <extracomment>&quot;Draw 3&quot; is the name of the game that turns three cards at a time.</extracomment>
        <translation>想试试“翻三张”吗？一个残局就能看出区别。</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>按{key}查看帮助。</translation>
    </message>
    <message>
        <source>Press your switch to go on.</source>
        <translation>按开关继续。</translation>
    </message>
    <message>
        <source>Press any button to go on.</source>
        <extracomment>A button of a gamepad.</extracomment>
        <translation>按任意按钮继续。</translation>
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
        <source>Take a new deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>换个新牌局</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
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
        <source>The table now shows which cards come to the top on the next pass through the stock, if you have seen them.</source>
        <translation>牌桌上现在会显示下一轮翻到最上面的牌，仅限你见过的。</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>已隐藏下一轮。</translation>
    </message>
    <message>
        <source>The toolbar is shown.</source>
        <translation>工具栏已显示。</translation>
    </message>
    <message>
        <source>The toolbar is hidden. The View menu brings it back.</source>
        <translation>工具栏已隐藏。可在“视图”菜单中恢复。</translation>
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
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.
----------
A button and its key, such as &quot;Undo (U)&quot;.</extracomment>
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
