//! The choice of difficulty.

use super::Question;
use crate::{
    components::Icon,
    session::Table,
    text::{fill, level_name, t},
};
use reversi_play::Action;
use reversi_protocol::Level;
use reversi_rules::Variant;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

/// The picker beside the board. Two players have no use for it, and get a way to play by link in its place.
pub fn view(table: &Table, ask: &Callback<Question>) -> Html {
    let contest = table.play.contest();
    match contest.computer() {
        Some(_) => html! {
            <LevelPicker
                level={contest.level()}
                variant={contest.position().variant()}
                on_choose={table.act.reform(Action::SetLevel)}
            />
        },
        None => html! {
            <button type="button" class="level none" onclick={ask.reform(|_| Question::Share)}>
                {Icon::Share.view()}{t("share.invite")}
            </button>
        },
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub level: Level,
    pub variant: Variant,
    pub on_choose: Callback<Level>,
    #[prop_or_default]
    pub disabled: bool,
}

/// The browser's own menu, unseen over a card that describes the level.
#[component]
pub fn LevelPicker(props: &Props) -> Html {
    let (level, node) = (props.level, use_node_ref());
    // Once a person has used the menu, it no longer follows its options' `selected` attributes.
    use_effect_with((node.clone(), level), |(node, level)| {
        node.cast::<HtmlSelectElement>().inspect(|menu| menu.set_value(&level.to_string()));
    });
    let onchange = props.on_choose.reform(move |event: Event| {
        event.target_unchecked_into::<HtmlSelectElement>().value().parse().unwrap_or(level)
    });
    let label = |level: Level| {
        fill(
            "level.option",
            &[("number", &level), ("name", &level_name(level)), ("rating", &level.rating(props.variant))],
        )
    };
    let about = t(&format!("level.{level}.about"));
    html! {
        <div class="level">
            <select
                ref={node}
                aria-label={t("level.label")}
                aria-description={about.clone()}
                disabled={props.disabled}
                {onchange}
            >
                {for Level::all().map(|level| html! { <option value={level.to_string()}>{label(level)}</option> })}
            </select>
            <div class="level-card" aria-hidden="true">
                <span class="level-number">{level.number()}</span>
                <span class="level-name"><small>{t("level.label")}</small>{level_name(level)}</span>
                <span class="level-about">{about}</span>
                {Icon::Down.view()}
            </div>
        </div>
    }
}
