### Model-translated from ../en/lessons.ftl.

lesson-wrong-lines = 그것도 되지만, 한 번에 { $best }줄을 뒤집는 수가 있어요. 찾아보세요!
lesson-wrong-pass = 백이 아직 { $reply }에 둘 수 있어요. 백이 감쌀 돌이 없어지는 수를 찾아보세요.
lesson-wrong-end = 백이 { $reply }에 둬서 대국이 계속돼요. 대국을 끝내는 수를 찾아보세요.
lesson-wrong-corner = 이런! 백이 { $reply } 코너를 잡았어요. 이제 되찾을 수 없어요.
lesson-wrong-danger = 앗! { $square }에 둔 돌 때문에 백이 { $reply } 코너에 갈 수 있어요.
lesson-wrong-few = 돌을 더 많이 뒤집어서 백이 { $count }곳에 둘 수 있게 됐어요. 백은 { $reply }에 둬요.
lesson-wrong-edge = 백이 { $reply }에 두어 변을 따라 흑돌을 뒤집어요.
lesson-wrong-wedge = 백이 { $reply }의 틈을 메워서 기회가 사라졌어요.
lesson-wrong-stable = 백이 먼저 { $reply }에 두어 길을 막아요. 코너에서부터 이어 나가세요.
lesson-wrong-mobility = 백이 둘 곳이 { $count }곳 남고, 백은 { $reply }에 둬요. 더 적게 남길 수 있어요.
lesson-wrong-frontier = 빈칸에 닿은 바깥쪽 돌을 뒤집었어요. 백은 { $reply }에 둬요.
lesson-wrong-squeeze = 백이 아직 { $reply }에 안전하게 둘 수 있어요. 그 수를 없애세요.
lesson-wrong-parity = 백이 같은 구역의 { $reply }에 받았어요. { $yours } 대 { $theirs }, 졌어요.
lesson-wrong-count = 너무 많이 다시 뒤집혔어요. 흑돌 { $yours }개, 백돌 { $theirs }개로 졌어요.
lesson-wrong-shun = 이런! 이제 흑돌 { $count }개가 절대 뒤집히지 않아요. 하나하나가 다 손해예요.
lesson-wrong-unload = 백이 { $reply }에 두고 빠져나가요. 백에게 코너만 남기세요.

lesson-first-title = 처음 둬 보기
lesson-first-about = 1분 만에 배우는 규칙
lesson-first-1-ask = 흑으로 둬 볼까요? 점 하나를 골라서 흑돌 두 개로 백돌을 감싸 보세요.
lesson-first-1-right = 감쌌어요! 백돌이 뒤집혀서 흑돌이 됐어요.
lesson-first-2-ask = 가로, 세로, 대각선으로 한 줄을 통째로 감쌀 수도 있어요. 해 보세요!
lesson-first-2-right = 한 번에 { $count }개! 둘 때마다 적어도 하나는 감싸야 해요.
lesson-first-3-ask = 이번에는 점이 없어요. 흑돌까지 빈틈없이 이어진 백돌 줄을 찾아 반대쪽 끝을 막으세요.
lesson-first-3-right = 찾았네요! 백과 번갈아 둬요. 감쌀 돌이 없으면 패스해요.
lesson-first-4-ask = 아무도 둘 수 없으면 돌이 많은 쪽이 이겨요. 지금은 지고 있어요. 마지막 수를 두세요!
lesson-first-4-right = { $yours } 대 { $theirs }, 이겼어요! 규칙은 이게 다예요. 이제 대국할 수 있어요.

lesson-directions-title = 한 번에 여러 줄
lesson-directions-about = 한 수로 모든 방향을 뒤집을 수 있어요
lesson-directions-1-ask = 한 수로 감싼 줄은 모두 뒤집혀요. 두 줄을 뒤집는 수를 찾아보세요.
lesson-directions-1-right = 돌 하나로 두 줄!
lesson-directions-2-ask = 가로, 세로, 대각선을 살펴보세요. 세 줄을 뒤집을 수 있나요?
lesson-directions-2-right = 세 줄! 감싼 줄은 다 뒤집혀요. 골라서 뒤집을 수는 없어요.
lesson-directions-3-ask = 한 번 더! 어디에 두면 세 줄이 뒤집힐까요?
lesson-directions-3-right = 잘했어요! 두기 전에 여덟 방향을 모두 살펴보세요.

