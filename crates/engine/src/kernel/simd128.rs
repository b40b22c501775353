//! WebAssembly SIMD. Both lanes of a vector must shift alike, and carries only go up, so the second lane holds the
//! board upside down. The vector unit then follows six directions while the integer unit follows the rows.
//!
//! Flips on their own stay with the tables, which measure as fast. The compiler vectorises the evaluation by itself.

use super::dimensions::{Links, UNITS, WIDTH};
use super::{
    Blocks, Kernel, lines,
    rows::{self, EVEN_BYTES, Quarter},
};
use reversi_rules::{Board, Square, SquareSet};
use std::arch::wasm32::*;

#[derive(Clone, Copy)]
pub struct Simd128;

impl Kernel for Simd128 {
    #[inline(always)]
    fn call<A, B, C, D, R>(self, arguments: (A, B, C, D), work: impl FnOnce(A, B, C, D) -> R) -> R {
        apart!(arguments, work, "simd128")
    }

    #[inline(always)]
    fn outflanking(self, board: Board) -> SquareSet {
        outflanking_across_rows(reflected(board.mover), reflected(board.opponent)) | board.outflanking_along_rows()
    }

    #[inline(always)]
    fn successor(self, board: Board, square: Square) -> (Board, SquareSet) {
        successor(board, square)
    }

    #[inline(always)]
    fn edges(self, board: Board) -> [u16; 4] {
        edges(board)
    }

    #[inline(always)]
    fn add_rows<'a>(self, row: impl Fn(usize) -> &'a Blocks) -> [i16; WIDTH] {
        rows::add::<v128>(row)
    }

    #[inline(always)]
    fn weigh(self, values: &[i16; WIDTH], links: &Links) -> [i32; UNITS] {
        weigh(values, links)
    }
}

const INNER_FILES: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// A square and its three rays to higher rows, each beside the same for its reflection.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Origin {
    square: v128,
    rays: [v128; 3],
}

static ORIGINS: [Origin; 64] = {
    let mut origins = [Origin { square: u64x2(0, 0), rays: [u64x2(0, 0); 3] }; 64];
    let mut index = 0;
    while index < 64 {
        let (own, image) = (Square::wrapping(index), Square::wrapping(index ^ 56));
        let (ours, its) = (SquareSet::rays(own), SquareSet::rays(image));
        origins[index as usize] = Origin {
            square: u64x2(own.to_set().0, image.to_set().0),
            rays: [u64x2(ours[1], its[1]), u64x2(ours[2], its[2]), u64x2(ours[3], its[3])],
        };
        index += 1;
    }
    origins
};

/// A set, beside itself upside down.
#[inline]
#[target_feature(enable = "simd128")]
fn reflected(discs: SquareSet) -> v128 {
    let both = u64x2_splat(discs.0);
    i8x16_shuffle::<0, 1, 2, 3, 4, 5, 6, 7, 7, 6, 5, 4, 3, 2, 1, 0>(both, both)
}

/// Gives each lane what the other has found.
#[inline]
#[target_feature(enable = "simd128")]
fn merged(lanes: v128) -> v128 {
    v128_or(lanes, i8x16_shuffle::<15, 14, 13, 12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0>(lanes, lanes))
}

#[inline]
#[target_feature(enable = "simd128")]
fn upright(lanes: v128) -> SquareSet {
    SquareSet(u64x2_extract_lane::<0>(lanes))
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

#[inline]
#[target_feature(enable = "simd128")]
fn outflanking_across_rows(mover: v128, opponent: v128) -> SquareSet {
    let inner = v128_and(opponent, u64x2_splat(INNER_FILES));
    let diagonal = v128_or(beyond_runs::<7>(mover, inner), beyond_runs::<9>(mover, inner));
    upright(merged(v128_or(beyond_runs::<8>(mover, opponent), diagonal)))
}

/// The board stays in the vector unit from the flips to the replies.
#[inline]
#[target_feature(enable = "simd128")]
fn successor(board: Board, square: Square) -> (Board, SquareSet) {
    let (mover, opponent, origin) = (reflected(board.mover), reflected(board.opponent), &ORIGINS[square.index()]);
    let mut flips = u64x2(lines::flips_along_row(board, square).0, 0);
    for ray in origin.rays {
        // A borrow runs up to the first square that is not the opponent's, which must be the mover's.
        let stops = v128_andnot(ray, opponent);
        let reached = v128_and(v128_xor(stops, u64x2_sub(stops, u64x2_splat(1))), ray);
        flips = v128_or(flips, v128_andnot(reached, u64x2_eq(v128_and(reached, mover), u64x2_splat(0))));
    }
    let flips = v128_and(merged(flips), opponent);
    let (mover, opponent) = (v128_xor(opponent, flips), v128_xor(v128_xor(mover, origin.square), flips));
    let next = Board { mover: upright(mover), opponent: upright(opponent) };
    (next, outflanking_across_rows(mover, opponent) | next.outflanking_along_rows())
}

#[inline]
#[target_feature(enable = "simd128")]
fn edges(board: Board) -> [u16; 4] {
    let ([top, bottom, ..], both) = (lines::edges(board), u64x2(board.mover.0, board.opponent.0));
    [top, bottom, u8x16_bitmask(u64x2_shl(both, 7)), u8x16_bitmask(both)]
}

#[inline]
#[target_feature(enable = "simd128")]
fn weigh(values: &[i16; WIDTH], links: &Links) -> [i32; UNITS] {
    let pairs: [i32; WIDTH / 2] = bytemuck::cast(*values);
    let links: &[[v128; UNITS / 4]; WIDTH / 2] = bytemuck::cast_ref(&links.0);
    let mut units = [i32x4_splat(0); UNITS / 4];
    for (pair, links) in pairs.into_iter().zip(links) {
        for (units, &links) in units.iter_mut().zip(links) {
            *units = i32x4_add(*units, i32x4_dot_i16x8(i32x4_splat(pair), links));
        }
    }
    bytemuck::cast(units)
}

impl Quarter for v128 {
    #[inline(always)]
    fn load(words: [u64; 2]) -> Self {
        bytemuck::cast(words)
    }

    #[inline(always)]
    fn plus(self, other: Self) -> Self {
        i16x8_add(self, other)
    }

    #[inline(always)]
    fn widened(self) -> [Self; 2] {
        [v128_and(self, u64x2_splat(EVEN_BYTES)), u16x8_shr(self, 8)]
    }

    #[inline(always)]
    fn lanes(self) -> [i16; 8] {
        bytemuck::cast(self)
    }
}
