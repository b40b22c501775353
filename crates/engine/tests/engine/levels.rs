//! Seeded games between the levels that are quick to play. `lab levels` measures them all.

use crate::{analyse, patterns_alone as engine, random_position};
use fastrand::Rng;
use reversi_engine::{Engine, Unattended, finish};
use reversi_protocol::{Effort, Level, Rating, Strength};
use reversi_rules::{Color, Goal, Position, Square, Variant};
use std::collections::HashSet;

/// Strength 0 is a newcomer, who flips the most discs, or the fewest in Anti-Reversi. Any other is a level or a rating.
fn choose(
    engine: &mut Engine,
    position: Position,
    last: Option<Square>,
    strength: u16,
    seed: u64,
    rng: &mut Rng,
) -> Square {
    let appetite = if position.variant().goal() == Goal::Most { 1 } else { -1 };
    match Rating::new(strength).map(Strength::from).or(Level::new(strength as u8).map(Strength::from)) {
        Some(strength) => finish(engine.choose(position, last, strength, seed, None, &mut Unattended))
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
fn play(engine: &mut Engine, levels: [u16; 2], rng: &mut Rng) -> Position {
    let mut position = engine.variant().start();
    let (seeds, mut last) = ([rng.u64(..), rng.u64(..)], None);
    while !position.is_over() {
        let mover = position.turn() as usize;
        let square = choose(engine, position, last, levels[mover], seeds[mover], rng);
        last = Some(square);
        position = position.play(square).unwrap().after_forced_pass();
    }
    position
}

/// The first level's share of the points, in percent.
fn score(engine: &mut Engine, first: u16, second: u16, pairs: i32) -> i32 {
    let mut rng = Rng::with_seed(9);
    let mut points = |levels, color| play(engine, levels, &mut rng).with_turn(color).final_score().signum() + 1;
    (0..pairs).map(|_| points([first, second], Color::Black) + points([second, first], Color::White)).sum::<i32>() * 25
        / pairs
}

#[test]
fn a_newcomer_beats_level_one() {
    for variant in Variant::ALL {
        let score = score(&mut engine(variant), 0, 1, 150);
        assert!(score >= 55, "{variant}: {score}%");
    }
}

#[test]
fn each_low_level_beats_the_one_below() {
    for variant in Variant::ALL {
        let mut engine = engine(variant);
        for level in 2..=5 {
            let score = score(&mut engine, level, level - 1, 25);
            assert!((62..=98).contains(&score), "{variant}, level {level}: {score}%");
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
        let before = (choose(&mut engine, position, None, 7, seed, &mut Rng::with_seed(seed)), engine.nodes());
        analyse(&mut engine, position, position.moves(), Effort { depth: 9, exact_empties: 0 });
        assert_eq!((choose(&mut engine, position, None, 7, seed, &mut Rng::with_seed(seed)), engine.nodes()), before);
    }
}

#[test]
fn a_rating_between_two_levels_plays_between_them() {
    let mut engine = engine(Variant::Standard);
    // Levels 2 and 3 are rated 630 and 940.
    for (first, second) in [(785, 2), (3, 785)] {
        let score = score(&mut engine, first, second, 50);
        assert!((58..=84).contains(&score), "{first} against {second}: {score}%");
    }
}

#[test]
fn ten_games_in_a_row_open_in_many_ways() {
    let (mut engine, mut rng) = (engine(Variant::Standard), Rng::with_seed(11));
    for level in [2, 5, 8] {
        let mut opening = |seed| {
            let (mut position, mut last) = (Variant::Standard.start(), None);
            for _ in 0..8 {
                let square = choose(&mut engine, position, last, level, seed, &mut rng);
                (position, last) = (position.play(square).unwrap(), Some(square));
            }
            position.board().canonical().0
        };
        let openings: HashSet<_> = (0..10).map(&mut opening).collect();
        assert!(openings.len() >= 6, "level {level}: {}", openings.len());
    }
}

/// A level's mistakes grow rarer as they grow larger, rather than being perfect play with random blunders.
#[test]
fn middling_levels_slip_often_but_seldom_blunder() {
    let (mut engine, mut rng) = (engine(Variant::Standard), Rng::with_seed(10));
    let mut losses = Vec::new();
    for empties in (24..54).cycle().take(120) {
        let position = random_position(Variant::Standard, empties, &mut rng);
        let square = choose(&mut engine, position, None, 5, rng.u64(..), &mut rng);
        let lines = analyse(&mut engine, position, square.to_set(), Effort { depth: 5, exact_empties: 0 }).lines;
        losses.push(lines[0].score.discs() - lines[lines.len() - 1].score.discs());
    }
    let over = |discs| losses.iter().filter(|&&loss| loss > discs).count();
    assert!(over(0) > 20 && over(0) > 2 * over(6) && over(20) <= 1, "{losses:?}");
}
