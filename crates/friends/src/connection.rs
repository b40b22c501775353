//! One match's connection to one relay. It asks one thing at a time, so silence always shows as a late answer.

use crate::{Effect, RelayRefusal, Sealed, SocketId, Uptime, WallTime, Wire};

/// A relay that takes longer to open or to answer is given up on, and connected to afresh.
const PATIENCE_MS: Uptime = 6000;
const FIRST_BACK_OFF_MS: Uptime = 1100;
/// The longest wait after a refusal that will pass, such as for too many posts.
const BUSY_MS: Uptime = 30_000;
/// Some relays demand work only at busy times, so even a lasting refusal is tested again in the end.
const BARRED_MS: Uptime = 3_600_000;
/// Relays refuse a post from the future, but take an old one. Each refusal of its date tries the next of these.
const BACKDATING_MINUTES: [u64; 6] = [0, 15, 60, 240, 960, 3840];

/// What a relay has yet to do.
enum Awaited {
    Opening,
    /// The posts that it holds. The flag says whether the player's whole log has been among them.
    Posts(bool),
    /// Its answer to the post with this id and serial.
    Answer(String, u64),
}

#[derive(Default)]
pub struct Connection {
    pub address: String,
    pub socket: Option<SocketId>,
    /// With the time when it was asked.
    awaited: Option<(Awaited, Uptime)>,
    /// The number of this socket's open subscription, from 1.
    subscription: u32,
    /// When this socket last asked for all posts and then got them.
    pub caught_up_at: Option<Uptime>,
    /// Whether to ask for all posts as soon as may be.
    is_in_doubt: bool,
    /// Whether the relay lacks the player's latest post.
    pub is_behind: bool,
    /// Why it last said no, until it does all that is asked.
    pub refusal: Option<RelayRefusal>,
    failures: u32,
    /// When it last failed, unless it has been hurried since.
    failed_at: Option<Uptime>,
    /// How many posts it has refused for their date.
    date_refusals: usize,
    /// The latest date of a post of the player's that it may hold. It keeps a new one only if that is later.
    held_date: u64,
    /// The serial of the last post that this device sent it.
    posted: u64,
}

/// How eagerly a match uses its relays.
#[derive(Clone, Copy)]
pub struct Eagerness {
    /// How often a relay is asked for all that it holds, which makes up for any post that was dropped, either way.
    pub check_ms: Uptime,
    /// A time at which to ask besides.
    pub check_at: Option<Uptime>,
    /// The longest wait after a failure, unless the relay has asked for patience.
    pub rest_ms: Uptime,
}

/// What a connection wants to send.
pub enum Outgoing {
    Subscription,
    Post,
}

impl Connection {
    pub fn new(address: String) -> Self {
        Self { address, is_in_doubt: true, ..Self::default() }
    }

    pub fn is_opening(&self) -> bool {
        matches!(self.awaited, Some((Awaited::Opening, _)))
    }

    /// Whether it has failed since it last did all that was asked. Nothing waits for such a relay.
    pub fn is_failing(&self) -> bool {
        self.failures > 0
    }

    /// Whether it has told all that it holds, and holds all that it should.
    pub fn is_settled(&self) -> bool {
        self.caught_up_at.is_some() && self.awaited.is_none() && !self.is_behind
    }

    /// When it next has something to do.
    pub fn due_at(&self, eagerness: Eagerness) -> Uptime {
        match (&self.awaited, self.caught_up_at) {
            (Some((_, asked)), _) => asked + PATIENCE_MS,
            (None, Some(last)) if !self.is_behind && !self.is_in_doubt => {
                eagerness.check_at.filter(|&time| time > last).unwrap_or(Uptime::MAX).min(last + eagerness.check_ms)
            }
            (None, _) => self.failed_at.map_or(0, |failed| failed + self.rest(eagerness)),
        }
    }

    fn rest(&self, eagerness: Eagerness) -> Uptime {
        let back_off = FIRST_BACK_OFF_MS << self.failures.saturating_sub(1).min(6);
        match self.refusal {
            Some(RelayRefusal::Lasting) => BARRED_MS,
            Some(RelayRefusal::Passing) => back_off.min(BUSY_MS),
            Some(RelayRefusal::Date) | None => back_off.min(eagerness.rest_ms),
        }
    }

    /// Whether it is waiting only for its turn to [connect](Self::connect).
    pub fn wants_socket(&self, eagerness: Eagerness, now: Uptime) -> bool {
        self.socket.is_none() && self.due_at(eagerness) <= now
    }

    /// What to send on its socket now, if anything.
    pub fn need(&mut self, eagerness: Eagerness, now: Uptime, effects: &mut Vec<Effect>) -> Option<Outgoing> {
        self.socket.filter(|_| self.due_at(eagerness) <= now)?;
        if self.awaited.is_some() {
            self.fail(None, now, effects);
            return None;
        }
        Some(if self.is_behind && !self.is_in_doubt { Outgoing::Post } else { Outgoing::Subscription })
    }

    pub fn connect(&mut self, socket: SocketId, now: Uptime) -> Effect {
        (self.socket, self.awaited) = (Some(socket), Some((Awaited::Opening, now)));
        Effect::Connect(socket, self.address.clone())
    }

