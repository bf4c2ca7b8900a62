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
        <source>The translations are model-made: an AI wrote them, and native speakers have not checked them yet.</source>
        <translation>翻訳はAIモデルによるもので、ネイティブスピーカーの確認はまだ受けていません。</translation>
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
        <source>Next game</source>
        <extracomment>A button at the end of a game. It deals the next one at once.</extracomment>
        <translation>次のゲーム</translation>
    </message>
    <message>
        <source>Easier deal</source>
        <extracomment>A button that is offered after several lost games.</extracomment>
        <translation>やさしいディール</translation>
    </message>
    <message>
        <source>Try Draw 3</source>
        <extracomment>A button that is offered after a win in Draw 1.</extracomment>
        <translation>3枚めくりに挑戦</translation>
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
        <source>Share and back up</source>
        <extracomment>A submenu&apos;s title.</extracomment>
        <translation>共有とバックアップ</translation>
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
        <source>Copy the deal number</source>
        <translation>ディール番号をコピー</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>結果をコピー</translation>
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
        <source>Play the card at the cursor</source>
        <translation>カーソル位置のカードを出す</translation>
    </message>
    <message>
        <source>Pick up cards</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>カードを持つ</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>カーソルを動かす</translation>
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
        <source>Accessibility</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>補助機能</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <extracomment>It is ticked while the game&apos;s built-in text to speech is on.</extracomment>
        <translation>読み上げ</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <extracomment>Lists the moves that the rules allow now.</extracomment>
        <translation>手を選ぶ…</translation>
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
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>コーチ</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button on a hint: shows why its move is right.</extracomment>
        <translation>なぜ？</translation>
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
        <source>Back to where I could win</source>
        <translation>クリアできる局面に戻る</translation>
    </message>
    <message>
        <source>Try that moment again</source>
        <extracomment>A button at the end of a lost game: its costliest mistake becomes a puzzle.</extracomment>
        <translation>あの局面に再挑戦</translation>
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
        <source>Ask about the table</source>
        <extracomment>A submenu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>テーブルの確認</translation>
    </message>
    <message>
        <source>The top cards</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>一番上のカード</translation>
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
        <source>What can I do here?</source>
        <translation>ここでできること</translation>
    </message>
    <message>
        <source>Where am I?</source>
        <translation>現在の位置</translation>
    </message>
    <message>
        <source>Foundations and base rank</source>
        <translation>組札と開始ランク</translation>
    </message>
    <message>
        <source>The next pass through the stock</source>
        <extracomment>Tells which cards will come to the top the next time that the stock is gone through.</extracomment>
        <translation>山札の次の周</translation>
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
        <source>Stock and waste</source>
        <translation>山札と捨て札</translation>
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
        <source>Show the next pass through the stock</source>
        <translation>山札の次の周を表示</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translation>ツールバーを表示</translation>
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
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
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
        <source>Some runs could only move from one card to another of its rank.</source>
        <extracomment>Such moves gain nothing, and are too many to list.</extracomment>
        <translation>ほかに、同じランクのカードの間で移し替えるだけの手があります。</translation>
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
        <source>An empty column would take the reserve card too.</source>
        <comment>of {card}</comment>
        <translation>空いた列にも出せます。</translation>
    </message>
    <message>
        <source>{card} needs any {rank} in a column, or {next} on its foundation.</source>
        <extracomment>The reserve&apos;s {card} could be built on that rank, or follow {next} to its foundation.</extracomment>
        <translation>{card}を出すには、列にいずれかのマークの{rank}、または組札に{next}が必要です。</translation>
    </message>
    <message>
        <source>{card} needs {one} in a column, or {next} on its foundation.</source>
        <extracomment>All three are cards. The reserve&apos;s {card} could be built on {one}, or follow {next}.</extracomment>
        <translation>{card}を出すには、列に{one}、または組札に{next}が必要です。</translation>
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
        <source>Still to come from the stock: {cards}.</source>
        <extracomment>The cards that the player saw on an earlier pass, in their order.</extracomment>
        <translation>山札の残り：{cards}。</translation>
    </message>
    <message>
        <source>The waste, from the top: {cards}.</source>
        <extracomment>Every card of the waste.</extracomment>
        <translation>捨て札、上から順に：{cards}。</translation>
    </message>
    <message>
        <source>Column {number} could go on any {rank}.</source>
        <extracomment>The whole column could move onto a card of this rank.</extracomment>
        <translation>{number}列目は、どのマークでも{rank}があれば重ねられます。</translation>
    </message>
    <message>
        <source>Column {number} could go on {card}.</source>
        <extracomment>The whole column could move onto this card.</extracomment>
        <translation>{number}列目は、{card}があれば重ねられます。</translation>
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
        <source>It will replace your %Ln finished game(s), your unfinished games and your settings.</source>
        <translation>
            <numerusform>今ある終了済みのゲーム%Ln件と、途中のゲーム、設定が置き換えられます。</numerusform>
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
        <source>The accessibility settings that you had on are still on.</source>
        <extracomment>Such as the voice, switch play, large cards and high contrast.</extracomment>
        <translation>オンにしていた補助機能の設定は、オンのままです。</translation>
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
        <source>{card} to {pile}, no gain</source>
        <extracomment>Braille: the card moved to column {pile}, but only from one king to another, say.</extracomment>
        <translation>{card}&gt;{pile} むだ</translation>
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
        <source>pass {number}/{count}</source>
        <extracomment>Braille: which pass through the stock this is. Keep it short.</extracomment>
        <translation>{number}/{count}しゅう</translation>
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
        <extracomment>As in mid-sentence. Other forms may follow, as docs/developers/translating.md explains: &quot;дама пик|acc=даму пик|gender=f&quot;.</extracomment>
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
        <source>There is no need to go back: this game can still be won.</source>
        <translation>戻る必要はありません。まだクリアできます。</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The coach is still searching for an answer.</extracomment>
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
        <source>The coach found no win from here, but there may be one.</source>
        <translation>ここからクリアする手順は見つかりませんでしたが、ないとは限りません。</translation>
    </message>
    <message>
        <source>You can play on, or take a new deal that can be won.</source>
        <translation>このまま続けることも、クリアできる新しいディールに替えることもできます。</translation>
    </message>
    <message>
        <source>Press {pause} to pause, {right} for one move, {up} for faster, {down} for slower.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>{pause}で一時停止、{right}で一手進み、{up}で速く、{down}で遅くなります。</translation>
    </message>
    <message>
        <source>Press anything else to stop.</source>
        <translation>それ以外を押すと停止します。</translation>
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
        <translation>このまま続けることも、新しいゲームを始めることもできます。</translation>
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
        <source>The coach could not tell whether the position in this file can be won.</source>
        <translation>このファイルの局面がクリアできるかどうか、コーチには判断できませんでした。</translation>
    </message>
    <message>
        <source>The coach could not tell whether this deal can be won.</source>
        <translation>このディールがクリアできるかどうか、コーチには判断できませんでした。</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to where you can still win.</source>
        <translation>
            <numerusform>%Ln手戻りました。ここからならクリアできます。</numerusform>
        </translation>
    </message>
    <message>
        <source>The moves that came next lost the game.</source>
        <extracomment>One key made several moves, and the game was lost by one of them.</extracomment>
        <translation>このあとの数手でクリアできなくなりました。</translation>
    </message>
    <message>
        <source>This leads to a win: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>クリアにつながる手：{move}</translation>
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
    <message>
        <source>space</source>
        <extracomment>The character between two words, as the game&apos;s own voice names it.</extracomment>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Folder: {name}.</source>
        <extracomment>The game&apos;s own voice names the folder that a file dialog shows.</extracomment>
        <translation>フォルダー：{name}。</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that the obvious moves win.</extracomment>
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
        <source>{description}.</source>
        <extracomment>Makes a sentence of a level&apos;s description, such as &quot;Gentle: the obvious moves win&quot;.</extracomment>
        <translation>{description}。</translation>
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
        <source>Not played.</source>
        <extracomment>Of a day from before the player had the game.</extracomment>
        <translation>プレイなし。</translation>
    </message>
    <message>
        <source>Begun, and not finished yet.</source>
        <extracomment>Of a day whose deal waits where the player left it.</extracomment>
        <translation>プレイ途中。</translation>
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
        <source>Begun on the day, and won later with help.</source>
        <translation>当日に始めて後日クリア、アシストあり。</translation>
    </message>
    <message>
        <source>Begun on the day, and won later.</source>
        <translation>当日に始めて後日クリア。</translation>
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
        <source>Your first win of this deal is the one that counts, and is copied.</source>
        <translation>このディールは最初のクリアが記録になるため、その結果をコピーします。</translation>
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
        <source>Once the coach has made a move, the game counts as a loss.</source>
        <translation>コーチが一手でも動かすと、このゲームは負けとして記録されます。</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the coach play the solution.</extracomment>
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
        <source>Replace this file?</source>
        <translation>ファイルを置き換えますか？</translation>
    </message>
    <message>
        <source>{file} already exists.</source>
        <translation>{file}はすでにあります。</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>置き換える</translation>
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
    <message>
        <source>Close it to go back.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened. This names no key, as a player may have none.</extracomment>
        <translation>閉じると元の画面に戻ります。</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key.</extracomment>
        <translation>{keys}を押します。</translation>
    </message>
    <message>
        <source>Press {pick}, then {put}.</source>
        <extracomment>Two keys, which pick a card up and put it down.</extracomment>
        <translation>{pick}、{put}の順に押します。</translation>
    </message>
    <message numerus="yes">
        <source>Press {pick}, then {more} %Ln time(s), then {put}.</source>
        <extracomment>Three keys. Each press of {more} takes one more card of the column.</extracomment>
        <translation>
            <numerusform>{pick}のあと、{more}を%Ln回、最後に{put}を押します。</numerusform>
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
        <source>{key} plays the card at the cursor.</source>
        <translation>{key}でカーソル位置のカードを出します。</translation>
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
        <source>For column {number}, move the cursor there and press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>{number}列目に置くには、カーソルを合わせて{key}を押します。</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>{number}列目に置くには{key}を押します。</translation>
    </message>
    <message>
        <source>To send the card up, move the cursor to a foundation and press {key}.</source>
        <translation>上げるには、カーソルを組札に合わせて{key}を押します。</translation>
    </message>
    <message>
        <source>{key} picks up one more card.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key}で持つカードを1枚増やします。</translation>
    </message>
    <message>
        <source>{key} lets go of one card.</source>
        <translation>{key}で持つカードを1枚減らします。</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key}で、持っているカードを戻します。</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The classic game of Canfield.</source>
        <translation>定番のキャンフィールドです。</translation>
    </message>
    <message>
        <source>An easier game, one card at a time.</source>
        <translation>1枚ずつめくる、やさしいゲームです。</translation>
    </message>
    <message>
        <source>Only whole columns move.</source>
        <translation>列はまるごとしか動かせません。</translation>
    </message>
    <message>
        <source>The reserve is face up, and you fill empty columns.</source>
        <translation>リザーブは表向き。空いた列は自分で埋めます。</translation>
    </message>
    <message>
        <source>Build in any suit, and go through the stock once.</source>
        <translation>マークを問わず重ねます。山札は1周だけ。</translation>
    </message>
    <message>
        <source>Build in suit, and go through the stock three times.</source>
        <translation>同じマークで重ねます。山札は3周まで。</translation>
    </message>
    <message>
        <source>A column moves onto another only as a whole, though its top card can still go up. Once the reserve is gone, only the waste&apos;s card may fill an empty column. Each draw turns three cards.</source>
        <translation>列から列へは、まるごとしか動かせません。末尾のカードを組札へ上げることはできます。リザーブがなくなったあと、空いた列に置けるのは捨て札のカードだけです。山札は3枚ずつめくります。</translation>
    </message>
    <message>
        <source>The whole reserve is face up, though only its top card can be played. An empty column is not filled for you: any card that can move may go there. Each draw turns three cards.</source>
        <translation>リザーブはすべて表向きですが、出せるのは一番上だけです。空いた列は自動では埋まらず、動かせるカードならどれでも置けます。山札は3枚ずつめくります。</translation>
    </message>
    <message>
        <source>Columns go down whatever the suit or colour. Each draw turns one card, and you go through the stock only once. To reach a card in the waste again, you must play those on top of it.</source>
        <translation>列には、マークや色を問わず降順に重ねます。山札は1枚ずつ、1周だけめくれます。捨て札に埋もれたカードを使うには、その上のカードを先に出す必要があります。</translation>
    </message>
    <message>
        <source>The four 2s start on the foundations, and each column goes down in one suit. Each draw turns one card, and you go through the stock three times at most.</source>
        <translation>4枚の2を組札に置いて始め、列には同じマークを降順に重ねます。山札は1枚ずつ、3周までめくれます。</translation>
    </message>
    <message>
        <source>{game} is Canfield with these changes.</source>
        <extracomment>{game} is a name such as &quot;Rainbow&quot;. The differences follow.</extracomment>
        <translation>{game}は、次の点がキャンフィールドと異なります。</translation>
    </message>
    <message>
        <source>You can go through the stock only once.</source>
        <translation>山札は1周しかめくれません。</translation>
    </message>
    <message>
        <source>That was your only pass through the stock.</source>
        <translation>山札をめくり終えました。次の周はありません。</translation>
    </message>
    <message>
        <source>This is the last pass through the stock.</source>
        <translation>これが山札の最後の周です。</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>山札の最後の周が終わりました。</translation>
    </message>
    <message>
        <source>This is pass {number} of {count}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>全{count}周の{number}周目です。</translation>
    </message>
    <message>
        <source>That was pass {number} of {count}.</source>
        <translation>全{count}周の{number}周目が終わりました。</translation>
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
        <source>Line {line}: “{text}” is not one of the games: {other}.</source>
        <extracomment>{other} is a list of the games&apos; English names, which a game file must use.</extracomment>
        <translation>{line}行目：「{text}」は、次のどのゲームにも該当しません：{other}。</translation>
    </message>
    <message>
        <source>Line {line}: in “{text}” the draw must be {other}.</source>
        <extracomment>{text} is a game&apos;s English name, and {other} is 1 or 3.</extracomment>
        <translation>{line}行目：「{text}」では、めくる枚数を{other}にしてください。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a pass of this game, whose last pass is {other}.</source>
        <extracomment>A pass is one time through the stock. {other} is a number.</extracomment>
        <translation>{line}行目：このゲームは{other}周までです。「{text}」は使えません。</translation>
    </message>
    <message>
        <source>Line {line}: this game does not count the passes through the stock.</source>
        <translation>{line}行目：このゲームでは、山札の周を数えません。</translation>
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
        <source>Line {line}: {text} is illegal, as columns go down one rank at a time.</source>
        <translation>{line}行目：列はランクをひとつずつ下げて重ねるため、{text}は実行できません。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in suit in this game.</source>
        <translation>{line}行目：このゲームの列は同じマークを降順に重ねるため、{text}は実行できません。</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the last pass through the stock is over.</source>
        <translation>{line}行目：山札の最後の周が終わっているため、「{text}」は実行できません。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only whole columns move in this game.</source>
        <translation>{line}行目：このゲームでは列をまるごとしか動かせないため、{text}は実行できません。</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only the waste&apos;s card may fill an empty column.</source>
        <translation>{line}行目：空いた列には捨て札のカードしか置けないため、{text}は実行できません。</translation>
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
        <source>{card} fits column {number}.</source>
        <translation>{card}は{number}列目に置けます。</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {numbers}.</source>
        <translation>{card}は組札と{numbers}列目に置けます。</translation>
    </message>
    <message>
        <source>{card} fits columns {numbers}.</source>
        <extracomment>{numbers} is such as &quot;1 and 3&quot;.</extracomment>
        <translation>{card}は{numbers}列目に置けます。</translation>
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
        <source>It fits its foundation, and columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>組札と{numbers}列目に置けます。</translation>
    </message>
    <message>
        <source>It fits columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>{numbers}列目に置けます。</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>{number}列目に置けます。</translation>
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
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>新しいゲーム、{mode}。</translation>
    </message>
    <message>
        <source>Each foundation already has its {rank}.</source>
        <extracomment>{rank} is such as &quot;2&quot;.</extracomment>
        <translation>どの組札にも{rank}が置いてあります。</translation>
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
        <source>The game is paused.</source>
        <translation>一時停止中です。</translation>
    </message>
    <message>
        <source>The pause is over.</source>
        <translation>再開しました。</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>最初に戻る操作を取り消しました。</translation>
    </message>
    <message>
        <source>Cards up: {share}.</source>
        <extracomment>How many cards lie on the foundations. {share} is such as &quot;15 of 52&quot;.</extracomment>
        <translation>上げた枚数：{share}。</translation>
    </message>
    <message>
        <source>The coach finished this game.</source>
        <translation>コーチがこのゲームを最後まで進めました。</translation>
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
        <source>{count} of {all}</source>
        <extracomment>A large figure, such as &quot;15 of 52&quot;. Keep it as short as can be.</extracomment>
        <translation>{all}枚中{count}枚</translation>
    </message>
    <message>
        <source>Your choices are: {choices}.</source>
        <extracomment>{choices} is a list of buttons, such as &quot;Next game (F2), Records (Ctrl+E)&quot;.</extracomment>
        <translation>選べる操作：{choices}。</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It stays a loss in your records.</source>
        <translation>進行中のゲームを閉じます。成績は負けのままです。</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>進行中のゲームをやめると、負けとして記録されます。</translation>
    </message>
    <message>
        <source>If you deal, your unfinished game of {mode} will count as a loss.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;. That game is not the one on the table.</extracomment>
        <translation>新しく配ると、途中になっている{mode}のゲームは負けとして記録されます。</translation>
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
        <source>Read with the Up and Down arrow keys. H goes to the next heading, and Shift+H to the one before.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>上下の矢印キーで読み進めます。Hで次の見出しへ、Shift+Hで前の見出しへ移動します。</translation>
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
        <source>Playing with a gamepad</source>
        <translation>ゲームパッドで遊ぶ</translation>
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
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>列には赤と黒を交互に、降順に重ねます。エースにはキングを重ねられます。列のどのカードも、上に重なったカードごと動かせます。</translation>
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
        <source>The table</source>
        <extracomment>Throughout the help, write a menu entry, a button or a page just as you translate it there: &quot;New game&quot;, &quot;Continue&quot;, &quot;Hearing&quot;, &quot;Moving&quot;, and those in quotation marks.</extracomment>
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
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in one suit, with the ace following the king. A card on a foundation stays there.</source>
        <translation>最初に組札に配られたカードで開始ランクが決まります。どの組札もそのランクから始め、同じマークを昇順に重ねます。キングの次はエースです。組札のカードは戻せません。</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>たとえば開始ランクが7なら、組札は7、8、9、10、ジャック、クイーン、キング、エース、2、3、4、5、6の順です。</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, you can fill it from the waste or from another column.</source>
        <translation>空いた列には、リザーブの一番上のカードがすぐに入ります。リザーブがなくなったら、捨て札やほかの列のカードを置けます。</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its foundation if it fits there, or else to a column. Click the stock to draw.</source>
        <translation>カードをドラッグするか、クリックしてから移動先をクリックします。ダブルクリックすると、組札に置ければ組札へ、置けなければ列へ移ります。山札はクリックでめくります。</translation>
    </message>
    <message>
        <source>A right click on a card sends it up to its foundation. A right click on the bare table sends up every card that can go.</source>
        <translation>カードを右クリックすると組札へ上がります。テーブルの何もない場所を右クリックすると、上げられるカードがすべて上がります。</translation>
    </message>
    <message>
        <source>On the keyboard, each column, the reserve and the waste has a key that plays it. To choose the place yourself, first pick the pile up, and then press a column&apos;s key. From a column, as many cards move as will fit. All the keys are listed at the end of this help.</source>
        <translation>キーボードでは、各列、リザーブ、捨て札に、カードを出すキーがあります。置き場所を自分で選ぶには、先にカードを持ってから列のキーを押します。列からは、置ける枚数だけまとめて動きます。キーの一覧は、このヘルプの最後にあります。</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick cards up or put them down where it is.</source>
        <translation>矢印キーでカーソルを動かし、その位置でカードを持ったり置いたりすることもできます。</translation>
    </message>
    <message>
        <source>Undo takes moves back, right to the start if you like. Straight after a restart, it returns you to where you were.</source>
        <translation>「元に戻す」では、最初の局面まで何手でも戻せます。「最初から」の直後に使うと、その前の局面に戻ります。</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when every card that could be built on it is already up. Cards of the base rank go straight up.</source>
        <translation>自動移動は、列に残す必要がなくなったカードを組札へ上げます。その上に重ねられるカードが、すべて組札にある場合です。開始ランクのカードはすぐに上がります。</translation>
    </message>
    <message>
        <source>In games that draw three cards, auto-play leaves the waste alone, because taking a card from it changes which cards you can reach later. A waste card that fits its foundation gets a small mark, and the choice is yours.</source>
        <translation>3枚ずつめくるゲームでは、捨て札は自動移動の対象になりません。捨て札からカードを取ると、あとで使えるカードが変わるためです。組札に置ける捨て札には小さな印が付くので、出すかどうかは自分で決められます。</translation>
    </message>
    <message>
        <source>Auto-finish makes the last moves for you, once the reserve has one card at most, and drawing and sending cards up are enough to win.</source>
        <translation>リザーブが1枚以下になり、めくって上げるだけでクリアできるようになると、自動完了が最後まで進めます。</translation>
    </message>
    <message>
        <source>Leave a card in its column while a reserve card could go on it, even if it fits its foundation.</source>
        <translation>リザーブのカードを重ねられそうなカードは、組札に置けても列に残しておきましょう。</translation>
    </message>
    <message>
        <source>In Draw 3, each card that you take from the waste changes which cards come to the top the next time through the stock. To reach a buried card, take one that comes before it.</source>
        <translation>3枚めくりでは、捨て札から1枚取るたびに、次の周で一番上に来るカードが変わります。埋もれたカードを使うには、それより前に出るカードを取りましょう。</translation>
    </message>
    <message>
        <source>A hint shows a move that leads to a win, so you can win by following the hints. To see the plan behind one, choose “Why?” or press the hint&apos;s key again. If the coach finds no win, it says so.</source>
        <translation>ヒントはクリアにつながる手を示すので、そのとおりに進めればクリアできます。その手のねらいを見るには、「なぜ？」を選ぶか、ヒントのキーをもう一度押します。クリアする手順が見つからないときは、コーチがそう伝えます。</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” at any time. If you cannot, the coach offers to take you back to where you could. A win after any of this counts as a win with help, and cannot set your best time or fewest moves.</source>
        <translation>「まだクリアできる？」はいつでも選べます。クリアできない場合は、できる局面までコーチが戻してくれます。これらを使ったあとのクリアは「アシストあり」となり、最短時間と最少手数の対象になりません。</translation>
    </message>
    <message>
        <source>“Review this game” shows which moves were mistakes, what was only luck, and where a game was lost. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>「このゲームを振り返る」では、どの手がミスで、何が運だったのか、どこで負けが決まったのかがわかります。一手ずつたどり、好きな局面から練習として続きを遊べます。進行中のゲームを振り返ると「アシストあり」になります。</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. Once it has made a move, the game counts as a loss.</source>
        <translation>コーチは解答を最後まで見せることもできます。コーチが一手でも動かすと、そのゲームは負けとして記録されます。</translation>
    </message>
    <message>
        <source>“Puzzles” in the Coach menu gives you short problems to solve. Some come from your own mistakes. Your game waits meanwhile.</source>
        <translation>「コーチ」メニューの「パズル」では、短い問題に挑戦できます。自分のミスから作られる問題もあります。その間、ゲームはそのまま残ります。</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Canfield&apos;s relatives</source>
        <extracomment>A heading: the card games that are like Canfield, not the man&apos;s family.</extracomment>
        <translation>キャンフィールドの仲間</translation>
    </message>
    <message>
        <source>New game also offers four games that are like Canfield, each with its own records. Their deals can be won too.</source>
        <translation>「新しいゲーム」では、キャンフィールドに似た4つのゲームも選べます。成績はゲームごとに記録されます。これらのディールもクリアできます。</translation>
    </message>
    <message>
        <source>A game counts from your first move. If you deal a new game of the same kind before it is over, it counts as a loss. Restarting is not a loss: the same game and its clock go on.</source>
        <translation>ゲームは最初の一手から成績の対象になります。終わる前に同じ種類の新しいゲームを配ると、負けとして記録されます。「最初から」は負けにならず、同じゲームとして時間もそのまま進みます。</translation>
    </message>
    <message>
        <source>If you turn to another kind of game, or to a daily deal, your unfinished game waits for you. To go back to it, choose its kind in New game, and then Continue.</source>
        <translation>別の種類のゲームやデイリーに移っても、途中のゲームは残ります。戻るには、「新しいゲーム」でその種類を選び、「続きから」を選びます。</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone. Begin it on the day, and winning it extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>今日のディールは全員共通です。その日のうちに始めてクリアすると、デイリーの連続記録が伸びます。過去の分はカレンダーから遊べます。</translation>
    </message>
    <message>
        <source>“Share and back up” in the Game menu can save your records, games and settings as one file, and restore them.</source>
        <translation>「ゲーム」メニューの「共有とバックアップ」では、成績、ゲーム、設定をひとつのファイルに保存したり、復元したりできます。</translation>
    </message>
    <message>
        <source>With a screen reader, each move is answered by one message that tells all that it did. In the Accessibility menu, “Ask about the table” describes the cards without moving the cursor, and “Change the keys” lets you choose your own keys.</source>
        <translation>スクリーンリーダーでは、一手ごとに、起きたことをひとつのメッセージで伝えます。「補助機能」メニューの「テーブルの確認」では、カーソルを動かさずにカードの状況を聞けます。「キーの変更」では、好きなキーを割り当てられます。</translation>
    </message>
    <message>
        <source>Without a screen reader, choose “Speak aloud” in the same menu. The game&apos;s own voice then reads the messages, the menus, the other windows and this help. For a braille display, the Hearing page of the settings has short messages.</source>
        <translation>スクリーンリーダーがない場合は、同じメニューの「読み上げ」を選びます。内蔵音声が、メッセージ、メニュー、ほかのウィンドウ、このヘルプを読み上げます。点字ディスプレイ用の短いメッセージは、設定の「音声」ページで選べます。</translation>
    </message>
    <message>
        <source>The keys work from the toolbar and the buttons too. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>キーは、ツールバーやボタンの上でも使えます。列の次でTabを押すとテーブルの外へ出ます。Escを押すとテーブルに戻るか、テーブル上のメッセージを閉じます。</translation>
    </message>
    <message>
        <source>A switch is a single large button. Turn switch play on in the welcome window, or on the Moving page of the settings. With one switch, the choices are offered in turn and a press takes one. With two, one goes to the next choice and the other takes it.</source>
        <translation>スイッチとは、ひとつの大きなボタンのことです。スイッチ操作は、ようこそ画面か、設定の「操作」ページでオンにします。スイッチ1個では、候補が順に示され、押すと決定します。2個では、一方で次の候補へ進み、もう一方で決定します。</translation>
    </message>
    <message>
        <source>The moves come first, then a hint, undo and more choices. The switches also work every menu and window, the lesson and the review.</source>
        <translation>候補は、可能な手、ヒント、元に戻す、その他の操作の順です。すべてのメニューとウィンドウ、レッスン、振り返りもスイッチで操作できます。</translation>
    </message>
    <message>
        <source>Deal: one shuffle of the cards. Each has a number, so that it can be played again.</source>
        <translation>ディール：シャッフルしたカードの並び。それぞれに番号があり、同じものをもう一度遊べます。</translation>
    </message>
    <message>
        <source>Rank: a card&apos;s number or picture, such as 7 or queen.</source>
        <translation>ランク：7やクイーンなど、カードの数字や絵柄。</translation>
    </message>
    <message>
        <source>Cursor: the mark that the arrow keys move from pile to pile.</source>
        <translation>カーソル：矢印キーで山から山へ動かす印。</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that Canfield picks for you can be won.</source>
        <translation>52枚すべてを4つの組札に移します。キャンフィールドが選ぶディールは、どれもクリアできます。</translation>
    </message>
    <message>
        <source>The top card of the reserve or of the waste can go up to a foundation, or wait in a column. When no card fits, draw from the stock.</source>
        <translation>リザーブと捨て札の一番上のカードは、組札へ上げるか、列に置いておけます。置けるカードがなければ、山札をめくります。</translation>
    </message>
    <message>
        <source>Drag a card to move it, and click the stock to draw. For a five-minute lesson, choose “Learn to play” in the Help menu.</source>
        <translation>カードはドラッグで動かし、山札はクリックでめくります。「ヘルプ」メニューの「遊び方のレッスン」なら、5分で覚えられます。</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>自動で行われること</translation>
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
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>開始ランクのカードを埋もれさせないようにしましょう。そのカードが上がるまで、そのマークの組札は始められません。</translation>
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
        <source>Records</source>
        <translation>成績</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>一手ごとに保存されるので、いつでも終了して、あとで続けられます。ファイルから開いたゲームは成績に含まれません。</translation>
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
        <source>Playing with switches</source>
        <translation>スイッチで遊ぶ</translation>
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
        <source>Pass: one trip through the whole stock.</source>
        <translation>周：山札を最初から最後まで、ひととおりめくること。</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>リザーブ：一番上だけが表向きの、13枚の山。</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>山札：これからめくる、裏向きのカード。</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>捨て札：めくったカードを表向きに置く山。一番上のカードだけ出せます。</translation>
    </message>
    <message>
        <source>New game has three levels.</source>
        <translation>「新しいゲーム」には3つの難易度があります。</translation>
    </message>
    <message>
        <source>If you choose “Grows with you”, you move up a level when you have won three of your last five games without help. For the easiest start, choose it with Draw 1.</source>
        <translation>「ステップアップ」を選ぶと、直近5ゲームのうち3ゲームをアシストなしでクリアしたときに難易度が上がります。1枚めくりと組み合わせると、一番やさしく始められます。</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>リザーブのカードが1枚出せます。</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>リザーブの{card}の置き場所ができます。</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}, then send up the {under}.</source>
        <extracomment>To send a card up is to move it to its foundation. {source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>{source}列目の{card}を{target}列目へ移し、{under}を組札へ上げます。</translation>
    </message>
    <message>
        <source>Draw until you can move the {card} to column {target}.</source>
        <extracomment>The player is to draw until that card is on top of the waste, and then move it.</extracomment>
        <translation>{card}が出るまでめくり、{target}列目へ移します。</translation>
    </message>
    <message>
        <source>Draw until you can send the {card} up.</source>
        <translation>{card}が出るまでめくり、組札へ上げます。</translation>
    </message>
    <message>
        <source>Move the {card} from the reserve to column {target}.</source>
        <translation>リザーブの{card}を{target}列目へ移します。</translation>
    </message>
    <message>
        <source>Send the {card} up from the reserve.</source>
        <translation>リザーブの{card}を組札へ上げます。</translation>
    </message>
    <message>
        <source>Move the {card} from the waste to column {target}.</source>
        <translation>捨て札の{card}を{target}列目へ移します。</translation>
    </message>
    <message>
        <source>Send the {card} up from the waste.</source>
        <translation>捨て札の{card}を組札へ上げます。</translation>
    </message>
    <message>
        <source>Send the {card} up from column {source}.</source>
        <translation>{source}列目の{card}を組札へ上げます。</translation>
    </message>
    <message>
        <source>Move all of column {source} onto column {target}.</source>
        <translation>{source}列目をまるごと{target}列目に重ねます。</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}.</source>
        <extracomment>Any cards that lie on {card} go with it.</extracomment>
        <translation>{source}列目の{card}を{target}列目へ移します。</translation>
    </message>
    <message>
        <source>Draw until you reach the {card}.</source>
        <translation>{card}が出るまでめくります。</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <extracomment>Always three times or more.</extracomment>
        <translation>
            <numerusform>%Ln回めくります。</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw twice.</source>
        <translation>2回めくります。</translation>
    </message>
    <message>
        <source>Draw once.</source>
        <translation>1回めくります。</translation>
    </message>
    <message>
        <source>That uncovers the next reserve card.</source>
        <extracomment>The reason for a move, as are all that begin with &quot;That&quot;.</extracomment>
        <translation>リザーブの次のカードが出てきます。</translation>
    </message>
    <message>
        <source>That clears the reserve.</source>
        <translation>これでリザーブがなくなります。</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>これで列がひとつ空きます。</translation>
    </message>
    <message>
        <source>That starts a foundation.</source>
        <translation>これで新しい組札が始まります。</translation>
    </message>
    <message>
        <source>Every card that builds on it is already up.</source>
        <extracomment>&quot;It&quot; is the card that goes to its foundation, and so is no loss to the columns.</extracomment>
        <translation>その上に重ねられるカードは、すべて上がっています。</translation>
    </message>
    <message>
        <source>That makes a place for the {card}.</source>
        <translation>{card}の置き場所ができます。</translation>
    </message>
    <message>
        <source>That builds down towards the reserve&apos;s {card}.</source>
        <extracomment>More cards will be built on that column, and then {card}.</extracomment>
        <translation>リザーブの{card}の置き場所を作る準備です。</translation>
    </message>
    <message>
        <source>That builds towards the {card} in column {number}.</source>
        <extracomment>{card} heads column {number}, and will move onto the column that is being built.</extracomment>
        <translation>{number}列目の{card}の置き場所を作る準備です。</translation>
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
        <source>That makes the {card} reachable next time round.</source>
        <extracomment>Draws will bring it to the top of the waste, the next time through the stock.</extracomment>
        <translation>次の周で{card}が一番上に来るようになります。</translation>
    </message>
    <message>
        <source>It then goes up by itself.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. Auto-play sends it up as soon as it is drawn.</extracomment>
        <translation>そのカードは自動で上がります。</translation>
    </message>
    <message>
        <source>Moving it to column {target} would lose the game.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. The hint gives that card another move.</extracomment>
        <translation>{target}列目へ移すと、クリアできなくなります。</translation>
    </message>
    <message>
        <source>Sending it up would lose the game.</source>
        <comment>of {card}</comment>
        <translation>組札へ上げると、クリアできなくなります。</translation>
    </message>
    <message>
        <source>Moving the {card} to column {target} would lose.</source>
        <extracomment>&quot;Lose&quot; is &quot;lose the game&quot;.</extracomment>
        <translation>{card}を{target}列目へ移すと、クリアできなくなります。</translation>
    </message>
    <message>
        <source>Sending the {card} up would lose the game.</source>
        <translation>{card}を上げると、クリアできなくなります。</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <extracomment>A new card is one that the player has not seen yet.</extracomment>
        <translation>置ける新しいカードが出てきます。</translation>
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
    <message>
        <source>Up arrow</source>
        <extracomment>The name of a key, as in &quot;Press Up arrow.&quot; So are the other three.</extracomment>
        <translation>上矢印</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>下矢印</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>左矢印</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>右矢印</translation>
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
        <source>“{action}” now has no key.</source>
        <translation>「{action}」のキーはなくなりました。</translation>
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
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 15: The base rank.&quot;</extracomment>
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
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.
----------
{button} is the text of a button, such as &quot;Start&quot;.</extracomment>
        <translation>{button}：{key}を押します。</translation>
    </message>
    <message>
        <source>One switch goes to the next choice, and the other takes it.</source>
        <translation>一方のスイッチで次の候補へ進み、もう一方で決定します。</translation>
    </message>
    <message>
        <source>Nothing was left to decide, so the ending played itself.</source>
        <translation>もう迷うところがないので、最後は自動で進みました。</translation>
    </message>
    <message>
        <source>Your own game waits where you left it.</source>
        <translation>あなたのゲームは、そのまま残っています。</translation>
    </message>
    <message>
        <source>Next comes a real deal, and an easy one. It is Draw 1: the stock turns one card at a time, so you can reach them all.</source>
        <translation>次は本番の、やさしいディールです。1枚めくりなので、山札のどのカードも使えます。</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>自分のゲームに戻る</translation>
    </message>
    <message>
        <source>{left} and {right} move a cursor over the piles, and the {ask} key tells what you can do there.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>{left}と{right}でカーソルを山から山へ動かし、{ask}キーで、そこでできることを聞けます。</translation>
    </message>
    <message>
        <source>Press {hint} for the hint. To play it, press {play}.</source>
        <extracomment>Each placeholder is a key, or a gamepad&apos;s button.</extracomment>
        <translation>{hint}でヒントを出し、{play}でその手を実行します。</translation>
    </message>
    <message>
        <source>To draw until a card fits, press {key}.</source>
        <translation>置けるカードまでめくるには、{key}を押します。</translation>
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
        <source>Move the cursor to it with {left} and {right}, then press {play_cursor}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button. &quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>{left}と{right}でそのカードにカーソルを合わせ、{play_cursor}を押します。</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>{piles}のキーで、それぞれの山のカードを出します。{draw}でめくります。{ask}で一番上のカードを、{hint}でヒントを聞けます。</translation>
    </message>
    <message>
        <source>{piles} plays the card at the cursor. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button.</extracomment>
        <translation>{piles}でカーソル位置のカードを出します。{draw}でめくります。{ask}で一番上のカードを、{hint}でヒントを聞けます。</translation>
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
        <source>Choose “Can I still win?” in the toolbar or the Coach menu.</source>
        <translation>ツールバーか「コーチ」メニューの「まだクリアできる？」を選びます。</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>「ヒント」と「元に戻す」はツールバーにあります。</translation>
    </message>
    <message>
        <source>Keep tapping the stock, even when it is empty.</source>
        <translation>山札がなくなっても、続けてタップします。</translation>
    </message>
    <message>
        <source>Keep clicking the stock, even when it is empty.</source>
        <translation>山札がなくなっても、続けてクリックします。</translation>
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
        <source>The base rank</source>
        <translation>開始ランク</translation>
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
        <source>Changing your mind</source>
        <translation>手を戻す</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns.</source>
        <translation>52枚すべてを4つの組札に移せばクリアです。カードは、13枚の山であるリザーブと、山札から出します。山札は、捨て札へめくって使います。途中で4つの列に置いておくこともできます。</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank: 7 in this deal. Every foundation starts with a 7, then takes that suit&apos;s 8, and so on.</source>
        <translation>最初に組札に配られたカードで開始ランクが決まります。今回は7です。どの組札も7から始め、同じマークの8、9と順に重ねます。</translation>
    </message>
    <message>
        <source>A card that cannot go up to a foundation yet can wait in a column, on a card one rank higher: red on black, or black on red.</source>
        <translation>まだ組札へ上げられないカードは、列に置いておけます。ランクがひとつ上のカードに、黒には赤、赤には黒を重ねます。</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste.</source>
        <translation>裏向きの山札は、3枚ずつ捨て札へめくります。</translation>
    </message>
    <message>
        <source>Move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>ダイヤのクイーンを、2列目のスペードのキングに重ねましょう。</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. You can take back any move.</source>
        <translation>これも置けますが、同じ場所にはリザーブのハートのクイーンも置けました。どの手も元に戻せます。</translation>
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
        <source>Move the jack of clubs onto the queen of hearts.</source>
        <translation>クラブのジャックを、ハートのクイーンに重ねましょう。</translation>
    </message>
    <message>
        <source>When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>次の手に迷ったら、ヒントがクリアにつながる手を示します。</translation>
    </message>
    <message>
        <source>Ask for a hint, and make its move.</source>
        <translation>ヒントを出して、そのとおりに動かしましょう。</translation>
    </message>
    <message>
        <source>Turning the waste over</source>
        <extracomment>The waste is turned face down, and becomes the stock again.</extracomment>
        <translation>捨て札を山札に戻す</translation>
    </message>
    <message>
        <source>When the stock is empty, one more draw turns the waste over, as often as you like. You took a card out, so other cards will come to the top.</source>
        <translation>山札がないときにめくると、捨て札が何度でも山札に戻ります。1枚取ったので、今度は別のカードが一番上に来ます。</translation>
    </message>
    <message>
        <source>Go through the stock and round again, until the 7 of diamonds shows.</source>
        <translation>山札を最後までめくり、次の周でダイヤの7が出るまで続けましょう。</translation>
    </message>
    <message>
        <source>Going up by itself</source>
        <extracomment>A step&apos;s title: a card goes to its foundation by auto-play.</extracomment>
        <translation>自動で上がる</translation>
    </message>
    <message>
        <source>A card that the columns cannot need goes up by itself, as both black 7s did. The rest of the reserve waits only for the last 7.</source>
        <translation>列で使わないカードは、2枚の黒の7のように自動で上がります。リザーブの残りは、最後の7を待つだけです。</translation>
    </message>
    <message>
        <source>Move the 7 of diamonds to the empty foundation.</source>
        <translation>ダイヤの7を、空いた組札に移しましょう。</translation>
    </message>
    <message>
        <source>An empty column</source>
        <translation>空いた列</translation>
    </message>
    <message>
        <source>The reserve is used up, so an empty column now stays empty until you fill it. Any card from the waste may go there.</source>
        <translation>リザーブがなくなったので、空いた列は自分で埋めるまでそのままです。捨て札から、どのカードでも置けます。</translation>
    </message>
    <message>
        <source>Move the 3 of hearts from the waste into column 3.</source>
        <translation>捨て札のハートの3を、3列目に移しましょう。</translation>
    </message>
    <message>
        <source>Asking the coach</source>
        <translation>コーチに聞く</translation>
    </message>
    <message>
        <source>A wrong move can lose a deal. The coach can tell you if that has happened, and take you back to where you could win.</source>
        <translation>一手の誤りで、クリアできなくなることがあります。コーチに聞けばそれがわかり、クリアできる局面まで戻れます。</translation>
    </message>
    <message>
        <source>Ask whether you can still win.</source>
        <translation>まだクリアできるか聞いてみましょう。</translation>
    </message>
    <message>
        <source>The ending</source>
        <extracomment>A step&apos;s title: the last moves of a game.</extracomment>
        <translation>仕上げ</translation>
    </message>
    <message>
        <source>Once drawing and sending cards up are enough to win, the ending plays itself.</source>
        <translation>めくって上げるだけでクリアできるようになると、あとは自動で進みます。</translation>
    </message>
    <message>
        <source>Your turn: play what fits, and draw when nothing does. Four moves can win.</source>
        <translation>あなたの番です。置けるカードを出し、なければめくりましょう。4手でクリアできます。</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>ヒント</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>有効な手がなくなりました。どのゲームでも起こることです。何手か戻すか、もう一度挑戦しましょう。</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time.</extracomment>
        <translation>3枚めくり</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>The name of the mode in which the stock turns one card at a time.</extracomment>
        <translation>1枚めくり</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>The name of a game: Canfield by stricter rules.</extracomment>
        <translation>ストリクト</translation>
    </message>
    <message>
        <source>Superior</source>
        <extracomment>The name of a game, also known as Superior Canfield.</extracomment>
        <translation>スーペリア</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>The name of a game, in which the colours mix.</extracomment>
        <translation>レインボー</translation>
    </message>
    <message>
        <source>Storehouse</source>
        <extracomment>The name of a game, after its reserve.</extracomment>
        <translation>ストアハウス</translation>
    </message>
    <message>
        <source>One pass</source>
        <extracomment>A label: the stock is gone through only once.</extracomment>
        <translation>1周のみ</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <extracomment>A label. A pass is one time through the stock.</extracomment>
        <translation>{number}周目（全{count}周）</translation>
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
        <extracomment>The player has drawn round the stock, or to its end, looking for a card to play.</extracomment>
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
    <message>
        <source>That only moves it from one {rank} to another.</source>
        <extracomment>Said after a move that gains nothing: the cards lay on one king, and now lie on another.</extracomment>
        <translation>{rank}から別の{rank}へ移すだけの手です。</translation>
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
    <message numerus="yes">
        <source>%Ln draw(s) found nothing, but there is a move on the table.</source>
        <extracomment>The player has drawn round the stock, and found no card to play there.</extracomment>
        <translation>
            <numerusform>%Ln回めくっても置けるカードはありませんが、テーブルに動かせるカードがあります。</numerusform>
        </translation>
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
    <message>
        <source>{card} back from column {number}.</source>
        <extracomment>The card was drawn and built on that column, and both have been undone.</extracomment>
        <translation>{card}が{number}列目から戻りました。</translation>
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
        <source>Grows with you: gentle, then fair, then hard</source>
        <extracomment>A level that rises as the player wins. The three words are the other levels&apos; names.</extracomment>
        <translation>ステップアップ：やさしい、ふつう、むずかしいの順</translation>
    </message>
    <message>
        <source>Any deal that can be won</source>
        <extracomment>In the list of levels: a deal of whatever difficulty.</extracomment>
        <translation>クリアできるディールならどれでも</translation>
    </message>
    <message>
        <source>Gentle: the obvious moves win</source>
        <extracomment>A level of difficulty. Making the first obvious move each time wins such a deal.</extracomment>
        <translation>やさしい：素直に動かせばクリア</translation>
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
        <source>Continue</source>
        <extracomment>A button: to go on with the unfinished game of the kind that is chosen.</extracomment>
        <translation>続きから</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>今日のディール</translation>
    </message>
    <message>
        <source>{game}: {line}</source>
        <extracomment>A game&apos;s name and what sets it apart, as a screen reader says them.</extracomment>
        <translation>{game}：{line}</translation>
    </message>
    <message>
        <source>Leave the number empty to get a deal that can be won.</source>
        <translation>番号を空欄にすると、クリアできるディールが配られます。</translation>
    </message>
    <message>
        <source>Choose Continue to go back to your unfinished game.</source>
        <extracomment>&quot;Continue&quot; is the button of that name.</extracomment>
        <translation>途中のゲームに戻るには、「続きから」を選んでください。</translation>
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
        <source>The restore of a backup was interrupted, and has now been finished.</source>
        <translation>中断されていたバックアップの復元を完了しました。</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, so nothing has changed.</source>
        <translation>バックアップの復元が中断されたため、何も変更されていません。</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>設定ファイルにある次のキーや操作は不明なため、除外しました：{names}。</translation>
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
    <name>Pad</name>
    <message>
        <source>Done</source>
        <extracomment>A button: the player has finished typing with a gamepad.</extracomment>
        <translation>完了</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>The keys of a keyboard on the screen.</extracomment>
        <translation>文字</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The character between two words.</extracomment>
        <translation>スペース</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <extracomment>A joystick&apos;s button, in place of a key, as in &quot;Press Button 3.&quot;</extracomment>
        <translation>ボタン{number}</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <extracomment>In place of a key, as in &quot;Press D-pad up&quot;. The D-pad is a gamepad&apos;s cross of arrows.</extracomment>
        <translation>方向キーの上</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>方向キーの下</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>方向キーの左</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>方向キーの右</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>The shape on a button of a PlayStation&apos;s gamepad. So are Circle, Square and Triangle.</extracomment>
        <translation>バツ</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>マル</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>四角</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>三角</translation>
    </message>
    <message>
        <source>Plug a gamepad or a joystick in at any time. The D-pad or the left stick moves the cursor, and {start} opens the menus.</source>
        <extracomment>In these paragraphs, each placeholder is the name of a gamepad&apos;s button.</extracomment>
        <translation>ゲームパッドやジョイスティックは、いつでも接続できます。方向キーか左スティックでカーソルを動かし、{start}でメニューを開きます。</translation>
    </message>
    <message>
        <source>While you hold cards, {east} puts them back. While a hint shows, {north} plays it. To get from the cards to the buttons on the screen, press {down}, or {west} in a review.</source>
        <translation>持っているカードは{east}で戻します。ヒントの表示中は、{north}でその手を実行します。カードから画面のボタンへ移るには{down}を、振り返りでは{west}を押します。</translation>
    </message>
    <message>
        <source>In a menu or a window, {south} chooses and {east} goes back. {left_shoulder} and {right_shoulder} turn the pages, and {left_trigger} and {right_trigger} take you out of a long list. Where you can type, {south} opens a keyboard on the screen.</source>
        <translation>メニューやウィンドウでは、{south}で決定し、{east}で戻ります。{left_shoulder}と{right_shoulder}でページを切り替え、{left_trigger}と{right_trigger}で長いリストから抜けます。入力欄では、{south}で画面にキーボードを表示します。</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s), {which}</source>
        <extracomment>{which} is such as &quot;Pass 2 of 3&quot;.</extracomment>
        <translation>
            <numerusform>山札、%Ln枚、{which}</numerusform>
        </translation>
    </message>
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
    <message>
        <source>{card}, card {number} of the reserve</source>
        <extracomment>A card of a reserve that lies face up. Its top card is number 1.</extracomment>
        <translation>{card}、リザーブの{number}枚目</translation>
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
        <source>Stock, empty, no more draws</source>
        <translation>山札、カードなし、もうめくれません</translation>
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
    <message>
        <source>eSpeak NG can read every word.</source>
        <extracomment>Not a sentence. One line for each word that eSpeak NG alone cannot read, such as &quot;山札=やまふだ&quot;. Japanese needs one for every word that has a kanji.</extracomment>
        <translation>一場面=いちばめん
