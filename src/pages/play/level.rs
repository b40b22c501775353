//! The choice of difficulty.

use super::Question;
use crate::{
    components::{Icon, el, push_button},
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
        None => push_button("level none", ask.reform(|_| Question::Share))
            .node(Icon::Share.view())
            .says("share.invite")
            .into(),
    }
}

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
        fill(
            "level.option",
            &[("number", &level), ("name", &level_name(level)), ("rating", &level.rating(props.variant))],
        )
    };
    let about = t(&format!("level.{level}.about"));
    let menu = el("select", "")
        .bound_to(&node)
        .labelled("level.label")
        .with("aria-description", &about)
        .on_change(onchange)
        .children(Level::all().map(|level| el("option", "").with("value", &level.to_string()).text(&label(level))));
    let card = el("div", "level-card")
        .unspoken()
        .child(el("span", "level-number").text(&level.number().to_string()))
        .child(el("span", "level-name").child(el("small", "").says("level.label")).text(&level_name(level)))
        .child(el("span", "level-about").text(&about))
        .node(Icon::Down.view());
    el("div", "level").child(menu).child(card).into()
}
