//! What the record says of a game: its level, its marks, and whether it has a result.

mod common;

use common::*;
use reversi_envelope as envelope;
use reversi_game::{Channel, Marks, Opponent, SeatedGame, Setup, Side};
use reversi_play::Action;
use reversi_rules::{Color, Ending, Game, Variant};

fn advance(rig: &mut Rig, transcript: &str) {
    transcript.as_bytes().chunks(2).for_each(|name| rig.advance(str::from_utf8(name).unwrap()));
}

/// Whether it used undo, used a hint, and started late.
fn marks(seated: &SeatedGame) -> [bool; 3] {
    let marks = seated.marks();
    assert_eq!(Marks::of_stored(&envelope::write(seated)), Some(marks));
    [marks.undo, marks.hint, marks.late_start]
}

#[test]
fn a_game_counts_for_the_lowest_level_that_played_in_it() {
    for (levels, expected) in [([1, 10, 10], 1), ([7, 2, 9], 2), ([5, 5, 1], 5)] {
        let mut rig = Rig::new(Side::Black);
        for (number, moves) in levels.into_iter().zip([&WIPE_OUT[..8], &WIPE_OUT[8..16], &WIPE_OUT[16..]]) {
            rig.act(Action::SetOpponent(level(number)));
            rig = rig.reloaded(2);
            advance(&mut rig, moves);
        }
        assert_eq!(rig.kept.last().unwrap().counted_opponent(), level(expected), "{levels:?}");
        assert_eq!(marks(rig.seated()), [false; 3]);
    }
}

#[test]
fn a_level_that_never_moved_neither_gains_nor_costs_the_win() {
    let mut rig = Rig::new(Side::Black);
    rig.act(Action::SetOpponent(level(4)));
    advance(&mut rig, WIPE_OUT);
    for action in [Action::SetOpponent(level(10)), Action::Undo, Action::Hint, Action::Tap(rig.square("c5"))] {
        rig.act(action);
    }
    let [kept] = &rig.kept[..] else { panic!("it is kept once") };
    assert_eq!(
        (kept.counted_opponent(), rig.seated().counted_opponent(), marks(kept)),
        (level(4), level(4), [false; 3])
    );
}

#[test]
fn undo_and_hints_are_marked() {
    let mut rig = Rig::after(Side::Black, "f5d6");
    rig.act(Action::Hint);
    assert_eq!(marks(rig.reloaded(2).seated()), [false, true, false]);
    rig.act(Action::Undo);
    rig.tap("f5");
    assert_eq!(marks(rig.reloaded(2).seated()), [true, true, false]);
    rig.act(Action::Rematch);
    assert_eq!(marks(rig.seated()), [false; 3]);
}

#[test]
fn a_link_or_a_set_up_position_is_a_late_start_but_a_balanced_opening_is_not() {
    let set_up = Game::new(game("f5d6").position());
    for (game, is_late) in [(game("f5d6"), true), (set_up, true), (Game::new(Variant::Six.start()), false)] {
        let mut rig = Rig::new(Side::Black);
        rig.act(Action::Open { game, opponent: Some(level(10)), minutes: 0 });
        assert_eq!(marks(rig.reloaded(2).seated()), [false, false, is_late]);
    }
    let mut rig = Rig::new(Side::Black);
    rig.act(Action::New(Setup { random_opening: true, ..setup(Side::White) }));
    rig.answer("f5");
    rig.tap("d6");
    assert_eq!(marks(rig.seated()), [false; 3]);
}

#[test]
fn playing_on_from_a_finished_game_is_a_late_start() {
    let mut rig = Rig::after(Side::Black, WIPE_OUT);
    rig.act(Action::Undo);
    rig.act(Action::Undo);
    rig.act(Action::Tap((rig.play.targets() - rig.square("e7").to_set()).first().unwrap()));
    assert_eq!(marks(rig.seated()), [true, false, true]);
}

#[test]
fn undoing_a_resignation_withdraws_the_result_and_the_game_goes_on() {
    let mut rig = Rig::after(Side::Black, &WIPE_OUT[..16]);
    for action in [Action::Resign, Action::Undo, Action::Redo, Action::Undo, Action::Tap(rig.square("c5"))] {
        rig.act(action);
    }
    assert_eq!(Vec::from_iter(rig.kept.iter().map(SeatedGame::is_finished)), [true, false, true, false, true]);
    assert!(rig.kept.windows(2).all(|pair| pair[1].id() == pair[0].id() && pair[1].supersedes(&pair[0])));
    assert_eq!(marks(rig.seated()), [true, false, false]);
}

#[test]
fn nothing_in_play_changes_a_game_that_came_here_whole() {
    let live = |ending| SeatedGame::played_elsewhere(7, Channel::Live, &game("f5d6c3"), Color::White, ["", ""], ending);
    for seated in [live(None), live(Some(Ending::Resignation(Color::White)))] {
        let mut rig = Rig::new(Side::Black);
        rig.act(Action::Resume(seated.clone()));
        for action in [Action::Tap(rig.square("d3")), Action::Hint, Action::Undo, Action::Resign] {
            assert_eq!(rig.act(action), []);
        }
        assert_eq!((rig.seated(), &rig.task), (&seated, &None));
        assert!(!seated.is_under_way());
    }
}

#[test]
fn an_opponent_at_a_rating_is_kept_and_the_weakest_counts() {
    for (later, weakest) in
        [(level(9), Opponent::Matched(rating(700))), (Opponent::Rated(rating(650)), Opponent::Rated(rating(650)))]
    {
        let mut rig = Rig::new(Side::Both);
        rig.act(Action::Challenge(Opponent::Matched(rating(700))));
        advance(&mut rig, "f5d6");
        rig.act(Action::SetOpponent(later));
        advance(&mut rig, "c3d3");
        let rig = rig.reloaded(2);
        assert_eq!((rig.seated().opponent(), rig.seated().counted_opponent()), (later, weakest));
        assert_eq!(rig.play.settings().setup.opponent, later);
    }
}