一度=いちど
一手=いって
一方=いっぽう
一時=いちじ
停止=ていし
停止中=ていしちゅう
一番=いちばん
一般=いっぱん
一覧=いちらん
一部=いちぶ
三角=さんかく
四角=しかく
上=うえ
上げ=あげ
仕上げ=しあげ
上がる=あがる
上がり=あがり
上がっ=あがっ
上下=じょうげ
上限=じょうげん
以上=いじょう
矢印=やじるし
下=した
下げ=さげ
下がり=さがり
下がっ=さがっ
以下=いか
不利=ふり
不可=ふか
不完全=ふかんぜん
不明=ふめい
不運=ふうん
並=なら
中=ちゅう
の中=のなか
中断=ちゅうだん
交互=こうご
人並=ひとな
今=いま
今回=こんかい
今度=こんど
今日=きょう
他=た
付=つ
以前=いぜん
以外=いがい
以降=いこう
仲間=なかま
件=けん
入=はい
入力=にゅうりょく
欄=らん
伝=つた
伸=の
似=に
位置=いち
低=ひく
体験=たいけん
何=なに
何度=なんど
何手=なんて
何枚=なんまい
作=つく
作成=さくせい
使=つか
使用=しよう
例=れい
保存=ほぞん
個=こ
候補=こうほ
値=あたい
備=そな
優先=ゆうせん
元=もと
先=さき
先読=さきよ
全=ぜん
全体=ぜんたい
全員=ぜんいん
共通=きょうつう
画面=がめん
表示=ひょうじ
共有=きょうゆう
内蔵=ないぞう
音声=おんせい
内部=ないぶ
再挑戦=さいちょうせん
挑戦=ちょうせん
再生=さいせい
再開=さいかい
出=で
出さ=ださ
出し=だし
出す=だす
出せ=だせ
分=ふん
分け=わけ
の分=のぶん
分析=ぶんせき
切=き
列=れつ
目=め
初=はじ
初期=しょき
設定=せってい
判定=はんてい
判断=はんだん
別=べつ
制限=せいげん
削除=さくじょ
前=まえ
割=わ
割近=わりちか
効果音=こうかおん
動=うご
勝=しょう
勝負=しょうぶ
印=しるし
取=と
受=う
可能=かのう
可能性=かのうせい
右=みぎ
左=ひだり
左右=さゆう
各=かく
合=あ
合計=ごうけい
同=おな
名=めい
名前=なまえ
含=ふく
周=しゅう
問=と
問題=もんだい
回=かい
回数=かいすう
埋=う
基=もと
場合=ばあい
場所=ばしょ
き場所=きばしょ
増=ふ
壊=こわ
変=か
変更=へんこう
外=そと
大=おお
失=うしな
失敗=しっぱい
好=す
始=はじ
完了=かんりょう
定番=ていばん
実行=じっこう
客=きゃく
対象=たいしょう
専用=せんよう
小=ちい
局面=きょくめん
履歴=りれき
山=やま
札=ふだ
組札=くみふだ
組=くみ
組み=くみ
崩=くず
巡=めぐ
常=つね
平均=へいきん
損失=そんしつ
年=ねん
年代=ねんだい
幸運=こううん
当=あ
当日=とうじつ
形=かたち
形式=けいしき
役=やく
待=ま
後日=ごじつ
復元=ふくげん
復旧=ふっきゅう
必=かなら
必要=ひつよう
応=おう
応答=おうとう
急=いそ
恵=めぐ
悪=わる
成績=せいせき
戻=もど
手=て
手数=てすう
手順=てじゅん
抜=ぬ
押=お
拡大=かくだい
拡大鏡=かくだいきょう
持=も
指定=してい
振=ふ
捨=す
探=さが
接続=せつぞく
推定=すいてい
推移=すいい
換=か
操作=そうさ
放射=ほうしゃ
数=すう
数え=かぞえ
数値=すうち
数字=すうじ
整数=せいすう
文字=もじ
文章=ぶんしょう
新=あたら
方=かた
方向=ほうこう
方法=ほうほう
既知=きち
日=にち
の日=のひ
日時=にちじ
日本語=にほんご
日間=にちかん
昇順=しょうじゅん
降順=こうじゅん
明=あき
星=ほし
時間=じかん
時間内=じかんない
更新=こうしん
書=か
替=か
最初=さいしょ
最少=さいしょう
最後=さいご
最短=さいたん
最終日=さいしゅうび
最近=さいきん
最長=さいちょう
月=がつ
の月=のつき
有効=ゆうこう
未=み
末尾=まつび
本文=ほんぶん
本番=ほんばん
来=き
来な=こな
来る=くる
枚=まい
格子=こうし
検索=けんさく
標準=ひょうじゅん
権=けん
次=つぎ
止=と
正=ただ
正常=せいじょう
正解=せいかい
残=のこ
残念=ざんねん
段=だん
段落=だんらく
毎日=まいにち
比=くら
気=き
水色=みずいろ
決=き
決定=けってい
波=なみ
消=け
消去=しょうきょ
消去後=しょうきょご
済=ず
減=へ
準備=じゅんび
点=てん
点字=てんじ
無事=ぶじ
無視=むし
状態=じょうたい
状況=じょうきょう
率=りつ
現在=げんざい
理由=りゆう
用=よう
用語集=ようごしゅう
番=ばん
番号=ばんごう
異=こと
疑問符=ぎもんふ
発生=はっせい
白=しろ
目次=もくじ
目的=もくてき
直=なお
直前=ちょくぜん
直後=ちょくご
直近=ちょっきん
知=し
短=みじか
確認=かくにん
示=しめ
秒=びょう
移=うつ
移動=いどう
種類=しゅるい
空=あ
空に=からに
空欄=くうらん
立=た
答=こた
簡潔=かんけつ
約=やく
素直=すなお
紫=むらさき
終=お
終了=しゅうりょう
経営者=けいえいしゃ
結果=けっか
統計=とうけい
絵柄=えがら
続=つづ
緑=みどり
練習=れんしゅう
課題=かだい
縮小=しゅくしょう
繰=く
置=お
翻訳=ほんやく
考=かんが
耳=みみ
聞=き
自分=じぶん
自動=じどう
良=よ
色=いろ
4色=よんしょく
落=お
行=ぎょう
行き詰=いきづ
行わ=おこなわ
表向=おもてむ
表記=ひょうき
裏向=うらむ
裏面=うらめん
補充=ほじゅう
見=み
見事=みごと
見出=みだ
見送=みおく
覚=おぼ
解答=かいとう
言=い
言語=げんご
計=けい
記録=きろく
項目=こうもく
試=ため
該当=がいとう
詳=くわ
詳細=しょうさい
誤=あやま
説明=せつめい
説明文=せつめいぶん
読=よ
誰=だれ
調子=ちょうし
負=ま
買=か
賞金=しょうきん
赤=あか
黒=くろ
起=お
起動=きどう
超=こ
足=た
輪=わ
込=こ
返=かえ
迷=まよ
追加=ついか
逃=のが
途中=とちゅう
通=とお
通知=つうち
速=はや
連勝=れんしょう
連打=れんだ
連続=れんぞく
進=すす
進行=しんこう
遅=おそ
遊=あそ
運=うん
過去=かこ
違=ちが
選=えら
配=くば
配置=はいち
重=かさ
重複=ちょうふく
長=なが
閉=と
開=ひら
開始=かいし
間=あいだ
間違=まちが
間隔=かんかく
限=かぎ
除=のぞ
除外=じょがい
難易度=なんいど
青=あお
非=ひ
音=おと
音量=おんりょう
順=じゅん
鳴=な
黄=き
日曜日=にちようび
月曜日=げつようび
火曜日=かようび
水曜日=すいようび
木曜日=もくようび
金曜日=きんようび
土曜日=どようび
4月=しがつ
7月=しちがつ
9月=くがつ
3つ=みっつ
4つ=よっつ
は=わ
へ=え
はい=はい
はいつ=わいつ
はっきり=はっきり
←=ひだりやじるし
→=みぎやじるし
↑=うえやじるし
↓=したやじるし
%=パーセント
Escで=エスケープで
Escを=エスケープを
Tabを=タブを
1回=いっかい
11回=11かい
21回=21かい
31回=31かい
41回=41かい
51回=51かい
1周=いっしゅう
11周=11しゅう
21周=21しゅう
31周=31しゅう
41周=41しゅう
51周=51しゅう
ルール上=ルールじょう
テーブル上=テーブルじょう
4回=よんかい
14回=じゅうよんかい
24回=にじゅうよんかい
34回=さんじゅうよんかい
44回=よんじゅうよんかい
6回=ろっかい
16回=じゅうろっかい
26回=にじゅうろっかい
36回=さんじゅうろっかい
46回=よんじゅうろっかい
10回=じゅっかい
1個=いっこ
補助機能=ほじょきのう
時=じ
4列=よんれつ
4枚=よんまい
14枚=じゅうよんまい
24枚=にじゅうよんまい
34枚=さんじゅうよんまい
44枚=よんじゅうよんまい
クラブの4=クラブのよん
クラブの7=クラブのなな
ダイヤの4=ダイヤのよん
ダイヤの7=ダイヤのなな
ハートの4=ハートのよん
ハートの7=ハートのなな
スペードの4=スペードのよん
スペードの7=スペードのなな
1分=いっぷん
3分=さんぷん
4分=よんぷん
6分=ろっぷん
8分=はっぷん
10分=じゅっぷん
11分=じゅういっぷん
13分=じゅうさんぷん
14分=じゅうよんぷん
16分=じゅうろっぷん
18分=じゅうはっぷん
20分=にじゅっぷん
21分=にじゅういっぷん
23分=にじゅうさんぷん
24分=にじゅうよんぷん
26分=にじゅうろっぷん
28分=にじゅうはっぷん
30分=さんじゅっぷん
31分=さんじゅういっぷん
33分=さんじゅうさんぷん
34分=さんじゅうよんぷん
36分=さんじゅうろっぷん
38分=さんじゅうはっぷん
40分=よんじゅっぷん
41分=よんじゅういっぷん
43分=よんじゅうさんぷん
44分=よんじゅうよんぷん
46分=よんじゅうろっぷん
48分=よんじゅうはっぷん
50分=ごじゅっぷん
51分=ごじゅういっぷん
53分=ごじゅうさんぷん
54分=ごじゅうよんぷん
56分=ごじゅうろっぷん
58分=ごじゅうはっぷん</translation>
    </message>
