//! The archive of one tab. It is read once into memory, so every call answers at once, and storage follows behind.
//!
//! Each change goes first to a journal in local storage, which is written before the call returns, and then to the
//! database. So closing the tab loses nothing, and where there is no database the journal serves as one. Other tabs are
//! told of a change once it is safe in either.

use crate::{Browser, Event, journal};
use reversi_archive::{Archive, Change, Record, Time};
use std::{
    cell::{Cell, RefCell},
    collections::{HashMap, HashSet},
    rc::Rc,
};

/// So many lines are merged in one task.
pub(crate) const LINES_A_TASK: usize = 1000;

/// How much of the archive is in memory.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    /// The database is being read.
    Loading,
    /// All of it.
    Ready,
    /// The database would not open, so there may be more than is shown.
    Partial,
}

/// The player's games, reviews, mistakes, studies and progress.
pub struct ArchiveStore {
    browser: Rc<dyn Browser>,
    archive: RefCell<Rc<Archive>>,
    status: Cell<Status>,
    /// The lines that the database has yet to add (`true`) or remove.
    unwritten: RefCell<HashMap<String, bool>>,
    /// Whether some of those are not in the journal either.
    is_at_risk: Cell<bool>,
    is_writing: Cell<bool>,
    /// The database may still hand these over.
    removed_while_loading: RefCell<HashSet<String>>,
}

impl ArchiveStore {
    pub(crate) fn open(browser: Rc<dyn Browser>) -> Rc<Self> {
        let store = Rc::new(Self {
            browser,
            archive: RefCell::default(),
            status: Cell::new(Status::Loading),
            unwritten: RefCell::default(),
            is_at_risk: Cell::new(false),
            is_writing: Cell::new(false),
            removed_while_loading: RefCell::default(),
        });
        // An earlier visit, or another tab, left these on their way.
        let pending = journal::read(&*store.browser);
        store.queue(&pending);
        store.follow(&pending);
        store.browser.spawn(Box::pin(store.clone().load()));
        store
    }

    /// The archive as it stands. Just after the page opens it is incomplete: see [`Self::status`].
    pub fn current(&self) -> Rc<Archive> {
        self.archive.borrow().clone()
    }

    /// How much of it has loaded.
    pub fn status(&self) -> Status {
        self.status.get()
    }

    /// Keeps a record, in place of any earlier state of the same thing.
    pub fn note(self: &Rc<Self>, record: &Record) {
        self.edit(|archive, now| archive.note(record, now));
    }

    /// Changes the archive, and stores the change that `edit` says it made. `edit` is given the time.
    pub fn edit(self: &Rc<Self>, edit: impl FnOnce(&mut Archive, Time) -> Change) {
        let change = self.in_memory(|archive| edit(archive, self.browser.now()));
        if !change.is_empty() {
            self.store(&change);
            self.browser.report(Event::ArchiveChanged);
        }
    }

    /// Follows a change that another tab has stored.
    pub fn hear(self: &Rc<Self>, change: &Change) {
        self.follow(change);
        self.browser.report(Event::ArchiveChanged);
    }

    /// Makes a change too large for the journal if the database takes it, and says whether it did.
    pub(crate) async fn merge(self: &Rc<Self>, mut change: Change) -> bool {
        // What it removes may have given way to lines that are not stored yet.
        change.added.extend(self.unwritten_change().added);
        if !self.browser.write_database(&change).await {
            return false;
        }
        // A removal that is still on its way must not take a restored line away again.
        let waiting = journal::read(&*self.browser).removed;
        journal::clear(&*self.browser, waiting.iter().filter(|line| change.added.contains(line)));
        self.unwritten.borrow_mut().retain(|line, is_added| *is_added || !change.added.contains(line));

        let added = change.added.chunks(LINES_A_TASK).map(|lines| Change { added: lines.into(), removed: Vec::new() });
        let removed =
            change.removed.chunks(LINES_A_TASK).map(|lines| Change { added: Vec::new(), removed: lines.into() });
        for part in added.chain(removed) {
            self.follow(&part);
            self.browser.tell_other_tabs(&part);
            self.browser.pause().await;
        }
        self.browser.report(Event::ArchiveChanged);
        true
    }

