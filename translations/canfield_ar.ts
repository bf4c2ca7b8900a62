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
        <translation>لا يستخدم الشبكة: تبقى ألعابك وسجلاتك على هذا الحاسوب.</translation>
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
        <translation>اللعبة</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>لعبة جديدة…</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>البدء من جديد</translation>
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
        <source>Records…</source>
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
        <translation>لعب ورقة</translation>
    </message>
    <message>
        <source>Play column {number}</source>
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
        <translation>إلى أعلى العمود، أو التقاط أوراق أكثر</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>إلى أسفل العمود، أو التقاط أوراق أقل</translation>
    </message>
    <message>
        <source>Next group of piles</source>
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
        <source>Legal moves…</source>
        <translation>الحركات المتاحة…</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>المدرب</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>تلميح</translation>
    </message>
    <message>
        <source>Play the hint</source>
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
        <source>Show me the solution</source>
        <translation>عرض الحل</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>استعلام</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <translation>كل ما يمكن لعبه</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>المؤشر والتوزيعة والحركات والوقت</translation>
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
        <translation>الأوراق المعروفة في الدورة التالية</translation>
    </message>
    <message>
        <source>Last message again</source>
        <translation>تكرار آخر رسالة</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>سجل الرسائل…</translation>
    </message>
    <message>
        <source>View</source>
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
        <source>Change the keys…</source>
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
        <translation>{mode}، من وضع محفوظ.</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <translation>{mode}، التوزيعة {deal}.</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <translation>المؤشر: {place}.</translation>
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
        <translation>لن تظهر في الأعلى في الدورة التالية أي ورقة سبق أن انكشفت.</translation>
    </message>
    <message>
        <source>Next pass: {cards}.</source>
        <translation>الدورة التالية: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <translation>
            <numerusform>ولا أوراق أخرى لم تنكشف بعد.</numerusform>
            <numerusform>ثم ورقة واحدة لم تنكشف بعد.</numerusform>
            <numerusform>ثم ورقتان لم تنكشفا بعد.</numerusform>
            <numerusform>ثم %Ln أوراق لم تنكشف بعد.</numerusform>
            <numerusform>ثم %Ln ورقة لم تنكشف بعد.</numerusform>
            <numerusform>ثم %Ln ورقة لم تنكشف بعد.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
        <translation>آس سباتي|gen=آس سباتي|gender=m</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <translation>اثنان سباتي|gen=اثنين سباتي|gender=m</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <translation>ثلاثة سباتي|gen=ثلاثة سباتي|gender=f</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <translation>أربعة سباتي|gen=أربعة سباتي|gender=f</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <translation>خمسة سباتي|gen=خمسة سباتي|gender=f</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <translation>ستة سباتي|gen=ستة سباتي|gender=f</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <translation>سبعة سباتي|gen=سبعة سباتي|gender=f</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <translation>ثمانية سباتي|gen=ثمانية سباتي|gender=f</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <translation>تسعة سباتي|gen=تسعة سباتي|gender=f</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <translation>عشرة سباتي|gen=عشرة سباتي|gender=f</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <translation>ولد سباتي|gen=ولد سباتي|gender=m</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <translation>بنت سباتي|gen=بنت سباتي|gender=f</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <translation>ملك سباتي|gen=ملك سباتي|gender=m</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <translation>آس ديناري|gen=آس ديناري|gender=m</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <translation>اثنان ديناري|gen=اثنين ديناري|gender=m</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <translation>ثلاثة ديناري|gen=ثلاثة ديناري|gender=f</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <translation>أربعة ديناري|gen=أربعة ديناري|gender=f</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <translation>خمسة ديناري|gen=خمسة ديناري|gender=f</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <translation>ستة ديناري|gen=ستة ديناري|gender=f</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <translation>سبعة ديناري|gen=سبعة ديناري|gender=f</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <translation>ثمانية ديناري|gen=ثمانية ديناري|gender=f</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <translation>تسعة ديناري|gen=تسعة ديناري|gender=f</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <translation>عشرة ديناري|gen=عشرة ديناري|gender=f</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <translation>ولد ديناري|gen=ولد ديناري|gender=m</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <translation>بنت ديناري|gen=بنت ديناري|gender=f</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <translation>ملك ديناري|gen=ملك ديناري|gender=m</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <translation>آس كبة|gen=آس كبة|gender=m</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <translation>اثنان كبة|gen=اثنين كبة|gender=m</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <translation>ثلاثة كبة|gen=ثلاثة كبة|gender=f</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <translation>أربعة كبة|gen=أربعة كبة|gender=f</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <translation>خمسة كبة|gen=خمسة كبة|gender=f</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <translation>ستة كبة|gen=ستة كبة|gender=f</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <translation>سبعة كبة|gen=سبعة كبة|gender=f</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <translation>ثمانية كبة|gen=ثمانية كبة|gender=f</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <translation>تسعة كبة|gen=تسعة كبة|gender=f</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <translation>عشرة كبة|gen=عشرة كبة|gender=f</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <translation>ولد كبة|gen=ولد كبة|gender=m</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <translation>بنت كبة|gen=بنت كبة|gender=f</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <translation>ملك كبة|gen=ملك كبة|gender=m</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <translation>آس بستوني|gen=آس بستوني|gender=m</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <translation>اثنان بستوني|gen=اثنين بستوني|gender=m</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <translation>ثلاثة بستوني|gen=ثلاثة بستوني|gender=f</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <translation>أربعة بستوني|gen=أربعة بستوني|gender=f</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <translation>خمسة بستوني|gen=خمسة بستوني|gender=f</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <translation>ستة بستوني|gen=ستة بستوني|gender=f</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <translation>سبعة بستوني|gen=سبعة بستوني|gender=f</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <translation>ثمانية بستوني|gen=ثمانية بستوني|gender=f</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <translation>تسعة بستوني|gen=تسعة بستوني|gender=f</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <translation>عشرة بستوني|gen=عشرة بستوني|gender=f</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <translation>ولد بستوني|gen=ولد بستوني|gender=m</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <translation>بنت بستوني|gen=بنت بستوني|gender=f</translation>
    </message>
    <message>
        <source>king of spades</source>
        <translation>ملك بستوني|gen=ملك بستوني|gender=m</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Hint: {step}</source>
        <extracomment>{step} is one or two whole sentences.</extracomment>
        <translation>تلميح: {step}</translation>
    </message>
    <message>
        <source>A useful move: {step}</source>
        <extracomment>{step} is one or two whole sentences.</extracomment>
        <translation>حركة مفيدة: {step}</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>يمكنك متابعة اللعب، أو أخذ توزيعة ثبت أنها قابلة للفوز.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <translation>جارٍ التفكير.</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>جارٍ البحث عن توزيعة بهذا المستوى.</translation>
    </message>
    <message>
        <source>Showing the solution. Any key or click stops it.</source>
        <translation>جارٍ عرض الحل. يوقفه أي مفتاح أو نقرة.</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <translation>توقف العرض. حان دورك.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>لم تبقَ حركة مفيدة.</translation>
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
        <source>With auto-play on, this move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>مع تفعيل اللعب التلقائي، أضاعت هذه الحركة الفوز: {move}</translation>
    </message>
    <message>
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>أضاعت هذه الحركة الفوز: {move}</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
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
        <source>Draw once to reach the {card}.</source>
        <translation>اسحب مرة واحدة للوصول إلى {card:gen}.</translation>
    </message>
    <message>
        <source>Draw twice to reach the {card}.</source>
        <translation>اسحب مرتين للوصول إلى {card:gen}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s) to reach the {card}.</source>
        <translation>
            <numerusform>اسحب %Ln مرة للوصول إلى {card:gen}.</numerusform>
            <numerusform>اسحب مرة واحدة للوصول إلى {card:gen}.</numerusform>
            <numerusform>اسحب مرتين للوصول إلى {card:gen}.</numerusform>
            <numerusform>اسحب %Ln مرات للوصول إلى {card:gen}.</numerusform>
            <numerusform>اسحب %Ln مرة للوصول إلى {card:gen}.</numerusform>
            <numerusform>اسحب %Ln مرة للوصول إلى {card:gen}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That takes a card off the reserve.</source>
        <translation>بذلك ينقص الاحتياطي ورقة.</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <translation>بذلك تتحرر ورقة من الاحتياطي.</translation>
    </message>
    <message>
        <source>That makes a place for the {card} from the reserve.</source>
        <translation>بذلك يتوفر مكان لورقة الاحتياطي، {card}.</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>بذلك يمكن صعود {card:gen}.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>بذلك يفرغ عمود.</translation>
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
        <source>Show the solution?</source>
        <translation>هل تريد عرض الحل؟</translation>
    </message>
    <message>
        <source>A game that the solver finishes counts as a loss.</source>
        <translation>اللعبة التي ينهيها المدرب تُحسب خسارة.</translation>
    </message>
    <message>
        <source>Show me</source>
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
</context>
<context>
    <name>File</name>
    <message>
        <source>The file is over 5 MB, which is too large for a game.</source>
        <translation>حجم الملف يتجاوز خمسة ميغابايت، وهذا أكبر من أن يكون لعبة.</translation>
    </message>
    <message>
        <source>Line {line}: this is not a text file.</source>
        <translation>السطر {line}: هذا ليس ملفًا نصيًا.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” does not begin with a key.</source>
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
        <translation>السطر {line}: ينقص اللعبة ⁦{text}⁩.</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>السطر {line}: تسلسل العمود غير صحيح، فالورقة ⁦{text}⁩ لا توضع على ⁦{other}⁩.</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <translation>السطر {line}: لا يمكن أن يكون العمود {text} فارغًا وفي الاحتياطي أوراق.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>السطر {line}: الحركة «⁦{text}⁩» غير مسموح بها، لأن الرزمة والمهملات فارغتان.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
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
    <name>Game</name>
    <message>
        <source>Redone.</source>
        <translation>تمت الإعادة.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>بدأت اللعبة من جديد.</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <translation>لعبة جديدة، {mode}.</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <translation>ورقة البداية: {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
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
        <translation>ما زالت هناك حركة مفيدة.</translation>
    </message>
    <message>
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>يمكنك التراجع، أو العودة إلى وضع قابل للفوز، أو البدء من جديد، أو بدء لعبة جديدة.</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <translation>أنهى المدرب هذه اللعبة.</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>صعدت كل الأوراق، لكن اللعبة تبقى خسارة في سجلاتك.</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <translation>لقد فزت، مع بعض المساعدة!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>لقد فزت!</translation>
    </message>
    <message>
        <source>The game in progress will be closed. Its first result stands.</source>
        <translation>ستُغلق اللعبة الجارية، وتبقى نتيجتها الأولى كما هي.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), {time}.</source>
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
        <source>, </source>
        <extracomment>What stands between the items of a list, with its space if it has one.</extracomment>
        <translation>، </translation>
    </message>
    <message>
        <source>{number}%</source>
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
        <translation>تقرأ الأسهم سطرًا سطرًا. وينقلك ⁦H⁩ و⁦Shift+H⁩ بين العناوين.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>المحتويات</translation>
    </message>
    <message>
        <source>{action}: {keys}</source>
        <translation>{action}: ⁦{keys}⁩</translation>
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
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, with 13 cards, and four columns.</source>
        <translation>في الصف العلوي الرزمة والمهملات والأساسات الأربعة. وتحتها الاحتياطي، وفيه ثلاث عشرة ورقة، وأربعة أعمدة.</translation>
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
        <translation>على لوحة المفاتيح، يرسل مفتاح كل كومة ورقتها إلى أفضل مكان. ولتختار المكان بنفسك، التقط الكومة ثم اضغط مفتاح عمود. وينتقل من العمود الملتقط ما يناسب ذلك المكان من سلاسله.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick up and put down where it is.</source>
        <translation>يمكنك أيضًا تحريك المؤشر بمفاتيح الأسهم، والتقاط الأوراق ووضعها حيث يقف.</translation>
    </message>
    <message>
        <source>Undo goes back as far as the deal, and restarting can be redone.</source>
        <translation>يمكن التراجع حتى بداية التوزيعة، وبعد «البدء من جديد» يمكنك استرجاع حركاتك بالأمر «إعادة».</translation>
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
        <source>Playing by ear or with switches</source>
        <translation>اللعب بالسمع أو بمفاتيح التبديل</translation>
    </message>
    <message>
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>مع قارئ الشاشة، تسمع بعد كل إجراء رسالة واحدة بكل ما نتج عنه. وفي قائمة «استعلام» مفاتيح تصف الطاولة دون تحريك المؤشر.</translation>
    </message>
    <message>
        <source>Switch play is in the settings. It steps through the legal moves, then undo, then more choices, such as a hint or a new game.</source>
        <translation>تجد «اللعب بمفاتيح التبديل» في الإعدادات. وهو يمر على الحركات المتاحة، ثم التراجع، ثم خيارات أخرى مثل التلميح أو لعبة جديدة.</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>تعمل المفاتيح التي بلا Ctrl حين يكون التركيز على الطاولة. يغادر المفتاح Tab الطاولة بعد الأعمدة، ويعود المفتاح Esc إليها أو يغلق رسالة ظاهرة عليها.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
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
        <translation>نقل المفتاح</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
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
        <translation>اقلب المهملات.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <translation>{card} إلى الأساس.</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <translation>
            <numerusform>{card} على {under:gen} في العمود {number}، لا أوراق.</numerusform>
            <numerusform>{card} على {under:gen} في العمود {number}، ورقة واحدة.</numerusform>
            <numerusform>{card} على {under:gen} في العمود {number}، ورقتان.</numerusform>
            <numerusform>{card} على {under:gen} في العمود {number}، %Ln أوراق.</numerusform>
            <numerusform>{card} على {under:gen} في العمود {number}، %Ln ورقة.</numerusform>
            <numerusform>{card} على {under:gen} في العمود {number}، %Ln ورقة.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} onto {under} in column {number}.</source>
        <translation>{card} على {under:gen} في العمود {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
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
    <message>
        <source>Column {number} takes {card}.</source>
        <translation>العمود {number} يأخذ {card:gen}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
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
        <source>{card} went up from the reserve.</source>
        <translation>{card:m=صعد|f=صعدت} {card} من الاحتياطي.</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card:m=صعد|f=صعدت} {card} من المهملات.</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card:m=صعد|f=صعدت} {card} من العمود {number}.</translation>
    </message>
    <message>
        <source>Undone.</source>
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
    <message>
        <source>The stock is the waste again.</source>
        <translation>عادت أوراق الرزمة إلى المهملات.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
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
        <translation>في يدك {card}.</translation>
    </message>
    <message>
        <source>{card} put back.</source>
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
        <translation>سهل: يكفي اللعب البسيط للفوز</translation>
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
        <source>The settings file was damaged. What could be read is in use, and the file is kept as {file}.</source>
        <translation>كان ملف الإعدادات تالفًا. استُخدم ما أمكنت قراءته، وحُفظ الملف باسم ⁦{file}⁩.</translation>
    </message>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>أعيد ضبط هذه الإعدادات لأن قيمها غير صالحة: ⁦{names}⁩. حُفظ الملف القديم باسم ⁦{file}⁩.</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>ملف الإعدادات من إصدار أحدث من كانفيلد. سيبقى كما هو، فلن تدوم التغييرات بعد خروجك.</translation>
    </message>
    <message>
        <source>The file of games and records was damaged. What could be read was rescued, and the file is kept as {file}.</source>
        <translation>كان ملف الألعاب والسجلات تالفًا. أُنقذ ما أمكنت قراءته، وحُفظ الملف باسم ⁦{file}⁩.</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>ملف الألعاب والسجلات من إصدار أحدث من كانفيلد. سيبقى كما هو، فلن تُحفظ الألعاب التي تلعبها الآن.</translation>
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
        <translation>رسالة النظام: ⁦{reason}⁩.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <translation>
            <numerusform>الرزمة، لا أوراق</numerusform>
            <numerusform>الرزمة، ورقة واحدة</numerusform>
            <numerusform>الرزمة، ورقتان</numerusform>
            <numerusform>الرزمة، %Ln أوراق</numerusform>
            <numerusform>الرزمة، %Ln ورقة</numerusform>
            <numerusform>الرزمة، %Ln ورقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, fits its foundation, %Ln card(s)</source>
        <translation>
            <numerusform>المهملات، {card}، {card:m=يناسب أساسه|f=تناسب أساسها}، لا أوراق</numerusform>
            <numerusform>المهملات، {card}، {card:m=يناسب أساسه|f=تناسب أساسها}، ورقة واحدة</numerusform>
            <numerusform>المهملات، {card}، {card:m=يناسب أساسه|f=تناسب أساسها}، ورقتان</numerusform>
            <numerusform>المهملات، {card}، {card:m=يناسب أساسه|f=تناسب أساسها}، %Ln أوراق</numerusform>
            <numerusform>المهملات، {card}، {card:m=يناسب أساسه|f=تناسب أساسها}، %Ln ورقة</numerusform>
            <numerusform>المهملات، {card}، {card:m=يناسب أساسه|f=تناسب أساسها}، %Ln ورقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>المهملات، {card}، لا أوراق</numerusform>
            <numerusform>المهملات، {card}، ورقة واحدة</numerusform>
            <numerusform>المهملات، {card}، ورقتان</numerusform>
            <numerusform>المهملات، {card}، %Ln أوراق</numerusform>
            <numerusform>المهملات، {card}، %Ln ورقة</numerusform>
            <numerusform>المهملات، {card}، %Ln ورقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserve, {card}, %Ln left</source>
        <translation>
            <numerusform>الاحتياطي، {card}، لم يبقَ شيء</numerusform>
            <numerusform>الاحتياطي، {card}، بقيت ورقة واحدة</numerusform>
            <numerusform>الاحتياطي، {card}، بقيت ورقتان</numerusform>
            <numerusform>الاحتياطي، {card}، بقيت %Ln أوراق</numerusform>
            <numerusform>الاحتياطي، {card}، بقيت %Ln ورقة</numerusform>
            <numerusform>الاحتياطي، {card}، بقيت %Ln ورقة</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>الأساس {number}، {card}، لا أوراق</numerusform>
            <numerusform>الأساس {number}، {card}، ورقة واحدة</numerusform>
            <numerusform>الأساس {number}، {card}، ورقتان</numerusform>
            <numerusform>الأساس {number}، {card}، %Ln أوراق</numerusform>
            <numerusform>الأساس {number}، {card}، %Ln ورقة</numerusform>
            <numerusform>الأساس {number}، {card}، %Ln ورقة</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number}, {card}</source>
        <translation>العمود {number}، {card}</translation>
    </message>
    <message numerus="yes">
        <source>Column {number}, {card}, %Ln card(s), from {first}</source>
        <extracomment>{card} is the column&apos;s top card, and {first} the one that it starts from.</extracomment>
        <translation>
            <numerusform>العمود {number}، {card}، لا أوراق، بدءًا من {first:gen}</numerusform>
            <numerusform>العمود {number}، {card}، ورقة واحدة، بدءًا من {first:gen}</numerusform>
            <numerusform>العمود {number}، {card}، ورقتان، بدءًا من {first:gen}</numerusform>
            <numerusform>العمود {number}، {card}، %Ln أوراق، بدءًا من {first:gen}</numerusform>
            <numerusform>العمود {number}، {card}، %Ln ورقة، بدءًا من {first:gen}</numerusform>
            <numerusform>العمود {number}، {card}، %Ln ورقة، بدءًا من {first:gen}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, under %Ln card(s), column {number}</source>
        <translation>
            <numerusform>{card}، تحت %Ln ورقة، العمود {number}</numerusform>
            <numerusform>{card}، تحت ورقة واحدة، العمود {number}</numerusform>
            <numerusform>{card}، تحت ورقتين، العمود {number}</numerusform>
            <numerusform>{card}، تحت %Ln أوراق، العمود {number}</numerusform>
            <numerusform>{card}، تحت %Ln ورقة، العمود {number}</numerusform>
            <numerusform>{card}، تحت %Ln ورقة، العمود {number}</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, top of column {number}</source>
        <translation>{card}، الورقة العليا في العمود {number}</translation>
    </message>
    <message>
        <source>Column {number}, empty</source>
        <translation>العمود {number}، فارغ</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <translation>الأساس {number}، فارغ، يبدأ برتبة {rank:gen}</translation>
    </message>
    <message>
        <source>Reserve, empty</source>
        <translation>الاحتياطي، فارغ</translation>
    </message>
    <message>
        <source>Waste, empty</source>
        <translation>المهملات، فارغة</translation>
    </message>
    <message>
        <source>Stock, empty, turns the waste over</source>
        <translation>الرزمة، فارغة، السحب يقلب المهملات</translation>
    </message>
    <message>
        <source>Stock, empty</source>
        <translation>الرزمة، فارغة</translation>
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
        <translation>ثلاثة=ثَلَاثَه
