//! Keys that walk the game, and work on it.

use super::{
    Question,
    menu::{Handles, View},
    reducer::StudyState,
};
use crate::{
    runner::Runner,
    services::browser::{is_within, use_window_event},
};
use reversi_study::{Action, Revision, Step};
use std::rc::Rc;
use wasm_bindgen::JsCast;
use yew::prelude::*;

/// Fields keep all their keys. The board and the graph keep their arrow keys.
#[hook]
pub fn use_shortcuts(handles: Handles, runner: Rc<Runner<StudyState>>) {
    use_window_event("keydown", move |event| {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        let (key, is_command) = (event.key().to_ascii_lowercase(), event.ctrl_key() || event.meta_key());
        let step = |step| handles.act.emit(Action::Step(step));
        let revise = |revision| handles.revise.emit(revision);
        match key.as_str() {
            _ if is_within(event, "dialog, select, [type=search]") => return,
            // Some keyboards need AltGr or Option for it.
            "#" => handles.switch.emit(View::Numbers),
            "z" if is_command && !event.shift_key() => revise(Revision::Undo),
            _ if is_command || event.alt_key() => return,
            "," => step(Step::Back),
            "." => step(Step::Next),
            "n" if runner.state().get().study.draft().is_none() => handles.ask.emit(Question::Note),
            "p" => revise(if event.shift_key() { Revision::Promote } else { Revision::MakeMain }),
            "delete" if !event.repeat() => revise(Revision::Delete),
            "u" => revise(Revision::Undo),
            "t" => revise(Revision::Turn),
            "m" => revise(Revision::Mirror),
            "f" => revise(Revision::Normalise),
            _ if is_within(event, "input, [role=grid]") => return,
            "arrowleft" => step(Step::Back),
            "arrowright" => step(Step::Next),
            "arrowup" => step(Step::Up),
            "arrowdown" => step(Step::Down),
            "home" => step(Step::First),
            "end" => step(Step::Last),
            "escape" => step(Step::Rejoin),
            _ => return,
        }
        event.prevent_default();
    });
}
