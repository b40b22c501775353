use crate::{place::Place, text::t};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub current: Place,
    /// So that a new language draws it again.
    pub language: AttrValue,
}

/// The name and the places: a bar on upright screens, a rail on wide ones.
#[component]
pub fn Navigation(props: &Props) -> Html {
    let entry = |place: Place| {
        html! {
            <a href={place.href()} aria-current={(place == props.current).then_some("page")} title={place.title()}>
                {place.icon().view()}
                <span>{place.title()}</span>
            </a>
        }
    };
    html! {
        <header class="masthead">
            <h1><img src="icons/icon.svg" alt="" width="32" height="32" /><span>{t("app.name")}</span></h1>
            <nav aria-label={t("app.places")}>{for Place::ALL.map(entry)}</nav>
        </header>
    }
}
