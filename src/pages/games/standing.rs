//! The record against each level, a variant at a time, with the accuracy and the level to try next.

use super::{Message, chart};
use crate::{
    components::{Element, el, segmented},
    place::Place,
    session::Table,
    text::{fill, level_name, suggestion_text},
};
use reversi_archive::{Archive, Suggestion};
use reversi_play::Action;
use reversi_protocol::Level;
use reversi_rules::Variant;
use yew::prelude::*;

const HEADINGS: [&str; 4] = ["level.label", "record.won", "record.drawn", "record.lost"];
const VARIANTS: [(Variant, &str); 4] = [
    (Variant::Standard, "variant.standard"),
    (Variant::Six, "variant.six"),
    (Variant::Anti, "record.anti"),
    (Variant::AntiSix, "record.anti-six"),
];

/// The record in the `chosen` variant, or else in the one last played. There is none until a game has a result.
pub fn view(table: &Table, archive: &Archive, chosen: Option<Variant>, send: &Callback<Message>) -> Html {
    let latest = archive.games().into_iter().rfind(|(_, game)| game.fortune().is_some()).map(|(_, game)| game.variant);
    let Some(variant) = chosen.or(latest) else { return Html::default() };
    let standing = archive.standing(variant);
    let panel = el("section", "panel record").child(el("h3", "").says("record.title")).node(segmented(
        "record.variant",
        &VARIANTS,
        variant,
        send.reform(Message::Variant),
    ));
    if standing == Default::default() {
        return panel.child(el("p", "quiet").says("record.none")).into();
    }
    let headings = HEADINGS.iter().map(|key| el("th", "").with("scope", "col").says(key));
    let rows = Level::all().zip(&standing.tallies).filter(|(_, tally)| **tally != [0; 3]).map(row);
    let head = el("thead", "").child(el("tr", "").children(headings));
    panel
        .child(el("table", "").child(head).child(el("tbody", "").children(rows)))
        .children(standing.suggestion.map(|suggestion| offer(table, variant, suggestion)))
        .child(chart::view(&standing.accuracies))
        .into()
}

fn row((level, tally): (Level, &[u32; 3])) -> Element {
    let [won, drawn, lost] = *tally;
    let bar = |class, length: u32| el("path", class).with("d", &format!("M0 .5h{length}"));
    let bars = el("svg", "")
        .with("viewBox", &format!("0 0 {} 1", won + drawn + lost))
        .with("preserveAspectRatio", "none")
        .unspoken()
        .child(bar("drawn", won + drawn))
        .child(bar("won", won));
    let name = fill("record.level", &[("number", &level), ("name", &level_name(level))]);
    el("tr", "")
        .child(el("th", "").with("scope", "row").text(&name).child(bars))
        .children(tally.iter().map(|games| el("td", "").text(&games.to_string())))
}

fn offer(table: &Table, variant: Variant, suggestion: Suggestion) -> Element {
    let setup = table.play.setup_against(variant, suggestion.level);
    let accept = el("a", "button primary")
        .with("href", &Place::Play.href())
        .on_click(table.act.reform(move |_| Action::New(setup)))
        .says("suggestion.accept");
    el("div", "suggestion").child(el("p", "").text(&suggestion_text(suggestion))).child(accept)
}
