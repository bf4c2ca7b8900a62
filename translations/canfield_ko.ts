<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ko" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Canfield</source>
        <translation>캔필드 정보</translation>
    </message>
    <message>
        <source>Canfield solitaire in which every deal can be won.</source>
        <translation>모든 판을 이길 수 있는 캔필드 솔리테어입니다.</translation>
    </message>
    <message>
        <source>It uses no network: your games and records stay on this computer.</source>
        <translation>네트워크를 쓰지 않습니다. 게임과 기록은 이 컴퓨터에만 저장됩니다.</translation>
    </message>
    <message>
        <source>The translations are model-made and not yet reviewed by native speakers.</source>
        <translation>번역은 AI 모델이 했으며, 아직 원어민의 검토를 받지 않았습니다.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, under the GNU LGPL version 3.</source>
        <translation>GNU LGPL 버전 3에 따라 Qt {version} 및 PySide6으로 만들었습니다.</translation>
    </message>
    <message>
        <source>Canfield {version}</source>
        <translation>캔필드 {version}</translation>
    </message>
</context>
<context>
    <name>Action</name>
    <message>
        <source>Own voice on or off</source>
        <extracomment>The game&apos;s own voice is its built-in text to speech.</extracomment>
        <translation>내장 음성 켜기/끄기</translation>
    </message>
    <message>
        <source>Switch play</source>
        <translation>스위치 조작</translation>
    </message>
    <message>
        <source>Switch: next choice</source>
        <translation>스위치: 다음 항목</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>스위치: 선택</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A menu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>질문</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>낼 수 있는 카드 전부</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>테이블 전체</translation>
    </message>
    <message>
        <source>Legal moves, with their keys</source>
        <translation>가능한 수와 단축키</translation>
    </message>
    <message>
        <source>What the reserve card needs</source>
        <translation>예비 카드에 필요한 것</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <translation>카드 찾기…</translation>
    </message>
    <message>
        <source>What can be done here</source>
        <translation>여기서 할 수 있는 일</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>커서, 판, 이동 횟수, 시간</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>열</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>모든 열</translation>
    </message>
    <message>
        <source>Column {number}, card by card</source>
        <translation>{number}열 한 장씩</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>완성 칸</translation>
    </message>
    <message>
        <source>Base rank</source>
        <translation>시작 숫자</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>덱과 버린 더미</translation>
    </message>
    <message>
        <source>Seen cards on the next pass</source>
        <translation>다음 바퀴에 나올 아는 카드</translation>
    </message>
    <message>
        <source>Last message again</source>
        <extracomment>Repeats the last message.</extracomment>
        <translation>마지막 메시지 다시 듣기</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>메시지 내역…</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>코치</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
        <translation>힌트대로 두기</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>아직 이길 수 있나요?</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>이길 수 있는 국면으로</translation>
    </message>
    <message>
        <source>Switch auto-play off</source>
        <translation>자동 올리기 끄기</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>이 게임 복기</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>해답 보기</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>게임</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>새 게임…</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one numbered shuffle of the cards. Each day has one for all players.</extracomment>
        <translation>오늘의 도전</translation>
    </message>
    <message>
        <source>Calendar of daily deals…</source>
        <translation>일일 도전 달력…</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>To start the same deal again.</extracomment>
        <translation>처음부터</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>게임 파일 열기…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>게임 파일로 저장…</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A submenu&apos;s title: to copy to the clipboard.</extracomment>
        <translation>복사</translation>
    </message>
    <message>
        <source>Copy the deal number</source>
        <translation>판 번호 복사</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>결과 복사</translation>
    </message>
    <message>
        <source>Backup</source>
        <extracomment>A submenu&apos;s title, a noun.</extracomment>
        <translation>백업</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>모두 백업…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>백업 복원…</translation>
    </message>
    <message>
        <source>Records…</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>기록…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>설정…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>끝내기</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>도움말</translation>
    </message>
    <message>
        <source>How to play…</source>
        <translation>게임 방법…</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>게임 배우기</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Welcome…</source>
        <extracomment>Opens the welcome screen again.</extracomment>
        <translation>시작 화면…</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <extracomment>The keyboard shortcuts.</extracomment>
        <translation>단축키 변경…</translation>
    </message>
    <message>
        <source>About Canfield…</source>
        <translation>캔필드 정보…</translation>
    </message>
    <message>
        <source>Play a card</source>
        <extracomment>A submenu&apos;s title. To play a card is to move it to its best spot.</extracomment>
        <translation>카드 내기</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <extracomment>Plays a card, or the cards, of that column.</extracomment>
        <translation>{number}열 내기</translation>
    </message>
    <message>
        <source>Play the reserve card</source>
        <translation>예비 카드 내기</translation>
    </message>
    <message>
        <source>Play the waste card</source>
        <translation>버린 카드 내기</translation>
    </message>
    <message>
        <source>Pick up</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>집기</translation>
    </message>
    <message>
        <source>Pick up column {number}</source>
        <translation>{number}열 집기</translation>
    </message>
    <message>
        <source>Pick up the reserve card</source>
        <translation>예비 카드 집기</translation>
    </message>
    <message>
        <source>Pick up the waste card</source>
        <translation>버린 카드 집기</translation>
    </message>
    <message>
        <source>Put the held cards back</source>
        <translation>집은 카드 제자리에 놓기</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>커서</translation>
    </message>
    <message>
        <source>One pile to the left</source>
        <translation>왼쪽 더미로</translation>
    </message>
    <message>
        <source>One pile to the right</source>
        <translation>오른쪽 더미로</translation>
    </message>
    <message>
        <source>Up the column, or hold more cards</source>
        <extracomment>What the Up arrow does: it moves the cursor, or takes one more card in hand.</extracomment>
        <translation>열에서 위로, 또는 더 집기</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>열에서 아래로, 또는 덜 집기</translation>
    </message>
    <message>
        <source>Next group of piles</source>
        <extracomment>The groups are the stock, the waste, the foundations, the reserve and the columns.</extracomment>
        <translation>다음 더미 그룹</translation>
    </message>
    <message>
        <source>Previous group of piles</source>
        <translation>이전 더미 그룹</translation>
    </message>
    <message>
        <source>Pick up or put down at the cursor</source>
        <translation>커서 위치에서 집기 또는 놓기</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A menu&apos;s title: the moves of the game.</extracomment>
        <translation>플레이</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>실행 취소</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>다시 실행</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>덱에서 뽑기</translation>
    </message>
    <message>
        <source>Draw until a card can be played</source>
        <translation>낼 카드가 나올 때까지 뽑기</translation>
    </message>
    <message>
        <source>Send up every card that can go</source>
        <translation>올릴 수 있는 카드 모두 올리기</translation>
    </message>
    <message>
        <source>Legal moves…</source>
        <extracomment>The moves that the rules allow now.</extracomment>
        <translation>가능한 수…</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>보기</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>카드 크게</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>카드 작게</translation>
    </message>
    <message>
        <source>Fit the cards to the window</source>
        <translation>카드를 창에 맞추기</translation>
    </message>
    <message>
        <source>Magnify the card at the cursor</source>
        <translation>커서의 카드 확대</translation>
    </message>
    <message>
        <source>Show the last move</source>
        <translation>마지막 수 보기</translation>
    </message>
    <message>
        <source>Show or hide the next pass</source>
        <translation>다음 바퀴 표시/숨기기</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>전체 화면</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>{mode}, from a position.</source>
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
        <translation>{mode}, 지정한 국면에서 시작.</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>{mode}, 판 번호 {deal}.</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <extracomment>{place} is the name of a pile or a card, such as &quot;Stock, 34 cards&quot;.</extracomment>
        <translation>커서: {place}.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <extracomment>The top card of each foundation that has one.</extracomment>
        <translation>완성 칸: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>The waste has %Ln card(s).</source>
        <translation>
            <numerusform>버린 더미는 %Ln장입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card that you have seen comes to the top on the next pass.</source>
        <translation>다음 바퀴에 맨 위로 오는 카드 중 아는 카드는 없습니다.</translation>
    </message>
    <message>
        <source>Playable on the next pass: {cards}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>다음 바퀴에 낼 수 있는 카드: {cards}.</translation>
    </message>
    <message>
        <source>No card that you have seen is playable on the next pass.</source>
        <translation>아는 카드 중 다음 바퀴에 낼 수 있는 카드는 없습니다.</translation>
    </message>
    <message>
        <source>Not playable: {cards}.</source>
        <extracomment>The other cards that come to the top of the waste, in their order.</extracomment>
        <translation>낼 수 없는 카드: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <extracomment>After the cards just listed, this many come to the top that the player has not seen.</extracomment>
        <translation>
            <numerusform>그다음은 아직 못 본 카드 %Ln장입니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} needs {one} or {another} in a column, or {next} on its foundation.</source>
        <extracomment>All four are cards. The reserve&apos;s {card} could be built on {one} or {another}, or follow {next} to its foundation.</extracomment>
        <translation>{card}{card:v=를|c=을} 내려면 열에 {one}{one:v=나|c=이나} {another}, 또는 완성 칸에 {next}{next:v=가|c=이} 있어야 합니다.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees the reserve card too.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is that card, which would fill the emptied column.</extracomment>
        <translation>열을 통째로 다른 열에 옮겨도 꺼낼 수 있습니다.</translation>
    </message>
    <message>
        <source>Column {number} could go on a red {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>{number}열은 빨간 {rank}{rank:v=가|c=이} 있으면 옮길 수 있습니다.</translation>
    </message>
    <message>
        <source>Column {number} could go on a black {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>{number}열은 검은 {rank}{rank:v=가|c=이} 있으면 옮길 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Back up everything</source>
        <translation>모두 백업</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>백업 복원</translation>
    </message>
    <message>
        <source>Canfield backups (*.zip)</source>
        <translation>캔필드 백업 (*.zip)</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>이 백업을 복원할까요?</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>복원</translation>
    </message>
    <message>
        <source>Your records, game, settings and themes are backed up in {file}.</source>
        <translation>기록, 게임, 설정, 테마를 {file}에 백업했습니다.</translation>
    </message>
    <message>
        <source>Cannot back up to {file}.</source>
        <translation>{file}에 백업할 수 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>This backup was made on {date}, and holds %Ln finished game(s).</source>
        <translation>
            <numerusform>{date}에 만든 백업이며, 끝난 게임 %Ln개가 들어 있습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will replace your %Ln finished game(s), your game in progress and your settings.</source>
        <translation>
            <numerusform>지금 있는 끝난 게임 %Ln개와 진행 중인 게임, 설정을 덮어씁니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>What it replaces is kept as a backup of its own.</source>
        <translation>덮어쓰기 전의 내용은 별도의 백업으로 보관됩니다.</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in {file}.</source>
        <translation>백업을 복원했습니다. 이전 내용은 {file}에 보관했습니다.</translation>
    </message>
    <message>
        <source>Cannot restore {file}.</source>
        <translation>{file} 파일을 복원할 수 없습니다.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>바뀐 것은 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) exported to {file}.</source>
        <translation>
            <numerusform>게임 %Ln개를 {file}에 내보냈습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot export to {file}.</source>
        <translation>{file}에 내보낼 수 없습니다.</translation>
    </message>
    <message>
        <source>The file of games and records cannot be used just now.</source>
        <translation>지금은 게임 기록 파일을 사용할 수 없습니다.</translation>
    </message>
    <message>
        <source>It is not a Canfield backup.</source>
        <translation>캔필드 백업이 아닙니다.</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <translation>파일이 손상되었거나 불완전합니다.</translation>
    </message>
    <message>
        <source>A backup can hold at most {count} megabytes.</source>
        <translation>백업은 최대 {count}메가바이트까지 담을 수 있습니다.</translation>
    </message>
    <message>
        <source>It was made by a newer Canfield. Update the game first.</source>
        <translation>더 새로운 버전의 캔필드에서 만든 백업입니다. 먼저 게임을 업데이트하세요.</translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message>
        <source>all up</source>
        <extracomment>Braille: the remaining cards went to the foundations.</extracomment>
        <translation>모두 올림</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) undone.</source>
        <extracomment>Braille: at most 20 characters.</extracomment>
        <translation>
            <numerusform>뽑기 %Ln번 취소.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to {pile}.</source>
        <extracomment>Braille: the move of this card is undone. At most 20 characters.</extracomment>
        <translation>취소 {card}&gt;{pile}.</translation>
    </message>
    <message>
        <source>R</source>
        <extracomment>Braille: one letter for the reserve.</extracomment>
        <translation>예</translation>
    </message>
    <message>
        <source>W</source>
        <extracomment>Braille: one letter for the waste.</extracomment>
        <translation>버</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>Braille: one letter for a foundation.</extracomment>
        <translation>완</translation>
    </message>
    <message>
        <source>{card} to twin in {pile}</source>
        <extracomment>Braille: the card only went to the other card of one rank and colour, in column {pile}.</extracomment>
        <translation>{card}&gt;{pile} 짝</translation>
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
            <numerusform>%Ln번 뽑음</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), no fit</source>
        <extracomment>Braille: no card of the stock can be played. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln번 뽑음, 못 냄</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>turned over, %Ln card(s)</source>
        <extracomment>Braille: the waste is the stock again, with this many cards. Keep it short.</extracomment>
        <translation>
            <numerusform>덱으로 %Ln장</numerusform>
        </translation>
    </message>
    <message>
        <source>on {cards}</source>
        <extracomment>Braille: the card just drawn lies on these.</extracomment>
        <translation>밑 {cards}</translation>
    </message>
    <message>
        <source>last</source>
        <extracomment>Braille: that was the last draw, and the stock is empty. Keep it short.</extracomment>
        <translation>끝</translation>
    </message>
    <message>
        <source>{cards} up</source>
        <extracomment>Braille: these cards went to the foundations by themselves.</extracomment>
        <translation>{cards} 올림</translation>
    </message>
    <message>
        <source>{card} fits {piles}</source>
        <extracomment>Braille: where a card can go, such as &quot;9D fits 2&quot;.</extracomment>
        <translation>{card} {piles} 가능</translation>
    </message>
    <message>
        <source>A 2 3 4 5 6 7 8 9 T J Q K</source>
        <extracomment>Braille: one character for each rank, from ace to king, parted by spaces.</extracomment>
        <translation>A 2 3 4 5 6 7 8 9 T J Q K</translation>
    </message>
    <message>
        <source>C D H S</source>
        <extracomment>Braille: one letter each for clubs, diamonds, hearts and spades, parted by spaces.</extracomment>
        <translation>클 다 하 스</translation>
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
        <translation>클로버 에이스|gender=v</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <translation>클로버 2|gender=v</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <translation>클로버 3|gender=c</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <translation>클로버 4|gender=v</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <translation>클로버 5|gender=v</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <translation>클로버 6|gender=c</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <translation>클로버 7|gender=c</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <translation>클로버 8|gender=c</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <translation>클로버 9|gender=v</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <translation>클로버 10|gender=c</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <translation>클로버 잭|gender=c</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <translation>클로버 퀸|gender=c</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <translation>클로버 킹|gender=c</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <translation>다이아 에이스|gender=v</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <translation>다이아 2|gender=v</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <translation>다이아 3|gender=c</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <translation>다이아 4|gender=v</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <translation>다이아 5|gender=v</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <translation>다이아 6|gender=c</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <translation>다이아 7|gender=c</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <translation>다이아 8|gender=c</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <translation>다이아 9|gender=v</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <translation>다이아 10|gender=c</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <translation>다이아 잭|gender=c</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <translation>다이아 퀸|gender=c</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <translation>다이아 킹|gender=c</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <translation>하트 에이스|gender=v</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <translation>하트 2|gender=v</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <translation>하트 3|gender=c</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <translation>하트 4|gender=v</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <translation>하트 5|gender=v</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <translation>하트 6|gender=c</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <translation>하트 7|gender=c</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <translation>하트 8|gender=c</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <translation>하트 9|gender=v</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <translation>하트 10|gender=c</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <translation>하트 잭|gender=c</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <translation>하트 퀸|gender=c</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <translation>하트 킹|gender=c</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <translation>스페이드 에이스|gender=v</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <translation>스페이드 2|gender=v</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <translation>스페이드 3|gender=c</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <translation>스페이드 4|gender=v</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <translation>스페이드 5|gender=v</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <translation>스페이드 6|gender=c</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <translation>스페이드 7|gender=c</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <translation>스페이드 8|gender=c</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <translation>스페이드 9|gender=v</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <translation>스페이드 10|gender=c</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <translation>스페이드 잭|gender=c</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <translation>스페이드 퀸|gender=c</translation>
    </message>
    <message>
        <source>king of spades</source>
        <translation>스페이드 킹|gender=c</translation>
    </message>
</context>
<context>
    <name>CardBack</name>
    <message>
        <source>Stars</source>
        <extracomment>The name of a pattern on the back of the cards. So are the others.</extracomment>
        <translation>별</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>햇살</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>물결</translation>
    </message>
    <message>
        <source>Trellis</source>
        <extracomment>A lattice of crossing lines.</extracomment>
        <translation>격자</translation>
    </message>
