//! Where in a game the discs were lost.

use crate::Reviewing;
use reversi_coach::Verdict;
use reversi_rules::{Color, Position};

/// A third of a game: 20 moves, or on 6×6 about 11.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GamePhase {
    /// The first third.
    Opening,
    /// The second.
    Midgame,
    /// The last.
    Endgame,
}

impl GamePhase {
    /// In the order of play.
    pub const ALL: [Self; 3] = [Self::Opening, Self::Midgame, Self::Endgame];

    /// That of the move from a position. It goes by the empty squares, so a set-up position has one too.
    pub fn of(position: Position) -> Self {
        let moves = position.variant().start().empties().len();
        Self::ALL[(3 * moves.saturating_sub(position.empties().len()) / moves).min(2) as usize]
    }
}

impl Reviewing {
    /// The discs that a side's moves lost in a phase, if it had a choice there.
    pub fn discs_lost(&self, color: Color, phase: GamePhase) -> Option<u32> {
        let choices = self.report().assessed().filter(|(_, reviewed, assessment)| {
            let position = reviewed.position;
            (position.turn(), GamePhase::of(position)) == (color, phase) && assessment.verdict != Verdict::Forced
        });
        choices.map(|(.., assessment)| assessment.loss()).reduce(|sum, loss| sum + loss)
    }
}
