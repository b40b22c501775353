//! The two plies above the network.
//!
//! It costs several times as much as the patterns. So they go first: they put the moves in order, and settle any
//! leaf that lies further from the window than the network is likely to move it.

use super::{LeafContext, Node, Tuned, memo::MemoKey};
use crate::{DISC, Reach, Selectivity, kernel::Kernel, score::INFINITE};
use arrayvec::ArrayVec;

/// No arrangement of discs allows more moves.
const MAX_MOVES: usize = 36;

/// A last move that the patterns put this far above the window goes to the network before the others are looked at.
const PROMISING: i32 = 2 * DISC;

/// After each move that has failed, the next is less likely to be one that the patterns misjudge.
const LEEWAY_LOST_PER_MOVE: i32 = DISC * 7 / 8;

impl<K: Kernel, const ANTI: bool> Tuned<K, ANTI> {
    #[inline(always)]
    pub(super) fn corrected(self, context: &mut LeafContext, node: &Node, alpha: i32, beta: i32, reach: Reach) -> i32 {
        match reach.depth {
            0 => self.0.run(
                #[inline(always)]
                || self.lazily_corrected(context, node, alpha, beta, reach.selectivity),
            ),
            1 => self.corrected_plies::<1>(context, node, alpha, beta, reach.selectivity),
            _ => self.corrected_plies::<2>(context, node, alpha, beta, reach.selectivity),
        }
    }

    /// A margin that suits the standard game, halved for Anti-Reversi, where the patterns err by half as much.
    #[inline(always)]
    fn for_goal(margin: i32) -> i32 {
        if ANTI { margin / 2 } else { margin }
    }

    /// The patterns' score, on the network's scale.
    #[inline(always)]
    fn rough(context: &mut LeafContext, node: &Node) -> i32 {
        match (Self::glance(context, node), &context.network) {
            (score, Some(network)) if !node.board.mover.is_empty() => network.scale(node.empties).applied(score),
            (score, _) => score,
        }
    }

    /// The network's score, or a bound where the patterns leave no need to ask for it.
    #[inline(always)]
    fn lazily_corrected(self, context: &mut LeafContext, node: &Node, alpha: i32, beta: i32, care: Selectivity) -> i32 {
        if let Some(known) = context.memo.get(MemoKey::of_score(node.board), alpha, beta) {
            return known;
        }
        let doubt = Self::for_goal(care.greatest_correction());
        match Self::rough(context, node) {
            rough if rough + doubt <= alpha => rough + doubt,
            rough if rough - doubt >= beta => rough - doubt,
            rough => self.correct(context, node, rough),
        }
    }

    /// The network's score for a node that the patterns put at `rough`.
    fn correct(self, context: &mut LeafContext, node: &Node, rough: i32) -> i32 {
        self.0.call(
            (context, node, rough, ()),
            #[inline(always)]
            move |context, node, rough, ()| match &context.network {
                Some(network) if !node.board.mover.is_empty() => {
                    let key = MemoKey::of_score(node.board);
                    if let Some(known) = context.memo.get(key, -INFINITE, INFINITE) {
                        return known;
                    }
                    let correction = network.correction(self.0, &node.features, node.board, node.empties);
                    let score = context.weights.limited(rough + correction);
                    context.memo.put(key, -INFINITE, INFINITE, score);
                    score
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
        selectivity: Selectivity,
    ) -> i32 {
        self.0.run(
            #[inline(always)]
            move || {
                // As in ProbCut, the node's own score settles it if so few plies are unlikely to matter.
                if let Some(safety) = selectivity.margin().filter(|_| beta - alpha == 1) {
                    let sure = context.spreads().glance_margin(node.empties, DEPTH, safety) * 5 / 4;
                    match self.lazily_corrected(context, node, alpha - sure, beta + sure, selectivity) {
                        own if own - sure >= beta => return own - sure,
                        own if own + sure <= alpha => return own + sure,
                        _ => {}
                    }
                }
                let key = MemoKey::of_search(node.board, Reach { depth: DEPTH, selectivity });
                if let Some(known) = context.memo.get(key, alpha, beta) {
                    return known;
                }
                let score = self.best_corrected::<DEPTH>(context, node, alpha, beta, selectivity);
                context.memo.put(key, alpha, beta, score);
                score
            },
        )
    }

    /// Tries the moves, in the patterns' order.
    #[inline(always)]
    fn best_corrected<const DEPTH: u32>(
        self,
        context: &mut LeafContext,
        node: &Node,
        alpha: i32,
        beta: i32,
        selectivity: Selectivity,
    ) -> i32 {
        let moves = self.moves(context, node.board);
        if moves.is_empty() {
            return self.after_pass(context, node, |context, passed| {
                self.corrected_plies::<DEPTH>(context, passed, -beta, -alpha, selectivity)
            });
        }
        context.nodes += 1;
        // A second ply can change a score by more than the network alone.
        let mut leeway = Self::for_goal(selectivity.greatest_correction() * (DEPTH as i32 + 1) / 2);
        let mut children = ArrayVec::<Node, MAX_MOVES>::new();
        // Each key is a child's rough score, and then its index.
        let mut keys = [i32::MIN; MAX_MOVES];
        for (index, square) in moves.into_iter().enumerate() {
            children.push(Self::child(context, node, square, self.0.flips(node.board, square)));
            let rough = -Self::rough(context, &children[index]);
            if rough - leeway >= beta {
                return rough - leeway;
            }
            if DEPTH == 1 && rough - Self::for_goal(PROMISING) >= beta {
                let score = -self.correct(context, &children[index], -rough);
                if score >= beta {
                    return score;
                }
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
                _ => self.corrected_plies::<1>(context, &children[index], -beta, -bar, selectivity),
            });
            if best >= beta {
                break;
            }
            keys[index] = i32::MIN;
            leeway = (leeway - Self::for_goal(LEEWAY_LOST_PER_MOVE)).max(0);
        }
        best
    }
}
