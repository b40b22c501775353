//! Puzzles and their file.
//!
//! The file is `RVPZ`, a format version, the variant, the puzzles from easiest to hardest, and a 32-bit FNV-1a
//! checksum of all that. A puzzle is Black's discs, White's discs, its rating, and a signed byte for the score of
//! each legal move, from the top left. Numbers are little-endian.

use reversi_envelope::checksum::fnv32;
use reversi_rules::{Color, Position, Square, SquareSet, Variant};
use std::{cmp::Reverse, error::Error, fmt};

const TAG: &[u8; 4] = b"RVPZ";
const VERSION: u8 = 1;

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
        let mut file = [&TAG[..], &[VERSION, variant as u8]].concat();
        for puzzle in puzzles {
            file.extend(Color::ALL.into_iter().flat_map(|color| puzzle.position.discs(color).0.to_le_bytes()));
            file.extend(puzzle.rating.to_le_bytes());
            file.extend(puzzle.scores.iter().map(|score| score.cast_unsigned()));
        }
        file.extend(fnv32(file.iter().copied()).to_le_bytes());
        file
    }

    /// The puzzles in a file. There is at least one.
    pub fn read_all(variant: Variant, file: &[u8]) -> Result<Vec<Self>, PuzzleFileError> {
        let Some([version, stated, ..]) = file.strip_prefix(TAG) else { return Err(PuzzleFileError::WrongKind) };
        if *version != VERSION {
            return Err(PuzzleFileError::Version(*version));
        }
        if *stated != variant as u8 {
            return Err(PuzzleFileError::WrongVariant);
        }
        let checked =
            file.split_last_chunk().filter(|(body, sum)| fnv32(body.iter().copied()) == u32::from_le_bytes(**sum));
        let mut rest = checked.and_then(|(body, _)| body.get(TAG.len() + 2..)).ok_or(PuzzleFileError::Damaged)?;
        let mut puzzles = Vec::new();
        while !rest.is_empty() || puzzles.is_empty() {
            puzzles.push(Self::read(variant, &mut rest).ok_or(PuzzleFileError::Damaged)?);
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

/// Why a file of puzzles cannot be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PuzzleFileError {
    /// The file is something else.
    WrongKind,
    /// The file is in this other version of the format.
    Version(u8),
    /// The file was made for another variant.
    WrongVariant,
    /// The file is cut short, or fails its checksum.
    Damaged,
}

impl fmt::Display for PuzzleFileError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::WrongKind => f.write_str("it is not a file of puzzles"),
            Self::Version(version) => write!(f, "its format, version {version}, is not the one read here"),
            Self::WrongVariant => f.write_str("it was made for another variant"),
            Self::Damaged => f.write_str("it is damaged or cut short"),
        }
    }
}

impl Error for PuzzleFileError {}
