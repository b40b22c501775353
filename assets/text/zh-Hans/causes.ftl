### Model-translated from ../en/causes.ftl.

cause-wipe-out-title = 全歼
cause-x-square-title = X位
cause-c-square-title = C位
cause-gives-corner-title = 送角
cause-misses-corner-title = 占角
cause-wins-corner-title = 争角
cause-edge-capture-title = 边上吃子
cause-wedge-title = 楔入
cause-unbalanced-edge-title = 不平衡边
cause-stoner-trap-title = 斯通纳陷阱
cause-stable-discs-title = 稳定子
cause-diagonal-title = 控制对角线
cause-access-title = 落子通路
cause-key-square-title = 要点
cause-poisoned-move-title = 毒着
cause-tempo-title = 余裕手
cause-quiet-move-title = 安静步
cause-wall-title = 墙
cause-greed-title = 翻子太多
cause-mobility-title = 行动力
cause-parity-title = 奇偶性
cause-closed-region-title = 封闭区域
cause-swindle-title = 连下
cause-pass-title = 跳过
cause-counting-title = 计算子数
cause-anti-corner-title = 不该占的角
cause-anti-edge-title = 不该占的边
cause-anti-mobility-title = 无害的着法
cause-anti-parity-title = 不该下的最后一步
cause-anti-flips-title = 不该翻的棋子

because-advice = 建议下{ $better }。
because-unknown = { $better }比{ $played }更好，不过从接下来的几步还看不出原因。
because-wall = 这是因为{ $played }翻转了棋子堆外围的{ $count }枚棋子。
because-greed = 这是因为{ $played }翻转了{ $count }枚棋子，每一枚都可能被{ $opponent }夹住。
because-open = 这是因为下{ $played }后，露在外围的己方棋子更多。
because-extra = 标记处是下{ $better }就能堵住的位置。
because-safe-most = 安全的着法，就是不会给对方打开占角之路的着法。
because-safe-fewest = 安全的着法既不占角，也不翻转边上的棋子。
because-short-moves =
    下完{ $line }后，{ $who ->
        [you] 你
       *[onlooker] { $side }
    }{ $count ->
        [0] 就无处可下了
       *[other] 只有{ $count }处可下
    }，而改下{ $roomy }会有{ $more }处可下。
because-short-safe =
    下完{ $line }后，{ $who ->
        [you] 你
       *[onlooker] { $side }
    }{ $count ->
        [0] 就没有安全的着法了
       *[other] 只有{ $count }种安全的着法
    }，而改下{ $roomy }会有{ $more }种。

