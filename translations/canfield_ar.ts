<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="ar" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Canfield</source>
        <translation>حول كانفيلد</translation>
    </message>
    <message>
        <source>Canfield solitaire in which every deal can be won.</source>
        <translation>سوليتير كانفيلد، وكل توزيعة فيه يمكن الفوز بها.</translation>
    </message>
    <message>
        <source>It uses no network: your games and records stay on this computer.</source>
        <translation>لا يستخدم الشبكة: تبقى ألعابك وسجلاتك على هذا الجهاز.</translation>
    </message>
    <message>
        <source>The translations are model-made: an AI wrote them, and native speakers have not checked them yet.</source>
        <translation>الترجمات من إنتاج نموذج لغوي: كتبها ذكاء اصطناعي، ولم يراجعها أهل اللغة بعد.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, under the GNU LGPL version 3.</source>
        <translation>صُنع باستخدام ⁦Qt {version}⁩ و⁦PySide6⁩، بموجب الإصدار الثالث من رخصة ⁦GNU LGPL⁩.</translation>
    </message>
    <message>
        <source>Canfield {version}</source>
        <translation>كانفيلد ⁦{version}⁩</translation>
    </message>
</context>
<context>
    <name>Action</name>
    <message>
        <source>Game</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>لعبة جديدة…</translation>
    </message>
    <message>
        <source>Next game</source>
        <extracomment>A button at the end of a game. It deals the next one at once.</extracomment>
        <translation>اللعبة التالية</translation>
    </message>
    <message>
        <source>Easier deal</source>
        <extracomment>A button that is offered after several lost games.</extracomment>
        <translation>توزيعة أسهل</translation>
    </message>
    <message>
        <source>Try Draw 3</source>
        <extracomment>A button that is offered after a win in Draw 1.</extracomment>
        <translation>تجربة السحب الثلاثي</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one numbered shuffle of the cards. Each day has one for all players.</extracomment>
        <translation>توزيعة اليوم</translation>
    </message>
    <message>
        <source>Calendar of daily deals…</source>
        <translation>تقويم التوزيعات اليومية…</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>To start the same deal again.</extracomment>
        <translation>البدء من جديد</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>إيقاف الوقت مؤقتًا</translation>
    </message>
    <message>
        <source>Share and back up</source>
        <extracomment>A submenu&apos;s title.</extracomment>
        <translation>المشاركة والنسخ الاحتياطي</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>فتح ملف لعبة…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>حفظ في ملف لعبة…</translation>
    </message>
    <message>
        <source>Copy the deal number</source>
        <translation>نسخ رقم التوزيعة</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>نسخ النتيجة</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>نسخ كل شيء احتياطيًا…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>استعادة نسخة احتياطية…</translation>
    </message>
    <message>
        <source>Records…</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>السجلات…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>الإعدادات…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>خروج</translation>
    </message>
    <message>
        <source>Play a card</source>
        <extracomment>A submenu&apos;s title. To play a card is to move it to its best spot.</extracomment>
        <translation>لعب ورقة</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <extracomment>Plays a card, or the cards, of that column.</extracomment>
        <translation>لعب العمود {number}</translation>
    </message>
    <message>
        <source>Play the reserve card</source>
        <translation>لعب ورقة الاحتياطي</translation>
    </message>
    <message>
        <source>Play the waste card</source>
        <translation>لعب ورقة المهملات</translation>
    </message>
    <message>
        <source>Pick up column {number}</source>
        <translation>التقاط العمود {number}</translation>
    </message>
    <message>
        <source>Pick up the reserve card</source>
        <translation>التقاط ورقة الاحتياطي</translation>
    </message>
    <message>
        <source>Pick up the waste card</source>
        <translation>التقاط ورقة المهملات</translation>
    </message>
    <message>
        <source>Put the held cards back</source>
        <translation>إرجاع الأوراق الملتقطة</translation>
    </message>
    <message>
        <source>Play the card at the cursor</source>
        <translation>لعب الورقة عند المؤشر</translation>
    </message>
    <message>
        <source>Pick up cards</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>التقاط الأوراق</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>تحريك المؤشر</translation>
    </message>
    <message>
        <source>One pile to the left</source>
        <translation>كومة واحدة إلى اليسار</translation>
    </message>
    <message>
        <source>One pile to the right</source>
        <translation>كومة واحدة إلى اليمين</translation>
    </message>
    <message>
        <source>Up the column, or hold more cards</source>
        <extracomment>What the Up arrow does: it moves the cursor, or takes one more card in hand.</extracomment>
        <translation>إلى أعلى العمود، أو التقاط أوراق أكثر</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>إلى أسفل العمود، أو التقاط أوراق أقل</translation>
    </message>
    <message>
        <source>Next group of piles</source>
        <extracomment>The groups are the stock, the waste, the foundations, the reserve and the columns.</extracomment>
        <translation>مجموعة الأكوام التالية</translation>
    </message>
    <message>
        <source>Previous group of piles</source>
        <translation>مجموعة الأكوام السابقة</translation>
    </message>
    <message>
        <source>Pick up or put down at the cursor</source>
        <translation>التقاط أو وضع عند المؤشر</translation>
    </message>
    <message>
        <source>Accessibility</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>تسهيل الاستخدام</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <extracomment>It is ticked while the game&apos;s built-in text to speech is on.</extracomment>
        <translation>القراءة بصوت مسموع</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <extracomment>Lists the moves that the rules allow now.</extracomment>
        <translation>اختيار حركة…</translation>
    </message>
    <message>
        <source>Switch: next choice</source>
        <translation>مفتاح التبديل: الخيار التالي</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>مفتاح التبديل: اختيار</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A menu&apos;s title: the moves of the game.</extracomment>
        <translation>الحركات</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>تراجع</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>إعادة</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>سحب من الرزمة</translation>
    </message>
    <message>
        <source>Draw until a card can be played</source>
        <translation>السحب حتى تظهر ورقة مناسبة</translation>
    </message>
    <message>
        <source>Send up every card that can go</source>
        <translation>رفع كل ما يمكن رفعه</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>المدرب</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button on a hint: shows why its move is right.</extracomment>
        <translation>لماذا؟</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
        <translation>تنفيذ التلميح</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>هل ما زال الفوز ممكنًا؟</translation>
    </message>
    <message>
        <source>Back to where I could win</source>
        <translation>العودة إلى حيث يمكن الفوز</translation>
    </message>
    <message>
        <source>Try that moment again</source>
        <extracomment>A button at the end of a lost game: its costliest mistake becomes a puzzle.</extracomment>
        <translation>إعادة تلك اللحظة</translation>
    </message>
    <message>
        <source>Switch auto-play off</source>
        <translation>إيقاف اللعب التلقائي</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>مراجعة هذه اللعبة</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>عرض الحل</translation>
    </message>
    <message>
        <source>Ask about the table</source>
        <extracomment>A submenu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>السؤال عن الطاولة</translation>
    </message>
    <message>
        <source>The top cards</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>الأوراق العليا</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>الطاولة كلها</translation>
    </message>
    <message>
        <source>Legal moves, with their keys</source>
        <translation>الحركات المتاحة ومفاتيحها</translation>
    </message>
    <message>
        <source>What the reserve card needs</source>
        <translation>ما تحتاج إليه ورقة الاحتياطي</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <translation>البحث عن ورقة…</translation>
    </message>
    <message>
        <source>What can I do here?</source>
        <translation>ماذا يمكنني أن أفعل هنا؟</translation>
    </message>
    <message>
        <source>Where am I?</source>
        <translation>أين أنا؟</translation>
    </message>
    <message>
        <source>Foundations and base rank</source>
        <translation>الأساسات ورتبة البداية</translation>
    </message>
    <message>
        <source>The next pass through the stock</source>
        <extracomment>Tells which cards will come to the top the next time that the stock is gone through.</extracomment>
        <translation>الدورة التالية في الرزمة</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>الأعمدة</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>كل الأعمدة</translation>
    </message>
    <message>
        <source>Column {number}, card by card</source>
        <translation>العمود {number}، ورقة ورقة</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>الرزمة والمهملات</translation>
    </message>
    <message>
        <source>Last message again</source>
        <extracomment>Repeats the last message.</extracomment>
        <translation>تكرار آخر رسالة</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>سجل الرسائل…</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>عرض</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>تكبير الأوراق</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>تصغير الأوراق</translation>
    </message>
    <message>
        <source>Fit the cards to the window</source>
        <translation>ملاءمة الأوراق للنافذة</translation>
    </message>
    <message>
        <source>Magnify the card at the cursor</source>
        <translation>تكبير الورقة عند المؤشر</translation>
    </message>
    <message>
        <source>Show the last move</source>
        <translation>عرض آخر حركة</translation>
    </message>
    <message>
        <source>Show the next pass through the stock</source>
        <translation>إظهار الدورة التالية في الرزمة</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translation>إظهار شريط الأدوات</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>ملء الشاشة</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>مساعدة</translation>
    </message>
    <message>
        <source>How to play…</source>
        <translation>طريقة اللعب…</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>تعلّم اللعب</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>الألغاز</translation>
    </message>
    <message>
        <source>Welcome…</source>
        <extracomment>Opens the welcome screen again.</extracomment>
        <translation>شاشة الترحيب…</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <extracomment>The keyboard shortcuts.</extracomment>
        <translation>تغيير المفاتيح…</translation>
    </message>
    <message>
        <source>About Canfield…</source>
        <translation>حول كانفيلد…</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>{mode}, from a position.</source>
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>{mode}، من وضع محفوظ.</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>{mode}، التوزيعة {deal}.</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <extracomment>{place} is the name of a pile or a card, such as &quot;Stock, 34 cards&quot;.</extracomment>
        <translation>المؤشر: {place}.</translation>
    </message>
    <message>
        <source>Some runs could only move from one card to another of its rank.</source>
        <extracomment>Such moves gain nothing, and are too many to list.</extracomment>
        <translation>بعض السلاسل لا تنتقل إلا من ورقة إلى أخرى من رتبتها.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <extracomment>The top card of each foundation that has one.</extracomment>
        <translation>الأساسات: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>The waste has %Ln card(s).</source>
        <translation>
            <numerusform>لا أوراق في المهملات.</numerusform>
            <numerusform>في المهملات ورقة واحدة.</numerusform>
            <numerusform>في المهملات ورقتان.</numerusform>
            <numerusform>في المهملات %Ln أوراق.</numerusform>
            <numerusform>في المهملات %Ln ورقة.</numerusform>
            <numerusform>في المهملات %Ln ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card that you have seen comes to the top on the next pass.</source>
        <translation>لن تظهر في الدورة التالية أي ورقة رأيتها.</translation>
    </message>
    <message>
        <source>Playable on the next pass: {cards}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>يمكن لعبها في الدورة التالية: {cards}.</translation>
    </message>
    <message>
        <source>No card that you have seen is playable on the next pass.</source>
        <translation>لا يمكن في الدورة التالية لعب أي ورقة رأيتها.</translation>
    </message>
    <message>
        <source>Not playable: {cards}.</source>
        <extracomment>The other cards that come to the top of the waste, in their order.</extracomment>
        <translation>لا يمكن لعبها: {cards}.</translation>
    </message>
    <message>
        <source>An empty column would take the reserve card too.</source>
        <comment>of {card}</comment>
        <translation>يمكن أيضًا نقل ورقة الاحتياطي إلى عمود فارغ.</translation>
    </message>
    <message>
        <source>{card} needs any {rank} in a column, or {next} on its foundation.</source>
        <extracomment>The reserve&apos;s {card} could be built on that rank, or follow {next} to its foundation.</extracomment>
        <translation>{card} {card:m=يحتاج|f=تحتاج} إلى أي ورقة برتبة {rank} في عمود، أو إلى {next} على الأساس.</translation>
    </message>
    <message>
        <source>{card} needs {one} in a column, or {next} on its foundation.</source>
        <extracomment>All three are cards. The reserve&apos;s {card} could be built on {one}, or follow {next}.</extracomment>
        <translation>{card} {card:m=يحتاج|f=تحتاج} إلى {one} في عمود، أو إلى {next} على الأساس.</translation>
    </message>
    <message>
        <source>{card} needs {one} or {another} in a column, or {next} on its foundation.</source>
        <extracomment>All four are cards. The reserve&apos;s {card} could be built on {one} or {another}, or follow {next} to its foundation.</extracomment>
        <translation>{card} {card:m=يحتاج|f=تحتاج} إلى {one} أو {another} في عمود، أو إلى {next} على الأساس.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees the reserve card too.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is that card, which would fill the emptied column.</extracomment>
        <translation>نقل عمود كامل إلى آخر يحرر ورقة الاحتياطي أيضًا.</translation>
    </message>
    <message>
        <source>Still to come from the stock: {cards}.</source>
        <extracomment>The cards that the player saw on an earlier pass, in their order.</extracomment>
        <translation>الباقي في الرزمة: {cards}.</translation>
    </message>
    <message>
        <source>The waste, from the top: {cards}.</source>
        <extracomment>Every card of the waste.</extracomment>
        <translation>المهملات، من الأعلى: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} could go on any {rank}.</source>
        <extracomment>The whole column could move onto a card of this rank.</extracomment>
        <translation>يمكن نقل العمود {number} فوق أي ورقة برتبة {rank}.</translation>
    </message>
    <message>
        <source>Column {number} could go on {card}.</source>
        <extracomment>The whole column could move onto this card.</extracomment>
        <translation>يمكن نقل العمود {number} فوق {card}.</translation>
    </message>
    <message>
        <source>Column {number} could go on a red {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>يمكن نقل العمود {number} فوق {rank} {rank:m=أحمر|f=حمراء}.</translation>
    </message>
    <message>
        <source>Column {number} could go on a black {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>يمكن نقل العمود {number} فوق {rank} {rank:m=أسود|f=سوداء}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <extracomment>After the cards just listed, this many come to the top that the player has not seen.</extracomment>
        <translation>
            <numerusform>ولا أوراق أخرى لم ترها بعد.</numerusform>
            <numerusform>ثم ورقة واحدة لم ترها بعد.</numerusform>
            <numerusform>ثم ورقتان لم ترهما بعد.</numerusform>
            <numerusform>ثم %Ln أوراق لم ترها بعد.</numerusform>
            <numerusform>ثم %Ln ورقة لم ترها بعد.</numerusform>
            <numerusform>ثم %Ln ورقة لم ترها بعد.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Back up everything</source>
        <translation>نسخ كل شيء احتياطيًا</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>استعادة نسخة احتياطية</translation>
    </message>
    <message>
        <source>Canfield backups (*.zip)</source>
        <translation>نسخ كانفيلد الاحتياطية ‎(*.zip)</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>هل تريد استعادة هذه النسخة؟</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>استعادة النسخة</translation>
    </message>
    <message>
        <source>Your records, game, settings and themes are backed up in {file}.</source>
        <translation>نُسخت سجلاتك ولعبتك وإعداداتك وسماتك احتياطيًا في ⁦{file}⁩.</translation>
    </message>
    <message>
        <source>Cannot back up to {file}.</source>
        <translation>تعذر النسخ الاحتياطي إلى ⁦{file}⁩.</translation>
    </message>
    <message numerus="yes">
        <source>This backup was made on {date}, and holds %Ln finished game(s).</source>
        <translation>
            <numerusform>أُنشئت هذه النسخة بتاريخ {date}، وليس فيها ألعاب منتهية.</numerusform>
            <numerusform>أُنشئت هذه النسخة بتاريخ {date}، وفيها لعبة منتهية واحدة.</numerusform>
            <numerusform>أُنشئت هذه النسخة بتاريخ {date}، وفيها لعبتان منتهيتان.</numerusform>
            <numerusform>أُنشئت هذه النسخة بتاريخ {date}، وفيها %Ln ألعاب منتهية.</numerusform>
            <numerusform>أُنشئت هذه النسخة بتاريخ {date}، وفيها %Ln لعبة منتهية.</numerusform>
            <numerusform>أُنشئت هذه النسخة بتاريخ {date}، وفيها %Ln لعبة منتهية.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will replace your %Ln finished game(s), your unfinished games and your settings.</source>
        <translation>
            <numerusform>ستحل محل ألعابك غير المكتملة وإعداداتك.</numerusform>
            <numerusform>ستحل محل لعبتك المنتهية وألعابك غير المكتملة وإعداداتك.</numerusform>
            <numerusform>ستحل محل لعبتيك المنتهيتين وألعابك غير المكتملة وإعداداتك.</numerusform>
            <numerusform>ستحل محل %Ln ألعاب منتهية، ومحل ألعابك غير المكتملة وإعداداتك.</numerusform>
            <numerusform>ستحل محل %Ln لعبة منتهية، ومحل ألعابك غير المكتملة وإعداداتك.</numerusform>
            <numerusform>ستحل محل %Ln لعبة منتهية، ومحل ألعابك غير المكتملة وإعداداتك.</numerusform>
        </translation>
    </message>
    <message>
        <source>What it replaces is kept as a backup of its own.</source>
        <translation>وتُحفظ بياناتك الحالية في نسخة احتياطية مستقلة.</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in {file}.</source>
        <translation>تمت استعادة النسخة. حُفظت بياناتك السابقة في ⁦{file}⁩.</translation>
    </message>
    <message>
        <source>The accessibility settings that you had on are still on.</source>
        <extracomment>Such as the voice, switch play, large cards and high contrast.</extracomment>
        <translation>إعدادات تسهيل الاستخدام التي فعّلتها ما زالت مفعّلة.</translation>
    </message>
    <message>
        <source>Cannot restore {file}.</source>
        <translation>تعذرت استعادة ⁦{file}⁩.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>لم يتغير شيء.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) exported to {file}.</source>
        <translation>
            <numerusform>تم تصدير %Ln لعبة إلى ⁦{file}⁩.</numerusform>
            <numerusform>تم تصدير لعبة واحدة إلى ⁦{file}⁩.</numerusform>
            <numerusform>تم تصدير لعبتين إلى ⁦{file}⁩.</numerusform>
            <numerusform>تم تصدير %Ln ألعاب إلى ⁦{file}⁩.</numerusform>
            <numerusform>تم تصدير %Ln لعبة إلى ⁦{file}⁩.</numerusform>
            <numerusform>تم تصدير %Ln لعبة إلى ⁦{file}⁩.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot export to {file}.</source>
        <translation>تعذر التصدير إلى ⁦{file}⁩.</translation>
    </message>
    <message>
        <source>The file of games and records cannot be used just now.</source>
        <translation>يتعذر استخدام ملف الألعاب والسجلات الآن.</translation>
    </message>
    <message>
        <source>It is not a Canfield backup.</source>
        <translation>هذه ليست نسخة احتياطية من كانفيلد.</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <translation>النسخة تالفة أو ناقصة.</translation>
    </message>
    <message>
        <source>A backup can hold at most {count} megabytes.</source>
        <translation>الحد الأقصى للنسخة الاحتياطية {count} ميغابايت.</translation>
    </message>
    <message>
        <source>It was made by a newer Canfield. Update the game first.</source>
        <translation>أُنشئت النسخة بإصدار أحدث من كانفيلد. حدّث اللعبة أولًا.</translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message>
        <source>all up</source>
        <extracomment>Braille: the remaining cards went to the foundations.</extracomment>
        <translation>صعد الكل</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) undone.</source>
        <extracomment>Braille: at most 20 characters.</extracomment>
        <translation>
            <numerusform>تراجع عن %Ln سحبة.</numerusform>
            <numerusform>تراجع عن سحبة.</numerusform>
            <numerusform>تراجع عن سحبتين.</numerusform>
            <numerusform>تراجع عن %Ln سحبات.</numerusform>
            <numerusform>تراجع عن %Ln سحبة.</numerusform>
            <numerusform>تراجع عن %Ln سحبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to {pile}.</source>
        <extracomment>Braille: the move of this card is undone. At most 20 characters.</extracomment>
        <translation>عادت {card} إلى {pile}.</translation>
    </message>
    <message>
        <source>R</source>
        <extracomment>Braille: one letter for the reserve.</extracomment>
        <translation>ح</translation>
    </message>
    <message>
        <source>W</source>
        <extracomment>Braille: one letter for the waste.</extracomment>
        <translation>م</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>Braille: one letter for a foundation.</extracomment>
        <translation>أ</translation>
    </message>
    <message>
        <source>{card} to {pile}, no gain</source>
        <extracomment>Braille: the card moved to column {pile}, but only from one king to another, say.</extracomment>
        <translation>{card} إلى {pile}، بلا فائدة</translation>
    </message>
    <message>
        <source>{card} to {pile}</source>
        <extracomment>Braille: a move, such as &quot;TC to 2&quot;. A sign such as &quot;&gt;&quot; will do. In this context, {card} is a short name that has no forms, and {pile} is a column&apos;s number or a pile&apos;s letter.</extracomment>
        <translation>{card} إلى {pile}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <extracomment>Braille: the player has drawn this many times. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln سحبة</numerusform>
            <numerusform>سحبة</numerusform>
            <numerusform>سحبتان</numerusform>
            <numerusform>%Ln سحبات</numerusform>
            <numerusform>%Ln سحبة</numerusform>
            <numerusform>%Ln سحبة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), no fit</source>
        <extracomment>Braille: no card of the stock can be played. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln سحبة، لا مناسب</numerusform>
            <numerusform>سحبة، لا مناسب</numerusform>
            <numerusform>سحبتان، لا مناسب</numerusform>
            <numerusform>%Ln سحبات، لا مناسب</numerusform>
            <numerusform>%Ln سحبة، لا مناسب</numerusform>
            <numerusform>%Ln سحبة، لا مناسب</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>turned over, %Ln card(s)</source>
        <extracomment>Braille: the waste is the stock again, with this many cards. Keep it short.</extracomment>
        <translation>
            <numerusform>قُلبت، %Ln ورقة</numerusform>
            <numerusform>قُلبت، ورقة</numerusform>
            <numerusform>قُلبت، ورقتان</numerusform>
            <numerusform>قُلبت، %Ln أوراق</numerusform>
            <numerusform>قُلبت، %Ln ورقة</numerusform>
            <numerusform>قُلبت، %Ln ورقة</numerusform>
        </translation>
    </message>
    <message>
        <source>on {cards}</source>
        <extracomment>Braille: the card just drawn lies on these.</extracomment>
        <translation>فوق {cards}</translation>
    </message>
    <message>
        <source>last</source>
        <extracomment>Braille: that was the last draw, and the stock is empty. Keep it short.</extracomment>
        <translation>نفدت</translation>
    </message>
    <message>
        <source>pass {number}/{count}</source>
        <extracomment>Braille: which pass through the stock this is. Keep it short.</extracomment>
        <translation>دورة {number}/{count}</translation>
    </message>
    <message>
        <source>{cards} up</source>
        <extracomment>Braille: these cards went to the foundations by themselves.</extracomment>
        <translation>صعدت {cards}</translation>
    </message>
    <message>
        <source>{card} fits {piles}</source>
        <extracomment>Braille: where a card can go, such as &quot;9D fits 2&quot;.</extracomment>
        <translation>{card} تناسب {piles}</translation>
    </message>
    <message>
        <source>A 2 3 4 5 6 7 8 9 T J Q K</source>
        <extracomment>Braille: one character for each rank, from ace to king, parted by spaces.</extracomment>
        <translation>1 2 3 4 5 6 7 8 9 ع و ب م</translation>
    </message>
    <message>
        <source>C D H S</source>
        <extracomment>Braille: one letter each for clubs, diamonds, hearts and spades, parted by spaces.</extracomment>
        <translation>س د ك ب</translation>
    </message>
    <message>
        <source>{rank}{suit}</source>
        <extracomment>Braille: a card&apos;s short name, such as &quot;QC&quot;. Put the suit first if your language does.</extracomment>
        <translation>{rank}{suit}</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
        <extracomment>As in mid-sentence. Other forms may follow, as docs/developers/translating.md explains: &quot;дама пик|acc=даму пик|gender=f&quot;.</extracomment>
        <translation>آس سباتي|gender=m</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <translation>2 سباتي|gender=m</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <translation>3 سباتي|gender=f</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <translation>4 سباتي|gender=f</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <translation>5 سباتي|gender=f</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <translation>6 سباتي|gender=f</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <translation>7 سباتي|gender=f</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <translation>8 سباتي|gender=f</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <translation>9 سباتي|gender=f</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <translation>10 سباتي|gender=f</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <translation>ولد سباتي|gender=m</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <translation>بنت سباتي|gender=f</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <translation>ملك سباتي|gender=m</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <translation>آس ديناري|gender=m</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <translation>2 ديناري|gender=m</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <translation>3 ديناري|gender=f</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <translation>4 ديناري|gender=f</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <translation>5 ديناري|gender=f</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <translation>6 ديناري|gender=f</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <translation>7 ديناري|gender=f</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <translation>8 ديناري|gender=f</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <translation>9 ديناري|gender=f</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <translation>10 ديناري|gender=f</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <translation>ولد ديناري|gender=m</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <translation>بنت ديناري|gender=f</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <translation>ملك ديناري|gender=m</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <translation>آس كبة|gender=m</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <translation>2 كبة|gender=m</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <translation>3 كبة|gender=f</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <translation>4 كبة|gender=f</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <translation>5 كبة|gender=f</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <translation>6 كبة|gender=f</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <translation>7 كبة|gender=f</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <translation>8 كبة|gender=f</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <translation>9 كبة|gender=f</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <translation>10 كبة|gender=f</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <translation>ولد كبة|gender=m</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <translation>بنت كبة|gender=f</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <translation>ملك كبة|gender=m</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <translation>آس بستوني|gender=m</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <translation>2 بستوني|gender=m</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <translation>3 بستوني|gender=f</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <translation>4 بستوني|gender=f</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <translation>5 بستوني|gender=f</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <translation>6 بستوني|gender=f</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <translation>7 بستوني|gender=f</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <translation>8 بستوني|gender=f</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <translation>9 بستوني|gender=f</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <translation>10 بستوني|gender=f</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <translation>ولد بستوني|gender=m</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <translation>بنت بستوني|gender=f</translation>
    </message>
    <message>
        <source>king of spades</source>
        <translation>ملك بستوني|gender=m</translation>
    </message>
</context>
<context>
    <name>CardBack</name>
    <message>
        <source>Stars</source>
        <extracomment>The name of a pattern on the back of the cards. So are the others.</extracomment>
        <translation>نجوم</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>أشعة</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>أمواج</translation>
    </message>
    <message>
        <source>Trellis</source>
        <extracomment>A lattice of crossing lines.</extracomment>
        <translation>مشربية</translation>
    </message>
</context>
<context>
    <name>Cloth</name>
    <message>
        <source>Green</source>
        <translation>أخضر</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>أزرق</translation>
    </message>
    <message>
        <source>Claret</source>
        <extracomment>A deep wine red.</extracomment>
        <translation>عنابي</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>بنفسجي</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>رمادي</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>لا حاجة إلى العودة: ما زال الفوز ممكنًا.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The coach is still searching for an answer.</extracomment>
        <translation>جارٍ التفكير.</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>جارٍ البحث عن توزيعة بهذا المستوى.</translation>
    </message>
    <message>
        <source>Showing the solution.</source>
        <translation>جارٍ عرض الحل.</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <extracomment>The search, or the showing of the solution, has been stopped.</extracomment>
        <translation>تم الإيقاف. حان دورك.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>لم تبقَ حركة مفيدة.</translation>
    </message>
    <message>
        <source>Switching auto-play off would save the game.</source>
        <translation>إيقاف اللعب التلقائي ينقذ اللعبة.</translation>
    </message>
    <message>
        <source>The coach found no win from here, but there may be one.</source>
        <translation>لم يجد المدرب طريقًا إلى الفوز من هنا، لكنه قد يكون موجودًا.</translation>
    </message>
    <message>
        <source>You can play on, or take a new deal that can be won.</source>
        <translation>يمكنك متابعة اللعب، أو أخذ توزيعة جديدة يمكن الفوز بها.</translation>
    </message>
    <message>
        <source>Press {pause} to pause, {right} for one move, {up} for faster, {down} for slower.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>للإيقاف المؤقت اضغط {pause}، ولحركة واحدة {right}، وللتسريع {up}، وللإبطاء {down}.</translation>
    </message>
    <message>
        <source>Press anything else to stop.</source>
        <translation>للإنهاء اضغط أي شيء آخر.</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <translation>نعم، ما زال الفوز ممكنًا.</translation>
    </message>
    <message>
        <source>It is not known whether this game can be won.</source>
        <translation>لا يُعرف إن كان الفوز بهذه اللعبة ممكنًا.</translation>
    </message>
    <message>
        <source>With auto-play on, no win is left from here.</source>
        <translation>مع تفعيل اللعب التلقائي، لم يعد الفوز ممكنًا من هنا.</translation>
    </message>
    <message>
        <source>No win is left from here.</source>
        <translation>لم يعد الفوز ممكنًا من هنا.</translation>
    </message>
    <message>
        <source>You can play on, or start a new game.</source>
        <translation>يمكنك متابعة اللعب، أو بدء لعبة جديدة.</translation>
    </message>
    <message>
        <source>{key} goes back to where it could still be won.</source>
        <translation>للعودة إلى حيث يمكن الفوز اضغط {key}.</translation>
    </message>
    <message>
        <source>You can go back to where it could still be won.</source>
        <translation>يمكنك العودة إلى حيث يمكن الفوز.</translation>
    </message>
    <message>
        <source>With auto-play on, that move lost the game. You can undo it.</source>
        <translation>مع تفعيل اللعب التلقائي، أضاعت تلك الحركة الفوز. يمكنك التراجع عنها.</translation>
    </message>
    <message>
        <source>That move lost the game. You can undo it.</source>
        <translation>أضاعت تلك الحركة الفوز. يمكنك التراجع عنها.</translation>
    </message>
    <message>
        <source>The coach could not tell whether the position in this file can be won.</source>
        <translation>لم يعرف المدرب إن كان الفوز ممكنًا من الوضع في هذا الملف.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this deal can be won.</source>
        <translation>لم يعرف المدرب إن كان الفوز بهذه التوزيعة ممكنًا.</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to where you can still win.</source>
        <translation>
            <numerusform>رجعت %Ln حركة، إلى حيث يمكنك الفوز.</numerusform>
            <numerusform>رجعت حركة واحدة، إلى حيث يمكنك الفوز.</numerusform>
            <numerusform>رجعت حركتين، إلى حيث يمكنك الفوز.</numerusform>
            <numerusform>رجعت %Ln حركات، إلى حيث يمكنك الفوز.</numerusform>
            <numerusform>رجعت %Ln حركة، إلى حيث يمكنك الفوز.</numerusform>
            <numerusform>رجعت %Ln حركة، إلى حيث يمكنك الفوز.</numerusform>
        </translation>
    </message>
    <message>
        <source>The moves that came next lost the game.</source>
        <extracomment>One key made several moves, and the game was lost by one of them.</extracomment>
        <translation>الحركات التي جاءت بعدها أضاعت الفوز.</translation>
    </message>
    <message>
        <source>This leads to a win: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>هذا يقود إلى الفوز: {move}</translation>
    </message>
    <message>
        <source>With auto-play on, the position in this file cannot be won.</source>
        <translation>مع تفعيل اللعب التلقائي، لا يمكن الفوز من الوضع في هذا الملف.</translation>
    </message>
    <message>
        <source>The position in this file cannot be won.</source>
        <translation>لا يمكن الفوز من الوضع في هذا الملف.</translation>
    </message>
    <message>
        <source>With auto-play on, this deal cannot be won.</source>
        <translation>مع تفعيل اللعب التلقائي، لا يمكن الفوز بهذه التوزيعة.</translation>
    </message>
    <message>
        <source>This deal cannot be won.</source>
        <translation>لا يمكن الفوز بهذه التوزيعة.</translation>
    </message>
    <message>
        <source>Auto-play is off. You can switch it on again in the settings.</source>
        <translation>تم إيقاف اللعب التلقائي. يمكنك تفعيله من جديد في الإعدادات.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>Black</source>
        <translation>أسود</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>أحمر</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>أزرق</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>أخضر</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>برتقالي</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>بنفسجي</translation>
    </message>
    <message>
        <source>White</source>
        <translation>أبيض</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>أصفر</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>وردي</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>أزرق فاتح</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>أخضر فاتح</translation>
    </message>
