use reversi_rules::Color;
use serde::{Deserialize, Serialize};

/// Two players' time for a whole game. Undoing a move gives none back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    minutes: u8,
    /// Black's and White's, in milliseconds.
    used: [u32; 2],
}

impl Clock {
    /// A clock with this long for each player, or none for 0.
    pub(crate) fn new(minutes: u8) -> Option<Self> {
        (minutes > 0).then_some(Self { minutes, used: [0; 2] })
    }

    /// What each player started with.
    pub fn minutes(self) -> u8 {
        self.minutes
    }

    /// A player's milliseconds.
    pub fn left(self, color: Color) -> u32 {
        (u32::from(self.minutes) * 60_000).saturating_sub(self.used[color as usize])
    }

    /// Whether either player has run out.
    pub fn has_fallen(self) -> bool {
        Color::ALL.into_iter().any(|color| self.left(color) == 0)
    }

    pub(crate) fn charge(&mut self, color: Color, milliseconds: u32) {
        self.used[color as usize] += milliseconds.min(self.left(color));
    }
}
