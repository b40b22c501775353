//! Fields whose text is part of the study. Each keystroke changes the study at once, so the field holds nothing that
//! could be lost, and it shows whatever another tab writes meanwhile.

use super::reducer::OpenStudy;
use crate::runner::use_provided_runner;
use js_sys::Reflect;
use reversi_study::Action;
use yew::prelude::*;

/// What such a field needs.
pub struct Typing {
    pub value: String,
    pub oninput: Callback<InputEvent>,
    /// Whether the latest keystroke or paste was left out, since it would have made the text too long.
    pub is_refused: bool,
}

/// `stored` is the text that the study has, and `write` the action that replaces it.
#[hook]
pub fn use_typing(stored: &str, write: fn(String) -> Action) -> Typing {
    let runner = use_provided_runner::<OpenStudy>();
    // The study drops the spaces around a text, which the field must keep between words.
    let (typed, is_refused) = (use_state(String::new), use_state(|| false));
    use_effect_with(runner.callback(), |act| act.emit(Action::EndTyping));
    let (set_typed, set_refused) = (typed.setter(), is_refused.setter());
    let oninput = Callback::from(move |event: InputEvent| {
        let value = event.target().and_then(|field| Reflect::get(&field, &"value".into()).ok()?.as_string());
        let Some(text) = value else { return };
        let fits = runner.state().get().study.can_revise(&write(text.clone()));
        set_refused.set(!fits);
        if fits {
            set_typed.set(text.clone());
            runner.act(write(text));
        }
    });
    let value = if typed.trim() == stored { (*typed).clone() } else { stored.into() };
    Typing { value, oninput, is_refused: *is_refused }
}
