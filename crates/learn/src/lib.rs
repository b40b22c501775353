//! Lessons and puzzles: their files, and the state of working through them.
//!
//! A [`Walkthrough`] steps through a [`Lesson`], a [`Trial`] plays a [`Challenge`] out against the engine, and a
//! [`Playout`] is a position to win against the computer. Each takes an [`Action`] and returns [`Effect`]s, so time,
//! storage and the engine stay outside. [`Counting`] asks how an endgame ends. [`Progress`] adds up the stored attempts,
//! and the [`LearningPath`] says which [`UnitStep`] of which [`Unit`] comes next.

mod action;
mod challenge;
mod counting;
mod course;
pub mod criteria;
mod daily;
mod day;
mod help;
mod idea;
mod lesson;
mod path;
mod playout;
mod progress;
mod puzzle;
mod puzzle_file;
mod rating;
pub mod repertoire;
mod scene;
mod schedule;
mod skip_test;
mod themed;
mod trial;
mod walkthrough;

pub use action::{Action, Effect};
pub use challenge::{Aim, Challenge};
pub use counting::{Counting, CountingLevel};
pub use course::{Chapter, Unit, UnitStep};
pub use daily::DailyResult;
pub use day::Day;
pub use help::Help;
pub use idea::{Evidence, Idea};
pub use lesson::{Exercise, Lesson, LessonError};
pub use path::{Experience, LearningPath};
pub use playout::Playout;
pub use progress::Progress;
pub use puzzle::Puzzle;
pub use rating::PuzzleRating;
pub use scene::Scene;
pub use schedule::Schedule;
pub use skip_test::SkipTest;
pub use themed::{Stake, ThemedPuzzle};
pub use trial::{Clue, Slip, Trial, TrialPhase};
pub use walkthrough::Walkthrough;
