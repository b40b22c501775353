//! Keeping and finding studies. The archive leaves their text unread until it is asked for.

use crate::{Archive, ArchiveLine, Change, Edition, Record, StudyVersion, Time};
use reversi_envelope::{self as envelope, Stored};
use std::cmp::Reverse;

impl Archive {
    /// The ids of the studies that are not deleted, the one changed last first.
    pub fn study_ids(&self) -> Vec<u64> {
        self.study_ids_where(|_| true)
    }

    /// The same, of those that were [kept](Self::keep_study) with any of these labels.
    pub fn study_ids_labelled(&self, labels: &[String]) -> Vec<u64> {
        self.study_ids_where(|state| labels.iter().any(|label| state.subject.contains(label.as_str())))
    }

    /// Keeps a state of a study, unless the archive has it or a later one. Each label is one word, by which the study
    /// can be found without being read.
    pub fn keep_study(&mut self, edition: &Edition, labels: [&str; 2], study: &impl Stored, now: Time) -> Change {
        if *edition == Edition::empty(edition.id) || self.has_edition(edition) {
            return Change::default();
        }
        self.note_study(format!("{} {edition} {}", labels[0], labels[1]), edition, envelope::write(study), now)
    }

    /// Deletes a study, as the last change of this edition. No copy comes back unless it has been changed since.
    pub fn delete_study(&mut self, edition: &Edition, now: Time) -> Change {
        self.note_study(format!("{} {edition}", StudyVersion::DELETED), edition, "-".into(), now)
    }

    fn note_study(&mut self, subject: String, edition: &Edition, stored: String, now: Time) -> Change {
        let state = StudyVersion { subject: subject.into(), edition: edition.clone(), stored: stored.into() };
        self.note(&Record::Study(state), now)
    }

    fn study_ids_where(&self, is_wanted: impl Fn(&StudyVersion) -> bool) -> Vec<u64> {
        let is_wanted =
            |line: &&ArchiveLine| line.study().is_some_and(|state| !state.is_deletion() && is_wanted(state));
        let changed = |states: &[ArchiveLine]| states.iter().filter(is_wanted).map(ArchiveLine::time).max();
        let mut found = Vec::from_iter(self.all_study_states().filter_map(|(id, states)| Some((changed(states)?, id))));
        found.sort_unstable_by_key(|&dated| Reverse(dated));
        found.into_iter().map(|(_, id)| id).collect()
    }
}
