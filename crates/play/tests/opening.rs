//! A new game from a chosen opening.

mod common;

use common::*;
use reversi_game::{SeatedGame, Setup, Side};
use reversi_play::{Action, Phase};
use reversi_rules::Color;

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

#[test]
fn a_game_by_link_has_its_opening_as_given_for_both_friends_and_again_in_their_rematch() {
    for (chosen, opening) in [(Some(game("f5d6c3")), "f5d6c3"), (None, "f5")] {
        let mut rig = Rig::new(Side::Black);
        let setup = Setup { random_opening: true, minutes: 5, ..setup(Side::White) };
        rig.act(Action::NewByLink(setup, chosen.clone(), "Bo".into()));
        if chosen.is_none() {
            rig.answer(opening);
        }
        assert_eq!((rig.transcript().as_str(), rig.seated().clock()), (opening, None));
        rig.tap("f4");
        let friends = SeatedGame::from_link(1, &rig.seated().send().unwrap().0);
        assert_eq!((friends.given_discs(), friends.game().transcript()), (opening.len() / 2, format!("{opening}f4")));

        rig.act(Action::Rematch);
        for (next, own) in [(rig.seated(), Color::Black), (&friends.return_game(2), Color::White)] {
            assert_eq!((next.game().transcript().as_str(), next.given_discs()), (opening, opening.len() / 2));
            assert_eq!(next.own_color(), Some(own));
        }
    }
}
