//! Fetches a variant's weights and book from beside the worker.

use crate::scope;
use js_sys::Uint8Array;
use reversi_engine::{AssetError, Book, Engine, Model};
use reversi_rules::Variant;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{RequestCache, RequestInit, Response};

/// The engine in `slot`, made for `variant` if it is not already.
pub async fn engine(variant: Variant, slot: &mut Option<Engine>) -> Option<&mut Engine> {
    if slot.as_ref().is_none_or(|engine| engine.variant() != variant) {
        let book = load(variant, "book", Book::from_bytes).await?;
        let weights = load(variant, "weights", Model::from_bytes).await?.weights();
        let engine = match slot.take() {
            Some(old) => old.replaced(weights),
            None => Engine::new(weights),
        };
        *slot = Some(engine.with_book(book));
    }
    slot.as_mut()
}

/// A copy that is missing or damaged is fetched again, past every cache.
async fn load<T>(variant: Variant, kind: &str, read: fn(Variant, &[u8]) -> Result<T, AssetError>) -> Option<T> {
    for cache in [RequestCache::Default, RequestCache::Reload] {
        if let Some(asset) = fetch(&format!("{variant}.{kind}"), cache).await.and_then(|file| read(variant, &file).ok())
        {
            return Some(asset);
        }
    }
    None
}

async fn fetch(name: &str, cache: RequestCache) -> Option<Vec<u8>> {
    let options = RequestInit::new();
    options.set_cache(cache);
    let response: Response =
        JsFuture::from(scope::global().fetch_with_str_and_init(name, &options)).await.ok()?.unchecked_into();
    let body = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    Some(Uint8Array::new(&body).to_vec())
}
