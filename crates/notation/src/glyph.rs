use serde::{Deserialize, Serialize};

/// The sign that an annotator puts after a move, such as `?` for a mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Glyph {
    /// `!`
    Good = 1,
    /// `?`
    Mistake,
    /// `!!`
    Brilliant,
    /// `??`
    Blunder,
    /// `!?`
    Interesting,
    /// `?!`
    Inaccuracy,
}

impl Glyph {
    /// Every one, in the order of their numbers.
    pub const ALL: &[Self] =
        &[Self::Good, Self::Mistake, Self::Brilliant, Self::Blunder, Self::Interesting, Self::Inaccuracy];

    /// Its number in PGN, from 1 to 6.
    pub const fn number(self) -> u8 {
        self as u8
    }

    /// The one with this [number](Self::number).
    pub fn numbered(number: u8) -> Option<Self> {
        Self::ALL.iter().copied().find(|glyph| glyph.number() == number)
    }

    /// How it is printed.
    pub const fn sign(self) -> &'static str {
        match self {
            Self::Good => "!",
            Self::Mistake => "?",
            Self::Brilliant => "!!",
            Self::Blunder => "??",
            Self::Interesting => "!?",
            Self::Inaccuracy => "?!",
        }
    }

    /// Whether it finds fault with the move.
    pub const fn is_error(self) -> bool {
        matches!(self, Self::Inaccuracy | Self::Mistake | Self::Blunder)
    }
}
