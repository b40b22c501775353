//! How far and how thoroughly a search looks.

use crate::{DISC, leaves, score::INFINITE};
use reversi_protocol::{Certainty, Effort};

/// How sure a shallow search must be before a line is skipped. Greater is more thorough.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Selectivity {
    /// Skips a line at about 86% confidence.
    Bold,
    /// At about 95%.
    Careful,
    /// At about 99%.
    Wary,
    /// Skips nothing.
    Exhaustive,
}

impl Selectivity {
    /// The margin of safety, in sixteenths of a standard deviation.
    pub(super) fn margin(self) -> Option<i32> {
        match self {
            Self::Bold => Some(17),
            Self::Careful => Some(27),
            Self::Wary => Some(38),
            Self::Exhaustive => None,
        }
    }

    /// The most that the network is expected to change the patterns' score by.
    pub(crate) fn greatest_correction(self) -> i32 {
        match self {
            Self::Bold => 10 * DISC,
            Self::Careful => 12 * DISC,
            Self::Wary => 14 * DISC,
            Self::Exhaustive => 4 * INFINITE,
        }
    }
}

/// A depth and a selectivity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Reach {
    /// Discs to place; passes are free. As many as there are empties reaches the end of the game.
    pub depth: u32,
    /// How readily to skip lines.
    pub selectivity: Selectivity,
}

/// The solver is so much faster than the evaluation that estimates are not worth making this near the end.
const SOLVER_LEAD: u32 = 10;

/// Selective passes to the end, which order the moves for the next, and the empties from which each pays its way.
const REHEARSALS: [(Selectivity, u32); 3] =
    [(Selectivity::Bold, 17), (Selectivity::Careful, 22), (Selectivity::Wary, 26)];

impl Reach {
    /// Perfect play, with this many squares empty.
    pub const fn exact(empties: u32) -> Self {
        Self { depth: empties, selectivity: Selectivity::Exhaustive }
    }

    /// The usual search of the middle game.
    pub const fn bold(depth: u32) -> Self {
        Self { depth, selectivity: Selectivity::Bold }
    }

    /// The same search, one disc later.
    pub(crate) const fn next(self) -> Self {
        Self { depth: self.depth.saturating_sub(1), ..self }
    }

    pub(crate) fn covers(self, other: Self) -> bool {
        self.depth >= other.depth && self.selectivity >= other.selectivity
    }

    pub(crate) fn certainty(self, empties: u32) -> Certainty {
        match self.selectivity {
            _ if self.depth < empties => Certainty::Estimate,
            Selectivity::Exhaustive => Certainty::Exact,
            _ => Certainty::Probable,
        }
    }

    /// The passes of iterative deepening: estimates, then searches to the end with rising confidence. There is at
    /// least one. `stride` 1 suits a search that may be cut short, and 2 one that will run to its last pass.
    pub(crate) fn ladder(empties: u32, effort: Effort, stride: usize) -> Vec<Self> {
        let solving = empties <= effort.exact_empties.max(effort.depth).max(1).into();
        let deepest = match (solving, stride) {
            (false, _) => u32::from(effort.depth).max(1),
            _ if empties <= leaves::MAX_EMPTIES => 0,
            (true, 1) => empties - SOLVER_LEAD + 2,
            (true, _) => empties - SOLVER_LEAD,
        };
        let mut passes: Vec<Self> = (1..=deepest).rev().step_by(stride).map(Self::bold).collect();
        passes.reverse();
        if solving {
            let worthwhile = REHEARSALS.into_iter().filter(|&(_, least_empties)| empties >= least_empties);
            passes.extend(worthwhile.map(|(selectivity, _)| Self { depth: empties, selectivity }));
            passes.push(Self::exact(empties));
        }
        passes
    }
}
