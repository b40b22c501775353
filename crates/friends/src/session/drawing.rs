//! A match as the page is to show it.

use super::MatchSession;
use crate::{
    Delivery, GameView, MatchStage, MatchView, Offer, Overtime, Uptime,
    round::Round,
    series::{Proposal, Series},
    step::{Deed, MatchStep, Party},
};
use reversi_rules::Color;

/// Who has Black and who has White.
fn roles(round: &Round) -> [Party; 2] {
    if round.color(Party::Host) == Color::Black { [Party::Host, Party::Guest] } else { [Party::Guest, Party::Host] }
}

impl MatchSession {
    /// Each seat has its own, in case one browser comes to hold both.
    pub(super) fn game_id(&self, index: usize) -> u64 {
        self.id() << 12 | (index as u64) << 1 | u64::from(self.role() == Some(Party::Host))
    }

    pub(super) fn game_view(&self, series: &Series, index: usize, round: &Round) -> GameView {
        let role = self.role();
        GameView {
            id: self.game_id(index),
            variant: round.position.variant(),
            moves: round.transcript(),
            given: round.given,
            own_color: role.map(|role| round.color(role)),
            names: roles(round).map(|role| series.name(role).into()),
            ending: round.ending(),
        }
    }

    /// The match as the list has it.
    pub fn view(&self, now: Uptime) -> MatchView {
        let bare = MatchView {
            id: self.id(),
            address: self.address.clone(),
            stage: self.stage(),
            begun: self.record.begun,
            trouble: self.trouble(now),
            unasked_relays: self.foreign_relays.difference(&self.record.allowed_relays).cloned().collect(),
            needs_relay: self.needs_relay(),
            ..MatchView::default()
        };
        let Some(series) = &self.series else { return bare };
        let (round, role, offer) = (&series.round, self.role(), self.offer());
        let (overtime, is_friend_here) = (self.overtime(now), self.exchange.is_friend_here(now) && !series.is_closed());
        let is_own_turn = series.is_playing() && role.is_some_and(|role| round.is_turn_of(role));
        MatchView {
            game: self.game_view(series, series.earlier.len(), round),
            number: series.earlier.len() + 1,
            wins: roles(round).map(|role| series.wins(role)),
            is_host_black: round.color(Party::Host) == Color::Black,
            clock: round.clock,
            running: self.running_clock(),
            overtime,
            offer,
            may_take_back: role.is_some_and(|role| series.may_ask_takeback(role)),
            may_rematch: role.is_some_and(|role| series.may_rematch(role)),
            is_waiting_for_player: is_own_turn
                || self.record.results_seen < series.results()
                || overtime == Some(Overtime::Claimable)
                || matches!(offer, Offer::FriendsTakeback | Offer::FriendsRematch),
            is_friend_here,
            must_friend_reload: is_friend_here
                && role.is_some()
                && self.exchange.is_friend_outdated
                && self.needs_this_release(round),
            delivery: self.delivery(),
            greeting: self.greeting.as_ref().map(|greeting| (greeting.number, greeting.is_own)),
            ..bare
        }
    }

    /// The match as its own screen has it.
    pub fn full_view(&self, now: Uptime) -> MatchView {
        let (invite, seat) = (&self.record.invite, self.record.seat.filter(|_| self.role().is_some()));
        let sealed = seat.and(self.exchange.by_hand.as_ref()).filter(|_| self.agreed < self.line.len());
        MatchView {
            seat_address: seat.map(|seat| invite.with_seat(seat)).unwrap_or_default(),
            post_address: sealed.map(|sealed| invite.with_post(&sealed.frame)).unwrap_or_default(),
            has_forgotten_steps: self.has_heard_all_since(0) && self.forgotten_lines().next().is_some(),
            ..self.view(now)
        }
    }

    /// Whether the match uses none of the relays that its link names, and nobody has been heard on another.
    fn needs_relay(&self) -> bool {
        let shares_one =
            self.connections.iter().any(|connection| self.record.invite.relays.contains(&connection.address));
        !shares_one && !self.foreign_relays.is_empty() && !self.exchange.has_heard_others()
    }

    /// The first release keeps time by other rules, and cannot read that a rematch was declined.
    fn needs_this_release(&self, round: &Round) -> bool {
        let is_refusal =
            |pair: &[MatchStep]| matches!((&pair[0].deed, &pair[1].deed), (Deed::Rematch(_), Deed::Decline));
        round.clock.is_some() || self.line.windows(2).any(is_refusal)
    }

    fn stage(&self) -> MatchStage {
        match self.series.as_ref().map(|series| (series.guest.is_some(), series.is_closed())) {
            Some((true, false)) => MatchStage::Playing,
            Some((true, true)) => MatchStage::Closed,
            Some((false, true)) => MatchStage::Withdrawn,
            Some((false, false)) if self.is_seat_free() => MatchStage::Open,
            _ if self.is_online() => MatchStage::Missing,
            _ => MatchStage::Looking,
        }
    }

    fn offer(&self) -> Offer {
        let Some((Series { proposal: Some((proposal, asker)), .. }, role)) = self.seated() else { return Offer::None };
        match (proposal, *asker == role) {
            (Proposal::Takeback, true) => Offer::OwnTakeback,
            (Proposal::Takeback, false) => Offer::FriendsTakeback,
            (Proposal::TakebackDeclined, true) => Offer::TakebackDeclined,
            (Proposal::RematchDeclined, true) => Offer::RematchDeclined,
            (Proposal::TakebackDeclined | Proposal::RematchDeclined, false) => Offer::None,
            (Proposal::Rematch(_), true) => Offer::OwnRematch,
            (Proposal::Rematch(_), false) => Offer::FriendsRematch,
        }
    }

    fn delivery(&self) -> Delivery {
        match self.line.last().filter(|step| Some(step.by) == self.role()) {
            None => Delivery::None,
            Some(_) if self.agreed == self.line.len() => Delivery::Delivered,
            Some(_) if self.has_unsent_step() => Delivery::Sending,
            Some(_) => Delivery::Sent,
        }
    }
}
