use crate::SquareSet;

/// One of the 64 places on a bitboard, row by row from the top left.
///
/// The 6×6 board sits in the middle of the same 64, so a square's name and coordinates depend on the board:
/// see [`Size`](crate::Size).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Square(u8);

impl Square {
    /// The square at a bit index, if it is below 64.
    pub const fn new(index: usize) -> Option<Self> {
        if index < 64 { Some(Self(index as u8)) } else { None }
    }

    /// The square at the low six bits of `index`.
    #[inline(always)]
    pub const fn wrapping(index: u32) -> Self {
        Self((index & 63) as u8)
    }

    /// The bit index, below 64.
    #[inline(always)]
    pub const fn index(self) -> usize {
        // The mask lets the compiler drop bounds checks on tables of 64.
        (self.0 & 63) as usize
    }

    /// The set of this square alone.
    #[inline(always)]
    pub const fn to_set(self) -> SquareSet {
        SquareSet(1 << self.index())
    }

    /// The next square in a direction, unless that is off the 8×8 grid.
    pub const fn step(self, direction: Direction) -> Option<Self> {
        let (file, rank) = ((self.0 % 8) as i8 + direction.right, (self.0 / 8) as i8 + direction.down);
        if file < 0 || file > 7 || rank < 0 || rank > 7 { None } else { Some(Self((rank * 8 + file) as u8)) }
    }

    /// The number of king's steps between two squares.
    pub fn distance(self, other: Self) -> u8 {
        (self.0 % 8).abs_diff(other.0 % 8).max((self.0 / 8).abs_diff(other.0 / 8))
    }
}

/// A step to a neighbouring square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction {
    /// Files to the right: -1, 0 or 1.
    pub right: i8,
    /// Ranks down: -1, 0 or 1.
    pub down: i8,
}

impl Direction {
    /// All eight. The first four raise the bit index, and the last four are their opposites.
    pub const ALL: [Self; 8] = [
        Self { right: 1, down: 0 },
        Self { right: 0, down: 1 },
        Self { right: 1, down: 1 },
        Self { right: -1, down: 1 },
        Self { right: -1, down: 0 },
        Self { right: 0, down: -1 },
        Self { right: -1, down: -1 },
        Self { right: 1, down: -1 },
    ];
}
