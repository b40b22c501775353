### The coach's reasons. Each says what a child can see or count on the board, and holds no term of art: that is in the
### title, which links to the lesson. A hint is one reason, and should fit in 140 characters.
###
### An entry stays while a kept review may hold it, even if no inquiry finds it any more.

## The names of the causes.

cause-wipe-out-title = Wipe-outs
cause-x-square-title = X-squares
cause-c-square-title = C-squares
cause-gives-corner-title = Giving corners away
cause-misses-corner-title = Taking corners
cause-wins-corner-title = Winning corners
cause-edge-capture-title = Edge captures
cause-wedge-title = Wedges
cause-unbalanced-edge-title = Unbalanced edges
cause-stoner-trap-title = The Stoner trap
cause-stable-discs-title = Stable discs
cause-diagonal-title = Diagonal control
cause-access-title = Access
cause-key-square-title = Key squares
cause-poisoned-move-title = Poisoned moves
cause-tempo-title = Tempo
cause-quiet-move-title = Quiet moves
cause-wall-title = Walls
cause-greed-title = Flipping too many
cause-mobility-title = Mobility
cause-parity-title = Parity
cause-closed-region-title = Closed regions
cause-swindle-title = Swindles
cause-pass-title = Passes
cause-counting-title = Counting
cause-anti-corner-title = Unwanted corners
cause-anti-edge-title = Unwanted edges
cause-anti-mobility-title = Harmless moves
cause-anti-parity-title = Unwanted last moves
cause-anti-flips-title = Unwanted flips

## A reason compares two moves of $mover, a colour: $played is the worse, and $better is the best. $opponent is the other
## colour, and $who is `you` where $mover is spoken to, and otherwise `onlooker`. $key is the square that makes the point,
## usually the reply, and $target is the one at stake. $edge is its edge, and $edge-is is top, bottom, left or right.
## $count is at least 2 unless there is a selector for it, and $other is the same count for the best move.
## A reason may be told before the move is made, or after.

# Comes before a reason that is about the worse move, in a hint.
because-advice = Play { $better }.
because-unknown = { $better } is stronger than { $played }, though nothing in the next few moves shows why.

# These four follow a count of moves. "The group" is all the discs on the board.
because-wall = That is because { $played } flips { $count } discs on the outside of the group.
because-greed = That is because { $played } flips { $count } discs, and each gives { $opponent } something to jump over.
because-open = That is because { $played } leaves its discs more out in the open.
because-extra = The marks show the ones that { $better } rules out.

# These follow a sentence about safe moves, the second in Anti-Reversi.
because-safe-most = A safe move is one that does not open the way to a corner.
because-safe-fewest = A safe move takes no corner and flips no disc on an edge.

# $line lists three to six moves, and $side is the colour that then has $count moves. $who is `you` if that is the listener.
# That side would have $more in the line that starts with the other move, $roomy.
because-short-moves =
    After { $line }, { $who ->
        [you] you have
       *[onlooker] { $side } has
    } { $count ->
        [0] no move at all
        [one] only one move
       *[other] only { $count } moves
    }, where { $roomy } would leave { $more }.
# The same, for safe moves, with $line, $side, $count, $more and $roomy.
because-short-safe =
    After { $line }, { $who ->
        [you] you have
       *[onlooker] { $side } has
    } { $count ->
        [0] no safe move
        [one] only one safe move
       *[other] only { $count } safe moves
    }, where { $roomy } would leave { $more }.

