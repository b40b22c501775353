//! Downloads a file for as long as it keeps coming, however slowly.

use crate::scope;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, ReadableStreamDefaultReader, ReadableStreamReadResult, RequestCache, RequestInit, Response,
};

/// A download that brings nothing for this long has stalled.
const STALL_MS: i32 = 10_000;

/// A file beside the worker, unless its download fails or stalls.
pub async fn fetch(name: &str, cache: RequestCache) -> Option<Vec<u8>> {
    let (options, connection) = (RequestInit::new(), AbortController::new().ok()?);
    options.set_cache(cache);
    options.set_signal(Some(&connection.signal()));
    let file = receive(scope::global().fetch_with_str_and_init(name, &options)).await;
    if file.is_none() {
        // Another try at the same file would queue behind this one.
        connection.abort();
    }
    file
}

async fn receive(request: Promise) -> Option<Vec<u8>> {
    let response: Response = unless_stalled(request).await?;
    let reader: ReadableStreamDefaultReader = response.body()?.get_reader().unchecked_into();
    let mut pieces = Vec::new();
    loop {
        let piece: ReadableStreamReadResult = unless_stalled(reader.read()).await?;
        if piece.get_done() == Some(true) {
            return Some(joined(&pieces));
        }
        pieces.push(piece.get_value().unchecked_into());
    }
}

async fn unless_stalled<T: JsCast>(step: Promise) -> Option<T> {
    let first = JsFuture::from(Promise::race(&Array::of2(&step, &scope::sleep(STALL_MS)))).await.ok()?;
    (!first.is_undefined()).then(|| first.unchecked_into())
}

/// The file is allocated once, since WebAssembly never gives memory back.
fn joined(pieces: &[Uint8Array]) -> Vec<u8> {
    let mut file = Vec::with_capacity(pieces.iter().map(|piece| piece.length() as usize).sum());
    pieces.iter().for_each(|piece| file.extend(piece.to_vec()));
    file
}
