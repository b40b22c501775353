//! Small things from the window: the address, events, time and chance.

use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::{Document, Window};
use yew::Callback;

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

/// The address from its `#` on.
pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// Changes the address with no new history entry, and no event.
pub fn replace_fragment(fragment: &str) {
    // It fails only in a sandboxed frame, where the address does not matter.
    let _ = window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(fragment)));
}

/// The path of `engine` or `app` in this version of the site, ending in `/`.
pub fn folder(name: &str) -> String {
    let tag = document().query_selector(&format!("meta[name={name}-folder]")).ok().flatten();
    tag.and_then(|tag| tag.get_attribute("content")).unwrap_or_default()
}

/// Listens to the window until the result is dropped.
pub fn listen(event: &'static str, callback: Callback<()>) -> EventListener {
    EventListener::new(&window(), event, move |_| callback.emit(()))
}

/// `None` where the browser blocks it.
pub fn local_storage() -> Option<web_sys::Storage> {
    window().local_storage().ok()?
}

/// Milliseconds since 1970.
pub fn now() -> u64 {
    js_sys::Date::now() as u64
}

pub fn random_seed() -> u64 {
    getrandom::u64().unwrap_or_else(|_| now())
}

/// Asks the browser not to erase our data when the site goes unvisited.
pub fn ask_to_persist_storage() {
    let manager = window().navigator().storage();
    if !manager.is_undefined() {
        // A refusal changes nothing that we do.
        let _ = manager.persist();
    }
}
