//! Files of this site. Offline, the service worker answers.

use super::browser;
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

/// A file under `app/`, unless it cannot be had.
pub async fn app_file(path: &str) -> Option<Vec<u8>> {
    let request = browser::window().fetch_with_str(&(browser::folder("app") + path));
    let response: Response = JsFuture::from(request).await.ok()?.unchecked_into();
    let body = JsFuture::from(response.array_buffer().ok()?).await.ok()?;
    response.ok().then(|| Uint8Array::new(&body).to_vec())
}
