//! The choice of opponent during a game.

use crate::{
    components::Icon,
    services::archive::use_archive,
    text::{Ungrouped, character, character_about, character_name, fill, t},
};
use reversi_game::Opponent;
use reversi_protocol::Level;
use reversi_rules::{Color, Variant};
use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub opponent: Opponent,
    /// The computer's.
    pub color: Color,
    pub variant: Variant,
    pub on_choose: Callback<Opponent>,
}

/// The browser's own menu, unseen over a card that describes the opponent, or on a phone over the opponent's own.
#[component]
pub fn Difficulty(props: &Props) -> Html {
    let (opponent, variant, node) = (props.opponent, props.variant, use_node_ref());
    // Once a person has used the menu, it no longer follows its options' `selected` attributes.
    use_effect_with((node.clone(), opponent), |(node, opponent)| {
        node.cast::<HtmlSelectElement>().inspect(|menu| menu.set_value(&opponent.to_string()));
    });
    let onchange = props.on_choose.reform(move |event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().value().parse().unwrap_or(opponent)
    });
    let (archive, _) = use_archive();
    let matched = Opponent::Matched(archive.rating(variant).matching_opponent(variant));
    let off_the_ladder = match opponent {
        Opponent::Level(_) => vec![matched],
        Opponent::Matched(_) => vec![opponent],
        Opponent::Rated(_) => vec![matched, opponent],
    };
    let about = character_about(opponent, variant);
    html! {
        <div class="difficulty" data-color={props.color.to_string()}>
            <select ref={node} aria-label={t("level-label")} aria-description={&about} {onchange}>
                for option in Level::all().map(Opponent::from).chain(off_the_ladder) {
                    <option key={option.to_string()} value={option.to_string()}>{label(option, variant)}</option>
                }
            </select>
            <div class="level-card" aria-hidden="true">
                <span class="level-number">{opponent.level().map_or("≈".into(), |level| level.to_string())}</span>
                <span class="level-name"><small>{t("level-label")}</small>{rated_name(opponent, variant)}</span>
                <span class="level-about">{&about}</span>
                {Icon::Down.view()}
            </div>
        </div>
    }
}

/// An opponent's number, name and rating.
pub fn label(opponent: Opponent, variant: Variant) -> AttrValue {
    let level = match opponent {
        Opponent::Level(level) => level,
        Opponent::Matched(rating) => return format!("{} · {rating}", t("ladder-matched")).into(),
        Opponent::Rated(_) => return rated_name(opponent, variant),
    };
    fill(
        "level-option",
        &[
            ("number", &level.number()),
            ("name", &character(opponent)),
            ("rating", &Ungrouped(opponent.rating(variant).into())),
        ],
    )
}

/// An opponent's name and rating.
pub fn rated_name(opponent: Opponent, variant: Variant) -> AttrValue {
    format!("{} · {}", character_name(opponent), opponent.rating(variant)).into()
}
