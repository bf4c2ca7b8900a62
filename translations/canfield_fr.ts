<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fr" sourcelanguage="en">
<context>
    <name>About</name>
    <message>
        <source>About Canfield</source>
        <translation>À propos de Canfield</translation>
    </message>
    <message>
        <source>Canfield solitaire in which every deal can be won.</source>
        <translation>La réussite Canfield où chaque donne peut être gagnée.</translation>
    </message>
    <message>
        <source>It uses no network: your games and records stay on this computer.</source>
        <translation>Le jeu n’utilise pas le réseau&#xa0;: vos parties et vos statistiques restent sur cet ordinateur.</translation>
    </message>
    <message>
        <source>The translations are model-made and not yet reviewed by native speakers.</source>
        <translation>Les traductions ont été produites par un modèle d’IA et n’ont pas encore été relues par des locuteurs natifs.</translation>
    </message>
    <message>
        <source>Made with Qt {version} and PySide6, under the GNU LGPL version 3.</source>
        <translation>Réalisé avec Qt {version} et PySide6, sous licence GNU LGPL version 3.</translation>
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
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Partie</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nouvelle partie…</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <extracomment>A deal is one numbered shuffle of the cards. Each day has one for all players.</extracomment>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Calendar of daily deals…</source>
        <translation>Calendrier des donnes du jour…</translation>
    </message>
    <message>
        <source>Restart</source>
        <extracomment>To start the same deal again.</extracomment>
        <translation>Recommencer</translation>
    </message>
    <message>
        <source>Pause the clock</source>
        <translation>Mettre en pause</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Ouvrir un fichier de partie…</translation>
    </message>
    <message>
        <source>Save as a game file…</source>
        <translation>Enregistrer la partie sous…</translation>
    </message>
    <message>
        <source>Copy</source>
        <extracomment>A submenu&apos;s title: to copy to the clipboard.</extracomment>
        <translation>Copier</translation>
    </message>
    <message>
        <source>Copy the deal number</source>
        <translation>Copier le numéro de donne</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Backup</source>
        <extracomment>A submenu&apos;s title, a noun.</extracomment>
        <translation>Sauvegarde</translation>
    </message>
    <message>
        <source>Back up everything…</source>
        <translation>Tout sauvegarder…</translation>
    </message>
    <message>
        <source>Restore a backup…</source>
        <translation>Restaurer une sauvegarde…</translation>
    </message>
    <message>
        <source>Records…</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>Statistiques…</translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation>Paramètres…</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Play a card</source>
        <extracomment>A submenu&apos;s title. To play a card is to move it to its best spot.</extracomment>
        <translation>Jouer une carte</translation>
    </message>
    <message>
        <source>Play column {number}</source>
        <extracomment>Plays a card, or the cards, of that column.</extracomment>
        <translation>Jouer la colonne {number}</translation>
    </message>
    <message>
        <source>Play the reserve card</source>
        <translation>Jouer la carte de la réserve</translation>
    </message>
    <message>
        <source>Play the waste card</source>
        <translation>Jouer la carte de la défausse</translation>
    </message>
    <message>
        <source>Pick up</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>Prendre</translation>
    </message>
    <message>
        <source>Pick up column {number}</source>
        <translation>Prendre la colonne {number}</translation>
    </message>
    <message>
        <source>Pick up the reserve card</source>
        <translation>Prendre la carte de la réserve</translation>
    </message>
    <message>
        <source>Pick up the waste card</source>
        <translation>Prendre la carte de la défausse</translation>
    </message>
    <message>
        <source>Put the held cards back</source>
        <translation>Reposer les cartes en main</translation>
    </message>
    <message>
        <source>Cursor</source>
        <translation>Curseur</translation>
    </message>
    <message>
        <source>One pile to the left</source>
        <translation>Une pile vers la gauche</translation>
    </message>
    <message>
        <source>One pile to the right</source>
        <translation>Une pile vers la droite</translation>
    </message>
    <message>
        <source>Up the column, or hold more cards</source>
        <extracomment>What the Up arrow does: it moves the cursor, or takes one more card in hand.</extracomment>
        <translation>Remonter la colonne ou prendre davantage de cartes</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>Descendre la colonne ou prendre moins de cartes</translation>
    </message>
    <message>
        <source>Next group of piles</source>
        <extracomment>The groups are the stock, the waste, the foundations, the reserve and the columns.</extracomment>
        <translation>Groupe de piles suivant</translation>
    </message>
    <message>
        <source>Previous group of piles</source>
        <translation>Groupe de piles précédent</translation>
    </message>
    <message>
        <source>Pick up or put down at the cursor</source>
        <translation>Prendre ou poser à l’endroit du curseur</translation>
    </message>
    <message>
        <source>Own voice on or off</source>
        <extracomment>The game&apos;s own voice is its built-in text to speech.</extracomment>
        <translation>Activer ou couper la voix du jeu</translation>
    </message>
    <message>
        <source>Switch play</source>
        <translation>Jeu par contacteurs</translation>
    </message>
    <message>
        <source>Switch: next choice</source>
        <translation>Contacteur&#xa0;: choix suivant</translation>
    </message>
    <message>
        <source>Switch: choose</source>
        <translation>Contacteur&#xa0;: valider</translation>
    </message>
    <message>
        <source>Play</source>
        <extracomment>A menu&apos;s title: the moves of the game.</extracomment>
        <translation>Jouer</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Rétablir</translation>
    </message>
    <message>
        <source>Draw from the stock</source>
        <translation>Piocher</translation>
    </message>
    <message>
        <source>Draw until a card can be played</source>
        <translation>Piocher jusqu’à une carte jouable</translation>
    </message>
    <message>
        <source>Send up every card that can go</source>
        <translation>Monter toutes les cartes possibles</translation>
    </message>
    <message>
        <source>Legal moves…</source>
        <extracomment>The moves that the rules allow now.</extracomment>
        <translation>Coups possibles…</translation>
    </message>
    <message>
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Play the hint</source>
        <extracomment>Makes the move that the hint gives.</extracomment>
        <translation>Suivre l’indice</translation>
    </message>
    <message>
        <source>Can I still win?</source>
        <translation>Puis-je encore gagner&#xa0;?</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>Revenir à une position gagnable</translation>
    </message>
    <message>
        <source>Switch auto-play off</source>
        <translation>Désactiver la montée automatique</translation>
    </message>
    <message>
        <source>Review this game</source>
        <translation>Analyser cette partie</translation>
    </message>
    <message>
        <source>Show me the solution</source>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>Ask</source>
        <extracomment>A menu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>Consulter</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>Toutes les cartes disponibles</translation>
    </message>
    <message>
        <source>The whole table</source>
        <translation>Toute la table</translation>
    </message>
    <message>
        <source>Legal moves, with their keys</source>
        <translation>Coups possibles, avec leurs touches</translation>
    </message>
    <message>
        <source>What the reserve card needs</source>
        <translation>Ce qu’attend la carte de la réserve</translation>
    </message>
    <message>
        <source>Find a card…</source>
        <translation>Chercher une carte…</translation>
    </message>
    <message>
        <source>What can be done here</source>
        <translation>Que faire ici</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>Curseur, donne, coups et temps</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Colonnes</translation>
    </message>
    <message>
        <source>All columns</source>
        <translation>Toutes les colonnes</translation>
    </message>
    <message>
        <source>Column {number}, card by card</source>
        <translation>Colonne {number}, carte par carte</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Fondations</translation>
    </message>
    <message>
        <source>Base rank</source>
        <translation>Valeur de base</translation>
    </message>
    <message>
        <source>Stock and waste</source>
        <translation>Pioche et défausse</translation>
    </message>
    <message>
        <source>Seen cards on the next pass</source>
        <translation>Cartes déjà vues du prochain passage</translation>
    </message>
    <message>
        <source>Last message again</source>
        <extracomment>Repeats the last message.</extracomment>
        <translation>Répéter le dernier message</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>Historique des messages…</translation>
    </message>
    <message>
        <source>View</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Affichage</translation>
    </message>
    <message>
        <source>Larger cards</source>
        <translation>Agrandir les cartes</translation>
    </message>
    <message>
        <source>Smaller cards</source>
        <translation>Réduire les cartes</translation>
    </message>
    <message>
        <source>Fit the cards to the window</source>
        <translation>Ajuster les cartes à la fenêtre</translation>
    </message>
    <message>
        <source>Magnify the card at the cursor</source>
        <translation>Loupe sur la carte du curseur</translation>
    </message>
    <message>
        <source>Show the last move</source>
        <translation>Montrer le dernier coup</translation>
    </message>
    <message>
        <source>Show or hide the next pass</source>
        <translation>Afficher ou masquer le prochain passage</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Plein écran</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Aide</translation>
    </message>
    <message>
        <source>How to play…</source>
        <translation>Comment jouer…</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Apprendre à jouer</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Problèmes</translation>
    </message>
    <message>
        <source>Welcome…</source>
        <extracomment>Opens the welcome screen again.</extracomment>
        <translation>Accueil…</translation>
    </message>
    <message>
        <source>Change the keys…</source>
        <extracomment>The keyboard shortcuts.</extracomment>
        <translation>Modifier les touches…</translation>
    </message>
    <message>
        <source>About Canfield…</source>
        <translation>À propos de Canfield…</translation>
    </message>
</context>
<context>
    <name>Answer</name>
    <message>
        <source>{mode}, from a position.</source>
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
        <translation>{mode}, à partir d’une position.</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>{mode}, donne {deal}.</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <extracomment>{place} is the name of a pile or a card, such as &quot;Stock, 34 cards&quot;.</extracomment>
        <translation>Curseur&#xa0;: {place}.</translation>
    </message>
    <message>
        <source>Foundations: {cards}.</source>
        <extracomment>The top card of each foundation that has one.</extracomment>
        <translation>Fondations&#xa0;: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>The waste has %Ln card(s).</source>
        <translation>
            <numerusform>La défausse contient une carte.</numerusform>
            <numerusform>La défausse contient %Ln cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>No card that you have seen comes to the top on the next pass.</source>
        <translation>Aucune carte déjà vue ne sort au prochain passage.</translation>
    </message>
    <message>
        <source>Playable on the next pass: {cards}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Cartes jouables au prochain passage&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>No card that you have seen is playable on the next pass.</source>
        <translation>Aucune carte déjà vue n’est jouable au prochain passage.</translation>
    </message>
    <message>
        <source>Not playable: {cards}.</source>
        <extracomment>The other cards that come to the top of the waste, in their order.</extracomment>
        <translation>Cartes non jouables&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>{card} needs {one} or {another} in a column, or {next} on its foundation.</source>
        <extracomment>All four are cards. The reserve&apos;s {card} could be built on {one} or {another}, or follow {next} to its foundation.</extracomment>
        <translation>{card:def} attend {one:def} ou {another:def} dans une colonne, ou {next:def} sur sa fondation.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees the reserve card too.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is that card, which would fill the emptied column.</extracomment>
        <translation>Déplacer une colonne entière sur une autre {card:m=le|f=la} libère aussi.</translation>
    </message>
    <message>
        <source>Column {number} could go on a red {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>La colonne {number} pourrait aller sur {rank:indef} rouge.</translation>
    </message>
    <message>
        <source>Column {number} could go on a black {rank}.</source>
        <extracomment>The whole column could move onto such a card.</extracomment>
        <translation>La colonne {number} pourrait aller sur {rank:indef} {rank:m=noir|f=noire}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <extracomment>After the cards just listed, this many come to the top that the player has not seen.</extracomment>
        <translation>
            <numerusform>Puis une carte pas encore vue.</numerusform>
            <numerusform>Puis %Ln cartes pas encore vues.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Back up everything</source>
        <translation>Tout sauvegarder</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Restaurer une sauvegarde</translation>
    </message>
    <message>
        <source>Canfield backups (*.zip)</source>
        <translation>Sauvegardes Canfield (*.zip)</translation>
    </message>
    <message>
        <source>Restore this backup?</source>
        <translation>Restaurer cette sauvegarde&#xa0;?</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>Restaurer</translation>
    </message>
    <message>
        <source>Your records, game, settings and themes are backed up in {file}.</source>
        <translation>Vos statistiques, votre partie, vos paramètres et vos thèmes sont sauvegardés dans {file}.</translation>
    </message>
    <message>
        <source>Cannot back up to {file}.</source>
        <translation>Impossible de sauvegarder dans {file}.</translation>
    </message>
    <message numerus="yes">
        <source>This backup was made on {date}, and holds %Ln finished game(s).</source>
        <translation>
            <numerusform>Cette sauvegarde a été faite le {date} et contient %Ln partie terminée.</numerusform>
            <numerusform>Cette sauvegarde a été faite le {date} et contient %Ln parties terminées.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>It will replace your %Ln finished game(s), your game in progress and your settings.</source>
        <translation>
            <numerusform>Elle remplacera vos statistiques (%Ln partie terminée), votre partie en cours et vos paramètres.</numerusform>
            <numerusform>Elle remplacera vos %Ln parties terminées, votre partie en cours et vos paramètres.</numerusform>
        </translation>
    </message>
    <message>
        <source>What it replaces is kept as a backup of its own.</source>
        <translation>Ce qu’elle remplace est conservé dans une autre sauvegarde.</translation>
    </message>
    <message>
        <source>The backup is restored. What it replaced is kept in {file}.</source>
        <translation>La sauvegarde est restaurée. Ce qu’elle a remplacé est conservé dans {file}.</translation>
    </message>
    <message>
        <source>Cannot restore {file}.</source>
        <translation>Impossible de restaurer {file}.</translation>
    </message>
    <message>
        <source>Nothing has changed.</source>
        <translation>Rien n’a changé.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln game(s) exported to {file}.</source>
        <translation>
            <numerusform>%Ln partie exportée dans {file}.</numerusform>
            <numerusform>%Ln parties exportées dans {file}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cannot export to {file}.</source>
        <translation>Impossible d’exporter dans {file}.</translation>
    </message>
    <message>
        <source>The file of games and records cannot be used just now.</source>
        <translation>Le fichier des parties et des statistiques est inutilisable pour le moment.</translation>
    </message>
    <message>
        <source>It is not a Canfield backup.</source>
        <translation>Ce n’est pas une sauvegarde Canfield.</translation>
    </message>
    <message>
        <source>It is damaged or incomplete.</source>
        <translation>Le fichier est endommagé ou incomplet.</translation>
    </message>
    <message>
        <source>A backup can hold at most {count} megabytes.</source>
        <translation>Une sauvegarde ne peut pas dépasser {count} mégaoctets.</translation>
    </message>
    <message>
        <source>It was made by a newer Canfield. Update the game first.</source>
        <translation>Elle provient d’une version plus récente de Canfield. Mettez d’abord le jeu à jour.</translation>
    </message>
</context>
<context>
    <name>Braille</name>
    <message>
        <source>all up</source>
        <extracomment>Braille: the remaining cards went to the foundations.</extracomment>
        <translation>tout monte</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) undone.</source>
        <extracomment>Braille: at most 20 characters.</extracomment>
        <translation>
            <numerusform>%Ln tirage annulé.</numerusform>
            <numerusform>%Ln tirages annulés.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to {pile}.</source>
        <extracomment>Braille: the move of this card is undone. At most 20 characters.</extracomment>
        <translation>{card} revient en {pile}.</translation>
    </message>
    <message>
        <source>R</source>
        <extracomment>Braille: one letter for the reserve.</extracomment>
        <translation>R</translation>
    </message>
    <message>
        <source>W</source>
        <extracomment>Braille: one letter for the waste.</extracomment>
        <translation>D</translation>
    </message>
    <message>
        <source>F</source>
        <extracomment>Braille: one letter for a foundation.</extracomment>
        <translation>F</translation>
    </message>
    <message>
        <source>{card} to twin in {pile}</source>
        <extracomment>Braille: the card only went to the other card of one rank and colour, in column {pile}.</extracomment>
        <translation>{card} sur jumelle en {pile}</translation>
    </message>
    <message>
        <source>{card} to {pile}</source>
        <extracomment>Braille: a move, such as &quot;TC to 2&quot;. A sign such as &quot;&gt;&quot; will do. In this context, {card} is a short name that has no forms, and {pile} is a column&apos;s number or a pile&apos;s letter.</extracomment>
        <translation>{card} en {pile}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s)</source>
        <extracomment>Braille: the player has drawn this many times. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln tirage</numerusform>
            <numerusform>%Ln tirages</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), no fit</source>
        <extracomment>Braille: no card of the stock can be played. Keep it short.</extracomment>
        <translation>
            <numerusform>%Ln tirage, rien</numerusform>
            <numerusform>%Ln tirages, rien</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>turned over, %Ln card(s)</source>
        <extracomment>Braille: the waste is the stock again, with this many cards. Keep it short.</extracomment>
        <translation>
            <numerusform>retournée, %Ln carte</numerusform>
            <numerusform>retournée, %Ln cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>on {cards}</source>
        <extracomment>Braille: the card just drawn lies on these.</extracomment>
        <translation>sur {cards}</translation>
    </message>
    <message>
        <source>last</source>
        <extracomment>Braille: that was the last draw, and the stock is empty. Keep it short.</extracomment>
        <translation>fin</translation>
    </message>
    <message>
        <source>{cards} up</source>
        <extracomment>Braille: these cards went to the foundations by themselves.</extracomment>
        <translation>monte {cards}</translation>
    </message>
    <message>
        <source>{card} fits {piles}</source>
        <extracomment>Braille: where a card can go, such as &quot;9D fits 2&quot;.</extracomment>
        <translation>{card} irait en {piles}</translation>
    </message>
    <message>
        <source>A 2 3 4 5 6 7 8 9 T J Q K</source>
        <extracomment>Braille: one character for each rank, from ace to king, parted by spaces.</extracomment>
        <translation>A 2 3 4 5 6 7 8 9 X V D R</translation>
    </message>
    <message>
        <source>C D H S</source>
        <extracomment>Braille: one letter each for clubs, diamonds, hearts and spades, parted by spaces.</extracomment>
        <translation>T K C P</translation>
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
        <translation>as de trèfle|def=l’as de trèfle|gender=m</translation>
    </message>
    <message>
        <source>2 of clubs</source>
        <translation>2 de trèfle|def=le 2 de trèfle|gender=m</translation>
    </message>
    <message>
        <source>3 of clubs</source>
        <translation>3 de trèfle|def=le 3 de trèfle|gender=m</translation>
    </message>
    <message>
        <source>4 of clubs</source>
        <translation>4 de trèfle|def=le 4 de trèfle|gender=m</translation>
    </message>
    <message>
        <source>5 of clubs</source>
        <translation>5 de trèfle|def=le 5 de trèfle|gender=m</translation>
    </message>
    <message>
        <source>6 of clubs</source>
        <translation>6 de trèfle|def=le 6 de trèfle|gender=m</translation>
    </message>
    <message>
        <source>7 of clubs</source>
        <translation>7 de trèfle|def=le 7 de trèfle|gender=m</translation>
    </message>
    <message>
        <source>8 of clubs</source>
        <translation>8 de trèfle|def=le 8 de trèfle|gender=m</translation>
    </message>
    <message>
        <source>9 of clubs</source>
        <translation>9 de trèfle|def=le 9 de trèfle|gender=m</translation>
    </message>
    <message>
        <source>10 of clubs</source>
        <translation>10 de trèfle|def=le 10 de trèfle|gender=m</translation>
    </message>
    <message>
        <source>jack of clubs</source>
        <translation>valet de trèfle|def=le valet de trèfle|gender=m</translation>
    </message>
    <message>
        <source>queen of clubs</source>
        <translation>dame de trèfle|def=la dame de trèfle|gender=f</translation>
    </message>
    <message>
        <source>king of clubs</source>
        <translation>roi de trèfle|def=le roi de trèfle|gender=m</translation>
    </message>
    <message>
        <source>ace of diamonds</source>
        <translation>as de carreau|def=l’as de carreau|gender=m</translation>
    </message>
    <message>
        <source>2 of diamonds</source>
        <translation>2 de carreau|def=le 2 de carreau|gender=m</translation>
    </message>
    <message>
        <source>3 of diamonds</source>
        <translation>3 de carreau|def=le 3 de carreau|gender=m</translation>
    </message>
    <message>
        <source>4 of diamonds</source>
        <translation>4 de carreau|def=le 4 de carreau|gender=m</translation>
    </message>
    <message>
        <source>5 of diamonds</source>
        <translation>5 de carreau|def=le 5 de carreau|gender=m</translation>
    </message>
    <message>
        <source>6 of diamonds</source>
        <translation>6 de carreau|def=le 6 de carreau|gender=m</translation>
    </message>
    <message>
        <source>7 of diamonds</source>
        <translation>7 de carreau|def=le 7 de carreau|gender=m</translation>
    </message>
    <message>
        <source>8 of diamonds</source>
        <translation>8 de carreau|def=le 8 de carreau|gender=m</translation>
    </message>
    <message>
        <source>9 of diamonds</source>
        <translation>9 de carreau|def=le 9 de carreau|gender=m</translation>
    </message>
    <message>
        <source>10 of diamonds</source>
        <translation>10 de carreau|def=le 10 de carreau|gender=m</translation>
    </message>
    <message>
        <source>jack of diamonds</source>
        <translation>valet de carreau|def=le valet de carreau|gender=m</translation>
    </message>
    <message>
        <source>queen of diamonds</source>
        <translation>dame de carreau|def=la dame de carreau|gender=f</translation>
    </message>
    <message>
        <source>king of diamonds</source>
        <translation>roi de carreau|def=le roi de carreau|gender=m</translation>
    </message>
    <message>
        <source>ace of hearts</source>
        <translation>as de cœur|def=l’as de cœur|gender=m</translation>
    </message>
    <message>
        <source>2 of hearts</source>
        <translation>2 de cœur|def=le 2 de cœur|gender=m</translation>
    </message>
    <message>
        <source>3 of hearts</source>
        <translation>3 de cœur|def=le 3 de cœur|gender=m</translation>
    </message>
    <message>
        <source>4 of hearts</source>
        <translation>4 de cœur|def=le 4 de cœur|gender=m</translation>
    </message>
    <message>
        <source>5 of hearts</source>
        <translation>5 de cœur|def=le 5 de cœur|gender=m</translation>
    </message>
    <message>
        <source>6 of hearts</source>
        <translation>6 de cœur|def=le 6 de cœur|gender=m</translation>
    </message>
    <message>
        <source>7 of hearts</source>
        <translation>7 de cœur|def=le 7 de cœur|gender=m</translation>
    </message>
    <message>
        <source>8 of hearts</source>
        <translation>8 de cœur|def=le 8 de cœur|gender=m</translation>
    </message>
    <message>
        <source>9 of hearts</source>
        <translation>9 de cœur|def=le 9 de cœur|gender=m</translation>
    </message>
    <message>
        <source>10 of hearts</source>
        <translation>10 de cœur|def=le 10 de cœur|gender=m</translation>
    </message>
    <message>
        <source>jack of hearts</source>
        <translation>valet de cœur|def=le valet de cœur|gender=m</translation>
    </message>
    <message>
        <source>queen of hearts</source>
        <translation>dame de cœur|def=la dame de cœur|gender=f</translation>
    </message>
    <message>
        <source>king of hearts</source>
        <translation>roi de cœur|def=le roi de cœur|gender=m</translation>
    </message>
    <message>
        <source>ace of spades</source>
        <translation>as de pique|def=l’as de pique|gender=m</translation>
    </message>
    <message>
        <source>2 of spades</source>
        <translation>2 de pique|def=le 2 de pique|gender=m</translation>
    </message>
    <message>
        <source>3 of spades</source>
        <translation>3 de pique|def=le 3 de pique|gender=m</translation>
    </message>
    <message>
        <source>4 of spades</source>
        <translation>4 de pique|def=le 4 de pique|gender=m</translation>
    </message>
    <message>
        <source>5 of spades</source>
        <translation>5 de pique|def=le 5 de pique|gender=m</translation>
    </message>
    <message>
        <source>6 of spades</source>
        <translation>6 de pique|def=le 6 de pique|gender=m</translation>
    </message>
    <message>
        <source>7 of spades</source>
        <translation>7 de pique|def=le 7 de pique|gender=m</translation>
    </message>
    <message>
        <source>8 of spades</source>
        <translation>8 de pique|def=le 8 de pique|gender=m</translation>
    </message>
    <message>
        <source>9 of spades</source>
        <translation>9 de pique|def=le 9 de pique|gender=m</translation>
    </message>
    <message>
        <source>10 of spades</source>
        <translation>10 de pique|def=le 10 de pique|gender=m</translation>
    </message>
    <message>
        <source>jack of spades</source>
        <translation>valet de pique|def=le valet de pique|gender=m</translation>
    </message>
    <message>
        <source>queen of spades</source>
        <translation>dame de pique|def=la dame de pique|gender=f</translation>
    </message>
    <message>
        <source>king of spades</source>
        <translation>roi de pique|def=le roi de pique|gender=m</translation>
    </message>
