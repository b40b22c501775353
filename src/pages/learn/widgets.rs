//! The marks and buttons that lessons and puzzles share.

use crate::{
    components::board::{Mark, Shape, Tone},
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

#[derive(Clone, Copy)]
pub enum Look {
    Plain,
    Primary,
}

impl Look {
    fn class(self) -> &'static str {
        match self {
            Self::Plain => "button",
            Self::Primary => "button primary",
        }
    }
}

/// `label` is a key in the catalogue, here and below, and the element's key too.
pub fn button(label: &'static str, look: Look, onclick: Callback<MouseEvent>) -> Html {
    html! { <button key={label} type="button" class={look.class()} {onclick}>{t(label)}</button> }
}

pub fn action(label: &'static str, look: Look, act: &Callback<Action>, action: Action) -> Html {
    button(label, look, act.reform(move |_| action.clone()))
}

pub fn link(label: &'static str, look: Look, href: String) -> Html {
    html! { <a key={label} class={look.class()} {href}>{t(label)}</a> }
}
