### Model-translated from ../en/tallies.ftl.

tally-fewer =
    { $fewer ->
        [0] nessuna
       *[other] { $fewer }
    }

tally-moves-reply =
    { $played } dà al { $opponent } { $more } { $more ->
        [one] mossa
       *[other] mosse
    }, mentre { $better } { $fewer ->
        [0] non ne lascia nessuna
       *[other] ne lascia { $fewer }
    }.
tally-safe-reply =
    { $played } dà al { $opponent } { $more } { $more ->
        [one] mossa sicura
       *[other] mosse sicure
    }, mentre { $better } { $fewer ->
        [0] non ne lascia nessuna
       *[other] ne lascia { $fewer }
    }.
tally-moves-next =
    Dopo { $played } e la risposta { $square }, { $who ->
        [you] resti
       *[onlooker] il { $mover } resta
    } { $fewer ->
        [0] senza mosse
        [one] con una sola mossa
       *[other] con appena { $fewer } mosse
    }, mentre { $better } ne lascerebbe { $more }.
tally-moves-taken =
    Dopo { $played } il { $opponent } arriva per primo in { $better }, e { $who ->
        [you] resti
       *[onlooker] il { $mover } resta
    } { $fewer ->
        [0] senza mosse
        [one] con una sola mossa
       *[other] con appena { $fewer } mosse
    }. Prendere quella casella ne lascerebbe { $more }.
tally-safe-next =
    Dopo { $played } e la risposta { $square }, { $who ->
        [you] resti
       *[onlooker] il { $mover } resta
    } { $fewer ->
        [0] senza mosse sicure
        [one] con una sola mossa sicura
       *[other] con appena { $fewer } mosse sicure
    }, mentre { $better } ne lascerebbe { $more }.
tally-moves-later =
    Qualche mossa dopo { $roomy }, { $who ->
        [you] hai
       *[onlooker] il { $side } ha
    } { $more } { $more ->
        [one] mossa
       *[other] mosse
    }, contro { tally-fewer } dopo { $cramped }.
tally-safe-later =
    Qualche mossa dopo { $roomy }, { $who ->
        [you] hai
       *[onlooker] il { $side } ha
    } { $more } { $more ->
        [one] mossa sicura
       *[other] mosse sicure
    }, contro { tally-fewer } dopo { $cramped }.

tally-own-corner-most =
    Giocando al meglio, { $who ->
        [you] ottieni
       *[onlooker] il { $mover } ottiene
    } l’angolo { $square } dopo { $better }, ma non dopo { $played }.
tally-own-corner-fewest =
    Dopo { $played } { $who ->
        [you] finisci per doverti
       *[onlooker] il { $mover } finisce per doversi
    } tenere l’angolo { $square }, cosa che { $better } evita.
tally-other-corner-most = Dopo { $played } il { $opponent } ottiene l’angolo { $square }, cosa che { $better } evita.
tally-other-corner-fewest = Dopo { $better } il { $opponent } finisce per doversi tenere l’angolo { $square }, mentre { $played } glielo risparmia.
tally-edge-most =
    Giocando al meglio, { $who ->
        [you] finisci
       *[onlooker] il { $mover } finisce
    } con { $more } { $more ->
        [one] pedina
       *[other] pedine
    } sul { $edge } dopo { $better }, contro { tally-fewer } dopo { $played }.
tally-edge-fewest =
    Dopo { $played } { $who ->
        [you] finisci per doverti
       *[onlooker] il { $mover } finisce per doversi
    } tenere { $more } { $more ->
        [one] pedina
       *[other] pedine
    } sul { $edge }, contro { tally-fewer } dopo { $better }.
tally-turns-most =
    Dato che qualcuno deve passare, { $who ->
        [you] giochi
       *[onlooker] il { $mover } gioca
    } { $more } delle ultime caselle dopo { $better }, contro { tally-fewer } dopo { $played }.
tally-turns-fewest =
    Dato che qualcuno deve passare, { $who ->
        [you] devi
       *[onlooker] il { $mover } deve
    } riempire { $more } delle ultime caselle dopo { $played }, contro { tally-fewer } dopo { $better }.
tally-hole-most =
    Delle caselle { $squares }, { $who ->
        [you] riesci
       *[onlooker] il { $mover } riesce
    } a giocarne { $more } dopo { $better }, contro { tally-fewer } dopo { $played }.
tally-hole-fewest =
    Delle caselle { $squares }, { $who ->
        [you] devi
       *[onlooker] il { $mover } deve
    } riempirne { $more } dopo { $played }, contro { tally-fewer } dopo { $better }.
