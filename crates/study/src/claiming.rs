//! "This is my game": an imported game takes the player's seat, and is kept in Games like any other.

use crate::{Effect, Owner, StudiedGame, Study};
use reversi_archive::{Archive, Change, KeptGame, Record, Time};
use reversi_envelope::checksum::fnv64;
use reversi_game::{Channel, GameId, SeatedGame};
use reversi_rules::{Color, Ending, NodeId, Outcome, Symmetry};
use std::iter::successors;

/// The most games that can be claimed at once.
pub const MOST_GAMES: usize = 1000;

impl StudiedGame {
    /// The moves that a review covers, with the player as `own`, unless there are none. The id follows from them and
    /// the names, in any orientation, so a game that is claimed twice is kept once.
    pub fn seated_as(&self, own: Color) -> Option<SeatedGame> {
        let end = self.review_end();
        let mut game = self.line_to(end);
        game.go_to(end);
        game.last_placement()?;
        let names = self.details.names();
        let line = Symmetry::ALL.into_iter().map(|turn| self.line_checksum(end, turn)).min()?;
        let id = fnv64(format!("{line} {}", names.join("\n")).into_bytes()) >> 11;
        let ending = self.stated_ending(game.position().is_over()).filter(|_| self.is_the_games_end(end));
        Some(SeatedGame::played_elsewhere(id, Channel::File, &game, own, names, ending))
    }

    fn is_the_games_end(&self, node: NodeId) -> bool {
        self.game.position_at(node).after_forced_pass() == self.game.position_at(self.end).after_forced_pass()
    }

    /// A result that a record states before the last move, with no cause, is taken for a resignation or an agreed draw.
    fn stated_ending(&self, is_played_out: bool) -> Option<Ending> {
        match self.details.result?.ending {
            Ending::LastMove(_) | Ending::Agreement(_) if is_played_out => None,
            Ending::LastMove(Outcome::Win(winner)) => Some(Ending::Resignation(!winner)),
            Ending::LastMove(Outcome::Draw) => Some(Ending::Agreement(Outcome::Draw)),
            ending => Some(ending),
        }
    }
}

/// A deleted game stays deleted, so the same game claimed afresh takes the next id.
fn living_id(archive: &Archive, id: GameId) -> GameId {
    successors(Some(id), |id| Some(id + 1)).find(|&id| !archive.is_deleted(id)).unwrap_or(id)
}

/// Keeps claimed games in their order, as of now. One that was claimed for the other colour changes seats.
pub fn keep(archive: &mut Archive, games: &[SeatedGame], now: Time) -> Change {
    let mut change = Change::default();
    for (seated, at) in games.iter().zip(now.saturating_sub(games.len() as Time)..) {
        let id = living_id(archive, seated.id());
        match archive.game(id).map(|(_, kept)| kept.own_color()) {
            Some(color) if color == seated.own_color() => continue,
            Some(_) => archive.discard(id, now).into_iter().for_each(|(_, discarding)| change.extend(discarding)),
            None => {}
        }
        let seated = seated.clone().with_id(living_id(archive, id));
        change.extend(archive.note(&Record::Game(KeptGame::new(&seated)), at));
    }
    change
}

impl Study {
    /// Whether the player may say which side they had: in someone else's game, or in one that they claimed before.
    pub fn can_claim(&self, archive: &Archive) -> bool {
        let is_free = |id| self.studied.owner.is_none() || archive.game(id).is_some() || archive.is_deleted(id);
        self.studied.seated_as(Color::Black).is_some_and(|seated| is_free(seated.id()))
    }

    /// Gives the player a seat in the game on the board, which has been [kept](keep) as `seated`, and reviews it.
    pub fn take_seat(&mut self, seated: &SeatedGame, archive: &Archive) -> Vec<Effect> {
        let end = self.studied.review_end();
        if !self.studied.is_the_games_end(end) {
            self.studied.details.result = None;
        }
        self.studied.end = end;
        self.studied.owner = Some(Owner::of(seated, Some(living_id(archive, seated.id()))));
        self.undoable.clear();
        self.mark_changed();
        // A review that has settled is recalled at once, and this time it is noted.
        self.review = None;
        let mut effects = self.recall_review(archive);
        self.start_review(end);
        effects.push(Effect::Save);
        self.follow_up(effects)
    }
}
