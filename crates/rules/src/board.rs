use crate::{Goal, Size, Square, SquareSet, Symmetry, Variant};

/// The discs, seen by the side to move. It checks nothing: [`Position`](crate::Position) does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Board {
    /// The discs of the side to move.
    pub mover: SquareSet,
    /// The other side's discs.
    pub opponent: SquareSet,
}

/// Discs on files a and h cannot be outflanked sideways, so leaving them out stops shifts from wrapping.
const INNER_FILES: u64 = 0x7e7e_7e7e_7e7e_7e7e;

impl Board {
    /// Every disc.
    #[inline(always)]
    pub const fn occupied(self) -> SquareSet {
        SquareSet(self.mover.0 | self.opponent.0)
    }

    /// The playable squares with no disc.
    #[inline(always)]
    pub fn empties(self, size: Size) -> SquareSet {
        size.squares() - self.occupied()
    }

    /// Where the mover may play.
    #[inline(always)]
    pub fn moves(self, size: Size) -> SquareSet {
        self.outflanking() & self.empties(size)
    }

    /// A set that agrees with [`Self::moves`] on the empty squares, and means nothing elsewhere.
    #[inline(always)]
    pub fn outflanking(self) -> SquareSet {
        let (mover, opponent) = (self.mover.0, self.opponent.0);
        let inner = opponent & INNER_FILES;
        let steep = beyond_runs(mover, opponent, 8) | beyond_runs(mover, inner, 7) | beyond_runs(mover, inner, 9);
        SquareSet(steep) | self.outflanking_along_rows()
    }

    /// The part of [`Self::outflanking`] that is due to rows.
    #[inline(always)]
    pub fn outflanking_along_rows(self) -> SquareSet {
        let (mover, inner) = (self.mover.0, self.opponent.0 & INNER_FILES);
        // To the right, a carry runs along the discs. To the left it takes shifts.
        let right = inner.wrapping_add(inner & mover << 1);
        let mut left = inner & mover >> 1;
        left |= inner & left >> 1;
        let pairs = inner & inner >> 1;
        for _ in 0..2 {
            left |= pairs & left >> 2;
        }
        SquareSet(right | left >> 1)
    }

    /// The discs that a move on the empty `square` turns over: none if the move is illegal.
    #[inline(always)]
    pub fn flips(self, square: Square) -> SquareSet {
        let (mover, opponent) = (self.mover.0, self.opponent.0);
        let rays = SquareSet::rays(square);
        let mut flips = 0;
        for axis in 0..4 {
            // The nearest square that is not the opponent's ends a run. It is the lowest such bit of a rising
            // ray and the highest of a falling one.
            let (rising, falling) = (rays[axis], rays[axis + 4]);
            let stops = rising & !opponent;
            let end = stops & stops.wrapping_neg() & mover;
            flips |= end.saturating_sub(1) & rising;
            let end = (1 << 63) >> (falling & !opponent | 1).leading_zeros() & falling & mover;
            flips |= (end << 1).wrapping_neg() & falling;
        }
        SquareSet(flips)
    }

    /// The board after a move on `square` that turns over `flips`, seen by the other side.
    #[inline(always)]
    pub fn play_unchecked(self, square: Square, flips: SquareSet) -> Self {
        Self { mover: self.opponent ^ flips, opponent: self.mover ^ flips ^ square.to_set() }
    }

    /// The same discs, seen by the other side.
    #[inline(always)]
    pub const fn passed(self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }

    /// The mover's score if the game ends here. Empty squares go to the side with more discs, and
    /// Anti-Reversi negates that margin.
    #[inline(always)]
    pub fn final_score(self, variant: Variant) -> i32 {
        let lead = self.mover.len() as i32 - self.opponent.len() as i32;
        let margin = lead + lead.signum() * self.empties(variant.size()).len() as i32;
        match variant.goal() {
            Goal::Most => margin,
            Goal::Fewest => -margin,
        }
    }

    /// The board turned or mirrored.
    pub fn transformed(self, symmetry: Symmetry) -> Self {
        Self { mover: symmetry.set(self.mover), opponent: symmetry.set(self.opponent) }
    }

    /// The one orientation that all eight share, and the symmetry that gives it.
    pub fn canonical(self) -> (Self, Symmetry) {
        let oriented = Symmetry::ALL.map(|symmetry| (self.transformed(symmetry), symmetry));
        oriented.into_iter().fold(oriented[0], |least, next| if next.0 < least.0 { next } else { least })
    }
}

/// The squares just past each run of `discs` that starts beside `origins`, both ways along one axis.
#[inline(always)]
fn beyond_runs(origins: u64, discs: u64, step: u32) -> u64 {
    let (mut up, mut down) = (discs & origins << step, discs & origins >> step);
    up |= discs & up << step;
    down |= discs & down >> step;
    let pairs = discs & discs << step;
    for _ in 0..2 {
        up |= pairs & up << (2 * step);
        down |= pairs >> step & down >> (2 * step);
    }
    up << step | down >> step
}
