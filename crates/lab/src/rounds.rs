//! The whole training pipeline: rounds of self-play, each followed by fitting the weights and their spreads.

use crate::{
    files,
    samples::Samples,
    selfplay, simple,
    spreads::{self, Survey},
    train,
};
use anyhow::Result;
use reversi_engine::Model;
use reversi_protocol::Effort;
use reversi_rules::Variant;
use std::path::{Path, PathBuf};

struct Round {
    games: usize,
    effort: Effort,
    /// How many rounds of games to train on, counting back from this one.
    window: usize,
    epochs: usize,
}

const fn round(games: usize, depth: u8, exact_empties: u8, window: usize, epochs: usize) -> Round {
    Round { games, effort: Effort { depth, exact_empties }, window, epochs }
}

/// Cheap rounds carry knowledge back from the endgame, and dear ones refine it.
fn schedule(variant: Variant) -> Vec<Round> {
    let mut rounds = vec![round(20_000, 2, 10, 1, 4), round(40_000, 2, 10, 1, 4), round(60_000, 4, 12, 1, 4)];
    rounds.extend(match variant {
        Variant::Standard => {
            vec![round(150_000, 6, 14, 2, 4), round(300_000, 6, 16, 2, 4), round(300_000, 8, 16, 3, 6)]
        }
        Variant::Anti => vec![round(120_000, 6, 12, 2, 4), round(120_000, 6, 14, 2, 6)],
        Variant::Six | Variant::AntiSix => vec![round(150_000, 6, 14, 2, 6)],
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
        selfplay::fill(&folder(number), &player, round.effort, round.games, seed, threads)?;

        let mut samples = Samples::default();
        (number + 1 - round.window..=number).try_for_each(|earlier| samples.add_folder(&folder(earlier)))?;
        let start = if number == 1 { Model::blank(variant) } else { player };
        let mut model = train::fit(&start, &mut samples.training, round.epochs, seed);
        let survey = if number == schedule(variant).len() {
            Survey { positions: 2500, max_depth: 12, max_solved_empties: 21 }
        } else {
            Survey { positions: 1000, max_depth: 8, max_solved_empties: 16 }
        };
        model.spreads = spreads::measure(&model, &samples.held_out, survey, seed)?;
        files::write(&weights(number), &model.to_bytes())?;
        let errors = train::errors(&model, &samples.held_out);
        println!("round {number}: {} positions; held-out error by ten empties {errors:.2?}", samples.training.len());
    }
    Ok(weights(rounds.len()))
}
