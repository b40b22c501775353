//! The clocks of a live game. There is no referee, so they favour the player in doubt.
//!
//! A device measures only its own player's thinking, from when the position is on its screen, and each of its posts
//! says how much is used. Any other device only estimates that, from the latest such word. So only the mover's device
//! declares a loss on time. Against a mover who has gone, the friend may claim one.

use super::{MatchSession, Surroundings};
use crate::{
    MatchKey, Overtime, RunningClock, Uptime,
    log::shared_length,
    reading::{Reading, TurnWatch},
    step::{Deed, MatchStep},
};
use std::collections::BTreeMap;

/// A claim waits so long after the friend's zero, and after this device is back in touch, for their word to arrive.
const GRACE_MS: Uptime = 15_000;
/// A device that notices its own zero later than this has slept, and first looks for a move from another device.
const AWAKE_MS: Uptime = 1000;
/// A reading may be so old when it arrives.
const DELAY_MS: Uptime = 1000;
/// How often a running stopwatch is stored, on the player's turn and on the friend's. A reload gives back the rest.
const OWN_SAVE_MS: Uptime = 2000;
const FRIENDS_SAVE_MS: Uptime = 10_000;

#[derive(Default)]
pub struct Timing {
    /// For the present turn, while the clock is running.
    watch: Option<TurnWatch>,
    /// Each author's latest word, which may arrive before the turn that it is about.
    heard: BTreeMap<MatchKey, TurnWatch>,
    saved_at: Uptime,
}

impl MatchSession {
    /// The present turn's stopwatch, and whether that turn is the player's.
    fn watch(&self) -> Option<(TurnWatch, bool)> {
        let (turn, mover) = self.series.as_ref()?.timed_turn()?;
        let fresh = TurnWatch { reading: Reading { turn, ..Reading::default() }, since: None };
        Some((
            self.timing.watch.filter(|watch| watch.reading.turn == turn).unwrap_or(fresh),
            Some(mover) == self.role(),
        ))
    }

    fn time_left(&self) -> u32 {
        self.series.as_ref().map_or(0, |series| series.round.time_left())
    }

    pub(super) fn is_clock_running(&self) -> bool {
        self.watch().is_some()
    }

    /// Whether this device is measuring the player's thinking.
    pub(super) fn is_measuring(&self) -> bool {
        self.watch().is_some_and(|(watch, is_own)| is_own && watch.since.is_some())
    }

    /// Whether this device has measured clearly more of the player's turn than a reading says.
    pub(super) fn has_measured_more(&self, other: Reading, now: Uptime) -> bool {
        let own = self.watch().filter(|_| self.is_measuring()).map(|(watch, _)| watch.read(now));
        own.is_some_and(|own| own.turn == other.turn && own.used > other.after(DELAY_MS).used)
    }

    pub(super) fn tenths_thought(&self, now: Uptime) -> u32 {
        self.watch().filter(|&(_, is_own)| is_own).map_or(0, |(watch, _)| watch.read(now).used / 100)
    }

    /// What the post with this serial is to say.
    pub(super) fn reading_to_post(&self, serial: u64, now: Uptime) -> Option<Reading> {
        let (watch, is_own) = self.watch()?;
        if is_own { watch.since.map(|_| Reading { basis: serial, ..watch.read(now) }) } else { Some(watch.read(now)) }
    }

    pub(super) fn hear_reading(&mut self, author: MatchKey, reading: Reading, now: Uptime) {
        self.timing.heard.insert(author, TurnWatch { reading, since: Some(now) });
    }

    /// Nobody measured the time since it was stored, so that is not counted.
    pub(super) fn hear_stored_reading(&mut self, reading: Option<Reading>, now: Uptime) {
        if let Some((key, reading)) = self.own_key.zip(reading) {
            self.hear_reading(key, reading, now);
            self.take_in_readings(now);
        }
    }

    /// Puts the stopwatch in the record, which is about to be stored.
    pub(super) fn note_reading(&mut self, now: Uptime) {
        let begun =
            self.watch().map(|(watch, _)| watch).filter(|watch| watch.since.is_some() || watch.reading.used > 0);
        (self.record.reading, self.timing.saved_at) = (begun.map(|watch| watch.read(now)), now);
    }

