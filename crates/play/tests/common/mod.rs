//! A stand-in for the page: it records effects, and answers them only when told to.

#![allow(dead_code, reason = "each test file uses some of it")]

use reversi_envelope as envelope;
use reversi_game::{Opponent, SeatedGame, Settings, Setup, Side};
use reversi_play::{Action, Effect, Phase, Play};
use reversi_protocol::{
    Analysis, Answer, Chance, Choice, Level, Line, Prediction, Rating, Reply, Request, RequestId, Score, Task,
};
use reversi_rules::{Game, Square, Variant};

/// After these moves Black has no move, so White plays again.
pub const BLACK_MUST_PASS: &str = "d3c3b3b2f5a3a1c1";
/// A shortest game: Black takes every disc.
pub const WIPE_OUT: &str = "e6f4e3f6g5d6e7f5c5";

pub struct Rig {
    pub play: Play,
    /// What the engine is working on.
    pub task: Option<(RequestId, Task)>,
    pub wait: Option<RequestId>,
    pub kept: Vec<SeatedGame>,
    /// The stored settings and game.
    pub saved: Option<(String, String)>,
}

pub fn setup(side: Side) -> Setup {
    Setup { side, ..Setup::default() }
}

pub fn level(number: u8) -> Opponent {
    Level::new(number).unwrap().into()
}

pub fn rating(points: u16) -> Rating {
    Rating::new(points).unwrap()
}

pub fn game(transcript: &str) -> Game {
    Game::from_transcript(Variant::Standard.start(), transcript).unwrap()
}

/// The engine's reply to a task, choosing `square`.
pub fn reply((id, task): &(RequestId, Task), square: Square) -> Action {
    let lines = vec![Line { moves: vec![square.into()], score: Score::exact(0) }];
    let answer = match task {
        Task::Choose { .. } => Answer::Choice(Choice { square, perfect: false }),
        Task::Predict { .. } => Answer::Prediction(Prediction::new([Chance::new(square, 1.0)])),
        _ => Answer::Analysis(Analysis { lines, ..Analysis::default() }),
    };
    Action::Engine(Reply::Done(*id, answer))
}

impl Rig {
    pub fn new(side: Side) -> Self {
        Self::open(Settings { setup: setup(side), coach: None }, None, 1)
    }

    /// A game played to the end of `transcript`, by the player and the computer in turn.
    pub fn after(side: Side, transcript: &str) -> Self {
        let mut rig = Self::new(side);
        transcript.as_bytes().chunks(2).for_each(|name| rig.advance(str::from_utf8(name).unwrap()));
        rig
    }

    fn open(settings: Settings, saved: Option<SeatedGame>, seed: u64) -> Self {
        let (play, effects) = Play::open(settings, saved, seed);
        let mut rig = Self { play, task: None, wait: None, kept: Vec::new(), saved: None };
        rig.record(&effects);
        rig
    }

    /// The same page, loaded again from what it stored.
    pub fn reloaded(&self, seed: u64) -> Self {
        let (settings, game) = self.saved.as_ref().expect("something was saved");
        Self::open(envelope::read(settings).unwrap(), Some(envelope::read(game).unwrap()), seed)
    }

    pub fn act(&mut self, action: Action) -> Vec<Effect> {
        let effects = self.play.update(action);
        self.record(&effects);
        effects
    }

    fn record(&mut self, effects: &[Effect]) {
        for effect in effects.iter().cloned() {
            match effect {
                Effect::Engine(Request::Start { id, task }) => self.task = Some((id, task)),
                Effect::Engine(Request::Stop) => self.task = None,
                Effect::Wait(id, _) => self.wait = Some(id),
                Effect::Save => {
                    self.saved = Some((envelope::write(self.play.settings()), envelope::write(self.seated())))
                }
                Effect::Keep(seated) => self.kept.push(seated),
                Effect::Refuse(_) => {}
            }
        }
    }

    pub fn seated(&self) -> &SeatedGame {
        self.play.seated()
    }

    pub fn transcript(&self) -> String {
        self.seated().game().transcript()
    }

    pub fn square(&self, name: &str) -> Square {
        self.seated().position().size().parse_square(name).unwrap()
    }

    pub fn tap(&mut self, name: &str) -> Vec<Effect> {
        self.act(Action::Tap(self.square(name)))
    }

    pub fn answer(&mut self, name: &str) {
        let task = self.task.take().expect("the engine has a task");
        self.act(reply(&task, self.square(name)));
    }

    pub fn elapse(&mut self) {
        let id = self.wait.take().expect("a pause is running");
        self.act(Action::Waited(id));
    }

    /// Has whoever is to move play a square, after any pass.
    pub fn advance(&mut self, name: &str) {
        if self.play.phase() == Phase::Passing {
            self.elapse();
        }
        if self.play.phase() == Phase::Thinking {
            self.answer(name);
            self.elapse();
        } else {
            self.tap(name);
        }
    }
}
