//! Buttons, links and boards come and go. As one takes the focus away with it, this gives it to something near.

use crate::services::{browser, mutations::MutationWatch};
use std::{cell::RefCell, iter::successors, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlElement};
use yew::prelude::*;

/// What a part of the page offers the focus to: what it has chosen for that, or else its board, text or list.
const HEIRS: [&str; 2] = ["[autofocus], [data-takes-focus]", "[tabindex='0']"];
const LAST_RESORTS: [&str; 2] = ["dialog[open] button", "main :is(a, button)"];

/// Where the focus is. An element that has left the document no longer knows where it stood.
struct Whereabouts {
    element: Element,
    previous_sibling: Option<Element>,
    /// The nearest first.
    ancestors: Vec<Element>,
}

/// Keeps the focus for the whole page, for as long as the component lasts.
#[hook]
pub fn use_focus_keeper() {
    use_memo((), |()| {
        let known = Rc::new(RefCell::new(None));
        let noted = known.clone();
        let listener = browser::listen("focusin", move |_| drop(noted.replace(Whereabouts::of_focus())));
        let watch = MutationWatch::start(move || {
            // Moving the focus calls the listener, so nothing stays borrowed.
            let earlier = known.take();
            if let Some(lost) = earlier.as_ref().filter(|at| !at.element.is_connected() && focused().is_none()) {
                lost.hand_on();
            }
            // A place that is still loading has nothing to offer yet.
            known.replace(Whereabouts::of_focus().or(earlier));
        });
        (listener, watch)
    });
}

impl Whereabouts {
    fn of_focus() -> Option<Self> {
        let element = focused()?;
        let ancestors = successors(element.parent_element(), |ancestor| ancestor.parent_element()).collect();
        Some(Self { previous_sibling: element.previous_element_sibling(), ancestors, element })
    }

    fn hand_on(&self) {
        // In a dialog's list, that is the first of the rows that took the place of "Show more".
        let is_in_dialog = |sibling: &&Element| matches!(sibling.closest("dialog"), Ok(Some(_)));
        let successor = self.previous_sibling.iter().filter(is_in_dialog).filter_map(Element::next_element_sibling);
        let parts = self.ancestors.iter().filter(|ancestor| ancestor.is_connected());
        let heirs = parts.flat_map(|part| HEIRS.into_iter().filter_map(|heir| part.query_selector(heir).ok()?));
        let last_resorts = LAST_RESORTS.into_iter().filter_map(browser::find);
        successor.chain(heirs).chain(last_resorts).any(takes_focus);
    }
}

fn focused() -> Option<Element> {
    browser::document().active_element().filter(|element| element.tag_name() != "BODY")
}

/// Something that is hidden, or lies behind a dialog, does not.
fn takes_focus(candidate: Element) -> bool {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    candidate.unchecked_ref::<HtmlElement>().focus_with_options(&options).is_ok() && focused().is_some()
}
