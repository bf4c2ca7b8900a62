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
        <source>The translations are model-made: an AI wrote them, and native speakers have not checked them yet.</source>
        <translation>번역은 AI 모델이 만들었으며, 아직 원어민의 검토를 거치지 않았습니다.</translation>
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
        <source>Accessibility</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>접근성</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <extracomment>It is ticked while the game&apos;s built-in text to speech is on.</extracomment>
        <translation>소리 내어 읽기</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <extracomment>Lists the moves that the rules allow now.</extracomment>
        <translation>수 고르기…</translation>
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
        <source>Ask about the table</source>
        <extracomment>A submenu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>테이블 확인</translation>
    </message>
    <message>
        <source>The top cards</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>맨 위 카드</translation>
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
        <source>What can I do here?</source>
        <translation>여기서 할 수 있는 일</translation>
    </message>
    <message>
        <source>Where am I?</source>
        <translation>현재 위치</translation>
    </message>
    <message>
        <source>Foundations and base rank</source>
        <translation>완성 칸과 시작 숫자</translation>
    </message>
    <message>
        <source>The next pass through the stock</source>
        <extracomment>Tells which cards will come to the top the next time that the stock is gone through.</extracomment>
        <translation>덱의 다음 바퀴</translation>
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
        <source>Stock and waste</source>
        <translation>덱과 버린 더미</translation>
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
        <source>Why?</source>
        <extracomment>A button on a hint: shows why its move is right.</extracomment>
        <translation>왜요?</translation>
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
        <source>Back to where I could win</source>
        <translation>이길 수 있던 국면으로</translation>
    </message>
    <message>
        <source>Try that moment again</source>
        <extracomment>A button at the end of a lost game: its costliest mistake becomes a puzzle.</extracomment>
        <translation>그 장면 다시 도전</translation>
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
        <source>Next game</source>
        <extracomment>A button at the end of a game. It deals the next one at once.</extracomment>
        <translation>다음 게임</translation>
    </message>
    <message>
        <source>Easier deal</source>
        <extracomment>A button that is offered after several lost games.</extracomment>
        <translation>더 쉬운 판</translation>
    </message>
    <message>
        <source>Try Draw 3</source>
        <extracomment>A button that is offered after a win in Draw 1.</extracomment>
        <translation>3장 뽑기 도전</translation>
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
        <source>Share and back up</source>
        <extracomment>A submenu&apos;s title.</extracomment>
        <translation>공유 및 백업</translation>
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
        <source>Copy the deal number</source>
        <translation>판 번호 복사</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>결과 복사</translation>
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
        <source>Play the card at the cursor</source>
        <translation>커서의 카드 내기</translation>
    </message>
    <message>
        <source>Pick up cards</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>카드 집기</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>커서 이동</translation>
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
        <source>Show the next pass through the stock</source>
        <translation>덱의 다음 바퀴 표시</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translation>도구 모음 표시</translation>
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
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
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
        <source>Some runs could only move from one card to another of its rank.</source>
        <extracomment>Such moves gain nothing, and are too many to list.</extracomment>
        <translation>그 밖에 숫자가 같은 카드 사이를 오가기만 하는 수도 있습니다.</translation>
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
        <source>An empty column would take the reserve card too.</source>
        <comment>of {card}</comment>
        <translation>빈 열에도 예비 카드를 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>{card} needs any {rank} in a column, or {next} on its foundation.</source>
        <extracomment>The reserve&apos;s {card} could be built on that rank, or follow {next} to its foundation.</extracomment>
        <translation>{card}{card:v=를|c=을} 내려면 열에 아무 무늬의 {rank}, 또는 완성 칸에 {next}{next:v=가|c=이} 있어야 합니다.</translation>
    </message>
    <message>
        <source>{card} needs {one} in a column, or {next} on its foundation.</source>
        <extracomment>All three are cards. The reserve&apos;s {card} could be built on {one}, or follow {next}.</extracomment>
        <translation>{card}{card:v=를|c=을} 내려면 열에 {one}, 또는 완성 칸에 {next}{next:v=가|c=이} 있어야 합니다.</translation>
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
        <source>Still to come from the stock: {cards}.</source>
        <extracomment>The cards that the player saw on an earlier pass, in their order.</extracomment>
        <translation>덱에 남은 카드: {cards}.</translation>
    </message>
    <message>
        <source>The waste, from the top: {cards}.</source>
        <extracomment>Every card of the waste.</extracomment>
        <translation>버린 더미, 위에서부터: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} could go on any {rank}.</source>
        <extracomment>The whole column could move onto a card of this rank.</extracomment>
        <translation>{number}열은 아무 무늬의 {rank}{rank:v=가|c=이} 있으면 옮길 수 있습니다.</translation>
    </message>
    <message>
        <source>Column {number} could go on {card}.</source>
        <extracomment>The whole column could move onto this card.</extracomment>
        <translation>{number}열은 {card}{card:v=가|c=이} 있으면 옮길 수 있습니다.</translation>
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
        <source>It will replace your %Ln finished game(s), your unfinished games and your settings.</source>
        <translation>
            <numerusform>지금의 끝난 게임 %Ln개와 하던 게임, 설정을 덮어씁니다.</numerusform>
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
        <source>The accessibility settings that you had on are still on.</source>
        <extracomment>Such as the voice, switch play, large cards and high contrast.</extracomment>
        <translation>켜 두었던 접근성 설정은 그대로 켜져 있습니다.</translation>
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
        <source>{card} to {pile}, no gain</source>
        <extracomment>Braille: the card moved to column {pile}, but only from one king to another, say.</extracomment>
        <translation>{card}&gt;{pile} 헛수</translation>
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
        <source>pass {number}/{count}</source>
        <extracomment>Braille: which pass through the stock this is. Keep it short.</extracomment>
        <translation>{number}/{count}바퀴</translation>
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
        <extracomment>As in mid-sentence. Other forms may follow, as docs/developers/translating.md explains: &quot;дама пик|acc=даму пик|gender=f&quot;.</extracomment>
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
        <source>There is no need to go back: this game can still be won.</source>
        <translation>돌아갈 필요가 없습니다. 아직 이길 수 있습니다.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The coach is still searching for an answer.</extracomment>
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
        <source>The coach found no win from here, but there may be one.</source>
        <translation>코치가 여기서 이기는 길을 찾지 못했지만, 있을 수도 있습니다.</translation>
    </message>
    <message>
        <source>You can play on, or take a new deal that can be won.</source>
        <translation>계속하거나, 이길 수 있는 새 판을 받을 수 있습니다.</translation>
    </message>
    <message>
        <source>Press {pause} to pause, {right} for one move, {up} for faster, {down} for slower.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>{pause} 키로 일시 정지하고, {right} 키로 한 수씩 진행합니다. {up} 키를 누르면 빨라지고, {down} 키를 누르면 느려집니다.</translation>
    </message>
    <message>
        <source>Press anything else to stop.</source>
        <translation>그 밖의 키를 누르면 멈춥니다.</translation>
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
        <source>The coach could not tell whether the position in this file can be won.</source>
        <translation>이 파일의 국면을 이길 수 있는지 코치가 알아내지 못했습니다.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this deal can be won.</source>
        <translation>이 판을 이길 수 있는지 코치가 알아내지 못했습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to where you can still win.</source>
        <translation>
            <numerusform>%Ln수를 물렀습니다. 여기서는 이길 수 있습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>The moves that came next lost the game.</source>
        <extracomment>One key made several moves, and the game was lost by one of them.</extracomment>
        <translation>그다음에 둔 몇 수 때문에 이길 수 없게 되었습니다.</translation>
    </message>
    <message>
        <source>This leads to a win: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>이기는 수: {move}</translation>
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
    <message>
        <source>space</source>
        <extracomment>The character between two words, as the game&apos;s own voice names it.</extracomment>
        <translation>공백</translation>
    </message>
    <message>
        <source>Folder: {name}.</source>
        <extracomment>The game&apos;s own voice names the folder that a file dialog shows.</extracomment>
        <translation>폴더: {name}.</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that the obvious moves win.</extracomment>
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
        <source>{description}.</source>
        <extracomment>Makes a sentence of a level&apos;s description, such as &quot;Gentle: the obvious moves win&quot;.</extracomment>
        <translation>{description}.</translation>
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
        <source>Not played.</source>
        <extracomment>Of a day from before the player had the game.</extracomment>
        <translation>하지 않음.</translation>
    </message>
    <message>
        <source>Begun, and not finished yet.</source>
        <extracomment>Of a day whose deal waits where the player left it.</extracomment>
        <translation>시작했지만 아직 끝내지 않음.</translation>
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
        <source>Begun on the day, and won later with help.</source>
        <translation>당일 시작, 나중에 승리, 도움 받음.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later.</source>
        <translation>당일 시작, 나중에 승리.</translation>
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
        <source>Your first win of this deal is the one that counts, and is copied.</source>
        <translation>이 판은 첫 승리만 인정되므로 그 결과를 복사합니다.</translation>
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
        <source>Once the coach has made a move, the game counts as a loss.</source>
        <translation>코치가 한 수라도 두면 이 게임은 패배로 기록됩니다.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the coach play the solution.</extracomment>
        <translation>해답 보기</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>모든 파일 (*)</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>이 파일을 덮어쓸까요?</translation>
    </message>
    <message>
        <source>{file} already exists.</source>
        <translation>{file} 파일이 이미 있습니다.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>덮어쓰기</translation>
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
    <message>
        <source>Close it to go back.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened. This names no key, as a player may have none.</extracomment>
        <translation>닫으면 돌아갑니다.</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key.</extracomment>
        <translation>누를 키: {keys}.</translation>
    </message>
    <message>
        <source>Press {pick}, then {put}.</source>
        <extracomment>Two keys, which pick a card up and put it down.</extracomment>
        <translation>{pick} 키, {put} 키를 차례로 누르세요.</translation>
    </message>
    <message numerus="yes">
        <source>Press {pick}, then {more} %Ln time(s), then {put}.</source>
        <extracomment>Three keys. Each press of {more} takes one more card of the column.</extracomment>
        <translation>
            <numerusform>{pick} 키를 누르고, {more} 키를 %Ln번 누른 뒤, {put} 키를 누르세요.</numerusform>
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
        <source>{key} plays the card at the cursor.</source>
        <translation>{key} 키를 누르면 커서의 카드를 냅니다.</translation>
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
        <source>For column {number}, move the cursor there and press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>{number}열에 놓으려면 커서를 그리로 옮기고 {key} 키를 누르세요.</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>{number}열에 놓으려면 {key} 키를 누르세요.</translation>
    </message>
    <message>
        <source>To send the card up, move the cursor to a foundation and press {key}.</source>
        <translation>카드를 올리려면 커서를 완성 칸으로 옮기고 {key} 키를 누르세요.</translation>
    </message>
    <message>
        <source>{key} picks up one more card.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key} 키를 누르면 한 장 더 집습니다.</translation>
    </message>
    <message>
        <source>{key} lets go of one card.</source>
        <translation>{key} 키를 누르면 한 장 내려놓습니다.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key} 키로 집은 카드를 제자리에 놓습니다.</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The classic game of Canfield.</source>
        <translation>정통 캔필드입니다.</translation>
    </message>
    <message>
        <source>An easier game, one card at a time.</source>
        <translation>한 장씩 뽑는 더 쉬운 게임입니다.</translation>
    </message>
    <message>
        <source>Only whole columns move.</source>
        <translation>열은 통째로만 옮깁니다.</translation>
    </message>
    <message>
        <source>The reserve is face up, and you fill empty columns.</source>
        <translation>예비 더미가 모두 보이고, 빈 열은 직접 채웁니다.</translation>
    </message>
    <message>
        <source>Build in any suit, and go through the stock once.</source>
        <translation>무늬와 상관없이 쌓고, 덱은 한 바퀴만 돕니다.</translation>
    </message>
    <message>
        <source>Build in suit, and go through the stock three times.</source>
        <translation>같은 무늬로 쌓고, 덱은 세 바퀴 돕니다.</translation>
    </message>
    <message>
        <source>A column moves onto another only as a whole, though its top card can still go up. Once the reserve is gone, only the waste&apos;s card may fill an empty column. Each draw turns three cards.</source>
        <translation>열은 통째로만 다른 열로 옮길 수 있지만, 끝 카드는 올릴 수 있습니다. 예비 더미가 떨어지면 빈 열에는 버린 카드만 놓을 수 있습니다. 한 번에 세 장씩 뽑습니다.</translation>
    </message>
    <message>
        <source>The whole reserve is face up, though only its top card can be played. An empty column is not filled for you: any card that can move may go there. Each draw turns three cards.</source>
        <translation>예비 더미가 모두 앞면으로 놓이지만, 맨 위 카드만 낼 수 있습니다. 빈 열은 저절로 채워지지 않으며, 옮길 수 있는 카드는 무엇이든 놓을 수 있습니다. 한 번에 세 장씩 뽑습니다.</translation>
    </message>
    <message>
        <source>Columns go down whatever the suit or colour. Each draw turns one card, and you go through the stock only once. To reach a card in the waste again, you must play those on top of it.</source>
        <translation>열은 무늬나 색과 상관없이 내림차순으로 쌓습니다. 한 장씩 뽑고, 덱은 한 바퀴만 돕니다. 버린 더미에 묻힌 카드를 쓰려면 그 위의 카드를 먼저 내야 합니다.</translation>
    </message>
    <message>
        <source>The four 2s start on the foundations, and each column goes down in one suit. Each draw turns one card, and you go through the stock three times at most.</source>
        <translation>숫자 2 카드 네 장을 완성 칸에 놓고 시작하며, 열은 같은 무늬를 내림차순으로 쌓습니다. 한 장씩 뽑고, 덱은 세 바퀴까지 돕니다.</translation>
    </message>
    <message>
        <source>{game} is Canfield with these changes.</source>
        <extracomment>{game} is a name such as &quot;Rainbow&quot;. The differences follow.</extracomment>
        <translation>{game} 게임은 캔필드와 이런 점이 다릅니다.</translation>
    </message>
    <message>
        <source>You can go through the stock only once.</source>
        <translation>덱은 한 바퀴만 돌 수 있습니다.</translation>
    </message>
    <message>
        <source>That was your only pass through the stock.</source>
        <translation>덱을 다 돌았습니다. 다음 바퀴는 없습니다.</translation>
    </message>
    <message>
        <source>This is the last pass through the stock.</source>
        <translation>이번이 덱의 마지막 바퀴입니다.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>덱의 마지막 바퀴가 끝났습니다.</translation>
    </message>
    <message>
        <source>This is pass {number} of {count}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>{count}바퀴 중 {number}번째입니다.</translation>
    </message>
    <message>
        <source>That was pass {number} of {count}.</source>
        <translation>{count}바퀴 중 {number}번째가 끝났습니다.</translation>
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
        <source>Line {line}: “{text}” is not one of the games: {other}.</source>
        <extracomment>{other} is a list of the games&apos; English names, which a game file must use.</extracomment>
        <translation>{line}행: “{text}” 값은 다음 게임 중에 없습니다: {other}.</translation>
    </message>
    <message>
        <source>Line {line}: in “{text}” the draw must be {other}.</source>
        <extracomment>{text} is a game&apos;s English name, and {other} is 1 or 3.</extracomment>
        <translation>{line}행: “{text}” 게임에서는 {other}장씩 뽑아야 합니다.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a pass of this game, whose last pass is {other}.</source>
        <extracomment>A pass is one time through the stock. {other} is a number.</extracomment>
        <translation>{line}행: 이 게임은 {other}바퀴까지입니다. “{text}” 값은 쓸 수 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: this game does not count the passes through the stock.</source>
        <translation>{line}행: 이 게임은 덱을 몇 바퀴 돌았는지 세지 않습니다.</translation>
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
        <source>Line {line}: {text} is illegal, as columns go down one rank at a time.</source>
        <translation>{line}행: 열은 숫자를 하나씩 낮춰 쌓으므로 {text} 이동은 할 수 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in suit in this game.</source>
        <translation>{line}행: 이 게임의 열은 같은 무늬를 내림차순으로 쌓으므로 {text} 이동은 할 수 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the last pass through the stock is over.</source>
        <translation>{line}행: 덱의 마지막 바퀴가 끝났으므로 “{text}” 이동은 할 수 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only whole columns move in this game.</source>
        <translation>{line}행: 이 게임에서는 열을 통째로만 옮기므로 {text} 이동은 할 수 없습니다.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only the waste&apos;s card may fill an empty column.</source>
        <translation>{line}행: 빈 열에는 버린 카드만 놓을 수 있으므로 {text} 이동은 할 수 없습니다.</translation>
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
        <source>{card} fits column {number}.</source>
        <translation>{card}{card:v=는|c=은} {number}열에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {numbers}.</source>
        <translation>{card}{card:v=는|c=은} 완성 칸과 {numbers}열에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>{card} fits columns {numbers}.</source>
        <extracomment>{numbers} is such as &quot;1 and 3&quot;.</extracomment>
        <translation>{card}{card:v=는|c=은} {numbers}열에 놓을 수 있습니다.</translation>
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
        <source>It fits its foundation, and columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>완성 칸과 {numbers}열에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>It fits columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>{numbers}열에 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>{number}열에 놓을 수 있습니다.</translation>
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
        <source>The game is paused.</source>
        <translation>게임이 일시 정지되었습니다.</translation>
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
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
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
        <source>Cards up: {share}.</source>
        <extracomment>How many cards lie on the foundations. {share} is such as &quot;15 of 52&quot;.</extracomment>
        <translation>올린 카드: {share}.</translation>
    </message>
    <message>
        <source>The coach finished this game.</source>
        <translation>코치가 이 게임을 끝냈습니다.</translation>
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
        <source>{count} of {all}</source>
        <extracomment>A large figure, such as &quot;15 of 52&quot;. Keep it as short as can be.</extracomment>
        <translation>{all}장 중 {count}장</translation>
    </message>
    <message>
        <source>Your choices are: {choices}.</source>
        <extracomment>{choices} is a list of buttons, such as &quot;Next game (F2), Records (Ctrl+E)&quot;.</extracomment>
        <translation>고를 수 있는 항목: {choices}.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>진행 중인 게임을 닫습니다. 이 게임은 기록에 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It stays a loss in your records.</source>
        <translation>진행 중인 게임을 닫습니다. 기록에는 패배로 남습니다.</translation>
    </message>
    <message>
        <source>If you deal, your unfinished game of {mode} will count as a loss.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;. That game is not the one on the table.</extracomment>
        <translation>새로 카드를 돌리면 하던 {mode} 게임은 패배로 기록됩니다.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>진행 중인 게임을 그만두면 패배로 기록됩니다.</translation>
    </message>
    <message>
        <source>Each foundation already has its {rank}.</source>
        <extracomment>{rank} is such as &quot;2&quot;.</extracomment>
        <translation>완성 칸마다 {rank}{rank:v=가|c=이} 이미 놓여 있습니다.</translation>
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
        <source>Read with the Up and Down arrow keys. H goes to the next heading, and Shift+H to the one before.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>위아래 화살표 키로 읽으세요. H 키는 다음 제목으로, Shift+H 키는 이전 제목으로 갑니다.</translation>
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
        <source>Playing with a gamepad</source>
        <translation>게임패드로 하기</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>단축키: {menu}</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>Throughout the help, write a menu entry, a button or a page just as you translate it there: &quot;New game&quot;, &quot;Continue&quot;, &quot;Hearing&quot;, &quot;Moving&quot;, and those in quotation marks.</extracomment>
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
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>예를 들어 시작 숫자가 7이면 완성 칸은 7, 8, 9, 10, 잭, 퀸, 킹, 에이스, 2, 3, 4, 5, 6 차례로 쌓습니다.</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>열은 색을 번갈아 내림차순으로 쌓으며, 에이스 위에는 킹을 놓습니다. 열의 어느 카드든 그 위의 카드와 함께 옮길 수 있습니다.</translation>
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
        <source>What the game does by itself</source>
        <translation>자동으로 되는 일</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in one suit, with the ace following the king. A card on a foundation stays there.</source>
        <translation>완성 칸에 처음 놓인 카드가 시작 숫자를 정합니다. 모든 완성 칸은 그 숫자부터 같은 무늬를 오름차순으로 쌓으며, 킹 다음은 에이스입니다. 완성 칸의 카드는 다시 내릴 수 없습니다.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, you can fill it from the waste or from another column.</source>
        <translation>열이 비면 예비 더미의 맨 위 카드가 바로 들어옵니다. 예비 더미가 떨어진 뒤에는 버린 더미나 다른 열의 카드로 채울 수 있습니다.</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its foundation if it fits there, or else to a column. Click the stock to draw.</source>
        <translation>카드를 끌어다 놓거나, 카드를 클릭한 다음 놓을 곳을 클릭하세요. 두 번 클릭하면 완성 칸에 놓을 수 있을 때는 완성 칸으로, 아니면 열로 갑니다. 덱을 클릭하면 카드를 뽑습니다.</translation>
    </message>
    <message>
        <source>A right click on a card sends it up to its foundation. A right click on the bare table sends up every card that can go.</source>
        <translation>카드를 오른쪽 클릭하면 완성 칸으로 올립니다. 테이블의 빈 곳을 오른쪽 클릭하면 올릴 수 있는 카드를 모두 올립니다.</translation>
    </message>
    <message>
        <source>On the keyboard, each column, the reserve and the waste has a key that plays it. To choose the place yourself, first pick the pile up, and then press a column&apos;s key. From a column, as many cards move as will fit. All the keys are listed at the end of this help.</source>
        <translation>키보드에는 각 열과 예비 더미, 버린 더미마다 카드를 내는 키가 있습니다. 놓을 곳을 직접 고르려면 먼저 카드를 집은 다음 열의 키를 누르세요. 열에서는 놓을 수 있는 만큼 함께 옮겨집니다. 모든 키는 이 도움말 끝에 나와 있습니다.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick cards up or put them down where it is.</source>
        <translation>화살표 키로 커서를 옮겨, 그 자리에서 카드를 집거나 놓을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Undo takes moves back, right to the start if you like. Straight after a restart, it returns you to where you were.</source>
        <translation>실행 취소로는 맨 처음까지 수를 무를 수 있습니다. “처음부터” 바로 뒤에 쓰면 그 전 국면으로 돌아갑니다.</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when every card that could be built on it is already up. Cards of the base rank go straight up.</source>
        <translation>자동 올리기는 더 필요 없는 카드, 즉 그 위에 쌓을 카드가 모두 올라간 카드를 올립니다. 시작 숫자의 카드는 바로 올라갑니다.</translation>
    </message>
    <message>
        <source>In games that draw three cards, auto-play leaves the waste alone, because taking a card from it changes which cards you can reach later. A waste card that fits its foundation gets a small mark, and the choice is yours.</source>
        <translation>세 장씩 뽑는 게임에서는 자동 올리기가 버린 더미를 건드리지 않습니다. 거기서 카드를 빼면 나중에 쓸 수 있는 카드가 달라지기 때문입니다. 완성 칸에 놓을 수 있는 버린 카드에는 작은 표시가 붙으니, 올릴지는 직접 정하세요.</translation>
    </message>
    <message>
        <source>Auto-finish makes the last moves for you, once the reserve has one card at most, and drawing and sending cards up are enough to win.</source>
        <translation>예비 카드가 한 장 이하이고 뽑고 올리기만 해도 이길 수 있으면, 자동 완성이 남은 수를 대신 둡니다.</translation>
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
        <source>Leave a card in its column while a reserve card could go on it, even if it fits its foundation.</source>
        <translation>예비 카드를 놓을 자리가 될 만한 카드는 올릴 수 있더라도 열에 남겨 두세요.</translation>
    </message>
    <message>
        <source>In Draw 3, each card that you take from the waste changes which cards come to the top the next time through the stock. To reach a buried card, take one that comes before it.</source>
        <translation>3장 뽑기에서는 버린 더미에서 한 장을 뺄 때마다 다음 바퀴에 맨 위로 오는 카드가 달라집니다. 묻힌 카드를 쓰려면 그보다 먼저 나오는 카드를 빼세요.</translation>
    </message>
    <message>
        <source>A hint shows a move that leads to a win, so you can win by following the hints. To see the plan behind one, choose “Why?” or press the hint&apos;s key again. If the coach finds no win, it says so.</source>
        <translation>힌트는 승리로 이어지는 수를 보여 주므로, 힌트만 따라 해도 이길 수 있습니다. 그 수의 계획을 보려면 “왜요?”를 고르거나 힌트 키를 한 번 더 누르세요. 이기는 길을 찾지 못하면 코치가 그렇다고 알려 줍니다.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” at any time. If you cannot, the coach offers to take you back to where you could. A win after any of this counts as a win with help, and cannot set your best time or fewest moves.</source>
        <translation>“아직 이길 수 있나요?”는 언제든 고를 수 있습니다. 이길 수 없다면 코치가 이길 수 있던 국면으로 돌아가자고 제안합니다. 이런 기능을 쓴 뒤의 승리는 도움 받은 승리가 되며, 최단 시간과 최소 이동 기록에 들어가지 않습니다.</translation>
    </message>
    <message>
        <source>“Review this game” shows which moves were mistakes, what was only luck, and where a game was lost. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>“이 게임 복기”는 어느 수가 실수였고 무엇이 운이었는지, 어디서 졌는지 보여 줍니다. 한 수씩 살펴보고, 어느 국면에서든 연습으로 이어 둘 수 있습니다. 진행 중인 게임을 복기하면 도움을 받은 것으로 칩니다.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. Once it has made a move, the game counts as a loss.</source>
        <translation>코치는 해답 전체를 보여 줄 수도 있습니다. 코치가 한 수라도 두면 그 게임은 패배로 기록됩니다.</translation>
    </message>
    <message>
        <source>“Puzzles” in the Coach menu gives you short problems to solve. Some come from your own mistakes. Your game waits meanwhile.</source>
        <translation>코치 메뉴의 “퍼즐”에서는 짧은 문제를 풀 수 있습니다. 내 실수에서 나온 문제도 있습니다. 그동안 하던 게임은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>난이도</translation>
    </message>
    <message>
        <source>Canfield&apos;s relatives</source>
        <extracomment>A heading: the card games that are like Canfield, not the man&apos;s family.</extracomment>
        <translation>캔필드와 닮은 게임</translation>
    </message>
    <message>
        <source>New game also offers four games that are like Canfield, each with its own records. Their deals can be won too.</source>
        <translation>새 게임에서는 캔필드와 닮은 네 가지 게임도 고를 수 있으며, 기록은 각각 따로 남습니다. 이 게임들의 판도 이길 수 있습니다.</translation>
    </message>
    <message>
        <source>A game counts from your first move. If you deal a new game of the same kind before it is over, it counts as a loss. Restarting is not a loss: the same game and its clock go on.</source>
        <translation>게임은 첫 수부터 기록에 들어갑니다. 끝나기 전에 같은 종류의 새 게임을 시작하면 패배로 기록됩니다. “처음부터”는 패배가 아니며, 같은 게임과 시간이 이어집니다.</translation>
    </message>
    <message>
        <source>If you turn to another kind of game, or to a daily deal, your unfinished game waits for you. To go back to it, choose its kind in New game, and then Continue.</source>
        <translation>다른 종류의 게임이나 일일 도전으로 넘어가도 하던 게임은 남아 있습니다. 돌아가려면 새 게임에서 그 종류를 고른 다음 “이어 하기”를 고르세요.</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone. Begin it on the day, and winning it extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>오늘의 도전은 모두에게 같은 판입니다. 그날 시작해서 이기면 일일 도전 연승이 이어집니다. 지난 날의 판은 달력에서 할 수 있습니다.</translation>
    </message>
    <message>
        <source>“Share and back up” in the Game menu can save your records, games and settings as one file, and restore them.</source>
        <translation>게임 메뉴의 “공유 및 백업”에서 기록, 게임, 설정을 파일 하나로 저장하고 복원할 수 있습니다.</translation>
    </message>
    <message>
        <source>With a screen reader, each move is answered by one message that tells all that it did. In the Accessibility menu, “Ask about the table” describes the cards without moving the cursor, and “Change the keys” lets you choose your own keys.</source>
        <translation>스크린 리더를 쓰면 한 수마다 일어난 일을 메시지 하나로 모두 알려 줍니다. 접근성 메뉴의 “테이블 확인”은 커서를 옮기지 않고 카드를 설명하며, “단축키 변경”에서는 원하는 키를 정할 수 있습니다.</translation>
    </message>
    <message>
        <source>Without a screen reader, choose “Speak aloud” in the same menu. The game&apos;s own voice then reads the messages, the menus, the other windows and this help. For a braille display, the Hearing page of the settings has short messages.</source>
        <translation>스크린 리더가 없으면 같은 메뉴에서 “소리 내어 읽기”를 고르세요. 내장 음성이 메시지와 메뉴, 다른 창, 이 도움말을 읽어 줍니다. 점자 디스플레이용 짧은 메시지는 설정의 “듣기” 페이지에 있습니다.</translation>
    </message>
    <message>
        <source>The keys work from the toolbar and the buttons too. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>키는 도구 모음과 버튼에서도 작동합니다. 열 다음에서 Tab 키를 누르면 테이블을 벗어나고, Esc 키를 누르면 테이블로 돌아오거나 테이블의 메시지를 닫습니다.</translation>
    </message>
    <message>
        <source>A switch is a single large button. Turn switch play on in the welcome window, or on the Moving page of the settings. With one switch, the choices are offered in turn and a press takes one. With two, one goes to the next choice and the other takes it.</source>
        <translation>스위치는 큰 버튼 하나입니다. 스위치 조작은 시작 화면이나 설정의 “조작” 페이지에서 켜세요. 스위치가 하나면 항목이 차례로 나오고, 누르면 선택됩니다. 둘이면 하나는 다음 항목으로 가고 다른 하나는 선택합니다.</translation>
    </message>
    <message>
        <source>The moves come first, then a hint, undo and more choices. The switches also work every menu and window, the lesson and the review.</source>
        <translation>둘 수 있는 수가 먼저 나오고, 힌트, 실행 취소, 그 밖의 항목이 이어집니다. 모든 메뉴와 창, 튜토리얼, 복기도 스위치로 조작할 수 있습니다.</translation>
    </message>
    <message>
        <source>Deal: one shuffle of the cards. Each has a number, so that it can be played again.</source>
        <translation>판: 카드를 한 번 섞은 결과. 판마다 번호가 있어 다시 할 수 있습니다.</translation>
    </message>
    <message>
        <source>Rank: a card&apos;s number or picture, such as 7 or queen.</source>
        <translation>숫자: 7이나 퀸처럼 카드에 적힌 수나 그림.</translation>
    </message>
    <message>
        <source>Cursor: the mark that the arrow keys move from pile to pile.</source>
        <translation>커서: 화살표 키로 더미 사이를 옮겨 다니는 표시.</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that Canfield picks for you can be won.</source>
        <translation>카드 52장을 모두 완성 칸 네 곳으로 옮기세요. 캔필드가 골라 주는 판은 모두 이길 수 있습니다.</translation>
    </message>
    <message>
        <source>The top card of the reserve or of the waste can go up to a foundation, or wait in a column. When no card fits, draw from the stock.</source>
        <translation>예비 더미와 버린 더미의 맨 위 카드는 완성 칸에 올리거나 열에 놓아둘 수 있습니다. 놓을 카드가 없으면 덱에서 뽑으세요.</translation>
    </message>
    <message>
        <source>Drag a card to move it, and click the stock to draw. For a five-minute lesson, choose “Learn to play” in the Help menu.</source>
        <translation>카드는 끌어서 옮기고, 덱은 클릭해서 뽑습니다. 5분짜리 튜토리얼을 하려면 도움말 메뉴에서 “게임 배우기”를 고르세요.</translation>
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
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>시작 숫자의 카드를 묻어 두지 마세요. 그 카드를 올려야 그 무늬를 쌓기 시작할 수 있습니다.</translation>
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
        <source>Records</source>
        <translation>기록</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>한 수마다 저장되므로 언제든 끝내고 나중에 이어 할 수 있습니다. 파일에서 연 게임은 기록되지 않습니다.</translation>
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
        <source>Playing with switches</source>
        <translation>스위치로 게임하기</translation>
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
        <source>Pass: one trip through the whole stock.</source>
        <translation>바퀴: 덱을 처음부터 끝까지 한 번 뽑는 것.</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>예비 더미: 맨 위 카드만 앞면이 보이는 13장짜리 더미.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>덱: 카드를 뽑는, 엎어 놓은 더미.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>버린 더미: 뽑은 카드를 앞면이 보이게 놓는 더미. 맨 위 카드만 낼 수 있습니다.</translation>
    </message>
    <message>
        <source>New game has three levels.</source>
        <translation>새 게임에는 세 가지 난이도가 있습니다.</translation>
    </message>
    <message>
        <source>If you choose “Grows with you”, you move up a level when you have won three of your last five games without help. For the easiest start, choose it with Draw 1.</source>
        <translation>“실력에 맞춰”를 고르면, 최근 다섯 게임 중 세 게임을 도움 없이 이겼을 때 난이도가 올라갑니다. 가장 쉽게 시작하려면 1장 뽑기와 함께 고르세요.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>그러면 예비 카드가 한 장 나옵니다.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>예비 더미의 {card}{card:v=를|c=을} 놓을 자리가 생깁니다.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}, then send up the {under}.</source>
        <extracomment>To send a card up is to move it to its foundation. {source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>{source}열의 {card}{card:v=를|c=을} {target}열로 옮긴 다음 {under}{under:v=를|c=을} 올리세요.</translation>
    </message>
    <message>
        <source>Draw until you can move the {card} to column {target}.</source>
        <extracomment>The player is to draw until that card is on top of the waste, and then move it.</extracomment>
        <translation>{card}{card:v=가|c=이} 나올 때까지 뽑아서 {target}열로 옮기세요.</translation>
    </message>
    <message>
        <source>Draw until you can send the {card} up.</source>
        <translation>{card}{card:v=가|c=이} 나올 때까지 뽑아서 올리세요.</translation>
    </message>
    <message>
        <source>Move the {card} from the reserve to column {target}.</source>
        <translation>예비 더미의 {card}{card:v=를|c=을} {target}열로 옮기세요.</translation>
    </message>
    <message>
        <source>Send the {card} up from the reserve.</source>
        <translation>예비 더미의 {card}{card:v=를|c=을} 올리세요.</translation>
    </message>
    <message>
        <source>Move the {card} from the waste to column {target}.</source>
        <translation>버린 더미의 {card}{card:v=를|c=을} {target}열로 옮기세요.</translation>
    </message>
    <message>
        <source>Send the {card} up from the waste.</source>
        <translation>버린 더미의 {card}{card:v=를|c=을} 올리세요.</translation>
    </message>
    <message>
        <source>Send the {card} up from column {source}.</source>
        <translation>{source}열의 {card}{card:v=를|c=을} 올리세요.</translation>
    </message>
    <message>
        <source>Move all of column {source} onto column {target}.</source>
        <translation>{source}열을 통째로 {target}열로 옮기세요.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}.</source>
        <extracomment>Any cards that lie on {card} go with it.</extracomment>
        <translation>{source}열의 {card}{card:v=를|c=을} {target}열로 옮기세요.</translation>
    </message>
    <message>
        <source>Draw until you reach the {card}.</source>
        <translation>{card}{card:v=가|c=이} 나올 때까지 뽑으세요.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <extracomment>Always three times or more.</extracomment>
        <translation>
            <numerusform>%Ln번 뽑으세요.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw twice.</source>
        <translation>두 번 뽑으세요.</translation>
    </message>
    <message>
        <source>Draw once.</source>
        <translation>한 번 뽑으세요.</translation>
    </message>
    <message>
        <source>That uncovers the next reserve card.</source>
        <extracomment>The reason for a move, as are all that begin with &quot;That&quot;.</extracomment>
        <translation>그러면 다음 예비 카드가 나옵니다.</translation>
    </message>
    <message>
        <source>That clears the reserve.</source>
        <translation>그러면 예비 더미가 다 비워집니다.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>그러면 열이 하나 빕니다.</translation>
    </message>
    <message>
        <source>That starts a foundation.</source>
        <translation>그러면 새 완성 칸이 시작됩니다.</translation>
    </message>
    <message>
        <source>Every card that builds on it is already up.</source>
        <extracomment>&quot;It&quot; is the card that goes to its foundation, and so is no loss to the columns.</extracomment>
        <translation>그 위에 쌓을 카드는 모두 올라갔습니다.</translation>
    </message>
    <message>
        <source>That makes a place for the {card}.</source>
        <translation>{card}{card:v=를|c=을} 놓을 자리가 생깁니다.</translation>
    </message>
    <message>
        <source>That builds down towards the reserve&apos;s {card}.</source>
        <extracomment>More cards will be built on that column, and then {card}.</extracomment>
        <translation>예비 더미의 {card}{card:v=를|c=을} 놓을 자리를 만들어 가는 수입니다.</translation>
    </message>
    <message>
        <source>That builds towards the {card} in column {number}.</source>
        <extracomment>{card} heads column {number}, and will move onto the column that is being built.</extracomment>
        <translation>{number}열의 {card}{card:v=를|c=을} 놓을 자리를 만들어 가는 수입니다.</translation>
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
        <source>That makes the {card} reachable next time round.</source>
        <extracomment>Draws will bring it to the top of the waste, the next time through the stock.</extracomment>
        <translation>그러면 다음 바퀴에 {card}{card:v=가|c=이} 맨 위로 옵니다.</translation>
    </message>
    <message>
        <source>It then goes up by itself.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. Auto-play sends it up as soon as it is drawn.</extracomment>
        <translation>그 카드는 저절로 올라갑니다.</translation>
    </message>
    <message>
        <source>Moving it to column {target} would lose the game.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. The hint gives that card another move.</extracomment>
        <translation>{target}열로 옮기면 집니다.</translation>
    </message>
    <message>
        <source>Sending it up would lose the game.</source>
        <comment>of {card}</comment>
        <translation>그 카드를 올리면 집니다.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {target} would lose.</source>
        <extracomment>&quot;Lose&quot; is &quot;lose the game&quot;.</extracomment>
        <translation>{card}{card:v=를|c=을} {target}열로 옮기면 집니다.</translation>
    </message>
    <message>
        <source>Sending the {card} up would lose the game.</source>
        <translation>{card}{card:v=를|c=을} 올리면 집니다.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <extracomment>A new card is one that the player has not seen yet.</extracomment>
        <translation>그러면 놓을 수 있는 새 카드가 나옵니다.</translation>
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
    <message>
        <source>Up arrow</source>
        <extracomment>The name of a key, as in &quot;Press Up arrow.&quot; So are the other three.</extracomment>
        <translation>위쪽 화살표</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>아래쪽 화살표</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>왼쪽 화살표</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>오른쪽 화살표</translation>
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
        <source>“{action}” now has no key.</source>
        <translation>이제 “{action}”에는 키가 없습니다.</translation>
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
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 15: The base rank.&quot;</extracomment>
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
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.
----------
{button} is the text of a button, such as &quot;Start&quot;.</extracomment>
        <translation>{button}: {key} 키를 누르세요.</translation>
    </message>
    <message>
        <source>One switch goes to the next choice, and the other takes it.</source>
        <translation>스위치 하나는 다음 항목으로 가고, 다른 하나는 선택합니다.</translation>
    </message>
    <message>
        <source>Nothing was left to decide, so the ending played itself.</source>
        <translation>더 정할 것이 없어서 마무리는 저절로 진행되었습니다.</translation>
    </message>
    <message>
        <source>Your own game waits where you left it.</source>
        <translation>하던 게임은 그대로 남아 있습니다.</translation>
    </message>
    <message>
        <source>Next comes a real deal, and an easy one. It is Draw 1: the stock turns one card at a time, so you can reach them all.</source>
        <translation>다음은 쉬운 실전 판입니다. 덱에서 한 장씩 뽑는 1장 뽑기라서 모든 카드를 쓸 수 있습니다.</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>하던 게임으로</translation>
    </message>
    <message>
        <source>{left} and {right} move a cursor over the piles, and the {ask} key tells what you can do there.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>{left} 키와 {right} 키로 더미 사이에서 커서를 옮기고, {ask} 키로 그 자리에서 할 수 있는 일을 듣습니다.</translation>
    </message>
    <message>
        <source>Press {hint} for the hint. To play it, press {play}.</source>
        <extracomment>Each placeholder is a key, or a gamepad&apos;s button.</extracomment>
        <translation>힌트를 보려면 {hint} 키를, 힌트대로 두려면 {play} 키를 누르세요.</translation>
    </message>
    <message>
        <source>To draw until a card fits, press {key}.</source>
        <translation>놓을 카드가 나올 때까지 뽑으려면 {key} 키를 누르세요.</translation>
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
        <source>Move the cursor to it with {left} and {right}, then press {play_cursor}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button. &quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>{left} 키와 {right} 키로 커서를 그 카드로 옮기고 {play_cursor} 키를 누르세요.</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>{piles} 키로 각 더미의 카드를 냅니다. {draw} 키로 뽑습니다. {ask} 키로 맨 위 카드들을, {hint} 키로 힌트를 듣습니다.</translation>
    </message>
    <message>
        <source>{piles} plays the card at the cursor. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button.</extracomment>
        <translation>{piles} 키로 커서의 카드를 냅니다. {draw} 키로 뽑습니다. {ask} 키로 맨 위 카드를, {hint} 키로 힌트를 듣습니다.</translation>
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
        <source>Choose “Can I still win?” in the toolbar or the Coach menu.</source>
        <translation>도구 모음이나 코치 메뉴에서 “아직 이길 수 있나요?”를 고르세요.</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>힌트와 실행 취소는 도구 모음에 있습니다.</translation>
    </message>
    <message>
        <source>Keep tapping the stock, even when it is empty.</source>
        <translation>덱이 비어도 계속 탭하세요.</translation>
    </message>
    <message>
        <source>Keep clicking the stock, even when it is empty.</source>
        <translation>덱이 비어도 계속 클릭하세요.</translation>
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
        <source>The base rank</source>
        <translation>시작 숫자</translation>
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
        <source>Changing your mind</source>
        <translation>수 무르기</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns.</source>
        <translation>카드 52장을 모두 완성 칸 네 곳으로 옮기면 이깁니다. 카드는 13장짜리 예비 더미와 덱에서 나오며, 덱에서 뽑은 카드는 버린 더미에 놓입니다. 도중에 네 개의 열에 놓아둘 수도 있습니다.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank: 7 in this deal. Every foundation starts with a 7, then takes that suit&apos;s 8, and so on.</source>
        <translation>완성 칸에 처음 놓인 카드가 시작 숫자를 정합니다. 이번 판은 7입니다. 모든 완성 칸은 7부터 시작해 같은 무늬의 8, 9 순으로 쌓습니다.</translation>
    </message>
    <message>
        <source>A card that cannot go up to a foundation yet can wait in a column, on a card one rank higher: red on black, or black on red.</source>
        <translation>아직 올릴 수 없는 카드는 열에서 숫자가 하나 큰 카드 위에 놓아둘 수 있습니다. 검정 위에는 빨강, 빨강 위에는 검정입니다.</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste.</source>
        <translation>엎어 놓은 덱에서 세 장씩 뽑으면 버린 더미에 놓입니다.</translation>
    </message>
    <message>
        <source>Move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>다이아 퀸을 2열의 스페이드 킹 위로 옮기세요.</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. You can take back any move.</source>
        <translation>그것도 되지만, 그 자리에는 예비 더미의 하트 퀸도 놓을 수 있었습니다. 어떤 수든 무를 수 있습니다.</translation>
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
        <source>Move the jack of clubs onto the queen of hearts.</source>
        <translation>클로버 잭을 하트 퀸 위로 옮기세요.</translation>
    </message>
    <message>
        <source>When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>다음 수가 보이지 않을 때는 힌트가 승리로 이어지는 수를 보여 줍니다.</translation>
    </message>
    <message>
        <source>Ask for a hint, and make its move.</source>
        <translation>힌트를 보고 그대로 두세요.</translation>
    </message>
    <message>
        <source>Turning the waste over</source>
        <extracomment>The waste is turned face down, and becomes the stock again.</extracomment>
        <translation>버린 더미 되돌리기</translation>
    </message>
    <message>
        <source>When the stock is empty, one more draw turns the waste over, as often as you like. You took a card out, so other cards will come to the top.</source>
        <translation>덱이 비었을 때 한 번 더 뽑으면 버린 더미가 덱으로 돌아가며, 횟수 제한은 없습니다. 한 장을 뺐으니 이번에는 다른 카드가 맨 위로 옵니다.</translation>
    </message>
    <message>
        <source>Go through the stock and round again, until the 7 of diamonds shows.</source>
        <translation>덱을 끝까지 뽑고, 다음 바퀴에서 다이아 7이 나올 때까지 계속 뽑으세요.</translation>
    </message>
    <message>
        <source>Going up by itself</source>
        <extracomment>A step&apos;s title: a card goes to its foundation by auto-play.</extracomment>
        <translation>저절로 올라가는 카드</translation>
    </message>
    <message>
        <source>A card that the columns cannot need goes up by itself, as both black 7s did. The rest of the reserve waits only for the last 7.</source>
        <translation>열에 필요 없는 카드는 검은 7 두 장처럼 저절로 올라갑니다. 남은 예비 카드는 마지막 7만 기다리고 있습니다.</translation>
    </message>
    <message>
        <source>Move the 7 of diamonds to the empty foundation.</source>
        <translation>다이아 7을 빈 완성 칸으로 옮기세요.</translation>
    </message>
    <message>
        <source>An empty column</source>
        <translation>빈 열</translation>
    </message>
    <message>
        <source>The reserve is used up, so an empty column now stays empty until you fill it. Any card from the waste may go there.</source>
        <translation>예비 더미가 떨어졌으니 빈 열은 직접 채울 때까지 비어 있습니다. 버린 카드는 무엇이든 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>Move the 3 of hearts from the waste into column 3.</source>
        <translation>버린 더미의 하트 3을 3열로 옮기세요.</translation>
    </message>
    <message>
        <source>Asking the coach</source>
        <translation>코치에게 묻기</translation>
    </message>
    <message>
        <source>A wrong move can lose a deal. The coach can tell you if that has happened, and take you back to where you could win.</source>
        <translation>한 수만 잘못 두어도 질 수 있습니다. 코치는 그런 일이 있었는지 알려 주고, 이길 수 있던 국면으로 되돌려 줍니다.</translation>
    </message>
    <message>
        <source>Ask whether you can still win.</source>
        <translation>아직 이길 수 있는지 물어보세요.</translation>
    </message>
    <message>
        <source>The ending</source>
        <extracomment>A step&apos;s title: the last moves of a game.</extracomment>
        <translation>마무리</translation>
    </message>
    <message>
        <source>Once drawing and sending cards up are enough to win, the ending plays itself.</source>
        <translation>뽑고 올리기만 해도 이길 수 있게 되면 마무리는 저절로 진행됩니다.</translation>
    </message>
    <message>
        <source>Your turn: play what fits, and draw when nothing does. Four moves can win.</source>
        <translation>이제 직접 해 보세요. 놓을 수 있는 카드는 내고, 없으면 뽑으세요. 네 수 만에 이길 수 있습니다.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>힌트</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>쓸 만한 수가 더 없습니다. 어느 게임에서나 생기는 일입니다. 몇 수 실행 취소하거나 다시 도전하세요.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time.</extracomment>
        <translation>3장 뽑기</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>The name of the mode in which the stock turns one card at a time.</extracomment>
        <translation>1장 뽑기</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>The name of a game: Canfield by stricter rules.</extracomment>
        <translation>스트릭트</translation>
    </message>
    <message>
        <source>Superior</source>
        <extracomment>The name of a game, also known as Superior Canfield.</extracomment>
        <translation>슈피리어</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>The name of a game, in which the colours mix.</extracomment>
        <translation>레인보우</translation>
    </message>
    <message>
        <source>Storehouse</source>
        <extracomment>The name of a game, after its reserve.</extracomment>
        <translation>스토어하우스</translation>
    </message>
    <message>
        <source>One pass</source>
        <extracomment>A label: the stock is gone through only once.</extracomment>
        <translation>한 바퀴만</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <extracomment>A label. A pass is one time through the stock.</extracomment>
        <translation>{count}바퀴 중 {number}번째</translation>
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
        <extracomment>The player has drawn round the stock, or to its end, looking for a card to play.</extracomment>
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
    <message>
        <source>That only moves it from one {rank} to another.</source>
        <extracomment>Said after a move that gains nothing: the cards lay on one king, and now lie on another.</extracomment>
        <translation>{rank} 위에서 다른 {rank} 위로 옮길 뿐입니다.</translation>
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
    <message numerus="yes">
        <source>%Ln draw(s) found nothing, but there is a move on the table.</source>
        <extracomment>The player has drawn round the stock, and found no card to play there.</extracomment>
        <translation>
            <numerusform>%Ln번 뽑아도 놓을 카드가 없지만, 테이블에 둘 수 있는 수가 있습니다.</numerusform>
        </translation>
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
    <message>
        <source>{card} back from column {number}.</source>
        <extracomment>The card was drawn and built on that column, and both have been undone.</extracomment>
        <translation>{card}{card:v=가|c=이} {number}열에서 돌아왔습니다.</translation>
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
        <source>Grows with you: gentle, then fair, then hard</source>
        <extracomment>A level that rises as the player wins. The three words are the other levels&apos; names.</extracomment>
        <translation>실력에 맞춰: 쉬움, 보통, 어려움 순</translation>
    </message>
    <message>
        <source>Any deal that can be won</source>
        <extracomment>In the list of levels: a deal of whatever difficulty.</extracomment>
        <translation>이길 수 있는 아무 판</translation>
    </message>
    <message>
        <source>Gentle: the obvious moves win</source>
        <extracomment>A level of difficulty. Making the first obvious move each time wins such a deal.</extracomment>
        <translation>쉬움: 보이는 대로 두면 승리</translation>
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
        <source>Continue</source>
        <extracomment>A button: to go on with the unfinished game of the kind that is chosen.</extracomment>
        <translation>이어 하기</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>오늘의 도전</translation>
    </message>
    <message>
        <source>{game}: {line}</source>
        <extracomment>A game&apos;s name and what sets it apart, as a screen reader says them.</extracomment>
        <translation>{game}: {line}</translation>
    </message>
    <message>
        <source>Leave the number empty to get a deal that can be won.</source>
        <translation>번호를 비워 두면 이길 수 있는 판이 나옵니다.</translation>
    </message>
    <message>
        <source>Choose Continue to go back to your unfinished game.</source>
        <extracomment>&quot;Continue&quot; is the button of that name.</extracomment>
        <translation>하던 게임으로 돌아가려면 “이어 하기”를 고르세요.</translation>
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
        <source>The restore of a backup was interrupted, and has now been finished.</source>
        <translation>중단되었던 백업 복원을 마쳤습니다.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, so nothing has changed.</source>
        <translation>백업 복원이 중단되어 아무것도 바뀌지 않았습니다.</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>설정 파일의 다음 단축키나 동작은 알 수 없어 제외했습니다: {names}.</translation>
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
    <name>Pad</name>
    <message>
        <source>Done</source>
        <extracomment>A button: the player has finished typing with a gamepad.</extracomment>
        <translation>완료</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>The keys of a keyboard on the screen.</extracomment>
        <translation>문자</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The character between two words.</extracomment>
        <translation>공백</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <extracomment>A joystick&apos;s button, in place of a key, as in &quot;Press Button 3.&quot;</extracomment>
        <translation>버튼 {number}</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <extracomment>In place of a key, as in &quot;Press D-pad up&quot;. The D-pad is a gamepad&apos;s cross of arrows.</extracomment>
        <translation>방향 패드 위쪽</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>방향 패드 아래쪽</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>방향 패드 왼쪽</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>방향 패드 오른쪽</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>The shape on a button of a PlayStation&apos;s gamepad. So are Circle, Square and Triangle.</extracomment>
        <translation>엑스</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>동그라미</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>네모</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>세모</translation>
    </message>
    <message>
        <source>Plug a gamepad or a joystick in at any time. The D-pad or the left stick moves the cursor, and {start} opens the menus.</source>
        <extracomment>In these paragraphs, each placeholder is the name of a gamepad&apos;s button.</extracomment>
        <translation>게임패드나 조이스틱은 언제든 연결할 수 있습니다. 방향 패드나 왼쪽 스틱으로 커서를 옮기고, {start} 버튼으로 메뉴를 엽니다.</translation>
    </message>
    <message>
        <source>While you hold cards, {east} puts them back. While a hint shows, {north} plays it. To get from the cards to the buttons on the screen, press {down}, or {west} in a review.</source>
        <translation>집은 카드는 {east} 버튼으로 제자리에 놓습니다. 힌트가 보일 때는 {north} 버튼으로 힌트대로 둡니다. 카드에서 화면의 버튼으로 가려면 {down} 버튼을, 복기 중에는 {west} 버튼을 누르세요.</translation>
    </message>
    <message>
        <source>In a menu or a window, {south} chooses and {east} goes back. {left_shoulder} and {right_shoulder} turn the pages, and {left_trigger} and {right_trigger} take you out of a long list. Where you can type, {south} opens a keyboard on the screen.</source>
        <translation>메뉴나 창에서는 {south} 버튼으로 선택하고 {east} 버튼으로 돌아갑니다. {left_shoulder}, {right_shoulder} 버튼으로 페이지를 넘기고, {left_trigger}, {right_trigger} 버튼으로 긴 목록에서 빠져나옵니다. 입력란에서는 {south} 버튼으로 화면 키보드를 엽니다.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s), {which}</source>
        <extracomment>{which} is such as &quot;Pass 2 of 3&quot;.</extracomment>
        <translation>
            <numerusform>덱, %Ln장, {which}</numerusform>
        </translation>
    </message>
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
    <message>
        <source>{card}, card {number} of the reserve</source>
        <extracomment>A card of a reserve that lies face up. Its top card is number 1.</extracomment>
        <translation>{card}, 예비 더미의 {number}번째 카드</translation>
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
        <source>Stock, empty, no more draws</source>
        <translation>덱, 비어 있음, 더 뽑을 수 없음</translation>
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
장 번 개 바퀴 가지 게임 시간 수: 1=한, 2=두, 3=세, 4=네, 5=다섯, 6=여섯, 7=일곱, 8=여덟, 9=아홉, 10=열, 11=열한, 12=열두, 13=열세, 14=열네, 15=열다섯, 16=열여섯, 17=열일곱, 18=열여덟, 19=열아홉, 20=스무, 21=스물한, 22=스물두, 23=스물세, 24=스물네, 25=스물다섯, 26=스물여섯, 27=스물일곱, 28=스물여덟, 29=스물아홉, 30=서른, 31=서른한, 32=서른두, 33=서른세, 34=서른네, 35=서른다섯, 36=서른여섯, 37=서른일곱, 38=서른여덟, 39=서른아홉, 40=마흔, 41=마흔한, 42=마흔두, 43=마흔세, 44=마흔네, 45=마흔다섯, 46=마흔여섯, 47=마흔일곱, 48=마흔여덟, 49=마흔아홉, 50=쉰, 51=쉰한, 52=쉰두, 53=쉰세, 54=쉰네, 55=쉰다섯, 56=쉰여섯, 57=쉰일곱, 58=쉰여덟, 59=쉰아홉, 60=예순, 61=예순한, 62=예순두, 63=예순세, 64=예순네, 65=예순다섯, 66=예순여섯, 67=예순일곱, 68=예순여덟, 69=예순아홉, 70=일흔, 71=일흔한, 72=일흔두, 73=일흔세, 74=일흔네, 75=일흔다섯, 76=일흔여섯, 77=일흔일곱, 78=일흔여덟, 79=일흔아홉, 80=여든, 81=여든한, 82=여든두, 83=여든세, 84=여든네, 85=여든다섯, 86=여든여섯, 87=여든일곱, 88=여든여덟, 89=여든아홉, 90=아흔, 91=아흔한, 92=아흔두, 93=아흔세, 94=아흔네, 95=아흔다섯, 96=아흔여섯, 97=아흔일곱, 98=아흔여덟, 99=아흔아홉</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>여덟=여덜
%=퍼센트
.2초=점 이초
.5초=점 오초</translation>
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
        <translation>퍼즐</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: to pass on to the next puzzle.</extracomment>
        <translation>건너뛰기</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: to leave the puzzles.</extracomment>
        <translation>나가기</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>다시 도전</translation>
    </message>
    <message>
        <source>Play Draw 3</source>
        <translation>3장 뽑기 하기</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>다음 퍼즐</translation>
    </message>
    <message>
        <source>Press {key} to hear which cards you will draw.</source>
        <translation>앞으로 뽑을 카드를 들으려면 {key} 키를 누르세요.</translation>
    </message>
    <message>
        <source>A moment from one of your games</source>
        <translation>내 게임의 한 장면</translation>
    </message>
    <message>
        <source>Puzzle {number} (solved so far: {count})</source>
        <extracomment>{count} is how many puzzles the player has solved at the first try.</extracomment>
        <translation>퍼즐 {number} (지금까지 {count}개 해결)</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>This and the next three are titles, without a full stop.</extracomment>
        <translation>정답</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>그 수가 아닙니다</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>더 좋은 수 찾기</translation>
    </message>
    <message>
        <source>Free the reserve card</source>
        <translation>예비 카드 빼내기</translation>
    </message>
    <message>
        <source>The coach finds no fault with that move.</source>
        <translation>코치가 보기에 문제없는 수입니다.</translation>
    </message>
    <message>
        <source>Well done, the {card} is free.</source>
        <translation>잘했습니다. {card}{card:v=를|c=을} 빼냈습니다.</translation>
    </message>
    <message>
        <source>That move clearly lowers your chance of winning.</source>
        <translation>그 수는 이길 확률을 뚜렷이 낮춥니다.</translation>
    </message>
    <message>
        <source>Now the {card} can never leave the reserve.</source>
        <translation>이제 {card}{card:v=는|c=은} 예비 더미에서 나올 수 없습니다.</translation>
    </message>
    <message>
        <source>That is the right idea. Keep going.</source>
        <translation>바로 그겁니다. 계속하세요.</translation>
    </message>
    <message>
        <source>Try this: {move}</source>
        <extracomment>{move} is a whole sentence, such as &quot;Draw.&quot;</extracomment>
        <translation>이렇게 해 보세요: {move}</translation>
    </message>
    <message>
        <source>You played this: {move} There is a better move.</source>
        <extracomment>{move} is a whole sentence, such as &quot;2 of diamonds to column 3.&quot;</extracomment>
        <translation>내가 둔 수: {move} 더 좋은 수가 있습니다.</translation>
    </message>
    <message>
        <source>Get the {card} out of the reserve. Take care, as the obvious move loses.</source>
        <translation>{card}{card:v=를|c=을} 예비 더미에서 빼내세요. 뻔한 수를 두면 지게 되니 조심하세요.</translation>
    </message>
    <message>
        <source>Draw 3 turns three cards at once, and only the top one can be played. Taking a card changes which ones come to the top the next time through the stock.</source>
        <translation>3장 뽑기는 한 번에 세 장을 뽑고, 맨 위 카드만 낼 수 있습니다. 한 장을 빼면 다음 바퀴에 맨 위로 오는 카드가 달라집니다.</translation>
    </message>
    <message>
        <source>Before you send a card up, ask what you could still build on it.</source>
        <translation>카드를 올리기 전에, 그 위에 쌓을 카드가 남았는지 생각해 보세요.</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit the same place. Ask which of them does more for you.</source>
        <translation>숫자와 색이 같은 두 카드는 같은 자리에 놓을 수 있습니다. 어느 쪽이 더 이로운지 생각해 보세요.</translation>
    </message>
    <message>
        <source>Part of a column can move to another, to uncover a card that you need.</source>
        <translation>열의 일부를 다른 열로 옮기면 그 밑의 필요한 카드를 꺼낼 수 있습니다.</translation>
    </message>
    <message>
        <source>You need not play a waste card just because it fits. It can be in the way.</source>
        <translation>버린 카드를 놓을 수 있다고 해서 꼭 내야 하는 것은 아닙니다. 오히려 방해가 되기도 합니다.</translation>
    </message>
    <message>
        <source>When you take a card from the waste, other cards come to the top the next time through the stock.</source>
        <translation>버린 더미에서 카드를 빼면 다음 바퀴에는 다른 카드가 맨 위로 옵니다.</translation>
    </message>
    <message>
        <source>A waste card that you draw past may not come to the top again.</source>
        <translation>버린 더미에서 그냥 지나친 카드는 다시 맨 위로 오지 않을 수도 있습니다.</translation>
    </message>
    <message>
        <source>Before you play the reserve card, make room for the one under it.</source>
        <translation>예비 카드를 내기 전에 그 밑의 카드를 놓을 자리를 마련하세요.</translation>
    </message>
    <message>
        <source>If a move can wait, look through the stock before you make it.</source>
        <translation>급하지 않은 수라면 덱을 먼저 훑어본 뒤에 두세요.</translation>
    </message>
    <message>
        <source>Look at every move before you choose one.</source>
        <translation>모든 수를 살펴본 뒤에 고르세요.</translation>
    </message>
    <message>
        <source>Next pass through the stock</source>
        <extracomment>A heading over cards in groups of three. A pass is one time through the stock.</extracomment>
        <translation>덱의 다음 바퀴</translation>
    </message>
    <message>
        <source>The rest of this pass</source>
        <translation>이번 바퀴의 나머지</translation>
    </message>
    <message>
        <source>an unseen card</source>
        <extracomment>It stands for a card&apos;s name, and takes the same forms.</extracomment>
        <translation>못 본 카드|gender=v</translation>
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
        <source>Counts for a streak</source>
        <extracomment>Of a daily deal that was begun on its own date, and won.</extracomment>
        <translation>연승에 포함</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>Of a daily deal that waits where the player left it.</extracomment>
        <translation>하던 중</translation>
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
        <extracomment>A column heading: how many cards a draw turns, 3 or 1.</extracomment>
        <translation>뽑는 장수</translation>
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
        <source>Game</source>
        <extracomment>Before a list of the games, such as &quot;Draw 3&quot; and &quot;Rainbow&quot;.
