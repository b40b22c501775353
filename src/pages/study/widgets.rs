//! What every panel is made of.

use super::{Message, View};
use crate::{
    components::{button, el, push_button},
    text::{color_name, fill, t},
};
use reversi_rules::{Color, Outcome, Ply, Position};
use reversi_study::{Action, Study};
use yew::prelude::*;

/// What a panel needs to show the study and act on it.
pub struct Ui<'a> {
    pub study: &'a Study,
    pub view: View,
    pub send: Callback<Message>,
}

impl Ui<'_> {
    pub fn on(&self, message: Message) -> Callback<MouseEvent> {
        self.send.reform(move |_| message.clone())
    }

    pub fn act(&self, action: Action) -> Callback<MouseEvent> {
        self.on(Message::Act(action))
    }

    pub fn button(&self, label: &str, action: Action) -> Html {
        button(label, false, self.act(action))
    }

    pub fn primary(&self, label: &str, action: Action) -> Html {
        button(label, true, self.act(action))
    }

    /// The card that takes a panel's place when the engine has failed.
    pub fn stalled(&self) -> Option<Html> {
        let retry = || vec![self.primary("status.retry", Action::Wake)];
        self.study.is_stalled().then(|| card(t("status.stalled").into(), t("study.stalled"), retry()))
    }
}

/// A heading and a sentence, which are announced, over some buttons.
pub fn card(heading: Html, text: String, buttons: Vec<Html>) -> Html {
    let words = el("div", "study-words")
        .role("status")
        .focusable()
        .child(el("h3", "").node(heading))
        .child(el("p", "").text(&text));
    el("div", "study-card").child(words).node(row("study-buttons", buttons)).into()
}

pub fn row(class: &'static str, children: Vec<Html>) -> Html {
    el("div", class).nodes(children).into()
}

/// A small button, which is a switch if it has a state.
pub fn pill(label: Html, is_on: Option<bool>, onclick: Callback<MouseEvent>) -> Html {
    let state = is_on.map(|is_on| if is_on { "true" } else { "false" });
    push_button("pill", onclick).maybe("aria-pressed", state).node(label).into()
}

/// A move with its number, such as `23. g2`. Only discs placed are counted.
pub fn numbered(start: Position, before: Position, ply_name: &str) -> String {
    let number = (start.empties() - before.empties()).len() + 1;
    fill("study.move", &[("number", &number), ("move", &ply_name)])
}

pub fn ply_name(start: Position, ply: Ply) -> String {
    numbered(start, ply.before, &ply.played.name(ply.before.size()))
}

/// The result, or whose move it is.
pub fn state_of(position: Position) -> String {
    let about = |key, color: Color| fill(key, &[("color", &color_name(color))]);
    match position.outcome() {
        Some(Outcome::Draw) => t("result.draw"),
        Some(Outcome::Win(winner)) => about("result.wins", winner),
        None => about("status.turn", position.turn()),
    }
}
