use super::{
    MUCH,
    case::{Case, Motif},
};
use crate::{
    Cause, Explanation, Way,
    geometry::{around, edges, edges_through, empty_corners},
    trace::{Placing, Trace},
};
use reversi_rules::{Color, Position, Square, SquareSet};

/// With no more empty squares than this, a wedge has no edge left to win.
const LAST_EDGES: u32 = 8;

/// The discs that a move, which is no corner, flips along an edge.
fn captured(position: Position, square: Square) -> SquareSet {
    let size = position.size();
    if size.corners().contains(square) { SquareSet::EMPTY } else { position.flips(square) & size.edges() }
}

/// Finds a side's first move capturing discs on one edge, which the other side does not take straight back.
fn capturing(edge: SquareSet) -> impl Fn(&Trace, Color) -> Option<Motif> {
    move |trace, color| {
        let Placing { ply, before, square, .. } = trace.first_by(color)?;
        let discs = trace.kept(color, captured(before, square) & edge, ply..=ply + 1);
        let target = discs.into_iter().min_by_key(|disc| disc.distance(square))?;
        Some(Motif::new(2, square, target).marking(discs | square.to_set()))
    }
}

pub fn capture(case: &Case) -> Option<Explanation> {
    let allowed = |edge| {
        let motif = case.allowed(capturing(edge))?;
        let is_own_disc = motif.marked.contains(case.worse_move);
        if case.share_of_replies(motif.key.to_set())? < MUCH && !is_own_disc {
            return None;
        }
        let way = match is_own_disc {
            true => Way::Does,
            false if captured(case.second_turn(), motif.key).is_empty() => Way::Allows,
            false => Way::Ignores,
        };
        Some(case.explain(Cause::EdgeCapture, way, motif))
    };
    let missed = |edge| Some(case.explain(Cause::EdgeCapture, Way::Misses, case.missed(capturing(edge))?));
    let edges = edges(case.size());
    edges.into_iter().find_map(allowed).or_else(|| edges.into_iter().find_map(missed))
}

/// The two discs of the other side that a move slips between, on an edge with a corner still to be won.
pub fn wedged_between(position: Position, square: Square) -> Option<SquareSet> {
    let edge = edges_through(position.size(), square).next()?;
    let neighbours = edge & around(square) & position.discs(!position.turn());
    let is_open = !(edge & empty_corners(position)).is_empty();
    (neighbours.len() == 2 && is_open && captured(position, square).is_empty()).then_some(neighbours)
}

fn wedging(trace: &Trace, color: Color) -> Option<Motif> {
    trace.placings_by(color).take_while(|placing| placing.ply <= 4).find_map(
        |Placing { ply, before, square, .. }| {
            let neighbours = wedged_between(before, square)?;
            let stays = !trace.kept(color, square.to_set(), ply..=ply + 4).is_empty();
            stays
                .then_some(Motif::new(ply, trace.first_by(color)?.square, square).marking(neighbours | square.to_set()))
        },
    )
}

pub fn wedge(case: &Case) -> Option<Explanation> {
    if case.start.empties().len() <= LAST_EDGES {
        return None;
    }
    let is_only_in_one = |other: &Trace, color, motif: &Motif| other.plays(color, motif.target).is_none();
    if let Some(motif) = case.allowed(wedging).filter(|motif| is_only_in_one(&case.better, case.opponent(), motif)) {
        let way = if motif.marked.contains(case.worse_move) { Way::Does } else { Way::Allows };
        return Some(case.explain(Cause::Wedge, way, motif));
    }
    let motif = case.missed(wedging).filter(|motif| is_only_in_one(&case.worse, case.mover(), motif))?;
    Some(case.explain(Cause::Wedge, if motif.plies == 1 { Way::Misses } else { Way::Prepares }, motif))
}

/// A first move makes discs stable that the other line does not leave to that side.
pub fn stable_discs(case: &Case) -> Option<Explanation> {
    let securing = |trace: &Trace, other: &Trace, color| {
        let Placing { before, square, after, .. } = trace.first_by(color)?;
        let discs = after.stable(color) - before.stable(color) - other.end().discs(color);
        (discs.len() >= 3 && case.share(200 * discs.len() as i32) >= MUCH)
            .then_some(Motif::new(2, square, square).marking(discs))
    };
    let missed = securing(&case.better, &case.worse, case.mover()).map(|motif| (Way::Misses, motif));
    let allowed = securing(&case.worse, &case.better, case.opponent()).map(|motif| (Way::Allows, motif));
    let (way, motif) = allowed.into_iter().chain(missed).max_by_key(|(_, motif)| motif.marked.len())?;
    Some(case.explain(Cause::StableDiscs, way, motif))
}
