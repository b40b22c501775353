//! Measures a network's [`Scale`]s, by comparing what its searches say with what then happens.

use crate::{evaluation::Evaluation, progress, regression::Regression, samples::Sample};
use anyhow::Result;
use fastrand::Rng;
use reversi_engine::{
    DISC, Engine, ScoredMove, Unattended, finish,
    network::{NetworkModel, Scale},
};
use reversi_protocol::Effort;
use reversi_rules::{Board, Size, Variant};
use std::ops::RangeInclusive;

/// One search ends on each side's move. The games follow the last.
const DEPTHS: [u8; 2] = [6, 7];

/// A lead beyond this is squeezed by the size of the board, and would bend the line.
const MAX_LEAD: i32 = 36 * DISC;

/// The scales are measured for searches that end at these numbers of empties. Beyond, the nearest of each parity serves.
const MEASURED: RangeInclusive<u32> = 10..=43;

/// The gain is a parabola, each number of empties has its own tempo, and a constant takes up what is the same at any depth.
const GAIN_TERMS: usize = 3;
const TERMS: usize = GAIN_TERMS + *MEASURED.end() as usize + 2;

pub fn measure(patterns: &Evaluation, network: &NetworkModel, samples: &[Sample], seed: u64) -> Result<[Scale; 65]> {
    let (most_games, exact_empties) = if network.variant == Variant::Standard { (3000, 16) } else { (1500, 14) };
    let is_fit = |sample: &&Sample| {
        (exact_empties + 1..=56).contains(&sample.empties()) && i32::from(sample.score).abs() < MAX_LEAD
    };
    let (mut scales, mut rng) = ([Scale::NEUTRAL; 65], Rng::with_seed(seed));
    // The search prunes by the scores, so it answers a little differently once they are scaled. A short pass comes near,
    // and the second measures what is left.
    for games in [most_games / 6, most_games] {
        let mut player = patterns.clone().with_fitted(&NetworkModel { scales, ..network.clone() }).engine(22);
        let (starts, mut regression) =
            (rng.choose_multiple(samples.iter().filter(is_fit), games), Regression::new(TERMS));
        for (game, start) in progress::bar("calibration", games).wrap_iter((0..).zip(starts)) {
            // Each colour in turn makes the last move that can be a mistake.
            play_out(&mut player, start.board, exact_empties - game % 2, &mut regression)?;
        }
        scales = mended(&scales, regression);
    }
    Ok(scales)
}

/// Plays a game to its end, notes how each estimate on the way turned out, and returns the mover's final score.
fn play_out(engine: &mut Engine, board: Board, exact_empties: u32, regression: &mut Regression) -> Result<i32> {
    let empties = board.empties(Size::Eight).len();
    if empties <= exact_empties || [board, board.passed()].iter().all(|side| side.moves(Size::Eight).is_empty()) {
        return solve(engine, board);
    }
    let Some(found @ [.., ScoredMove { square, .. }]) = estimates(engine, board)? else {
        return Ok(-play_out(engine, board.passed(), exact_empties, regression)?);
    };
    let outcome = -play_out(engine, board.play_unchecked(square, board.flips(square)), exact_empties, regression)?;
    if found.iter().all(|found| found.score.abs() < MAX_LEAD) {
        for (depth, found) in DEPTHS.into_iter().zip(found) {
            // The longer a game has to run, the more its outcome owes to chance.
            let weight = 1.0 / f64::from(empties - exact_empties + 4);
            regression.observe(&terms(empties, depth.into(), found.score), outcome.into(), weight);
        }
    }
    Ok(outcome)
}

/// An outcome is the score times the gain, with the tempo of whoever is to move where the search ends.
fn terms(empties: u32, depth: u32, score: i32) -> [f64; TERMS] {
    let (mut terms, end) = ([0.0; TERMS], nearest_measured(empties - depth));
    terms[..GAIN_TERMS].copy_from_slice(&powers(end).map(|power| power * f64::from(score)));
    terms[GAIN_TERMS + end as usize] = if depth.is_multiple_of(2) { 1.0 } else { -1.0 };
    terms[TERMS - 1] = 1.0;
    terms
}

/// Adds what the games show to the scales that they were played with.
fn mended(scales: &[Scale; 65], mut regression: Regression) -> [Scale; 65] {
    // Neighbouring tempos are drawn together. Their difference favours one colour, which the outcome of a long game is
    // too uncertain to justify.
    for empties in MEASURED.skip(1).map(|empties| empties as usize) {
        let mut terms = [0.0; TERMS];
        (terms[GAIN_TERMS + empties - 1], terms[GAIN_TERMS + empties]) = (-1.0, 1.0);
        let closing = scales[empties - 1].tempo - scales[empties].tempo;
        regression.observe(&terms, closing.into(), empties.pow(2) as f64 / 6.0);
    }
    let coefficients = regression.coefficients();
    std::array::from_fn(|empties| {
        let (end, Scale { gain, tempo }) = (nearest_measured(empties as u32), scales[empties]);
        let factor: f64 = powers(end).iter().zip(&coefficients).map(|(power, share)| power * share).sum();
        Scale {
            gain: (f64::from(gain) * factor).round() as i16,
            tempo: (f64::from(tempo) * factor + coefficients[GAIN_TERMS + end as usize]).round() as i16,
        }
    })
}

fn nearest_measured(empties: u32) -> u32 {
    (empties & !1).clamp(*MEASURED.start(), MEASURED.end() - 1) + empties % 2
}

fn powers(empties: u32) -> [f64; GAIN_TERMS] {
    let stage = f64::from(empties) / 30.0;
    [1.0, stage, stage * stage]
}

/// The best move at each of the [`DEPTHS`], unless the mover has none.
fn estimates(engine: &mut Engine, board: Board) -> Result<Option<[ScoredMove; 2]>> {
    let mut best = |depth| finish(engine.best_move(board, Effort { depth, exact_empties: 0 }, &mut Unattended));
    Ok(best(DEPTHS[0])?.zip(best(DEPTHS[1])?).map(Into::into))
}

fn solve(engine: &mut Engine, board: Board) -> Result<i32> {
    match finish(engine.best_move(board, Effort::UNLIMITED, &mut Unattended))? {
        Some(best) => Ok(best.score),
        None if board.passed().moves(Size::Eight).is_empty() => Ok(board.final_score(engine.variant()) * DISC),
        None => Ok(-solve(engine, board.passed())?),
    }
}
