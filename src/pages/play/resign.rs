//! Asks before resigning.

use crate::{
    components::{dialog, el, push_button},
    session::Table,
    text::{color_name, fill, t},
};
use reversi_play::Action;
use yew::prelude::*;

pub fn view(table: &Table, on_close: Callback<()>) -> Html {
    let contest = table.play.contest();
    let loser = contest.position().after_forced_pass().turn();
    let consequence = match contest.computer() {
        Some(_) => t("resign.you"),
        None => fill("resign.side", &[("color", &color_name(loser)), ("other", &color_name(!loser))]),
    };
    let cancel = el("button", "button").with("type", "button").with("data-close", "").says("app.cancel");
    let resign = push_button("button primary", table.act.reform(|_| Action::Resign)).with("data-close", "");
    let actions = el("div", "dialog-actions").child(cancel).child(resign.says("action.resign"));
    dialog("resign.title", on_close, vec![el("p", "quiet").text(&consequence).into(), actions.into()])
}
