### Model-translated from ../en/lessons.ftl.

lesson-wrong-lines = 这样也行，但另一步能翻更多排：一次{ $best }排。找找看！
lesson-wrong-pass = 白方还能下{ $reply }。找一步让白方什么都夹不住的棋。
lesson-wrong-end = 对局还没结束：白方会下{ $reply }。找一步能结束对局的棋。
lesson-wrong-corner = 糟了！白方占了{ $reply }角，你再也抢不回来了。
lesson-wrong-danger = 哎呀！你在{ $square }的棋子让白方下到了{ $reply }角。
lesson-wrong-few = 这样翻的棋子更多，白方有{ $count }处可选。白方选了{ $reply }。
lesson-wrong-edge = 白方下{ $reply }，沿边翻转了你的棋子。
lesson-wrong-wedge = 白方补上了{ $reply }的空隙，机会没了。
lesson-wrong-stable = 白方抢先下{ $reply }，挡住了你。要从你的角往外连。
lesson-wrong-mobility = 这样白方还有{ $count }处可下，白方选了{ $reply }。还能让白方的选择更少。
lesson-wrong-frontier = 你翻了棋子堆外围挨着空格的棋子。白方用{ $reply }回应。
lesson-wrong-squeeze = 白方还有一步安全的棋：{ $reply }。把它堵掉。
lesson-wrong-parity = 白方在同一片空白区域下了{ $reply }。你以{ $yours }比{ $theirs }输了。
lesson-wrong-count = 被翻回去的太多了。最后你有{ $yours }枚，白方有{ $theirs }枚，你输了。
lesson-wrong-shun = 糟了！现在你有{ $count }枚棋子永远不会被翻转，每一枚都对你不利。
lesson-wrong-unload = 白方下{ $reply }躲开了。要让白方只有角可下。

lesson-first-title = 迈出第一步
lesson-first-about = 一分钟学会黑白棋
lesson-first-1-ask = 你是黑方。选一个圆点，用两枚黑子夹住一枚白子。
lesson-first-1-right = 夹住了！白子翻了过来，变成你的了。
lesson-first-2-ask = 你可以夹住一整排：横着、竖着、斜着都行。试试看！
lesson-first-2-right = 一下翻了{ $count }枚！每一步都至少要夹住一枚。
lesson-first-3-ask = 这次没有圆点了。找一排紧连着你的黑子、中间没有空格的白子，堵住它的另一头。
lesson-first-3-right = 找到了！你和白方轮流下。什么都夹不住时，就跳过。
lesson-first-4-ask = 双方都不能下时，棋子多的一方获胜。你现在落后，来下最后一步吧！
lesson-first-4-right = 你以{ $yours }比{ $theirs }赢了！规则就这些，你可以去下棋了。

lesson-directions-title = 一次翻好几排
lesson-directions-about = 一步棋能朝各个方向翻转
lesson-directions-1-ask = 一步棋夹住几排，就翻转几排。找出能翻两排的那一步。
lesson-directions-1-right = 一枚棋子翻了两排！
lesson-directions-2-ask = 横着、竖着、斜着都看看。你能翻三排吗？
lesson-directions-2-right = 三排！夹住的全都要翻，不能只挑一部分。
lesson-directions-3-ask = 再来一次。哪一步能翻三排？
lesson-directions-3-right = 真棒！落子前，八个方向都看一看。

lesson-passing-title = 跳过与终局
lesson-passing-about = 无处可下时怎么办
lesson-passing-1-ask = 什么都夹不住的一方必须跳过。找一步让白方无处可下的棋。
lesson-passing-1-right = 白方只能跳过，你接着下{ $reply }。只有无处可下时才能跳过。
lesson-passing-2-ask = 再让白方跳过一次。你能堵掉白方的哪一步？
lesson-passing-2-right = 你连着下了两步！跳过不会结束对局。
lesson-passing-3-ask = 双方都无处可下时，就算还有空格，对局也会结束。落子看看吧。
lesson-passing-3-right = 最后一格谁也下不了，那就数棋子：你以{ $yours }比{ $theirs }获胜。
lesson-passing-4-ask = 白方要是没了棋子，就再也不能下了。把它们全翻过来！
lesson-passing-4-right = 全歼！对局结束，你赢了。

