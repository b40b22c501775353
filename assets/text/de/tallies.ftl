### Model-translated from ../en/tallies.ftl.

## The smaller count in the accusative: of moves or discs (masculine), and of squares (neuter).

tally-fewer =
    { $fewer ->
        [0] keinen
        [one] nur einen
       *[other] nur { $fewer }
    }
tally-fewer-squares =
    { $fewer ->
        [0] keines
        [one] nur eines
       *[other] nur { $fewer }
    }

##

tally-moves-reply =
    { $played } gibt { $opponent } { $more ->
        [one] einen Zug
       *[other] { $more } Züge
    }, { $better } dagegen { tally-fewer }.
tally-safe-reply =
    { $played } gibt { $opponent } { $more ->
        [one] einen sicheren Zug
       *[other] { $more } sichere Züge
    }, { $better } dagegen { tally-fewer }.
tally-moves-next =
    Nach { $played } und der Antwort { $square } { $who ->
        [you] hast du
       *[onlooker] hat { $mover }
    } { $fewer ->
        [0] keinen Zug
        [one] nur einen Zug
       *[other] nur { $fewer } Züge
    }. Mit { $better } wären es { $more }.
tally-moves-taken =
    Nach { $played } kommt { $opponent } zuerst auf { $better }, und dann { $who ->
        [you] hast du
       *[onlooker] hat { $mover }
    } { $fewer ->
        [0] keinen Zug
        [one] nur einen Zug
       *[other] nur { $fewer } Züge
    }. Mit diesem Feld wären es { $more }.
tally-safe-next =
    Nach { $played } und der Antwort { $square } { $who ->
        [you] hast du
       *[onlooker] hat { $mover }
    } { $fewer ->
        [0] keinen sicheren Zug
        [one] nur einen sicheren Zug
       *[other] nur { $fewer } sichere Züge
    }. Mit { $better } wären es { $more }.
tally-moves-later =
    Ein paar Züge nach { $roomy } { $who ->
        [you] hast du
       *[onlooker] hat { $side }
    } { $more } Züge zur Auswahl, bei { $cramped } dagegen { tally-fewer }.
tally-safe-later =
    Ein paar Züge nach { $roomy } { $who ->
        [you] hast du
       *[onlooker] hat { $side }
    } { $more } sichere Züge, bei { $cramped } dagegen { tally-fewer }.

tally-own-corner-most =
    Bei bestem Spiel { $who ->
        [you] bekommst du
       *[onlooker] bekommt { $mover }
    } nach { $better } die Ecke { $square }, nach { $played } nicht.
tally-own-corner-fewest =
    Nach { $played } { $who ->
        [you] bleibst du
       *[onlooker] bleibt { $mover }
    } am Ende auf der Ecke { $square } sitzen. { $better } vermeidet das.
tally-other-corner-most = Nach { $played } bekommt { $opponent } die Ecke { $square }. { $better } verhindert das.
tally-other-corner-fewest = Nach { $better } bleibt { $opponent } am Ende auf der Ecke { $square } sitzen. { $played } erspart { $opponent } das.
tally-edge-most =
    Bei bestem Spiel { $who ->
        [you] hast du
       *[onlooker] hat { $mover }
    } nach { $better } am Ende { $more } Steine an { edge-dative }, nach { $played } dagegen { tally-fewer }.
tally-edge-fewest =
    Nach { $played } { $who ->
        [you] musst du
       *[onlooker] muss { $mover }
    } am Ende { $more } Steine an { edge-dative } behalten, nach { $better } dagegen { tally-fewer }.
tally-turns-most =
    Weil gepasst wird, { $who ->
        [you] spielst du
       *[onlooker] spielt { $mover }
    } nach { $better } noch { $more } der letzten Felder, nach { $played } dagegen { tally-fewer-squares }.
tally-turns-fewest =
    Weil gepasst wird, { $who ->
        [you] musst du
       *[onlooker] muss { $mover }
    } nach { $played } noch { $more } der letzten Felder füllen, nach { $better } dagegen { tally-fewer-squares }.
tally-hole-most =
    Nach { $better } { $who ->
        [you] bekommst du
       *[onlooker] bekommt { $mover }
    } { $more ->
        [one] eines
       *[other] { $more }
    } der Felder { $squares }, nach { $played } dagegen { tally-fewer-squares }.
tally-hole-fewest =
    Nach { $played } { $who ->
        [you] musst du
       *[onlooker] muss { $mover }
    } { $more ->
        [one] eines
       *[other] { $more }
    } der Felder { $squares } füllen, nach { $better } dagegen { tally-fewer-squares }.
