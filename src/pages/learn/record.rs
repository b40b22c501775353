//! What the archive says of the player's puzzles and drills.

use crate::{
    services::browser,
    text::{count, t},
};
use reversi_archive::{Archive, Time};
use reversi_learn::{
    Day, Progress, Schedule,
    repertoire::{Agenda, Repertoire},
};
use yew::AttrValue;

pub fn progress(archive: &Archive) -> Progress<'_> {
    Progress::new(archive.attempts().map(|dated| dated.1).collect())
}

/// Which of the player's mistakes are due.
pub fn schedule(archive: &Archive) -> Schedule {
    Schedule::new(archive, browser::now(), day_of)
}

/// Which positions of their repertoire are due.
pub fn agenda(repertoire: &Repertoire, archive: &Archive) -> Agenda {
    Agenda::new(repertoire, archive, browser::now(), &day_of)
}

/// How the run of daily puzzles stands.
pub fn streak(archive: &Archive) -> AttrValue {
    match progress(archive).streak(today()) {
        0 => t("puzzle.daily.about"),
        days => count("puzzle.daily.streak", days, &[]),
    }
}

pub fn today() -> Day {
    day_of(browser::now())
}

/// By the player's own clock.
fn day_of(time: Time) -> Day {
    let minutes_behind = js_sys::Date::new(&(time as f64).into()).get_timezone_offset();
    Day::local(time, -minutes_behind as i32)
}
