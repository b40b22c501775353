//! The choice of difficulty.

use crate::{
    components::Icon,
    text::{fill, level_name, t},
};
use reversi_protocol::Level;
use reversi_rules::Variant;
use web_sys::HtmlSelectElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub level: Level,
    pub variant: Variant,
    pub on_choose: Callback<Level>,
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
        let (name, rating) = (level_name(level), level.rating(props.variant));
        fill("level.option", &[("number", &level), ("name", &name), ("rating", &rating)])
    };
    let about = t(&format!("level.{level}.about"));
    html! {
        <div class="level">
            <select ref={node} aria-label={t("level.label")} aria-description={&about} {onchange}>
                for option in Level::all() {
                    <option value={option.to_string()}>{label(option)}</option>
                }
            </select>
            <div class="level-card" aria-hidden="true">
                <span class="level-number">{level.number()}</span>
                <span class="level-name"><small>{t("level.label")}</small>{level_name(level)}</span>
                <span class="level-about">{&about}</span>
                {Icon::Down.view()}
            </div>
        </div>
    }
}