cause-wipe-out-allows = { $played } lets { $opponent } flip every disc, which ends the game.
cause-x-square-allows = { $played } is next to the { $target } corner, and lets { $opponent } take that corner at once.
cause-x-square-does = { $played } is next to the empty { $target } corner, so { $opponent } can later jump over it and take that corner.
cause-x-square-spoils = { $played } is next to the empty { $target } corner, and gives { $opponent } a disc to jump over to get there later.
cause-c-square-allows = { $played } is right beside the { $target } corner, and lets { $opponent } take that corner at once.
cause-c-square-does = { $played } is right beside the empty { $target } corner, and soon lets { $opponent } take that corner.
cause-c-square-spoils = { $played } is right beside the empty { $target } corner, and gives { $opponent } a disc to jump over to get there later.
cause-gives-corner-does = { $played } flips { $key }, which lets { $opponent } take the { $target } corner.
cause-gives-corner-spoils = { $played } lets { $opponent } take the { $target } corner.
cause-gives-corner-allows = { $played } lets { $opponent } play { $key }, and go on to take the { $target } corner.
cause-gives-corner-ignores = { $played } leaves { $opponent } free to take the { $target } corner, which { $better } stops.
cause-misses-corner-allows = { $played } passes up the { $target } corner, and { $opponent } takes it first.
cause-misses-corner-spoils = { $played } passes up the { $target } corner, and it is out of reach on the next turn.
cause-misses-corner-misses = { $better } is best: it takes a corner at once, where a disc can never be flipped.
cause-misses-corner-denies = { $better } is best: it takes a corner and the discs beside it on { $edge }, for good.
cause-wins-corner-prepares = { $better } is best: it goes on to win the { $target } corner.
cause-wins-corner-misses = { $better } is best: it threatens to jump { $opponent }’s discs on { $edge } and take the { $target } corner.
cause-wins-corner-allows = { $played } lets { $opponent } play { $key }, and threaten to take { $edge } up to the { $target } corner.
cause-edge-capture-does = { $played } can be flipped along the edge by { $opponent }’s { $key }, and is hard to win back there.
cause-edge-capture-allows = { $played } lets { $opponent } play { $key } and flip { $target } along the edge, where it is hard to win back.
cause-edge-capture-ignores = { $played } leaves { $opponent } free to play { $key } and flip { $target } along the edge.
cause-edge-capture-misses = { $better } is best: it flips { $target } along { $edge }, where { $opponent } cannot easily win it back.
cause-edge-capture-denies = { $better } is best: it flips { $target } along { $edge }, before { $opponent } can take that edge with { $key }.
cause-wedge-does = { $played } leaves a gap at { $target }, where { $opponent } slips between two edge discs and is hard to flip.
cause-wedge-allows = { $played } lets { $opponent } slip in at { $target }, between two edge discs, where it is hard to flip.
because-wedge-later = { $played } lets { $opponent } play { $key }, and then slip in at { $target }, between two edge discs, where it is hard to flip.
cause-wedge-misses = { $better } is best: it slips between two of { $opponent }’s discs on { $edge }, where it is hard to flip.
cause-wedge-prepares = { $better } is best: it prepares { $target }, between two of { $opponent }’s edge discs, where it is hard to flip.
cause-wedge-sacrifices = { $better } is best: it gives up the { $key } corner to get { $target }, between two edge discs, where it cannot be flipped.
cause-unbalanced-edge-does = { $played } leaves a gap beside the corner on { $edge }, which { $opponent } attacks with { $key }.
cause-unbalanced-edge-allows = { $played } lets { $opponent } offer a corner with { $key }. If it is taken, { $opponent } slips in at { $target } and wins the next corner.
cause-unbalanced-edge-misses = { $better } is best: it offers a corner. If { $opponent } takes it, { $target } slips in beside it and wins the next corner.
cause-stoner-trap-allows = { $played } lets { $opponent } play { $key } and threaten the { $target } corner. Saving it gives up another.
cause-stoner-trap-misses = { $better } is best: it goes for the { $target } corner, which { $opponent } can save only by giving up another.
cause-stable-discs-allows = { $played } lets { $opponent } play { $key }, after which { $count } more discs can never be flipped.
cause-stable-discs-misses = { $better } is best: it makes { $count } more discs safe from ever being flipped.
cause-diagonal-allows = { $played } lets { $opponent } hold the whole diagonal with { $key }, so the { $target } corner is out of reach.
cause-diagonal-spoils = { $played } lets { $opponent } get a disc on the diagonal with { $key }, and so reach the { $target } corner.
cause-diagonal-misses = { $better } is best: it leaves { $opponent } no disc on the long diagonal, and so no way into the { $target } corner.
cause-diagonal-denies = { $better } is best: it gets a disc onto { $opponent }’s diagonal, which opens the way to the { $target } corner.
cause-access-does = { $played } flips { $target }, which lets { $opponent } play { $key }, the best reply.
cause-access-allows = { $played } lets { $opponent } play { $key }, the best reply. After { $better }, { $key } would not be so good.
# Takes the place of the last, where the best move makes $key illegal.
because-reply-stopped = { $played } lets { $opponent } play { $key }, the best reply. After { $better }, { $opponent } could not play there.
# Follows another point.
because-reply = { $played } lets { $opponent } play { $key }, the best reply.
cause-access-spoils = { $played } loses the move at { $key }, which is needed next.
cause-access-prepares = { $better } is best: it opens a move at { $key }, which is needed next.
cause-access-misses = { $better } is best: it takes the sting out of { $opponent }’s best reply, { $key }.
cause-access-denies = { $better } is best: it stops { $opponent } from playing { $key }, the best reply to { $played }.
cause-access-leaves = { $played } lets { $opponent } play { $key }, a useful move. After { $better }, { $opponent } could not play there.
# $key and $target are both replies. After the best move each is weaker, or cannot be played.
cause-access-opens = { $played } lets { $opponent } play { $key } or { $target }, the two best replies. After { $better }, neither would work so well.
cause-key-square-allows = { $played } lets { $opponent } get to { $key } first, and it is the best move for either side.
cause-key-square-leaves = { $played } lets { $opponent } get to { $key } first. It is better to take that square now.
cause-key-square-spoils = { $played } could have waited, but { $key } could not: { $opponent } now plays there first.
cause-poisoned-move-does = { $played } also flips { $target }, which lets { $opponent } play { $key }, the best reply.
cause-poisoned-move-denies = { $better } is best: it spoils { $opponent }’s best reply, { $key }, which would then have to flip { $target } too.
# In these two, $disc is a disc whose fate the flip of $target changes. In the second it may be $target itself.
because-reply-spares = { $played } flips { $target }, so { $opponent } can play { $key }, the best reply, without having to flip { $disc }.
because-reply-gains = { $played } flips { $target }, so { $opponent } can play { $key }, the best reply, and flip { $disc } with it.
cause-tempo-spoils = { $played } takes a corner that could wait, and so uses up a move that is needed later.
cause-tempo-misses = { $better } is best: it gives { $opponent } no new safe move, and { $opponent } is running out of them.
cause-tempo-does = { $played } could wait, since { $opponent } cannot play there. Playing { $better } first keeps it for later.
cause-tempo-prepares = With { $better } first, { $played } can still come next. The other way round, { $opponent } soon gets { $better }.
cause-tempo-hurries = The order matters: { $better } should come first. { $played } and the reply { $key } can still follow.
cause-tempo-allows =
    { $played } lets { $opponent } play { $key } on the edge, the best reply: it gives { $who ->
        [you] you
       *[onlooker] { $mover }
    } no new safe move.
