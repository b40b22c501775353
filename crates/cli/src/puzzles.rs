//! `reversi puzzles`.

use crate::assets;
use anyhow::Result;
use reversi_learn::Puzzle;
use reversi_rules::Variant;
use std::io::{self, Write};

pub fn run(variant: Variant) -> Result<()> {
    let file = assets::files(variant).puzzles;
    let mut output = io::stdout().lock();
    Ok(Puzzle::read_all(variant, file)?.iter().try_for_each(|puzzle| writeln!(output, "{puzzle}"))?)
}
