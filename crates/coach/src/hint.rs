use crate::Reason;
use reversi_protocol::Analysis;
use reversi_rules::{Goal, Position, Square};

/// The best move, and what is good about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// Where it is played.
    pub position: Position,
    /// The move.
    pub square: Square,
    /// What is good about it.
    pub point: Point,
}

/// What is good about a hinted move.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Point {
    /// There is no other.
    OnlyMove,
    /// It ends the game in a win.
    Wins,
    /// It takes a corner.
    TakesCorner,
    /// The opponent will have to pass.
    ForcesPass,
    /// It avoids what is wrong with another move: the best of those for which an idea is established.
    Avoids(Box<Reason>),
    /// The engine likes it best, and no more is established.
    Strongest,
}

/// Moves closer than this are as good as each other.
const LEAST_GAP: u32 = 2;

/// Explains the best move of an analysis. The more moves that values, the more there is to compare it with: see
/// [`every_move_task`](crate::every_move_task). There is no hint where the side to move has no move.
pub fn hint(position: Position, analysis: &Analysis) -> Option<Hint> {
    let (best, others) = analysis.lines.split_first()?;
    let square = best.moves.first()?.square()?;
    let after = position.play(square).ok()?;
    let wants_discs = position.variant().goal() == Goal::Most;
    let point = if position.moves().len() == 1 {
        Point::OnlyMove
    } else if after.is_over() && after.final_score() < 0 {
        Point::Wins
    } else if wants_discs && position.size().corners().contains(square) {
        Point::TakesCorner
    } else if wants_discs && after.must_pass() {
        Point::ForcesPass
    } else {
        let mut reasons = others.iter().filter_map(|other| Reason::new(position, other, best));
        let telling = reasons.find(|reason| reason.loss() >= LEAST_GAP && reason.finding.is_some());
        telling.map_or(Point::Strongest, |reason| Point::Avoids(reason.into()))
    };
    Some(Hint { position, square, point })
}
