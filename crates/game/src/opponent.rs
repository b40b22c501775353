use reversi_protocol::{Level, Rating, Strength};
use reversi_rules::Variant;
use serde::{Deserialize, Serialize};
use std::{error::Error, fmt, str::FromStr};

/// Whom the computer plays as. It is written as a level's number, or as `r` or `m` and a rating.
///
/// ```
/// use reversi_game::Opponent;
/// use reversi_rules::Variant;
///
/// assert_eq!("r1200".parse::<Opponent>()?.rating(Variant::Six), 1200);
/// assert_eq!("3".parse::<Opponent>()?.level().map(|level| level.number()), Some(3));
/// # Ok::<(), reversi_game::UnknownOpponent>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Written", into = "Written")]
pub enum Opponent {
    /// One of the ten on the ladder.
    Level(Level),
    /// A rating that the player chose.
    Rated(Rating),
    /// The player's own rating, as it stood before the game.
    Matched(Rating),
}

impl Opponent {
    /// How well it plays.
    pub fn strength(self) -> Strength {
        match self {
            Self::Level(level) => level.into(),
            Self::Rated(rating) | Self::Matched(rating) => rating.into(),
        }
    }

    /// The rating that it plays at in a variant.
    pub fn rating(self, variant: Variant) -> u16 {
        self.strength().rating(variant)
    }

    /// Its place on the ladder, if it has one.
    pub fn level(self) -> Option<Level> {
        self.strength().level()
    }
}

/// The one that a newcomer meets.
impl Default for Opponent {
    fn default() -> Self {
        Self::Level(Level::MIN)
    }
}

impl From<Level> for Opponent {
    fn from(level: Level) -> Self {
        Self::Level(level)
    }
}

impl fmt::Display for Opponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Level(level) => level.fmt(f),
            Self::Rated(rating) => write!(f, "r{rating}"),
            Self::Matched(rating) => write!(f, "m{rating}"),
        }
    }
}

impl FromStr for Opponent {
    type Err = UnknownOpponent;

    fn from_str(text: &str) -> Result<Self, UnknownOpponent> {
        let opponent = match text.split_at_checked(1) {
            Some(("r", rating)) => rating.parse().ok().map(Self::Rated),
            Some(("m", rating)) => rating.parse().ok().map(Self::Matched),
            _ => text.parse().ok().map(Self::Level),
        };
        opponent.ok_or(UnknownOpponent)
    }
}

/// In JSON, a level is a number.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Written {
    Number(Level),
    Text(String),
}

impl From<Opponent> for Written {
    fn from(opponent: Opponent) -> Self {
        opponent.level().map_or_else(|| Self::Text(opponent.to_string()), Self::Number)
    }
}

impl TryFrom<Written> for Opponent {
    type Error = UnknownOpponent;

    fn try_from(written: Written) -> Result<Self, UnknownOpponent> {
        match written {
            Written::Number(level) => Ok(level.into()),
            Written::Text(text) => text.parse(),
        }
    }
}

/// Text that names no [`Opponent`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownOpponent;

impl fmt::Display for UnknownOpponent {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an opponent is a level from 1 to 10, or a rating after r or m")
    }
}

impl Error for UnknownOpponent {}
