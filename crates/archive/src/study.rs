//! Studies. The archive keeps each under a name, and leaves its text unread until it is asked for.

use crate::{
    Archive, Change, Time,
    entry::{Entry, STUDY},
};
use reversi_envelope::{self as envelope, Stored};
use std::rc::Rc;

/// A study as it lies in the archive. A copy is cheap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeptStudy(Rc<Entry>);

impl KeptStudy {
    /// What it is kept under.
    pub fn name(&self) -> &str {
        self.0.subject()
    }

    /// When it was kept.
    pub fn time(&self) -> Time {
        self.0.time()
    }

    /// Reads it, unless it is damaged or from a newer release.
    pub fn read<T: Stored>(&self) -> Option<T> {
        envelope::read(self.0.details())
    }
}

impl Archive {
    /// The studies whose names start so, the earliest first.
    pub fn studies(&self, prefix: &str) -> Vec<KeptStudy> {
        let mut studies: Vec<_> = self.starting_with(format!("{STUDY}\t{prefix}")).cloned().map(KeptStudy).collect();
        studies.sort_by_key(KeptStudy::time);
        studies
    }

    /// Keeps a study, in place of any with its name. A name has no tab or line break in it.
    pub fn keep_study(&mut self, name: &str, study: &impl Stored, now: Time) -> Change {
        let stored = envelope::write(study);
        self.add_as_latest(|at| format!("{STUDY}\t{name}\t{at}\t{stored}"), now)
    }

    /// Drops a study that has given way to a later state of it.
    pub fn drop_study(&mut self, study: &KeptStudy) -> Change {
        let mut change = Change::default();
        self.take_out(&study.0, &mut change);
        change
    }
}
