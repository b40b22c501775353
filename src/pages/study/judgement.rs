//! The coach's word on one move of a review.

use super::widgets::{Card, numbered, primary, send, toggle};
use crate::{
    components::chip,
    pages::learn::{Route, lesson_link},
    text::{color_name, fill, sentences, t, worded},
};
use reversi_coach::{Cause, GameReview, Merit, ReviewedMove, Verdict};
use reversi_rules::{Position, Square};
use reversi_study::{Action, Focus, Study};
use yew::prelude::*;

/// The card for the move at an index.
pub fn judgement(study: &Study, review: &GameReview, index: usize, act: &Callback<Action>) -> Html {
    let Some(assessment) = &review.report().moves[index].assessment else {
        return html! { <Card heading={move_name(study, &review.report().moves[index])} text={t("review-not-yet")} /> };
    };
    let Commentary { heading, text, link } = commentary(study, review, index);
    let note = study.studied().comment().filter(|_| study.playback().is_none());
    let text = note.map_or(text.clone(), |note| format!("{text}\n{note}").into());
    html! {
        <Card {heading} {text} {link}>
            if review.has_settled(index) && !assessment.verdict.is_good() {
                {primary(t("retry-title"), send(act, Action::TryAgain(index)))}
            }
            if assessment.shortfall.is_some() {
                {line_buttons(study, act)}
            }
        </Card>
    }
}

/// What the coach is saying.
pub struct Commentary {
    pub heading: Html,
    pub text: AttrValue,
    /// To the lesson on what the text is about.
    pub link: Option<Html>,
}

/// What it says of the move at an index, or of the line from there that is being played out.
pub fn commentary(study: &Study, review: &GameReview, index: usize) -> Commentary {
    let reviewed = &review.report().moves[index];
    let verdict = reviewed.assessment.as_ref().map_or(Verdict::Forced, |assessment| assessment.verdict);
    let label = if review.is_given(index) { t("review-given") } else { worded(|words| verdict.label(words)) };
    let aside = match study.playback() {
        Some(playback) => Some(place(playback.played().len(), playback.narration.beats.len())),
        None => (!review.has_settled(index)).then(|| t("review-checking")),
    };
    let heading = html! {
        <>
            {move_name(study, reviewed)}
            <span class="unseen">{color_name(reviewed.position.turn())}</span>
            <span class="verdict-tag" data-verdict={verdict.name()}>{label}</span>
            if let Some(aside) = aside {
                <small>{aside}</small>
            }
        </>
    };
    if let Some(text) = narrated(study) {
        return Commentary { heading, text, link: None };
    }
    let text = match (reviewed.assessment.as_ref().and_then(|it| it.shortfall.as_ref()), why(study, index)) {
        _ if review.is_given(index) => t("review-dealt"),
        _ if verdict == Verdict::Forced => t("review-forced"),
        (Some(shortfall), Some(why)) => two_sentences(why, worded(|words| shortfall.cost(words))),
        (Some(shortfall), None) if verdict.is_good() => {
            two_sentences(merit(reviewed.position, reviewed.square), worded(|words| shortfall.sentence(words)))
        }
        (Some(shortfall), None) => worded(|words| shortfall.cost(words)),
        (None, _) => merit(reviewed.position, reviewed.square),
    };
    let link = review.explanation(index).and_then(|it| it.cause).map(|cause| term_link(cause, study));
    Commentary { heading, text, link }
}

/// "Show why" and "Better line".
pub fn line_buttons(study: &Study, act: &Callback<Action>) -> Html {
    let show = |label, focus| {
        let is_on = study.focus() == focus;
        toggle(t(label), is_on, send(act, Action::Show(if is_on { Focus::Move } else { focus })))
    };
    html! { <>{show("review-why", Focus::Worse)}{show("review-better", Focus::Better)}</> }
}

/// The sentence on the latest move of the line that is being played out, or on what the line has shown.
pub fn narrated(study: &Study) -> Option<AttrValue> {
    let playback = study.playback()?;
    let (first, latest) = (playback.played().first()?, playback.played().last()?);
    Some(worded(|words| match playback.is_over() {
        true => playback.narration.closing(is_told_to_mover(study, first.before), words),
        false => latest.sentence(words),
    }))
}

/// Why the move at an index was an error.
fn why(study: &Study, index: usize) -> Option<AttrValue> {
    let review = study.review()?.findings();
    let (explanation, position) = (review.explanation(index)?, review.report().moves[index].position);
    Some(worded(|words| match is_told_to_mover(study, position) {
        true => explanation.sentence(position, words),
        false => explanation.sentence_about(position, words),
    }))
}

/// Only the player's own moves, and those that they are trying for themselves, are told to "you".
fn is_told_to_mover(study: &Study, position: Position) -> bool {
    study.retry().is_some() || study.studied().own_color() == Some(position.turn())
}

/// Why a good move is good.
pub fn merit(position: Position, square: Square) -> AttrValue {
    Merit::of(position, square).map(|merit| worded(|words| merit.sentence(words))).unwrap_or_default()
}

/// The term of art for a cause, as the link to its lesson. Where the studied game needs another lesson, that is named.
pub fn term_link(cause: Cause, study: &Study) -> Html {
    let lesson = cause.lesson_for(study.studied().game.start().variant().goal());
    if lesson != cause.lesson() {
        return lesson_link(lesson);
    }
    html! {
        <a class="to-lesson" href={Route::Lesson(lesson.into()).href()}>
            {fill("learn-practise", &[("lesson", &worded(|words| cause.title(words)))])}
        </a>
    }
}

pub fn two_sentences(first: AttrValue, second: AttrValue) -> AttrValue {
    sentences([first, second])
}

/// Such as "2 of 3".
pub fn place(number: usize, total: usize) -> AttrValue {
    fill("retry-place", &[("number", &number), ("total", &total)])
}

/// A move with its colour and its number.
pub fn move_name(study: &Study, ReviewedMove { position, square, .. }: &ReviewedMove) -> Html {
    let name = numbered(study.studied().game.start(), *position, &position.size().name(*square));
    html! { <>{chip(position.turn())}{name}</> }
}
