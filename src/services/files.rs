//! A file worker of the Share dialog's own, so that writing a game never waits behind an import.
//! It starts with the first request, and again after a failure.

use super::worker::Worker;
use js_sys::Array;
use reversi_study::files::{Reply, Request};
use yew::Callback;

/// Dropping it ends the worker.
pub struct FileWorker {
    worker: Option<Worker>,
    on_reply: Callback<Option<Reply>>,
}

impl FileWorker {
    /// `on_reply` gets `None` if the worker fails, and should then [`reset`](Self::reset) it.
    pub fn new(on_reply: Callback<Option<Reply>>) -> Self {
        Self { worker: None, on_reply }
    }

    /// Sends a request.
    pub fn ask(&mut self, request: &Request) {
        let (replies, errors) = (|text: String| Reply::from_json(&text), |()| None);
        if self.worker.is_none() {
            self.worker = Worker::spawn("files-loader.js", self.on_reply.reform(replies), self.on_reply.reform(errors));
        }
        match &self.worker {
            Some(worker) => worker.post_value(&Array::of1(&request.to_json().into())),
            None => self.on_reply.emit(None),
        }
    }

    /// Ends the worker, which forgets its files.
    pub fn reset(&mut self) {
        self.worker = None;
    }
}
