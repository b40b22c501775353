//! Playing a friend by link: the dialog that starts such a game, and the button that sends a turn.

use super::new_game::{GOALS, SIDES, SIZES};
use crate::{
    components::{Dialog, Icon, Segmented},
    game_in_hand::GameInHand,
    place::Place,
    runner::use_provided,
    services::browser,
    text::t,
};
use reversi_game::{MAX_NAME, SeatedGame, Setup, Side};
use reversi_play::{Action, Phase, Play};
use reversi_rules::{Color, Game, Goal, Size, Variant};
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The dialog is open for as long as the page is at this address.
pub const BY_LINK_HREF: &str = "#/play/by-link";

#[component]
pub fn StartByLink() -> Html {
    let (game, act) = use_provided::<GameInHand>();
    let draft = use_state(|| Setup { side: Side::Black, ..game.play.rematch_setup() });
    let (setup, name, change) = (*draft, use_node_ref(), draft.setter().to_callback());
    let (size, goal) = (setup.variant.size(), setup.variant.goal());
    let on_size = change.reform(move |size| Setup { variant: Variant::new(size, goal), ..setup });
    let on_goal = change.reform(move |goal| Setup { variant: Variant::new(size, goal), ..setup });
    let on_side = change.reform(move |side| Setup { side, ..setup });
    let field = name.clone();
    let start = act.reform(move |_| {
        let friend = field.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default();
        let own = if setup.side == Side::White { Color::White } else { Color::Black };
        Action::Resume(SeatedGame::by_link(browser::random_id(), &Game::new(setup.variant.start()), own, &friend))
    });
    html! {
        <Dialog title={t("by-link.start")} on_close={|()| browser::redirect(&Place::Play.href())}>
            <p class="quiet">{t("by-link.about")}</p>
            <div class="setup">
                <Segmented<Size> title="setup.size" options={SIZES} chosen={size} on_choose={on_size} />
                <Segmented<Goal> title="setup.goal" options={GOALS} chosen={goal} on_choose={on_goal} />
                <Segmented<Side> title="setup.side" options={&SIDES[..2]} chosen={setup.side} on_choose={on_side} />
                <label class="field">
                    {t("by-link.name")}<input ref={name} maxlength={MAX_NAME.to_string()} autocomplete="off" />
                </label>
            </div>
            <div class="dialog-actions">
                <button type="button" class="button primary" autofocus=true data-close="" onclick={start}>
                    {t("setup.start")}
                </button>
            </div>
        </Dialog>
    }
}

/// What stands in the place of the difficulty in a game between two people.
pub fn send_button(play: &Play, onclick: Callback<MouseEvent>) -> Html {
    let seated = play.seated();
    let label = match play.phase() {
        _ if !seated.is_by_link() => "share.invite",
        _ if seated.is_unsent() => send_label(seated),
        Phase::Thinking | Phase::Over(_) => "by-link.again",
        _ => return html! { <p class="level none">{t("by-link.move-first")}</p> },
    };
    html! {
        <button type="button" class={classes!("level", "none", seated.is_unsent().then_some("unsent"))} {onclick}>
            {Icon::Share.view()}{t(label)}
        </button>
    }
}

/// The key of the words for what a game's link would tell the friend.
pub fn send_label(seated: &SeatedGame) -> &'static str {
    match (seated.resigned(), seated.game().last_placement()) {
        (Some(_), _) => "by-link.send-result",
        (None, Some(_)) => "by-link.send-move",
        (None, None) => "by-link.send-invitation",
    }
}
