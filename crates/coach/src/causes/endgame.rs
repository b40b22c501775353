use super::case::{Case, MUCH, Motif, SHOWN};
use crate::{
    Cause, Explanation, Tallied, Way,
    geometry::{corner_behind, hole, regions},
    trace::{Placing, Trace},
};
use reversi_rules::{Color, Square, SquareSet};

/// A larger hole splits up before it is filled, and has no one last move to fight for.
const LARGEST_HOLE: u32 = 5;
/// With more empty squares than this, holes have yet to take their final shape.
pub const ENDGAME: u32 = 22;
/// With no more empty squares than this, flipped discs tend to stay flipped.
pub const LAST_MOVES: u32 = 12;
/// What one square decides later than this many moves on is too far off to be followed.
pub const FAR: usize = 8;

pub fn wipe_out(case: &Case) -> Option<Explanation> {
    let is_wiped_out = case.both(|trace| trace.end().discs(case.mover()).is_empty());
    let motif = Motif::new(case.worse.plies(), case.worse.reply()?, case.worse_move);
    (is_wiped_out == [true, false] && motif.plies <= 6).then(|| case.explain(Cause::WipeOut, Way::Allows, motif))
}

/// Finds a side starting a hole of two squares, in which the other cannot answer, and then finishing it.
fn swindling(trace: &Trace, color: Color) -> Option<Motif> {
    let Placing { before, square, after, .. } = trace.first_by(color)?;
    let pair = Some(hole(before, square)).filter(|pair| pair.len() == 2 && before.empties().len() <= ENDGAME)?;
    let second = (pair - square.to_set()).first().filter(|&second| !after.moves().contains(second))?;
    Some(Motif::new(trace.plays(color, second)?, square, second))
}

pub fn swindle(case: &Case) -> Option<Explanation> {
    let is_shared =
        |trace: &Trace, color, motif: &Motif| motif.marked.into_iter().any(|at| trace.plays(color, at).is_some());
    let missed = case.missed(swindling).filter(|motif| is_shared(&case.worse, case.opponent(), motif));
    let allowed = || case.allowed(swindling).filter(|motif| is_shared(&case.better, case.mover(), motif));
    let (way, motif) = missed.map(|motif| (Way::Misses, motif)).or_else(|| Some((Way::Allows, allowed()?)))?;
    Some(case.explain(Cause::Swindle, way, motif))
}

/// The order of moves: the same reply comes in both lines, and only after the better move can it be answered beside it.
pub fn answer(case: &Case) -> Option<Explanation> {
    let reply = case.better.first_by(case.opponent()).filter(|_| case.is_played_out())?;
    let answer = case.better.placings_by(case.mover()).find(|placing| placing.ply == 3)?.square;
    case.worse.plays(case.opponent(), reply.square).filter(|&ply| ply <= SHOWN)?;
    case.worse.plays(case.opponent(), answer)?;
    let area = hole(reply.before, reply.square);
    (area.len() == 2 && area.contains(answer))
        .then(|| case.explain(Cause::Parity, Way::Prepares, Motif::new(3, reply.square, answer)))
}

/// What differs between the two lines at the end of the game: a corner, an edge, or the number of turns. With more
/// than so many `empties`, the end is too far off.
pub fn outcome(case: &Case, empties: u32) -> Option<Explanation> {
    let tally = case.final_tally().filter(|_| case.start.empties().len() <= empties)?;
    // A pass that no line shows cannot be followed.
    if tally.counted == Tallied::Turns && case.start.empties().len() > LAST_MOVES {
        return None;
    }
    let cause = match (tally.counted, case.is_anti()) {
        (Tallied::OwnCorner | Tallied::OpponentsCorner, true) => Cause::AntiCorner,
        (Tallied::OwnCorner, false) => Cause::WinsCorner,
        (Tallied::OpponentsCorner, false) => Cause::GivesCorner,
        (Tallied::EdgeDiscs, true) => Cause::AntiEdge,
        (Tallied::EdgeDiscs, false) => Cause::StableDiscs,
        (Tallied::Turns | Tallied::HoleSquares | Tallied::Moves | Tallied::SafeMoves, true) => Cause::AntiParity,
        (Tallied::HoleSquares, false) => Cause::Parity,
        (Tallied::Turns | Tallied::Moves | Tallied::SafeMoves, false) => Cause::Pass,
    };
    Some(case.count(cause, tally))
}

