//! Random actions, with the engines' answers early, late or lost.

use crate::{CARELESS, Rig, game};
use fastrand::Rng;
use reversi_envelope as envelope;
use reversi_protocol::{Effort, Rating};
use reversi_rules::{Color, Square};
use reversi_study::{Action, Edit, Focus, Mode, Owner, Stride, StudiedGame, Study};

const GLANCE: Effort = Effort { depth: 2, exact_empties: 0 };

fn any_action(random: &mut Rng, rig: &Rig) -> Action {
    let square = Square::wrapping(random.u32(..));
    let legal = random.choice(Vec::from_iter(rig.position().moves())).unwrap_or(square);
    let steps = [Stride::First, Stride::Back, Stride::Next, Stride::Last, Stride::Up, Stride::Down, Stride::Rejoin];
    let edits = [Edit::Put(square, Some(Color::White)), Edit::Turn(Color::White), Edit::Done, Edit::Cancel];
    match random.u32(..40) {
        0 => {
            let owner = random.bool().then_some(Owner { unnoted_game: Some(7), sides: [false, true] });
            Action::Open(StudiedGame { owner, ..game(CARELESS).into() }.into())
        }
        1 => Action::Reopen,
        2 => Action::Edit(Edit::Begin),
        3..8 => Action::Edit(random.choice(edits).unwrap()),
        8 | 9 => Action::SetMode(random.choice([Mode::Review, Mode::Analyse]).unwrap()),
        10 | 11 => Action::StartReview,
        12 => Action::CancelReview,
        13 => Action::Show(Focus::Better),
        14..17 => Action::TryAgain(random.usize(..12)),
        17 => random.choice([Action::Sleep, Action::EngineDown]).unwrap(),
        18 | 19 => Action::Wake,
        20 => Action::Deepen,
        32 => Action::ShowTogether(random.bool()),
        33 => Action::Predict(Rating::new(random.u16(..400))),
        34 | 35 => Action::Walk(random.usize(..9)),
        21 => Action::Waited(rig.wait.unwrap_or(0)),
        22..25 => Action::Visit(random.usize(..12)),
        25 => Action::Tap(square),
        26..32 => Action::Tap(legal),
        _ => Action::Stride(random.choice(steps).unwrap()),
    }
}

#[test]
fn the_study_is_always_saved_and_always_comes_to_rest() {
    let mut random = Rng::with_seed(1971);
    let mut rig = Rig::new(game(CARELESS), 2);
    rig.act(Action::StartReview);
    let mut in_flight = Vec::new();
    for turn in 0..3000 {
        let action = any_action(&mut random, &rig);
        rig.act(action);
        let revisions = [Action::Promote, Action::MakeMain, Action::Delete, Action::Turn, Action::Undo];
        revisions.get(random.usize(..40)).into_iter().for_each(|revision| rig.act(revision.clone()));
        if let Some((_, reviewed)) = rig.study.reviewed_move() {
            assert_eq!(reviewed.position, rig.study.studied().game.last_placement().unwrap().before);
        }
        if let Some(task) = rig.tasks[random.usize(..2)].take() {
            in_flight.push(rig.reply(task, GLANCE));
        }
        while !in_flight.is_empty() && random.bool() {
            rig.act(in_flight.swap_remove(random.usize(..in_flight.len())));
        }
        assert!(!rig.position().must_pass());
        let restored = Study::restore(envelope::read(rig.saved.as_ref().unwrap()).unwrap(), 2);
        assert_eq!((restored.studied().game.position(), restored.draft()), (rig.position(), rig.study.draft()));
        assert!(restored.studied().game.line().eq(rig.study.studied().game.line()));

        if turn % 100 == 99 {
            in_flight.drain(..).chain([Action::Wake]).for_each(|action| rig.act(action));
            rig.settle();
            assert!(!rig.study.is_stalled());
            assert!(rig.study.review().is_none_or(|review| review.is_cancelled || review.is_ready()));
        }
    }
}
