//! Tells when the document has changed.

use super::browser;
use js_sys::Array;
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{MutationObserver, MutationObserverInit};

/// Dropping it ends the watch.
pub struct MutationWatch {
    observer: MutationObserver,
    _handler: Closure<dyn FnMut()>,
}

impl MutationWatch {
    /// Calls `handler` once elements or words have come or gone, or a dialog has opened or closed. That is before the
    /// browser paints, and before it delivers any more input.
    pub fn start(handler: impl FnMut() + 'static) -> Self {
        let (handler, options) = (Closure::<dyn FnMut()>::new(handler), MutationObserverInit::new());
        options.set_subtree(true);
        options.set_child_list(true);
        options.set_character_data(true);
        options.set_attribute_filter(&Array::of1(&"open".into()));
        let observer = MutationObserver::new(handler.as_ref().unchecked_ref()).expect("the handler is a function");
        observer.observe_with_options(&browser::root(), &options).expect("the options ask for something");
        Self { observer, _handler: handler }
    }
}

impl Drop for MutationWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}
