//! The root of the tree: the navigation, the current place, and notices.

use crate::{
    components::{Navigation, Notices},
    notice::Notice,
    pages::{GamesPage, GuidePage, LearnPage, PlayPage, SettingsPage, StudyPage, learn},
    place::Place,
    services::{backup, browser, feedback, lifecycle},
    session::Session,
    text::{self, t},
};
use gloo_events::EventListener;
use reversi_notation::link::Link;
use reversi_play::{Action, Setup};
use reversi_protocol::Level;
use yew::prelude::*;

pub struct App {
    place: Place,
    /// It lives here so that the game goes on while the player is in another place.
    session: Session,
    notices: Vec<Notice>,
    language: AttrValue,
    /// The first drawing waits for a task of its own.
    is_starting: bool,
    _language_listeners: [EventListener; 2],
    _listeners: [EventListener; 3],
}

pub enum Message {
    Start,
    Play(Action),
    AddressChanged,
    /// A language was loaded, or with `false` could not be.
    Language(bool),
    Show(Notice),
    Accept(Notice),
    Dismiss(Notice),
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        feedback::wake_on_taps();
        let start = link.callback(|()| Message::Start);
        browser::after(0, Box::new(move || start.emit(())));
        let mut app = Self {
            language: text::take_up_language().into(),
            is_starting: true,
            _language_listeners: lifecycle::on_language(link.callback(Message::Language)),
            place: Place::default(),
            session: Session::open(link.callback(Message::Play), link.callback(Message::Show)),
            notices: Vec::new(),
            _listeners: [
                browser::listen("hashchange", link.callback(|()| Message::AddressChanged)),
                // The clock stops while the page is hidden.
                browser::listen("visibilitychange", link.callback(|()| Message::Play(Action::Tick(0)))),
                lifecycle::on_update_ready(link.callback(|()| Message::Show(Notice::UpdateReady))),
            ],
        };
        app.follow_address();
        app
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Start => self.is_starting = false,
            Message::Play(action) => {
                if matches!(action, Action::Tap(_) | Action::Resume(_) | Action::New(_) | Action::Rematch) {
                    self.notices.retain(|notice| !notice.is_passing());
                }
                self.session.act(action);
            }
            Message::AddressChanged => self.follow_address(),
            Message::Language(true) => {
                self.language = text::take_up_language().into();
                self.notices.retain(|notice| *notice != Notice::NoLanguage);
                self.set_title();
            }
            Message::Language(false) => self.show(Notice::NoLanguage),
            Message::Show(notice) => self.show(notice),
            Message::Accept(notice) => self.accept(notice),
            Message::Dismiss(notice) => self.notices.retain(|shown| *shown != notice),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        if self.is_starting {
            return Html::default();
        }
        let link = context.link();
        let page = match self.place {
            Place::Play => html! { <PlayPage table={self.session.table()} /> },
            Place::Study => html! { <StudyPage table={self.session.table()} notify={link.callback(Message::Show)} /> },
            Place::Learn => html! { <LearnPage route={learn::Route::at(&browser::fragment())} /> },
            Place::Games => html! { <GamesPage table={self.session.table()} /> },
            Place::Guide => html! { <GuidePage /> },
            Place::Settings => html! { <SettingsPage language={&self.language} /> },
        };
        // A new language draws everything afresh, except the page where it is chosen.
        let page_key = if self.place == Place::Settings { "" } else { self.language.as_str() };
        let (on_accept, on_dismiss) = (link.callback(Message::Accept), link.callback(Message::Dismiss));
        html! {
            <div class="shell">
                <><Navigation key={self.language.as_str()} place={self.place} /></>
                <main>
                    <><key={page_key}>{page}</></>
                    <Notices notices={self.notices.clone()} {on_accept} {on_dismiss} />
                </main>
            </div>
        }
    }
}

impl App {
    /// Goes to the place that the address names, or opens the game that it holds.
    fn follow_address(&mut self) {
        let fragment = browser::fragment();
        let before = std::mem::replace(&mut self.place, Place::at(&fragment));
        // A notice would cover the controls of another place. One may arrive with the player in Play, though.
        if ![before, Place::Play].contains(&self.place) {
            self.notices.retain(|notice| !notice.is_passing());
        }
        // Links to other places are theirs to read.
        if let Some(link) = Link::parse(&fragment).transpose().filter(|_| self.place == Place::Play) {
            // A link is consumed, so that a reload keeps the moves made since.
            browser::replace_fragment(&Place::Play.href());
            self.notices.retain(|notice| !notice.is_passing());
            match link {
                Ok(Link { game, level }) => {
                    let opponent = level.map_or(Some(self.session.settings().setup.level), Level::new);
                    self.session.act(Action::Open { game, opponent });
                }
                Err(error) => self.show(Notice::BadLink(error)),
            }
        }
        self.session.set_shown(self.place == Place::Play);
        self.set_title();
    }

    fn set_title(&self) {
        let name = t("app.name");
        let title = if self.place == Place::Play { name } else { format!("{} · {name}", self.place.title()) };
        browser::document().set_title(&title);
    }

    fn show(&mut self, notice: Notice) {
        self.notices.retain(|shown| std::mem::discriminant(shown) != std::mem::discriminant(&notice));
        self.notices.push(notice);
    }

    fn go_to_play(&mut self, action: Action) {
        self.session.act(action);
        browser::replace_fragment(&Place::Play.href());
        self.follow_address();
    }

    fn accept(&mut self, notice: Notice) {
        self.notices.retain(|shown| *shown != notice);
        match notice {
            Notice::SetAside(contest) => self.go_to_play(Action::Resume(contest)),
            Notice::Suggest(suggestion) => {
                let setup = self.session.table().play.rematch_setup();
                self.go_to_play(Action::New(Setup { level: suggestion.level, ..setup }));
            }
            Notice::BackUp => {
                if backup::save(self.session.table().play.contest()).is_none() {
                    self.show(Notice::Unsaved);
                }
            }
            Notice::UpdateReady => lifecycle::accept_update(),
            Notice::NoLanguage | Notice::Unreadable | Notice::Unsaved | Notice::BadLink(_) => {}
        }
    }
}
