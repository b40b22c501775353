//! Fits a network to what the patterns get wrong, by stochastic gradient descent.

use super::head::HeadTrainer;
use crate::{progress, samples::Sample, vector::Wide};
use fastrand::Rng;
use reversi_engine::{
    DISC, Model,
    eval::Orientation,
    network::{HEADS, Head, INPUTS, Input, Inputs, MIN_EMPTIES, NetworkModel, ROW_LIMIT, ROW_ONE, SUM_LIMIT, WIDTH},
};
use reversi_rules::{Symmetry, Variant};
use wide::f32x8;

/// The first step sizes, which fall evenly to nothing.
const ROW_RATE: f32 = 0.01;
const HEAD_RATE: f32 = 0.003;

/// A row that more samples than this look up starts to slow down.
const COMMON: f32 = 300.0;

/// The offsets are as slow as the commonest rows.
const OFFSET_PACE: f32 = 0.01;

/// How strongly each row is drawn to zero.
const PENALTY: f32 = 30.0;

/// Samples are looked up this many at a time, so that their cache misses overlap.
const BATCH: usize = 256;

/// Above this many empties positions are much alike and easily judged, so only a third are trained on.
const OPENING_EMPTIES: u32 = 40;

/// The heads take one step after this many batches.
const BATCHES_PER_STEP: usize = 16;

/// The heads' steps are short until Adam's means have settled.
const WARM_UP_STEPS: f32 = 100.0;

/// For a row in each orientation, the block of the sum that each of its blocks is added to.
const BLOCKS: [[usize; 8]; 8] = {
    let (mut blocks, mut index) = ([[0; 8]; 8], 0);
    while index < 64 {
        blocks[index / 8][index % 8] = Orientation::ALL[index / 8].after(Orientation::ALL[index % 8]).index();
        index += 1;
    }
    blocks
};

/// How long and how hard to train.
#[derive(Clone, Copy)]
pub struct Course {
    pub epochs: usize,
    /// The share of the full step sizes to start with. A small round must not undo a large one.
    pub haste: f32,
}

pub struct NetworkTrainer {
    pub(super) variant: Variant,
    pub(super) rows: Vec<Wide>,
    /// How many samples look up each row.
    pub(super) counts: Vec<u32>,
    paces: Vec<Pace>,
    pub(super) offsets: Vec<Wide>,
    pub(super) heads: Vec<HeadTrainer>,
}

#[derive(Clone, Copy)]
struct Pace {
    /// Common rows take small steps, or noise would swamp them.
    rate: f32,
    /// The row's penalty, spread over the samples that look it up.
    decay: f32,
}

impl NetworkTrainer {
    /// Trains onward from `start`, or from small random numbers.
    pub fn fit(
        model: &Model,
        start: Option<&NetworkModel>,
        mut samples: Vec<Sample>,
        course: Course,
        seed: u64,
    ) -> Self {
        let (inputs, weights, mut rng) = (Inputs::new(), model.weights(), Rng::with_seed(seed));
        let mut counts = vec![0; inputs.row_count()];
        samples.retain(|sample| {
            sample.empties() >= MIN_EMPTIES && (sample.empties() <= OPENING_EMPTIES || rng.u32(..3) == 0)
        });
        rng.shuffle(&mut samples);
        for sample in &mut samples {
            sample.score -= weights.evaluate(sample.board) as i16;
            // A turn changes which ranks the moves lie along.
            sample.board = { sample.board }.transformed(Symmetry::ALL[rng.usize(..8)]);
            inputs.of(sample.board).into_iter().for_each(|input| counts[input.row()] += 1);
        }
        let mut trainer = Self::new(model.variant, counts, start, &mut rng);

        let batches = samples.len().div_ceil(BATCH) * course.epochs;
        let (bar, mut looked_up) = (progress::bar("training", batches), Vec::new());
        let mut order: Vec<&[Sample]> = Vec::new();
        for _ in 0..course.epochs {
            let first = order.len();
            order.extend(samples.chunks(BATCH));
            rng.shuffle(&mut order[first..]);
        }
        for (done, batch) in bar.wrap_iter((1..).zip(order)) {
            let left = course.haste * (1.0 - done as f32 / batches as f32);
            let symmetry = Symmetry::ALL[rng.usize(..8)];
            looked_up.clear();
            looked_up.extend(batch.iter().map(|sample| inputs.of({ sample.board }.transformed(symmetry))));
            for (index, (sample, inputs)) in batch.iter().zip(&looked_up).enumerate() {
                trainer.learn(sample, inputs, &looked_up[(index + 1) % batch.len()], ROW_RATE * left);
            }
            if done % BATCHES_PER_STEP == 0 {
                let warmth = ((done / BATCHES_PER_STEP) as f32 / WARM_UP_STEPS).min(1.0);
                trainer.heads.iter_mut().for_each(|head| head.step(HEAD_RATE * left * warmth));
            }
        }
        trainer
    }

