//! Faults that players report in other Reversi games, each shown to be absent.

mod common;

use common::*;
use reversi_game::{Settings, Setup, Side};
use reversi_play::{Action, Effect, Pause, Phase};
use reversi_protocol::{Level, Request};
use reversi_rules::{Color, Game, Goal, Outcome, Position, Variant};

#[test]
fn black_moves_first_in_every_variant() {
    for variant in Variant::ALL {
        for (side, phase) in [(Side::Black, Phase::Deciding), (Side::White, Phase::Thinking)] {
            let mut rig = Rig::new(Side::Both);
            rig.act(Action::New(Setup { variant, ..setup(side) }));
            assert_eq!((rig.seated().position().turn(), rig.play.phase()), (Color::Black, phase));
        }
    }
}

#[test]
fn a_newcomer_meets_the_easiest_level() {
    assert_eq!(
        Settings::default().setup,
        Setup {
            variant: Variant::Standard,
            side: Side::Black,
            opponent: Level::MIN.into(),
            minutes: 0,
            random_opening: false
        }
    );
}

#[test]
fn a_pass_is_automatic_and_paced_for_either_side() {
    for (side, next) in [(Side::Black, Phase::Thinking), (Side::White, Phase::Deciding), (Side::Both, Phase::Deciding)]
    {
        let mut rig = Rig::after(side, BLACK_MUST_PASS);
        assert_eq!(rig.play.phase(), Phase::Passing);
        assert_eq!(rig.task, None, "the engine is not asked for a move where there is none");
        assert!(rig.play.targets().is_empty());
        rig.elapse();
        assert_eq!((rig.seated().position().turn(), rig.play.phase()), (Color::White, next));
    }
}

#[test]
fn a_side_may_pass_several_times_running() {
    // Black can take each white disc from the edge, and White never has a move.
    let start = Position::parse("XO---- ------ XO---- ------ XO---- ------ X", Goal::Most).unwrap();
    let mut rig = Rig::new(Side::Black);
    rig.act(Action::Open { game: Game::new(start), opponent: Some(level(3)), minutes: 0 });
    for name in ["c1", "c3"] {
        assert!(matches!(rig.tap(name)[..], [Effect::Save, Effect::Wait(_, Pause::Pass)]));
        rig.elapse();
        assert_eq!(rig.play.phase(), Phase::Deciding);
    }
    rig.tap("c5");
    assert_eq!(rig.play.phase(), Phase::Over(Outcome::Win(Color::Black)));
}

#[test]
fn undo_crosses_a_pass_and_redo_restores_it() {
    let mut rig = Rig::after(Side::Black, &format!("{BLACK_MUST_PASS}e3"));
    let before = rig.seated().clone();
    rig.act(Action::Undo);
    assert_eq!((rig.transcript().as_str(), rig.play.phase()), ("d3c3b3b2f5a3", Phase::Deciding));
    rig.act(Action::Redo);
    assert_eq!(rig.seated(), &before);
}

#[test]
fn undo_works_after_the_end() {
    let mut rig = Rig::after(Side::White, WIPE_OUT);
    assert_eq!(rig.play.phase(), Phase::Over(Outcome::Win(Color::Black)));
    rig.act(Action::Undo);
    assert_eq!((rig.transcript().as_str(), rig.play.phase()), ("e6f4e3f6g5d6e7", Phase::Deciding));
    rig.act(Action::Redo);
    assert_eq!(rig.play.phase(), Phase::Over(Outcome::Win(Color::Black)));
    assert_eq!(rig.kept.len(), 1, "the result is recorded once");
}

#[test]
fn undo_leaves_the_computers_opening_move() {
    let mut rig = Rig::after(Side::White, "f5");
    assert!(!rig.seated().can_undo());
    assert_eq!(rig.act(Action::Undo), []);
    rig.tap("d6");
    rig.act(Action::Undo);
    assert_eq!((rig.transcript().as_str(), rig.play.phase()), ("f5", Phase::Deciding));
}

#[test]
fn two_players_undo_one_move_at_a_time() {
    let mut rig = Rig::after(Side::Both, "f5d6");
    rig.act(Action::Undo);
    assert_eq!(rig.transcript(), "f5");
}

#[test]
fn a_late_reply_is_dropped_and_the_old_search_stops() {
    for interruption in [Action::Undo, Action::New(setup(Side::Black)), Action::Resign, Action::SetOpponent(level(9))] {
        let mut rig = Rig::after(Side::Black, "f5");
        let (task, wait) = (rig.task.clone().unwrap(), rig.wait.unwrap());
        assert!(rig.act(interruption).contains(&Effect::Engine(Request::Stop)));
        // Back in the very position that the old reply was for, where that is possible.
        rig.tap("f5");
        let before = rig.play.clone();
        rig.act(reply(&task, rig.square("d6")));
        rig.act(Action::Waited(wait));
        assert_eq!(rig.play, before);
    }
}

#[test]
fn a_second_tap_does_not_play_for_the_computer() {
    let mut rig = Rig::after(Side::Black, "f5");
    assert_eq!(rig.tap("d6"), []);
    assert_eq!(rig.transcript(), "f5");
    assert!(rig.play.targets().is_empty());
}

#[test]
fn the_reply_waits_for_the_flips_and_is_marked() {
    let mut quick = Rig::after(Side::Black, "f5");
    quick.answer("d6");
    assert_eq!(quick.transcript(), "f5");
    quick.elapse();
    assert_eq!(quick.seated().game().last_placement().unwrap().played, quick.square("d6").into());

    let mut slow = Rig::after(Side::Black, "f5");
    slow.elapse();
    slow.answer("d6");
    assert_eq!(slow.transcript(), "f5d6");
}

#[test]
fn a_reload_keeps_the_game_the_level_and_what_was_undone() {
    let mut rig = Rig::after(Side::Black, "f5d6c3d3");
    rig.act(Action::SetOpponent(level(7)));
    rig.act(Action::Undo);
    let mut again = rig.reloaded(2);
    assert_eq!((again.seated(), again.play.settings().setup.opponent), (rig.seated(), level(7)));
    again.act(Action::Redo);
    assert_eq!(again.transcript(), "f5d6c3d3");
}

#[test]
fn a_reload_in_mid_search_or_mid_pass_carries_on() {
    assert!(Rig::after(Side::Black, "f5").reloaded(2).task.is_some());
    let mut passing = Rig::after(Side::Black, BLACK_MUST_PASS).reloaded(2);
    passing.elapse();
    assert_eq!(passing.play.phase(), Phase::Thinking);
}

#[test]
fn the_transcript_follows_the_line_on_the_board() {
    let mut rig = Rig::after(Side::Both, "f5d6c3");
    rig.act(Action::Undo);
    rig.act(Action::Undo);
    rig.tap("f6");
    assert_eq!(rig.transcript(), "f5f6");
    assert!(!rig.seated().can_redo());
}
