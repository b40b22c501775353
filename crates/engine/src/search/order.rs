//! Guesses which move will settle a node soonest.

use super::{Halt, Reach, Search};
use crate::{
    DISC,
    leaves::{Candidate, Node},
    score::INFINITE,
    tune,
};
use reversi_rules::Square;

/// Puts the move on `square` first, and says whether there is one.
pub fn bring_to_front(candidates: &mut [Candidate], square: Option<Square>) -> bool {
    let place = candidates.iter().position(|candidate| Some(candidate.square) == square);
    place.inspect(|&place| candidates.swap(0, place)).is_some()
}

impl Search<'_> {
    /// Sorts moves by a shallow search and by how little freedom they leave the opponent.
    pub(super) async fn rank(
        &mut self,
        node: &Node,
        candidates: &mut [Candidate],
        alpha: i32,
        reach: Reach,
        principal: bool,
    ) -> Result<(), Halt> {
        if candidates.len() < 2 {
            return Ok(());
        }
        let solving = reach.depth >= node.empties;
        let depth = if solving {
            (node.empties as i32 - tune(13, 13)).max(0) * 4 / tune(14, 12)
        } else {
            (reach.depth as i32 - tune(15, 5)).max(0) / tune(16, 4)
        } as u32;
        let glimpse = Reach::bold(depth + if principal && reach.depth > 5 { tune(17, 1) as u32 } else { 0 });
        // Moves far below the window need no order among themselves.
        let ceiling = (-alpha + tune(18, 12) * DISC).min(INFINITE);
        let freedom_weight = if solving { tune(19, 20) } else { tune(20, 8) };
        for candidate in candidates.iter_mut() {
            let child = self.leaves.play(self.context, node, candidate);
            let score = -self.value(&child, -INFINITE, ceiling, glimpse).await?;
            candidate.promise = 4 * score - freedom_weight * self.leaves.freedom(self.context, child.board);
        }
        for sorted in 1..candidates.len() {
            let mut place = sorted;
            while place > 0 && candidates[place - 1].promise < candidates[place].promise {
                candidates.swap(place - 1, place);
                place -= 1;
            }
        }
        Ok(())
    }
}
