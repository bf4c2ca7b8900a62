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
        <translation>Partie</translation>
    </message>
    <message>
        <source>New game…</source>
        <translation>Nouvelle partie…</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Recommencer</translation>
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
        <source>Records…</source>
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
        <translation>Jouer une carte</translation>
    </message>
    <message>
        <source>Play column {number}</source>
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
        <translation>Remonter la colonne ou prendre davantage de cartes</translation>
    </message>
    <message>
        <source>Down the column, or hold fewer cards</source>
        <translation>Descendre la colonne ou prendre moins de cartes</translation>
    </message>
    <message>
        <source>Next group of piles</source>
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
        <source>Legal moves…</source>
        <translation>Coups possibles…</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Coach</translation>
    </message>
    <message>
        <source>Hint</source>
        <translation>Indice</translation>
    </message>
    <message>
        <source>Play the hint</source>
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
        <source>Show me the solution</source>
        <translation>Voir la solution</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Consulter</translation>
    </message>
    <message>
        <source>Everything playable</source>
        <translation>Toutes les cartes disponibles</translation>
    </message>
    <message>
        <source>Cursor, deal, moves and time</source>
        <translation>Curseur, donne, coups et temps</translation>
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
        <translation>Répéter le dernier message</translation>
    </message>
    <message>
        <source>Message log…</source>
        <translation>Historique des messages…</translation>
    </message>
    <message>
        <source>View</source>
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
        <source>Change the keys…</source>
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
        <translation>{mode}, à partir d’une position.</translation>
    </message>
    <message>
        <source>{mode}, deal {deal}.</source>
        <translation>{mode}, donne {deal}.</translation>
    </message>
    <message>
        <source>Cursor: {place}.</source>
        <translation>Curseur&#xa0;: {place}.</translation>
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
        <translation>Aucune carte déjà vue n’arrive sur le dessus au prochain passage.</translation>
    </message>
    <message>
        <source>Next pass: {cards}.</source>
        <translation>Prochain passage&#xa0;: {cards}.</translation>
    </message>
    <message numerus="yes">
        <source>Then %Ln card(s) not yet seen.</source>
        <translation>
            <numerusform>Puis une carte pas encore vue.</numerusform>
            <numerusform>Puis %Ln cartes pas encore vues.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>ace of clubs</source>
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
    <name>Coach</name>
    <message>
        <source>Hint: {step}</source>
        <extracomment>{step} is one or two whole sentences.</extracomment>
        <translation>Indice&#xa0;: {step}</translation>
    </message>
    <message>
        <source>A useful move: {step}</source>
        <extracomment>{step} is one or two whole sentences.</extracomment>
        <translation>Un coup utile&#xa0;: {step}</translation>
    </message>
    <message>
        <source>You can play on, or take a deal that is proven winnable.</source>
        <translation>Vous pouvez continuer, ou prendre une donne garantie gagnable.</translation>
    </message>
    <message>
        <source>Thinking.</source>
        <translation>Réflexion en cours.</translation>
    </message>
    <message>
        <source>Looking for a deal of that level.</source>
        <translation>Recherche d’une donne de ce niveau.</translation>
    </message>
    <message>
        <source>Showing the solution. Any key or click stops it.</source>
        <translation>Démonstration de la solution. Une touche ou un clic l’arrête.</translation>
    </message>
    <message>
        <source>Stopped. It is your turn.</source>
        <translation>Démonstration arrêtée. À vous de jouer.</translation>
    </message>
    <message>
        <source>No useful move is left.</source>
        <translation>Il ne reste aucun coup utile.</translation>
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
            <numerusform>Retour d’un coup en arrière, à la dernière position garantie gagnable.</numerusform>
            <numerusform>Retour de %Ln coups en arrière, à la dernière position garantie gagnable.</numerusform>
        </translation>
    </message>
    <message>
        <source>No win is known after this move: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Aucune solution n’est connue après ce coup&#xa0;: {move}</translation>
    </message>
    <message>
        <source>With auto-play on, this move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Avec la montée automatique, ce coup a fait perdre la partie&#xa0;: {move}</translation>
    </message>
    <message>
        <source>This move lost the game: {move}</source>
        <extracomment>{move} is a whole sentence.</extracomment>
        <translation>Ce coup a fait perdre la partie&#xa0;: {move}</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s).</source>
        <translation>
            <numerusform>Piocher une fois.</numerusform>
            <numerusform>Piocher %Ln fois.</numerusform>
        </translation>
    </message>
    <message>
        <source>Draw once to reach the {card}.</source>
        <translation>Piocher une fois pour atteindre {card:def}.</translation>
    </message>
    <message>
        <source>Draw twice to reach the {card}.</source>
        <translation>Piocher deux fois pour atteindre {card:def}.</translation>
    </message>
    <message numerus="yes">
        <source>Draw %Ln time(s) to reach the {card}.</source>
        <translation>
            <numerusform>Piocher une fois pour atteindre {card:def}.</numerusform>
            <numerusform>Piocher %Ln fois pour atteindre {card:def}.</numerusform>
        </translation>
    </message>
    <message>
        <source>That takes a card off the reserve.</source>
        <translation>Cela retire une carte de la réserve.</translation>
    </message>
    <message>
        <source>That frees a reserve card.</source>
        <translation>Cela libère une carte de la réserve.</translation>
    </message>
    <message>
        <source>That makes a place for the {card} from the reserve.</source>
        <translation>Cela fait une place pour {card:def} de la réserve.</translation>
    </message>
    <message>
        <source>That lets the {card} go up.</source>
        <translation>Cela permet de monter {card:def}.</translation>
    </message>
    <message>
        <source>That empties a column.</source>
        <translation>Cela vide une colonne.</translation>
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
        <source>Show the solution?</source>
        <translation>Montrer la solution&#xa0;?</translation>
    </message>
    <message>
        <source>A game that the solver finishes counts as a loss.</source>
        <translation>Une partie terminée par l’ordinateur compte comme une défaite.</translation>
    </message>
    <message>
        <source>Show me</source>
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
        <translation>Ligne {line}&#xa0;: il manque {text} dans la partie.</translation>
    </message>
    <message>
        <source>Line {line}: the column is out of sequence, as {text} does not build on {other}.</source>
        <translation>Ligne {line}&#xa0;: la colonne n’est pas dans l’ordre, car {text} ne se pose pas sur {other}.</translation>
    </message>
    <message>
        <source>Line {line}: column {text} cannot be empty while the reserve has cards.</source>
        <translation>Ligne {line}&#xa0;: la colonne {text} ne peut pas être vide tant que la réserve contient des cartes.</translation>
    </message>
    <message>
        <source>Line {line}: “{text}” is illegal, as the stock and the waste are empty.</source>
        <translation>Ligne {line}&#xa0;: le coup «&#xa0;{text}&#xa0;» est interdit, car la pioche et la défausse sont vides.</translation>
    </message>
    <message>
        <source>Line {line}: {text} is illegal, as that card is not on top of its pile.</source>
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
    <name>Game</name>
    <message>
        <source>Redone.</source>
        <translation>Rétabli.</translation>
    </message>
    <message>
        <source>Restarted.</source>
        <translation>Partie recommencée.</translation>
    </message>
    <message>
        <source>New game, {mode}.</source>
        <translation>Nouvelle partie, {mode}.</translation>
    </message>
    <message>
        <source>Base card: {card}.</source>
        <translation>Carte de base&#xa0;: {card}.</translation>
    </message>
    <message numerus="yes">
        <source>Game opened, {mode}, %Ln move(s).</source>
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
        <translation>Il reste encore un coup utile.</translation>
    </message>
    <message>
        <source>You can undo, go back to a winnable position, restart, or start a new game.</source>
        <translation>Vous pouvez annuler, revenir à une position gagnable, recommencer ou lancer une nouvelle partie.</translation>
    </message>
    <message>
        <source>The solver finished this game.</source>
        <translation>L’ordinateur a terminé cette partie.</translation>
    </message>
    <message>
        <source>All cards are up, but the game stays a loss in your records.</source>
        <translation>Toutes les cartes sont montées, mais la partie reste une défaite dans vos statistiques.</translation>
    </message>
    <message>
        <source>You won, with help!</source>
        <translation>Vous avez gagné, avec de l’aide&#xa0;!</translation>
    </message>
    <message>
        <source>You won!</source>
        <translation>Vous avez gagné&#xa0;!</translation>
    </message>
    <message>
        <source>The game in progress will be closed. Its first result stands.</source>
        <translation>La partie en cours sera fermée. Son premier résultat reste acquis.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln move(s), {time}.</source>
        <translation>
            <numerusform>%Ln coup, {time}.</numerusform>
            <numerusform>%Ln coups, {time}.</numerusform>
        </translation>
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
        <translation>Les flèches lisent ligne par ligne. H et Maj+H passent d’un titre à l’autre.</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Sommaire</translation>
    </message>
    <message>
        <source>{action}: {keys}</source>
        <translation>{action}&#xa0;: {keys}</translation>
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
        <source>The top row has the stock, the waste and the four foundations. Under them are the reserve, with 13 cards, and four columns.</source>
        <translation>La rangée du haut comprend la pioche, la défausse et les quatre fondations. En dessous se trouvent la réserve, de 13 cartes, et quatre colonnes.</translation>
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
        <source>Undo goes back as far as the deal, and restarting can be redone.</source>
        <translation>Vous pouvez annuler jusqu’au début de la donne. Après avoir recommencé, vous pouvez rétablir vos coups.</translation>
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
        <source>Playing by ear or with switches</source>
        <translation>Jouer à l’oreille ou avec des contacteurs</translation>
    </message>
    <message>
        <source>With a screen reader, every action is answered by one message with all that it did. The Ask menu has keys that describe the table without moving the cursor.</source>
        <translation>Avec un lecteur d’écran, chaque action donne lieu à un seul message, qui en décrit tous les effets. Le menu Consulter propose des touches qui décrivent la table sans déplacer le curseur.</translation>
    </message>
    <message>
        <source>Switch play is in the settings. It steps through the legal moves, then undo, then more choices, such as a hint or a new game.</source>
        <translation>Le jeu par contacteurs s’active dans les paramètres. Il fait défiler les coups possibles, puis l’annulation, puis d’autres choix, comme un indice ou une nouvelle partie.</translation>
    </message>
    <message>
        <source>Keys without Ctrl work while the table has the focus. Tab leaves the table after the columns, and Escape returns to it or closes a message on it.</source>
        <translation>Les touches sans Ctrl fonctionnent quand la table a le focus. Tab quitte la table après les colonnes, et Échap y revient ou ferme le message qui y est affiché.</translation>
    </message>
