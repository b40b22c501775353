//! The review: the graph, each side's accuracy, the key moments, and the story of the game.

use super::{
    OpenDialog,
    graph::{self, graph},
    judgement::{judgement, move_name, term_link},
    key::{self, Meaning},
    losses,
    reducer::OpenStudy,
    repertoire::Departures,
    retry::second_chance,
    widgets::{Card, button, pill, ply_name, primary, send, stalled, toggle},
};
use crate::{
    components::chip,
    runner::use_provided,
    text::{fill, state_of, t, with_catalogue},
};
use reversi_coach::Story;
use reversi_rules::Color;
use reversi_study::{Action, Focus, Mode, Reviewing, Stride, StudiedGame, Study};
use yew::prelude::*;

/// About how many times as long the search that settles a verdict takes as the first look.
const SECOND_LOOK: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub(super) ask: Callback<OpenDialog>,
    /// The key to the coach's marks on the board.
    pub legend: Vec<Meaning>,
    /// Whether it stands beside the other panels, where the graph keeps its place before there is one.
    pub is_together: bool,
}

#[component]
pub fn ReviewPanel(Props { ask, legend, is_together }: &Props) -> Html {
    let (state, act) = use_provided::<OpenStudy>();
    let (study, studied) = (&state.study, state.study.studied());
    let Some(reviewing) = study.review() else {
        return html! { <>if *is_together { {graph::blank()} }{invitation(study, &act, ask)}</> };
    };
    let moments = reviewing.moments(studied);
    let card = match study.reviewed_move() {
        _ if study.is_stalled() => stalled(&act),
        Some((index, _)) if let Some(retry) = study.retry() => second_chance(study, retry, index, &moments, &act),
        _ if study.focus() == Focus::Game || studied.game.last_placement().is_none() => {
            overview(study, reviewing, &moments, &act, ask)
        }
        Some((index, _)) => judgement(study, reviewing.findings(), index, &act),
        None => other_line(studied, &act),
    };
    html! {
        <>
            {graph(study, reviewing.report(), &act)}
            <div class="study-summary">
                if reviewing.is_ready() {
                    {summary(study, reviewing, &act)}
                } else {
                    {progress(reviewing, &act)}
                }
            </div>
            {losses::table(reviewing)}
            {card}
            {key::line(legend)}
        </>
    }
}

fn invitation(study: &Study, act: &Callback<Action>, ask: &Callback<OpenDialog>) -> Html {
    let (studied, game) = (study.studied(), &study.studied().game);
    if game.line().next().is_none() {
        return html! {
            <Card heading={t("study-welcome")} text={t("study-bring")}>
                {primary(t("open-title"), ask.reform(|_| OpenDialog::Open))}
            </Card>
        };
    }
    let latest = game.last_placement().filter(|ply| !ply.after.is_over());
    let heading = latest.map_or_else(|| state_of(game.position()), |ply| ply_name(game.start(), ply));
    html! {
        <Card {heading} text={studied.comment().map_or(t("review-invitation"), AttrValue::from)}>
            {primary(t("review-start"), send(act, if study.can_walk() { Action::Walk(0) } else { Action::SetMode(Mode::Review) }))}
        </Card>
    }
}

fn progress(reviewing: &Reviewing, act: &Callback<Action>) -> Html {
    let (label, action) = match reviewing.is_cancelled {
        true => ("review-resume", Action::StartReview),
        false => ("review-stop", Action::CancelReview),
    };
    let (done, total) = steps_done(reviewing);
    html! {
        <>
            {progress_bar(reviewing)}
            <span class={reviewing.report().is_complete().then_some("second-look")}>
                {fill("review-progress", &[("done", &done), ("total", &total)])}
            </span>
            {pill(t(label), send(act, action))}
        </>
    }
}

