//! Accuracy over time, as a small line.

use crate::text::{count, date, fill, t};
use reversi_archive::Time;
use yew::prelude::*;

const MOST_POINTS: usize = 40;
/// The line's width in the picture's units. Its height is 100, a unit for each point of accuracy.
const WIDTH: usize = 300;

/// The latest of `accuracies`, which come the latest first.
pub fn chart(accuracies: impl Iterator<Item = (Time, u32)>) -> Html {
    let mut latest = Vec::from_iter(accuracies.take(MOST_POINTS));
    latest.reverse();
    let (Some(&(first_day, _)), Some(&(last_day, _))) = (latest.first(), latest.last()) else {
        return html! { <p class="quiet">{t("accuracy.none")}</p> };
    };
    let values = latest.iter().map(|&(_, accuracy)| accuracy);
    let games = latest.len() as u32;
    let mean = (values.clone().sum::<u32>() + games / 2) / games;
    let spoken = values.clone().map(|value| value.to_string()).collect::<Vec<_>>().join(", ");
    let x = |index: usize| (index * WIDTH).checked_div(latest.len() - 1).unwrap_or(WIDTH / 2);
    let points: Vec<String> =
        values.enumerate().map(|(index, value)| format!("{} {}", x(index), 100 - value)).collect();
    html! {
        <figure class="accuracy-chart">
            <figcaption>
                <strong>{t("accuracy.title")}</strong>
                {count("accuracy.mean", games, &[("accuracy", &mean)])}
            </figcaption>
            <svg viewBox="-30 -8 336 116" role="img" aria-label={fill("accuracy.values", &[("values", &spoken)])}>
                <path class="rules" d="M0 0h300M0 50h300M0 100h300" />
                for value in [0, 50, 100] {
                    <text x="-9" y={(104 - value).to_string()}>{value}</text>
                }
                <path class="line" d={format!("M{}", points.join(" "))} />
                <path class="dots" d={points.iter().map(|point| format!("M{point}h.01")).collect::<String>()} />
            </svg>
            <p><span>{date(first_day)}</span><span>{date(last_day)}</span></p>
        </figure>
    }
}
