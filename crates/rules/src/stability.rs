use crate::{Board, Size, SquareSet};

const FILES_A_AND_H: u64 = 0x8181_8181_8181_8181;
const RANKS_1_AND_8: u64 = 0xff00_0000_0000_00ff;

/// For each axis, in the order of [`SquareSet::rays`]: the distance in bits between neighbours, and where lines end.
const STEPS: [u32; 4] = [1, 8, 9, 7];
const RIMS: [u64; 4] = [FILES_A_AND_H, RANKS_1_AND_8, FILES_A_AND_H | RANKS_1_AND_8, FILES_A_AND_H | RANKS_1_AND_8];

impl Board {
    /// Discs of the mover that can never be flipped. It may miss some, but never names a wrong one.
    ///
    /// A disc is safe along an axis when that line is full, or when it touches the rim or a stable disc of its
    /// own colour there. It is stable when it is safe along all four.
    #[inline(always)]
    pub fn stable(self, size: Size) -> SquareSet {
        let mut open_lines = [0; 4];
        for rays in self.empties(size).into_iter().map(SquareSet::rays) {
            (0..4).for_each(|axis| open_lines[axis] |= rays[axis] | rays[axis + 4]);
        }
        let outside = !size.squares().0;
        let safe: [u64; 4] = std::array::from_fn(|axis| RIMS[axis] | beside(outside, axis) | !open_lines[axis]);
        let grow = |stable| (0..4).fold(self.mover.0, |grown, axis| grown & (safe[axis] | beside(stable, axis)));
        let mut stable = grow(0);
        loop {
            // Several steps at a time, since a wrongly predicted branch costs more than a needless step.
            let last = grow(grow(stable));
            stable = grow(last);
            if stable == last {
                return SquareSet(stable);
            }
        }
    }
}

/// A shift that wraps lands on the rim, which is safe along that axis anyway.
#[inline(always)]
fn beside(squares: u64, axis: usize) -> u64 {
    squares << STEPS[axis] | squares >> STEPS[axis]
}
