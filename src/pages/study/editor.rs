//! The position editor's panel.

use super::{
    Message, View,
    widgets::{Ui, pill, row},
};
use crate::{components::segmented, text::t};
use reversi_rules::{Color, Goal, Position, Size, Variant};
use reversi_study::{Action, Edit};
use yew::prelude::*;

const BRUSHES: [&str; 3] = ["color.black", "color.white", "editor.empty"];
const TURNS: [&str; 2] = ["color.black", "color.white"];
const SIZES: [&str; 2] = ["setup.size.eight", "setup.size.six"];
const GOALS: [&str; 2] = ["editor.most", "editor.fewest"];

pub fn view(ui: &Ui, draft: Position) -> Html {
    let edit = |edit| Message::Act(Action::Edit(edit));
    let (size, goal) = (draft.size(), draft.variant().goal());
    let brushes = [Some(Color::Black), Some(Color::White), None]
        .map(|brush| (brush == ui.view.brush, Message::View(View { brush, ..ui.view })));
    let turns = Color::ALL.map(|color| (color == draft.turn(), edit(Edit::Turn(color))));
    let variant = |variant| (variant == draft.variant(), edit(Edit::Variant(variant)));
    let sizes = [Size::Eight, Size::Six].map(|size| variant(Variant::new(size, goal)));
    let goals = [Goal::Most, Goal::Fewest].map(|goal| variant(Variant::new(size, goal)));
    let shortcut = |label, change| pill(t(label).into(), None, ui.on(edit(change)));
    let fields = vec![
        choice(ui, "editor.place", &BRUSHES, brushes.into()),
        choice(ui, "editor.turn", &TURNS, turns.into()),
        choice(ui, "setup.goal", &GOALS, goals.into()),
        choice(ui, "setup.size", &SIZES, sizes.into()),
        row("study-buttons", vec![shortcut("editor.clear", Edit::Clear), shortcut("editor.reset", Edit::Reset)]),
    ];
    row("editor", fields)
}

/// Each option says whether it is chosen, and what choosing it sends.
fn choice(ui: &Ui, title: &'static str, labels: &[&'static str], options: Vec<(bool, Message)>) -> Html {
    let chosen = options.iter().position(|option| option.0).unwrap_or(0);
    let labels: Vec<_> = labels.iter().copied().enumerate().collect();
    segmented(title, &labels, chosen, ui.send.reform(move |index: usize| options[index].1.clone()))
}
