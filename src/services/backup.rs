//! Everything that is the player's, to a file and back.

use super::{Services, browser, outbox};
use reversi_archive::{BadBackup, KeptGame, Record};
use reversi_play::SeatedGame;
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

/// Hands the browser a backup to save. The game in hand goes into it as a game set aside.
pub fn save(in_hand: &SeatedGame, services: &Services) -> Option<()> {
    let mut everything = (*services.archive.current()).clone();
    if in_hand.is_under_way() {
        everything.note(&Record::Game(KeptGame::new(in_hand)), browser::now());
    }
    let text = JsValue::from(everything.backup(&services.preferences.chosen.get()));
    let today = js_sys::Date::new_0();
    let name = format!("reversi-{}-{:02}-{:02}.txt", today.get_full_year(), today.get_month() + 1, today.get_date());
    outbox::save(&outbox::file(&text, &name, "")?)
}

/// Merges a backup in, whole or not at all. The result is the number of games, and of other records, that it added.
pub async fn restore(file: File, services: &Services) -> Result<(u32, u32), Failure> {
    if file.size() > LARGEST_FILE {
        return Err(Failure::Bad(BadBackup::Foreign));
    }
    let text = JsFuture::from(file.text()).await.ok().and_then(|text| text.as_string()).ok_or(Failure::Unreadable)?;
    let restored = (*services.archive.current()).clone().restore(&text).map_err(Failure::Bad)?;
    services.archive.merge(&restored.change).await.ok_or(Failure::Unsaved)?;
    services.preferences.restore(&restored.preferences);
    Ok((restored.games, restored.change.added.len() as u32 - restored.games))
}
