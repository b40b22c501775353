//! Accuracy over time, as a small line.

use crate::{
    components::{Element, el},
    text::{count, date, fill},
};
use reversi_archive::Time;

const MOST_POINTS: usize = 40;
/// The line's width in the picture's units. Its height is 100, a unit for each point of accuracy.
const WIDTH: usize = 300;

/// The latest of `accuracies`, which come the earliest first.
pub fn view(accuracies: &[(Time, u32)]) -> Element {
    let points = &accuracies[accuracies.len().saturating_sub(MOST_POINTS)..];
    let (Some(first), Some(last)) = (points.first(), points.last()) else {
        return el("p", "quiet").says("accuracy.none");
    };
    let games = points.len() as u32;
    let mean = (points.iter().map(|point| point.1).sum::<u32>() + games / 2) / games;
    let (mut line, mut dots) = (String::from("M"), String::new());
    for (index, (_, accuracy)) in points.iter().enumerate() {
        let place =
            format!("{} {} ", (index * WIDTH).checked_div(points.len() - 1).unwrap_or(WIDTH / 2), 100 - accuracy);
        line += &place;
        dots.extend(["M", &place, "h.01"]);
    }
    let values = points.iter().map(|point| point.1.to_string()).collect::<Vec<_>>().join(", ");
    let tick =
        |value: u32| el("text", "").with("x", "-9").with("y", &(104 - value).to_string()).text(&value.to_string());
    let picture = el("svg", "")
        .with("viewBox", "-30 -8 336 116")
        .role("img")
        .with("aria-label", &fill("accuracy.values", &[("values", &values)]))
        .child(el("path", "rules").with("d", "M0 0h300M0 50h300M0 100h300"))
        .children((0..=100).step_by(50).map(tick))
        .child(el("path", "line").with("d", &line))
        .child(el("path", "dots").with("d", &dots));
    let caption = el("figcaption", "").child(el("strong", "").says("accuracy.title")).text(&count(
        "accuracy.mean",
        games,
        &[("accuracy", &mean)],
    ));
    let day = |point: &(Time, u32)| el("span", "").text(&date(point.0));
    el("figure", "accuracy-chart").child(caption).child(picture).child(el("p", "").child(day(first)).child(day(last)))
}