# $count is the number of new moves that the reply gives.
cause-quiet-move-allows =
    { $played } lets { $opponent } play { $key }, the best reply: it flips inside the group, and gives { $who ->
        [you] you
       *[onlooker] { $mover }
    } { $count ->
        [0] no new place
        [one] only one new place
       *[other] only { $count } new places
    } to play.
# $count and $other are the empty squares that touch the disc placed or a disc flipped.
cause-quiet-move-misses = { $better } is best: it stays tucked in, so it gives { $opponent } less room to play. Its discs touch { $other ->
        [0] no empty square
        [one] one empty square
       *[other] { $other } empty squares
    }, against { $count } for { $played }.
# Takes the place of the last, with the same $count and $other, where the best move leaves $opponent no fewer moves.
because-tucked-in = { $better } is best: it stays tucked in, and so keeps more moves for later. Its discs touch { $other ->
        [0] no empty square
        [one] one empty square
       *[other] { $other } empty squares
    }, against { $count } for { $played }.
cause-wall-does =
    { $played } flips { $count } discs on the outside, against { $other ->
        [0] none
       *[other] { $other }
    } for { $better }. { $opponent } can jump over them to find new moves.
# Takes the place of the last, with the same $count and $other, where $opponent has no more moves just yet.
because-wall-later =
    { $played } flips { $count } discs on the outside, against { $other ->
        [0] none
       *[other] { $other }
    } for { $better }. Such flips cost moves later in the game.
