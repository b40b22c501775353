use crate::Puzzle;
use reversi_archive::Mistake;
use reversi_rules::{Position, Square, SquareSet};
use std::ops::RangeInclusive;

/// The daily puzzle is within reach of someone who has done the lessons.
const DAILY_EMPTIES: RangeInclusive<u32> = 4..=9;
/// A prime larger than any set, so that stepping by it visits every puzzle before one comes again.
const DAILY_STRIDE: u64 = 100_003;

/// A date, in days since 1970. Each has its puzzle, which is the same everywhere.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Day(pub u32);

impl Day {
    /// The day in UTC of a moment, given in milliseconds since 1970.
    pub fn at(milliseconds: u64) -> Self {
        Self((milliseconds / 86_400_000) as u32)
    }

    /// The day of that moment for a player whose clock is so many minutes ahead of UTC.
    pub fn local(milliseconds: u64, minutes_ahead: i32) -> Self {
        Self::at(milliseconds.saturating_add_signed(i64::from(minutes_ahead) * 60_000))
    }

    pub(crate) fn puzzle_name(self) -> String {
        format!("daily-{}", self.0)
    }
}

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

    /// The puzzle of a day, which is always one to win.
    pub fn daily(puzzles: &[Puzzle], day: Day) -> Option<Self> {
        let suits = |puzzle: &&Puzzle| DAILY_EMPTIES.contains(&puzzle.position.empties().len()) && puzzle.score() > 0;
        let index = (u64::from(day.0) * DAILY_STRIDE).checked_rem(puzzles.iter().filter(suits).count() as u64)?;
        let puzzle = puzzles.iter().filter(suits).nth(index as usize)?;
        Some(Self { name: day.puzzle_name(), rating: 0, ..Self::rated(puzzle) })
    }

    /// A mistake of the player's, unless it has no legal answer.
    pub fn second_chance(&Mistake { position, played, accepted }: &Mistake) -> Option<Self> {
        let answers = (accepted & position.moves()) - played.to_set();
        let name = format!("mistake/{}/{}", position.variant(), discs(position));
        (!answers.is_empty()).then_some(Self { name, position, aim: Aim::Improve(played), answers, rating: 0 })
    }
}

pub(crate) fn discs(position: Position) -> String {
    format!("{:x}-{:x}", position.board().mover.0, position.board().opponent.0)
}
