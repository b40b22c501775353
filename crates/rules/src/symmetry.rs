use crate::{Move, Square, SquareSet};

/// One of the eight ways to turn or mirror the board. Each serves both sizes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symmetry(u8);

impl Symmetry {
    /// Changes nothing.
    pub const IDENTITY: Self = Self(0);
    /// Swaps left and right.
    pub const MIRROR_FILES: Self = Self(1);
    /// Swaps top and bottom.
    pub const MIRROR_RANKS: Self = Self(2);
    /// Swaps files with ranks.
    pub const TRANSPOSE: Self = Self(4);
    /// Turns the board a quarter clockwise.
    pub const QUARTER_TURN: Self = Self(6);
    /// Turns the board upside down.
    pub const HALF_TURN: Self = Self(3);
    /// All eight, the identity first.
    pub const ALL: [Self; 8] = [Self(0), Self(1), Self(2), Self(3), Self(4), Self(5), Self(6), Self(7)];

    /// Where `square` goes.
    pub const fn square(self, square: Square) -> Square {
        Square::wrapping(self.set(square.to_set()).0.trailing_zeros())
    }

    /// Where a move goes. A pass stays a pass.
    pub fn of_move(self, played: Move) -> Move {
        played.square().map_or(Move::Pass, |square| self.square(square).into())
    }

    /// The symmetry that undoes this one.
    ///
    /// ```
    /// # use reversi_rules::{Square, Symmetry};
    /// let b1 = Square::wrapping(1);
    /// assert!(Symmetry::ALL.iter().all(|turn| turn.inverse().square(turn.square(b1)) == b1));
    /// ```
    pub const fn inverse(self) -> Self {
        // Only the two quarter turns do not undo themselves.
        if matches!(self.0, 5 | 6) { Self(self.0 ^ 3) } else { self }
    }

    /// Where the squares of `set` go.
    pub const fn set(self, set: SquareSet) -> SquareSet {
        let mut bits = set.0;
        if self.0 & Self::MIRROR_FILES.0 != 0 {
            bits = bits.reverse_bits().swap_bytes();
        }
        if self.0 & Self::MIRROR_RANKS.0 != 0 {
            bits = bits.swap_bytes();
        }
        if self.0 & Self::TRANSPOSE.0 != 0 {
            bits = exchange(bits, 0x00aa_00aa_00aa_00aa, 7);
            bits = exchange(bits, 0x0000_cccc_0000_cccc, 14);
            bits = exchange(bits, 0x0000_0000_f0f0_f0f0, 28);
        }
        SquareSet(bits)
    }
}

/// Swaps the bits under `mask` with those `distance` above them.
const fn exchange(bits: u64, mask: u64, distance: u32) -> u64 {
    let differing = (bits ^ bits >> distance) & mask;
    bits ^ differing ^ differing << distance
}
