//! Runs `reversi-play` in the browser: feeds it actions, and carries out its effects.

use crate::{
    notice::Notice,
    services::{
        archive, browser,
        engine::{Engine, EngineEvent},
        feedback::{self, Cue},
        preferences,
        stopwatch::Stopwatch,
        storage::Storage,
    },
};
use gloo_timers::callback::Timeout;
use reversi_archive::{Fortune, KeptGame, RUN};
use reversi_play::{Action, Contest, Effect, Pause, Play, Settings};
use reversi_rules::Square;
use std::rc::Rc;
use yew::{Callback, platform::spawn_local};

const SETTINGS_KEY: &str = "reversi.settings";
const GAME_KEY: &str = "reversi.game";
/// Where the browser may erase the archive, a backup is offered once in so many games.
const GAMES_A_REMINDER: usize = 20;

/// What a page needs to show the game and act on it.
#[derive(Clone, PartialEq)]
pub struct Table {
    pub play: Rc<Play>,
    /// The square just tapped in vain.
    pub refused: Option<Square>,
    pub act: Callback<Action>,
}

pub struct Session {
    table: Table,
    engine: Engine,
    storage: Storage,
    notify: Callback<Notice>,
    pause: Option<Timeout>,
    stopwatch: Stopwatch,
    /// Whether Play is the current place. A clock runs only while its board is in view.
    is_shown: bool,
    /// The stored text of the game, as this tab last read or wrote it.
    saved: Option<String>,
}

impl Session {
    /// Takes up the stored game. Later actions are sent to `act`, which must pass them to [`Self::act`].
    pub fn open(act: Callback<Action>, notify: Callback<Notice>) -> Self {
        archive::open(notify.clone());
        let storage = Storage::new(notify.clone());
        preferences::open(storage.clone());
        let settings = storage.read(SETTINGS_KEY).unwrap_or_default();
        let (play, effects) = Play::open(settings, storage.read(GAME_KEY), browser::random_seed());
        let engine = Engine::start(act.reform(|event| match event {
            EngineEvent::Reply(reply) => Action::Engine(reply),
            EngineEvent::Down => Action::EngineDown,
        }));
        let saved = storage.text(GAME_KEY);
        let table = Table { play: Rc::new(play), refused: None, act };
        let mut session = Self {
            table,
            engine,
            storage,
            notify,
            pause: None,
            stopwatch: Stopwatch::default(),
            is_shown: false,
            saved,
        };
        session.carry_out(effects);
        session
    }

    pub fn table(&self) -> Table {
        self.table.clone()
    }

    pub fn settings(&self) -> &Settings {
        self.table.play.settings()
    }

    pub fn act(&mut self, action: Action) {
        if !matches!(action, Action::Engine(_) | Action::Tick(_)) {
            self.table.refused = None;
        }
        self.part_from_other_tabs();
        // The time until now is charged first, to whoever was thinking.
        for action in self.stopwatch.stop().map(Action::Tick).into_iter().chain([action]) {
            let effects = Rc::make_mut(&mut self.table.play).update(action);
            self.carry_out(effects);
        }
        let play = &self.table.play;
        let left = play.on_the_clock().zip(play.contest().clock()).map(|(color, clock)| clock.left(color));
        if let Some(left) = left.filter(|_| self.is_shown && !browser::document().hidden()) {
            // Just as the second on its face changes.
            self.stopwatch.start(left.saturating_sub(1) % 1000 + 1, self.table.act.reform(|()| Action::Tick(0)));
        }
    }

    pub fn set_shown(&mut self, is_shown: bool) {
        self.is_shown = is_shown;
        self.act(Action::Tick(0));
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Engine(request) => self.engine.send(request),
                Effect::Wait(id, pause) => {
                    let act = self.table.act.clone();
                    self.pause = Some(Timeout::new(milliseconds(pause), move || act.emit(Action::Waited(id))));
                }
                Effect::Save => self.save(),
                Effect::Keep(contest) => self.keep(contest),
                Effect::Refuse(square) => {
                    self.table.refused = Some(square);
                    feedback::give(Cue::Refusal);
                }
            }
        }
    }

    /// The stored game, if another tab has written it since this one last looked.
    fn saved_elsewhere(&self) -> Option<Contest> {
        (self.storage.text(GAME_KEY) != self.saved).then(|| self.storage.read(GAME_KEY))?
    }

    /// Another tab may have played on from this very game, or even finished it and begun another.
    fn part_from_other_tabs(&mut self) {
        let Some(other) = self.saved_elsewhere() else { return };
        let play = Rc::make_mut(&mut self.table.play);
        let kept = archive::current().game(play.contest().id()).and_then(|(_, game)| game.contest());
        play.part_from(&other);
        kept.iter().for_each(|kept| play.part_from(kept));
    }

    fn save(&mut self) {
        let contest = self.table.play.contest();
        if let Some(other) = self.saved_elsewhere().filter(|other| other.id() != contest.id() && other.is_under_way()) {
            archive::keep(&other);
        }
        if self.storage.write(GAME_KEY, contest) {
            self.saved = self.storage.text(GAME_KEY);
        }
        self.storage.write(SETTINGS_KEY, self.settings());
    }

    fn keep(&self, contest: Contest) {
        archive::keep(&contest);
        if contest.is_finished() {
            self.mark_the_end(&KeptGame::new(&contest));
        } else {
            self.notify.emit(Notice::SetAside(contest));
        }
    }

    /// A sound, and now and then one piece of advice.
    fn mark_the_end(&self, game: &KeptGame) {
        let fortune = game.fortune();
        feedback::give(if fortune == Some(Fortune::Won) { Cue::Success } else { Cue::End });
        let archive = archive::current();
        let suggestion = fortune.and_then(|_| archive.standing(game.variant).suggestion);
        let suggestion = suggestion.filter(|suggestion| suggestion.run.is_multiple_of(RUN));
        let is_backup_due = archive.games().len().is_multiple_of(GAMES_A_REMINDER);
        let notify = self.notify.clone();
        suggestion.into_iter().for_each(|suggestion| notify.emit(Notice::Suggest(suggestion)));
        spawn_local(async move {
            if !browser::ask_to_persist_storage().await && is_backup_due {
                notify.emit(Notice::BackUp);
            }
        });
    }
}

/// A reply waits for a typical ripple of flips: see the timings in `styles/tokens.css`.
fn milliseconds(pause: Pause) -> u32 {
    match pause {
        Pause::Reply => preferences::paced(850),
        Pause::Pass => 1500,
    }
}
