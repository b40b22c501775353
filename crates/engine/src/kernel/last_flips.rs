//! Counts the flips of the very last move. With no other empty square, one side's discs tell the whole board, so
//! one look at each line answers for both sides.

use super::lines::{between, gather};
use reversi_rules::{Size, Square, SquareSet};

pub struct LastFlips(Box<[[[u16; 256]; 4]; 64]>);

impl LastFlips {
    pub fn new(size: Size) -> Self {
        let for_square = |index| {
            let square = Square::wrapping(index);
            let on_board = gather(size.squares(), square);
            std::array::from_fn(|axis| {
                let place = if axis == 1 { square.index() / 8 } else { square.index() % 8 };
                let count = |discs: usize| between(place, (discs & on_board[axis]) as u8).count_ones() as u16;
                std::array::from_fn(|discs| count(discs) | count(!discs) << 8)
            })
        };
        Self((0..64).map(for_square).collect::<Vec<_>>().try_into().expect("there are 64 squares"))
    }

    /// How many discs the owner of `discs` would flip on `square`, and how many the other side would.
    #[inline(always)]
    pub fn count(&self, discs: SquareSet, square: Square) -> (i32, i32) {
        let (table, lines) = (&self.0[square.index()], gather(discs, square));
        let both = i32::from(table[0][lines[0]])
            + i32::from(table[1][lines[1]])
            + i32::from(table[2][lines[2]])
            + i32::from(table[3][lines[3]]);
        (both & 0xff, both >> 8)
    }
}
