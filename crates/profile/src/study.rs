//! The study. Local storage holds the one saved last, and the archive every one that has made way.
//!
//! A kept study is named by the checksum of its game and then that of all its moves and words, so none replaces
//! another. It is dropped only for one that contains it.

use crate::{Profile, STUDY, values::LARGEST_TEXT};
use reversi_archive::{Archive, Change, KeptStudy, Time};
use reversi_storage::{checksum::fnv64, envelope};
use reversi_study::{Action, Edit, Saved, StudiedGame, Study};

impl Profile {
    /// Takes up the stored study, if there is one.
    pub fn open_study(&self, engines: usize) -> Option<Study> {
        let saved: Saved = self.values.read(STUDY)?;
        // The first release kept the one before nowhere else.
        saved.previous().into_iter().for_each(|previous| self.shelve(previous));
        let mut study = Study::restore(saved, engines);
        self.complete_study(&mut study);
        Some(study)
    }

    /// Has `update` apply an action. A study that it replaces is kept, and a game that it opens gets its variations back.
    pub fn act_on_study<T>(
        &self,
        study: &mut Study,
        action: Action,
        update: impl FnOnce(&mut Study, Action) -> T,
    ) -> T {
        study.disown_if_deleted(&self.archive.current());
        let replaces = matches!(action, Action::Open(_) | Action::Reopen | Action::Edit(Edit::Done));
        if replaces {
            self.shelve(study.studied());
        }
        // Opening another game closes the editor too.
        if let (Action::Open(_) | Action::Reopen, Some(draft)) = (&action, study.drafted()) {
            self.shelve(&draft);
        }
        let result = update(study, action);
        if replaces {
            self.complete_study(study);
        }
        result
    }

    /// Adds to a study what the archive has of the same game. The page calls it again once the archive has loaded.
    pub fn complete_study(&self, study: &mut Study) {
        let stored = self.values.written_elsewhere::<Saved>(STUDY).map(|saved| saved.studied().clone());
        let kept = self.archive.current().studies(&game_name(study.studied()));
        for other in kept.iter().filter_map(KeptStudy::read).chain(stored) {
            // All studies from one position would pass for the same game, so each takes in only its own later states.
            let studied = study.studied();
            if studied.has_own_moves() || !studied.is_blank() && other.contains(studied) {
                study.absorb(&other);
            }
        }
    }

    /// Stores the study. One that is too large for local storage goes to the archive, and leaves its outline there.
    pub fn save_study(&self, study: &Study) {
        if let Some(other) = self.values.written_elsewhere::<Saved>(STUDY) {
            other.work().iter().filter(|work| !study.studied().contains(work)).for_each(|work| self.shelve(work));
        }
        let mut saved = study.saved();
        let mut text = envelope::write(&saved);
        if text.len() > LARGEST_TEXT {
            saved = saved.without_previous();
            text = envelope::write(&saved);
        }
        let is_whole = text.len() <= LARGEST_TEXT;
        if !is_whole {
            text = envelope::write(&saved.abridged());
        }
        let is_stored = text.len() <= LARGEST_TEXT && self.values.write_text::<Saved>(STUDY, text);
        if !(is_whole && is_stored) {
            self.shelve(study.studied());
        }
    }

    /// The kept studies, the latest first. Those that another contains are left out, and so is any that `open` does.
    pub fn earlier_studies(&self, open: &StudiedGame) -> impl Iterator<Item = (Time, StudiedGame)> {
        let archive = self.archive.current();
        archive.studies("").into_iter().rev().filter_map(move |kept| {
            let studied: StudiedGame = kept.read()?;
            let is_contained = |other: &KeptStudy| {
                let read = || other.read::<StudiedGame>();
                let is_later = (other.time(), other.name()) > (kept.time(), kept.name());
                *other != kept
                    && read().is_some_and(|other| other.contains(&studied) && (is_later || !studied.contains(&other)))
            };
            let is_hidden = open.contains(&studied) || archive.studies(&game_name(&studied)).iter().any(is_contained);
            (!is_hidden).then(|| (kept.time(), studied))
        })
    }

    /// A game of the player's own with nothing added is in the archive already.
    fn shelve(&self, studied: &StudiedGame) {
        if !studied.is_plain_own_game() {
            self.archive.edit(|archive, now| shelve(archive, studied, now));
        }
    }
}

/// Keeps a study in place of those that it contains, unless one contains it.
pub(crate) fn shelve(archive: &mut Archive, studied: &StudiedGame, now: Time) -> Change {
    let game = game_name(studied);
    let kept: Vec<(KeptStudy, StudiedGame)> =
        archive.studies(&game).into_iter().filter_map(|kept| Some((kept.clone(), kept.read()?))).collect();
    if studied.is_blank() || kept.iter().any(|(_, other)| other.contains(studied)) {
        return Change::default();
    }
    let name = format!("{game}{:016x}", fnv64(envelope::write(studied).into_bytes()));
    let mut change = archive.keep_study(&name, studied, now);
    for (contained, _) in kept.iter().filter(|(_, other)| studied.contains(other)) {
        change.extend(archive.drop_study(contained));
    }
    change
}

fn game_name(studied: &StudiedGame) -> String {
    format!("{:016x} ", fnv64(studied.main_line().into_bytes()))
}