lesson-corners-title = 角
lesson-corners-about = 永远不会被翻转的棋子
lesson-corners-1-ask = 谁也绕不到角的后面，所以角上的棋子永远不会被翻转。赶在白方之前占一个角！
lesson-corners-1-right = 永远是你的了！带菱形标记的棋子永远安全。
lesson-corners-2-ask = 双方都想要同一个角，现在轮到你。
lesson-corners-2-right = 沿着边和你的角连在一起的棋子也很安全。
lesson-corners-3-ask = 每次落子前，四个角都看一看。有能占的吗？
lesson-corners-3-right = 占到了！角是棋盘上最好的位置。

lesson-danger-title = X位和C位
lesson-danger-about = 角旁边的陷阱
lesson-danger-1-ask = 标着X的格子斜挨着空角，下在那里常常会把角送掉。找个安全的地方下吧。
lesson-danger-1-right = 很好。你避开了X位，白方就下不到角。
lesson-danger-2-ask = 标着C的格子紧挨着空角，也可能是陷阱。找个安全的地方下吧。
lesson-danger-2-right = 没错。要是下在C位，白方就会夹住你，把角占走。
lesson-danger-3-ask = 到处都是陷阱！找一步不送角的棋。
lesson-danger-3-right = 安全！只有角还空着时，这些格子才危险。

lesson-few-title = 前期棋子要少
lesson-few-about = 为什么贪多会输
lesson-few-1-ask = 只有最后的棋子数才算数。前期棋子越多，白方能夹的就越多。尽量少翻吧。
lesson-few-1-right = 棋子少反而有利。白方只能下标出的位置。翻得更多，白方能下的也会更多。
lesson-few-2-ask = 别贪多。哪一步翻得最少？
lesson-few-2-right = 对。换成翻得更多的下法，白方的选择都会变多。
lesson-few-3-ask = 再来一次：少翻一点。
lesson-few-3-right = 真棒！前期少翻棋子，到最后再多翻。

lesson-edges-title = 边
lesson-edges-about = 楔入、墙和稳定子
lesson-edges-1-ask = 边上的棋子只能沿着边被翻转。白方就要翻你上方的棋子了，先下手！
lesson-edges-1-right = 来进攻的棋子归你了，你边上的棋子连成了一排。
lesson-edges-2-ask = 白方在右侧的边上留了个空隙。挤进去吧。
lesson-edges-2-right = 这就叫楔入。两侧已经都是白子，白方没有地方落子来夹它了。
lesson-edges-3-ask = 永远不会被翻转的棋子叫稳定子，它们从角上一枚枚连出去。让你的稳定子越多越好。
lesson-edges-3-right = { $count }枚稳定子！到最后它们都算你的。

lesson-mobility-title = 行动力与边界
lesson-mobility-about = 让对手无棋可下
lesson-mobility-1-ask = 可选的着法多，就叫行动力强。让白方可下的地方越少越好。
lesson-mobility-1-right = 白方只剩标出的位置可下。选择这么少，很快就只能下坏棋了。
lesson-mobility-2-ask = 挨着空格的棋子叫边缘子。白方要靠你的边缘子才能落子，所以只翻里面的棋子吧。
lesson-mobility-2-right = 这就叫安静步。你一枚边缘子也没翻。
lesson-mobility-3-ask = 现在步步紧逼！堵掉白方最后一步安全的棋。
lesson-mobility-3-right = 不管白方怎么下，你都能占到角。这就是行动力的用处。

lesson-parity-title = 奇偶性
lesson-parity-about = 抢到每片区域的最后一步
lesson-parity-1-ask = 在一片空白区域里最后落子，翻到的棋子通常能保住。这里一片有一格，另一片有两格。先下单数的那片。
lesson-parity-1-right = 白方只好先下另一片，由你来收尾。你以{ $yours }比{ $theirs }获胜。
lesson-parity-2-ask = 数一数每片空白区域有几格。哪一片是单数？
lesson-parity-2-right = 两片区域的最后一步都是你的。你以{ $yours }比{ $theirs }获胜。
lesson-parity-3-ask = 一片有三格，另一片有两格。先下哪里？
lesson-parity-3-right = 先下单数的区域，这就是奇偶性。你以{ $yours }比{ $theirs }获胜。

lesson-counting-title = 计算子数
lesson-counting-about = 把残局算清楚
lesson-counting-1-ask = 还剩两格。分别数数你能翻几枚，再减去白方翻回去的。
lesson-counting-1-right = 翻得少的那步，留下的反而多。你以{ $yours }比{ $theirs }获胜。
lesson-counting-2-ask = 还剩三格：你下，白方下，你再下。先在心里把两种下法都走一遍。
lesson-counting-2-right = 算得好！你以{ $yours }比{ $theirs }获胜。
lesson-counting-3-ask = 还剩四格，只有一步能赢。慢慢想。
lesson-counting-3-right = 你以{ $yours }比{ $theirs }获胜。俱乐部棋手就是这样收尾的。

