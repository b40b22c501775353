//! Everything that one browser keeps for a player: the archive, the game in hand, the study and the settings.
//!
//! Each tab reads and writes them only through its [`Profile`], which never lets a write replace newer work. Whatever a
//! write displaces goes to the archive, and so does whatever local storage has no room for. The [`Browser`] is a trait,
//! so tabs, devices and full disks are all ordinary tests.

mod archive;
mod backup;
mod browser;
mod by_link;
mod game;
mod journal;
mod matches;
mod study;
mod values;

pub use archive::{ArchiveStore, Status};
pub use backup::{RestoreFailure, RestoreReport};
pub use browser::{Browser, Event, Later};
pub use matches::Matches;
pub use values::Values;

use reversi_envelope::Preferences;
use reversi_game::Settings;
use std::{cell::RefCell, rc::Rc};

const GAME: &str = "reversi.game";
const SETTINGS: &str = "reversi.settings";
const PREFERENCES: &str = "reversi.preferences";
const STUDY: &str = "reversi.study";

/// One tab's access to what is kept.
pub struct Profile {
    /// The single values in local storage.
    pub values: Values,
    /// What the player collects.
    pub archive: Rc<ArchiveStore>,
    /// The live matches.
    pub matches: Matches,
    browser: Rc<dyn Browser>,
    /// As this tab last took them up or saved them, so that it writes only choices that were made in it.
    settings: RefCell<Settings>,
}

impl Profile {
    /// Starts reading the archive.
    pub fn open(browser: Rc<dyn Browser>) -> Self {
        let (values, archive) = (Values::new(browser.clone()), ArchiveStore::open(browser.clone()));
        Self { values, archive, matches: Matches::new(browser.clone()), browser, settings: RefCell::default() }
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
        let mut stored = self.preferences().unwrap_or_default();
        change(&mut stored);
        self.values.write(PREFERENCES, &stored);
    }
}
