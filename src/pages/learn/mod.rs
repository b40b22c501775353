//! Learn: lessons and puzzles. It runs `reversi-learn` in the browser, as `Session` runs `reversi-play`.

mod home;
mod lesson;
mod offer;
mod puzzle;
mod route;
mod stage;
mod widgets;

pub use offer::FirstLessonOffer;
pub use route::Route;

use crate::services::{
    archive::{self, Status, Watch},
    browser,
    engine::{Engine, EngineEvent},
    feedback::{self, Cue},
    fetch, preferences,
};
use gloo_timers::callback::Timeout;
use reversi_archive::{Archive, Attempt};
use reversi_learn::{Action, Challenge, Day, Effect, Lesson, Progress, Puzzle, Trial, Walkthrough};
use reversi_protocol::RequestId;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::{platform::spawn_local, prelude::*};

/// A little longer than a reply in Play, since there is a sentence to read as well.
const PAUSE_MS: u32 = 1000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
}

pub struct LearnPage {
    lessons: Vec<Lesson>,
    /// Of the variant last asked for.
    puzzles: Vec<Puzzle>,
    activity: Activity,
    /// Started for the first puzzle.
    engine: Option<Engine>,
    pause: Option<Timeout>,
    /// The latest. Each puzzle goes on from it, so that a late answer about the one before matches nothing.
    ticket: RequestId,
    /// The focus was in this place before the latest change.
    had_focus: bool,
    _watch: Watch,
}

enum Activity {
    Loading,
    Unavailable,
    Home,
    NoMistakes,
    Lesson(Walkthrough),
    Puzzle(Trial),
}

pub enum Message {
    Act(Action),
    /// Takes up the route afresh: the next puzzle, or another try at a file.
    Open,
    Fetched(String, Option<Vec<u8>>),
    ArchiveChanged,
}

impl Component for LearnPage {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let mut page = Self {
            lessons: Vec::new(),
            puzzles: Vec::new(),
            activity: Activity::Loading,
            engine: None,
            pause: None,
            ticket: 0,
            had_focus: false,
            _watch: archive::watch(context.link().callback(|()| Message::ArchiveChanged)),
        };
        page.open(context);
        page
    }

    fn changed(&mut self, context: &Context<Self>, _: &Props) -> bool {
        self.had_focus = has_focus();
        self.open(context);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let is_loading = matches!(self.activity, Activity::Loading);
        self.had_focus = has_focus() || is_loading && self.had_focus;
        match message {
            Message::Act(action) => self.act(context, action),
            Message::Open => self.open(context),
            Message::Fetched(name, file) if is_loading && context.props().route.file().as_ref() == Some(&name) => {
                match file.and_then(|file| self.read(&context.props().route, &file)) {
                    Some(()) => self.open(context),
                    None => self.activity = Activity::Unavailable,
                }
            }
            Message::ArchiveChanged if is_loading && self.has_file(&context.props().route) => self.open(context),
            Message::Fetched(..) | Message::ArchiveChanged => {}
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, route, archive) = (context.link(), &context.props().route, archive::current());
        let (act, open) = (link.callback(Message::Act), link.callback(|_| Message::Open));
        match &self.activity {
            Activity::Loading => Html::default(),
            Activity::Unavailable => home::unavailable(open),
            Activity::Home => home::view(&self.lessons, &archive),
            Activity::NoMistakes => home::no_mistakes(&archive),
            Activity::Lesson(walkthrough) => lesson::view(walkthrough, &self.lessons, &act),
            Activity::Puzzle(trial) => puzzle::view(trial, route, &archive, &act, open),
        }
    }

    /// Buttons and links come and go, and hand the focus to the board as they leave.
    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if self.had_focus
            && !has_focus()
            && let Some(stop) = find("main [tabindex='0']")
        {
            // Anything with a tab index can take the focus.
            let _ = stop.unchecked_into::<HtmlElement>().focus();
        }
    }
}

