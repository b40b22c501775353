//! The fight for moves.

use super::{
    case::{Case, MUCH, Motif, SHOWN},
    corners::EARLY,
    edges::FINAL_EDGES,
    endgame::{ENDGAME, LAST_MOVES},
};
use crate::{
    Cause, Explanation, LineTally, Tallied, Way,
    geometry::{corner_behind, safe_moves},
    trace::{Placing, Trace},
};
use reversi_rules::{Position, SquareSet};

/// With fewer discs than this on the board, neither side can have many moves.
const OPENING: u32 = 18;
/// A side with no more safe moves than this is running out of them.
pub const FEW: u32 = 3;
/// A loss of no more discs than this can come of a small thing.
const SLIGHT: u32 = 6;
/// In hundredths of a disc, what having to move costs in an ordinary position.
const TURN: i32 = 500;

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

/// How many empty squares touch the discs that a move flips, and the one it places unless that is on an edge.
fn openness(placing: Placing) -> u32 {
    let discs = placing.flips() | (placing.square.to_set() - placing.after.size().edges());
    (discs.grown() & placing.after.empties()).len()
}

pub fn is_quiet(placing: Placing) -> bool {
    let is_capture = !(placing.flips() & placing.after.size().edges()).is_empty();
    !is_capture
        && placing.opened().len() <= 2
        && placing.exposed().len() <= 1
        && (placing.flips().grown() & placing.after.empties()).len() <= 3
}

/// Whether a move on an edge opens no safe move to the other side, which must use up one of its own.
pub fn gains_tempo(placing: Placing) -> bool {
    let size = placing.after.size();
    (size.edges() - size.corners()).contains(placing.square) && opened(placing).is_empty()
}

fn first_moves(case: &Case) -> Option<[Placing; 2]> {
    Some([case.worse.first_by(case.mover())?, case.better.first_by(case.mover())?])
}

/// The better move opens nothing, and the opponent has few safe moves to spend.
pub fn tempo(case: &Case) -> Option<Explanation> {
    let [worse, better] = first_moves(case).filter(|_| case.start.board().occupied().len() >= OPENING)?;
    let is_free = |placing: Placing| opened(placing).is_empty() && safe_moves(placing.after).len() <= 4;
    let wastes = |trace: &Trace| !trace.first_by(case.mover()).is_some_and(is_free);
    let motif = Motif::new(2, better.square, better.square);
    (is_free(better) && !opened(worse).is_empty() && loses_mobility(case) && case.goes_with_loss(wastes)?)
        .then(|| case.explain(Cause::Tempo, Way::Misses, motif))
}

/// The move flips at least `gap` more frontier discs than the better one, or far more discs early in the game, and the
/// loss goes when those that the better move spares are left alone. The wider the gap, the less any one reply is the
/// point.
pub fn wall(case: &Case, gap: u32) -> Option<Explanation> {
    let [worse, better] = first_moves(case)?;
    let discs = worse.exposed();
    let own = Some(discs - better.flips()).filter(|own| !own.is_empty())?;
    let is_greedy = worse.flips().len() >= better.flips().len() + 2 + gap && case.start.empties().len() > 30;
    let is_longer = discs.len() >= (better.exposed().len() + gap).max(2) && openness(worse) >= openness(better);
    // A wide gap shows in the count of moves only later.
    let costs_mobility = mobility_lost(case) > 0 || gap > 1 && case.start.empties().len() > ENDGAME;
    if !(is_longer || is_greedy) || !costs_mobility || case.share_of_flips(own)? < MUCH {
        return None;
    }
    let (cause, discs) = if is_greedy { (Cause::Greed, worse.flips()) } else { (Cause::Wall, discs) };
    Some(case.explain(cause, Way::Does, Motif::new(2, worse.square, worse.square).marking(discs)))
}

/// A wall of one disc more. That is too little for a grave loss, unless a count of moves bears it out.
pub fn slight_wall(case: &Case) -> Option<Explanation> {
    (case.loss <= SLIGHT || case.clearest_moves(SHOWN).is_some()).then(|| wall(case, 1))?
}

/// The move flips clearly more frontier discs than the better one, long before the end. This is only counted.
pub fn longer_wall(case: &Case) -> Option<Explanation> {
    let [worse, better] = first_moves(case).filter(|_| case.start.empties().len() > ENDGAME)?;
    let motif = Motif::new(2, worse.square, worse.square).marking(worse.exposed());
    (worse.exposed().len() >= better.exposed().len() + 2).then(|| case.explain(Cause::Wall, Way::Does, motif))
}

