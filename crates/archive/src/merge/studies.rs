//! What becomes of two states of a study.
//!
//! A state gives way only to one whose [`Edition`] has gone on from it. Where two went different ways, both stay, and
//! the study is the two together. A deletion is a state too.

use crate::{Archive, ArchiveLine, Change, Edition, StudyVersion, Time};
use reversi_envelope::{self as envelope, Stored};
use std::cmp::Reverse;

/// A study, whose moves and notes the archive does not know.
pub trait Combine: Stored {
    /// Takes in all that another state of it has.
    fn combine(&mut self, other: &Self);
}

/// A study, as all its states together have it.
#[derive(Clone, Debug, PartialEq)]
pub struct KeptStudy<T> {
    /// Its moves, notes and name.
    pub study: T,
    /// When it was last changed.
    pub time: Time,
    /// The changes that it has had.
    pub edition: Edition,
}

impl Archive {
    /// The study with an id, unless it was deleted or cannot be read.
    pub fn study<T: Combine>(&self, id: u64) -> Option<KeptStudy<T>> {
        let mut lines = Vec::from_iter(self.study_states(id));
        lines.sort_by_key(|&line| Reverse((line.time(), line)));
        let mut states = lines.into_iter().filter_map(|line| {
            let StudyVersion { edition, stored, .. } = line.study().filter(|state| !state.is_deletion())?;
            Some(KeptStudy::<T> { study: envelope::read(stored)?, time: line.time(), edition: edition.clone() })
        });
        let mut whole = states.next()?;
        for other in states {
            whole.study.combine(&other.study);
            whole.edition.join(&other.edition);
        }
        Some(whole)
    }

    /// Whether a state has had every change of this edition.
    pub fn has_edition(&self, edition: &Edition) -> bool {
        self.states_of(edition.id).any(|state| state.edition.includes(edition))
    }

    /// Whether the study was deleted, with every change of this edition.
    pub fn is_edition_deleted(&self, edition: &Edition) -> bool {
        self.has_edition(edition) && !self.has_study(edition.id)
    }

    /// Whether a study has a state that is no deletion.
    pub(crate) fn has_study(&self, id: u64) -> bool {
        self.states_of(id).any(|state| !state.is_deletion())
    }

    pub(super) fn merge_study(&mut self, line: &ArchiveLine, state: &StudyVersion, change: &mut Change) {
        if self.states_of(state.edition.id).any(|other| other.edition.supersedes(&state.edition)) {
            return change.remove(line);
        }
        for other in self.study_states(state.edition.id).to_vec() {
            if other.study().is_some_and(|other| state.edition.supersedes(&other.edition)) {
                self.take_out(&other, change);
            }
        }
        self.merge_by_time(line, change);
    }

    fn states_of(&self, id: u64) -> impl Iterator<Item = &StudyVersion> {
        self.study_states(id).iter().filter_map(ArchiveLine::study)
    }
}