</context>
<context>
    <name>Control</name>
    <message>
        <source>{name}, option.</source>
        <extracomment>The game&apos;s own voice names a control and its kind, as a screen reader does. This kind is a radio button.</extracomment>
        <translation>{name}، زر اختيار.</translation>
    </message>
    <message>
        <source>{name}, check box.</source>
        <translation>{name}، خانة اختيار.</translation>
    </message>
    <message>
        <source>{name}, button.</source>
        <translation>{name}، زر.</translation>
    </message>
    <message>
        <source>{name}, list.</source>
        <translation>{name}، قائمة خيارات.</translation>
    </message>
    <message>
        <source>{name}, number.</source>
        <extracomment>A spin box or a slider.</extracomment>
        <translation>{name}، رقم.</translation>
    </message>
    <message>
        <source>{name}, text field.</source>
        <translation>{name}، حقل نص.</translation>
    </message>
    <message>
        <source>{name}, menu.</source>
        <translation>{name}، قائمة.</translation>
    </message>
    <message>
        <source>On.</source>
        <extracomment>The state of a check box or of an option.</extracomment>
        <translation>محدد.</translation>
    </message>
    <message>
        <source>Off.</source>
        <translation>غير محدد.</translation>
    </message>
    <message>
        <source>Empty.</source>
        <extracomment>A text field has no text.</extracomment>
        <translation>فارغ.</translation>
    </message>
    <message>
        <source>{name}, page {place} of {count}.</source>
        <extracomment>A tab of a dialog, such as &quot;Look, page 2 of 4.&quot;</extracomment>
        <translation>{name}، الصفحة {place} من {count}.</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <extracomment>The keyboard shortcut of a menu entry.</extracomment>
        <translation>المفتاح: {key}</translation>
    </message>
    <message>
        <source>space</source>
        <extracomment>The character between two words, as the game&apos;s own voice names it.</extracomment>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>Folder: {name}.</source>
        <extracomment>The game&apos;s own voice names the folder that a file dialog shows.</extracomment>
        <translation>المجلد: ⁦{name}⁩.</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that the obvious moves win.</extracomment>
        <translation>سهل</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The level of a deal that careful play wins without knowing the hidden cards.</extracomment>
        <translation>متوسط</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>The level of a deal that needs planning.</extracomment>
        <translation>صعب</translation>
    </message>
    <message>
        <source>A gentle deal.</source>
        <translation>توزيعة سهلة.</translation>
    </message>
    <message>
        <source>A fair deal.</source>
        <translation>توزيعة متوسطة.</translation>
    </message>
    <message>
        <source>A hard deal.</source>
        <translation>توزيعة صعبة.</translation>
    </message>
    <message>
        <source>{description}.</source>
        <extracomment>Makes a sentence of a level&apos;s description, such as &quot;Gentle: the obvious moves win&quot;.</extracomment>
        <translation>{description}.</translation>
    </message>
    <message>
        <source>Daily deal of {date}.</source>
        <translation>توزيعة يوم {date}.</translation>
    </message>
    <message>
        <source>Daily {date}</source>
        <extracomment>Short for the daily deal of that date.</extracomment>
        <translation>يوم {date}</translation>
    </message>
    <message>
        <source>{month} {year}</source>
        <extracomment>The heading of a calendar, such as &quot;March 2027&quot;.</extracomment>
        <translation>{month} {year}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), {time}.</source>
        <extracomment>{time} is such as &quot;6 minutes 10 seconds&quot;.</extracomment>
        <translation>
            <numerusform>لا حركات، والوقت {time}.</numerusform>
            <numerusform>حركة واحدة، والوقت {time}.</numerusform>
            <numerusform>حركتان، والوقت {time}.</numerusform>
            <numerusform>%Ln حركات، والوقت {time}.</numerusform>
            <numerusform>%Ln حركة، والوقت {time}.</numerusform>
            <numerusform>%Ln حركة، والوقت {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{date}: {outcome}</source>
        <extracomment>A day of the calendar and what became of its deal: &quot;Friday, 25 December 2026: Missed.&quot;</extracomment>
        <translation>{date}: {outcome}</translation>
    </message>
    <message>
        <source>Played, but not won.</source>
        <translation>لعبتها ولم تفز.</translation>
    </message>
    <message>
        <source>Missed.</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>فاتتك.</translation>
    </message>
    <message>
        <source>Not played.</source>
        <extracomment>Of a day from before the player had the game.</extracomment>
        <translation>لم تلعبها.</translation>
    </message>
    <message>
        <source>Begun, and not finished yet.</source>
        <extracomment>Of a day whose deal waits where the player left it.</extracomment>
        <translation>بدأتها ولم تكملها بعد.</translation>
    </message>
    <message>
        <source>Today, not won yet.</source>
        <translation>اليوم، لم تفز بعد.</translation>
    </message>
    <message>
        <source>Still to come.</source>
        <extracomment>Of a day in the future.</extracomment>
        <translation>لم يحن يومها.</translation>
    </message>
    <message>
        <source>Won on the day, with help.</source>
        <translation>فوز في يومها، بمساعدة.</translation>
    </message>
    <message>
        <source>Won on the day.</source>
        <extracomment>A daily deal was won on its own date.</extracomment>
        <translation>فوز في يومها.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later with help.</source>
        <translation>بدأتها في يومها، وفزت لاحقًا بمساعدة.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later.</source>
        <translation>بدأتها في يومها، وفزت لاحقًا.</translation>
    </message>
    <message>
        <source>Won on another day, with help.</source>
        <translation>فوز في يوم آخر، بمساعدة.</translation>
    </message>
    <message>
        <source>Won on another day.</source>
        <translation>فوز في يوم آخر.</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s).</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>
            <numerusform>التتابع اليومي: %Ln يوم.</numerusform>
            <numerusform>التتابع اليومي: يوم واحد.</numerusform>
            <numerusform>التتابع اليومي: يومان.</numerusform>
            <numerusform>التتابع اليومي: %Ln أيام.</numerusform>
            <numerusform>التتابع اليومي: %Ln يومًا.</numerusform>
            <numerusform>التتابع اليومي: %Ln يوم.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each day has one deal, the same for everyone. Win it on the day to start a streak. Earlier days can be played too.</source>
        <translation>لكل يوم توزيعة واحدة للجميع. فز بها في يومها لتبدأ تتابعًا يوميًا. ويمكنك لعب الأيام السابقة أيضًا.</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s).</source>
        <extracomment>The longest daily streak.</extracomment>
        <translation>
            <numerusform>الأطول: %Ln يوم.</numerusform>
            <numerusform>الأطول: يوم واحد.</numerusform>
            <numerusform>الأطول: يومان.</numerusform>
            <numerusform>الأطول: %Ln أيام.</numerusform>
            <numerusform>الأطول: %Ln يومًا.</numerusform>
            <numerusform>الأطول: %Ln يوم.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in all.</source>
        <translation>
            <numerusform>لم تفز بأي توزيعة يومية.</numerusform>
            <numerusform>فزت إجمالًا بتوزيعة يومية واحدة.</numerusform>
            <numerusform>فزت إجمالًا بتوزيعتين يوميتين.</numerusform>
            <numerusform>فزت إجمالًا في %Ln توزيعات يومية.</numerusform>
            <numerusform>فزت إجمالًا في %Ln توزيعة يومية.</numerusform>
            <numerusform>فزت إجمالًا في %Ln توزيعة يومية.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, with help.</source>
        <translation>
            <numerusform>كانفيلد ⁦{date}⁩، {mode}: فوز في %Ln حركة، والوقت {time}، بمساعدة.</numerusform>
            <numerusform>كانفيلد ⁦{date}⁩، {mode}: فوز في حركة واحدة، والوقت {time}، بمساعدة.</numerusform>
            <numerusform>كانفيلد ⁦{date}⁩، {mode}: فوز في حركتين، والوقت {time}، بمساعدة.</numerusform>
            <numerusform>كانفيلد ⁦{date}⁩، {mode}: فوز في %Ln حركات، والوقت {time}، بمساعدة.</numerusform>
            <numerusform>كانفيلد ⁦{date}⁩، {mode}: فوز في %Ln حركة، والوقت {time}، بمساعدة.</numerusform>
            <numerusform>كانفيلد ⁦{date}⁩، {mode}: فوز في %Ln حركة، والوقت {time}، بمساعدة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, without help.</source>
        <translation>
            <numerusform>كانفيلد ⁦{date}⁩، {mode}: فوز في %Ln حركة، والوقت {time}، دون مساعدة.</numerusform>
            <numerusform>كانفيلد ⁦{date}⁩، {mode}: فوز في حركة واحدة، والوقت {time}، دون مساعدة.</numerusform>
            <numerusform>كانفيلد ⁦{date}⁩، {mode}: فوز في حركتين، والوقت {time}، دون مساعدة.</numerusform>
            <numerusform>كانفيلد ⁦{date}⁩، {mode}: فوز في %Ln حركات، والوقت {time}، دون مساعدة.</numerusform>
            <numerusform>كانفيلد ⁦{date}⁩، {mode}: فوز في %Ln حركة، والوقت {time}، دون مساعدة.</numerusform>
            <numerusform>كانفيلد ⁦{date}⁩، {mode}: فوز في %Ln حركة، والوقت {time}، دون مساعدة.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>تم نسخ النتيجة.</translation>
    </message>
    <message>
        <source>Your first win of this deal is the one that counts, and is copied.</source>
        <translation>أول فوز لك بهذه التوزيعة هو الذي يُحسب، وهو الذي تم نسخه.</translation>
    </message>
    <message>
        <source>Deal number {number} is copied.</source>
        <translation>تم نسخ رقم التوزيعة {number}.</translation>
    </message>
    <message>
        <source>This game starts from a position, so it has no deal number.</source>
        <translation>تبدأ هذه اللعبة من وضع محفوظ، فليس لها رقم توزيعة.</translation>
    </message>
    <message>
        <source>Win a daily deal, and its result can be copied.</source>
        <translation>فز بتوزيعة يومية لتتمكن من نسخ نتيجتها.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Legal moves</source>
        <translation>الحركات المتاحة</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>لا حركات</numerusform>
            <numerusform>حركة واحدة</numerusform>
            <numerusform>حركتان</numerusform>
            <numerusform>%Ln حركات</numerusform>
            <numerusform>%Ln حركة</numerusform>
            <numerusform>%Ln حركة</numerusform>
        </translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>تنفيذ هذه الحركة</translation>
    </message>
    <message>
        <source>Message log</source>
        <translation>سجل الرسائل</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translation>الرسائل، الأحدث أولًا</translation>
    </message>
    <message>
        <source>The next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>الدورة التالية</translation>
    </message>
    <message>
        <source>Seen cards, playable ones first</source>
        <translation>الأوراق التي رأيتها، وأولها ما يمكن لعبه</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>هل تريد عرض الحل؟</translation>
    </message>
    <message>
        <source>Once the coach has made a move, the game counts as a loss.</source>
        <translation>بعد أول حركة يلعبها المدرب، تُحسب اللعبة خسارة.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the coach play the solution.</extracomment>
        <translation>عرض الحل</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>فتح ملف لعبة</translation>
    </message>
    <message>
        <source>Save as a game file</source>
        <translation>حفظ في ملف لعبة</translation>
    </message>
    <message>
        <source>Game files (*.txt)</source>
        <translation>ملفات اللعبة ‎(*.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>كل الملفات (*)</translation>
    </message>
    <message>
        <source>Replace this file?</source>
        <translation>هل تريد استبدال هذا الملف؟</translation>
    </message>
    <message>
        <source>{file} already exists.</source>
        <translation>الملف ⁦{file}⁩ موجود بالفعل.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>استبدال</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>هل تريد ترك هذه اللعبة؟</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>ترك اللعبة</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>البحث عن ورقة</translation>
    </message>
    <message>
        <source>Card, such as {card} or {short}</source>
        <extracomment>{card} is a card&apos;s whole name, and {short} its two letters.</extracomment>
        <translation>الورقة، مثل {card} أو {short}</translation>
    </message>
    <message>
        <source>Where the cards are</source>
        <translation>أماكن الأوراق</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>بحث</translation>
    </message>
    <message>
        <source>No card has that name.</source>
        <translation>لا ورقة بهذا الاسم.</translation>
    </message>
    <message>
        <source>Close it to go back.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened. This names no key, as a player may have none.</extracomment>
        <translation>أغلق النافذة للرجوع.</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key.</extracomment>
        <translation>اضغط {keys}.</translation>
    </message>
    <message>
        <source>Press {pick}, then {put}.</source>
        <extracomment>Two keys, which pick a card up and put it down.</extracomment>
        <translation>اضغط {pick}، ثم {put}.</translation>
    </message>
    <message numerus="yes">
        <source>Press {pick}, then {more} %Ln time(s), then {put}.</source>
        <extracomment>Three keys. Each press of {more} takes one more card of the column.</extracomment>
        <translation>
            <numerusform>اضغط {pick}، ثم {more} %Ln مرة، ثم {put}.</numerusform>
            <numerusform>اضغط {pick}، ثم {more} مرة واحدة، ثم {put}.</numerusform>
            <numerusform>اضغط {pick}، ثم {more} مرتين، ثم {put}.</numerusform>
            <numerusform>اضغط {pick}، ثم {more} %Ln مرات، ثم {put}.</numerusform>
            <numerusform>اضغط {pick}، ثم {more} %Ln مرة، ثم {put}.</numerusform>
            <numerusform>اضغط {pick}، ثم {more} %Ln مرة، ثم {put}.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no legal move.</source>
        <translation>لا توجد حركة متاحة.</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <extracomment>In all of these, {key} is a key on the keyboard, such as &quot;Enter&quot; or &quot;Shift+F&quot;.</extracomment>
        <translation>للعبة جديدة اضغط {key}.</translation>
    </message>
    <message>
        <source>{key} tells every legal move.</source>
        <extracomment>It reads them out.</extracomment>
        <translation>لسماع الحركات المتاحة اضغط {key}.</translation>
    </message>
    <message>
        <source>{key} gives a hint.</source>
        <translation>للتلميح اضغط {key}.</translation>
    </message>
    <message>
        <source>{key} opens the help, with every key.</source>
        <translation>للمساعدة وكل المفاتيح اضغط {key}.</translation>
    </message>
    <message>
        <source>{key} sends up every card that can go.</source>
        <translation>لرفع كل ما يمكن رفعه اضغط {key}.</translation>
    </message>
    <message>
        <source>{key} plays the card at the cursor.</source>
        <translation>للعب الورقة عند المؤشر اضغط {key}.</translation>
    </message>
    <message>
        <source>{key} picks a card up.</source>
        <translation>لالتقاط ورقة اضغط {key}.</translation>
    </message>
    <message>
        <source>{key} goes through the column&apos;s cards.</source>
        <translation>للتنقل بين أوراق العمود اضغط {key}.</translation>
    </message>
    <message>
        <source>{key} draws until a card can be played.</source>
        <translation>للسحب حتى تظهر ورقة مناسبة اضغط {key}.</translation>
    </message>
    <message>
        <source>For column {number}, move the cursor there and press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>للعمود {number} انقل المؤشر إليه، ثم اضغط {key}.</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>للعمود {number} اضغط {key}.</translation>
    </message>
    <message>
        <source>To send the card up, move the cursor to a foundation and press {key}.</source>
        <translation>لرفع الورقة انقل المؤشر إلى أساس، ثم اضغط {key}.</translation>
    </message>
    <message>
        <source>{key} picks up one more card.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>لالتقاط ورقة أخرى اضغط {key}.</translation>
    </message>
    <message>
        <source>{key} lets go of one card.</source>
        <translation>لترك ورقة واحدة اضغط {key}.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>لإرجاع ما في يدك اضغط {key}.</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The classic game of Canfield.</source>
        <translation>لعبة كانفيلد التقليدية.</translation>
    </message>
    <message>
        <source>An easier game, one card at a time.</source>
        <translation>لعبة أسهل، ورقة واحدة كل مرة.</translation>
    </message>
    <message>
        <source>Only whole columns move.</source>
        <translation>لا تنتقل الأعمدة إلا كاملة.</translation>
    </message>
    <message>
        <source>The reserve is face up, and you fill empty columns.</source>
        <translation>الاحتياطي مكشوف، وأنت تملأ الأعمدة الفارغة.</translation>
    </message>
    <message>
        <source>Build in any suit, and go through the stock once.</source>
        <translation>البناء بأي نوع، ودورة واحدة في الرزمة.</translation>
    </message>
    <message>
        <source>Build in suit, and go through the stock three times.</source>
        <translation>البناء بنوع واحد، وثلاث دورات في الرزمة.</translation>
    </message>
    <message>
        <source>A column moves onto another only as a whole, though its top card can still go up. Once the reserve is gone, only the waste&apos;s card may fill an empty column. Each draw turns three cards.</source>
        <translation>لا ينتقل العمود إلى آخر إلا كاملًا، لكن يمكن رفع ورقته العليا. وبعد نفاد الاحتياطي، لا يملأ العمود الفارغ إلا ورقة المهملات. كل سحبة تكشف ثلاث أوراق.</translation>
    </message>
    <message>
        <source>The whole reserve is face up, though only its top card can be played. An empty column is not filled for you: any card that can move may go there. Each draw turns three cards.</source>
        <translation>الاحتياطي كله مكشوف، لكن لا تُلعب إلا ورقته العليا. العمود الفارغ لا يمتلئ وحده: يمكنك أن تنقل إليه أي ورقة متاحة. كل سحبة تكشف ثلاث أوراق.</translation>
    </message>
    <message>
        <source>Columns go down whatever the suit or colour. Each draw turns one card, and you go through the stock only once. To reach a card in the waste again, you must play those on top of it.</source>
        <translation>تُرتب الأعمدة تنازليًا مهما كان النوع أو اللون. كل سحبة تكشف ورقة واحدة، ولك دورة واحدة فقط في الرزمة. للوصول من جديد إلى ورقة في المهملات، يجب أن تلعب ما فوقها.</translation>
    </message>
    <message>
        <source>The four 2s start on the foundations, and each column goes down in one suit. Each draw turns one card, and you go through the stock three times at most.</source>
        <translation>تبدأ اللعبة وعلى كل أساس ورقة برتبة 2، ويُبنى كل عمود تنازليًا من نوع واحد. كل سحبة تكشف ورقة واحدة، ولك ثلاث دورات في الرزمة على الأكثر.</translation>
    </message>
    <message>
        <source>{game} is Canfield with these changes.</source>
        <extracomment>{game} is a name such as &quot;Rainbow&quot;. The differences follow.</extracomment>
        <translation>«{game}» هي كانفيلد مع هذه الفروق.</translation>
    </message>
    <message>
        <source>You can go through the stock only once.</source>
        <translation>لك دورة واحدة فقط في الرزمة.</translation>
    </message>
    <message>
        <source>That was your only pass through the stock.</source>
        <translation>كانت تلك دورتك الوحيدة في الرزمة.</translation>
    </message>
    <message>
        <source>This is the last pass through the stock.</source>
        <translation>هذه آخر دورة في الرزمة.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>كانت تلك آخر دورة في الرزمة.</translation>
    </message>
    <message>
        <source>This is pass {number} of {count}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>هذه الدورة {number} من {count}.</translation>
    </message>
    <message>
        <source>That was pass {number} of {count}.</source>
        <translation>انتهت الدورة {number} من {count}.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file is over 5 MB, which is too large for a game.</source>
        <translation>حجم الملف يتجاوز 5 ميغابايت، وهذا أكبر من أن يكون لعبة.</translation>
    </message>
    <message>
        <source>Line {line}: this is not a text file.</source>
        <translation>السطر {line}: هذا ليس ملفًا نصيًا.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” does not begin with a key.</source>
        <extracomment>A key is here the word before the colon on a line of a game file, such as &quot;Deal&quot;. Keys stay English. In all of these, {text} is quoted from the file, such as &quot;7H&quot; or &quot;6S-2&quot;.</extracomment>
        <translation>السطر {line}: النص «⁦{text}⁩» لا يبدأ باسم حقل.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is an unknown key.</source>
        <translation>السطر {line}: الحقل «⁦{text}⁩» غير معروف.</translation>
    </message>
    <message>
        <source>Line {line}: the key “{text}” is there twice.</source>
        <translation>السطر {line}: الحقل «⁦{text}⁩» مذكور مرتين.</translation>
    </message>
    <message>
        <source>Line {line}: the game has no “{text}:” line.</source>
        <translation>السطر {line}: ينقص اللعبة سطر «⁦{text}:⁩».</translation>
    </message>
    <message>
        <source>Line {line}: the game has neither a deal number nor a position.</source>
        <translation>السطر {line}: ليس في اللعبة رقم توزيعة ولا وضع.</translation>
    </message>
    <message>
        <source>Line {line}: a game starts from a deal number or from a position, not both.</source>
        <translation>السطر {line}: تبدأ اللعبة من رقم توزيعة أو من وضع، لا من كليهما.</translation>
    </message>
    <message>
        <source>Line {line}: the draw must be 1 or 3, not “{text}”.</source>
        <extracomment>&quot;The draw&quot; is how many cards the stock turns at a time.</extracomment>
        <translation>السطر {line}: يجب أن يكون السحب 1 أو 3، لا «⁦{text}⁩».</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not one of the games: {other}.</source>
        <extracomment>{other} is a list of the games&apos; English names, which a game file must use.</extracomment>
        <translation>السطر {line}: الاسم «⁦{text}⁩» ليس من هذه الألعاب: ⁦{other}⁩.</translation>
    </message>
    <message>
        <source>Line {line}: in “{text}” the draw must be {other}.</source>
        <extracomment>{text} is a game&apos;s English name, and {other} is 1 or 3.</extracomment>
        <translation>السطر {line}: في «⁦{text}⁩» يجب أن يكون السحب {other}.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a pass of this game, whose last pass is {other}.</source>
        <extracomment>A pass is one time through the stock. {other} is a number.</extracomment>
        <translation>السطر {line}: النص «⁦{text}⁩» ليس دورة في هذه اللعبة، فآخر دوراتها {other}.</translation>
    </message>
    <message>
        <source>Line {line}: this game does not count the passes through the stock.</source>
        <translation>السطر {line}: هذه اللعبة لا تحصي دورات الرزمة.</translation>
    </message>
    <message>
        <source>Line {line}: a deal is a number from 1 to 999999999, not “{text}”.</source>
        <translation>السطر {line}: التوزيعة رقم من 1 إلى 999999999، لا «⁦{text}⁩».</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a rank.</source>
        <translation>السطر {line}: النص «⁦{text}⁩» ليس رتبة.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a card.</source>
        <translation>السطر {line}: النص «⁦{text}⁩» ليس ورقة.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a move.</source>
        <translation>السطر {line}: النص «⁦{text}⁩» ليس حركة.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is a second top card for the same foundation.</source>
        <translation>السطر {line}: الورقة ⁦{text}⁩ ورقة عليا ثانية للأساس نفسه.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is in the game twice.</source>
        <translation>السطر {line}: الورقة ⁦{text}⁩ موجودة في اللعبة مرتين.</translation>
    </message>
    <message>
        <source>Line {line}: the game is missing {text}.</source>
        <extracomment>{text} is one or more cards, such as &quot;7H QS&quot;.</extracomment>
        <translation>السطر {line}: ينقص اللعبة ⁦{text}⁩.</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>السطر {line}: تسلسل العمود غير صحيح، فالورقة ⁦{text}⁩ لا توضع على ⁦{other}⁩.</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <extracomment>{text} is the column&apos;s number.</extracomment>
        <translation>السطر {line}: لا يمكن أن يكون العمود {text} فارغًا وفي الاحتياطي أوراق.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>السطر {line}: الحركة «⁦{text}⁩» غير مسموح بها، لأن الرزمة والمهملات فارغتان.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
        <extracomment>{text} is a move, such as &quot;6S-2&quot;. &quot;Illegal&quot; is against the rules of the game.</extracomment>
        <translation>السطر {line}: الحركة ⁦{text}⁩ غير مسموح بها، لأن الورقة ليست في أعلى كومتها.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as no card comes back from a foundation.</source>
        <translation>السطر {line}: الحركة ⁦{text}⁩ غير مسموح بها، لأن الأوراق لا تعود من الأساس.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not the next for its foundation.</source>
        <translation>السطر {line}: الحركة ⁦{text}⁩ غير مسموح بها، لأن الورقة ليست التالية في أساسها.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in alternating colours.</source>
        <translation>السطر {line}: الحركة ⁦{text}⁩ غير مسموح بها، لأن الأعمدة تُرتب تنازليًا بلونين متناوبين.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down one rank at a time.</source>
        <translation>السطر {line}: الحركة ⁦{text}⁩ غير مسموح بها، لأن الأعمدة تُرتب تنازليًا رتبة رتبة.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in suit in this game.</source>
        <translation>السطر {line}: الحركة ⁦{text}⁩ غير مسموح بها، لأن الأعمدة في هذه اللعبة تُرتب تنازليًا من نوع واحد.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the last pass through the stock is over.</source>
        <translation>السطر {line}: الحركة «⁦{text}⁩» غير مسموح بها، لأن آخر دورة في الرزمة انتهت.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only whole columns move in this game.</source>
        <translation>السطر {line}: الحركة ⁦{text}⁩ غير مسموح بها، لأن الأعمدة في هذه اللعبة لا تنتقل إلا كاملة.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only the waste&apos;s card may fill an empty column.</source>
        <translation>السطر {line}: الحركة ⁦{text}⁩ غير مسموح بها، لأن العمود الفارغ لا يقبل إلا ورقة المهملات.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is already in that column.</source>
        <translation>السطر {line}: الحركة ⁦{text}⁩ غير مسموح بها، لأن الورقة في ذلك العمود أصلًا.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>{card} has not been seen yet.</source>
        <translation>{card} لم {card:m=يظهر|f=تظهر} بعد.</translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translation>{card} على الأساس.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} في العمود {number}، {card:m=وفوقه|f=وفوقها} %Ln ورقة.</numerusform>
            <numerusform>{card} في العمود {number}، {card:m=وفوقه|f=وفوقها} ورقة واحدة.</numerusform>
            <numerusform>{card} في العمود {number}، {card:m=وفوقه|f=وفوقها} ورقتان.</numerusform>
            <numerusform>{card} في العمود {number}، {card:m=وفوقه|f=وفوقها} %Ln أوراق.</numerusform>
            <numerusform>{card} في العمود {number}، {card:m=وفوقه|f=وفوقها} %Ln ورقة.</numerusform>
            <numerusform>{card} في العمود {number}، {card:m=وفوقه|f=وفوقها} %Ln ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is at the end of column {number}.</source>
        <translation>{card} في آخر العمود {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the reserve, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} في الاحتياطي، {card:m=وفوقه|f=وفوقها} %Ln ورقة.</numerusform>
            <numerusform>{card} في الاحتياطي، {card:m=وفوقه|f=وفوقها} ورقة واحدة.</numerusform>
            <numerusform>{card} في الاحتياطي، {card:m=وفوقه|f=وفوقها} ورقتان.</numerusform>
            <numerusform>{card} في الاحتياطي، {card:m=وفوقه|f=وفوقها} %Ln أوراق.</numerusform>
            <numerusform>{card} في الاحتياطي، {card:m=وفوقه|f=وفوقها} %Ln ورقة.</numerusform>
            <numerusform>{card} في الاحتياطي، {card:m=وفوقه|f=وفوقها} %Ln ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the reserve.</source>
        <translation>{card} في أعلى الاحتياطي.</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translation>{card} في أعلى المهملات.</translation>
    </message>
    <message numerus="yes">
        <source>{card} comes to the top of the waste in %Ln draw(s).</source>
        <extracomment>After that many more draws.</extracomment>
        <translation>
            <numerusform>{card} {card:m=يظهر|f=تظهر} في أعلى المهملات بعد %Ln سحبة.</numerusform>
            <numerusform>{card} {card:m=يظهر|f=تظهر} في أعلى المهملات بعد سحبة واحدة.</numerusform>
            <numerusform>{card} {card:m=يظهر|f=تظهر} في أعلى المهملات بعد سحبتين.</numerusform>
            <numerusform>{card} {card:m=يظهر|f=تظهر} في أعلى المهملات بعد %Ln سحبات.</numerusform>
            <numerusform>{card} {card:m=يظهر|f=تظهر} في أعلى المهملات بعد %Ln سحبة.</numerusform>
            <numerusform>{card} {card:m=يظهر|f=تظهر} في أعلى المهملات بعد %Ln سحبة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the waste, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card} في المهملات، {card:m=وفوقه|f=وفوقها} %Ln ورقة.</numerusform>
            <numerusform>{card} في المهملات، {card:m=وفوقه|f=وفوقها} ورقة واحدة.</numerusform>
            <numerusform>{card} في المهملات، {card:m=وفوقه|f=وفوقها} ورقتان.</numerusform>
            <numerusform>{card} في المهملات، {card:m=وفوقه|f=وفوقها} %Ln أوراق.</numerusform>
            <numerusform>{card} في المهملات، {card:m=وفوقه|f=وفوقها} %Ln ورقة.</numerusform>
            <numerusform>{card} في المهملات، {card:m=وفوقه|f=وفوقها} %Ln ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is in the stock, and drawing alone won&apos;t bring it to the top.</source>
        <translation>{card} في الرزمة، ولن {card:m=يظهر|f=تظهر} بالسحب وحده.</translation>
    </message>
