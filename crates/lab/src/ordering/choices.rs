//! A fair sample of the solver's choices, with every move solved on its own.

use crate::progress;
use anyhow::Result;
use fastrand::Rng;
use reversi_engine::{DISC, Engine, Model, Processor, Reach, Unattended, eval::Ordering, finish};
use reversi_protocol::Effort;
use reversi_rules::{Board, Size};

const QUICK: Effort = Effort { depth: 1, exact_empties: 0 };
const RANDOM_PLIES: u32 = 8;
/// After those, one move in this many is random.
const RANDOM_MOVE_EVERY: u32 = 15;

/// A node where some move is good enough, so that the order matters.
pub struct SolverNode {
    /// How many nodes of the solver's tree it stands for.
    pub weight: f32,
    pub empties: usize,
    pub attempts: Vec<TriedMove>,
}

#[derive(Clone, Copy)]
pub struct TriedMove {
    /// See [`Ordering::numbers_of`].
    pub numbers: [u16; 6],
    pub is_enough: bool,
    pub nodes: f32,
}

impl TriedMove {
    fn cost(&self, ordering: &Ordering) -> i32 {
        self.numbers.iter().map(|&number| i32::from(ordering.0[usize::from(number)])).sum()
    }
}

impl SolverNode {
    /// The positions that it takes in this order.
    pub fn nodes(&self, ordering: &Ordering) -> f32 {
        tried(&self.attempts, ordering).into_iter().map(|place| self.attempts[place].nodes).sum()
    }
}

/// The places of the moves that the solver would try: up to the first that is enough.
fn tried(attempts: &[TriedMove], ordering: &Ordering) -> Vec<usize> {
    let mut places = Vec::from_iter(0..attempts.len());
    places.sort_by_key(|&place| attempts[place].cost(ordering));
    let first = places.iter().position(|&place| attempts[place].is_enough);
    places.truncate(first.map_or(usize::MAX, |first| first + 1));
    places
}

struct Sampler<'a> {
    engine: Engine,
    ordering: &'a Ordering,
    size: Size,
    rng: Rng,
    choices: Vec<SolverNode>,
}

pub fn collect(model: &Model, ordering: &Ordering, games: usize, seed: u64) -> Result<Vec<SolverNode>> {
    let mut sampler = Sampler {
        engine: Engine::configured(model.weights().with_ordering(ordering), 0, Processor::fastest()),
        ordering,
        size: model.variant.size(),
        rng: Rng::with_seed(seed),
        choices: Vec::new(),
    };
    for _ in progress::bar("choices", games).wrap_iter(0..games) {
        if let Some((board, bar)) = sampler.question()? {
            sampler.explore(board, bar, 1.0)?;
        }
    }
    Ok(sampler.choices)
}

impl Sampler<'_> {
    /// A board and a score to beat, like those that the upper plies hand down: a game, and then part of a proof, in
    /// which one side plays well and the other tries anything. There is none if the game meets a pass.
    fn question(&mut self) -> Result<Option<(Board, i32)>> {
        let mut board = self.engine.variant().start().board();
        let (first, root) = (board.empties(self.size).len(), self.rng.u32(17..=22));
        let (mut bar, mut is_prover) = (0, self.rng.bool());
        for empties in (Ordering::EMPTIES.end() + 1..=first).rev() {
            let Some(random) = self.rng.choice(Vec::from_iter(board.moves(self.size))) else { return Ok(None) };
            if empties == root {
                let estimate = finish(self.engine.value(board, Reach::bold(2), &mut Unattended))? / DISC;
                bar = estimate + if is_prover { -3 } else { 3 };
            }
            let is_careful = match empties > root {
                true => first - empties >= RANDOM_PLIES && self.rng.u32(..RANDOM_MOVE_EVERY) > 0,
                false => is_prover,
            };
            let best = if is_careful { finish(self.engine.best_move(board, QUICK, &mut Unattended))? } else { None };
            let square = best.map_or(random, |best| best.square);
            (board, bar, is_prover) = (board.play_unchecked(square, board.flips(square)), -bar - 1, !is_prover);
        }
        Ok(Some((board, bar)))
    }

    /// Notes this node, and goes on into a few of the moves that the solver would try, the dearer the likelier.
    fn explore(&mut self, board: Board, bar: i32, weight: f32) -> Result<()> {
        let empties = board.empties(self.size).len();
        if !Ordering::EMPTIES.contains(&empties) {
            return Ok(());
        }
        let (mut attempts, mut boards) = (Vec::new(), Vec::new());
        for square in board.moves(self.size) {
            let next = board.play_unchecked(square, board.flips(square));
            self.engine.forget();
            let is_enough = !finish(self.engine.exceeds(next, -bar - 1, &mut Unattended))?;
            let numbers = Ordering::numbers_of(self.size, board, square).map(|number| number as u16);
            attempts.push(TriedMove { numbers, is_enough, nodes: 1.0 + self.engine.nodes() as f32 });
            boards.push(next);
        }
        let tried = tried(&attempts, self.ordering);
        let total: f32 = tried.iter().map(|&place| attempts[place].nodes).sum();
        // Small nodes are cheap to sample, but say little that is new.
        let branching = if empties > 9 { 2.0 } else { 1.0 };
        for place in tried {
            let chance = (branching * attempts[place].nodes / total).min(1.0);
            if self.rng.f32() < chance {
                self.explore(boards[place], -bar - 1, weight / chance)?;
            }
        }
        if attempts.len() > 1 && attempts.iter().any(|attempt| attempt.is_enough) {
            self.choices.push(SolverNode { weight, empties: empties as usize, attempts });
        }
        Ok(())
    }
}
