//! A small game with no players, on which every setting can be seen and heard.

use crate::{components::board::Board, text::t};
use reversi_rules::{Game, Position, Square, Variant};
use yew::prelude::*;

const OPENING: &str = "c2b4d5e2e3c1";

#[derive(PartialEq, Properties)]
pub struct Props {
    pub language: AttrValue,
}

#[component]
pub fn Sample(props: &Props) -> Html {
    let state = use_state(opening);
    let (position, last) = *state;
    let on_square = move |square| match position.play(square) {
        Ok(next) => state.set((next.after_forced_pass(), Some(square))),
        Err(_) if position.is_over() => state.set(opening()),
        Err(_) => {}
    };
    html! {
        <div class="sample">
            <Board key={props.language.as_str()} {position} targets={position.moves()} {last} {on_square} />
            <p key="caption" class="quiet">{t("settings.try")}</p>
        </div>
    }
}

fn opening() -> (Position, Option<Square>) {
    let game = Game::from_transcript(Variant::Six.start(), OPENING).expect("the opening is legal");
    (game.position(), game.history().last().and_then(|ply| ply.played.square()))
}
