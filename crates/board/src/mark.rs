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
    /// A broken ring, where the next disc will go.
    Dashes,
    /// The outlines that a player draws. They leave the middle of the square to a value or a number.
    Circle,
    /// See [`Self::Circle`].
    Triangle,
    /// See [`Self::Circle`].
    Box,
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
    /// What the player has drawn.
    Drawn,
}

impl Mark {
    pub fn new(square: Square, shape: Shape, tone: Tone) -> Self {
        Self { square, shape, tone, description: None }
    }

    pub fn described(self, description: AttrValue) -> Self {
        Self { description: Some(description), ..self }
    }

    /// It fills the element around it, whose side is the CSS property `--cell`.
    pub fn view(&self) -> Html {
        let (shape, label) = match &self.shape {
            Shape::Ring => ("ring", None),
            Shape::Cross => ("cross", None),
            Shape::Diamond => ("diamond", None),
            Shape::Star => ("star", None),
            Shape::Fill => ("fill", None),
            Shape::Dashes => ("dashes", None),
            Shape::Circle => ("circle", None),
            Shape::Triangle => ("triangle", None),
            Shape::Box => ("box", None),
            Shape::Label(label) => ("label", Some(label.clone())),
            Shape::Number(number) => ("number", Some(number.to_string().into())),
        };
        let tone = match self.tone {
            Tone::Accent => "accent",
            Tone::Good => "good",
            Tone::Bad => "bad",
            Tone::Plain => "plain",
            Tone::Drawn => "drawn",
        };
        html! { <span class="mark" data-shape={shape} data-tone={tone}>{label}</span> }
    }
}
