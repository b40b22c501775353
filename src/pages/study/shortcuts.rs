//! Keys that walk the game.

use crate::services::browser::{is_within, use_window_event};
use reversi_study::{Action, Step};
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// The board and the fields keep their own arrow keys.
#[hook]
pub fn use_shortcuts(act: Callback<Action>) {
    use_window_event("keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let step = match event.key().as_str() {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() || is_within(event, "dialog") => return,
            "," => Step::Back,
            "." => Step::Next,
            _ if is_within(event, "input, [role=grid]") => return,
            "ArrowLeft" => Step::Back,
            "ArrowRight" => Step::Next,
            "ArrowUp" => Step::Up,
            "ArrowDown" => Step::Down,
            "Home" => Step::First,
            "End" => Step::Last,
            "Escape" => Step::Rejoin,
            _ => return,
        };
        event.prevent_default();
        act.emit(Action::Step(step));
    });
}
