### Study: the review, the analysis board and the position editor.

# In the navigation: at most 9 characters. The place where games are reviewed and analysed.
place-study = Study

study-welcome = Learn from any game
study-bring = Bring a game from anywhere, or play moves on this board. The review tells you in words where it was won and lost.
# Follows the news that the computer has stopped.
study-stalled = Your game is safe, and so is what has been found so far.
# A move with its number, such as “23. g2”.
study-move = { $number }. { $move }
study-first = To the start
study-back = Previous move
study-next = Next move
study-last = To the end
study-rejoin = Back to the game
study-time-left = Time left
moves-judged = { $color } { $move }: { $verdict }

# A tab: at most 10 characters.
review-title = Review
review-checking = Checking more deeply…
review-invitation = See where this game was won and lost, and why.
review-start = Review this game
review-running = Looking at every move…
# Counts moves.
review-progress = { $done } of { $total }
review-cancelled = The review is stopped
# A button beside the progress of a review. Continue takes its place.
review-stop = Stop
review-resume = Continue
review-reading = The darker the graph, the better for Black. Tap it to go to a move.
review-done = How the game went
# A button that goes to the first deciding moment.
review-first-moment = Show me
review-moments = Deciding moments
review-graph = Graph of the game
# Under a percentage: at most 10 characters.
review-accuracy = accuracy
review-accuracy-of = { $color }’s accuracy
review-percent = { $number }%
review-not-yet = This move has not been reviewed yet.
review-forced = There was no other move.
# The label of a move that was dealt as part of the opening, where others have a verdict.
review-given = Given
review-dealt = This move was dealt out as part of the opening, so it is not judged.
# Small buttons, here and below: at most 16 characters.
review-why = Show why
review-better = Better line
review-other-line = Another line
review-uncovered = The review does not cover these moves.
review-this-line = Review this line

## What the marks on the board mean.

review-mark-better = The better move
review-mark-idea = Where it goes wrong
review-mark-played = The move played
review-mark-tried = Your try
review-mark-found = The good move
review-mark-merit = What it does
review-mark-told = Where to look
review-mark-step = Move { $number } of the line

## The player looks for a better move than a mistake. Headings have at most 24 characters, and buttons 18.

retry-title = Try again
retry-all = Practise the mistakes
# $color is the side that erred.
retry-prompt = { $color } played { $move } here. Can you find a better move?
retry-pending = Checking { $move }…
retry-right = Well found!
retry-best = That is the best move.
retry-good = That is about as good as the best move, { $move }.
retry-rescue = That wins the game, though { $move } is stronger still.
retry-wrong = Not quite
retry-same = { $move } is the move from the game. Try another.
retry-another = Try another.
retry-answer = Show the answer
retry-next = Next mistake
# Counts mistakes.
retry-place = { $number } of { $total }
retry-closer = Better, but not yet
retry-improved = { $move } is better than { $mistake }, but there is a stronger move.
retry-shown = The answer is { $move }
retry-finish = Finish
retry-leave = Back

## The analysis board. Its name is a tab: at most 10 characters.

analysis-title = Analyse
# A screen reader hears these two before and after whose move it is. Each brings its own stop and space.
analysis-move-first = { $move }.{" "}
analysis-note-after = {"."} { $note }
# $color is a side, here and below, and $number a margin in discs.
analysis-leads = Better for { $color } by { $number }
analysis-even = An even game
analysis-wins = { $color } wins by { $number }
analysis-drawn = A draw with best play
# How sure a move’s score is, here and in the next two.
analysis-estimate = estimate
analysis-probable = probable
analysis-exact = exact
analysis-depth =
    { $count ->
        [one] estimate, { $count } move deep
       *[other] estimate, { $count } moves deep
    }
# For screen readers. $value is a score such as +4, and $certainty one of the three words above.
analysis-mark = Worth { $value }, { $certainty }
# A button: search further.
analysis-deeper = Deeper
analysis-best-line = Best line
analysis-play = Play from here
analysis-next = The game’s next move

## What can be drawn on the board. The four names are small buttons.

overlay-stable = Stable
overlay-frontier = Frontier
overlay-mobility = Mobility
overlay-people = What people play
# $black and $white are counts, here and below.
overlay-about-stable = Discs that can never be flipped: Black { $black }, White { $white }.
overlay-about-frontier = Discs that touch an empty square: Black { $black }, White { $white }.
# $other is the side that is not to move.
overlay-about-mobility = Moves: Black { $black }, White { $white }. Rings show { $other }’s.
overlay-about-people = How often people of your strength would play each move.
overlay-chance = { $percent }% of people would play here
overlay-reply = The other side could play here

##

editor-title = Edit the position
# A verb, which heads the choice of what a tap puts on a square: Black, White or Empty.
editor-place = Place
editor-empty = Empty
# Heads the choice of the side to move.
editor-turn = To move
editor-most = Most discs
# Fewest discs win.
editor-fewest = Fewest
editor-clear = Clear the board
editor-reset = Usual start
editor-undo = Undo
editor-done = Done