# $discs lists $count discs.
because-outer-discs =
    { $count ->
        [one] { $played } flips { $discs } on the outside, which { $better } leaves alone. { $opponent } can jump over it to find new moves.
       *[other] { $played } flips { $discs } on the outside, which { $better } leaves alone. { $opponent } can jump over them to find new moves.
    }
cause-wall-spoils = { $played } gives { $opponent } { $count } new places to play.
cause-greed-does = { $played } flips { $count } discs, against { $other } for { $better }. Each gives { $opponent } something to jump over, and so more moves.
cause-mobility-does = { $opponent } was running out of safe moves, and { $played } hands over a new one, { $key }.
cause-mobility-spoils = { $opponent } was running out of safe moves, and { $played } hands over new ones, such as { $key }.
# $choices lists the $count safe moves.
cause-mobility-allows =
    { $count ->
        [0] After { $played } and the reply { $key }, there is no safe move left.
        [one] After { $played } and the reply { $key }, the only safe move left is { $choices }.
       *[other] After { $played } and the reply { $key }, the only safe moves left are { $choices }.
    }
cause-mobility-prepares = { $better } is best: it leaves { $opponent } fewer safe moves than { $played } does.
cause-parity-does = { $played } starts an area with an even number of empty squares, so { $opponent } gets the last one, { $key }, and keeps what it flips.
cause-parity-misses = { $better } is best: it starts an area with an odd number of empty squares, and so also gets the last one, { $key }.
cause-parity-prepares = With { $better } first, { $opponent }’s { $key } can be answered at { $target }. After { $played }, { $opponent } gets both squares.
cause-closed-region-spoils = { $played } uses up a move in an area where { $opponent } cannot play. It could be saved for later.
cause-closed-region-allows = { $played } lets { $opponent } in at { $key }, in an area where { $opponent } could not play before.
cause-swindle-allows = { $played } lets { $opponent } play both { $key } and { $target }, with no way to answer in between.
cause-swindle-misses = { $better } is best: it also gets { $target } later, since { $opponent } cannot answer there.
cause-pass-allows = { $played } leads to having no move after { $opponent }’s { $key }, and so loses a turn.
cause-pass-misses = { $better } is best: it soon leaves { $opponent } with no move, and so gains a turn.
cause-counting-allows = { $played } lets { $opponent } play { $key }, and keep { $count } of the discs that it flips to the end.
cause-counting-misses = { $better } is best: { $opponent } never wins back { $count } of the discs that it flips.
cause-anti-corner-does = { $played } takes a corner, which can never be given back.
# $choices lists the $count moves that are left.
cause-anti-corner-spoils = { $played } and the reply { $key } leave only { $choices } to play, so the { $target } corner has to be taken.
cause-anti-corner-allows = { $played } soon leaves nothing better than taking the { $target } corner, which can never be given back.
cause-anti-corner-prepares = { $better } is best: it soon leaves { $opponent } nothing better than taking the { $target } corner for good.
cause-anti-edge-does = { $played } flips discs along { $edge }, where they are hard to give back.
cause-anti-edge-spoils = { $played } puts a disc on { $edge }, where it is hard to give back.
cause-anti-parity-does = { $played } leads to having to fill { $key }, the last square of its area, and to keep what that flips.
cause-anti-flips-does = { $count } of the discs that { $played } flips are never given back.
cause-anti-flips-misses = { $better } is best: even { $opponent }’s best reply, { $key }, flips { $count } discs that { $opponent } is stuck with to the end.
