//! Opening books: moves and their scores, found at leisure, for positions near the start.

use crate::{
    AssetError, ScoredMove,
    asset::{Envelope, Packing},
};
use reversi_rules::{Board, Square, SquareSet, Symmetry, Variant};

const ENVELOPE: Envelope = Envelope { tag: *b"RVBK", version: 1, packing: Packing::Default };

/// The mover's discs and the opponent's, the square, and the score.
const RECORD_BYTES: usize = 8 + 8 + 1 + 2;

/// Added to a record's square when the move is not to be played.
const UNPLAYED: u8 = 64;

/// The book of one variant. On 6×6 each move in it is proven to keep the [value of the game](crate::game_value).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Book {
    variant: Variant,
    /// Sorted by board, each in its canonical orientation.
    entries: Vec<Entry>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Entry {
    board: Board,
    known: ScoredMove,
    is_played: bool,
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

    /// Adds a move to play, for every orientation of `board`.
    pub fn insert(&mut self, board: Board, known: ScoredMove) {
        self.add(Entry { board, known, is_played: true });
    }

    /// Adds the score of a move that is too weak to play.
    pub fn insert_score(&mut self, board: Board, known: ScoredMove) {
        self.add(Entry { board, known, is_played: false });
    }

    fn add(&mut self, entry: Entry) {
        let (board, symmetry) = entry.board.canonical();
        let known = ScoredMove { square: symmetry.square(entry.known.square), ..entry.known };
        let place = self.entries.partition_point(|entry| entry.board <= board);
        self.entries.insert(place, Entry { board, known, ..entry });
    }

    /// The moves it has to play on `board`. Where the board is symmetric, a move's mirror images are there too.
    pub fn moves(&self, board: Board) -> Vec<ScoredMove> {
        self.find(board, |entry| entry.is_played)
    }

    /// Those and the weaker moves that it has scores for, the best first.
    pub fn scores(&self, board: Board) -> Vec<ScoredMove> {
        let mut moves = self.find(board, |_| true);
        moves.sort_by_key(|known| -known.score);
        moves
    }

    fn find(&self, board: Board, is_wanted: fn(&&Entry) -> bool) -> Vec<ScoredMove> {
        let (canonical, _) = board.canonical();
        let first = self.entries.partition_point(|entry| entry.board < canonical);
        let mut moves: Vec<ScoredMove> = Vec::new();
        for entry in self.entries[first..].iter().take_while(|entry| entry.board == canonical).filter(is_wanted) {
            for symmetry in Symmetry::ALL.into_iter().filter(|&symmetry| canonical.transformed(symmetry) == board) {
                let square = symmetry.square(entry.known.square);
                if moves.iter().all(|known| known.square != square) {
                    moves.push(ScoredMove { square, ..entry.known });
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
                Entry {
                    board: Board { mover: set(0), opponent: set(8) },
                    known: ScoredMove { square: Square::wrapping(byte(16).into()), score },
                    is_played: byte(16) < UNPLAYED,
                }
            })
            .collect();
        let whole = contents.len() == count * RECORD_BYTES;
        if whole && entries.iter().all(|entry| entry.board.moves(variant.size()).contains(entry.known.square)) {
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
            .map(|Entry { board, known, is_played }| {
                let (mover, opponent) = (board.mover.0.to_be_bytes(), board.opponent.0.to_be_bytes());
                let square = known.square.index() as u8 + if *is_played { 0 } else { UNPLAYED };
                [&mover[..], &opponent, &[square], &(known.score as i16).to_be_bytes()].concat()
            })
            .collect();
        let planes = (0..RECORD_BYTES).flat_map(|place| records.iter().map(move |record| record[place]));
        ENVELOPE.seal(self.variant, &planes.collect::<Vec<_>>())
    }
}
