### Model-translated from en/lessons.ftl.

lesson-wrong-lines = それも打てますが、一度に{ $best }方向返せる手があります。探してみましょう！
lesson-wrong-pass = 白はまだ{ $reply }に打てます。白がはさめなくなる手を探しましょう。
lesson-wrong-end = 白が{ $reply }に打って、対局は続きます。終わらせる手を探しましょう。
lesson-wrong-corner = ざんねん！白が{ $reply }の隅を取りました。もう返せません。
lesson-wrong-danger = おっと！{ $square }の石のせいで、白が{ $reply }の隅に打てます。
lesson-wrong-few = 多く返したので、白の打てる場所が{ $count }か所になりました。白は{ $reply }を選びます。
lesson-wrong-edge = 白が{ $reply }に打ち、辺のあなたの石を返します。
lesson-wrong-wedge = 白が{ $reply }のすき間を埋めて、チャンスは消えました。
lesson-wrong-stable = 白が先に{ $reply }に打って、じゃまをします。隅から石をつなげましょう。
lesson-wrong-mobility = 白の打てる場所は{ $count }か所で、白は{ $reply }を選びます。もっと減らせます。
lesson-wrong-frontier = 空きマスに接した外側の石を返しました。白は{ $reply }に打ちます。
lesson-wrong-squeeze = 白にはまだ安全な手、{ $reply }があります。それを消しましょう。
lesson-wrong-parity = 白が同じ空きの{ $reply }に打ちました。{ $yours }対{ $theirs }で負けです。
lesson-wrong-count = 返された石が多すぎました。あなたは{ $yours }石、白は{ $theirs }石で負けです。
lesson-wrong-shun = ざんねん！あなたの{ $count }石はもう返されません。その分だけ不利になります。
lesson-wrong-unload = 白は{ $reply }に逃げました。隅にしか打てないようにしましょう。

lesson-first-title = はじめの一歩
lesson-first-about = 1分でルール入門
lesson-first-1-ask = あなたは黒です。点を選んで、白い石を黒い石ではさみましょう。
lesson-first-1-right = はさめました！白い石がひっくり返って、あなたの石になります。
lesson-first-2-ask = たて・よこ・ななめに並んだ石を、まとめてはさめます。やってみましょう！
lesson-first-2-right = 一度に{ $count }石！打つときは、必ず1石以上はさみます。
lesson-first-3-ask = 今度は点なしです。黒い石まですき間なく続く白の列を見つけて、反対側に打ちましょう。
lesson-first-3-right = 見つけましたね！白と交互に打ちます。はさめないときはパスです。
lesson-first-4-ask = どちらも打てなくなったら、石の多いほうが勝ち。いまは負けています。最後の一手をどうぞ！
lesson-first-4-right = { $yours }対{ $theirs }であなたの勝ち！ルールはこれで全部。もう対局できます。

lesson-directions-title = 一度に何方向も
lesson-directions-about = 一手であらゆる方向を返せます
lesson-directions-1-ask = はさんだ列はすべて返ります。2方向を返す手を見つけましょう。
lesson-directions-1-right = 一手で2方向！
lesson-directions-2-ask = たて・よこ・ななめを見ましょう。3方向返せますか？
lesson-directions-2-right = 3方向！すべて返します。一部だけ選ぶことはできません。
lesson-directions-3-ask = もう一度。3方向を返す手はどれでしょう？
lesson-directions-3-right = よくできました！打つ前に、8方向すべてを見ましょう。

lesson-passing-title = パスと終局
lesson-passing-about = 打てる場所がないときは
lesson-passing-1-ask = はさめないときはパスになります。白が打てなくなる手を見つけましょう。
lesson-passing-1-right = 白はパスなので、続けて{ $reply }に打てます。パスできるのは打てないときだけです。
lesson-passing-2-ask = もう一度パスさせましょう。白のどの手を消せますか？
lesson-passing-2-right = 2手続けて打てました！パスでは対局は終わりません。
lesson-passing-3-ask = 両方とも打てなくなれば、空きがあっても終局です。打って確かめましょう。
lesson-passing-3-right = 最後のマスにはどちらも打てないので数えます。{ $yours }対{ $theirs }であなたの勝ちです。
lesson-passing-4-ask = 石がなくなれば、白はもう打てません。全部返しましょう！
lesson-passing-4-right = 全滅！ここで終局、あなたの勝ちです。

lesson-corners-title = 隅
lesson-corners-about = 決して返されない石
lesson-corners-1-ask = 隅の石は、はさめないので決して返されません。白より先に取りましょう！
lesson-corners-1-right = ずっとあなたのものです！ひし形は、もう返されない石のしるしです。
lesson-corners-2-ask = どちらも同じ隅をねらっています。あなたの番です。
lesson-corners-2-right = 隅から辺に沿ってつながった石も安全です。
lesson-corners-3-ask = 打つ前に、いつも四隅を確かめましょう。取れる隅はありますか？
lesson-corners-3-right = 取れました！隅は盤でいちばん良いマスです。