cause-wipe-out-allows = { $played }会让{ $opponent }翻光所有棋子，对局就此结束。
cause-x-square-allows = { $played }斜挨着{ $target }角，会让{ $opponent }马上占到这个角。
cause-x-square-does = { $played }斜挨着空着的{ $target }角，{ $opponent }以后可以夹住它，占到这个角。
cause-x-square-spoils = { $played }斜挨着空着的{ $target }角，以后会成为{ $opponent }占角的跳板。
cause-c-square-allows = { $played }紧挨着{ $target }角，会让{ $opponent }马上占到这个角。
cause-c-square-does = { $played }紧挨着空着的{ $target }角，很快就会让{ $opponent }占到这个角。
cause-c-square-spoils = { $played }紧挨着空着的{ $target }角，以后会成为{ $opponent }占角的跳板。
cause-gives-corner-does = { $played }翻转了{ $key }，让{ $opponent }可以占到{ $target }角。
cause-gives-corner-spoils = { $played }会让{ $opponent }占到{ $target }角。
cause-gives-corner-allows = { $played }会让{ $opponent }下{ $key }，进而占到{ $target }角。
cause-gives-corner-ignores = { $played }没有阻止{ $opponent }占{ $target }角，而{ $better }可以。
cause-misses-corner-allows = { $played }放过了{ $target }角，{ $opponent }会抢先占到它。
cause-misses-corner-spoils = { $played }放过了{ $target }角，下一轮就占不到了。
cause-misses-corner-misses = { $better }最好：马上占角，角上的棋子永远不会被翻转。
cause-misses-corner-denies = { $better }最好：拿下一个角和{ $edge }上挨着它的棋子，再也不会丢。
cause-wins-corner-prepares = { $better }最好：之后能占到{ $target }角。
cause-wins-corner-misses = { $better }最好：接下来有机会夹住{ $opponent }在{ $edge }上的棋子，占到{ $target }角。
cause-wins-corner-allows = { $played }会让{ $opponent }下{ $key }，进而有机会沿着{ $edge }一直拿到{ $target }角。
cause-edge-capture-does = { $opponent }下{ $key }就能沿边翻转{ $played }，而在边上很难翻回来。
cause-edge-capture-allows = { $played }会让{ $opponent }下{ $key }，沿边翻转{ $target }，而在边上很难翻回来。
cause-edge-capture-ignores = { $played }没有阻止{ $opponent }下{ $key }，沿边翻转{ $target }。
cause-edge-capture-misses = { $better }最好：沿着{ $edge }翻转{ $target }，{ $opponent }不容易翻回去。
cause-edge-capture-denies = { $better }最好：赶在{ $opponent }下{ $key }拿走{ $edge }之前，先沿边翻转{ $target }。
cause-wedge-does = { $played }在{ $target }留下空隙，{ $opponent }能挤进边上两枚棋子之间，很难被翻转。
cause-wedge-allows = { $played }会让{ $opponent }下{ $target }，挤进边上两枚棋子之间，很难被翻转。
because-wedge-later = { $played }会让{ $opponent }先下{ $key }，再下{ $target }，挤进边上两枚棋子之间，很难被翻转。
cause-wedge-misses = { $better }最好：挤进{ $opponent }在{ $edge }上的两枚棋子之间，很难被翻转。
cause-wedge-prepares = { $better }最好：为下{ $target }做好准备，那里位于{ $opponent }在边上两枚棋子之间，很难被翻转。
cause-wedge-sacrifices = { $better }最好：让出{ $key }角，换来{ $target }，那里位于边上两枚棋子之间，不会被翻转。
cause-unbalanced-edge-does = { $played }在{ $edge }的角旁留下空隙，{ $opponent }会下{ $key }来进攻。
cause-unbalanced-edge-allows = { $played }会让{ $opponent }下{ $key }送出一个角。如果去占，{ $opponent }就挤进{ $target }，拿下另一头的角。
cause-unbalanced-edge-misses = { $better }最好：先送出一个角。{ $opponent }如果去占，就挤进角旁的{ $target }，拿下另一头的角。
cause-stoner-trap-allows = { $played }会让{ $opponent }下{ $key }，威胁{ $target }角。要保住它，就得丢掉另一个角。
cause-stoner-trap-misses = { $better }最好：瞄准{ $target }角，{ $opponent }要保住它，就得丢掉另一个角。
cause-stable-discs-allows = { $played }会让{ $opponent }下{ $key }，多出{ $count }枚永远不会被翻转的棋子。
cause-stable-discs-misses = { $better }最好：能多出{ $count }枚永远不会被翻转的棋子。
cause-diagonal-allows = { $played }会让{ $opponent }下{ $key }控制整条对角线，这样就占不到{ $target }角了。
cause-diagonal-spoils = { $played }会让{ $opponent }下{ $key }，在对角线上得到一枚棋子，从而能下到{ $target }角。
cause-diagonal-misses = { $better }最好：让{ $opponent }在长对角线上一枚棋子也没有，也就下不到{ $target }角。
cause-diagonal-denies = { $better }最好：在{ $opponent }控制的对角线上得到一枚棋子，打开通往{ $target }角的路。
cause-access-does = { $played }翻转了{ $target }，让{ $opponent }可以下{ $key }，这是最好的回应。
cause-access-allows = { $played }会让{ $opponent }下{ $key }，这是最好的回应。改下{ $better }，{ $key }就没那么好了。
because-reply-stopped = { $played }会让{ $opponent }下{ $key }，这是最好的回应。改下{ $better }，{ $opponent }就不能下在那里。
because-reply = { $played }会让{ $opponent }下{ $key }，这是最好的回应。
cause-access-leaves = { $played }会让{ $opponent }下{ $key }，这是有用的一步。改下{ $better }，{ $opponent }就不能下在那里。
cause-access-spoils = 下了{ $played }就不能下{ $key }了，而接下来正需要这一步。
cause-access-prepares = { $better }最好：这样就能下{ $key }了，而接下来正需要这一步。
cause-access-misses = { $better }最好：让{ $opponent }最好的回应{ $key }不再那么厉害。
cause-access-denies = { $better }最好：让{ $opponent }不能下{ $key }，而那是对{ $played }最好的回应。
cause-access-opens = { $played }会让{ $opponent }下{ $key }或{ $target }，这是最好的两种回应。改下{ $better }，这两步就都没那么管用了。
cause-key-square-allows = { $played }会让{ $opponent }抢先下到{ $key }，而那里对双方都是最好的一步。
cause-key-square-leaves = { $played }会让{ $opponent }抢先下到{ $key }。最好现在就占住那里。
cause-key-square-spoils = { $played }可以等，{ $key }却等不得：现在{ $opponent }会抢先下在那里。
cause-poisoned-move-does = { $played }还会翻转{ $target }，让{ $opponent }可以下{ $key }，这是最好的回应。
cause-poisoned-move-denies = { $better }最好：破坏了{ $opponent }最好的回应{ $key }，再下那里就得连{ $target }一起翻转。
because-reply-spares = { $played }翻转了{ $target }，让{ $opponent }可以下最好的回应{ $key }，而不必翻转{ $disc }。
because-reply-gains = { $played }翻转了{ $target }，让{ $opponent }可以下最好的回应{ $key }，并借此翻转{ $disc }。
cause-tempo-spoils = { $played }占了一个不用急着占的角，用掉了以后需要的一步棋。
cause-tempo-misses = { $better }最好：不给{ $opponent }新的安全着法，而{ $opponent }的安全着法快用完了。
cause-tempo-does = { $played }不用急，因为{ $opponent }不能下在那里。先下{ $better }，就能把它留到以后。
cause-tempo-prepares = 先下{ $better }，接着还能下{ $played }。顺序反过来，{ $opponent }很快就会抢到{ $better }。
cause-tempo-hurries = 顺序很重要：应该先下{ $better }。之后仍然可以下{ $played }，对方再应{ $key }。
cause-tempo-allows =
    { $played }会让{ $opponent }下边上的{ $key }，这是最好的回应：它不给{ $who ->
        [you] 你
       *[onlooker] { $mover }
    }新的安全着法。
