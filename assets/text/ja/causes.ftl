### Model-translated from en/causes.ftl.

cause-wipe-out-title = 全滅
cause-x-square-title = X打ち
cause-c-square-title = C打ち
cause-gives-corner-title = 隅を渡す手
cause-misses-corner-title = 隅を取る手
cause-wins-corner-title = 隅をねらう手
cause-edge-capture-title = 辺の石を取る手
cause-wedge-title = 割り込み
cause-unbalanced-edge-title = ウイング
cause-stoner-trap-title = ストナー
cause-stable-discs-title = 確定石
cause-diagonal-title = 対角線の支配
cause-access-title = 打てるマス
cause-key-square-title = 急所
cause-poisoned-move-title = 余計な石を返す手
cause-tempo-title = 手得
cause-quiet-move-title = 中割り
cause-wall-title = 壁
cause-greed-title = 取りすぎ
cause-mobility-title = 打てる場所
cause-parity-title = 偶数理論
cause-closed-region-title = 相手が打てない空き
cause-swindle-title = 連打
cause-pass-title = パス
cause-counting-title = 石数の計算
cause-anti-corner-title = 取りたくない隅
cause-anti-edge-title = 取りたくない辺
cause-anti-mobility-title = 安全な手
cause-anti-parity-title = 打ちたくない最後の一手
cause-anti-flips-title = 返したくない石

because-advice = { $better }に打ちましょう。
because-unknown = { $played }より{ $better }が得ですが、数手先までには理由が見えません。

because-wall = { $played }が外側の石を{ $count }石返すためです。
because-greed = { $played }が{ $count }石返し、そのどれもが{ $opponent }にはさまれる石になるためです。
because-open = { $played }のほうが、石が外側にむき出しになるためです。
because-extra = 印は、{ $better }なら防げる手です。

because-safe-most = 安全な手とは、相手に隅への道を開かない手のことです。
because-safe-fewest = 安全な手とは、隅を取らず、辺の石も返さない手のことです。

because-short-moves =
    { $line }と進むと、{ $who ->
        [you] あなた
       *[onlooker] { $side }
    }の打てる場所は{ $count ->
        [0] なくなります
       *[other] { $count }か所だけです
    }。{ $roomy }なら{ $more }か所残ります。
because-short-safe =
    { $line }と進むと、{ $who ->
        [you] あなた
       *[onlooker] { $side }
    }の安全な手は{ $count ->
        [0] なくなります
       *[other] { $count }か所だけです
    }。{ $roomy }なら{ $more }か所残ります。

