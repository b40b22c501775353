//! `reversi convert`.

use crate::input;
use anyhow::Result;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use reversi_notation::{Export, Recipient, losses, losses_for, write, write_for};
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
    /// Write it as this program needs: SGF or PGN for Edax, PGN for Othello Sensei, GGF for GRhino
    #[arg(long = "for", value_name = "PROGRAM", ignore_case = true, value_parser = program_parser())]
    program: Option<Recipient>,
}

fn program_parser() -> impl TypedValueParser<Value = Recipient> {
    let names = PossibleValuesParser::new(Recipient::ALL.iter().map(|program| program.name()));
    names.try_map(|name| Recipient::named(&name).ok_or("unknown program"))
}

pub fn run(variant: Variant, &Options { ref file, to, program }: &Options) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let mut lost = BTreeSet::new();
    let gap = if matches!(to, Export::Pgn | Export::Sgf) { "\n" } else { "" };
    let outcome = input::for_each_game(&input::open(file, variant)?, |_, record| {
        let (text, left_out) = match program {
            Some(program) => (write_for(&record, to, program), losses_for(&record, to, program)),
            None => (write(&record, to), losses(&record, to)),
        };
        lost.extend(left_out);
        Ok(writeln!(out, "{text}{gap}")?)
    });
    out.flush()?;
    if let Some(gravest) = lost.first() {
        let kind = if gravest.changes_the_game() { "warning" } else { "note" };
        let names: Vec<_> = lost.iter().map(ToString::to_string).collect();
        let (reader, proviso) = match program {
            Some(program) => (format!(" for {}", program.name()), " without --for"),
            None => Default::default(),
        };
        let names = names.join(", ");
        eprintln!("{kind}: the {to} format{reader} leaves out {names}; sgf and pgn keep everything{proviso}");
    }
    outcome
}