cause-quiet-move-allows =
    { $played }会让{ $opponent }下{ $key }，这是最好的回应：它翻的是棋子堆里面的棋子，{ $who ->
        [you] 你
       *[onlooker] { $mover }
    }能下的位置{ $count ->
        [0] 一处新的也没有
       *[other] 只新增{ $count }处
    }。
cause-quiet-move-misses =
    { $better }最好：藏在里面，留给{ $opponent }的落子空间更小。这步落下和翻转的棋子{ $other ->
        [0] 不挨着任何空格
       *[other] 挨着{ $other }个空格
    }，下{ $played }则挨着{ $count }个。
because-tucked-in =
    { $better }最好：藏在里面，给自己留下更多可下的位置。这步落下和翻转的棋子{ $other ->
        [0] 不挨着任何空格
       *[other] 挨着{ $other }个空格
    }，下{ $played }则挨着{ $count }个。
cause-wall-does =
    { $played }翻转了外围的{ $count }枚棋子，而{ $better }{ $other ->
        [0] 不翻外围的棋子
       *[other] 只翻{ $other }枚
    }。{ $opponent }可以夹住它们，找到新的着法。
because-wall-later =
    { $played }翻转了外围的{ $count }枚棋子，而{ $better }{ $other ->
        [0] 不翻外围的棋子
       *[other] 只翻{ $other }枚
    }。翻转外围的棋子，以后的着法会吃亏。
