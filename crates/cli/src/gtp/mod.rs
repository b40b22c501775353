//! `reversi gtp`: version 2 of the Go Text Protocol, for Reversi.

mod clock;
mod gogui;

use crate::assets::Engines;
use crate::show::diagram;
use anyhow::{Context, Result, bail, ensure};
use clock::GtpClock;
use reversi_engine::{Stopwatch, finish};
use reversi_protocol::{Level, Rating, Strength};
use reversi_rules::{Color, Move, Outcome, Position, Size, Variant};
use std::{
    hash::{BuildHasher, RandomState},
    io::{self, BufRead, Write},
    time::Instant,
};

/// Play by the Go Text Protocol, version 2. Passes may be sent or left out
#[derive(clap::Args)]
pub struct Options {
    /// How well to play, from 1 to 10
    #[arg(long, value_name = "N", default_value_t = Level::MAX)]
    level: Level,
    /// Play like a person of this rating instead, from 100 to 3000. Any above level 9's plays as level 9
    #[arg(long, value_name = "R", conflicts_with = "level")]
    rating: Option<Rating>,
    /// The most time to take over a move, in milliseconds
    #[arg(long, value_name = "MS", value_parser = clap::value_parser!(u32).range(1..))]
    movetime: Option<u32>,
    /// Make the random choices repeatable
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

const COMMANDS: [&str; 24] = [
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
    "list_games",
    "set_game",
    "time_settings",
    "time_left",
    "gogui-rules_game_id",
    "gogui-rules_board_size",
    "gogui-rules_board",
    "gogui-rules_side_to_move",
    "gogui-rules_legal_moves",
    "gogui-rules_final_result",
];

struct GtpPlayer {
    options: Options,
    engines: Engines,
    /// Steps on with each move chosen, so that one game differs from the next.
    seed: u32,
    position: Position,
    earlier: Vec<Position>,
    /// The clock with which each game starts, if games are timed.
    time_settings: Option<GtpClock>,
    /// Black's and White's.
    clocks: [Option<GtpClock>; 2],
}

pub fn run(variant: Variant, options: Options) -> Result<()> {
    let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(())) as u32;
    let mut player = GtpPlayer {
        options,
        engines: Engines::default(),
        seed,
        position: variant.start(),
        earlier: Vec::new(),
        time_settings: None,
        clocks: [None; 2],
    };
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

impl GtpPlayer {
    fn obey(&mut self, words: &[&str]) -> Result<String> {
        let variant = self.position.variant();
        if let [command] = *words
            && let Some(reply) = gogui::answer(command, self.position)
        {
            return Ok(reply);
        }
        match *words {
            ["protocol_version"] => return Ok("2".into()),
            ["name"] => return Ok("Reversi".into()),
            ["version"] => return Ok(env!("CARGO_PKG_VERSION").into()),
            ["known_command", name] => return Ok(COMMANDS.contains(&name).to_string()),
            ["list_commands"] => return Ok(COMMANDS.join("\n")),
            ["genmove", color] => return self.generate(parse_color(color)?),
            ["showboard"] => return Ok(format!("\n{}{} to move", diagram(self.position), self.position.turn())),
            ["final_score"] => return self.final_score(),
            // Quarry's name for the game depends on its version.
            ["list_games"] => return Ok("Othello\nReversi".into()),
            ["quit"] | ["set_game", "othello" | "reversi"] => {}
            ["set_game", _, ..] => bail!("unsupported game"),
            ["time_settings", main, period, moves] => {
                self.time_settings = GtpClock::new(parse_count(main)?, parse_count(period)?, parse_count(moves)?);
                self.clocks = [self.time_settings; 2];
            }
            ["time_left", color, seconds, moves] => {
                let clock = &mut self.clocks[parse_color(color)? as usize];
                *clock = Some(GtpClock::corrected(*clock, parse_count(seconds)?, parse_count(moves)?));
            }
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
        self.clocks = [self.time_settings; 2];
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
        let (position, asked) = (self.turn_of(color)?, Instant::now());
        let allowance = self.clocks[color as usize].map(|clock| clock.allowance_ms(position.empties().len()));
        let max_ms = allowance.into_iter().chain(self.options.movetime).min();
        let last = self.earlier.iter().rev().find_map(|earlier| (earlier.empties() - position.empties()).first());
        let (engine, mut stopwatch) = (self.engines.of(position.variant()), Stopwatch::start());
        let strength = self.options.rating.map_or(self.options.level.into(), Strength::Rating);
        let choice = finish(engine.choose(position, last, strength, self.seed.into(), max_ms, &mut stopwatch))?;
        if let Some(clock) = &mut self.clocks[color as usize] {
            clock.spend(asked.elapsed().as_millis() as u64);
        }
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

fn parse_count(word: &str) -> Result<u32> {
    word.parse().ok().context("syntax error: expected a whole number")
}

fn parse_color(word: &str) -> Result<Color> {
    match word {
        "b" | "black" => Ok(Color::Black),
        "w" | "white" => Ok(Color::White),
        _ => bail!("syntax error: the colours are black and white"),
    }
}
