//! What stays above every panel: the players, what is known of the game, and the tools.

use super::{Question, reducer::StudyState, route, widgets::Tool};
use crate::{
    components::{Icon, chip},
    runner::use_provided,
    text::{color_name, count, opening_name, t, variant_name},
};
use reversi_notation::openings::Openings;
use reversi_rules::{Color, Position, Variant};
use reversi_study::{Action, Edit, StudiedGame};
use std::sync::LazyLock;
use yew::prelude::*;

static OPENINGS: LazyLock<Openings> = LazyLock::new(Openings::classic);

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The position on show, whose discs are counted.
    pub position: Position,
    pub(super) ask: Callback<Question>,
}

#[component]
pub fn Header(Props { position, ask }: &Props) -> Html {
    let (state, act) = use_provided::<StudyState>();
    let (studied, is_editing) = (state.study.studied(), state.study.draft().is_some());
    let on_open = use_callback(ask.clone(), |_, ask| ask.emit(Question::Open));
    let on_share = use_callback(ask.clone(), |_, ask| ask.emit(Question::Share));
    let on_edit = use_callback(act, |_, act| act.emit(Action::Edit(Edit::Begin)));
    let player = |color: Color| {
        let discs = position.discs(color).len();
        html! {
            <span class="study-player">
                {chip(color)}
                <bdi>{if is_editing { color_name(color) } else { route::player(studied, color) }}</bdi>
                <b>{discs}</b>
                <span class="unseen">{count("player.discs", discs, &[])}</span>
            </span>
        }
    };
    html! {
        <div class="study-head">
            <h2>{for Color::ALL.map(player)}</h2>
            <p>{if is_editing { t("editor.title") } else { facts(studied) }}</p>
            if !is_editing {
                <div class="study-tools">
                    <Tool icon={Icon::Folder} label={t("open.title")} opens_dialog=true onclick={on_open} />
                    <Tool icon={Icon::Pencil} label={t("editor.title")} onclick={on_edit} />
                    <Tool icon={Icon::Share} label={t("share.title")} opens_dialog=true onclick={on_share} />
                </div>
            }
        </div>
    }
}

/// The variant, the opening and the occasion, as far as there is anything to say.
fn facts(studied: &StudiedGame) -> AttrValue {
    let variant = studied.game.start().variant();
    let variant = (variant != Variant::Standard).then(|| variant_name(variant));
    let opening = OPENINGS.of(&studied.game).map(opening_name);
    let facts = [variant.as_deref(), opening.as_deref(), Some(&studied.caption.occasion)];
    facts.into_iter().flatten().filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ").into()
}
