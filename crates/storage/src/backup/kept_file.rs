//! The file of the automatic backup, which must never be replaced by one that has less.
//!
//! This browser's archive includes whatever it once wrote, so it may write over its own file. Any other file, and its
//! own once the database is another, is restored first.

use super::WrittenBackup;
use crate::{Profile, Status};
use reversi_archive::Time;
use reversi_envelope::Stored;
use serde::{Deserialize, Serialize};

const LAST_WRITTEN: &str = "reversi.backup-file";

/// What tells one state of a file from another without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileStamp {
    /// In bytes.
    pub size: u64,
    /// When it was last written.
    pub modified: Time,
}

#[derive(Serialize, Deserialize)]
struct LastWritten {
    file: FileStamp,
    database: u64,
}

impl Stored for LastWritten {
    const VERSION: u32 = 1;
}

impl Profile {
    /// Whether a file is known to have nothing that this tab's archive lacks. Any other must be restored before it is
    /// replaced.
    pub async fn may_replace(&self, file: FileStamp) -> bool {
        let database = self.browser.database_id().await.filter(|_| self.archive.status() == Status::Ready);
        let last = self.values.peek::<LastWritten>(LAST_WRITTEN);
        file.size == 0 || last.is_some_and(|last| last.file == file && Some(last.database) == database)
    }

    /// Notes that a backup has replaced the file.
    pub async fn note_kept_file(&self, file: FileStamp, written: WrittenBackup) {
        self.browser.remove(LAST_WRITTEN);
        // Other tabs and later visits lack work that is in neither store.
        if let Some(database) = self.browser.database_id().await.filter(|_| !self.archive.is_at_risk()) {
            let last = LastWritten { file, database };
            // With no room for it, the file is restored once too often.
            self.browser.set(LAST_WRITTEN, &reversi_envelope::write(&last));
        }
        self.note_backup(written);
    }
}
