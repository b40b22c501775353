//! A new game that starts from moves chosen beforehand.

use crate::{SeatedGame, Setup, state::fresh_game};
use fastrand::Rng;
use reversi_rules::Game;

impl SeatedGame {
    /// A game with the seats and the clock of `setup`, which goes on from the cursor of `opening`, in its variant. The
    /// moves so far are nobody's decisions, and the record marks it as a late start. Every random choice follows from
    /// `seed`. [`Action::Resume`](crate::Action::Resume) puts it on the board.
    pub fn from_opening(setup: Setup, opening: &Game, seed: u64) -> Self {
        let fresh = fresh_game(setup, &mut Rng::with_seed(seed));
        let opened = Self::new(fresh.id, opening, fresh.computer(), fresh.level);
        Self { given: opening.history().count(), clock: fresh.clock, ..opened }
    }
}
