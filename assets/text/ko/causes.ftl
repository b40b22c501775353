### Model-translated from ../en/causes.ftl.

cause-wipe-out-title = 퍼펙트
cause-x-square-title = X 스퀘어
cause-c-square-title = C 스퀘어
cause-gives-corner-title = 코너 내주기
cause-misses-corner-title = 코너 잡기
cause-wins-corner-title = 코너 노리기
cause-edge-capture-title = 변의 돌 잡기
cause-wedge-title = 끼워 넣기
cause-unbalanced-edge-title = 불균형 변
cause-stoner-trap-title = 스토너 트랩
cause-stable-discs-title = 굳힘돌
cause-diagonal-title = 대각선 장악
cause-access-title = 길 열고 막기
cause-key-square-title = 급소
cause-poisoned-move-title = 독이 든 수
cause-tempo-title = 템포
cause-quiet-move-title = 조용한 수
cause-wall-title = 벽
cause-greed-title = 너무 많이 뒤집기
cause-mobility-title = 기동력
cause-parity-title = 패리티
cause-closed-region-title = 닫힌 구역
cause-swindle-title = 연속 두기
cause-pass-title = 패스
cause-counting-title = 돌 세기
cause-anti-corner-title = 코너 떠안기
cause-anti-edge-title = 변 떠안기
cause-anti-mobility-title = 안전한 수
cause-anti-parity-title = 마지막 수 떠안기
cause-anti-flips-title = 뒤집은 돌 떠안기

because-advice = { $better }에 두세요.
because-unknown = 바로 다음 몇 수로는 이유가 드러나지 않지만, { $played }보다 { $better } 자리가 더 좋아요.
because-wall = { $played }에 두면 돌 무리의 바깥쪽 돌을 { $count }개 뒤집기 때문이에요.
because-greed = { $played }에 두면 돌을 { $count }개 뒤집어서 { $opponent }이 감쌀 돌이 그만큼 늘기 때문이에요.
because-open = { $played } 쪽이 돌을 바깥으로 더 많이 드러내기 때문이에요.
because-extra = 표시된 칸은 { $better }에 두면 막을 수 있는 곳이에요.
because-safe-most = 안전한 수란 코너로 가는 길을 열어 주지 않는 수예요.
because-safe-fewest = 안전한 수란 코너를 잡지도, 변의 돌을 뒤집지도 않는 수예요.

# Whose moves are counted, in the next two entries.
because-side-subject =
    { $who ->
        [you] 내가
       *[onlooker] { $side }이
    }
because-short-moves =
    { $line } 순서로 두면 { because-side-subject } 둘 곳이 { $count ->
        [0] 하나도 없어요
       *[other] { $count }곳뿐이에요
    }. 대신 { $roomy }에 두면 { $more }곳이 남아요.
because-short-safe =
    { $line } 순서로 두면 { because-side-subject } 둘 안전한 수가 { $count ->
        [0] 없어요
       *[other] { $count }개뿐이에요
    }. 대신 { $roomy }에 두면 { $more }개가 남아요.

