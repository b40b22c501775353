//! What the player's tries at puzzles add up to.

use super::Services;
use reversi_learn::Progress;
use std::rc::Rc;

impl Services {
    /// The progress as the archive stands. Catching up copies it if it is still held, so keep it out of state.
    pub fn progress(&self) -> Rc<Progress> {
        let (archive, mut progress) = (self.archive.current(), self.progress.borrow_mut());
        if !progress.is_current(&archive) {
            Rc::make_mut(&mut progress).catch_up(&archive);
        }
        progress.clone()
    }
}
