//! The tests for each idea. Every one looks for something that happens in the worse line and not in the better.

mod corners;
mod edges;
mod endgame;
mod mobility;

use crate::{Finding, contrast::Contrast};

/// What happens within this many moves, a player can follow in the head.
const SOON: usize = 6;

/// Several ideas can be true at once. The most concrete and the nearest come first, since they teach best.
const TESTS: [fn(&Contrast) -> Option<Finding>; 15] = [
    endgame::wipe_out,
    corners::beside_corner,
    |lines| corners::changes_hands(lines, SOON),
    edges::wedge,
    endgame::parity,
    |lines| edges::lost_edge(lines, true),
    mobility::greedy,
    corners::opens_corner,
    endgame::pass,
    mobility::at_once,
    endgame::last_flips,
    |lines| corners::changes_hands(lines, usize::MAX),
    |lines| edges::lost_edge(lines, false),
    mobility::later,
    mobility::key_square,
];

pub fn find(lines: &Contrast) -> Option<Finding> {
    TESTS.iter().filter(|_| lines.loss > 0).find_map(|test| test(lines))
}
