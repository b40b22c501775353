//! Trains the shipped network further: rounds of self-play, each by the network of the round before.

mod calibration;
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
use anyhow::{Result, ensure};
use fit::{Course, NetworkTrainer};
use reversi_protocol::Effort;
use reversi_rules::{Size, Variant};
use std::path::{Path, PathBuf};

/// The λ of the labels: see [`Samples`].
const HINDSIGHT: f32 = 0.8;

#[derive(Clone, Copy)]
struct NetworkRound {
    games: Games,
    course: Course,
}

const fn round(count: usize, depth: u8, exact_empties: u8, epochs: usize, haste: f32) -> NetworkRound {
    let games = Games { count, effort: Effort { depth, exact_empties }, is_close: true };
    NetworkRound { games, course: Course { epochs, haste } }
}

/// Cheap games cover the rare patterns, and dear ones refine the common ones. Further rounds are like the last.
fn schedule(variant: Variant) -> Vec<NetworkRound> {
    match variant {
        Variant::Standard => vec![
            round(1_000_000, 2, 11, 2, 1.0),
            round(400_000, 4, 14, 2, 0.25),
            round(1_200_000, 2, 12, 4, 1.0),
            round(120_000, 4, 14, 1, 0.15),
        ],
        _ => vec![round(200_000, 3, 11, 2, 0.3), round(200_000, 3, 11, 4, 0.6)],
    }
}

/// The room that a network may take in the site.
fn room(variant: Variant) -> usize {
    if variant == Variant::Standard { 4_000_000 } else { 1_200_000 }
}

fn survey(variant: Variant) -> Survey {
    match variant {
        Variant::Standard => Survey::THOROUGH,
        // Anti-Reversi's trees are much wider.
        _ => Survey { positions: 700, max_depth: 8, max_solved_empties: 16 },
    }
}

/// Runs what is left of the schedule, or of so many `rounds`, and returns the file of the network to ship. Where
/// `assets` has no network, it starts from the patterns alone.
pub fn train(
    variant: Variant,
    assets: &Path,
    data: &Path,
    rounds: Option<usize>,
    seed: u64,
    threads: usize,
) -> Result<PathBuf> {
    ensure!(variant.size() == Size::Eight, "6×6 has no network, as it is searched to the end");
    let folder = |number: usize| data.join(variant.name()).join(format!("network-round-{number}"));
    let network = |number: usize| match number {
        0 => files::network_in(assets, variant),
        _ => folder(number).with_extension("network"),
    };
    let patterns = Evaluation::of_patterns(files::read_model(variant, &files::weights_in(assets, variant))?);
    let schedule = schedule(variant);
    let last = rounds.unwrap_or(schedule.len());
    let round = |number: usize| schedule[number.min(schedule.len()) - 1];
    for number in (1..=last).filter(|&number| !network(number).exists()) {
        let NetworkRound { games, course } = round(number);
        let seed = seed.wrapping_mul(1000).wrapping_add(100 + number as u64);
        let earlier = Some(network(number - 1)).filter(|path| path.exists());
        let start = earlier.map(|path| files::read_network(variant, &path)).transpose()?;
        let player = start.iter().fold(patterns.clone(), Evaluation::with_fitted);
        selfplay::fill(&folder(number), &player, games, seed, threads)?;

        let mut samples = Samples::default();
        // Earlier games serve again, unless they were searched less deeply.
        for earlier in (1..=number).filter(|&earlier| round(earlier).games.effort.depth >= games.effort.depth) {
            samples.add_folder(&folder(earlier), HINDSIGHT)?;
        }
        let positions = samples.training.len();
        let trainer = NetworkTrainer::fit(&patterns.model, start.as_ref(), samples.training, course, seed);

        let mut fitted = trainer.rounded_to_fit(room(variant));
        // The calibration's searches need rough spreads, and the final spreads need the calibration.
        let rough = patterns.clone().with_fitted(&fitted);
        fitted.spreads = spreads::measure(&rough, &samples.held_out, Survey::QUICK, seed)?;
        fitted.scales = calibration::measure(&patterns, &fitted, &samples.held_out, seed)?;
        let judge = patterns.clone().with_fitted(&fitted);
        fitted.spreads = spreads::measure(&judge, &samples.held_out, survey(variant), seed)?;
        files::write(&network(number), &fitted.to_bytes())?;
        let errors = crate::train::errors(&judge, &samples.held_out)?;
        println!("round {number}: {positions} positions; held-out error by ten empties {errors:.2?}");
    }
    Ok(network(last))
}
