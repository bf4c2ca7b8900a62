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
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>新しいゲーム…</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one numbered shuffle of the cards. Each day has one for all players.</extracomment>
        <translation>今日のディール</translation>
    </message>
    <message>
        <source>Calendar of daily deals…</source>
        <translation>デイリーのカレンダー…</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>To start the same deal again.</extracomment>
        <translation>最初から</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>一時停止</translation>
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
        <source>Copy</source>
        <extracomment>A submenu&apos;s title: to copy to the clipboard.</extracomment>
        <translation>コピー</translation>
    </message>
    <message>
        <source>Copy the deal number</source>
        <translation>ディール番号をコピー</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Backup</source>
        <extracomment>A submenu&apos;s title, a noun.</extracomment>
        <translation>バックアップ</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>すべてをバックアップ…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>バックアップから復元…</translation>
    </message>
    <message>
        <source>Records…</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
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
        <extracomment>A submenu&apos;s title. To play a card is to move it to its best spot.</extracomment>
        <translation>カードを出す</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <extracomment>Plays a card, or the cards, of that column.</extracomment>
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
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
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
        <extracomment>What the Up arrow does: it moves the cursor, or takes one more card in hand.</extracomment>
        <translation>列の上へ、または持つ枚数を増やす</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>列の下へ、または持つ枚数を減らす</translation>
    </message>
    <message>
        <source>Next group of piles</source>
        <extracomment>The groups are the stock, the waste, the foundations, the reserve and the columns.</extracomment>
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
        <source>Own voice on or off</source>
        <extracomment>The game&apos;s own voice is its built-in text to speech.</extracomment>
        <translation>内蔵音声のオン・オフ</translation>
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
        <extracomment>A menu&apos;s title: the moves of the game.</extracomment>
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
        <source>Draw until a card can be played</source>
        <translation>出せるカードまでめくる</translation>
    </message>
    <message>
        <source>Send up every card that can go</source>
        <translation>上げられるカードをすべて上げる</translation>
    </message>
    <message>
        <source>Legal moves…</source>
        <extracomment>The moves that the rules allow now.</extracomment>
        <translation>可能な手…</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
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
        <source>Switch auto-play off</source>
        <translation>自動移動をオフにする</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>このゲームを振り返る</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>解答を見る</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A menu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>確認</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>出せるカードすべて</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>テーブル全体</translation>
    </message>
    <message>
        <source>Legal moves, with their keys</source>
        <translation>可能な手とそのキー</translation>
    </message>
    <message>
        <source>What the reserve card needs</source>
        <translation>リザーブに必要なカード</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <translation>カードを探す…</translation>
    </message>
    <message>
        <source>What can be done here</source>
        <translation>ここでできること</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>カーソル、ディール、手数、時間</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>列</translation>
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
        <extracomment>Repeats the last message.</extracomment>
        <translation>直前のメッセージをもう一度</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>メッセージ履歴…</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>A menu&apos;s title.</extracomment>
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
        <source>Magnify the card at the cursor</source>
        <translation>カーソル位置のカードを拡大</translation>
    </message>
    <message>
        <source>Show the last move</source>
        <translation>直前の手を表示</translation>
    </message>
    <message>
        <source>Show or hide the next pass</source>
        <translation>次の周の表示を切り替え</translation>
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
        <source>Learn to play</source>
        <translation>遊び方のレッスン</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Welcome…</source>
        <extracomment>Opens the welcome screen again.</extracomment>
        <translation>ようこそ画面…</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <extracomment>The keyboard shortcuts.</extracomment>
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
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
        <translation>{mode}、指定の局面から。</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>{mode}、ディール{deal}。</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <extracomment>{place} is the name of a pile or a card, such as &quot;Stock, 34 cards&quot;.</extracomment>
        <translation>カーソル：{place}。</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <extracomment>The top card of each foundation that has one.</extracomment>
        <translation>組札：{cards}。</translation>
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
        <source>Playable on the next pass: {cards}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>次の周で出せるカード：{cards}。</translation>
    </message>
    <message>
        <source>No card that you have seen is playable on the next pass.</source>
        <translation>次の周で出せる既知のカードはありません。</translation>
    </message>
    <message>
        <source>Not playable: {cards}.</source>
        <extracomment>The other cards that come to the top of the waste, in their order.</extracomment>
        <translation>出せないカード：{cards}。</translation>
    </message>
    <message>
        <source>{card} needs {one} or {another} in a column, or {next} on its foundation.</source>
        <extracomment>All four are cards. The reserve&apos;s {card} could be built on {one} or {another}, or follow {next} to its foundation.</extracomment>
        <translation>{card}を出すには、列に{one}か{another}、または組札に{next}が必要です。</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees the reserve card too.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is that card, which would fill the emptied column.</extracomment>
        <translation>列をまるごと別の列に重ねても出せます。</translation>
    </message>
    <message>
        <source>Column {number} could go on a red {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>{number}列目は、赤の{rank}があれば重ねられます。</translation>
    </message>
    <message>
        <source>Column {number} could go on a black {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>{number}列目は、黒の{rank}があれば重ねられます。</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <extracomment>After the cards just listed, this many come to the top that the player has not seen.</extracomment>
        <translation>
            <numerusform>そのあと、まだ見ていないカードが%Ln枚。</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Back up everything</source>
        <translation>すべてをバックアップ</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>バックアップから復元</translation>
    </message>
    <message>
        <source>Canfield backups (*.zip)</source>
        <translation>キャンフィールドのバックアップ (*.zip)</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>このバックアップから復元しますか？</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>復元する</translation>
    </message>
    <message>
        <source>Your records, game, settings and themes are backed up in {file}.</source>
        <translation>成績、ゲーム、設定、テーマを{file}にバックアップしました。</translation>
    </message>
    <message>
        <source>Cannot back up to {file}.</source>
        <translation>{file}にバックアップできません。</translation>
    </message>
    <message numerus="yes">
        <source>This backup was made on {date}, and holds %Ln finished game(s).</source>
        <translation>
            <numerusform>このバックアップは{date}に作成され、終了したゲームが%Ln件入っています。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will replace your %Ln finished game(s), your game in progress and your settings.</source>
        <translation>
            <numerusform>今ある終了済みのゲーム%Ln件と、進行中のゲーム、設定が置き換えられます。</numerusform>
        </translation>
    </message>
    <message>
        <source>What it replaces is kept as a backup of its own.</source>
        <translation>置き換える前のデータは、別のバックアップとして残ります。</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in {file}.</source>
        <translation>バックアップから復元しました。以前のデータは{file}に残してあります。</translation>
    </message>
    <message>
        <source>Cannot restore {file}.</source>
        <translation>{file}から復元できません。</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>何も変更されていません。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) exported to {file}.</source>
        <translation>
            <numerusform>ゲーム%Ln件を{file}に書き出しました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot export to {file}.</source>
        <translation>{file}に書き出せません。</translation>
    </message>
    <message>
        <source>The file of games and records cannot be used just now.</source>
        <translation>現在、ゲームと成績のファイルを使用できません。</translation>
    </message>
    <message>
        <source>It is not a Canfield backup.</source>
        <translation>キャンフィールドのバックアップではありません。</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <translation>ファイルが壊れているか、不完全です。</translation>
    </message>
    <message>
        <source>A backup can hold at most {count} megabytes.</source>
        <translation>バックアップの上限は{count}メガバイトです。</translation>
    </message>
    <message>
        <source>It was made by a newer Canfield. Update the game first.</source>
        <translation>新しいバージョンのキャンフィールドで作成されています。先にゲームを更新してください。</translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message>
        <source>all up</source>
        <extracomment>Braille: the remaining cards went to the foundations.</extracomment>
        <translation>ぜんぶ あがり</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) undone.</source>
        <extracomment>Braille: at most 20 characters.</extracomment>
        <translation>
            <numerusform>めくり %Lnかい もどす</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to {pile}.</source>
        <extracomment>Braille: the move of this card is undone. At most 20 characters.</extracomment>
        <translation>もどす {card}&gt;{pile}。</translation>
    </message>
    <message>
        <source>R</source>
        <extracomment>Braille: one letter for the reserve.</extracomment>
        <translation>リ</translation>
    </message>
    <message>
        <source>W</source>
        <extracomment>Braille: one letter for the waste.</extracomment>
        <translation>ス</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>Braille: one letter for a foundation.</extracomment>
        <translation>ク</translation>
    </message>
    <message>
        <source>{card} to twin in {pile}</source>
        <extracomment>Braille: the card only went to the other card of one rank and colour, in column {pile}.</extracomment>
        <translation>{card}&gt;{pile} ペア</translation>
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
            <numerusform>%Lnかい</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), no fit</source>
        <extracomment>Braille: no card of the stock can be played. Keep it short.</extracomment>
        <translation>
            <numerusform>%Lnかい、だせない</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>turned over, %Ln card(s)</source>
        <extracomment>Braille: the waste is the stock again, with this many cards. Keep it short.</extracomment>
        <translation>
            <numerusform>やまへ %Lnまい</numerusform>
        </translation>
    </message>
    <message>
        <source>on {cards}</source>
        <extracomment>Braille: the card just drawn lies on these.</extracomment>
        <translation>した {cards}</translation>
    </message>
    <message>
        <source>last</source>
        <extracomment>Braille: that was the last draw, and the stock is empty. Keep it short.</extracomment>
        <translation>さいご</translation>
    </message>
    <message>
        <source>{cards} up</source>
        <extracomment>Braille: these cards went to the foundations by themselves.</extracomment>
        <translation>{cards} あがり</translation>
    </message>
    <message>
        <source>{card} fits {piles}</source>
        <extracomment>Braille: where a card can go, such as &quot;9D fits 2&quot;.</extracomment>
        <translation>{card} {piles} おける</translation>
    </message>
    <message>
        <source>A 2 3 4 5 6 7 8 9 T J Q K</source>
        <extracomment>Braille: one character for each rank, from ace to king, parted by spaces.</extracomment>
        <translation>A 2 3 4 5 6 7 8 9 T J Q K</translation>
    </message>
    <message>
        <source>C D H S</source>
        <extracomment>Braille: one letter each for clubs, diamonds, hearts and spades, parted by spaces.</extracomment>
        <translation>C D H S</translation>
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
    <name>CardBack</name>
    <message>
        <source>Stars</source>
        <extracomment>The name of a pattern on the back of the cards. So are the others.</extracomment>
        <translation>星</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>放射</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>波</translation>
    </message>
    <message>
        <source>Trellis</source>
        <extracomment>A lattice of crossing lines.</extracomment>
        <translation>格子</translation>
    </message>
