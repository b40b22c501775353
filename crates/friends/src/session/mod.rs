//! One match on one device: its record, the player's steps, and the relays that carry them.

mod drawing;
mod exchange;

use crate::{
    Effect, Intent, LIFETIME_MS, MatchId, MatchKey, SocketId, Time, Wire,
    connection::Connection,
    relays,
    round::Round,
    series::Series,
    step::{Deed, Guest, Party, Step, tidy_name},
    stored::StoredMatch,
};
use exchange::Exchange;
use reversi_envelope as envelope;
use reversi_rules::Square;
use std::{cmp::Reverse, rc::Rc};

/// How long past its zero the friend's clock must be, so that a move on its way can still arrive.
const GRACE_MS: Time = 10_000;
/// A receipt that comes within this time is from a friend who was there.
const PROMPT_RECEIPT_MS: Time = 2500;
const GREETING_MS: Time = 5000;
/// A match whose game is over is followed for so long, in case of a rematch.
const AFTERGLOW_MS: Time = 2 * 24 * 3600 * 1000;

/// What every match needs in order to act.
pub struct Surroundings<'a> {
    pub now: Time,
    pub wire: &'a mut dyn Wire,
    pub effects: &'a mut Vec<Effect>,
    pub last_socket: &'a mut SocketId,
}

struct Greeting {
    number: u8,
    is_own: bool,
    /// Its time starts once the match is on the screen.
    until: Option<Time>,
}

pub struct Session {
    record: StoredMatch,
    /// The public half of the record's seat.
    own_key: Option<MatchKey>,
    /// These three follow from the record.
    line: Vec<Step>,
    agreed: usize,
    series: Option<Series>,
    /// Whether the match is on the screen.
    is_here: bool,
    greeting: Option<Greeting>,
    connections: Vec<Connection>,
    exchange: Exchange,
}

