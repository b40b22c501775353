//! The reducer: all of one tab's matches.

use crate::{
    Action, Effect, FriendsView, HostChoices, MatchId, Now, SocketId, Uptime, WallTime, Wire,
    link::{Invite, MatchLink},
    listed_relays,
    series::Series,
    session::{Attention, MatchSession, Surroundings},
    step::{Deed, MatchStep, Party, Terms, tidy_name},
    stored::StoredMatch,
};
use reversi_envelope as envelope;
use std::{cmp::Reverse, collections::BTreeSet, rc::Rc};

/// Besides the match that is shown, so many keep their sockets open: those that changed last.
const MOST_FOLLOWED: usize = 12;
/// If the two clocks part by more than this, the date has been changed, or the device has slept.
const DATE_CHANGE_MS: u64 = 60_000;

/// One tab's matches. Each has sockets of its own, so that a relay is given nothing that ties two together.
pub struct LiveMatches<W> {
    wire: W,
    matches: MatchSessions,
}

#[derive(Default)]
struct MatchSessions {
    /// The site's own.
    relays: Vec<String>,
    sessions: Vec<MatchSession>,
    address: String,
    shown: Option<MatchId>,
    is_in_view: bool,
    /// Whether the page has said where it is. Until then, nobody knows which match should connect first.
    is_placed: bool,
    last_socket: SocketId,
    /// The wall time at which the uptime would have been zero.
    epoch: WallTime,
}

impl<W: Wire> LiveMatches<W> {
    /// A tab with no match and no relay.
    pub fn new(wire: W) -> Self {
        Self { wire, matches: MatchSessions::default() }
    }

    /// Applies an action that happened at `now`.
    pub fn update(&mut self, action: Action, Now { uptime, wall }: Now) -> Vec<Effect> {
        let mut effects = Vec::new();
        let mut around = Surroundings { now: uptime, wall, wire: &mut self.wire, effects: &mut effects };
        let epoch = wall.saturating_sub(uptime);
        if std::mem::replace(&mut self.matches.epoch, epoch).abs_diff(epoch) > DATE_CHANGE_MS {
            self.matches.sessions.iter_mut().for_each(MatchSession::redate);
        }
        self.matches.apply(action, &mut around);
        self.matches.advance(&mut around);
        effects
    }

    /// When an [`Action::Tick`] is next needed.
    pub fn wake_at(&self, now: Uptime) -> Option<Uptime> {
        self.matches.sessions.iter().filter_map(|session| session.wake_at(now)).min()
    }

    /// What to draw.
    pub fn view(&self, now: Uptime) -> FriendsView {
        let MatchSessions { sessions, address, shown, .. } = &self.matches;
        let listed = sessions.iter().filter(|session| session.is_listed());
        let mut matches: Vec<_> = listed.map(|session| (session.view(now), session.record().changed)).collect();
        matches.sort_by_key(|(view, changed)| Reverse((view.is_waiting_for_player, *changed)));
        let matches = matches.into_iter().map(|(view, _)| view).collect();
        let shown = sessions.iter().find(|session| Some(session.id()) == *shown);
        FriendsView { address: address.clone(), shown: shown.map(|session| session.full_view(now)), matches }
    }
}

impl MatchSessions {
    fn apply(&mut self, action: Action, around: &mut Surroundings) -> Option<()> {
        match action {
            Action::Start { relays, .. } => self.relays = listed_relays(&relays).map(String::from).collect(),
            _ if self.relays.is_empty() => {}
            Action::Stored(id, text) => self.restore(id, &text, around),
            Action::Show(address, is_in_view) => {
                (self.is_in_view, self.is_placed) = (is_in_view, true);
                if address != self.address {
                    self.shown = self.open(&address, around);
                    self.address = address;
                }
                self.sessions.iter_mut().filter(|_| is_in_view).for_each(MatchSession::hurry);
            }
            Action::Invite(choices) => self.invite(choices, around)?,
            Action::Do(intent) => self.find(self.shown?)?.act(intent, around),
            Action::Opened(socket) => self.connected(socket).map(|(session, index)| session.opened(index))?,
            Action::Closed(socket) => self.connected(socket).map(|(session, index)| session.closed(index, around))?,
            Action::Frame(socket, frame) => {
                let (session, index) = self.connected(socket)?;
                session.hear(Some(index), &frame, around);
            }
            Action::Tick => {}
        }
        Some(())
    }

    fn find(&mut self, id: MatchId) -> Option<&mut MatchSession> {
        self.sessions.iter_mut().find(|session| session.id() == id)
    }

