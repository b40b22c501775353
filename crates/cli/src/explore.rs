//! `reversi explore`.

use crate::assets;
use anyhow::{Context, Result};
use reversi_engine::{Unattended, finish};
use reversi_explorer::{Table, Tally};
use reversi_notation::openings::Openings;
use reversi_protocol::Effort;
use reversi_rules::{Game, Move, Position, Variant};
use serde::Serialize;
use std::io::{self, Write};

/// List the legal moves of a position, with the engine's scores and how they fared in tournaments
#[derive(clap::Args)]
pub struct Options {
    /// The moves from the start, such as f5d6c3, with passes left out
    #[arg(default_value = "", hide_default_value = true)]
    moves: String,
    /// Print a line of JSON for each move
    #[arg(long)]
    json: bool,
}

/// The score, in discs, and the results are for the side that moves.
#[derive(Serialize)]
struct Row {
    r#move: String,
    score: i32,
    games: u32,
    wins: u32,
    draws: u32,
    opening: Option<&'static str>,
}

pub fn run(variant: Variant, options: &Options) -> Result<()> {
    let moves: String = options.moves.split_whitespace().collect();
    let position = Game::from_transcript(variant.start(), &moves)?.position();
    let (mut out, rows) = (io::stdout().lock(), rows(position)?);
    if options.json {
        rows.iter().try_for_each(|row| Ok(writeln!(out, "{}", serde_json::to_string(row)?)?))
    } else {
        Ok(describe(&mut out, position, &rows)?)
    }
}

fn rows(position: Position) -> Result<Vec<Row>> {
    let (table, openings) = (Table::from_bytes(reversi_assets::TOURNAMENTS)?, Openings::classic());
    let mut engine = assets::engine(position.variant());
    let analysis = finish(engine.analyse(position, position.moves(), Effort::HINT, &mut Unattended))?;
    let row = |(square, Tally { games, wins, draws, .. })| {
        let score = analysis.line_after(Move::Place(square)).context("a move has no score")?.score;
        let opening = openings.at(position.play(square)?);
        Ok(Row { r#move: position.size().name(square), score: score.discs(), games, wins, draws, opening })
    };
    table.at(position).ranked().into_iter().map(row).collect()
}

fn describe(out: &mut impl Write, position: Position, rows: &[Row]) -> io::Result<()> {
    if rows.is_empty() {
        return writeln!(out, "The game is over.");
    }
    writeln!(out, "Scores and results are for {}, who is to move.\n", position.turn())?;
    writeln!(out, "move  score    games     won   drawn    lost  opening")?;
    for &Row { r#move: ref name, score, games, wins, draws, opening } in rows {
        let (losses, opening) = (games - wins - draws, opening.unwrap_or_default());
        let line = format!("{name:4} {score:+6} {games:8} {wins:7} {draws:7} {losses:7}  {opening}");
        writeln!(out, "{}", line.trim_end())?;
    }
    if rows[0].games > 0 {
        writeln!(out, "\nThe games are counted from WTHOR, the database of the Fédération Française d'Othello.")?;
    }
    Ok(())
}
