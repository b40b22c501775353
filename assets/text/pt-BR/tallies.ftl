### Model-translated from ../en/tallies.ftl.

tally-fewer =
    { $fewer ->
        [0] nenhuma
       *[other] { $fewer }
    }

tally-moves-reply =
    { $played } dá às { lower-opponent } { $more } { $more ->
        [one] jogada
       *[other] jogadas
    }, enquanto { $better } { $fewer ->
        [0] não deixa nenhuma
       *[other] deixa { $fewer }
    }.
tally-safe-reply =
    { $played } dá às { lower-opponent } { $more } { $more ->
        [one] jogada segura
       *[other] jogadas seguras
    }, enquanto { $better } { $fewer ->
        [0] não deixa nenhuma
       *[other] deixa { $fewer }
    }.
tally-moves-next =
    Após { $played } e a resposta { $square }, { $who ->
        [you] você fica
       *[onlooker] as { lower-mover } ficam
    } { $fewer ->
        [0] sem jogada
        [one] com uma só jogada
       *[other] com apenas { $fewer } jogadas
    }, enquanto { $better } deixaria { $more }.
tally-moves-taken =
    Após { $played }, as { lower-opponent } chegam primeiro a { $better }, e { $who ->
        [you] você fica
       *[onlooker] as { lower-mover } ficam
    } { $fewer ->
        [0] sem jogada
        [one] com uma só jogada
       *[other] com apenas { $fewer } jogadas
    }. Ocupar essa casa deixaria { $more }.
tally-safe-next =
    Após { $played } e a resposta { $square }, { $who ->
        [you] você fica
       *[onlooker] as { lower-mover } ficam
    } { $fewer ->
        [0] sem jogada segura
        [one] com uma só jogada segura
       *[other] com apenas { $fewer } jogadas seguras
    }, enquanto { $better } deixaria { $more }.
tally-moves-later =
    Alguns turnos após { $roomy }, { $who ->
        [you] você tem
       *[onlooker] as { lower-side } têm
    } { $more } { $more ->
        [one] jogada
       *[other] jogadas
    }, contra { tally-fewer } após { $cramped }.
tally-safe-later =
    Alguns turnos após { $roomy }, { $who ->
        [you] você tem
       *[onlooker] as { lower-side } têm
    } { $more } { $more ->
        [one] jogada segura
       *[other] jogadas seguras
    }, contra { tally-fewer } após { $cramped }.

tally-own-corner-most =
    Com as melhores jogadas, { $who ->
        [you] você fica
       *[onlooker] as { lower-mover } ficam
    } com o canto { $square } após { $better }, mas não após { $played }.
tally-own-corner-fewest =
    Após { $played }, { $who ->
        [you] você acaba
       *[onlooker] as { lower-mover } acabam
    } tendo de ficar com o canto { $square }, o que { $better } evita.
tally-other-corner-most = Após { $played }, as { lower-opponent } ficam com o canto { $square }, o que { $better } evita.
tally-other-corner-fewest = Após { $better }, as { lower-opponent } acabam tendo de ficar com o canto { $square }, e { $played } as livra disso.
tally-edge-most =
    Com as melhores jogadas, { $who ->
        [you] você termina
       *[onlooker] as { lower-mover } terminam
    } com { $more } { $more ->
        [one] peça
       *[other] peças
    } na { $edge } após { $better }, contra { tally-fewer } após { $played }.
tally-edge-fewest =
    Após { $played }, { $who ->
        [you] você acaba
       *[onlooker] as { lower-mover } acabam
    } tendo de ficar com { $more } { $more ->
        [one] peça
       *[other] peças
    } na { $edge }, contra { tally-fewer } após { $better }.
tally-turns-most =
    Como alguém passa a vez, { $who ->
        [you] você joga
       *[onlooker] as { lower-mover } jogam
    } { $more } das últimas casas após { $better }, contra { tally-fewer } após { $played }.
tally-turns-fewest =
    Como alguém passa a vez, { $who ->
        [you] você tem
       *[onlooker] as { lower-mover } têm
    } de preencher { $more } das últimas casas após { $played }, contra { tally-fewer } após { $better }.
tally-hole-most =
    Das casas { $squares }, { $who ->
        [you] você consegue
       *[onlooker] as { lower-mover } conseguem
    } jogar { $more } após { $better }, contra { tally-fewer } após { $played }.
tally-hole-fewest =
    Das casas { $squares }, { $who ->
        [you] você tem
       *[onlooker] as { lower-mover } têm
    } de preencher { $more } após { $played }, contra { tally-fewer } após { $better }.
