//! Single squares that a side needs, and what opens, shuts or spoils them.

use super::{
    case::{Case, MUCH, Motif, SHOWN},
    corners::{self, SOON},
    endgame::ENDGAME,
};
use crate::{
    Cause, Explanation, Way,
    geometry::{flipped_lines, recoloured},
    trace::Trace,
};
use reversi_rules::{Position, SquareSet};

/// The opponent takes the very square that the player should have. The square counts twice towards the loss, as the
/// player's loss and as the opponent's gain.
pub fn key_square(case: &Case) -> Option<Explanation> {
    contested(case, MUCH)
}

/// The same, where the square accounts for a `share` of the loss.
pub fn contested(case: &Case, share: i32) -> Option<Explanation> {
    let square = case.worse.reply().filter(|&reply| reply == case.better_move)?;
    let gained = case.share_of_replies(square.to_set())?.max(0);
    let could_wait = case.better.plays(case.mover(), case.worse_move).is_some_and(|ply| ply <= SOON)
        && case.start.empties().len() <= ENDGAME;
    let way = if could_wait { Way::Spoils } else { Way::Allows };
    // A square that was open already is not the point, if another move leaves it open and loses little.
    let leaves_it = |trace: &Trace| trace.after(1).is_some_and(|after| after.moves().contains(square));
    let is_urgent = !case.second_turn().moves().contains(square) || case.goes_with_loss(leaves_it)?;
    (is_urgent && case.share(case.worth(case.start, square.to_set())?) + gained >= share)
        .then(|| case.explain(Cause::KeySquare, way, Motif::new(2, square, square)))
}

/// Within so many moves the opponent takes the better move's square, though it may have other moves as good.
pub fn overtaken(case: &Case, within: usize) -> Option<Explanation> {
    let square = case.better_move;
    let ply = case.worse.plays(case.opponent(), square).filter(|&ply| ply <= within)?;
    Some(case.explain(Cause::KeySquare, Way::Leaves, Motif::new(ply, square, square)))
}

/// The opponent soon makes use of a move that the better one keeps shut, or could do so at once.
pub fn left_open(case: &Case) -> Option<Explanation> {
    let [worse, better] = case.after(1, Position::moves)?;
    let extra = worse - better - case.better_move.to_set();
    let is_news = |&(square, _): &(_, usize)| case.better.plays(case.opponent(), square).is_none_or(|ply| ply > SHOWN);
    let placings = case.worse.placings_by(case.opponent()).filter(|it| it.ply <= SHOWN && extra.contains(it.square));
    let good = extra.into_iter().filter(|&square| case.good_reply(square).is_some());
    let (square, ply) = placings.map(|it| (it.square, it.ply)).chain(good.map(|square| (square, 2))).find(is_news)?;
    Some(case.explain(Cause::Access, Way::Leaves, Motif::new(ply, square, square)))
}

/// How the move played leaves the opponent a reply that the better move would not have allowed.
pub fn shut_out(case: &Case) -> Option<Explanation> {
    let reply = case.worse.first_by(case.opponent())?;
    case.better.after(1).filter(|after| !after.moves().contains(reply.square))?;
    let motif = Motif::new(2, reply.square, reply.square);
    if let Some(corner) = corners::taken_in_reply(case).filter(|_| !case.is_anti()) {
        return Some(corner);
    }
    if reply.square == case.better_move {
        return Some(case.explain(Cause::KeySquare, Way::Allows, motif));
    }
    if case.second_turn().moves().contains(reply.square) {
        let leaves_it = |trace: &Trace| trace.after(1).is_some_and(|after| after.moves().contains(reply.square));
        return case.goes_with_loss(leaves_it)?.then(|| case.explain(Cause::Access, Way::Denies, motif));
    }
    let [new, unavoidable] = case.after(1, |position| position.moves() - case.second_turn().moves())?;
    if new.len() >= unavoidable.len() + 3 {
        return Some(case.explain(Cause::Wall, Way::Spoils, motif.marking(new)));
    }
    let changed = case.start.flips(case.worse_move);
    Some(match (reply.flips() & changed).first() {
        Some(disc) if !case.is_anti() => case.explain(Cause::Access, Way::Does, Motif::new(2, reply.square, disc)),
        _ => case.explain(Cause::Access, Way::Allows, motif),
    })
}

/// The loss goes with the replies that the better move would not have allowed, the refutation among them.
pub fn opened(case: &Case) -> Option<Explanation> {
    let [worse, better] = case.after(1, Position::moves)?;
    case.worse.reply().filter(|&reply| !better.contains(reply))?;
    (case.share_of_replies(worse - better)? >= MUCH).then(|| shut_out(case))?
}

/// The better move adds discs to the flips of a reply that the opponent had already, and no move does as well that
/// leaves the reply as it was.
pub fn poisons(case: &Case) -> Option<Explanation> {
    let reply = case.worse.reply().filter(|&reply| case.better.reply() != Some(reply))?;
    let flips = Some(case.second_turn().flips(reply)).filter(|flips| !flips.is_empty())?;
    let [worse, better] = case.after(1, |position| position.flips(reply))?;
    let poison = better - worse - flips - case.better_move.to_set();
    let motif = Motif::new(2, reply, poison.first()?).marking(poison | reply.to_set());
    let leaves_it = |trace: &Trace| trace.after(1).is_some_and(|after| after.flips(reply) == flips);
    case.goes_with_loss(leaves_it)?.then(|| case.explain(Cause::PoisonedMove, Way::Denies, motif))
}

/// The refutation would be the opponent's choice if it moved twice, and the better move poisons it.
pub fn threat(case: &Case) -> Option<Explanation> {
    let reply = case.refutation(MUCH)?.key;
    poisons(case).filter(|_| case.worth(case.second_turn(), reply.to_set()).is_some_and(|worth| worth > 0))
}

/// The move changes what the refutation flips, with discs that the better move leaves alone, and the refutation owes
/// its strength to that.
pub fn strengthened(case: &Case) -> Option<Explanation> {
    let reply = case.worse.first_by(case.opponent())?;
    let own = case.start.flips(case.worse_move) - case.start.flips(case.better_move);
    // A reply that the move makes legal is opened, and not strengthened.
    case.better.after(1).filter(|after| after.moves().contains(reply.square))?;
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

/// The move would be good but for what it flips in one of its directions, which opens the reply.
pub fn poisoned(case: &Case) -> Option<Explanation> {
    let reply =
        case.worse.first_by(case.opponent()).filter(|_| flipped_lines(case.start, case.worse_move).count() > 1)?;
    let opens_reply =
        |&line: &SquareSet| recoloured(reply.before, line).is_some_and(|it| !it.moves().contains(reply.square));
    let is_own = |line: &SquareSet| (*line & case.start.flips(case.better_move)).is_empty();
    let poison = flipped_lines(case.start, case.worse_move).filter(is_own).find(opens_reply)?;
    let motif = Motif::new(2, reply.square, (poison & reply.flips()).first()?).marking(poison | reply.square.to_set());
    let is_much = case.share_of_replies(reply.square.to_set())? >= MUCH / 2 && case.share_of_flips(poison)? >= MUCH;
    is_much.then(|| case.explain(Cause::PoisonedMove, Way::Does, motif))
}
