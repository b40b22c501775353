//! The exact solver for the last dozen empties. Scores are in discs, and each search asks only whether `alpha`
//! is beaten.

use super::{
    LeafContext, Tuned,
    cache::{Slot, Solved},
    last_plies::NO_MOVE,
    parity,
    queue::Queue,
};
use crate::kernel::Kernel;
use reversi_rules::{Board, Square, SquareSet};
use std::hint::select_unpredictable;

/// At least this many of a side's discs are usually unstable, so stability is not worth finding without more.
const UNSTABLE_DISCS: i32 = 8;

/// From this many empties, it pays to look for each move's result in the cache before searching any.
const LOOK_AHEAD_EMPTIES: u32 = 8;

/// More than any two costs differ by, so that a move whose result is in the cache goes first.
const SOLVED_DISCOUNT: i32 = 4000;

impl<K: Kernel, const ANTI: bool> Tuned<K, ANTI> {
    /// Closes in on the score by null-window searches. `alpha` and `beta` are even, as every score is.
    pub(super) fn solve_in_window(self, context: &mut LeafContext, board: Board, alpha: i32, beta: i32) -> i32 {
        self.0.run(
            #[inline(always)]
            move || {
                let (mut lower, mut upper) = (alpha, beta);
                let mut bar = 0.clamp(alpha, beta - 2);
                loop {
                    let score = self.beats(context, board, bar);
                    if score > bar {
                        (lower, bar) = (score, score);
                    } else {
                        (upper, bar) = (score, score - 2);
                    }
                    if lower >= upper {
                        return score;
                    }
                }
            },
        )
    }

    #[inline(always)]
    fn beats(self, context: &mut LeafContext, board: Board, alpha: i32) -> i32 {
        let empties = context.playable - board.occupied();
        let moves = self.moves(context, board);
        let first = Square::wrapping(empties.0.trailing_zeros());
        match empties.len() {
            0 => Self::final_discs(context, board),
            1 => Self::last_one(context, board.mover, first),
            2 => self.last_two(context, board, first, Square::wrapping(empties.0.ilog2())),
            3 => self.last_three(context, board, empties, alpha),
            4 => self.by_parity::<4>(context, board, moves, alpha),
            5 => self.by_parity::<5>(context, board, moves, alpha),
            _ => self.by_cost(context, board, moves, alpha),
        }
    }

    /// Stable discs stay with their owner, and so cap the score: the opponent's when playing for the most
    /// discs, and the mover's own when playing for the fewest. Empty squares left at the end go to the side
    /// that is ahead, which never takes that side below its stable discs.
    #[inline(always)]
    pub(super) fn stability_limit(context: &LeafContext, board: Board, alpha: i32) -> Option<i32> {
        let harmful = if ANTI { board } else { board.passed() };
        let limit = |stable: SquareSet| context.square_count - 2 * stable.len() as i32;
        if limit(harmful.mover) + 2 * UNSTABLE_DISCS > alpha {
            return None;
        }
        let limit = limit(harmful.stable(context.size));
        (limit <= alpha).then_some(limit)
    }

    /// The score when the mover has no move. `search` takes the opponent's board and moves.
    #[inline(always)]
    pub(super) fn without_a_move(
        self,
        context: &mut LeafContext,
        board: Board,
        search: impl FnOnce(&mut LeafContext, Board, SquareSet) -> i32,
    ) -> i32 {
        let replies = self.moves(context, board.passed());
        if replies.is_empty() { Self::final_discs(context, board) } else { -search(context, board.passed(), replies) }
    }

    /// Four or five empties: tries odd quadrants first, then lone squares, and corners first or last among those.
    #[inline(always)]
    fn by_parity<const EMPTIES: u32>(
        self,
        context: &mut LeafContext,
        board: Board,
        moves: SquareSet,
        alpha: i32,
    ) -> i32 {
        self.0.call(
            (context, board, moves, alpha),
            #[inline(always)]
            move |context, board, mut moves, alpha| {
                context.nodes += 1;
                if moves.is_empty() {
                    return self.without_a_move(context, board, |context, passed, replies| {
                        self.by_parity::<EMPTIES>(context, passed, replies, -alpha - 1)
                    });
                }
                if let Some(limit) = Self::stability_limit(context, board, alpha) {
                    return limit;
                }
                let empties = context.playable - board.occupied();
                let favoured = if ANTI { !context.corners } else { context.corners };
                let preferences = [parity::odd_quadrants(empties), parity::lone(empties), favoured];
                let mut best = NO_MOVE;
                loop {
                    let square = Square::wrapping(preferences.into_iter().fold(moves, prefer).0.trailing_zeros());
                    let left = empties ^ square.to_set();
                    best = best.max(-if EMPTIES == 4 {
                        let next = board.play_unchecked(square, self.0.flips(board, square));
                        self.last_three(context, next, left, -alpha - 1)
                    } else {
                        let (next, outflanking) = self.0.successor(board, square);
                        self.by_parity::<4>(context, next, outflanking & left, -alpha - 1)
                    });
                    moves ^= square.to_set();
                    if best > alpha || moves.is_empty() {
                        return best;
                    }
                }
            },
        )
    }

    /// From six empties up, it pays to remember results, and to look at each move before choosing the first.
    #[inline(always)]
    fn by_cost(self, context: &mut LeafContext, board: Board, moves: SquareSet, alpha: i32) -> i32 {
        self.0.call(
            (context, board, moves, alpha),
            #[inline(always)]
            move |context, board, moves, alpha| {
                context.nodes += 1;
                if moves.is_empty() {
                    return self.without_a_move(context, board, |context, passed, replies| {
                        self.by_cost(context, passed, replies, -alpha - 1)
                    });
                }
                let empties = context.playable - board.occupied();
                let slot = Slot::of(board, empties.len());
                let remembered = match context.cache.get(slot) {
                    Some(solved) if (solved.score > alpha) == solved.is_lower_bound => return solved.score,
                    undecided => undecided,
                };
                if let Some(limit) = Self::stability_limit(context, board, alpha) {
                    return limit;
                }

                let (costs, mut queue) = (&context.weights.costs, Queue::new());
                for (place, square) in moves.into_iter().enumerate() {
                    let (next, outflanking) = self.0.successor(board, square);
                    let replies = outflanking & (context.playable - next.occupied());
                    let is_solved = empties.len() >= LOOK_AHEAD_EMPTIES
                        && context.cache.seems_to_have(Slot::of(next, empties.len() - 1));
                    let cost = costs.of_square(square, empties)
                        + costs.of_outcome(replies, context.corners, self.0.edges(next))
                        - SOLVED_DISCOUNT * i32::from(is_solved);
                    queue.put(place, cost, next, replies);
                }
                if let Some(solved) = remembered {
                    queue.put_first(solved.best);
                }

                let (mut score, mut best) = (NO_MOVE, 0);
                while let Some((place, next, replies)) = queue.cheapest() {
                    let found = -if empties.len() == 6 {
                        self.by_parity::<5>(context, next, replies, -alpha - 1)
                    } else {
                        self.by_cost(context, next, replies, -alpha - 1)
                    };
                    (score, best) = (score.max(found), select_unpredictable(found > score, place, best));
                    if score > alpha {
                        break;
                    }
                    queue.advance();
                }
                context.cache.put(slot, Solved { score, is_lower_bound: score > alpha, best });
                score
            },
        )
    }
}

/// Those of `squares` that are `wanted`, or all of them if none is.
#[inline(always)]
fn prefer(squares: SquareSet, wanted: SquareSet) -> SquareSet {
    select_unpredictable((squares & wanted).is_empty(), squares, squares & wanted)
}