    fn take_in_readings(&mut self, now: Uptime) {
        let Some((mut watch, is_own)) = self.watch() else { return };
        let (turn, time_left) = (watch.reading.turn, self.time_left());
        let rank = |reading: Reading| (if is_own { 0 } else { reading.basis }, reading.used.min(time_left));
        let mut is_friend_misled = false;
        for (author, heard) in self.timing.heard.extract_if(.., |_, heard| heard.reading.turn == turn) {
            if !is_own && (watch.since.is_none() || rank(heard.read(now)) > rank(watch.read(now))) {
                watch = heard;
            } else if is_own && Some(author) == self.own_key && rank(heard.reading) > rank(watch.read(now)) {
                watch = TurnWatch { reading: heard.reading, since: watch.since.and(Some(now)) };
            } else if is_own && Some(author) != self.own_key {
                is_friend_misled |= Uptime::from(heard.read(now).used.abs_diff(watch.read(now).used)) > DELAY_MS;
            }
        }
        // Their estimate starts when they move, and the move may have been long on its way.
        if is_friend_misled && self.is_here {
            self.post_at(now);
        }
        self.timing.watch = Some(watch);
    }

    /// Starts the stopwatch when it should, stores it, and declares the player's own loss on time.
    pub(super) fn keep_time(&mut self, around: &mut Surroundings) {
        let now = around.now;
        self.take_in_readings(now);
        let Some((mut watch, is_own)) = self.watch() else { return self.timing.watch = None };
        let can_mover_see = if is_own { self.is_here } else { !self.has_unsent_step() };
        if can_mover_see {
            watch.since.get_or_insert(now);
        }
        self.timing.watch = Some(watch);
        if self.save_at().is_some_and(|time| time <= now) {
            self.save(around);
        }
        if let Some(zero) = self.zero().filter(|&zero| is_own && zero <= now)
            && (now < zero + AWAKE_MS || self.has_heard_all_since(zero) || self.trouble(now).is_some())
        {
            self.take_step(Deed::Flag, around);
        }
    }

    /// When the running clock reaches zero.
    fn zero(&self) -> Option<Uptime> {
        self.watch()?.0.reaches(self.time_left())
    }

    fn save_at(&self) -> Option<Uptime> {
        let (_, is_own) = self.watch().filter(|_| self.role().is_some())?;
        let period = if is_own { OWN_SAVE_MS } else { FRIENDS_SAVE_MS };
        (self.timing.saved_at < self.zero()?).then_some(self.timing.saved_at + period)
    }

    /// When the relays must be asked for a move, before anyone loses on time.
    pub(super) fn deadline(&self) -> Option<Uptime> {
        let (_, is_own) = self.watch().filter(|_| self.role().is_some())?;
        if is_own { self.zero() } else { Some(self.zero()?.max(self.exchange.online_since?) + GRACE_MS) }
    }

    pub(super) fn may_claim(&self, now: Uptime) -> bool {
        let is_friends_turn = self.watch().is_some_and(|(_, is_own)| !is_own);
        is_friends_turn
            && !self.has_unsent_step()
            && self.deadline().is_some_and(|time| time <= now && self.has_heard_all_since(time))
    }

    /// Whether the player has claimed a win on time, and the friend has yet to hear of it.
    pub(super) fn has_unheard_claim(&self) -> bool {
        let has_won =
            self.seated().is_some_and(|(series, role)| series.round.position.turn() != series.round.color(role));
        has_won && self.line[self.agreed..].iter().any(|step| step.deed == Deed::Flag)
    }

    pub(super) fn overtime(&self, now: Uptime) -> Option<Overtime> {
        let by = self.role()?;
        let is_overruled_claim = |held: &[MatchStep]| {
            let fork = shared_length(held, &self.line);
            let (claim, instead) = (MatchStep { deed: Deed::Flag, by }, &self.line[fork..]);
            let has_moved = instead.iter().any(|step| matches!(step.deed, Deed::Move(..)));
            has_moved && instead.iter().all(|step| step.by != by) && held[fork..].contains(&claim)
        };
        if self.may_claim(now) {
            Some(Overtime::Claimable)
        } else if self.watch().is_some_and(|(_, is_own)| !is_own) && self.zero().is_some_and(|zero| zero <= now) {
            Some(Overtime::Awaited)
        } else if self.has_unheard_claim() {
            Some(Overtime::Claimed)
        } else {
            self.own_log()?.lines().any(is_overruled_claim).then_some(Overtime::Overruled)
        }
    }

    pub(super) fn running_clock(&self) -> Option<RunningClock> {
        let ((watch, _), series) = self.watch().zip(self.series.as_ref())?;
        Some(RunningClock { color: series.round.position.turn(), used: watch.reading.used, since: watch.since })
    }

    pub(super) fn timing_due_at(&self, now: Uptime) -> Option<Uptime> {
        self.zero().filter(|&zero| zero > now).into_iter().chain(self.save_at()).min()
    }
}
