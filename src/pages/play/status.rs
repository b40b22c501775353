//! What is happening, in a line. Screen readers also hear the move that led to it.

use crate::{
    components::{Icon, el, push_button},
    pages::{learn::FirstLessonOffer, study::review_href},
    services::preferences,
    session::Table,
    text::{color_name, count, fill, t, worded},
};
use reversi_play::{Action, Contest, Hint, Phase, Preference};
use reversi_rules::{Color, Move, Outcome, Position, Size, Square};
use yew::prelude::*;

pub fn view(table: &Table) -> Html {
    let (play, contest) = (&table.play, table.play.contest());
    let is_aside = table.refused.is_some() || play.hint().is_some();
    let class = match contest.outcome() {
        Some(_) => "status over",
        None if advice(table).is_some() => "status advising",
        None => "status",
    };
    let words = |words: Option<String>| words.map(Html::from).unwrap_or_default();
    let is_fresh = contest.game().history().next().is_none() && play.hint().is_none();
    let offer = is_fresh.then(|| html! { <FirstLessonOffer /> });
    let line = el("p", "")
        .role("status")
        .child(el("span", "unseen").node(words(last_move(contest).filter(|_| !is_aside))).text(" "))
        .child(el("span", "status-line").text(&headline(table)))
        .text(" ")
        .child(el("span", "status-detail").node(words(detail(table))).node(offer.unwrap_or_default()));
    let way_on = if play.phase() == Phase::Stalled {
        Some(push_button("button", table.act.reform(|_| Action::Retry)).says("status.retry"))
    } else if contest.outcome().is_some() && contest.game().last_placement().is_some() {
        Some(el("a", "button").with("href", &review_href(contest)).node(Icon::Lens.view()).says("review.title"))
    } else {
        None
    };
    el("div", class).child(line).optional(way_on).into()
}

/// The result, in a few words.
pub fn verdict(contest: &Contest, outcome: Outcome) -> String {
    match (outcome, contest.computer()) {
        (Outcome::Draw, _) => t("result.draw"),
        (Outcome::Win(winner), None) => fill("result.wins", &[("color", &color_name(winner))]),
        (Outcome::Win(winner), Some(computer)) if winner == computer => t("result.you-lose"),
        (Outcome::Win(_), Some(_)) => t("result.you-win"),
    }
}

fn headline(table: &Table) -> String {
    let (play, contest) = (&table.play, table.play.contest());
    let position = contest.position();
    if let Some(square) = table.refused {
        return refusal(position, square);
    }
    let turn = position.turn();
    let alone = contest.computer().is_some();
    let previous = contest.game().history().last().map(|ply| ply.played);
    let after_pass = previous == Some(Move::Pass);
    let about = |key, color: Color| fill(key, &[("color", &color_name(color)), ("other", &color_name(!color))]);
    match (play.phase(), play.hint()) {
        (_, Some(Hint::Pending)) => t("hint.pending"),
        (_, Some(Hint::Ready(square))) => fill("hint.ready", &[("square", &position.size().name(square))]),
        (_, Some(Hint::Unavailable)) => t("hint.unavailable"),
        (Phase::Over(outcome), _) => verdict(contest, outcome),
        (Phase::Stalled, _) => t("status.stalled"),
        (Phase::Passing, _) if contest.computer() == Some(!turn) => t("status.you-pass"),
        (Phase::Passing, _) => about("status.passes", turn),
        (Phase::Thinking, _) => t(if after_pass { "status.you-passed" } else { "status.thinking" }),
        (Phase::Deciding, _) if after_pass => {
            about(if alone { "status.passed-to-you" } else { "status.passed" }, !turn)
        }
        (Phase::Deciding, _) if alone => {
            t(if contest.can_undo() || !shows_dots() { "status.your-turn" } else { "status.begin" })
        }
        (Phase::Deciding, _) => about("status.turn", turn),
    }
}

fn detail(table: &Table) -> Option<String> {
    let contest = table.play.contest();
    let position = contest.position();
    let [black, white] = Color::ALL.map(|color| position.discs(color).len());
    match contest.resigned() {
        Some(color) if contest.out_of_time().is_some() => Some(fill("clock.fallen", &[("color", &color_name(color))])),
        Some(color) => Some(fill("result.resigned", &[("color", &color_name(color))])),
        None if position.is_over() => Some(fill("result.score", &[("black", &black), ("white", &white)])),
        None => {
            advice(table).or((table.play.is_perfect() && position.size() == Size::Six).then(|| t("status.perfect")))
        }
    }
}

/// Why the hinted move is good, in the review's own terms.
fn advice(table: &Table) -> Option<String> {
    let values = table.play.hint_values().filter(|_| table.refused.is_none())?;
    let hint = reversi_coach::hint(table.play.contest().position(), values)?;
    Some(worded(&|catalogue| hint.sentence(catalogue)))
}

fn refusal(position: Position, square: Square) -> String {
    let key = match position.disc_at(square) {
        Some(_) => "status.refused.taken",
        None if shows_dots() => "status.refused.flips-nothing",
        None => "status.refused.no-dots",
    };
    fill(key, &[("square", &position.size().name(square))])
}

fn shows_dots() -> bool {
    preferences::is_on(Preference::DOTS)
}

fn last_move(contest: &Contest) -> Option<String> {
    let ply = contest.game().history().last().filter(|_| contest.resigned().is_none())?;
    let square = ply.played.square()?;
    let (color, name) = (color_name(ply.before.turn()), ply.before.size().name(square));
    Some(count("status.played", ply.before.flips(square).len(), &[("color", &color), ("square", &name)]))
}
