//! Games come in here: chosen, typed, pasted or dropped anywhere on the page, or from another app. It outlasts its
//! dialog, so that a search of many games is still there for the next choice.

use super::{
    OpenDialog,
    claim::ClaimGames,
    listing::{self, GameList, fault_text},
    route,
    widgets::{button, send},
};
use crate::{
    components::Dialog,
    game_in_hand::GameInHand,
    notice::Notice,
    runner::use_provided,
    services::{
        Services, browser,
        explorer::{ExplorerChoices, Source},
        inbox::use_arrivals,
        last_import::{self, Import},
        outbox, use_services,
    },
    text::t,
};
use gloo_events::EventListener;
use js_sys::{Array, Reflect};
use reversi_rules::{Game, Variant};
use reversi_study::{
    Action, Mode,
    files::{FileReply, FileRequest, Listing, ROWS_A_PAGE},
};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::{DataTransfer, File, HtmlInputElement, HtmlTextAreaElement};
use yew::{platform::spawn_local, prelude::*};

/// A browser takes seconds to lay out much more than this in a field.
const LONGEST_FIELD_BYTES: usize = 100_000;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub is_open: bool,
    pub has_previous: bool,
    pub(super) ask: Callback<OpenDialog>,
    pub on_close: Callback<()>,
    pub act: Callback<Action>,
}

pub struct Importer {
    services: Rc<Services>,
    is_anti: bool,
    /// What is in the field. It stays until it has been read with no fault.
    typed: AttrValue,
    is_reading_typed: bool,
    listing: Option<Listing>,
    search: String,
    /// Whether the list is on show, rather than the ways to bring a game.
    is_listing: bool,
    /// Whether the player is choosing their name in that list.
    is_claiming: bool,
    problem: Option<AttrValue>,
    _listeners: [EventListener; 3],
}

pub enum Message {
    /// The files of an earlier visit's list, and whether it was on show.
    Recalled(Option<(Import, bool)>),
    /// Files that may hold games, or be backups.
    Given(Array),
    Read(Array),
    Typed(String),
    ReadText,
    ToggleAnti,
    Search(String, usize),
    Pick(usize),
    ShowList(bool),
    ShowPlayers(bool),
    Explore,
    Take(Action),
    Closed,
    Answered(Option<FileReply>),
}

