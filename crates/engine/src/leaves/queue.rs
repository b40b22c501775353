//! The solver's moves, taken cheapest first. The first usually settles a node, so they are never sorted.

use super::MAX_EMPTIES;
use reversi_rules::{Board, SquareSet};
use std::mem::MaybeUninit;

/// A power of two, so that a remainder does for a bounds check.
const PLACES: usize = 16;
const _: () = assert!(MAX_EMPTIES as usize <= PLACES);

const VACANT: i32 = i32::MAX;

pub struct Queue {
    /// Each is a cost, and then its own place.
    keys: [i32; PLACES],
    least: i32,
    children: [MaybeUninit<(Board, SquareSet)>; PLACES],
}

impl Queue {
    #[inline(always)]
    pub fn new() -> Self {
        Self { keys: [VACANT; PLACES], least: VACANT, children: [const { MaybeUninit::uninit() }; PLACES] }
    }

    /// Adds the board after a move, with its replies. Each move takes another `place`, below [`MAX_EMPTIES`].
    #[inline(always)]
    pub fn put(&mut self, place: usize, cost: i32, board: Board, replies: SquareSet) {
        let place = place % PLACES;
        self.keys[place] = (cost * PLACES as i32) | place as i32;
        self.least = self.least.min(self.keys[place]);
        self.children[place].write((board, replies));
    }

    /// Makes the move in `place` the cheapest.
    #[inline(always)]
    pub fn put_first(&mut self, place: usize) {
        if self.keys[place % PLACES] != VACANT {
            self.least = self.keys[place % PLACES];
        }
    }

    /// What was put with the least cost, and its place.
    #[inline(always)]
    pub fn cheapest(&self) -> Option<(usize, Board, SquareSet)> {
        let place = self.least as usize % PLACES;
        // SAFETY: a key that is not vacant names a place that was written with it.
        let child = (self.least != VACANT).then(|| unsafe { self.children[place].assume_init() });
        child.map(|(board, replies)| (place, board, replies))
    }

    /// Drops the cheapest.
    #[inline(always)]
    pub fn advance(&mut self) {
        self.keys[self.least as usize % PLACES] = VACANT;
        self.least = self.keys[..MAX_EMPTIES as usize].iter().fold(VACANT, |least, &key| least.min(key));
    }
}