</context>
<context>
    <name>Keys</name>
    <message>
        <source>Keys</source>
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
        <translation>Réattribuer la touche</translation>
    </message>
    <message>
        <source>“{action}” is now on {keys}.</source>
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
        <translation>Retourner la défausse.</translation>
    </message>
    <message>
        <source>{card} to its foundation.</source>
        <translation>{card} sur sa fondation.</translation>
    </message>
    <message numerus="yes">
        <source>{card} onto {under} in column {number}, %Ln card(s).</source>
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
    <message>
        <source>Column {number} takes {card}.</source>
        <translation>La colonne {number} reçoit {card:def}.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) went up: {cards}.</source>
        <translation>
            <numerusform>Une carte monte&#xa0;: {cards}.</numerusform>
            <numerusform>%Ln cartes montent&#xa0;: {cards}.</numerusform>
        </translation>
    </message>
    <message>
        <source>{card} went up from the reserve.</source>
        <translation>{card:def} monte depuis la réserve.</translation>
    </message>
    <message>
        <source>{card} went up from the waste.</source>
        <translation>{card:def} monte depuis la défausse.</translation>
    </message>
    <message>
        <source>{card} went up from column {number}.</source>
        <translation>{card:def} monte depuis la colonne {number}.</translation>
    </message>
    <message>
        <source>Undone.</source>
        <translation>Annulé.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back in the stock.</source>
        <translation>
            <numerusform>Une carte revient dans la pioche.</numerusform>
            <numerusform>%Ln cartes reviennent dans la pioche.</numerusform>
        </translation>
    </message>
    <message>
        <source>The stock is the waste again.</source>
        <translation>La pioche redevient la défausse.</translation>
    </message>
    <message numerus="yes">
        <source>%Ln card(s) back from the foundations.</source>
        <translation>
            <numerusform>Une carte revient des fondations.</numerusform>
            <numerusform>%Ln cartes reviennent des fondations.</numerusform>
        </translation>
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
        <translation>
            <numerusform>En main&#xa0;: {card}, une carte.</numerusform>
            <numerusform>En main&#xa0;: {card}, %Ln cartes.</numerusform>
        </translation>
    </message>
    <message>
        <source>Holding {card}.</source>
        <translation>En main&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>{card} put back.</source>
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
        <translation>Facile&#xa0;: un jeu simple suffit</translation>
    </message>
    <message>
        <source>Hard: needs planning</source>
        <translation>Difficile&#xa0;: il faut anticiper</translation>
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
        <source>The settings file was damaged. What could be read is in use, and the file is kept as {file}.</source>
        <translation>Le fichier des paramètres était endommagé. Ce qui a pu être lu est utilisé, et le fichier est conservé sous le nom {file}.</translation>
    </message>
    <message>
        <source>These settings had bad values and were reset: {names}. The old file is kept as {file}.</source>
        <translation>Ces paramètres avaient des valeurs incorrectes et ont été réinitialisés&#xa0;: {names}. L’ancien fichier est conservé sous le nom {file}.</translation>
    </message>
    <message>
        <source>The settings file is from a newer version of Canfield. It is left as it is, so changes last only until you quit.</source>
        <translation>Le fichier des paramètres provient d’une version plus récente de Canfield. Il est laissé tel quel&#xa0;: vos modifications seront donc perdues à la fermeture.</translation>
    </message>
    <message>
        <source>The file of games and records was damaged. What could be read was rescued, and the file is kept as {file}.</source>
        <translation>Le fichier des parties et des statistiques était endommagé. Ce qui a pu être lu a été récupéré, et le fichier est conservé sous le nom {file}.</translation>
    </message>
    <message>
        <source>The file of games and records is from a newer version of Canfield. It is left as it is, so games played now are not saved.</source>
        <translation>Le fichier des parties et des statistiques provient d’une version plus récente de Canfield. Il est laissé tel quel&#xa0;: les parties jouées maintenant ne sont donc pas enregistrées.</translation>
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
        <translation>Le système indique&#xa0;: {reason}.</translation>
    </message>