/// The move flips more frontier discs than the better one, and the loss goes with them, though no count of moves shows it.
pub fn uncounted_wall(case: &Case) -> Option<Explanation> {
    let [worse, better] = first_moves(case).filter(|_| case.start.empties().len() > FINAL_EDGES)?;
    let own = Some(worse.exposed() - better.flips()).filter(|own| !own.is_empty())?;
    let motif = Motif::new(2, worse.square, worse.square).marking(worse.exposed());
    (worse.exposed().len() > better.exposed().len().max(1) && case.share_of_flips(own)? >= MUCH)
        .then(|| case.explain(Cause::Wall, Way::Does, motif))
}

/// A count of moves, within so many, is clearly worse after the move played.
pub fn counted(case: &Case, within: usize) -> Option<Explanation> {
    let is_early = case.start.empties().len() > ENDGAME;
    let is_lasting = |tally: &LineTally| mobility_lost(case) > 0 || is_early && tally.plies <= 2 && tally.is_striking();
    Some(case.count(case.mobility(), case.clearest_moves(within).filter(is_lasting)?))
}

/// As a last resort, a count of moves that differs widely, though neither side is left short.
pub fn outnumbered(case: &Case) -> Option<Explanation> {
    let tally = case.clearest_moves_of(SHOWN, |it| it.counted == Tallied::Moves && it.is_striking())?;
    (mobility_lost(case) > 0).then(|| case.count(case.mobility(), tally))
}

/// The opponent has clearly more replies. This is weak evidence, as the player's own moves may make up for it.
pub fn more_replies(case: &Case) -> Option<Explanation> {
    let tally = case.moves_tally(Tallied::Moves, 1).filter(|it| it.is_striking())?;
    (case.start.empties().len() > LAST_MOVES).then(|| case.count(case.mobility(), tally))
}

/// Whether the better move leaves the opponent fewer replies, or else the player more moves over the next turns.
fn pays_in_moves(case: &Case) -> bool {
    let own = |position: Position| position.with_turn(case.mover()).moves().len() as i32;
    case.after(1, |it| it.moves().len()).is_some_and(|[worse, better]| better < worse) || case.lasting_drop(own) > 0
}

/// The better move flips no more than the move played, and its discs touch fewer empty squares.
pub fn quiet_move(case: &Case) -> Option<Explanation> {
    let [worse, better] = first_moves(case)?;
    let flips_no_more =
        better.exposed().len() <= worse.exposed().len() && better.flips().len() <= worse.flips().len() + 1;
    let is_quieter = openness(better) + 2 <= openness(worse)
        || openness(better) < openness(worse) && is_quiet(better) && !is_quiet(worse);
    // With the same flips, the square is all the difference there is.
    let costs_mobility = mobility_lost(case) > 0
        || (better.flips() - worse.flips()).is_empty() && case.start.empties().len() > LAST_MOVES;
    let motif = Motif::new(2, better.square, better.square).marking(better.flips() | better.square.to_set());
    let shows = better.touched().len() + 2 <= worse.touched().len() && pays_in_moves(case)
        || case.clearest_moves(2).is_some_and(LineTally::shows_exposure);
    (flips_no_more && is_quieter && shows && !case.size().corners().contains(better.square) && costs_mobility)
        .then(|| case.explain(Cause::QuietMove, Way::Misses, motif))
}

/// The better move's discs touch clearly fewer empty squares, long before the end. This is only counted.
pub fn tucked_in(case: &Case) -> Option<Explanation> {
    let [worse, better] = first_moves(case).filter(|_| case.start.empties().len() > ENDGAME)?;
    let motif = Motif::new(2, better.square, better.square).marking(better.flips() | better.square.to_set());
    let (more, fewer) = (worse.touched().len(), better.touched().len());
    (more >= fewer + 2 && 3 * more >= 4 * fewer && pays_in_moves(case))
        .then(|| case.explain(Cause::QuietMove, Way::Misses, motif))
}

/// A quiet move away from the edges. One on an edge is seldom good for its quietness alone.
pub fn inner_move(case: &Case) -> Option<Explanation> {
    quiet_move(case).filter(|_| !case.size().edges().contains(case.better_move))
}

fn mobility_cause(case: &Case) -> Option<Cause> {
    loses_mobility(case).then_some(case.mobility())
}

/// The player is down to a few safe moves at the next turn, and would not be after the better move.
pub fn squeeze(case: &Case) -> Option<Explanation> {
    let ([left, kept], reply) = (case.after(2, safe_moves)?, case.worse.reply()?);
    let motif = Motif::new(2, reply, case.worse_move).marking(left | reply.to_set());
    let cause = mobility_cause(case).filter(|_| left.len() + 2 <= kept.len() && left.len() <= 3)?;
    Some(case.explain(cause, Way::Allows, motif))
}

