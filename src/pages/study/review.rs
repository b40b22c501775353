//! The review: the graph, each side's accuracy, the key moments, and the story of the game.

use super::{
    OpenDialog,
    graph::{self, graph},
    judgement::{judgement, move_name},
    key::{self, Meaning},
    losses,
    reducer::StudyState,
    repertoire::Departures,
    retry::second_chance,
    widgets::{Card, button, pill, ply_name, primary, send, stalled, toggle},
};
use crate::{
    components::chip,
    pages::learn::lesson_link,
    runner::use_provided,
    text::{color_name, fill, state_of, t, with_catalogue},
};
use reversi_rules::Color;
use reversi_study::{Action, Focus, Mode, Reviewing, Step, StudiedGame, Study};
use yew::prelude::*;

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
    let (state, act) = use_provided::<StudyState>();
    let (study, studied) = (&state.study, state.study.studied());
    let Some(reviewing) = study.review() else {
        return html! { <>if *is_together { {graph::blank()} }{invitation(studied, &act, ask)}</> };
    };
    let mistakes = reviewing.moments(studied);
    let card = match study.reviewed_move() {
        _ if study.is_stalled() => stalled(&act),
        Some((index, _)) if let Some(retry) = study.retry() => second_chance(study, retry, index, &mistakes, &act),
        _ if study.focus() == Focus::Game || studied.game.last_placement().is_none() => {
            overview(reviewing, studied, &mistakes, &act, ask)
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

fn invitation(studied: &StudiedGame, act: &Callback<Action>, ask: &Callback<OpenDialog>) -> Html {
    let game = &studied.game;
    if game.line().next().is_none() {
        return html! {
            <Card heading={t("study.welcome")} text={t("study.bring")}>
                {primary(t("open.title"), ask.reform(|_| OpenDialog::Open))}
            </Card>
        };
    }
    let latest = game.last_placement().filter(|ply| !ply.after.is_over());
    let heading = latest.map_or_else(|| state_of(game.position()), |ply| ply_name(game.start(), ply));
    html! {
        <Card {heading} text={studied.comment().map_or(t("review.invitation"), AttrValue::from)}>
            {primary(t("review.start"), send(act, Action::SetMode(Mode::Review)))}
        </Card>
    }
}

fn progress(reviewing: &Reviewing, act: &Callback<Action>) -> Html {
    let ((seen, total), is_provisional) = (reviewing.report().progress(), reviewing.report().is_complete());
    let done = if is_provisional { reviewing.findings().settled_count() } else { seen };
    let (label, action) = match reviewing.is_cancelled {
        true => ("review.resume", Action::StartReview),
        false => ("app.cancel", Action::CancelReview),
    };
    html! {
        <>
            <progress max={total.to_string()} value={done.to_string()} aria-label={t("review.title")} />
            if is_provisional {
                <b class="provisional">{t("review.provisional")}</b>
            } else {
                {fill("review.progress", &[("done", &done), ("total", &total)])}
            }
            {pill(t(label), send(act, action))}
        </>
    }
}

/// Each side's accuracy, around the player's key moments.
fn summary(study: &Study, reviewing: &Reviewing, act: &Callback<Action>) -> Html {
    let report = reviewing.report();
    let accuracy = |color| {
        let percent =
            reviewing.findings().accuracy(color).map(|percent| fill("review.percent", &[("number", &percent)]));
        let label = fill("review.accuracy-of", &[("color", &color_name(color))]);
        html! {
            <span class="accuracy" role="group" aria-label={label}>
                {chip(color)}
                <b>{percent.unwrap_or("–".into())}</b>
                <small>{t("review.accuracy")}</small>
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
            <div class="moments" role="group" aria-label={t("review.moments")}>
                {for reviewing.moments(study.studied()).into_iter().map(moment)}
            </div>
            {accuracy(Color::White)}
        </>
    }
}

fn overview(
    reviewing: &Reviewing,
    studied: &StudiedGame,
    mistakes: &[usize],
    act: &Callback<Action>,
    ask: &Callback<OpenDialog>,
) -> Html {
    let findings = reviewing.findings();
    let story = with_catalogue(|words| {
        reviewing.is_ready().then(|| findings.story(studied.own_color(), reviewing.ending(studied), words))?
    });
    let Some(story) = story else {
        let heading = match (reviewing.is_cancelled, reviewing.report().is_complete()) {
            (true, _) => "review.cancelled",
            (false, false) => "review.running",
            (false, true) => "review.deepening",
        };
        return html! { <Card heading={t(heading)} text={t("review.reading")} /> };
    };
    let link = html! { <>{for story.lesson.map(lesson_link)}<Departures /></> };
    html! {
        <Card heading={t("review.done")} text={story.text} {link}>
            if let Some(moment) = story.moment {
                {primary(t("review.first-moment"), send(act, Action::Visit(moment + 1)))}
            }
            // A reason names the better move, so this is the way to try without having seen it.
            if let Some(&first) = mistakes.first() {
                {button(t("retry.all"), send(act, Action::TryAgain(first)))}
            }
            <button type="button" class="button to-losses" aria-haspopup="dialog" onclick={ask.reform(|_| OpenDialog::Losses)}>
                {t("losses.title")}
            </button>
        </Card>
    }
}

/// The board has left the line that was reviewed.
fn other_line(studied: &StudiedGame, act: &Callback<Action>) -> Html {
    html! {
        <Card heading={t("review.other-line")} text={t("review.uncovered")}>
            {button(t("review.this-line"), send(act, Action::StartReview))}
            if studied.is_in_variation() {
                {button(t("study.rejoin"), send(act, Action::Step(Step::Rejoin)))}
            }
        </Card>
    }
}