</context>
<context>
    <name>Fits</name>
    <message>
        <source>{card} fits its foundation.</source>
        <extracomment>&quot;To fit&quot; is to be playable there now. The card has not moved.</extracomment>
        <translation>{card} {card:m=يناسب|f=تناسب} الأساس.</translation>
    </message>
    <message>
        <source>{card} fits its foundation and column {number}.</source>
        <translation>{card} {card:m=يناسب|f=تناسب} الأساس والعمود {number}.</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card} {card:m=يناسب|f=تناسب} العمود {number}.</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {numbers}.</source>
        <translation>{card} {card:m=يناسب|f=تناسب} الأساس والأعمدة {numbers}.</translation>
    </message>
    <message>
        <source>{card} fits columns {numbers}.</source>
        <extracomment>{numbers} is such as &quot;1 and 3&quot;.</extracomment>
        <translation>{card} {card:m=يناسب|f=تناسب} الأعمدة {numbers}.</translation>
    </message>
    <message>
        <source>{card} fits empty column {number}.</source>
        <translation>{card} {card:m=يناسب|f=تناسب} العمود الفارغ {number}.</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is the card just named. Wherever the comment is &quot;of {card}&quot;, you may use {card} for its gender, and need not.</extracomment>
        <translation>{card:m=يناسب|f=تناسب} الأساس.</translation>
    </message>
    <message>
        <source>It fits its foundation and column {number}.</source>
        <comment>of {card}</comment>
        <translation>{card:m=يناسب|f=تناسب} الأساس والعمود {number}.</translation>
    </message>
    <message>
        <source>It fits its foundation, and columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>{card:m=يناسب|f=تناسب} الأساس والأعمدة {numbers}.</translation>
    </message>
    <message>
        <source>It fits columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>{card:m=يناسب|f=تناسب} الأعمدة {numbers}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>{card:m=يناسب|f=تناسب} العمود {number}.</translation>
    </message>
    <message>
        <source>It fits empty column {number}.</source>
        <comment>of {card}</comment>
        <translation>{card:m=يناسب|f=تناسب} العمود الفارغ {number}.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Redone.</source>
        <extracomment>An undone move has been made again.</extracomment>
        <translation>تمت الإعادة.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <extracomment>The same deal starts again.</extracomment>
        <translation>بدأت اللعبة من جديد.</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>لعبة جديدة، {mode}.</translation>
    </message>
    <message>
        <source>Each foundation already has its {rank}.</source>
        <extracomment>{rank} is such as &quot;2&quot;.</extracomment>
        <translation>على كل أساس ورقة برتبة {rank} من البداية.</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <extracomment>The card that the deal put on the first foundation.</extracomment>
        <translation>ورقة البداية: {card}.</translation>
    </message>
    <message>
        <source>Base card: {card}, so foundations start at {rank}.</source>
        <extracomment>The card that the deal put on the first foundation, and what follows from it.</extracomment>
        <translation>ورقة البداية: {card}، فتبدأ الأساسات برتبة {rank}.</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <extracomment>From a file. The count is of the moves made so far.</extracomment>
        <translation>
            <numerusform>تم فتح اللعبة، {mode}، لا حركات.</numerusform>
            <numerusform>تم فتح اللعبة، {mode}، حركة واحدة.</numerusform>
            <numerusform>تم فتح اللعبة، {mode}، حركتان.</numerusform>
            <numerusform>تم فتح اللعبة، {mode}، %Ln حركات.</numerusform>
            <numerusform>تم فتح اللعبة، {mode}، %Ln حركة.</numerusform>
            <numerusform>تم فتح اللعبة، {mode}، %Ln حركة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game resumed, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>تم استئناف اللعبة، {mode}، لا حركات.</numerusform>
            <numerusform>تم استئناف اللعبة، {mode}، حركة واحدة.</numerusform>
            <numerusform>تم استئناف اللعبة، {mode}، حركتان.</numerusform>
            <numerusform>تم استئناف اللعبة، {mode}، %Ln حركات.</numerusform>
            <numerusform>تم استئناف اللعبة، {mode}، %Ln حركة.</numerusform>
            <numerusform>تم استئناف اللعبة، {mode}، %Ln حركة.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is still a useful move.</source>
        <extracomment>Said after a whole pass through the stock without a move.</extracomment>
        <translation>ما زالت هناك حركة مفيدة.</translation>
    </message>
    <message>
        <source>The game is paused.</source>
        <translation>اللعبة متوقفة مؤقتًا.</translation>
    </message>
    <message>
        <source>The pause is over.</source>
        <translation>انتهى الإيقاف المؤقت.</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>تم التراجع عن البدء من جديد.</translation>
    </message>
    <message>
        <source>Cards up: {share}.</source>
        <extracomment>How many cards lie on the foundations. {share} is such as &quot;15 of 52&quot;.</extracomment>
        <translation>الأوراق الصاعدة: {share}.</translation>
    </message>
    <message>
        <source>The coach finished this game.</source>
        <translation>أكمل المدرب هذه اللعبة.</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>صعدت كل الأوراق، لكن اللعبة تبقى خسارة في سجلاتك.</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <extracomment>With hints or other answers from the coach.</extracomment>
        <translation>لقد فزت، مع بعض المساعدة!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>لقد فزت!</translation>
    </message>
    <message>
        <source>{count} of {all}</source>
        <extracomment>A large figure, such as &quot;15 of 52&quot;. Keep it as short as can be.</extracomment>
        <translation>{count} من {all}</translation>
    </message>
    <message>
        <source>Your choices are: {choices}.</source>
        <extracomment>{choices} is a list of buttons, such as &quot;Next game (F2), Records (Ctrl+E)&quot;.</extracomment>
        <translation>خياراتك: {choices}.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It stays a loss in your records.</source>
        <translation>ستُغلق اللعبة الجارية، وتبقى خسارة في سجلاتك.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>ترك اللعبة الجارية يُحسب خسارة.</translation>
    </message>
    <message>
        <source>If you deal, your unfinished game of {mode} will count as a loss.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;. That game is not the one on the table.</extracomment>
        <translation>مع توزيع جديد، تُحسب لعبتك غير المكتملة في «{mode}» خسارة.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>ستُغلق اللعبة الجارية، وهي غير محسوبة في سجلاتك.</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>{earlier} and {last}</source>
        <extracomment>Ends a list of cards, such as &quot;8 of clubs, 9 of clubs and 10 of clubs&quot;.</extracomment>
        <translation>{earlier} و{last}</translation>
    </message>
    <message>
        <source>, </source>
        <extracomment>What stands between the items of a list, with its space if it has one.</extracomment>
        <translation>، </translation>
    </message>
    <message>
        <source>{phrase}.</source>
        <extracomment>Makes a sentence of a name or a phrase, such as &quot;4 of diamonds&quot; or &quot;New game&quot;.</extracomment>
        <translation>{phrase}.</translation>
    </message>
    <message>
        <source>{number}%</source>
        <extracomment>A percentage.</extracomment>
        <translation>{number}٪</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation>
            <numerusform>%Ln ساعة</numerusform>
            <numerusform>ساعة واحدة</numerusform>
            <numerusform>ساعتان</numerusform>
            <numerusform>%Ln ساعات</numerusform>
            <numerusform>%Ln ساعة</numerusform>
            <numerusform>%Ln ساعة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>%Ln دقيقة</numerusform>
            <numerusform>دقيقة واحدة</numerusform>
            <numerusform>دقيقتان</numerusform>
            <numerusform>%Ln دقائق</numerusform>
            <numerusform>%Ln دقيقة</numerusform>
            <numerusform>%Ln دقيقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>أقل من ثانية</numerusform>
            <numerusform>ثانية واحدة</numerusform>
            <numerusform>ثانيتان</numerusform>
            <numerusform>%Ln ثوانٍ</numerusform>
            <numerusform>%Ln ثانية</numerusform>
            <numerusform>%Ln ثانية</numerusform>
        </translation>
    </message>
    <message>
        <source>{larger} {smaller}</source>
        <extracomment>Two units of a duration, such as &quot;6 minutes 10 seconds&quot;.</extracomment>
        <translation>{larger} و{smaller}</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to play</source>
        <translation>طريقة اللعب</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>نص المساعدة</translation>
    </message>
    <message>
        <source>Read with the Up and Down arrow keys. H goes to the next heading, and Shift+H to the one before.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>اقرأ بالسهمين الأعلى والأسفل. للعنوان التالي اضغط ⁦H⁩، وللسابق ⁦Shift+H⁩.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>المحتويات</translation>
    </message>
    <message>
        <source>{action}:</source>
        <extracomment>What stands before an action&apos;s keys in the help.</extracomment>
        <translation>{action}:</translation>
    </message>
    <message>
        <source>Play a column, the reserve or the waste</source>
        <translation>لعب عمود أو الاحتياطي أو المهملات</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>المصطلحات</translation>
    </message>
    <message>
        <source>Playing with a gamepad</source>
        <translation>اللعب بيد التحكم</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>المفاتيح: {menu}</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>تُرتب الأعمدة تنازليًا بلونين متناوبين، ويوضع الملك على الآس. يمكنك نقل أي ورقة في عمود مع كل الأوراق التي تغطيها.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>يمكن نقل الورقة العليا من الاحتياطي أو من المهملات إلى أساس أو عمود.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>تُكشف من الرزمة على المهملات ثلاث أوراق في السحب الثلاثي، وورقة واحدة في السحب الأحادي. وإذا فرغت الرزمة، قلب السحبُ المهملات لتصبح رزمة من جديد، بلا حد لعدد المرات.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>تحريك الأوراق</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>Throughout the help, write a menu entry, a button or a page just as you translate it there: &quot;New game&quot;, &quot;Continue&quot;, &quot;Hearing&quot;, &quot;Moving&quot;, and those in quotation marks.</extracomment>
        <translation>الطاولة</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, which starts with 13 cards, and four columns.</source>
        <translation>في الصف العلوي الرزمة والمهملات والأساسات الأربعة. وتحتها الاحتياطي، وفيه أول الأمر 13 ورقة، وأربعة أعمدة.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>القواعد</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in one suit, with the ace following the king. A card on a foundation stays there.</source>
        <translation>أول ورقة توزع على أساس تحدد رتبة البداية. يبدأ كل أساس بهذه الرتبة، ويُبنى تصاعديًا من نوع واحد، ويأتي الآس بعد الملك. والورقة التي تصعد إلى الأساس تبقى فيه.</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>مثلًا، إذا كانت رتبة البداية 7، فترتيب الأساس: 7، 8، 9، 10، ولد، بنت، ملك، آس، 2، 3، 4، 5، 6.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, you can fill it from the waste or from another column.</source>
        <translation>إذا فرغ عمود أخذ ورقة الاحتياطي العليا فورًا. وبعد نفاد الاحتياطي يمكنك ملؤه من المهملات أو من عمود آخر.</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its foundation if it fits there, or else to a column. Click the stock to draw.</source>
        <translation>جُرّ الورقة، أو انقر عليها ثم على وجهتها. النقر المزدوج يرفعها إلى أساسها إن ناسبته، وإلا نقلها إلى عمود. انقر على الرزمة للسحب.</translation>
    </message>
    <message>
        <source>A right click on a card sends it up to its foundation. A right click on the bare table sends up every card that can go.</source>
        <translation>النقر بالزر الأيمن على ورقة يرفعها إلى أساسها، وعلى مكان فارغ من الطاولة يرفع كل ما يمكن رفعه.</translation>
    </message>
    <message>
        <source>On the keyboard, each column, the reserve and the waste has a key that plays it. To choose the place yourself, first pick the pile up, and then press a column&apos;s key. From a column, as many cards move as will fit. All the keys are listed at the end of this help.</source>
        <translation>لكل عمود وللاحتياطي وللمهملات مفتاح يلعب منه. ولتختار المكان بنفسك، التقط الكومة أولًا، ثم اضغط مفتاح أحد الأعمدة. وينتقل من العمود ما يناسب من الأوراق. تجد كل المفاتيح في آخر هذه المساعدة.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick cards up or put them down where it is.</source>
        <translation>يمكنك أيضًا تحريك المؤشر بمفاتيح الأسهم، والتقاط الأوراق أو وضعها عنده.</translation>
    </message>
    <message>
        <source>Undo takes moves back, right to the start if you like. Straight after a restart, it returns you to where you were.</source>
        <translation>«تراجع» يلغي الحركات، حتى البداية إن شئت. وبعد البدء من جديد مباشرة، يعيدك إلى حيث كنت.</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when every card that could be built on it is already up. Cards of the base rank go straight up.</source>
        <translation>يرفع اللعب التلقائي الورقة حين لا تحتاج إليها ورقة أخرى، أي بعد صعود كل ورقة يمكن وضعها عليها. وأوراق رتبة البداية تصعد فورًا.</translation>
    </message>
    <message>
        <source>In games that draw three cards, auto-play leaves the waste alone, because taking a card from it changes which cards you can reach later. A waste card that fits its foundation gets a small mark, and the choice is yours.</source>
        <translation>في الألعاب التي تسحب فيها ثلاث أوراق، لا يمس اللعب التلقائي المهملات، لأن أخذ ورقة منها يغيّر الأوراق التي تصل إليها لاحقًا. وإذا ناسبت ورقة المهملات أساسها ظهرت عليها علامة صغيرة، والقرار لك.</translation>
    </message>
    <message>
        <source>Auto-finish makes the last moves for you, once the reserve has one card at most, and drawing and sending cards up are enough to win.</source>
        <translation>يلعب الإنهاء التلقائي الحركات الأخيرة عنك، حين تبقى في الاحتياطي ورقة واحدة على الأكثر، ويكفي السحب والرفع للفوز.</translation>
    </message>
    <message>
        <source>Leave a card in its column while a reserve card could go on it, even if it fits its foundation.</source>
        <translation>اترك الورقة في عمودها ما دام يمكن وضع ورقة من الاحتياطي عليها، حتى لو ناسبت أساسها.</translation>
    </message>
    <message>
        <source>In Draw 3, each card that you take from the waste changes which cards come to the top the next time through the stock. To reach a buried card, take one that comes before it.</source>
        <translation>في السحب الثلاثي، كل ورقة تأخذها من المهملات تغيّر الأوراق التي تظهر في الدورة التالية. للوصول إلى ورقة مدفونة، خذ ورقة تأتي قبلها.</translation>
    </message>
    <message>
        <source>A hint shows a move that leads to a win, so you can win by following the hints. To see the plan behind one, choose “Why?” or press the hint&apos;s key again. If the coach finds no win, it says so.</source>
        <translation>يعرض التلميح حركة تقود إلى الفوز، فيمكنك الفوز باتباع التلميحات. لرؤية الخطة وراءه، اختر «لماذا؟» أو اضغط مفتاح التلميح مرة أخرى. وإن لم يجد المدرب طريقًا إلى الفوز أخبرك بذلك.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” at any time. If you cannot, the coach offers to take you back to where you could. A win after any of this counts as a win with help, and cannot set your best time or fewest moves.</source>
        <translation>اختر «هل ما زال الفوز ممكنًا؟» متى شئت. فإن لم يكن ممكنًا، عرض المدرب أن يعيدك إلى حيث كان ممكنًا. والفوز بعد أي من هذا يُحسب فوزًا بمساعدة، ولا يدخل في أفضل وقت ولا في أقل عدد حركات.</translation>
    </message>
    <message>
        <source>“Review this game” shows which moves were mistakes, what was only luck, and where a game was lost. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>تبيّن «مراجعة هذه اللعبة» أي الحركات كانت أخطاء، وما كان مجرد حظ، وأين ضاع الفوز. يمكنك تصفح اللعبة حركة حركة، ومتابعة اللعب من أي نقطة للتدريب. ومراجعة لعبة جارية تُحسب مساعدة.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. Once it has made a move, the game counts as a loss.</source>
        <translation>يستطيع المدرب أيضًا أن يعرض الحل كله. وبعد أول حركة يلعبها، تُحسب اللعبة خسارة.</translation>
    </message>
    <message>
        <source>“Puzzles” in the Coach menu gives you short problems to solve. Some come from your own mistakes. Your game waits meanwhile.</source>
        <translation>تقدم «الألغاز» في قائمة «المدرب» مسائل قصيرة لتحلها، بعضها من أخطائك أنت. ولعبتك تنتظر في هذه الأثناء.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>المستويات</translation>
    </message>
    <message>
        <source>Canfield&apos;s relatives</source>
        <extracomment>A heading: the card games that are like Canfield, not the man&apos;s family.</extracomment>
        <translation>ألعاب شبيهة بكانفيلد</translation>
    </message>
    <message>
        <source>New game also offers four games that are like Canfield, each with its own records. Their deals can be won too.</source>
        <translation>في «لعبة جديدة» أيضًا أربع ألعاب شبيهة بكانفيلد، لكل منها سجلاتها. ويمكن الفوز بتوزيعاتها كذلك.</translation>
    </message>
    <message>
        <source>A game counts from your first move. If you deal a new game of the same kind before it is over, it counts as a loss. Restarting is not a loss: the same game and its clock go on.</source>
        <translation>تُحسب اللعبة من حركتك الأولى. فإن وزعت لعبة جديدة من الصنف نفسه قبل انتهائها، حُسبت خسارة. أما البدء من جديد فليس خسارة: تستمر اللعبة نفسها ويستمر وقتها.</translation>
    </message>
    <message>
        <source>If you turn to another kind of game, or to a daily deal, your unfinished game waits for you. To go back to it, choose its kind in New game, and then Continue.</source>
        <translation>إذا انتقلت إلى صنف آخر من الألعاب أو إلى توزيعة يومية، فلعبتك غير المكتملة تنتظرك. للعودة إليها، اختر صنفها في «لعبة جديدة»، ثم «متابعة».</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone. Begin it on the day, and winning it extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>توزيعة اليوم واحدة للجميع. إذا بدأتها في يومها وفزت بها، طال تتابعك اليومي. ويمكن لعب الأيام السابقة من التقويم.</translation>
    </message>
    <message>
        <source>“Share and back up” in the Game menu can save your records, games and settings as one file, and restore them.</source>
        <translation>من «المشاركة والنسخ الاحتياطي» في قائمة «اللعبة» يمكنك حفظ سجلاتك وألعابك وإعداداتك في ملف واحد، واستعادتها.</translation>
    </message>
    <message>
        <source>With a screen reader, each move is answered by one message that tells all that it did. In the Accessibility menu, “Ask about the table” describes the cards without moving the cursor, and “Change the keys” lets you choose your own keys.</source>
        <translation>مع قارئ الشاشة، تتبع كل حركة رسالة واحدة تذكر كل ما حدث. وفي قائمة «تسهيل الاستخدام» يصف «السؤال عن الطاولة» الأوراق دون تحريك المؤشر، ويتيح «تغيير المفاتيح» اختيار مفاتيحك.</translation>
    </message>
    <message>
        <source>Without a screen reader, choose “Speak aloud” in the same menu. The game&apos;s own voice then reads the messages, the menus, the other windows and this help. For a braille display, the Hearing page of the settings has short messages.</source>
        <translation>دون قارئ شاشة، اختر «القراءة بصوت مسموع» من القائمة نفسها، فيقرأ ناطق اللعبة الرسائل والقوائم والنوافذ الأخرى وهذه المساعدة. ولسطر برايل رسائل قصيرة في صفحة «السمع» من الإعدادات.</translation>
    </message>
    <message>
        <source>The keys work from the toolbar and the buttons too. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>تعمل المفاتيح من شريط الأدوات والأزرار أيضًا. المفتاح ⁦Tab⁩ يغادر الطاولة بعد الأعمدة، و⁦Esc⁩ يعود إليها أو يغلق رسالة عليها.</translation>
    </message>
    <message>
        <source>A switch is a single large button. Turn switch play on in the welcome window, or on the Moving page of the settings. With one switch, the choices are offered in turn and a press takes one. With two, one goes to the next choice and the other takes it.</source>
        <translation>مفتاح التبديل زر واحد كبير. فعّل اللعب بمفاتيح التبديل من نافذة الترحيب، أو من صفحة «التحكم» في الإعدادات. بمفتاح واحد تُعرض الخيارات بالتتابع، والضغطة تختار أحدها. وبمفتاحين ينتقل أحدهما إلى الخيار التالي، ويختاره الآخر.</translation>
    </message>
    <message>
        <source>The moves come first, then a hint, undo and more choices. The switches also work every menu and window, the lesson and the review.</source>
        <translation>تأتي الحركات أولًا، ثم التلميح والتراجع وخيارات أخرى. وتعمل مفاتيح التبديل أيضًا في كل القوائم والنوافذ، وفي الدرس والمراجعة.</translation>
    </message>
    <message>
        <source>Deal: one shuffle of the cards. Each has a number, so that it can be played again.</source>
        <translation>التوزيعة: خلطة واحدة للأوراق. ولكل توزيعة رقم، فيمكن لعبها من جديد.</translation>
    </message>
    <message>
        <source>Rank: a card&apos;s number or picture, such as 7 or queen.</source>
        <translation>الرتبة: رقم الورقة أو صورتها، مثل 7 أو البنت.</translation>
    </message>
    <message>
        <source>Cursor: the mark that the arrow keys move from pile to pile.</source>
        <translation>المؤشر: العلامة التي تحركها مفاتيح الأسهم من كومة إلى كومة.</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that Canfield picks for you can be won.</source>
        <translation>انقل الأوراق كلها، وعددها 52، إلى الأساسات الأربعة. كل توزيعة يختارها لك كانفيلد يمكن الفوز بها.</translation>
    </message>
    <message>
        <source>The top card of the reserve or of the waste can go up to a foundation, or wait in a column. When no card fits, draw from the stock.</source>
        <translation>الورقة العليا من الاحتياطي أو من المهملات تصعد إلى أساس، أو تنتظر في عمود. وإذا لم تجد ورقة مناسبة، فاسحب من الرزمة.</translation>
    </message>
    <message>
        <source>Drag a card to move it, and click the stock to draw. For a five-minute lesson, choose “Learn to play” in the Help menu.</source>
        <translation>جُرّ الورقة لنقلها، وانقر على الرزمة للسحب. ولدرس من خمس دقائق، اختر «تعلّم اللعب» من قائمة «مساعدة».</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>ما تفعله اللعبة تلقائيًا</translation>
    </message>
    <message>
        <source>You are told when no useful move is left. Auto-play and auto-finish can be switched off in the settings.</source>
        <translation>تخبرك اللعبة حين لا تبقى حركة مفيدة. ويمكن إيقاف اللعب التلقائي والإنهاء التلقائي من الإعدادات.</translation>
    </message>
    <message>
        <source>Why Canfield is hard</source>
        <translation>سر صعوبة كانفيلد</translation>
    </message>
    <message>
        <source>The game is named after Richard Canfield, a casino owner of the 1890s, whose guests are said to have paid for a deck and been paid for each card that they got up.</source>
        <translation>سُميت اللعبة باسم ريتشارد كانفيلد، صاحب كازينو في تسعينيات القرن التاسع عشر. ويُقال إن زبائنه كانوا يدفعون ثمن أوراق اللعب، ويقبضون مبلغًا عن كل ورقة يرفعونها.</translation>
    </message>
    <message>
        <source>Twelve reserve cards are hidden, there are only four columns to build on, and Draw 3 lets you reach only every third card of the stock. Nearly three in ten shuffles cannot be won in Draw 3 at all. New game leaves those out, but one wrong turn can still lose a deal.</source>
        <translation>في الاحتياطي 12 ورقة مخفية، وليس للبناء إلا أربعة أعمدة، ولا يتيح السحب الثلاثي إلا ورقة من كل ثلاث في الرزمة. ونحو ثلاث توزيعات من كل عشر يستحيل الفوز بها في السحب الثلاثي. يستبعدها الأمر «لعبة جديدة»، لكن حركة خاطئة واحدة قد تضيع الفوز.</translation>
    </message>
    <message>
        <source>Tips for winning</source>
        <translation>نصائح للفوز</translation>
    </message>
    <message>
        <source>Empty the reserve first. When its card and the waste&apos;s card fit the same place, play the reserve&apos;s.</source>
        <translation>أفرغ الاحتياطي أولًا. إذا ناسبت ورقته وورقة المهملات المكان نفسه، فالعب ورقة الاحتياطي.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees a reserve card.</source>
        <translation>نقل عمود كامل إلى عمود آخر يحرر ورقة من الاحتياطي.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>لا تدفن أوراق رتبة البداية: لا يبدأ أي نوع قبل صعود تلك الورقة منه.</translation>
    </message>
    <message>
        <source>Undo, and try the same moves in another order.</source>
        <translation>تراجع، وجرّب الحركات نفسها بترتيب آخر.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>المدرب</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>السجلات</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>تُحفظ كل حركة، فيمكنك الخروج متى شئت والمتابعة لاحقًا. الألعاب المفتوحة من ملف لا تُحسب.</translation>
    </message>
    <message>
        <source>Seeing and hearing the game</source>
        <translation>رؤية اللعبة وسماعها</translation>
    </message>
    <message>
        <source>The View menu makes the cards larger. The settings have larger text, high-contrast themes, large-print cards and other suit colours.</source>
        <translation>من قائمة «عرض» يمكنك تكبير الأوراق. وفي الإعدادات نص أكبر، وسمات عالية التباين، وأوراق بخط كبير، وألوان أخرى للأنواع.</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>اللعب بمفاتيح التبديل</translation>
    </message>
    <message>
        <source>Base rank: the rank that every foundation starts with. It changes from deal to deal.</source>
        <translation>رتبة البداية: الرتبة التي يبدأ بها كل أساس. وتتغير من توزيعة إلى أخرى.</translation>
    </message>
    <message>
        <source>Column: one of the four piles on which you build down in alternating colours.</source>
        <translation>العمود: إحدى الأكوام الأربع التي تبني عليها تنازليًا بلونين متناوبين.</translation>
    </message>
    <message>
        <source>Foundation: one of the four piles that go up in suit. A card that moves there goes up.</source>
        <translation>الأساس: إحدى الأكوام الأربع التي تُبنى تصاعديًا من نوع واحد. ويُقال عن الورقة التي تنتقل إليه إنها صعدت.</translation>
    </message>
    <message>
        <source>Pass: one trip through the whole stock.</source>
        <translation>الدورة: المرور على الرزمة كلها مرة واحدة.</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>الاحتياطي: كومة من 13 ورقة، لا يُكشف منها إلا العليا.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>الرزمة: الأوراق المخفية التي تسحب منها.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>المهملات: الكومة المكشوفة التي تذهب إليها الأوراق المسحوبة. ولا تُلعب إلا ورقتها العليا.</translation>
    </message>
    <message>
        <source>New game has three levels.</source>
        <translation>في «لعبة جديدة» ثلاثة مستويات.</translation>
    </message>
    <message>
        <source>If you choose “Grows with you”, you move up a level when you have won three of your last five games without help. For the easiest start, choose it with Draw 1.</source>
        <translation>إذا اخترت «يتدرج معك»، ارتفع مستواك كلما فزت دون مساعدة بثلاث من آخر خمس ألعاب. ولأسهل بداية، اختره مع السحب الأحادي.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>هذا يحرر ورقة من الاحتياطي.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>هذا يتيح نقل {card} من الاحتياطي.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}, then send up the {under}.</source>
        <extracomment>To send a card up is to move it to its foundation. {source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>انقل {card} من العمود {source} إلى العمود {target}، ثم ارفع {under}.</translation>
    </message>
    <message>
        <source>Draw until you can move the {card} to column {target}.</source>
        <extracomment>The player is to draw until that card is on top of the waste, and then move it.</extracomment>
        <translation>اسحب حتى {card:m=يظهر|f=تظهر} {card}، ثم {card:m=انقله|f=انقلها} إلى العمود {target}.</translation>
    </message>
    <message>
        <source>Draw until you can send the {card} up.</source>
        <translation>اسحب حتى {card:m=يظهر|f=تظهر} {card}، ثم {card:m=ارفعه|f=ارفعها}.</translation>
    </message>
    <message>
        <source>Move the {card} from the reserve to column {target}.</source>
        <translation>انقل {card} من الاحتياطي إلى العمود {target}.</translation>
    </message>
    <message>
        <source>Send the {card} up from the reserve.</source>
        <translation>ارفع {card} من الاحتياطي.</translation>
    </message>
    <message>
        <source>Move the {card} from the waste to column {target}.</source>
        <translation>انقل {card} من المهملات إلى العمود {target}.</translation>
    </message>
    <message>
        <source>Send the {card} up from the waste.</source>
        <translation>ارفع {card} من المهملات.</translation>
    </message>
    <message>
        <source>Send the {card} up from column {source}.</source>
        <translation>ارفع {card} من العمود {source}.</translation>
    </message>
    <message>
        <source>Move all of column {source} onto column {target}.</source>
        <translation>انقل العمود {source} كله إلى العمود {target}.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}.</source>
        <extracomment>Any cards that lie on {card} go with it.</extracomment>
        <translation>انقل {card} من العمود {source} إلى العمود {target}.</translation>
    </message>
    <message>
        <source>Draw until you reach the {card}.</source>
        <translation>اسحب حتى {card:m=يظهر|f=تظهر} {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <extracomment>Always three times or more.</extracomment>
        <translation>
            <numerusform>اسحب %Ln مرة.</numerusform>
            <numerusform>اسحب مرة واحدة.</numerusform>
            <numerusform>اسحب مرتين.</numerusform>
            <numerusform>اسحب %Ln مرات.</numerusform>
            <numerusform>اسحب %Ln مرة.</numerusform>
            <numerusform>اسحب %Ln مرة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw twice.</source>
        <translation>اسحب مرتين.</translation>
    </message>
    <message>
        <source>Draw once.</source>
        <translation>اسحب مرة واحدة.</translation>
    </message>
    <message>
        <source>That uncovers the next reserve card.</source>
        <extracomment>The reason for a move, as are all that begin with &quot;That&quot;.</extracomment>
        <translation>هذا يكشف ورقة الاحتياطي التالية.</translation>
    </message>
    <message>
        <source>That clears the reserve.</source>
        <translation>هذا يفرغ الاحتياطي.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>هذا يفرغ عمودًا.</translation>
    </message>
    <message>
        <source>That starts a foundation.</source>
        <translation>هذا يبدأ أساسًا.</translation>
    </message>
    <message>
        <source>Every card that builds on it is already up.</source>
        <extracomment>&quot;It&quot; is the card that goes to its foundation, and so is no loss to the columns.</extracomment>
        <translation>كل ما يوضع على هذه الورقة قد صعد.</translation>
    </message>
    <message>
        <source>That makes a place for the {card}.</source>
        <translation>هذا يتيح نقل {card}.</translation>
    </message>
    <message>
        <source>That builds down towards the reserve&apos;s {card}.</source>
        <extracomment>More cards will be built on that column, and then {card}.</extracomment>
        <translation>هذا يمهد لنقل {card} من الاحتياطي.</translation>
    </message>
    <message>
        <source>That builds towards the {card} in column {number}.</source>
        <extracomment>{card} heads column {number}, and will move onto the column that is being built.</extracomment>
        <translation>هذا يمهد لنقل {card} من العمود {number}.</translation>
    </message>
    <message>
        <source>That lets the reserve&apos;s {card} go up.</source>
        <translation>هذا يتيح رفع {card} من الاحتياطي.</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>هذا يتيح رفع {card}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which can go up.</source>
        <translation>هذا يكشف {card}، ويمكن {card:m=رفعه|f=رفعها}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which fits a column.</source>
        <translation>هذا يكشف {card}، {card:m=وهو يناسب|f=وهي تناسب} أحد الأعمدة.</translation>
    </message>
    <message>
        <source>That makes the {card} reachable next time round.</source>
        <extracomment>Draws will bring it to the top of the waste, the next time through the stock.</extracomment>
        <translation>هذا يتيح الوصول إلى {card} في الدورة التالية.</translation>
    </message>
    <message>
        <source>It then goes up by itself.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. Auto-play sends it up as soon as it is drawn.</extracomment>
        <translation>ثم {card:m=يصعد|f=تصعد} تلقائيًا.</translation>
    </message>
    <message>
        <source>Moving it to column {target} would lose the game.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. The hint gives that card another move.</extracomment>
        <translation>{card:m=نقله|f=نقلها} إلى العمود {target} يضيع الفوز.</translation>
    </message>
    <message>
        <source>Sending it up would lose the game.</source>
        <comment>of {card}</comment>
        <translation>{card:m=رفعه|f=رفعها} يضيع الفوز.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {target} would lose.</source>
        <extracomment>&quot;Lose&quot; is &quot;lose the game&quot;.</extracomment>
        <translation>نقل {card} إلى العمود {target} يضيع الفوز.</translation>
    </message>
    <message>
        <source>Sending the {card} up would lose the game.</source>
        <translation>رفع {card} يضيع الفوز.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <extracomment>A new card is one that the player has not seen yet.</extracomment>
        <translation>هذا يكشف ورقة جديدة مناسبة.</translation>
    </message>
</context>
<context>
    <name>Key</name>
    <message>
        <source>Control</source>
        <extracomment>The name of a key, as it is spoken. So are all of these.</extracomment>
        <translation>كنترول</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>شيفت</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>ألت</translation>
    </message>
    <message>
        <source>Meta</source>
        <translation>ميتا</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>كوماند</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>أوبشن</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>فاصلة</translation>
    </message>
    <message>
        <source>period</source>
        <extracomment>The key with the full stop.</extracomment>
        <translation>نقطة</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>فاصلة منقوطة</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>زائد</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>ناقص</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>يساوي</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>شرطة مائلة</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>علامة استفهام</translation>
    </message>
    <message>
        <source>Up arrow</source>
        <extracomment>The name of a key, as in &quot;Press Up arrow.&quot; So are the other three.</extracomment>
        <translation>السهم الأعلى</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>السهم الأسفل</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>السهم الأيسر</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>السهم الأيمن</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
        <extracomment>Keyboard shortcuts, here and throughout this dialog.</extracomment>
        <translation>المفاتيح</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>الإجراءات ومفاتيحها</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>الإجراء</translation>
    </message>
    <message>
        <source>Choose an action, then change its key.</source>
        <translation>اختر إجراءً، ثم غيّر مفتاحه.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>تغيير…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>إضافة…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>إزالة</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>إعادة ضبط الكل…</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>بلا مفتاح</translation>
    </message>
    <message>
        <source>Keys with Alt are kept for the menus.</source>
        <translation>المفاتيح مع Alt محجوزة للقوائم.</translation>
    </message>
    <message>
        <source>{key} is the key for “{other}”. Use it for “{action}” instead?</source>
        <translation>المفتاح ⁦{key}⁩ مخصص للإجراء «{other}». هل تريد نقله إلى «{action}»؟</translation>
    </message>
    <message>
        <source>That key is taken</source>
        <translation>هذا المفتاح مستخدم</translation>
    </message>
    <message>
        <source>Move the key</source>
        <extracomment>A button: to take the key from the action that has it.</extracomment>
        <translation>نقل المفتاح</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <extracomment>{keys} is one or more keyboard shortcuts.</extracomment>
        <translation>أصبح الإجراء «{action}» على ⁦{keys}⁩.</translation>
    </message>
    <message>
        <source>“{action}” now has no key.</source>
        <translation>أصبح الإجراء «{action}» بلا مفتاح.</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>هل تريد إعادة ضبط كل المفاتيح؟</translation>
    </message>
    <message>
        <source>Every action gets its original keys back.</source>
        <translation>سيستعيد كل إجراء مفاتيحه الأصلية.</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>إعادة ضبط المفاتيح</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <translation>تمت إعادة ضبط كل المفاتيح.</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>مفتاح جديد</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Escape to cancel.</source>
        <translation>اضغط المفتاح الجديد للإجراء «{action}»، أو Esc للإلغاء.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word &quot;English&quot;: the name of your own language, in that language.</extracomment>
        <translation>العربية</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Lesson</source>
        <translation>الدرس</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>A button: the lesson makes the move that it has asked for.</extracomment>
        <translation>نفّذها عني</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button, short for &quot;Back one step&quot;.</extracomment>
        <translation>رجوع</translation>
    </message>
    <message>
        <source>Back one step</source>
        <translation>الرجوع خطوة</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button, short for &quot;Leave the lesson&quot;.</extracomment>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>مغادرة الدرس</translation>
    </message>
    <message>
        <source>{progress}: {title}.</source>
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 15: The base rank.&quot;</extracomment>
        <translation>{progress}: {title}.</translation>
    </message>
    <message>
        <source>You won</source>
        <extracomment>The title of a step of the lesson, without a full stop.</extracomment>
        <translation>لقد فزت</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>طريق مسدود</translation>
    </message>
    <message>
        <source>Press your switch to choose what is offered.</source>
        <translation>اضغط مفتاح التبديل لاختيار المعروض.</translation>
    </message>
    <message>
        <source>To move the whole column, take it by the jack.</source>
        <translation>لنقل العمود كله، ابدأ من ولد سباتي.</translation>
    </message>
    <message>
        <source>The cards can be moved from the next step on.</source>
        <translation>يمكنك تحريك الأوراق بدءًا من الخطوة التالية.</translation>
    </message>
    <message>
        <source>Well spotted: that is the better move, and we come to it in a moment.</source>
        <translation>أحسنت: هذه هي الحركة الأفضل، وسنصل إليها بعد قليل.</translation>
    </message>
    <message>
        <source>That queen will come round again. Take the one in the reserve.</source>
        <extracomment>The waste&apos;s queen will show again on the next pass through the stock.</extracomment>
        <translation>ستظهر تلك البنت مرة أخرى. خذ بنت الاحتياطي.</translation>
    </message>
    <message>
        <source>The rules allow that move, but this step has another one to show.</source>
        <translation>القواعد تسمح بهذه الحركة، لكن هذه الخطوة تشرح حركة أخرى.</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>الخطوة {number} من {count}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that begins the lesson.</extracomment>
        <translation>بدء</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>بدء لعبة حقيقية</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.
----------
{button} is the text of a button, such as &quot;Start&quot;.</extracomment>
        <translation>{button}: اضغط {key}.</translation>
    </message>
    <message>
        <source>One switch goes to the next choice, and the other takes it.</source>
        <translation>أحد المفتاحين للخيار التالي، والآخر للاختيار.</translation>
    </message>
    <message>
        <source>Nothing was left to decide, so the ending played itself.</source>
        <translation>لم يبق ما يحتاج إلى قرار، فاكتملت اللعبة تلقائيًا.</translation>
    </message>
    <message>
        <source>Your own game waits where you left it.</source>
        <translation>لعبتك تنتظر حيث تركتها.</translation>
    </message>
    <message>
        <source>Next comes a real deal, and an easy one. It is Draw 1: the stock turns one card at a time, so you can reach them all.</source>
        <translation>والآن توزيعة حقيقية وسهلة، بالسحب الأحادي: كل سحبة تكشف ورقة واحدة، فيمكنك الوصول إلى كل الأوراق.</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>العودة إلى لعبتك</translation>
    </message>
    <message>
        <source>{left} and {right} move a cursor over the piles, and the {ask} key tells what you can do there.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>لتحريك المؤشر بين الأكوام اضغط {left} أو {right}، ولمعرفة ما يمكنك فعله هناك اضغط {ask}.</translation>
    </message>
    <message>
        <source>Press {hint} for the hint. To play it, press {play}.</source>
        <extracomment>Each placeholder is a key, or a gamepad&apos;s button.</extracomment>
        <translation>للتلميح اضغط {hint}، ولتنفيذه اضغط {play}.</translation>
    </message>
    <message>
        <source>To draw until a card fits, press {key}.</source>
        <translation>للسحب حتى تظهر ورقة مناسبة اضغط {key}.</translation>
    </message>
    <message>
        <source>Press {key}.</source>
        <translation>اضغط {key}.</translation>
    </message>
    <message>
        <source>Press {key}, the key of its column.</source>
        <translation>اضغط {key}، وهو مفتاح العمود.</translation>
    </message>
    <message>
        <source>Press {key}, the reserve&apos;s key.</source>
        <translation>اضغط {key}، وهو مفتاح الاحتياطي.</translation>
    </message>
    <message>
        <source>Press {key}, the waste&apos;s key.</source>
        <translation>اضغط {key}، وهو مفتاح المهملات.</translation>
    </message>
    <message>
        <source>Move the cursor to it with {left} and {right}, then press {play_cursor}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button. &quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>انقل المؤشر إلى الورقة باستخدام {left} أو {right}، ثم اضغط {play_cursor}.</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>للعب من الأكوام استخدم المفاتيح {piles}. للسحب اضغط {draw}، ولمعرفة الأوراق العليا {ask}، وللتلميح {hint}.</translation>
    </message>
    <message>
        <source>{piles} plays the card at the cursor. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button.</extracomment>
        <translation>للعب الورقة عند المؤشر اضغط {piles}. للسحب اضغط {draw}، ولمعرفة الأوراق العليا {ask}، وللتلميح {hint}.</translation>
    </message>
    <message>
        <source>Choose Undo in the toolbar.</source>
        <translation>اختر «تراجع» من شريط الأدوات.</translation>
    </message>
    <message>
        <source>Choose Hint in the toolbar.</source>
        <translation>اختر «تلميح» من شريط الأدوات.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” in the toolbar or the Coach menu.</source>
        <translation>اختر «هل ما زال الفوز ممكنًا؟» من شريط الأدوات أو قائمة «المدرب».</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>تجد «تلميح» و«تراجع» في شريط الأدوات.</translation>
    </message>
    <message>
        <source>Keep tapping the stock, even when it is empty.</source>
        <translation>واصل لمس الرزمة، حتى وهي فارغة.</translation>
    </message>
    <message>
        <source>Keep clicking the stock, even when it is empty.</source>
        <translation>واصل النقر على الرزمة، حتى وهي فارغة.</translation>
    </message>
    <message>
        <source>Tap the stock.</source>
        <translation>المس الرزمة.</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translation>انقر على الرزمة.</translation>
    </message>
    <message>
        <source>Click or tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>انقر على الورقة أو المسها.</translation>
    </message>
    <message>
        <source>Drag it there, or double-tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>جُرّ الورقة إلى هناك، أو المسها مرتين.</translation>
    </message>
    <message>
        <source>Drag it there, or double-click it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>جُرّ الورقة إلى هناك، أو انقر عليها مرتين.</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The card table.</extracomment>
        <translation>الطاولة</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>رتبة البداية</translation>
    </message>
    <message>
        <source>Move the 8 of hearts from the reserve onto the 7 of hearts.</source>
        <translation>ضع 8 كبة من الاحتياطي على 7 كبة.</translation>
    </message>
    <message>
        <source>Building down</source>
        <extracomment>Putting cards on a column in falling order of rank.</extracomment>
        <translation>البناء تنازليًا</translation>
    </message>
    <message>
        <source>Move the 10 of diamonds onto the jack of clubs in column 1.</source>
        <translation>ضع 10 ديناري على ولد سباتي في العمود 1.</translation>
    </message>
    <message>
        <source>Turning the corner</source>
        <extracomment>Going from the ace to the king, or from the king to the ace.</extracomment>
        <translation>بين الملك والآس</translation>
    </message>
    <message>
        <source>The ranks go round in a circle. In a column, a king goes on an ace. On a foundation, the ace follows the king.</source>
        <translation>الرتب تدور في حلقة. في العمود يوضع الملك على الآس، وفي الأساس يأتي الآس بعد الملك.</translation>
    </message>
    <message>
        <source>Move the king of spades onto the ace of diamonds in column 2.</source>
        <translation>ضع ملك بستوني على آس ديناري في العمود 2.</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>الرزمة</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>اسحب من الرزمة.</translation>
    </message>
    <message>
        <source>The waste</source>
        <translation>المهملات</translation>
    </message>
    <message>
        <source>Only the waste&apos;s top card can be played, to a column or a foundation.</source>
        <translation>لا تُلعب من المهملات إلا الورقة العليا، إلى عمود أو إلى أساس.</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>إن غيّرت رأيك</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns.</source>
        <translation>تفوز حين تنقل الأوراق كلها، وعددها 52، إلى الأساسات الأربعة. تأتي الأوراق من الاحتياطي، وفيه 13 ورقة، ومن الرزمة التي تسحب منها إلى المهملات. ويمكن أن تنتظر في الأعمدة الأربعة.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank: 7 in this deal. Every foundation starts with a 7, then takes that suit&apos;s 8, and so on.</source>
        <translation>أول ورقة توزع على أساس تحدد رتبة البداية، وهي هنا 7. يبدأ كل أساس برتبة 7، ثم يأخذ 8 من النوع نفسه، وهكذا.</translation>
    </message>
    <message>
        <source>A card that cannot go up to a foundation yet can wait in a column, on a card one rank higher: red on black, or black on red.</source>
        <translation>الورقة التي لا يمكن رفعها بعد تنتظر في عمود، على ورقة أعلى منها برتبة واحدة: الأحمر على الأسود، أو الأسود على الأحمر.</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste.</source>
        <translation>تُكشف من الرزمة على المهملات ثلاث أوراق كل مرة.</translation>
    </message>
    <message>
        <source>Move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>ضع بنت ديناري على ملك بستوني في العمود 2.</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. You can take back any move.</source>
        <translation>حركة صحيحة، لكن بنت كبة في الاحتياطي تناسب المكان نفسه. يمكنك التراجع عن أي حركة.</translation>
    </message>
    <message>
        <source>Undo the move.</source>
        <translation>تراجع عن الحركة.</translation>
    </message>
    <message>
        <source>The reserve first</source>
        <translation>الاحتياطي أولًا</translation>
    </message>
    <message>
        <source>The waste&apos;s cards come round again, but the reserve&apos;s top card blocks all those under it. When both fit, play the reserve&apos;s.</source>
        <translation>أوراق المهملات تظهر من جديد، أما ورقة الاحتياطي العليا فتحبس كل ما تحتها. إذا ناسبت الورقتان المكان نفسه، فالعب ورقة الاحتياطي.</translation>
    </message>
    <message>
        <source>Move the queen of hearts from the reserve onto the king of spades.</source>
        <translation>ضع بنت كبة من الاحتياطي على ملك بستوني.</translation>
    </message>
    <message>
        <source>Moving a whole column</source>
        <translation>نقل عمود كامل</translation>
    </message>
    <message>
        <source>A card moves with all that lie on it. An emptied column takes the reserve&apos;s top card at once, so moving a whole column frees a reserve card.</source>
        <translation>تنتقل الورقة مع كل ما فوقها. وإذا فرغ عمود أخذ ورقة الاحتياطي العليا فورًا، لذا فنقل عمود كامل يحرر ورقة من الاحتياطي.</translation>
    </message>
    <message>
        <source>Move the jack of clubs onto the queen of hearts.</source>
        <translation>ضع ولد سباتي على بنت كبة.</translation>
    </message>
    <message>
        <source>When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>حين لا تعرف ماذا تلعب، يدلك التلميح على حركة تقود إلى الفوز.</translation>
    </message>
    <message>
        <source>Ask for a hint, and make its move.</source>
        <translation>اطلب تلميحًا، ثم نفّذ حركته.</translation>
    </message>
    <message>
        <source>Turning the waste over</source>
        <extracomment>The waste is turned face down, and becomes the stock again.</extracomment>
        <translation>قلب المهملات</translation>
    </message>
    <message>
        <source>When the stock is empty, one more draw turns the waste over, as often as you like. You took a card out, so other cards will come to the top.</source>
        <translation>إذا فرغت الرزمة، فسحبة أخرى تقلب المهملات، كلما شئت. وبعد أخذ ورقة منها، تظهر أوراق أخرى.</translation>
    </message>
    <message>
        <source>Go through the stock and round again, until the 7 of diamonds shows.</source>
        <translation>اسحب إلى آخر الرزمة ثم من جديد، حتى تظهر 7 ديناري.</translation>
    </message>
    <message>
        <source>Going up by itself</source>
        <extracomment>A step&apos;s title: a card goes to its foundation by auto-play.</extracomment>
        <translation>الصعود التلقائي</translation>
    </message>
    <message>
        <source>A card that the columns cannot need goes up by itself, as both black 7s did. The rest of the reserve waits only for the last 7.</source>
        <translation>الورقة التي لا تحتاج إليها الأعمدة تصعد تلقائيًا، كما صعدت 7 سباتي و7 بستوني. وباقي الاحتياطي لا ينتظر إلا السبعة الأخيرة.</translation>
    </message>
    <message>
        <source>Move the 7 of diamonds to the empty foundation.</source>
        <translation>ضع 7 ديناري على الأساس الفارغ.</translation>
    </message>
    <message>
        <source>An empty column</source>
        <translation>عمود فارغ</translation>
    </message>
    <message>
        <source>The reserve is used up, so an empty column now stays empty until you fill it. Any card from the waste may go there.</source>
        <translation>نفد الاحتياطي، فالعمود الفارغ يبقى الآن فارغًا حتى تملأه. ويمكن أن تنقل إليه أي ورقة من المهملات.</translation>
    </message>
    <message>
        <source>Move the 3 of hearts from the waste into column 3.</source>
        <translation>انقل 3 كبة من المهملات إلى العمود 3.</translation>
    </message>
    <message>
        <source>Asking the coach</source>
        <translation>سؤال المدرب</translation>
    </message>
    <message>
        <source>A wrong move can lose a deal. The coach can tell you if that has happened, and take you back to where you could win.</source>
        <translation>حركة خاطئة قد تضيع الفوز. يخبرك المدرب إن حدث ذلك، ويعيدك إلى حيث يمكنك الفوز.</translation>
    </message>
    <message>
        <source>Ask whether you can still win.</source>
        <translation>اسأل هل ما زال الفوز ممكنًا.</translation>
    </message>
    <message>
        <source>The ending</source>
        <extracomment>A step&apos;s title: the last moves of a game.</extracomment>
        <translation>النهاية</translation>
    </message>
    <message>
        <source>Once drawing and sending cards up are enough to win, the ending plays itself.</source>
        <translation>حين يكفي السحب والرفع للفوز، تكتمل اللعبة تلقائيًا.</translation>
    </message>
    <message>
        <source>Your turn: play what fits, and draw when nothing does. Four moves can win.</source>
        <translation>حان دورك: العب ما يناسب، واسحب إن لم تجد. تكفيك أربع حركات للفوز.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>التلميح</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>لم تبقَ حركة مفيدة. قد يحدث هذا في أي لعبة: تراجع عن بعض الحركات، أو أعد المحاولة.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time.</extracomment>
        <translation>سحب ثلاثي</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>The name of the mode in which the stock turns one card at a time.</extracomment>
        <translation>سحب أحادي</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>The name of a game: Canfield by stricter rules.</extracomment>
        <translation>الصارمة</translation>
    </message>
    <message>
        <source>Superior</source>
        <extracomment>The name of a game, also known as Superior Canfield.</extracomment>
        <translation>المتفوقة</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>The name of a game, in which the colours mix.</extracomment>
        <translation>قوس قزح</translation>
    </message>
    <message>
        <source>Storehouse</source>
        <extracomment>The name of a game, after its reserve.</extracomment>
        <translation>المخزن</translation>
    </message>
    <message>
        <source>One pass</source>
        <extracomment>A label: the stock is gone through only once.</extracomment>
        <translation>دورة واحدة</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <extracomment>A label. A pass is one time through the stock.</extracomment>
        <translation>الدورة {number} من {count}</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw.</source>
        <extracomment>A move in a list of moves: to turn cards from the stock.</extracomment>
        <translation>اسحب.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <extracomment>A move in a list of moves: to make the waste the stock again.</extracomment>
        <translation>اقلب المهملات.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <extracomment>Tells a move that was just made, and also offers one in a list. So it has no verb, or one that suits both. The same holds for &quot;{card} to column {number}.&quot; and the like.</extracomment>
        <translation>{card} إلى الأساس.</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together, and the count includes it.</extracomment>
        <translation>
            <numerusform>{card} على {under} في العمود {number}، لا أوراق.</numerusform>
            <numerusform>{card} على {under} في العمود {number}، ورقة واحدة.</numerusform>
            <numerusform>{card} على {under} في العمود {number}، ورقتان.</numerusform>
            <numerusform>{card} على {under} في العمود {number}، %Ln أوراق.</numerusform>
            <numerusform>{card} على {under} في العمود {number}، %Ln ورقة.</numerusform>
            <numerusform>{card} على {under} في العمود {number}، %Ln ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} onto {under} in column {number}.</source>
        <translation>{card} على {under} في العمود {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together.</extracomment>
        <translation>
            <numerusform>{card} إلى العمود {number}، لا أوراق.</numerusform>
            <numerusform>{card} إلى العمود {number}، ورقة واحدة.</numerusform>
            <numerusform>{card} إلى العمود {number}، ورقتان.</numerusform>
            <numerusform>{card} إلى العمود {number}، %Ln أوراق.</numerusform>
            <numerusform>{card} إلى العمود {number}، %Ln ورقة.</numerusform>
            <numerusform>{card} إلى العمود {number}، %Ln ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translation>{card} إلى العمود {number}.</translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <extracomment>To the foundations, which wins the game.</extracomment>
        <translation>
            <numerusform>لم تبقَ أوراق لتصعد.</numerusform>
            <numerusform>صعدت الورقة الباقية.</numerusform>
            <numerusform>صعدت الورقتان الباقيتان.</numerusform>
            <numerusform>صعد ما تبقى، %Ln أوراق.</numerusform>
            <numerusform>صعد ما تبقى، %Ln ورقة.</numerusform>
            <numerusform>صعد ما تبقى، %Ln ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste turned over.</source>
        <translation>تم قلب المهملات.</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over, %Ln card(s).</source>
        <translation>
            <numerusform>تم قلب المهملات، لا أوراق.</numerusform>
            <numerusform>تم قلب المهملات، ورقة واحدة.</numerusform>
            <numerusform>تم قلب المهملات، ورقتان.</numerusform>
            <numerusform>تم قلب المهملات، %Ln أوراق.</numerusform>
            <numerusform>تم قلب المهملات، %Ln ورقة.</numerusform>
            <numerusform>تم قلب المهملات، %Ln ورقة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), and no card fits.</source>
        <extracomment>The player has drawn round the stock, or to its end, looking for a card to play.</extracomment>
        <translation>
            <numerusform>%Ln سحبة، ولا ورقة مناسبة.</numerusform>
            <numerusform>سحبة واحدة، ولا ورقة مناسبة.</numerusform>
            <numerusform>سحبتان، ولا ورقة مناسبة.</numerusform>
            <numerusform>%Ln سحبات، ولا ورقة مناسبة.</numerusform>
            <numerusform>%Ln سحبة، ولا ورقة مناسبة.</numerusform>
            <numerusform>%Ln سحبة، ولا ورقة مناسبة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), into the next pass.</source>
        <extracomment>The waste was turned over on the way. A pass is one time through the stock.</extracomment>
        <translation>
            <numerusform>%Ln سحبة، وبدأت دورة جديدة.</numerusform>
            <numerusform>سحبة واحدة، وبدأت دورة جديدة.</numerusform>
            <numerusform>سحبتان، وبدأت دورة جديدة.</numerusform>
            <numerusform>%Ln سحبات، وبدأت دورة جديدة.</numerusform>
            <numerusform>%Ln سحبة، وبدأت دورة جديدة.</numerusform>
            <numerusform>%Ln سحبة، وبدأت دورة جديدة.</numerusform>
        </translation>
    </message>
    <message>
        <source>That only moves it from one {rank} to another.</source>
        <extracomment>Said after a move that gains nothing: the cards lay on one king, and now lie on another.</extracomment>
        <translation>هذا مجرد نقل من {rank} إلى {rank:m=آخر|f=أخرى}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s).</source>
        <extracomment>The player has drawn this many times, with one key.</extracomment>
        <translation>
            <numerusform>%Ln سحبة.</numerusform>
            <numerusform>سحبة واحدة.</numerusform>
            <numerusform>سحبتان.</numerusform>
            <numerusform>%Ln سحبات.</numerusform>
            <numerusform>%Ln سحبة.</numerusform>
            <numerusform>%Ln سحبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: {cards}.</source>
        <extracomment>The cards that came to the top of the waste on the way, and could not be played.</extracomment>
        <translation>تم تجاوز: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) found nothing, but there is a move on the table.</source>
        <extracomment>The player has drawn round the stock, and found no card to play there.</extracomment>
        <translation>
            <numerusform>لا ورقة مناسبة بعد %Ln سحبة، لكن على الطاولة حركة.</numerusform>
            <numerusform>لا ورقة مناسبة بعد سحبة واحدة، لكن على الطاولة حركة.</numerusform>
            <numerusform>لا ورقة مناسبة بعد سحبتين، لكن على الطاولة حركة.</numerusform>
            <numerusform>لا ورقة مناسبة بعد %Ln سحبات، لكن على الطاولة حركة.</numerusform>
            <numerusform>لا ورقة مناسبة بعد %Ln سحبة، لكن على الطاولة حركة.</numerusform>
            <numerusform>لا ورقة مناسبة بعد %Ln سحبة، لكن على الطاولة حركة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number} takes {card}.</source>
        <extracomment>The reserve&apos;s top card has filled an emptied column.</extracomment>
        <translation>العمود {number} يأخذ {card}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <extracomment>&quot;To go up&quot; is to go to a foundation, here and everywhere.</extracomment>
        <translation>
            <numerusform>لم تصعد أوراق: {cards}.</numerusform>
            <numerusform>صعدت ورقة واحدة: {cards}.</numerusform>
            <numerusform>صعدت ورقتان: {cards}.</numerusform>
            <numerusform>صعدت %Ln أوراق: {cards}.</numerusform>
            <numerusform>صعدت %Ln ورقة: {cards}.</numerusform>
            <numerusform>صعدت %Ln ورقة: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} went up from the reserve.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>صعد من الاحتياطي كل من {cards}.</translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card:m=صعد|f=صعدت} {card} من الاحتياطي.</translation>
    </message>
    <message>
        <source>{cards} went up from the waste.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>صعد من المهملات كل من {cards}.</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card:m=صعد|f=صعدت} {card} من المهملات.</translation>
    </message>
    <message>
        <source>{cards} went up from column {number}.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>صعد من العمود {number} كل من {cards}.</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card:m=صعد|f=صعدت} {card} من العمود {number}.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>The last move has been taken back. What came back is told next.</extracomment>
        <translation>تم التراجع.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>لم تعد أي ورقة إلى الرزمة.</numerusform>
            <numerusform>عادت ورقة واحدة إلى الرزمة.</numerusform>
            <numerusform>عادت ورقتان إلى الرزمة.</numerusform>
            <numerusform>عادت %Ln أوراق إلى الرزمة.</numerusform>
            <numerusform>عادت %Ln ورقة إلى الرزمة.</numerusform>
            <numerusform>عادت %Ln ورقة إلى الرزمة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <extracomment>Like every &quot;back&quot; here, it tells what an undo did.</extracomment>
        <translation>
            <numerusform>لم تعد أي ورقة من الأساسات.</numerusform>
            <numerusform>عادت ورقة واحدة من الأساسات.</numerusform>
            <numerusform>عادت ورقتان من الأساسات.</numerusform>
            <numerusform>عادت %Ln أوراق من الأساسات.</numerusform>
            <numerusform>عادت %Ln ورقة من الأساسات.</numerusform>
            <numerusform>عادت %Ln ورقة من الأساسات.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back from column {number}.</source>
        <extracomment>The card was drawn and built on that column, and both have been undone.</extracomment>
        <translation>{card:m=عاد|f=عادت} {card} من العمود {number}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) taken back.</source>
        <translation>
            <numerusform>تم إلغاء %Ln سحبة.</numerusform>
            <numerusform>تم إلغاء سحبة واحدة.</numerusform>
            <numerusform>تم إلغاء سحبتين.</numerusform>
            <numerusform>تم إلغاء %Ln سحبات.</numerusform>
            <numerusform>تم إلغاء %Ln سحبة.</numerusform>
            <numerusform>تم إلغاء %Ln سحبة.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the stock&apos;s cards are back on the waste.</source>
        <extracomment>The player has undone the turning over of the waste.</extracomment>
        <translation>عادت كل أوراق الرزمة إلى المهملات.</translation>
    </message>
    <message>
        <source>{card} back in the reserve.</source>
        <translation>{card:m=عاد|f=عادت} {card} إلى الاحتياطي.</translation>
    </message>
    <message>
        <source>{card} back on the waste.</source>
        <translation>{card:m=عاد|f=عادت} {card} إلى المهملات.</translation>
    </message>
    <message>
        <source>{card} back from its foundation.</source>
        <translation>{card:m=عاد|f=عادت} {card} من الأساس.</translation>
    </message>
    <message numerus="yes">
        <source>{card} back to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that went back together.</extracomment>
        <translation>
            <numerusform>{card:m=عاد|f=عادت} {card} إلى العمود {number}، لا أوراق.</numerusform>
            <numerusform>{card:m=عاد|f=عادت} {card} إلى العمود {number}، ورقة واحدة.</numerusform>
            <numerusform>{card:m=عاد|f=عادت} {card} إلى العمود {number}، ورقتان.</numerusform>
            <numerusform>{card:m=عاد|f=عادت} {card} إلى العمود {number}، %Ln أوراق.</numerusform>
            <numerusform>{card:m=عاد|f=عادت} {card} إلى العمود {number}، %Ln ورقة.</numerusform>
            <numerusform>{card:m=عاد|f=عادت} {card} إلى العمود {number}، %Ln ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to column {number}.</source>
        <translation>{card:m=عاد|f=عادت} {card} إلى العمود {number}.</translation>
    </message>
    <message numerus="yes">
        <source>Holding {card}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that the player has picked up.</extracomment>
        <translation>
            <numerusform>في يدك {card}، لا أوراق.</numerusform>
            <numerusform>في يدك {card}، ورقة واحدة.</numerusform>
            <numerusform>في يدك {card}، ورقتان.</numerusform>
            <numerusform>في يدك {card}، %Ln أوراق.</numerusform>
            <numerusform>في يدك {card}، %Ln ورقة.</numerusform>
            <numerusform>في يدك {card}، %Ln ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <extracomment>The player has picked this card up, and will choose where it goes.</extracomment>
        <translation>في يدك {card}.</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <extracomment>The player has let go of the held card, which is where it was.</extracomment>
        <translation>{card:m=عاد|f=عادت} {card} إلى {card:m=مكانه|f=مكانها}.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>لعبة جديدة</translation>
    </message>
    <message>
        <source>Grows with you: gentle, then fair, then hard</source>
        <extracomment>A level that rises as the player wins. The three words are the other levels&apos; names.</extracomment>
        <translation>يتدرج معك: سهل، ثم متوسط، ثم صعب</translation>
    </message>
    <message>
        <source>Any deal that can be won</source>
        <extracomment>In the list of levels: a deal of whatever difficulty.</extracomment>
        <translation>أي توزيعة يمكن الفوز بها</translation>
    </message>
    <message>
        <source>Gentle: the obvious moves win</source>
        <extracomment>A level of difficulty. Making the first obvious move each time wins such a deal.</extracomment>
        <translation>سهل: تكفي الحركات الواضحة للفوز</translation>
    </message>
    <message>
        <source>Fair: careful play wins</source>
        <extracomment>A level. &quot;Fair&quot; as in a fair contest: it can be won without knowing the hidden cards.</extracomment>
        <translation>متوسط: يكفي اللعب المتأني للفوز</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>صعب: يحتاج إلى تخطيط</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>رقم التوزيعة</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: to deal the cards.</extracomment>
        <translation>توزيع</translation>
    </message>
    <message>
        <source>Continue</source>
        <extracomment>A button: to go on with the unfinished game of the kind that is chosen.</extracomment>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>توزيعة اليوم</translation>
    </message>
    <message>
        <source>{game}: {line}</source>
        <extracomment>A game&apos;s name and what sets it apart, as a screen reader says them.</extracomment>
        <translation>{game}: {line}</translation>
    </message>
    <message>
        <source>Leave the number empty to get a deal that can be won.</source>
        <translation>اترك الرقم فارغًا لتحصل على توزيعة يمكن الفوز بها.</translation>
    </message>
    <message>
        <source>Choose Continue to go back to your unfinished game.</source>
        <extracomment>&quot;Continue&quot; is the button of that name.</extracomment>
        <translation>اختر «متابعة» للعودة إلى لعبتك غير المكتملة.</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 999999999.</source>
        <translation>رقم التوزيعة عدد صحيح من 1 إلى 999999999.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>أعيد ضبط هذه الإعدادات لأن قيمها غير صالحة: ⁦{names}⁩. حُفظ الملف القديم باسم ⁦{file}⁩.</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>ملف الإعدادات من إصدار أحدث من كانفيلد. سيبقى كما هو، فلن تدوم التغييرات بعد خروجك.</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. The default settings are in use, and the file is kept as {file}.</source>
        <translation>تتعذر قراءة ملف الإعدادات عند السطر {line}. تُستخدم الآن الإعدادات الافتراضية، وحُفظ الملف باسم ⁦{file}⁩.</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. Your last good settings are in use, and the file is kept as {file}.</source>
        <translation>تتعذر قراءة ملف الإعدادات عند السطر {line}. تُستخدم الآن آخر إعدادات سليمة، وحُفظ الملف باسم ⁦{file}⁩.</translation>
    </message>
    <message>
        <source>These names in {file} are not settings, and have no effect: {names}.</source>
        <translation>هذه الأسماء في ⁦{file}⁩ ليست إعدادات، ولا أثر لها: ⁦{names}⁩.</translation>
    </message>
    <message>
        <source>The file of games and records was damaged, and is kept as {file}. What could be rescued is in use.</source>
        <translation>تلف ملف الألعاب والسجلات، وحُفظ باسم ⁦{file}⁩. يُستخدم الآن ما أمكن إنقاذه.</translation>
    </message>
    <message>
        <source>The file of games and records was replaced by one that lacks some of your results. They are kept in {file}.</source>
        <translation>حل محل ملف الألعاب والسجلات ملف تنقصه بعض نتائجك. وهي محفوظة في ⁦{file}⁩.</translation>
    </message>
    <message>
        <source>The file of games and records was missing, so its automatic backup is in use.</source>
        <translation>لم يُعثر على ملف الألعاب والسجلات، لذا تُستخدم نسخته الاحتياطية التلقائية.</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>ملف الألعاب والسجلات من إصدار أحدث من كانفيلد. سيبقى كما هو، فلن تُحفظ الألعاب التي تلعبها الآن.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, and has now been finished.</source>
        <translation>انقطعت استعادة نسخة احتياطية، وقد اكتملت الآن.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, so nothing has changed.</source>
        <translation>انقطعت استعادة نسخة احتياطية، فلم يتغير شيء.</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>هذه المفاتيح أو الإجراءات في ملف الإعدادات غير معروفة، وتم تجاهلها: ⁦{names}⁩.</translation>
    </message>
    <message>
        <source>Canfield cannot save just now: the disk may be full, or its folder locked. You can play on, and it will save as soon as it can.</source>
        <translation>يتعذر على كانفيلد الحفظ الآن: ربما امتلأ القرص أو كان مجلده مقفلًا. يمكنك متابعة اللعب، وسيحفظ حالما يستطيع.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>عاد الحفظ إلى العمل.</translation>
    </message>
    <message>
        <source>Something went wrong inside Canfield. Your game is safe. Details are in {file}.</source>
        <translation>حدث خطأ داخل كانفيلد. لعبتك سليمة. التفاصيل في ⁦{file}⁩.</translation>
    </message>
    <message>
        <source>Cannot open {file}.</source>
        <translation>تعذر فتح ⁦{file}⁩.</translation>
    </message>
    <message>
        <source>Cannot save the game as {file}.</source>
        <translation>تعذر حفظ اللعبة باسم ⁦{file}⁩.</translation>
    </message>
    <message>
        <source>Opening {file}.</source>
        <translation>جارٍ فتح ⁦{file}⁩.</translation>
    </message>
    <message>
        <source>Game saved as {file}.</source>
        <translation>تم حفظ اللعبة باسم ⁦{file}⁩.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>لا يوجد ملف أو مجلد بهذا الاسم.</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>ليس لديك الإذن اللازم.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>هذا مجلد.</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <extracomment>{reason} is the operating system&apos;s error message.</extracomment>
        <translation>رسالة النظام: ⁦{reason}⁩.</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>Done</source>
        <extracomment>A button: the player has finished typing with a gamepad.</extracomment>
        <translation>تم</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>The keys of a keyboard on the screen.</extracomment>
        <translation>الحروف</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The character between two words.</extracomment>
        <translation>مسافة</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <extracomment>A joystick&apos;s button, in place of a key, as in &quot;Press Button 3.&quot;</extracomment>
        <translation>الزر {number}</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <extracomment>In place of a key, as in &quot;Press D-pad up&quot;. The D-pad is a gamepad&apos;s cross of arrows.</extracomment>
        <translation>الاتجاه الأعلى</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>الاتجاه الأسفل</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>الاتجاه الأيسر</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>الاتجاه الأيمن</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>The shape on a button of a PlayStation&apos;s gamepad. So are Circle, Square and Triangle.</extracomment>
        <translation>إكس</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>دائرة</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>مربع</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>مثلث</translation>
    </message>
    <message>
        <source>Plug a gamepad or a joystick in at any time. The D-pad or the left stick moves the cursor, and {start} opens the menus.</source>
        <extracomment>In these paragraphs, each placeholder is the name of a gamepad&apos;s button.</extracomment>
        <translation>وصّل يد تحكم أو عصا تحكم متى شئت. أزرار الاتجاهات أو العصا اليسرى تحرك المؤشر، ولفتح القوائم اضغط {start}.</translation>
    </message>
    <message>
        <source>While you hold cards, {east} puts them back. While a hint shows, {north} plays it. To get from the cards to the buttons on the screen, press {down}, or {west} in a review.</source>
        <translation>لإرجاع الأوراق التي في يدك اضغط {east}. ولتنفيذ التلميح المعروض اضغط {north}. وللانتقال من الأوراق إلى أزرار الشاشة اضغط {down}، أو {west} في المراجعة.</translation>
    </message>
    <message>
        <source>In a menu or a window, {south} chooses and {east} goes back. {left_shoulder} and {right_shoulder} turn the pages, and {left_trigger} and {right_trigger} take you out of a long list. Where you can type, {south} opens a keyboard on the screen.</source>
        <translation>في القوائم والنوافذ، اضغط {south} للاختيار، أو {east} للرجوع. لتقليب الصفحات اضغط {left_shoulder} أو {right_shoulder}، وللخروج من قائمة طويلة {left_trigger} أو {right_trigger}. وفي حقول الكتابة يفتح {south} لوحة مفاتيح على الشاشة.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s), {which}</source>
        <extracomment>{which} is such as &quot;Pass 2 of 3&quot;.</extracomment>
        <translation>
            <numerusform>الرزمة، لا أَوْرَاق، {which}</numerusform>
            <numerusform>الرزمة، وَرَقَة واحِدَة، {which}</numerusform>
            <numerusform>الرزمة، وَرَقَتان، {which}</numerusform>
            <numerusform>الرزمة، %Ln أَوْرَاق، {which}</numerusform>
            <numerusform>الرزمة، %Ln وَرَقَة، {which}</numerusform>
            <numerusform>الرزمة، %Ln وَرَقَة، {which}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <extracomment>What a screen reader calls a pile. Like all of this context, it has no full stop.</extracomment>
        <translation>
            <numerusform>الرزمة، لا أَوْرَاق</numerusform>
            <numerusform>الرزمة، وَرَقَة واحِدَة</numerusform>
            <numerusform>الرزمة، وَرَقَتان</numerusform>
            <numerusform>الرزمة، %Ln أَوْرَاق</numerusform>
            <numerusform>الرزمة، %Ln وَرَقَة</numerusform>
            <numerusform>الرزمة، %Ln وَرَقَة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, fits its foundation, %Ln card(s)</source>
        <translation>
            <numerusform>المُهمَلات، {card}، {card:m=يُناسِب|f=تُناسِب} الأساس، لا أَوْرَاق</numerusform>
            <numerusform>المُهمَلات، {card}، {card:m=يُناسِب|f=تُناسِب} الأساس، وَرَقَة واحِدَة</numerusform>
            <numerusform>المُهمَلات، {card}، {card:m=يُناسِب|f=تُناسِب} الأساس، وَرَقَتان</numerusform>
            <numerusform>المُهمَلات، {card}، {card:m=يُناسِب|f=تُناسِب} الأساس، %Ln أَوْرَاق</numerusform>
            <numerusform>المُهمَلات، {card}، {card:m=يُناسِب|f=تُناسِب} الأساس، %Ln وَرَقَة</numerusform>
            <numerusform>المُهمَلات، {card}، {card:m=يُناسِب|f=تُناسِب} الأساس، %Ln وَرَقَة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>المُهمَلات، {card}، لا أَوْرَاق</numerusform>
            <numerusform>المُهمَلات، {card}، وَرَقَة واحِدَة</numerusform>
            <numerusform>المُهمَلات، {card}، وَرَقَتان</numerusform>
            <numerusform>المُهمَلات، {card}، %Ln أَوْرَاق</numerusform>
            <numerusform>المُهمَلات، {card}، %Ln وَرَقَة</numerusform>
            <numerusform>المُهمَلات، {card}، %Ln وَرَقَة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserve, {card}, %Ln left</source>
        <extracomment>The count is of the cards in the reserve, this one included.</extracomment>
        <translation>
            <numerusform>الاحتياطي، {card}، لم يبقَ شيء</numerusform>
            <numerusform>الاحتياطي، {card}، بَقِيَت وَرَقَة واحِدَة</numerusform>
            <numerusform>الاحتياطي، {card}، بَقِيَت وَرَقَتان</numerusform>
            <numerusform>الاحتياطي، {card}، بَقِيَت %Ln أَوْرَاق</numerusform>
            <numerusform>الاحتياطي، {card}، بَقِيَت %Ln وَرَقَة</numerusform>
            <numerusform>الاحتياطي، {card}، بَقِيَت %Ln وَرَقَة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>الأساس {number}، {card}، لا أَوْرَاق</numerusform>
            <numerusform>الأساس {number}، {card}، وَرَقَة واحِدَة</numerusform>
            <numerusform>الأساس {number}، {card}، وَرَقَتان</numerusform>
            <numerusform>الأساس {number}، {card}، %Ln أَوْرَاق</numerusform>
            <numerusform>الأساس {number}، {card}، %Ln وَرَقَة</numerusform>
            <numerusform>الأساس {number}، {card}، %Ln وَرَقَة</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number}: {card}</source>
        <translation>العمود {number}: {card}</translation>
    </message>
    <message>
        <source>Column {number}: {first} down to {card}</source>
        <extracomment>The column&apos;s cards run in falling order from {first} to {card}.</extracomment>
        <translation>العمود {number}: من {first} إلى {card}</translation>
    </message>
    <message>
        <source>{card}, card {number} of the reserve</source>
        <extracomment>A card of a reserve that lies face up. Its top card is number 1.</extracomment>
        <translation>{card}، الوَرَقَة {number} في الاحتياطي</translation>
    </message>
    <message numerus="yes">
        <source>{card} and %Ln more card(s), column {number}</source>
        <extracomment>A card inside a column, and how many lie on it and would move with it.</extracomment>
        <translation>
            <numerusform>{card} {card:m=وَفَوقَهُ|f=وَفَوقَها} %Ln وَرَقَة، العمود {number}</numerusform>
            <numerusform>{card} {card:m=وَفَوقَهُ|f=وَفَوقَها} وَرَقَة واحِدَة، العمود {number}</numerusform>
            <numerusform>{card} {card:m=وَفَوقَهُ|f=وَفَوقَها} وَرَقَتان، العمود {number}</numerusform>
            <numerusform>{card} {card:m=وَفَوقَهُ|f=وَفَوقَها} %Ln أَوْرَاق، العمود {number}</numerusform>
            <numerusform>{card} {card:m=وَفَوقَهُ|f=وَفَوقَها} %Ln وَرَقَة، العمود {number}</numerusform>
            <numerusform>{card} {card:m=وَفَوقَهُ|f=وَفَوقَها} %Ln وَرَقَة، العمود {number}</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, end of column {number}</source>
        <extracomment>The card of a column that nothing covers.</extracomment>
        <translation>{card}، آخر العمود {number}</translation>
    </message>
    <message>
        <source>Column {number}: empty</source>
        <translation>العمود {number}: فارغ</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <extracomment>{rank} is such as &quot;7&quot; or &quot;queen&quot;.</extracomment>
        <translation>الأساس {number}، فارغ، يَبدَأ بِرُتبَة {rank}</translation>
    </message>
    <message>
        <source>Reserve, empty</source>
        <translation>الاحتياطي، فارغ</translation>
    </message>
    <message>
        <source>Waste, empty</source>
        <translation>المُهمَلات، فارِغَة</translation>
    </message>
    <message>
        <source>Stock, empty, no more draws</source>
        <translation>الرزمة، فارِغَة، اِنْتَهَى السحب</translation>
    </message>
    <message>
        <source>Stock, empty, turns the waste over</source>
        <extracomment>Pressing the empty stock makes the waste the stock again.</extracomment>
        <translation>الرزمة، فارِغَة، السحب يَقلِب المُهمَلات</translation>
    </message>
    <message>
        <source>Stock, empty</source>
        <translation>الرزمة، فارِغَة</translation>
    </message>
