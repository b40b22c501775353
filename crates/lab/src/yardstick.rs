//! The fixed players that define the ratings of levels 1 to 9. Each is a search of a set depth, whose choice is swayed
//! by random misjudgement, greed for discs and carelessness about corners.
//!
//! Players' records and links name these strengths, so nothing here may change.

use anyhow::Result;
use fastrand::Rng;
use reversi_engine::{DISC, Engine, Unattended, finish};
use reversi_protocol::{Effort, Level};
use reversi_rules::{Goal, Position, Size, Square, Variant};

/// The depth of each, and the empties from which it plays the ending out.
const fn sight(variant: Variant) -> [(u8, u8); 9] {
    match variant {
        Variant::Standard => [(1, 0), (2, 0), (3, 0), (4, 2), (5, 6), (7, 10), (9, 12), (12, 16), (17, 20)],
        Variant::Anti => [(1, 0), (2, 0), (3, 0), (4, 2), (5, 4), (7, 8), (9, 12), (11, 14), (15, 18)],
        Variant::Six | Variant::AntiSix => [(1, 0), (2, 0), (2, 2), (3, 4), (4, 6), (5, 8), (6, 10), (8, 14), (12, 18)],
    }
}

/// The standard deviation of each one's misjudgement of a move, in tenths of a disc.
const fn vagueness(variant: Variant) -> [i32; 9] {
    match variant {
        Variant::Standard => [440, 178, 95, 54, 31, 19, 11, 6, 2],
        Variant::Six => [300, 172, 100, 70, 49, 32, 19, 12, 4],
        Variant::Anti => [225, 68, 35, 21, 13, 9, 6, 3, 1],
        Variant::AntiSix => [190, 68, 33, 20, 13, 7, 4, 2, 1],
    }
}

/// How vague it is in one game, in percent of the usual. On 8×8 it has good days and bad.
fn form(variant: Variant, seed: u64) -> i32 {
    const FORMS: [i32; 7] = [62, 73, 85, 100, 117, 137, 160];
    if variant.size() == Size::Eight { FORMS[Rng::with_seed(!seed).u8(..7) as usize] } else { 100 }
}

/// The move of the yardstick for a level from 1 to 9, in the game with this seed.
pub fn choose(
    engine: &mut Engine,
    position: Position,
    level: Level,
    seed: u64,
    rng: &mut Rng,
) -> Result<Option<Square>> {
    let (variant, index) = (position.variant(), usize::from(level.number()) - 1);
    let (depth, exact_empties) = sight(variant)[index];
    let vagueness = (vagueness(variant)[index] * form(variant, seed) + 50) / 100;
    let (greed, carelessness) = (vagueness / 12, vagueness * vagueness / 400);
    let open_corners = variant.size().corners() & position.empties();
    let (appetite, traps) = match variant.goal() {
        Goal::Most => (1, open_corners.grown() - open_corners),
        Goal::Fewest => (-1, open_corners),
    };
    let bias = |square| {
        // Three even draws add up to a fair bell curve.
        let whim: i32 = (0..3).map(|_| rng.i32(-vagueness * DISC..=vagueness * DISC)).sum();
        let flips = position.flips(square).len() as i32;
        (whim + (greed * appetite * flips + carelessness * i32::from(traps.contains(square))) * DISC) / 10
    };
    Ok(finish(engine.best_with_bias(position.board(), Effort { depth, exact_empties }, bias, None, &mut Unattended))?)
}
