//! Fits the model's network to people's choices, by Adam with a softmax over each position's moves.

use crate::vector::Vector;
use fastrand::Rng;
use reversi_engine::people::{CUES, Cue, Decision, FIRST, Layers, SECOND, chances};
use std::array;
use wide::f32x8;

type FirstRow = Vector<{ FIRST / 8 }>;
type SecondRow = Vector<{ SECOND / 8 }>;

/// The rows that follow the second layer's own.
const BIASES: usize = FIRST;
const OUTPUTS: usize = FIRST + 1;

const MOMENTUM: f32 = 0.9;
const SQUARES_MOMENTUM: f32 = 0.995;
const DECAY: f32 = 0.05;

/// A move that was neither played nor expected teaches too little to be worth its time.
const LEAST_ERROR: f32 = 0.002;

/// Rows of weights, with the slopes gathered since the last step and their running averages.
struct Rows<const BLOCKS: usize> {
    weights: Vec<Vector<BLOCKS>>,
    slopes: Vec<Vector<BLOCKS>>,
    averages: Vec<[Vector<BLOCKS>; 2]>,
}

impl<const BLOCKS: usize> Rows<BLOCKS> {
    fn random(count: usize, size: f32, rng: &mut Rng) -> Self {
        let weights = (0..count).map(|_| Vector::from_numbers(|_| size * (2.0 * rng.f32() - 1.0))).collect();
        Self { weights, slopes: vec![Vector::ZERO; count], averages: vec![[Vector::ZERO; 2]; count] }
    }

    fn step(&mut self, rate: f32) {
        // Adding a trace keeps the averages of a rare input from becoming subnormal, which is very slow.
        const TRACE: f32 = 1e-12;
        for ((weights, slopes), [mean, square]) in self.weights.iter_mut().zip(&mut self.slopes).zip(&mut self.averages)
        {
            *mean = mean.zip(slopes, |mean, slope| mean * MOMENTUM + slope * (1.0 - MOMENTUM) + TRACE);
            *square = square.zip(slopes, |square, slope| {
                square * SQUARES_MOMENTUM + slope * slope * (1.0 - SQUARES_MOMENTUM) + TRACE
            });
            let change = mean.zip(square, |mean, square| mean / (square.sqrt() + 1e-3));
            *weights = weights.zip(&change, |weight, change| weight - (change + weight * DECAY) * rate);
            *slopes = Vector::ZERO;
        }
    }
}

/// One move's way through the network.
#[derive(Clone)]
struct Activity {
    cues: Vec<Cue>,
    /// The units of the first layer that are above zero.
    first: Vec<(usize, f32)>,
    second: SecondRow,
}

pub struct PeopleTrainer {
    first: Rows<{ FIRST / 8 }>,
    second: Rows<{ SECOND / 8 }>,
    moves: Vec<Activity>,
}

impl PeopleTrainer {
    pub fn new(rng: &mut Rng) -> Self {
        let idle = Activity { cues: Vec::new(), first: Vec::new(), second: Vector::ZERO };
        Self { first: Rows::random(CUES, 0.08, rng), second: Rows::random(FIRST + 2, 0.15, rng), moves: vec![idle; 64] }
    }

    /// Gathers the slopes for one choice, and returns its log loss.
    pub fn learn(&mut self, decision: &Decision, played: usize) -> f32 {
        let appeals = Vec::from_iter((0..decision.seen.len()).map(|index| self.forward(decision, index)));
        let chances = chances(&appeals);
        // The errors must add up to zero. Otherwise every step raises all appeals alike, until they swamp the differences.
        let mut total = 0.0;
        for (index, &chance) in chances.iter().enumerate() {
            if index != played && chance > LEAST_ERROR {
                self.backward(index, chance);
                total += chance;
            }
        }
        self.backward(played, -total);
        -chances[played].ln()
    }

    /// Moves the weights against the slopes gathered.
    pub fn step(&mut self, rate: f32) {
        self.first.step(rate);
        self.second.step(rate);
    }

    pub fn layers(&self) -> Layers {
        let narrow = |row: usize| array::from_fn(|unit| self.second.weights[row].numbers()[unit]);
        Layers {
            first: self.first.weights.iter().map(|row| array::from_fn(|unit| row.numbers()[unit])).collect(),
            second: (0..FIRST).map(narrow).collect(),
            biases: narrow(BIASES),
            outputs: narrow(OUTPUTS),
        }
    }

    fn forward(&mut self, decision: &Decision, index: usize) -> f32 {
        let Activity { cues, first, second } = &mut self.moves[index];
        decision.cues(index, cues);
        let mut sums = FirstRow::ZERO;
        cues.iter().for_each(|&(cue, value)| sums.add(value, &self.first.weights[usize::from(cue)]));
        // Written so as not to branch on each unit's sign, which no processor can foresee.
        first.resize(FIRST, (0, 0.0));
        let mut active = 0;
        for (unit, &sum) in sums.numbers().iter().enumerate() {
            first[active] = (unit, sum);
            active += usize::from(sum > 0.0);
        }
        first.truncate(active);
        let mut sums = self.second.weights[BIASES];
        first.iter().for_each(|&(unit, value)| sums.add(value, &self.second.weights[unit]));
        *second = sums.map(|sum| sum.max(f32x8::ZERO));
        decision.prior(index) + dot(second, &self.second.weights[OUTPUTS])
    }

    fn backward(&mut self, index: usize, error: f32) {
        let Activity { cues, first, second } = &self.moves[index];
        let Rows { weights, slopes, .. } = &mut self.second;
        slopes[OUTPUTS].add(error, second);
        let second_errors = weights[OUTPUTS].zip(second, |output, unit| (output * error) & unit.simd_gt(f32x8::ZERO));
        slopes[BIASES].add(1.0, &second_errors);
        let mut first_errors = [0.0; FIRST];
        for &(unit, value) in first {
            slopes[unit].add(value, &second_errors);
            first_errors[unit] = dot(&weights[unit], &second_errors);
        }
        let first_errors = FirstRow::from_numbers(|unit| first_errors[unit]);
        cues.iter().for_each(|&(cue, value)| self.first.slopes[usize::from(cue)].add(value, &first_errors));
    }
}

fn dot(one: &SecondRow, other: &SecondRow) -> f32 {
    one.zip(other, |one, other| one * other).0.into_iter().fold(f32x8::ZERO, |sum, block| sum + block).reduce_add()
}
