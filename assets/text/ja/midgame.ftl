### Model-translated from en/midgame.ftl.

midgame-title = 中盤の問題
midgame-about = 飛びぬけて良い手を見つけましょう
midgame-ask = あなたは{ $you }です。ほかよりずっと良い手が1つあります。見つけられますか？
midgame-ask-wipe-out = あなたは{ $you }です。まちがえると石をすべて返されるかもしれません。いちばん安全な手はどれでしょう？
midgame-ask-pass = あなたは{ $you }です。相手をパスさせて、続けて打てる手が1つあります。見つけられますか？
midgame-theme = テーマ：{ $theme }
midgame-solved = 正解！{ $point }
midgame-avoided = わなを避けました。{ $point }
midgame-mark = ねらいに関わるマス
