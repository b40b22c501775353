//! An [`Explanation`] as a few bytes, for files that hold many.

use crate::{Cause, Explanation, LineTally, Tallied, Way};
use reversi_rules::{Move, Square, SquareSet};

/// Stands for no cause, and for a pass.
const NONE: u8 = u8::MAX;
/// Set beside the way when a second cause follows the moves.
const HAS_SECOND: u8 = 0x80;
/// Set beside the way when a tally follows the moves.
const HAS_TALLY: u8 = 0x40;

impl Explanation {
    /// The cause and the way by their places in their enums, the four squares, the number of moves, the marked
    /// squares as a little-endian bitboard, the moves, and then the tally and the second cause if there are such.
    pub fn pack(&self) -> Vec<u8> {
        let index = |square: Square| square.index() as u8;
        let way = self.way as u8 | self.also.as_ref().map_or(0, |_| HAS_SECOND) | self.tally.map_or(0, |_| HAS_TALLY);
        let mut bytes = vec![self.cause.map_or(NONE, |cause| cause as u8), way];
        bytes.extend([self.played, self.better, self.key, self.target].map(index));
        bytes.push(self.moves.len() as u8);
        bytes.extend(self.marked.0.to_le_bytes());
        bytes.extend(self.moves.iter().map(|played| played.square().map_or(NONE, index)));
        if let Some(LineTally { counted, plies, counts: [worse, better], square }) = self.tally {
            bytes.extend([counted as u8, plies, worse, better, index(square)]);
        }
        bytes.extend(self.also.as_ref().map_or(Vec::new(), |also| also.pack()));
        bytes
    }

    /// Takes one off the front of `bytes`.
    pub fn unpack(bytes: &mut &[u8]) -> Option<Self> {
        let &[cause, way, played, better, key, target, count] = bytes.split_off(..7)?.first_chunk()?;
        let square = |index: u8| Square::new(index.into());
        let to_move = |&index: &u8| if index == NONE { Some(Move::Pass) } else { square(index).map(Move::Place) };
        Some(Self {
            cause: if cause == NONE { None } else { Some(Cause::all().nth(cause.into())?) },
            way: *Way::ALL.get(usize::from(way & !(HAS_SECOND | HAS_TALLY)))?,
            played: square(played)?,
            better: square(better)?,
            key: square(key)?,
            target: square(target)?,
            marked: SquareSet(u64::from_le_bytes(*bytes.split_off(..8)?.first_chunk()?)),
            moves: bytes.split_off(..usize::from(count))?.iter().map(to_move).collect::<Option<_>>()?,
            tally: match way & HAS_TALLY {
                0 => None,
                _ => {
                    let &[counted, plies, worse, better, at] = bytes.split_off(..5)?.first_chunk()?;
                    let counted = *Tallied::ALL.get(usize::from(counted))?;
                    Some(LineTally { counted, plies, counts: [worse, better], square: square(at)? })
                }
            },
            also: match way & HAS_SECOND {
                0 => None,
                _ if bytes.get(1)? & HAS_SECOND != 0 => return None,
                _ => Some(Box::new(Self::unpack(bytes)?)),
            },
        })
    }
}