lesson-danger-title = X打ちとC打ち
lesson-danger-about = 隅の隣のわな
lesson-danger-1-ask = Xは空いた隅のななめ隣。ここに打つと隅を取られがちです。安全な場所に打ちましょう。
lesson-danger-1-right = いいですね。X打ちを避けたので、白は隅に打てません。
lesson-danger-2-ask = Cは空いた隅のすぐ隣。ここもわなになります。安全な場所に打ちましょう。
lesson-danger-2-right = 正解です。C打ちをしていたら、はさまれて隅を取られていました。
lesson-danger-3-ask = わなだらけ！隅を渡さない手を見つけましょう。
lesson-danger-3-right = 安全です！これらのマスが危ないのは、隅が空いている間だけです。

lesson-few-title = 序盤は少なく
lesson-few-about = 欲ばると負けるわけ
lesson-few-1-ask = 大事なのは最後の石数だけ。序盤に増やすと白が打ちやすくなります。できるだけ少なく返しましょう。
lesson-few-1-right = 少ないほうが強いのです。白はしるしの場所にしか打てません。多く返すと、白の手は増えていました。
lesson-few-2-ask = 欲ばらずに。いちばん少なく返す手はどれでしょう？
lesson-few-2-right = そうです。もっと多く返す手だと、どれも白の打てる場所が増えていました。
lesson-few-3-ask = もう一度。小さくまとまりましょう。
lesson-few-3-right = よくできました！序盤は少なく、最後にたくさん取りましょう。

lesson-edges-title = 辺
lesson-edges-about = 割り込み、壁、確定石
lesson-edges-1-ask = 辺の石は辺に沿ってしか返されません。上辺の石が白にねらわれています。先に打ちましょう！
lesson-edges-1-right = 攻めてきた石を取り、辺がひとつながりになりました。
lesson-edges-2-ask = 右辺の白にすき間があります。割り込みましょう。
lesson-edges-2-right = これが割り込みです。両側がすでに白なので、白はこの石をはさめません。
lesson-edges-3-ask = 決して返されない石を確定石といい、隅から増えていきます。できるだけ多く作りましょう。
lesson-edges-3-right = 確定石が{ $count }石！すべて最後まであなたのものです。

lesson-mobility-title = 打てる場所と外側の石
lesson-mobility-about = 相手を手詰まりにする
lesson-mobility-1-ask = 打てる場所は多いほど有利です。白の打てる場所をできるだけ減らしましょう。
lesson-mobility-1-right = 白はしるしの場所にしか打てません。選択肢が少ないと、やがて悪手を打つしかなくなります。
lesson-mobility-2-ask = 空きマスに接した石が外側の石。白はそれを足がかりにします。内側だけを返しましょう。
lesson-mobility-2-right = これが中割りです。外側の石を返しませんでした。
lesson-mobility-3-ask = 追いつめましょう！白の最後の安全な手を消してください。
lesson-mobility-3-right = 白がどこに打っても隅が取れます。打てる場所を減らすのは、このためです。

lesson-parity-title = 偶数理論
lesson-parity-about = 空きごとに最後の一手を打つ
lesson-parity-1-ask = 空きの最後に打って返した石は、たいてい残ります。1マスと2マスの空きがあります。奇数のほうから打ちましょう。
lesson-parity-1-right = もう一方は白が先に打ち、最後はあなたです。{ $yours }対{ $theirs }で勝ちです。
lesson-parity-2-ask = 空きごとにマスを数えましょう。奇数はどちらですか？
lesson-parity-2-right = 両方の空きで最後の一手を打てました。{ $yours }対{ $theirs }で勝ちです。
lesson-parity-3-ask = 3マスの空きと2マスの空き。どちらから打ちますか？
lesson-parity-3-right = 奇数の空きから打つ。これが偶数理論です。{ $yours }対{ $theirs }で勝ちです。

lesson-counting-title = 石数の計算
lesson-counting-about = 終盤を正確に読み切る
lesson-counting-1-ask = 残りは2マス。それぞれ、返す石の数から白に返される数を引きましょう。
lesson-counting-1-right = 少なく返す手のほうが多く残ります。{ $yours }対{ $theirs }で勝ちです。
lesson-counting-2-ask = 3マスです。あなた、白、あなたの順。先に頭の中で両方打ってみましょう。
lesson-counting-2-right = よく数えました！{ $yours }対{ $theirs }で勝ちです。
lesson-counting-3-ask = 4マスで、勝てる手はひとつだけ。ゆっくり考えましょう。
lesson-counting-3-right = { $yours }対{ $theirs }で勝ちです。上級者はこうして終盤を決めます。