</context>
<context>
    <name>CardBack</name>
    <message>
        <source>Stars</source>
        <extracomment>The name of a pattern on the back of the cards. So are the others.</extracomment>
        <translation>Étoiles</translation>
    </message>
    <message>
        <source>Rays</source>
        <translation>Rayons</translation>
    </message>
    <message>
        <source>Waves</source>
        <translation>Vagues</translation>
    </message>
    <message>
        <source>Trellis</source>
        <extracomment>A lattice of crossing lines.</extracomment>
        <translation>Treillis</translation>
    </message>
</context>
<context>
    <name>Caution</name>
    <message>
        <source>On the way, leave the {card}: playing it loses.</source>
        <extracomment>While drawing, the player will pass this card, and must not play it.</extracomment>
        <translation>En chemin, laissez {card:def}&#xa0;: {card:m=le|f=la} jouer fait perdre.</translation>
    </message>
    <message>
        <source>On the way, leave the {card}: playing it is not proven to win.</source>
        <translation>En chemin, laissez {card:def}&#xa0;: {card:m=le|f=la} jouer ne garantit pas la victoire.</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them loses: {cards}.</source>
        <translation>En chemin, laissez ces cartes, car les jouer fait perdre&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>On the way, leave these, as playing them is not proven to win: {cards}.</source>
        <translation>En chemin, laissez ces cartes, car les jouer ne garantit pas la victoire&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now loses.</source>
        <extracomment>{moved} is a card. &quot;Loses&quot; is &quot;loses the game&quot;, here and below.</extracomment>
        <translation>Laissez {moved:def} sur la défausse&#xa0;: {moved:m=le|f=la} jouer maintenant fait perdre.</translation>
    </message>
    <message>
        <source>Leave the {moved} in the waste: playing it now is not proven to win.</source>
        <extracomment>The solver found no win after that move, but did not prove that there is none.</extracomment>
        <translation>Laissez {moved:def} sur la défausse&#xa0;: {moved:m=le|f=la} jouer maintenant ne garantit pas la victoire.</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now loses.</source>
        <translation>Laissez {moved:def} dans la réserve&#xa0;: {moved:m=le|f=la} jouer maintenant fait perdre.</translation>
    </message>
    <message>
        <source>Leave the {moved} on the reserve: playing it now is not proven to win.</source>
        <translation>Laissez {moved:def} dans la réserve&#xa0;: {moved:m=le|f=la} jouer maintenant ne garantit pas la victoire.</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move loses.</source>
        <translation>Ne posez pas {moved:def} en colonne {number}&#xa0;: ce coup fait perdre.</translation>
    </message>
    <message>
        <source>Keep the {moved} off column {number}: that move is not proven to win.</source>
        <translation>Ne posez pas {moved:def} en colonne {number}&#xa0;: ce coup ne garantit pas la victoire.</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up now loses.</source>
        <extracomment>To keep a card down is not to send it to its foundation.</extracomment>
        <translation>Retenez {moved:def}&#xa0;: {moved:m=le|f=la} monter maintenant fait perdre.</translation>
    </message>
    <message>
        <source>Keep the {moved} down: sending it up is not proven to win.</source>
        <translation>Retenez {moved:def}&#xa0;: {moved:m=le|f=la} monter ne garantit pas la victoire.</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that loses.</source>
        <extracomment>Other cards of its column lie on it, and would have to be moved away first.</extracomment>
        <translation>Ne dégagez pas encore {moved:def} pour {moved:m=le|f=la} monter&#xa0;: cela fait perdre.</translation>
    </message>
    <message>
        <source>Do not uncover the {moved} to send it up yet: that is not proven to win.</source>
        <translation>Ne dégagez pas encore {moved:def} pour {moved:m=le|f=la} monter&#xa0;: cela ne garantit pas la victoire.</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it loses.</source>
        <extracomment>It follows a warning not to play another card.</extracomment>
        <translation>Laissez aussi {card:def}&#xa0;: {card:m=le|f=la} jouer fait perdre.</translation>
    </message>
    <message>
        <source>Leave the {card} too: playing it is not proven to win.</source>
        <translation>Laissez aussi {card:def}&#xa0;: {card:m=le|f=la} jouer ne garantit pas la victoire.</translation>
    </message>
    <message>
        <source>Leave these too, as playing them loses: {cards}.</source>
        <translation>Laissez aussi ces cartes, car les jouer fait perdre&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Leave these too, as playing them is not proven to win: {cards}.</source>
        <translation>Laissez aussi ces cartes, car les jouer ne garantit pas la victoire&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Still leave these: {cards}.</source>
        <extracomment>The hint before said why these cards are not to be played.</extracomment>
        <translation>Laissez encore ces cartes&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Still leave the {card} where it is.</source>
        <extracomment>The hint before said why this card is not to be played.</extracomment>
        <translation>Laissez encore {card:def} à sa place.</translation>
    </message>
    <message>
        <source>Still keep the {moved} down.</source>
        <extracomment>The hint before said why this card is not to go to its foundation.</extracomment>
        <translation>Retenez encore {moved:def}.</translation>
    </message>
    <message>
        <source>It is needed in a column, to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>These tell why a move loses, before it is made or after. &quot;It&quot; is {moved}, the card of that move, which is there for its gender and need not be used.</extracomment>
        <translation>{moved:m=Il|f=Elle} doit servir en colonne, pour recevoir une carte.</translation>
    </message>
    <message>
        <source>Another card needs that place on the {under}.</source>
        <extracomment>{under} is the card in a column that the losing move builds on.</extracomment>
        <translation>Une autre carte a besoin de cette place sur {under:def}.</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card} and free a reserve card.</source>
        <comment>of {moved}</comment>
        <extracomment>To hold a card is to have it built on top.</extracomment>
        <translation>{moved:m=Il|f=Elle} doit servir en colonne, pour recevoir {card:def} et libérer une carte de la réserve.</translation>
    </message>
    <message>
        <source>It is needed in a column, to hold the {card}.</source>
        <comment>of {moved}</comment>
        <translation>{moved:m=Il|f=Elle} doit servir en colonne, pour recevoir {card:def}.</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}, to free a reserve card.</source>
        <translation>{card:def} a besoin de cette place sur {under:def}, pour libérer une carte de la réserve.</translation>
    </message>
    <message>
        <source>The {card} needs that place on the {under}.</source>
        <translation>{card:def} a besoin de cette place sur {under:def}.</translation>
    </message>
    <message>
        <source>It covers the {card}, which has to go up first.</source>
        <comment>of {moved}</comment>
        <translation>{moved:m=Il|f=Elle} couvre {card:def}, qui doit monter d’abord.</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides the {card} next pass.</source>
        <comment>of {moved}</comment>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>{moved:m=Le|f=La} retirer décale les paquets et cache {card:def} au prochain passage.</translation>
    </message>
    <message>
        <source>Taking it shifts the packets, and hides cards that are needed to win.</source>
        <comment>of {moved}</comment>
        <translation>{moved:m=Le|f=La} retirer décale les paquets et cache des cartes nécessaires pour gagner.</translation>
    </message>
    <message>
        <source>The empty column is needed for another card.</source>
        <translation>Une autre carte a besoin de la colonne vide.</translation>
    </message>
    <message>
        <source>That passes the {card}, which does not come to the top next pass.</source>
        <extracomment>The losing move was a draw, made while {card} was there to be played.</extracomment>
        <translation>Cela laisse passer {card:def}, qui ne sortira pas au prochain passage.</translation>
    </message>
    <message>
        <source>The cause is a hidden card.</source>
        <extracomment>The move loses because of a card that the player has not seen.</extracomment>
        <translation>C’est à cause d’une carte cachée.</translation>
    </message>
</context>
<context>
    <name>Cloth</name>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Claret</source>
        <extracomment>A deep wine red.</extracomment>
        <translation>Bordeaux</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>A useful move: {step}</source>
        <extracomment>{step} is a whole sentence.</extracomment>
        <translation>Un coup utile&#xa0;: {step}</translation>
    </message>
    <message>
        <source>There is no need to go back: this game can still be won.</source>
        <translation>Inutile de revenir en arrière&#xa0;: cette partie peut encore être gagnée.</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>Vous pouvez continuer, ou prendre une donne garantie gagnable.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The solver is still searching for an answer.</extracomment>
        <translation>Réflexion en cours.</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>Recherche d’une donne de ce niveau.</translation>
    </message>
    <message>
        <source>Showing the solution.</source>
        <translation>Voici la solution.</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <extracomment>The search, or the showing of the solution, has been stopped.</extracomment>
        <translation>Arrêt. À vous de jouer.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>Il ne reste aucun coup utile.</translation>
    </message>
    <message>
        <source>Switching auto-play off would save the game.</source>
        <translation>Désactiver la montée automatique sauverait la partie.</translation>
    </message>
    <message>
        <source>{pause} pauses, {right} steps, {up} and {down} change the speed.</source>
        <extracomment>Each placeholder is a key. To step is to make one move of the solution.</extracomment>
        <translation>{pause} met en pause, {right} avance d’un coup, {up} et {down} règlent la vitesse.</translation>
    </message>
    <message>
        <source>Any other key stops it.</source>
        <translation>Toute autre touche arrête la démonstration.</translation>
    </message>
    <message>
        <source>Press {key} for the draws, then {keys}.</source>
        <extracomment>{key} makes all the hint&apos;s draws at once, and {keys} then play its card.</extracomment>
        <translation>Appuyez sur {key} pour piocher, puis sur {keys}.</translation>
    </message>
    <message>
        <source>Press {key} for the draws.</source>
        <extracomment>{key} makes all the draws that the hint begins with.</extracomment>
        <translation>Appuyez sur {key} pour piocher.</translation>
    </message>
    <message>
        <source>To begin, press {keys}.</source>
        <extracomment>The keys for the first steps of a longer plan.</extracomment>
        <translation>Pour commencer, appuyez sur {keys}.</translation>
    </message>
    <message>
        <source>Yes, this game can still be won.</source>
        <translation>Oui, cette partie peut encore être gagnée.</translation>
    </message>
    <message>
        <source>It is not known whether this game can be won.</source>
        <translation>On ne sait pas si cette partie peut être gagnée.</translation>
    </message>
    <message>
        <source>With auto-play on, no win is left from here.</source>
        <translation>Avec la montée automatique, il n’est plus possible de gagner.</translation>
    </message>
    <message>
        <source>No win is left from here.</source>
        <translation>Il n’est plus possible de gagner.</translation>
    </message>
    <message>
        <source>You can play on, or start a new game.</source>
        <translation>Vous pouvez continuer, ou lancer une nouvelle partie.</translation>
    </message>
    <message>
        <source>{key} goes back to where it could still be won.</source>
        <translation>{key} ramène à la dernière position gagnable.</translation>
    </message>
    <message>
        <source>You can go back to where it could still be won.</source>
        <translation>Vous pouvez revenir à la dernière position gagnable.</translation>
    </message>
    <message>
        <source>With auto-play on, that move lost the game. You can undo it.</source>
        <translation>Avec la montée automatique, ce coup fait perdre la partie. Vous pouvez l’annuler.</translation>
    </message>
    <message>
        <source>That move lost the game. You can undo it.</source>
        <translation>Ce coup fait perdre la partie. Vous pouvez l’annuler.</translation>
    </message>
    <message>
        <source>The position in this file is not proven winnable.</source>
        <translation>Il n’est pas prouvé que la position de ce fichier soit gagnable.</translation>
    </message>
    <message>
        <source>This deal is not proven winnable.</source>
        <translation>Il n’est pas prouvé que cette donne soit gagnable.</translation>
    </message>
    <message>
        <source>With auto-play on, the position in this file cannot be won.</source>
        <translation>Avec la montée automatique, la position de ce fichier est impossible à gagner.</translation>
    </message>
    <message>
        <source>The position in this file cannot be won.</source>
        <translation>La position de ce fichier est impossible à gagner.</translation>
    </message>
    <message>
        <source>With auto-play on, this deal cannot be won.</source>
        <translation>Avec la montée automatique, cette donne est impossible à gagner.</translation>
    </message>
    <message>
        <source>This deal cannot be won.</source>
        <translation>Cette donne est impossible à gagner.</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to the last position proven winnable.</source>
        <translation>
            <numerusform>Retour d’un coup, à la dernière position garantie gagnable.</numerusform>
            <numerusform>Retour de %Ln coups, à la dernière position garantie gagnable.</numerusform>
        </translation>
    </message>
    <message>
        <source>No win is known after this move: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Aucune solution n’est connue après ce coup&#xa0;: {move}</translation>
    </message>
    <message>
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Ce coup a fait perdre la partie&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Auto-play is off. You can switch it on again in the settings.</source>
        <translation>La montée automatique est désactivée. Vous pouvez la réactiver dans les paramètres.</translation>
    </message>
</context>
<context>
    <name>Colour</name>
    <message>
        <source>Black</source>
        <translation>Noir</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rouge</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Bleu</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vert</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Orange</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violet</translation>
    </message>
    <message>
        <source>White</source>
        <translation>Blanc</translation>
    </message>
    <message>
        <source>Yellow</source>
        <translation>Jaune</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rose</translation>
    </message>
    <message>
        <source>Light blue</source>
        <translation>Bleu clair</translation>
    </message>
    <message>
        <source>Light green</source>
        <translation>Vert clair</translation>
    </message>
</context>
<context>
    <name>Control</name>
    <message>
        <source>{name}, option.</source>
        <extracomment>The game&apos;s own voice names a control and its kind, as a screen reader does. This kind is a radio button.</extracomment>
        <translation>{name}, bouton radio.</translation>
    </message>
    <message>
        <source>{name}, check box.</source>
        <translation>{name}, case à cocher.</translation>
    </message>
    <message>
        <source>{name}, button.</source>
        <translation>{name}, bouton.</translation>
    </message>
    <message>
        <source>{name}, list.</source>
        <translation>{name}, liste.</translation>
    </message>
    <message>
        <source>{name}, number.</source>
        <extracomment>A spin box or a slider.</extracomment>
        <translation>{name}, nombre.</translation>
    </message>
    <message>
        <source>{name}, text field.</source>
        <translation>{name}, champ de texte.</translation>
    </message>
    <message>
        <source>{name}, menu.</source>
        <translation>{name}, menu.</translation>
    </message>
    <message>
        <source>On.</source>
        <extracomment>The state of a check box or of an option.</extracomment>
        <translation>Coché.</translation>
    </message>
    <message>
        <source>Off.</source>
        <translation>Non coché.</translation>
    </message>
    <message>
        <source>Empty.</source>
        <extracomment>A text field has no text.</extracomment>
        <translation>Vide.</translation>
    </message>
    <message>
        <source>{name}, page {place} of {count}.</source>
        <extracomment>A tab of a dialog, such as &quot;Look, page 2 of 4.&quot;</extracomment>
        <translation>{name}, page {place} sur {count}.</translation>
    </message>
    <message>
        <source>Key: {key}</source>
        <extracomment>The keyboard shortcut of a menu entry.</extracomment>
        <translation>Touche&#xa0;: {key}</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that plain play wins.</extracomment>
        <translation>Facile</translation>
    </message>
    <message>
        <source>Fair</source>
        <extracomment>The level of a deal that careful play wins without knowing the hidden cards.</extracomment>
        <translation>Moyen</translation>
    </message>
    <message>
        <source>Hard</source>
        <extracomment>The level of a deal that needs planning.</extracomment>
        <translation>Difficile</translation>
    </message>
    <message>
        <source>A gentle deal.</source>
        <translation>Donne facile.</translation>
    </message>
    <message>
        <source>A fair deal.</source>
        <translation>Donne moyenne.</translation>
    </message>
    <message>
        <source>A hard deal.</source>
        <translation>Donne difficile.</translation>
    </message>
    <message>
        <source>Daily deal of {date}.</source>
        <translation>Donne du jour, {date}.</translation>
    </message>
    <message>
        <source>Daily {date}</source>
        <extracomment>Short for the daily deal of that date.</extracomment>
        <translation>Donne du {date}</translation>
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
            <numerusform>%Ln coup, {time}.</numerusform>
            <numerusform>%Ln coups, {time}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{date}: {outcome}</source>
        <extracomment>A day of the calendar and what became of its deal: &quot;Friday, 25 December 2026: Missed.&quot;</extracomment>
        <translation>{date}&#xa0;: {outcome}</translation>
    </message>
    <message>
        <source>Played, but not won.</source>
        <translation>Jouée, mais pas gagnée.</translation>
    </message>
    <message>
        <source>Missed.</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Non jouée.</translation>
    </message>
    <message>
        <source>Today, not won yet.</source>
        <translation>Aujourd’hui, pas encore gagnée.</translation>
    </message>
    <message>
        <source>Still to come.</source>
        <extracomment>Of a day in the future.</extracomment>
        <translation>À venir.</translation>
    </message>
    <message>
        <source>Won on the day, with help.</source>
        <translation>Gagnée le jour même, avec aide.</translation>
    </message>
    <message>
        <source>Won on the day.</source>
        <extracomment>A daily deal was won on its own date.</extracomment>
        <translation>Gagnée le jour même.</translation>
    </message>
    <message>
        <source>Won on another day, with help.</source>
        <translation>Gagnée un autre jour, avec aide.</translation>
    </message>
    <message>
        <source>Won on another day.</source>
        <translation>Gagnée un autre jour.</translation>
    </message>
    <message numerus="yes">
        <source>Daily streak: %Ln day(s).</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>
            <numerusform>Série quotidienne&#xa0;: %Ln jour.</numerusform>
            <numerusform>Série quotidienne&#xa0;: %Ln jours.</numerusform>
        </translation>
    </message>
    <message>
        <source>Each day has one deal, the same for everyone. Win it on the day to start a streak. Earlier days can be played too.</source>
        <translation>Chaque jour a sa donne, la même pour tous. Gagnez-la le jour même pour commencer une série. Vous pouvez aussi jouer celles des jours passés.</translation>
    </message>
    <message numerus="yes">
        <source>Longest: %Ln day(s).</source>
        <extracomment>The longest daily streak.</extracomment>
        <translation>
            <numerusform>Record&#xa0;: %Ln jour.</numerusform>
            <numerusform>Record&#xa0;: %Ln jours.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln daily deal(s) won in all.</source>
        <translation>
            <numerusform>%Ln donne du jour gagnée en tout.</numerusform>
            <numerusform>%Ln donnes du jour gagnées en tout.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, with help.</source>
        <translation>
            <numerusform>Canfield {date}, {mode}&#xa0;: victoire en %Ln coup, {time}, avec aide.</numerusform>
            <numerusform>Canfield {date}, {mode}&#xa0;: victoire en %Ln coups, {time}, avec aide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Canfield {date}, {mode}: won in %Ln move(s), {time}, without help.</source>
        <translation>
            <numerusform>Canfield {date}, {mode}&#xa0;: victoire en %Ln coup, {time}, sans aide.</numerusform>
            <numerusform>Canfield {date}, {mode}&#xa0;: victoire en %Ln coups, {time}, sans aide.</numerusform>
        </translation>
    </message>
    <message>
        <source>The result is copied.</source>
        <translation>Résultat copié.</translation>
    </message>
    <message>
        <source>Deal number {number} is copied.</source>
        <translation>Numéro de donne {number} copié.</translation>
    </message>
    <message>
        <source>This game starts from a position, so it has no deal number.</source>
        <translation>Cette partie part d’une position&#xa0;: elle n’a pas de numéro de donne.</translation>
    </message>
    <message>
        <source>Win a daily deal, and its result can be copied.</source>
        <translation>Gagnez une donne du jour pour pouvoir en copier le résultat.</translation>
    </message>
