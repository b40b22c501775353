use super::SOON;
use crate::{
    Finding, Idea,
    contrast::Contrast,
    geometry::edges,
    trace::{Step, Trace},
};
use reversi_rules::{Position, SquareSet};

/// Fewer discs than this are no edge to speak of.
const LEAST_GAIN: u32 = 3;

/// The two discs of the other side that a move slips between, on an edge with a corner still to be won.
fn wedged_between(step: Step) -> Option<SquareSet> {
    let (square, position) = (step.played.square()?, step.before);
    let edge = edges(position.size()).into_iter().find(|edge| edge.contains(square))?;
    let neighbours = edge & square.to_set().grown() & position.discs(!position.turn());
    let is_open = !(edge & position.size().corners() & position.empties()).is_empty();
    (neighbours.len() == 2 && is_open).then_some(neighbours)
}

pub fn wedge(lines: &Contrast) -> Option<Finding> {
    let soon = |trace: &Trace| {
        trace.steps_by(lines.opponent()).take(SOON / 2).find_map(|step| Some((step, wedged_between(step)?)))
    };
    let [Some((step, neighbours)), None] = lines.both(soon) else { return None };
    let square = step.played.square()?;
    let is_theirs = |position: Position| position.discs(lines.opponent()).contains(square);
    let stays = (step.ply..).map_while(|plies| lines.worse.after(plies)).all(is_theirs);
    let finding = Finding { marked: neighbours | square.to_set(), ..lines.finding(Idea::Wedge, square, step.ply) };
    (!lines.is_anti() && stays && !is_theirs(lines.better.end())).then_some(finding)
}

/// The edge that the worse line loses most of, among those that the move is `on`, or among the others.
pub fn lost_edge(lines: &Contrast, on: bool) -> Option<Finding> {
    let (worse, better) = (lines.worse.end(), lines.better.end());
    // Stable discs in one line are set against all discs in the other, so the gain is never overstated.
    let lasting = if worse.is_over() { worse.discs(lines.rival()) } else { worse.stable(lines.rival()) };
    let counts = |edge: SquareSet| [(lasting & edge).len(), (better.discs(lines.rival()) & edge).len()];
    let gain = |edge: &SquareSet| counts(*edge)[0].saturating_sub(counts(*edge)[1]);
    let edge = edges(lines.size()).into_iter().filter(|edge| edge.contains(lines.worse_move) == on).max_by_key(gain)?;
    let [all_worse, all_better] = lines.both(|trace| (trace.end().discs(lines.rival()) & lines.size().edges()).len());
    let idea = match (lines.is_anti(), on) {
        (true, _) => Idea::AntiEdge,
        (false, true) => Idea::WeakensEdge,
        (false, false) => Idea::LosesEdge,
    };
    let finding = Finding { marked: edge, counts: counts(edge), ..lines.finding(idea, lines.worse_move, usize::MAX) };
    // An edge traded for another explains nothing.
    (gain(&edge) >= LEAST_GAIN && all_worse > all_better).then_some(finding)
}