</context>
<context>
    <name>Pile</name>
    <message numerus="yes">
        <source>Stock, %Ln card(s)</source>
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
        <source>Column {number}, {card}</source>
        <translation>Colonne {number}, {card}</translation>
    </message>
    <message numerus="yes">
        <source>Column {number}, {card}, %Ln card(s), from {first}</source>
        <extracomment>{card} is the column&apos;s top card, and {first} the one that it starts from.</extracomment>
        <translation>
            <numerusform>Colonne {number}, {card}, une carte, depuis {first:def}</numerusform>
            <numerusform>Colonne {number}, {card}, %Ln cartes, depuis {first:def}</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{card}, under %Ln card(s), column {number}</source>
        <translation>
            <numerusform>{card}, sous une carte, colonne {number}</numerusform>
            <numerusform>{card}, sous %Ln cartes, colonne {number}</numerusform>
        </translation>
    </message>
    <message>
        <source>{card}, top of column {number}</source>
        <translation>{card}, dernière carte de la colonne {number}</translation>
    </message>
    <message>
        <source>Column {number}, empty</source>
        <translation>Colonne {number}, vide</translation>
    </message>
    <message>
        <source>Foundation {number}, empty, starts with {rank}</source>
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
        <translation>carte dernière fois heure minute restante seconde: 1=une, 21=vingt et une, 31=trente et une, 41=quarante et une, 51=cinquante et une</translation>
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
        <translation>Statistiques</translation>
    </message>
    <message>
        <source>Mode</source>
        <translation>Mode</translation>
    </message>
    <message>
        <source>Totals and bests</source>
        <translation>Totaux et records</translation>
    </message>
    <message>
        <source>Record</source>
        <translation>Statistique</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valeur</translation>
    </message>
    <message>
        <source>Recent games</source>
        <translation>Parties récentes</translation>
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
        <source>Play this deal again</source>
        <translation>Rejouer cette donne</translation>
    </message>
    <message>
        <source>Reset…</source>
        <translation>Effacer…</translation>
    </message>
    <message>
        <source>A win with help, or of a deal played before, sets no best.</source>
        <translation>Une victoire avec aide, ou sur une donne déjà jouée, n’établit aucun record.</translation>
    </message>
    <message>
        <source>All records and recent games of {mode} will be erased for good.</source>
        <translation>Toutes les statistiques et les parties récentes du mode {mode} seront définitivement effacées.</translation>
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
        <source>None yet</source>
        <extracomment>Stands for a record that has not been set.</extracomment>
        <translation>Pas encore</translation>
    </message>
    <message>
        <source>Games played</source>
        <translation>Parties jouées</translation>
    </message>
    <message>
        <source>Games won</source>
        <translation>Parties gagnées</translation>
    </message>
    <message>
        <source>Win rate</source>
        <translation>Taux de victoire</translation>
    </message>
    <message>
        <source>Current streak</source>
        <translation>Série en cours</translation>
    </message>
    <message>
        <source>Best streak</source>
        <translation>Meilleure série</translation>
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
        <source>Lost</source>
        <translation>Perdue</translation>
    </message>
    <message>
        <source>Lost, solution shown</source>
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
        <translation>{card:def} ne va pas en colonne {number}&#xa0;: il faut {rank:indef} rouge.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go on column {number}: it needs a black {rank}.</source>
        <translation>{card:def} ne va pas en colonne {number}&#xa0;: il faut {rank:indef} {rank:m=noir|f=noire}.</translation>
    </message>
    <message>
        <source>{card} can&apos;t go up: its foundation needs {next}.</source>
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
        <translation>Apparence</translation>
    </message>
    <message>
        <source>Speech and sound</source>
        <translation>Parole et son</translation>
    </message>
    <message>
        <source>Controls</source>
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
        <translation>Montée automatique</translation>
    </message>
    <message>
        <source>Cards that nothing else could need go to the foundations by themselves.</source>
        <translation>Les cartes dont aucune autre ne peut avoir besoin montent seules sur les fondations.</translation>
    </message>
    <message>
        <source>Auto-finish</source>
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
        <source>Seconds per move of a solution</source>
        <translation>Secondes par coup de la solution</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Thème</translation>
    </message>
    <message>
        <source>Deck</source>
        <translation>Jeu de cartes</translation>
    </message>
    <message>
        <source>Classic</source>
        <translation>Classique</translation>
    </message>
    <message>
        <source>Large print</source>
        <translation>Gros caractères</translation>
    </message>
    <message>
        <source>Card size, percent</source>
        <translation>Taille des cartes, en&#xa0;%</translation>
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
        <source>Follow the language</source>
        <translation>Selon la langue</translation>
    </message>
    <message>
        <source>Stock on the left</source>
        <translation>Pioche à gauche</translation>
    </message>
    <message>
        <source>Mirrored, stock on the right</source>
        <translation>Inversée, pioche à droite</translation>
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
        <source>Reduce motion</source>
        <translation>Réduire les animations</translation>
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
        <source>Way of speaking</source>
        <translation>Méthode de lecture</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automatique</translation>
    </message>
    <message>
        <source>Announcements</source>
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
        <source>Volume, percent</source>
        <translation>Volume, en&#xa0;%</translation>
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
        <source>Key cool-down, seconds</source>
        <translation>Délai entre deux appuis, en secondes</translation>
    </message>
    <message>
        <source>The same key again within this time is ignored.</source>
        <translation>Un nouvel appui sur la même touche pendant ce délai est ignoré.</translation>
    </message>
    <message>
        <source>Switch play</source>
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
        <translation>Un contacteur, défilement automatique</translation>
    </message>
    <message>
        <source>Seconds per timed step</source>
        <translation>Secondes par étape du défilement</translation>
    </message>
    <message>
        <source>{next} steps on and {choose} chooses. With one switch, either key chooses.</source>
        <translation>{next} fait défiler et {choose} valide. Avec un seul contacteur, les deux touches valident.</translation>
    </message>
    <message>
        <source>For example: {message}</source>
        <extracomment>{message} is several whole sentences.</extracomment>
        <translation>Par exemple&#xa0;: {message}</translation>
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
        <translation>Le défilement est en pause. Appuyez sur le contacteur pour continuer.</translation>
    </message>
    <message>
        <source>Undo.</source>
        <translation>Annuler.</translation>
    </message>
    <message>
        <source>Redo.</source>
        <translation>Rétablir.</translation>
    </message>
    <message>
        <source>Give a hint.</source>
        <translation>Demander un indice.</translation>
    </message>
    <message>
        <source>Play the hint.</source>
        <translation>Suivre l’indice.</translation>
    </message>
    <message>
        <source>Go back to a winnable position.</source>
        <translation>Revenir à une position gagnable.</translation>
    </message>
    <message>
        <source>Restart this deal.</source>
        <translation>Recommencer cette donne.</translation>
    </message>
    <message>
        <source>Close the message.</source>
        <translation>Fermer le message.</translation>
    </message>
    <message>
        <source>More choices.</source>
        <translation>Autres choix.</translation>
    </message>
    <message>
        <source>Back to the moves.</source>
        <translation>Revenir aux coups.</translation>
    </message>
    <message>
        <source>Keep playing.</source>
        <translation>Continuer à jouer.</translation>
    </message>
    <message>
        <source>Leave this game and deal a new one.</source>
        <translation>Abandonner cette partie et en commencer une autre.</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Column {number} is empty.</source>
        <translation>La colonne {number} est vide.</translation>
    </message>
    <message>
        <source>Foundation {number} is empty.</source>
        <translation>La fondation {number} est vide.</translation>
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
        <source>{card}.</source>
        <extracomment>A card just drawn, as a sentence of its own.</extracomment>
        <translation>{card}.</translation>
    </message>
    <message>
        <source>Waste: {card}.</source>
        <translation>Défausse&#xa0;: {card}.</translation>
    </message>
    <message>
        <source>It fits its foundation.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is there for its gender, and need not be used.</extracomment>
        <translation>{card:m=Il|f=Elle} peut monter.</translation>
    </message>
    <message>
        <source>Under it {cards}.</source>
        <comment>of {card}</comment>
        <extracomment>{card} is there for its gender, and need not be used.</extracomment>
        <translation>En dessous&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>empty</source>
        <extracomment>Stands for an empty column in the list of the columns&apos; top cards.</extracomment>
        <translation>vide</translation>
    </message>
    <message>
        <source>Columns: {cards}.</source>
        <translation>Colonnes&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>{pile}.</source>
        <extracomment>Makes a sentence of a pile&apos;s name, such as &quot;Column 2, 9 of diamonds&quot;.</extracomment>
        <translation>{pile}.</translation>
    </message>
    <message>
        <source>Column {number}: {cards}.</source>
        <translation>Colonne {number}&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Foundation {number}: {card}, needs {next}.</source>
        <translation>Fondation {number}&#xa0;: {card}, attend {next:def}.</translation>
    </message>
    <message>
        <source>Foundation {number}: {card}, complete.</source>
        <translation>Fondation {number}&#xa0;: {card}, complète.</translation>
    </message>
    <message>
        <source>Still to start: {cards}.</source>
        <translation>Encore à commencer&#xa0;: {cards}.</translation>
    </message>
    <message>
        <source>Base rank: {rank}.</source>
        <translation>Valeur de base&#xa0;: {rank}.</translation>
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
        <translation>Le thème {file} indique {value} pour {key}, au lieu d’une couleur comme &quot;#1d7049&quot;.</translation>
    </message>
    <message>
        <source>The theme {file} gives {value} for {key}, which is the wrong kind of value.</source>
        <translation>Le thème {file} indique {value} pour {key}&#xa0;: ce n’est pas le bon type de valeur.</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}. Did you mean {near}?</source>
        <translation>Le thème {file} contient la clé inconnue {key}. Vouliez-vous dire {near}&#xa0;?</translation>
    </message>
    <message>
        <source>The theme {file} has the unknown key {key}.</source>
        <translation>Le thème {file} contient la clé inconnue {key}.</translation>
    </message>
</context>
<context>
    <name>Window</name>
    <message>
        <source>Press {key} for help.</source>
        <translation>Appuyez sur {key} pour obtenir de l’aide.</translation>
    </message>
    <message>
        <source>Way back</source>
        <translation>Revenir en arrière</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Fermer</translation>
    </message>
    <message>
        <source>Take a winnable deal</source>
        <translation>Prendre une donne gagnable</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Continuer</translation>
    </message>
    <message>
        <source>Card size {size}.</source>
        <translation>Taille des cartes&#xa0;: {size}.</translation>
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
        <translation>Canfield</translation>
    </message>
    <message>
        <source>Card table</source>
        <translation>Table de jeu</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barre d’outils</translation>
    </message>
    <message>
        <source>{action} ({key})</source>
        <translation>{action} ({key})</translation>
    </message>
</context>
</TS>
