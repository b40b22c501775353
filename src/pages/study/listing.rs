//! The searchable list of a file's games.

use super::importer::{Message, on};
use crate::{
    components::{button, chip},
    text::{color_name, count, fill, t},
};
use reversi_rules::Color;
use reversi_study::files::{Fault, Listing, Row};
use web_sys::HtmlInputElement;
use yew::prelude::*;

const ROWS_A_PAGE: usize = 40;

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
    html! {
        <>
            <input
                type="search"
                value={search.to_owned()}
                aria-label={t("open.search")}
                placeholder={t("open.search")}
                {oninput}
            />
            <p class="quiet" aria-live="polite">{count("open.found", *found as u32, &[])}{" "}{losses}{" "}{advice}</p>
            <div class="listing" role="group" tabindex="0" aria-label={t("open.list")}>
                {for rows.iter().map(|game| row(game, send))}
                if rows.len() < *found {
                    {button("setup.more", false, on(send, more))}
                }
            </div>
            {button("open.another", false, on(send, Message::ShowList(false)))}
        </>
    }
}

fn row(game: &Row, send: &Callback<Message>) -> Html {
    let number = fill("open.game", &[("number", &(game.index + 1))]);
    if let Some(fault) = &game.fault {
        return html! { <p class="problem"><b>{number}</b>{" "}{words_for(fault)}</p> };
    }
    let name = |color: Color| {
        let name = &game.names[color as usize];
        html! { <span>{chip(color)}<bdi>{if name.is_empty() { color_name(color) } else { name.clone() }}</bdi></span> }
    };
    let about = if game.occasion.is_empty() { number } else { [&number, " · ", &game.occasion].concat() };
    html! {
        <button type="button" class="listed" onclick={on(send, Message::Pick(game.index))}>
            {for Color::ALL.map(name)}<b>{&game.discs}</b><small>{about}</small>
        </button>
    }
}

pub fn words_for(Fault { key, number, text, line }: &Fault) -> String {
    let cause = fill(key, &[("number", number), ("text", text)]);
    if *line == 0 { cause } else { fill("fault.at-line", &[("cause", &cause), ("line", line)]) }
}
