//! Hints, resigning, levels, links, and games that make way for others.

mod common;

use common::*;
use reversi_game::{Setup, Side};
use reversi_play::{Action, Effect, Phase};
use reversi_protocol::{Analysis, Answer, Choice, Failure, Line, Reply, Score, Task};
use reversi_rules::{Color, Outcome, Variant};
use std::collections::HashSet;

#[test]
fn an_illegal_tap_is_refused() {
    let mut rig = Rig::new(Side::Black);
    assert_eq!(rig.tap("a1"), [Effect::Refuse(rig.square("a1"))]);
}

#[test]
fn a_hint_lasts_until_the_position_changes() {
    let mut rig = Rig::new(Side::Both);
    rig.act(Action::Hint);
    assert_eq!(rig.play.hint().unwrap().square(), None);
    rig.answer("f5");
    rig.answer("f5");
    assert_eq!((rig.play.hint().unwrap().square(), rig.transcript().as_str()), (Some(rig.square("f5")), ""));
    rig.tap("d3");
    assert_eq!(rig.play.hint(), None);
}

#[test]
fn a_hint_stands_if_the_search_for_its_point_fails() {
    let mut rig = Rig::after(Side::Both, "d3c3b3");
    rig.act(Action::Hint);
    let line = |moves: &str, discs| Line {
        moves: moves.split(' ').map(|name| rig.square(name).into()).collect(),
        score: Score::exact(discs),
    };
    let analysis = Analysis { lines: vec![line("e3 f3 c5 f6", 4), line("d2 e1", -10)], ..Analysis::default() };
    let (id, _) = rig.task.take().unwrap();
    rig.act(Action::Engine(Reply::Done(id, Answer::Analysis(analysis))));
    rig.answer("d2");
    let (experiment, task) = rig.task.take().unwrap();
    assert!(experiment != id && rig.play.hint().unwrap().task() == Some(task));
    rig.act(Action::EngineDown);
    assert_eq!((rig.play.hint().unwrap().square(), rig.play.phase()), (Some(rig.square("e3")), Phase::Deciding));
}

#[test]
fn a_failed_hint_leaves_the_move_to_the_player() {
    let mut rig = Rig::new(Side::Black);
    rig.act(Action::Hint);
    rig.act(Action::EngineDown);
    let hint = rig.play.hint().unwrap();
    assert_eq!((hint.square(), hint.task(), rig.play.phase()), (None, None, Phase::Deciding));
    rig.act(Action::Hint);
    assert!(rig.play.hint().unwrap().task().is_some());
}

#[test]
fn a_failed_engine_keeps_the_game_and_can_be_asked_again() {
    let failures: [fn(&Rig) -> Action; 3] = [
        |_| Action::EngineDown,
        |rig| Action::Engine(Reply::Failed(rig.wait.unwrap(), Failure::Assets)),
        |rig| reply(rig.task.as_ref().unwrap(), rig.square("a1")),
    ];
    for failure in failures {
        let mut rig = Rig::after(Side::Black, "f5");
        rig.act(failure(&rig));
        assert_eq!(rig.play.phase(), Phase::Stalled);
        rig.act(Action::Retry);
        rig.advance("d6");
        assert_eq!(rig.transcript(), "f5d6");
    }
}

#[test]
fn a_new_level_applies_to_the_move_in_hand() {
    let mut rig = Rig::after(Side::Black, "f5");
    rig.act(Action::SetOpponent(level(8)));
    assert!(matches!(rig.task, Some((_, Task::Choose { strength, .. })) if strength == level(8).strength()));
}

#[test]
fn perfection_is_claimed_only_after_a_proven_move() {
    let mut rig = Rig::after(Side::Black, "f5");
    let choice = Choice { square: rig.square("d6"), perfect: true };
    rig.act(Action::Engine(Reply::Done(rig.wait.unwrap(), Answer::Choice(choice))));
    rig.elapse();
    assert!(rig.play.is_perfect());
    rig.advance("c3");
    rig.advance("d3");
    assert!(!rig.play.is_perfect());
}

#[test]
fn the_player_resigns_even_on_the_computers_turn_and_may_take_it_back() {
    let mut rig = Rig::after(Side::Black, "f5");
    rig.act(Action::Resign);
    let lost = Phase::Over(Outcome::Win(Color::White));
    assert_eq!((rig.play.phase(), rig.reloaded(2).play.phase()), (lost, lost));
    rig.act(Action::Undo);
    assert_eq!((rig.play.phase(), rig.transcript().as_str()), (Phase::Deciding, ""));
    rig.act(Action::Redo);
    assert_eq!(rig.play.phase(), lost);
}

