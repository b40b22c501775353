### Model-translated from en/explorer.ftl.

explorer-title = 定石
explorer-source = 集計する対局
explorer-tournaments = 大会の棋譜
explorer-own = 自分の対局
explorer-imported = 読み込んだ棋譜
explorer-credit = 出典：Fédération Française d’OthelloのWTHOR
explorer-standard-only = 大会の棋譜は標準の8×8にだけあります。
explorer-rare = この局面の棋譜はほとんどありません。
explorer-failed = 対局を読み込めませんでした。
explorer-import = 棋譜ファイルを開く
explorer-explore = この棋譜で定石検索

explorer-move = 着手
explorer-score = 評価値
explorer-games = 対局数
explorer-results = 勝敗
explorer-bar = 黒の勝ち{ $black }%、引き分け{ $drawn }%、白の勝ち{ $white }%

explorer-everyone = 全員
explorer-found = { $count }局
explorer-games-title = 対局者と棋譜
explorer-player = 対局者
explorer-opponent = あなた、または相手の名前
explorer-color = その対局者の色
explorer-either = 両方
explorer-reached = この局面になった対局は{ $count }局です。
explorer-show = 着手を見る
