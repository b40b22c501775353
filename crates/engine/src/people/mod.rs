//! The chance that a person plays each move.

mod sight;

pub use sight::{DEPTHS, SeenMove};

use crate::{DISC, Engine, Host, Stopped};
use reversi_protocol::{Chance, Prediction, Rating};
use reversi_rules::{Position, Square};

impl Engine {
    /// The chance that a person plays each legal move. Without a rating, the person is the average tournament player.
    pub async fn predict(
        &mut self,
        position: Position,
        _last: Option<Square>,
        rating: Option<Rating>,
        host: &mut dyn Host,
    ) -> Result<Prediction, Stopped> {
        let seen = self.look(position.board(), host).await?;
        let per_disc = f32::from(rating.map_or(1500, Rating::points)) / 4000.0;
        let weight = |seen: &SeenMove| libm::expf(per_disc * f32::from(seen.scores[2]) / DISC as f32);
        let total: f32 = seen.iter().map(weight).sum();
        Ok(Prediction::new(seen.iter().map(|seen| Chance::new(seen.square, weight(seen) / total))))
    }
}