lesson-passing-title = 패스와 대국의 끝
lesson-passing-about = 둘 곳이 없으면 어떻게 될까요?
lesson-passing-1-ask = 감쌀 돌이 없으면 패스해야 해요. 백이 둘 곳이 없어지는 수를 찾아보세요.
lesson-passing-1-right = 백이 패스해야 하니 흑이 { $reply }에 또 둬요. 패스는 둘 곳이 없을 때만 할 수 있어요.
lesson-passing-2-ask = 백이 또 패스하게 만드세요. 백의 어떤 수를 없앨 수 있을까요?
lesson-passing-2-right = 연달아 두 번 두네요! 패스해도 대국은 끝나지 않아요.
lesson-passing-3-ask = 빈칸이 남아 있어도 양쪽 모두 둘 곳이 없으면 대국이 끝나요. 직접 두고 확인해 보세요.
lesson-passing-3-right = 마지막 칸에는 아무도 둘 수 없으니 돌을 세어 봐요. { $yours } 대 { $theirs }, 이겼어요.
lesson-passing-4-ask = 돌이 하나도 남지 않으면 백은 다시는 둘 수 없어요. 전부 뒤집으세요!
lesson-passing-4-right = 퍼펙트! 대국이 끝났고, 이겼어요.

lesson-corners-title = 코너
lesson-corners-about = 절대 뒤집히지 않는 돌
lesson-corners-1-ask = 코너 뒤로는 돌을 놓을 수 없어서 코너의 돌은 절대 뒤집히지 않아요. 백보다 먼저 잡으세요!
lesson-corners-1-right = 끝까지 내 돌이에요! 절대 뒤집히지 않는 돌에는 마름모가 표시돼요.
lesson-corners-2-ask = 흑과 백이 같은 코너를 노리고 있어요. 지금은 흑 차례예요.
lesson-corners-2-right = 코너에서 변을 따라 이어진 돌도 안전해요.
lesson-corners-3-ask = 두기 전에 늘 네 코너를 확인하세요. 잡을 수 있는 코너가 있나요?
lesson-corners-3-right = 잡았어요! 코너는 판에서 가장 좋은 칸이에요.

lesson-danger-title = X 스퀘어와 C 스퀘어
lesson-danger-about = 코너 옆의 함정
lesson-danger-1-ask = X로 표시된 칸은 빈 코너와 대각선으로 닿아 있어요. 여기에 두면 코너를 내주기 쉬워요. 안전한 곳에 두세요.
lesson-danger-1-right = 좋아요. X 스퀘어를 피해서 백이 코너에 갈 수 없어요.
lesson-danger-2-ask = C로 표시된 칸은 빈 코너 바로 옆이에요. 여기도 함정일 수 있어요. 안전한 곳에 두세요.
lesson-danger-2-right = 맞아요. C 스퀘어에 뒀다면 백이 그 돌을 감싸며 코너를 잡았을 거예요.
lesson-danger-3-ask = 곳곳이 함정이에요! 코너를 내주지 않는 수를 찾아보세요.
lesson-danger-3-right = 안전해요! 이 칸들은 코너가 비어 있을 때만 위험해요.

lesson-few-title = 초반에는 돌을 적게
lesson-few-about = 욕심내면 지는 이유
lesson-few-1-ask = 중요한 건 마지막 개수뿐이에요. 초반에 돌이 많으면 백이 감쌀 돌만 늘어요. 되도록 적게 뒤집으세요.
lesson-few-1-right = 적을수록 유리해요. 백은 표시된 곳에만 둘 수 있어요. 더 많이 뒤집었다면 둘 곳이 늘었을 거예요.
lesson-few-2-ask = 욕심내지 마세요. 어디에 두면 가장 적게 뒤집을까요?
lesson-few-2-right = 맞아요. 더 많이 뒤집는 수는 모두 백이 둘 곳을 늘려 줬을 거예요.
lesson-few-3-ask = 한 번 더! 적게 뒤집으세요.
lesson-few-3-right = 잘했어요! 초반에는 돌을 적게 가져가고 마지막에 모으세요.

