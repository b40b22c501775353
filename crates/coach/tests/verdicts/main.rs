//! Whole reviews, with the engine as it is shipped.

mod figures;
mod steadiness;
mod stories;

use reversi_coach::{GameReview, Question};
use reversi_engine::{Book, Engine, Model, Network, Unattended, finish};
use reversi_protocol::{Analysis, Answer, Budget};
use reversi_rules::{Game, Variant};
use std::fs;

/// Keeps a test quick. A review is as steady on a small budget as on its own.
const SMALL: Option<Budget> = Some(Budget::of(20_000));

fn project_file(path: &str) -> Option<Vec<u8>> {
    fs::read(format!("{}/../../{path}", env!("CARGO_MANIFEST_DIR"))).ok()
}

fn engine(variant: Variant) -> Engine {
    let file = |kind| project_file(&format!("assets/engine/{variant}.{kind}"));
    let weights = Model::from_bytes(variant, &file("weights").unwrap()).unwrap().weights();
    let mut engine = Engine::new(weights).with_book(Book::from_bytes(variant, &file("book").unwrap()).unwrap());
    file("network").into_iter().for_each(|file| engine.set_network(Network::from_bytes(variant, &file).unwrap()));
    engine
}

fn game(transcript: &str) -> Game {
    Game::from_transcript(Variant::Standard.start(), transcript).unwrap()
}

/// Answers a question, on another budget than its own if one is given.
fn answer(engine: &mut Engine, question: Question, instead: Option<Budget>) -> Analysis {
    match finish(engine.answer_within(question.task, instead.or(Some(question.budget)), &mut Unattended)) {
        Ok(Some(Answer::Analysis(analysis))) => analysis,
        other => panic!("{other:?} is no analysis"),
    }
}

fn reviewed(engine: &mut Engine, game: &Game, instead: Option<Budget>) -> GameReview {
    let mut review = GameReview::new(game);
    while let Some((ticket, question)) = review.next_question() {
        review.answer(ticket, &answer(engine, question, instead)).unwrap();
    }
    review
}
