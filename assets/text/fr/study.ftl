### Model-translated from en/study.ftl.

place-study = Étudier

study-welcome = Apprenez de chaque partie
study-bring = Importez une partie, ou jouez sur ce plateau. Le bilan vous dit en clair où tout s’est joué.
study-stalled = Votre partie est intacte, comme tout ce qui a déjà été trouvé.
study-move = { $number }. { $move }
study-first = Au début
study-back = Coup précédent
study-next = Coup suivant
study-last = À la fin
study-rejoin = Retour à la partie
study-time-left = Temps restant
moves-judged = { $color } { $move } : { $verdict }

review-title = Bilan
review-checking = Examen approfondi…
review-invitation = Voyez où cette partie a basculé, et pourquoi.
review-start = Faire le bilan
review-running = Examen de chaque coup…
review-progress = { $done } sur { $total }
review-cancelled = Le bilan est interrompu
review-stop = Arrêter
review-resume = Continuer
review-reading = Plus la courbe est sombre, mieux c’est pour Noir. Touchez-la pour aller à un coup.
review-done = Le fil de la partie
review-first-moment = Montrez-moi
review-moments = Moments décisifs
review-graph = Courbe de la partie
review-accuracy = précision
review-accuracy-of = Précision de { $color }
review-percent = { $number } %
review-not-yet = Ce coup n’a pas encore été examiné.
review-forced = Il n’y avait pas d’autre coup.
review-given = Imposé
review-dealt = Ce coup fait partie de l’ouverture imposée : il n’est pas jugé.
review-why = Pourquoi ?
review-better = Meilleure suite
review-other-line = Autre suite
review-uncovered = Le bilan ne couvre pas ces coups.
review-this-line = Faire le bilan
review-mark-better = Meilleur coup
review-mark-idea = Point critique
review-mark-played = Coup joué
review-mark-tried = Votre essai
review-mark-found = Bon coup
review-mark-merit = Ce qu’il obtient
review-mark-told = Où regarder
review-mark-step = Coup { $number } de la suite

retry-title = Réessayer
retry-all = Revoir les erreurs
retry-prompt = { $color } a joué { $move } ici. Trouverez-vous mieux ?
retry-pending = Vérification de { $move }…
retry-right = Bien trouvé !
retry-best = C’est le meilleur coup.
retry-good = C’est à peu près aussi bon que le meilleur coup, { $move }.
retry-rescue = Ce coup gagne la partie, même si { $move } est encore plus fort.
retry-wrong = Pas tout à fait
retry-same = { $move } est le coup de la partie. Essayez-en un autre.
retry-another = Essayez-en un autre.
retry-answer = Voir la réponse
retry-next = Erreur suivante
retry-place = { $number } sur { $total }
retry-closer = Mieux, mais pas assez
retry-improved = { $move } vaut mieux que { $mistake }, mais il y a plus fort.
retry-shown = La réponse est { $move }
retry-finish = Terminer
retry-leave = Retour

analysis-title = Analyse
analysis-move-first = { $move }.{" "}
analysis-note-after = {"."} { $note }
analysis-leads = Avantage de { $number } pour { $color }
analysis-even = Partie égale
analysis-wins = { $color } gagne de { $number }
analysis-drawn = Nulle en jouant au mieux
analysis-estimate = estimé
analysis-probable = probable
analysis-exact = exact
analysis-depth =
    { $count ->
        [one] estimé, à { $count } coup
       *[other] estimé, à { $count } coups
    }
analysis-mark = Vaut { $value }, { $certainty }
analysis-deeper = Plus loin
analysis-best-line = Meilleure suite
analysis-play = Jouer d’ici
analysis-next = Le coup suivant de la partie

overlay-stable = Définitifs
overlay-frontier = Frontière
overlay-mobility = Mobilité
overlay-people = Coups des joueurs
overlay-about-stable = Pions impossibles à retourner : Noir { $black }, Blanc { $white }.
overlay-about-frontier = Pions voisins d’une case vide : Noir { $black }, Blanc { $white }.
overlay-about-mobility = Coups : Noir { $black }, Blanc { $white }. Les anneaux montrent ceux de { $other }.
overlay-about-people = La fréquence de chaque coup chez les joueurs de votre force.
overlay-chance = { $percent } % des joueurs joueraient ici
overlay-reply = L’adversaire pourrait jouer ici

editor-title = Modifier la position
editor-place = Poser
editor-empty = Vide
editor-turn = Au trait
editor-most = Le plus
editor-fewest = Le moins
editor-clear = Vider le plateau
editor-reset = Départ habituel
editor-undo = Annuler la modification
editor-done = Terminé
