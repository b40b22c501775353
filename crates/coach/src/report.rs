use crate::Assessment;
use reversi_protocol::Score;
use reversi_rules::{Color, Position, Square};

/// A game's moves with their assessments, as far as those have come.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// One for each disc placed. Passes are no decisions, and are left out.
    pub moves: Vec<ReviewedMove>,
}

/// One move of a [`Report`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReviewedMove {
    /// The position it was played in.
    pub position: Position,
    /// The move.
    pub square: Square,
    /// `None` until the engine has answered.
    pub assessment: Option<Assessment>,
}

impl Report {
    /// The moves that have been assessed, each with its index.
    pub fn assessed(&self) -> impl Iterator<Item = (usize, &ReviewedMove, &Assessment)> {
        let moves = self.moves.iter().enumerate();
        moves.filter_map(|(index, reviewed)| Some((index, reviewed, reviewed.assessment.as_ref()?)))
    }

    /// How many moves have been assessed, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.assessed().count(), self.moves.len())
    }

    /// Whether every move has been assessed.
    pub fn is_complete(&self) -> bool {
        self.assessed().count() == self.moves.len()
    }

    /// Black's score before each move, and then after the last. Points not yet known are `None`.
    pub fn graph(&self) -> Vec<Option<Score>> {
        let point = |reviewed: &ReviewedMove, score: fn(&Assessment) -> Score| {
            let score = score(reviewed.assessment.as_ref()?);
            Some(if reviewed.position.turn() == Color::Black { score } else { -score })
        };
        let end = self.moves.last().map(|last| point(last, |assessment| assessment.score));
        self.moves.iter().map(|reviewed| point(reviewed, |assessment| assessment.best_score)).chain(end).collect()
    }
}

/// A score squeezed between -1000 and 1000, steeply near even. A proven lead is worth more than an estimated one.
pub(crate) fn chances(score: Score) -> i32 {
    let half_way = if score.is_exact() { 300 } else { 800 };
    1000 * score.centidiscs / (score.centidiscs.abs() + half_way)
}
