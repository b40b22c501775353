### Model-translated from ../en/seats.ftl.

player-friend = 好友
player-opponent = 对手
player-named-you = { $name }（你）
against-friend = 对阵好友
against-character = 对阵{ $name }
against-person = 对阵{ $name }
against-opponent = 对阵未署名的对手
games-by-link = 链接对弈
games-imported = 导入

by-link-start = 用链接和好友对弈
by-link-short = 链接对弈
by-link-about = 每下一步，就用任意聊天软件发一个链接，好友再发一个回来。对局结束前不能用提示。
by-link-no-clock = 链接对局不计时。
by-link-name = 好友的名字（选填）
by-link-move-first = 先落子，再发送链接
by-link-send-move = 发送你的着法
by-link-send-invitation = 发送邀请
by-link-send-result = 发送结果
by-link-again = 重新发送链接
by-link-how = 把这个链接发给好友，对方就能看到当前的对局。
by-link-handover = 复制或分享后，就不能再在这台设备上替{ $color }落子了。
by-link-unsent = 接下来轮到好友
by-link-waiting = 正在等待好友的链接
by-link-lost = 好友获胜
by-link-resign = 好友将获胜。此操作无法撤销。
by-link-row-unsent = 尚未发送
by-link-row-unsent-result = 结果尚未发送
by-link-row-waiting = 等待回复

by-link-own = 这是你自己的链接，请发给好友。
by-link-old = 那是旧链接。这里显示的是最新局面。
by-link-crossed = 你们都认输了。你先认输，所以好友获胜。
by-link-contradiction = 链接与这局棋不符。未做任何更改。
by-link-unplayed = 链接里有你这一方的着法，但不是在这里下的。
by-link-played = 是我下的
by-link-damaged = 链接已损坏或不完整，请让对方再发一次。