</context>
<context>
    <name>Puzzle</name>
    <message>
        <source>Puzzle</source>
        <translation>パズル</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: to pass on to the next puzzle.</extracomment>
        <translation>スキップ</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: to leave the puzzles.</extracomment>
        <translation>やめる</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>もう一度</translation>
    </message>
    <message>
        <source>Play Draw 3</source>
        <translation>3枚めくりで遊ぶ</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>次のパズル</translation>
    </message>
    <message>
        <source>Press {key} to hear which cards you will draw.</source>
        <translation>{key}で、これからめくるカードを聞けます。</translation>
    </message>
    <message>
        <source>A moment from one of your games</source>
        <translation>あなたのゲームの一場面</translation>
    </message>
    <message>
        <source>Puzzle {number} (solved so far: {count})</source>
        <extracomment>{count} is how many puzzles the player has solved at the first try.</extracomment>
        <translation>パズル{number}（正解数：{count}）</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>This and the next three are titles, without a full stop.</extracomment>
        <translation>正解</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>残念</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>もっと良い手を探す</translation>
    </message>
    <message>
        <source>Free the reserve card</source>
        <translation>リザーブのカードを出す</translation>
    </message>
    <message>
        <source>The coach finds no fault with that move.</source>
        <translation>コーチから見て、その手に問題はありません。</translation>
    </message>
    <message>
        <source>Well done, the {card} is free.</source>
        <translation>お見事。{card}を出せました。</translation>
    </message>
    <message>
        <source>That move clearly lowers your chance of winning.</source>
        <translation>その手では、クリアの見込みがはっきり下がります。</translation>
    </message>
    <message>
        <source>Now the {card} can never leave the reserve.</source>
        <translation>これで{card}はリザーブから出せなくなりました。</translation>
    </message>
    <message>
        <source>That is the right idea. Keep going.</source>
        <translation>その調子です。続けましょう。</translation>
    </message>
    <message>
        <source>Try this: {move}</source>
        <extracomment>{move} is a whole sentence, such as &quot;Draw.&quot;</extracomment>
        <translation>おすすめの手：{move}</translation>
    </message>
    <message>
        <source>You played this: {move} There is a better move.</source>
        <extracomment>{move} is a whole sentence, such as &quot;2 of diamonds to column 3.&quot;</extracomment>
        <translation>あなたの手：{move}もっと良い手があります。</translation>
    </message>
    <message>
        <source>Get the {card} out of the reserve. Take care, as the obvious move loses.</source>
        <translation>{card}をリザーブから出しましょう。すぐ目に付く手では失敗するので、よく考えてください。</translation>
    </message>
    <message>
        <source>Draw 3 turns three cards at once, and only the top one can be played. Taking a card changes which ones come to the top the next time through the stock.</source>
        <translation>3枚めくりでは一度に3枚めくり、一番上だけを出せます。1枚取ると、次の周で一番上に来るカードが変わります。</translation>
    </message>
    <message>
        <source>Before you send a card up, ask what you could still build on it.</source>
        <translation>カードを上げる前に、その上に重ねたいカードがないか考えましょう。</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit the same place. Ask which of them does more for you.</source>
        <translation>ランクと色が同じ2枚は、同じ場所に置けます。どちらが役に立つか考えましょう。</translation>
    </message>
    <message>
        <source>Part of a column can move to another, to uncover a card that you need.</source>
        <translation>列の一部を別の列へ移すと、下にある必要なカードを出せます。</translation>
    </message>
    <message>
        <source>You need not play a waste card just because it fits. It can be in the way.</source>
        <translation>捨て札のカードは、置けても出さなくてかまいません。じゃまになることもあります。</translation>
    </message>
    <message>
        <source>When you take a card from the waste, other cards come to the top the next time through the stock.</source>
        <translation>捨て札からカードを取ると、次の周では別のカードが一番上に来ます。</translation>
    </message>
    <message>
        <source>A waste card that you draw past may not come to the top again.</source>
        <translation>見送った捨て札のカードは、もう一番上に来ないかもしれません。</translation>
    </message>
    <message>
        <source>Before you play the reserve card, make room for the one under it.</source>
        <translation>リザーブのカードを出す前に、その下のカードの置き場所を作りましょう。</translation>
    </message>
    <message>
        <source>If a move can wait, look through the stock before you make it.</source>
        <translation>急がない手なら、先に山札をひととおり見ましょう。</translation>
    </message>
    <message>
        <source>Look at every move before you choose one.</source>
        <translation>すべての手を見てから選びましょう。</translation>
    </message>
    <message>
        <source>Next pass through the stock</source>
        <extracomment>A heading over cards in groups of three. A pass is one time through the stock.</extracomment>
        <translation>山札の次の周</translation>
    </message>
    <message>
        <source>The rest of this pass</source>
        <translation>この周の残り</translation>
    </message>
    <message>
        <source>an unseen card</source>
        <extracomment>It stands for a card&apos;s name, and takes the same forms.</extracomment>
        <translation>まだ見ていないカード</translation>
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
        <extracomment>A column heading: how many cards a draw turns, 3 or 1.</extracomment>
        <translation>めくる枚数</translation>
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
        <source>Points lost per game</source>
        <extracomment>A column heading: percentage points of the chance to win that mistakes cost.</extracomment>
        <translation>平均損失ポイント</translation>
    </message>
    <message>
        <source>The cost of your mistakes over time</source>
        <translation>ミスによる損失の推移</translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start}から{end}</translation>
    </message>
    <message>
        <source>Practise it with puzzles</source>
        <extracomment>A button that opens puzzles for the player&apos;s commonest kind of mistake.</extracomment>
        <translation>パズルで練習</translation>
    </message>
    <message>
        <source>Going by your recent mistakes, this is the skill to practise: {skill}.</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>最近のミスから見た練習課題：{skill}。</translation>
    </message>
    <message>
        <source>There are too few games for a chart. It appears once you have finished {count}.</source>
        <extracomment>{count} is a number of games.</extracomment>
        <translation>ゲーム数が足りません。{count}ゲームを終えるとグラフが表示されます。</translation>
    </message>
    <message numerus="yes">
        <source>In your latest games, mistakes cut your chance of winning by %Ln percentage point(s) per game. At the start of this chart, the figure was {then}.</source>
        <extracomment>{then} is a number of percentage points too.</extracomment>
        <translation>
            <numerusform>直近では、ミスでクリアの見込みが1ゲームあたり%Lnポイント下がっています。グラフの最初では{then}ポイントでした。</numerusform>
        </translation>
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
            <numerusform>最近負けた%Lnゲームでは、52枚のうち平均{mean}枚を上げました。</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your first %Ln lost game(s), the average was {mean}.</source>
        <extracomment>{mean} is how many of the 52 cards went up.</extracomment>
        <translation>
            <numerusform>最初に負けた%Lnゲームでは、平均{mean}枚でした。</numerusform>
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
        <source>Game</source>
        <extracomment>Before a list of the games, such as &quot;Draw 3&quot; and &quot;Rainbow&quot;.
