//! Study with the real engine, behind a stand-in for the page that answers only when told to.

mod board;
mod claiming;
mod monkey;
mod pitfalls;
mod practice;
mod reviews;
mod revisions;
mod sharing;
mod walks;
mod workbench;

use reversi_engine::{Engine, Model, Unattended, finish};
use reversi_envelope as envelope;
use reversi_protocol::{Answer, Effort, Reply, Request, RequestId, Task};
use reversi_rules::{Game, Position, Square, Variant};
use reversi_study::{Action, Effect, StudiedGame, Study};

/// White wanders beside a corner, and both sides go on to play carelessly.
const CARELESS: &str = "d3c3b3b2f5a3a1c1";
/// Enough to tell good moves from bad, and quick.
const QUICK: Effort = Effort { depth: 6, exact_empties: 10 };

struct Rig {
    study: Study,
    engine: Engine,
    /// What each engine is working on.
    tasks: [Option<(RequestId, Task)>; 2],
    wait: Option<RequestId>,
    saved: Option<String>,
    /// What was meant for the archive.
    noted: Vec<Effect>,
}

fn game(transcript: &str) -> Game {
    Game::from_transcript(Variant::Standard.start(), transcript).unwrap()
}

fn engine_file(name: String) -> Vec<u8> {
    std::fs::read(format!("{}/../../assets/engine/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn engine(variant: Variant) -> Engine {
    Engine::new(Model::from_bytes(variant, &engine_file(format!("{variant}.weights"))).unwrap().weights())
}

impl Rig {
    fn new(studied: impl Into<StudiedGame>, engines: usize) -> Self {
        let studied = studied.into();
        let engine = engine(studied.game.start().variant());
        let study = Study::new(studied, engines);
        Self { study, engine, tasks: [None, None], wait: None, saved: None, noted: Vec::new() }
    }

    /// A game with its review complete.
    fn reviewed(studied: impl Into<StudiedGame>) -> Self {
        let mut rig = Self::new(studied, 2);
        rig.act(Action::StartReview);
        rig.settle();
        rig
    }

    fn act(&mut self, action: Action) {
        let effects = self.study.update(action);
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Engine(index, Request::Start { id, task }) => self.tasks[index] = Some((id, task)),
                Effect::Engine(index, Request::Stop) | Effect::Close(index) => self.tasks[index] = None,
                Effect::Wait(id, _) => self.wait = Some(id),
                Effect::Save => self.saved = Some(envelope::write(&self.study.saved())),
                Effect::Reviewed(..) | Effect::Mistake { .. } | Effect::PutRight(_) | Effect::Reoriented => {
                    self.noted.push(effect);
                }
            }
        }
    }

    /// What an engine will answer, some day.
    fn reply(&mut self, (id, task): (RequestId, Task), effort: Effort) -> Action {
        let Task::Analyse { position, also, .. } = task else {
            let answer = finish(self.engine.answer(task, &mut Unattended)).unwrap().unwrap();
            return Action::Engine(Reply::Done(id, answer));
        };
        let analysis = finish(self.engine.analyse(position, also, effort, &mut Unattended)).unwrap();
        Action::Engine(Reply::Done(id, Answer::Analysis(analysis)))
    }

    fn answer(&mut self, engine: usize) {
        let task = self.tasks[engine].take().expect("that engine has a task");
        let reply = self.reply(task, QUICK);
        self.act(reply);
    }

    fn settle(&mut self) {
        while let Some(engine) = self.tasks.iter().rposition(Option::is_some) {
            self.answer(engine);
        }
    }

    fn reload(&mut self) {
        self.study = Study::restore(envelope::read(self.saved.as_ref().expect("something was saved")).unwrap(), 2);
        self.tasks = [None, None];
        self.act(Action::Wake);
    }

    fn is_idle(&self) -> bool {
        self.tasks == [None, None]
    }

    fn position(&self) -> Position {
        self.study.studied().game.position()
    }

    fn transcript(&self) -> String {
        self.study.studied().game.transcript()
    }

    fn progress(&self) -> (usize, usize) {
        self.study.review().expect("there is a review").report().progress()
    }

    fn square(&self, name: &str) -> Square {
        self.position().size().parse_square(name).unwrap()
    }

    fn tap(&mut self, name: &str) {
        self.act(Action::Tap(self.square(name)));
    }
}
