//! `reversi predict`.

use crate::{assets::Engines, input};
use anyhow::Result;
use reversi_engine::{Unattended, finish};
use reversi_protocol::{Prediction, Rating};
use reversi_rules::{Size, Square, Variant};
use serde::{Serialize, Serializer};
use std::{
    io::{self, Write},
    path::PathBuf,
};

/// Less likely moves are left out of the table, unless they were played.
const LEAST_SHOWN: f64 = 0.05;

/// Say how likely a person is to play each legal move, at every move of every game in a file
#[derive(clap::Args)]
pub struct Options {
    /// The file, or - for standard input
    file: PathBuf,
    /// Print a line of JSON for each move
    #[arg(long)]
    json: bool,
    /// The person's rating on this program's scale, from 100 to 3000 [default: the average tournament player]
    #[arg(long, value_name = "R")]
    rating: Option<Rating>,
}

#[derive(Serialize)]
struct PredictedMove {
    game: usize,
    ply: usize,
    r#move: String,
    #[serde(serialize_with = "as_map")]
    chances: Vec<(String, f64)>,
}

/// Keeps the likeliest move first.
fn as_map<S: Serializer>(chances: &[(String, f64)], to: S) -> Result<S::Ok, S::Error> {
    to.collect_map(chances.iter().map(|(name, chance)| (name, chance)))
}

impl PredictedMove {
    fn new(game: usize, ply: usize, size: Size, played: Square, prediction: &Prediction) -> Self {
        let chances = prediction.chances.iter().map(|chance| (size.name(chance.square), chance.share())).collect();
        Self { game, ply, r#move: size.name(played), chances }
    }

    fn describe(&self) -> String {
        let shown = self.chances.iter().filter(|(name, chance)| *chance >= LEAST_SHOWN || *name == self.r#move);
        let chances = Vec::from_iter(shown.map(|(name, chance)| format!("{name} {:.0}%", 100.0 * chance)));
        format!("{:4} {:4}  {:4}  {}", self.game, self.ply, self.r#move, chances.join(", "))
    }
}

pub fn run(variant: Variant, options: &Options) -> Result<()> {
    let document = input::open(&options.file, variant)?;
    let (mut out, mut engines) = (io::stdout().lock(), Engines::default());
    if !options.json {
        writeln!(out, "game  ply  move  what people play")?;
    }
    input::for_each_game(&document, |game, record| {
        let (engine, mut last) = (engines.of(record.game.start().variant()), None);
        let moves = record.game.line().filter_map(|ply| Some((ply.before, ply.played.square()?)));
        for (ply, (position, played)) in (1..).zip(moves) {
            let prediction = finish(engine.predict(position, last.replace(played), options.rating, &mut Unattended))?;
            let row = PredictedMove::new(game, ply, position.size(), played, &prediction);
            writeln!(out, "{}", if options.json { serde_json::to_string(&row)? } else { row.describe() })?;
        }
        Ok(())
    })
}
