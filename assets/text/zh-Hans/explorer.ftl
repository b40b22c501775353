### Model-translated from ../en/explorer.ftl.

explorer-title = 探索
explorer-source = 统计范围
explorer-tournaments = 比赛
explorer-own = 我的对局
explorer-imported = 导入的文件
explorer-credit = WTHOR对局，来自法国黑白棋联合会（Fédération Française d’Othello）
explorer-standard-only = 只有标准8×8才有比赛对局。
explorer-rare = 走到这里的对局太少。
explorer-failed = 无法加载对局。
explorer-import = 打开棋谱文件
explorer-explore = 探索这些对局
explorer-move = 着法
explorer-score = 评分
explorer-games = 局数
explorer-results = 结果
explorer-bar = 黑方胜{ $black }%，平局{ $drawn }%，白方胜{ $white }%
explorer-everyone = 所有棋手
explorer-found = { $count }局
explorer-games-title = 棋手与对局
explorer-player = 棋手
explorer-opponent = 你或对手的名字
explorer-color = 该棋手的颜色
explorer-either = 不限
explorer-reached = 有{ $count }局下到了这个局面。
explorer-show = 显示着法
