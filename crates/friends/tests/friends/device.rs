//! One tab: the reducer, and what the page would keep for it.

use crate::{wire::PlainWire, world::Time};
use fastrand::Rng;
use reversi_friends::{GameView, LiveMatches, MatchId, Now, SocketId};
use std::collections::BTreeMap;

pub struct Device {
    pub friends: LiveMatches<PlainWire>,
    /// Tabs of one browser have the same.
    pub profile: usize,
    /// How many milliseconds its time of day is ahead.
    pub skew: i64,
    /// When its monotonic clock would have read zero, had it never stood still.
    pub started: Time,
    /// Since when its monotonic clock has stood still, as some do while the device sleeps.
    pub paused: Option<Time>,
    /// Whether nothing passes between it and any relay.
    pub is_in_tunnel: bool,
    pub address: String,
    /// Goes up with each reload, so that nothing meant for the old page reaches the new one.
    pub visit: u32,
    /// The relay at the other end of each socket.
    pub sockets: BTreeMap<SocketId, usize>,
    pub wake_at: Option<Time>,
    pub is_asleep: bool,
    /// Whether it has stored its match, as it does after every step, since this was last cleared.
    pub has_saved: bool,
    /// The latest post that it sent.
    pub last_post: Option<String>,
}

/// What a browser keeps.
#[derive(Default)]
pub struct Profile {
    pub stored: BTreeMap<MatchId, String>,
    pub games: BTreeMap<u64, GameView>,
}

impl Device {
    pub fn new(profile: usize, address: &str, random: Rng, started: Time) -> Self {
        Self {
            friends: LiveMatches::new(PlainWire(random)),
            profile,
            skew: 0,
            started,
            paused: None,
            is_in_tunnel: false,
            address: address.into(),
            visit: 0,
            sockets: BTreeMap::new(),
            wake_at: None,
            is_asleep: false,
            has_saved: false,
            last_post: None,
        }
    }

    /// What its clocks read at a true time.
    pub fn now(&self, time: Time) -> Now {
        Now { uptime: self.paused.unwrap_or(time) - self.started, wall: time.saturating_add_signed(self.skew) }
    }
}
