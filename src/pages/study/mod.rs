//! Study: any game on the board, with its review, the analysis board or the position editor beside it.

mod analysis;
mod editor;
mod frame;
mod graph;
mod importer;
mod listing;
mod retry;
mod review;
mod route;
mod scene;
mod session;
mod shortcuts;
mod widgets;

pub use route::review_href;

use crate::{
    components::{
        board::Board,
        el,
        share::{Form, Share},
    },
    notice::Notice,
    services::{archive, browser},
    session::Table,
};
use gloo_events::EventListener;
use importer::Importer;
use reversi_rules::{Color, Game, Square};
use reversi_study::{Action, Edit, Mode, Study};
use scene::Overlay;
use session::Session;
use std::rc::Rc;
use widgets::Ui;
use yew::{html::onmousedown, prelude::*};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    pub notify: Callback<Notice>,
}

pub struct StudyPage {
    session: Session,
    view: View,
    _listeners: [EventListener; 3],
    _archive: archive::Watch,
}

/// The choices that only change what is drawn.
#[derive(Clone, Copy, PartialEq)]
pub struct View {
    question: Option<Question>,
    overlay: Option<Overlay>,
    /// What the editor puts on a square.
    brush: Option<Color>,
}

#[derive(Clone, Copy, PartialEq)]
enum Question {
    Open,
    Share,
}

#[derive(Clone)]
pub enum Message {
    Act(Action),
    View(View),
    Square(Square),
    AddressChanged,
    PlayFromHere,
}

impl Component for StudyPage {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let (Props { table, notify }, link) = (context.props(), context.link());
        let act = link.callback(Message::Act);
        let visibility = || if browser::document().hidden() { Action::Sleep } else { Action::Wake };
        let mut page = Self {
            session: Session::open(act.clone(), notify.clone(), route::in_hand(table)),
            view: View { question: None, overlay: None, brush: Some(Color::Black) },
            _listeners: [
                browser::listen("hashchange", link.callback(|()| Message::AddressChanged)),
                browser::listen("visibilitychange", act.reform(move |()| visibility())),
                shortcuts::listen(act),
            ],
            // A link to a stored game waits for the archive.
            _archive: archive::watch(link.callback(|()| Message::AddressChanged)),
        };
        page.follow_address(context.props());
        page.session.act(visibility());
        page
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Act(action) => self.session.act(action),
            Message::View(view) => self.view = view,
            Message::Square(square) => self.session.act(match self.session.study().draft() {
                Some(_) => Action::Edit(Edit::Put(square, self.view.brush)),
                None => Action::Tap(square),
            }),
            Message::AddressChanged => self.follow_address(context.props()),
            Message::PlayFromHere => play_from(&self.session.study().subject().game, &context.props().table),
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let study = self.session.study();
        let ui = Ui { study, view: self.view, send: context.link().callback(|message| message) };
        let scene = scene::of(study, self.view.overlay);
        let view = self.view;
        let ask = move |question| Message::View(View { question, ..view });
        let board = html! {
            <Board
                position={scene.position}
                targets={scene.targets}
                last={scene.last}
                marks={scene.marks}
                on_square={ui.send.reform(Message::Square)}
            />
        };
        // A click leaves the focus where it was, so that the arrow keys go on walking the game.
        let keep_focus = onmousedown::Wrapper::new(Callback::from(|event: MouseEvent| event.prevent_default()));
        let panel = match (study.draft(), study.mode()) {
            (Some(draft), _) => editor::view(&ui, draft),
            (None, Mode::Review) => review::view(&ui),
            (None, Mode::Analyse) => analysis::view(&ui),
        };
        let importer = html! {
            <Importer
                is_open={view.question == Some(Question::Open)}
                has_previous={study.has_previous()}
                in_hand={route::in_hand(&context.props().table)}
                on_toggle={ui.send.reform(move |is_open: bool| ask(is_open.then_some(Question::Open)))}
                act={ui.send.reform(Message::Act)}
            />
        };
        let share = (view.question == Some(Question::Share)).then(|| {
            let on_close = ui.send.reform(move |()| ask(None));
            html! { <Share subject={study.subject().clone()} form={Form::StudyLink} {on_close} /> }
        });
        el("div", "stage study")
            .with("data-panel", panel_name(study))
            .node(frame::header(&ui, scene.position))
            .child(el("div", "stage-board").on(Rc::new(keep_focus)).node(board))
            .child(el("div", "study-panel").node(panel))
            .node(frame::moves(&ui))
            .node(frame::controls(&ui))
            .node(importer)
            .node(share.unwrap_or_default())
            .into()
    }
}

impl StudyPage {
    fn follow_address(&mut self, Props { table, notify }: &Props) {
        match route::consume(table) {
            Ok(actions) => {
                self.view.question = self.view.question.filter(|_| actions.is_empty());
                actions.into_iter().for_each(|action| self.session.act(action));
            }
            Err(error) => notify.emit(Notice::BadLink(error)),
        }
    }
}

fn panel_name(study: &Study) -> &'static str {
    match study.mode() {
        _ if study.draft().is_some() => "editor",
        Mode::Review => "review",
        Mode::Analyse => "analysis",
    }
}

fn play_from(game: &Game, table: &Table) {
    let opponent = Some(table.play.settings().setup.level);
    table.act.emit(reversi_play::Action::Open { game: game.clone(), opponent });
    // It fails only in a sandboxed frame.
    let _ = browser::window().location().set_hash(&crate::place::Place::Play.href());
}
