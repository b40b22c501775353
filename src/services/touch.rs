//! Turns a finger's tap on the board or its controls into a click as the finger lifts. Left alone, the browser first
//! acts out a mouse's arrival, press and change of focus, which on a slow phone doubles the wait.

use super::browser;
use gloo_events::{EventListener, EventListenerOptions};
use std::cell::Cell;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent, PointerEventInit};
use yew::TargetCast;

/// A button that opens a dialog is left out, since the dialog gives the focus back to it.
const CONTROLS: &str = "[role=gridcell], .stage button.tool:not([aria-haspopup])";

/// Stands in for `:active`, which is part of the act.
const PRESSED: &str = "data-pressed";
const PRESSED_MS: i32 = 150;

thread_local! {
    /// Whether no other finger has joined the first.
    static IS_ALONE: Cell<bool> = const { Cell::new(false) };
    static LIFTED_FROM: Cell<Option<Element>> = const { Cell::new(None) };
}

pub fn click_on_lift() {
    EventListener::new(&browser::window(), "pointerdown", |event| {
        IS_ALONE.set(event.unchecked_ref::<PointerEvent>().is_primary());
        LIFTED_FROM.set(None);
    })
    .forget();
    // A touch that scrolls or zooms has no `pointerup`. One that has is followed at once by its `touchend`.
    EventListener::new(&browser::window(), "pointerup", |event| LIFTED_FROM.set(control_under(event.unchecked_ref())))
        .forget();
    let preventing = EventListenerOptions::enable_prevent_default();
    EventListener::new_with_options(&browser::window(), "touchend", preventing, |event| {
        // Where the browser's own click cannot be prevented, it is the only one.
        if let Some(control) = LIFTED_FROM.take().filter(|_| event.cancelable()) {
            event.prevent_default();
            click(control);
        }
    })
    .forget();
}

pub fn is_by_finger(event: &Event) -> bool {
    js_sys::Reflect::get(event, &"pointerType".into()).is_ok_and(|kind| kind == "touch")
}

/// Whether a person made the event, rather than a script.
pub fn is_by_hand(event: &Event) -> bool {
    event.is_trusted() || is_by_finger(event)
}

/// The control that a lone finger came down on, if it is still over it.
fn control_under(lift: &PointerEvent) -> Option<Element> {
    let touched = lift.target_dyn_into::<Element>().filter(|_| IS_ALONE.get() && is_by_finger(lift))?;
    let control = touched.closest(CONTROLS).ok()??;
    let (area, x, y) = (control.get_bounding_client_rect(), lift.client_x().into(), lift.client_y().into());
    ((area.left()..area.right()).contains(&x) && (area.top()..area.bottom()).contains(&y)).then_some(control)
}

fn click(control: Element) {
    let kind = PointerEventInit::new();
    kind.set_bubbles(true);
    kind.set_pointer_type("touch");
    // None of these can fail with such names.
    let _ = control.set_attribute(PRESSED, "");
    let _ = PointerEvent::new_with_event_init_dict("click", &kind).and_then(|click| control.dispatch_event(&click));
    browser::after(PRESSED_MS, Box::new(move || drop(control.remove_attribute(PRESSED))));
}
