//! Everything that is the player's, to a file and back.

use super::{Services, outbox};
use reversi_archive::BadBackup;
use reversi_play::Play;
use reversi_storage::{RestoreFailure, RestoreReport};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::File;

/// Room for a quarter of a million games. Reading a film picked by mistake would exhaust the page's memory.
const LARGEST_FILE: f64 = 100e6;

/// Why a file was not restored.
pub enum Failure {
    Bad(BadBackup),
    Unreadable,
    /// Storage is full or blocked.
    Unsaved,
}

/// Hands the browser a backup to save.
pub fn save(play: &Play, services: &Services) -> Option<()> {
    let text = JsValue::from(services.profile.backup(play, &services.preferences.chosen.get()));
    let today = js_sys::Date::new_0();
    let name = format!("reversi-{}-{:02}-{:02}.txt", today.get_full_year(), today.get_month() + 1, today.get_date());
    outbox::save(&outbox::file(&text, &name, "")?)
}

/// Merges a backup in, whole or not at all.
pub async fn restore(file: File, services: &Services) -> Result<RestoreReport, Failure> {
    if file.size() > LARGEST_FILE {
        return Err(Failure::Bad(BadBackup::Foreign));
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string()).ok_or(Failure::Unreadable)?;
    let report = services.profile.restore(&text).await.map_err(|failure| match failure {
        RestoreFailure::Bad(bad) => Failure::Bad(bad),
        RestoreFailure::Unsaved => Failure::Unsaved,
    })?;
    services.preferences.restore(&report.preferences);
    Ok(report)
}
