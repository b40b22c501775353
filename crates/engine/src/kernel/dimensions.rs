//! The sizes of the network's layers, which the vector code is written for.

/// The rows that are added up for a position.
pub const INPUTS: usize = 64;

/// The numbers in a row.
pub const WIDTH: usize = 64;

/// The rectified units in a head.
pub const UNITS: usize = 16;

/// A head's links in the order that processors multiply them: for each pair of sums, for each unit, both weights.
#[repr(align(64))]
pub(crate) struct Links(pub [[[i16; 2]; UNITS]; WIDTH / 2]);
