//! The dialog in which the note on a move is written.

use super::{reducer::StudyState, widgets::last_move_name};
use crate::{
    components::Dialog,
    runner::use_provided,
    services::browser::use_window_event,
    text::{fill, t},
};
use reversi_study::{Action, LONGEST_NOTE};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_close: Callback<()>,
}

/// However it is left, what was written is kept. Undo takes it back.
#[component]
pub fn NoteDialog(Props { on_close }: &Props) -> Html {
    let (state, act) = use_provided::<StudyState>();
    let studied = state.study.studied();
    // Only what was typed is sent, since another tab may have changed the note meanwhile.
    let (typed, excess) = (use_mut_ref(|| None), use_state_eq(|| 0));
    let keep = {
        let (typed, act) = (typed.clone(), act.clone());
        Callback::from(move |()| typed.take().into_iter().for_each(|text| act.emit(Action::Note(text))))
    };
    use_window_event("visibilitychange", {
        let keep = keep.clone();
        move |_| keep.emit(())
    });
    let oninput = excess.setter().to_callback().reform(move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        let length = text.trim().chars().count();
        typed.replace(Some(text));
        length.saturating_sub(LONGEST_NOTE)
    });
    let on_close = on_close.reform({
        let keep = keep.clone();
        move |()| keep.emit(())
    });
    let title =
        last_move_name(&studied.game).map_or(t("note.on-start"), |name| fill("note.on-move", &[("move", &name)]));
    let is_too_long = *excess > 0;
    let limit = fill(
        if is_too_long { "note.too-long" } else { "note.limit" },
        &[("limit", &LONGEST_NOTE), ("excess", &*excess)],
    );
    html! {
        <Dialog {title} {on_close} is_held={is_too_long}>
            <div class="importer note-editor">
                <textarea
                    dir="auto"
                    autofocus=true
                    aria-label={t("note.title")}
                    defaultvalue={studied.comment().unwrap_or_default().to_owned()}
                    {oninput}
                    onchange={keep.reform(drop)}
                />
                <p class={if is_too_long { "problem" } else { "quiet" }} aria-live="polite">{limit}</p>
                <button type="button" class="button primary" disabled={is_too_long} data-close="">{t("editor.done")}</button>
            </div>
        </Dialog>
    }
}
