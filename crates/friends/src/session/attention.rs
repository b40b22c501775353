//! How closely a match that is not on the screen is followed, and when it may be forgotten.

use super::{MatchSession, Surroundings};
use crate::{LIFETIME_MS, Uptime, WallTime, step::Party};

/// A match whose game is over is followed for so long, in case of a rematch.
const AFTERGLOW_MS: u64 = 2 * 24 * 3600 * 1000;
/// How often a match that is not followed looks in on its relays, and how soon it tries again if none answers.
const LOOK_MS: Uptime = 1_800_000;
const RETRY_MS: Uptime = 60_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Attention {
    /// Its sockets stay open.
    Constant,
    /// It connects on each visit and now and then, and hangs up once it has caught up.
    Occasional,
    None,
}

impl MatchSession {
    fn is_open(&self) -> bool {
        self.seated().is_some_and(|(series, _)| !series.is_closed())
    }

    /// Whether anything more may come of it. The date has no say in that, so no seat in use is ever dropped.
    fn may_go_on(&self) -> bool {
        // A guest who is outranked by another may still be the one that the host agrees to.
        let is_undecided = self.own_key.is_some() && self.agreed < 2 && self.role() != Some(Party::Host);
        self.is_open() || self.has_unsent_step() || self.has_unheard_claim() || is_undecided
    }

    /// Whether it may be taken out of storage.
    pub fn has_lapsed(&self, now: WallTime) -> bool {
        !self.may_go_on() && now.saturating_sub(self.record.changed) > LIFETIME_MS
    }

    /// What it needs while it is not shown.
    pub fn attention(&self, now: WallTime) -> Attention {
        let is_under_way = self.is_open() && self.series.as_ref().is_some_and(|series| !series.round.is_over());
        match self.may_go_on() {
            true if is_under_way || now.saturating_sub(self.record.changed) < AFTERGLOW_MS => Attention::Constant,
            true => Attention::Occasional,
            false => Attention::None,
        }
    }

    /// Talks to the relays, or hangs up.
    pub(super) fn attend(&mut self, attention: Attention, around: &mut Surroundings) {
        self.look_at = (attention == Attention::Occasional).then(|| self.look_at.unwrap_or(0));
        if attention == Attention::None || self.look_at > Some(around.now) {
            return self.hang_up(around);
        }
        self.talk(around);
        if self.look_at.is_some() && self.connections.iter().all(|it| it.is_settled() || it.is_failing()) {
            self.look_at = Some(around.now + if self.is_online() { LOOK_MS } else { RETRY_MS });
            self.hang_up(around);
        }
    }

    /// The device's date has changed, or it has slept for a while.
    pub fn redate(&mut self) {
        self.look_at = None;
        self.connections.iter_mut().for_each(|connection| connection.redate());
    }
}
