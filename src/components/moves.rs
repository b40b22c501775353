//! The list of a game's moves.

use super::chip;
use crate::{
    services::browser::use_window_event,
    text::{fill, move_name, t, worded},
};
use reversi_coach::Verdict;
use reversi_notation::Glyph;
use reversi_rules::{Color, Game, Move, NodeId, Ply, Size};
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
    /// Only discs placed have one. A plain list leaves the counting to its styles.
    number: Option<u32>,
    verdict: Option<Verdict>,
    glyph: Option<Glyph>,
}

impl ListedMove {
    /// The game's line, with the verdict on the move that leads to each node.
    pub fn line(game: &Game, verdict: impl Fn(NodeId) -> Option<Verdict>) -> Vec<Self> {
        let given = Self::given_nodes(game);
        game.line().map(|ply| Self::new(game, ply, &given, None).judged(None, verdict(ply.node))).collect()
    }

    /// Where the moves that were dealt out lead.
    pub fn given_nodes(game: &Game) -> Vec<NodeId> {
        game.placements().take(game.given()).map(|ply| ply.node).collect()
    }

    pub fn new(game: &Game, ply: Ply, given: &[NodeId], glyph: Option<Glyph>) -> Self {
        Self {
            node: ply.node,
            color: ply.before.turn(),
            played: ply.played,
            size: ply.before.size(),
            is_current: ply.node == game.cursor(),
            is_ahead: ply.node > game.cursor(),
            is_given: given.contains(&ply.node),
            number: None,
            verdict: None,
            glyph,
        }
    }

    /// With its number, and a review's verdict or else the one that its glyph stands for.
    pub fn judged(self, number: Option<u32>, verdict: Option<Verdict>) -> Self {
        let written = match self.glyph {
            Some(Glyph::Inaccuracy) => Some(Verdict::Inaccuracy),
            Some(Glyph::Mistake) => Some(Verdict::Mistake),
            Some(Glyph::Blunder) => Some(Verdict::Blunder),
            _ => None,
        };
        Self { number, verdict: verdict.or(written), ..self }
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub moves: Vec<ListedMove>,
}

/// It keeps the current move in view. Moves that were undone stay, faded, until play goes on.
#[component]
pub fn MoveList(Props { moves }: &Props) -> Html {
    let node = use_centred_list((moves.iter().take_while(|listed| !listed.is_ahead).count(), moves.len()));
    html! {
        <section class="moves" ref={node} aria-label={t("moves-title")} tabindex="0">
            if moves.is_empty() {
                <p>{t("moves-none")}</p>
            } else {
                <ol>
                    for (index, &listed) in moves.iter().enumerate() {
                        <MoveItem key={index} {listed} />
                    }
                </ol>
            }
        </section>
    }
}

/// The reference for a list that scrolls to its current move whenever `place` or the window's size changes.
#[hook]
pub fn use_centred_list(place: (usize, usize)) -> NodeRef {
    let node = use_node_ref();
    use_effect_with((node.clone(), place), |(node, _)| {
        node.cast().inspect(centre_on_current);
    });
    let list = node.clone();
    use_window_event("resize", move |_| _ = list.cast().inspect(centre_on_current));
    node
}

#[derive(PartialEq, Properties)]
pub struct ItemProps {
    pub listed: ListedMove,
    /// Makes it a button.
    #[prop_or_default]
    pub on_choose: Option<Callback<NodeId>>,
}

#[component]
pub fn MoveItem(ItemProps { listed, on_choose }: &ItemProps) -> Html {
    let ListedMove { node, color, played, size, is_current, is_ahead, is_given, number, verdict, glyph } = *listed;
    let name = move_name(played, size);
    let is_undone = is_ahead && on_choose.is_none();
    let judgement =
        if is_given { Some(t("review-given")) } else { verdict.map(|verdict| worded(|words| verdict.label(words))) };
    let (key, judgement) = match judgement {
        Some(judgement) => ("moves-judged", judgement),
        None => (if is_undone { "moves-undone" } else { "moves-move" }, AttrValue::default()),
    };
    let spoken = fill(key, &[("color", &color), ("move", &name), ("verdict", &judgement)]);
    html! {
        <li
            class={classes!(is_undone.then_some("undone"), is_given.then_some("given"), (played == Move::Pass).then_some("pass"))}
            aria-current={is_current.then_some("step")}
            data-number={number.map(|number| number.to_string())}
            data-verdict={verdict.map(Verdict::name)}
        >
            {chip(color)}
            <span aria-hidden="true" data-sign={glyph.filter(|glyph| !glyph.is_error()).map(Glyph::sign)}>{name}</span>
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
    let Ok(Some(current)) = list.query_selector("[aria-current]") else { return list.set_scroll_top(0) };
    let current: HtmlElement = current.unchecked_into();
    list.set_scroll_top(current.offset_top() + (current.offset_height() - list.client_height()) / 2);
    list.set_scroll_left(current.offset_left() + (current.offset_width() - list.client_width()) / 2);
}
