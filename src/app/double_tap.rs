//! Keeps the second half of a double tap from pressing whatever the first half brought under the finger.
//!
//! When a tap changes what lies at its own spot, an unseen shield the size of a fingertip covers that spot for a
//! moment. A tap anywhere else counts at once, and so does another tap on a control that stays, such as Undo.

use crate::services::{browser, mutations::MutationWatch};
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

/// How long a slow phone may take to draw what a tap did. The shield's own time is in `styles/components/shell.css`.
const DRAWING_MS: f64 = 1000.0;

struct Guard {
    shield: HtmlElement,
    latest: RefCell<Option<Tap>>,
}

struct Tap {
    control: Element,
    /// A control that stays and changes its words, as Delete does to Undo, counts as another.
    words: Option<String>,
    x: i32,
    y: i32,
    time_ms: f64,
}

/// Guards the whole page, for as long as the component lasts.
#[hook]
pub fn use_double_tap_guard() {
    use_memo((), |()| {
        let guard = Rc::new(Guard::new());
        // Pressing the shield must not take the focus away.
        let press = listen_first(&guard.shield, "mousedown", Event::prevent_default);
        let listener = guard.clone();
        let click = listen_first(&browser::root(), "click", move |event| listener.hear(event.unchecked_ref()));
        (press, click, MutationWatch::start(move || guard.cover_if_changed()))
    });
}

/// Listens ahead of the components, which may change what was tapped.
fn listen_first(target: &Element, name: &'static str, handler: impl FnMut(&Event) + 'static) -> EventListener {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    EventListener::new_with_options(target, name, options, handler)
}

impl Guard {
    fn new() -> Self {
        let shield = browser::document().create_element("div").expect("div is the name of an element");
        shield.set_class_name("tap-shield");
        Self { shield: shield.unchecked_into(), latest: RefCell::default() }
    }

    fn hear(&self, click: &MouseEvent) {
        let Some(target) = click.target_dyn_into::<Element>().filter(|target| *target != *self.shield) else { return };
        self.shield.remove();
        // A key has no spot, and a square stays the same square whatever is played on it.
        let is_guarded = click.detail() > 0 && !browser::is_within(click, "[role=grid]");
        self.latest.replace(is_guarded.then(|| {
            let control = target.closest("a, button, label").ok().flatten().unwrap_or(target);
            let (x, y) = (click.client_x(), click.client_y());
            Tap { words: control.text_content(), control, x, y, time_ms: browser::uptime() }
        }));
    }

    fn cover_if_changed(&self) {
        let mut latest = self.latest.borrow_mut();
        latest.take_if(|tap| browser::uptime() - tap.time_ms > DRAWING_MS);
        let Some(tap) = latest.as_ref().filter(|tap| !tap.would_repeat()) else { return };
        // Nothing outside a modal dialog can lie over it.
        let host = browser::find("dialog[open]").or_else(|| browser::find("body"));
        if let Some(host) = host.filter(|host| self.shield.parent_element().as_ref() != Some(host)) {
            // The Content-Security-Policy forbids `style` attributes, but not this. None of it can fail.
            let _ = self.shield.style().set_property("left", &format!("{}px", tap.x));
            let _ = self.shield.style().set_property("top", &format!("{}px", tap.y));
            let _ = host.append_child(&self.shield);
        }
    }
}

impl Tap {
    /// Whether another tap at this spot would press the same control.
    fn would_repeat(&self) -> bool {
        let beneath = browser::document().element_from_point(self.x as f32, self.y as f32);
        self.control.contains(beneath.as_deref()) && self.control.text_content() == self.words
    }
}
