//! Keeping the player's work from a browser that erases it.

use crate::{
    Profile, Status, WrittenBackup,
    ledger::BackupLedger,
    profile::{GAME, STUDY},
};
use reversi_archive::Time;
use reversi_study::Saved;

/// A backup is first offered for so many seconds of [work](reversi_archive::Archive::work): 8 games, or 20 puzzles.
const FIRST_OFFER: u64 = 40 * 60;
/// Less work is worth an offer once it has waited so long, since Safari erases a site after a week.
const PATIENCE_MS: Time = 3 * 24 * 3600 * 1000;

impl Profile {
    /// Writes again all that this tab has, if the browser has erased it. The page calls it whenever the archive has
    /// changed, and whenever the player comes back.
    pub async fn check_storage(&self) {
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
        BackupLedger::read(&*self.browser).unsafe_work(&self.archive.current()) > 0
    }

    /// Says whether to offer a backup now. One that is passed over is offered again when the work in no backup has
    /// doubled, or when more has waited for some days.
    pub fn take_backup_offer(&self) -> bool {
        if self.archive.status() != Status::Ready {
            return false;
        }
        let (archive, now) = (self.archive.current(), self.browser.now());
        BackupLedger::edit(&*self.browser, |ledger| {
            let unsafe_work = ledger.unsafe_work(&archive);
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
        BackupLedger::edit(&*self.browser, |ledger| ledger.note_backup(work));
    }

    /// Notes that so much more work came from a backup.
    pub(crate) fn note_restore(&self, work: u64) {
        BackupLedger::edit(&*self.browser, |ledger| ledger.note_restore(work));
    }
}
