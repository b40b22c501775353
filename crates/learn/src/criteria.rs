//! What makes an exercise or a puzzle sound, by the rules alone. The lab mines with these, and the tests hold the
//! shipped data to them.

use crate::{Exercise, Idea, Puzzle};
use reversi_rules::{Goal, Outcome, Position, Square, SquareSet};

/// The moves that a beginner tries first: those that flip the most, and corners. In Anti-Reversi, those that flip
/// the fewest.
pub fn obvious(position: Position) -> SquareSet {
    let flipped = |square| position.flips(square).len() as i32;
    match position.variant().goal() {
        Goal::Most => best_by(position, flipped) | position.moves() & position.size().corners(),
        Goal::Fewest => best_by(position, |square| -flipped(square)),
    }
}

/// Whether one move, and not an obvious one, wins or draws while every other has a worse result.
pub fn is_sound(puzzle: &Puzzle) -> bool {
    let answers = puzzle.answers();
    puzzle.score() >= 0 && answers.len() == 1 && (answers & obvious(puzzle.position)).is_empty()
}

/// The moves that follow an idea best.
pub fn answers(idea: Idea, position: Position) -> SquareSet {
    best_by(position, |square| merit(idea, position, square))
}

/// Whether a position makes an idea plain: its answers do what the idea says, and the other moves fail by it.
pub fn shows(idea: Idea, position: Position) -> bool {
    let (size, right) = (position.size(), answers(idea, position));
    let (wrong, Some(answer)) = (position.moves() - right, right.first()) else { return false };
    let count = |square| idea.evidence(position, square).count;
    let every_wrong = |holds: &dyn Fn(Square) -> bool| !wrong.is_empty() && wrong.into_iter().all(holds);
    let is_unique = right.len() == 1 && !wrong.is_empty();
    let has_corner = !(position.moves() & size.corners()).is_empty();
    match idea {
        // A model move never gives a corner away.
        Idea::Few | Idea::Mobility | Idea::Frontier if gives_corner(position, answer) => false,
        Idea::Trap | Idea::Find => true,
        Idea::Lines => is_unique && count(answer) >= 2,
        Idea::End => right.len() == 1 && merit(idea, position, answer) > 0,
        Idea::Pass | Idea::Corner | Idea::Unload => is_unique,
        Idea::Squeeze | Idea::Wedge => is_unique && !has_corner,
        Idea::Danger => {
            let gives_its_corner = |square: Square| {
                !(square.to_set().grown() & size.corners() & after(position, square).moves()).is_empty()
            };
            !has_corner && (right & idea.focus(position)).is_empty() && every_wrong(&gives_its_corner)
        }
        Idea::Few => {
            is_unique && position.empties().len() >= 40 && every_wrong(&|square| count(square) >= count(answer) + 2)
        }
        Idea::Edge => is_unique && !has_corner && size.edges().contains(answer),
        Idea::Stable => is_unique && !has_corner && every_wrong(&|square| count(square) + 3 <= count(answer)),
        Idea::Mobility => {
            is_unique
                && !has_corner
                && (1..=4).contains(&count(answer))
                && every_wrong(&|square| count(square) >= count(answer) + 2)
        }
        Idea::Frontier => is_unique && !has_corner && count(answer) == 0,
        Idea::Parity => {
            let rest = position.empties() - region(position, answer);
            let is_one_region = rest.first().is_some_and(|square| region(position, square) == rest);
            is_one_region && !wrong.is_empty()
        }
        Idea::Count => is_unique && (right & obvious(position)).is_empty() && merit(idea, position, answer) > 0,
        Idea::Shun => !wrong.is_empty() && every_wrong(&|square| count(square) >= 3),
    }
}

