//! Parts that any place may use. Each renders its properties and emits events.

pub mod board;
mod button;
mod dialog;
mod element;
mod icon;
mod moves;
mod navigation;
mod notices;
mod segmented;
pub mod share;

pub use button::button;
pub use dialog::dialog;
pub use element::{Element, el, fragment, push_button};
pub use icon::{Icon, chip};
pub use moves::MoveList;
pub use navigation::Navigation;
pub use notices::Notices;
pub use segmented::{radio, radio_group, segmented};
