use crate::Opponent;
use reversi_envelope::Stored;
use reversi_rules::Variant;
use serde::{Deserialize, Serialize};

/// What the player has chosen. A missing field takes its default, so adding one needs no new version.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    /// The choices for the next game.
    pub setup: Setup,
    /// Whether the coach speaks during play, once the player has been asked. A new player is not asked, and has it on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub coach: Option<bool>,
}

impl Stored for Settings {
    const VERSION: u32 = 1;
}

/// The choices that start a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "StoredSetup")]
pub struct Setup {
    /// The size and the goal.
    pub variant: Variant,
    /// The discs that the player takes.
    pub side: Side,
    /// Whom the computer plays as.
    pub opponent: Opponent,
    /// Each player's time, or 0 for no clock.
    pub minutes: u8,
    /// Whether the engine makes up a balanced opening to start from.
    pub random_opening: bool,
}

impl Setup {
    /// The same choices, for a game against the computer as this opponent.
    #[must_use]
    pub fn against(self, opponent: Opponent) -> Self {
        Self { opponent, side: if self.side == Side::Both { Side::Black } else { self.side }, ..self }
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct StoredSetup {
    variant: Variant,
    side: Side,
    opponent: Opponent,
    /// Settings that have this in place of `opponent` meant their `minutes` for two players alone.
    level: Option<Opponent>,
    minutes: u8,
    random_opening: bool,
}

impl From<StoredSetup> for Setup {
    fn from(StoredSetup { variant, side, opponent, level, minutes, random_opening }: StoredSetup) -> Self {
        let minutes = if level.is_some() && side != Side::Both { 0 } else { minutes };
        Self { variant, side, opponent: level.unwrap_or(opponent), minutes, random_opening }
    }
}

/// The discs that the player takes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Side {
    /// Black, against the computer.
    #[default]
    Black,
    /// White, against the computer.
    White,
    /// Either, by lot, against the computer.
    Random,
    /// Two players on one device.
    Both,
}