cause-wipe-out-allows = { $played }だと{ $opponent }に石をすべて返され、終局します。
cause-x-square-allows = { $played }は{ $target }の隅のななめ隣で、すぐに{ $opponent }にその隅を取られます。
cause-x-square-does = { $played }は空いている{ $target }の隅のななめ隣なので、あとで{ $opponent }がこの石をはさんで隅を取れます。
cause-x-square-spoils = { $played }は空いている{ $target }の隅のななめ隣で、{ $opponent }が隅を取る足がかりになります。
cause-c-square-allows = { $played }は{ $target }の隅のすぐ隣で、ただちに{ $opponent }にその隅を取られます。
cause-c-square-does = { $played }は空いている{ $target }の隅のすぐ隣で、まもなく{ $opponent }にその隅を取られます。
cause-c-square-spoils = { $played }は空いている{ $target }の隅のすぐ隣で、{ $opponent }が隅を取る足がかりになります。
cause-gives-corner-does = { $played }は{ $key }を返すので、{ $opponent }に{ $target }の隅を取られます。
cause-gives-corner-spoils = { $played }だと、{ $opponent }に{ $target }の隅を取られます。
cause-gives-corner-allows = { $played }だと{ $opponent }に{ $key }と打たれ、そのあと{ $target }の隅を取られます。
cause-gives-corner-ignores = { $played }では{ $opponent }が{ $target }の隅を取れるままですが、{ $better }なら防げます。
cause-misses-corner-allows = { $played }は{ $target }の隅を見送る手で、{ $opponent }に先に取られます。
cause-misses-corner-spoils = { $played }は{ $target }の隅を見送る手で、次の番にはそこに打てません。
cause-misses-corner-misses = { $better }が最善です。すぐに隅を取れます。隅の石は決して返されません。
cause-misses-corner-denies = { $better }が最善です。隅と、その隣に続く{ $edge }の石を取り、もう返されません。
cause-wins-corner-prepares = { $better }が最善です。このあと{ $target }の隅を取れます。
cause-wins-corner-misses = { $better }が最善です。{ $edge }の{ $opponent }の石をはさんで{ $target }の隅を取る手をねらえます。
cause-wins-corner-allows = { $played }だと{ $opponent }に{ $key }と打たれ、{ $edge }を{ $target }の隅までねらわれます。
cause-edge-capture-does = { $played }は{ $opponent }の{ $key }で辺に沿って返されることがあり、辺では取り返しにくくなります。
cause-edge-capture-allows = { $played }だと{ $opponent }の{ $key }で{ $target }を辺に沿って返され、取り返しにくくなります。
cause-edge-capture-ignores = { $played }では、{ $opponent }が{ $key }に打って{ $target }を辺に沿って返す手が残ります。
cause-edge-capture-misses = { $better }が最善です。{ $edge }に沿って{ $target }を返し、{ $opponent }は簡単には取り返せません。
cause-edge-capture-denies = { $better }が最善です。{ $opponent }が{ $key }で{ $edge }を取る前に、辺に沿って{ $target }を返します。
cause-wedge-does = { $played }は{ $target }にすき間を残します。{ $opponent }に辺の2石の間に入られると、返しにくくなります。
cause-wedge-allows = { $played }だと、{ $opponent }に辺の2石の間の{ $target }に入られます。この石は簡単には返せません。
because-wedge-later = { $played }だと{ $opponent }に{ $key }と打たれ、そのあと辺の2石の間の{ $target }に入られます。この石は簡単には返せません。
cause-wedge-misses = { $better }が最善です。{ $edge }で{ $opponent }の2石の間に入るので、返されにくい手です。
cause-wedge-prepares = { $better }が最善です。辺で{ $opponent }の2石の間にある、返されにくい{ $target }に入る準備になります。
cause-wedge-sacrifices = { $better }が最善です。{ $key }の隅を渡す代わりに、辺の2石の間で返されない{ $target }に入れます。
cause-unbalanced-edge-does = { $played }は{ $edge }の隅の隣にすき間を残し、{ $opponent }に{ $key }で攻められます。
cause-unbalanced-edge-allows = { $played }だと、{ $opponent }は{ $key }で隅を差し出せます。取ると{ $target }に入られ、反対側の隅を取られます。
cause-unbalanced-edge-misses = { $better }が最善です。隅を差し出し、{ $opponent }が取れば隣の{ $target }に入って、反対側の隅を取れます。
cause-stoner-trap-allows = { $played }だと、{ $opponent }の{ $key }で{ $target }の隅をねらわれます。守ると別の隅を失います。
cause-stoner-trap-misses = { $better }が最善です。{ $target }の隅をねらい、{ $opponent }が守るには別の隅を渡すしかありません。
cause-stable-discs-allows = { $played }だと{ $opponent }に{ $key }と打たれ、二度と返せない石が{ $count }石増えます。
cause-stable-discs-misses = { $better }が最善です。二度と返されない石が{ $count }石増えます。
cause-diagonal-allows = { $played }だと{ $opponent }の{ $key }で対角線を独占され、{ $target }の隅に打てなくなります。
cause-diagonal-spoils = { $played }だと、{ $opponent }は{ $key }で対角線に石を作り、{ $target }の隅に打てるようになります。
cause-diagonal-misses = { $better }が最善です。対角線に{ $opponent }の石を残さないので、{ $target }の隅に入られません。
cause-diagonal-denies = { $better }が最善です。{ $opponent }の対角線に自分の石ができ、{ $target }の隅への道が開きます。
cause-access-does = { $played }は{ $target }を返すので、{ $opponent }に絶好の{ $key }を打たれます。
cause-access-allows = { $played }だと、{ $opponent }に絶好の{ $key }を打たれます。{ $better }なら、{ $key }はそれほど良い手になりません。
because-reply-stopped = { $played }だと、{ $opponent }に絶好の{ $key }を打たれます。{ $better }なら、{ $opponent }はそこに打てません。
because-reply = { $played }だと、{ $opponent }に絶好の{ $key }を打たれます。
cause-access-leaves = { $played }だと、{ $opponent }に都合のよい{ $key }を打たれます。{ $better }なら、{ $opponent }はそこに打てません。
cause-access-spoils = { $played }だと、次に必要な{ $key }に打てなくなります。
cause-access-prepares = { $better }が最善です。次に必要な{ $key }に打てるようになります。
cause-access-misses = { $better }が最善です。{ $opponent }の最善の応手{ $key }の効き目を弱めます。
cause-access-denies = { $better }が最善です。{ $opponent }に{ $key }を打たせません。{ $played }だと、その{ $key }が最善の応手になります。
cause-access-opens = { $played }だと、{ $opponent }に最も有力な2つの応手、{ $key }か{ $target }を打たれます。{ $better }なら、どちらもそううまくはいきません。
cause-key-square-allows = { $played }だと、どちらにとっても最善の{ $key }を{ $opponent }に先に打たれます。
cause-key-square-leaves = { $played }だと、{ $opponent }に{ $key }を先に打たれます。そこは今のうちに打つほうがよい場所です。
cause-key-square-spoils = { $played }はあとでも打てますが、{ $key }は急ぎます。{ $opponent }に先に打たれます。
cause-poisoned-move-does = { $played }は{ $target }も返すので、{ $opponent }に絶好の{ $key }を打たれます。
cause-poisoned-move-denies = { $better }が最善です。{ $opponent }の最善の応手{ $key }が{ $target }まで返すことになり、打ちにくくなります。
because-reply-spares = { $played }は{ $target }を返すので、{ $opponent }は{ $disc }を返さずに、絶好の{ $key }を打てます。
because-reply-gains = { $played }は{ $target }を返すので、{ $opponent }は絶好の{ $key }を打って{ $disc }を返せます。
cause-tempo-spoils = { $played }は急がなくてよい隅を取るので、あとで必要な一手を使ってしまいます。
cause-tempo-misses = { $better }が最善です。安全な手が尽きかけている{ $opponent }に、新しい安全な手を与えません。
cause-tempo-does = { $played }には{ $opponent }が打てないので、急ぐ必要はありません。先に{ $better }に打てば、あとに残せます。
cause-tempo-prepares = 先に{ $better }なら、次に{ $played }も打てます。逆の順だと、まもなく{ $opponent }に{ $better }を打たれます。
cause-tempo-hurries = 順番が大切です。先に{ $better }に打ちましょう。{ $played }と応手{ $key }は、そのあとでも間に合います。
cause-tempo-allows =
    { $played }だと、{ $opponent }に辺の絶好の{ $key }を打たれます。{ $who ->
        [you] あなた
       *[onlooker] { $mover }
    }に新しい安全な手はできません。
