//! WebAssembly SIMD. Both lanes of a vector must shift alike, so the second lane holds the board upside down,
//! and one shift follows two directions. The compiler vectorises the evaluation by itself. Flips stay with the
//! tables, which measure as fast.

use super::Kernel;
use reversi_rules::{Board, SquareSet};
use std::arch::wasm32::*;

#[derive(Clone, Copy)]
pub struct Simd128;

impl Kernel for Simd128 {
    #[inline(always)]
    fn outflanking(self, board: Board) -> SquareSet {
        outflanking(board)
    }

    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "simd128")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        enabled(work)
    }
}

const INNER_FILES: u64 = 0x7e7e_7e7e_7e7e_7e7e;

#[inline]
#[target_feature(enable = "simd128")]
fn with_reflection(discs: SquareSet) -> v128 {
    let both = u64x2_splat(discs.0);
    i8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0>(both, both)
}

/// The squares just past each run of `discs` that starts one step up from `origins`.
#[inline]
#[target_feature(enable = "simd128")]
fn beyond_runs<const STEP: u32>(origins: v128, discs: v128) -> v128 {
    let mut runs = v128_and(discs, u64x2_shl(origins, STEP));
    runs = v128_or(runs, v128_and(discs, u64x2_shl(runs, STEP)));
    let pairs = v128_and(discs, u64x2_shl(discs, STEP));
    for _ in 0..2 {
        runs = v128_or(runs, v128_and(pairs, u64x2_shl(runs, 2 * STEP)));
    }
    u64x2_shl(runs, STEP)
}

/// The vector unit follows six directions while the integer unit follows the rows.
#[inline]
#[target_feature(enable = "simd128")]
fn outflanking(board: Board) -> SquareSet {
    let (mover, opponent) = (with_reflection(board.mover), with_reflection(board.opponent));
    let inner = v128_and(opponent, u64x2_splat(INNER_FILES));
    let diagonal = v128_or(beyond_runs::<7>(mover, inner), beyond_runs::<9>(mover, inner));
    let found = v128_or(beyond_runs::<8>(mover, opponent), diagonal);
    let upright = i8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 0, 0, 0, 0, 0, 0, 0, 0>(found, found);
    SquareSet(u64x2_extract_lane::<0>(v128_or(found, upright))) | board.outflanking_along_rows()
}
