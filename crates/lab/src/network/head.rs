//! A network's head in floating point, trained by Adam.

use crate::vector::{Vector, Wide};
use fastrand::Rng;
use reversi_engine::network::{Head, ROW_ONE, SQUARE_DIVISOR, UNITS, WIDTH};
use std::{
    array,
    ops::{Add, Mul},
};
use wide::f32x8;

type Units = Vector<{ UNITS / 8 }>;

/// Training halves each squared sum. This is what the engine's whole numbers make of 1 on that scale.
const UNIT_ONE: f32 = (2 * ROW_ONE * ROW_ONE / SQUARE_DIVISOR as i32) as f32;

/// The links from each sum, then the biases, then the outputs.
type Numbers = [Units; WIDTH + 2];
const BIASES: usize = WIDTH;
const OUTPUTS: usize = WIDTH + 1;

/// Errors beyond this many discs pull no harder, since they are mostly accidents later in the game.
const MAX_ERROR: f32 = 10.0;

/// How strongly every number is drawn to zero.
const DECAY: f32 = 0.02;

#[derive(Clone)]
pub struct HeadTrainer {
    numbers: Numbers,
    /// The links again, by unit, for passing errors back.
    by_unit: [Wide; UNITS],
    /// Gathered since the last step.
    pull: Numbers,
    mean_pull: Numbers,
    mean_squared_pull: Numbers,
}

/// What the engine makes of 1, in one line of [`Numbers`].
fn scale(line: usize) -> f32 {
    match line {
        BIASES => UNIT_ONE,
        OUTPUTS => Head::OUTPUT_PER_DISC as f32 / UNIT_ONE,
        _ => Head::LINK_ONE as f32,
    }
}

impl HeadTrainer {
    pub fn random(rng: &mut Rng) -> Self {
        let spread = (3.0 / WIDTH as f32).sqrt();
        let mut numbers: Numbers = array::from_fn(|_| Vector::from_numbers(|_| (2.0 * rng.f32() - 1.0) * spread));
        numbers[OUTPUTS] = Vector::from_numbers(|unit| if unit % 2 == 0 { 0.5 } else { -0.5 });
        Self::new(numbers)
    }

    pub fn resumed(head: &Head) -> Self {
        let lines: Vec<_> = head.links.iter().chain([&head.biases, &head.outputs]).collect();
        Self::new(array::from_fn(|line| Vector::from_numbers(|unit| f32::from(lines[line][unit]) / scale(line))))
    }

    fn new(numbers: Numbers) -> Self {
        let zeros = [Vector::ZERO; WIDTH + 2];
        Self { by_unit: by_unit(&numbers), numbers, pull: zeros, mean_pull: zeros, mean_squared_pull: zeros }
    }

    pub fn rounded(&self) -> Head {
        let line =
            |line: usize| array::from_fn(|unit| (self.numbers[line].numbers()[unit] * scale(line)).round() as i16);
        let mut head = Head::BLANK;
        (head.links, head.biases, head.outputs) = (array::from_fn(line), line(BIASES), line(OUTPUTS));
        head
    }

    /// Notes how to bring the correction for `squares` nearer to `target`, and returns how each square is pulled.
    #[inline(always)]
    pub fn learn(&mut self, squares: &Wide, target: f32) -> Wide {
        // Four running sums, so that no addition waits for the last.
        let mut parts = [self.numbers[BIASES], Units::ZERO, Units::ZERO, Units::ZERO];
        for (squares, links) in squares.numbers().as_chunks::<4>().0.iter().zip(self.numbers.as_chunks::<4>().0) {
            (0..4).for_each(|part| parts[part].add(squares[part], &links[part]));
        }
        let sum = parts.iter().fold(Units::ZERO, |sum, part| sum.zip(part, f32x8::add));
        let (units, outputs) = (sum.map(|sum| sum.fast_max(f32x8::ZERO)), &self.numbers[OUTPUTS]);
        let correction = units.zip(outputs, f32x8::mul).0.into_iter().sum::<f32x8>().reduce_add();
        let error = (target - correction).clamp(-MAX_ERROR, MAX_ERROR);

        let on_units = units.zip(outputs, |units, outputs| units.simd_gt(f32x8::ZERO) & (outputs * error));
        self.pull[OUTPUTS].add(error, &units);
        self.pull[BIASES].add(1.0, &on_units);
        self.pull.iter_mut().zip(squares.numbers()).for_each(|(pull, &square)| pull.add(square, &on_units));
        let mut on_squares = Wide::ZERO;
        self.by_unit.iter().zip(on_units.numbers()).for_each(|(links, &pull)| on_squares.add(pull, links));
        on_squares
    }

    pub fn step(&mut self, rate: f32) {
        // Without this, the means of a unit that never fires would sink among the slow subnormal numbers.
        const TINY: f32 = 1e-12;
        for line in 0..WIDTH + 2 {
            let pull = std::mem::replace(&mut self.pull[line], Units::ZERO);
            let (mean, squared) = (&mut self.mean_pull[line], &mut self.mean_squared_pull[line]);
            *mean = mean.zip(&pull, |mean, pull| 0.9 * mean + 0.1 * pull + TINY);
            *squared = squared.zip(&pull, |squared, pull| 0.99 * squared + 0.01 * pull * pull + TINY);
            let change = mean.zip(squared, |mean, squared| mean / (squared.sqrt() + 1e-4));
            self.numbers[line] =
                self.numbers[line].zip(&change, |number, change| number + rate * (change - DECAY * number));
        }
        self.by_unit = by_unit(&self.numbers);
    }
}

fn by_unit(numbers: &Numbers) -> [Wide; UNITS] {
    array::from_fn(|unit| Vector::from_numbers(|sum| numbers[sum].numbers()[unit]))
}
