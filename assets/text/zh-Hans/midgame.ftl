### Model-translated from ../en/midgame.ftl.

midgame-title = 中局棋题
midgame-about = 找出明显最好的一步
midgame-ask = 你是{ $you }。有一步比其他着法好得多，你能找到吗？
midgame-ask-wipe-out = 你是{ $you }。小心：走错一步，棋子就可能被翻光！哪一步最安全？
midgame-ask-pass = 你是{ $you }。有一步能让对手只能跳过，你可以接着下。你能找到吗？
midgame-theme = 主题：{ $theme }
midgame-solved = 解出来了！{ $point }
midgame-avoided = 你避开了陷阱。{ $point }
midgame-mark = 讲解涉及的格子
