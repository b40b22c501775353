//! What stays above every panel: the players, what is known of the game, and the tools.

use super::{OpenDialog, reducer::OpenStudy, route, widgets::Tool};
use crate::{
    components::{Icon, chip},
    runner::use_provided,
    text::{self, OPENINGS, color_name, count, opening_name, record_date, t, variant_name},
};
use reversi_rules::{Color, Position, Variant};
use reversi_study::StudiedGame;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    /// The position on show, whose discs are counted.
    pub position: Position,
    pub(super) ask: Callback<OpenDialog>,
}

#[component]
pub fn Header(Props { position, ask }: &Props) -> Html {
    let (state, _) = use_provided::<OpenStudy>();
    let (studied, is_editing) = (state.study.studied(), state.study.draft().is_some());
    let tool = |icon: Icon, label, question| {
        html! { <Tool {icon} label={t(label)} opens_dialog=true onclick={ask.reform(move |_| question)} /> }
    };
    let player = |color: Color| {
        let discs = position.discs(color).len();
        html! {
            <span class="study-player">
                {chip(color)}
                <bdi>{if is_editing { color_name(color) } else { route::player(studied, color) }}</bdi>
                <b>{discs}</b>
                <span class="unseen">{count("player-discs", discs, &[])}</span>
                if let Some(seconds) = studied.time_left(color).filter(|_| !is_editing).map(|left| left.as_secs()) {
                    <small title={t("study-time-left")}>{format!("{}:{:02}", seconds / 60, seconds % 60)}</small>
                }
            </span>
        }
    };
    html! {
        <div class="study-head">
            <h2>{for Color::ALL.map(player)}</h2>
            <p>{if is_editing { t("editor-title") } else { facts(studied) }}</p>
            if !is_editing {
                <div class="study-tools">
                    {tool(Icon::Book, "library-title", OpenDialog::Library)}
                    {tool(Icon::Folder, "open-title", OpenDialog::Open)}
                    {tool(Icon::Share, "share-title", OpenDialog::Share)}
                    {tool(Icon::More, "tools-title", OpenDialog::Tools)}
                </div>
            }
        </div>
    }
}

/// The name, the variant, the opening and the occasion, as far as there is anything to say.
fn facts(studied: &StudiedGame) -> AttrValue {
    let variant = studied.game.start().variant();
    let variant = (variant != Variant::Standard).then(|| variant_name(variant));
    let opening = OPENINGS.of(&studied.game).map(opening_name);
    let [variant, opening] = [variant, opening].map(Option::unwrap_or_default);
    let date = record_date(&studied.details.date);
    text::facts([studied.annotations.title.as_str(), &variant, &opening, studied.details.venue(), &date])
}