because-outer-discs =
    { $played }翻转了外围的{ $discs }，而{ $better }不会。{ $opponent }可以夹住{ $count ->
        [1] 它
       *[other] 它们
    }，找到新的着法。
cause-wall-spoils = { $played }给了{ $opponent }{ $count }处新的落子位置。
cause-greed-does = { $played }翻转{ $count }枚棋子，而{ $better }只翻{ $other }枚。每一枚都可能被{ $opponent }夹住，让对方有更多地方可下。
cause-mobility-does = { $opponent }的安全着法本来快用完了，{ $played }却送上了新的一步：{ $key }。
cause-mobility-spoils = { $opponent }的安全着法本来快用完了，{ $played }却又送上了新的，比如{ $key }。
cause-mobility-allows =
    { $count ->
        [0] 下{ $played }，对方应{ $key }后，就没有安全的着法了。
       *[other] 下{ $played }，对方应{ $key }后，安全的着法只剩{ $choices }。
    }
cause-mobility-prepares = { $better }最好：留给{ $opponent }的安全着法比{ $played }少。
cause-parity-does = { $played }先下进了空格数是双数的区域，于是{ $opponent }会下到最后一格{ $key }，并保住翻转的棋子。
cause-parity-misses = { $better }最好：先下进空格数是单数的区域，于是还能下到最后一格{ $key }。
cause-parity-prepares = 先下{ $better }，{ $opponent }下{ $key }时就能用{ $target }回应。如果下{ $played }，这两格都归{ $opponent }。
cause-closed-region-spoils = { $played }用掉了{ $opponent }下不进去的区域里的一步棋。这一步可以留到以后。
cause-closed-region-allows = { $played }让{ $opponent }可以下{ $key }，进入原本下不进去的区域。
cause-swindle-allows = { $played }会让{ $opponent }把{ $key }和{ $target }都下到，中间没有办法回应。
cause-swindle-misses = { $better }最好：之后还能下到{ $target }，因为{ $opponent }不能在那里回应。
cause-pass-allows = 下{ $played }，等{ $opponent }下了{ $key }就会无处可下，少下一步。
cause-pass-misses = { $better }最好：很快就能让{ $opponent }无处可下，自己多下一步。
cause-counting-allows = { $played }会让{ $opponent }下{ $key }，并把翻转的棋子中的{ $count }枚保到最后。
cause-counting-misses = { $better }最好：它翻转的棋子中，有{ $count }枚{ $opponent }再也无法翻回去。
cause-anti-corner-does = { $played }占了角，而角永远送不出去。
cause-anti-corner-spoils = 下{ $played }，对方应{ $key }后，只剩{ $choices }可下，只好去占{ $target }角。
cause-anti-corner-allows = 下{ $played }后，很快就没有比占{ $target }角更好的着法了，而角永远送不出去。
cause-anti-corner-prepares = { $better }最好：{ $opponent }很快就没有比占{ $target }角更好的着法了，而且占了就甩不掉。
cause-anti-edge-does = { $played }沿着{ $edge }翻转了棋子，而边上的棋子很难送出去。
cause-anti-edge-spoils = { $played }把棋子下在了{ $edge }，而边上的棋子很难送出去。
cause-anti-parity-does = 下{ $played }后，就得去填{ $key }，也就是那片区域的最后一格，翻转的棋子也只能留着。
cause-anti-flips-does = { $played }翻转的棋子中，有{ $count }枚再也送不出去。
cause-anti-flips-misses = { $better }最好：就算{ $opponent }下出最好的回应{ $key }，也会翻到{ $count }枚直到最后都甩不掉的棋子。
