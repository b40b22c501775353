use super::el;
use crate::place::Place;
use yew::prelude::*;

/// The name and the places: a bar on upright screens, a rail on wide ones.
pub fn navigation(current: Place) -> Html {
    let entry = |place: Place| {
        el("a", "")
            .with("href", &place.href())
            .maybe("aria-current", (place == current).then_some("page"))
            .with("title", &place.title())
            .node(place.icon().view())
            .child(el("span", "").text(&place.title()))
    };
    let logo = el("img", "").with("src", "icons/icon.svg").with("alt", "").with("width", "32").with("height", "32");
    el("header", "masthead")
        .child(el("h1", "").child(logo).child(el("span", "").says("app.name")))
        .child(el("nav", "").labelled("app.places").children(Place::ALL.into_iter().map(entry)))
        .into()
}
