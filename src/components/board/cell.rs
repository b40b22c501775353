//! One square of the board.

use super::{
    Mark,
    motion::{Change, Motion},
};
use crate::text::{fill, t};
use reversi_rules::{Color, Position, Square};
use yew::prelude::*;

pub struct Cell<'a> {
    pub square: Square,
    pub position: Position,
    pub motion: &'a Motion,
    /// The whole board's.
    pub marks: &'a [Mark],
    pub is_target: bool,
    /// A move here is being considered.
    pub is_previewed: bool,
    /// The move being considered would flip it.
    pub is_threatened: bool,
    pub is_last: bool,
}

impl Cell<'_> {
    /// As a cell of the grid.
    pub fn control(&self, is_tab_stop: bool) -> Html {
        let name = self.position.size().name(self.square);
        let key = match self.position.disc_at(self.square) {
            Some(Color::Black) => "board.black",
            Some(Color::White) => "board.white",
            None if self.is_target => "board.legal",
            None => "board.empty",
        };
        let marked = self.own_marks().filter_map(|mark| mark.description.as_deref().map(String::from));
        let descriptions: Vec<String> = self.is_last.then(|| t("board.last")).into_iter().chain(marked).collect();
        html! {
            <div
                class={self.classes()}
                role="gridcell"
                aria-label={fill(key, &[("square", &name)])}
                aria-description={(!descriptions.is_empty()).then(|| descriptions.join(", "))}
                data-square={name.clone()}
                tabindex={if is_tab_stop { "0" } else { "-1" }}
            >
                {self.contents()}
            </div>
        }
    }

    /// As part of a diagram.
    pub fn picture(&self) -> Html {
        html! { <div class={self.classes()}>{self.contents()}</div> }
    }

    fn own_marks(&self) -> impl Iterator<Item = &Mark> {
        self.marks.iter().filter(|mark| mark.square == self.square)
    }

    fn classes(&self) -> String {
        let states = [
            (self.is_target, " target"),
            (self.is_previewed, " previewed"),
            (self.is_threatened, " threatened"),
            (self.is_last, " last"),
            // Only where it shows, or every move would restyle the whole board.
            ((self.is_target || self.is_threatened) && self.position.turn() == Color::White, " white-to-move"),
        ];
        states.iter().filter(|state| state.0).fold("cell".into(), |classes, state| classes + state.1)
    }

    /// The piece is there even when the square is empty, so that CSS has something to move from.
    fn contents(&self) -> Html {
        let disc = self.position.disc_at(self.square);
        let (face, change, wave) = match self.motion.change(self.square) {
            Some(Change::Placed) => (disc, Some("placed"), None),
            Some(Change::Removed(color)) => (Some(color), Some("removed"), None),
            Some(Change::Turned(wave)) => (disc, Some("turned"), Some(wave.to_string())),
            None => (disc, None, None),
        };
        let face = face.map(|color| color.to_string());
        html! {
            <>
                <span class="piece" data-face={face} data-change={change} data-wave={wave}><span class="disc" /></span>
                {for self.own_marks().map(Mark::view)}
            </>
        }
    }
}
