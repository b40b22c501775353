//! The tests for each cause. Each finds a motif in one of the two lines, and then makes an experiment to see whether
//! the loss goes with it.

mod access;
mod anti;
mod case;
mod corners;
mod diagonals;
mod edges;
mod endgame;
mod mobility;
mod replies;
mod sacrifices;

pub use case::{Case, Experiment};

use crate::{Cause, Explanation};

type Test = fn(&Case) -> Option<Explanation>;

/// The percentage of the loss that an experiment must account for.
const MUCH: i32 = 40;
/// The most moves that are played on the board to show a cause.
const SHOWN: usize = 4;

/// Several causes can hold at once. The nearest and the most concrete come first, since they teach best.
const TESTS: &[Test] = &[
    endgame::wipe_out,
    corners::missed_at_once,
    corners::given_at_once,
    |case| corners::beside_corner(case, Cause::XSquare, corners::EARLY),
    sacrifices::stoner_trap,
    sacrifices::unbalanced_edge,
    sacrifices::corner_for_wedge,
    endgame::swindle,
    |case| endgame::pass(case, 3),
    edges::capture,
    |case| corners::beside_corner(case, Cause::CSquare, u32::MAX),
    corners::left,
    edges::wedge,
    corners::attack_allowed,
    diagonals::control,
    |case| corners::forced(case, SHOWN),
    endgame::pair,
    corners::too_soon,
    endgame::closed_region,
    |case| access::key_square(case, MUCH / 2),
    corners::risked,
    mobility::frees,
    mobility::runs_out,
    |case| mobility::wall(case, 3),
    |case| endgame::parity(case, SHOWN),
    |case| endgame::counting(case, MUCH),
    |case| mobility::wall(case, 2),
    mobility::stranglehold,
    access::poisoned,
    corners::attack_missed,
    access::opened,
    access::threat,
    access::strengthened,
    |case| corners::needless(case, Cause::XSquare),
    replies::strong,
    replies::blunted,
    corners::given_early,
    sacrifices::weak_edge,
    |case| corners::beside_corner(case, Cause::XSquare, 0),
    |case| endgame::pass(case, 6),
    |case| corners::forced(case, 6),
    |case| access::key_square(case, 0),
    mobility::tempo,
    |case| mobility::wall(case, 1),
    mobility::inner_move,
    corners::passed_up,
    edges::stable_discs,
    |case| endgame::counting(case, MUCH / 2),
    replies::spoilt,
    |case| corners::forced(case, 10),
    |case| endgame::parity(case, usize::MAX),
    mobility::quiet_move,
    mobility::cramps,
    replies::strong_area,
    mobility::squeeze,
    |case| corners::needless(case, Cause::CSquare),
];

const ANTI_TESTS: &[Test] = &[
    anti::takes_corner,
    anti::edge,
    anti::forced_corner,
    anti::flips,
    |case| access::key_square(case, MUCH / 2),
    anti::parity,
    |case| mobility::wall(case, 2),
    access::opened,
    access::threat,
    replies::strong,
    replies::blunted,
    |case| access::key_square(case, 0),
    |case| mobility::wall(case, 1),
    mobility::cramps,
    mobility::squeeze,
    mobility::quiet_move,
];

/// The explanation, or the experiment that must be made first.
pub fn find(case: &Case) -> Result<Explanation, Experiment> {
    for test in if case.is_anti() { ANTI_TESTS } else { TESTS } {
        match (test(case).map(|explanation| replies::with_reply(case, explanation)), case.wanted()) {
            (_, Some(experiment)) => return Err(experiment),
            (Some(explanation), None) => return Ok(explanation),
            (None, None) => {}
        }
    }
    Ok(case.unexplained())
}
