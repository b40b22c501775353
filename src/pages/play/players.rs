//! Both players, the live score and the goal.

use crate::{
    components::{Icon, chip},
    text::{color_name, count, t, variant_name},
};
use reversi_play::{Phase, Play};
use reversi_rules::{Color, Goal, Outcome};
use yew::prelude::*;

pub fn view(play: &Play) -> Html {
    let variant = play.contest().position().variant();
    let goal = if variant.goal() == Goal::Most { "goal.most" } else { "goal.fewest" };
    html! {
        <div class="players">
            <div class="goal"><h2>{variant_name(variant)}</h2><p>{t(goal)}</p></div>
            {for Color::ALL.map(|color| player(play, color))}
        </div>
    }
}

fn player(play: &Play, color: Color) -> Html {
    let contest = play.contest();
    let discs = contest.position().discs(color).len();
    let name = match contest.computer() {
        None => color_name(color),
        Some(computer) if computer == color => t("player.computer"),
        Some(_) => t("player.you"),
    };
    let (class, state) = match play.phase() {
        Phase::Over(outcome) if outcome == Outcome::Win(color) => ("player winner", Some(t("player.winner"))),
        Phase::Over(_) => ("player", None),
        _ if contest.position().turn() != color => ("player", None),
        Phase::Thinking => ("player to-move thinking", Some(t("player.to-move"))),
        _ => ("player to-move", Some(t("player.to-move"))),
    };
    let spoken = [Some(count("player.discs", discs, &[])), contest.computer().map(|_| color_name(color)), state];
    html! {
        <div {class} data-color={color.to_string()}>
            <span class="player-disc">{chip(color)}{Icon::Crown.view()}</span>
            <span class="player-name">{name}</span>
            <span class="player-count">{discs}</span>
            <span class="unseen">{spoken.into_iter().flatten().collect::<Vec<_>>().join(", ")}</span>
        </div>
    }
}
