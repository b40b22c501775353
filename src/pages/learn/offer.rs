use super::Route;
use crate::{
    services::archive::{Status, use_archive},
    text::t,
};
use yew::prelude::*;

/// A quiet link to the first lesson, for someone who has kept nothing here yet.
#[component]
pub fn FirstLessonOffer() -> Html {
    let (archive, status) = use_archive();
    html! {
        if archive.lines().len() == 0 && status != Status::Loading {
            <a class="first-lesson" href={Route::first_lesson().href()}>{t("learn.offer")}</a>
        }
    }
}
