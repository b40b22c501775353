//! AVX2 and AVX-512. The four lanes of a vector follow the four axes of the board.

use super::dimensions::{Links, UNITS, WIDTH};
use super::{
    Blocks, Kernel, lines,
    rows::{self, EVEN_BYTES, Quarter},
};
use reversi_rules::{Board, Square, SquareSet};
use std::arch::x86_64::*;

macro_rules! kernel {
    ($name:ident, [$($feature:tt),+], $flips:expr $(, $method:item)*) => {
        #[derive(Clone, Copy)]
        pub struct $name(());

        impl $name {
            pub fn detect() -> Option<Self> {
                ($(is_x86_feature_detected!($feature))&&+).then_some(Self(()))
            }
        }

        impl Kernel for $name {
            #[inline(always)]
            fn call<A, B, C, D, R>(self, arguments: (A, B, C, D), work: impl FnOnce(A, B, C, D) -> R) -> R {
                // SAFETY: `self` exists only where `detect` found these features.
                unsafe { apart!(arguments, work $(, $feature)+) }
            }

            #[inline(always)]
            fn outflanking(self, board: Board) -> SquareSet {
                // SAFETY: as in `call`.
                unsafe { outflanking(board) }
            }

            #[inline(always)]
            fn flips(self, board: Board, square: Square) -> SquareSet {
                // SAFETY: as in `call`.
                unsafe { $flips(board, square) }
            }

            #[inline(always)]
            fn add_rows<'a>(self, row: impl Fn(usize) -> &'a Blocks) -> [i16; WIDTH] {
                rows::add::<__m128i>(row)
            }

            #[inline(always)]
            fn weigh(self, values: &[i16; WIDTH], links: &Links) -> [i32; UNITS] {
                // SAFETY: as in `call`.
                unsafe { weigh(values, links) }
            }

            $($method)*
        }
    };
}

kernel!(Avx2, ["avx2", "bmi1", "bmi2", "lzcnt", "popcnt"], flips_by_table);
kernel!(
    Avx512,
    ["avx2", "bmi1", "bmi2", "lzcnt", "popcnt", "avx512f", "avx512vl", "avx512cd"],
    flips_by_rays,
    #[inline(always)]
    fn flips_among<const N: usize>(self, board: Board, square: Square, _: [Square; N]) -> SquareSet {
        self.flips(board, square)
    }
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

/// AVX2 cannot count leading zeros, and without that the tables are quicker.
#[inline]
#[target_feature(enable = "bmi2")]
fn flips_by_table(board: Board, square: Square) -> SquareSet {
    lines::flips(board, square)
}

/// A run ends at the lowest stop of a rising ray, and at the highest of a falling one.
#[inline]
#[target_feature(enable = "avx2,avx512vl,avx512cd")]
fn flips_by_rays(board: Board, square: Square) -> SquareSet {
    let (mover, opponent, [rising, falling]) = (splat(board.mover), splat(board.opponent), rays(square));

    let stops = _mm256_andnot_si256(opponent, rising);
    let reached = _mm256_and_si256(_mm256_xor_si256(stops, _mm256_add_epi64(stops, _mm256_set1_epi64x(-1))), rising);
    let above = _mm256_maskz_and_epi64(_mm256_test_epi64_mask(reached, mover), reached, opponent);

    let zeros = _mm256_lzcnt_epi64(_mm256_andnot_si256(opponent, falling));
    let end = _mm256_and_si256(_mm256_srlv_epi64(_mm256_set1_epi64x(i64::MIN), zeros), mover);
    let below = _mm256_and_si256(_mm256_sub_epi64(_mm256_setzero_si256(), end), _mm256_and_si256(falling, opponent));
    union(_mm256_or_si256(above, below))
}

#[inline]
#[target_feature(enable = "avx2")]
fn weigh(values: &[i16; WIDTH], links: &Links) -> [i32; UNITS] {
    let pairs: [i32; WIDTH / 2] = bytemuck::cast(*values);
    let links: &[[__m256i; UNITS / 8]; WIDTH / 2] = bytemuck::cast_ref(&links.0);
    let mut units = [_mm256_setzero_si256(); UNITS / 8];
    for (pair, links) in pairs.into_iter().zip(links) {
        for (units, &links) in units.iter_mut().zip(links) {
            *units = _mm256_add_epi32(*units, _mm256_madd_epi16(_mm256_set1_epi32(pair), links));
        }
    }
    bytemuck::cast(units)
}

impl Quarter for __m128i {
    #[inline(always)]
    fn load(words: [u64; 2]) -> Self {
        bytemuck::cast(words)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        // SAFETY: every x86-64 processor has SSE2.
        unsafe { _mm_add_epi16(self, other) }
    }

    #[inline(always)]
    fn widened(self) -> [Self; 2] {
        // SAFETY: as above.
        unsafe { [_mm_and_si128(self, Self::load([EVEN_BYTES; 2])), _mm_srli_epi16::<8>(self)] }
    }

    #[inline(always)]
    fn lanes(self) -> [i16; 8] {
        bytemuck::cast(self)
    }
}
