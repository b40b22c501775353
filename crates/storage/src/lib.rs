//! Everything that one browser keeps for a player: the archive, the game in hand, the study, the settings and the
//! preferences, and the backup that holds them all.
//!
//! Each tab reads and writes them only through its [`Profile`], which never lets a write replace newer work. Whatever a
//! write displaces goes to the archive, and so does whatever local storage has no room for. The [`Browser`] is a trait,
//! so tabs, devices and full disks are all ordinary tests.

mod archive;
mod backup;
mod browser;
mod by_link;
mod claims;
mod game;
mod journal;
mod ledger;
mod matches;
mod migration;
mod preferences;
mod profile;
mod protection;
mod returning;
mod study;
mod values;

pub use archive::{ArchiveStore, Status};
pub use backup::{
    BadBackup, FileStamp, LARGEST_BACKUP, RestoreFailure, RestoreReport, TooLarge, WrittenBackup, starts_backup,
};
pub use browser::{Browser, Later, ProfileEvent};
pub use matches::MatchStore;
pub use preferences::{Preference, Preferences};
pub use profile::Profile;
pub use values::LocalValues;