</context>
<context>
    <name>Caution</name>
    <message>
        <source>On the way, leave the {card}: playing it loses.</source>
        <extracomment>While drawing, the player will pass this card, and must not play it.</extracomment>
        <translation>途中の{card}は出さないでください。出すと負けます。</translation>
    </message>
    <message>
        <source>On the way, leave the {card}: playing it is not proven to win.</source>
        <translation>途中の{card}は出さないでください。出してもクリアできるかは未確認です。</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them loses: {cards}.</source>
        <translation>途中の{cards}は出さないでください。出すと負けます。</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them is not proven to win: {cards}.</source>
        <translation>途中の{cards}は出さないでください。出してもクリアできるかは未確認です。</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now loses.</source>
        <extracomment>{moved} is a card. &quot;Loses&quot; is &quot;loses the game&quot;, here and below.</extracomment>
        <translation>{moved}は捨て札に残してください。今出すと負けます。</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now is not proven to win.</source>
        <extracomment>The solver found no win after that move, but did not prove that there is none.</extracomment>
        <translation>{moved}は捨て札に残してください。今出してもクリアできるかは未確認です。</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now loses.</source>
        <translation>{moved}はリザーブに残してください。今出すと負けます。</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now is not proven to win.</source>
        <translation>{moved}はリザーブに残してください。今出してもクリアできるかは未確認です。</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move loses.</source>
        <translation>{moved}は{number}列目に置かないでください。置くと負けます。</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move is not proven to win.</source>
        <translation>{moved}は{number}列目に置かないでください。置いてもクリアできるかは未確認です。</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up now loses.</source>
        <extracomment>To keep a card down is not to send it to its foundation.</extracomment>
        <translation>{moved}は上げないでください。今上げると負けます。</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up is not proven to win.</source>
        <translation>{moved}は上げないでください。上げてもクリアできるかは未確認です。</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that loses.</source>
        <extracomment>Other cards of its column lie on it, and would have to be moved away first.</extracomment>
        <translation>{moved}を掘り出して上げるのは待ってください。今上げると負けます。</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that is not proven to win.</source>
        <translation>{moved}を掘り出して上げるのは待ってください。今上げてもクリアできるかは未確認です。</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it loses.</source>
        <extracomment>It follows a warning not to play another card.</extracomment>
        <translation>{card}も出さないでください。出すと負けます。</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it is not proven to win.</source>
        <translation>{card}も出さないでください。出してもクリアできるかは未確認です。</translation>
    </message>
    <message>
        <source>Leave these too, as playing them loses: {cards}.</source>
        <translation>{cards}も出さないでください。出すと負けます。</translation>
    </message>
    <message>
        <source>Leave these too, as playing them is not proven to win: {cards}.</source>
        <translation>{cards}も出さないでください。出してもクリアできるかは未確認です。</translation>
    </message>
    <message>
        <source>Still leave these: {cards}.</source>
        <extracomment>The hint before said why these cards are not to be played.</extracomment>
        <translation>{cards}は、まだ出さないでください。</translation>
    </message>
    <message>
        <source>Still leave the {card} where it is.</source>
        <extracomment>The hint before said why this card is not to be played.</extracomment>
        <translation>{card}は、まだ出さないでください。</translation>
    </message>
    <message>
        <source>Still keep the {moved} down.</source>
        <extracomment>The hint before said why this card is not to go to its foundation.</extracomment>
        <translation>{moved}は、まだ上げないでください。</translation>
    </message>
    <message>
        <source>It is needed in a column, to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>These tell why a move loses, before it is made or after. &quot;It&quot; is {moved}, the card of that move, which is there for its gender and need not be used.</extracomment>
        <translation>ほかのカードを重ねるため、列に必要です。</translation>
    </message>
    <message>
        <source>Another card needs that place on the {under}.</source>
        <extracomment>{under} is the card in a column that the losing move builds on.</extracomment>
        <translation>{under}の上は、別のカードの置き場所です。</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card} and free a reserve card.</source>
        <comment>of {moved}</comment>
        <extracomment>To hold a card is to have it built on top.</extracomment>
        <translation>{card}を重ねてリザーブのカードを出すため、列に必要です。</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card}.</source>
        <comment>of {moved}</comment>
        <translation>{card}を重ねるため、列に必要です。</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}, to free a reserve card.</source>
        <translation>リザーブのカードを出すには、{under}の上に{card}を置く必要があります。</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}.</source>
        <translation>{under}の上には{card}を置く必要があります。</translation>
    </message>
    <message>
        <source>It covers the {card}, which has to go up first.</source>
        <comment>of {moved}</comment>
        <translation>先に上げるべき{card}をふさいでしまいます。</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides the {card} next pass.</source>
        <comment>of {moved}</comment>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>取ると区切りがずれ、次の周で{card}が隠れます。</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides cards that are needed to win.</source>
        <comment>of {moved}</comment>
        <translation>取ると区切りがずれ、クリアに必要なカードが隠れます。</translation>
    </message>
    <message>
        <source>The empty column is needed for another card.</source>
        <translation>空いた列は、別のカードのために必要です。</translation>
    </message>
    <message>
        <source>That passes the {card}, which does not come to the top next pass.</source>
        <extracomment>The losing move was a draw, made while {card} was there to be played.</extracomment>
        <translation>{card}を見送ると、次の周では一番上に来ません。</translation>
    </message>
    <message>
        <source>The cause is a hidden card.</source>
        <extracomment>The move loses because of a card that the player has not seen.</extracomment>
        <translation>原因は、まだ見ていないカードです。</translation>
    </message>
</context>
<context>
    <name>Cloth</name>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Claret</source>
        <extracomment>A deep wine red.</extracomment>
        <translation>ワインレッド</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>グレー</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>A useful move: {step}</source>
        <extracomment>{step} is a whole sentence.</extracomment>
        <translation>有効な手：{step}</translation>
    </message>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>戻る必要はありません。まだクリアできます。</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>このまま続けるか、クリアできると確認済みのディールに替えられます。</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The solver is still searching for an answer.</extracomment>
        <translation>考え中です。</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>その難易度のディールを探しています。</translation>
    </message>
    <message>
        <source>Showing the solution.</source>
        <translation>解答を再生します。</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <extracomment>The search, or the showing of the solution, has been stopped.</extracomment>
        <translation>止めました。あなたの番です。</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>有効な手はもうありません。</translation>
    </message>
    <message>
        <source>Switching auto-play off would save the game.</source>
        <translation>自動移動をオフにすればクリアできます。</translation>
    </message>
    <message>
        <source>{pause} pauses, {right} steps, {up} and {down} change the speed.</source>
        <extracomment>Each placeholder is a key. To step is to make one move of the solution.</extracomment>
        <translation>{pause}で一時停止し、{right}で一手進め、{up}と{down}で速さを変えます。</translation>
    </message>
    <message>
        <source>Any other key stops it.</source>
        <translation>ほかのキーを押すと止まります。</translation>
    </message>
    <message>
        <source>Press {key} for the draws, then {keys}.</source>
        <extracomment>{key} makes all the hint&apos;s draws at once, and {keys} then play its card.</extracomment>
        <translation>{key}でめくってから、{keys}を押します。</translation>
    </message>
    <message>
        <source>Press {key} for the draws.</source>
        <extracomment>{key} makes all the draws that the hint begins with.</extracomment>
        <translation>{key}でめくります。</translation>
    </message>
    <message>
        <source>To begin, press {keys}.</source>
        <extracomment>The keys for the first steps of a longer plan.</extracomment>
        <translation>まず{keys}を押します。</translation>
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
        <source>You can play on, or start a new game.</source>
        <translation>このまま続けるか、新しいゲームを始められます。</translation>
    </message>
    <message>
        <source>{key} goes back to where it could still be won.</source>
        <translation>{key}でクリアできる局面に戻れます。</translation>
    </message>
    <message>
        <source>You can go back to where it could still be won.</source>
        <translation>クリアできる局面に戻れます。</translation>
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
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>クリアできなくなったのはこの手です：{move}</translation>
    </message>
    <message>
        <source>Auto-play is off. You can switch it on again in the settings.</source>
        <translation>自動移動をオフにしました。設定でオンに戻せます。</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>Black</source>
        <translation>黒</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>赤</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>青</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>緑</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>オレンジ</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>紫</translation>
    </message>
    <message>
        <source>White</source>
        <translation>白</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>黄色</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>ピンク</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>水色</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>黄緑</translation>
    </message>
</context>
<context>
    <name>Control</name>
    <message>
        <source>{name}, option.</source>
        <extracomment>The game&apos;s own voice names a control and its kind, as a screen reader does. This kind is a radio button.</extracomment>
        <translation>{name}、ラジオボタン。</translation>
    </message>
    <message>
        <source>{name}, check box.</source>
        <translation>{name}、チェックボックス。</translation>
    </message>
    <message>
        <source>{name}, button.</source>
        <translation>{name}、ボタン。</translation>
    </message>
    <message>
        <source>{name}, list.</source>
        <translation>{name}、リスト。</translation>
    </message>
    <message>
        <source>{name}, number.</source>
        <extracomment>A spin box or a slider.</extracomment>
        <translation>{name}、数値。</translation>
    </message>
    <message>
        <source>{name}, text field.</source>
        <translation>{name}、入力欄。</translation>
    </message>
    <message>
        <source>{name}, menu.</source>
        <translation>{name}、メニュー。</translation>
    </message>
    <message>
        <source>On.</source>
        <extracomment>The state of a check box or of an option.</extracomment>
        <translation>オン。</translation>
    </message>
    <message>
        <source>Off.</source>
        <translation>オフ。</translation>
    </message>
    <message>
        <source>Empty.</source>
        <extracomment>A text field has no text.</extracomment>
        <translation>空欄。</translation>
    </message>
    <message>
        <source>{name}, page {place} of {count}.</source>
        <extracomment>A tab of a dialog, such as &quot;Look, page 2 of 4.&quot;</extracomment>
        <translation>{name}、全{count}ページの{place}ページ目。</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <extracomment>The keyboard shortcut of a menu entry.</extracomment>
        <translation>キー：{key}</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that plain play wins.</extracomment>
        <translation>やさしい</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The level of a deal that careful play wins without knowing the hidden cards.</extracomment>
        <translation>ふつう</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>The level of a deal that needs planning.</extracomment>
        <translation>むずかしい</translation>
    </message>
    <message>
        <source>A gentle deal.</source>
        <translation>難易度：やさしい。</translation>
    </message>
    <message>
        <source>A fair deal.</source>
        <translation>難易度：ふつう。</translation>
    </message>
    <message>
        <source>A hard deal.</source>
        <translation>難易度：むずかしい。</translation>
    </message>
    <message>
        <source>Daily deal of {date}.</source>
        <translation>{date}のデイリー。</translation>
    </message>
    <message>
        <source>Daily {date}</source>
        <extracomment>Short for the daily deal of that date.</extracomment>
        <translation>デイリー {date}</translation>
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
            <numerusform>手数%Ln、時間{time}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{date}: {outcome}</source>
        <extracomment>A day of the calendar and what became of its deal: &quot;Friday, 25 December 2026: Missed.&quot;</extracomment>
        <translation>{date}：{outcome}</translation>
    </message>
    <message>
        <source>Played, but not won.</source>
        <translation>プレイ済み、未クリア。</translation>
    </message>
    <message>
        <source>Missed.</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>未プレイ。</translation>
    </message>
    <message>
        <source>Today, not won yet.</source>
        <translation>今日、未クリア。</translation>
    </message>
    <message>
        <source>Still to come.</source>
        <extracomment>Of a day in the future.</extracomment>
        <translation>まだ先です。</translation>
    </message>
    <message>
        <source>Won on the day, with help.</source>
        <translation>当日にクリア、アシストあり。</translation>
    </message>
    <message>
        <source>Won on the day.</source>
        <extracomment>A daily deal was won on its own date.</extracomment>
        <translation>当日にクリア。</translation>
    </message>
    <message>
        <source>Won on another day, with help.</source>
        <translation>別の日にクリア、アシストあり。</translation>
    </message>
    <message>
        <source>Won on another day.</source>
        <translation>別の日にクリア。</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s).</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>
            <numerusform>デイリー連続クリア：%Ln日間。</numerusform>
        </translation>
    </message>
    <message>
        <source>Each day has one deal, the same for everyone. Win it on the day to start a streak. Earlier days can be played too.</source>
        <translation>毎日ひとつ、全員に同じディールが配られます。その日のうちにクリアすると連続記録が始まります。過去の分も遊べます。</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s).</source>
        <extracomment>The longest daily streak.</extracomment>
        <translation>
            <numerusform>最長：%Ln日間。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in all.</source>
        <translation>
            <numerusform>クリアしたデイリーは合計%Ln件。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, with help.</source>
        <translation>
            <numerusform>キャンフィールド {date}、{mode}：%Ln手、{time}でクリア。アシストあり。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, without help.</source>
        <translation>
            <numerusform>キャンフィールド {date}、{mode}：%Ln手、{time}でクリア。アシストなし。</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>結果をコピーしました。</translation>
    </message>
    <message>
        <source>Deal number {number} is copied.</source>
        <translation>ディール番号{number}をコピーしました。</translation>
    </message>
    <message>
        <source>This game starts from a position, so it has no deal number.</source>
        <translation>このゲームは指定の局面から始まったため、ディール番号がありません。</translation>
    </message>
    <message>
        <source>Win a daily deal, and its result can be copied.</source>
        <translation>デイリーをクリアすると、結果をコピーできます。</translation>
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
        <source>The next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>次の周</translation>
    </message>
    <message>
        <source>Seen cards, playable ones first</source>
        <translation>既知のカード（出せるものが先）</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>解答を見ますか？</translation>
    </message>
    <message>
        <source>Once the solver has made a move, the game counts as a loss.</source>
        <translation>ソルバーが一手でも動かすと、このゲームは負けとして記録されます。</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the solver play the solution.</extracomment>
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
    <message>
        <source>Escape closes it.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened, and Escape the key.</extracomment>
        <translation>Escで閉じます。</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>カードを探す</translation>
    </message>
    <message>
        <source>Card, such as {card} or {short}</source>
        <extracomment>{card} is a card&apos;s whole name, and {short} its two letters.</extracomment>
        <translation>カード名（例：{card}、{short}）</translation>
    </message>
    <message>
        <source>Where the cards are</source>
        <translation>カードの場所</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>検索</translation>
    </message>
    <message>
        <source>No card has that name.</source>
        <translation>その名前のカードはありません。</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key, or several to press one after another.</extracomment>
        <translation>{keys}を押します。</translation>
    </message>
    <message numerus="yes">
        <source>{key} %Ln time(s)</source>
        <extracomment>In a list of keys to press: one key, three times or more.</extracomment>
        <translation>
            <numerusform>{key}を%Ln回</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no legal move.</source>
        <translation>可能な手はありません。</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <extracomment>In all of these, {key} is a key on the keyboard, such as &quot;Enter&quot; or &quot;Shift+F&quot;.</extracomment>
        <translation>{key}で新しいゲームを始めます。</translation>
    </message>
    <message>
        <source>{key} tells every legal move.</source>
        <extracomment>It reads them out.</extracomment>
        <translation>{key}で可能な手をすべて読み上げます。</translation>
    </message>
    <message>
        <source>{key} gives a hint.</source>
        <translation>{key}でヒントを出します。</translation>
    </message>
    <message>
        <source>{key} opens the help, with every key.</source>
        <translation>{key}でヘルプとキーの一覧を開きます。</translation>
    </message>
    <message>
        <source>{key} sends up every card that can go.</source>
        <translation>{key}で、上げられるカードをすべて上げます。</translation>
    </message>
    <message>
        <source>{key} picks a card up.</source>
        <translation>{key}でカードを持ちます。</translation>
    </message>
    <message>
        <source>{key} goes through the column&apos;s cards.</source>
        <translation>{key}で列のカードをたどります。</translation>
    </message>
    <message>
        <source>{key} draws until a card can be played.</source>
        <translation>{key}で、出せるカードまでめくります。</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>{number}列目に置くには{key}を押します。</translation>
    </message>
    <message>
        <source>{key} on a foundation sends the card up.</source>
        <extracomment>The player holds a card, and the cursor must first be moved to a foundation.</extracomment>
        <translation>組札の上で{key}を押すと、カードを上げます。</translation>
    </message>
    <message>
        <source>{key} holds more cards.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key}で持つ枚数を増やします。</translation>
    </message>
    <message>
        <source>{key} holds fewer cards.</source>
        <translation>{key}で持つ枚数を減らします。</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key}で、持っているカードを戻します。</translation>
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
        <extracomment>A key is here the word before the colon on a line of a game file, such as &quot;Deal&quot;. Keys stay English. In all of these, {text} is quoted from the file, such as &quot;7H&quot; or &quot;6S-2&quot;.</extracomment>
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
        <extracomment>&quot;The draw&quot; is how many cards the stock turns at a time.</extracomment>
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
        <translation>{line}行目：{text}と同じマークの組札には、一番上のカードがすでに指定されています。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is in the game twice.</source>
        <translation>{line}行目：{text}が重複しています。</translation>
    </message>
    <message>
        <source>Line {line}: the game is missing {text}.</source>
        <extracomment>{text} is one or more cards, such as &quot;7H QS&quot;.</extracomment>
        <translation>{line}行目：{text}が足りません。</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>{line}行目：列の並びが正しくありません。{text}は{other}に重ねられません。</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <extracomment>{text} is the column&apos;s number.</extracomment>
        <translation>{line}行目：リザーブにカードがある間は、{text}列目を空にできません。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>{line}行目：山札も捨て札もないため、「{text}」は実行できません。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
        <extracomment>{text} is a move, such as &quot;6S-2&quot;. &quot;Illegal&quot; is against the rules of the game.</extracomment>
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
    <name>Find</name>
    <message>
        <source>{card} has not been seen yet.</source>
        <translation>{card}はまだ出ていません。</translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translation>{card}は組札にあります。</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card}は{number}列目にあり、上に%Ln枚重なっています。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is at the end of column {number}.</source>
        <translation>{card}は{number}列目の末尾にあります。</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the reserve, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card}はリザーブにあり、上に%Ln枚重なっています。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the reserve.</source>
        <translation>{card}はリザーブの一番上にあります。</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translation>{card}は捨て札の一番上にあります。</translation>
    </message>
    <message numerus="yes">
        <source>{card} comes to the top of the waste in %Ln draw(s).</source>
        <extracomment>After that many more draws.</extracomment>
        <translation>
            <numerusform>{card}は、あと%Ln回めくると捨て札の一番上に来ます。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the waste, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card}は捨て札にあり、上に%Ln枚重なっています。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is in the stock, and drawing alone won&apos;t bring it to the top.</source>
        <translation>{card}は山札にあり、めくるだけでは一番上に来ません。</translation>
    </message>
