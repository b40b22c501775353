//! Mines puzzles and exercises from the engine's own games.

pub mod exercises;
pub mod grading;
pub mod midgame;
pub mod puzzles;
pub mod tactics;

use anyhow::Result;
use fastrand::Rng;
use reversi_engine::{DISC, Engine, Model, Processor, Unattended, finish};
use reversi_protocol::{Effort, Level};
use reversi_rules::{Color, Position};

const RANDOM_PLIES: usize = 4;
const CARE: Effort = Effort { depth: 3, exact_empties: 6 };
/// A side that leads by more than this plays like a beginner, which keeps games close and brings human slips.
const EASY_LEAD: i32 = 4 * DISC;
const BEGINNER: Level = Level::new(2).expect("it is a level");

fn engine(model: &Model) -> Engine {
    Engine::configured(model.weights(), 20, Processor::fastest())
}

/// The positions of one close game, each recoloured so that Black is to move.
fn close_game(engine: &mut Engine, rng: &mut Rng) -> Result<Vec<Position>> {
    let variant = engine.variant();
    let (mut position, mut positions) = (variant.start(), Vec::new());
    while let Some(found) = finish(engine.best_move(position.board(), CARE, &mut Unattended))? {
        let instead = if positions.len() < RANDOM_PLIES {
            rng.choice(position.moves().into_iter().collect::<Vec<_>>())
        } else if found.score > EASY_LEAD {
            finish(engine.choose(position, None, BEGINNER, rng.u64(..), None, &mut Unattended))?
                .map(|choice| choice.square)
        } else {
            None
        };
        positions.push(Position::new(variant, position.board().mover, position.board().opponent, Color::Black)?);
        position = position.play(instead.unwrap_or(found.square))?.after_forced_pass();
    }
    Ok(positions)
}