</context>
<context>
    <name>Dialog</name>
    <message>
        <source>Legal moves</source>
        <translation>Coups possibles</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln coup</numerusform>
            <numerusform>%Ln coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Play this move</source>
        <translation>Jouer ce coup</translation>
    </message>
    <message>
        <source>Message log</source>
        <translation>Historique des messages</translation>
    </message>
    <message>
        <source>Messages, newest first</source>
        <translation>Messages, du plus récent au plus ancien</translation>
    </message>
    <message>
        <source>The next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Prochain passage</translation>
    </message>
    <message>
        <source>Seen cards, playable ones first</source>
        <translation>Cartes déjà vues, les jouables d’abord</translation>
    </message>
    <message>
        <source>Show the solution?</source>
        <translation>Montrer la solution&#xa0;?</translation>
    </message>
    <message>
        <source>Once the solver has made a move, the game counts as a loss.</source>
        <translation>Dès que l’ordinateur a joué un coup, la partie compte comme une défaite.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the solver play the solution.</extracomment>
        <translation>Montrer</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Ouvrir un fichier de partie</translation>
    </message>
    <message>
        <source>Save as a game file</source>
        <translation>Enregistrer la partie sous</translation>
    </message>
    <message>
        <source>Game files (*.txt)</source>
        <translation>Fichiers de partie (*.txt)</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Tous les fichiers (*)</translation>
    </message>
    <message>
        <source>Leave this game?</source>
        <translation>Abandonner cette partie&#xa0;?</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Abandonner la partie</translation>
    </message>
    <message>
        <source>Escape closes it.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened, and Escape the key.</extracomment>
        <translation>Échap pour fermer.</translation>
    </message>
    <message>
        <source>Find a card</source>
        <translation>Chercher une carte</translation>
    </message>
    <message>
        <source>Card, such as {card} or {short}</source>
        <extracomment>{card} is a card&apos;s whole name, and {short} its two letters.</extracomment>
        <translation>Carte, par exemple {card} ou {short}</translation>
    </message>
    <message>
        <source>Where the cards are</source>
        <translation>Où sont les cartes</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>Chercher</translation>
    </message>
    <message>
        <source>No card has that name.</source>
        <translation>Aucune carte ne porte ce nom.</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key, or several to press one after another.</extracomment>
        <translation>Appuyez sur {keys}.</translation>
    </message>
    <message numerus="yes">
        <source>{key} %Ln time(s)</source>
        <extracomment>In a list of keys to press: one key, three times or more.</extracomment>
        <translation>
            <numerusform>{key} (%Ln fois)</numerusform>
            <numerusform>{key} (%Ln fois)</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no legal move.</source>
        <translation>Aucun coup n’est possible.</translation>
    </message>
    <message>
        <source>{key} starts a new game.</source>
        <extracomment>In all of these, {key} is a key on the keyboard, such as &quot;Enter&quot; or &quot;Shift+F&quot;.</extracomment>
        <translation>{key} lance une nouvelle partie.</translation>
    </message>
    <message>
        <source>{key} tells every legal move.</source>
        <extracomment>It reads them out.</extracomment>
        <translation>{key} énonce tous les coups possibles.</translation>
    </message>
    <message>
        <source>{key} gives a hint.</source>
        <translation>{key} donne un indice.</translation>
    </message>
    <message>
        <source>{key} opens the help, with every key.</source>
        <translation>{key} ouvre l’aide, avec toutes les touches.</translation>
    </message>
    <message>
        <source>{key} sends up every card that can go.</source>
        <translation>{key} monte toutes les cartes possibles.</translation>
    </message>
    <message>
        <source>{key} picks a card up.</source>
        <translation>{key} prend une carte.</translation>
    </message>
    <message>
        <source>{key} goes through the column&apos;s cards.</source>
        <translation>{key} parcourt les cartes de la colonne.</translation>
    </message>
    <message>
        <source>{key} draws until a card can be played.</source>
        <translation>{key} pioche jusqu’à une carte jouable.</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Pour la colonne {number}, appuyez sur {key}.</translation>
    </message>
    <message>
        <source>{key} on a foundation sends the card up.</source>
        <extracomment>The player holds a card, and the cursor must first be moved to a foundation.</extracomment>
        <translation>{key} sur une fondation monte la carte.</translation>
    </message>
    <message>
        <source>{key} holds more cards.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key} prend davantage de cartes.</translation>
    </message>
    <message>
        <source>{key} holds fewer cards.</source>
        <translation>{key} prend moins de cartes.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key} repose les cartes en main.</translation>
    </message>
</context>
<context>
    <name>File</name>
    <message>
        <source>The file is over 5 MB, which is too large for a game.</source>
        <translation>Le fichier dépasse 5&#xa0;Mo, ce qui est trop pour une partie.</translation>
    </message>
    <message>
        <source>Line {line}: this is not a text file.</source>
        <translation>Ligne {line}&#xa0;: ce n’est pas un fichier texte.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” does not begin with a key.</source>
        <extracomment>A key is here the word before the colon on a line of a game file, such as &quot;Deal&quot;. Keys stay English. In all of these, {text} is quoted from the file, such as &quot;7H&quot; or &quot;6S-2&quot;.</extracomment>
        <translation>Ligne {line}&#xa0;: «&#xa0;{text}&#xa0;» ne commence pas par une clé.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is an unknown key.</source>
        <translation>Ligne {line}&#xa0;: «&#xa0;{text}&#xa0;» est une clé inconnue.</translation>
    </message>
    <message>
        <source>Line {line}: the key “{text}” is there twice.</source>
        <translation>Ligne {line}&#xa0;: la clé «&#xa0;{text}&#xa0;» figure deux fois.</translation>
    </message>
    <message>
        <source>Line {line}: the game has no “{text}:” line.</source>
        <translation>Ligne {line}&#xa0;: la partie n’a pas de ligne «&#xa0;{text}:&#xa0;».</translation>
    </message>
    <message>
        <source>Line {line}: the game has neither a deal number nor a position.</source>
        <translation>Ligne {line}&#xa0;: la partie n’a ni numéro de donne ni position.</translation>
    </message>
    <message>
        <source>Line {line}: a game starts from a deal number or from a position, not both.</source>
        <translation>Ligne {line}&#xa0;: une partie commence par un numéro de donne ou par une position, pas par les deux.</translation>
    </message>
    <message>
        <source>Line {line}: the draw must be 1 or 3, not “{text}”.</source>
        <extracomment>&quot;The draw&quot; is how many cards the stock turns at a time.</extracomment>
        <translation>Ligne {line}&#xa0;: le tirage doit être 1 ou 3, et non «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>Line {line}: a deal is a number from 1 to 999999999, not “{text}”.</source>
        <translation>Ligne {line}&#xa0;: une donne est un nombre de 1 à 999999999, et non «&#xa0;{text}&#xa0;».</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a rank.</source>
        <translation>Ligne {line}&#xa0;: «&#xa0;{text}&#xa0;» n’est pas une valeur de carte.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a card.</source>
        <translation>Ligne {line}&#xa0;: «&#xa0;{text}&#xa0;» n’est pas une carte.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a move.</source>
        <translation>Ligne {line}&#xa0;: «&#xa0;{text}&#xa0;» n’est pas un coup.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is a second top card for the same foundation.</source>
        <translation>Ligne {line}&#xa0;: {text} est une deuxième carte du dessus pour la même fondation.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is in the game twice.</source>
        <translation>Ligne {line}&#xa0;: la carte {text} figure deux fois dans la partie.</translation>
    </message>
    <message>
        <source>Line {line}: the game is missing {text}.</source>
        <extracomment>{text} is one or more cards, such as &quot;7H QS&quot;.</extracomment>
        <translation>Ligne {line}&#xa0;: il manque {text} dans la partie.</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>Ligne {line}&#xa0;: la colonne n’est pas dans l’ordre, car {text} ne se pose pas sur {other}.</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <extracomment>{text} is the column&apos;s number.</extracomment>
        <translation>Ligne {line}&#xa0;: la colonne {text} ne peut pas être vide tant que la réserve contient des cartes.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>Ligne {line}&#xa0;: le coup «&#xa0;{text}&#xa0;» est interdit, car la pioche et la défausse sont vides.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
        <extracomment>{text} is a move, such as &quot;6S-2&quot;. &quot;Illegal&quot; is against the rules of the game.</extracomment>
        <translation>Ligne {line}&#xa0;: le coup {text} est interdit, car cette carte n’est pas au sommet de sa pile.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as no card comes back from a foundation.</source>
        <translation>Ligne {line}&#xa0;: le coup {text} est interdit, car aucune carte ne redescend d’une fondation.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not the next for its foundation.</source>
        <translation>Ligne {line}&#xa0;: le coup {text} est interdit, car cette carte n’est pas celle qu’attend sa fondation.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in alternating colours.</source>
        <translation>Ligne {line}&#xa0;: le coup {text} est interdit, car les colonnes descendent en alternant rouge et noir.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is already in that column.</source>
        <translation>Ligne {line}&#xa0;: le coup {text} est interdit, car cette carte est déjà dans cette colonne.</translation>
    </message>
</context>
<context>
    <name>Find</name>
    <message>
        <source>{card} has not been seen yet.</source>
        <translation>{card:def} n’a pas encore été {card:m=vu|f=vue}.</translation>
    </message>
    <message>
        <source>{card} is on its foundation.</source>
        <translation>{card:def} est sur sa fondation.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in column {number}, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card:def} est en colonne {number}, sous une carte.</numerusform>
            <numerusform>{card:def} est en colonne {number}, sous %Ln cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is at the end of column {number}.</source>
        <translation>{card:def} est au bout de la colonne {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the reserve, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card:def} est dans la réserve, sous une carte.</numerusform>
            <numerusform>{card:def} est dans la réserve, sous %Ln cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is on top of the reserve.</source>
        <translation>{card:def} est sur le dessus de la réserve.</translation>
    </message>
    <message>
        <source>{card} is on top of the waste.</source>
        <translation>{card:def} est sur le dessus de la défausse.</translation>
    </message>
    <message numerus="yes">
        <source>{card} comes to the top of the waste in %Ln draw(s).</source>
        <extracomment>After that many more draws.</extracomment>
        <translation>
            <numerusform>{card:def} sort sur la défausse au prochain tirage.</numerusform>
            <numerusform>{card:def} sort sur la défausse dans %Ln tirages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card} is in the waste, with %Ln card(s) on it.</source>
        <translation>
            <numerusform>{card:def} est dans la défausse, sous une carte.</numerusform>
            <numerusform>{card:def} est dans la défausse, sous %Ln cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} is in the stock, and drawing alone won&apos;t bring it to the top.</source>
        <translation>{card:def} est dans la pioche, et piocher ne suffira pas à {card:m=le|f=la} faire sortir.</translation>
    </message>
</context>
<context>
    <name>Fits</name>
    <message>
        <source>{card} fits its foundation.</source>
        <extracomment>&quot;To fit&quot; is to be playable there now. The card has not moved.</extracomment>
        <translation>{card:def} peut monter.</translation>
    </message>
    <message>
        <source>{card} fits its foundation and column {number}.</source>
        <translation>{card:def} peut monter ou aller en colonne {number}.</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {number} and {other}.</source>
        <translation>{card:def} peut monter, ou aller en colonne {number} ou {other}.</translation>
    </message>
    <message>
        <source>{card} fits column {number}.</source>
        <translation>{card:def} peut aller en colonne {number}.</translation>
    </message>
    <message>
        <source>{card} fits columns {number} and {other}.</source>
        <translation>{card:def} peut aller en colonne {number} ou {other}.</translation>
    </message>
    <message>
        <source>{card} fits empty column {number}.</source>
        <translation>{card:def} peut aller en colonne {number}, qui est vide.</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is the card just named. Wherever the comment is &quot;of {card}&quot;, you may use {card} for its gender, and need not.</extracomment>
        <translation>{card:m=Il|f=Elle} peut monter.</translation>
    </message>
    <message>
        <source>It fits its foundation and column {number}.</source>
        <comment>of {card}</comment>
        <translation>{card:m=Il|f=Elle} peut monter ou aller en colonne {number}.</translation>
    </message>
    <message>
        <source>It fits its foundation, and columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>{card:m=Il|f=Elle} peut monter, ou aller en colonne {number} ou {other}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>{card:m=Il|f=Elle} peut aller en colonne {number}.</translation>
    </message>
    <message>
        <source>It fits columns {number} and {other}.</source>
        <comment>of {card}</comment>
        <translation>{card:m=Il|f=Elle} peut aller en colonne {number} ou {other}.</translation>
    </message>
    <message>
        <source>It fits empty column {number}.</source>
        <comment>of {card}</comment>
        <translation>{card:m=Il|f=Elle} peut aller en colonne {number}, qui est vide.</translation>
    </message>
</context>
<context>
    <name>Game</name>
    <message>
        <source>Redone.</source>
        <extracomment>An undone move has been made again.</extracomment>
        <translation>Rétabli.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <extracomment>The same deal starts again.</extracomment>
        <translation>Partie recommencée.</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <extracomment>{mode} is &quot;Draw 3&quot; or &quot;Draw 1&quot;.</extracomment>
        <translation>Nouvelle partie, {mode}.</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <extracomment>The card that the deal put on the first foundation.</extracomment>
        <translation>Carte de base&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>Base card: {card}, so foundations start at {rank}.</source>
        <extracomment>The card that the deal put on the first foundation, and what follows from it.</extracomment>
        <translation>Carte de base&#xa0;: {card}. Les fondations commencent donc par {rank:indef}.</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
        <extracomment>From a file. The count is of the moves made so far.</extracomment>
        <translation>
            <numerusform>Partie ouverte, {mode}, %Ln coup.</numerusform>
            <numerusform>Partie ouverte, {mode}, %Ln coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Game resumed, {mode}, %Ln move(s).</source>
        <translation>
            <numerusform>Partie reprise, {mode}, %Ln coup.</numerusform>
            <numerusform>Partie reprise, {mode}, %Ln coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is still a useful move.</source>
        <extracomment>Said after a whole pass through the stock without a move.</extracomment>
        <translation>Il reste encore un coup utile.</translation>
    </message>
    <message>
        <source>The pause is over.</source>
        <translation>La pause est finie.</translation>
    </message>
    <message>
        <source>The game is paused. Press any key, or click, to go on.</source>
        <translation>Partie en pause. Appuyez sur une touche ou cliquez pour continuer.</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>Retour à la partie telle qu’elle était avant de recommencer.</translation>
    </message>
    <message>
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>Vous pouvez annuler, revenir à une position gagnable, recommencer ou lancer une nouvelle partie.</translation>
    </message>
    <message>
        <source>You can undo, restart, or start a new game.</source>
        <translation>Vous pouvez annuler, recommencer ou lancer une nouvelle partie.</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <extracomment>The solver is the part of the program that finds wins.</extracomment>
        <translation>L’ordinateur a terminé cette partie.</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>Toutes les cartes sont montées, mais la partie reste une défaite dans vos statistiques.</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <extracomment>With hints or other answers from the coach.</extracomment>
        <translation>Vous avez gagné, avec de l’aide&#xa0;!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>The game in progress will be closed. Its first result stands.</source>
        <extracomment>It was won or lost before, and stays so in the records.</extracomment>
        <translation>La partie en cours sera fermée. Son premier résultat reste acquis.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Abandonner la partie en cours compte comme une défaite.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It is not in your records.</source>
        <translation>La partie en cours sera fermée. Elle ne figure pas dans vos statistiques.</translation>
    </message>
</context>
<context>
    <name>Grammar</name>
    <message>
        <source>{earlier} and {last}</source>
        <extracomment>Ends a list of cards, such as &quot;8 of clubs, 9 of clubs and 10 of clubs&quot;.</extracomment>
        <translation>{earlier} et {last}</translation>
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
        <translation>{number}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%Ln hour(s)</source>
        <translation>
            <numerusform>une heure</numerusform>
            <numerusform>%Ln heures</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln minute(s)</source>
        <translation>
            <numerusform>une minute</numerusform>
            <numerusform>%Ln minutes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln second(s)</source>
        <translation>
            <numerusform>%Ln seconde</numerusform>
            <numerusform>%Ln secondes</numerusform>
        </translation>
    </message>
    <message>
        <source>{larger} {smaller}</source>
        <extracomment>Two units of a duration, such as &quot;6 minutes 10 seconds&quot;.</extracomment>
        <translation>{larger} et {smaller}</translation>
    </message>