/// The last move in a hole, if the line fills it.
pub fn last_in(trace: &Trace, hole: SquareSet) -> Option<Placing> {
    let inside =
        Color::ALL.into_iter().flat_map(|color| trace.placings_by(color)).filter(|it| hole.contains(it.square));
    inside.max_by_key(|placing| placing.ply).filter(|_| (trace.end().empties() & hole).is_empty())
}

/// How many more holes the player finishes in the better line than in the worse.
pub fn last_moves_lost(case: &Case) -> i32 {
    let holes = || {
        regions(case.start.empties()).filter_map(|hole| {
            let [worse, better] = case.both(|trace| last_in(trace, hole));
            Some([worse?, better?].map(|last| i32::from(last.before.turn() == case.mover())))
        })
    };
    holes().map(|[worse, better]| better - worse).sum()
}

/// The move uses up, or opens to the opponent, a hole in which only the player could move.
pub fn closed_region(case: &Case) -> Option<Explanation> {
    let [worse, better] = case.after(1, |position| position.moves())?;
    let is_reserved = |&hole: &SquareSet| {
        hole.len() <= LARGEST_HOLE
            && case.start.empties().len() <= ENDGAME
            && (hole & (case.second_turn().moves() | better)).is_empty()
            && !(hole & case.start.moves()).is_empty()
            && !hole.contains(case.better_move)
    };
    regions(case.start.empties()).filter(is_reserved).find_map(|hole| {
        if hole.contains(case.worse_move) {
            return spent(case, hole);
        }
        let reply = case.worse.reply().filter(|&reply| (hole & worse).contains(reply))?;
        let motif = Motif::new(2, reply, reply).marking(hole);
        (case.share_of_replies(hole)? >= MUCH).then(|| case.explain(Cause::ClosedRegion, Way::Allows, motif))
    })
}

/// The better line saves the closed hole that the move plays in, and the harm is in the timing alone: no corner is
/// at stake, and the flips give the opponent no strong reply elsewhere.
fn spent(case: &Case, hole: SquareSet) -> Option<Explanation> {
    let entry = |color| case.better.placings_by(color).find(|it| hole.contains(it.square)).map(|it| it.ply);
    entry(case.mover()).filter(|&ply| ply > 3 && entry(case.opponent()).is_none_or(|it| it > ply))?;
    let spends = |trace: &Trace| trace.first_by(case.mover()).is_some_and(|first| hole.contains(first.square));
    let reply = case.worse.reply().map_or(SquareSet::EMPTY, Square::to_set) - hole - case.better_move.to_set();
    let motif = Motif::new(2, case.worse_move, case.worse_move).marking(hole);
    let is_corner_at_stake =
        corner_behind(case.start, case.worse_move).is_some() || case.size().corners().contains(case.better_move);
    let is_timing = !is_corner_at_stake && case.share_of_replies(reply)? < MUCH;
    (is_timing && case.goes_with_loss(spends)?).then(|| case.explain(Cause::ClosedRegion, Way::Spoils, motif))
}

/// The move starts a hole of two squares, and the reply finishes it. In the better line the player does.
pub fn pair(case: &Case) -> Option<Explanation> {
    let pair =
        Some(hole(case.start, case.worse_move)).filter(|pair| pair.len() == 2 && !pair.contains(case.better_move))?;
    let reply = case.worse.reply().filter(|&reply| pair.contains(reply) && case.start.empties().len() <= ENDGAME)?;
    let is_avoided = last_in(&case.better, pair).is_some_and(|last| last.before.turn() == case.mover());
    is_avoided.then(|| case.explain(Cause::Parity, Way::Does, Motif::new(2, reply, reply).marking(pair)))
}

