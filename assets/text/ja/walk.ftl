### Model-translated from en/walk.ftl.

walk-begin = ガイドで見る
walk-leave = すべての手
walk-waiting = まもなく勝負の分かれ目がわかり、その手を打ち直せます。
walk-accuracy = 正確度{ $number }%
walk-start = 分かれ目に挑戦
walk-next = 次へ
walk-moment = { $number }手目の局面
walk-question = ここであなたは{ $move }に打ちました。もっと良い手を盤の上で見つけられますか？
walk-why-not = { $move }はなぜだめ？
walk-best = いちばんの好手は{ $number }手目
walk-habit = ひとつ練習するなら
walk-habit-cost =
    { $count ->
        [1] 実戦の手で約{ $discs }石損しました。
       *[other] 同じような悪手が{ $count }回あり、合わせて約{ $discs }石損しました。
    }
walk-habit-recurs = ほかの対局でも繰り返しています。
walk-puzzles = 関連する問題を解く
walk-play-on = ここから打ち直す
walk-end = 検討はここまで
walk-no-habit = この対局に目立つくせはありません。次の対局がいちばんの練習です。
walk-to-play = 対局に戻る
