//! Midgame puzzles and their file.
//!
//! The file is `RVMG`, a format version, the puzzles, and a 32-bit FNV-1a checksum of all that. A puzzle is Black's
//! discs, White's discs, and its [packed](Explanation::pack) explanation. Numbers are little-endian.

use crate::{Aim, Challenge, Progress, PuzzleFileError, challenge::discs};
use reversi_coach::{Cause, Explanation};
use reversi_envelope::checksum::fnv32;
use reversi_protocol::Effort;
use reversi_rules::{Color, Position, SquareSet, Variant};

const TAG: &[u8; 4] = b"RVMG";
const VERSION: u8 = 1;

/// A position of the standard game with Black to move, where the engine finds one move far better than the rest.
/// That is checked by two searches, and is not proven.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ThemedPuzzle {
    /// Where it starts.
    pub position: Position,
    /// Its theme.
    pub cause: Cause,
    /// Why the answer beats the next best move.
    pub explanation: Explanation,
}

impl ThemedPuzzle {
    /// The answer beats every other move by at least this many discs, at each of the [`Self::CHECKS`].
    pub const MARGIN: i32 = 6;
    /// The two searches.
    pub const CHECKS: [Effort; 2] = [Effort { depth: 8, exact_empties: 0 }, Effort { depth: 12, exact_empties: 0 }];

    /// The causes that the shipped file has puzzles on.
    pub const THEMES: &[Cause] = &[
        Cause::MissesCorner,
        Cause::GivesCorner,
        Cause::XSquare,
        Cause::CSquare,
        Cause::EdgeCapture,
        Cause::Wedge,
        Cause::StonerTrap,
        Cause::Diagonal,
        Cause::KeySquare,
        Cause::Access,
        Cause::PoisonedMove,
        Cause::QuietMove,
        Cause::Wall,
        Cause::Mobility,
        Cause::Tempo,
        Cause::Parity,
    ];

    /// A puzzle, if the explanation has a cause and fits the position.
    pub fn new(position: Position, explanation: Explanation) -> Option<Self> {
        let fits = [explanation.played, explanation.better].iter().all(|&square| position.moves().contains(square));
        let cause = explanation.cause.filter(|_| fits && position.turn() == Color::Black)?;
        Some(Self { position, cause, explanation })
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

    /// The first untried puzzle or, once all are tried, the one tried longest ago. It has the `cause` if any has.
    pub fn next<'p>(puzzles: &'p [Self], cause: Option<Cause>, progress: &Progress) -> Option<&'p Self> {
        puzzles.iter().min_by_key(|puzzle| (Some(puzzle.cause) != cause, progress.latest(&puzzle.challenge().name)))
    }

    /// The file that holds `puzzles`.
    pub fn write_all(puzzles: &[Self]) -> Vec<u8> {
        let mut file = [&TAG[..], &[VERSION]].concat();
        for puzzle in puzzles {
            file.extend(Color::ALL.into_iter().flat_map(|color| puzzle.position.discs(color).0.to_le_bytes()));
            file.extend(puzzle.explanation.pack());
        }
        file.extend(fnv32(file.iter().copied()).to_le_bytes());
        file
    }

    /// The puzzles in a file. There is at least one.
    pub fn read_all(file: &[u8]) -> Result<Vec<Self>, PuzzleFileError> {
        let Some([version, ..]) = file.strip_prefix(TAG) else { return Err(PuzzleFileError::WrongKind) };
        if *version != VERSION {
            return Err(PuzzleFileError::Version(*version));
        }
        let checked =
            file.split_last_chunk().filter(|(body, sum)| fnv32(body.iter().copied()) == u32::from_le_bytes(**sum));
        let mut rest = checked.and_then(|(body, _)| body.get(TAG.len() + 1..)).ok_or(PuzzleFileError::Damaged)?;
        let mut puzzles = Vec::new();
        while !rest.is_empty() || puzzles.is_empty() {
            puzzles.push(Self::read(&mut rest).ok_or(PuzzleFileError::Damaged)?);
        }
        Ok(puzzles)
    }

    fn read(bytes: &mut &[u8]) -> Option<Self> {
        let mut discs = || Some(SquareSet(u64::from_le_bytes(*bytes.split_off(..8)?.first_chunk()?)));
        let position = Position::new(Variant::Standard, discs()?, discs()?, Color::Black).ok()?;
        Self::new(position, Explanation::unpack(bytes)?)
    }
}
