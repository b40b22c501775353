//! The player's games, reviews, mistakes and progress. They are read once into memory, so every call here answers at
//! once, and storage follows behind.
//!
//! Each change goes first to a journal in local storage, which is written before the call returns, and then to the
//! database. So closing the tab loses nothing, and where there is no database the journal serves as one.

mod database;
mod journal;

use super::browser;
use crate::notice::Notice;
use reversi_archive::{Archive, Attempt, Change, KeptGame, Lesson, Mistake, Record, Review};
use reversi_play::{Contest, ContestId};
use std::{cell::RefCell, rc::Rc};
use yew::{platform::spawn_local, prelude::*};

/// How much of the archive is in memory.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Status {
    #[default]
    Loading,
    Ready,
    /// The database would not open, so there may be more than is shown.
    Partial,
}

#[derive(Default)]
struct State {
    archive: Rc<Archive>,
    status: Status,
    watchers: Vec<Callback<()>>,
    /// Taken when it is used, so that the player is told once.
    warn: Option<Callback<Notice>>,
}

thread_local! {
    static STATE: RefCell<State> = RefCell::default();
}

/// Starts reading the archive, and follows what other tabs do to it.
pub fn open(notify: Callback<Notice>) {
    STATE.with_borrow_mut(|state| state.warn = Some(notify));
    journal::follow(|change| edit(|archive| drop(apply(archive, &change))));
    // Read on both sides of the wait, in case another tab moves lines from the journal to the database meanwhile.
    let mut pending = journal::read();
    edit(|archive| apply(archive, &pending));
    spawn_local(async move {
        let stored = database::read().await;
        STATE.with_borrow_mut(|state| state.status = if stored.is_some() { Status::Ready } else { Status::Partial });
        pending.extend(journal::read());
        let stored = Change { added: stored.unwrap_or_default(), removed: pending.removed.clone() };
        pending.removed.extend(edit(|archive| apply(archive, &stored)));
        store(pending);
    });
}

/// The archive as it stands. Just after the page opens it is incomplete: see [`status`].
pub fn current() -> Rc<Archive> {
    STATE.with_borrow(|state| state.archive.clone())
}

pub fn status() -> Status {
    STATE.with_borrow(|state| state.status)
}

/// Calls back after every change, until the result is dropped.
pub fn watch(callback: Callback<()>) -> Watch {
    STATE.with_borrow_mut(|state| state.watchers.push(callback.clone()));
    Watch(callback)
}

pub struct Watch(Callback<()>);

impl Drop for Watch {
    fn drop(&mut self) {
        STATE.with_borrow_mut(|state| state.watchers.retain(|watcher| *watcher != self.0));
    }
}

/// The archive, for a component that is drawn again whenever it changes.
#[hook]
pub fn use_archive() -> Rc<Archive> {
    let redraw = use_force_update();
    use_memo((), |()| watch(Callback::from(move |()| redraw.force_update())));
    current()
}

/// Keeps a game, in place of any with its id.
pub fn keep(contest: &Contest) {
    note(&Record::Game(KeptGame::new(contest)));
}

/// Notes Black's and White's accuracy in a kept game.
pub fn note_review(game: ContestId, accuracies: [Option<u32>; 2]) {
    note(&Record::Review(Review { game, accuracies }));
}

/// Adds to the player's mistakes, in place of any in the same position.
pub fn note_mistake(mistake: Mistake) {
    note(&Record::Mistake(mistake));
}

/// Notes that a lesson was finished.
pub fn note_lesson(name: &str) {
    note(&Record::Lesson(Lesson { name: name.into() }));
}

/// Notes a try at a puzzle.
pub fn note_attempt(attempt: Attempt) {
    note(&Record::Attempt(attempt));
}

/// Deletes a game and its review. The result is for [`undelete`].
pub fn delete_game(id: ContestId) -> Vec<String> {
    let change = edit(|archive| archive.delete_game(id));
    store(change.clone());
    change.removed
}

pub fn undelete(lines: &[String]) {
    for line in lines {
        store(edit(|archive| archive.add(line)));
    }
}

/// Makes a change too large for the journal, if the database takes it.
pub async fn merge(change: &Change) -> Option<()> {
    database::write(change).await?;
    // A deletion still waiting in the journal must not take a restored game away again.
    let mut undone = journal::read();
    undone.added.clear();
    undone.removed.retain(|line| change.added.contains(line));
    journal::clear(&undone);
    edit(|archive| apply(archive, change));
    Some(())
}

fn note(record: &Record) {
    store(edit(|archive| archive.note(record, browser::now())));
}

/// Makes a change that storage knows of already. The result is the lines that it made obsolete.
fn apply(archive: &mut Archive, change: &Change) -> Vec<String> {
    let added = change.added.iter().filter(|line| !change.removed.contains(line));
    let obsolete = added.flat_map(|line| archive.add(line).removed).collect();
    change.removed.iter().for_each(|line| archive.remove(line));
    obsolete
}

fn edit<T>(change: impl FnOnce(&mut Archive) -> T) -> T {
    let result = STATE.with_borrow_mut(|state| change(Rc::make_mut(&mut state.archive)));
    tell_watchers();
    result
}

fn tell_watchers() {
    STATE.with_borrow(|state| state.watchers.clone()).iter().for_each(|watcher| watcher.emit(()));
}

fn store(change: Change) {
    if change.is_empty() {
        return;
    }
    let is_safe = journal::write(&change);
    spawn_local(async move {
        if database::write(&change).await.is_some() {
            journal::clear(&change);
        } else if let Some(warn) = STATE.with_borrow_mut(|state| state.warn.take_if(|_| !is_safe)) {
            warn.emit(Notice::Unsaved);
        }
    });
}