cause-wipe-out-allows = { $played }에 두면 { $opponent }이 돌을 전부 뒤집어 대국을 끝낼 수 있어요.
cause-x-square-allows = { $played } 자리는 { $target } 코너 옆이라, { $opponent }이 그 코너를 바로 잡을 수 있어요.
cause-x-square-does = { $played } 자리는 비어 있는 { $target } 코너 옆이라, 나중에 { $opponent }이 그 돌을 감싸며 코너를 잡을 수 있어요.
cause-x-square-spoils = { $played } 자리는 비어 있는 { $target } 코너 옆이라, 나중에 { $opponent }이 코너로 가는 디딤돌이 돼요.
cause-c-square-allows = { $played } 자리는 { $target } 코너 바로 옆이라, { $opponent }이 그 코너를 곧장 잡을 수 있어요.
cause-c-square-does = { $played } 자리는 비어 있는 { $target } 코너 바로 옆이라, 곧 { $opponent }이 그 코너를 잡을 수 있어요.
cause-c-square-spoils = { $played } 자리는 비어 있는 { $target } 코너 바로 옆이라, 나중에 { $opponent }이 코너로 가는 디딤돌이 돼요.
cause-gives-corner-does = { $played }에 두면 { $key }의 돌이 뒤집혀서 { $opponent }이 { $target } 코너를 잡을 수 있어요.
cause-gives-corner-spoils = { $played }에 두면 { $opponent }이 { $target } 코너를 잡을 수 있어요.
cause-gives-corner-allows = { $played }에 두면 { $opponent }이 { $key }에 둔 뒤 { $target } 코너까지 잡을 수 있어요.
cause-gives-corner-ignores = { $played }에 두면 { $opponent }이 { $target } 코너를 그대로 잡을 수 있어요. { $better }에 두면 막을 수 있어요.
cause-misses-corner-allows = { $target } 코너를 놔두고 { $played }에 두면 { $opponent }이 그 코너를 먼저 잡아요.
cause-misses-corner-spoils = { $target } 코너를 놔두고 { $played }에 두면 다음 차례에는 그 코너에 둘 수 없어요.
cause-misses-corner-misses = { $better } 자리가 최선이에요. 코너를 바로 잡는 수인데, 코너의 돌은 절대 뒤집히지 않아요.
cause-misses-corner-denies = { $better } 자리가 최선이에요. 코너와 그 옆 { $edge }의 돌을 끝까지 차지해요.
cause-wins-corner-prepares = { $better } 자리가 최선이에요. 뒤이어 { $target } 코너를 얻게 돼요.
cause-wins-corner-misses = { $better } 자리가 최선이에요. { $edge }의 { $opponent }돌을 감싸며 { $target } 코너를 노리는 수예요.
cause-wins-corner-allows = { $played }에 두면 { $opponent }이 { $key }에 두어 { $edge }을 { $target } 코너까지 노릴 수 있어요.
cause-edge-capture-does = { $played }의 돌은 { $opponent }이 { $key }에 두어 변을 따라 뒤집을 수 있고, 그러면 되찾기 어려워요.
cause-edge-capture-allows = { $played }에 두면 { $opponent }이 { $key }에 두어 변을 따라 { $target }의 돌을 뒤집을 수 있어요. 변에서는 되찾기 어려워요.
cause-edge-capture-ignores = { $played }에 두면 { $opponent }이 { $key }에 두어 변을 따라 { $target }의 돌을 뒤집는 것을 막지 못해요.
cause-edge-capture-misses = { $better } 자리가 최선이에요. { $edge }을 따라 { $target }의 돌을 뒤집으면 { $opponent }이 되찾기 어려워요.
cause-edge-capture-denies = { $better } 자리가 최선이에요. { $opponent }이 { $key }에 두어 { $edge }을 차지하기 전에, 그 변을 따라 { $target }의 돌을 뒤집어요.
cause-wedge-does = { $played }에 두면 { $target }에 틈이 남아요. { $opponent }이 변의 두 돌 사이로 끼어들면 뒤집기 어려워요.
cause-wedge-allows = { $played }에 두면 { $opponent }이 변의 두 돌 사이인 { $target }에 끼어들 수 있어요. 그 돌은 뒤집기 어려워요.
because-wedge-later = { $played }에 두면 { $opponent }이 { $key }에 둔 뒤, 변의 두 돌 사이인 { $target }에 끼어들 수 있어요. 그 돌은 뒤집기 어려워요.
cause-wedge-misses = { $better } 자리가 최선이에요. { $edge }의 두 { $opponent }돌 사이에 끼어들어서 잘 뒤집히지 않아요.
cause-wedge-prepares = { $better } 자리가 최선이에요. 변의 두 { $opponent }돌 사이라 잘 뒤집히지 않는 { $target }에 둘 준비를 해요.
cause-wedge-sacrifices = { $better } 자리가 최선이에요. { $key } 코너를 내주는 대신, 변의 두 돌 사이라 뒤집히지 않는 { $target } 자리를 얻어요.
cause-unbalanced-edge-does = { $played }에 두면 { $edge }의 코너 옆에 틈이 남고, { $opponent }이 { $key }에 두어 그 틈을 노려요.
cause-unbalanced-edge-allows = { $played }에 두면 { $opponent }이 { $key }에 두어 코너를 미끼로 내줄 수 있어요. 그 코너를 잡으면 { $opponent }이 { $target }에 끼어들어 반대쪽 코너를 얻어요.
cause-unbalanced-edge-misses = { $better } 자리가 최선이에요. 코너를 미끼로 내주고, { $opponent }이 잡으면 그 옆 { $target }에 끼어들어 반대쪽 코너를 얻어요.
cause-stoner-trap-allows = { $played }에 두면 { $opponent }이 { $key }에 두어 { $target } 코너를 노릴 수 있어요. 그 코너를 지키면 다른 코너를 내주게 돼요.
cause-stoner-trap-misses = { $better } 자리가 최선이에요. { $target } 코너를 노리는 수인데, { $opponent }은 다른 코너를 내줘야만 막을 수 있어요.
cause-stable-discs-allows = { $played }에 두면 { $opponent }이 { $key }에 두어 절대 뒤집히지 않는 돌을 { $count }개 더 만들 수 있어요.
cause-stable-discs-misses = { $better } 자리가 최선이에요. 절대 뒤집히지 않는 돌이 { $count }개 더 생겨요.
cause-diagonal-allows = { $played }에 두면 { $opponent }이 { $key }에 두어 대각선을 모두 차지할 수 있어요. 그러면 { $target } 코너에 둘 수 없어요.
cause-diagonal-spoils = { $played }에 두면 { $opponent }이 { $key }에 두어 대각선에 돌을 만들고, { $target } 코너까지 갈 수 있어요.
cause-diagonal-misses = { $better } 자리가 최선이에요. 긴 대각선에 { $opponent }돌이 남지 않아서 { $opponent }이 { $target } 코너에 들어갈 길이 없어요.
cause-diagonal-denies = { $better } 자리가 최선이에요. { $opponent }이 차지한 대각선에 돌을 만들어 { $target } 코너로 가는 길을 열어요.
cause-access-does = { $played }에 두면 { $target }의 돌이 뒤집혀서 { $opponent }이 { $key }에 둘 수 있어요. { $opponent }에게는 가장 좋은 수예요.
cause-access-allows = { $played }에 두면 { $opponent }이 가장 좋은 자리인 { $key }에 둘 수 있어요. { $better }에 두면 { $key } 자리가 그만큼 좋지는 않아요.
because-reply-stopped = { $played }에 두면 { $opponent }이 가장 좋은 자리인 { $key }에 둘 수 있어요. { $better }에 두면 { $opponent }은 거기에 둘 수 없어요.
because-reply = { $played }에 두면 { $opponent }이 가장 좋은 자리인 { $key }에 둘 수 있어요.
cause-access-leaves = { $played }에 두면 { $opponent }이 쓸모 있는 자리인 { $key }에 둘 수 있어요. { $better }에 두면 { $opponent }은 거기에 둘 수 없어요.
cause-access-spoils = { $played }에 두면 다음에 필요한 { $key } 자리에 둘 수 없게 돼요.
cause-access-prepares = { $better } 자리가 최선이에요. 다음에 필요한 { $key } 자리에 둘 수 있게 돼요.
cause-access-misses = { $better } 자리가 최선이에요. { $opponent }의 가장 좋은 수인 { $key }의 힘을 빼놓아요.
cause-access-denies = { $better } 자리가 최선이에요. { $opponent }이 { $key }에 두지 못하게 막아요. { $played }에 두면 그곳이 { $opponent }에게 가장 좋은 자리예요.
cause-access-opens = { $played }에 두면 { $opponent }이 가장 좋은 두 자리인 { $key } 또는 { $target }에 둘 수 있어요. { $better }에 두면 둘 다 그만큼 통하지 않아요.
cause-key-square-allows = { $played }에 두면 { $opponent }이 { $key }에 먼저 둘 수 있어요. 그곳은 양쪽 모두에게 가장 좋은 자리예요.
cause-key-square-leaves = { $played }에 두면 { $opponent }이 { $key }에 먼저 둘 수 있어요. 그곳은 지금 차지하는 게 좋아요.
cause-key-square-spoils = { $played } 자리는 미뤄도 되지만 { $key } 자리는 급해요. 놔두면 { $opponent }이 먼저 거기에 둬요.
cause-poisoned-move-does = { $played }에 두면 { $target }의 돌까지 뒤집혀서 { $opponent }이 { $key }에 둘 수 있어요. { $opponent }에게는 가장 좋은 수예요.
cause-poisoned-move-denies = { $better } 자리가 최선이에요. { $opponent }이 가장 좋은 자리인 { $key }에 두려면 { $target }의 돌까지 뒤집어야 해서, 그 수가 나빠져요.
because-reply-spares = { $played }에 두면 { $target }의 돌이 뒤집혀서 { $opponent }이 { $disc }의 돌을 뒤집지 않고도 가장 좋은 자리인 { $key }에 둘 수 있어요.
because-reply-gains = { $played }에 두면 { $target }의 돌이 뒤집혀서 { $opponent }이 가장 좋은 자리인 { $key }에 두며 { $disc }의 돌을 뒤집을 수 있어요.
cause-tempo-spoils = { $played } 코너는 나중에 잡아도 돼요. 지금 잡으면 나중에 필요한 수를 미리 써 버려요.
cause-tempo-misses = { $better } 자리가 최선이에요. 안전한 수가 떨어져 가는 { $opponent }에게 안전한 수를 새로 주지 않아요.
cause-tempo-does = { $played } 자리는 { $opponent }이 둘 수 없으니 미뤄도 돼요. { $better }에 먼저 두면 그 수를 아껴 둘 수 있어요.
cause-tempo-prepares = { $better }에 먼저 두면 다음에 { $played }에도 둘 수 있어요. 순서를 바꾸면 곧 { $opponent }이 { $better } 자리를 차지해요.
cause-tempo-hurries = 순서가 중요해요. { $better }에 먼저 둬야 해요. { $played }에 두고 상대가 { $key }에 받는 것은 그 뒤에도 할 수 있어요.
cause-tempo-allows =
    { $played }에 두면 { $opponent }이 변의 { $key }에 둘 수 있어요. { $who ->
        [you] 나에게
       *[onlooker] { $mover }에게
    } 안전한 수를 새로 주지 않는, 가장 좋은 수예요.
