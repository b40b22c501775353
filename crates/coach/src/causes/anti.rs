//! Anti-Reversi, where a side wins by making the other keep discs.

use super::{
    MUCH,
    case::{Case, Motif},
    endgame::{LAST_MOVES, last_in, last_moves_lost, lasting_flips},
    mobility::fewer_moves,
};
use crate::{
    Cause, Explanation, Way,
    geometry::{empty_corners, hole},
    trace::Trace,
};
use reversi_rules::{Color, Position, Square, SquareSet};

/// Finds a side making the other take a corner within six moves.
fn unloading(corner: Square) -> impl Fn(&Trace, Color) -> Option<Motif> {
    move |trace, color| {
        let ply = trace.plays(!color, corner).filter(|&ply| ply <= 6)?;
        Some(Motif::new(ply, trace.first_by(color)?.square, corner))
    }
}

pub fn corner(case: &Case) -> Option<Explanation> {
    let corners = empty_corners(case.start);
    let taken = |trace: &Trace, color| (trace.end().discs(color) & corners).len() as i32;
    let [worse, better] = case.both(|trace| taken(trace, case.mover()) - taken(trace, case.opponent()));
    if corners.contains(case.worse_move) && !corners.contains(case.better_move) {
        let motif = Motif::new(2, case.worse_move, case.worse_move);
        let is_avoidable = case.better.plays(case.mover(), case.worse_move).is_none_or(|ply| ply > 6);
        return is_avoidable.then(|| case.explain(Cause::AntiCorner, Way::Does, motif));
    }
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

/// The move flips discs that stay the player's, or the better move has the opponent do so.
pub fn flips(case: &Case) -> Option<Explanation> {
    let own = lasting_flips(&case.worse, &case.better, case.mover()).map(|motif| (Way::Does, motif));
    let forced = lasting_flips(&case.better, &case.worse, case.opponent()).map(|motif| (Way::Misses, motif));
    let (way, motif) = forced.into_iter().chain(own).max_by_key(|(_, motif)| motif.marked.len())?;
    let is_much = case.share(200 * motif.marked.len() as i32) >= MUCH;
    (case.start.empties().len() <= LAST_MOVES && is_much).then(|| case.explain(Cause::AntiFlips, way, motif))
}

pub fn parity(case: &Case) -> Option<Explanation> {
    [case.worse_move, case.better_move].into_iter().filter(|_| last_moves_lost(case) < 0).find_map(|square| {
        let hole = Some(hole(case.start, square)).filter(|hole| (2..=5).contains(&hole.len()))?;
        let [worse, better] = case.both(|trace| last_in(trace, hole));
        let last = worse.filter(|last| last.before.turn() == case.mover())?;
        let motif = Motif::new(last.ply, last.square, last.square).marking(hole);
        (better?.before.turn() == case.opponent()).then(|| case.explain(Cause::AntiParity, Way::Does, motif))
    })
}

/// The moves that take no corner and flip nothing on an edge.
fn harmless_moves(position: Position) -> SquareSet {
    let size = position.size();
    (position.moves() - size.corners())
        .into_iter()
        .filter(|&at| (position.flips(at) & size.edges()).is_empty())
        .collect()
}

pub fn mobility(case: &Case) -> Option<Explanation> {
    let moves = |position: Position, color| harmless_moves(position.with_turn(color)).len() as i32;
    let drop = case.lasting_drop(|position| moves(position, case.mover()) - moves(position, case.opponent()));
    (drop >= 10).then(|| fewer_moves(case, Cause::AntiMobility, harmless_moves))?
}