lesson-six-title = 小棋盘
lesson-six-about = 6×6，很快就要争角
lesson-six-1-ask = 6×6的规则一样，只是角总在不远处。找出唯一安全的一步。
lesson-six-1-right = 对。其他每一步都会送角。
lesson-six-2-ask = 在这里，安全的着法很快就会用完。堵掉白方的最后一步安全棋。
lesson-six-2-right = 不管白方怎么下，你都能占到角。
lesson-six-3-ask = 终局也来得很快。算清楚，赢下来。
lesson-six-3-right = 你以{ $yours }比{ $theirs }获胜。在“新对局”里选6×6就能玩。

lesson-anti-title = 反黑白棋
lesson-anti-about = 棋子少的一方获胜
lesson-anti-1-ask = 在紫色棋盘上，棋子少的一方获胜。翻不掉的棋子成了负担，要小心选。
lesson-anti-1-right = 很好。你没去占角，你的棋子就还能被翻走。
lesson-anti-2-ask = 把角当礼物送出去。让白方没有别处可下！
lesson-anti-2-right = 白方只能占角，而且再也甩不掉。
lesson-anti-3-ask = 一直算到最后，让你的棋子比白方少。
lesson-anti-3-right = 你只有{ $yours }枚，白方有{ $theirs }枚，你赢了！

lesson-captures-title = 边上吃子
lesson-captures-about = 谁能沿着边翻转？
lesson-captures-wrong = 白方用{ $reply }回应。沿着每条边看看：谁能在那里吃子？
lesson-captures-1-ask = 沿着边翻转棋子，就叫吃子。白方就要吃掉c8了，你先吃！
lesson-captures-1-right = 边上三枚棋子都是你的，白方的威胁没了。
lesson-captures-2-ask = 你的角旁边有一枚白子。趁白方还没把它连上其他棋子，吃掉它。
lesson-captures-2-right = 吃掉了！这些棋子靠着你的角，所以是稳定子。
lesson-captures-3-ask = 你下在边上的棋子也可能被吃掉。在边上找一个安全的格子。
lesson-captures-3-right = 安全。两侧都是白子，谁也吃不了你。

lesson-access-title = 落子通路
lesson-access-about = 不让白方下到好位置
lesson-access-wrong = 白方有一步好棋：{ $reply }。想想你翻的每枚棋子会打开或堵住哪里。
lesson-access-1-ask = 能下在某一格，就是有通往那里的通路。白方靠e2才能下g4。切断这条路吧。
lesson-access-1-right = 你翻转了e2，白方就不能下g4了。
lesson-access-2-ask = 白方靠c5的棋子，能下到这一列上方的好位置，比如c3。把这枚棋子翻掉。
lesson-access-2-right = c5变成了黑子，白方在这一列就没有棋子可用了。
lesson-access-3-ask = 白方想下b8。找出白方靠的是哪枚棋子，把它翻掉。
lesson-access-3-right = 你翻转了e5，白方就下不到b8了。

lesson-poison-title = 毒着
lesson-poison-about = 一步棋翻了不该翻的棋子
lesson-poison-wrong = 白方用{ $reply }回应。每个方向都看看：每步棋会翻到什么？
lesson-poison-1-ask = b7看着不错，其实是毒着：它还会翻转b6，让白方能下a7。找一步没有毒的棋。
lesson-poison-1-right = 对。不管你愿不愿意，每个方向上夹住的棋子都要翻。
lesson-poison-2-ask = 你也能把白方的棋变成毒着。白方在g6有一步安静步，让它多翻些白方不想翻的棋子。
lesson-poison-2-right = 现在下g6还会翻转e6和f7，不再是安静步了。
lesson-poison-3-ask = 白方正要下f8，几乎不用付出代价。把它变成毒着。
lesson-poison-3-right = 现在下f8会翻转一整列，给你带来新的着法。

lesson-tempo-title = 余裕手
lesson-tempo-about = 备用的着法，什么时候用
lesson-tempo-wrong = 白方用{ $reply }回应，这下轮到你另找一步棋了。
lesson-tempo-1-ask = 一步棋如果不给白方新的安全位置，就能不花代价地把难题交给白方。这叫获得余裕手。找一步吧。
lesson-tempo-1-right = 白方没有新的安全着法，只好用掉原有的一步。
lesson-tempo-2-ask = 白方拦不住你占a1，所以它是余裕手。先留着，去下更急的地方。
lesson-tempo-2-right = 很好。等你需要一步棋时，这个角还在。
lesson-tempo-3-ask = 占了a8角，白方就能下在它旁边。这个角不急，你可以先下哪里？
lesson-tempo-3-right = 现在轮到白方找棋下了，而角还在你手里。

