//! The rules of Reversi, on 8×8 and 6×6 boards, played for the most or the fewest discs.
//!
//! Three types build on one another. A [`Board`] is two bitboards, fast and unchecked. A [`Position`] adds
//! colour and [`Variant`], and is always valid. A [`Game`] is a tree of moves with a cursor.
//!
//! ```
//! use reversi_rules::{Color, Game, Variant};
//!
//! let game = Game::from_transcript(Variant::Standard.start(), "f5d6c3")?;
//! assert_eq!(game.position().turn(), Color::White);
//! assert_eq!(game.position().discs(Color::Black).len(), 5);
//! # Ok::<(), reversi_rules::TranscriptError>(())
//! ```

mod board;
mod color;
mod ending;
mod game;
mod moves;
mod perft;
mod position;
#[cfg(feature = "serde")]
mod serialization;
mod square;
mod square_set;
mod stability;
mod symmetry;
mod transcript;
mod variant;

pub use board::Board;
pub use color::Color;
pub use ending::Ending;
pub use game::{Game, NodeId, Ply};
pub use moves::{IllegalMove, Move};
pub use perft::perft;
pub use position::{Outcome, Position, PositionError};
#[cfg(feature = "serde")]
pub use serialization::move_list;
pub use square::{Direction, Square};
pub use square_set::SquareSet;
pub use symmetry::Symmetry;
pub use transcript::TranscriptError;
pub use variant::{Goal, Size, UnknownVariant, Variant};
