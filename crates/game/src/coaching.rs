//! What a game remembers of the coach.

use crate::SeatedGame;
use serde::{Deserialize, Serialize};

/// The coach's part in one game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Coaching {
    /// Whether the coach is on, where the game's link said so. Otherwise the player's setting decides.
    pub is_on: Option<bool>,
    /// How often it has stopped the game to warn of a mistake.
    pub warnings: u8,
}

impl SeatedGame {
    /// The coach's part in it.
    pub fn coaching(&self) -> Coaching {
        self.coaching
    }

    /// Turns the coach on or off for this game alone, or leaves that to the player's setting.
    pub fn set_coach(&mut self, is_on: Option<bool>) {
        self.coaching.is_on = is_on;
        self.revise();
    }

    /// Counts a warning. It is no mark against the game, unless the move is taken back.
    pub fn note_warning(&mut self) {
        self.coaching.warnings = self.coaching.warnings.saturating_add(1);
        self.revise();
    }
}
