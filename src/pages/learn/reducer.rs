//! `reversi-learn`, as the runner drives it: it fetches what a route needs, and starts its lesson, puzzle or drill.

use super::{
    Route,
    record::{agenda, progress, schedule, today},
};
use crate::{
    runner::{Effect, Reducer, Timer},
    services::{Services, archive::Status, browser, engine::EngineEvent, feedback::Cue, fetch},
};
use reversi_archive::{Archive, Record};
use reversi_explorer::Table;
use reversi_learn::{
    self as learn, Bookmarks, Challenge, Counting, CountingLevel, Lesson, Puzzle, ThemedPuzzle, Trial, Walkthrough,
    repertoire::{Drill, Repertoire},
};
use reversi_protocol::RequestId;
use reversi_rules::{Color, Variant};
use std::rc::Rc;

const BOOKMARKS_KEY: &str = "reversi.lessons";
/// A little longer than a reply in Play, since there is a sentence to read as well.
const PAUSE_MS: u32 = 1000;
/// In a drill there is nothing to read, and many moves to get through.
const DRILL_PAUSE_MS: u32 = 600;

#[derive(Clone)]
pub struct LearnState {
    pub route: Route,
    pub activity: Activity,
    pub lessons: Vec<Lesson>,
    /// Of the variant last asked for.
    puzzles: Vec<Puzzle>,
    midgame: Rc<[ThemedPuzzle]>,
    /// How often people play each reply. A drill does not wait for it.
    tournaments: Option<Rc<Table>>,
    /// The latest. Each puzzle goes on from it, so that a late answer about the one before matches nothing.
    ticket: RequestId,
}

#[derive(Clone)]
pub enum Activity {
    Loading,
    Unavailable,
    Home,
    NoMistakes,
    Lesson(Walkthrough),
    Puzzle(Trial),
    Counting(Counting),
    Repertoire,
    Drill(Drill),
}

