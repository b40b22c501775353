use crate::ArchiveLine;
use std::{collections::BTreeSet, iter};

/// What storage must do to follow an archive: lines to add, and after that lines to remove. Of a line that comes and
/// goes, only what happened last is held.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Change {
    added: BTreeSet<ArchiveLine>,
    removed: BTreeSet<ArchiveLine>,
}

impl Change {
    /// The change that adds some lines and removes others.
    pub fn new(added: impl IntoIterator<Item = ArchiveLine>, removed: impl IntoIterator<Item = ArchiveLine>) -> Self {
        let removed = BTreeSet::from_iter(removed);
        Self { added: added.into_iter().filter(|line| !removed.contains(line)).collect(), removed }
    }

    /// The lines to add. They are in order, so a game comes before its review.
    pub fn added(&self) -> impl Iterator<Item = &ArchiveLine> {
        self.added.iter()
    }

    /// The lines to remove.
    pub fn removed(&self) -> impl Iterator<Item = &ArchiveLine> {
        self.removed.iter()
    }

    /// Whether it adds this line.
    pub fn adds(&self, line: &str) -> bool {
        self.added.contains(line)
    }

    /// Whether it removes this line.
    pub fn removes(&self, line: &str) -> bool {
        self.removed.contains(line)
    }

    /// Adds a line too.
    pub fn add(&mut self, line: &ArchiveLine) {
        self.removed.remove(line);
        self.added.insert(line.clone());
    }

    /// Removes a line too.
    pub fn remove(&mut self, line: &ArchiveLine) {
        self.added.remove(line);
        self.removed.insert(line.clone());
    }

    /// Follows it with a later one.
    pub fn extend(&mut self, later: Self) {
        later.added().for_each(|line| self.add(line));
        later.removed().for_each(|line| self.remove(line));
    }

    /// Leaves out what another change does too, and gives that back.
    pub fn split_off_done(&mut self, done: &Self) -> Self {
        Self {
            added: self.added.extract_if(.., |line| done.adds(line)).collect(),
            removed: self.removed.extract_if(.., |line| done.removes(line)).collect(),
        }
    }

    /// The same in parts of up to so many lines, with all that it adds first. Even to free a large change takes long, so
    /// it is freed as it goes.
    pub fn into_parts(self, size: usize) -> impl Iterator<Item = Self> {
        let (mut to_add, mut to_remove) = (self.added.into_iter(), self.removed.into_iter());
        iter::from_fn(move || {
            let added = BTreeSet::from_iter(to_add.by_ref().take(size));
            let removed = to_remove.by_ref().take(size - added.len()).collect();
            Some(Self { added, removed }).filter(|part| !part.is_empty())
        })
    }

    /// Whether there is nothing to do.
    pub fn is_empty(&self) -> bool {
        self.added.is_empty() && self.removed.is_empty()
    }
}
