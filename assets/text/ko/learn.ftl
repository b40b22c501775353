### Model-translated from ../en/learn.ftl.

place-learn = 배우기

learn-offer = 리버시가 처음인가요? 1분이면 배워요
learn-practise = 레슨: { $lesson }
learn-done = { $done } / { $all } 완료
learn-ticked = 완료
learn-picture = 레슨의 첫 국면
learn-back = “배우기”로 돌아가기
learn-step = 문제 { $step } / { $steps }
learn-next = 다음
learn-play = 한 판 두기
learn-unavailable = 불러오지 못했어요. 연결을 확인하고 다시 시도하세요.
learn-taken = { $square }에는 이미 돌이 있어요. 빈칸을 고르세요.
learn-traps-nothing = { $square }에서는 감쌀 돌이 없어요. 새 돌과 내 돌 사이에 상대의 돌이 빈틈없이 한 줄로 있어야 해요.
learn-hinted = { $question } { $square }에 둬 보세요.
learn-watch = 어떻게 끝나는지 보세요…
learn-last-move = { $color } { $move }.
learn-last-pass = { $color }은 둘 곳이 없어 패스해요.

learn-mark-wrong = 틀린 수
learn-mark-stable = 끝까지 안전한 돌
learn-mark-x = X 스퀘어
learn-mark-c = C 스퀘어
learn-mark-flipped = 뒤집힌 돌
learn-mark-hole = 남은 빈칸
learn-mark-reply = 백이 둘 수 있는 곳

puzzle-title = 퍼즐
puzzle-rating = 내 레이팅: { $rating }
puzzle-record = 레이팅 { $rating } · { $solved }문제 해결
puzzle-daily = 오늘의 퍼즐
puzzle-daily-about = 모두가 같은 문제를 풀어요
puzzle-daily-done = 풀었어요! 내일 새 퍼즐이 나와요.
puzzle-daily-streak = { $count }일 연속
puzzle-mistakes = 내 실수
puzzle-mistakes-about = 대국을 복기하면 여기에 모여요
puzzle-mistakes-open = 바로잡을 실수 { $count }개
puzzle-mistakes-none = 컴퓨터와 한 판 두고 복기해 보세요. 내 실수가 여기에 퍼즐로 나와요.
puzzle-mistakes-mended = 실수를 모두 바로잡았어요. 다른 대국을 복기해서 더 찾아보세요.
puzzle-solution = 정답
puzzle-next = 다음 퍼즐
puzzle-another = 하나 더
puzzle-again = 다시 풀기
puzzle-more = 퍼즐 더 풀기

puzzle-ask-win = { $you }으로 둘 차례예요. 이기는 수는 하나뿐이에요. 찾을 수 있나요?
puzzle-ask-draw = { $you }으로 둘 차례예요. 비길 수 있는 수는 하나뿐이에요. 찾을 수 있나요?
puzzle-ask-improve = 이 대국에서 { $you }으로 { $square }에 뒀어요. 더 좋은 수를 찾아보세요.
puzzle-fewest = { $question } 돌이 적은 쪽이 이겨요.
puzzle-hint = 힌트: { $squares } 중 하나예요
puzzle-judging = 어디 볼까요…
puzzle-good = 좋은 수예요!
puzzle-go-on = 둘 차례예요. 끝까지 둬 보세요.
puzzle-wrong-loss = { $square } 자리는 아니에요. 서로 최선으로 두면 이제 { $color }이 { $count }개 차이로 이겨요.
puzzle-wrong-draw = { $square } 자리는 아니에요. 이제 { $color }이 무승부로 버틸 수 있어요.
puzzle-wrong-improve = { $square } 자리는 아니에요. { $color }이 어떻게 받는지 보고, 더 좋은 수를 찾아보세요.
puzzle-solved-win = 풀었어요! { $yours } 대 { $theirs }, 승리예요.
puzzle-solved-draw = 풀었어요! 돌 { $yours }개씩으로 무승부를 지켰어요.
puzzle-solved-improve = 풀었어요! { $square }보다 좋은 수예요.
puzzle-shown = 정답: { $moves }

puzzle-note-hinted = 힌트를 봤으니 풀어도 레이팅은 그대로예요.
puzzle-note-first-try = 레이팅에는 첫 시도만 반영돼요.
puzzle-note-given-up = 정답을 봤으니 오늘은 연속 기록에 들어가지 않아요.
puzzle-note-uncounted = 정답을 봤으니 이 퍼즐은 푼 것으로 세지 않아요.
