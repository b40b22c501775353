//! Fits a model to labelled positions: ridge regression, by stochastic gradient descent.

use crate::{evaluation::Evaluation, progress, samples::Sample};
use anyhow::Result;
use fastrand::Rng;
use reversi_engine::{
    DISC, Model, Reach, Unattended,
    eval::{BLEND_ONE, PATTERNS, Patterns, STEPS_PER_DISC, TERMS, blend},
    finish,
};
use reversi_rules::Size;

type FloatTerms = [f32; TERMS];

/// The first step size, which falls evenly to nothing.
const RATE: f32 = 0.012;

/// A weight that appears in more positions than this starts to slow down.
const COMMON: f32 = 150.0;

/// Errors beyond this many discs pull no harder, since they are mostly accidents later in the game.
const MAX_ERROR: f32 = 20.0;

/// How strongly each term is drawn to zero. The constant is the freest, so a rare filling has one value for the
/// whole game.
const PENALTIES: FloatTerms = [10.0, 40.0, 40.0, 40.0, 40.0, 40.0, 40.0, 80.0];

/// A weight being trained, with its own pace.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Weight {
    terms: FloatTerms,
    /// Common weights take small steps, or noise would swamp them.
    rate: f32,
    /// One over the number of positions it appears in, which spreads its penalty over them.
    rarity: f32,
}

struct PatternTrainer {
    size: Size,
    patterns: Patterns,
    weights: Vec<Weight>,
    tempo: [f32; 65],
    blends: [FloatTerms; 65],
}

/// Trains onward from `start`, shuffling `samples` as it goes.
pub fn fit(start: &Model, samples: &mut [Sample], epochs: usize, seed: u64) -> Model {
    let mut trainer = PatternTrainer::new(start, samples);
    let mut rng = Rng::with_seed(seed);
    let batches = samples.len().div_ceil(BATCH) * epochs;
    let bar = progress::bar("training", batches);
    rng.shuffle(samples);
    for _ in 0..epochs {
        let mut order: Vec<&[Sample]> = samples.chunks(BATCH).collect();
        rng.shuffle(&mut order);
        for batch in order {
            trainer.learn(batch, RATE * (1.0 - bar.position() as f32 / batches as f32));
            bar.inc(1);
        }
    }
    trainer.rounded(start)
}

/// Samples are looked up this many at a time, so that their cache misses overlap.
const BATCH: usize = 256;

impl PatternTrainer {
    fn new(start: &Model, samples: &[Sample]) -> Self {
        let size = start.variant.size();
        let patterns = Patterns::new(size);
        let mut counts = vec![0u32; patterns.weight_count()];
        for sample in samples {
            patterns.weights_of(sample.board).into_iter().for_each(|weight| counts[weight as usize] += 1);
        }
        let discs = |steps: i8| f32::from(steps) / STEPS_PER_DISC as f32;
        let weights = start.terms.iter().zip(counts).map(|(terms, count)| Weight {
            terms: if count == 0 { [0.0; TERMS] } else { terms.map(discs) },
            rate: (COMMON / (COMMON + count as f32)).sqrt(),
            rarity: 1.0 / (count as f32).max(4.0),
        });
        Self {
            size,
            weights: weights.collect(),
            patterns,
            tempo: start.tempo.map(discs),
            blends: std::array::from_fn(|empties| {
                blend(size, empties as u32).map(|share| share as f32 / BLEND_ONE as f32)
            }),
        }
    }

    fn learn(&mut self, batch: &[Sample], rate: f32) {
        let lookups: Vec<[u32; PATTERNS]> = batch.iter().map(|sample| self.patterns.weights_of(sample.board)).collect();
        for (sample, used) in batch.iter().zip(&lookups) {
            let empties = sample.board.empties(self.size).len() as usize;
            let shares = self.blends[empties];
            let mut sums = [0.0; TERMS];
            for &weight in used {
                let terms = &self.weights[weight as usize].terms;
                sums = std::array::from_fn(|term| sums[term] + terms[term]);
            }
            let estimate = self.tempo[empties] + sums.iter().zip(shares).map(|(sum, share)| sum * share).sum::<f32>();
            let error = (f32::from(sample.score) / DISC as f32 - estimate).clamp(-MAX_ERROR, MAX_ERROR);
            let pull = shares.map(|share| share * error);
            self.tempo[empties] += rate * error / 16.0;
            for &weight in used {
                let Weight { terms, rate: own_rate, rarity } = &mut self.weights[weight as usize];
                let (step, rarity) = (rate * *own_rate, *rarity);
                *terms = std::array::from_fn(|term| {
                    terms[term] + step * (pull[term] - rarity * PENALTIES[term] * terms[term])
                });
            }
        }
    }

    fn rounded(&self, start: &Model) -> Model {
        let steps = |discs: f32| (discs * STEPS_PER_DISC as f32).round() as i8;
        let terms = self.weights.iter().map(|weight| weight.terms.map(steps)).collect();
        Model { terms, tempo: self.tempo.map(steps), ..start.clone() }
    }
}

/// The root-mean-square error in discs, for each span of ten empties.
pub fn errors(judge: &Evaluation, samples: &[Sample]) -> Result<Vec<f64>> {
    let (mut engine, size) = (judge.engine(0), judge.model.variant.size());
    let mut spans = vec![(0.0, 0.0); (size.squares().len() as usize - 4).div_ceil(10)];
    for sample in samples {
        let glance = finish(engine.value(sample.board, Reach::bold(0), &mut Unattended))?;
        let error = f64::from(glance - i32::from(sample.score)) / f64::from(DISC);
        let (squares, count) = &mut spans[(sample.board.empties(size).len() as usize).saturating_sub(1) / 10];
        (*squares, *count) = (*squares + error * error, *count + 1.0);
    }
    Ok(spans.into_iter().filter(|&(_, count)| count > 0.0).map(|(squares, count)| f64::sqrt(squares / count)).collect())
}
