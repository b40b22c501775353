//! The searchable list of a file's games.

use super::widgets::button;
use crate::{
    components::chip,
    text::{Ungrouped, color_name, count, ending_text, facts, fill, list, record_date, sentences, t},
};
use js_sys::JsString;
use reversi_rules::{Color, Ending, Outcome};
use reversi_study::files::{Fault, GameRow, Listing, ROWS_A_PAGE};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub listing: Listing,
    pub search: AttrValue,
    /// Asks for the games that fit some words, up to so many.
    pub on_search: Callback<(String, usize)>,
    /// Asks for the game at an index.
    pub on_pick: Callback<usize>,
    pub on_back: Callback<()>,
    pub on_explore: Callback<()>,
    pub on_claim: Callback<()>,
}

#[component]
pub fn GameList(Props { listing, search, on_search, on_pick, on_back, on_explore, on_claim }: &Props) -> Html {
    let Listing { rows, found, unreadable, lacks_names, encodings, .. } = listing;
    let oninput =
        on_search.reform(|event: InputEvent| (event.target_unchecked_into::<HtmlInputElement>().value(), ROWS_A_PAGE));
    let prompt = t("open-search");
    let more = (search.to_string(), rows.len() + ROWS_A_PAGE);
    let tally = [
        Some(count("open-found", *found as u32, &[])),
        (*unreadable > 0).then(|| count("open-unreadable", *unreadable as u32, &[])),
        lacks_names.then(|| t("open-names")),
        (!encodings.is_empty()).then(|| fill("open-encoding", &[("encoding", &list(encodings.clone()))])),
    ];
    html! {
        <>
            <input type="search" value={search} aria-label={&prompt} placeholder={&prompt} {oninput} />
            <p class="quiet" aria-live="polite">{sentences(tally.into_iter().flatten())}</p>
            <div class="listing" role="group" tabindex="0" aria-label={t("open-list")}>
                for game in rows {
                    {row(game, on_pick)}
                }
                if rows.len() < *found {
                    {button(t("setup-more"), on_search.reform(move |_| more.clone()))}
                }
            </div>
            {button(t("explorer-explore"), on_explore.reform(drop))}
            <div class="sources">
                {button(t("claim-file"), on_claim.reform(drop))}
                {button(t("open-another"), on_back.reform(drop))}
            </div>
        </>
    }
}

/// A search as the worker takes it. That knows no language, so a game's label, such as "Game 12", becomes `#12`.
pub fn query(typed: &str) -> String {
    // The browser has the tables for this, which would add to the page's download.
    let fold = |text: &str| String::from(JsString::from(text).normalize("NFKC").to_lower_case());
    let squeeze = |text: &str| fold(text).split_whitespace().collect::<String>();
    let number: String = fold(typed).chars().filter(char::is_ascii_digit).collect();
    let is_label = !number.is_empty() && squeeze(typed) == squeeze(&fill("open-game", &[("number", &number)]));
    if is_label { format!("#{number}") } else { typed.into() }
}

pub fn row(game: &GameRow, on_pick: &Callback<usize>) -> Html {
    let index = game.index;
    let number = fill("open-game", &[("number", &Ungrouped(index as u32 + 1))]);
    if let Some(fault) = &game.fault {
        return html! { <p key={index} class="problem"><b>{number}</b>{" "}{fault_text(fault)}</p> };
    }
    let about = facts([&*number, &game.venue, &record_date(&game.date)]);
    game_button(game, about, on_pick.reform(move |_| index))
}

/// The players and their discs, over a line `about` the game. The winner's name is bold.
pub fn game_button(game: &GameRow, about: AttrValue, onclick: Callback<MouseEvent>) -> Html {
    let player = |color: Color| {
        let name = game.names[color as usize].as_str();
        let class = (game.ending.map(Ending::outcome) == Some(Outcome::Win(color))).then_some("winner");
        html! { <span {class}>{chip(color)}<bdi>{if name.is_empty() { color_name(color) } else { name.into() }}</bdi></span> }
    };
    // The discs of a game that stopped early are no result.
    let about = match game.ending {
        Some(Ending::LastMove(_)) => about,
        Some(ending) => facts([&*ending_text(ending, None, game.discs), &about]),
        None => facts([&*t("games-unfinished"), &about]),
    };
    html! {
        <button key={game.index} type="button" class="listed" {onclick}>
            {for Color::ALL.map(player)}
            <span class="discs">{game.discs[0]}{"–"}{game.discs[1]}</span>
            <small>{about}</small>
        </button>
    }
}

pub fn fault_text(Fault { key, number, text, line }: &Fault) -> AttrValue {
    let cause = fill(key, &[("number", number), ("text", text)]);
    if *line == 0 { cause } else { fill("fault-at-line", &[("cause", &cause), ("line", &Ungrouped(*line as u32))]) }
}