    async fn load(self: Rc<Self>) {
        let mut take = |mut added: Vec<String>| {
            added.retain(|line| !self.removed_while_loading.borrow().contains(line));
            self.follow(&Change { added, removed: Vec::new() });
        };
        let is_whole = self.browser.read_database(&mut take).await;
        self.status.set(if is_whole { Status::Ready } else { Status::Partial });
        self.removed_while_loading.take();
        self.browser.report(Event::ArchiveChanged);
        self.write_soon();
    }

    /// Makes a change that storage has already, and stores whatever comes of merging it.
    fn follow(self: &Rc<Self>, change: &Change) {
        let consequences = self.in_memory(|archive| {
            let mut consequences = Change::default();
            for line in &change.added {
                let mut made = archive.add(line);
                made.added.retain(|added| added != line);
                consequences.extend(made);
            }
            change.removed.iter().for_each(|line| archive.remove(line));
            if !consequences.is_empty() {
                let [added, removed] = [&change.added, &change.removed].map(HashSet::<_>::from_iter);
                consequences.added.retain(|line| !added.contains(line));
                consequences.removed.retain(|line| !removed.contains(line));
            }
            consequences
        });
        self.notice_removals(change);
        if !consequences.is_empty() {
            self.store(&consequences);
        }
    }

    fn in_memory(&self, edit: impl FnOnce(&mut Archive) -> Change) -> Change {
        let mut held = self.archive.borrow_mut();
        let archive = Rc::make_mut(&mut held);
        let mut change = edit(archive);
        archive.settle(&mut change);
        change
    }

    fn store(self: &Rc<Self>, change: &Change) {
        self.notice_removals(change);
        self.queue(change);
        // It may remove lines that gave way to those at risk, so it is safe only together with them.
        let at_risk = self.is_at_risk.get().then(|| self.unwritten_change());
        let change = at_risk.as_ref().unwrap_or(change);
        self.is_at_risk.set(!journal::write(&*self.browser, change));
        if !self.is_at_risk.get() {
            self.browser.tell_other_tabs(change);
        }
        self.write_soon();
    }

    fn notice_removals(&self, change: &Change) {
        if self.status() == Status::Loading {
            self.removed_while_loading.borrow_mut().extend(change.removed.iter().cloned());
        }
    }

    fn queue(&self, change: &Change) {
        for (lines, is_added) in [(&change.added, true), (&change.removed, false)] {
            self.unwritten.borrow_mut().extend(lines.iter().map(|line| (line.clone(), is_added)));
        }
    }

    fn unwritten_change(&self) -> Change {
        let mut change = Change::default();
        for (line, &is_added) in self.unwritten.borrow().iter() {
            if is_added { &mut change.added } else { &mut change.removed }.push(line.clone());
        }
        change
    }

    fn write_soon(self: &Rc<Self>) {
        if !self.unwritten.borrow().is_empty() && !self.is_writing.replace(true) {
            self.browser.spawn(Box::pin(self.clone().write()));
        }
    }

    /// What the database refuses stays queued, and is offered again with the next change.
    async fn write(self: Rc<Self>) {
        let (change, was_at_risk) = (self.unwritten_change(), self.is_at_risk.get());
        let is_written = self.browser.write_database(&change).await;
        self.is_writing.set(false);
        if !is_written {
            if self.is_at_risk.get() {
                self.browser.report(Event::Unsaved);
            }
            return;
        }
        for (lines, is_added) in [(&change.added, true), (&change.removed, false)] {
            let mut unwritten = self.unwritten.borrow_mut();
            let done: Vec<_> = lines.iter().filter(|&line| unwritten.get(line) == Some(&is_added)).collect();
            done.iter().for_each(|&line| _ = unwritten.remove(line));
            journal::clear(&*self.browser, done);
        }
        if was_at_risk {
            self.browser.tell_other_tabs(&change);
            self.is_at_risk.set(self.is_at_risk.get() && !self.unwritten.borrow().is_empty());
        }
        self.write_soon();
    }
}
