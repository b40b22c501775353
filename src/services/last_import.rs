//! The files of Study's list of games, kept in IndexedDB so that the list outlasts a reload. The player has the
//! originals, so a failure here loses nothing and is not reported.

use super::browser;
use idb::{DatabaseEvent, Factory, ObjectStoreParams, Transaction, TransactionMode};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use yew::platform::spawn_local;

const NAME: &str = "reversi-import";
const STORE: &str = "list";
/// Holds `[files, is_anti]`.
const IMPORT: &str = "import.1";
/// In the tab's own storage, which is written at once: a reload can overtake a write to the database.
const IS_SHOWN: &str = "reversi.list-shown";

/// Files to read as one list.
#[derive(Clone)]
pub struct Import {
    pub files: Array,
    /// Whether games that do not state their goal are Anti-Reversi.
    pub is_anti: bool,
}

/// What was last kept, and whether its list was on show.
pub async fn recall() -> Option<(Import, bool)> {
    let parts: Array = read(IMPORT).await?.dyn_into().ok()?;
    let import = Import { files: parts.get(0).dyn_into().ok()?, is_anti: parts.get(1).is_truthy() };
    let is_shown = tab_storage().and_then(|storage| storage.get_item(IS_SHOWN).ok()?);
    Some((import, is_shown.is_some_and(|text| text == "true")))
}

pub fn keep(Import { files, is_anti }: &Import) {
    let parts = Array::of2(files, &JsValue::from(*is_anti)).into();
    spawn_local(async move {
        // With no room for these files, an earlier list must not come back in their place.
        if write(IMPORT, &parts).await.is_none() {
            write(IMPORT, &JsValue::NULL).await;
        }
    });
}

pub fn note_shown(is_shown: bool) {
    _ = tab_storage().map(|storage| storage.set_item(IS_SHOWN, &is_shown.to_string()));
}

fn tab_storage() -> Option<web_sys::Storage> {
    browser::window().session_storage().ok()?
}

async fn read(key: &str) -> Option<JsValue> {
    begin(TransactionMode::ReadOnly).await?.object_store(STORE).ok()?.get(JsValue::from(key)).ok()?.await.ok()?
}

async fn write(key: &str, value: &JsValue) -> Option<()> {
    let transaction = begin(TransactionMode::ReadWrite).await?;
    transaction.object_store(STORE).ok()?.put(value, Some(&key.into())).ok()?;
    transaction.await.ok()?.is_committed().then_some(())
}

/// A transaction on a connection of its own, which closes when that ends.
async fn begin(mode: TransactionMode) -> Option<Transaction> {
    let mut request = Factory::new().ok()?.open(NAME, Some(1)).ok()?;
    request.on_upgrade_needed(|event| {
        let _ = event.database().map(|database| database.create_object_store(STORE, ObjectStoreParams::new()));
    });
    let database = request.await.ok()?;
    let transaction = database.transaction(&[STORE], mode).ok();
    database.close();
    transaction
}
