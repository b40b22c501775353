//! Under the board: whether the friend is there, the score of the match, and the clocks.

use super::name_of;
use crate::{
    pages::play::clock::face,
    services::browser,
    text::{fill, t},
};
use gloo_timers::callback::Timeout;
use reversi_friends::MatchView;
use reversi_rules::Color;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub shown: MatchView,
    pub turn: Color,
}

#[component]
pub fn MatchBar(Props { shown, turn }: &Props) -> Html {
    let (redraw, next_second) = (use_force_update(), use_mut_ref(|| None));
    let running = shown.running_since.map(|since| browser::now().saturating_sub(since) as u32);
    let clock = shown.clock.map(|clock| clock.charged(*turn, running.unwrap_or(0)));
    let wait = running.and(clock).and_then(|clock| clock.left(*turn).checked_sub(1)).map(|left| left % 1000 + 1);
    next_second.replace(wait.map(|wait| Timeout::new(wait, move || redraw.force_update())));
    let clock =
        |color| clock.map(|it| face(color, it.left(color), running.is_some() && *turn == color)).unwrap_or_default();

    let own_color = shown.game.own_color;
    let (class, name, state) = match own_color.map(|own| name_of(shown, !own)) {
        _ if shown.is_cut_off => ("cut-off", None, "friends.no-relay"),
        None => ("watching", None, "friends.watching"),
        name if shown.is_friend_here => ("here", name, "friends.here"),
        name => ("away", name, "friends.away"),
    };
    let first = own_color.unwrap_or(Color::Black);
    let [own, other] = [first, !first].map(|color| shown.wins[color as usize]);
    html! {
        <div class="level clocks match-bar" role="group" aria-label={t("friends.match")}>
            {clock(Color::Black)}
            <p>
                <span class={classes!("presence", class)} aria-live="polite">
                    if let Some(name) = name {
                        <bdi>{name}</bdi>{" "}
                    }
                    {t(state)}
                </span>
                <small>{fill("friends.score", &[("number", &shown.number), ("own", &own), ("other", &other)])}</small>
            </p>
            {clock(Color::White)}
        </div>
    }
}
