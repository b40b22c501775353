//! What stays below every panel: the two modes and the steps through the game, or the ways out of the editor.

use super::widgets::{Tool, button, primary, send, toggle};
use crate::{components::Icon, text::t};
use reversi_study::{Action, Edit, Mode, Step};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// `None` while the editor is open.
    pub mode: Option<Mode>,
    pub has_past: bool,
    pub has_future: bool,
    pub act: Callback<Action>,
}

#[component]
pub fn Controls(Props { mode, has_past, has_future, act }: &Props) -> Html {
    let tab = |label, tab| toggle(t(label), *mode == Some(tab), send(act, Action::SetMode(tab)));
    let step = |icon: Icon, label, is_enabled: bool, step| {
        html! { <Tool {icon} label={t(label)} {is_enabled} onclick={send(act, Action::Step(step))} /> }
    };
    html! {
        <div class="study-controls">
            if mode.is_some() {
                <div class="study-tabs">{tab("review.title", Mode::Review)}{tab("analysis.title", Mode::Analyse)}</div>
                {step(Icon::First, "study.first", *has_past, Step::First)}
                {step(Icon::Left, "study.back", *has_past, Step::Back)}
                {step(Icon::Right, "study.next", *has_future, Step::Next)}
                {step(Icon::Last, "study.last", *has_future, Step::Last)}
            } else {
                {button(t("app.cancel"), send(act, Action::Edit(Edit::Cancel)))}
                {primary(t("editor.done"), send(act, Action::Edit(Edit::Done)))}
            }
        </div>
    }
}
