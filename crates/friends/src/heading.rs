//! The first row of a post, which says what is true only for the moment. The rest is the player's log.

use crate::reading::Reading;
use std::fmt;

const ASKING: &str = "?";

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    /// The match is on the player's screen.
    Here,
    Away,
    /// From a tab that cannot say, since the player may have the match on another.
    Unsure,
}

/// Such as `here`, or `here 24 1800000000000 5300 ?` while a clock is running.
pub struct Heading {
    pub presence: Presence,
    pub reading: Option<Reading>,
    /// Whether the mover's device is to answer at once with its own reading.
    pub is_asking: bool,
}

impl Heading {
    /// Words that it does not know are passed over, so that a later release may add some.
    pub fn parse(row: &str) -> Self {
        let mut words = row.split(' ');
        let presence = match words.next() {
            Some("here") => Presence::Here,
            Some("away") => Presence::Away,
            _ => Presence::Unsure,
        };
        Self { presence, reading: Reading::parse(&mut words), is_asking: row.split(' ').any(|word| word == ASKING) }
    }
}

impl fmt::Display for Heading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self.presence {
            Presence::Here => "here",
            Presence::Away => "away",
            Presence::Unsure => "unsure",
        })?;
        self.reading.iter().try_for_each(|reading| write!(f, " {reading}"))?;
        if self.is_asking { write!(f, " {ASKING}") } else { Ok(()) }
    }
}
