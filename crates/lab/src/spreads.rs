//! Measures how far shallow searches stray from deep ones, for Multi-ProbCut.
//!
//! Deep searches are dear, so a smooth curve is fitted to the depths that can be afforded, and tabulated.

use crate::{evaluation::Evaluation, progress, samples::Sample};
use anyhow::Result;
use fastrand::Rng;
use reversi_engine::{DISC, Reach, Selectivity, Spreads, Unattended, finish};
use std::collections::BTreeMap;

/// How much to measure.
#[derive(Clone, Copy)]
pub struct Survey {
    pub positions: usize,
    pub max_depth: u32,
    pub max_solved_empties: u32,
}

impl Survey {
    /// Enough for the shallow searches of self-play.
    pub const QUICK: Self = Self { positions: 600, max_depth: 6, max_solved_empties: 15 };
    /// For what is shipped.
    pub const THOROUGH: Self = Self { positions: 2500, max_depth: 12, max_solved_empties: 21 };
}

/// Lopsided positions have wilder errors, and matter less.
const MAX_LEAD: i32 = 24 * DISC;

/// Squared errors in discs, by empties, depth and shallow depth.
type Errors = BTreeMap<(u32, u32, u32), Vec<f64>>;

pub fn measure(judge: &Evaluation, samples: &[Sample], survey: Survey, seed: u64) -> Result<Spreads> {
    let size = judge.model.variant.size();
    let mut engine = judge.engine(20);
    let mut rng = Rng::with_seed(seed);
    let (mut middle, mut ending) = (Errors::new(), Errors::new());
    let close: Vec<_> = samples
        .iter()
        .filter(|sample| i32::from(sample.score).abs() < MAX_LEAD && sample.board.empties(size).len() >= 10)
        .collect();
    let bar = progress::bar("spreads", survey.positions);
    for sample in bar.wrap_iter(rng.choose_multiple(close, survey.positions).into_iter()) {
        let empties = sample.board.empties(size).len();
        engine.forget();
        let mut value = |depth, selectivity| {
            let score = finish(engine.value(sample.board, Reach { depth, selectivity }, &mut Unattended))?;
            anyhow::Ok(f64::from(score) / f64::from(DISC))
        };
        let depths = 0..=survey.max_depth.min(empties - 4);
        let scores = depths.map(|depth| value(depth, Selectivity::Wary)).collect::<Result<Vec<_>>>()?;
        let record = |errors: &mut Errors, depth: u32, deep: f64| {
            for shallow in [0, Spreads::probe_depth(empties, depth)] {
                // Neighbouring empties are pooled, so that each cell has enough to average.
                let pooled = if depth == empties { empties } else { empties / 4 * 4 + 2 };
                errors.entry((pooled, depth, shallow)).or_default().push((deep - scores[shallow as usize]).powi(2));
            }
        };
        (3..scores.len()).for_each(|depth| record(&mut middle, depth as u32, scores[depth]));
        if empties <= survey.max_solved_empties {
            record(&mut ending, empties, value(empties, Selectivity::Exhaustive)?);
        }
    }

    let middle = Curve::fit(&middle, |empties, depth, shallow| {
        let stage = empties / 30.0;
        vec![1.0, stage, stage * stage, (depth - shallow).ln(), (1.0 + shallow).ln()]
    });
    let ending = Curve::fit(&ending, |empties, _, shallow| vec![1.0, empties.ln(), shallow.sqrt()]);
    let table = |shallow: fn(u32, u32) -> u32| {
        std::array::from_fn(|empties| {
            std::array::from_fn(|depth| {
                let (empties, depth) = (empties as u32, depth as u32);
                let curve = if depth == empties { &ending } else { &middle };
                let discs = if (3..=empties).contains(&depth) {
                    curve.at(empties, depth, shallow(empties, depth))
                } else {
                    0.0
                };
                (discs * f64::from(Spreads::STEPS_PER_DISC)).round() as u8
            })
        })
    };
    Ok(Spreads { glance: table(|_, _| 0), probe: table(Spreads::probe_depth) })
}

/// The logarithm of a standard deviation, as a weighted sum of some terms.
struct Curve {
    terms: fn(f64, f64, f64) -> Vec<f64>,
    coefficients: Vec<f64>,
}

impl Curve {
    /// Least squares, by Gauss-Jordan elimination of the normal equations.
    fn fit(errors: &Errors, terms: fn(f64, f64, f64) -> Vec<f64>) -> Self {
        let count = terms(1.0, 1.0, 0.0).len();
        let mut rows = vec![vec![0.0; count + 1]; count];
        for (&(empties, depth, shallow), squares) in errors {
            let weight = squares.len() as f64;
            let mut values = terms(empties.into(), depth.into(), shallow.into());
            values.push((squares.iter().sum::<f64>() / weight).max(0.01).ln() / 2.0);
            for (row, factor) in rows.iter_mut().zip(&values) {
                row.iter_mut().zip(&values).for_each(|(sum, value)| *sum += weight * factor * value);
            }
        }
        for pivot in 0..count {
            // A little damping keeps a thin survey solvable.
            rows[pivot][pivot] += 1e-6;
            let unit: Vec<f64> = rows[pivot].iter().map(|value| value / rows[pivot][pivot]).collect();
            for row in &mut rows {
                let factor = row[pivot];
                row.iter_mut().zip(&unit).for_each(|(value, unit)| *value -= factor * unit);
            }
            rows[pivot] = unit;
        }
        Self { terms, coefficients: rows.iter().map(|row| row[count]).collect() }
    }

    fn at(&self, empties: u32, depth: u32, shallow: u32) -> f64 {
        let values = (self.terms)(empties.into(), depth.into(), shallow.into());
        values.iter().zip(&self.coefficients).map(|(value, coefficient)| value * coefficient).sum::<f64>().exp()
    }
}
