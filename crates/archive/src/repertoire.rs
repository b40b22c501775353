//! The moves of the player's repertoire. Each has a line of its own, which stays when the move is unmarked, so that
//! devices merge move by move and an old copy does not come back.

use crate::{
    Archive, Change, Record, RepertoireMove, Time,
    format::{REPERTOIRE, key_of},
};

impl Archive {
    /// The moves that are marked.
    pub fn repertoire(&self) -> impl Iterator<Item = RepertoireMove> {
        self.starting_with(format!("{REPERTOIRE}\t")).filter_map(|line| match line.record()? {
            &Record::Repertoire(marked, true) => Some(marked),
            _ => None,
        })
    }

    /// Marks or unmarks a move. Marking it again counts as new work, which outlasts an earlier removal elsewhere.
    pub fn set_marked(&mut self, chosen: RepertoireMove, is_marked: bool, now: Time) -> Change {
        let record = Record::Repertoire(chosen, is_marked);
        let at = self.find(key_of(&record.line(now))).map_or(now, |known| now.max(known.time().saturating_add(1)));
        self.add(&record.line(at))
    }
}
