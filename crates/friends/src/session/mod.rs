//! One match on one device: its record, the player's steps, and the relays that carry them.

mod attention;
mod drawing;
mod exchange;
mod timing;

pub use attention::Attention;

use crate::{
    Effect, Intent, MatchId, MatchKey, Uptime, WallTime, Wire,
    connection::Connection,
    log::{Log, shared_length},
    relays,
    round::Round,
    series::Series,
    step::{Deed, Guest, MatchStep, Party, tidy_name},
    stored::StoredMatch,
};
use exchange::Exchange;
use reversi_envelope as envelope;
use std::{cmp::Reverse, collections::BTreeSet, rc::Rc};
use timing::Timing;

const GREETING_MS: Uptime = 5000;

/// What every match needs in order to act.
pub struct Surroundings<'a> {
    pub now: Uptime,
    pub wall: WallTime,
    pub wire: &'a mut dyn Wire,
    pub effects: &'a mut Vec<Effect>,
}

struct Greeting {
    number: u8,
    is_own: bool,
    /// Its time starts once the match is on the screen.
    until: Option<Uptime>,
}

pub struct MatchSession {
    record: StoredMatch,
    /// The record's invite, as it prints.
    pub address: String,
    /// The public half of the record's seat.
    own_key: Option<MatchKey>,
    /// These three follow from the record.
    line: Vec<MatchStep>,
    agreed: usize,
    series: Option<Series>,
    /// Whether the match is on the screen.
    is_here: bool,
    greeting: Option<Greeting>,
    /// See [`relays::foreign`].
    foreign_relays: BTreeSet<String>,
    connections: Vec<Connection>,
    /// When to look in on the relays, if it is not followed.
    look_at: Option<Uptime>,
    exchange: Exchange,
    timing: Timing,
}

impl MatchSession {
    pub fn new(record: StoredMatch, listed_relays: &[String], around: &Surroundings) -> Self {
        let (line, agreed) = record.line();
        let mut session = Self {
            address: record.invite.to_string(),
            own_key: record.seat.and_then(|seat| around.wire.public_key(seat)),
            series: Series::replay(line),
            line: line.into(),
            agreed,
            is_here: false,
            greeting: None,
            foreign_relays: relays::foreign(&record.invite.relays, listed_relays),
            connections: Vec::new(),
            look_at: None,
            exchange: Exchange::default(),
            timing: Timing::default(),
            record,
        };
        listed_relays.iter().for_each(|relay| session.use_relay(relay));
        session.record.allowed_relays.clone().iter().for_each(|relay| session.allow_relay(relay));
        session.record.results_seen = session.record.results_seen.min(session.results());
        session.hear_stored_reading(session.record.reading, around.now);
        session
    }

    fn use_relay(&mut self, address: &str) {
        if self.connections.iter().all(|connection| connection.address != address) {
            self.connections.push(Connection::new(address.into()));
        }
    }

    fn allow_relay(&mut self, address: &str) {
        if self.foreign_relays.contains(address) {
            self.record.allowed_relays.insert(address.into());
            self.use_relay(address);
        }
    }

    fn results(&self) -> usize {
        self.series.as_ref().map_or(0, Series::results)
    }

    pub fn record(&self) -> &StoredMatch {
        &self.record
    }

    pub fn id(&self) -> MatchId {
        self.record.invite.id()
    }

    /// The player's seat. Someone who joined too late has a key, but no seat.
    pub fn role(&self) -> Option<Party> {
        [Party::Host, Party::Guest]
            .into_iter()
            .find(|&role| self.own_key.is_some() && self.key_of(role) == self.own_key)
    }

    fn key_of(&self, role: Party) -> Option<MatchKey> {
        let series = self.series.as_ref()?;
        if role == Party::Host { Some(self.record.invite.host) } else { series.guest.as_ref().map(|guest| guest.key) }
    }

    fn seated(&self) -> Option<(&Series, Party)> {
        self.series.as_ref().zip(self.role())
    }

    /// Whether it belongs in the player's list.
    pub fn is_listed(&self) -> bool {
        self.seated().is_some_and(|(series, role)| !series.has_left(role))
    }

    /// Takes the seat of a private link, unless this browser has one.
    pub fn take_seat(&mut self, seat: MatchKey, around: &mut Surroundings) {
        if let Some(key) = around.wire.public_key(seat).filter(|_| self.role().is_none()) {
            (self.record.seat, self.own_key) = (Some(seat), Some(key));
            // The games that were over by now are the player's too.
            self.series = None;
            self.settle(around);
        }
    }

