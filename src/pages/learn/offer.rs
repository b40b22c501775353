use super::Route;
use crate::{
    components::el,
    services::archive::{self, Status, use_archive},
};
use yew::prelude::*;

/// A quiet link to the first lesson, for someone who has kept nothing here yet.
#[component]
pub fn FirstLessonOffer() -> Html {
    let is_new = use_archive().lines().len() == 0 && archive::status() != Status::Loading;
    let offer = || el("a", "first-lesson").with("href", &Route::first_lesson().href()).says("learn.offer").into();
    is_new.then(offer).unwrap_or_default()
}
