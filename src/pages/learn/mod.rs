//! Learn: lessons and puzzles.

mod home;
mod lesson;
mod offer;
mod puzzle;
mod record;
mod reducer;
mod route;
mod stage;
mod widgets;

pub use offer::FirstLessonOffer;
pub use route::Route;

use crate::{
    observable::use_observable,
    runner::use_runner,
    services::{archive::use_archive, browser},
};
use reducer::{Action, Activity, LearnState};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
}

#[component]
pub fn LearnPage(Props { route }: &Props) -> Html {
    let runner = use_runner(|_| (LearnState::idle(), Vec::new()));
    let state = use_observable(runner.state());
    let (archive, status) = use_archive();
    let act = use_callback(runner.callback(), |step, act| act.emit(Action::Step(step)));
    use_effect_with((runner.callback(), route.clone()), |(act, route)| act.emit(Action::Open(route.clone())));
    use_effect_with((runner.callback(), status), |(act, _)| act.emit(Action::ArchiveChanged));
    use_focus_keeper(matches!(state.activity, Activity::Loading));

    let route = state.route.clone();
    let reopen = runner.callback().reform(move |_| Action::Open(route.clone()));
    match &state.activity {
        Activity::Loading => Html::default(),
        Activity::Unavailable => home::unavailable(reopen),
        Activity::Home => home::view(&state.lessons, &archive),
        Activity::NoMistakes => home::no_mistakes(&archive),
        Activity::Lesson(walkthrough) => lesson::view(walkthrough, &state.lessons, &act),
        Activity::Puzzle(trial) => puzzle::view(trial, &state.route, &archive, &act, reopen),
    }
}

/// Buttons and links come and go. As one takes the focus away with it, this gives it to the board.
#[hook]
fn use_focus_keeper(is_loading: bool) {
    let had_focus = use_mut_ref(|| false);
    *had_focus.borrow_mut() |= has_focus();
    use_effect(move || {
        if !is_loading
            && had_focus.take()
            && !has_focus()
            && let Some(stop) = find("main [tabindex='0']")
        {
            // Anything with a tab index can take the focus.
            let _ = stop.unchecked_into::<HtmlElement>().focus();
        }
    });
}

fn has_focus() -> bool {
    find("main :focus").is_some()
}

fn find(selector: &str) -> Option<Element> {
    browser::document().query_selector(selector).ok()?
}
