use reversi_rules::Variant;
use serde::{Deserialize, Serialize};
use std::{error::Error, fmt, str::FromStr};

/// How well the computer plays, from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct Level(u8);

impl Level {
    /// The level that a newcomer beats.
    pub const MIN: Self = Self(1);
    /// The strongest level that plays like a person.
    pub const MAX_HUMANLIKE: Self = Self(9);
    /// Full strength.
    pub const MAX: Self = Self(10);

    /// The level with this number, if there is one.
    pub const fn new(number: u8) -> Option<Self> {
        if Self::MIN.0 <= number && number <= Self::MAX.0 { Some(Self(number)) } else { None }
    }

    /// Its number, from 1 to 10.
    pub const fn number(self) -> u8 {
        self.0
    }

    /// Its strength, on the scale of a [`Rating`](crate::Rating).
    pub const fn rating(self, variant: Variant) -> u16 {
        let ratings = match variant {
            Variant::Standard => [310, 630, 940, 1240, 1530, 1860, 2170, 2510, 2920, 3260],
            Variant::Six => [330, 540, 750, 1000, 1230, 1450, 1690, 1960, 2090, 2280],
            Variant::Anti => [320, 630, 910, 1220, 1490, 1820, 2110, 2390, 2660, 2860],
            Variant::AntiSix => [300, 460, 640, 880, 1110, 1350, 1530, 1720, 1860, 1880],
        };
        ratings[self.0 as usize - 1]
    }

    /// Every level, the weakest first.
    pub fn all() -> impl DoubleEndedIterator<Item = Self> {
        (Self::MIN.0..=Self::MAX.0).map(Self)
    }
}

impl From<Level> for u8 {
    fn from(level: Level) -> Self {
        level.0
    }
}

impl TryFrom<u8> for Level {
    type Error = UnknownLevel;

    fn try_from(number: u8) -> Result<Self, UnknownLevel> {
        Self::new(number).ok_or(UnknownLevel)
    }
}

impl FromStr for Level {
    type Err = UnknownLevel;

    fn from_str(text: &str) -> Result<Self, UnknownLevel> {
        text.parse().ok().and_then(Self::new).ok_or(UnknownLevel)
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// A number that is no [`Level`]'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct UnknownLevel;

impl fmt::Display for UnknownLevel {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("levels run from 1 to 10")
    }
}

impl Error for UnknownLevel {}