</context>
<context>
    <name>Pronunciation</name>
    <message>
        <source>No count needs spelling out.</source>
        <extracomment>Not a sentence. One line for each kind of count that a synthesiser misreads: the beginnings of the words that may follow it, a colon, and the numbers spelled out, such as &quot;carta jogada: 1=uma, 2=duas, 21=vinte e uma&quot;. The first line that applies is used.</extracomment>
        <translation>سباتي ديناري كبة بستوني أحمر حمراء أسود سوداء: 2=اِثْنَيْن, 3=ثَلَاثَة, 4=أَرْبَعَة, 5=خَمْسَة, 6=سِتَّة, 7=سَبْعَة, 8=ثَمَانِيَة, 9=تِسْعَة, 10=عَشَرَة
ورق وَرَق أوراق أَوْرَاق حرك سحب لعب ألعاب توزيع مرة مرات ساع دقيق دقائق ثاني ثوان: 3=ثَلَاث, 4=أَرْبَع, 5=خَمْس, 6=سِتّ, 7=سَبْع, 8=ثَمَانِي, 9=تِسْع, 10=عَشْر, 11=إِحْدَى عَشْرَة, 12=اِثْنَتَيْ عَشْرَة, 13=ثَلَاثَ عَشْرَة, 14=أَرْبَعَ عَشْرَة, 15=خَمْسَ عَشْرَة, 16=سِتَّ عَشْرَة, 17=سَبْعَ عَشْرَة, 18=ثَمَانِيَ عَشْرَة, 19=تِسْعَ عَشْرَة, 20=عِشْرِين, 21=إِحْدَى وَعِشْرِين, 22=اِثْنَتَيْن وَعِشْرِين, 23=ثَلَاث وَعِشْرِين, 24=أَرْبَع وَعِشْرِين, 25=خَمْس وَعِشْرِين, 26=سِتّ وَعِشْرِين, 27=سَبْع وَعِشْرِين, 28=ثَمَانِي وَعِشْرِين, 29=تِسْع وَعِشْرِين, 30=ثَلَاثِين, 31=إِحْدَى وَثَلَاثِين, 32=اِثْنَتَيْن وَثَلَاثِين, 33=ثَلَاث وَثَلَاثِين, 34=أَرْبَع وَثَلَاثِين, 35=خَمْس وَثَلَاثِين, 36=سِتّ وَثَلَاثِين, 37=سَبْع وَثَلَاثِين, 38=ثَمَانِي وَثَلَاثِين, 39=تِسْع وَثَلَاثِين, 40=أَرْبَعِين, 41=إِحْدَى وَأَرْبَعِين, 42=اِثْنَتَيْن وَأَرْبَعِين, 43=ثَلَاث وَأَرْبَعِين, 44=أَرْبَع وَأَرْبَعِين, 45=خَمْس وَأَرْبَعِين, 46=سِتّ وَأَرْبَعِين, 47=سَبْع وَأَرْبَعِين, 48=ثَمَانِي وَأَرْبَعِين, 49=تِسْع وَأَرْبَعِين, 50=خَمْسِين, 51=إِحْدَى وَخَمْسِين, 52=اِثْنَتَيْن وَخَمْسِين, 53=ثَلَاث وَخَمْسِين, 54=أَرْبَع وَخَمْسِين, 55=خَمْس وَخَمْسِين, 56=سِتّ وَخَمْسِين, 57=سَبْع وَخَمْسِين, 58=ثَمَانِي وَخَمْسِين, 59=تِسْع وَخَمْسِين, 60=سِتِّين, 61=إِحْدَى وَسِتِّين, 62=اِثْنَتَيْن وَسِتِّين, 63=ثَلَاث وَسِتِّين, 64=أَرْبَع وَسِتِّين, 65=خَمْس وَسِتِّين, 66=سِتّ وَسِتِّين, 67=سَبْع وَسِتِّين, 68=ثَمَانِي وَسِتِّين, 69=تِسْع وَسِتِّين, 70=سَبْعِين, 71=إِحْدَى وَسَبْعِين, 72=اِثْنَتَيْن وَسَبْعِين, 73=ثَلَاث وَسَبْعِين, 74=أَرْبَع وَسَبْعِين, 75=خَمْس وَسَبْعِين, 76=سِتّ وَسَبْعِين, 77=سَبْع وَسَبْعِين, 78=ثَمَانِي وَسَبْعِين, 79=تِسْع وَسَبْعِين, 80=ثَمَانِين, 81=إِحْدَى وَثَمَانِين, 82=اِثْنَتَيْن وَثَمَانِين, 83=ثَلَاث وَثَمَانِين, 84=أَرْبَع وَثَمَانِين, 85=خَمْس وَثَمَانِين, 86=سِتّ وَثَمَانِين, 87=سَبْع وَثَمَانِين, 88=ثَمَانِي وَثَمَانِين, 89=تِسْع وَثَمَانِين, 90=تِسْعِين, 91=إِحْدَى وَتِسْعِين, 92=اِثْنَتَيْن وَتِسْعِين, 93=ثَلَاث وَتِسْعِين, 94=أَرْبَع وَتِسْعِين, 95=خَمْس وَتِسْعِين, 96=سِتّ وَتِسْعِين, 97=سَبْع وَتِسْعِين, 98=ثَمَانِي وَتِسْعِين, 99=تِسْع وَتِسْعِين</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>ورقة=وَرَقَة
ورقتان=وَرَقَتَان
ورقتين=وَرَقَتَيْن
أوراق=أَوْرَاق
واحدة=وَاحِدَة
المهملات=المُهْمَلَات
فارغة=فَارِغَة
فارغتان=فَارِغَتَان
اضغط=اِضْغَطْ
يناسب=يُنَاسِب
يمكن=يُمْكِن
يمكنك=يُمْكِنُكَ
اترك=اُتْرُكْ
يثبت=يَثْبُت
للفوز=لِلْفَوْز
تحتاج=تَحْتَاج
يحتاج=يَحْتَاج
تظهر=تَظْهَر
يظهر=يَظْهَر
فتظهر=فَتَظْهَر
فيظهر=فَيَظْهَر
عادت=عَادَتْ
صعدت=صَعِدَتْ
تصعد=تَصْعَد
يصعد=يَصْعَد
جديدة=جَدِيدَة
اسحب=اِسْحَبْ
واسحب=وَسْحَبْ
للسحب=لِلسَّحْب
أساسات=أَسَاسَات
سحبة=سَحْبَة
سحبات=سَحَبَات
سحبتان=سَحْبَتَان
سحبتين=سَحْبَتَيْن
وولد=وَوَلَد
وبنت=وَبِنْت
وملك=وَمَلِكْ
وآس=وَآس
انقل=اُنْقُلْ
انقله=اُنْقُلْهُ
انقلها=اُنْقُلْهَا
ارفع=اِرْفَعْ
ارفعه=اِرْفَعْهُ
ارفعها=اِرْفَعْهَا
اقلب=اِقْلِبْ
لنقل=لِنَقْل
لرفع=لِرَفْع
لرفعه=لِرَفْعِهِ
لرفعها=لِرَفْعِهَا
الرفع=الرَّفْع
إعادت=إِعَادَت
استعادت=اسْتِعَادَت
ألعاب=أَلْعَاب
أيام=أَيَّام
توزيعات=تَوْزِيعَات
توزيعة=تَوْزِيعَة
حمراء=حَمْرَاء
سوداء=سَوْدَاء
إليه=إِلَيْهِ
إليها=إِلَيْهَا
وفوقه=وَفَوْقَهُ
وفوقها=وَفَوْقَهَا
وتحته=وَتَحْتَهُ
وتحتها=وَتَحْتَهَا
يتيح=يُتِيح
يمهد=يُمَهِّد
يحرر=يُحَرِّر
لتحرير=لِتَحْرِير
وتحرير=وَتَحْرِير
مفيدة=مُفِيدَة
أضاعت=أَضَاعَتْ
حركات=حَرَكَات
حركتان=حَرَكَتَان
حركتين=حَرَكَتَيْن
مرتين=مَرَّتَيْن
مرات=مَرَّات
لالتقاط=لِلْتِقَاط
يكشف=يَكْشِف
رأيتها=رَأَيْتَهَا
ترها=تَرَهَا
لتبني=لِتَبْنِي
لحمل=لِحَمْل
برتبة=بِرُتْبَة
للمتابعة=لِلْمُتَابَعَة
لتهيئة=لِتَهْيِئَة
أعمدة=أَعْمِدَة
بقيت=بَقِيَتْ
مغطاة=مُغَطَّاة
تغطي=تُغَطِّي
يغطي=يُغَطِّي
يتجاوز=يَتَجَاوَز
مخفية=مَخْفِيَّة
للبدء=لِلْبَدْء
للعودة=لِلْعَوْدَة
متاحة=مُتَاحَة
لسماع=لِسَمَاع
للتلميح=لِلتَّلْمِيح
للمساعدة=لِلْمُسَاعَدَة
مفاتيح=مَفَاتِيح
للتنقل=لِلتَّنَقُّل
للعمود=لِلْعَمُود
لإرجاع=لِإِرْجَاع
فتبدأ=فَتَبْدَأ
يبدأ=يَبْدَأ
فيبدأ=فَيَبْدَأ
بدأت=بَدَأَتْ
وبدأت=وَبَدَأَتْ
يأخذ=يَأْخُذ
دقيقتان=دَقِيقَتَان
دقائق=دَقَائِق
ثانيتان=ثَانِيَتَان
ينتظر=يَنْتَظِر
تنتظر=تَنْتَظِر
ينقص=يَنْقُص
توجد=تُوجَد
كنترول=كُنْتْرُول
للتراجع=لِلتَّرَاجُع
إعدادات=إِعْدَادَات
سجلات=سِجِلَّات
سيفيد=سَيُفِيد
ينقذ=يُنْقِذ
للإيقاف=لِلْإِيقَاف
للإغلاق=لِلْإِغْلَاق
لا ترفع=لَا تَرْفَعْ
لا تنقل=لَا تَنْقُلْ
لا تكشف=لَا تَكْشِفْ
لا تعود=لَا تَعُود
لقد فزت=لَقَدْ فُزْتَ
يضيع الفوز=يُضَيِّع الفوز
تضيع الفوز=تُضَيِّع الفوز
لم يعد=لَمْ يَعُدْ
سيضيع الفوز=سَيُضَيِّع الفوز
تناسب=تُنَاسِب
تذكّر=تَذَكَّرْ
ورقة.=وَرَقَه.
واحدة.=وَاحِدَه.
فارغة.=فَارِغَه.
وسَ=وَسَ
وسِ=وَسِ
وثَ=وَثَ
وأَ=وَأَ
وخَ=وَخَ
وتِ=وَتِ
وعَ=وَعَ
كله إلى=كُلَّهُ إلى
كله يناسب=كُلُّهُ يُنَاسِب
واِ=وَا
0٪=0 بِالْمِئَة
1٪=1 بِالْمِئَة
2٪=2 بِالْمِئَة
3٪=3 بِالْمِئَة
4٪=4 بِالْمِئَة
5٪=5 بِالْمِئَة
6٪=6 بِالْمِئَة
7٪=7 بِالْمِئَة
8٪=8 بِالْمِئَة
9٪=9 بِالْمِئَة
لعبه=لَعِبُهُ
لعبها=لَعِبُهَا
ولن=وَلَنْ
ويخفي=وَيُخْفِي
فهو=فَهُوَ
فهي=فَهِيَ
وهو=وَهُوَ
وهي=وَهِيَ
يجب=يَجِب
بهذا=بِهَذَا
بهذه=بِهَذِهِ
لهذه=لِهَذِهِ
ينهي=يُنْهِي
ولحركة=وَلِحَرَكَة
ولتغيير=وَلِتَغْيِير
تلك=تِلْكَ
متوقفة=مُتَوَقِّفَة
انقر=اُنْقُرْ
نتيجتها=نَتِيجَتُهَا
محسوبة=مَحْسُوبَة
سيحفظ=سَيَحْفَظ
يفرغ=يُفْرِغ
فيقبل=فَيَقْبَل
منقوطة=مَنْقُوطَة
يساوي=يُسَاوِي
مائلة=مَائِلَة
ترهما=تَرَهُمَا
زالت=زَالَتْ
انتهت=اِنْتَهَتْ
يتعذر=يَتَعَذَّر
العمودين=العَمُودَيْن
للمراجعة=لِلْمُرَاجَعَة
حاسمة=حَاسِمَة
خاسرة=خَاسِرَة
حركتك=حَرَكَتُك
بحركتك=بِحَرَكَتِك
يتسع=يَتَّسِع
ليعرف=لِيَعْرِف
وبين=وَبَيْنَ
ولمتابعة=وَلِمُتَابَعَة
تتغير=تَتَغَيَّر
حققت=حَقَّقَتْ
ونحو=وَنَحْو
متقاربتان=مُتَقَارِبَتَان
بحسب=بِحَسَب
تفوقت=تَفَوَّقْتَ
بوسعك=بِوُسْعِك
للإبقاء=لِلْإِبْقَاء
ليبقى=لِيَبْقَى
يبقى=يَبْقَى
يعمل=يَعْمَل
تريده=تُرِيدُهُ
بصوت=بِصَوْت
بمفتاح=بِمِفْتَاح
واختر=وَخْتَرْ
اختر=اِخْتَرْ
أحسنت=أَحْسَنْتَ
وسنصل=وَسَنَصِل
القواعد=القَوَاعِد
تسمح=تَسْمَح
تشرح=تَشْرَح
ألغاز=أَلْغَاز
تلعب=تَلْعَب
أكوام=أَكْوَام
ولمعرفة=وَلِمَعْرِفَة
العليا=العُلْيَا
تفوز=تَفُوز
الأربعة=الأَرْبَعَة
تأتي=تَأْتِي
يأتي=يَأْتِي
تسحب=تَسْحَب
ستتعرف=سَتَتَعَرَّف
توزع=تُوَزَّع
تحدد=تُحَدِّد
انكشفت=اِنْكَشَفَتْ
تدور=تَدُور
يوضع=يُوضَع
توضع=تُوضَع
وإذا=وَإِذَا
نفدت=نَفِدَتْ
صحيحة=صَحِيحَة
فتحبس=فَتَحْبِس
ناسبت=نَاسَبَتْ
فالعب=فَالْعَبْ
تنتقل=تَنْتَقِل
وستنتقل=وَسَتَنْتَقِل
فنقل=فَنَقْل
يدلك=يَدُلُّك
تقود=تَقُود
اطلب=اُطْلُبْ
وحين=وَحِين
يصبح=يُصْبِح
تكتمل=تَكْتَمِل
تكفيك=تَكْفِيك
كاملة=كَامِلَة
وهناك=وَهُنَاك
ثلاثة=ثَلَاثَة
قصيرة=قَصِيرَة
تعلمك=تُعَلِّمُك
يحدث=يَحْدُث
تتعجل=تَتَعَجَّل
يعود=يَعُود
ابحث=اِبْحَثْ
حملت=حَمَلَتْ
وجدت=وَجَدَتْ
ستحمل=سَتَحْمِل
لتحمل=لِتَحْمِل
بأخذ=بِأَخْذ
فأخذها=فَأَخْذُهَا
أخذتها=أَخَذْتَهَا
أخذها=أَخْذُهَا
أخذه=أَخْذُهُ
ظهرت=ظَهَرَتْ
انتقلت=اِنْتَقَلَتْ
للوصول=لِلْوُصُول
مدفونة=مَدْفُونَة
الخمسة=الخَمْسَة
شغلت=شَغَلَتْ
عشرتين=عَشَرَتَيْن
لكشف=لِكَشْف
لترفعها=لِتَرْفَعَهَا
صارت=صَارَتْ
تعرف=تَعْرِف
بأحد=بِأَحَد
بالآخر=بِلْآخَر
لاختيار=لِخْتِيَار
عليها=عَلَيْهَا
عليه=عَلَيْهِ
مكانه=مَكَانِهِ
أخريين=أُخْرَيَيْن
وضع=وَضْع
ضع=ضَعْ
أضعف=أَضْعَف
لضعف=لِضَعْف
لوضع=لِوَضْع
موضع=مَوْضِع
ولا ورقة=وَلَا وَرَقَة
لأن لعبها=لِأَنَّ لَعِبَهَا
بعد لعبها=بعد لَعِبِهَا
بعد لعبه=بعد لَعِبِهِ
لم يحن=لم يَحِنْ
لم يكن=لم يَكُنْ
لم تكن=لم تَكُنْ
لم تدل=لم تَدُلّ
لم تجد=لم تَجِدْ
تمت الإعادة=تَمَّت الإعادة
مكان له=مكان لَهُ
خمس حركات=خَمْس حَرَكَات
ثلاث أوراق=ثَلَاث أَوْرَاق
حين تنقل=حين تَنْقُل
أن ترفع=أَنْ تَرْفَع
أن تنتظر=أَنْ تَنْتَظِر
أن تعرف=أَنْ تَعْرِف
نقل عمود=نَقْل عمود
نقل العمود=نَقْل العمود
نقل من=نَقْل من
كنت قد=كُنْتَ قد
دلت على=دَلَّتْ على
بدت الفرصة=بَدَتِ الفرصة
تسد الطريق=تَسُدّ الطريق
خذ بنت=خُذْ بنت
خذ ورقة=خُذْ وَرَقَة
العب أوراق=اِلْعَبْ أَوْرَاق
أكمل حتى=أَكْمِلْ حتى
أعد المحاولة=أَعِدِ المحاولة
تراجع عن الحركة=تَرَاجَعْ عن الحركة
تراجع عن بعض=تَرَاجَعْ عن بعض
المس الرزمة=اِلْمَسِ الرزمة
المسها=اِلْمَسْهَا
الذي يرى=الذي يَرَى
فلا حل=فَلَا حل
فلا جواب=فَلَا جواب
للعبة جديدة=لِلُعْبَة جَدِيدَة
إذا فرغ=إذا فَرَغَ
وإذا فرغ=وَإِذَا فَرَغَ
فزت مرتين=فُزْتَ مَرَّتَيْن
استخدم المفاتيح=اِسْتَخْدِمِ المَفَاتِيح
ابدأ من=اِبْدَأْ من
لم تبقَ=لم تَبْقَ
جرّب=جَرِّبْ
فكّر=فَكِّرْ
غيّرت=غَيَّرْتَ
تنقّل=تَنَقَّلْ
نفّذها=نَفِّذْهَا
تعلّم=تَعَلَّمْ
تُرتب=تُرَتَّب
تُكشف=تُكْشَف
تُلعب=تُلْعَب
يُعرف=يُعْرَف
يُحسب=يُحْسَب
تُحسب=تُحْسَب
ستُغلق=سَتُغْلَق
يُعثر=يُعْثَر
ويُبنى=وَيُبْنَى
إذا فرغت=إذا فَرَغَتْ
وإذا فرغت=وَإِذَا فَرَغَتْ
مكانها=مَكَانِهَا
مكان لها=مكان لَهَا
يلعبها=يَلْعَبُهَا
متناوبين=مُتَنَاوِبَيْن
أخذ ورقة=أَخْذ وَرَقَة
تأخذها=تَأْخُذُهَا
ويأتي=وَيَأْتِي
ويوضع=وَيُوضَع
ويعود=وَيَعُود
سيبقى=سَيَبْقَى
وسيحفظ=وَسَيَحْفَظ
لثمانية=لِثَمَانِيَة
لحظات=لَحَظَات
كلما شئت=كلما شِئْتَ
متى شئت=متى شِئْتَ
للعب من الأكوام=لِلَّعِب من الأَكْوَام
رتب تدور=رُتَب تَدُور
قبل حركتك=قبل حَرَكَتِك
ووضعها=وَوَضْعُهَا
وتتغير=وَتَتَغَيَّر
الوضع=الوضع
درس=دَرْس
وللاختيار=وَلِلِخْتِيَار
مرحبًا=مَرْحَبَن
وتُكشف=وَتُكْشَف
الثمانية=الثَمَانِيَة
عمود أخذ=عمود أَخَذَ
ورتبة=وَرُتْبَة
رتبتها=رُتْبَتِهَا
وللتسريع=وَلِلتَّسْرِيع
وللإبطاء=وَلِلْإِبْطَاء
للإنهاء=لِلْإِنْهَاء
يعرف=يَعْرِف
رجعت=رَجَعْتَ
يقود=يَقُود
تكملها=تُكْمِلْهَا
وفزت=وَفُزْتَ
بمساعدة=بِمُسَاعَدَة
تريد=تُرِيد
للرجوع=لِلرُّجُوع
لترك=لِتَرْك
وأنت=وَأَنْتَ
ودورة=وَدَوْرَة
بنوع=بِنَوْع
وثلاث=وَثَلَاث
ينتقل=يَنْتَقِل
وبعد=وَبَعْد
وبعدها=وَبَعْدَهَا
يملأ=يَمْلَأ
تملأ=تَمْلَأ
تملأه=تَمْلَأَهُ
يمتلئ=يَمْتَلِئ
دورتك=دَوْرَتَك
الوحيدة=الوَحِيدَة
خياراتك=خِيَارَاتُك
وتبقى=وَتَبْقَى
لعبتك=لُعْبَتُك
المكتملة=المُكْتَمِلَة
للخيار=لِلْخِيَار
والآخر=وَالْآخَر
تركتها=تَرَكْتَهَا
وسهلة=وَسَهْلَة
لتحريك=لِتَحْرِيك
ولتنفيذ=وَلِتَنْفِيذ
ولتنفيذه=وَلِتَنْفِيذِهِ
وعددها=وَعَدَدُهَا
وهكذا=وَهَكَذَا
حركته=حَرَكَتَهُ
وباقي=وَبَاقِي
السبعة=السَّبْعَة
الأخيرة=الأَخِيرَة
خاطئة=خَاطِئَة
يخبرك=يُخْبِرُك
ويعيدك=وَيُعِيدُك
اسأل=اِسْأَلْ
يكفي=يَكْفِي
تكفي=تَكْفِي
الصارمة=الصَّارِمَة
المتفوقة=المُتَفَوِّقَة
يتدرج=يَتَدَرَّج
الواضحة=الوَاضِحَة
لتحصل=لِتَحْصُل
اليسرى=اليُسْرَى
ولفتح=وَلِفَتْح
القوائم=القَوَائِم
والنوافذ=وَالنَّوَافِذ
لتقليب=لِتَقْلِيب
الصفحات=الصَّفَحَات
وللخروج=وَلِلْخُرُوج
طويلة=طَوِيلَة
حقول=حُقُول
يفتح=يَفْتَح
إحدى=إِحْدَى
تقلل=تُقَلِّل
بوضوح=بِوُضُوح
انتبه=اِنْتَبِهْ
أنفع=أَنْفَع
يلزمك=يَلْزَمُك
لمجرد=لِمُجَرَّد
تتجاوزها=تَتَجَاوَزُهَا
استعرض=اِسْتَعْرِضْ
انظر=اُنْظُرْ
مجهولة=مَجْهُولَة
قواعد=قَوَاعِد
بدورة=بِدَوْرَة
يقبل=يَقْبَل
يكتمل=يَكْتَمِل
وإغلاق=وَإِغْلَاق
ترتكب=تَرْتَكِبْ
وكان=وَكَان
يتوقف=يَتَوَقَّف
خطؤك=خَطَؤُك
أخطائك=أَخْطَائِك
الأخطاء=الأَخْطَاء
ترتيبات=تَرْتِيبَات
كثيرة=كَثِيرَة
الحالتين=الحَالَتَيْن
يفترض=يَفْتَرِض
المتشابهة=المُتَشَابِهَة
اكشف=اِكْشِفْ
فرصتك=فُرْصَتَك
بنحو=بِنَحْو
مئوية=مِئَوِيَّة
نقطتين=نُقْطَتَيْن
مئويتين=مِئَوِيَّتَيْن
نقاط=نِقَاط
تغيرت=تَغَيَّرَتْ
لمعرفة=لِمَعْرِفَة
المسحوبة=المَسْحُوبَة
بترتيب=بِتَرْتِيب
يستجيب=يَسْتَجِيب
الفأرة=الفَأْرَة
تستمر=تَسْتَمِرّ
تفسد=تُفْسِد
مستواك=مُسْتَوَاك
يشرح=يَشْرَح
بورقة=بِوَرَقَة
للورقة=لِلْوَرَقَة
للأوراق=لِلْأَوْرَاق
ويمكن=وَيُمْكِن
فيمكنك=فَيُمْكِنُكَ
لم يجد=لم يَجِدْ
لا يجد=لا يَجِد
لم يبق ما=لم يَبْقَ ما
للعب الورقة=لِلَعِب الوَرَقَة
سحبة تكشف=سَحْبَة تَكْشِف
تقلب المهملات=تَقْلِب المُهْمَلَات
نفّذ حركته=نَفِّذْ حَرَكَتَهُ
حرّر=حَرِّرْ
جهّز=جَهِّزْ
قسّم=قَسِّمْ
وصّل=وَصِّلْ
ضيّعت=ضَيَّعْتَ
بعض الفرص=بعض الفُرَص
سيئ=سَيِّئ
سيئًا=سَيِّئَن
لمن يعرف=لِمَنْ يَعْرِف
العب ما=اِلْعَبْ ما
العب قبل=اِلْعَبْ قبل
قارن بين=قَارِنْ بين
استعد لورقة=اِسْتَعِدَّ لِوَرَقَة
أربع حركات=أَرْبَع حَرَكَات
ثلاث دورات=ثَلَاث دَوْرَات
أن تنقل=أَنْ تَنْقُل
يتيح نقل=يُتِيح نَقْل
يمكن نقل=يُمْكِن نَقْل
واصل اللعب=وَاصِلِ اللعب
إذا كنت=إذا كُنْتَ
لا أستخدم=لا أَسْتَخْدِم
بلا فائدة=بِلَا فائدة
تبدأ=تَبْدَأ
لتبدأ=لِتَبْدَأ
نقله=نَقْلُهُ
نقلها=نَقْلُهَا
لنقلها=لِنَقْلِهَا
ورقته=وَرَقَتُهُ
ورقتها=وَرَقَتُهَا
فاسحب=فَسْحَبْ
فاضغط=فَضْغَطْ
الملتقطة=المُلْتَقَطَة
رفعه=رَفْعُهُ
رفعها=رَفْعُهَا
ومفاتيحها=وَمَفَاتِيحُهَا
الرسائل=الرَسَائِل
للنافذة=لِلنَّافِذَة
السلاسل=السَلَاسِل
سهلة=سَهْلَة
متوسطة=مُتَوَسِّطَة
صعبة=صَعْبَة
لعبتها=لَعِبْتَهَا
بدأتها=بَدَأْتَهَا
تفز=تَفُزْ
فاتتك=فَاتَتْك
يومان=يَوْمَان
للجميع=لِلْجَمِيع
فزت=فُزْتَ
بتوزيعة=بِتَوْزِيعَة
بتوزيعتين=بِتَوْزِيعَتَيْن
يوميتين=يَوْمِيَّتَيْن
فليس=فَلَيْسَ
لتتمكن=لِتَتَمَكَّن
وأولها=وَأَوَّلُهَا
ملفات=مِلَفَّات
ستظهر=سَتَظْهَر
للاختيار=لِلِخْتِيَار
فاكتملت=فَكْتَمَلَتْ
باستخدام=بِسْتِخْدَام
وللتلميح=وَلِلتَّلْمِيح
فسحبة=فَسَحْبَة
لتصعد=لِتَصْعَد
أزرار=أَزْرَار
وللانتقال=وَلِلِنْتِقَال
ستسحبها=سَتَسْحَبُهَا
تختار=تَخْتَار
لعرضه=لِعَرْضِهِ
لإعادته=لِإِعَادَتِهِ
الملعوبة=المَلْعُوبَة
تجري=تَجْرِي
لأحد=لِأَحَد
وسجلاتك=وَسِجِلَّاتُك
للأساسات=لِلْأَسَاسَات
للنطق=لِلنُّطْق
بمفاتيح=بِمَفَاتِيح
ونوعها=وَنَوْعَهَا
بحجم=بِحَجْم
ستضيع=سَتَضِيع
ونتائجك=وَنَتَائِجُك
حرّك=حَرِّكْ
يرفعها=يَرْفَعُهَا</translation>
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
        <translation>لغز</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: to pass on to the next puzzle.</extracomment>
        <translation>تخطي</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: to leave the puzzles.</extracomment>
        <translation>مغادرة</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>إعادة المحاولة</translation>
    </message>
    <message>
        <source>Play Draw 3</source>
        <translation>لعب السحب الثلاثي</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>اللغز التالي</translation>
    </message>
    <message>
        <source>Press {key} to hear which cards you will draw.</source>
        <translation>لسماع الأوراق التي ستسحبها اضغط {key}.</translation>
    </message>
    <message>
        <source>A moment from one of your games</source>
        <translation>لحظة من إحدى ألعابك</translation>
    </message>
    <message>
        <source>Puzzle {number} (solved so far: {count})</source>
        <extracomment>{count} is how many puzzles the player has solved at the first try.</extracomment>
        <translation>اللغز {number} (المحلول حتى الآن: {count})</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>This and the next three are titles, without a full stop.</extracomment>
        <translation>تم الحل</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>ليس هكذا</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>ابحث عن حركة أفضل</translation>
    </message>
    <message>
        <source>Free the reserve card</source>
        <translation>حرّر ورقة الاحتياطي</translation>
    </message>
    <message>
        <source>The coach finds no fault with that move.</source>
        <translation>لا يجد المدرب عيبًا في هذه الحركة.</translation>
    </message>
    <message>
        <source>Well done, the {card} is free.</source>
        <translation>أحسنت، تم تحرير {card}.</translation>
    </message>
    <message>
        <source>That move clearly lowers your chance of winning.</source>
        <translation>هذه الحركة تقلل فرصة فوزك بوضوح.</translation>
    </message>
    <message>
        <source>Now the {card} can never leave the reserve.</source>
        <translation>لم يعد إخراج {card} من الاحتياطي ممكنًا.</translation>
    </message>
    <message>
        <source>That is the right idea. Keep going.</source>
        <translation>الفكرة صحيحة. واصل اللعب.</translation>
    </message>
    <message>
        <source>Try this: {move}</source>
        <extracomment>{move} is a whole sentence, such as &quot;Draw.&quot;</extracomment>
        <translation>جرّب هذا: {move}</translation>
    </message>
    <message>
        <source>You played this: {move} There is a better move.</source>
        <extracomment>{move} is a whole sentence, such as &quot;2 of diamonds to column 3.&quot;</extracomment>
        <translation>كانت حركتك: {move} وهناك حركة أفضل.</translation>
    </message>
    <message>
        <source>Get the {card} out of the reserve. Take care, as the obvious move loses.</source>
        <translation>المطلوب إخراج {card} من الاحتياطي. انتبه، فالحركة الواضحة تضيع الفوز.</translation>
    </message>
    <message>
        <source>Draw 3 turns three cards at once, and only the top one can be played. Taking a card changes which ones come to the top the next time through the stock.</source>
        <translation>السحب الثلاثي يكشف ثلاث أوراق معًا، ولا تُلعب إلا العليا. ومع أخذ ورقة تتغير الأوراق التي تظهر في الدورة التالية.</translation>
    </message>
    <message>
        <source>Before you send a card up, ask what you could still build on it.</source>
        <translation>قبل أن ترفع ورقة، فكّر في ما يمكن أن يوضع عليها.</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit the same place. Ask which of them does more for you.</source>
        <translation>كل ورقتين من رتبة واحدة ولون واحد لهما المكان نفسه. فكّر أيهما أنفع لك.</translation>
    </message>
    <message>
        <source>Part of a column can move to another, to uncover a card that you need.</source>
        <translation>يمكن نقل جزء من عمود إلى آخر، لكشف ورقة تحتاج إليها.</translation>
    </message>
    <message>
        <source>You need not play a waste card just because it fits. It can be in the way.</source>
        <translation>لا يلزمك لعب ورقة المهملات لمجرد أنها مناسبة، فقد تسد الطريق.</translation>
    </message>
    <message>
        <source>When you take a card from the waste, other cards come to the top the next time through the stock.</source>
        <translation>بعد أخذ ورقة من المهملات، تظهر أوراق أخرى في الدورة التالية.</translation>
    </message>
    <message>
        <source>A waste card that you draw past may not come to the top again.</source>
        <translation>ورقة المهملات التي تتجاوزها قد لا تظهر مرة أخرى.</translation>
    </message>
    <message>
        <source>Before you play the reserve card, make room for the one under it.</source>
        <translation>قبل أن تلعب ورقة الاحتياطي، جهّز مكانًا للورقة التي تحتها.</translation>
    </message>
    <message>
        <source>If a move can wait, look through the stock before you make it.</source>
        <translation>إذا أمكن تأجيل حركة، فاستعرض الرزمة قبلها.</translation>
    </message>
    <message>
        <source>Look at every move before you choose one.</source>
        <translation>انظر في كل الحركات قبل أن تختار.</translation>
    </message>
    <message>
        <source>Next pass through the stock</source>
        <extracomment>A heading over cards in groups of three. A pass is one time through the stock.</extracomment>
        <translation>الدورة التالية في الرزمة</translation>
    </message>
    <message>
        <source>The rest of this pass</source>
        <translation>باقي هذه الدورة</translation>
    </message>
    <message>
        <source>an unseen card</source>
        <extracomment>It stands for a card&apos;s name, and takes the same forms.</extracomment>
        <translation>ورقة مجهولة|gender=f</translation>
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
        <translation>آس|gender=m</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2|gender=m</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3|gender=f</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4|gender=f</translation>
    </message>
    <message>
        <source>5</source>
        <translation>5|gender=f</translation>
    </message>
    <message>
        <source>6</source>
        <translation>6|gender=f</translation>
    </message>
    <message>
        <source>7</source>
        <translation>7|gender=f</translation>
    </message>
    <message>
        <source>8</source>
        <translation>8|gender=f</translation>
    </message>
    <message>
        <source>9</source>
        <translation>9|gender=f</translation>
    </message>
    <message>
        <source>10</source>
        <translation>10|gender=f</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>ولد|gender=m</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>بنت|gender=f</translation>
    </message>
    <message>
        <source>king</source>
        <translation>ملك|gender=m</translation>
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
        <translation>السجلات</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>تصدير…</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>A column heading: how many cards a draw turns, 3 or 1.</extracomment>
        <translation>السحب</translation>
    </message>
    <message>
        <source>Of wins without help, on a deal not played before</source>
        <extracomment>Under the best time and the fewest moves: which wins count for them.</extracomment>
        <translation>بفوز دون مساعدة، في توزيعة لم تُلعب من قبل</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>الفوز المتتالي</translation>
    </message>
    <message>
        <source>Longest: {count}</source>
        <extracomment>Under the number of wins in a row: the longest such streak.</extracomment>
        <translation>الأطول: {count}</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>لا يوجد بعد</translation>
    </message>
    <message>
        <source>{label}: {value}. {detail}.</source>
        <extracomment>A figure of the records as it is spoken: &quot;Win rate: 60%. 3 of 5 finished games.&quot;</extracomment>
        <translation>{label}: {value}. {detail}.</translation>
    </message>
    <message>
        <source>Of all finished games</source>
        <extracomment>Under a win rate, before there is one.</extracomment>
        <translation>من كل الألعاب المنتهية</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %Ln finished game(s)</source>
        <extracomment>Under a win rate: &quot;3 of 5 finished games&quot;.</extracomment>
        <translation>
            <numerusform>{won} من %Ln لعبة منتهية</numerusform>
            <numerusform>{won} من لعبة منتهية واحدة</numerusform>
            <numerusform>{won} من لعبتين منتهيتين</numerusform>
            <numerusform>{won} من %Ln ألعاب منتهية</numerusform>
            <numerusform>{won} من %Ln لعبة منتهية</numerusform>
            <numerusform>{won} من %Ln لعبة منتهية</numerusform>
        </translation>
    </message>
    <message>
        <source>Points lost per game</source>
        <extracomment>A column heading: percentage points of the chance to win that mistakes cost.</extracomment>
        <translation>النقاط الضائعة في اللعبة</translation>
    </message>
    <message>
        <source>The cost of your mistakes over time</source>
        <translation>كلفة أخطائك مع الوقت</translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>من {start} إلى {end}</translation>
    </message>
    <message>
        <source>Practise it with puzzles</source>
        <extracomment>A button that opens puzzles for the player&apos;s commonest kind of mistake.</extracomment>
        <translation>التدرب عليها بالألغاز</translation>
    </message>
    <message>
        <source>Going by your recent mistakes, this is the skill to practise: {skill}.</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>بحسب أخطائك الأخيرة، هذه هي المهارة التي تحتاج إلى تدريب: {skill}.</translation>
    </message>
    <message>
        <source>There are too few games for a chart. It appears once you have finished {count}.</source>
        <extracomment>{count} is a number of games.</extracomment>
        <translation>لا تكفي ألعابك بعد لرسم بياني. يظهر الرسم حين يبلغ عدد ألعابك المنتهية {count}.</translation>
    </message>
    <message numerus="yes">
        <source>In your latest games, mistakes cut your chance of winning by %Ln percentage point(s) per game. At the start of this chart, the figure was {then}.</source>
        <extracomment>{then} is a number of percentage points too.</extracomment>
        <translation>
            <numerusform>في ألعابك الأخيرة، قللت الأخطاء فرصة فوزك بمقدار %Ln نقطة مئوية في كل لعبة. وفي بداية هذا الرسم كان الرقم {then}.</numerusform>
            <numerusform>في ألعابك الأخيرة، قللت الأخطاء فرصة فوزك بمقدار نقطة مئوية واحدة في كل لعبة. وفي بداية هذا الرسم كان الرقم {then}.</numerusform>
            <numerusform>في ألعابك الأخيرة، قللت الأخطاء فرصة فوزك بمقدار نقطتين مئويتين في كل لعبة. وفي بداية هذا الرسم كان الرقم {then}.</numerusform>
            <numerusform>في ألعابك الأخيرة، قللت الأخطاء فرصة فوزك بمقدار %Ln نقاط مئوية في كل لعبة. وفي بداية هذا الرسم كان الرقم {then}.</numerusform>
            <numerusform>في ألعابك الأخيرة، قللت الأخطاء فرصة فوزك بمقدار %Ln نقطة مئوية في كل لعبة. وفي بداية هذا الرسم كان الرقم {then}.</numerusform>
            <numerusform>في ألعابك الأخيرة، قللت الأخطاء فرصة فوزك بمقدار %Ln نقطة مئوية في كل لعبة. وفي بداية هذا الرسم كان الرقم {then}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win, with and without help, as time goes by.</source>
        <translation>أكمل لعبة، وسيبين هذا الرسم نسبة فوزك مع الوقت، بمساعدة ودونها.</translation>
    </message>
    <message numerus="yes">
        <source>You won {rate} of your last %Ln game(s), and {unhelped} without help.</source>
        <extracomment>{rate} and {unhelped} are percentages.</extracomment>
        <translation>
            <numerusform>في آخر %Ln لعبة، نسبة فوزك {rate}، ودون مساعدة {unhelped}.</numerusform>
            <numerusform>في آخر لعبة، نسبة فوزك {rate}، ودون مساعدة {unhelped}.</numerusform>
            <numerusform>في آخر لعبتين، نسبة فوزك {rate}، ودون مساعدة {unhelped}.</numerusform>
            <numerusform>في آخر %Ln ألعاب، نسبة فوزك {rate}، ودون مساعدة {unhelped}.</numerusform>
            <numerusform>في آخر %Ln لعبة، نسبة فوزك {rate}، ودون مساعدة {unhelped}.</numerusform>
            <numerusform>في آخر %Ln لعبة، نسبة فوزك {rate}، ودون مساعدة {unhelped}.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of your first %Ln game(s) you won {rate}.</source>
        <extracomment>{rate} is a percentage.</extracomment>
        <translation>
            <numerusform>وفي أول %Ln لعبة كانت {rate}.</numerusform>
            <numerusform>وفي أول لعبة كانت {rate}.</numerusform>
            <numerusform>وفي أول لعبتين كانت {rate}.</numerusform>
            <numerusform>وفي أول %Ln ألعاب كانت {rate}.</numerusform>
            <numerusform>وفي أول %Ln لعبة كانت {rate}.</numerusform>
            <numerusform>وفي أول %Ln لعبة كانت {rate}.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you lose a game, this chart will show how near you came: how many of the 52 cards went up.</source>
        <translation>حين تخسر لعبة، سيبين هذا الرسم كم اقتربت من الفوز: كم ورقة صعدت من أصل 52.</translation>
    </message>
    <message numerus="yes">
        <source>In your last %Ln lost game(s), {mean} of the 52 cards went up on average.</source>
        <translation>
            <numerusform>في آخر %Ln لعبة خسرتها، متوسط الأوراق الصاعدة {mean} من 52.</numerusform>
            <numerusform>في آخر لعبة خسرتها، متوسط الأوراق الصاعدة {mean} من 52.</numerusform>
            <numerusform>في آخر لعبتين خسرتهما، متوسط الأوراق الصاعدة {mean} من 52.</numerusform>
            <numerusform>في آخر %Ln ألعاب خسرتها، متوسط الأوراق الصاعدة {mean} من 52.</numerusform>
            <numerusform>في آخر %Ln لعبة خسرتها، متوسط الأوراق الصاعدة {mean} من 52.</numerusform>
            <numerusform>في آخر %Ln لعبة خسرتها، متوسط الأوراق الصاعدة {mean} من 52.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your first %Ln lost game(s), the average was {mean}.</source>
        <extracomment>{mean} is how many of the 52 cards went up.</extracomment>
        <translation>
            <numerusform>وفي أول %Ln لعبة خسرتها كان المتوسط {mean}.</numerusform>
            <numerusform>وفي أول لعبة خسرتها كان المتوسط {mean}.</numerusform>
            <numerusform>وفي أول لعبتين خسرتهما كان المتوسط {mean}.</numerusform>
            <numerusform>وفي أول %Ln ألعاب خسرتها كان المتوسط {mean}.</numerusform>
            <numerusform>وفي أول %Ln لعبة خسرتها كان المتوسط {mean}.</numerusform>
            <numerusform>وفي أول %Ln لعبة خسرتها كان المتوسط {mean}.</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>In place of a mean, where no game was lost.</extracomment>
        <translation>لا يوجد</translation>
    </message>
    <message>
        <source>Unrated</source>
        <extracomment>Deals that are not known to be gentle, fair or hard.</extracomment>
        <translation>غير مصنف</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win gentle, fair and hard deals.</source>
        <translation>أكمل لعبة، وسيبين هذا الرسم نسبة فوزك في التوزيعات السهلة والمتوسطة والصعبة.</translation>
    </message>
    <message>
        <source>{level}: {rate}.</source>
        <extracomment>A level and its win rate, such as &quot;Hard: 40%.&quot;</extracomment>
        <translation>{level}: {rate}.</translation>
    </message>
    <message>
        <source>Your win rate at each level.</source>
        <translation>نسبة فوزك في كل مستوى.</translation>
    </message>
    <message>
        <source>Lost with help</source>
        <translation>خسارة مع مساعدة</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>التاريخ</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A column heading: the number of the deal.</extracomment>
        <translation>التوزيعة</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>النتيجة</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>الحركات</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <translation>التوزيعة {number}.</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>تصفير…</translation>
    </message>
    <message>
        <source>Game</source>
        <extracomment>Before a list of the games, such as &quot;Draw 3&quot; and &quot;Rainbow&quot;.
