//! Changes to the archive, on their way between tabs. They go by a channel, since local storage may be full.

use super::strings::to_strings;
use gloo_events::EventListener;
use js_sys::Array;
use reversi_archive::{ArchiveLine, Change};
use wasm_bindgen::JsCast;
use web_sys::{BroadcastChannel, MessageEvent};

/// `None` where the browser blocks it.
#[derive(Clone)]
pub struct OtherTabs(Option<BroadcastChannel>);

impl OtherTabs {
    pub fn connect() -> Self {
        Self(BroadcastChannel::new("reversi.archive").ok())
    }

    pub fn tell(&self, change: &Change) {
        if let Some(channel) = &self.0 {
            // It fails only once the page is closing.
            let _ = channel.post_message(&Array::of2(&to_strings(change.added()), &to_strings(change.removed())));
        }
    }

    /// Calls back with each change that another tab tells of, for as long as the page lasts.
    pub fn listen(&self, on_change: impl Fn(Change) + 'static) {
        let Some(channel) = &self.0 else { return };
        let listener = EventListener::new(channel, "message", move |event| {
            let lists = Array::from(&event.unchecked_ref::<MessageEvent>().data());
            let lines = |index| {
                Array::from(&lists.get(index)).into_iter().filter_map(|line| Some(ArchiveLine::new(&line.as_string()?)))
            };
            on_change(Change::new(lines(0), lines(1)));
        });
        listener.forget();
    }
}