    pub fn opened(&mut self) {
        self.awaited.take_if(|(awaited, _)| matches!(awaited, Awaited::Opening));
    }

    /// Some relays ignore a request that repeats an open one, so each takes a new number, and ends the one before.
    pub fn subscribe(&mut self, request: impl Fn(u32) -> String, wire: &dyn Wire, now: Uptime) -> Vec<Effect> {
        let ending = (self.subscription > 0).then(|| wire.unsubscription(self.subscription));
        self.subscription += 1;
        (self.awaited, self.is_in_doubt) = (Some((Awaited::Posts(false), now)), false);
        let frames = ending.into_iter().chain([request(self.subscription)]);
        frames.filter_map(|frame| Some(Effect::Send(self.socket?, frame))).collect()
    }

    /// The relay has shown a post of the player's, which has their whole log or not. Says whether it stands in the
    /// place of this device's last.
    pub fn showed_own_post(&mut self, date: u64, serial: u64, is_whole: bool) -> bool {
        // Another device's post may have displaced ours, or kept it out, though the relay said that it took it.
        let is_rival = date >= self.held_date && serial != self.posted;
        self.is_behind |= is_rival && !is_whole;
        self.held_date = self.held_date.max(date);
        if let Some((Awaited::Posts(has_shown), _)) = &mut self.awaited {
            *has_shown |= is_whole;
        }
        is_rival
    }

    pub fn caught_up(&mut self, subscription: u32, should_hold_log: bool) {
        if let Some((Awaited::Posts(has_shown), asked)) = self.awaited
            && subscription == self.subscription
        {
            (self.awaited, self.caught_up_at) = (None, Some(asked));
            self.is_behind |= should_hold_log && !has_shown;
            if !self.is_behind {
                self.succeed();
            }
        }
    }

    pub fn dismissed(&mut self, subscription: u32, why: RelayRefusal, now: Uptime, effects: &mut Vec<Effect>) {
        if subscription == self.subscription {
            self.fail(Some(why), now, effects);
        }
    }

    /// The date for the next post, in seconds.
    pub fn date(&self, now: WallTime) -> u64 {
        let backdating = BACKDATING_MINUTES[self.date_refusals % BACKDATING_MINUTES.len()] * 60;
        (now / 1000).saturating_sub(backdating).max(self.held_date.saturating_add(1))
    }

    pub fn post(&mut self, sealed: &Sealed, date: u64, serial: u64, now: Uptime) -> Option<Effect> {
        self.awaited = Some((Awaited::Answer(sealed.id.clone(), serial), now));
        (self.is_behind, self.held_date, self.posted) = (false, date, serial);
        Some(Effect::Send(self.socket?, sealed.frame.clone()))
    }

    /// The serial of the post that an answer is about, if that was awaited.
    fn answered(&mut self, id: &str) -> Option<u64> {
        let Some((Awaited::Answer(asked, serial), _)) = &self.awaited else { return None };
        Some(*serial).filter(|_| id == asked || id.is_empty()).inspect(|_| self.awaited = None)
    }

    /// Gives the serial of the post that was taken.
    pub fn taken(&mut self, id: &str) -> Option<u64> {
        self.answered(id).inspect(|_| self.succeed())
    }

    /// A refused post is offered again after a rest, and after a look at what the relay holds in its place.
    pub fn refused(&mut self, id: &str, why: RelayRefusal, now: Uptime, effects: &mut Vec<Effect>) {
        if self.answered(id).is_none() {
            return;
        }
        (self.is_behind, self.is_in_doubt, self.held_date) = (true, true, 0);
        self.date_refusals += usize::from(why == RelayRefusal::Date);
        if why == RelayRefusal::Lasting {
            self.close(effects);
        }
        self.back_off(Some(why), now);
    }

    /// Checks the relay at once, as after the device has slept, unless it has barred us.
    pub fn hurry(&mut self) {
        if self.refusal != Some(RelayRefusal::Lasting) {
            (self.failed_at, self.is_in_doubt) = (None, true);
        }
    }

    /// The device's date has changed, which may have been the cause of any refusal.
    pub fn redate(&mut self) {
        self.date_refusals = 0;
        if self.refusal.take().is_some() {
            self.hurry();
        }
    }

    pub fn fail(&mut self, why: Option<RelayRefusal>, now: Uptime, effects: &mut Vec<Effect>) {
        self.close(effects);
        self.back_off(why, now);
    }

    pub fn close(&mut self, effects: &mut Vec<Effect>) {
        effects.extend(self.socket.take().map(Effect::Close));
        (self.awaited, self.subscription, self.caught_up_at, self.is_in_doubt) = (None, 0, None, true);
    }

    /// Closes it until the match next needs it, when it starts afresh unless it has barred us.
    pub fn hang_up(&mut self, effects: &mut Vec<Effect>) {
        self.close(effects);
        if self.refusal != Some(RelayRefusal::Lasting) {
            self.succeed();
        }
    }

    fn succeed(&mut self) {
        (self.failures, self.failed_at, self.refusal) = (0, None, None);
    }

    fn back_off(&mut self, why: Option<RelayRefusal>, now: Uptime) {
        (self.failures, self.failed_at, self.refusal) = (self.failures + 1, Some(now), why);
    }
}