    fn connected(&mut self, socket: SocketId) -> Option<(&mut MatchSession, usize)> {
        self.sessions.iter_mut().find_map(|session| session.connection_of(socket).map(|index| (session, index)))
    }

    fn add(&mut self, record: StoredMatch, around: &Surroundings) -> &mut MatchSession {
        self.sessions.push_mut(MatchSession::new(record, &self.relays, around))
    }

    fn restore(&mut self, id: MatchId, text: &str, around: &mut Surroundings) {
        let Some(record) = envelope::read::<StoredMatch>(text).filter(|record| record.invite.id() == id) else {
            return around.effects.push(Effect::Unreadable(id));
        };
        if let Some(session) = self.find(id) {
            session.merge_stored(&record, around);
        } else if self.add(record, around).has_lapsed(around.wall) {
            self.sessions.pop();
            around.effects.push(Effect::Forget(id));
        }
    }

    /// Takes in what an address brings, and gives the match that it names.
    fn open(&mut self, address: &str, around: &mut Surroundings) -> Option<MatchId> {
        let MatchLink { invite, seat, post } = MatchLink::parse(address)?;
        if self.find(invite.id()).is_none() {
            self.add(StoredMatch::new(invite.clone(), around.wall), around);
        }
        let session = self.find(invite.id()).filter(|session| session.record().invite == invite)?;
        seat.into_iter().for_each(|seat| session.take_seat(seat, around));
        post.into_iter().for_each(|frame| session.hear(None, &frame, around));
        Some(invite.id())
    }

    fn invite(&mut self, choices: HostChoices, around: &mut Surroundings) -> Option<()> {
        let HostChoices { variant, is_black: is_host_black, minutes, opening, name } = choices;
        let terms = Terms { variant: variant.name(), is_host_black, minutes, opening, name: tidy_name(&name) };
        let step = MatchStep { deed: Deed::Invite(Rc::new(terms)), by: Party::Host };
        Series::replay(std::slice::from_ref(&step))?;
        let (secret, seat) = (around.wire.fresh_key(), around.wire.fresh_key());
        let invite = Invite { secret, host: around.wire.public_key(seat)?, relays: self.relays.clone() };
        (self.shown, self.address) = (Some(invite.id()), invite.to_string());
        let mut record = StoredMatch::new(invite, around.wall);
        record.seat = Some(seat);
        self.add(record, around).append(step, around);
        around.effects.push(Effect::Redirect(self.address.clone()));
        Some(())
    }

    fn advance(&mut self, around: &mut Surroundings) {
        if !self.is_placed {
            return;
        }
        self.sessions.sort_by_key(|session| Reverse((Some(session.id()) == self.shown, session.record().changed)));
        let mut followed = 0;
        for session in &mut self.sessions {
            let is_shown = Some(session.id()) == self.shown;
            let attention = match session.attention(around.wall) {
                _ if is_shown => Attention::Constant,
                Attention::Constant if followed == MOST_FOLLOWED => Attention::Occasional,
                attention => attention,
            };
            followed += usize::from(attention == Attention::Constant && !is_shown);
            session.advance(attention, is_shown && self.is_in_view, around);

            // What a link brought is stored by now, and a private one must not stay where it could be passed on.
            if is_shown && session.role().is_some() && self.address != session.address {
                self.address.clone_from(&session.address);
                around.effects.push(Effect::Redirect(self.address.clone()));
            }
        }
        self.dial(around);
    }

    /// Opens one socket at a time to each relay, since browsers queue them anyway. The shown match jumps the queue.
    fn dial(&mut self, around: &mut Surroundings) {
        if let Some((shown, others)) = self.sessions.split_first_mut().filter(|(it, _)| Some(it.id()) == self.shown) {
            for wanted in shown.wanting_sockets(around.now) {
                let opening = others.iter_mut().flat_map(MatchSession::opening_sockets);
                opening.filter(|other| other.address == wanted.address).for_each(|other| other.close(around.effects));
            }
        }
        let opening = self.sessions.iter_mut().flat_map(MatchSession::opening_sockets);
        let mut busy: BTreeSet<_> = opening.map(|connection| connection.address.clone()).collect();
        for connection in self.sessions.iter_mut().flat_map(|session| session.wanting_sockets(around.now)) {
            if busy.insert(connection.address.clone()) {
                self.last_socket += 1;
                around.effects.push(connection.connect(self.last_socket, around.now));
            }
        }
    }
}
