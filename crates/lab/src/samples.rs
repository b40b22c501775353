//! Labelled positions, kept in numbered shards of whole games.

use crate::files;
use anyhow::{Context, Result, ensure};
use reversi_rules::{Board, Size, SquareSet};
use std::path::{Path, PathBuf};

pub const GAMES_PER_SHARD: usize = 1000;

/// One shard in this many is never trained on.
const HELD_OUT_EVERY: usize = 40;

const STEP_BYTES: usize = 19;

/// A position of a game, as a shard stores it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Step {
    pub board: Board,
    /// What the search made of it, for the mover.
    pub score: i16,
    pub trust: Trust,
}

/// What a position's label can be made from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trust {
    /// Its score is exact, or the game went on by another move than the search advised.
    ScoreAlone,
    /// Its score, and the label of the next position.
    Both,
    /// The mover passed.
    NextAlone,
}

/// A position, and the score that the evaluation should give it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(Rust, packed(2))]
pub struct Sample {
    pub board: Board,
    pub score: i16,
}

impl Sample {
    /// On the 8×8 board.
    pub fn empties(&self) -> u32 {
        { self.board }.empties(Size::Eight).len()
    }
}

#[derive(Default)]
pub struct Samples {
    pub training: Vec<Sample>,
    pub held_out: Vec<Sample>,
}

pub fn shard_path(folder: &Path, shard: usize) -> PathBuf {
    folder.join(format!("{shard:05}.samples"))
}

pub fn write_shard(path: &Path, steps: &[Step]) -> Result<()> {
    let mut bytes = Vec::with_capacity(steps.len() * STEP_BYTES);
    for step in steps {
        bytes.extend(step.board.mover.0.to_le_bytes());
        bytes.extend(step.board.opponent.0.to_le_bytes());
        bytes.extend(step.score.to_le_bytes());
        bytes.push(step.trust as u8);
    }
    files::write(path, &bytes)
}

pub fn read_shard(path: &Path) -> Result<Vec<Step>> {
    let bytes = files::read(path)?;
    let (records, rest) = bytes.as_chunks::<STEP_BYTES>();
    let step = |record: &[u8; STEP_BYTES]| {
        let set = |start: usize| SquareSet(u64::from_le_bytes(std::array::from_fn(|place| record[start + place])));
        let trust = *[Trust::ScoreAlone, Trust::Both, Trust::NextAlone].get(usize::from(record[18]))?;
        Some(Step {
            board: Board { mover: set(0), opponent: set(8) },
            score: i16::from_le_bytes([record[16], record[17]]),
            trust,
        })
    };
    let steps = records.iter().map(step).collect::<Option<_>>().filter(|_| rest.is_empty());
    steps.with_context(|| format!("{} is damaged: delete it to have it made again", path.display()))
}

/// Carries results back through games, by TD(λ): `hindsight` is the share of a label that comes from the label
/// after it, rather than from its own search.
fn label(steps: &[Step], hindsight: f32) -> impl Iterator<Item = Sample> {
    steps.iter().rev().scan(0.0, move |later: &mut f32, step| {
        let share = match step.trust {
            Trust::ScoreAlone => 0.0,
            Trust::Both => hindsight,
            Trust::NextAlone => 1.0,
        };
        *later = (1.0 - share) * f32::from(step.score) - share * *later;
        Some(Sample { board: step.board, score: later.round() as i16 })
    })
}

impl Samples {
    /// Adds every shard in a folder. Only the last folder's held-out games are kept, as its labels are the best.
    pub fn add_folder(&mut self, folder: &Path, hindsight: f32) -> Result<()> {
        self.held_out.clear();
        for shard in (0..).take_while(|&shard| shard_path(folder, shard).exists()) {
            let part = if shard % HELD_OUT_EVERY == 0 { &mut self.held_out } else { &mut self.training };
            part.extend(label(&read_shard(&shard_path(folder, shard))?, hindsight));
        }
        ensure!(!self.held_out.is_empty(), "{} holds no games", folder.display());
        Ok(())
    }
}
