//! `lab puzzles`.

use super::grading::Grader;
use crate::{evaluation::Evaluation, files, progress};
use anyhow::Result;
use fastrand::Rng;
use reversi_engine::{Engine, Unattended, finish};
use reversi_learn::{Puzzle, criteria};
use reversi_protocol::Effort;
use reversi_rules::{Position, Variant};
use std::{collections::HashSet, ops::RangeInclusive, path::PathBuf};

const EMPTIES: RangeInclusive<usize> = 3..=16;

/// Make the shipped puzzles, each proven by the solver
#[derive(clap::Args)]
pub struct Options {
    /// How many for each number of empty squares [default: 80 for the standard game, otherwise 20]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..))]
    each: Option<u16>,
    /// The folder to write to
    #[arg(long, default_value = "assets/learn")]
    to: PathBuf,
}

pub fn run(judge: &Evaluation, seed: u64, options: &Options) -> Result<()> {
    let (variant, mut grader) = (judge.model.variant, Grader::new(judge));
    let each = usize::from(options.each.unwrap_or(if variant == Variant::Standard { 80 } else { 20 }));
    let (mut engine, mut rng) = (super::engine(&judge.model), Rng::with_seed(seed));
    let mut wanted: Vec<_> = (0..=64).map(|empties| if EMPTIES.contains(&empties) { each } else { 0 }).collect();
    let (mut seen, mut puzzles, total) = (HashSet::new(), Vec::new(), wanted.iter().sum());
    let bar = progress::bar("puzzles", total);
    while puzzles.len() < total {
        // A game gives one puzzle at most, so that none is a later stage of another.
        for position in super::close_game(&mut engine, &mut rng)?.into_iter().rev() {
            let wanted = &mut wanted[position.empties().len() as usize];
            if *wanted > 0
                && seen.insert(position.board().canonical().0)
                && let Some(puzzle) = prove(&mut engine, position)?
            {
                *wanted -= 1;
                puzzles.push(Puzzle { rating: grader.grade_endgame(&puzzle)?, ..puzzle });
                bar.inc(1);
                break;
            }
        }
    }
    puzzles.sort_by_key(|puzzle| puzzle.rating);
    files::write(&options.to.join(format!("{variant}.puzzles")), &Puzzle::write_all(variant, &puzzles))?;
    println!("{total} puzzles, rated {} to {}", puzzles[0].rating, puzzles[total - 1].rating);
    Ok(())
}

fn prove(engine: &mut Engine, position: Position) -> Result<Option<Puzzle>> {
    // With room for more, a choice of two would be a coin toss.
    if position.moves().len() < if position.empties().len() > 5 { 3 } else { 2 } {
        return Ok(None);
    }
    // One solve rules out most positions, and costs far less than valuing every move.
    let best = finish(engine.best_move(position.board(), Effort::UNLIMITED, &mut Unattended))?;
    if best.is_none_or(|best| best.score < 0 || criteria::obvious(position).contains(best.square)) {
        return Ok(None);
    }
    let analysis = finish(engine.analyse(position, position.moves(), Effort::UNLIMITED, &mut Unattended))?;
    let lines = position.moves().into_iter().filter_map(|square| analysis.line_after(square.into()));
    let puzzle = Puzzle { position, rating: 0, scores: lines.map(|line| line.score.discs() as i8).collect() };
    Ok(Some(puzzle).filter(criteria::is_sound))
}
