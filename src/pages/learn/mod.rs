//! Learn: the path of units, puzzles, counting and the repertoire.

mod activity;
mod counting;
mod daily;
mod drill;
mod habits;
mod home;
mod lesson;
mod material;
mod messages;
mod offer;
mod path;
mod playout;
mod practice;
mod puzzle;
mod reducer;
mod repertoire;
mod repertoire_board;
mod route;
mod stage;
mod themed;
mod today;
mod widgets;

pub use offer::lesson_link;
pub use route::Route;
pub use today::{streak_text, use_today};

use crate::{
    observable::use_observable,
    runner::use_runner,
    services::{archive::use_archive, use_services},
};
use activity::Activity;
use home::LearnHome;
use reducer::{LearnAction, LearnState};
use repertoire::RepertoirePage;
use reversi_learn::LearningPath;
use today::use_day;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub route: Route,
}

#[component]
pub fn LearnPage(Props { route }: &Props) -> Html {
    let runner = use_runner(|_| (LearnState::idle(), Vec::new()));
    let (services, state, (archive, status)) = (use_services(), use_observable(runner.state()), use_archive());
    let act = use_callback(runner.callback(), |step, act| act.emit(LearnAction::Step(step)));
    use_effect_with((runner.callback(), route.clone()), |(act, route)| act.emit(LearnAction::Open(route.clone())));
    let day = use_day();
    use_effect_with((runner.callback(), status, day), |(act, ..)| act.emit(LearnAction::CatchUp));

    let route = state.route.clone();
    let reopen = runner.callback().reform(move |_| LearnAction::Open(route.clone()));
    if matches!(state.activity, Activity::Unavailable) {
        return messages::unavailable(reopen);
    }
    let Some(experience) = &state.experience else { return Html::default() };
    let path = LearningPath { archive: &archive, progress: &services.progress(), experience };
    match &state.activity {
        Activity::Loading | Activity::Unavailable => Html::default(),
        Activity::Home => html! { <LearnHome lessons={state.material.lessons.clone()} /> },
        Activity::NoMistakes => messages::no_mistakes(&services),
        Activity::TestOver => messages::test_over(path),
        Activity::Lesson(walkthrough) => lesson::view(walkthrough, path, &act),
        Activity::Repertoire => html! { <RepertoirePage route={state.route.clone()} /> },
        Activity::Drill(drill) => drill::view(drill, &state.route, &act, reopen),
        Activity::Counting(counting) => {
            counting::view(counting, path, &act, runner.callback().reform(LearnAction::Count), reopen)
        }
        Activity::Puzzle(trial, source) => puzzle::view(trial, source, &state.route, path, &act, reopen),
        Activity::Playout(playout, themed) => playout::view(playout, themed.as_ref(), path, &act),
    }
}
