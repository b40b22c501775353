//! Posting the player's log to the relays, and asking them for the friend's.

mod hearing;

use super::{MatchSession, Surroundings};
use crate::{
    MatchKey, RelayRefusal, Sealed, SocketId, Trouble, Uptime,
    connection::{Connection, Eagerness, Outgoing},
    heading::{Heading, Presence},
    log::Log,
};
use std::collections::BTreeMap;

/// A player who has the match on the screen posts at least this often, and more often while their clock runs.
const HEARTBEAT_MS: Uptime = 20_000;
const THINKING_HEARTBEAT_MS: Uptime = 10_000;
/// A friend is away once two heartbeats are missing.
const PRESENCE_MS: Uptime = 2 * HEARTBEAT_MS + 5000;
/// The receipt for a step waits this long, in case a reply can carry it. In a quick game one nearly always can, and
/// some relays take only a dozen quick posts, so it waits longer.
const RECEIPT_MS: Uptime = 1200;
const QUICK_RECEIPT_MS: Uptime = 7000;
/// A game is quick while the player's steps are closer than this.
const QUICK_MS: Uptime = 12_000;
/// See [`Eagerness`]. These are for a match on the screen, and for one in the background.
const CHECK_MS: Uptime = 10_000;
const BACKGROUND_CHECK_MS: Uptime = 60_000;
const REST_MS: Uptime = 10_000;
const REST_IN_TROUBLE_MS: Uptime = 4000;
const BACKGROUND_REST_MS: Uptime = 60_000;
/// The player is told of trouble that lasts this long.
const TROUBLE_MS: Uptime = 4000;

#[derive(Default)]
pub struct Exchange {
    /// A post with the player's whole log, for a link to carry.
    pub by_hand: Option<Sealed>,
    /// When to post afresh.
    post_at: Option<Uptime>,
    /// Whether that post is a receipt, which the relays need not hold before then.
    is_receipt_due: bool,
    /// A post with a higher serial carries the player's last step.
    serial_before_step: u64,
    /// When the player took their last two steps, the latest first.
    stepped_at: [Option<Uptime>; 2],
    /// The highest serial that a relay has brought from each of the others.
    serials: BTreeMap<MatchKey, u64>,
    friend_here_until: Uptime,
    /// Whether the friend's latest post is from the first release.
    pub is_friend_outdated: bool,
    /// When the match last came onto this screen, or left it.
    presence_changed: Option<Uptime>,
    /// Whether this device may have missed some of the running clock, and whether its next post asks for that.
    has_lost_count: bool,
    is_asking: bool,
    /// Since when a relay has been answering.
    pub online_since: Option<Uptime>,
    /// Since when no relay has answered, or none has taken the player's step.
    trouble_since: Option<Uptime>,
    is_active: bool,
}

impl Exchange {
    pub fn is_friend_here(&self, now: Uptime) -> bool {
        now < self.friend_here_until
    }

    pub fn has_heard_others(&self) -> bool {
        !self.serials.is_empty()
    }
}

impl MatchSession {
    pub(super) fn own_log(&self) -> Option<&Log> {
        self.record.log(self.own_key?).filter(|log| log.lines().next().is_some())
    }

    pub(super) fn has_unsent_step(&self) -> bool {
        !self.record.is_sent && self.line[self.agreed..].last().is_some_and(|step| Some(step.by) == self.role())
    }

    pub(super) fn is_online(&self) -> bool {
        self.connections.iter().any(|connection| connection.caught_up_at.is_some())
    }

    /// Whether every relay that works has told all that it held at a time. A move may have reached only the slowest.
    pub(super) fn has_heard_all_since(&self, time: Uptime) -> bool {
        let has_told = |connection: &Connection| connection.caught_up_at >= Some(time);
        self.connections.iter().any(has_told) && self.connections.iter().all(|it| has_told(it) || it.is_failing())
    }

    pub(super) fn trouble(&self, now: Uptime) -> Option<Trouble> {
        self.exchange.trouble_since.filter(|since| since + TROUBLE_MS <= now)?;
        let refusals = || self.connections.iter().map(|it| (it.refusal, it.caught_up_at.is_some()));
        Some(if refusals().any(|(why, _)| why == Some(RelayRefusal::Date)) {
            Trouble::WrongDate
        } else if refusals().all(|(why, _)| why.is_some()) || refusals().any(|(why, answers)| why.is_some() && answers)
        {
            Trouble::Refused
        } else {
            Trouble::Silence
        })
    }

