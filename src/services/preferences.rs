//! How the player likes the page. Each preference is also a `data-` attribute of the root element, for the stylesheets
//! and for `boot.js`, which follows the language and the colour scheme.

use super::{browser, lifecycle, storage::Storage};
use reversi_play::{Preference, Preferences};
use std::cell::RefCell;

const KEY: &str = "reversi.preferences";

thread_local! {
    static CHOSEN: RefCell<Preferences> = RefCell::default();
    static STORAGE: RefCell<Option<Storage>> = const { RefCell::new(None) };
}

/// Takes up the stored preferences.
pub fn open(storage: Storage) {
    CHOSEN.set(storage.read(KEY).unwrap_or_default());
    STORAGE.set(Some(storage));
    apply();
}

pub fn all() -> Preferences {
    CHOSEN.with_borrow(Clone::clone)
}

pub fn get(preference: Preference) -> &'static str {
    CHOSEN.with_borrow(|chosen| chosen.get(preference))
}

pub fn is_on(preference: Preference) -> bool {
    CHOSEN.with_borrow(|chosen| chosen.is_on(preference))
}

pub fn set(preference: Preference, value: &str) {
    edit(&|chosen| chosen.set(preference, value));
}

/// Takes over from a backup the choices that have not been made here.
pub fn restore(other: &Preferences) {
    edit(&|chosen| chosen.fill_from(other));
}

/// How long something that usually takes `milliseconds` takes at the chosen speed: see `styles/preferences.css`.
pub fn paced(milliseconds: u32) -> u32 {
    match get(Preference::SPEED) {
        "slow" => milliseconds * 8 / 5,
        "fast" | "instant" => milliseconds * 3 / 5,
        _ => milliseconds,
    }
}

fn edit(change: &dyn Fn(&mut Preferences)) {
    CHOSEN.with_borrow_mut(change);
    if let Some(storage) = STORAGE.with_borrow(Clone::clone) {
        // Another tab may have made choices of its own since.
        let mut stored = storage.read(KEY).unwrap_or_default();
        change(&mut stored);
        storage.write(KEY, &stored);
    }
    apply();
}

fn apply() {
    for preference in Preference::ALL {
        // It fails only for a name that is no attribute's.
        let _ = browser::root().set_attribute(&["data-", preference.name].concat(), get(preference));
    }
    lifecycle::preferences_changed();
}
