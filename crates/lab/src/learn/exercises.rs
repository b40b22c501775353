//! `lab exercises`.

use anyhow::{Result, ensure};
use fastrand::Rng;
use reversi_engine::{Engine, Model, Unattended, finish};
use reversi_learn::{Exercise, Idea, criteria};
use reversi_protocol::Effort;
use reversi_rules::{Position, Square, SquareSet};

/// A glance first, which rules out most positions cheaply.
const EFFORTS: [Effort; 2] = [Effort { depth: 4, exact_empties: 8 }, Effort { depth: 10, exact_empties: 16 }];
/// Counting tries every line.
const MAX_COUNTED_EMPTIES: u32 = 8;

/// Print positions that show an idea, as lines for the lessons' file
#[derive(clap::Args)]
pub struct Options {
    /// Such as corner, mobility or parity
    #[arg(value_parser = |name: &str| Idea::named(name).ok_or("no idea has this name"))]
    idea: Idea,
    /// The fewest empty squares
    #[arg(long, default_value_t = 1)]
    from: u32,
    /// The most empty squares
    #[arg(long, default_value_t = 60)]
    to: u32,
    /// The most legal moves
    #[arg(long, default_value_t = 5)]
    moves: u32,
    /// By how many discs every right move must beat every wrong one, unless it is proven to win where they lose
    #[arg(long, default_value_t = 10)]
    margin: i32,
    /// Stop after finding this many
    #[arg(long, default_value_t = 4)]
    count: usize,
    /// Stop after this many games
    #[arg(long, default_value_t = 3000)]
    games: usize,
}

pub fn run(model: &Model, seed: u64, options: &Options) -> Result<()> {
    let idea = options.idea;
    ensure!(!idea.is_played_out() || options.to <= MAX_COUNTED_EMPTIES, "give --to {MAX_COUNTED_EMPTIES} or less");
    let (mut engine, mut rng, mut found) = (super::engine(model), Rng::with_seed(seed), 0);
    for _ in 0..options.games {
        for position in super::close_game(&mut engine, &mut rng)? {
            if suits(position, options)
                && is_confirmed(&mut engine, position, options)?
                && let exercise = exercise(&mut engine, idea, position)?
                && criteria::ends_rightly(&exercise)
            {
                println!("{exercise}");
                found += 1;
                break;
            }
        }
        if found == options.count {
            break;
        }
    }
    Ok(())
}

fn suits(position: Position, &Options { idea, from, to, moves, .. }: &Options) -> bool {
    let wrong = || (position.moves() - criteria::answers(idea, position)).into_iter();
    (from..=to).contains(&position.empties().len())
        && position.moves().len() <= moves
        && criteria::shows(idea, position)
        && wrong().all(|square| !criteria::refutations(idea, position, square).is_empty())
}

fn is_confirmed(engine: &mut Engine, position: Position, &Options { idea, margin, .. }: &Options) -> Result<bool> {
    let right = criteria::answers(idea, position);
    for effort in EFFORTS.into_iter().filter(|_| idea.is_strategic()) {
        let analysis = finish(engine.analyse(position, position.moves(), effort, &mut Unattended))?;
        let scores = |squares: SquareSet| {
            squares.into_iter().filter_map(|square| Some(analysis.line_after(square.into())?.score.discs()))
        };
        let (worst_right, best_wrong) = (scores(right).min(), scores(position.moves() - right).max());
        let is_clear = |(right, wrong): (i32, i32)| match idea.is_played_out() {
            true => right > 0 && wrong < 0,
            false => right > 0 && right - wrong >= margin,
        };
        if !worst_right.zip(best_wrong).is_some_and(is_clear) {
            return Ok(false);
        }
    }
    Ok(true)
}

fn exercise(engine: &mut Engine, idea: Idea, position: Position) -> Result<Exercise> {
    let answers = criteria::answers(idea, position);
    let lines =
        position.moves().into_iter().map(|square| line(engine, idea, position, square, answers.contains(square)));
    Ok(Exercise { idea, position, answers, lines: lines.collect::<Result<_>>()? })
}

/// A move, then the best play that makes the idea's point.
fn line(engine: &mut Engine, idea: Idea, start: Position, square: Square, is_right: bool) -> Result<Vec<Square>> {
    let anywhere = !SquareSet::EMPTY;
    let mut choices = match (idea, is_right) {
        (Idea::Lines, _) => vec![],
        (_, false) => vec![criteria::refutations(idea, start, square)],
        (Idea::Squeeze, true) => vec![anywhere, start.size().corners()],
        (Idea::Pass | Idea::Unload, true) => vec![anywhere],
        (_, true) => vec![],
    };
    if idea.is_played_out() {
        choices.resize(start.empties().len() as usize, anywhere);
    }
    let (mut position, mut line) = (start.play(square)?.after_forced_pass(), vec![square]);
    for squares in choices {
        if let Some(best) = finish(engine.best_among(position.board(), squares, EFFORTS[1], &mut Unattended))? {
            position = position.play(best.square)?.after_forced_pass();
            line.push(best.square);
        }
    }
    Ok(line)
}
