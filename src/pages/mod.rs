//! One page for each [`Place`](crate::place::Place).

mod guide;
pub mod learn;
mod play;

pub use guide::GuidePage;
pub use learn::LearnPage;
pub use play::PlayPage;
