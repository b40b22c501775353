//! `reversi solve`.

use crate::{assets::Engines, input};
use anyhow::{Context, Result, ensure};
use reversi_engine::{Unattended, finish};
use reversi_protocol::Effort;
use reversi_rules::{Move, Position, SquareSet, Variant};
use std::{
    io::{self, Write},
    path::PathBuf,
    time::Instant,
};

/// Solve each position of an OBF file exactly, printing: index move score seconds nodes
#[derive(clap::Args)]
pub struct Options {
    /// The positions, one a line, or - for standard input
    file: PathBuf,
}

pub fn run(variant: Variant, options: &Options) -> Result<()> {
    let mut engines = Engines::default();
    for (index, position) in (1..).zip(positions(&input::read(&options.file)?, variant)?) {
        let engine = engines.of(position.variant());
        let start = Instant::now();
        let analysis = finish(engine.analyse(position, SquareSet::EMPTY, Effort::UNLIMITED, &mut Unattended))?;
        let seconds = start.elapsed().as_secs_f64();
        let (best, score) = match analysis.lines.first() {
            Some(line) => (line.moves[0], line.score.discs()),
            None => (Move::Pass, position.final_score()),
        };
        writeln!(io::stdout(), "{index} {} {score} {seconds:.3} {}", best.name(position.size()), analysis.nodes)?;
    }
    Ok(())
}

fn positions(file: &[u8], variant: Variant) -> Result<Vec<Position>> {
    let mut positions = Vec::new();
    for (number, line) in (1..).zip(String::from_utf8_lossy(file).trim_start_matches('\u{feff}').lines()) {
        let board = line.split([';', '%']).next().unwrap_or_default().trim().to_uppercase();
        if !board.is_empty() {
            positions.push(Position::parse(&board, variant.goal()).with_context(|| format!("line {number}"))?);
        }
    }
    ensure!(!positions.is_empty(), "the file holds no positions");
    Ok(positions)
}
