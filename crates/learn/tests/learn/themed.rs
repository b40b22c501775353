//! The midgame puzzles and the lessons on causes, held to the engine and the coach.

use crate::{asset, engine, lessons::course};
use reversi_archive::Attempt;
use reversi_coach::{Cause, Inquiry};
use reversi_engine::{Engine, Network, Unattended, finish};
use reversi_learn::{Action, Effect, Progress, PuzzleFileError, ThemedPuzzle, Trial, TrialPhase};
use reversi_protocol::{Analysis, Effort, Task};
use reversi_rules::{Position, Square, SquareSet, Variant};
use std::collections::{BTreeSet, HashSet};

/// In discs. The puzzles were found with more, which leaves room for a better network to disagree.
const MARGIN: i32 = 3;

fn shipped() -> Vec<ThemedPuzzle> {
    ThemedPuzzle::read_all(&asset("learn/standard.midgame")).unwrap()
}

fn strong_engine() -> Engine {
    let mut engine = engine(Variant::Standard);
    engine.set_network(Network::from_bytes(Variant::Standard, &asset("engine/standard.network")).unwrap());
    engine
}

fn analyse(engine: &mut Engine, position: Position, also: SquareSet, effort: Effort) -> Analysis {
    engine.forget();
    finish(engine.analyse(position, also, effort, &mut Unattended)).unwrap()
}

/// By how many discs a move beats all the others.
fn lead(analysis: &Analysis, answer: Square) -> i32 {
    let other = analysis.lines.iter().find(|line| line.moves[0] != answer.into()).unwrap();
    analysis.line_after(answer.into()).unwrap().score.discs() - other.score.discs()
}

#[test]
fn there_are_five_hundred_different_puzzles_on_the_listed_themes() {
    let puzzles = shipped();
    let boards: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.position.board().canonical().0).collect();
    assert!(puzzles.len() >= 500 && boards.len() == puzzles.len());
    let count = |cause| puzzles.iter().filter(|puzzle| puzzle.cause == cause).count();
    let themes: BTreeSet<_> = Cause::all().filter(|&cause| count(cause) >= 5).collect();
    assert_eq!(themes, ThemedPuzzle::THEMES.iter().copied().collect());
}

#[test]
fn the_engine_still_agrees_with_a_sample_of_the_answers() {
    let (mut engine, [effort, _]) = (strong_engine(), ThemedPuzzle::CHECKS);
    for ThemedPuzzle { position, explanation, .. } in shipped().into_iter().step_by(10) {
        let lead = lead(&analyse(&mut engine, position, position.moves(), effort), explanation.better);
        assert!(lead >= MARGIN, "{position}: by {lead}");
    }
}

#[test]
fn a_solved_puzzle_gives_way_to_the_next_on_its_theme() {
    let (puzzles, theme) = (shipped(), Some(Cause::EdgeCapture));
    let first = ThemedPuzzle::next(&puzzles, theme, &Progress::new(Vec::new())).unwrap();
    let mut trial = Trial::new(first.challenge(), 0);
    let attempt = |effect| if let Effect::NoteAttempt(attempt) = effect { Some(attempt) } else { None };
    let attempts: Vec<Attempt> =
        trial.update(Action::Tap(first.explanation.better)).into_iter().filter_map(attempt).collect();
    assert_eq!(trial.phase(), TrialPhase::Solved);
    let progress = Progress::new(attempts.iter().collect());
    let second = ThemedPuzzle::next(&puzzles, theme, &progress).unwrap();
    assert!(second != first && [first, second].iter().all(|puzzle| Some(puzzle.cause) == theme));
    assert_eq!(progress.solved(Variant::Standard), 0);
}

#[test]
fn the_file_survives_a_round_trip_and_damage_is_refused() {
    let mut file = asset("learn/standard.midgame");
    assert_eq!(ThemedPuzzle::write_all(&shipped()), file);
    assert_eq!(ThemedPuzzle::read_all(&file[..file.len() / 2]), Err(PuzzleFileError::Damaged));
    assert_eq!(ThemedPuzzle::read_all(&asset("learn/standard.puzzles")), Err(PuzzleFileError::WrongKind));
    file[99] ^= 1;
    assert_eq!(ThemedPuzzle::read_all(&file), Err(PuzzleFileError::Damaged));
}

#[test]
fn every_cause_has_a_lesson() {
    let names: Vec<_> = course().into_iter().map(|lesson| lesson.name).collect();
    assert_eq!(Cause::all().find(|cause| !names.iter().any(|name| name == cause.lesson())), None);
}

#[test]
fn the_coach_names_a_lessons_cause_in_each_of_its_exercises() {
    // The search that found the exercises. A cause that is near another can differ at another depth.
    const EFFORT: Effort = Effort { depth: 12, exact_empties: 18 };
    let (mut engine, mut doubts) = (strong_engine(), Vec::new());
    for lesson in course().into_iter().filter(|lesson| lesson.cause().is_some()) {
        for exercise in &lesson.exercises {
            let (position, answer) = (exercise.position, exercise.answers.first().unwrap());
            let analysis = analyse(&mut engine, position, position.moves(), EFFORT);
            let mut ask = |task| match task {
                Task::Analyse { position, also, effort, .. } => analyse(&mut engine, position, also, effort),
                _ => panic!("the coach asks only for analyses"),
            };
            let mut inquiries =
                position.moves().into_iter().filter_map(|wrong| Inquiry::new(position, wrong, &analysis));
            let is_named = inquiries.any(|inquiry| inquiry.run(&mut ask).unwrap().cause == lesson.cause());
            let lead = lead(&analysis, answer);
            doubts.extend((!is_named || lead < MARGIN).then(|| format!("{}, by {lead}: {position}", lesson.name)));
        }
    }
    assert_eq!(doubts, [""; 0]);
}
