//! The tests for each cause. Each finds a motif in one of the two lines, and then makes an experiment to see whether
//! the loss goes with it.

mod access;
mod anti;
mod case;
mod corners;
mod diagonals;
mod difference;
mod edges;
mod endgame;
mod mobility;
mod replies;
mod sacrifices;
mod second;

pub use case::{CLEARLY, Case, Experiment};

use crate::{Cause, Explanation};
use case::{MUCH, NARROWLY, SHOWN, Test};

/// Several causes can hold at once. The highest stakes come first, and then the nearest and most concrete, since they
/// teach best.
const TESTS: &[Test] = &[
    endgame::wipe_out,
    corners::missed_at_once,
    corners::given_at_once,
    |case| corners::beside_corner(case, Cause::XSquare, corners::EARLY),
    sacrifices::stoner_trap,
    sacrifices::unbalanced_edge,
    sacrifices::corner_for_wedge,
    corners::left,
    endgame::swindle,
    endgame::answer,
    |case| mobility::frees(case, 1),
    |case| endgame::pass(case, 3),
    edges::captured_at_once,
    edges::missed,
    edges::allowed,
    |case| corners::beside_corner(case, Cause::CSquare, u32::MAX),
    edges::wedge,
    corners::attack_allowed,
    diagonals::control,
    |case| corners::forced(case, SHOWN),
    endgame::pair,
    corners::too_soon,
    endgame::closed_region,
    access::key_square,
    // If the better move shuts the reply out, access is the first point.
    |case| mobility::runs_out(case).filter(|it| case.better.after(1).is_some_and(|at| at.moves().contains(it.key))),
    corners::risked,
    |case| mobility::frees(case, mobility::FEW),
    |case| mobility::wall(case, 3),
    |case| endgame::parity(case, SHOWN),
    |case| mobility::wall(case, 2),
    mobility::starves,
    access::poisoned,
    corners::attack_missed,
    access::opened,
    endgame::counting,
    access::threat,
    access::strengthened,
    |case| corners::needless(case, Cause::XSquare),
    mobility::spare,
    |case| replies::strong(case, MUCH),
    corners::given_early,
    |case| endgame::pass(case, 6),
    mobility::tempo,
    mobility::slight_wall,
    mobility::inner_move,
    corners::passed_up,
    edges::stable_discs,
    // A poisoned reply is what the count comes of.
    |case| replies::spoilt(case).filter(|it| it.cause == Some(Cause::PoisonedMove)),
    |case| mobility::counted(case, 2),
    replies::spoilt,
    mobility::runs_out,
    |case| corners::forced(case, corners::SOON),
    |case| endgame::parity(case, endgame::FAR),
];

/// Where none of those holds, a reply may lead by less. It still comes before what shows only later, or is only counted.
const NARROW_REPLIES: &[Test] =
    &[access::key_square, access::opened, |case| replies::strong(case, MUCH), replies::either, replies::spoilt];

const LAST_RESORTS: &[Test] = &[
    mobility::out_of_order,
    |case| access::overtaken(case, 2),
    mobility::hurried,
    |case| endgame::outcome(case, edges::FINAL_EDGES),
    mobility::quiet_move,
    mobility::squeeze,
    |case| corners::needless(case, Cause::CSquare),
    mobility::longer_wall,
    |case| mobility::counted(case, SHOWN),
    replies::preferred,
    mobility::tucked_in,
    mobility::uncounted_wall,
    |case| endgame::outcome(case, endgame::ENDGAME),
    |case| mobility::wall(case, 1),
    mobility::outnumbered,
    mobility::more_replies,
    |case| access::overtaken(case, SHOWN),
    access::left_open,
];

const ANTI_TESTS: &[Test] = &[
    anti::takes_corner,
    anti::cornered,
    anti::edge,
    anti::forced_corner,
    anti::whole_edge,
    anti::flips,
    anti::runs_dry,
    access::key_square,
    anti::parity,
    |case| endgame::outcome(case, edges::FINAL_EDGES),
    anti::takes_edge,
    |case| mobility::wall(case, 2),
    access::opened,
    access::threat,
    |case| replies::strong(case, MUCH),
    mobility::slight_wall,
    |case| mobility::counted(case, 2),
];

const ANTI_LAST_RESORTS: &[Test] = &[
    mobility::out_of_order,
    |case| access::overtaken(case, 2),
    mobility::hurried,
    |case| endgame::outcome(case, endgame::ENDGAME),
    mobility::quiet_move,
    |case| mobility::counted(case, SHOWN),
    mobility::longer_wall,
    replies::preferred,
    mobility::tucked_in,
    mobility::uncounted_wall,
    |case| mobility::wall(case, 1),
    mobility::outnumbered,
    anti::on_edge,
    mobility::more_replies,
    |case| access::overtaken(case, SHOWN),
    access::left_open,
];

/// The explanation, or the experiment that must be made first.
pub fn find(case: &Case) -> Result<Explanation, Experiment> {
    let (tests, last_resorts) = if case.is_anti() { (ANTI_TESTS, ANTI_LAST_RESORTS) } else { (TESTS, LAST_RESORTS) };
    // In the last moves, the end of the game is as near as any reply.
    let replies = if case.start.empties().len() > endgame::LAST_MOVES { NARROW_REPLIES } else { &[] };
    for (lead, tests) in [(CLEARLY, tests), (NARROWLY, replies), (NARROWLY, last_resorts)] {
        if let Some(explanation) = case.first_with_lead(lead, tests, &|_| true)? {
            return second::add(case, explanation);
        }
    }
    Ok(case.unexplained())
}
