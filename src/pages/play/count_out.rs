//! Each side's discs, stood on edge in a row as in the trays of a real board, and counted out one pair at a time.

use crate::services::{
    browser::{self, use_window_event},
    use_services,
};
use gloo_timers::callback::Interval;
use reversi_rules::{Color, Position};
use reversi_storage::Preference;
use yew::prelude::*;

/// The count waits for the last move to land, and the celebration follows it: see `styles/places/finish.css`.
const COUNT_STARTS_MS: f64 = 250.0;
const COUNT_ENDS_MS: f64 = 1100.0;
const CELEBRATION_ENDS_MS: f64 = 1950.0;
const FRAME_MS: u32 = 30;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    /// Unless the game ended just now, the discs are there at once.
    pub is_fresh: bool,
    /// How many pieces fly once the count is done.
    pub confetti: usize,
}

/// A tap or a key anywhere skips to the end.
#[component]
pub fn CountOut(&Props { position, is_fresh, confetti }: &Props) -> Html {
    let services = use_services();
    let elapsed = use_state_eq(|| {
        let is_still =
            browser::prefers_reduced_motion() || services.preferences.chosen.get().get(Preference::SPEED) == "instant";
        (is_fresh && !is_still).then_some(0.0)
    });
    use_effect_with(elapsed.is_some(), {
        let setter = elapsed.setter();
        move |&is_running| {
            let start = browser::uptime();
            let tick = move || setter.set(Some(browser::uptime() - start).filter(|&time| time < CELEBRATION_ENDS_MS));
            let ticker = is_running.then(|| Interval::new(FRAME_MS, tick));
            move || drop(ticker)
        }
    });
    let (on_tap, on_key) = (elapsed.setter(), elapsed.setter());
    use_window_event("pointerdown", move |_| on_tap.set(None));
    use_window_event("keydown", move |_| on_key.set(None));

    let counts = Color::ALL.map(|color| position.discs(color).len());
    let longest = counts[0].max(counts[1]);
    // The few discs of an early wipe-out are no thicker than others.
    let room = longest.max(position.size().squares().len() / 2);
    let share =
        elapsed.map_or(1.0, |time| ((time - COUNT_STARTS_MS) / (COUNT_ENDS_MS - COUNT_STARTS_MS)).clamp(0.0, 1.0));
    let row = |color: Color| {
        let counted = counts[color as usize].min((f64::from(longest) * share) as u32);
        html! {
            <>
                <svg viewBox={format!("0 0 {room} 1")} preserveAspectRatio="none" data-color={color.to_string()}>
                    <path d={format!("M0 .5h{counted}")} />
                </svg>
                <b>{counted}</b>
            </>
        }
    };
    html! {
        <div class={classes!("count-out", (share < 1.0).then_some("counting-out"))} data-variant={position.variant().name()} aria-hidden="true">
            {for Color::ALL.map(row)}
            if elapsed.is_some() && share >= 1.0 {
                <div class="confetti">for _ in 0..confetti { <i /> }</div>
            }
        </div>
    }
}
