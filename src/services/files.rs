//! A worker that reads and writes game files. Share has one of its own, so that an export never waits behind an import.

use super::worker::{News, Program, Worker};
use js_sys::Array;
use reversi_study::files::{FileReply, FileRequest};
use yew::Callback;

/// Dropping it ends the worker.
pub struct FileWorker(Worker<Self>);

impl Program for FileWorker {
    type Request = FileRequest;
    type Reply = FileReply;

    /// It says nothing while it reads, and the largest files keep a slow phone busy for a long time.
    const SILENCE_LIMIT_MS: u32 = 120_000;
}

impl FileWorker {
    /// `on_reply` gets `None` if the worker is lost, with its files and every request that it had not answered.
    pub fn new(on_reply: Callback<Option<FileReply>>) -> Self {
        let reply = |news| if let News::Reply(reply) = news { Some(reply) } else { None };
        Self(Worker::new("files-loader.js", on_reply.reform(reply)))
    }

    pub fn ask(&self, request: &FileRequest) {
        self.ask_about(request, &Array::new());
    }

    pub fn ask_about(&self, request: &FileRequest, files: &Array) {
        self.0.send_with(request, files);
    }
}
