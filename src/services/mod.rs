//! What only a browser can do. A service that holds state is a field of [`Services`], and arrives by context. The
//! other modules are plain functions, or types that their user owns.

pub mod archive;
pub mod automatic_backup;
pub mod backup;
pub mod browser;
pub mod engine;
pub mod explorer;
pub mod feedback;
pub mod fetch;
pub mod files;
pub mod folder;
pub mod friends;
pub mod home_screen;
pub mod imports;
pub mod inbox;
mod installing;
mod language;
pub mod last_import;
pub mod lifecycle;
pub mod mutations;
mod notices;
pub mod outbox;
mod preferences;
mod profile;
mod progress;
pub mod repertoire;
pub mod tournaments;
mod value_store;
mod worker;

use crate::observable::Observable;
use automatic_backup::AutomaticBackup;
use backup::BackupJob;
use explorer::ExplorerChoices;
use feedback::Feedback;
use friends::Friends;
use imports::Imports;
use inbox::Inbox;
use installing::Installing;
use language::Speaker;
use notices::NoticeQueue;
use preferences::PreferenceStore;
use reversi_archive::Claim;
use reversi_learn::Progress;
use reversi_storage::{ArchiveStore, Profile};
use std::{cell::RefCell, rc::Rc};
use tournaments::Tournaments;
use yew::prelude::*;

/// They are opened once, and last as long as the page.
pub struct Services {
    pub notices: Rc<NoticeQueue>,
    /// Everything that is stored.
    pub profile: Rc<Profile>,
    /// The profile's archive.
    pub archive: Rc<ArchiveStore>,
    /// Goes up with each change to the archive.
    pub archive_changes: Rc<Observable<u32>>,
    progress: RefCell<Rc<Progress>>,
    /// What the last claim of imported games did, until Games has told of it.
    pub last_claim: Rc<Observable<Option<Claim>>>,
    pub preferences: Rc<PreferenceStore>,
    pub feedback: Rc<Feedback>,
    pub tournaments: Rc<Tournaments>,
    pub imports: Rc<Imports>,
    pub inbox: Rc<Inbox>,
    pub installing: Rc<Installing>,
    pub automatic_backup: Rc<AutomaticBackup>,
    pub backup_job: Rc<Observable<BackupJob>>,
    pub explorer: Rc<Observable<ExplorerChoices>>,
    pub friends: Rc<Friends>,
    pub language: Rc<Speaker>,
}

impl Services {
    pub fn open() -> Rc<Self> {
        let notices = NoticeQueue::open();
        let language = Speaker::open(notices.clone());
        let archive_changes = Rc::<Observable<u32>>::default();
        let profile = profile::open(notices.clone(), archive_changes.clone());
        let archive = profile.archive.clone();
        let preferences = PreferenceStore::open(profile.clone(), language.clone());
        let feedback = Feedback::open(preferences.clone());
        let friends = Friends::open(profile.clone(), feedback.clone());
        let inbox = Inbox::open(notices.clone());
        let (tournaments, imports, installing, automatic_backup, explorer) = Default::default();
        Rc::new(Self {
            notices,
            profile,
            archive,
            archive_changes,
            progress: RefCell::default(),
            last_claim: Rc::default(),
            preferences,
            feedback,
            tournaments,
            imports,
            inbox,
            installing,
            automatic_backup,
            backup_job: Rc::default(),
            explorer,
            friends,
            language,
        })
    }
}

/// A context must be comparable. What changes within a service is an [`Observable`].
impl PartialEq for Services {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

#[hook]
pub fn use_services() -> Rc<Services> {
    use_context().expect("the app provides the services")
}
