//! A match as it is stored: the logs, with the little that is this device's own.

use crate::{
    MatchKey, WallTime, agreement,
    link::Invite,
    log::Log,
    reading::Reading,
    series::Series,
    step::{MatchStep, guest_of},
};
use reversi_envelope::Stored;
use serde::{Deserialize, Serialize};
use std::collections::BTreeSet;

/// So many who want the free seat are heard, until the host has given it.
const MOST_JOINERS: usize = 8;

#[derive(Clone, Serialize, Deserialize)]
pub struct StoredMatch {
    pub invite: Invite,
    /// The player's signing key.
    pub seat: Option<MatchKey>,
    host: Log,
    /// By public key.
    guests: Vec<(MatchKey, Log)>,
    /// When the line last changed.
    pub changed: WallTime,
    /// When this device first met the match, if that is known.
    pub begun: Option<WallTime>,
    /// The running clock, as it was when the match was stored.
    pub reading: Option<Reading>,
    /// The highest [serial](crate::Post::serial) under the player's key, from any device.
    #[serde(default)]
    pub serial: u64,
    /// Whether a relay is known to have taken the player's last step.
    #[serde(default)]
    pub is_sent: bool,
    /// How many of the games the player has seen the end of.
    #[serde(default = "all")]
    pub results_seen: usize,
    /// The [foreign](crate::relays::foreign) relays that the player has agreed to.
    #[serde(default)]
    pub allowed_relays: BTreeSet<String>,
}

fn all() -> usize {
    usize::MAX
}

impl Stored for StoredMatch {
    const VERSION: u32 = 1;
}

impl StoredMatch {
    pub fn new(invite: Invite, now: WallTime) -> Self {
        Self {
            invite,
            seat: None,
            host: Log::default(),
            guests: Vec::new(),
            changed: now,
            begun: Some(now),
            reading: None,
            serial: 0,
            is_sent: true,
            results_seen: 0,
            allowed_relays: BTreeSet::new(),
        }
    }

    /// See [`agreement::line`].
    pub fn line(&self) -> (&[MatchStep], usize) {
        agreement::line(&self.host, &self.guests)
    }

    pub fn logs(&self) -> impl Iterator<Item = (MatchKey, &Log)> {
        [(self.invite.host, &self.host)].into_iter().chain(self.guests.iter().map(|(key, log)| (*key, log)))
    }

    pub fn log(&self, author: MatchKey) -> Option<&Log> {
        self.logs().find(|(key, _)| *key == author).map(|(_, log)| log)
    }

    pub fn log_mut(&mut self, author: MatchKey) -> &mut Log {
        if author == self.invite.host {
            return &mut self.host;
        }
        let index = self.guests.iter().position(|(key, _)| *key == author).unwrap_or(self.guests.len());
        if index == self.guests.len() {
            self.guests.push((author, Log::default()));
        }
        &mut self.guests[index].1
    }

    /// Those to whom the host has given the second seat. Only a host with two devices can give it twice.
    pub fn admitted(&self) -> impl Iterator<Item = MatchKey> {
        self.host.lines().filter_map(guest_of)
    }

    /// Adds what is new in a log, and says whether anything was. A log that breaks a rule is refused whole.
    pub fn merge(&mut self, author: MatchKey, log: &Log) -> Option<bool> {
        let (none, is_host) = (Log::default(), author == self.invite.host);
        let may_join = self.admitted().next().is_none() && self.guests.len() < MOST_JOINERS;
        let known = self.log(author).or((may_join || self.admitted().any(|key| key == author)).then_some(&none))?;
        if known.includes(log) {
            return Some(false);
        }
        let is_legal =
            |line: &[MatchStep]| (is_host || guest_of(line) == Some(author)) && Series::replay(line).is_some();
        let merged = known.merged(log).filter(|_| log.lines().all(|line| known.holds(line) || is_legal(line)))?;
        *self.log_mut(author) = merged;
        Some(true)
    }
}
