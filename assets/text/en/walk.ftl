### The walk through the player's own game.

# A small button, as is the next, which leaves the walk: at most 13 characters.
walk-begin = Guide me
walk-leave = All moves
walk-waiting = In a moment you will see where this game turned, and can try those moves again.
# A heading: how accurately the player played.
walk-accuracy = { $number }% accurate
walk-start = Try the key moments
walk-next = Next
# Headings have at most 28 characters, and buttons 22.
walk-moment = Back at move { $number }
walk-question = You played { $move } here. There is a better move: can you find it on the board?
walk-why-not = Why not { $move }?
walk-best = Move { $number } was your best
walk-habit = One thing to work on
# It follows the reason for a kind of mistake, made $count times. $discs is at least 2.
walk-habit-cost =
    { $count ->
        [one] Your move cost about { $discs } discs.
       *[other] { $count } moves of this kind cost you about { $discs } discs.
    }
# “It” is that kind of mistake.
walk-habit-recurs = It comes up in your other games too.
walk-puzzles = Solve its puzzles
walk-play-on = Play on from here
walk-end = That was your game
walk-no-habit = No habit stands out in this one. The best practice now is another game.
# “Play” is the place.
walk-to-play = Back to Play
