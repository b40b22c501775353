//! The clock, between two players and against the computer.

mod common;

use common::*;
use reversi_game::{Setup, Side};
use reversi_play::{Action, Phase};
use reversi_protocol::Task;
use reversi_rules::{Color, Ending, Outcome};

fn timed(side: Side, transcript: &str) -> Rig {
    let mut rig = Rig::new(side);
    rig.act(Action::New(Setup { minutes: 1, ..setup(side) }));
    transcript.as_bytes().chunks(2).for_each(|name| rig.advance(str::from_utf8(name).unwrap()));
    rig
}

fn left(rig: &Rig) -> Option<[u32; 2]> {
    rig.seated().clock().map(|clock| Color::ALL.map(|color| clock.left(color)))
}

#[test]
fn it_starts_with_the_first_move_and_charges_the_side_to_move() {
    let mut rig = timed(Side::Both, "");
    rig.act(Action::Tick(9_000));
    rig.tap("f5");
    rig.act(Action::Tick(1_500));
    rig.tap("d6");
    rig.act(Action::Tick(4_000));
    assert_eq!(left(&rig), Some([56_000, 58_500]));
    assert_eq!(left(&rig.reloaded(0)), Some([56_000, 58_500]));
    rig.act(Action::Undo);
    assert_eq!((left(&rig), rig.play.on_the_clock()), (Some([56_000, 58_500]), Some(Color::White)));
}

#[test]
fn it_waits_for_the_first_move_after_a_balanced_opening() {
    let mut rig = Rig::new(Side::Both);
    rig.act(Action::New(Setup { minutes: 1, random_opening: true, ..setup(Side::Both) }));
    rig.answer("f5");
    rig.act(Action::Tick(9_000));
    assert_eq!((left(&rig), rig.play.on_the_clock()), (Some([60_000; 2]), None));
    rig.tap("d6");
    assert_eq!(rig.play.on_the_clock(), Some(Color::Black));
}

#[test]
fn it_rests_during_a_pass_and_after_the_end() {
    let mut ended = timed(Side::Both, WIPE_OUT);
    ended.act(Action::Undo);
    for mut rig in [timed(Side::Both, BLACK_MUST_PASS), timed(Side::Both, WIPE_OUT), ended] {
        assert_eq!((rig.act(Action::Tick(90_000)), left(&rig)), (vec![], Some([60_000; 2])));
    }
}

#[test]
fn running_out_loses_and_the_game_is_kept() {
    let mut rig = timed(Side::Both, "f5");
    rig.act(Action::Tick(59_999));
    assert_eq!(rig.play.phase(), Phase::Deciding);
    rig.act(Action::Tick(u32::MAX));
    for rig in [&rig, &rig.reloaded(0)] {
        assert_eq!(rig.play.phase(), Phase::Over(Outcome::Win(Color::Black)));
        assert_eq!(rig.seated().ending(), Some(Ending::Time(Color::White)));
    }
    assert_eq!(rig.kept.last(), Some(rig.seated()));
    rig.act(Action::Rematch);
    assert_eq!(left(&rig), Some([60_000; 2]));
}

#[test]
fn after_undoing_a_loss_on_time_play_goes_on_with_no_clock() {
    for resigns in [false, true] {
        let mut rig = timed(Side::Both, "f5");
        rig.act(Action::Tick(60_000));
        rig.act(Action::Undo);
        rig.act(if resigns { Action::Resign } else { Action::Tap(rig.square("d6")) });
        assert_eq!((left(&rig), rig.seated().ending()), (None, resigns.then_some(Ending::Resignation(Color::White))));
    }
}

#[test]
fn the_pause_is_charged_to_nobody_and_the_computer_pays_for_the_rest() {
    let mut rig = timed(Side::Black, "f5d6c3");
    rig.act(Action::Tick(850));
    rig.elapse();
    rig.act(Action::Tick(400));
    rig.answer("d3");
    rig.act(Action::Tick(3_000));
    rig.tap("c4");
    assert!(matches!(rig.task, Some((_, Task::Choose { time_left_ms: Some(59_600), .. }))));
    rig.answer("f4");
    rig.act(Action::Tick(850));
    assert_eq!(left(&rig), Some([57_000, 59_600]));
}

#[test]
fn a_slow_download_does_not_lose_the_computers_game() {
    let mut rig = timed(Side::Black, "f5");
    rig.elapse();
    rig.act(Action::Tick(90_000));
    assert_eq!(left(&rig), Some([60_000; 2]));
}

#[test]
fn a_stalled_computer_is_not_charged() {
    let mut rig = timed(Side::Black, "f5d6c3");
    rig.elapse();
    rig.act(Action::EngineDown);
    assert_eq!(rig.play.on_the_clock(), None);
}

#[test]
fn the_clock_of_a_link_waits_for_the_visitors_first_move() {
    let mut rig = Rig::new(Side::Black);
    rig.act(Action::Open { game: game("f5d6"), opponent: Some(level(3)), minutes: 3 });
    assert_eq!((left(&rig), rig.play.on_the_clock()), (Some([180_000; 2]), None));
    rig.advance("c3");
    rig.advance("d3");
    assert_eq!(rig.play.on_the_clock(), Some(Color::Black));
}

#[test]
fn the_computers_opening_move_does_not_start_the_players_clock() {
    assert_eq!(timed(Side::White, "f5").play.on_the_clock(), None);
    assert_eq!(timed(Side::White, "f5d6c3").play.on_the_clock(), Some(Color::White));
}