impl Component for Importer {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        link.send_future(async { Message::Recalled(last_import::recall().await) });
        Self {
            services: link.context(Callback::noop()).expect("the app provides the services").0,
            is_anti: false,
            typed: last_import::typed().into(),
            is_reading_typed: false,
            listing: None,
            search: String::new(),
            is_listing: false,
            is_claiming: false,
            problem: None,
            _listeners: ["paste", "dragover", "drop"].map(|event| receive(event, link.callback(Message::Given))),
        }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let Props { ask, on_close, act, .. } = context.props();
        let (imports, on_reply) = (self.services.imports.clone(), context.link().callback(Message::Answered));
        if let Message::Answered(reply) = &message
            && std::mem::take(&mut self.is_reading_typed)
            && context.props().is_open
            && matches!(reply, Some(FileReply::Opened { .. } | FileReply::Listed(Listing { unreadable: 0, .. })))
        {
            self.set_typed(String::new());
        }
        match message {
            Message::Recalled(None) => return false,
            Message::Recalled(Some((import, was_shown))) => {
                imports.recall(import);
                if was_shown && !context.props().is_open {
                    imports.show_list(on_reply);
                }
            }
            Message::Given(files) => {
                spawn_local(
                    self.services.inbox.clone().deliver(files.into_iter().map(JsCast::unchecked_into).collect()),
                );
                return false;
            }
            Message::Read(files) => {
                self.show_list(false);
                let explorer = self.services.explorer.clone();
                let hear = move |reply| {
                    if matches!(reply, Some(FileReply::Listed(_))) {
                        explorer.edit(ExplorerChoices::forget_imported_player);
                    }
                    on_reply.emit(reply);
                };
                imports.read(Import { files, is_anti: self.is_anti }, hear.into());
                ask.emit(OpenDialog::Open);
            }
            Message::Typed(text) => self.set_typed(text),
            Message::ReadText => {
                self.is_reading_typed = true;
                return Component::update(self, context, Message::Given(as_file(&self.typed)));
            }
            Message::ToggleAnti => self.is_anti = !self.is_anti,
            Message::Search(words, limit) => {
                imports.ask(&FileRequest::Search { words: listing::query(&words), limit }, on_reply);
                self.search = words;
            }
            Message::Pick(index) => imports.ask(&FileRequest::Pick(index), on_reply),
            Message::ShowList(true) if self.listing.is_none() => imports.show_list(on_reply),
            Message::ShowList(is_listing) => self.show_list(is_listing),
            Message::ShowPlayers(is_claiming) => self.is_claiming = is_claiming,
            Message::Explore => {
                self.services.explorer.edit(|choices| (choices.is_open, choices.source) = (true, Source::Imported));
                // A board of their own, so that the moves browsed go into no study of the player's.
                let start = self.listing.as_ref().and_then(|listing| listing.start);
                act.emit(Action::Open(Box::new(Game::new(start.unwrap_or(Variant::Standard.start())).into())));
                return Component::update(self, context, Message::Take(Action::SetMode(Mode::Analyse)));
            }
            Message::Take(action) => {
                act.emit(action);
                return Component::update(self, context, Message::Closed);
            }
            Message::Closed => {
                (self.problem, self.is_anti, self.is_claiming) = (None, false, false);
                on_close.emit(());
            }
            Message::Answered(Some(reply)) => match reply {
                // Closing the dialog calls the opening off.
                FileReply::Opened { studied, encoding } if context.props().is_open => {
                    encoding.into_iter().for_each(|name| self.services.notices.show(Notice::GuessedEncoding(name)));
                    return Component::update(self, context, Message::Take(Action::Open(studied)));
                }
                FileReply::Listed(listing) => {
                    if !self.is_listing {
                        self.search.clear();
                    }
                    (self.listing, self.is_anti) = (Some(listing), false);
                    self.show_list(true);
                }
                FileReply::Refused(fault) => self.problem = Some(fault_text(&fault)),
                _ => {}
            },
            Message::Answered(None) => {
                (self.listing, self.is_listing, self.problem) = (None, false, Some(t("open-failed")));
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let on_back = self.is_listing.then(|| match self.search.is_empty() {
            _ if self.is_claiming => link.callback(|()| Message::ShowPlayers(false)),
            true => link.callback(|()| Message::ShowList(false)),
            false => link.callback(|()| Message::Search(String::new(), ROWS_A_PAGE)),
        });
        html! {
            <>
                <Arrivals on_files={link.callback(|files| Message::Read(Array::from_iter(files)))} />
                if context.props().is_open {
                    <Dialog title={t(if self.is_claiming { "claim-file" } else { "open-title" })} on_close={link.callback(|()| Message::Closed)} {on_back}>
                        <div class="importer">
                            if self.is_claiming {
                                <ClaimGames on_back={link.callback(|()| Message::ShowPlayers(false))} />
                            } else if let Some(listing) = self.listing.clone().filter(|_| self.is_listing) {
                                <GameList
                                    {listing}
                                    search={self.search.clone()}
                                    on_search={link.callback(|(words, limit)| Message::Search(words, limit))}
                                    on_pick={link.callback(Message::Pick)}
                                    on_back={link.callback(|()| Message::ShowList(false))}
                                    on_claim={link.callback(|()| Message::ShowPlayers(true))}
                                    on_explore={link.callback(|()| Message::Explore)}
                                />
                            } else {
                                {self.sources(context)}
                            }
                            if let Some(problem) = &self.problem {
                                <p class="problem" role="alert">{problem}</p>
                            }
                        </div>
                    </Dialog>
                }
            </>
        }
    }
}

impl Importer {
    fn set_typed(&mut self, text: String) {
        last_import::note_typed(&text);
        self.typed = text.into();
    }

    fn show_list(&mut self, is_listing: bool) {
        if self.is_listing != is_listing {
            last_import::note_shown(is_listing);
        }
        (self.is_listing, self.is_claiming, self.problem) = (is_listing, false, None);
    }

