//! The pages of Learn that only have something to say.

use super::{
    Route,
    path::{chapter_title, continue_link},
    today::schedule,
    widgets::{Look, button, link},
};
use crate::{
    place::Place,
    services::Services,
    text::{count, fill, t},
};
use reversi_learn::LearningPath;
use yew::prelude::*;

pub fn unavailable(retry: Callback<MouseEvent>) -> Html {
    message(t("learn-unavailable"), button("status-retry", Look::Primary, retry))
}

pub fn no_mistakes(services: &Services) -> Html {
    let text = match schedule(services).days_to_next {
        Some(days) => count("today-mistakes-resting", days, &[]),
        None if services.archive.current().mistakes().len() == 0 => t("puzzle-mistakes-none"),
        None => t("puzzle-mistakes-mended"),
    };
    message(text, link("learn-play", Look::Primary, Place::Play.href()))
}

pub fn test_over(path: LearningPath) -> Html {
    let step = path.onward();
    let text = match step {
        Some(step) => fill("test-over", &[("chapter", &chapter_title(step.unit().chapter()))]),
        None => t("path-end-about"),
    };
    message(text, continue_link(step))
}

fn message(text: AttrValue, way_on: Html) -> Html {
    html! {
        <article class="reading course" tabindex="0" aria-labelledby="learn-title">
            <h2 id="learn-title">{Place::Learn.title()}</h2>
            <p class="lead" role="status">{text}</p>
            <div class="ways-on">{way_on}{link("learn-back", Look::Plain, Route::Home.href())}</div>
        </article>
    }
}
