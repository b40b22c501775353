//! The marks and buttons that lessons and puzzles share.

use crate::{
    components::{
        Element,
        board::{Mark, Shape, Tone},
        el, push_button,
    },
    text::t,
};
use reversi_learn::Action;
use reversi_rules::{Square, SquareSet};
use yew::prelude::*;

/// Marks each of `squares`. `meaning` is a key in the catalogue.
pub fn mark(marks: &mut Vec<Mark>, squares: SquareSet, shape: Shape, tone: Tone, meaning: &str) {
    marks.extend(squares.into_iter().map(|square| Mark::new(square, shape.clone(), tone).described(t(meaning))));
}

/// The cross on a wrong move.
pub fn mark_wrong(marks: &mut Vec<Mark>, square: Square) {
    mark(marks, square.to_set(), Shape::Cross, Tone::Bad, "learn.mark.wrong");
}

/// `label` is a key in the catalogue, here and below.
pub fn button(label: &'static str, is_primary: bool, onclick: Callback<MouseEvent>) -> Html {
    keyed(push_button(class(is_primary), onclick), label)
}

pub fn action(label: &'static str, is_primary: bool, act: &Callback<Action>, action: Action) -> Html {
    button(label, is_primary, act.reform(move |_| action.clone()))
}

pub fn link(label: &'static str, is_primary: bool, href: String) -> Html {
    keyed(el("a", class(is_primary)).with("href", &href), label)
}

fn keyed(control: Element, label: &str) -> Html {
    control.edit(|tag| tag.key = Some(label.into())).says(label).into()
}

fn class(is_primary: bool) -> &'static str {
    if is_primary { "button primary" } else { "button" }
}
