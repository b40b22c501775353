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
mod clock;
mod contest;
mod preferences;
mod record;
mod settings;
mod state;
pub mod stored;

pub use action::{Action, Effect, Pause};
pub use clock::Clock;
pub use contest::{Contest, ContestId};
pub use preferences::{Preference, Preferences};
pub use settings::{Settings, Setup, Side};
pub use state::{Hint, Phase, Play};