</context>
<context>
    <name>Help</name>
    <message>
        <source>How to play</source>
        <translation>Comment jouer</translation>
    </message>
    <message>
        <source>Help text</source>
        <translation>Texte de l’aide</translation>
    </message>
    <message>
        <source>Arrows read by line. H and Shift+H move by heading.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>Les flèches lisent ligne par ligne. H et Maj+H passent d’un titre à l’autre.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>{action}:</source>
        <extracomment>What stands before an action&apos;s keys in the help.</extracomment>
        <translation>{action}&#xa0;:</translation>
    </message>
    <message>
        <source>Play a column, the reserve or the waste</source>
        <translation>Jouer une colonne, la réserve ou la défausse</translation>
    </message>
    <message>
        <source>Glossary</source>
        <translation>Lexique</translation>
    </message>
    <message>
        <source>Keys: {menu}</source>
        <extracomment>{menu} is the name of the menu that these actions are in.</extracomment>
        <translation>Touches&#xa0;: {menu}</translation>
    </message>
    <message>
        <source>The game</source>
        <translation>Le jeu</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that New game gives you is proven winnable.</source>
        <translation>Montez les 52 cartes sur les quatre fondations. Chaque donne proposée par «&#xa0;Nouvelle partie&#xa0;» est garantie gagnable.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in suit, with the ace following the king. No card comes back.</source>
        <translation>La première carte distribuée sur une fondation fixe la valeur de base. Chaque fondation commence par cette valeur et monte dans la même famille (trèfle, carreau, cœur ou pique), l’as venant après le roi. Aucune carte n’en redescend.</translation>
    </message>
    <message>
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>Les colonnes descendent en alternant rouge et noir, et un roi se pose sur un as. Vous pouvez déplacer n’importe quelle carte d’une colonne avec toutes celles qui la recouvrent.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, any playable card or run can go there.</source>
        <translation>Une colonne vidée reçoit aussitôt la carte du dessus de la réserve. Une fois la réserve épuisée, vous pouvez y poser toute carte disponible ou toute suite.</translation>
    </message>
    <message>
        <source>The reserve&apos;s top card and the waste&apos;s top card can go to a foundation or a column.</source>
        <translation>La carte du dessus de la réserve et celle de la défausse peuvent aller sur une fondation ou sur une colonne.</translation>
    </message>
    <message>
        <source>The stock turns three cards onto the waste in Draw 3, and one in Draw 1. When it is empty, drawing turns the waste over, as often as you like.</source>
        <translation>Piocher retourne trois cartes sur la défausse en Tirage par 3, et une seule en Tirage par 1. Quand la pioche est vide, piocher retourne la défausse, autant de fois que vous le voulez.</translation>
    </message>
    <message>
        <source>Making moves</source>
        <translation>Déplacer les cartes</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its best spot: its foundation, else a column that it builds on, else an empty column. Click the stock to draw.</source>
        <translation>Faites glisser une carte, ou cliquez dessus puis sur sa destination. Un double-clic l’envoie à la meilleure place&#xa0;: sa fondation, sinon une colonne qui l’accepte, sinon une colonne vide. Cliquez sur la pioche pour piocher.</translation>
    </message>
    <message>
        <source>On the keyboard, a pile&apos;s key plays its card to the best spot. To choose the place yourself, pick the pile up and then press a column&apos;s key. The column gives whichever of its runs fits there.</source>
        <translation>Au clavier, la touche d’une pile envoie sa carte à la meilleure place. Pour choisir la place vous-même, prenez la pile, puis appuyez sur la touche d’une colonne. Si vous prenez une colonne, c’est la suite qui convient qui est déplacée.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick up and put down where it is.</source>
        <translation>Vous pouvez aussi déplacer le curseur avec les flèches, puis prendre et poser les cartes là où il se trouve.</translation>
    </message>
    <message>
        <source>The table</source>
        <translation>La table</translation>
    </message>
    <message>
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, which starts with 13 cards, and four columns.</source>
        <translation>La rangée du haut comprend la pioche, la défausse et les quatre fondations. En dessous se trouvent la réserve, de 13 cartes au départ, et quatre colonnes.</translation>
    </message>
    <message>
        <source>The rules</source>
        <translation>Les règles</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>Par exemple, si la valeur de base est le 7, une fondation reçoit 7, 8, 9, 10, valet, dame, roi, as, 2, 3, 4, 5, 6.</translation>
    </message>
    <message>
        <source>A right click sends a card up to its foundation. On the cloth, it sends up every card that can go.</source>
        <translation>Un clic droit monte une carte sur sa fondation. Sur le tapis, il monte toutes les cartes possibles.</translation>
    </message>
    <message>
        <source>Undo goes back as far as the deal. Straight after a restart, it returns you to where you were.</source>
        <translation>Vous pouvez annuler jusqu’au début de la donne. Juste après avoir recommencé, annuler vous ramène là où vous en étiez.</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>Ce que le jeu fait tout seul</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when both cards of the other colour one rank lower are already up. Cards of the base rank go straight up.</source>
        <translation>La montée automatique envoie une carte sur sa fondation quand aucune autre ne peut en avoir besoin&#xa0;: quand les deux cartes de couleur opposée et de valeur juste inférieure sont déjà montées. Les cartes de la valeur de base montent aussitôt.</translation>
    </message>
    <message>
        <source>In Draw 3, auto-play leaves the waste alone, because taking a card from it changes which cards come up on later passes. A waste card that fits gets a small mark, and the choice is yours.</source>
        <translation>En Tirage par 3, la montée automatique ne touche pas à la défausse, car en retirer une carte change celles qui sortent aux passages suivants. Si la carte de la défausse peut monter, elle porte une petite marque, et c’est à vous de décider.</translation>
    </message>
    <message>
        <source>Auto-finish plays the game out when the reserve has no face-down card and sending cards up is all that is left to do.</source>
        <translation>La fin automatique termine la partie quand la réserve n’a plus de carte face cachée et qu’il ne reste qu’à monter les cartes.</translation>
    </message>
    <message>
        <source>You are told when no useful move is left. Auto-play and auto-finish can be switched off in the settings.</source>
        <translation>Le jeu vous prévient quand il ne reste aucun coup utile. La montée automatique et la fin automatique se désactivent dans les paramètres.</translation>
    </message>
    <message>
        <source>Why Canfield is hard</source>
        <translation>Pourquoi le Canfield est difficile</translation>
    </message>
    <message>
        <source>The game is named after Richard Canfield, a casino owner of the 1890s, whose guests are said to have paid for a deck and been paid for each card that they got up.</source>
        <translation>Le jeu doit son nom à Richard Canfield, propriétaire de casino dans les années 1890. Ses clients, dit-on, achetaient un jeu de cartes et étaient payés pour chaque carte montée.</translation>
    </message>
    <message>
        <source>Twelve reserve cards are hidden, there are only four columns to build on, and Draw 3 lets you reach only every third card of the stock. Nearly three in ten shuffles cannot be won in Draw 3 at all. New game leaves those out, but one wrong turn can still lose a deal.</source>
        <translation>Douze cartes de la réserve sont cachées, il n’y a que quatre colonnes, et le Tirage par 3 ne donne accès qu’à une carte de la pioche sur trois. Près de trois donnes sur dix sont impossibles à gagner en Tirage par 3. «&#xa0;Nouvelle partie&#xa0;» les écarte, mais un seul faux pas peut encore faire perdre.</translation>
    </message>
    <message>
        <source>For an easier start, choose Draw 1 and the level Gentle, which plain play wins. A Fair deal takes planning, and a Hard one may take several tries.</source>
        <translation>Pour débuter, choisissez le Tirage par 1 et le niveau Facile, où un jeu simple suffit. Au niveau Moyen, il faut anticiper&#xa0;; au niveau Difficile, il faut parfois plusieurs essais.</translation>
    </message>
    <message>
        <source>Tips for winning</source>
        <translation>Conseils pour gagner</translation>
    </message>
    <message>
        <source>Empty the reserve first. When its card and the waste&apos;s card fit the same place, play the reserve&apos;s.</source>
        <translation>Videz d’abord la réserve. Quand sa carte et celle de la défausse vont au même endroit, jouez celle de la réserve.</translation>
    </message>
    <message>
        <source>Moving a whole column onto another frees a reserve card.</source>
        <translation>Déplacer une colonne entière sur une autre libère une carte de la réserve.</translation>
    </message>
    <message>
        <source>Keep a card down while it can hold a reserve card, even if it fits its foundation.</source>
        <translation>Gardez une carte dans sa colonne tant qu’elle peut recevoir une carte de la réserve, même si elle peut monter.</translation>
    </message>
    <message>
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>N’enterrez pas les cartes de la valeur de base&#xa0;: une famille ne peut pas commencer tant que la sienne n’est pas montée.</translation>
    </message>
    <message>
        <source>In Draw 3, count the waste. Each card that you take shifts the packets after it on the next pass, and brings other cards to the top.</source>
        <translation>En Tirage par 3, comptez les cartes de la défausse. Chaque carte retirée décale les paquets suivants au prochain passage et amène d’autres cartes sur le dessus.</translation>
    </message>
    <message>
        <source>Undo, and try the same moves in another order.</source>
        <translation>Annulez, puis essayez les mêmes coups dans un autre ordre.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Le coach</translation>
    </message>
    <message>
        <source>A hint is the next step of a real winning line, and following the hints always wins. If no win is left or known, the hint says so.</source>
        <translation>Un indice est l’étape suivante d’une vraie solution&#xa0;: en suivant les indices, vous gagnez toujours. S’il n’y a plus de solution, ou si aucune n’est connue, l’indice le dit.</translation>
    </message>
    <message>
        <source>You can ask whether the game can still be won, and go back to the last position that could. A win after any of this help is marked as helped, and sets no best.</source>
        <translation>Vous pouvez demander si la partie peut encore être gagnée, et revenir à la dernière position gagnable. Une victoire obtenue après l’une de ces aides est notée «&#xa0;avec aide&#xa0;» et n’établit aucun record.</translation>
    </message>
    <message>
        <source>A review finds the move at which a game was lost, and tells a mistake from bad luck. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>L’analyse trouve le coup qui a fait perdre la partie, et distingue l’erreur de la malchance. Vous pouvez revoir la partie coup par coup et la reprendre où vous voulez, pour vous entraîner. Analyser une partie en cours compte comme une aide.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. A game that it finishes counts as a loss.</source>
        <translation>Le coach peut aussi vous montrer toute la solution. Une partie qu’il termine compte comme une défaite.</translation>
    </message>
    <message>
        <source>Records</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>A game counts from your first move. Leaving it for another is a loss. Restarting goes on with the same game and its clock.</source>
        <translation>Une partie compte dès votre premier coup. L’abandonner pour une autre est une défaite. Si vous recommencez, la même partie continue, avec le même chronomètre.</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Chaque coup est enregistré&#xa0;: vous pouvez quitter à tout moment et reprendre plus tard. Les parties ouvertes depuis un fichier ne comptent pas.</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone, and winning it on the day extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>La donne du jour est la même pour tous, et la gagner le jour même prolonge votre série quotidienne. Le calendrier permet de jouer celles des jours passés.</translation>
    </message>
    <message>
        <source>The Game menu can back up your records, game and settings as one file, and restore them.</source>
        <translation>Le menu Partie permet de sauvegarder vos statistiques, votre partie et vos paramètres dans un seul fichier, et de les restaurer.</translation>
    </message>
    <message>
        <source>Seeing and hearing the game</source>
        <translation>Voir et entendre le jeu</translation>
    </message>
    <message>
        <source>The View menu makes the cards larger. The settings have larger text, high-contrast themes, large-print cards and other suit colours.</source>
        <translation>Le menu Affichage agrandit les cartes. Les paramètres proposent un texte plus grand, des thèmes à contraste élevé, des cartes en gros caractères et d’autres couleurs pour les familles.</translation>
    </message>
    <message>
        <source>Without a screen reader, the game&apos;s own voice can read the messages, the menus, the dialogs and this help. For a braille display, the settings have a style of short messages.</source>
        <translation>Sans lecteur d’écran, la voix du jeu peut lire les messages, les menus, les boîtes de dialogue et cette aide. Pour une plage braille, les paramètres proposent des messages courts.</translation>
    </message>
    <message>
        <source>Playing with switches</source>
        <translation>Jouer avec des contacteurs</translation>
    </message>
    <message>
        <source>Turn switch play on in the settings or the welcome. With one switch, the choices are offered in turn and a press takes one. With two, one steps and the other chooses.</source>
        <translation>Activez le jeu par contacteurs dans les paramètres ou à l’accueil. Avec un contacteur, les choix défilent et un appui valide. Avec deux, l’un fait défiler et l’autre valide.</translation>
    </message>
    <message>
        <source>The legal moves come first, then undo and more choices. The switches also work every menu and dialog, the lesson and the review.</source>
        <translation>Les coups possibles viennent d’abord, puis l’annulation et les autres choix. Les contacteurs commandent aussi tous les menus et boîtes de dialogue, la leçon et l’analyse.</translation>
    </message>
    <message>
        <source>Base rank: the rank that every foundation starts with. It changes from deal to deal.</source>
        <translation>Valeur de base&#xa0;: la valeur par laquelle commence chaque fondation. Elle change d’une donne à l’autre.</translation>
    </message>
    <message>
        <source>Column: one of the four piles on which you build down in alternating colours.</source>
        <translation>Colonne&#xa0;: l’une des quatre piles qui descendent en alternant rouge et noir.</translation>
    </message>
    <message>
        <source>Foundation: one of the four piles that go up in suit. A card that moves there goes up.</source>
        <translation>Fondation&#xa0;: l’une des quatre piles qui montent dans une même famille. On dit d’une carte qui y va qu’elle monte.</translation>
    </message>
    <message>
        <source>Packet: the three cards that one draw turns in Draw 3.</source>
        <translation>Paquet&#xa0;: les trois cartes piochées ensemble en Tirage par 3.</translation>
    </message>
    <message>
        <source>Pass: one trip through the whole stock.</source>
        <translation>Passage&#xa0;: un parcours de toute la pioche.</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>Réserve&#xa0;: la pile de 13 cartes dont seule celle du dessus est visible.</translation>
    </message>
    <message>
        <source>Run: a card of a column with all that lie on it.</source>
        <translation>Suite&#xa0;: une carte d’une colonne avec toutes celles qui la recouvrent.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>Pioche&#xa0;: les cartes face cachée que vous piochez.</translation>
    </message>
    <message>
        <source>Twins: two cards of the same rank and colour. A run can cross from one to the other.</source>
        <translation>Jumelles&#xa0;: deux cartes de même valeur, toutes deux rouges ou noires. Une suite peut passer de l’une à l’autre.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>Défausse&#xa0;: la pile face visible qui reçoit les cartes piochées. Seule celle du dessus se joue.</translation>
    </message>
    <message>
        <source>The Help menu has a five-minute lesson.</source>
        <translation>Le menu Aide propose une leçon de cinq minutes.</translation>
    </message>
    <message>
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>Avec un lecteur d’écran, chaque action donne lieu à un seul message, qui en décrit tous les effets. Le menu Consulter propose des touches qui décrivent la table sans déplacer le curseur.</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Les touches sans Ctrl fonctionnent quand la table a le focus. Tab quitte la table après les colonnes, et Échap y revient ou ferme le message qui y est affiché.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>leave the {card} where it is, and draw</source>
        <extracomment>A step of a plan.</extracomment>
        <translation>laissez {card:def} à sa place et piochez</translation>
    </message>
    <message>
        <source>Better: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>Mieux&#xa0;: {steps}.</translation>
    </message>
    <message>
        <source>This would have kept the win: {steps}.</source>
        <extracomment>{steps} is such as &quot;move the 8 of spades from the waste to column 2&quot;.</extracomment>
        <translation>Ce plan restait gagnant&#xa0;: {steps}.</translation>
    </message>
    <message>
        <source>draw until a new card fits</source>
        <extracomment>A step of a plan. A new card is one that the player has not seen yet.</extracomment>
        <translation>piochez jusqu’à une nouvelle carte jouable</translation>
    </message>
    <message>
        <source>{earlier}, {later}</source>
        <extracomment>Joins two steps of a plan, when yet another follows. Word every step so that it can stand first, in the middle or last; a verb-final language may part them with full stops.</extracomment>
        <translation>{earlier}, {later}</translation>
    </message>
    <message>
        <source>{earlier}, then {last}</source>
        <extracomment>Joins the last step of a plan to those before it.</extracomment>
        <translation>{earlier}, puis {last}</translation>
    </message>
    <message>
        <source>turn the waste over</source>
        <extracomment>A step of a plan, as are all here that begin in lower case and have no full stop.</extracomment>
        <translation>retournez la défausse</translation>
    </message>
    <message>
        <source>draw into the next pass until the {card} is on top</source>
        <extracomment>The waste is turned over on the way. &quot;On top&quot; is on top of the waste.</extracomment>
        <translation>piochez pour faire sortir {card:def} au prochain passage</translation>
    </message>
    <message>
        <source>draw until the {card} is on top</source>
        <extracomment>&quot;On top&quot; is on top of the waste.</extracomment>
        <translation>piochez pour faire sortir {card:def}</translation>
    </message>
    <message>
        <source>draw once</source>
        <translation>piochez une fois</translation>
    </message>
    <message>
        <source>draw twice</source>
        <translation>piochez deux fois</translation>
    </message>
    <message numerus="yes">
        <source>draw %Ln time(s)</source>
        <translation>
            <numerusform>piochez %Ln fois</numerusform>
            <numerusform>piochez %Ln fois</numerusform>
        </translation>
    </message>
    <message>
        <source>send it up</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>montez-{card:m=le|f=la}</translation>
    </message>
    <message>
        <source>move it to column {target}</source>
        <comment>of {card}</comment>
        <extracomment>It follows &quot;draw until the {card} is on top&quot;. {card} need not be used.</extracomment>
        <translation>posez-{card:m=le|f=la} en colonne {target}</translation>
    </message>
    <message>
        <source>send the {card} up from the reserve</source>
        <extracomment>To send a card up is to move it to its foundation.</extracomment>
        <translation>montez {card:def} de la réserve</translation>
    </message>
    <message>
        <source>send the {card} up from the waste</source>
        <translation>montez {card:def} de la défausse</translation>
    </message>
    <message>
        <source>send the {card} up from column {source}</source>
        <extracomment>{source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>montez {card:def} de la colonne {source}</translation>
    </message>
    <message>
        <source>put the {card} on it</source>
        <comment>of {under}</comment>
        <extracomment>&quot;It&quot; is {under}, the card of the step before, which need not be used.</extracomment>
        <translation>posez {card:def} dessus</translation>
    </message>
    <message>
        <source>move the {card} from the reserve to column {target}</source>
        <translation>posez {card:def} de la réserve en colonne {target}</translation>
    </message>
    <message>
        <source>move the {card} from the waste to column {target}</source>
        <translation>posez {card:def} de la défausse en colonne {target}</translation>
    </message>
    <message>
        <source>move the {card} from column {source} to column {target}</source>
        <translation>posez {card:def} de la colonne {source} sur la colonne {target}</translation>
    </message>
    <message>
        <source>move all of column {source} onto column {target}</source>
        <translation>posez toute la colonne {source} sur la colonne {target}</translation>
    </message>
    <message>
        <source>move the {card} and what lies on it from column {source} to column {target}</source>
        <translation>déplacez {card:def} et sa suite de la colonne {source} vers la colonne {target}</translation>
    </message>
    <message>
        <source>To make a place for column {number}&apos;s {card} and free a reserve card: {steps}.</source>
        <extracomment>{card} lies at the head of column {number}. When that column moves, a reserve card fills the gap. {steps} is such as &quot;draw twice, then put the 8 of spades on it&quot;.</extracomment>
        <translation>Pour placer {card:def} de la colonne {number}, et libérer une carte de la réserve&#xa0;: {steps}.</translation>
    </message>
    <message>
        <source>To let the reserve&apos;s {card} go up: {steps}.</source>
        <translation>Pour pouvoir monter {card:def} de la réserve&#xa0;: {steps}.</translation>
    </message>
    <message>
        <source>To make a place for the reserve&apos;s {card}: {steps}.</source>
        <translation>Pour placer {card:def} de la réserve&#xa0;: {steps}.</translation>
    </message>
    <message>
        <source>Reserve cards come first.</source>
        <extracomment>The reason for a move, as are those below. Playing reserve cards has priority.</extracomment>
        <translation>Priorité aux cartes de la réserve.</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>Cela libère une carte de la réserve.</translation>
    </message>
    <message>
        <source>That builds towards a place for the reserve&apos;s {card}.</source>
        <extracomment>More cards must be built on that column before {card} fits there.</extracomment>
        <translation>Cela prépare une place pour {card:def} de la réserve.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>Cela crée une place pour {card:def} de la réserve.</translation>
    </message>
    <message>
        <source>That builds towards a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>Cela prépare une place pour {card:def} de la colonne {number}, afin de libérer une carte de la réserve.</translation>
    </message>
    <message>
        <source>That makes a place for column {number}&apos;s {card}, to free a reserve card.</source>
        <translation>Cela crée une place pour {card:def} de la colonne {number}, afin de libérer une carte de la réserve.</translation>
    </message>
    <message numerus="yes">
        <source>After %Ln more card(s), the reserve&apos;s {card} can go up too.</source>
        <translation>
            <numerusform>Encore une carte, et {card:def} de la réserve pourra monter aussi.</numerusform>
            <numerusform>Encore %Ln cartes, et {card:def} de la réserve pourra monter aussi.</numerusform>
        </translation>
    </message>
    <message>
        <source>That lets the reserve&apos;s {card} go up.</source>
        <translation>Cela permet de monter {card:def} de la réserve.</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>Cela permet de monter {card:def}.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which can go up.</source>
        <translation>Cela dégage {card:def}, qui peut monter.</translation>
    </message>
    <message>
        <source>That uncovers the {card}, which fits a column.</source>
        <translation>Cela dégage {card:def}, qui peut aller en colonne.</translation>
    </message>
    <message>
        <source>Taking this card shifts the packets, and brings the {card} to the top next pass.</source>
        <extracomment>A packet is the three cards that one draw turns. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Retirer cette carte décale les paquets et fait sortir {card:def} au prochain passage.</translation>
    </message>
    <message>
        <source>It can hold the {card}, once that is drawn.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. To hold a card is to have it built on top.</extracomment>
        <translation>{moved:m=Il|f=Elle} pourra recevoir {card:def}, une fois {card:m=celui-ci pioché|f=celle-ci piochée}.</translation>
    </message>
    <message numerus="yes">
        <source>It can wait there, and go up after %Ln more card(s) of its suit.</source>
        <comment>of {moved}</comment>
        <extracomment>&quot;It&quot; is {moved}, the card of the move, which need not be used. &quot;There&quot; is a column.</extracomment>
        <translation>
            <numerusform>{moved:m=Il|f=Elle} peut y attendre, et monter après une autre carte de sa famille.</numerusform>
            <numerusform>{moved:m=Il|f=Elle} peut y attendre, et monter après %Ln cartes de sa famille.</numerusform>
        </translation>
    </message>
    <message>
        <source>That will help with a card that you have not seen yet.</source>
        <translation>Cela servira pour une carte que vous n’avez pas encore vue.</translation>
    </message>
    <message>
        <source>That is safe: no card is left that could be built on it.</source>
        <comment>of {moved}</comment>
        <translation>C’est sans risque&#xa0;: plus aucune carte ne peut se poser dessus.</translation>
    </message>
    <message>
        <source>It has the base rank, so it starts a foundation.</source>
        <comment>of {moved}</comment>
        <translation>{moved:m=Il|f=Elle} a la valeur de base et commence donc une fondation.</translation>
    </message>
    <message>
        <source>You will not need it to build on.</source>
        <comment>of {moved}</comment>
        <extracomment>The card goes to its foundation, and the game can be won without it in a column.</extracomment>
        <translation>Vous n’en aurez pas besoin en colonne.</translation>
    </message>
    <message>
        <source>That empties a column, which can then take any card.</source>
        <translation>Cela vide une colonne, qui pourra recevoir n’importe quelle carte.</translation>
    </message>
    <message>
        <source>With the reserve gone, the waste is the pile to clear.</source>
        <translation>La réserve est épuisée&#xa0;: il reste à vider la défausse.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <translation>Cela fait sortir une nouvelle carte jouable.</translation>
    </message>
    <message>
        <source>The {card} then goes up by itself.</source>
        <extracomment>Auto-play sends it to its foundation as soon as it is drawn.</extracomment>
        <translation>{card:def} montera alors {card:m=tout seul|f=toute seule}.</translation>
    </message>
    <message>
        <source>a red {rank}</source>
        <extracomment>Any card of that colour and rank, such as &quot;a red 7&quot;. So is &quot;a black {rank}&quot;.</extracomment>
        <translation>{rank:indef} rouge</translation>
    </message>
    <message>
        <source>a black {rank}</source>
        <translation>{rank:indef} {rank:m=noir|f=noire}</translation>
    </message>
    <message>
        <source>Still missing: {cards}.</source>
        <extracomment>{cards} is such as &quot;a red 7, a black 6&quot;.</extracomment>
        <translation>Il manque encore&#xa0;: {cards}.</translation>
    </message>
</context>
<context>
    <name>Key</name>
    <message>
        <source>Control</source>
        <extracomment>The name of a key, as it is spoken. So are all of these.</extracomment>
        <translation>Contrôle</translation>
    </message>
    <message>
        <source>Shift</source>
        <translation>Majuscule</translation>
    </message>
    <message>
        <source>Alt</source>
        <translation>Alt</translation>
    </message>
    <message>
        <source>Meta</source>
        <translation>Méta</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>Commande</translation>
    </message>
    <message>
        <source>Option</source>
        <translation>Option</translation>
    </message>
    <message>
        <source>comma</source>
        <translation>virgule</translation>
    </message>
    <message>
        <source>period</source>
        <extracomment>The key with the full stop.</extracomment>
        <translation>point</translation>
    </message>
    <message>
        <source>semicolon</source>
        <translation>point-virgule</translation>
    </message>
    <message>
        <source>plus</source>
        <translation>plus</translation>
    </message>
    <message>
        <source>minus</source>
        <translation>moins</translation>
    </message>
    <message>
        <source>equals</source>
        <translation>égal</translation>
    </message>
    <message>
        <source>slash</source>
        <translation>barre oblique</translation>
    </message>
    <message>
        <source>question mark</source>
        <translation>point d’interrogation</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
        <extracomment>Keyboard shortcuts, here and throughout this dialog.</extracomment>
        <translation>Touches</translation>
    </message>
    <message>
        <source>Actions and their keys</source>
        <translation>Les actions et leurs touches</translation>
    </message>
    <message>
        <source>Action</source>
        <translation>Action</translation>
    </message>
    <message>
        <source>Choose an action, then change its key.</source>
        <translation>Choisissez une action, puis modifiez sa touche.</translation>
    </message>
    <message>
        <source>Change…</source>
        <translation>Modifier…</translation>
    </message>
    <message>
        <source>Add…</source>
        <translation>Ajouter…</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Supprimer</translation>
    </message>
    <message>
        <source>Reset all…</source>
        <translation>Tout réinitialiser…</translation>
    </message>
    <message>
        <source>No key</source>
        <translation>Aucune touche</translation>
    </message>
    <message>
        <source>Keys with Alt are kept for the menus.</source>
        <translation>Les combinaisons avec Alt sont réservées aux menus.</translation>
    </message>
    <message>
        <source>{key} is the key for “{other}”. Use it for “{action}” instead?</source>
        <translation>{key} est la touche de l’action «&#xa0;{other}&#xa0;». L’attribuer plutôt à «&#xa0;{action}&#xa0;»&#xa0;?</translation>
    </message>
    <message>
        <source>That key is taken</source>
        <translation>Cette touche est déjà prise</translation>
    </message>
    <message>
        <source>Move the key</source>
        <extracomment>A button: to take the key from the action that has it.</extracomment>
        <translation>Réattribuer la touche</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
        <extracomment>{keys} is one or more keyboard shortcuts.</extracomment>
        <translation>L’action «&#xa0;{action}&#xa0;» se déclenche maintenant avec {keys}.</translation>
    </message>
    <message>
        <source>“{action}” now has no key. It is still in the menu.</source>
        <translation>L’action «&#xa0;{action}&#xa0;» n’a plus de touche. Elle reste dans le menu.</translation>
    </message>
    <message>
        <source>Reset all keys?</source>
        <translation>Réinitialiser toutes les touches&#xa0;?</translation>
    </message>
    <message>
        <source>Every action gets its original keys back.</source>
        <translation>Chaque action retrouve ses touches d’origine.</translation>
    </message>
    <message>
        <source>Reset the keys</source>
        <translation>Réinitialiser les touches</translation>
    </message>
    <message>
        <source>All keys are reset.</source>
        <translation>Toutes les touches sont réinitialisées.</translation>
    </message>
    <message>
        <source>New key</source>
        <translation>Nouvelle touche</translation>
    </message>
    <message>
        <source>Press the new key for “{action}”, or Escape to cancel.</source>
        <translation>Appuyez sur la nouvelle touche pour «&#xa0;{action}&#xa0;», ou sur Échap pour annuler.</translation>
    </message>
</context>
<context>
    <name>Language</name>
    <message>
        <source>English</source>
        <extracomment>Not the word &quot;English&quot;: the name of your own language, in that language.</extracomment>
        <translation>Français</translation>
    </message>
</context>
<context>
    <name>Lesson</name>
    <message>
        <source>Lesson</source>
        <translation>Leçon</translation>
    </message>
    <message>
        <source>Do it for me</source>
        <extracomment>A button: the lesson makes the move that it has asked for.</extracomment>
        <translation>Jouer pour moi</translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>A button, short for &quot;Back one step&quot;.</extracomment>
        <translation>Retour</translation>
    </message>
    <message>
        <source>Back one step</source>
        <translation>Revenir d’une étape</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button, short for &quot;Leave the lesson&quot;.</extracomment>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>Quitter la leçon</translation>
    </message>
    <message>
        <source>{progress}: {title}.</source>
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 11: The base rank.&quot;</extracomment>
        <translation>{progress}&#xa0;: {title}.</translation>
    </message>
    <message>
        <source>You won</source>
        <extracomment>The title of a step of the lesson, without a full stop.</extracomment>
        <translation>Vous avez gagné</translation>
    </message>
    <message>
        <source>A dead end</source>
        <translation>Une impasse</translation>
    </message>
    <message>
        <source>Press your switch to choose what is offered.</source>
        <translation>Appuyez sur le contacteur pour valider le choix proposé.</translation>
    </message>
    <message>
        <source>Step with one switch, and choose with the other.</source>
        <translation>Faites défiler avec un contacteur, et validez avec l’autre.</translation>
    </message>
    <message>
        <source>To move the whole column, take it by the jack.</source>
        <translation>Pour déplacer toute la colonne, prenez-la par le valet.</translation>
    </message>
    <message>
        <source>The cards can be moved from the next step on.</source>
        <translation>Vous pourrez déplacer les cartes dès la prochaine étape.</translation>
    </message>
    <message>
        <source>Well spotted: that is the better move, and we come to it in a moment.</source>
        <translation>Bien vu&#xa0;: c’est le meilleur coup, et nous y venons dans un instant.</translation>
    </message>
    <message>
        <source>That queen will come round again. Take the one in the reserve.</source>
        <extracomment>The waste&apos;s queen will show again on the next pass through the stock.</extracomment>
        <translation>Cette dame reviendra. Prenez celle de la réserve.</translation>
    </message>
    <message>
        <source>The rules allow that move, but this step has another one to show.</source>
        <translation>Ce coup est permis, mais cette étape en montre un autre.</translation>
    </message>
    <message>
        <source>Puzzle {number} of {count}</source>
        <translation>Problème {number} sur {count}</translation>
    </message>
    <message>
        <source>Step {number} of {count}</source>
        <translation>Étape {number} sur {count}</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>A button that begins the lesson.</extracomment>
        <translation>Commencer</translation>
    </message>
    <message>
        <source>Play a real game</source>
        <translation>Jouer une vraie partie</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Problème suivant</translation>
    </message>
    <message>
        <source>Try the puzzles</source>
        <translation>Essayer les problèmes</translation>
    </message>
    <message>
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.</extracomment>
        <translation>{button}&#xa0;: appuyez sur {key}.</translation>
    </message>
    <message>
        <source>Press {key}.</source>
        <translation>Appuyez sur {key}.</translation>
    </message>
    <message>
        <source>Press {key}, the key of its column.</source>
        <translation>Appuyez sur {key}, la touche de sa colonne.</translation>
    </message>
    <message>
        <source>Press {key}, the reserve&apos;s key.</source>
        <translation>Appuyez sur {key}, la touche de la réserve.</translation>
    </message>
    <message>
        <source>Press {key}, the waste&apos;s key.</source>
        <translation>Appuyez sur {key}, la touche de la défausse.</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>Les touches {piles} jouent les piles. Piochez avec {draw}. Demandez les cartes disponibles avec {ask}, et un indice avec {hint}.</translation>
    </message>
    <message>
        <source>Choose Undo in the toolbar.</source>
        <translation>Choisissez Annuler dans la barre d’outils.</translation>
    </message>
    <message>
        <source>Choose Hint in the toolbar.</source>
        <translation>Choisissez Indice dans la barre d’outils.</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>Indice et Annuler sont dans la barre d’outils.</translation>
    </message>
    <message>
        <source>Tap the stock.</source>
        <translation>Touchez la pioche.</translation>
    </message>
    <message>
        <source>Click the stock.</source>
        <translation>Cliquez sur la pioche.</translation>
    </message>
    <message>
        <source>Click or tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Cliquez sur la carte ou touchez-la.</translation>
    </message>
    <message>
        <source>Drag it there, or double-tap it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Faites glisser la carte, ou touchez-la deux fois.</translation>
    </message>
    <message>
        <source>Drag it there, or double-click it.</source>
        <extracomment>&quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Faites glisser la carte, ou double-cliquez dessus.</translation>
    </message>
    <message>
        <source>The table</source>
        <extracomment>The card table.</extracomment>
        <translation>La table</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns. You will meet each pile in this practice deal.</source>
        <translation>Pour gagner, montez les 52 cartes sur les quatre fondations. Elles viennent de la réserve, une pile de 13 cartes, et de la pioche, que vous retournez sur la défausse. En chemin, elles peuvent attendre dans les quatre colonnes. Cette donne d’entraînement vous présente chaque pile.</translation>
    </message>
    <message>
        <source>The base rank</source>
        <translation>La valeur de base</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank, which is 7 in this deal. Every foundation starts with a 7 and goes up in suit.</source>
        <translation>La première carte distribuée sur une fondation fixe la valeur de base&#xa0;: ici, le 7. Chaque fondation commence par un 7 et monte dans la même famille.</translation>
    </message>
    <message>
        <source>Move the 8 of hearts from the reserve onto the 7 of hearts.</source>
        <translation>Posez le 8 de cœur de la réserve sur le 7 de cœur.</translation>
    </message>
    <message>
        <source>Building down</source>
        <extracomment>Putting cards on a column in falling order of rank.</extracomment>
        <translation>Descendre en colonne</translation>
    </message>
    <message>
        <source>The reserve has turned up its next card. A card that cannot go up yet can wait in a column. Columns go down, red on black and black on red.</source>
        <translation>La réserve montre sa carte suivante. Une carte qui ne peut pas encore monter peut attendre dans une colonne. Les colonnes descendent, rouge sur noir et noir sur rouge.</translation>
    </message>
    <message>
        <source>Move the 10 of diamonds onto the jack of clubs in column 1.</source>
        <translation>Posez le 10 de carreau sur le valet de trèfle en colonne 1.</translation>
    </message>
    <message>
        <source>Turning the corner</source>
        <extracomment>Going from the ace to the king, or from the king to the ace.</extracomment>
        <translation>De l’as au roi</translation>
    </message>
    <message>
        <source>The ranks go round in a circle. In a column, a king goes on an ace. On a foundation, the ace follows the king.</source>
        <translation>Les valeurs forment une boucle. Dans une colonne, un roi se pose sur un as. Sur une fondation, l’as suit le roi.</translation>
    </message>
    <message>
        <source>Move the king of spades onto the ace of diamonds in column 2.</source>
        <translation>Posez le roi de pique sur l’as de carreau en colonne 2.</translation>
    </message>
    <message>
        <source>The stock</source>
        <translation>La pioche</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste. When it runs out, you can go through it again, as often as you like.</source>
        <translation>Les cartes de la pioche, face cachée, se retournent trois par trois sur la défausse. Quand elle est épuisée, vous pouvez la reparcourir autant de fois que vous le voulez.</translation>
    </message>
    <message>
        <source>Draw from the stock.</source>
        <translation>Piochez.</translation>
    </message>
    <message>
        <source>The waste</source>
        <translation>La défausse</translation>
    </message>
    <message>
        <source>Only the waste&apos;s top card can be played, to a column or a foundation.</source>
        <translation>Seule la carte du dessus de la défausse se joue, sur une colonne ou une fondation.</translation>
    </message>
    <message>
        <source>Try it: move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>Essayez&#xa0;: posez la dame de carreau sur le roi de pique en colonne 2.</translation>
    </message>
    <message>
        <source>Changing your mind</source>
        <translation>Changer d’avis</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. No harm done: you can take back any move, as far as the deal.</source>
        <translation>C’est permis, mais la dame de cœur de la réserve aurait pu prendre cette place. Rien de grave&#xa0;: vous pouvez annuler tous vos coups, jusqu’au début de la donne.</translation>
    </message>
    <message>
        <source>Undo the move.</source>
        <translation>Annulez le coup.</translation>
    </message>
    <message>
        <source>The reserve first</source>
        <translation>La réserve d’abord</translation>
    </message>
    <message>
        <source>The waste&apos;s cards come round again, but the reserve&apos;s top card blocks all those under it. When both fit, play the reserve&apos;s.</source>
        <translation>Les cartes de la défausse reviennent, mais la carte du dessus de la réserve bloque toutes celles qu’elle recouvre. Quand les deux sont jouables, jouez celle de la réserve.</translation>
    </message>
    <message>
        <source>Move the queen of hearts from the reserve onto the king of spades.</source>
        <translation>Posez la dame de cœur de la réserve sur le roi de pique.</translation>
    </message>
    <message>
        <source>Moving a whole column</source>
        <translation>Déplacer toute une colonne</translation>
    </message>
    <message>
        <source>A card moves with all that lie on it. An emptied column takes the reserve&apos;s top card at once, so moving a whole column frees a reserve card.</source>
        <translation>Une carte se déplace avec toutes celles qui la recouvrent. Une colonne vidée reçoit aussitôt la carte du dessus de la réserve&#xa0;: déplacer une colonne entière libère donc une carte de la réserve.</translation>
    </message>
    <message>
        <source>Move the jack of clubs onto the queen of hearts. The 10 comes with it.</source>
        <translation>Posez le valet de trèfle sur la dame de cœur. Le 10 l’accompagne.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>L’indice</translation>
    </message>
    <message>
        <source>The 7 of spades went up by itself, as any card does that is no longer needed below. When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>Le 7 de pique est monté tout seul, comme toute carte devenue inutile en bas. Si vous ne savez pas quoi jouer, un indice montre un coup qui mène à la victoire.</translation>
    </message>
    <message>
        <source>Ask for a hint.</source>
        <translation>Demandez un indice.</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>À vous de jouer</translation>
    </message>
    <message>
        <source>Play the reserve&apos;s cards, and draw when nothing fits. Once the rest is easy, the game finishes by itself.</source>
        <translation>Jouez les cartes de la réserve, et piochez quand rien n’est jouable. Dès que le reste est facile, la partie se termine toute seule.</translation>
    </message>
    <message>
        <source>Win the game. Five moves are enough.</source>
        <translation>Gagnez la partie. Cinq coups suffisent.</translation>
    </message>
    <message>
        <source>That was a whole game of Canfield, from the deal to the last card. Three short puzzles show the tricks that win harder deals.</source>
        <translation>Vous avez joué toute une partie de Canfield, de la donne à la dernière carte. Trois petits problèmes montrent les astuces qui permettent de gagner les donnes plus difficiles.</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>Il ne reste aucun coup utile. Cela peut arriver dans toute partie&#xa0;: annulez quelques coups, ou réessayez.</translation>
    </message>
    <message>
        <source>Keep a card down</source>
        <extracomment>A puzzle&apos;s title: leave a card in its column, though it fits its foundation.</extracomment>
        <translation>Retenir une carte</translation>
    </message>
    <message>
        <source>The 5 of hearts in column 1 fits its foundation. But no card ever comes back, and the reserve&apos;s 3 of diamonds needs a place.</source>
        <translation>Le 5 de cœur de la colonne 1 peut monter. Mais aucune carte ne redescend, et il faut une place pour le 3 de carreau de la réserve.</translation>
    </message>
    <message>
        <source>Find the one way to win. It takes two moves.</source>
        <translation>Trouvez la seule façon de gagner. Il faut deux coups.</translation>
    </message>
    <message>
        <source>The 5 held the 4, and the 4 held the reserve&apos;s 3. Before you send a card up, ask what it could still hold.</source>
        <translation>Le 5 a reçu le 4, et le 4 a reçu le 3 de la réserve. Avant de monter une carte, demandez-vous ce qu’elle pourrait encore recevoir.</translation>
    </message>
    <message>
        <source>The 5 of hearts was the only place for the 4 of spades, which could have held the 3 of diamonds.</source>
        <translation>Le 5 de cœur était la seule place pour le 4 de pique, qui aurait pu recevoir le 3 de carreau.</translation>
    </message>
    <message>
        <source>Shift the packets</source>
        <extracomment>A packet is the three cards that one draw turns.</extracomment>
        <translation>Décaler les paquets</translation>
    </message>
    <message>
        <source>You need the 5 of hearts, but it lies at the bottom of its packet of three. Taking a card from the waste shifts the packets after it on the next pass.</source>
        <translation>Il vous faut le 5 de cœur, mais il est au fond de son paquet de trois. Retirer une carte de la défausse décale les paquets suivants au prochain passage.</translation>
    </message>
    <message>
        <source>Go through the stock, and choose the red 8 that brings up the 5 of hearts.</source>
        <translation>Parcourez la pioche, et choisissez le 8 rouge qui fait sortir le 5 de cœur.</translation>
    </message>
    <message>
        <source>Taking the 8 of hearts moved the 5 of hearts to the top of the packet before. To reach a buried card, take one that comes before it.</source>
        <translation>Retirer le 8 de cœur a amené le 5 de cœur sur le dessus du paquet précédent. Pour atteindre une carte enfouie, retirez-en une qui la précède.</translation>
    </message>
    <message>
        <source>The 8 of diamonds comes after the 5 of hearts, so taking it does not shift the 5. And it has filled the only place for a red 8.</source>
        <translation>Le 8 de carreau vient après le 5 de cœur&#xa0;: le retirer ne décale donc pas le 5. Et il a pris la seule place pour un 8 rouge.</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>Couper une colonne</translation>
    </message>
    <message>
        <source>The 10 of hearts fits its foundation, but two cards lie on it in column 1. You may move a part of a column, as well as the whole.</source>
        <translation>Le 10 de cœur pourrait monter, mais deux cartes le recouvrent en colonne 1. Vous pouvez déplacer une partie d’une colonne aussi bien que la colonne entière.</translation>
    </message>
    <message>
        <source>Cards can cross between twins, such as the two red 10s, to uncover the one that you need. That was the last puzzle: you are ready for a real game.</source>
        <translation>Des cartes peuvent passer d’une jumelle à l’autre, comme entre les deux 10 rouges, pour dégager celle qu’il vous faut. C’était le dernier problème&#xa0;: place à une vraie partie.</translation>
    </message>
    <message>
        <source>The 9 of clubs is in the way now. You need both red 10s: the 10 of hearts to go up, and the 10 of diamonds to hold the cards that cover it.</source>
        <translation>Le 9 de trèfle gêne maintenant. Il vous faut les deux 10 rouges&#xa0;: le 10 de cœur pour monter, et le 10 de carreau pour recevoir les cartes qui le recouvrent.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time, or one.</extracomment>
        <translation>Tirage par 3</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <translation>Tirage par 1</translation>
    </message>
</context>
<context>
    <name>Move</name>
    <message>
        <source>Draw.</source>
        <extracomment>A move in a list of moves: to turn cards from the stock.</extracomment>
        <translation>Piocher.</translation>
    </message>
    <message>
        <source>Turn the waste over.</source>
        <extracomment>A move in a list of moves: to make the waste the stock again.</extracomment>
        <translation>Retourner la défausse.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <extracomment>Tells a move that was just made, and also offers one in a list. So it has no verb, or one that suits both. The same holds for &quot;{card} to column {number}.&quot; and the like.</extracomment>
        <translation>{card} sur sa fondation.</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together, and the count includes it.</extracomment>
        <translation>
            <numerusform>{card} sur {under:def} en colonne {number}, une carte.</numerusform>
            <numerusform>{card} sur {under:def} en colonne {number}, %Ln cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} onto {under} in column {number}.</source>
        <translation>{card} sur {under:def} en colonne {number}.</translation>
    </message>
    <message numerus="yes">
        <source>{card} to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that move together.</extracomment>
        <translation>
            <numerusform>{card} en colonne {number}, une carte.</numerusform>
            <numerusform>{card} en colonne {number}, %Ln cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} to column {number}.</source>
        <translation>{card} en colonne {number}.</translation>
    </message>
    <message>
        <source>That is only from one red {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>Ce n’est qu’un transfert d’{rank:indef} rouge à l’autre.</translation>
    </message>
    <message>
        <source>That is only from one black {rank} to its twin.</source>
        <extracomment>Said after a move that gains nothing. Twins are two cards of one rank and colour.</extracomment>
        <translation>Ce n’est qu’un transfert d’{rank:indef} {rank:m=noir|f=noire} à l’autre.</translation>
    </message>
    <message numerus="yes">
        <source>The remaining %Ln card(s) went up.</source>
        <extracomment>To the foundations, which wins the game.</extracomment>
        <translation>
            <numerusform>La dernière carte monte.</numerusform>
            <numerusform>Les %Ln dernières cartes montent.</numerusform>
        </translation>
    </message>
    <message>
        <source>Waste turned over.</source>
        <translation>Défausse retournée.</translation>
    </message>
    <message numerus="yes">
        <source>Waste turned over, %Ln card(s).</source>
        <translation>
            <numerusform>Défausse retournée, une carte.</numerusform>
            <numerusform>Défausse retournée, %Ln cartes.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), and no card fits.</source>
        <extracomment>The player has drawn once round the whole stock, looking for a card to play.</extracomment>
        <translation>
            <numerusform>%Ln tirage, aucune carte jouable.</numerusform>
            <numerusform>%Ln tirages, aucune carte jouable.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s), into the next pass.</source>
        <extracomment>The waste was turned over on the way. A pass is one time through the stock.</extracomment>
        <translation>
            <numerusform>%Ln tirage, nouveau passage.</numerusform>
            <numerusform>%Ln tirages, nouveau passage.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s).</source>
        <extracomment>The player has drawn this many times, with one key.</extracomment>
        <translation>
            <numerusform>%Ln tirage.</numerusform>
            <numerusform>%Ln tirages.</numerusform>
        </translation>
    </message>
    <message>
        <source>Passed over: {cards}.</source>
        <extracomment>The cards that came to the top of the waste on the way, and could not be played.</extracomment>
        <translation>Cartes passées&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} takes {card}.</source>
        <extracomment>The reserve&apos;s top card has filled an emptied column.</extracomment>
        <translation>La colonne {number} reçoit {card:def}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <extracomment>&quot;To go up&quot; is to go to a foundation, here and everywhere.</extracomment>
        <translation>
            <numerusform>Une carte monte&#xa0;: {cards}.</numerusform>
            <numerusform>%Ln cartes montent&#xa0;: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{cards} went up from the reserve.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards:def} montent depuis la réserve.</translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card:def} monte depuis la réserve.</translation>
    </message>
    <message>
        <source>{cards} went up from the waste.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards:def} montent depuis la défausse.</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card:def} monte depuis la défausse.</translation>
    </message>
    <message>
        <source>{cards} went up from column {number}.</source>
        <extracomment>Two or more cards went to the foundations.</extracomment>
        <translation>{cards:def} montent depuis la colonne {number}.</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card:def} monte depuis la colonne {number}.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <extracomment>The last move has been taken back. What came back is told next.</extracomment>
        <translation>Annulé.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>Une carte revient dans la pioche.</numerusform>
            <numerusform>%Ln cartes reviennent dans la pioche.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <extracomment>Like every &quot;back&quot; here, it tells what an undo did.</extracomment>
        <translation>
            <numerusform>Une carte revient des fondations.</numerusform>
            <numerusform>%Ln cartes reviennent des fondations.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln draw(s) taken back.</source>
        <translation>
            <numerusform>%Ln tirage annulé.</numerusform>
            <numerusform>%Ln tirages annulés.</numerusform>
        </translation>
    </message>
    <message>
        <source>All the stock&apos;s cards are back on the waste.</source>
        <extracomment>The player has undone the turning over of the waste.</extracomment>
        <translation>Toute la pioche revient sur la défausse.</translation>
    </message>
    <message>
        <source>{card} back in the reserve.</source>
        <translation>{card:def} revient dans la réserve.</translation>
    </message>
    <message>
        <source>{card} back on the waste.</source>
        <translation>{card:def} revient sur la défausse.</translation>
    </message>
    <message>
        <source>{card} back from its foundation.</source>
        <translation>{card:def} revient de sa fondation.</translation>
    </message>
    <message numerus="yes">
        <source>{card} back to column {number}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that went back together.</extracomment>
        <translation>
            <numerusform>{card:def} revient en colonne {number}, une carte.</numerusform>
            <numerusform>{card:def} revient en colonne {number}, %Ln cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} back to column {number}.</source>
        <translation>{card:def} revient en colonne {number}.</translation>
    </message>
    <message numerus="yes">
        <source>Holding {card}, %Ln card(s).</source>
        <extracomment>{card} is the first of the cards that the player has picked up.</extracomment>
        <translation>
            <numerusform>En main&#xa0;: {card}, une carte.</numerusform>
            <numerusform>En main&#xa0;: {card}, %Ln cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <extracomment>The player has picked this card up, and will choose where it goes.</extracomment>
        <translation>En main&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>{card} put back.</source>
        <extracomment>The player has let go of the held card, which is where it was.</extracomment>
        <translation>{card} {card:m=reposé|f=reposée}.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>New game</source>
        <translation>Nouvelle partie</translation>
    </message>
    <message>
        <source>Draw 3: the classic game</source>
        <translation>Tirage par 3&#xa0;: le jeu classique</translation>
    </message>
    <message>
        <source>Draw 1: an easier game</source>
        <translation>Tirage par 1&#xa0;: un jeu plus facile</translation>
    </message>
    <message>
        <source>Any winnable deal</source>
        <translation>Toute donne gagnable</translation>
    </message>
    <message>
        <source>Gentle: plain play wins</source>
        <extracomment>A level. Plain play is to take the first obvious move.</extracomment>
        <translation>Facile&#xa0;: un jeu simple suffit</translation>
    </message>
    <message>
        <source>Fair: careful play wins</source>
        <extracomment>A level. &quot;Fair&quot; as in a fair contest: it can be won without knowing the hidden cards.</extracomment>
        <translation>Moyen&#xa0;: un jeu attentif suffit</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>Difficile&#xa0;: il faut bien anticiper</translation>
    </message>
    <message>
        <source>Leave the number empty for a deal that is proven winnable.</source>
        <translation>Laissez le champ vide pour obtenir une donne garantie gagnable.</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Deal number</source>
        <translation>Numéro de donne</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A button: to deal the cards.</extracomment>
        <translation>Distribuer</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>Restart this deal</source>
        <translation>Recommencer cette donne</translation>
    </message>
    <message>
        <source>A deal number is a whole number from 1 to 999999999.</source>
        <translation>Un numéro de donne est un nombre entier de 1 à 999999999.</translation>
    </message>