cause-quiet-move-allows =
    { $played }에 두면 { $opponent }이 가장 좋은 자리인 { $key }에 둘 수 있어요. 안쪽 돌을 뒤집어서 { $who ->
        [you] 내가
       *[onlooker] { $mover }이
    } 새로 둘 곳이 { $count ->
        [0] 생기지 않아요
       *[other] { $count }곳만 생겨요
    }.
cause-quiet-move-misses =
    { $better } 자리가 최선이에요. 안쪽에 머물러 { $opponent }에게 둘 곳을 덜 줘요. 돌에 닿는 빈칸이 { $other ->
        [0] 없는데
       *[other] { $other }개인데
    }, { $played }에 두면 { $count }개예요.
because-tucked-in =
    { $better } 자리가 최선이에요. 안쪽에 머물러 나중에 둘 곳을 더 많이 남겨요. 돌에 닿는 빈칸이 { $other ->
        [0] 없는데
       *[other] { $other }개인데
    }, { $played }에 두면 { $count }개예요.
cause-wall-does =
    { $played }에 두면 바깥쪽 돌을 { $count }개 뒤집지만, { $better }에 두면 { $other ->
        [0] 하나도 뒤집지 않아요
       *[other] { $other }개예요
    }. { $opponent }은 그 돌을 감싸며 새로 둘 곳을 찾을 수 있어요.
