use crate::{place::Place, text::t};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The current place.
    pub place: Place,
}

/// The name and the places: a bar on upright screens, a rail on wide ones.
#[component]
pub fn Navigation(&Props { place: current }: &Props) -> Html {
    html! {
        <header class="masthead">
            <h1><img src="icons/icon.svg" alt="" width="32" height="32" /><span>{t("app.name")}</span></h1>
            <nav aria-label={t("app.places")}>
                for place in Place::ALL {
                    <a href={place.href()} aria-current={(place == current).then_some("page")} title={place.title()}>
                        {place.icon().view()}
                        <span>{place.title()}</span>
                    </a>
                }
            </nav>
        </header>
    }
}
