//! The importer's side of the file worker. It pairs replies with requests, and keeps the files of the last list.

use crate::services::{
    files::FileWorker,
    last_import::{self, Import},
};
use js_sys::Array;
use reversi_study::files::{Reply, Request};
use std::collections::VecDeque;
use yew::Callback;

pub struct ImportReader {
    worker: FileWorker,
    /// The requests that have had no reply, the earliest first.
    pending: VecDeque<Asked>,
    listed: Option<Import>,
}

enum Asked {
    NewFiles(Import),
    /// The listed files again, with WTHOR's names that came after them.
    WithNames(Import),
    Other,
}

impl ImportReader {
    /// Each reply is to be passed to [`hear`](Self::hear).
    pub fn new(on_reply: Callback<Option<Reply>>) -> Self {
        Self { worker: FileWorker::new(on_reply), pending: VecDeque::new(), listed: None }
    }

    pub fn is_busy(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn has_list(&self) -> bool {
        self.listed.is_some()
    }

    /// Takes up the list of an earlier visit, unless there is a newer one.
    pub fn recall(&mut self, import: Import) {
        self.listed.get_or_insert(import);
    }

    pub fn read(&mut self, import: Import) {
        self.send_files(&import, Asked::NewFiles(import.clone()));
    }

    /// Has the worker read the listed files, which it has not seen or has forgotten.
    pub fn read_list(&mut self) {
        if let Some(import) = self.listed.clone() {
            self.send_files(&import, Asked::Other);
        }
    }

    /// Asks about the list.
    pub fn ask(&mut self, request: &Request) {
        self.pending.push_back(Asked::Other);
        self.worker.ask(request, &Array::new());
    }

    /// Gives a reply back, unless it has led to another request.
    pub fn hear(&mut self, reply: Reply) -> Option<Reply> {
        match (self.pending.pop_front()?, &reply) {
            (Asked::NewFiles(import) | Asked::WithNames(import), Reply::Listed(_)) => {
                last_import::keep(&import);
                self.listed = Some(import);
            }
            (Asked::NewFiles(names), Reply::Refused(fault))
                if fault.key == "fault.wthor-names"
                    && let Some(listed) = &self.listed =>
            {
                let both = Import { files: listed.files.concat(&names.files), is_anti: listed.is_anti };
                self.send_files(&both, Asked::WithNames(both.clone()));
                return None;
            }
            _ => {}
        }
        Some(reply)
    }

    /// Ends a worker that has failed. The next request starts another.
    pub fn reset(&mut self) {
        self.worker.reset();
        self.pending.clear();
    }

    fn send_files(&mut self, import: &Import, asked: Asked) {
        self.pending.push_back(asked);
        self.worker.ask(&Request::Read { anti: import.is_anti }, &import.files);
    }
}
