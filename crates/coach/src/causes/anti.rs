//! Anti-Reversi, where a side wins by making the other keep discs.

use super::{
    case::{Case, MUCH, Motif, SHOWN},
    endgame::{ENDGAME, FAR, LAST_MOVES, last_in, last_moves_lost, lasting_flips, most_discs, outcome},
    mobility::FEW,
};
use crate::{
    Cause, Explanation, LineTally, Tallied, Way,
    geometry::{edges_through, empty_corners, hole, safe_moves},
    trace::Trace,
};
use reversi_rules::{Color, Square};

pub fn takes_corner(case: &Case) -> Option<Explanation> {
    let corner = Some(case.worse_move).filter(|&square| case.size().corners().contains(square))?;
    let is_avoidable = case.better.plays(case.mover(), corner).is_none_or(|ply| ply > 3);
    is_avoidable.then(|| case.explain(Cause::AntiCorner, Way::Does, Motif::new(2, corner, corner)))
}

/// The reply leaves the player a corner and little else, and the corner is soon taken, as it is not in the better line.
/// Long before the end, it is enough that the better line puts it off.
pub fn cornered(case: &Case) -> Option<Explanation> {
    let (choices, reply) = (case.worse.after(2)?.moves(), case.worse.reply()?);
    let is_forced = |&corner: &Square| {
        let [worse, better] = case.both(|trace| trace.plays(case.mover(), corner));
        let is_early = case.start.empties().len() > ENDGAME;
        worse.is_some_and(|ply| ply <= SHOWN + 1) && better.is_none_or(|ply| is_early && ply > SHOWN + 1)
    };
    let corner = (choices & case.size().corners()).into_iter().find(is_forced).filter(|_| choices.len() <= FEW)?;
    Some(case.explain(Cause::AntiCorner, Way::Spoils, Motif::new(3, reply, corner).marking(choices)))
}

/// Within a few moves the player has one harmless move at most, or the opponent would have after the better move.
pub fn runs_dry(case: &Case) -> Option<Explanation> {
    let mut tallies = (1..=SHOWN).filter_map(|plies| case.moves_tally(Tallied::SafeMoves, plies));
    let tally = tallies.find(|tally| tally.counts.iter().any(|&count| count <= 1))?;
    Some(case.count(Cause::AntiMobility, tally))
}

/// Finds a side leaving the other nothing better than a corner.
fn unloading(corner: Square) -> impl Fn(&Trace, Color) -> Option<Motif> {
    move |trace, color| {
        let taking = trace.placings_by(!color).find(|placing| placing.square == corner && placing.ply <= SHOWN + 1)?;
        let motif = Motif::new(taking.ply, trace.first_by(color)?.square, corner);
        safe_moves(taking.before).is_empty().then_some(motif)
    }
}

pub fn forced_corner(case: &Case) -> Option<Explanation> {
    let corners = empty_corners(case.start);
    let taken = |trace: &Trace, color| (trace.end().discs(color) & corners).len() as i32;
    let [worse, better] = case.both(|trace| taken(trace, case.mover()) - taken(trace, case.opponent()));
    corners.into_iter().filter(|_| worse > better).find_map(|corner| {
        let allowed = case.allowed(unloading(corner)).filter(|_| case.better.plays(case.mover(), corner).is_none());
        let missed = || case.missed(unloading(corner)).filter(|_| case.worse.plays(case.opponent(), corner).is_none());
        let (way, motif) = allowed.map(|motif| (Way::Allows, motif)).or_else(|| Some((Way::Prepares, missed()?)))?;
        Some(case.explain(Cause::AntiCorner, way, motif))
    })
}

/// The move flips discs along an edge, which the player is not rid of and would not have had.
pub fn edge(case: &Case) -> Option<Explanation> {
    let motif = lasting_flips(&case.worse, &case.better, case.mover())?;
    let discs = motif.marked & case.size().edges();
    let motif = Motif::new(2, case.worse_move, discs.first()?).marking(discs);
    (case.share_of_flips(discs)? >= MUCH).then(|| case.explain(Cause::AntiEdge, Way::Does, motif))
}

/// Long before the end, the move puts a disc on an edge, as the better one does not. The loss goes if the disc is the
/// opponent's.
pub fn on_edge(case: &Case) -> Option<Explanation> {
    let (square, edges) = (case.worse_move, case.size().edges());
    let is_apart = edges.contains(square) && !edges.contains(case.better_move) && case.start.empties().len() > ENDGAME;
    let kept = case.worse.kept(case.mover(), square.to_set(), 1..=case.worse.plies());
    let is_stuck = !kept.is_empty() && case.better.plays(case.mover(), square).is_none();
    (is_apart && is_stuck && case.share_of_flips(kept)? >= MUCH)
        .then(|| case.explain(Cause::AntiEdge, Way::Spoils, Motif::new(2, square, square)))
}

/// The same, where no good move is on that edge.
pub fn takes_edge(case: &Case) -> Option<Explanation> {
    let edge = edges_through(case.size(), case.worse_move).next()?;
    let is_on_edge = |trace: &Trace| trace.first_by(case.mover()).is_some_and(|first| edge.contains(first.square));
    on_edge(case).filter(|_| case.goes_with_loss(is_on_edge) == Some(true))
}

/// In the last moves, most of an edge changes sides between the lines.
pub fn whole_edge(case: &Case) -> Option<Explanation> {
    let is_large = |tally: LineTally| tally.counted == Tallied::EdgeDiscs && tally.counts[0] >= tally.counts[1] + 4;
    outcome(case, LAST_MOVES).filter(|it| it.tally.is_some_and(is_large))
}

/// The move flips discs that stay the player's, or the better move has the opponent do so.
pub fn flips(case: &Case) -> Option<Explanation> {
    // One square must not stand for the move played and for a reply.
    let forced = lasting_flips(&case.better, &case.worse, case.opponent()).filter(|it| it.key != case.worse_move);
    let own = lasting_flips(&case.worse, &case.better, case.mover());
    most_discs(case, Cause::AntiFlips, [(Way::Misses, forced), (Way::Does, own)])
}

/// The player is left little choice but to finish a hole, which the opponent finishes in the better line.
pub fn parity(case: &Case) -> Option<Explanation> {
    [case.worse_move, case.better_move].into_iter().filter(|_| last_moves_lost(case) < 0).find_map(|square| {
        let hole = Some(hole(case.start, square)).filter(|hole| (2..=5).contains(&hole.len()))?;
        let [worse, better] = case.both(|trace| last_in(trace, hole));
        let last = worse
            .filter(|last| last.ply <= FAR && last.before.turn() == case.mover() && last.before.moves().len() <= FEW)?;
        let motif = Motif::new(last.ply, last.square, last.square).marking(hole);
        (better?.before.turn() == case.opponent()).then(|| case.explain(Cause::AntiParity, Way::Does, motif))
    })
}
