### Model-translated from en/tallies.ftl.

tally-fewer =
    { $fewer ->
        [0] ゼロ
       *[other] { $fewer }か所
    }

tally-moves-reply = { $opponent }の打てる場所は、{ $played }だと{ $more }か所ですが、{ $better }なら{ tally-fewer }です。
tally-safe-reply = { $opponent }の安全な手は、{ $played }だと{ $more }か所ですが、{ $better }なら{ tally-fewer }です。
tally-moves-next =
    { $played }に{ $square }と応じられると、{ $who ->
        [you] あなた
       *[onlooker] { $mover }
    }の打てる場所は{ $fewer ->
        [0] なくなります
       *[other] { $fewer }か所だけです
    }。代わりに{ $better }なら{ $more }か所残ります。
tally-moves-taken =
    { $played }だと{ $opponent }に{ $better }を先に打たれ、{ $who ->
        [you] あなた
       *[onlooker] { $mover }
    }の打てる場所は{ $fewer ->
        [0] なくなります
       *[other] { $fewer }か所だけです
    }。先にそこへ打てば{ $more }か所残ります。
tally-safe-next =
    { $played }に{ $square }と応じられると、{ $who ->
        [you] あなた
       *[onlooker] { $mover }
    }の安全な手は{ $fewer ->
        [0] なくなります
       *[other] { $fewer }か所だけです
    }。代わりに{ $better }なら{ $more }か所残ります。
tally-moves-later =
    { $who ->
        [you] 数手先であなたの打てる場所は、{ $roomy }なら{ $more }か所、{ $cramped }なら{ tally-fewer }です。
       *[onlooker] 数手先で{ $side }の打てる場所は、{ $roomy }なら{ $more }か所、{ $cramped }なら{ tally-fewer }です。
    }
tally-safe-later =
    { $who ->
        [you] 数手先であなたの安全な手は、{ $roomy }なら{ $more }か所、{ $cramped }なら{ tally-fewer }です。
       *[onlooker] 数手先で{ $side }の安全な手は、{ $roomy }なら{ $more }か所、{ $cramped }なら{ tally-fewer }です。
    }

tally-own-corner-most =
    { $who ->
        [you] 最善の進行では、{ $better }なら{ $square }の隅を取れますが、{ $played }では取れません。
       *[onlooker] 最善の進行では、{ $mover }は{ $better }なら{ $square }の隅を取れますが、{ $played }では取れません。
    }
tally-own-corner-fewest =
    { $who ->
        [you] { $played }だと{ $square }の隅を取らされますが、{ $better }なら避けられます。
       *[onlooker] { $played }だと{ $mover }は{ $square }の隅を取らされますが、{ $better }なら避けられます。
    }
tally-other-corner-most = { $played }だと{ $opponent }に{ $square }の隅を取られますが、{ $better }なら避けられます。
tally-other-corner-fewest = { $better }なら{ $opponent }に{ $square }の隅を取らせられますが、{ $played }では逃げられます。
tally-edge-most =
    最善の進行で最後に{ $edge }に残る{ $who ->
        [you] あなた
       *[onlooker] { $mover }
    }の石は、{ $better }なら{ $more }石ですが、{ $played }だと{ $fewer }石です。
tally-edge-fewest =
    最後に{ $edge }に残ってしまう{ $who ->
        [you] あなた
       *[onlooker] { $mover }
    }の石は、{ $played }だと{ $more }石ですが、{ $better }なら{ $fewer }石です。
tally-turns-most =
    パスがあるため、残りのマスのうち{ $who ->
        [you] あなた
       *[onlooker] { $mover }
    }が打てるのは、{ $better }なら{ $more }か所ですが、{ $played }だと{ tally-fewer }です。
tally-turns-fewest =
    パスがあるため、残りのマスのうち{ $who ->
        [you] あなた
       *[onlooker] { $mover }
    }が打たされるのは、{ $played }だと{ $more }か所ですが、{ $better }なら{ tally-fewer }です。
tally-hole-most =
    { $squares }のうち{ $who ->
        [you] あなた
       *[onlooker] { $mover }
    }が打てるのは、{ $better }なら{ $more }か所ですが、{ $played }だと{ tally-fewer }です。
tally-hole-fewest =
    { $squares }のうち{ $who ->
        [you] あなた
       *[onlooker] { $mover }
    }が打たされるのは、{ $played }だと{ $more }か所ですが、{ $better }なら{ tally-fewer }です。
