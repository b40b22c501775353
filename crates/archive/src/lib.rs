//! What a player keeps: games, reviews, mistakes and progress. There is no browser in it.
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
mod game;
mod line;
mod record;
mod standing;

pub use archive::{Archive, Change, Dated};
pub use backup::{BadBackup, Restored};
pub use game::KeptGame;
pub use record::{Attempt, Lesson, Mistake, Record, Review, Time};
pub use standing::{Fortune, RUN, Standing, Suggestion};
