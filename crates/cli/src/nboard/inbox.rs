//! Standard input, read on a thread of its own so that a search can hear what NBoard says meanwhile.

use std::{
    collections::VecDeque,
    io::{self, BufRead},
    sync::mpsc::{self, Receiver},
    thread,
};

pub struct Inbox {
    lines: Receiver<String>,
    /// The lines that came during a search.
    waiting: VecDeque<String>,
}

impl Inbox {
    pub fn open() -> Self {
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            // NBoard writes names in the system's encoding, and they must not end the session.
            let mut lines = io::stdin().lock().split(b'\n').map_while(Result::ok);
            lines.try_for_each(|line| sender.send(String::from_utf8_lossy(&line).into_owned()))
        });
        Self { lines, waiting: VecDeque::new() }
    }

    /// Waits for the next line, unless the input has ended.
    pub fn next_line(&mut self) -> Option<String> {
        self.waiting.pop_front().or_else(|| self.lines.recv().ok())
    }

    /// Whether a line is waiting that calls off the search.
    pub fn is_interrupted(&mut self) -> bool {
        self.waiting.extend(self.lines.try_iter());
        self.waiting.iter().any(|line| matches!(line.split_whitespace().next(), Some("ping" | "quit")))
    }
}
