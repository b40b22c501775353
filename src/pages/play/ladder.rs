//! The choice of opponent for a new game: the ten characters, with those that are beaten, and the others.

use super::difficulty::label;
use crate::{
    components::{Icon, Mood, Radio, opponent_face},
    services::archive::use_archive,
    text::{character_about, character_name, t},
};
use reversi_game::{Opponent, Setup, Side};
use reversi_protocol::Level;
use reversi_rules::Color;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub setup: Setup,
    pub on_change: Callback<Setup>,
}

#[component]
pub fn Ladder(&Props { setup, ref on_change }: &Props) -> Html {
    let (archive, _) = use_archive();
    let standing = archive.standing(setup.variant);
    let chosen = (setup.side != Side::Both).then_some(setup.opponent);
    let rung = |(level, [wins, ..]): (Level, [u32; 3])| {
        let opponent = Opponent::from(level);
        let (is_checked, on_check) = (chosen == Some(opponent), on_change.reform(move |()| setup.against(opponent)));
        html! {
            <Radio name="opponent" {is_checked} {on_check}>
                <span class="rung">
                    {opponent_face(opponent, Color::White, if is_checked { Mood::Pleased } else { Mood::Calm })}
                    <b aria-hidden="true">{character_name(opponent)}</b>
                    <small aria-hidden="true">{opponent.rating(setup.variant)}</small>
                    <i class="unseen">{label(opponent, setup.variant)}</i>
                    if wins > 0 {
                        <i class="medal" role="img" aria-label={t("ladder.beaten")}>{Icon::Tick.view()}</i>
                    }
                </span>
            </Radio>
        }
    };
    let on_both = on_change.reform(move |()| Setup { side: Side::Both, ..setup });
    html! {
        <fieldset class="ladder">
            <legend class="unseen">{t("ladder.title")}</legend>
            <div class="rungs">{for Level::all().zip(standing.tallies).map(rung)}</div>
            <div class="rungs others">
                <Radio name="opponent" is_checked={chosen.is_none()} on_check={on_both}>
                    <span class="rung">{Icon::People.view()}<b>{t("setup.side.both")}</b></span>
                </Radio>
            </div>
            <div class="ladder-about">
                <p aria-live="polite">{chosen.map_or_else(|| t("ladder.both"), character_about)}</p>
                <small>{t("ladder.scale")}</small>
            </div>
        </fieldset>
    }
}
