//! How levels 1 to 9 play. They are bounded by work, so a slow phone has the same opponent.
//!
//! A weak level sees what a search of its depth sees, then lets human habits sway the choice. The greater a
//! mistake, the rarer it is, so there are no absurd blunders amid perfect play.

use crate::{DISC, leaves::Candidate};
use fastrand::Rng;
use reversi_protocol::{Effort, Level};
use reversi_rules::{Board, Goal, Size, SquareSet, Variant};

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

/// The depth of each level, and the empties from which it plays the ending out.
const fn sight(variant: Variant) -> [(u8, u8); 9] {
    match variant {
        Variant::Standard => [(1, 0), (2, 0), (3, 0), (4, 2), (5, 6), (7, 10), (9, 12), (12, 16), (17, 20)],
        Variant::Anti => [(1, 0), (2, 0), (3, 0), (4, 2), (5, 4), (7, 8), (9, 12), (11, 14), (15, 18)],
        Variant::Six | Variant::AntiSix => [(1, 0), (2, 0), (2, 2), (3, 4), (4, 6), (5, 8), (6, 10), (8, 14), (12, 18)],
    }
}

/// The vagueness of each level, set with `lab levels` so that the steps between levels are even. A disc counts for
/// more in some variants than in others.
const fn vagueness(variant: Variant) -> [i32; 9] {
    match variant {
        Variant::Standard => [440, 178, 95, 54, 31, 19, 11, 6, 2],
        Variant::Six => [300, 172, 100, 70, 49, 32, 19, 12, 4],
        Variant::Anti => [225, 68, 35, 21, 13, 9, 6, 3, 1],
        Variant::AntiSix => [190, 68, 33, 20, 13, 7, 4, 2, 1],
    }
}

/// How vague a level is in one game, in percent of the usual. Over the many moves of an 8×8 game chance evens out,
/// so without good days and bad days a level would hardly ever beat the next.
fn form(variant: Variant, seed: u64) -> i32 {
    const FORMS: [i32; 7] = [62, 73, 85, 100, 117, 137, 160];
    if variant.size() == Size::Eight { FORMS[Rng::with_seed(!seed).u8(..7) as usize] } else { 100 }
}

impl Style {
    /// The style of a level in the game with this seed. The top level has none: it plays as well as time allows.
    pub fn of(level: Level, variant: Variant, seed: u64) -> Option<Self> {
        let index = usize::from(level.number()) - 1;
        let &(depth, exact_empties) = sight(variant).get(index)?;
        let vagueness = (vagueness(variant)[index] * form(variant, seed) + 50) / 100;
        // Care for corners is the first thing that players learn, so that fault fades fastest.
        let (greed, carelessness) = (vagueness / 12, vagueness * vagueness / 400);
        Some(Self { effort: Effort { depth, exact_empties }, vagueness, greed, carelessness })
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