</context>
<context>
    <name>Notice</name>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>Ces paramètres avaient des valeurs incorrectes et ont été réinitialisés&#xa0;: {names}. L’ancien fichier est conservé sous le nom {file}.</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>Le fichier des paramètres provient d’une version plus récente de Canfield. Il est laissé tel quel&#xa0;: vos modifications seront donc perdues à la fermeture.</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. The default settings are in use, and the file is kept as {file}.</source>
        <translation>Le fichier des paramètres est illisible à la ligne {line}. Les paramètres par défaut sont utilisés, et le fichier est conservé sous le nom {file}.</translation>
    </message>
    <message>
        <source>The settings file cannot be read at line {line}. Your last good settings are in use, and the file is kept as {file}.</source>
        <translation>Le fichier des paramètres est illisible à la ligne {line}. Vos derniers paramètres valides sont utilisés, et le fichier est conservé sous le nom {file}.</translation>
    </message>
    <message>
        <source>These names in {file} are not settings, and have no effect: {names}.</source>
        <translation>Dans {file}, ces noms ne sont pas des paramètres et restent sans effet&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>The file of games and records was damaged, and is kept as {file}. What could be rescued is in use.</source>
        <translation>Le fichier des parties et des statistiques était endommagé&#xa0;; il est conservé sous le nom {file}. Ce qui a pu être récupéré est utilisé.</translation>
    </message>
    <message>
        <source>The file of games and records was replaced by one that lacks some of your results. They are kept in {file}.</source>
        <translation>Le fichier des parties et des statistiques a été remplacé par un autre, où manquent certains de vos résultats. Ils sont conservés dans {file}.</translation>
    </message>
    <message>
        <source>The file of games and records was missing, so its automatic backup is in use.</source>
        <translation>Le fichier des parties et des statistiques était introuvable&#xa0;: sa sauvegarde automatique est utilisée.</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>Le fichier des parties et des statistiques provient d’une version plus récente de Canfield. Il est laissé tel quel&#xa0;: les parties jouées maintenant ne sont donc pas enregistrées.</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>Ces touches ou actions du fichier des paramètres sont inconnues et ignorées&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>La voix du jeu a besoin d’une synthèse vocale. Sous Debian ou Ubuntu, installez {packages}, puis relancez Canfield.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice needs a speech engine. Add a voice in your system&apos;s speech settings, and start Canfield again.</source>
        <translation>La voix du jeu a besoin d’une synthèse vocale. Ajoutez une voix dans les paramètres vocaux du système, puis relancez Canfield.</translation>
    </message>
    <message>
        <source>Canfield cannot save just now: the disk may be full, or its folder locked. You can play on, and it will save as soon as it can.</source>
        <translation>Canfield ne peut pas enregistrer pour le moment&#xa0;: le disque est peut-être plein, ou son dossier verrouillé. Vous pouvez continuer à jouer&#xa0;; l’enregistrement reprendra dès que possible.</translation>
    </message>
    <message>
        <source>Saving works again.</source>
        <translation>L’enregistrement fonctionne de nouveau.</translation>
    </message>
    <message>
        <source>Something went wrong inside Canfield. Your game is safe. Details are in {file}.</source>
        <translation>Une erreur interne s’est produite dans Canfield. Votre partie est intacte. Les détails se trouvent dans {file}.</translation>
    </message>
    <message>
        <source>Cannot open {file}.</source>
        <translation>Impossible d’ouvrir {file}.</translation>
    </message>
    <message>
        <source>Cannot save the game as {file}.</source>
        <translation>Impossible d’enregistrer la partie sous le nom {file}.</translation>
    </message>
    <message>
        <source>Opening {file}.</source>
        <translation>Ouverture de {file}.</translation>
    </message>
    <message>
        <source>Game saved as {file}.</source>
        <translation>Partie enregistrée sous le nom {file}.</translation>
    </message>
    <message>
        <source>There is no such file or folder.</source>
        <translation>Ce fichier ou ce dossier n’existe pas.</translation>
    </message>
    <message>
        <source>You do not have permission.</source>
        <translation>Vous n’avez pas les droits nécessaires.</translation>
    </message>
    <message>
        <source>It is a folder.</source>
        <translation>C’est un dossier.</translation>
    </message>
    <message>
        <source>The system says: {reason}.</source>
        <extracomment>{reason} is the operating system&apos;s error message.</extracomment>
        <translation>Le système indique&#xa0;: {reason}.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
        <extracomment>What a screen reader calls a pile. Like all of this context, it has no full stop.</extracomment>
        <translation>
            <numerusform>Pioche, une carte</numerusform>
            <numerusform>Pioche, %Ln cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, fits its foundation, %Ln card(s)</source>
        <translation>
            <numerusform>Défausse, {card}, peut monter, une carte</numerusform>
            <numerusform>Défausse, {card}, peut monter, %Ln cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Waste, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Défausse, {card}, une carte</numerusform>
            <numerusform>Défausse, {card}, %Ln cartes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Reserve, {card}, %Ln left</source>
        <extracomment>The count is of the cards in the reserve, this one included.</extracomment>
        <translation>
            <numerusform>Réserve, {card}, dernière carte</numerusform>
            <numerusform>Réserve, {card}, %Ln restantes</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Foundation {number}, {card}, %Ln card(s)</source>
        <translation>
            <numerusform>Fondation {number}, {card}, une carte</numerusform>
            <numerusform>Fondation {number}, {card}, %Ln cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Column {number}: {card}</source>
        <translation>Colonne {number}&#xa0;: {card}</translation>
    </message>
    <message>
        <source>Column {number}: {first} down to {card}</source>
        <extracomment>The column&apos;s cards run in falling order from {first} to {card}.</extracomment>
        <translation>Colonne {number}&#xa0;: {first} à {card}</translation>
    </message>
    <message numerus="yes">
        <source>{card} and %Ln more card(s), column {number}</source>
        <extracomment>A card inside a column, and how many lie on it and would move with it.</extracomment>
        <translation>
            <numerusform>{card} et une autre carte, colonne {number}</numerusform>
            <numerusform>{card} et %Ln autres cartes, colonne {number}</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, end of column {number}</source>
        <extracomment>The card of a column that nothing covers.</extracomment>
        <translation>{card}, bout de la colonne {number}</translation>
    </message>
    <message>
        <source>Column {number}: empty</source>
        <translation>Colonne {number}&#xa0;: vide</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
        <extracomment>{rank} is such as &quot;7&quot; or &quot;queen&quot;.</extracomment>
        <translation>Fondation {number}, vide, commence par {rank:indef}</translation>
    </message>
    <message>
        <source>Reserve, empty</source>
        <translation>Réserve, vide</translation>
    </message>
    <message>
        <source>Waste, empty</source>
        <translation>Défausse, vide</translation>
    </message>
    <message>
        <source>Stock, empty, turns the waste over</source>
        <extracomment>Pressing the empty stock makes the waste the stock again.</extracomment>
        <translation>Pioche, vide, retourne la défausse</translation>
    </message>
    <message>
        <source>Stock, empty</source>
        <translation>Pioche, vide</translation>
    </message>
