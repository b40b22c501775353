### Learn's midgame puzzles.

midgame-title = Midgame puzzles
midgame-about = Find the move that is far the best
# $you is the player’s side, in all three questions.
midgame-ask = You are { $you }. One move is far better than the rest. Can you find it?
midgame-ask-wipe-out = You are { $you }. Careful: a wrong move can cost you every disc! Which move is safest?
midgame-ask-pass = You are { $you }. One move makes your opponent pass, so you play again. Can you find it?
# $theme is a cause’s title.
midgame-theme = Theme: { $theme }
# $point is the coach’s sentence about the answer, here and below.
midgame-solved = Solved! { $point }
midgame-avoided = You avoided a trap. { $point }
# Screen readers say this for a square that the explanation is about.
midgame-mark = Part of the point
