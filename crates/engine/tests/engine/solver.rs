//! Exact scores, against an independent solver and against plain minimax.

use crate::{analyse, engine, engines, file, model, random_position};
use fastrand::Rng;
use reversi_engine::{Engine, eval::Ordering};
use reversi_protocol::{Analysis, Effort, Score};
use reversi_rules::{Color, Move, Position, SquareSet, Variant};
use std::{
    fs,
    io::{self, Write},
    path::Path,
};

/// Each position of an OBF file, with the moves that it scores, the best first.
pub fn problems(text: &[u8], variant: Variant) -> Vec<(Position, Vec<(Move, i32)>)> {
    let problem = |line: &str| {
        let (board, scores) = line.split_once(';').unwrap();
        let scores = scores.split(';').filter_map(|entry| entry.trim().split_once(':'));
        let scores = scores.map(|(name, score)| (Move::parse(name, variant.size()).unwrap(), score.parse().unwrap()));
        (Position::parse(board, variant.goal()).unwrap(), scores.collect())
    };
    str::from_utf8(text).unwrap().lines().filter(|line| !line.trim().is_empty()).map(problem).collect()
}

/// Every line is legal, runs to the end of the game, and ends in its score.
fn assert_lines_hold(position: Position, analysis: &Analysis) {
    for line in &analysis.lines {
        let end = line.moves.iter().fold(position, |position, &played| position.play(played).unwrap());
        assert!(end.is_over(), "{position}");
        assert_eq!(Score::exact(end.with_turn(position.turn()).final_score()), line.score, "{position}");
    }
}

#[test]
fn every_move_of_the_known_endgames_gets_its_score() {
    for variant in Variant::ALL {
        let problems = problems(&file(&format!("tests/data/{variant}.obf")), variant);
        assert_eq!(problems.len(), 40);
        for mut engine in engines(variant) {
            for (position, scores) in &problems {
                let analysis = analyse(&mut engine, *position, position.moves(), Effort::UNLIMITED);
                assert_eq!(analysis.lines[0].score, Score::exact(scores[0].1), "{variant} {position}");
                for &(played, discs) in scores {
                    assert_eq!(analysis.line_after(played).unwrap().score, Score::exact(discs), "{variant} {position}");
                }
                assert_lines_hold(*position, &analysis);
            }
        }
    }
}

#[test]
fn the_order_of_moves_changes_the_work_but_not_the_scores() {
    for variant in Variant::ALL {
        let problems = problems(&file(&format!("tests/data/{variant}.obf")), variant);
        let nodes = |ordering: &Ordering| {
            let mut engine = Engine::new(model(variant).weights().with_ordering(ordering));
            let solve = |(position, scores): &(Position, Vec<(Move, i32)>)| {
                let analysis = analyse(&mut engine, *position, SquareSet::EMPTY, Effort::UNLIMITED);
                assert_eq!(analysis.lines[0].score, Score::exact(scores[0].1), "{variant} {position}");
                engine.nodes()
            };
            problems.iter().map(solve).sum::<u64>()
        };
        let trained = Ordering::trained(variant);
        let backwards = Ordering(Box::new(trained.0.map(i8::saturating_neg)));
        assert!(nodes(&trained) * 3 < nodes(&backwards) * 2, "{variant}");
    }
}

#[test]
fn the_first_ffo_problems_get_their_published_scores() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../../shared/data/endgames");
    let Ok(text) = ["fforum-1-19.obf", "fforum-20-39.obf"]
        .map(|name| fs::read_to_string(folder.join(name)))
        .into_iter()
        .collect::<Result<Vec<_>, _>>()
    else {
        // The test harness would swallow `eprintln!`.
        return writeln!(io::stderr(), "skipped the FFO problems: ../shared is not here").unwrap();
    };
    let mut engine = engine(Variant::Standard);
    for (position, scores) in problems(text.join("\n").as_bytes(), Variant::Standard) {
        let best = &analyse(&mut engine, position, SquareSet::EMPTY, Effort::UNLIMITED).lines[0];
        // Number 39 is a wipe-out, and takes billions if the search looks for something better.
        assert!(engine.nodes() < 100_000_000, "{position}");
        assert!(scores.contains(&(best.moves[0], scores[0].1)), "{position}");
        assert_eq!(best.score, Score::exact(scores[0].1), "{position}");
    }
}

fn minimax(position: Position) -> i32 {
    let after = position.moves().into_iter().map(Move::Place).chain(position.must_pass().then_some(Move::Pass));
    after.map(|played| -minimax(position.play(played).unwrap())).max().unwrap_or(position.final_score())
}

/// Mostly one colour, so that passes, wipe-outs and stable discs are common.
fn lopsided(variant: Variant, empties: usize, rng: &mut Rng) -> Position {
    let mut squares = Vec::from_iter(variant.size().squares());
    rng.shuffle(&mut squares);
    let (black, white) = squares[empties..].split_at(rng.usize(..12));
    let [black, white] = [black, white].map(|discs| discs.iter().copied().collect());
    Position::new(variant, black, white, rng.choice(Color::ALL).unwrap()).unwrap()
}

#[test]
fn the_solver_agrees_with_minimax() {
    let mut rng = Rng::with_seed(3);
    for variant in Variant::ALL {
        let mut engines = engines(variant);
        for empties in (1..=9).cycle().take(180) {
            for position in [random_position(variant, empties, &mut rng), lopsided(variant, empties as usize, &mut rng)]
            {
                let expected = (!position.is_over()).then(|| Score::exact(minimax(position)));
                for engine in &mut engines {
                    let analysis = analyse(engine, position, SquareSet::EMPTY, Effort::UNLIMITED);
                    assert_eq!(analysis.lines.first().map(|line| line.score), expected, "{variant} {position}");
                    assert_lines_hold(position, &analysis);
                }
            }
        }
    }
}

/// The upper plies have their own cutoffs, and selective passes share their table, so they are checked against
/// the plies below them.
#[test]
fn a_deep_score_is_the_best_of_the_scores_after_it() {
    let mut rng = Rng::with_seed(4);
    for variant in Variant::ALL {
        let (mut engine, mut fresh) = (engine(variant), engine(variant));
        for empties in 13..=17 {
            let position = random_position(variant, empties, &mut rng);
            let after = position.moves().into_iter().map(|square| position.play(square).unwrap());
            let scores =
                after.map(|next| match &analyse(&mut fresh, next, SquareSet::EMPTY, Effort::UNLIMITED).lines[..] {
                    [] => -next.final_score(),
                    lines => -lines[0].score.discs(),
                });
            let analysis = analyse(&mut engine, position, SquareSet::EMPTY, Effort::UNLIMITED);
            assert_eq!(analysis.lines[0].score, Score::exact(scores.max().unwrap()), "{variant} {position}");
        }
    }
}
