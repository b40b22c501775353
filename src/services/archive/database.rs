//! The archive's lines in IndexedDB. Each is a key with no value, so no write can replace another.

use idb::{Database, DatabaseEvent, Factory, ObjectStoreParams, TransactionMode};
use reversi_archive::Change;
use wasm_bindgen::JsValue;

const NAME: &str = "reversi";
const STORE: &str = "archive";

/// Every line, unless the browser refuses.
pub async fn read() -> Option<Vec<String>> {
    let database = connect().await?;
    let transaction = database.transaction(&[STORE], TransactionMode::ReadOnly).ok();
    database.close();
    let keys = transaction?.object_store(STORE).ok()?.get_all_keys(None, None).ok()?.await.ok()?;
    Some(keys.iter().filter_map(JsValue::as_string).collect())
}

/// Makes the whole change, or none of it.
pub async fn write(change: &Change) -> Option<()> {
    let database = connect().await?;
    let transaction = database.transaction(&[STORE], TransactionMode::ReadWrite).ok();
    database.close();
    let transaction = transaction?;
    let store = transaction.object_store(STORE).ok()?;
    for line in &change.added {
        store.put(&JsValue::NULL, Some(&line.into())).ok()?;
    }
    for line in &change.removed {
        store.delete(JsValue::from(line)).ok()?;
    }
    transaction.await.ok()?.is_committed().then_some(())
}

/// A connection serves one transaction, and closes when that ends: browsers drop those of pages in the background.
async fn connect() -> Option<Database> {
    let mut request = Factory::new().ok()?.open(NAME, Some(1)).ok()?;
    request.on_upgrade_needed(|event| {
        // Without the store every transaction fails, and says so.
        let _ = event.database().map(|database| database.create_object_store(STORE, ObjectStoreParams::new()));
    });
    request.await.ok()
}