because-wall-later =
    { $played }에 두면 바깥쪽 돌을 { $count }개 뒤집지만, { $better }에 두면 { $other ->
        [0] 하나도 뒤집지 않아요
       *[other] { $other }개예요
    }. 바깥쪽 돌을 뒤집으면 나중에 둘 곳에서 손해를 봐요.
because-outer-discs = { $played }에 두면 바깥쪽 { $discs }의 돌을 뒤집지만, { $better }에 두면 건드리지 않아요. { $opponent }은 그 돌을 감싸며 새로 둘 곳을 찾을 수 있어요.
cause-wall-spoils = { $played }에 두면 { $opponent }이 새로 둘 곳이 { $count }곳 생겨요.
cause-greed-does = { $played }에 두면 돌을 { $count }개, { $better }에 두면 { $other }개 뒤집어요. 뒤집은 돌마다 { $opponent }이 감쌀 돌이 되어 둘 곳을 늘려 줘요.
cause-mobility-does = { $opponent }은 안전한 수가 떨어져 가는데, { $played }에 두면 { $key }에 안전한 수가 새로 생겨요.
cause-mobility-spoils = { $opponent }은 안전한 수가 떨어져 가는데, { $played }에 두면 { $key } 같은 안전한 수가 새로 여럿 생겨요.
cause-mobility-allows =
    { $count ->
        [0] { $played }에 두고 상대가 { $key }에 받으면 안전한 수가 하나도 남지 않아요.
       *[other] { $played }에 두고 상대가 { $key }에 받으면 남는 안전한 수는 { $choices }뿐이에요.
    }
