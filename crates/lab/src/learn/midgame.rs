//! `lab midgame`.

use super::grading::Grader;
use crate::{evaluation::Evaluation, files, progress};
use anyhow::{Result, ensure};
use fastrand::Rng;
use reversi_coach::{Cause, Explanation, Inquiry};
use reversi_engine::{DISC, Engine, Unattended, finish};
use reversi_learn::ThemedPuzzle;
use reversi_protocol::{Analysis, Effort, Task};
use reversi_rules::{Color, Position, Square, SquareSet, Variant};
use std::{
    collections::{BTreeMap, HashSet},
    path::PathBuf,
};

/// Rules out most positions cheaply.
pub const GLANCE: Effort = Effort { depth: 4, exact_empties: 8 };
/// The coach's experiments at this effort foretell its cause well enough to choose what deserves the full ones.
const ROUGH: Effort = Effort { depth: 3, exact_empties: 10 };
/// With a larger lead, for either side, the answer hardly matters.
const OPEN: i32 = 24 * DISC;
const LEAST_MIDGAME: usize = 100;

/// Add to the shipped puzzles on the coach's causes, until each cause has enough. Each is checked at two depths
#[derive(clap::Args)]
pub struct Options {
    /// How many each cause should have
    #[arg(long, default_value_t = 32)]
    each: usize,
    /// How many of the best wrong moves the coach may find the cause in. Raise it for the rarest causes
    #[arg(long, default_value_t = 1)]
    rivals: usize,
    /// First explain and rate again the puzzles that the file has, and drop those that no longer hold
    #[arg(long)]
    again: bool,
    /// Give up after this many games
    #[arg(long, default_value_t = 50_000)]
    games: usize,
    /// The folder of the file
    #[arg(long, default_value = "assets/learn")]
    to: PathBuf,
}

pub fn run(judge: &Evaluation, seed: u64, options: &Options) -> Result<()> {
    let variant = judge.model.variant;
    let causes = Vec::from_iter(Cause::all().filter(|&cause| ThemedPuzzle::variant_of(cause) == variant));
    ensure!(!causes.is_empty(), "only the games on 8×8 have these puzzles");
    let path = options.to.join(format!("{variant}.midgame"));
    let mut puzzles = if path.exists() { ThemedPuzzle::read_all(variant, &files::read(&path)?)? } else { Vec::new() };
    let grader = Grader::new(judge);
    let mut miner =
        Miner { scout: super::engine(&judge.model), engine: judge.engine(20), grader, rivals: options.rivals };
    if options.again {
        puzzles = miner.explain_again(&puzzles)?;
        files::write(&path, &ThemedPuzzle::write_all(variant, &puzzles))?;
    }

    let mut seen = HashSet::<_>::from_iter(puzzles.iter().map(|puzzle| puzzle.position.board().canonical().0));
    let wanted = |puzzles: &[ThemedPuzzle]| {
        let mut lacking =
            Vec::from_iter(tally(puzzles, &causes).into_iter().filter(|it| it.1 < options.each).map(|it| it.0));
        // Anti-Reversi's own causes come late in a game, so its midgame has puzzles on the others too.
        if puzzles.iter().filter(|puzzle| puzzle.is_midgame()).count() < LEAST_MIDGAME {
            lacking.extend(Cause::all().filter(|cause| !causes.contains(cause)));
        }
        lacking
    };
    let (mut rng, mut lacking) = (Rng::with_seed(seed), wanted(&puzzles));
    let bar = progress::bar("games", options.games);
    for _ in 0..options.games {
        if lacking.is_empty() {
            break;
        }
        for mut positions in miner.games(&lacking, &mut rng)? {
            rng.shuffle(&mut positions);
            // A game gives one puzzle at most, so that none is a later stage of another.
            let fresh = positions.into_iter().filter(|position| seen.insert(position.board().canonical().0));
            if let Some(puzzle) = fresh.filter_map(|position| miner.mine(position, &lacking).transpose()).next() {
                puzzles.push(puzzle?);
                lacking = wanted(&puzzles);
                // The search can then be stopped at any time.
                files::write(&path, &ThemedPuzzle::write_all(variant, &puzzles))?;
            }
        }
        bar.inc(1);
    }
    tally(&puzzles, &causes).iter().for_each(|(cause, count)| println!("{count:4} {}", cause.name()));
    ensure!(lacking.is_empty(), "some causes have too few: run it again with another --seed");
    Ok(())
}

