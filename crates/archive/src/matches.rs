//! Live matches, with the player's seats. They are text here: only `reversi-friends` can merge two copies of one.

use crate::{Archive, ArchiveLine, Change, Record, Time, format::MATCH};

impl Archive {
    /// Each copy of each match, with the match's id.
    pub fn matches(&self) -> impl Iterator<Item = (u64, &str)> {
        self.starting_with(format!("{MATCH}\t")).filter_map(copy)
    }

    /// Keeps a copy of a match, in place of those that it `includes`.
    pub fn keep_match(&mut self, id: u64, text: &str, includes: impl Fn(&str) -> bool, now: Time) -> Change {
        let mut change = self.drop_match(id, |other| other != text && includes(other));
        change.extend(self.note(&Record::Match { id, stored: text.into() }, now));
        change
    }

    /// Drops the copies of a match that are `chosen`. An old backup may bring them back.
    pub fn drop_match(&mut self, id: u64, chosen: impl Fn(&str) -> bool) -> Change {
        let mut change = Change::default();
        let copies = self.starting_with(format!("{MATCH}\t{id} "));
        for line in Vec::from_iter(copies.filter(|line| copy(line).is_some_and(|(_, text)| chosen(text))).cloned()) {
            self.take_out(&line, &mut change);
        }
        change
    }
}

fn copy(line: &ArchiveLine) -> Option<(u64, &str)> {
    if let Record::Match { id, stored } = line.record()? { Some((*id, stored)) } else { None }
}
