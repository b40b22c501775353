//! Faults that players report in other Reversi programs. Copying is tested with the file worker.

use crate::{Rig, engine_file, game};
use reversi_engine::Book;
use reversi_protocol::{Answer, Certainty, Effort, Reply};
use reversi_rules::{Color, Game, Variant};
use reversi_study::{Action, Edit, Mode, Stride};

#[test]
fn the_editor_changes_only_the_side_to_move() {
    let mut rig = Rig::new(game("f5d6c3"), 1);
    let before = rig.position();
    for edit in [Edit::Begin, Edit::Turn(Color::Black), Edit::Done] {
        rig.act(Action::Edit(edit));
    }
    assert_eq!((before.turn(), rig.position().turn()), (Color::White, Color::Black));
    assert_eq!(Color::ALL.map(|color| rig.position().discs(color)), Color::ALL.map(|color| before.discs(color)));
}

#[test]
fn a_value_keeps_its_kind_and_its_position() {
    let mut late = Game::new(Variant::Standard.start());
    while late.position().empties().len() > 12 {
        late.play(late.position().moves().first().unwrap()).unwrap();
        late.pass_if_forced();
    }
    let mut rig = Rig::new(late, 1);
    rig.act(Action::SetMode(Mode::Analyse));
    let task = rig.tasks[0].clone().unwrap();
    let [estimate, exact] = [Effort { depth: 4, exact_empties: 0 }, Effort::UNLIMITED].map(|effort| {
        let Action::Engine(Reply::Done(id, Answer::Analysis(values))) = rig.reply(task.clone(), effort) else {
            unreachable!()
        };
        Action::Engine(Reply::Progress(id, values))
    });
    let kind = |rig: &Rig| rig.study.values().analysis.lines.first().map(|line| line.score.certainty);
    for (action, expected) in [
        (estimate.clone(), Some(Certainty::Estimate)),
        (exact.clone(), Some(Certainty::Exact)),
        (estimate, Some(Certainty::Exact)),
        (Action::Stride(Stride::Back), None),
        (exact, None),
    ] {
        rig.act(action);
        assert_eq!(kind(&rig), expected);
    }
}

#[test]
fn the_graph_has_one_scale_in_the_book_and_out_of_it() {
    const OPENING: &str = "f5d6c3d3c4f4f6f3e6e7d7g6f8f7h6c5c6d8c8b6";
    const SPIKE: i32 = 400;
    let book = Book::from_bytes(Variant::Standard, &engine_file("standard.book".into())).unwrap();
    let [with, without] = [book, Book::new(Variant::Standard)].map(|book| {
        let mut rig = Rig::new(game(OPENING), 1);
        rig.engine = rig.engine.with_book(book);
        rig.act(Action::StartReview);
        rig.settle();
        Vec::from_iter(rig.study.review().unwrap().report().graph().iter().map(|point| point.unwrap().centidiscs))
    });
    assert_eq!(with.len(), 21);
    assert!(with.iter().zip(&without).all(|(a, b)| (a - b).abs() < SPIKE), "{with:?} against {without:?}");
}
