//! Adds up a network's rows.
//!
//! A row's numbers are bytes, raised so that none is negative, and small enough for four to add without a carry. So
//! whole words can be added, by vector instructions or without them.

use super::dimensions::{INPUTS, WIDTH};

/// A row, with a word for each block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub struct Blocks(pub [u64; 8]);

/// Two blocks, as a processor holds them. A quarter turn moves each such quarter of a row to the next.
pub trait Quarter: Copy {
    fn load(words: [u64; 2]) -> Self;

    /// Adds each word, where no 16 bits carry into the next.
    fn plus(self, other: Self) -> Self;

    /// The even bytes and the odd ones, each widened to 16 bits.
    fn widened(self) -> [Self; 2];

    fn lanes(self) -> [i16; 8];
}

pub const EVEN_BYTES: u64 = 0x00ff_00ff_00ff_00ff;

/// The even numbers of the sum and then the odd ones, where each input's row is turned by its index.
#[inline(always)]
pub fn add<'a, Q: Quarter>(row: impl Fn(usize) -> &'a Blocks) -> [i16; WIDTH] {
    let mut total = [[Q::load([0; 2]); 4]; 2];
    for first in (0..INPUTS).step_by(16) {
        for turn in 0..4 {
            let rows = [row(first + turn), row(first + turn + 4), row(first + turn + 8), row(first + turn + 12)];
            for quarter in 0..4 {
                let of = |index: usize| Q::load(rows[index].0.as_chunks().0[quarter]);
                let [even, odd] = of(0).plus(of(1)).plus(of(2).plus(of(3))).widened();
                let to = (quarter + turn) % 4;
                (total[0][to], total[1][to]) = (total[0][to].plus(even), total[1][to].plus(odd));
            }
        }
    }
    let mut lanes = [0; WIDTH];
    for (lanes, quarter) in lanes.as_chunks_mut().0.iter_mut().zip(total.as_flattened()) {
        *lanes = quarter.lanes();
    }
    lanes
}

impl Quarter for [u64; 2] {
    #[inline(always)]
    fn load(words: [u64; 2]) -> Self {
        words
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        [self[0] + other[0], self[1] + other[1]]
    }

    #[inline(always)]
    fn widened(self) -> [Self; 2] {
        [[self[0] & EVEN_BYTES, self[1] & EVEN_BYTES], [self[0] >> 8 & EVEN_BYTES, self[1] >> 8 & EVEN_BYTES]]
    }

    #[inline(always)]
    fn lanes(self) -> [i16; 8] {
        std::array::from_fn(|lane| (self[lane / 4] >> (lane % 4 * 16)) as i16)
    }
}
