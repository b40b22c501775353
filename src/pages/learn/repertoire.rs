//! The repertoire's screen: each colour's lines, and what is due.

use super::{
    Route,
    record::agenda,
    widgets::{Look, link},
};
use crate::{
    components::{Icon, chip, named_opening, opening_options, spell},
    pages::study::analysis_href,
    services::{
        archive::{Status, use_archive},
        repertoire::use_repertoire,
        use_services,
    },
    text::{OPENINGS, color_name, count, fill, opening_name, t, variant_name},
};
use reversi_learn::repertoire::{Agenda, PreparedLine, Repertoire, mark, unmark_line};
use reversi_rules::{Color, Game, Position, Variant};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlSelectElement};
use yew::prelude::*;

/// A line for one colour, which is to be added or removed.
#[derive(Clone)]
struct LineEdit {
    line: Game,
    color: Color,
    /// Its place in the list, if it is to be removed.
    removed_from: Option<usize>,
}

#[component]
pub fn RepertoirePage() -> Html {
    let (services, repertoire, (archive, status)) = (use_services(), use_repertoire(), use_archive());
    let removed = use_state(|| None::<LineEdit>);
    let (store, set_removed) = (services.archive.clone(), removed.setter());
    let edit = Callback::from(move |edit: LineEdit| {
        let change = if edit.removed_from.is_some() { unmark_line } else { mark };
        store.edit(|archive, now| change(archive, &edit.line, edit.color, now));
        set_removed.set(edit.removed_from.is_some().then_some(edit));
    });
    let sheet = Sheet { repertoire: &repertoire, agenda: agenda(&repertoire, &archive), removed: &removed, edit };
    html! {
        <article class="reading course repertoire" tabindex="0" aria-labelledby="learn-title">
            <h2 id="learn-title">{t("repertoire.title")}</h2>
            <p class="lead">{t("repertoire.lead")}</p>
            if status != Status::Loading {
                <div class="sides">
                    for variant in Variant::ALL {
                        {for Color::ALL.map(|color| sheet.side(variant, color))}
                    }
                </div>
            }
            <div class="ways-on">{link("learn.back", Look::Plain, Route::Home.href())}</div>
        </article>
    }
}

/// Draws the parts of the page.
struct Sheet<'a> {
    repertoire: &'a Repertoire,
    agenda: Agenda,
    /// The line just removed, which can be put back.
    removed: &'a Option<LineEdit>,
    edit: Callback<LineEdit>,
}

impl Sheet<'_> {
    /// Only the standard game is listed while it has no lines.
    fn side(&self, variant: Variant, color: Color) -> Html {
        let (lines, is_standard) = (self.repertoire.lines(variant, color), variant == Variant::Standard);
        let is_ours = |position: &Position| (position.variant(), position.turn()) == (variant, color);
        let removed = self.removed.clone().filter(|edit| (edit.line.start().variant(), edit.color) == (variant, color));
        if lines.is_empty() && removed.is_none() && !is_standard {
            return Html::default();
        }
        let title = fill("repertoire.as", &[("color", &color_name(color))]);
        let title = if is_standard { title } else { format!("{title} · {}", variant_name(variant)).into() };
        let positions = self.repertoire.questions().filter(is_ours).count() as u32;
        let due = self.agenda.due().filter(is_ours).count();
        let is_empty = lines.is_empty();
        let mut rows = Vec::from_iter(lines.into_iter().enumerate().map(|(place, line)| self.row(line, color, place)));
        if let Some(edit) = removed {
            rows.insert(edit.removed_from.unwrap_or(0).min(rows.len()), self.undo_row(edit));
        }
        let drill = Route::Drill(Some((variant, color))).href();
        html! {
            <section class="panel" aria-label={&title}>
                <div class="side-head">
                    <h3>{chip(color)}{&title}</h3>
                    <p role="status">
                        if is_empty {
                            {t("repertoire.empty")}
                        } else {
                            {count("repertoire.positions", positions, &[("due", &due)])}
                        }
                    </p>
                    if positions > 0 {
                        {link("drill.start", if due > 0 { Look::Primary } else { Look::Plain }, drill)}
                    }
                </div>
                if !rows.is_empty() {
                    <ul>{for rows}</ul>
                }
                if is_standard {
                    {self.adder(color)}
                }
            </section>
        }
    }

    fn row(&self, PreparedLine { game, shared, .. }: PreparedLine, color: Color, place: usize) -> Html {
        let is_due = game.history().any(|ply| ply.before.turn() == color && self.agenda.is_due(ply.before));
        let (name, href, moves) = (OPENINGS.of(&game).map(opening_name), analysis_href(&game), game.transcript());
        let [before, own] = [spell(&mut game.history().take(shared)), spell(&mut game.history().skip(shared))];
        let label = fill("repertoire.remove", &[("moves", &spell(&mut game.history()))]);
        let onclick = self.edit.reform(move |_| LineEdit { line: game.clone(), color, removed_from: Some(place) });
        html! {
            <li key={moves}>
                <a {href}>
                    <strong>{name.unwrap_or_else(|| t("repertoire.unnamed"))}</strong>
                    if is_due {
                        {" "}<small>{t("repertoire.due")}</small>
                    }
                    <span><span class="quiet">{before}</span>{" "}{own}</span>
                </a>
                <button type="button" class="tool" aria-label={&label} title={&label} {onclick}>{Icon::Bin.view()}</button>
            </li>
        }
    }

    fn undo_row(&self, removal: LineEdit) -> Html {
        let onclick = self.edit.reform(move |_| LineEdit { removed_from: None, ..removal.clone() });
        html! {
            <li key="removed" class="removed">
                <span role="status">{t("repertoire.removed")}</span>
                <button type="button" class="button" data-takes-focus="" {onclick}>{t("games.undo")}</button>
            </li>
        }
    }

    fn adder(&self, color: Color) -> Html {
        let edit = self.edit.clone();
        let onsubmit = move |event: SubmitEvent| {
            event.prevent_default();
            let Some(menu) = event.target_unchecked_into::<Element>().first_element_child() else { return };
            let menu: HtmlSelectElement = menu.unchecked_into();
            if let Some(line) = named_opening(&menu.value()) {
                edit.emit(LineEdit { line, color, removed_from: None });
                menu.set_value("");
            }
        };
        html! {
            <form {onsubmit}>
                <select class="menu" required=true aria-label={t("repertoire.named")}>
                    <option value="" selected=true>{t("repertoire.named")}</option>
                    {opening_options("")}
                </select>
                <button type="submit" class="button">{t("repertoire.add")}</button>
            </form>
        }
    }
}
