//! `reversi puzzles`.

use anyhow::Result;
use reversi_learn::Puzzle;
use reversi_rules::Variant;
use std::io::{self, Write};

pub fn run(variant: Variant) -> Result<()> {
    let file: &[u8] = match variant {
        Variant::Standard => include_bytes!("../../../assets/learn/standard.puzzles"),
        Variant::Six => include_bytes!("../../../assets/learn/six.puzzles"),
        Variant::Anti => include_bytes!("../../../assets/learn/anti.puzzles"),
        Variant::AntiSix => include_bytes!("../../../assets/learn/anti-six.puzzles"),
    };
    let mut output = io::stdout().lock();
    Ok(Puzzle::read_all(variant, file)?.iter().try_for_each(|puzzle| writeln!(output, "{puzzle}"))?)
}
