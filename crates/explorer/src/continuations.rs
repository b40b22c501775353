use crate::Tally;
use reversi_rules::{Position, Square, SquareSet, Symmetry};
use std::cmp::Reverse;

/// What was played in one position.
///
/// Where the position is symmetric, moves that mirror one another are [one move](equivalent_moves), and each of them
/// has the tally of all.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Continuations {
    position: Position,
    /// By the first square of each set of equivalent moves.
    tallies: Box<[Tally; 64]>,
}

/// A move and its mirror images: more than one square only where the position is symmetric, as at the start.
///
/// ```
/// use reversi_rules::{Size, Variant};
///
/// let (start, f5) = (Variant::Standard.start(), Size::Eight.parse_square("f5").unwrap());
/// assert_eq!(reversi_explorer::equivalent_moves(start, f5), start.moves());
/// ```
pub fn equivalent_moves(position: Position, square: Square) -> SquareSet {
    let keeps = |symmetry: &Symmetry| position.transformed(*symmetry) == position;
    Symmetry::ALL.into_iter().filter(keeps).map(|symmetry| symmetry.square(square)).collect()
}

impl Continuations {
    /// A position in which nothing was played.
    pub fn none(position: Position) -> Self {
        Self { position, tallies: Box::new([Tally::default(); 64]) }
    }

    /// The position that it is about.
    pub fn position(&self) -> Position {
        self.position
    }

    /// Gives a move, and so its mirror images, a tally that was counted elsewhere.
    pub fn set(&mut self, square: Square, tally: Tally) {
        self.tallies[self.index(square)] = tally;
    }

    pub(crate) fn add(&mut self, square: Square, tally: Tally) {
        self.tallies[self.index(square)] += tally;
    }

    /// The tally of a move, which has no games if it was not played.
    pub fn of(&self, square: Square) -> Tally {
        self.tallies[self.index(square)]
    }

    /// The moves that were played, with one square standing for its mirror images, so that no game counts twice.
    pub fn played(&self) -> impl Iterator<Item = (Square, Tally)> {
        let moves = self.position.moves().into_iter().map(|square| (square, self.tallies[square.index()]));
        moves.filter(|(_, tally)| tally.games > 0)
    }

    /// How many games went on from the position.
    pub fn games(&self) -> u32 {
        self.played().map(|(_, tally)| tally.games).sum()
    }

    /// Every legal move, the most played first, and otherwise from the top left.
    pub fn ranked(&self) -> Vec<(Square, Tally)> {
        let mut moves: Vec<_> = self.position.moves().into_iter().map(|square| (square, self.of(square))).collect();
        moves.sort_by_key(|(_, tally)| Reverse(tally.games));
        moves
    }

    fn index(&self, square: Square) -> usize {
        equivalent_moves(self.position, square).first().unwrap_or(square).index()
    }
}