</context>
<context>
    <name>Pronunciation</name>
    <message>
        <source>No count needs spelling out.</source>
        <extracomment>Not a sentence. One line for each kind of count that a synthesiser misreads: the beginnings of the words that may follow it, a colon, and the numbers spelled out, such as &quot;carta jogada: 1=uma, 2=duas, 21=vinte e uma&quot;. The first line that applies is used.</extracomment>
        <translation>autre carte dernière donne fois heure minute partie première restante seconde victoire: 1=une, 21=vingt et une, 31=trente et une, 41=quarante et une, 51=cinquante et une, 61=soixante et une, 81=quatre-vingt-une, 101=cent une, 121=cent vingt et une, 131=cent trente et une, 141=cent quarante et une, 151=cent cinquante et une, 161=cent soixante et une, 181=cent quatre-vingt-une, 201=deux cent une, 221=deux cent vingt et une, 231=deux cent trente et une, 241=deux cent quarante et une, 251=deux cent cinquante et une, 261=deux cent soixante et une, 281=deux cent quatre-vingt-une
rouge noir l’accompagne: 6=sisse, 8=huite, 10=disse</translation>
    </message>
    <message>
        <source>No word needs a spoken form.</source>
        <extracomment>Not a sentence. One line for each word that a synthesiser misreads, such as &quot;山札=山ふだ&quot;.</extracomment>
        <translation>6 de trèfle=sisse de trèfle
6 de carreau=sisse de carreau
6 de cœur=sisse de cœur
6 de pique=sisse de pique
8 de trèfle=huite de trèfle
8 de carreau=huite de carreau
8 de cœur=huite de cœur
8 de pique=huite de pique
10 de trèfle=disse de trèfle
10 de carreau=disse de carreau
10 de cœur=disse de cœur
10 de pique=disse de pique
Contrôle plus=Contrôle plusse
Commande plus=Commande plusse</translation>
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
        <translation>Maj</translation>
    </message>
    <message>
        <source>Enter</source>
        <translation>Entrée</translation>
    </message>
    <message>
        <source>Esc</source>
        <translation>Échap</translation>
    </message>
</context>
<context>
    <name>Rank</name>
    <message>
        <source>ace</source>
        <extracomment>A rank without a suit, as in &quot;a red queen&quot;. It takes forms as a card does.</extracomment>
        <translation>as|indef=un as|gender=m</translation>
    </message>
    <message>
        <source>2</source>
        <translation>2|indef=un 2|gender=m</translation>
    </message>
    <message>
        <source>3</source>
        <translation>3|indef=un 3|gender=m</translation>
    </message>
    <message>
        <source>4</source>
        <translation>4|indef=un 4|gender=m</translation>
    </message>
    <message>
        <source>5</source>
        <translation>5|indef=un 5|gender=m</translation>
    </message>
    <message>
        <source>6</source>
        <translation>6|indef=un 6|gender=m</translation>
    </message>
    <message>
        <source>7</source>
        <translation>7|indef=un 7|gender=m</translation>
    </message>
    <message>
        <source>8</source>
        <translation>8|indef=un 8|gender=m</translation>
    </message>
    <message>
        <source>9</source>
        <translation>9|indef=un 9|gender=m</translation>
    </message>
    <message>
        <source>10</source>
        <translation>10|indef=un 10|gender=m</translation>
    </message>
    <message>
        <source>jack</source>
        <translation>valet|indef=un valet|gender=m</translation>
    </message>
    <message>
        <source>queen</source>
        <translation>dame|indef=une dame|gender=f</translation>
    </message>
    <message>
        <source>king</source>
        <translation>roi|indef=un roi|gender=m</translation>
    </message>
    <message>
        <source>A J Q K</source>
        <extracomment>The letters on the faces of the ace, jack, queen and king, parted by spaces.</extracomment>
        <translation>A V D R</translation>
    </message>
</context>
<context>
    <name>Records</name>
    <message>
        <source>Records</source>
        <extracomment>The player&apos;s statistics and past games.</extracomment>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exporter…</translation>
    </message>
    <message>
        <source>Mode</source>
        <extracomment>A column heading: 3 for Draw 3, and 1 for Draw 1.</extracomment>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Of wins without help, on a deal not played before</source>
        <extracomment>Under the best time and the fewest moves: which wins count for them.</extracomment>
        <translation>Victoires sans aide, sur une donne inédite</translation>
    </message>
    <message>
        <source>Wins in a row</source>
        <translation>Victoires de suite</translation>
    </message>
    <message>
        <source>Longest: {count}</source>
        <extracomment>Under the number of wins in a row: the longest such streak.</extracomment>
        <translation>Record&#xa0;: {count}</translation>
    </message>
    <message>
        <source>none yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>pas encore</translation>
    </message>
    <message>
        <source>{label}: {value}. {detail}.</source>
        <extracomment>A figure of the records as it is spoken: &quot;Win rate: 60%. 3 of 5 finished games.&quot;</extracomment>
        <translation>{label}&#xa0;: {value}. {detail}.</translation>
    </message>
    <message>
        <source>Of all finished games</source>
        <extracomment>Under a win rate, before there is one.</extracomment>
        <translation>Sur toutes les parties terminées</translation>
    </message>
    <message numerus="yes">
        <source>{won} of %Ln finished game(s)</source>
        <extracomment>Under a win rate: &quot;3 of 5 finished games&quot;.</extracomment>
        <translation>
            <numerusform>{won} sur %Ln partie terminée</numerusform>
            <numerusform>{won} sur %Ln parties terminées</numerusform>
        </translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start} à {end}</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win, with and without help, as time goes by.</source>
        <translation>Terminez une partie, et ce graphique montrera l’évolution de votre taux de victoire, avec et sans aide.</translation>
    </message>
    <message numerus="yes">
        <source>You won {rate} of your last %Ln game(s), and {unhelped} without help.</source>
        <extracomment>{rate} and {unhelped} are percentages.</extracomment>
        <translation>
            <numerusform>Sur votre dernière partie&#xa0;: {rate} de victoires, et {unhelped} sans aide.</numerusform>
            <numerusform>Vous avez gagné {rate} de vos %Ln dernières parties, et {unhelped} sans aide.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Of your first %Ln game(s) you won {rate}.</source>
        <extracomment>{rate} is a percentage.</extracomment>
        <translation>
            <numerusform>Sur votre première partie&#xa0;: {rate} de victoires.</numerusform>
            <numerusform>Vous avez gagné {rate} de vos %Ln premières parties.</numerusform>
        </translation>
    </message>
    <message>
        <source>When you lose a game, this chart will show how near you came: how many of the 52 cards went up.</source>
        <translation>Après une défaite, ce graphique montrera si la victoire était proche&#xa0;: combien des 52 cartes sont montées.</translation>
    </message>
    <message numerus="yes">
        <source>In your last %Ln lost game(s), {mean} of the 52 cards went up on average.</source>
        <translation>
            <numerusform>Cartes montées lors de votre dernière défaite&#xa0;: {mean} sur 52.</numerusform>
            <numerusform>Cartes montées lors de vos %Ln dernières défaites&#xa0;: {mean} sur 52 en moyenne.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>In your first %Ln lost game(s), the average was {mean}.</source>
        <extracomment>{mean} is how many of the 52 cards went up.</extracomment>
        <translation>
            <numerusform>Lors de votre première défaite&#xa0;: {mean}.</numerusform>
            <numerusform>Lors de vos %Ln premières défaites, la moyenne était de {mean}.</numerusform>
        </translation>
    </message>
    <message>
        <source>none</source>
        <extracomment>In place of a mean, where no game was lost.</extracomment>
        <translation>aucune</translation>
    </message>
    <message>
        <source>Unrated</source>
        <extracomment>Deals that are not known to be gentle, fair or hard.</extracomment>
        <translation>Non classé</translation>
    </message>
    <message>
        <source>Finish a game, and this chart will show how often you win gentle, fair and hard deals.</source>
        <translation>Terminez une partie, et ce graphique montrera votre taux de victoire sur les donnes faciles, moyennes et difficiles.</translation>
    </message>
    <message>
        <source>{level}: {rate}.</source>
        <extracomment>A level and its win rate, such as &quot;Hard: 40%.&quot;</extracomment>
        <translation>{level}&#xa0;: {rate}.</translation>
    </message>
    <message>
        <source>Your win rate at each level.</source>
        <translation>Votre taux de victoire à chaque niveau.</translation>
    </message>
    <message>
        <source>Lost with help</source>
        <translation>Perdue avec aide</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Date</translation>
    </message>
    <message>
        <source>Deal</source>
        <extracomment>A column heading: the number of the deal.</extracomment>
        <translation>Donne</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Résultat</translation>
    </message>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>Deal {number}.</source>
        <translation>Donne {number}.</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Effacer…</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>A page: the calendar of the daily deals.</extracomment>
        <translation>Donnes du jour</translation>
    </message>
    <message>
        <source>An earlier Canfield did not keep this game&apos;s moves.</source>
        <translation>Une ancienne version de Canfield n’a pas conservé les coups de cette partie.</translation>
    </message>
    <message>
        <source>This game has no moves to review.</source>
        <translation>Cette partie n’a aucun coup à analyser.</translation>
    </message>
    <message>
        <source>Export the games of both modes</source>
        <translation>Exporter les parties des deux modes</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>Les chiffres, les parties et le calendrier du {mode} seront effacés. Seule une sauvegarde faite par vous pourra les rétablir. Une donne déjà jouée ne comptera toujours pas pour votre meilleur temps ni votre minimum de coups.</translation>
    </message>
    <message>
        <source>Reset the records?</source>
        <translation>Effacer les statistiques&#xa0;?</translation>
    </message>
    <message>
        <source>Erase them</source>
        <translation>Les effacer</translation>
    </message>
    <message>
        <source>The records are reset.</source>
        <translation>Les statistiques sont effacées.</translation>
    </message>
    <message>
        <source>The records cannot be reset just now.</source>
        <translation>Impossible d’effacer les statistiques pour le moment.</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>Best time</source>
        <translation>Meilleur temps</translation>
    </message>
    <message>
        <source>Fewest moves</source>
        <translation>Minimum de coups</translation>
    </message>
    <message>
        <source>Play this deal</source>
        <translation>Jouer cette donne</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le résultat</translation>
    </message>
    <message>
        <source>Earlier</source>
        <extracomment>A button: to the month before.</extracomment>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Later</source>
        <extracomment>A button: to the month after.</extracomment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Earlier month</source>
        <translation>Mois précédent</translation>
    </message>
    <message>
        <source>Later month</source>
        <translation>Mois suivant</translation>
    </message>
    <message>
        <source>Won on the day</source>
        <translation>Gagnée le jour même</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Non jouée</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
        <extracomment>The result of a game in which Show me made moves.</extracomment>
        <translation>Perdue, solution montrée</translation>
    </message>
    <message>
        <source>Won with help</source>
        <translation>Gagnée avec aide</translation>
    </message>
    <message>
        <source>Won</source>
        <translation>Gagnée</translation>
    </message>
    <message>
        <source>Headings: {names}.</source>
        <extracomment>The column headings of a table of figures, for a screen reader.</extracomment>
        <translation>En-têtes&#xa0;: {names}.</translation>
    </message>
    <message>
        <source>Games</source>
        <extracomment>A column heading, over a range of games such as &quot;21 to 40&quot;.</extracomment>
        <translation>Parties</translation>
    </message>
    <message>
        <source>Until</source>
        <extracomment>A column heading, over the date of the last of those games.</extracomment>
        <translation>Jusqu’au</translation>
    </message>
    <message>
        <source>Without help</source>
        <translation>Sans aide</translation>
    </message>
    <message>
        <source>Win rate over time</source>
        <translation>Évolution du taux de victoire</translation>
    </message>
    <message>
        <source>Cards up in lost games</source>
        <translation>Cartes montées lors des défaites</translation>
    </message>
    <message>
        <source>Cards up</source>
        <extracomment>How many cards reached the foundations.</extracomment>
        <translation>Cartes montées</translation>
    </message>
    <message>
        <source>Cards up, on average</source>
        <translation>Cartes montées, en moyenne</translation>
    </message>
    <message>
        <source>Won without help</source>
        <translation>Gagnée sans aide</translation>
    </message>
    <message>
        <source>Win rate by level</source>
        <translation>Taux de victoire par niveau</translation>
    </message>
    <message>
        <source>Level</source>
        <translation>Niveau</translation>
    </message>
    <message>
        <source>Figures</source>
        <extracomment>The main numbers of the records, such as the win rate.</extracomment>
        <translation>Chiffres</translation>
    </message>
    <message>
        <source>Your games, newest first</source>
        <translation>Vos parties, les plus récentes d’abord</translation>
    </message>
    <message>
        <source>Page</source>
        <extracomment>Before the number of a page of the list of games.</extracomment>
        <translation>Page</translation>
    </message>
    <message>
        <source>Every game that you finish will be listed here, to review or to play again.</source>
        <translation>Chaque partie terminée figurera ici&#xa0;: vous pourrez l’analyser ou la rejouer.</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Rejouer</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A button: to go through a finished game with the coach.</extracomment>
        <translation>Analyser</translation>
    </message>
    <message>
        <source>Copy number</source>
        <extracomment>A button: copies the deal&apos;s number.</extracomment>
        <translation>Copier le numéro</translation>
    </message>
    <message>
        <source> of {pages}</source>
        <extracomment>After the number of a page, with its space: &quot;3 of 40&quot;.</extracomment>
        <translation> sur {pages}</translation>
    </message>
    <message>
        <source>Calendar.</source>
        <translation>Calendrier.</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Oui</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Non</translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>A column heading: when the game ended.</extracomment>
        <translation>Terminée le</translation>
    </message>
    <message>
        <source>Daily deal</source>
        <extracomment>A column heading: the date whose daily deal it was.</extracomment>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>With help</source>
        <translation>Avec aide</translation>
    </message>
    <message>
        <source>Played before</source>
        <translation>Déjà jouée</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Secondes</translation>
    </message>
    <message>
        <source>Restarts</source>
        <translation>Recommencements</translation>
    </message>
