use crate::{Board, Size, SquareSet};

const FILE_A: u64 = 0x0101_0101_0101_0101;
const FILE_H: u64 = FILE_A << 7;
const RANKS_1_AND_8: u64 = 0xff00_0000_0000_00ff;

impl Board {
    /// Discs of the mover that can never be flipped. It may miss some, but never names a wrong one.
    ///
    /// A disc is safe along an axis when that line is full, or when it touches the rim or a stable disc of its
    /// own colour there. It is stable when it is safe along all four.
    #[inline(always)]
    pub fn stable(self, size: Size) -> SquareSet {
        let empties = self.empties(size).0;
        let outside = !size.squares().0;
        let safe = |step: u32, rim: u64, low_file: u64, high_file: u64| {
            rim | outside << step | outside >> step | !lines_through(empties, step, low_file, high_file)
        };
        let across = safe(1, FILE_A | FILE_H, FILE_A, FILE_H);
        let down = safe(8, RANKS_1_AND_8, 0, 0);
        let falling = safe(9, FILE_A | FILE_H | RANKS_1_AND_8, FILE_A, FILE_H);
        let rising = safe(7, FILE_A | FILE_H | RANKS_1_AND_8, FILE_H, FILE_A);
        let mut stable = 0;
        loop {
            // A shift that wraps lands on the rim, which is safe along that axis anyway.
            let beside = |step: u32| stable << step | stable >> step;
            let grown =
                self.mover.0 & (across | beside(1)) & (down | beside(8)) & (falling | beside(9)) & (rising | beside(7));
            if grown == stable {
                return SquareSet(stable);
            }
            stable = grown;
        }
    }
}

/// Every line along one axis that holds one of `squares`. A step up that wraps lands on `low_file`, and a step
/// down on `high_file`.
#[inline(always)]
fn lines_through(squares: u64, step: u32, low_file: u64, high_file: u64) -> u64 {
    let (mut up, mut down) = (squares, squares);
    let (mut above, mut below) = (!low_file, !high_file);
    for shift in [step, 2 * step, 4 * step] {
        up |= above & up << shift;
        down |= below & down >> shift;
        above &= above << shift;
        below &= below >> shift;
    }
    up | down
}
