//! Flips by table. Each of the four lines through a square is gathered into a byte, which indexes the tables.

use reversi_rules::{Board, Size, Square, SquareSet};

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
    /// By those of the ends that the mover holds: the files between them and the square, in full.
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
        let between = if nearest(place, byte as u8) == byte as u8 { between(place, byte as u8) } else { 0 };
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
const fn between(place: usize, bits: u8) -> u8 {
    let ends = nearest(place, bits) | 1 << place;
    let span = (0xff >> ends.leading_zeros()) & (0xff << ends.trailing_zeros());
    span & !ends
}

/// The discs on each line through `square`, with a bit for each file; or for each rank, in the column.
#[inline(always)]
fn gather(discs: SquareSet, square: Square) -> [usize; 4] {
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

/// See [`Board::flips`].
#[inline(always)]
pub fn flips(board: Board, square: Square) -> SquareSet {
    let (file, rank) = (square.index() % 8, square.index() / 8);
    let (mover, opponent, lines) =
        (gather(board.mover, square), gather(board.opponent, square), &LINES[square.index()]);
    let ends = |axis: usize, place: usize| usize::from(TABLES.ends[place][opponent[axis]]) & mover[axis];
    let by_file = |axis: usize| TABLES.files[file][ends(axis, file)] & lines[axis];
    SquareSet(by_file(0) | TABLES.ranks[rank][ends(1, rank)] & lines[1] | by_file(2) | by_file(3))
}

/// Counts the flips of the very last move. With no other empty square, one side's discs tell the whole board, so
/// one look at each line answers for both sides.
pub struct LastFlips(Box<[[[u16; 256]; 4]; 64]>);

impl LastFlips {
    pub fn new(size: Size) -> Self {
        let for_square = |index| {
            let square = Square::wrapping(index);
            let on_board = gather(size.squares(), square);
            std::array::from_fn(|axis| {
                let place = if axis == 1 { square.index() / 8 } else { square.index() % 8 };
                let count = |discs: usize| between(place, (discs & on_board[axis]) as u8).count_ones() as u16;
                std::array::from_fn(|discs| count(discs) | count(!discs) << 8)
            })
        };
        Self((0..64).map(for_square).collect::<Vec<_>>().try_into().expect("there are 64 squares"))
    }

    /// How many discs the owner of `discs` would flip on `square`, and how many the other side would.
    #[inline(always)]
    pub fn count(&self, discs: SquareSet, square: Square) -> (i32, i32) {
        let (table, lines) = (&self.0[square.index()], gather(discs, square));
        let both = i32::from(table[0][lines[0]])
            + i32::from(table[1][lines[1]])
            + i32::from(table[2][lines[2]])
            + i32::from(table[3][lines[3]]);
        (both & 0xff, both >> 8)
    }
}
