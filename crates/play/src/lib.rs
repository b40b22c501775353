//! The state of play, with no browser in it. An [`Action`] changes a [`Play`] and gives back [`Effect`]s for the
//! page to carry out. Time and the engine come back as actions, so every race is an ordinary test.
//!
//! ```
//! use reversi_play::{Action, Effect, Phase, Play};
//! use reversi_game::Settings;
//! use reversi_rules::Size;
//!
//! let (mut play, _) = Play::open(Settings::default(), None, 7);
//! let effects = play.update(Action::Tap(Size::Eight.parse_square("d3").unwrap()));
//! assert_eq!(play.phase(), Phase::Thinking);
//! assert!(effects.iter().any(|effect| matches!(effect, Effect::Engine(_))));
//! ```

mod action;
mod head_start;
mod state;

pub use action::{Action, Effect, Pause};
pub use head_start::{Errand, HeadStart};
pub use state::{Phase, Play};
