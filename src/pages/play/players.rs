//! Both players, the live score and the goal.

use crate::{
    components::{Icon, chip},
    text::{color_name, count, t, variant_name},
};
use reversi_play::Phase;
use reversi_rules::{Color, Goal, Outcome, Position};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub position: Position,
    pub phase: Phase,
    /// The colour that is called "you".
    pub own_color: Option<Color>,
    /// Black's and White's.
    pub names: [AttrValue; 2],
}

#[component]
pub fn Players(props: &Props) -> Html {
    let variant = props.position.variant();
    html! {
        <div class="players">
            <div class="goal">
                <h2>{variant_name(variant)}</h2>
                <p>{t(if variant.goal() == Goal::Most { "goal.most" } else { "goal.fewest" })}</p>
            </div>
            {player(props, Color::Black)}
            {player(props, Color::White)}
        </div>
    }
}

fn player(&Props { position, phase, own_color, ref names }: &Props, color: Color) -> Html {
    let discs = position.discs(color).len();
    let (class, state) = match phase {
        Phase::Over(outcome) if outcome == Outcome::Win(color) => ("player winner", Some(t("player.winner"))),
        Phase::Over(_) => ("player", None),
        _ if position.turn() != color => ("player", None),
        Phase::Thinking => ("player to-move thinking", Some(t("player.to-move"))),
        _ => ("player to-move", Some(t("player.to-move"))),
    };
    let spoken = [Some(count("player.discs", discs, &[])), own_color.map(|_| color_name(color)), state];
    html! {
        <div {class} data-color={color.to_string()}>
            <span class="player-disc">{chip(color)}{Icon::Crown.view()}</span>
            <bdi class="player-name">{&names[color as usize]}</bdi>
            <span class="player-count">{discs}</span>
            <span class="unseen">{spoken.into_iter().flatten().collect::<Vec<_>>().join(", ")}</span>
        </div>
    }
}
