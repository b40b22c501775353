//! The row of buttons. Once the game is over, Rematch takes the place of Hint and Resign.

use super::Question;
use crate::{
    components::{Element, Icon, el, fragment, push_button},
    session::Table,
};
use reversi_play::{Action, Phase};
use yew::prelude::*;

pub fn view(table: &Table, ask: &Callback<Question>) -> Html {
    let (contest, phase) = (table.play.contest(), table.play.phase());
    let act = |action: Action| table.act.reform(move |_| action.clone());
    let middle = if matches!(phase, Phase::Over(_)) {
        let rematch = push_button("button primary rematch", act(Action::Rematch));
        vec![rematch.node(Icon::Again.view()).says("result.rematch").into()]
    } else {
        vec![
            tool(Icon::Bulb, "action.hint", phase == Phase::Deciding, act(Action::Hint)).into(),
            tool(Icon::Flag, "action.resign", true, ask.reform(|_| Question::Resign)).opens_dialog().into(),
        ]
    };
    el("div", "controls")
        .role("group")
        .labelled("action.label")
        .child(tool(Icon::Undo, "action.undo", contest.can_undo(), act(Action::Undo)))
        .child(tool(Icon::Redo, "action.redo", contest.can_redo(), act(Action::Redo)))
        .node(fragment(middle))
        .child(tool(Icon::Plus, "action.new", true, ask.reform(|_| Question::NewGame)).opens_dialog())
        .into()
}

/// `aria-disabled` keeps the focus on a button that has just run out of things to do.
fn tool(icon: Icon, label: &str, enabled: bool, onclick: Callback<MouseEvent>) -> Element {
    push_button("tool", onclick)
        .maybe("aria-disabled", (!enabled).then_some("true"))
        .node(icon.view())
        .child(el("span", "").says(label))
}
