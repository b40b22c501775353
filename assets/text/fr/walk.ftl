### Model-translated from en/walk.ftl.

walk-begin = Guidez-moi
walk-leave = Tous les coups
walk-waiting = Dans un instant, vous verrez où la partie a basculé, et pourrez rejouer ces coups.
walk-accuracy = Précision : { $number } %
walk-start = Revoir les coups clés
walk-next = Suivant
walk-moment = Retour au coup { $number }
walk-question = Vous avez joué { $move } ici. Il y a mieux : le trouverez-vous sur le plateau ?
walk-why-not = Pourquoi pas { $move } ?
walk-best = Votre meilleur coup, le n° { $number }
walk-habit = Un point à travailler
walk-habit-cost =
    { $count ->
        [1] Votre coup a coûté environ { $discs } pions.
       *[other] { $count } coups de ce genre vous ont coûté environ { $discs } pions.
    }
walk-habit-recurs = Cela revient dans vos autres parties.
walk-puzzles = Faire ces problèmes
walk-play-on = Reprendre d’ici
walk-end = Voilà votre partie
walk-no-habit = Aucune erreur ne se répète ici. Le meilleur entraînement, c’est une nouvelle partie.
walk-to-play = Retour au jeu
