//! "Try again": a second chance at a faulted move.

use super::widgets::{Card, button, primary, send};
use crate::text::{color_name, fill, t, worded};
use reversi_coach::ReviewedMove;
use reversi_rules::Square;
use reversi_study::{Action, Attempt, Focus, Retry};
use yew::prelude::*;

/// `next` is the index of the player's next mistake.
pub fn second_chance(retry: &Retry, reviewed: &ReviewedMove, next: Option<usize>, act: &Callback<Action>) -> Html {
    let color = color_name(retry.position.turn());
    let say = |key, square: Square| fill(key, &[("move", &retry.position.size().name(square)), ("color", &color)]);
    let (heading, text) = match retry.attempt() {
        None => ("retry.title", say("retry.prompt", reviewed.square)),
        Some((square, Attempt::Pending)) => ("retry.title", say("retry.pending", square)),
        Some((square, Attempt::Best)) => ("retry.right", say("retry.best", square)),
        Some((_, Attempt::Good(best))) => ("retry.right", say("retry.good", best)),
        Some((square, Attempt::Same)) => ("retry.wrong", say("retry.same", square)),
        // The reason's own sentence would give the answer away.
        Some((_, Attempt::Short(Some(reason)))) => {
            ("retry.wrong", format!("{} {}", worded(|words| reason.cost(words)), t("retry.another")).into())
        }
        Some((_, Attempt::Short(None))) => ("retry.wrong", t("retry.another")),
    };
    html! {
        <Card heading={t(heading)} {text}>
            if !retry.is_solved() {
                {button(t("retry.answer"), send(act, Action::Show(Focus::Better)))}
            } else if let Some(index) = next {
                {primary(t("retry.next"), send(act, Action::TryAgain(index)))}
            }
            {button(t("retry.leave"), send(act, Action::Show(Focus::Move)))}
        </Card>
    }
}
