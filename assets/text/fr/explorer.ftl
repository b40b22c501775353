### Model-translated from en/explorer.ftl.

explorer-title = Explorer
explorer-source = Parties à compter
explorer-tournaments = Tournois
explorer-own = Mes parties
explorer-imported = Fichiers importés
explorer-credit = Base WTHOR de la Fédération Française d’Othello
explorer-standard-only = Seul le jeu classique 8×8 a des parties de tournoi.
explorer-rare = Trop peu de parties sont arrivées ici.
explorer-failed = Les parties n’ont pas pu être chargées.
explorer-import = Ouvrir un fichier
explorer-explore = Explorer ces parties

explorer-move = Coup
explorer-score = Score
explorer-games = Parties
explorer-results = Résultat
explorer-bar = Noir a gagné { $black } % des parties, { $drawn } % sont nulles, Blanc en a gagné { $white } %

explorer-everyone = Tous
explorer-found =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }
explorer-games-title = Joueurs et parties
explorer-player = Joueur
explorer-opponent = Vous, ou le nom d’un adversaire
explorer-color = Couleur de ce joueur
explorer-either = Les deux
explorer-reached =
    { $count ->
        [one] { $count } partie passe par cette position.
       *[other] { $count } parties passent par cette position.
    }
explorer-show = Voir les coups
