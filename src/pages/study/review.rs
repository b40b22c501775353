//! The review: the graph, each side's accuracy, the deciding moments, and the coach's word on the move just played.

use super::{
    Question,
    graph::graph,
    reducer::StudyState,
    retry::second_chance,
    widgets::{Card, button, numbered, pill, ply_name, primary, send, stalled, state_of, toggle},
};
use crate::{
    components::chip,
    runner::use_provided,
    text::{color_name, count, fill, t, worded},
};
use reversi_coach::{ReviewedMove, Verdict};
use reversi_rules::Color;
use reversi_study::{Action, Focus, Reviewing, Step, StudiedGame, Study};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub(super) ask: Callback<Question>,
}

#[component]
pub fn ReviewPanel(Props { ask }: &Props) -> Html {
    let (state, act) = use_provided::<StudyState>();
    let (study, studied) = (&state.study, state.study.studied());
    let Some(reviewing) = study.review() else { return invitation(studied, &act, ask) };
    let mistakes = reviewing.mistakes(studied);
    let card = match study.reviewed_move() {
        _ if study.is_stalled() => stalled(&act),
        Some((index, reviewed)) if let Some(retry) = study.retry() => {
            second_chance(retry, reviewed, mistakes.iter().copied().find(|&later| later > index), &act)
        }
        _ if study.focus() == Focus::Game || studied.game.last_placement().is_none() => {
            overview(reviewing, &mistakes, &act)
        }
        Some((index, reviewed)) => judgement(study, index, reviewed, &act),
        None => other_line(studied, &act),
    };
    html! {
        <>
            {graph(study, reviewing.report(), &act)}
            <div class="study-summary">
                if reviewing.report().is_complete() {
                    {summary(study, reviewing, &act)}
                } else {
                    {progress(reviewing, &act)}
                }
            </div>
            {card}
        </>
    }
}

fn invitation(studied: &StudiedGame, act: &Callback<Action>, ask: &Callback<Question>) -> Html {
    let game = &studied.game;
    if game.line().next().is_none() {
        return html! {
            <Card heading={t("study.welcome")} text={t("study.bring")}>
                {primary(t("open.title"), ask.reform(|_| Question::Open))}
            </Card>
        };
    }
    let latest = game.last_placement().filter(|ply| !ply.after.is_over());
    let heading = latest.map_or_else(|| state_of(game.position()), |ply| ply_name(game.start(), ply));
    html! {
        <Card {heading} text={studied.comment().map_or(t("review.invitation"), AttrValue::from)}>
            {primary(t("review.start"), send(act, Action::StartReview))}
        </Card>
    }
}

fn progress(reviewing: &Reviewing, act: &Callback<Action>) -> Html {
    let (done, total) = reviewing.report().progress();
    let (label, action) = match reviewing.is_cancelled {
        true => ("review.resume", Action::StartReview),
        false => ("app.cancel", Action::CancelReview),
    };
    html! {
        <>
            <progress max={total.to_string()} value={done.to_string()} aria-label={t("review.title")} />
            {fill("review.progress", &[("done", &done), ("total", &total)])}
            {pill(t(label), send(act, action))}
        </>
    }
}

/// Each side's accuracy, around the deciding moments.
fn summary(study: &Study, reviewing: &Reviewing, act: &Callback<Action>) -> Html {
    let report = reviewing.report();
    let accuracy = |color| {
        let percent = report.accuracy(color).map(|percent| fill("review.percent", &[("number", &percent)]));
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
                {for report.deciding_moments().into_iter().map(moment)}
            </div>
            {accuracy(Color::White)}
        </>
    }
}

fn overview(reviewing: &Reviewing, mistakes: &[usize], act: &Callback<Action>) -> Html {
    if !reviewing.report().is_complete() {
        let heading = t(if reviewing.is_cancelled { "review.cancelled" } else { "review.running" });
        return html! { <Card {heading} text={t("review.reading")} /> };
    }
    let moments = reviewing.report().deciding_moments();
    let finding =
        if moments.is_empty() { t("review.clean") } else { count("review.decided", moments.len() as u32, &[]) };
    html! {
        <Card heading={t("review.done")} text={format!("{finding} {}", t("review.reading"))}>
            if let Some(first) = moments.first() {
                {primary(t("review.first-moment"), send(act, Action::Visit(first + 1)))}
            }
            // A reason names the better move, so this is the way to try without having seen it.
            if let Some(&first) = mistakes.first() {
                {button(t("retry.all"), send(act, Action::TryAgain(first)))}
            }
        </Card>
    }
}

fn judgement(study: &Study, index: usize, reviewed: &ReviewedMove, act: &Callback<Action>) -> Html {
    let name = move_name(study, reviewed);
    let Some(assessment) = &reviewed.assessment else {
        return html! { <Card heading={name} text={t("review.not-yet")} /> };
    };
    let (verdict, reason) = (assessment.verdict, assessment.reason.as_ref());
    let heading = html! {
        <>
            {name}
            <span class="unseen">{color_name(reviewed.position.turn())}</span>
            <span class="verdict-tag" data-verdict={verdict.name()}>{worded(|words| verdict.label(words))}</span>
        </>
    };
    let sentence = match reason {
        Some(reason) => worded(|words| reason.sentence(words)),
        None => t(if verdict == Verdict::Forced { "review.forced" } else { "review.best" }),
    };
    let text = study.studied().comment().map_or(sentence.clone(), |comment| format!("{sentence}\n{comment}").into());
    let show = |label, focus| {
        let is_on = study.focus() == focus;
        toggle(t(label), is_on, send(act, Action::Show(if is_on { Focus::Move } else { focus })))
    };
    html! {
        <Card {heading} {text}>
            if !verdict.is_good() {
                {primary(t("retry.title"), send(act, Action::TryAgain(index)))}
            }
            if reason.is_some_and(|reason| reason.finding.is_some()) {
                {show("review.why", Focus::Worse)}
            }
            if reason.is_some() {
                {show("review.better", Focus::Better)}
            }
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

fn move_name(study: &Study, ReviewedMove { position, square, .. }: &ReviewedMove) -> Html {
    let name = numbered(study.studied().game.start(), *position, &position.size().name(*square));
    html! { <>{chip(position.turn())}{name}</> }
}
