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
    /// The engine likes it best, and no more is established.
    Strongest,
}

/// Explains the best move of an analysis. The more moves that values, the more there is to compare it with: see
/// [`every_move_task`](crate::every_move_task). There is no hint where the side to move has no move.
pub fn hint(position: Position, analysis: &Analysis) -> Option<Hint> {
    let square = analysis.lines.first()?.moves.first()?.square()?;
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
        Point::Strongest
    };
    Some(Hint { position, square, point })
}
