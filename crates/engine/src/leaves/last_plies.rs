//! The last three empties, unrolled. Scores are in discs.
//!
//! A wrongly predicted branch costs more here than working out a move that was not needed, so flips are found
//! before anything is decided, and the last two plies are searched in full.

use super::{Context, Tuned};
use crate::kernel::Kernel;
use reversi_rules::{Board, Square, SquareSet};
use std::hint::select_unpredictable;

/// Below every score: no move has been found.
pub(super) const NO_MOVE: i32 = -127;

impl<K: Kernel, const ANTI: bool> Tuned<K, ANTI> {
    /// The exact score with one empty square, for the mover, who holds `discs`.
    #[inline(always)]
    pub(super) fn last_one(context: &Context, discs: SquareSet, square: Square) -> i32 {
        // The margin if the empty square went to the opponent.
        let margin = 2 * discs.len() as i32 - context.square_count;
        let (gained, lost) = context.last_flips.count(discs, square);
        let keeps_square = (lost == 0) & (margin >= 0);
        let change = select_unpredictable(gained > 0, gained + 1, i32::from(keeps_square) - lost);
        Self::toward_goal(margin + 2 * change)
    }

    #[inline(always)]
    fn best_of_two(context: &Context, board: Board, [a, b]: [Square; 2], flips: [SquareSet; 2]) -> i32 {
        let score = |flips: SquareSet, last| {
            select_unpredictable(flips.is_empty(), NO_MOVE, -Self::last_one(context, board.opponent ^ flips, last))
        };
        score(flips[0], b).max(score(flips[1], a))
    }

    /// The exact score with two empty squares.
    #[inline(always)]
    pub(super) fn last_two(self, context: &mut Context, board: Board, a: Square, b: Square) -> i32 {
        context.nodes += 2;
        let flips = [self.0.flips(board, a), self.0.flips(board, b)];
        if !(flips[0] | flips[1]).is_empty() {
            return Self::best_of_two(context, board, [a, b], flips);
        }
        let passed = board.passed();
        match Self::best_of_two(context, passed, [a, b], [self.0.flips(passed, a), self.0.flips(passed, b)]) {
            NO_MOVE => Self::final_discs(context, board),
            reply => -reply,
        }
    }

    /// Asks only whether `alpha` is beaten.
    #[inline(always)]
    pub(super) fn last_three(self, context: &mut Context, mut board: Board, odd: SquareSet, mut alpha: i32) -> i32 {
        // One quadrant holds all three empties, or at least one is alone in its own, and goes first.
        let empties = context.playable - board.occupied();
        let a = Square::wrapping((empties & odd).0.trailing_zeros());
        let others = (empties ^ a.to_set()).0;
        let (b, c) = (Square::wrapping(others.trailing_zeros()), Square::wrapping(63 ^ others.leading_zeros()));
        let mut sign = 1;
        loop {
            context.nodes += 1;
            let flips = [self.0.flips(board, a), self.0.flips(board, b), self.0.flips(board, c)];
            let mut best = NO_MOVE;
            if !flips[0].is_empty() {
                best = -self.last_two(context, board.play_unchecked(a, flips[0]), b, c);
            }
            if (best <= alpha) & !flips[1].is_empty() {
                best = best.max(-self.last_two(context, board.play_unchecked(b, flips[1]), a, c));
            }
            if (best <= alpha) & !flips[2].is_empty() {
                best = best.max(-self.last_two(context, board.play_unchecked(c, flips[2]), a, b));
            }
            if best != NO_MOVE {
                return sign * best;
            }
            if sign < 0 {
                return -Self::final_discs(context, board);
            }
            (board, alpha, sign) = (board.passed(), -alpha - 1, -1);
        }
    }
}
