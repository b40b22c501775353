//! Changes on their way to the database. Each line has a key of its own in local storage, so tabs never collide.

use crate::services::browser;
use reversi_archive::Change;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;

const PREFIX: &str = "reversi.journal.";
const ADD: &str = "add";
const REMOVE: &str = "remove";

/// What has not reached the database.
pub fn read() -> Change {
    let mut change = Change::default();
    let Some(local) = browser::local_storage() else { return change };
    for key in (0..local.length().unwrap_or(0)).filter_map(|index| local.key(index).ok()?) {
        change.extend(entry(&key, local.get_item(&key).ok().flatten()));
    }
    change
}

/// Says whether there was room. A line is never removed unless those that replace it were written.
pub fn write(change: &Change) -> bool {
    browser::local_storage().is_some_and(|local| entries(change).all(|(key, verb)| local.set_item(&key, verb).is_ok()))
}

/// Forgets a change that the database has, but not a later one to the same line.
pub fn clear(change: &Change) {
    let Some(local) = browser::local_storage() else { return };
    for (key, verb) in entries(change) {
        if local.get_item(&key).is_ok_and(|written| written.as_deref() == Some(verb)) {
            // If it stays, it is only made again.
            let _ = local.remove_item(&key);
        }
    }
}

/// Calls back with each change that another tab makes.
pub fn follow(on_change: impl Fn(Change) + 'static) {
    let listener = browser::listen("storage", move |event| {
        let event: &StorageEvent = event.unchecked_ref();
        let change = entry(&event.key().unwrap_or_default(), event.new_value());
        if !change.is_empty() {
            on_change(change);
        }
    });
    listener.forget();
}

fn entries(change: &Change) -> impl Iterator<Item = (String, &'static str)> {
    let lists = [(&change.added, ADD), (&change.removed, REMOVE)];
    lists.into_iter().flat_map(|(lines, verb)| lines.iter().map(move |line| ([PREFIX, line].concat(), verb)))
}

fn entry(key: &str, verb: Option<String>) -> Change {
    let mut change = Change::default();
    match (key.strip_prefix(PREFIX), verb.as_deref()) {
        (Some(line), Some(ADD)) => change.added.push(line.into()),
        (Some(line), Some(REMOVE)) => change.removed.push(line.into()),
        _ => {}
    }
    change
}
