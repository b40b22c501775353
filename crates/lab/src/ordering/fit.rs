//! Fits an ordering to choices, by gradient descent on the positions that they would take.
//!
//! To have a gradient, the order is made a matter of chance: each next move is drawn with odds that fall
//! exponentially with its cost.

use super::choices::{SolverNode, TriedMove};
use fastrand::Rng;
use reversi_engine::eval::Ordering;

const EPOCHS: usize = 4;
/// The step size, which each number then divides by the root of its squared gradients so far.
const RATE: f32 = 0.8;
/// Where that sum starts, so that a number seen only a few times stays small.
const INERTIA: f32 = 0.3;

/// Shuffles `choices` as it goes.
pub fn fit(choices: &mut [SolverNode], seed: u64) -> Ordering {
    let mut totals = [(0.0, 0.0); 64];
    for choice in choices.iter() {
        let (sum, count) = &mut totals[choice.empties];
        (*sum, *count) = (*sum + f64::from(choice.weight * slopes(&choice.attempts, &[0.0; _]).0), *count + 1.0);
    }
    let (mut costs, mut squares) = ([0.0; Ordering::LENGTH], [INERTIA; Ordering::LENGTH]);
    let mut rng = Rng::with_seed(seed);
    for _ in 0..EPOCHS {
        rng.shuffle(choices);
        for choice in choices.iter() {
            let (nodes, slopes) = slopes(&choice.attempts, &costs);
            // Each number of empties counts alike, and the root tames the rare huge tree.
            let (sum, count) = totals[choice.empties];
            let scale = (choice.weight / nodes * (count / sum) as f32).sqrt();
            for (attempt, slope) in choice.attempts.iter().zip(slopes) {
                for number in attempt.numbers.map(usize::from) {
                    squares[number] += (scale * slope).powi(2);
                    costs[number] -= RATE * scale * slope / squares[number].sqrt();
                }
            }
        }
    }
    let largest = costs.iter().fold(f32::EPSILON, |largest, cost| cost.abs().max(largest));
    Ordering(Box::new(costs.map(|cost| (cost / largest * 127.0).round() as i8)))
}

/// The positions that a choice is expected to take, and how that grows with the cost of each move.
fn slopes(attempts: &[TriedMove], costs: &[f32; Ordering::LENGTH]) -> (f32, Vec<f32>) {
    let cost = |attempt: &TriedMove| attempt.numbers.iter().map(|&number| costs[usize::from(number)]).sum::<f32>();
    let least = attempts.iter().map(cost).fold(f32::INFINITY, f32::min);
    let odds = |attempt| (least - cost(attempt)).exp() + 1e-9;
    let (enough, vain): (Vec<_>, Vec<_>) = attempts.iter().partition(|attempt| attempt.is_enough);

    // One of the moves that are enough is tried, after each vain one that is drawn before all of them.
    let enough_odds: f32 = enough.iter().copied().map(odds).sum();
    let proof = enough.iter().map(|attempt| odds(attempt) * attempt.nodes).sum::<f32>() / enough_odds;
    let chance = |attempt| odds(attempt) / (odds(attempt) + enough_odds);
    let wavering = |attempt| chance(attempt) * (1.0 - chance(attempt)) * attempt.nodes;
    let waste: f32 = vain.iter().map(|attempt| chance(attempt) * attempt.nodes).sum();
    let waste_slope: f32 = vain.iter().copied().map(wavering).sum();
    let slopes = attempts.iter().map(|attempt| match attempt.is_enough {
        true => odds(attempt) / enough_odds * (proof + waste_slope - attempt.nodes),
        false => -wavering(attempt),
    });
    (proof + waste, slopes.collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_learns_to_try_the_cheapest_sufficient_move_first() {
        let attempt = |number, is_enough, nodes| TriedMove { numbers: [number; 6], is_enough, nodes };
        let attempts = vec![attempt(0, false, 5.0), attempt(1, true, 90.0), attempt(2, true, 30.0)];
        let mut choices =
            Vec::from_iter((0..20).map(|_| SolverNode { weight: 1.0, empties: 8, attempts: attempts.clone() }));
        assert_eq!(choices[0].nodes(&Ordering(Box::new([0; _]))), 95.0);
        let ordering = fit(&mut choices, 1);
        assert_eq!(choices[0].nodes(&ordering), 30.0);
    }
}
