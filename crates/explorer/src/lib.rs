//! The opening explorer: how often each move of a position was played, and how those games came out.
//!
//! It goes by position, so a game counts whatever the order of its moves and the orientation of its board. A
//! [`Table`] holds only the counts of many tournament games. A [`Collection`] holds games themselves, and can tell
//! which of them reached a position.
//!
//! ```
//! use reversi_explorer::Table;
//! use reversi_rules::{Color, Game, Outcome, Size, Variant};
//!
//! let game = |moves| Game::from_transcript(Variant::Standard.start(), moves).unwrap();
//! let games = [(game("f5d6"), Outcome::Win(Color::White)), (game("c4e3"), Outcome::Draw)];
//! let table = Table::from_bytes(&Table::count(games, 2).to_bytes())?;
//!
//! let tally = table.at(game("e6").position()).of(Size::Eight.parse_square("f4").unwrap());
//! assert_eq!((tally.games, tally.wins, tally.draws), (2, 1, 1));
//! # Ok::<(), reversi_explorer::UnpackError>(())
//! ```

mod collection;
mod continuations;
mod counting;
mod file;
mod sought;
mod table;
mod tally;

pub use collection::{Collection, PlayedGame, Visit};
pub use continuations::{Continuations, equivalent_moves};
pub use reversi_packed::UnpackError;
pub use table::Table;
pub use tally::Tally;
