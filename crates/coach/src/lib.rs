//! Verdicts and reasons, from positions and the engine's answers.
//!
//! The coach never searches. A [`Review`] hands out [`Task`](reversi_protocol::Task)s, takes the answers in any
//! order, and fills in its [`Report`]. An [`Assessment`] judges one move, and a [`hint`] explains the best one.
//! Each gives a [`Reason`]: a difference between two of the engine's lines, as data that the catalogue words.
//! An [`Inquiry`] goes further, and finds the [`Cause`] of a mistake by experiment. [`Advice`] does so for a hint.
//!
//! ```
//! use reversi_coach::{Assessment, Idea, Verdict};
//! use reversi_protocol::{Analysis, Line, Score};
//! use reversi_rules::{Game, Move, Size, Variant};
//! use reversi_text::Catalogue;
//!
//! let position = Game::from_transcript(Variant::Standard.start(), "d3c3b3")?.position();
//! let line = |moves: &str, discs| Line {
//!     moves: moves.split(' ').filter_map(|name| Move::parse(name, Size::Eight)).collect(),
//!     score: Score::exact(discs),
//! };
//! let analysis = Analysis { lines: vec![line("e3 f3 c5 f6", 4), line("b2 f5 a3 a1", -10)], ..Analysis::default() };
//! let assessment = Assessment::new(position, Size::Eight.parse_square("b2").unwrap(), &analysis).unwrap();
//! assert_eq!(assessment.verdict, Verdict::Blunder);
//! let reason = assessment.reason.unwrap();
//! assert_eq!(reason.idea(), Some(Idea::XSquare));
//! assert!(reason.sentence(&Catalogue::english()).starts_with("b2 is an X-square"));
//! # Ok::<(), reversi_rules::TranscriptError>(())
//! ```

mod advice;
mod assessment;
mod cause;
mod causes;
mod contrast;
mod explanation;
mod game_review;
mod geometry;
mod habit;
mod hint;
mod idea;
mod ideas;
mod inquiry;
mod kept_review;
mod packing;
mod reason;
mod report;
mod review;
mod stakes;
mod story;
pub mod tasks;
mod trace;
mod verdict;
mod wording;

pub use advice::Advice;
pub use assessment::{Assessment, accepted_moves, every_move_task, improvements};
pub use cause::Cause;
pub use explanation::{Explanation, Way};
pub use game_review::GameReview;
pub use habit::{Habit, Trend};
pub use hint::{Hint, Point, hint};
pub use idea::{Finding, Idea};
pub use inquiry::Inquiry;
pub use kept_review::KeptReview;
pub use reason::Reason;
pub use report::{Report, ReviewedMove};
pub use review::{EFFORT, Review, Ticket, UnusableAnswer};
pub use story::Story;
pub use verdict::Verdict;
