//! The second half of a reason: a count that shows what the cause leads to, or a second cause with stakes of its own.

use super::{
    access, anti,
    case::{CLEARLY, Case, Experiment, MUCH, NARROWLY, SHOWN, Test},
    corners, diagonals, edges,
    endgame::{ENDGAME, LAST_MOVES},
    mobility, replies,
};
use crate::{Cause, Explanation, LineTally, Tallied, Way, exposure::Exposure};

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

const ANTI_GAINS: &[Test] = &[anti::cornered, anti::edge, anti::on_edge];

const DECISIVE: &[Test] = &[access::key_square, decisive_reply];

const REPLIES: &[Test] = &[
    |case| access::contested(case, MUCH / 2),
    access::opened,
    |case| replies::strong(case, MUCH),
    replies::preferred,
    decisive_reply,
    replies::either,
    replies::spoilt,
];

/// What the two moves do to each side's choice of moves, the best founded first.
const ROOM: &[Test] =
    &[|case| mobility::wall(case, 2), |case| mobility::counted(case, 2), mobility::inner_move, mobility::longer_wall];

/// The same, where the difference is slight. It is told only beside a point that is as slight.
const SLIGHT_ROOM: &[Test] = &[
    mobility::quiet_move,
    mobility::tucked_in,
    |case| mobility::counted(case, 2),
    mobility::uncounted_wall,
    mobility::more_replies,
];

#[derive(Clone, Copy, PartialEq)]
enum Theme {
    /// A combination, which takes all the room there is to tell.
    Combination,
    /// The two sides' choice of moves.
    Room,
    /// A reply that is strong, for no reason that shows at once.
    Reply,
    /// A corner that is only put at risk, or an edge disc that may prove a burden.
    Risk,
    /// A corner, an edge, some discs or a turn.
    Gain,
}

fn theme(explanation: &Explanation) -> Theme {
    use {Cause::*, Way::*};
    match (explanation.cause, explanation.way) {
        (None | Some(WipeOut | StonerTrap | UnbalancedEdge), _) | (_, Sacrifices) | (Some(Parity), Prepares) => {
            Theme::Combination
        }
        (Some(XSquare | CSquare | AntiEdge), Spoils) => Theme::Risk,
        (_, Leaves) => Theme::Reply,
        _ if explanation.rests_on_reply() => Theme::Reply,
        (Some(Wall | Greed | QuietMove | Mobility | AntiMobility), _) | (Some(Tempo), Misses) => Theme::Room,
        _ => Theme::Gain,
    }
}

/// The explanation with its second half, unless the first is enough or there is none.
pub fn add(case: &Case, first: Explanation) -> Result<Explanation, Experiment> {
    let theme = theme(&first);
    let first = if theme == Theme::Room { put_in_numbers(case, first) } else { first };
    let is_new = |second: &Explanation| {
        let is_both_missed = first.way.is_missed() && second.way.is_missed();
        (first.named() & second.named()).is_empty() && first.cause != second.cause && !is_both_missed
    };
    let reply = |lead, tests| {
        let is_told = first.key == case.better_move && first.way == Way::Counts;
        let fits = |it: &Explanation| is_new(it) || first.tally.is_some() && !is_told && !first.way.is_missed();
        case.first_with_lead(lead, tests, &|it| it.rests_on_reply() && !it.speaks_of_safe_moves() && fits(it))
    };
    let is_narrow = first.tally.is_none_or(|it| !it.is_lopsided() && !comes_of_flips(case, &first));
    let reply = match theme {
        Theme::Combination => return Ok(first),
        // What a safe move is takes up the second half, so a reply that decides is told instead.
        _ if first.speaks_of_safe_moves() => {
            let decisive = reply(CLEARLY, REPLIES)?.filter(is_new);
            return decisive.map_or(Ok(first), |reply| add(case, reply));
        }
        Theme::Reply => None,
        Theme::Room if first.tally.is_some_and(|it| it.shows_exposure() && it.is_lopsided()) => {
            reply(CLEARLY, DECISIVE)?
        }
        Theme::Room if is_narrow => reply(NARROWLY, REPLIES)?,
        Theme::Gain if is_whole(case, &first) => None,
        Theme::Room | Theme::Risk | Theme::Gain => reply(CLEARLY, REPLIES)?,
    };
    let near = if first.way == Way::Hurries { case.size().squares() } else { first.named() };
    let outcome = case.final_tally_near(near | first.played.to_set() | first.better.to_set());
    if let Some(tally) = outcome.filter(|&it| first.tally.is_none() && reply.is_none() && adds_to(case, &first, it)) {
        return Ok(with_tally(case, first, tally));
    }
    if theme == Theme::Gain && is_whole(case, &first) {
        return Ok(first);
    }
    let gain = case.first_of(if case.is_anti() { ANTI_GAINS } else { GAINS }, &is_new)?;
    let mut second = gain.or_else(|| lopsided_count(case).filter(|_| theme == Theme::Gain)).or(reply);
    if second.is_none() && matches!(theme, Theme::Reply | Theme::Risk) {
        second = room(case, &first)?;
    }
    // Two slight points do more together than either alone.
    if second.is_none() {
        second = match theme {
            _ if first.way == Way::Leaves => case.first_of(SLIGHT_ROOM, &|it| !it.speaks_of_safe_moves())?,
            Theme::Risk | Theme::Room if is_narrow => case.first_of(&[|case| access::overtaken(case, 2)], &is_new)?,
            _ => None,
        };
    }
    let Some(second) = second else { return Ok(first) };
    if let Some(count) =
        second.tally.filter(|it| first.cause == Some(Cause::KeySquare) && it.follows_loss_of(first.key))
    {
        // The count says that the opponent gets there first.
        return Ok(case.count(Cause::KeySquare, count));
    }
    // Two sets of marks could not be told apart, so a count beside another point has none.
    let marks = |it: &Explanation, marks| if it.way == Way::Counts { Default::default() } else { marks };
    let marked = marks(&first, first.marked) | marks(&second, second.named());
    // A count that takes several moves to show gives way.
    let tally = first.tally.filter(|_| first.way == Way::Counts);
    let also = Some(Box::new(Explanation { marked: marks(&second, second.marked), ..second }));
    Ok(Explanation { marked, tally, also, ..first })
}

