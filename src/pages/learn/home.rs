//! Learn's front page, and the pages that only have something to say.

use super::{
    Route, lesson, open_mistakes, progress, puzzle, today,
    widgets::{button, link},
};
use crate::{
    components::{Icon, board::Board, el, fragment},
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
        let badge = if archive.has_done(name) { tick() } else { number.to_string().into() };
        card(Route::Lesson(name.clone()), "lesson", badge, lesson::title(name), about(name))
    });
    page(vec![
        next.map(|lesson| next_up(lesson, done == 0)).unwrap_or_default(),
        el("div", "cards")
            .node(card(Route::Daily, "habit", daily_badge, t("puzzle.daily"), puzzle::streak(archive)))
            .node(card(Route::Mistakes, "habit", Icon::Again.view(), t("puzzle.mistakes"), mistakes))
            .into(),
        section("cards variants", "puzzle.title", t("puzzle.about"), Variant::ALL.into_iter().map(rated).collect()),
        section(
            "cards lessons",
            "learn.lessons",
            fill("learn.done", &[("done", &done), ("all", &lessons.len())]),
            course.collect(),
        ),
    ])
}

pub fn unavailable(retry: Callback<MouseEvent>) -> Html {
    message("learn.unavailable", button("status.retry", true, retry))
}

pub fn no_mistakes(archive: &Archive) -> Html {
    let text = if archive.mistakes().is_empty() { "puzzle.mistakes.none" } else { "puzzle.mistakes.mended" };
    message(text, link("learn.play", true, Place::Play.href()))
}

fn message(text: &str, way_on: Html) -> Html {
    page(vec![
        el("p", "lead").role("status").says(text).into(),
        el("div", "ways-on").node(way_on).node(link("learn.back", false, Route::Home.href())).into(),
    ])
}

fn page(contents: Vec<Html>) -> Html {
    el("article", "reading course")
        .focusable()
        .with("aria-labelledby", "learn-title")
        .child(el("h2", "").with("id", "learn-title").text(&Place::Learn.title()))
        .node(fragment(contents))
        .into()
}

fn next_up(Lesson { name, exercises }: &Lesson, is_first: bool) -> Html {
    let position = exercises[0].position;
    let board = html! { <Board {position} targets={position.moves()} picture={t("learn.picture")} /> };
    let start = link(if is_first { "learn.start" } else { "learn.continue" }, true, Route::Lesson(name.clone()).href());
    let words = el("div", "").child(el("h3", "").text(&lesson::title(name))).child(el("p", "").text(&about(name)));
    el("div", "next-up").node(board).child(words.node(start)).into()
}

fn section(class: &'static str, title: &str, aside: String, cards: Html) -> Html {
    let heading = el("div", "").child(el("h3", "").says(title)).child(el("p", "").text(&aside));
    el("section", "").child(heading).child(el("div", class).node(cards)).into()
}

fn card(route: Route, kind: &'static str, badge: Html, title: String, about: String) -> Html {
    el("a", "")
        .with("href", &route.href())
        .with("data-kind", kind)
        .child(el("span", "badge").node(badge))
        .child(el("strong", "").text(&title))
        .child(el("span", "").text(&about))
        .into()
}

fn tick() -> Html {
    el("span", "tick").role("img").labelled("learn.ticked").node(Icon::Tick.view()).into()
}

fn about(name: &str) -> String {
    t(&format!("lesson.{name}.about"))
}
