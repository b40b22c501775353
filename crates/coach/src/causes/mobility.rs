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

/// Whether the player stays at least a move worse off. Two frontier discs are worth about a move to come.
fn loses_mobility(case: &Case) -> bool {
    let room = |position: Position, color| {
        2 * safe_moves(position.with_turn(color)).len() as i32 - position.frontier(color).len() as i32
    };
    let drop = case.lasting_drop(|position| room(position, case.mover()) - room(position, case.opponent()));
    drop >= 20 && case.start.empties().len() > LAST_MOVES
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
    exposed(placing).len() <= 1 && (placing.flips().grown() & placing.after.empties()).len() <= 3
}

fn first_moves(case: &Case) -> Option<[Placing; 2]> {
    Some([case.worse.first_by(case.mover())?, case.better.first_by(case.mover())?])
}

/// The better move opens nothing, and the opponent has few safe moves to spend.
pub fn tempo(case: &Case) -> Option<Explanation> {
    let [worse, better] = first_moves(case)?;
    let is_free = |placing: Placing| opened(placing).is_empty() && safe_moves(placing.after).len() <= 4;
    let wastes = |trace: &Trace| !trace.first_by(case.mover()).is_some_and(is_free);
    let motif = Motif::new(2, better.square, better.square).marking(safe_moves(better.after) | better.square.to_set());
    (is_free(better) && !opened(worse).is_empty() && loses_mobility(case) && case.goes_with_loss(wastes)?)
        .then(|| case.explain(Cause::Tempo, Way::Misses, motif))
}

/// A wall so much longer than the better move's that no single reply is the point.
pub fn long_wall(case: &Case) -> Option<Explanation> {
    let [worse, better] = first_moves(case)?.map(|placing| exposed(placing).len());
    (worse >= better + 2).then(|| wall(case))?
}

/// The move flips more of the frontier than the better one, and the loss goes when those discs are left alone.
pub fn wall(case: &Case) -> Option<Explanation> {
    let [worse, better] = first_moves(case)?;
    let discs = exposed(worse);
    let is_longer = discs.len() > exposed(better).len().max(1) && openness(worse) > openness(better);
    if !is_longer || !loses_mobility(case) || case.share_of_flips(discs)? < MUCH {
        return None;
    }
    let motif = Motif::new(2, case.worse.reply()?, worse.square);
    let is_greedy = worse.flips().len() >= better.flips().len() + 3 && case.start.empties().len() > 30;
    Some(match is_greedy {
        true => case.explain(Cause::Greed, Way::Does, motif.marking(worse.flips())),
        false => case.explain(Cause::Wall, Way::Does, motif.marking(discs)),
    })
}

pub fn quiet_move(case: &Case) -> Option<Explanation> {
    let [worse, better] = first_moves(case)?;
    let is_quieter = openness(better) + 2 <= openness(worse) || is_quiet(better) && !is_quiet(worse);
    let motif = Motif::new(2, better.square, better.square).marking(better.flips() | better.square.to_set());
    (is_quieter && loses_mobility(case)).then(|| case.explain(Cause::QuietMove, Way::Misses, motif))
}

pub fn squeeze(case: &Case) -> Option<Explanation> {
    loses_mobility(case).then(|| fewer_moves(case, Cause::Mobility, safe_moves))?
}

/// The side whose next turn differs more between the two lines, in the number of its `usable` moves.
pub fn fewer_moves(case: &Case, cause: Cause, usable: fn(Position) -> SquareSet) -> Option<Explanation> {
    let ([freed, held], [left, kept]) = (case.after(1, usable)?, case.after(2, usable)?);
    let (theirs, yours) = (freed.len().saturating_sub(held.len()), kept.len().saturating_sub(left.len()));
    let motif = Motif::new(2, case.worse.reply()?, case.worse_move);
    match theirs.max(yours) {
        0 => None,
        _ if theirs >= yours => Some(case.explain(cause, Way::Denies, motif.marking(held | case.better_move.to_set()))),
        _ => Some(case.explain(cause, Way::Allows, motif.marking(left | motif.key.to_set()))),
    }
}
