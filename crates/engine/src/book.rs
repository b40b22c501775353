//! Opening books: good moves, found at leisure, for positions near the start.

use crate::{AssetError, ScoredMove, asset::Envelope};
use reversi_rules::{Board, Square, SquareSet, Symmetry, Variant};

const ENVELOPE: Envelope = Envelope { tag: *b"RVBK", version: 1 };

/// The mover's discs and the opponent's, the square, and the score.
const RECORD_BYTES: usize = 8 + 8 + 1 + 2;

/// The book of one variant. On 6×6 each move in it is proven to keep the [value of the game](crate::game_value).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Book {
    variant: Variant,
    /// Sorted by board, each in its canonical orientation.
    entries: Vec<(Board, ScoredMove)>,
}

impl Book {
    /// A book with nothing in it.
    pub fn new(variant: Variant) -> Self {
        Self { variant, entries: Vec::new() }
    }

    /// The game it is for.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// How many moves it holds.
    pub fn move_count(&self) -> usize {
        self.entries.len()
    }

    /// Adds a move, for every orientation of `board`.
    pub fn insert(&mut self, board: Board, ScoredMove { square, score }: ScoredMove) {
        let (canonical, symmetry) = board.canonical();
        let place = self.entries.partition_point(|entry| entry.0 <= canonical);
        self.entries.insert(place, (canonical, ScoredMove { square: symmetry.square(square), score }));
    }

    /// The moves it has for `board`. Where the board is symmetric, a move's mirror images are there too.
    pub fn moves(&self, board: Board) -> Vec<ScoredMove> {
        let (canonical, _) = board.canonical();
        let first = self.entries.partition_point(|entry| entry.0 < canonical);
        let mut moves: Vec<ScoredMove> = Vec::new();
        for (_, stored) in self.entries[first..].iter().take_while(|entry| entry.0 == canonical) {
            for symmetry in Symmetry::ALL.into_iter().filter(|&symmetry| canonical.transformed(symmetry) == board) {
                let square = symmetry.square(stored.square);
                if moves.iter().all(|known| known.square != square) {
                    moves.push(ScoredMove { square, ..*stored });
                }
            }
        }
        moves
    }

    /// Reads a book file.
    pub fn from_bytes(variant: Variant, file: &[u8]) -> Result<Self, AssetError> {
        let contents = ENVELOPE.open(variant, file)?;
        let count = contents.len() / RECORD_BYTES;
        let entries: Vec<_> = (0..count)
            .map(|record| {
                let byte = |place: usize| contents[place * count + record];
                let set =
                    |start: usize| SquareSet(u64::from_be_bytes(std::array::from_fn(|place| byte(start + place))));
                let score = i16::from_be_bytes([byte(17), byte(18)]).into();
                (
                    Board { mover: set(0), opponent: set(8) },
                    ScoredMove { square: Square::wrapping(byte(16).into()), score },
                )
            })
            .collect();
        let whole = contents.len() == count * RECORD_BYTES;
        if whole && entries.iter().all(|(board, entry)| board.moves(variant.size()).contains(entry.square)) {
            Ok(Self { variant, entries })
        } else {
            Err(AssetError::Damaged)
        }
    }

    /// Writes a book file: the first byte of every record, then the second, and so on, which packs best.
    pub fn to_bytes(&self) -> Vec<u8> {
        let records: Vec<Vec<u8>> = self
            .entries
            .iter()
            .map(|(board, entry)| {
                let (mover, opponent) = (board.mover.0.to_be_bytes(), board.opponent.0.to_be_bytes());
                [&mover[..], &opponent, &[entry.square.index() as u8], &(entry.score as i16).to_be_bytes()].concat()
            })
            .collect();
        let planes = (0..RECORD_BYTES).flat_map(|place| records.iter().map(move |record| record[place]));
        ENVELOPE.seal(self.variant, &planes.collect::<Vec<_>>())
    }
}