lesson-edges-title = 변
lesson-edges-about = 끼워 넣기, 벽, 굳힘돌
lesson-edges-1-ask = 변(판의 가장자리)에 놓인 돌은 그 변을 따라서만 뒤집혀요. 백이 위쪽의 흑돌을 뒤집으려 해요. 먼저 공격하세요!
lesson-edges-1-right = 공격하던 돌을 잡았고, 변이 빈틈없는 한 줄이 됐어요.
lesson-edges-2-ask = 백이 오른쪽 변에 틈을 남겼어요. 그 틈에 끼어드세요.
lesson-edges-2-right = 이게 끼워 넣기예요. 양옆이 이미 백돌이라 백이 감싸려 해도 둘 칸이 없어요.
lesson-edges-3-ask = 절대 뒤집히지 않는 돌을 굳힘돌이라고 해요. 굳힘돌은 코너에서부터 늘어나요. 최대한 많이 만드세요.
lesson-edges-3-right = 굳힘돌 { $count }개! 모두 끝까지 내 돌로 남아요.

lesson-mobility-title = 기동력과 바깥 돌
lesson-mobility-about = 상대가 둘 곳을 없애요
lesson-mobility-1-ask = 둘 수 있는 곳이 많은 것을 기동력이라고 해요. 백이 둘 곳을 되도록 적게 남기세요.
lesson-mobility-1-right = 백은 표시된 곳에만 둘 수 있어요. 고를 곳이 이렇게 적으면 곧 나쁜 수를 둘 수밖에 없어요.
lesson-mobility-2-ask = 빈칸에 닿은 돌을 바깥 돌이라고 해요. 백은 흑의 바깥 돌이 있어야 둘 수 있어요. 안쪽 돌만 뒤집으세요.
lesson-mobility-2-right = 이게 조용한 수예요. 바깥 돌을 하나도 뒤집지 않았어요.
lesson-mobility-3-ask = 이제 몰아붙여요! 백의 마지막 안전한 수를 없애세요.
lesson-mobility-3-right = 백이 어디에 두든 코너를 잡을 수 있어요. 이래서 기동력이 중요해요.

lesson-parity-title = 패리티
lesson-parity-about = 빈 구역마다 마지막 수를 차지해요
lesson-parity-1-ask = 빈 구역의 마지막 수로 뒤집은 돌은 대개 그대로 남아요. 한 구역은 한 칸, 다른 구역은 두 칸이에요. 홀수 쪽부터 두세요.
lesson-parity-1-right = 다른 구역에는 백이 먼저 둬야 하고, 흑이 마무리해요. { $yours } 대 { $theirs }, 이겼어요.
lesson-parity-2-ask = 구역마다 빈칸을 세어 보세요. 어느 쪽이 홀수인가요?
lesson-parity-2-right = 두 구역 모두 마지막 수를 차지했어요. { $yours } 대 { $theirs }, 이겼어요.
lesson-parity-3-ask = 한 구역은 세 칸, 다른 구역은 두 칸이에요. 어디부터 둘까요?
lesson-parity-3-right = 홀수 구역부터! 이게 패리티예요. { $yours } 대 { $theirs }, 이겼어요.

lesson-counting-title = 돌 세기
lesson-counting-about = 종반을 정확히 계산해요
lesson-counting-1-ask = 두 칸 남았어요. 칸마다 뒤집을 돌을 세고, 백이 다시 뒤집을 돌을 빼 보세요.
lesson-counting-1-right = 적게 뒤집는 수가 더 많이 남겨요. { $yours } 대 { $theirs }, 이겼어요.
lesson-counting-2-ask = 세 칸 남았어요. 흑, 백, 흑 순서예요. 먼저 머릿속으로 두 가지를 다 둬 보세요.
lesson-counting-2-right = 잘 셌어요! { $yours } 대 { $theirs }, 이겼어요.
lesson-counting-3-ask = 네 칸 남았고, 이기는 수는 하나뿐이에요. 천천히 생각하세요.
lesson-counting-3-right = { $yours } 대 { $theirs }, 이겼어요. 동호회 고수들은 이렇게 대국을 마무리해요.

