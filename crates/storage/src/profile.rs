use crate::{ArchiveStore, Browser, LocalValues, MatchStore, Preferences, migration};
use reversi_game::Settings;
use std::{cell::RefCell, rc::Rc};

pub(crate) const GAME: &str = "reversi.game";
pub(crate) const SETTINGS: &str = "reversi.settings";
pub(crate) const STUDY: &str = "reversi.study";
const PREFERENCES: &str = "reversi.preferences";

/// One tab's access to what is kept.
pub struct Profile {
    /// The single values in local storage.
    pub values: LocalValues,
    /// What the player collects.
    pub archive: Rc<ArchiveStore>,
    /// The live matches.
    pub matches: MatchStore,
    pub(crate) browser: Rc<dyn Browser>,
    /// As this tab last took them up or saved them, so that it writes only choices that were made in it.
    pub(crate) settings: RefCell<Settings>,
}

impl Profile {
    /// Starts reading the archive.
    pub fn open(browser: Rc<dyn Browser>) -> Self {
        let archive = ArchiveStore::open(browser.clone());
        migration::take_bookmarks(&*browser, &archive);
        let matches = MatchStore::open(browser.clone(), archive.clone());
        Self { values: LocalValues::new(browser.clone()), archive, matches, browser, settings: RefCell::default() }
    }

    /// The stored preferences.
    pub fn preferences(&self) -> Option<Preferences> {
        self.values.read(PREFERENCES)
    }

    /// The stored preferences, if another tab has changed them since this one last looked.
    pub fn preferences_chosen_elsewhere(&self) -> Option<Preferences> {
        self.values.written_elsewhere::<Preferences>(PREFERENCES).and_then(|_| self.preferences())
    }

    /// Changes the stored preferences, which may hold choices of other tabs.
    pub fn edit_preferences(&self, change: impl FnOnce(&mut Preferences)) {
        let mut stored = self.preferences().or_else(|| self.values.last_known(PREFERENCES)).unwrap_or_default();
        change(&mut stored);
        self.values.write(PREFERENCES, &stored);
    }
}
