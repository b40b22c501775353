//! Everything that is the player's, to a file and back. The file is never held whole.

mod file;
mod kept_file;

pub use file::{BadBackup, LARGEST_BACKUP, starts_backup};
pub use kept_file::FileStamp;

use crate::{
    Preferences, Profile,
    ledger::{BackupLedger, Work},
    profile::{GAME, SETTINGS, STUDY},
};
use file::BackupReader;
use reversi_archive::{Archive, ArchiveLine, KeptGame, MergeReport, Merging, Record};
use reversi_envelope as envelope;
use reversi_game::{SeatedGame, Settings, Setup};
use reversi_play::Play;
use reversi_study::{Library, Saved, Study};
use std::ops::Range;

const PREFERENCES_LINE: &str = "preferences.1\t";
const SETTINGS_LINE: &str = "settings.1\t";
/// So many bytes are written in one task, and so many read and merged.
const WRITTEN_PART: usize = 2_000_000;
const READ_PART: usize = 200_000;
/// Room for the heading, the player's choices and the checksum.
const FRAME: u64 = 10_000;

/// The archive has outgrown the [largest backup](LARGEST_BACKUP) that could be restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TooLarge;

/// Why a file was not restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestoreFailure {
    /// It is no whole backup of this release's.
    Bad(BadBackup),
    /// The browser could not read it.
    Unreadable,
    /// The database is full or blocked.
    Unsaved,
}

impl From<BadBackup> for RestoreFailure {
    fn from(bad: BadBackup) -> Self {
        Self::Bad(bad)
    }
}

/// What a restore did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RestoreReport {
    /// What the archive gained.
    pub merged: MergeReport,
    /// The backup's choices for a new game, if they were taken over.
    pub setup: Option<Setup>,
    /// The backup's preferences, for the page to take over where none was chosen.
    pub preferences: Preferences,
}

/// A backup whose file has yet to reach the player. See [`Profile::note_backup`].
#[derive(Debug)]
pub struct WrittenBackup {
    pub(crate) work: Work,
}

impl Profile {
    /// Writes a backup, a part at a time. The games in hand and the study go into it as if they had been set aside.
    pub async fn back_up(
        &self,
        play: &Play,
        preferences: &Preferences,
        mut write: impl FnMut(String),
    ) -> Result<WrittenBackup, TooLarge> {
        let work = BackupLedger::read(&*self.browser).work(&self.archive.current());
        let everything = self.everything(play);
        if everything.bytes() + FRAME > LARGEST_BACKUP {
            return Err(TooLarge);
        }
        let settings = self.values.written_elsewhere(SETTINGS).unwrap_or_else(|| play.settings().clone());
        let has_choices = settings.setup != Setup::default() || settings.coach == Some(false);
        let settings = has_choices.then(|| [SETTINGS_LINE, &envelope::write(&settings)].concat());
        let preferences = [PREFERENCES_LINE, &preferences.0].concat();
        let choices = [preferences.as_str()].into_iter().chain(settings.as_deref());
        for (index, part) in
            file::write(choices.chain(everything.lines().map(|line| &**line)), WRITTEN_PART).enumerate()
        {
            if index > 0 {
                self.browser.pause().await;
            }
            write(part);
        }
        Ok(WrittenBackup { work })
    }

    /// Merges in a backup of `size` bytes, whole or not at all. Its choices and its study are taken up only where there
    /// are none.
    pub async fn restore(
        &self,
        size: u64,
        read: impl AsyncFn(Range<u64>) -> Option<Vec<u8>>,
    ) -> Result<RestoreReport, RestoreFailure> {
        let (draft, copy) = self.archive.draft().await;
        let work = copy.work();
        let mut merging = Merging::new(copy, self.values.peek(GAME));
        let (mut preferences, mut settings) = (Preferences::default(), None);
        let take = |line: &str| {
            if let Some(chosen) = line.strip_prefix(PREFERENCES_LINE) {
                preferences = Preferences(chosen.into());
            } else if let Some(chosen) = line.strip_prefix(SETTINGS_LINE).and_then(envelope::read::<Settings>) {
                settings = Some(chosen);
            } else {
                merging.take(&ArchiveLine::new(line));
            }
        };
        self.read_lines(size, read, take).await?;
        while merging.step() {
            self.browser.pause().await;
        }
        let (copy, mut change, merged) = merging.finish();
        let gained = copy.work().saturating_sub(work);
        if !draft.commit(copy, &mut change).await {
            return Err(RestoreFailure::Unsaved);
        }
        self.note_restore(gained);
        self.archive.spread(change).await;
        self.open_latest_study();
        let setup = settings.and_then(|settings| self.take_over(&settings));
        Ok(RestoreReport { merged, setup, preferences })
    }

    async fn read_lines(
        &self,
        size: u64,
        read: impl AsyncFn(Range<u64>) -> Option<Vec<u8>>,
        mut take: impl FnMut(&str),
    ) -> Result<(), RestoreFailure> {
        let mut reader = BackupReader::default();
        for start in (0..size).step_by(READ_PART) {
            let part = read(start..size.min(start + READ_PART as u64)).await.ok_or(RestoreFailure::Unreadable)?;
            let mut rest = &part[..];
            while !rest.is_empty() {
                reader.read(&mut rest, &mut take)?;
                if !rest.is_empty() {
                    self.browser.pause().await;
                }
            }
            if size > LARGEST_BACKUP && reader.has_heading() {
                return Err(BadBackup::TooLarge.into());
            }
        }
        Ok(reader.finish()?)
    }

    /// The archive, with what only local storage and this tab have.
    fn everything(&self, play: &Play) -> Archive {
        let (mut everything, now) = (Archive::clone(&self.archive.current()), self.browser.now());
        let stored = self.values.peek::<SeatedGame>(GAME);
        for seated in stored.iter().chain([play.seated()]).filter(|seated| seated.is_under_way()) {
            everything.note(&Record::Game(KeptGame::new(seated)), now);
        }
        if let Some(saved) = self.values.peek::<Saved>(STUDY) {
            saved.file(&mut everything, now);
        }
        for (id, text) in self.matches.local().filter(|(_, text)| !text.contains(['\t', '\r', '\n'])) {
            everything.keep_match(id, &text, |_| false, now);
        }
        everything
    }

    /// Stores each of the settings unless another was chosen here, and gives the choices for a new game if it took them.
    fn take_over(&self, theirs: &Settings) -> Option<Setup> {
        let ours = self.values.peek::<Settings>(SETTINGS).unwrap_or_default();
        let setup = (ours.setup == Setup::default() && theirs.setup != ours.setup).then_some(theirs.setup);
        // A new player has the coach without choosing it.
        let coach = ours.coach.filter(|&is_on| !is_on).or(theirs.coach).or(ours.coach);
        let both = Settings { setup: setup.unwrap_or(ours.setup), coach };
        let is_stored = both != ours && self.values.write_for_others(SETTINGS, &both);
        setup.filter(|_| is_stored)
    }

    fn open_latest_study(&self) {
        if self.values.peek::<Saved>(STUDY).is_none()
            && let Some(latest) = Library::of(&self.archive.current()).entries().next()
        {
            self.save_study(&Study::of_entry(latest, 0));
        }
    }
}
