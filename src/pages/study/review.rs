//! The review: the graph, each side's accuracy, the deciding moments, and the coach's word on the move just played.

use super::{
    Message, Question, View, graph, retry,
    widgets::{Ui, card, numbered, pill, ply_name, row, state_of},
};
use crate::{
    components::{button, chip, el, fragment},
    text::{color_name, count, fill, t, worded},
};
use reversi_coach::{Report, ReviewedMove, Verdict};
use reversi_rules::Color;
use reversi_study::{Action, Focus, Reviewing, Step};
use yew::prelude::*;

pub fn view(ui: &Ui) -> Html {
    let Some(reviewing) = ui.study.review() else { return invitation(ui) };
    let report = reviewing.report();
    let mistakes = reviewing.mistakes(ui.study.subject());
    let words = ui.stalled().unwrap_or_else(|| match ui.study.reviewed_move() {
        Some((index, reviewed)) if let Some(second) = ui.study.retry() => {
            retry::view(ui, second, reviewed, mistakes.iter().copied().find(|&later| later > index))
        }
        _ if ui.study.focus() == Focus::Game || ui.study.subject().game.last_placement().is_none() => {
            overview(ui, report, &mistakes)
        }
        Some((index, reviewed)) => judgement(ui, index, reviewed),
        None => {
            let is_in_variation = ui.study.subject().is_in_variation();
            let mut buttons = vec![ui.button("review.this-line", Action::StartReview)];
            buttons.extend(is_in_variation.then(|| ui.button("study.rejoin", Action::Step(Step::Rejoin))));
            card(t("review.other-line").into(), t("review.uncovered"), buttons)
        }
    });
    fragment(vec![graph::view(ui, report), summary(ui, reviewing), words])
}

fn invitation(ui: &Ui) -> Html {
    let subject = ui.study.subject();
    if subject.game.line().next().is_none() {
        let open = ui.on(Message::View(View { question: Some(Question::Open), ..ui.view }));
        return card(t("study.welcome").into(), t("study.bring"), vec![button("open.title", true, open)]);
    }
    let heading = subject.game.last_placement().filter(|ply| !ply.after.is_over());
    let heading = heading.map_or(state_of(subject.game.position()), |ply| ply_name(subject.game.start(), ply));
    let text = subject.comment().map_or(t("review.invitation"), String::from);
    card(heading.into(), text, vec![ui.primary("review.start", Action::StartReview)])
}

/// Progress while the review runs, and then each side's accuracy around the deciding moments.
fn summary(ui: &Ui, reviewing: &Reviewing) -> Html {
    let report = reviewing.report();
    let (done, total) = report.progress();
    if done < total {
        let (label, action) = match reviewing.is_cancelled {
            true => ("review.resume", Action::StartReview),
            false => ("app.cancel", Action::CancelReview),
        };
        let bar = el("progress", "")
            .with("max", &total.to_string())
            .with("value", &done.to_string())
            .labelled("review.title")
            .into();
        let figures = fill("review.progress", &[("done", &done), ("total", &total)]);
        return row("study-summary", vec![bar, figures.into(), pill(t(label).into(), None, ui.act(action))]);
    }
    let accuracy = |color| {
        let figure =
            report.accuracy(color).map_or("–".into(), |percent| fill("review.percent", &[("number", &percent)]));
        let label = fill("review.accuracy-of", &[("color", &color_name(color))]);
        el("span", "accuracy")
            .role("group")
            .with("aria-label", &label)
            .node(chip(color))
            .child(el("b", "").text(&figure))
            .child(el("small", "").says("review.accuracy"))
            .into()
    };
    let current = ui.study.reviewed_move().map(|(index, _)| index).filter(|_| ui.study.focus() != Focus::Game);
    let moment = |index: usize| {
        pill(move_name(ui, &report.moves[index]), Some(current == Some(index)), ui.act(Action::Visit(index + 1)))
    };
    let moments = el("div", "moments")
        .role("group")
        .labelled("review.moments")
        .nodes(report.deciding_moments().into_iter().map(moment).collect())
        .into();
    row("study-summary", vec![accuracy(Color::Black), moments, accuracy(Color::White)])
}

fn overview(ui: &Ui, report: &Report, mistakes: &[usize]) -> Html {
    if !report.is_complete() {
        let is_cancelled = ui.study.review().is_some_and(|reviewing| reviewing.is_cancelled);
        let heading = t(if is_cancelled { "review.cancelled" } else { "review.running" });
        return card(heading.into(), t("review.reading"), Vec::new());
    }
    let moments = report.deciding_moments();
    let (text, mut buttons) = match moments.first() {
        Some(first) => (
            count("review.decided", moments.len() as u32, &[]),
            vec![ui.primary("review.first-moment", Action::Visit(first + 1))],
        ),
        None => (t("review.clean"), Vec::new()),
    };
    // A reason names the better move, so this is the way to try without having seen it.
    buttons.extend(mistakes.first().map(|&first| ui.button("retry.all", Action::TryAgain(first))));
    card(t("review.done").into(), [text, t("review.reading")].join(" "), buttons)
}

fn judgement(ui: &Ui, index: usize, reviewed: &ReviewedMove) -> Html {
    let name = move_name(ui, reviewed);
    let Some(assessment) = &reviewed.assessment else { return card(name, t("review.not-yet"), Vec::new()) };
    let verdict = assessment.verdict;
    let heading = fragment(vec![
        name,
        el("span", "unseen").text(&color_name(reviewed.position.turn())).into(),
        el("span", "verdict-tag")
            .with("data-verdict", verdict.name())
            .text(&worded(&|words| verdict.label(words)))
            .into(),
    ]);
    let text = match &assessment.reason {
        Some(reason) => worded(&|words| reason.sentence(words)),
        None => t(if verdict == Verdict::Forced { "review.forced" } else { "review.best" }),
    };
    let show = |label, focus| {
        let is_on = ui.study.focus() == focus;
        pill(t(label).into(), Some(is_on), ui.act(Action::Show(if is_on { Focus::Move } else { focus })))
    };
    let buttons = [
        (!verdict.is_good()).then(|| ui.primary("retry.title", Action::TryAgain(index))),
        assessment.reason.as_ref().and_then(|reason| reason.finding).map(|_| show("review.why", Focus::Worse)),
        assessment.reason.as_ref().map(|_| show("review.better", Focus::Better)),
    ];
    let text = ui.study.subject().comment().into_iter().fold(text, |text, comment| text + "\n" + comment);
    card(heading, text, buttons.into_iter().flatten().collect())
}

fn move_name(ui: &Ui, ReviewedMove { position, square, .. }: &ReviewedMove) -> Html {
    let name = numbered(ui.study.subject().game.start(), *position, &position.size().name(*square));
    fragment(vec![chip(position.turn()), name.into()])
}
