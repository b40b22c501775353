//! Tells a player who comes back to an old result from one who is still looking at it.

use crate::{Profile, profile::GAME};
use reversi_archive::Time;
use reversi_envelope::Stored;
use reversi_game::SeatedGame;
use reversi_play::Play;
use serde::{Deserialize, Serialize};

const RESULT_SHOWN: &str = "reversi.result-shown";
/// A result stays on the board for so long, through a reload or a visit to another app.
const RESULT_LIFE_MS: Time = 30 * 60 * 1000;

/// When a finished game last came onto the board.
#[derive(Serialize, Deserialize)]
struct ResultShown(Time);

impl Stored for ResultShown {
    const VERSION: u32 = 1;
}

impl Profile {
    /// Whether the board shows a result that is old news. One that a friend has yet to be sent never is.
    pub fn has_stale_result(&self, play: &Play) -> bool {
        let is_recent = |ResultShown(at)| self.browser.now().abs_diff(at) < RESULT_LIFE_MS;
        let seated = play.seated();
        // A fresh board here would push aside the game that another tab has begun since.
        let is_latest = || self.values.written_elsewhere::<SeatedGame>(GAME).is_none();
        seated.ending().is_some()
            && !seated.is_unsent()
            && is_latest()
            && !self.values.peek(RESULT_SHOWN).is_some_and(is_recent)
    }

    /// Notes the time, if the board shows a result.
    pub fn note_result_shown(&self, play: &Play) {
        if play.seated().ending().is_some() {
            self.values.write(RESULT_SHOWN, &ResultShown(self.browser.now()));
        }
    }
}
