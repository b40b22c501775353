//! The state of play, with no browser in it. An [`Action`] changes a [`Play`] and gives back [`Effect`]s for the
//! page to carry out. Time and the engine come back as actions, so every race is an ordinary test.
//!
//! ```
//! use reversi_play::{Action, Effect, Phase, Play, Settings};
//! use reversi_rules::Size;
//!
//! let (mut play, _) = Play::open(Settings::default(), None, 7);
//! let effects = play.update(Action::Tap(Size::Eight.parse_square("d3").unwrap()));
//! assert_eq!(play.phase(), Phase::Thinking);
//! assert!(effects.iter().any(|effect| matches!(effect, Effect::Engine(_))));
//! ```

mod action;
mod by_link;
mod clock;
mod course;
mod elsewhere;
mod ending;
mod marks;
mod opening;
mod record;
mod seat;
mod seated_game;
mod settings;
mod state;

pub use action::{Action, Effect, Pause};
pub use by_link::LinkRefusal;
pub use clock::Clock;
pub use elsewhere::MAX_NAME;
pub use ending::Ending;
pub use marks::Marks;
pub use reversi_storage::{Preference, Preferences, envelope as stored};
pub use seat::{Channel, Seat};
pub use seated_game::{GameId, SeatedGame};
pub use settings::{Settings, Setup, Side};
pub use state::{Hint, Phase, Play};

/// The first release's name for [`SeatedGame`].
pub type Contest = SeatedGame;
/// The first release's name for [`GameId`].
pub type ContestId = GameId;
