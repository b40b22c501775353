//! What the archive says of the player's puzzles.

use crate::{
    services::browser,
    text::{count, t},
};
use reversi_archive::Archive;
use reversi_learn::{Day, Progress};
use yew::AttrValue;

pub fn progress(archive: &Archive) -> Progress<'_> {
    Progress::new(archive.attempts().into_iter().map(|dated| dated.1).collect())
}

/// How many of the player's mistakes have yet to be put right.
pub fn open_mistakes(archive: &Archive) -> u32 {
    progress(archive).open_mistakes(archive.mistakes().into_iter().map(|dated| dated.1)).len() as u32
}

/// How the run of daily puzzles stands.
pub fn streak(archive: &Archive) -> AttrValue {
    match progress(archive).streak(today()) {
        0 => t("puzzle.daily.about"),
        days => count("puzzle.daily.streak", days, &[]),
    }
}

/// By the player's own clock.
pub fn today() -> Day {
    let now = browser::now();
    let minutes_behind = js_sys::Date::new(&(now as f64).into()).get_timezone_offset();
    Day::local(now, -minutes_behind as i32)
}
