//! Keeping the player's work from a browser that erases it.

use crate::{
    Profile, Status, WrittenBackup,
    profile::{GAME, STUDY},
};
use reversi_archive::Time;
use reversi_envelope::Stored;
use reversi_study::Saved;
use serde::{Deserialize, Serialize};

const BACKUPS: &str = "reversi.backups";
/// A backup is first offered for so many minutes of [work](reversi_archive::Archive::work): 8 games, or 20 puzzles.
const FIRST_OFFER: u64 = 40;
/// Less work is worth an offer once it has waited so long, since Safari erases a site after a week.
const PATIENCE_MS: Time = 3 * 24 * 3600 * 1000;

/// How much of the archive's work is in a backup.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
struct BackupLedger {
    backed_up: u64,
    /// How much was in none when one was last offered.
    offered: u64,
    /// When there was first more than that.
    waiting_since: Option<Time>,
}

impl Stored for BackupLedger {
    const VERSION: u32 = 1;
}

impl Profile {
    /// Writes again all that this tab has, if the browser has erased it. The page calls it whenever the archive has
    /// changed, and whenever the player comes back.
    pub async fn check_storage(&self) {
        if self.archive.status() == Status::Ready {
            // A deletion must not hide the work that follows it.
            let work = self.archive.current().work();
            self.edit_ledger(|ledger| ledger.backed_up = ledger.backed_up.min(work));
        }
        if self.archive.check_database().await | self.values.replace_erased() {
            // Another tab may have put its own in their place, and would not know that it displaced them.
            self.values.last_known(GAME).inspect(|seated| self.save_game(seated));
            if let Some(saved) = self.values.last_known::<Saved>(STUDY) {
                self.archive.edit(|archive, now| saved.file(archive, now));
            }
        }
    }

    /// Whether the archive has work that is in no backup.
    pub fn needs_backup(&self) -> bool {
        self.archive.current().work() > self.ledger().backed_up
    }

    /// Says whether to offer a backup now. One that is passed over is offered again when the work in no backup has
    /// doubled, or when more has waited for some days.
    pub fn take_backup_offer(&self) -> bool {
        if self.archive.status() != Status::Ready {
            return false;
        }
        let (work, now) = (self.archive.current().work(), self.browser.now());
        self.edit_ledger(|ledger| {
            let unsafe_work = work.saturating_sub(ledger.backed_up);
            if unsafe_work <= ledger.offered {
                return false;
            }
            let has_waited = now.abs_diff(*ledger.waiting_since.get_or_insert(now)) >= PATIENCE_MS;
            let is_due = has_waited || unsafe_work >= FIRST_OFFER.max(2 * ledger.offered);
            if is_due {
                (ledger.offered, ledger.waiting_since) = (unsafe_work, None);
            }
            is_due
        })
    }

    /// Notes that a backup was made and saved, so that its work is safe.
    pub fn note_backup(&self, WrittenBackup { work }: WrittenBackup) {
        self.edit_ledger(|ledger| *ledger = BackupLedger { backed_up: work, ..BackupLedger::default() });
    }

    /// Notes that so much more work came from a backup.
    pub(crate) fn note_restore(&self, work: u64) {
        self.edit_ledger(|ledger| ledger.backed_up = ledger.backed_up.saturating_add(work));
    }

    fn ledger(&self) -> BackupLedger {
        self.values.peek(BACKUPS).unwrap_or_default()
    }

    fn edit_ledger<T>(&self, edit: impl FnOnce(&mut BackupLedger) -> T) -> T {
        let mut ledger = self.ledger();
        let result = edit(&mut ledger);
        if ledger != self.ledger() {
            // With no room for it, the worst that follows is an offer too many.
            self.browser.set(BACKUPS, &reversi_envelope::write(&ledger));
        }
        result
    }
}
