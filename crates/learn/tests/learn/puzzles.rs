use crate::{asset, engine, scores, shipped};
use reversi_envelope::checksum::fnv32;
use reversi_learn::{Puzzle, criteria};
use reversi_packed::UnpackError;
use reversi_protocol::{Effort, Score};
use reversi_rules::{Goal, Variant};
use std::{collections::BTreeSet, fs};

/// Up to here, a search that shares nothing with the engine checks the scores as well.
const MINIMAX_EMPTIES: u32 = 8;

/// The checksum of the positions and scores that the full proof last passed. Only that proof writes it.
const PROVED: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/learn/proved.txt");

fn prove(variant: Variant, puzzles: Vec<Puzzle>) {
    let mut engine = engine(variant);
    for puzzle in puzzles {
        let position = puzzle.position;
        let stated: Vec<_> = puzzle.moves().map(|(square, score)| (square, Score::exact(score))).collect();
        assert_eq!(scores(&mut engine, position, Effort::UNLIMITED), stated, "{puzzle}");
        for (square, score) in puzzle.moves().filter(|_| position.empties().len() <= MINIMAX_EMPTIES) {
            assert_eq!(-criteria::minimax(position.play(square).unwrap()), score, "{puzzle}");
        }
    }
}

/// Ratings and order are no part of a proof, and are left out.
fn checksum() -> String {
    let line = |puzzle: Puzzle| format!("{} {puzzle}\n", puzzle.position.variant());
    let lines = BTreeSet::from_iter(Variant::ALL.into_iter().flat_map(shipped).map(line));
    format!("{:08x}\n", fnv32(lines.iter().flat_map(|line| line.bytes())))
}

#[test]
#[ignore = "it is slow, and needed only when the puzzles change"]
fn the_solver_proves_every_puzzle() {
    Variant::ALL.into_iter().for_each(|variant| prove(variant, shipped(variant)));
    fs::write(PROVED, checksum()).unwrap();
}

#[test]
fn the_shipped_puzzles_are_those_that_were_proved() {
    let proved = fs::read_to_string(PROVED).unwrap();
    assert_eq!(proved.trim(), checksum().trim(), "prove them again: cargo test -p reversi-learn -- --ignored");
}

#[test]
fn the_solver_still_proves_a_sample_of_every_length_in_every_variant() {
    let mut rng = fastrand::Rng::with_seed(1);
    for variant in Variant::ALL {
        let puzzles = shipped(variant);
        let of_length = |empties| puzzles.iter().filter(move |it| it.position.empties().len() == empties).cloned();
        prove(variant, (3..=16).flat_map(|empties| rng.choose_multiple(of_length(empties), 2)).collect());
    }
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
    assert_eq!(Puzzle::read_all(variant, &Puzzle::write_all(variant, &shipped(variant))), Ok(shipped(variant)));
    assert_eq!(Puzzle::read_all(Variant::Anti, &file), Err(UnpackError::WrongVariant));
    assert_eq!(Puzzle::read_all(variant, b"RVPZ\x01\x01"), Err(UnpackError::Version(1)));
    assert_eq!(Puzzle::read_all(variant, b"<!doctype html>"), Err(UnpackError::WrongKind));
    assert_eq!(Puzzle::read_all(variant, &Puzzle::write_all(variant, &[])), Err(UnpackError::Damaged));
    let mut rng = fastrand::Rng::with_seed(1);
    for _ in 0..200 {
        let (mut damaged, place) = (file.clone(), rng.usize(..file.len()));
        damaged[place] ^= rng.u8(1..);
        assert!(Puzzle::read_all(variant, &damaged).is_err() && Puzzle::read_all(variant, &file[..place]).is_err());
    }
}