impl Session {
    pub fn new(record: StoredMatch, listed_relays: &[String], wire: &dyn Wire) -> Self {
        let connections = relays::for_match(&record.invite.relays, listed_relays).into_iter().map(Connection::new);
        let (line, agreed) = record.line();
        Self {
            own_key: record.seat.and_then(|seat| wire.public_key(seat)),
            series: Series::replay(line),
            line: line.into(),
            agreed,
            is_here: false,
            greeting: None,
            connections: connections.collect(),
            exchange: Exchange::default(),
            record,
        }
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

    fn is_under_way(&self) -> bool {
        self.seated().is_some_and(|(series, _)| !series.is_closed() && !series.round.is_over())
    }

    /// Whether nothing more is expected of it.
    pub fn has_lapsed(&self, now: Time) -> bool {
        !self.is_under_way() && now > self.record.changed + LIFETIME_MS
    }

    /// Whether it needs its relays even while it is not shown.
    pub fn is_followed(&self, now: Time) -> bool {
        let is_open = self.seated().is_some_and(|(series, _)| !series.is_closed());
        let idle = now.saturating_sub(self.record.changed);
        // A guest who is outranked by another may still be the one that the host agrees to.
        let is_undecided = self.own_key.is_some() && self.agreed < 2 && self.role() != Some(Party::Host);
        idle < LIFETIME_MS && (self.is_under_way() || self.has_unsent_step() || is_undecided)
            || is_open && idle < AFTERGLOW_MS
    }

    /// Takes the seat of a private link, unless this browser has one.
    pub fn take_seat(&mut self, seat: MatchKey, context: &mut Surroundings) {
        if let Some(key) = context.wire.public_key(seat).filter(|_| self.role().is_none()) {
            (self.record.seat, self.own_key) = (Some(seat), Some(key));
            // The games that were over by now are the player's too.
            self.series = None;
            self.settle(context);
        }
    }

    /// Takes in what another tab has stored, and stores it again if that lacks anything.
    pub fn merge_stored(&mut self, stored: &StoredMatch, context: &mut Surroundings) {
        let merged: Vec<_> = stored.logs().map(|(key, log)| self.record.merge(key, log)).collect();
        if stored.turn.0 > self.record.turn.0 {
            self.record.turn = stored.turn;
        }
        let is_whole = || self.record.logs().all(|(key, own)| stored.log(key).is_some_and(|log| log.includes(own)));
        if merged.contains(&Some(true)) {
            self.exchange.sealed = None;
            self.settle(context);
        } else if !merged.contains(&None) && (!is_whole() || self.role().is_some() && stored.seat != self.record.seat) {
            self.save(context);
        }
        if let Some(seat) = stored.seat.filter(|&seat| Some(seat) != self.record.seat) {
            self.take_seat(seat, context);
        }
    }

    pub fn act(&mut self, intent: Intent, context: &mut Surroundings) {
        let deed = match intent {
            Intent::Join(name) => return self.join(&name, context),
            Intent::Greet(number) => return self.greet(number, context),
            Intent::Play(square) => self.timed_move(square, context.now),
            Intent::AskTakeback => Deed::AskTakeback,
            Intent::Answer(true) => Deed::Accept,
            Intent::Answer(false) => Deed::Decline,
            Intent::Resign => Deed::Resign,
            Intent::Rematch(opening) => Deed::Rematch(opening.into()),
            Intent::Leave => Deed::Leave,
        };
        self.take_step(deed, context);
    }

    fn timed_move(&self, square: Square, now: Time) -> Deed {
        let tenths = self.running_since().map_or(0, |since| now.saturating_sub(since) / 100);
        Deed::Move(square, tenths.try_into().unwrap_or(u32::MAX))
    }

    fn running_since(&self) -> Option<Time> {
        self.series.as_ref().filter(|series| series.is_clock_running()).map(|_| self.record.turn.1)
    }

    /// When the side to move is held to have lost on time, if no relay then knows of a move.
    fn timeout_at(&self) -> Option<Time> {
        let (series, role) = self.seated().filter(|_| !self.has_unsent_step())?;
        let zero = self.running_since()? + Time::from(series.round.time_left());
        Some(if series.round.is_turn_of(role) { zero } else { zero + GRACE_MS })
    }

    fn is_seat_free(&self) -> bool {
        self.line.len() == 1 && self.record.admitted().next().is_none()
    }

    fn join(&mut self, name: &str, context: &mut Surroundings) {
        let seat = context.wire.fresh_key();
        if let Some(key) = context.wire.public_key(seat).filter(|_| self.is_seat_free() && self.role().is_none()) {
            (self.record.seat, self.own_key) = (Some(seat), Some(key));
            let guest = Guest { joined: Reverse(context.now), key, name: tidy_name(name) };
            self.append(Step { deed: Deed::Join(Rc::new(guest)), by: Party::Guest }, context);
        }
    }

    fn greet(&mut self, number: u8, context: &mut Surroundings) {
        if let Some(key) = self.own_key.filter(|_| self.role().is_some()) {
            let log = self.record.log_mut(key);
            log.greeting = (log.greeting.0.saturating_add(1), number);
            self.greeting = Some(Greeting { number, is_own: true, until: None });
            self.save(context);
            self.post_at(context.now);
        }
    }

    fn take_step(&mut self, deed: Deed, context: &mut Surroundings) {
        if let Some((series, by)) = self.seated()
            && let step = (Step { deed, by })
            && series.allows(&step)
        {
            self.append(step, context);
        }
    }

    /// Adds a step of the player's, which must be legal.
    pub fn append(&mut self, step: Step, context: &mut Surroundings) {
        let Some(key) = self.own_key else { return };
        self.record.log_mut(key).add(&[&self.line[..], &[step]].concat());
        self.exchange.await_sending();
        self.post_at(context.now);
        self.settle(context);
    }

    /// Whether the host has yet to agree to a join. That waits until a relay has told of everyone who wants the seat.
    fn has_joiner(&self) -> bool {
        self.role() == Some(Party::Host) && self.agreed < 2 && self.line.len() > 1
    }

    /// Works out the match afresh after a log has grown, agrees to it, and stores it.
    fn settle(&mut self, context: &mut Surroundings) {
        let (line, agreed) = self.record.line();
        let (old_line, old_series) = (std::mem::replace(&mut self.line, line.into()), self.series.take());
        let old_agreed = std::mem::replace(&mut self.agreed, agreed);
        self.series = Series::replay(&self.line);
        if self.line != old_line {
            self.record.changed = context.now;
        }
        if let Some(series) = self.series.as_ref().filter(|series| series.turn != self.record.turn.0) {
            self.record.turn = (series.turn, context.now);
        }
        if (old_agreed..agreed).contains(&self.record.turn.0) {
            self.hear_receipt(context.now);
        }
        if let Some(key) = self.own_key.filter(|_| self.role().is_some() && (self.is_online() || !self.has_joiner()))
            && self.record.log_mut(key).add(&self.line)
        {
            self.agreed = self.line.len();
            self.post_receipt(context.now);
        }
        self.file_games(old_series.as_ref(), context);
        self.save(context);

        // Where both asked for a rematch or left at once, the step that gave way is still meant.
        if let Some((step, before)) = old_line.split_last()
            && matches!(step.deed, Deed::Rematch(_) | Deed::Leave)
            && Some(step.by) == self.role()
            && self.line.split_last().is_some_and(|(last, rest)| rest == before && last.by != step.by)
        {
            self.take_step(step.deed.clone(), context);
        }
    }

    /// A friend's own clock starts when the move reaches them. If that was late, this device's copy of it starts again.
    fn hear_receipt(&mut self, now: Time) {
        let is_late = now > self.record.turn.1 + PROMPT_RECEIPT_MS;
        if is_late && self.seated().is_some_and(|(series, role)| series.round.is_turn_of(!role)) {
            self.record.turn.1 = now;
        }
    }

    /// Files each game that has just ended, in place of any ending of it that has given way.
    fn file_games(&self, before: Option<&Series>, context: &mut Surroundings) {
        let Some((series, _)) = self.seated() else { return };
        let is_kept = |round: &&Round| round.is_over() && round.has_been_played();
        for index in 0..=series.earlier.len().max(before.map_or(0, |before| before.earlier.len())) {
            let [old, new] = [before, Some(series)].map(|series| series?.rounds().nth(index).filter(is_kept));
            if old != new {
                context.effects.extend(old.map(|_| Effect::Unfile(self.game_id(index))));
                context.effects.extend(new.map(|round| Effect::File(self.game_view(series, index, round))));
            }
        }
    }

    /// Nothing is stored for someone who only watches.
    fn save(&self, context: &mut Surroundings) {
        if self.own_key.is_some() && self.series.is_some() {
            context.effects.push(Effect::Save(self.id(), envelope::write(&self.record)));
        }
    }

    /// Does all that is due. A match that is not `is_active` closes its sockets.
    pub fn advance(&mut self, is_active: bool, is_here: bool, context: &mut Surroundings) {
        let now = context.now;
        if std::mem::replace(&mut self.is_here, is_here) != is_here {
            self.announce_presence(now);
        }
        if let Some(greeting) = self.greeting.as_mut().filter(|_| is_here) {
            greeting.until.get_or_insert(now + GREETING_MS);
        }
        self.greeting.take_if(|greeting| greeting.until.is_some_and(|until| until <= now));
        if !is_active {
            return self.hang_up(context);
        }
        self.talk(context);
        if self.timeout_at().is_some_and(|due| self.has_heard_all_since(due)) {
            self.take_step(Deed::Timeout, context);
            self.talk(context);
        }
    }

    /// Whether every relay that works has told all that it held at a time. A move may have reached only the slowest.
    fn has_heard_all_since(&self, time: Time) -> bool {
        let has_told = |connection: &Connection| connection.caught_up_at >= Some(time);
        self.connections.iter().any(has_told) && self.connections.iter().all(|it| has_told(it) || it.is_down())
    }

    /// When [`Self::advance`] next has something to do.
    pub fn wake_at(&self, now: Time) -> Option<Time> {
        let greeting = self.greeting.as_ref().and_then(|greeting| greeting.until);
        self.exchange_due_at(now).into_iter().chain(greeting).min()
    }
}
