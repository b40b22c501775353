### Model-translated from ../en/learn.ftl.

place-learn = 学习
learn-offer = 第一次玩黑白棋？一分钟就学会
learn-practise = 课程：{ $lesson }
learn-done = 已完成{ $done }/{ $all }
learn-ticked = 已完成
learn-picture = 本课的第一个局面
learn-back = 返回“学习”
learn-step = 第{ $step }题，共{ $steps }题
learn-next = 继续
learn-play = 来一局
learn-unavailable = 加载失败。请检查网络后重试。
learn-taken = { $square }已经有棋子了，请选一个空格。
learn-traps-nothing = { $square }夹不住棋子。新下的棋子和你的另一枚棋子之间，必须是一排对方的棋子，不能有空格。
learn-hinted = { $question }试试{ $square }。
learn-watch = 看看结果如何…
learn-last-move = { $color }下{ $move }。
learn-last-pass = { $color }无处可下，跳过。

learn-mark-wrong = 下错的一步
learn-mark-stable = 永远安全
learn-mark-x = X位
learn-mark-c = C位
learn-mark-flipped = 已翻转
learn-mark-hole = 还没填的空格
learn-mark-reply = 白方可下的位置

puzzle-title = 棋题
puzzle-rating = 你的等级分：{ $rating }
puzzle-record = 等级分{ $rating } · 已解{ $solved }题
puzzle-daily = 每日一题
puzzle-daily-about = 大家做同一道题
puzzle-daily-done = 解出来了！明天还有新题。
puzzle-daily-streak = 连续{ $count }天
puzzle-mistakes = 你的失误
puzzle-mistakes-about = 复盘后，失误会收集到这里
puzzle-mistakes-open = { $count }个待订正
puzzle-mistakes-none = 和电脑下一局，然后复盘。你的失误会变成棋题，出现在这里。
puzzle-mistakes-mended = 所有失误都订正了。再复盘一局，看看还有没有。
puzzle-solution = 答案
puzzle-next = 下一题
puzzle-another = 再来一题
puzzle-again = 再做一遍
puzzle-more = 更多棋题

puzzle-ask-win = 你是{ $you }。只有一步能赢，你能找到吗？
puzzle-ask-draw = 你是{ $you }。只有一步能保住平局，你能找到吗？
puzzle-ask-improve = 这局你是{ $you }，当时下了{ $square }。找一步更好的棋吧。
puzzle-fewest = { $question }棋子少的一方获胜。
puzzle-hint = 提示：答案是{ $squares }中的一个
puzzle-judging = 我来看看…
puzzle-good = 好棋！
puzzle-go-on = 轮到你了，一直下到最后吧。
puzzle-wrong-loss = 不是{ $square }。双方都不出错的话，{ $color }会胜{ $count }子。
puzzle-wrong-draw = 不是{ $square }。这样{ $color }就能和你下成平局。
puzzle-wrong-improve = 不是{ $square }。看看{ $color }怎么回应，再找更好的着法。
puzzle-solved-win = 解出来了！你以{ $yours }比{ $theirs }获胜。
puzzle-solved-draw = 解出来了！你保住了平局，双方各{ $yours }枚棋子。
puzzle-solved-improve = 解出来了！这比{ $square }更好。
puzzle-shown = 答案：{ $moves }

puzzle-note-hinted = 你用了提示，解出这题不会改变等级分。
puzzle-note-first-try = 只有第一次尝试计入等级分。
puzzle-note-given-up = 你看了答案，今天不计入连续天数。
puzzle-note-uncounted = 你看了答案，这道题不计入进度。
