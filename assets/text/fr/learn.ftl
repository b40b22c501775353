### Model-translated from en/learn.ftl.

place-learn = Apprendre

learn-offer = Vous débutez ? Apprenez en une minute
learn-practise = Leçon : { $lesson }
learn-done = { $done } sur { $all }
learn-ticked = Terminé
learn-picture = La première position de la leçon
learn-back = Retour aux leçons
learn-step = Exercice { $step } sur { $steps }
learn-next = Suivant
learn-play = Jouer une partie
learn-unavailable = Le chargement a échoué. Vérifiez votre connexion, puis réessayez.
learn-taken = Il y a déjà un pion en { $square }. Choisissez une case vide.
learn-traps-nothing = { $square } n’encadre rien. Il faut une ligne adverse, sans trou, entre votre nouveau pion et l’un des vôtres.
learn-hinted = { $question } Essayez { $square }.
learn-watch = Regardez la fin…
learn-last-move = { $color } { $move }.
learn-last-pass = { $color } n’a aucun coup et passe.

learn-mark-wrong = Mauvais coup
learn-mark-stable = Pion définitif
learn-mark-x = Case X
learn-mark-c = Case C
learn-mark-flipped = Retourné
learn-mark-hole = Case à remplir
learn-mark-reply = Un coup pour Blanc

puzzle-title = Problèmes
puzzle-rating = Votre classement : { $rating }
puzzle-record =
    Classement { $rating } · { $solved } { $solved ->
        [one] résolu
       *[other] résolus
    }
puzzle-daily = Problème du jour
puzzle-daily-about = Le même pour tout le monde
puzzle-daily-done = Résolu ! Un nouveau problème vous attend demain.
puzzle-daily-streak =
    { $count ->
        [one] { $count } jour de suite
       *[other] { $count } jours de suite
    }
puzzle-mistakes = Vos erreurs
puzzle-mistakes-about = Après un bilan, elles reviennent ici
puzzle-mistakes-open = { $count } à corriger
puzzle-mistakes-none = Jouez contre l’ordinateur, puis faites le bilan de la partie. Vos erreurs reviendront ici sous forme de problèmes.
puzzle-mistakes-mended = Vous avez corrigé toutes vos erreurs. Faites le bilan d’une autre partie pour en trouver de nouvelles.
puzzle-solution = Solution
puzzle-next = Suivant
puzzle-another = Encore un
puzzle-again = Le rejouer
puzzle-more = Autres problèmes

puzzle-ask-win = Vous jouez { $you }. Un seul coup gagne. Lequel ?
puzzle-ask-draw = Vous jouez { $you }. Un seul coup sauve la nulle. Lequel ?
puzzle-ask-improve = Vous aviez { $you } et avez joué { $square }. Trouvez mieux.
puzzle-fewest = { $question } Il faut finir avec le moins de pions.
puzzle-hint = Indice : c’est l’un de ces deux coups : { $squares }
puzzle-judging = Voyons…
puzzle-good = Bien joué !
puzzle-go-on = À vous. Jouez jusqu’au bout.
puzzle-wrong-loss =
    { $count ->
        [one] Pas { $square }. En jouant au mieux, { $color } gagne de { $count } pion.
       *[other] Pas { $square }. En jouant au mieux, { $color } gagne de { $count } pions.
    }
puzzle-wrong-draw = Pas { $square }. { $color } peut maintenant faire nulle.
puzzle-wrong-improve = Pas { $square }. Regardez la réponse de { $color }, puis cherchez mieux.
puzzle-solved-win = Résolu ! Vous gagnez { $yours } à { $theirs }.
puzzle-solved-draw = Résolu ! Vous sauvez la nulle, { $yours } pions partout.
puzzle-solved-improve = Résolu ! C’est mieux que { $square }.
puzzle-shown = La solution : { $moves }
puzzle-note-hinted = Vous avez pris un indice : réussir ne change pas votre classement.
puzzle-note-first-try = Seul le premier essai compte pour votre classement.
puzzle-note-given-up = Vous avez vu la solution : ce jour ne compte pas dans votre série.
puzzle-note-uncounted = Vous avez vu la solution : ce problème ne compte pas.
