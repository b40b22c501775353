### Model-translated from ../en/walk.ftl.

walk-begin = Führ mich durch
walk-leave = Alle Züge
walk-waiting = Gleich siehst du, wo diese Partie gekippt ist, und kannst diese Züge noch mal versuchen.
walk-accuracy = { $number } % Genauigkeit
walk-start = Schlüsselmomente üben
walk-next = Weiter
walk-moment = Zurück bei Zug { $number }
walk-question = Hier hast du { $move } gespielt. Es gibt einen besseren Zug: Findest du ihn auf dem Brett?
walk-why-not = Warum nicht { $move }?
walk-best = Zug { $number } war dein bester
walk-habit = Daran kannst du arbeiten
walk-habit-cost =
    { $count ->
        [one] Dein Zug hat etwa { $discs } Steine gekostet.
       *[other] { $count } Züge dieser Art haben dich etwa { $discs } Steine gekostet.
    }
walk-habit-recurs = Das kommt auch in deinen anderen Partien vor.
walk-puzzles = Rätsel dazu lösen
walk-play-on = Ab hier weiterspielen
walk-end = Das war deine Partie
walk-no-habit = Hier fällt kein typischer Fehler auf. Die beste Übung ist jetzt eine neue Partie.
walk-to-play = Zurück zu „Spielen“
