//! Taking in what relays and links bring.

use super::{PRESENCE_MS, THINKING_HEARTBEAT_MS};
use crate::{
    Heard, LARGEST_FRAME, Post,
    heading::{Heading, Presence},
    log::Log,
    session::{Greeting, MatchSession, Surroundings},
    step::Party,
};

impl MatchSession {
    /// Takes in a frame from one of the connections, or from a link.
    pub fn hear(&mut self, from: Option<usize>, frame: &str, around: &mut Surroundings) {
        let heard = (frame.len() <= LARGEST_FRAME).then(|| around.wire.read(self.record.invite.secret, frame));
        match (heard.flatten(), from) {
            (Some(Heard::Post(post)), _) => _ = self.receive(from, &post, around),
            (Some(Heard::CaughtUp(subscription)), Some(index)) => {
                let should_hold_log = self.own_log().is_some() && !self.exchange.is_receipt_due;
                self.connections[index].caught_up(subscription, should_hold_log);
                if self.has_joiner() {
                    self.settle(around);
                }
            }
            (Some(Heard::Taken(id)), Some(index)) => {
                if self.connections[index].taken(&id).is_some_and(|serial| serial > self.exchange.serial_before_step) {
                    self.confirm(around);
                }
            }
            (Some(Heard::Refused(id, why)), Some(index)) => {
                self.connections[index].refused(&id, why, around.now, around.effects)
            }
            (Some(Heard::Dismissed(subscription, why)), Some(index)) => {
                self.connections[index].dismissed(subscription, why, around.now, around.effects);
            }
            (None, _) | (_, None) => {}
        }
    }

    /// A relay has the player's last step.
    fn confirm(&mut self, around: &mut Surroundings) {
        if !std::mem::replace(&mut self.record.is_sent, true) {
            self.save(around);
        }
    }

    fn receive(&mut self, from: Option<usize>, post: &Post, around: &mut Surroundings) -> Option<()> {
        let (heading, log) = post.text.split_once('\n')?;
        let (heading, log): (_, Log) = (Heading::parse(heading), log.parse().ok()?);
        let greeted = self.record.log(post.author).map_or(0, |known| known.greeting.0);
        if self.record.merge(post.author, &log)? {
            self.settle(around);
        }
        let is_friends = self.key_of(!self.role().unwrap_or(Party::Guest)) == Some(post.author);
        if is_friends && log.greeting.0 > greeted && self.role().is_some() {
            self.greeting = Some(Greeting { number: log.greeting.1, is_own: false, until: None });
        }
        let (index, serial) = (from?, post.order());
        let is_own = Some(post.author) == self.own_key;
        let latest =
            if is_own { &mut self.record.serial } else { self.exchange.serials.entry(post.author).or_default() };
        let is_new = serial > std::mem::replace(latest, serial.max(*latest));
        if is_new && heading.is_asking && self.is_measuring() {
            self.post_at(around.now);
        }
        if is_own {
            self.receive_own(index, post, &log, &heading, is_new, around);
        } else if is_new {
            // Either clock may be wrong, so they are believed only of a post that has been lying on a relay.
            let is_live = self.connections[index].caught_up_at.is_some();
            let age = if is_live { 0 } else { around.wall.saturating_sub(serial) };
            // A player can ask for the true time. Someone who watches must guess, until the next heartbeat.
            let guess = if self.own_key.is_none() { age.min(THINKING_HEARTBEAT_MS) } else { 0 };
            heading
                .reading
                .into_iter()
                .for_each(|reading| self.hear_reading(post.author, reading.after(guess), around.now));
            // A visitor follows the host's presence already, in case they join.
            if is_friends && heading.presence != Presence::Unsure {
                let is_here = heading.presence == Presence::Here;
                self.exchange.friend_here_until =
                    if is_here { (around.now + PRESENCE_MS).saturating_sub(age) } else { 0 };
                self.exchange.is_friend_outdated = post.serial.is_none();
            }
        }
        Some(())
    }

    /// The player's own post has come back. If it `is_new`, it is from another device of theirs.
    fn receive_own(
        &mut self,
        index: usize,
        post: &Post,
        log: &Log,
        heading: &Heading,
        is_new: bool,
        around: &mut Surroundings,
    ) {
        let is_whole = self.own_log().is_none_or(|own| log.includes(own));
        let is_rival = self.connections[index].showed_own_post(post.created_at, post.order(), is_whole);
        if is_whole {
            self.confirm(around);
        }
        // The friend goes by the latest post, which is wrong if it says that the player has left, or has used less time.
        let has_left = heading.presence == Presence::Away && self.is_here;
        let is_short = heading.reading.is_some_and(|reading| self.has_measured_more(reading, around.now));
        if is_new && has_left || (is_new || is_rival) && is_short {
            self.post_at(around.now);
        }
        heading.reading.into_iter().for_each(|reading| self.hear_reading(post.author, reading, around.now));
    }
}
