//! Parts that any place may use. Each renders its properties and emits events.

mod dialog;
mod face;
mod icon;
mod moves;
mod navigation;
mod notices;
mod openings;
mod segmented;
pub mod share;

pub use dialog::Dialog;
pub use face::{Mood, coach_face, opponent_face};
pub use icon::{Icon, chip};
pub use moves::{ListedMove, MoveItem, MoveList, use_centred_list};
pub use navigation::Navigation;
pub use notices::Notices;
pub use openings::{named_opening, opening_options, spell};
pub use reversi_board as board;
pub use segmented::{Radio, RadioGroup, Segmented};
