//! What becomes of two states of one thing. For games the moves decide, for studies their editions, and for all else
//! the time. Only two copies of a live match are left side by side, for the friends' protocol to merge.

pub(crate) mod games;
pub(crate) mod imports;
mod studies;
mod whole;

pub use games::Fate;
pub use studies::{Combine, KeptStudy};
pub use whole::{MergeReport, MergedCounts, Merging};

use crate::{Archive, ArchiveLine, Change, Record, Time};

impl Archive {
    /// Takes in a line. Where two are states of one thing, the one that gives way is listed as removed.
    pub fn add(&mut self, line: &str) -> Change {
        let mut change = Change::default();
        self.take_in(&ArchiveLine::new(line), &mut change);
        change
    }

    /// Takes in a line that has been read, and adds what comes of that to `change`.
    pub fn take_in(&mut self, line: &ArchiveLine, change: &mut Change) {
        match line.record() {
            Some(Record::Game(_) | Record::Deleted(_)) => _ = self.merge_game(line.clone(), change),
            Some(Record::Study(state)) => self.merge_study(line, state, change),
            _ => self.merge_by_time(line, change),
        }
    }

    /// Takes in a record made now. It counts as later than its last state, even if the clock has been put back.
    pub fn note(&mut self, record: &Record, now: Time) -> Change {
        let (line, mut change) = (ArchiveLine::new(&record.line(now)), Change::default());
        match self.counterpart(&line) {
            Some(known) if **known == record.line(known.time()) => {}
            Some(known) if known.time() >= now => change = self.add(&record.line(known.time().saturating_add(1))),
            _ => self.take_in(&line, &mut change),
        }
        change
    }

    /// The later state is kept.
    fn merge_by_time(&mut self, line: &ArchiveLine, change: &mut Change) {
        match self.counterpart(line).cloned() {
            _ if line.attached_to().is_some_and(|id| self.is_deleted(id)) => self.take_out(line, change),
            Some(known) if known == *line => {}
            Some(known) if (known.time(), &known) > (line.time(), line) => change.remove(line),
            Some(known) => {
                self.take_out(&known, change);
                self.put_in(line, change);
            }
            None => self.put_in(line, change),
        }
    }
}
