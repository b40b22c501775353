//! The explorer's table of tournament moves.

use crate::{files, wthor};
use anyhow::{Result, ensure};
use reversi_explorer::Table;
use reversi_rules::Variant;
use std::path::PathBuf;

/// Make the explorer's table, which counts the moves that tournament games have in common
#[derive(clap::Args)]
pub struct Options {
    /// WTHOR game files
    #[arg(required = true)]
    games: Vec<PathBuf>,
    /// Leave out moves that were played in fewer games than this
    #[arg(long, default_value_t = 10)]
    min_games: u32,
    /// The file to write
    #[arg(long, default_value = "assets/explorer/tournaments.table")]
    to: PathBuf,
}

pub fn run(variant: Variant, Options { games, min_games, to }: &Options) -> Result<()> {
    ensure!(variant == Variant::Standard, "WTHOR holds only standard games");
    let games = wthor::games(games)?;
    let table = Table::count(games.iter().map(|game| (game.replay(), game.outcome())), *min_games);
    let file = table.to_bytes();
    files::write(to, &file)?;
    println!("the table has {} moves of {} games, in {} bytes", table.move_count(), games.len(), file.len());
    Ok(())
}
