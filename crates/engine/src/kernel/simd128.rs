//! WebAssembly SIMD. Both lanes of a vector must shift alike, so the second lane holds the board upside down,
//! and one shift follows two directions.

use super::Kernel;

#[derive(Clone, Copy)]
pub struct Simd128;

impl Kernel for Simd128 {
    #[inline(always)]
    fn run<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "simd128")]
        fn enabled<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        enabled(work)
    }
}
