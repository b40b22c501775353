//! The themed puzzles and the lessons on causes, held to the engine and the coach.

use crate::{asset, engine, lessons::course, progress, themed};
use reversi_archive::Attempt;
use reversi_coach::{Cause, Inquiry};
use reversi_engine::{Engine, Network, Unattended, finish};
use reversi_learn::{Action, Effect, Progress, Stake, ThemedPuzzle, Trial, TrialPhase};
use reversi_protocol::{Analysis, Effort, Task};
use reversi_rules::{Position, Square, SquareSet, Variant};
use std::collections::HashSet;

/// In discs. The puzzles were found with more, which leaves room for a better network to disagree.
const MARGIN: i32 = 3;
const VARIANTS: [Variant; 2] = [Variant::Standard, Variant::Anti];

fn strong_engine(variant: Variant) -> Engine {
    let mut engine = engine(variant);
    engine.set_network(Network::from_bytes(variant, &asset(&format!("engine/{variant}.network"))).unwrap());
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
fn every_cause_has_thirty_different_puzzles_and_both_games_have_a_midgame() {
    for variant in VARIANTS {
        let puzzles = themed(variant);
        let boards: HashSet<_> = puzzles.iter().map(|puzzle| puzzle.position.board().canonical().0).collect();
        assert_eq!(boards.len(), puzzles.len());
        assert!(puzzles.iter().filter(|puzzle| puzzle.is_midgame()).count() >= 100, "{variant}");
        let causes = Cause::all().filter(|&cause| ThemedPuzzle::variant_of(cause) == variant);
        let counts = causes.map(|cause| (cause, puzzles.iter().filter(|puzzle| puzzle.cause == cause).count()));
        assert_eq!(Vec::from_iter(counts.filter(|&(_, count)| count < 30)), []);
    }
}

#[test]
fn the_engine_still_agrees_with_a_sample_of_the_answers() {
    for variant in VARIANTS {
        let (mut engine, [effort, _]) = (strong_engine(variant), ThemedPuzzle::CHECKS);
        for ThemedPuzzle { position, explanation, .. } in themed(variant).into_iter().step_by(20) {
            let lead = lead(&analyse(&mut engine, position, position.moves(), effort), explanation.better);
            assert!(lead >= MARGIN, "{position}: by {lead}");
        }
    }
}

#[test]
fn a_solved_puzzle_gives_way_to_the_next_and_a_stronger_player_gets_a_harder_one() {
    let puzzles = themed(Variant::Standard);
    let next = |progress: &Progress, rating| progress.next_themed(&puzzles, rating).unwrap();
    let first = next(&Progress::default(), 0);
    assert!(next(&Progress::default(), 1500).rating > first.rating + 500);
    let mut trial = Trial::new(first.challenge(), 0);
    let attempt = |effect| if let Effect::NoteAttempt(attempt) = effect { Some(attempt) } else { None };
    let attempts: Vec<Attempt> =
        trial.update(Action::Tap(first.explanation.better)).into_iter().filter_map(attempt).collect();
    assert_eq!(trial.phase(), TrialPhase::Solved);
    assert_ne!(next(&progress(&attempts), 0), first);
    assert_eq!(progress(&attempts).rating(Variant::Standard).solved, 0);
}

#[test]
fn a_question_warns_of_a_wipe_out_only_where_a_wrong_move_allows_one_and_the_answer_does_not() {
    for puzzle in VARIANTS.into_iter().flat_map(themed).filter(|it| it.stake() == Some(Stake::WipeOut)) {
        let allows = |square: Square| {
            let after = puzzle.position.play(square).unwrap();
            after.moves().into_iter().any(|reply| after.flips(reply) == after.discs(puzzle.position.turn()))
        };
        assert!(allows(puzzle.explanation.played) && !allows(puzzle.explanation.better), "{}", puzzle.position);
    }
}

#[test]
fn the_file_survives_a_round_trip_and_damage_is_refused() {
    let (variant, mut file) = (Variant::Standard, asset("learn/standard.midgame"));
    assert_eq!(
        ThemedPuzzle::read_all(variant, &ThemedPuzzle::write_all(variant, &themed(variant))),
        Ok(themed(variant))
    );
    for other in [&file[..file.len() / 2], &asset("learn/standard.puzzles"), &asset("learn/anti.midgame")] {
        assert!(ThemedPuzzle::read_all(variant, other).is_err());
    }
    file[99] ^= 1;
    assert!(ThemedPuzzle::read_all(variant, &file).is_err());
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
    let (mut engine, mut doubts) = (strong_engine(Variant::Standard), Vec::new());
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
