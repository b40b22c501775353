//! `reversi convert`.

use crate::input;
use anyhow::Result;
use reversi_notation::{Export, losses, write};
use reversi_rules::Variant;
use std::{
    collections::BTreeSet,
    io::{self, BufWriter, Write},
    path::PathBuf,
};

/// Write the games of a file in another format. What that format cannot hold is named on standard error
#[derive(clap::Args)]
pub struct Options {
    /// The file, or - for standard input
    file: PathBuf,
    /// The format: transcript, ggf, sgf, pgn, board or link
    #[arg(long, value_name = "FORMAT")]
    to: Export,
}

pub fn run(variant: Variant, &Options { ref file, to }: &Options) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut lost = BTreeSet::new();
    let gap = if matches!(to, Export::Pgn | Export::Sgf) { "\n" } else { "" };
    let outcome = input::for_each_game(&input::open(file, variant)?, |_, record| {
        lost.extend(losses(&record, to));
        Ok(writeln!(out, "{}{gap}", write(&record, to))?)
    });
    out.flush()?;
    if let Some(gravest) = lost.first() {
        let kind = if gravest.changes_the_game() { "warning" } else { "note" };
        let names: Vec<_> = lost.iter().map(ToString::to_string).collect();
        eprintln!("{kind}: the {to} format leaves out {}; sgf and pgn keep everything", names.join(", "));
    }
    outcome
}
