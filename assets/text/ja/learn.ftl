### Model-translated from en/learn.ftl.

place-learn = 学ぶ

learn-offer = はじめてですか？1分で覚えましょう
learn-practise = レッスン：{ $lesson }
learn-done = { $done }／{ $all }クリア
learn-ticked = 完了
learn-picture = レッスンの最初の局面
learn-back = 「学ぶ」に戻る
learn-step = 練習 { $step }／{ $steps }
learn-next = 次へ
learn-play = 対局する
learn-unavailable = 読み込めませんでした。接続を確認して、もう一度お試しください。
learn-taken = { $square }にはもう石があります。空いているマスを選びましょう。
learn-traps-nothing = { $square }では石をはさめません。新しい石と自分の石で、相手の石をすき間なくはさみましょう。
learn-hinted = { $question }{ $square }を試しましょう。
learn-watch = 最後まで見てみましょう…
learn-last-move = { $color } { $move }。
learn-last-pass = { $color }は打てる場所がなくパスします。

learn-mark-wrong = まちがい
learn-mark-stable = 確定石
learn-mark-x = Xのマス
learn-mark-c = Cのマス
learn-mark-flipped = 返した石
learn-mark-hole = 残りの空きマス
learn-mark-reply = 白の打てる場所

puzzle-title = 問題
puzzle-rating = あなたのレート：{ $rating }
puzzle-record = レート{ $rating }・{ $solved }問クリア
puzzle-daily = 今日の問題
puzzle-daily-about = みんな同じ問題です
puzzle-daily-done = クリア済みです！明日は新しい問題が出ます。
puzzle-daily-streak = { $count }日連続
puzzle-mistakes = あなたの悪手
puzzle-mistakes-about = 対局を検討すると、ここに出ます
puzzle-mistakes-open = 復習が{ $count }問
puzzle-mistakes-none = CPUと対局して検討しましょう。悪手が問題になってここに出ます。
puzzle-mistakes-mended = 悪手はすべて復習しました。別の対局も検討してみましょう。
puzzle-solution = 答えを見る
puzzle-next = 次の問題
puzzle-another = もう1問
puzzle-again = もう一度解く
puzzle-more = ほかの問題

puzzle-ask-win = あなたは{ $you }です。勝てる手はひとつだけ。見つけられますか？
puzzle-ask-draw = あなたは{ $you }です。引き分けにできる手はひとつだけ。見つけられますか？
puzzle-ask-improve = この対局であなたは{ $you }番で、{ $square }に打ちました。もっと良い手を探しましょう。
puzzle-fewest = { $question }石が少ないほうが勝ちです。
puzzle-hint = ヒント：{ $squares }のどちらかです
puzzle-judging = さて…
puzzle-good = いい手です！
puzzle-go-on = あなたの番です。最後まで打ちましょう。
puzzle-wrong-loss = { $square }ではありません。双方が最善を尽くすと{ $color }の{ $count }石勝ちです。
puzzle-wrong-draw = { $square }ではありません。{ $color }に引き分けに持ち込まれます。
puzzle-wrong-improve = { $square }ではありません。{ $color }の応手を見て、もっと良い手を探しましょう。
puzzle-solved-win = 正解！{ $yours }対{ $theirs }であなたの勝ちです。
puzzle-solved-draw = 正解！{ $yours }石ずつの引き分けに持ち込みました。
puzzle-solved-improve = 正解！{ $square }より良い手です。
puzzle-shown = 答え：{ $moves }
puzzle-note-hinted = ヒントを使ったので、解けてもレートは変わりません。
puzzle-note-first-try = レートに反映されるのは最初の挑戦だけです。
puzzle-note-given-up = 答えを見たので、今日は連続日数に数えません。
puzzle-note-uncounted = 答えを見たので、この問題は数えません。
