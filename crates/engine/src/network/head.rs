//! The network's last two layers, of which each stage of the game has its own.

use crate::{
    DISC,
    kernel::{Kernel, Links, UNITS, WIDTH},
};

/// Positions with the same parity, within a span of this many empties, have the same head.
const SPAN: u32 = 6;

/// How many heads a network has.
pub const HEADS: usize = Head::index(63) + 1;

/// Weighs the squared sums into [`UNITS`] rectified units, and those into a correction.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Head {
    /// The weight of each squared sum in each unit.
    pub links: [[i16; UNITS]; WIDTH],
    /// Added to each unit.
    pub biases: [i16; UNITS],
    /// The weight of each unit in the correction.
    pub outputs: [i16; UNITS],
}

/// A head as the search uses it.
pub(super) struct Unfolded {
    links: Links,
    biases: [i32; UNITS],
    outputs: [i32; UNITS],
}

impl Head {
    /// A link that passes its sum on unchanged.
    pub const LINK_ONE: i32 = 1024;

    /// A unit's value times its output that makes one disc.
    pub const OUTPUT_PER_DISC: i32 = 1 << 16;

    /// A head that corrects nothing.
    pub const BLANK: Self = Self { links: [[0; UNITS]; WIDTH], biases: [0; UNITS], outputs: [0; UNITS] };

    /// Which head serves with this many squares empty.
    pub const fn index(empties: u32) -> usize {
        (empties / SPAN * 2 + empties % 2) as usize
    }

    /// Prepares it for sums that come in another order.
    pub(super) fn unfolded(&self, number_in_lane: fn(usize) -> usize) -> Unfolded {
        let link = |pair: usize, unit: usize| [0, 1].map(|half| self.links[number_in_lane(2 * pair + half)][unit]);
        Unfolded {
            links: Links(std::array::from_fn(|pair| std::array::from_fn(|unit| link(pair, unit)))),
            biases: self.biases.map(i32::from),
            outputs: self.outputs.map(i32::from),
        }
    }
}

impl Unfolded {
    /// The correction. No trained head comes near overflow, and any other wraps alike on every processor.
    #[inline(always)]
    pub fn judge(&self, kernel: impl Kernel, sums: &[i16; WIDTH]) -> i32 {
        let units = kernel.weigh(sums, &self.links);
        let mut total = 0i32;
        for ((unit, bias), output) in units.iter().zip(&self.biases).zip(&self.outputs) {
            let value = ((unit >> Head::LINK_ONE.ilog2()) + bias).max(0);
            total = total.wrapping_add(value.wrapping_mul(*output));
        }
        total / (Head::OUTPUT_PER_DISC / DISC)
    }
}
