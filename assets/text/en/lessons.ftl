### The lessons in assets/learn/lessons.txt. Each exercise has a question, `ask`, and praise for its answer, `right`.
### The player is Black. Write for a child, in at most 140 characters, so that it fits the smallest phone.
###
### $square is the move played and $reply the next one. $count is what the idea measures for that move, and $best
### the same for the right move; both are at least 2 wherever they are used. $yours and $theirs count the discs
### once the moves have been shown.

## Why a wrong move fails, for each idea.

lesson-wrong-lines = That works, but another move flips more lines: { $best } at once. Look for it!
lesson-wrong-pass = White can still move, on { $reply }. Look for the move that leaves White nothing to trap.
lesson-wrong-end = The game goes on: White plays { $reply }. Look for the move that ends it.
lesson-wrong-corner = Oh no! White takes the corner on { $reply }, and keeps it for good.
lesson-wrong-danger = Oops! Your disc on { $square } lets White reach the corner, { $reply }.
lesson-wrong-few = That flips more discs, and gives White { $count } moves to choose from. White picks { $reply }.
lesson-wrong-edge = White plays { $reply }, and flips your discs along the edge.
lesson-wrong-wedge = White fills the gap on { $reply }, and the chance is gone.
lesson-wrong-stable = White gets there first, on { $reply }, and blocks you. Build out from your corner.
lesson-wrong-mobility = That leaves White { $count } moves, and White picks { $reply }. You can leave fewer.
lesson-wrong-frontier = You flipped on the outside of the group, next to empty squares. White answers on { $reply }.
lesson-wrong-squeeze = White still has a safe move, { $reply }. Take that away.
lesson-wrong-parity = White answered on { $reply }, in the same hole. You lose, { $yours } discs to { $theirs }.
lesson-wrong-count = Too much flipped back. You end with { $yours } discs to White’s { $theirs }, and lose.
lesson-wrong-shun = Oh no! Now { $count } of your discs can never be flipped, and each one counts against you.
lesson-wrong-unload = White slips away on { $reply }. Leave White nothing but a corner.

## Titles have at most 24 characters.

lesson-first-title = Your first moves
lesson-first-about = The whole game in a minute
lesson-first-1-ask = You are Black. Choose a dot, to trap a white disc between two black ones.
lesson-first-1-right = Trapped! The white disc flips over, and now it is yours.
lesson-first-2-ask = You can trap a whole line: across, up, down or slanting. Try it!
lesson-first-2-right = { $count } discs at once! Every move must trap at least one.
lesson-first-3-ask = Now with no dots. Find the white line that ends in your black disc, with no gap, and close its other end.
lesson-first-3-right = You found it! You and White take turns. If you cannot trap anything, you pass.
lesson-first-4-ask = When nobody can move, the side with more discs wins. You are behind. Play the last move!
lesson-first-4-right = You win, { $yours } to { $theirs }! That is the whole game. You are ready to play.

lesson-directions-title = Many lines at once
lesson-directions-about = One move can flip in every direction
lesson-directions-1-ask = One move flips every line that it traps. Find the move that flips two lines.
lesson-directions-1-right = Two lines with one disc!
lesson-directions-2-ask = Look across, down and along the slants. Can you flip three lines?
lesson-directions-2-right = Three lines! They all flip: you cannot pick just some.
lesson-directions-3-ask = Once more. Which move flips three lines?
lesson-directions-3-right = Well done! Before you move, look in all eight directions.

lesson-passing-title = Passing and the end
lesson-passing-about = What happens when there is no move
lesson-passing-1-ask = A player who cannot trap anything must pass. Find the move that leaves White stuck.
lesson-passing-1-right = White must pass, so you move again, on { $reply }. You may pass only when you are stuck.
lesson-passing-2-ask = Make White pass again. Which white move can you take away?
lesson-passing-2-right = Two moves in a row for you! A pass does not end the game.
lesson-passing-3-ask = The game ends when both players are stuck, even with squares to spare. Play your move, and see.
lesson-passing-3-right = Nobody can use the last square, so you count: you win, { $yours } to { $theirs }.
lesson-passing-4-ask = With no discs left, White could never move again. Flip them all!
lesson-passing-4-right = A wipe-out! The game is over, and you win.

