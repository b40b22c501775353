//! What each move of a position is worth, and how likely the player is to choose it.

use crate::{UnusableAnswer, assessment::good_moves, ease::ease, verdict::loss};
use reversi_protocol::{Analysis, Answer, Effort, Line, Prediction, Rating, Task};
use reversi_rules::{Game, Position, Square, SquareSet};

/// A move that fewer people than this would play is not one that the player has in mind.
const LEAST_CHANCE: f64 = 0.05;

/// It asks for the values and then for the chances.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Survey {
    pub position: Position,
    last: Option<Square>,
    rating: Rating,
    effort: Effort,
    values: Option<Analysis>,
    prediction: Option<Prediction>,
}

impl Survey {
    /// Starts on the position at a game's cursor, for a player of this rating.
    pub fn new(game: &Game, rating: Rating, effort: Effort) -> Self {
        let last = game.last_placement().and_then(|ply| ply.played.square());
        Self { position: game.position(), last, rating, effort, values: None, prediction: None }
    }

    pub fn task(&self) -> Option<Task> {
        let &Self { position, last, rating, effort, .. } = self;
        match (&self.values, &self.prediction) {
            (None, _) => Some(Task::Analyse { position, also: position.moves(), effort, budget: None, stream: false }),
            (_, None) => Some(Task::Predict { position, last, rating: Some(rating) }),
            _ => None,
        }
    }

    pub fn answer(&mut self, answer: &Answer) -> Result<(), UnusableAnswer> {
        let is_legal = |line: &Line| first_square(line).is_some_and(|square| self.position.moves().contains(square));
        match (answer, &self.values) {
            (Answer::Analysis(values), None) if values.lines.first().is_some_and(is_legal) => {
                self.values = Some(values.clone());
            }
            (Answer::Prediction(prediction), Some(_)) => self.prediction = Some(prediction.clone()),
            _ => return Err(UnusableAnswer),
        }
        Ok(())
    }

    /// The value of every move, the best first.
    pub fn values(&self) -> Option<&Analysis> {
        self.values.as_ref()
    }

    pub fn best(&self) -> Option<&Line> {
        self.values()?.lines.first()
    }

    /// The moves that the player may well have in mind, the likeliest first.
    pub fn likely_moves(&self) -> Vec<Square> {
        let chances = self.prediction.iter().flat_map(|prediction| &prediction.chances);
        chances.filter(|chance| chance.share() >= LEAST_CHANCE).map(|chance| chance.square).collect()
    }

    /// The discs that a move loses beside the best.
    pub fn loss(&self, square: Square) -> Option<u32> {
        Some(loss(self.values()?.line_after(square.into())?.score, self.best()?.score))
    }

    /// The moves that are about as good as the best.
    pub fn good_moves(&self) -> SquareSet {
        self.values().map(good_moves).unwrap_or_default()
    }

    /// The percentage of such players who would choose one of those.
    pub fn ease(&self) -> Option<u8> {
        Some(ease(self.prediction.as_ref()?, self.good_moves()))
    }

    /// The discs that such a player loses here, on average.
    pub fn usual_loss(&self) -> Option<f64> {
        let chances = &self.prediction.as_ref()?.chances;
        Some(chances.iter().map(|chance| chance.share() * f64::from(self.loss(chance.square).unwrap_or(0))).sum())
    }
}

pub(crate) fn first_square(line: &Line) -> Option<Square> {
    line.moves.first()?.square()
}
