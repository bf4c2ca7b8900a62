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
        <source>The translations are model-made: an AI wrote them, and native speakers have not checked them yet.</source>
        <translation>Les traductions sont l’œuvre d’un modèle&#xa0;: une IA les a écrites, et aucun locuteur natif ne les a encore relues.</translation>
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
        <source>Next game</source>
        <extracomment>A button at the end of a game. It deals the next one at once.</extracomment>
        <translation>Partie suivante</translation>
    </message>
    <message>
        <source>Easier deal</source>
        <extracomment>A button that is offered after several lost games.</extracomment>
        <translation>Donne plus facile</translation>
    </message>
    <message>
        <source>Try Draw 3</source>
        <extracomment>A button that is offered after a win in Draw 1.</extracomment>
        <translation>Essayer le Tirage par 3</translation>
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
        <source>Share and back up</source>
        <extracomment>A submenu&apos;s title.</extracomment>
        <translation>Partager et sauvegarder</translation>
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
        <source>Copy the deal number</source>
        <translation>Copier le numéro de donne</translation>
    </message>
    <message>
        <source>Copy result</source>
        <translation>Copier le résultat</translation>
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
        <source>Play the card at the cursor</source>
        <translation>Jouer la carte du curseur</translation>
    </message>
    <message>
        <source>Pick up cards</source>
        <extracomment>A submenu&apos;s title: to take cards in hand, and then choose where they go.</extracomment>
        <translation>Prendre des cartes</translation>
    </message>
    <message>
        <source>Move the cursor</source>
        <translation>Déplacer le curseur</translation>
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
        <source>Accessibility</source>
        <extracomment>A menu&apos;s title.</extracomment>
        <translation>Accessibilité</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <extracomment>It is ticked while the game&apos;s built-in text to speech is on.</extracomment>
        <translation>Lire à voix haute</translation>
    </message>
    <message>
        <source>Choose a move…</source>
        <extracomment>Lists the moves that the rules allow now.</extracomment>
        <translation>Choisir un coup…</translation>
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
        <source>Coach</source>
        <extracomment>A menu&apos;s title: hints and verdicts, as from a trainer.</extracomment>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button on a hint: shows why its move is right.</extracomment>
        <translation>Pourquoi&#xa0;?</translation>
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
        <source>Back to where I could win</source>
        <translation>Revenir où je pouvais gagner</translation>
    </message>
    <message>
        <source>Try that moment again</source>
        <extracomment>A button at the end of a lost game: its costliest mistake becomes a puzzle.</extracomment>
        <translation>Rejouer ce moment</translation>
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
        <source>Ask about the table</source>
        <extracomment>A submenu&apos;s title. Its entries are questions about the table, which the game answers aloud.</extracomment>
        <translation>Consulter la table</translation>
    </message>
    <message>
        <source>The top cards</source>
        <extracomment>Tells the top cards of the reserve, the waste and the columns.</extracomment>
        <translation>Les cartes disponibles</translation>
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
        <source>What can I do here?</source>
        <translation>Que puis-je faire ici&#xa0;?</translation>
    </message>
    <message>
        <source>Where am I?</source>
        <translation>Où suis-je&#xa0;?</translation>
    </message>
    <message>
        <source>Foundations and base rank</source>
        <translation>Fondations et valeur de base</translation>
    </message>
    <message>
        <source>The next pass through the stock</source>
        <extracomment>Tells which cards will come to the top the next time that the stock is gone through.</extracomment>
        <translation>Le prochain passage de la pioche</translation>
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
        <source>Stock and waste</source>
        <translation>Pioche et défausse</translation>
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
        <source>Show the next pass through the stock</source>
        <translation>Afficher le prochain passage de la pioche</translation>
    </message>
    <message>
        <source>Show the toolbar</source>
        <translation>Afficher la barre d’outils</translation>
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
        <translation>Défis</translation>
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
        <extracomment>The game began from a position in a file, and has no deal number. {mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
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
        <source>Some runs could only move from one card to another of its rank.</source>
        <extracomment>Such moves gain nothing, and are too many to list.</extracomment>
        <translation>Certaines suites ne feraient que passer d’une carte à une autre de même valeur.</translation>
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
        <source>An empty column would take the reserve card too.</source>
        <comment>of {card}</comment>
        <translation>Une colonne vide pourrait aussi recevoir la carte de la réserve.</translation>
    </message>
    <message>
        <source>{card} needs any {rank} in a column, or {next} on its foundation.</source>
        <extracomment>The reserve&apos;s {card} could be built on that rank, or follow {next} to its foundation.</extracomment>
        <translation>{card:def} attend n’importe {rank:m=quel|f=quelle} {rank} dans une colonne, ou {next:def} sur sa fondation.</translation>
    </message>
    <message>
        <source>{card} needs {one} in a column, or {next} on its foundation.</source>
        <extracomment>All three are cards. The reserve&apos;s {card} could be built on {one}, or follow {next}.</extracomment>
        <translation>{card:def} attend {one:def} dans une colonne, ou {next:def} sur sa fondation.</translation>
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
        <translation>Déplacer une colonne entière sur une autre libère aussi la carte de la réserve.</translation>
    </message>
    <message>
        <source>Still to come from the stock: {cards}.</source>
        <extracomment>The cards that the player saw on an earlier pass, in their order.</extracomment>
        <translation>Encore à venir dans la pioche&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>The waste, from the top: {cards}.</source>
        <extracomment>Every card of the waste.</extracomment>
        <translation>La défausse, depuis le dessus&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Column {number} could go on any {rank}.</source>
        <extracomment>The whole column could move onto a card of this rank.</extracomment>
        <translation>La colonne {number} pourrait aller sur n’importe {rank:m=quel|f=quelle} {rank}.</translation>
    </message>
    <message>
        <source>Column {number} could go on {card}.</source>
        <extracomment>The whole column could move onto this card.</extracomment>
        <translation>La colonne {number} pourrait aller sur {card:def}.</translation>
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
        <source>It will replace your %Ln finished game(s), your unfinished games and your settings.</source>
        <translation>
            <numerusform>Elle remplacera %Ln partie terminée, vos parties inachevées et vos paramètres.</numerusform>
            <numerusform>Elle remplacera vos %Ln parties terminées, vos parties inachevées et vos paramètres.</numerusform>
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
        <source>The accessibility settings that you had on are still on.</source>
        <extracomment>Such as the voice, switch play, large cards and high contrast.</extracomment>
        <translation>Les paramètres d’accessibilité que vous aviez activés le restent.</translation>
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
        <source>{card} to {pile}, no gain</source>
        <extracomment>Braille: the card moved to column {pile}, but only from one king to another, say.</extracomment>
        <translation>{card} en {pile}, sans gain</translation>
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
        <source>pass {number}/{count}</source>
        <extracomment>Braille: which pass through the stock this is. Keep it short.</extracomment>
        <translation>passage {number}/{count}</translation>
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
        <extracomment>As in mid-sentence. Other forms may follow, as docs/developers/translating.md explains: &quot;дама пик|acc=даму пик|gender=f&quot;.</extracomment>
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
        <source>There is no need to go back: this game can still be won.</source>
        <translation>Inutile de revenir en arrière&#xa0;: cette partie peut encore être gagnée.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <extracomment>The coach is still searching for an answer.</extracomment>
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
        <source>The coach found no win from here, but there may be one.</source>
        <translation>Le coach n’a pas trouvé comment gagner d’ici, mais c’est peut-être possible.</translation>
    </message>
    <message>
        <source>You can play on, or take a new deal that can be won.</source>
        <translation>Vous pouvez continuer, ou prendre une nouvelle donne qui peut être gagnée.</translation>
    </message>
    <message>
        <source>Press {pause} to pause, {right} for one move, {up} for faster, {down} for slower.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>Appuyez sur {pause} pour la pause, {right} pour un seul coup, {up} pour accélérer, {down} pour ralentir.</translation>
    </message>
    <message>
        <source>Press anything else to stop.</source>
        <translation>Pour arrêter, appuyez sur autre chose.</translation>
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
        <translation>{key} ramène là où vous pouviez encore gagner.</translation>
    </message>
    <message>
        <source>You can go back to where it could still be won.</source>
        <translation>Vous pouvez revenir là où vous pouviez encore gagner.</translation>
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
        <source>The coach could not tell whether the position in this file can be won.</source>
        <translation>Le coach n’a pas pu dire si la position de ce fichier peut être gagnée.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this deal can be won.</source>
        <translation>Le coach n’a pas pu dire si cette donne peut être gagnée.</translation>
    </message>
    <message numerus="yes">
        <source>Back %Ln move(s), to where you can still win.</source>
        <translation>
            <numerusform>Retour d’un coup en arrière, là où vous pouvez encore gagner.</numerusform>
            <numerusform>Retour de %Ln coups en arrière, là où vous pouvez encore gagner.</numerusform>
        </translation>
    </message>
    <message>
        <source>The moves that came next lost the game.</source>
        <extracomment>One key made several moves, and the game was lost by one of them.</extracomment>
        <translation>Les coups suivants ont fait perdre la partie.</translation>
    </message>
    <message>
        <source>This leads to a win: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Ce coup mène à la victoire&#xa0;: {move}</translation>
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
    <message>
        <source>space</source>
        <extracomment>The character between two words, as the game&apos;s own voice names it.</extracomment>
        <translation>espace</translation>
    </message>
    <message>
        <source>Folder: {name}.</source>
        <extracomment>The game&apos;s own voice names the folder that a file dialog shows.</extracomment>
        <translation>Dossier&#xa0;: {name}.</translation>
    </message>
</context>
<context>
    <name>Deals</name>
    <message>
        <source>Gentle</source>
        <extracomment>The level of a deal that the obvious moves win.</extracomment>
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
        <source>{description}.</source>
        <extracomment>Makes a sentence of a level&apos;s description, such as &quot;Gentle: the obvious moves win&quot;.</extracomment>
        <translation>{description}.</translation>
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
        <translation>Manquée.</translation>
    </message>
    <message>
        <source>Not played.</source>
        <extracomment>Of a day from before the player had the game.</extracomment>
        <translation>Non jouée.</translation>
    </message>
    <message>
        <source>Begun, and not finished yet.</source>
        <extracomment>Of a day whose deal waits where the player left it.</extracomment>
        <translation>Commencée, mais pas encore terminée.</translation>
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
        <source>Begun on the day, and won later with help.</source>
        <translation>Commencée le jour même, et gagnée plus tard avec aide.</translation>
    </message>
    <message>
        <source>Begun on the day, and won later.</source>
        <translation>Commencée le jour même, et gagnée plus tard.</translation>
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
        <source>Your first win of this deal is the one that counts, and is copied.</source>
        <translation>C’est votre première victoire sur cette donne qui compte, et qui est copiée.</translation>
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
        <source>Once the coach has made a move, the game counts as a loss.</source>
        <translation>Dès que le coach a joué un coup, la partie compte comme une défaite.</translation>
    </message>
    <message>
        <source>Show me</source>
        <extracomment>A button: to have the coach play the solution.</extracomment>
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
        <source>Replace this file?</source>
        <translation>Remplacer ce fichier&#xa0;?</translation>
    </message>
    <message>
        <source>{file} already exists.</source>
        <translation>{file} existe déjà.</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>Remplacer</translation>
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
    <message>
        <source>Close it to go back.</source>
        <extracomment>&quot;It&quot; is the dialog that has just opened. This names no key, as a player may have none.</extracomment>
        <translation>Fermez cette fenêtre pour revenir.</translation>
    </message>
</context>
<context>
    <name>Directions</name>
    <message>
        <source>Press {keys}.</source>
        <extracomment>One key.</extracomment>
        <translation>Appuyez sur {keys}.</translation>
    </message>
    <message>
        <source>Press {pick}, then {put}.</source>
        <extracomment>Two keys, which pick a card up and put it down.</extracomment>
        <translation>Appuyez sur {pick}, puis sur {put}.</translation>
    </message>
    <message numerus="yes">
        <source>Press {pick}, then {more} %Ln time(s), then {put}.</source>
        <extracomment>Three keys. Each press of {more} takes one more card of the column.</extracomment>
        <translation>
            <numerusform>Appuyez sur {pick}, puis une fois sur {more}, puis sur {put}.</numerusform>
            <numerusform>Appuyez sur {pick}, puis %Ln fois sur {more}, puis sur {put}.</numerusform>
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
        <source>{key} plays the card at the cursor.</source>
        <translation>{key} joue la carte du curseur.</translation>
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
        <source>For column {number}, move the cursor there and press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Pour la colonne {number}, placez-y le curseur et appuyez sur {key}.</translation>
    </message>
    <message>
        <source>For column {number}, press {key}.</source>
        <extracomment>The key puts the held cards on that column.</extracomment>
        <translation>Pour la colonne {number}, appuyez sur {key}.</translation>
    </message>
    <message>
        <source>To send the card up, move the cursor to a foundation and press {key}.</source>
        <translation>Pour monter la carte, placez le curseur sur une fondation et appuyez sur {key}.</translation>
    </message>
    <message>
        <source>{key} picks up one more card.</source>
        <extracomment>The key takes one more card of the column in hand.</extracomment>
        <translation>{key} prend une carte supplémentaire.</translation>
    </message>
    <message>
        <source>{key} lets go of one card.</source>
        <translation>{key} lâche une carte.</translation>
    </message>
    <message>
        <source>{key} puts back what you hold.</source>
        <translation>{key} repose les cartes en main.</translation>
    </message>
</context>
<context>
    <name>Family</name>
    <message>
        <source>The classic game of Canfield.</source>
        <translation>Le Canfield classique.</translation>
    </message>
    <message>
        <source>An easier game, one card at a time.</source>
        <translation>Un jeu plus facile, une carte à la fois.</translation>
    </message>
    <message>
        <source>Only whole columns move.</source>
        <translation>Seules les colonnes entières se déplacent.</translation>
    </message>
    <message>
        <source>The reserve is face up, and you fill empty columns.</source>
        <translation>La réserve est visible, et vous remplissez les colonnes vides.</translation>
    </message>
    <message>
        <source>Build in any suit, and go through the stock once.</source>
        <translation>Toutes familles mêlées, et un seul passage de la pioche.</translation>
    </message>
    <message>
        <source>Build in suit, and go through the stock three times.</source>
        <translation>Une famille par colonne, et trois passages de la pioche.</translation>
    </message>
    <message>
        <source>A column moves onto another only as a whole, though its top card can still go up. Once the reserve is gone, only the waste&apos;s card may fill an empty column. Each draw turns three cards.</source>
        <translation>Une colonne ne se déplace sur une autre qu’en entier, mais sa dernière carte peut toujours monter. Une fois la réserve épuisée, seule la carte de la défausse peut remplir une colonne vide. Chaque tirage retourne trois cartes.</translation>
    </message>
    <message>
        <source>The whole reserve is face up, though only its top card can be played. An empty column is not filled for you: any card that can move may go there. Each draw turns three cards.</source>
        <translation>Toute la réserve est visible, mais seule sa carte du dessus se joue. Une colonne vide ne se remplit pas toute seule&#xa0;: toute carte déplaçable peut y aller. Chaque tirage retourne trois cartes.</translation>
    </message>
    <message>
        <source>Columns go down whatever the suit or colour. Each draw turns one card, and you go through the stock only once. To reach a card in the waste again, you must play those on top of it.</source>
        <translation>Les colonnes descendent sans tenir compte de la famille ni de la couleur. Chaque tirage retourne une carte, et il n’y a qu’un passage de la pioche. Pour retrouver une carte de la défausse, il faut jouer celles qui la recouvrent.</translation>
    </message>
    <message>
        <source>The four 2s start on the foundations, and each column goes down in one suit. Each draw turns one card, and you go through the stock three times at most.</source>
        <translation>Les quatre 2 sont sur les fondations dès le départ, et chaque colonne descend dans une même famille. Chaque tirage retourne une carte, et il y a trois passages de la pioche au maximum.</translation>
    </message>
    <message>
        <source>{game} is Canfield with these changes.</source>
        <extracomment>{game} is a name such as &quot;Rainbow&quot;. The differences follow.</extracomment>
        <translation>La variante {game} se joue comme le Canfield, avec ces différences.</translation>
    </message>
    <message>
        <source>You can go through the stock only once.</source>
        <translation>Vous n’avez droit qu’à un passage de la pioche.</translation>
    </message>
    <message>
        <source>That was your only pass through the stock.</source>
        <translation>C’était votre seul passage de la pioche.</translation>
    </message>
    <message>
        <source>This is the last pass through the stock.</source>
        <translation>C’est le dernier passage de la pioche.</translation>
    </message>
    <message>
        <source>That was the last pass through the stock.</source>
        <translation>C’était le dernier passage de la pioche.</translation>
    </message>
    <message>
        <source>This is pass {number} of {count}.</source>
        <extracomment>A pass is one time through the stock.</extracomment>
        <translation>C’est le passage {number} sur {count}.</translation>
    </message>
    <message>
        <source>That was pass {number} of {count}.</source>
        <translation>C’était le passage {number} sur {count}.</translation>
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
        <source>Line {line}: “{text}” is not one of the games: {other}.</source>
        <extracomment>{other} is a list of the games&apos; English names, which a game file must use.</extracomment>
        <translation>Ligne {line}&#xa0;: «&#xa0;{text}&#xa0;» n’est pas l’un de ces jeux&#xa0;: {other}.</translation>
    </message>
    <message>
        <source>Line {line}: in “{text}” the draw must be {other}.</source>
        <extracomment>{text} is a game&apos;s English name, and {other} is 1 or 3.</extracomment>
        <translation>Ligne {line}&#xa0;: dans «&#xa0;{text}&#xa0;», le tirage doit être {other}.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is not a pass of this game, whose last pass is {other}.</source>
        <extracomment>A pass is one time through the stock. {other} is a number.</extracomment>
        <translation>Ligne {line}&#xa0;: «&#xa0;{text}&#xa0;» n’est pas un passage de ce jeu, dont le dernier est le passage {other}.</translation>
    </message>
    <message>
        <source>Line {line}: this game does not count the passes through the stock.</source>
        <translation>Ligne {line}&#xa0;: ce jeu ne compte pas les passages de la pioche.</translation>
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
        <source>Line {line}: {text} is illegal, as columns go down one rank at a time.</source>
        <translation>Ligne {line}&#xa0;: le coup {text} est interdit, car les colonnes descendent d’une valeur à la fois.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as columns go down in suit in this game.</source>
        <translation>Ligne {line}&#xa0;: le coup {text} est interdit, car dans ce jeu les colonnes descendent dans une même famille.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the last pass through the stock is over.</source>
        <translation>Ligne {line}&#xa0;: le coup «&#xa0;{text}&#xa0;» est interdit, car le dernier passage de la pioche est terminé.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only whole columns move in this game.</source>
        <translation>Ligne {line}&#xa0;: le coup {text} est interdit, car dans ce jeu seules les colonnes entières se déplacent.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as only the waste&apos;s card may fill an empty column.</source>
        <translation>Ligne {line}&#xa0;: le coup {text} est interdit, car seule la carte de la défausse peut remplir une colonne vide.</translation>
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
            <numerusform>{card:def} sort au prochain tirage.</numerusform>
            <numerusform>{card:def} sort dans %Ln tirages.</numerusform>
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
        <source>{card} fits column {number}.</source>
        <translation>{card:def} peut aller en colonne {number}.</translation>
    </message>
    <message>
        <source>{card} fits its foundation, and columns {numbers}.</source>
        <translation>{card:def} peut monter ou aller en colonnes {numbers}.</translation>
    </message>
    <message>
        <source>{card} fits columns {numbers}.</source>
        <extracomment>{numbers} is such as &quot;1 and 3&quot;.</extracomment>
        <translation>{card:def} peut aller en colonnes {numbers}.</translation>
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
        <source>It fits its foundation, and columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>{card:m=Il|f=Elle} peut monter ou aller en colonnes {numbers}.</translation>
    </message>
    <message>
        <source>It fits columns {numbers}.</source>
        <comment>of {card}</comment>
        <translation>{card:m=Il|f=Elle} peut aller en colonnes {numbers}.</translation>
    </message>
    <message>
        <source>It fits column {number}.</source>
        <comment>of {card}</comment>
        <translation>{card:m=Il|f=Elle} peut aller en colonne {number}.</translation>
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
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;.</extracomment>
        <translation>Nouvelle partie, {mode}.</translation>
    </message>
    <message>
        <source>Each foundation already has its {rank}.</source>
        <extracomment>{rank} is such as &quot;2&quot;.</extracomment>
        <translation>Chaque fondation a déjà {rank:m=son|f=sa} {rank}.</translation>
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
        <source>The game is paused.</source>
        <translation>La partie est en pause.</translation>
    </message>
    <message>
        <source>The pause is over.</source>
        <translation>La pause est finie.</translation>
    </message>
    <message>
        <source>The restart is undone.</source>
        <translation>Retour à la partie telle qu’elle était avant de recommencer.</translation>
    </message>
    <message>
        <source>Cards up: {share}.</source>
        <extracomment>How many cards lie on the foundations. {share} is such as &quot;15 of 52&quot;.</extracomment>
        <translation>Cartes montées&#xa0;: {share}.</translation>
    </message>
    <message>
        <source>The coach finished this game.</source>
        <translation>Le coach a terminé cette partie.</translation>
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
        <source>{count} of {all}</source>
        <extracomment>A large figure, such as &quot;15 of 52&quot;. Keep it as short as can be.</extracomment>
        <translation>{count} sur {all}</translation>
    </message>
    <message>
        <source>Your choices are: {choices}.</source>
        <extracomment>{choices} is a list of buttons, such as &quot;Next game (F2), Records (Ctrl+E)&quot;.</extracomment>
        <translation>Vos choix&#xa0;: {choices}.</translation>
    </message>
    <message>
        <source>The game in progress will be closed. It stays a loss in your records.</source>
        <translation>La partie en cours sera fermée. Elle reste une défaite dans vos statistiques.</translation>
    </message>
    <message>
        <source>Leaving the game in progress counts as a loss.</source>
        <translation>Abandonner la partie en cours compte comme une défaite.</translation>
    </message>
    <message>
        <source>If you deal, your unfinished game of {mode} will count as a loss.</source>
        <extracomment>{mode} is a name such as &quot;Draw 3&quot; or &quot;Rainbow&quot;. That game is not the one on the table.</extracomment>
        <translation>Si vous distribuez, votre partie inachevée de {mode} comptera comme une défaite.</translation>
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
        <source>Read with the Up and Down arrow keys. H goes to the next heading, and Shift+H to the one before.</source>
        <extracomment>For a screen reader: the arrow keys go through the help, and H jumps to the next heading.</extracomment>
        <translation>Lisez avec les flèches haut et bas. H passe au titre suivant, et Maj+H au précédent.</translation>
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
        <source>Playing with a gamepad</source>
        <translation>Jouer à la manette</translation>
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
        <source>Columns go down in alternating colours, and a king goes on an ace. You can move any card of a column together with all that lie on it.</source>
        <translation>Les colonnes descendent en alternant rouge et noir, et un roi se pose sur un as. Vous pouvez déplacer n’importe quelle carte d’une colonne avec toutes celles qui la recouvrent.</translation>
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
        <source>The table</source>
        <extracomment>Throughout the help, write a menu entry, a button or a page just as you translate it there: &quot;New game&quot;, &quot;Continue&quot;, &quot;Hearing&quot;, &quot;Moving&quot;, and those in quotation marks.</extracomment>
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
        <source>The first card dealt to a foundation sets the base rank. Every foundation starts with that rank and goes up in one suit, with the ace following the king. A card on a foundation stays there.</source>
        <translation>La première carte distribuée sur une fondation fixe la valeur de base. Chaque fondation commence par cette valeur et monte dans une même famille, l’as suivant le roi. Une carte posée sur une fondation y reste.</translation>
    </message>
    <message>
        <source>For example, with a base rank of 7, a foundation runs 7, 8, 9, 10, jack, queen, king, ace, 2, 3, 4, 5, 6.</source>
        <translation>Par exemple, si la valeur de base est le 7, une fondation reçoit 7, 8, 9, 10, valet, dame, roi, as, 2, 3, 4, 5, 6.</translation>
    </message>
    <message>
        <source>An emptied column takes the reserve&apos;s top card at once. When the reserve is gone, you can fill it from the waste or from another column.</source>
        <translation>Une colonne vidée reçoit aussitôt la carte du dessus de la réserve. Une fois la réserve épuisée, vous pouvez la remplir depuis la défausse ou une autre colonne.</translation>
    </message>
    <message>
        <source>Drag a card, or click it and then click where it goes. A double click sends it to its foundation if it fits there, or else to a column. Click the stock to draw.</source>
        <translation>Faites glisser une carte, ou cliquez dessus puis sur sa destination. Un double-clic l’envoie sur sa fondation si elle peut monter, sinon sur une colonne. Cliquez sur la pioche pour piocher.</translation>
    </message>
    <message>
        <source>A right click on a card sends it up to its foundation. A right click on the bare table sends up every card that can go.</source>
        <translation>Un clic droit sur une carte la monte sur sa fondation. Un clic droit sur le tapis monte toutes les cartes possibles.</translation>
    </message>
    <message>
        <source>On the keyboard, each column, the reserve and the waste has a key that plays it. To choose the place yourself, first pick the pile up, and then press a column&apos;s key. From a column, as many cards move as will fit. All the keys are listed at the end of this help.</source>
        <translation>Au clavier, chaque colonne, la réserve et la défausse ont une touche qui les joue. Pour choisir vous-même la destination, prenez d’abord la pile, puis appuyez sur la touche d’une colonne. Depuis une colonne, toutes les cartes qui peuvent suivre se déplacent. La liste des touches est à la fin de cette aide.</translation>
    </message>
    <message>
        <source>You can also move the cursor with the arrow keys, and pick cards up or put them down where it is.</source>
        <translation>Vous pouvez aussi déplacer le curseur avec les flèches, et prendre ou poser des cartes là où il se trouve.</translation>
    </message>
    <message>
        <source>Undo takes moves back, right to the start if you like. Straight after a restart, it returns you to where you were.</source>
        <translation>Annuler reprend les coups, jusqu’au début si vous le voulez. Juste après avoir recommencé, cela vous ramène là où vous étiez.</translation>
    </message>
    <message>
        <source>Auto-play sends a card up when nothing else could need it: when every card that could be built on it is already up. Cards of the base rank go straight up.</source>
        <translation>La montée automatique monte une carte quand aucune autre ne peut en avoir besoin&#xa0;: quand toutes celles qui pourraient se poser dessus sont déjà montées. Les cartes de la valeur de base montent aussitôt.</translation>
    </message>
    <message>
        <source>In games that draw three cards, auto-play leaves the waste alone, because taking a card from it changes which cards you can reach later. A waste card that fits its foundation gets a small mark, and the choice is yours.</source>
        <translation>Dans les jeux où l’on pioche trois cartes, la montée automatique ne touche pas à la défausse, car y prendre une carte change celles que vous atteindrez ensuite. Si la carte de la défausse peut monter, elle porte une petite marque, et c’est à vous de choisir.</translation>
    </message>
    <message>
        <source>Auto-finish makes the last moves for you, once the reserve has one card at most, and drawing and sending cards up are enough to win.</source>
        <translation>La fin automatique joue les derniers coups pour vous, dès que la réserve a une carte au maximum et qu’il suffit de piocher et de monter des cartes pour gagner.</translation>
    </message>
    <message>
        <source>Leave a card in its column while a reserve card could go on it, even if it fits its foundation.</source>
        <translation>Laissez une carte dans sa colonne tant qu’elle pourrait recevoir une carte de la réserve, même si elle peut monter.</translation>
    </message>
    <message>
        <source>In Draw 3, each card that you take from the waste changes which cards come to the top the next time through the stock. To reach a buried card, take one that comes before it.</source>
        <translation>En Tirage par 3, chaque carte prise dans la défausse change celles qui sortent au prochain passage de la pioche. Pour atteindre une carte enterrée, prenez-en une qui vient avant elle.</translation>
    </message>
    <message>
        <source>A hint shows a move that leads to a win, so you can win by following the hints. To see the plan behind one, choose “Why?” or press the hint&apos;s key again. If the coach finds no win, it says so.</source>
        <translation>Un indice montre un coup qui mène à la victoire&#xa0;: vous pouvez donc gagner en suivant les indices. Pour voir le plan qui l’explique, choisissez «&#xa0;Pourquoi&#xa0;?&#xa0;» ou appuyez de nouveau sur la touche de l’indice. Si le coach ne trouve pas comment gagner, il le dit.</translation>
    </message>
    <message>
        <source>Choose “Can I still win?” at any time. If you cannot, the coach offers to take you back to where you could. A win after any of this counts as a win with help, and cannot set your best time or fewest moves.</source>
        <translation>Choisissez «&#xa0;Puis-je encore gagner&#xa0;?&#xa0;» à tout moment. Si la réponse est non, le coach propose de vous ramener là où c’était possible. Après l’une de ces aides, une victoire compte comme une victoire avec aide, et ne vaut ni pour votre meilleur temps ni pour votre minimum de coups.</translation>
    </message>
    <message>
        <source>“Review this game” shows which moves were mistakes, what was only luck, and where a game was lost. You can step through the game and play on from any point, as practice. Reviewing a game in progress counts as help.</source>
        <translation>«&#xa0;Analyser cette partie&#xa0;» montre quels coups étaient des erreurs, ce qui n’était que hasard, et où la partie a été perdue. Vous pouvez la parcourir et la reprendre de n’importe où, pour vous entraîner. Analyser une partie en cours compte comme une aide.</translation>
    </message>
    <message>
        <source>The coach can also show you the whole solution. Once it has made a move, the game counts as a loss.</source>
        <translation>Le coach peut aussi vous montrer toute la solution. Dès qu’il a joué un coup, la partie compte comme une défaite.</translation>
    </message>
    <message>
        <source>“Puzzles” in the Coach menu gives you short problems to solve. Some come from your own mistakes. Your game waits meanwhile.</source>
        <translation>«&#xa0;Défis&#xa0;», dans le menu Coach, propose de courts problèmes à résoudre. Certains viennent de vos propres erreurs. Pendant ce temps, votre partie vous attend.</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Canfield&apos;s relatives</source>
        <extracomment>A heading: the card games that are like Canfield, not the man&apos;s family.</extracomment>
        <translation>Les variantes du Canfield</translation>
    </message>
    <message>
        <source>New game also offers four games that are like Canfield, each with its own records. Their deals can be won too.</source>
        <translation>«&#xa0;Nouvelle partie&#xa0;» propose aussi quatre jeux proches du Canfield, chacun avec ses statistiques. Leurs donnes aussi peuvent être gagnées.</translation>
    </message>
    <message>
        <source>A game counts from your first move. If you deal a new game of the same kind before it is over, it counts as a loss. Restarting is not a loss: the same game and its clock go on.</source>
        <translation>Une partie compte dès votre premier coup. Si vous en distribuez une autre du même jeu avant la fin, elle compte comme une défaite. Recommencer n’est pas une défaite&#xa0;: la même partie continue, avec son chronomètre.</translation>
    </message>
    <message>
        <source>If you turn to another kind of game, or to a daily deal, your unfinished game waits for you. To go back to it, choose its kind in New game, and then Continue.</source>
        <translation>Si vous passez à un autre jeu ou à une donne du jour, votre partie inachevée vous attend. Pour y revenir, choisissez son jeu dans «&#xa0;Nouvelle partie&#xa0;», puis «&#xa0;Continuer&#xa0;».</translation>
    </message>
    <message>
        <source>Today&apos;s deal is the same for everyone. Begin it on the day, and winning it extends your daily streak. Earlier days can be played from the calendar.</source>
        <translation>La donne du jour est la même pour tous. Commencez-la le jour même, et la gagner prolongera votre série quotidienne. Celles des jours passés se jouent depuis le calendrier.</translation>
    </message>
    <message>
        <source>“Share and back up” in the Game menu can save your records, games and settings as one file, and restore them.</source>
        <translation>«&#xa0;Partager et sauvegarder&#xa0;», dans le menu Partie, enregistre vos statistiques, vos parties et vos paramètres en un seul fichier, et permet de les restaurer.</translation>
    </message>
    <message>
        <source>With a screen reader, each move is answered by one message that tells all that it did. In the Accessibility menu, “Ask about the table” describes the cards without moving the cursor, and “Change the keys” lets you choose your own keys.</source>
        <translation>Avec un lecteur d’écran, chaque coup est suivi d’un seul message qui dit tout ce qui s’est passé. Dans le menu Accessibilité, «&#xa0;Consulter la table&#xa0;» décrit les cartes sans déplacer le curseur, et «&#xa0;Modifier les touches&#xa0;» vous laisse choisir les vôtres.</translation>
    </message>
    <message>
        <source>Without a screen reader, choose “Speak aloud” in the same menu. The game&apos;s own voice then reads the messages, the menus, the other windows and this help. For a braille display, the Hearing page of the settings has short messages.</source>
        <translation>Sans lecteur d’écran, choisissez «&#xa0;Lire à voix haute&#xa0;» dans le même menu. La voix du jeu lit alors les messages, les menus, les autres fenêtres et cette aide. Pour une plage braille, la page Audition des paramètres propose des messages courts.</translation>
    </message>
    <message>
        <source>The keys work from the toolbar and the buttons too. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Les touches fonctionnent aussi depuis la barre d’outils et les boutons. Tab quitte la table après les colonnes, et Échap y revient ou ferme le message qui s’y trouve.</translation>
    </message>
    <message>
        <source>A switch is a single large button. Turn switch play on in the welcome window, or on the Moving page of the settings. With one switch, the choices are offered in turn and a press takes one. With two, one goes to the next choice and the other takes it.</source>
        <translation>Un contacteur est un gros bouton unique. Activez le jeu par contacteurs dans la fenêtre d’accueil ou à la page Motricité des paramètres. Avec un contacteur, les choix défilent et un appui en valide un. Avec deux, l’un passe au choix suivant et l’autre le valide.</translation>
    </message>
    <message>
        <source>The moves come first, then a hint, undo and more choices. The switches also work every menu and window, the lesson and the review.</source>
        <translation>Les coups viennent d’abord, puis l’indice, l’annulation et les autres choix. Les contacteurs commandent aussi tous les menus et fenêtres, la leçon et l’analyse.</translation>
    </message>
    <message>
        <source>Deal: one shuffle of the cards. Each has a number, so that it can be played again.</source>
        <translation>Donne&#xa0;: l’ordre des cartes une fois mélangées. Chacune a un numéro, qui permet de la rejouer.</translation>
    </message>
    <message>
        <source>Rank: a card&apos;s number or picture, such as 7 or queen.</source>
        <translation>Valeur&#xa0;: le nombre ou la figure d’une carte, comme 7 ou dame.</translation>
    </message>
    <message>
        <source>Cursor: the mark that the arrow keys move from pile to pile.</source>
        <translation>Curseur&#xa0;: le repère que les flèches déplacent de pile en pile.</translation>
    </message>
    <message>
        <source>Move all 52 cards to the four foundations. Every deal that Canfield picks for you can be won.</source>
        <translation>Montez les 52 cartes sur les quatre fondations. Chaque donne que Canfield choisit pour vous peut être gagnée.</translation>
    </message>
    <message>
        <source>The top card of the reserve or of the waste can go up to a foundation, or wait in a column. When no card fits, draw from the stock.</source>
        <translation>La carte du dessus de la réserve ou de la défausse peut monter sur une fondation, ou attendre dans une colonne. Quand aucune carte n’est jouable, piochez.</translation>
    </message>
    <message>
        <source>Drag a card to move it, and click the stock to draw. For a five-minute lesson, choose “Learn to play” in the Help menu.</source>
        <translation>Faites glisser une carte pour la déplacer, et cliquez sur la pioche pour piocher. Pour une leçon de cinq minutes, choisissez «&#xa0;Apprendre à jouer&#xa0;» dans le menu Aide.</translation>
    </message>
    <message>
        <source>What the game does by itself</source>
        <translation>Ce que le jeu fait tout seul</translation>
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
        <source>Don&apos;t bury the base rank: a suit cannot start until that card is up.</source>
        <translation>N’enterrez pas les cartes de la valeur de base&#xa0;: une famille ne peut pas commencer tant que la sienne n’est pas montée.</translation>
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
        <source>Records</source>
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Every move is saved, so you can quit at any time and go on later. Games opened from a file don&apos;t count.</source>
        <translation>Chaque coup est enregistré&#xa0;: vous pouvez quitter à tout moment et reprendre plus tard. Les parties ouvertes depuis un fichier ne comptent pas.</translation>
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
        <source>Playing with switches</source>
        <translation>Jouer avec des contacteurs</translation>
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
        <source>Pass: one trip through the whole stock.</source>
        <translation>Passage&#xa0;: un parcours de toute la pioche.</translation>
    </message>
    <message>
        <source>Reserve: the pile of 13 cards of which only the top one is face up.</source>
        <translation>Réserve&#xa0;: la pile de 13 cartes dont seule celle du dessus est visible.</translation>
    </message>
    <message>
        <source>Stock: the face-down cards that you draw from.</source>
        <translation>Pioche&#xa0;: les cartes face cachée que vous piochez.</translation>
    </message>
    <message>
        <source>Waste: the face-up pile that drawn cards go to. Only its top card plays.</source>
        <translation>Défausse&#xa0;: la pile face visible qui reçoit les cartes piochées. Seule celle du dessus se joue.</translation>
    </message>
    <message>
        <source>New game has three levels.</source>
        <translation>«&#xa0;Nouvelle partie&#xa0;» propose trois niveaux.</translation>
    </message>
    <message>
        <source>If you choose “Grows with you”, you move up a level when you have won three of your last five games without help. For the easiest start, choose it with Draw 1.</source>
        <translation>Avec «&#xa0;Progressif&#xa0;», vous passez au niveau supérieur quand vous avez gagné sans aide trois de vos cinq dernières parties. Pour débuter en douceur, choisissez-le avec le Tirage par 1.</translation>
    </message>
</context>
<context>
    <name>Hint</name>
    <message>
        <source>That frees a reserve card.</source>
        <extracomment>The move empties a column, and the reserve&apos;s top card fills it.</extracomment>
        <translation>Cela libère une carte de la réserve.</translation>
    </message>
    <message>
        <source>That makes a place for the reserve&apos;s {card}.</source>
        <translation>Cela crée une place pour {card:def} de la réserve.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}, then send up the {under}.</source>
        <extracomment>To send a card up is to move it to its foundation. {source} and {target} are the numbers of columns, here and below.</extracomment>
        <translation>Déplacez {card:def} de la colonne {source} vers la colonne {target}, puis montez {under:def}.</translation>
    </message>
    <message>
        <source>Draw until you can move the {card} to column {target}.</source>
        <extracomment>The player is to draw until that card is on top of the waste, and then move it.</extracomment>
        <translation>Piochez jusqu’à pouvoir poser {card:def} en colonne {target}.</translation>
    </message>
    <message>
        <source>Draw until you can send the {card} up.</source>
        <translation>Piochez jusqu’à pouvoir monter {card:def}.</translation>
    </message>
    <message>
        <source>Move the {card} from the reserve to column {target}.</source>
        <translation>Posez {card:def} de la réserve en colonne {target}.</translation>
    </message>
    <message>
        <source>Send the {card} up from the reserve.</source>
        <translation>Montez {card:def} de la réserve.</translation>
    </message>
    <message>
        <source>Move the {card} from the waste to column {target}.</source>
        <translation>Posez {card:def} de la défausse en colonne {target}.</translation>
    </message>
    <message>
        <source>Send the {card} up from the waste.</source>
        <translation>Montez {card:def} de la défausse.</translation>
    </message>
    <message>
        <source>Send the {card} up from column {source}.</source>
        <translation>Montez {card:def} de la colonne {source}.</translation>
    </message>
    <message>
        <source>Move all of column {source} onto column {target}.</source>
        <translation>Déplacez toute la colonne {source} sur la colonne {target}.</translation>
    </message>
    <message>
        <source>Move the {card} from column {source} to column {target}.</source>
        <extracomment>Any cards that lie on {card} go with it.</extracomment>
        <translation>Déplacez {card:def} de la colonne {source} vers la colonne {target}.</translation>
    </message>
    <message>
        <source>Draw until you reach the {card}.</source>
        <translation>Piochez jusqu’à faire sortir {card:def}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <extracomment>Always three times or more.</extracomment>
        <translation>
            <numerusform>Piochez une fois.</numerusform>
            <numerusform>Piochez %Ln fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw twice.</source>
        <translation>Piochez deux fois.</translation>
    </message>
    <message>
        <source>Draw once.</source>
        <translation>Piochez une fois.</translation>
    </message>
    <message>
        <source>That uncovers the next reserve card.</source>
        <extracomment>The reason for a move, as are all that begin with &quot;That&quot;.</extracomment>
        <translation>Cela dégage la carte suivante de la réserve.</translation>
    </message>
    <message>
        <source>That clears the reserve.</source>
        <translation>Cela vide la réserve.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>Cela vide une colonne.</translation>
    </message>
    <message>
        <source>That starts a foundation.</source>
        <translation>Cela commence une fondation.</translation>
    </message>
    <message>
        <source>Every card that builds on it is already up.</source>
        <extracomment>&quot;It&quot; is the card that goes to its foundation, and so is no loss to the columns.</extracomment>
        <translation>Toutes les cartes qui se posent dessus sont déjà montées.</translation>
    </message>
    <message>
        <source>That makes a place for the {card}.</source>
        <translation>Cela crée une place pour {card:def}.</translation>
    </message>
    <message>
        <source>That builds down towards the reserve&apos;s {card}.</source>
        <extracomment>More cards will be built on that column, and then {card}.</extracomment>
        <translation>Cela prépare une place pour {card:def} de la réserve.</translation>
    </message>
    <message>
        <source>That builds towards the {card} in column {number}.</source>
        <extracomment>{card} heads column {number}, and will move onto the column that is being built.</extracomment>
        <translation>Cela prépare une place pour {card:def} de la colonne {number}.</translation>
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
        <source>That makes the {card} reachable next time round.</source>
        <extracomment>Draws will bring it to the top of the waste, the next time through the stock.</extracomment>
        <translation>Cela fera sortir {card:def} au prochain passage.</translation>
    </message>
    <message>
        <source>It then goes up by itself.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. Auto-play sends it up as soon as it is drawn.</extracomment>
        <translation>{card:m=Il monte ensuite tout seul|f=Elle monte ensuite toute seule}.</translation>
    </message>
    <message>
        <source>Moving it to column {target} would lose the game.</source>
        <comment>of {card}</comment>
        <extracomment>&quot;It&quot; is {card}, which need not be used. The hint gives that card another move.</extracomment>
        <translation>{card:m=Le|f=La} poser en colonne {target} ferait perdre la partie.</translation>
    </message>
    <message>
        <source>Sending it up would lose the game.</source>
        <comment>of {card}</comment>
        <translation>{card:m=Le|f=La} monter ferait perdre la partie.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {target} would lose.</source>
        <extracomment>&quot;Lose&quot; is &quot;lose the game&quot;.</extracomment>
        <translation>Poser {card:def} en colonne {target} ferait perdre.</translation>
    </message>
    <message>
        <source>Sending the {card} up would lose the game.</source>
        <translation>Monter {card:def} ferait perdre la partie.</translation>
    </message>
    <message>
        <source>That turns up a new card that fits.</source>
        <extracomment>A new card is one that the player has not seen yet.</extracomment>
        <translation>Cela fait sortir une nouvelle carte jouable.</translation>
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
    <message>
        <source>Up arrow</source>
        <extracomment>The name of a key, as in &quot;Press Up arrow.&quot; So are the other three.</extracomment>
        <translation>Flèche haut</translation>
    </message>
    <message>
        <source>Down arrow</source>
        <translation>Flèche bas</translation>
    </message>
    <message>
        <source>Left arrow</source>
        <translation>Flèche gauche</translation>
    </message>
    <message>
        <source>Right arrow</source>
        <translation>Flèche droite</translation>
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
        <source>“{action}” now has no key.</source>
        <translation>L’action «&#xa0;{action}&#xa0;» n’a plus de touche.</translation>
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
        <extracomment>How far the lesson is, and a step&apos;s title: &quot;Step 2 of 15: The base rank.&quot;</extracomment>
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
        <source>{button}: press {key}.</source>
        <extracomment>{button} is the text of a button, such as &quot;Next puzzle&quot;.
