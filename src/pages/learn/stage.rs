//! The screen of a lesson or a puzzle: a heading, the teacher's words, the board and a few buttons.

use super::Route;
use crate::{
    components::{
        Icon,
        board::{Board, Mark, Shape, Tone},
        chip,
    },
    text::{color_name, fill, t},
};
use reversi_learn::{Action, Scene};
use reversi_rules::{Color, Move, Square, SquareSet};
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
        let dots = self.dots.map(|is_shown| if is_shown { "dots" } else { "no-dots" });
        html! {
            <div class={classes!("stage", "learn", dots)} data-mood={mood}>
                <div class="learn-head">
                    <a href={Route::Home.href()} aria-label={t("learn.back")}>{Icon::Down.view()}</a>
                    <div><h2>{self.title}</h2>{self.subtitle}</div>
                    {for Color::ALL.map(|color| html! {
                        <p class="learn-count">
                            {chip(color)}<span class="unseen">{color_name(color) + " "}</span>{position.discs(color).len()}
                        </p>
                    })}
                </div>
                <div class="teacher">
                    <svg viewBox="0 0 40 40" aria-hidden="true"><path d={["M14.5 15v3M25.5 15v3", mouth].concat()} /></svg>
                    // Each move of a line is read out without the sentence being read again.
                    <p role="status" aria-atomic="false">
                        <span class="unseen">{latest_move(scene)}</span><span>{self.words}</span>
                    </p>
                </div>
                <div class="stage-board">
                    <Board
                        {position}
                        targets={self.targets}
                        last={scene.last()}
                        marks={self.marks}
                        on_square={act.reform(Action::Tap)}
                    />
                    if self.mood == Mood::Cheering {
                        <div class="cheer">{for (0..12).map(|_| html! { <span /> })}</div>
                    }
                </div>
                <div class="learn-buttons">{for self.buttons}</div>
            </div>
        }
    }
}

/// What a screen reader cannot see being played.
fn latest_move(scene: &Scene) -> Option<String> {
    let (position, played) = (scene.position, *scene.moves.last().filter(|_| scene.refused.is_none())?);
    let key = if played == Move::Pass { "status.passes" } else { "moves.move" };
    Some(fill(key, &[("color", &color_name(!position.turn())), ("move", &played.name(position.size()))]) + ". ")
}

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
    html! { <button key={label} type="button" class={class(is_primary)} {onclick}>{t(label)}</button> }
}

pub fn action(label: &'static str, is_primary: bool, act: &Callback<Action>, action: Action) -> Html {
    button(label, is_primary, act.reform(move |_| action.clone()))
}

pub fn link(label: &'static str, is_primary: bool, href: String) -> Html {
    html! { <a key={label} class={class(is_primary)} {href}>{t(label)}</a> }
}

fn class(is_primary: bool) -> &'static str {
    if is_primary { "button primary" } else { "button" }
}
