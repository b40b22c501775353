### Model-translated from en/seats.ftl.

player-friend = 友だち
player-opponent = 相手
player-named-you = { $name }（あなた）
against-friend = 友だちと対局
against-character = 対 { $name }
against-person = 対 { $name }
against-opponent = 名前のない相手と対局
games-by-link = リンク対局
games-imported = 読み込んだ棋譜

by-link-start = 友だちとリンクで対局
by-link-short = リンク対局
by-link-about = 一手打つたびに好きなアプリでリンクを送り、相手がリンクを送り返します。終局までヒントは使えません。
by-link-no-clock = リンク対局に持ち時間はありません。
by-link-name = 相手の名前（省略可）
by-link-move-first = 打ってからリンクを送ります
by-link-send-move = この手を送る
by-link-send-invitation = 招待を送る
by-link-send-result = 結果を送る
by-link-again = リンクをもう一度送る
by-link-how = このリンクを相手に送ってください。現在の局面が開きます。
by-link-handover = コピーまたは共有すると、この端末では{ $color }を打てなくなります。
by-link-unsent = 次は相手の番です
by-link-waiting = 相手のリンクを待っています
by-link-lost = 相手の勝ちです
by-link-resign = 相手の勝ちになります。取り消しはできません。
by-link-row-unsent = 未送信
by-link-row-unsent-result = 結果は未送信
by-link-row-waiting = 返信待ち

by-link-own = これは自分のリンクです。相手に送ってください。
by-link-old = 古いリンクです。最新の局面を表示しています。
by-link-crossed = ふたりとも投了しました。あなたが先だったため、相手の勝ちです。
by-link-contradiction = リンクがこの対局と食い違うため、何も変更していません。
by-link-unplayed = ここで打っていないあなたの手が含まれています。
by-link-played = 自分の手です
by-link-damaged = リンクが壊れているか、途切れています。送り直してもらってください。
