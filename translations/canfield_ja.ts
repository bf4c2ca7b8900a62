<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ja" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Canfield</source>
        <translation>キャンフィールドについて</translation>
    </message>
    <message>
        <source>Canfield solitaire in which every deal can be won.</source>
        <translation>どのディールも必ずクリアできるソリティア、キャンフィールドです。</translation>
    </message>
    <message>
        <source>It uses no network: your games and records stay on this computer.</source>
        <translation>ネットワークは使いません。ゲームと成績はこのコンピューターの中だけに保存されます。</translation>
    </message>
    <message>
        <source>The translations are model-made and not yet reviewed by native speakers.</source>
        <translation>翻訳はAIモデルによるもので、母語話者の確認はまだ受けていません。</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, under the GNU LGPL version 3.</source>
        <translation>Qt {version}とPySide6を、GNU LGPLバージョン3に基づいて使用しています。</translation>
    </message>
    <message>
        <source>Canfield {version}</source>
        <translation>キャンフィールド {version}</translation>
    </message>
</context>
<context>
    <name>Action</name>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新しいゲーム…</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>ゲームファイルを開く…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>ゲームファイルに保存…</translation>
    </message>
    <message>
        <source>Records…</source>
        <translation>成績…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>設定…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>終了</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>カードを出す</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <translation>{number}列目を出す</translation>
    </message>
    <message>
        <source>Play the reserve card</source>
        <translation>リザーブのカードを出す</translation>
    </message>
    <message>
        <source>Play the waste card</source>
        <translation>捨て札のカードを出す</translation>
    </message>
    <message>
        <source>Pick up</source>
        <translation>カードを持つ</translation>
    </message>
    <message>
        <source>Pick up column {number}</source>
        <translation>{number}列目を持つ</translation>
    </message>
    <message>
        <source>Pick up the reserve card</source>
        <translation>リザーブのカードを持つ</translation>
    </message>
    <message>
        <source>Pick up the waste card</source>
        <translation>捨て札のカードを持つ</translation>
    </message>
    <message>
        <source>Put the held cards back</source>
        <translation>持っているカードを戻す</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>カーソル</translation>
    </message>
    <message>
        <source>One pile to the left</source>
        <translation>左の山へ</translation>
    </message>
    <message>
        <source>One pile to the right</source>
        <translation>右の山へ</translation>
    </message>
    <message>
        <source>Up the column, or hold more cards</source>
        <translation>列の上へ、または持つ枚数を増やす</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>列の下へ、または持つ枚数を減らす</translation>
    </message>
    <message>
        <source>Next group of piles</source>
        <translation>次のグループへ</translation>
    </message>
    <message>
        <source>Previous group of piles</source>
        <translation>前のグループへ</translation>
    </message>
    <message>
        <source>Pick up or put down at the cursor</source>
        <translation>カーソル位置で持つ、または置く</translation>
    </message>
    <message>
        <source>Switch play</source>
        <translation>スイッチ操作</translation>
    </message>
    <message>
        <source>Switch: next choice</source>
        <translation>スイッチ：次の候補</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>スイッチ：決定</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>プレイ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>元に戻す</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>やり直す</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>山札をめくる</translation>
    </message>
    <message>
        <source>Legal moves…</source>
        <translation>可能な手…</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <translation>ヒントの手を実行</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>まだクリアできる？</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>クリアできる局面に戻る</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>解答を見る</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>確認</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <translation>出せるカードすべて</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>カーソル、ディール、手数、時間</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>すべての列</translation>
    </message>
    <message>
        <source>Column {number}, card by card</source>
        <translation>{number}列目を1枚ずつ</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>組札</translation>
    </message>
    <message>
        <source>Base rank</source>
        <translation>開始ランク</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>山札と捨て札</translation>
    </message>
    <message>
        <source>Seen cards on the next pass</source>
        <translation>次の周に出る既知のカード</translation>
    </message>
    <message>
        <source>Last message again</source>
        <translation>直前のメッセージをもう一度</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>メッセージ履歴…</translation>
    </message>
    <message>
        <source>View</source>
        <translation>表示</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>カードを拡大</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>カードを縮小</translation>
    </message>
    <message>
        <source>Fit the cards to the window</source>
        <translation>カードをウィンドウに合わせる</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>全画面表示</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>ヘルプ</translation>
    </message>
    <message>
        <source>How to play…</source>
        <translation>遊び方…</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <translation>キーの変更…</translation>
    </message>
    <message>
        <source>About Canfield…</source>
        <translation>キャンフィールドについて…</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>{mode}, from a position.</source>
        <translation>{mode}、指定の局面から。</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <translation>{mode}、ディール{deal}。</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <translation>カーソル：{place}。</translation>
    </message>
    <message numerus="yes">
        <source>The waste has %Ln card(s).</source>
        <translation>
            <numerusform>捨て札は%Ln枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>No card that you have seen comes to the top on the next pass.</source>
        <translation>次の周で一番上に出る既知のカードはありません。</translation>
    </message>
    <message>
        <source>Next pass: {cards}.</source>
        <translation>次の周：{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <translation>
            <numerusform>そのあと、まだ見ていないカードが%Ln枚。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
        <translation>クラブのエース</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <translation>クラブの2</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <translation>クラブの3</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <translation>クラブの4</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <translation>クラブの5</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <translation>クラブの6</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <translation>クラブの7</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <translation>クラブの8</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <translation>クラブの9</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <translation>クラブの10</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <translation>クラブのジャック</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <translation>クラブのクイーン</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <translation>クラブのキング</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <translation>ダイヤのエース</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <translation>ダイヤの2</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <translation>ダイヤの3</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <translation>ダイヤの4</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <translation>ダイヤの5</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <translation>ダイヤの6</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <translation>ダイヤの7</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <translation>ダイヤの8</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <translation>ダイヤの9</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <translation>ダイヤの10</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <translation>ダイヤのジャック</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <translation>ダイヤのクイーン</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <translation>ダイヤのキング</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <translation>ハートのエース</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <translation>ハートの2</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <translation>ハートの3</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <translation>ハートの4</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <translation>ハートの5</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <translation>ハートの6</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <translation>ハートの7</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <translation>ハートの8</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <translation>ハートの9</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <translation>ハートの10</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <translation>ハートのジャック</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <translation>ハートのクイーン</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <translation>ハートのキング</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <translation>スペードのエース</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <translation>スペードの2</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <translation>スペードの3</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <translation>スペードの4</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <translation>スペードの5</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <translation>スペードの6</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <translation>スペードの7</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <translation>スペードの8</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <translation>スペードの9</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <translation>スペードの10</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <translation>スペードのジャック</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <translation>スペードのクイーン</translation>
    </message>
    <message>
        <source>king of spades</source>
        <translation>スペードのキング</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Hint: {step}</source>
        <extracomment>{step} is one or two whole sentences.</extracomment>
        <translation>ヒント：{step}</translation>
    </message>
    <message>
        <source>A useful move: {step}</source>
        <extracomment>{step} is one or two whole sentences.</extracomment>
        <translation>有効な手：{step}</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>このまま続けるか、クリアできると確認済みのディールに替えられます。</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <translation>考え中です。</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>その難易度のディールを探しています。</translation>
    </message>
    <message>
        <source>Showing the solution. Any key or click stops it.</source>
        <translation>解答を再生します。キーを押すかクリックすると止まります。</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <translation>止めました。あなたの番です。</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>有効な手はもうありません。</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <translation>はい、まだクリアできます。</translation>
    </message>
    <message>
        <source>It is not known whether this game can be won.</source>
        <translation>クリアできるかどうかは不明です。</translation>
    </message>
    <message>
        <source>With auto-play on, no win is left from here.</source>
        <translation>自動移動がオンの場合、ここからはクリアできません。</translation>
    </message>
    <message>
        <source>No win is left from here.</source>
        <translation>ここからはクリアできません。</translation>
    </message>
    <message>
        <source>With auto-play on, that move lost the game. You can undo it.</source>
        <translation>自動移動がオンの場合、今の手でクリアできなくなりました。元に戻せます。</translation>
    </message>
    <message>
        <source>That move lost the game. You can undo it.</source>
        <translation>今の手でクリアできなくなりました。元に戻せます。</translation>
    </message>
    <message>
        <source>The position in this file is not proven winnable.</source>
        <translation>このファイルの局面は、クリアできると確認されていません。</translation>
    </message>
    <message>
        <source>This deal is not proven winnable.</source>
        <translation>このディールは、クリアできると確認されていません。</translation>
    </message>
    <message>
        <source>With auto-play on, the position in this file cannot be won.</source>
        <translation>自動移動がオンの場合、このファイルの局面はクリアできません。</translation>
    </message>
    <message>
        <source>The position in this file cannot be won.</source>
        <translation>このファイルの局面はクリアできません。</translation>
    </message>
    <message>
        <source>With auto-play on, this deal cannot be won.</source>
        <translation>自動移動がオンの場合、このディールはクリアできません。</translation>
    </message>
    <message>
        <source>This deal cannot be won.</source>
        <translation>このディールはクリアできません。</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to the last position proven winnable.</source>
        <translation>
            <numerusform>クリアできると確認済みの最後の局面まで、%Ln手戻りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>No win is known after this move: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>この手のあとは、クリアの手順が見つかっていません：{move}</translation>
    </message>
    <message>
        <source>With auto-play on, this move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>自動移動がオンの場合、クリアできなくなったのはこの手です：{move}</translation>
    </message>
    <message>
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>クリアできなくなったのはこの手です：{move}</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <translation>
            <numerusform>山札を%Ln回めくる。</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw once to reach the {card}.</source>
        <translation>1回めくると{card}が出ます。</translation>
    </message>
    <message>
        <source>Draw twice to reach the {card}.</source>
        <translation>2回めくると{card}が出ます。</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s) to reach the {card}.</source>
        <translation>
            <numerusform>%Ln回めくると{card}が出ます。</numerusform>
        </translation>
    </message>
    <message>
        <source>That takes a card off the reserve.</source>
        <translation>リザーブが1枚減ります。</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <translation>リザーブのカードが1枚出せます。</translation>
    </message>
    <message>
        <source>That makes a place for the {card} from the reserve.</source>
        <translation>リザーブの{card}を置く場所ができます。</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>{card}を組札へ上げられます。</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>列がひとつ空きます。</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Legal moves</source>
        <translation>可能な手</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln通り</numerusform>
        </translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>この手を実行</translation>
    </message>
    <message>
        <source>Message log</source>
        <translation>メッセージ履歴</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translation>メッセージ（新しい順）</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>解答を見ますか？</translation>
    </message>
    <message>
        <source>A game that the solver finishes counts as a loss.</source>
        <translation>コーチが最後まで進めたゲームは、負けとして記録されます。</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>解答を見る</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>ゲームファイルを開く</translation>
    </message>
    <message>
        <source>Save as a game file</source>
        <translation>ゲームファイルに保存</translation>
    </message>
    <message>
        <source>Game files (*.txt)</source>
        <translation>ゲームファイル (*.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>すべてのファイル (*)</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>このゲームをやめますか？</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>ゲームをやめる</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file is over 5 MB, which is too large for a game.</source>
        <translation>ファイルが5 MBを超えており、ゲームとしては大きすぎます。</translation>
    </message>
    <message>
        <source>Line {line}: this is not a text file.</source>
        <translation>{line}行目：テキストファイルではありません。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” does not begin with a key.</source>
        <translation>{line}行目：「{text}」が項目名で始まっていません。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is an unknown key.</source>
        <translation>{line}行目：「{text}」は不明な項目名です。</translation>
    </message>
    <message>
        <source>Line {line}: the key “{text}” is there twice.</source>
        <translation>{line}行目：項目「{text}」が重複しています。</translation>
    </message>
    <message>
        <source>Line {line}: the game has no “{text}:” line.</source>
        <translation>{line}行目：「{text}:」の行がありません。</translation>
    </message>
    <message>
        <source>Line {line}: the game has neither a deal number nor a position.</source>
        <translation>{line}行目：ディール番号も局面もありません。</translation>
    </message>
    <message>
        <source>Line {line}: a game starts from a deal number or from a position, not both.</source>
        <translation>{line}行目：ディール番号と局面は、どちらか一方だけを指定してください。</translation>
    </message>
    <message>
        <source>Line {line}: the draw must be 1 or 3, not “{text}”.</source>
        <translation>{line}行目：めくる枚数は1か3です。「{text}」は使えません。</translation>
    </message>
    <message>
        <source>Line {line}: a deal is a number from 1 to 999999999, not “{text}”.</source>
        <translation>{line}行目：ディール番号は1から999999999までです。「{text}」は使えません。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a rank.</source>
        <translation>{line}行目：「{text}」はランクではありません。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a card.</source>
        <translation>{line}行目：「{text}」はカードではありません。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a move.</source>
        <translation>{line}行目：「{text}」は手の表記ではありません。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is a second top card for the same foundation.</source>
        <translation>{line}行目：{text}と同じ組札の一番上のカードが、すでに指定されています。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is in the game twice.</source>
        <translation>{line}行目：{text}が重複しています。</translation>
    </message>
    <message>
        <source>Line {line}: the game is missing {text}.</source>
        <translation>{line}行目：{text}が足りません。</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>{line}行目：列の並びが正しくありません。{text}は{other}に重ねられません。</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <translation>{line}行目：リザーブにカードがある間は、{text}列目を空にできません。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>{line}行目：山札も捨て札もないため、「{text}」は実行できません。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
        <translation>{line}行目：そのカードは山の一番上にないため、{text}は実行できません。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as no card comes back from a foundation.</source>
        <translation>{line}行目：組札のカードは戻せないため、{text}は実行できません。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not the next for its foundation.</source>
        <translation>{line}行目：組札に次に置くカードではないため、{text}は実行できません。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in alternating colours.</source>
        <translation>{line}行目：列は赤黒交互の降順に重ねるため、{text}は実行できません。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is already in that column.</source>
        <translation>{line}行目：そのカードはすでにその列にあるため、{text}は実行できません。</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Redone.</source>
        <translation>やり直しました。</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>最初に戻りました。</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <translation>新しいゲーム、{mode}。</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <translation>開始カード：{card}。</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>ゲームを開きました。{mode}、手数%Ln。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game resumed, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>ゲームを再開しました。{mode}、手数%Ln。</numerusform>
        </translation>
    </message>
    <message>
        <source>There is still a useful move.</source>
        <translation>有効な手がまだあります。</translation>
    </message>
    <message>
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>元に戻す、クリアできる局面に戻る、最初から、新しいゲームのいずれかを選べます。</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <translation>コーチがこのゲームを最後まで進めました。</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>すべてのカードが上がりましたが、成績は負けのままです。</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <translation>アシストありでクリア！</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>クリアしました！</translation>
    </message>
    <message>
        <source>The game in progress will be closed. Its first result stands.</source>
        <translation>進行中のゲームを閉じます。最初の結果はそのまま残ります。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), {time}.</source>
        <translation>
            <numerusform>手数%Ln、時間{time}。</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>進行中のゲームをやめると、負けとして記録されます。</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>進行中のゲームを閉じます。このゲームは成績に含まれません。</translation>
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
            <numerusform>%Ln時間</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln分</numerusform>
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
        <translation>遊び方</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>ヘルプ本文</translation>
    </message>
    <message>
        <source>Arrows read by line. H and Shift+H move by heading.</source>
        <translation>矢印キーで1行ずつ読めます。HとShift+Hで見出しを移動します。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>{action}: {keys}</source>
        <translation>{action}：{keys}</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>キー：{menu}</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that New game gives you is proven winnable.</source>
        <translation>52枚のカードをすべて4つの組札に移せばクリアです。「新しいゲーム」で配られるディール（カードの配置）は、どれもクリアできると確認済みです。</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, with 13 cards, and four columns.</source>
        <translation>上の段には山札、捨て札、4つの組札があります。その下には13枚のリザーブと、4つの列があります。</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in suit, with the ace following the king. No card comes back.</source>
        <translation>最初に組札に配られたカードで開始ランクが決まります。どの組札もそのランクから始め、同じマークを昇順に重ねます。キングの次はエースです。組札のカードは戻せません。</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>列には赤と黒を交互に、降順に重ねます。エースにはキングを重ねられます。列のどのカードも、上に重なったカードごと動かせます。</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, any playable card or run can go there.</source>
        <translation>列が空くと、リザーブの一番上のカードがすぐに入ります。リザーブがなくなったあとは、出せるカードや連続したカードをどれでも置けます。</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>リザーブと捨て札の一番上のカードは、組札か列に出せます。</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>山札は、3枚めくりでは3枚ずつ、1枚めくりでは1枚ずつ捨て札へめくります。山札がないときにめくると、捨て札が山札に戻ります。回数に制限はありません。</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>カードの動かし方</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its best spot: its foundation, else a column that it builds on, else an empty column. Click the stock to draw.</source>
        <translation>カードをドラッグするか、クリックしてから移動先をクリックします。ダブルクリックすると最適な場所へ移ります。優先順は、組札、重ねられる列、空いた列です。山札はクリックでめくります。</translation>
    </message>
    <message>
        <source>On the keyboard, a pile&apos;s key plays its card to the best spot. To choose the place yourself, pick the pile up and then press a column&apos;s key. The column gives whichever of its runs fits there.</source>
        <translation>キーボードでは、それぞれの山のキーを押すと、そのカードが最適な場所へ移ります。場所を自分で選ぶには、カードを持ってから列のキーを押します。列を持ったときは、移動先に合う部分がまとめて移ります。</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick up and put down where it is.</source>
        <translation>矢印キーでカーソルを動かし、その位置でカードを持ったり置いたりすることもできます。</translation>
    </message>
    <message>
        <source>Undo goes back as far as the deal, and restarting can be redone.</source>
        <translation>「元に戻す」で配った直後まで戻れます。「最初から」を選んだあとも、「やり直す」で手を再現できます。</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>自動で行われること</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when both cards of the other colour one rank lower are already up. Cards of the base rank go straight up.</source>
        <translation>自動移動は、ほかのカードを重ねる必要がなくなったカードを組札へ上げます。ランクがひとつ下の色違いのカードが、2枚とも組札にある場合です。開始ランクのカードはすぐに上がります。</translation>
    </message>
    <message>
        <source>In Draw 3, auto-play leaves the waste alone, because taking a card from it changes which cards come up on later passes. A waste card that fits gets a small mark, and the choice is yours.</source>
        <translation>3枚めくりでは、捨て札は自動移動の対象になりません。捨て札からカードを取ると、次の周から出るカードが変わるためです。組札に置ける捨て札には小さな印が付くので、出すかどうかは自分で決められます。</translation>
    </message>
    <message>
        <source>Auto-finish plays the game out when the reserve has no face-down card and sending cards up is all that is left to do.</source>
        <translation>自動完了は、リザーブに裏向きのカードがなく、あとは組札へ上げるだけになったときに、ゲームを最後まで進めます。</translation>
    </message>
    <message>
        <source>You are told when no useful move is left. Auto-play and auto-finish can be switched off in the settings.</source>
        <translation>有効な手がなくなるとお知らせします。自動移動と自動完了は、設定でオフにできます。</translation>
    </message>
    <message>
        <source>Tips for winning</source>
        <translation>クリアのコツ</translation>
    </message>
    <message>
        <source>Empty the reserve first. When its card and the waste&apos;s card fit the same place, play the reserve&apos;s.</source>
        <translation>まずリザーブを減らしましょう。リザーブと捨て札のカードが同じ場所に置けるときは、リザーブを優先します。</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees a reserve card.</source>
        <translation>列をまるごと別の列に重ねると、リザーブのカードが1枚出せます。</translation>
    </message>
    <message>
        <source>Keep a card down while it can hold a reserve card, even if it fits its foundation.</source>
        <translation>リザーブのカードを重ねられそうなカードは、組札に置けても列に残しておきましょう。</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>開始ランクのカードを埋もれさせないようにしましょう。そのカードが上がるまで、そのマークの組札は始められません。</translation>
    </message>
    <message>
        <source>In Draw 3, count the waste. Each card that you take shifts the packets after it on the next pass, and brings other cards to the top.</source>
        <translation>3枚めくりでは、捨て札の枚数を数えましょう。1枚取るたびに、次の周ではそれ以降の3枚の区切りがずれ、別のカードが一番上に出ます。</translation>
    </message>
    <message>
        <source>Undo, and try the same moves in another order.</source>
        <translation>元に戻して、同じ手を別の順番で試してみましょう。</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>A hint is the next step of a real winning line, and following the hints always wins. If no win is left or known, the hint says so.</source>
        <translation>ヒントは、実際にクリアできる手順の次の一手です。ヒントに従えば必ずクリアできます。クリアできないときや手順が見つからないときは、そのことをお知らせします。</translation>
    </message>
    <message>
        <source>You can ask whether the game can still be won, and go back to the last position that could. A win after any of this help is marked as helped, and sets no best.</source>
        <translation>まだクリアできるかを尋ねたり、クリアできる最後の局面に戻ったりできます。これらの助けを借りたクリアは「アシストあり」と記録され、ベスト記録にはなりません。</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. A game that it finishes counts as a loss.</source>
        <translation>コーチは解答を最後まで見せることもできます。コーチが最後まで進めたゲームは、負けとして記録されます。</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>A game counts from your first move. Leaving it for another is a loss. Restarting goes on with the same game and its clock.</source>
        <translation>ゲームは最初の一手から成績の対象になります。途中で別のゲームに移ると負けになります。「最初から」を選んだ場合は同じゲームの続きとなり、時間も引き継がれます。</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>一手ごとに保存されるので、いつでも終了して、あとで続けられます。ファイルから開いたゲームは成績に含まれません。</translation>
    </message>
    <message>
        <source>Playing by ear or with switches</source>
        <translation>音声やスイッチで遊ぶ</translation>
    </message>
    <message>
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>スクリーンリーダーを使うと、操作のたびに、その結果がひとつのメッセージで読み上げられます。「確認」メニューには、カーソルを動かさずにテーブルの状況を聞けるキーがあります。</translation>
    </message>
    <message>
        <source>Switch play is in the settings. It steps through the legal moves, then undo, then more choices, such as a hint or a new game.</source>
        <translation>スイッチ操作は設定でオンにできます。可能な手、「元に戻す」、ヒントや新しいゲームなどの「その他の操作」の順に候補が移ります。</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Ctrlを使わないキーは、テーブルにフォーカスがあるときに使えます。列の次でTabを押すとテーブルの外へ出ます。Escを押すとテーブルに戻るか、テーブル上のメッセージを閉じます。</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
        <translation>キー</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>操作とキーの一覧</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Choose an action, then change its key.</source>
        <translation>操作を選んでから、キーを変更してください。</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>変更…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>追加…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>削除</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>すべてリセット…</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>キーなし</translation>
    </message>
    <message>
        <source>Keys with Alt are kept for the menus.</source>
        <translation>Altとの組み合わせはメニュー専用です。</translation>
    </message>
    <message>
        <source>{key} is the key for “{other}”. Use it for “{action}” instead?</source>
        <translation>{key}は「{other}」のキーです。「{action}」に割り当て直しますか？</translation>
    </message>
    <message>
        <source>That key is taken</source>
        <translation>そのキーは使用中です</translation>
    </message>
    <message>
        <source>Move the key</source>
        <translation>割り当て直す</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <translation>「{action}」のキーは{keys}になりました。</translation>
    </message>
    <message>
        <source>“{action}” now has no key. It is still in the menu.</source>
        <translation>「{action}」のキーはなくなりました。メニューからは引き続き使えます。</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>すべてのキーをリセットしますか？</translation>
    </message>
    <message>
        <source>Every action gets its original keys back.</source>
        <translation>すべての操作のキーが初期設定に戻ります。</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>キーをリセット</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <translation>すべてのキーをリセットしました。</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>新しいキー</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Escape to cancel.</source>
        <translation>「{action}」の新しいキーを押してください。Escでキャンセルします。</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word &quot;English&quot;: the name of your own language, in that language.</extracomment>
        <translation>日本語</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time, or one.</extracomment>
        <translation>3枚めくり</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>1枚めくり</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw.</source>
        <extracomment>A move in a list of moves: to turn cards from the stock.</extracomment>
        <translation>山札をめくる。</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>捨て札を山札に戻す。</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <translation>{card}を組札へ。</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <translation>
            <numerusform>{card}を{number}列目の{under}の上へ、計%Ln枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} onto {under} in column {number}.</source>
        <translation>{card}を{number}列目の{under}の上へ。</translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
        <translation>
            <numerusform>{card}を{number}列目へ、計%Ln枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translation>{card}を{number}列目へ。</translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <translation>
            <numerusform>残りの%Ln枚が組札へ。</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste turned over.</source>
        <translation>捨て札を山札に戻しました。</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over, %Ln card(s).</source>
        <translation>
            <numerusform>捨て札%Ln枚を山札に戻しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number} takes {card}.</source>
        <translation>{number}列目に{card}を補充。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <translation>
            <numerusform>%Ln枚が組札へ：{cards}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card}がリザーブから組札へ。</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card}が捨て札から組札へ。</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card}が{number}列目から組札へ。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>元に戻しました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>%Ln枚が山札へ。</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is the waste again.</source>
        <translation>山札が捨て札に戻りました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <translation>
            <numerusform>%Ln枚が組札から戻りました。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back in the reserve.</source>
        <translation>{card}がリザーブへ。</translation>
    </message>
    <message>
        <source>{card} back on the waste.</source>
        <translation>{card}が捨て札へ。</translation>
    </message>
    <message>
        <source>{card} back from its foundation.</source>
        <translation>{card}が組札から戻りました。</translation>
    </message>
    <message numerus="yes">
        <source>{card} back to column {number}, %Ln card(s).</source>
        <translation>
            <numerusform>{card}が{number}列目へ、計%Ln枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to column {number}.</source>
        <translation>{card}が{number}列目へ。</translation>
    </message>
    <message numerus="yes">
        <source>Holding {card}, %Ln card(s).</source>
        <translation>
            <numerusform>{card}を持っています、計%Ln枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <translation>{card}を持っています。</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <translation>{card}を戻しました。</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>新しいゲーム</translation>
    </message>
    <message>
        <source>Draw 3: the classic game</source>
        <translation>3枚めくり：伝統的なルール</translation>
    </message>
    <message>
        <source>Draw 1: an easier game</source>
        <translation>1枚めくり：やさしいルール</translation>
    </message>
    <message>
        <source>Any winnable deal</source>
        <translation>おまかせ（クリア可能）</translation>
    </message>
    <message>
        <source>Gentle: plain play wins</source>
        <translation>やさしい：素直に進めればクリア</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>むずかしい：先読みが必要</translation>
    </message>
    <message>
        <source>Leave the number empty for a deal that is proven winnable.</source>
        <translation>番号を空欄にすると、クリアできると確認済みのディールを配ります。</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>ディール番号</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: to deal the cards.</extracomment>
        <translation>配る</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <translation>このディールを最初から</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 999999999.</source>
        <translation>ディール番号は1から999999999までの整数です。</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>The settings file was damaged. What could be read is in use, and the file is kept as {file}.</source>
        <translation>設定ファイルが壊れていました。読み取れた設定を使い、元のファイルは{file}として残してあります。</translation>
    </message>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>次の設定は値が正しくないためリセットしました：{names}。元のファイルは{file}として残してあります。</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>設定ファイルは新しいバージョンのキャンフィールドのものです。ファイルは書き換えないため、変更は終了するまでの間だけ有効です。</translation>
    </message>
    <message>
        <source>The file of games and records was damaged. What could be read was rescued, and the file is kept as {file}.</source>
        <translation>ゲームと成績のファイルが壊れていました。読み取れた内容を復元し、元のファイルは{file}として残してあります。</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>ゲームと成績のファイルは新しいバージョンのキャンフィールドのものです。ファイルは書き換えないため、これから遊ぶゲームは保存されません。</translation>
    </message>
    <message>
        <source>Canfield cannot save just now: the disk may be full, or its folder locked. You can play on, and it will save as soon as it can.</source>
        <translation>現在、保存できません。ディスクがいっぱいか、フォルダーがロックされている可能性があります。ゲームはこのまま続けられ、保存できるようになりしだい保存します。</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>保存できるようになりました。</translation>
    </message>
    <message>
        <source>Something went wrong inside Canfield. Your game is safe. Details are in {file}.</source>
        <translation>キャンフィールドの内部で問題が発生しました。ゲームは無事です。詳細は{file}にあります。</translation>
    </message>
    <message>
        <source>Cannot open {file}.</source>
        <translation>{file}を開けません。</translation>
    </message>
    <message>
        <source>Cannot save the game as {file}.</source>
        <translation>ゲームを{file}に保存できません。</translation>
    </message>
    <message>
        <source>Game saved as {file}.</source>
        <translation>ゲームを{file}に保存しました。</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>そのファイルまたはフォルダーはありません。</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>アクセス権がありません。</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>これはフォルダーです。</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <translation>システムからのメッセージ：{reason}。</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <translation>
            <numerusform>山札、%Ln枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, fits its foundation, %Ln card(s)</source>
        <translation>
            <numerusform>捨て札、{card}、組札に置けます、全%Ln枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>捨て札、{card}、全%Ln枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserve, {card}, %Ln left</source>
        <translation>
            <numerusform>リザーブ、{card}、残り%Ln枚</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>組札{number}、{card}、全%Ln枚</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number}, {card}</source>
        <translation>{number}列目、{card}</translation>
    </message>
    <message numerus="yes">
        <source>Column {number}, {card}, %Ln card(s), from {first}</source>
        <extracomment>{card} is the column&apos;s top card, and {first} the one that it starts from.</extracomment>
        <translation>
            <numerusform>{number}列目、{card}、全%Ln枚、一番奥は{first}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, under %Ln card(s), column {number}</source>
        <translation>
            <numerusform>{card}、上に%Ln枚、{number}列目</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, top of column {number}</source>
        <translation>{card}、{number}列目の一番手前</translation>
    </message>
    <message>
        <source>Column {number}, empty</source>
        <translation>{number}列目、カードなし</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <translation>組札{number}、カードなし、{rank}から開始</translation>
    </message>
    <message>
        <source>Reserve, empty</source>
        <translation>リザーブ、カードなし</translation>
    </message>
    <message>
        <source>Waste, empty</source>
        <translation>捨て札、カードなし</translation>
    </message>
    <message>
        <source>Stock, empty, turns the waste over</source>
        <translation>山札、カードなし、めくると捨て札が戻ります</translation>
    </message>
    <message>
        <source>Stock, empty</source>
        <translation>山札、カードなし</translation>
    </message>
