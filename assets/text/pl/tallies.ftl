### Model-translated from ../en/tallies.ftl.

tally-fewer =
    { $fewer ->
        [0] ani jednego
       *[other] { $fewer }
    }

tally-moves-reply = Po { $played } { opponent-nom } mają { more-moves }, a po { $better } – { tally-fewer }.
tally-safe-reply = Po { $played } { opponent-nom } mają { more-safe-moves }, a po { $better } – { tally-fewer }.
tally-moves-next =
    Po { $played } i odpowiedzi { $square } { $fewer ->
        [0] { $who ->
            [you] nie masz
           *[onlooker] { mover-nom } nie mają
        } żadnego ruchu
        [one] { mover-has } tylko jeden ruch
        [few] { mover-has } tylko { $fewer } ruchy
       *[many] { mover-has } tylko { $fewer } ruchów
    }, podczas gdy { $better } zostawia { $more }.
tally-moves-taken =
    Po { $played } { opponent-nom } pierwsze zajmują { $better } i { $fewer ->
        [0] { $who ->
            [you] nie masz
           *[onlooker] { mover-nom } nie mają
        } żadnego ruchu
        [one] { mover-has } tylko jeden ruch
        [few] { mover-has } tylko { $fewer } ruchy
       *[many] { mover-has } tylko { $fewer } ruchów
    }. Zajęcie tego pola zostawia { $more }.
tally-safe-next =
    Po { $played } i odpowiedzi { $square } { $fewer ->
        [0] { $who ->
            [you] nie masz
           *[onlooker] { mover-nom } nie mają
        } bezpiecznego ruchu
        [one] { mover-has } tylko jeden bezpieczny ruch
        [few] { mover-has } tylko { $fewer } bezpieczne ruchy
       *[many] { mover-has } tylko { $fewer } bezpiecznych ruchów
    }, podczas gdy { $better } zostawia { $more }.
tally-moves-later = Kilka ruchów po { $roomy } { side-has } { more-moves }, a po { $cramped } – { tally-fewer }.
tally-safe-later = Kilka ruchów po { $roomy } { side-has } { more-safe-moves }, a po { $cramped } – { tally-fewer }.

tally-own-corner-most =
    Przy najlepszej grze po { $better } { $who ->
        [you] zdobywasz
       *[onlooker] { mover-nom } zdobywają
    } róg { $square }, a po { $played } – nie.
tally-own-corner-fewest =
    Po { $played } { $who ->
        [you] zostajesz
       *[onlooker] { mover-nom } zostają
    } w końcu z rogiem { $square }, a { $better } pozwala tego uniknąć.
tally-other-corner-most = Po { $played } { opponent-nom } zdobywają róg { $square }, a { $better } pozwala tego uniknąć.
tally-other-corner-fewest = Po { $better } { opponent-nom } zostają w końcu z rogiem { $square }, a { $played } pozwala im tego uniknąć.
tally-edge-most = Przy najlepszej grze po { $better } { mover-has } na końcu { more-discs } na { edge-loc }, a po { $played } – { tally-fewer }.
tally-edge-fewest = Po { $played } { mover-has } na końcu { more-discs } na { edge-loc }, a po { $better } – { tally-fewer }.
tally-turns-most =
    Z powodu pasów po { $better } { $who ->
        [you] zajmujesz
       *[onlooker] { mover-nom } zajmują
    } { $more } z ostatnich pól, a po { $played } – { tally-fewer }.
tally-turns-fewest =
    Z powodu pasów po { $played } { $who ->
        [you] musisz
       *[onlooker] { mover-nom } muszą
    } zająć { $more } z ostatnich pól, a po { $better } – { tally-fewer }.
tally-hole-most =
    Spośród pól { $squares } po { $better } { $who ->
        [you] zajmujesz
       *[onlooker] { mover-nom } zajmują
    } { $more }, a po { $played } – { tally-fewer }.
tally-hole-fewest =
    Spośród pól { $squares } po { $played } { $who ->
        [you] musisz
       *[onlooker] { mover-nom } muszą
    } zająć { $more }, a po { $better } – { tally-fewer }.
