//! Reading and writing games, positions and links.
//!
//! [`link`] and [`openings`] are always there. The `formats` feature adds files: a `Document` is an opened file
//! of any format, which yields a `Record` for each game, and `write` turns a record back into text.

pub mod link;
pub mod openings;

#[cfg(feature = "formats")]
mod details;
#[cfg(feature = "formats")]
mod error;
#[cfg(feature = "formats")]
mod format;
#[cfg(feature = "formats")]
mod pgn_escapes;
#[cfg(feature = "formats")]
mod read;
#[cfg(feature = "formats")]
mod record;
#[cfg(feature = "formats")]
mod sgf_glyphs;
#[cfg(feature = "formats")]
mod write;

#[cfg(feature = "formats")]
pub use {
    details::{Details, Ending, GameResult, Winner},
    error::{Cause, MoveFault, ReadError},
    format::{Export, Format, UnknownExport},
    read::{Document, MAX_BYTES, MAX_DEPTH},
    record::{Record, Summary},
    write::{Loss, Program, losses, losses_for, write, write_for},
};
