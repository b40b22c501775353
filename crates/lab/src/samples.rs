//! Labelled positions, kept in numbered shards of whole games.

use crate::files;
use anyhow::{Result, ensure};
use reversi_rules::{Board, SquareSet};
use std::path::{Path, PathBuf};

pub const GAMES_PER_SHARD: usize = 1000;

/// One shard in this many is never trained on.
const HELD_OUT_EVERY: usize = 40;

const SAMPLE_BYTES: usize = 18;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sample {
    pub board: Board,
    /// For the mover, on the search's scale.
    pub score: i16,
}

#[derive(Default)]
pub struct Samples {
    pub training: Vec<Sample>,
    pub held_out: Vec<Sample>,
}

pub fn shard_path(folder: &Path, shard: usize) -> PathBuf {
    folder.join(format!("{shard:05}.samples"))
}

pub fn write_shard(path: &Path, samples: &[Sample]) -> Result<()> {
    let mut bytes = Vec::with_capacity(samples.len() * SAMPLE_BYTES);
    for sample in samples {
        bytes.extend(sample.board.mover.0.to_le_bytes());
        bytes.extend(sample.board.opponent.0.to_le_bytes());
        bytes.extend(sample.score.to_le_bytes());
    }
    files::write(path, &bytes)
}

pub fn read_shard(path: &Path) -> Result<Vec<Sample>> {
    let bytes = files::read(path)?;
    let (records, rest) = bytes.as_chunks::<SAMPLE_BYTES>();
    ensure!(rest.is_empty(), "{} is cut short: delete it to have it made again", path.display());
    let sample = |record: &[u8; SAMPLE_BYTES]| {
        let set = |start: usize| SquareSet(u64::from_le_bytes(std::array::from_fn(|place| record[start + place])));
        Sample { board: Board { mover: set(0), opponent: set(8) }, score: i16::from_le_bytes([record[16], record[17]]) }
    };
    Ok(records.iter().map(sample).collect())
}

impl Samples {
    /// Adds every shard in a folder. Only the last folder's held-out games are kept, as its labels are the best.
    pub fn add_folder(&mut self, folder: &Path) -> Result<()> {
        self.held_out.clear();
        for shard in (0..).take_while(|&shard| shard_path(folder, shard).exists()) {
            let part = if shard % HELD_OUT_EVERY == 0 { &mut self.held_out } else { &mut self.training };
            part.extend(read_shard(&shard_path(folder, shard))?);
        }
        ensure!(!self.held_out.is_empty(), "{} holds no games", folder.display());
        Ok(())
    }
}
