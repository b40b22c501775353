use super::{Route, lesson};
use crate::{
    services::archive::{Status, use_archive},
    text::{fill, t},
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

/// A link to the lesson with this name.
pub fn lesson_link(name: &str) -> Html {
    html! {
        <a class="to-lesson" href={Route::Lesson(name.into()).href()}>
            {fill("learn.practise", &[("lesson", &lesson::title(name))])}
        </a>
    }
}
