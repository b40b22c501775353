//! Analyses that keep to a budget, and stand alone.

use crate::{analyse, engine, random_position};
use fastrand::Rng;
use reversi_engine::{Engine, Unattended, finish};
use reversi_protocol::{Analysis, Certainty, Effort};
use reversi_rules::{Position, SquareSet, Symmetry, Variant};

const SMALL: u32 = 50_000;

fn within(engine: &mut Engine, position: Position, also: SquareSet, budget: u32) -> Analysis {
    finish(engine.analyse_within(position, also, Effort::UNLIMITED, budget, &mut Unattended)).unwrap()
}

#[test]
fn the_answer_does_not_depend_on_what_was_searched_before() {
    let mut rng = Rng::with_seed(1);
    for variant in Variant::ALL {
        let (mut fresh, mut used) = (engine(variant), engine(variant));
        for empties in [14, 20, 28] {
            let position = random_position(variant, empties, &mut rng);
            analyse(&mut used, position, position.moves(), Effort { depth: 9, exact_empties: 14 });
            let [first, second] = [&mut fresh, &mut used].map(|it| within(it, position, position.moves(), SMALL));
            assert_eq!(first, second, "{variant} {position}");
        }
    }
}

#[test]
fn mirror_images_get_the_same_answer() {
    let (mut rng, mut engine) = (Rng::with_seed(2), engine(Variant::Standard));
    for empties in [12, 20, 40] {
        let position = random_position(Variant::Standard, empties, &mut rng);
        let also = position.moves().first().unwrap().to_set();
        let plain = within(&mut engine, position, also, SMALL);
        for turn in Symmetry::ALL {
            let mut turned = within(&mut engine, position.transformed(turn), turn.set(also), SMALL);
            let moves = turned.lines.iter_mut().flat_map(|line| &mut line.moves);
            moves.for_each(|played| *played = turn.inverse().of_move(*played));
            assert_eq!(turned, plain, "{position}");
        }
    }
}

#[test]
fn a_search_that_runs_out_gives_its_last_whole_pass() {
    let (mut rng, mut engine) = (Rng::with_seed(3), engine(Variant::Standard));
    for empties in [17, 24, 40] {
        let position = random_position(Variant::Standard, empties, &mut rng);
        for budget in [0, 20_000, 50_000] {
            let analysis = within(&mut engine, position, position.moves(), budget);
            assert_eq!(analysis.lines.len() as u32, position.moves().len());
            assert!(analysis.lines.is_sorted_by_key(|line| -line.score.centidiscs));
            assert!(analysis.lines[0].score.certainty < Certainty::Exact);
            assert!(analysis.nodes < 2 * u64::from(budget) + 20_000, "{} for {budget:?}", analysis.nodes);
        }
    }
}

#[test]
fn a_budget_that_is_enough_solves_the_position() {
    let (mut rng, mut engine) = (Rng::with_seed(4), engine(Variant::Standard));
    let position = random_position(Variant::Standard, 16, &mut rng);
    let solved = analyse(&mut engine, position, SquareSet::EMPTY, Effort::UNLIMITED).lines[0].score;
    assert_eq!(within(&mut engine, position, SquareSet::EMPTY, 10_000_000).lines[0].score, solved);
}
