//! `lab levels`: measures the ladder of strengths.

use crate::duel::{self, Contestant, Manner};
use anyhow::Result;
use reversi_protocol::{Level, Rating, Strength};
use reversi_rules::Variant;
use std::path::Path;

/// Play each level against the one below, where level 1 meets a player who always flips the most discs
#[derive(clap::Args)]
pub struct Options {
    /// The highest level to measure
    #[arg(long, default_value_t = Level::MAX)]
    up_to: Level,
    /// Pairs of games for the quick levels. Slow ones play fewer
    #[arg(long, default_value_t = 400, value_parser = clap::value_parser!(u32).range(1..))]
    pairs: u32,
    /// Play each level against its yardstick instead
    #[arg(long)]
    yardsticks: bool,
    /// Play ratings this far apart instead, from the lowest up
    #[arg(long, conflicts_with = "yardsticks", value_parser = clap::value_parser!(u16).range(1..))]
    step: Option<u16>,
}

pub fn run(variant: Variant, assets: &Path, seed: u64, options: &Options) -> Result<()> {
    let at = |strength: Strength| Manner::Strength(strength, None);
    let levels = Level::all().filter(|&level| level <= options.up_to);
    let matches: Vec<(Strength, Manner)> = if let Some(step) = options.step {
        let highest = options.up_to.min(Level::MAX_HUMANLIKE).rating(variant);
        let points = (Rating::MIN.points()..=highest).step_by(step.into());
        let ratings = Vec::from_iter(points.filter_map(Rating::new).map(Strength::Rating));
        ratings.windows(2).map(|pair| (pair[1], at(pair[0]))).collect()
    } else if options.yardsticks {
        levels.filter(|&level| level < Level::MAX).map(|level| (level.into(), Manner::Yardstick(level))).collect()
    } else {
        let below = |level: Level| Level::new(level.number() - 1).map_or(Manner::Greedy, |below| at(below.into()));
        levels.map(|level| (level.into(), below(level))).collect()
    };
    let player = || Contestant::parse(&format!("level={}", options.up_to), variant, assets);
    let mut players = [player()?, player()?];
    for (strength, opponent) in matches {
        (players[0].manner, players[1].manner) = (at(strength), opponent);
        let pairs = (options.pairs as usize).div_ceil(duel::slowness(variant, strength.nearest_level(variant)));
        let name = strength.level().map_or(String::new(), |level| format!("level {level}, "));
        println!("{name}rated {}: {}", strength.rating(variant), duel::play(&mut players, pairs, false, seed)?);
    }
    Ok(())
}
