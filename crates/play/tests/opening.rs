//! A new game from a chosen opening.

mod common;

use common::*;
use reversi_game::{SeatedGame, Setup, Side};
use reversi_play::{Action, Phase};

#[test]
fn it_keeps_the_chosen_side_and_counts_as_a_late_start() {
    for (side, phase) in [(Side::White, Phase::Deciding), (Side::Black, Phase::Thinking)] {
        let mut rig = Rig::after(Side::Black, "d3c3");
        rig.act(Action::Resume(SeatedGame::from_opening(setup(side), &game("f5d6c3d3c4"), 7)));
        assert_eq!(rig.kept.last().unwrap().game().transcript(), "d3c3");
        let rig = rig.reloaded(2);
        assert_eq!((rig.play.phase(), rig.seated().given_discs()), (phase, 5));
        assert!(rig.seated().marks().late_start && !rig.seated().can_undo());
    }
}

#[test]
fn two_players_get_their_clock_which_waits_for_the_first_move() {
    let mut rig = Rig::new(Side::Black);
    rig.act(Action::Resume(SeatedGame::from_opening(Setup { minutes: 5, ..setup(Side::Both) }, &game("f5d6"), 7)));
    assert!(rig.seated().clock().is_some() && rig.play.on_the_clock().is_none());
    rig.advance("c3");
    assert!(rig.play.on_the_clock().is_some());
}