cause-mobility-prepares = { $better } 자리가 최선이에요. { $played }에 둘 때보다 { $opponent }에게 안전한 수를 적게 남겨요.
cause-parity-does = { $played }에 두면 빈칸이 짝수인 구역에 먼저 들어가게 돼요. 그러면 { $opponent }이 마지막 칸인 { $key }에 두고, 뒤집은 돌을 지켜요.
cause-parity-misses = { $better } 자리가 최선이에요. 빈칸이 홀수인 구역에 먼저 들어가서 마지막 칸인 { $key }에도 두게 돼요.
cause-parity-prepares = { $better }에 먼저 두면 { $opponent }이 { $key }에 둘 때 { $target }에 받을 수 있어요. { $played }에 두면 { $opponent }이 두 칸을 다 차지해요.
cause-closed-region-spoils = { $played }에 두면 { $opponent }이 둘 수 없는 구역의 수를 써 버려요. 나중을 위해 아껴 둘 수 있는 수예요.
cause-closed-region-allows = { $played }에 두면 { $opponent }이 전에는 둘 수 없던 구역의 { $key }에 들어올 수 있어요.
cause-swindle-allows = { $played }에 두면 { $opponent }이 { $key }에도 { $target }에도 둘 수 있고, 그 사이에 받아칠 방법이 없어요.
cause-swindle-misses = { $better } 자리가 최선이에요. { $opponent }이 { $target }에 받을 수 없어서 나중에 그 칸까지 차지해요.
cause-pass-allows = { $played }에 두면 { $opponent }이 { $key }에 둔 뒤 둘 곳이 없어져서 패스해야 해요.
cause-pass-misses = { $better } 자리가 최선이에요. 곧 { $opponent }이 둘 곳이 없어져서 한 번 더 둘 수 있어요.
cause-counting-allows = { $played }에 두면 { $opponent }이 { $key }에 두고, 그때 뒤집은 돌 중 { $count }개를 끝까지 지킬 수 있어요.
cause-counting-misses = { $better } 자리가 최선이에요. 뒤집은 돌 중 { $count }개는 { $opponent }이 끝까지 되찾지 못해요.
cause-anti-corner-does = { $played }에 두면 코너를 잡게 되는데, 코너는 절대 돌려줄 수 없어요.
cause-anti-corner-spoils = { $played }에 두고 상대가 { $key }에 받으면 둘 곳이 { $choices }뿐이라 { $target } 코너를 잡아야 해요.
cause-anti-corner-allows = { $played }에 두면 곧 { $target } 코너를 잡는 것보다 나은 수가 없어져요. 코너는 절대 돌려줄 수 없어요.
cause-anti-corner-prepares = { $better } 자리가 최선이에요. 곧 { $opponent }은 { $target } 코너를 끝까지 떠안는 것보다 나은 수가 없어져요.
cause-anti-edge-does = { $played }에 두면 { $edge }을 따라 돌을 뒤집는데, 변의 돌은 돌려주기 어려워요.
cause-anti-edge-spoils = { $played }에 두면 { $edge }에 돌을 놓게 되는데, 변의 돌은 돌려주기 어려워요.
cause-anti-parity-does = { $played }에 두면 나중에 구역의 마지막 칸인 { $key }에 두고, 그때 뒤집은 돌을 떠안아야 해요.
cause-anti-flips-does = { $played }에 두면 뒤집은 돌 중 { $count }개를 끝까지 돌려주지 못해요.
cause-anti-flips-misses = { $better } 자리가 최선이에요. { $opponent }은 가장 좋은 자리인 { $key }에 두어도 돌 { $count }개를 뒤집어 끝까지 떠안아요.
