//! A cause must be a difference between the two lines. What happens in both, or is paid back elsewhere, is none.

use super::{
    case::{Case, MUCH, SHOWN},
    edges::FINAL_EDGES,
    endgame::ENDGAME,
};
use crate::{Cause, Explanation, Way, geometry::edges_through, trace::Trace};
use reversi_rules::Square;

/// Whether what an explanation tells of one line is not so in the other.
pub fn sets_apart(case: &Case, explanation: &Explanation) -> bool {
    use {Cause::*, Way::*};
    let &Explanation { cause, way, key, target, .. } = explanation;
    let (mover, opponent, empties) = (case.mover(), case.opponent(), case.start.empties().len());
    // Further from the end, the last moves of a line say little about its first.
    let horizon = if case.is_played_out() && empties <= ENDGAME { usize::MAX } else { SHOWN };
    let plays = |line: &Trace, color, square| line.plays(color, square).is_some_and(|ply| ply <= horizon);
    let flips_target = |line: &Trace, color, square: Square| {
        line.placings_by(color).any(|it| it.square == square && it.ply <= horizon && it.flips().contains(target))
    };
    let wins_edge = || {
        let mut edges = edges_through(case.size(), target);
        empties > FINAL_EDGES || !case.is_played_out() || edges.any(|edge| case.edge_gain(edge) > 0)
    };
    // A corner that falls either way is the cause all the same, if the loss goes when it cannot be taken at once.
    let is_lost_too_soon = || {
        case.worse.reply() == Some(target)
            && case.better.plays(opponent, target).is_none_or(|ply| ply > SHOWN)
            && case.refutation(MUCH).is_some()
    };
    let is_put_off =
        case.better.plays(mover, case.worse_move) == Some(3) && case.better.plays(opponent, key) == Some(4);
    match (cause, way) {
        // The same exchange comes a turn later, so only the order differs.
        _ if explanation.rests_on_reply() && is_put_off && empties <= ENDGAME => false,
        (None, _) | (_, Counts) | (Some(MissesCorner), Denies) => true,
        (Some(EdgeCapture), Misses | Denies) => !flips_target(&case.worse, mover, case.better_move) && wins_edge(),
        (Some(EdgeCapture), _) => !flips_target(&case.better, opponent, key) && wins_edge(),
        (Some(MissesCorner), _) => {
            let takes_another = case.size().corners().contains(case.worse_move);
            !(plays(&case.worse, mover, target) || takes_another && way == Misses)
        }
        (Some(XSquare | CSquare | GivesCorner), _) => !plays(&case.better, opponent, target) || is_lost_too_soon(),
        (Some(Diagonal), Spoils) => !plays(&case.better, opponent, target),
        (Some(AntiCorner), Does) => !plays(&case.better, mover, target),
        (Some(QuietMove | Tempo), Allows | Ignores) => {
            let is_open = case.better.after(1).is_some_and(|after| after.moves().contains(key));
            !is_open || case.better.plays(opponent, key).is_none_or(|ply| ply > SHOWN)
        }
        _ => true,
    }
}
