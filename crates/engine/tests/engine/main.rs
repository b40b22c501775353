//! The engine with its shipped weights, networks and books.

mod assets;
mod book;
mod budget;
mod interruption;
mod levels;
mod network;
mod people;
mod perfect;
mod search;
mod solver;

use fastrand::Rng;
use reversi_engine::{Book, Engine, Model, Network, PeopleModel, Processor, Unattended, finish};
use reversi_protocol::{Analysis, Effort};
use reversi_rules::{Position, Size, SquareSet, Variant};
use std::fs;

/// A file of the repository, by its path from the root.
fn file(path: &str) -> Vec<u8> {
    fs::read(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn model(variant: Variant) -> Model {
    Model::from_bytes(variant, &file(&format!("assets/engine/{variant}.weights"))).unwrap()
}

fn book(variant: Variant) -> Book {
    Book::from_bytes(variant, &file(&format!("assets/engine/{variant}.book"))).unwrap()
}

fn network(variant: Variant) -> Option<Network> {
    let read = || Network::from_bytes(variant, &file(&format!("assets/engine/{variant}.network"))).unwrap();
    (variant.size() == Size::Eight).then(read)
}

fn patterns_alone(variant: Variant) -> Engine {
    let mut engine = Engine::new(model(variant).weights()).with_book(book(variant));
    engine.set_people(PeopleModel::from_bytes(&file("assets/engine/standard.people")).unwrap());
    engine
}

fn with_network(mut engine: Engine) -> Engine {
    if let Some(network) = network(engine.variant()) {
        engine.set_network(network);
    }
    engine
}

fn engine(variant: Variant) -> Engine {
    with_network(patterns_alone(variant))
}

/// An engine for each code path that this processor runs.
fn engines(variant: Variant) -> Vec<Engine> {
    let engine = |processor| Engine::configured(model(variant).weights(), 25, processor).with_book(book(variant));
    Processor::available().map(engine).map(with_network).collect()
}

fn analyse(engine: &mut Engine, position: Position, also: SquareSet, effort: Effort) -> Analysis {
    finish(engine.analyse(position, also, effort, &mut Unattended)).unwrap()
}

/// A position from random play, with this many empties and a move to make.
fn random_position(variant: Variant, empties: u32, rng: &mut Rng) -> Position {
    let mut position = variant.start();
    loop {
        position = match rng.choice(Vec::from_iter(position.moves())) {
            Some(_) if position.empties().len() == empties => return position,
            Some(square) => position.play(square).unwrap().after_forced_pass(),
            None => variant.start(),
        };
    }
}
