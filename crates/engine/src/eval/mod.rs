//! Judges a position by table: each of 46 patterns of squares has a weight for every way to fill it.
//!
//! A [`Model`] is what the lab trains and a file stores: one set of weights for all the symmetries of a pattern,
//! varying smoothly through the game. [`Weights`] is that model unfolded for speed.

mod features;
mod model;
mod ordering;
mod orientation;
mod patterns;
mod weights;

pub use features::Features;
pub use model::{BLEND_ONE, Model, STEPS_PER_DISC, TERMS, blend};
pub(crate) use ordering::Costs;
pub use ordering::Ordering;
pub use orientation::Orientation;
pub(crate) use orientation::mirror_twins;
pub(crate) use patterns::{CENTRES, CHIRAL_PATTERNS, CHIRAL_PLACES, TABLE_LENGTH};
pub use patterns::{PATTERNS, Patterns};
pub use weights::Weights;
