//! The archive's lines as JavaScript's strings.

use js_sys::{Array, JsString};
use reversi_archive::ArchiveLine;

/// They cross over as one string. The garbage collector must visit each string that has crossed, all in one task, which
/// for the lines of a large backup would hold up the page.
pub fn to_strings<'a>(lines: impl Iterator<Item = &'a ArchiveLine>) -> Array {
    let lines = Vec::from_iter(lines.map(|line| &**line));
    if lines.is_empty() { Array::new() } else { JsString::from(lines.join("\n")).split("\n") }
}
