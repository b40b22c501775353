//! A player's opening repertoire.
//!
//! The player [`mark`]s their own moves, and the archive keeps them by position. The opponent's replies are never
//! stored: a reply belongs to the [`Repertoire`] if the player has a move for the position that it leads to. So every
//! orientation and every order of moves counts. An [`Agenda`] says which positions are due, and a [`Drill`] asks them.
//!
//! ```
//! use reversi_archive::Archive;
//! use reversi_learn::repertoire::{Repertoire, mark};
//! use reversi_rules::{Color, Game, Size, Variant};
//!
//! let game = |moves| Game::from_transcript(Variant::Standard.start(), moves).unwrap();
//! let mut archive = Archive::default();
//! mark(&mut archive, &game("f5d6c3"), Color::Black, 1_700_000_000_000);
//! let turned = Repertoire::new(&archive).marked(game("c4e3").position());
//! assert_eq!(turned.first(), Size::Eight.parse_square("f6"));
//! ```

mod agenda;
mod decisions;
mod departure;
mod drill;
mod gaps;
mod lines;
mod marking;

pub use agenda::Agenda;
pub use decisions::Repertoire;
pub use departure::{Departure, book_departure};
pub use drill::{Correction, Drill};
pub use gaps::{Gap, PopularMove, popular_moves, with_answer};
pub use lines::PreparedLine;
pub use marking::{can_mark, mark, unmark, unmark_line};
