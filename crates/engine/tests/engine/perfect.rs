//! Level 10 on 6×6. `lab book` makes the proof; these check that the shipped books hold together.

use crate::{book, engine};
use fastrand::Rng;
use reversi_engine::{Book, PROOF_EMPTIES, Unattended, finish, game_value};
use reversi_protocol::Level;
use reversi_rules::{Color, Game, Position, Variant};
use std::collections::HashSet;

const SOLVED: [Variant; 2] = [Variant::Six, Variant::AntiSix];

fn assert_covered(book: &Book, position: Position, color: Color, seen: &mut HashSet<reversi_rules::Board>) {
    let position = position.after_forced_pass();
    if position.is_over() {
        return assert!(position.with_turn(color).final_score() >= game_value(position.variant(), color).unwrap());
    }
    let mut moves = position.moves();
    if position.turn() == color {
        if !seen.insert(position.board().canonical().0) {
            return;
        }
        moves = book.moves(position.board()).iter().map(|known| known.square).collect();
        assert!(!moves.is_empty() || position.empties().len() <= PROOF_EMPTIES, "no book move for {position}");
    }
    moves.into_iter().for_each(|square| assert_covered(book, position.play(square).unwrap(), color, seen));
}

#[test]
fn the_books_answer_every_defence_until_the_solver_takes_over() {
    for variant in SOLVED {
        for color in Color::ALL {
            assert_covered(&book(variant), variant.start(), color, &mut HashSet::new());
        }
    }
}

#[test]
fn the_values_are_those_of_the_published_perfect_games() {
    for row in include_str!("../../../../tests/data/games.tsv").lines().filter(|row| row.contains("perfect play")) {
        let [variant, moves, ..] = row.split('\t').collect::<Vec<_>>()[..] else { panic!("a short row") };
        let variant: Variant = variant.parse().unwrap();
        let end = Game::from_transcript(variant.start(), moves).unwrap().position();
        assert_eq!(game_value(variant, end.turn()), Some(end.final_score()));
    }
}

#[test]
fn level_ten_keeps_the_value_against_a_strong_opponent_and_says_so() {
    let mut rng = Rng::with_seed(11);
    for variant in SOLVED {
        let mut engine = engine(variant);
        for color in Color::ALL {
            let mut position = variant.start();
            while !position.is_over() {
                let level = if position.turn() == color { Level::MAX } else { Level::new(9).unwrap() };
                let choice =
                    finish(engine.choose(position, None, level, rng.u64(..), None, &mut Unattended)).unwrap().unwrap();
                assert_eq!(choice.perfect, level == Level::MAX, "{variant} {position}");
                position = position.play(choice.square).unwrap().after_forced_pass();
            }
            assert!(position.with_turn(color).final_score() >= game_value(variant, color).unwrap());
        }
    }
}
