//! Warns a player who has something to lose, before they add the app to their Home Screen.

use crate::{
    notice::Notice,
    services::{archive::use_archive, home_screen, use_services},
};
use yew::prelude::*;

/// Draws nothing. It is a component so that a change to the archive draws nothing else again.
#[component]
pub fn HomeScreenWarning() -> Html {
    let (services, (archive, _)) = (use_services(), use_archive());
    use_effect_with(archive.lines().next().is_none(), move |&is_empty| {
        if !is_empty && home_screen::take_warning() {
            services.notices.show(Notice::HomeScreen);
        }
    });
    Html::default()
}