    fn new(variant: Variant, counts: Vec<u32>, start: Option<&NetworkModel>, rng: &mut Rng) -> Self {
        let pace = |&count: &u32| Pace {
            rate: (COMMON / (COMMON + count as f32)).sqrt(),
            decay: PENALTY / (count as f32).max(8.0),
        };
        let real = |whole: &[i16; WIDTH]| Wide::from_numbers(|index| f32::from(whole[index]) / ROW_ONE as f32);
        let (rows, offsets, heads) = match start {
            Some(start) => (
                start.rows.iter().map(|row| real(&row.numbers().map(i16::from))).collect(),
                start.offsets.iter().map(real).collect(),
                start.heads.iter().map(HeadTrainer::resumed).collect(),
            ),
            None => {
                // Training would never clear a rare row of its noise, so it starts with next to none.
                let spread = |count: u32| 0.2 * count as f32 / (count as f32 + 2000.0);
                let rows =
                    counts.iter().map(|&count| Wide::from_numbers(|_| (rng.f32() - 0.5) * spread(count))).collect();
                (rows, vec![Wide::from_numbers(|_| 0.5); 65], vec![HeadTrainer::random(rng); HEADS])
            }
        };
        Self { variant, rows, paces: counts.iter().map(pace).collect(), counts, offsets, heads }
    }

    /// Learns from one sample, while the rows of the `next` are fetched.
    fn learn(&mut self, sample: &Sample, inputs: &[Input; INPUTS], next: &[Input; INPUTS], rate: f32) {
        const TOP: f32 = SUM_LIMIT as f32 / ROW_ONE as f32;
        const MOST: f32 = ROW_LIMIT as f32 / ROW_ONE as f32;
        let empties = sample.empties();
        let mut sums = self.offsets[empties as usize];
        let mut by_orientation = [Wide::ZERO; 8];
        for (input, next) in inputs.iter().zip(next) {
            prefetch(&self.paces[next.row()]);
            prefetch(&self.rows[next.row()].0.as_chunks::<4>().0[0]);
            by_orientation[input.orientation().index()].add(1.0, &self.rows[input.row()]);
        }
        for (rows, blocks) in by_orientation.iter().zip(&BLOCKS) {
            (0..8).for_each(|block| sums.0[blocks[block]] += rows.0[block]);
        }
        let rectified = sums.map(|sums| sums.fast_max(f32x8::ZERO).fast_min(TOP.into()));
        let squares = rectified.map(|sums| sums * sums * 0.5);

        let target = f32::from(sample.score) / DISC as f32;
        let on_squares = self.heads[Head::index(empties)].learn(&squares, target);
        let on_sums = on_squares.zip(&rectified, |pull, sums| sums.simd_lt(f32x8::splat(TOP)) & (pull * sums));
        self.offsets[empties as usize].add(rate * OFFSET_PACE, &on_sums);
        for (pull, blocks) in by_orientation.iter_mut().zip(&BLOCKS) {
            (0..8).for_each(|block| pull.0[block] = on_sums.0[blocks[block]]);
        }
        for (input, next) in inputs.iter().zip(next) {
            prefetch(&self.rows[next.row()].0.as_chunks::<4>().0[1]);
            let (row, pace) = (&mut self.rows[input.row()], self.paces[input.row()]);
            let (step, keep) = (f32x8::splat(rate * pace.rate), 1.0 - rate * pace.rate * pace.decay);
            *row = row.zip(&by_orientation[input.orientation().index()], |row, pull| {
                pull.mul_add(step, row * keep).fast_max((-MOST).into()).fast_min(MOST.into())
            });
        }
    }
}

/// Asks for a value to be brought into the cache. Waiting for rows is most of the time that training takes.
#[inline(always)]
fn prefetch<T>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    for offset in (0..size_of::<T>()).step_by(64) {
        use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch};
        // SAFETY: every x86-64 processor has this instruction, and it reads nothing.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(std::ptr::from_ref(value).cast::<i8>().wrapping_add(offset)) };
    }
}