/// Whether nearly all of the loss goes with the replies that a cause names.
fn is_whole(case: &Case, first: &Explanation) -> bool {
    !first.way.is_missed() && case.share_of_replies(first.named()).is_some_and(|it| it >= NEARLY_ALL)
}

/// Whether the flips of the move played account for a count, which says more than a reply with a narrow lead.
fn comes_of_flips(case: &Case, first: &Explanation) -> bool {
    let exposure = Exposure::of(case.start, [first.played, first.better], first.cause);
    matches!(exposure, Some(Exposure::Wall(_) | Exposure::Greed(_)))
}

/// A count of moves so wide that no reason is whole without it.
fn lopsided_count(case: &Case) -> Option<Explanation> {
    let is_wide =
        |it: LineTally| it.shows_exposure() && it.is_easy() && it.is_lopsided() && it.more() >= it.fewer() + 4;
    Some(case.count(case.mobility(), case.clearest_moves_of(2, is_wide)?))
}

/// A reply with which nearly all of the loss goes, and which is not the answer to the better move.
fn decisive_reply(case: &Case) -> Option<Explanation> {
    case.worse.reply().filter(|&reply| case.better.reply() != Some(reply) && reply != case.better_move)?;
    Some(case.explain(Cause::Access, Way::Allows, case.refutation(NEARLY_ALL)?))
}

/// What the two moves do to each side's choice of moves, if that differs enough to be told beside another cause.
fn room(case: &Case, first: &Explanation) -> Result<Option<Explanation>, Experiment> {
    let count = case.clearest_moves_of(2, |it| it.shows_exposure() && it.is_easy() && it.is_striking());
    let [worse, better] = case.both(|line| line.first_by(case.mover()).map_or(0, |it| it.touched().len()));
    let is_wide = |room: &Explanation| match room.cause {
        _ if count.is_some() => true,
        Some(Cause::QuietMove) => worse >= better + 3 && !first.way.is_missed(),
        _ => room.tally.is_none(),
    };
    let room = case.first_of(ROOM, &is_wide)?;
    Ok(match (room.as_ref().and_then(|room| room.cause), count) {
        (Some(cause), Some(count)) => Some(case.count(cause, count)),
        _ => room,
    })
}

/// A cause in the fight for moves is told as the clearest count of them, if there is one.
fn put_in_numbers(case: &Case, first: Explanation) -> Explanation {
    match (first.cause, first.way, case.clearest_moves(SHOWN)) {
        // A side that was nearly out of moves says more than any count.
        (Some(Cause::Mobility), Way::Does | Way::Spoils, _) | (_, Way::Counts, _) => first,
        (Some(Cause::Mobility), Way::Allows, Some(tally)) if tally.plies > 2 => first,
        // A count that takes longer to show follows the cause, which shows at once.
        (Some(cause @ (Cause::Wall | Cause::Greed | Cause::QuietMove)), _, Some(tally))
            if tally.counted == Tallied::Moves && tally.plies > 2 && case.start.empties().len() > ENDGAME =>
        {
            Explanation { tally: Some(tally), moves: case.count(cause, tally).moves, ..first }
        }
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
        Tallied::Moves | Tallied::SafeMoves | Tallied::HoleSquares => true,
    }
}

fn counts_its_marks(explanation: &Explanation) -> bool {
    matches!(explanation.cause, Some(Cause::Counting | Cause::StableDiscs | Cause::AntiFlips))
}

fn with_tally(case: &Case, first: Explanation, tally: LineTally) -> Explanation {
    // A whole edge would drown the marks of the cause.
    let has_room = !counts_its_marks(&first) && tally.counted != Tallied::EdgeDiscs;
    let marked = if has_room { first.marked | tally.marked(&case.worse) } else { first.marked };
    Explanation { marked, tally: Some(tally), ..first }
}
