use super::{chip, el, push_button};
use crate::text::{color_name, fill, move_name, worded};
use reversi_coach::Verdict;
use reversi_rules::{Game, Move, NodeId, Ply};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
    /// Makes each move a button.
    #[prop_or_default]
    pub on_choose: Option<Callback<NodeId>>,
    /// The review's verdicts on the first moves of the line, passes included.
    #[prop_or_default]
    pub verdicts: Vec<Option<Verdict>>,
}

/// The game's line, with the current move in view. Moves that were undone stay, faded, until play goes on.
#[component]
pub fn MoveList(props: &Props) -> Html {
    let node = use_node_ref();
    let shown = props.game.history().count();
    use_effect_with((node.clone(), shown), |(node, _)| {
        node.cast().inspect(centre_on_current);
    });
    let items: Vec<Html> = props.game.line().enumerate().map(|(index, ply)| item(props, ply, index, shown)).collect();
    let contents = match items.is_empty() {
        false => Some(el("ol", "").nodes(items)),
        true => props.on_choose.is_none().then(|| el("p", "").says("moves.none")),
    };
    el("section", "moves").bound_to(&node).labelled("moves.title").focusable().optional(contents).into()
}

fn item(props: &Props, ply: Ply, index: usize, shown: usize) -> Html {
    let color = ply.before.turn();
    let name = move_name(ply.played, ply.before.size());
    let is_undone = index >= shown && props.on_choose.is_none();
    let verdict = props.verdicts.get(index).copied().flatten();
    let key = match verdict {
        Some(_) => "moves.judged",
        None if is_undone => "moves.undone",
        None => "moves.move",
    };
    let judgement = verdict.map(|verdict| worded(&|catalogue| verdict.label(catalogue))).unwrap_or_default();
    let spoken = fill(key, &[("color", &color_name(color)), ("move", &name), ("verdict", &judgement)]);
    let class = match (is_undone, ply.played == Move::Pass) {
        (true, true) => "undone pass",
        (true, false) => "undone",
        (false, true) => "pass",
        (false, false) => "",
    };
    let label = match &props.on_choose {
        // The arrow keys walk the list, which spares the keyboard sixty stops.
        Some(on_choose) => {
            push_button("", on_choose.reform(move |_| ply.node)).with("tabindex", "-1").with("aria-label", &spoken)
        }
        None => el("span", "unseen").text(&spoken),
    };
    el("li", class)
        .maybe("aria-current", (index + 1 == shown).then_some("step"))
        .maybe("data-verdict", verdict.map(Verdict::name))
        .node(chip(color))
        .child(el("span", "").unspoken().text(&name))
        .child(label)
        .into()
}

/// Scrolls only the list, where `scrollIntoView` might move the page.
fn centre_on_current(list: &HtmlElement) {
    let Ok(Some(current)) = list.query_selector("[aria-current]") else { return };
    let current: HtmlElement = current.unchecked_into();
    list.set_scroll_top(current.offset_top() + (current.offset_height() - list.client_height()) / 2);
    list.set_scroll_left(current.offset_left() + (current.offset_width() - list.client_width()) / 2);
}
