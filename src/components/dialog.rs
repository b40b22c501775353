use super::Icon;
use crate::{services::browser::is_within, text::t};
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    /// While the dialog shows a second page, Escape calls this and leaves it open.
    #[prop_or_default]
    pub on_back: Option<Callback<()>>,
    /// While closing would lose what was typed, nothing closes it.
    #[prop_or_default]
    pub is_held: bool,
    pub children: Html,
}

/// A modal dialog, open for as long as it is rendered. Escape, the backdrop and any button with a `data-close`
/// attribute close it, and the browser then returns the focus to where it was.
#[component]
pub fn Dialog(Props { title, on_close, on_back, is_held, children }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        let Some(dialog) = node.cast::<HtmlDialogElement>() else { return };
        // It fails only if the dialog is open already.
        let _ = dialog.show_modal();
        // On a short screen, the focus may have gone to a button far down.
        dialog.set_scroll_top(0);
    });
    // A drag across the dialog's edge, as in selecting text, also ends in a click on the backdrop.
    let has_touched_contents = use_mut_ref(|| false);
    let onpointerdown = {
        let has_touched_contents = has_touched_contents.clone();
        move |event: PointerEvent| *has_touched_contents.borrow_mut() = !is_on_backdrop(&event)
    };
    let onpointerup = {
        let has_touched_contents = has_touched_contents.clone();
        move |event: PointerEvent| *has_touched_contents.borrow_mut() |= !is_on_backdrop(&event)
    };
    let onclick = {
        let (node, is_held) = (node.clone(), *is_held);
        move |event: MouseEvent| {
            let closes = !has_touched_contents.take() && is_on_backdrop(&event) || is_within(&event, "[data-close]");
            if let Some(dialog) = node.cast::<HtmlDialogElement>().filter(|_| closes && !is_held) {
                dialog.close();
            }
        }
    };
    let onkeydown = on_back.clone().or_else(|| is_held.then(Callback::noop)).map(|on_back| {
        move |event: KeyboardEvent| {
            if event.key() == "Escape" && !event.is_composing() {
                event.prevent_default();
                on_back.emit(());
            }
        }
    });
    html! {
        <dialog
            ref={node}
            aria-labelledby="dialog-title"
            {onpointerdown}
            {onpointerup}
            {onclick}
            {onkeydown}
            onclose={on_close.reform(drop)}
        >
            <div class="dialog-body">
                <h2 id="dialog-title">{title}</h2>
                {children.clone()}
                <button type="button" class="dialog-close" aria-label={t("app.close")} disabled={*is_held} data-close="">
                    {Icon::Close.view()}
                </button>
            </div>
        </dialog>
    }
}

/// The body fills the dialog, so only the backdrop's events have the dialog itself as their target.
fn is_on_backdrop(event: &Event) -> bool {
    event.target_unchecked_into::<Element>().tag_name() == "DIALOG"
}
