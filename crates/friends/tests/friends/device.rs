//! One tab: the reducer, and what the page would keep for it.

use crate::wire::PlainWire;
use fastrand::Rng;
use reversi_friends::{GameView, LiveMatches, MatchId, SocketId, Time};
use std::collections::BTreeMap;

pub struct Device {
    pub friends: LiveMatches<PlainWire>,
    /// Tabs of one browser have the same.
    pub profile: usize,
    /// How far its clock is ahead.
    pub skew: Time,
    pub address: String,
    /// Goes up with each reload, so that nothing meant for the old page reaches the new one.
    pub visit: u32,
    /// The relay at the other end of each socket.
    pub sockets: BTreeMap<SocketId, usize>,
    pub wake_at: Option<Time>,
    pub is_asleep: bool,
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
    pub fn new(profile: usize, address: &str, random: Rng) -> Self {
        Self {
            friends: LiveMatches::new(PlainWire(random)),
            profile,
            skew: 0,
            address: address.into(),
            visit: 0,
            sockets: BTreeMap::new(),
            wake_at: None,
            is_asleep: false,
            last_post: None,
        }
    }
}
