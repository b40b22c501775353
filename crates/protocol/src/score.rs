use serde::{Deserialize, Serialize};
use std::ops::Neg;

/// The margin that the side to move can expect at the end of the game. More is better in every variant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    /// Hundredths of a disc. Whole numbers keep float formatting out of the page.
    pub centidiscs: i32,
    /// How far to trust it.
    pub certainty: Certainty,
}

/// How a [`Score`] was reached, the least certain first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Certainty {
    /// The search stopped short of the end and judged the positions there.
    Estimate,
    /// The search reached the end, but skipped lines that looked hopeless.
    Probable,
    /// The result of perfect play.
    Exact,
}

impl Score {
    /// A proven margin.
    pub const fn exact(discs: i32) -> Self {
        Self { centidiscs: discs * 100, certainty: Certainty::Exact }
    }

    /// The margin to the nearest disc.
    pub const fn discs(self) -> i32 {
        (self.centidiscs + 50 * self.centidiscs.signum()) / 100
    }

    /// Whether it is proven.
    pub const fn is_exact(self) -> bool {
        matches!(self.certainty, Certainty::Exact)
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self { centidiscs: -self.centidiscs, ..self }
    }
}
