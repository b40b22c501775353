//! Asks before resigning.

use crate::{
    components::Dialog,
    session::Table,
    text::{color_name, fill, t},
};
use reversi_play::Action;
use yew::prelude::*;

pub fn view(table: &Table, on_close: Callback<()>) -> Html {
    let contest = table.play.contest();
    let loser = contest.position().after_forced_pass().turn();
    let consequence = match contest.computer() {
        Some(_) => t("resign.you"),
        None => fill("resign.side", &[("color", &color_name(loser)), ("other", &color_name(!loser))]),
    };
    html! {
        <Dialog title={t("resign.title")} {on_close}>
            <p class="quiet">{consequence}</p>
            <div class="dialog-actions">
                <button type="button" class="button" data-close="">{t("app.cancel")}</button>
                <button type="button" class="button primary" data-close="" onclick={table.act.reform(|_| Action::Resign)}>
                    {t("action.resign")}
                </button>
            </div>
        </Dialog>
    }
}
