//! The last three empties, unrolled. Scores are in discs.
//!
//! A wrongly predicted branch costs more here than working out a move that was not needed, so the last two plies
//! are searched in full.

use super::{LeafContext, Tuned, parity};
use crate::kernel::Kernel;
use reversi_rules::{Board, Square, SquareSet};
use std::hint::select_unpredictable;

/// Below every score: no move has been found.
pub(super) const NO_MOVE: i32 = -127;

impl<K: Kernel, const ANTI: bool> Tuned<K, ANTI> {
    /// The exact score with one empty square, for the mover, who holds `discs`.
    #[inline(always)]
    pub(super) fn last_one(context: &LeafContext, discs: SquareSet, square: Square) -> i32 {
        // The margin if the empty square went to the opponent.
        let margin = 2 * discs.len() as i32 - context.square_count;
        let (gained, lost) = context.last_flips.count(discs, square);
        let keeps_square = (lost == 0) & (margin >= 0);
        let change = select_unpredictable(gained > 0, gained + 1, i32::from(keeps_square) - lost);
        Self::toward_goal(margin + 2 * change)
    }

    #[inline(always)]
    fn best_of_two(self, context: &LeafContext, board: Board, a: Square, b: Square) -> i32 {
        let after = |flips: SquareSet, last| {
            select_unpredictable(flips.is_empty(), NO_MOVE, -Self::last_one(context, board.opponent ^ flips, last))
        };
        after(self.0.flips_among(board, a, [b]), b).max(after(self.0.flips_among(board, b, [a]), a))
    }

    /// The exact score with two empty squares.
    #[inline(always)]
    pub(super) fn last_two(self, context: &mut LeafContext, board: Board, a: Square, b: Square) -> i32 {
        context.nodes += 2;
        match self.best_of_two(context, board, a, b) {
            NO_MOVE => self.0.call(
                (&*context, board, a, b),
                #[inline(always)]
                move |context, board, a, b| match self.best_of_two(context, board.passed(), a, b) {
                    NO_MOVE => Self::final_discs(context, board),
                    reply => -reply,
                },
            ),
            best => best,
        }
    }

    /// The exact score of a move with three empty squares, if it is legal.
    #[inline(always)]
    fn one_of_three(self, context: &mut LeafContext, board: Board, square: Square, [a, b]: [Square; 2]) -> i32 {
        let flips = self.0.flips_among(board, square, [a, b]);
        if flips.is_empty() { NO_MOVE } else { -self.last_two(context, board.play_unchecked(square, flips), a, b) }
    }

    /// Asks only whether `alpha` is beaten.
    #[inline(always)]
    pub(super) fn last_three(self, context: &mut LeafContext, board: Board, empties: SquareSet, alpha: i32) -> i32 {
        self.0.call(
            (context, board, empties, alpha),
            #[inline(always)]
            move |context, board, empties, alpha| {
                context.nodes += 1;
                // One quadrant holds all three empties, or at least one is alone in its own, and goes first.
                let a = Square::wrapping((empties & parity::odd_quadrants(empties)).0.trailing_zeros());
                let others = (empties ^ a.to_set()).0;
                let (b, c) = (Square::wrapping(others.trailing_zeros()), Square::wrapping(63 ^ others.leading_zeros()));
                let mut best = self.one_of_three(context, board, a, [b, c]);
                if best <= alpha {
                    best = best.max(self.one_of_three(context, board, b, [a, c]));
                }
                if best <= alpha {
                    best = best.max(self.one_of_three(context, board, c, [a, b]));
                }
                if best != NO_MOVE {
                    return best;
                }
                self.without_a_move(context, board, |context, passed, _| {
                    self.last_three(context, passed, empties, -alpha - 1)
                })
            },
        )
    }
}