</context>
<context>
    <name>Refusal</name>
    <message>
        <source>{card} has nowhere to go.</source>
        <translation>{card:def} ne peut aller nulle part.</translation>
    </message>
    <message>
        <source>The stock and the waste are empty.</source>
        <translation>La pioche et la défausse sont vides.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a red {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card:def} ne va pas en colonne {number}&#xa0;: il faut {rank:indef} rouge.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card:def} ne va pas en colonne {number}&#xa0;: il faut {rank:indef} {rank:m=noir|f=noire}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
        <extracomment>{next} is a card.</extracomment>
        <translation>{card:def} ne peut pas monter&#xa0;: sa fondation attend {next:def}.</translation>
    </message>
    <message>
        <source>{card} stays: no card comes back from a foundation.</source>
        <translation>{card:def} reste en place&#xa0;: aucune carte ne redescend d’une fondation.</translation>
    </message>
    <message>
        <source>{card} is already in that column.</source>
        <translation>{card:def} est déjà dans cette colonne.</translation>
    </message>
    <message>
        <source>{card} is covered: only the waste&apos;s top card plays.</source>
        <translation>{card:def} est {card:m=couvert|f=couverte}&#xa0;: seule la carte du dessus de la défausse se joue.</translation>
    </message>
    <message>
        <source>{card} is covered: cards go up one at a time.</source>
        <translation>{card:def} est {card:m=couvert|f=couverte}&#xa0;: les cartes montent une par une.</translation>
    </message>
    <message>
        <source>There is nothing to undo.</source>
        <translation>Il n’y a rien à annuler.</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Il n’y a rien à rétablir.</translation>
    </message>
    <message>
        <source>You are holding no card.</source>
        <translation>Vous n’avez aucune carte en main.</translation>
    </message>
    <message>
        <source>This game is already won.</source>
        <translation>Cette partie est déjà gagnée.</translation>
    </message>
    <message>
        <source>No earlier position of this game is proven winnable.</source>
        <translation>Aucune position antérieure de cette partie n’est garantie gagnable.</translation>
    </message>
    <message>
        <source>No win is known from here, so there is none to show.</source>
        <translation>Aucune solution n’est connue à partir d’ici&#xa0;: il n’y a donc rien à montrer.</translation>
    </message>
    <message>
        <source>That cannot be done just now.</source>
        <translation>C’est impossible pour le moment.</translation>
    </message>
    <message>
        <source>The solver cannot be started, so there is no answer.</source>
        <translation>L’ordinateur ne peut pas lancer sa recherche&#xa0;: il n’y a donc pas de réponse.</translation>
    </message>
    <message>
        <source>No card can go to a foundation now.</source>
        <translation>Aucune carte ne peut monter pour le moment.</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>There is no move to review yet.</source>
        <translation>Il n’y a encore aucun coup à analyser.</translation>
    </message>
    <message>
        <source>This game is too long to review.</source>
        <translation>Cette partie est trop longue pour être analysée.</translation>
    </message>
    <message>
        <source>Review</source>
        <extracomment>A panel&apos;s title: the analysis of a game.</extracomment>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Estimated chance to win</source>
        <translation>Chances de gagner estimées</translation>
    </message>
    <message>
        <source>Moments that mattered</source>
        <extracomment>A list of the turning points of the game.</extracomment>
        <translation>Moments clés</translation>
    </message>
    <message>
        <source>Moves on the table</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>Coups joués sur la table</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>Verdict</translation>
    </message>
    <message>
        <source>Previous</source>
        <extracomment>A button: to the previous move of the game.</extracomment>
        <translation>Précédent</translation>
    </message>
    <message>
        <source>Next</source>
        <extracomment>A button: to the next move of the game.</extracomment>
        <translation>Suivant</translation>
    </message>
    <message>
        <source>Previous move</source>
        <translation>Coup précédent</translation>
    </message>
    <message>
        <source>Next move</source>
        <translation>Coup suivant</translation>
    </message>
    <message>
        <source>Play on from here</source>
        <extracomment>A button: to practise from the position that is shown.</extracomment>
        <translation>Reprendre ici</translation>
    </message>
    <message>
        <source>Back to the review</source>
        <translation>Retour à l’analyse</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Analyse de la partie…</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>Victoire en %Ln coup.</numerusform>
            <numerusform>Victoire en %Ln coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>No move so far has lost it.</source>
        <translation>Aucun coup ne l’a compromise jusqu’ici.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Cette partie peut encore être gagnée.</translation>
    </message>
    <message>
        <source>With auto-play on, it was lost before your first move.</source>
        <translation>Avec la montée automatique, la partie était perdue avant votre premier coup.</translation>
    </message>
    <message>
        <source>No move was to blame.</source>
        <translation>Aucun coup n’est en cause.</translation>
    </message>
    <message>
        <source>This game was lost before your first move.</source>
        <translation>Cette partie était perdue avant votre premier coup.</translation>
    </message>
    <message>
        <source>The solver could not tell in time whether it could ever be won.</source>
        <translation>L’ordinateur n’a pas pu déterminer à temps si elle était gagnable.</translation>
    </message>
    <message>
        <source>No verdict on this game.</source>
        <translation>Pas de verdict pour cette partie.</translation>
    </message>
    <message>
        <source>No narrow escape was found.</source>
        <translation>L’analyse n’a trouvé aucun piège évité.</translation>
    </message>
    <message>
        <source>Several narrow escapes, where the obvious move would have lost. The first {number} are listed.</source>
        <extracomment>A narrow escape is a turn at which the player avoided a tempting move that would have lost the game. {number} is how many of them the list shows.</extracomment>
        <translation>Plusieurs pièges évités, où le coup évident faisait perdre. La liste montre les {number} premiers.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln narrow escape(s), where the obvious move would have lost.</source>
        <extracomment>A turn at which the player avoided a tempting move that would have lost the game.</extracomment>
        <translation>
            <numerusform>%Ln piège évité, où le coup évident faisait perdre.</numerusform>
            <numerusform>%Ln pièges évités, où le coup évident faisait perdre.</numerusform>
        </translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the moments, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The moments are those in the list &quot;Moments that mattered&quot;.</extracomment>
        <translation>{left} et {right} parcourent les coups, {up} et {down} passent d’un moment clé à l’autre, et {enter} reprend la partie à cet endroit.</translation>
    </message>
    <message>
        <source>Practice from move {number}. Your records stay as they are.</source>
        <extracomment>&quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>Entraînement à partir du coup {number}. Vos statistiques ne changent pas.</translation>
    </message>
    <message>
        <source>{key} goes back to the review.</source>
        <translation>{key} ramène à l’analyse.</translation>
    </message>
    <message>
        <source>Before the first move.</source>
        <translation>Avant le premier coup.</translation>
    </message>
    <message>
        <source>After move {number} of {count}.</source>
        <translation>Après le coup {number} sur {count}.</translation>
    </message>
    <message>
        <source>Move {number}: {move}</source>
        <extracomment>{move} is one or more whole sentences.</extracomment>
        <translation>Coup {number}&#xa0;: {move}</translation>
    </message>
    <message>
        <source>That was the last move.</source>
        <translation>C’était le dernier coup.</translation>
    </message>
    <message>
        <source>Next: {move}</source>
        <extracomment>{move} is a whole sentence: the move that was played next.</extracomment>
        <translation>Ensuite&#xa0;: {move}</translation>
    </message>
    <message>
        <source>There is no other moment that way.</source>
        <extracomment>The player asked for the previous or the next of the moments that mattered.</extracomment>
        <translation>Il n’y a pas d’autre moment clé dans ce sens.</translation>
    </message>
    <message>
        <source>The start.</source>
        <extracomment>Of the game, before its first move.</extracomment>
        <translation>Début de la partie.</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked better: about {share}.</source>
        <extracomment>The estimated chances to win. {share} is a percentage.</extracomment>
        <translation>Après le coup {number}, les chances semblaient meilleures&#xa0;: environ {share}.</translation>
    </message>
    <message>
        <source>After move {number}, a win looked almost impossible.</source>
        <translation>Après le coup {number}, gagner semblait presque impossible.</translation>
    </message>
    <message>
        <source>After move {number}, the chances looked worse: about {share}.</source>
        <translation>Après le coup {number}, les chances semblaient moins bonnes&#xa0;: environ {share}.</translation>
    </message>
    <message>
        <source>Move {number}, a narrow escape. This would have lost: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Coup {number}, piège évité. Il ne fallait pas jouer&#xa0;: {move}</translation>
    </message>
    <message>
        <source>No win is known after move {number}: {move}</source>
        <translation>Aucune solution n’est connue après le coup {number}&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Move {number} lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Partie perdue au coup {number}&#xa0;: {move}</translation>
    </message>
    <message>
        <source>Move {number} won the game.</source>
        <translation>Partie gagnée au coup {number}.</translation>
    </message>
    <message>
        <source>The last position, after move {number}.</source>
        <translation>Dernière position, après le coup {number}.</translation>
    </message>
    <message>
        <source>No win is known after move {number}.</source>
        <translation>Aucune solution n’est connue après le coup {number}.</translation>
    </message>
    <message>
        <source>You played: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Vous avez joué&#xa0;: {move}</translation>
    </message>
    <message>
        <source>A mistake at move {number}.</source>
        <translation>Erreur au coup {number}.</translation>
    </message>
    <message>
        <source>Bad luck at move {number}.</source>
        <translation>Malchance au coup {number}.</translation>
    </message>
    <message>
        <source>You had seen every card, so it could be worked out.</source>
        <translation>Vous aviez vu toutes les cartes&#xa0;: cela pouvait se calculer.</translation>
    </message>
    <message>
        <source>The cards seen by then showed it: the chances were about {better} with the better move, and about {played} with yours.</source>
        <extracomment>&quot;It&quot; is that the move was a mistake. {better} and {played} are percentages.</extracomment>
        <translation>Les cartes déjà vues l’indiquaient&#xa0;: les chances étaient d’environ {better} avec le meilleur coup, et d’environ {played} avec le vôtre.</translation>
    </message>
    <message>
        <source>You could not have known: by the cards seen, both moves were about as good.</source>
        <translation>Vous ne pouviez pas savoir&#xa0;: d’après les cartes vues, les deux coups se valaient à peu près.</translation>
    </message>
    <message>
        <source>The cards seen by then showed no clear difference: the chances were about {better} with the other move, and about {played} with yours.</source>
        <translation>Les cartes déjà vues ne permettaient pas de trancher&#xa0;: les chances étaient d’environ {better} avec l’autre coup, et d’environ {played} avec le vôtre.</translation>
    </message>
    <message numerus="yes">
        <source>That beats the solver, which took %Ln move(s).</source>
        <translation>
            <numerusform>C’est mieux que l’ordinateur, qui a mis %Ln coup.</numerusform>
            <numerusform>C’est mieux que l’ordinateur, qui a mis %Ln coups.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>The solver, which sees every card, took %Ln move(s).</source>
        <translation>
            <numerusform>L’ordinateur, qui voit toutes les cartes, a mis %Ln coup.</numerusform>
            <numerusform>L’ordinateur, qui voit toutes les cartes, a mis %Ln coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>A win looked almost impossible.</source>
        <translation>Gagner semblait presque impossible.</translation>
    </message>
    <message>
        <source>By the cards seen, the chances to win were about {share}.</source>
        <extracomment>An estimate. {share} is a percentage.</extracomment>
        <translation>D’après les cartes vues, les chances de gagner étaient d’environ {share}.</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>Follow the system</source>
        <translation>Selon le système</translation>
    </message>
    <message>
        <source>Game</source>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Look</source>
        <extracomment>A page of the settings: how the game looks.</extracomment>
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>Parole et son</translation>
    </message>
    <message>
        <source>Controls</source>
        <extracomment>A page of the settings: keys, mouse and switches.</extracomment>
        <translation>Commandes</translation>
    </message>
    <message>
        <source>Settings</source>
        <translation>Paramètres</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>Pages</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
    <message>
        <source>Auto-play</source>
        <extracomment>The game sends safe cards to the foundations by itself.</extracomment>
        <translation>Montée automatique</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>Les cartes dont aucune autre ne peut avoir besoin montent seules sur les fondations.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
        <extracomment>The game plays the last moves of a sure win by itself.</extracomment>
        <translation>Fin automatique</translation>
    </message>
    <message>
        <source>The game plays itself out once the rest is routine.</source>
        <translation>La partie se termine toute seule quand le reste n’est qu’une formalité.</translation>
    </message>
    <message>
        <source>Show the clock</source>
        <translation>Afficher le chronomètre</translation>
    </message>
    <message>
        <source>Always show whether I can still win</source>
        <translation>Toujours indiquer si je peux encore gagner</translation>
    </message>
    <message>
        <source>Warns at the move that loses the game. A win then counts as helped.</source>
        <translation>Signale le coup qui fait perdre la partie. Une victoire est alors notée «&#xa0;avec aide&#xa0;».</translation>
    </message>
    <message>
        <source>Show the cards of the next pass</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>Afficher les cartes du prochain passage</translation>
    </message>
    <message>
        <source>Those you have seen that will come up next time through the stock.</source>
        <translation>Les cartes déjà vues qui sortiront quand vous reparcourrez la pioche.</translation>
    </message>
    <message>
        <source>Describe every move in words</source>
        <translation>Décrire chaque coup par écrit</translation>
    </message>
    <message>
        <source>The words appear in a bar under the table.</source>
        <translation>Le texte s’affiche dans une barre sous la table.</translation>
    </message>
    <message>
        <source>Cool-down, seconds</source>
        <extracomment>For a player with a tremor: the time in which a second press is ignored.</extracomment>
        <translation>Délai anti-rebond, en secondes</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>Pendant ce délai, la même touche ou le même clic est ignoré.</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>Tout clic ou toucher sert de contacteur</translation>
    </message>
    <message>
        <source>With two switches, the left button steps on and the right chooses.</source>
        <translation>Avec deux contacteurs, le bouton gauche fait défiler et le droit valide.</translation>
    </message>
    <message>
        <source>{step} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <extracomment>Both placeholders are keys. To step on is to offer the next choice.</extracomment>
        <translation>{step} fait défiler et {choose} valide. Avec un seul contacteur, les deux touches valident.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Large print</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>Taille des cartes, en&#xa0;%</translation>
    </message>
    <message>
        <source>Cards too large for the window show only their rank and suit.</source>
        <translation>Les cartes trop grandes pour la fenêtre ne montrent que leur valeur et leur famille.</translation>
    </message>
    <message>
        <source>Text size, percent</source>
        <translation>Taille du texte, en&#xa0;%</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Four suit colours</source>
        <translation>Cartes en quatre couleurs</translation>
    </message>
    <message>
        <source>Outline the red suits</source>
        <translation>Cœurs et carreaux évidés</translation>
    </message>
    <message>
        <source>Red and black then differ in shape as well as colour.</source>
        <translation>Le rouge et le noir se distinguent alors aussi par la forme.</translation>
    </message>
    <message>
        <source>Always use the letters A J Q K</source>
        <translation>Toujours utiliser les lettres A J Q K</translation>
    </message>
    <message>
        <source>Side of the stock</source>
        <extracomment>On which side of the table the stock lies.</extracomment>
        <translation>Côté de la pioche</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>Gauche</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>Droite</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Réduire les animations</translation>
    </message>
    <message>
        <source>Animation speed, percent</source>
        <translation>Vitesse des animations, en&#xa0;%</translation>
    </message>
    <message>
        <source>Cards</source>
        <translation>Cartes</translation>
    </message>
    <message>
        <source>Card faces</source>
        <translation>Face des cartes</translation>
    </message>
    <message>
        <source>Traditional</source>
        <translation>Traditionnelle</translation>
    </message>
    <message>
        <source>Suit colours</source>
        <translation>Couleurs des familles</translation>
    </message>
    <message>
        <source>The game&apos;s own voice</source>
        <translation>Voix du jeu</translation>
    </message>
    <message>
        <source>On, unless a screen reader runs</source>
        <translation>Activée, sauf avec un lecteur d’écran</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>Toujours activée</translation>
    </message>
    <message>
        <source>Voice</source>
        <translation>Voix</translation>
    </message>
    <message>
        <source>Speed of the voice</source>
        <translation>Débit de la voix</translation>
    </message>
    <message>
        <source>Voice volume, percent</source>
        <translation>Volume de la voix, en&#xa0;%</translation>
    </message>
    <message>
        <source>The same sound in both ears</source>
        <translation>Même son dans les deux oreilles</translation>
    </message>
    <message>
        <source>Sound volume, percent</source>
        <translation>Volume des sons, en&#xa0;%</translation>
    </message>
    <message>
        <source>How much is said</source>
        <translation>Niveau de détail</translation>
    </message>
    <message>
        <source>Brief messages</source>
        <translation>Messages brefs</translation>
    </message>
    <message>
        <source>Normal messages</source>
        <translation>Messages normaux</translation>
    </message>
    <message>
        <source>Detailed messages</source>
        <translation>Messages détaillés</translation>
    </message>
    <message>
        <source>Messages for a braille display</source>
        <translation>Messages pour plage braille</translation>
    </message>
    <message>
        <source>Tell where a new card can go</source>
        <extracomment>A card that has just turned up.</extracomment>
        <translation>Dire où peut aller une nouvelle carte</translation>
    </message>
    <message>
        <source>Send messages as</source>
        <extracomment>By which means the messages reach a screen reader.</extracomment>
        <translation>Mode d’envoi des messages</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Announcements</source>
        <extracomment>A means by which messages reach a screen reader. So is &quot;Descriptions&quot;.</extracomment>
        <translation>Annonces</translation>
    </message>
    <message>
        <source>Descriptions</source>
        <translation>Descriptions</translation>
    </message>
    <message>
        <source>Change this only if your screen reader misses the game&apos;s messages.</source>
        <translation>Ne modifiez ce paramètre que si votre lecteur d’écran ne lit pas les messages du jeu.</translation>
    </message>
    <message>
        <source>Play sounds</source>
        <translation>Activer les sons</translation>
    </message>
    <message>
        <source>One click plays a card</source>
        <translation>Jouer une carte d’un seul clic</translation>
    </message>
    <message>
        <source>It goes to its best spot. Every other move is in the list of moves.</source>
        <translation>Elle va à la meilleure place. Les autres coups sont dans «&#xa0;Coups possibles&#xa0;».</translation>
    </message>
    <message>
        <source>Switch play</source>
        <extracomment>Playing with one or two switches: large buttons for a player who cannot use keys or a mouse.</extracomment>
        <translation>Jeu par contacteurs</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Désactivé</translation>
    </message>
    <message>
        <source>Two switches</source>
        <translation>Deux contacteurs</translation>
    </message>
    <message>
        <source>One switch, timed</source>
        <extracomment>The choices step on by themselves, and a press takes one.</extracomment>
        <translation>Un contacteur, défilement automatique</translation>
    </message>
    <message>
        <source>Seconds per timed step</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>Secondes par étape du défilement</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>Par exemple&#xa0;: {message}</translation>
    </message>
    <message>
        <source>Cloth</source>
        <translation>Tapis</translation>
    </message>
    <message>
        <source>The theme&apos;s cloth</source>
        <translation>Tapis du thème</translation>
    </message>
    <message>
        <source>Back of the cards</source>
        <translation>Dos des cartes</translation>
    </message>
    <message>
        <source>The theme&apos;s back</source>
        <extracomment>The back of the cards that comes with the theme.</extracomment>
        <translation>Dos du thème</translation>
    </message>
    <message>
        <source>Hard to read, as the contrast is poor: {suits}.</source>
        <extracomment>{suits} is a list, such as &quot;Clubs, Hearts&quot;.</extracomment>
        <translation>Difficile à lire, faute de contraste&#xa0;: {suits}.</translation>
    </message>
    <message>
        <source>A red suit and a black suit now have the same colour.</source>
        <translation>Une famille rouge et une famille noire ont maintenant la même couleur.</translation>
    </message>
    <message>
        <source>Clubs</source>
        <translation>Trèfle</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Carreau</translation>
    </message>
    <message>
        <source>Hearts</source>
        <translation>Cœur</translation>
    </message>
    <message>
        <source>Spades</source>
        <translation>Pique</translation>
    </message>
    <message>
        <source>The theme&apos;s clubs</source>
        <extracomment>The colour that the theme gives this suit.</extracomment>
        <translation>Trèfle du thème</translation>
    </message>
    <message>
        <source>The theme&apos;s diamonds</source>
        <translation>Carreau du thème</translation>
    </message>
    <message>
        <source>The theme&apos;s hearts</source>
        <translation>Cœur du thème</translation>
    </message>
    <message>
        <source>The theme&apos;s spades</source>
        <translation>Pique du thème</translation>
    </message>
