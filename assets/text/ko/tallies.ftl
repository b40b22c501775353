### Model-translated from ../en/tallies.ftl.

# The smaller count ends each sentence: of discs or moves, of places to play, and of squares.
tally-fewer =
    { $fewer ->
        [0] 하나도 없어요
       *[other] { $fewer }개예요
    }
tally-fewer-places =
    { $fewer ->
        [0] 한 곳도 없어요
       *[other] { $fewer }곳이에요
    }
tally-fewer-squares =
    { $fewer ->
        [0] 한 칸도 없어요
       *[other] { $fewer }칸이에요
    }
# The mover as a subject.
tally-mover =
    { $who ->
        [you] 내가
       *[onlooker] { $mover }이
    }

tally-moves-reply = { $played }에 두면 { $opponent }이 둘 곳이 { $more }곳이지만, { $better }에 두면 { tally-fewer-places }.
tally-safe-reply = { $played }에 두면 { $opponent }의 안전한 수가 { $more }개지만, { $better }에 두면 { tally-fewer }.
tally-moves-next =
    { $played }에 두고 상대가 { $square }에 받으면 { tally-mover } 둘 곳이 { $fewer ->
        [0] 없어요
       *[other] { $fewer }곳뿐이에요
    }. 대신 { $better }에 두면 { $more }곳이 남아요.
tally-moves-taken =
    { $played }에 두면 { $opponent }이 { $better }에 먼저 두어서 { tally-mover } 둘 곳이 { $fewer ->
        [0] 없어요
       *[other] { $fewer }곳뿐이에요
    }. 그곳에 먼저 두면 { $more }곳이 남아요.
tally-safe-next =
    { $played }에 두고 상대가 { $square }에 받으면 { tally-mover } 둘 안전한 수가 { $fewer ->
        [0] 없어요
       *[other] { $fewer }개뿐이에요
    }. 대신 { $better }에 두면 { $more }개가 남아요.
tally-moves-later =
    { $roomy }에 두면 몇 수 뒤 { $who ->
        [you] 내가
       *[onlooker] { $side }이
    } 둘 곳이 { $more }곳이지만, { $cramped }에 두면 { tally-fewer-places }.
tally-safe-later =
    { $roomy }에 두면 몇 수 뒤 { $who ->
        [you] 내
       *[onlooker] { $side }의
    } 안전한 수가 { $more }개지만, { $cramped }에 두면 { tally-fewer }.

tally-own-corner-most = 서로 최선으로 둘 때, { $better }에 두면 { tally-mover } { $square } 코너를 얻지만 { $played }에 두면 얻지 못해요.
tally-own-corner-fewest = { $played }에 두면 결국 { tally-mover } { $square } 코너를 떠안지만, { $better }에 두면 피할 수 있어요.
tally-other-corner-most = { $played }에 두면 { $opponent }이 { $square } 코너를 얻지만, { $better }에 두면 막을 수 있어요.
tally-other-corner-fewest = { $better }에 두면 결국 { $opponent }이 { $square } 코너를 떠안지만, { $played }에 두면 { $opponent }이 빠져나가요.
tally-edge-most = 서로 최선으로 둘 때, { $better }에 두면 마지막에 { tally-mover } { $edge }에서 갖는 돌이 { $more }개지만 { $played }에 두면 { tally-fewer }.
tally-edge-fewest = { $played }에 두면 결국 { tally-mover } { $edge }에서 떠안는 돌이 { $more }개지만, { $better }에 두면 { tally-fewer }.
tally-turns-most = 패스 때문에, { $better }에 두면 남은 칸 중 { tally-mover } 두는 칸이 { $more }칸이지만 { $played }에 두면 { tally-fewer-squares }.
tally-turns-fewest = 패스 때문에, { $played }에 두면 남은 칸 중 { tally-mover } 채워야 하는 칸이 { $more }칸이지만 { $better }에 두면 { tally-fewer-squares }.
tally-hole-most = { $squares } 중 { tally-mover } 두는 칸은 { $better }에 두면 { $more }칸이지만, { $played }에 두면 { tally-fewer-squares }.
tally-hole-fewest = { $squares } 중 { tally-mover } 채워야 하는 칸은 { $played }에 두면 { $more }칸이지만, { $better }에 두면 { tally-fewer-squares }.
