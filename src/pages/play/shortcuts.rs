//! Keys that work anywhere on the page.

use super::Question;
use crate::services::browser;
use gloo_events::EventListener;
use reversi_play::Action;
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

/// Listens until the result is dropped.
pub fn listen(act: Callback<Action>, ask: Callback<Question>) -> EventListener {
    EventListener::new(&browser::document(), "keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let target = event.target_dyn_into::<Element>();
        if event.alt_key() || target.is_some_and(|target| matches!(target.closest("dialog, select"), Ok(Some(_)))) {
            return;
        }
        match (event.key().to_ascii_lowercase().as_str(), event.ctrl_key() || event.meta_key()) {
            ("z", true) if event.shift_key() => act.emit(Action::Redo),
            ("u", false) | ("z", true) => act.emit(Action::Undo),
            ("r", false) => act.emit(Action::Redo),
            ("h", false) => act.emit(Action::Hint),
            ("n", false) => ask.emit(Question::NewGame),
            _ => {}
        }
    })
}
