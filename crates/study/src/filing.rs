//! How the study on the board keeps in step with the library.

use crate::{
    Action, Effect, Library, LibraryEntry, StudiedGame, Study,
    library::{Filing, file, file_draft},
};
use reversi_archive::{Archive, Change, Edition, Time};
use reversi_rules::{Game, Symmetry};

impl Study {
    /// Starts on a study of the library.
    pub fn of_entry(entry: LibraryEntry, engines: usize) -> Self {
        let mut study = Self::new(entry.studied, engines);
        study.filing = Filing::of(Some(entry.edition));
        study
    }

    /// Whether the study on the board belongs in the library, and is not just a game that is being looked at.
    pub fn is_in_library(&self) -> bool {
        self.filing.edition.is_some()
    }

    /// Whether this entry is the study on the board.
    pub fn is_showing(&self, entry: &LibraryEntry) -> bool {
        self.filing.edition.as_ref().is_some_and(|edition| edition.id == entry.edition.id)
    }

    /// Puts a study of the library on the board.
    pub fn open_entry(&mut self, entry: LibraryEntry) -> Vec<Effect> {
        if self.is_showing(&entry) {
            return Vec::new();
        }
        let effects = self.update(Action::Open(entry.studied.into()));
        self.filing = Filing::of(Some(entry.edition));
        effects
    }

    /// Counts any change since the last call. The first piece of work on a game makes it a study of the library.
    pub fn count_change(&mut self, now: impl FnOnce() -> Time) {
        let Filing { edition, sitting, is_changed } = &mut self.filing;
        if std::mem::take(is_changed) {
            let sitting = *sitting.get_or_insert_with(|| self.studied.sitting(now()));
            edition.get_or_insert(Edition::empty(sitting)).advance(sitting);
        }
    }

    /// Keeps the study as of its last counted change, if it belongs in the library.
    pub fn file(&self, archive: &mut Archive, now: Time) -> Change {
        self.filing.edition.as_ref().map(|edition| file(archive, edition, &self.studied, now)).unwrap_or_default()
    }

    /// Keeps the editor's draft as a study of its own, if it differs from the board.
    pub fn file_draft(&self, archive: &mut Archive, now: Time) -> Change {
        let draft = self.draft().filter(|&draft| draft != self.studied.game.position());
        draft.map(|draft| file_draft(archive, &Game::new(draft).into(), now)).unwrap_or_default()
    }

    /// Takes up what the library has of the study, which must have been [filed](Self::file): the changes of other tabs
    /// and devices, or its deletion. A game that has only been looked at gives way to a study that contains it.
    pub fn catch_up(&mut self, library: &Library) -> Vec<Effect> {
        if self.previous_edition.take_if(|edition| library.is_deleted(edition)).is_some() {
            self.previous = None;
        }
        let entry = match &self.filing.edition {
            Some(edition) if library.is_deleted(edition) => {
                (self.studied, self.values) = (StudiedGame::blank(), Default::default());
                return self.update(Action::Open(self.studied.clone().into()));
            }
            Some(edition) => library.entry(edition.id).filter(|entry| !edition.includes(&entry.edition)),
            None if self.studied.is_blank() => None,
            None => library.containing(&self.studied),
        };
        let Some(LibraryEntry { mut studied, edition, .. }) = entry else {
            self.filing.is_changed |= !self.is_in_library() && self.studied.has_work();
            return Vec::new();
        };
        let (turn, counterparts) = studied.align(&self.studied);
        studied.show_as(&self.studied, &counterparts);
        if !self.is_in_library() {
            studied.stand_in_for(&self.studied, &counterparts);
        }
        let (owner, channel) = (studied.owner.or(self.studied.owner), studied.channel.or(self.studied.channel));
        self.replace(StudiedGame { owner, channel, ..studied });
        // Two tabs whose reviews differ would otherwise take turns to correct each other's verdicts.
        self.review.iter_mut().for_each(|reviewing| reviewing.has_marked = reviewing.review.is_settled());
        // A tab that only follows saves nothing, so that a reload returns to where the work was being done.
        let is_newly_filed = self.filing.edition.replace(edition).is_none();
        self.filing.is_changed = false;
        self.undoable.clear();
        let mut effects = Vec::from_iter(is_newly_filed.then_some(Effect::Save));
        effects.extend((is_newly_filed && turn != Symmetry::IDENTITY).then_some(Effect::Reoriented));
        self.follow_up(effects)
    }

    /// Turning a game, or reviewing it, is no reason to put it in the library.
    pub(crate) fn mark_changed(&mut self) {
        self.filing.is_changed |= self.is_in_library() || self.studied.has_work();
    }
}
