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
        <source>The translations are model-made and not yet reviewed by native speakers.</source>
        <translation>الترجمات من إنتاج نموذج ذكاء اصطناعي، ولم يراجعها أهل اللغة بعد.</translation>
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
        <source>Open a game file…</source>
        <translation>فتح ملف لعبة…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>حفظ في ملف لعبة…</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A submenu&apos;s title: to copy to the clipboard.</extracomment>
        <translation>نسخ</translation>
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
        <source>Backup</source>
        <extracomment>A submenu&apos;s title, a noun.</extracomment>
        <translation>النسخ الاحتياطي</translation>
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
        <source>Pick up</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>التقاط</translation>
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
        <source>Cursor</source>
        <translation>المؤشر</translation>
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
        <source>Own voice on or off</source>
        <extracomment>The game&apos;s own voice is its built-in text to speech.</extracomment>
        <translation>تشغيل ناطق اللعبة أو إيقافه</translation>
    </message>
    <message>
        <source>Switch play</source>
        <translation>اللعب بمفاتيح التبديل</translation>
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
        <source>Legal moves…</source>
        <extracomment>The moves that the rules allow now.</extracomment>
        <translation>الحركات المتاحة…</translation>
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
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
        <translation>تنفيذ التلميح</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>هل ما زال الفوز ممكنًا؟</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>العودة إلى وضع قابل للفوز</translation>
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
        <source>Ask</source>
        <extracomment>A menu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>استعلام</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>كل ما يمكن لعبه</translation>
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
        <source>What can be done here</source>
        <translation>ما يمكن فعله هنا</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>المؤشر والتوزيعة والحركات والوقت</translation>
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
        <source>Foundations</source>
        <translation>الأساسات</translation>
    </message>
    <message>
        <source>Base rank</source>
        <translation>رتبة البداية</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>الرزمة والمهملات</translation>
    </message>
    <message>
        <source>Seen cards on the next pass</source>
        <translation>ما رأيته من أوراق الدورة التالية</translation>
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
        <source>Show or hide the next pass</source>
        <translation>إظهار الدورة التالية أو إخفاؤها</translation>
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
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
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
        <source>It will replace your %Ln finished game(s), your game in progress and your settings.</source>
        <translation>
            <numerusform>ستحل محل لعبتك الجارية وإعداداتك.</numerusform>
            <numerusform>ستحل محل لعبتك الجارية وإعداداتك ولعبتك المنتهية.</numerusform>
            <numerusform>ستحل محل لعبتك الجارية وإعداداتك ولعبتيك المنتهيتين.</numerusform>
            <numerusform>ستحل محل لعبتك الجارية وإعداداتك و%Ln ألعاب منتهية.</numerusform>
            <numerusform>ستحل محل لعبتك الجارية وإعداداتك و%Ln لعبة منتهية.</numerusform>
            <numerusform>ستحل محل لعبتك الجارية وإعداداتك و%Ln لعبة منتهية.</numerusform>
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
        <source>{card} to twin in {pile}</source>
        <extracomment>Braille: the card only went to the other card of one rank and colour, in column {pile}.</extracomment>
        <translation>{card} إلى توأم في {pile}</translation>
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
        <extracomment>As in mid-sentence. Other forms may follow, as docs/translating.md explains: &quot;дама пик|acc=даму пик|gender=f&quot;.</extracomment>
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
    <name>Caution</name>
    <message>
        <source>On the way, leave the {card}: playing it loses.</source>
        <extracomment>While drawing, the player will pass this card, and must not play it.</extracomment>
        <translation>أثناء السحب، اترك {card}: {card:m=لعبه|f=لعبها} يضيع الفوز.</translation>
    </message>
    <message>
        <source>On the way, leave the {card}: playing it is not proven to win.</source>
        <translation>أثناء السحب، اترك {card}: لم يثبت الفوز بعد {card:m=لعبه|f=لعبها}.</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them loses: {cards}.</source>
        <translation>أثناء السحب، اترك هذه الأوراق، لأن لعبها يضيع الفوز: {cards}.</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them is not proven to win: {cards}.</source>
        <translation>أثناء السحب، اترك هذه الأوراق، إذ لم يثبت الفوز بعد لعبها: {cards}.</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now loses.</source>
        <extracomment>{moved} is a card. &quot;Loses&quot; is &quot;loses the game&quot;, here and below.</extracomment>
        <translation>اترك {moved} في المهملات: {moved:m=لعبه|f=لعبها} الآن يضيع الفوز.</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now is not proven to win.</source>
        <extracomment>The solver found no win after that move, but did not prove that there is none.</extracomment>
        <translation>اترك {moved} في المهملات: لم يثبت الفوز بعد {moved:m=لعبه|f=لعبها} الآن.</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now loses.</source>
        <translation>اترك {moved} في الاحتياطي: {moved:m=لعبه|f=لعبها} الآن يضيع الفوز.</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now is not proven to win.</source>
        <translation>اترك {moved} في الاحتياطي: لم يثبت الفوز بعد {moved:m=لعبه|f=لعبها} الآن.</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move loses.</source>
        <translation>لا تنقل {moved} إلى العمود {number}: هذه الحركة تضيع الفوز.</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move is not proven to win.</source>
        <translation>لا تنقل {moved} إلى العمود {number}: لم يثبت الفوز بعد هذه الحركة.</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up now loses.</source>
        <extracomment>To keep a card down is not to send it to its foundation.</extracomment>
        <translation>لا ترفع {moved}: {moved:m=رفعه|f=رفعها} الآن يضيع الفوز.</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up is not proven to win.</source>
        <translation>لا ترفع {moved}: لم يثبت الفوز بعد {moved:m=رفعه|f=رفعها}.</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that loses.</source>
        <extracomment>Other cards of its column lie on it, and would have to be moved away first.</extracomment>
        <translation>لا تكشف {moved} {moved:m=لرفعه|f=لرفعها} الآن: هذا يضيع الفوز.</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that is not proven to win.</source>
        <translation>لا تكشف {moved} {moved:m=لرفعه|f=لرفعها} الآن: لم يثبت الفوز بعد ذلك.</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it loses.</source>
        <extracomment>It follows a warning not to play another card.</extracomment>
        <translation>اترك {card} أيضًا: {card:m=لعبه|f=لعبها} يضيع الفوز.</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it is not proven to win.</source>
        <translation>اترك {card} أيضًا: لم يثبت الفوز بعد {card:m=لعبه|f=لعبها}.</translation>
    </message>
    <message>
        <source>Leave these too, as playing them loses: {cards}.</source>
        <translation>اترك هذه الأوراق أيضًا، لأن لعبها يضيع الفوز: {cards}.</translation>
    </message>
    <message>
        <source>Leave these too, as playing them is not proven to win: {cards}.</source>
        <translation>اترك هذه الأوراق أيضًا، إذ لم يثبت الفوز بعد لعبها: {cards}.</translation>
    </message>
    <message>
        <source>Still leave these: {cards}.</source>
        <extracomment>The hint before said why these cards are not to be played.</extracomment>
        <translation>تذكّر، اترك هذه الأوراق: {cards}.</translation>
    </message>
    <message>
        <source>Still leave the {card} where it is.</source>
        <extracomment>The hint before said why this card is not to be played.</extracomment>
        <translation>تذكّر، اترك {card} في {card:m=مكانه|f=مكانها}.</translation>
    </message>
    <message>
        <source>Still keep the {moved} down.</source>
        <extracomment>The hint before said why this card is not to go to its foundation.</extracomment>
        <translation>تذكّر، لا ترفع {moved}.</translation>
    </message>
    <message>
        <source>It is needed in a column, to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>These tell why a move loses, before it is made or after. &quot;It&quot; is {moved}, the card of that move, which is there for its gender and need not be used.</extracomment>
        <translation>تحتاج {moved:m=إليه|f=إليها} في عمود لتبني {moved:m=عليه|f=عليها}.</translation>
    </message>
    <message>
        <source>Another card needs that place on the {under}.</source>
        <extracomment>{under} is the card in a column that the losing move builds on.</extracomment>
        <translation>ورقة أخرى تحتاج إلى ذلك المكان فوق {under}.</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card} and free a reserve card.</source>
        <comment>of {moved}</comment>
        <extracomment>To hold a card is to have it built on top.</extracomment>
        <translation>تحتاج {moved:m=إليه|f=إليها} في عمود لحمل {card} وتحرير ورقة من الاحتياطي.</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card}.</source>
        <comment>of {moved}</comment>
        <translation>تحتاج {moved:m=إليه|f=إليها} في عمود لحمل {card}.</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}, to free a reserve card.</source>
        <translation>{card} {card:m=يحتاج|f=تحتاج} إلى ذلك المكان فوق {under}، لتحرير ورقة من الاحتياطي.</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}.</source>
        <translation>{card} {card:m=يحتاج|f=تحتاج} إلى ذلك المكان فوق {under}.</translation>
    </message>
    <message>
        <source>It covers the {card}, which has to go up first.</source>
        <comment>of {moved}</comment>
        <translation>{moved:m=فهو يغطي|f=فهي تغطي} {card}، {card:m=الذي يجب رفعه|f=التي يجب رفعها} أولًا.</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides the {card} next pass.</source>
        <comment>of {moved}</comment>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>{moved:m=أخذه|f=أخذها} يزيح الدفعات، ويخفي {card} في الدورة التالية.</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides cards that are needed to win.</source>
        <comment>of {moved}</comment>
        <translation>{moved:m=أخذه|f=أخذها} يزيح الدفعات، ويخفي أوراقًا لازمة للفوز.</translation>
    </message>
    <message>
        <source>The empty column is needed for another card.</source>
        <translation>ورقة أخرى تحتاج إلى العمود الفارغ.</translation>
    </message>
    <message>
        <source>That passes the {card}, which does not come to the top next pass.</source>
        <extracomment>The losing move was a draw, made while {card} was there to be played.</extracomment>
        <translation>هذا يتجاوز {card}، ولن {card:m=يظهر|f=تظهر} في الدورة التالية.</translation>
    </message>
    <message>
        <source>The cause is a hidden card.</source>
        <extracomment>The move loses because of a card that the player has not seen.</extracomment>
        <translation>السبب ورقة مخفية.</translation>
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
        <source>A useful move: {step}</source>
        <extracomment>{step} is a whole sentence.</extracomment>
        <translation>حركة مفيدة: {step}</translation>
    </message>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>لا حاجة إلى العودة: ما زال الفوز ممكنًا.</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>يمكنك متابعة اللعب، أو أخذ توزيعة ثبت أنها قابلة للفوز.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The solver is still searching for an answer.</extracomment>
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
        <source>{pause} pauses, {right} steps, {up} and {down} change the speed.</source>
        <extracomment>Each placeholder is a key. To step is to make one move of the solution.</extracomment>
        <translation>للإيقاف المؤقت اضغط {pause}، ولحركة واحدة اضغط {right}، ولتغيير السرعة اضغط {up} أو {down}.</translation>
    </message>
    <message>
        <source>Any other key stops it.</source>
        <translation>أي مفتاح آخر ينهي العرض.</translation>
    </message>
    <message>
        <source>Press {key} for the draws, then {keys}.</source>
        <extracomment>{key} makes all the hint&apos;s draws at once, and {keys} then play its card.</extracomment>
        <translation>للسحب اضغط {key}، ثم {keys}.</translation>
    </message>
    <message>
        <source>Press {key} for the draws.</source>
        <extracomment>{key} makes all the draws that the hint begins with.</extracomment>
        <translation>للسحب اضغط {key}.</translation>
    </message>
    <message>
        <source>To begin, press {keys}.</source>
        <extracomment>The keys for the first steps of a longer plan.</extracomment>
        <translation>للبدء اضغط {keys}.</translation>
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
        <translation>للعودة إلى وضع قابل للفوز اضغط {key}.</translation>
    </message>
    <message>
        <source>You can go back to where it could still be won.</source>
        <translation>يمكنك العودة إلى وضع قابل للفوز.</translation>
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
        <source>The position in this file is not proven winnable.</source>
        <translation>لم يثبت أن الوضع في هذا الملف قابل للفوز.</translation>
    </message>
    <message>
        <source>This deal is not proven winnable.</source>
        <translation>لم يثبت أن هذه التوزيعة قابلة للفوز.</translation>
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
    <message numerus="yes">
        <source>Back %Ln move(s), to the last position proven winnable.</source>
        <translation>
            <numerusform>تم التراجع عن %Ln حركة، إلى آخر وضع ثبت أنه قابل للفوز.</numerusform>
            <numerusform>تم التراجع عن حركة واحدة، إلى آخر وضع ثبت أنه قابل للفوز.</numerusform>
            <numerusform>تم التراجع عن حركتين، إلى آخر وضع ثبت أنه قابل للفوز.</numerusform>
            <numerusform>تم التراجع عن %Ln حركات، إلى آخر وضع ثبت أنه قابل للفوز.</numerusform>
            <numerusform>تم التراجع عن %Ln حركة، إلى آخر وضع ثبت أنه قابل للفوز.</numerusform>
            <numerusform>تم التراجع عن %Ln حركة، إلى آخر وضع ثبت أنه قابل للفوز.</numerusform>
        </translation>
    </message>
    <message>
        <source>No win is known after this move: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>لا يُعرف طريق للفوز بعد هذه الحركة: {move}</translation>
    </message>
    <message>
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>أضاعت هذه الحركة الفوز: {move}</translation>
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
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that plain play wins.</extracomment>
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
        <source>Once the solver has made a move, the game counts as a loss.</source>
        <translation>بعد أول حركة يلعبها الحاسوب، تُحسب اللعبة خسارة.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the solver play the solution.</extracomment>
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
        <source>Leave this game?</source>
        <translation>هل تريد ترك هذه اللعبة؟</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>ترك اللعبة</translation>
    </message>
    <message>
        <source>Escape closes it.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened, and Escape the key.</extracomment>
        <translation>للإغلاق اضغط Esc.</translation>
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
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key, or several to press one after another.</extracomment>
        <translation>اضغط {keys}.</translation>
    </message>
    <message numerus="yes">
        <source>{key} %Ln time(s)</source>
        <extracomment>In a list of keys to press: one key, three times or more.</extracomment>
        <translation>
            <numerusform>{key} %Ln مرة</numerusform>
            <numerusform>{key} مرة واحدة</numerusform>
            <numerusform>{key} مرتين</numerusform>
            <numerusform>{key} %Ln مرات</numerusform>
            <numerusform>{key} %Ln مرة</numerusform>
            <numerusform>{key} %Ln مرة</numerusform>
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
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>للعمود {number} اضغط {key}.</translation>
    </message>
    <message>
        <source>{key} on a foundation sends the card up.</source>
        <extracomment>The player holds a card, and the cursor must first be moved to a foundation.</extracomment>
        <translation>لرفع الورقة اضغط {key} عند أساس.</translation>
    </message>
    <message>
        <source>{key} holds more cards.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>لالتقاط أوراق أكثر اضغط {key}.</translation>
    </message>
    <message>
        <source>{key} holds fewer cards.</source>
        <translation>لالتقاط أوراق أقل اضغط {key}.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>لإرجاع ما في يدك اضغط {key}.</translation>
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
        <source>{card} fits its foundation, and columns {number} and {other}.</source>
        <translation>{card} {card:m=يناسب|f=تناسب} الأساس والعمودين {number} و{other}.</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card} {card:m=يناسب|f=تناسب} العمود {number}.</translation>
    </message>
    <message>
        <source>{card} fits columns {number} and {other}.</source>
        <translation>{card} {card:m=يناسب|f=تناسب} العمودين {number} و{other}.</translation>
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
        <source>It fits its foundation, and columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>{card:m=يناسب|f=تناسب} الأساس والعمودين {number} و{other}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>{card:m=يناسب|f=تناسب} العمود {number}.</translation>
    </message>
    <message>
        <source>It fits columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>{card:m=يناسب|f=تناسب} العمودين {number} و{other}.</translation>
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
        <extracomment>{mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
        <translation>لعبة جديدة، {mode}.</translation>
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
        <source>The pause is over.</source>
        <translation>انتهى الإيقاف المؤقت.</translation>
    </message>
    <message>
        <source>The game is paused. Press any key, or click, to go on.</source>
        <translation>اللعبة متوقفة مؤقتًا. اضغط أي مفتاح أو انقر للمتابعة.</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>تم التراجع عن البدء من جديد.</translation>
    </message>
    <message>
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>يمكنك التراجع، أو العودة إلى وضع قابل للفوز، أو البدء من جديد، أو بدء لعبة جديدة.</translation>
    </message>
    <message>
        <source>You can undo, restart, or start a new game.</source>
        <translation>يمكنك التراجع، أو البدء من جديد، أو بدء لعبة جديدة.</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <extracomment>The solver is the part of the program that finds wins.</extracomment>
        <translation>أنهى الحاسوب هذه اللعبة.</translation>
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
        <source>The game in progress will be closed. Its first result stands.</source>
        <extracomment>It was won or lost before, and stays so in the records.</extracomment>
        <translation>ستُغلق اللعبة الجارية، وتبقى نتيجتها الأولى كما هي.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>ترك اللعبة الجارية يُحسب خسارة.</translation>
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
        <source>Arrows read by line. H and Shift+H move by heading.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>تقرأ الأسهم سطرًا سطرًا. وينقلك ⁦H⁩ و⁦Shift+H⁩ بين العناوين.</translation>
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
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>المفاتيح: {menu}</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that New game gives you is proven winnable.</source>
        <translation>انقل الأوراق الاثنتين والخمسين كلها إلى الأساسات الأربعة. كل توزيعة يعطيك إياها الأمر «لعبة جديدة» ثبت أنها قابلة للفوز.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in suit, with the ace following the king. No card comes back.</source>
        <translation>أول ورقة توزع على أساس تحدد رتبة البداية. يبدأ كل أساس بهذه الرتبة ويُبنى تصاعديًا من النوع نفسه، ويأتي الآس بعد الملك. ولا تعود منه أي ورقة.</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>تُرتب الأعمدة تنازليًا بلونين متناوبين، ويوضع الملك على الآس. يمكنك نقل أي ورقة في عمود مع كل الأوراق التي تغطيها.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, any playable card or run can go there.</source>
        <translation>إذا فرغ عمود أخذ ورقة الاحتياطي العليا فورًا. وبعد نفاد الاحتياطي، يمكن أن توضع فيه أي ورقة متاحة أو سلسلة.</translation>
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
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its best spot: its foundation, else a column that it builds on, else an empty column. Click the stock to draw.</source>
        <translation>جُرّ الورقة، أو انقر عليها ثم على وجهتها. النقر المزدوج يرسلها إلى أفضل مكان لها: أساسها، وإلا فعمود يقبلها، وإلا فعمود فارغ. انقر على الرزمة للسحب.</translation>
    </message>
    <message>
        <source>On the keyboard, a pile&apos;s key plays its card to the best spot. To choose the place yourself, pick the pile up and then press a column&apos;s key. The column gives whichever of its runs fits there.</source>
        <translation>على لوحة المفاتيح، يرسل مفتاح كل كومة ورقتها إلى أفضل مكان. ولتختار المكان بنفسك، التقط الكومة ثم اضغط مفتاح عمود. وإذا التقطت عمودًا، انتقلت منه السلسلة التي تناسب ذلك المكان.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick up and put down where it is.</source>
        <translation>يمكنك أيضًا تحريك المؤشر بمفاتيح الأسهم، والتقاط الأوراق ووضعها حيث يقف.</translation>
    </message>
    <message>
        <source>The table</source>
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
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>مثلًا، إذا كانت رتبة البداية 7، فترتيب الأساس: 7، 8، 9، 10، ولد، بنت، ملك، آس، 2، 3، 4، 5، 6.</translation>
    </message>
    <message>
        <source>A right click sends a card up to its foundation. On the cloth, it sends up every card that can go.</source>
        <translation>النقر بالزر الأيمن على ورقة يرفعها إلى أساسها، وعلى المفرش يرفع كل ما يمكن رفعه.</translation>
    </message>
    <message>
        <source>Undo goes back as far as the deal. Straight after a restart, it returns you to where you were.</source>
        <translation>يمكنك التراجع حتى بداية التوزيعة. والتراجع بعد «البدء من جديد» مباشرة يعيدك إلى حيث كنت.</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>ما تفعله اللعبة تلقائيًا</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when both cards of the other colour one rank lower are already up. Cards of the base rank go straight up.</source>
        <translation>يرفع اللعب التلقائي الورقة إلى أساسها حين لا تحتاج إليها ورقة أخرى، أي بعد صعود ورقتي اللون الآخر الأدنى منها برتبة واحدة. أما أوراق رتبة البداية فتصعد فورًا.</translation>
    </message>
    <message>
        <source>In Draw 3, auto-play leaves the waste alone, because taking a card from it changes which cards come up on later passes. A waste card that fits gets a small mark, and the choice is yours.</source>
        <translation>في السحب الثلاثي لا يمس اللعب التلقائي المهملات، لأن أخذ ورقة منها يغيّر الأوراق التي تظهر في الدورات اللاحقة. إذا ناسبت ورقة المهملات أساسها ظهرت عليها علامة صغيرة، والقرار لك.</translation>
    </message>
    <message>
        <source>Auto-finish plays the game out when the reserve has no face-down card and sending cards up is all that is left to do.</source>
        <translation>يكمل الإنهاء التلقائي اللعبة حين لا تبقى في الاحتياطي ورقة مخفية، ولا يبقى إلا رفع الأوراق إلى الأساسات.</translation>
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
        <source>For an easier start, choose Draw 1 and the level Gentle, which plain play wins. A Fair deal takes planning, and a Hard one may take several tries.</source>
        <translation>لبداية أسهل، اختر السحب الأحادي والمستوى السهل، إذ يكفي فيه اللعب البسيط للفوز. التوزيعة المتوسطة تحتاج إلى تخطيط، والصعبة قد تحتاج إلى عدة محاولات.</translation>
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
        <source>Keep a card down while it can hold a reserve card, even if it fits its foundation.</source>
        <translation>أبقِ الورقة في عمودها ما دامت تصلح لحمل ورقة من الاحتياطي، حتى لو ناسبت أساسها.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>لا تدفن أوراق رتبة البداية: لا يبدأ أي نوع قبل صعود تلك الورقة منه.</translation>
    </message>
    <message>
        <source>In Draw 3, count the waste. Each card that you take shifts the packets after it on the next pass, and brings other cards to the top.</source>
        <translation>في السحب الثلاثي، عُدّ أوراق المهملات. كل ورقة تأخذها تزيح الدفعات التي بعدها في الدورة التالية، فتظهر في الأعلى أوراق أخرى.</translation>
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
        <source>A hint is the next step of a real winning line, and following the hints always wins. If no win is left or known, the hint says so.</source>
        <translation>التلميح هو الخطوة التالية في طريق حقيقي للفوز، واتباع التلميحات يقود إلى الفوز دائمًا. وإن لم يبقَ طريق للفوز أو لم يُعرف، أخبرك التلميح بذلك.</translation>
    </message>
    <message>
        <source>You can ask whether the game can still be won, and go back to the last position that could. A win after any of this help is marked as helped, and sets no best.</source>
        <translation>يمكنك أن تسأل هل ما زال الفوز ممكنًا، وأن تعود إلى آخر وضع قابل للفوز. الفوز بعد أي من هذه المساعدات يُسجل «فوز بمساعدة»، ولا يحقق رقمًا قياسيًا.</translation>
    </message>
    <message>
        <source>A review finds the move at which a game was lost, and tells a mistake from bad luck. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>تكشف المراجعة الحركة التي أضاعت الفوز، وتميز الخطأ من سوء الحظ. يمكنك التنقل بين حركات اللعبة، ومتابعة اللعب من أي موضع للتدريب. ومراجعة لعبة جارية تُحسب مساعدة.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. A game that it finishes counts as a loss.</source>
        <translation>يستطيع المدرب أيضًا أن يعرض لك الحل كاملًا. واللعبة التي ينهيها تُحسب خسارة.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>السجلات</translation>
    </message>
    <message>
        <source>A game counts from your first move. Leaving it for another is a loss. Restarting goes on with the same game and its clock.</source>
        <translation>تُحسب اللعبة من حركتك الأولى، وتركها إلى لعبة أخرى خسارة. أما «البدء من جديد» فيواصل اللعبة نفسها ووقتها.</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>تُحفظ كل حركة، فيمكنك الخروج متى شئت والمتابعة لاحقًا. الألعاب المفتوحة من ملف لا تُحسب.</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone, and winning it on the day extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>توزيعة اليوم واحدة للجميع، والفوز بها في يومها يطيل تتابعك اليومي. ويمكنك لعب الأيام السابقة من التقويم.</translation>
    </message>
    <message>
        <source>The Game menu can back up your records, game and settings as one file, and restore them.</source>
        <translation>من قائمة «اللعبة» يمكنك نسخ سجلاتك ولعبتك وإعداداتك احتياطيًا في ملف واحد، واستعادتها.</translation>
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
        <source>Without a screen reader, the game&apos;s own voice can read the messages, the menus, the dialogs and this help. For a braille display, the settings have a style of short messages.</source>
        <translation>دون قارئ شاشة، يستطيع ناطق اللعبة قراءة الرسائل والقوائم ومربعات الحوار وهذه المساعدة. وفي الإعدادات رسائل قصيرة لسطر برايل.</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>اللعب بمفاتيح التبديل</translation>
    </message>
    <message>
        <source>Turn switch play on in the settings or the welcome. With one switch, the choices are offered in turn and a press takes one. With two, one steps and the other chooses.</source>
        <translation>فعّل اللعب بمفاتيح التبديل من الإعدادات أو من شاشة الترحيب. مع مفتاح واحد، تُعرض الخيارات تباعًا وتختار أحدها بضغطة. ومع مفتاحين، يتنقل أحدهما ويختار الآخر.</translation>
    </message>
    <message>
        <source>The legal moves come first, then undo and more choices. The switches also work every menu and dialog, the lesson and the review.</source>
        <translation>تأتي الحركات المتاحة أولًا، ثم التراجع وخيارات أخرى. وتعمل مفاتيح التبديل أيضًا في كل القوائم ومربعات الحوار، وفي الدرس والمراجعة.</translation>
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
        <source>Packet: the three cards that one draw turns in Draw 3.</source>
        <translation>الدفعة: الأوراق الثلاث التي تكشفها سحبة واحدة في السحب الثلاثي.</translation>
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
        <source>Run: a card of a column with all that lie on it.</source>
        <translation>السلسلة: ورقة في عمود مع كل الأوراق التي فوقها.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>الرزمة: الأوراق المخفية التي تسحب منها.</translation>
    </message>
    <message>
        <source>Twins: two cards of the same rank and colour. A run can cross from one to the other.</source>
        <translation>التوأمان: ورقتان من الرتبة نفسها واللون نفسه. ويمكن نقل سلسلة من إحداهما إلى الأخرى.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>المهملات: الكومة المكشوفة التي تذهب إليها الأوراق المسحوبة. ولا تُلعب إلا ورقتها العليا.</translation>
    </message>
    <message>
        <source>The Help menu has a five-minute lesson.</source>
        <translation>في قائمة «مساعدة» درس مدته خمس دقائق.</translation>
    </message>
    <message>
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>مع قارئ الشاشة، تسمع بعد كل إجراء رسالة واحدة بكل ما نتج عنه. وفي قائمة «استعلام» مفاتيح تصف الطاولة دون تحريك المؤشر.</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>تعمل المفاتيح التي بلا Ctrl حين يكون التركيز على الطاولة. يغادر المفتاح Tab الطاولة بعد الأعمدة، ويعود المفتاح Esc إليها أو يغلق رسالة ظاهرة عليها.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>leave the {card} where it is, and draw</source>
        <extracomment>A step of a plan.</extracomment>
        <translation>اترك {card} في {card:m=مكانه|f=مكانها}، واسحب</translation>
    </message>
    <message>
        <source>Better: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>الأفضل: {steps}.</translation>
    </message>
    <message>
        <source>This would have kept the win: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>كان هذا سيحفظ الفوز: {steps}.</translation>
    </message>
    <message>
        <source>draw until a new card fits</source>
        <extracomment>A step of a plan. A new card is one that the player has not seen yet.</extracomment>
        <translation>اسحب حتى تظهر ورقة جديدة مناسبة</translation>
    </message>
    <message>
        <source>{earlier}, {later}</source>
        <extracomment>Joins two steps of a plan, when yet another follows. Word every step so that it can stand first, in the middle or last; a verb-final language may part them with full stops.</extracomment>
        <translation>{earlier}، ثم {later}</translation>
    </message>
    <message>
        <source>{earlier}, then {last}</source>
        <extracomment>Joins the last step of a plan to those before it.</extracomment>
        <translation>{earlier}، ثم {last}</translation>
    </message>
    <message>
        <source>turn the waste over</source>
        <extracomment>A step of a plan, as are all here that begin in lower case and have no full stop.</extracomment>
        <translation>اقلب المهملات</translation>
    </message>
    <message>
        <source>draw into the next pass until the {card} is on top</source>
        <extracomment>The waste is turned over on the way. &quot;On top&quot; is on top of the waste.</extracomment>
        <translation>اسحب حتى {card:m=يظهر|f=تظهر} {card} في الدورة التالية</translation>
    </message>
    <message>
        <source>draw until the {card} is on top</source>
        <extracomment>&quot;On top&quot; is on top of the waste.</extracomment>
        <translation>اسحب حتى {card:m=يظهر|f=تظهر} {card}</translation>
    </message>
    <message>
        <source>draw once</source>
        <translation>اسحب مرة واحدة</translation>
    </message>
    <message>
        <source>draw twice</source>
        <translation>اسحب مرتين</translation>
    </message>
    <message numerus="yes">
        <source>draw %Ln time(s)</source>
        <translation>
            <numerusform>اسحب %Ln مرة</numerusform>
            <numerusform>اسحب مرة واحدة</numerusform>
            <numerusform>اسحب مرتين</numerusform>
            <numerusform>اسحب %Ln مرات</numerusform>
            <numerusform>اسحب %Ln مرة</numerusform>
            <numerusform>اسحب %Ln مرة</numerusform>
        </translation>
    </message>
    <message>
        <source>send it up</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>{card:m=ارفعه|f=ارفعها}</translation>
    </message>
    <message>
        <source>move it to column {target}</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>{card:m=انقله|f=انقلها} إلى العمود {target}</translation>
    </message>
    <message>
        <source>send the {card} up from the reserve</source>
        <extracomment>To send a card up is to move it to its foundation.</extracomment>
        <translation>ارفع {card} من الاحتياطي</translation>
    </message>
    <message>
        <source>send the {card} up from the waste</source>
        <translation>ارفع {card} من المهملات</translation>
    </message>
    <message>
        <source>send the {card} up from column {source}</source>
        <extracomment>{source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>ارفع {card} من العمود {source}</translation>
    </message>
    <message>
        <source>put the {card} on it</source>
        <comment>of {under}</comment>
        <extracomment>&quot;It&quot; is {under}, the card of the step before, which need not be used.</extracomment>
        <translation>ضع {under:m=فوقه|f=فوقها} {card}</translation>
    </message>
    <message>
        <source>move the {card} from the reserve to column {target}</source>
        <translation>انقل {card} من الاحتياطي إلى العمود {target}</translation>
    </message>
    <message>
        <source>move the {card} from the waste to column {target}</source>
        <translation>انقل {card} من المهملات إلى العمود {target}</translation>
    </message>
    <message>
        <source>move the {card} from column {source} to column {target}</source>
        <translation>انقل {card} من العمود {source} إلى العمود {target}</translation>
    </message>
    <message>
        <source>move all of column {source} onto column {target}</source>
        <translation>انقل العمود {source} كله إلى العمود {target}</translation>
    </message>
    <message>
        <source>move the {card} and what lies on it from column {source} to column {target}</source>
        <translation>انقل {card} وما {card:m=فوقه|f=فوقها} من العمود {source} إلى العمود {target}</translation>
    </message>
    <message>
        <source>To make a place for column {number}&apos;s {card} and free a reserve card: {steps}.</source>
        <extracomment>{card} lies at the head of column {number}. When that column moves, a reserve card fills the gap. {steps} is such as &quot;draw twice, then put the 8 of spades on it&quot;.</extracomment>
        <translation>لتهيئة مكان لنقل {card} من العمود {number} وتحرير ورقة من الاحتياطي: {steps}.</translation>
    </message>
    <message>
        <source>To let the reserve&apos;s {card} go up: {steps}.</source>
        <translation>لرفع {card} من الاحتياطي: {steps}.</translation>
    </message>
    <message>
        <source>To make a place for the reserve&apos;s {card}: {steps}.</source>
        <translation>لتهيئة مكان لنقل {card} من الاحتياطي: {steps}.</translation>
    </message>
    <message>
        <source>Reserve cards come first.</source>
        <extracomment>The reason for a move, as are those below. Playing reserve cards has priority.</extracomment>
        <translation>أوراق الاحتياطي أولًا.</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>هذا يحرر ورقة من الاحتياطي.</translation>
    </message>
    <message>
        <source>That builds towards a place for the reserve&apos;s {card}.</source>
        <extracomment>More cards must be built on that column before {card} fits there.</extracomment>
        <translation>هذا يمهد لنقل {card} من الاحتياطي.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>هذا يتيح نقل {card} من الاحتياطي.</translation>
    </message>
    <message>
        <source>That builds towards a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>هذا يمهد لنقل {card} من العمود {number}، لتحرير ورقة من الاحتياطي.</translation>
    </message>
    <message>
        <source>That makes a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>هذا يتيح نقل {card} من العمود {number}، لتحرير ورقة من الاحتياطي.</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln more card(s), the reserve&apos;s {card} can go up too.</source>
        <translation>
            <numerusform>بعد %Ln ورقة أخرى، يمكن رفع {card} من الاحتياطي أيضًا.</numerusform>
            <numerusform>بعد ورقة أخرى، يمكن رفع {card} من الاحتياطي أيضًا.</numerusform>
            <numerusform>بعد ورقتين أخريين، يمكن رفع {card} من الاحتياطي أيضًا.</numerusform>
            <numerusform>بعد %Ln أوراق أخرى، يمكن رفع {card} من الاحتياطي أيضًا.</numerusform>
            <numerusform>بعد %Ln ورقة أخرى، يمكن رفع {card} من الاحتياطي أيضًا.</numerusform>
            <numerusform>بعد %Ln ورقة أخرى، يمكن رفع {card} من الاحتياطي أيضًا.</numerusform>
        </translation>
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
        <source>Taking this card shifts the packets, and brings the {card} to the top next pass.</source>
        <extracomment>A packet is the three cards that one draw turns. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>أخذ هذه الورقة يزيح الدفعات، {card:m=فيظهر|f=فتظهر} {card} في الدورة التالية.</translation>
    </message>
    <message>
        <source>It can hold the {card}, once that is drawn.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. To hold a card is to have it built on top.</extracomment>
        <translation>يمكن وضع {card} {moved:m=فوقه|f=فوقها} بعد السحب.</translation>
    </message>
    <message numerus="yes">
        <source>It can wait there, and go up after %Ln more card(s) of its suit.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. &quot;There&quot; is a column.</extracomment>
        <translation>
            <numerusform>{moved:m=ينتظر|f=تنتظر} هناك، ثم {moved:m=يصعد|f=تصعد} بعد %Ln ورقة من {moved:m=نوعه|f=نوعها}.</numerusform>
            <numerusform>{moved:m=ينتظر|f=تنتظر} هناك، ثم {moved:m=يصعد|f=تصعد} بعد ورقة واحدة من {moved:m=نوعه|f=نوعها}.</numerusform>
            <numerusform>{moved:m=ينتظر|f=تنتظر} هناك، ثم {moved:m=يصعد|f=تصعد} بعد ورقتين من {moved:m=نوعه|f=نوعها}.</numerusform>
            <numerusform>{moved:m=ينتظر|f=تنتظر} هناك، ثم {moved:m=يصعد|f=تصعد} بعد %Ln أوراق من {moved:m=نوعه|f=نوعها}.</numerusform>
            <numerusform>{moved:m=ينتظر|f=تنتظر} هناك، ثم {moved:m=يصعد|f=تصعد} بعد %Ln ورقة من {moved:m=نوعه|f=نوعها}.</numerusform>
            <numerusform>{moved:m=ينتظر|f=تنتظر} هناك، ثم {moved:m=يصعد|f=تصعد} بعد %Ln ورقة من {moved:m=نوعه|f=نوعها}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That will help with a card that you have not seen yet.</source>
        <translation>هذا سيفيد مع ورقة لم ترها بعد.</translation>
    </message>
    <message>
        <source>That is safe: no card is left that could be built on it.</source>
        <comment>of {moved}</comment>
        <translation>هذا آمن: لا توجد ورقة باقية يمكن وضعها {moved:m=فوقه|f=فوقها}.</translation>
    </message>
    <message>
        <source>It has the base rank, so it starts a foundation.</source>
        <comment>of {moved}</comment>
        <translation>{moved:m=هو|f=هي} من رتبة البداية، {moved:m=فيبدأ به|f=فيبدأ بها} أساس جديد.</translation>
    </message>
    <message>
        <source>You will not need it to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>The card goes to its foundation, and the game can be won without it in a column.</extracomment>
        <translation>لن تحتاج {moved:m=إليه|f=إليها} لتبني {moved:m=عليه|f=عليها}.</translation>
    </message>
    <message>
        <source>That empties a column, which can then take any card.</source>
        <translation>هذا يفرغ عمودًا، فيقبل أي ورقة.</translation>
    </message>
    <message>
        <source>With the reserve gone, the waste is the pile to clear.</source>
        <translation>نفد الاحتياطي، وبقي إفراغ المهملات.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <translation>هذا يكشف ورقة جديدة مناسبة.</translation>
    </message>
    <message>
        <source>The {card} then goes up by itself.</source>
        <extracomment>Auto-play sends it to its foundation as soon as it is drawn.</extracomment>
        <translation>بعدها {card:m=يصعد|f=تصعد} {card} تلقائيًا.</translation>
    </message>
    <message>
        <source>a red {rank}</source>
        <extracomment>Any card of that colour and rank, such as &quot;a red 7&quot;. So is &quot;a black {rank}&quot;.</extracomment>
        <translation>{rank} {rank:m=أحمر|f=حمراء}</translation>
    </message>
    <message>
        <source>a black {rank}</source>
        <translation>{rank} {rank:m=أسود|f=سوداء}</translation>
    </message>
    <message>
        <source>Still missing: {cards}.</source>
        <extracomment>{cards} is such as &quot;a red 7, a black 6&quot;.</extracomment>
        <translation>ما زال ينقص: {cards}.</translation>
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
        <source>“{action}” now has no key. It is still in the menu.</source>
        <translation>أصبح الإجراء «{action}» بلا مفتاح، وما زال في القائمة.</translation>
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
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 11: The base rank.&quot;</extracomment>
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
        <source>Step with one switch, and choose with the other.</source>
        <translation>تنقّل بأحد مفتاحي التبديل، واختر بالآخر.</translation>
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
        <source>Puzzle {number} of {count}</source>
        <translation>اللغز {number} من {count}</translation>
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
        <source>Next puzzle</source>
        <translation>اللغز التالي</translation>
    </message>
    <message>
        <source>Try the puzzles</source>
        <translation>تجربة الألغاز</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.</extracomment>
        <translation>{button}: اضغط {key}.</translation>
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
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>للعب من الأكوام استخدم المفاتيح {piles}. للسحب اضغط {draw}، ولمعرفة الأوراق العليا {ask}، وللتلميح {hint}.</translation>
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
        <source>Hint and Undo are in the toolbar.</source>
        <translation>تجد «تلميح» و«تراجع» في شريط الأدوات.</translation>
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
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns. You will meet each pile in this practice deal.</source>
        <translation>تفوز حين تنقل الأوراق كلها، وهي 52 ورقة، إلى الأساسات الأربعة. تأتي الأوراق من الاحتياطي، وفيه 13 ورقة، ومن الرزمة التي تسحب منها إلى المهملات. وفي طريقها يمكن أن تنتظر في الأعمدة الأربعة. ستتعرف على كل كومة في هذه التوزيعة التدريبية.</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>رتبة البداية</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank, which is 7 in this deal. Every foundation starts with a 7 and goes up in suit.</source>
        <translation>أول ورقة توزع على أساس تحدد رتبة البداية، وهي 7 في هذه التوزيعة. يبدأ كل أساس برتبة 7 ويُبنى تصاعديًا من النوع نفسه.</translation>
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
        <source>The reserve has turned up its next card. A card that cannot go up yet can wait in a column. Columns go down, red on black and black on red.</source>
        <translation>انكشفت ورقة الاحتياطي التالية. الورقة التي لم يحن رفعها يمكن أن تنتظر في عمود. تُرتب الأعمدة تنازليًا، الأحمر على الأسود والأسود على الأحمر.</translation>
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
        <source>The face-down stock turns three cards at a time onto the waste. When it runs out, you can go through it again, as often as you like.</source>
        <translation>أوراق الرزمة مخفية، وتُكشف منها على المهملات ثلاث أوراق كل مرة. وإذا نفدت، يمكنك المرور عليها من جديد كلما شئت.</translation>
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
        <source>Try it: move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>جرّب: ضع بنت ديناري على ملك بستوني في العمود 2.</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>إن غيّرت رأيك</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. No harm done: you can take back any move, as far as the deal.</source>
        <translation>الحركة صحيحة، لكن بنت كبة في الاحتياطي كانت تناسب المكان نفسه. لا بأس: يمكنك التراجع عن أي حركة، حتى بداية التوزيعة.</translation>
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
        <source>Move the jack of clubs onto the queen of hearts. The 10 comes with it.</source>
        <translation>ضع ولد سباتي على بنت كبة، وستنتقل معه 10 ديناري.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>التلميح</translation>
    </message>
    <message>
        <source>The 7 of spades went up by itself, as any card does that is no longer needed below. When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>صعدت 7 بستوني تلقائيًا، كما تصعد كل ورقة لا حاجة إليها في الأعمدة. وإذا لم تعرف ماذا تلعب، فالتلميح يدلك على حركة تقود إلى الفوز.</translation>
    </message>
    <message>
        <source>Ask for a hint.</source>
        <translation>اطلب تلميحًا.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>حان دورك</translation>
    </message>
    <message>
        <source>Play the reserve&apos;s cards, and draw when nothing fits. Once the rest is easy, the game finishes by itself.</source>
        <translation>العب أوراق الاحتياطي، واسحب إذا لم تجد ورقة مناسبة. وحين يصبح الباقي سهلًا، تكتمل اللعبة تلقائيًا.</translation>
    </message>
    <message>
        <source>Win the game. Five moves are enough.</source>
        <translation>أكمل حتى الفوز. تكفيك خمس حركات.</translation>
    </message>
    <message>
        <source>That was a whole game of Canfield, from the deal to the last card. Three short puzzles show the tricks that win harder deals.</source>
        <translation>كانت هذه لعبة كانفيلد كاملة، من التوزيع إلى آخر ورقة. وهناك ثلاثة ألغاز قصيرة تعلمك حيل الفوز بالتوزيعات الأصعب.</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>لم تبقَ حركة مفيدة. قد يحدث هذا في أي لعبة: تراجع عن بعض الحركات، أو أعد المحاولة.</translation>
    </message>
    <message>
        <source>Keep a card down</source>
        <extracomment>A puzzle&apos;s title: leave a card in its column, though it fits its foundation.</extracomment>
        <translation>لا تتعجل الرفع</translation>
    </message>
    <message>
        <source>The 5 of hearts in column 1 fits its foundation. But no card ever comes back, and the reserve&apos;s 3 of diamonds needs a place.</source>
        <translation>في العمود 1 ورقة تناسب الأساس، هي 5 كبة. لكن ما يصعد لا يعود، و3 ديناري في الاحتياطي تحتاج إلى مكان.</translation>
    </message>
    <message>
        <source>Find the one way to win. It takes two moves.</source>
        <translation>ابحث عن الطريق الوحيد للفوز. تكفيك حركتان.</translation>
    </message>
    <message>
        <source>The 5 held the 4, and the 4 held the reserve&apos;s 3. Before you send a card up, ask what it could still hold.</source>
        <translation>وجدت 4 بستوني مكانًا فوق 5 كبة، ثم حملت 3 ديناري من الاحتياطي. قبل أن ترفع ورقة، فكّر فيما قد تحمله.</translation>
    </message>
    <message>
        <source>The 5 of hearts was the only place for the 4 of spades, which could have held the 3 of diamonds.</source>
        <translation>كانت 5 كبة المكان الوحيد لوضع 4 بستوني، التي كانت ستحمل 3 ديناري.</translation>
    </message>
    <message>
        <source>Shift the packets</source>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>إزاحة الدفعات</translation>
    </message>
    <message>
        <source>You need the 5 of hearts, but it lies at the bottom of its packet of three. Taking a card from the waste shifts the packets after it on the next pass.</source>
        <translation>تحتاج إلى 5 كبة، لكنها في أسفل دفعتها ذات الأوراق الثلاث. أخذ ورقة من المهملات يزيح الدفعات التي بعدها في الدورة التالية.</translation>
    </message>
    <message>
        <source>Go through the stock, and choose the red 8 that brings up the 5 of hearts.</source>
        <translation>اسحب أوراق الرزمة، واختر الثمانية الحمراء التي إذا أخذتها ظهرت 5 كبة.</translation>
    </message>
    <message>
        <source>Taking the 8 of hearts moved the 5 of hearts to the top of the packet before. To reach a buried card, take one that comes before it.</source>
        <translation>بأخذ 8 كبة انتقلت 5 كبة إلى أعلى الدفعة السابقة. للوصول إلى ورقة مدفونة، خذ ورقة تأتي قبلها.</translation>
    </message>
    <message>
        <source>The 8 of diamonds comes after the 5 of hearts, so taking it does not shift the 5. And it has filled the only place for a red 8.</source>
        <translation>تأتي 8 ديناري بعد 5 كبة، فأخذها لا يزيح الخمسة. وقد شغلت المكان الوحيد لثمانية حمراء.</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>تقسيم عمود</translation>
    </message>
    <message>
        <source>The 10 of hearts fits its foundation, but two cards lie on it in column 1. You may move a part of a column, as well as the whole.</source>
        <translation>10 كبة تناسب الأساس، لكن فوقها ورقتين في العمود 1. يمكنك نقل جزء من عمود، كما يمكنك نقله كله.</translation>
    </message>
    <message>
        <source>Cards can cross between twins, such as the two red 10s, to uncover the one that you need. That was the last puzzle: you are ready for a real game.</source>
        <translation>يمكن نقل الأوراق بين توأمين، كالعشرتين الحمراوين، لكشف الورقة التي تحتاج إليها. كان هذا آخر لغز: أنت جاهز للعبة حقيقية.</translation>
    </message>
    <message>
        <source>The 9 of clubs is in the way now. You need both red 10s: the 10 of hearts to go up, and the 10 of diamonds to hold the cards that cover it.</source>
        <translation>صارت 9 سباتي تسد الطريق. تحتاج إلى العشرتين الحمراوين: 10 كبة لترفعها، و10 ديناري لتحمل الأوراق التي تغطيها.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time, or one.</extracomment>
        <translation>سحب ثلاثي</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>سحب أحادي</translation>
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
    <message>
        <source>That is only from one red {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>هذا مجرد نقل من {rank} {rank:m=أحمر|f=حمراء} إلى {rank:m=توأمه|f=توأمها}.</translation>
    </message>
    <message>
        <source>That is only from one black {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>هذا مجرد نقل من {rank} {rank:m=أسود|f=سوداء} إلى {rank:m=توأمه|f=توأمها}.</translation>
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
        <extracomment>The player has drawn once round the whole stock, looking for a card to play.</extracomment>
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
        <source>Draw 3: the classic game</source>
        <translation>سحب ثلاثي: اللعبة التقليدية</translation>
    </message>
    <message>
        <source>Draw 1: an easier game</source>
        <translation>سحب أحادي: لعبة أسهل</translation>
    </message>
    <message>
        <source>Any winnable deal</source>
        <translation>أي توزيعة قابلة للفوز</translation>
    </message>
    <message>
        <source>Gentle: plain play wins</source>
        <extracomment>A level. Plain play is to take the first obvious move.</extracomment>
        <translation>سهل: يكفي اللعب البسيط للفوز</translation>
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
        <source>Leave the number empty for a deal that is proven winnable.</source>
        <translation>اترك الرقم فارغًا لتحصل على توزيعة ثبت أنها قابلة للفوز.</translation>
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
        <source>Today&apos;s deal</source>
        <translation>توزيعة اليوم</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <translation>بدء هذه التوزيعة من جديد</translation>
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
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>هذه المفاتيح أو الإجراءات في ملف الإعدادات غير معروفة، وتم تجاهلها: ⁦{names}⁩.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>يحتاج ناطق اللعبة إلى محرك نطق. على دبيان أو أوبونتو، ثبّت ⁦{packages}⁩، ثم أعد تشغيل كانفيلد.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. Add a voice in your system&apos;s speech settings, and start Canfield again.</source>
        <translation>يحتاج ناطق اللعبة إلى محرك نطق. أضف صوتًا من إعدادات النطق في نظامك، ثم أعد تشغيل كانفيلد.</translation>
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
    <name>Pile</name>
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
فخاخ=فِخَاخ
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
يزيح=يُزِيح
دفعات=دُفْعَات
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
قابلة=قَابِلَة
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
نجوت=نَجَوْتَ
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
دفعتها=دُفْعَتِهَا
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
توأمين=تَوْأَمَيْن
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
توأمه=تَوْأَمِهِ
أخريين=أُخْرَيَيْن
وضع=وَضْع
ضع=ضَعْ
أضعف=أَضْعَف
لضعف=لِضَعْف
لوضع=لِوَضْع
موضع=مَوْضِع
ولا ورقة=وَلَا وَرَقَة
أنه قابل=أَنَّهُ قابل
أنها قابلة=أَنَّهَا قَابِلَة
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
توأمها=تَوْأَمِهَا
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
عمود أخذ=عمود أَخَذَ</translation>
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
        <extracomment>A column heading: 3 for Draw 3, and 1 for Draw 1.</extracomment>
        <translation>النمط</translation>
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
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>من {start} إلى {end}</translation>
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
        <source>Levels</source>
        <translation>المستويات</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>A page: the calendar of the daily deals.</extracomment>
        <translation>التوزيعات اليومية</translation>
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
        <source>Export the games of both modes</source>
        <translation>تصدير ألعاب النمطين</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>ملفات CSV ‎(*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>ستُمحى أرقام النمط «{mode}» وألعابه وتقويمه، ولن تعيدها إلا نسخة احتياطية أنشأتها أنت. وتبقى التوزيعات التي لعبتها من قبل غير محسوبة في أفضل وقت وأقل عدد حركات.</translation>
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
        <source>Won on the day</source>
        <translation>فوز في يومها</translation>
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
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card:m=يبقى|f=تبقى} {card}: الأوراق لا تعود من الأساس.</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card} في هذا العمود أصلًا.</translation>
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
        <source>No earlier position of this game is proven winnable.</source>
        <translation>ليس في هذه اللعبة وضع سابق ثبت أنه قابل للفوز.</translation>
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
        <source>The solver cannot be started, so there is no answer.</source>
        <translation>يتعذر على الحاسوب بدء البحث عن حل، فلا جواب.</translation>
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
        <source>Estimated chance to win</source>
        <translation>فرصة الفوز التقديرية</translation>
    </message>
    <message>
        <source>Moments that mattered</source>
        <extracomment>A list of the turning points of the game.</extracomment>
        <translation>اللحظات الحاسمة</translation>
    </message>
    <message>
        <source>Moves on the table</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>الحركات على الطاولة</translation>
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
        <source>Back to the review</source>
        <translation>العودة إلى المراجعة</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>تجري مراجعة اللعبة…</translation>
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
        <source>No move so far has lost it.</source>
        <translation>حتى الآن، لم تلعب حركة تضيع الفوز.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>ما زال الفوز ممكنًا.</translation>
    </message>
    <message>
        <source>With auto-play on, it was lost before your first move.</source>
        <translation>مع تفعيل اللعب التلقائي، كانت اللعبة خاسرة قبل حركتك الأولى.</translation>
    </message>
    <message>
        <source>No move was to blame.</source>
        <translation>لم تكن أي حركة هي السبب.</translation>
    </message>
    <message>
        <source>This game was lost before your first move.</source>
        <translation>كانت هذه اللعبة خاسرة قبل حركتك الأولى.</translation>
    </message>
    <message>
        <source>The solver could not tell in time whether it could ever be won.</source>
        <translation>لم يتسع الوقت ليعرف الحاسوب هل كان الفوز ممكنًا أصلًا.</translation>
    </message>
    <message>
        <source>No verdict on this game.</source>
        <translation>لا خلاصة لهذه اللعبة.</translation>
    </message>
    <message>
        <source>No narrow escape was found.</source>
        <translation>لم يُعثر على فخ نجوت منه.</translation>
    </message>
    <message>
        <source>Several narrow escapes, where the obvious move would have lost. The first {number} are listed.</source>
        <extracomment>A narrow escape is a turn at which the player avoided a tempting move that would have lost the game. {number} is how many of them the list shows.</extracomment>
        <translation>نجوت من عدة فخاخ، كانت الحركة البديهية فيها ستضيع الفوز. تعرض القائمة أول {number} منها.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln narrow escape(s), where the obvious move would have lost.</source>
        <extracomment>A turn at which the player avoided a tempting move that would have lost the game.</extracomment>
        <translation>
            <numerusform>نجوت من %Ln فخ، حيث كانت الحركة البديهية ستضيع الفوز.</numerusform>
            <numerusform>نجوت من فخ واحد، حيث كانت الحركة البديهية ستضيع الفوز.</numerusform>
            <numerusform>نجوت من فخين، حيث كانت الحركة البديهية ستضيع الفوز.</numerusform>
            <numerusform>نجوت من %Ln فخاخ، حيث كانت الحركة البديهية ستضيع الفوز.</numerusform>
            <numerusform>نجوت من %Ln فخًا، حيث كانت الحركة البديهية ستضيع الفوز.</numerusform>
            <numerusform>نجوت من %Ln فخ، حيث كانت الحركة البديهية ستضيع الفوز.</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the moments, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The moments are those in the list &quot;Moments that mattered&quot;.</extracomment>
        <translation>للتنقل بين الحركات اضغط {left} أو {right}، وبين اللحظات الحاسمة {up} أو {down}، ولمتابعة اللعب من هناك {enter}.</translation>
    </message>
    <message>
        <source>Practice from move {number}. Your records stay as they are.</source>
        <extracomment>&quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>تدريب من الحركة {number}. لن تتغير سجلاتك.</translation>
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
        <source>There is no other moment that way.</source>
        <extracomment>The player asked for the previous or the next of the moments that mattered.</extracomment>
        <translation>لا لحظة حاسمة أخرى في هذا الاتجاه.</translation>
    </message>
    <message>
        <source>The start.</source>
        <extracomment>Of the game, before its first move.</extracomment>
        <translation>البداية.</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked better: about {share}.</source>
        <extracomment>The estimated chances to win. {share} is a percentage.</extracomment>
        <translation>بعد الحركة {number}، بدت الفرصة أفضل: نحو {share}.</translation>
    </message>
    <message>
        <source>After move {number}, a win looked almost impossible.</source>
        <translation>بعد الحركة {number}، بدا الفوز شبه مستحيل.</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked worse: about {share}.</source>
        <translation>بعد الحركة {number}، بدت الفرصة أضعف: نحو {share}.</translation>
    </message>
    <message>
        <source>Move {number}, a narrow escape. This would have lost: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>الحركة {number}، نجاة من فخ. كان هذا سيضيع الفوز: {move}</translation>
    </message>
    <message>
        <source>No win is known after move {number}: {move}</source>
        <translation>لا يُعرف طريق للفوز بعد الحركة {number}: {move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>الحركة {number} أضاعت الفوز: {move}</translation>
    </message>
    <message>
        <source>Move {number} won the game.</source>
        <translation>الحركة {number} حققت الفوز.</translation>
    </message>
    <message>
        <source>The last position, after move {number}.</source>
        <translation>الوضع الأخير، بعد الحركة {number}.</translation>
    </message>
    <message>
        <source>No win is known after move {number}.</source>
        <translation>لا يُعرف طريق للفوز بعد الحركة {number}.</translation>
    </message>
    <message>
        <source>You played: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>حركتك: {move}</translation>
    </message>
    <message>
        <source>A mistake at move {number}.</source>
        <translation>خطأ في الحركة {number}.</translation>
    </message>
    <message>
        <source>Bad luck at move {number}.</source>
        <translation>سوء حظ في الحركة {number}.</translation>
    </message>
    <message>
        <source>You had seen every card, so it could be worked out.</source>
        <translation>كنت قد رأيت كل الأوراق، فكان حساب ذلك ممكنًا.</translation>
    </message>
    <message>
        <source>The cards seen by then showed it: the chances were about {better} with the better move, and about {played} with yours.</source>
        <extracomment>&quot;It&quot; is that the move was a mistake. {better} and {played} are percentages.</extracomment>
        <translation>دلت على ذلك الأوراق التي كنت قد رأيتها: كانت الفرصة نحو {better} بالحركة الأفضل، ونحو {played} بحركتك.</translation>
    </message>
    <message>
        <source>You could not have known: by the cards seen, both moves were about as good.</source>
        <translation>لم يكن بوسعك أن تعرف: الحركتان متقاربتان بحسب الأوراق التي رأيتها.</translation>
    </message>
    <message>
        <source>The cards seen by then showed no clear difference: the chances were about {better} with the other move, and about {played} with yours.</source>
        <translation>لم تدل الأوراق التي كنت قد رأيتها على فرق واضح: كانت الفرصة نحو {better} بالحركة الأخرى، ونحو {played} بحركتك.</translation>
    </message>
    <message numerus="yes">
        <source>That beats the solver, which took %Ln move(s).</source>
        <translation>
            <numerusform>تفوقت على الحاسوب، الذي احتاج إلى %Ln حركة.</numerusform>
            <numerusform>تفوقت على الحاسوب، الذي احتاج إلى حركة واحدة.</numerusform>
            <numerusform>تفوقت على الحاسوب، الذي احتاج إلى حركتين.</numerusform>
            <numerusform>تفوقت على الحاسوب، الذي احتاج إلى %Ln حركات.</numerusform>
            <numerusform>تفوقت على الحاسوب، الذي احتاج إلى %Ln حركة.</numerusform>
            <numerusform>تفوقت على الحاسوب، الذي احتاج إلى %Ln حركة.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solver, which sees every card, took %Ln move(s).</source>
        <translation>
            <numerusform>الحاسوب، الذي يرى كل الأوراق، احتاج إلى %Ln حركة.</numerusform>
            <numerusform>الحاسوب، الذي يرى كل الأوراق، احتاج إلى حركة واحدة.</numerusform>
            <numerusform>الحاسوب، الذي يرى كل الأوراق، احتاج إلى حركتين.</numerusform>
            <numerusform>الحاسوب، الذي يرى كل الأوراق، احتاج إلى %Ln حركات.</numerusform>
            <numerusform>الحاسوب، الذي يرى كل الأوراق، احتاج إلى %Ln حركة.</numerusform>
            <numerusform>الحاسوب، الذي يرى كل الأوراق، احتاج إلى %Ln حركة.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win looked almost impossible.</source>
        <translation>بدا الفوز شبه مستحيل.</translation>
    </message>
    <message>
        <source>By the cards seen, the chances to win were about {share}.</source>
        <extracomment>An estimate. {share} is a percentage.</extracomment>
        <translation>بحسب الأوراق التي رأيتها، كانت فرصة الفوز نحو {share}.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Follow the system</source>
        <translation>حسب النظام</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A page of the settings: how the game looks.</extracomment>
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>النطق والصوت</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A page of the settings: keys, mouse and switches.</extracomment>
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
        <source>Warns at the move that loses the game. A win then counts as helped.</source>
        <translation>ينبهك عند الحركة التي تضيع الفوز. ويُحسب الفوز حينها فوزًا بمساعدة.</translation>
    </message>
    <message>
        <source>Show the cards of the next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>إظهار أوراق الدورة التالية</translation>
    </message>
    <message>
        <source>Those you have seen that will come up next time through the stock.</source>
        <translation>الأوراق التي رأيتها وستظهر عند المرور التالي على الرزمة.</translation>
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
        <source>Cool-down, seconds</source>
        <extracomment>For a player with a tremor: the time in which a second press is ignored.</extracomment>
        <translation>مهلة التكرار، بالثواني</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>يُتجاهل تكرار المفتاح نفسه أو النقرة نفسها خلال هذه المهلة.</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>النقر أو اللمس في أي مكان مفتاح تبديل</translation>
    </message>
    <message>
        <source>With two switches, the left button steps on and the right chooses.</source>
        <translation>مع مفتاحين، يتنقل الزر الأيسر ويختار الأيمن.</translation>
    </message>
    <message>
        <source>{step} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <extracomment>Both placeholders are keys. To step on is to offer the next choice.</extracomment>
        <translation>للتنقل اضغط {step}، وللاختيار {choose}. ومع مفتاح تبديل واحد، يختار أي منهما.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>السمة</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>بخط كبير</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>حجم الأوراق، بالمئة</translation>
    </message>
    <message>
        <source>Cards too large for the window show only their rank and suit.</source>
        <translation>إذا كبرت الأوراق عن النافذة، ظهرت رتبتها ونوعها فقط.</translation>
    </message>
    <message>
        <source>Text size, percent</source>
        <translation>حجم النص، بالمئة</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>الطاولة</translation>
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
        <source>Reduce motion</source>
        <translation>تقليل المؤثرات الحركية</translation>
    </message>
    <message>
        <source>Animation speed, percent</source>
        <translation>سرعة المؤثرات، بالمئة</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>الأوراق</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>وجوه الأوراق</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>تقليدية</translation>
    </message>
    <message>
        <source>Suit colours</source>
        <translation>ألوان الأنواع</translation>
    </message>
    <message>
        <source>The game&apos;s own voice</source>
        <translation>ناطق اللعبة</translation>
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
        <source>Voice volume, percent</source>
        <translation>مستوى صوت الناطق، بالمئة</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>الصوت نفسه في الأذنين</translation>
    </message>
    <message>
        <source>Sound volume, percent</source>
        <translation>مستوى الأصوات، بالمئة</translation>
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
        <source>Send messages as</source>
        <extracomment>By which means the messages reach a screen reader.</extracomment>
        <translation>طريقة إرسال الرسائل</translation>
    </message>
    <message>
        <source>Automatic</source>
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
        <source>It goes to its best spot. Every other move is in the list of moves.</source>
        <translation>تذهب إلى أفضل مكان لها. وتجد بقية الحركات في «الحركات المتاحة».</translation>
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
        <source>Seconds per timed step</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>الثواني لكل خطوة بالمؤقت</translation>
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
        <source>Scanning is resting. Press the switch to go on.</source>
        <extracomment>Scanning is the offering of choices, one by one, to a player with a switch. It has stopped, as none was taken.</extracomment>
        <translation>المسح متوقف مؤقتًا. اضغط مفتاح التبديل للمتابعة.</translation>
    </message>
    <message>
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>خيارات أخرى.</translation>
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
        <source>To keep this change, press any key but your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>للإبقاء على هذا التغيير، اضغط أي مفتاح غير مفتاح التبديل.</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>تم إلغاء التغيير، ليبقى مفتاح التبديل يعمل.</translation>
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
        <source>Next on the foundations</source>
        <extracomment>Above the four cards that the foundations are waiting for.</extracomment>
        <translation>التالي على الأساسات</translation>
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
        <source>Press Space, Enter or your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>اضغط Space أو Enter أو مفتاح التبديل عند الخيار الذي تريده.</translation>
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
        <source>Read the game aloud</source>
        <translation>قراءة اللعبة بصوت مسموع</translation>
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
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>اضغط ⁦{key}⁩ للمساعدة.</translation>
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
        <source>Back to a winnable position</source>
        <translation>العودة إلى وضع قابل للفوز</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>أخذ توزيعة قابلة للفوز</translation>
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
        <source>The seen cards of the next pass are shown on the table.</source>
        <translation>تظهر على الطاولة أوراق الدورة التالية التي رأيتها.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>تم إخفاء الدورة التالية.</translation>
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
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.</extracomment>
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
