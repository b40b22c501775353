//! The explorer: what was played in the position on the board, in tournaments, the player's games or imported ones.

mod games;
mod rows;

use super::{OpenDialog, reducer::OpenStudy, repertoire::use_stars, widgets::pill};
use crate::{
    components::chip,
    observable::use_observable,
    runner::use_provided,
    services::{
        archive::use_archive,
        explorer::{ExplorerChoices, Filter, Source},
        tournaments::{Fetched, use_tournaments},
        use_services,
    },
    text::{color_name, count, t},
};
use reversi_explorer::Continuations;
use reversi_rules::{Color, Position, Variant};
use reversi_study::files::{Exploration, Findings, ROWS_A_PAGE};
use std::rc::Rc;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

const SOURCES: [(Source, &str); 3] = [
    (Source::Tournaments, "explorer-tournaments"),
    (Source::Own, "explorer-own"),
    (Source::Imported, "explorer-imported"),
];

#[derive(PartialEq, Properties)]
pub struct Props {
    pub(super) ask: Callback<OpenDialog>,
}

/// What a source has to say about a position.
enum Answer {
    Waiting,
    Failed,
    NoFiles,
    /// Only the file worker has findings, since the tournaments' table holds no games.
    Counted(Continuations, Option<Rc<Findings>>),
}

#[component]
pub fn ExplorerPanel(Props { ask }: &Props) -> Html {
    let (services, (state, act)) = (use_services(), use_provided::<OpenStudy>());
    let (choices, stars) = (use_observable(&services.explorer), use_stars());
    let position = state.study.studied().game.position();
    // How many games the dialog lists, or 0 while it is closed.
    let listed = use_state_eq(|| 0);
    let (answer, retry) = use_answer(position, &choices, *listed);

    let (nothing, open_games) = (Continuations::none(position), listed.setter().to_callback().reform(|_| ROWS_A_PAGE));
    let (continuations, findings) = match &answer {
        Answer::Counted(continuations, findings) => (continuations, findings.as_deref()),
        _ => (&nothing, None),
    };
    let is_standard = position.variant() == Variant::Standard;
    let beside = match (&answer, choices.source) {
        (Answer::Failed, _) => html! { <>{remark("explorer-failed")}{pill(t("status-retry"), retry)}</> },
        (Answer::NoFiles, _) => pill(t("explorer-import"), ask.reform(|_| OpenDialog::Open)),
        (Answer::Counted(..), Source::Tournaments) if is_standard && continuations.games() == 0 => {
            remark("explorer-rare")
        }
        (_, Source::Tournaments) => Html::default(),
        (_, source) => {
            let is_reading = source == Source::Imported && services.imports.list.get().is_reading();
            let found = findings.map(|findings| count("explorer-found", findings.found as u32, &[]));
            let found = found.unwrap_or_else(|| if is_reading { t("open-reading") } else { "…".into() });
            games_button(choices.filter(), source, found, open_games)
        }
    };
    let credit = if is_standard { "explorer-credit" } else { "explorer-standard-only" };
    let store = services.explorer.clone();
    let onchange = move |event: Event| {
        let chosen = event.target_unchecked_into::<HtmlSelectElement>().selected_index();
        store.edit(|choices| choices.source = SOURCES.get(chosen as usize).map_or(Source::Tournaments, |pair| pair.0));
    };
    html! {
        <div class="explorer">
            <div class="explorer-source">
                <select aria-label={t("explorer-source")} {onchange}>
                    for (source, label) in SOURCES {
                        <option selected={source == choices.source}>{t(label)}</option>
                    }
                </select>
                {beside}
            </div>
            <div class="explorer-moves" tabindex="0" data-takes-focus="" role="group" aria-label={t("explorer-title")}>
                {rows::table(continuations, &state.study, &stars, matches!(answer, Answer::Waiting), &act)}
                {(choices.source == Source::Tournaments).then(|| remark(credit))}
            </div>
            if *listed > 0 {
                {games::dialog(position, findings, &listed, &services, &act)}
            }
        </div>
    }
}

fn remark(key: &str) -> Html {
    html! { <small>{t(key)}</small> }
}

/// Says whose games are counted and how many reach the position, and opens the dialog that has both.
fn games_button(filter: &Filter, source: Source, found: AttrValue, onclick: Callback<MouseEvent>) -> Html {
    let (player, color) = match filter.player.trim() {
        "" if source == Source::Imported => (t("explorer-everyone"), None),
        "" => (t("player-you"), filter.color),
        name => (name.into(), filter.color),
    };
    html! {
        <button type="button" class="pill explorer-games" aria-haspopup="dialog" {onclick}>
            {color.map(chip)}
            <bdi>{player}</bdi>
            <span class="unseen">{color.map(color_name)}</span>
            <b>{found}</b>
        </button>
    }
}

/// The chosen source's answer, and what tries again after a failure.
#[hook]
fn use_answer(position: Position, choices: &ExplorerChoices, listed: usize) -> (Answer, Callback<MouseEvent>) {
    let (services, tournaments, (_, status)) = (use_services(), use_tournaments(), use_archive());
    let list = use_observable(&services.imports.list);
    let heard = use_state(|| None::<(Exploration, Option<Rc<Findings>>)>);

    let Filter { player, color } = choices.filter().clone();
    let color = color.filter(|_| choices.source == Source::Own || !player.trim().is_empty());
    let colors = Color::ALL.map(|side| color != Some(!side));
    let query = Exploration { position, is_own: choices.source == Source::Own, player, colors, limit: listed };

    // Until a change of the filter is answered, the last answer stays, so that nothing flickers.
    let is_about_this = |asked: &Exploration| (asked.position, asked.is_own) == (position, query.is_own);
    let is_reading = !query.is_own && list.is_reading();
    let answer = match (choices.source, &*tournaments, heard.as_ref().filter(|heard| is_about_this(&heard.0))) {
        (Source::Tournaments, Fetched::Ready(table), _) => Answer::Counted(table.at(position), None),
        (Source::Tournaments, Fetched::Failed, _) => Answer::Failed,
        (Source::Tournaments, Fetched::Waiting, _) => Answer::Waiting,
        _ if is_reading => Answer::Waiting,
        (Source::Imported, ..) if !list.exists() => Answer::NoFiles,
        (.., Some((_, Some(findings)))) => Answer::Counted(continuations(position, findings), Some(findings.clone())),
        (.., Some((_, None))) => Answer::Failed,
        (.., None) => Answer::Waiting,
    };

    let (source, setter, asked) = (choices.source, heard.setter(), query.clone());
    let send = Callback::from(move |()| {
        let (setter, query) = (setter.clone(), asked.clone());
        let hear = move |findings: Option<Findings>| setter.set(Some((query.clone(), findings.map(Rc::new))));
        match source {
            Source::Tournaments => services.tournaments.clone().fetch(),
            _ => services.imports.explore(&asked, &services.archive.current(), hear.into()),
        }
    });
    let wanted = (source != Source::Tournaments).then_some((query, list.edition(), status));
    use_effect_with(wanted, {
        let send = send.clone();
        move |wanted| wanted.iter().for_each(|_| send.emit(()))
    });
    (answer, send.reform(drop))
}

fn continuations(position: Position, findings: &Findings) -> Continuations {
    let mut continuations = Continuations::none(position);
    for (square, &tally) in position.moves().into_iter().zip(&findings.tallies) {
        continuations.set(square, tally.into());
    }
    continuations
}
