//! One game of a match.

use crate::step::Party;
use reversi_game::Clock;
use reversi_rules::{Color, Ending, Game, Outcome, Position, Square, Variant};

const LONGEST_OPENING: usize = 16;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    host_color: Color,
    /// Each disc that was placed, with the position before it.
    moves: Vec<(Position, Square)>,
    /// How many of them were dealt out as the opening.
    pub given: usize,
    /// Any pass that is due has been played.
    pub position: Position,
    /// As the present turn began.
    pub clock: Option<Clock>,
    /// The clock starts once both have moved, so that nobody loses on time before they have seen the board.
    pub have_both_moved: bool,
    /// An ending before the last move.
    pub early_ending: Option<Ending>,
}

impl Round {
    /// A game from an opening, unless that is illegal, too long, or leaves nothing to play.
    pub fn new(variant: Variant, host_color: Color, opening: &str, minutes: u8) -> Option<Self> {
        let game = Game::from_transcript(variant.start(), opening).ok()?;
        let moves: Vec<_> = game.history().filter_map(|ply| Some((ply.before, ply.played.square()?))).collect();
        let (given, position) = (moves.len(), game.position());
        let round = Self {
            host_color,
            moves,
            given,
            position,
            clock: Clock::new(minutes),
            have_both_moved: false,
            early_ending: None,
        };
        (given <= LONGEST_OPENING && !position.is_over()).then_some(round)
    }

    pub fn color(&self, role: Party) -> Color {
        if role == Party::Host { self.host_color } else { !self.host_color }
    }

    pub fn ending(&self) -> Option<Ending> {
        self.early_ending.or_else(|| self.position.outcome().map(Ending::LastMove))
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.ending().map(Ending::outcome)
    }

    /// The milliseconds that the side to move had as its turn began, or 0 with no clock.
    pub fn time_left(&self) -> u32 {
        self.clock.map_or(0, |clock| clock.left(self.position.turn()))
    }

    /// Charges the side to move.
    pub fn charge(&mut self, milliseconds: u32) {
        self.clock = self.clock.map(|clock| clock.charged(self.position.turn(), milliseconds));
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Whether either player has made a move.
    pub fn has_been_played(&self) -> bool {
        self.moves.len() > self.given
    }

    pub fn is_turn_of(&self, role: Party) -> bool {
        !self.is_over() && self.position.turn() == self.color(role)
    }

    pub fn play(&mut self, square: Square) -> Option<()> {
        let after = self.position.play(square).ok()?.after_forced_pass();
        self.moves.push((self.position, square));
        self.position = after;
        self.have_both_moved |= Color::ALL.into_iter().all(|color| self.last_decision(color).is_some());
        Some(())
    }

    /// The place among the moves of the last one that a side chose.
    pub fn last_decision(&self, color: Color) -> Option<usize> {
        self.moves.iter().rposition(|(before, _)| before.turn() == color).filter(|&index| index >= self.given)
    }

    /// Returns to a side's last decision. No time is given back.
    pub fn take_back(&mut self, color: Color) -> Option<()> {
        let index = self.last_decision(color)?;
        self.position = self.moves[index].0;
        self.moves.truncate(index);
        Some(())
    }

    pub fn transcript(&self) -> String {
        self.moves.iter().map(|&(before, square)| before.size().name(square)).collect()
    }
}