</context>
<context>
    <name>Fits</name>
    <message>
        <source>{card} fits its foundation.</source>
        <extracomment>&quot;To fit&quot; is to be playable there now. The card has not moved.</extracomment>
        <translation>{card}は組札に置けます。</translation>
    </message>
    <message>
        <source>{card} fits its foundation and column {number}.</source>
        <translation>{card}は組札と{number}列目に置けます。</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {number} and {other}.</source>
        <translation>{card}は組札、{number}列目、{other}列目に置けます。</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card}は{number}列目に置けます。</translation>
    </message>
    <message>
        <source>{card} fits columns {number} and {other}.</source>
        <translation>{card}は{number}列目と{other}列目に置けます。</translation>
    </message>
    <message>
        <source>{card} fits empty column {number}.</source>
        <translation>{card}は空いた{number}列目に置けます。</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is the card just named. Wherever the comment is &quot;of {card}&quot;, you may use {card} for its gender, and need not.</extracomment>
        <translation>組札に置けます。</translation>
    </message>
    <message>
        <source>It fits its foundation and column {number}.</source>
        <comment>of {card}</comment>
        <translation>組札と{number}列目に置けます。</translation>
    </message>
    <message>
        <source>It fits its foundation, and columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>組札、{number}列目、{other}列目に置けます。</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>{number}列目に置けます。</translation>
    </message>
    <message>
        <source>It fits columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>{number}列目と{other}列目に置けます。</translation>
    </message>
    <message>
        <source>It fits empty column {number}.</source>
        <comment>of {card}</comment>
        <translation>空いた{number}列目に置けます。</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Redone.</source>
        <extracomment>An undone move has been made again.</extracomment>
        <translation>やり直しました。</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <extracomment>The same deal starts again.</extracomment>
        <translation>最初に戻りました。</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <extracomment>{mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
        <translation>新しいゲーム、{mode}。</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <extracomment>The card that the deal put on the first foundation.</extracomment>
        <translation>開始カード：{card}。</translation>
    </message>
    <message>
        <source>Base card: {card}, so foundations start at {rank}.</source>
        <extracomment>The card that the deal put on the first foundation, and what follows from it.</extracomment>
        <translation>開始カード：{card}。組札は{rank}から始まります。</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <extracomment>From a file. The count is of the moves made so far.</extracomment>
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
        <extracomment>Said after a whole pass through the stock without a move.</extracomment>
        <translation>有効な手がまだあります。</translation>
    </message>
    <message>
        <source>The pause is over.</source>
        <translation>再開しました。</translation>
    </message>
    <message>
        <source>The game is paused. Press any key, or click, to go on.</source>
        <translation>一時停止中です。何かキーを押すか、クリックすると再開します。</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>最初に戻る操作を取り消しました。</translation>
    </message>
    <message>
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>「元に戻す」「クリアできる局面に戻る」「最初から」「新しいゲーム」を選べます。</translation>
    </message>
    <message>
        <source>You can undo, restart, or start a new game.</source>
        <translation>「元に戻す」「最初から」「新しいゲーム」を選べます。</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <extracomment>The solver is the part of the program that finds wins.</extracomment>
        <translation>ソルバーがこのゲームを最後まで進めました。</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>すべてのカードが上がりましたが、成績は負けのままです。</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <extracomment>With hints or other answers from the coach.</extracomment>
        <translation>アシストありでクリア！</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>クリアしました！</translation>
    </message>
    <message>
        <source>The game in progress will be closed. Its first result stands.</source>
        <extracomment>It was won or lost before, and stays so in the records.</extracomment>
        <translation>進行中のゲームを閉じます。最初の結果はそのまま残ります。</translation>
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
        <source>{earlier} and {last}</source>
        <extracomment>Ends a list of cards, such as &quot;8 of clubs, 9 of clubs and 10 of clubs&quot;.</extracomment>
        <translation>{earlier}、{last}</translation>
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
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>矢印キーで1行ずつ読めます。HとShift+Hで見出しを移動します。</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>目次</translation>
    </message>
    <message>
        <source>{action}:</source>
        <extracomment>What stands before an action&apos;s keys in the help.</extracomment>
        <translation>{action}：</translation>
    </message>
    <message>
        <source>Play a column, the reserve or the waste</source>
        <translation>列、リザーブ、捨て札のカードを出す</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>用語集</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>キー：{menu}</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>ゲームの目的</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that New game gives you is proven winnable.</source>
        <translation>52枚のカードをすべて4つの組札に移せばクリアです。「新しいゲーム」で配られるディール（カードの配置）は、どれもクリアできると確認済みです。</translation>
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
        <source>The table</source>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, which starts with 13 cards, and four columns.</source>
        <translation>上の段には山札、捨て札、4つの組札があります。下の段には、13枚から始まるリザーブと4つの列があります。</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>ルール</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>たとえば開始ランクが7なら、組札は7、8、9、10、ジャック、クイーン、キング、エース、2、3、4、5、6の順です。</translation>
    </message>
    <message>
        <source>A right click sends a card up to its foundation. On the cloth, it sends up every card that can go.</source>
        <translation>カードを右クリックすると組札へ上がります。マットを右クリックすると、上げられるカードがすべて上がります。</translation>
    </message>
    <message>
        <source>Undo goes back as far as the deal. Straight after a restart, it returns you to where you were.</source>
        <translation>「元に戻す」は、配った直後までさかのぼれます。「最初から」の直後に使うと、その前の局面に戻ります。</translation>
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
        <source>Why Canfield is hard</source>
        <translation>キャンフィールドがむずかしい理由</translation>
    </message>
    <message>
        <source>The game is named after Richard Canfield, a casino owner of the 1890s, whose guests are said to have paid for a deck and been paid for each card that they got up.</source>
        <translation>名前は、1890年代のカジノ経営者リチャード・キャンフィールドにちなみます。客はトランプひと組を買い、組札に上げた枚数に応じて賞金を受け取ったといわれています。</translation>
    </message>
    <message>
        <source>Twelve reserve cards are hidden, there are only four columns to build on, and Draw 3 lets you reach only every third card of the stock. Nearly three in ten shuffles cannot be won in Draw 3 at all. New game leaves those out, but one wrong turn can still lose a deal.</source>
        <translation>リザーブの12枚は裏向きで、重ねられる列は4つだけです。しかも3枚めくりでは、山札の3枚に1枚しか使えません。3枚めくりの配置の3割近くは、どうやってもクリアできません。「新しいゲーム」はそうした配置を除きますが、それでも一手の誤りで負けることがあります。</translation>
    </message>
    <message>
        <source>For an easier start, choose Draw 1 and the level Gentle, which plain play wins. A Fair deal takes planning, and a Hard one may take several tries.</source>
        <translation>まずは1枚めくりと、素直に進めればクリアできる難易度「やさしい」がおすすめです。「ふつう」には先読みが必要で、「むずかしい」は何度か挑戦することになるかもしれません。</translation>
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
        <source>A review finds the move at which a game was lost, and tells a mistake from bad luck. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>振り返りでは、負けが決まった手を見つけ、ミスだったのか不運だったのかを判定します。一手ずつたどり、好きな局面から練習として続きを遊べます。進行中のゲームを振り返ると「アシストあり」になります。</translation>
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
        <source>Today&apos;s deal is the same for everyone, and winning it on the day extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>今日のディールは全員共通で、その日のうちにクリアするとデイリーの連続記録が伸びます。過去の分はカレンダーから遊べます。</translation>
    </message>
    <message>
        <source>The Game menu can back up your records, game and settings as one file, and restore them.</source>
        <translation>「ゲーム」メニューから、成績、ゲーム、設定をひとつのファイルにバックアップしたり、復元したりできます。</translation>
    </message>
    <message>
        <source>Seeing and hearing the game</source>
        <translation>見やすさと読み上げ</translation>
    </message>
    <message>
        <source>The View menu makes the cards larger. The settings have larger text, high-contrast themes, large-print cards and other suit colours.</source>
        <translation>「表示」メニューでカードを拡大できます。設定には、文字の拡大、ハイコントラストのテーマ、大きな文字のカード、マークの色の変更があります。</translation>
    </message>
    <message>
        <source>Without a screen reader, the game&apos;s own voice can read the messages, the menus, the dialogs and this help. For a braille display, the settings have a style of short messages.</source>
        <translation>スクリーンリーダーがなくても、内蔵音声がメッセージ、メニュー、ダイアログ、このヘルプを読み上げます。点字ディスプレイ用の短いメッセージも設定で選べます。</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>スイッチで遊ぶ</translation>
    </message>
    <message>
        <source>Turn switch play on in the settings or the welcome. With one switch, the choices are offered in turn and a press takes one. With two, one steps and the other chooses.</source>
        <translation>設定かようこそ画面で、スイッチ操作をオンにします。スイッチが1個なら、候補が順に示されるので、押して決定します。2個なら、片方で候補を送り、もう片方で決定します。</translation>
    </message>
    <message>
        <source>The legal moves come first, then undo and more choices. The switches also work every menu and dialog, the lesson and the review.</source>
        <translation>候補は、可能な手、元に戻す、その他の操作の順です。すべてのメニューとダイアログ、レッスン、振り返りもスイッチで操作できます。</translation>
    </message>
    <message>
        <source>Base rank: the rank that every foundation starts with. It changes from deal to deal.</source>
        <translation>開始ランク：どの組札にも最初に置くランク。ディールごとに変わります。</translation>
    </message>
    <message>
        <source>Column: one of the four piles on which you build down in alternating colours.</source>
        <translation>列：赤と黒を交互に、降順に重ねる4つの山。</translation>
    </message>
    <message>
        <source>Foundation: one of the four piles that go up in suit. A card that moves there goes up.</source>
        <translation>組札：同じマークを昇順に重ねる4つの山。ここへカードを移すことを「上げる」といいます。</translation>
    </message>
    <message>
        <source>Packet: the three cards that one draw turns in Draw 3.</source>
        <translation>区切り：3枚めくりで一度にめくる、3枚のまとまり。</translation>
    </message>
    <message>
        <source>Pass: one trip through the whole stock.</source>
        <translation>周：山札を最初から最後まで、ひととおりめくること。</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>リザーブ：一番上だけが表向きの、13枚の山。</translation>
    </message>
    <message>
        <source>Run: a card of a column with all that lie on it.</source>
        <translation>連続したカード：列の中の1枚と、その上に重なったすべてのカード。</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>山札：これからめくる、裏向きのカード。</translation>
    </message>
    <message>
        <source>Twins: two cards of the same rank and colour. A run can cross from one to the other.</source>
        <translation>ペア：ランクと色が同じ2枚のカード。連続したカードは、一方の上からもう一方の上へ移せます。</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>捨て札：めくったカードを表向きに置く山。一番上のカードだけ出せます。</translation>
    </message>
    <message>
        <source>The Help menu has a five-minute lesson.</source>
        <translation>「ヘルプ」メニューに、5分で終わるレッスンがあります。</translation>
    </message>
    <message>
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>スクリーンリーダーを使うと、操作のたびに、その結果がひとつのメッセージで読み上げられます。「確認」メニューには、カーソルを動かさずにテーブルの状況を聞けるキーがあります。</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Ctrlを使わないキーは、テーブルにフォーカスがあるときに使えます。列の次でTabを押すとテーブルの外へ出ます。Escを押すとテーブルに戻るか、テーブル上のメッセージを閉じます。</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>leave the {card} where it is, and draw</source>
        <extracomment>A step of a plan.</extracomment>
        <translation>{card}は出さずに、山札をめくります</translation>
    </message>
    <message>
        <source>Better: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>より良い手：{steps}。</translation>
    </message>
    <message>
        <source>This would have kept the win: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>こうすればクリアできました：{steps}。</translation>
    </message>
    <message>
        <source>draw until a new card fits</source>
        <extracomment>A step of a plan. A new card is one that the player has not seen yet.</extracomment>
        <translation>置ける新しいカードが出るまでめくります</translation>
    </message>
    <message>
        <source>{earlier}, {later}</source>
        <extracomment>Joins two steps of a plan, when yet another follows. Word every step so that it can stand first, in the middle or last; a verb-final language may part them with full stops.</extracomment>
        <translation>{earlier}。{later}</translation>
    </message>
    <message>
        <source>{earlier}, then {last}</source>
        <extracomment>Joins the last step of a plan to those before it.</extracomment>
        <translation>{earlier}。次に、{last}</translation>
    </message>
    <message>
        <source>turn the waste over</source>
        <extracomment>A step of a plan, as are all here that begin in lower case and have no full stop.</extracomment>
        <translation>捨て札を山札に戻します</translation>
    </message>
    <message>
        <source>draw into the next pass until the {card} is on top</source>
        <extracomment>The waste is turned over on the way. &quot;On top&quot; is on top of the waste.</extracomment>
        <translation>次の周で{card}が出るまでめくります</translation>
    </message>
    <message>
        <source>draw until the {card} is on top</source>
        <extracomment>&quot;On top&quot; is on top of the waste.</extracomment>
        <translation>{card}が出るまでめくります</translation>
    </message>
    <message>
        <source>draw once</source>
        <translation>1回めくります</translation>
    </message>
    <message>
        <source>draw twice</source>
        <translation>2回めくります</translation>
    </message>
    <message numerus="yes">
        <source>draw %Ln time(s)</source>
        <translation>
            <numerusform>%Ln回めくります</numerusform>
        </translation>
    </message>
    <message>
        <source>send it up</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>そのカードを組札へ上げます</translation>
    </message>
    <message>
        <source>move it to column {target}</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>そのカードを{target}列目へ移します</translation>
    </message>
    <message>
        <source>send the {card} up from the reserve</source>
        <extracomment>To send a card up is to move it to its foundation.</extracomment>
        <translation>リザーブの{card}を組札へ上げます</translation>
    </message>
    <message>
        <source>send the {card} up from the waste</source>
        <translation>捨て札の{card}を組札へ上げます</translation>
    </message>
    <message>
        <source>send the {card} up from column {source}</source>
        <extracomment>{source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>{source}列目の{card}を組札へ上げます</translation>
    </message>
    <message>
        <source>put the {card} on it</source>
        <comment>of {under}</comment>
        <extracomment>&quot;It&quot; is {under}, the card of the step before, which need not be used.</extracomment>
        <translation>その上に{card}を重ねます</translation>
    </message>
    <message>
        <source>move the {card} from the reserve to column {target}</source>
        <translation>リザーブの{card}を{target}列目へ移します</translation>
    </message>
    <message>
        <source>move the {card} from the waste to column {target}</source>
        <translation>捨て札の{card}を{target}列目へ移します</translation>
    </message>
    <message>
        <source>move the {card} from column {source} to column {target}</source>
        <translation>{source}列目の{card}を{target}列目へ移します</translation>
    </message>
    <message>
        <source>move all of column {source} onto column {target}</source>
        <translation>{source}列目をまるごと{target}列目に重ねます</translation>
    </message>
    <message>
        <source>move the {card} and what lies on it from column {source} to column {target}</source>
        <translation>{source}列目の{card}を、上のカードごと{target}列目へ移します</translation>
    </message>
    <message>
        <source>To make a place for column {number}&apos;s {card} and free a reserve card: {steps}.</source>
        <extracomment>{card} lies at the head of column {number}. When that column moves, a reserve card fills the gap. {steps} is such as &quot;draw twice, then put the 8 of spades on it&quot;.</extracomment>
        <translation>{number}列目の{card}の置き場所を作り、リザーブのカードを出すには：{steps}。</translation>
    </message>
    <message>
        <source>To let the reserve&apos;s {card} go up: {steps}.</source>
        <translation>リザーブの{card}を上げるには：{steps}。</translation>
    </message>
    <message>
        <source>To make a place for the reserve&apos;s {card}: {steps}.</source>
        <translation>リザーブの{card}の置き場所を作るには：{steps}。</translation>
    </message>
    <message>
        <source>Reserve cards come first.</source>
        <extracomment>The reason for a move, as are those below. Playing reserve cards has priority.</extracomment>
        <translation>リザーブのカードが優先です。</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>リザーブのカードが1枚出せます。</translation>
    </message>
    <message>
        <source>That builds towards a place for the reserve&apos;s {card}.</source>
        <extracomment>More cards must be built on that column before {card} fits there.</extracomment>
        <translation>リザーブの{card}の置き場所を作る準備です。</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>リザーブの{card}の置き場所ができます。</translation>
    </message>
    <message>
        <source>That builds towards a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>{number}列目の{card}の置き場所を作り、リザーブのカードを出す準備です。</translation>
    </message>
    <message>
        <source>That makes a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>{number}列目の{card}の置き場所ができ、リザーブのカードが出せます。</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln more card(s), the reserve&apos;s {card} can go up too.</source>
        <translation>
            <numerusform>あと%Ln枚上げれば、リザーブの{card}も上げられます。</numerusform>
        </translation>
    </message>
    <message>
        <source>That lets the reserve&apos;s {card} go up.</source>
        <translation>これでリザーブの{card}を上げられます。</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>これで{card}を上げられます。</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which can go up.</source>
        <translation>下の{card}が出て、組札へ上げられます。</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which fits a column.</source>
        <translation>下の{card}が出て、列に置けます。</translation>
    </message>
    <message>
        <source>Taking this card shifts the packets, and brings the {card} to the top next pass.</source>
        <extracomment>A packet is the three cards that one draw turns. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>このカードを取ると区切りがずれ、次の周で{card}が一番上に来ます。</translation>
    </message>
    <message>
        <source>It can hold the {card}, once that is drawn.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. To hold a card is to have it built on top.</extracomment>
        <translation>{card}がめくれたら、そこに重ねられます。</translation>
    </message>
    <message numerus="yes">
        <source>It can wait there, and go up after %Ln more card(s) of its suit.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. &quot;There&quot; is a column.</extracomment>
        <translation>
            <numerusform>そこに置いておけば、同じマークがあと%Ln枚上がったところで上げられます。</numerusform>
        </translation>
    </message>
    <message>
        <source>That will help with a card that you have not seen yet.</source>
        <translation>まだ見ていないカードに備える手です。</translation>
    </message>
    <message>
        <source>That is safe: no card is left that could be built on it.</source>
        <comment>of {moved}</comment>
        <translation>重ねるカードはもう残っていないので、安全です。</translation>
    </message>
    <message>
        <source>It has the base rank, so it starts a foundation.</source>
        <comment>of {moved}</comment>
        <translation>開始ランクなので、新しい組札になります。</translation>
    </message>
    <message>
        <source>You will not need it to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>The card goes to its foundation, and the game can be won without it in a column.</extracomment>
        <translation>このカードは、列に残す必要がありません。</translation>
    </message>
    <message>
        <source>That empties a column, which can then take any card.</source>
        <translation>列が空き、どのカードでも置けるようになります。</translation>
    </message>
    <message>
        <source>With the reserve gone, the waste is the pile to clear.</source>
        <translation>リザーブがなくなったので、次は捨て札を減らします。</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <translation>置ける新しいカードが出てきます。</translation>
    </message>
    <message>
        <source>The {card} then goes up by itself.</source>
        <extracomment>Auto-play sends it to its foundation as soon as it is drawn.</extracomment>
        <translation>すると{card}が自動で上がります。</translation>
    </message>
    <message>
        <source>a red {rank}</source>
        <extracomment>Any card of that colour and rank, such as &quot;a red 7&quot;. So is &quot;a black {rank}&quot;.</extracomment>
        <translation>赤の{rank}</translation>
    </message>
    <message>
        <source>a black {rank}</source>
        <translation>黒の{rank}</translation>
    </message>
    <message>
        <source>Still missing: {cards}.</source>
        <extracomment>{cards} is such as &quot;a red 7, a black 6&quot;.</extracomment>
        <translation>足りないカード：{cards}。</translation>
    </message>
</context>
<context>
    <name>Key</name>
    <message>
        <source>Control</source>
        <extracomment>The name of a key, as it is spoken. So are all of these.</extracomment>
        <translation>コントロール</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>シフト</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>オルト</translation>
    </message>
    <message>
        <source>Meta</source>
        <translation>メタ</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>コマンド</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>オプション</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>カンマ</translation>
    </message>
    <message>
        <source>period</source>
        <extracomment>The key with the full stop.</extracomment>
        <translation>ピリオド</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>セミコロン</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>プラス</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>マイナス</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>イコール</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>スラッシュ</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>疑問符</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
        <extracomment>Keyboard shortcuts, here and throughout this dialog.</extracomment>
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
        <extracomment>A button: to take the key from the action that has it.</extracomment>
        <translation>割り当て直す</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <extracomment>{keys} is one or more keyboard shortcuts.</extracomment>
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
    <name>Lesson</name>
    <message>
        <source>Lesson</source>
        <translation>レッスン</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>A button: the lesson makes the move that it has asked for.</extracomment>
        <translation>おまかせ</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button, short for &quot;Back one step&quot;.</extracomment>
        <translation>戻る</translation>
    </message>
    <message>
        <source>Back one step</source>
        <translation>前のステップに戻る</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button, short for &quot;Leave the lesson&quot;.</extracomment>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>レッスンをやめる</translation>
    </message>
    <message>
        <source>{progress}: {title}.</source>
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 11: The base rank.&quot;</extracomment>
        <translation>{progress}：{title}。</translation>
    </message>
    <message>
        <source>You won</source>
        <extracomment>The title of a step of the lesson, without a full stop.</extracomment>
        <translation>クリア</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>行き詰まり</translation>
    </message>
    <message>
        <source>Press your switch to choose what is offered.</source>
        <translation>スイッチを押すと、示された候補に決定します。</translation>
    </message>
    <message>
        <source>Step with one switch, and choose with the other.</source>
        <translation>片方のスイッチで候補を送り、もう片方で決定します。</translation>
    </message>
    <message>
        <source>To move the whole column, take it by the jack.</source>
        <translation>列をまるごと動かすには、ジャックを持ちます。</translation>
    </message>
    <message>
        <source>The cards can be moved from the next step on.</source>
        <translation>カードは次のステップから動かせます。</translation>
    </message>
    <message>
        <source>Well spotted: that is the better move, and we come to it in a moment.</source>
        <translation>よく気づきました。そちらのほうが良い手です。このあとすぐ説明します。</translation>
    </message>
    <message>
        <source>That queen will come round again. Take the one in the reserve.</source>
        <extracomment>The waste&apos;s queen will show again on the next pass through the stock.</extracomment>
        <translation>そのクイーンは次の周でまた出ます。リザーブのクイーンを使いましょう。</translation>
    </message>
    <message>
        <source>The rules allow that move, but this step has another one to show.</source>
        <translation>ルール上は可能な手ですが、このステップでは別の手を試します。</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>パズル{number}（全{count}問）</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>ステップ{number}（全{count}）</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that begins the lesson.</extracomment>
        <translation>開始</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>本番のゲームへ</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Try the puzzles</source>
        <translation>パズルに挑戦</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.</extracomment>
        <translation>{button}：{key}を押します。</translation>
    </message>
    <message>
        <source>Press {key}.</source>
        <translation>{key}を押します。</translation>
    </message>
    <message>
        <source>Press {key}, the key of its column.</source>
        <translation>その列のキー、{key}を押します。</translation>
    </message>
    <message>
        <source>Press {key}, the reserve&apos;s key.</source>
        <translation>リザーブのキー、{key}を押します。</translation>
    </message>
    <message>
        <source>Press {key}, the waste&apos;s key.</source>
        <translation>捨て札のキー、{key}を押します。</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>{piles}のキーで、それぞれの山のカードを出します。{draw}でめくります。{ask}で一番上のカードを、{hint}でヒントを聞けます。</translation>
    </message>
    <message>
        <source>Choose Undo in the toolbar.</source>
        <translation>ツールバーの「元に戻す」を選びます。</translation>
    </message>
    <message>
        <source>Choose Hint in the toolbar.</source>
        <translation>ツールバーの「ヒント」を選びます。</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>「ヒント」と「元に戻す」はツールバーにあります。</translation>
    </message>
    <message>
        <source>Tap the stock.</source>
        <translation>山札をタップします。</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translation>山札をクリックします。</translation>
    </message>
    <message>
        <source>Click or tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>そのカードをクリックかタップします。</translation>
    </message>
    <message>
        <source>Drag it there, or double-tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>そこへドラッグするか、ダブルタップします。</translation>
    </message>
    <message>
        <source>Drag it there, or double-click it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>そこへドラッグするか、ダブルクリックします。</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The card table.</extracomment>
        <translation>テーブル</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns. You will meet each pile in this practice deal.</source>
        <translation>52枚すべてを4つの組札に移せばクリアです。カードは、13枚の山であるリザーブと、山札から出します。山札は、捨て札へめくって使います。途中で4つの列に置いておくこともできます。この練習で、それぞれの山を順に見ていきましょう。</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>開始ランク</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank, which is 7 in this deal. Every foundation starts with a 7 and goes up in suit.</source>
        <translation>最初に組札に配られたカードで開始ランクが決まります。今回は7です。どの組札も7から始め、同じマークを昇順に重ねます。</translation>
    </message>
    <message>
        <source>Move the 8 of hearts from the reserve onto the 7 of hearts.</source>
        <translation>リザーブのハートの8を、ハートの7に重ねましょう。</translation>
    </message>
    <message>
        <source>Building down</source>
        <extracomment>Putting cards on a column in falling order of rank.</extracomment>
        <translation>列に重ねる</translation>
    </message>
    <message>
        <source>The reserve has turned up its next card. A card that cannot go up yet can wait in a column. Columns go down, red on black and black on red.</source>
        <translation>リザーブの次のカードがめくれました。まだ上げられないカードは、列に置いておけます。列には赤と黒を交互に、降順に重ねます。</translation>
    </message>
    <message>
        <source>Move the 10 of diamonds onto the jack of clubs in column 1.</source>
        <translation>ダイヤの10を、1列目のクラブのジャックに重ねましょう。</translation>
    </message>
    <message>
        <source>Turning the corner</source>
        <extracomment>Going from the ace to the king, or from the king to the ace.</extracomment>
        <translation>キングとエースはつながる</translation>
    </message>
    <message>
        <source>The ranks go round in a circle. In a column, a king goes on an ace. On a foundation, the ace follows the king.</source>
        <translation>ランクは輪のようにつながっています。列ではエースにキングを重ねます。組札ではキングの次がエースです。</translation>
    </message>
    <message>
        <source>Move the king of spades onto the ace of diamonds in column 2.</source>
        <translation>スペードのキングを、2列目のダイヤのエースに重ねましょう。</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>山札</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste. When it runs out, you can go through it again, as often as you like.</source>
        <translation>裏向きの山札は、3枚ずつ捨て札へめくります。なくなったら、何度でも最初からめくり直せます。</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>山札をめくりましょう。</translation>
    </message>
    <message>
        <source>The waste</source>
        <translation>捨て札</translation>
    </message>
    <message>
        <source>Only the waste&apos;s top card can be played, to a column or a foundation.</source>
        <translation>捨て札は、一番上のカードだけを組札や列に出せます。</translation>
    </message>
    <message>
        <source>Try it: move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>ダイヤのクイーンを、2列目のスペードのキングに重ねてみましょう。</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>手を戻す</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. No harm done: you can take back any move, as far as the deal.</source>
        <translation>これも置けますが、同じ場所にはリザーブのハートのクイーンも置けました。でも大丈夫。どの手も、配った直後までさかのぼって戻せます。</translation>
    </message>
    <message>
        <source>Undo the move.</source>
        <translation>今の手を元に戻しましょう。</translation>
    </message>
    <message>
        <source>The reserve first</source>
        <translation>リザーブが優先</translation>
    </message>
    <message>
        <source>The waste&apos;s cards come round again, but the reserve&apos;s top card blocks all those under it. When both fit, play the reserve&apos;s.</source>
        <translation>捨て札のカードはまた巡ってきますが、リザーブの一番上のカードは、下のカードをすべてふさいでいます。どちらも置けるなら、リザーブから出します。</translation>
    </message>
    <message>
        <source>Move the queen of hearts from the reserve onto the king of spades.</source>
        <translation>リザーブのハートのクイーンを、スペードのキングに重ねましょう。</translation>
    </message>
    <message>
        <source>Moving a whole column</source>
        <translation>列をまるごと動かす</translation>
    </message>
    <message>
        <source>A card moves with all that lie on it. An emptied column takes the reserve&apos;s top card at once, so moving a whole column frees a reserve card.</source>
        <translation>カードは、上に重なったカードごと動きます。空いた列にはリザーブの一番上のカードがすぐに入るので、列をまるごと動かすとリザーブが1枚減ります。</translation>
    </message>
    <message>
        <source>Move the jack of clubs onto the queen of hearts. The 10 comes with it.</source>
        <translation>クラブのジャックを、ハートのクイーンに重ねましょう。10も一緒に動きます。</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>The 7 of spades went up by itself, as any card does that is no longer needed below. When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>スペードの7が自動で上がりました。列で使わなくなったカードは、こうして上がります。次の手に迷ったら、ヒントがクリアにつながる手を教えてくれます。</translation>
    </message>
    <message>
        <source>Ask for a hint.</source>
        <translation>ヒントを聞いてみましょう。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>あなたの番</translation>
    </message>
    <message>
        <source>Play the reserve&apos;s cards, and draw when nothing fits. Once the rest is easy, the game finishes by itself.</source>
        <translation>リザーブのカードを出し、置けるものがなければ山札をめくります。残りが簡単になると、自動で最後まで進みます。</translation>
    </message>
    <message>
        <source>Win the game. Five moves are enough.</source>
        <translation>クリアしましょう。5手あれば十分です。</translation>
    </message>
    <message>
        <source>That was a whole game of Canfield, from the deal to the last card. Three short puzzles show the tricks that win harder deals.</source>
        <translation>配ってから最後の1枚まで、これがキャンフィールドのひととおりの流れです。3つの短いパズルで、むずかしいディールに勝つコツを学べます。</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>有効な手がなくなりました。どのゲームでも起こることです。何手か戻すか、もう一度挑戦しましょう。</translation>
    </message>
    <message>
        <source>Keep a card down</source>
        <extracomment>A puzzle&apos;s title: leave a card in its column, though it fits its foundation.</extracomment>
        <translation>上げずに残す</translation>
    </message>
    <message>
        <source>The 5 of hearts in column 1 fits its foundation. But no card ever comes back, and the reserve&apos;s 3 of diamonds needs a place.</source>
        <translation>1列目のハートの5は組札に置けます。でも上げたカードは戻せません。リザーブのダイヤの3には置き場所が必要です。</translation>
    </message>
    <message>
        <source>Find the one way to win. It takes two moves.</source>
        <translation>ただひとつのクリア手順を見つけましょう。2手で解けます。</translation>
    </message>
    <message>
        <source>The 5 held the 4, and the 4 held the reserve&apos;s 3. Before you send a card up, ask what it could still hold.</source>
        <translation>5の上に4を、その4の上にリザーブの3を置けました。カードを上げる前に、まだ何を重ねられるか考えましょう。</translation>
    </message>
    <message>
        <source>The 5 of hearts was the only place for the 4 of spades, which could have held the 3 of diamonds.</source>
        <translation>ハートの5は、スペードの4のただひとつの置き場所でした。その4に、ダイヤの3を重ねられたのです。</translation>
    </message>
    <message>
        <source>Shift the packets</source>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>区切りをずらす</translation>
    </message>
    <message>
        <source>You need the 5 of hearts, but it lies at the bottom of its packet of three. Taking a card from the waste shifts the packets after it on the next pass.</source>
        <translation>ハートの5が必要ですが、3枚の区切りの一番下にあります。捨て札から1枚取ると、次の周ではそれ以降の区切りがずれます。</translation>
    </message>
    <message>
        <source>Go through the stock, and choose the red 8 that brings up the 5 of hearts.</source>
        <translation>山札をめくっていき、ハートの5が一番上に来るように、赤の8を選びましょう。</translation>
    </message>
    <message>
        <source>Taking the 8 of hearts moved the 5 of hearts to the top of the packet before. To reach a buried card, take one that comes before it.</source>
        <translation>ハートの8を取ったので、ハートの5がひとつ前の区切りの一番上に来ました。埋もれたカードを出すには、それより前のカードを取ります。</translation>
    </message>
    <message>
        <source>The 8 of diamonds comes after the 5 of hearts, so taking it does not shift the 5. And it has filled the only place for a red 8.</source>
        <translation>ダイヤの8はハートの5よりあとにあるので、取っても5はずれません。しかも、赤の8のただひとつの置き場所をふさいでしまいました。</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>列を分ける</translation>
    </message>
    <message>
        <source>The 10 of hearts fits its foundation, but two cards lie on it in column 1. You may move a part of a column, as well as the whole.</source>
        <translation>ハートの10は組札に置けますが、1列目で上に2枚重なっています。列はまるごとでも、一部だけでも動かせます。</translation>
    </message>
    <message>
        <source>Cards can cross between twins, such as the two red 10s, to uncover the one that you need. That was the last puzzle: you are ready for a real game.</source>
        <translation>2枚の赤の10のようなペアの間でカードを移せば、必要なほうを掘り出せます。パズルはこれで最後です。本番のゲームに進みましょう。</translation>
    </message>
    <message>
        <source>The 9 of clubs is in the way now. You need both red 10s: the 10 of hearts to go up, and the 10 of diamonds to hold the cards that cover it.</source>
        <translation>クラブの9がじゃまになりました。赤の10は両方とも必要です。ハートの10を上げるには、その上のカードをダイヤの10に移します。</translation>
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
        <extracomment>A move in a list of moves: to make the waste the stock again.</extracomment>
        <translation>捨て札を山札に戻す。</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <extracomment>Tells a move that was just made, and also offers one in a list. So it has no verb, or one that suits both. The same holds for &quot;{card} to column {number}.&quot; and the like.</extracomment>
        <translation>{card}を組札へ。</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together, and the count includes it.</extracomment>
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
        <extracomment>{card} is the first of the cards that move together.</extracomment>
        <translation>
            <numerusform>{card}を{number}列目へ、計%Ln枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translation>{card}を{number}列目へ。</translation>
    </message>
    <message>
        <source>That is only from one red {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>赤の{rank}のペアの間で移すだけの手です。</translation>
    </message>
    <message>
        <source>That is only from one black {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>黒の{rank}のペアの間で移すだけの手です。</translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <extracomment>To the foundations, which wins the game.</extracomment>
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
    <message numerus="yes">
        <source>%Ln draw(s), and no card fits.</source>
        <extracomment>The player has drawn once round the whole stock, looking for a card to play.</extracomment>
        <translation>
            <numerusform>%Ln回めくりましたが、置けるカードはありません。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), into the next pass.</source>
        <extracomment>The waste was turned over on the way. A pass is one time through the stock.</extracomment>
        <translation>
            <numerusform>%Ln回めくり、次の周に入りました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s).</source>
        <extracomment>The player has drawn this many times, with one key.</extracomment>
        <translation>
            <numerusform>%Ln回めくりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: {cards}.</source>
        <extracomment>The cards that came to the top of the waste on the way, and could not be played.</extracomment>
        <translation>見送ったカード：{cards}。</translation>
    </message>
    <message>
        <source>Column {number} takes {card}.</source>
        <extracomment>The reserve&apos;s top card has filled an emptied column.</extracomment>
        <translation>{number}列目に{card}を補充。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <extracomment>&quot;To go up&quot; is to go to a foundation, here and everywhere.</extracomment>
        <translation>
            <numerusform>%Ln枚が組札へ：{cards}。</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} went up from the reserve.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards}がリザーブから組札へ。</translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card}がリザーブから組札へ。</translation>
    </message>
    <message>
        <source>{cards} went up from the waste.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards}が捨て札から組札へ。</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card}が捨て札から組札へ。</translation>
    </message>
    <message>
        <source>{cards} went up from column {number}.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards}が{number}列目から組札へ。</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card}が{number}列目から組札へ。</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>The last move has been taken back. What came back is told next.</extracomment>
        <translation>元に戻しました。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>%Ln枚が山札へ。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <extracomment>Like every &quot;back&quot; here, it tells what an undo did.</extracomment>
        <translation>
            <numerusform>%Ln枚が組札から戻りました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) taken back.</source>
        <translation>
            <numerusform>%Ln回めくる前の状態です。</numerusform>
        </translation>
    </message>
    <message>
        <source>All the stock&apos;s cards are back on the waste.</source>
        <extracomment>The player has undone the turning over of the waste.</extracomment>
        <translation>山札がすべて捨て札に戻りました。</translation>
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
        <extracomment>{card} is the first of the cards that went back together.</extracomment>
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
        <extracomment>{card} is the first of the cards that the player has picked up.</extracomment>
        <translation>
            <numerusform>{card}から計%Ln枚を持っています。</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <extracomment>The player has picked this card up, and will choose where it goes.</extracomment>
        <translation>{card}を持っています。</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <extracomment>The player has let go of the held card, which is where it was.</extracomment>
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
        <translation>指定なし（クリア可能）</translation>
    </message>
    <message>
        <source>Gentle: plain play wins</source>
        <extracomment>A level. Plain play is to take the first obvious move.</extracomment>
        <translation>やさしい：素直に進めればクリア</translation>
    </message>
    <message>
        <source>Fair: careful play wins</source>
        <extracomment>A level. &quot;Fair&quot; as in a fair contest: it can be won without knowing the hidden cards.</extracomment>
        <translation>ふつう：よく考えればクリア</translation>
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
        <source>Today&apos;s deal</source>
        <translation>今日のディール</translation>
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
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>次の設定は値が正しくないためリセットしました：{names}。元のファイルは{file}として残してあります。</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>設定ファイルは新しいバージョンのキャンフィールドのものです。ファイルは書き換えないため、変更は終了するまでの間だけ有効です。</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. The default settings are in use, and the file is kept as {file}.</source>
        <translation>設定ファイルの{line}行目を読み込めません。初期設定を使用します。ファイルは{file}として残してあります。</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. Your last good settings are in use, and the file is kept as {file}.</source>
        <translation>設定ファイルの{line}行目を読み込めません。最後に正常だった設定を使用します。ファイルは{file}として残してあります。</translation>
    </message>
    <message>
        <source>These names in {file} are not settings, and have no effect: {names}.</source>
        <translation>{file}にある次の名前は設定項目ではないため、無視されます：{names}。</translation>
    </message>
    <message>
        <source>The file of games and records was damaged, and is kept as {file}. What could be rescued is in use.</source>
        <translation>ゲームと成績のファイルが壊れていたため、{file}として残しました。復旧できた分を使用します。</translation>
    </message>
    <message>
        <source>The file of games and records was replaced by one that lacks some of your results. They are kept in {file}.</source>
        <translation>ゲームと成績のファイルが、一部の結果を含まないものに置き換えられました。その結果は{file}に残してあります。</translation>
    </message>
    <message>
        <source>The file of games and records was missing, so its automatic backup is in use.</source>
        <translation>ゲームと成績のファイルが見つからないため、自動バックアップを使用します。</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>ゲームと成績のファイルは新しいバージョンのキャンフィールドのものです。ファイルは書き換えないため、これから遊ぶゲームは保存されません。</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>設定ファイルにある次のキーや操作は不明なため、除外しました：{names}。</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>内蔵音声には音声エンジンが必要です。DebianやUbuntuでは{packages}をインストールして、キャンフィールドを起動し直してください。</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. Add a voice in your system&apos;s speech settings, and start Canfield again.</source>
        <translation>内蔵音声には音声エンジンが必要です。システムの音声設定で音声を追加して、キャンフィールドを起動し直してください。</translation>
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
        <source>Opening {file}.</source>
        <translation>{file}を開いています。</translation>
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
        <extracomment>{reason} is the operating system&apos;s error message.</extracomment>
        <translation>システムからのメッセージ：{reason}。</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <extracomment>What a screen reader calls a pile. Like all of this context, it has no full stop.</extracomment>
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
        <extracomment>The count is of the cards in the reserve, this one included.</extracomment>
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
        <source>Column {number}: {card}</source>
        <translation>{number}列目：{card}</translation>
    </message>
    <message>
        <source>Column {number}: {first} down to {card}</source>
        <extracomment>The column&apos;s cards run in falling order from {first} to {card}.</extracomment>
        <translation>{number}列目：{first}から{card}まで</translation>
    </message>
    <message numerus="yes">
        <source>{card} and %Ln more card(s), column {number}</source>
        <extracomment>A card inside a column, and how many lie on it and would move with it.</extracomment>
        <translation>
            <numerusform>{card}とその上の%Ln枚、{number}列目</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, end of column {number}</source>
        <extracomment>The card of a column that nothing covers.</extracomment>
        <translation>{card}、{number}列目の末尾</translation>
    </message>
    <message>
        <source>Column {number}: empty</source>
        <translation>{number}列目：カードなし</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <extracomment>{rank} is such as &quot;7&quot; or &quot;queen&quot;.</extracomment>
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
        <extracomment>Pressing the empty stock makes the waste the stock again.</extracomment>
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
        <extracomment>Not a sentence. One line for each kind of count that a synthesiser misreads: the beginnings of the words that may follow it, a colon, and the numbers spelled out, such as &quot;carta jogada: 1=uma, 2=duas, 21=vinte e uma&quot;. The first line that applies is used.</extracomment>
        <translation>No count needs spelling out.</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>山札=山ふだ
