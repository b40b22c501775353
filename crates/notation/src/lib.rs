//! Reading and writing games, positions and links.
//!
//! [`link`], [`openings`] and what is said about a game, its [`Details`] and [`Annotations`], are always there. The
//! `formats` feature adds files: a `Document` is an opened file of any format, which yields a `GameRecord` for each
//! game, and `write` turns a record back into text.

mod annotations;
mod commands;
mod details;
mod glyph;
pub mod link;
pub mod openings;
mod result;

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
mod sgf_properties;
#[cfg(feature = "formats")]
mod tidy;
#[cfg(feature = "formats")]
mod write;

pub use annotations::{Annotation, Annotations, MarkShape};
pub use commands::read_time;
pub use details::Details;
pub use glyph::Glyph;
pub use result::GameResult;

#[cfg(feature = "formats")]
pub use {
    error::{MoveFault, ReadError, ReadFault},
    format::{Export, Format, UnknownExport},
    read::{Document, MAX_BYTES, MAX_DEPTH, WthorEntry},
    record::{GameRecord, GameSummary},
    write::{Loss, Recipient, losses, losses_for, write, write_for},
};