#[test]
fn an_unfinished_game_is_kept_before_another_is_saved() {
    let link = Action::Open { game: game("c4"), opponent: None, minutes: 0 };
    for replacement in [Action::New(setup(Side::Black)), Action::Rematch, link] {
        let mut rig = Rig::after(Side::Black, "f5d6");
        let old = rig.seated().clone();
        assert_eq!(rig.act(replacement)[..2], [Effect::Keep(old.clone()), Effect::Save]);
        rig.act(Action::Resume(old));
        assert_eq!(rig.transcript(), "f5d6");
    }
}

#[test]
fn a_game_that_nobody_touched_is_not_kept() {
    let mut rig = Rig::after(Side::White, "f5");
    rig.act(Action::New(setup(Side::Black)));
    assert_eq!(rig.kept, []);
}

#[test]
fn playing_on_from_a_finished_game_leaves_its_result_alone() {
    let mut rig = Rig::after(Side::Both, WIPE_OUT);
    rig.act(Action::Undo);
    rig.act(Action::Undo);
    let others = rig.play.targets() - rig.square("f5").to_set();
    rig.act(Action::Tap(others.first().unwrap()));
    rig.act(Action::Rematch);
    let [finished, branch] = &rig.kept[..] else { panic!("two games are kept: {:?}", rig.kept) };
    assert!(finished.is_finished() && !branch.is_finished());
    assert_ne!(finished.id(), branch.id());
}

#[test]
fn a_link_gives_the_visitor_the_move() {
    for (transcript, computer) in [("f5", Color::Black), ("f5d6", Color::White), (BLACK_MUST_PASS, Color::Black)] {
        let mut rig = Rig::new(Side::Both);
        rig.act(Action::Open { game: game(transcript), opponent: Some(level(4)), minutes: 0 });
        assert_eq!((rig.play.phase(), rig.seated().computer()), (Phase::Deciding, Some(computer)));
    }
}

#[test]
fn a_rematch_keeps_the_game_and_draws_a_random_side_again() {
    let mut rig = Rig::new(Side::Black);
    rig.act(Action::New(Setup {
        variant: Variant::AntiSix,
        side: Side::Random,
        opponent: level(5),
        ..Setup::default()
    }));
    let mut seats = HashSet::new();
    for _ in 0..30 {
        rig.act(Action::Rematch);
        assert_eq!((rig.seated().position(), rig.seated().opponent()), (Variant::AntiSix.start(), level(5)));
        seats.insert(rig.seated().computer());
    }
    assert_eq!(seats, HashSet::from(Color::ALL.map(Some)));
}

#[test]
fn a_random_opening_is_played_before_anyone_moves_and_again_in_a_rematch() {
    let mut rig = Rig::new(Side::Both);
    for action in [Action::New(Setup { random_opening: true, ..setup(Side::Both) }), Action::Rematch] {
        rig.act(action);
        assert!(matches!(rig.task, Some((_, Task::Opening { variant: Variant::Standard, .. }))));
        assert_eq!(rig.tap("d3"), []);
        rig.answer("f5");
        assert_eq!((rig.transcript().as_str(), rig.play.phase()), ("f5", Phase::Deciding));
    }
}

#[test]
fn a_link_is_not_given_the_opening_that_was_on_its_way() {
    let mut rig = Rig::new(Side::Both);
    rig.act(Action::New(Setup { random_opening: true, ..setup(Side::Both) }));
    let late = reply(rig.task.as_ref().unwrap(), rig.square("f5"));
    rig.act(Action::Open { game: game(""), opponent: None, minutes: 0 });
    rig.act(late);
    assert_eq!((rig.transcript().as_str(), rig.play.phase()), ("", Phase::Deciding));
}

#[test]
fn a_random_opening_is_neither_undone_nor_set_aside() {
    let mut rig = Rig::new(Side::Both);
    rig.act(Action::New(Setup { random_opening: true, ..setup(Side::Both) }));
    rig.answer("f5");
    let mut rig = rig.reloaded(2);
    assert!(!rig.seated().can_undo() && !rig.seated().is_under_way());
    rig.tap("d6");
    assert!(rig.seated().can_undo() && rig.seated().is_under_way());
}

#[test]
fn a_game_played_by_links_stays_one_game_and_is_kept_when_it_ends() {
    let mut rig = Rig::after(Side::Both, "e6f4");
    let id = rig.seated().id();
    for moves in [&WIPE_OUT[..6], &WIPE_OUT[..10], WIPE_OUT] {
        assert_eq!(rig.kept, []);
        rig.act(Action::Open { game: game(moves), opponent: None, minutes: 0 });
    }
    assert_eq!(rig.kept.iter().map(|kept| (kept.id(), kept.is_finished())).collect::<Vec<_>>(), [(id, true)]);
}

#[test]
fn replaying_the_end_of_a_game_makes_no_second_game() {
    let mut rig = Rig::after(Side::Black, WIPE_OUT);
    let id = rig.seated().id();
    rig.act(Action::Undo);
    rig.tap("c5");
    assert!(rig.seated().outcome().is_some() && rig.kept.iter().all(|kept| kept.id() == id));
}