lesson-diagonals-title = 对角线
lesson-diagonals-about = X位什么时候安全
lesson-diagonals-wrong = 白方用{ $reply }回应。看看长对角线：上面是谁的棋子？
lesson-diagonals-1-ask = 白方控制了从a1出发的对角线：上面没有你的棋子，你就占不了角。切断它！
lesson-diagonals-1-right = 对角线上有一枚黑子就够了。角是你的了。
lesson-diagonals-2-ask = 白方下了X位g7。切断对角线，还要让白方补不回来。
lesson-diagonals-2-right = 白方没法把你的棋子翻回去，你就能占h8。
lesson-diagonals-3-ask = 现在你来试试。下在X位，并让那条对角线上一枚白子也不剩。
lesson-diagonals-3-right = 你控制了对角线，白方就占不了h1。

lesson-unbalanced-title = 不平衡边
lesson-unbalanced-about = 送一个角，赢一条边
lesson-unbalanced-wrong = 白方用{ $reply }回应。找到白方那条边上的空隙，下在它旁边的X位。
lesson-unbalanced-1-ask = 白方左侧的边不平衡：只有一头有空隙。把那一头的角送给白方。
lesson-unbalanced-1-right = 白方占角，你就楔入。接着你能占a8，连整条边一起拿下。
lesson-unbalanced-2-ask = 五枚白子，一个空隙。进攻这条不平衡边吧。
lesson-unbalanced-2-right = 白方如果占h1，你就楔入并拿下a1。如果不占，你就白赚了一步。
lesson-unbalanced-3-ask = 再来一次。白方的哪条边不平衡？
lesson-unbalanced-3-right = 真棒！也要小心，别把自己的边下成这样。

lesson-stoner-title = 斯通纳陷阱
lesson-stoner-about = 无法招架的进攻
lesson-stoner-wrong = 白方用{ $reply }回应。哪条边，白方非得翻转X位的棋子才守得住？
lesson-stoner-1-ask = 你占着X位b7。进攻白方下方的边，威胁h8角。
lesson-stoner-1-right = 白方要吃你的棋子，就得连b7一起翻，你便能占a8。这就是斯通纳陷阱。
lesson-stoner-2-ask = 你在g2的棋子已经布好了陷阱。收网吧。
lesson-stoner-2-right = 白方怎么都要丢一个角：吃子就丢h1，不吃就丢a1。
lesson-stoner-3-ask = 现在你来布陷阱。先下白方右侧那条边旁的X位。
lesson-stoner-3-right = 先下X位，再从h3进攻。白方没法同时保住两个角。

lesson-regions-title = 封闭区域
lesson-regions-about = 只有你能下的区域
lesson-regions-wrong = 白方用{ $reply }回应。把白方下不进去的区域留着，先抢白方能下的地方。
lesson-regions-1-ask = 白方不能下a5，所以那片区域是封闭的，会一直等着你。先下更急的地方。
lesson-regions-1-right = 你抢在了白方前面，而a5仍然是你的。
lesson-regions-2-ask = 你有一步棋在封闭区域里。把它留到最后，从其他着法里选。
lesson-regions-2-right = 对。等别处没棋可下时，你手里还有a7。
lesson-regions-3-ask = 只有你能下d1。先留着它，找一步让它保持封闭的棋。
lesson-regions-3-right = 真棒！封闭区域就是谁也抢不走的余裕手。

lesson-swindles-title = 连下
lesson-swindles-about = 相邻两格，全部拿下
lesson-swindles-wrong = 白方用{ $reply }回应。找一步棋，让白方不能下在它旁边那格。
lesson-swindles-1-ask = 两格的空白区域，通常双方各得一格。找出让你两格都拿到的那一步。
lesson-swindles-1-right = 白方不能下a8，所以那一格也归你。这就叫连下。
lesson-swindles-2-ask = 角很诱人，但白方会在旁边回应。你能连下吗？
lesson-swindles-2-right = 白方下a8翻不了棋子，两格都是你的。
lesson-swindles-3-ask = 看看白方角旁的两个格子。按什么顺序才能两格都下到？
lesson-swindles-3-right = 两格都到手了！下相邻的两格之前，先看看白方能不能下另一格。
