use super::{
    case::{Case, MUCH, Motif, SHOWN},
    endgame::{ENDGAME, LAST_MOVES},
};
use crate::{
    Cause, Explanation, Way,
    geometry::{around, captured, corner_behind, corner_beside, edges_through, empty_corners, flipped_lines},
    trace::{Placing, Trace},
};
use reversi_rules::{Color, Square, SquareSet};

/// A corner that falls within this many moves was won by force, as a player sees it.
pub const SOON: usize = 6;
/// With more empty squares than this, a corner is too far off for a trade of corners to show in a line.
pub const EARLY: u32 = 24;

/// The ply after which a side can first take a corner, if it goes on to take it or still can when the line ends. A
/// strong player leaves a sure corner for later.
fn secures(trace: &Trace, color: Color, corner: Square) -> Option<usize> {
    let chances = || trace.steps_by(color).map(|step| (step.ply, step.before.moves().contains(corner)));
    let is_on_offer = trace.end().empties().contains(corner) && chances().last()?.1;
    let first = chances().find(|&(_, is_open)| is_open)?.0;
    (trace.plays(color, corner).is_some() || is_on_offer).then_some(first)
}

/// Finds a side securing a corner within so many moves.
fn winning(corner: Square, within: usize) -> impl Fn(&Trace, Color) -> Option<Motif> {
    move |trace, color| {
        let ply = secures(trace, color, corner).filter(|&ply| ply <= within)?;
        // Of a long way to the corner, the move to name is the one that opens it.
        let opening = trace.placings_by(color).find(|placing| ply > SOON && placing.ply + 2 == ply);
        let key = opening.or(trace.first_by(color))?.square;
        Some(Motif::new(trace.plays(color, corner).unwrap_or(ply), key, corner))
    }
}

/// Whether the worse line costs corners on balance. One that is traded for another explains nothing.
fn costs_corners(case: &Case) -> bool {
    let secured = |trace: &Trace, color| {
        empty_corners(case.start).into_iter().filter(|&corner| secures(trace, color, corner).is_some()).count() as i32
    };
    let [worse, better] = case.both(|trace| secured(trace, case.mover()) - secured(trace, case.opponent()));
    worse < better
}

fn beside_cause(case: &Case) -> Cause {
    if case.size().edges().contains(case.worse_move) { Cause::CSquare } else { Cause::XSquare }
}

fn takes(corner: Square) -> impl Fn(&Trace, Color) -> Option<Motif> {
    move |trace, color| {
        trace.first_by(color).filter(|first| first.square == corner).map(|_| Motif::new(2, corner, corner))
    }
}

/// The better move is a corner, which the player does not get after the move played.
pub fn missed_at_once(case: &Case) -> Option<Explanation> {
    let corner = Some(case.better_move).filter(|&square| case.size().corners().contains(square))?;
    if case.worse.reply() == Some(corner) {
        return Some(case.explain(Cause::MissesCorner, Way::Allows, Motif::new(2, corner, corner)));
    }
    // To hand over another corner is the graver fault.
    if case.worse.reply().is_some_and(|reply| opened_corners(case).is_some_and(|opened| opened.contains(reply))) {
        return None;
    }
    let is_gone = !case.worse.after(2)?.moves().contains(corner) && case.worse.plays(case.mover(), corner).is_none();
    let whole_edge = passed_up(case).filter(|it| it.way == Way::Denies);
    let motif = Motif::new(2, corner, corner);
    is_gone.then(|| whole_edge.unwrap_or_else(|| case.explain(Cause::MissesCorner, Way::Spoils, motif)))
}

/// The better move is a corner. It could be taken later, but no other move does as well as taking it now.
pub fn left(case: &Case) -> Option<Explanation> {
    passed_up(case).filter(|_| case.missed(takes(case.better_move)).is_some())
}

/// The better move is a corner, perhaps with an edge that the player ends with less of after the move played.
pub fn passed_up(case: &Case) -> Option<Explanation> {
    let corner = Some(case.better_move).filter(|&square| case.size().corners().contains(square))?;
    let motif = Motif::new(2, corner, corner);
    let mut runs = edges_through(case.size(), corner).map(|edge| edge & case.start.flips(corner));
    Some(match runs.find(|&run| run.len() >= 3 || (run - case.worse.end().discs(case.mover())).len() >= 2) {
        Some(run) => case.explain(Cause::MissesCorner, Way::Denies, motif.marking(run | corner.to_set())),
        None => case.explain(Cause::MissesCorner, Way::Misses, motif),
    })
}

/// The move takes a corner that could have waited, and so uses up a spare move.
pub fn too_soon(case: &Case) -> Option<Explanation> {
    let corner = Some(case.worse_move).filter(|&square| case.size().corners().contains(square))?;
    let can_wait =
        secures(&case.better, case.opponent(), corner).is_none() && case.better.after(2)?.moves().contains(corner);
    (can_wait && !case.size().corners().contains(case.better_move))
        .then(|| case.explain(Cause::Tempo, Way::Spoils, Motif::new(2, corner, corner)))
}

