//! `lab midgame`.

use crate::{evaluation::Evaluation, files, progress};
use anyhow::{Result, ensure};
use fastrand::Rng;
use reversi_coach::{Cause, Explanation, Inquiry};
use reversi_engine::{DISC, Engine, Unattended, finish};
use reversi_learn::ThemedPuzzle;
use reversi_protocol::{Analysis, Effort, Task};
use reversi_rules::{Position, Square, SquareSet, Variant};
use std::{
    collections::{BTreeMap, HashSet},
    ops::RangeInclusive,
    path::PathBuf,
};

/// The endgame puzzles have the positions after these.
const EMPTIES: RangeInclusive<u32> = 17..=48;
const LEAST_MOVES: u32 = 4;
/// Rules out most positions cheaply.
pub const GLANCE: Effort = Effort { depth: 4, exact_empties: 0 };
/// With a larger lead, for either side, the answer hardly matters.
const OPEN: i32 = 24 * DISC;

/// Make the shipped midgame puzzles, each checked at two depths and tagged with its cause
#[derive(clap::Args)]
pub struct Options {
    /// How many in all
    #[arg(long, default_value_t = 520)]
    count: usize,
    /// The most with one cause
    #[arg(long, default_value_t = 65)]
    each: usize,
    /// Give up after this many games
    #[arg(long, default_value_t = 20_000)]
    games: usize,
    /// The folder to write to
    #[arg(long, default_value = "assets/learn")]
    to: PathBuf,
}

pub fn run(judge: &Evaluation, seed: u64, options: &Options) -> Result<()> {
    ensure!(judge.model.variant == Variant::Standard, "only the standard game has midgame puzzles");
    let (mut player, mut engine, mut rng) = (super::engine(&judge.model), judge.engine(20), Rng::with_seed(seed));
    let (mut seen, mut puzzles, mut tally) = (HashSet::new(), Vec::new(), BTreeMap::<Cause, usize>::new());
    let bar = progress::bar("puzzles", options.count);
    for _ in 0..options.games {
        // A game gives one puzzle at most, so that none is a later stage of another.
        let mut positions = super::close_game(&mut player, &mut rng)?;
        rng.shuffle(&mut positions);
        for position in positions.into_iter().filter(|&it| suits(it) && seen.insert(it.board().canonical().0)) {
            let is_wanted = |cause| tally.get(&cause).is_none_or(|&count| count < options.each);
            if let Some(puzzle) = puzzle(&mut engine, position, is_wanted)? {
                *tally.entry(puzzle.cause).or_default() += 1;
                puzzles.push(puzzle);
                bar.inc(1);
                break;
            }
        }
        if puzzles.len() == options.count {
            break;
        }
    }
    tally.iter().for_each(|(cause, count)| println!("{count:4} {}", cause.name()));
    ensure!(puzzles.len() == options.count, "found only {}: raise --games or --each", puzzles.len());
    rng.shuffle(&mut puzzles);
    files::write(&options.to.join("standard.midgame"), &ThemedPuzzle::write_all(&puzzles))
}

fn suits(position: Position) -> bool {
    EMPTIES.contains(&position.empties().len()) && position.moves().len() >= LEAST_MOVES
}

/// The position as a puzzle, if it is one and its cause is wanted. The cheaper tests come first.
fn puzzle(engine: &mut Engine, position: Position, is_wanted: impl Fn(Cause) -> bool) -> Result<Option<ThemedPuzzle>> {
    let [shallow, deep] = ThemedPuzzle::CHECKS;
    let Some(answer) = standout(engine, position, GLANCE)? else { return Ok(None) };
    if standout(engine, position, shallow)? != Some(answer) {
        return Ok(None);
    }
    let analysis = analyse(engine, position, position.moves(), shallow)?;
    let puzzle = explain_best(engine, position, &analysis)?.and_then(|why| ThemedPuzzle::new(position, why));
    let Some(puzzle) = puzzle.filter(|it| it.explanation.better == answer && is_wanted(it.cause)) else {
        return Ok(None);
    };
    Ok((standout(engine, position, deep)? == Some(answer)).then_some(puzzle))
}

/// The move that beats the rest by the margin, with a disc to spare, in a game that is still open.
pub fn standout(engine: &mut Engine, position: Position, effort: Effort) -> Result<Option<Square>> {
    let best = finish(engine.best_move(position.board(), effort, &mut Unattended))?;
    let Some(best) = best.filter(|best| best.score.abs() <= OPEN) else { return Ok(None) };
    let next = finish(engine.best_among(position.board(), !best.square.to_set(), effort, &mut Unattended))?;
    Ok(next.filter(|next| best.score - next.score >= (ThemedPuzzle::MARGIN + 1) * DISC).map(|_| best.square))
}

/// An analysis that owes nothing to earlier ones, so that a test can make it again.
pub fn analyse(engine: &mut Engine, position: Position, also: SquareSet, effort: Effort) -> Result<Analysis> {
    engine.forget();
    Ok(finish(engine.analyse(position, also, effort, &mut Unattended))?)
}

/// Why the best move beats the next best.
pub fn explain_best(engine: &mut Engine, position: Position, analysis: &Analysis) -> Result<Option<Explanation>> {
    let next = analysis.lines.get(1).and_then(|line| line.moves[0].square());
    let Some(mut inquiry) = next.and_then(|next| Inquiry::new(position, next, analysis)) else { return Ok(None) };
    while let Some(Task::Analyse { position, also, effort, .. }) = inquiry.task() {
        inquiry.answer(&analyse(engine, position, also, effort)?)?;
    }
    Ok(inquiry.explanation())
}
