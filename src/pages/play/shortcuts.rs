//! Keys that work anywhere on the page.

use super::OpenDialog;
use crate::services::browser::{is_within, use_window_event};
use reversi_play::Action;
use wasm_bindgen::JsCast;
use yew::prelude::*;

#[hook]
pub(super) fn use_shortcuts(act: Callback<Action>, ask: Callback<OpenDialog>) {
    use_window_event("keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        if event.alt_key() || is_within(event, "dialog") {
            return;
        }
        match (event.key().to_ascii_lowercase().as_str(), event.ctrl_key() || event.meta_key()) {
            ("z", true) if event.shift_key() => act.emit(Action::Redo),
            ("u", false) | ("z", true) => act.emit(Action::Undo),
            ("r", false) => act.emit(Action::Redo),
            ("h", false) => act.emit(Action::Hint),
            ("n", false) => ask.emit(OpenDialog::NewGame),
            _ => {}
        }
    });
}
