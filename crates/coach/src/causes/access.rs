//! Single squares that a side needs, and what opens, shuts or spoils them.

use super::{
    MUCH,
    case::{Case, Motif, recoloured},
    mobility,
};
use crate::{Cause, Explanation, Way, geometry::flipped_lines, trace::Trace};
use reversi_rules::{Position, SquareSet};

/// The reply, if much of the loss goes when it is taken away.
fn refutation(case: &Case) -> Option<Motif> {
    let reply = case.worse.reply()?;
    (case.share_of_replies(reply.to_set())? >= MUCH).then_some(Motif::new(2, reply, reply))
}

/// The opponent answers on the very square that the player should have taken, and at least `share` of the loss goes
/// with that. The square counts twice, as the player's loss and as the opponent's gain, and this measures only the gain.
pub fn key_square(case: &Case, share: i32) -> Option<Explanation> {
    let square = case.worse.reply().filter(|&reply| reply == case.better_move)?;
    let is_much = case.share_of_replies(square.to_set())? >= share;
    is_much.then(|| case.explain(Cause::KeySquare, Way::Allows, Motif::new(2, square, square)))
}

/// The loss goes with the replies that the better move would not have allowed, the refutation among them.
pub fn opened(case: &Case) -> Option<Explanation> {
    let [worse, better] = case.after(1, Position::moves)?;
    let reply = case.worse.first_by(case.opponent()).filter(|reply| !better.contains(reply.square))?;
    if case.share_of_replies(worse - better)? < MUCH {
        return None;
    }
    let motif = Motif::new(2, reply.square, reply.square);
    if reply.square == case.better_move {
        return Some(case.explain(Cause::KeySquare, Way::Allows, motif));
    }
    if case.second_turn().moves().contains(reply.square) {
        return Some(case.explain(Cause::Access, Way::Denies, motif));
    }
    let changed = case.start.flips(case.worse_move);
    Some(match (reply.flips() & changed).first() {
        Some(disc) if !case.is_anti() => case.explain(Cause::Access, Way::Does, Motif::new(2, reply.square, disc)),
        _ => case.explain(Cause::Access, Way::Allows, motif),
    })
}

/// The refutation would be the opponent's choice if it moved twice, and the better move poisons it.
pub fn threat(case: &Case) -> Option<Explanation> {
    let reply = case.worse.reply().filter(|&reply| case.second_turn().moves().contains(reply))?;
    let [worse, better] = case.after(1, |position| position.flips(reply))?;
    let poison = better - worse - case.second_turn().flips(reply) - case.better_move.to_set();
    let motif = Motif::new(2, reply, poison.first()?).marking(poison | reply.to_set());
    refutation(case)?;
    let is_threat = case.worth(case.second_turn(), reply.to_set())? > 0;
    is_threat.then(|| case.explain(Cause::PoisonedMove, Way::Denies, motif))
}

/// One reply is far stronger after the move played than after the better move.
pub fn strong_reply(case: &Case) -> Option<Explanation> {
    let reply = case.worse.first_by(case.opponent())?;
    let is_quiet = !case.is_anti() && mobility::is_quiet(reply);
    Some(case.explain(if is_quiet { Cause::QuietMove } else { Cause::Access }, Way::Allows, refutation(case)?))
}

/// The move would be good but for what it flips in one of its directions, which opens the reply.
pub fn poisoned(case: &Case) -> Option<Explanation> {
    let reply =
        case.worse.first_by(case.opponent()).filter(|_| flipped_lines(case.start, case.worse_move).count() > 1)?;
    let opens_reply =
        |&line: &SquareSet| recoloured(reply.before, line).is_some_and(|it| !it.moves().contains(reply.square));
    let poison = flipped_lines(case.start, case.worse_move).find(opens_reply)?;
    let motif = Motif::new(2, reply.square, (poison & reply.flips()).first()?).marking(poison | reply.square.to_set());
    let is_much = case.share_of_replies(reply.square.to_set())? >= MUCH / 2 && case.share_of_flips(poison)? >= MUCH;
    is_much.then(|| case.explain(Cause::PoisonedMove, Way::Does, motif))
}

/// The better line goes on with a move that the player needs, and does not have after the move played.
pub fn gained(case: &Case) -> Option<Explanation> {
    let next = case.better.placings_by(case.mover()).find(|placing| placing.ply == 3)?;
    let lacks = |trace: &Trace| trace.after(2).is_some_and(|position| !position.moves().contains(next.square));
    if next.square == case.worse_move || !lacks(&case.worse) {
        return None;
    }
    let has_it = |position: Position| position.with_turn(case.mover()).moves().contains(next.square);
    let way = match (has_it(case.start), case.after(1, has_it)?) {
        (true, [false, true]) => Way::Spoils,
        (false, [false, true]) => Way::Prepares,
        _ => return None,
    };
    let is_needed = case.share(case.worth(next.before, next.square.to_set())?) >= MUCH;
    is_needed.then(|| case.explain(Cause::Access, way, Motif::new(3, next.square, next.square)))
}
