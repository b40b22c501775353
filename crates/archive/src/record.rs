use crate::KeptGame;
use reversi_game::GameId;
use reversi_rules::{Position, Square, SquareSet};

/// Milliseconds since 1970.
pub type Time = u64;

/// One thing that is kept.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    /// One for each id.
    Game(KeptGame),
    /// One for each game.
    Review(Review),
    /// One for each position.
    Mistake(Mistake),
    /// One for each lesson.
    Lesson(Lesson),
    /// One for each puzzle and time.
    Attempt(Attempt),
}

/// What a review made of a kept game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Review {
    /// The game.
    pub game: GameId,
    /// Black's and White's, from 0 to 100. A side that never had a choice has none.
    pub accuracies: [Option<u32>; 2],
}

/// A wrong move of the player's, to come back as a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// Before the move.
    pub position: Position,
    /// The move.
    pub played: Square,
    /// The moves that would have been right.
    pub accepted: SquareSet,
}

/// A lesson that was finished.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Lesson {
    /// Its name, the same in every release and language.
    pub name: String,
}

/// One try at a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    /// Its name, the same in every release.
    pub puzzle: String,
    /// How hard it was held to be, or 0 if the try counts for no rating.
    pub rating: u32,
    /// Whether it was solved.
    pub solved: bool,
    /// Whether a hint was taken.
    pub helped: bool,
}
