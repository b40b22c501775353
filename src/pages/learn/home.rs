//! Learn's front page, and the pages that only have something to say.

use super::{
    Route, lesson,
    record::{open_mistakes, progress, streak, today},
    widgets::{Look, button, link},
};
use crate::{
    components::{Icon, board::Board},
    place::Place,
    text::{count, fill, t, variant_name},
};
use reversi_archive::Archive;
use reversi_learn::Lesson;
use reversi_rules::Variant;
use yew::prelude::*;

pub fn view(lessons: &[Lesson], archive: &Archive) -> Html {
    let progress = progress(archive);
    let done = lessons.iter().filter(|lesson| archive.has_done(&lesson.name)).count();
    let daily_badge = if progress.has_solved_daily(today()) { tick() } else { Icon::Sun.view() };
    let mistakes = match open_mistakes(archive) {
        0 => t("puzzle.mistakes.about"),
        open => count("puzzle.mistakes.open", open, &[]),
    };
    let puzzles = |variant: Variant| {
        let about =
            fill("puzzle.record", &[("rating", &progress.rating(variant)), ("solved", &progress.solved(variant))]);
        card(Route::Puzzles(variant), variant.name(), Icon::Puzzle.view(), variant_name(variant), about)
    };
    let course = lessons.iter().zip(1u32..).map(|(Lesson { name, .. }, number)| {
        let badge = if archive.has_done(name) {
            tick()
        } else {
            html! { {number} }
        };
        card(Route::Lesson(name.clone()), "lesson", badge, lesson::title(name), about(name))
    });
    page(html! {
        <>
            if let Some(next) = lessons.iter().find(|lesson| !archive.has_done(&lesson.name)) {
                {next_up(next, done == 0)}
            }
            <div class="cards">
                {card(Route::Daily, "habit", daily_badge, t("puzzle.daily"), streak(archive))}
                {card(Route::Mistakes, "habit", Icon::Again.view(), t("puzzle.mistakes"), mistakes)}
            </div>
            <section>
                <div><h3>{t("puzzle.title")}</h3><p>{t("puzzle.about")}</p></div>
                <div class="cards variants">{for Variant::ALL.map(puzzles)}</div>
            </section>
            <section>
                <div>
                    <h3>{t("learn.lessons")}</h3>
                    <p>{fill("learn.done", &[("done", &done), ("all", &lessons.len())])}</p>
                </div>
                <div class="cards lessons">{for course}</div>
            </section>
        </>
    })
}

pub fn unavailable(retry: Callback<MouseEvent>) -> Html {
    message(t("learn.unavailable"), button("status.retry", Look::Primary, retry))
}

pub fn no_mistakes(archive: &Archive) -> Html {
    let text = t(if archive.mistakes().is_empty() { "puzzle.mistakes.none" } else { "puzzle.mistakes.mended" });
    message(text, link("learn.play", Look::Primary, Place::Play.href()))
}

fn message(text: AttrValue, way_on: Html) -> Html {
    page(html! {
        <>
            <p class="lead" role="status">{text}</p>
            <div class="ways-on">{way_on}{link("learn.back", Look::Plain, Route::Home.href())}</div>
        </>
    })
}

fn page(contents: Html) -> Html {
    html! {
        <article class="reading course" tabindex="0" aria-labelledby="learn-title">
            <h2 id="learn-title">{Place::Learn.title()}</h2>
            {contents}
        </article>
    }
}

fn next_up(Lesson { name, exercises }: &Lesson, is_first: bool) -> Html {
    let position = exercises[0].position;
    let label = if is_first { "learn.start" } else { "learn.continue" };
    html! {
        <div class="next-up">
            <Board {position} targets={position.moves()} picture={t("learn.picture")} />
            <div>
                <h3>{lesson::title(name)}</h3>
                <p>{about(name)}</p>
                {link(label, Look::Primary, Route::Lesson(name.clone()).href())}
            </div>
        </div>
    }
}

fn card(route: Route, kind: &'static str, badge: Html, title: AttrValue, about: AttrValue) -> Html {
    html! {
        <a href={route.href()} data-kind={kind}>
            <span class="badge">{badge}</span>
            <strong>{title}</strong>
            <span>{about}</span>
        </a>
    }
}

fn tick() -> Html {
    html! { <span class="tick" role="img" aria-label={t("learn.ticked")}>{Icon::Tick.view()}</span> }
}

fn about(name: &str) -> AttrValue {
    t(&format!("lesson.{name}.about"))
}
