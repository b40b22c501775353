use crate::{Direction, Square};
use std::ops::{BitAnd, BitAndAssign, BitOr, BitOrAssign, BitXor, BitXorAssign, Not, Sub};

/// A set of squares, one bit each. It iterates from the top left.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct SquareSet(pub u64);

/// For each square, what lies beyond it in each of [`Direction::ALL`].
const RAYS: [[u64; 8]; 64] = {
    let mut rays = [[0; 8]; 64];
    let mut entry = 0;
    while entry < 64 * 8 {
        let (origin, direction) = (entry / 8, entry % 8);
        let mut square = Square::wrapping(origin as u32);
        while let Some(next) = square.step(Direction::ALL[direction]) {
            rays[origin][direction] |= next.to_set().0;
            square = next;
        }
        entry += 1;
    }
    rays
};

impl SquareSet {
    /// No squares.
    pub const EMPTY: Self = Self(0);

    /// The bits beyond `square` in each of [`Direction::ALL`], to the edge of the 8×8 grid.
    #[inline(always)]
    pub const fn rays(square: Square) -> &'static [u64; 8] {
        &RAYS[square.index()]
    }

    /// How many squares there are.
    #[inline(always)]
    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// Whether there are none.
    #[inline(always)]
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether `square` is one of them.
    #[inline(always)]
    pub const fn contains(self, square: Square) -> bool {
        self.0 & square.to_set().0 != 0
    }

    /// The square nearest the top left.
    #[inline(always)]
    pub const fn first(self) -> Option<Square> {
        if self.is_empty() { None } else { Some(Square::wrapping(self.0.trailing_zeros())) }
    }

    /// These squares and all that touch them, on the 8×8 grid.
    #[inline(always)]
    pub const fn grown(self) -> Self {
        let row = self.0 | (self.0 << 1) & 0xfefe_fefe_fefe_fefe | (self.0 >> 1) & 0x7f7f_7f7f_7f7f_7f7f;
        Self(row | row << 8 | row >> 8)
    }
}

/// The squares of a [`SquareSet`], in order.
#[derive(Clone, Debug)]
pub struct Squares(SquareSet);

impl Iterator for Squares {
    type Item = Square;

    #[inline(always)]
    fn next(&mut self) -> Option<Square> {
        let square = self.0.first()?;
        self.0.0 &= self.0.0 - 1;
        Some(square)
    }
}

impl IntoIterator for SquareSet {
    type Item = Square;
    type IntoIter = Squares;

    #[inline(always)]
    fn into_iter(self) -> Squares {
        Squares(self)
    }
}

impl FromIterator<Square> for SquareSet {
    fn from_iter<I: IntoIterator<Item = Square>>(squares: I) -> Self {
        squares.into_iter().fold(Self::EMPTY, |set, square| set | square.to_set())
    }
}

macro_rules! bitwise {
    ($operator:ident::$method:ident, $assigning:ident::$assign:ident) => {
        impl $operator for SquareSet {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self(self.0.$method(other.0))
            }
        }

        impl $assigning for SquareSet {
            #[inline(always)]
            fn $assign(&mut self, other: Self) {
                self.0.$assign(other.0);
            }
        }
    };
}

bitwise!(BitAnd::bitand, BitAndAssign::bitand_assign);
bitwise!(BitOr::bitor, BitOrAssign::bitor_assign);
bitwise!(BitXor::bitxor, BitXorAssign::bitxor_assign);

impl Not for SquareSet {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self(!self.0)
    }
}

impl Sub for SquareSet {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}
