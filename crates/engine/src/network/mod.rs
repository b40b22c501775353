//! A small neural network that corrects the score of the patterns, on the 8×8 board.
//!
//! Each of a position's [`Inputs`] looks up a row of [`WIDTH`] numbers. The rows are added up, rectified and squared.
//! A [`Head`], chosen by the stage of the game, turns the result into a correction. All of it is whole-number
//! arithmetic, so every processor gives the same answer.
//!
//! A row is eight blocks, one for each [`Orientation`](crate::eval::Orientation). A pattern in another orientation
//! uses the same row with its blocks rearranged. So what is learnt in one corner holds in all four, and yet the sum
//! still tells which corner it was.

mod file;
mod head;
mod inputs;
mod regions;
mod scale;
mod table;

pub use crate::kernel::{INPUTS, UNITS, WIDTH};
pub use file::{NetworkModel, Row};
pub use head::{HEADS, Head};
pub use inputs::{Input, Inputs};
pub use scale::Scale;

use crate::{Spreads, UnpackError, eval::Features, kernel::Kernel};
use regions::Regions;
use reversi_protocol::{Level, Strength, Task};
use reversi_rules::{Board, Size, Variant};
use table::RowTable;

/// The numbers in one orientation's block of a row.
pub const BLOCK: usize = WIDTH / 8;

/// A number in a row, or in their sum, that stands for 1.
pub const ROW_ONE: i32 = 20;

/// The numbers in a row are at most this in size, so that four rows can be added within a byte.
pub const ROW_LIMIT: i8 = 31;

/// A sum counts up to this.
pub const SUM_LIMIT: i16 = 120;

/// The squared sums are divided by this.
pub const SQUARE_DIVISOR: i16 = 4;

/// With fewer empty squares the solver is quicker than any guess, so the network is neither trained nor asked.
pub const MIN_EMPTIES: u32 = 7;

/// A [`NetworkModel`], ready to judge positions. It takes 22 MiB.
pub struct Network {
    variant: Variant,
    pub(crate) spreads: Spreads,
    scales: [Scale; 65],
    table: RowTable,
    regions: Regions,
    offsets: Vec<[i16; WIDTH]>,
    heads: Vec<head::Unfolded>,
}

impl Network {
    /// Reads a network file.
    pub fn from_bytes(variant: Variant, file: &[u8]) -> Result<Self, UnpackError> {
        // The table is made first, so that all the room that reading takes is left in one piece.
        let (mut table, inputs) = (RowTable::new(), Inputs::new());
        let places = inputs.first_places();
        let model = file::read(variant, file, places.len(), |index, row| table.put(places[index], row.numbers()))?;
        table.fill_in_mirror_images(&inputs, &places);
        Ok(Self {
            variant,
            spreads: model.spreads,
            scales: model.scales,
            table,
            regions: inputs.regions,
            offsets: model.offsets.iter().map(RowTable::offsets).collect(),
            heads: model.heads.iter().map(|head| head.unfolded(RowTable::number_in_lane)).collect(),
        })
    }

    /// Whether a task is done better with a network. The 6×6 games have none, levels 1 to 9 go by the patterns
    /// alone, and an opening need only be roughly even.
    pub fn serves(task: &Task) -> bool {
        task.variant().size() == Size::Eight
            && matches!(task, Task::Analyse { .. } | Task::Choose { strength: Strength::Level(Level::MAX), .. })
    }

    /// The game it judges.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    #[inline(always)]
    pub(crate) fn scale(&self, empties: u32) -> Scale {
        self.scales[empties as usize]
    }

    /// What to add to the patterns' scaled score.
    #[inline(always)]
    pub(crate) fn correction(&self, kernel: impl Kernel, features: &Features, board: Board, empties: u32) -> i32 {
        let moves =
            [kernel.outflanking(board) - board.occupied(), kernel.outflanking(board.passed()) - board.occupied()];
        let mut sums = self.table.sum(kernel, &inputs::places(features, &self.regions, board, moves));
        for (sum, offset) in sums.iter_mut().zip(&self.offsets[empties as usize]) {
            let rectified = sum.wrapping_add(*offset).clamp(0, SUM_LIMIT);
            *sum = ((rectified * rectified) as u16 / SQUARE_DIVISOR as u16) as i16;
        }
        self.scale(empties).stretched(self.heads[Head::index(empties)].judge(kernel, &sums))
    }
}
