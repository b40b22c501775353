//! The state of Study, with no browser in it. An [`Action`] changes a [`Study`] and gives back [`Effect`]s for the
//! page to carry out. After each action the engines are set to whatever the new state needs, so nothing stays
//! running that nobody is waiting for.
//!
//! ```
//! use reversi_rules::{Game, Variant};
//! use reversi_study::{Action, Effect, Study};
//!
//! let game = Game::from_transcript(Variant::Standard.start(), "f5d6c3")?;
//! let mut study = Study::new(game.into(), 2);
//! let effects = study.update(Action::StartReview);
//! assert_eq!(effects.iter().filter(|effect| matches!(effect, Effect::Engine(..))).count(), 2);
//! # Ok::<(), reversi_rules::TranscriptError>(())
//! ```

mod action;
pub mod claiming;
mod combining;
mod dispatch;
mod editor;
mod engine_pool;
pub mod files;
mod filing;
mod first_form;
mod flat;
mod library;
mod mistake_search;
mod mode;
mod notes;
mod phases;
mod playback;
mod playing_out;
mod retry;
mod review_queue;
mod reviewing;
mod revision;
mod saved;
mod search;
mod shared_analysis;
mod spoiling;
mod state;
mod stepping;
mod studied_game;
mod tree;
mod walk;
mod walking;

pub use action::{Action, Effect};
pub use editor::Edit;
pub use library::{Library, LibraryEntry};
pub use mode::{Focus, Mode};
pub use notes::{habits, kept_review};
pub use phases::GamePhase;
pub use playback::Playback;
pub use retry::{Guess, Retry};
pub use review_queue::ReviewQueue;
pub use reviewing::{MistakeNote, Reviewing};
pub use revision::{LONGEST_NAME, LONGEST_NOTE, customary_first_move};
pub use saved::Saved;
pub use search::unaccented;
pub use state::{LiveAnalysis, Study};
pub use stepping::Stride;
pub use studied_game::{Owner, StudiedGame};
pub use tree::Stretch;
pub use walk::{ReviewWalk, WalkStop};