組札=組ふだ
目：組札=目：クミフダ
捨て札=ステフダ
手数=てすう
振り返り=ふりかえり
黄色=きいろ
裏面=うらめん
3件=3けん
列が空くと=列があくと
空にでき=カラにでき
を開けません=をひらけません
」の行=」のギョウ
設定は値=設定はアタイ
の値=のアタイ
Escで=エスケープで
Escを=エスケープを
Tabを=タブを
Ctrlを=コントロールを
←=左矢印
→=右矢印
↑=ウエ矢印
↓=下矢印</translation>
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
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>成績</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>書き出す…</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>A column heading: 3 for Draw 3, and 1 for Draw 1.</extracomment>
        <translation>モード</translation>
    </message>
    <message>
        <source>Of wins without help, on a deal not played before</source>
        <extracomment>Under the best time and the fewest moves: which wins count for them.</extracomment>
        <translation>初めてのディールをアシストなしでクリアした記録</translation>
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
        <source>none yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>記録なし</translation>
    </message>
    <message>
        <source>{label}: {value}. {detail}.</source>
        <extracomment>A figure of the records as it is spoken: &quot;Win rate: 60%. 3 of 5 finished games.&quot;</extracomment>
        <translation>{label}：{value}。{detail}。</translation>
    </message>
    <message>
        <source>Of all finished games</source>
        <extracomment>Under a win rate, before there is one.</extracomment>
        <translation>終了した全ゲームが対象</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %Ln finished game(s)</source>
        <extracomment>Under a win rate: &quot;3 of 5 finished games&quot;.</extracomment>
        <translation>
            <numerusform>%Lnゲーム中{won}勝</numerusform>
        </translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start}から{end}</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win, with and without help, as time goes by.</source>
        <translation>ゲームを終えると、アシストあり・なしのクリア率の推移がこのグラフに表示されます。</translation>
    </message>
    <message numerus="yes">
        <source>You won {rate} of your last %Ln game(s), and {unhelped} without help.</source>
        <extracomment>{rate} and {unhelped} are percentages.</extracomment>
        <translation>
            <numerusform>直近%Lnゲームのクリア率は{rate}、アシストなしでは{unhelped}です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of your first %Ln game(s) you won {rate}.</source>
        <extracomment>{rate} is a percentage.</extracomment>
        <translation>
            <numerusform>最初の%Lnゲームのクリア率は{rate}でした。</numerusform>
        </translation>
    </message>
    <message>
        <source>When you lose a game, this chart will show how near you came: how many of the 52 cards went up.</source>
        <translation>ゲームに負けると、52枚のうち何枚まで上げられたかがこのグラフに表示されます。</translation>
    </message>
    <message numerus="yes">
        <source>In your last %Ln lost game(s), {mean} of the 52 cards went up on average.</source>
        <translation>
            <numerusform>負けた直近%Lnゲームでは、52枚のうち平均{mean}枚を上げました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your first %Ln lost game(s), the average was {mean}.</source>
        <extracomment>{mean} is how many of the 52 cards went up.</extracomment>
        <translation>
            <numerusform>負けた最初の%Lnゲームでは、平均{mean}枚でした。</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>In place of a mean, where no game was lost.</extracomment>
        <translation>なし</translation>
    </message>
    <message>
        <source>Unrated</source>
        <extracomment>Deals that are not known to be gentle, fair or hard.</extracomment>
        <translation>未判定</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win gentle, fair and hard deals.</source>
        <translation>ゲームを終えると、難易度ごとのクリア率がこのグラフに表示されます。</translation>
    </message>
    <message>
        <source>{level}: {rate}.</source>
        <extracomment>A level and its win rate, such as &quot;Hard: 40%.&quot;</extracomment>
        <translation>{level}：{rate}。</translation>
    </message>
    <message>
        <source>Your win rate at each level.</source>
        <translation>難易度ごとのクリア率です。</translation>
    </message>
    <message>
        <source>Lost with help</source>
        <translation>負け（アシストあり）</translation>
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
        <source>Deal {number}.</source>
        <translation>ディール{number}。</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>リセット…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>A page: the calendar of the daily deals.</extracomment>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>An earlier Canfield did not keep this game&apos;s moves.</source>
        <translation>以前のバージョンでは、このゲームの手順を保存していませんでした。</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <translation>このゲームには振り返る手がありません。</translation>
    </message>
    <message>
        <source>Export the games of both modes</source>
        <translation>両方のモードのゲームを書き出す</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSVファイル (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>{mode}の統計、ゲーム、カレンダーを消去します。自分で作成したバックアップからしか元に戻せません。一度遊んだディールは、消去後も最短時間と最少手数の対象になりません。</translation>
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
        <source>Win rate</source>
        <translation>クリア率</translation>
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
        <source>Play this deal</source>
        <translation>このディールを遊ぶ</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>結果をコピー</translation>
    </message>
    <message>
        <source>Earlier</source>
        <extracomment>A button: to the month before.</extracomment>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>A button: to the month after.</extracomment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>前の月</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>次の月</translation>
    </message>
    <message>
        <source>Won on the day</source>
        <translation>当日にクリア</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>負け</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>未プレイ</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
        <extracomment>The result of a game in which Show me made moves.</extracomment>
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
    <message>
        <source>Headings: {names}.</source>
        <extracomment>The column headings of a table of figures, for a screen reader.</extracomment>
        <translation>見出し：{names}。</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A column heading, over a range of games such as &quot;21 to 40&quot;.</extracomment>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>A column heading, over the date of the last of those games.</extracomment>
        <translation>最終日</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>アシストなし</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>クリア率の推移</translation>
    </message>
    <message>
        <source>Cards up in lost games</source>
        <translation>負けたゲームで上げた枚数</translation>
    </message>
    <message>
        <source>Cards up</source>
        <extracomment>How many cards reached the foundations.</extracomment>
        <translation>上げた枚数</translation>
    </message>
    <message>
        <source>Cards up, on average</source>
        <translation>上げた枚数の平均</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>アシストなしでクリア</translation>
    </message>
    <message>
        <source>Win rate by level</source>
        <translation>難易度別クリア率</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>The main numbers of the records, such as the win rate.</extracomment>
        <translation>統計</translation>
    </message>
    <message>
        <source>Your games, newest first</source>
        <translation>ゲームの履歴（新しい順）</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>Before the number of a page of the list of games.</extracomment>
        <translation>ページ</translation>
    </message>
    <message>
        <source>Every game that you finish will be listed here, to review or to play again.</source>
        <translation>終了したゲームがここに並び、振り返ったり、もう一度遊んだりできます。</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>もう一度遊ぶ</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: to go through a finished game with the coach.</extracomment>
        <translation>振り返る</translation>
    </message>
    <message>
        <source>Copy number</source>
        <extracomment>A button: copies the deal&apos;s number.</extracomment>
        <translation>番号をコピー</translation>
    </message>
    <message>
        <source> of {pages}</source>
        <extracomment>After the number of a page, with its space: &quot;3 of 40&quot;.</extracomment>
        <translation> / {pages}</translation>
    </message>
    <message>
        <source>Calendar.</source>
        <translation>カレンダー。</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>はい</translation>
    </message>
    <message>
        <source>No</source>
        <translation>いいえ</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>A column heading: when the game ended.</extracomment>
        <translation>終了日時</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>A column heading: the date whose daily deal it was.</extracomment>
        <translation>デイリー</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>アシストあり</translation>
    </message>
    <message>
        <source>Played before</source>
        <translation>プレイ済み</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>秒数</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>「最初から」の回数</translation>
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
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card}は{number}列目に置けません。赤の{rank}が必要です。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card}は{number}列目に置けません。黒の{rank}が必要です。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <extracomment>{next} is a card.</extracomment>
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
    <message>
        <source>That cannot be done just now.</source>
        <translation>今はその操作はできません。</translation>
    </message>
    <message>
        <source>The solver cannot be started, so there is no answer.</source>
        <translation>ソルバーを起動できないため、答えられません。</translation>
    </message>
    <message>
        <source>No card can go to a foundation now.</source>
        <translation>今、組札に上げられるカードはありません。</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>There is no move to review yet.</source>
        <translation>振り返る手がまだありません。</translation>
    </message>
    <message>
        <source>This game is too long to review.</source>
        <translation>このゲームは長すぎて振り返れません。</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A panel&apos;s title: the analysis of a game.</extracomment>
        <translation>振り返り</translation>
    </message>
    <message>
        <source>Estimated chance to win</source>
        <translation>クリアの見込み（推定）</translation>
    </message>
    <message>
        <source>Moments that mattered</source>
        <extracomment>A list of the turning points of the game.</extracomment>
        <translation>勝負どころ</translation>
    </message>
    <message>
        <source>Moves on the table</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>表示中の手数</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>A button: to the previous move of the game.</extracomment>
        <translation>前へ</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next move of the game.</extracomment>
        <translation>次へ</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>前の手</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>次の手</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>A button: to practise from the position that is shown.</extracomment>
        <translation>ここから続ける</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>振り返りに戻る</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>ゲームを分析しています…</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>%Ln手でクリア。</numerusform>
        </translation>
    </message>
    <message>
        <source>No move so far has lost it.</source>
        <translation>ここまでに、負けを決めた手はありません。</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>このゲームはまだクリアできます。</translation>
    </message>
    <message>
        <source>With auto-play on, it was lost before your first move.</source>
        <translation>自動移動がオンの場合、最初の一手の前からクリアできませんでした。</translation>
    </message>
    <message>
        <source>No move was to blame.</source>
        <translation>どの手のせいでもありません。</translation>
    </message>
    <message>
        <source>This game was lost before your first move.</source>
        <translation>このゲームは、最初の一手の前からクリアできませんでした。</translation>
    </message>
    <message>
        <source>The solver could not tell in time whether it could ever be won.</source>
        <translation>クリアできたかどうか、ソルバーは時間内に判定できませんでした。</translation>
    </message>
    <message>
        <source>No verdict on this game.</source>
        <translation>このゲームは判定できません。</translation>
    </message>
    <message>
        <source>No narrow escape was found.</source>
        <translation>落とし穴を避けた場面は見つかりませんでした。</translation>
    </message>
    <message>
        <source>Several narrow escapes, where the obvious move would have lost. The first {number} are listed.</source>
        <extracomment>A narrow escape is a turn at which the player avoided a tempting move that would have lost the game. {number} is how many of them the list shows.</extracomment>
        <translation>自然に見える手だと負ける落とし穴を、何度も避けました。最初の{number}件を表示します。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln narrow escape(s), where the obvious move would have lost.</source>
        <extracomment>A turn at which the player avoided a tempting move that would have lost the game.</extracomment>
        <translation>
            <numerusform>自然に見える手だと負ける落とし穴を、%Ln回避けました。</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the moments, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The moments are those in the list &quot;Moments that mattered&quot;.</extracomment>
        <translation>{left}と{right}で一手ずつ、{up}と{down}で勝負どころへ移動します。{enter}でそこから続きを遊べます。</translation>
    </message>
    <message>
        <source>Practice from move {number}. Your records stay as they are.</source>
        <extracomment>&quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>{number}手目から練習します。成績には影響しません。</translation>
    </message>
    <message>
        <source>{key} goes back to the review.</source>
        <translation>{key}で振り返りに戻ります。</translation>
    </message>
    <message>
        <source>Before the first move.</source>
        <translation>最初の一手の前。</translation>
    </message>
    <message>
        <source>After move {number} of {count}.</source>
        <translation>全{count}手のうち、{number}手目のあと。</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <extracomment>{move} is one or more whole sentences.</extracomment>
        <translation>{number}手目：{move}</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>これが最後の手です。</translation>
    </message>
    <message>
        <source>Next: {move}</source>
        <extracomment>{move} is a whole sentence: the move that was played next.</extracomment>
        <translation>次の手：{move}</translation>
    </message>
    <message>
        <source>There is no other moment that way.</source>
        <extracomment>The player asked for the previous or the next of the moments that mattered.</extracomment>
        <translation>その方向には、もう勝負どころがありません。</translation>
    </message>
    <message>
        <source>The start.</source>
        <extracomment>Of the game, before its first move.</extracomment>
        <translation>開始局面。</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked better: about {share}.</source>
        <extracomment>The estimated chances to win. {share} is a percentage.</extracomment>
        <translation>{number}手目で、見込みが約{share}に上がりました。</translation>
    </message>
    <message>
        <source>After move {number}, a win looked almost impossible.</source>
        <translation>{number}手目で、見込みがほぼなくなりました。</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked worse: about {share}.</source>
        <translation>{number}手目で、見込みが約{share}に下がりました。</translation>
    </message>
    <message>
        <source>Move {number}, a narrow escape. This would have lost: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>{number}手目で落とし穴を避けました。この手なら負けでした：{move}</translation>
    </message>
    <message>
        <source>No win is known after move {number}: {move}</source>
        <translation>{number}手目のあとは、クリアの手順が見つかっていません：{move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>{number}手目で負けが決まりました：{move}</translation>
    </message>
    <message>
        <source>Move {number} won the game.</source>
        <translation>{number}手目でクリアしました。</translation>
    </message>
    <message>
        <source>The last position, after move {number}.</source>
        <translation>最終局面、{number}手目のあと。</translation>
    </message>
    <message>
        <source>No win is known after move {number}.</source>
        <translation>{number}手目のあとは、クリアの手順が見つかっていません。</translation>
    </message>
    <message>
        <source>You played: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>あなたの手：{move}</translation>
    </message>
    <message>
        <source>A mistake at move {number}.</source>
        <translation>{number}手目はミスでした。</translation>
    </message>
    <message>
        <source>Bad luck at move {number}.</source>
        <translation>{number}手目は不運でした。</translation>
    </message>
    <message>
        <source>You had seen every card, so it could be worked out.</source>
        <translation>すべてのカードを見ていたので、読み切れる局面でした。</translation>
    </message>
    <message>
        <source>The cards seen by then showed it: the chances were about {better} with the better move, and about {played} with yours.</source>
        <extracomment>&quot;It&quot; is that the move was a mistake. {better} and {played} are percentages.</extracomment>
        <translation>それまでに見たカードから判断できました。見込みは、より良い手なら約{better}、あなたの手では約{played}でした。</translation>
    </message>
    <message>
        <source>You could not have known: by the cards seen, both moves were about as good.</source>
        <translation>知りようがありませんでした。見たカードからは、どちらの手もほぼ互角でした。</translation>
    </message>
    <message>
        <source>The cards seen by then showed no clear difference: the chances were about {better} with the other move, and about {played} with yours.</source>
        <translation>それまでに見たカードでは、はっきりした差はありませんでした。見込みは、もう一方の手なら約{better}、あなたの手では約{played}でした。</translation>
    </message>
    <message numerus="yes">
        <source>That beats the solver, which took %Ln move(s).</source>
        <translation>
            <numerusform>ソルバーの%Ln手より少ない手数です。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solver, which sees every card, took %Ln move(s).</source>
        <translation>
            <numerusform>すべてのカードが見えるソルバーは、%Ln手でした。</numerusform>
        </translation>
    </message>
    <message>
        <source>A win looked almost impossible.</source>
        <translation>クリアの見込みはほぼありませんでした。</translation>
    </message>
    <message>
        <source>By the cards seen, the chances to win were about {share}.</source>
        <extracomment>An estimate. {share} is a percentage.</extracomment>
        <translation>見たカードから判断すると、クリアの見込みは約{share}でした。</translation>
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
        <extracomment>A page of the settings: how the game looks.</extracomment>
        <translation>外観</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>読み上げと音</translation>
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
        <translation>ページ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <extracomment>The game sends safe cards to the foundations by itself.</extracomment>
        <translation>自動移動</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>ほかのカードを重ねる必要のないカードを、自動で組札へ上げます。</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <extracomment>The game plays the last moves of a sure win by itself.</extracomment>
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
        <source>Show the cards of the next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>次の周のカードを表示</translation>
    </message>
    <message>
        <source>Those you have seen that will come up next time through the stock.</source>
        <translation>既知のカードのうち、山札の次の周で一番上に来るものです。</translation>
    </message>
    <message>
        <source>Describe every move in words</source>
        <translation>すべての手を文章で表示</translation>
    </message>
    <message>
        <source>The words appear in a bar under the table.</source>
        <translation>テーブルの下のバーに表示します。</translation>
    </message>
    <message>
        <source>Cool-down, seconds</source>
        <extracomment>For a player with a tremor: the time in which a second press is ignored.</extracomment>
        <translation>連打を無視する時間（秒）</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>この時間内に繰り返した同じキーやクリックは無視します。</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>どこをクリック・タッチしてもスイッチになる</translation>
    </message>
    <message>
        <source>With two switches, the left button steps on and the right chooses.</source>
        <translation>スイッチ2個の場合、左ボタンで候補を送り、右ボタンで決定します。</translation>
    </message>
    <message>
        <source>{step} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <extracomment>Both placeholders are keys. To step on is to offer the next choice.</extracomment>
        <translation>{step}で候補を送り、{choose}で決定します。スイッチ1個の場合は、どちらのキーでも決定します。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>大きな文字</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>カードの大きさ（%）</translation>
    </message>
    <message>
        <source>Cards too large for the window show only their rank and suit.</source>
        <translation>ウィンドウに収まらないカードは、ランクとマークだけを表示します。</translation>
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
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>山札の位置</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>左</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>右</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>動きを減らす</translation>
    </message>
    <message>
        <source>Animation speed, percent</source>
        <translation>アニメーションの速さ（%）</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>カード</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>カードの絵柄</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>伝統的</translation>
    </message>
    <message>
        <source>Suit colours</source>
        <translation>マークの色</translation>
    </message>
    <message>
        <source>The game&apos;s own voice</source>
        <translation>内蔵音声</translation>
    </message>
    <message>
        <source>On, unless a screen reader runs</source>
        <translation>スクリーンリーダーがないときだけオン</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>常にオン</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>音声</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <translation>読み上げの速さ</translation>
    </message>
    <message>
        <source>Voice volume, percent</source>
        <translation>読み上げの音量（%）</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>左右の耳で同じ音にする</translation>
    </message>
    <message>
        <source>Sound volume, percent</source>
        <translation>効果音の音量（%）</translation>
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
        <source>Messages for a braille display</source>
        <translation>点字ディスプレイ用</translation>
    </message>
    <message>
        <source>Tell where a new card can go</source>
        <extracomment>A card that has just turned up.</extracomment>
        <translation>新しいカードの置き場所を知らせる</translation>
    </message>
    <message>
        <source>Send messages as</source>
        <extracomment>By which means the messages reach a screen reader.</extracomment>
        <translation>メッセージの送り方</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自動</translation>
    </message>
    <message>
        <source>Announcements</source>
        <extracomment>A means by which messages reach a screen reader. So is &quot;Descriptions&quot;.</extracomment>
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
        <source>One click plays a card</source>
        <translation>クリック1回でカードを出す</translation>
    </message>
    <message>
        <source>It goes to its best spot. Every other move is in the list of moves.</source>
        <translation>カードは最適な場所へ移ります。ほかの手は「可能な手」から選べます。</translation>
    </message>
    <message>
        <source>Switch play</source>
        <extracomment>Playing with one or two switches: large buttons for a player who cannot use keys or a mouse.</extracomment>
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
        <extracomment>The choices step on by themselves, and a press takes one.</extracomment>
        <translation>スイッチ1個、オートスキャン</translation>
    </message>
    <message>
        <source>Seconds per timed step</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>オートスキャンの間隔（秒）</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>例：{message}</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>マット</translation>
    </message>
    <message>
        <source>The theme&apos;s cloth</source>
        <translation>テーマのマット</translation>
    </message>
    <message>
        <source>Back of the cards</source>
        <translation>カードの裏面</translation>
    </message>
    <message>
        <source>The theme&apos;s back</source>
        <extracomment>The back of the cards that comes with the theme.</extracomment>
        <translation>テーマの裏面</translation>
    </message>
    <message>
        <source>Hard to read, as the contrast is poor: {suits}.</source>
        <extracomment>{suits} is a list, such as &quot;Clubs, Hearts&quot;.</extracomment>
        <translation>コントラストが低く、読みにくいマーク：{suits}。</translation>
    </message>
    <message>
        <source>A red suit and a black suit now have the same colour.</source>
        <translation>赤のマークと黒のマークが同じ色になっています。</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>クラブ</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>ダイヤ</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>ハート</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>スペード</translation>
    </message>
    <message>
        <source>The theme&apos;s clubs</source>
        <extracomment>The colour that the theme gives this suit.</extracomment>
        <translation>テーマの色（クラブ）</translation>
    </message>
    <message>
        <source>The theme&apos;s diamonds</source>
        <translation>テーマの色（ダイヤ）</translation>
    </message>
    <message>
        <source>The theme&apos;s hearts</source>
        <translation>テーマの色（ハート）</translation>
    </message>
    <message>
        <source>The theme&apos;s spades</source>
        <translation>テーマの色（スペード）</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>The solution</source>
        <translation>解答</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>A button: to resume the showing of the solution.</extracomment>
        <translation>再開</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>一時停止</translation>
    </message>
    <message>
        <source>One move</source>
        <extracomment>A button: make the next move of the solution, and pause.</extracomment>
        <translation>一手進む</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>遅く</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>速く</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>停止</translation>
    </message>
    <message>
        <source>Seconds between moves: {seconds}.</source>
        <translation>一手の間隔：{seconds}秒。</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>一時停止しました。</translation>
    </message>
    <message>
        <source>Going on.</source>
        <translation>再開します。</translation>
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
        <extracomment>{libraries} is a list of the file names of system libraries.</extracomment>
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
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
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
        <extracomment>Of the game on the table, in the status line. So are the next three.</extracomment>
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
        <extracomment>Scanning is the offering of choices, one by one, to a player with a switch. It has stopped, as none was taken.</extracomment>
        <translation>スキャンを休止しています。スイッチを押すと再開します。</translation>
    </message>
    <message>
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>その他の操作。</translation>
    </message>
    <message>
        <source>Go back.</source>
        <extracomment>A switch is a large button for a player who cannot use keys or a mouse. Choices are offered one by one, and a press takes one. This one returns to the choices before.</extracomment>
        <translation>戻る。</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>このウィンドウを閉じる。</translation>
    </message>
    <message>
        <source>Raise it.</source>
        <extracomment>&quot;It&quot; is a number in the settings, such as the volume.</extracomment>
        <translation>増やす。</translation>
    </message>
    <message>
        <source>Lower it.</source>
        <translation>減らす。</translation>
    </message>
    <message>
        <source>Raise it a lot.</source>
        <translation>大きく増やす。</translation>
    </message>
    <message>
        <source>Lower it a lot.</source>
        <translation>大きく減らす。</translation>
    </message>
    <message>
        <source>Choose this one.</source>
        <translation>これを選ぶ。</translation>
    </message>
    <message>
        <source>Go right.</source>
        <extracomment>Within a list, a table or a calendar.</extracomment>
        <translation>右へ。</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>左へ。</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>下へ。</translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>上へ。</translation>
    </message>
    <message>
        <source>Next page.</source>
        <extracomment>Scrolls a list by one screenful.</extracomment>
        <translation>次のページ。</translation>
    </message>
    <message>
        <source>Previous page.</source>
        <translation>前のページ。</translation>
    </message>
    <message>
        <source>Type a character from {start} to {end}.</source>
        <extracomment>Such as &quot;from a to m&quot;, or &quot;from 0 to 9&quot;.</extracomment>
        <translation>{start}から{end}までの文字を入力。</translation>
    </message>
    <message>
        <source>Delete the last character.</source>
        <translation>最後の文字を削除。</translation>
    </message>
    <message>
        <source>Next paragraph.</source>
        <translation>次の段落。</translation>
    </message>
    <message>
        <source>Previous paragraph.</source>
        <translation>前の段落。</translation>
    </message>
    <message>
        <source>To keep this change, press any key but your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>この変更を確定するには、スイッチ以外のキーを押してください。</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>スイッチを使い続けられるよう、変更を取り消しました。</translation>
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
        <extracomment>The reserve&apos;s top card, and how many cards it has, that one included.</extracomment>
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
        <source>{card}, covering {cards}.</source>
        <extracomment>A card just drawn, and the others that show under it.</extracomment>
        <translation>{card}、下に{cards}。</translation>
    </message>
    <message>
        <source>It covers {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>The waste&apos;s top card lies on these. {card} is there for its gender, and need not be used.</extracomment>
        <translation>下に{cards}。</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <extracomment>This card is now at the end of the column, where nothing covers it.</extracomment>
        <translation>{number}列目の末尾は{card}。</translation>
    </message>
    <message>
        <source>All of column {source} fits column {number}.</source>
        <extracomment>The whole column could move there. Both placeholders are numbers of columns.</extracomment>
        <translation>{source}列目はまるごと{number}列目に置けます。</translation>
    </message>
    <message>
        <source>Column {source}, from {card} on, fits column {number}.</source>
        <extracomment>The cards of column {source} from {card} to its end can move together.</extracomment>
        <translation>{source}列目の{card}以降は{number}列目に置けます。</translation>
    </message>
    <message>
        <source>Foundations need {cards}.</source>
        <extracomment>The next card for each foundation that is not complete.</extracomment>
        <translation>組札に次に置くのは{cards}。</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) up.</source>
        <extracomment>So many cards lie on the foundations.</extracomment>
        <translation>
            <numerusform>組札は計%Ln枚。</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations start at {rank}, the base rank.</source>
        <translation>組札は、開始ランクの{rank}から始まります。</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>捨て札：{card}。</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>空き</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <extracomment>The card at the end of each of the four columns.</extracomment>
        <translation>各列：{cards}。</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <extracomment>Every card of the column.</extracomment>
        <translation>{number}列目：{cards}。</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>組札</translation>
    </message>
    <message>
        <source>Next on the foundations</source>
        <extracomment>Above the four cards that the foundations are waiting for.</extracomment>
        <translation>組札に次に置くカード</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>列</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>山札</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>捨て札</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>リザーブ</translation>
    </message>
    <message>
        <source>Base rank</source>
        <extracomment>The rank with which every foundation starts. That rank is shown after it.</extracomment>
        <translation>開始ランク</translation>
    </message>
    <message>
        <source>Next pass</source>
        <extracomment>Above the cards that will come to the top when the stock is next gone through.</extracomment>
        <translation>次の周</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>{number}列目</translation>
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
        <extracomment>The name of a colour theme. So are &quot;Dark&quot; and &quot;Light&quot;.</extracomment>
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
        <extracomment>{value} is the name of another theme, and {choices} a list of such names.</extracomment>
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
        <extracomment>A key is here the name of an entry in a JSON file.</extracomment>
        <translation>テーマ{file}の{key}の値{value}は、&quot;#1d7049&quot;のような色の指定ではありません。</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>テーマ{file}の{key}の値{value}は、種類が正しくありません。</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <extracomment>{near} is a known key that is spelled almost alike.</extracomment>
        <translation>テーマ{file}に不明な項目{key}があります。{near}の間違いではありませんか？</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>テーマ{file}に不明な項目{key}があります。</translation>
    </message>
    <message>
        <source>There is no theme, cloth or back called &quot;{name}&quot;, so the usual one is shown.</source>
        <extracomment>The cloth covers the table. A back is the design on the back of the cards.</extracomment>
        <translation>「{name}」というテーマ、マット、裏面はないため、標準のものを表示します。</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to Canfield</source>
        <translation>キャンフィールドへようこそ</translation>
    </message>
    <message>
        <source>Solitaire in which every deal can be won.</source>
        <translation>どのディールも必ずクリアできるソリティアです。</translation>
    </message>
    <message>
        <source>Press Space, Enter or your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>選びたい候補で、スペースキー、Enter、またはスイッチを押してください。</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>遊び方のレッスン</translation>
    </message>
    <message>
        <source>Win a deal in about five minutes.</source>
        <translation>約5分で、クリアまで体験できます。</translation>
    </message>
    <message>
        <source>Just play</source>
        <extracomment>A button: skip the lesson, and play.</extracomment>
        <translation>すぐに遊ぶ</translation>
    </message>
    <message>
        <source>The lesson stays in the Help menu.</source>
        <translation>レッスンは「ヘルプ」メニューからいつでも始められます。</translation>
    </message>
    <message>
        <source>Read the game aloud</source>
        <translation>ゲームを読み上げる</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>スイッチ1個で遊ぶ</translation>
    </message>
    <message>
        <source>Larger cards and text</source>
        <translation>カードと文字を大きく</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>ハイコントラスト</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>言語</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Moves</source>
        <translation>手数</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>時間</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>Under a figure that has just become the player&apos;s record.</extracomment>
        <translation>ベスト更新</translation>
    </message>
    <message>
        <source>Your fewest moves yet.</source>
        <translation>最少手数を更新しました。</translation>
    </message>
    <message>
        <source>Your best time yet.</source>
        <translation>最短時間を更新しました。</translation>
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
        <translation>デイリー連続クリア</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>{key}でヘルプを開きます。</translation>
    </message>
    <message>
        <source>Press any key, or click, to go on.</source>
        <translation>何かキーを押すか、クリックすると再開します。</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>一時停止中</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>クリアできる局面に戻る</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>クリアできるディールに替える</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>A button: to go on with this game.</extracomment>
        <translation>このまま続ける</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <extracomment>{size} is a percentage, such as &quot;120%&quot;.</extracomment>
        <translation>カードの大きさ{size}。</translation>
    </message>
    <message>
        <source>The cards now show only their rank and suit, very large.</source>
        <translation>カードのランクとマークだけを大きく表示します。</translation>
    </message>
    <message>
        <source>The magnifier is off.</source>
        <translation>拡大鏡をオフにしました。</translation>
    </message>
    <message>
        <source>Magnified: {card}.</source>
        <extracomment>That card is now shown enlarged.</extracomment>
        <translation>拡大中：{card}。</translation>
    </message>
    <message>
        <source>The magnifier is on. Move the cursor to a card.</source>
        <translation>拡大鏡をオンにしました。カーソルをカードに合わせてください。</translation>
    </message>
    <message>
        <source>No move has been made yet.</source>
        <translation>まだ一手も動かしていません。</translation>
    </message>
    <message>
        <source>The seen cards of the next pass are shown on the table.</source>
        <translation>次の周の既知のカードをテーブルに表示します。</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>次の周を非表示にしました。</translation>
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
        <extracomment>Said when Escape has closed a banner.</extracomment>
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
        <extracomment>The game&apos;s name. Transliterate it only if your language always does.</extracomment>
        <translation>キャンフィールド</translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>What a screen reader calls the playing area.</extracomment>
        <translation>カードテーブル</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>ツールバー</translation>
    </message>
    <message>
        <source>{action} ({key})</source>
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.</extracomment>
        <translation>{action}（{key}）</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is off.</source>
        <translation>内蔵音声をオフにしました。</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is on.</source>
        <translation>内蔵音声をオンにしました。</translation>
    </message>
</context>
</TS>
