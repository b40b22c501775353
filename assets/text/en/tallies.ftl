## One thing, counted after two moves of $mover, a colour: $played is the worse, and $better is the best. $opponent is the
## other colour, and $who is `you` where $mover is spoken to, and otherwise `onlooker`. $more is the larger count, and
## $fewer the smaller, which may be 0. $square is the reply, or the corner. $edge is an edge, and $edge-is is top, bottom,
## left or right. An entry that ends in `fewest` is for Anti-Reversi, where discs are unwanted.

# The smaller count, where it stands alone. Only the entries below use it.
tally-fewer =
    { $fewer ->
        [0] none
       *[other] { $fewer }
    }

tally-moves-reply = { $played } gives { $opponent } { $more } moves, where { $better } leaves { tally-fewer }.
tally-safe-reply = { $played } gives { $opponent } { $more } safe moves, where { $better } leaves { tally-fewer }.
tally-moves-next =
    After { $played } and the reply { $square }, { $who ->
        [you] you have
       *[onlooker] { $mover } has
    } { $fewer ->
        [0] no move
        [one] only one move
       *[other] only { $fewer } moves
    }, where { $better } would leave { $more }.
# Takes the place of the last, where the reply is on the square of the best move.
tally-moves-taken =
    { $played } lets { $opponent } get to { $better } first, and then { $who ->
        [you] you have
       *[onlooker] { $mover } has
    } { $fewer ->
        [0] no move
        [one] only one move
       *[other] only { $fewer } moves
    }. Taking that square would leave { $more }.
tally-safe-next =
    After { $played } and the reply { $square }, { $who ->
        [you] you have
       *[onlooker] { $mover } has
    } { $fewer ->
        [0] no safe move
        [one] only one safe move
       *[other] only { $fewer } safe moves
    }, where { $better } would leave { $more }.
# $side, a colour, has more moves after $roomy than after $cramped. $who is `you` if that side is the listener.
tally-moves-later =
    { $who ->
        [you] A few moves after { $roomy }, you have { $more } moves, against { tally-fewer } after { $cramped }.
       *[onlooker] A few moves after { $roomy }, { $side } has { $more } moves, against { tally-fewer } after { $cramped }.
    }
# The same, for safe moves.
tally-safe-later =
    { $who ->
        [you] A few moves after { $roomy }, you have { $more } safe moves, against { tally-fewer } after { $cramped }.
       *[onlooker] A few moves after { $roomy }, { $side } has { $more } safe moves, against { tally-fewer } after { $cramped }.
    }

tally-own-corner-most =
    { $who ->
        [you] With best play you get the { $square } corner after { $better }, and not after { $played }.
       *[onlooker] With best play { $mover } gets the { $square } corner after { $better }, and not after { $played }.
    }
tally-own-corner-fewest =
    { $who ->
        [you] After { $played } you end up stuck with the { $square } corner, which { $better } avoids.
       *[onlooker] After { $played } { $mover } ends up stuck with the { $square } corner, which { $better } avoids.
    }
tally-other-corner-most = After { $played } { $opponent } gets the { $square } corner, which { $better } avoids.
tally-other-corner-fewest = After { $better } { $opponent } ends up stuck with the { $square } corner, and { $played } lets { $opponent } off.
tally-edge-most =
    { $who ->
        [you] With best play you end with { $more } discs on { $edge } after { $better }, against { tally-fewer } after { $played }.
       *[onlooker] With best play { $mover } ends with { $more } discs on { $edge } after { $better }, against { tally-fewer } after { $played }.
    }
tally-edge-fewest =
    { $who ->
        [you] After { $played } you end up stuck with { $more } discs on { $edge }, against { tally-fewer } after { $better }.
       *[onlooker] After { $played } { $mover } ends up stuck with { $more } discs on { $edge }, against { tally-fewer } after { $better }.
    }
tally-turns-most =
    { $who ->
        [you] Because of passes, you play { $more } of the last squares after { $better }, against { tally-fewer } after { $played }.
       *[onlooker] Because of passes, { $mover } plays { $more } of the last squares after { $better }, against { tally-fewer } after { $played }.
    }
tally-turns-fewest =
    { $who ->
        [you] Because of passes, you must fill { $more } of the last squares after { $played }, against { tally-fewer } after { $better }.
       *[onlooker] Because of passes, { $mover } must fill { $more } of the last squares after { $played }, against { tally-fewer } after { $better }.
    }
# $squares lists two to five empty squares that touch each other.
tally-hole-most =
    { $who ->
        [you] Of the squares { $squares }, you get to play { $more } after { $better }, against { tally-fewer } after { $played }.
       *[onlooker] Of the squares { $squares }, { $mover } gets to play { $more } after { $better }, against { tally-fewer } after { $played }.
    }
# $squares lists two to five empty squares that touch each other.
tally-hole-fewest =
    { $who ->
        [you] Of the squares { $squares }, you must fill { $more } after { $played }, against { tally-fewer } after { $better }.
       *[onlooker] Of the squares { $squares }, { $mover } must fill { $more } after { $played }, against { tally-fewer } after { $better }.
    }
