//! Trains a network on top of the shipped weights: rounds of self-play, each by the network of the round before.

mod fit;
mod head;
mod rounding;

use crate::{
    evaluation::Evaluation,
    files,
    samples::Samples,
    selfplay::{self, Games},
    spreads::{self, Survey},
};
use anyhow::{Context, Result, ensure};
use fit::NetworkTrainer;
use reversi_engine::{Model, network::NetworkModel};
use reversi_protocol::Effort;
use reversi_rules::{Size, Variant};
use std::path::{Path, PathBuf};

/// The λ of the labels: see [`Samples`].
const HINDSIGHT: f32 = 0.8;

struct NetworkRound {
    games: Games,
    /// How many rounds of games to train on, counting back from this one.
    window: usize,
    epochs: usize,
}

const fn round(count: usize, depth: u8, exact_empties: u8, window: usize, epochs: usize) -> NetworkRound {
    NetworkRound { games: Games { count, effort: Effort { depth, exact_empties }, is_close: true }, window, epochs }
}

/// Cheap rounds carry the network's knowledge back from the endgame, and dear ones refine it.
fn schedule(variant: Variant) -> Vec<NetworkRound> {
    match variant {
        Variant::Standard => vec![
            round(100_000, 2, 10, 1, 2),
            round(250_000, 2, 12, 2, 1),
            round(400_000, 3, 12, 2, 2),
            round(550_000, 3, 12, 2, 1),
            round(330_000, 4, 13, 3, 2),
        ],
        _ => vec![
            round(80_000, 2, 10, 1, 2),
            round(50_000, 3, 10, 2, 3),
            round(300_000, 2, 10, 1, 2),
            round(250_000, 3, 11, 2, 2),
        ],
    }
}

/// The room that a network may take in the site.
fn room(variant: Variant) -> usize {
    if variant == Variant::Standard { 1_560_000 } else { 450_000 }
}

/// Runs what is left of the schedule, or its first `limit` rounds, and returns the file of the network to ship.
pub fn train(model: &Model, data: &Path, limit: Option<usize>, seed: u64, threads: usize) -> Result<PathBuf> {
    let variant = model.variant;
    ensure!(variant.size() == Size::Eight, "6×6 has no network, as it is searched to the end");
    let folder = |number: usize| data.join(variant.name()).join(format!("network-round-{number}"));
    let network = |number: usize| folder(number).with_extension("network");
    let patterns = Evaluation::of_patterns(model.clone());
    let mut rounds = schedule(variant);
    let last = rounds.len();
    rounds.truncate(limit.unwrap_or(usize::MAX));
    for (number, round) in (1..).zip(&rounds).filter(|(number, _)| !network(*number).exists()) {
        let seed = seed.wrapping_mul(1000).wrapping_add(100 + number as u64);
        let earlier = (number > 1).then(|| network(number - 1));
        let player = earlier.iter().try_fold(patterns.clone(), |player, path| player.with_network(path))?;
        selfplay::fill(&folder(number), &player, round.games, seed, threads)?;

        let mut samples = Samples::default();
        (number + 1 - round.window..=number).try_for_each(|round| samples.add_folder(&folder(round), HINDSIGHT))?;
        let start = earlier.map(|path| read(variant, &path)).transpose()?;
        let positions = samples.training.len();
        let trainer = NetworkTrainer::fit(model, start.as_ref(), samples.training, round.epochs, seed);
        let mut fitted = if number == last { trainer.rounded_to_fit(room(variant)) } else { trainer.rounded(0.0) };

        let judge = patterns.clone().with_fitted(&fitted);
        let survey = match variant {
            _ if number < last => Survey::QUICK,
            Variant::Standard => Survey::THOROUGH,
            // Anti-Reversi's trees are much wider.
            _ => Survey { positions: 700, max_depth: 8, max_solved_empties: 16 },
        };
        fitted.spreads = spreads::measure(&judge, &samples.held_out, survey, seed)?;
        files::write(&network(number), &fitted.to_bytes())?;
        let errors = crate::train::errors(&judge, &samples.held_out)?;
        println!("round {number}: {positions} positions; held-out error by ten empties {errors:.2?}");
    }
    Ok(network(rounds.len()))
}

fn read(variant: Variant, path: &Path) -> Result<NetworkModel> {
    NetworkModel::from_bytes(variant, &files::read(path)?).with_context(|| format!("cannot use {}", path.display()))
}
