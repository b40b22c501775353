//! Posting the player's log to the relays, and taking in what they send.

use super::{Greeting, Session, Surroundings};
use crate::{
    Heard, LARGEST_FRAME, Post, Sealed, SocketId, Time,
    connection::{Connection, Need},
    log::Log,
    step::Party,
};

/// A player who has the match on the screen posts at least this often. Relays allow from 5 to 60 posts a minute.
const HEARTBEAT_MS: Time = 20_000;
/// A friend is away once two heartbeats are missing.
const PRESENCE_MS: Time = 2 * HEARTBEAT_MS + 5000;
/// The receipt for a step waits this long, in case a reply can carry it.
const RECEIPT_DELAY_MS: Time = 1200;
/// How often a relay is asked for all that it holds, with the match on the screen and without.
const CHECK_MS: Time = 10_000;
const BACKGROUND_CHECK_MS: Time = 60_000;
/// The player is told of trouble that lasts this long.
const TROUBLE_MS: Time = 4000;

/// A post's first row is one of these, and the rest is the log.
const HERE: &str = "here";
const AWAY: &str = "away";
/// From a tab that cannot say, since the player may have the match on another.
const UNSURE: &str = "unsure";

#[derive(Default)]
pub struct Exchange {
    /// The player's post, while it is up to date.
    pub sealed: Option<Sealed>,
    /// The latest `created_at` under the player's key, from any device.
    own_latest: u64,
    /// When to post afresh.
    post_at: Option<Time>,
    /// Whether a relay is known to have taken the player's last step.
    is_sent: bool,
    /// The posts that were sealed since that step, until one is taken.
    carriers: Vec<String>,
    /// The latest `created_at` under the friend's key.
    friends_latest: u64,
    friend_here_until: Time,
    /// When the match last came onto this screen, or left it.
    presence_changed: Option<Time>,
    /// Since when no relay has answered, or none has taken the player's step.
    trouble_since: Option<Time>,
    is_active: bool,
}

impl Exchange {
    pub fn is_friend_here(&self, now: Time) -> bool {
        now < self.friend_here_until
    }

    pub fn is_cut_off(&self, now: Time) -> bool {
        self.trouble_since.is_some_and(|since| since + TROUBLE_MS <= now)
    }

    /// The player has taken a step that no post carries yet.
    pub fn await_sending(&mut self) {
        (self.is_sent, self.carriers) = (false, Vec::new());
    }
}

impl Session {
    fn own_log(&self) -> Option<&Log> {
        self.record.log(self.own_key?).filter(|log| log.lines().next().is_some())
    }

    pub(super) fn has_unsent_step(&self) -> bool {
        !self.exchange.is_sent && self.line[self.agreed..].last().is_some_and(|step| Some(step.by) == self.role())
    }

    pub(super) fn is_online(&self) -> bool {
        self.connections.iter().any(|connection| connection.caught_up_at.is_some())
    }

    pub(super) fn post_at(&mut self, time: Time) {
        self.exchange.sealed = None;
        self.exchange.post_at = Some(self.exchange.post_at.map_or(time, |planned| planned.min(time)));
    }

    pub(super) fn post_receipt(&mut self, now: Time) {
        self.post_at(now + RECEIPT_DELAY_MS);
    }

    pub(super) fn announce_presence(&mut self, now: Time) {
        self.exchange.presence_changed = Some(now);
        self.post_at(now);
    }

    pub fn hurry(&mut self) {
        self.connections.iter_mut().for_each(Connection::hurry);
    }

    pub fn connection_of(&self, socket: SocketId) -> Option<usize> {
        self.connections.iter().position(|connection| connection.socket == Some(socket))
    }

    pub fn opened(&mut self, index: usize) {
        self.connections[index].opened();
    }

    pub fn closed(&mut self, index: usize, context: &mut Surroundings) {
        self.connections[index].fail(context.now, context.effects);
    }

