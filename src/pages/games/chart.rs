//! The rating and the accuracy over time, each as a small line.

use crate::text::{count, date, fill, list, t};
use reversi_archive::{RatedGame, Time};
use yew::prelude::*;

const MOST_POINTS: usize = 40;
/// The size of the plot in the picture's units.
const WIDTH: usize = 300;
const HEIGHT: u32 = 100;
/// The rating's axis runs between multiples of this.
const RATING_STEP: u32 = 100;

/// The rating after each of the latest `games`, which come the earliest first.
pub fn rating_chart(games: &[RatedGame]) -> Html {
    let Some(rating) = games.last().map(|game| game.after) else {
        return html! { <p class="quiet">{t("rating-none")}</p> };
    };
    let latest = games.iter().skip(games.len().saturating_sub(MOST_POINTS));
    let points = Vec::from_iter(latest.map(|game| (game.at, u32::from(game.after.points()))));
    let values = || points.iter().map(|&(_, value)| value);
    let lowest = values().min().unwrap_or(0) / RATING_STEP * RATING_STEP;
    let highest = (values().max().unwrap_or(0) / RATING_STEP + 1) * RATING_STEP;
    html! {
        <figure class="trend rating-chart">
            <figcaption>
                <strong>{t("rating-title")}</strong>
                <span>
                    if rating.is_provisional() {
                        {t("rating-provisional")}
                    }
                    <b>{rating.points()}</b>
                </span>
            </figcaption>
            if points.len() > 1 {
                {plot(&points, [lowest, highest], "rating-values")}
            }
            <small>{t(if rating.is_provisional() { "rating-unsure" } else { "rating-rule" })}</small>
        </figure>
    }
}

/// The latest of `accuracies`, which come the latest first.
pub fn accuracy_chart(accuracies: impl Iterator<Item = (Time, u32)>) -> Html {
    let mut points = Vec::from_iter(accuracies.take(MOST_POINTS));
    points.reverse();
    let games = points.len() as u32;
    let Some(mean) = (points.iter().map(|&(_, accuracy)| accuracy).sum::<u32>() + games / 2).checked_div(games) else {
        return html! { <p class="quiet">{t("accuracy-none")}</p> };
    };
    html! {
        <figure class="trend">
            <figcaption>
                <strong>{t("accuracy-title")}</strong>
                {count("accuracy-mean", games, &[("accuracy", &mean)])}
            </figcaption>
            {plot(&points, [0, 100], "accuracy-values")}
        </figure>
    }
}

/// `label` is the key of the sentence that reads the values out.
fn plot(points: &[(Time, u32)], [lowest, highest]: [u32; 2], label: &str) -> Html {
    let spoken = list(points.iter().map(|(_, value)| value.to_string()));
    let x = |index: usize| (index * WIDTH).checked_div(points.len() - 1).unwrap_or(WIDTH / 2);
    let y = |value: u32| (highest - value) * HEIGHT / (highest - lowest);
    let places = Vec::from_iter(points.iter().enumerate().map(|(index, point)| format!("{} {}", x(index), y(point.1))));
    html! {
        <>
            <svg viewBox="-36 -8 342 116" role="img" aria-label={fill(label, &[("values", &spoken)])}>
                <path class="rules" d="M0 0h300M0 50h300M0 100h300" />
                for value in [lowest, lowest.midpoint(highest), highest] {
                    <text x="-9" y={(y(value) + 4).to_string()}>{value}</text>
                }
                <path class="line" d={format!("M{}", places.join(" "))} />
                <path class="dots" d={places.iter().map(|place| format!("M{place}h.01")).collect::<String>()} />
            </svg>
            <p>for &(at, _) in points.first().into_iter().chain(points.last()) { <span>{date(at)}</span> }</p>
        </>
    }
}