    fn sources(&self, context: &Context<Self>) -> Html {
        let link = context.link();
        let list = self.services.imports.list.get();
        let take = link.callback(Message::Take);
        let read_text = link.callback(|_| Message::ReadText);
        let oninput = link
            .callback(|event: InputEvent| Message::Typed(event.target_unchecked_into::<HtmlTextAreaElement>().value()));
        let onchange = link.callback(|event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let files = input.files().map(|files| Array::from(&files)).unwrap_or_default();
            // So that the same file can be chosen again, once it has been mended.
            input.set_value("");
            Message::Given(files)
        });
        html! {
            <>
                <textarea
                    value={&self.typed}
                    {oninput}
                    aria-label={t("open-text")}
                    placeholder={t("open-example")}
                    spellcheck="false"
                    autocapitalize="off"
                />
                <p class="quiet" aria-live="polite">
                    {t(if list.is_reading() { "open-reading" } else { "open-formats" })}
                </p>
                <label class="check">
                    <input type="checkbox" checked={self.is_anti} onclick={link.callback(|_| Message::ToggleAnti)} />
                    {t("open-anti")}
                </label>
                <div class="dialog-actions">
                    <label class="button">{t("open-file")}<input type="file" multiple=true {onchange} /></label>
                    // With the focus in the text, a phone's keyboard would hide the other choices.
                    <button type="button" class="button primary" autofocus=true onclick={read_text}>
                        {t("open-go")}
                    </button>
                </div>
                <div class="sources">
                    if list.exists() {
                        {button(t("open-list"), link.callback(|_| Message::ShowList(true)))}
                    }
                    <GameInHandButton act={&take} />
                    if context.props().has_previous {
                        {button(t("open-previous"), send(&take, Action::Reopen))}
                    }
                </div>
            </>
        }
    }
}

#[derive(PartialEq, Properties)]
struct ArrivalsProps {
    on_files: Callback<Vec<File>>,
}

/// Takes the inbox's games. It draws nothing.
#[component]
fn Arrivals(ArrivalsProps { on_files }: &ArrivalsProps) -> Html {
    let services = use_services();
    use_arrivals(&services.inbox.games, on_files.clone());
    Html::default()
}

#[derive(PartialEq, Properties)]
struct GameInHandProps {
    act: Callback<Action>,
}

/// Offers the game on Play's board, once that has a move.
#[component]
fn GameInHandButton(GameInHandProps { act }: &GameInHandProps) -> Html {
    let (game, _) = use_provided::<GameInHand>();
    let studied = route::in_hand(game.play.seated());
    html! {
        if studied.game.line().next().is_some() {
            {button(t("open-in-hand"), send(act, Action::Open(studied.into())))}
        }
    }
}

fn as_file(text: &str) -> Array {
    outbox::file(&text.into(), "", "").into_iter().collect()
}

/// Takes a paste, or dropped text. Text is left to a field that it lands in, if it fits. No paste
/// into a note or a name is an import.
fn receive(name: &'static str, on_files: Callback<Array>) -> EventListener {
    browser::listen(name, move |event| {
        let field = if name == "paste" { "clipboardData" } else { "dataTransfer" };
        let Some(data) = Reflect::get(event, &field.into()).ok().filter(|data| data.is_truthy()) else { return };
        let data: DataTransfer = data.unchecked_into();
        if name == "paste" && browser::is_within(event, "[data-typing]") {
            return;
        }
        let is_in_field = browser::is_within(event, "textarea, [type=search], [data-typing]");
        let text = data.get_data("text/plain").unwrap_or_default();
        match data.files().map(|files| Array::from(&files)).filter(|files| files.length() > 0) {
            _ if name == "dragover" => {}
            // The inbox takes those, in every place.
            Some(_) if name == "drop" => {}
            Some(files) => on_files.emit(files),
            None if text.is_empty() || is_in_field && text.len() <= LONGEST_FIELD_BYTES => return,
            None => on_files.emit(as_file(&text)),
        }
        event.prevent_default();
    })
}
