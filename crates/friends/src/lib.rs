//! A live match between two browsers that share nothing but a link and some relays.
//!
//! A match is a *line* of *steps*: an invitation, a join, moves, takebacks and so on. Each player keeps a *log* of the
//! line as they have seen it, and posts that whole log to every relay. Logs only grow, and the match is a function of
//! them alone, so it does not matter in what order they arrive, or how often. `docs/friends.md` has the details.
//!
//! [`LiveMatches`] is the reducer. The time, the player's taps and the sockets' events reach it as [`Action`]s, and it
//! answers with [`Effect`]s. Chance and cryptography are behind the trait [`Wire`].

mod agreement;
mod connection;
mod friends;
mod heading;
mod key;
mod link;
mod log;
mod message;
mod reading;
mod relays;
mod round;
mod series;
mod session;
mod step;
mod stored;
mod time;
mod view;
mod wire;

pub use friends::LiveMatches;
pub use key::MatchKey;
pub use message::{Action, Effect, HostChoices, Intent, MatchId, SocketId};
pub use relays::listed_relays;
pub use step::LONGEST_NAME;
pub use time::{Now, Uptime, WallTime};
pub use view::{Delivery, FriendsView, GameView, MatchStage, MatchView, Offer, Overtime, RunningClock, Trouble};
pub use wire::{Heard, LARGEST_FRAME, LIFETIME_MS, Post, RelayRefusal, Sealed, Wire};
