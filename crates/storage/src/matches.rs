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

const PREFIX: &str = "reversi.seat.";
/// A tab of an earlier release may still be open. It would take a newer copy under its own key for a damaged one.
const EARLIER_PREFIX: &str = "reversi.match.";

/// The stored matches. A tab that writes one should first take the [`fresh`](Self::fresh) ones, so that whatever the
/// write displaces is merged and stored again.
pub struct MatchStore {
    browser: Rc<dyn Browser>,
    archive: Rc<ArchiveStore>,
    /// The copies of each match that this tab has read since it last wrote one, and that one.
    known: RefCell<BTreeMap<u64, BTreeSet<String>>>,
}

fn keys(id: u64) -> [String; 2] {
    [PREFIX, EARLIER_PREFIX].map(|prefix| format!("{prefix}{id}"))
}

impl MatchStore {
    pub(crate) fn open(browser: Rc<dyn Browser>, archive: Rc<ArchiveStore>) -> Self {
        Self { browser, archive, known: RefCell::default() }
    }

    /// The copies in local storage. Earlier releases made no other.
    pub(crate) fn local(&self) -> impl Iterator<Item = (u64, String)> {
        let copy = |key: String| {
            let id = key.strip_prefix(PREFIX).or(key.strip_prefix(EARLIER_PREFIX))?;
            Some((id.parse().ok()?, self.browser.get(&key)?))
        };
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
        let [key, earlier_key] = keys(id);
        if self.browser.set(&key, text) && self.browser.get(&earlier_key).is_some_and(|copy| seen.contains(&copy)) {
            self.browser.remove(&earlier_key);
        }
        // With no room here the archive's copy serves, and an old one that stays must not pass for news.
        let stale = [key, earlier_key].into_iter().filter_map(|key| self.browser.get(&key));
        let known = stale.filter(|stale| seen.contains(stale)).chain([text.into()]);
        self.known.borrow_mut().insert(id, known.collect());
        self.archive.edit(|archive, now| archive.keep_match(id, text, |other| seen.contains(other), now));
    }

    /// Takes a match out of storage.
    pub fn forget(&self, id: u64) {
        self.known.borrow_mut().remove(&id);
        keys(id).iter().for_each(|key| self.browser.remove(key));
        self.archive.edit(|archive, _| archive.drop_match(id, |_| true));
    }

    /// Moves a match that cannot be read to a key where nothing will replace it.
    pub fn set_aside(&self, id: u64) {
        for key in keys(id) {
            self.browser.get(&key).inspect(|text| set_aside(&*self.browser, &key, text));
        }
    }
}
