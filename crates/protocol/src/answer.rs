use crate::Score;
use reversi_rules::{Move, Square};
use serde::{Deserialize, Serialize};

/// The move that the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Choice {
    /// Where it plays.
    pub square: Square,
    /// Whether this move is proven to keep the result of perfect play. On 6×6, that is the value of the game
    /// from the start, or better.
    pub perfect: bool,
}

/// Moves of one position, with their values.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Analysis {
    /// The best line first. There are none once the game is over.
    pub lines: Vec<Line>,
    /// How many moves ahead the search looked.
    pub depth: u8,
    /// How many positions it visited.
    pub nodes: u64,
}

/// A move, and best play after it as far as the search saw.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    /// At least one move. Passes are explicit.
    #[serde(with = "reversi_rules::move_list")]
    pub moves: Vec<Move>,
    /// Its value for the side that plays the first move.
    pub score: Score,
}

impl Analysis {
    /// The line that starts with `played`.
    pub fn line_after(&self, played: Move) -> Option<&Line> {
        self.lines.iter().find(|line| line.moves.first() == Some(&played))
    }
}
