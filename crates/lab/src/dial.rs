//! `lab dial`: fits the settings that give each level its rating.

use crate::duel::{self, Contestant, Manner};
use anyhow::Result;
use fastrand::Rng;
use reversi_engine::people::{RUNGS, Style};
use reversi_protocol::{Level, Rating};
use reversi_rules::{Color, Variant};
use std::path::Path;

/// Fit each level's setting to its yardstick, and print the row for the engine's table of styles
#[derive(clap::Args)]
pub struct Options {
    /// The rungs to fit: 0 is the lowest rating, and each other is a level [default: all]
    #[arg(value_parser = clap::value_parser!(u8).range(..RUNGS as i64))]
    rungs: Vec<u8>,
    /// Games for each of the quick rungs. Slow ones play fewer
    #[arg(long, default_value_t = 1000, value_parser = clap::value_parser!(u32).range(40..))]
    games: u32,
}

pub fn run(variant: Variant, assets: &Path, seed: u64, options: &Options) -> Result<()> {
    let mut settings: [f32; RUNGS] = std::array::from_fn(|rung| Style::setting(variant, rung));
    let mut both = [Contestant::parse("greedy", variant, assets)?, Contestant::parse("greedy", variant, assets)?];
    for rung in (0..RUNGS as u8).filter(|rung| options.rungs.is_empty() || options.rungs.contains(rung)) {
        // The lowest rating has no yardstick of its own, so it must score its due against level 1's.
        let level = Level::new(rung).unwrap_or(Level::MIN);
        let behind = if rung == 0 { level.rating(variant) - Rating::MIN.points() } else { 0 };
        let due = 1.0 / (1.0 + 10f32.powf(f32::from(behind) / 400.0));
        both[1].manner = Manner::Yardstick(level);
        let games = options.games as usize / duel::slowness(variant, level);
        settings[usize::from(rung)] = fit(&mut both, variant, rung.into(), due, games, &mut Rng::with_seed(seed))?;
        println!("rung {rung}: {:.2} after {games} games", settings[usize::from(rung)]);
    }
    println!("Variant::{variant:?} => {settings:.2?},");
    Ok(())
}

/// Raises the setting after each loss and lowers it after each win, by less and less. Once it has settled, its average
/// is the setting that scores what is `due`.
fn fit(
    both: &mut [Contestant; 2],
    variant: Variant,
    rung: usize,
    due: f32,
    games: usize,
    rng: &mut Rng,
) -> Result<f32> {
    // A level's worth of strength takes a greater change on the higher rungs.
    let pace = 0.25 + 0.15 * rung as f32;
    let (mut setting, mut tried) = (Style::setting(variant, rung), Vec::new());
    for game in 0..games {
        both[0].manner = Manner::Style(Style::new(variant, rung, setting));
        let margin = duel::play_game(both, variant.start(), Color::ALL[game % 2], rng)?;
        setting += pace * (due - (margin.signum() + 1) as f32 / 2.0) / (game as f32 + 10.0).sqrt();
        tried.push(setting);
    }
    let settled = &tried[games / 6..];
    Ok(settled.iter().sum::<f32>() / settled.len() as f32)
}
