//! The engine's web worker: it hears [`Request`]s, runs one task at a time, and posts [`Reply`]s.

mod assets;
mod fetch;
mod scope;
mod task;

use assets::Loaded;
use reversi_protocol::{Reply, Request, RequestId, Task};
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::prelude::*;
use web_sys::MessageEvent;

#[derive(Default)]
struct EngineWorker {
    /// The task to start next.
    waiting: Cell<Option<(RequestId, Task)>>,
    /// Whether the running task has been told to stop.
    interrupted: Cell<bool>,
    /// Only the last variant played is kept, to save memory.
    engine: Cell<Option<Loaded>>,
    busy: Cell<bool>,
}

/// Starts answering the page's messages.
pub fn listen() {
    let worker = Rc::new(EngineWorker::default());
    let on_message = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        match Request::from_json(&event.data().as_string().unwrap_or_default()) {
            Ok(request) => worker.hear(request),
            Err(error) => wasm_bindgen::throw_str(&format!("not a request: {error}")),
        }
    });
    scope::global().set_onmessage(Some(on_message.into_js_value().unchecked_ref()));
    scope::post(&Reply::Ready);
}

impl EngineWorker {
    fn hear(self: &Rc<Self>, request: Request) {
        let next = if let Request::Start { id, task } = request { Some((id, task)) } else { None };
        if let Some((overtaken, ..)) = self.waiting.replace(next) {
            scope::post(&Reply::Stopped(overtaken));
        }
        self.interrupted.set(true);
        if !self.busy.replace(true) {
            wasm_bindgen_futures::spawn_local(Rc::clone(self).work());
        }
    }

    async fn work(self: Rc<Self>) {
        let mut engine = self.engine.take();
        while let Some((id, task)) = self.waiting.take() {
            self.interrupted.set(false);
            scope::post(&task::run(id, task, &mut engine, &self.interrupted).await);
        }
        self.engine.set(engine);
        self.busy.set(false);
    }
}
