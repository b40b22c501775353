use crate::{Finding, Idea, contrast::Contrast, trace::Trace};
use reversi_rules::{Color, Square};

/// How many more corners the worse line leaves against the mover. A corner traded for another explains nothing.
fn corners_lost(lines: &Contrast) -> i32 {
    let held = |trace: &Trace, color| (trace.end().discs(color) & lines.size().corners()).len() as i32;
    let [worse, better] = lines.both(|trace| held(trace, lines.rival()) - held(trace, !lines.rival()));
    worse - better
}

/// The ply at which a side takes a corner in one line, if it does not in the other.
fn only_in(one: &Trace, other: &Trace, color: Color, corner: Square) -> Option<usize> {
    one.plays(color, corner).filter(|_| other.plays(color, corner).is_none())
}

/// The empty corner that the worse move touches.
fn touched_corner(lines: &Contrast) -> Option<Square> {
    let around = lines.worse_move.to_set().grown() - lines.worse_move.to_set();
    (around & lines.size().corners() & lines.start.empties()).first().filter(|_| !lines.is_anti())
}

pub fn beside_corner(lines: &Contrast) -> Option<Finding> {
    let corner = touched_corner(lines).filter(|_| corners_lost(lines) > 0)?;
    let ply = only_in(&lines.worse, &lines.better, lines.opponent(), corner)?;
    let idea = if lines.size().edges().contains(lines.worse_move) { Idea::CSquare } else { Idea::XSquare };
    Some(lines.finding(idea, corner, ply))
}

/// A strong player leaves a sure corner for later, so the line may end with it still on offer.
pub fn opens_corner(lines: &Contrast) -> Option<Finding> {
    let corner = touched_corner(lines).filter(|_| corners_lost(lines) >= 0)?;
    let chance = |trace: &Trace| trace.steps_by(lines.opponent()).find(|step| step.before.moves().contains(corner));
    match lines.both(chance) {
        [Some(step), None] if lines.worse.plays(lines.mover(), corner).is_none() => {
            Some(lines.finding(Idea::OpensCorner, corner, step.ply - 1))
        }
        _ => None,
    }
}

/// The first corner that goes to the wrong side, or fails to go to the right one, within so many moves.
pub fn changes_hands(lines: &Contrast, within: usize) -> Option<Finding> {
    if corners_lost(lines) <= 0 {
        return None;
    }
    let events = (lines.size().corners() & lines.start.empties()).into_iter().flat_map(|corner| {
        let conceded = only_in(&lines.worse, &lines.better, lines.rival(), corner);
        let missed = only_in(&lines.better, &lines.worse, !lines.rival(), corner);
        [conceded.map(|ply| (ply, true, corner)), missed.map(|ply| (ply, false, corner))]
    });
    let (ply, is_conceded, corner) = events.flatten().min().filter(|&(ply, ..)| ply <= within)?;
    let idea = match (lines.is_anti(), is_conceded, ply) {
        (false, true, _) => Idea::GivesCorner,
        (false, false, 1) => Idea::MissesCorner,
        (false, false, _) => Idea::ForgoesCorner,
        (true, true, 1) => Idea::AntiTakesCorner,
        (true, true, _) => Idea::AntiGetsCorner,
        (true, false, _) => Idea::AntiSparesCorner,
    };
    Some(lines.finding(idea, corner, ply))
}
