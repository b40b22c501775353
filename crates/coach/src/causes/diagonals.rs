use super::{
    case::{Case, MUCH, Motif, SHOWN},
    corners::SOON,
    endgame::LAST_MOVES,
};
use crate::{
    Cause, Explanation, Way,
    geometry::{corner_behind, diagonals},
    trace::{Placing, Trace},
};
use reversi_rules::{Color, Position, Square, SquareSet};

/// The empty corner that a side shuts the other out of, by holding its X-square and all else on the diagonal.
fn guarded(position: Position, color: Color, diagonal: SquareSet) -> Option<Square> {
    let is_whole = ((diagonal - position.size().corners()) & position.discs(!color)).is_empty();
    let corners = (diagonal & position.discs(color)).into_iter().filter_map(|disc| corner_behind(position, disc));
    corners.into_iter().find(|&corner| is_whole && !position.with_turn(!color).moves().contains(corner))
}

/// Finds a side's first move leaving it a guarded diagonal, which the reply does not cut.
pub fn seizing(trace: &Trace, color: Color) -> Option<Motif> {
    let Placing { ply, before, square, after } = trace.first_by(color)?;
    diagonals(before.size()).into_iter().find_map(|diagonal| {
        let corner = guarded(after, color, diagonal).filter(|_| guarded(before, color, diagonal).is_none())?;
        guarded(trace.after(ply + 1)?, color, diagonal)?;
        Some(Motif::new(ply + 1, square, corner).marking(diagonal))
    })
}

/// Finds a side's first move cutting the other's diagonal, so that it can take the corner next.
fn cutting(trace: &Trace, color: Color) -> Option<Motif> {
    let Placing { ply, before, square, .. } = trace.first_by(color)?;
    diagonals(before.size()).into_iter().find_map(|diagonal| {
        let corner = guarded(before, !color, diagonal)?;
        let is_open = trace.after(ply + 1)?.moves().contains(corner);
        is_open.then_some(Motif::new(ply + 2, square, corner).marking(diagonal))
    })
}

/// Whether a cut wins its corner: the side soon takes it, and is kept from it in the other line. In the last moves,
/// when it falls matters less than to whom.
fn is_won(line: &Trace, other: &Trace, color: Color, corner: Square) -> bool {
    let is_late = other.after(0).is_some_and(|start| start.empties().len() <= LAST_MOVES);
    let is_in_reach = other.steps_by(color).any(|step| step.ply <= SHOWN && step.before.moves().contains(corner));
    line.plays(color, corner).is_some_and(|ply| ply <= SOON)
        && !is_in_reach
        && !(is_late && other.plays(color, corner).is_some())
}

pub fn control(case: &Case) -> Option<Explanation> {
    let found = |way, motif: Option<Motif>| Some(case.explain(Cause::Diagonal, way, motif?));
    let (worse, better) = (&case.worse, &case.better);
    let is_refutation = |motif: &Motif| case.share_of_replies(motif.key.to_set()).is_some_and(|share| share >= MUCH);
    found(Way::Misses, case.missed(seizing))
        .or_else(|| {
            found(Way::Denies, case.missed(cutting).filter(|it| is_won(better, worse, case.mover(), it.target)))
        })
        .or_else(|| found(Way::Allows, case.allowed(seizing).filter(is_refutation)))
        .or_else(|| {
            found(Way::Spoils, case.allowed(cutting).filter(|it| is_won(worse, better, case.opponent(), it.target)))
        })
}
