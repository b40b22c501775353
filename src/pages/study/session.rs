//! Runs `reversi-study` in the browser: feeds it actions, and carries out its effects.

use crate::{
    notice::Notice,
    services::{
        archive, browser,
        engine::{Engine, EngineEvent},
        storage::Storage,
    },
};
use gloo_timers::callback::Timeout;
use reversi_archive::Mistake;
use reversi_rules::{Game, Variant};
use reversi_study::{Action, Effect, Study, Subject};
use std::cell::RefCell;
use yew::Callback;

const KEY: &str = "reversi.study";

thread_local! {
    /// The study while the player is in another place, so that its review need not run again.
    static PARKED: RefCell<Option<Study>> = const { RefCell::new(None) };
}

/// Dropping it ends its engines.
pub struct Session {
    study: Study,
    engines: [Option<Engine>; 2],
    storage: Storage,
    wait: Option<Timeout>,
    /// Until the player studies something, each visit starts from the game in hand.
    is_chosen: bool,
    act: Callback<Action>,
}

impl Session {
    /// Takes up what was being studied, or else `fresh`. Later actions are sent to `act`, which must pass them to
    /// [`Self::act`].
    pub fn open(act: Callback<Action>, notify: Callback<Notice>, fresh: Subject) -> Self {
        let storage = Storage::new(notify);
        let engines = if browser::window().navigator().hardware_concurrency() >= 2.0 { 2 } else { 1 };
        let study = PARKED.take().or_else(|| Some(Study::restore(storage.read(KEY)?, engines)));
        let is_chosen = study.is_some();
        let study = study.unwrap_or_else(|| Study::new(fresh, engines));
        Self { study, engines: [None, None], storage, wait: None, is_chosen, act }
    }

    pub fn study(&self) -> &Study {
        &self.study
    }

    pub fn act(&mut self, action: Action) {
        for effect in self.study.update(action) {
            match effect {
                Effect::Engine(index, request) => {
                    let on_event = self.act.reform(|event| match event {
                        EngineEvent::Reply(reply) => Action::Engine(reply),
                        EngineEvent::Down => Action::EngineDown,
                    });
                    self.engines[index].get_or_insert_with(|| Engine::start(on_event)).send(request);
                }
                Effect::Close(index) => self.engines[index] = None,
                Effect::Wait(id, seconds) => {
                    let act = self.act.clone();
                    self.wait = Some(Timeout::new(seconds * 1000, move || act.emit(Action::Waited(id))));
                }
                Effect::Save => {
                    self.is_chosen = true;
                    self.storage.write(KEY, &self.study.saved());
                }
                Effect::Reviewed(game, accuracies) => archive::note_review(game, accuracies),
                Effect::Mistake { position, played, accepted } => {
                    archive::note_mistake(Mistake { position, played, accepted });
                }
            }
        }
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        self.act(Action::Sleep);
        let blank = Study::new(Game::new(Variant::Standard.start()).into(), 1);
        PARKED.set(self.is_chosen.then(|| std::mem::replace(&mut self.study, blank)));
    }
}
