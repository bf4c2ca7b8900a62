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
        <translation>游戏</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新游戏…</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重新开始</translation>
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
        <source>Records…</source>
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
        <translation>出牌</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <translation>出第{number}列的牌</translation>
    </message>
    <message>
        <source>Play the reserve card</source>
        <translation>出备用堆的牌</translation>
    </message>
    <message>
        <source>Play the waste card</source>
        <translation>出废牌堆的牌</translation>
    </message>
    <message>
        <source>Pick up</source>
        <translation>拿起</translation>
    </message>
    <message>
        <source>Pick up column {number}</source>
        <translation>拿起第{number}列的牌</translation>
    </message>
    <message>
        <source>Pick up the reserve card</source>
        <translation>拿起备用堆的牌</translation>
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
        <translation>沿列上移，或多拿一张</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>沿列下移，或少拿一张</translation>
    </message>
    <message>
        <source>Next group of piles</source>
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
        <source>Legal moves…</source>
        <translation>可用走法…</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>教练</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>提示</translation>
    </message>
    <message>
        <source>Play the hint</source>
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
        <source>Show me the solution</source>
        <translation>演示解法</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>查询</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <translation>所有可出的牌</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>光标、牌局、步数和用时</translation>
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
        <translation>重复上一条消息</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>消息记录…</translation>
    </message>
    <message>
        <source>View</source>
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
        <source>Change the keys…</source>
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
        <translation>{mode}，从指定局面开始。</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <translation>{mode}，{deal}号牌局。</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <translation>光标：{place}。</translation>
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
        <source>Next pass: {cards}.</source>
        <translation>下一轮：{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <translation>
            <numerusform>之后还有%Ln张没见过的牌。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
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
    <name>Coach</name>
    <message>
        <source>Hint: {step}</source>
        <extracomment>{step} is one or two whole sentences.</extracomment>
        <translation>提示：{step}</translation>
    </message>
    <message>
        <source>A useful move: {step}</source>
        <extracomment>{step} is one or two whole sentences.</extracomment>
        <translation>一步有用的走法：{step}</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>你可以继续玩，也可以换一个已证实能赢的牌局。</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <translation>正在思考。</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>正在寻找该难度的牌局。</translation>
    </message>
    <message>
        <source>Showing the solution. Any key or click stops it.</source>
        <translation>正在演示解法。按任意键或单击即可停止。</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <translation>已停止。轮到你了。</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>已无有用的走法。</translation>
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
        <source>With auto-play on, this move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>开启自动收牌时，是这一步导致无法获胜：{move}</translation>
    </message>
    <message>
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>是这一步导致无法获胜：{move}</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <translation>
            <numerusform>翻牌%Ln次。</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw once to reach the {card}.</source>
        <translation>翻牌一次，翻出{card}。</translation>
    </message>
    <message>
        <source>Draw twice to reach the {card}.</source>
        <translation>翻牌两次，翻出{card}。</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s) to reach the {card}.</source>
        <translation>
            <numerusform>翻牌%Ln次，翻出{card}。</numerusform>
        </translation>
    </message>
    <message>
        <source>That takes a card off the reserve.</source>
        <translation>这样备用堆就少一张。</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <translation>这样能腾出一张备用牌。</translation>
    </message>
    <message>
        <source>That makes a place for the {card} from the reserve.</source>
        <translation>这样备用堆的{card}就有地方放了。</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>这样就能收{card}。</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>这样能空出一列。</translation>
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
        <source>Show the solution?</source>
        <translation>要演示解法吗？</translation>
    </message>
    <message>
        <source>A game that the solver finishes counts as a loss.</source>
        <translation>由教练走完的一局记为失败。</translation>
    </message>
    <message>
        <source>Show me</source>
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
        <translation>第{line}行：缺少{text}。</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>第{line}行：该列顺序有误，{text}不能接在{other}上。</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <translation>第{line}行：备用堆还有牌时，第{text}列不能为空。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>第{line}行：“{text}”不合规则，因为牌库和废牌堆都是空的。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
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
    <name>Game</name>
    <message>
        <source>Redone.</source>
        <translation>已重做。</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>已重新开始。</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <translation>新游戏，{mode}。</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <translation>起始牌：{card}。</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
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
        <translation>仍存在有用的走法。</translation>
    </message>
    <message>
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>你可以撤销、回到能赢的局面、重新开始，或开始新游戏。</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <translation>教练走完了本局。</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>所有牌都已收齐，但本局在战绩中仍记为失败。</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <translation>你在帮助下赢了！</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>你赢了！</translation>
    </message>
    <message>
        <source>The game in progress will be closed. Its first result stands.</source>
        <translation>进行中的一局将关闭，首次的结果保持不变。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), {time}.</source>
        <translation>
            <numerusform>共%Ln步，用时{time}。</numerusform>
        </translation>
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
        <source>, </source>
        <extracomment>What stands between the items of a list, with its space if it has one.</extracomment>
        <translation>、</translation>
    </message>
    <message>
        <source>{number}%</source>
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
        <translation>用方向键逐行阅读，用H和Shift+H在标题间跳转。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目录</translation>
    </message>
    <message>
        <source>{action}: {keys}</source>
        <translation>{action}：{keys}</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>按键：{menu}</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>规则</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that New game gives you is proven winnable.</source>
        <translation>把52张牌全部收到四个基础堆即获胜。“新游戏”发出的每个牌局都已证实能赢。</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, with 13 cards, and four columns.</source>
        <translation>上排是牌库、废牌堆和四个基础堆。下排是有13张牌的备用堆，以及四列牌。</translation>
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
        <source>Undo goes back as far as the deal, and restarting can be redone.</source>
        <translation>撤销可以一直退到刚发完牌时。重新开始后，也可以用“重做”恢复走过的步骤。</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>游戏自动完成的操作</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when both cards of the other colour one rank lower are already up. Cards of the base rank go straight up.</source>
        <translation>当一张牌不再需要用来接别的牌时，自动收牌会把它收到基础堆，条件是比它小一点的两张异色牌都已收走。起始点数的牌会直接收走。</translation>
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
        <translation>如果一张牌还能用来接备用堆的牌，即使可收，也先把它留在列中。</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>别把起始点数的牌压住：不收这张牌，该花色就无法开始。</translation>
    </message>
    <message>
        <source>In Draw 3, count the waste. Each card that you take shifts the packets after it on the next pass, and brings other cards to the top.</source>
        <translation>在“翻三张”模式下，要数一数废牌堆。每取走一张牌，下一轮在它之后的分组就会错位，让别的牌翻到最上面。</translation>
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
        <source>Playing by ear or with switches</source>
        <translation>靠听觉或开关来玩</translation>
    </message>
    <message>
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>使用屏幕阅读器时，每次操作后都会有一条消息说明全部结果。“查询”菜单中的按键可以描述牌桌的情况，而不移动光标。</translation>
    </message>
    <message>
        <source>Switch play is in the settings. It steps through the legal moves, then undo, then more choices, such as a hint or a new game.</source>
        <translation>开关控制可在设置中开启。它会依次经过各个可用走法、“撤销”和“更多选项”，后者包括提示、新游戏等。</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>不带Ctrl的按键只在焦点位于牌桌时有效。经过各列之后再按Tab会离开牌桌；按Esc可回到牌桌，或关闭牌桌上的消息。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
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
        <translation>改用此键</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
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
        <translation>把废牌堆放回牌库。</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <translation>{card}收到基础堆。</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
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
    <message>
        <source>Column {number} takes {card}.</source>
        <translation>第{number}列补入{card}。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <translation>
            <numerusform>已收走%Ln张：{cards}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card}已从备用堆收走。</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card}已从废牌堆收走。</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card}已从第{number}列收走。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>已撤销。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>%Ln张牌退回牌库。</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is the waste again.</source>
        <translation>牌库退回废牌堆。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <translation>
            <numerusform>%Ln张牌从基础堆退回。</numerusform>
        </translation>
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
        <translation>
            <numerusform>拿着{card}，共%Ln张。</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <translation>拿着{card}。</translation>
    </message>
    <message>
        <source>{card} put back.</source>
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
        <translation>轻松：按常规走就能赢</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>困难：需要谋划</translation>
    </message>
    <message>
        <source>Leave the number empty for a deal that is proven winnable.</source>
        <translation>编号留空，即可得到已证实能赢的牌局。</translation>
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
        <source>The settings file was damaged. What could be read is in use, and the file is kept as {file}.</source>
        <translation>设置文件已损坏。已采用能读出的设置，原文件保留为{file}。</translation>
    </message>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>以下设置的值无效，已重置：{names}。原文件保留为{file}。</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>设置文件来自更新版本的坎菲尔德。该文件将保持原样，因此所做的更改在退出后不会保留。</translation>
    </message>
    <message>
        <source>The file of games and records was damaged. What could be read was rescued, and the file is kept as {file}.</source>
        <translation>游戏和战绩文件已损坏。已恢复能读出的内容，原文件保留为{file}。</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>游戏和战绩文件来自更新版本的坎菲尔德。该文件将保持原样，因此现在玩的游戏不会保存。</translation>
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
        <translation>系统消息：{reason}。</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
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
        <source>Column {number}, {card}</source>
        <translation>第{number}列，{card}</translation>
    </message>
    <message numerus="yes">
        <source>Column {number}, {card}, %Ln card(s), from {first}</source>
        <extracomment>{card} is the column&apos;s top card, and {first} the one that it starts from.</extracomment>
        <translation>
            <numerusform>第{number}列，{card}，共%Ln张，从{first}开始</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, under %Ln card(s), column {number}</source>
        <translation>
            <numerusform>{card}，上面压着%Ln张，第{number}列</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, top of column {number}</source>
        <translation>{card}，第{number}列的顶牌</translation>
    </message>
    <message>
        <source>Column {number}, empty</source>
        <translation>第{number}列，空</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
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
        <translation>张 次 步 种 小时 分钟 秒: 2=两</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <translation>No word needs a spoken form.</translation>
    </message>
