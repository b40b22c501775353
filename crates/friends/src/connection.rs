//! One match's connection to one relay. It asks one thing at a time, so silence always shows as a late answer.

use crate::{Effect, Sealed, SocketId, Time};

/// A relay that takes longer to open or to answer is given up on, and connected to afresh.
const PATIENCE_MS: Time = 6000;
const FIRST_BACK_OFF_MS: Time = 1100;
const LONGEST_BACK_OFF_MS: Time = 30_000;

/// What a relay has yet to do.
enum Awaited {
    Opening,
    /// The posts that it holds. The flag says whether the player's whole log has been among them.
    Posts(bool),
    /// Its answer to the post with this id.
    Answer(String),
}

pub struct Connection {
    address: String,
    pub socket: Option<SocketId>,
    /// With the time when it was asked.
    awaited: Option<(Awaited, Time)>,
    /// When this socket last asked for all posts and then got them.
    pub caught_up_at: Option<Time>,
    /// Whether to ask for all posts as soon as may be.
    is_in_doubt: bool,
    /// Whether the relay lacks the player's latest post.
    pub is_behind: bool,
    failures: u32,
    /// Nothing is asked of it before this.
    rests_until: Time,
}

/// What a connection wants to send.
pub enum Need {
    Socket,
    Subscription,
    Post,
}

impl Connection {
    pub fn new(address: String) -> Self {
        Self {
            address,
            socket: None,
            awaited: None,
            caught_up_at: None,
            is_in_doubt: true,
            is_behind: false,
            failures: 0,
            rests_until: 0,
        }
    }

    /// Whether a post that arrives now was made just now.
    pub fn is_live(&self) -> bool {
        self.caught_up_at.is_some() && !matches!(self.awaited, Some((Awaited::Posts(_), _)))
    }

    /// Whether its last socket failed, and the next has yet to be tried.
    pub fn is_down(&self) -> bool {
        self.socket.is_none() && self.failures > 0
    }

    /// When it next has something to do. `check_at` gives the time to ask for all posts again, from the last such time.
    pub fn due_at(&self, check_at: impl Fn(Time) -> Time) -> Time {
        match (&self.awaited, self.caught_up_at) {
            (Some((_, asked)), _) => asked + PATIENCE_MS,
            (None, Some(last)) if !self.is_behind && !self.is_in_doubt => check_at(last),
            (None, _) => self.rests_until,
        }
    }

    /// What to send, once it is due. Asking for all posts again makes up for any that were dropped, either way.
    pub fn need(&mut self, now: Time, effects: &mut Vec<Effect>) -> Option<Need> {
        if self.awaited.is_some() {
            self.fail(now, effects);
            return None;
        }
        Some(match self.socket {
            None => Need::Socket,
            Some(_) if self.is_behind && !self.is_in_doubt => Need::Post,
            Some(_) => Need::Subscription,
        })
    }

    pub fn connect(&mut self, socket: SocketId, now: Time) -> Effect {
        (self.socket, self.awaited) = (Some(socket), Some((Awaited::Opening, now)));
        Effect::Connect(socket, self.address.clone())
    }

    pub fn subscribe(&mut self, frame: String, now: Time) -> Option<Effect> {
        (self.awaited, self.is_in_doubt) = (Some((Awaited::Posts(false), now)), false);
        Some(Effect::Send(self.socket?, frame))
    }

    pub fn post(&mut self, sealed: &Sealed, now: Time) -> Option<Effect> {
        (self.awaited, self.is_behind) = (Some((Awaited::Answer(sealed.id.clone()), now)), false);
        Some(Effect::Send(self.socket?, sealed.frame.clone()))
    }

    pub fn opened(&mut self) {
        self.awaited.take_if(|(awaited, _)| matches!(awaited, Awaited::Opening));
    }

    /// The relay has shown that it holds the player's whole log.
    pub fn showed_own_log(&mut self) {
        if let Some((Awaited::Posts(has_shown), _)) = &mut self.awaited {
            *has_shown = true;
        }
    }

    pub fn caught_up(&mut self, has_log: bool) {
        if let Some((Awaited::Posts(has_shown), asked)) = self.awaited {
            (self.awaited, self.caught_up_at) = (None, Some(asked));
            self.is_behind |= has_log && !has_shown;
            if !self.is_behind {
                self.failures = 0;
            }
        }
    }

    /// A refused post is offered again after a rest, and after a look at what the relay holds in its place.
    pub fn answered(&mut self, id: &str, is_taken: bool, now: Time) {
        if self.awaited.take_if(|(awaited, _)| matches!(awaited, Awaited::Answer(asked) if asked == id)).is_none() {
            return;
        }
        if is_taken {
            self.failures = 0;
        } else {
            (self.is_behind, self.is_in_doubt) = (true, true);
            self.back_off(now);
        }
    }

    /// Checks the relay at once, as after the device has slept.
    pub fn hurry(&mut self) {
        (self.rests_until, self.is_in_doubt) = (0, true);
    }

    pub fn fail(&mut self, now: Time, effects: &mut Vec<Effect>) {
        self.close(effects);
        self.back_off(now);
    }

    pub fn close(&mut self, effects: &mut Vec<Effect>) {
        effects.extend(self.socket.take().map(Effect::Close));
        (self.awaited, self.caught_up_at, self.is_in_doubt) = (None, None, true);
    }

    fn back_off(&mut self, now: Time) {
        self.rests_until = now + (FIRST_BACK_OFF_MS << self.failures.min(5)).min(LONGEST_BACK_OFF_MS);
        self.failures += 1;
    }
}
