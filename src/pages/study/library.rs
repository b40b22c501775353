//! The library: the name of the study on the board, and every study that is kept, the latest first.

use super::{
    reducer::OpenStudy,
    route::player_or_seat,
    typing::use_typing,
    widgets::{Tool, button},
};
use crate::{
    components::{Dialog, Icon, board::BoardView},
    runner::{use_provided, use_provided_runner},
    services::{
        archive::{Status, use_archive},
        use_services,
    },
    text::{count, date, fill, searchable, t, variant_name},
};
use js_sys::JsString;
use reversi_rules::{Color, Game};
use reversi_study::{Action, LONGEST_NAME, Library, LibraryEntry, StudiedGame};
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// Each has a picture of its board, so a long list is shown a few at a time.
const STUDIES_A_PAGE: usize = 8;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_close: Callback<()>,
}

#[component]
pub fn LibraryDialog(Props { on_close }: &Props) -> Html {
    let (services, runner) = (use_services(), use_provided_runner::<OpenStudy>());
    let ((state, act), (archive, status)) = (use_provided::<OpenStudy>(), use_archive());
    let kept = use_memo(archive, |archive| Vec::from_iter(Library::of(archive).entries()));
    let words = use_state(String::new);
    let listed = use_state(|| STUDIES_A_PAGE);
    // These keep their rows for as long as the dialog is open, so that they can be brought back.
    let deleted = use_state(Vec::<LibraryEntry>::new);

    let mut found: Vec<(&LibraryEntry, bool)> = kept.iter().map(|entry| (entry, false)).collect();
    for entry in deleted.iter().filter(|entry| kept.iter().all(|kept| kept.id() != entry.id())) {
        found.insert(found.partition_point(|other| other.0.time > entry.time), (entry, true));
    }
    let is_empty = found.is_empty();
    let is_called_so =
        |entry: &LibraryEntry| searchable(&description(&entry.studied)).contains(&searchable(words.trim()));
    found.retain(|(entry, _)| entry.matches(&words, simplify) || is_called_so(entry));
    let row = |&(entry, is_deleted): &(&LibraryEntry, bool)| {
        let (runner, opened) = (runner.clone(), entry.clone());
        let open = Callback::from(move |_| {
            runner.apply(|state, services| {
                state.change(services, |study| services.profile.open_from_library(study, opened.clone()))
            });
        });
        let (archive, deleted, toggled) = (services.archive.clone(), deleted.clone(), entry.clone());
        let toggle = Callback::from(move |_| {
            let mut entry = toggled.clone();
            archive
                .edit(|archive, now| if is_deleted { entry.revive(archive, now) } else { entry.delete(archive, now) });
            let others = deleted.iter().filter(|other| other.id() != entry.id()).cloned();
            deleted.set(others.chain((!is_deleted).then(|| entry.clone())).collect());
        });
        row(entry, is_deleted, state.study.is_showing(entry), open, toggle)
    };

    let studied = state.study.studied();
    let value = |event: &Event| event.target_unchecked_into::<HtmlInputElement>().value();
    let name = use_typing(&studied.annotations.title, Action::Rename);
    let blank = Action::Open(Box::new(Game::new(studied.game.start().variant().start()).into()));
    let more = *listed + STUDIES_A_PAGE;
    html! {
        <Dialog title={t("library-title")} {on_close}>
            <div class="importer library">
                <label>
                    {t("library-name")}
                    <input
                        type="text"
                        dir="auto"
                        data-typing=""
                        placeholder={description(studied)}
                        value={name.value}
                        oninput={name.oninput}
                    />
                </label>
                if name.is_refused {
                    <p class="problem" role="alert">{fill("library-too-long", &[("limit", &LONGEST_NAME)])}</p>
                }
                <input
                    type="search"
                    aria-label={t("library-search")}
                    placeholder={t("library-search")}
                    oninput={words.setter().to_callback().reform(move |event: InputEvent| value(&event))}
                />
                // With the focus in a field, a phone's keyboard would hide the list.
                <div class="listing" role="group" tabindex="0" autofocus=true aria-label={t("library-title")}>
                    {for found.iter().take(*listed).map(row)}
                    if found.len() > *listed {
                        {button(t("setup-more"), listed.setter().to_callback().reform(move |_| more))}
                    } else if found.is_empty() && status != Status::Loading {
                        <p class="quiet">{t(if is_empty { "library-empty" } else { "library-none-found" })}</p>
                    }
                </div>
                <button type="button" class="button" data-close="" onclick={act.reform(move |_| blank.clone())}>
                    {t("library-new")}
                </button>
            </div>
        </Dialog>
    }
}

/// One button deletes and undoes, so the focus stays on it.
fn row(
    entry: &LibraryEntry,
    is_deleted: bool,
    is_shown: bool,
    open: Callback<MouseEvent>,
    toggle: Callback<MouseEvent>,
) -> Html {
    let studied = &entry.studied;
    let (title, variations) = (studied.annotations.title.as_str(), studied.variations() as u32);
    let notes = studied.annotations.notes().count() as u32;
    let tally = [("open-variations", variations), ("library-notes", notes)].into_iter().filter(|tally| tally.1 > 0);
    let tally = Vec::from_iter(tally.map(|(key, number)| count(key, number, &[]).to_string())).join(" · ");
    let when = if is_deleted { t("library-deleted") } else { date(entry.time).into() };
    let name = if title.is_empty() { description(studied) } else { title.to_owned().into() };
    let (icon, label) = if is_deleted { (Icon::Undo, "library-revive") } else { (Icon::Bin, "library-delete") };
    html! {
        <div key={entry.id()} class="library-row">
            <button
                type="button"
                class="resume"
                disabled={is_deleted}
                aria-current={is_shown.then_some("true")}
                data-close=""
                onclick={open}
            >
                <span aria-hidden="true"><BoardView position={studied.game.position()} picture={t("board-label")} /></span>
                <span><strong><bdi>{&name}</bdi></strong><small>{when}</small><small>{tally}</small></span>
            </button>
            <Tool {icon} label={fill(label, &[("name", &name)])} onclick={toggle} />
        </div>
    }
}

/// What a study with no name is called.
fn description(studied: &StudiedGame) -> AttrValue {
    let start = studied.game.start();
    let moves = (start.empties() - studied.game.position_at(studied.main_line_end()).empties()).len();
    if let [Some(black), Some(white)] = Color::ALL.map(|color| player_or_seat(studied, color)) {
        format!("{black} – {white}").into()
    } else if studied.has_usual_start() {
        count("setup-progress", moves, &[("variant", &variant_name(start.variant()))])
    } else {
        t("open-position")
    }
}

fn simplify(text: &str) -> String {
    JsString::from(text).normalize("NFKD").to_lower_case().into()
}
