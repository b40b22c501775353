//! Things drawn on squares. A square may have several.

use reversi_rules::Square;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct Mark {
    pub square: Square,
    pub shape: Shape,
    pub tone: Tone,
    /// What it means, for screen readers.
    pub description: Option<AttrValue>,
}

/// Marks that differ in meaning must differ in shape, not only in tone.
#[derive(Clone, PartialEq)]
pub enum Shape {
    /// Around the disc, or where one would go.
    Ring,
    /// Over the middle of the square.
    Cross,
    /// Small, in the middle of the disc.
    Diamond,
    /// Small, in the corner of the square.
    Star,
    /// A tint on the cloth, with a border.
    Fill,
    /// A few characters, such as a value.
    Label(AttrValue),
    /// On a disc, the number of the move that placed it.
    Number(usize),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tone {
    Accent,
    Good,
    Bad,
    Plain,
}

impl Mark {
    pub fn new(square: Square, shape: Shape, tone: Tone) -> Self {
        Self { square, shape, tone, description: None }
    }

    pub fn described(self, description: AttrValue) -> Self {
        Self { description: Some(description), ..self }
    }

    pub(super) fn view(&self) -> Html {
        let (shape, label) = match &self.shape {
            Shape::Ring => ("ring", None),
            Shape::Cross => ("cross", None),
            Shape::Diamond => ("diamond", None),
            Shape::Star => ("star", None),
            Shape::Fill => ("fill", None),
            Shape::Label(label) => ("label", Some(label.clone())),
            Shape::Number(number) => ("number", Some(number.to_string().into())),
        };
        let tone = match self.tone {
            Tone::Accent => "accent",
            Tone::Good => "good",
            Tone::Bad => "bad",
            Tone::Plain => "plain",
        };
        html! { <span class="mark" data-shape={shape} data-tone={tone}>{label}</span> }
    }
}
