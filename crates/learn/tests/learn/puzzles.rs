use crate::{asset, engine, scores, shipped};
use reversi_learn::{Puzzle, PuzzleFileError, criteria};
use reversi_protocol::{Effort, Score};
use reversi_rules::{Goal, Variant};
use std::collections::BTreeSet;

/// Up to here, a search that shares nothing with the engine checks the scores as well.
const MINIMAX_EMPTIES: u32 = 8;

fn prove(variant: Variant) {
    let mut engine = engine(variant);
    for puzzle in shipped(variant) {
        let position = puzzle.position;
        let stated: Vec<_> = puzzle.moves().map(|(square, score)| (square, Score::exact(score))).collect();
        assert_eq!(scores(&mut engine, position, Effort::UNLIMITED), stated, "{puzzle}");
        for (square, score) in puzzle.moves().filter(|_| position.empties().len() <= MINIMAX_EMPTIES) {
            assert_eq!(-criteria::minimax(position.play(square).unwrap()), score, "{puzzle}");
        }
    }
}

#[test]
fn the_solver_proves_every_standard_puzzle_again() {
    prove(Variant::Standard);
}

#[test]
fn the_solver_proves_every_other_puzzle_again() {
    [Variant::Six, Variant::Anti, Variant::AntiSix].into_iter().for_each(prove);
}

#[test]
fn one_move_changes_the_result_and_it_is_not_the_obvious_one() {
    for puzzle in Variant::ALL.into_iter().flat_map(shipped) {
        let (position, mut moves) = (puzzle.position, puzzle.moves().collect::<Vec<_>>());
        moves.sort_by_key(|scored| -scored.1);
        let ((best, score), (_, second)) = (moves[0], moves[1]);
        assert!(score >= 0 && score.signum() > second.signum(), "{puzzle}");
        let mut gains = position.moves().into_iter().map(|square| position.flips(square).len());
        assert!(
            match position.variant().goal() {
                Goal::Most =>
                    gains.any(|gain| gain > position.flips(best).len()) && !position.size().corners().contains(best),
                Goal::Fewest => gains.any(|gain| gain < position.flips(best).len()),
            },
            "{puzzle}"
        );
    }
}

#[test]
fn each_set_is_large_distinct_and_graded() {
    for variant in Variant::ALL {
        let puzzles = shipped(variant);
        assert!(puzzles.len() >= if variant == Variant::Standard { 1000 } else { 200 });
        let distinct: BTreeSet<_> = puzzles.iter().map(|puzzle| puzzle.position.board().canonical().0).collect();
        assert_eq!(distinct.len(), puzzles.len());
        let empties: BTreeSet<_> = puzzles.iter().map(|puzzle| puzzle.position.empties().len()).collect();
        assert_eq!(empties, (3..=16).collect());
        assert!(puzzles.is_sorted_by_key(|puzzle| puzzle.rating));
    }
}

#[test]
fn a_file_survives_a_round_trip_and_any_damage_is_noticed() {
    let (variant, file) = (Variant::Six, asset("learn/six.puzzles"));
    assert_eq!(Puzzle::write_all(variant, &shipped(variant)), file);
    assert_eq!(Puzzle::read_all(Variant::Anti, &file), Err(PuzzleFileError::WrongVariant));
    assert_eq!(Puzzle::read_all(variant, b"RVPZ\x02\x01"), Err(PuzzleFileError::Version(2)));
    assert_eq!(Puzzle::read_all(variant, b"<!doctype html>"), Err(PuzzleFileError::WrongKind));
    assert_eq!(Puzzle::read_all(variant, &Puzzle::write_all(variant, &[])), Err(PuzzleFileError::Damaged));
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let (mut damaged, place) = (file.clone(), rng.usize(..file.len()));
        damaged[place] ^= rng.u8(1..);
        assert!(Puzzle::read_all(variant, &damaged).is_err() && Puzzle::read_all(variant, &file[..place]).is_err());
    }
}
