//! "Try again": a second chance at a faulted move.

use super::widgets::{Ui, card};
use crate::text::{color_name, fill, t, worded};
use reversi_coach::ReviewedMove;
use reversi_rules::Square;
use reversi_study::{Action, Attempt, Focus, Retry};
use yew::prelude::*;

/// `next` is the index of the player's next mistake.
pub fn view(ui: &Ui, retry: &Retry, reviewed: &ReviewedMove, next: Option<usize>) -> Html {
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
            ("retry.wrong", [worded(&|words| reason.cost(words)), t("retry.another")].join(" "))
        }
        Some((_, Attempt::Short(None))) => ("retry.wrong", t("retry.another")),
    };
    let onward = match next {
        _ if !retry.is_solved() => ui.button("retry.answer", Action::Show(Focus::Better)),
        Some(index) => ui.primary("retry.next", Action::TryAgain(index)),
        None => Html::default(),
    };
    card(t(heading).into(), text, vec![onward, ui.button("retry.leave", Action::Show(Focus::Move))])
}
