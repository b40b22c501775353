//! The rows as the search uses them: one at each place, in one line of the processor's cache.

use super::{BLOCK, INPUTS, Inputs, ROW_LIMIT, WIDTH, inputs::PLACES};
use crate::{
    eval::Orientation,
    kernel::{Blocks, Kernel},
};

pub(super) struct RowTable(Vec<Blocks>);

impl RowTable {
    /// A table of zeros.
    pub fn new() -> Self {
        Self(vec![Blocks([u64::from_le_bytes([ROW_LIMIT as u8; BLOCK]); 8]); PLACES])
    }

    pub fn put(&mut self, place: usize, numbers: [i8; WIDTH]) {
        let bytes = numbers.map(|number| (number + ROW_LIMIT) as u8);
        self.0[place] = Blocks(std::array::from_fn(|block| u64::from_le_bytes(bytes.as_chunks().0[block])));
    }

    /// Copies each row from its first place to the others that share it.
    pub fn fill_in_mirror_images(&mut self, inputs: &Inputs, first_places: &[usize]) {
        for (place, input) in inputs.by_place.iter().enumerate() {
            let upright = self.0[first_places[input.row()]];
            for block in Orientation::ALL {
                self.0[place].0[input.orientation().after(block).index()] = upright.0[block.index()];
            }
        }
    }

    /// The sum of the rows at some places, still raised, and in the order of [`Self::number_in_lane`].
    #[inline(always)]
    pub fn sum(&self, kernel: impl Kernel, places: &[u32; INPUTS]) -> [i16; WIDTH] {
        let row = |input: usize| {
            debug_assert!((places[input] as usize) < PLACES);
            // SAFETY: the table has a row at every place, and `inputs::places` gives no other number.
            unsafe { self.0.get_unchecked(places[input] as usize) }
        };
        kernel.add_rows(row)
    }

    /// Which of a row's numbers a lane of [`Self::sum`] holds: the even ones, and then the odd.
    pub fn number_in_lane(lane: usize) -> usize {
        lane % (WIDTH / 2) * 2 + lane / (WIDTH / 2)
    }

    /// Offsets to add to a sum, which also take away what its rows were raised by.
    pub fn offsets(offsets: &[i16; WIDTH]) -> [i16; WIDTH] {
        std::array::from_fn(|lane| {
            offsets[Self::number_in_lane(lane)].wrapping_sub(INPUTS as i16 * i16::from(ROW_LIMIT))
        })
    }
}