cause-quiet-move-allows =
    { $played }だと、{ $opponent }に絶好の{ $key }を打たれます。内側の石を返す手で、{ $who ->
        [you] あなた
       *[onlooker] { $mover }
    }が新しく打てる場所は{ $count ->
        [0] ありません
       *[other] { $count }か所だけです
    }。
cause-quiet-move-misses = { $better }が最善です。内側に収まり、{ $opponent }の打つ余地を抑えます。石に接する空きマスは、{ $played }だと{ $count }個ですが、この手なら{ $other ->
        [0] ありません
       *[other] { $other }個です
    }。
because-tucked-in = { $better }が最善です。内側に収まり、あとで打てる手を多く残します。石に接する空きマスは、{ $played }だと{ $count }個ですが、この手なら{ $other ->
        [0] ありません
       *[other] { $other }個です
    }。
cause-wall-does =
    { $played }は外側の石を{ $count }石返しますが、{ $better }なら{ $other ->
        [0] 返しません
       *[other] { $other }石です
    }。{ $opponent }は外側の石をはさんで、新しい場所に打てます。
because-wall-later =
    { $played }は外側の石を{ $count }石返しますが、{ $better }なら{ $other ->
        [0] 返しません
       *[other] { $other }石です
    }。外側を返すと、あとで打てる場所に困ります。
