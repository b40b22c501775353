//! A new game from a chosen opening.

mod common;

use common::*;
use reversi_game::{Setup, Side};
use reversi_play::{Action, Phase};

#[test]
fn it_keeps_the_chosen_side_and_counts_as_a_late_start() {
    for (side, phase) in [(Side::White, Phase::Deciding), (Side::Black, Phase::Thinking)] {
        let mut rig = Rig::after(Side::Black, "d3c3");
        rig.act(Action::NewFrom(setup(side), game("f5d6c3d3c4")));
        assert_eq!(rig.kept.last().unwrap().game().transcript(), "d3c3");
        let rig = rig.reloaded(2);
        assert_eq!((rig.play.phase(), rig.seated().given_discs()), (phase, 5));
        assert!(rig.seated().marks().late_start && !rig.seated().can_undo());
    }
}

#[test]
fn two_players_get_their_clock_which_waits_for_the_first_move() {
    let mut rig = Rig::new(Side::Black);
    rig.act(Action::NewFrom(Setup { minutes: 5, ..setup(Side::Both) }, game("f5d6")));
    assert!(rig.seated().clock().is_some() && rig.play.on_the_clock().is_none());
    rig.advance("c3");
    assert!(rig.play.on_the_clock().is_some());
}

#[test]
fn a_rematch_starts_from_the_same_opening_with_the_choices_made_with_it() {
    let mut rig = Rig::new(Side::Black);
    rig.act(Action::New(Setup { random_opening: true, minutes: 20, ..setup(Side::Black) }));
    let chosen = Setup { opponent: level(6), minutes: 5, ..setup(Side::White) };
    rig.act(Action::NewFrom(chosen, game("f5d6c3")));
    rig.advance("d3");
    let mut rig = rig.reloaded(2);
    rig.act(Action::Rematch);
    assert_eq!((rig.transcript().as_str(), rig.play.phase()), ("f5d6c3", Phase::Deciding));
    assert_eq!([rig.play.rematch_setup(), rig.play.settings().setup], [chosen; 2]);
}

#[test]
fn a_rematch_of_a_link_takes_neither_the_clock_nor_the_opening_of_an_earlier_game() {
    let mut rig = Rig::new(Side::Black);
    rig.act(Action::New(Setup { random_opening: true, minutes: 20, ..setup(Side::Black) }));
    rig.act(Action::Open { game: game("f5d6"), opponent: Some(level(2)), minutes: 0 });
    assert_eq!(rig.play.rematch_setup(), Setup { opponent: level(2), ..setup(Side::Black) });
}