    pub(super) fn post_at(&mut self, time: Uptime) {
        self.exchange.post_at = Some(self.exchange.post_at.map_or(time, |planned| planned.min(time)));
    }

    pub(super) fn post_receipt(&mut self, now: Uptime) {
        let is_quick = matches!(self.exchange.stepped_at, [Some(last), Some(before)] if (last - before).max(now - last) < QUICK_MS);
        self.exchange.is_receipt_due = true;
        self.post_at(now + if is_quick { QUICK_RECEIPT_MS } else { RECEIPT_MS });
    }

    pub(super) fn note_own_step(&mut self, now: Uptime) {
        self.exchange.stepped_at = [Some(now), self.exchange.stepped_at[0]];
        self.exchange.has_lost_count = false;
        self.await_sending(now);
    }

    /// The player has taken a step that no post carries yet.
    pub(super) fn await_sending(&mut self, now: Uptime) {
        (self.record.is_sent, self.exchange.serial_before_step) = (false, self.record.serial);
        self.post_at(now);
    }

    pub(super) fn announce_presence(&mut self, now: Uptime) {
        // A match that was waiting for its turn to connect has had no trouble yet.
        (self.exchange.presence_changed, self.exchange.trouble_since) = (Some(now), None);
        self.post_at(now);
    }

    pub fn hurry(&mut self) {
        self.exchange.has_lost_count = true;
        self.connections.iter_mut().for_each(Connection::hurry);
    }

    pub fn connection_of(&self, socket: SocketId) -> Option<usize> {
        self.connections.iter().position(|connection| connection.socket == Some(socket))
    }

    pub fn wanting_sockets(&mut self, now: Uptime) -> impl Iterator<Item = &mut Connection> {
        let (eagerness, is_active) = (self.eagerness(), self.exchange.is_active);
        self.connections.iter_mut().filter(move |connection| is_active && connection.wants_socket(eagerness, now))
    }

    pub fn opening_sockets(&mut self) -> impl Iterator<Item = &mut Connection> {
        self.connections.iter_mut().filter(|connection| connection.is_opening())
    }

    pub fn opened(&mut self, index: usize) {
        self.connections[index].opened();
    }

    pub fn closed(&mut self, index: usize, around: &mut Surroundings) {
        self.connections[index].fail(None, around.now, around.effects);
    }

    /// The serial and the text of a new post, if the player has a log. Its reading is true only now, so no post is
    /// kept for a relay that answers later.
    fn compose(&mut self, around: &mut Surroundings) -> Option<(u64, String)> {
        let presence = match self.exchange.presence_changed {
            _ if self.is_here => Presence::Here,
            Some(left) if around.now < left + PRESENCE_MS => Presence::Away,
            _ => Presence::Unsure,
        };
        // Two devices of the player's may count on from the same serial at once, and must not come to the same.
        let rise = 1 + u64::from(around.wire.fresh_key().0[0]);
        let serial =
            if around.wall > self.record.serial { around.wall } else { self.record.serial.saturating_add(rise) };
        let heading =
            Heading { presence, reading: self.reading_to_post(serial, around.now), is_asking: self.exchange.is_asking };
        let text = format!("{heading}\n{}", self.own_log()?);
        self.record.serial = serial;
        Some((serial, text))
    }

    /// Posts to these connections, with one signature for all that take the same date.
    fn post(&mut self, indices: &[usize], around: &mut Surroundings) -> Option<()> {
        let (secret, seat) = (self.record.invite.secret, self.record.seat?);
        let (serial, text) = self.compose(around)?;
        let mut by_date = BTreeMap::new();
        for &index in indices {
            let date = self.connections[index].date(around.wall);
            let sealed = by_date.entry(date).or_insert_with(|| around.wire.seal(secret, seat, date, serial, &text));
            around.effects.extend(self.connections[index].post(sealed, date, serial, around.now));
        }
        self.exchange.is_asking &= indices.is_empty();
        let any = by_date.into_values().next();
        self.exchange.by_hand.get_or_insert_with(|| {
            any.unwrap_or_else(|| around.wire.seal(secret, seat, around.wall / 1000, serial, &text))
        });
        Some(())
    }