lesson-six-title = 小さな盤
lesson-six-about = 隅がすぐそこにある6×6
lesson-six-1-ask = 6×6もルールは同じですが、隅がすぐ近くです。ただひとつの安全な手を見つけましょう。
lesson-six-1-right = そうです。ほかの手はすべて隅を渡していました。
lesson-six-2-ask = 安全な手はすぐになくなります。白に残った最後の安全な手を消しましょう。
lesson-six-2-right = 白がどこに打っても隅が取れます。
lesson-six-3-ask = 終局もすぐです。数えて勝ちましょう。
lesson-six-3-right = { $yours }対{ $theirs }で勝ちです。「新規対局」で6×6を選ぶと遊べます。

lesson-anti-title = アンチリバーシ
lesson-anti-about = 石が少ないと勝ち
lesson-anti-1-ask = 紫の盤では、石の少ないほうが勝ち。返されない石は重荷になります。よく選びましょう。
lesson-anti-1-right = いいですね。隅を取らなかったので、あなたの石はまだ返してもらえます。
lesson-anti-2-ask = 隅をプレゼントしましょう。白がほかに打てないように！
lesson-anti-2-right = 白は隅を取るしかなく、もう手放せません。
lesson-anti-3-ask = 最後まで数えて、白より少ない石で終わりましょう。
lesson-anti-3-right = 白の{ $theirs }石に対し、わずか{ $yours }石であなたの勝ち！

lesson-captures-title = 辺の石を取る
lesson-captures-about = 辺に沿って返せるのはどちら？
lesson-captures-wrong = 白は{ $reply }に打ちます。それぞれの辺で、石を取れるのはどちらでしょう？
lesson-captures-1-ask = 辺に沿って返すと、辺の石を取れます。白がc8をねらっています。先に取りましょう！
lesson-captures-1-right = 辺の3石を取り、白のねらいも消えました。
lesson-captures-2-ask = あなたの隅の隣に白石があります。ほかの白石とつながる前に取りましょう。
lesson-captures-2-right = 取りました！隅につながったので、確定石です。
lesson-captures-3-ask = 辺に打った石も取られることがあります。取られない辺のマスを見つけましょう。
lesson-captures-3-right = 安全です。両側が白なので、取られることはありません。

lesson-access-title = 打てるマス
lesson-access-about = 白を良いマスに打たせない
lesson-access-wrong = 白には{ $reply }の好手があります。石を返すと、白がどこに打てて、どこに打てなくなるか考えましょう。
lesson-access-1-ask = 白はe2の石のおかげで、g4の好手を打てます。打てなくしましょう。
lesson-access-1-right = e2を返したので、白はもうg4に打てません。
lesson-access-2-ask = 白はc5の石を使って、c3など同じ列の好手を打てます。その石を返しましょう。
lesson-access-2-right = c5が黒になり、白はこの列を使えなくなりました。
lesson-access-3-ask = 白はb8をねらっています。その足がかりの石を見つけて、返しましょう。
lesson-access-3-right = e5を返したので、白はb8に打てません。

lesson-poison-title = 余計な石を返す手
lesson-poison-about = 返したくない石まで返すとき
lesson-poison-wrong = 白は{ $reply }に打ちます。それぞれの手が何を返すか、すべての方向を確かめましょう。
lesson-poison-1-ask = b7は余計なb6まで返して、白にa7を打たせてしまいます。別の手を見つけましょう。
lesson-poison-1-right = 正解です。石は、望まない方向でもすべて返ってしまいます。
lesson-poison-2-ask = 白にはg6の中割りがあります。その手が余計な石まで返すようにしましょう。
lesson-poison-2-right = g6はe6とf7の石まで返すようになり、もう中割りではありません。
lesson-poison-3-ask = 白は損をせずにf8に打てます。余計な石まで返すようにしましょう。
lesson-poison-3-right = f8はf列をまるごと返すようになり、あなたに新しい手を与えます。

lesson-tempo-title = 手得
lesson-tempo-about = 余裕手と、その使いどき
lesson-tempo-wrong = 白は{ $reply }に打ち、次の手を探すのはあなたのほうになります。
lesson-tempo-1-ask = 白に安全な手を与えずに手番を渡すことを、手得といいます。その手を見つけましょう。
lesson-tempo-1-right = 白に新しい安全な手はなく、残りの手を使うしかありません。
lesson-tempo-2-ask = a1はいつでも取れる余裕手です。あとに残して、急ぐ手を打ちましょう。
lesson-tempo-2-right = いいですね。隅は、手が必要なときのために残っています。
lesson-tempo-3-ask = a8の隅を取ると、白にその隣の手を与えます。隅は急ぎません。先に打つ手はどこですか？
lesson-tempo-3-right = 手を探すのは白のほうです。あなたにはまだ隅が残っています。

