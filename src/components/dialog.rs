use super::Icon;
use crate::text::t;
use web_sys::{Element, HtmlDialogElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub title: AttrValue,
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A modal dialog, open for as long as it is rendered. Escape, the backdrop and any button with a `data-close`
/// attribute close it, and the browser then returns the focus to where it was.
#[component]
pub fn Dialog(Props { title, on_close, children }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        // It fails only if the dialog is open already.
        let _ = node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
    });
    let onclick = {
        let node = node.clone();
        move |event: MouseEvent| {
            let target: Element = event.target_unchecked_into();
            let closes = target.tag_name() == "DIALOG" || matches!(target.closest("[data-close]"), Ok(Some(_)));
            if let Some(dialog) = node.cast::<HtmlDialogElement>().filter(|_| closes) {
                dialog.close();
            }
        }
    };
    html! {
        <dialog ref={node} aria-labelledby="dialog-title" {onclick} onclose={on_close.reform(drop)}>
            <div class="dialog-body">
                <h2 id="dialog-title">{title}</h2>
                {children.clone()}
                <button type="button" class="dialog-close" aria-label={t("app.close")} data-close="">
                    {Icon::Close.view()}
                </button>
            </div>
        </dialog>
    }
}
