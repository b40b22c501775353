//! Crashes, updates and the loading of languages, which `boot.js` handles. The two sides talk through events on the window.

use super::browser;
use gloo_events::EventListener;
use web_sys::{Event, console};
use yew::Callback;

/// Makes a panic show the message that offers a reload.
pub fn report_panics() {
    yew::set_custom_panic_hook(Box::new(|panic| {
        console::error_1(&panic.to_string().into());
        signal("reversi-crashed");
    }));
}

/// Calls back when a new version has been cached whole.
pub fn on_update_ready(callback: Callback<()>) -> EventListener {
    browser::listen("reversi-update-ready", callback)
}

/// Reloads into the new version.
pub fn accept_update() {
    signal("reversi-update-accepted");
}

/// Has the language and the colour scheme follow the root element's attributes.
pub fn preferences_changed() {
    signal("reversi-preferences-changed");
}

/// Calls back when a language has been loaded, or with `false` when the one asked for could not be.
pub fn on_language(callback: Callback<bool>) -> [EventListener; 2] {
    [("reversi-language-ready", true), ("reversi-language-failed", false)]
        .map(|(event, is_ready)| browser::listen(event, callback.reform(move |()| is_ready)))
}

fn signal(name: &str) {
    // Neither call can fail for a named event.
    let _ = Event::new(name).and_then(|event| browser::window().dispatch_event(&event));
}
