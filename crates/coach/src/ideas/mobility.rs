use crate::{Finding, Idea, contrast::Contrast};
use reversi_rules::{Position, SquareSet};

/// A difference of one move or one disc comes and goes by chance.
const LEAST_GAP: u32 = 2;
/// In tenths: see [`Contrast::lasting_drop`].
const LASTING: i32 = 10;

fn loses_mobility(lines: &Contrast) -> bool {
    let moves = |position: Position, color| position.with_turn(color).moves().len() as i32;
    lines.lasting_drop(|position| moves(position, lines.mover()) - moves(position, lines.opponent())) >= LASTING
}

/// Whether the mover stays more exposed, while the game is young enough for that to matter.
fn loses_frontier(lines: &Contrast) -> bool {
    let frontier = |position: Position, color| position.frontier(color).len() as i32;
    let drop = lines.lasting_drop(|position| frontier(position, lines.opponent()) - frontier(position, lines.mover()));
    let is_young = lines.start.empties().len() * 3 > lines.size().squares().len();
    drop >= LASTING && is_young && !lines.is_anti()
}

/// Marks the worse line's squares, and counts both lines'.
fn counted(lines: &Contrast, idea: Idea, squares: [SquareSet; 2], plies: usize) -> Finding {
    Finding { marked: squares[0], counts: squares.map(SquareSet::len), ..lines.finding(idea, lines.worse_move, plies) }
}

/// Thirteen moves against eleven would convince nobody, so the gap must also be over a fifth of the larger.
fn exceeds(more: SquareSet, fewer: SquareSet) -> bool {
    more.len() >= fewer.len() + LEAST_GAP && 4 * more.len() > 5 * fewer.len()
}

pub fn greedy(lines: &Contrast) -> Option<Finding> {
    let flips = [lines.worse_move, lines.better_move].map(|square| lines.start.flips(square));
    let [worse, better] = lines.after(1, |position| position.frontier(lines.mover()))?;
    let is_early = lines.start.empties().len() * 5 > lines.size().squares().len() * 2;
    let is_greedy =
        is_early && exceeds(flips[0], flips[1]) && worse.len() >= better.len() + LEAST_GAP && loses_frontier(lines);
    is_greedy.then(|| counted(lines, Idea::Greedy, flips, 1))
}

/// The widest gap that shows after the move or its reply.
pub fn at_once(lines: &Contrast) -> Option<Finding> {
    let own = lines.after(2, Position::moves).filter(|&[worse, better]| exceeds(better, worse) && !worse.is_empty());
    let replies =
        lines.after(1, Position::moves).filter(|&[worse, better]| exceeds(worse, better) && !better.is_empty());
    let wall =
        lines.after(1, |position| position.frontier(lines.mover())).filter(|&[worse, better]| exceeds(worse, better));
    let candidates = [
        wall.filter(|_| loses_frontier(lines)).map(|squares| counted(lines, Idea::Wall, squares, 1)),
        replies.filter(|_| loses_mobility(lines)).map(|squares| counted(lines, Idea::FreesOpponent, squares, 1)),
        own.filter(|_| loses_mobility(lines)).map(|squares| counted(lines, Idea::FewMoves, squares, 2)),
    ];
    let ratio = |finding: &Finding| {
        100 * finding.counts[0].abs_diff(finding.counts[1]) / finding.counts[0].max(finding.counts[1])
    };
    candidates.into_iter().flatten().max_by_key(ratio)
}

/// The first of the mover's next turns with a third fewer moves.
pub fn later(lines: &Contrast) -> Option<Finding> {
    let squeezed = |plies| {
        let [worse, better] = lines.after(plies, Position::moves)?;
        let is_squeezed = exceeds(better, worse) && 3 * worse.len() <= 2 * better.len() && !worse.is_empty();
        is_squeezed.then(|| counted(lines, Idea::RunsOutOfMoves, [worse, better], plies))
    };
    [4, 6, 8].into_iter().find_map(squeezed).filter(|_| loses_mobility(lines))
}

pub fn key_square(lines: &Contrast) -> Option<Finding> {
    (lines.worse.reply() == Some(lines.better_move)).then(|| lines.finding(Idea::KeySquare, lines.better_move, 2))
}