/// The corners that the opponent can take straight after the move, and not after the better one.
fn opened_corners(case: &Case) -> Option<SquareSet> {
    let [worse, better] = case.after(1, |position| position.moves() & case.size().corners())?;
    Some(worse - better)
}

/// The move opens a corner, which is not lost anyway, or much of the loss goes with it.
pub fn given_at_once(case: &Case) -> Option<Explanation> {
    opened_corners(case)?.into_iter().find_map(|corner| {
        let motif = case.allowed(winning(corner, 2))?;
        let is_lost_anyway = secures(&case.better, case.opponent(), corner);
        let is_taken_early = motif.plies == 2 && is_lost_anyway.is_none_or(|ply| ply > SOON);
        let is_clear = is_taken_early || is_lost_anyway.is_none() && costs_corners(case);
        let is_much = is_clear || case.share_of_replies(corner.to_set())? >= MUCH;
        (is_much && !is_upstaged(case, corner)).then(|| how_opened(case, motif))?
    })
}

/// Whether the opponent has more to gain than the corner: a capture on an edge, or the better move's square.
fn is_upstaged(case: &Case, corner: Square) -> bool {
    let is_gain = |reply: Placing| {
        reply.square != corner && (reply.square == case.better_move || !captured(reply.before, reply.square).is_empty())
    };
    case.worse.first_by(case.opponent()).is_some_and(is_gain) && case.refutation(MUCH / 2).is_some()
}

/// The move opens a corner that the better line keeps shut for several turns, and taking it is as good as any reply.
pub fn given_early(case: &Case) -> Option<Explanation> {
    opened_corners(case)?.into_iter().find_map(|corner| {
        let motif = winning(corner, 2)(&case.worse, case.opponent()).filter(|motif| motif.plies <= SOON)?;
        let is_shut = secures(&case.better, case.opponent(), corner).is_none_or(|ply| ply > SOON);
        (is_shut && case.good_reply(corner).is_some()).then(|| how_opened(case, motif))?
    })
}

/// The reply, if it takes a corner that the better move keeps shut.
pub fn taken_in_reply(case: &Case) -> Option<Explanation> {
    let corner = case.worse.reply()?;
    opened_corners(case)?.contains(corner).then(|| how_opened(case, Motif::new(2, corner, corner)))?
}

fn how_opened(case: &Case, Motif { plies, target: corner, .. }: Motif) -> Option<Explanation> {
    let bridge = flipped_lines(case.worse.after(1)?, corner).fold(SquareSet::EMPTY, |all, line| all | line);
    let flipped = (bridge & case.start.flips(case.worse_move)).into_iter().min_by_key(|disc| disc.distance(corner));
    let (cause, way, key) = match flipped {
        _ if case.second_turn().moves().contains(corner) => (Cause::GivesCorner, Way::Ignores, corner),
        _ if around(corner).contains(case.worse_move) => (beside_cause(case), Way::Allows, case.worse_move),
        Some(disc) => (Cause::GivesCorner, Way::Does, disc),
        None => (Cause::GivesCorner, Way::Spoils, corner),
    };
    Some(case.explain(cause, way, Motif::new(plies, key, corner)))
}

/// The move touches an empty corner, which soon falls to the opponent. With more than `patient_above` empty
/// squares, it may fall at any time.
pub fn beside_corner(case: &Case, cause: Cause, patient_above: u32) -> Option<Explanation> {
    let corner = corner_beside(case.start, case.worse_move).filter(|_| beside_cause(case) == cause)?;
    let [worse, better] = case.both(|trace| secures(trace, case.opponent(), corner));
    let ply = worse.filter(|&ply| ply <= SOON || case.start.empties().len() > patient_above)?;
    let holds = case.worse.kept(case.mover(), case.worse_move.to_set(), 1..=ply - 1).contains(case.worse_move);
    let is_lost = better.is_none() && holds && (costs_corners(case) || case.start.empties().len() > EARLY);
    let falls_soon = case.worse.plays(case.opponent(), corner).is_some_and(|ply| ply <= SHOWN);
    (is_lost && (falls_soon || square_matters(case)?) && !is_upstaged(case, corner))
        .then(|| case.explain(cause, Way::Does, Motif::new(ply, case.worse_move, corner)))
}

/// Whether the kind of square sets the move apart: the better move is on no such square, the loss does not lie in leaving
/// that move to the opponent, and moves that keep away from the corners do not all fail too.
fn square_matters(case: &Case) -> Option<bool> {
    let (beside, edges) = (empty_corners(case.start).grown() - case.size().corners(), case.size().edges());
    let alike = if edges.contains(case.worse_move) { beside } else { beside - edges };
    let is_race =
        case.worse.reply() == Some(case.better_move) && case.share_of_replies(case.better_move.to_set())? >= MUCH;
    Some(!alike.contains(case.better_move) && !is_race && !case.all_fail(case.start.moves() - beside)?)
}

