//! The game in hand and the settings. Each tab has a game in hand, and local storage holds the one saved last.

use crate::{
    Profile,
    profile::{GAME, SETTINGS},
};
use reversi_archive::{Discarded, Fate, KeptGame, Record};
use reversi_game::{GameId, SeatedGame, Settings};
use reversi_play::{Action, Effect, Play};

impl Profile {
    /// Takes up the stored game, or starts one.
    pub fn open_play(&self, seed: u64) -> (Play, Vec<Effect>) {
        let mut settings: Settings = self.values.read(SETTINGS).unwrap_or_default();
        self.settings.replace(settings.clone());
        let saved = self.values.read(GAME);
        if saved.is_none() {
            settings.coach.get_or_insert(true);
        }
        Play::open(settings, saved, seed)
    }

    /// Applies an action to the game in hand, and archives each game that it asks to have kept.
    ///
    /// What the player did not do themselves first brings the game up to date with other tabs and the archive. Their
    /// own action is meant for the board as they see it, so it may make a second game instead.
    pub fn act(&self, play: &mut Play, action: Action) -> Vec<Effect> {
        self.follow_settings(play);
        let action = match action {
            Action::Rematch if let Some(begun) = self.begun_rematch(play.seated()) => Action::Resume(begun),
            action => action,
        };
        let (is_unprompted, is_resuming) =
            (matches!(action, Action::Tick(_) | Action::CatchUp), matches!(action, Action::Resume(_)));
        let mut effects = match self.catch_up(play, is_unprompted) {
            // The tab that played on has counted this time already.
            Some(effects) if is_unprompted => return effects,
            effects => effects.unwrap_or_default(),
        };
        let (is_catching_up, earlier_game) = (action == Action::CatchUp, play.seated().id());
        let asked = play.update(action);
        if is_catching_up || play.seated().id() != earlier_game {
            let variant = play.seated().position().variant();
            play.adopt_rating(self.archive.current().rating(variant).matching_opponent(variant));
        }
        for effect in &asked {
            if let Effect::Keep(seated) = effect {
                self.keep(seated);
            }
        }
        let has_changed = asked.contains(&Effect::Save);
        effects.extend(asked);
        if has_changed {
            effects.extend(self.catch_up(play, is_resuming).unwrap_or_default());
            // The next link must find it, whatever is in hand by then.
            let seated = play.seated();
            if is_resuming && seated.is_by_link() && (seated.is_under_way() || seated.is_finished()) {
                self.keep(seated);
            }
        }
        effects
    }

    /// Stores the game in hand and the settings, unless another tab has stored a later state of that game.
    pub fn save_play(&self, play: &Play) {
        if self.settings.replace(play.settings().clone()) != *play.settings() {
            self.values.write(SETTINGS, play.settings());
        }
        self.save_game(play.seated());
    }

    pub(crate) fn save_game(&self, seated: &SeatedGame) {
        match self.values.written_elsewhere::<SeatedGame>(GAME) {
            Some(other) if other.id() == seated.id() && other.supersedes(seated) => return,
            Some(other) if other.id() == seated.id() && seated.includes(&other) => {}
            Some(other) => self.set_aside(&other),
            None => {}
        }
        if !self.values.write(GAME, seated) {
            self.set_aside(seated);
        }
    }

    /// Deletes a kept game, as far as it has been played in any tab. Each that has it in hand drops it when it next catches up.
    pub fn delete_game(&self, id: GameId, in_hand: &SeatedGame) -> Option<Discarded> {
        let (_, listed) = self.archive.current().game(id).map(|(at, game)| (at, game.replay()))?;
        let is_further =
            |seated: &&SeatedGame| seated.id() == id && listed.as_ref().is_some_and(|old| seated.supersedes(old));
        self.values.peek(GAME).iter().chain([in_hand]).filter(is_further).for_each(|seated| self.set_aside(seated));
        self.archive.edit_for(|archive, now| {
            let (discarded, change) = archive.discard(id, now).unzip();
            (discarded, change.unwrap_or_default())
        })
    }

    /// Undoes a deletion. The result is the game's new id.
    pub fn revive_game(&self, discarded: &Discarded) -> GameId {
        self.archive.edit_for(|archive, _| archive.revive(discarded))
    }

    /// Takes up a newer state of the game in hand, if there is one. Unless `may_move`, the board must stay as it is.
    fn catch_up(&self, play: &mut Play, may_move: bool) -> Option<Vec<Effect>> {
        let ours = play.seated();
        let stored = self.values.written_elsewhere::<SeatedGame>(GAME).filter(|other| other.id() == ours.id());
        if let Some(other) = stored.as_ref().filter(|other| other.has_parted_from(ours)) {
            self.set_aside(other);
        }
        let latest = stored.filter(|other| other.supersedes(ours));
        let candidate = latest.as_ref().unwrap_or(ours);
        let fate = self.archive.current().fate(candidate);
        let fate = if fate == Fate::Parted {
            self.set_aside(candidate);
            self.archive.current().fate(candidate)
        } else {
            fate
        };
        let newer = match fate {
            Fate::Deleted => return may_move.then(|| play.abandon()),
            Fate::Continued(newer) => *newer,
            _ => latest?,
        };
        (may_move || newer.looks_like(ours)).then(|| play.catch_up(newer))
    }

    fn follow_settings(&self, play: &mut Play) {
        let is_saved = *self.settings.borrow() == *play.settings();
        if is_saved
            && self.values.written_elsewhere::<Settings>(SETTINGS).is_some()
            && let Some(settings) = self.values.read::<Settings>(SETTINGS)
        {
            self.settings.replace(settings.clone());
            play.adopt_settings(settings);
        }
    }

    /// Puts a game in the archive, unless that has it already or the player has deleted it.
    pub fn keep_once(&self, seated: &SeatedGame) {
        if !self.archive.current().has_seen(seated) {
            self.keep(seated);
        }
    }

    /// A finished game was kept when it ended.
    pub(crate) fn set_aside(&self, seated: &SeatedGame) {
        if seated.is_under_way() {
            self.keep_once(seated);
        }
    }

    /// Puts a game in the archive, in place of its earlier states. Any tab that has it in hand follows.
    pub fn keep(&self, seated: &SeatedGame) {
        self.archive.note(&Record::Game(KeptGame::new(seated)));
    }
}
