//! `lab tactics`.

use super::midgame::{GLANCE, analyse, explain, standout};
use crate::evaluation::Evaluation;
use anyhow::Result;
use fastrand::Rng;
use reversi_coach::{Cause, Explanation};
use reversi_engine::Engine;
use reversi_learn::{Exercise, Idea, ThemedPuzzle};
use reversi_protocol::{Analysis, Effort, Line};
use reversi_rules::Position;
use reversi_text::Catalogue;
use std::collections::BTreeMap;

/// A quick look first, and then the one that the lines are taken from.
const EFFORTS: [Effort; 2] = [Effort { depth: 6, exact_empties: 12 }, Effort { depth: 12, exact_empties: 18 }];

/// Print positions in which the coach names a cause, as lines for the lessons' file
#[derive(clap::Args)]
pub struct Options {
    /// Such as tempo, swindle or stoner-trap
    #[arg(required = true, value_parser = |name: &str| Cause::named(name).ok_or("no cause has this name"))]
    causes: Vec<Cause>,
    /// The fewest empty squares
    #[arg(long, default_value_t = 1)]
    from: u32,
    /// The most empty squares
    #[arg(long, default_value_t = 46)]
    to: u32,
    /// The most legal moves
    #[arg(long, default_value_t = 7)]
    moves: u32,
    /// How many to find for each cause
    #[arg(long, default_value_t = 8)]
    count: usize,
    /// Stop after this many games
    #[arg(long, default_value_t = 1000)]
    games: usize,
}

pub fn run(judge: &Evaluation, seed: u64, options: &Options) -> Result<()> {
    let (mut player, mut engine, mut rng) = (super::engine(&judge.model), judge.engine(20), Rng::with_seed(seed));
    let mut wanted: BTreeMap<_, _> = options.causes.iter().map(|&cause| (cause, options.count)).collect();
    for _ in 0..options.games {
        for position in super::close_game(&mut player, &mut rng)? {
            if (options.from..=options.to).contains(&position.empties().len())
                && (3..=options.moves).contains(&position.moves().len())
                && let Some((cause, explanation, analysis)) = find(&mut engine, position, &wanted)?
            {
                let scores = analysis.lines.iter().map(|line| line.score.discs()).collect::<Vec<_>>();
                println!("# {} {scores:?}", explanation.advice(position, &Catalogue::english()));
                let line = exercise(position, &explanation, &analysis).to_string();
                println!("{} |{}", cause.name(), line.split_once('|').unwrap_or_default().1);
                wanted.entry(cause).and_modify(|count| *count -= 1);
                wanted.retain(|_, &mut count| count > 0);
                break;
            }
        }
        if wanted.is_empty() {
            break;
        }
    }
    Ok(())
}

/// The point of the best move, if it stands out, does not lose, and has a wanted cause at both efforts.
fn find(
    engine: &mut Engine,
    position: Position,
    wanted: &BTreeMap<Cause, usize>,
) -> Result<Option<(Cause, Explanation, Analysis)>> {
    let mut found = None;
    for effort in EFFORTS {
        if found.is_none() && standout(engine, position, GLANCE)?.is_none() {
            break;
        }
        let analysis = analyse(engine, position, position.moves(), effort)?;
        let [best, next] = [0, 1].map(|place| analysis.lines[place].score.discs());
        if best < 0 || best - next < ThemedPuzzle::MARGIN {
            return Ok(None);
        }
        let mut ask = |position, also, effort| analyse(engine, position, also, effort);
        let explanation = explain(position, &analysis, (&Vec::from_iter(wanted.keys().copied()), 1), &mut ask)?;
        let Some((cause, explanation)) = explanation.and_then(|it| Some((it.cause?, it))) else { return Ok(None) };
        found = Some((cause, explanation, analysis));
    }
    Ok(found)
}

/// The answer is followed by the moves that make its point, and every other move by the reply.
fn exercise(position: Position, explanation: &Explanation, analysis: &Analysis) -> Exercise {
    let shown = |line: &Line| {
        let plies = if line.moves[0] == explanation.moves[0] { explanation.moves.len() } else { 2 };
        line.moves.iter().filter_map(|played| played.square()).take(plies).collect()
    };
    let lines = analysis.lines.iter().map(shown).collect();
    Exercise { idea: Idea::Trap, position, answers: explanation.better.to_set(), lines }
}
