//! `reversi-learn`, as the runner drives it: it fetches what a route needs, and starts its lesson, puzzle or drill.

use super::{
    Route,
    activity::{Activity, Chooser, PuzzleSource, experience},
    material::{Material, Need},
    today::today,
};
use crate::{
    runner::{Effect, Reducer, Timer},
    services::{Services, archive::Status, engine::EngineEvent, feedback::Cue, fetch},
};
use reversi_archive::Record;
use reversi_explorer::Table;
use reversi_learn::{
    self as learn, Experience, Help, LearningPath, SkipTest, Trial, TrialPhase, UnitStep, Walkthrough,
};
use reversi_protocol::RequestId;
use std::rc::Rc;

/// A little longer than a reply in Play, since there is a sentence to read as well.
const PAUSE_MS: u32 = 1000;
/// In a drill there is nothing to read, and many moves to get through.
const DRILL_PAUSE_MS: u32 = 600;

#[derive(Clone)]
pub struct LearnState {
    pub route: Route,
    pub activity: Activity,
    pub material: Material,
    /// It takes every game to work out, so it is renewed only on the way out of the front page.
    pub experience: Option<Experience>,
    /// The one under way, at [`Route::Test`].
    test: Option<SkipTest>,
    /// How often people play each reply. A drill does not wait for it.
    tournaments: Option<Rc<Table>>,
    /// The latest. Each puzzle goes on from it, so that a late answer about the one before matches nothing.
    ticket: RequestId,
}

pub enum LearnAction {
    /// Takes up a route afresh. The same one again gives the next puzzle, or another try at its file.
    Open(Route),
    /// A file has arrived, or cannot be had.
    Fetched(Need, Option<Vec<u8>>),
    /// The table of tournament moves has arrived, or cannot be had.
    Tournaments(Option<Rc<Table>>),
    /// The archive has loaded, or the date has changed.
    CatchUp,
    /// Something happened in the lesson, the puzzle or the drill.
    Step(learn::Action),
    /// The player's answer in the exercise in counting.
    Count(u32),
}

impl Reducer for LearnState {
    type Action = LearnAction;

    fn update(&mut self, action: LearnAction, services: &Services) -> Vec<Effect<LearnAction>> {
        let is_loading = matches!(self.activity, Activity::Loading);
        match action {
            LearnAction::Open(route) => {
                self.experience.take_if(|_| self.route == Route::Home);
                self.test.take_if(|_| route != self.route);
                self.route = route;
                self.begin(services)
            }
            LearnAction::Fetched(need, file) if is_loading && self.route.need() == Some(need) => {
                if file.and_then(|file| self.material.read(need, &file)).is_some() {
                    return self.begin(services);
                }
                self.activity = Activity::Unavailable;
                Vec::new()
            }
            LearnAction::CatchUp if self.is_behind() => self.begin(services),
            LearnAction::Fetched(..) | LearnAction::CatchUp => Vec::new(),
            LearnAction::Tournaments(table) => {
                self.tournaments = table;
                Vec::new()
            }
            LearnAction::Step(action) => self.step(action, services),
            LearnAction::Count(discs) => {
                let Activity::Counting(counting) = &mut self.activity else { return Vec::new() };
                let asked = counting.submit(discs);
                self.translate(asked, services)
            }
        }
    }

    fn hear(event: EngineEvent) -> LearnAction {
        LearnAction::Step(match event {
            EngineEvent::Reply(reply) => learn::Action::Engine(reply),
            EngineEvent::Down => learn::Action::EngineDown,
        })
    }
}

impl LearnState {
    /// It waits for [`LearnAction::Open`].
    pub fn idle() -> Self {
        Self {
            route: Route::Home,
            activity: Activity::Loading,
            material: Material::default(),
            experience: None,
            test: None,
            tournaments: None,
            ticket: 0,
        }
    }

    /// Whether what is shown waits for the archive, or is yesterday's. A puzzle that is being played is not taken away.
    fn is_behind(&self) -> bool {
        match &self.activity {
            Activity::Loading => self.missing().is_none(),
            Activity::NoMistakes => true,
            Activity::Puzzle(trial, PuzzleSource::Daily(day)) => {
                let has_ended = matches!(trial.phase(), TrialPhase::Solved | TrialPhase::Shown);
                *day != today() && (has_ended || trial.scene().moves.is_empty())
            }
            _ => false,
        }
    }

    fn missing(&self) -> Option<Need> {
        self.route.need().filter(|&need| !self.material.has(need))
    }

