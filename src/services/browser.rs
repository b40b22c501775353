//! Small things from the window: the address, events, time and chance.

use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Document, Element, Window};
use yew::Callback;

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

pub fn root() -> Element {
    document().document_element().expect("a document has a root")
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

/// Runs `work` later, with no way to call it off. A `Timeout` that is forgotten would never be freed.
pub fn after(milliseconds: i32, work: Box<dyn FnOnce()>) {
    let work = Closure::once_into_js(work);
    // It fails only for an argument that is no function.
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(work.unchecked_ref(), milliseconds);
}

/// Runs `work` once the next frame has been painted.
pub fn after_paint(work: Box<dyn FnOnce()>) {
    let before_paint = Closure::once_into_js(move || after(0, work));
    let _ = window().request_animation_frame(before_paint.unchecked_ref());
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

/// Asks the browser not to erase our data when the site goes unvisited, and says whether it agreed.
pub async fn ask_to_persist_storage() -> bool {
    let manager = Some(window().navigator().storage()).filter(|manager| !manager.is_undefined());
    let Some(answer) = manager.and_then(|manager| manager.persist().ok()) else { return false };
    wasm_bindgen_futures::JsFuture::from(answer).await.is_ok_and(|agreed| agreed.is_truthy())
}
