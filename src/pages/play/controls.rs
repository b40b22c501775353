//! The row of buttons. Once the game is over, Rematch takes the place of Hint and Resign.

use super::Question;
use crate::{components::Icon, session::Table, text::t};
use reversi_play::{Action, Phase};
use yew::prelude::*;

pub fn view(table: &Table, ask: &Callback<Question>) -> Html {
    let (contest, phase) = (table.play.contest(), table.play.phase());
    let act = |action: Action| table.act.reform(move |_| action.clone());
    html! {
        <div class="controls" role="group" aria-label={t("action.label")}>
            {tool(Icon::Undo, "action.undo", contest.can_undo(), act(Action::Undo))}
            {tool(Icon::Redo, "action.redo", contest.can_redo(), act(Action::Redo))}
            if matches!(phase, Phase::Over(_)) {
                <button type="button" class="button primary rematch" onclick={act(Action::Rematch)}>
                    {Icon::Again.view()}{t("result.rematch")}
                </button>
            } else {
                {tool(Icon::Bulb, "action.hint", phase == Phase::Deciding, act(Action::Hint))}
                {tool(Icon::Flag, "action.resign", true, ask.reform(|_| Question::Resign))}
            }
            {tool(Icon::Plus, "action.new", true, ask.reform(|_| Question::NewGame))}
        </div>
    }
}

/// `aria-disabled` keeps the focus on a button that has just run out of things to do.
fn tool(icon: Icon, label: &str, enabled: bool, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" class="tool" aria-disabled={(!enabled).then_some("true")} {onclick}>
            {icon.view()}<span>{t(label)}</span>
        </button>
    }
}
