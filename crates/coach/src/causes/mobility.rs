//! The fight for moves.

use super::{
    MUCH,
    case::{Case, Motif},
    endgame::LAST_MOVES,
};
use crate::{
    Cause, Explanation, Way,
    geometry::safe_moves,
    trace::{Placing, Trace},
};
use reversi_rules::{Position, SquareSet};

/// By how many twentieths of a move the player stays worse off. Two frontier discs are worth about a move to come.
fn mobility_lost(case: &Case) -> i32 {
    let room = |position: Position, color| {
        2 * safe_moves(position.with_turn(color)).len() as i32 - position.frontier(color).len() as i32
    };
    let drop = case.lasting_drop(|position| room(position, case.mover()) - room(position, case.opponent()));
    if case.start.empties().len() > LAST_MOVES { drop } else { 0 }
}

/// Whether the player stays a whole move worse off.
fn loses_mobility(case: &Case) -> bool {
    mobility_lost(case) >= 20
}

/// The safe moves that a move opens to the other side.
fn opened(placing: Placing) -> SquareSet {
    safe_moves(placing.after) - placing.before.with_turn(placing.after.turn()).moves()
}

/// The flipped discs that touch an empty square.
fn exposed(placing: Placing) -> SquareSet {
    placing.flips() & placing.after.empties().grown()
}

/// How many empty squares touch the discs that a move flips, and the one it places unless that is on an edge.
fn openness(placing: Placing) -> u32 {
    let discs = placing.flips() | (placing.square.to_set() - placing.after.size().edges());
    (discs.grown() & placing.after.empties()).len()
}

pub fn is_quiet(placing: Placing) -> bool {
    let is_capture = !(placing.flips() & placing.after.size().edges()).is_empty();
    !is_capture && exposed(placing).len() <= 1 && (placing.flips().grown() & placing.after.empties()).len() <= 3
}

fn first_moves(case: &Case) -> Option<[Placing; 2]> {
    Some([case.worse.first_by(case.mover())?, case.better.first_by(case.mover())?])
}

/// The better move opens nothing, and the opponent has few safe moves to spend.
pub fn tempo(case: &Case) -> Option<Explanation> {
    // In the first moves, both sides have few simply because the board has few discs.
    let [worse, better] = first_moves(case).filter(|_| case.start.board().occupied().len() >= 18)?;
    let is_free = |placing: Placing| opened(placing).is_empty() && safe_moves(placing.after).len() <= 4;
    let wastes = |trace: &Trace| !trace.first_by(case.mover()).is_some_and(is_free);
    let motif = Motif::new(2, better.square, better.square).marking(safe_moves(better.after) | better.square.to_set());
    (is_free(better) && !opened(worse).is_empty() && loses_mobility(case) && case.goes_with_loss(wastes)?)
        .then(|| case.explain(Cause::Tempo, Way::Misses, motif))
}

/// The move flips at least `gap` more frontier discs than the better one, or far more discs early in the game, and the
/// loss goes when those on the frontier are left alone. The wider the gap, the less any one reply is the point.
pub fn wall(case: &Case, gap: u32) -> Option<Explanation> {
    let [worse, better] = first_moves(case)?;
    let discs = exposed(worse);
    let is_greedy = worse.flips().len() >= better.flips().len() + 2 + gap && case.start.empties().len() > 30;
    let is_longer = discs.len() >= (exposed(better).len() + gap).max(2) && openness(worse) >= openness(better);
    if !(is_longer || is_greedy) || mobility_lost(case) <= 0 || case.share_of_flips(discs)? < MUCH {
        return None;
    }
    let motif = Motif::new(2, case.worse.reply()?, worse.square);
    Some(match is_greedy {
        true => case.explain(Cause::Greed, Way::Does, motif.marking(worse.flips())),
        false => case.explain(Cause::Wall, Way::Does, motif.marking(discs)),
    })
}

pub fn quiet_move(case: &Case) -> Option<Explanation> {
    let [worse, better] = first_moves(case)?;
    let is_quieter = openness(better) + 2 <= openness(worse) || is_quiet(better) && !is_quiet(worse);
    let motif = Motif::new(2, better.square, better.square).marking(better.flips() | better.square.to_set());
    (is_quieter && !case.size().corners().contains(better.square) && loses_mobility(case))
        .then(|| case.explain(Cause::QuietMove, Way::Misses, motif))
}

/// One side has fewer safe moves at its next turn: the side for which the two lines differ more.
pub fn squeeze(case: &Case) -> Option<Explanation> {
    let cause = loses_mobility(case).then_some(if case.is_anti() { Cause::AntiMobility } else { Cause::Mobility })?;
    let ([freed, held], [left, kept]) = (case.after(1, safe_moves)?, case.after(2, safe_moves)?);
    let (theirs, yours) = (freed.len().saturating_sub(held.len()), kept.len().saturating_sub(left.len()));
    let motif = Motif::new(2, case.worse.reply()?, case.worse_move);
    match theirs.max(yours) {
        0 => None,
        _ if theirs >= yours => Some(case.explain(cause, Way::Denies, motif.marking(held | case.better_move.to_set()))),
        _ => Some(case.explain(cause, Way::Allows, motif.marking(left | motif.key.to_set()))),
    }
}
