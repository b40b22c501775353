//! Counts the flips of the very last move. With no other empty square, one side's discs tell the whole board.

use reversi_rules::{Square, SquareSet};

const FILE_A: u64 = 0x0101_0101_0101_0101;

/// By place in a line of eight and the mover's discs in that line.
const LINE_FLIPS: [[u8; 256]; 8] = {
    let mut flips = [[0; 256]; 8];
    let mut entry = 0;
    while entry < 8 * 256 {
        let (place, discs) = (entry / 256, entry as u32 % 256);
        let (above, below) = (discs >> place >> 1, discs & ((1 << place) - 1));
        let rising = if above == 0 { 0 } else { above.trailing_zeros() };
        let falling = if below == 0 { 0 } else { place as u32 - 1 - below.ilog2() };
        flips[place][discs as usize] = (rising + falling) as u8;
        entry += 1;
    }
    flips
};

/// The two diagonals through each square.
const DIAGONALS: [[u64; 2]; 64] = {
    let mut diagonals = [[0; 2]; 64];
    let mut square = 0;
    while square < 64 {
        let rays = SquareSet::rays(Square::wrapping(square as u32));
        diagonals[square] = [rays[2] | rays[6], rays[3] | rays[7]];
        square += 1;
    }
    diagonals
};

/// How many discs the owner of `discs` flips by filling the board at `square`.
#[inline(always)]
pub fn count(discs: SquareSet, square: Square) -> i32 {
    let (file, rank) = (square.index() % 8, square.index() / 8);
    // Each multiplication gathers a line into the top byte.
    let column = (discs.0 >> file & FILE_A).wrapping_mul(0x0102_0408_1020_4080) >> 56;
    let [falling, rising] = DIAGONALS[square.index()];
    let falling = (discs.0 & falling).wrapping_mul(FILE_A) >> 56;
    let rising = (discs.0 & rising).wrapping_mul(FILE_A) >> 56;
    let row = discs.0 >> (8 * rank) & 0xff;
    let by_file = |line: u64| i32::from(LINE_FLIPS[file][line as usize]);
    i32::from(LINE_FLIPS[rank][column as usize]) + by_file(row) + by_file(falling) + by_file(rising)
}