----------
A column heading: Canfield, or the name of a relative such as Rainbow.</extracomment>
        <translation>ゲーム</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>難易度</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>A page: what the player&apos;s mistakes cost, over time.</extracomment>
        <translation>ミス</translation>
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
        <source>Export all your games</source>
        <translation>すべてのゲームを書き出す</translation>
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
        <source>Counts for a streak</source>
        <extracomment>Of a daily deal that was begun on its own date, and won.</extracomment>
        <translation>連続記録の対象</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>Of a daily deal that waits where the player left it.</extracomment>
        <translation>プレイ途中</translation>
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
        <source>The rules of this game do not let you go through the stock again.</source>
        <translation>このゲームのルールでは、もう山札をめくり直せません。</translation>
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
        <source>{card} can&apos;t go there: only whole columns move in this game.</source>
        <translation>{card}はそこに置けません。このゲームでは、列はまるごとしか動かせません。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: an empty column takes only the waste&apos;s card.</source>
        <translation>{card}はそこに置けません。空いた列に置けるのは捨て札のカードだけです。</translation>
    </message>
    <message>
        <source>{card} is covered: only the reserve&apos;s top card plays.</source>
        <translation>{card}の上にカードがあります。リザーブは一番上だけ出せます。</translation>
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
        <source>{card} can&apos;t go on column {number}: it needs {next}.</source>
        <extracomment>&quot;It&quot; is the column. {next} is a card.</extracomment>
        <translation>{card}は{number}列目に置けません。{next}が必要です。</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs any {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card}は{number}列目に置けません。マークを問わず、{rank}が必要です。</translation>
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
        <source>The coach found no earlier point from which this game can be won.</source>
        <translation>さかのぼっても、クリアできる局面は見つかりませんでした。</translation>
    </message>
    <message>
        <source>The coach could not be started, so there is no answer.</source>
        <translation>コーチを起動できないため、答えられません。</translation>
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
        <source>Chance to win</source>
        <extracomment>The line of a chart: the estimated chance to win.</extracomment>
        <translation>クリアの見込み</translation>
    </message>
    <message>
        <source>Moves played</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>進めた手数</translation>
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
        <source>Continue your practice</source>
        <extracomment>A button: back to a practice game that was left for the review.</extracomment>
        <translation>練習を続ける</translation>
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
        <source>Close the review?</source>
        <translation>振り返りを閉じますか？</translation>
    </message>
    <message>
        <source>Your practice is not finished, and closing the review ends it.</source>
        <translation>練習はまだ途中です。振り返りを閉じると、練習も終わります。</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>振り返りを閉じる</translation>
    </message>
    <message>
        <source>There is no other turning point that way.</source>
        <extracomment>The player asked for the previous or the next mistake, stroke of luck or the like.</extracomment>
        <translation>その方向には、もう勝負どころがありません。</translation>
    </message>
    <message>
        <source>The review has no mistake to explain here.</source>
        <translation>ここには、説明するミスはありません。</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>ゲームを分析しています…</translation>
    </message>
    <message>
        <source>You made no clear mistake, and the cards fell kindly.</source>
        <extracomment>&quot;The cards fell&quot; is about the luck of the cards that turned up, here and below.</extracomment>
        <translation>明らかなミスはなく、運にも恵まれました。</translation>
    </message>
    <message>
        <source>You made no clear mistake, and your luck was average.</source>
        <translation>明らかなミスはなく、運は人並みでした。</translation>
    </message>
    <message>
        <source>You made no clear mistake, but the cards fell badly.</source>
        <translation>明らかなミスはありませんが、運に恵まれませんでした。</translation>
    </message>
    <message>
        <source>You played well, and the cards fell kindly.</source>
        <translation>良いプレイで、運にも恵まれました。</translation>
    </message>
    <message>
        <source>You played well, and your luck was average.</source>
        <translation>良いプレイで、運は人並みでした。</translation>
    </message>
    <message>
        <source>You played well, but the cards fell badly.</source>
        <translation>良いプレイでしたが、運に恵まれませんでした。</translation>
    </message>
    <message>
        <source>The cards fell kindly, but you gave chances away.</source>
        <extracomment>To give chances away is to lower one&apos;s chance to win by weak moves.</extracomment>
        <translation>運には恵まれましたが、チャンスを逃しました。</translation>
    </message>
    <message>
        <source>Your luck was average, but you gave chances away.</source>
        <translation>運は人並みでしたが、チャンスを逃しました。</translation>
    </message>
    <message>
        <source>You gave chances away, and the cards fell badly too.</source>
        <translation>チャンスを逃し、運にも恵まれませんでした。</translation>
    </message>
    <message>
        <source>How this game went depends on whether auto-play was on.</source>
        <translation>このゲームの判定は、自動移動がオンだったかどうかで変わります。</translation>
    </message>
    <message>
        <source>Your only clear mistake was move {number}.</source>
        <translation>明らかなミスは{number}手目だけでした。</translation>
    </message>
    <message>
        <source>Your costliest mistake was move {number}.</source>
        <translation>一番大きなミスは{number}手目でした。</translation>
    </message>
    <message>
        <source>With auto-play on, this game could never be won.</source>
        <translation>自動移動がオンの場合、このゲームは最初からクリアできませんでした。</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>このゲームは最初からクリアできませんでした。</translation>
    </message>
    <message>
        <source>The coach could not tell whether this game could ever be won.</source>
        <translation>そもそもクリアできるゲームだったのか、コーチには判断できませんでした。</translation>
    </message>
    <message>
        <source>After move {lost}, not even a player who knew every card could win.</source>
        <extracomment>{won} and {lost} are the numbers of moves, here and below.</extracomment>
        <translation>{lost}手目のあとは、すべてのカードを知っていてもクリアできませんでした。</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, nobody could.</source>
        <translation>{won}手目の前なら、すべてのカードを知っていればクリアできました。そのあとは、誰にもできませんでした。</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, the coach found no win.</source>
        <translation>{won}手目の前なら、すべてのカードを知っていればクリアできました。そのあとは、クリアする手順が見つかりませんでした。</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After move {lost}, nobody could.</source>
        <translation>{won}手目の前なら、すべてのカードを知っていればクリアできました。{lost}手目のあとは、誰にもできませんでした。</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, that move was not a clear mistake.</source>
        <extracomment>&quot;That move&quot; is the one after which the game could not be won.</extracomment>
        <translation>それまでに見たカードからすると、その手は明らかなミスではありません。</translation>
    </message>
    <message>
        <source>Mistakes are judged only by the cards you had seen.</source>
        <translation>ミスかどうかは、それまでに見たカードだけで判定します。</translation>
    </message>
    <message>
        <source>The coach tried many ways in which the hidden cards could lie, and drawing first did clearly better.</source>
        <translation>見えないカードの並びをコーチがいろいろ試したところ、先にめくるほうが明らかに良い結果でした。</translation>
    </message>
    <message>
        <source>It is not known whether auto-play was on in this game, so the review says only what is true either way.</source>
        <translation>このゲームで自動移動がオンだったかは不明なため、どちらの場合にも言えることだけを示します。</translation>
    </message>
    <message>
        <source>The chart assumes that auto-play was on.</source>
        <translation>グラフは、自動移動がオンだったものとして表示しています。</translation>
    </message>
    <message>
        <source>This file is judged with auto-play on, as it is set now.</source>
        <translation>このファイルは、今の設定どおり自動移動をオンとして判定しています。</translation>
    </message>
    <message>
        <source>This file is judged with auto-play off, as it is set now.</source>
        <translation>このファイルは、今の設定どおり自動移動をオフとして判定しています。</translation>
    </message>
    <message>
        <source>Don&apos;t send a card up too soon</source>
        <extracomment>This and the next eight are titles, each a piece of advice. &quot;Up&quot; is to a foundation.</extracomment>
        <translation>急いで上げない</translation>
    </message>
    <message>
        <source>Choose between similar cards</source>
        <extracomment>Two cards of one rank and colour, which fit the same place.</extracomment>
        <translation>似たカードを使い分ける</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>列を分ける</translation>
    </message>
    <message>
        <source>Leave a card in the waste</source>
        <translation>捨て札に残しておく</translation>
    </message>
    <message>
        <source>Bring other cards to the top</source>
        <extracomment>Taking a card from the waste changes which cards later draws bring to its top.</extracomment>
        <translation>一番上に来るカードを変える</translation>
    </message>
    <message>
        <source>Play before you draw again</source>
        <translation>めくる前に出す</translation>
    </message>
    <message>
        <source>Prepare for the next reserve card</source>
        <translation>リザーブの次のカードに備える</translation>
    </message>
    <message>
        <source>Look through the stock first</source>
        <translation>先に山札を見る</translation>
    </message>
    <message>
        <source>Compare your moves</source>
        <translation>手を比べる</translation>
    </message>
    <message>
        <source>Move {number}: {skill}</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>{number}手目：{skill}</translation>
    </message>
    <message numerus="yes">
        <source>It cut your chance by about %Ln percentage point(s), or more.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning.</extracomment>
        <translation>
            <numerusform>クリアの見込みが、約%Lnポイントかそれ以上下がりました。</numerusform>
        </translation>
    </message>
    <message>
        <source>It cut your chance from about {before} to {after}.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning. The placeholders are percentages.</extracomment>
        <translation>クリアの見込みが、約{before}から{after}に下がりました。</translation>
    </message>
    <message>
        <source>Chance: from about {before} to {after}.</source>
        <extracomment>Under the title of a mistake. The placeholders are the estimated chances to win.</extracomment>
        <translation>見込み：約{before}から{after}へ。</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better, after drawing: {better}</source>
        <extracomment>{played} and {better} are whole sentences, each naming a move, here and in the next.</extracomment>
        <translation>{number}手目はミスでした：{played}より良い手は、めくってから：{better}</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better: {better}</source>
        <translation>{number}手目はミスでした：{played}より良い手：{better}</translation>
    </message>
    <message>
        <source>Your chance went from about {before} to {after}.</source>
        <extracomment>The placeholders are percentages.</extracomment>
        <translation>クリアの見込みは、約{before}から{after}になりました。</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, your chance to win was about {share}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>それまでに見たカードからすると、クリアの見込みは約{share}でした。</translation>
    </message>
    <message numerus="yes">
        <source>{share} with %Ln card(s)</source>
        <extracomment>An item of a list: the chance to win while the reserve had that many cards.</extracomment>
        <translation>
            <numerusform>残り%Ln枚で{share}</numerusform>
        </translation>
    </message>
    <message>
        <source>Your estimated chance to win, as the reserve got smaller: {list}.</source>
        <extracomment>{list} has items such as &quot;50% with 13 cards&quot;.</extracomment>
        <translation>リザーブの枚数ごとのクリアの見込み（推定）：{list}。</translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the turning points, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The turning points are mistakes, strokes of luck and the like.</extracomment>
        <translation>{left}と{right}で一手ずつ、{up}と{down}で勝負どころへ移動します。{enter}でそこから続きを遊べます。</translation>
    </message>
    <message>
        <source>Press {key} to find out why.</source>
        <extracomment>Why a move was a mistake.</extracomment>
        <translation>{key}で理由を確認できます。</translation>
    </message>
    <message>
        <source>Practice from move {number}</source>
        <extracomment>A title. &quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>{number}手目からの練習</translation>
    </message>
    <message>
        <source>Your game and your records stay as they are.</source>
        <translation>あなたのゲームと成績は変わりません。</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <extracomment>&quot;That&quot; is the move that has just been told.</extracomment>
        <translation>これはミスでした。</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>%Ln手でクリア。</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky: the cards drawn up to move {number} came in a good order.</source>
        <translation>幸運：{number}手目までにめくったカードは、良い順番でした。</translation>
    </message>
    <message>
        <source>Unlucky: the cards drawn up to move {number} came in a bad order.</source>
        <translation>不運：{number}手目までにめくったカードは、悪い順番でした。</translation>
    </message>
    <message>
        <source>Lucky: at move {number} the reserve turned up the {cards}.</source>
        <extracomment>{cards} is one card or a list, here and in the next.</extracomment>
        <translation>幸運：{number}手目に、リザーブから{cards}が出ました。</translation>
    </message>
    <message>
        <source>Unlucky: at move {number} the reserve turned up the {cards}.</source>
        <translation>不運：{number}手目に、リザーブから{cards}が出ました。</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>このゲームはまだクリアできます。</translation>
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
        <source>Mistake</source>
        <extracomment>The key to the marks in a chart, as is &quot;Luck&quot;.</extracomment>
        <translation>ミス</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>運</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>A button: put the position that a sentence speaks of on the table.</extracomment>
        <translation>表示</translation>
    </message>
    <message>
        <source>Show the last position that could be won</source>
        <translation>クリアできた最後の局面を表示</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button beside a mistake.</extracomment>
        <translation>なぜ？</translation>
    </message>
    <message>
        <source>Why was move {number} a mistake?</source>
        <translation>{number}手目はなぜミス？</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>Under the picture of a move, as are the next two. Keep each to about 20 letters.</extracomment>
        <translation>あなたの手</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>より良い手</translation>
    </message>
    <message>
        <source>Better, after drawing</source>
        <translation>めくってからの良い手</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>General</source>
        <extracomment>A page of the settings: those that most players want.</extracomment>
        <translation>一般</translation>
    </message>
    <message>
        <source>Seeing</source>
        <extracomment>A page of the settings: how the table looks, and aids for low vision.</extracomment>
        <translation>表示</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the settings: speech and sound.</extracomment>
        <translation>音声</translation>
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
        <source>Card size</source>
        <translation>カードの大きさ</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>文字の大きさ</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>効果音の音量</translation>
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
        <source>A win then counts as a win with help.</source>
        <translation>クリアしても「アシストあり」になります。</translation>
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
        <source>It goes to its foundation if it can, or else to a column. For any other move, use Choose a move in the Accessibility menu.</source>
        <extracomment>&quot;It&quot; is the card. &quot;Choose a move&quot; is the name of a menu entry.</extracomment>
        <translation>組札に置ければ組札へ、置けなければ列へ移ります。それ以外の手には、「補助機能」メニューの「手を選ぶ」を使います。</translation>
    </message>
    <message>
        <source>Ignore repeated presses</source>
        <extracomment>For a player with a tremor. A slider sets the time in which a second press is ignored.</extracomment>
        <translation>連打を無視</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>この時間内に繰り返した同じキーやクリックは無視します。</translation>
    </message>
    <message>
        <source>Time for each choice</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>候補ごとの時間</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>どこをクリック・タッチしてもスイッチになる</translation>
    </message>
    <message>
        <source>With two switches, the left mouse button goes to the next choice, and the right one takes it.</source>
        <translation>スイッチ2個では、マウスの左ボタンで次の候補へ進み、右ボタンで決定します。</translation>
    </message>
    <message>
        <source>{step} goes to the next choice, and {choose} takes it. With one switch, either key takes it.</source>
        <extracomment>Both placeholders are keys.</extracomment>
        <translation>{step}で次の候補へ進み、{choose}で決定します。スイッチ1個では、どちらのキーでも決定します。</translation>
    </message>
    <message>
        <source>Every button of a joystick is a switch too.</source>
        <translation>ジョイスティックのボタンも、すべてスイッチになります。</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>テーマ</translation>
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
        <source>Large-print cards</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>大きな文字のカード</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>動きを減らす</translation>
    </message>
    <message>
        <source>Speed of the cards</source>
        <translation>カードの速さ</translation>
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
        <source>The same sound in both ears</source>
        <translation>左右の耳で同じ音にする</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>読み上げ</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <translation>読み上げの音量</translation>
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
        <source>How messages reach a screen reader</source>
        <extracomment>A label before a list of the means.</extracomment>
        <translation>スクリーンリーダーへの通知方法</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The game chooses, by the settings of the system.</extracomment>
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
        <source>Choose the colour of each suit</source>
        <translation>マークごとに色を選ぶ</translation>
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
    <message>
        <source>{name}, percent</source>
        <extracomment>What a screen reader calls a slider, such as &quot;Card size, percent&quot;.</extracomment>
        <translation>{name}、パーセント</translation>
    </message>
    <message>
        <source>{name}, milliseconds</source>
        <translation>{name}、ミリ秒</translation>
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
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>その他の操作。</translation>
    </message>
    <message>
        <source>Other moves from column {number}.</source>
        <extracomment>Offered to a switch: opens a list of two or more moves from that column.</extracomment>
        <translation>{number}列目からのほかの手。</translation>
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
        <source>To keep this change, press a key or button that is not your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>この変更を残すには、スイッチ以外のキーかボタンを押してください。</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>スイッチを使い続けられるよう、変更を取り消しました。</translation>
    </message>
    <message>
        <source>The choices have paused. Press your switch to go on.</source>
        <extracomment>A player with a switch is offered choices one by one. That has stopped, as none was taken.</extracomment>
        <translation>候補の切り替えを一時停止しました。スイッチを押すと再開します。</translation>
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
    <message>
        <source>Next in the reserve: {cards}.</source>
        <extracomment>The other cards of a reserve that lies face up, in the order in which they come free.</extracomment>
        <translation>リザーブの続き：{cards}。</translation>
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
        <source>The base rank is {rank}.</source>
        <translation>開始ランクは{rank}です。</translation>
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
    <name>Voice</name>
    <message>
        <source>The game&apos;s own voice needs Speech Dispatcher. On Debian or Ubuntu, install {packages}.</source>
        <extracomment>Speech Dispatcher is the name of a program.</extracomment>
        <translation>内蔵音声にはSpeech Dispatcherが必要です。DebianやUbuntuでは{packages}をインストールしてください。</translation>
    </message>
    <message>
        <source>Speech Dispatcher does not answer. The game&apos;s own voice will come back when it does.</source>
        <translation>Speech Dispatcherが応答しません。応答が戻れば、内蔵音声も再開します。</translation>
    </message>
    <message>
        <source>Speech Dispatcher has no synthesiser to speak with. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>Speech Dispatcherに音声エンジンがありません。DebianやUbuntuでは{packages}をインストールして、キャンフィールドを起動し直してください。</translation>
    </message>
    <message>
        <source>This computer has no voice to speak with. Add one in its speech settings, and start Canfield again.</source>
        <translation>このコンピューターには読み上げ用の音声がありません。システムの音声設定で追加して、キャンフィールドを起動し直してください。</translation>
    </message>
    <message>
        <source>To hear the game&apos;s own voice, connect speakers or headphones.</source>
        <translation>内蔵音声を聞くには、スピーカーかヘッドホンをつないでください。</translation>
    </message>
    <message>
        <source>This computer has no voice for the game&apos;s language. Add one and start Canfield again, or choose another language.</source>
        <extracomment>Name your own language in place of &quot;the game&apos;s language&quot;.</extracomment>
        <translation>このコンピューターには日本語の音声がありません。追加してキャンフィールドを起動し直すか、別の言語を選んでください。</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is back.</source>
        <extracomment>It had fallen silent, and can speak again.</extracomment>
        <translation>内蔵音声がまた使えるようになりました。</translation>
    </message>
    <message>
        <source>To hear Canfield read aloud, press {key}.</source>
        <extracomment>The first thing that a new player hears. Keep it short. {key} is such as &quot;Ctrl+T&quot;.</extracomment>
        <translation>キャンフィールドを読み上げるには、{key}を押してください。</translation>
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
        <source>Press your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>選びたい候補で、スイッチを押してください。</translation>
    </message>
    <message>
        <source>If you play with a switch, press your switch now.</source>
        <translation>スイッチで遊ぶ場合は、今スイッチを押してください。</translation>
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
        <source>Speak aloud</source>
        <translation>読み上げ</translation>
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
    <message>
        <source>Press your switch now.</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>スイッチを押してください。</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>キャンセル</translation>
    </message>
    <message>
        <source>It can be any key, mouse button or joystick button.</source>
        <translation>キー、マウスのボタン、ジョイスティックのボタンのどれでも使えます。</translation>
    </message>
    <message>
        <source>Do you play with a switch?</source>
        <translation>スイッチで遊びますか？</translation>
    </message>
    <message>
        <source>No, I don&apos;t use a switch</source>
        <translation>いいえ、スイッチは使いません</translation>
    </message>
    <message>
        <source>Yes, that was my switch</source>
        <translation>はい、今のがスイッチです</translation>
    </message>
    <message>
        <source>How long should each choice wait for you?</source>
        <extracomment>The game offers a switch its choices one after another, each for this long.</extracomment>
        <translation>候補ごとに、どのくらい待ちますか？</translation>
    </message>
    <message>
        <source>Should the game be read aloud?</source>
        <translation>ゲームを読み上げますか？</translation>
    </message>
    <message>
        <source>Yes, read it aloud</source>
        <translation>はい、読み上げる</translation>
    </message>
    <message>
        <source>No, don&apos;t read it aloud</source>
        <translation>いいえ、読み上げない</translation>
    </message>
    <message>
        <source>Switch play is on.</source>
        <translation>スイッチ操作をオンにしました。</translation>
    </message>
    <message>
        <source>Press the same button when your answer comes.</source>
        <extracomment>The answers are marked one after another.</extracomment>
        <translation>選びたい答えが来たら、同じボタンを押してください。</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Without that move:</source>
        <extracomment>Before a row of the cards that then come to the top of the waste.</extracomment>
        <translation>その手を使わないと：</translation>
    </message>
    <message>
        <source>With that move:</source>
        <translation>その手を使うと：</translation>
    </message>
    <message>
        <source>From the reserve</source>
        <extracomment>Under the picture of a move, as are the next four. Keep each to about 20 letters.</extracomment>
        <translation>リザーブから</translation>
    </message>
    <message>
        <source>Frees a reserve card</source>
        <translation>リザーブが1枚減る</translation>
    </message>
    <message>
        <source>After drawing</source>
        <translation>めくってから</translation>
    </message>
    <message>
        <source>From the waste</source>
        <translation>捨て札から</translation>
    </message>
    <message>
        <source>From column {number}</source>
        <translation>{number}列目から</translation>
    </message>
    <message>
        <source>Here is the better plan.</source>
        <translation>より良い手順はこうです。</translation>
    </message>
    <message>
        <source>Here is the plan.</source>
        <extracomment>The moves that follow are the coach&apos;s plan.</extracomment>
        <translation>手順はこうです。</translation>
    </message>
    <message>
        <source>The plan goes on with a card that you have not seen yet.</source>
        <translation>この先は、まだ見ていないカードを使う手順です。</translation>
    </message>
    <message>
        <source>The plan begins with a card that you have not seen yet.</source>
        <translation>まだ見ていないカードから始まる手順です。</translation>
    </message>
    <message>
        <source>Drawing loses the game.</source>
        <extracomment>In these nine, the move has not been made, or has been taken back.</extracomment>
        <translation>めくると、クリアできなくなります。</translation>
    </message>
    <message>
        <source>The coach found no win after drawing.</source>
        <translation>めくると、クリアする手順が見つかりません。</translation>
    </message>
    <message>
        <source>Drawing is the weaker move.</source>
        <translation>めくるのは不利です。</translation>
    </message>
    <message>
        <source>Sending the {card} up loses the game.</source>
        <translation>{card}を上げると、クリアできなくなります。</translation>
    </message>
    <message>
        <source>The coach found no win after sending the {card} up.</source>
        <translation>{card}を上げると、クリアする手順が見つかりません。</translation>
    </message>
    <message>
        <source>Sending the {card} up is the weaker move.</source>
        <translation>{card}を上げるのは不利です。</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} loses the game.</source>
        <translation>{card}を{number}列目へ移すと、クリアできなくなります。</translation>
    </message>
    <message>
        <source>The coach found no win after moving the {card} to column {number}.</source>
        <translation>{card}を{number}列目へ移すと、クリアする手順が見つかりません。</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} is the weaker move.</source>
        <translation>{card}を{number}列目へ移すのは不利です。</translation>
    </message>
    <message>
        <source>Taking the {moved} from the waste brings the {card} to the top next time round.</source>
        <extracomment>&quot;Next time round&quot; is on the next pass through the stock. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>捨て札から{moved}を取ると、次の周で{card}が一番上に来ます。</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: on a later pass through the stock, the {card} would not come to the top.</source>
        <extracomment>&quot;It&quot; is a move that has just been named, here and below: &quot;That move&quot; will do.</extracomment>
        <translation>その手では、あとの周で{card}が一番上に来なくなり、コーチの手順が崩れます。</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: next time round, the {card} would not come to the top.</source>
        <translation>その手では、次の周で{card}が一番上に来なくなり、コーチの手順が崩れます。</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be out of reach.</source>
        <translation>その手では{card}が使えなくなり、この手順が崩れます。</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would have no place.</source>
        <translation>その手では{card}の置き場所がなくなり、この手順が崩れます。</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be covered.</source>
        <translation>その手では{card}が埋もれて、この手順が崩れます。</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>Some moves of a plan are left out before this one. {move} is a whole sentence.</extracomment>
        <translation>あとで：{move}</translation>
    </message>
    <message>
        <source>After drawing: {move}</source>
        <extracomment>A move of a plan, whose card comes from the stock. {move} is a whole sentence.</extracomment>
        <translation>めくってから：{move}</translation>
    </message>
    <message>
        <source>With that move, drawing brings {cards} to the top.</source>
        <extracomment>{cards} is one card or a list, here and in the next. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>その手のあとにめくると、{cards}が一番上に来ます。</translation>
    </message>
    <message>
        <source>With that move, drawing no longer brings {cards} to the top.</source>
        <translation>その手のあとは、めくっても{cards}が一番上に来なくなります。</translation>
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
    <message>
        <source>You move up a level.</source>
        <translation>難易度がひとつ上がります。</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one, in Draw 1?</source>
        <translation>手ごわいディールが続きました。1枚めくりの、やさしいディールにしますか？</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one?</source>
        <translation>手ごわいディールが続きました。もっとやさしいディールにしますか？</translation>
    </message>
    <message>
        <source>Ready for Draw 3? One puzzle shows what changes.</source>
        <extracomment>&quot;Draw 3&quot; is the name of the game that turns three cards at a time.</extracomment>
        <translation>3枚めくりに挑戦しますか？パズルひとつで違いがわかります。</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>{key}でヘルプを開きます。</translation>
    </message>
    <message>
        <source>Press your switch to go on.</source>
        <translation>スイッチを押すと再開します。</translation>
    </message>
    <message>
        <source>Press any button to go on.</source>
        <extracomment>A button of a gamepad.</extracomment>
        <translation>何かボタンを押すと再開します。</translation>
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
        <source>Take a new deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>新しいディールに替える</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>閉じる</translation>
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
        <source>The table now shows which cards come to the top on the next pass through the stock, if you have seen them.</source>
        <translation>次の周で一番上に来るカードのうち、すでに見たものをテーブルに表示します。</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>次の周を非表示にしました。</translation>
    </message>
    <message>
        <source>The toolbar is shown.</source>
        <translation>ツールバーを表示しました。</translation>
    </message>
    <message>
        <source>The toolbar is hidden. The View menu brings it back.</source>
        <translation>ツールバーを非表示にしました。「表示」メニューで戻せます。</translation>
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
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.
----------
A button and its key, such as &quot;Undo (U)&quot;.</extracomment>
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
