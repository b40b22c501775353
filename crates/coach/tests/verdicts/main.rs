//! Whole reviews, with the engine as it is shipped.

mod figures;
mod sample;
mod steadiness;
mod stories;

use reversi_coach::GameReview;
use reversi_engine::{Book, Engine, Model, Network, PeopleModel, Unattended, finish};
use reversi_protocol::{Answer, Task};
use reversi_rules::{Game, Variant};
use std::fs;

/// Keeps a test quick. A review is as steady on a small budget as on its own.
const SMALL: Option<u32> = Some(20_000);

fn project_file(path: &str) -> Option<Vec<u8>> {
    fs::read(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).ok()
}

fn engine(variant: Variant) -> Engine {
    let file = |kind| project_file(&format!("assets/engine/{variant}.{kind}"));
    let weights = Model::from_bytes(variant, &file("weights").unwrap()).unwrap().weights();
    let mut engine = Engine::new(weights).with_book(Book::from_bytes(variant, &file("book").unwrap()).unwrap());
    engine.set_people(PeopleModel::from_bytes(&project_file("assets/engine/standard.people").unwrap()).unwrap());
    file("network").into_iter().for_each(|file| engine.set_network(Network::from_bytes(variant, &file).unwrap()));
    engine
}

fn game(transcript: &str) -> Game {
    Game::from_transcript(Variant::Standard.start(), transcript).unwrap()
}

/// Answers a task, on another budget than its own if one is given.
fn answer(engine: &mut Engine, mut task: Task, instead: Option<u32>) -> Answer {
    if let Task::Analyse { budget, .. } = &mut task {
        *budget = instead.or(*budget);
    }
    finish(engine.answer(task, &mut Unattended)).unwrap().unwrap()
}

fn reviewed(engine: &mut Engine, game: &Game, instead: Option<u32>) -> GameReview {
    let mut review = GameReview::new(game);
    while let Some((ticket, task)) = review.next_task() {
        review.answer(ticket, &answer(engine, task, instead)).unwrap();
    }
    review
}
