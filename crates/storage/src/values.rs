//! Versioned data in local storage. What cannot be read is set aside, never overwritten.

use crate::{Browser, ProfileEvent};
use reversi_envelope::{self as envelope, Stored};
use std::{cell::RefCell, collections::HashMap, rc::Rc};

/// The most text that one thing may take of local storage, whose few megabytes all must share.
pub(crate) const LARGEST_TEXT: usize = 100_000;

/// The single values in local storage.
pub struct LocalValues {
    browser: Rc<dyn Browser>,
    /// The text under each key as this tab last read or wrote it. Finding the same text there spares parsing it.
    known: RefCell<HashMap<&'static str, String>>,
}

impl LocalValues {
    pub(crate) fn new(browser: Rc<dyn Browser>) -> Self {
        Self { browser, known: RefCell::default() }
    }

    /// The data under `key`. If there is some that cannot be read, it moves to a key of its own.
    pub fn read<T: Stored>(&self, key: &'static str) -> Option<T> {
        let text = self.browser.get(key)?;
        let data = self.parse(key, &text)?;
        self.known.borrow_mut().insert(key, text);
        Some(data)
    }

    /// Stores data, and says whether there was room. The player is told if not.
    pub fn write<T: Stored>(&self, key: &'static str, data: &T) -> bool {
        self.write_text::<T>(key, envelope::write(data))
    }

    /// Stores data that this tab, like any other, has yet to take up.
    pub(crate) fn write_for_others<T: Stored>(&self, key: &'static str, data: &T) -> bool {
        let is_stored = self.write(key, data);
        self.known.borrow_mut().remove(key);
        is_stored
    }

    /// Stores the text of a `T`.
    pub(crate) fn write_text<T: Stored>(&self, key: &'static str, new: String) -> bool {
        let old = self.browser.get(key);
        if old.is_none() && self.known.borrow().contains_key(key) {
            self.browser.report(ProfileEvent::Erased);
        }
        // With no room to set unreadable data aside, it stays where it is.
        let may_replace = |old: &str| {
            self.is_known(key, old) || self.parse::<T>(key, old).is_some() || self.browser.get(key).is_none()
        };
        let is_stored =
            old.as_ref() == Some(&new) || old.as_deref().is_none_or(may_replace) && self.browser.set(key, &new);
        if is_stored {
            self.known.borrow_mut().insert(key, new);
        } else {
            self.browser.report(ProfileEvent::Unsaved);
        }
        is_stored
    }

    /// The data under `key`, which this tab does not thereby make its own.
    pub(crate) fn peek<T: Stored>(&self, key: &str) -> Option<T> {
        envelope::read(&self.browser.get(key)?)
    }

    /// The data under `key`, if another tab has put it there since this one last read or wrote it.
    pub(crate) fn written_elsewhere<T: Stored>(&self, key: &str) -> Option<T> {
        envelope::read(&self.browser.get(key).filter(|text| !self.is_known(key, text))?)
    }

    /// The data that this tab last read or wrote under `key`.
    pub(crate) fn last_known<T: Stored>(&self, key: &str) -> Option<T> {
        envelope::read(self.known.borrow().get(key)?)
    }

    /// Stores again each value that this tab knows and that has gone, and says whether there was any.
    pub(crate) fn replace_erased(&self) -> bool {
        let known = self.known.borrow();
        let erased = Vec::from_iter(known.iter().filter(|(key, _)| self.browser.get(key).is_none()));
        erased.iter().for_each(|(key, text)| _ = self.browser.set(key, text));
        !erased.is_empty()
    }

    fn is_known(&self, key: &str, text: &str) -> bool {
        self.known.borrow().get(key).is_some_and(|known| known == text)
    }

    fn parse<T: Stored>(&self, key: &str, text: &str) -> Option<T> {
        let data = envelope::read(text);
        if data.is_none() {
            set_aside(&*self.browser, key, text);
        }
        data
    }
}

/// Moves text that cannot be read from `key` to a key of its own, if there is room.
pub(crate) fn set_aside(browser: &dyn Browser, key: &str, text: &str) {
    if browser.set(&format!("reversi.unreadable.{}.{key}", browser.now()), text) {
        browser.remove(key);
        browser.report(ProfileEvent::Unreadable);
    }
}
