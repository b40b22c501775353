//! One page for each [`Place`](crate::place::Place).

mod friends;
mod games;
mod guide;
pub mod learn;
mod play;
mod settings;
pub mod study;

pub use friends::FriendsPage;
pub use games::GamesPage;
pub use guide::GuidePage;
pub use learn::LearnPage;
pub use play::{BY_LINK_HREF, PlayPage};
pub use settings::SettingsPage;
pub use study::StudyPage;
