//! What devices tell each other of the running clock.

use crate::Uptime;
use serde::{Deserialize, Serialize};
use std::fmt;

/// How long a turn has taken so far. The mover's device measures that, and any other estimates it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reading {
    /// See [`Series::timed_turn`](crate::series::Series::timed_turn).
    pub turn: usize,
    /// The serial of the mover's post that this goes by, or 0 before their first word. A later post outranks it.
    pub basis: u64,
    /// In milliseconds.
    pub used: u32,
}

impl Reading {
    /// Reads one as it prints.
    pub fn parse<'a>(words: &mut impl Iterator<Item = &'a str>) -> Option<Self> {
        Some(Self {
            turn: words.next()?.parse().ok()?,
            basis: words.next()?.parse().ok()?,
            used: words.next()?.parse().ok()?,
        })
    }

    /// What it will be after so many milliseconds.
    pub fn after(self, milliseconds: u64) -> Self {
        Self { used: self.used.saturating_add(milliseconds.try_into().unwrap_or(u32::MAX)), ..self }
    }
}

impl fmt::Display for Reading {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {} {}", self.turn, self.basis, self.used)
    }
}

/// A reading that may be running on.
#[derive(Clone, Copy, Debug, Default)]
pub struct TurnWatch {
    pub reading: Reading,
    /// When the reading was true, if it is running.
    pub since: Option<Uptime>,
}

impl TurnWatch {
    pub fn read(self, now: Uptime) -> Reading {
        self.reading.after(self.since.map_or(0, |since| now - since))
    }

    /// When it reaches so many milliseconds.
    pub fn reaches(self, milliseconds: u32) -> Option<Uptime> {
        Some(self.since? + Uptime::from(milliseconds.saturating_sub(self.reading.used)))
    }
}
