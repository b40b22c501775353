use crate::Puzzle;
use reversi_archive::{Attempt, Mistake};
use reversi_rules::{Position, Square, SquareSet};

/// What the player must do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// Play to the end, and win.
    Win,
    /// Play to the end, and draw.
    Draw,
    /// Find one move that is better than this one, which they once played.
    Improve(Square),
}

/// A puzzle as it is put to the player: a shipped one, or a mistake of their own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    /// Its name among the stored attempts.
    pub name: String,
    /// Where it starts, with the player to move.
    pub position: Position,
    /// What to do.
    pub aim: Aim,
    /// The right first moves.
    pub answers: SquareSet,
    /// How hard it is, or 0 if it counts for no rating.
    pub rating: u32,
}

impl Challenge {
    /// A puzzle that counts for the rating. It is named by its discs, so a new set leaves old attempts valid.
    pub fn rated(puzzle: &Puzzle) -> Self {
        Self {
            name: format!("{}/{}", puzzle.position.variant(), discs(puzzle.position)),
            position: puzzle.position,
            aim: if puzzle.score() > 0 { Aim::Win } else { Aim::Draw },
            answers: puzzle.answers(),
            rating: puzzle.rating.into(),
        }
    }

    /// A mistake of the player's, unless it has no legal answer.
    pub fn second_chance(&Mistake { position, played, accepted }: &Mistake) -> Option<Self> {
        let answers = (accepted & position.moves()) - played.to_set();
        let name = mistake_name(position);
        (!answers.is_empty()).then_some(Self { name, position, aim: Aim::Improve(played), answers, rating: 0 })
    }

    /// What to store when the player's mistake in a position is answered outside Learn, so that it counts here too.
    pub fn answer_to_mistake(position: Position, solved: bool, helped: bool) -> Attempt {
        Attempt { puzzle: mistake_name(position), rating: 0, solved, helped }
    }
}

fn mistake_name(position: Position) -> String {
    format!("mistake/{}/{}", position.variant(), discs(position))
}

pub(crate) fn discs(position: Position) -> String {
    format!("{:x}-{:x}", position.board().mover.0, position.board().opponent.0)
}
