//! What a player keeps: games, reviews, mistakes, studies and progress. There is no browser in it.
//!
//! Each [`Record`] is one line of text, and an [`Archive`] is a set of lines. Storage only ever adds a line or removes
//! one, so nothing is written over, and two archives merge to the same thing in either order.
//!
//! ```
//! use reversi_archive::{Archive, Lesson, Record};
//!
//! let mut phone = Archive::default();
//! phone.add(&Record::Lesson(Lesson { name: "corners".into() }).line(1_700_000_000_000));
//! let mut laptop = Archive::default();
//! laptop.restore(&phone.backup(&Default::default())).unwrap();
//! assert!(laptop.has_done("corners"));
//! ```

mod archive;
mod backup;
mod change;
mod deletion;
mod entry;
mod game;
mod line;
mod merge;
mod note;
mod record;
mod repertoire;
mod restoring;
mod standing;
mod study;

pub use archive::{Archive, Dated};
pub use backup::BadBackup;
pub use change::Change;
pub use deletion::Discarded;
pub use game::KeptGame;
pub use merge::Whereabouts;
pub use note::Note;
pub use record::{Attempt, Lesson, Mistake, Record, Review, Time};
pub use repertoire::RepertoireMove;
pub use restoring::{Restored, Restoring};
pub use standing::{Fortune, RUN, Standing, Suggestion};
pub use study::KeptStudy;