lesson-corners-title = Corners
lesson-corners-about = Discs that can never be flipped
lesson-corners-1-ask = Nothing can get behind a corner, so a disc there is never flipped. Take one before White does!
lesson-corners-1-right = Yours for good! A diamond marks each disc that is safe for ever.
lesson-corners-2-ask = You both want the same corner, and it is your turn.
lesson-corners-2-right = The discs joined to your corner along the edge are safe too.
lesson-corners-3-ask = Check all four corners before every move. Is one open?
lesson-corners-3-right = Got it! Corners are the best squares on the board.

lesson-danger-title = X- and C-squares
lesson-danger-about = The traps next to a corner
lesson-danger-1-ask = The squares marked X touch an empty corner at a slant. A disc there often gives the corner away. Play somewhere safe.
lesson-danger-1-right = Good. You kept off the X-square, so White cannot reach the corner.
lesson-danger-2-ask = The squares marked C sit beside an empty corner. They can be traps too. Play somewhere safe.
lesson-danger-2-right = Right. From the C-square, White would have trapped you and taken the corner.
lesson-danger-3-ask = Traps everywhere! Find a move that gives no corner away.
lesson-danger-3-right = Safe! These squares are only dangerous while their corner is empty.

lesson-few-title = Few discs early
lesson-few-about = Why greed loses
lesson-few-1-ask = Only the count at the end matters. Early on, more discs just give White more to trap. Flip as few as you can.
lesson-few-1-right = Small is strong. White has only the marked moves. Any bigger flip would have opened more.
lesson-few-2-ask = Do not be greedy. Which move flips the fewest?
lesson-few-2-right = Yes. Each bigger move would have given White more choice.
lesson-few-3-ask = Once more: stay small.
lesson-few-3-right = Well done! Keep few discs early, and collect them at the end.

lesson-edges-title = Edges
lesson-edges-about = Wedges, walls and stable discs
lesson-edges-1-ask = An edge disc can be flipped only along its edge. White is about to flip yours at the top. Strike first!
lesson-edges-1-right = The attacker is yours, and your edge is one unbroken row.
lesson-edges-2-ask = White has left a gap on the right edge. Slip into it.
lesson-edges-2-right = That is a wedge. White is on both sides already, and has no square to trap it from.
lesson-edges-3-ask = Discs that can never be flipped are called stable. They grow out from a corner. Make as many as you can.
lesson-edges-3-right = { $count } stable discs! They will all count for you at the end.

lesson-mobility-title = Mobility and frontier
lesson-mobility-about = Run your opponent out of moves
lesson-mobility-1-ask = Having many moves to choose from is called mobility. Leave White as few moves as you can.
lesson-mobility-1-right = White has only the marked moves left. A player with so little choice soon has to play a bad move.
lesson-mobility-2-ask = Discs next to an empty square are the frontier. White needs yours to move. Flip only inside the group.
lesson-mobility-2-right = That is a quiet move. You flipped nothing on the frontier.
lesson-mobility-3-ask = Now squeeze! Take away White’s last safe move.
lesson-mobility-3-right = Whatever White plays, a corner is yours. That is what mobility is for.

lesson-parity-title = Parity
lesson-parity-about = Get the last move in each hole
lesson-parity-1-ask = The last move in a hole usually keeps what it flips. One hole has one square, the other two. Start in the odd one.
lesson-parity-1-right = White must start the other hole, and you finish it. You win, { $yours } to { $theirs }.
lesson-parity-2-ask = Count the squares in each hole. Which hole is odd?
lesson-parity-2-right = The last move in both holes is yours. You win, { $yours } to { $theirs }.
lesson-parity-3-ask = Three squares in one hole, two in the other. Where do you start?
lesson-parity-3-right = Odd holes first: that is parity. You win, { $yours } to { $theirs }.

