//! The path on Learn's front page: the next step, and the chapters with their units.

use super::{
    Route, lesson,
    widgets::{Look, link},
};
use crate::{
    components::{Icon, board::BoardView},
    text::{fill, t, worded},
};
use reversi_learn::{Chapter, LearningPath, Lesson, Unit, UnitStep};
use yew::prelude::*;

/// The main button that leads to a step or, at the end of the path, to the rated puzzles.
pub fn continue_link(step: Option<UnitStep>) -> Html {
    link("path-continue", Look::Primary, step.map_or(Route::Puzzles(Default::default()), Route::from).href())
}

pub fn chapter_title(chapter: &Chapter) -> AttrValue {
    t(&format!("chapter-{}", chapter.name))
}

pub fn unit_title(unit: Unit) -> AttrValue {
    if unit == Unit::RULES { t("path-rules-title") } else { lesson::title(unit.name()) }
}

fn unit_about(unit: Unit) -> AttrValue {
    if unit == Unit::RULES { t("path-rules-about") } else { lesson::about(unit.name()) }
}

pub fn next_up(path: LearningPath, lessons: &[Lesson]) -> Html {
    let Some(step) = path.next() else {
        return html! {
            <section class="next-up">
                <div><h3>{t("path-end-title")}</h3><p>{t("path-end-about")}</p></div>
                <div class="next-up-actions">{continue_link(None)}</div>
            </section>
        };
    };
    let unit = step.unit();
    let (pictured, title, about) = match step {
        UnitStep::Lesson(name) => (name, lesson::title(name), lesson::about(name)),
        UnitStep::Puzzles(_) => (unit.lessons()[0], unit_title(unit), t("path-next-puzzles")),
        UnitStep::Win(_) => (unit.lessons()[0], unit_title(unit), t("path-next-win")),
    };
    let place = match path.habit_in(unit) {
        Some(cause) => fill("path-habit", &[("cause", &worded(|words| cause.title(words)))]),
        None => fill("path-place", &[("unit", &(unit.place() + 1)), ("units", &Unit::all().count())]),
    };
    let picture = lessons.iter().find(|lesson| lesson.name == pictured).map(|lesson| lesson.exercises[0].position);
    html! {
        <section class="next-up">
            if let Some(position) = picture {
                <BoardView {position} targets={position.moves()} picture={t("learn-picture")} />
            }
            <div>
                <small>{place}</small>
                <h3>{title}</h3>
                <p>{about}</p>
            </div>
            <ol class="steps">
                for part in parts(path, unit) {
                    <li data-state={part.state(Some(step))}>{part.badge()}{part.label}</li>
                }
            </ol>
            <div class="next-up-actions">
                {continue_link(Some(step))}
                if path.start().chapter().outgrown_at.is_some() {
                    <a class="to-lesson" href={Route::Test.href()}>{t("test-offer")}</a>
                }
            </div>
        </section>
    }
}

/// Only the chapter of the next step lies open.
pub fn chapters(path: LearningPath) -> Html {
    let next = path.next();
    let chapter = |chapter: &'static Chapter| {
        let done = chapter.units.iter().filter(|&&unit| path.first_open(unit).is_none()).count();
        let all = chapter.units.len();
        let standing = if path.has_skipped(chapter) {
            t("path-skipped")
        } else {
            fill("learn-done", &[("done", &done), ("all", &all)])
        };
        html! {
            <details class="fold" open={next.is_some_and(|step| step.unit().chapter() == chapter)}>
                <summary><strong>{chapter_title(chapter)}</strong><span>{standing}</span>{Icon::Down.view()}</summary>
                <ol class="units">{for chapter.units.iter().map(|&unit| unit_row(path, unit, next))}</ol>
            </details>
        }
    };
    html! {
        <section class="learn-path">
            <div><h3>{t("path-title")}</h3></div>
            <div class="folds">{for Chapter::ALL.iter().map(chapter)}</div>
        </section>
    }
}

fn unit_row(path: LearningPath, unit: Unit, next: Option<UnitStep>) -> Html {
    let (title, way_in) = (unit_title(unit), path.first_open(unit).unwrap_or(unit.steps()[0]));
    let step_link = |part: &UnitPart| {
        let key = if part.is_done { "path-step-done" } else { "path-step" };
        let label = fill(key, &[("unit", &title), ("step", &part.label)]);
        html! {
            <a href={Route::from(part.step).href()} data-state={part.state(next)} aria-label={&label} title={&label}>
                <span class="step-badge">{part.icon.view()}</span>
            </a>
        }
    };
    html! {
        <li>
            <a href={Route::from(way_in).href()}><strong>{&title}</strong>{" "}<span>{unit_about(unit)}</span></a>
            {for parts(path, unit).iter().map(step_link)}
        </li>
    }
}

/// One of the three parts of a unit. Several lessons show as one.
struct UnitPart {
    step: UnitStep,
    icon: Icon,
    label: AttrValue,
    is_done: bool,
}

fn parts(path: LearningPath, unit: Unit) -> [UnitPart; 3] {
    let lesson = path.first_open(unit).filter(|step| matches!(step, UnitStep::Lesson(_))).unwrap_or(unit.steps()[0]);
    [
        (lesson, Icon::Cap, "path-lesson"),
        (UnitStep::Puzzles(unit), Icon::Puzzle, "puzzle-title"),
        (UnitStep::Win(unit), Icon::Crown, "path-win"),
    ]
    .map(|(step, icon, key)| UnitPart { step, icon, label: t(key), is_done: path.is_done(step) })
}

impl UnitPart {
    fn state(&self, next: Option<UnitStep>) -> Option<&'static str> {
        if self.is_done { Some("done") } else { (next == Some(self.step)).then_some("next") }
    }

    fn badge(&self) -> Html {
        let done = self.is_done.then(|| t("learn-ticked"));
        html! { <span class="step-badge" role={done.is_some().then_some("img")} aria-label={done}>{self.icon.view()}</span> }
    }
}