/// The replies that would show why the move on `square` fails. An exercise has one for every wrong move.
pub fn refutations(idea: Idea, position: Position, square: Square) -> SquareSet {
    let (size, after) = (position.size(), after(position, square));
    let replies_that =
        |holds: &dyn Fn(Square) -> bool| after.moves().into_iter().filter(|&reply| holds(reply)).collect();
    match idea {
        Idea::Corner | Idea::Wedge | Idea::Stable => after.moves() & answers(idea, position),
        Idea::Danger => after.moves() & size.corners() & square.to_set().grown(),
        Idea::Edge => replies_that(&|reply| (after.flips(reply) & size.edges()).len() >= 2),
        Idea::Squeeze => replies_that(&|reply| !gives_corner(after, reply)),
        Idea::Unload => after.moves() - size.corners(),
        Idea::Parity => after.moves() & region(position, square),
        _ => after.moves(),
    }
}

/// Whether lines that run to the end of the game end as they should: in a win after a right move, and a loss after
/// a wrong one.
pub fn ends_rightly(exercise: &Exercise) -> bool {
    let Exercise { idea, position, answers, .. } = *exercise;
    let winner = |square| if answers.contains(square) { position.turn() } else { !position.turn() };
    let ends_rightly = |square| exercise.end_of(square).outcome() == Some(Outcome::Win(winner(square)));
    !idea.is_played_out() || position.moves().into_iter().all(ends_rightly)
}

/// The score of perfect play, found by trying everything. It is for the last few moves only.
pub fn minimax(position: Position) -> i32 {
    let best = position.moves().into_iter().map(|square| -minimax(after(position, square))).max();
    best.unwrap_or_else(|| {
        if position.is_over() { position.final_score() } else { -minimax(position.after_forced_pass()) }
    })
}

fn merit(idea: Idea, position: Position, square: Square) -> i32 {
    let (size, after) = (position.size(), after(position, square));
    let (count, replies) = (idea.evidence(position, square).count as i32, after.moves());
    match idea {
        Idea::Trap | Idea::Find => 0,
        Idea::Lines | Idea::Stable => count,
        Idea::Mobility | Idea::Frontier => -count,
        Idea::Pass => after.must_pass().into(),
        Idea::End => (after.is_over() && after.final_score() < 0).into(),
        Idea::Corner => size.corners().contains(square).into(),
        Idea::Shun => (!size.corners().contains(square)).into(),
        Idea::Danger => (!gives_corner(position, square)).into(),
        Idea::Few => -(position.flips(square).len() as i32),
        Idea::Edge => replies.into_iter().all(|reply| (after.flips(reply) & size.edges()).is_empty()).into(),
        Idea::Wedge => is_wedge(position, square).into(),
        Idea::Squeeze => (!replies.is_empty() && replies.into_iter().all(|reply| gives_corner(after, reply))).into(),
        Idea::Unload => (!replies.is_empty() && (replies - size.corners()).is_empty()).into(),
        Idea::Parity => region(position, square).len() as i32 % 2,
        Idea::Count => -minimax(after),
    }
}

fn after(position: Position, square: Square) -> Position {
    position.play(square).expect("only legal moves are judged")
}

fn best_by(position: Position, merit: impl Fn(Square) -> i32) -> SquareSet {
    let best = position.moves().into_iter().map(&merit).max();
    position.moves().into_iter().filter(|&square| Some(merit(square)) == best).collect()
}

fn gives_corner(position: Position, square: Square) -> bool {
    !(after(position, square).moves() & position.size().corners()).is_empty()
}

/// Whether the new disc has the opponent's on both sides of it, along an edge.
fn is_wedge(position: Position, square: Square) -> bool {
    let (size, theirs) = (position.size(), after(position, square).board().mover);
    let (file, rank) = size.coordinates(square);
    let is_rim = |coordinate| coordinate == 0 || coordinate == size.width() - 1;
    let is_theirs = |file, rank| size.square(file, rank).is_some_and(|beside| theirs.contains(beside));
    is_rim(rank) && is_theirs(file.wrapping_sub(1), rank) && is_theirs(file + 1, rank)
        || is_rim(file) && is_theirs(file, rank.wrapping_sub(1)) && is_theirs(file, rank + 1)
}

/// The empty squares connected to `square`.
fn region(position: Position, square: Square) -> SquareSet {
    position.empties().into_iter().fold(square.to_set(), |region, _| region.grown() & position.empties())
}
