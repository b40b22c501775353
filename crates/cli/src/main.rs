//! The `reversi` command.

mod assets;
mod convert;
mod explore;
mod gtp;
mod input;
mod nboard;
mod predict;
mod puzzles;
mod review;
mod show;
mod solve;

use anyhow::Result;
use clap::{Parser, Subcommand};
use reversi_rules::Variant;
use std::{
    io::{self, Write},
    process::ExitCode,
};

/// Reversi on the command line: standard 8×8, 6×6 and Anti-Reversi.
#[derive(Parser)]
#[command(name = "reversi", version)]
struct Cli {
    /// The game: standard, six, anti or anti-six. A file that states its own overrides this
    #[arg(long, global = true, default_value_t)]
    variant: Variant,
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Count the leaves of the game tree. A pass is a ply, and a finished game is one leaf
    Perft {
        /// How many plies from the start
        depth: u32,
    },
    Solve(solve::Options),
    Gtp(gtp::Options),
    /// Play and analyse inside the NBoard program, by version 2 of its protocol
    Nboard,
    Show(show::Options),
    Convert(convert::Options),
    Review(review::Options),
    Explore(explore::Options),
    Predict(predict::Options),
    /// Print the shipped puzzles, the easiest first, as OBF with every move's exact score
    Puzzles,
}

fn run(Cli { variant, command }: Cli) -> Result<()> {
    match command {
        Command::Perft { depth } => Ok(writeln!(io::stdout(), "{}", reversi_rules::perft(variant.start(), depth))?),
        Command::Solve(options) => solve::run(variant, &options),
        Command::Gtp(options) => gtp::run(variant, options),
        Command::Nboard => nboard::run(variant),
        Command::Show(options) => show::run(variant, &options),
        Command::Convert(options) => convert::run(variant, &options),
        Command::Review(options) => review::run(variant, &options),
        Command::Explore(options) => explore::run(variant, &options),
        Command::Predict(options) => predict::run(variant, &options),
        Command::Puzzles => puzzles::run(variant),
    }
}

fn main() -> ExitCode {
    let cli = match Cli::try_parse() {
        Ok(cli) => cli,
        Err(help) if !help.use_stderr() => help.exit(),
        Err(mistake) => {
            eprint!("{}", mistake.render());
            return ExitCode::FAILURE;
        }
    };
    match run(cli) {
        Ok(()) => ExitCode::SUCCESS,
        // A reader such as `head` has seen enough.
        Err(error)
            if error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe) =>
        {
            ExitCode::SUCCESS
        }
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}
