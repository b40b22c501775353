### Model-translated from ../en/seats.ftl.

player-friend = 친구
player-opponent = 상대
player-named-you = { $name } (나)
against-friend = 친구와 대국
against-character = 상대: { $name }
against-person = 상대: { $name }
against-opponent = 이름 없는 상대와 대국
games-by-link = 링크 대국
games-imported = 가져온 대국

by-link-start = 링크로 친구와 두기
by-link-short = 링크 대국
by-link-about = 한 수 둘 때마다 아무 메신저로나 링크를 보내면 친구도 링크로 답해요. 끝날 때까지 힌트는 꺼져요.
by-link-no-clock = 링크 대국에는 시간 제한이 없어요.
by-link-name = 친구 이름 (선택)
by-link-move-first = 수를 두고 링크를 보내세요
by-link-send-move = 내 수 보내기
by-link-send-invitation = 초대 보내기
by-link-send-result = 결과 보내기
by-link-again = 링크 다시 보내기
by-link-how = 이 링크를 친구에게 보내세요. 지금까지의 대국을 볼 수 있어요.
by-link-handover = 복사하거나 공유하고 나면 이 기기에서는 { $color }으로 둘 수 없어요.
by-link-unsent = 다음은 친구 차례예요
by-link-waiting = 친구의 링크를 기다리는 중
by-link-lost = 친구 승리
by-link-resign = 친구가 이기게 돼요. 되돌릴 수 없어요.
by-link-row-unsent = 아직 보내지 않음
by-link-row-unsent-result = 결과를 아직 보내지 않음
by-link-row-waiting = 답을 기다리는 중

by-link-own = 내가 만든 링크예요. 친구에게 보내세요.
by-link-old = 예전 링크예요. 지금의 대국을 보여 드려요.
by-link-crossed = 둘 다 기권했어요. 내가 먼저 기권해서 친구가 이겼어요.
by-link-contradiction = 이 대국과 맞지 않는 링크예요. 바뀐 것은 없어요.
by-link-unplayed = 여기서 두지 않은 내 수가 링크에 들어 있어요.
by-link-played = 내가 뒀어요
by-link-damaged = 링크가 손상됐거나 잘렸어요. 다시 보내 달라고 하세요.
