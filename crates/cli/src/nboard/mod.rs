//! `reversi nboard`: version 2 of the protocol by which the NBoard program runs an engine.

mod clock;
mod inbox;
mod notation;

use crate::assets::Engines;
use anyhow::{Context, Result, anyhow};
use clock::{GgfClocks, time_of_move};
use inbox::Inbox;
use notation::{discs, hints, move_name, read_game, read_move};
use reversi_engine::{Host, Signal, Stopwatch, finish};
use reversi_protocol::{Analysis, Effort, Score};
use reversi_rules::{Color, Game, Move, Position, SquareSet, Variant};
use std::{
    io::{self, Write},
    time::Duration,
};

/// A search that has run this long shows each depth as it gets there.
const SHOW_PROGRESS_AFTER_MS: f64 = 500.0;

struct Session {
    inbox: Inbox,
    engines: Engines,
    /// For a game that does not state its own.
    variant: Variant,
    /// `None` after a game that could not be read, since any answer would be about the wrong position.
    game: Option<Game>,
    effort: Effort,
    clocks: GgfClocks,
    /// How long the last `go` took, for a move that comes back without its time.
    last_thought: Duration,
}

pub fn run(variant: Variant) -> Result<()> {
    let game = Some(Game::new(variant.start()));
    let (clocks, last_thought) = Default::default();
    let mut session = Session {
        inbox: Inbox::open(),
        engines: Engines::default(),
        variant,
        game,
        effort: Effort::HINT,
        clocks,
        last_thought,
    };
    while let Some(line) = session.inbox.next_line().filter(|line| line.trim() != "quit") {
        match session.obey(&line) {
            Err(error) if error.is::<io::Error>() => return Err(error),
            // The protocol has no reply for a refusal, but NBoard shows the status.
            Err(error) => say(&format!("status Error: {error:#}\n"))?,
            Ok(()) => {}
        }
    }
    Ok(())
}

fn say(lines: &str) -> Result<()> {
    Ok(io::stdout().write_all(lines.as_bytes())?)
}

/// The first word, and the rest.
fn split(text: &str) -> (&str, &str) {
    text.trim().split_once(char::is_whitespace).map_or((text.trim(), ""), |(word, rest)| (word, rest.trim()))
}

fn read_count(text: &str) -> Result<usize> {
    text.parse().ok().with_context(|| format!("\"{text}\" is no whole number"))
}

/// The protocol sets the depth of the midgame, and leaves it to the engine when to solve.
fn effort_at(depth: usize) -> Effort {
    let depth = depth.clamp(1, 60) as u8;
    Effort { depth, exact_empties: (depth + depth / 2).min(depth.max(24)) }
}

impl Session {
    fn obey(&mut self, line: &str) -> Result<()> {
        match split(line) {
            ("nboard", _) => say("set myname Reversi\n")?,
            ("ping", number) => say(&format!("pong {}\n", read_count(number)?))?,
            ("set", setting) if let ("depth", depth) = split(setting) => self.effort = effort_at(read_count(depth)?),
            ("set", setting) if let ("game", ggf) = split(setting) => {
                (self.game, self.clocks, self.last_thought) = (None, GgfClocks::read(ggf), Duration::ZERO);
                self.game = Some(read_game(ggf, self.variant)?);
            }
            ("move", text) => self.play(text)?,
            ("hint", count) => self.hint(read_count(count)?)?,
            ("go", _) => self.go()?,
            ("analyze", _) => self.analyze()?,
            // The book is fixed, so there is nothing to learn.
            ("learn", _) => say("learned\n")?,
            // The protocol asks that unknown lines be ignored. So is `set contempt`: a draw is worth 0.
            _ => {}
        }
        Ok(())
    }

    fn game(&mut self) -> Result<&mut Game> {
        self.game.as_mut().context("there is no game, since the last one could not be read")
    }

    fn play(&mut self, text: &str) -> Result<()> {
        let game = self.game()?;
        let size = game.start().size();
        let (played, mut next) = (read_move(text, size)?, game.clone());
        if played != Move::Pass {
            next.pass_if_forced();
        }
        let mover = next.position().turn();
        next.play(played).map_err(|cause| anyhow!("{} {cause}", move_name(played, size)))?;
        *game = next;
        self.clocks.charge(mover, time_of_move(text).unwrap_or(self.last_thought));
        self.last_thought = Duration::ZERO;
        Ok(())
    }