pub enum LearnAction {
    /// Takes up a route afresh. The same one again gives the next puzzle, or another try at its file.
    Open(Route),
    /// The file with this name has arrived, or cannot be had.
    Fetched(String, Option<Vec<u8>>),
    /// The table of tournament moves has arrived, or cannot be had.
    Tournaments(Option<Rc<Table>>),
    ArchiveChanged,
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
                self.route = route;
                self.begin(services)
            }
            LearnAction::Fetched(name, file) if is_loading && self.route.file().as_ref() == Some(&name) => {
                if file.and_then(|file| self.read(&file)).is_some() {
                    return self.begin(services);
                }
                self.activity = Activity::Unavailable;
                Vec::new()
            }
            LearnAction::ArchiveChanged if is_loading && self.has_file() => self.begin(services),
            LearnAction::Fetched(..) | LearnAction::ArchiveChanged => Vec::new(),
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
            lessons: Vec::new(),
            puzzles: Vec::new(),
            midgame: Rc::default(),
            tournaments: None,
            ticket: 0,
        }
    }

    /// The midgame puzzle that a trial is of, if it is of one.
    pub fn midgame_puzzle(&self, trial: &Trial) -> Option<&ThemedPuzzle> {
        let is_tried = |puzzle: &&ThemedPuzzle| puzzle.position == trial.challenge().position;
        self.midgame.iter().find(is_tried).filter(|_| matches!(self.route, Route::Midgame(_)))
    }

    /// Starts what the route names, once its file and the archive are there.
    fn begin(&mut self, services: &Services) -> Vec<Effect<LearnAction>> {
        self.activity = Activity::Loading;
        if let Some(name) = self.route.file().filter(|_| !self.has_file()) {
            return vec![Effect::Await(Box::pin(async {
                let file = fetch::app_file(&format!("learn/{name}")).await;
                LearnAction::Fetched(name, file)
            }))];
        }
        if services.archive.status() != Status::Loading {
            self.activity = self.chosen_activity(services);
        }
        match &mut self.activity {
            Activity::Puzzle(_) => vec![Effect::StartEngine(0)],
            Activity::Drill(drill) => {
                let (asked, table) = (vec![drill.begin()], services.tournaments.clone().table());
                let mut effects = self.translate(asked, services);
                effects.push(Effect::Await(Box::pin(async { LearnAction::Tournaments(table.await) })));
                effects
            }
            _ => Vec::new(),
        }
    }

    fn chosen_activity(&self, services: &Services) -> Activity {
        let archive = services.archive.current();
        let progress = progress(&archive);
        let challenge = match &self.route {
            Route::Home => return Activity::Home,
            Route::Lesson(name) => {
                let lesson = self.lessons.iter().find(|lesson| lesson.name == *name);
                return lesson
                    .map_or(Activity::Home, |lesson| Activity::Lesson(bookmarks(services).open(lesson.clone())));
            }
            Route::Repertoire => return Activity::Repertoire,
            Route::Drill(side) => return self.drill(*side, &archive).map_or(Activity::Repertoire, Activity::Drill),
            Route::Counting(variant) => {
                let counting = Counting::next(&self.puzzles, CountingLevel::new(&archive, *variant), self.ticket);
                return counting.map_or(Activity::Unavailable, Activity::Counting);
            }
            Route::Midgame(cause) => ThemedPuzzle::next(&self.midgame, *cause, &progress).map(ThemedPuzzle::challenge),
            Route::Daily => Challenge::daily(&self.puzzles, today()),
            Route::Puzzles(_) => progress.next_puzzle(&self.puzzles),
            Route::Mistakes => schedule(&archive).due.into_iter().next(),
        };
        let Some(challenge) = challenge else { return Activity::NoMistakes };
        let help = progress.standing_help(&challenge.name);
        let trial = Trial::new(challenge, self.ticket).with_help(help);
        let is_done = self.route == Route::Daily && progress.has_solved_daily(today());
        Activity::Puzzle(if is_done { trial.solved_before() } else { trial })
    }

    /// A line of one side, or else of the first that has something due.
    fn drill(&self, side: Option<(Variant, Color)>, archive: &Archive) -> Option<Drill> {
        let repertoire = Repertoire::new(archive);
        let agenda = agenda(&repertoire, archive);
        let side = side.or_else(|| agenda.due().next().map(|due| (due.variant(), due.turn())))?;
        Drill::new(repertoire, agenda, side, browser::random_seed(), self.ticket)
    }

    fn has_file(&self) -> bool {
        match self.route {
            Route::Home | Route::Lesson(_) => !self.lessons.is_empty(),
            Route::Puzzles(_) | Route::Daily | Route::Counting(_) => {
                self.puzzles.first().is_some_and(|puzzle| puzzle.position.variant() == self.route.variant())
            }
            Route::Midgame(_) => !self.midgame.is_empty(),
            Route::Mistakes | Route::Repertoire | Route::Drill(_) => true,
        }
    }

    fn read(&mut self, file: &[u8]) -> Option<()> {
        match self.route {
            Route::Home | Route::Lesson(_) => self.lessons = Lesson::read_all(str::from_utf8(file).ok()?).ok()?,
            Route::Midgame(_) => self.midgame = ThemedPuzzle::read_all(file).ok()?.into(),
            _ => self.puzzles = Puzzle::read_all(self.route.variant(), file).ok()?,
        }
        Some(())
    }

    fn step(&mut self, action: learn::Action, services: &Services) -> Vec<Effect<LearnAction>> {
        let asked = match &mut self.activity {
            Activity::Lesson(walkthrough) => step_lesson(walkthrough, action, services),
            Activity::Puzzle(trial) => step_puzzle(trial, action),
            Activity::Counting(counting) => counting.update(action),
            Activity::Drill(drill) => drill.update(action, self.tournaments.as_deref()),
            _ => Vec::new(),
        };
        self.translate(asked, services)
    }

    fn translate(&mut self, asked: Vec<learn::Effect>, services: &Services) -> Vec<Effect<LearnAction>> {
        let pause = if matches!(self.activity, Activity::Drill(_)) { DRILL_PAUSE_MS } else { PAUSE_MS };
        let mut effects = Vec::new();
        for effect in asked {
            match effect {
                learn::Effect::Wait(ticket) => {
                    self.ticket = self.ticket.max(ticket);
                    let waited = LearnAction::Step(learn::Action::Waited(ticket));
                    effects.push(Effect::After(Timer::Wait, services.preferences.paced(pause), waited));
                }
                learn::Effect::Engine(request) => effects.push(Effect::Engine(0, request)),
                learn::Effect::NoteAttempt(attempt) => {
                    effects.extend(attempt.solved.then_some(Effect::Sound(Cue::Success)));
                    effects.push(Effect::Note(Record::Attempt(attempt)));
                }
                learn::Effect::NoteLesson(name) => {
                    effects.push(Effect::Sound(Cue::Success));
                    effects.push(Effect::Note(Record::Lesson(name)));
                }
            }
        }
        effects
    }
}

fn step_lesson(walkthrough: &mut Walkthrough, action: learn::Action, services: &Services) -> Vec<learn::Effect> {
    let answered = walkthrough.answered();
    let effects = walkthrough.update(action);
    if walkthrough.answered() > answered {
        let mut bookmarks = bookmarks(services);
        bookmarks.mark(walkthrough);
        services.profile.values.write(BOOKMARKS_KEY, &bookmarks);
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

/// They are read each time, since another tab may be in another lesson.
fn bookmarks(services: &Services) -> Bookmarks {
    services.profile.values.read(BOOKMARKS_KEY).unwrap_or_default()
}