----------
{button} is the text of a button, such as &quot;Start&quot;.</extracomment>
        <translation>{button}&#xa0;: appuyez sur {key}.</translation>
    </message>
    <message>
        <source>One switch goes to the next choice, and the other takes it.</source>
        <translation>Un contacteur passe au choix suivant, et l’autre le valide.</translation>
    </message>
    <message>
        <source>Nothing was left to decide, so the ending played itself.</source>
        <translation>Il ne restait rien à décider&#xa0;: la fin s’est donc jouée toute seule.</translation>
    </message>
    <message>
        <source>Your own game waits where you left it.</source>
        <translation>Votre partie vous attend là où vous l’avez laissée.</translation>
    </message>
    <message>
        <source>Next comes a real deal, and an easy one. It is Draw 1: the stock turns one card at a time, so you can reach them all.</source>
        <translation>Place à une vraie donne, et une facile. C’est un Tirage par 1&#xa0;: les cartes de la pioche sortent une à une, et vous pouvez donc toutes les atteindre.</translation>
    </message>
    <message>
        <source>Back to your game</source>
        <translation>Retour à votre partie</translation>
    </message>
    <message>
        <source>{left} and {right} move a cursor over the piles, and the {ask} key tells what you can do there.</source>
        <extracomment>Each placeholder is a key.</extracomment>
        <translation>{left} et {right} déplacent un curseur sur les piles, et la touche {ask} dit ce que vous pouvez y faire.</translation>
    </message>
    <message>
        <source>Press {hint} for the hint. To play it, press {play}.</source>
        <extracomment>Each placeholder is a key, or a gamepad&apos;s button.</extracomment>
        <translation>Appuyez sur {hint} pour l’indice. Pour le suivre, appuyez sur {play}.</translation>
    </message>
    <message>
        <source>To draw until a card fits, press {key}.</source>
        <translation>Pour piocher jusqu’à une carte jouable, appuyez sur {key}.</translation>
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
        <source>Move the cursor to it with {left} and {right}, then press {play_cursor}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button. &quot;It&quot; is the card that the step has just named.</extracomment>
        <translation>Placez le curseur sur la carte avec {left} et {right}, puis appuyez sur {play_cursor}.</translation>
    </message>
    <message>
        <source>The keys {piles} play the piles. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a key; {piles} is a list of six.</extracomment>
        <translation>Les touches {piles} jouent les piles. Piochez avec {draw}. Demandez les cartes disponibles avec {ask}, et un indice avec {hint}.</translation>
    </message>
    <message>
        <source>{piles} plays the card at the cursor. Draw with {draw}. Ask for the top cards with {ask}, and for a hint with {hint}.</source>
        <extracomment>Each placeholder is a gamepad&apos;s button.</extracomment>
        <translation>{piles} joue la carte du curseur. Piochez avec {draw}. Demandez les cartes disponibles avec {ask}, et un indice avec {hint}.</translation>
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
        <source>Choose “Can I still win?” in the toolbar or the Coach menu.</source>
        <translation>Choisissez «&#xa0;Puis-je encore gagner&#xa0;?&#xa0;» dans la barre d’outils ou le menu Coach.</translation>
    </message>
    <message>
        <source>Hint and Undo are in the toolbar.</source>
        <translation>Indice et Annuler sont dans la barre d’outils.</translation>
    </message>
    <message>
        <source>Keep tapping the stock, even when it is empty.</source>
        <translation>Continuez à toucher la pioche, même vide.</translation>
    </message>
    <message>
        <source>Keep clicking the stock, even when it is empty.</source>
        <translation>Continuez à cliquer sur la pioche, même vide.</translation>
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
        <source>The base rank</source>
        <translation>La valeur de base</translation>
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
        <source>Changing your mind</source>
        <translation>Changer d’avis</translation>
    </message>
    <message>
        <source>You win by moving all 52 cards to the four foundations. The cards come from the reserve, a pile of 13, and from the stock, which you turn onto the waste. On the way, they can wait in the four columns.</source>
        <translation>Vous gagnez en montant les 52 cartes sur les quatre fondations. Les cartes viennent de la réserve, une pile de 13, et de la pioche, que vous retournez sur la défausse. En chemin, elles peuvent attendre dans les quatre colonnes.</translation>
    </message>
    <message>
        <source>The first card dealt to a foundation sets the base rank: 7 in this deal. Every foundation starts with a 7, then takes that suit&apos;s 8, and so on.</source>
        <translation>La première carte distribuée sur une fondation fixe la valeur de base&#xa0;: ici, le 7. Chaque fondation commence par un 7, puis reçoit le 8 de la même famille, et ainsi de suite.</translation>
    </message>
    <message>
        <source>A card that cannot go up to a foundation yet can wait in a column, on a card one rank higher: red on black, or black on red.</source>
        <translation>Une carte qui ne peut pas encore monter peut attendre dans une colonne, sur une carte de la valeur juste au-dessus&#xa0;: rouge sur noir, ou noir sur rouge.</translation>
    </message>
    <message>
        <source>The face-down stock turns three cards at a time onto the waste.</source>
        <translation>La pioche est face cachée, et ses cartes se retournent trois par trois sur la défausse.</translation>
    </message>
    <message>
        <source>Move the queen of diamonds onto the king of spades in column 2.</source>
        <translation>Posez la dame de carreau sur le roi de pique en colonne 2.</translation>
    </message>
    <message>
        <source>That works, but the reserve&apos;s queen of hearts could have used the same place. You can take back any move.</source>
        <translation>C’est permis, mais la dame de cœur de la réserve aurait pu prendre la même place. Vous pouvez annuler n’importe quel coup.</translation>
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
        <source>Move the jack of clubs onto the queen of hearts.</source>
        <translation>Posez le valet de trèfle sur la dame de cœur.</translation>
    </message>
    <message>
        <source>When you don&apos;t see what to do next, a hint shows a move that leads to a win.</source>
        <translation>Quand vous ne savez pas quoi jouer, un indice montre un coup qui mène à la victoire.</translation>
    </message>
    <message>
        <source>Ask for a hint, and make its move.</source>
        <translation>Demandez un indice, et jouez ce coup.</translation>
    </message>
    <message>
        <source>Turning the waste over</source>
        <extracomment>The waste is turned face down, and becomes the stock again.</extracomment>
        <translation>Retourner la défausse</translation>
    </message>
    <message>
        <source>When the stock is empty, one more draw turns the waste over, as often as you like. You took a card out, so other cards will come to the top.</source>
        <translation>Quand la pioche est vide, piocher encore retourne la défausse, autant de fois que vous le voulez. Vous avez retiré une carte&#xa0;: d’autres vont donc sortir.</translation>
    </message>
    <message>
        <source>Go through the stock and round again, until the 7 of diamonds shows.</source>
        <translation>Parcourez la pioche, puis recommencez, jusqu’à voir le 7 de carreau.</translation>
    </message>
    <message>
        <source>Going up by itself</source>
        <extracomment>A step&apos;s title: a card goes to its foundation by auto-play.</extracomment>
        <translation>Les cartes qui montent seules</translation>
    </message>
    <message>
        <source>A card that the columns cannot need goes up by itself, as both black 7s did. The rest of the reserve waits only for the last 7.</source>
        <translation>Une carte devenue inutile dans les colonnes monte toute seule, comme les deux 7 noirs. Le reste de la réserve n’attend que le dernier 7.</translation>
    </message>
    <message>
        <source>Move the 7 of diamonds to the empty foundation.</source>
        <translation>Posez le 7 de carreau sur la fondation vide.</translation>
    </message>
    <message>
        <source>An empty column</source>
        <translation>Une colonne vide</translation>
    </message>
    <message>
        <source>The reserve is used up, so an empty column now stays empty until you fill it. Any card from the waste may go there.</source>
        <translation>La réserve est épuisée&#xa0;: une colonne vide le reste donc jusqu’à ce que vous la remplissiez. N’importe quelle carte de la défausse peut y aller.</translation>
    </message>
    <message>
        <source>Move the 3 of hearts from the waste into column 3.</source>
        <translation>Posez le 3 de cœur de la défausse en colonne 3.</translation>
    </message>
    <message>
        <source>Asking the coach</source>
        <translation>Demander au coach</translation>
    </message>
    <message>
        <source>A wrong move can lose a deal. The coach can tell you if that has happened, and take you back to where you could win.</source>
        <translation>Un mauvais coup peut faire perdre une donne. Le coach peut vous dire si c’est arrivé, et vous ramener là où vous pouviez gagner.</translation>
    </message>
    <message>
        <source>Ask whether you can still win.</source>
        <translation>Demandez si vous pouvez encore gagner.</translation>
    </message>
    <message>
        <source>The ending</source>
        <extracomment>A step&apos;s title: the last moves of a game.</extracomment>
        <translation>La fin</translation>
    </message>
    <message>
        <source>Once drawing and sending cards up are enough to win, the ending plays itself.</source>
        <translation>Dès qu’il suffit de piocher et de monter des cartes pour gagner, la fin se joue toute seule.</translation>
    </message>
    <message>
        <source>Your turn: play what fits, and draw when nothing does. Four moves can win.</source>
        <translation>À vous&#xa0;: jouez ce qui est jouable, et sinon piochez. Quatre coups suffisent pour gagner.</translation>
    </message>
    <message>
        <source>The hint</source>
        <translation>L’indice</translation>
    </message>
    <message>
        <source>No useful move is left. That can happen in any game: undo some moves, or try again.</source>
        <translation>Il ne reste aucun coup utile. Cela peut arriver dans toute partie&#xa0;: annulez quelques coups, ou réessayez.</translation>
    </message>
