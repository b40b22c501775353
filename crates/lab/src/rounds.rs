//! Trains the patterns' weights from nothing: rounds of self-play, each followed by fitting the weights and their spreads.

use crate::{
    evaluation::Evaluation,
    files,
    samples::Samples,
    selfplay::{self, Games},
    simple,
    spreads::{self, Survey},
    train,
};
use anyhow::Result;
use reversi_engine::Model;
use reversi_protocol::Effort;
use reversi_rules::Variant;
use std::path::{Path, PathBuf};

struct PatternRound {
    games: Games,
    /// The λ of its labels.
    hindsight: f32,
    /// How many rounds of games to train on, counting back from this one.
    window: usize,
    epochs: usize,
}

const fn round(
    count: usize,
    depth: u8,
    exact_empties: u8,
    hindsight: f32,
    window: usize,
    epochs: usize,
) -> PatternRound {
    PatternRound {
        games: Games { count, effort: Effort { depth, exact_empties }, is_close: false },
        hindsight,
        window,
        epochs,
    }
}

/// Cheap rounds carry knowledge back from the endgame, and dear ones refine it.
fn schedule(variant: Variant) -> Vec<PatternRound> {
    let mut rounds =
        vec![round(20_000, 1, 8, 1.0, 1, 3), round(30_000, 2, 8, 0.97, 1, 3), round(60_000, 2, 10, 0.95, 1, 3)];
    rounds.extend(match variant {
        Variant::Standard => {
            vec![round(120_000, 4, 12, 0.92, 2, 3), round(160_000, 4, 14, 0.9, 2, 4), round(150_000, 6, 15, 0.9, 3, 4)]
        }
        Variant::Anti => vec![round(80_000, 4, 10, 0.92, 2, 4)],
        Variant::Six | Variant::AntiSix => vec![round(80_000, 4, 12, 0.92, 2, 4)],
    });
    rounds
}

/// Runs what is left of the schedule, or its first `limit` rounds, and returns the last model's file.
pub fn run(variant: Variant, data: &Path, limit: Option<usize>, seed: u64, threads: usize) -> Result<PathBuf> {
    let folder = |number: usize| data.join(variant.name()).join(format!("round-{number}"));
    let weights = |number: usize| folder(number).with_extension("weights");
    let mut rounds = schedule(variant);
    rounds.truncate(limit.unwrap_or(usize::MAX));
    files::write(&weights(0), &simple::model(variant).to_bytes())?;
    for (number, round) in (1..).zip(&rounds).filter(|(number, _)| !weights(*number).exists()) {
        let seed = seed.wrapping_mul(1000).wrapping_add(number as u64);
        let player = files::read_model(variant, &weights(number - 1))?;
        selfplay::fill(&folder(number), &Evaluation::of_patterns(player.clone()), round.games, seed, threads)?;

        let mut samples = Samples::default();
        (number + 1 - round.window..=number)
            .try_for_each(|earlier| samples.add_folder(&folder(earlier), round.hindsight))?;
        let start = if number == 1 { Model::blank(variant) } else { player };
        let mut model = train::fit(&start, &mut samples.training, round.epochs, seed);
        let survey = if number == schedule(variant).len() { Survey::THOROUGH } else { Survey::QUICK };
        let judge = Evaluation::of_patterns(model.clone());
        model.spreads = spreads::measure(&judge, &samples.held_out, survey, seed)?;
        files::write(&weights(number), &model.to_bytes())?;
        let errors = train::errors(&judge, &samples.held_out)?;
        println!("round {number}: {} positions; held-out error by ten empties {errors:.2?}", samples.training.len());
    }
    Ok(weights(rounds.len()))
}
