//! The shipped lessons and puzzles, and working through them.

mod counting;
mod lessons;
mod progress;
mod puzzles;
mod schedule;
mod themed;
mod trials;

use reversi_engine::{Engine, Model, Processor, Unattended, finish};
use reversi_learn::Puzzle;
use reversi_protocol::{Effort, Score};
use reversi_rules::{Position, Square, Variant};
use std::{fs, path::Path};

fn asset(name: &str) -> Vec<u8> {
    fs::read(Path::new(env!("CARGO_MANIFEST_DIR")).join("../../assets").join(name)).unwrap()
}

fn shipped(variant: Variant) -> Vec<Puzzle> {
    Puzzle::read_all(variant, &asset(&format!("learn/{variant}.puzzles"))).unwrap()
}

fn engine(variant: Variant) -> Engine {
    let model = Model::from_bytes(variant, &asset(&format!("engine/{variant}.weights"))).unwrap();
    Engine::configured(model.weights(), 22, Processor::fastest())
}

/// Each legal move and its score, from the top left.
fn scores(engine: &mut Engine, position: Position, effort: Effort) -> Vec<(Square, Score)> {
    let analysis = finish(engine.analyse(position, position.moves(), effort, &mut Unattended)).unwrap();
    position.moves().into_iter().map(|square| (square, analysis.line_after(square.into()).unwrap().score)).collect()
}
