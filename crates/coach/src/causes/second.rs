//! The second half of a reason. A loss often has two causes: a fault of the move played, and a point of the better one.

use super::{
    access, anti,
    case::{Case, Experiment, MUCH, SHOWN, Test},
    corners, diagonals, edges, endgame, mobility, replies,
};
use crate::{Cause, Explanation, Way};
use reversi_rules::SquareSet;

/// A reply that makes up this percentage of the loss is all there is to say.
const NEARLY_ALL: i32 = 90;

/// The causes with evidence enough to stand beside another, the highest stakes first.
const TESTS: &[Test] = &[
    corners::given_at_once,
    corners::left,
    edges::captured_at_once,
    edges::missed,
    edges::allowed,
    |case| corners::forced(case, SHOWN),
    edges::wedge,
    corners::attack_allowed,
    diagonals::control,
    |case| access::key_square(case, MUCH / 2),
    |case| mobility::frees(case, mobility::FEW),
    mobility::runs_out,
    corners::risked,
    |case| corners::beside_corner(case, Cause::XSquare, 0),
    corners::given_early,
    |case| mobility::wall(case, 2),
    mobility::spare,
    mobility::starves,
    corners::attack_missed,
    |case| endgame::parity(case, SHOWN),
    |case| access::key_square(case, 0),
    access::opened,
    endgame::counting,
    |case| replies::strong(case, MUCH * 3 / 4),
    |case| corners::needless(case, Cause::XSquare),
    |case| corners::passed_up(case).filter(|it| case.worse.plays(case.mover(), it.key).is_none_or(|ply| ply > SHOWN)),
    |case| mobility::wall(case, 1),
    mobility::tempo,
    mobility::quiet_move,
    mobility::cramps,
];

/// So many of those are about corners, edges and key squares. Only they matter beside a corner that is lost at once.
const HIGH_STAKES: usize = 10;
/// So many at the end only count moves, which is too little beside a corner or an edge.
const COUNTED: usize = 2;

const ANTI_TESTS: &[Test] = &[
    anti::edge,
    |case| access::key_square(case, MUCH / 2),
    |case| mobility::wall(case, 1),
    |case| replies::strong(case, MUCH),
];

/// Two causes of one theme say the same thing in other words.
#[derive(Clone, Copy, PartialEq)]
enum Theme {
    /// A combination, which takes a whole sentence to tell.
    Combination,
    /// What the move flips.
    Flips,
    /// The opponent's choice of moves.
    Room,
    /// The player's choice of moves.
    Squeeze,
    /// A move that could wait.
    Spare,
    Parity,
    KeySquare,
    /// A reply that is good, for no reason that shows at once.
    Reply,
    /// A corner, an edge or some discs.
    Gain,
}

fn theme(explanation: &Explanation) -> Theme {
    use {Cause::*, Way::*};
    match (explanation.cause, explanation.way) {
        (None | Some(WipeOut | StonerTrap | UnbalancedEdge), _) | (_, Sacrifices) => Theme::Combination,
        (Some(Wall | Greed), _) | (Some(QuietMove), Misses | Denies) => Theme::Flips,
        (Some(Mobility | AntiMobility | Pass), Allows) => Theme::Squeeze,
        (Some(Mobility | AntiMobility | Pass), _) | (Some(Tempo), Misses) => Theme::Room,
        (Some(Tempo | ClosedRegion), Does | Spoils) => Theme::Spare,
        (Some(Parity | Swindle), _) => Theme::Parity,
        (Some(KeySquare), _) => Theme::KeySquare,
        (Some(Access | PoisonedMove | QuietMove | Tempo), _) => Theme::Reply,
        _ => Theme::Gain,
    }
}

fn named(explanation: &Explanation) -> SquareSet {
    explanation.key.to_set() | explanation.target.to_set()
}

/// Whether a second cause says something that the first does not.
fn adds(first: &Explanation, second: &Explanation) -> bool {
    use Theme::*;
    let is_apart = (named(first) & named(second)).is_empty();
    let [first_is_missed, second_is_missed] = [first, second].map(|it| it.way.is_missed());
    let wins_corner = matches!(second.cause, Some(Cause::GivesCorner | Cause::WinsCorner));
    match [theme(first), theme(second)] {
        // The same move may be named twice, if a corner is what it is good for.
        [Gain | KeySquare | Reply, Gain] if wins_corner && first.cause != second.cause => {
            !named(first).contains(second.target)
        }
        [Gain, Gain] => is_apart && (first.cause != second.cause || first_is_missed != second_is_missed),
        [one, other] if one == other => false,
        [Flips, Room] | [Room, Flips] => !(first_is_missed && second_is_missed),
        [KeySquare, Flips | Room] => !second_is_missed,
        [KeySquare, Gain] => is_apart || second_is_missed,
        [Gain, KeySquare] => is_apart || first_is_missed,
        [_, Reply] | [Reply, Gain | KeySquare] => is_apart,
        _ => true,
    }
}

/// The explanation with a second cause, unless the first is enough or there is none.
pub fn add(case: &Case, first: Explanation) -> Result<Explanation, Experiment> {
    let is_whole = || case.share_of_replies(named(&first)).is_some_and(|share| share >= NEARLY_ALL);
    let corners = case.worse.after(1).map_or(SquareSet::EMPTY, |after| after.moves() & case.size().corners());
    let tests = match theme(&first) {
        Theme::Combination => &[],
        Theme::Gain | Theme::KeySquare if !first.way.is_missed() && is_whole() => &[],
        _ if case.is_anti() => ANTI_TESTS,
        Theme::Gain if !first.way.is_missed() && corners.contains(first.target) => &TESTS[..HIGH_STAKES],
        Theme::Gain => &TESTS[..TESTS.len() - COUNTED],
        _ => TESTS,
    };
    let Some(second) = case.first_of(tests, &|second| adds(&first, second))? else { return Ok(first) };
    Ok(Explanation { marked: first.marked | named(&second), also: Some(Box::new(second)), ..first })
}
