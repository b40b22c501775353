//! Plays like a person of any strength, and says how likely such a person is to play each move.
//!
//! A [`PeopleModel`] gives each legal move an *appeal*, which is the logarithm of its chance. It goes by the scores of a
//! few short searches, by the discs around the move and by the openings that people know. A [`Style`] carries that
//! down to beginners and up to level 9.
//!
//! Exponentials and logarithms come from `libm`, since those of the system differ from one device to the next.

mod inputs;
mod layers;
mod model;
mod popularity;
mod sight;
mod style;

pub use inputs::{CUES, Cue, Decision, Knowledge};
pub use layers::{FIRST, Layers, SECOND};
pub use model::{PeopleModel, chances};
pub use popularity::Popularity;
pub use sight::{DEPTHS, SeenMove};
pub use style::{RUNGS, Style};

use crate::{DISC, Engine, Host, Stopped};
use fastrand::Rng;
use reversi_protocol::{Chance, Level, Prediction, Rating, Strength, Task};
use reversi_rules::{Position, Square, Variant};

/// For this many moves of a standard game, even the strongest style tolerates this many discs. People's openings are
/// sounder than a search can show, and without them its games would all start alike.
const FREE_OPENING: (u32, f32) = (10, 0.8);

impl PeopleModel {
    /// Whether a task goes by the model.
    pub fn serves(task: &Task) -> bool {
        match task {
            Task::Choose { strength, .. } => *strength != Strength::Level(Level::MAX),
            Task::Predict { .. } => true,
            Task::Analyse { .. } | Task::Opening { .. } => false,
        }
    }
}

impl Engine {
    /// The chance that a person plays each legal move, where `last` is the last disc placed. Without a rating, the
    /// person is the average tournament player.
    pub async fn predict(
        &mut self,
        position: Position,
        last: Option<Square>,
        rating: Option<Rating>,
        host: &mut dyn Host,
    ) -> Result<Prediction, Stopped> {
        let (variant, seen) = (position.variant(), self.look(position.board(), host).await?);
        let chances_in = |style| chances(&self.appeals(position, last, style, &seen));
        let shares = match rating {
            Some(rating) => {
                let (styles, upper_share) = Style::around(variant, rating.points());
                let [lower, upper] = styles.map(chances_in);
                lower.iter().zip(upper).map(|(lower, upper)| lower + (upper - lower) * upper_share).collect()
            }
            None => chances_in(Style::average(variant)),
        };
        Ok(Prediction::new(seen.iter().zip(shares).map(|(seen, share)| Chance::new(seen.square, share))))
    }

    /// The move that a player of a rating makes, unless the mover has none.
    pub(crate) async fn play_at_rating(
        &mut self,
        position: Position,
        last: Option<Square>,
        rating: u16,
        rng: &mut Rng,
        max_ms: Option<u32>,
        host: &mut dyn Host,
    ) -> Result<Option<Square>, Stopped> {
        let (styles, upper_share) = Style::around(position.variant(), rating);
        let style = styles[usize::from(rng.f32() < upper_share)];
        self.play_in_style(position, last, style, rng, max_ms, host).await
    }

    /// The move that a style makes, unless the mover has none. Styles judge by the patterns alone.
    pub async fn play_in_style(
        &mut self,
        position: Position,
        last: Option<Square>,
        style: Style,
        rng: &mut Rng,
        max_ms: Option<u32>,
        host: &mut dyn Host,
    ) -> Result<Option<Square>, Stopped> {
        let started_ms = host.now_ms();
        let seen = self.look(position.board(), host).await?;
        let max_ms = max_ms.map(|ms| ms.saturating_sub((host.now_ms() - started_ms) as u32));
        // The greatest of the appeals, each with Gumbel noise, is a fair draw by the chances. In that form the draw
        // can be left to a search, which need not score every move to find the greatest.
        let mut whims = [0.0; 64];
        for (seen, appeal) in seen.iter().zip(self.appeals(position, last, style, &seen)) {
            whims[seen.square.index()] = appeal - libm::logf(-libm::logf(rng.f32().max(f32::MIN_POSITIVE)));
        }
        let whim = |square: Square| whims[square.index()];
        let favourite = position.moves().into_iter().max_by(|&one, &other| whim(one).total_cmp(&whim(other)));
        let check = style.check.filter(|_| max_ms != Some(0));
        let (Some(favourite), Some(check)) = (favourite, check) else { return Ok(favourite) };

        let played = Variant::Standard.start().empties().len().saturating_sub(position.empties().len());
        let is_free = position.variant() == Variant::Standard && played < FREE_OPENING.0;
        let tolerance = if is_free { check.tolerance.max(FREE_OPENING.1) } else { check.tolerance };
        let bias = |square| ((whim(square) - whim(favourite)) * tolerance * DISC as f32) as i32;
        self.best_with_bias(position.board(), check.effort, bias, max_ms, host).await
    }

    fn appeals(&self, position: Position, last: Option<Square>, style: Style, seen: &[SeenMove]) -> Vec<f32> {
        let to_person = self.people.appeals_in(position, last, style.skill, seen);
        seen.iter().zip(to_person).map(|(seen, appeal)| style.appeal(position, seen.square, appeal)).collect()
    }
}
