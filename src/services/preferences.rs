//! How the player likes the page. Each preference is also a `data-` attribute of the root element, for the stylesheets
//! and for `boot.js`, which follows the language and the colour scheme.

use super::{browser, lifecycle, storage::Storage};
use crate::observable::Observable;
use reversi_storage::{Preference, Preferences};
use std::rc::Rc;

const KEY: &str = "reversi.preferences";

pub struct PreferenceStore {
    pub chosen: Observable<Preferences>,
    storage: Rc<Storage>,
}

impl PreferenceStore {
    /// Takes up the stored preferences.
    pub fn open(storage: Rc<Storage>) -> Self {
        let store = Self { chosen: Observable::new(storage.read(KEY).unwrap_or_default()), storage };
        store.apply();
        store
    }

    pub fn is_on(&self, preference: Preference) -> bool {
        self.chosen.get().is_on(preference)
    }

    pub fn set(&self, preference: Preference, value: &str) {
        self.edit(|chosen| chosen.set(preference, value));
    }

    /// Takes over from a backup the choices that have not been made here.
    pub fn restore(&self, other: &Preferences) {
        self.edit(|chosen| chosen.fill_from(other));
    }

    /// How long something that usually takes `milliseconds` takes at the chosen speed: see `styles/theme/scales.css`.
    pub fn paced(&self, milliseconds: u32) -> u32 {
        match self.chosen.get().get(Preference::SPEED) {
            "slow" => milliseconds * 8 / 5,
            "fast" | "instant" => milliseconds * 3 / 5,
            _ => milliseconds,
        }
    }

    fn edit(&self, change: impl Fn(&mut Preferences)) {
        self.chosen.edit(&change);
        // Another tab may have made choices of its own since.
        let mut stored = self.storage.read(KEY).unwrap_or_default();
        change(&mut stored);
        self.storage.write(KEY, &stored);
        self.apply();
    }

    fn apply(&self) {
        let (root, chosen) = (browser::root(), self.chosen.get());
        for preference in Preference::ALL {
            // It fails only for a name that is no attribute's.
            let _ = root.set_attribute(&format!("data-{}", preference.name), chosen.get(preference));
        }
        lifecycle::preferences_changed();
    }
}
