//! A web worker that exchanges text.

use super::browser;
use gloo_events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MessageEvent;
use yew::Callback;

/// Dropping it ends the worker.
pub struct Worker {
    inner: web_sys::Worker,
    _listeners: [EventListener; 2],
}

impl Worker {
    /// Starts a script in the workers' folder. `on_error` is called if it fails to load, or throws.
    pub fn spawn(script: &str, on_message: Callback<String>, on_error: Callback<()>) -> Option<Self> {
        let inner = web_sys::Worker::new(&format!("{}{script}", browser::folder("engine"))).ok()?;
        let messages = EventListener::new(&inner, "message", move |event| {
            on_message.emit(event.unchecked_ref::<MessageEvent>().data().as_string().unwrap_or_default());
        });
        let errors = EventListener::new(&inner, "error", move |_| on_error.emit(()));
        Some(Self { inner, _listeners: [messages, errors] })
    }

    pub fn post(&self, text: &str) {
        self.post_value(&text.into());
    }

    pub fn post_value(&self, value: &JsValue) {
        // Only a value that cannot be cloned makes it fail.
        let _ = self.inner.post_message(value);
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.inner.terminate();
    }
}
