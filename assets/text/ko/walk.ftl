### Model-translated from ../en/walk.ftl.

walk-begin = 함께 복기하기
walk-leave = 모든 수
walk-waiting = 잠시 뒤에 이 대국의 승부처를 보고, 그 수를 다시 둬 볼 수 있어요.
walk-accuracy = 정확도 { $number }%
walk-start = 승부처 다시 두기
walk-next = 다음
walk-moment = { $number }번째 수 다시 보기
walk-question = 여기서 { $move }에 뒀어요. 더 좋은 수가 있어요. 판에서 찾을 수 있나요?
walk-why-not = { $move } 자리는 왜 나빠요?
walk-best = 가장 잘 둔 { $number }번째 수
walk-habit = 보완할 점 하나
walk-habit-cost =
    { $count ->
        [1] 실제로 둔 수로 돌 { $discs }개쯤 손해를 봤어요.
       *[other] 이런 실수를 { $count }번 해서 돌 { $discs }개쯤 손해를 봤어요.
    }
walk-habit-recurs = 다른 대국에서도 나오는 실수예요.
walk-puzzles = 관련 퍼즐 풀기
walk-play-on = 여기부터 이어 두기
walk-end = 복기를 마쳤어요
walk-no-habit = 이 대국에는 눈에 띄는 버릇이 없어요. 지금은 한 판 더 두는 게 가장 좋은 연습이에요.
walk-to-play = “대국”으로 돌아가기
