//! Parts that any place may use. Each renders its properties and emits events.

pub mod board;
mod dialog;
mod icon;
mod navigation;
mod notices;
mod segmented;

pub use dialog::Dialog;
pub use icon::{Icon, chip};
pub use navigation::Navigation;
pub use notices::Notices;
pub use segmented::segmented;
