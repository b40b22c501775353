//! The two plies above the patterns.

use super::{LeafContext, Node, Tuned};
use crate::{DISC, kernel::Kernel, score::INFINITE};
use reversi_rules::{Square, SquareSet};

impl<K: Kernel, const ANTI: bool> Tuned<K, ANTI> {
    #[inline(always)]
    pub(super) fn child(context: &LeafContext, node: &Node, square: Square, flips: SquareSet) -> Node {
        Node {
            features: context.weights.patterns.after(&node.features, square, flips),
            board: node.board.play_unchecked(square, flips),
            empties: node.empties - 1,
        }
    }

    #[inline(always)]
    pub(super) fn glance(context: &mut LeafContext, node: &Node) -> i32 {
        context.nodes += 1;
        if node.board.mover.is_empty() {
            return Self::toward_goal(-context.square_count) * DISC;
        }
        context.weights.judge(&node.features, node.empties)
    }

    /// Moves in a rough order of merit, for nodes too small to repay sorting.
    #[inline(always)]
    fn roughly_ordered(context: &LeafContext, moves: SquareSet) -> [SquareSet; 2] {
        let first = if ANTI { moves - context.corners } else { moves - (context.corners.grown() - context.corners) };
        [first, moves - first]
    }

    pub(super) fn one_ply(self, context: &mut LeafContext, node: &Node, beta: i32) -> i32 {
        self.0.run(
            #[inline(always)]
            move || {
                let moves = self.moves(context, node.board);
                if moves.is_empty() {
                    return self.after_pass(context, node, |context, passed| self.one_ply(context, passed, INFINITE));
                }
                context.nodes += 1;
                let mut best = -INFINITE;
                for group in Self::roughly_ordered(context, moves) {
                    for square in group {
                        let child = Self::child(context, node, square, self.0.flips(node.board, square));
                        best = best.max(-Self::glance(context, &child));
                        if best >= beta {
                            return best;
                        }
                    }
                }
                best
            },
        )
    }

    pub(super) fn two_plies(self, context: &mut LeafContext, node: &Node, alpha: i32, beta: i32) -> i32 {
        self.0.run(
            #[inline(always)]
            move || {
                let moves = self.moves(context, node.board);
                if moves.is_empty() {
                    return self
                        .after_pass(context, node, |context, passed| self.two_plies(context, passed, -beta, -alpha));
                }
                context.nodes += 1;
                let mut best = -INFINITE;
                for group in Self::roughly_ordered(context, moves) {
                    for square in group {
                        let child = Self::child(context, node, square, self.0.flips(node.board, square));
                        best = best.max(-self.one_ply(context, &child, -alpha.max(best)));
                        if best >= beta {
                            return best;
                        }
                    }
                }
                best
            },
        )
    }

    #[cold]
    pub(super) fn after_pass(
        self,
        context: &mut LeafContext,
        node: &Node,
        search: impl FnOnce(&mut LeafContext, &Node) -> i32,
    ) -> i32 {
        if node.board.passed().moves(context.size).is_empty() {
            Self::final_discs(context, node.board) * DISC
        } else {
            -search(context, &node.passed())
        }
    }
}
