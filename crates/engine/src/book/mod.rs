//! Opening books: moves and their scores, found at leisure, for positions near the start.

mod file;

use crate::ScoredMove;
use reversi_rules::{Board, Symmetry, Variant};

/// The book of one variant. On 6×6 each move in it is proven to keep the [value of the game](crate::game_value).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Book {
    variant: Variant,
    /// Sorted by board, each in its canonical orientation.
    entries: Vec<BookMove>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct BookMove {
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
        self.add(BookMove { board, known, is_played: true });
    }

    /// Adds the score of a move that is too weak to play.
    pub fn insert_score(&mut self, board: Board, known: ScoredMove) {
        self.add(BookMove { board, known, is_played: false });
    }

    fn add(&mut self, entry: BookMove) {
        let (board, symmetry) = entry.board.canonical();
        let known = ScoredMove { square: symmetry.square(entry.known.square), ..entry.known };
        let place = self.entries.partition_point(|entry| entry.board <= board);
        self.entries.insert(place, BookMove { board, known, ..entry });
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

    fn find(&self, board: Board, is_wanted: fn(&&BookMove) -> bool) -> Vec<ScoredMove> {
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
}
