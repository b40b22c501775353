use reversi_envelope::Stored;
use reversi_protocol::Level;
use reversi_rules::Variant;
use serde::{Deserialize, Serialize};

/// What the player has chosen. A missing field takes its default, so adding one needs no new version.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The choices for the next game.
    pub setup: Setup,
}

impl Stored for Settings {
    const VERSION: u32 = 1;
}

/// The choices that start a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Setup {
    /// The size and the goal.
    pub variant: Variant,
    /// The discs that the player takes.
    pub side: Side,
    /// How well the computer plays.
    pub level: Level,
    /// Each player's time when two play, or 0 for no clock.
    pub minutes: u8,
    /// Whether the engine makes up a balanced opening to start from.
    pub random_opening: bool,
}

impl Default for Setup {
    fn default() -> Self {
        Self { variant: Variant::Standard, side: Side::Black, level: Level::MIN, minutes: 0, random_opening: false }
    }
}

/// The discs that the player takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// Black, against the computer.
    Black,
    /// White, against the computer.
    White,
    /// Either, by lot, against the computer.
    Random,
    /// Two players on one device.
    Both,
}