because-outer-discs = { $played }は、{ $better }なら返さない外側の{ $discs }を返します。{ $opponent }はそこをはさんで、新しい場所に打てます。
cause-wall-spoils = { $played }は、{ $opponent }に新しく打てる場所を{ $count }か所与えます。
cause-greed-does = { $better }は{ $other }石ですが、{ $played }は{ $count }石返します。どれも{ $opponent }がはさめる石になり、打てる場所を増やします。
cause-mobility-does = { $opponent }は安全な手が尽きかけていたのに、{ $played }は新しい安全な手{ $key }を与えます。
cause-mobility-spoils = { $opponent }は安全な手が尽きかけていたのに、{ $played }は{ $key }などの新しい安全な手を与えます。
cause-mobility-allows =
    { $count ->
        [0] { $played }に{ $key }と応じられると、安全な手がなくなります。
       *[other] { $played }に{ $key }と応じられると、安全な手は{ $choices }だけになります。
    }
cause-mobility-prepares = { $better }が最善です。{ $opponent }に残る安全な手が、{ $played }より少なくなります。
cause-parity-does = { $played }は空きマスが偶数の場所に先に打つので、最後の{ $key }は{ $opponent }が打ち、返した石もそのまま残ります。
cause-parity-misses = { $better }が最善です。空きマスが奇数の場所に先に打つので、最後の{ $key }も打てます。
cause-parity-prepares = 先に{ $better }なら、{ $opponent }の{ $key }に{ $target }と応じられます。{ $played }だと両方を{ $opponent }に打たれます。
cause-closed-region-spoils = { $played }は、{ $opponent }が打てない場所の一手を使ってしまいます。あとに残しておける手です。
cause-closed-region-allows = { $played }だと、{ $opponent }がそれまで打てなかった場所の{ $key }に入れるようになります。
cause-swindle-allows = { $played }だと、{ $opponent }に{ $key }と{ $target }の両方を打たれ、その間に打ち返せません。
cause-swindle-misses = { $better }が最善です。{ $opponent }は{ $target }に打ち返せないので、あとでそこにも打てます。
cause-pass-allows = { $played }だと、{ $opponent }の{ $key }のあとに打てる場所がなくなり、パスになります。
cause-pass-misses = { $better }が最善です。まもなく{ $opponent }の打てる場所がなくなり、自分が続けて打てます。
cause-counting-allows = { $played }だと{ $opponent }に{ $key }と打たれ、そこで返された石のうち{ $count }石は最後まで戻りません。
cause-counting-misses = { $better }が最善です。返した石のうち{ $count }石は、最後まで{ $opponent }に取り返されません。
cause-anti-corner-does = { $played }は、二度と手放せない隅を取ってしまいます。
cause-anti-corner-spoils = { $played }に{ $key }と応じられると、打てるのは{ $choices }だけになり、{ $target }の隅を取るしかなくなります。
cause-anti-corner-allows = { $played }だと、まもなく{ $target }の隅を取るのがいちばんましな手になります。隅は二度と手放せません。
cause-anti-corner-prepares = { $better }が最善です。まもなく{ $opponent }は、二度と手放せない{ $target }の隅を取る手に追い込まれます。
cause-anti-edge-does = { $played }は、手放しにくい{ $edge }の石を返します。
cause-anti-edge-spoils = { $played }は、石を手放しにくい{ $edge }に打ってしまいます。
cause-anti-parity-does = { $played }だと、その場所の最後の空きマス{ $key }に打つことになり、返した石も手放せません。
cause-anti-flips-does = { $played }で返す石のうち{ $count }石は、最後まで手放せません。
cause-anti-flips-misses = { $better }が最善です。{ $opponent }は最善の応手{ $key }でも、最後まで手放せない石を{ $count }石返すことになります。
