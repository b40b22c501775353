//! Changes to the archive, on their way between tabs. They go by a channel, since local storage may be full.

use gloo_events::EventListener;
use js_sys::Array;
use reversi_archive::Change;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{BroadcastChannel, MessageEvent};

/// `None` where the browser blocks it.
#[derive(Clone)]
pub struct OtherTabs(Option<BroadcastChannel>);

impl OtherTabs {
    pub fn connect() -> Self {
        Self(BroadcastChannel::new("reversi.archive").ok())
    }

    pub fn tell(&self, change: &Change) {
        let list = |lines: &[String]| lines.iter().map(JsValue::from).collect::<Array>();
        if let Some(channel) = &self.0 {
            // It fails only once the page is closing.
            let _ = channel.post_message(&Array::of2(&list(&change.added), &list(&change.removed)));
        }
    }

    /// Calls back with each change that another tab tells of, for as long as the page lasts.
    pub fn listen(&self, on_change: impl Fn(Change) + 'static) {
        let Some(channel) = &self.0 else { return };
        let listener = EventListener::new(channel, "message", move |event| {
            let lists = Array::from(&event.unchecked_ref::<MessageEvent>().data());
            let lines = |index| Array::from(&lists.get(index)).iter().filter_map(|line| line.as_string()).collect();
            on_change(Change { added: lines(0), removed: lines(1) });
        });
        listener.forget();
    }
}