</context>
<context>
    <name>Caution</name>
    <message>
        <source>On the way, leave the {card}: playing it loses.</source>
        <extracomment>While drawing, the player will pass this card, and must not play it.</extracomment>
        <translation>도중에 나오는 {card}{card:v=는|c=은} 내지 마세요. 내면 집니다.</translation>
    </message>
    <message>
        <source>On the way, leave the {card}: playing it is not proven to win.</source>
        <translation>도중에 나오는 {card}{card:v=는|c=은} 내지 마세요. 내도 이길 수 있는지는 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them loses: {cards}.</source>
        <translation>도중에 나오는 {cards}{cards:v=는|c=은} 내지 마세요. 내면 집니다.</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them is not proven to win: {cards}.</source>
        <translation>도중에 나오는 {cards}{cards:v=는|c=은} 내지 마세요. 내도 이길 수 있는지는 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now loses.</source>
        <extracomment>{moved} is a card. &quot;Loses&quot; is &quot;loses the game&quot;, here and below.</extracomment>
        <translation>{moved}{moved:v=는|c=은} 버린 더미에 두세요. 지금 내면 집니다.</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now is not proven to win.</source>
        <extracomment>The solver found no win after that move, but did not prove that there is none.</extracomment>
        <translation>{moved}{moved:v=는|c=은} 버린 더미에 두세요. 지금 내도 이길 수 있는지는 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now loses.</source>
        <translation>{moved}{moved:v=는|c=은} 예비 더미에 두세요. 지금 내면 집니다.</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now is not proven to win.</source>
        <translation>{moved}{moved:v=는|c=은} 예비 더미에 두세요. 지금 내도 이길 수 있는지는 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move loses.</source>
        <translation>{moved}{moved:v=는|c=은} {number}열에 놓지 마세요. 놓으면 집니다.</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move is not proven to win.</source>
        <translation>{moved}{moved:v=는|c=은} {number}열에 놓지 마세요. 놓아도 이길 수 있는지는 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up now loses.</source>
        <extracomment>To keep a card down is not to send it to its foundation.</extracomment>
        <translation>{moved}{moved:v=는|c=은} 올리지 마세요. 지금 올리면 집니다.</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up is not proven to win.</source>
        <translation>{moved}{moved:v=는|c=은} 올리지 마세요. 올려도 이길 수 있는지는 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that loses.</source>
        <extracomment>Other cards of its column lie on it, and would have to be moved away first.</extracomment>
        <translation>{moved}{moved:v=는|c=은} 아직 꺼내 올리지 마세요. 올리면 집니다.</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that is not proven to win.</source>
        <translation>{moved}{moved:v=는|c=은} 아직 꺼내 올리지 마세요. 올려도 이길 수 있는지는 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it loses.</source>
        <extracomment>It follows a warning not to play another card.</extracomment>
        <translation>{card}도 내지 마세요. 내면 집니다.</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it is not proven to win.</source>
        <translation>{card}도 내지 마세요. 내도 이길 수 있는지는 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>Leave these too, as playing them loses: {cards}.</source>
        <translation>{cards}도 내지 마세요. 내면 집니다.</translation>
    </message>
    <message>
        <source>Leave these too, as playing them is not proven to win: {cards}.</source>
        <translation>{cards}도 내지 마세요. 내도 이길 수 있는지는 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>Still leave these: {cards}.</source>
        <extracomment>The hint before said why these cards are not to be played.</extracomment>
        <translation>{cards}{cards:v=는|c=은} 계속 그대로 두세요.</translation>
    </message>
    <message>
        <source>Still leave the {card} where it is.</source>
        <extracomment>The hint before said why this card is not to be played.</extracomment>
        <translation>{card}{card:v=는|c=은} 계속 그대로 두세요.</translation>
    </message>
    <message>
        <source>Still keep the {moved} down.</source>
        <extracomment>The hint before said why this card is not to go to its foundation.</extracomment>
        <translation>{moved}{moved:v=는|c=은} 아직 올리지 마세요.</translation>
    </message>
    <message>
        <source>It is needed in a column, to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>These tell why a move loses, before it is made or after. &quot;It&quot; is {moved}, the card of that move, which is there for its gender and need not be used.</extracomment>
        <translation>다른 카드를 놓을 자리가 되므로 열에 있어야 합니다.</translation>
    </message>
    <message>
        <source>Another card needs that place on the {under}.</source>
        <extracomment>{under} is the card in a column that the losing move builds on.</extracomment>
        <translation>{under} 위에는 다른 카드를 놓아야 합니다.</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card} and free a reserve card.</source>
        <comment>of {moved}</comment>
        <extracomment>To hold a card is to have it built on top.</extracomment>
        <translation>{card}{card:v=를|c=을} 놓을 자리가 되므로 열에 있어야 합니다. 그래야 예비 카드가 나옵니다.</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card}.</source>
        <comment>of {moved}</comment>
        <translation>{card}{card:v=를|c=을} 놓을 자리가 되므로 열에 있어야 합니다.</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}, to free a reserve card.</source>
        <translation>예비 카드를 꺼내려면 {under} 위에는 {card}{card:v=를|c=을} 놓아야 합니다.</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}.</source>
        <translation>{under} 위에는 {card}{card:v=를|c=을} 놓아야 합니다.</translation>
    </message>
    <message>
        <source>It covers the {card}, which has to go up first.</source>
        <comment>of {moved}</comment>
        <translation>먼저 올려야 할 {card}{card:v=를|c=을} 덮게 됩니다.</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides the {card} next pass.</source>
        <comment>of {moved}</comment>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>이 카드를 빼면 묶음이 밀려 다음 바퀴에 {card}{card:v=가|c=이} 가려집니다.</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides cards that are needed to win.</source>
        <comment>of {moved}</comment>
        <translation>이 카드를 빼면 묶음이 밀려 이기는 데 필요한 카드가 가려집니다.</translation>
    </message>
    <message>
        <source>The empty column is needed for another card.</source>
        <translation>빈 열에는 다른 카드를 놓아야 합니다.</translation>
    </message>
    <message>
        <source>That passes the {card}, which does not come to the top next pass.</source>
        <extracomment>The losing move was a draw, made while {card} was there to be played.</extracomment>
        <translation>{card}{card:v=를|c=을} 지나치면 다음 바퀴에는 맨 위로 오지 않습니다.</translation>
    </message>
    <message>
        <source>The cause is a hidden card.</source>
        <extracomment>The move loses because of a card that the player has not seen.</extracomment>
        <translation>원인은 아직 못 본 카드입니다.</translation>
    </message>
</context>
<context>
    <name>Cloth</name>
    <message>
        <source>Green</source>
        <translation>초록</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>Claret</source>
        <extracomment>A deep wine red.</extracomment>
        <translation>와인색</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>보라</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>회색</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Auto-play is off. You can switch it on again in the settings.</source>
        <translation>자동 올리기를 껐습니다. 설정에서 다시 켤 수 있습니다.</translation>
    </message>
    <message>
        <source>A useful move: {step}</source>
        <extracomment>{step} is a whole sentence.</extracomment>
        <translation>쓸 만한 수: {step}</translation>
    </message>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>돌아갈 필요가 없습니다. 아직 이길 수 있습니다.</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>계속하거나, 이길 수 있다고 확인된 판으로 바꿀 수 있습니다.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The solver is still searching for an answer.</extracomment>
        <translation>생각 중입니다.</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>그 난이도의 판을 찾고 있습니다.</translation>
    </message>
    <message>
        <source>Showing the solution.</source>
        <translation>해답을 보여 드립니다.</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <extracomment>The search, or the showing of the solution, has been stopped.</extracomment>
        <translation>멈췄습니다. 이제 직접 두세요.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>쓸 만한 수가 더 없습니다.</translation>
    </message>
    <message>
        <source>Switching auto-play off would save the game.</source>
        <translation>자동 올리기를 끄면 이길 수 있습니다.</translation>
    </message>
    <message>
        <source>{pause} pauses, {right} steps, {up} and {down} change the speed.</source>
        <extracomment>Each placeholder is a key. To step is to make one move of the solution.</extracomment>
        <translation>{pause} 키는 일시 정지, {right} 키는 한 수 진행, {up} 키와 {down} 키는 속도 조절입니다.</translation>
    </message>
    <message>
        <source>Any other key stops it.</source>
        <translation>다른 키를 누르면 멈춥니다.</translation>
    </message>
    <message>
        <source>Press {key} for the draws, then {keys}.</source>
        <extracomment>{key} makes all the hint&apos;s draws at once, and {keys} then play its card.</extracomment>
        <translation>{key} 키로 뽑으세요. 그다음 누를 키: {keys}.</translation>
    </message>
    <message>
        <source>Press {key} for the draws.</source>
        <extracomment>{key} makes all the draws that the hint begins with.</extracomment>
        <translation>{key} 키로 뽑으세요.</translation>
    </message>
    <message>
        <source>To begin, press {keys}.</source>
        <extracomment>The keys for the first steps of a longer plan.</extracomment>
        <translation>먼저 누를 키: {keys}.</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <translation>네, 아직 이길 수 있습니다.</translation>
    </message>
    <message>
        <source>It is not known whether this game can be won.</source>
        <translation>이길 수 있는지 알 수 없습니다.</translation>
    </message>
    <message>
        <source>With auto-play on, no win is left from here.</source>
        <translation>자동 올리기를 켠 채로는 이제 이길 수 없습니다.</translation>
    </message>
    <message>
        <source>No win is left from here.</source>
        <translation>이제는 이길 수 없습니다.</translation>
    </message>
    <message>
        <source>You can play on, or start a new game.</source>
        <translation>계속하거나 새 게임을 시작할 수 있습니다.</translation>
    </message>
    <message>
        <source>{key} goes back to where it could still be won.</source>
        <translation>{key} 키를 누르면 이길 수 있던 국면으로 돌아갑니다.</translation>
    </message>
    <message>
        <source>You can go back to where it could still be won.</source>
        <translation>이길 수 있던 국면으로 돌아갈 수 있습니다.</translation>
    </message>
    <message>
        <source>With auto-play on, that move lost the game. You can undo it.</source>
        <translation>방금 둔 수 때문에 자동 올리기를 켠 채로는 이길 수 없습니다. 실행 취소할 수 있습니다.</translation>
    </message>
    <message>
        <source>That move lost the game. You can undo it.</source>
        <translation>방금 둔 수로 이길 수 없게 되었습니다. 실행 취소할 수 있습니다.</translation>
    </message>
    <message>
        <source>The position in this file is not proven winnable.</source>
        <translation>이 파일의 국면은 이길 수 있다고 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>This deal is not proven winnable.</source>
        <translation>이 판은 이길 수 있다고 확인되지 않았습니다.</translation>
    </message>
    <message>
        <source>With auto-play on, the position in this file cannot be won.</source>
        <translation>자동 올리기를 켠 채로는 이 파일의 국면을 이길 수 없습니다.</translation>
    </message>
    <message>
        <source>The position in this file cannot be won.</source>
        <translation>이 파일의 국면은 이길 수 없습니다.</translation>
    </message>
    <message>
        <source>With auto-play on, this deal cannot be won.</source>
        <translation>자동 올리기를 켠 채로는 이 판을 이길 수 없습니다.</translation>
    </message>
    <message>
        <source>This deal cannot be won.</source>
        <translation>이 판은 이길 수 없습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to the last position proven winnable.</source>
        <translation>
            <numerusform>이길 수 있다고 확인된 마지막 국면으로 %Ln수 돌아갔습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>패착은 이 수입니다: {move}</translation>
    </message>
    <message>
        <source>No win is known after this move: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>이 수 뒤로는 이기는 길을 찾지 못했습니다: {move}</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>Black</source>
        <translation>검정</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>빨강</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>파랑</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>초록</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>주황</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>보라</translation>
    </message>
    <message>
        <source>White</source>
        <translation>하양</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>노랑</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>분홍</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>하늘색</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>연두</translation>
    </message>
</context>
<context>
    <name>Control</name>
    <message>
        <source>{name}, option.</source>
        <extracomment>The game&apos;s own voice names a control and its kind, as a screen reader does. This kind is a radio button.</extracomment>
        <translation>{name}, 라디오 버튼.</translation>
    </message>
    <message>
        <source>{name}, check box.</source>
        <translation>{name}, 체크 상자.</translation>
    </message>
    <message>
        <source>{name}, button.</source>
        <translation>{name}, 버튼.</translation>
    </message>
    <message>
        <source>{name}, list.</source>
        <translation>{name}, 목록.</translation>
    </message>
    <message>
        <source>{name}, number.</source>
        <extracomment>A spin box or a slider.</extracomment>
        <translation>{name}, 숫자.</translation>
    </message>
    <message>
        <source>{name}, text field.</source>
        <translation>{name}, 입력란.</translation>
    </message>
    <message>
        <source>{name}, menu.</source>
        <translation>{name}, 메뉴.</translation>
    </message>
    <message>
        <source>On.</source>
        <extracomment>The state of a check box or of an option.</extracomment>
        <translation>켜짐.</translation>
    </message>
    <message>
        <source>Off.</source>
        <translation>꺼짐.</translation>
    </message>
    <message>
        <source>Empty.</source>
        <extracomment>A text field has no text.</extracomment>
        <translation>비어 있음.</translation>
    </message>
    <message>
        <source>{name}, page {place} of {count}.</source>
        <extracomment>A tab of a dialog, such as &quot;Look, page 2 of 4.&quot;</extracomment>
        <translation>{name}, {count}페이지 중 {place}페이지.</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <extracomment>The keyboard shortcut of a menu entry.</extracomment>
        <translation>단축키: {key}</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that plain play wins.</extracomment>
        <translation>쉬움</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The level of a deal that careful play wins without knowing the hidden cards.</extracomment>
        <translation>보통</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>The level of a deal that needs planning.</extracomment>
        <translation>어려움</translation>
    </message>
    <message>
        <source>A gentle deal.</source>
        <translation>쉬운 판입니다.</translation>
    </message>
    <message>
        <source>A fair deal.</source>
        <translation>보통 판입니다.</translation>
    </message>
    <message>
        <source>A hard deal.</source>
        <translation>어려운 판입니다.</translation>
    </message>
    <message>
        <source>Daily deal of {date}.</source>
        <translation>{date}의 일일 도전.</translation>
    </message>
    <message>
        <source>Daily {date}</source>
        <extracomment>Short for the daily deal of that date.</extracomment>
        <translation>일일 도전 {date}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{year}년 {month}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), {time}.</source>
        <extracomment>{time} is such as &quot;6 minutes 10 seconds&quot;.</extracomment>
        <translation>
            <numerusform>이동 %Ln회, {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{date}: {outcome}</source>
        <extracomment>A day of the calendar and what became of its deal: &quot;Friday, 25 December 2026: Missed.&quot;</extracomment>
        <translation>{date}: {outcome}</translation>
    </message>
    <message>
        <source>Played, but not won.</source>
        <translation>도전했지만 이기지 못함.</translation>
    </message>
    <message>
        <source>Missed.</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>놓침.</translation>
    </message>
    <message>
        <source>Today, not won yet.</source>
        <translation>오늘, 아직 이기지 못함.</translation>
    </message>
    <message>
        <source>Still to come.</source>
        <extracomment>Of a day in the future.</extracomment>
        <translation>예정.</translation>
    </message>
    <message>
        <source>Won on the day, with help.</source>
        <translation>당일 승리, 도움 받음.</translation>
    </message>
    <message>
        <source>Won on the day.</source>
        <extracomment>A daily deal was won on its own date.</extracomment>
        <translation>당일 승리.</translation>
    </message>
    <message>
        <source>Won on another day, with help.</source>
        <translation>다른 날 승리, 도움 받음.</translation>
    </message>
    <message>
        <source>Won on another day.</source>
        <translation>다른 날 승리.</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s).</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>
            <numerusform>일일 도전 연승: %Ln일.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each day has one deal, the same for everyone. Win it on the day to start a streak. Earlier days can be played too.</source>
        <translation>매일 모두에게 같은 판이 하나 나옵니다. 그날 안에 이기면 연승이 시작됩니다. 지난 날짜의 판도 할 수 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s).</source>
        <extracomment>The longest daily streak.</extracomment>
        <translation>
            <numerusform>최장: %Ln일.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in all.</source>
        <translation>
            <numerusform>일일 도전 통산 %Ln승.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, with help.</source>
        <translation>
            <numerusform>캔필드 {date}, {mode}: 이동 %Ln회, {time}, 도움 받고 승리.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, without help.</source>
        <translation>
            <numerusform>캔필드 {date}, {mode}: 이동 %Ln회, {time}, 도움 없이 승리.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>결과를 복사했습니다.</translation>
    </message>
    <message>
        <source>Deal number {number} is copied.</source>
        <translation>판 번호를 복사했습니다: {number}.</translation>
    </message>
    <message>
        <source>This game starts from a position, so it has no deal number.</source>
        <translation>지정한 국면에서 시작한 게임이라 판 번호가 없습니다.</translation>
    </message>
    <message>
        <source>Win a daily deal, and its result can be copied.</source>
        <translation>일일 도전에서 이기면 결과를 복사할 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Show the solution?</source>
        <translation>해답을 볼까요?</translation>
    </message>
    <message>
        <source>Once the solver has made a move, the game counts as a loss.</source>
        <translation>솔버가 한 수라도 두면 이 게임은 패배로 기록됩니다.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the solver play the solution.</extracomment>
        <translation>해답 보기</translation>
    </message>
    <message>
        <source>Escape closes it.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened, and Escape the key.</extracomment>
        <translation>Esc 키로 닫습니다.</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>카드 찾기</translation>
    </message>
    <message>
        <source>Card, such as {card} or {short}</source>
        <extracomment>{card} is a card&apos;s whole name, and {short} its two letters.</extracomment>
        <translation>카드 이름(예: {card}, {short})</translation>
    </message>
    <message>
        <source>Where the cards are</source>
        <translation>카드 위치</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>찾기</translation>
    </message>
    <message>
        <source>No card has that name.</source>
        <translation>그런 이름의 카드는 없습니다.</translation>
    </message>
    <message>
        <source>Legal moves</source>
        <translation>가능한 수</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln가지</numerusform>
        </translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>이 수 두기</translation>
    </message>
    <message>
        <source>Message log</source>
        <translation>메시지 내역</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translation>메시지, 최신순</translation>
    </message>
    <message>
        <source>The next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>다음 바퀴</translation>
    </message>
    <message>
        <source>Seen cards, playable ones first</source>
        <translation>아는 카드, 낼 수 있는 것부터</translation>
    </message>
    <message>
        <source>Game files (*.txt)</source>
        <translation>게임 파일 (*.txt)</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>게임 파일 열기</translation>
    </message>
    <message>
        <source>Save as a game file</source>
        <translation>게임 파일로 저장</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>이 게임을 그만둘까요?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>그만두기</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key, or several to press one after another.</extracomment>
        <translation>누를 키: {keys}.</translation>
    </message>
    <message numerus="yes">
        <source>{key} %Ln time(s)</source>
        <extracomment>In a list of keys to press: one key, three times or more.</extracomment>
        <translation>
            <numerusform>{key} 키 %Ln번</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no legal move.</source>
        <translation>가능한 수가 없습니다.</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <extracomment>In all of these, {key} is a key on the keyboard, such as &quot;Enter&quot; or &quot;Shift+F&quot;.</extracomment>
        <translation>{key} 키로 새 게임을 시작합니다.</translation>
    </message>
    <message>
        <source>{key} tells every legal move.</source>
        <extracomment>It reads them out.</extracomment>
        <translation>{key} 키로 가능한 수를 모두 듣습니다.</translation>
    </message>
    <message>
        <source>{key} gives a hint.</source>
        <translation>{key} 키로 힌트를 받습니다.</translation>
    </message>
    <message>
        <source>{key} opens the help, with every key.</source>
        <translation>{key} 키로 모든 단축키가 담긴 도움말을 엽니다.</translation>
    </message>
    <message>
        <source>{key} sends up every card that can go.</source>
        <translation>{key} 키로 올릴 수 있는 카드를 모두 올립니다.</translation>
    </message>
    <message>
        <source>{key} picks a card up.</source>
        <translation>{key} 키로 카드를 집습니다.</translation>
    </message>
    <message>
        <source>{key} goes through the column&apos;s cards.</source>
        <translation>{key} 키로 열의 카드를 차례로 살핍니다.</translation>
    </message>
    <message>
        <source>{key} draws until a card can be played.</source>
        <translation>{key} 키로 낼 카드가 나올 때까지 뽑습니다.</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>{number}열에 놓으려면 {key} 키를 누르세요.</translation>
    </message>
    <message>
        <source>{key} on a foundation sends the card up.</source>
        <extracomment>The player holds a card, and the cursor must first be moved to a foundation.</extracomment>
        <translation>완성 칸에서 {key} 키를 누르면 카드를 올립니다.</translation>
    </message>
    <message>
        <source>{key} holds more cards.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key} 키로 카드를 더 집습니다.</translation>
    </message>
    <message>
        <source>{key} holds fewer cards.</source>
        <translation>{key} 키로 카드를 덜 집습니다.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key} 키로 집은 카드를 제자리에 놓습니다.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file is over 5 MB, which is too large for a game.</source>
        <translation>파일이 5 MB를 넘어 게임 파일로는 너무 큽니다.</translation>
    </message>
    <message>
        <source>Line {line}: this is not a text file.</source>
        <translation>{line}행: 텍스트 파일이 아닙니다.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” does not begin with a key.</source>
        <extracomment>A key is here the word before the colon on a line of a game file, such as &quot;Deal&quot;. Keys stay English. In all of these, {text} is quoted from the file, such as &quot;7H&quot; or &quot;6S-2&quot;.</extracomment>
        <translation>{line}행: “{text}” 부분이 항목 이름으로 시작하지 않습니다.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is an unknown key.</source>
        <translation>{line}행: “{text}” 항목을 알 수 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: the key “{text}” is there twice.</source>
        <translation>{line}행: “{text}” 항목이 두 번 나옵니다.</translation>
    </message>
    <message>
        <source>Line {line}: the game has no “{text}:” line.</source>
        <translation>{line}행: “{text}:” 행이 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: the game has neither a deal number nor a position.</source>
        <translation>{line}행: 판 번호도 국면도 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: a game starts from a deal number or from a position, not both.</source>
        <translation>{line}행: 판 번호와 국면 중 하나만 지정해야 합니다.</translation>
    </message>
    <message>
        <source>Line {line}: the draw must be 1 or 3, not “{text}”.</source>
        <extracomment>&quot;The draw&quot; is how many cards the stock turns at a time.</extracomment>
        <translation>{line}행: 뽑는 장수는 1 또는 3이어야 합니다. “{text}” 값은 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: a deal is a number from 1 to 999999999, not “{text}”.</source>
        <translation>{line}행: 판 번호는 1부터 999999999까지입니다. “{text}” 값은 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a rank.</source>
        <translation>{line}행: “{text}” 표기는 카드의 숫자가 아닙니다.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a card.</source>
        <translation>{line}행: “{text}” 표기는 카드가 아닙니다.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a move.</source>
        <translation>{line}행: “{text}” 표기는 수가 아닙니다.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is a second top card for the same foundation.</source>
        <translation>{line}행: {text} 카드의 완성 칸에는 이미 맨 위 카드가 지정되어 있습니다.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is in the game twice.</source>
        <translation>{line}행: {text} 카드가 두 번 나옵니다.</translation>
    </message>
    <message>
        <source>Line {line}: the game is missing {text}.</source>
        <extracomment>{text} is one or more cards, such as &quot;7H QS&quot;.</extracomment>
        <translation>{line}행: {text} 카드가 빠졌습니다.</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>{line}행: 열의 순서가 틀렸습니다. {text} 카드는 {other} 위에 놓을 수 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <extracomment>{text} is the column&apos;s number.</extracomment>
        <translation>{line}행: 예비 더미에 카드가 있는 동안 {text}열은 비울 수 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>{line}행: 덱과 버린 더미가 비어 있어 “{text}” 이동은 할 수 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
        <extracomment>{text} is a move, such as &quot;6S-2&quot;. &quot;Illegal&quot; is against the rules of the game.</extracomment>
        <translation>{line}행: 그 카드가 더미 맨 위에 없어 {text} 이동은 할 수 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as no card comes back from a foundation.</source>
        <translation>{line}행: 완성 칸의 카드는 내릴 수 없어 {text} 이동은 할 수 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not the next for its foundation.</source>
        <translation>{line}행: 완성 칸에 올릴 차례가 아니어서 {text} 이동은 할 수 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in alternating colours.</source>
        <translation>{line}행: 열은 색을 번갈아 내림차순으로 쌓으므로 {text} 이동은 할 수 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is already in that column.</source>
        <translation>{line}행: 그 카드가 이미 그 열에 있어 {text} 이동은 할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>{card} has not been seen yet.</source>
        <translation>{card}{card:v=는|c=은} 아직 나오지 않았습니다.</translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translation>{card}{card:v=는|c=은} 완성 칸에 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card}{card:v=는|c=은} {number}열에 있고, 위에 %Ln장이 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is at the end of column {number}.</source>
        <translation>{card}{card:v=는|c=은} {number}열 끝에 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the reserve, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card}{card:v=는|c=은} 예비 더미에 있고, 위에 %Ln장이 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the reserve.</source>
        <translation>{card}{card:v=는|c=은} 예비 더미 맨 위에 있습니다.</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translation>{card}{card:v=는|c=은} 버린 더미 맨 위에 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>{card} comes to the top of the waste in %Ln draw(s).</source>
        <extracomment>After that many more draws.</extracomment>
        <translation>
            <numerusform>{card}{card:v=는|c=은} %Ln번 뽑으면 버린 더미 맨 위로 옵니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the waste, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card}{card:v=는|c=은} 버린 더미에 있고, 위에 %Ln장이 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is in the stock, and drawing alone won&apos;t bring it to the top.</source>
        <translation>{card}{card:v=는|c=은} 덱에 있고, 뽑기만 해서는 맨 위로 오지 않습니다.</translation>
    </message>