fn tally(puzzles: &[ThemedPuzzle], causes: &[Cause]) -> BTreeMap<Cause, usize> {
    causes.iter().map(|&cause| (cause, puzzles.iter().filter(|puzzle| puzzle.cause == cause).count())).collect()
}

struct Miner {
    /// It judges by patterns, which is quick.
    scout: Engine,
    engine: Engine,
    grader: Grader,
    rivals: usize,
}

impl Miner {
    /// The positions of a close game, and of some lopsided ones if wipe-outs are wanted.
    fn games(&mut self, wanted: &[Cause], rng: &mut Rng) -> Result<Vec<Vec<Position>>> {
        let mut games = Vec::new();
        if wanted.contains(&Cause::WipeOut) && self.scout.variant() == Variant::Standard {
            games.extend((0..8).map(|_| near_wipe_outs(rng)));
        }
        if wanted != [Cause::WipeOut] {
            games.push(super::close_game(&mut self.scout, rng)?);
        }
        Ok(games)
    }

    /// The position as a puzzle, if it is one and its cause is wanted. The cheaper tests come first.
    fn mine(&mut self, position: Position, wanted: &[Cause]) -> Result<Option<ThemedPuzzle>> {
        let wanted = Vec::from_iter(wanted.iter().copied().filter(|&cause| suits(position, cause)));
        if wanted.is_empty() || standout(&mut self.scout, position, GLANCE)?.is_none() {
            return Ok(None);
        }
        let mut roughly = |position, also, _| Ok(finish(self.scout.analyse(position, also, ROUGH, &mut Unattended))?);
        let glance = roughly(position, position.moves(), ROUGH)?;
        if explain(position, &glance, (&wanted, self.rivals), &mut roughly)?.is_none() {
            return Ok(None);
        }
        let [shallow, deep] = ThemedPuzzle::CHECKS;
        let Some(answer) = standout(&mut self.engine, position, shallow)? else { return Ok(None) };
        let mut ask = |position, also, effort| analyse(&mut self.engine, position, also, effort);
        let analysis = ask(position, position.moves(), shallow)?;
        let explanation = explain(position, &analysis, (&wanted, self.rivals), &mut ask)?;
        let Some(puzzle) = self.puzzle(position, explanation.filter(|it| it.better == answer), &analysis)? else {
            return Ok(None);
        };
        Ok((standout(&mut self.engine, position, deep)? == Some(answer)).then_some(puzzle))
    }

    fn explain_again(&mut self, puzzles: &[ThemedPuzzle]) -> Result<Vec<ThemedPuzzle>> {
        let (bar, mut kept) = (progress::bar("puzzles", puzzles.len()), Vec::new());
        for &ThemedPuzzle { position, explanation: Explanation { played, better, .. }, .. } in puzzles {
            let mut ask = |position, also, effort| analyse(&mut self.engine, position, also, effort);
            let analysis = ask(position, played.to_set(), ThemedPuzzle::CHECKS[0])?;
            let explanation = inquire(position, played, &analysis, &mut ask)?;
            kept.extend(self.puzzle(position, explanation.filter(|it| it.better == better), &analysis)?);
            bar.inc(1);
        }
        Ok(kept)
    }