lesson-six-title = 작은 판
lesson-six-about = 코너가 금방 다가오는 6×6
lesson-six-1-ask = 6×6도 규칙은 같지만 코너가 늘 가까이 있어요. 하나뿐인 안전한 수를 찾아보세요.
lesson-six-1-right = 맞아요. 다른 수는 모두 코너를 내줘요.
lesson-six-2-ask = 여기서는 안전한 수가 금방 떨어져요. 백의 마지막 안전한 수를 없애세요.
lesson-six-2-right = 백이 어디에 두든 코너를 잡을 수 있어요.
lesson-six-3-ask = 끝도 금방 와요. 돌을 세어서 이겨 보세요.
lesson-six-3-right = { $yours } 대 { $theirs }, 이겼어요. “새 대국”에서 6×6을 고르면 둘 수 있어요.

lesson-anti-title = 안티 리버시
lesson-anti-about = 돌이 적은 쪽이 이겨요
lesson-anti-1-ask = 보라색 판에서는 돌이 적은 쪽이 이겨요. 뒤집히지 않는 돌은 이제 짐이에요. 잘 골라 보세요.
lesson-anti-1-right = 좋아요. 코너를 피했으니 흑돌은 아직 백에게 넘겨줄 수 있어요.
lesson-anti-2-ask = 코너를 선물하세요. 백이 다른 곳에는 둘 수 없게 만드세요!
lesson-anti-2-right = 백은 코너를 잡을 수밖에 없고, 끝까지 떠안아야 해요.
lesson-anti-3-ask = 끝까지 세어 보고, 백보다 돌이 적게 끝내세요.
lesson-anti-3-right = 백돌은 { $theirs }개, 흑돌은 겨우 { $yours }개로 이겼어요!

lesson-captures-title = 변의 돌 잡기
lesson-captures-about = 누가 변을 따라 뒤집을 수 있을까요?
lesson-captures-wrong = 백은 { $reply }에 받아요. 변을 하나씩 살펴보세요. 누가 돌을 잡을 수 있나요?
lesson-captures-1-ask = 변을 따라 돌을 뒤집는 것을 “잡는다”고 해요. 백이 c8의 돌을 잡으려 해요. 먼저 잡으세요!
lesson-captures-1-right = 변의 돌 세 개를 차지했고, 백의 위협도 사라졌어요.
lesson-captures-2-ask = 흑의 코너 옆에 백돌이 있어요. 백이 다른 돌과 잇기 전에 잡으세요.
lesson-captures-2-right = 잡았어요! 이 돌들은 코너에 붙어 있어서 굳힘돌이에요.
lesson-captures-3-ask = 변에 놓은 내 돌도 잡힐 수 있어요. 변에서 안전한 칸을 찾아보세요.
lesson-captures-3-right = 안전해요. 양옆이 백돌이라 잡히지 않아요.

lesson-access-title = 길 열고 막기
lesson-access-about = 백이 좋은 칸에 못 가게 해요
lesson-access-wrong = 백에게 { $reply }에 두는 좋은 수가 있어요. 뒤집는 돌마다 어떤 길을 열고 막는지 생각해 보세요.
lesson-access-1-ask = 어떤 칸에 둘 수 있으면 길이 열려 있다고 해요. 백은 e2의 돌 덕분에 g4에 둘 수 있어요. 그 길을 막으세요.
lesson-access-1-right = e2의 돌을 뒤집어서 백은 이제 g4에 둘 수 없어요.
lesson-access-2-ask = 백은 c5의 돌 덕분에 c3처럼 그 세로줄 위쪽의 좋은 칸에 둘 수 있어요. 그 돌을 뒤집으세요.
lesson-access-2-right = c5가 흑돌이 되어서 백은 그 세로줄에서 쓸 돌이 없어요.
lesson-access-3-ask = 백은 b8에 두고 싶어 해요. 그 길을 열어 주는 돌을 찾아 뒤집으세요.
lesson-access-3-right = e5의 돌을 뒤집어서 백은 b8에 갈 수 없어요.