</context>
<context>
    <name>Fits</name>
    <message>
        <source>{card} fits its foundation.</source>
        <extracomment>&quot;To fit&quot; is to be playable there now. The card has not moved.</extracomment>
        <translation>{card}{card:v=는|c=은} 완성 칸에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>{card} fits its foundation and column {number}.</source>
        <translation>{card}{card:v=는|c=은} 완성 칸과 {number}열에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {number} and {other}.</source>
        <translation>{card}{card:v=는|c=은} 완성 칸과 {number}열, {other}열에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card}{card:v=는|c=은} {number}열에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>{card} fits columns {number} and {other}.</source>
        <translation>{card}{card:v=는|c=은} {number}열과 {other}열에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>{card} fits empty column {number}.</source>
        <translation>{card}{card:v=는|c=은} 비어 있는 {number}열에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is the card just named. Wherever the comment is &quot;of {card}&quot;, you may use {card} for its gender, and need not.</extracomment>
        <translation>완성 칸에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>It fits its foundation and column {number}.</source>
        <comment>of {card}</comment>
        <translation>완성 칸과 {number}열에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>It fits its foundation, and columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>완성 칸과 {number}열, {other}열에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>{number}열에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>It fits columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>{number}열과 {other}열에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>It fits empty column {number}.</source>
        <comment>of {card}</comment>
        <translation>비어 있는 {number}열에 놓을 수 있습니다.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>The pause is over.</source>
        <translation>다시 진행합니다.</translation>
    </message>
    <message>
        <source>The game is paused. Press any key, or click, to go on.</source>
        <translation>일시 정지 중입니다. 계속하려면 아무 키나 누르거나 클릭하세요.</translation>
    </message>
    <message>
        <source>Redone.</source>
        <extracomment>An undone move has been made again.</extracomment>
        <translation>다시 실행했습니다.</translation>
    </message>
    <message>
        <source>There is still a useful move.</source>
        <extracomment>Said after a whole pass through the stock without a move.</extracomment>
        <translation>쓸 만한 수가 아직 있습니다.</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>처음부터 시작하기 전으로 돌아왔습니다.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <extracomment>The same deal starts again.</extracomment>
        <translation>처음부터 시작합니다.</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <extracomment>{mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
        <translation>새 게임, {mode}.</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <extracomment>From a file. The count is of the moves made so far.</extracomment>
        <translation>
            <numerusform>게임을 열었습니다. {mode}, 이동 %Ln회.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game resumed, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>게임을 이어서 합니다. {mode}, 이동 %Ln회.</numerusform>
        </translation>
    </message>
    <message>
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>실행 취소하거나, 이길 수 있는 국면으로 돌아가거나, 처음부터 하거나, 새 게임을 시작할 수 있습니다.</translation>
    </message>
    <message>
        <source>You can undo, restart, or start a new game.</source>
        <translation>실행 취소하거나, 처음부터 하거나, 새 게임을 시작할 수 있습니다.</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <extracomment>The solver is the part of the program that finds wins.</extracomment>
        <translation>솔버가 이 게임을 끝냈습니다.</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>카드를 모두 올렸지만 기록에는 패배로 남습니다.</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <extracomment>With hints or other answers from the coach.</extracomment>
        <translation>도움을 받아 이겼습니다!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>이겼습니다!</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>진행 중인 게임을 닫습니다. 이 게임은 기록에 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. Its first result stands.</source>
        <extracomment>It was won or lost before, and stays so in the records.</extracomment>
        <translation>진행 중인 게임을 닫습니다. 처음 결과는 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>진행 중인 게임을 그만두면 패배로 기록됩니다.</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <extracomment>The card that the deal put on the first foundation.</extracomment>
        <translation>시작 카드: {card}.</translation>
    </message>
    <message>
        <source>Base card: {card}, so foundations start at {rank}.</source>
        <extracomment>The card that the deal put on the first foundation, and what follows from it.</extracomment>
        <translation>시작 카드: {card}. 완성 칸은 {rank}부터 쌓습니다.</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>{earlier} and {last}</source>
        <extracomment>Ends a list of cards, such as &quot;8 of clubs, 9 of clubs and 10 of clubs&quot;.</extracomment>
        <translation>{earlier}, {last}</translation>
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
            <numerusform>%Ln시간</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln분</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln초</numerusform>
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
        <translation>게임 방법</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>도움말 본문</translation>
    </message>
    <message>
        <source>Arrows read by line. H and Shift+H move by heading.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>화살표 키로 한 줄씩 읽습니다. H 키와 Shift+H 키로 제목 사이를 이동합니다.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>목차</translation>
    </message>
    <message>
        <source>{action}:</source>
        <extracomment>What stands before an action&apos;s keys in the help.</extracomment>
        <translation>{action}:</translation>
    </message>
    <message>
        <source>Play a column, the reserve or the waste</source>
        <translation>열, 예비 더미, 버린 더미의 카드 내기</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>게임의 목표</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>용어</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>단축키: {menu}</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, which starts with 13 cards, and four columns.</source>
        <translation>윗줄에는 덱, 버린 더미, 네 개의 완성 칸이 있습니다. 그 아래에는 13장으로 시작하는 예비 더미와 네 개의 열이 있습니다.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>규칙</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in suit, with the ace following the king. No card comes back.</source>
        <translation>완성 칸에 처음 놓이는 카드가 시작 숫자를 정합니다. 모든 완성 칸은 그 숫자부터 같은 무늬를 오름차순으로 쌓으며, 킹 다음은 에이스입니다. 올린 카드는 내릴 수 없습니다.</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>예를 들어 시작 숫자가 7이면 완성 칸은 7, 8, 9, 10, 잭, 퀸, 킹, 에이스, 2, 3, 4, 5, 6 차례로 쌓습니다.</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>열은 색을 번갈아 내림차순으로 쌓으며, 에이스 위에는 킹을 놓습니다. 열의 어느 카드든 그 위의 카드와 함께 옮길 수 있습니다.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, any playable card or run can go there.</source>
        <translation>열이 비면 예비 더미의 맨 위 카드가 바로 들어갑니다. 예비 더미가 다 떨어지면 낼 수 있는 카드나 연속 카드를 무엇이든 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>예비 더미와 버린 더미의 맨 위 카드는 완성 칸이나 열에 낼 수 있습니다.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>덱은 3장 뽑기에서는 세 장씩, 1장 뽑기에서는 한 장씩 뽑습니다. 뽑은 카드는 버린 더미에 놓입니다. 덱이 비었을 때 뽑으면 버린 더미가 다시 덱이 되며, 횟수 제한은 없습니다.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>카드 옮기기</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its best spot: its foundation, else a column that it builds on, else an empty column. Click the stock to draw.</source>
        <translation>카드를 끌거나, 클릭한 다음 놓을 곳을 클릭하세요. 더블 클릭하면 가장 좋은 자리로 갑니다. 완성 칸, 쌓을 수 있는 열, 빈 열 순입니다. 뽑으려면 덱을 클릭하세요.</translation>
    </message>
    <message>
        <source>A right click sends a card up to its foundation. On the cloth, it sends up every card that can go.</source>
        <translation>카드를 오른쪽 클릭하면 완성 칸으로 올라갑니다. 바닥을 오른쪽 클릭하면 올릴 수 있는 카드가 모두 올라갑니다.</translation>
    </message>
    <message>
        <source>On the keyboard, a pile&apos;s key plays its card to the best spot. To choose the place yourself, pick the pile up and then press a column&apos;s key. The column gives whichever of its runs fits there.</source>
        <translation>키보드에서는 더미의 키를 누르면 그 카드가 가장 좋은 자리로 갑니다. 자리를 직접 고르려면 더미를 집은 다음 열의 키를 누르세요. 열을 집었을 때는 그 자리에 맞는 연속 카드가 옮겨집니다.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick up and put down where it is.</source>
        <translation>화살표 키로 커서를 움직여 그 자리에서 카드를 집고 놓을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Undo goes back as far as the deal. Straight after a restart, it returns you to where you were.</source>
        <translation>실행 취소는 카드를 돌린 직후까지 할 수 있습니다. ‘처음부터’를 고른 직후에는 그 전에 있던 국면으로 돌아갑니다.</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>자동으로 되는 일</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when both cards of the other colour one rank lower are already up. Cards of the base rank go straight up.</source>
        <translation>자동 올리기는 위에 더 놓을 것이 없는 카드를 올립니다. 숫자가 하나 낮은 다른 색 카드 두 장이 모두 올라간 경우입니다. 시작 숫자의 카드는 바로 올라갑니다.</translation>
    </message>
    <message>
        <source>In Draw 3, auto-play leaves the waste alone, because taking a card from it changes which cards come up on later passes. A waste card that fits gets a small mark, and the choice is yours.</source>
        <translation>3장 뽑기에서는 자동 올리기가 버린 더미를 건드리지 않습니다. 카드를 빼면 다음 바퀴부터 나오는 카드가 달라지기 때문입니다. 올릴 수 있는 버린 카드에는 작은 표시가 붙으니 직접 결정하세요.</translation>
    </message>
    <message>
        <source>Auto-finish plays the game out when the reserve has no face-down card and sending cards up is all that is left to do.</source>
        <translation>자동 완성은 예비 더미에 엎어진 카드가 없고 카드를 올리는 일만 남았을 때 게임을 끝까지 진행합니다.</translation>
    </message>
    <message>
        <source>You are told when no useful move is left. Auto-play and auto-finish can be switched off in the settings.</source>
        <translation>쓸 만한 수가 없어지면 알려 줍니다. 자동 올리기와 자동 완성은 설정에서 끌 수 있습니다.</translation>
    </message>
    <message>
        <source>Why Canfield is hard</source>
        <translation>캔필드가 어려운 이유</translation>
    </message>
    <message>
        <source>The game is named after Richard Canfield, a casino owner of the 1890s, whose guests are said to have paid for a deck and been paid for each card that they got up.</source>
        <translation>이 게임의 이름은 1890년대의 카지노 주인 리처드 캔필드에게서 왔습니다. 손님들은 돈을 내고 카드 한 벌을 산 뒤, 올린 카드 수만큼 돈을 받았다고 합니다.</translation>
    </message>
    <message>
        <source>Twelve reserve cards are hidden, there are only four columns to build on, and Draw 3 lets you reach only every third card of the stock. Nearly three in ten shuffles cannot be won in Draw 3 at all. New game leaves those out, but one wrong turn can still lose a deal.</source>
        <translation>예비 카드 12장은 가려져 있고, 쌓을 열은 네 개뿐이며, 3장 뽑기에서는 덱의 카드 세 장 중 한 장만 쓸 수 있습니다. 3장 뽑기에서는 열 판 중 세 판 가까이가 아예 이길 수 없는 판입니다. 새 게임은 그런 판을 빼지만, 한 번의 실수로도 질 수 있습니다.</translation>
    </message>
    <message>
        <source>For an easier start, choose Draw 1 and the level Gentle, which plain play wins. A Fair deal takes planning, and a Hard one may take several tries.</source>
        <translation>쉽게 시작하려면 1장 뽑기와, 단순하게 두어도 이기는 ‘쉬움’ 난이도를 고르세요. ‘보통’은 계획이 필요하고, ‘어려움’은 여러 번 도전해야 할 수도 있습니다.</translation>
    </message>
    <message>
        <source>Tips for winning</source>
        <translation>이기는 요령</translation>
    </message>
    <message>
        <source>Empty the reserve first. When its card and the waste&apos;s card fit the same place, play the reserve&apos;s.</source>
        <translation>예비 더미부터 비우세요. 예비 카드와 버린 카드를 같은 자리에 놓을 수 있으면 예비 카드를 내세요.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees a reserve card.</source>
        <translation>열을 통째로 다른 열에 옮기면 예비 카드가 한 장 나옵니다.</translation>
    </message>
    <message>
        <source>Keep a card down while it can hold a reserve card, even if it fits its foundation.</source>
        <translation>예비 카드를 놓을 자리가 될 카드는 올릴 수 있더라도 열에 남겨 두세요.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>시작 숫자의 카드를 묻어 두지 마세요. 그 카드를 올려야 그 무늬를 쌓기 시작할 수 있습니다.</translation>
    </message>
    <message>
        <source>In Draw 3, count the waste. Each card that you take shifts the packets after it on the next pass, and brings other cards to the top.</source>
        <translation>3장 뽑기에서는 버린 더미의 장수를 세어 보세요. 한 장을 뺄 때마다 다음 바퀴에 그 뒤의 묶음이 밀려 다른 카드가 맨 위로 옵니다.</translation>
    </message>
    <message>
        <source>Undo, and try the same moves in another order.</source>
        <translation>실행 취소하고 같은 수를 다른 순서로 두어 보세요.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>코치</translation>
    </message>
    <message>
        <source>A hint is the next step of a real winning line, and following the hints always wins. If no win is left or known, the hint says so.</source>
        <translation>힌트는 실제로 이기는 수순의 다음 단계이며, 힌트대로 두면 반드시 이깁니다. 이길 수 없거나 이기는 길을 찾지 못했으면 그렇다고 알려 줍니다.</translation>
    </message>
    <message>
        <source>You can ask whether the game can still be won, and go back to the last position that could. A win after any of this help is marked as helped, and sets no best.</source>
        <translation>아직 이길 수 있는지 묻고, 이길 수 있던 마지막 국면으로 돌아갈 수 있습니다. 이런 도움을 받은 승리는 따로 표시되며 최고 기록이 되지 않습니다.</translation>
    </message>
    <message>
        <source>A review finds the move at which a game was lost, and tells a mistake from bad luck. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>복기는 패착을 찾아 실수였는지 불운이었는지 가려 줍니다. 한 수씩 살펴보다가 어느 국면에서든 연습으로 이어 둘 수 있습니다. 진행 중인 게임을 복기하면 도움을 받은 것으로 칩니다.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. A game that it finishes counts as a loss.</source>
        <translation>코치는 해답 전체도 보여 줍니다. 코치가 끝낸 게임은 패배로 기록됩니다.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>A game counts from your first move. Leaving it for another is a loss. Restarting goes on with the same game and its clock.</source>
        <translation>게임은 첫 수부터 기록 대상이 됩니다. 그만두고 다른 게임으로 가면 패배입니다. 처음부터 다시 하면 같은 게임으로 치며 시간도 이어집니다.</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>한 수마다 저장되므로 언제든 끝내고 나중에 이어 할 수 있습니다. 파일에서 연 게임은 기록되지 않습니다.</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone, and winning it on the day extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>오늘의 도전은 모두에게 같은 판이며, 그날 안에 이기면 일일 도전 연승이 이어집니다. 지난 날짜의 판은 달력에서 할 수 있습니다.</translation>
    </message>
    <message>
        <source>The Game menu can back up your records, game and settings as one file, and restore them.</source>
        <translation>게임 메뉴에서 기록, 게임, 설정을 파일 하나로 백업하고 복원할 수 있습니다.</translation>
    </message>
    <message>
        <source>Seeing and hearing the game</source>
        <translation>화면과 음성</translation>
    </message>
    <message>
        <source>The View menu makes the cards larger. The settings have larger text, high-contrast themes, large-print cards and other suit colours.</source>
        <translation>보기 메뉴에서 카드를 키울 수 있습니다. 설정에는 큰 글자, 고대비 테마, 큰 글자 카드, 다른 무늬 색이 있습니다.</translation>
    </message>
    <message>
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>스크린 리더를 쓰면 조작할 때마다 그 결과를 메시지 하나로 알려 줍니다. 질문 메뉴에는 커서를 옮기지 않고 테이블 상황을 듣는 단축키가 있습니다.</translation>
    </message>
    <message>
        <source>Without a screen reader, the game&apos;s own voice can read the messages, the menus, the dialogs and this help. For a braille display, the settings have a style of short messages.</source>
        <translation>스크린 리더가 없어도 내장 음성이 메시지, 메뉴, 대화 상자와 이 도움말을 읽어 줍니다. 점자 디스플레이용 짧은 메시지도 설정에서 고를 수 있습니다.</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Ctrl 없는 단축키는 테이블에 초점이 있을 때 작동합니다. 열 다음에 Tab 키를 누르면 테이블을 벗어나고, Esc 키를 누르면 테이블로 돌아오거나 테이블 위의 메시지를 닫습니다.</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>스위치로 게임하기</translation>
    </message>
    <message>
        <source>Turn switch play on in the settings or the welcome. With one switch, the choices are offered in turn and a press takes one. With two, one steps and the other chooses.</source>
        <translation>설정이나 시작 화면에서 스위치 조작을 켜세요. 스위치가 하나면 항목이 차례로 제시되고, 누르면 선택됩니다. 둘이면 하나로 넘기고 다른 하나로 선택합니다.</translation>
    </message>
    <message>
        <source>The legal moves come first, then undo and more choices. The switches also work every menu and dialog, the lesson and the review.</source>
        <translation>가능한 수가 먼저 나오고, 이어서 실행 취소와 다른 항목이 나옵니다. 모든 메뉴와 대화 상자, 튜토리얼, 복기도 스위치로 조작할 수 있습니다.</translation>
    </message>
    <message>
        <source>Base rank: the rank that every foundation starts with. It changes from deal to deal.</source>
        <translation>시작 숫자: 모든 완성 칸에 처음 놓는 숫자. 판마다 달라집니다.</translation>
    </message>
    <message>
        <source>Column: one of the four piles on which you build down in alternating colours.</source>
        <translation>열: 색을 번갈아 내림차순으로 쌓는 네 더미.</translation>
    </message>
    <message>
        <source>Foundation: one of the four piles that go up in suit. A card that moves there goes up.</source>
        <translation>완성 칸: 같은 무늬를 오름차순으로 쌓는 네 더미. 카드를 여기로 옮기는 것을 ‘올린다’고 합니다.</translation>
    </message>
    <message>
        <source>Packet: the three cards that one draw turns in Draw 3.</source>
        <translation>묶음: 3장 뽑기에서 한 번에 뽑는 세 장.</translation>
    </message>
    <message>
        <source>Pass: one trip through the whole stock.</source>
        <translation>바퀴: 덱을 처음부터 끝까지 한 번 뽑는 것.</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>예비 더미: 맨 위 카드만 앞면이 보이는 13장짜리 더미.</translation>
    </message>
    <message>
        <source>Run: a card of a column with all that lie on it.</source>
        <translation>연속 카드: 열의 카드 한 장과 그 위에 놓인 모든 카드.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>덱: 카드를 뽑는, 엎어 놓은 더미.</translation>
    </message>
    <message>
        <source>Twins: two cards of the same rank and colour. A run can cross from one to the other.</source>
        <translation>짝: 숫자와 색이 같은 두 카드. 연속 카드는 한쪽 위에서 다른 쪽 위로 옮길 수 있습니다.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>버린 더미: 뽑은 카드를 앞면이 보이게 놓는 더미. 맨 위 카드만 낼 수 있습니다.</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that New game gives you is proven winnable.</source>
        <translation>카드 52장을 모두 네 개의 완성 칸으로 옮기세요. 새 게임에서 나오는 판은 모두 이길 수 있다고 확인된 판입니다.</translation>
    </message>
    <message>
        <source>The Help menu has a five-minute lesson.</source>
        <translation>도움말 메뉴에 5분짜리 튜토리얼이 있습니다.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>leave the {card} where it is, and draw</source>
        <extracomment>A step of a plan.</extracomment>
        <translation>{card}{card:v=는|c=은} 그대로 두고 뽑으세요</translation>
    </message>
    <message>
        <source>Better: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>더 나은 수: {steps}.</translation>
    </message>
    <message>
        <source>This would have kept the win: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>이길 수 있었던 방법: {steps}.</translation>
    </message>
    <message>
        <source>draw until a new card fits</source>
        <extracomment>A step of a plan. A new card is one that the player has not seen yet.</extracomment>
        <translation>놓을 수 있는 새 카드가 나올 때까지 뽑으세요</translation>
    </message>
    <message>
        <source>{earlier}, {later}</source>
        <extracomment>Joins two steps of a plan, when yet another follows. Word every step so that it can stand first, in the middle or last; a verb-final language may part them with full stops.</extracomment>
        <translation>{earlier}. {later}</translation>
    </message>
    <message>
        <source>{earlier}, then {last}</source>
        <extracomment>Joins the last step of a plan to those before it.</extracomment>
        <translation>{earlier}. 그다음 {last}</translation>
    </message>
    <message>
        <source>turn the waste over</source>
        <extracomment>A step of a plan, as are all here that begin in lower case and have no full stop.</extracomment>
        <translation>버린 더미를 덱으로 되돌리세요</translation>
    </message>
    <message>
        <source>draw into the next pass until the {card} is on top</source>
        <extracomment>The waste is turned over on the way. &quot;On top&quot; is on top of the waste.</extracomment>
        <translation>다음 바퀴에 {card}{card:v=가|c=이} 나올 때까지 뽑으세요</translation>
    </message>
    <message>
        <source>draw until the {card} is on top</source>
        <extracomment>&quot;On top&quot; is on top of the waste.</extracomment>
        <translation>{card}{card:v=가|c=이} 나올 때까지 뽑으세요</translation>
    </message>
    <message>
        <source>draw once</source>
        <translation>한 번 뽑으세요</translation>
    </message>
    <message>
        <source>draw twice</source>
        <translation>두 번 뽑으세요</translation>
    </message>
    <message numerus="yes">
        <source>draw %Ln time(s)</source>
        <translation>
            <numerusform>%Ln번 뽑으세요</numerusform>
        </translation>
    </message>
    <message>
        <source>send it up</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>그 카드를 올리세요</translation>
    </message>
    <message>
        <source>move it to column {target}</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>그 카드를 {target}열로 옮기세요</translation>
    </message>
    <message>
        <source>send the {card} up from the reserve</source>
        <extracomment>To send a card up is to move it to its foundation.</extracomment>
        <translation>예비 더미의 {card}{card:v=를|c=을} 올리세요</translation>
    </message>
    <message>
        <source>send the {card} up from the waste</source>
        <translation>버린 더미의 {card}{card:v=를|c=을} 올리세요</translation>
    </message>
    <message>
        <source>send the {card} up from column {source}</source>
        <extracomment>{source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>{source}열의 {card}{card:v=를|c=을} 올리세요</translation>
    </message>
    <message>
        <source>put the {card} on it</source>
        <comment>of {under}</comment>
        <extracomment>&quot;It&quot; is {under}, the card of the step before, which need not be used.</extracomment>
        <translation>그 위에 {card}{card:v=를|c=을} 놓으세요</translation>
    </message>
    <message>
        <source>move the {card} from the reserve to column {target}</source>
        <translation>예비 더미의 {card}{card:v=를|c=을} {target}열로 옮기세요</translation>
    </message>
    <message>
        <source>move the {card} from the waste to column {target}</source>
        <translation>버린 더미의 {card}{card:v=를|c=을} {target}열로 옮기세요</translation>
    </message>
    <message>
        <source>move the {card} from column {source} to column {target}</source>
        <translation>{source}열의 {card}{card:v=를|c=을} {target}열로 옮기세요</translation>
    </message>
    <message>
        <source>move all of column {source} onto column {target}</source>
        <translation>{source}열을 통째로 {target}열에 옮기세요</translation>
    </message>
    <message>
        <source>move the {card} and what lies on it from column {source} to column {target}</source>
        <translation>{source}열의 {card}{card:v=를|c=을} 그 위의 카드와 함께 {target}열로 옮기세요</translation>
    </message>
    <message>
        <source>To make a place for column {number}&apos;s {card} and free a reserve card: {steps}.</source>
        <extracomment>{card} lies at the head of column {number}. When that column moves, a reserve card fills the gap. {steps} is such as &quot;draw twice, then put the 8 of spades on it&quot;.</extracomment>
        <translation>{number}열의 {card}{card:v=를|c=을} 놓을 자리를 만들어 예비 카드를 꺼내려면: {steps}.</translation>
    </message>
    <message>
        <source>To let the reserve&apos;s {card} go up: {steps}.</source>
        <translation>예비 더미의 {card}{card:v=를|c=을} 올리려면: {steps}.</translation>
    </message>
    <message>
        <source>To make a place for the reserve&apos;s {card}: {steps}.</source>
        <translation>예비 더미의 {card}{card:v=를|c=을} 놓을 자리를 만들려면: {steps}.</translation>
    </message>
    <message>
        <source>Reserve cards come first.</source>
        <extracomment>The reason for a move, as are those below. Playing reserve cards has priority.</extracomment>
        <translation>예비 카드가 먼저입니다.</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>그러면 예비 카드가 한 장 나옵니다.</translation>
    </message>
    <message>
        <source>That builds towards a place for the reserve&apos;s {card}.</source>
        <extracomment>More cards must be built on that column before {card} fits there.</extracomment>
        <translation>예비 더미의 {card}{card:v=를|c=을} 놓을 자리를 만들어 가는 수입니다.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>예비 더미의 {card}{card:v=를|c=을} 놓을 자리가 생깁니다.</translation>
    </message>
    <message>
        <source>That builds towards a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>예비 카드를 꺼낼 수 있게, {number}열의 {card}{card:v=를|c=을} 놓을 자리를 만들어 가는 수입니다.</translation>
    </message>
    <message>
        <source>That makes a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>{number}열의 {card}{card:v=를|c=을} 놓을 자리가 생겨 예비 카드를 꺼낼 수 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln more card(s), the reserve&apos;s {card} can go up too.</source>
        <translation>
            <numerusform>%Ln장만 더 올리면 예비 더미의 {card}도 올릴 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>That lets the reserve&apos;s {card} go up.</source>
        <translation>그러면 예비 더미의 {card}{card:v=를|c=을} 올릴 수 있습니다.</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>그러면 {card}{card:v=를|c=을} 올릴 수 있습니다.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which can go up.</source>
        <translation>그러면 밑에 있던 {card}{card:v=를|c=을} 올릴 수 있습니다.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which fits a column.</source>
        <translation>그러면 밑에 있던 {card}{card:v=를|c=을} 열에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>Taking this card shifts the packets, and brings the {card} to the top next pass.</source>
        <extracomment>A packet is the three cards that one draw turns. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>이 카드를 빼면 묶음이 밀려 다음 바퀴에 {card}{card:v=가|c=이} 맨 위로 옵니다.</translation>
    </message>
    <message>
        <source>It can hold the {card}, once that is drawn.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. To hold a card is to have it built on top.</extracomment>
        <translation>{card}{card:v=가|c=이} 나오면 이 카드 위에 놓을 수 있습니다.</translation>
    </message>
    <message numerus="yes">
        <source>It can wait there, and go up after %Ln more card(s) of its suit.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. &quot;There&quot; is a column.</extracomment>
        <translation>
            <numerusform>거기 두었다가 같은 무늬가 %Ln장 더 올라가면 올릴 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>That will help with a card that you have not seen yet.</source>
        <translation>아직 못 본 카드에 대비하는 수입니다.</translation>
    </message>
    <message>
        <source>That is safe: no card is left that could be built on it.</source>
        <comment>of {moved}</comment>
        <translation>그 위에 놓을 카드가 남아 있지 않아 안전합니다.</translation>
    </message>
    <message>
        <source>It has the base rank, so it starts a foundation.</source>
        <comment>of {moved}</comment>
        <translation>시작 숫자라서 빈 완성 칸에 올라갑니다.</translation>
    </message>
    <message>
        <source>You will not need it to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>The card goes to its foundation, and the game can be won without it in a column.</extracomment>
        <translation>그 위에 카드를 놓을 일은 없습니다.</translation>
    </message>
    <message>
        <source>That empties a column, which can then take any card.</source>
        <translation>그러면 열이 비어 어떤 카드든 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>With the reserve gone, the waste is the pile to clear.</source>
        <translation>예비 더미가 다 떨어졌으니 이제 버린 더미를 줄일 차례입니다.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <translation>그러면 놓을 수 있는 새 카드가 나옵니다.</translation>
    </message>
    <message>
        <source>The {card} then goes up by itself.</source>
        <extracomment>Auto-play sends it to its foundation as soon as it is drawn.</extracomment>
        <translation>그러면 {card}{card:v=가|c=이} 자동으로 올라갑니다.</translation>
    </message>
    <message>
        <source>a red {rank}</source>
        <extracomment>Any card of that colour and rank, such as &quot;a red 7&quot;. So is &quot;a black {rank}&quot;.</extracomment>
        <translation>빨간 {rank}</translation>
    </message>
    <message>
        <source>a black {rank}</source>
        <translation>검은 {rank}</translation>
    </message>
    <message>
        <source>Still missing: {cards}.</source>
        <extracomment>{cards} is such as &quot;a red 7, a black 6&quot;.</extracomment>
        <translation>더 필요한 카드: {cards}.</translation>
    </message>
</context>
<context>
    <name>Key</name>
    <message>
        <source>Control</source>
        <extracomment>The name of a key, as it is spoken. So are all of these.</extracomment>
        <translation>컨트롤</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>시프트</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>알트</translation>
    </message>
    <message>
        <source>Meta</source>
        <translation>메타</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>커맨드</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>옵션</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>쉼표</translation>
    </message>
    <message>
        <source>period</source>
        <extracomment>The key with the full stop.</extracomment>
        <translation>마침표</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>세미콜론</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>더하기</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>빼기</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>등호</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>슬래시</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>물음표</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
        <extracomment>Keyboard shortcuts, here and throughout this dialog.</extracomment>
        <translation>단축키</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>동작과 단축키</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>동작</translation>
    </message>
    <message>
        <source>Choose an action, then change its key.</source>
        <translation>동작을 고른 다음 단축키를 바꾸세요.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>변경…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>추가…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>제거</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>모두 초기화…</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>없음</translation>
    </message>
    <message>
        <source>Keys with Alt are kept for the menus.</source>
        <translation>Alt 조합은 메뉴 전용입니다.</translation>
    </message>
    <message>
        <source>{key} is the key for “{other}”. Use it for “{action}” instead?</source>
        <translation>{key} 키는 “{other}”의 단축키입니다. 대신 “{action}”에 쓸까요?</translation>
    </message>
    <message>
        <source>That key is taken</source>
        <translation>이미 쓰는 키입니다</translation>
    </message>
    <message>
        <source>Move the key</source>
        <extracomment>A button: to take the key from the action that has it.</extracomment>
        <translation>단축키 옮기기</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <extracomment>{keys} is one or more keyboard shortcuts.</extracomment>
        <translation>이제 “{action}”의 단축키는 {keys}입니다.</translation>
    </message>
    <message>
        <source>“{action}” now has no key. It is still in the menu.</source>
        <translation>이제 “{action}”에는 단축키가 없습니다. 메뉴에서는 계속 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>단축키를 모두 초기화할까요?</translation>
    </message>
    <message>
        <source>Every action gets its original keys back.</source>
        <translation>모든 동작이 원래 단축키로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>단축키 초기화</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <translation>단축키를 모두 초기화했습니다.</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>새 단축키</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Escape to cancel.</source>
        <translation>“{action}”의 새 단축키를 누르세요. 취소하려면 Esc 키를 누르세요.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word &quot;English&quot;: the name of your own language, in that language.</extracomment>
        <translation>한국어</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Lesson</source>
        <translation>튜토리얼</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>A button: the lesson makes the move that it has asked for.</extracomment>
        <translation>대신 해 주기</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button, short for &quot;Back one step&quot;.</extracomment>
        <translation>이전</translation>
    </message>
    <message>
        <source>Back one step</source>
        <translation>이전 단계로</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button, short for &quot;Leave the lesson&quot;.</extracomment>
        <translation>나가기</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>튜토리얼 나가기</translation>
    </message>
    <message>
        <source>{progress}: {title}.</source>
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 11: The base rank.&quot;</extracomment>
        <translation>{progress}: {title}.</translation>
    </message>
    <message>
        <source>You won</source>
        <extracomment>The title of a step of the lesson, without a full stop.</extracomment>
        <translation>승리</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>막다른 길</translation>
    </message>
    <message>
        <source>Press your switch to choose what is offered.</source>
        <translation>스위치를 누르면 제시된 항목이 선택됩니다.</translation>
    </message>
    <message>
        <source>Step with one switch, and choose with the other.</source>
        <translation>한 스위치로 넘기고 다른 스위치로 선택하세요.</translation>
    </message>
    <message>
        <source>To move the whole column, take it by the jack.</source>
        <translation>열을 통째로 옮기려면 잭을 집으세요.</translation>
    </message>
    <message>
        <source>The cards can be moved from the next step on.</source>
        <translation>카드는 다음 단계부터 옮길 수 있습니다.</translation>
    </message>
    <message>
        <source>Well spotted: that is the better move, and we come to it in a moment.</source>
        <translation>잘 보셨습니다. 그게 더 좋은 수이고, 곧 다룹니다.</translation>
    </message>
    <message>
        <source>That queen will come round again. Take the one in the reserve.</source>
        <extracomment>The waste&apos;s queen will show again on the next pass through the stock.</extracomment>
        <translation>그 퀸은 다음 바퀴에 또 나옵니다. 예비 더미의 퀸을 쓰세요.</translation>
    </message>
    <message>
        <source>The rules allow that move, but this step has another one to show.</source>
        <translation>규칙에는 맞지만, 이번 단계에서는 다른 수를 배웁니다.</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>퍼즐 {count}개 중 {number}번째</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>{count}단계 중 {number}단계</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 도전</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that begins the lesson.</extracomment>
        <translation>시작</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>실전 게임 하기</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>다음 퍼즐</translation>
    </message>
    <message>
        <source>Try the puzzles</source>
        <translation>퍼즐 풀기</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.</extracomment>
        <translation>{button}: {key} 키를 누르세요.</translation>
    </message>
    <message>
        <source>Press {key}.</source>
        <translation>{key} 키를 누르세요.</translation>
    </message>
    <message>
        <source>Press {key}, the key of its column.</source>
        <translation>그 열의 단축키인 {key} 키를 누르세요.</translation>
    </message>
    <message>
        <source>Press {key}, the reserve&apos;s key.</source>
        <translation>예비 더미의 단축키인 {key} 키를 누르세요.</translation>
    </message>
    <message>
        <source>Press {key}, the waste&apos;s key.</source>
        <translation>버린 더미의 단축키인 {key} 키를 누르세요.</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>{piles} 키로 각 더미의 카드를 냅니다. {draw} 키로 뽑습니다. {ask} 키로 맨 위 카드들을, {hint} 키로 힌트를 듣습니다.</translation>
    </message>
    <message>
        <source>Choose Undo in the toolbar.</source>
        <translation>도구 모음에서 실행 취소를 고르세요.</translation>
    </message>
    <message>
        <source>Choose Hint in the toolbar.</source>
        <translation>도구 모음에서 힌트를 고르세요.</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>힌트와 실행 취소는 도구 모음에 있습니다.</translation>
    </message>
    <message>
        <source>Tap the stock.</source>
        <translation>덱을 탭하세요.</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translation>덱을 클릭하세요.</translation>
    </message>
    <message>
        <source>Click or tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>그 카드를 클릭하거나 탭하세요.</translation>
    </message>
    <message>
        <source>Drag it there, or double-tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>그리로 끌거나 두 번 탭하세요.</translation>
    </message>
    <message>
        <source>Drag it there, or double-click it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>그리로 끌거나 더블 클릭하세요.</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The card table.</extracomment>
        <translation>테이블</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns. You will meet each pile in this practice deal.</source>
        <translation>카드 52장을 모두 네 개의 완성 칸으로 옮기면 이깁니다. 카드는 13장짜리 예비 더미와 덱에서 나옵니다. 덱에서 뽑은 카드는 버린 더미에 놓입니다. 카드를 네 개의 열에 잠시 놓아둘 수도 있습니다. 이 연습 판에서 더미를 하나씩 살펴봅니다.</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>시작 숫자</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank, which is 7 in this deal. Every foundation starts with a 7 and goes up in suit.</source>
        <translation>완성 칸에 처음 놓이는 카드가 시작 숫자를 정합니다. 이번 판에서는 7입니다. 모든 완성 칸은 7부터 같은 무늬를 오름차순으로 쌓습니다.</translation>
    </message>
    <message>
        <source>Move the 8 of hearts from the reserve onto the 7 of hearts.</source>
        <translation>예비 더미의 하트 8을 하트 7 위로 옮기세요.</translation>
    </message>
    <message>
        <source>Building down</source>
        <extracomment>Putting cards on a column in falling order of rank.</extracomment>
        <translation>열에 쌓기</translation>
    </message>
    <message>
        <source>The reserve has turned up its next card. A card that cannot go up yet can wait in a column. Columns go down, red on black and black on red.</source>
        <translation>예비 더미의 다음 카드가 뒤집혔습니다. 아직 못 올리는 카드는 열에 놓아둘 수 있습니다. 열은 빨강과 검정을 번갈아 내림차순으로 쌓습니다.</translation>
    </message>
    <message>
        <source>Move the 10 of diamonds onto the jack of clubs in column 1.</source>
        <translation>다이아 10을 1열의 클로버 잭 위로 옮기세요.</translation>
    </message>
    <message>
        <source>Turning the corner</source>
        <extracomment>Going from the ace to the king, or from the king to the ace.</extracomment>
        <translation>이어지는 킹과 에이스</translation>
    </message>
    <message>
        <source>The ranks go round in a circle. In a column, a king goes on an ace. On a foundation, the ace follows the king.</source>
        <translation>숫자는 고리처럼 이어집니다. 열에서는 에이스 위에 킹을 놓습니다. 완성 칸에서는 킹 다음이 에이스입니다.</translation>
    </message>
    <message>
        <source>Move the king of spades onto the ace of diamonds in column 2.</source>
        <translation>스페이드 킹을 2열의 다이아 에이스 위로 옮기세요.</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>덱</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste. When it runs out, you can go through it again, as often as you like.</source>
        <translation>엎어 놓은 덱에서 세 장씩 뽑습니다. 뽑은 카드는 버린 더미에 놓입니다. 덱이 떨어지면 몇 번이든 처음부터 다시 뽑을 수 있습니다.</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>덱에서 뽑으세요.</translation>
    </message>
    <message>
        <source>The waste</source>
        <translation>버린 더미</translation>
    </message>
    <message>
        <source>Only the waste&apos;s top card can be played, to a column or a foundation.</source>
        <translation>버린 더미에서는 맨 위 카드만 열이나 완성 칸에 낼 수 있습니다.</translation>
    </message>
    <message>
        <source>Try it: move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>다이아 퀸을 2열의 스페이드 킹 위로 옮겨 보세요.</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>수 무르기</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. No harm done: you can take back any move, as far as the deal.</source>
        <translation>그것도 되지만, 같은 자리에 예비 더미의 하트 퀸을 놓을 수도 있었습니다. 괜찮습니다. 어떤 수든 카드를 돌린 직후까지 무를 수 있습니다.</translation>
    </message>
    <message>
        <source>Undo the move.</source>
        <translation>방금 둔 수를 실행 취소하세요.</translation>
    </message>
    <message>
        <source>The reserve first</source>
        <translation>예비 더미 먼저</translation>
    </message>
    <message>
        <source>The waste&apos;s cards come round again, but the reserve&apos;s top card blocks all those under it. When both fit, play the reserve&apos;s.</source>
        <translation>버린 카드는 다시 돌아오지만, 예비 더미의 맨 위 카드는 그 밑의 카드를 모두 막고 있습니다. 둘 다 놓을 수 있으면 예비 카드를 내세요.</translation>
    </message>
    <message>
        <source>Move the queen of hearts from the reserve onto the king of spades.</source>
        <translation>예비 더미의 하트 퀸을 스페이드 킹 위로 옮기세요.</translation>
    </message>
    <message>
        <source>Moving a whole column</source>
        <translation>열 통째로 옮기기</translation>
    </message>
    <message>
        <source>A card moves with all that lie on it. An emptied column takes the reserve&apos;s top card at once, so moving a whole column frees a reserve card.</source>
        <translation>카드는 그 위의 카드와 함께 움직입니다. 열이 비면 예비 더미의 맨 위 카드가 바로 들어가므로, 열을 통째로 옮기면 예비 카드가 한 장 나옵니다.</translation>
    </message>
    <message>
        <source>Move the jack of clubs onto the queen of hearts. The 10 comes with it.</source>
        <translation>클로버 잭을 하트 퀸 위로 옮기세요. 10도 함께 따라갑니다.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>The 7 of spades went up by itself, as any card does that is no longer needed below. When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>스페이드 7이 자동으로 올라갔습니다. 열에서 더 쓸 일이 없는 카드는 이렇게 올라갑니다. 다음 수가 보이지 않으면 힌트가 이기는 수를 알려 줍니다.</translation>
    </message>
    <message>
        <source>Ask for a hint.</source>
        <translation>힌트를 받아 보세요.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>직접 해 보기</translation>
    </message>
    <message>
        <source>Play the reserve&apos;s cards, and draw when nothing fits. Once the rest is easy, the game finishes by itself.</source>
        <translation>예비 카드를 내고, 놓을 카드가 없으면 뽑으세요. 남은 과정이 쉬워지면 게임이 자동으로 끝납니다.</translation>
    </message>
    <message>
        <source>Win the game. Five moves are enough.</source>
        <translation>이겨 보세요. 다섯 수면 충분합니다.</translation>
    </message>
    <message>
        <source>That was a whole game of Canfield, from the deal to the last card. Three short puzzles show the tricks that win harder deals.</source>
        <translation>카드를 돌릴 때부터 마지막 한 장까지, 캔필드 한 판을 마쳤습니다. 짧은 퍼즐 세 개로 더 어려운 판을 이기는 요령을 배울 수 있습니다.</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>쓸 만한 수가 더 없습니다. 어느 게임에서나 생기는 일입니다. 몇 수 실행 취소하거나 다시 도전하세요.</translation>
    </message>
    <message>
        <source>Keep a card down</source>
        <extracomment>A puzzle&apos;s title: leave a card in its column, though it fits its foundation.</extracomment>
        <translation>올리지 않고 두기</translation>
    </message>
    <message>
        <source>The 5 of hearts in column 1 fits its foundation. But no card ever comes back, and the reserve&apos;s 3 of diamonds needs a place.</source>
        <translation>1열의 하트 5는 완성 칸에 놓을 수 있습니다. 하지만 올린 카드는 내릴 수 없고, 예비 더미의 다이아 3은 놓을 자리가 필요합니다.</translation>
    </message>
    <message>
        <source>Find the one way to win. It takes two moves.</source>
        <translation>하나뿐인 이기는 길을 찾으세요. 두 수면 됩니다.</translation>
    </message>
    <message>
        <source>The 5 held the 4, and the 4 held the reserve&apos;s 3. Before you send a card up, ask what it could still hold.</source>
        <translation>5 위에 4를, 4 위에 예비 더미의 3을 놓았습니다. 카드를 올리기 전에 그 위에 아직 놓을 카드가 있는지 생각해 보세요.</translation>
    </message>
    <message>
        <source>The 5 of hearts was the only place for the 4 of spades, which could have held the 3 of diamonds.</source>
        <translation>하트 5는 스페이드 4를 놓을 유일한 자리였고, 그 4 위에 다이아 3을 놓을 수 있었습니다.</translation>
    </message>
    <message>
        <source>Shift the packets</source>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>묶음 밀기</translation>
    </message>
    <message>
        <source>You need the 5 of hearts, but it lies at the bottom of its packet of three. Taking a card from the waste shifts the packets after it on the next pass.</source>
        <translation>하트 5가 필요한데, 세 장 묶음의 맨 밑에 있습니다. 버린 더미에서 한 장을 빼면 다음 바퀴에 그 뒤의 묶음이 밀립니다.</translation>
    </message>
    <message>
        <source>Go through the stock, and choose the red 8 that brings up the 5 of hearts.</source>
        <translation>덱을 돌면서, 하트 5를 맨 위로 오게 할 빨간 8을 고르세요.</translation>
    </message>
    <message>
        <source>Taking the 8 of hearts moved the 5 of hearts to the top of the packet before. To reach a buried card, take one that comes before it.</source>
        <translation>하트 8을 빼자 하트 5가 앞 묶음의 맨 위로 왔습니다. 묻힌 카드를 꺼내려면 그보다 앞에 있는 카드를 빼세요.</translation>
    </message>
    <message>
        <source>The 8 of diamonds comes after the 5 of hearts, so taking it does not shift the 5. And it has filled the only place for a red 8.</source>
        <translation>다이아 8은 하트 5보다 뒤에 있어서, 빼도 5는 밀리지 않습니다. 게다가 빨간 8을 놓을 유일한 자리를 차지했습니다.</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>열 나누기</translation>
    </message>
    <message>
        <source>The 10 of hearts fits its foundation, but two cards lie on it in column 1. You may move a part of a column, as well as the whole.</source>
        <translation>하트 10은 완성 칸에 놓을 수 있지만, 1열에서 두 장에 덮여 있습니다. 열은 통째로도, 일부만도 옮길 수 있습니다.</translation>
    </message>
    <message>
        <source>Cards can cross between twins, such as the two red 10s, to uncover the one that you need. That was the last puzzle: you are ready for a real game.</source>
        <translation>두 장의 빨간 10처럼 짝인 카드 사이에서 옮기면 필요한 쪽을 꺼낼 수 있습니다. 마지막 퍼즐이었습니다. 이제 실전 게임을 해 보세요.</translation>
    </message>
    <message>
        <source>The 9 of clubs is in the way now. You need both red 10s: the 10 of hearts to go up, and the 10 of diamonds to hold the cards that cover it.</source>
        <translation>이제 클로버 9가 길을 막습니다. 빨간 10이 둘 다 필요합니다. 하트 10을 올리려면 그 위의 카드를 다이아 10 위로 옮겨야 합니다.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time, or one.</extracomment>
        <translation>3장 뽑기</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>1장 뽑기</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw.</source>
        <extracomment>A move in a list of moves: to turn cards from the stock.</extracomment>
        <translation>뽑기.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <extracomment>A move in a list of moves: to make the waste the stock again.</extracomment>
        <translation>버린 더미를 덱으로 되돌리기.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <extracomment>Tells a move that was just made, and also offers one in a list. So it has no verb, or one that suits both. The same holds for &quot;{card} to column {number}.&quot; and the like.</extracomment>
        <translation>{card}{card:v=를|c=을} 완성 칸으로.</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together, and the count includes it.</extracomment>
        <translation>
            <numerusform>{card}{card:v=를|c=을} {number}열의 {under} 위로, 총 %Ln장.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} onto {under} in column {number}.</source>
        <translation>{card}{card:v=를|c=을} {number}열의 {under} 위로.</translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together.</extracomment>
        <translation>
            <numerusform>{card}{card:v=를|c=을} {number}열로, 총 %Ln장.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translation>{card}{card:v=를|c=을} {number}열로.</translation>
    </message>
    <message>
        <source>That is only from one red {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>빨간 {rank}에서 그 짝으로 옮기는 것뿐입니다.</translation>
    </message>
    <message>
        <source>That is only from one black {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>검은 {rank}에서 그 짝으로 옮기는 것뿐입니다.</translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <extracomment>To the foundations, which wins the game.</extracomment>
        <translation>
            <numerusform>남은 %Ln장이 올라갔습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste turned over.</source>
        <translation>버린 더미를 덱으로 되돌렸습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over, %Ln card(s).</source>
        <translation>
            <numerusform>버린 더미 %Ln장을 덱으로 되돌렸습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), and no card fits.</source>
        <extracomment>The player has drawn once round the whole stock, looking for a card to play.</extracomment>
        <translation>
            <numerusform>%Ln번 뽑았지만 놓을 카드가 없습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), into the next pass.</source>
        <extracomment>The waste was turned over on the way. A pass is one time through the stock.</extracomment>
        <translation>
            <numerusform>%Ln번 뽑아 다음 바퀴로 넘어갔습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s).</source>
        <extracomment>The player has drawn this many times, with one key.</extracomment>
        <translation>
            <numerusform>%Ln번 뽑았습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: {cards}.</source>
        <extracomment>The cards that came to the top of the waste on the way, and could not be played.</extracomment>
        <translation>지나친 카드: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} takes {card}.</source>
        <extracomment>The reserve&apos;s top card has filled an emptied column.</extracomment>
        <translation>{number}열에 {card}{card:v=가|c=이} 들어왔습니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <extracomment>&quot;To go up&quot; is to go to a foundation, here and everywhere.</extracomment>
        <translation>
            <numerusform>%Ln장이 올라갔습니다: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} went up from the reserve.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>예비 더미에서 {cards}{cards:v=가|c=이} 올라갔습니다.</translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>예비 더미에서 {card}{card:v=가|c=이} 올라갔습니다.</translation>
    </message>
    <message>
        <source>{cards} went up from the waste.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>버린 더미에서 {cards}{cards:v=가|c=이} 올라갔습니다.</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>버린 더미에서 {card}{card:v=가|c=이} 올라갔습니다.</translation>
    </message>
    <message>
        <source>{cards} went up from column {number}.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{number}열에서 {cards}{cards:v=가|c=이} 올라갔습니다.</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{number}열에서 {card}{card:v=가|c=이} 올라갔습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Holding {card}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that the player has picked up.</extracomment>
        <translation>
            <numerusform>{card}부터 %Ln장을 집었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <extracomment>The player has picked this card up, and will choose where it goes.</extracomment>
        <translation>{card}{card:v=를|c=을} 집었습니다.</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <extracomment>The player has let go of the held card, which is where it was.</extracomment>
        <translation>{card}{card:v=를|c=을} 제자리에 놓았습니다.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>The last move has been taken back. What came back is told next.</extracomment>
        <translation>실행 취소.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <extracomment>Like every &quot;back&quot; here, it tells what an undo did.</extracomment>
        <translation>
            <numerusform>%Ln장이 완성 칸에서 돌아왔습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) taken back.</source>
        <translation>
            <numerusform>%Ln번 뽑기 전으로 돌아갔습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>%Ln장이 다시 덱으로.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the stock&apos;s cards are back on the waste.</source>
        <extracomment>The player has undone the turning over of the waste.</extracomment>
        <translation>덱의 카드가 모두 버린 더미로 돌아갔습니다.</translation>
    </message>
    <message>
        <source>{card} back in the reserve.</source>
        <translation>{card}{card:v=가|c=이} 다시 예비 더미로.</translation>
    </message>
    <message>
        <source>{card} back on the waste.</source>
        <translation>{card}{card:v=가|c=이} 다시 버린 더미로.</translation>
    </message>
    <message>
        <source>{card} back from its foundation.</source>
        <translation>{card}{card:v=가|c=이} 완성 칸에서 돌아왔습니다.</translation>
    </message>
    <message numerus="yes">
        <source>{card} back to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that went back together.</extracomment>
        <translation>
            <numerusform>{card}{card:v=가|c=이} 다시 {number}열로, 총 %Ln장.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to column {number}.</source>
        <translation>{card}{card:v=가|c=이} 다시 {number}열로.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>새 게임</translation>
    </message>
    <message>
        <source>Draw 3: the classic game</source>
        <translation>3장 뽑기: 정통 방식</translation>
    </message>
    <message>
        <source>Draw 1: an easier game</source>
        <translation>1장 뽑기: 더 쉬운 방식</translation>
    </message>
    <message>
        <source>Any winnable deal</source>
        <translation>이길 수 있는 아무 판</translation>
    </message>
    <message>
        <source>Gentle: plain play wins</source>
        <extracomment>A level. Plain play is to take the first obvious move.</extracomment>
        <translation>쉬움: 단순하게 두어도 승리</translation>
    </message>
    <message>
        <source>Fair: careful play wins</source>
        <extracomment>A level. &quot;Fair&quot; as in a fair contest: it can be won without knowing the hidden cards.</extracomment>
        <translation>보통: 신중하게 두면 승리</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>어려움: 계획이 필요</translation>
    </message>
    <message>
        <source>Leave the number empty for a deal that is proven winnable.</source>
        <translation>번호를 비워 두면 이길 수 있다고 확인된 판이 나옵니다.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>판 번호</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: to deal the cards.</extracomment>
        <translation>카드 돌리기</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>오늘의 도전</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <translation>이 판 처음부터</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 999999999.</source>
        <translation>판 번호는 1부터 999999999까지의 정수입니다.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>The settings file cannot be read at line {line}. The default settings are in use, and the file is kept as {file}.</source>
        <translation>설정 파일의 {line}행을 읽을 수 없습니다. 기본 설정을 사용하며, 파일은 {file}에 보관했습니다.</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. Your last good settings are in use, and the file is kept as {file}.</source>
        <translation>설정 파일의 {line}행을 읽을 수 없습니다. 마지막 정상 설정을 사용하며, 파일은 {file}에 보관했습니다.</translation>
    </message>
    <message>
        <source>These names in {file} are not settings, and have no effect: {names}.</source>
        <translation>{file}에 있는 다음 이름은 설정이 아니어서 무시됩니다: {names}.</translation>
    </message>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>다음 설정은 값이 잘못되어 초기화했습니다: {names}. 이전 파일은 {file}에 보관했습니다.</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>설정 파일이 더 새로운 버전의 캔필드에서 만들어졌습니다. 파일은 그대로 두므로 변경 사항은 끝낼 때까지만 유지됩니다.</translation>
    </message>
    <message>
        <source>The file of games and records was damaged, and is kept as {file}. What could be rescued is in use.</source>
        <translation>게임 기록 파일이 손상되어 {file}에 보관했습니다. 복구할 수 있었던 부분을 사용합니다.</translation>
    </message>
    <message>
        <source>The file of games and records was replaced by one that lacks some of your results. They are kept in {file}.</source>
        <translation>게임 기록 파일이 일부 결과가 빠진 파일로 바뀌었습니다. 그 결과는 {file}에 보관했습니다.</translation>
    </message>
    <message>
        <source>The file of games and records was missing, so its automatic backup is in use.</source>
        <translation>게임 기록 파일이 없어 자동 백업을 사용합니다.</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>게임 기록 파일이 더 새로운 버전의 캔필드에서 만들어졌습니다. 파일은 그대로 두므로 지금 하는 게임은 저장되지 않습니다.</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>설정 파일의 다음 단축키나 동작은 알 수 없어 제외했습니다: {names}.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>내장 음성에는 음성 엔진이 필요합니다. Debian이나 Ubuntu에서는 {packages} 패키지를 설치하고 캔필드를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. Add a voice in your system&apos;s speech settings, and start Canfield again.</source>
        <translation>내장 음성에는 음성 엔진이 필요합니다. 시스템 음성 설정에서 음성을 추가하고 캔필드를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>Canfield cannot save just now: the disk may be full, or its folder locked. You can play on, and it will save as soon as it can.</source>
        <translation>지금은 저장할 수 없습니다. 디스크가 가득 찼거나 폴더가 잠겨 있을 수 있습니다. 게임은 계속할 수 있으며, 가능해지는 대로 저장합니다.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>다시 저장할 수 있습니다.</translation>
    </message>
    <message>
        <source>Something went wrong inside Canfield. Your game is safe. Details are in {file}.</source>
        <translation>캔필드 내부에서 문제가 생겼습니다. 게임은 안전합니다. 자세한 내용은 {file}에 있습니다.</translation>
    </message>
    <message>
        <source>Cannot open {file}.</source>
        <translation>{file} 파일을 열 수 없습니다.</translation>
    </message>
    <message>
        <source>Cannot save the game as {file}.</source>
        <translation>게임을 {file}에 저장할 수 없습니다.</translation>
    </message>
    <message>
        <source>Opening {file}.</source>
        <translation>{file} 파일을 여는 중입니다.</translation>
    </message>
    <message>
        <source>Game saved as {file}.</source>
        <translation>게임을 {file}에 저장했습니다.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>그런 파일이나 폴더가 없습니다.</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>권한이 없습니다.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>파일이 아니라 폴더입니다.</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <extracomment>{reason} is the operating system&apos;s error message.</extracomment>
        <translation>시스템 메시지: {reason}.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <extracomment>What a screen reader calls a pile. Like all of this context, it has no full stop.</extracomment>
        <translation>
            <numerusform>덱, %Ln장</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, fits its foundation, %Ln card(s)</source>
        <translation>
            <numerusform>버린 더미, {card}, 완성 칸에 놓을 수 있음, %Ln장</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>버린 더미, {card}, %Ln장</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserve, {card}, %Ln left</source>
        <extracomment>The count is of the cards in the reserve, this one included.</extracomment>
        <translation>
            <numerusform>예비 더미, {card}, %Ln장 남음</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>완성 칸 {number}, {card}, %Ln장</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number}: {card}</source>
        <translation>{number}열: {card}</translation>
    </message>
    <message>
        <source>Column {number}: {first} down to {card}</source>
        <extracomment>The column&apos;s cards run in falling order from {first} to {card}.</extracomment>
        <translation>{number}열: {first}부터 {card}까지</translation>
    </message>
    <message numerus="yes">
        <source>{card} and %Ln more card(s), column {number}</source>
        <extracomment>A card inside a column, and how many lie on it and would move with it.</extracomment>
        <translation>
            <numerusform>{card}{card:v=와|c=과} 그 위 %Ln장, {number}열</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, end of column {number}</source>
        <extracomment>The card of a column that nothing covers.</extracomment>
        <translation>{card}, {number}열 끝</translation>
    </message>
    <message>
        <source>Column {number}: empty</source>
        <translation>{number}열: 비어 있음</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <extracomment>{rank} is such as &quot;7&quot; or &quot;queen&quot;.</extracomment>
        <translation>완성 칸 {number}, 비어 있음, {rank}부터 시작</translation>
    </message>
    <message>
        <source>Reserve, empty</source>
        <translation>예비 더미, 비어 있음</translation>
    </message>
    <message>
        <source>Waste, empty</source>
        <translation>버린 더미, 비어 있음</translation>
    </message>
    <message>
        <source>Stock, empty, turns the waste over</source>
        <extracomment>Pressing the empty stock makes the waste the stock again.</extracomment>
        <translation>덱, 비어 있음, 누르면 버린 더미를 되돌림</translation>
    </message>
    <message>
        <source>Stock, empty</source>
        <translation>덱, 비어 있음</translation>
    </message>
