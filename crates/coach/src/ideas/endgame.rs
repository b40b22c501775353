use crate::{Finding, Idea, contrast::Contrast, geometry::regions, trace::Trace};
use reversi_rules::{Color, SquareSet};

/// A larger region splits up before it is filled, and has no one last move to fight for.
const LARGEST_REGION: u32 = 8;
/// With no more empty squares than this, flipped discs tend to stay flipped.
const LAST_MOVES: u32 = 10;

pub fn wipe_out(lines: &Contrast) -> Option<Finding> {
    let is_wiped_out = lines.both(|trace| trace.end().discs(lines.mover()).is_empty());
    (is_wiped_out == [true, false]).then(|| lines.finding(Idea::WipeOut, lines.worse_move, lines.worse.plies()))
}

/// The last move in a region flips discs that nothing there can flip back.
pub fn parity(lines: &Contrast) -> Option<Finding> {
    let last_move = |trace: &Trace, region: SquareSet| {
        let inside = trace.steps().filter(|step| step.played.square().is_some_and(|square| region.contains(square)));
        inside.last().filter(|_| (trace.end().empties() & region).is_empty())
    };
    let (mut lost, mut balance) = (None, 0);
    for region in regions(lines.start.empties()).filter(|region| region.len() <= LARGEST_REGION) {
        let [Some(worse), Some(better)] = lines.both(|trace| last_move(trace, region)) else { continue };
        let [is_lost, is_lost_anyway] = [worse, better].map(|step| step.before.turn() == lines.rival());
        balance += i32::from(is_lost) - i32::from(is_lost_anyway);
        if is_lost && !is_lost_anyway && region.len() > 1 && (lost.is_none() || region.contains(lines.worse_move)) {
            lost = Some((region, worse, better));
        }
    }
    let (region, worse, better) = lost.filter(|_| balance > 0)?;
    let idea = if lines.is_anti() { Idea::AntiParity } else { Idea::Parity };
    Some(Finding {
        idea,
        square: worse.played.square()?,
        marked: region,
        counts: [0; 2],
        plies: [worse.ply, better.ply],
    })
}

/// A pass costs a disc and the turn, which in Anti-Reversi is a gain.
pub fn pass(lines: &Contrast) -> Option<Finding> {
    let only = |one: &Trace, other: &Trace, color: Color| one.passes(color).filter(|_| other.passes(color).is_none());
    let placed = |trace: &Trace, color| trace.steps_by(color).filter_map(|step| step.played.square()).count();
    let [worse, better] = lines.both(|trace| placed(trace, lines.rival()));
    let (idea, ply) = if lines.is_anti() {
        (Idea::AntiMissesPass, only(&lines.better, &lines.worse, lines.mover())?)
    } else if let Some(ply) = only(&lines.worse, &lines.better, lines.mover()) {
        (Idea::MustPass, ply)
    } else {
        (Idea::MissesPass, only(&lines.better, &lines.worse, lines.opponent())?)
    };
    (worse > better).then(|| lines.finding(idea, lines.worse_move, ply))
}

/// Discs flipped by the move or by its reply, where they come to half the loss or more.
pub fn last_flips(lines: &Contrast) -> Option<Finding> {
    let flips = |ply: usize| {
        lines.both(|trace| {
            trace.steps().nth(ply).and_then(|step| Some(step.before.flips(step.played.square()?))).unwrap_or_default()
        })
    };
    let (own, reply) = (flips(0), flips(1));
    let [own_gap, reply_gap] = [own, reply].map(|[worse, better]| worse.len() as i32 - better.len() as i32);
    // A flip moves the margin by two.
    let swing = 2 * if lines.is_anti() { own_gap - reply_gap } else { reply_gap - own_gap };
    if lines.start.empties().len() > LAST_MOVES || 2 * swing < lines.loss as i32 {
        return None;
    }
    let (idea, square, flipped, plies) = match lines.is_anti() {
        true if own_gap > 0 => (Idea::AntiTooManyFlips, lines.worse_move, own, 1),
        false if -own_gap >= reply_gap => (Idea::TooFewFlips, lines.worse_move, own, 1),
        false if lines.better.reply().is_some() => (Idea::Sweep, lines.worse.reply()?, reply, 2),
        _ => return None,
    };
    Some(Finding { marked: flipped[0], counts: flipped.map(SquareSet::len), ..lines.finding(idea, square, plies) })
}