lesson-counting-title = Counting
lesson-counting-about = Work out the endgame exactly
lesson-counting-1-ask = Two squares are left. For each one, count what you flip, then take away what White flips back.
lesson-counting-1-right = The smaller move keeps more. You win, { $yours } to { $theirs }.
lesson-counting-2-ask = Three squares: you, White, then you. Play both ways in your head first.
lesson-counting-2-right = Well counted! You win, { $yours } to { $theirs }.
lesson-counting-3-ask = Four squares, and only one move wins. Take your time.
lesson-counting-3-right = You win, { $yours } to { $theirs }. That is how club players finish a game.

lesson-six-title = The small board
lesson-six-about = 6×6, where corners come quickly
lesson-six-1-ask = On 6×6 the rules are the same, but a corner is never far away. Find the only safe move.
lesson-six-1-right = Yes. Every other move gave a corner away.
lesson-six-2-ask = Safe moves run out fast here. Take away White’s last one.
lesson-six-2-right = Whatever White plays, you take a corner.
lesson-six-3-ask = The end comes quickly too. Count your way to a win.
lesson-six-3-right = You win, { $yours } to { $theirs }. Choose 6×6 under New game to play it.

lesson-anti-title = Anti-Reversi
lesson-anti-about = The fewest discs win
lesson-anti-1-ask = On the purple board, the fewest discs win. A disc that cannot be flipped is now a burden. Choose with care.
lesson-anti-1-right = Good. You left the corner alone, so your discs can still be flipped away.
lesson-anti-2-ask = Give a corner as a present. Leave White no other move!
lesson-anti-2-right = White can only take a corner, and is stuck with it.
lesson-anti-3-ask = Count to the end, and finish with fewer discs than White.
lesson-anti-3-right = You win with just { $yours } discs to White’s { $theirs }!

lesson-captures-title = Edge captures
lesson-captures-about = Who can flip along the edge?
lesson-captures-wrong = White answers on { $reply }. Look along each edge: who can capture there?
lesson-captures-1-ask = To capture is to flip discs along an edge. White is about to capture c8. Capture first!
lesson-captures-1-right = Three edge discs are yours, and White’s threat is gone.
lesson-captures-2-ask = A white disc stands beside your corner. Capture it, before White joins it to the others.
lesson-captures-2-right = Captured! These discs lean on your corner, so they are stable.
lesson-captures-3-ask = A disc that you put on an edge can be captured too. Find the edge square where it is safe.
lesson-captures-3-right = Safe. With White on both sides, nothing can capture you.

lesson-access-title = Access
lesson-access-about = Keep White from the good squares
lesson-access-wrong = White has a good move, on { $reply }. Ask what each of your flips opens, or shuts.
lesson-access-1-ask = You have access to a square if you can play there. White has access to g4, thanks to e2. Take it away.
lesson-access-1-right = You flipped e2, so White can no longer play g4.
lesson-access-2-ask = White’s disc on c5 gives access to good squares up the column, such as c3. Take that disc away.
lesson-access-2-right = With c5 black, White has nothing to use on that column.
lesson-access-3-ask = White wants b8. Find the disc that gives White access to it, and flip that one.
lesson-access-3-right = You flipped e5, and b8 is out of White’s reach.

lesson-poison-title = Poisoned moves
lesson-poison-about = When a move flips more than it should
lesson-poison-wrong = White answers on { $reply }. Check every direction: what would each move flip?
lesson-poison-1-ask = b7 looks useful, but it is poisoned: it also flips b6, and that opens a7 to White. Find a clean move.
lesson-poison-1-right = Yes. A move flips in every direction, whether you like it or not.
lesson-poison-2-ask = You can poison White’s moves too. White has a quiet move at g6. Make it flip more than White wants.
lesson-poison-2-right = Now g6 would flip e6 and f7 as well, and is quiet no more.
lesson-poison-3-ask = White is about to play f8 at little cost. Poison it.
lesson-poison-3-right = Now f8 would flip the whole column, and give you new moves.

lesson-tempo-title = Tempo
lesson-tempo-about = Spare moves, and when to spend them
lesson-tempo-wrong = White answers on { $reply }, and it is you who must find another move.
lesson-tempo-1-ask = A move that opens no safe square to White passes the turn for free. That gains a tempo. Find one.
lesson-tempo-1-right = White has no new safe move, and must use up one of the old ones.
lesson-tempo-2-ask = White cannot stop you from taking a1, so that is a spare move. Save it, and play what cannot wait.
lesson-tempo-2-right = Good. The corner is still there for you, when you need a move.
lesson-tempo-3-ask = The a8 corner would give White a move beside it. It can wait. What can you play first?
lesson-tempo-3-right = Now White must find a move, and you still have the corner in hand.

