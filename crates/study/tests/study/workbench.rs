//! The review and the live analysis side by side, people's moves, discs lost by phase, and a player's marks.

use crate::{CARELESS, Rig, game};
use reversi_notation::MarkShape;
use reversi_protocol::{Rating, Task};
use reversi_rules::{Color, Game, Variant};
use reversi_study::{Action, GamePhase, Mode, Stride};

#[test]
fn beside_a_review_the_position_is_analysed_once_the_review_is_ready_but_never_during_a_second_chance() {
    let mut rig = Rig::new(game(CARELESS), 1);
    let is_live = |rig: &Rig| matches!(rig.tasks[0], Some((_, Task::Analyse { budget: None, .. })));
    rig.act(Action::ShowTogether(true));
    assert!(is_live(&rig) && rig.study.mode() == Mode::Review);
    rig.act(Action::StartReview);
    while !rig.study.review().unwrap().is_ready() {
        assert!(!is_live(&rig));
        rig.answer(0);
    }
    assert!(is_live(&rig));
    rig.act(Action::TryAgain(3));
    rig.settle();
    assert!(rig.study.values().analysis.lines.is_empty());
}

#[test]
fn peoples_moves_are_predicted_for_each_position_and_strength() {
    let mut rig = Rig::new(game("f5d6"), 2);
    rig.act(Action::SetMode(Mode::Analyse));
    for action in [Action::Predict(Rating::new(600)), Action::Stride(Stride::Back), Action::Predict(Rating::new(1800))]
    {
        rig.act(action);
        assert!(
            matches!(rig.tasks, [Some((_, Task::Predict { .. })), None]) && rig.study.values().prediction.is_none()
        );
        rig.answer(0);
        let chances = &rig.study.values().prediction.as_ref().unwrap().chances;
        assert_eq!(rig.position().moves(), chances.iter().map(|chance| chance.square).collect());
        assert!(rig.tasks.iter().all(Option::is_some), "the analysis follows");
    }
}

#[test]
fn the_phases_are_thirds_and_share_out_all_that_a_side_lost() {
    for (variant, lengths) in [(Variant::Standard, [20, 20, 20]), (Variant::Six, [11, 11, 10])] {
        let mut full = Game::new(variant.start());
        while let Some(square) = full.position().moves().first() {
            full.play(square).unwrap();
            full.pass_if_forced();
        }
        let moves_in = |phase| full.placements().filter(|ply| GamePhase::of(ply.before) == phase).count();
        assert_eq!(GamePhase::ALL.map(moves_in), lengths, "{variant}");
    }
    let rig = Rig::reviewed(game(CARELESS));
    let reviewing = rig.study.review().unwrap();
    let lost = reviewing.report().assessed().filter(|it| it.0 % 2 == 1).map(|it| it.2.loss()).sum::<u32>();
    assert!(lost > 0);
    assert_eq!(GamePhase::ALL.map(|phase| reviewing.discs_lost(Color::White, phase)), [Some(lost), None, None]);
}

#[test]
fn the_games_next_move_is_not_that_of_a_variation() {
    let mut rig = Rig::new(game("f5d6"), 1);
    rig.act(Action::Stride(Stride::Back));
    rig.tap("f6");
    rig.tap("e6");
    rig.act(Action::MakeMain);
    rig.act(Action::Stride(Stride::Back));
    assert_eq!(rig.study.studied().next_move(), None);
    rig.act(Action::Stride(Stride::Back));
    assert_eq!(rig.study.studied().next_move(), Some(rig.square("d6")));
    rig.tap("d6");
    rig.tap("c3");
    rig.act(Action::Stride(Stride::Back));
    assert_eq!(rig.study.studied().next_move(), None, "nor one that goes on from its end");
}

#[test]
fn marks_stay_with_their_position_and_are_replaced_taken_off_and_undone() {
    let mut rig = Rig::new(game("f5d6"), 1);
    let [a1, c3] = ["a1", "c3"].map(|name| rig.square(name));
    let marks = |rig: &Rig| Vec::from_iter(rig.study.studied().marks().clone());
    for (square, shape) in
        [(a1, MarkShape::Circle), (a1, MarkShape::Cross), (c3, MarkShape::Square), (c3, MarkShape::Square)]
    {
        rig.act(Action::Mark(square, shape));
    }
    rig.act(Action::Stride(Stride::Back));
    rig.reload();
    assert_eq!(marks(&rig), []);
    for action in [Action::Stride(Stride::Next), Action::ClearMarks, Action::Undo] {
        rig.act(action);
    }
    assert_eq!(marks(&rig), [(a1, MarkShape::Cross)]);
}
