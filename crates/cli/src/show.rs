//! `reversi show`.

use crate::input;
use anyhow::Result;
use reversi_notation::{Details, GameRecord, GameResult, openings::Openings};
use reversi_rules::{Color, Ending, Outcome, Position, Variant};
use serde::Serialize;
use std::{
    io::{self, BufWriter, Write},
    path::PathBuf,
};

/// Show the games of a file in any format: transcript, PGN, GGF, SGF, Othello Quest, Egaroucid, Sensei, board string or WTHOR
#[derive(clap::Args)]
pub struct Options {
    /// The file, or - for standard input
    file: PathBuf,
    /// Print a line of JSON for each game
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Row {
    variant: &'static str,
    plies: usize,
    black: u32,
    white: u32,
    moves: String,
    /// Only where it is not the usual one.
    #[serde(skip_serializing_if = "Option::is_none")]
    start: Option<String>,
}

impl Row {
    fn new(record: &GameRecord) -> Self {
        let (summary, start) = (record.summary(), record.game.start());
        Self {
            variant: summary.variant.name(),
            plies: summary.plies,
            black: summary.black,
            white: summary.white,
            moves: record.game.transcript(),
            start: (start != summary.variant.start()).then(|| start.to_string()),
        }
    }
}

pub fn run(variant: Variant, options: &Options) -> Result<()> {
    let mut out = BufWriter::new(io::stdout().lock());
    let openings = Openings::classic();
    let outcome = input::for_each_game(&input::open(&options.file, variant)?, |number, record| {
        if options.json {
            writeln!(out, "{}", serde_json::to_string(&Row::new(&record))?)?;
        } else {
            describe(&mut out, number, &record, &openings)?;
        }
        Ok(())
    });
    out.flush()?;
    outcome
}

fn describe(out: &mut impl Write, number: usize, record: &GameRecord, openings: &Openings) -> io::Result<()> {
    let Row { variant, plies, black, white, moves, start } = Row::new(record);
    let Details { black: black_name, white: white_name, event, site, date, .. } = &record.details;
    let end = record.game.position();
    let turn = if end.is_over() { String::new() } else { format!(", {} to move", end.turn()) };
    writeln!(out, "Game {number}: {variant}, {plies} {}", if plies == 1 { "move" } else { "moves" })?;
    let facts = [
        ("Black", black_name.as_str()),
        ("White", white_name),
        ("Event", event),
        ("Site", site),
        ("Date", date),
        ("Start", &start.unwrap_or_default()),
        ("Opening", openings.of(&record.game).unwrap_or_default()),
        ("Moves", &moves),
        ("Discs", &format!("X black {black}, O white {white}{turn}")),
        ("Result", &record.result().map(result).unwrap_or_default()),
    ];
    for (label, fact) in facts.into_iter().filter(|(_, fact)| !fact.is_empty()) {
        writeln!(out, "{label:8} {fact}")?;
    }
    writeln!(out, "\n{}", diagram(end))
}

fn result(result: GameResult) -> String {
    let winner = match result.outcome() {
        Outcome::Win(Color::Black) => "Black",
        Outcome::Win(Color::White) => "White",
        Outcome::Draw => return "Draw".into(),
    };
    match (result.ending, result.margin) {
        (Ending::Resignation(_), _) => format!("{winner} wins by resignation"),
        (Ending::Time(_), _) => format!("{winner} wins on time"),
        (_, Some(margin)) => format!("{winner} wins by {margin}"),
        (_, None) => format!("{winner} wins"),
    }
}

pub fn diagram(position: Position) -> String {
    let width = usize::from(position.size().width());
    let spaced = |row: &str| row.chars().flat_map(|mark| [' ', mark]).collect::<String>();
    let board = position.to_string();
    let ranks = (0..width).map(|rank| format!("  {}{}\n", rank + 1, spaced(&board[rank * width..][..width])));
    format!("   {}\n{}", spaced(&"abcdefgh"[..width]), ranks.collect::<String>())
}
