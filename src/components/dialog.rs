use super::{Icon, el, fragment};
use crate::text::t;
use std::rc::Rc;
use web_sys::HtmlDialogElement;
use yew::{html::onclose, prelude::*};

#[derive(PartialEq, Properties)]
struct Props {
    title: AttrValue,
    on_close: Callback<()>,
    children: Html,
}

/// A [`Dialog`] whose title is a key in the catalogue.
pub fn dialog(title: &str, on_close: Callback<()>, contents: Vec<Html>) -> Html {
    html! { <Dialog title={t(title)} {on_close}>{fragment(contents)}</Dialog> }
}

/// A modal dialog, open for as long as it is rendered. Escape, the backdrop and any button with a `data-close`
/// attribute close it, and the browser then returns the focus to where it was.
#[component]
fn Dialog(props: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        // It fails only if the dialog is open already.
        let _ = node.cast::<HtmlDialogElement>().map(|dialog| dialog.show_modal());
    });
    let onclick = {
        let node = node.clone();
        move |event: MouseEvent| {
            let target: web_sys::Element = event.target_unchecked_into();
            let closes = target.tag_name() == "DIALOG" || matches!(target.closest("[data-close]"), Ok(Some(_)));
            if let Some(dialog) = node.cast::<HtmlDialogElement>().filter(|_| closes) {
                dialog.close();
            }
        }
    };
    let close = el("button", "dialog-close").with("type", "button").labelled("app.close").with("data-close", "");
    let body = el("div", "dialog-body")
        .child(el("h2", "").with("id", "dialog-title").text(&props.title))
        .node(props.children.clone())
        .child(close.node(Icon::Close.view()));
    el("dialog", "")
        .bound_to(&node)
        .with("aria-labelledby", "dialog-title")
        .on_click(onclick.into())
        .on(Rc::new(onclose::Wrapper::new(props.on_close.reform(drop))))
        .child(body)
        .into()
}
