//! The files of Study's list of games, kept in IndexedDB so that the list outlasts a reload. The player has the
//! originals, so a failure here loses nothing and is not reported. The text in its dialog outlasts a reload too.

use super::{browser, value_store::ValueStore};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use yew::platform::spawn_local;

/// Holds `[files, is_anti]`.
const IMPORT: ValueStore = ValueStore { database: "reversi-import", store: "list", key: "import.1" };
/// In the tab's own storage, which is written at once: a reload can overtake a write to the database.
const IS_SHOWN: &str = "reversi.list-shown";
const TYPED: &str = "reversi.typed-game";

/// Files to read as one list.
#[derive(Clone)]
pub struct Import {
    pub files: Array,
    /// Whether games that do not state their goal are Anti-Reversi.
    pub is_anti: bool,
}

/// What was last kept, and whether its list was on show.
pub async fn recall() -> Option<(Import, bool)> {
    let parts: Array = IMPORT.read().await?.dyn_into().ok()?;
    let import = Import { files: parts.get(0).dyn_into().ok()?, is_anti: parts.get(1).is_truthy() };
    let is_shown = tab_storage().and_then(|storage| storage.get_item(IS_SHOWN).ok()?);
    Some((import, is_shown.is_some_and(|text| text == "true")))
}

pub fn keep(Import { files, is_anti }: &Import) {
    let parts = Array::of2(files, &JsValue::from(*is_anti)).into();
    spawn_local(async move {
        // With no room for these files, an earlier list must not come back in their place.
        if IMPORT.write(&parts).await.is_none() {
            IMPORT.write(&JsValue::NULL).await;
        }
    });
}

pub fn note_shown(is_shown: bool) {
    _ = tab_storage().map(|storage| storage.set_item(IS_SHOWN, &is_shown.to_string()));
}

/// What was left in the dialog's field.
pub fn typed() -> String {
    tab_storage().and_then(|storage| storage.get_item(TYPED).ok()?).unwrap_or_default()
}

pub fn note_typed(text: &str) {
    _ = tab_storage().map(|storage| storage.set_item(TYPED, text));
}

fn tab_storage() -> Option<web_sys::Storage> {
    browser::window().session_storage().ok()?
}
