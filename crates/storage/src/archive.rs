//! The archive of one tab. It is read once into memory, so every call answers at once, and storage follows behind.
//!
//! Each change goes first to a journal in local storage, which is written before the call returns, and then to the
//! database. So closing the tab loses nothing, and where there is no database the journal serves as one. Other tabs are
//! told of a change once it is safe in either.

use crate::{Browser, ProfileEvent, journal, ledger::BackupLedger};
use reversi_archive::{Archive, ArchiveLine, Change, Record, Time};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

/// Other tabs are told of so many lines at a time.
const LINES_A_MESSAGE: usize = 1000;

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
    /// What the database has yet to do.
    unwritten: RefCell<Change>,
    /// Whether some of that is not in the journal either.
    is_at_risk: Cell<bool>,
    is_writing: Cell<bool>,
    /// The database may still hand these over.
    removed_while_loading: RefCell<Change>,
    /// That of the database which has all that was written.
    database_id: Cell<Option<u64>>,
    /// Whether that database has gone, so that every line must be written again.
    is_erased: Cell<bool>,
    /// Whether this tab has added work since the page last asked.
    has_new_work: Cell<bool>,
    /// While a [`ArchiveDraft`] is open: how the archive has changed since it was taken.
    since_draft: RefCell<Option<Change>>,
}

/// The right to replace the archive by a copy that took many tasks to change. A tab has one at a time.
pub(crate) struct ArchiveDraft<'a>(&'a Rc<ArchiveStore>);

impl ArchiveStore {
    pub(crate) fn open(browser: Rc<dyn Browser>) -> Rc<Self> {
        // An earlier visit, or another tab, left these on their way.
        let pending = journal::read(&*browser);
        let store = Rc::new(Self {
            browser,
            archive: RefCell::default(),
            status: Cell::new(Status::Loading),
            unwritten: RefCell::new(pending.clone()),
            is_at_risk: Cell::new(false),
            is_writing: Cell::new(false),
            removed_while_loading: RefCell::default(),
            database_id: Cell::new(None),
            is_erased: Cell::new(false),
            has_new_work: Cell::new(false),
            since_draft: RefCell::default(),
        });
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
        self.edit_for(|archive, now| ((), edit(archive, now)));
    }

    /// The same, for an edit that has a result too.
    pub(crate) fn edit_for<T>(self: &Rc<Self>, edit: impl FnOnce(&mut Archive, Time) -> (T, Change)) -> T {
        let (result, change) = edit(Rc::make_mut(&mut self.archive.borrow_mut()), self.browser.now());
        if !change.is_empty() {
            self.store(&change);
            let work = change.work();
            if work > 0 {
                self.has_new_work.set(true);
                BackupLedger::edit(&*self.browser, |ledger| ledger.note_work(work));
            }
            self.browser.report(ProfileEvent::ArchiveChanged);
        }
        result
    }

    /// Whether this tab has added [work](Archive::work), or restored any, since the last call.
    pub fn take_new_work(&self) -> bool {
        self.has_new_work.take()
    }

    /// Follows a change that another tab has stored.
    pub fn hear(self: &Rc<Self>, change: &Change) {
        // A line that left no deletion on record would come back, if this tab were yet to write it.
        self.unwritten.borrow_mut().split_off_done(&Change::new(change.removed().cloned(), []));
        self.follow(change);
        self.browser.report(ProfileEvent::ArchiveChanged);
    }

    /// Whether a change is in neither store.
    pub(crate) fn is_at_risk(&self) -> bool {
        self.is_at_risk.get()
    }

    /// Says whether the database has been erased since this tab last looked. If so, every line is written again.
    pub(crate) async fn check_database(self: &Rc<Self>) -> bool {
        let Some(id) = self.browser.database_id().await else { return false };
        let is_erased = self.database_id.replace(Some(id)).is_some_and(|known| known != id);
        if is_erased {
            self.is_erased.set(true);
        }
        // There may be room by now for what is at risk.
        if is_erased || self.is_at_risk.get() {
            self.write_soon();
        }
        is_erased
    }

    /// Starts on a change that is too large for one task, or for the journal. It waits for the archive to load, since
    /// a game may be there under another id.
    pub(crate) async fn draft(self: &Rc<Self>) -> (ArchiveDraft<'_>, Archive) {
        while self.status() == Status::Loading || self.since_draft.borrow().is_some() {
            self.browser.pause().await;
        }
        self.since_draft.replace(Some(Change::default()));
        (ArchiveDraft(self), Archive::clone(&self.current()))
    }

    /// Tells the other tabs of a large change that the database has.
    pub(crate) async fn spread(&self, change: Change) {
        for part in change.into_parts(LINES_A_MESSAGE) {
            self.browser.tell_other_tabs(&part);
            self.browser.pause().await;
        }
    }

