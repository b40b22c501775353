### Model-translated from en/tallies.ftl.

tally-fewer =
    { $fewer ->
        [0] zéro
       *[other] { $fewer }
    }

tally-moves-reply =
    { $played } donne { $more } { $more ->
        [one] coup
       *[other] coups
    } à { $opponent }, contre { tally-fewer } avec { $better }.
tally-safe-reply =
    { $played } donne { $more } { $more ->
        [one] coup sûr
       *[other] coups sûrs
    } à { $opponent }, contre { tally-fewer } avec { $better }.
tally-moves-next =
    Après { $played } et la réponse { $square }, { $who ->
        [you] vous n’avez
       *[onlooker] { $mover } n’a
    } { $fewer ->
        [0] aucun coup
        [one] qu’un coup
       *[other] que { $fewer } coups
    }, alors que { $better } en laisserait { $more }.
tally-moves-taken =
    { $played } laisse { $opponent } arriver en premier en { $better }, et { $who ->
        [you] vous n’avez
       *[onlooker] { $mover } n’a
    } { $fewer ->
        [0] aucun coup
        [one] qu’un coup
       *[other] que { $fewer } coups
    }. Prendre cette case en laisserait { $more }.
tally-safe-next =
    Après { $played } et la réponse { $square }, { $who ->
        [you] vous n’avez
       *[onlooker] { $mover } n’a
    } { $fewer ->
        [0] aucun coup sûr
        [one] qu’un coup sûr
       *[other] que { $fewer } coups sûrs
    }, alors que { $better } en laisserait { $more }.
tally-moves-later =
    Quelques coups après { $roomy }, { $who ->
        [you] vous avez
       *[onlooker] { $side } a
    } { $more } { $more ->
        [one] coup possible
       *[other] coups possibles
    }, contre { tally-fewer } après { $cramped }.
tally-safe-later =
    Quelques coups après { $roomy }, { $who ->
        [you] vous avez
       *[onlooker] { $side } a
    } { $more } { $more ->
        [one] coup sûr
       *[other] coups sûrs
    }, contre { tally-fewer } après { $cramped }.

tally-own-corner-most =
    { $who ->
        [you] En jouant au mieux, vous obtenez le coin { $square } après { $better }, mais pas après { $played }.
       *[onlooker] En jouant au mieux, { $mover } obtient le coin { $square } après { $better }, mais pas après { $played }.
    }
tally-own-corner-fewest =
    { $who ->
        [you] Après { $played }, vous finissez par hériter du coin { $square }, ce que { $better } évite.
       *[onlooker] Après { $played }, { $mover } finit par hériter du coin { $square }, ce que { $better } évite.
    }
tally-other-corner-most = Après { $played }, { $opponent } obtient le coin { $square }, ce que { $better } évite.
tally-other-corner-fewest = Après { $better }, { $opponent } finit par hériter du coin { $square }, ce que { $played } lui épargne.
tally-edge-most =
    En jouant au mieux, { $who ->
        [you] vous finissez
       *[onlooker] { $mover } finit
    } avec { $more } { $more ->
        [one] pion
       *[other] pions
    } sur { $edge } après { $better }, contre { tally-fewer } après { $played }.
tally-edge-fewest =
    Après { $played }, { $who ->
        [you] vous finissez
       *[onlooker] { $mover } finit
    } par hériter { $more ->
        [one] d’un pion
       *[other] de { $more } pions
    } sur { $edge }, contre { tally-fewer } après { $better }.
tally-turns-most =
    { $who ->
        [you] Comme un camp doit passer, vous jouez { $more } des dernières cases après { $better }, contre { tally-fewer } après { $played }.
       *[onlooker] Comme un camp doit passer, { $mover } joue { $more } des dernières cases après { $better }, contre { tally-fewer } après { $played }.
    }
tally-turns-fewest =
    { $who ->
        [you] Comme un camp doit passer, vous devez remplir { $more } des dernières cases après { $played }, contre { tally-fewer } après { $better }.
       *[onlooker] Comme un camp doit passer, { $mover } doit remplir { $more } des dernières cases après { $played }, contre { tally-fewer } après { $better }.
    }
tally-hole-most =
    { $who ->
        [you] Parmi les cases { $squares }, vous en jouez { $more } après { $better }, contre { tally-fewer } après { $played }.
       *[onlooker] Parmi les cases { $squares }, { $mover } en joue { $more } après { $better }, contre { tally-fewer } après { $played }.
    }
tally-hole-fewest =
    { $who ->
        [you] Parmi les cases { $squares }, vous devez en remplir { $more } après { $played }, contre { tally-fewer } après { $better }.
       *[onlooker] Parmi les cases { $squares }, { $mover } doit en remplir { $more } après { $played }, contre { tally-fewer } après { $better }.
    }