</context>
<context>
    <name>Pronunciation</name>
    <message>
        <source>No count needs spelling out.</source>
        <translation>No count needs spelling out.</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <translation>山札=山ふだ
組札=組ふだ</translation>
    </message>
</context>
<context>
    <name>Rank</name>
    <message>
        <source>ace</source>
        <translation>エース</translation>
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
        <translation>ジャック</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>クイーン</translation>
    </message>
    <message>
        <source>king</source>
        <translation>キング</translation>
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
        <translation>成績</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>モード</translation>
    </message>
    <message>
        <source>Totals and bests</source>
        <translation>通算成績とベスト記録</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>項目</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>記録</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>最近のゲーム</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>日時</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A column heading: the number of the deal.</extracomment>
        <translation>ディール</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>結果</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <translation>このディールをもう一度</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>リセット…</translation>
    </message>
    <message>
        <source>A win with help, or of a deal played before, sets no best.</source>
        <translation>アシストありのクリアと、以前に遊んだディールのクリアは、ベスト記録になりません。</translation>
    </message>
    <message>
        <source>All records and recent games of {mode} will be erased for good.</source>
        <translation>{mode}の成績と最近のゲームをすべて消去します。元には戻せません。</translation>
    </message>
    <message>
        <source>Reset the records?</source>
        <translation>成績をリセットしますか？</translation>
    </message>
    <message>
        <source>Erase them</source>
        <translation>消去する</translation>
    </message>
    <message>
        <source>The records are reset.</source>
        <translation>成績をリセットしました。</translation>
    </message>
    <message>
        <source>The records cannot be reset just now.</source>
        <translation>現在、成績をリセットできません。</translation>
    </message>
    <message>
        <source>None yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>記録なし</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>プレイ回数</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>クリア回数</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>クリア率</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>現在の連勝数</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>最多連勝数</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>最短時間</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>最少手数</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
        <translation>負け（解答を表示）</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>クリア（アシストあり）</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>クリア</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card}は置ける場所がありません。</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>山札も捨て札もありません。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a red {rank}.</source>
        <translation>{card}は{number}列目に置けません。赤の{rank}が必要です。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <translation>{card}は{number}列目に置けません。黒の{rank}が必要です。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <translation>{card}は組札に置けません。次は{next}です。</translation>
    </message>
    <message>
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card}は動かせません。組札のカードは戻せません。</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card}はすでにその列にあります。</translation>
    </message>
    <message>
        <source>{card} is covered: only the waste&apos;s top card plays.</source>
        <translation>{card}の上にカードがあります。捨て札は一番上だけ出せます。</translation>
    </message>
    <message>
        <source>{card} is covered: cards go up one at a time.</source>
        <translation>{card}の上にカードがあります。組札へは1枚ずつ上げます。</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>元に戻す手はありません。</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>やり直す手はありません。</translation>
    </message>
    <message>
        <source>You are holding no card.</source>
        <translation>カードを持っていません。</translation>
    </message>
    <message>
        <source>This game is already won.</source>
        <translation>このゲームはクリア済みです。</translation>
    </message>
    <message>
        <source>No earlier position of this game is proven winnable.</source>
        <translation>これより前に、クリアできると確認済みの局面はありません。</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>ここからクリアする手順は見つかっていないため、解答は表示できません。</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Follow the system</source>
        <translation>システムに合わせる</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>外観</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>読み上げと音</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>操作</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>設定</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <translation>自動移動</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>ほかのカードを重ねる必要のないカードを、自動で組札へ上げます。</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <translation>自動完了</translation>
    </message>
    <message>
        <source>The game plays itself out once the rest is routine.</source>
        <translation>あとは組札へ上げるだけになったら、自動で最後まで進めます。</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>時間を表示</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <translation>まだクリアできるかを常に表示</translation>
    </message>
    <message>
        <source>Warns at the move that loses the game. A win then counts as helped.</source>
        <translation>クリアできなくなる手を選んだ時点で知らせます。クリアは「アシストあり」になります。</translation>
    </message>
    <message>
        <source>Seconds per move of a solution</source>
        <translation>解答の一手あたりの秒数</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>カードのデザイン</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>大きな文字</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>カードの大きさ（%）</translation>
    </message>
    <message>
        <source>Text size, percent</source>
        <translation>文字の大きさ（%）</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>Follow the language</source>
        <translation>言語に合わせる</translation>
    </message>
    <message>
        <source>Stock on the left</source>
        <translation>山札を左に</translation>
    </message>
    <message>
        <source>Mirrored, stock on the right</source>
        <translation>左右反転、山札を右に</translation>
    </message>
    <message>
        <source>Four suit colours</source>
        <translation>マークを4色に色分け</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translation>赤のマークを白抜きにする</translation>
    </message>
    <message>
        <source>Red and black then differ in shape as well as colour.</source>
        <translation>赤と黒を、色だけでなく形でも見分けられます。</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>常にA J Q Kの文字を使う</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>動きを減らす</translation>
    </message>
    <message>
        <source>How much is said</source>
        <translation>読み上げの詳しさ</translation>
    </message>
    <message>
        <source>Brief messages</source>
        <translation>簡潔</translation>
    </message>
    <message>
        <source>Normal messages</source>
        <translation>標準</translation>
    </message>
    <message>
        <source>Detailed messages</source>
        <translation>詳細</translation>
    </message>
    <message>
        <source>Way of speaking</source>
        <translation>読み上げ方式</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Announcements</source>
        <translation>アナウンス</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>説明文</translation>
    </message>
    <message>
        <source>Change this only if your screen reader misses the game&apos;s messages.</source>
        <translation>スクリーンリーダーがゲームのメッセージを読み落とす場合にだけ変更してください。</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>効果音を鳴らす</translation>
    </message>
    <message>
        <source>Volume, percent</source>
        <translation>音量（%）</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translation>クリック1回でカードを出す</translation>
    </message>
    <message>
        <source>It goes to its best spot. Every other move is in the list of moves.</source>
        <translation>カードは最適な場所へ移ります。ほかの手は「可能な手」から選べます。</translation>
    </message>
    <message>
        <source>Key cool-down, seconds</source>
        <translation>キーの連打を無視する秒数</translation>
    </message>
    <message>
        <source>The same key again within this time is ignored.</source>
        <translation>この時間内に同じキーをもう一度押しても無視します。</translation>
    </message>
    <message>
        <source>Switch play</source>
        <translation>スイッチ操作</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>オフ</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>スイッチ2個</translation>
    </message>
    <message>
        <source>One switch, timed</source>
        <translation>スイッチ1個、オートスキャン</translation>
    </message>
    <message>
        <source>Seconds per timed step</source>
        <translation>オートスキャンの間隔（秒）</translation>
    </message>
    <message>
        <source>{next} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <translation>{next}で次へ進み、{choose}で決定します。スイッチ1個の場合は、どちらのキーでも決定します。</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>例：{message}</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Canfield cannot start, as there is no display to show its window on.</source>
        <translation>ウィンドウを表示するディスプレイがないため、キャンフィールドを起動できません。</translation>
    </message>
    <message>
        <source>Canfield cannot start, as the display “{display}” cannot be reached.</source>
        <translation>ディスプレイ「{display}」に接続できないため、キャンフィールドを起動できません。</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries}.</source>
        <translation>{libraries}がないため、キャンフィールドを起動できません。</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries} (on Debian or Ubuntu, install {packages}).</source>
        <translation>{libraries}がないため、キャンフィールドを起動できません（DebianやUbuntuでは{packages}をインストールしてください）。</translation>
    </message>
    <message>
        <source>Canfield cannot start, as Qt does not load: {reason}</source>
        <translation>Qtを読み込めないため、キャンフィールドを起動できません：{reason}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Deal {deal}</source>
        <translation>ディール{deal}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln手</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>判定中…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>クリア可能</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>不明</translation>
    </message>
    <message>
        <source>Lost with auto-play</source>
        <translation>自動移動ではクリア不可</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>クリア不可</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Scanning is resting. Press the switch to go on.</source>
        <translation>スキャンを休止しています。スイッチを押すと再開します。</translation>
    </message>
    <message>
        <source>Undo.</source>
        <translation>元に戻す。</translation>
    </message>
    <message>
        <source>Redo.</source>
        <translation>やり直す。</translation>
    </message>
    <message>
        <source>Give a hint.</source>
        <translation>ヒントをもらう。</translation>
    </message>
    <message>
        <source>Play the hint.</source>
        <translation>ヒントの手を実行。</translation>
    </message>
    <message>
        <source>Go back to a winnable position.</source>
        <translation>クリアできる局面に戻る。</translation>
    </message>
    <message>
        <source>Restart this deal.</source>
        <translation>このディールを最初から。</translation>
    </message>
    <message>
        <source>Close the message.</source>
        <translation>メッセージを閉じる。</translation>
    </message>
    <message>
        <source>More choices.</source>
        <translation>その他の操作。</translation>
    </message>
    <message>
        <source>Back to the moves.</source>
        <translation>可能な手に戻る。</translation>
    </message>
    <message>
        <source>Keep playing.</source>
        <translation>ゲームを続ける。</translation>
    </message>
    <message>
        <source>Leave this game and deal a new one.</source>
        <translation>このゲームをやめて新しく配る。</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Column {number} is empty.</source>
        <translation>{number}列目は空いています。</translation>
    </message>
    <message>
        <source>Foundation {number} is empty.</source>
        <translation>組札{number}は空いています。</translation>
    </message>
    <message>
        <source>The reserve is empty.</source>
        <translation>リザーブはありません。</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <translation>捨て札はありません。</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>山札はありません。</translation>
    </message>
    <message numerus="yes">
        <source>Reserve: {card}, %Ln left.</source>
        <translation>
            <numerusform>リザーブ：{card}、残り%Ln枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve: {card}.</source>
        <translation>リザーブ：{card}。</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %Ln card(s).</source>
        <translation>
            <numerusform>山札：%Ln枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}.</source>
        <extracomment>A card just drawn, as a sentence of its own.</extracomment>
        <translation>{card}。</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>捨て札：{card}。</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is there for its gender, and need not be used.</extracomment>
        <translation>組札に置けます。</translation>
    </message>
    <message>
        <source>Under it {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is there for its gender, and need not be used.</extracomment>
        <translation>その下は{cards}。</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>空き</translation>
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
        <translation>{number}列目：{cards}。</translation>
    </message>
    <message>
        <source>Foundation {number}: {card}, needs {next}.</source>
        <translation>組札{number}：{card}、次は{next}。</translation>
    </message>
    <message>
        <source>Foundation {number}: {card}, complete.</source>
        <translation>組札{number}：{card}、完成。</translation>
    </message>
    <message>
        <source>Still to start: {cards}.</source>
        <translation>残りの開始カード：{cards}。</translation>
    </message>
    <message>
        <source>Base rank: {rank}.</source>
        <translation>開始ランク：{rank}。</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>The folder {file} can&apos;t be read.</source>
        <translation>フォルダー{file}を読み込めません。</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>クラシック</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>ダーク</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>ライト</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>ハイコントラスト（ダーク）</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>ハイコントラスト（ライト）</translation>
    </message>
    <message>
        <source>The theme {file} has the file name of another theme. Rename it.</source>
        <translation>テーマ{file}は、別のテーマとファイル名が同じです。名前を変更してください。</translation>
    </message>
    <message>
        <source>The theme {file} is based on {value}, which is not one of these: {choices}.</source>
        <translation>テーマ{file}のベース{value}は、次のどれにも該当しません：{choices}。</translation>
    </message>
    <message>
        <source>The theme {file} can&apos;t be read.</source>
        <translation>テーマ{file}を読み込めません。</translation>
    </message>
    <message>
        <source>The theme {file} is too large: the limit is {size} KB.</source>
        <translation>テーマ{file}は大きすぎます。上限は{size} KBです。</translation>
    </message>
    <message>
        <source>The theme {file} is not valid JSON at line {line}, column {column}.</source>
        <translation>テーマ{file}は、{line}行目の{column}文字目がJSONとして正しくありません。</translation>
    </message>
    <message>
        <source>The theme {file} is not a JSON object.</source>
        <translation>テーマ{file}はJSONオブジェクトではありません。</translation>
    </message>
    <message>
        <source>The theme {file} needs a newer version of Canfield: its format is {version}.</source>
        <translation>テーマ{file}の形式は{version}で、新しいバージョンのキャンフィールドが必要です。</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, not a colour like &quot;#1d7049&quot;.</source>
        <translation>テーマ{file}の{key}の値{value}は、&quot;#1d7049&quot;のような色の指定ではありません。</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>テーマ{file}の{key}の値{value}は、種類が正しくありません。</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <translation>テーマ{file}に不明な項目{key}があります。{near}の間違いではありませんか？</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>テーマ{file}に不明な項目{key}があります。</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>{key}でヘルプを開きます。</translation>
    </message>
    <message>
        <source>Way back</source>
        <translation>クリアできる局面へ</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <translation>クリアできるディールに替える</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>このまま続ける</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <translation>カードの大きさ{size}。</translation>
    </message>
    <message>
        <source>Full screen is on.</source>
        <translation>全画面表示にしました。</translation>
    </message>
    <message>
        <source>Full screen is off.</source>
        <translation>全画面表示を終了しました。</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <translation>メッセージを閉じました。</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>保存せずに終了しますか？</translation>
    </message>
    <message>
        <source>Canfield cannot save, so your latest moves and results would be lost.</source>
        <translation>保存できないため、直近の手と結果が失われます。</translation>
    </message>
    <message>
        <source>Canfield</source>
        <translation>キャンフィールド</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>カードテーブル</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>{action} ({key})</source>
        <translation>{action}（{key}）</translation>
    </message>
</context>
</TS>
