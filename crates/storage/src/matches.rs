//! Live matches, each under a key of its own. They are text here: `reversi-friends` reads them, and merges two copies.

use crate::{Browser, Event, values::set_aside};
use std::{cell::RefCell, rc::Rc};

const PREFIX: &str = "reversi.match.";

/// The stored matches. A tab that writes one should first take the [`fresh`](Self::fresh) ones, so that whatever the
/// write displaces is merged and stored again.
pub struct Matches {
    browser: Rc<dyn Browser>,
    /// The text of each match as this tab last read or wrote it.
    known: RefCell<Vec<(u64, String)>>,
}

fn key(id: u64) -> String {
    format!("{PREFIX}{id}")
}

impl Matches {
    pub(crate) fn new(browser: Rc<dyn Browser>) -> Self {
        Self { browser, known: RefCell::default() }
    }

    fn ids(&self) -> impl Iterator<Item = u64> {
        self.browser.keys().into_iter().filter_map(|key| key.strip_prefix(PREFIX)?.parse().ok())
    }

    /// Whether none is stored.
    pub fn is_empty(&self) -> bool {
        self.ids().next().is_none()
    }

    /// Each match that an earlier visit or another tab has stored since this tab last looked.
    pub fn fresh(&self) -> Vec<(u64, String)> {
        let stored = self.ids().filter_map(|id| Some((id, self.browser.get(&key(id))?)));
        let fresh: Vec<_> = stored.filter(|stored| !self.known.borrow().contains(stored)).collect();
        fresh.iter().for_each(|(id, text)| self.learn(*id, text));
        fresh
    }

    /// Makes every match fresh again.
    pub fn start_over(&self) {
        self.known.take();
    }

    /// Stores a match. The player is told if there is no room.
    pub fn save(&self, id: u64, text: &str) {
        if self.browser.set(&key(id), text) { self.learn(id, text) } else { self.browser.report(Event::Unsaved) }
    }

    /// Takes a match out of storage.
    pub fn forget(&self, id: u64) {
        self.browser.remove(&key(id));
    }

    /// Moves a match that cannot be read to a key where nothing will replace it.
    pub fn set_aside(&self, id: u64) {
        self.browser.get(&key(id)).inspect(|text| set_aside(&*self.browser, &key(id), text));
    }

    fn learn(&self, id: u64, text: &str) {
        let mut known = self.known.borrow_mut();
        known.retain(|other| other.0 != id);
        known.push((id, text.into()));
    }
}
