//! Measures the ladder of levels.

use crate::duel::{self, Contestant};
use anyhow::Result;
use reversi_protocol::Level;
use reversi_rules::Variant;
use std::path::Path;

/// The scale is Elo's, with this for a player who always flips the most discs.
const GREEDY_RATING: f64 = 400.0;

pub fn measure(variant: Variant, assets: &Path, up_to: Level, pairs: usize, seed: u64) -> Result<()> {
    let (mut below, mut rating) = ("greedy".to_owned(), GREEDY_RATING);
    for level in Level::all().filter(|&level| level <= up_to) {
        let name = format!("level={level}");
        let players = [Contestant::parse(&name, variant, assets)?, Contestant::parse(&below, variant, assets)?];
        let slowness = match level.number() {
            ..=7 => 1,
            8 => 2,
            9 => 8,
            _ => 40,
        };
        let tally = duel::play(players, pairs.div_ceil(slowness), false, seed)?;
        rating += tally.elo();
        println!("{name} against {below}: {tally}; rating {rating:.0}");
        below = name;
    }
    Ok(())
}