    async fn load(self: Rc<Self>) {
        self.database_id.set(self.browser.database_id().await);
        let mut take = |mut lines: Vec<ArchiveLine>| {
            lines.retain(|line| !self.removed_while_loading.borrow().removes(line));
            self.follow(&Change::new(lines, []));
        };
        let is_whole = self.browser.read_database(&mut take).await;
        self.status.set(if is_whole { Status::Ready } else { Status::Partial });
        self.removed_while_loading.take();
        self.browser.report(ProfileEvent::ArchiveChanged);
        self.write_soon();
    }

    /// Makes a change that storage has already, and stores whatever comes of merging it.
    fn follow(self: &Rc<Self>, change: &Change) {
        let mut consequences = Change::default();
        {
            let mut held = self.archive.borrow_mut();
            let archive = Rc::make_mut(&mut held);
            change.added().for_each(|line| archive.take_in(line, &mut consequences));
            change.removed().for_each(|line| archive.take_out(line, &mut consequences));
        }
        consequences.split_off_done(change);
        self.remember(change);
        if !consequences.is_empty() {
            self.store(&consequences);
        }
    }

    fn store(self: &Rc<Self>, change: &Change) {
        self.remember(change);
        self.unwritten.borrow_mut().extend(change.clone());
        // It may remove lines that gave way to those at risk, so it is safe only together with them.
        let at_risk = self.is_at_risk.get().then(|| self.unwritten.borrow().clone());
        let change = at_risk.as_ref().unwrap_or(change);
        let is_safe = journal::write(&*self.browser, change);
        if is_safe {
            self.browser.tell_other_tabs(change);
        }
        self.set_at_risk(!is_safe);
        self.write_soon();
    }

    fn set_at_risk(&self, is_at_risk: bool) {
        if self.is_at_risk.replace(is_at_risk) && !is_at_risk {
            self.browser.report(ProfileEvent::Safe);
        }
    }

    /// Notes a change for the long jobs that it may cross.
    fn remember(&self, change: &Change) {
        if self.status() == Status::Loading {
            change.removed().for_each(|line| self.removed_while_loading.borrow_mut().remove(line));
        }
        if let Some(since) = &mut *self.since_draft.borrow_mut() {
            since.extend(change.clone());
        }
    }

    fn write_soon(self: &Rc<Self>) {
        if (self.is_erased.get() || !self.unwritten.borrow().is_empty()) && !self.is_writing.replace(true) {
            self.browser.spawn(Box::pin(self.clone().write()));
        }
    }

    /// What the database refuses stays queued, and is offered again with the next change.
    async fn write(self: Rc<Self>) {
        let (mut change, was_at_risk) = (self.unwritten.borrow().clone(), self.is_at_risk.get());
        let was_erased = self.is_erased.take();
        if was_erased {
            let archive = self.current();
            let mut lines = archive.lines().peekable();
            while lines.peek().is_some() {
                lines.by_ref().take(10 * LINES_A_MESSAGE).for_each(|line| change.add(line));
                self.browser.pause().await;
            }
        }
        let is_written = self.browser.write_database(&change).await;
        self.is_writing.set(false);
        if !is_written {
            self.is_erased.update(|is_erased| is_erased || was_erased);
            if self.is_at_risk.get() || was_erased {
                self.browser.report(ProfileEvent::AtRisk);
            }
            return;
        }
        let done = self.unwritten.borrow_mut().split_off_done(&change);
        journal::clear(&*self.browser, |line| done.adds(line) || done.removes(line));
        self.write_soon();
        if was_at_risk {
            self.browser.tell_other_tabs(&done);
            self.set_at_risk(self.is_at_risk.get() && !self.unwritten.borrow().is_empty());
        }
        if was_erased {
            // A tab that was opened meanwhile has none of it.
            self.spread(change).await;
        }
    }
}

impl ArchiveDraft<'_> {
    /// Puts the copy in the archive's place if the database takes its `change`, and says whether it did.
    pub(crate) async fn commit(self, copy: Archive, change: &mut Change) -> bool {
        let store = self.0;
        // What it removes may have given way to lines that are not stored yet.
        for line in store.unwritten.borrow().added() {
            if !change.removes(line) {
                change.add(line);
            }
        }
        if !store.browser.write_database(change).await {
            return false;
        }
        let meanwhile = store.since_draft.take().unwrap_or_default();
        // What is still on its way to the database must not undo it.
        let is_overruled = |line: &str| change.adds(line) && !meanwhile.removes(line);
        journal::clear(&*store.browser, is_overruled);
        let overruled = Change::new([], store.unwritten.borrow().removed().filter(|line| is_overruled(line)).cloned());
        store.unwritten.borrow_mut().split_off_done(&overruled);

        store.has_new_work.set(true);
        store.archive.replace(Rc::new(copy));
        store.remember(change);
        store.hear(&meanwhile);
        true
    }
}

impl Drop for ArchiveDraft<'_> {
    fn drop(&mut self) {
        self.0.since_draft.take();
    }
}
