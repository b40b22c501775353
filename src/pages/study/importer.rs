//! Games come in here: chosen, typed, or pasted or dropped anywhere on the page. It outlasts its dialog, so that a
//! file of many games is still there for the next choice.

use super::listing;
use crate::{
    components::{button, dialog, el, fragment, push_button},
    services::{browser, files::Clerk, outbox},
    text::t,
};
use gloo_events::{EventListener, EventListenerOptions};
use js_sys::{Array, Reflect};
use reversi_study::{
    Action, Subject,
    files::{Listing, Reply, Request},
};
use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, Element, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub is_open: bool,
    pub has_previous: bool,
    /// The game on Play's board.
    pub in_hand: Subject,
    pub on_toggle: Callback<bool>,
    pub act: Callback<Action>,
}

pub struct Importer {
    clerk: Clerk,
    /// How many requests have had no reply.
    pending: u32,
    is_anti: bool,
    text: NodeRef,
    listing: Option<Listing>,
    search: String,
    /// Whether the list is on show, rather than the ways to bring a game.
    is_listing: bool,
    problem: Option<String>,
    _listeners: [EventListener; 3],
}

#[derive(Clone)]
pub enum Message {
    Read(Array),
    ReadText,
    ToggleAnti,
    Search(String, usize),
    Pick(usize),
    ShowList(bool),
    Take(Action),
    Closed,
    Clerk(Option<Reply>),
}

impl Component for Importer {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        Self {
            clerk: Clerk::new(link.callback(Message::Clerk)),
            pending: 0,
            is_anti: false,
            text: NodeRef::default(),
            listing: None,
            search: String::new(),
            is_listing: false,
            problem: None,
            _listeners: ["paste", "dragover", "drop"].map(|event| receive(event, link.callback(Message::Read))),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Props { on_toggle, act, .. } = context.props();
        match message {
            Message::Read(files) => {
                (self.problem, self.is_listing) = (None, false);
                self.ask(Request::Read { anti: self.is_anti }, files);
                on_toggle.emit(true);
            }
            Message::ReadText => {
                let text = self.text.cast::<HtmlTextAreaElement>().map(|area| area.value()).unwrap_or_default();
                return Component::update(self, context, Message::Read(as_file(&text)));
            }
            Message::ToggleAnti => self.is_anti = !self.is_anti,
            Message::Search(words, limit) => {
                self.search = words.clone();
                self.ask(Request::Search { words, limit }, Array::new());
            }
            Message::Pick(index) => self.ask(Request::Pick(index), Array::new()),
            Message::ShowList(is_listing) => (self.is_listing, self.problem) = (is_listing, None),
            Message::Take(action) => {
                act.emit(action);
                return Component::update(self, context, Message::Closed);
            }
            Message::Closed => {
                self.problem = None;
                on_toggle.emit(false);
            }
            Message::Clerk(reply) => {
                self.pending = self.pending.saturating_sub(1);
                match reply {
                    // Closing the dialog calls the opening off.
                    Some(Reply::Opened(subject)) if context.props().is_open => {
                        return Component::update(self, context, Message::Take(Action::Open(subject)));
                    }
                    Some(Reply::Listed(listing)) => {
                        if !self.is_listing {
                            self.search.clear();
                        }
                        (self.listing, self.is_listing) = (Some(listing), true);
                    }
                    Some(Reply::Refused(fault)) => self.problem = Some(listing::words_for(&fault)),
                    Some(Reply::Opened(_) | Reply::Written(_)) => {}
                    None => {
                        self.clerk.reset();
                        (self.pending, self.listing, self.is_listing) = (0, None, false);
                        self.problem = Some(t("open.failed"));
                    }
                }
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, send) = (context.props(), context.link().callback(|message| message));
        if !props.is_open {
            return Html::default();
        }
        let contents = match self.listing.as_ref().filter(|_| self.is_listing) {
            Some(listing) => listing::view(listing, &self.search, &send),
            None => self.sources(props, &send),
        };
        let problem = self.problem.as_ref().map(|problem| el("p", "problem").role("alert").text(problem));
        let importer = el("div", "importer").node(contents).optional(problem);
        dialog("open.title", send.reform(|()| Message::Closed), vec![importer.into()])
    }
}

impl Importer {
    fn ask(&mut self, request: Request, files: Array) {
        self.pending += 1;
        self.clerk.ask(&request, &files);
    }

    fn sources(&self, props: &Props, send: &Callback<Message>) -> Html {
        let onchange = send.reform(|event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let files = input.files().map(|files| Array::from(&files)).unwrap_or_default();
            // So that the same file can be chosen again, once it has been mended.
            input.set_value("");
            Message::Read(files)
        });
        let has_moves = props.in_hand.game.line().next().is_some();
        let others = [
            self.listing.as_ref().map(|_| ("open.list", Message::ShowList(true))),
            has_moves.then(|| ("open.in-hand", Message::Take(Action::Open(props.in_hand.clone().into())))),
            props.has_previous.then_some(("open.previous", Message::Take(Action::Reopen))),
        ];
        let other = |(label, message)| button(label, false, on(send, message));
        let area = el("textarea", "")
            .bound_to(&self.text)
            .labelled("open.text")
            .with("placeholder", &t("open.example"))
            .with("spellcheck", "false")
            .with("autocapitalize", "off");
        let state = if self.pending > 0 { "open.reading" } else { "open.formats" };
        let anti = el("input", "").with("type", "checkbox").edit(|input| input.set_checked(self.is_anti));
        let file = el("input", "").with("type", "file").flag("multiple", true).on_change(onchange);
        // With the focus in the text, a phone's keyboard would hide the other choices.
        let go = push_button("button primary", on(send, Message::ReadText)).flag("autofocus", true).says("open.go");
        fragment(vec![
            area.into(),
            el("p", "quiet").with("aria-live", "polite").says(state).into(),
            el("label", "check").child(anti.on_click(on(send, Message::ToggleAnti))).says("open.anti").into(),
            el("div", "dialog-actions").child(el("label", "button").says("open.file").child(file)).child(go).into(),
            el("div", "sources").nodes(others.into_iter().flatten().map(other).collect()).into(),
        ])
    }
}

pub fn on(send: &Callback<Message>, message: Message) -> Callback<MouseEvent> {
    send.reform(move |_| message.clone())
}

fn as_file(text: &str) -> Array {
    outbox::file(&text.into(), "", "").into_iter().collect()
}

/// Takes the files or the text of a paste or a drop. Text is left to a field that it lands in.
fn receive(name: &'static str, on_files: Callback<Array>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&browser::document(), name, options, move |event| {
        let field = if name == "paste" { "clipboardData" } else { "dataTransfer" };
        let Some(data) = Reflect::get(event, &field.into()).ok().filter(|data| data.is_truthy()) else { return };
        let data: DataTransfer = data.unchecked_into();
        let target = event.target_dyn_into::<Element>();
        let is_in_field = target.is_some_and(|target| target.matches("textarea, [type=search]").unwrap_or(false));
        let text = data.get_data("text/plain").unwrap_or_default();
        match data.files().map(|files| Array::from(&files)).filter(|files| files.length() > 0) {
            _ if name == "dragover" => {}
            Some(files) => on_files.emit(files),
            None if is_in_field || text.is_empty() => return,
            None => on_files.emit(as_file(&text)),
        }
        event.prevent_default();
    })
}
