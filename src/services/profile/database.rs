//! The archive's lines in IndexedDB. Each is a key with no value, so no write can replace another. One more key is
//! a random number, which tells this database from any that takes its place.
//!
//! Both ways, lines go in batches within one transaction. Waiting for a batch lets the page answer the player.

use super::strings::to_strings;
use crate::services::browser;
use idb::{Database, DatabaseEvent, Factory, KeyRange, ObjectStoreParams, Query, Transaction, TransactionMode};
use reversi_archive::{ArchiveLine, Change};
use wasm_bindgen::JsValue;

const NAME: &str = "reversi";
const STORE: &str = "archive";
const LINES_A_BATCH: usize = 500;

/// Hands over every line, unless the browser refuses.
pub async fn read(take: &mut dyn FnMut(Vec<ArchiveLine>)) -> Option<()> {
    let store = begin(TransactionMode::ReadOnly).await?.object_store(STORE).ok()?;
    let mut rest = None;
    loop {
        let keys = store.get_all_keys(rest, Some(LINES_A_BATCH as u32)).ok()?.await.ok()?;
        take(keys.iter().filter_map(|key| Some(ArchiveLine::new(&key.as_string()?))).collect());
        let Some(last) = keys.get(LINES_A_BATCH - 1) else { return Some(()) };
        rest = Some(Query::KeyRange(KeyRange::lower_bound(last, Some(true)).ok()?));
    }
}

/// Makes the whole change, or none of it.
pub async fn write(change: &Change) -> Option<()> {
    let transaction = begin(TransactionMode::ReadWrite).await?;
    let store = transaction.object_store(STORE).ok()?;
    in_batches(change.added(), |line| store.put(&JsValue::NULL, Some(&line)).ok()).await?;
    in_batches(change.removed(), |line| store.delete(line).ok()).await?;
    transaction.await.ok()?.is_committed().then_some(())
}

/// Makes a request for each line, and waits for the last of each full batch.
async fn in_batches<R: IntoFuture<Output = Result<T, idb::Error>>, T>(
    mut lines: impl Iterator<Item = &ArchiveLine>,
    request: impl Fn(JsValue) -> Option<R>,
) -> Option<()> {
    loop {
        let batch = to_strings(lines.by_ref().take(LINES_A_BATCH));
        let requests: Vec<R> = batch.into_iter().map(&request).collect::<Option<_>>()?;
        let Some(last) = requests.into_iter().nth(LINES_A_BATCH - 1) else { return Some(()) };
        last.await.ok()?;
    }
}

/// The number among the keys. A database that has none is given one.
pub async fn id() -> Option<u64> {
    for mode in [TransactionMode::ReadOnly, TransactionMode::ReadWrite] {
        let transaction = begin(mode).await?;
        let store = transaction.object_store(STORE).ok()?;
        // Numbers sort before text.
        if let Some(id) = store.get_all_keys(None, Some(1)).ok()?.await.ok()?.first().and_then(JsValue::as_f64) {
            return Some(id as u64);
        }
        if mode == TransactionMode::ReadWrite {
            let id = browser::random_id();
            store.put(&JsValue::NULL, Some(&(id as f64).into())).ok()?;
            return transaction.await.ok()?.is_committed().then_some(id);
        }
    }
    None
}

/// A connection serves one transaction, and closes when that ends: browsers drop those of pages in the background.
async fn begin(mode: TransactionMode) -> Option<Transaction> {
    let database = connect().await?;
    let transaction = database.transaction(&[STORE], mode).ok();
    database.close();
    transaction
}

async fn connect() -> Option<Database> {
    let mut request = Factory::new().ok()?.open(NAME, Some(1)).ok()?;
    request.on_upgrade_needed(|event| {
        // Without the store every transaction fails, and says so.
        let _ = event.database().map(|database| database.create_object_store(STORE, ObjectStoreParams::new()));
    });
    request.await.ok()
}