/// The move starts an even hole, or leaves an odd one, and the last move there goes to the opponent within so many
/// moves.
pub fn parity(case: &Case, within: usize) -> Option<Explanation> {
    let lost = |square| {
        let hole = Some(hole(case.start, square)).filter(|hole| hole.len() <= LARGEST_HOLE)?;
        let [worse, better] = case.both(|trace| last_in(trace, hole));
        let (worse, better) = (worse?, better?);
        (worse.ply.min(better.ply) <= within
            && worse.before.turn() == case.opponent()
            && better.before.turn() == case.mover())
        .then_some((hole, worse, better))
    };
    if case.start.empties().len() > ENDGAME || last_moves_lost(case) <= 0 {
        return None;
    }
    if let Some((hole, last, _)) =
        lost(case.worse_move).filter(|(hole, ..)| hole.len() % 2 == 0 && !hole.contains(case.better_move))
    {
        return Some(case.explain(
            Cause::Parity,
            Way::Does,
            Motif::new(last.ply, last.square, last.square).marking(hole),
        ));
    }
    let (hole, _, last) = lost(case.better_move).filter(|(hole, ..)| hole.len() % 2 == 1)?;
    if hole.contains(case.worse_move) {
        return Some(case.count(Cause::Parity, case.hole_tally(case.better_move)?));
    }
    let looks_away = |trace: &Trace| trace.first_by(case.mover()).is_some_and(|first| !hole.contains(first.square));
    let motif = Motif::new(last.ply, last.square, last.square).marking(hole);
    case.goes_with_loss(looks_away)?.then(|| case.explain(Cause::Parity, Way::Misses, motif))
}

/// One side leaves the other no move within so many moves, and the player ends up with fewer turns.
pub fn pass(case: &Case, within: usize) -> Option<Explanation> {
    let forcing_pass = |trace: &Trace, color: Color| {
        let ply = trace.passes(!color).filter(|&ply| ply <= within)?;
        let last = trace.placings_by(color).find(|placing| placing.ply == ply - 1)?;
        Some(Motif::new(ply + 1, last.square, last.square))
    };
    let [worse, better] = case.both(|trace| trace.placings_by(case.mover()).count());
    let found = (worse < better).then(|| case.missed_or_allowed(Cause::Pass, forcing_pass))??;
    Some(Explanation { marked: if found.way.is_missed() { found.better.to_set() } else { found.marked }, ..found })
}

/// The discs that a side's first move flips for good, and that it does not end with in the other line.
pub fn lasting_flips(trace: &Trace, other: &Trace, color: Color) -> Option<Motif> {
    let first = trace.first_by(color)?;
    let discs = trace.kept(color, first.flips(), first.ply..=trace.plies()) - other.end().discs(color);
    Some(Motif::new(2, first.square, first.square).marking(discs)).filter(|_| discs.len() >= 2)
}

/// Of two sets of lasting flips the larger, if it makes up much of the loss in the last moves.
pub fn most_discs(case: &Case, cause: Cause, flips: [(Way, Option<Motif>); 2]) -> Option<Explanation> {
    let found = flips.into_iter().filter_map(|(way, motif)| Some((way, motif?)));
    let (way, motif) = found.max_by_key(|(_, motif)| motif.marked.len())?;
    // A disc that changes sides moves the margin by two.
    let is_much = case.share(200 * motif.marked.len() as i32) >= MUCH;
    (case.start.empties().len() <= LAST_MOVES && is_much).then(|| case.explain(cause, way, motif))
}

/// The better move or the reply flips discs for good.
pub fn counting(case: &Case) -> Option<Explanation> {
    let allowed = lasting_flips(&case.worse, &case.better, case.opponent());
    let missed = lasting_flips(&case.better, &case.worse, case.mover());
    most_discs(case, Cause::Counting, [(Way::Allows, allowed), (Way::Misses, missed)])
}