</context>
<context>
    <name>Rank</name>
    <message>
        <source>ace</source>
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
        <translation>战绩</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>模式</translation>
    </message>
    <message>
        <source>Totals and bests</source>
        <translation>总计和最佳纪录</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>项目</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>最近的游戏</translation>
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
        <source>Play this deal again</source>
        <translation>再玩一次此牌局</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>重置…</translation>
    </message>
    <message>
        <source>A win with help, or of a deal played before, sets no best.</source>
        <translation>借助帮助获胜，或赢下玩过的牌局，都不计入最佳纪录。</translation>
    </message>
    <message>
        <source>All records and recent games of {mode} will be erased for good.</source>
        <translation>“{mode}”的所有战绩和最近的游戏都将永久清除。</translation>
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
        <source>None yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>暂无</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>已玩局数</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>获胜局数</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>胜率</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>当前连胜</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最长连胜</translation>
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
        <source>Lost</source>
        <translation>失败</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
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
        <translation>{card}不能放到第{number}列：需要红色的{rank}。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <translation>{card}不能放到第{number}列：需要黑色的{rank}。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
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
        <translation>外观</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>朗读和声音</translation>
    </message>
    <message>
        <source>Controls</source>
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
        <translation>自动收牌</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>不再需要用来接牌的牌会自动收到基础堆。</translation>
    </message>
    <message>
        <source>Auto-finish</source>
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
        <source>Seconds per move of a solution</source>
        <translation>演示解法时每步的秒数</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>牌面</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>经典</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>大字</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>纸牌大小（%）</translation>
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
        <source>Follow the language</source>
        <translation>跟随语言</translation>
    </message>
    <message>
        <source>Stock on the left</source>
        <translation>牌库在左</translation>
    </message>
    <message>
        <source>Mirrored, stock on the right</source>
        <translation>镜像，牌库在右</translation>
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
        <source>Reduce motion</source>
        <translation>减少动画</translation>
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
        <source>Way of speaking</source>
        <translation>朗读方式</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Announcements</source>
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
        <source>Volume, percent</source>
        <translation>音量（%）</translation>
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
        <source>Key cool-down, seconds</source>
        <translation>按键冷却时间（秒）</translation>
    </message>
    <message>
        <source>The same key again within this time is ignored.</source>
        <translation>在这段时间内再次按下同一个键将被忽略。</translation>
    </message>
    <message>
        <source>Switch play</source>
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
        <translation>单开关，自动扫描</translation>
    </message>
    <message>
        <source>Seconds per timed step</source>
        <translation>自动扫描间隔（秒）</translation>
    </message>
    <message>
        <source>{next} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <translation>按{next}移到下一项，按{choose}选定。使用单开关时，两个键都用于选定。</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>例如：{message}</translation>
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
        <translation>扫描已暂停。按下开关即可继续。</translation>
    </message>
    <message>
        <source>Undo.</source>
        <translation>撤销。</translation>
    </message>
    <message>
        <source>Redo.</source>
        <translation>重做。</translation>
    </message>
    <message>
        <source>Give a hint.</source>
        <translation>给出提示。</translation>
    </message>
    <message>
        <source>Play the hint.</source>
        <translation>按提示走。</translation>
    </message>
    <message>
        <source>Go back to a winnable position.</source>
        <translation>回到能赢的局面。</translation>
    </message>
    <message>
        <source>Restart this deal.</source>
        <translation>重新开始本局。</translation>
    </message>
    <message>
        <source>Close the message.</source>
        <translation>关闭消息。</translation>
    </message>
    <message>
        <source>More choices.</source>
        <translation>更多选项。</translation>
    </message>
    <message>
        <source>Back to the moves.</source>
        <translation>返回可用走法。</translation>
    </message>
    <message>
        <source>Keep playing.</source>
        <translation>继续玩。</translation>
    </message>
    <message>
        <source>Leave this game and deal a new one.</source>
        <translation>放弃本局，发新的一局。</translation>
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
        <source>{card}.</source>
        <extracomment>A card just drawn, as a sentence of its own.</extracomment>
        <translation>{card}。</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>废牌堆：{card}。</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is there for its gender, and need not be used.</extracomment>
        <translation>可收到基础堆。</translation>
    </message>
    <message>
        <source>Under it {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is there for its gender, and need not be used.</extracomment>
        <translation>下面是{cards}。</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>空列</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <translation>各列：{cards}。</translation>
    </message>
    <message>
        <source>{pile}.</source>
        <extracomment>Makes a sentence of a pile&apos;s name, such as &quot;Column 2, 9 of diamonds&quot;.</extracomment>
        <translation>{pile}。</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <translation>第{number}列：{cards}。</translation>
    </message>
    <message>
        <source>Foundation {number}: {card}, needs {next}.</source>
        <translation>{number}号基础堆：{card}，需要{next}。</translation>
    </message>
    <message>
        <source>Foundation {number}: {card}, complete.</source>
        <translation>{number}号基础堆：{card}，已收齐。</translation>
    </message>
    <message>
        <source>Still to start: {cards}.</source>
        <translation>还没收的起始牌：{cards}。</translation>
    </message>
    <message>
        <source>Base rank: {rank}.</source>
        <translation>起始点数：{rank}。</translation>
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
        <translation>主题{file}中{key}的值是{value}，不是&quot;#1d7049&quot;这样的颜色。</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>主题{file}中{key}的值是{value}，类型不正确。</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <translation>主题{file}含有未知字段{key}。你是指{near}吗？</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>主题{file}含有未知字段{key}。</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>按{key}查看帮助。</translation>
    </message>
    <message>
        <source>Way back</source>
        <translation>回到能赢的局面</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <translation>换个能赢的牌局</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>继续玩</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <translation>纸牌大小{size}。</translation>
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
        <translation>坎菲尔德</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>牌桌</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>工具栏</translation>
    </message>
    <message>
        <source>{action} ({key})</source>
        <translation>{action}（{key}）</translation>
    </message>
</context>
</TS>