    /// Takes in what another tab has stored, and stores it again if that lacks anything.
    pub fn merge_stored(&mut self, stored: &StoredMatch, around: &mut Surroundings) {
        let is_as_far =
            self.own_key.and_then(|key| stored.log(key).zip(self.own_log())).is_none_or(|(its, own)| its.includes(own));
        let merged: Vec<_> = stored.logs().map(|(key, log)| self.record.merge(key, log)).collect();
        stored.allowed_relays.iter().for_each(|relay| self.allow_relay(relay));
        self.record.results_seen = self.record.results_seen.max(stored.results_seen).min(self.results());
        if stored.seat == self.record.seat {
            self.record.serial = self.record.serial.max(stored.serial);
            self.hear_stored_reading(stored.reading, around.now);
            if !stored.is_sent && self.record.line().0 != self.line {
                self.await_sending(around.now);
            } else {
                self.record.is_sent |= stored.is_sent && is_as_far;
            }
        }
        let is_whole = || self.record.logs().all(|(key, own)| stored.log(key).is_some_and(|log| log.includes(own)));
        if merged.contains(&Some(true)) {
            self.settle(around);
        } else if !merged.contains(&None) && (!is_whole() || self.role().is_some() && stored.seat != self.record.seat) {
            self.save(around);
        }
        if let Some(seat) = stored.seat.filter(|&seat| Some(seat) != self.record.seat) {
            self.take_seat(seat, around);
        }
    }

    pub fn act(&mut self, intent: Intent, around: &mut Surroundings) {
        let deed = match intent {
            Intent::Join(name) => return self.join(&name, around),
            Intent::Greet(number) => return self.greet(number, around),
            Intent::Recall => return self.recall(around),
            Intent::AllowRelay(address) => {
                self.allow_relay(&address);
                return self.save(around);
            }
            Intent::Play(square) => Deed::Move(square, self.tenths_thought(around.now)),
            Intent::AskTakeback => Deed::AskTakeback,
            Intent::Answer(true) => Deed::Accept(self.tenths_thought(around.now)),
            Intent::Answer(false) => Deed::Decline,
            Intent::Claim if self.may_claim(around.now) => Deed::Flag,
            Intent::Claim => return,
            Intent::Resign => Deed::Resign,
            Intent::Rematch(opening) => Deed::Rematch(opening.into()),
            Intent::Leave => Deed::Leave,
        };
        self.take_step(deed, around);
    }

    /// The friend's lines that part from the player's log at a step of the player's.
    fn forgotten_lines(&self) -> impl Iterator<Item = &[MatchStep]> {
        let friends_log = self.role().and_then(|role| self.record.log(self.key_of(!role)?));
        friends_log.into_iter().flat_map(Log::lines).filter(|line| {
            let known = self.own_log().and_then(|log| log.lines().map(|own| shared_length(own, line)).max());
            line.get(known.unwrap_or(0)).is_some_and(|step| Some(step.by) == self.role())
        })
    }

    fn recall(&mut self, around: &mut Surroundings) {
        let lines: Vec<_> = self.forgotten_lines().map(<[MatchStep]>::to_vec).collect();
        if let Some(key) = self.own_key.filter(|_| !lines.is_empty()) {
            lines.iter().for_each(|line| _ = self.record.log_mut(key).add(line));
            self.post_at(around.now);
            self.settle(around);
        }
    }

    fn is_seat_free(&self) -> bool {
        self.line.len() == 1 && self.record.admitted().next().is_none()
    }

    fn join(&mut self, name: &str, around: &mut Surroundings) {
        let seat = around.wire.fresh_key();
        if let Some(key) = around.wire.public_key(seat).filter(|_| self.is_seat_free() && self.role().is_none()) {
            (self.record.seat, self.own_key) = (Some(seat), Some(key));
            let guest = Guest { joined: Reverse(around.wall), key, name: tidy_name(name) };
            self.append(MatchStep { deed: Deed::Join(Rc::new(guest)), by: Party::Guest }, around);
        }
    }

    fn greet(&mut self, number: u8, around: &mut Surroundings) {
        if let Some(key) = self.own_key.filter(|_| self.role().is_some()) {
            let log = self.record.log_mut(key);
            log.greeting = (log.greeting.0.saturating_add(1), number);
            self.exchange.by_hand = None;
            self.greeting = Some(Greeting { number, is_own: true, until: None });
            self.save(around);
            self.post_at(around.now);
        }
    }

