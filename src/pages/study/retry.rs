//! "Try again": a second chance at a faulted move.

use super::{
    judgement::why,
    widgets::{Card, button, primary, send},
};
use crate::text::{color_name, fill, t, worded};
use reversi_rules::Square;
use reversi_study::{Action, Focus, Guess, Retry, Study};
use yew::prelude::*;

/// `index` is that of the move, and `mistakes` are the indexes of those that are practised in turn.
pub fn second_chance(study: &Study, retry: &Retry, index: usize, mistakes: &[usize], act: &Callback<Action>) -> Html {
    let (color, size) = (color_name(retry.position.turn()), retry.position.size());
    let mistake = size.name(retry.mistake());
    let say =
        |key, square: Square| fill(key, &[("move", &size.name(square)), ("color", &color), ("mistake", &mistake)]);
    let reason = why(study, index).unwrap_or_default();
    let and =
        |first: AttrValue, second: AttrValue| fill("review.two-sentences", &[("first", &first), ("second", &second)]);
    let (title, text) = match (retry.answer(), retry.guess()) {
        (Some(best), _) => (say("retry.shown", best), reason),
        (_, None) => (t("retry.title"), say("retry.prompt", retry.mistake())),
        (_, Some((square, Guess::Pending))) => (t("retry.title"), say("retry.pending", square)),
        (_, Some((square, Guess::Best))) => (t("retry.right"), and(say("retry.best", square), reason)),
        (_, Some((_, Guess::Good(best)))) => (t("retry.right"), and(say("retry.good", best), reason)),
        (_, Some((square, Guess::Same))) => (t("retry.wrong"), say("retry.same", square)),
        (_, Some((square, _))) if retry.is_improvement() => (t("retry.closer"), say("retry.improved", square)),
        // The reason's own sentence would give the answer away.
        (_, Some((_, Guess::Short(Some(short))))) => {
            (t("retry.wrong"), and(worded(|words| short.cost(words)), t("retry.another")))
        }
        (_, Some((_, Guess::Short(None)))) => (t("retry.wrong"), t("retry.another")),
    };
    let place = mistakes.iter().position(|&other| other == index);
    let heading = html! {
        <>
            {title}
            if let Some(place) = place {
                <small>{fill("retry.place", &[("number", &(place + 1)), ("total", &mistakes.len())])}</small>
            }
        </>
    };
    html! {
        <Card {heading} {text}>
            if !retry.is_solved() && retry.answer().is_none() {
                {button(t("retry.answer"), send(act, Action::Show(Focus::Better)))}
            } else if let Some(&next) = mistakes.iter().find(|&&later| later > index) {
                {primary(t("retry.next"), send(act, Action::TryAgain(next)))}
            } else if place.is_some() {
                {primary(t("retry.finish"), send(act, Action::Show(Focus::Game)))}
            }
            {button(t("retry.leave"), send(act, Action::Show(Focus::Move)))}
        </Card>
    }
}
