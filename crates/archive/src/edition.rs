//! Which state of a study came from which, without trusting any clock.

use std::{collections::BTreeMap, fmt};

/// Tells a study from every other, and counts the changes that each sitting has made to it: a version vector.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edition {
    /// The study's, however it changes.
    pub id: u64,
    changes: BTreeMap<Sitting, u64>,
}

/// Stands for one tab, for as long as it has one study open.
pub type Sitting = u64;

impl Edition {
    /// One that every state of the study includes.
    pub fn empty(id: u64) -> Self {
        Self { id, changes: BTreeMap::new() }
    }

    /// A study as it was first found, when nobody counted its changes.
    pub fn first(id: u64) -> Self {
        Self { id, changes: BTreeMap::from([(0, 1)]) }
    }

    /// Reads what [`Display`](fmt::Display) writes, or an id alone.
    pub fn parse(text: &str) -> Option<Self> {
        let number = |digits| u64::from_str_radix(digits, 16).ok();
        let mut fields = text.split(' ');
        let id = number(fields.next()?)?;
        let Some(changes) = fields.next() else { return Some(Self::first(id)) };
        let pairs = changes.split(',').filter_map(|pair| pair.split_once('.'));
        Some(Self { id, changes: pairs.filter_map(|(sitting, count)| number(sitting).zip(number(count))).collect() })
    }

    /// Whether it is of the same study, and has had every change that `other` has.
    pub fn includes(&self, other: &Self) -> bool {
        self.id == other.id && other.changes.iter().all(|(&sitting, &count)| self.count(sitting) >= count)
    }

    /// Whether it has had every change that `other` has, and more.
    pub(crate) fn supersedes(&self, other: &Self) -> bool {
        self.includes(other) && !other.includes(self)
    }

    /// Counts one more change.
    pub fn advance(&mut self, sitting: Sitting) {
        self.raise(sitting, self.count(sitting).saturating_add(1));
    }

    /// Counts the changes of `other` too.
    pub(crate) fn join(&mut self, other: &Self) {
        other.changes.iter().for_each(|(&sitting, &count)| self.raise(sitting, count));
    }

    fn count(&self, sitting: Sitting) -> u64 {
        self.changes.get(&sitting).copied().unwrap_or(0)
    }

    fn raise(&mut self, sitting: Sitting, count: u64) {
        self.changes.insert(sitting, self.count(sitting).max(count));
    }
}

impl fmt::Display for Edition {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:016x} ", self.id)?;
        self.changes.iter().try_for_each(|(sitting, count)| write!(f, "{sitting:x}.{count:x},"))
    }
}
