//! Imported games that the player says are their own.

use crate::Profile;
use reversi_archive::Claim;
use reversi_game::SeatedGame;

impl Profile {
    /// Keeps imported games in Games.
    pub fn claim(&self, games: &[SeatedGame]) -> Claim {
        self.archive.edit_for(|archive, now| archive.claim(games, now))
    }
}
