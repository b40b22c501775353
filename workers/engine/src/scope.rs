//! The worker's surroundings: its messages, its clock and its event loop.

use js_sys::Promise;
use reversi_protocol::{Reply, RequestId};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, UrlSearchParams};

const HEARTBEAT_MS: i32 = 1000;

pub fn global() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn post(reply: &Reply) {
    global().post_message(&reply.to_json().into()).unwrap_throw();
}

pub fn now_ms() -> f64 {
    global().performance().unwrap_throw().now()
}

/// Whether the page started this worker as `loader.js?prompt`.
pub fn is_prompt() -> bool {
    UrlSearchParams::new_with_str(&global().location().search()).unwrap_throw().has("prompt")
}

pub fn sleep(milliseconds: i32) -> Promise {
    Promise::new(&mut |resolve, _| {
        global().set_timeout_with_callback_and_timeout_and_arguments_0(&resolve, milliseconds).unwrap_throw();
    })
}

/// Lets waiting messages be heard. A timer would do too, but browsers hold each one back for 4 ms.
pub async fn next_turn() {
    let channel = MessageChannel::new().unwrap_throw();
    let delivered = Promise::new(&mut |resolve, _| channel.port1().set_onmessage(Some(&resolve)));
    channel.port2().post_message(&JsValue::NULL).unwrap_throw();
    JsFuture::from(delivered).await.unwrap_throw();
    channel.port1().close();
}

/// Tells the page that a task is alive, until dropped. It beats during a download too, which has its own limit.
pub struct Heartbeat {
    timer: i32,
    _beat: Closure<dyn Fn()>,
}

impl Heartbeat {
    pub fn start(id: RequestId) -> Self {
        let beat = Closure::<dyn Fn()>::new(move || post(&Reply::Working(id)));
        let timer = global()
            .set_interval_with_callback_and_timeout_and_arguments_0(beat.as_ref().unchecked_ref(), HEARTBEAT_MS);
        Self { timer: timer.unwrap_throw(), _beat: beat }
    }
}

impl Drop for Heartbeat {
    fn drop(&mut self) {
        global().clear_interval_with_handle(self.timer);
    }
}
