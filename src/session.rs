//! Runs `reversi-play` in the browser: feeds it actions, and carries out its effects.

use crate::{
    notice::Notice,
    services::{
        archive, browser,
        engine::{Engine, EngineEvent},
        storage::Storage,
    },
};
use gloo_timers::callback::Timeout;
use reversi_play::{Action, Contest, ContestId, Effect, Pause, Play, Settings};
use reversi_rules::Square;
use std::rc::Rc;
use yew::Callback;

const SETTINGS_KEY: &str = "reversi.settings";
const GAME_KEY: &str = "reversi.game";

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
    /// The game that this tab last read or wrote.
    saved_id: ContestId,
}

impl Session {
    /// Takes up the stored game. Later actions are sent to `act`, which must pass them to [`Self::act`].
    pub fn open(act: Callback<Action>, notify: Callback<Notice>) -> Self {
        archive::open(notify.clone());
        let storage = Storage::new(notify.clone());
        let settings = storage.read(SETTINGS_KEY).unwrap_or_default();
        let (play, effects) = Play::open(settings, storage.read(GAME_KEY), browser::random_seed());
        let engine = Engine::start(act.reform(|event| match event {
            EngineEvent::Reply(reply) => Action::Engine(reply),
            EngineEvent::Down => Action::EngineDown,
        }));
        let saved_id = play.contest().id();
        let table = Table { play: Rc::new(play), refused: None, act };
        let mut session = Self { table, engine, storage, notify, pause: None, saved_id };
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
        if !matches!(action, Action::Engine(_)) {
            self.table.refused = None;
        }
        let effects = Rc::make_mut(&mut self.table.play).update(action);
        self.carry_out(effects);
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
                Effect::Refuse(square) => self.table.refused = Some(square),
            }
        }
    }

    fn save(&mut self) {
        let contest = self.table.play.contest();
        // Another tab may have saved a game of its own here since.
        let is_foreign = |other: &Contest| ![self.saved_id, contest.id()].contains(&other.id());
        if let Some(other) = self.storage.read(GAME_KEY).filter(is_foreign).filter(Contest::is_under_way) {
            archive::keep(&other);
        }
        self.saved_id = contest.id();
        self.storage.write(GAME_KEY, contest);
        self.storage.write(SETTINGS_KEY, self.settings());
    }

    fn keep(&self, contest: Contest) {
        archive::keep(&contest);
        if contest.is_finished() {
            browser::ask_to_persist_storage();
        } else {
            self.notify.emit(Notice::SetAside(contest));
        }
    }
}

/// A reply waits for a typical ripple of flips: see the timings in `styles/tokens.css`.
const fn milliseconds(pause: Pause) -> u32 {
    match pause {
        Pause::Reply => 850,
        Pause::Pass => 1500,
    }
}
