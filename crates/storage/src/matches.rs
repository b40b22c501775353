//! Live matches. They are text here: `reversi-friends` reads them, and merges two copies.
//!
//! Each is in the archive, and so in backups. Its latest copy has a key in local storage too, so that a page that is
//! opened at a match has the player's seat at once, however large the archive.

use crate::{ArchiveStore, Browser, values::set_aside};
use std::{
    cell::RefCell,
    collections::{BTreeMap, BTreeSet},
    rc::Rc,
};

const PREFIX: &str = "reversi.match.";

/// The stored matches. A tab that writes one should first take the [`fresh`](Self::fresh) ones, so that whatever the
/// write displaces is merged and stored again.
pub struct MatchStore {
    browser: Rc<dyn Browser>,
    archive: Rc<ArchiveStore>,
    /// The copies of each match that this tab has read since it last wrote one, and that one.
    known: RefCell<BTreeMap<u64, BTreeSet<String>>>,
}

fn key(id: u64) -> String {
    format!("{PREFIX}{id}")
}

impl MatchStore {
    pub(crate) fn open(browser: Rc<dyn Browser>, archive: Rc<ArchiveStore>) -> Self {
        Self { browser, archive, known: RefCell::default() }
    }

    /// The copies in local storage. Earlier releases made no other.
    pub(crate) fn local(&self) -> impl Iterator<Item = (u64, String)> {
        let copy = |key: String| Some((key.strip_prefix(PREFIX)?.parse().ok()?, self.browser.get(&key)?));
        self.browser.keys().into_iter().filter_map(copy)
    }

    /// Whether none is stored.
    pub fn is_empty(&self) -> bool {
        self.archive.current().matches().next().is_none() && self.local().next().is_none()
    }

    /// Each copy that an earlier visit, another tab or a backup has stored since this tab last looked.
    pub fn fresh(&self) -> Vec<(u64, String)> {
        let (archive, mut known) = (self.archive.current(), self.known.borrow_mut());
        let copies = self.local().chain(archive.matches().map(|(id, text)| (id, text.into())));
        copies.filter(|(id, text)| known.entry(*id).or_default().insert(text.clone())).collect()
    }

    /// Makes every match fresh again.
    pub fn start_over(&self) {
        self.known.take();
    }

    /// Stores a match, in place of the copies that this tab has seen.
    pub fn save(&self, id: u64, text: &str) {
        let seen = self.known.borrow_mut().remove(&id).unwrap_or_default();
        // With no room here the archive's copy serves, and the old one that stays must not pass for news.
        let stale = (!self.browser.set(&key(id), text)).then(|| self.browser.get(&key(id))).flatten();
        let known = stale.filter(|stale| seen.contains(stale)).into_iter().chain([text.into()]);
        self.known.borrow_mut().insert(id, known.collect());
        self.archive.edit(|archive, now| archive.keep_match(id, text, |other| seen.contains(other), now));
    }

    /// Takes a match out of storage.
    pub fn forget(&self, id: u64) {
        self.known.borrow_mut().remove(&id);
        self.browser.remove(&key(id));
        self.archive.edit(|archive, _| archive.drop_match(id, |_| true));
    }

    /// Moves a match that cannot be read to a key where nothing will replace it.
    pub fn set_aside(&self, id: u64) {
        self.browser.get(&key(id)).inspect(|text| set_aside(&*self.browser, &key(id), text));
    }
}