/// It fills once over both looks at the moves.
pub fn progress_bar(reviewing: &Reviewing) -> Html {
    let (seen, total) = reviewing.report().progress();
    let value = seen + SECOND_LOOK * reviewing.findings().settled_count();
    html! { <progress max={((1 + SECOND_LOOK) * total).to_string()} value={value.to_string()} aria-label={t("review-title")} /> }
}

/// How many moves the present look has covered, and how many there are.
fn steps_done(reviewing: &Reviewing) -> (usize, usize) {
    let (seen, total) = reviewing.report().progress();
    (if seen == total { reviewing.findings().settled_count() } else { seen }, total)
}

/// Each side's accuracy, around the player's key moments.
fn summary(study: &Study, reviewing: &Reviewing, act: &Callback<Action>) -> Html {
    let report = reviewing.report();
    let accuracy = |color| {
        let percent = reviewing.accuracy(color).map(|percent| fill("review-percent", &[("number", &percent)]));
        let label = fill("review-accuracy-of", &[("color", &color)]);
        html! {
            <span class="accuracy" role="group" aria-label={label}>
                {chip(color)}
                <b>{percent.unwrap_or("–".into())}</b>
                <small>{t("review-accuracy")}</small>
            </span>
        }
    };
    let current = study.reviewed_move().map(|(index, _)| index).filter(|_| study.focus() != Focus::Game);
    let moment = |index: usize| {
        toggle(move_name(study, &report.moves[index]), current == Some(index), send(act, Action::Visit(index + 1)))
    };
    html! {
        <>
            {accuracy(Color::Black)}
            <div class="moments" role="group" aria-label={t("review-moments")}>
                {for reviewing.moments(study.studied()).into_iter().map(moment)}
            </div>
            {accuracy(Color::White)}
        </>
    }
}

/// The story of the game, once its review is ready.
pub fn story(study: &Study) -> Option<Story> {
    let (reviewing, studied) = (study.review().filter(|reviewing| reviewing.is_ready())?, study.studied());
    with_catalogue(|words| reviewing.findings().story(studied.own_color(), reviewing.ending(studied), words))
}

fn overview(
    study: &Study,
    reviewing: &Reviewing,
    moments: &[usize],
    act: &Callback<Action>,
    ask: &Callback<OpenDialog>,
) -> Html {
    let Some(story) = story(study) else {
        let heading = match (reviewing.is_cancelled, reviewing.report().is_complete()) {
            (true, _) => "review-cancelled",
            (false, false) => "review-running",
            (false, true) => "review-checking",
        };
        return html! { <Card heading={t(heading)} text={t("review-reading")} /> };
    };
    let cause = story.moment.and_then(|index| reviewing.findings().explanation(index)?.cause);
    let link = html! { <>{for cause.map(|cause| term_link(cause, study))}<Departures /></> };
    html! {
        <Card heading={t("review-done")} text={story.text} {link}>
            if study.can_walk() {
                {primary(t("walk-begin"), send(act, Action::Walk(0)))}
            } else if let Some(moment) = story.moment {
                {primary(t("review-first-moment"), send(act, Action::Visit(moment + 1)))}
            }
            // A reason names the better move, so this is the way to try without having seen it.
            if let Some(&first) = moments.first() {
                {button(t("retry-all"), send(act, Action::TryAgain(first)))}
            }
            <button type="button" class="button to-losses" aria-haspopup="dialog" onclick={ask.reform(|_| OpenDialog::Losses)}>
                {t("losses-title")}
            </button>
        </Card>
    }
}

/// The board has left the line that was reviewed.
fn other_line(studied: &StudiedGame, act: &Callback<Action>) -> Html {
    html! {
        <Card heading={t("review-other-line")} text={t("review-uncovered")}>
            {button(t("review-this-line"), send(act, Action::StartReview))}
            if studied.is_in_variation() {
                {button(t("study-rejoin"), send(act, Action::Stride(Stride::Rejoin)))}
            }
        </Card>
    }
}