----------
A column heading: Canfield, or the name of a relative such as Rainbow.</extracomment>
        <translation>게임</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>A page: what the player&apos;s mistakes cost, over time.</extracomment>
        <translation>실수</translation>
    </message>
    <message>
        <source>Export all your games</source>
        <translation>모든 게임 내보내기</translation>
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
        <source>Points lost per game</source>
        <extracomment>A column heading: percentage points of the chance to win that mistakes cost.</extracomment>
        <translation>게임당 잃은 포인트</translation>
    </message>
    <message>
        <source>The cost of your mistakes over time</source>
        <translation>실수로 인한 손실의 변화</translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start}부터 {end}까지</translation>
    </message>
    <message>
        <source>Practise it with puzzles</source>
        <extracomment>A button that opens puzzles for the player&apos;s commonest kind of mistake.</extracomment>
        <translation>퍼즐로 연습하기</translation>
    </message>
    <message>
        <source>Going by your recent mistakes, this is the skill to practise: {skill}.</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>최근 실수로 볼 때 연습할 점: {skill}.</translation>
    </message>
    <message>
        <source>There are too few games for a chart. It appears once you have finished {count}.</source>
        <extracomment>{count} is a number of games.</extracomment>
        <translation>게임이 적어 차트를 그릴 수 없습니다. {count}게임을 끝내면 나타납니다.</translation>
    </message>
    <message numerus="yes">
        <source>In your latest games, mistakes cut your chance of winning by %Ln percentage point(s) per game. At the start of this chart, the figure was {then}.</source>
        <extracomment>{then} is a number of percentage points too.</extracomment>
        <translation>
            <numerusform>최근에는 실수 때문에 이길 확률이 게임당 %Ln퍼센트포인트 낮아졌습니다. 차트가 시작될 때는 {then}퍼센트포인트였습니다.</numerusform>
        </translation>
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
        <source>The rules of this game do not let you go through the stock again.</source>
        <translation>이 게임의 규칙으로는 덱을 더 돌 수 없습니다.</translation>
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
        <source>{card} can&apos;t go there: only whole columns move in this game.</source>
        <translation>{card}{card:v=는|c=은} 거기에 놓을 수 없습니다. 이 게임에서는 열을 통째로만 옮깁니다.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: an empty column takes only the waste&apos;s card.</source>
        <translation>{card}{card:v=는|c=은} 거기에 놓을 수 없습니다. 빈 열에는 버린 카드만 놓을 수 있습니다.</translation>
    </message>
    <message>
        <source>{card} is covered: only the reserve&apos;s top card plays.</source>
        <translation>{card}{card:v=는|c=은} 덮여 있습니다. 예비 더미는 맨 위 카드만 낼 수 있습니다.</translation>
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
        <source>{card} can&apos;t go on column {number}: it needs {next}.</source>
        <extracomment>&quot;It&quot; is the column. {next} is a card.</extracomment>
        <translation>{card}{card:v=는|c=은} {number}열에 놓을 수 없습니다. {next}{next:v=가|c=이} 필요합니다.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs any {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card}{card:v=는|c=은} {number}열에 놓을 수 없습니다. 무늬와 상관없이 {rank}{rank:v=가|c=이} 필요합니다.</translation>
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
        <source>The coach found no earlier point from which this game can be won.</source>
        <translation>코치가 앞선 국면 중에서 이길 수 있는 곳을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>The coach could not be started, so there is no answer.</source>
        <translation>코치를 시작할 수 없어 답할 수 없습니다.</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>여기서 이기는 길을 찾지 못해 보여 드릴 해답이 없습니다.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>지금은 할 수 없습니다.</translation>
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
        <source>Chance to win</source>
        <extracomment>The line of a chart: the estimated chance to win.</extracomment>
        <translation>이길 확률</translation>
    </message>
    <message>
        <source>Moves played</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>둔 수</translation>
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
        <source>Continue your practice</source>
        <extracomment>A button: back to a practice game that was left for the review.</extracomment>
        <translation>연습 이어 하기</translation>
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
        <source>Close the review?</source>
        <translation>복기를 닫을까요?</translation>
    </message>
    <message>
        <source>Your practice is not finished, and closing the review ends it.</source>
        <translation>연습이 아직 끝나지 않았습니다. 복기를 닫으면 연습도 끝납니다.</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>복기 닫기</translation>
    </message>
    <message>
        <source>There is no other turning point that way.</source>
        <extracomment>The player asked for the previous or the next mistake, stroke of luck or the like.</extracomment>
        <translation>그쪽에는 승부처가 더 없습니다.</translation>
    </message>
    <message>
        <source>The review has no mistake to explain here.</source>
        <translation>여기에는 설명할 실수가 없습니다.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>게임을 분석하는 중…</translation>
    </message>
    <message>
        <source>You made no clear mistake, and the cards fell kindly.</source>
        <extracomment>&quot;The cards fell&quot; is about the luck of the cards that turned up, here and below.</extracomment>
        <translation>뚜렷한 실수가 없었고, 운도 좋았습니다.</translation>
    </message>
    <message>
        <source>You made no clear mistake, and your luck was average.</source>
        <translation>뚜렷한 실수가 없었고, 운은 보통이었습니다.</translation>
    </message>
    <message>
        <source>You made no clear mistake, but the cards fell badly.</source>
        <translation>뚜렷한 실수는 없었지만, 운이 나빴습니다.</translation>
    </message>
    <message>
        <source>You played well, and the cards fell kindly.</source>
        <translation>잘 두었고, 운도 좋았습니다.</translation>
    </message>
    <message>
        <source>You played well, and your luck was average.</source>
        <translation>잘 두었고, 운은 보통이었습니다.</translation>
    </message>
    <message>
        <source>You played well, but the cards fell badly.</source>
        <translation>잘 두었지만, 운이 나빴습니다.</translation>
    </message>
    <message>
        <source>The cards fell kindly, but you gave chances away.</source>
        <extracomment>To give chances away is to lower one&apos;s chance to win by weak moves.</extracomment>
        <translation>운은 좋았지만, 기회를 놓쳤습니다.</translation>
    </message>
    <message>
        <source>Your luck was average, but you gave chances away.</source>
        <translation>운은 보통이었지만, 기회를 놓쳤습니다.</translation>
    </message>
    <message>
        <source>You gave chances away, and the cards fell badly too.</source>
        <translation>기회를 놓쳤고, 운도 나빴습니다.</translation>
    </message>
    <message>
        <source>How this game went depends on whether auto-play was on.</source>
        <translation>이 게임의 평가는 자동 올리기가 켜져 있었는지에 따라 달라집니다.</translation>
    </message>
    <message>
        <source>Your only clear mistake was move {number}.</source>
        <translation>뚜렷한 실수는 {number}번째 수뿐입니다.</translation>
    </message>
    <message>
        <source>Your costliest mistake was move {number}.</source>
        <translation>가장 큰 실수는 {number}번째 수입니다.</translation>
    </message>
    <message>
        <source>With auto-play on, this game could never be won.</source>
        <translation>자동 올리기를 켠 채로는 처음부터 이길 수 없는 게임이었습니다.</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>처음부터 이길 수 없는 게임이었습니다.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this game could ever be won.</source>
        <translation>애초에 이길 수 있는 게임이었는지 코치가 알아내지 못했습니다.</translation>
    </message>
    <message>
        <source>After move {lost}, not even a player who knew every card could win.</source>
        <extracomment>{won} and {lost} are the numbers of moves, here and below.</extracomment>
        <translation>{lost}번째 수 뒤에는 모든 카드를 알아도 이길 수 없었습니다.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, nobody could.</source>
        <translation>{won}번째 수 전에는 모든 카드를 알면 이길 수 있었습니다. 그 뒤에는 누구도 이길 수 없었습니다.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, the coach found no win.</source>
        <translation>{won}번째 수 전에는 모든 카드를 알면 이길 수 있었습니다. 그 뒤로는 코치가 이기는 길을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After move {lost}, nobody could.</source>
        <translation>{won}번째 수 전에는 모든 카드를 알면 이길 수 있었습니다. {lost}번째 수 뒤에는 누구도 이길 수 없었습니다.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, that move was not a clear mistake.</source>
        <extracomment>&quot;That move&quot; is the one after which the game could not be won.</extracomment>
        <translation>그때까지 본 카드로 판단하면, 그 수는 뚜렷한 실수가 아니었습니다.</translation>
    </message>
    <message>
        <source>Mistakes are judged only by the cards you had seen.</source>
        <translation>실수는 그때까지 본 카드만으로 판단합니다.</translation>
    </message>
    <message>
        <source>The coach tried many ways in which the hidden cards could lie, and drawing first did clearly better.</source>
        <translation>코치가 가려진 카드의 배치를 여러 가지로 시험해 보니, 먼저 뽑는 쪽이 뚜렷이 나았습니다.</translation>
    </message>
    <message>
        <source>It is not known whether auto-play was on in this game, so the review says only what is true either way.</source>
        <translation>이 게임에서 자동 올리기가 켜져 있었는지 알 수 없어, 어느 쪽이든 맞는 내용만 알려 줍니다.</translation>
    </message>
    <message>
        <source>The chart assumes that auto-play was on.</source>
        <translation>차트는 자동 올리기가 켜져 있었다고 가정합니다.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play on, as it is set now.</source>
        <translation>이 파일은 지금 설정대로 자동 올리기를 켠 것으로 보고 판정합니다.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play off, as it is set now.</source>
        <translation>이 파일은 지금 설정대로 자동 올리기를 끈 것으로 보고 판정합니다.</translation>
    </message>
    <message>
        <source>Don&apos;t send a card up too soon</source>
        <extracomment>This and the next eight are titles, each a piece of advice. &quot;Up&quot; is to a foundation.</extracomment>
        <translation>서둘러 올리지 않기</translation>
    </message>
    <message>
        <source>Choose between similar cards</source>
        <extracomment>Two cards of one rank and colour, which fit the same place.</extracomment>
        <translation>비슷한 카드 중에서 고르기</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>열 나누기</translation>
    </message>
    <message>
        <source>Leave a card in the waste</source>
        <translation>버린 더미에 남겨 두기</translation>
    </message>
    <message>
        <source>Bring other cards to the top</source>
        <extracomment>Taking a card from the waste changes which cards later draws bring to its top.</extracomment>
        <translation>맨 위로 오는 카드 바꾸기</translation>
    </message>
    <message>
        <source>Play before you draw again</source>
        <translation>다시 뽑기 전에 내기</translation>
    </message>
    <message>
        <source>Prepare for the next reserve card</source>
        <translation>다음 예비 카드에 대비하기</translation>
    </message>
    <message>
        <source>Look through the stock first</source>
        <translation>덱 먼저 훑어보기</translation>
    </message>
    <message>
        <source>Compare your moves</source>
        <translation>여러 수 비교하기</translation>
    </message>
    <message>
        <source>Move {number}: {skill}</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>{number}번째 수: {skill}</translation>
    </message>
    <message numerus="yes">
        <source>It cut your chance by about %Ln percentage point(s), or more.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning.</extracomment>
        <translation>
            <numerusform>이길 확률이 약 %Ln퍼센트포인트 이상 낮아졌습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cut your chance from about {before} to {after}.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning. The placeholders are percentages.</extracomment>
        <translation>이길 확률이 약 {before}에서 {after}로 낮아졌습니다.</translation>
    </message>
    <message>
        <source>Chance: from about {before} to {after}.</source>
        <extracomment>Under the title of a mistake. The placeholders are the estimated chances to win.</extracomment>
        <translation>확률: 약 {before}에서 {after}로.</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better, after drawing: {better}</source>
        <extracomment>{played} and {better} are whole sentences, each naming a move, here and in the next.</extracomment>
        <translation>{number}번째 수는 실수였습니다: {played} 뽑은 뒤의 더 좋은 수: {better}</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better: {better}</source>
        <translation>{number}번째 수는 실수였습니다: {played} 더 좋은 수: {better}</translation>
    </message>
    <message>
        <source>Your chance went from about {before} to {after}.</source>
        <extracomment>The placeholders are percentages.</extracomment>
        <translation>이길 확률이 약 {before}에서 {after}로 바뀌었습니다.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, your chance to win was about {share}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>그때까지 본 카드로 판단하면, 이길 확률은 {share} 정도였습니다.</translation>
    </message>
    <message numerus="yes">
        <source>{share} with %Ln card(s)</source>
        <extracomment>An item of a list: the chance to win while the reserve had that many cards.</extracomment>
        <translation>
            <numerusform>%Ln장일 때 {share}</numerusform>
        </translation>
    </message>
    <message>
        <source>Your estimated chance to win, as the reserve got smaller: {list}.</source>
        <extracomment>{list} has items such as &quot;50% with 13 cards&quot;.</extracomment>
        <translation>예비 더미가 줄어드는 동안 추정한 이길 확률: {list}.</translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the turning points, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The turning points are mistakes, strokes of luck and the like.</extracomment>
        <translation>{left} 키와 {right} 키로 한 수씩, {up} 키와 {down} 키로 승부처 사이를 이동하고, {enter} 키로 거기서 이어 둡니다.</translation>
    </message>
    <message>
        <source>Press {key} to find out why.</source>
        <extracomment>Why a move was a mistake.</extracomment>
        <translation>이유를 알려면 {key} 키를 누르세요.</translation>
    </message>
    <message>
        <source>Practice from move {number}</source>
        <extracomment>A title. &quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>{number}번째 수부터 연습</translation>
    </message>
    <message>
        <source>Your game and your records stay as they are.</source>
        <translation>내 게임과 기록은 그대로 남습니다.</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <extracomment>&quot;That&quot; is the move that has just been told.</extracomment>
        <translation>이 수는 실수였습니다.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>이동 %Ln회 만에 이겼습니다.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky: the cards drawn up to move {number} came in a good order.</source>
        <translation>행운: {number}번째 수까지 뽑은 카드의 순서가 좋았습니다.</translation>
    </message>
    <message>
        <source>Unlucky: the cards drawn up to move {number} came in a bad order.</source>
        <translation>불운: {number}번째 수까지 뽑은 카드의 순서가 나빴습니다.</translation>
    </message>
    <message>
        <source>Lucky: at move {number} the reserve turned up the {cards}.</source>
        <extracomment>{cards} is one card or a list, here and in the next.</extracomment>
        <translation>행운: {number}번째 수에 예비 더미에서 {cards}{cards:v=가|c=이} 나왔습니다.</translation>
    </message>
    <message>
        <source>Unlucky: at move {number} the reserve turned up the {cards}.</source>
        <translation>불운: {number}번째 수에 예비 더미에서 {cards}{cards:v=가|c=이} 나왔습니다.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>이 게임은 아직 이길 수 있습니다.</translation>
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
        <source>Mistake</source>
        <extracomment>The key to the marks in a chart, as is &quot;Luck&quot;.</extracomment>
        <translation>실수</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>운</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>A button: put the position that a sentence speaks of on the table.</extracomment>
        <translation>보기</translation>
    </message>
    <message>
        <source>Show the last position that could be won</source>
        <translation>이길 수 있던 마지막 국면 보기</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button beside a mistake.</extracomment>
        <translation>왜요?</translation>
    </message>
    <message>
        <source>Why was move {number} a mistake?</source>
        <translation>{number}번째 수는 왜 실수였나요?</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>Under the picture of a move, as are the next two. Keep each to about 20 letters.</extracomment>
        <translation>내가 둔 수</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>더 좋은 수</translation>
    </message>
    <message>
        <source>Better, after drawing</source>
        <translation>뽑은 뒤 더 좋은 수</translation>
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
        <source>Choose the colour of each suit</source>
        <translation>무늬별 색 고르기</translation>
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
        <source>General</source>
        <extracomment>A page of the settings: those that most players want.</extracomment>
        <translation>일반</translation>
    </message>
    <message>
        <source>Seeing</source>
        <extracomment>A page of the settings: how the table looks, and aids for low vision.</extracomment>
        <translation>보기</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the settings: speech and sound.</extracomment>
        <translation>듣기</translation>
    </message>
    <message>
        <source>Moving</source>
        <extracomment>A page of the settings: keys, mouse and switches, for hands that find them hard.</extracomment>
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
        <source>Card size</source>
        <translation>카드 크기</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>글자 크기</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>효과음 음량</translation>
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
        <source>A win then counts as a win with help.</source>
        <translation>이겨도 도움 받은 승리로 기록됩니다.</translation>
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
        <source>It goes to its foundation if it can, or else to a column. For any other move, use Choose a move in the Accessibility menu.</source>
        <extracomment>&quot;It&quot; is the card. &quot;Choose a move&quot; is the name of a menu entry.</extracomment>
        <translation>가능하면 완성 칸으로, 아니면 열로 갑니다. 다른 수는 접근성 메뉴의 “수 고르기”를 쓰세요.</translation>
    </message>
    <message>
        <source>Ignore repeated presses</source>
        <extracomment>For a player with a tremor. A slider sets the time in which a second press is ignored.</extracomment>
        <translation>반복 입력 무시</translation>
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
        <source>Time for each choice</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>항목당 시간</translation>
    </message>
    <message>
        <source>With two switches, the left mouse button goes to the next choice, and the right one takes it.</source>
        <translation>스위치가 둘이면 마우스 왼쪽 버튼은 다음 항목으로 가고, 오른쪽 버튼은 선택합니다.</translation>
    </message>
    <message>
        <source>{step} goes to the next choice, and {choose} takes it. With one switch, either key takes it.</source>
        <extracomment>Both placeholders are keys.</extracomment>
        <translation>{step} 키는 다음 항목으로 가고, {choose} 키는 선택합니다. 스위치가 하나면 어느 키든 선택합니다.</translation>
    </message>
    <message>
        <source>Every button of a joystick is a switch too.</source>
        <translation>조이스틱의 모든 버튼도 스위치가 됩니다.</translation>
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
        <source>A click or a touch anywhere is a switch</source>
        <translation>아무 곳이나 클릭하거나 터치하면 스위치로 작동</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>테마</translation>
    </message>
    <message>
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>덱 위치</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The game chooses, by the settings of the system.</extracomment>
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
        <source>Large-print cards</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>큰 글자 카드</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>움직임 줄이기</translation>
    </message>
    <message>
        <source>Speed of the cards</source>
        <translation>카드 속도</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>항상 A J Q K 글자 사용</translation>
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
        <source>Play sounds</source>
        <translation>효과음 재생</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>양쪽 귀에 같은 소리</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>소리 내어 읽기</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <translation>음성 음량</translation>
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
        <source>How messages reach a screen reader</source>
        <extracomment>A label before a list of the means.</extracomment>
        <translation>스크린 리더에 메시지를 전하는 방법</translation>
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
    <message>
        <source>{name}, percent</source>
        <extracomment>What a screen reader calls a slider, such as &quot;Card size, percent&quot;.</extracomment>
        <translation>{name}, 퍼센트</translation>
    </message>
    <message>
        <source>{name}, milliseconds</source>
        <translation>{name}, 밀리초</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>A time in seconds, as short as can be, such as &quot;1.5 s&quot;.</extracomment>
        <translation>{seconds}초</translation>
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
        <source>To keep this change, press a key or button that is not your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>이 변경을 유지하려면 스위치가 아닌 키나 버튼을 누르세요.</translation>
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
    <message>
        <source>Other moves from column {number}.</source>
        <extracomment>Offered to a switch: opens a list of two or more moves from that column.</extracomment>
        <translation>{number}열의 다른 수.</translation>
    </message>
    <message>
        <source>The choices have paused. Press your switch to go on.</source>
        <extracomment>A player with a switch is offered choices one by one. That has stopped, as none was taken.</extracomment>
        <translation>항목 넘기기가 멈췄습니다. 계속하려면 스위치를 누르세요.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Foundations</source>
        <translation>완성 칸</translation>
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
    <message>
        <source>Next in the reserve: {cards}.</source>
        <extracomment>The other cards of a reserve that lies face up, in the order in which they come free.</extracomment>
        <translation>예비 더미의 다음 카드: {cards}.</translation>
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
    <message>
        <source>The base rank is {rank}.</source>
        <translation>시작 숫자는 {rank}입니다.</translation>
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
    <name>Voice</name>
    <message>
        <source>The game&apos;s own voice needs Speech Dispatcher. On Debian or Ubuntu, install {packages}.</source>
        <extracomment>Speech Dispatcher is the name of a program.</extracomment>
        <translation>내장 음성에는 Speech Dispatcher가 필요합니다. Debian이나 Ubuntu에서는 {packages} 패키지를 설치하세요.</translation>
    </message>
    <message>
        <source>Speech Dispatcher does not answer. The game&apos;s own voice will come back when it does.</source>
        <translation>Speech Dispatcher가 응답하지 않습니다. 다시 응답하면 내장 음성도 돌아옵니다.</translation>
    </message>
    <message>
        <source>Speech Dispatcher has no synthesiser to speak with. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>Speech Dispatcher에 음성 합성기가 없습니다. Debian이나 Ubuntu에서는 {packages} 패키지를 설치하고 캔필드를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>This computer has no voice to speak with. Add one in its speech settings, and start Canfield again.</source>
        <translation>이 컴퓨터에는 쓸 수 있는 음성이 없습니다. 컴퓨터의 음성 설정에서 추가하고 캔필드를 다시 시작하세요.</translation>
    </message>
    <message>
        <source>To hear the game&apos;s own voice, connect speakers or headphones.</source>
        <translation>내장 음성을 들으려면 스피커나 헤드폰을 연결하세요.</translation>
    </message>
    <message>
        <source>This computer has no voice for the game&apos;s language. Add one and start Canfield again, or choose another language.</source>
        <extracomment>Name your own language in place of &quot;the game&apos;s language&quot;.</extracomment>
        <translation>이 컴퓨터에는 한국어 음성이 없습니다. 음성을 추가하고 캔필드를 다시 시작하거나, 다른 언어를 고르세요.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is back.</source>
        <extracomment>It had fallen silent, and can speak again.</extracomment>
        <translation>내장 음성이 돌아왔습니다.</translation>
    </message>
    <message>
        <source>To hear Canfield read aloud, press {key}.</source>
        <extracomment>The first thing that a new player hears. Keep it short. {key} is such as &quot;Ctrl+T&quot;.</extracomment>
        <translation>캔필드를 음성으로 들으려면 {key} 키를 누르세요.</translation>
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
        <source>Press your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>원하는 항목에서 스위치를 누르세요.</translation>
    </message>
    <message>
        <source>If you play with a switch, press your switch now.</source>
        <translation>스위치를 쓴다면 지금 스위치를 누르세요.</translation>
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
        <source>Speak aloud</source>
        <translation>소리 내어 읽기</translation>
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
    <message>
        <source>Press your switch now.</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>지금 스위치를 누르세요.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>취소</translation>
    </message>
    <message>
        <source>It can be any key, mouse button or joystick button.</source>
        <translation>키, 마우스 버튼, 조이스틱 버튼 중 무엇이든 됩니다.</translation>
    </message>
    <message>
        <source>Do you play with a switch?</source>
        <translation>스위치로 게임을 하나요?</translation>
    </message>
    <message>
        <source>No, I don&apos;t use a switch</source>
        <translation>아니요, 스위치를 쓰지 않습니다</translation>
    </message>
    <message>
        <source>Yes, that was my switch</source>
        <translation>예, 방금 누른 것이 스위치입니다</translation>
    </message>
    <message>
        <source>How long should each choice wait for you?</source>
        <extracomment>The game offers a switch its choices one after another, each for this long.</extracomment>
        <translation>항목마다 얼마나 기다릴까요?</translation>
    </message>
    <message>
        <source>Should the game be read aloud?</source>
        <translation>게임을 소리 내어 읽을까요?</translation>
    </message>
    <message>
        <source>Yes, read it aloud</source>
        <translation>예, 읽어 주세요</translation>
    </message>
    <message>
        <source>No, don&apos;t read it aloud</source>
        <translation>아니요, 읽지 마세요</translation>
    </message>
    <message>
        <source>Switch play is on.</source>
        <translation>스위치 조작을 켰습니다.</translation>
    </message>
    <message>
        <source>Press the same button when your answer comes.</source>
        <extracomment>The answers are marked one after another.</extracomment>
        <translation>원하는 답이 나오면 같은 버튼을 누르세요.</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Without that move:</source>
        <extracomment>Before a row of the cards that then come to the top of the waste.</extracomment>
        <translation>그 수를 안 두면:</translation>
    </message>
    <message>
        <source>With that move:</source>
        <translation>그 수를 두면:</translation>
    </message>
    <message>
        <source>From the reserve</source>
        <extracomment>Under the picture of a move, as are the next four. Keep each to about 20 letters.</extracomment>
        <translation>예비 더미에서</translation>
    </message>
    <message>
        <source>Frees a reserve card</source>
        <translation>예비 카드가 나옴</translation>
    </message>
    <message>
        <source>After drawing</source>
        <translation>뽑은 뒤</translation>
    </message>
    <message>
        <source>From the waste</source>
        <translation>버린 더미에서</translation>
    </message>
    <message>
        <source>From column {number}</source>
        <translation>{number}열에서</translation>
    </message>
    <message>
        <source>Here is the better plan.</source>
        <translation>더 좋은 계획은 이렇습니다.</translation>
    </message>
    <message>
        <source>Here is the plan.</source>
        <extracomment>The moves that follow are the coach&apos;s plan.</extracomment>
        <translation>계획은 이렇습니다.</translation>
    </message>
    <message>
        <source>The plan goes on with a card that you have not seen yet.</source>
        <translation>그다음에는 아직 못 본 카드를 씁니다.</translation>
    </message>
    <message>
        <source>The plan begins with a card that you have not seen yet.</source>
        <translation>계획은 아직 못 본 카드로 시작합니다.</translation>
    </message>
    <message>
        <source>Drawing loses the game.</source>
        <extracomment>In these nine, the move has not been made, or has been taken back.</extracomment>
        <translation>카드를 뽑으면 집니다.</translation>
    </message>
    <message>
        <source>The coach found no win after drawing.</source>
        <translation>카드를 뽑은 뒤에는 코치가 이기는 길을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Drawing is the weaker move.</source>
        <translation>카드를 뽑는 것은 더 불리한 수입니다.</translation>
    </message>
    <message>
        <source>Sending the {card} up loses the game.</source>
        <translation>{card}{card:v=를|c=을} 올리면 집니다.</translation>
    </message>
    <message>
        <source>The coach found no win after sending the {card} up.</source>
        <translation>{card}{card:v=를|c=을} 올린 뒤에는 코치가 이기는 길을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Sending the {card} up is the weaker move.</source>
        <translation>{card}{card:v=를|c=을} 올리는 것은 더 불리한 수입니다.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} loses the game.</source>
        <translation>{card}{card:v=를|c=을} {number}열로 옮기면 집니다.</translation>
    </message>
    <message>
        <source>The coach found no win after moving the {card} to column {number}.</source>
        <translation>{card}{card:v=를|c=을} {number}열로 옮긴 뒤에는 코치가 이기는 길을 찾지 못했습니다.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} is the weaker move.</source>
        <translation>{card}{card:v=를|c=을} {number}열로 옮기는 것은 더 불리한 수입니다.</translation>
    </message>
    <message>
        <source>Taking the {moved} from the waste brings the {card} to the top next time round.</source>
        <extracomment>&quot;Next time round&quot; is on the next pass through the stock. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>버린 더미에서 {moved}{moved:v=를|c=을} 빼면 다음 바퀴에 {card}{card:v=가|c=이} 맨 위로 옵니다.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: on a later pass through the stock, the {card} would not come to the top.</source>
        <extracomment>&quot;It&quot; is a move that has just been named, here and below: &quot;That move&quot; will do.</extracomment>
        <translation>그 수를 두면 나중 바퀴에 {card}{card:v=가|c=이} 맨 위로 오지 않아 코치의 계획이 틀어집니다.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: next time round, the {card} would not come to the top.</source>
        <translation>그 수를 두면 다음 바퀴에 {card}{card:v=가|c=이} 맨 위로 오지 않아 코치의 계획이 틀어집니다.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be out of reach.</source>
        <translation>그 수를 두면 {card}{card:v=를|c=을} 쓸 수 없어 이 계획이 틀어집니다.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would have no place.</source>
        <translation>그 수를 두면 {card}{card:v=를|c=을} 놓을 자리가 없어 이 계획이 틀어집니다.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be covered.</source>
        <translation>그 수를 두면 {card}{card:v=가|c=이} 덮여서 이 계획이 틀어집니다.</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>Some moves of a plan are left out before this one. {move} is a whole sentence.</extracomment>
        <translation>나중에: {move}</translation>
    </message>
    <message>
        <source>After drawing: {move}</source>
        <extracomment>A move of a plan, whose card comes from the stock. {move} is a whole sentence.</extracomment>
        <translation>뽑은 뒤: {move}</translation>
    </message>
    <message>
        <source>With that move, drawing brings {cards} to the top.</source>
        <extracomment>{cards} is one card or a list, here and in the next. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>그 수를 두고 뽑으면 {cards}{cards:v=가|c=이} 맨 위로 옵니다.</translation>
    </message>
    <message>
        <source>With that move, drawing no longer brings {cards} to the top.</source>
        <translation>그 수를 두면 뽑아도 {cards}{cards:v=가|c=이} 맨 위로 오지 않습니다.</translation>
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
    <message>
        <source>You move up a level.</source>
        <translation>난이도가 한 단계 올라갑니다.</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one, in Draw 1?</source>
        <translation>어려운 판이 이어졌습니다. 1장 뽑기로 더 쉬운 판을 해 볼까요?</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one?</source>
        <translation>어려운 판이 이어졌습니다. 더 쉬운 판을 해 볼까요?</translation>
    </message>
    <message>
        <source>Ready for Draw 3? One puzzle shows what changes.</source>
        <extracomment>&quot;Draw 3&quot; is the name of the game that turns three cards at a time.</extracomment>
        <translation>3장 뽑기에 도전해 볼까요? 퍼즐 하나로 차이를 알 수 있습니다.</translation>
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
        <source>The table now shows which cards come to the top on the next pass through the stock, if you have seen them.</source>
        <translation>다음 바퀴에 맨 위로 올 카드 중 이미 본 카드를 테이블에 표시합니다.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>다음 바퀴를 숨겼습니다.</translation>
    </message>
    <message>
        <source>The toolbar is shown.</source>
        <translation>도구 모음을 표시했습니다.</translation>
    </message>
    <message>
        <source>The toolbar is hidden. The View menu brings it back.</source>
        <translation>도구 모음을 숨겼습니다. 보기 메뉴에서 다시 표시할 수 있습니다.</translation>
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
        <source>Press your switch to go on.</source>
        <translation>계속하려면 스위치를 누르세요.</translation>
    </message>
    <message>
        <source>Press any button to go on.</source>
        <extracomment>A button of a gamepad.</extracomment>
        <translation>계속하려면 아무 버튼이나 누르세요.</translation>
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
        <source>Take a new deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>새 판 받기</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>닫기</translation>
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
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.
----------
A button and its key, such as &quot;Undo (U)&quot;.</extracomment>
        <translation>{action} ({key})</translation>
    </message>
</context>
</TS>
