//! The last three empties, unrolled. Scores are in discs, and each search asks only whether `alpha` is beaten.

use super::{Context, Tuned, last_flip};
use crate::kernel::Kernel;
use reversi_rules::{Board, Square, SquareSet};

/// Below every score: no move has been found.
pub(super) const NO_MOVE: i32 = -127;

impl<K: Kernel, const ANTI: bool> Tuned<K, ANTI> {
    /// The exact score with one empty square.
    #[inline(always)]
    pub(super) fn last_one(context: &mut Context, board: Board, square: Square) -> i32 {
        context.nodes += 1;
        // The margin if the empty square went to the opponent.
        let margin = 2 * board.mover.len() as i32 - context.square_count;
        let gained = last_flip::count(board.mover, square);
        if gained > 0 {
            return Self::toward_goal(margin + 2 + 2 * gained);
        }
        let lost = last_flip::count(board.opponent, square);
        Self::toward_goal(if lost == 0 && margin >= 0 { margin + 2 } else { margin - 2 * lost })
    }

    /// The board after a move, if it is legal.
    #[inline(always)]
    fn try_play(self, board: Board, square: Square) -> Option<Board> {
        let flips = self.0.flips(board, square);
        if flips.is_empty() { None } else { Some(board.play_unchecked(square, flips)) }
    }

    #[inline(always)]
    fn best_of_two(self, context: &mut Context, board: Board, [a, b]: [Square; 2], alpha: i32) -> i32 {
        context.nodes += 1;
        let mut best = NO_MOVE;
        if let Some(next) = self.try_play(board, a) {
            best = -Self::last_one(context, next, b);
            if best > alpha {
                return best;
            }
        }
        if let Some(next) = self.try_play(board, b) {
            best = best.max(-Self::last_one(context, next, a));
        }
        best
    }

    #[inline(always)]
    pub(super) fn last_two(self, context: &mut Context, board: Board, squares: [Square; 2], alpha: i32) -> i32 {
        match self.best_of_two(context, board, squares, alpha) {
            NO_MOVE => match self.best_of_two(context, board.passed(), squares, -alpha - 1) {
                NO_MOVE => Self::final_discs(context, board),
                reply => -reply,
            },
            best => best,
        }
    }

    #[inline(always)]
    pub(super) fn last_three(self, context: &mut Context, mut board: Board, odd: SquareSet, mut alpha: i32) -> i32 {
        // One quadrant holds all three empties, or at least one is alone in its own, and goes first.
        let empties = context.playable - board.occupied();
        let a = Square::wrapping((empties & odd).0.trailing_zeros());
        let others = (empties ^ a.to_set()).0;
        let (b, c) = (Square::wrapping(others.trailing_zeros()), Square::wrapping(63 ^ others.leading_zeros()));
        for sign in [1, -1] {
            context.nodes += 1;
            let mut best = NO_MOVE;
            for (square, rest) in [(a, [b, c]), (b, [a, c]), (c, [a, b])] {
                if let Some(next) = self.try_play(board, square) {
                    best = best.max(-self.last_two(context, next, rest, -alpha - 1));
                    if best > alpha {
                        break;
                    }
                }
            }
            if best != NO_MOVE {
                return sign * best;
            }
            (board, alpha) = (board.passed(), -alpha - 1);
        }
        Self::final_discs(context, board)
    }
}