</context>
<context>
    <name>ShowMe</name>
    <message>
        <source>The solution</source>
        <translation>La solution</translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>A button: to resume the showing of the solution.</extracomment>
        <translation>Reprendre</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>One move</source>
        <extracomment>A button: make the next move of the solution, and pause.</extracomment>
        <translation>Un coup</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>Plus lent</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>Plus rapide</translation>
    </message>
    <message>
        <source>Stop</source>
        <translation>Arrêter</translation>
    </message>
    <message>
        <source>Seconds between moves: {seconds}.</source>
        <translation>Secondes entre les coups&#xa0;: {seconds}.</translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation>En pause.</translation>
    </message>
    <message>
        <source>Going on.</source>
        <translation>Reprise.</translation>
    </message>
</context>
<context>
    <name>Start</name>
    <message>
        <source>Canfield cannot start, as there is no display to show its window on.</source>
        <translation>Canfield ne peut pas démarrer, faute d’écran où afficher sa fenêtre.</translation>
    </message>
    <message>
        <source>Canfield cannot start, as the display “{display}” cannot be reached.</source>
        <translation>Canfield ne peut pas démarrer, car l’écran «&#xa0;{display}&#xa0;» est inaccessible.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries}.</source>
        <extracomment>{libraries} is a list of the file names of system libraries.</extracomment>
        <translation>Canfield ne peut pas démarrer sans {libraries}.</translation>
    </message>
    <message>
        <source>Canfield cannot start without {libraries} (on Debian or Ubuntu, install {packages}).</source>
        <translation>Canfield ne peut pas démarrer sans {libraries} (sous Debian ou Ubuntu, installez {packages}).</translation>
    </message>
    <message>
        <source>Canfield cannot start, as Qt does not load: {reason}</source>
        <translation>Canfield ne peut pas démarrer, car Qt ne se charge pas&#xa0;: {reason}</translation>
    </message>
</context>
<context>
    <name>Status</name>
    <message>
        <source>Deal {deal}</source>
        <extracomment>{deal} is the deal&apos;s number.</extracomment>
        <translation>Donne {deal}</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s)</source>
        <translation>
            <numerusform>%Ln coup</numerusform>
            <numerusform>%Ln coups</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>Vérification…</translation>
    </message>
    <message>
        <source>Can be won</source>
        <extracomment>Of the game on the table, in the status line. So are the next three.</extracomment>
        <translation>Gagnable</translation>
    </message>
    <message>
        <source>Not known</source>
        <translation>Issue inconnue</translation>
    </message>
    <message>
        <source>Lost with auto-play</source>
        <translation>Perdue avec la montée automatique</translation>
    </message>
    <message>
        <source>Cannot be won</source>
        <translation>Impossible à gagner</translation>
    </message>
</context>
<context>
    <name>Switch</name>
    <message>
        <source>Scanning is resting. Press the switch to go on.</source>
        <extracomment>Scanning is the offering of choices, one by one, to a player with a switch. It has stopped, as none was taken.</extracomment>
        <translation>Le défilement est en pause. Appuyez sur le contacteur pour continuer.</translation>
    </message>
    <message>
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>Autres choix.</translation>
    </message>
    <message>
        <source>Go back.</source>
        <extracomment>A switch is a large button for a player who cannot use keys or a mouse. Choices are offered one by one, and a press takes one. This one returns to the choices before.</extracomment>
        <translation>Retour.</translation>
    </message>
    <message>
        <source>Close this window.</source>
        <translation>Fermer cette fenêtre.</translation>
    </message>
    <message>
        <source>Raise it.</source>
        <extracomment>&quot;It&quot; is a number in the settings, such as the volume.</extracomment>
        <translation>Augmenter.</translation>
    </message>
    <message>
        <source>Lower it.</source>
        <translation>Diminuer.</translation>
    </message>
    <message>
        <source>Raise it a lot.</source>
        <translation>Augmenter beaucoup.</translation>
    </message>
    <message>
        <source>Lower it a lot.</source>
        <translation>Diminuer beaucoup.</translation>
    </message>
    <message>
        <source>Choose this one.</source>
        <translation>Valider ce choix.</translation>
    </message>
    <message>
        <source>Go right.</source>
        <extracomment>Within a list, a table or a calendar.</extracomment>
        <translation>À droite.</translation>
    </message>
    <message>
        <source>Go left.</source>
        <translation>À gauche.</translation>
    </message>
    <message>
        <source>Go down.</source>
        <translation>En bas.</translation>
    </message>
    <message>
        <source>Go up.</source>
        <translation>En haut.</translation>
    </message>
    <message>
        <source>Next page.</source>
        <extracomment>Scrolls a list by one screenful.</extracomment>
        <translation>Page suivante.</translation>
    </message>
    <message>
        <source>Previous page.</source>
        <translation>Page précédente.</translation>
    </message>
    <message>
        <source>Type a character from {start} to {end}.</source>
        <extracomment>Such as &quot;from a to m&quot;, or &quot;from 0 to 9&quot;.</extracomment>
        <translation>Saisir un caractère entre {start} et {end}.</translation>
    </message>
    <message>
        <source>Delete the last character.</source>
        <translation>Effacer le dernier caractère.</translation>
    </message>
    <message>
        <source>Next paragraph.</source>
        <translation>Paragraphe suivant.</translation>
    </message>
    <message>
        <source>Previous paragraph.</source>
        <translation>Paragraphe précédent.</translation>
    </message>
    <message>
        <source>To keep this change, press any key but your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>Pour garder cette modification, appuyez sur une touche autre que votre contacteur.</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>La modification est annulée, pour que votre contacteur fonctionne toujours.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Column {number} is empty.</source>
        <translation>Colonne {number}&#xa0;: vide.</translation>
    </message>
    <message>
        <source>Foundation {number} is empty.</source>
        <translation>Fondation {number}&#xa0;: vide.</translation>
    </message>
    <message>
        <source>The reserve is empty.</source>
        <translation>La réserve est vide.</translation>
    </message>
    <message>
        <source>The waste is empty.</source>
        <translation>La défausse est vide.</translation>
    </message>
    <message>
        <source>The stock is empty.</source>
        <translation>La pioche est vide.</translation>
    </message>
    <message numerus="yes">
        <source>Reserve: {card}, %Ln left.</source>
        <extracomment>The reserve&apos;s top card, and how many cards it has, that one included.</extracomment>
        <translation>
            <numerusform>Réserve&#xa0;: {card}, dernière carte.</numerusform>
            <numerusform>Réserve&#xa0;: {card}, %Ln restantes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Reserve: {card}.</source>
        <translation>Réserve&#xa0;: {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Stock: %Ln card(s).</source>
        <translation>
            <numerusform>Pioche&#xa0;: une carte.</numerusform>
            <numerusform>Pioche&#xa0;: %Ln cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, covering {cards}.</source>
        <extracomment>A card just drawn, and the others that show under it.</extracomment>
        <translation>{card}. Dessous&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>It covers {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>The waste&apos;s top card lies on these. {card} is there for its gender, and need not be used.</extracomment>
        <translation>Dessous&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} shows {card}.</source>
        <extracomment>This card is now at the end of the column, where nothing covers it.</extracomment>
        <translation>La colonne {number} montre {card:def}.</translation>
    </message>
    <message>
        <source>All of column {source} fits column {number}.</source>
        <extracomment>The whole column could move there. Both placeholders are numbers of columns.</extracomment>
        <translation>Toute la colonne {source} peut aller en colonne {number}.</translation>
    </message>
    <message>
        <source>Column {source}, from {card} on, fits column {number}.</source>
        <extracomment>The cards of column {source} from {card} to its end can move together.</extracomment>
        <translation>{card:def} et sa suite peuvent aller de la colonne {source} vers la colonne {number}.</translation>
    </message>
    <message>
        <source>Foundations need {cards}.</source>
        <extracomment>The next card for each foundation that is not complete.</extracomment>
        <translation>Les fondations attendent&#xa0;: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) up.</source>
        <extracomment>So many cards lie on the foundations.</extracomment>
        <translation>
            <numerusform>%Ln carte montée.</numerusform>
            <numerusform>%Ln cartes montées.</numerusform>
        </translation>
    </message>
    <message>
        <source>Foundations start at {rank}, the base rank.</source>
        <translation>Les fondations commencent par {rank:indef}, la valeur de base.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>Défausse&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>vide</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <extracomment>The card at the end of each of the four columns.</extracomment>
        <translation>Colonnes&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <extracomment>Every card of the column.</extracomment>
        <translation>Colonne {number}&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Foundations</source>
        <translation>Fondations</translation>
    </message>
    <message>
        <source>Next on the foundations</source>
        <extracomment>Above the four cards that the foundations are waiting for.</extracomment>
        <translation>Cartes à monter</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Colonne</translation>
    </message>
    <message>
        <source>Stock</source>
        <translation>Pioche</translation>
    </message>
    <message>
        <source>Waste</source>
        <translation>Défausse</translation>
    </message>
    <message>
        <source>Reserve</source>
        <translation>Réserve</translation>
    </message>
    <message>
        <source>Base rank</source>
        <extracomment>The rank with which every foundation starts. That rank is shown after it.</extracomment>
        <translation>Valeur de base</translation>
    </message>
    <message>
        <source>Next pass</source>
        <extracomment>Above the cards that will come to the top when the stock is next gone through.</extracomment>
        <translation>Prochain passage</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>Colonne {number}</translation>
    </message>
</context>
<context>
    <name>Theme</name>
    <message>
        <source>The folder {file} can&apos;t be read.</source>
        <translation>Impossible de lire le dossier {file}.</translation>
    </message>
    <message>
        <source>Classic</source>
        <extracomment>The name of a colour theme. So are &quot;Dark&quot; and &quot;Light&quot;.</extracomment>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Sombre</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clair</translation>
    </message>
    <message>
        <source>High contrast, dark</source>
        <translation>Contraste élevé, sombre</translation>
    </message>
    <message>
        <source>High contrast, light</source>
        <translation>Contraste élevé, clair</translation>
    </message>
    <message>
        <source>The theme {file} has the file name of another theme. Rename it.</source>
        <translation>Le thème {file} a le même nom de fichier qu’un autre thème. Renommez-le.</translation>
    </message>
    <message>
        <source>The theme {file} is based on {value}, which is not one of these: {choices}.</source>
        <extracomment>{value} is the name of another theme, and {choices} a list of such names.</extracomment>
        <translation>Le thème {file} est basé sur {value}, qui n’est pas l’un de ceux-ci&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>The theme {file} can&apos;t be read.</source>
        <translation>Impossible de lire le thème {file}.</translation>
    </message>
    <message>
        <source>The theme {file} is too large: the limit is {size} KB.</source>
        <translation>Le thème {file} est trop volumineux&#xa0;: la limite est de {size}&#xa0;Ko.</translation>
    </message>
    <message>
        <source>The theme {file} is not valid JSON at line {line}, column {column}.</source>
        <translation>Le thème {file} contient du JSON non valide à la ligne {line}, colonne {column}.</translation>
    </message>
    <message>
        <source>The theme {file} is not a JSON object.</source>
        <translation>Le thème {file} n’est pas un objet JSON.</translation>
    </message>
    <message>
        <source>The theme {file} needs a newer version of Canfield: its format is {version}.</source>
        <translation>Le thème {file} demande une version plus récente de Canfield&#xa0;: son format est {version}.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, not a colour like &quot;#1d7049&quot;.</source>
        <extracomment>A key is here the name of an entry in a JSON file.</extracomment>
        <translation>Le thème {file} indique {value} pour {key}, au lieu d’une couleur comme &quot;#1d7049&quot;.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>Le thème {file} indique {value} pour {key}&#xa0;: ce n’est pas le bon type de valeur.</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <extracomment>{near} is a known key that is spelled almost alike.</extracomment>
        <translation>Le thème {file} contient la clé inconnue {key}. Vouliez-vous dire {near}&#xa0;?</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>Le thème {file} contient la clé inconnue {key}.</translation>
    </message>
    <message>
        <source>There is no theme, cloth or back called &quot;{name}&quot;, so the usual one is shown.</source>
        <extracomment>The cloth covers the table. A back is the design on the back of the cards.</extracomment>
        <translation>Aucun thème, tapis ou dos ne s’appelle «&#xa0;{name}&#xa0;»&#xa0;: celui par défaut est affiché.</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Welcome to Canfield</source>
        <translation>Bienvenue dans Canfield</translation>
    </message>
    <message>
        <source>Solitaire in which every deal can be won.</source>
        <translation>La réussite où chaque donne peut être gagnée.</translation>
    </message>
    <message>
        <source>Press Space, Enter or your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>Appuyez sur Espace, sur Entrée ou sur votre contacteur quand vient le choix voulu.</translation>
    </message>
    <message>
        <source>Learn to play</source>
        <translation>Apprendre à jouer</translation>
    </message>
    <message>
        <source>Win a deal in about five minutes.</source>
        <translation>Gagnez une donne en cinq minutes environ.</translation>
    </message>
    <message>
        <source>Just play</source>
        <extracomment>A button: skip the lesson, and play.</extracomment>
        <translation>Jouer tout de suite</translation>
    </message>
    <message>
        <source>The lesson stays in the Help menu.</source>
        <translation>La leçon reste dans le menu Aide.</translation>
    </message>
    <message>
        <source>Read the game aloud</source>
        <translation>Lire le jeu à voix haute</translation>
    </message>
    <message>
        <source>Play with one switch</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Jouer avec un contacteur</translation>
    </message>
    <message>
        <source>Larger cards and text</source>
        <translation>Cartes et texte plus grands</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Contraste élevé</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Langue</translation>
    </message>
</context>
<context>
    <name>Win</name>
    <message>
        <source>Moves</source>
        <translation>Coups</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Temps</translation>
    </message>
    <message>
        <source>New best</source>
        <extracomment>Under a figure that has just become the player&apos;s record.</extracomment>
        <translation>Nouveau record</translation>
    </message>
    <message>
        <source>Your fewest moves yet.</source>
        <translation>Vous n’aviez jamais gagné en si peu de coups.</translation>
    </message>
    <message>
        <source>Your best time yet.</source>
        <translation>C’est votre meilleur temps.</translation>
    </message>
    <message>
        <source>Streak</source>
        <extracomment>How many games have been won in a row.</extracomment>
        <translation>Série</translation>
    </message>
    <message numerus="yes">
        <source>%Ln win(s) in a row.</source>
        <translation>
            <numerusform>%Ln victoire de suite.</numerusform>
            <numerusform>%Ln victoires de suite.</numerusform>
        </translation>
    </message>
    <message>
        <source>Daily streak</source>
        <extracomment>On how many days in a row the day&apos;s deal has been won.</extracomment>
        <translation>Série quotidienne</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>Appuyez sur {key} pour obtenir de l’aide.</translation>
    </message>
    <message>
        <source>Press any key, or click, to go on.</source>
        <translation>Appuyez sur une touche ou cliquez pour continuer.</translation>
    </message>
    <message>
        <source>Paused</source>
        <translation>En pause</translation>
    </message>
    <message>
        <source>Back to a winnable position</source>
        <translation>Revenir à une position gagnable</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>Prendre une donne gagnable</translation>
    </message>
    <message>
        <source>Play on</source>
        <extracomment>A button: to go on with this game.</extracomment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <extracomment>{size} is a percentage, such as &quot;120%&quot;.</extracomment>
        <translation>Taille des cartes&#xa0;: {size}.</translation>
    </message>
    <message>
        <source>The cards now show only their rank and suit, very large.</source>
        <translation>Les cartes ne montrent plus que leur valeur et leur famille, en très grand.</translation>
    </message>
    <message>
        <source>The magnifier is off.</source>
        <translation>Loupe désactivée.</translation>
    </message>
    <message>
        <source>Magnified: {card}.</source>
        <extracomment>That card is now shown enlarged.</extracomment>
        <translation>Sous la loupe&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>The magnifier is on. Move the cursor to a card.</source>
        <translation>Loupe activée. Placez le curseur sur une carte.</translation>
    </message>
    <message>
        <source>No move has been made yet.</source>
        <translation>Aucun coup n’a encore été joué.</translation>
    </message>
    <message>
        <source>The seen cards of the next pass are shown on the table.</source>
        <translation>Les cartes déjà vues du prochain passage sont affichées sur la table.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>Le prochain passage est masqué.</translation>
    </message>
    <message>
        <source>Full screen is on.</source>
        <translation>Plein écran activé.</translation>
    </message>
    <message>
        <source>Full screen is off.</source>
        <translation>Plein écran désactivé.</translation>
    </message>
    <message>
        <source>Message closed.</source>
        <extracomment>Said when Escape has closed a banner.</extracomment>
        <translation>Message fermé.</translation>
    </message>
    <message>
        <source>Quit without saving?</source>
        <translation>Quitter sans enregistrer&#xa0;?</translation>
    </message>
    <message>
        <source>Canfield cannot save, so your latest moves and results would be lost.</source>
        <translation>Canfield ne peut pas enregistrer&#xa0;: vos derniers coups et résultats seraient perdus.</translation>
    </message>
    <message>
        <source>Canfield</source>
        <extracomment>The game&apos;s name. Transliterate it only if your language always does.</extracomment>
        <translation>Canfield</translation>
    </message>
    <message>
        <source>Card table</source>
        <extracomment>What a screen reader calls the playing area.</extracomment>
        <translation>Table de jeu</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>{action} ({key})</source>
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.</extracomment>
        <translation>{action} ({key})</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is off.</source>
        <translation>Voix du jeu désactivée.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is on.</source>
        <translation>Voix du jeu activée.</translation>
    </message>
</context>
</TS>
