### Learn, apart from the lessons' own words.

# In the navigation: at most 9 characters.
place-learn = Learn

learn-offer = New to Reversi? Learn it in a minute
# $lesson is a lesson’s title.
learn-practise = Lesson: { $lesson }
# Counts steps of the path, or puzzles.
learn-done = { $done } of { $all } done
# Screen readers say this for a tick.
learn-ticked = Done
learn-picture = The lesson’s first position
learn-back = Back to Learn
learn-step = Exercise { $step } of { $steps }
learn-next = Next
learn-play = Play a game
learn-unavailable = This could not be loaded. Check your connection, then try again.
learn-taken = { $square } already has a disc. Choose an empty square.
learn-traps-nothing = { $square } traps nothing. A line of the other colour must lie between your new disc and one of your own, with no gap.
# $question is the exercise’s own sentences.
learn-hinted = { $question } Try { $square }.
learn-watch = Watch how it ends…
# Screen readers say these two. $color is the side, and $move its square.
learn-last-move = { $color } { $move }.
learn-last-pass = { $color } has no move and passes.

## Screen readers say these for marked squares.

learn-mark-wrong = Wrong move
learn-mark-stable = Safe for good
learn-mark-x = X-square
learn-mark-c = C-square
learn-mark-flipped = Flipped
# An empty square of the area in question.
learn-mark-hole = Still to fill
learn-mark-reply = A move for White

##

puzzle-title = Puzzles
puzzle-rating = Your rating: { $rating }
# $solved counts puzzles.
puzzle-record = Rating { $rating } · { $solved } solved
puzzle-daily = Daily puzzle
puzzle-daily-about = The same for everyone
puzzle-daily-done = Solved! There is a new puzzle tomorrow.
puzzle-daily-streak =
    { $count ->
        [one] { $count } day in a row
       *[other] { $count } days in a row
    }
puzzle-mistakes = Your mistakes
# “They” are the mistakes.
puzzle-mistakes-about = Review a game, and they come back here
# Counts mistakes.
puzzle-mistakes-open = { $count } to put right
puzzle-mistakes-none = Play a game against the computer, then review it. Your mistakes will come back here as puzzles.
puzzle-mistakes-mended = You have put every mistake right. Review another game to find more.
puzzle-solution = Solution
puzzle-next = Next puzzle
puzzle-another = One more
puzzle-again = Play it again
puzzle-more = More puzzles

## The teacher’s words, of at most 140 characters.

# $you is the player’s side, here and below.
puzzle-ask-win = You are { $you }. Only one move wins. Can you find it?
puzzle-ask-draw = You are { $you }. Only one move saves a draw. Can you find it?
puzzle-ask-improve = You were { $you } in this game, and played { $square }. Find a better move.
# $question is one of the questions above.
puzzle-fewest = { $question } The fewest discs win.
# $squares lists two squares, as in “c4 and d3”.
puzzle-hint = Hint: it is one of these two: { $squares }
puzzle-judging = Let’s see…
puzzle-good = Good move!
puzzle-go-on = Your turn. Play it out to the end.
# $color is the other side, here and below.
puzzle-wrong-loss =
    { $count ->
        [one] Not { $square }. With best play, { $color } now wins by { $count } disc.
       *[other] Not { $square }. With best play, { $color } now wins by { $count } discs.
    }
puzzle-wrong-draw = Not { $square }. { $color } can now hold you to a draw.
puzzle-wrong-improve = Not { $square }. Watch how { $color } answers, then look for something better.
# $yours and $theirs count the discs.
puzzle-solved-win = Solved! You win, { $yours } to { $theirs }.
puzzle-solved-draw = Solved! You saved the draw, { $yours } discs each.
puzzle-solved-improve = Solved! That is better than { $square }.
# $moves is the moves so far.
puzzle-shown = The solution: { $moves }

##

puzzle-note-hinted = You took a hint, so solving it leaves your rating as it is.
puzzle-note-first-try = Only your first try counts for your rating.
puzzle-note-given-up = You saw the solution, so today does not count for your streak.
# It is not one of the three that a unit asks for.
puzzle-note-uncounted = You saw the solution, so this puzzle does not count.
