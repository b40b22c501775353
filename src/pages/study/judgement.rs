//! The coach's word on one move of a review.

use super::widgets::{Card, numbered, primary, send, toggle};
use crate::{
    components::chip,
    pages::learn::lesson_link,
    text::{color_name, fill, t, worded},
};
use reversi_coach::{GameReview, ReviewedMove, Verdict};
use reversi_study::{Action, Focus, Study};
use yew::prelude::*;

/// The card for the move at an index.
pub fn judgement(study: &Study, review: &GameReview, index: usize, act: &Callback<Action>) -> Html {
    let reviewed = &review.report().moves[index];
    let name = move_name(study, reviewed);
    let Some(assessment) = &reviewed.assessment else {
        return html! { <Card heading={name} text={t("review.not-yet")} /> };
    };
    let (verdict, explanation, has_settled) =
        (assessment.verdict, review.explanation(index), review.has_settled(index));
    let label = if review.is_given(index) { t("review.given") } else { worded(|words| verdict.label(words)) };
    let heading = html! {
        <>
            {name}
            <span class="unseen">{color_name(reviewed.position.turn())}</span>
            <span class="verdict-tag" data-verdict={verdict.name()}>{label}</span>
            if !has_settled {
                <small>{t("review.provisional")}</small>
            }
        </>
    };
    let sentence = match (&assessment.reason, why(study, index)) {
        (Some(reason), Some(why)) => {
            fill("review.two-sentences", &[("first", &why), ("second", &worded(|words| reason.cost(words)))])
        }
        (Some(reason), None) if verdict.is_good() => worded(|words| reason.sentence(words)),
        (Some(reason), None) => worded(|words| reason.cost(words)),
        _ if review.is_given(index) => t("review.dealt"),
        _ if verdict == Verdict::Forced => t("review.forced"),
        _ => t(if assessment.is_exact() { "review.best" } else { "review.as-good" }),
    };
    let text = study.studied().comment().map_or(sentence.clone(), |comment| format!("{sentence}\n{comment}").into());
    let link = explanation.and_then(|explanation| explanation.cause).map(|cause| lesson_link(cause.lesson()));
    let show = |label, focus| {
        let is_on = study.focus() == focus;
        toggle(t(label), is_on, send(act, Action::Show(if is_on { Focus::Move } else { focus })))
    };
    html! {
        <Card {heading} {text} {link}>
            if has_settled && !verdict.is_good() {
                {primary(t("retry.title"), send(act, Action::TryAgain(index)))}
            }
            if explanation.is_some_and(|explanation| !explanation.shows_better()) {
                {show("review.why", Focus::Worse)}
            }
            if assessment.reason.is_some() {
                {show(if explanation.is_some_and(|it| it.cause.is_some() && it.shows_better()) { "review.why" } else { "review.better" }, Focus::Better)}
            }
        </Card>
    }
}

/// Why the move at an index was an error. Only the player's own are told to "you".
pub fn why(study: &Study, index: usize) -> Option<AttrValue> {
    let review = study.review()?.findings();
    let (explanation, position) = (review.explanation(index)?, review.report().moves[index].position);
    let is_own = study.retry().is_some() || study.studied().own_color() == Some(position.turn());
    Some(worded(|words| {
        if is_own { explanation.sentence(position, words) } else { explanation.sentence_about(position, words) }
    }))
}

/// A move with its colour and its number.
pub fn move_name(study: &Study, ReviewedMove { position, square, .. }: &ReviewedMove) -> Html {
    let name = numbered(study.studied().game.start(), *position, &position.size().name(*square));
    html! { <>{chip(position.turn())}{name}</> }
}
