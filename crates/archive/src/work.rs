//! Roughly how many seconds of the player's time went into a record, or into a change.

use crate::{ArchiveLine, Change, Record};
use arcstr::Substr;
use std::collections::BTreeMap;

const MINUTE: u64 = 60;
const FURTHER_STEP: u64 = 10;
/// The counts and the cursor that change with any edit of a study come to about so many bytes.
const BOOKKEEPING: usize = 30;

/// What a line is a state of.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Thing {
    Study(u64),
    Match(u64),
    Other(Substr),
}

impl Record {
    pub(crate) fn work(&self) -> u64 {
        match self {
            Self::Game(_) | Self::Lesson(_) | Self::Match { .. } => 5 * MINUTE,
            // Such as a hint, or one more move of a position to win.
            Self::Attempt(attempt) if attempt.rating == 0 && !attempt.solved => FURTHER_STEP,
            Self::Attempt(_) | Self::Bookmark { .. } | Self::Repertoire(..) => 2 * MINUTE,
            Self::Study(state) if !state.is_deletion() => 5 * MINUTE + writing(state.stored.len()),
            Self::Study(_) | Self::Deleted(_) | Self::Review(_) | Self::Attachment { .. } | Self::Mistake(_) => 0,
        }
    }
}

impl Change {
    /// Roughly how many seconds of the player's time it took. What it removes takes nothing off.
    pub fn work(&self) -> u64 {
        let replaced = BTreeMap::from_iter(self.removed().filter_map(|line| Some((thing(line), line.record()?))));
        let work = |line: &ArchiveLine| {
            Some(match (line.record().filter(|record| record.work() > 0)?, replaced.get(&thing(line))) {
                (Record::Study(new), Some(Record::Study(old))) => {
                    let rewritten = new_bytes(&old.stored, &new.stored).saturating_sub(BOOKKEEPING);
                    writing(rewritten.max(new.stored.len().saturating_sub(old.stored.len()))).max(1)
                }
                (_, Some(_)) => FURTHER_STEP,
                (record, None) => record.work(),
            })
        };
        self.added().filter_map(work).sum()
    }
}

fn thing(line: &ArchiveLine) -> Thing {
    match line.record() {
        Some(Record::Study(state)) => Thing::Study(state.edition.id),
        Some(&Record::Match { id, .. }) => Thing::Match(id),
        _ => Thing::Other(line.key()),
    }
}

fn writing(bytes: usize) -> u64 {
    bytes as u64 * MINUTE / 100
}

/// About how much of a text an earlier one did not have. It counts runs of four bytes, since a diff could take long.
fn new_bytes(old: &str, new: &str) -> usize {
    let bucket = |run: &[u8]| run.iter().fold(0_u16, |hash, &byte| hash.wrapping_mul(251).wrapping_add(byte.into()));
    let mut unmatched = vec![0_i32; 1 << u16::BITS];
    old.as_bytes().windows(4).for_each(|run| unmatched[usize::from(bucket(run))] += 1);
    let is_new = |run: &&[u8]| {
        let left = &mut unmatched[usize::from(bucket(run))];
        *left -= 1;
        *left < 0
    };
    new.as_bytes().windows(4).filter(is_new).count()
}
