//! AVX2 and AVX-512. The four lanes of a vector follow the four axes of the board.

use super::Kernel;
use reversi_rules::{Board, Square, SquareSet};
use std::arch::x86_64::*;

macro_rules! kernel {
    ($name:ident, $falling_flips:ident, $($feature:tt),+) => {
        #[derive(Clone, Copy)]
        pub struct $name(());

        impl $name {
            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&+).then_some(Self(()))
            }
        }

        impl Kernel for $name {
            #[inline(always)]
            fn run<R>(self, work: impl FnOnce() -> R) -> R {
                $(#[target_feature(enable = $feature)])+
                fn enabled<R>(work: impl FnOnce() -> R) -> R {
                    work()
                }
                // SAFETY: `self` exists only where `detect` found these features.
                unsafe { enabled(work) }
            }

            #[inline(always)]
            fn outflanking(self, board: Board) -> SquareSet {
                // SAFETY: as in `run`.
                unsafe { outflanking(board) }
            }

            #[inline(always)]
            fn flips(self, board: Board, square: Square) -> SquareSet {
                if stringify!($name) == "Avx2" { return super::lines::flips(board, square); }
                // SAFETY: as in `run`.
                unsafe {
                    let (mover, opponent, [rising, falling]) = (splat(board.mover), splat(board.opponent), rays(square));
                    union(_mm256_or_si256(rising_flips(mover, opponent, rising), $falling_flips(mover, opponent, falling)))
                }
            }
        }
    };
}

kernel!(Avx2, falling_flips_by_smearing, "avx2", "bmi1", "bmi2", "lzcnt", "popcnt");
kernel!(
    Avx512,
    falling_flips_by_counting,
    "avx2",
    "bmi1",
    "bmi2",
    "lzcnt",
    "popcnt",
    "avx512f",
    "avx512vl",
    "avx512cd",
    "avx512bw",
    "avx512dq",
    "avx512vpopcntdq"
);

/// The distance in bits between neighbours along each axis, in the order of [`SquareSet::rays`].
#[inline]
#[target_feature(enable = "avx2")]
fn steps() -> __m256i {
    _mm256_setr_epi64x(1, 8, 9, 7)
}

#[inline]
#[target_feature(enable = "avx2")]
fn splat(set: SquareSet) -> __m256i {
    _mm256_set1_epi64x(set.0 as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
fn rays(square: Square) -> [__m256i; 2] {
    // SAFETY: both types are 64 bytes of plain integers.
    unsafe { std::mem::transmute(*SquareSet::rays(square)) }
}

#[inline]
#[target_feature(enable = "avx2")]
fn union(lanes: __m256i) -> SquareSet {
    let pair = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
    SquareSet(_mm_cvtsi128_si64(_mm_or_si128(pair, _mm_unpackhi_epi64(pair, pair))) as u64)
}

#[inline]
#[target_feature(enable = "avx2")]
fn outflanking(board: Board) -> SquareSet {
    const INNER_FILES: i64 = 0x7e7e_7e7e_7e7e_7e7e;
    let (step, double) = (steps(), _mm256_add_epi64(steps(), steps()));
    let mover = splat(board.mover);
    let discs = _mm256_and_si256(splat(board.opponent), _mm256_setr_epi64x(INNER_FILES, -1, INNER_FILES, INNER_FILES));
    let mut up = _mm256_and_si256(discs, _mm256_sllv_epi64(mover, step));
    let mut down = _mm256_and_si256(discs, _mm256_srlv_epi64(mover, step));
    up = _mm256_or_si256(up, _mm256_and_si256(discs, _mm256_sllv_epi64(up, step)));
    down = _mm256_or_si256(down, _mm256_and_si256(discs, _mm256_srlv_epi64(down, step)));
    let pairs_up = _mm256_and_si256(discs, _mm256_sllv_epi64(discs, step));
    let pairs_down = _mm256_srlv_epi64(pairs_up, step);
    for _ in 0..2 {
        up = _mm256_or_si256(up, _mm256_and_si256(pairs_up, _mm256_sllv_epi64(up, double)));
        down = _mm256_or_si256(down, _mm256_and_si256(pairs_down, _mm256_srlv_epi64(down, double)));
    }
    union(_mm256_or_si256(_mm256_sllv_epi64(up, step), _mm256_srlv_epi64(down, step)))
}

/// Subtracting one turns the lowest stop of a ray into the run below it.
#[inline]
#[target_feature(enable = "avx2")]
fn rising_flips(mover: __m256i, opponent: __m256i, ray: __m256i) -> __m256i {
    let stops = _mm256_andnot_si256(opponent, ray);
    let reached = _mm256_and_si256(_mm256_xor_si256(stops, _mm256_add_epi64(stops, _mm256_set1_epi64x(-1))), ray);
    let open = _mm256_cmpeq_epi64(_mm256_and_si256(reached, mover), _mm256_setzero_si256());
    _mm256_andnot_si256(open, _mm256_and_si256(reached, opponent))
}

/// Smearing the stops down a ray leaves the run above the highest of them.
#[inline]
#[target_feature(enable = "avx2")]
fn falling_flips_by_smearing(mover: __m256i, opponent: __m256i, ray: __m256i) -> __m256i {
    let mut beyond = _mm256_andnot_si256(opponent, ray);
    let mut shift = steps();
    for _ in 0..3 {
        beyond = _mm256_or_si256(beyond, _mm256_srlv_epi64(beyond, shift));
        shift = _mm256_add_epi64(shift, shift);
    }
    let run = _mm256_andnot_si256(beyond, ray);
    let end = _mm256_and_si256(_mm256_srlv_epi64(run, steps()), _mm256_and_si256(mover, ray));
    _mm256_andnot_si256(_mm256_cmpeq_epi64(end, _mm256_setzero_si256()), run)
}

/// Counting leading zeros finds the highest stop of a ray at once.
#[inline]
#[target_feature(enable = "avx2,avx512vl,avx512cd")]
fn falling_flips_by_counting(mover: __m256i, opponent: __m256i, ray: __m256i) -> __m256i {
    let zeros = _mm256_lzcnt_epi64(_mm256_andnot_si256(opponent, ray));
    let end = _mm256_and_si256(_mm256_srlv_epi64(_mm256_set1_epi64x(i64::MIN), zeros), mover);
    _mm256_and_si256(_mm256_sub_epi64(_mm256_setzero_si256(), end), _mm256_and_si256(ray, opponent))
}
