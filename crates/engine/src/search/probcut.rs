//! Multi-ProbCut: a shallow search predicts a deep one, give or take a spread that the lab has measured.

use super::{Halt, Reach, Search};
use crate::{DISC, leaves::Node};

const SIDE: usize = 65;

/// Standard deviations of a deep search's score around a shallow one's, in eighths of a disc, by the number of
/// empties and the depth of the deep search.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Spreads {
    /// Around the evaluation alone.
    pub glance: [[u8; SIDE]; SIDE],
    /// Around a search of [`Self::probe_depth`].
    pub probe: [[u8; SIDE]; SIDE],
}

impl Spreads {
    /// The units in one disc.
    pub const STEPS_PER_DISC: i32 = 8;

    /// Wide enough for weights that have not been measured.
    pub const CAUTIOUS: Self = Self { glance: [[80; SIDE]; SIDE], probe: [[56; SIDE]; SIDE] };

    /// The shallow search that stands in for one of `depth`. It ends on the same side's move, since scores swing
    /// with each ply.
    pub const fn probe_depth(empties: u32, depth: u32) -> u32 {
        let rough = if depth >= empties { depth.saturating_sub(9) / 2 } else { depth.saturating_sub(1) * 2 / 5 };
        (rough & !1) + depth % 2
    }

    pub(crate) fn bytes(&self) -> impl Iterator<Item = u8> {
        self.glance.iter().chain(&self.probe).flatten().copied()
    }

    /// Reads what [`Self::bytes`] wrote, and returns what follows it too.
    pub(crate) fn read(bytes: &[u8]) -> Option<(Self, &[u8])> {
        let (tables, rest) = bytes.split_at_checked(2 * SIDE * SIDE)?;
        let (glance, probe) = tables.as_chunks().0.split_at(SIDE);
        Some((Self { glance: glance.try_into().ok()?, probe: probe.try_into().ok()? }, rest))
    }
}

impl Search<'_> {
    /// The side of a null window that the deep search would very likely fall on, if there is one.
    pub(super) async fn probcut(
        &mut self,
        node: &Node,
        alpha: i32,
        beta: i32,
        reach: Reach,
    ) -> Result<Option<i32>, Halt> {
        let Some(safety) = reach.selectivity.margin() else { return Ok(None) };
        let spreads = self.context.spreads();
        let margin = |table: &[[u8; SIDE]; SIDE]| {
            i32::from(table[node.empties as usize][reach.depth as usize]) * safety * DISC
                / (16 * Spreads::STEPS_PER_DISC)
        };
        let (glance_margin, probe_margin) = (margin(&spreads.glance), margin(&spreads.probe));
        // Scores are split halfway across the window, which is wide when they can only be even.
        let (middle, probe) =
            ((alpha + beta) / 2, Reach { depth: Spreads::probe_depth(node.empties, reach.depth), ..reach });

        // The evaluation alone settles clear cases, and rules out probes that are unlikely to succeed.
        let sure = if probe.depth == 0 { glance_margin } else { glance_margin * 3 / 2 };
        let lead =
            self.leaves.estimate(self.context, node, middle - sure - 1, middle + sure + 1, Reach::bold(0)) - middle;
        if lead.abs() > sure {
            return Ok(Some(if lead > 0 { beta } else { alpha }));
        }
        if probe.depth == 0 || lead.abs() < probe_margin - glance_margin * 3 / 4 {
            return Ok(None);
        }
        Ok(if lead > 0 {
            let bar = middle + probe_margin;
            (self.value(node, bar, bar + 1, probe).await? > bar).then_some(beta)
        } else {
            let bar = middle - probe_margin;
            (self.value(node, bar - 1, bar, probe).await? < bar).then_some(alpha)
        })
    }
}
