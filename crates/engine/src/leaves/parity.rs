//! Playing into a region with an odd number of empties tends to win its last move, so those are tried first.
//! The four quadrants stand in for regions.

use reversi_rules::SquareSet;

const FIRST_QUADRANT: u64 = 0x0f0f_0f0f;
const QUADRANT_STARTS: u64 = 0x11_0000_0011;

/// The squares of the quadrants that have an odd number of empties.
#[inline(always)]
pub fn odd_quadrants(empties: SquareSet) -> SquareSet {
    // Each quadrant is folded onto its first square, which is then spread over it.
    let folded = [16, 8, 2, 1].iter().fold(empties.0, |folded, shift| folded ^ folded >> shift);
    SquareSet((folded & QUADRANT_STARTS) * FIRST_QUADRANT)
}

/// The empties that touch no other: regions of one.
#[inline(always)]
pub fn lone(empties: SquareSet) -> SquareSet {
    let beside = (empties.0 << 1) & 0xfefe_fefe_fefe_fefe | (empties.0 >> 1) & 0x7f7f_7f7f_7f7f_7f7f;
    let row = beside | empties.0;
    empties - SquareSet(beside | row << 8 | row >> 8)
}
