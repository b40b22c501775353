//! The walk through the player's own game.

use crate::{CARELESS, Rig, game};
use reversi_rules::{Game, SquareSet, Variant};
use reversi_study::{Action, Effect, Focus, Mode, Owner, Stride, StudiedGame, WalkStop};

fn own(transcript: &str) -> Rig {
    let owner = Some(Owner { unnoted_game: Some(7), sides: [false, true] });
    let mut rig = Rig::new(StudiedGame { owner, ..game(transcript).into() }, 2);
    rig.act(Action::Walk(0));
    rig
}

impl Rig {
    fn stops(&self) -> Vec<WalkStop> {
        self.study.walk().expect("there is a walk").stops.clone()
    }
}

#[test]
fn each_moment_that_goes_to_learn_is_asked_before_it_is_shown() {
    let mut rig = own(CARELESS);
    rig.act(Action::Walk(1));
    assert_eq!(rig.stops(), [WalkStop::Story]);
    rig.settle();
    let (stops, mut asked) = (rig.stops(), Vec::new());
    for (at, &stop) in stops.iter().enumerate() {
        rig.act(Action::Walk(at));
        assert_eq!(rig.study.advice().is_some(), matches!(stop, WalkStop::Answer(_)), "{stop:?}");
        if let WalkStop::Question(index) = stop {
            assert_eq!(stops[at + 1], WalkStop::Answer(index));
            asked.push(rig.study.retry().unwrap().position);
        }
        assert!(rig.is_idle(), "a try is judged at once");
    }
    let kept = rig
        .noted
        .iter()
        .filter_map(|it| if let Effect::Mistake { position, .. } = it { Some(*position) } else { None });
    assert!(!asked.is_empty() && kept.eq(asked));

    let Some(&WalkStop::Habit(index, cause)) = stops.last() else { panic!("{stops:?}") };
    let findings = rig.study.review().unwrap().findings();
    assert_eq!(findings.explanation(index).unwrap().cause, Some(cause));
    assert_eq!(rig.position(), findings.report().moves[index].position, "play goes on from before the error");
}

#[test]
fn the_habit_is_at_a_move_that_was_asked_however_much_was_lost_after_the_game_was_decided() {
    for pick in [|moves: SquareSet| moves.first(), |moves: SquareSet| moves.into_iter().last()] {
        let mut careless = Game::new(Variant::Six.start());
        while let Some(square) = pick(careless.position().moves()) {
            careless.play(square).unwrap();
            careless.pass_if_forced();
        }
        for sides in [[true, false], [false, true]] {
            let owner = Some(Owner { unnoted_game: None, sides });
            let mut rig = Rig::reviewed(StudiedGame { owner, ..careless.clone().into() });
            rig.act(Action::Walk(0));
            let stops = rig.stops();
            match stops.last() {
                Some(&WalkStop::Habit(index, cause)) => {
                    assert!(stops.contains(&WalkStop::Question(index)), "{stops:?}");
                    let findings = rig.study.review().unwrap().findings();
                    let color = findings.report().moves[index].position.turn();
                    let counted = findings.report().assessed().filter(|&(index, reviewed, it)| {
                        let was_open = it.best_score.discs() >= -10 && it.score.discs() <= 10;
                        let has_cause = findings.explanation(index).is_some_and(|it| it.cause == Some(cause));
                        reviewed.position.turn() == color && !it.verdict.is_good() && was_open && has_cause
                    });
                    assert_eq!(findings.losses_from(cause, color), Vec::from_iter(counted.map(|it| it.2.loss())));
                }
                _ => assert!(!matches!(stops[1], WalkStop::Question(_)), "{stops:?}"),
            }
        }
    }
}

#[test]
fn a_walk_outlasts_a_reload_and_any_tap_and_ends_with_any_other_way_of_moving() {
    let mut rig = own(CARELESS);
    rig.settle();
    for at in 0..rig.stops().len() {
        rig.act(Action::Walk(at));
        for square in rig.position().moves() {
            rig.act(Action::Tap(square));
        }
        rig.reload();
        assert_eq!((rig.study.walk().unwrap().at, rig.study.studied().variations()), (at, 0));
    }
    for action in [Action::SetMode(Mode::Review), Action::Stride(Stride::First), Action::Visit(1)] {
        rig.act(Action::Walk(1));
        rig.act(action);
        assert!(rig.study.walk().is_none() && rig.study.retry().is_none());
    }
}

#[test]
fn an_answer_that_the_walk_has_shown_earns_nothing_when_it_is_copied() {
    for (stops, counts) in [(&[1][..], true), (&[1, 2, 1], false)] {
        let mut rig = own(CARELESS);
        rig.settle();
        stops.iter().for_each(|&at| rig.act(Action::Walk(at)));
        let best = rig.study.reviewed_move().unwrap().1.assessment.as_ref().unwrap().best;
        rig.act(Action::Tap(best));
        assert!(rig.study.retry().unwrap().is_solved());
        assert_eq!(matches!(rig.noted.last(), Some(Effect::PutRight(_))), counts);
    }
}

#[test]
fn a_line_is_stepped_through_within_the_walk() {
    let mut rig = own(CARELESS);
    rig.settle();
    rig.act(Action::Walk(2));
    rig.act(Action::Show(Focus::Better));
    let (beats, wait) = (rig.study.playback().unwrap().narration.beats.len(), rig.wait.unwrap());
    for shown in 1..=beats {
        assert_eq!(rig.study.playback().map(|it| (it.played().len(), it.is_over())), Some((shown, false)));
        rig.act(Action::Stride(Stride::Next));
        rig.act(Action::Waited(wait));
    }
    assert!(rig.study.playback().unwrap().is_over() && rig.study.walk().is_some());
}

#[test]
fn a_clean_game_has_an_end_and_someone_elses_game_has_no_walk() {
    let mut rig = own("f5d6");
    rig.settle();
    assert_eq!(rig.stops().last(), Some(&WalkStop::End));
    let mut rig = Rig::reviewed(game(CARELESS));
    rig.act(Action::Walk(0));
    assert!(rig.study.walk().is_none());
}
