### Model-translated from ../en/explorer.ftl.

explorer-title = 탐색
explorer-source = 집계할 대국
explorer-tournaments = 대회
explorer-own = 내 대국
explorer-imported = 가져온 파일
explorer-credit = Fédération Française d’Othello의 WTHOR 기보
explorer-standard-only = 대회 기보는 표준 8×8에만 있어요.
explorer-rare = 여기까지 온 기보가 너무 적어요.
explorer-failed = 대국을 불러오지 못했어요.
explorer-import = 기보 파일 열기
explorer-explore = 이 대국들 탐색

explorer-move = 수
explorer-score = 평가
explorer-games = 대국
explorer-results = 결과
explorer-bar = 흑 승 { $black }%, 무승부 { $drawn }%, 백 승 { $white }%

explorer-everyone = 모든 대국자
explorer-found = { $count }판
explorer-games-title = 대국자와 대국
explorer-player = 대국자
explorer-opponent = 나 또는 상대의 이름
explorer-color = 그 대국자의 돌 색
explorer-either = 모두
explorer-reached = 이 국면이 나온 대국은 { $count }판이에요.
explorer-show = 수순 보기
