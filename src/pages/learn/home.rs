//! Learn's front page, and the pages that only have something to say.

use super::{
    Route, counting, habits, lesson, midgame,
    record::{agenda, progress, schedule, streak, today},
    widgets::{Look, button, link},
};
use crate::{
    components::{Icon, board::Board},
    place::Place,
    text::{count, fill, t, variant_name},
};
use reversi_archive::Archive;
use reversi_learn::{
    Lesson,
    repertoire::{Agenda, Repertoire},
};
use reversi_rules::Variant;
use yew::prelude::*;

pub fn view(lessons: &[Lesson], repertoire: &Repertoire, archive: &Archive) -> Html {
    let progress = progress(archive);
    let done = lessons.iter().filter(|lesson| archive.has_done(&lesson.name)).count();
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
            {due_today(lessons, &agenda(repertoire, archive), archive, done == 0)}
            {habits::view(archive)}
            <section>
                <div><h3>{t("puzzle.title")}</h3><p>{t("puzzle.about")}</p></div>
                <div class="cards variants">{for Variant::ALL.map(puzzles)}</div>
            </section>
            {midgame::themes()}
            {counting::section()}
            <section>
                <div><h3>{t("repertoire.section")}</h3></div>
                <div class="cards">
                    {card(Route::Repertoire, "habit", Icon::Star.view(), t("repertoire.title"), t("repertoire.about"))}
                </div>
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

/// The next lesson, the daily puzzle, and the mistakes and drills whose turn has come.
fn due_today(lessons: &[Lesson], agenda: &Agenda, archive: &Archive, is_new: bool) -> Html {
    let next = lessons.iter().find(|lesson| !archive.has_done(&lesson.name));
    let (has_solved_daily, schedule) = (progress(archive).has_solved_daily(today()), schedule(archive));
    let daily_badge = if has_solved_daily { tick() } else { Icon::Sun.view() };
    let (mistakes_badge, mistakes) = match (schedule.due.len() as u32, schedule.days_to_next) {
        (0, None) => (Icon::Again.view(), t("puzzle.mistakes.about")),
        (0, Some(days)) => (tick(), count("today.mistakes.next", days, &[])),
        (due, _) => (Icon::Again.view(), count("puzzle.mistakes.open", due, &[])),
    };
    let drills = match (agenda.due().len() as u32, agenda.days_to_next()) {
        (0, None) => None,
        (0, Some(days)) => Some((Route::Repertoire, tick(), count("today.mistakes.next", days, &[]))),
        (due, _) => Some((Route::Drill(None), Icon::Star.view(), count("drill.due", due, &[]))),
    };
    let is_done = next.is_none() && has_solved_daily && schedule.due.is_empty() && agenda.due().next().is_none();
    html! {
        <section class="today">
            <div>
                <h3>{t("today.title")}</h3>
                if is_done {
                    <p>{t("today.done")}</p>
                }
            </div>
            if let Some(next) = next {
                {next_up(next, is_new)}
            }
            <div class="cards">
                {card(Route::Daily, "habit", daily_badge, t("puzzle.daily"), streak(archive))}
                {card(Route::Mistakes, "habit", mistakes_badge, t("puzzle.mistakes"), mistakes)}
                if let Some((route, badge, about)) = drills {
                    {card(route, "habit", badge, t("drill.title"), about)}
                }
            </div>
        </section>
    }
}

pub fn unavailable(retry: Callback<MouseEvent>) -> Html {
    message(t("learn.unavailable"), button("status.retry", Look::Primary, retry))
}

pub fn no_mistakes(archive: &Archive) -> Html {
    let text = match schedule(archive).days_to_next {
        Some(days) => count("today.mistakes.resting", days, &[]),
        None => t(if archive.mistakes().len() == 0 { "puzzle.mistakes.none" } else { "puzzle.mistakes.mended" }),
    };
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
                <h4>{lesson::title(name)}</h4>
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