    /// Takes in a frame from one of the connections, or from a link.
    pub fn hear(&mut self, from: Option<usize>, frame: &str, context: &mut Surroundings) {
        let heard = (frame.len() <= LARGEST_FRAME).then(|| context.wire.read(self.record.invite.secret, frame));
        match (heard.flatten(), from) {
            (Some(Heard::Post(post)), _) => _ = self.receive(from, &post, context),
            (Some(Heard::CaughtUp), Some(index)) => {
                let has_log = self.own_log().is_some();
                self.connections[index].caught_up(has_log);
                if self.has_joiner() {
                    self.settle(context);
                }
            }
            (Some(Heard::Answer(id, is_taken)), Some(index)) => {
                self.connections[index].answered(&id, is_taken, context.now);
                if is_taken {
                    self.confirm(&id, context);
                }
            }
            (Some(Heard::Dismissed), Some(index)) => self.closed(index, context),
            _ => {}
        }
    }

    /// A relay has taken the post with this id.
    fn confirm(&mut self, id: &str, context: &mut Surroundings) {
        if self.exchange.is_sent || !self.exchange.carriers.iter().any(|carrier| carrier == id) {
            return;
        }
        // The friend's time runs only from when they could know of the move.
        if self.has_unsent_step() && self.seated().is_some_and(|(series, role)| series.round.is_turn_of(!role)) {
            self.record.turn.1 = context.now;
            self.save(context);
        }
        self.exchange.is_sent = true;
    }

    fn receive(&mut self, from: Option<usize>, post: &Post, context: &mut Surroundings) -> Option<()> {
        let (presence, log) = post.text.split_once('\n')?;
        let log: Log = log.parse().ok()?;
        let greeted = self.record.log(post.author).map_or(0, |known| known.greeting.0);
        let (is_new, is_own) = (self.record.merge(post.author, &log)?, Some(post.author) == self.own_key);
        if is_new {
            self.settle(context);
        }
        if is_own {
            if presence == AWAY && self.is_here && post.created_at > self.exchange.own_latest {
                // Another tab has left the match, but this one has not.
                self.post_at(context.now);
            }
            self.receive_own(from, post, &log);
        } else if self.key_of(!self.role().unwrap_or(Party::Guest)) == Some(post.author) {
            // A visitor follows the host's presence already, in case they join.
            if log.greeting.0 > greeted && self.role().is_some() {
                self.greeting = Some(Greeting { number: log.greeting.1, is_own: false, until: None });
            }
            if post.created_at > self.exchange.friends_latest && presence != UNSURE && from.is_some() {
                // The friend's clock may be wrong, so it is believed only of a post that has been lying on a relay.
                let is_live = from.is_some_and(|index| self.connections[index].is_live());
                let made = if is_live { context.now } else { context.now.min(post.created_at.saturating_mul(1000)) };
                self.exchange.friends_latest = post.created_at;
                self.exchange.friend_here_until = if presence == HERE { made + PRESENCE_MS } else { 0 };
            }
        }
        Some(())
    }

    /// The player's own post has come back, perhaps from another device of theirs.
    fn receive_own(&mut self, from: Option<usize>, post: &Post, log: &Log) {
        let is_whole = self.own_log().is_none_or(|own| log.includes(own));
        let is_anothers = post.created_at >= self.exchange.own_latest && !self.exchange.carriers.contains(&post.id);
        if is_anothers {
            (self.exchange.own_latest, self.exchange.sealed) = (post.created_at, None);
        }
        if let Some(connection) = from.map(|index| &mut self.connections[index]) {
            if is_whole {
                self.exchange.is_sent = true;
                connection.showed_own_log();
            }
            connection.is_behind |= is_anothers && !is_whole;
        }
    }

