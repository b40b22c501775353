//! Learn: lessons, puzzles, counting and the repertoire.

mod counting;
mod drill;
mod habits;
mod home;
mod lesson;
mod midgame;
mod offer;
mod puzzle;
mod record;
mod reducer;
mod repertoire;
mod route;
mod stage;
mod widgets;

pub use offer::lesson_link;
pub use route::Route;

use crate::{
    observable::use_observable,
    runner::use_runner,
    services::{archive::use_archive, repertoire::use_repertoire},
};
use reducer::{Activity, LearnAction, LearnState};
use repertoire::RepertoirePage;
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
    let repertoire = use_repertoire();
    let act = use_callback(runner.callback(), |step, act| act.emit(LearnAction::Step(step)));
    use_effect_with((runner.callback(), route.clone()), |(act, route)| act.emit(LearnAction::Open(route.clone())));
    use_effect_with((runner.callback(), status), |(act, _)| act.emit(LearnAction::ArchiveChanged));

    let route = state.route.clone();
    let reopen = runner.callback().reform(move |_| LearnAction::Open(route.clone()));
    match &state.activity {
        Activity::Loading => Html::default(),
        Activity::Unavailable => home::unavailable(reopen),
        Activity::Home => home::view(&state.lessons, &repertoire, &archive),
        Activity::NoMistakes => home::no_mistakes(&archive),
        Activity::Lesson(walkthrough) => lesson::view(walkthrough, &state.lessons, &act),
        Activity::Repertoire => html! { <RepertoirePage /> },
        Activity::Drill(drill) => drill::view(drill, &state.route, &act, reopen),
        Activity::Counting(counting) => {
            counting::view(counting, &archive, &act, runner.callback().reform(LearnAction::Count), reopen)
        }
        Activity::Puzzle(trial) => {
            puzzle::view(trial, state.midgame_puzzle(trial), &state.route, &archive, &act, reopen)
        }
    }
}
