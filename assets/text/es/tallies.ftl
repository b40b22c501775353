### Model-translated from ../en/tallies.ftl.

## Parts of the entries below. All that they count (jugadas, fichas, casillas) is feminine.

tally-fewer =
    { $fewer ->
        [0] ninguna
       *[other] { $fewer }
    }
tally-more-moves =
    { $more ->
        [one] { $more } jugada
       *[other] { $more } jugadas
    }
tally-more-safe =
    { $more ->
        [one] { $more } jugada segura
       *[other] { $more } jugadas seguras
    }
tally-more-discs =
    { $more ->
        [one] { $more } ficha
       *[other] { $more } fichas
    }

##

tally-moves-reply = { $played } da a las { lower-opponent } { tally-more-moves }, mientras que { $better } { $fewer ->
        [0] no les deja ninguna
       *[other] les deja { $fewer }
    }.
tally-safe-reply = { $played } da a las { lower-opponent } { tally-more-safe }, mientras que { $better } { $fewer ->
        [0] no les deja ninguna
       *[other] les deja { $fewer }
    }.
tally-moves-next =
    Tras { $played } y la respuesta { $square }, { $who ->
        [you] te quedas
       *[onlooker] las { lower-mover } se quedan
    } { $fewer ->
        [0] sin jugadas
        [one] con una sola jugada
       *[other] con solo { $fewer } jugadas
    }, mientras que { $better } dejaría { $more }.
tally-moves-taken =
    Tras { $played }, las { lower-opponent } llegan antes a { $better } y { $who ->
        [you] te quedas
       *[onlooker] las { lower-mover } se quedan
    } { $fewer ->
        [0] sin jugadas
        [one] con una sola jugada
       *[other] con solo { $fewer } jugadas
    }. Ocupar esa casilla dejaría { $more }.
tally-safe-next =
    Tras { $played } y la respuesta { $square }, { $who ->
        [you] te quedas
       *[onlooker] las { lower-mover } se quedan
    } { $fewer ->
        [0] sin jugadas seguras
        [one] con una sola jugada segura
       *[other] con solo { $fewer } jugadas seguras
    }, mientras que { $better } dejaría { $more }.
tally-moves-later =
    Unos turnos después de { $roomy }, { $who ->
        [you] tienes
       *[onlooker] las { lower-side } tienen
    } { tally-more-moves }; con { $cramped }, { tally-fewer }.
tally-safe-later =
    Unos turnos después de { $roomy }, { $who ->
        [you] tienes
       *[onlooker] las { lower-side } tienen
    } { tally-more-safe }; con { $cramped }, { tally-fewer }.

tally-own-corner-most =
    Con las mejores jugadas, { $who ->
        [you] consigues
       *[onlooker] las { lower-mover } consiguen
    } la esquina { $square } tras { $better }, pero no tras { $played }.
tally-own-corner-fewest =
    Tras { $played }, { $who ->
        [you] acabas
       *[onlooker] las { lower-mover } acaban
    } cargando con la esquina { $square }, y { $better } lo evita.
tally-other-corner-most = Tras { $played }, las { lower-opponent } consiguen la esquina { $square }, y { $better } lo evita.
tally-other-corner-fewest = Tras { $better }, las { lower-opponent } acaban cargando con la esquina { $square }; con { $played } se libran.
tally-edge-most =
    Con las mejores jugadas, tras { $better } { $who ->
        [you] terminas
       *[onlooker] las { lower-mover } terminan
    } con { tally-more-discs } en { $edge }; tras { $played }, { $fewer ->
        [0] sin ninguna
       *[other] con { $fewer }
    }.
tally-edge-fewest =
    Tras { $played }, { $who ->
        [you] acabas
       *[onlooker] las { lower-mover } acaban
    } cargando con { tally-more-discs } en { $edge }; tras { $better }, con { tally-fewer }.
tally-turns-most =
    Como alguien tiene que pasar, tras { $better } { $who ->
        [you] juegas
       *[onlooker] las { lower-mover } juegan
    } { $more } de las últimas casillas; tras { $played }, { tally-fewer }.
tally-turns-fewest =
    Como alguien tiene que pasar, tras { $played } { $who ->
        [you] debes
       *[onlooker] las { lower-mover } deben
    } ocupar { $more } de las últimas casillas; tras { $better }, { tally-fewer }.
tally-hole-most =
    De las casillas { $squares }, { $who ->
        [you] llegas
       *[onlooker] las { lower-mover } llegan
    } a jugar { $more } tras { $better }, y { tally-fewer } tras { $played }.
tally-hole-fewest =
    De las casillas { $squares }, { $who ->
        [you] debes
       *[onlooker] las { lower-mover } deben
    } ocupar { $more } tras { $played }, y { tally-fewer } tras { $better }.
