//! Accuracy over time, as a small line.

use crate::text::{count, date, fill, t};
use reversi_archive::Time;
use yew::prelude::*;

const MOST_POINTS: usize = 40;
/// The line's width in the picture's units. Its height is 100, a unit for each point of accuracy.
const WIDTH: usize = 300;

/// The latest of `accuracies`, which come the earliest first.
pub fn view(accuracies: &[(Time, u32)]) -> Html {
    let points = &accuracies[accuracies.len().saturating_sub(MOST_POINTS)..];
    let (Some(first), Some(last)) = (points.first(), points.last()) else {
        return html! { <p class="quiet">{t("accuracy.none")}</p> };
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
    let tick = |value: u32| html! { <text x="-9" y={(104 - value).to_string()}>{value}</text> };
    let path = |class: &'static str, d: String| html! { <path {class} {d} /> };
    html! {
        <figure class="accuracy-chart">
            <figcaption>
                <strong>{t("accuracy.title")}</strong>{count("accuracy.mean", games, &[("accuracy", &mean)])}
            </figcaption>
            <svg viewBox="-30 -8 336 116" role="img" aria-label={fill("accuracy.values", &[("values", &values)])}>
                {path("rules", "M0 0h300M0 50h300M0 100h300".into())}
                {for [0, 50, 100].map(tick)}
                {path("line", line)}
                {path("dots", dots)}
            </svg>
            <p>{for [first, last].map(|point| html! { <span>{date(point.0)}</span> })}</p>
        </figure>
    }
}