أربعة=أَرْبَعَه
خمسة=خَمْسَه
ستة=سِتْتَه
سبعة=سَبْعَه
تسعة=تِسْعَه
عشرة=عَشَرَه
ورقة=وَرَقَه
ورقتان=وَرَقَتَان
ورقتين=وَرَقَتَيْن
أوراق=أَوْرَاق
واحدة=وَاحِدَه
المهملات=المُهْمَلَات</translation>
    </message>
</context>
<context>
    <name>Rank</name>
    <message>
        <source>ace</source>
        <translation>آس|gen=آس|gender=m</translation>
    </message>
    <message>
        <source>2</source>
        <translation>اثنان|gen=اثنين|gender=m</translation>
    </message>
    <message>
        <source>3</source>
        <translation>ثلاثة|gen=ثلاثة|gender=f</translation>
    </message>
    <message>
        <source>4</source>
        <translation>أربعة|gen=أربعة|gender=f</translation>
    </message>
    <message>
        <source>5</source>
        <translation>خمسة|gen=خمسة|gender=f</translation>
    </message>
    <message>
        <source>6</source>
        <translation>ستة|gen=ستة|gender=f</translation>
    </message>
    <message>
        <source>7</source>
        <translation>سبعة|gen=سبعة|gender=f</translation>
    </message>
    <message>
        <source>8</source>
        <translation>ثمانية|gen=ثمانية|gender=f</translation>
    </message>
    <message>
        <source>9</source>
        <translation>تسعة|gen=تسعة|gender=f</translation>
    </message>
    <message>
        <source>10</source>
        <translation>عشرة|gen=عشرة|gender=f</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>ولد|gen=ولد|gender=m</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>بنت|gen=بنت|gender=f</translation>
    </message>
    <message>
        <source>king</source>
        <translation>ملك|gen=ملك|gender=m</translation>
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
        <translation>السجلات</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>النمط</translation>
    </message>
    <message>
        <source>Totals and bests</source>
        <translation>المجاميع والأرقام القياسية</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>البند</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>القيمة</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>الألعاب الأخيرة</translation>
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
        <source>Play this deal again</source>
        <translation>لعب هذه التوزيعة مجددًا</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>تصفير…</translation>
    </message>
    <message>
        <source>A win with help, or of a deal played before, sets no best.</source>
        <translation>الفوز بمساعدة، أو بتوزيعة سبق لعبها، لا يحقق رقمًا قياسيًا.</translation>
    </message>
    <message>
        <source>All records and recent games of {mode} will be erased for good.</source>
        <translation>ستُمحى نهائيًا كل السجلات والألعاب الأخيرة في نمط «{mode}».</translation>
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
        <source>None yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>لا يوجد بعد</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>عدد الألعاب</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>مرات الفوز</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>نسبة الفوز</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>سلسلة الفوز الحالية</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>أطول سلسلة فوز</translation>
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
        <source>Lost</source>
        <translation>خسارة</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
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
        <translation>{card} لا {card:m=يناسب|f=تناسب} العمود {number}: المطلوب {rank} {rank:m=أحمر|f=حمراء}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <translation>{card} لا {card:m=يناسب|f=تناسب} العمود {number}: المطلوب {rank} {rank:m=أسود|f=سوداء}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <translation>لا يمكن صعود {card:gen}: الأساس يحتاج إلى {next:gen}.</translation>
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
        <translation>المظهر</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>النطق والصوت</translation>
    </message>
    <message>
        <source>Controls</source>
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
        <translation>اللعب التلقائي</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>الأوراق التي لا تحتاج إليها ورقة أخرى تصعد إلى الأساسات وحدها.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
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
        <source>Seconds per move of a solution</source>
        <translation>الثواني لكل حركة من الحل</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>السمة</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>أوراق اللعب</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>تقليدية</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>بخط كبير</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>حجم الأوراق، بالمئة</translation>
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
        <source>Follow the language</source>
        <translation>حسب اللغة</translation>
    </message>
    <message>
        <source>Stock on the left</source>
        <translation>الرزمة على اليسار</translation>
    </message>
    <message>
        <source>Mirrored, stock on the right</source>
        <translation>معكوسة، الرزمة على اليمين</translation>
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
        <source>Reduce motion</source>
        <translation>تقليل المؤثرات الحركية</translation>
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
        <source>Way of speaking</source>
        <translation>طريقة النطق</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>تلقائية</translation>
    </message>
    <message>
        <source>Announcements</source>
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
        <source>Volume, percent</source>
        <translation>مستوى الصوت، بالمئة</translation>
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
        <source>Key cool-down, seconds</source>
        <translation>مهلة تكرار المفتاح، بالثواني</translation>
    </message>
    <message>
        <source>The same key again within this time is ignored.</source>
        <translation>يُتجاهل ضغط المفتاح نفسه مرة أخرى خلال هذه المدة.</translation>
    </message>
    <message>
        <source>Switch play</source>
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
        <translation>مفتاح واحد بمؤقت</translation>
    </message>
    <message>
        <source>Seconds per timed step</source>
        <translation>الثواني لكل خطوة بالمؤقت</translation>
    </message>
    <message>
        <source>{next} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <translation>المفتاح ⁦{next}⁩ للانتقال والمفتاح ⁦{choose}⁩ للاختيار. ومع مفتاح واحد، يصلح أي منهما للاختيار.</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>مثال: {message}</translation>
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
        <translation>المسح متوقف مؤقتًا. اضغط مفتاح التبديل للمتابعة.</translation>
    </message>
    <message>
        <source>Undo.</source>
        <translation>تراجع.</translation>
    </message>
    <message>
        <source>Redo.</source>
        <translation>إعادة.</translation>
    </message>
    <message>
        <source>Give a hint.</source>
        <translation>طلب تلميح.</translation>
    </message>
    <message>
        <source>Play the hint.</source>
        <translation>تنفيذ التلميح.</translation>
    </message>
    <message>
        <source>Go back to a winnable position.</source>
        <translation>العودة إلى وضع قابل للفوز.</translation>
    </message>
    <message>
        <source>Restart this deal.</source>
        <translation>بدء هذه التوزيعة من جديد.</translation>
    </message>
    <message>
        <source>Close the message.</source>
        <translation>إغلاق الرسالة.</translation>
    </message>
    <message>
        <source>More choices.</source>
        <translation>خيارات أخرى.</translation>
    </message>
    <message>
        <source>Back to the moves.</source>
        <translation>العودة إلى الحركات.</translation>
    </message>
    <message>
        <source>Keep playing.</source>
        <translation>متابعة اللعب.</translation>
    </message>
    <message>
        <source>Leave this game and deal a new one.</source>
        <translation>ترك هذه اللعبة وتوزيع لعبة جديدة.</translation>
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
        <source>{card}.</source>
        <extracomment>A card just drawn, as a sentence of its own.</extracomment>
        <translation>{card}.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>المهملات: {card}.</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is there for its gender, and need not be used.</extracomment>
        <translation>{card:m=يناسب أساسه|f=تناسب أساسها}.</translation>
    </message>
    <message>
        <source>Under it {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is there for its gender, and need not be used.</extracomment>
        <translation>{card:m=تحته|f=تحتها} {cards}.</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>فارغ</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <translation>الأعمدة: {cards}.</translation>
    </message>
    <message>
        <source>{pile}.</source>
        <extracomment>Makes a sentence of a pile&apos;s name, such as &quot;Column 2, 9 of diamonds&quot;.</extracomment>
        <translation>{pile}.</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <translation>العمود {number}: {cards}.</translation>
    </message>
    <message>
        <source>Foundation {number}: {card}, needs {next}.</source>
        <translation>الأساس {number}: {card}، يحتاج إلى {next:gen}.</translation>
    </message>
    <message>
        <source>Foundation {number}: {card}, complete.</source>
        <translation>الأساس {number}: {card}، مكتمل.</translation>
    </message>
    <message>
        <source>Still to start: {cards}.</source>
        <translation>أوراق البداية المتبقية: {cards}.</translation>
    </message>
    <message>
        <source>Base rank: {rank}.</source>
        <translation>رتبة البداية: {rank}.</translation>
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
        <translation>تعطي السمة ⁦{file}⁩ القيمة ⁦{value}⁩ للحقل ⁦{key}⁩، وهي ليست لونًا مثل ⁦&quot;#1d7049&quot;⁩.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>تعطي السمة ⁦{file}⁩ القيمة ⁦{value}⁩ للحقل ⁦{key}⁩، ونوع هذه القيمة غير صحيح.</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <translation>في السمة ⁦{file}⁩ حقل غير معروف هو ⁦{key}⁩. هل تقصد ⁦{near}⁩؟</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>في السمة ⁦{file}⁩ حقل غير معروف هو ⁦{key}⁩.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>اضغط ⁦{key}⁩ للمساعدة.</translation>
    </message>
    <message>
        <source>Way back</source>
        <translation>آخر وضع قابل للفوز</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>إغلاق</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <translation>أخذ توزيعة قابلة للفوز</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>متابعة اللعب</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <translation>حجم الأوراق {size}.</translation>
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
        <translation>كانفيلد</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>طاولة اللعب</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>شريط الأدوات</translation>
    </message>
    <message>
        <source>{action} ({key})</source>
        <translation>{action} (⁦{key}⁩)</translation>
    </message>
</context>
</TS>
