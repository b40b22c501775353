//! Both players, the live score and the goal.

use crate::{
    components::{Icon, chip, el},
    text::{color_name, count, player_name, t, variant_name},
};
use reversi_play::{Phase, Play};
use reversi_rules::{Color, Goal, Outcome};
use yew::prelude::*;

pub fn view(play: &Play) -> Html {
    let variant = play.contest().position().variant();
    let goal = if variant.goal() == Goal::Most { "goal.most" } else { "goal.fewest" };
    let heading = el("div", "goal").child(el("h2", "").text(&variant_name(variant))).child(el("p", "").says(goal));
    el("div", "players").child(heading).node(player(play, Color::Black)).node(player(play, Color::White)).into()
}

fn player(play: &Play, color: Color) -> Html {
    let contest = play.contest();
    let discs = contest.position().discs(color).len();
    let name = player_name(contest, color);
    let (class, state) = match play.phase() {
        Phase::Over(outcome) if outcome == Outcome::Win(color) => ("player winner", Some(t("player.winner"))),
        Phase::Over(_) => ("player", None),
        _ if contest.position().turn() != color => ("player", None),
        Phase::Thinking => ("player to-move thinking", Some(t("player.to-move"))),
        _ => ("player to-move", Some(t("player.to-move"))),
    };
    let spoken = [Some(count("player.discs", discs, &[])), contest.computer().map(|_| color_name(color)), state];
    el("div", class)
        .with("data-color", &color.to_string())
        .child(el("span", "player-disc").node(chip(color)).node(Icon::Crown.view()))
        .child(el("span", "player-name").text(&name))
        .child(el("span", "player-count").text(&discs.to_string()))
        .child(el("span", "unseen").text(&spoken.into_iter().flatten().collect::<Vec<_>>().join(", ")))
        .into()
}
