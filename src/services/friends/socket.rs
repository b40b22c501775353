//! A WebSocket that reports to the reducer.

use gloo_events::EventListener;
use reversi_friends::{Action, LARGEST_FRAME, SocketId};
use wasm_bindgen::JsCast;
use web_sys::{MessageEvent, WebSocket};
use yew::Callback;

/// Dropping it closes the socket, which then reports nothing more.
pub struct Socket {
    inner: WebSocket,
    _listeners: [EventListener; 3],
}

impl Socket {
    /// `None` if the browser refuses the address.
    pub fn open(id: SocketId, address: &str, act: &Callback<Action>) -> Option<Self> {
        let inner = WebSocket::new(address).ok()?;
        let _listeners = ["open", "message", "close"].map(|name| {
            let act = act.clone();
            EventListener::new(&inner, name, move |event| match name {
                "open" => act.emit(Action::Opened(id)),
                "close" => act.emit(Action::Closed(id)),
                _ => {
                    let data = event.unchecked_ref::<MessageEvent>().data();
                    // A huge frame is never copied into the program's memory, which cannot shrink again.
                    let text =
                        data.dyn_ref::<js_sys::JsString>().filter(|text| text.length() as usize <= LARGEST_FRAME);
                    text.into_iter().for_each(|text| act.emit(Action::Frame(id, text.into())));
                }
            })
        });
        Some(Self { inner, _listeners })
    }

    pub fn send(&self, frame: &str) {
        // A frame that is not sent gets no answer, and the reducer notices that.
        if self.inner.ready_state() == WebSocket::OPEN {
            let _ = self.inner.send_with_str(frame);
        }
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        // It fails only for a bad closing code.
        let _ = self.inner.close();
    }
}