    fn puzzle(
        &mut self,
        position: Position,
        why: Option<Explanation>,
        analysis: &Analysis,
    ) -> Result<Option<ThemedPuzzle>> {
        let Some(explanation) = why else { return Ok(None) };
        let rating = self.grader.grade(position, explanation.better.to_set())?;
        Ok(ThemedPuzzle::new(position, explanation, rating, analysis.lines[0].score.discs() as i8))
    }
}

/// Whether a position has the room, and the choice of moves, for a puzzle on a cause.
fn suits(position: Position, cause: Cause) -> bool {
    use Cause::*;
    let (empties, least_moves) = match cause {
        _ if position.variant() != ThemedPuzzle::variant_of(cause) => (17..=48, 4),
        WipeOut => (30..=56, 3),
        Parity | ClosedRegion | Swindle | Pass | Counting | AntiParity | AntiFlips => (4..=24, 3),
        AntiCorner | AntiEdge | AntiMobility => (9..=48, 4),
        StableDiscs => (5..=40, 3),
        UnbalancedEdge | StonerTrap | Diagonal => (11..=40, 4),
        _ => (17..=48, 4),
    };
    empties.contains(&position.empties().len()) && position.moves().len() >= least_moves
}

/// The positions of a random opening in which the mover is down to a few discs, with Black to move.
fn near_wipe_outs(rng: &mut Rng) -> Vec<Position> {
    let (mut position, mut positions) = (Variant::Standard.start(), Vec::new());
    while position.empties().len() >= 30 && !position.is_over() {
        let (board, moves) = (position.board(), Vec::from_iter(position.moves()));
        positions.extend(Position::new(Variant::Standard, board.mover, board.opponent, Color::Black).ok());
        // White grabs, and Black is sparing.
        let greed = if position.turn() == Color::White { 1 } else { -1 };
        let drawn = (0..3).map(|_| moves[rng.usize(..moves.len())]);
        let square = drawn.max_by_key(|&square| greed * position.flips(square).len() as i32).unwrap_or(moves[0]);
        position = position.play(square).unwrap_or(position).after_forced_pass();
    }
    positions.retain(|position| position.board().mover.len() <= 2);
    positions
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

/// Why the best move beats a wrong one, if the cause is a wanted one. The wrong ones tried are the best few. Two faults
/// are seldom theirs, so greed is also sought in the move that flips the most, and a wipe-out in the middle move.
pub fn explain(
    position: Position,
    analysis: &Analysis,
    (wanted, rivals): (&[Cause], usize),
    ask: &mut Ask,
) -> Result<Option<Explanation>> {
    let wrong = Vec::from_iter(analysis.lines.iter().skip(1).filter_map(|line| line.moves[0].square()));
    let middle = wrong.get(wrong.len() / 2).filter(|_| position.board().mover.len() <= 2);
    let greediest = wrong.iter().max_by_key(|&&it| position.flips(it).len()).filter(|_| position.empties().len() > 30);
    let special = [(middle, &[Cause::WipeOut]), (greediest, &[Cause::Greed])].into_iter();
    let special = special.filter_map(|(rival, only)| Some((rival?, &only[..])).filter(|_| wanted.contains(&only[0])));
    for (&rival, causes) in special.chain(wrong.iter().take(rivals).map(|rival| (rival, wanted))) {
        let found = inquire(position, rival, analysis, ask)?;
        if found.as_ref().and_then(|it| it.cause).is_some_and(|cause| causes.contains(&cause)) {
            return Ok(found);
        }
    }
    Ok(None)
}

/// Has an engine value some moves of a position.
type Ask<'a> = dyn FnMut(Position, SquareSet, Effort) -> Result<Analysis> + 'a;

fn inquire(position: Position, rival: Square, analysis: &Analysis, ask: &mut Ask) -> Result<Option<Explanation>> {
    let Some(mut inquiry) = Inquiry::new(position, rival, analysis) else { return Ok(None) };
    while let Some(Task::Analyse { position, also, effort, .. }) = inquiry.task() {
        inquiry.answer(&ask(position, also, effort)?)?;
    }
    Ok(inquiry.explanation())
}
