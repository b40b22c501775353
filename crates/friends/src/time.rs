//! The two kinds of time. Durations come from the monotonic one. The wall clock only dates things, and may jump.

/// Milliseconds on a monotonic clock, which starts with the page. On some devices it stands still during sleep.
pub type Uptime = u64;
/// Milliseconds since 1970, as far as a device knows.
pub type WallTime = u64;

/// What both clocks read.
#[derive(Clone, Copy, Debug)]
pub struct Now {
    /// For durations.
    pub uptime: Uptime,
    /// For dates.
    pub wall: WallTime,
}
