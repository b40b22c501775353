//! Everything that is the player's, to a file and back.

use crate::{GAME, Profile, SETTINGS, STUDY, archive::LINES_A_TASK};
use reversi_archive::{Archive, BadBackup, KeptGame, Record, Restoring};
use reversi_envelope::Preferences;
use reversi_game::{SeatedGame, Settings, Setup};
use reversi_play::Play;
use reversi_study::{Library, Saved, Study};

/// Why a file was not restored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RestoreFailure {
    /// It is no whole backup of this release's.
    Bad(BadBackup),
    /// The database is full or blocked.
    Unsaved,
}

/// What a restore did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RestoreReport {
    /// How many games were new, or further on.
    pub games: u32,
    /// How many games went, since the player had deleted them where the backup was made.
    pub games_deleted: u32,
    /// Whether the archive changed at all.
    pub has_news: bool,
    /// The backup's choices for a new game, if they were taken over.
    pub setup: Option<Setup>,
    /// The backup's preferences, for the page to take over where none was chosen.
    pub preferences: Preferences,
}

impl Profile {
    /// A backup. The games in hand and the study go into it as if they had been set aside.
    pub fn backup(&self, play: &Play, preferences: &Preferences) -> String {
        let (mut everything, now) = (Archive::clone(&self.archive.current()), self.browser.now());
        let stored = self.values.peek::<SeatedGame>(GAME);
        for seated in stored.iter().chain([play.seated()]).filter(|seated| seated.is_under_way()) {
            everything.note(&Record::Game(KeptGame::new(seated)), now);
        }
        if let Some(saved) = self.values.peek::<Saved>(STUDY) {
            saved.file(&mut everything, now);
        }
        let elsewhere = self.values.written_elsewhere(SETTINGS);
        everything.backup_with(preferences, elsewhere.as_ref().unwrap_or(play.settings()))
    }

    /// Merges a backup in, whole or not at all. Its choices and its study are taken up only where there are none.
    pub async fn restore(&self, file: &str) -> Result<RestoreReport, RestoreFailure> {
        let mut restoring =
            Restoring::new(Archive::clone(&self.archive.current()), file).map_err(RestoreFailure::Bad)?;
        loop {
            self.browser.pause().await;
            if !restoring.advance(LINES_A_TASK) {
                break;
            }
        }
        let (settings, games_deleted) = (restoring.settings().cloned(), restoring.games_deleted());
        let (_, restored) = restoring.finish();
        let has_news = !restored.change.added.is_empty();
        if !self.archive.merge(restored.change).await {
            return Err(RestoreFailure::Unsaved);
        }
        self.open_latest_study();
        let setup = settings.filter(|settings| self.take_over(settings)).map(|settings| settings.setup);
        Ok(RestoreReport { games: restored.games, games_deleted, has_news, setup, preferences: restored.preferences })
    }

    /// Stores settings unless others were chosen, and says whether it did.
    fn take_over(&self, settings: &Settings) -> bool {
        let is_unchosen = self.values.peek::<Settings>(SETTINGS).is_none_or(|ours| ours == Settings::default());
        is_unchosen && self.values.write_for_others(SETTINGS, settings)
    }

    fn open_latest_study(&self) {
        if self.values.peek::<Saved>(STUDY).is_none()
            && let Some(latest) = Library::of(&self.archive.current()).entries().next()
        {
            self.save_study(&Study::of_entry(latest, 0));
        }
    }
}
