### Model-translated from ../en/tallies.ftl.

tally-fewer =
    { $fewer ->
        [0] 一个也没有
       *[other] 只有{ $fewer }个
    }
# The side whose moves are counted.
tally-mover =
    { $who ->
        [you] 你
       *[onlooker] { $mover }
    }

tally-moves-reply = 下{ $played }，{ $opponent }有{ $more }个位置可下；下{ $better }则{ tally-fewer }。
tally-safe-reply = 下{ $played }，{ $opponent }有{ $more }个安全的着法；下{ $better }则{ tally-fewer }。
tally-moves-next =
    下{ $played }，对方应{ $square }后，{ tally-mover }{ $fewer ->
        [0] 就无处可下了
       *[other] 只有{ $fewer }处可下
    }，而改下{ $better }会有{ $more }处可下。
tally-moves-taken =
    { $played }会让{ $opponent }抢先下到{ $better }，之后{ tally-mover }{ $fewer ->
        [0] 就无处可下了
       *[other] 只有{ $fewer }处可下
    }，而先占住那里会有{ $more }处可下。
tally-safe-next =
    下{ $played }，对方应{ $square }后，{ tally-mover }{ $fewer ->
        [0] 就没有安全的着法了
       *[other] 只有{ $fewer }种安全的着法
    }，而改下{ $better }会有{ $more }种。
tally-moves-later =
    下{ $roomy }再过几步，{ $who ->
        [you] 你
       *[onlooker] { $side }
    }有{ $more }个位置可下，而下{ $cramped }则{ tally-fewer }。
tally-safe-later =
    下{ $roomy }再过几步，{ $who ->
        [you] 你
       *[onlooker] { $side }
    }有{ $more }个安全的着法，而下{ $cramped }则{ tally-fewer }。

tally-own-corner-most = 按最佳下法，下{ $better }后{ tally-mover }能占到{ $square }角，下{ $played }则不能。
tally-own-corner-fewest = 下{ $played }后，{ tally-mover }最终只好占下{ $square }角，而{ $better }可以避免。
tally-other-corner-most = 下{ $played }后，{ $opponent }会占到{ $square }角，而{ $better }可以避免。
tally-other-corner-fewest = 下{ $better }后，{ $opponent }最终只好占下{ $square }角，而{ $played }会让{ $opponent }躲过去。
tally-edge-most = 按最佳下法，下{ $better }后{ tally-mover }最终在{ $edge }上占{ $more }个格子，而下{ $played }则{ tally-fewer }。
tally-edge-fewest = 下{ $played }后，{ tally-mover }最终在{ $edge }上有{ $more }个甩不掉的棋子，而下{ $better }则{ tally-fewer }。
tally-turns-most = 因为有一方要跳过，下{ $better }后，最后的空格里有{ $more }个归{ tally-mover }下，而下{ $played }则{ tally-fewer }。
tally-turns-fewest = 因为有一方要跳过，下{ $played }后，最后的空格里有{ $more }个得由{ tally-mover }来填，而下{ $better }则{ tally-fewer }。
tally-hole-most = 在{ $squares }这几格中，下{ $better }后有{ $more }个归{ tally-mover }下，而下{ $played }则{ tally-fewer }。
tally-hole-fewest = 在{ $squares }这几格中，下{ $played }后有{ $more }个得由{ tally-mover }来填，而下{ $better }则{ tally-fewer }。
