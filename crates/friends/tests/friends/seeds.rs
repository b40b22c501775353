//! Runs a simulation once for each seed. `MATCHES=10000` runs more than the usual number, and `FIRST_SEED` chooses
//! where they start.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// Gives how many matches were run.
pub fn for_each_seed(usual: u64, mut simulate: impl FnMut(u64)) -> u64 {
    let setting = |name, usual| std::env::var(name).map_or(usual, |text| text.parse::<u64>().expect("a number"));
    let (first, matches) = (setting("FIRST_SEED", 0), setting("MATCHES", usual));
    let failed: Vec<_> =
        (first..first + matches).filter(|&seed| catch_unwind(AssertUnwindSafe(|| simulate(seed))).is_err()).collect();
    assert!(failed.is_empty(), "the matches with these seeds failed: {failed:?}");
    matches
}
