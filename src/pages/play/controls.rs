//! The row of buttons. Once the game is over, Rematch takes the place of Hint and Resign.

use super::OpenDialog;
use crate::{components::Icon, text::t};
use reversi_play::Action;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_hint: bool,
    pub is_over: bool,
    pub act: Callback<Action>,
    pub(super) ask: Callback<OpenDialog>,
}

#[component]
pub fn Controls(props: &Props) -> Html {
    // `aria-disabled` keeps the focus on a button that has just run out of things to do.
    let tool = |icon: Icon, label, is_enabled: bool, action: Action| {
        let onclick = props.act.reform(move |_| action.clone());
        html! {
            <button type="button" class="tool" aria-disabled={(!is_enabled).then_some("true")} {onclick}>
                {icon.view()}<span>{t(label)}</span>
            </button>
        }
    };
    let opener = |icon: Icon, label, question| {
        html! {
            <button type="button" class="tool" aria-haspopup="dialog" onclick={props.ask.reform(move |_| question)}>
                {icon.view()}<span>{t(label)}</span>
            </button>
        }
    };
    let rematch = props.act.reform(|_| Action::Rematch);
    html! {
        <div class="controls" role="group" aria-label={t("action.label")}>
            {tool(Icon::Undo, "action.undo", props.can_undo, Action::Undo)}
            {tool(Icon::Redo, "action.redo", props.can_redo, Action::Redo)}
            if props.is_over {
                // With no key, Yew would turn this very button into Resign, focus and all.
                <button key="rematch" type="button" class="button primary rematch" onclick={rematch}>
                    {Icon::Again.view()}{t("result.rematch")}
                </button>
            } else {
                {tool(Icon::Bulb, "action.hint", props.can_hint, Action::Hint)}
                {opener(Icon::Flag, "action.resign", OpenDialog::Resign)}
            }
            {opener(Icon::Plus, "action.new", OpenDialog::NewGame)}
        </div>
    }
}
