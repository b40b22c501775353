//! A game as people have it: its moves, who sits in its two seats, its clock and its ending. Play, Friends and the
//! archive all hold a [`SeatedGame`].
//!
//! ```
//! use reversi_game::{SeatedGame, Setup};
//! use reversi_rules::{Color, Ending, Outcome};
//!
//! let mut seated = SeatedGame::start(Setup::default(), &mut fastrand::Rng::with_seed(7));
//! assert_eq!(seated.own_color(), Some(Color::Black));
//! seated.end_early(Ending::Resignation(Color::Black));
//! assert_eq!(seated.outcome(), Some(Outcome::Win(Color::White)));
//! ```

mod by_link;
mod clock;
mod coaching;
mod course;
mod credits;
mod date;
mod elsewhere;
mod marks;
mod opening;
mod opponent;
mod seat;
mod seated_game;
mod settings;
mod stored;

pub use by_link::LinkRefusal;
pub use clock::Clock;
pub use coaching::Coaching;
pub use credits::Credits;
pub use date::GameDate;
pub use elsewhere::{MAX_NAME, tidy_name};
pub use marks::Marks;
pub use opening::fresh_id;
pub use opponent::{Opponent, UnknownOpponent};
pub use seat::{Channel, Seat};
pub use seated_game::{GameId, SeatedGame};
pub use settings::{Settings, Setup, Side};