    fn eagerness(&self) -> Eagerness {
        let (check_ms, rest_ms) = match (self.is_here, self.exchange.trouble_since) {
            (true, Some(_)) => (CHECK_MS, REST_IN_TROUBLE_MS),
            (true, None) => (CHECK_MS, REST_MS),
            (false, _) => (BACKGROUND_CHECK_MS, BACKGROUND_REST_MS),
        };
        Eagerness { check_ms, check_at: self.deadline(), rest_ms }
    }

    /// Notes whether the relays answer, and asks for the time if this device may have missed some.
    fn note_contact(&mut self, now: Uptime) {
        let (is_online, is_troubled) = (self.is_online(), !self.is_online() || self.has_unsent_step());
        self.exchange.online_since = is_online.then(|| self.exchange.online_since.unwrap_or(now));
        self.exchange.trouble_since = is_troubled.then(|| self.exchange.trouble_since.unwrap_or(now));
        self.exchange.has_lost_count |= !is_online;
        if self.exchange.has_lost_count && is_online && self.is_here && self.is_clock_running() {
            (self.exchange.has_lost_count, self.exchange.is_asking) = (false, true);
            self.post_at(now);
        }
    }

    /// Sends each relay whatever it is due.
    pub(super) fn talk(&mut self, around: &mut Surroundings) {
        let now = around.now;
        self.exchange.is_active = true;
        self.note_contact(now);
        let has_heartbeat = self.is_here && self.seated().is_some_and(|(series, _)| !series.is_closed());
        let has_log = self.own_log().is_some();
        if self.exchange.post_at.map_or(has_heartbeat, |time| time <= now) {
            let period = if self.is_measuring() { THINKING_HEARTBEAT_MS } else { HEARTBEAT_MS };
            (self.exchange.post_at, self.exchange.is_receipt_due) = (has_heartbeat.then_some(now + period), false);
            self.connections.iter_mut().for_each(|connection| connection.is_behind = has_log);
        }
        let (eagerness, mut behind) = (self.eagerness(), Vec::new());
        for index in 0..self.connections.len() {
            match self.connections[index].need(eagerness, now, around.effects) {
                Some(Outgoing::Post) if has_log => behind.push(index),
                Some(Outgoing::Post | Outgoing::Subscription) => self.subscribe(index, around),
                None => {}
            }
        }
        // The page may offer a step as a link at any moment.
        if !behind.is_empty() || self.is_here && self.agreed < self.line.len() && self.exchange.by_hand.is_none() {
            self.post(&behind, around);
        }
        // A connection may have been given up on just now.
        if !self.is_online() {
            self.note_contact(now);
        }
    }

    fn subscribe(&mut self, index: usize, around: &mut Surroundings) {
        // Once the seat is given, nobody else is worth hearing.
        let mut authors: Vec<_> = self.record.admitted().collect();
        if !authors.is_empty() {
            authors.extend([self.record.invite.host].into_iter().chain(self.own_key));
        }
        let request = |number| around.wire.subscription(number, self.record.invite.secret, &authors);
        let frames = self.connections[index].subscribe(request, around.wire, around.now);
        around.effects.extend(frames);
    }

    pub(super) fn hang_up(&mut self, around: &mut Surroundings) {
        self.connections.iter_mut().for_each(|connection| connection.hang_up(around.effects));
        (self.exchange.is_active, self.exchange.online_since, self.exchange.trouble_since) = (false, None, None);
    }

    pub(super) fn exchange_due_at(&self, now: Uptime) -> Option<Uptime> {
        let Exchange { post_at, friend_here_until, trouble_since, is_active, .. } = self.exchange;
        let eagerness = self.eagerness();
        let changes_of_view = [Some(friend_here_until), trouble_since.map(|since| since + TROUBLE_MS)];
        // One that waits for a socket gets it when another's opens or fails.
        let unqueued = self.connections.iter().filter(|connection| !connection.wants_socket(eagerness, now));
        let work = unqueued.map(|connection| connection.due_at(eagerness)).chain(post_at);
        work.chain(changes_of_view.into_iter().flatten().filter(|&time| time > now)).min().filter(|_| is_active)
    }
}