lesson-poison-title = 독이 든 수
lesson-poison-about = 원치 않는 돌까지 뒤집는 수
lesson-poison-wrong = 백은 { $reply }에 받아요. 모든 방향을 확인하세요. 어디에 두면 어떤 돌이 뒤집히나요?
lesson-poison-1-ask = b7은 좋아 보이지만 독이 든 수예요. b6까지 뒤집어서 백에게 a7을 열어 줘요. 깨끗한 수를 찾아보세요.
lesson-poison-1-right = 맞아요. 원하든 원하지 않든 돌은 모든 방향으로 뒤집혀요.
lesson-poison-2-ask = 백의 수에 독을 넣을 수도 있어요. 백에게는 g6에 조용한 수가 있어요. 원치 않는 돌까지 뒤집게 만드세요.
lesson-poison-2-right = 이제 백이 g6에 두면 e6과 f7의 돌도 뒤집혀서 더는 조용한 수가 아니에요.
lesson-poison-3-ask = 백이 별 손해 없이 f8에 두려고 해요. 그 수에 독을 넣으세요.
lesson-poison-3-right = 이제 백이 f8에 두면 세로줄이 통째로 뒤집혀서 흑이 둘 곳이 새로 생겨요.

lesson-tempo-title = 템포
lesson-tempo-about = 여유 수는 언제 쓸까요?
lesson-tempo-wrong = 백이 { $reply }에 받으면, 또 둘 곳을 찾아야 하는 쪽은 흑이에요.
lesson-tempo-1-ask = 백에게 안전한 칸을 열어 주지 않고 두면 손해 없이 차례를 넘겨요. 이럴 때 “템포를 번다”고 해요. 찾아보세요.
lesson-tempo-1-right = 백은 안전한 수가 새로 생기지 않아서 원래 있던 수를 하나 써야 해요.
lesson-tempo-2-ask = a1은 백이 막을 수 없어 언제든 잡을 수 있는 여유 수예요. 아껴 두고 급한 곳부터 두세요.
lesson-tempo-2-right = 좋아요. 둘 곳이 필요할 때 그 코너는 그대로 남아 있어요.
lesson-tempo-3-ask = a8 코너를 잡으면 그 옆에 백이 둘 곳이 생겨요. 코너는 미뤄도 돼요. 어디에 먼저 둘까요?
lesson-tempo-3-right = 이제 백이 둘 곳을 찾아야 하고, 코너는 여전히 흑의 몫이에요.

lesson-diagonals-title = 대각선
lesson-diagonals-about = X 스퀘어가 안전할 때
lesson-diagonals-wrong = 백은 { $reply }에 받아요. 긴 대각선을 보세요. 누구의 돌이 있나요?
lesson-diagonals-1-ask = 백이 a1의 대각선을 장악했어요. 그 위에 흑돌이 없어서 코너를 잡을 수 없어요. 끊으세요!
lesson-diagonals-1-right = 대각선에 흑돌 하나만 있으면 충분해요. 코너는 흑의 차지예요.
lesson-diagonals-2-ask = 백이 X 스퀘어인 g7에 뒀어요. 백이 다시 이을 수 없게 끊어 보세요.
lesson-diagonals-2-right = 백은 그 돌을 다시 뒤집을 수 없고, 흑이 h8을 잡아요.
lesson-diagonals-3-ask = 이제 직접 해 보세요. X 스퀘어에 두면서 그 대각선에 백돌을 남기지 마세요.
lesson-diagonals-3-right = 대각선을 장악해서 백은 h1을 잡을 수 없어요.

lesson-unbalanced-title = 불균형 변
lesson-unbalanced-about = 코너를 내주고 변을 얻어요
lesson-unbalanced-wrong = 백은 { $reply }에 받아요. 백의 변에서 틈을 찾아 그 옆의 X 스퀘어에 두세요.
lesson-unbalanced-1-ask = 백의 왼쪽 변은 한쪽 끝에만 틈이 있는 불균형 변이에요. 그쪽 코너를 백에게 미끼로 내주세요.
lesson-unbalanced-1-right = 백이 코너를 잡으면 흑이 틈에 끼어들어요. 다음에는 a8과 함께 변을 차지할 수 있어요.
lesson-unbalanced-2-ask = 백돌 다섯 개와 틈 하나. 불균형 변을 공격하세요.
lesson-unbalanced-2-right = 백이 h1을 잡으면 틈에 끼어들어 a1을 얻어요. 잡지 않으면 한 수를 공짜로 둔 셈이에요.
lesson-unbalanced-3-ask = 한 번 더! 백의 어느 변이 불균형 변일까요?
lesson-unbalanced-3-right = 잘했어요! 내 변은 이런 모양이 되지 않게 조심하세요.

