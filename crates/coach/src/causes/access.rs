//! Single squares that a side needs, and what opens, shuts or spoils them.

use super::{
    MUCH, SHOWN,
    case::{Case, Motif, recoloured},
    endgame::LAST_MOVES,
    mobility,
};
use crate::{
    Cause, Explanation, Way,
    geometry::{edges_through, flipped_lines},
    trace::Trace,
};
use reversi_rules::{Position, Square, SquareSet};

/// The reply, if at least `share` of the loss goes when it is taken away.
fn refutation(case: &Case, share: i32) -> Option<Motif> {
    let reply = case.worse.reply()?;
    (case.share_of_replies(reply.to_set())? >= share).then_some(Motif::new(2, reply, reply))
}

/// A cause is half the story if the move also meets a strong reply that the cause does not name.
pub fn with_reply(case: &Case, explanation: Explanation) -> Explanation {
    let Explanation { key, target, way, .. } = explanation;
    let is_news = |&reply: &Square| match way {
        Way::Allows | Way::Ignores => false,
        _ if reply == case.better_move => way.is_missed() || ![key, target].contains(&reply),
        _ => {
            ![key, target].contains(&reply)
                && case.better.reply() != Some(reply)
                && refutation(case, MUCH * 3 / 4).is_some()
        }
    };
    Explanation { reply: case.worse.reply().filter(is_news), ..explanation }
}

/// The opponent takes the very square that the player should have, within two turns, and could as well do so at once.
/// The square counts twice towards `share`, as the player's loss and as the opponent's gain.
pub fn key_square(case: &Case, share: i32) -> Option<Explanation> {
    let square = case.better_move;
    case.worse.plays(case.opponent(), square).filter(|&ply| ply <= SHOWN)?;
    case.good_reply(square)?;
    let gained = case.share_of_replies(square.to_set())?.max(0);
    let is_much = case.share(case.worth(case.start, square.to_set())?) + gained >= share;
    let explanation = case.explain(Cause::KeySquare, Way::Allows, Motif::new(2, square, square));
    is_much.then(|| Explanation { moves: vec![case.worse_move.into(), square.into()], ..explanation })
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
    refutation(case, MUCH)?;
    let is_threat = case.worth(case.second_turn(), reply.to_set())? > 0;
    is_threat.then(|| case.explain(Cause::PoisonedMove, Way::Denies, motif))
}

/// The move changes what the refutation flips, with discs that the better move leaves alone, and the refutation owes
/// its strength to that.
pub fn strengthened(case: &Case) -> Option<Explanation> {
    let reply = case.worse.first_by(case.opponent())?;
    let own = case.start.flips(case.worse_move) - case.start.flips(case.better_move);
    let alters_reply =
        |&line: &SquareSet| recoloured(reply.before, line).is_some_and(|it| it.flips(reply.square) != reply.flips());
    let discs = flipped_lines(case.start, case.worse_move).map(|line| line & own).find(alters_reply)?;
    let target = discs.into_iter().min_by_key(|disc| disc.distance(reply.square))?;
    let (square, unflipped) = (reply.square.to_set(), recoloured(reply.before, discs)?);
    if case.share_of_replies(square)? < MUCH / 2 {
        return None;
    }
    let owed = case.share(case.worth(reply.before, square)? - case.worth(unflipped, square)?);
    let motif = Motif::new(2, reply.square, target).marking(discs | square);
    (owed >= MUCH / 2 && case.share_of_flips(discs)? >= MUCH)
        .then(|| case.explain(Cause::PoisonedMove, Way::Allows, motif))
}

/// The reply as a threat if it was strong already, and otherwise as something that the move allows. It says nothing if
/// the better move gets the same answer.
fn name_reply(case: &Case, is_refutation: impl Fn(Square) -> Option<bool>) -> Option<Explanation> {
    let reply = case.worse.first_by(case.opponent()).filter(|reply| case.better.reply() != Some(reply.square))?;
    let motif = is_refutation(reply.square)?.then_some(Motif::new(2, reply.square, reply.square))?;
    if case.share(case.worth(case.second_turn(), reply.square.to_set())?) >= MUCH / 2 {
        return Some(case.explain(Cause::Access, Way::Ignores, motif));
    }
    let is_quiet = !case.is_anti() && mobility::is_quiet(reply);
    Some(case.explain(if is_quiet { Cause::QuietMove } else { Cause::Access }, Way::Allows, motif))
}

/// One reply is far stronger after the move played than after the better move.
pub fn strong_reply(case: &Case) -> Option<Explanation> {
    name_reply(case, |_| Some(refutation(case, MUCH).is_some()))
}

/// Part of the loss goes with the reply, or much of it with the reply and the squares beside it, which can do its work.
pub fn strong_area(case: &Case) -> Option<Explanation> {
    name_reply(case, |reply| {
        Some(refutation(case, MUCH / 2).is_some() || case.share_of_replies(reply.to_set().grown())? >= MUCH)
    })
}

/// The opponent answers both moves alike, but the better move weakens that answer: it changes what the answer flips, or
/// gets beside it or onto its edge first.
pub fn blunted(case: &Case, share: i32) -> Option<Explanation> {
    let reply = case.worse.reply().filter(|&reply| case.better.reply() == Some(reply))?;
    let [worse, better] = case.after(1, |position| position.flips(reply))?;
    let near = edges_through(case.size(), reply).fold(reply.to_set().grown(), |near, edge| near | edge);
    let is_met = worse != better || near.contains(case.better_move);
    let motif = (is_met && case.start.empties().len() > LAST_MOVES).then(|| refutation(case, share))??;
    Some(case.explain(Cause::Access, Way::Misses, motif))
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