----------
A column heading: Canfield, or the name of a relative such as Rainbow.</extracomment>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>المستويات</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>A page: what the player&apos;s mistakes cost, over time.</extracomment>
        <translation>الأخطاء</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>A page: the calendar of the daily deals.</extracomment>
        <translation>توزيعات يومية</translation>
    </message>
    <message>
        <source>An earlier Canfield did not keep this game&apos;s moves.</source>
        <translation>لم يحفظ الإصدار الأقدم من كانفيلد حركات هذه اللعبة.</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <translation>ليس في هذه اللعبة حركات لمراجعتها.</translation>
    </message>
    <message>
        <source>Export all your games</source>
        <translation>تصدير كل ألعابك</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>ملفات CSV ‎(*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>ستُمحى أرقام «{mode}» وألعابها وتقويمها، ولن تعيدها إلا نسخة احتياطية أنشأتها أنت. وتبقى التوزيعات التي لعبتها من قبل غير محسوبة في أفضل وقت وأقل عدد حركات.</translation>
    </message>
    <message>
        <source>Reset the records?</source>
        <translation>هل تريد تصفير السجلات؟</translation>
    </message>
    <message>
        <source>Erase them</source>
        <translation>محو السجلات</translation>
    </message>
    <message>
        <source>The records are reset.</source>
        <translation>تم تصفير السجلات.</translation>
    </message>
    <message>
        <source>The records cannot be reset just now.</source>
        <translation>يتعذر تصفير السجلات الآن.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>نسبة الفوز</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>أفضل وقت</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>أقل عدد حركات</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>لعب هذه التوزيعة</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>نسخ النتيجة</translation>
    </message>
    <message>
        <source>Earlier</source>
        <extracomment>A button: to the month before.</extracomment>
        <translation>السابق</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>A button: to the month after.</extracomment>
        <translation>التالي</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>الشهر السابق</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>الشهر التالي</translation>
    </message>
    <message>
        <source>Counts for a streak</source>
        <extracomment>Of a daily deal that was begun on its own date, and won.</extracomment>
        <translation>تُحسب في التتابع</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>Of a daily deal that waits where the player left it.</extracomment>
        <translation>غير مكتملة</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>فاتتك</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
        <extracomment>The result of a game in which Show me made moves.</extracomment>
        <translation>خسارة بعرض الحل</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>فوز بمساعدة</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>فوز</translation>
    </message>
    <message>
        <source>Headings: {names}.</source>
        <extracomment>The column headings of a table of figures, for a screen reader.</extracomment>
        <translation>العناوين: {names}.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A column heading, over a range of games such as &quot;21 to 40&quot;.</extracomment>
        <translation>الألعاب</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>A column heading, over the date of the last of those games.</extracomment>
        <translation>حتى</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>دون مساعدة</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>نسبة الفوز مع الوقت</translation>
    </message>
    <message>
        <source>Cards up in lost games</source>
        <translation>الأوراق الصاعدة عند الخسارة</translation>
    </message>
    <message>
        <source>Cards up</source>
        <extracomment>How many cards reached the foundations.</extracomment>
        <translation>الأوراق الصاعدة</translation>
    </message>
    <message>
        <source>Cards up, on average</source>
        <translation>متوسط الأوراق الصاعدة</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>فوز دون مساعدة</translation>
    </message>
    <message>
        <source>Win rate by level</source>
        <translation>نسبة الفوز حسب المستوى</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>المستوى</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>The main numbers of the records, such as the win rate.</extracomment>
        <translation>الأرقام</translation>
    </message>
    <message>
        <source>Your games, newest first</source>
        <translation>ألعابك، الأحدث أولًا</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>Before the number of a page of the list of games.</extracomment>
        <translation>الصفحة</translation>
    </message>
    <message>
        <source>Every game that you finish will be listed here, to review or to play again.</source>
        <translation>ستظهر هنا كل لعبة تنهيها، لتراجعها أو تلعبها من جديد.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>اللعب من جديد</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: to go through a finished game with the coach.</extracomment>
        <translation>مراجعة</translation>
    </message>
    <message>
        <source>Copy number</source>
        <extracomment>A button: copies the deal&apos;s number.</extracomment>
        <translation>نسخ الرقم</translation>
    </message>
    <message>
        <source> of {pages}</source>
        <extracomment>After the number of a page, with its space: &quot;3 of 40&quot;.</extracomment>
        <translation> من {pages}</translation>
    </message>
    <message>
        <source>Calendar.</source>
        <translation>التقويم.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>نعم</translation>
    </message>
    <message>
        <source>No</source>
        <translation>لا</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>A column heading: when the game ended.</extracomment>
        <translation>وقت الانتهاء</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>A column heading: the date whose daily deal it was.</extracomment>
        <translation>التوزيعة اليومية</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>بمساعدة</translation>
    </message>
    <message>
        <source>Played before</source>
        <translation>لُعبت من قبل</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>الثواني</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>مرات البدء من جديد</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card}: لا مكان {card:m=له|f=لها}.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>الرزمة والمهملات فارغتان.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a red {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card} لا {card:m=يناسب|f=تناسب} العمود {number}: المطلوب {rank} {rank:m=أحمر|f=حمراء}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card} لا {card:m=يناسب|f=تناسب} العمود {number}: المطلوب {rank} {rank:m=أسود|f=سوداء}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <extracomment>{next} is a card.</extracomment>
        <translation>لا يمكن رفع {card}: الأساس يحتاج إلى {next}.</translation>
    </message>
    <message>
        <source>The rules of this game do not let you go through the stock again.</source>
        <translation>قواعد هذه اللعبة لا تسمح بدورة أخرى في الرزمة.</translation>
    </message>
    <message>
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card:m=يبقى|f=تبقى} {card}: الأوراق لا تعود من الأساس.</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card} في هذا العمود أصلًا.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: only whole columns move in this game.</source>
        <translation>لا يمكن نقل {card} إلى هناك: في هذه اللعبة لا تنتقل الأعمدة إلا كاملة.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: an empty column takes only the waste&apos;s card.</source>
        <translation>لا يمكن نقل {card} إلى هناك: العمود الفارغ لا يقبل إلا ورقة المهملات.</translation>
    </message>
    <message>
        <source>{card} is covered: only the reserve&apos;s top card plays.</source>
        <translation>{card} {card:m=مغطى|f=مغطاة}: لا تُلعب من الاحتياطي إلا الورقة العليا.</translation>
    </message>
    <message>
        <source>{card} is covered: only the waste&apos;s top card plays.</source>
        <translation>{card} {card:m=مغطى|f=مغطاة}: لا تُلعب من المهملات إلا الورقة العليا.</translation>
    </message>
    <message>
        <source>{card} is covered: cards go up one at a time.</source>
        <translation>{card} {card:m=مغطى|f=مغطاة}: تصعد الأوراق واحدة واحدة.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs {next}.</source>
        <extracomment>&quot;It&quot; is the column. {next} is a card.</extracomment>
        <translation>{card} لا {card:m=يناسب|f=تناسب} العمود {number}: المطلوب {next}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs any {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card} لا {card:m=يناسب|f=تناسب} العمود {number}: المطلوب أي ورقة برتبة {rank}.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>لا شيء للتراجع عنه.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>لا شيء لإعادته.</translation>
    </message>
    <message>
        <source>You are holding no card.</source>
        <translation>لا ورقة في يدك.</translation>
    </message>
    <message>
        <source>This game is already won.</source>
        <translation>انتهت هذه اللعبة بالفوز.</translation>
    </message>
    <message>
        <source>The coach found no earlier point from which this game can be won.</source>
        <translation>لم يجد المدرب نقطة سابقة يمكن الفوز منها بهذه اللعبة.</translation>
    </message>
    <message>
        <source>The coach could not be started, so there is no answer.</source>
        <translation>تعذر تشغيل المدرب، فلا جواب.</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>لا يُعرف طريق للفوز من هنا، فلا حل لعرضه.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>لا يمكن فعل ذلك الآن.</translation>
    </message>
    <message>
        <source>No card can go to a foundation now.</source>
        <translation>لا يمكن رفع أي ورقة الآن.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>There is no move to review yet.</source>
        <translation>لا حركات للمراجعة بعد.</translation>
    </message>
    <message>
        <source>This game is too long to review.</source>
        <translation>هذه اللعبة أطول من أن تُراجع.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A panel&apos;s title: the analysis of a game.</extracomment>
        <translation>المراجعة</translation>
    </message>
    <message>
        <source>Chance to win</source>
        <extracomment>The line of a chart: the estimated chance to win.</extracomment>
        <translation>فرصة الفوز</translation>
    </message>
    <message>
        <source>Moves played</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>الحركات الملعوبة</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>الخلاصة</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>A button: to the previous move of the game.</extracomment>
        <translation>السابقة</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next move of the game.</extracomment>
        <translation>التالية</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>الحركة السابقة</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>الحركة التالية</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>A button: to practise from the position that is shown.</extracomment>
        <translation>متابعة اللعب من هنا</translation>
    </message>
    <message>
        <source>Continue your practice</source>
        <extracomment>A button: back to a practice game that was left for the review.</extracomment>
        <translation>متابعة التدريب</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>العودة إلى المراجعة</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Close the review?</source>
        <translation>هل تريد إغلاق المراجعة؟</translation>
    </message>
    <message>
        <source>Your practice is not finished, and closing the review ends it.</source>
        <translation>لم يكتمل تدريبك، وإغلاق المراجعة ينهيه.</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>إغلاق المراجعة</translation>
    </message>
    <message>
        <source>There is no other turning point that way.</source>
        <extracomment>The player asked for the previous or the next mistake, stroke of luck or the like.</extracomment>
        <translation>لا توجد نقطة تحول أخرى في هذا الاتجاه.</translation>
    </message>
    <message>
        <source>The review has no mistake to explain here.</source>
        <translation>ليس في المراجعة هنا خطأ يحتاج إلى شرح.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>تجري مراجعة اللعبة…</translation>
    </message>
    <message>
        <source>You made no clear mistake, and the cards fell kindly.</source>
        <extracomment>&quot;The cards fell&quot; is about the luck of the cards that turned up, here and below.</extracomment>
        <translation>لم ترتكب خطأ واضحًا، وكان حظك جيدًا.</translation>
    </message>
    <message>
        <source>You made no clear mistake, and your luck was average.</source>
        <translation>لم ترتكب خطأ واضحًا، وكان حظك عاديًا.</translation>
    </message>
    <message>
        <source>You made no clear mistake, but the cards fell badly.</source>
        <translation>لم ترتكب خطأ واضحًا، لكن حظك كان سيئًا.</translation>
    </message>
    <message>
        <source>You played well, and the cards fell kindly.</source>
        <translation>أحسنت اللعب، وكان حظك جيدًا.</translation>
    </message>
    <message>
        <source>You played well, and your luck was average.</source>
        <translation>أحسنت اللعب، وكان حظك عاديًا.</translation>
    </message>
    <message>
        <source>You played well, but the cards fell badly.</source>
        <translation>أحسنت اللعب، لكن حظك كان سيئًا.</translation>
    </message>
    <message>
        <source>The cards fell kindly, but you gave chances away.</source>
        <extracomment>To give chances away is to lower one&apos;s chance to win by weak moves.</extracomment>
        <translation>كان حظك جيدًا، لكنك ضيّعت بعض الفرص.</translation>
    </message>
    <message>
        <source>Your luck was average, but you gave chances away.</source>
        <translation>كان حظك عاديًا، لكنك ضيّعت بعض الفرص.</translation>
    </message>
    <message>
        <source>You gave chances away, and the cards fell badly too.</source>
        <translation>ضيّعت بعض الفرص، وكان حظك سيئًا أيضًا.</translation>
    </message>
    <message>
        <source>How this game went depends on whether auto-play was on.</source>
        <translation>الحكم على هذه اللعبة يتوقف على تفعيل اللعب التلقائي أو إيقافه.</translation>
    </message>
    <message>
        <source>Your only clear mistake was move {number}.</source>
        <translation>خطؤك الواضح الوحيد كان في الحركة {number}.</translation>
    </message>
    <message>
        <source>Your costliest mistake was move {number}.</source>
        <translation>أكبر أخطائك كان في الحركة {number}.</translation>
    </message>
    <message>
        <source>With auto-play on, this game could never be won.</source>
        <translation>مع تفعيل اللعب التلقائي، لم يكن الفوز بهذه اللعبة ممكنًا من البداية.</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>لم يكن الفوز بهذه اللعبة ممكنًا من البداية.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this game could ever be won.</source>
        <translation>لم يعرف المدرب إن كان الفوز بهذه اللعبة ممكنًا من البداية.</translation>
    </message>
    <message>
        <source>After move {lost}, not even a player who knew every card could win.</source>
        <extracomment>{won} and {lost} are the numbers of moves, here and below.</extracomment>
        <translation>بعد الحركة {lost}، لم يكن الفوز ممكنًا حتى لمن يعرف كل الأوراق.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, nobody could.</source>
        <translation>قبل الحركة {won}، كان الفوز ممكنًا لمن يعرف كل الأوراق. وبعدها لم يعد ممكنًا لأحد.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, the coach found no win.</source>
        <translation>قبل الحركة {won}، كان الفوز ممكنًا لمن يعرف كل الأوراق. وبعدها لم يجد المدرب طريقًا إلى الفوز.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After move {lost}, nobody could.</source>
        <translation>قبل الحركة {won}، كان الفوز ممكنًا لمن يعرف كل الأوراق. وبعد الحركة {lost} لم يعد ممكنًا لأحد.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, that move was not a clear mistake.</source>
        <extracomment>&quot;That move&quot; is the one after which the game could not be won.</extracomment>
        <translation>بحسب الأوراق التي رأيتها، لم تكن تلك الحركة خطأ واضحًا.</translation>
    </message>
    <message>
        <source>Mistakes are judged only by the cards you had seen.</source>
        <translation>الحكم على الأخطاء يكون بحسب الأوراق التي رأيتها فقط.</translation>
    </message>
    <message>
        <source>The coach tried many ways in which the hidden cards could lie, and drawing first did clearly better.</source>
        <translation>اختبر المدرب ترتيبات كثيرة للأوراق المخفية، وكان السحب أولًا أفضل بوضوح.</translation>
    </message>
    <message>
        <source>It is not known whether auto-play was on in this game, so the review says only what is true either way.</source>
        <translation>لا يُعرف إن كان اللعب التلقائي مفعّلًا في هذه اللعبة، فلا تذكر المراجعة إلا ما يصح في الحالتين.</translation>
    </message>
    <message>
        <source>The chart assumes that auto-play was on.</source>
        <translation>يفترض الرسم أن اللعب التلقائي كان مفعّلًا.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play on, as it is set now.</source>
        <translation>تم تقييم هذا الملف مع تفعيل اللعب التلقائي، كما هو الآن.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play off, as it is set now.</source>
        <translation>تم تقييم هذا الملف مع إيقاف اللعب التلقائي، كما هو الآن.</translation>
    </message>
    <message>
        <source>Don&apos;t send a card up too soon</source>
        <extracomment>This and the next eight are titles, each a piece of advice. &quot;Up&quot; is to a foundation.</extracomment>
        <translation>لا تتعجل رفع الورقة</translation>
    </message>
    <message>
        <source>Choose between similar cards</source>
        <extracomment>Two cards of one rank and colour, which fit the same place.</extracomment>
        <translation>اختر بين الأوراق المتشابهة</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>قسّم العمود</translation>
    </message>
    <message>
        <source>Leave a card in the waste</source>
        <translation>اترك ورقة في المهملات</translation>
    </message>
    <message>
        <source>Bring other cards to the top</source>
        <extracomment>Taking a card from the waste changes which cards later draws bring to its top.</extracomment>
        <translation>اكشف أوراقًا أخرى</translation>
    </message>
    <message>
        <source>Play before you draw again</source>
        <translation>العب قبل أن تسحب من جديد</translation>
    </message>
    <message>
        <source>Prepare for the next reserve card</source>
        <translation>استعد لورقة الاحتياطي التالية</translation>
    </message>
    <message>
        <source>Look through the stock first</source>
        <translation>استعرض الرزمة أولًا</translation>
    </message>
    <message>
        <source>Compare your moves</source>
        <translation>قارن بين حركاتك</translation>
    </message>
    <message>
        <source>Move {number}: {skill}</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>الحركة {number}: {skill}</translation>
    </message>
    <message numerus="yes">
        <source>It cut your chance by about %Ln percentage point(s), or more.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning.</extracomment>
        <translation>
            <numerusform>هذا الخطأ قلل فرصتك بنحو %Ln نقطة مئوية أو أكثر.</numerusform>
            <numerusform>هذا الخطأ قلل فرصتك بنحو نقطة مئوية واحدة أو أكثر.</numerusform>
            <numerusform>هذا الخطأ قلل فرصتك بنحو نقطتين مئويتين أو أكثر.</numerusform>
            <numerusform>هذا الخطأ قلل فرصتك بنحو %Ln نقاط مئوية أو أكثر.</numerusform>
            <numerusform>هذا الخطأ قلل فرصتك بنحو %Ln نقطة مئوية أو أكثر.</numerusform>
            <numerusform>هذا الخطأ قلل فرصتك بنحو %Ln نقطة مئوية أو أكثر.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cut your chance from about {before} to {after}.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning. The placeholders are percentages.</extracomment>
        <translation>هذا الخطأ قلل فرصتك من نحو {before} إلى {after}.</translation>
    </message>
    <message>
        <source>Chance: from about {before} to {after}.</source>
        <extracomment>Under the title of a mistake. The placeholders are the estimated chances to win.</extracomment>
        <translation>الفرصة: من نحو {before} إلى {after}.</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better, after drawing: {better}</source>
        <extracomment>{played} and {better} are whole sentences, each naming a move, here and in the next.</extracomment>
        <translation>كانت الحركة {number} خطأ: {played} والأفضل، بعد السحب: {better}</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better: {better}</source>
        <translation>كانت الحركة {number} خطأ: {played} والأفضل: {better}</translation>
    </message>
    <message>
        <source>Your chance went from about {before} to {after}.</source>
        <extracomment>The placeholders are percentages.</extracomment>
        <translation>تغيرت فرصتك من نحو {before} إلى {after}.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, your chance to win was about {share}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>بحسب الأوراق التي رأيتها، كانت فرصة فوزك نحو {share}.</translation>
    </message>
    <message numerus="yes">
        <source>{share} with %Ln card(s)</source>
        <extracomment>An item of a list: the chance to win while the reserve had that many cards.</extracomment>
        <translation>
            <numerusform>{share} مع %Ln ورقة</numerusform>
            <numerusform>{share} مع ورقة واحدة</numerusform>
            <numerusform>{share} مع ورقتين</numerusform>
            <numerusform>{share} مع %Ln أوراق</numerusform>
            <numerusform>{share} مع %Ln ورقة</numerusform>
            <numerusform>{share} مع %Ln ورقة</numerusform>
        </translation>
    </message>
    <message>
        <source>Your estimated chance to win, as the reserve got smaller: {list}.</source>
        <extracomment>{list} has items such as &quot;50% with 13 cards&quot;.</extracomment>
        <translation>فرصة فوزك التقديرية مع تناقص الاحتياطي: {list}.</translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the turning points, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The turning points are mistakes, strokes of luck and the like.</extracomment>
        <translation>للتنقل بين الحركات اضغط {left} أو {right}، وبين نقاط التحول {up} أو {down}، ولمتابعة اللعب من هناك {enter}.</translation>
    </message>
    <message>
        <source>Press {key} to find out why.</source>
        <extracomment>Why a move was a mistake.</extracomment>
        <translation>لمعرفة السبب اضغط {key}.</translation>
    </message>
    <message>
        <source>Practice from move {number}</source>
        <extracomment>A title. &quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>تدريب من الحركة {number}</translation>
    </message>
    <message>
        <source>Your game and your records stay as they are.</source>
        <translation>تبقى لعبتك وسجلاتك كما هي.</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <extracomment>&quot;That&quot; is the move that has just been told.</extracomment>
        <translation>كان هذا خطأ.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>فوز في %Ln حركة.</numerusform>
            <numerusform>فوز في حركة واحدة.</numerusform>
            <numerusform>فوز في حركتين.</numerusform>
            <numerusform>فوز في %Ln حركات.</numerusform>
            <numerusform>فوز في %Ln حركة.</numerusform>
            <numerusform>فوز في %Ln حركة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky: the cards drawn up to move {number} came in a good order.</source>
        <translation>حظ جيد: جاءت الأوراق المسحوبة حتى الحركة {number} بترتيب جيد.</translation>
    </message>
    <message>
        <source>Unlucky: the cards drawn up to move {number} came in a bad order.</source>
        <translation>حظ سيئ: جاءت الأوراق المسحوبة حتى الحركة {number} بترتيب سيئ.</translation>
    </message>
    <message>
        <source>Lucky: at move {number} the reserve turned up the {cards}.</source>
        <extracomment>{cards} is one card or a list, here and in the next.</extracomment>
        <translation>حظ جيد: في الحركة {number} كشف الاحتياطي عن {cards}.</translation>
    </message>
    <message>
        <source>Unlucky: at move {number} the reserve turned up the {cards}.</source>
        <translation>حظ سيئ: في الحركة {number} كشف الاحتياطي عن {cards}.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>ما زال الفوز ممكنًا.</translation>
    </message>
    <message>
        <source>{key} goes back to the review.</source>
        <translation>للعودة إلى المراجعة اضغط {key}.</translation>
    </message>
    <message>
        <source>Before the first move.</source>
        <translation>قبل الحركة الأولى.</translation>
    </message>
    <message>
        <source>After move {number} of {count}.</source>
        <translation>بعد الحركة {number} من {count}.</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <extracomment>{move} is one or more whole sentences.</extracomment>
        <translation>الحركة {number}: {move}</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>كانت هذه آخر حركة.</translation>
    </message>
    <message>
        <source>Next: {move}</source>
        <extracomment>{move} is a whole sentence: the move that was played next.</extracomment>
        <translation>التالية: {move}</translation>
    </message>
    <message>
        <source>Mistake</source>
        <extracomment>The key to the marks in a chart, as is &quot;Luck&quot;.</extracomment>
        <translation>خطأ</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>حظ</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>A button: put the position that a sentence speaks of on the table.</extracomment>
        <translation>عرض</translation>
    </message>
    <message>
        <source>Show the last position that could be won</source>
        <translation>عرض آخر وضع يمكن الفوز منه</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button beside a mistake.</extracomment>
        <translation>لماذا؟</translation>
    </message>
    <message>
        <source>Why was move {number} a mistake?</source>
        <translation>لماذا كانت الحركة {number} خطأ؟</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>Under the picture of a move, as are the next two. Keep each to about 20 letters.</extracomment>
        <translation>حركتك</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>الأفضل</translation>
    </message>
    <message>
        <source>Better, after drawing</source>
        <translation>الأفضل، بعد السحب</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>General</source>
        <extracomment>A page of the settings: those that most players want.</extracomment>
        <translation>عام</translation>
    </message>
    <message>
        <source>Seeing</source>
        <extracomment>A page of the settings: how the table looks, and aids for low vision.</extracomment>
        <translation>الرؤية</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the settings: speech and sound.</extracomment>
        <translation>السمع</translation>
    </message>
    <message>
        <source>Moving</source>
        <extracomment>A page of the settings: keys, mouse and switches, for hands that find them hard.</extracomment>
        <translation>التحكم</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>الإعدادات</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>الصفحات</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <extracomment>The game sends safe cards to the foundations by itself.</extracomment>
        <translation>اللعب التلقائي</translation>
    </message>
    <message>
        <source>Card size</source>
        <translation>حجم الأوراق</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>حجم النص</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>مستوى الأصوات</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>الأوراق التي لا تحتاج إليها ورقة أخرى تصعد إلى الأساسات وحدها.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <extracomment>The game plays the last moves of a sure win by itself.</extracomment>
        <translation>الإنهاء التلقائي</translation>
    </message>
    <message>
        <source>The game plays itself out once the rest is routine.</source>
        <translation>تكتمل اللعبة وحدها حين لا يبقى إلا حركات بديهية.</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>إظهار الوقت</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <translation>إظهار إمكانية الفوز دائمًا</translation>
    </message>
    <message>
        <source>A win then counts as a win with help.</source>
        <translation>عندئذ يُحسب الفوز فوزًا بمساعدة.</translation>
    </message>
    <message>
        <source>Describe every move in words</source>
        <translation>وصف كل حركة بالكلمات</translation>
    </message>
    <message>
        <source>The words appear in a bar under the table.</source>
        <translation>يظهر الوصف في شريط تحت الطاولة.</translation>
    </message>
    <message>
        <source>It goes to its foundation if it can, or else to a column. For any other move, use Choose a move in the Accessibility menu.</source>
        <extracomment>&quot;It&quot; is the card. &quot;Choose a move&quot; is the name of a menu entry.</extracomment>
        <translation>تصعد الورقة إلى أساسها إن أمكن، وإلا انتقلت إلى عمود. ولأي حركة أخرى، استخدم «اختيار حركة» في قائمة «تسهيل الاستخدام».</translation>
    </message>
    <message>
        <source>Ignore repeated presses</source>
        <extracomment>For a player with a tremor. A slider sets the time in which a second press is ignored.</extracomment>
        <translation>تجاهل الضغطات المتكررة</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>يُتجاهل تكرار المفتاح نفسه أو النقرة نفسها خلال هذه المهلة.</translation>
    </message>
    <message>
        <source>Time for each choice</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>مدة كل خيار</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>النقر أو اللمس في أي مكان مفتاح تبديل</translation>
    </message>
    <message>
        <source>With two switches, the left mouse button goes to the next choice, and the right one takes it.</source>
        <translation>بمفتاحين، ينتقل زر الفأرة الأيسر إلى الخيار التالي، ويختاره الأيمن.</translation>
    </message>
    <message>
        <source>{step} goes to the next choice, and {choose} takes it. With one switch, either key takes it.</source>
        <extracomment>Both placeholders are keys.</extracomment>
        <translation>للخيار التالي اضغط {step}، وللاختيار {choose}. وبمفتاح تبديل واحد، يختار أي منهما.</translation>
    </message>
    <message>
        <source>Every button of a joystick is a switch too.</source>
        <translation>كل زر في عصا التحكم مفتاح تبديل أيضًا.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>السمة</translation>
    </message>
    <message>
        <source>Four suit colours</source>
        <translation>أربعة ألوان للأنواع</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translation>رسم النوعين الأحمرين مفرغين</translation>
    </message>
    <message>
        <source>Red and black then differ in shape as well as colour.</source>
        <translation>فيختلف الأحمر عن الأسود في الشكل وفي اللون معًا.</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>استخدام الحروف ⁦A J Q K⁩ دائمًا</translation>
    </message>
    <message>
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>جهة الرزمة</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>اليسار</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>اليمين</translation>
    </message>
    <message>
        <source>Large-print cards</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>أوراق بخط كبير</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>تقليل المؤثرات الحركية</translation>
    </message>
    <message>
        <source>Speed of the cards</source>
        <translation>سرعة الأوراق</translation>
    </message>
    <message>
        <source>On, unless a screen reader runs</source>
        <translation>يعمل ما لم يعمل قارئ شاشة</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>يعمل دائمًا</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>صوت الناطق</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <translation>سرعة الناطق</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>الصوت نفسه في الأذنين</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>القراءة بصوت مسموع</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <translation>مستوى صوت الناطق</translation>
    </message>
    <message>
        <source>How much is said</source>
        <translation>مقدار الكلام</translation>
    </message>
    <message>
        <source>Brief messages</source>
        <translation>رسائل موجزة</translation>
    </message>
    <message>
        <source>Normal messages</source>
        <translation>رسائل عادية</translation>
    </message>
    <message>
        <source>Detailed messages</source>
        <translation>رسائل مفصلة</translation>
    </message>
    <message>
        <source>Messages for a braille display</source>
        <translation>رسائل لسطر برايل</translation>
    </message>
    <message>
        <source>Tell where a new card can go</source>
        <extracomment>A card that has just turned up.</extracomment>
        <translation>ذكر ما تناسبه الورقة الجديدة</translation>
    </message>
    <message>
        <source>How messages reach a screen reader</source>
        <extracomment>A label before a list of the means.</extracomment>
        <translation>طريقة وصول الرسائل إلى قارئ الشاشة</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The game chooses, by the settings of the system.</extracomment>
        <translation>تلقائية</translation>
    </message>
    <message>
        <source>Announcements</source>
        <extracomment>A means by which messages reach a screen reader. So is &quot;Descriptions&quot;.</extracomment>
        <translation>إشعارات منطوقة</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>أوصاف</translation>
    </message>
    <message>
        <source>Change this only if your screen reader misses the game&apos;s messages.</source>
        <translation>لا تغيّر هذا إلا إذا فاتت قارئ الشاشة رسائل اللعبة.</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>تشغيل الأصوات</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translation>لعب الورقة بنقرة واحدة</translation>
    </message>
    <message>
        <source>Switch play</source>
        <extracomment>Playing with one or two switches: large buttons for a player who cannot use keys or a mouse.</extracomment>
        <translation>اللعب بمفاتيح التبديل</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>متوقف</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>مفتاحان</translation>
    </message>
    <message>
        <source>One switch, timed</source>
        <extracomment>The choices step on by themselves, and a press takes one.</extracomment>
        <translation>مفتاح واحد بمؤقت</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>مثال: {message}</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>المفرش</translation>
    </message>
    <message>
        <source>The theme&apos;s cloth</source>
        <translation>مفرش السمة</translation>
    </message>
    <message>
        <source>Back of the cards</source>
        <translation>ظهر الأوراق</translation>
    </message>
    <message>
        <source>The theme&apos;s back</source>
        <extracomment>The back of the cards that comes with the theme.</extracomment>
        <translation>حسب السمة</translation>
    </message>
    <message>
        <source>Choose the colour of each suit</source>
        <translation>اختيار لون كل نوع</translation>
    </message>
    <message>
        <source>Hard to read, as the contrast is poor: {suits}.</source>
        <extracomment>{suits} is a list, such as &quot;Clubs, Hearts&quot;.</extracomment>
        <translation>تصعب قراءتها لضعف التباين: {suits}.</translation>
    </message>
    <message>
        <source>A red suit and a black suit now have the same colour.</source>
        <translation>أصبح لنوع أحمر ونوع أسود اللون نفسه.</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>سباتي</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>ديناري</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>كبة</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>بستوني</translation>
    </message>
    <message>
        <source>The theme&apos;s clubs</source>
        <extracomment>The colour that the theme gives this suit.</extracomment>
        <translation>سباتي حسب السمة</translation>
    </message>
    <message>
        <source>The theme&apos;s diamonds</source>
        <translation>ديناري حسب السمة</translation>
    </message>
    <message>
        <source>The theme&apos;s hearts</source>
        <translation>كبة حسب السمة</translation>
    </message>
    <message>
        <source>The theme&apos;s spades</source>
        <translation>بستوني حسب السمة</translation>
    </message>
    <message>
        <source>{name}, percent</source>
        <extracomment>What a screen reader calls a slider, such as &quot;Card size, percent&quot;.</extracomment>
        <translation>{name}، بالمئة</translation>
    </message>
    <message>
        <source>{name}, milliseconds</source>
        <translation>{name}، بالملّي ثانية</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>A time in seconds, as short as can be, such as &quot;1.5 s&quot;.</extracomment>
        <translation>{seconds} ث</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>The solution</source>
        <translation>الحل</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>A button: to resume the showing of the solution.</extracomment>
        <translation>متابعة</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>One move</source>
        <extracomment>A button: make the next move of the solution, and pause.</extracomment>
        <translation>حركة واحدة</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>أبطأ</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>أسرع</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>إنهاء</translation>
    </message>
    <message>
        <source>Seconds between moves: {seconds}.</source>
        <translation>الثواني بين الحركات: {seconds}.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>إيقاف مؤقت.</translation>
    </message>
    <message>
        <source>Going on.</source>
        <translation>تم استئناف العرض.</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Canfield cannot start, as there is no display to show its window on.</source>
        <translation>يتعذر تشغيل كانفيلد، إذ لا توجد شاشة لعرض نافذته.</translation>
    </message>
    <message>
        <source>Canfield cannot start, as the display “{display}” cannot be reached.</source>
        <translation>يتعذر تشغيل كانفيلد، إذ لا يمكن الوصول إلى الشاشة «⁦{display}⁩».</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries}.</source>
        <extracomment>{libraries} is a list of the file names of system libraries.</extracomment>
        <translation>يتعذر تشغيل كانفيلد دون ⁦{libraries}⁩.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries} (on Debian or Ubuntu, install {packages}).</source>
        <translation>يتعذر تشغيل كانفيلد دون ⁦{libraries}⁩ (على دبيان أو أوبونتو، ثبّت ⁦{packages}⁩).</translation>
    </message>
    <message>
        <source>Canfield cannot start, as Qt does not load: {reason}</source>
        <translation>يتعذر تشغيل كانفيلد، إذ فشل تحميل ⁦Qt⁩: ⁦{reason}⁩</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>التوزيعة {deal}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>لا حركات</numerusform>
            <numerusform>حركة واحدة</numerusform>
            <numerusform>حركتان</numerusform>
            <numerusform>%Ln حركات</numerusform>
            <numerusform>%Ln حركة</numerusform>
            <numerusform>%Ln حركة</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>جارٍ التحقق…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <extracomment>Of the game on the table, in the status line. So are the next three.</extracomment>
        <translation>الفوز ممكن</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>غير معروف</translation>
    </message>
    <message>
        <source>Lost with auto-play</source>
        <translation>لا فوز مع اللعب التلقائي</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>الفوز غير ممكن</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>خيارات أخرى.</translation>
    </message>
    <message>
        <source>Other moves from column {number}.</source>
        <extracomment>Offered to a switch: opens a list of two or more moves from that column.</extracomment>
        <translation>حركات أخرى من العمود {number}.</translation>
    </message>
    <message>
        <source>Go back.</source>
        <extracomment>A switch is a large button for a player who cannot use keys or a mouse. Choices are offered one by one, and a press takes one. This one returns to the choices before.</extracomment>
        <translation>رجوع.</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>إغلاق هذه النافذة.</translation>
    </message>
    <message>
        <source>Raise it.</source>
        <extracomment>&quot;It&quot; is a number in the settings, such as the volume.</extracomment>
        <translation>زيادة.</translation>
    </message>
    <message>
        <source>Lower it.</source>
        <translation>إنقاص.</translation>
    </message>
    <message>
        <source>Raise it a lot.</source>
        <translation>زيادة كبيرة.</translation>
    </message>
    <message>
        <source>Lower it a lot.</source>
        <translation>إنقاص كبير.</translation>
    </message>
    <message>
        <source>Choose this one.</source>
        <translation>اختيار هذا.</translation>
    </message>
    <message>
        <source>Go right.</source>
        <extracomment>Within a list, a table or a calendar.</extracomment>
        <translation>إلى اليمين.</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>إلى اليسار.</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>إلى الأسفل.</translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>إلى الأعلى.</translation>
    </message>
    <message>
        <source>Next page.</source>
        <extracomment>Scrolls a list by one screenful.</extracomment>
        <translation>الصفحة التالية.</translation>
    </message>
    <message>
        <source>Previous page.</source>
        <translation>الصفحة السابقة.</translation>
    </message>
    <message>
        <source>Type a character from {start} to {end}.</source>
        <extracomment>Such as &quot;from a to m&quot;, or &quot;from 0 to 9&quot;.</extracomment>
        <translation>كتابة حرف من {start} إلى {end}.</translation>
    </message>
    <message>
        <source>Delete the last character.</source>
        <translation>حذف آخر حرف.</translation>
    </message>
    <message>
        <source>Next paragraph.</source>
        <translation>الفقرة التالية.</translation>
    </message>
    <message>
        <source>Previous paragraph.</source>
        <translation>الفقرة السابقة.</translation>
    </message>
    <message>
        <source>To keep this change, press a key or button that is not your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>للإبقاء على هذا التغيير، اضغط مفتاحًا أو زرًا غير مفتاح التبديل.</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>تم إلغاء التغيير، ليبقى مفتاح التبديل يعمل.</translation>
    </message>
    <message>
        <source>The choices have paused. Press your switch to go on.</source>
        <extracomment>A player with a switch is offered choices one by one. That has stopped, as none was taken.</extracomment>
        <translation>توقف عرض الخيارات. اضغط مفتاح التبديل للمتابعة.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Column {number} is empty.</source>
        <translation>العمود {number} فارغ.</translation>
    </message>
    <message>
        <source>Foundation {number} is empty.</source>
        <translation>الأساس {number} فارغ.</translation>
    </message>
    <message>
        <source>The reserve is empty.</source>
        <translation>الاحتياطي فارغ.</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <translation>المهملات فارغة.</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>الرزمة فارغة.</translation>
    </message>
    <message numerus="yes">
        <source>Reserve: {card}, %Ln left.</source>
        <extracomment>The reserve&apos;s top card, and how many cards it has, that one included.</extracomment>
        <translation>
            <numerusform>الاحتياطي: {card}، لم يبقَ شيء.</numerusform>
            <numerusform>الاحتياطي: {card}، بقيت ورقة واحدة.</numerusform>
            <numerusform>الاحتياطي: {card}، بقيت ورقتان.</numerusform>
            <numerusform>الاحتياطي: {card}، بقيت %Ln أوراق.</numerusform>
            <numerusform>الاحتياطي: {card}، بقيت %Ln ورقة.</numerusform>
            <numerusform>الاحتياطي: {card}، بقيت %Ln ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve: {card}.</source>
        <translation>الاحتياطي: {card}.</translation>
    </message>
    <message>
        <source>Next in the reserve: {cards}.</source>
        <extracomment>The other cards of a reserve that lies face up, in the order in which they come free.</extracomment>
        <translation>التالي في الاحتياطي: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %Ln card(s).</source>
        <translation>
            <numerusform>الرزمة: لا أوراق.</numerusform>
            <numerusform>الرزمة: ورقة واحدة.</numerusform>
            <numerusform>الرزمة: ورقتان.</numerusform>
            <numerusform>الرزمة: %Ln أوراق.</numerusform>
            <numerusform>الرزمة: %Ln ورقة.</numerusform>
            <numerusform>الرزمة: %Ln ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, covering {cards}.</source>
        <extracomment>A card just drawn, and the others that show under it.</extracomment>
        <translation>{card}، {card:m=وتحته|f=وتحتها} {cards}.</translation>
    </message>
    <message>
        <source>It covers {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>The waste&apos;s top card lies on these. {card} is there for its gender, and need not be used.</extracomment>
        <translation>{card:m=تحته|f=تحتها} {cards}.</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <extracomment>This card is now at the end of the column, where nothing covers it.</extracomment>
        <translation>في آخر العمود {number} الآن {card}.</translation>
    </message>
    <message>
        <source>All of column {source} fits column {number}.</source>
        <extracomment>The whole column could move there. Both placeholders are numbers of columns.</extracomment>
        <translation>العمود {source} كله يناسب العمود {number}.</translation>
    </message>
    <message>
        <source>Column {source}, from {card} on, fits column {number}.</source>
        <extracomment>The cards of column {source} from {card} to its end can move together.</extracomment>
        <translation>العمود {source}، بدءًا من {card}، يناسب العمود {number}.</translation>
    </message>
    <message>
        <source>Foundations need {cards}.</source>
        <extracomment>The next card for each foundation that is not complete.</extracomment>
        <translation>الأساسات تحتاج إلى {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) up.</source>
        <extracomment>So many cards lie on the foundations.</extracomment>
        <translation>
            <numerusform>لم تصعد أي ورقة.</numerusform>
            <numerusform>صعدت ورقة واحدة.</numerusform>
            <numerusform>صعدت ورقتان.</numerusform>
            <numerusform>صعدت %Ln أوراق.</numerusform>
            <numerusform>صعدت %Ln ورقة.</numerusform>
            <numerusform>صعدت %Ln ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations start at {rank}, the base rank.</source>
        <translation>رتبة البداية للأساسات: {rank}.</translation>
    </message>
    <message>
        <source>The base rank is {rank}.</source>
        <translation>رتبة البداية: {rank}.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>المهملات: {card}.</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <extracomment>The card at the end of each of the four columns.</extracomment>
        <translation>الأعمدة: {cards}.</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <extracomment>Every card of the column.</extracomment>
        <translation>العمود {number}: {cards}.</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>الأساسات</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>العمود</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>الرزمة</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>المهملات</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>الاحتياطي</translation>
    </message>
    <message>
        <source>Base rank</source>
        <extracomment>The rank with which every foundation starts. That rank is shown after it.</extracomment>
        <translation>رتبة البداية</translation>
    </message>
    <message>
        <source>Next pass</source>
        <extracomment>Above the cards that will come to the top when the stock is next gone through.</extracomment>
        <translation>الدورة التالية</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>العمود {number}</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>The folder {file} can&apos;t be read.</source>
        <translation>تتعذر قراءة المجلد ⁦{file}⁩.</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a colour theme. So are &quot;Dark&quot; and &quot;Light&quot;.</extracomment>
        <translation>تقليدية</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>داكنة</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>فاتحة</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>تباين عالٍ، داكنة</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>تباين عالٍ، فاتحة</translation>
    </message>
    <message>
        <source>The theme {file} has the file name of another theme. Rename it.</source>
        <translation>للسمة ⁦{file}⁩ اسم ملف سمة أخرى. غيّر اسمها.</translation>
    </message>
    <message>
        <source>The theme {file} is based on {value}, which is not one of these: {choices}.</source>
        <extracomment>{value} is the name of another theme, and {choices} a list of such names.</extracomment>
        <translation>السمة ⁦{file}⁩ مبنية على ⁦{value}⁩، وهي ليست من هذه السمات: ⁦{choices}⁩.</translation>
    </message>
    <message>
        <source>The theme {file} can&apos;t be read.</source>
        <translation>تتعذر قراءة السمة ⁦{file}⁩.</translation>
    </message>
    <message>
        <source>The theme {file} is too large: the limit is {size} KB.</source>
        <translation>السمة ⁦{file}⁩ كبيرة جدًا: الحد الأقصى {size} كيلوبايت.</translation>
    </message>
    <message>
        <source>The theme {file} is not valid JSON at line {line}, column {column}.</source>
        <translation>السمة ⁦{file}⁩ ليست بصيغة JSON صالحة عند السطر {line}، العمود {column}.</translation>
    </message>
    <message>
        <source>The theme {file} is not a JSON object.</source>
        <translation>السمة ⁦{file}⁩ ليست كائن JSON.</translation>
    </message>
    <message>
        <source>The theme {file} needs a newer version of Canfield: its format is {version}.</source>
        <translation>تحتاج السمة ⁦{file}⁩ إلى إصدار أحدث من كانفيلد: إصدار صيغتها ⁦{version}⁩.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, not a colour like &quot;#1d7049&quot;.</source>
        <extracomment>A key is here the name of an entry in a JSON file.</extracomment>
        <translation>تعطي السمة ⁦{file}⁩ القيمة ⁦{value}⁩ للحقل ⁦{key}⁩، وهي ليست لونًا مثل ⁦&quot;#1d7049&quot;⁩.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>تعطي السمة ⁦{file}⁩ القيمة ⁦{value}⁩ للحقل ⁦{key}⁩، ونوع هذه القيمة غير صحيح.</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <extracomment>{near} is a known key that is spelled almost alike.</extracomment>
        <translation>في السمة ⁦{file}⁩ حقل غير معروف هو ⁦{key}⁩. هل تقصد ⁦{near}⁩؟</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>في السمة ⁦{file}⁩ حقل غير معروف هو ⁦{key}⁩.</translation>
    </message>
    <message>
        <source>There is no theme, cloth or back called &quot;{name}&quot;, so the usual one is shown.</source>
        <extracomment>The cloth covers the table. A back is the design on the back of the cards.</extracomment>
        <translation>لا توجد سمة أو مفرش أو ظهر أوراق باسم «⁦{name}⁩»، لذا يُعرض المعتاد.</translation>
    </message>
</context>
<context>
    <name>Voice</name>
    <message>
        <source>The game&apos;s own voice needs Speech Dispatcher. On Debian or Ubuntu, install {packages}.</source>
        <extracomment>Speech Dispatcher is the name of a program.</extracomment>
        <translation>يحتاج ناطق اللعبة إلى ⁦Speech Dispatcher⁩. على دبيان أو أوبونتو، ثبّت ⁦{packages}⁩.</translation>
    </message>
    <message>
        <source>Speech Dispatcher does not answer. The game&apos;s own voice will come back when it does.</source>
        <translation>لا يستجيب ⁦Speech Dispatcher⁩. سيعود ناطق اللعبة حين يستجيب.</translation>
    </message>
    <message>
        <source>Speech Dispatcher has no synthesiser to speak with. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>ليس لدى ⁦Speech Dispatcher⁩ محرك نطق. على دبيان أو أوبونتو، ثبّت ⁦{packages}⁩، ثم أعد تشغيل كانفيلد.</translation>
    </message>
    <message>
        <source>This computer has no voice to speak with. Add one in its speech settings, and start Canfield again.</source>
        <translation>ليس في هذا الجهاز صوت للنطق. أضف صوتًا من إعدادات النطق فيه، ثم أعد تشغيل كانفيلد.</translation>
    </message>
    <message>
        <source>To hear the game&apos;s own voice, connect speakers or headphones.</source>
        <translation>لسماع ناطق اللعبة، وصّل مكبرات صوت أو سماعات.</translation>
    </message>
    <message>
        <source>This computer has no voice for the game&apos;s language. Add one and start Canfield again, or choose another language.</source>
        <extracomment>Name your own language in place of &quot;the game&apos;s language&quot;.</extracomment>
        <translation>ليس في هذا الجهاز صوت للغة العربية. أضف صوتًا وأعد تشغيل كانفيلد، أو اختر لغة أخرى.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is back.</source>
        <extracomment>It had fallen silent, and can speak again.</extracomment>
        <translation>عاد ناطق اللعبة.</translation>
    </message>
    <message>
        <source>To hear Canfield read aloud, press {key}.</source>
        <extracomment>The first thing that a new player hears. Keep it short. {key} is such as &quot;Ctrl+T&quot;.</extracomment>
        <translation>لسماع كانفيلد اضغط {key}.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to Canfield</source>
        <translation>مرحبًا بك في كانفيلد</translation>
    </message>
    <message>
        <source>Solitaire in which every deal can be won.</source>
        <translation>سوليتير يمكن الفوز بكل توزيعة فيه.</translation>
    </message>
    <message>
        <source>Press your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>اضغط مفتاح التبديل عند الخيار الذي تريده.</translation>
    </message>
    <message>
        <source>If you play with a switch, press your switch now.</source>
        <translation>إذا كنت تلعب بمفتاح تبديل، فاضغط عليه الآن.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>تعلّم اللعب</translation>
    </message>
    <message>
        <source>Win a deal in about five minutes.</source>
        <translation>فز بتوزيعة في نحو خمس دقائق.</translation>
    </message>
    <message>
        <source>Just play</source>
        <extracomment>A button: skip the lesson, and play.</extracomment>
        <translation>اللعب مباشرة</translation>
    </message>
    <message>
        <source>The lesson stays in the Help menu.</source>
        <translation>يبقى الدرس في قائمة «مساعدة».</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>القراءة بصوت مسموع</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>اللعب بمفتاح تبديل واحد</translation>
    </message>
    <message>
        <source>Larger cards and text</source>
        <translation>أوراق ونص أكبر</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>تباين عالٍ</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>اللغة</translation>
    </message>
    <message>
        <source>Press your switch now.</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>اضغط مفتاح التبديل الآن.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>إلغاء</translation>
    </message>
    <message>
        <source>It can be any key, mouse button or joystick button.</source>
        <translation>يمكن أن يكون أي مفتاح، أو أي زر في الفأرة أو عصا التحكم.</translation>
    </message>
    <message>
        <source>Do you play with a switch?</source>
        <translation>هل تلعب بمفتاح تبديل؟</translation>
    </message>
    <message>
        <source>No, I don&apos;t use a switch</source>
        <translation>لا، لا أستخدم مفتاح تبديل</translation>
    </message>
    <message>
        <source>Yes, that was my switch</source>
        <translation>نعم، هذا مفتاح التبديل</translation>
    </message>
    <message>
        <source>How long should each choice wait for you?</source>
        <extracomment>The game offers a switch its choices one after another, each for this long.</extracomment>
        <translation>ما مدة انتظار كل خيار؟</translation>
    </message>
    <message>
        <source>Should the game be read aloud?</source>
        <translation>هل تريد قراءة اللعبة بصوت مسموع؟</translation>
    </message>
    <message>
        <source>Yes, read it aloud</source>
        <translation>نعم، بصوت مسموع</translation>
    </message>
    <message>
        <source>No, don&apos;t read it aloud</source>
        <translation>لا، دون قراءة</translation>
    </message>
    <message>
        <source>Switch play is on.</source>
        <translation>تم تفعيل اللعب بمفاتيح التبديل.</translation>
    </message>
    <message>
        <source>Press the same button when your answer comes.</source>
        <extracomment>The answers are marked one after another.</extracomment>
        <translation>اضغط الزر نفسه حين يأتي جوابك.</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Without that move:</source>
        <extracomment>Before a row of the cards that then come to the top of the waste.</extracomment>
        <translation>دون تلك الحركة:</translation>
    </message>
    <message>
        <source>With that move:</source>
        <translation>مع تلك الحركة:</translation>
    </message>
    <message>
        <source>From the reserve</source>
        <extracomment>Under the picture of a move, as are the next four. Keep each to about 20 letters.</extracomment>
        <translation>من الاحتياطي</translation>
    </message>
    <message>
        <source>Frees a reserve card</source>
        <translation>تحرير ورقة احتياطي</translation>
    </message>
    <message>
        <source>After drawing</source>
        <translation>بعد السحب</translation>
    </message>
    <message>
        <source>From the waste</source>
        <translation>من المهملات</translation>
    </message>
    <message>
        <source>From column {number}</source>
        <translation>من العمود {number}</translation>
    </message>
    <message>
        <source>Here is the better plan.</source>
        <translation>هذه هي الخطة الأفضل.</translation>
    </message>
    <message>
        <source>Here is the plan.</source>
        <extracomment>The moves that follow are the coach&apos;s plan.</extracomment>
        <translation>هذه هي الخطة.</translation>
    </message>
    <message>
        <source>The plan goes on with a card that you have not seen yet.</source>
        <translation>تستمر الخطة بورقة لم ترها بعد.</translation>
    </message>
    <message>
        <source>The plan begins with a card that you have not seen yet.</source>
        <translation>تبدأ الخطة بورقة لم ترها بعد.</translation>
    </message>
    <message>
        <source>Drawing loses the game.</source>
        <extracomment>In these nine, the move has not been made, or has been taken back.</extracomment>
        <translation>السحب يضيع الفوز.</translation>
    </message>
    <message>
        <source>The coach found no win after drawing.</source>
        <translation>لم يجد المدرب طريقًا إلى الفوز بعد السحب.</translation>
    </message>
    <message>
        <source>Drawing is the weaker move.</source>
        <translation>السحب ليس الخيار الأفضل.</translation>
    </message>
    <message>
        <source>Sending the {card} up loses the game.</source>
        <translation>رفع {card} يضيع الفوز.</translation>
    </message>
    <message>
        <source>The coach found no win after sending the {card} up.</source>
        <translation>لم يجد المدرب طريقًا إلى الفوز بعد رفع {card}.</translation>
    </message>
    <message>
        <source>Sending the {card} up is the weaker move.</source>
        <translation>رفع {card} ليس الخيار الأفضل.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} loses the game.</source>
        <translation>نقل {card} إلى العمود {number} يضيع الفوز.</translation>
    </message>
    <message>
        <source>The coach found no win after moving the {card} to column {number}.</source>
        <translation>لم يجد المدرب طريقًا إلى الفوز بعد نقل {card} إلى العمود {number}.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} is the weaker move.</source>
        <translation>نقل {card} إلى العمود {number} ليس الخيار الأفضل.</translation>
    </message>
    <message>
        <source>Taking the {moved} from the waste brings the {card} to the top next time round.</source>
        <extracomment>&quot;Next time round&quot; is on the next pass through the stock. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>بأخذ {moved} من المهملات، {card:m=يظهر|f=تظهر} {card} في الدورة التالية.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: on a later pass through the stock, the {card} would not come to the top.</source>
        <extracomment>&quot;It&quot; is a move that has just been named, here and below: &quot;That move&quot; will do.</extracomment>
        <translation>تلك الحركة تفسد خطة المدرب: لن {card:m=يظهر|f=تظهر} {card} في دورة لاحقة.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: next time round, the {card} would not come to the top.</source>
        <translation>تلك الحركة تفسد خطة المدرب: لن {card:m=يظهر|f=تظهر} {card} في الدورة التالية.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be out of reach.</source>
        <translation>تلك الحركة تفسد هذه الخطة: يتعذر الوصول إلى {card}.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would have no place.</source>
        <translation>تلك الحركة تفسد هذه الخطة: لا يبقى مكان لنقل {card}.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be covered.</source>
        <translation>تلك الحركة تفسد هذه الخطة: فهي تغطي {card}.</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>Some moves of a plan are left out before this one. {move} is a whole sentence.</extracomment>
        <translation>لاحقًا: {move}</translation>
    </message>
    <message>
        <source>After drawing: {move}</source>
        <extracomment>A move of a plan, whose card comes from the stock. {move} is a whole sentence.</extracomment>
        <translation>بعد السحب: {move}</translation>
    </message>
    <message>
        <source>With that move, drawing brings {cards} to the top.</source>
        <extracomment>{cards} is one card or a list, here and in the next. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>مع تلك الحركة، يكشف السحب {cards}.</translation>
    </message>
    <message>
        <source>With that move, drawing no longer brings {cards} to the top.</source>
        <translation>مع تلك الحركة، لن يكشف السحب {cards}.</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Moves</source>
        <translation>الحركات</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>الوقت</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>Under a figure that has just become the player&apos;s record.</extracomment>
        <translation>رقم قياسي</translation>
    </message>
    <message>
        <source>Your fewest moves yet.</source>
        <translation>أقل عدد حركات لك حتى الآن.</translation>
    </message>
    <message>
        <source>Your best time yet.</source>
        <translation>أفضل وقت لك حتى الآن.</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>How many games have been won in a row.</extracomment>
        <translation>الفوز المتتالي</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row.</source>
        <translation>
            <numerusform>لا فوز متتالٍ.</numerusform>
            <numerusform>فوز واحد.</numerusform>
            <numerusform>فزت مرتين على التوالي.</numerusform>
            <numerusform>فزت %Ln مرات على التوالي.</numerusform>
            <numerusform>فزت %Ln مرة على التوالي.</numerusform>
            <numerusform>فزت %Ln مرة على التوالي.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>التتابع اليومي</translation>
    </message>
    <message>
        <source>You move up a level.</source>
        <translation>ارتفع مستواك.</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one, in Draw 1?</source>
        <translation>كانت هذه التوزيعات صعبة. هل تريد توزيعة أسهل، بالسحب الأحادي؟</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one?</source>
        <translation>كانت هذه التوزيعات صعبة. هل تريد توزيعة أسهل؟</translation>
    </message>
    <message>
        <source>Ready for Draw 3? One puzzle shows what changes.</source>
        <extracomment>&quot;Draw 3&quot; is the name of the game that turns three cards at a time.</extracomment>
        <translation>هل أنت مستعد للسحب الثلاثي؟ لغز واحد يشرح الفرق.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>اضغط ⁦{key}⁩ للمساعدة.</translation>
    </message>
    <message>
        <source>Press your switch to go on.</source>
        <translation>اضغط مفتاح التبديل للمتابعة.</translation>
    </message>
    <message>
        <source>Press any button to go on.</source>
        <extracomment>A button of a gamepad.</extracomment>
        <translation>اضغط أي زر للمتابعة.</translation>
    </message>
    <message>
        <source>Press any key, or click, to go on.</source>
        <translation>اضغط أي مفتاح أو انقر للمتابعة.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>إيقاف مؤقت</translation>
    </message>
    <message>
        <source>Take a new deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>أخذ توزيعة جديدة</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>A button: to go on with this game.</extracomment>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <extracomment>{size} is a percentage, such as &quot;120%&quot;.</extracomment>
        <translation>حجم الأوراق {size}.</translation>
    </message>
    <message>
        <source>The cards now show only their rank and suit, very large.</source>
        <translation>تعرض الأوراق الآن رتبتها ونوعها فقط، بحجم كبير جدًا.</translation>
    </message>
    <message>
        <source>The magnifier is off.</source>
        <translation>تم إيقاف المكبر.</translation>
    </message>
    <message>
        <source>Magnified: {card}.</source>
        <extracomment>That card is now shown enlarged.</extracomment>
        <translation>في المكبر: {card}.</translation>
    </message>
    <message>
        <source>The magnifier is on. Move the cursor to a card.</source>
        <translation>تم تشغيل المكبر. حرّك المؤشر إلى ورقة.</translation>
    </message>
    <message>
        <source>No move has been made yet.</source>
        <translation>لم تُلعب أي حركة بعد.</translation>
    </message>
    <message>
        <source>The table now shows which cards come to the top on the next pass through the stock, if you have seen them.</source>
        <translation>تعرض الطاولة الآن الأوراق التي تظهر في الدورة التالية، إن كنت قد رأيتها.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>تم إخفاء الدورة التالية.</translation>
    </message>
    <message>
        <source>The toolbar is shown.</source>
        <translation>تم إظهار شريط الأدوات.</translation>
    </message>
    <message>
        <source>The toolbar is hidden. The View menu brings it back.</source>
        <translation>تم إخفاء شريط الأدوات. يمكنك إظهاره من قائمة «عرض».</translation>
    </message>
    <message>
        <source>Full screen is on.</source>
        <translation>تم تفعيل ملء الشاشة.</translation>
    </message>
    <message>
        <source>Full screen is off.</source>
        <translation>تم إيقاف ملء الشاشة.</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <extracomment>Said when Escape has closed a banner.</extracomment>
        <translation>تم إغلاق الرسالة.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>هل تريد الخروج دون حفظ؟</translation>
    </message>
    <message>
        <source>Canfield cannot save, so your latest moves and results would be lost.</source>
        <translation>يتعذر على كانفيلد الحفظ، لذا ستضيع آخر حركاتك ونتائجك.</translation>
    </message>
    <message>
        <source>Canfield</source>
        <extracomment>The game&apos;s name. Transliterate it only if your language always does.</extracomment>
        <translation>كانفيلد</translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>What a screen reader calls the playing area.</extracomment>
        <translation>طاولة اللعب</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>شريط الأدوات</translation>
    </message>
    <message>
        <source>{action} ({key})</source>
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.
----------
A button and its key, such as &quot;Undo (U)&quot;.</extracomment>
        <translation>{action} (⁦{key}⁩)</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is off.</source>
        <translation>تم إيقاف ناطق اللعبة.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is on.</source>
        <translation>تم تشغيل ناطق اللعبة.</translation>
    </message>
</context>
</TS>