lesson-diagonals-title = 対角線
lesson-diagonals-about = X打ちが安全なとき
lesson-diagonals-wrong = 白は{ $reply }に打ちます。対角線を見ましょう。並んでいるのはどちらの石ですか？
lesson-diagonals-1-ask = a1からの対角線は白が支配していて、あなたは隅を取れません。対角線を切りましょう！
lesson-diagonals-1-right = 対角線に黒石が1つあれば十分です。隅が取れました。
lesson-diagonals-2-ask = 白はg7にX打ちをしています。取り返されない切り方を見つけましょう。
lesson-diagonals-2-right = 白はその石を取り返せず、あなたはh8を取れます。
lesson-diagonals-3-ask = 今度は自分でやってみましょう。対角線に白石を残さないように、X打ちをしましょう。
lesson-diagonals-3-right = 対角線を支配したので、白はh1を取れません。

lesson-unbalanced-title = ウイング
lesson-unbalanced-about = 隅を捨てて辺を取る
lesson-unbalanced-wrong = 白は{ $reply }に打ちます。白の辺のすき間を見つけ、そのそばにX打ちをしましょう。
lesson-unbalanced-1-ask = 白の左辺は片側だけ空いた、ウイングという形です。空いた側の隅を白に差し出しましょう。
lesson-unbalanced-1-right = 白が隅を取ったら割り込みます。次はa8と、この辺を取れます。
lesson-unbalanced-2-ask = 白石が5つと、すき間が1つ。ウイングを攻めましょう。
lesson-unbalanced-2-right = 白がh1を取れば、割り込んでa1が取れます。取らなければ手得です。
lesson-unbalanced-3-ask = もう一度。白のウイングはどの辺ですか？
lesson-unbalanced-3-right = よくできました！自分の辺をこの形にしないように気をつけましょう。

lesson-stoner-title = ストナー
lesson-stoner-about = 受けのない攻め
lesson-stoner-wrong = 白は{ $reply }に打ちます。Xの石を返さないと守れない辺を探しましょう。
lesson-stoner-1-ask = あなたはb7にX打ちをしています。白の下辺を攻めて、h8をねらいましょう。
lesson-stoner-1-right = 白がその石を取るとb7も返るので、あなたはa8を取れます。これがストナーです。
lesson-stoner-2-ask = g2の石でわなは仕掛けてあります。決めましょう。
lesson-stoner-2-right = 白は取ればh1を、取らなければa1を失います。
lesson-stoner-3-ask = 今度は自分で仕掛けましょう。まず、白の右辺のそばにX打ちをします。
lesson-stoner-3-right = まずX打ち、次にh3の攻め。白は両方の隅を守れません。

lesson-regions-title = 相手が打てない空き
lesson-regions-about = 自分だけが打てる空き
lesson-regions-wrong = 白は{ $reply }に打ちます。白が打てない空きは残して、取られそうなマスを先に打ちましょう。
lesson-regions-1-ask = 白はa5に打てないので、この空きはあとでも打てます。急ぐ手を打ちましょう。
lesson-regions-1-right = 白より先に打てました。a5もまだあなたのものです。
lesson-regions-2-ask = 白が打てない空きが1つあります。それは最後に残して、ほかの手から選びましょう。
lesson-regions-2-right = 正解です。ほかの手がなくなったときのために、a7が残っています。
lesson-regions-3-ask = d1に打てるのはあなただけです。そこは残して、白を入らせない手を見つけましょう。
lesson-regions-3-right = よくできました！相手が打てない空きは、だれにも取られない余裕手です。

lesson-swindles-title = 連打
lesson-swindles-about = 2マスの空きを両方打つ
lesson-swindles-wrong = 白は{ $reply }に打ちます。打ったあと、白がその隣に打てない手を探しましょう。
lesson-swindles-1-ask = 2マスの空きは、ふつう1マスずつ分け合います。両方とも打てる手を見つけましょう。
lesson-swindles-1-right = 白はa8に打てないので、そこもあなたのものです。これが連打です。
lesson-swindles-2-ask = 隅を取りたくなりますが、白に隣を打たれます。連打できませんか？
lesson-swindles-2-right = 白はa8に打っても返せる石がなく、2マスともあなたのものです。
lesson-swindles-3-ask = 白の隅の隣の2マスを見ましょう。どの順なら両方打てますか？
lesson-swindles-3-right = 両方打てました！2マスの空きに打つ前に、白が残りを打てるか確かめましょう。
