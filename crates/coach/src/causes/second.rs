//! The second half of a reason: a count that shows what the cause leads to, or a second cause with stakes of its own.

use super::{
    access, anti,
    case::{Case, Experiment, MUCH, SHOWN, Test},
    corners, diagonals, edges,
    endgame::{ENDGAME, LAST_MOVES},
    mobility, replies,
};
use crate::{Cause, Explanation, LineTally, Tallied, Way};

/// A reply that makes up this percentage of the loss is all there is to say.
const NEARLY_ALL: i32 = 90;

/// The causes that win or lose a corner or an edge, the highest stakes first.
const GAINS: &[Test] = &[
    corners::given_at_once,
    corners::left,
    edges::captured_at_once,
    edges::missed,
    edges::allowed,
    |case| corners::forced(case, SHOWN),
    edges::wedge,
    corners::attack_allowed,
    diagonals::control,
    corners::risked,
    |case| corners::beside_corner(case, Cause::XSquare, 0),
    |case| corners::needless(case, Cause::XSquare),
];

const ANTI_GAINS: &[Test] = &[anti::cornered, anti::edge];

const REPLIES: &[Test] = &[access::key_square, |case| replies::strong(case, MUCH)];

#[derive(Clone, Copy, PartialEq)]
enum Theme {
    /// A combination, which takes all the room there is to tell.
    Combination,
    /// The two sides' choice of moves.
    Room,
    /// A reply that is strong, for no reason that shows at once.
    Reply,
    /// A corner, an edge, some discs or a turn.
    Gain,
}

fn theme(explanation: &Explanation) -> Theme {
    use {Cause::*, Way::*};
    match (explanation.cause, explanation.way) {
        (None | Some(WipeOut | StonerTrap | UnbalancedEdge), _)
        | (_, Sacrifices)
        | (Some(Parity | Tempo), Prepares) => Theme::Combination,
        _ if explanation.rests_on_reply() => Theme::Reply,
        (Some(Wall | Greed | QuietMove | Mobility | AntiMobility), _) | (Some(Tempo), Misses) => Theme::Room,
        _ => Theme::Gain,
    }
}

/// The explanation with its second half, unless the first is enough or there is none.
pub fn add(case: &Case, first: Explanation) -> Result<Explanation, Experiment> {
    let theme = theme(&first);
    let first = if theme == Theme::Room { put_in_numbers(case, first) } else { first };
    let is_whole = || !first.way.is_missed() && case.share_of_replies(first.named()).is_some_and(|it| it >= NEARLY_ALL);
    if theme == Theme::Combination {
        return Ok(first);
    }
    let near = first.named() | first.played.to_set() | first.better.to_set();
    if first.tally.is_none()
        && let Some(tally) = case.final_tally_near(near).filter(|&tally| adds_to(case, &first, tally))
    {
        return Ok(with_tally(case, first, tally));
    }
    if theme == Theme::Gain && is_whole() {
        return Ok(first);
    }
    let is_new = |second: &Explanation| (first.named() & second.named()).is_empty() && first.cause != second.cause;
    let mut second = case.first_of(if case.is_anti() { ANTI_GAINS } else { GAINS }, &is_new)?;
    match theme {
        _ if second.is_some() => {}
        _ if first.tally.is_some() => second = case.first_of(&[access::key_square], &|_| true)?,
        Theme::Reply if let Some(tally) = case.clearest_moves(2).filter(|tally| tally.is_striking()) => {
            return Ok(with_tally(case, first, tally));
        }
        Theme::Reply => second = case.first_of(&[|case| mobility::wall(case, 2)], &is_new)?,
        _ => second = case.first_of(REPLIES, &is_new)?,
    }
    let Some(second) = second else { return Ok(first) };
    Ok(Explanation { marked: first.marked | second.named(), also: Some(Box::new(second)), ..first })
}

/// A cause in the fight for moves is told as the clearest count of them, if there is one.
fn put_in_numbers(case: &Case, first: Explanation) -> Explanation {
    match (first.cause, first.way, case.clearest_moves(SHOWN)) {
        (Some(Cause::Wall | Cause::Greed), Way::Does, Some(tally)) => with_tally(case, first, tally),
        // A side that was nearly out of moves says more than any count.
        (Some(Cause::Mobility), Way::Does | Way::Spoils, _) | (_, Way::Counts, _) => first,
        (Some(Cause::Mobility), Way::Allows, Some(tally)) if tally.plies > 2 => first,
        (Some(cause), _, Some(tally)) => case.count(cause, tally),
        _ => first,
    }
}

/// Whether a difference at the end of the game is news, and large enough to be told.
fn adds_to(case: &Case, first: &Explanation, tally: LineTally) -> bool {
    let (gap, empties) = (tally.counts[0].abs_diff(tally.counts[1]), case.start.empties().len());
    match tally.counted {
        _ if empties > ENDGAME => false,
        Tallied::OwnCorner | Tallied::OpponentsCorner => !first.named().contains(tally.square),
        Tallied::Turns => first.cause != Some(Cause::Pass) && (gap > 1 || empties <= LAST_MOVES),
        Tallied::EdgeDiscs => !counts_its_marks(first) && (gap > 2 || empties <= LAST_MOVES),
        Tallied::Moves | Tallied::SafeMoves => true,
    }
}

fn counts_its_marks(explanation: &Explanation) -> bool {
    matches!(explanation.cause, Some(Cause::Counting | Cause::StableDiscs | Cause::AntiFlips))
}

fn with_tally(case: &Case, first: Explanation, tally: LineTally) -> Explanation {
    // A whole edge would drown the marks of the cause.
    let has_room = !counts_its_marks(&first) && tally.counted != Tallied::EdgeDiscs;
    let marked = if has_room { first.marked | case.marks(tally) } else { first.marked };
    Explanation { marked, tally: Some(tally), ..first }
}
