//! How each pattern is filled, kept up to date move by move.

use super::Patterns;
use reversi_rules::{Board, Square, SquareSet};

/// A whole number of vectors on every processor.
const LANES: usize = 48;

/// The filling of each pattern as a balanced-ternary number: 1 for the mover's disc, -1 for the opponent's and 0
/// for none. Changing sides is then negation, so one table serves both colours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Features(pub(super) [i16; LANES]);

impl Features {
    pub(super) const NONE: Self = Self([0; LANES]);

    #[inline(always)]
    pub(crate) fn filling(&self, pattern: usize) -> i16 {
        self.0[pattern]
    }

    /// The same discs, seen by the other side.
    #[inline(always)]
    pub(crate) fn passed(&self) -> Self {
        let mut passed = Self::NONE;
        passed.subtract(self);
        passed
    }

    #[inline(always)]
    fn add(&mut self, other: &Self) {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_add(other.0[lane]);
        }
    }

    #[inline(always)]
    fn subtract(&mut self, other: &Self) {
        for lane in 0..LANES {
            self.0[lane] = self.0[lane].wrapping_sub(other.0[lane]);
        }
    }
}

impl Patterns {
    /// Reads the features off a board.
    #[inline(always)]
    pub fn features(&self, board: Board) -> Features {
        let mut features = self.sum(board.mover);
        features.subtract(&self.sum(board.opponent));
        features
    }

    /// The features after a move, seen by the other side.
    #[inline(always)]
    pub fn after(&self, before: &Features, square: Square, flips: SquareSet) -> Features {
        let flipped = self.sum(flips);
        let mut after = before.passed();
        // A flip moves a digit by two, and the new disc by one.
        after.subtract(&flipped);
        after.subtract(&flipped);
        after.subtract(&self.discs.0[square.index()]);
        after
    }

    #[inline(always)]
    fn sum(&self, squares: SquareSet) -> Features {
        let mut sum = Features::NONE;
        for square in squares {
            sum.add(&self.discs.0[square.index()]);
        }
        sum
    }
}
