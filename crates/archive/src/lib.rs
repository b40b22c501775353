//! What a player keeps: games, reviews, mistakes, studies and progress. There is no browser in it.
//!
//! Each [`Record`] is one line of text, and an [`Archive`] is a set of lines. Storage only ever adds a line or removes
//! one, so nothing is written over, and two archives merge to the same thing in either order. The rules by which they
//! do are all in `merge/`.
//!
//! ```
//! use reversi_archive::{Archive, Record};
//!
//! let mut phone = Archive::default();
//! phone.note(&Record::Lesson("corners".into()), 1_700_000_000_000);
//! let mut laptop = Archive::default();
//! laptop.merge(&phone);
//! assert!(laptop.has_done("corners"));
//! ```

mod archive;
mod attachment;
mod change;
mod claims;
mod deletion;
mod edition;
mod format;
mod game;
mod line;
mod matches;
mod merge;
mod rating;
mod record;
mod record_date;
mod repeats;
mod repertoire;
mod repertoire_move;
mod results;
mod standing;
mod studies;
mod work;

pub use archive::{Archive, Dated, Timeline};
pub use attachment::{Attachment, TAKEAWAYS};
pub use change::Change;
pub use claims::Claim;
pub use deletion::Discarded;
pub use edition::{Edition, Sitting};
pub use game::{Fortune, KeptGame};
pub use line::ArchiveLine;
pub use merge::{Combine, Fate, KeptStudy, MergeReport, MergedCounts, Merging};
pub use rating::{PlayerRating, RatedGame};
pub use record::{Attempt, Mistake, Record, Review, StudyVersion, Time};
pub use repertoire_move::RepertoireMove;
pub use standing::{Beaten, RUN, Standing, Suggestion};
