//! One page for each [`Place`](crate::place::Place).

mod guide;
mod play;

pub use guide::GuidePage;
pub use play::PlayPage;
