//! The reducer: all of one tab's matches.

use crate::{
    Action, Effect, FriendsView, HostChoices, MatchId, SocketId, Time, Wire,
    link::{Invite, MatchLink},
    listed_relays,
    series::Series,
    session::{Session, Surroundings},
    step::{Deed, Party, Step, Terms, tidy_name},
    stored::StoredMatch,
};
use reversi_envelope as envelope;
use std::{cmp::Reverse, rc::Rc};

/// Besides the match that is shown, so many keep their sockets open: those that changed last.
const MOST_FOLLOWED: usize = 12;

/// One tab's matches. Each has sockets of its own, so that a relay is given nothing that ties two together.
pub struct LiveMatches<W> {
    wire: W,
    last_socket: SocketId,
    matches: Sessions,
}

#[derive(Default)]
struct Sessions {
    /// The site's own.
    relays: Vec<String>,
    sessions: Vec<Session>,
    address: String,
    shown: Option<MatchId>,
    is_in_view: bool,
}

impl<W: Wire> LiveMatches<W> {
    /// A tab with no match and no relay.
    pub fn new(wire: W) -> Self {
        Self { wire, last_socket: 0, matches: Sessions::default() }
    }

    /// Applies an action that happened at `now`.
    pub fn update(&mut self, action: Action, now: Time) -> Vec<Effect> {
        let mut effects = Vec::new();
        let mut context =
            Surroundings { now, wire: &mut self.wire, effects: &mut effects, last_socket: &mut self.last_socket };
        self.matches.apply(action, &mut context);
        self.matches.advance(&mut context);
        effects
    }

    /// When an [`Action::Tick`] is next needed.
    pub fn wake_at(&self, now: Time) -> Option<Time> {
        self.matches.sessions.iter().filter_map(|session| session.wake_at(now)).min()
    }

    /// What to draw.
    pub fn view(&self, now: Time) -> FriendsView {
        let Sessions { sessions, address, shown, .. } = &self.matches;
        let mut matches: Vec<_> = sessions.iter().filter(|it| it.is_listed()).map(|it| it.view(now)).collect();
        matches.sort_by_key(|listed| !listed.is_waiting_for_player);
        let shown = sessions.iter().find(|session| Some(session.id()) == *shown);
        FriendsView { address: address.clone(), shown: shown.map(|session| session.full_view(now)), matches }
    }
}

impl Sessions {
    fn apply(&mut self, action: Action, context: &mut Surroundings) -> Option<()> {
        match action {
            Action::Start { relays, .. } => self.relays = listed_relays(&relays).map(String::from).collect(),
            _ if self.relays.is_empty() => {}
            Action::Stored(id, text) => self.restore(id, &text, context),
            Action::Show(address, is_in_view) => {
                self.is_in_view = is_in_view;
                if address != self.address {
                    self.shown = self.open(&address, context);
                    self.address = address;
                }
                self.sessions.iter_mut().filter(|_| is_in_view).for_each(Session::hurry);
            }
            Action::Invite(choices) => self.invite(choices, context)?,
            Action::Do(intent) => self.find(self.shown?)?.act(intent, context),
            Action::Opened(socket) => self.connected(socket).map(|(session, index)| session.opened(index))?,
            Action::Closed(socket) => self.connected(socket).map(|(session, index)| session.closed(index, context))?,
            Action::Frame(socket, frame) => {
                let (session, index) = self.connected(socket)?;
                session.hear(Some(index), &frame, context);
            }
            Action::Tick => {}
        }
        Some(())
    }

    fn find(&mut self, id: MatchId) -> Option<&mut Session> {
        self.sessions.iter_mut().find(|session| session.id() == id)
    }

    fn connected(&mut self, socket: SocketId) -> Option<(&mut Session, usize)> {
        self.sessions.iter_mut().find_map(|session| session.connection_of(socket).map(|index| (session, index)))
    }

    fn add(&mut self, record: StoredMatch, context: &Surroundings) -> &mut Session {
        self.sessions.push_mut(Session::new(record, &self.relays, context.wire))
    }

    fn restore(&mut self, id: MatchId, text: &str, context: &mut Surroundings) {
        let Some(record) = envelope::read::<StoredMatch>(text).filter(|record| record.invite.id() == id) else {
            return context.effects.push(Effect::Unreadable(id));
        };
        if let Some(session) = self.find(id) {
            session.merge_stored(&record, context);
        } else if self.add(record, context).has_lapsed(context.now) {
            self.sessions.pop();
            context.effects.push(Effect::Forget(id));
        }
    }

    /// Takes in what an address brings, and gives the match that it names.
    fn open(&mut self, address: &str, context: &mut Surroundings) -> Option<MatchId> {
        let MatchLink { invite, seat, post } = MatchLink::parse(address)?;
        if self.find(invite.id()).is_none() {
            self.add(StoredMatch::new(invite.clone(), context.now), context);
        }
        let session = self.find(invite.id()).filter(|session| session.record().invite == invite)?;
        seat.into_iter().for_each(|seat| session.take_seat(seat, context));
        post.into_iter().for_each(|frame| session.hear(None, &frame, context));
        Some(invite.id())
    }

    fn invite(&mut self, choices: HostChoices, context: &mut Surroundings) -> Option<()> {
        let HostChoices { variant, is_black: is_host_black, minutes, opening, name } = choices;
        let terms = Terms { variant: variant.name(), is_host_black, minutes, opening, name: tidy_name(&name) };
        let step = Step { deed: Deed::Invite(Rc::new(terms)), by: Party::Host };
        Series::replay(std::slice::from_ref(&step))?;
        let (secret, seat) = (context.wire.fresh_key(), context.wire.fresh_key());
        let invite = Invite { secret, host: context.wire.public_key(seat)?, relays: self.relays.clone() };
        (self.shown, self.address) = (Some(invite.id()), invite.to_string());
        let mut record = StoredMatch::new(invite, context.now);
        record.seat = Some(seat);
        self.add(record, context).append(step, context);
        context.effects.push(Effect::Redirect(self.address.clone()));
        Some(())
    }

    fn advance(&mut self, context: &mut Surroundings) {
        self.sessions.sort_by_key(|session| Reverse(session.record().changed));
        let mut followed = 0;
        for session in &mut self.sessions {
            let is_shown = Some(session.id()) == self.shown;
            let is_followed = session.is_followed(context.now);
            followed += usize::from(is_followed);
            session.advance(is_shown || is_followed && followed <= MOST_FOLLOWED, is_shown && self.is_in_view, context);

            // What a link brought is stored by now, and a private one must not stay where it could be passed on.
            if is_shown && MatchLink::brings_more(&self.address) && session.role().is_some() {
                self.address = session.record().invite.to_string();
                context.effects.push(Effect::Redirect(self.address.clone()));
            }
        }
    }
}
