use reversi_rules::Color;
use serde::{Deserialize, Serialize};

/// Two players' time for a whole game, in Play and in a live match. It is told of durations, which must come from a
/// monotonic source, and never of the time of day. Taking a move back gives no time back.
///
/// ```
/// use reversi_game::Clock;
/// use reversi_rules::Color;
///
/// let clock = Clock::new(1).expect("a minute each").charged(Color::Black, 45_000);
/// assert_eq!(Color::ALL.map(|color| clock.left(color)), [15_000, 60_000]);
/// assert!(clock.charged(Color::Black, 20_000).has_fallen());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clock {
    minutes: u8,
    /// Black's and White's, in milliseconds.
    used: [u32; 2],
}

impl Clock {
    /// A clock with this long for each player, or none for 0.
    pub fn new(minutes: u8) -> Option<Self> {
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

    /// The clock once a player has thought for so long. It stops at zero.
    #[must_use]
    pub fn charged(mut self, color: Color, milliseconds: u32) -> Self {
        self.used[color as usize] += milliseconds.min(self.left(color));
        self
    }
}
