//! The clock for two players: its choice, and its faces. Both take the place of the difficulty.

use crate::{
    components::{chip, el, segmented},
    text::{color_name, fill},
};
use reversi_play::{Clock, Play};
use reversi_rules::Color;
use yew::prelude::*;

const LOW_SECONDS: u32 = 20;
const MINUTES: [(u8, &str); 5] =
    [(0, "clock.none"), (1, "clock.1"), (5, "clock.5"), (10, "clock.10"), (20, "clock.20")];

pub fn picker(minutes: u8, on_choose: Callback<u8>) -> Html {
    segmented("clock.title", &MINUTES, minutes, on_choose)
}

pub fn view(play: &Play, clock: Clock) -> Html {
    let face = |color: Color| {
        let seconds = clock.left(color).div_ceil(1000);
        let label = fill("clock.left", &[("color", &color_name(color))]);
        let class = match (play.on_the_clock() == Some(color), seconds <= LOW_SECONDS) {
            (true, true) => "running low",
            (true, false) => "running",
            (false, true) => "low",
            (false, false) => "",
        };
        let time = format!("{}:{:02}", seconds / 60, seconds % 60);
        el("div", class).role("timer").with("aria-label", &label).node(chip(color)).text(&time)
    };
    let faces = Color::ALL.into_iter().map(face);
    el("div", "level clocks").role("group").labelled("clock.label").children(faces).into()
}
