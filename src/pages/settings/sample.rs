//! A small game with no players, on which every setting can be seen and heard.

use crate::components::{Element, board::Board, el};
use reversi_rules::{Game, Position, Square, Variant};
use yew::prelude::*;

const OPENING: &str = "c2b4d5e2e3c1";

pub struct Sample {
    position: Position,
    last: Option<Square>,
}

impl Sample {
    pub fn new() -> Self {
        let game = Game::from_transcript(Variant::Six.start(), OPENING).expect("the opening is legal");
        Self { position: game.position(), last: game.history().last().and_then(|ply| ply.played.square()) }
    }

    pub fn tap(&mut self, square: Square) {
        match self.position.play(square) {
            Ok(next) => *self = Self { position: next.after_forced_pass(), last: Some(square) },
            Err(_) if self.position.is_over() => *self = Self::new(),
            Err(_) => {}
        }
    }

    pub fn view(&self, on_square: Callback<Square>) -> Element {
        let Self { position, last } = *self;
        let board = html! { <Board {position} targets={position.moves()} {last} {on_square} /> };
        el("div", "sample").node(board).child(el("p", "quiet").says("settings.try"))
    }
}
