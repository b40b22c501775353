//! `reversi solve`.

use crate::{assets::Engines, input};
use anyhow::Result;
use reversi_engine::{Unattended, finish};
use reversi_protocol::Effort;
use reversi_rules::{Move, SquareSet, Variant};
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
    input::for_each_game(&input::open(&options.file, variant)?, |index, record| {
        // The reader plays a pass that is due, but a board is to be solved for the side that it names.
        let position =
            if record.game.last_placement().is_some() { record.game.position() } else { record.game.start() };
        let engine = engines.of(position.variant());
        let start = Instant::now();
        let analysis = finish(engine.analyse(position, SquareSet::EMPTY, Effort::UNLIMITED, &mut Unattended))?;
        let seconds = start.elapsed().as_secs_f64();
        let (best, score) = match analysis.lines.first() {
            Some(line) => (line.moves[0], line.score.discs()),
            None => (Move::Pass, position.final_score()),
        };
        writeln!(io::stdout(), "{index} {} {score} {seconds:.3} {}", best.name(position.size()), analysis.nodes)?;
        Ok(())
    })
}
