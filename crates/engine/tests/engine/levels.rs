//! Seeded games between the levels that are quick to play. `lab levels` measures them all.

use crate::{analyse, engine, random_position};
use fastrand::Rng;
use reversi_engine::{Engine, Style, Unattended, finish};
use reversi_protocol::{Effort, Level};
use reversi_rules::{Color, Goal, Position, Square, Variant};
use std::collections::HashSet;

/// Level 0 is a newcomer, who flips the most discs, or the fewest in Anti-Reversi.
fn choose(engine: &mut Engine, position: Position, level: u8, seed: u64, rng: &mut Rng) -> Square {
    let appetite = if position.variant().goal() == Goal::Most { 1 } else { -1 };
    match Level::new(level) {
        Some(level) => finish(engine.choose(position, None, level, seed, None, &mut Unattended))
            .unwrap()
            .map(|choice| choice.square),
        None => position
            .moves()
            .into_iter()
            .max_by_key(|&square| (appetite * position.flips(square).len() as i32, rng.u32(..))),
    }
    .unwrap()
}

/// The last position of a game between Black's level and White's.
fn play(engine: &mut Engine, levels: [u8; 2], rng: &mut Rng) -> Position {
    let mut position = engine.variant().start();
    let seeds = [rng.u64(..), rng.u64(..)];
    while !position.is_over() {
        let mover = position.turn() as usize;
        let square = choose(engine, position, levels[mover], seeds[mover], rng);
        position = position.play(square).unwrap().after_forced_pass();
    }
    position
}

/// The first level's share of the points, in percent.
fn score(engine: &mut Engine, first: u8, second: u8, pairs: i32) -> i32 {
    let mut rng = Rng::with_seed(9);
    let mut points = |levels, color| play(engine, levels, &mut rng).with_turn(color).final_score().signum() + 1;
    (0..pairs).map(|_| points([first, second], Color::Black) + points([second, first], Color::White)).sum::<i32>() * 25
        / pairs
}

#[test]
fn a_newcomer_beats_level_one() {
    for variant in Variant::ALL {
        let score = score(&mut engine(variant), 0, 1, 200);
        assert!(score >= 55, "{variant}: {score}%");
    }
}

#[test]
fn each_low_level_beats_the_one_below() {
    for variant in Variant::ALL {
        let mut engine = engine(variant);
        for level in 2..=5 {
            let score = score(&mut engine, level, level - 1, 60);
            assert!((65..=95).contains(&score), "{variant}, level {level}: {score}%");
        }
    }
}

#[test]
fn games_vary_with_the_seed_and_repeat_with_it() {
    let mut engine = engine(Variant::Standard);
    let mut ending = |seed| play(&mut engine, [6, 7], &mut Rng::with_seed(seed));
    assert_eq!((1..=6).map(&mut ending).collect::<HashSet<_>>().len(), 6);
    assert_eq!(ending(1), ending(1));
}

#[test]
fn a_hint_does_not_make_the_opponent_stronger() {
    let mut engine = engine(Variant::Standard);
    for seed in 0..8 {
        let position = random_position(Variant::Standard, 30, &mut Rng::with_seed(seed));
        let before = (choose(&mut engine, position, 7, seed, &mut Rng::with_seed(seed)), engine.nodes());
        analyse(&mut engine, position, position.moves(), Effort { depth: 9, exact_empties: 0 });
        assert_eq!((choose(&mut engine, position, 7, seed, &mut Rng::with_seed(seed)), engine.nodes()), before);
    }
}

/// A weak level's mistakes grow rarer as they grow larger, rather than being perfect play with random blunders.
#[test]
fn middling_levels_slip_often_but_do_not_blunder() {
    let (mut engine, mut rng) = (engine(Variant::Standard), Rng::with_seed(10));
    let sight = Style::of(Level::new(5).unwrap(), Variant::Standard, 0).unwrap().effort;
    let mut losses = Vec::new();
    for empties in (24..54).cycle().take(120) {
        let position = random_position(Variant::Standard, empties, &mut rng);
        let square = choose(&mut engine, position, 5, rng.u64(..), &mut rng);
        let lines = analyse(&mut engine, position, square.to_set(), sight).lines;
        losses.push(lines[0].score.discs() - lines[lines.len() - 1].score.discs());
    }
    assert!(losses.iter().filter(|&&loss| loss > 0).count() > 20);
    assert!(losses.iter().all(|&loss| loss < 20), "{losses:?}");
}
