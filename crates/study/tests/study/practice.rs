//! Seeing why a move was a mistake, trying again, and what a review leaves in the archive.

use crate::{CARELESS, Rig, engine_file, game};
use reversi_archive::Archive;
use reversi_engine::Book;
use reversi_rules::{Color, Game, Move, Variant};
use reversi_study::{Action, Effect, Focus, Guess, MistakeNote, Mode, Owner, StudiedGame};

fn played(rig: &Rig) -> Vec<Move> {
    rig.study.playback().map(|playback| playback.played().iter().map(|beat| beat.played).collect()).unwrap_or_default()
}

fn own(game: Game) -> StudiedGame {
    StudiedGame { owner: Some(Owner { unnoted_game: Some(7), sides: [false, true] }), ..game.into() }
}

#[test]
fn the_moves_that_show_a_reason_are_played_one_at_a_time() {
    let mut rig = Rig::reviewed(game(CARELESS));
    rig.act(Action::Visit(4));
    rig.act(Action::Show(Focus::Worse));
    let moves = Vec::from_iter(rig.study.playback().unwrap().narration.beats.iter().map(|beat| beat.played));
    assert_eq!(played(&rig), [rig.square("b2").into()]);

    let stale = rig.wait.take().unwrap();
    for action in [Action::Sleep, Action::Waited(stale), Action::Wake] {
        rig.act(action);
    }
    assert_eq!(played(&rig), moves[..1], "nothing plays while the page is hidden");
    while let Some(wait) = rig.wait.take() {
        rig.act(Action::Waited(wait));
    }
    assert!(moves.len() > 1 && played(&rig) == moves && rig.study.playback().unwrap().is_over());
    assert_eq!(rig.transcript(), "d3c3b3b2");
}

#[test]
fn a_tap_on_a_marked_square_shows_a_line_and_plays_nothing() {
    let mut rig = Rig::reviewed(game("d3c3b3e3f3d2d1e2f4c2f5b4b1g5b2c4"));
    let mut could_be_played = 0;
    for moves in 1..=16 {
        rig.act(Action::Visit(moves));
        let Some((better, marked)) = rig.study.advice() else { continue };
        for square in marked | better.to_set() {
            could_be_played += usize::from(rig.position().moves().contains(square));
            for is_showing in [true, false] {
                rig.act(Action::Tap(square));
                assert_eq!((rig.transcript().len() / 2, rig.study.playback().is_some()), (moves, is_showing));
            }
        }
    }
    assert!(could_be_played > 0);
}

#[test]
fn a_move_that_is_better_but_not_good_is_known_for_that() {
    let mut rig = Rig::new(game("d3c5b6"), 1);
    rig.engine =
        rig.engine.with_book(Book::from_bytes(Variant::Standard, &engine_file("standard.book".into())).unwrap());
    for action in [Action::StartReview, Action::TryAgain(2)] {
        rig.act(action);
        rig.settle();
    }
    rig.tap("c6");
    let retry = rig.study.retry().unwrap();
    assert!(matches!(retry.guess(), Some((_, Guess::Short(_)))) && retry.is_improvement(), "{retry:?}");
    rig.tap("b6");
    assert!(!rig.study.retry().unwrap().is_improvement());
    rig.tap("d6");
    assert!(rig.study.retry().unwrap().is_solved());
}

#[test]
fn showing_the_answer_stays_in_the_practice() {
    let mut rig = Rig::reviewed(game(CARELESS));
    rig.act(Action::TryAgain(3));
    rig.act(Action::Show(Focus::Better));
    let best = rig.study.retry().unwrap().answer().unwrap();
    assert_eq!(played(&rig), [best.into()]);
    rig.act(Action::Tap(best));
    assert!(!rig.study.retry().unwrap().is_solved());
    rig.act(Action::TryAgain(3));
    assert_eq!((rig.study.retry().unwrap().answer(), played(&rig)), (None, vec![]));
}

