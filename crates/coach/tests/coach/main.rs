//! The coach with the real engine.

mod causes;
mod naive;
mod reviews;
mod stored;
mod truth;

use fastrand::Rng;
use reversi_engine::{Engine, Model, PeopleModel, Unattended, finish};
use reversi_protocol::{Analysis, Effort, Task};
use reversi_rules::{Game, Variant};
use std::{fs, path::PathBuf};

/// The coach's claims hold at any depth, and a shallow search keeps the tests quick.
const QUICK: Effort = Effort { depth: 6, exact_empties: 11 };

fn project_file(path: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

fn engine(variant: Variant) -> Engine {
    let weights = fs::read(project_file(&format!("assets/engine/{variant}.weights"))).unwrap();
    let mut engine = Engine::new(Model::from_bytes(variant, &weights).unwrap().weights());
    engine.set_people(
        PeopleModel::from_bytes(&fs::read(project_file("assets/engine/standard.people")).unwrap()).unwrap(),
    );
    engine
}

/// Answers a task, at another effort than it asks if one is given.
fn answer(engine: &mut Engine, task: &Task, instead: Option<Effort>) -> Analysis {
    let &Task::Analyse { position, also, effort, .. } = task else { panic!("the coach asks only for analyses") };
    finish(engine.analyse(position, also, instead.unwrap_or(effort), &mut Unattended)).unwrap()
}

fn random_game(variant: Variant, rng: &mut Rng) -> Game {
    let mut game = Game::new(variant.start());
    while let Some(square) = rng.choice(Vec::from_iter(game.position().moves())) {
        game.play(square).unwrap();
        game.pass_if_forced();
    }
    game
}
