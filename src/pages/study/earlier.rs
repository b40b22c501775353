//! The studies that have made way for others, the latest first.

use super::{reducer::StudyState, widgets::button};
use crate::{
    components::board::Board,
    runner::use_provided_runner,
    services::{archive::use_archive, use_services},
    text::{count, date, t, variant_name},
};
use reversi_archive::Time;
use reversi_study::{Action, StudiedGame};
use yew::prelude::*;

/// Each has a picture of its board, so a long list is shown a few at a time.
const STUDIES_A_PAGE: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub act: Callback<Action>,
}

#[component]
pub fn EarlierStudies(Props { act }: &Props) -> Html {
    let (services, state) = (use_services(), use_provided_runner::<StudyState>().state().get());
    use_archive();
    let listed = use_state(|| STUDIES_A_PAGE);
    let mut studies = services.profile.earlier_studies(state.study.studied()).peekable();
    let shown: Vec<Html> = studies.by_ref().take(*listed).map(|(at, studied)| row(at, studied, act)).collect();
    let show_more = Callback::from(move |_| listed.set(*listed + STUDIES_A_PAGE));
    html! {
        if !shown.is_empty() {
            <section class="unfinished">
                <h3>{t("open.earlier")}</h3>
                {for shown}
                if studies.peek().is_some() {
                    {button(t("setup.more"), show_more)}
                }
            </section>
        }
    }
}

fn row(at: Time, studied: StudiedGame, act: &Callback<Action>) -> Html {
    let (position, variations) = (studied.game.position(), studied.variations() as u32);
    let variations = (variations > 0).then(|| count("open.variations", variations, &[]).to_string());
    let about = [date(at)].into_iter().chain(variations).collect::<Vec<_>>().join(" · ");
    let title = title(&studied);
    let onclick = act.reform(move |_| Action::Open(studied.clone().into()));
    html! {
        <button type="button" class="resume" {onclick}>
            <span aria-hidden="true"><Board {position} picture={t("board.label")} /></span>
            <span><strong><bdi>{title}</bdi></strong><small>{about}</small></span>
            <span class="resume-label">{t("open.go")}</span>
        </button>
    }
}

fn title(studied: &StudiedGame) -> AttrValue {
    let (start, names) = (studied.game.start(), &studied.caption.names);
    let end = if studied.has_own_moves() { studied.end } else { studied.game.cursor() };
    let moves = (start.empties() - studied.game.position_at(end).empties()).len();
    if names.iter().all(|name| !name.is_empty()) {
        names.join(" – ").into()
    } else if start == start.variant().start() {
        count("setup.progress", moves, &[("variant", &variant_name(start.variant()))])
    } else {
        t("open.position")
    }
}
