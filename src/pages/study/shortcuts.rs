//! Keys that walk the game.

use crate::services::browser;
use gloo_events::{EventListener, EventListenerOptions};
use reversi_study::{Action, Step};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// Listens until the result is dropped. The board and the fields keep their own arrow keys.
pub fn listen(act: Callback<Action>) -> EventListener {
    let options = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&browser::document(), "keydown", options, move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let target = event.target_dyn_into::<Element>();
        let is_in = |selector| target.as_ref().is_some_and(|target| matches!(target.closest(selector), Ok(Some(_))));
        let step = match event.key().as_str() {
            _ if event.alt_key() || event.ctrl_key() || event.meta_key() || is_in("dialog") => return,
            "," => Step::Back,
            "." => Step::Next,
            _ if is_in("input, [role=grid]") => return,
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
    })
}
