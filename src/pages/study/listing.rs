//! The searchable list of a file's games.

use super::importer::{Message, on};
use crate::{
    components::{button, chip, el, fragment, push_button},
    text::{color_name, count, fill, t},
};
use reversi_rules::Color;
use reversi_study::files::{Fault, Listing, ROWS_A_PAGE, Row};
use web_sys::HtmlInputElement;
use yew::prelude::*;

pub fn view(
    Listing { rows, found, unreadable, lacks_names }: &Listing,
    search: &str,
    send: &Callback<Message>,
) -> Html {
    let oninput = send.reform(|event: InputEvent| {
        Message::Search(event.target_unchecked_into::<HtmlInputElement>().value(), ROWS_A_PAGE)
    });
    let more = Message::Search(search.into(), rows.len() + ROWS_A_PAGE);
    let losses = (*unreadable > 0).then(|| count("open.unreadable", *unreadable as u32, &[]));
    let advice = lacks_names.then(|| t("open.names"));
    let field = el("input", "")
        .with("type", "search")
        .edit(|input| input.set_value(search.to_owned()))
        .labelled("open.search")
        .with("placeholder", &t("open.search"))
        .on_input(oninput);
    let tally = [count("open.found", *found as u32, &[]), losses.unwrap_or_default(), advice.unwrap_or_default()];
    let more = (rows.len() < *found).then(|| button("setup.more", false, on(send, more)));
    let games = el("div", "listing")
        .role("group")
        .focusable()
        .labelled("open.list")
        .nodes(rows.iter().map(|game| row(game, send)).collect())
        .node(more.unwrap_or_default());
    fragment(vec![
        field.into(),
        el("p", "quiet").with("aria-live", "polite").text(&tally.join(" ")).into(),
        games.into(),
        button("open.another", false, on(send, Message::ShowList(false))),
    ])
}

fn row(game: &Row, send: &Callback<Message>) -> Html {
    let number = fill("open.game", &[("number", &(game.index + 1))]);
    if let Some(fault) = &game.fault {
        return el("p", "problem").child(el("b", "").text(&number)).text(" ").text(&words_for(fault)).into();
    }
    let name = |color: Color| {
        let name = &game.names[color as usize];
        let name = if name.is_empty() { &color_name(color) } else { name };
        el("span", "").node(chip(color)).child(el("bdi", "").text(name))
    };
    let about = if game.occasion.is_empty() { number } else { [&number, " · ", &game.occasion].concat() };
    push_button("listed", on(send, Message::Pick(game.index)))
        .children(Color::ALL.into_iter().map(name))
        .child(el("b", "").text(&game.discs))
        .child(el("small", "").text(&about))
        .into()
}

pub fn words_for(Fault { key, number, text, line }: &Fault) -> String {
    let cause = fill(key, &[("number", number), ("text", text)]);
    if *line == 0 { cause } else { fill("fault.at-line", &[("cause", &cause), ("line", line)]) }
}
