//! Trains the order in which the solver tries moves, on what each move really costs it.

mod choices;
mod fit;

use anyhow::Result;
use reversi_engine::{Model, eval::Ordering};

/// One choice in this many is never trained on.
const HELD_OUT_EVERY: usize = 10;

/// A new ordering, from games that `model` plays. It prints how that compares with the rule of thumb.
pub fn train(model: &Model, games: usize, seed: u64) -> Result<Ordering> {
    let start = Ordering::rule_of_thumb(model.variant);
    let mut choices = choices::collect(model, &start, games, seed)?;
    let held_out = choices.split_off(choices.len() - choices.len() / HELD_OUT_EVERY);
    let ordering = fit::fit(&mut choices, seed);
    let nodes = |ordering| held_out.iter().map(|choice| choice.weight * choice.nodes(ordering)).sum::<f32>();
    let share = 100.0 * nodes(&ordering) / nodes(&start);
    println!("{} choices; held-out ones take {share:.1}% of the positions that the rule of thumb does", choices.len());
    Ok(ordering)
}
