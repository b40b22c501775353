//! The two plies above the network.
//!
//! It costs several times as much as the patterns. So they go first: they put the moves in order, and settle any
//! leaf that lies further from the window than the network is likely to move it.

use super::{LeafContext, Node, Tuned};
use crate::{Reach, kernel::Kernel, score::INFINITE};
use arrayvec::ArrayVec;

/// No arrangement of discs allows more moves.
const MAX_MOVES: usize = 36;

impl<K: Kernel, const ANTI: bool> Tuned<K, ANTI> {
    pub(super) fn corrected(self, context: &mut LeafContext, node: &Node, alpha: i32, beta: i32, reach: Reach) -> i32 {
        // In Anti-Reversi the patterns err by about half as much.
        let doubt = reach.selectivity.greatest_correction() / if ANTI { 2 } else { 1 };
        match reach.depth {
            0 => self.0.run(
                #[inline(always)]
                || match Self::glance(context, node) {
                    rough if rough + doubt <= alpha => rough + doubt,
                    rough if rough - doubt >= beta => rough - doubt,
                    rough => self.correct(context, node, rough),
                },
            ),
            1 => self.corrected_plies::<1>(context, node, alpha, beta, doubt),
            _ => self.corrected_plies::<2>(context, node, alpha, beta, doubt),
        }
    }

    /// The network's score for a node that the patterns put at `rough`.
    fn correct(self, context: &LeafContext, node: &Node, rough: i32) -> i32 {
        self.0.call(
            (context, node, rough, ()),
            #[inline(always)]
            move |context, node, rough, ()| match &context.network {
                Some(network) if !node.board.mover.is_empty() => {
                    let moves = [self.moves(context, node.board), self.moves(context, node.board.passed())];
                    context.weights.limited(rough + network.correction(self.0, &node.features, moves, node.empties))
                }
                _ => rough,
            },
        )
    }

    fn corrected_plies<const DEPTH: u32>(
        self,
        context: &mut LeafContext,
        node: &Node,
        alpha: i32,
        beta: i32,
        doubt: i32,
    ) -> i32 {
        self.0.run(
            #[inline(always)]
            move || {
                let moves = self.moves(context, node.board);
                if moves.is_empty() {
                    return self.after_pass(context, node, |context, passed| {
                        self.corrected_plies::<DEPTH>(context, passed, -beta, -alpha, doubt)
                    });
                }
                context.nodes += 1;
                // A second ply can change a score by more than the network alone.
                let leeway = if DEPTH == 1 { doubt } else { doubt * 3 / 2 };
                let mut children = ArrayVec::<Node, MAX_MOVES>::new();
                // Each key is a child's rough score, and then its index.
                let mut keys = [i32::MIN; MAX_MOVES];
                for (index, square) in moves.into_iter().enumerate() {
                    children.push(Self::child(context, node, square, self.0.flips(node.board, square)));
                    let rough = -Self::glance(context, &children[index]);
                    if rough - leeway >= beta {
                        return rough - leeway;
                    }
                    keys[index] = rough << 8 | index as i32;
                }
                let mut best = -INFINITE;
                for _ in 0..children.len() {
                    let key = keys.iter().fold(i32::MIN, |greatest, &key| greatest.max(key));
                    let (rough, index, bar) = (key >> 8, key as u8 as usize, alpha.max(best));
                    if rough + leeway <= bar {
                        return best.max(rough + leeway);
                    }
                    best = best.max(-match DEPTH {
                        1 => self.correct(context, &children[index], -rough),
                        _ => self.corrected_plies::<1>(context, &children[index], -beta, -bar, doubt),
                    });
                    if best >= beta {
                        break;
                    }
                    keys[index] = i32::MIN;
                }
                best
            },
        )
    }
}
