//! How to play: the rules, the variants and six ideas.

mod diagrams;

use crate::{
    components::{board::Board, el},
    pages::learn::Route,
    place::Place,
    text::{fill, t},
};
use diagrams::Diagram;
use yew::prelude::*;

const NOTES: [&str; 4] = ["six", "anti", "keys", "history"];
/// Topics, and the lessons that practise them.
const LESSONS: [(&str, &str); 11] = [
    ("outflank", "first"),
    ("flip", "directions"),
    ("end", "passing"),
    ("corners", "corners"),
    ("danger", "danger"),
    ("few", "few"),
    ("edges", "edges"),
    ("mobility", "mobility"),
    ("endgame", "counting"),
    ("six", "six"),
    ("anti", "anti"),
];

#[component]
pub fn GuidePage() -> Html {
    el("article", "reading guide")
        .focusable()
        .with("aria-labelledby", "guide-title")
        .child(el("h2", "").with("id", "guide-title").text(&Place::Guide.title()))
        .child(el("p", "lead").says("guide.lead"))
        .node(section("guide.rules", diagrams::RULES.iter().map(illustrated).collect()))
        .node(section("guide.ideas", diagrams::IDEAS.iter().map(illustrated).collect()))
        .node(section("guide.more", NOTES.iter().map(|name| topic(name, Html::default())).collect()))
        .child(el("a", "button primary").with("href", &Place::Play.href()).says("guide.back"))
        .into()
}

fn section(title: &str, topics: Html) -> Html {
    el("section", "").child(el("h3", "").says(title)).child(el("div", "topics").node(topics)).into()
}

fn illustrated(diagram: &Diagram) -> Html {
    let (name, position) = (diagram.name, diagram.position());
    let picture = t(&format!("guide.{name}.picture"));
    topic(name, html! { <Board {position} targets={diagram.targets()} marks={diagram.marks()} {picture} /> })
}

fn topic(name: &str, picture: Html) -> Html {
    let practice = LESSONS.iter().find(|lesson| lesson.0 == name).map(|&(_, lesson)| {
        let words = fill("learn.practise", &[("lesson", &t(&format!("lesson.{lesson}.title")))]);
        el("a", "to-lesson").with("href", &Route::Lesson(lesson.into()).href()).text(&words)
    });
    let words = el("div", "")
        .child(el("h4", "").says(&format!("guide.{name}.title")))
        .child(el("p", "").says(&format!("guide.{name}.text")))
        .optional(practice);
    el("div", "topic").node(picture).child(words).into()
}
