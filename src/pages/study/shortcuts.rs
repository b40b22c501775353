//! Keys that walk the game, and work on it.

use super::{OpenDialog, marking::FIRST_SHAPE, menu::Handles, reducer::OpenStudy, views::BoardView};
use crate::{
    runner::Runner,
    services::browser::{is_within, use_window_event},
};
use reversi_study::{Action, Stride};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// Fields keep all their keys. The board and the graph keep their arrow keys.
#[hook]
pub fn use_shortcuts(handles: Handles, runner: Rc<Runner<OpenStudy>>) {
    use_window_event("keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let (key, is_command) = (event.key().to_ascii_lowercase(), event.ctrl_key() || event.meta_key());
        let act = |action| handles.act.emit(action);
        let step = |step| act(Action::Stride(step));
        match key.as_str() {
            _ if is_within(event, "dialog, select, [type=search]") => return,
            // Some keyboards need AltGr or Option for it.
            "#" => handles.switch.emit(BoardView::Numbers),
            "z" if is_command && !event.shift_key() => act(Action::Undo),
            _ if is_command || event.alt_key() => return,
            "," => step(Stride::Back),
            "." => step(Stride::Next),
            "n" if runner.state().get().study.draft().is_none() => handles.ask.emit(OpenDialog::Note),
            "k" => handles.switch.emit(BoardView::Marking(FIRST_SHAPE)),
            "p" => act(if event.shift_key() { Action::Promote } else { Action::MakeMain }),
            "delete" if !event.repeat() => act(Action::Delete),
            "u" => act(Action::Undo),
            "t" => act(Action::Turn),
            "m" => act(Action::Mirror),
            "f" => act(Action::Normalise),
            _ if is_within(event, "input, [role=grid]") => return,
            "arrowleft" => step(Stride::Back),
            "arrowright" => step(Stride::Next),
            "arrowup" => step(Stride::Up),
            "arrowdown" => step(Stride::Down),
            "home" => step(Stride::First),
            "end" => step(Stride::Last),
            "escape" => step(Stride::Rejoin),
            _ => return,
        }
        event.prevent_default();
    });
}