    fn hint(&mut self, count: usize) -> Result<()> {
        let position = self.game()?.position();
        say("status Thinking\n")?;
        let (analysis, seconds) = self.search(position, count, None)?;
        say(&hints(&analysis, count, position.size()))?;
        say(&format!("nodestats {} {seconds:.2}\nstatus\n", analysis.nodes))
    }

    /// The move is not played here: NBoard sends it back, if it is still wanted.
    fn go(&mut self) -> Result<()> {
        let position = self.game()?.position();
        say("status Thinking\n")?;
        let (analysis, seconds) = self.search(position, 0, self.clocks.allowance_ms(position))?;
        self.last_thought = Duration::from_secs_f64(seconds);
        let played = analysis.lines.first().map_or(Move::Pass, |line| line.moves[0]);
        let (name, score) = (move_name(played, position.size()), discs(value(&analysis, position)));
        say(&format!("nodestats {} {seconds:.2}\n=== {name}/{score}/{seconds:.2}\n", analysis.nodes))
    }

    /// Values each position of the game for Black, as NBoard plots it. The last is first, since each search helps the
    /// one before it.
    fn analyze(&mut self) -> Result<()> {
        let game = self.game()?;
        let positions: Vec<_> = [game.start()].into_iter().chain(game.history().map(|ply| ply.after)).collect();
        say("status Analysing\n")?;
        for (plies, position) in positions.into_iter().enumerate().rev() {
            let (analysis, _) = self.search(position, 0, None)?;
            if self.inbox.is_interrupted() {
                break;
            }
            let score = value(&analysis, position);
            say(&format!(
                "analysis {plies} {}\n",
                discs(if position.turn() == Color::Black { score } else { -score })
            ))?;
        }
        say("status\n")
    }

    /// The best move, or every move if more than one is to be shown as a hint, and the seconds that it took. A search
    /// that is interrupted, or reaches its limit, gives what it has found so far.
    fn search(&mut self, position: Position, hint_count: usize, limit_ms: Option<u32>) -> Result<(Analysis, f64)> {
        // The first search also loads the engine, on the same clock.
        let stopwatch = Stopwatch::start();
        let engine = self.engines.of(position.variant());
        let also = if hint_count > 1 { position.moves() } else { SquareSet::EMPTY };
        let mut listener = Listener { inbox: &mut self.inbox, stopwatch, limit_ms, position, hint_count, latest: None };
        let analysis = finish(engine.analyse(position, also, self.effort, &mut listener));
        let analysis = analysis.or_else(|stopped| listener.latest.ok_or(stopped))?;
        Ok((analysis, stopwatch.now_ms() / 1000.0))
    }
}

fn value(analysis: &Analysis, position: Position) -> Score {
    analysis.lines.first().map_or(Score::exact(position.final_score()), |line| line.score)
}

/// Stands between a search and NBoard.
struct Listener<'a> {
    inbox: &'a mut Inbox,
    stopwatch: Stopwatch,
    limit_ms: Option<u32>,
    position: Position,
    hint_count: usize,
    latest: Option<Analysis>,
}

impl Host for Listener<'_> {
    fn now_ms(&self) -> f64 {
        self.stopwatch.now_ms()
    }

    fn signal(&mut self) -> Signal {
        let is_late = self.limit_ms.is_some_and(|limit| self.now_ms() >= limit.into());
        if self.latest.is_some() && (is_late || self.inbox.is_interrupted()) { Signal::Stop } else { Signal::Continue }
    }

    fn wants_progress(&self) -> bool {
        true
    }

    fn progress(&mut self, analysis: Analysis) {
        if self.now_ms() > SHOW_PROGRESS_AFTER_MS {
            // If NBoard has gone, the lines that end the search will fail too, and end the session.
            _ = say(&hints(&analysis, self.hint_count, self.position.size()));
        }
        self.latest = Some(analysis);
    }
}
