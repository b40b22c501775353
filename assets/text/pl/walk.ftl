### Model-translated from ../en/walk.ftl.

walk-begin = Poprowadź mnie
walk-leave = Cała partia
walk-waiting = Za chwilę zobaczysz punkty zwrotne tej partii i spróbujesz rozegrać je jeszcze raz.
walk-accuracy = Dokładność { $number }%
walk-start = Zagraj kluczowe ruchy
walk-next = Dalej
walk-moment = Wróćmy do ruchu { $number }
walk-question = W partii padło tu { $move }. Jest lepszy ruch: znajdziesz go na planszy?
walk-why-not = Dlaczego nie { $move }?
walk-best = Twój najlepszy: ruch { $number }
walk-habit = Nad tym warto popracować
walk-habit-cost =
    { $count ->
        [1] Twój ruch kosztował około { $discs } pionków.
       *[other] W { $count } ruchach tego rodzaju tracisz około { $discs } pionków.
    }
walk-habit-recurs = Zdarza się to też w innych twoich partiach.
walk-puzzles = Rozwiąż zadania
walk-play-on = Graj dalej stąd
walk-end = Tak przebiegła twoja partia
walk-no-habit = W tej partii nie widać żadnego złego nawyku. Najlepszym ćwiczeniem będzie teraz kolejna.
walk-to-play = Wróć do gry
