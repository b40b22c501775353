//! Puzzles and their file.
//!
//! The [packed](reversi_packed) file holds the puzzles from easiest to hardest. A puzzle is Black's discs, White's discs,
//! its rating, and a signed byte for the score of each legal move, from the top left. Numbers are little-endian.

use reversi_packed::{FileKind, Packing, UnpackError};
use reversi_rules::{Color, Position, Square, SquareSet, Variant};
use std::{cmp::Reverse, fmt};

const FILE: FileKind = FileKind { tag: *b"RVPZ", version: 2, packing: Packing::Default };

/// An endgame with Black to move, where one move does better than all the rest.
///
/// It prints as a line of OBF, with every move's exact score.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// Where it starts.
    pub position: Position,
    /// How hard it is, on the scale of the player's rating.
    pub rating: u16,
    /// The exact score of each legal move, from the top left.
    pub scores: Vec<i8>,
}

impl Puzzle {
    /// Each legal move and its exact score.
    pub fn moves(&self) -> impl Iterator<Item = (Square, i32)> {
        self.position.moves().into_iter().zip(self.scores.iter().map(|&score| score.into()))
    }

    /// The score of perfect play.
    pub fn score(&self) -> i32 {
        self.moves().map(|(_, score)| score).max().unwrap_or(0)
    }

    /// The moves that reach the result of perfect play. A sound puzzle has one.
    pub fn answers(&self) -> SquareSet {
        let result = self.score().signum();
        self.moves().filter(|(_, score)| score.signum() == result).map(|(square, _)| square).collect()
    }

    /// The file that holds `puzzles`.
    pub fn write_all(variant: Variant, puzzles: &[Self]) -> Vec<u8> {
        let mut bytes = Vec::new();
        for puzzle in puzzles {
            bytes.extend(Color::ALL.into_iter().flat_map(|color| puzzle.position.discs(color).0.to_le_bytes()));
            bytes.extend(puzzle.rating.to_le_bytes());
            bytes.extend(puzzle.scores.iter().map(|score| score.cast_unsigned()));
        }
        FILE.pack(variant as u8, &bytes)
    }

    /// The puzzles in a file. There is at least one.
    pub fn read_all(variant: Variant, file: &[u8]) -> Result<Vec<Self>, UnpackError> {
        let contents = FILE.unpack(variant as u8, file)?;
        let mut rest = &contents[..];
        let mut puzzles = Vec::new();
        while !rest.is_empty() || puzzles.is_empty() {
            puzzles.push(Self::read(variant, &mut rest).ok_or(UnpackError::Damaged)?);
        }
        Ok(puzzles)
    }

    fn read(variant: Variant, bytes: &mut &[u8]) -> Option<Self> {
        let mut discs = || Some(SquareSet(u64::from_le_bytes(*bytes.split_off(..8)?.first_chunk()?)));
        let position = Position::new(variant, discs()?, discs()?, Color::Black).ok()?;
        let rating = u16::from_le_bytes(*bytes.split_off(..2)?.first_chunk()?);
        let scores = bytes.split_off(..position.moves().len() as usize).filter(|scores| !scores.is_empty())?;
        Some(Self { position, rating, scores: scores.iter().map(|score| score.cast_signed()).collect() })
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut moves: Vec<_> = self.moves().collect();
        moves.sort_by_key(|&(_, score)| Reverse(score));
        write!(f, "{};", self.position)?;
        let name = |square| self.position.size().name(square).to_ascii_uppercase();
        moves.into_iter().try_for_each(|(square, score)| write!(f, " {}:{score:+};", name(square)))
    }
}