/// Long before the end, the move takes an X-square, or a C-square with no disc of its own beside it on the edge. The
/// corner falls too late for any line to show it.
pub fn risked(case: &Case) -> Option<Explanation> {
    let risks = |trace: &Trace| {
        let Placing { before, square, after, .. } = trace.first_by(case.mover())?;
        let support = edges_through(case.size(), square)
            .any(|edge| !(edge & around(square) & after.discs(case.mover())).is_empty());
        let in_reach = before.moves() | case.second_turn().moves() | after.with_turn(case.mover()).moves();
        corner_beside(before, square).filter(|&corner| !support && !in_reach.contains(corner))
    };
    let corner = risks(&case.worse).filter(|_| case.start.empties().len() > EARLY)?;
    let is_kept = case.worse.plays(case.mover(), corner).is_none()
        && !case.worse.kept(case.mover(), case.worse_move.to_set(), 1..=SOON).is_empty();
    (is_kept && square_matters(case)? && case.goes_with_loss(|trace| risks(trace).is_some())?)
        .then(|| case.explain(beside_cause(case), Way::Spoils, Motif::new(2, case.worse_move, corner)))
}

/// The move touches an empty corner, which it opens or puts at risk, and the better move is on no such square.
pub fn needless(case: &Case, cause: Cause) -> Option<Explanation> {
    let corner = corner_beside(case.start, case.worse_move).filter(|_| beside_cause(case) == cause)?;
    let alike = if cause == Cause::XSquare { corner_behind } else { corner_beside };
    let too_late = if cause == Cause::XSquare { LAST_MOVES } else { ENDGAME };
    let way = if opened_corners(case)?.contains(corner) { Way::Allows } else { Way::Spoils };
    let is_risked = case.worse.plays(case.mover(), corner).is_none() && !case.second_turn().moves().contains(corner);
    (is_risked && alike(case.start, case.better_move).is_none() && case.start.empties().len() > too_late)
        .then(|| case.explain(cause, way, Motif::new(2, case.worse_move, corner)))
}

/// One side's next move wins a corner by force, within so many moves.
pub fn forced(case: &Case, within: usize) -> Option<Explanation> {
    if !costs_corners(case) {
        return None;
    }
    let only = |one: &Trace, other: &Trace, color, corner| {
        let ply = secures(one, color, corner).filter(|ply| (3..=within).contains(ply))?;
        // A corner that is offered later is a sacrifice, or the end of a squeeze.
        let is_offered =
            one.placings_by(!color).any(|it| (2..ply).contains(&it.ply) && around(corner).contains(it.square));
        (!is_offered && secures(other, color, corner).is_none()).then_some(ply)
    };
    let events = empty_corners(case.start).into_iter().flat_map(|corner| {
        let given = only(&case.worse, &case.better, case.opponent(), corner);
        [given, only(&case.better, &case.worse, case.mover(), corner)].map(|ply| Some((ply?, corner)))
    });
    let (ply, corner) = events.flatten().min()?;
    Some(match ply % 2 {
        0 => case.explain(Cause::GivesCorner, Way::Allows, case.allowed(winning(corner, within.max(SOON)))?),
        _ => case.explain(Cause::WinsCorner, Way::Prepares, case.missed(winning(corner, within.max(SOON)))?),
    })
}

/// Finds a side's first move going beside the other's discs on an edge, so that it could take the corner behind them.
fn attacking(trace: &Trace, color: Color) -> Option<Motif> {
    let first = trace.first_by(color).filter(|first| first.before.empties().len() > LAST_MOVES);
    let Placing { ply, before, square, after } = first?;
    let (edge, again) = (edges_through(before.size(), square).next()?, after.with_turn(color));
    let corner = (empty_corners(after) & edge & (again.moves() - before.moves())).first()?;
    let discs = Some(again.flips(corner) & edge).filter(|discs| !discs.is_empty())?;
    // An attack is parried if its disc is captured for good, and the corner is safe.
    let is_held = trace.after(ply + 2)?.discs(color).contains(square) || secures(trace, color, corner).is_some();
    is_held.then_some(Motif::new(ply + 2, square, corner).marking(discs | square.to_set() | corner.to_set()))
}

/// The refutation attacks an edge.
pub fn attack_allowed(case: &Case) -> Option<Explanation> {
    let motif = case.allowed(attacking)?;
    case.refutation(MUCH / 2).map(|_| case.explain(Cause::WinsCorner, Way::Allows, motif))
}

/// The better move attacks an edge.
pub fn attack_missed(case: &Case) -> Option<Explanation> {
    Some(case.explain(Cause::WinsCorner, Way::Misses, case.missed(attacking)?))
}
