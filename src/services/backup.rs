//! Everything that is the player's, to a file and back.

use super::{
    Services,
    outbox::{self, Sharing},
};
use crate::{
    game_in_hand::GameInHand,
    runner::Runner,
    text::{fill, t},
};
use js_sys::{Array, Uint8Array};
use reversi_archive::MergeReport;
use reversi_game::Setup;
use reversi_play::{Action, Play};
use reversi_storage::{LARGEST_BACKUP, RestoreFailure, TooLarge, WrittenBackup, starts_backup};
use std::ops::Range;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, File};
use yew::{AttrValue, Callback};

pub const LARGEST_GIGABYTES: u64 = LARGEST_BACKUP / 1_000_000_000;
/// A backup has its heading within so many bytes, even gzipped.
const TELLING_BYTES: u64 = 4096;

/// Why no backup was saved.
#[derive(Clone, Copy, PartialEq)]
pub enum SaveFailure {
    TooLarge,
    /// The browser would not make the file.
    Refused,
}

impl SaveFailure {
    pub fn text(self) -> AttrValue {
        match self {
            Self::TooLarge => fill("backup-outgrown", &[("limit", &LARGEST_GIGABYTES)]),
            Self::Refused => t("backup-not-saved"),
        }
    }
}

/// What came, or is coming, of the last thing done with a backup. It is kept here, and in no words, since a restored
/// language has Games built again.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum BackupJob {
    #[default]
    Idle,
    Saving,
    Saved,
    Sent,
    /// The share sheet would not open.
    NotSent,
    NotSaved(SaveFailure),
    /// With the percentage of the file that has been read.
    Restoring(u32),
    /// What the files added up to, if any was restored, and why the next one was not.
    Restored(Option<MergeReport>, Option<RestoreFailure>),
}

impl BackupJob {
    pub fn is_running(self) -> bool {
        matches!(self, Self::Saving | Self::Restoring(_))
    }
}

/// A backup, which counts only once the profile is told that it has reached the player.
pub async fn make(play: &Play, services: &Services) -> Result<(File, WrittenBackup), SaveFailure> {
    // Each part leaves the page's memory as a blob, which the browser may keep on disk.
    let mut parts = Vec::new();
    let write = |part: String| parts.push(Blob::new_with_str_sequence(&Array::of1(&part.into())).ok());
    let preferences = services.preferences.chosen.get();
    let written =
        services.profile.back_up(play, &preferences, write).await.map_err(|TooLarge| SaveFailure::TooLarge)?;
    let parts: Option<Array> = parts.into_iter().collect();
    let file = parts.and_then(|parts| named(&Blob::new_with_blob_sequence(&parts).ok()?.into()));
    Ok((file.ok_or(SaveFailure::Refused)?, written))
}

/// Chromium's share sheet takes only a few kinds of file, and checks both the name and the type.
fn named(content: &JsValue) -> Option<File> {
    let today = js_sys::Date::new_0();
    let name = format!("reversi-{}-{:02}-{:02}.txt", today.get_full_year(), today.get_month() + 1, today.get_date());
    outbox::file(content, &name, "text/plain")
}

/// Hands the browser a backup to save.
pub async fn save(play: &Play, services: &Services) -> Result<(), SaveFailure> {
    let (file, written) = make(play, services).await?;
    outbox::save(&file).ok_or(SaveFailure::Refused)?;
    services.profile.note_backup(written);
    Ok(())
}

/// Whether the browser has a share sheet that takes a backup.
pub fn can_send() -> bool {
    named(&"".into()).and_then(|file| outbox::shareable("files", &Array::of1(&file))).is_some()
}

/// Opens the share sheet with a backup. One that the browser refuses to share is saved instead.
pub async fn send(play: &Play, services: &Services) -> Result<Sharing, SaveFailure> {
    let (file, written) = make(play, services).await?;
    let sharing = outbox::share_file(&file).await;
    if sharing == Sharing::Refused {
        outbox::save(&file).ok_or(SaveFailure::Refused)?;
    }
    if sharing != Sharing::Closed {
        services.profile.note_backup(written);
    }
    Ok(sharing)
}

/// Whether a file is meant as a backup, rather than as games.
pub async fn is_backup(file: &File) -> bool {
    read(file, 0..TELLING_BYTES).await.is_some_and(|start| starts_backup(&start))
}

async fn read(file: &File, Range { start, end }: Range<u64>) -> Option<Vec<u8>> {
    let part = file.slice_with_f64_and_f64(start as f64, end as f64).ok()?;
    Some(Uint8Array::new(&JsFuture::from(part.array_buffer()).await.ok()?).to_vec())
}

/// Merges a backup in, whole or not at all. `on_progress` gets the percentage of the file that has been read.
pub async fn restore(
    file: File,
    on_progress: Callback<u32>,
    game: &Runner<GameInHand>,
    services: &Services,
) -> Result<MergeReport, RestoreFailure> {
    let read = async |range: Range<u64>| {
        on_progress.emit((100.0 * range.end as f64 / file.size()) as u32);
        read(&file, range).await
    };
    let report = services.profile.restore(file.size() as u64, read).await?;
    services.preferences.restore(&report.preferences);
    report.setup.into_iter().for_each(|setup| begin_with(setup, game));
    Ok(report.merged)
}

/// New game offers a game like the one in hand, so restored choices show only once an untouched board has taken them.
fn begin_with(setup: Setup, game: &Runner<GameInHand>) {
    let seated = game.state().get().play.seated().clone();
    if !seated.is_under_way() && !seated.is_finished() {
        game.act(Action::New(setup));
    }
}
