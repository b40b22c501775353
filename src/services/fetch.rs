//! Files of this site. Offline, the service worker answers.

use super::browser;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{AbortSignal, RequestInit, Response};

/// The files are a few kilobytes each, so a download that takes longer has stalled.
const PATIENCE_MS: u32 = 20_000;

/// A file under `app/`, unless it cannot be had.
pub async fn app_file(path: &str) -> Option<Vec<u8>> {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(PATIENCE_MS)));
    let request = browser::window().fetch_with_str_and_init(&(browser::folder("app") + path), &options);
    let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
    let body = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    response.ok().then(|| Uint8Array::new(&body).to_vec())
}
