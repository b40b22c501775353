//! The opponent's best answer to the move played, and what it does.

use super::{
    MUCH, access,
    case::{Case, Motif},
    diagonals, edges,
    endgame::LAST_MOVES,
    mobility,
};
use crate::{
    Cause, Explanation, Way,
    geometry::{corner_behind, edges_through},
    trace::Placing,
};
use reversi_rules::Square;

/// In hundredths of a disc, what a short search cannot tell apart, and what it clearly can.
const ALIKE: i32 = 100;
const CLEARLY: i32 = 250;

/// The reply, if at least `share` of the loss goes when it is taken away.
pub fn refutation(case: &Case, share: i32) -> Option<Motif> {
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

/// What the reply does to a corner, an edge or a diagonal, if it takes one.
fn gain(case: &Case, Placing { square, .. }: Placing) -> Option<Explanation> {
    let (line, opponent) = (&case.worse, case.opponent());
    if case.size().corners().contains(square) && !case.second_turn().moves().contains(square) {
        return Some(case.explain(Cause::GivesCorner, Way::Spoils, Motif::new(2, square, square)));
    }
    let capture = edges_through(case.size(), square).find_map(|edge| edges::capturing(edge, 1)(line, opponent));
    capture.map(|motif| edges::name_capture(case, motif)).or_else(|| {
        let wedge = edges::wedging(line, opponent).filter(|it| it.target == square).map(|it| (Cause::Wedge, it));
        let diagonal = corner_behind(case.start, square).and(diagonals::seizing(line, opponent));
        let (cause, motif) = wedge.or(diagonal.map(|it| (Cause::Diagonal, it)))?;
        Some(case.explain(cause, Way::Allows, motif))
    })
}

/// The reply, by the most concrete thing that it does: as a threat if it was strong already, and otherwise as
/// something that the move allows. It says nothing if the better move gets the same answer.
fn name_reply(case: &Case, is_refutation: impl Fn(Square) -> Option<bool>) -> Option<Explanation> {
    let reply = case.worse.first_by(case.opponent()).filter(|reply| case.better.reply() != Some(reply.square))?;
    let motif = is_refutation(reply.square)?.then_some(Motif::new(2, reply.square, reply.square))?;
    let cause = match case.is_anti() {
        true => Cause::Access,
        false if let Some(named) = gain(case, reply).or_else(|| mobility::squeeze(case)) => return Some(named),
        false if mobility::gains_tempo(reply) => Cause::Tempo,
        false if mobility::is_quiet(reply) && !case.size().corners().contains(reply.square) => Cause::QuietMove,
        false => Cause::Access,
    };
    let is_threat = case.share(case.worth(case.second_turn(), reply.square.to_set())?) >= MUCH / 2;
    Some(case.explain(cause, if is_threat { Way::Ignores } else { Way::Allows }, motif))
}

/// One reply is far stronger after the move played than after the better move.
pub fn strong(case: &Case) -> Option<Explanation> {
    name_reply(case, |_| Some(refutation(case, MUCH).is_some()))
}

/// Part of the loss goes with the reply, or much of it with the reply and the squares beside it, which can do its work.
pub fn strong_area(case: &Case) -> Option<Explanation> {
    name_reply(case, |reply| {
        Some(refutation(case, MUCH / 2).is_some() || case.share_of_replies(reply.to_set().grown())? >= MUCH)
    })
}

/// The reply, if the opponent answers both moves alike. In the last moves, that is only the order of play.
fn shared(case: &Case) -> Option<Motif> {
    let reply = case.worse.reply().filter(|&reply| case.better.reply() == Some(reply))?;
    (case.start.empties().len() > LAST_MOVES).then_some(Motif::new(2, reply, reply))
}

/// The better move weakens the answer to both: it changes what the answer flips, or gets beside it or onto its edge
/// first.
pub fn blunted(case: &Case) -> Option<Explanation> {
    let reply = shared(case)?.key;
    let [worse, better] = case.after(1, |position| position.flips(reply))?;
    let near = edges_through(case.size(), reply).fold(reply.to_set().grown(), |near, edge| near | edge);
    let motif = (worse != better || near.contains(case.better_move)).then(|| refutation(case, 2 * MUCH))??;
    Some(case.explain(Cause::Access, Way::Misses, motif))
}

/// The reply is as good as any, and after the better move it would be a poor one, or none at all. Other replies may do
/// nearly as well, so this is the weakest evidence.
pub fn spoilt(case: &Case) -> Option<Explanation> {
    let reply = case.worse.reply()?;
    let [worse, better] = case.leads(reply)?;
    let worse = worse.filter(|&lead| lead >= -ALIKE)?;
    match better {
        None => access::shut_out(case),
        Some(better) if worse - better < CLEARLY || case.share(worse - better) < MUCH => return None,
        Some(_) => access::poisons(case),
    }
    .or_else(|| name_reply(case, |_| Some(true)))
    .or_else(|| Some(case.explain(Cause::Access, Way::Misses, shared(case)?)))
}