lesson-diagonals-title = Diagonals
lesson-diagonals-about = When an X-square is safe
lesson-diagonals-wrong = White answers on { $reply }. Look at the long diagonal: whose discs are on it?
lesson-diagonals-1-ask = White controls the diagonal from a1: you have no disc on it, so you cannot take the corner. Cut it!
lesson-diagonals-1-right = One black disc on the diagonal is enough. The corner is yours.
lesson-diagonals-2-ask = White has played the X-square on g7. Find a cut that White cannot mend.
lesson-diagonals-2-right = White cannot flip your disc back, and you take h8.
lesson-diagonals-3-ask = Now do it yourself. Play an X-square, and leave White no disc on its diagonal.
lesson-diagonals-3-right = You control the diagonal, so White cannot take h1.

lesson-unbalanced-title = The unbalanced edge
lesson-unbalanced-about = Offer a corner to win an edge
lesson-unbalanced-wrong = White answers on { $reply }. Find the gap in White’s edge, and play the X-square beside it.
lesson-unbalanced-1-ask = White’s left edge is unbalanced: it has a gap at one end only. Offer White the corner at that end.
lesson-unbalanced-1-right = White takes the corner, and you wedge in. Next you can take a8, and the edge with it.
lesson-unbalanced-2-ask = Five white discs, and a gap. Attack the unbalanced edge.
lesson-unbalanced-2-right = If White takes h1, you wedge in and win a1. If not, you have had a free move.
lesson-unbalanced-3-ask = Once more. Which of White’s edges is unbalanced?
lesson-unbalanced-3-right = Well done! And take care not to leave an edge of your own like that.

lesson-stoner-title = The Stoner trap
lesson-stoner-about = An attack that cannot be answered
lesson-stoner-wrong = White answers on { $reply }. Which edge can White defend only by flipping an X-square?
lesson-stoner-1-ask = You hold the X-square on b7. Attack White’s bottom edge, and threaten to take h8.
lesson-stoner-1-right = To capture your disc, White must flip b7 too, and you take a8. That is the Stoner trap.
lesson-stoner-2-ask = Your disc on g2 has set the trap. Spring it.
lesson-stoner-2-right = White loses a corner either way: h1 by capturing, or a1 by not.
lesson-stoner-3-ask = Now set the trap yourself. Start with an X-square, next to White’s right edge.
lesson-stoner-3-right = First the X-square, then the attack on h3. White cannot save both corners.

lesson-regions-title = Closed regions
lesson-regions-about = Holes that only you can play in
lesson-regions-wrong = White answers on { $reply }. Save the hole that is closed to White, and take what White could take.
lesson-regions-1-ask = White cannot play on a5, so that hole is closed, and will wait for you. Play what will not wait.
lesson-regions-1-right = You got there before White, and a5 is still yours.
lesson-regions-2-ask = One of your moves is in a closed hole. Keep it for last, and choose between the others.
lesson-regions-2-right = Yes. You still have a7 in hand, for when other moves run out.
lesson-regions-3-ask = Only you can play on d1. Leave it, and find a move that keeps it closed.
lesson-regions-3-right = Well done! A closed hole is a spare move that nobody can take from you.

lesson-swindles-title = Swindles
lesson-swindles-about = Take both squares of a pair
lesson-swindles-wrong = White answers on { $reply }. Look for a move after which White cannot play the square beside it.
lesson-swindles-1-ask = A hole of two squares usually gives each side one. Find the move that gets you both.
lesson-swindles-1-right = White cannot play on a8, so you get that too. That is a swindle.
lesson-swindles-2-ask = The corner is tempting, but White would answer beside it. Can you swindle?
lesson-swindles-2-right = White has nothing to flip from a8, and both squares are yours.
lesson-swindles-3-ask = Look at the two squares beside White’s corner. In which order can you play both?
lesson-swindles-3-right = Both of them! Before you start a pair, check whether White can finish it.
