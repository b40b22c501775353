//! A game that two friends play by sending each other links. Each keeps a copy, in which the other's seat is
//! [elsewhere](Seat::Elsewhere), and a link may only add the sender's own steps to it.

use crate::{
    Channel, GameId, Seat, SeatedGame,
    seated_game::{ChangeCount, Correspondence},
};
use reversi_notation::link::TurnLink;
use reversi_rules::{Color, Ending, Game, Move};

/// Sharing a step raises the revision by up to so much, so that it outranks an undo in a tab that has not heard of it.
const REVISIONS_A_STEP: u32 = 10_000;

/// Why a link changes nothing in the game that it names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LinkRefusal {
    /// It is one that this player sent.
    Own,
    /// The game has gone on, or ended, since it was made.
    Old,
    /// Both players resigned before either knew of the other, and this player was first.
    Crossed,
    /// It has other moves than the game, or resigns for this player.
    Contradiction,
    /// It goes on to this state, by moves for this player that were not made here. They may have made them on another
    /// device.
    Unplayed(Box<SeatedGame>),
}

impl SeatedGame {
    /// Starts a game by link from the cursor of `game`. Its links are known by this id.
    pub fn by_link(id: GameId, game: &Game, own: Color, friend: &str) -> Self {
        let names = Color::ALL.map(|color| if color == own { "" } else { friend });
        let seated = Self::played_elsewhere(id, Channel::Link, game, own, names, None);
        Self { correspondence: Some(Correspondence { key: id, shared: None }), ..seated }
    }

    /// The game that a link brings to someone who has no copy of it.
    pub fn from_link(id: GameId, link: &TurnLink) -> Self {
        let ending = link.resigned.map(Ending::Resignation);
        let seated = Self::played_elsewhere(id, Channel::Link, &link.game, link.receiver, ["", ""], ending);
        seated.shared_under(link.key)
    }

    /// Whether it is played by link.
    pub fn is_by_link(&self) -> bool {
        self.correspondence.is_some()
    }

    /// Whether hints and analysis are off, as they are until a game by link has ended.
    pub fn forbids_help(&self) -> bool {
        self.is_by_link() && !self.is_finished()
    }

    /// The key of its links. A game between two people at this device has one too, since it can be sent.
    pub fn link_key(&self) -> Option<u64> {
        let own_key = (self.seats == [Seat::Person; 2]).then_some(self.id);
        self.correspondence.map(|correspondence| correspondence.key).or(own_key)
    }

    /// Whether the player has finished a turn, or the game, and has yet to send the link that says so.
    pub fn is_unsent(&self) -> bool {
        let has_news = self.correspondence.is_some_and(|it| it.shared.is_none_or(|shared| shared < self.steps()));
        has_news && (self.ending().is_some() || !self.is_decision(self.position().after_forced_pass()))
    }

    /// The link to send, and the game once that has gone, when its moves can no longer be undone. An unfinished game
    /// between two people at this device becomes one by link, in which the friend takes the side to move.
    pub fn send(&self) -> Option<(TurnLink, Self)> {
        let key = self.link_key().filter(|_| self.is_by_link() || !self.is_finished())?;
        let receiver = self.elsewhere().map_or(self.position().after_forced_pass().turn(), |(color, _)| color);
        let sent = self.with_friend_as(receiver).shared_under(key);
        let mut game = sent.game.clone();
        game.mark_given(self.given_discs());
        Some((TurnLink::new(key, receiver, sent.resigned(), game), sent))
    }

    /// The game once it has taken in a link with its [key](Self::link_key). The latest link may be opened any number
    /// of times.
    pub fn receive(&self, link: &TurnLink) -> Result<Self, LinkRefusal> {
        let (ours, theirs, friend) = (self.game.transcript(), link.game.transcript(), !link.receiver);
        let is_behind = ours.starts_with(&theirs);
        // A game for two at this device takes its seats from the first reply.
        if self.own_color().map_or(is_behind && link.resigned.is_none(), |own| own == friend) {
            return Err(LinkRefusal::Own);
        }
        let is_other_line = self.game.start() != link.game.start() || !is_behind && !theirs.starts_with(&ours);
        if is_other_line || link.resigned == Some(link.receiver) && self.resigned() != link.resigned {
            return Err(LinkRefusal::Contradiction);
        }
        if ours == theirs && self.resigned() == link.resigned {
            return Ok(self.clone());
        }
        // A resignation holds even if it crossed this player's move on its way. Of two that crossed, both copies keep
        // the earlier, or else that of the side to move.
        let has_friend_resigned = link.resigned == Some(friend);
        if has_friend_resigned && self.resigned() == Some(link.receiver) {
            let is_friends_turn = self.position().after_forced_pass().turn() == friend;
            if !is_behind || ours == theirs && !is_friends_turn {
                return Err(LinkRefusal::Crossed);
            }
        } else if self.early_ending().is_some() || is_behind && !has_friend_resigned {
            return Err(LinkRefusal::Old);
        }
        let (mut next, mut is_unplayed) = (self.with_friend_as(friend), false);
        if next.early_ending().is_some() {
            next.remember_course();
        }
        for ply in link.game.placements().skip(ours.len() / 2) {
            is_unplayed |= ply.before.turn() == link.receiver;
            next.play(ply.played).map_err(|_| LinkRefusal::Contradiction)?;
            next.game.pass_if_forced();
        }
        if let Some(loser) = link.resigned {
            next.end_early(Ending::Resignation(loser));
        }
        let next = next.shared_under(link.key);
        if is_unplayed { Err(LinkRefusal::Unplayed(next.into())) } else { Ok(next) }
    }

    /// The key of the [game that follows](Self::return_game). Both friends come to the same, so that they have one game
    /// even if both start it.
    pub fn return_key(&self) -> Option<u64> {
        const MULTIPLIER: u64 = 0x5851_f42d_4c95_7f2d;
        Some(self.correspondence?.key.wrapping_mul(MULTIPLIER).wrapping_add(1) % TurnLink::KEYS)
    }

    /// A new game by link with the same friend, and the colours swapped. It has the same start and given opening, even
    /// one that was dealt at random, since both friends must come to the same game.
    pub fn return_game(&self, id: GameId) -> Self {
        let friend = self.elsewhere().map_or(Color::Black, |(color, _)| color);
        let next = Self::by_link(id, &self.opening(), friend, self.name(friend));
        let correspondence = Some(Correspondence { key: self.return_key().unwrap_or(id), shared: None });
        Self { correspondence, given: self.given, is_opening_chosen: self.is_opening_chosen, ..next }
    }

    /// The game on the board, with no clock and nothing to redo.
    fn with_friend_as(&self, friend: Color) -> Self {
        let mut seated = self.clone();
        seated.prepare_step();
        seated.game.pass_if_forced();
        seated.seats[friend as usize] = Seat::Elsewhere(Channel::Link);
        Self { clock: None, ..seated }
    }

    fn shared_under(self, key: u64) -> Self {
        let steps = self.steps();
        let revision = ChangeCount(self.revision().max((steps as u32 + 1) * REVISIONS_A_STEP));
        Self { correspondence: Some(Correspondence { key, shared: Some(steps) }), revision, ..self }
    }

    /// The discs placed on the board, and one more for an early end.
    fn steps(&self) -> usize {
        self.game.history().filter(|ply| ply.played != Move::Pass).count() + usize::from(self.early_ending().is_some())
    }
}
