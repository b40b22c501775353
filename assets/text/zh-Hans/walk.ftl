### Model-translated from ../en/walk.ftl.

walk-begin = 带我复盘
walk-leave = 全部着法
walk-waiting = 马上就能看到这局的转折点，还可以重下那几步。
walk-accuracy = 准确率{ $number }%
walk-start = 重下关键几步
walk-next = 继续
walk-moment = 回到第{ $number }步
walk-question = 你在这里下了{ $move }。还有更好的一步，你能在棋盘上找到吗？
walk-why-not = { $move }为什么不好？
walk-best = 你的第{ $number }步下得最好
walk-habit = 一个可以改进的地方
walk-habit-cost =
    { $count ->
        [1] 你下的这步大约亏了{ $discs }子。
       *[other] 这类失误有{ $count }步，你一共大约亏了{ $discs }子。
    }
walk-habit-recurs = 你的其他对局里也有这个问题。
walk-puzzles = 做相关棋题
walk-play-on = 从这里接着下
walk-end = 这局就看到这里
walk-no-habit = 这局没有明显的坏习惯。现在最好的练习就是再下一局。
walk-to-play = 返回“对弈”
