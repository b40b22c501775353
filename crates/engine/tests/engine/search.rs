//! The search of the middle game.

use crate::{analyse, engine, engines, file, model, patterns_alone, random_position};
use fastrand::Rng;
use reversi_engine::{DISC, Reach, Selectivity, Unattended, Weights, finish};
use reversi_protocol::{Certainty, Effort};
use reversi_rules::{Move, Position, SquareSet, Symmetry, Variant};

fn minimax(weights: &Weights, position: Position, depth: u32) -> i32 {
    match position.moves() {
        _ if depth == 0 && !position.board().mover.is_empty() => weights.evaluate(position.board()),
        _ if position.is_over() => position.final_score() * DISC,
        SquareSet::EMPTY => -minimax(weights, position.after_forced_pass(), depth),
        moves => {
            moves.into_iter().map(|square| -minimax(weights, position.play(square).unwrap(), depth - 1)).max().unwrap()
        }
    }
}

/// This holds the features that are kept up move by move to those read off the board, too.
#[test]
fn an_exhaustive_search_agrees_with_minimax() {
    let mut rng = Rng::with_seed(5);
    for variant in Variant::ALL {
        let mut engine = patterns_alone(variant);
        for (empties, depth) in (10..30).zip((1..=5).cycle()) {
            let position = random_position(variant, empties, &mut rng);
            let reach = Reach { depth, selectivity: Selectivity::Exhaustive };
            let score = finish(engine.value(position.board(), reach, &mut Unattended)).unwrap();
            assert_eq!(score, minimax(engine.weights(), position, depth), "{variant} {position}");
        }
    }
}

#[test]
fn the_evaluation_is_the_same_in_every_orientation() {
    let mut rng = Rng::with_seed(6);
    for variant in Variant::ALL {
        let weights = model(variant).weights();
        for empties in 1..=30 {
            let board = random_position(variant, empties, &mut rng).board();
            assert_eq!(
                Symmetry::ALL.map(|symmetry| weights.evaluate(board.transformed(symmetry))),
                [weights.evaluate(board); 8]
            );
        }
    }
}

#[test]
fn an_analysis_has_the_moves_asked_for_in_order_with_legal_lines() {
    let mut rng = Rng::with_seed(7);
    for variant in Variant::ALL {
        let position = random_position(variant, 26, &mut rng);
        let analysis =
            analyse(&mut engine(variant), position, position.moves(), Effort { depth: 8, exact_empties: 12 });
        let valued: SquareSet = analysis.lines.iter().filter_map(|line| line.moves[0].square()).collect();
        assert_eq!(valued, position.moves());
        assert!(analysis.lines.is_sorted_by_key(|line| -line.score.centidiscs));
        for line in &analysis.lines {
            let end = line.moves.iter().fold(position, |position, &played| position.play(played).unwrap());
            assert!(end.empties().len() == 26 - 8 || end.is_over());
            assert_eq!(line.score.certainty, Certainty::Estimate);
        }
    }
}

#[test]
fn a_due_pass_starts_the_line() {
    let mut game = reversi_rules::Game::from_transcript(Variant::Standard.start(), "d3c3b3b2f5a3a1c1").unwrap();
    let mut engine = engine(Variant::Standard);
    let mut best = |position| {
        engine.forget();
        analyse(&mut engine, position, SquareSet::EMPTY, Effort { depth: 6, exact_empties: 0 }).lines.remove(0)
    };
    let after = best(game.position());
    game.back();
    let before = best(game.position());
    assert_eq!((before.moves[0], &before.moves[1..], before.score), (Move::Pass, &after.moves[..], -after.score));
}

#[test]
fn random_openings_are_legal_varied_and_even() {
    for variant in Variant::ALL {
        let mut engine = engine(variant);
        let openings = [1, 2].map(|seed| finish(engine.opening(seed, &mut Unattended)).unwrap().lines.remove(0).moves);
        assert_ne!(openings[0], openings[1]);
        for moves in openings {
            let position = moves.iter().fold(variant.start(), |position, &played| position.play(played).unwrap());
            let score = analyse(&mut engine, position, SquareSet::EMPTY, Effort::HINT).lines[0].score;
            assert!(score.discs().abs() <= 3, "{variant} {position}");
        }
    }
}

/// Any change to the search or the weights shows here. If it was meant, copy the new figures into the file, which
/// the worker's tests read too.
#[test]
fn node_counts_are_pinned_on_every_code_path() {
    let pinned = String::from_utf8(file("tests/data/node-counts.tsv")).unwrap();
    let mut found = vec![pinned.lines().next().unwrap().to_owned()];
    for row in pinned.lines().skip(1) {
        let [variant, board, depth, ..] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("a short row") };
        let variant: Variant = variant.parse().unwrap();
        let position = Position::parse(board, variant.goal()).unwrap();
        for mut engine in engines(variant) {
            let analysis = analyse(
                &mut engine,
                position,
                SquareSet::EMPTY,
                Effort { depth: depth.parse().unwrap(), exact_empties: 0 },
            );
            found.push(format!(
                "{variant}\t{board}\t{depth}\t{}\t{}",
                analysis.lines[0].score.centidiscs, analysis.nodes
            ));
        }
    }
    found.dedup();
    assert!(found.iter().eq(pinned.lines()), "the figures are now:\n{}\n", found.join("\n"));
}