</context>
<context>
    <name>Pronunciation</name>
    <message>
        <source>No count needs spelling out.</source>
        <extracomment>Not a sentence. One line for each kind of count that a synthesiser misreads: the beginnings of the words that may follow it, a colon, and the numbers spelled out, such as &quot;carta jogada: 1=uma, 2=duas, 21=vinte e uma&quot;. The first line that applies is used.</extracomment>
        <translation>번째: 1=첫
장 번 개 가지 게임 시간 수: 1=한, 2=두, 3=세, 4=네, 5=다섯, 6=여섯, 7=일곱, 8=여덟, 9=아홉, 10=열, 11=열한, 12=열두, 13=열세, 14=열네, 15=열다섯, 16=열여섯, 17=열일곱, 18=열여덟, 19=열아홉, 20=스무, 21=스물한, 22=스물두, 23=스물세, 24=스물네, 25=스물다섯, 26=스물여섯, 27=스물일곱, 28=스물여덟, 29=스물아홉, 30=서른, 31=서른한, 32=서른두, 33=서른세, 34=서른네, 35=서른다섯, 36=서른여섯, 37=서른일곱, 38=서른여덟, 39=서른아홉, 40=마흔, 41=마흔한, 42=마흔두, 43=마흔세, 44=마흔네, 45=마흔다섯, 46=마흔여섯, 47=마흔일곱, 48=마흔여덟, 49=마흔아홉, 50=쉰, 51=쉰한, 52=쉰두, 53=쉰세, 54=쉰네, 55=쉰다섯, 56=쉰여섯, 57=쉰일곱, 58=쉰여덟, 59=쉰아홉, 60=예순, 61=예순한, 62=예순두, 63=예순세, 64=예순네, 65=예순다섯, 66=예순여섯, 67=예순일곱, 68=예순여덟, 69=예순아홉, 70=일흔, 71=일흔한, 72=일흔두, 73=일흔세, 74=일흔네, 75=일흔다섯, 76=일흔여섯, 77=일흔일곱, 78=일흔여덟, 79=일흔아홉, 80=여든, 81=여든한, 82=여든두, 83=여든세, 84=여든네, 85=여든다섯, 86=여든여섯, 87=여든일곱, 88=여든여덟, 89=여든아홉, 90=아흔, 91=아흔한, 92=아흔두, 93=아흔세, 94=아흔네, 95=아흔다섯, 96=아흔여섯, 97=아흔일곱, 98=아흔여덟, 99=아흔아홉</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>여덟=여덜
%=퍼센트
.2초=점 이초
.5초=점 오초</translation>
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
        <translation>에이스|gender=v</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2|gender=v</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3|gender=c</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4|gender=v</translation>
    </message>
    <message>
        <source>5</source>
        <translation>5|gender=v</translation>
    </message>
    <message>
        <source>6</source>
        <translation>6|gender=c</translation>
    </message>
    <message>
        <source>7</source>
        <translation>7|gender=c</translation>
    </message>
    <message>
        <source>8</source>
        <translation>8|gender=c</translation>
    </message>
    <message>
        <source>9</source>
        <translation>9|gender=v</translation>
    </message>
    <message>
        <source>10</source>
        <translation>10|gender=c</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>잭|gender=c</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>퀸|gender=c</translation>
    </message>
    <message>
        <source>king</source>
        <translation>킹|gender=c</translation>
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
        <translation>이 판 하기</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>결과 복사</translation>
    </message>
    <message>
        <source>Earlier</source>
        <extracomment>A button: to the month before.</extracomment>
        <translation>이전</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>A button: to the month after.</extracomment>
        <translation>다음</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>이전 달</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>다음 달</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>승리</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>도움 받고 승리</translation>
    </message>
    <message>
        <source>Won on the day</source>
        <translation>당일 승리</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>패배</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>놓침</translation>
    </message>
    <message>
        <source>Headings: {names}.</source>
        <extracomment>The column headings of a table of figures, for a screen reader.</extracomment>
        <translation>머리글: {names}.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A column heading, over a range of games such as &quot;21 to 40&quot;.</extracomment>
        <translation>게임</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>A column heading, over the date of the last of those games.</extracomment>
        <translation>마지막 날짜</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>도움 없이</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>승률 변화</translation>
    </message>
    <message>
        <source>Cards up in lost games</source>
        <translation>진 게임에서 올린 카드</translation>
    </message>
    <message>
        <source>Cards up</source>
        <extracomment>How many cards reached the foundations.</extracomment>
        <translation>올린 카드</translation>
    </message>
    <message>
        <source>Cards up, on average</source>
        <translation>올린 카드 평균</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>도움 없이 승리</translation>
    </message>
    <message>
        <source>Win rate by level</source>
        <translation>난이도별 승률</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>기록</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>내보내기…</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>초기화…</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>A column heading: 3 for Draw 3, and 1 for Draw 1.</extracomment>
        <translation>모드</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>승률</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>A page: the calendar of the daily deals.</extracomment>
        <translation>일일 도전</translation>
    </message>
    <message>
        <source>An earlier Canfield did not keep this game&apos;s moves.</source>
        <translation>이전 버전의 캔필드는 이 게임의 수순을 저장하지 않았습니다.</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <translation>이 게임에는 복기할 수순이 없습니다.</translation>
    </message>
    <message>
        <source>Export the games of both modes</source>
        <translation>두 모드의 게임 내보내기</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>CSV 파일 (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>{mode}의 통계, 게임, 달력이 지워집니다. 직접 만들어 둔 백업으로만 되살릴 수 있습니다. 전에 해 본 판은 지운 뒤에도 최단 시간과 최소 이동에 반영되지 않습니다.</translation>
    </message>
    <message>
        <source>Reset the records?</source>
        <translation>기록을 초기화할까요?</translation>
    </message>
    <message>
        <source>Erase them</source>
        <translation>지우기</translation>
    </message>
    <message>
        <source>The records are reset.</source>
        <translation>기록을 초기화했습니다.</translation>
    </message>
    <message>
        <source>The records cannot be reset just now.</source>
        <translation>지금은 기록을 초기화할 수 없습니다.</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>The main numbers of the records, such as the win rate.</extracomment>
        <translation>통계</translation>
    </message>
    <message>
        <source>Your games, newest first</source>
        <translation>내 게임, 최신순</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>Before the number of a page of the list of games.</extracomment>
        <translation>페이지</translation>
    </message>
    <message>
        <source>Every game that you finish will be listed here, to review or to play again.</source>
        <translation>끝낸 게임이 여기에 나오며, 복기하거나 다시 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>다시 하기</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: to go through a finished game with the coach.</extracomment>
        <translation>복기</translation>
    </message>
    <message>
        <source>Copy number</source>
        <extracomment>A button: copies the deal&apos;s number.</extracomment>
        <translation>번호 복사</translation>
    </message>
    <message>
        <source> of {pages}</source>
        <extracomment>After the number of a page, with its space: &quot;3 of 40&quot;.</extracomment>
        <translation> / {pages}</translation>
    </message>
    <message>
        <source>Calendar.</source>
        <translation>달력.</translation>
    </message>
    <message>
        <source>Of wins without help, on a deal not played before</source>
        <extracomment>Under the best time and the fewest moves: which wins count for them.</extracomment>
        <translation>처음 하는 판에서 도움 없이 이긴 게임 기준</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>연승</translation>
    </message>
    <message>
        <source>Longest: {count}</source>
        <extracomment>Under the number of wins in a row: the longest such streak.</extracomment>
        <translation>최장: {count}</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>최단 시간</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>최소 이동</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>아직 없음</translation>
    </message>
    <message>
        <source>{label}: {value}. {detail}.</source>
        <extracomment>A figure of the records as it is spoken: &quot;Win rate: 60%. 3 of 5 finished games.&quot;</extracomment>
        <translation>{label}: {value}. {detail}.</translation>
    </message>
    <message>
        <source>Of all finished games</source>
        <extracomment>Under a win rate, before there is one.</extracomment>
        <translation>끝난 게임 전체 기준</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %Ln finished game(s)</source>
        <extracomment>Under a win rate: &quot;3 of 5 finished games&quot;.</extracomment>
        <translation>
            <numerusform>%Ln전 {won}승</numerusform>
        </translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start}부터 {end}까지</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win, with and without help, as time goes by.</source>
        <translation>게임을 끝내면 도움을 받았을 때와 받지 않았을 때의 승률 변화가 이 차트에 나옵니다.</translation>
    </message>
    <message numerus="yes">
        <source>You won {rate} of your last %Ln game(s), and {unhelped} without help.</source>
        <extracomment>{rate} and {unhelped} are percentages.</extracomment>
        <translation>
            <numerusform>최근 %Ln게임의 승률은 {rate}, 도움 없이는 {unhelped}입니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of your first %Ln game(s) you won {rate}.</source>
        <extracomment>{rate} is a percentage.</extracomment>
        <translation>
            <numerusform>처음 %Ln게임의 승률은 {rate}였습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you lose a game, this chart will show how near you came: how many of the 52 cards went up.</source>
        <translation>게임에 지면 52장 중 몇 장까지 올렸는지가 이 차트에 나옵니다.</translation>
    </message>
    <message numerus="yes">
        <source>In your last %Ln lost game(s), {mean} of the 52 cards went up on average.</source>
        <translation>
            <numerusform>최근 패배한 %Ln게임에서는 52장 중 평균 {mean}장을 올렸습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your first %Ln lost game(s), the average was {mean}.</source>
        <extracomment>{mean} is how many of the 52 cards went up.</extracomment>
        <translation>
            <numerusform>처음 패배한 %Ln게임에서는 평균 {mean}장이었습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>In place of a mean, where no game was lost.</extracomment>
        <translation>없음</translation>
    </message>
    <message>
        <source>Unrated</source>
        <extracomment>Deals that are not known to be gentle, fair or hard.</extracomment>
        <translation>미분류</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win gentle, fair and hard deals.</source>
        <translation>게임을 끝내면 난이도별 승률이 이 차트에 나옵니다.</translation>
    </message>
    <message>
        <source>{level}: {rate}.</source>
        <extracomment>A level and its win rate, such as &quot;Hard: 40%.&quot;</extracomment>
        <translation>{level}: {rate}.</translation>
    </message>
    <message>
        <source>Your win rate at each level.</source>
        <translation>난이도별 승률입니다.</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
        <extracomment>The result of a game in which Show me made moves.</extracomment>
        <translation>패배, 해답 봄</translation>
    </message>
    <message>
        <source>Lost with help</source>
        <translation>도움 받고 패배</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>날짜</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A column heading: the number of the deal.</extracomment>
        <translation>판 번호</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>결과</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>이동 횟수</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <translation>판 번호 {number}.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>예</translation>
    </message>
    <message>
        <source>No</source>
        <translation>아니요</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>A column heading: when the game ended.</extracomment>
        <translation>종료 시각</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>A column heading: the date whose daily deal it was.</extracomment>
        <translation>일일 도전</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>도움 받음</translation>
    </message>
    <message>
        <source>Played before</source>
        <translation>해 본 판</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>초</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>처음부터 한 횟수</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>No card can go to a foundation now.</source>
        <translation>지금은 올릴 수 있는 카드가 없습니다.</translation>
    </message>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card}{card:v=는|c=은} 놓을 곳이 없습니다.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>덱과 버린 더미가 비었습니다.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a red {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card}{card:v=는|c=은} {number}열에 놓을 수 없습니다. 빨간 {rank}{rank:v=가|c=이} 필요합니다.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card}{card:v=는|c=은} {number}열에 놓을 수 없습니다. 검은 {rank}{rank:v=가|c=이} 필요합니다.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <extracomment>{next} is a card.</extracomment>
        <translation>{card}{card:v=는|c=은} 올릴 수 없습니다. 지금은 {next} 차례입니다.</translation>
    </message>
    <message>
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card}{card:v=는|c=은} 옮길 수 없습니다. 완성 칸의 카드는 내리지 못합니다.</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card}{card:v=는|c=은} 이미 그 열에 있습니다.</translation>
    </message>
    <message>
        <source>{card} is covered: only the waste&apos;s top card plays.</source>
        <translation>{card}{card:v=는|c=은} 덮여 있습니다. 버린 더미는 맨 위 카드만 낼 수 있습니다.</translation>
    </message>
    <message>
        <source>{card} is covered: cards go up one at a time.</source>
        <translation>{card}{card:v=는|c=은} 덮여 있습니다. 카드는 한 장씩 올립니다.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>실행 취소할 이동이 없습니다.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>다시 실행할 이동이 없습니다.</translation>
    </message>
    <message>
        <source>You are holding no card.</source>
        <translation>집은 카드가 없습니다.</translation>
    </message>
    <message>
        <source>This game is already won.</source>
        <translation>이미 이긴 게임입니다.</translation>
    </message>
    <message>
        <source>No earlier position of this game is proven winnable.</source>
        <translation>이전 국면 중 이길 수 있다고 확인된 것이 없습니다.</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>여기서 이기는 길을 찾지 못해 보여 드릴 해답이 없습니다.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>지금은 할 수 없습니다.</translation>
    </message>
    <message>
        <source>The solver cannot be started, so there is no answer.</source>
        <translation>솔버를 시작할 수 없어 답할 수 없습니다.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>There is no move to review yet.</source>
        <translation>아직 복기할 수순이 없습니다.</translation>
    </message>
    <message>
        <source>This game is too long to review.</source>
        <translation>게임이 너무 길어 복기할 수 없습니다.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A panel&apos;s title: the analysis of a game.</extracomment>
        <translation>복기</translation>
    </message>
    <message>
        <source>Estimated chance to win</source>
        <translation>예상 승산</translation>
    </message>
    <message>
        <source>Moments that mattered</source>
        <extracomment>A list of the turning points of the game.</extracomment>
        <translation>승부처</translation>
    </message>
    <message>
        <source>Moves on the table</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>표시 중인 수</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>판정</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>A button: to the previous move of the game.</extracomment>
        <translation>이전</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next move of the game.</extracomment>
        <translation>다음</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>이전 수</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>다음 수</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>A button: to practise from the position that is shown.</extracomment>
        <translation>여기서 이어 두기</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>복기로 돌아가기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>게임을 분석하는 중…</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>이동 %Ln회 만에 이겼습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move so far has lost it.</source>
        <translation>지금까지 패착은 없습니다.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>이 게임은 아직 이길 수 있습니다.</translation>
    </message>
    <message>
        <source>With auto-play on, it was lost before your first move.</source>
        <translation>자동 올리기를 켠 채로는 첫 수를 두기 전부터 이길 수 없었습니다.</translation>
    </message>
    <message>
        <source>No move was to blame.</source>
        <translation>어느 수의 잘못도 아닙니다.</translation>
    </message>
    <message>
        <source>This game was lost before your first move.</source>
        <translation>첫 수를 두기 전부터 이길 수 없는 게임이었습니다.</translation>
    </message>
    <message>
        <source>The solver could not tell in time whether it could ever be won.</source>
        <translation>이길 수 있는 게임이었는지 솔버가 제시간에 판단하지 못했습니다.</translation>
    </message>
    <message>
        <source>No verdict on this game.</source>
        <translation>이 게임은 판정할 수 없습니다.</translation>
    </message>
    <message>
        <source>No narrow escape was found.</source>
        <translation>함정을 피한 장면은 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Several narrow escapes, where the obvious move would have lost. The first {number} are listed.</source>
        <extracomment>A narrow escape is a turn at which the player avoided a tempting move that would have lost the game. {number} is how many of them the list shows.</extracomment>
        <translation>뻔한 수를 두면 지는 함정을 여러 번 피했습니다. 처음 {number}개를 표시합니다.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln narrow escape(s), where the obvious move would have lost.</source>
        <extracomment>A turn at which the player avoided a tempting move that would have lost the game.</extracomment>
        <translation>
            <numerusform>뻔한 수를 두면 지는 함정을 %Ln번 피했습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the moments, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The moments are those in the list &quot;Moments that mattered&quot;.</extracomment>
        <translation>{left} 키와 {right} 키로 한 수씩, {up} 키와 {down} 키로 승부처 사이를 이동하고, {enter} 키로 거기서 이어 둡니다.</translation>
    </message>
    <message>
        <source>Practice from move {number}. Your records stay as they are.</source>
        <extracomment>&quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>{number}번째 수부터 연습합니다. 기록은 바뀌지 않습니다.</translation>
    </message>
    <message>
        <source>{key} goes back to the review.</source>
        <translation>{key} 키를 누르면 복기로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Before the first move.</source>
        <translation>첫 수를 두기 전.</translation>
    </message>
    <message>
        <source>After move {number} of {count}.</source>
        <translation>전체 {count}수 중 {number}번째 수를 둔 뒤.</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <extracomment>{move} is one or more whole sentences.</extracomment>
        <translation>{number}번째 수: {move}</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>마지막 수였습니다.</translation>
    </message>
    <message>
        <source>Next: {move}</source>
        <extracomment>{move} is a whole sentence: the move that was played next.</extracomment>
        <translation>다음 수: {move}</translation>
    </message>
    <message>
        <source>There is no other moment that way.</source>
        <extracomment>The player asked for the previous or the next of the moments that mattered.</extracomment>
        <translation>그쪽에는 승부처가 더 없습니다.</translation>
    </message>
    <message>
        <source>The start.</source>
        <extracomment>Of the game, before its first move.</extracomment>
        <translation>시작 국면.</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked better: about {share}.</source>
        <extracomment>The estimated chances to win. {share} is a percentage.</extracomment>
        <translation>{number}번째 수 뒤에 승산이 약 {share}로 올랐습니다.</translation>
    </message>
    <message>
        <source>After move {number}, a win looked almost impossible.</source>
        <translation>{number}번째 수 뒤에는 승산이 거의 없어 보였습니다.</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked worse: about {share}.</source>
        <translation>{number}번째 수 뒤에 승산이 약 {share}로 떨어졌습니다.</translation>
    </message>
    <message>
        <source>Move {number}, a narrow escape. This would have lost: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>{number}번째 수에서 함정을 피했습니다. 이렇게 두었다면 졌을 것입니다: {move}</translation>
    </message>
    <message>
        <source>No win is known after move {number}: {move}</source>
        <translation>{number}번째 수 뒤로는 이기는 길을 찾지 못했습니다: {move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>{number}번째 수가 패착입니다: {move}</translation>
    </message>
    <message>
        <source>Move {number} won the game.</source>
        <translation>{number}번째 수로 이겼습니다.</translation>
    </message>
    <message>
        <source>The last position, after move {number}.</source>
        <translation>{number}번째 수를 둔 뒤의 마지막 국면.</translation>
    </message>
    <message>
        <source>No win is known after move {number}.</source>
        <translation>{number}번째 수 뒤로는 이기는 길을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>You played: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>둔 수: {move}</translation>
    </message>
    <message>
        <source>A mistake at move {number}.</source>
        <translation>{number}번째 수는 실수였습니다.</translation>
    </message>
    <message>
        <source>Bad luck at move {number}.</source>
        <translation>{number}번째 수는 운이 나빴습니다.</translation>
    </message>
    <message>
        <source>You had seen every card, so it could be worked out.</source>
        <translation>카드를 모두 본 뒤였으므로 읽어 낼 수 있었습니다.</translation>
    </message>
    <message>
        <source>The cards seen by then showed it: the chances were about {better} with the better move, and about {played} with yours.</source>
        <extracomment>&quot;It&quot; is that the move was a mistake. {better} and {played} are percentages.</extracomment>
        <translation>그때까지 본 카드로 알 수 있었습니다. 승산은 더 나은 수가 약 {better}, 실제로 둔 수가 약 {played}였습니다.</translation>
    </message>
    <message>
        <source>You could not have known: by the cards seen, both moves were about as good.</source>
        <translation>알 길이 없었습니다. 본 카드만으로는 어느 수든 비슷했습니다.</translation>
    </message>
    <message>
        <source>The cards seen by then showed no clear difference: the chances were about {better} with the other move, and about {played} with yours.</source>
        <translation>그때까지 본 카드로는 뚜렷한 차이가 없었습니다. 승산은 다른 수가 약 {better}, 실제로 둔 수가 약 {played}였습니다.</translation>
    </message>
    <message numerus="yes">
        <source>That beats the solver, which took %Ln move(s).</source>
        <translation>
            <numerusform>솔버의 이동 %Ln회보다 적습니다.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solver, which sees every card, took %Ln move(s).</source>
        <translation>
            <numerusform>모든 카드를 보는 솔버는 이동 %Ln회 만에 이겼습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win looked almost impossible.</source>
        <translation>승산이 거의 없어 보였습니다.</translation>
    </message>
    <message>
        <source>By the cards seen, the chances to win were about {share}.</source>
        <extracomment>An estimate. {share} is a percentage.</extracomment>
        <translation>본 카드로 따지면 승산은 약 {share}였습니다.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Cloth</source>
        <translation>바닥</translation>
    </message>
    <message>
        <source>The theme&apos;s cloth</source>
        <translation>테마의 바닥</translation>
    </message>
    <message>
        <source>Back of the cards</source>
        <translation>카드 뒷면</translation>
    </message>
    <message>
        <source>The theme&apos;s back</source>
        <extracomment>The back of the cards that comes with the theme.</extracomment>
        <translation>테마의 뒷면</translation>
    </message>
    <message>
        <source>Hard to read, as the contrast is poor: {suits}.</source>
        <extracomment>{suits} is a list, such as &quot;Clubs, Hearts&quot;.</extracomment>
        <translation>대비가 낮아 읽기 어려운 무늬: {suits}.</translation>
    </message>
    <message>
        <source>A red suit and a black suit now have the same colour.</source>
        <translation>빨간 무늬와 검은 무늬 중에 색이 같은 것이 있습니다.</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>클로버</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>다이아</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>하트</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>스페이드</translation>
    </message>
    <message>
        <source>The theme&apos;s clubs</source>
        <extracomment>The colour that the theme gives this suit.</extracomment>
        <translation>테마의 클로버</translation>
    </message>
    <message>
        <source>The theme&apos;s diamonds</source>
        <translation>테마의 다이아</translation>
    </message>
    <message>
        <source>The theme&apos;s hearts</source>
        <translation>테마의 하트</translation>
    </message>
    <message>
        <source>The theme&apos;s spades</source>
        <translation>테마의 스페이드</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>시스템 설정 따르기</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>게임</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A page of the settings: how the game looks.</extracomment>
        <translation>모양</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>음성과 소리</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A page of the settings: keys, mouse and switches.</extracomment>
        <translation>조작</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>설정</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>페이지</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <extracomment>The game sends safe cards to the foundations by itself.</extracomment>
        <translation>자동 올리기</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>위에 더 놓을 것이 없는 카드는 자동으로 완성 칸에 올라갑니다.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <extracomment>The game plays the last moves of a sure win by itself.</extracomment>
        <translation>자동 완성</translation>
    </message>
    <message>
        <source>The game plays itself out once the rest is routine.</source>
        <translation>올리는 일만 남으면 게임이 자동으로 끝까지 진행됩니다.</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>시간 표시</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <translation>아직 이길 수 있는지 항상 표시</translation>
    </message>
    <message>
        <source>Warns at the move that loses the game. A win then counts as helped.</source>
        <translation>패착을 두면 알려 줍니다. 이기면 도움을 받은 것으로 칩니다.</translation>
    </message>
    <message>
        <source>Show the cards of the next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>다음 바퀴의 카드 표시</translation>
    </message>
    <message>
        <source>Those you have seen that will come up next time through the stock.</source>
        <translation>아는 카드 중 덱의 다음 바퀴에 맨 위로 올 카드입니다.</translation>
    </message>
    <message>
        <source>Describe every move in words</source>
        <translation>모든 수를 글로 표시</translation>
    </message>
    <message>
        <source>The words appear in a bar under the table.</source>
        <translation>테이블 아래의 표시줄에 나옵니다.</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translation>한 번 클릭으로 카드 내기</translation>
    </message>
    <message>
        <source>It goes to its best spot. Every other move is in the list of moves.</source>
        <translation>카드가 가장 좋은 자리로 갑니다. 다른 수는 가능한 수 목록에 있습니다.</translation>
    </message>
    <message>
        <source>Cool-down, seconds</source>
        <extracomment>For a player with a tremor: the time in which a second press is ignored.</extracomment>
        <translation>반복 입력 무시 시간(초)</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>이 시간 안에 같은 키를 다시 누르거나 클릭하면 무시합니다.</translation>
    </message>
    <message>
        <source>Switch play</source>
        <extracomment>Playing with one or two switches: large buttons for a player who cannot use keys or a mouse.</extracomment>
        <translation>스위치 조작</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>끄기</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>스위치 두 개</translation>
    </message>
    <message>
        <source>One switch, timed</source>
        <extracomment>The choices step on by themselves, and a press takes one.</extracomment>
        <translation>스위치 하나, 자동 스캔</translation>
    </message>
    <message>
        <source>Seconds per timed step</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>자동 스캔 간격(초)</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>아무 곳이나 클릭하거나 터치하면 스위치로 작동</translation>
    </message>
    <message>
        <source>With two switches, the left button steps on and the right chooses.</source>
        <translation>스위치가 둘이면 왼쪽 버튼으로 넘기고 오른쪽 버튼으로 선택합니다.</translation>
    </message>
    <message>
        <source>{step} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <extracomment>Both placeholders are keys. To step on is to offer the next choice.</extracomment>
        <translation>{step} 키로 넘기고 {choose} 키로 선택합니다. 스위치가 하나면 어느 키로든 선택합니다.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>카드 크기(%)</translation>
    </message>
    <message>
        <source>Cards too large for the window show only their rank and suit.</source>
        <translation>창에 비해 너무 큰 카드는 숫자와 무늬만 표시합니다.</translation>
    </message>
    <message>
        <source>Text size, percent</source>
        <translation>글자 크기(%)</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>테이블</translation>
    </message>
    <message>
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>덱 위치</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>자동</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>왼쪽</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>오른쪽</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>움직임 줄이기</translation>
    </message>
    <message>
        <source>Animation speed, percent</source>
        <translation>애니메이션 속도(%)</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>카드</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>카드 앞면</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>전통</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>큰 글자</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>항상 A J Q K 글자 사용</translation>
    </message>
    <message>
        <source>Suit colours</source>
        <translation>무늬 색</translation>
    </message>
    <message>
        <source>Four suit colours</source>
        <translation>무늬를 네 가지 색으로</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translation>빨간 무늬를 윤곽선으로</translation>
    </message>
    <message>
        <source>Red and black then differ in shape as well as colour.</source>
        <translation>빨강과 검정을 색뿐 아니라 모양으로도 구별할 수 있습니다.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice</source>
        <translation>내장 음성</translation>
    </message>
    <message>
        <source>On, unless a screen reader runs</source>
        <translation>스크린 리더가 없을 때만 켜기</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>항상 켜기</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>음성</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <translation>음성 속도</translation>
    </message>
    <message>
        <source>Voice volume, percent</source>
        <translation>음성 음량(%)</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>효과음 재생</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>양쪽 귀에 같은 소리</translation>
    </message>
    <message>
        <source>Sound volume, percent</source>
        <translation>효과음 음량(%)</translation>
    </message>
    <message>
        <source>How much is said</source>
        <translation>안내 분량</translation>
    </message>
    <message>
        <source>Brief messages</source>
        <translation>간단한 메시지</translation>
    </message>
    <message>
        <source>Normal messages</source>
        <translation>보통 메시지</translation>
    </message>
    <message>
        <source>Detailed messages</source>
        <translation>자세한 메시지</translation>
    </message>
    <message>
        <source>Messages for a braille display</source>
        <translation>점자 디스플레이용 메시지</translation>
    </message>
    <message>
        <source>Tell where a new card can go</source>
        <extracomment>A card that has just turned up.</extracomment>
        <translation>새 카드를 놓을 곳 알려 주기</translation>
    </message>
    <message>
        <source>Send messages as</source>
        <extracomment>By which means the messages reach a screen reader.</extracomment>
        <translation>메시지 전달 방식</translation>
    </message>
    <message>
        <source>Announcements</source>
        <extracomment>A means by which messages reach a screen reader. So is &quot;Descriptions&quot;.</extracomment>
        <translation>알림</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>설명</translation>
    </message>
    <message>
        <source>Change this only if your screen reader misses the game&apos;s messages.</source>
        <translation>스크린 리더가 게임 메시지를 놓칠 때만 바꾸세요.</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>예: {message}</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>The solution</source>
        <translation>해답</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>A button: to resume the showing of the solution.</extracomment>
        <translation>계속</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>One move</source>
        <extracomment>A button: make the next move of the solution, and pause.</extracomment>
        <translation>한 수 진행</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>느리게</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>빠르게</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>중지</translation>
    </message>
    <message>
        <source>Seconds between moves: {seconds}.</source>
        <translation>한 수 간격: {seconds}초.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>일시 정지했습니다.</translation>
    </message>
    <message>
        <source>Going on.</source>
        <translation>계속합니다.</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Canfield cannot start, as there is no display to show its window on.</source>
        <translation>창을 표시할 디스플레이가 없어 캔필드를 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>Canfield cannot start, as the display “{display}” cannot be reached.</source>
        <translation>“{display}” 디스플레이에 연결할 수 없어 캔필드를 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries}.</source>
        <extracomment>{libraries} is a list of the file names of system libraries.</extracomment>
        <translation>{libraries} 라이브러리가 없어 캔필드를 시작할 수 없습니다.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries} (on Debian or Ubuntu, install {packages}).</source>
        <translation>{libraries} 라이브러리가 없어 캔필드를 시작할 수 없습니다(Debian이나 Ubuntu에서는 {packages} 패키지를 설치하세요).</translation>
    </message>
    <message>
        <source>Canfield cannot start, as Qt does not load: {reason}</source>
        <translation>Qt를 불러오지 못해 캔필드를 시작할 수 없습니다: {reason}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>판 번호 {deal}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>이동 %Ln회</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>확인 중…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <extracomment>Of the game on the table, in the status line. So are the next three.</extracomment>
        <translation>승리 가능</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>알 수 없음</translation>
    </message>
    <message>
        <source>Lost with auto-play</source>
        <translation>자동 올리기로는 승리 불가</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>승리 불가</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Go back.</source>
        <extracomment>A switch is a large button for a player who cannot use keys or a mouse. Choices are offered one by one, and a press takes one. This one returns to the choices before.</extracomment>
        <translation>뒤로.</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>이 창 닫기.</translation>
    </message>
    <message>
        <source>Raise it.</source>
        <extracomment>&quot;It&quot; is a number in the settings, such as the volume.</extracomment>
        <translation>높이기.</translation>
    </message>
    <message>
        <source>Lower it.</source>
        <translation>낮추기.</translation>
    </message>
    <message>
        <source>Raise it a lot.</source>
        <translation>많이 높이기.</translation>
    </message>
    <message>
        <source>Lower it a lot.</source>
        <translation>많이 낮추기.</translation>
    </message>
    <message>
        <source>Choose this one.</source>
        <translation>이 항목 선택.</translation>
    </message>
    <message>
        <source>Go right.</source>
        <extracomment>Within a list, a table or a calendar.</extracomment>
        <translation>오른쪽으로.</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>왼쪽으로.</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>아래로.</translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>위로.</translation>
    </message>
    <message>
        <source>Next page.</source>
        <extracomment>Scrolls a list by one screenful.</extracomment>
        <translation>다음 페이지.</translation>
    </message>
    <message>
        <source>Previous page.</source>
        <translation>이전 페이지.</translation>
    </message>
    <message>
        <source>Type a character from {start} to {end}.</source>
        <extracomment>Such as &quot;from a to m&quot;, or &quot;from 0 to 9&quot;.</extracomment>
        <translation>{start}부터 {end}까지의 글자 입력.</translation>
    </message>
    <message>
        <source>Delete the last character.</source>
        <translation>마지막 글자 지우기.</translation>
    </message>
    <message>
        <source>Next paragraph.</source>
        <translation>다음 문단.</translation>
    </message>
    <message>
        <source>Previous paragraph.</source>
        <translation>이전 문단.</translation>
    </message>
    <message>
        <source>Scanning is resting. Press the switch to go on.</source>
        <extracomment>Scanning is the offering of choices, one by one, to a player with a switch. It has stopped, as none was taken.</extracomment>
        <translation>스캔을 쉬고 있습니다. 계속하려면 스위치를 누르세요.</translation>
    </message>
    <message>
        <source>To keep this change, press any key but your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>이 변경을 유지하려면 스위치가 아닌 아무 키나 누르세요.</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>스위치를 계속 쓸 수 있도록 변경을 취소했습니다.</translation>
    </message>
    <message>
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>다른 항목.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Foundations</source>
        <translation>완성 칸</translation>
    </message>
    <message>
        <source>Next on the foundations</source>
        <extracomment>Above the four cards that the foundations are waiting for.</extracomment>
        <translation>다음에 올릴 카드</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>열</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>덱</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>버린 더미</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>예비 더미</translation>
    </message>
    <message>
        <source>Base rank</source>
        <extracomment>The rank with which every foundation starts. That rank is shown after it.</extracomment>
        <translation>시작 숫자</translation>
    </message>
    <message>
        <source>Next pass</source>
        <extracomment>Above the cards that will come to the top when the stock is next gone through.</extracomment>
        <translation>다음 바퀴</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>{number}열</translation>
    </message>
    <message>
        <source>Column {number} is empty.</source>
        <translation>{number}열은 비었습니다.</translation>
    </message>
    <message>
        <source>Foundation {number} is empty.</source>
        <translation>{number}번째 완성 칸은 비었습니다.</translation>
    </message>
    <message>
        <source>The reserve is empty.</source>
        <translation>예비 더미는 비었습니다.</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <translation>버린 더미는 비었습니다.</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>덱은 비었습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Reserve: {card}, %Ln left.</source>
        <extracomment>The reserve&apos;s top card, and how many cards it has, that one included.</extracomment>
        <translation>
            <numerusform>예비 더미: {card}, %Ln장 남음.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve: {card}.</source>
        <translation>예비 더미: {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %Ln card(s).</source>
        <translation>
            <numerusform>덱: %Ln장.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>버린 더미: {card}.</translation>
    </message>
    <message>
        <source>{card}, covering {cards}.</source>
        <extracomment>A card just drawn, and the others that show under it.</extracomment>
        <translation>{card}, 그 밑에 {cards}.</translation>
    </message>
    <message>
        <source>It covers {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>The waste&apos;s top card lies on these. {card} is there for its gender, and need not be used.</extracomment>
        <translation>그 밑에 {cards}.</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <extracomment>This card is now at the end of the column, where nothing covers it.</extracomment>
        <translation>{number}열 끝은 {card}.</translation>
    </message>
    <message>
        <source>All of column {source} fits column {number}.</source>
        <extracomment>The whole column could move there. Both placeholders are numbers of columns.</extracomment>
        <translation>{source}열은 통째로 {number}열에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>Column {source}, from {card} on, fits column {number}.</source>
        <extracomment>The cards of column {source} from {card} to its end can move together.</extracomment>
        <translation>{source}열은 {card}부터 {number}열에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>빈 열</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <extracomment>The card at the end of each of the four columns.</extracomment>
        <translation>각 열: {cards}.</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <extracomment>Every card of the column.</extracomment>
        <translation>{number}열: {cards}.</translation>
    </message>
    <message>
        <source>Foundations need {cards}.</source>
        <extracomment>The next card for each foundation that is not complete.</extracomment>
        <translation>다음에 올릴 카드: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) up.</source>
        <extracomment>So many cards lie on the foundations.</extracomment>
        <translation>
            <numerusform>올린 카드: %Ln장.</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations start at {rank}, the base rank.</source>
        <translation>완성 칸은 시작 숫자인 {rank}부터 쌓습니다.</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>There is no theme, cloth or back called &quot;{name}&quot;, so the usual one is shown.</source>
        <extracomment>The cloth covers the table. A back is the design on the back of the cards.</extracomment>
        <translation>이름이 “{name}”인 테마, 바닥, 뒷면이 없어 기본값을 표시합니다.</translation>
    </message>
    <message>
        <source>The folder {file} can&apos;t be read.</source>
        <translation>{file} 폴더를 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a colour theme. So are &quot;Dark&quot; and &quot;Light&quot;.</extracomment>
        <translation>클래식</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>어둡게</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>밝게</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>고대비, 어둡게</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>고대비, 밝게</translation>
    </message>
    <message>
        <source>The theme {file} has the file name of another theme. Rename it.</source>
        <translation>{file} 테마는 다른 테마와 파일 이름이 같습니다. 이름을 바꾸세요.</translation>
    </message>
    <message>
        <source>The theme {file} is based on {value}, which is not one of these: {choices}.</source>
        <extracomment>{value} is the name of another theme, and {choices} a list of such names.</extracomment>
        <translation>{file} 테마가 바탕으로 삼은 {value} 테마는 다음 중에 없습니다: {choices}.</translation>
    </message>
    <message>
        <source>The theme {file} can&apos;t be read.</source>
        <translation>{file} 테마를 읽을 수 없습니다.</translation>
    </message>
    <message>
        <source>The theme {file} is too large: the limit is {size} KB.</source>
        <translation>{file} 테마가 너무 큽니다. 최대 {size} KB입니다.</translation>
    </message>
    <message>
        <source>The theme {file} is not valid JSON at line {line}, column {column}.</source>
        <translation>{file} 테마는 {line}행 {column}열이 올바른 JSON이 아닙니다.</translation>
    </message>
    <message>
        <source>The theme {file} is not a JSON object.</source>
        <translation>{file} 테마는 JSON 객체가 아닙니다.</translation>
    </message>
    <message>
        <source>The theme {file} needs a newer version of Canfield: its format is {version}.</source>
        <translation>{file} 테마에는 더 새로운 버전의 캔필드가 필요합니다. 테마 형식은 {version}입니다.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, not a colour like &quot;#1d7049&quot;.</source>
        <extracomment>A key is here the name of an entry in a JSON file.</extracomment>
        <translation>{file} 테마의 {key} 항목에 지정된 {value} 값은 &quot;#1d7049&quot; 같은 색이 아닙니다.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>{file} 테마의 {key} 항목에 지정된 {value} 값은 종류가 맞지 않습니다.</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <extracomment>{near} is a known key that is spelled almost alike.</extracomment>
        <translation>{file} 테마에 알 수 없는 {key} 항목이 있습니다. 혹시 {near} 항목인가요?</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>{file} 테마에 알 수 없는 {key} 항목이 있습니다.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to Canfield</source>
        <translation>캔필드에 오신 것을 환영합니다</translation>
    </message>
    <message>
        <source>Solitaire in which every deal can be won.</source>
        <translation>모든 판을 이길 수 있는 솔리테어입니다.</translation>
    </message>
    <message>
        <source>Press Space, Enter or your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>원하는 항목에서 스페이스 키, Enter 키 또는 스위치를 누르세요.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>게임 배우기</translation>
    </message>
    <message>
        <source>Win a deal in about five minutes.</source>
        <translation>약 5분 만에 한 판을 이겨 봅니다.</translation>
    </message>
    <message>
        <source>Just play</source>
        <extracomment>A button: skip the lesson, and play.</extracomment>
        <translation>바로 시작</translation>
    </message>
    <message>
        <source>The lesson stays in the Help menu.</source>
        <translation>튜토리얼은 도움말 메뉴에서 언제든 볼 수 있습니다.</translation>
    </message>
    <message>
        <source>Read the game aloud</source>
        <translation>게임을 소리 내어 읽기</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>스위치 하나로 하기</translation>
    </message>
    <message>
        <source>Larger cards and text</source>
        <translation>카드와 글자 크게</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>고대비</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>언어</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Moves</source>
        <translation>이동 횟수</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>시간</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>Under a figure that has just become the player&apos;s record.</extracomment>
        <translation>신기록</translation>
    </message>
    <message>
        <source>Your fewest moves yet.</source>
        <translation>최소 이동 신기록입니다.</translation>
    </message>
    <message>
        <source>Your best time yet.</source>
        <translation>최단 시간 신기록입니다.</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>How many games have been won in a row.</extracomment>
        <translation>연승</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row.</source>
        <translation>
            <numerusform>%Ln연승.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>일일 도전 연승</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>The game&apos;s own voice is off.</source>
        <translation>내장 음성을 껐습니다.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is on.</source>
        <translation>내장 음성을 켰습니다.</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <extracomment>{size} is a percentage, such as &quot;120%&quot;.</extracomment>
        <translation>카드 크기 {size}.</translation>
    </message>
    <message>
        <source>The cards now show only their rank and suit, very large.</source>
        <translation>이제 카드의 숫자와 무늬만 아주 크게 표시합니다.</translation>
    </message>
    <message>
        <source>The magnifier is off.</source>
        <translation>돋보기를 껐습니다.</translation>
    </message>
    <message>
        <source>Magnified: {card}.</source>
        <extracomment>That card is now shown enlarged.</extracomment>
        <translation>확대: {card}.</translation>
    </message>
    <message>
        <source>The magnifier is on. Move the cursor to a card.</source>
        <translation>돋보기를 켰습니다. 커서를 카드로 옮기세요.</translation>
    </message>
    <message>
        <source>No move has been made yet.</source>
        <translation>아직 둔 수가 없습니다.</translation>
    </message>
    <message>
        <source>The seen cards of the next pass are shown on the table.</source>
        <translation>다음 바퀴에 나올 아는 카드를 테이블에 표시합니다.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>다음 바퀴를 숨겼습니다.</translation>
    </message>
    <message>
        <source>Full screen is on.</source>
        <translation>전체 화면을 켰습니다.</translation>
    </message>
    <message>
        <source>Full screen is off.</source>
        <translation>전체 화면을 껐습니다.</translation>
    </message>
    <message>
        <source>Press {key} for help.</source>
        <translation>도움말을 보려면 {key} 키를 누르세요.</translation>
    </message>
    <message>
        <source>Press any key, or click, to go on.</source>
        <translation>계속하려면 아무 키나 누르거나 클릭하세요.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>일시 정지</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>이길 수 있는 국면으로</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>이길 수 있는 판으로 바꾸기</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>A button: to go on with this game.</extracomment>
        <translation>계속하기</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>저장하지 않고 끝낼까요?</translation>
    </message>
    <message>
        <source>Canfield cannot save, so your latest moves and results would be lost.</source>
        <translation>저장할 수 없어 최근에 둔 수와 결과가 사라집니다.</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <extracomment>Said when Escape has closed a banner.</extracomment>
        <translation>메시지를 닫았습니다.</translation>
    </message>
    <message>
        <source>Canfield</source>
        <extracomment>The game&apos;s name. Transliterate it only if your language always does.</extracomment>
        <translation>캔필드</translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>What a screen reader calls the playing area.</extracomment>
        <translation>카드 테이블</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>도구 모음</translation>
    </message>
    <message>
        <source>{action} ({key})</source>
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.</extracomment>
        <translation>{action} ({key})</translation>
    </message>
</context>
</TS>
