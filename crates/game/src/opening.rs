//! The ways in which a game starts.

use crate::{Clock, GameId, Seat, SeatedGame, Setup, Side};
use fastrand::Rng;
use reversi_rules::{Color, Game, Move};

/// An id for a new game.
pub fn fresh_id(random: &mut Rng) -> GameId {
    random.u64(..) >> 11
}

impl SeatedGame {
    /// A game with no moves yet.
    pub fn start(setup: Setup, random: &mut Rng) -> Self {
        let computer = match setup.side {
            Side::Black => Some(Color::White),
            Side::White => Some(Color::Black),
            Side::Random => Some(Color::ALL[usize::from(random.bool())]),
            Side::Both => None,
        };
        let clock = Clock::new(setup.minutes).filter(|_| computer.is_none());
        Self { clock, ..Self::new(fresh_id(random), &Game::new(setup.variant.start()), computer, setup.level) }
    }

    /// A game with the seats and the clock of `setup`, which goes on from the cursor of `opening`, in its variant. The
    /// moves so far are nobody's decisions, and it is marked as a late start. Every random choice follows from `seed`.
    pub fn from_opening(setup: Setup, opening: &Game, seed: u64) -> Self {
        let fresh = Self::start(setup, &mut Rng::with_seed(seed));
        let opened = Self::new(fresh.id, opening, fresh.computer(), fresh.level);
        Self { given: opening.history().count(), clock: fresh.clock, ..opened }
    }

    /// The game once a balanced opening has been dealt out to it, unless a move of that is illegal.
    pub fn dealt(&self, opening: &[Move]) -> Option<Self> {
        let mut opened = self.clone();
        opening.iter().try_for_each(|&played| opened.play(played)).ok()?;
        Some(Self { given: opened.game.history().count(), ..opened })
    }

    /// The game with the moves of `later`, if two people are playing it here and those carry it on.
    pub fn carried_on(&self, later: &Self) -> Option<Self> {
        (self.seats == [Seat::Person; 2] && self.is_under_way() && self.leads_to(later)).then(|| {
            let mut next = Self { game: later.game.clone(), given: 0, early_end: None, clock: None, ..self.clone() };
            next.revise();
            next
        })
    }

    /// Whether a seat has placed a disc.
    pub fn has_started(&self) -> bool {
        self.game.history().skip(self.given).any(|ply| ply.played != Move::Pass)
    }
}
