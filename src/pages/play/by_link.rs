//! Playing a friend by link: the dialog that starts such a game, and the button and the dialog that send a turn.

use super::new_game::{GOALS, SIDES, SIZES, opening_choice};
use crate::{
    components::{
        Dialog, Icon, Segmented,
        share::{Share, ShareForm},
    },
    game_in_hand::GameInHand,
    place::Place,
    runner::use_provided,
    services::{browser, outbox, use_services},
    text::t,
};
use reversi_game::{MAX_NAME, SeatedGame, Setup, Side};
use reversi_play::{Action, Phase, Play};
use reversi_rules::{Game, Goal, Size, Variant};
use reversi_study::StudiedGame;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The dialog is open for as long as the page is at this address.
pub const BY_LINK_HREF: &str = "#/play/by-link";

#[derive(PartialEq, Properties)]
pub struct StartProps {
    /// The choices and the opening that the player brings from New game.
    pub chosen: Option<(Setup, Option<Game>)>,
}

#[component]
pub fn StartByLink(StartProps { chosen }: &StartProps) -> Html {
    let (game, act) = use_provided::<GameInHand>();
    let (brought, opening) = chosen.clone().unwrap_or_else(|| (game.play.rematch_setup(), None));
    let draft =
        use_state(|| Setup { side: if brought.side == Side::White { Side::White } else { Side::Black }, ..brought });
    let (setup, name, change) = (*draft, use_node_ref(), draft.setter().to_callback());
    let (size, goal) = (setup.variant.size(), setup.variant.goal());
    let on_size = change.reform(move |size| Setup { variant: Variant::new(size, goal), ..setup });
    let on_goal = change.reform(move |goal| Setup { variant: Variant::new(size, goal), ..setup });
    let on_side = change.reform(move |side| Setup { side, ..setup });
    let opening = opening.filter(|opening| opening.start().variant() == setup.variant);
    let has_opening = opening.is_some();
    let field = name.clone();
    let start = act.reform(move |_| {
        let friend = field.cast::<HtmlInputElement>().map(|field| field.value()).unwrap_or_default();
        Action::NewByLink(setup, opening.clone(), friend)
    });
    html! {
        <Dialog title={t("by-link-start")} on_close={|()| browser::redirect(&Place::Play.href())}>
            <p class="quiet">{t("by-link-about")}</p>
            if has_opening {
                <p>{t("setup-opening-carried")}</p>
            }
            if setup.minutes > 0 {
                <p>{t("by-link-no-clock")}</p>
            }
            <div class="setup">
                <Segmented<Size> title="setup-size" options={SIZES} chosen={size} on_choose={on_size} />
                <Segmented<Goal> title="setup-goal" options={GOALS} chosen={goal} on_choose={on_goal} />
                <Segmented<Side> title="setup-side" options={&SIDES[..2]} chosen={setup.side} on_choose={on_side} />
                if !has_opening {
                    {opening_choice(setup, &change, None)}
                }
                <label class="field">
                    {t("by-link-name")}<input ref={name} maxlength={MAX_NAME.to_string()} autocomplete="off" />
                </label>
            </div>
            <div class="dialog-actions">
                <button type="button" class="button primary" autofocus=true data-close="" onclick={start}>
                    {t("setup-start")}
                </button>
            </div>
        </Dialog>
    }
}

/// What stands in the place of the difficulty in a game between two people.
pub fn send_button(play: &Play, onclick: Callback<MouseEvent>) -> Html {
    let seated = play.seated();
    let label = match play.phase() {
        _ if !seated.is_by_link() => "share-invite",
        _ if seated.is_unsent() => send_label(seated),
        Phase::Thinking | Phase::Over(_) => "by-link-again",
        _ => return html! { <p class="level none">{t("by-link-move-first")}</p> },
    };
    html! {
        <button type="button" class={classes!("level", "none", seated.is_unsent().then_some("unsent"))} {onclick}>
            {Icon::Share.view()}{t(label)}
        </button>
    }
}

/// The key of the words for what a game's link would tell the friend.
fn send_label(seated: &SeatedGame) -> &'static str {
    match (seated.ending(), seated.game().last_placement()) {
        (Some(_), _) => "by-link-send-result",
        (None, Some(_)) => "by-link-send-move",
        (None, None) => "by-link-send-invitation",
    }
}

/// How a game by link stands, for a list.
pub fn progress(seated: &SeatedGame) -> AttrValue {
    t(match (seated.is_unsent(), seated.is_finished()) {
        (true, true) => "by-link-row-unsent-result",
        (true, false) => "by-link-row-unsent",
        (false, _) if seated.is_decision(seated.position().after_forced_pass()) => "status-your-turn",
        (false, _) => "by-link-row-waiting",
    })
}

#[derive(PartialEq, Properties)]
pub struct SendProps {
    pub on_close: Callback<()>,
}

/// The link of the game in hand, as it was when the dialog opened. The dialog closes once the game has gone on.
#[component]
pub fn SendGame(SendProps { on_close }: &SendProps) -> Html {
    let ((game, _), services) = (use_provided::<GameInHand>(), use_services());
    let (seated, now) = (use_memo((), |()| game.play.seated().clone()), game.play.seated());
    let has_gone_on = (now.link_key(), now.game().transcript(), now.ending())
        != (seated.link_key(), seated.game().transcript(), seated.ending());
    use_effect_with((has_gone_on, on_close.clone()), |(has_gone_on, on_close)| {
        if *has_gone_on {
            on_close.emit(());
        }
    });
    let note = use_state_eq(|| "by-link-how");
    let Some((link, sent)) = seated.send().filter(|_| seated.is_by_link()) else {
        let studied = StudiedGame::from(seated.game().clone());
        return html! { <Share {studied} seated={SeatedGame::clone(&seated)} form={ShareForm::PlayLink} {on_close} /> };
    };
    let address = outbox::address(&format!("#{link}"));
    // The move can be undone until its link leaves the page.
    let on_sent = Callback::from(move |has_left| {
        if has_left {
            services.profile.keep(&sent);
        }
    });
    let on_copied =
        note.setter().to_callback().reform(|is_done| if is_done { "share-copied" } else { "share-not-copied" });
    let copied = address.clone();
    let copy = on_sent.reform(move |_| {
        outbox::copy(&copied, on_copied.clone());
        true
    });
    let oncopy = on_sent.reform(|_| true);
    let share = outbox::shareable("url", &address.as_str().into())
        .map(|data| move |_| outbox::share_then(&data, on_sent.clone()));
    html! {
        <Dialog title={t(send_label(&seated))} {on_close}>
            <div class="share turn" {oncopy}>
                <div class="share-text"><textarea readonly=true aria-label={t("share-text")} value={address} /></div>
                <p class="share-note" aria-live="polite">{t(*note)}</p>
                <div class="dialog-actions">
                    <button type="button" class="button" onclick={copy}>{t("share-copy")}</button>
                    if let Some(onclick) = share {
                        <button type="button" class="button" {onclick}>{t("share-send")}</button>
                    }
                </div>
            </div>
        </Dialog>
    }
}
