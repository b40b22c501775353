//! Changes on their way to the database. Each line has a key of its own in local storage, so tabs never collide.

use crate::{Browser, values::LARGEST_TEXT};
use reversi_archive::{ArchiveLine, Change};

const PREFIX: &str = "reversi.journal.";
const ADD: &str = "add";
const REMOVE: &str = "remove";

/// What has not reached the database.
pub fn read(browser: &dyn Browser) -> Change {
    let mut change = Change::default();
    for key in browser.keys() {
        let Some(line) = key.strip_prefix(PREFIX).map(ArchiveLine::new) else { continue };
        match browser.get(&key).as_deref() {
            Some(ADD) => change.add(&line),
            Some(REMOVE) => change.remove(&line),
            _ => {}
        }
    }
    change
}

/// Says whether there was room for it all. No line is removed unless all that might replace it were written.
pub fn write(browser: &dyn Browser, change: &Change) -> bool {
    let refuses = |line: &str, verb| line.len() > LARGEST_TEXT || !browser.set(&[PREFIX, line].concat(), verb);
    change.added().filter(|line| refuses(line, ADD)).count() == 0 && !change.removed().any(|line| refuses(line, REMOVE))
}

/// Forgets what the journal says of some lines, now that the database has a change to each.
pub fn clear(browser: &dyn Browser, is_done: impl Fn(&str) -> bool) {
    browser
        .keys()
        .iter()
        .filter(|key| key.strip_prefix(PREFIX).is_some_and(&is_done))
        .for_each(|key| browser.remove(key));
}