    fn take_step(&mut self, deed: Deed, around: &mut Surroundings) {
        if let Some((series, by)) = self.seated()
            && let step = (MatchStep { deed, by })
            && series.allows(&step)
        {
            self.append(step, around);
        }
    }

    /// Adds a step of the player's, which must be legal.
    pub fn append(&mut self, step: MatchStep, around: &mut Surroundings) {
        let Some(key) = self.own_key else { return };
        self.record.log_mut(key).add(&[&self.line[..], &[step]].concat());
        self.note_own_step(around.now);
        self.settle(around);
    }

    /// Whether the host has yet to agree to a join. That waits until a relay has told of everyone who wants the seat.
    fn has_joiner(&self) -> bool {
        self.role() == Some(Party::Host) && self.agreed < 2 && self.line.len() > 1
    }

    /// Works out the match afresh after a log has grown, agrees to it, and stores it.
    fn settle(&mut self, around: &mut Surroundings) {
        let (line, agreed) = self.record.line();
        let (old_line, old_series) = (std::mem::replace(&mut self.line, line.into()), self.series.take());
        (self.agreed, self.series, self.exchange.by_hand) = (agreed, Series::replay(&self.line), None);
        self.record.results_seen =
            if self.is_here { self.results() } else { self.record.results_seen.min(self.results()) };
        if self.line != old_line {
            self.record.changed = around.wall;
        }
        if let Some(key) = self.own_key.filter(|_| self.role().is_some() && (self.is_online() || !self.has_joiner()))
            && self.record.log_mut(key).add(&self.line)
        {
            self.agreed = self.line.len();
            self.post_receipt(around.now);
        }
        self.file_games(old_series.as_ref(), around);
        self.save(around);

        // Where both asked for a rematch or left at once, the step that gave way is still meant.
        if let Some((step, before)) = old_line.split_last()
            && matches!(step.deed, Deed::Rematch(_) | Deed::Leave)
            && Some(step.by) == self.role()
            && self.line.split_last().is_some_and(|(last, rest)| rest == before && last.by != step.by)
        {
            self.take_step(step.deed.clone(), around);
        }
    }

    /// Files each game that has just ended, in place of any ending of it that has given way.
    fn file_games(&self, before: Option<&Series>, around: &mut Surroundings) {
        let Some((series, _)) = self.seated() else { return };
        let is_kept = |round: &&Round| round.is_over() && round.has_been_played();
        for index in 0..=series.earlier.len().max(before.map_or(0, |before| before.earlier.len())) {
            let [old, new] = [before, Some(series)].map(|series| series?.rounds().nth(index).filter(is_kept));
            if old != new {
                around.effects.extend(old.map(|_| Effect::Unfile(self.game_id(index))));
                around.effects.extend(new.map(|round| Effect::File(self.game_view(series, index, round))));
            }
        }
    }

    /// Nothing is stored for someone who only watches.
    fn save(&mut self, around: &mut Surroundings) {
        self.note_reading(around.now);
        if self.own_key.is_some() && self.series.is_some() {
            around.effects.push(Effect::Save(self.id(), envelope::write(&self.record)));
        }
    }

    /// Does all that is due, but for opening sockets.
    pub fn advance(&mut self, attention: Attention, is_here: bool, around: &mut Surroundings) {
        let now = around.now;
        if std::mem::replace(&mut self.is_here, is_here) != is_here {
            self.announce_presence(now);
        }
        if is_here && self.record.results_seen != self.results() {
            self.record.results_seen = self.results();
            self.save(around);
        }
        if let Some(greeting) = self.greeting.as_mut().filter(|_| is_here) {
            greeting.until.get_or_insert(now + GREETING_MS);
        }
        self.greeting.take_if(|greeting| greeting.until.is_some_and(|until| until <= now));
        self.keep_time(around);
        self.attend(attention, around);
    }

    /// When [`Self::advance`] next has something to do.
    pub fn wake_at(&self, now: Uptime) -> Option<Uptime> {
        let greeting = self.greeting.as_ref().and_then(|greeting| greeting.until);
        let look = self.look_at.filter(|&time| time > now);
        [self.exchange_due_at(now), self.timing_due_at(now), greeting, look].into_iter().flatten().min()
    }
}
