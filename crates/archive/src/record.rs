use crate::{Edition, KeptGame, RepertoireMove};
use arcstr::Substr;
use reversi_game::GameId;
use reversi_rules::{Position, Square, SquareSet};

/// Milliseconds since 1970.
pub type Time = u64;

/// One thing that is kept. What other crates have `stored` in one is left as text until they ask for it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Record {
    /// One for each id.
    Game(KeptGame),
    /// The last state of a game that was deleted, by which its old copies are known.
    Deleted(KeptGame),
    /// One for each game.
    Review(Review),
    /// An [`Attachment`](crate::Attachment). A game has at most one of each kind.
    Attachment {
        /// The game that it belongs to.
        game: GameId,
        /// One word.
        kind: Substr,
        /// In an envelope.
        stored: Substr,
    },
    /// One for each position.
    Mistake(Mistake),
    /// A finished lesson, by its name, which is the same in every release and language.
    Lesson(String),
    /// The player's place in a lesson.
    Bookmark {
        /// Its name.
        lesson: String,
        /// How many of its exercises have been answered, or 0 if it is to start from the beginning.
        answered: usize,
    },
    /// One for each puzzle and time.
    Attempt(Attempt),
    /// A move, and whether it is in the repertoire.
    Repertoire(RepertoireMove, bool),
    /// One for each way that a study has gone.
    Study(StudyVersion),
    /// A live match with the player's seat in it. There is one for each copy that has not been merged into another.
    Match {
        /// The match's own.
        id: u64,
        /// In an envelope.
        stored: Substr,
    },
}

/// A study as it once stood, or its deletion.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StudyVersion {
    /// Its edition, between the two labels by which it is found.
    pub(crate) subject: Substr,
    pub(crate) edition: Edition,
    pub(crate) stored: Substr,
}

impl StudyVersion {
    /// Stands in the subject for the first label.
    pub(crate) const DELETED: &str = "deleted";

    pub(crate) fn is_deletion(&self) -> bool {
        self.subject.starts_with(Self::DELETED)
    }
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
