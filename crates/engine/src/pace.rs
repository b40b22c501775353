//! How a clock's time is shared among the moves of a game.

/// The part of a move's share that is spent, and what is held back besides, for messages and the search's overrun.
const SPENT_PERCENT: u64 = 85;
const RESERVE_MS: u64 = 30;

/// How long to think about a move, with `left_ms` for the rest of the game and `extra_ms` for this move alone.
pub fn allowance_ms(left_ms: u64, extra_ms: u64, empties: u32) -> u32 {
    // Passes can give one side more than half of the moves.
    let share = left_ms / u64::from(empties / 2 + 2) + extra_ms;
    (share * SPENT_PERCENT / 100).saturating_sub(RESERVE_MS).max(1).try_into().unwrap_or(u32::MAX)
}
