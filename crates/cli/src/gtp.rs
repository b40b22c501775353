//! `reversi gtp`: version 2 of the Go Text Protocol, for Reversi.

use crate::assets::Engines;
use crate::show::diagram;
use anyhow::{Context, Result, bail, ensure};
use reversi_engine::{Stopwatch, finish};
use reversi_protocol::Level;
use reversi_rules::{Color, Move, Outcome, Position, Size, Variant};
use std::{
    hash::{BuildHasher, RandomState},
    io::{self, BufRead, Write},
};

/// Play by the Go Text Protocol, version 2. Passes may be sent or left out
#[derive(clap::Args)]
pub struct Options {
    /// How well to play, from 1 to 10
    #[arg(long, value_name = "N", default_value_t = Level::MAX)]
    level: Level,
    /// The most time to take over a move, in milliseconds
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
    movetime: Option<u32>,
    /// Make the random choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

const COMMANDS: [&str; 14] = [
    "protocol_version",
    "name",
    "version",
    "known_command",
    "list_commands",
    "quit",
    "boardsize",
    "clear_board",
    "komi",
    "play",
    "genmove",
    "undo",
    "showboard",
    "final_score",
];

struct Player {
    options: Options,
    engines: Engines,
    /// Steps on with each move chosen, so that one game differs from the next.
    seed: u32,
    position: Position,
    earlier: Vec<Position>,
}

pub fn run(variant: Variant, options: Options) -> Result<()> {
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(())) as u32;
    let mut player =
        Player { options, engines: Engines::default(), seed, position: variant.start(), earlier: Vec::new() };
    for line in io::stdin().lock().split(b'\n') {
        let line = String::from_utf8_lossy(&line?).to_lowercase();
        let mut words = line.split('#').next().unwrap_or_default().split_whitespace().peekable();
        let id = words.next_if(|word| word.bytes().all(|byte| byte.is_ascii_digit())).unwrap_or_default();
        let words: Vec<&str> = words.collect();
        if id.is_empty() && words.is_empty() {
            continue;
        }
        match player.obey(&words) {
            Ok(reply) => write!(io::stdout(), "={id} {reply}\n\n")?,
            Err(error) => write!(io::stdout(), "?{id} {error:#}\n\n")?,
        }
        if words == ["quit"] {
            break;
        }
    }
    Ok(())
}

impl Player {
    fn obey(&mut self, words: &[&str]) -> Result<String> {
        let variant = self.position.variant();
        match *words {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok("Reversi".into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["genmove", color] => return self.generate(parse_color(color)?),
            ["showboard"] => return Ok(format!("\n{}{} to move", diagram(self.position), self.position.turn())),
            ["final_score"] => return self.final_score(),
            ["quit"] => {}
            ["komi", komi] => drop(komi.parse::<f32>().ok().context("syntax error")?),
            ["boardsize", "8"] => self.restart(Variant::new(Size::Eight, variant.goal())),
            ["boardsize", "6"] => self.restart(Variant::new(Size::Six, variant.goal())),
            ["boardsize", _] => bail!("unacceptable size"),
            ["clear_board"] => self.restart(variant),
            ["play", color, name] => {
                self.play(parse_color(color)?, Move::parse(name, variant.size()).context("illegal move")?)?;
            }
            ["undo"] => self.position = self.earlier.pop().context("cannot undo")?,
            [name, ..] if COMMANDS.contains(&name) => bail!("syntax error"),
            _ => bail!("unknown command"),
        }
        Ok(String::new())
    }

    /// Loads the engine too, so that the first move is not charged for it.
    fn restart(&mut self, variant: Variant) {
        self.seed = self.seed.wrapping_add(1);
        self.engines.of(variant);
        self.position = variant.start();
        self.earlier.clear();
    }

    /// The position with `color` to move, past a pass that was left out.
    fn turn_of(&self, color: Color) -> Result<Position> {
        ensure!(
            self.position.turn() == color || self.position.moves().is_empty(),
            "illegal move: it is {}'s turn",
            !color
        );
        Ok(self.position.with_turn(color))
    }

    fn play(&mut self, color: Color, played: Move) -> Result<()> {
        let before = self.turn_of(color)?;
        // Controllers end a game with a pass from each side.
        let after = if before.is_over() && played == Move::Pass { Ok(before) } else { before.play(played) };
        let after = after.with_context(|| format!("illegal move: {}", played.name(before.size())))?;
        self.earlier.push(std::mem::replace(&mut self.position, after));
        Ok(())
    }

    fn generate(&mut self, color: Color) -> Result<String> {
        let position = self.turn_of(color)?;
        let (engine, mut clock) = (self.engines.of(position.variant()), Stopwatch::start());
        let choice =
            finish(engine.choose(position, self.options.level, self.seed.into(), self.options.movetime, &mut clock))?;
        let played = choice.map_or(Move::Pass, |choice| choice.square.into());
        self.play(color, played)?;
        Ok(played.name(position.size()))
    }

    fn final_score(&self) -> Result<String> {
        let margin = self.position.final_score().abs();
        Ok(match self.position.outcome().context("cannot score")? {
            Outcome::Win(Color::Black) => format!("B+{margin}"),
            Outcome::Win(Color::White) => format!("W+{margin}"),
            Outcome::Draw => "0".into(),
        })
    }
}

fn parse_color(word: &str) -> Result<Color> {
    match word {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => bail!("syntax error: the colours are black and white"),
    }
}
