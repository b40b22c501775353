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
        Self::new(fresh_id(random), &Game::new(setup.variant.start()), computer, setup.opponent).timed(setup.minutes)
    }

    /// The same game with a fresh clock of so many minutes each, or with none for 0.
    #[must_use]
    pub fn timed(self, minutes: u8) -> Self {
        Self { clock: Clock::new(minutes), ..self }
    }

    /// A game with the seats and the clock of `setup`, which goes on from the cursor of `opening`, in its variant. The
    /// moves so far are nobody's decisions, and it is marked as a late start.
    pub fn from_opening(setup: Setup, opening: &Game, random: &mut Rng) -> Self {
        let fresh = Self::start(setup, random);
        let opened = Self::new(fresh.id, opening, fresh.computer(), fresh.opponent);
        Self { clock: fresh.clock, ..opened.with_chosen_opening() }
    }

    /// The same game, with its moves so far as an opening that the player chose.
    #[must_use]
    pub fn with_chosen_opening(self) -> Self {
        Self { given: self.game.history().count(), is_opening_chosen: true, ..self }
    }

    /// The opening that it was started [from](Self::from_opening), with the cursor at its end.
    pub fn chosen_opening(&self) -> Option<Game> {
        self.is_opening_chosen.then(|| self.opening())
    }

    /// Its moves, with the cursor after those that were given.
    pub(crate) fn opening(&self) -> Game {
        let mut opening = self.game.clone();
        opening.go_to(self.game.line().take(self.given).last().map_or(Game::ROOT, |ply| ply.node));
        opening
    }

    /// Whether a balanced opening was [dealt](Self::dealt) out to it.
    pub fn has_dealt_opening(&self) -> bool {
        self.given > 0 && !self.is_opening_chosen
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

    /// Whether a person has placed a disc here.
    pub fn has_started(&self) -> bool {
        self.game
            .history()
            .skip(self.given.max(self.brought))
            .any(|ply| ply.played != Move::Pass && Some(ply.before.turn()) != self.computer())
    }
}
