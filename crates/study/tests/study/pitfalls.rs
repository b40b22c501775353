//! Faults that players report in other Reversi programs. Copying is tested with the import worker.

use crate::{QUICK, Rig, engine_file, game};
use reversi_engine::Book;
use reversi_protocol::{Answer, Certainty, Effort, Reply};
use reversi_rules::{Color, Game, Variant};
use reversi_study::{Action, Edit, Mode, Step};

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
        (Action::Step(Step::Back), None),
        (exact, None),
    ] {
        rig.act(action);
        assert_eq!(kind(&rig), expected);
    }
}

#[test]
fn the_graph_has_no_spike_where_the_book_ends() {
    const SPIKE: i32 = 400;
    let mut rig = Rig::new(game(""), 1);
    rig.engine =
        rig.engine.with_book(Book::from_bytes(Variant::Standard, &engine_file("standard.book".into())).unwrap());
    // Best play from a classic opening, to well past the end of any book.
    for name in ["f5", "d6", "c3", "d3", "c4"] {
        rig.tap(name);
    }
    while rig.transcript().len() < 2 * 26 {
        let task = rig.tasks[0].take().unwrap();
        let reply = rig.reply(task, Effort { depth: 10, ..QUICK });
        rig.act(reply);
        rig.act(Action::Follow(rig.study.values().analysis.lines[0].moves[..1].to_vec()));
    }
    rig.act(Action::StartReview);
    while let Some(task) = rig.tasks[0].take() {
        let reply = rig.reply(task, Effort { depth: 10, ..QUICK });
        rig.act(reply);
    }
    let points: Vec<i32> =
        rig.study.review().unwrap().report().graph().iter().map(|point| point.unwrap().centidiscs).collect();
    assert!(points.windows(2).all(|pair| (pair[0] - pair[1]).abs() < SPIKE), "{points:?}");
}
