//! One game of a match.

use crate::{EarlyEnd, step::Role};
use reversi_rules::{Color, Game, Outcome, Position, Square, Variant};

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
    /// Black's and White's time, in tenths of a second.
    pub spent: [u32; 2],
    /// An ending before the last move, and who lost by it.
    pub early_end: Option<(EarlyEnd, Color)>,
}

impl Round {
    /// A game from an opening, unless that is illegal, too long, or leaves nothing to play.
    pub fn new(variant: Variant, host_color: Color, opening: &str) -> Option<Self> {
        let game = Game::from_transcript(variant.start(), opening).ok()?;
        let moves: Vec<_> = game.history().filter_map(|ply| Some((ply.before, ply.played.square()?))).collect();
        let (given, position) = (moves.len(), game.position());
        let round = Self { host_color, moves, given, position, spent: [0; 2], early_end: None };
        (given <= LONGEST_OPENING && !position.is_over()).then_some(round)
    }

    pub fn color(&self, role: Role) -> Color {
        if role == Role::Host { self.host_color } else { !self.host_color }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.early_end.map(|(_, loser)| Outcome::Win(!loser)).or_else(|| self.position.outcome())
    }

    pub fn is_over(&self) -> bool {
        self.outcome().is_some()
    }

    /// Whether either player has made a move.
    pub fn has_been_played(&self) -> bool {
        self.moves.len() > self.given
    }

    pub fn is_turn_of(&self, role: Role) -> bool {
        !self.is_over() && self.position.turn() == self.color(role)
    }

    pub fn play(&mut self, square: Square) -> Option<()> {
        let after = self.position.play(square).ok()?.after_forced_pass();
        self.moves.push((self.position, square));
        self.position = after;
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
