//! Learn's front page, and the pages that only have something to say.

use super::{
    Route, lesson, open_mistakes, progress, puzzle,
    stage::{button, link},
    today,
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
    let next = lessons.iter().find(|lesson| !archive.has_done(&lesson.name));
    let mistakes = match open_mistakes(archive) {
        0 => t("puzzle.mistakes.about"),
        open => count("puzzle.mistakes.open", open, &[]),
    };
    let rated = |variant: Variant| {
        let about =
            fill("puzzle.record", &[("rating", &progress.rating(variant)), ("solved", &progress.solved(variant))]);
        card(Route::Puzzles(variant), variant.name(), Icon::Puzzle.view(), variant_name(variant), about)
    };
    let daily_badge = if progress.has_solved_daily(today()) { tick() } else { Icon::Sun.view() };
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
            {next.map(|lesson| next_up(lesson, done == 0))}
            <div class="cards">
                {card(Route::Daily, "habit", daily_badge, t("puzzle.daily"), puzzle::streak(archive))}
                {card(Route::Mistakes, "habit", Icon::Again.view(), t("puzzle.mistakes"), mistakes)}
            </div>
            {section("variants", "puzzle.title", t("puzzle.about"), Variant::ALL.map(rated).into_iter().collect())}
            {section("lessons", "learn.lessons", fill("learn.done", &[("done", &done), ("all", &lessons.len())]), course.collect())}
        </>
    })
}

pub fn unavailable(retry: Callback<MouseEvent>) -> Html {
    message("learn.unavailable", button("status.retry", true, retry))
}

pub fn no_mistakes(archive: &Archive) -> Html {
    let text = if archive.mistakes().is_empty() { "puzzle.mistakes.none" } else { "puzzle.mistakes.mended" };
    message(text, link("learn.play", true, Place::Play.href()))
}

fn message(text: &str, way_on: Html) -> Html {
    page(html! {
       <>
           <p class="lead" role="status">{t(text)}</p>
           <div class="ways-on">{way_on}{link("learn.back", false, Route::Home.href())}</div>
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
    html! {
        <div class="next-up">
            <Board {position} targets={position.moves()} picture={t("learn.picture")} />
            <div>
                <h3>{lesson::title(name)}</h3>
                <p>{about(name)}</p>
                {link(if is_first { "learn.start" } else { "learn.continue" }, true, Route::Lesson(name.clone()).href())}
            </div>
        </div>
    }
}

fn section(kind: &'static str, title: &str, aside: String, cards: Html) -> Html {
    html! { <section><div><h3>{t(title)}</h3><p>{aside}</p></div><div class={classes!("cards", kind)}>{cards}</div></section> }
}

fn card(route: Route, kind: &'static str, badge: Html, title: String, about: String) -> Html {
    html! {
        <a href={route.href()} data-kind={kind}>
            <span class="badge">{badge}</span><strong>{title}</strong><span>{about}</span>
        </a>
    }
}

fn tick() -> Html {
    html! { <span class="tick" role="img" aria-label={t("learn.ticked")}>{Icon::Tick.view()}</span> }
}

fn about(name: &str) -> String {
    t(&format!("lesson.{name}.about"))
}
