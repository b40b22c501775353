//! How easy a good move was to find, by the model of people's moves.

use crate::{Assessment, GameReview};
use reversi_protocol::{Prediction, Rating, Task};
use reversi_rules::{Color, Square, SquareSet};

/// The good moves of the first look, put right by the verdict.
pub(crate) fn amended(good: SquareSet, played: Square, verdict: &Assessment) -> SquareSet {
    (good - played.to_set()) | verdict.best.to_set()
}

/// The percentage of people who would play one of some moves.
pub(crate) fn ease(prediction: &Prediction, good: SquareSet) -> u8 {
    let chances = prediction.chances.iter().filter(|chance| good.contains(chance.square));
    (chances.map(|chance| u64::from(chance.millionths)).sum::<u64>() / 10_000).min(100) as u8
}

impl GameReview {
    /// Once every verdict has settled, keeps the good moves only where their ease matters: at a move that may be a key
    /// moment, or a side's best.
    pub(crate) fn choose_predictions(&mut self) {
        let errors = self.open_errors(&Color::ALL).map(|(index, _)| index);
        let finds = Color::ALL.into_iter().flat_map(|color| self.finds(color)).map(|(index, _)| index);
        let wanted = Vec::from_iter(errors.chain(finds));
        for (index, work) in self.work.iter_mut().enumerate() {
            work.good = work.good.filter(|_| wanted.contains(&index));
        }
    }

    /// Asks what a player would do who is as strong as that side was in this game. The game alone decides, so that it
    /// gets one review whoever opens it.
    pub(crate) fn prediction_task(&self, index: usize) -> Task {
        let position = self.report.moves[index].position;
        // A line through the ratings and the measured accuracies of the computer's levels.
        let points = 30 * self.accuracy(position.turn()).unwrap_or_default() as i32 - 600;
        let last = index.checked_sub(1).map(|before| self.report.moves[before].square);
        Task::Predict { position, last, rating: Some(Rating::nearest(points.into(), position.variant())) }
    }
}
