//! The screen of a lesson or a puzzle: a heading, the teacher's words, the board and a few buttons.

use super::Route;
use crate::{
    components::{
        Icon,
        board::{Board, Mark, Shape, Tone},
        chip, el,
    },
    text::{color_name, fill},
};
use reversi_learn::{Action, Scene};
use reversi_rules::{Color, Move, SquareSet};
use yew::prelude::*;

pub struct Stage<'a> {
    pub title: String,
    pub subtitle: Html,
    pub mood: Mood,
    pub words: String,
    pub scene: &'a Scene,
    pub targets: SquareSet,
    /// Whether to show dots on the targets. `None` leaves it to the player's setting.
    pub dots: Option<bool>,
    pub marks: Vec<Mark>,
    /// Each needs a key, so that the focus never stays on a button that has changed its meaning.
    pub buttons: Vec<Html>,
}

/// How the teacher looks.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Mood {
    Asking,
    Pleased,
    Doubtful,
    /// A lesson is finished, or a puzzle solved.
    Cheering,
}

impl Stage<'_> {
    pub fn view(mut self, act: &Callback<Action>) -> Html {
        let (scene, position) = (self.scene, self.scene.position);
        if let Some(square) = scene.refused {
            let key = if position.disc_at(square).is_some() { "learn.taken" } else { "learn.traps-nothing" };
            (self.mood, self.words) = (Mood::Doubtful, fill(key, &[("square", &position.size().name(square))]));
            self.marks.push(Mark::new(square, Shape::Cross, Tone::Bad));
        }
        let (mood, mouth) = match self.mood {
            Mood::Asking => ("asking", "M16 25q4 2.5 8 0"),
            Mood::Pleased => ("pleased", "M13.5 23.5q6.5 7 13 0"),
            Mood::Doubtful => ("doubtful", "M16 27q4-2.5 8.5-1.5"),
            Mood::Cheering => ("cheering", "M13.5 23q6.5 10 13 0z"),
        };
        let class = match self.dots {
            Some(true) => "stage learn dots",
            Some(false) => "stage learn no-dots",
            None => "stage learn",
        };
        let count = |color| {
            el("p", "learn-count")
                .node(chip(color))
                .child(el("span", "unseen").text(&(color_name(color) + " ")))
                .text(&position.discs(color).len().to_string())
        };
        let head = el("div", "learn-head")
            .child(el("a", "").with("href", &Route::Home.href()).labelled("learn.back").node(Icon::Down.view()))
            .child(el("div", "").child(el("h2", "").text(&self.title)).node(self.subtitle))
            .children(Color::ALL.into_iter().map(count));
        let features = el("path", "").with("d", &["M14.5 15v3M25.5 15v3", mouth].concat());
        let face = el("svg", "").with("viewBox", "0 0 40 40").unspoken().child(features);
        // Each move of a line is read out without the sentence being read again.
        let words = el("p", "")
            .role("status")
            .with("aria-atomic", "false")
            .child(el("span", "unseen").node(latest_move(scene).map(Html::from).unwrap_or_default()))
            .child(el("span", "").text(&self.words));
        let on_square = act.reform(Action::Tap);
        let board =
            html! { <Board {position} targets={self.targets} last={scene.last()} marks={self.marks} {on_square} /> };
        let cheer = (self.mood == Mood::Cheering).then(|| el("div", "cheer").children((0..12).map(|_| el("span", ""))));
        el("div", class)
            .with("data-mood", mood)
            .child(head)
            .child(el("div", "teacher").child(face).child(words))
            .child(el("div", "stage-board").node(board).optional(cheer))
            .child(el("div", "learn-buttons").nodes(self.buttons))
            .into()
    }
}

/// What a screen reader cannot see being played.
fn latest_move(scene: &Scene) -> Option<String> {
    let (position, played) = (scene.position, *scene.moves.last().filter(|_| scene.refused.is_none())?);
    let key = if played == Move::Pass { "status.passes" } else { "moves.move" };
    Some(fill(key, &[("color", &color_name(!position.turn())), ("move", &played.name(position.size()))]) + ". ")
}
