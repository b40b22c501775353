//! Versioned data in local storage. What cannot be read is set aside, never overwritten.

use super::browser;
use crate::notice::Notice;
use reversi_play::stored::{self, Stored};
use std::{cell::Cell, rc::Rc};
use yew::Callback;

#[derive(Clone, PartialEq)]
pub struct Storage {
    /// `None` where the browser blocks it.
    local: Option<web_sys::Storage>,
    notify: Callback<Notice>,
    warned: Rc<Cell<bool>>,
}

impl Storage {
    pub fn new(notify: Callback<Notice>) -> Self {
        Self { local: browser::local_storage(), notify, warned: Rc::default() }
    }

    /// The data under `key`. If there is some that cannot be read, it moves to a key of its own.
    pub fn read<T: Stored>(&self, key: &str) -> Option<T> {
        let text = self.text(key)?;
        let data = stored::read(&text);
        if data.is_none() {
            self.set_aside(key, &text);
        }
        data
    }

    /// Stores data, and says whether it could. The player is told of the first failure.
    pub fn write<T: Stored>(&self, key: &str, data: &T) -> bool {
        // With no room to set unreadable data aside, it stays where it is.
        let may_replace = self.read::<T>(key).is_some() || self.text(key).is_none();
        let written = may_replace && self.set_text(key, &stored::write(data));
        if !written && !self.warned.replace(true) {
            self.notify.emit(Notice::Unsaved);
        }
        written
    }

    /// The text under `key`, unread.
    pub fn text(&self, key: &str) -> Option<String> {
        self.local.as_ref()?.get_item(key).ok()?
    }

    fn set_text(&self, key: &str, text: &str) -> bool {
        self.local.as_ref().is_some_and(|local| local.set_item(key, text).is_ok())
    }

    fn set_aside(&self, key: &str, text: &str) {
        let copied = self.set_text(&format!("reversi.unreadable.{}.{key}", browser::now()), text);
        if copied && self.local.as_ref().is_some_and(|local| local.remove_item(key).is_ok()) {
            self.notify.emit(Notice::Unreadable);
        }
    }
}
