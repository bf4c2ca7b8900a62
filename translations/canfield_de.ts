<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="de" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Canfield</source>
        <translation>Über Canfield</translation>
    </message>
    <message>
        <source>Canfield solitaire in which every deal can be won.</source>
        <translation>Die Canfield-Patience, bei der sich jede Verteilung gewinnen lässt.</translation>
    </message>
    <message>
        <source>It uses no network: your games and records stay on this computer.</source>
        <translation>Das Programm nutzt kein Netzwerk: Ihre Spiele und Ihre Statistik bleiben auf diesem Computer.</translation>
    </message>
    <message>
        <source>The translations are model-made and not yet reviewed by native speakers.</source>
        <translation>Die Übersetzungen stammen von einem Sprachmodell und wurden noch nicht von Muttersprachlern geprüft.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, under the GNU LGPL version 3.</source>
        <translation>Erstellt mit Qt {version} und PySide6, unter der GNU LGPL Version 3.</translation>
    </message>
    <message>
        <source>Canfield {version}</source>
        <translation>Canfield {version}</translation>
    </message>
</context>
<context>
    <name>Action</name>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Neues Spiel…</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Von vorn</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Spieldatei öffnen…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>Als Spieldatei speichern…</translation>
    </message>
    <message>
        <source>Records…</source>
        <translation>Statistik…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Einstellungen…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Beenden</translation>
    </message>
    <message>
        <source>Play a card</source>
        <translation>Karte spielen</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <translation>Spalte {number} spielen</translation>
    </message>
    <message>
        <source>Play the reserve card</source>
        <translation>Reservekarte spielen</translation>
    </message>
    <message>
        <source>Play the waste card</source>
        <translation>Ablagekarte spielen</translation>
    </message>
    <message>
        <source>Pick up</source>
        <translation>Aufnehmen</translation>
    </message>
    <message>
        <source>Pick up column {number}</source>
        <translation>Spalte {number} aufnehmen</translation>
    </message>
    <message>
        <source>Pick up the reserve card</source>
        <translation>Reservekarte aufnehmen</translation>
    </message>
    <message>
        <source>Pick up the waste card</source>
        <translation>Ablagekarte aufnehmen</translation>
    </message>
    <message>
        <source>Put the held cards back</source>
        <translation>Aufgenommene Karten zurücklegen</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Cursor</translation>
    </message>
    <message>
        <source>One pile to the left</source>
        <translation>Einen Stapel nach links</translation>
    </message>
    <message>
        <source>One pile to the right</source>
        <translation>Einen Stapel nach rechts</translation>
    </message>
    <message>
        <source>Up the column, or hold more cards</source>
        <translation>Spalte aufwärts oder mehr Karten halten</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>Spalte abwärts oder weniger Karten halten</translation>
    </message>
    <message>
        <source>Next group of piles</source>
        <translation>Nächste Stapelgruppe</translation>
    </message>
    <message>
        <source>Previous group of piles</source>
        <translation>Vorherige Stapelgruppe</translation>
    </message>
    <message>
        <source>Pick up or put down at the cursor</source>
        <translation>Am Cursor aufnehmen oder hinlegen</translation>
    </message>
    <message>
        <source>Switch play</source>
        <translation>Schaltersteuerung</translation>
    </message>
    <message>
        <source>Switch: next choice</source>
        <translation>Schalter: nächste Option</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>Schalter: auswählen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Rückgängig</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Wiederholen</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Vom Talon ziehen</translation>
    </message>
    <message>
        <source>Legal moves…</source>
        <translation>Mögliche Züge…</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trainer</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Tipp</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <translation>Tipp ausführen</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>Kann ich noch gewinnen?</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>Zurück zu einer gewinnbaren Stellung</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>Lösung zeigen</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Fragen</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <translation>Alle spielbaren Karten</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>Cursor, Verteilung, Züge und Zeit</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Alle Spalten</translation>
    </message>
    <message>
        <source>Column {number}, card by card</source>
        <translation>Spalte {number}, Karte für Karte</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Zielstapel</translation>
    </message>
    <message>
        <source>Base rank</source>
        <translation>Startwert</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>Talon und Ablage</translation>
    </message>
    <message>
        <source>Seen cards on the next pass</source>
        <translation>Bekannte Karten im nächsten Durchgang</translation>
    </message>
    <message>
        <source>Last message again</source>
        <translation>Letzte Meldung noch einmal</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>Meldungsverlauf…</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Ansicht</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>Größere Karten</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>Kleinere Karten</translation>
    </message>
    <message>
        <source>Fit the cards to the window</source>
        <translation>Karten ans Fenster anpassen</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Vollbild</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hilfe</translation>
    </message>
    <message>
        <source>How to play…</source>
        <translation>Spielanleitung…</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <translation>Tasten ändern…</translation>
    </message>
    <message>
        <source>About Canfield…</source>
        <translation>Über Canfield…</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>{mode}, from a position.</source>
        <translation>{mode}, aus einer Stellung begonnen.</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <translation>{mode}, Verteilung {deal}.</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <translation>Cursor: {place}.</translation>
    </message>
    <message numerus="yes">
        <source>The waste has %Ln card(s).</source>
        <translation>
            <numerusform>Die Ablage hat eine Karte.</numerusform>
            <numerusform>Die Ablage hat %Ln Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card that you have seen comes to the top on the next pass.</source>
        <translation>Im nächsten Durchgang kommt keine bekannte Karte nach oben.</translation>
    </message>
    <message>
        <source>Next pass: {cards}.</source>
        <translation>Nächster Durchgang: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <translation>
            <numerusform>Dann eine noch unbekannte Karte.</numerusform>
            <numerusform>Dann %Ln noch unbekannte Karten.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
        <translation>Kreuz-Ass|nom=das Kreuz-Ass|acc=das Kreuz-Ass|dat=dem Kreuz-Ass|gender=n</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <translation>Kreuz-Zwei|nom=die Kreuz-Zwei|acc=die Kreuz-Zwei|dat=der Kreuz-Zwei|gender=f</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <translation>Kreuz-Drei|nom=die Kreuz-Drei|acc=die Kreuz-Drei|dat=der Kreuz-Drei|gender=f</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <translation>Kreuz-Vier|nom=die Kreuz-Vier|acc=die Kreuz-Vier|dat=der Kreuz-Vier|gender=f</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <translation>Kreuz-Fünf|nom=die Kreuz-Fünf|acc=die Kreuz-Fünf|dat=der Kreuz-Fünf|gender=f</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <translation>Kreuz-Sechs|nom=die Kreuz-Sechs|acc=die Kreuz-Sechs|dat=der Kreuz-Sechs|gender=f</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <translation>Kreuz-Sieben|nom=die Kreuz-Sieben|acc=die Kreuz-Sieben|dat=der Kreuz-Sieben|gender=f</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <translation>Kreuz-Acht|nom=die Kreuz-Acht|acc=die Kreuz-Acht|dat=der Kreuz-Acht|gender=f</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <translation>Kreuz-Neun|nom=die Kreuz-Neun|acc=die Kreuz-Neun|dat=der Kreuz-Neun|gender=f</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <translation>Kreuz-Zehn|nom=die Kreuz-Zehn|acc=die Kreuz-Zehn|dat=der Kreuz-Zehn|gender=f</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <translation>Kreuz-Bube|nom=der Kreuz-Bube|acc=den Kreuz-Buben|dat=dem Kreuz-Buben|gender=m</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <translation>Kreuz-Dame|nom=die Kreuz-Dame|acc=die Kreuz-Dame|dat=der Kreuz-Dame|gender=f</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <translation>Kreuz-König|nom=der Kreuz-König|acc=den Kreuz-König|dat=dem Kreuz-König|gender=m</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <translation>Karo-Ass|nom=das Karo-Ass|acc=das Karo-Ass|dat=dem Karo-Ass|gender=n</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <translation>Karo-Zwei|nom=die Karo-Zwei|acc=die Karo-Zwei|dat=der Karo-Zwei|gender=f</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <translation>Karo-Drei|nom=die Karo-Drei|acc=die Karo-Drei|dat=der Karo-Drei|gender=f</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <translation>Karo-Vier|nom=die Karo-Vier|acc=die Karo-Vier|dat=der Karo-Vier|gender=f</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <translation>Karo-Fünf|nom=die Karo-Fünf|acc=die Karo-Fünf|dat=der Karo-Fünf|gender=f</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <translation>Karo-Sechs|nom=die Karo-Sechs|acc=die Karo-Sechs|dat=der Karo-Sechs|gender=f</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <translation>Karo-Sieben|nom=die Karo-Sieben|acc=die Karo-Sieben|dat=der Karo-Sieben|gender=f</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <translation>Karo-Acht|nom=die Karo-Acht|acc=die Karo-Acht|dat=der Karo-Acht|gender=f</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <translation>Karo-Neun|nom=die Karo-Neun|acc=die Karo-Neun|dat=der Karo-Neun|gender=f</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <translation>Karo-Zehn|nom=die Karo-Zehn|acc=die Karo-Zehn|dat=der Karo-Zehn|gender=f</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <translation>Karo-Bube|nom=der Karo-Bube|acc=den Karo-Buben|dat=dem Karo-Buben|gender=m</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <translation>Karo-Dame|nom=die Karo-Dame|acc=die Karo-Dame|dat=der Karo-Dame|gender=f</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <translation>Karo-König|nom=der Karo-König|acc=den Karo-König|dat=dem Karo-König|gender=m</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <translation>Herz-Ass|nom=das Herz-Ass|acc=das Herz-Ass|dat=dem Herz-Ass|gender=n</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <translation>Herz-Zwei|nom=die Herz-Zwei|acc=die Herz-Zwei|dat=der Herz-Zwei|gender=f</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <translation>Herz-Drei|nom=die Herz-Drei|acc=die Herz-Drei|dat=der Herz-Drei|gender=f</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <translation>Herz-Vier|nom=die Herz-Vier|acc=die Herz-Vier|dat=der Herz-Vier|gender=f</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <translation>Herz-Fünf|nom=die Herz-Fünf|acc=die Herz-Fünf|dat=der Herz-Fünf|gender=f</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <translation>Herz-Sechs|nom=die Herz-Sechs|acc=die Herz-Sechs|dat=der Herz-Sechs|gender=f</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <translation>Herz-Sieben|nom=die Herz-Sieben|acc=die Herz-Sieben|dat=der Herz-Sieben|gender=f</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <translation>Herz-Acht|nom=die Herz-Acht|acc=die Herz-Acht|dat=der Herz-Acht|gender=f</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <translation>Herz-Neun|nom=die Herz-Neun|acc=die Herz-Neun|dat=der Herz-Neun|gender=f</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <translation>Herz-Zehn|nom=die Herz-Zehn|acc=die Herz-Zehn|dat=der Herz-Zehn|gender=f</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <translation>Herz-Bube|nom=der Herz-Bube|acc=den Herz-Buben|dat=dem Herz-Buben|gender=m</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <translation>Herz-Dame|nom=die Herz-Dame|acc=die Herz-Dame|dat=der Herz-Dame|gender=f</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <translation>Herz-König|nom=der Herz-König|acc=den Herz-König|dat=dem Herz-König|gender=m</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <translation>Pik-Ass|nom=das Pik-Ass|acc=das Pik-Ass|dat=dem Pik-Ass|gender=n</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <translation>Pik-Zwei|nom=die Pik-Zwei|acc=die Pik-Zwei|dat=der Pik-Zwei|gender=f</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <translation>Pik-Drei|nom=die Pik-Drei|acc=die Pik-Drei|dat=der Pik-Drei|gender=f</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <translation>Pik-Vier|nom=die Pik-Vier|acc=die Pik-Vier|dat=der Pik-Vier|gender=f</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <translation>Pik-Fünf|nom=die Pik-Fünf|acc=die Pik-Fünf|dat=der Pik-Fünf|gender=f</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <translation>Pik-Sechs|nom=die Pik-Sechs|acc=die Pik-Sechs|dat=der Pik-Sechs|gender=f</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <translation>Pik-Sieben|nom=die Pik-Sieben|acc=die Pik-Sieben|dat=der Pik-Sieben|gender=f</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <translation>Pik-Acht|nom=die Pik-Acht|acc=die Pik-Acht|dat=der Pik-Acht|gender=f</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <translation>Pik-Neun|nom=die Pik-Neun|acc=die Pik-Neun|dat=der Pik-Neun|gender=f</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <translation>Pik-Zehn|nom=die Pik-Zehn|acc=die Pik-Zehn|dat=der Pik-Zehn|gender=f</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <translation>Pik-Bube|nom=der Pik-Bube|acc=den Pik-Buben|dat=dem Pik-Buben|gender=m</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <translation>Pik-Dame|nom=die Pik-Dame|acc=die Pik-Dame|dat=der Pik-Dame|gender=f</translation>
    </message>
    <message>
        <source>king of spades</source>
        <translation>Pik-König|nom=der Pik-König|acc=den Pik-König|dat=dem Pik-König|gender=m</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Hint: {step}</source>
        <extracomment>{step} is one or two whole sentences.</extracomment>
        <translation>Tipp: {step}</translation>
    </message>
    <message>
        <source>A useful move: {step}</source>
        <extracomment>{step} is one or two whole sentences.</extracomment>
        <translation>Ein sinnvoller Zug: {step}</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>Sie können weiterspielen oder eine nachweislich gewinnbare Verteilung nehmen.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <translation>Ich überlege.</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>Eine Verteilung dieser Stufe wird gesucht.</translation>
    </message>
    <message>
        <source>Showing the solution. Any key or click stops it.</source>
        <translation>Die Lösung wird gezeigt. Eine Taste oder ein Klick hält sie an.</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <translation>Angehalten. Sie sind am Zug.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>Es gibt keinen sinnvollen Zug mehr.</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <translation>Ja, dieses Spiel ist noch zu gewinnen.</translation>
    </message>
    <message>
        <source>It is not known whether this game can be won.</source>
        <translation>Ob dieses Spiel zu gewinnen ist, ist nicht bekannt.</translation>
    </message>
    <message>
        <source>With auto-play on, no win is left from here.</source>
        <translation>Mit Zugautomatik ist von hier aus kein Sieg mehr möglich.</translation>
    </message>
    <message>
        <source>No win is left from here.</source>
        <translation>Von hier aus ist kein Sieg mehr möglich.</translation>
    </message>
    <message>
        <source>With auto-play on, that move lost the game. You can undo it.</source>
        <translation>Mit Zugautomatik ist das Spiel nach diesem Zug verloren. Sie können ihn rückgängig machen.</translation>
    </message>
    <message>
        <source>That move lost the game. You can undo it.</source>
        <translation>Nach diesem Zug ist das Spiel verloren. Sie können ihn rückgängig machen.</translation>
    </message>
    <message>
        <source>The position in this file is not proven winnable.</source>
        <translation>Es ist nicht erwiesen, dass die Stellung in dieser Datei zu gewinnen ist.</translation>
    </message>
    <message>
        <source>This deal is not proven winnable.</source>
        <translation>Es ist nicht erwiesen, dass diese Verteilung zu gewinnen ist.</translation>
    </message>
    <message>
        <source>With auto-play on, the position in this file cannot be won.</source>
        <translation>Mit Zugautomatik ist die Stellung in dieser Datei nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>The position in this file cannot be won.</source>
        <translation>Die Stellung in dieser Datei ist nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>With auto-play on, this deal cannot be won.</source>
        <translation>Mit Zugautomatik ist diese Verteilung nicht zu gewinnen.</translation>
    </message>
    <message>
        <source>This deal cannot be won.</source>
        <translation>Diese Verteilung ist nicht zu gewinnen.</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to the last position proven winnable.</source>
        <translation>
            <numerusform>Einen Zug zurück, zur letzten nachweislich gewinnbaren Stellung.</numerusform>
            <numerusform>%Ln Züge zurück, zur letzten nachweislich gewinnbaren Stellung.</numerusform>
        </translation>
    </message>
    <message>
        <source>No win is known after this move: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Nach diesem Zug ist kein Weg zum Sieg bekannt: {move}</translation>
    </message>
    <message>
        <source>With auto-play on, this move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Mit Zugautomatik hat dieser Zug den Sieg gekostet: {move}</translation>
    </message>
    <message>
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Dieser Zug hat den Sieg gekostet: {move}</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <translation>
            <numerusform>Einmal ziehen.</numerusform>
            <numerusform>%Ln-mal ziehen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw once to reach the {card}.</source>
        <translation>Einmal ziehen, dann kommt {card:nom}.</translation>
    </message>
    <message>
        <source>Draw twice to reach the {card}.</source>
        <translation>Zweimal ziehen, dann kommt {card:nom}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s) to reach the {card}.</source>
        <translation>
            <numerusform>Einmal ziehen, dann kommt {card:nom}.</numerusform>
            <numerusform>%Ln-mal ziehen, dann kommt {card:nom}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That takes a card off the reserve.</source>
        <translation>So wird die Reserve um eine Karte kleiner.</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <translation>So wird eine Reservekarte frei.</translation>
    </message>
    <message>
        <source>That makes a place for the {card} from the reserve.</source>
        <translation>Das schafft Platz für {card:acc} aus der Reserve.</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>So kann {card:nom} auf den Zielstapel.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>So wird eine Spalte leer.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Legal moves</source>
        <translation>Mögliche Züge</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>Ein Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>Zug ausführen</translation>
    </message>
    <message>
        <source>Message log</source>
        <translation>Meldungsverlauf</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translation>Meldungen, die neueste zuerst</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>Lösung zeigen?</translation>
    </message>
    <message>
        <source>A game that the solver finishes counts as a loss.</source>
        <translation>Ein Spiel, das der Computer zu Ende spielt, zählt als verloren.</translation>
    </message>
    <message>
        <source>Show me</source>
        <translation>Zeigen</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Spieldatei öffnen</translation>
    </message>
    <message>
        <source>Save as a game file</source>
        <translation>Als Spieldatei speichern</translation>
    </message>
    <message>
        <source>Game files (*.txt)</source>
        <translation>Spieldateien (*.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Alle Dateien (*)</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Dieses Spiel verlassen?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Spiel verlassen</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file is over 5 MB, which is too large for a game.</source>
        <translation>Die Datei ist größer als 5 MB und damit zu groß für ein Spiel.</translation>
    </message>
    <message>
        <source>Line {line}: this is not a text file.</source>
        <translation>Zeile {line}: Dies ist keine Textdatei.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” does not begin with a key.</source>
        <translation>Zeile {line}: „{text}“ beginnt nicht mit einem Schlüsselwort.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is an unknown key.</source>
        <translation>Zeile {line}: „{text}“ ist ein unbekanntes Schlüsselwort.</translation>
    </message>
    <message>
        <source>Line {line}: the key “{text}” is there twice.</source>
        <translation>Zeile {line}: Das Schlüsselwort „{text}“ kommt zweimal vor.</translation>
    </message>
    <message>
        <source>Line {line}: the game has no “{text}:” line.</source>
        <translation>Zeile {line}: Dem Spiel fehlt die Zeile „{text}:“.</translation>
    </message>
    <message>
        <source>Line {line}: the game has neither a deal number nor a position.</source>
        <translation>Zeile {line}: Das Spiel hat weder eine Verteilungsnummer noch eine Stellung.</translation>
    </message>
    <message>
        <source>Line {line}: a game starts from a deal number or from a position, not both.</source>
        <translation>Zeile {line}: Ein Spiel beginnt mit einer Verteilungsnummer oder mit einer Stellung, nicht mit beidem.</translation>
    </message>
    <message>
        <source>Line {line}: the draw must be 1 or 3, not “{text}”.</source>
        <translation>Zeile {line}: Bei „Draw“ muss 1 oder 3 stehen, nicht „{text}“.</translation>
    </message>
    <message>
        <source>Line {line}: a deal is a number from 1 to 999999999, not “{text}”.</source>
        <translation>Zeile {line}: Eine Verteilungsnummer ist eine Zahl von 1 bis 999999999, nicht „{text}“.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a rank.</source>
        <translation>Zeile {line}: „{text}“ ist kein Kartenwert.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a card.</source>
        <translation>Zeile {line}: „{text}“ ist keine Karte.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a move.</source>
        <translation>Zeile {line}: „{text}“ ist kein Zug.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is a second top card for the same foundation.</source>
        <translation>Zeile {line}: {text} ist eine zweite oberste Karte für denselben Zielstapel.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is in the game twice.</source>
        <translation>Zeile {line}: {text} kommt im Spiel zweimal vor.</translation>
    </message>
    <message>
        <source>Line {line}: the game is missing {text}.</source>
        <translation>Zeile {line}: Im Spiel fehlt Folgendes: {text}.</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>Zeile {line}: Die Reihenfolge der Spalte stimmt nicht, denn {text} passt nicht auf {other}.</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <translation>Zeile {line}: Spalte {text} kann nicht leer sein, solange die Reserve Karten hat.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>Zeile {line}: „{text}“ ist nicht erlaubt, denn Talon und Ablage sind leer.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
        <translation>Zeile {line}: {text} ist nicht erlaubt, denn diese Karte liegt nicht oben auf ihrem Stapel.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as no card comes back from a foundation.</source>
        <translation>Zeile {line}: {text} ist nicht erlaubt, denn von einem Zielstapel kommt keine Karte zurück.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not the next for its foundation.</source>
        <translation>Zeile {line}: {text} ist nicht erlaubt, denn diese Karte ist nicht die nächste für ihren Zielstapel.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in alternating colours.</source>
        <translation>Zeile {line}: {text} ist nicht erlaubt, denn Spalten werden absteigend und abwechselnd rot und schwarz gelegt.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is already in that column.</source>
        <translation>Zeile {line}: {text} ist nicht erlaubt, denn diese Karte liegt schon in dieser Spalte.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Redone.</source>
        <translation>Wiederholt.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>Von vorn begonnen.</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <translation>Neues Spiel, {mode}.</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <translation>Startkarte: {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>Spiel geöffnet, {mode}, ein Zug.</numerusform>
            <numerusform>Spiel geöffnet, {mode}, %Ln Züge.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game resumed, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>Spiel fortgesetzt, {mode}, ein Zug.</numerusform>
            <numerusform>Spiel fortgesetzt, {mode}, %Ln Züge.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is still a useful move.</source>
        <translation>Es gibt noch einen sinnvollen Zug.</translation>
    </message>
    <message>
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>Sie können Züge rückgängig machen, zu einer gewinnbaren Stellung zurückgehen, von vorn beginnen oder ein neues Spiel starten.</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <translation>Der Computer hat dieses Spiel zu Ende gespielt.</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>Alle Karten sind abgelegt, doch in der Statistik bleibt das Spiel verloren.</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <translation>Gewonnen, mit Hilfe!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Gewonnen!</translation>
    </message>
    <message>
        <source>The game in progress will be closed. Its first result stands.</source>
        <translation>Das laufende Spiel wird geschlossen. Sein erstes Ergebnis bleibt bestehen.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), {time}.</source>
        <translation>
            <numerusform>Ein Zug, {time}.</numerusform>
            <numerusform>%Ln Züge, {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Wenn Sie das laufende Spiel verlassen, zählt es als verloren.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>Das laufende Spiel wird geschlossen. Es zählt nicht für die Statistik.</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>, </source>
        <extracomment>What stands between the items of a list, with its space if it has one.</extracomment>
        <translation>, </translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation>
            <numerusform>eine Stunde</numerusform>
            <numerusform>%Ln Stunden</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>eine Minute</numerusform>
            <numerusform>%Ln Minuten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>eine Sekunde</numerusform>
            <numerusform>%Ln Sekunden</numerusform>
        </translation>
    </message>
    <message>
        <source>{larger} {smaller}</source>
        <extracomment>Two units of a duration, such as &quot;6 minutes 10 seconds&quot;.</extracomment>
        <translation>{larger} und {smaller}</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to play</source>
        <translation>Spielanleitung</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Hilfetext</translation>
    </message>
    <message>
        <source>Arrows read by line. H and Shift+H move by heading.</source>
        <translation>Die Pfeiltasten lesen zeilenweise. H und Umschalt+H springen von Überschrift zu Überschrift.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Inhalt</translation>
    </message>
    <message>
        <source>{action}: {keys}</source>
        <translation>{action}: {keys}</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>Tasten: {menu}</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Das Spiel</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that New game gives you is proven winnable.</source>
        <translation>Bringen Sie alle 52 Karten auf die vier Zielstapel. Jede Verteilung, die Sie mit „Neues Spiel“ erhalten, ist nachweislich gewinnbar.</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, with 13 cards, and four columns.</source>
        <translation>In der oberen Reihe liegen der Talon, die Ablage und die vier Zielstapel. Darunter liegen die Reserve mit 13 Karten und vier Spalten.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in suit, with the ace following the king. No card comes back.</source>
        <translation>Die erste Karte, die beim Geben auf einen Zielstapel kommt, bestimmt den Startwert. Jeder Zielstapel beginnt mit diesem Wert und wird in einer Farbe, etwa Herz, aufsteigend gelegt; auf den König folgt das Ass. Keine Karte kommt von dort zurück.</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>Spalten werden absteigend und abwechselnd rot und schwarz gelegt; ein König passt auf ein Ass. Sie können jede Karte einer Spalte zusammen mit allen Karten verschieben, die auf ihr liegen.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, any playable card or run can go there.</source>
        <translation>Wird eine Spalte leer, erhält sie sofort die oberste Karte der Reserve. Ist die Reserve aufgebraucht, darf jede spielbare Karte oder Folge dorthin.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>Die oberste Karte der Reserve und die oberste Karte der Ablage dürfen auf einen Zielstapel oder eine Spalte.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>Vom Talon kommen im Modus „Drei ziehen“ je drei Karten auf die Ablage, im Modus „Eine ziehen“ je eine. Ist er leer, wird beim Ziehen die Ablage umgedreht, sooft Sie wollen.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>Züge machen</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its best spot: its foundation, else a column that it builds on, else an empty column. Click the stock to draw.</source>
        <translation>Verschieben Sie eine Karte mit der Maus, oder klicken Sie erst auf die Karte und dann auf ihren neuen Platz. Ein Doppelklick legt sie auf den besten Platz: auf ihren Zielstapel, sonst auf eine passende Spalte, sonst auf eine leere Spalte. Klicken Sie zum Ziehen auf den Talon.</translation>
    </message>
    <message>
        <source>On the keyboard, a pile&apos;s key plays its card to the best spot. To choose the place yourself, pick the pile up and then press a column&apos;s key. The column gives whichever of its runs fits there.</source>
        <translation>Auf der Tastatur spielt die Taste eines Stapels dessen Karte auf den besten Platz. Um den Platz selbst zu wählen, nehmen Sie den Stapel auf und drücken dann die Taste einer Spalte. Eine aufgenommene Spalte gibt die Folge ab, die dort passt.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick up and put down where it is.</source>
        <translation>Sie können auch den Cursor mit den Pfeiltasten bewegen und Karten dort aufnehmen und hinlegen, wo er steht.</translation>
    </message>
    <message>
        <source>Undo goes back as far as the deal, and restarting can be redone.</source>
        <translation>„Rückgängig“ reicht bis zum Spielbeginn zurück. Auch nach „Von vorn“ können Sie Ihre Züge mit „Wiederholen“ zurückholen.</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>Was das Spiel von selbst tut</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when both cards of the other colour one rank lower are already up. Cards of the base rank go straight up.</source>
        <translation>Die Zugautomatik legt eine Karte auf den Zielstapel, wenn keine andere sie mehr brauchen kann: wenn beide um einen Wert niedrigeren Karten der Gegenfarbe schon auf den Zielstapeln liegen. Karten mit dem Startwert kommen sofort dorthin.</translation>
    </message>
    <message>
        <source>In Draw 3, auto-play leaves the waste alone, because taking a card from it changes which cards come up on later passes. A waste card that fits gets a small mark, and the choice is yours.</source>
        <translation>Im Modus „Drei ziehen“ lässt die Zugautomatik die Ablage in Ruhe, denn jede dort entnommene Karte ändert, welche Karten in späteren Durchgängen nach oben kommen. Eine passende Ablagekarte erhält eine kleine Markierung, und Sie entscheiden selbst.</translation>
    </message>
    <message>
        <source>Auto-finish plays the game out when the reserve has no face-down card and sending cards up is all that is left to do.</source>
        <translation>Die Schlussautomatik spielt das Spiel zu Ende, wenn die Reserve keine verdeckte Karte mehr hat und nur noch Karten auf die Zielstapel zu legen sind.</translation>
    </message>
    <message>
        <source>You are told when no useful move is left. Auto-play and auto-finish can be switched off in the settings.</source>
        <translation>Wenn es keinen sinnvollen Zug mehr gibt, erhalten Sie eine Meldung. Zugautomatik und Schlussautomatik lassen sich in den Einstellungen ausschalten.</translation>
    </message>
    <message>
        <source>Tips for winning</source>
        <translation>So gewinnen Sie öfter</translation>
    </message>
    <message>
        <source>Empty the reserve first. When its card and the waste&apos;s card fit the same place, play the reserve&apos;s.</source>
        <translation>Leeren Sie zuerst die Reserve. Passen die Reservekarte und die Ablagekarte auf denselben Platz, spielen Sie die Reservekarte.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees a reserve card.</source>
        <translation>Wenn Sie eine ganze Spalte auf eine andere legen, wird eine Reservekarte frei.</translation>
    </message>
    <message>
        <source>Keep a card down while it can hold a reserve card, even if it fits its foundation.</source>
        <translation>Lassen Sie eine Karte in der Spalte, solange sie eine Reservekarte aufnehmen kann, auch wenn sie auf ihren Zielstapel passt.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>Verbauen Sie keine Karte mit dem Startwert: Ohne sie kann der Zielstapel ihrer Farbe nicht beginnen.</translation>
    </message>
    <message>
        <source>In Draw 3, count the waste. Each card that you take shifts the packets after it on the next pass, and brings other cards to the top.</source>
        <translation>Zählen Sie im Modus „Drei ziehen“ die Ablage mit. Jede Karte, die Sie nehmen, verschiebt im nächsten Durchgang die folgenden Päckchen und bringt andere Karten nach oben.</translation>
    </message>
    <message>
        <source>Undo, and try the same moves in another order.</source>
        <translation>Machen Sie Züge rückgängig, und versuchen Sie sie in anderer Reihenfolge.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Der Trainer</translation>
    </message>
    <message>
        <source>A hint is the next step of a real winning line, and following the hints always wins. If no win is left or known, the hint says so.</source>
        <translation>Ein Tipp ist der nächste Schritt auf einem echten Weg zum Sieg; wer den Tipps folgt, gewinnt immer. Ist kein Sieg mehr möglich oder bekannt, sagt der Tipp das.</translation>
    </message>
    <message>
        <source>You can ask whether the game can still be won, and go back to the last position that could. A win after any of this help is marked as helped, and sets no best.</source>
        <translation>Sie können fragen, ob das Spiel noch zu gewinnen ist, und zur letzten gewinnbaren Stellung zurückgehen. Ein Sieg nach einer dieser Hilfen gilt als „Mit Hilfe gewonnen“ und ergibt keinen Bestwert.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. A game that it finishes counts as a loss.</source>
        <translation>Der Trainer kann Ihnen auch die ganze Lösung zeigen. Ein Spiel, das er zu Ende spielt, zählt als verloren.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>A game counts from your first move. Leaving it for another is a loss. Restarting goes on with the same game and its clock.</source>
        <translation>Ein Spiel zählt ab Ihrem ersten Zug. Wenn Sie es für ein anderes verlassen, gilt es als verloren. Mit „Von vorn“ laufen dasselbe Spiel und seine Uhr weiter.</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Jeder Zug wird gespeichert, Sie können also jederzeit aufhören und später weiterspielen. Aus einer Datei geöffnete Spiele zählen nicht.</translation>
    </message>
    <message>
        <source>Playing by ear or with switches</source>
        <translation>Nach Gehör oder mit Schaltern spielen</translation>
    </message>
    <message>
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>Mit einem Screenreader folgt auf jede Aktion eine Meldung mit allem, was sie bewirkt hat. Im Menü „Fragen“ stehen Tasten, die den Tisch beschreiben, ohne den Cursor zu bewegen.</translation>
    </message>
    <message>
        <source>Switch play is in the settings. It steps through the legal moves, then undo, then more choices, such as a hint or a new game.</source>
        <translation>Die Schaltersteuerung finden Sie in den Einstellungen. Sie bietet nacheinander die möglichen Züge an, dann „Rückgängig“, dann weitere Optionen wie einen Tipp oder ein neues Spiel.</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Tasten ohne Strg wirken, solange der Tisch den Fokus hat. Tab verlässt den Tisch nach den Spalten; Esc kehrt zu ihm zurück oder schließt dort eine Meldung.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
        <translation>Tasten</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>Aktionen und ihre Tasten</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Aktion</translation>
    </message>
    <message>
        <source>Choose an action, then change its key.</source>
        <translation>Wählen Sie eine Aktion, und ändern Sie dann ihre Taste.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Ändern…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Hinzufügen…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Entfernen</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>Alle zurücksetzen…</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Keine Taste</translation>
    </message>
    <message>
        <source>Keys with Alt are kept for the menus.</source>
        <translation>Tasten mit Alt sind den Menüs vorbehalten.</translation>
    </message>
    <message>
        <source>{key} is the key for “{other}”. Use it for “{action}” instead?</source>
        <translation>{key} ist die Taste für „{other}“. Stattdessen für „{action}“ verwenden?</translation>
    </message>
    <message>
        <source>That key is taken</source>
        <translation>Diese Taste ist belegt</translation>
    </message>
    <message>
        <source>Move the key</source>
        <translation>Taste neu belegen</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <translation>„{action}“ liegt jetzt auf {keys}.</translation>
    </message>
    <message>
        <source>“{action}” now has no key. It is still in the menu.</source>
        <translation>„{action}“ hat jetzt keine Taste. Die Aktion steht weiterhin im Menü.</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>Alle Tasten zurücksetzen?</translation>
    </message>
    <message>
        <source>Every action gets its original keys back.</source>
        <translation>Jede Aktion erhält ihre ursprünglichen Tasten zurück.</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>Tasten zurücksetzen</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <translation>Alle Tasten sind zurückgesetzt.</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Neue Taste</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Escape to cancel.</source>
        <translation>Drücken Sie die neue Taste für „{action}“ oder Esc zum Abbrechen.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word &quot;English&quot;: the name of your own language, in that language.</extracomment>
        <translation>Deutsch</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time, or one.</extracomment>
        <translation>Drei ziehen</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>Eine ziehen</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw.</source>
        <extracomment>A move in a list of moves: to turn cards from the stock.</extracomment>
        <translation>Ziehen.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <translation>Ablage umdrehen.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <translation>{card} auf den Zielstapel.</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <translation>
            <numerusform>{card} auf {under:acc} in Spalte {number}, eine Karte.</numerusform>
            <numerusform>{card} auf {under:acc} in Spalte {number}, %Ln Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} onto {under} in column {number}.</source>
        <translation>{card} auf {under:acc} in Spalte {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
        <translation>
            <numerusform>{card} auf Spalte {number}, eine Karte.</numerusform>
            <numerusform>{card} auf Spalte {number}, %Ln Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translation>{card} auf Spalte {number}.</translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <translation>
            <numerusform>Die letzte Karte geht auf den Zielstapel.</numerusform>
            <numerusform>Die restlichen %Ln Karten gehen auf die Zielstapel.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste turned over.</source>
        <translation>Ablage umgedreht.</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over, %Ln card(s).</source>
        <translation>
            <numerusform>Ablage umgedreht, eine Karte.</numerusform>
            <numerusform>Ablage umgedreht, %Ln Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number} takes {card}.</source>
        <translation>Spalte {number} erhält {card:acc}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <translation>
            <numerusform>Eine Karte geht auf den Zielstapel: {cards}.</numerusform>
            <numerusform>%Ln Karten gehen auf die Zielstapel: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card} geht aus der Reserve auf den Zielstapel.</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card} geht von der Ablage auf den Zielstapel.</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card} geht aus Spalte {number} auf den Zielstapel.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Rückgängig gemacht.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>Eine Karte zurück auf den Talon.</numerusform>
            <numerusform>%Ln Karten zurück auf den Talon.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is the waste again.</source>
        <translation>Der Talon ist wieder die Ablage.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <translation>
            <numerusform>Eine Karte vom Zielstapel zurück.</numerusform>
            <numerusform>%Ln Karten von den Zielstapeln zurück.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back in the reserve.</source>
        <translation>{card} zurück in die Reserve.</translation>
    </message>
    <message>
        <source>{card} back on the waste.</source>
        <translation>{card} zurück auf die Ablage.</translation>
    </message>
    <message>
        <source>{card} back from its foundation.</source>
        <translation>{card} vom Zielstapel zurück.</translation>
    </message>
    <message numerus="yes">
        <source>{card} back to column {number}, %Ln card(s).</source>
        <translation>
            <numerusform>{card} zurück auf Spalte {number}, eine Karte.</numerusform>
            <numerusform>{card} zurück auf Spalte {number}, %Ln Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to column {number}.</source>
        <translation>{card} zurück auf Spalte {number}.</translation>
    </message>
    <message numerus="yes">
        <source>Holding {card}, %Ln card(s).</source>
        <translation>
            <numerusform>In der Hand: {card}, eine Karte.</numerusform>
            <numerusform>In der Hand: {card}, %Ln Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <translation>In der Hand: {card}.</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <translation>{card} zurückgelegt.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>Neues Spiel</translation>
    </message>
    <message>
        <source>Draw 3: the classic game</source>
        <translation>Drei ziehen: das klassische Spiel</translation>
    </message>
    <message>
        <source>Draw 1: an easier game</source>
        <translation>Eine ziehen: ein leichteres Spiel</translation>
    </message>
    <message>
        <source>Any winnable deal</source>
        <translation>Beliebige gewinnbare Verteilung</translation>
    </message>
    <message>
        <source>Gentle: plain play wins</source>
        <translation>Leicht: ohne Kniffe zu gewinnen</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>Schwer: erfordert Planung</translation>
    </message>
    <message>
        <source>Leave the number empty for a deal that is proven winnable.</source>
        <translation>Lassen Sie das Feld leer, um eine nachweislich gewinnbare Verteilung zu erhalten.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Stufe</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Verteilungsnummer</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: to deal the cards.</extracomment>
        <translation>Geben</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <translation>Diese Verteilung von vorn</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 999999999.</source>
        <translation>Eine Verteilungsnummer ist eine ganze Zahl von 1 bis 999999999.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>The settings file was damaged. What could be read is in use, and the file is kept as {file}.</source>
        <translation>Die Einstellungsdatei war beschädigt. Was lesbar war, wird verwendet; die Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>Diese Einstellungen hatten ungültige Werte und wurden zurückgesetzt: {names}. Die alte Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>Die Einstellungsdatei stammt von einer neueren Canfield-Version. Sie bleibt unverändert, daher gelten Änderungen nur bis zum Beenden.</translation>
    </message>
    <message>
        <source>The file of games and records was damaged. What could be read was rescued, and the file is kept as {file}.</source>
        <translation>Die Datei mit den Spielen und der Statistik war beschädigt. Was lesbar war, wurde gerettet; die Datei bleibt als {file} erhalten.</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>Die Datei mit den Spielen und der Statistik stammt von einer neueren Canfield-Version. Sie bleibt unverändert, daher wird nicht gespeichert, was Sie jetzt spielen.</translation>
    </message>
    <message>
        <source>Canfield cannot save just now: the disk may be full, or its folder locked. You can play on, and it will save as soon as it can.</source>
        <translation>Canfield kann gerade nicht speichern: Vielleicht ist der Datenträger voll oder der Ordner gesperrt. Sie können weiterspielen; gespeichert wird, sobald es wieder geht.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>Das Speichern funktioniert wieder.</translation>
    </message>
    <message>
        <source>Something went wrong inside Canfield. Your game is safe. Details are in {file}.</source>
        <translation>In Canfield ist ein Fehler aufgetreten. Ihr Spiel bleibt erhalten. Einzelheiten stehen in {file}.</translation>
    </message>
    <message>
        <source>Cannot open {file}.</source>
        <translation>Die Datei {file} lässt sich nicht öffnen.</translation>
    </message>
    <message>
        <source>Cannot save the game as {file}.</source>
        <translation>Das Spiel lässt sich nicht als {file} speichern.</translation>
    </message>
    <message>
        <source>Game saved as {file}.</source>
        <translation>Spiel als {file} gespeichert.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Die Datei oder der Ordner existiert nicht.</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>Ihnen fehlt die Berechtigung.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>Das ist ein Ordner.</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <translation>Das System meldet: {reason}.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <translation>
            <numerusform>Talon, eine Karte</numerusform>
            <numerusform>Talon, %Ln Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, fits its foundation, %Ln card(s)</source>
        <translation>
            <numerusform>Ablage, {card}, passt auf den Zielstapel, eine Karte</numerusform>
            <numerusform>Ablage, {card}, passt auf den Zielstapel, %Ln Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Ablage, {card}, eine Karte</numerusform>
            <numerusform>Ablage, {card}, %Ln Karten</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserve, {card}, %Ln left</source>
        <translation>
            <numerusform>Reserve, {card}, letzte Karte</numerusform>
            <numerusform>Reserve, {card}, %Ln übrig</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Zielstapel {number}, {card}, eine Karte</numerusform>
            <numerusform>Zielstapel {number}, {card}, %Ln Karten</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number}, {card}</source>
        <translation>Spalte {number}, {card}</translation>
    </message>
    <message numerus="yes">
        <source>Column {number}, {card}, %Ln card(s), from {first}</source>
        <extracomment>{card} is the column&apos;s top card, and {first} the one that it starts from.</extracomment>
        <translation>
            <numerusform>Spalte {number}, {card}, eine Karte, beginnt mit {first:dat}</numerusform>
            <numerusform>Spalte {number}, {card}, %Ln Karten, beginnt mit {first:dat}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, under %Ln card(s), column {number}</source>
        <translation>
            <numerusform>{card}, unter einer Karte, Spalte {number}</numerusform>
            <numerusform>{card}, unter %Ln Karten, Spalte {number}</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, top of column {number}</source>
        <translation>{card}, oberste Karte, Spalte {number}</translation>
    </message>
    <message>
        <source>Column {number}, empty</source>
        <translation>Spalte {number}, leer</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <translation>Zielstapel {number}, leer, beginnt mit {rank:dat}</translation>
    </message>
    <message>
        <source>Reserve, empty</source>
        <translation>Reserve, leer</translation>
    </message>
    <message>
        <source>Waste, empty</source>
        <translation>Ablage, leer</translation>
    </message>
    <message>
        <source>Stock, empty, turns the waste over</source>
        <translation>Talon, leer, dreht die Ablage um</translation>
    </message>
    <message>
        <source>Stock, empty</source>
        <translation>Talon, leer</translation>
    </message>