#[test]
fn a_game_of_many_mistakes_leaves_three_with_their_reasons_and_keeps_its_review() {
    let mut careless = Game::new(Variant::Six.start());
    while let Some(square) = careless.position().moves().first() {
        careless.play(square).unwrap();
        careless.pass_if_forced();
    }
    let (rig, mut archive) = (Rig::reviewed(own(careless.clone())), Archive::default());
    let findings = rig.study.review().unwrap().findings();
    let errors =
        findings.report().assessed().filter(|(_, it, judged)| it.position.turn() == Color::White && judged.loss() >= 6);
    assert!(errors.count() > 3);
    rig.study.keep_review(&mut archive, 1);
    assert_eq!(rig.noted.len(), 1 + 3);
    for effect in &rig.noted[1..] {
        let &Effect::Mistake { position, played, .. } = effect else { panic!("{effect:?}") };
        assert_eq!(MistakeNote::find(&archive, position).unwrap().explanation.unwrap().played, played);
    }

    let mut again = Rig::new(own(careless), 2);
    again.study.recall_review(&archive);
    again.act(Action::StartReview);
    assert_eq!(again.study.review().unwrap().findings(), findings);
    assert!(again.is_idle() && again.study.review().unwrap().is_ready() && again.noted.is_empty());
}

#[test]
fn a_review_is_ready_only_once_its_mistakes_are_noted_with_its_accuracy() {
    let mut rig = Rig::new(own(game(CARELESS)), 1);
    rig.act(Action::StartReview);
    while !rig.study.review().unwrap().findings().is_settled() {
        rig.answer(0);
    }
    assert!(!rig.study.review().unwrap().is_ready() && rig.noted.is_empty());
    rig.act(Action::Sleep);
    rig.reload();
    rig.settle();
    assert!(rig.study.review().unwrap().is_ready());
    assert!(matches!(rig.noted[..], [Effect::Reviewed(..), Effect::Mistake { .. }, ..]), "{:?}", rig.noted);
}

#[test]
fn a_review_that_is_kept_elsewhere_meanwhile_ends_the_one_that_is_running() {
    let (mut rig, mut archive) = (Rig::new(own(game(CARELESS)), 2), Archive::default());
    rig.act(Action::StartReview);
    Rig::reviewed(own(game(CARELESS))).study.keep_review(&mut archive, 1);
    let effects = rig.study.recall_review(&archive);
    rig.carry_out(effects);
    assert!(rig.is_idle() && rig.study.review().unwrap().is_ready() && rig.noted.is_empty());
}

#[test]
fn a_mistake_is_put_right_only_by_the_first_try_and_only_if_its_answer_was_never_shown() {
    let mut reviewed = Rig::reviewed(game(CARELESS));
    let error = reviewed.study.review().unwrap().report().moves[3].clone();
    let (again, best) = (Action::TryAgain(3), Action::Tap(error.assessment.unwrap().best));
    let reopen = [Action::Open(Box::new(game(CARELESS).into())), Action::StartReview];
    let untouched = reviewed.study.clone();
    for (before, times) in [
        (vec![], 1),
        (vec![Action::Visit(3)], 1),
        (vec![again.clone(), best.clone()], 1),
        (vec![again.clone(), Action::Tap(error.square), best.clone()], 0),
        (vec![again.clone(), Action::Tap(error.square)], 0),
        (vec![again.clone(), Action::Show(Focus::Better)], 0),
        (vec![Action::Visit(4)], 0),
        ([&[Action::Visit(4)], &reopen[..]].concat(), 0),
        (vec![Action::Visit(3), Action::SetMode(Mode::Analyse)], 0),
    ] {
        let rig = &mut reviewed;
        (rig.study, rig.noted) = (untouched.clone(), Vec::new());
        rig.carry_out(vec![Effect::Save]);
        before.iter().for_each(|action| rig.act(action.clone()));
        rig.settle();
        rig.reload();
        [&again, &best].into_iter().for_each(|action| rig.act(action.clone()));
        assert!(rig.study.retry().unwrap().is_solved());
        assert_eq!(rig.noted, vec![Effect::PutRight(error.position); times], "{before:?}");
    }
}
