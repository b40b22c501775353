use crate::{Lesson, Walkthrough};
use reversi_envelope::Stored;
use serde::{Deserialize, Serialize};
use std::collections::HashMap;

/// How many exercises have been answered in each lesson that was begun and not finished.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bookmarks(HashMap<String, usize>);

impl Stored for Bookmarks {
    const VERSION: u32 = 1;
}

impl Bookmarks {
    /// A lesson, at the first exercise that is still to be answered.
    pub fn open(&self, lesson: Lesson) -> Walkthrough {
        let answered = self.0.get(&lesson.name).copied().unwrap_or(0);
        Walkthrough::at_step(lesson, answered)
    }

    /// Notes how far a lesson has come. A finished one starts from the beginning next time.
    pub fn mark(&mut self, walkthrough: &Walkthrough) {
        let name = walkthrough.lesson().name.clone();
        if walkthrough.is_finished() {
            self.0.remove(&name);
        } else {
            self.0.insert(name, walkthrough.answered());
        }
    }
}
