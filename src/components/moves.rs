//! The list of a game's moves.

use super::chip;
use crate::text::{color_name, fill, move_name, t, worded};
use reversi_coach::Verdict;
use reversi_rules::{Color, Game, Move, NodeId, Size};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

/// All that the list shows of one move.
#[derive(Clone, Copy, PartialEq)]
pub struct ListedMove {
    node: NodeId,
    color: Color,
    played: Move,
    size: Size,
    is_current: bool,
    /// It comes after the position on the board.
    is_ahead: bool,
    /// It was dealt out as part of the opening.
    is_given: bool,
    verdict: Option<Verdict>,
}

impl ListedMove {
    /// The game's line, with the verdict on the move that leads to each node.
    pub fn line(game: &Game, verdict: impl Fn(NodeId) -> Option<Verdict>) -> Vec<Self> {
        let shown = game.history().count();
        let given: Vec<NodeId> = game.placements().take(game.given()).map(|ply| ply.node).collect();
        let listed = game.line().enumerate().map(|(index, ply)| Self {
            node: ply.node,
            color: ply.before.turn(),
            played: ply.played,
            size: ply.before.size(),
            is_current: index + 1 == shown,
            is_ahead: index >= shown,
            is_given: given.contains(&ply.node),
            verdict: verdict(ply.node),
        });
        listed.collect()
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub moves: Vec<ListedMove>,
    /// Makes each move a button.
    #[prop_or_default]
    pub on_choose: Option<Callback<NodeId>>,
}

/// It keeps the current move in view. Moves that were undone stay, faded, until play goes on.
#[component]
pub fn MoveList(Props { moves, on_choose }: &Props) -> Html {
    let node = use_node_ref();
    let current = moves.iter().position(|listed| listed.is_current);
    use_effect_with((node.clone(), current), |(node, _)| {
        node.cast().inspect(centre_on_current);
    });
    html! {
        <section class="moves" ref={node} aria-label={t("moves.title")} tabindex="0">
            if !moves.is_empty() {
                <ol>
                    for (index, &listed) in moves.iter().enumerate() {
                        <Item key={index} {listed} on_choose={on_choose.clone()} />
                    }
                </ol>
            } else if on_choose.is_none() {
                <p>{t("moves.none")}</p>
            }
        </section>
    }
}

#[derive(PartialEq, Properties)]
struct ItemProps {
    listed: ListedMove,
    on_choose: Option<Callback<NodeId>>,
}

#[component]
fn Item(ItemProps { listed, on_choose }: &ItemProps) -> Html {
    let ListedMove { node, color, played, size, is_current, is_ahead, is_given, verdict } = *listed;
    let name = move_name(played, size);
    let is_undone = is_ahead && on_choose.is_none();
    let judgement =
        if is_given { Some(t("review.given")) } else { verdict.map(|verdict| worded(|words| verdict.label(words))) };
    let (key, judgement) = match judgement {
        Some(judgement) => ("moves.judged", judgement),
        None => (if is_undone { "moves.undone" } else { "moves.move" }, AttrValue::default()),
    };
    let spoken = fill(key, &[("color", &color_name(color)), ("move", &name), ("verdict", &judgement)]);
    html! {
        <li
            class={classes!(is_undone.then_some("undone"), is_given.then_some("given"), (played == Move::Pass).then_some("pass"))}
            aria-current={is_current.then_some("step")}
            data-verdict={verdict.map(Verdict::name)}
        >
            {chip(color)}
            <span aria-hidden="true">{name}</span>
            if let Some(on_choose) = on_choose {
                // The arrow keys walk the list, which spares the keyboard sixty stops.
                <button type="button" tabindex="-1" aria-label={spoken} onclick={on_choose.reform(move |_| node)} />
            } else {
                <span class="unseen">{spoken}</span>
            }
        </li>
    }
}

/// Scrolls only the list, where `scrollIntoView` might move the page.
fn centre_on_current(list: &HtmlElement) {
    let Ok(Some(current)) = list.query_selector("[aria-current]") else { return };
    let current: HtmlElement = current.unchecked_into();
    list.set_scroll_top(current.offset_top() + (current.offset_height() - list.client_height()) / 2);
    list.set_scroll_left(current.offset_left() + (current.offset_width() - list.client_width()) / 2);
}
