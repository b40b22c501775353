//! The opponent's best answer to the move played, and what it does.

use super::{
    access,
    case::{ALIKE, CLEARLY, Case, MUCH, Motif, SHOWN},
    corners, diagonals, edges,
    endgame::LAST_MOVES,
    mobility,
};
use crate::{
    Cause, Explanation, Way,
    geometry::{corner_behind, edges_through},
    trace::Placing,
};
use reversi_rules::Square;

/// What the reply does to a corner, an edge or a diagonal, if it takes one.
fn gain(case: &Case, Placing { square, .. }: Placing) -> Option<Explanation> {
    let (line, opponent) = (&case.worse, case.opponent());
    let capture = edges_through(case.size(), square).find_map(|edge| edges::capturing(edge, 1)(line, opponent));
    corners::taken_in_reply(case).or_else(|| Some(edges::name_capture(case, capture?))).or_else(|| {
        let wedge = edges::wedging(line, opponent).filter(|it| it.target == square).map(|it| (Cause::Wedge, it));
        let diagonal = corner_behind(case.start, square).and(diagonals::seizing(line, opponent));
        let (cause, motif) = wedge.or(diagonal.map(|it| (Cause::Diagonal, it)))?;
        Some(case.explain(cause, Way::Allows, motif))
    })
}

/// The reply, by the most concrete thing that it does: as a threat if it was strong already, and otherwise as
/// something that the move allows. It says nothing if it answers the better move as well.
fn name_reply(case: &Case, is_refutation: impl Fn(Square) -> Option<bool>) -> Option<Explanation> {
    let reply = case.worse.first_by(case.opponent()).filter(|reply| !case.is_good_anyway(reply.square))?;
    let motif = is_refutation(reply.square)?.then_some(Motif::new(2, reply.square, reply.square))?;
    let cause = match case.is_anti() {
        true => Cause::Access,
        false if let Some(named) = gain(case, reply).or_else(|| mobility::squeeze(case)) => return Some(named),
        // In the last moves it is discs that count, and no longer the choice of moves.
        false if case.start.empties().len() <= LAST_MOVES => Cause::Access,
        false if mobility::gains_tempo(reply) => Cause::Tempo,
        false if mobility::is_quiet(reply) && !case.size().corners().contains(reply.square) => Cause::QuietMove,
        false => Cause::Access,
    };
    let is_threat = case.share(case.worth(case.second_turn(), reply.square.to_set())?) >= MUCH / 2;
    Some(case.explain(cause, if is_threat { Way::Ignores } else { Way::Allows }, motif))
}

/// One reply is far stronger after the move played than after the better move.
pub fn strong(case: &Case, share: i32) -> Option<Explanation> {
    name_reply(case, |_| Some(case.refutation(share).is_some()))
}

/// Much of the loss goes with a reply that the opponent has after the better move too, but passes over there.
pub fn preferred(case: &Case) -> Option<Explanation> {
    let is_passed_over = |&reply: &Square| case.better.plays(case.opponent(), reply).is_none_or(|ply| ply > SHOWN);
    case.worse.reply().filter(is_passed_over).filter(|&reply| reply != case.better_move)?;
    Some(case.explain(Cause::Access, Way::Allows, case.refutation(MUCH)?))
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
}

/// Two replies are about as good as each other, so neither alone takes the loss with it. Both together do.
pub fn either(case: &Case) -> Option<Explanation> {
    let reply = case.worse.reply()?;
    let mut ranked = case.options(case.worse.after(1)?)?.lines.iter().filter_map(|line| line.moves[0].square());
    let other = ranked.find(|&other| other != reply).filter(|&other| case.good_reply(other).is_some())?;
    let motif = Motif::new(2, reply, other);
    let are_new = !motif.marked.into_iter().any(|it| it == case.better_move || case.is_good_anyway(it));
    (are_new && case.share_of_replies(motif.marked)? >= MUCH).then(|| case.explain(Cause::Access, Way::Opens, motif))
}
