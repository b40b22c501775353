//! How levels 1 to 9 play. They are bounded by work, so a slow phone has the same opponent.
//!
//! A weak level sees what a search of its depth sees, then lets human habits sway the choice. The greater a
//! mistake, the rarer it is, so there are no absurd blunders amid perfect play.

use crate::{DISC, leaves::Candidate};
use fastrand::Rng;
use reversi_protocol::{Effort, Level};
use reversi_rules::{Board, Goal, SquareSet, Variant};

/// A way of playing. Its habits are measured in tenths of a disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Style {
    /// How far it sees.
    pub effort: Effort,
    /// The standard deviation of its misjudgement of each move.
    pub vagueness: i32,
    /// How much it likes each disc flipped; or each disc spared, in Anti-Reversi.
    pub greed: i32,
    /// How much of the danger around an empty corner it overlooks.
    pub carelessness: i32,
}

const fn style(depth: u8, exact_empties: u8, vagueness: i32, greed: i32, carelessness: i32) -> Style {
    Style { effort: Effort { depth, exact_empties }, vagueness, greed, carelessness }
}

const STYLES: [Style; 9] = [
    style(1, 0, 300, 20, 200),
    style(1, 0, 110, 15, 60),
    style(1, 2, 60, 10, 30),
    style(2, 4, 40, 6, 15),
    style(2, 6, 25, 3, 5),
    style(3, 8, 15, 1, 0),
    style(4, 12, 8, 0, 0),
    style(7, 14, 4, 0, 0),
    style(13, 20, 2, 0, 0),
];

impl Style {
    /// The style of a level. The top level has none: it plays as well as time allows.
    pub fn of(level: Level, _variant: Variant) -> Option<Self> {
        STYLES.get(usize::from(level.number()) - 1).copied()
    }

    /// What its habits add to the score of a move.
    pub(crate) fn bias(&self, variant: Variant, board: Board, candidate: &Candidate, rng: &mut Rng) -> i32 {
        let open_corners = variant.size().corners() - board.occupied();
        let flips = candidate.flips.len() as i32;
        let (appetite, traps): (i32, SquareSet) = match variant.goal() {
            Goal::Most => (flips, open_corners.grown() - open_corners),
            Goal::Fewest => (-flips, open_corners),
        };
        // Three even draws add up to a fair bell curve.
        let whim: i32 = (0..3).map(|_| rng.i32(-self.vagueness * DISC..=self.vagueness * DISC)).sum();
        let habits = self.greed * appetite + self.carelessness * i32::from(traps.contains(candidate.square));
        ((whim + habits * DISC) / 10).clamp(-MAX_BIAS, MAX_BIAS)
    }
}

/// Keeps every biased score inside the search's widest window.
const MAX_BIAS: i32 = 128 * DISC;
