//! Puzzles on the coach's causes, and their file.
//!
//! In the [file](puzzle_file), a puzzle ends with a signed byte for its score, and its [explanation](Explanation::pack).

use crate::{Aim, Challenge, challenge::discs, puzzle_file};
use reversi_coach::{Cause, Explanation};
use reversi_packed::{FileKind, Packing, UnpackError};
use reversi_protocol::Effort;
use reversi_rules::{Color, Position, Square, Variant};

const FILE: FileKind = FileKind { tag: *b"RVMG", version: 2, packing: Packing::Default };

/// A position with Black to move, where the engine finds one move far better than the rest, and the coach can say why.
/// That is checked by two searches, and is proven only near the end of the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThemedPuzzle {
    /// Where it starts.
    pub position: Position,
    /// Its theme.
    pub cause: Cause,
    /// Why the answer beats the move that comes nearest, or tempts most.
    pub explanation: Explanation,
    /// How hard it is, on the scale of the player's rating.
    pub rating: u16,
    /// What the answer is worth, in discs.
    pub score: i8,
}

/// What a puzzle turns on, where the rules alone show it. Its question says so, since a beginner would not look for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stake {
    /// After a wrong move, the player can lose every disc.
    WipeOut,
    /// The answer, and no other move, makes the opponent pass.
    Pass,
}

impl ThemedPuzzle {
    /// The answer beats every other move by at least this many discs, at each of the [`Self::CHECKS`].
    pub const MARGIN: i32 = 6;
    /// The two searches.
    pub const CHECKS: [Effort; 2] = [Effort { depth: 8, exact_empties: 12 }, Effort { depth: 12, exact_empties: 16 }];

    /// A puzzle, if the explanation has a cause and fits the position.
    pub fn new(position: Position, explanation: Explanation, rating: u16, score: i8) -> Option<Self> {
        let fits = [explanation.played, explanation.better].iter().all(|&square| position.moves().contains(square));
        let cause = explanation.cause.filter(|_| fits && position.turn() == Color::Black)?;
        Some(Self { position, cause, explanation, rating, score })
    }

    /// What to practise for a cause: the puzzles on it or, where a game has too few of those, its midgame puzzles.
    pub fn practice(puzzles: &[Self], cause: Cause) -> Vec<&Self> {
        const ENOUGH: usize = 10;
        let on_cause = Vec::from_iter(puzzles.iter().filter(|puzzle| puzzle.cause == cause));
        if on_cause.len() >= ENOUGH { on_cause } else { puzzles.iter().filter(|puzzle| puzzle.is_midgame()).collect() }
    }

    /// The game that a cause belongs to, whose file is sure to have puzzles on it.
    pub fn variant_of(cause: Cause) -> Variant {
        if cause.lesson() == "anti" { Variant::Anti } else { Variant::Standard }
    }

    /// Whether it has more empty squares than any of the proven [`Puzzle`](crate::Puzzle)s.
    pub fn is_midgame(&self) -> bool {
        self.position.empties().len() > 16
    }

    /// What it turns on, if a beginner can see that.
    pub fn stake(&self) -> Option<Stake> {
        let forces_pass = |&square: &Square| self.position.play(square).is_ok_and(Position::must_pass);
        let forcing = self.position.moves().into_iter().filter(forces_pass);
        match self.cause {
            Cause::WipeOut => Some(Stake::WipeOut),
            Cause::Pass => forcing.eq([self.explanation.better]).then_some(Stake::Pass),
            _ => None,
        }
    }

    /// The puzzle as it is put to the player, who has one move to find. It counts for no rating.
    pub fn challenge(&self) -> Challenge {
        Challenge {
            name: format!("midgame/{}", discs(self.position)),
            position: self.position,
            aim: Aim::Improve(self.explanation.played),
            answers: self.explanation.better.to_set(),
            rating: 0,
        }
    }

    /// The file that holds `puzzles`.
    pub fn write_all(variant: Variant, puzzles: &[Self]) -> Vec<u8> {
        let rest = |puzzle: &Self| [vec![puzzle.score.cast_unsigned()], puzzle.explanation.pack()].concat();
        puzzle_file::write(FILE, variant, puzzles.iter().map(|it| (it.position, it.rating, rest(it))))
    }

    /// The puzzles in a file. There is at least one.
    pub fn read_all(variant: Variant, file: &[u8]) -> Result<Vec<Self>, UnpackError> {
        puzzle_file::read(FILE, variant, file, |position, rating, bytes| {
            let score = bytes.split_off_first()?.cast_signed();
            Self::new(position, Explanation::unpack(bytes)?, rating, score)
        })
    }
}
