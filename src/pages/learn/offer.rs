use super::Route;
use crate::{
    services::archive::{self, Status, use_archive},
    text::t,
};
use yew::prelude::*;

/// A quiet link to the first lesson, for someone who has kept nothing here yet.
#[component]
pub fn FirstLessonOffer() -> Html {
    let is_new = use_archive().lines().len() == 0 && archive::status() != Status::Loading;
    html! {
        if is_new {
            <a class="first-lesson" href={Route::first_lesson().href()}>{t("learn.offer")}</a>
        }
    }
}
