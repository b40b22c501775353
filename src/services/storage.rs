//! Versioned data in local storage. What cannot be read is set aside, never overwritten.

use super::{browser, notices::NoticeQueue};
use crate::notice::Notice;
use reversi_storage::{Stored, envelope};
use std::{
    cell::{Cell, RefCell},
    collections::BTreeMap,
    rc::Rc,
};

pub struct Storage {
    /// `None` where the browser blocks it.
    local: Option<web_sys::Storage>,
    /// The text under each key as this tab last read or wrote it. Finding the same text there spares parsing it.
    known: RefCell<BTreeMap<&'static str, String>>,
    notices: Rc<NoticeQueue>,
    has_warned: Cell<bool>,
}

impl Storage {
    pub fn new(notices: Rc<NoticeQueue>) -> Self {
        Self { local: browser::local_storage(), known: RefCell::default(), notices, has_warned: Cell::new(false) }
    }

    /// The data under `key`. If there is some that cannot be read, it moves to a key of its own.
    pub fn read<T: Stored>(&self, key: &'static str) -> Option<T> {
        let text = self.text(key)?;
        let data = self.parse(key, &text)?;
        self.known.borrow_mut().insert(key, text);
        Some(data)
    }

    /// The data under `key`, if another tab has put it there since this one last read or wrote it.
    pub fn written_elsewhere<T: Stored>(&self, key: &'static str) -> Option<T> {
        self.parse(key, &self.text(key).filter(|text| !self.is_known(key, text))?)
    }

    /// Stores data. The player is told of the first failure.
    pub fn write<T: Stored>(&self, key: &'static str, data: &T) {
        let (old, new) = (self.text(key), envelope::write(data));
        // With no room to set unreadable data aside, it stays where it is.
        let may_replace =
            |old: &str| self.is_known(key, old) || self.parse::<T>(key, old).is_some() || self.text(key).is_none();
        if old.as_ref() == Some(&new) || old.as_deref().is_none_or(may_replace) && self.set_text(key, &new) {
            self.known.borrow_mut().insert(key, new);
        } else if !self.has_warned.replace(true) {
            self.notices.show(Notice::Unsaved);
        }
    }

    fn is_known(&self, key: &str, text: &str) -> bool {
        self.known.borrow().get(key).is_some_and(|known| known == text)
    }

    fn parse<T: Stored>(&self, key: &str, text: &str) -> Option<T> {
        let data = envelope::read(text);
        if data.is_none() {
            self.set_aside(key, text);
        }
        data
    }

    fn text(&self, key: &str) -> Option<String> {
        self.local.as_ref()?.get_item(key).ok()?
    }

    fn set_text(&self, key: &str, text: &str) -> bool {
        self.local.as_ref().is_some_and(|local| local.set_item(key, text).is_ok())
    }

    fn set_aside(&self, key: &str, text: &str) {
        let copied = self.set_text(&format!("reversi.unreadable.{}.{key}", browser::now()), text);
        if copied && self.local.as_ref().is_some_and(|local| local.remove_item(key).is_ok()) {
            self.notices.show(Notice::Unreadable);
        }
    }
}
