### Model-translated from ../en/midgame.ftl.

midgame-title = 중반 퍼즐
midgame-about = 단연 가장 좋은 수를 찾아요
midgame-ask = { $you }으로 둘 차례예요. 다른 수보다 훨씬 좋은 수가 하나 있어요. 찾을 수 있나요?
midgame-ask-wipe-out = { $you }으로 둘 차례예요. 잘못 두면 돌을 전부 잃을 수 있어요! 가장 안전한 수는 어디일까요?
midgame-ask-pass = { $you }으로 둘 차례예요. 상대를 패스하게 만들어 한 번 더 두는 수가 하나 있어요. 찾을 수 있나요?
midgame-theme = 주제: { $theme }
midgame-solved = 풀었어요! { $point }
midgame-avoided = 함정을 피했어요. { $point }
midgame-mark = 설명에 나오는 칸
