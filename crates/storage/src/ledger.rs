//! How much of the player's work is in no backup. All of it is counted in [seconds](Archive::work).

use crate::Browser;
use reversi_archive::{Archive, Time};
use reversi_envelope::{self as envelope, Stored};
use serde::{Deserialize, Serialize};

const BACKUPS: &str = "reversi.backups";

/// The player's work at one moment, measured both ways.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Work {
    /// All that was done in this browser. It never falls, so nothing that is replaced or deleted hides what follows.
    done: u64,
    /// What the archive holds. It shows work from before the ledger, or that the ledger had no room to note.
    held: u64,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct BackupLedger {
    done: u64,
    backed_up: Work,
    /// How much was in no backup when one was last offered.
    pub offered: u64,
    /// When there was first more than that.
    pub waiting_since: Option<Time>,
}

impl Stored for BackupLedger {
    const VERSION: u32 = 1;
}

impl BackupLedger {
    pub fn read(browser: &dyn Browser) -> Self {
        browser.get(BACKUPS).and_then(|text| envelope::read(&text)).unwrap_or_default()
    }

    pub fn edit<T>(browser: &dyn Browser, edit: impl FnOnce(&mut Self) -> T) -> T {
        let before = Self::read(browser);
        let mut ledger = before;
        let result = edit(&mut ledger);
        if ledger != before {
            browser.set(BACKUPS, &envelope::write(&ledger));
        }
        result
    }

    pub fn work(&self, archive: &Archive) -> Work {
        Work { done: self.done, held: archive.work() }
    }

    /// The work that is in no backup.
    pub fn unsafe_work(&self, archive: &Archive) -> u64 {
        let Work { done, held } = self.backed_up;
        if archive.work() == 0 {
            return 0;
        }
        self.done.saturating_sub(done).max(archive.work().saturating_sub(held))
    }

    pub fn note_work(&mut self, work: u64) {
        self.done = self.done.saturating_add(work);
    }

    pub fn note_backup(&mut self, backed_up: Work) {
        // The ledger may have been erased while the backup was written.
        *self = Self { done: self.done.max(backed_up.done), backed_up, ..Self::default() };
    }

    pub fn note_restore(&mut self, work: u64) {
        self.backed_up.held = self.backed_up.held.saturating_add(work);
    }
}