</context>
<context>
    <name>Mode</name>
    <message>
        <source>Draw 3</source>
        <extracomment>The name of the mode in which the stock turns three cards at a time.</extracomment>
        <translation>Tirage par 3</translation>
    </message>
    <message>
        <source>Draw 1</source>
        <extracomment>The name of the mode in which the stock turns one card at a time.</extracomment>
        <translation>Tirage par 1</translation>
    </message>
    <message>
        <source>Strict</source>
        <extracomment>The name of a game: Canfield by stricter rules.</extracomment>
        <translation>Strict</translation>
    </message>
    <message>
        <source>Superior</source>
        <extracomment>The name of a game, also known as Superior Canfield.</extracomment>
        <translation>Supérieur</translation>
    </message>
    <message>
        <source>Rainbow</source>
        <extracomment>The name of a game, in which the colours mix.</extracomment>
        <translation>Rainbow</translation>
    </message>
    <message>
        <source>Storehouse</source>
        <extracomment>The name of a game, after its reserve.</extracomment>
        <translation>Storehouse</translation>
    </message>
    <message>
        <source>One pass</source>
        <extracomment>A label: the stock is gone through only once.</extracomment>
        <translation>Un passage</translation>
    </message>
    <message>
        <source>Pass {number} of {count}</source>
        <extracomment>A label. A pass is one time through the stock.</extracomment>
        <translation>Passage {number} sur {count}</translation>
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
        <extracomment>The player has drawn round the stock, or to its end, looking for a card to play.</extracomment>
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
    <message>
        <source>That only moves it from one {rank} to another.</source>
        <extracomment>Said after a move that gains nothing: the cards lay on one king, and now lie on another.</extracomment>
        <translation>Ce coup ne fait que passer d’{rank:indef} à {rank:m=un|f=une} autre.</translation>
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
    <message numerus="yes">
        <source>%Ln draw(s) found nothing, but there is a move on the table.</source>
        <extracomment>The player has drawn round the stock, and found no card to play there.</extracomment>
        <translation>
            <numerusform>%Ln tirage sans résultat, mais il y a un coup sur la table.</numerusform>
            <numerusform>%Ln tirages sans résultat, mais il y a un coup sur la table.</numerusform>
        </translation>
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
    <message>
        <source>{card} back from column {number}.</source>
        <extracomment>The card was drawn and built on that column, and both have been undone.</extracomment>
        <translation>{card:def} revient de la colonne {number}.</translation>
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
        <source>Grows with you: gentle, then fair, then hard</source>
        <extracomment>A level that rises as the player wins. The three words are the other levels&apos; names.</extracomment>
        <translation>Progressif&#xa0;: facile, puis moyen, puis difficile</translation>
    </message>
    <message>
        <source>Any deal that can be won</source>
        <extracomment>In the list of levels: a deal of whatever difficulty.</extracomment>
        <translation>Toute donne qui peut être gagnée</translation>
    </message>
    <message>
        <source>Gentle: the obvious moves win</source>
        <extracomment>A level of difficulty. Making the first obvious move each time wins such a deal.</extracomment>
        <translation>Facile&#xa0;: les coups évidents suffisent</translation>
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
        <source>Continue</source>
        <extracomment>A button: to go on with the unfinished game of the kind that is chosen.</extracomment>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Today&apos;s deal</source>
        <translation>Donne du jour</translation>
    </message>
    <message>
        <source>{game}: {line}</source>
        <extracomment>A game&apos;s name and what sets it apart, as a screen reader says them.</extracomment>
        <translation>{game}&#xa0;: {line}</translation>
    </message>
    <message>
        <source>Leave the number empty to get a deal that can be won.</source>
        <translation>Laissez le numéro vide pour avoir une donne qui peut être gagnée.</translation>
    </message>
    <message>
        <source>Choose Continue to go back to your unfinished game.</source>
        <extracomment>&quot;Continue&quot; is the button of that name.</extracomment>
        <translation>Choisissez Continuer pour revenir à votre partie inachevée.</translation>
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
        <source>The restore of a backup was interrupted, and has now been finished.</source>
        <translation>La restauration d’une sauvegarde avait été interrompue&#xa0;; elle est maintenant terminée.</translation>
    </message>
    <message>
        <source>The restore of a backup was interrupted, so nothing has changed.</source>
        <translation>La restauration d’une sauvegarde a été interrompue&#xa0;: rien n’a donc changé.</translation>
    </message>
    <message>
        <source>These keys or actions in the settings file are unknown, and left out: {names}.</source>
        <translation>Ces touches ou actions du fichier des paramètres sont inconnues et ignorées&#xa0;: {names}.</translation>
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
    <name>Pad</name>
    <message>
        <source>Done</source>
        <extracomment>A button: the player has finished typing with a gamepad.</extracomment>
        <translation>Terminé</translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>The keys of a keyboard on the screen.</extracomment>
        <translation>Caractères</translation>
    </message>
    <message>
        <source>Space</source>
        <extracomment>The character between two words.</extracomment>
        <translation>Espace</translation>
    </message>
    <message>
        <source>Button {number}</source>
        <extracomment>A joystick&apos;s button, in place of a key, as in &quot;Press Button 3.&quot;</extracomment>
        <translation>Bouton {number}</translation>
    </message>
    <message>
        <source>D-pad up</source>
        <extracomment>In place of a key, as in &quot;Press D-pad up&quot;. The D-pad is a gamepad&apos;s cross of arrows.</extracomment>
        <translation>Pavé haut</translation>
    </message>
    <message>
        <source>D-pad down</source>
        <translation>Pavé bas</translation>
    </message>
    <message>
        <source>D-pad left</source>
        <translation>Pavé gauche</translation>
    </message>
    <message>
        <source>D-pad right</source>
        <translation>Pavé droite</translation>
    </message>
    <message>
        <source>Cross</source>
        <extracomment>The shape on a button of a PlayStation&apos;s gamepad. So are Circle, Square and Triangle.</extracomment>
        <translation>Croix</translation>
    </message>
    <message>
        <source>Circle</source>
        <translation>Rond</translation>
    </message>
    <message>
        <source>Square</source>
        <translation>Carré</translation>
    </message>
    <message>
        <source>Triangle</source>
        <translation>Triangle</translation>
    </message>
    <message>
        <source>Plug a gamepad or a joystick in at any time. The D-pad or the left stick moves the cursor, and {start} opens the menus.</source>
        <extracomment>In these paragraphs, each placeholder is the name of a gamepad&apos;s button.</extracomment>
        <translation>Branchez une manette ou un joystick à tout moment. Le pavé directionnel ou le stick gauche déplace le curseur, et {start} ouvre les menus.</translation>
    </message>
    <message>
        <source>While you hold cards, {east} puts them back. While a hint shows, {north} plays it. To get from the cards to the buttons on the screen, press {down}, or {west} in a review.</source>
        <translation>Quand vous avez des cartes en main, {east} les repose. Quand un indice est affiché, {north} le joue. Pour passer des cartes aux boutons de l’écran, appuyez sur {down}, ou sur {west} dans une analyse.</translation>
    </message>
    <message>
        <source>In a menu or a window, {south} chooses and {east} goes back. {left_shoulder} and {right_shoulder} turn the pages, and {left_trigger} and {right_trigger} take you out of a long list. Where you can type, {south} opens a keyboard on the screen.</source>
        <translation>Dans un menu ou une fenêtre, {south} valide et {east} revient en arrière. {left_shoulder} et {right_shoulder} tournent les pages, et {left_trigger} et {right_trigger} font sortir d’une longue liste. Là où vous pouvez écrire, {south} ouvre un clavier à l’écran.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s), {which}</source>
        <extracomment>{which} is such as &quot;Pass 2 of 3&quot;.</extracomment>
        <translation>
            <numerusform>Pioche, une carte, {which}</numerusform>
            <numerusform>Pioche, %Ln cartes, {which}</numerusform>
        </translation>
    </message>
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
    <message>
        <source>{card}, card {number} of the reserve</source>
        <extracomment>A card of a reserve that lies face up. Its top card is number 1.</extracomment>
        <translation>{card}, carte {number} de la réserve</translation>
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
        <source>Stock, empty, no more draws</source>
        <translation>Pioche, vide, tirages épuisés</translation>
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
Commande plus=Commande plusse
Rainbow=Rènebo
Storehouse=Stor-haousse</translation>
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
        <translation>Défi</translation>
    </message>
    <message>
        <source>Skip</source>
        <extracomment>A button: to pass on to the next puzzle.</extracomment>
        <translation>Passer</translation>
    </message>
    <message>
        <source>Leave</source>
        <extracomment>A button: to leave the puzzles.</extracomment>
        <translation>Quitter</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>Réessayer</translation>
    </message>
    <message>
        <source>Play Draw 3</source>
        <translation>Jouer en Tirage par 3</translation>
    </message>
    <message>
        <source>Next puzzle</source>
        <translation>Défi suivant</translation>
    </message>
    <message>
        <source>Press {key} to hear which cards you will draw.</source>
        <translation>Appuyez sur {key} pour entendre les cartes que vous allez piocher.</translation>
    </message>
    <message>
        <source>A moment from one of your games</source>
        <translation>Un moment d’une de vos parties</translation>
    </message>
    <message>
        <source>Puzzle {number} (solved so far: {count})</source>
        <extracomment>{count} is how many puzzles the player has solved at the first try.</extracomment>
        <translation>Défi {number} (résolus&#xa0;: {count})</translation>
    </message>
    <message>
        <source>Solved</source>
        <extracomment>This and the next three are titles, without a full stop.</extracomment>
        <translation>Résolu</translation>
    </message>
    <message>
        <source>Not that way</source>
        <translation>Pas comme ça</translation>
    </message>
    <message>
        <source>Find a better move</source>
        <translation>Trouvez un meilleur coup</translation>
    </message>
    <message>
        <source>Free the reserve card</source>
        <translation>Libérez la carte de la réserve</translation>
    </message>
    <message>
        <source>The coach finds no fault with that move.</source>
        <translation>Le coach n’a rien à redire à ce coup.</translation>
    </message>
    <message>
        <source>Well done, the {card} is free.</source>
        <translation>Bravo, {card:def} est libre.</translation>
    </message>
    <message>
        <source>That move clearly lowers your chance of winning.</source>
        <translation>Ce coup réduit nettement vos chances de gagner.</translation>
    </message>
    <message>
        <source>Now the {card} can never leave the reserve.</source>
        <translation>Désormais, {card:def} ne pourra jamais quitter la réserve.</translation>
    </message>
    <message>
        <source>That is the right idea. Keep going.</source>
        <translation>C’est la bonne idée. Continuez.</translation>
    </message>
    <message>
        <source>Try this: {move}</source>
        <extracomment>{move} is a whole sentence, such as &quot;Draw.&quot;</extracomment>
        <translation>Essayez ceci&#xa0;: {move}</translation>
    </message>
    <message>
        <source>You played this: {move} There is a better move.</source>
        <extracomment>{move} is a whole sentence, such as &quot;2 of diamonds to column 3.&quot;</extracomment>
        <translation>Vous avez joué&#xa0;: {move} Il y a un meilleur coup.</translation>
    </message>
    <message>
        <source>Get the {card} out of the reserve. Take care, as the obvious move loses.</source>
        <translation>Sortez {card:def} de la réserve. Attention&#xa0;: le coup évident fait perdre.</translation>
    </message>
    <message>
        <source>Draw 3 turns three cards at once, and only the top one can be played. Taking a card changes which ones come to the top the next time through the stock.</source>
        <translation>Le Tirage par 3 retourne trois cartes à la fois, et seule celle du dessus se joue. Prendre une carte change celles qui sortent au prochain passage de la pioche.</translation>
    </message>
    <message>
        <source>Before you send a card up, ask what you could still build on it.</source>
        <translation>Avant de monter une carte, demandez-vous ce qu’elle pourrait encore recevoir.</translation>
    </message>
    <message>
        <source>Two cards of one rank and colour fit the same place. Ask which of them does more for you.</source>
        <translation>Deux cartes de même valeur et de même couleur vont au même endroit. Demandez-vous laquelle vous sert le mieux.</translation>
    </message>
    <message>
        <source>Part of a column can move to another, to uncover a card that you need.</source>
        <translation>Une partie d’une colonne peut aller sur une autre, pour dégager une carte dont vous avez besoin.</translation>
    </message>
    <message>
        <source>You need not play a waste card just because it fits. It can be in the way.</source>
        <translation>Rien n’oblige à jouer une carte de la défausse parce qu’elle est jouable. Elle peut gêner.</translation>
    </message>
    <message>
        <source>When you take a card from the waste, other cards come to the top the next time through the stock.</source>
        <translation>Quand vous prenez une carte de la défausse, d’autres sortent au prochain passage de la pioche.</translation>
    </message>
    <message>
        <source>A waste card that you draw past may not come to the top again.</source>
        <translation>Une carte de la défausse que vous laissez passer risque de ne pas ressortir.</translation>
    </message>
    <message>
        <source>Before you play the reserve card, make room for the one under it.</source>
        <translation>Avant de jouer la carte de la réserve, faites de la place pour celle du dessous.</translation>
    </message>
    <message>
        <source>If a move can wait, look through the stock before you make it.</source>
        <translation>Si un coup peut attendre, parcourez la pioche avant de le jouer.</translation>
    </message>
    <message>
        <source>Look at every move before you choose one.</source>
        <translation>Regardez tous les coups avant d’en choisir un.</translation>
    </message>
    <message>
        <source>Next pass through the stock</source>
        <extracomment>A heading over cards in groups of three. A pass is one time through the stock.</extracomment>
        <translation>Prochain passage de la pioche</translation>
    </message>
    <message>
        <source>The rest of this pass</source>
        <translation>La fin de ce passage</translation>
    </message>
    <message>
        <source>an unseen card</source>
        <extracomment>It stands for a card&apos;s name, and takes the same forms.</extracomment>
        <translation>une carte inconnue|def=une carte inconnue|gender=f</translation>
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
        <extracomment>A column heading: how many cards a draw turns, 3 or 1.</extracomment>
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
        <source>Points lost per game</source>
        <extracomment>A column heading: percentage points of the chance to win that mistakes cost.</extracomment>
        <translation>Points perdus par partie</translation>
    </message>
    <message>
        <source>The cost of your mistakes over time</source>
        <translation>Évolution du coût de vos erreurs</translation>
    </message>
    <message>
        <source>{start} to {end}</source>
        <extracomment>A range of games by their order, such as &quot;21 to 40&quot;.</extracomment>
        <translation>{start} à {end}</translation>
    </message>
    <message>
        <source>Practise it with puzzles</source>
        <extracomment>A button that opens puzzles for the player&apos;s commonest kind of mistake.</extracomment>
        <translation>S’exercer avec des défis</translation>
    </message>
    <message>
        <source>Going by your recent mistakes, this is the skill to practise: {skill}.</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>D’après vos erreurs récentes, voici le point à travailler&#xa0;: {skill}.</translation>
    </message>
    <message>
        <source>There are too few games for a chart. It appears once you have finished {count}.</source>
        <extracomment>{count} is a number of games.</extracomment>
        <translation>Il y a trop peu de parties pour un graphique. Il apparaîtra quand vous en aurez terminé {count}.</translation>
    </message>
    <message numerus="yes">
        <source>In your latest games, mistakes cut your chance of winning by %Ln percentage point(s) per game. At the start of this chart, the figure was {then}.</source>
        <extracomment>{then} is a number of percentage points too.</extracomment>
        <translation>
            <numerusform>Dans vos dernières parties, les erreurs ont réduit vos chances de gagner de %Ln point de pourcentage par partie. Au début du graphique, ce chiffre était de {then}.</numerusform>
            <numerusform>Dans vos dernières parties, les erreurs ont réduit vos chances de gagner de %Ln points de pourcentage par partie. Au début du graphique, ce chiffre était de {then}.</numerusform>
        </translation>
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
        <source>Game</source>
        <extracomment>Before a list of the games, such as &quot;Draw 3&quot; and &quot;Rainbow&quot;.
----------
A column heading: Canfield, or the name of a relative such as Rainbow.</extracomment>
        <translation>Jeu</translation>
    </message>
    <message>
        <source>Levels</source>
        <translation>Niveaux</translation>
    </message>
    <message>
        <source>Mistakes</source>
        <extracomment>A page: what the player&apos;s mistakes cost, over time.</extracomment>
        <translation>Erreurs</translation>
    </message>
    <message>
        <source>Daily deals</source>
        <extracomment>A page: the calendar of the daily deals.</extracomment>
        <translation>Calendrier</translation>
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
        <source>Export all your games</source>
        <translation>Exporter toutes vos parties</translation>
    </message>
    <message>
        <source>CSV files (*.csv)</source>
        <translation>Fichiers CSV (*.csv)</translation>
    </message>
    <message>
        <source>The figures, the games and the calendar of {mode} will be erased. Only a backup that you have made can bring them back. A deal that you have played before will still not count for your best time or fewest moves.</source>
        <translation>Les chiffres, les parties et le calendrier du jeu {mode} seront effacés. Seule une sauvegarde faite par vous pourra les rétablir. Une donne déjà jouée ne comptera toujours pas pour votre meilleur temps ni votre minimum de coups.</translation>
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
        <translation>Victoires</translation>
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
        <source>Counts for a streak</source>
        <extracomment>Of a daily deal that was begun on its own date, and won.</extracomment>
        <translation>Compte pour la série</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <extracomment>Of a daily deal that waits where the player left it.</extracomment>
        <translation>Inachevée</translation>
    </message>
    <message>
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Missed</source>
        <extracomment>Of a past day whose deal was not played.</extracomment>
        <translation>Manquée</translation>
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
        <translation>Gagnées sans aide</translation>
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
        <source>The rules of this game do not let you go through the stock again.</source>
        <translation>Les règles de ce jeu ne permettent pas un autre passage de la pioche.</translation>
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
        <source>{card} can&apos;t go there: only whole columns move in this game.</source>
        <translation>{card:def} ne va pas là&#xa0;: dans ce jeu, seules les colonnes entières se déplacent.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go there: an empty column takes only the waste&apos;s card.</source>
        <translation>{card:def} ne va pas là&#xa0;: une colonne vide ne reçoit que la carte de la défausse.</translation>
    </message>
    <message>
        <source>{card} is covered: only the reserve&apos;s top card plays.</source>
        <translation>{card:def} est {card:m=couvert|f=couverte}&#xa0;: seule la carte du dessus de la réserve se joue.</translation>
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
        <source>{card} can&apos;t go on column {number}: it needs {next}.</source>
        <extracomment>&quot;It&quot; is the column. {next} is a card.</extracomment>
        <translation>{card:def} ne va pas en colonne {number}&#xa0;: il faut {next:def}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs any {rank}.</source>
        <extracomment>&quot;It&quot; is the column. {rank} is such as &quot;5&quot; or &quot;queen&quot;.</extracomment>
        <translation>{card:def} ne va pas en colonne {number}&#xa0;: il faut n’importe {rank:m=quel|f=quelle} {rank}.</translation>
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
        <source>The coach found no earlier point from which this game can be won.</source>
        <translation>Le coach n’a trouvé aucune position antérieure d’où cette partie peut être gagnée.</translation>
    </message>
    <message>
        <source>The coach could not be started, so there is no answer.</source>
        <translation>Le coach n’a pas pu démarrer&#xa0;: il n’y a donc pas de réponse.</translation>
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
        <source>Chance to win</source>
        <extracomment>The line of a chart: the estimated chance to win.</extracomment>
        <translation>Chances de gagner</translation>
    </message>
    <message>
        <source>Moves played</source>
        <extracomment>A slider: after how many moves the table is shown.</extracomment>
        <translation>Coups joués</translation>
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
        <source>Continue your practice</source>
        <extracomment>A button: back to a practice game that was left for the review.</extracomment>
        <translation>Continuer l’entraînement</translation>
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
        <source>Close the review?</source>
        <translation>Fermer l’analyse&#xa0;?</translation>
    </message>
    <message>
        <source>Your practice is not finished, and closing the review ends it.</source>
        <translation>Votre entraînement n’est pas terminé, et fermer l’analyse y mettra fin.</translation>
    </message>
    <message>
        <source>Close the review</source>
        <translation>Fermer l’analyse</translation>
    </message>
    <message>
        <source>There is no other turning point that way.</source>
        <extracomment>The player asked for the previous or the next mistake, stroke of luck or the like.</extracomment>
        <translation>Il n’y a pas d’autre moment clé de ce côté.</translation>
    </message>
    <message>
        <source>The review has no mistake to explain here.</source>
        <translation>L’analyse n’a aucune erreur à expliquer ici.</translation>
    </message>
    <message>
        <source>Reviewing the game…</source>
        <translation>Analyse de la partie…</translation>
    </message>
    <message>
        <source>You made no clear mistake, and the cards fell kindly.</source>
        <extracomment>&quot;The cards fell&quot; is about the luck of the cards that turned up, here and below.</extracomment>
        <translation>Vous n’avez fait aucune erreur nette, et les cartes sont bien tombées.</translation>
    </message>
    <message>
        <source>You made no clear mistake, and your luck was average.</source>
        <translation>Vous n’avez fait aucune erreur nette, et vous n’avez eu ni chance ni malchance.</translation>
    </message>
    <message>
        <source>You made no clear mistake, but the cards fell badly.</source>
        <translation>Vous n’avez fait aucune erreur nette, mais les cartes sont mal tombées.</translation>
    </message>
    <message>
        <source>You played well, and the cards fell kindly.</source>
        <translation>Vous avez bien joué, et les cartes sont bien tombées.</translation>
    </message>
    <message>
        <source>You played well, and your luck was average.</source>
        <translation>Vous avez bien joué, sans chance ni malchance particulière.</translation>
    </message>
    <message>
        <source>You played well, but the cards fell badly.</source>
        <translation>Vous avez bien joué, mais les cartes sont mal tombées.</translation>
    </message>
    <message>
        <source>The cards fell kindly, but you gave chances away.</source>
        <extracomment>To give chances away is to lower one&apos;s chance to win by weak moves.</extracomment>
        <translation>Les cartes sont bien tombées, mais vous avez gâché des occasions.</translation>
    </message>
    <message>
        <source>Your luck was average, but you gave chances away.</source>
        <translation>Vous n’avez eu ni chance ni malchance, mais vous avez gâché des occasions.</translation>
    </message>
    <message>
        <source>You gave chances away, and the cards fell badly too.</source>
        <translation>Vous avez gâché des occasions, et les cartes ne vous ont pas été favorables.</translation>
    </message>
    <message>
        <source>How this game went depends on whether auto-play was on.</source>
        <translation>Le bilan de cette partie diffère selon que la montée automatique était activée ou non.</translation>
    </message>
    <message>
        <source>Your only clear mistake was move {number}.</source>
        <translation>Votre seule erreur nette est le coup {number}.</translation>
    </message>
    <message>
        <source>Your costliest mistake was move {number}.</source>
        <translation>Votre erreur la plus coûteuse est le coup {number}.</translation>
    </message>
    <message>
        <source>With auto-play on, this game could never be won.</source>
        <translation>Avec la montée automatique, cette partie était impossible à gagner dès le départ.</translation>
    </message>
    <message>
        <source>This game could never be won.</source>
        <translation>Cette partie était impossible à gagner dès le départ.</translation>
    </message>
    <message>
        <source>The coach could not tell whether this game could ever be won.</source>
        <translation>Le coach n’a pas pu dire si cette partie pouvait être gagnée au départ.</translation>
    </message>
    <message>
        <source>After move {lost}, not even a player who knew every card could win.</source>
        <extracomment>{won} and {lost} are the numbers of moves, here and below.</extracomment>
        <translation>Après le coup {lost}, même en connaissant toutes les cartes, on ne pouvait pas gagner.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, nobody could.</source>
        <translation>Avant le coup {won}, un joueur connaissant toutes les cartes pouvait encore gagner. Après, c’était impossible.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After it, the coach found no win.</source>
        <translation>Avant le coup {won}, un joueur connaissant toutes les cartes pouvait encore gagner. Après, le coach n’a pas trouvé comment.</translation>
    </message>
    <message>
        <source>Before move {won}, a player who knew every card could still win. After move {lost}, nobody could.</source>
        <translation>Avant le coup {won}, un joueur connaissant toutes les cartes pouvait encore gagner. Après le coup {lost}, c’était impossible.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, that move was not a clear mistake.</source>
        <extracomment>&quot;That move&quot; is the one after which the game could not be won.</extracomment>
        <translation>D’après les cartes que vous aviez vues, ce coup n’était pas une erreur nette.</translation>
    </message>
    <message>
        <source>Mistakes are judged only by the cards you had seen.</source>
        <translation>Les erreurs ne sont jugées que d’après les cartes que vous aviez vues.</translation>
    </message>
    <message>
        <source>The coach tried many ways in which the hidden cards could lie, and drawing first did clearly better.</source>
        <translation>Le coach a essayé de nombreuses dispositions des cartes cachées, et piocher d’abord réussissait nettement mieux.</translation>
    </message>
    <message>
        <source>It is not known whether auto-play was on in this game, so the review says only what is true either way.</source>
        <translation>On ne sait pas si la montée automatique était activée dans cette partie&#xa0;: l’analyse ne dit donc que ce qui est vrai dans les deux cas.</translation>
    </message>
    <message>
        <source>The chart assumes that auto-play was on.</source>
        <translation>Le graphique suppose que la montée automatique était activée.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play on, as it is set now.</source>
        <translation>Ce fichier est analysé avec la montée automatique, selon le réglage actuel.</translation>
    </message>
    <message>
        <source>This file is judged with auto-play off, as it is set now.</source>
        <translation>Ce fichier est analysé sans la montée automatique, selon le réglage actuel.</translation>
    </message>
    <message>
        <source>Don&apos;t send a card up too soon</source>
        <extracomment>This and the next eight are titles, each a piece of advice. &quot;Up&quot; is to a foundation.</extracomment>
        <translation>Ne pas monter une carte trop tôt</translation>
    </message>
    <message>
        <source>Choose between similar cards</source>
        <extracomment>Two cards of one rank and colour, which fit the same place.</extracomment>
        <translation>Choisir entre deux cartes semblables</translation>
    </message>
    <message>
        <source>Split a column</source>
        <translation>Scinder une colonne</translation>
    </message>
    <message>
        <source>Leave a card in the waste</source>
        <translation>Laisser une carte dans la défausse</translation>
    </message>
    <message>
        <source>Bring other cards to the top</source>
        <extracomment>Taking a card from the waste changes which cards later draws bring to its top.</extracomment>
        <translation>Faire sortir d’autres cartes</translation>
    </message>
    <message>
        <source>Play before you draw again</source>
        <translation>Jouer avant de repiocher</translation>
    </message>
    <message>
        <source>Prepare for the next reserve card</source>
        <translation>Préparer la prochaine carte de la réserve</translation>
    </message>
    <message>
        <source>Look through the stock first</source>
        <translation>Parcourir d’abord la pioche</translation>
    </message>
    <message>
        <source>Compare your moves</source>
        <translation>Comparer les coups</translation>
    </message>
    <message>
        <source>Move {number}: {skill}</source>
        <extracomment>{skill} is a title such as &quot;Split a column&quot;.</extracomment>
        <translation>Coup {number}&#xa0;: {skill}</translation>
    </message>
    <message numerus="yes">
        <source>It cut your chance by about %Ln percentage point(s), or more.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning.</extracomment>
        <translation>
            <numerusform>Cela a réduit vos chances d’environ %Ln point de pourcentage, ou davantage.</numerusform>
            <numerusform>Cela a réduit vos chances d’environ %Ln points de pourcentage, ou davantage.</numerusform>
        </translation>
    </message>
    <message>
        <source>It cut your chance from about {before} to {after}.</source>
        <extracomment>&quot;It&quot; is a mistake, and the chance is that of winning. The placeholders are percentages.</extracomment>
        <translation>Cela a fait passer vos chances d’environ {before} à {after}.</translation>
    </message>
    <message>
        <source>Chance: from about {before} to {after}.</source>
        <extracomment>Under the title of a mistake. The placeholders are the estimated chances to win.</extracomment>
        <translation>Chances&#xa0;: d’environ {before} à {after}.</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better, after drawing: {better}</source>
        <extracomment>{played} and {better} are whole sentences, each naming a move, here and in the next.</extracomment>
        <translation>Le coup {number} était une erreur&#xa0;: {played} Mieux, après avoir pioché&#xa0;: {better}</translation>
    </message>
    <message>
        <source>Move {number} was a mistake: {played} Better: {better}</source>
        <translation>Le coup {number} était une erreur&#xa0;: {played} Mieux&#xa0;: {better}</translation>
    </message>
    <message>
        <source>Your chance went from about {before} to {after}.</source>
        <extracomment>The placeholders are percentages.</extracomment>
        <translation>Vos chances sont passées d’environ {before} à {after}.</translation>
    </message>
    <message>
        <source>Going by the cards you had seen, your chance to win was about {share}.</source>
        <extracomment>{share} is a percentage.</extracomment>
        <translation>D’après les cartes que vous aviez vues, vos chances de gagner étaient d’environ {share}.</translation>
    </message>
    <message numerus="yes">
        <source>{share} with %Ln card(s)</source>
        <extracomment>An item of a list: the chance to win while the reserve had that many cards.</extracomment>
        <translation>
            <numerusform>{share} avec %Ln carte</numerusform>
            <numerusform>{share} avec %Ln cartes</numerusform>
        </translation>
    </message>
    <message>
        <source>Your estimated chance to win, as the reserve got smaller: {list}.</source>
        <extracomment>{list} has items such as &quot;50% with 13 cards&quot;.</extracomment>
        <translation>Estimation de vos chances de gagner, à mesure que la réserve diminuait&#xa0;: {list}.</translation>
    </message>
    <message>
        <source>{left} and {right} step through the moves, {up} and {down} jump between the turning points, and {enter} plays on from there.</source>
        <extracomment>Each placeholder is a key. The turning points are mistakes, strokes of luck and the like.</extracomment>
        <translation>{left} et {right} parcourent les coups, {up} et {down} sautent d’un moment clé à l’autre, et {enter} reprend la partie à cet endroit.</translation>
    </message>
    <message>
        <source>Press {key} to find out why.</source>
        <extracomment>Why a move was a mistake.</extracomment>
        <translation>Appuyez sur {key} pour savoir pourquoi.</translation>
    </message>
    <message>
        <source>Practice from move {number}</source>
        <extracomment>A title. &quot;Practice&quot; is a noun: a practice game has begun.</extracomment>
        <translation>Entraînement depuis le coup {number}</translation>
    </message>
    <message>
        <source>Your game and your records stay as they are.</source>
        <translation>Votre partie et vos statistiques ne changent pas.</translation>
    </message>
    <message>
        <source>That was a mistake.</source>
        <extracomment>&quot;That&quot; is the move that has just been told.</extracomment>
        <translation>C’était une erreur.</translation>
    </message>
    <message numerus="yes">
        <source>Won in %Ln move(s).</source>
        <translation>
            <numerusform>Victoire en %Ln coup.</numerusform>
            <numerusform>Victoire en %Ln coups.</numerusform>
        </translation>
    </message>
    <message>
        <source>Lucky: the cards drawn up to move {number} came in a good order.</source>
        <translation>Coup de chance&#xa0;: les cartes piochées jusqu’au coup {number} sont venues dans un bon ordre.</translation>
    </message>
    <message>
        <source>Unlucky: the cards drawn up to move {number} came in a bad order.</source>
        <translation>Malchance&#xa0;: les cartes piochées jusqu’au coup {number} sont venues dans un mauvais ordre.</translation>
    </message>
    <message>
        <source>Lucky: at move {number} the reserve turned up the {cards}.</source>
        <extracomment>{cards} is one card or a list, here and in the next.</extracomment>
        <translation>Coup de chance&#xa0;: au coup {number}, la réserve a révélé {cards:def}.</translation>
    </message>
    <message>
        <source>Unlucky: at move {number} the reserve turned up the {cards}.</source>
        <translation>Malchance&#xa0;: au coup {number}, la réserve a révélé {cards:def}.</translation>
    </message>
    <message>
        <source>This game can still be won.</source>
        <translation>Cette partie peut encore être gagnée.</translation>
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
        <source>Mistake</source>
        <extracomment>The key to the marks in a chart, as is &quot;Luck&quot;.</extracomment>
        <translation>Erreur</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Hasard</translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>A button: put the position that a sentence speaks of on the table.</extracomment>
        <translation>Voir</translation>
    </message>
    <message>
        <source>Show the last position that could be won</source>
        <translation>Voir la dernière position où l’on pouvait gagner</translation>
    </message>
    <message>
        <source>Why?</source>
        <extracomment>A button beside a mistake.</extracomment>
        <translation>Pourquoi&#xa0;?</translation>
    </message>
    <message>
        <source>Why was move {number} a mistake?</source>
        <translation>Pourquoi le coup {number} était-il une erreur&#xa0;?</translation>
    </message>
    <message>
        <source>You played</source>
        <extracomment>Under the picture of a move, as are the next two. Keep each to about 20 letters.</extracomment>
        <translation>Votre coup</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Mieux</translation>
    </message>
    <message>
        <source>Better, after drawing</source>
        <translation>Mieux, après tirage</translation>
    </message>
</context>
<context>
    <name>Settings</name>
    <message>
        <source>General</source>
        <extracomment>A page of the settings: those that most players want.</extracomment>
        <translation>Général</translation>
    </message>
    <message>
        <source>Seeing</source>
        <extracomment>A page of the settings: how the table looks, and aids for low vision.</extracomment>
        <translation>Vision</translation>
    </message>
    <message>
        <source>Hearing</source>
        <extracomment>A page of the settings: speech and sound.</extracomment>
        <translation>Audition</translation>
    </message>
    <message>
        <source>Moving</source>
        <extracomment>A page of the settings: keys, mouse and switches, for hands that find them hard.</extracomment>
        <translation>Motricité</translation>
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
        <source>Card size</source>
        <translation>Taille des cartes</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Taille du texte</translation>
    </message>
    <message>
        <source>Sound volume</source>
        <translation>Volume des sons</translation>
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
        <source>A win then counts as a win with help.</source>
        <translation>Une victoire compte alors comme une victoire avec aide.</translation>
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
        <source>It goes to its foundation if it can, or else to a column. For any other move, use Choose a move in the Accessibility menu.</source>
        <extracomment>&quot;It&quot; is the card. &quot;Choose a move&quot; is the name of a menu entry.</extracomment>
        <translation>Elle va sur sa fondation si possible, sinon sur une colonne. Pour tout autre coup, utilisez «&#xa0;Choisir un coup&#xa0;» dans le menu Accessibilité.</translation>
    </message>
    <message>
        <source>Ignore repeated presses</source>
        <extracomment>For a player with a tremor. A slider sets the time in which a second press is ignored.</extracomment>
        <translation>Ignorer les appuis répétés</translation>
    </message>
    <message>
        <source>The same key or click again within this time is ignored.</source>
        <translation>Pendant ce délai, la même touche ou le même clic est ignoré.</translation>
    </message>
    <message>
        <source>Time for each choice</source>
        <extracomment>How long each choice is offered to a single switch.</extracomment>
        <translation>Durée de chaque choix</translation>
    </message>
    <message>
        <source>A click or a touch anywhere is a switch</source>
        <translation>Tout clic ou toucher sert de contacteur</translation>
    </message>
    <message>
        <source>With two switches, the left mouse button goes to the next choice, and the right one takes it.</source>
        <translation>Avec deux contacteurs, le bouton gauche de la souris passe au choix suivant, et le droit le valide.</translation>
    </message>
    <message>
        <source>{step} goes to the next choice, and {choose} takes it. With one switch, either key takes it.</source>
        <extracomment>Both placeholders are keys.</extracomment>
        <translation>{step} passe au choix suivant, et {choose} le valide. Avec un seul contacteur, les deux touches valident.</translation>
    </message>
    <message>
        <source>Every button of a joystick is a switch too.</source>
        <translation>Chaque bouton d’un joystick sert aussi de contacteur.</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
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
        <source>Large-print cards</source>
        <extracomment>Card faces with very large ranks and suits.</extracomment>
        <translation>Cartes en gros caractères</translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation>Réduire les animations</translation>
    </message>
    <message>
        <source>Speed of the cards</source>
        <translation>Vitesse des cartes</translation>
    </message>
    <message>
        <source>On, unless a screen reader runs</source>
        <translation>Activé, sauf avec un lecteur d’écran</translation>
    </message>
    <message>
        <source>Always on</source>
        <translation>Toujours activé</translation>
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
        <source>The same sound in both ears</source>
        <translation>Même son dans les deux oreilles</translation>
    </message>
    <message>
        <source>Speak aloud</source>
        <translation>Lire à voix haute</translation>
    </message>
    <message>
        <source>Voice volume</source>
        <translation>Volume de la voix</translation>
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
        <source>How messages reach a screen reader</source>
        <extracomment>A label before a list of the means.</extracomment>
        <translation>Envoi des messages au lecteur d’écran</translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>The game chooses, by the settings of the system.</extracomment>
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
        <source>Choose the colour of each suit</source>
        <translation>Choisir la couleur de chaque famille</translation>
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
    <message>
        <source>{name}, percent</source>
        <extracomment>What a screen reader calls a slider, such as &quot;Card size, percent&quot;.</extracomment>
        <translation>{name}, en pourcentage</translation>
    </message>
    <message>
        <source>{name}, milliseconds</source>
        <translation>{name}, en millisecondes</translation>
    </message>
    <message>
        <source>{seconds} s</source>
        <extracomment>A time in seconds, as short as can be, such as &quot;1.5 s&quot;.</extracomment>
        <translation>{seconds} s</translation>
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
        <translation>Victoire possible</translation>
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
        <source>More choices.</source>
        <extracomment>Offered to a switch: opens the rest of the actions.</extracomment>
        <translation>Autres choix.</translation>
    </message>
    <message>
        <source>Other moves from column {number}.</source>
        <extracomment>Offered to a switch: opens a list of two or more moves from that column.</extracomment>
        <translation>Autres coups de la colonne {number}.</translation>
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
        <source>To keep this change, press a key or button that is not your switch.</source>
        <extracomment>Said when a change to the settings would leave a switch unable to work the game.</extracomment>
        <translation>Pour garder cette modification, appuyez sur une touche ou un bouton autre que votre contacteur.</translation>
    </message>
    <message>
        <source>The change is taken back, so that your switch still works.</source>
        <translation>La modification est annulée, pour que votre contacteur fonctionne toujours.</translation>
    </message>
    <message>
        <source>The choices have paused. Press your switch to go on.</source>
        <extracomment>A player with a switch is offered choices one by one. That has stopped, as none was taken.</extracomment>
        <translation>Le défilement est en pause. Appuyez sur le contacteur pour continuer.</translation>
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
    <message>
        <source>Next in the reserve: {cards}.</source>
        <extracomment>The other cards of a reserve that lies face up, in the order in which they come free.</extracomment>
        <translation>Ensuite, dans la réserve&#xa0;: {cards}.</translation>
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
        <source>The base rank is {rank}.</source>
        <translation>Valeur de base&#xa0;: {rank}.</translation>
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
    <name>Voice</name>
    <message>
        <source>The game&apos;s own voice needs Speech Dispatcher. On Debian or Ubuntu, install {packages}.</source>
        <extracomment>Speech Dispatcher is the name of a program.</extracomment>
        <translation>La voix du jeu a besoin de Speech Dispatcher. Sous Debian ou Ubuntu, installez {packages}.</translation>
    </message>
    <message>
        <source>Speech Dispatcher does not answer. The game&apos;s own voice will come back when it does.</source>
        <translation>Speech Dispatcher ne répond pas. La voix du jeu reviendra dès qu’il répondra.</translation>
    </message>
    <message>
        <source>Speech Dispatcher has no synthesiser to speak with. On Debian or Ubuntu, install {packages}, and start Canfield again.</source>
        <translation>Speech Dispatcher n’a aucune synthèse vocale. Sous Debian ou Ubuntu, installez {packages}, puis relancez Canfield.</translation>
    </message>
    <message>
        <source>This computer has no voice to speak with. Add one in its speech settings, and start Canfield again.</source>
        <translation>Cet ordinateur n’a aucune voix. Ajoutez-en une dans ses paramètres vocaux, puis relancez Canfield.</translation>
    </message>
    <message>
        <source>To hear the game&apos;s own voice, connect speakers or headphones.</source>
        <translation>Pour entendre la voix du jeu, branchez des haut-parleurs ou un casque.</translation>
    </message>
    <message>
        <source>This computer has no voice for the game&apos;s language. Add one and start Canfield again, or choose another language.</source>
        <extracomment>Name your own language in place of &quot;the game&apos;s language&quot;.</extracomment>
        <translation>Cet ordinateur n’a pas de voix française. Ajoutez-en une et relancez Canfield, ou choisissez une autre langue.</translation>
    </message>
    <message>
        <source>The game&apos;s own voice is back.</source>
        <extracomment>It had fallen silent, and can speak again.</extracomment>
        <translation>La voix du jeu est de retour.</translation>
    </message>
    <message>
        <source>To hear Canfield read aloud, press {key}.</source>
        <extracomment>The first thing that a new player hears. Keep it short. {key} is such as &quot;Ctrl+T&quot;.</extracomment>
        <translation>Pour entendre Canfield à voix haute, appuyez sur {key}.</translation>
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
        <source>Press your switch at the choice that you want.</source>
        <extracomment>The choices are offered one after the other. A switch is a single large button.</extracomment>
        <translation>Appuyez sur le contacteur quand vient le choix voulu.</translation>
    </message>
    <message>
        <source>If you play with a switch, press your switch now.</source>
        <translation>Si vous jouez avec un contacteur, appuyez dessus maintenant.</translation>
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
        <source>Speak aloud</source>
        <translation>Lire à voix haute</translation>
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
    <message>
        <source>Press your switch now.</source>
        <extracomment>A switch is a single large button, for players who cannot use keys or a mouse.</extracomment>
        <translation>Appuyez maintenant sur le contacteur.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuler</translation>
    </message>
    <message>
        <source>It can be any key, mouse button or joystick button.</source>
        <translation>Ce peut être n’importe quelle touche, ou un bouton de souris ou de joystick.</translation>
    </message>
    <message>
        <source>Do you play with a switch?</source>
        <translation>Jouez-vous avec un contacteur&#xa0;?</translation>
    </message>
    <message>
        <source>No, I don&apos;t use a switch</source>
        <translation>Non, je n’en utilise pas</translation>
    </message>
    <message>
        <source>Yes, that was my switch</source>
        <translation>Oui, c’était mon contacteur</translation>
    </message>
    <message>
        <source>How long should each choice wait for you?</source>
        <extracomment>The game offers a switch its choices one after another, each for this long.</extracomment>
        <translation>Combien de temps vous faut-il pour chaque choix&#xa0;?</translation>
    </message>
    <message>
        <source>Should the game be read aloud?</source>
        <translation>Faut-il lire le jeu à voix haute&#xa0;?</translation>
    </message>
    <message>
        <source>Yes, read it aloud</source>
        <translation>Oui, lire à voix haute</translation>
    </message>
    <message>
        <source>No, don&apos;t read it aloud</source>
        <translation>Non, ne pas le lire</translation>
    </message>
    <message>
        <source>Switch play is on.</source>
        <translation>Jeu par contacteurs activé.</translation>
    </message>
    <message>
        <source>Press the same button when your answer comes.</source>
        <extracomment>The answers are marked one after another.</extracomment>
        <translation>Appuyez sur le même bouton quand vient votre réponse.</translation>
    </message>
</context>
<context>
    <name>Why</name>
    <message>
        <source>Without that move:</source>
        <extracomment>Before a row of the cards that then come to the top of the waste.</extracomment>
        <translation>Sans ce coup&#xa0;:</translation>
    </message>
    <message>
        <source>With that move:</source>
        <translation>Avec ce coup&#xa0;:</translation>
    </message>
    <message>
        <source>From the reserve</source>
        <extracomment>Under the picture of a move, as are the next four. Keep each to about 20 letters.</extracomment>
        <translation>De la réserve</translation>
    </message>
    <message>
        <source>Frees a reserve card</source>
        <translation>Dégage la réserve</translation>
    </message>
    <message>
        <source>After drawing</source>
        <translation>Après tirage</translation>
    </message>
    <message>
        <source>From the waste</source>
        <translation>De la défausse</translation>
    </message>
    <message>
        <source>From column {number}</source>
        <translation>De la colonne {number}</translation>
    </message>
    <message>
        <source>Here is the better plan.</source>
        <translation>Voici un meilleur plan.</translation>
    </message>
    <message>
        <source>Here is the plan.</source>
        <extracomment>The moves that follow are the coach&apos;s plan.</extracomment>
        <translation>Voici le plan.</translation>
    </message>
    <message>
        <source>The plan goes on with a card that you have not seen yet.</source>
        <translation>Le plan continue avec une carte que vous n’avez pas encore vue.</translation>
    </message>
    <message>
        <source>The plan begins with a card that you have not seen yet.</source>
        <translation>Le plan commence par une carte que vous n’avez pas encore vue.</translation>
    </message>
    <message>
        <source>Drawing loses the game.</source>
        <extracomment>In these nine, the move has not been made, or has been taken back.</extracomment>
        <translation>Piocher fait perdre la partie.</translation>
    </message>
    <message>
        <source>The coach found no win after drawing.</source>
        <translation>Le coach n’a pas trouvé comment gagner après avoir pioché.</translation>
    </message>
    <message>
        <source>Drawing is the weaker move.</source>
        <translation>Piocher est moins bon.</translation>
    </message>
    <message>
        <source>Sending the {card} up loses the game.</source>
        <translation>Monter {card:def} fait perdre la partie.</translation>
    </message>
    <message>
        <source>The coach found no win after sending the {card} up.</source>
        <translation>Le coach n’a pas trouvé comment gagner après avoir monté {card:def}.</translation>
    </message>
    <message>
        <source>Sending the {card} up is the weaker move.</source>
        <translation>Monter {card:def} est moins bon.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} loses the game.</source>
        <translation>Poser {card:def} en colonne {number} fait perdre la partie.</translation>
    </message>
    <message>
        <source>The coach found no win after moving the {card} to column {number}.</source>
        <translation>Le coach n’a pas trouvé comment gagner après avoir posé {card:def} en colonne {number}.</translation>
    </message>
    <message>
        <source>Moving the {card} to column {number} is the weaker move.</source>
        <translation>Poser {card:def} en colonne {number} serait moins bon.</translation>
    </message>
    <message>
        <source>Taking the {moved} from the waste brings the {card} to the top next time round.</source>
        <extracomment>&quot;Next time round&quot; is on the next pass through the stock. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Prendre {moved:def} dans la défausse fait sortir {card:def} au prochain passage.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: on a later pass through the stock, the {card} would not come to the top.</source>
        <extracomment>&quot;It&quot; is a move that has just been named, here and below: &quot;That move&quot; will do.</extracomment>
        <translation>Ce coup fait échouer le plan du coach&#xa0;: lors d’un passage ultérieur, {card:def} ne sortirait pas.</translation>
    </message>
    <message>
        <source>It spoils the coach&apos;s plan: next time round, the {card} would not come to the top.</source>
        <translation>Ce coup fait échouer le plan du coach&#xa0;: au prochain passage, {card:def} ne sortirait pas.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be out of reach.</source>
        <translation>Ce coup fait échouer le plan&#xa0;: {card:def} serait hors d’atteinte.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would have no place.</source>
        <translation>Ce coup fait échouer le plan&#xa0;: {card:def} n’aurait pas de place.</translation>
    </message>
    <message>
        <source>It spoils this plan: the {card} would be covered.</source>
        <translation>Ce coup fait échouer le plan&#xa0;: {card:def} serait {card:m=couvert|f=couverte}.</translation>
    </message>
    <message>
        <source>Later: {move}</source>
        <extracomment>Some moves of a plan are left out before this one. {move} is a whole sentence.</extracomment>
        <translation>Plus tard&#xa0;: {move}</translation>
    </message>
    <message>
        <source>After drawing: {move}</source>
        <extracomment>A move of a plan, whose card comes from the stock. {move} is a whole sentence.</extracomment>
        <translation>Après avoir pioché&#xa0;: {move}</translation>
    </message>
    <message>
        <source>With that move, drawing brings {cards} to the top.</source>
        <extracomment>{cards} is one card or a list, here and in the next. &quot;The top&quot; is the waste&apos;s.</extracomment>
        <translation>Avec ce coup, piocher fait sortir {cards:def}.</translation>
    </message>
    <message>
        <source>With that move, drawing no longer brings {cards} to the top.</source>
        <translation>Avec ce coup, piocher ne fait plus sortir {cards:def}.</translation>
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
    <message>
        <source>You move up a level.</source>
        <translation>Vous passez au niveau supérieur.</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one, in Draw 1?</source>
        <translation>Ces donnes étaient coriaces. En essayer une plus facile, en Tirage par 1&#xa0;?</translation>
    </message>
    <message>
        <source>These deals have been tough. Try an easier one?</source>
        <translation>Ces donnes étaient coriaces. En essayer une plus facile&#xa0;?</translation>
    </message>
    <message>
        <source>Ready for Draw 3? One puzzle shows what changes.</source>
        <extracomment>&quot;Draw 3&quot; is the name of the game that turns three cards at a time.</extracomment>
        <translation>Envie de passer au Tirage par 3&#xa0;? Un défi montre ce qui change.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>Appuyez sur {key} pour obtenir de l’aide.</translation>
    </message>
    <message>
        <source>Press your switch to go on.</source>
        <translation>Appuyez sur le contacteur pour continuer.</translation>
    </message>
    <message>
        <source>Press any button to go on.</source>
        <extracomment>A button of a gamepad.</extracomment>
        <translation>Appuyez sur un bouton pour continuer.</translation>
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
        <source>Take a new deal</source>
        <extracomment>A button: to leave this deal for one that can be won.</extracomment>
        <translation>Nouvelle donne</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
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
        <source>The table now shows which cards come to the top on the next pass through the stock, if you have seen them.</source>
        <translation>La table montre maintenant les cartes qui sortent au prochain passage de la pioche, si vous les avez vues.</translation>
    </message>
    <message>
        <source>The next pass is hidden.</source>
        <translation>Le prochain passage est masqué.</translation>
    </message>
    <message>
        <source>The toolbar is shown.</source>
        <translation>La barre d’outils est affichée.</translation>
    </message>
    <message>
        <source>The toolbar is hidden. The View menu brings it back.</source>
        <translation>La barre d’outils est masquée. Le menu Affichage la fait revenir.</translation>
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
        <extracomment>A button&apos;s tool tip, such as &quot;Undo (U)&quot;.
----------
A button and its key, such as &quot;Undo (U)&quot;.</extracomment>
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
