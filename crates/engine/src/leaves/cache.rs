//! A small table of solved boards with few empties. They are many and cheap, so they stay out of the main
//! table, in one that fits the processor's cache.

use reversi_rules::{Board, Square};

const INDEX_BITS: u32 = 15;

/// Proven limits on a board's final score, in discs.
#[derive(Clone, Copy)]
pub struct Solved {
    pub board: Board,
    pub lower: i8,
    pub upper: i8,
    pub best: Square,
}

/// The empty board is never searched, so it marks a free slot.
const FREE: Solved = Solved {
    board: Board { mover: reversi_rules::SquareSet::EMPTY, opponent: reversi_rules::SquareSet::EMPTY },
    lower: 0,
    upper: 0,
    best: Square::wrapping(0),
};

pub struct Cache(Box<[Solved; 1 << INDEX_BITS]>);

impl Cache {
    pub fn new() -> Self {
        Self(vec![FREE; 1 << INDEX_BITS].try_into().unwrap_or_else(|_| unreachable!("the lengths are the same")))
    }

    pub fn clear(&mut self) {
        self.0.fill(FREE);
    }

    #[inline(always)]
    pub fn get(&self, board: Board) -> Option<Solved> {
        let slot = &self.0[index(board)];
        ((slot.board.mover ^ board.mover | slot.board.opponent ^ board.opponent).is_empty()).then_some(*slot)
    }

    #[inline(always)]
    pub fn put(&mut self, solved: Solved) {
        self.0[index(solved.board)] = solved;
    }
}

#[inline(always)]
fn index(board: Board) -> usize {
    let mixed =
        board.mover.0.wrapping_mul(0x9e37_79b9_7f4a_7c15) ^ board.opponent.0.wrapping_mul(0xc2b2_ae3d_27d4_eb4f);
    (mixed >> (64 - INDEX_BITS)) as usize
}