    /// Starts what the route names, once its file and the archive are there.
    fn begin(&mut self, services: &Services) -> Vec<Effect<LearnAction>> {
        self.activity = Activity::Loading;
        if let Some(need) = self.missing() {
            let fetched = async move { LearnAction::Fetched(need, fetch::app_file(&need.path()).await) };
            return vec![Effect::Await(Box::pin(fetched))];
        }
        if services.archive.status() == Status::Loading {
            return Vec::new();
        }
        let (archive, progress) = (&*services.archive.current(), &*services.progress());
        let experience = self.experience.get_or_insert_with(|| experience(archive, &reversi_study::habits(archive)));
        let path = LearningPath { archive, progress, experience };
        let test = *self.test.get_or_insert_with(|| SkipTest::resume(path));
        let chooser = Chooser { services, material: &self.material, path, test, last_ticket: self.ticket };
        self.activity = chooser.activity(&self.route).unwrap_or(Activity::Unavailable);
        match &mut self.activity {
            Activity::Puzzle(trial, PuzzleSource::Rated) => {
                let start = path.start_record(trial.challenge().position.variant());
                [Effect::StartEngine(0)].into_iter().chain(start.map(Record::Attempt).map(Effect::Note)).collect()
            }
            Activity::Puzzle(..) => vec![Effect::StartEngine(0)],
            Activity::Playout(playout, _) => {
                let asked = playout.resume(progress);
                [Effect::StartEngine(0)].into_iter().chain(self.translate(asked, services)).collect()
            }
            Activity::Drill(drill) => {
                let (asked, table) = (vec![drill.begin()], services.tournaments.clone().table());
                let mut effects = self.translate(asked, services);
                effects.push(Effect::Await(Box::pin(async { LearnAction::Tournaments(table.await) })));
                effects
            }
            _ => Vec::new(),
        }
    }

    fn step(&mut self, action: learn::Action, services: &Services) -> Vec<Effect<LearnAction>> {
        let asked = match &mut self.activity {
            Activity::Lesson(walkthrough) => step_lesson(walkthrough, action, services),
            Activity::Puzzle(trial, source) => {
                let mut asked = step_puzzle(trial, action);
                let answer = asked.iter().find_map(|effect| match effect {
                    learn::Effect::NoteAttempt(attempt) => Some(attempt.solved),
                    _ => None,
                });
                let earned = match source {
                    // Only the first answer to a question counts.
                    PuzzleSource::Question(_, before) => {
                        let test = self.test.as_mut().filter(|test| *test == before);
                        test.zip(answer).map(|(test, is_right)| test.answer(is_right)).unwrap_or_default()
                    }
                    _ if answer == Some(true) && trial.help() < Help::Solution => Vec::from_iter(self.route.credit()),
                    _ => Vec::new(),
                };
                asked.extend(earned.into_iter().map(learn::Effect::NoteAttempt));
                asked
            }
            Activity::Playout(playout, _) => playout.update(action),
            Activity::Counting(counting) => counting.update(action),
            Activity::Drill(drill) => drill.update(action, self.tournaments.as_deref()),
            _ => Vec::new(),
        };
        self.translate(asked, services)
    }

    fn translate(&mut self, asked: Vec<learn::Effect>, services: &Services) -> Vec<Effect<LearnAction>> {
        let pause = if matches!(self.activity, Activity::Drill(_)) { DRILL_PAUSE_MS } else { PAUSE_MS };
        let (mut effects, mut is_success) = (Vec::new(), false);
        for effect in asked {
            match effect {
                learn::Effect::Wait(ticket) => {
                    self.ticket = self.ticket.max(ticket);
                    let waited = LearnAction::Step(learn::Action::Waited(ticket));
                    effects.push(Effect::After(Timer::Wait, services.preferences.paced(pause), waited));
                }
                learn::Effect::Engine(request) => effects.push(Effect::Engine(0, request)),
                learn::Effect::NoteAttempt(attempt) => {
                    is_success |= attempt.solved;
                    effects.push(Effect::Note(Record::Attempt(attempt)));
                }
                learn::Effect::NoteLesson(name) => {
                    is_success = true;
                    effects.extend(UnitStep::lesson(&name).map(|step| Effect::Note(Record::Attempt(step.record()))));
                    effects.push(Effect::Note(Record::Lesson(name)));
                }
            }
        }
        effects.extend(is_success.then_some(Effect::Sound(Cue::Success)));
        effects
    }
}

fn step_lesson(walkthrough: &mut Walkthrough, action: learn::Action, services: &Services) -> Vec<learn::Effect> {
    let answered = walkthrough.answered();
    let effects = walkthrough.update(action);
    if walkthrough.answered() > answered {
        let (lesson, answered) = (walkthrough.lesson().name.clone(), walkthrough.bookmark());
        services.archive.note(&Record::Bookmark { lesson, answered });
    }
    effects
}

fn step_puzzle(trial: &mut Trial, action: learn::Action) -> Vec<learn::Effect> {
    let help = trial.help();
    let mut effects = trial.update(action);
    if trial.help() > help {
        effects.extend(trial.help().record(&trial.challenge().name).map(learn::Effect::NoteAttempt));
    }
    effects
}
