//! Changes on their way to the database. Each line has a key of its own in local storage, so tabs never collide.

use crate::{Browser, values::LARGEST_TEXT};
use reversi_archive::Change;

const PREFIX: &str = "reversi.journal.";
const ADD: &str = "add";
const REMOVE: &str = "remove";

/// What has not reached the database.
pub fn read(browser: &dyn Browser) -> Change {
    let mut change = Change::default();
    for key in browser.keys() {
        let Some(line) = key.strip_prefix(PREFIX) else { continue };
        match browser.get(&key).as_deref() {
            Some(ADD) => change.added.push(line.into()),
            Some(REMOVE) => change.removed.push(line.into()),
            _ => {}
        }
    }
    // As in the database, games come before their reviews.
    change.added.sort();
    change
}

/// Says whether there was room for it all. No line is removed unless all that might replace it were written.
pub fn write(browser: &dyn Browser, change: &Change) -> bool {
    let write_all = |lines: &[String], verb| {
        let fits = |line: &&String| line.len() <= LARGEST_TEXT && browser.set(&key(line), verb);
        lines.iter().filter(fits).count() == lines.len()
    };
    write_all(&change.added, ADD) && write_all(&change.removed, REMOVE)
}

/// Forgets what the journal says of these lines, now that the database has a change to each.
pub fn clear<'a>(browser: &dyn Browser, lines: impl IntoIterator<Item = &'a String>) {
    lines.into_iter().for_each(|line| browser.remove(&key(line)));
}

fn key(line: &str) -> String {
    [PREFIX, line].concat()
}
