//! How hard a puzzle is.

use anyhow::Result;
use reversi_engine::{Engine, Model, Unattended, finish};
use reversi_protocol::Effort;
use reversi_rules::{Position, SquareSet};

pub struct Grader(Engine);

impl Grader {
    pub fn new(model: &Model) -> Self {
        Self(super::engine(model))
    }

    /// Harder puzzles offer more moves, and mislead more of the short searches.
    pub fn grade(&mut self, position: Position, answers: SquareSet) -> Result<u16> {
        let mut misled = 0;
        self.0.forget();
        for depth in 1..=4 {
            let glance =
                finish(self.0.best_move(position.board(), Effort { depth, exact_empties: 0 }, &mut Unattended))?;
            misled += u32::from(glance.is_some_and(|glance| !answers.contains(glance.square)));
        }
        Ok((300 + 75 * position.moves().len() + 200 * misled) as u16)
    }
}