impl LearnPage {
    /// Starts what the route names, once its file and the archive are there.
    fn open(&mut self, context: &Context<Self>) {
        let route = &context.props().route;
        self.pause = None;
        if let Some(name) = route.file().filter(|_| !self.has_file(route)) {
            let link = context.link().clone();
            spawn_local(async move {
                let file = fetch::app_file(&["learn/", &name].concat()).await;
                link.send_message(Message::Fetched(name, file));
            });
            self.activity = Activity::Loading;
        } else if archive::status() == Status::Loading {
            self.activity = Activity::Loading;
        } else {
            self.activity = self.activity_at(route, &archive::current());
        }
        if matches!(self.activity, Activity::Puzzle(_)) && self.engine.is_none() {
            self.engine = Some(Engine::start(context.link().callback(|event| match event {
                EngineEvent::Reply(reply) => Message::Act(Action::Engine(reply)),
                EngineEvent::Down => Message::Act(Action::EngineDown),
            })));
        }
    }

    fn activity_at(&self, route: &Route, archive: &Archive) -> Activity {
        let challenge = match route {
            Route::Home => return Activity::Home,
            Route::Lesson(name) => {
                let lesson = self.lessons.iter().find(|lesson| lesson.name == *name);
                return lesson.map_or(Activity::Home, |lesson| Activity::Lesson(Walkthrough::new(lesson.clone())));
            }
            Route::Daily => Challenge::daily(&self.puzzles, today()),
            Route::Puzzles(_) => progress(archive).next_puzzle(&self.puzzles),
            Route::Mistakes => progress(archive).next_mistake(archive.mistakes().into_iter().map(|dated| dated.1)),
        };
        challenge.map_or(Activity::NoMistakes, |challenge| Activity::Puzzle(Trial::new(challenge, self.ticket)))
    }

    fn has_file(&self, route: &Route) -> bool {
        match route {
            Route::Home | Route::Lesson(_) => !self.lessons.is_empty(),
            Route::Puzzles(_) | Route::Daily => {
                self.puzzles.first().is_some_and(|puzzle| puzzle.position.variant() == route.variant())
            }
            Route::Mistakes => true,
        }
    }

    fn read(&mut self, route: &Route, file: &[u8]) -> Option<()> {
        match route {
            Route::Home | Route::Lesson(_) => self.lessons = Lesson::read_all(str::from_utf8(file).ok()?).ok()?,
            _ => self.puzzles = Puzzle::read_all(route.variant(), file).ok()?,
        }
        Some(())
    }

    fn act(&mut self, context: &Context<Self>, action: Action) {
        let effects = match &mut self.activity {
            Activity::Lesson(walkthrough) => walkthrough.update(action),
            Activity::Puzzle(trial) => trial.update(action),
            _ => Vec::new(),
        };
        for effect in effects {
            if matches!(effect, Effect::NoteLesson(_) | Effect::NoteAttempt(Attempt { solved: true, .. })) {
                feedback::give(Cue::Success);
            }
            match effect {
                Effect::Wait(ticket) => {
                    let link = context.link().clone();
                    self.ticket = self.ticket.max(ticket);
                    self.pause = Some(Timeout::new(preferences::paced(PAUSE_MS), move || {
                        link.send_message(Message::Act(Action::Waited(ticket)))
                    }));
                }
                Effect::Engine(request) => self.engine.iter().for_each(|engine| engine.send(request.clone())),
                Effect::NoteAttempt(attempt) => archive::note_attempt(attempt),
                Effect::NoteLesson(name) => archive::note_lesson(&name),
            }
        }
    }
}

fn find(selector: &str) -> Option<Element> {
    browser::document().query_selector(selector).ok()?
}

fn has_focus() -> bool {
    find("main :focus").is_some()
}

fn progress(archive: &Archive) -> Progress<'_> {
    Progress::new(archive.attempts().into_iter().map(|dated| dated.1).collect())
}

fn open_mistakes(archive: &Archive) -> u32 {
    progress(archive).open_mistakes(archive.mistakes().into_iter().map(|dated| dated.1)).len() as u32
}

fn today() -> Day {
    Day::at(browser::now())
}