    /// The player's post, if they have a log.
    pub(super) fn seal(&mut self, context: &mut Surroundings) -> Option<Sealed> {
        if self.exchange.sealed.is_none() {
            let presence = match self.exchange.presence_changed {
                _ if self.is_here => HERE,
                Some(left) if context.now < left + PRESENCE_MS => AWAY,
                _ => UNSURE,
            };
            let text = format!("{presence}\n{}", self.own_log()?);
            // Of two posts made in one second, a relay may keep either.
            let created_at = (context.now / 1000).max(self.exchange.own_latest.saturating_add(1));
            let sealed = context.wire.seal(self.record.invite.secret, self.record.seat?, created_at, &text);
            if self.exchange.is_sent {
                self.exchange.carriers.clear();
            }
            self.exchange.carriers.push(sealed.id.clone());
            (self.exchange.own_latest, self.exchange.sealed) = (created_at, Some(sealed));
        }
        self.exchange.sealed.clone()
    }

    fn check_at(&self) -> impl Fn(Time) -> Time + use<> {
        let (timeout, period) = (self.timeout_at(), if self.is_here { CHECK_MS } else { BACKGROUND_CHECK_MS });
        move |last| timeout.filter(|&due| due > last).map_or(last + period, |due| due.min(last + period))
    }

    /// Sends each relay whatever it is due.
    pub(super) fn talk(&mut self, context: &mut Surroundings) {
        let now = context.now;
        self.exchange.is_active = true;
        let has_heartbeat = self.is_here && self.seated().is_some_and(|(series, _)| !series.is_closed());
        if self.exchange.post_at.map_or(has_heartbeat, |time| time <= now) {
            (self.exchange.sealed, self.exchange.post_at) = (None, has_heartbeat.then_some(now + HEARTBEAT_MS));
            let has_log = self.own_log().is_some();
            self.connections.iter_mut().for_each(|connection| connection.is_behind = has_log);
        }
        let check_at = self.check_at();
        for index in 0..self.connections.len() {
            let connection = &mut self.connections[index];
            if connection.due_at(&check_at) <= now
                && let Some(need) = connection.need(now, context.effects)
            {
                self.supply(index, need, context);
            }
        }
        if self.is_here && self.agreed < self.line.len() {
            // The page may offer it as a link at any moment.
            self.seal(context);
        }
        let is_troubled = !self.is_online() || self.has_unsent_step();
        self.exchange.trouble_since = is_troubled.then_some(self.exchange.trouble_since.unwrap_or(now));
    }

    fn supply(&mut self, index: usize, need: Need, context: &mut Surroundings) {
        let now = context.now;
        let effect = match need {
            Need::Socket => {
                *context.last_socket += 1;
                Some(self.connections[index].connect(*context.last_socket, now))
            }
            Need::Post if let Some(sealed) = self.seal(context) => self.connections[index].post(&sealed, now),
            Need::Post | Need::Subscription => {
                // Once the seat is given, nobody else is worth hearing.
                let mut authors: Vec<_> = self.record.admitted().collect();
                if !authors.is_empty() {
                    authors.extend([self.record.invite.host].into_iter().chain(self.own_key));
                }
                self.connections[index].subscribe(context.wire.subscription(self.record.invite.secret, &authors), now)
            }
        };
        context.effects.extend(effect);
    }

    pub(super) fn hang_up(&mut self, context: &mut Surroundings) {
        self.connections.iter_mut().for_each(|connection| connection.close(context.effects));
        (self.exchange.is_active, self.exchange.trouble_since) = (false, None);
    }

    pub(super) fn exchange_due_at(&self, now: Time) -> Option<Time> {
        let Exchange { post_at, friend_here_until, trouble_since, is_active, .. } = self.exchange;
        let check_at = self.check_at();
        let changes_of_view = [Some(friend_here_until), trouble_since.map(|since| since + TROUBLE_MS)];
        let work = self.connections.iter().map(|connection| connection.due_at(&check_at)).chain(post_at);
        work.chain(changes_of_view.into_iter().flatten().filter(|&time| time > now)).min().filter(|_| is_active)
    }
}
