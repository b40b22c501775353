//! Paired matches: each opening is played with both colours.

use crate::{evaluation::Evaluation, files, progress, simple, yardstick};
use anyhow::{Context, Result, bail};
use fastrand::Rng;
use reversi_engine::{Book, Engine, Stopwatch, Unattended, finish, people::Style};
use reversi_protocol::{Effort, Level, Strength};
use reversi_rules::{Color, Goal, Position, Size, Square, Variant};
use std::{fmt, path::Path};

pub const PLAYER_HELP: &str = "Settings joined by commas: level=N, rating=R, yardstick=N, ms=N (full strength in that \
    time), depth=N or greedy; and network=FILE, network=none, weights=FILE or weights=simple. Other weights take no \
    network unless one is named after them";

#[derive(Clone, Copy)]
pub enum Manner {
    Strength(Strength, Option<u32>),
    Depth(u8),
    Style(Style),
    Yardstick(Level),
    /// Flips the most discs, or the fewest in Anti-Reversi, as newcomers do.
    Greedy,
}

pub struct Contestant {
    pub manner: Manner,
    engine: Engine,
}

impl Contestant {
    /// Reads the settings that [`PLAYER_HELP`] describes. Weights, network and book default to those in `assets`.
    pub fn parse(settings: &str, variant: Variant, assets: &Path) -> Result<Self> {
        let mut manner = Manner::Strength(Level::MAX.into(), None);
        let mut judge = Evaluation::shipped(variant, assets)?;
        let mut book = Book::new(variant);
        for setting in settings.split(',') {
            let (name, value) = setting.split_once('=').unwrap_or((setting, ""));
            let context = || format!("in the setting {setting}");
            match name {
                "level" => {
                    manner = Manner::Strength(Strength::Level(value.parse().with_context(context)?), None);
                    book = files::read_book(variant, &files::book_in(assets, variant))?;
                }
                "ms" => manner = Manner::Strength(Level::MAX.into(), Some(value.parse().with_context(context)?)),
                "depth" => manner = Manner::Depth(value.parse().with_context(context)?),
                "rating" => manner = Manner::Strength(Strength::Rating(value.parse().with_context(context)?), None),
                "yardstick" => match value.parse().with_context(context)? {
                    Level::MAX => bail!("level 10 has no yardstick"),
                    level => manner = Manner::Yardstick(level),
                },
                "greedy" => manner = Manner::Greedy,
                "weights" if value == "simple" => judge = judge.with_patterns(simple::model(variant)),
                "weights" => judge = judge.with_patterns(files::read_model(variant, Path::new(value))?),
                "network" if value == "none" => judge = judge.clone().with_patterns(judge.model),
                "network" => judge = judge.with_network(Path::new(value))?,
                _ => bail!("unknown setting {setting}"),
            }
        }
        let table_bits = if matches!(manner, Manner::Strength(Strength::Level(Level::MAX), _)) { 25 } else { 22 };
        Ok(Self { manner, engine: judge.engine(table_bits).with_book(book) })
    }

    fn choose(&mut self, position: Position, last: Option<Square>, seed: u64, rng: &mut Rng) -> Result<Square> {
        let square = match self.manner {
            Manner::Strength(strength, max_ms) => {
                let choice =
                    finish(self.engine.choose(position, last, strength, seed, max_ms, &mut Stopwatch::start()))?;
                choice.map(|choice| choice.square)
            }
            Manner::Depth(depth) => {
                let effort = Effort { depth, exact_empties: 0 };
                finish(self.engine.best_move(position.board(), effort, &mut Unattended))?.map(|best| best.square)
            }
            Manner::Style(style) => {
                finish(self.engine.play_in_style(position, last, style, rng, None, &mut Unattended))?
            }
            Manner::Yardstick(level) => yardstick::choose(&mut self.engine, position, level, seed, rng)?,
            Manner::Greedy => {
                let appetite = if position.variant().goal() == Goal::Most { 1 } else { -1 };
                position
                    .moves()
                    .into_iter()
                    .max_by_key(|&square| (appetite * position.flips(square).len() as i32, rng.u32(..)))
            }
        };
        square.context("a player with a move made none")
    }
}

/// How many games of the quick levels take as long as one of this level's.
pub fn slowness(variant: Variant, level: Level) -> usize {
    match (level.number(), variant.size()) {
        (..=6, _) | (..=8, Size::Six) => 1,
        (7, _) => 2,
        (8, _) | (9, Size::Six) => 5,
        (9, _) | (_, Size::Six) => 20,
        _ => 100,
    }
}

/// The first player's results.
pub struct MatchResult {
    /// The margins of each pair of games.
    pairs: Vec<[i32; 2]>,
}

impl MatchResult {
    /// The mean of a measure of each game, with its 95% margin of error. A pair counts as one observation.
    fn mean(&self, measure: fn(i32) -> f64) -> (f64, f64) {
        let values: Vec<f64> = self.pairs.iter().map(|pair| (measure(pair[0]) + measure(pair[1])) / 2.0).collect();
        let count = values.len() as f64;
        let mean = values.iter().sum::<f64>() / count;
        let variance = values.iter().map(|value| (value - mean).powi(2)).sum::<f64>() / (count - 1.0).max(1.0);
        (mean, 1.96 * (variance / count).sqrt())
    }

    /// The share of the points, with its margin of error.
    pub fn score(&self) -> (f64, f64) {
        self.mean(|margin| f64::from(margin.signum() + 1) / 2.0)
    }

    /// The gap in Elo rating that the score implies.
    pub fn elo(&self) -> f64 {
        let (score, _) = self.score();
        400.0 * (score / (1.0 - score)).log10()
    }
}

impl fmt::Display for MatchResult {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ((score, doubt), (discs, discs_doubt)) = (self.score(), self.mean(f64::from));
        write!(f, "{:.1}% ± {:.1}, {:+.0} Elo, ", 100.0 * score, 100.0 * doubt, self.elo())?;
        write!(f, "{discs:+.2} ± {discs_doubt:.2} discs, {} pairs", self.pairs.len())
    }
}

/// Plays from the start position, or from balanced random openings.
pub fn play(players: &mut [Contestant; 2], pairs: usize, openings: bool, seed: u64) -> Result<MatchResult> {
    let mut rng = Rng::with_seed(seed);
    let mut tally = MatchResult { pairs: Vec::new() };
    let bar = progress::bar("match", pairs);
    for _ in bar.wrap_iter(0..pairs) {
        let mut start = players[0].engine.variant().start();
        if openings {
            let opening = finish(players[0].engine.opening(rng.u64(..), &mut Unattended))?;
            start = opening.lines[0].moves.iter().try_fold(start, |position, &played| position.play(played))?;
        }
        let mut game = |color| play_game(players, start, color, &mut rng);
        tally.pairs.push([game(Color::Black)?, game(Color::White)?]);
        bar.set_message(tally.to_string());
    }
    bar.finish_and_clear();
    Ok(tally)
}

/// The margin of the first player, who has `color`.
pub fn play_game(players: &mut [Contestant; 2], mut position: Position, color: Color, rng: &mut Rng) -> Result<i32> {
    let (seeds, mut last) = ([rng.u64(..), rng.u64(..)], None);
    while !position.is_over() {
        let mover = usize::from(position.turn() != color);
        let square = players[mover].choose(position, last, seeds[mover], rng)?;
        last = Some(square);
        position = position.play(square)?.after_forced_pass();
    }
    Ok(position.with_turn(color).final_score())
}
