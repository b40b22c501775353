//! A match as the page is to show it.

use super::Session;
use crate::{
    Delivery, GameView, MatchView, Offer, Stage, Time,
    round::Round,
    series::{Request, Series},
    step::Role,
};
use reversi_rules::Color;

/// Who has Black and who has White.
fn roles(round: &Round) -> [Role; 2] {
    if round.color(Role::Host) == Color::Black { [Role::Host, Role::Guest] } else { [Role::Guest, Role::Host] }
}

impl Session {
    /// Each seat has its own, in case one browser comes to hold both.
    pub(super) fn game_id(&self, index: usize) -> u64 {
        self.id() << 12 | (index as u64) << 1 | u64::from(self.role() == Some(Role::Host))
    }

    pub(super) fn game_view(&self, series: &Series, index: usize, round: &Round) -> GameView {
        let role = self.role();
        GameView {
            id: self.game_id(index),
            variant: round.position.variant(),
            moves: round.transcript(),
            given: round.given,
            is_black: role.map(|role| round.color(role) == Color::Black),
            names: roles(round).map(|role| series.name(role).into()),
            early_end: round.early_end.map(|(how, loser)| (how, loser == Color::Black)),
        }
    }

    /// The match as the list has it.
    pub fn view(&self, now: Time) -> MatchView {
        let bare = MatchView {
            id: self.id(),
            address: self.record.invite.to_string(),
            stage: self.stage(),
            is_cut_off: self.exchange.is_cut_off(now),
            ..MatchView::default()
        };
        let Some(series) = &self.series else { return bare };
        let (round, role, offer) = (&series.round, self.role(), self.offer());
        let is_own_turn = series.is_playing() && role.is_some_and(|role| round.is_turn_of(role));
        MatchView {
            game: self.game_view(series, series.earlier.len(), round),
            number: series.earlier.len() + 1,
            wins: roles(round).map(|role| series.wins(role)),
            is_host_black: round.color(Role::Host) == Color::Black,
            minutes: series.terms.minutes,
            time_left: Color::ALL.map(|color| series.tenths_left(color) * 100),
            running_since: self.running_since().filter(|_| is_own_turn || !self.has_unsent_step()),
            offer,
            may_take_back: role.is_some_and(|role| series.may_ask_takeback(role)),
            may_rematch: role.is_some_and(|role| series.may_rematch(role)),
            is_waiting_for_player: is_own_turn || matches!(offer, Offer::FriendsTakeback | Offer::FriendsRematch),
            is_friend_here: self.exchange.is_friend_here(now) && !series.is_closed(),
            delivery: self.delivery(),
            greeting: self.greeting.as_ref().map(|greeting| (greeting.number, greeting.is_own)),
            ..bare
        }
    }

    /// The match as its own screen has it.
    pub fn full_view(&self, now: Time) -> MatchView {
        let (invite, seat) = (&self.record.invite, self.record.seat.filter(|_| self.role().is_some()));
        let sealed = seat.and(self.exchange.sealed.as_ref()).filter(|_| self.agreed < self.line.len());
        MatchView {
            seat_address: seat.map(|seat| invite.with_seat(seat)).unwrap_or_default(),
            post_address: sealed.map(|sealed| invite.with_post(&sealed.frame)).unwrap_or_default(),
            ..self.view(now)
        }
    }

    fn stage(&self) -> Stage {
        match self.series.as_ref().map(|series| (series.guest.is_some(), series.is_closed())) {
            Some((true, false)) => Stage::Playing,
            Some((true, true)) => Stage::Closed,
            Some((false, true)) => Stage::Withdrawn,
            Some((false, false)) if self.is_seat_free() => Stage::Open,
            _ if self.is_online() => Stage::Missing,
            _ => Stage::Looking,
        }
    }

    fn offer(&self) -> Offer {
        let Some((Series { request: Some((request, asker)), .. }, role)) = self.seated() else { return Offer::None };
        match (request, *asker == role) {
            (Request::Takeback, true) => Offer::OwnTakeback,
            (Request::Takeback, false) => Offer::FriendsTakeback,
            (Request::Declined, true) => Offer::Declined,
            (Request::Declined, false) => Offer::None,
            (Request::Rematch(_), true) => Offer::OwnRematch,
            (Request::Rematch(_), false) => Offer::FriendsRematch,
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
