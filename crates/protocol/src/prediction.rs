use reversi_rules::Square;
use serde::{Deserialize, Serialize};
use std::cmp::Reverse;

/// How likely a person is to play each legal move of a position.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Prediction {
    /// The likeliest first. There are none where the side to move has no move.
    pub chances: Vec<Chance>,
}

/// How likely a person is to play one move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Chance {
    /// The move.
    pub square: Square,
    /// How often in a million times. It is never zero.
    pub millionths: u32,
}

impl Prediction {
    /// Puts the chances in order.
    pub fn new(chances: impl IntoIterator<Item = Chance>) -> Self {
        let mut chances = Vec::from_iter(chances);
        chances.sort_by_key(|chance| Reverse(chance.millionths));
        Self { chances }
    }

    /// The chance of a move, from 0 to 1. Only an illegal move has none.
    pub fn chance(&self, square: Square) -> f64 {
        self.chances.iter().find(|chance| chance.square == square).map_or(0.0, |chance| chance.share())
    }
}

impl Chance {
    /// A move with its chance, from 0 to 1.
    pub fn new(square: Square, share: f32) -> Self {
        Self { square, millionths: ((share * 1e6).round() as u32).max(1) }
    }

    /// The chance, from 0 to 1.
    pub fn share(self) -> f64 {
        f64::from(self.millionths) / 1e6
    }
}
