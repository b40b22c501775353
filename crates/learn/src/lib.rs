//! Lessons and puzzles: their files, and the state of working through them.
//!
//! A [`Walkthrough`] steps through a [`Lesson`], and a [`Trial`] plays a [`Challenge`] out against the engine. Each
//! takes an [`Action`] and returns [`Effect`]s, so time, storage and the engine stay outside. [`Progress`] derives
//! the rating, and what to try next, from the stored attempts. [`Counting`] asks how an endgame ends.

mod action;
mod bookmarks;
mod challenge;
mod counting;
pub mod criteria;
mod help;
mod idea;
mod lesson;
mod progress;
mod puzzle;
pub mod repertoire;
mod scene;
mod schedule;
mod themed;
mod trial;
mod walkthrough;

pub use action::{Action, Effect};
pub use bookmarks::Bookmarks;
pub use challenge::{Aim, Challenge, Day};
pub use counting::{Counting, CountingLevel};
pub use help::Help;
pub use idea::{Evidence, Idea};
pub use lesson::{Exercise, Lesson, LessonError};
pub use progress::Progress;
pub use puzzle::{Puzzle, PuzzleFileError};
pub use scene::Scene;
pub use schedule::{Practice, Schedule};
pub use themed::ThemedPuzzle;
pub use trial::{Clue, Slip, Trial, TrialPhase};
pub use walkthrough::Walkthrough;
