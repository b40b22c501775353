//! Playing into a region with an odd number of empties tends to win its last move, so those are tried first.
//! The four quadrants stand in for regions.

use reversi_rules::{Square, SquareSet};

const QUADRANTS: [u64; 4] = [0x0f0f_0f0f, 0xf0f0_f0f0, 0x0f0f_0f0f << 32, 0xf0f0_f0f0 << 32];

const QUADRANT_OF: [u64; 64] = {
    let mut quadrants = [0; 64];
    let mut square = 0;
    while square < 64 {
        quadrants[square] = QUADRANTS[square / 32 * 2 + square % 8 / 4];
        square += 1;
    }
    quadrants
};

/// The squares of the quadrants that have an odd number of empties.
#[inline(always)]
pub fn odd_quadrants(empties: SquareSet) -> SquareSet {
    let mut odd = 0;
    for quadrant in QUADRANTS {
        odd |= quadrant * u64::from((empties.0 & quadrant).count_ones() % 2);
    }
    SquareSet(odd)
}

/// [`odd_quadrants`] once `square` is filled.
#[inline(always)]
pub fn after(odd: SquareSet, square: Square) -> SquareSet {
    odd ^ SquareSet(QUADRANT_OF[square.index()])
}
