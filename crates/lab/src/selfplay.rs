//! The engine plays itself, and scores every position that it meets.

use crate::{
    progress,
    samples::{self, GAMES_PER_SHARD, Step, Trust},
};
use anyhow::Result;
use fastrand::Rng;
use reversi_engine::{DISC, Engine, Model, Processor, Unattended, finish};
use reversi_protocol::Effort;
use reversi_rules::Size;
use std::{
    path::Path,
    sync::atomic::{AtomicUsize, Ordering},
    thread,
};

/// After the opening, one move in this many is random, since a search mostly judges positions after bad moves.
const RANDOM_MOVE_EVERY: u32 = 40;

/// These searches are small, and go fastest with a table that fits the processor's cache.
const TABLE_BITS: u32 = 19;

/// Writes the shards that `folder` lacks. Each depends only on the model, the effort, the seed and its number.
pub fn fill(folder: &Path, model: &Model, effort: Effort, games: usize, seed: u64, threads: usize) -> Result<()> {
    let shards = games.div_ceil(GAMES_PER_SHARD);
    let (next, bar) = (AtomicUsize::new(0), progress::bar("self-play", shards * GAMES_PER_SHARD));
    let work = || -> Result<()> {
        let mut engine = Engine::configured(model.weights(), TABLE_BITS, Processor::fastest());
        for shard in std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&shard| shard < shards)
        {
            let path = samples::shard_path(folder, shard);
            if !path.exists() {
                engine.forget();
                let mut rng = Rng::with_seed(Rng::with_seed(seed).u64(..) ^ (shard as u64) << 32);
                let games = (0..GAMES_PER_SHARD).map(|_| play_game(&mut engine, effort, &mut rng));
                samples::write_shard(&path, &games.collect::<Result<Vec<_>>>()?.concat())?;
            }
            bar.inc(GAMES_PER_SHARD as u64);
        }
        Ok(())
    };
    thread::scope(|scope| {
        let workers: Vec<_> = (0..threads).map(|_| scope.spawn(work)).collect();
        workers.into_iter().try_for_each(|worker| worker.join().expect("a panic ends the process"))
    })
}

/// The positions of one game, in order, ending with the finished board.
fn play_game(engine: &mut Engine, effort: Effort, rng: &mut Rng) -> Result<Vec<Step>> {
    let variant = engine.variant();
    let (size, mut board) = (variant.size(), variant.start().board());
    let random_plies = rng.usize(if size == Size::Eight { 3..=12 } else { 3..=8 });
    let mut steps = Vec::new();
    for ply in 0.. {
        let moves: Vec<_> = board.moves(size).into_iter().collect();
        let Some(&random) = rng.choice(&moves) else {
            if board.passed().moves(size).is_empty() {
                break;
            }
            steps.push(Step { board, score: 0, trust: Trust::NextAlone });
            board = board.passed();
            continue;
        };
        let mut square = random;
        if ply >= random_plies {
            let found = finish(engine.best_move(board, effort, &mut Unattended))?.expect("there is a move");
            if rng.u32(..RANDOM_MOVE_EVERY) > 0 {
                square = found.square;
            }
            let solved = board.empties(size).len() <= effort.exact_empties.into();
            let trust = if solved || square != found.square { Trust::ScoreAlone } else { Trust::Both };
            steps.push(Step { board, score: found.score as i16, trust });
        }
        board = board.play_unchecked(square, board.flips(square));
    }
    steps.push(Step { board, score: (board.final_score(variant) * DISC) as i16, trust: Trust::ScoreAlone });
    Ok(steps)
}
