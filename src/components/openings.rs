//! The named openings, as the choices of a menu.

use crate::text::{move_name, opening_name};
use reversi_notation::openings::Openings;
use reversi_rules::{Game, Ply, Variant};
use yew::prelude::*;

/// The options of a `select`, of which the one with the value `chosen` is selected. [`named_opening`] reads their values.
pub fn opening_options(chosen: &str) -> Html {
    let option = |(moves, name): (&'static str, _)| {
        let label = format!("{} · {}", opening_name(name), spell(&mut named_opening(moves)?.history()));
        Some(html! { <option value={moves} selected={moves == chosen}>{label}</option> })
    };
    Openings::lines().filter_map(option).collect()
}

/// The game of an option with this value.
pub fn named_opening(value: &str) -> Option<Game> {
    Game::from_transcript(Variant::Standard.start(), value).ok().filter(|_| !value.is_empty())
}

/// Moves with spaces between them.
pub fn spell(plies: &mut dyn Iterator<Item = Ply>) -> String {
    Vec::from_iter(plies.map(|ply| move_name(ply.played, ply.before.size()))).join(" ")
}
