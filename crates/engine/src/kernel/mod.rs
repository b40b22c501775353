//! The few operations that the search spends its time in, once for each kind of processor.

/// Calls `work` through a function that is never inlined, and is compiled with the features given.
macro_rules! apart {
    ($arguments:ident, $work:ident $(, $feature:tt)*) => {{
        #[inline(never)]
        $(#[target_feature(enable = $feature)])*
        fn apart<A, B, C, D, R>(a: A, b: B, c: C, d: D, work: impl FnOnce(A, B, C, D) -> R) -> R {
            work(a, b, c, d)
        }
        apart($arguments.0, $arguments.1, $arguments.2, $arguments.3, $work)
    }};
}

mod dimensions;
mod last_flips;
mod lines;
mod rows;
#[cfg(all(target_arch = "wasm32", feature = "simd"))]
mod simd128;
#[cfg(target_arch = "x86_64")]
mod x86;

pub(crate) use dimensions::Links;
pub use dimensions::{INPUTS, UNITS, WIDTH};
pub(crate) use last_flips::LastFlips;
pub(crate) use lines::edges;
pub(crate) use rows::Blocks;

use reversi_rules::{Board, Square, SquareSet};

/// A set of instructions. A value of such a type proves that this processor has them.
pub(crate) trait Kernel: Copy + 'static {
    /// Runs `work` compiled with these instructions. Mark the closure `#[inline(always)]`, or it is compiled
    /// apart, without them.
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        self.call(
            (work, (), (), ()),
            #[inline(always)]
            |work, (), (), ()| work(),
        )
    }

    /// Like [`Self::run`], for the hottest code: arguments travel in registers, where a closure's captures would
    /// go through memory.
    #[inline(always)]
    fn call<A, B, C, D, R>(self, arguments: (A, B, C, D), work: impl FnOnce(A, B, C, D) -> R) -> R {
        apart!(arguments, work)
    }

    /// See [`Board::outflanking`].
    #[inline(always)]
    fn outflanking(self, board: Board) -> SquareSet {
        board.outflanking()
    }

    /// See [`Board::flips`].
    #[inline(always)]
    fn flips(self, board: Board, square: Square) -> SquareSet {
        lines::flips(board, square)
    }

    /// [`Self::flips`], where `others` are the only other empty squares.
    #[inline(always)]
    fn flips_among<const N: usize>(self, board: Board, square: Square, others: [Square; N]) -> SquareSet {
        lines::flips_among(board.mover, square, others)
    }

    /// See [`edges`].
    #[inline(always)]
    fn edges(self, board: Board) -> [u16; 4] {
        edges(board)
    }

    /// The board after a legal move, and its [`Self::outflanking`].
    #[inline(always)]
    fn successor(self, board: Board, square: Square) -> (Board, SquareSet) {
        let next = board.play_unchecked(square, self.flips(board, square));
        (next, self.outflanking(next))
    }

    /// See [`rows::add`].
    #[inline(always)]
    fn add_rows<'a>(self, row: impl Fn(usize) -> &'a Blocks) -> [i16; WIDTH] {
        rows::add::<[u64; 2]>(row)
    }

    /// For each of a network's units, the sum of `values` times their links to it.
    #[inline(always)]
    fn weigh(self, values: &[i16; WIDTH], links: &Links) -> [i32; UNITS] {
        let mut units = [0i32; UNITS];
        for (&[first, second], links) in values.as_chunks().0.iter().zip(&links.0) {
            for (unit, &[of_first, of_second]) in units.iter_mut().zip(links) {
                let both = i32::from(first) * i32::from(of_first) + i32::from(second) * i32::from(of_second);
                *unit = unit.wrapping_add(both);
            }
        }
        units
    }
}

/// What every processor can do.
#[derive(Clone, Copy)]
struct Portable;

impl Kernel for Portable {}

/// Something to be built for whichever kernel is chosen at run time.
pub(crate) trait WithKernel {
    type Output;

    fn with(self, kernel: impl Kernel) -> Self::Output;
}

/// A code path that this processor can run. All give the same answers and visit the same positions.
#[derive(Clone, Copy)]
pub struct Processor(Path);

#[derive(Clone, Copy)]
enum Path {
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(x86::Avx2),
    #[cfg(target_arch = "x86_64")]
    Avx512(x86::Avx512),
    #[cfg(all(target_arch = "wasm32", feature = "simd"))]
    Simd128,
}

impl Processor {
    /// Every path that runs here, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        let paths = [
            #[cfg(target_arch = "x86_64")]
            x86::Avx512::detect().map(Path::Avx512),
            #[cfg(target_arch = "x86_64")]
            x86::Avx2::detect().map(Path::Avx2),
            #[cfg(all(target_arch = "wasm32", feature = "simd"))]
            Some(Path::Simd128),
            #[cfg(not(all(target_arch = "wasm32", feature = "simd")))]
            Some(Path::Portable),
        ];
        paths.into_iter().flatten().map(Self)
    }

    /// The fastest path that runs here.
    pub fn fastest() -> Self {
        Self::available().next().unwrap_or(Self(Path::Portable))
    }

    pub(crate) fn build<W: WithKernel>(self, builder: W) -> W::Output {
        match self.0 {
            Path::Portable => builder.with(Portable),
            #[cfg(target_arch = "x86_64")]
            Path::Avx2(kernel) => builder.with(kernel),
            #[cfg(target_arch = "x86_64")]
            Path::Avx512(kernel) => builder.with(kernel),
            #[cfg(all(target_arch = "wasm32", feature = "simd"))]
            Path::Simd128 => builder.with(simd128::Simd128),
        }
    }
}
