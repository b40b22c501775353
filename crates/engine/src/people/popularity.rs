//! How often tournament games reach each common position. People play the openings that they have learnt.

use reversi_rules::Board;
use std::collections::BTreeMap;

/// An entry is one number: a hash of the position, and in these low bits its popularity.
const POPULARITY_BITS: u32 = 6;
const MOST_POPULAR: u32 = (1 << POPULARITY_BITS) - 1;

/// The popularity of positions: 0 for a rare one, and 4 more for each doubling of its games.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Popularity(BTreeMap<u32, u8>);

impl Popularity {
    /// Positions with more discs are not counted.
    pub const MAX_DISCS: u32 = 32;

    /// The popularity of a position that this many games reach.
    pub fn of_games(games: f32) -> u8 {
        (4.0 * libm::log2f(games) + 1.0).clamp(1.0, MOST_POPULAR as f32) as u8
    }

    /// Notes the games that reach a board, in any orientation.
    pub fn insert(&mut self, board: Board, games: f32) {
        self.0.insert(hash(board), Self::of_games(games));
    }

    /// The popularity of a board.
    pub fn of(&self, board: Board) -> u8 {
        let known = (board.occupied().len() <= Self::MAX_DISCS).then(|| self.0.get(&hash(board))).flatten();
        known.copied().unwrap_or(0)
    }

    /// The entries are stored in order, each as what it adds to the one before.
    pub(super) fn write(&self, bytes: &mut Vec<u8>) {
        let mut previous = 0;
        for (hash, &popularity) in &self.0 {
            let step = hash - std::mem::replace(&mut previous, *hash);
            bytes.extend((step << POPULARITY_BITS | u32::from(popularity)).to_le_bytes());
        }
    }

    pub(super) fn read(bytes: &[u8]) -> Option<Self> {
        let (entries, []) = bytes.as_chunks() else { return None };
        let entries = entries.iter().map(|&entry| u32::from_le_bytes(entry)).scan(0u32, |hash, entry| {
            *hash = hash.wrapping_add(entry >> POPULARITY_BITS);
            Some((*hash, (entry & MOST_POPULAR) as u8))
        });
        Some(Self(entries.collect()))
    }
}

fn hash(board: Board) -> u32 {
    let Board { mover, opponent } = board.canonical().0;
    let scramble = |bits: u64| (bits ^ bits >> 31).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (scramble(scramble(scramble(mover.0) ^ opponent.0)) >> (32 + POPULARITY_BITS)) as u32
}