/// The opponent was down to `few` safe moves, and the move opens others that the better one does not: the best reply,
/// or enough to matter.
pub fn frees(case: &Case, few: u32) -> Option<Explanation> {
    let [worse, better] = first_moves(case).filter(|_| case.start.board().occupied().len() >= OPENING)?;
    let new = opened(worse) - better.after.moves() - case.size().corners();
    let (had, [freed, held]) = (safe_moves(case.second_turn()).len(), case.after(1, |it| safe_moves(it).len())?);
    let reply = case.worse.reply().filter(|&reply| new.contains(reply));
    let key = reply.or(new.first()).filter(|_| had <= few && had < freed && case.start.empties().len() > LAST_MOVES)?;
    let way = if new.len() > 1 { Way::Spoils } else { Way::Does };
    let is_loosened = had == 0 && freed >= held || freed > held && mobility_lost(case) > 0 && new.len() > 1;
    (reply.is_some() || is_loosened || case.share_of_replies(new)? >= MUCH / 2)
        .then(|| case.explain(Cause::Mobility, way, Motif::new(2, key, key).marking(new)))
}

/// The better move leaves the opponent two safe moves at most, and the move played clearly more.
pub fn starves(case: &Case) -> Option<Explanation> {
    let [freed, held] = case.after(1, safe_moves).filter(|_| case.start.board().occupied().len() >= OPENING)?;
    let motif = Motif::new(2, case.better_move, case.better_move).marking(held | case.better_move.to_set());
    (held.len() < FEW && held.len() + 2 <= freed.len() && loses_mobility(case))
        .then(|| case.explain(Cause::Mobility, Way::Prepares, motif))
}

/// After the reply every move hurts the player, who would gain much by passing, and far less after the better move.
pub fn runs_out(case: &Case) -> Option<Explanation> {
    let (position, reply) = (case.worse.after(2).filter(|it| !it.must_pass())?, case.worse.reply()?);
    let left = safe_moves(position);
    let kept = safe_moves(case.better.after(2)?).len();
    let shows = left.len() <= FEW && left.len() < kept || case.clearest_moves(2).is_some();
    if left.len() > FEW + 2 || !shows || case.start.empties().len() <= LAST_MOVES {
        return None;
    }
    let burden = |position: Position| Some(case.value(position.with_turn(case.opponent()))? - case.value(position)?);
    let worse = burden(position).filter(|&burden| burden >= if left.len() > 1 { 2 * TURN } else { TURN })?;
    (case.share(worse - burden(case.better.after(2)?)?) >= MUCH)
        .then(|| case.explain(Cause::Mobility, Way::Allows, Motif::new(2, reply, reply).marking(left | reply.to_set())))
}

/// The move opens nothing, and the opponent cannot take its square, so the better line saves it for a later turn.
pub fn spare(case: &Case) -> Option<Explanation> {
    let (square, empties) = (case.worse_move, case.start.empties().len());
    case.better.plays(case.mover(), square).filter(|&ply| ply > 3 && empties <= ENDGAME)?;
    let theirs = case.second_turn().moves();
    let is_reserved = !(theirs | case.better.after(1)?.moves()).contains(square);
    let opens_nothing = (case.worse.after(1)?.moves() - theirs).is_empty();
    (is_reserved && opens_nothing && (corner_behind(case.start, square).is_none() || empties <= LAST_MOVES))
        .then(|| case.explain(Cause::Tempo, Way::Does, Motif::new(2, square, square)))
}

/// The order of moves: the better line plays both squares in turn, and the other order leaves one to the opponent.
pub fn out_of_order(case: &Case) -> Option<Explanation> {
    case.better.plays(case.mover(), case.worse_move).filter(|&ply| ply == 3 && case.start.empties().len() <= EARLY)?;
    case.worse.plays(case.opponent(), case.better_move).filter(|&ply| ply <= SHOWN)?;
    Some(case.explain(Cause::Tempo, Way::Prepares, Motif::new(3, case.better_move, case.worse_move)))
}

/// The order of moves: the better line has the move played and its reply too, one turn later.
pub fn hurried(case: &Case) -> Option<Explanation> {
    let reply = case.worse.reply().filter(|_| case.start.empties().len() <= EARLY)?;
    case.better.plays(case.mover(), case.worse_move).filter(|&ply| ply == 3)?;
    case.better.plays(case.opponent(), reply).filter(|&ply| ply <= SHOWN)?;
    let motif = Motif::new(SHOWN, reply, case.worse_move).marking(case.better_move.to_set() | case.worse_move.to_set());
    Some(case.explain(Cause::Tempo, Way::Hurries, motif))
}
