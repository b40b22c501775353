//! The evaluation as the search uses it: one flat table for each phase of the game.

use super::{
    BLEND_ONE, Costs, Features, Model, Ordering, Patterns, STEPS_PER_DISC, blend,
    model::PHASE_SPAN,
    patterns::{CENTRES, TABLE_LENGTH},
};
use crate::{DISC, Spreads};
use reversi_rules::{Board, Variant};

/// A [`Model`], ready to judge positions.
pub struct Weights {
    variant: Variant,
    pub(crate) patterns: Patterns,
    pub(crate) spreads: Spreads,
    pub(crate) costs: Box<Costs>,
    /// In the model's steps. Bytes, since the search waits on the processor's cache more than on anything else.
    tables: Vec<i8>,
    by_empties: [PhaseTable; 65],
    /// Estimates stay short of a wipe-out, so that a real one is always preferred.
    limit: i32,
}

#[derive(Clone, Copy)]
struct PhaseTable {
    table_start: usize,
    tempo: i32,
}

impl Weights {
    pub(super) fn new(model: &Model) -> Self {
        let size = model.variant.size();
        let patterns = Patterns::new(size);
        let spans = (size.squares().len() - 4) / PHASE_SPAN;
        let mut tables = Vec::with_capacity(2 * spans as usize * TABLE_LENGTH);
        let mut blended = Vec::new();
        for empties in (0..spans).flat_map(|span| [span * PHASE_SPAN, span * PHASE_SPAN + 1]) {
            let shares = blend(size, empties).map(|share| share as i16);
            blended.clear();
            blended.extend(model.terms.iter().map(|terms| {
                let sum: i16 = terms.iter().zip(shares).map(|(&term, share)| i16::from(term) * share).sum();
                (i32::from(sum) + BLEND_ONE / 2).div_euclid(BLEND_ONE).clamp(-127, 127) as i8
            }));
            tables.extend(patterns.shared.iter().map(|&weight| blended[weight as usize]));
        }
        let by_empties = std::array::from_fn(|empties| {
            let span = (empties / PHASE_SPAN as usize).min(spans as usize - 1);
            PhaseTable { table_start: (2 * span + empties % 2) * TABLE_LENGTH, tempo: i32::from(model.tempo[empties]) }
        });
        let limit = (size.squares().len() as i32 - 1) * DISC;
        let (spreads, costs) = (model.spreads.clone(), Costs::new(&Ordering::trained(model.variant)));
        Self { variant: model.variant, patterns, spreads, costs, tables, by_empties, limit }
    }

    /// The same, with the solver trying moves in another order.
    pub fn with_ordering(self, ordering: &Ordering) -> Self {
        Self { costs: Costs::new(ordering), ..self }
    }

    /// The game they judge.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The mover's expected margin at a glance, in units of 1/[`DISC`].
    pub fn evaluate(&self, board: Board) -> i32 {
        self.judge(&self.patterns.features(board), board.empties(self.variant.size()).len())
    }

    #[inline(always)]
    pub(crate) fn judge(&self, features: &Features, empties: u32) -> i32 {
        let phase = self.by_empties[empties as usize];
        let table = &self.tables[phase.table_start..][..TABLE_LENGTH];
        let mut sum = phase.tempo;
        for (centre, &filling) in CENTRES.iter().zip(&features.0) {
            let place = centre.wrapping_add_signed(filling.into());
            debug_assert!(place < TABLE_LENGTH);
            // SAFETY: the search's features describe a board, so each has one digit of -1, 0 or 1 for each square
            // of its pattern, and the table has room for every such number around the pattern's centre.
            // The read is volatile only to stop the compiler from gathering the bytes into a vector, which is slower.
            sum += i32::from(unsafe { table.as_ptr().add(place).read_volatile() });
        }
        self.limited(sum * (DISC / STEPS_PER_DISC))
    }

    #[inline(always)]
    pub(crate) fn limited(&self, estimate: i32) -> i32 {
        estimate.max(-self.limit).min(self.limit)
    }
}
