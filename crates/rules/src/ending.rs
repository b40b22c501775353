use crate::{Color, Outcome};

/// How a game came to its end.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize), serde(rename_all = "snake_case"))]
pub enum Ending {
    /// Neither side could move, and the discs gave this result.
    LastMove(Outcome),
    /// This side gave up.
    Resignation(Color),
    /// This side's clock ran out.
    Time(Color),
    /// The players settled on this result before the last move.
    Agreement(Outcome),
}

impl Ending {
    /// The result.
    pub fn outcome(self) -> Outcome {
        match self {
            Self::LastMove(outcome) | Self::Agreement(outcome) => outcome,
            Self::Resignation(loser) | Self::Time(loser) => Outcome::Win(!loser),
        }
    }
}
