//! "This is my game": an imported game takes the player's seat, and is kept in Games like any other.

use crate::{Effect, Owner, StudiedGame, Study};
use reversi_archive::Archive;
use reversi_envelope::checksum::fnv64;
use reversi_game::{Channel, GameDate, SeatedGame};
use reversi_rules::{Color, Ending, NodeId, Symmetry};

/// The most games that can be claimed at once.
pub const MOST_GAMES: usize = 1000;

impl StudiedGame {
    /// The moves that a review covers, with the player as `own`, unless there are none. The id follows from them,
    /// in any orientation, the names and the date, so a game that is claimed on two devices merges as one.
    pub fn seated_as(&self, own: Color) -> Option<SeatedGame> {
        let end = self.review_end();
        let mut game = self.line_to(end);
        game.go_to(end);
        game.last_placement()?;
        let names = self.details.names();
        let line = Symmetry::ALL.into_iter().map(|turn| self.line_checksum(end, turn)).min()?;
        let date = self.details.iso_date().and_then(GameDate::parse);
        // As the record writes it: of 05/06/1997 only the year is certain, but 07/06/1997 is another day.
        let day = date.map(|_| format!("\n{}", self.details.date)).unwrap_or_default();
        let id = fnv64(format!("{line} {}{day}", names.join("\n")).into_bytes()) >> 11;
        let ending = self.early_ending().filter(|_| self.is_the_games_end(end));
        let seated = SeatedGame::played_elsewhere(id, Channel::File, &game, own, names, ending);
        Some(seated.with_date(date).with_written_date(&self.details.date))
    }

    fn is_the_games_end(&self, node: NodeId) -> bool {
        self.game.position_at(node).after_forced_pass() == self.game.position_at(self.end).after_forced_pass()
    }

    /// How the game itself ended, if that was before its last move.
    pub(crate) fn early_ending(&self) -> Option<Ending> {
        self.details.result?.early_ending(self.game.position_at(self.end))
    }
}

impl Study {
    /// Whether the player may say which side they had: in someone else's game, or in one that they claimed before.
    pub fn can_claim(&self, archive: &Archive) -> bool {
        let is_imported = self.studied.owner.is_none() || self.studied.channel == Some(Channel::File);
        let was_claimed = |seated: &SeatedGame| archive.claimed(seated).is_some() || archive.is_deleted(seated.id());
        self.studied.seated_as(Color::Black).is_some_and(|seated| is_imported || was_claimed(&seated))
    }

    /// Gives the player a seat in the game on the board, which has been [claimed](Archive::claim) as `seated`, and reviews it.
    pub fn take_seat(&mut self, seated: &SeatedGame, archive: &Archive) -> Vec<Effect> {
        let end = self.studied.review_end();
        if !self.studied.is_the_games_end(end) {
            self.studied.details.result = None;
        }
        self.studied.end = end;
        self.studied.owner = Some(Owner::of(seated, archive.claimed(seated)));
        self.studied.channel = Some(Channel::File);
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
