//! Flips by table. Each of the four lines through a square is gathered into a byte, which indexes the tables.

use reversi_rules::{Board, Square, SquareSet};

const FILE_A: u64 = 0x0101_0101_0101_0101;

/// The row, the column and the two diagonals through each square.
static LINES: [[u64; 4]; 64] = {
    let mut lines = [[0; 4]; 64];
    let mut entry = 0;
    while entry < 64 * 4 {
        let (square, axis) = (entry / 4, entry % 4);
        let rays = SquareSet::rays(Square::wrapping(square as u32));
        lines[square][axis] = rays[axis] | rays[axis + 4];
        entry += 1;
    }
    lines
};

/// Tables by a square's place in its line, and then by a byte of that line.
struct Tables {
    /// By the opponent's discs: the places just beyond the runs on either side.
    ends: [[u8; 256]; 8],
    /// By the mover's discs that close a run: the files between the nearest of them and the square, in full.
    files: [[u64; 256]; 8],
    /// The same for a column: the ranks between, in full.
    ranks: [[u64; 256]; 8],
}

static TABLES: Tables = {
    let mut tables = Tables { ends: [[0; 256]; 8], files: [[0; 256]; 8], ranks: [[0; 256]; 8] };
    let mut entry = 0;
    while entry < 8 * 256 {
        let (place, byte) = (entry / 256, entry % 256);
        tables.ends[place][byte] = nearest(place, !byte as u8);
        let between = between(place, byte as u8);
        tables.files[place][byte] = between as u64 * FILE_A;
        tables.ranks[place][byte] = reversi_rules::Symmetry::TRANSPOSE.set(SquareSet(between as u64 * FILE_A)).0;
        entry += 1;
    }
    tables
};

/// The nearest of `bits` on each side of `place`.
const fn nearest(place: usize, bits: u8) -> u8 {
    let (above, below) = (bits & 0xfe << place, bits & !(0xff << place));
    above & above.wrapping_neg() | if below == 0 { 0 } else { 1 << below.ilog2() }
}

/// The bits between `place` and the nearest of `bits` on each side.
pub const fn between(place: usize, bits: u8) -> u8 {
    let ends = nearest(place, bits) | 1 << place;
    let span = (0xff >> ends.leading_zeros()) & (0xff << ends.trailing_zeros());
    span & !ends
}

/// The discs on each line through `square`, with a bit for each file; or for each rank, in the column.
#[inline(always)]
pub fn gather(discs: SquareSet, square: Square) -> [usize; 4] {
    let [_, _, falling, rising] = LINES[square.index()];
    // Each multiplication stacks the bits of a line in the top byte.
    [
        discs.0 >> (square.index() & 56) & 0xff,
        (discs.0 >> (square.index() % 8) & FILE_A).wrapping_mul(0x0102_0408_1020_4080) >> 56,
        (discs.0 & falling).wrapping_mul(FILE_A) >> 56,
        (discs.0 & rising).wrapping_mul(FILE_A) >> 56,
    ]
    .map(|byte| byte as usize)
}

/// The first and last rows and columns of the grid: the mover's discs in the low byte, the opponent's in the high.
#[inline(always)]
pub fn edges(board: Board) -> [u16; 4] {
    let line = |square, axis: usize| {
        let byte = |discs| gather(discs, Square::wrapping(square))[axis] as u16;
        byte(board.mover) | byte(board.opponent) << 8
    };
    [line(0, 0), line(63, 0), line(0, 1), line(63, 1)]
}

/// The squares between `square` and the nearest of `ends`, both ways along each of its lines.
#[inline(always)]
fn up_to(ends: [usize; 4], square: Square) -> SquareSet {
    let (file, rank, lines) = (square.index() % 8, square.index() / 8, &LINES[square.index()]);
    let by_file = |axis: usize| TABLES.files[file][ends[axis]] & lines[axis];
    SquareSet(by_file(0) | TABLES.ranks[rank][ends[1]] & lines[1] | by_file(2) | by_file(3))
}

/// See [`Board::flips`].
#[inline(always)]
pub fn flips(board: Board, square: Square) -> SquareSet {
    let (file, rank) = (square.index() % 8, square.index() / 8);
    let (mover, opponent) = (gather(board.mover, square), gather(board.opponent, square));
    let ends = |axis: usize, place: usize| usize::from(TABLES.ends[place][opponent[axis]]) & mover[axis];
    up_to([ends(0, file), ends(1, rank), ends(2, file), ends(3, file)], square)
}

/// The part of [`flips`] that lies in the square's row.
#[cfg(all(target_arch = "wasm32", feature = "simd"))]
#[inline(always)]
pub fn flips_along_row(board: Board, square: Square) -> SquareSet {
    let (file, rank) = (square.index() % 8, square.index() / 8);
    let ends = usize::from(TABLES.ends[file][gather(board.opponent, square)[0]]) & gather(board.mover, square)[0];
    SquareSet(TABLES.files[file][ends] & 0xff << (8 * rank))
}

/// For each square and an empty one: everything but what lies behind the empty one, as seen from the square.
static IN_SIGHT: [[u64; 64]; 64] = {
    let mut in_sight = [[!0; 64]; 64];
    let mut entry = 0;
    while entry < 64 * 64 * 8 {
        let (square, empty, direction) = (entry / 512, entry / 8 % 64, entry % 8);
        if SquareSet::rays(Square::wrapping(square as u32))[direction] >> empty & 1 == 1 {
            in_sight[square][empty] = !SquareSet::rays(Square::wrapping(empty as u32))[direction];
        }
        entry += 1;
    }
    in_sight
};

/// The flips on a board whose only other empty squares are `others`. With the mover's discs behind those left out,
/// all that lies before the nearest of the rest is the opponent's, so the mover's discs are enough to go by.
#[inline(always)]
pub fn flips_among<const N: usize>(mover: SquareSet, square: Square, others: [Square; N]) -> SquareSet {
    let ends = others.iter().fold(mover.0, |ends, other| ends & IN_SIGHT[square.index()][other.index()]);
    up_to(gather(SquareSet(ends), square), square)
}
