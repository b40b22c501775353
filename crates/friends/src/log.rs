//! One player's account of a match.

use crate::{key::stored_as_text, step::MatchStep};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeSet, fmt, str::FromStr};

/// In bytes of text. Sealed, it stays under the 64 kB that relays commonly allow.
const LARGEST_LOG: usize = 30_000;
const MOST_LINES: usize = 100;

/// Every line that a player has held to be the match. It has their own steps, and the friend's that they have seen.
/// There is more than one line only where steps crossed.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Log {
    /// None is the start of another.
    lines: BTreeSet<Vec<MatchStep>>,
    /// How many greetings the player has sent, and the latest. They are no steps, so they never cross a move.
    pub greeting: (u32, u8),
}

impl Log {
    pub fn lines(&self) -> impl Iterator<Item = &[MatchStep]> {
        self.lines.iter().map(Vec::as_slice)
    }

    pub fn holds(&self, line: &[MatchStep]) -> bool {
        self.lines().any(|held| held.starts_with(line))
    }

    pub fn includes(&self, other: &Self) -> bool {
        self.greeting >= other.greeting && other.lines().all(|line| self.holds(line))
    }

    /// Adds a line, and says whether it was new.
    pub fn add(&mut self, line: &[MatchStep]) -> bool {
        let is_new = !line.is_empty() && !self.holds(line);
        if is_new {
            self.lines.retain(|held| !line.starts_with(held));
            self.lines.insert(line.into());
        }
        is_new
    }

    /// All that either log holds, unless that is more than a log may.
    pub fn merged(&self, other: &Self) -> Option<Self> {
        let mut merged = Self { lines: self.lines.clone(), greeting: self.greeting.max(other.greeting) };
        other.lines().for_each(|line| _ = merged.add(line));
        (merged.lines.len() <= MOST_LINES && merged.to_string().len() <= LARGEST_LOG).then_some(merged)
    }
}

/// How many steps two lines have in common before they part.
pub fn shared_length(first: &[MatchStep], second: &[MatchStep]) -> usize {
    first.iter().zip(second).take_while(|(one, other)| one == other).count()
}

/// The greeting, then a row for each line: how many steps it shares with the line before, and the rest of its steps.
impl fmt::Display for Log {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.greeting.0, self.greeting.1)?;
        let mut previous: &[MatchStep] = &[];
        for line in self.lines() {
            let shared = shared_length(previous, line);
            write!(f, "\n{shared}")?;
            line[shared..].iter().try_for_each(|step| write!(f, " {step}"))?;
            previous = line;
        }
        Ok(())
    }
}

impl FromStr for Log {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.len() > LARGEST_LOG || text.lines().count() > 1 + MOST_LINES {
            return Err("the log is too large");
        }
        parse(text).ok_or("the log is malformed")
    }
}

stored_as_text!(Log);

fn parse(text: &str) -> Option<Log> {
    let mut rows = text.lines();
    let (count, latest) = rows.next()?.split_once(' ')?;
    let mut log = Log { lines: BTreeSet::new(), greeting: (count.parse().ok()?, latest.parse().ok()?) };
    let mut line = Vec::new();
    for row in rows {
        let mut words = row.split(' ');
        line.truncate(words.next()?.parse().ok().filter(|&shared| shared <= line.len())?);
        for word in words {
            line.push(MatchStep::parse(word)?);
        }
        log.add(&line);
    }
    Some(log)
}
