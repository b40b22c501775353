//! The player's games, reviews, mistakes and progress. They are read once into memory, so every call here answers at
//! once, and storage follows behind.
//!
//! Each change goes first to a journal in local storage, which is written before the call returns, and then to the
//! database. So closing the tab loses nothing, and where there is no database the journal serves as one.

mod database;
mod journal;

use super::{browser, notices::NoticeQueue, use_services};
use crate::{
    notice::Notice,
    observable::{Observable, use_observable},
};
use reversi_archive::{Archive, Change, Record};
use reversi_play::GameId;
use std::{cell::Cell, rc::Rc};
use yew::{platform::spawn_local, prelude::*};

/// How much of the archive is in memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Loading,
    Ready,
    /// The database would not open, so there may be more than is shown.
    Partial,
}

pub struct ArchiveStore {
    archive: Observable<Archive>,
    status: Cell<Status>,
    notices: Rc<NoticeQueue>,
    has_warned: Cell<bool>,
}

/// The archive and how much of it has loaded, for a component that is drawn again whenever either changes.
#[hook]
pub fn use_archive() -> (Rc<Archive>, Status) {
    let services = use_services();
    (use_observable(&services.archive.archive), services.archive.status())
}

impl ArchiveStore {
    /// Starts reading the archive, and follows what other tabs do to it.
    pub fn open(notices: Rc<NoticeQueue>) -> Rc<Self> {
        let status = Cell::new(Status::Loading);
        let store = Rc::new(Self { archive: Observable::default(), status, notices, has_warned: Cell::new(false) });
        let follower = store.clone();
        journal::follow(move |change| drop(follower.apply(&change)));
        let pending = journal::read();
        store.apply(&pending);
        spawn_local(store.clone().load(pending));
        store
    }

    /// The archive as it stands. Just after the page opens it is incomplete: see [`Self::status`].
    pub fn current(&self) -> Rc<Archive> {
        self.archive.get()
    }

    pub fn status(&self) -> Status {
        self.status.get()
    }

    /// Keeps a record, in place of any earlier state of the same thing.
    pub fn note(self: &Rc<Self>, record: &Record) {
        self.store(self.archive.edit(|archive| archive.note(record, browser::now())));
    }

    /// Deletes a game and its review. The result is for [`Self::undelete`].
    pub fn delete_game(self: &Rc<Self>, id: GameId) -> Vec<String> {
        let change = self.archive.edit(|archive| archive.delete_game(id));
        self.store(change.clone());
        change.removed
    }

    pub fn undelete(self: &Rc<Self>, lines: &[String]) {
        for line in lines {
            self.store(self.archive.edit(|archive| archive.add(line)));
        }
    }

    /// Makes a change too large for the journal, if the database takes it.
    pub async fn merge(&self, change: &Change) -> Option<()> {
        database::write(change).await?;
        // A deletion still waiting in the journal must not take a restored game away again.
        let mut undone = journal::read();
        undone.added.clear();
        undone.removed.retain(|line| change.added.contains(line));
        journal::clear(&undone);
        self.apply(change);
        Some(())
    }

    /// Reads the database, and moves into it what was `pending` in the journal.
    async fn load(self: Rc<Self>, mut pending: Change) {
        let stored = database::read().await;
        self.status.set(if stored.is_some() { Status::Ready } else { Status::Partial });
        // Read on both sides of the wait, in case another tab moves lines from the journal to the database meanwhile.
        pending.extend(journal::read());
        let stored = Change { added: stored.unwrap_or_default(), removed: pending.removed.clone() };
        pending.removed.extend(self.apply(&stored));
        self.store(pending);
    }

    /// Makes a change that storage knows of already. The result is the lines that it made obsolete.
    fn apply(&self, change: &Change) -> Vec<String> {
        self.archive.edit(|archive| {
            let added = change.added.iter().filter(|line| !change.removed.contains(line));
            let obsolete = added.flat_map(|line| archive.add(line).removed).collect();
            change.removed.iter().for_each(|line| archive.remove(line));
            obsolete
        })
    }

    fn store(self: &Rc<Self>, change: Change) {
        if change.is_empty() {
            return;
        }
        let (this, is_safe) = (self.clone(), journal::write(&change));
        spawn_local(async move {
            if database::write(&change).await.is_some() {
                journal::clear(&change);
            } else if !is_safe && !this.has_warned.replace(true) {
                this.notices.show(Notice::Unsaved);
            }
        });
    }
}
