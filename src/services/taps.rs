//! On a slow device, a tap is shown first and acted on a frame later, since drawing all that follows from it takes
//! long enough to feel.

use super::{browser, touch};
use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use std::cell::Cell;
use yew::prelude::*;

/// A device is slow if a tap takes longer than this to act on and paint.
const QUICK_MS: u64 = 50;
/// A browser may hold frames back, and a tap must not depend on one.
const LONGEST_WAIT_MS: u32 = 300;

thread_local! {
    /// As the latest tap found.
    static IS_SLOW: Cell<Option<bool>> = const { Cell::new(None) };
    static WAITING: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) };
    static DEADLINE: Cell<Option<Timeout>> = const { Cell::new(None) };
}

/// Keeps things in order: a waiting tap is acted on before any later input, and before the page goes away.
pub fn keep_in_order() {
    let first = EventListenerOptions::run_in_capture_phase();
    for name in ["pointerup", "click", "keydown", "change", "hashchange", "visibilitychange", "pagehide"] {
        EventListener::new_with_options(&browser::window(), name, first, |_| catch_up()).forget();
    }
}

/// Runs `action` now, or on a slow device once what the tap has changed so far is on the screen.
pub fn act(tap: &Event, action: Box<dyn FnOnce()>) {
    WAITING.set(Some(action));
    // Until a tap has been timed, a finger suggests a phone.
    if touch::is_by_hand(tap) && IS_SLOW.get().unwrap_or_else(|| touch::is_by_finger(tap)) {
        DEADLINE.set(Some(Timeout::new(LONGEST_WAIT_MS, catch_up)));
        browser::after_paint(Box::new(catch_up))
    } else {
        catch_up()
    }
}

/// The same callback for a button, whose pressed look shows the tap.
pub fn shown_first(callback: Callback<MouseEvent>) -> Callback<MouseEvent> {
    Callback::from(move |tap: MouseEvent| {
        let (callback, same) = (callback.clone(), tap.clone());
        act(&tap, Box::new(move || callback.emit(same)));
    })
}

fn catch_up() {
    let Some(action) = WAITING.take() else { return };
    let start = browser::now();
    action();
    browser::after_paint(Box::new(move || IS_SLOW.set(Some(browser::now().abs_diff(start) > QUICK_MS))));
}
