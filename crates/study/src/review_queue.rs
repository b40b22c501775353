//! Reviews of the player's kept games, one after another, with no board to look at.

use crate::{Action, Effect, Owner, StudiedGame, Study, notes::is_reviewed};
use reversi_archive::Archive;
use reversi_game::GameId;

/// It stores nothing of its own: what is left to do always follows from the archive.
#[derive(Clone, Debug)]
pub struct ReviewQueue {
    /// It serves every game in turn, so that a late reply is never taken for the next game's.
    study: Study,
    /// The next game last.
    waiting: Vec<GameId>,
    /// How many games this run has, or 0 between runs.
    total: usize,
}

impl Default for ReviewQueue {
    fn default() -> Self {
        Self { study: Study::new(StudiedGame::blank(), 1), waiting: Vec::new(), total: 0 }
    }
}

impl ReviewQueue {
    /// Reviews every imported game that has no whole review, the latest first.
    pub fn start(&mut self, archive: &Archive) -> Vec<Effect> {
        self.waiting = archive.unreviewed_imports().collect();
        self.total = self.waiting.len();
        self.begin_next(archive)
    }

    /// Reviews one more kept game, as soon as the present review has ended.
    pub fn add(&mut self, id: GameId, archive: &Archive) -> Vec<Effect> {
        self.waiting.push(id);
        self.total += 1;
        if self.total == 1 { self.begin_next(archive) } else { Vec::new() }
    }

    /// Gives up the review in progress. Those that have ended are kept.
    pub fn stop(&mut self) -> Vec<Effect> {
        (self.waiting, self.total) = (Vec::new(), 0);
        self.study.update(Action::Sleep);
        self.study.update(Action::Open(StudiedGame::blank().into()));
        vec![Effect::Close(0)]
    }

    /// How many games are done and how many there are, while it runs.
    pub fn progress(&self) -> Option<(usize, usize)> {
        (self.total > 0).then(|| (self.total - self.waiting.len() - 1, self.total))
    }

    /// Whether the last run ended because the engine failed.
    pub fn has_failed(&self) -> bool {
        self.study.is_stalled
    }

    /// The study that does the work, and takes the engine's replies.
    pub fn study(&mut self) -> &mut Study {
        &mut self.study
    }

    /// Moves on, if the present game's review has been kept. It stops if the engine has failed.
    pub fn advance(&mut self, archive: &Archive) -> Vec<Effect> {
        match self.study.studied.owner.and_then(|owner| owner.unnoted_game) {
            _ if self.total == 0 => Vec::new(),
            _ if self.study.is_stalled => self.stop(),
            Some(_) => Vec::new(),
            None => self.begin_next(archive),
        }
    }

    fn begin_next(&mut self, archive: &Archive) -> Vec<Effect> {
        while let Some(id) = self.waiting.pop() {
            // It may have been deleted meanwhile, or reviewed in Study or in another tab.
            let kept = archive.game(id).filter(|_| !is_reviewed(archive, id));
            let Some(seated) = kept.and_then(|(_, kept)| kept.replay()) else { continue };
            let mut game = seated.game().clone();
            game.mark_given(seated.given_discs());
            let channel = seated.elsewhere().map(|(_, channel)| channel);
            let studied = StudiedGame { owner: Some(Owner::of(&seated, Some(id))), channel, ..game.into() };
            // The same moves under other names must be reviewed again, for the review to end in the usual way.
            self.study.kept = None;
            let actions = [Action::Open(studied.into()), Action::Wake, Action::StartReview];
            return actions.into_iter().flat_map(|action| self.study.update(action)).collect();
        }
        self.stop()
    }
}