</context>
<context>
    <name>Pronunciation</name>
    <message>
        <source>No count needs spelling out.</source>
        <translation>Karte Minute Sekunde Stunde: 1=eine
Zug: 1=ein</translation>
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
        <translation>Ass|dat=einem Ass|gender=n</translation>
    </message>
    <message>
        <source>2</source>
        <translation>Zwei|dat=einer Zwei|gender=f</translation>
    </message>
    <message>
        <source>3</source>
        <translation>Drei|dat=einer Drei|gender=f</translation>
    </message>
    <message>
        <source>4</source>
        <translation>Vier|dat=einer Vier|gender=f</translation>
    </message>
    <message>
        <source>5</source>
        <translation>Fünf|dat=einer Fünf|gender=f</translation>
    </message>
    <message>
        <source>6</source>
        <translation>Sechs|dat=einer Sechs|gender=f</translation>
    </message>
    <message>
        <source>7</source>
        <translation>Sieben|dat=einer Sieben|gender=f</translation>
    </message>
    <message>
        <source>8</source>
        <translation>Acht|dat=einer Acht|gender=f</translation>
    </message>
    <message>
        <source>9</source>
        <translation>Neun|dat=einer Neun|gender=f</translation>
    </message>
    <message>
        <source>10</source>
        <translation>Zehn|dat=einer Zehn|gender=f</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>Bube|dat=einem Buben|gender=m</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>Dame|dat=einer Dame|gender=f</translation>
    </message>
    <message>
        <source>king</source>
        <translation>König|dat=einem König|gender=m</translation>
    </message>
    <message>
        <source>A J Q K</source>
        <extracomment>The letters on the faces of the ace, jack, queen and king, parted by spaces.</extracomment>
        <translation>A B D K</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Records</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Modus</translation>
    </message>
    <message>
        <source>Totals and bests</source>
        <translation>Gesamtzahlen und Bestwerte</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Kategorie</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Wert</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Letzte Spiele</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Datum</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A column heading: the number of the deal.</extracomment>
        <translation>Verteilung</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Ergebnis</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Züge</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Zeit</translation>
    </message>
    <message>
        <source>Play this deal again</source>
        <translation>Verteilung erneut spielen</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Zurücksetzen…</translation>
    </message>
    <message>
        <source>A win with help, or of a deal played before, sets no best.</source>
        <translation>Ein Sieg mit Hilfe oder mit einer schon gespielten Verteilung ergibt keinen Bestwert.</translation>
    </message>
    <message>
        <source>All records and recent games of {mode} will be erased for good.</source>
        <translation>Die gesamte Statistik und die letzten Spiele im Modus „{mode}“ werden endgültig gelöscht.</translation>
    </message>
    <message>
        <source>Reset the records?</source>
        <translation>Statistik zurücksetzen?</translation>
    </message>
    <message>
        <source>Erase them</source>
        <translation>Löschen</translation>
    </message>
    <message>
        <source>The records are reset.</source>
        <translation>Die Statistik ist zurückgesetzt.</translation>
    </message>
    <message>
        <source>The records cannot be reset just now.</source>
        <translation>Die Statistik lässt sich gerade nicht zurücksetzen.</translation>
    </message>
    <message>
        <source>None yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>Noch kein Wert</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Gespielte Spiele</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Gewonnene Spiele</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Siegquote</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Aktuelle Siegesserie</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Längste Siegesserie</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Bestzeit</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Wenigste Züge</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Verloren</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
        <translation>Verloren, Lösung gezeigt</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Mit Hilfe gewonnen</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gewonnen</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card} passt nirgends.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>Talon und Ablage sind leer.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a red {rank}.</source>
        <translation>{card} passt nicht auf Spalte {number}: Gesucht ist {rank:m=ein roter|f=eine rote|n=ein rotes} {rank}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <translation>{card} passt nicht auf Spalte {number}: Gesucht ist {rank:m=ein schwarzer|f=eine schwarze|n=ein schwarzes} {rank}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <translation>{card} passt nicht auf den Zielstapel: Er braucht {next:acc}.</translation>
    </message>
    <message>
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card} bleibt liegen: Vom Zielstapel kommt keine Karte zurück.</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card} liegt schon in dieser Spalte.</translation>
    </message>
    <message>
        <source>{card} is covered: only the waste&apos;s top card plays.</source>
        <translation>{card} liegt nicht frei: Nur die oberste Karte der Ablage ist spielbar.</translation>
    </message>
    <message>
        <source>{card} is covered: cards go up one at a time.</source>
        <translation>{card} liegt nicht frei: Karten gehen nur einzeln auf den Zielstapel.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Es gibt nichts rückgängig zu machen.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Es gibt nichts zu wiederholen.</translation>
    </message>
    <message>
        <source>You are holding no card.</source>
        <translation>Sie haben keine Karte in der Hand.</translation>
    </message>
    <message>
        <source>This game is already won.</source>
        <translation>Dieses Spiel ist schon gewonnen.</translation>
    </message>
    <message>
        <source>No earlier position of this game is proven winnable.</source>
        <translation>Keine frühere Stellung dieses Spiels ist nachweislich gewinnbar.</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>Von hier aus ist keine Lösung bekannt, die sich zeigen ließe.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Follow the system</source>
        <translation>Wie im System</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Spiel</translation>
    </message>
    <message>
        <source>Look</source>
        <translation>Aussehen</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>Ansagen und Ton</translation>
    </message>
    <message>
        <source>Controls</source>
        <translation>Steuerung</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Einstellungen</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Seiten</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprache</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <translation>Zugautomatik</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>Karten, die nicht mehr gebraucht werden, gehen von selbst auf die Zielstapel.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <translation>Schlussautomatik</translation>
    </message>
    <message>
        <source>The game plays itself out once the rest is routine.</source>
        <translation>Das Spiel spielt sich selbst zu Ende, sobald der Rest Routine ist.</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Uhr anzeigen</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <translation>Immer anzeigen, ob ich noch gewinnen kann</translation>
    </message>
    <message>
        <source>Warns at the move that loses the game. A win then counts as helped.</source>
        <translation>Warnt bei dem Zug, der den Sieg kostet. Ein Sieg gilt dann als „Mit Hilfe gewonnen“.</translation>
    </message>
    <message>
        <source>Seconds per move of a solution</source>
        <translation>Sekunden pro Zug einer Lösung</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Design</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Kartenbild</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Großdruck</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>Kartengröße in Prozent</translation>
    </message>
    <message>
        <source>Text size, percent</source>
        <translation>Textgröße in Prozent</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tisch</translation>
    </message>
    <message>
        <source>Follow the language</source>
        <translation>Je nach Sprache</translation>
    </message>
    <message>
        <source>Stock on the left</source>
        <translation>Talon links</translation>
    </message>
    <message>
        <source>Mirrored, stock on the right</source>
        <translation>Gespiegelt, Talon rechts</translation>
    </message>
    <message>
        <source>Four suit colours</source>
        <translation>Vierfarbiges Blatt</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translation>Herz und Karo als Umriss</translation>
    </message>
    <message>
        <source>Red and black then differ in shape as well as colour.</source>
        <translation>Rot und Schwarz unterscheiden sich dann auch in der Form, nicht nur in der Farbe.</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>Immer die Buchstaben A J Q K verwenden</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Bewegung reduzieren</translation>
    </message>
    <message>
        <source>How much is said</source>
        <translation>Ausführlichkeit</translation>
    </message>
    <message>
        <source>Brief messages</source>
        <translation>Kurze Meldungen</translation>
    </message>
    <message>
        <source>Normal messages</source>
        <translation>Normale Meldungen</translation>
    </message>
    <message>
        <source>Detailed messages</source>
        <translation>Ausführliche Meldungen</translation>
    </message>
    <message>
        <source>Way of speaking</source>
        <translation>Art der Ausgabe</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatisch</translation>
    </message>
    <message>
        <source>Announcements</source>
        <translation>Ansagen</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>Beschreibungen</translation>
    </message>
    <message>
        <source>Change this only if your screen reader misses the game&apos;s messages.</source>
        <translation>Ändern Sie dies nur, wenn Ihr Screenreader Meldungen des Spiels auslässt.</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Töne abspielen</translation>
    </message>
    <message>
        <source>Volume, percent</source>
        <translation>Lautstärke in Prozent</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translation>Ein Klick spielt eine Karte</translation>
    </message>
    <message>
        <source>It goes to its best spot. Every other move is in the list of moves.</source>
        <translation>Sie geht auf den besten Platz. Alle anderen Züge stehen unter „Mögliche Züge“.</translation>
    </message>
    <message>
        <source>Key cool-down, seconds</source>
        <translation>Tastensperrzeit in Sekunden</translation>
    </message>
    <message>
        <source>The same key again within this time is ignored.</source>
        <translation>Ein erneuter Druck auf dieselbe Taste wird in dieser Zeit ignoriert.</translation>
    </message>
    <message>
        <source>Switch play</source>
        <translation>Schaltersteuerung</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Aus</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Zwei Schalter</translation>
    </message>
    <message>
        <source>One switch, timed</source>
        <translation>Ein Schalter, zeitgesteuert</translation>
    </message>
    <message>
        <source>Seconds per timed step</source>
        <translation>Sekunden pro Schritt</translation>
    </message>
    <message>
        <source>{next} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <translation>{next} geht weiter, {choose} wählt aus. Bei einem Schalter wählen beide Tasten aus.</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>Zum Beispiel: {message}</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Canfield cannot start, as there is no display to show its window on.</source>
        <translation>Canfield kann nicht starten, da es keine Anzeige für sein Fenster gibt.</translation>
    </message>
    <message>
        <source>Canfield cannot start, as the display “{display}” cannot be reached.</source>
        <translation>Canfield kann nicht starten, da die Anzeige „{display}“ nicht erreichbar ist.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries}.</source>
        <translation>Canfield kann ohne {libraries} nicht starten.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries} (on Debian or Ubuntu, install {packages}).</source>
        <translation>Canfield kann ohne {libraries} nicht starten (installieren Sie unter Debian oder Ubuntu {packages}).</translation>
    </message>
    <message>
        <source>Canfield cannot start, as Qt does not load: {reason}</source>
        <translation>Canfield kann nicht starten, da sich Qt nicht laden lässt: {reason}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Deal {deal}</source>
        <translation>Verteilung {deal}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln Zug</numerusform>
            <numerusform>%Ln Züge</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Wird geprüft…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <translation>Gewinnbar</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Ungewiss</translation>
    </message>
    <message>
        <source>Lost with auto-play</source>
        <translation>Mit Zugautomatik verloren</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Nicht zu gewinnen</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Scanning is resting. Press the switch to go on.</source>
        <translation>Der Durchlauf pausiert. Drücken Sie den Schalter, um fortzufahren.</translation>
    </message>
    <message>
        <source>Undo.</source>
        <translation>Rückgängig.</translation>
    </message>
    <message>
        <source>Redo.</source>
        <translation>Wiederholen.</translation>
    </message>
    <message>
        <source>Give a hint.</source>
        <translation>Tipp geben.</translation>
    </message>
    <message>
        <source>Play the hint.</source>
        <translation>Tipp ausführen.</translation>
    </message>
    <message>
        <source>Go back to a winnable position.</source>
        <translation>Zurück zu einer gewinnbaren Stellung.</translation>
    </message>
    <message>
        <source>Restart this deal.</source>
        <translation>Diese Verteilung von vorn beginnen.</translation>
    </message>
    <message>
        <source>Close the message.</source>
        <translation>Meldung schließen.</translation>
    </message>
    <message>
        <source>More choices.</source>
        <translation>Weitere Optionen.</translation>
    </message>
    <message>
        <source>Back to the moves.</source>
        <translation>Zurück zu den Zügen.</translation>
    </message>
    <message>
        <source>Keep playing.</source>
        <translation>Weiterspielen.</translation>
    </message>
    <message>
        <source>Leave this game and deal a new one.</source>
        <translation>Dieses Spiel verlassen und neu geben.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Column {number} is empty.</source>
        <translation>Spalte {number} ist leer.</translation>
    </message>
    <message>
        <source>Foundation {number} is empty.</source>
        <translation>Zielstapel {number} ist leer.</translation>
    </message>
    <message>
        <source>The reserve is empty.</source>
        <translation>Die Reserve ist leer.</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <translation>Die Ablage ist leer.</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>Der Talon ist leer.</translation>
    </message>
    <message numerus="yes">
        <source>Reserve: {card}, %Ln left.</source>
        <translation>
            <numerusform>Reserve: {card}, letzte Karte.</numerusform>
            <numerusform>Reserve: {card}, %Ln übrig.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve: {card}.</source>
        <translation>Reserve: {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %Ln card(s).</source>
        <translation>
            <numerusform>Talon: eine Karte.</numerusform>
            <numerusform>Talon: %Ln Karten.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}.</source>
        <extracomment>A card just drawn, as a sentence of its own.</extracomment>
        <translation>{card}.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>Ablage: {card}.</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is there for its gender, and need not be used.</extracomment>
        <translation>Passt auf den Zielstapel.</translation>
    </message>
    <message>
        <source>Under it {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is there for its gender, and need not be used.</extracomment>
        <translation>Darunter {cards}.</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>leer</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <translation>Spalten: {cards}.</translation>
    </message>
    <message>
        <source>{pile}.</source>
        <extracomment>Makes a sentence of a pile&apos;s name, such as &quot;Column 2, 9 of diamonds&quot;.</extracomment>
        <translation>{pile}.</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <translation>Spalte {number}: {cards}.</translation>
    </message>
    <message>
        <source>Foundation {number}: {card}, needs {next}.</source>
        <translation>Zielstapel {number}: {card}, braucht {next:acc}.</translation>
    </message>
    <message>
        <source>Foundation {number}: {card}, complete.</source>
        <translation>Zielstapel {number}: {card}, vollständig.</translation>
    </message>
    <message>
        <source>Still to start: {cards}.</source>
        <translation>Noch fehlende Startkarten: {cards}.</translation>
    </message>
    <message>
        <source>Base rank: {rank}.</source>
        <translation>Startwert: {rank}.</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>The folder {file} can&apos;t be read.</source>
        <translation>Der Ordner {file} lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Klassisch</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Dunkel</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Hell</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>Hoher Kontrast, dunkel</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Hoher Kontrast, hell</translation>
    </message>
    <message>
        <source>The theme {file} has the file name of another theme. Rename it.</source>
        <translation>Das Design {file} hat denselben Dateinamen wie ein anderes Design. Benennen Sie es um.</translation>
    </message>
    <message>
        <source>The theme {file} is based on {value}, which is not one of these: {choices}.</source>
        <translation>Das Design {file} beruht auf {value}; zur Wahl stehen aber nur: {choices}.</translation>
    </message>
    <message>
        <source>The theme {file} can&apos;t be read.</source>
        <translation>Das Design {file} lässt sich nicht lesen.</translation>
    </message>
    <message>
        <source>The theme {file} is too large: the limit is {size} KB.</source>
        <translation>Das Design {file} ist zu groß: Die Grenze liegt bei {size} KB.</translation>
    </message>
    <message>
        <source>The theme {file} is not valid JSON at line {line}, column {column}.</source>
        <translation>Das Design {file} enthält in Zeile {line}, Spalte {column} ungültiges JSON.</translation>
    </message>
    <message>
        <source>The theme {file} is not a JSON object.</source>
        <translation>Das Design {file} ist kein JSON-Objekt.</translation>
    </message>
    <message>
        <source>The theme {file} needs a newer version of Canfield: its format is {version}.</source>
        <translation>Das Design {file} braucht eine neuere Canfield-Version: Es hat das Format {version}.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, not a colour like &quot;#1d7049&quot;.</source>
        <translation>Das Design {file} gibt für {key} den Wert {value} an, keine Farbe wie &quot;#1d7049&quot;.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>Das Design {file} gibt für {key} den Wert {value} an, der den falschen Typ hat.</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <translation>Das Design {file} enthält den unbekannten Schlüssel {key}. Meinten Sie {near}?</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>Das Design {file} enthält den unbekannten Schlüssel {key}.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>Drücken Sie {key} für die Hilfe.</translation>
    </message>
    <message>
        <source>Way back</source>
        <translation>Zur gewinnbaren Stellung</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Schließen</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <translation>Gewinnbare Verteilung nehmen</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Weiterspielen</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <translation>Kartengröße {size}.</translation>
    </message>
    <message>
        <source>Full screen is on.</source>
        <translation>Vollbild ist eingeschaltet.</translation>
    </message>
    <message>
        <source>Full screen is off.</source>
        <translation>Vollbild ist ausgeschaltet.</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <translation>Meldung geschlossen.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Ohne Speichern beenden?</translation>
    </message>
    <message>
        <source>Canfield cannot save, so your latest moves and results would be lost.</source>
        <translation>Canfield kann nicht speichern. Ihre letzten Züge und Ergebnisse gingen verloren.</translation>
    </message>
    <message>
        <source>Canfield</source>
        <translation>Canfield</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Kartentisch</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Werkzeugleiste</translation>
    </message>
    <message>
        <source>{action} ({key})</source>
        <translation>{action} ({key})</translation>
    </message>
</context>
</TS>
