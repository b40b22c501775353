//! A file worker of the Share dialog's own, so that writing a game never waits behind an import.

use super::worker::{News, Program, Worker};
use reversi_study::files::{Reply, Request};
use yew::Callback;

/// Dropping it ends the worker.
pub struct FileWorker(Worker<Self>);

impl Program for FileWorker {
    type Request = Request;
    type Reply = Reply;

    const SILENCE_LIMIT_MS: u32 = 20_000;
}

impl FileWorker {
    /// `on_reply` gets `None` if the worker is lost.
    pub fn new(on_reply: Callback<Option<Reply>>) -> Self {
        let reply = |news| if let News::Reply(reply) = news { Some(reply) } else { None };
        Self(Worker::new("files-loader.js", on_reply.reform(reply)))
    }

    pub fn ask(&self, request: &Request) {
        self.0.send(request);
    }
}
