//! The worker's shell: it turns messages into actions, and lends the browser's clocks.

use reversi_friends::Now;
use reversi_friends_worker::FriendsWorker;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = performance, js_name = now)]
    fn uptime() -> f64;
}

/// What the loader keeps from one message to the next.
#[wasm_bindgen]
pub struct Shell(FriendsWorker);

#[wasm_bindgen]
impl Shell {
    /// A worker with no match yet.
    pub fn start() -> Self {
        Self(FriendsWorker::default())
    }

    /// The effects of an action, both as JSON.
    pub fn answer(&mut self, action: &str) -> Result<String, JsError> {
        let now = Now { uptime: uptime() as u64, wall: js_sys::Date::now() as u64 };
        Ok(serde_json::to_string(&self.0.answer(serde_json::from_str(action)?, now))?)
    }
}

fn main() {}
