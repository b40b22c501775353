use crate::{
    components::chip,
    text::{color_name, fill, t},
};
use reversi_rules::{Game, Move, Ply};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub game: Game,
}

/// The game's line, with the current move in view. Moves that were undone stay, faded, until play goes on.
#[component]
pub fn MoveList(Props { game }: &Props) -> Html {
    let node = use_node_ref();
    let shown = game.history().count();
    use_effect_with((node.clone(), shown), |(node, _)| {
        node.cast().inspect(centre_on_current);
    });
    let items: Vec<Html> = game.line().enumerate().map(|(index, ply)| item(ply, index + 1, shown)).collect();
    html! {
        <section class="moves" ref={node} aria-label={t("moves.title")} tabindex="0">
            if items.is_empty() {
                <p>{t("moves.none")}</p>
            } else {
                <ol>{items}</ol>
            }
        </section>
    }
}

fn item(ply: Ply, number: usize, shown: usize) -> Html {
    let color = ply.before.turn();
    let name = if ply.played == Move::Pass { t("moves.pass") } else { ply.played.name(ply.before.size()) };
    let is_undone = number > shown;
    let key = if is_undone { "moves.undone" } else { "moves.move" };
    let class = classes!(is_undone.then_some("undone"), (ply.played == Move::Pass).then_some("pass"));
    html! {
        <li {class} aria-current={(number == shown).then_some("step")}>
            {chip(color)}
            <span aria-hidden="true">{&name}</span>
            <span class="unseen">{fill(key, &[("color", &color_name(color)), ("move", &name)])}</span>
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
