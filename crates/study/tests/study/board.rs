use crate::{CARELESS, Rig, game};
use reversi_envelope as envelope;
use reversi_rules::{Color, Variant};
use reversi_study::{Action, Edit, Mode, Saved, Stride, Study};

const SAVED: &str = include_str!("../fixtures/study-v1.json");

#[test]
fn a_step_is_one_disc_even_across_a_pass() {
    let mut rig = Rig::new(game(CARELESS), 1);
    assert_eq!(rig.position().turn(), Color::White);
    rig.act(Action::Stride(Stride::Back));
    assert_eq!(rig.transcript(), "d3c3b3b2f5a3a1");
    rig.act(Action::Stride(Stride::Next));
    assert_eq!((rig.transcript().as_str(), rig.position().turn()), (CARELESS, Color::White));
}

#[test]
fn variations_are_walked_and_left() {
    let mut rig = Rig::new(game("f5d6c3"), 1);
    rig.act(Action::Stride(Stride::First));
    rig.act(Action::Stride(Stride::Next));
    rig.tap("f6");
    rig.tap("e6");
    assert!(rig.study.studied().is_in_variation());
    for (step, transcript) in [
        (Stride::Down, "f5d6"),
        (Stride::Up, "f5f6"),
        (Stride::Last, "f5f6e6"),
        (Stride::Rejoin, "f5"),
        (Stride::Last, "f5d6c3"),
    ] {
        rig.act(Action::Stride(step));
        assert_eq!(rig.transcript(), transcript, "{step:?}");
    }
    assert!(!rig.study.studied().is_in_variation());
}

#[test]
fn live_analysis_rests_when_its_time_is_up_or_nobody_looks() {
    let mut rig = Rig::new(game("f5"), 2);
    rig.act(Action::SetMode(Mode::Analyse));
    for (stop, go) in [(Action::Waited(rig.wait.unwrap()), Action::Deepen), (Action::Sleep, Action::Wake)] {
        assert!(!rig.is_idle());
        rig.act(stop);
        assert!(rig.is_idle());
        rig.act(go);
    }
}

#[test]
fn what_the_editor_replaces_can_be_had_back() {
    let mut rig = Rig::new(game("f5d6"), 1);
    for edit in [Edit::Begin, Edit::Put(rig.square("a1"), Some(Color::White)), Edit::Done] {
        rig.act(Action::Edit(edit));
    }
    assert_eq!((rig.position().disc_at(rig.square("a1")), rig.study.mode()), (Some(Color::White), Mode::Analyse));
    rig.act(Action::Reopen);
    assert_eq!(rig.transcript(), "f5d6");
}

#[test]
fn the_editor_keeps_each_sizes_draft_and_undoes_every_change_even_after_a_reload() {
    let mut rig = Rig::new(game("f5d6"), 1);
    let mut drafts = Vec::new();
    let (put, six) = (Edit::Put(rig.square("a1"), Some(Color::White)), Edit::Variant(Variant::Six));
    for edit in [Edit::Begin, put, six, Edit::Clear, Edit::Variant(Variant::Standard), six] {
        rig.act(Action::Edit(edit));
        drafts.extend(rig.study.draft());
    }
    assert_eq!([drafts[2], drafts[4], drafts[5]], [Variant::Six.start(), drafts[1], drafts[3]]);
    let mut study = Study::restore(envelope::read(&envelope::write(&rig.study.saved())).unwrap(), 1);
    while let Some(draft) = drafts.pop() {
        assert_eq!((study.draft(), study.can_undo_edit()), (Some(draft), !drafts.is_empty()));
        study.update(Action::Stride(Stride::Back));
    }
}

#[test]
fn version_1_opens_and_damage_does_not() {
    let study = Study::restore(envelope::read(SAVED).unwrap(), 1);
    let studied = study.studied();
    assert_eq!((studied.game.transcript().as_str(), studied.is_in_variation()), ("f5f6", true));
    assert_eq!((studied.details.white.as_str(), study.mode()), ("Bo", Mode::Analyse));
    assert_eq!(study.review().unwrap().report().moves.len(), 3);
    for (from, to) in [("f6", "a1"), (r#""cursor":4"#, r#""cursor":5"#), ("[0,1,2,1]", "[0,1,9,1]")] {
        assert!(envelope::read::<Saved>(&SAVED.replace(from, to)).is_none(), "{to}");
    }
}