lesson-stoner-title = 스토너 트랩
lesson-stoner-about = 막을 수 없는 공격
lesson-stoner-wrong = 백은 { $reply }에 받아요. 백이 X 스퀘어의 돌을 뒤집어야만 지킬 수 있는 변은 어디일까요?
lesson-stoner-1-ask = X 스퀘어인 b7에 흑돌이 있어요. 백의 아래쪽 변을 공격해서 h8을 노리세요.
lesson-stoner-1-right = 백이 그 돌을 잡으려면 b7까지 뒤집어야 하고, 그러면 흑이 a8을 잡아요. 이게 스토너 트랩이에요.
lesson-stoner-2-ask = g2의 흑돌로 함정은 준비됐어요. 이제 공격하세요.
lesson-stoner-2-right = 백은 어떻게 해도 코너를 잃어요. 돌을 잡으면 h1을, 잡지 않으면 a1을 잃어요.
lesson-stoner-3-ask = 이제 직접 함정을 파 보세요. 백의 오른쪽 변 옆에 있는 X 스퀘어부터 두세요.
lesson-stoner-3-right = 먼저 X 스퀘어, 그다음 h3 공격이에요. 백은 두 코너를 다 지킬 수 없어요.

lesson-regions-title = 닫힌 구역
lesson-regions-about = 나만 둘 수 있는 빈 구역
lesson-regions-wrong = 백은 { $reply }에 받아요. 백이 못 두는 구역은 아껴 두고, 백이 둘 수 있는 곳을 먼저 차지하세요.
lesson-regions-1-ask = 백은 a5에 둘 수 없어요. 닫힌 구역이라 나중에 둬도 돼요. 미룰 수 없는 곳에 두세요.
lesson-regions-1-right = 백보다 먼저 뒀고, a5도 여전히 흑의 몫이에요.
lesson-regions-2-ask = 둘 수 있는 곳 하나는 닫힌 구역에 있어요. 그곳은 마지막까지 아끼고 나머지 중에서 고르세요.
lesson-regions-2-right = 맞아요. 다른 수가 떨어져도 a7이 남아 있어요.
lesson-regions-3-ask = d1에는 흑만 둘 수 있어요. 그곳은 놔두고, 계속 닫혀 있게 하는 수를 찾아보세요.
lesson-regions-3-right = 잘했어요! 닫힌 구역은 아무도 빼앗을 수 없는 여유 수예요.

lesson-swindles-title = 연속 두기
lesson-swindles-about = 붙어 있는 두 칸을 모두 차지해요
lesson-swindles-wrong = 백은 { $reply }에 받아요. 백이 그 옆 칸에 둘 수 없게 되는 수를 찾아보세요.
lesson-swindles-1-ask = 두 칸짜리 빈 구역은 보통 한 칸씩 나눠 가져요. 두 칸을 다 차지하는 수를 찾아보세요.
lesson-swindles-1-right = 백이 a8에 둘 수 없어서 그 칸도 차지해요. 이게 연속 두기예요.
lesson-swindles-2-ask = 코너가 탐나지만 백이 그 옆에 받을 거예요. 연속 두기를 할 수 있을까요?
lesson-swindles-2-right = 백은 a8에서 뒤집을 돌이 없어서 두 칸 모두 흑의 차지예요.
lesson-swindles-3-ask = 백의 코너 옆 두 칸을 보세요. 어떤 순서로 두면 둘 다 차지할까요?
lesson-swindles-3-right = 둘 다 차지했어요! 두 칸짜리 구역에 두기 전에 백이 남은 칸에 둘 수 있는지 확인하세요.
