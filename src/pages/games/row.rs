//! One game in the list.

use crate::{
    components::{Dialog, Icon, board::BoardView},
    game_in_hand::GameInHand,
    pages::play::by_link::progress,
    pages::study::review_href,
    place::Place,
    runner::use_provided,
    text::{count, date, ending_text, fill, game_date, opponent_name, t, variant_name},
};
use reversi_archive::{KeptGame, Time};
use reversi_game::{Channel, GameId, SeatedGame};
use reversi_play::Action;
use reversi_rules::{Color, Ending, Outcome, Variant};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub at: Time,
    pub game: KeptGame,
    pub accuracy: Option<u32>,
    /// The points that it gained or lost, if it was rated.
    pub rating_change: Option<i32>,
    pub is_deleted: bool,
    /// Deletes the game, or undoes that.
    pub on_toggle: Callback<GameId>,
}

/// The button of its menu becomes the one that undoes a deletion, so the focus stays on it. The buttons' labels are the
/// same in every row, so each is described by the summary of its game.
#[component]
pub fn Row(props: &Props) -> Html {
    let (game_in_hand, act) = use_provided::<GameInHand>();
    let (id, in_hand) = (props.game.id, game_in_hand.play.seated());
    let is_resumed = in_hand.id() == id && props.game.outcome.is_none();
    let seated = if is_resumed { Some(in_hand.clone()) } else { props.game.replay() };
    let summary_id = AttrValue::from(format!("game-{id}"));
    let is_menu_open = use_state(|| false);
    let (toggle, show_menu) = (props.on_toggle.reform(move |_| id), is_menu_open.setter().to_callback());
    let menu = is_menu_open.then(|| menu(props, seated.as_ref(), &act, &toggle, show_menu.reform(|()| false)));
    let (icon, label, onclick) = if props.is_deleted {
        (Icon::Undo, "games-undo", toggle)
    } else {
        (Icon::More, "games-menu", show_menu.reform(|_| true))
    };
    let has_popup = (!props.is_deleted).then_some("dialog");
    html! {
        <li class="kept">
            <div>
                if let Some(seated) = seated.filter(|_| !props.is_deleted) {
                    {links(props, seated, &summary_id, &act)}
                } else {
                    <p class="quiet" id={&summary_id}>
                        {t(if props.is_deleted { "games-deleted" } else { "games-damaged" })}
                    </p>
                }
            </div>
            <button type="button" class="tool" aria-haspopup={has_popup} aria-describedby={&summary_id} {onclick}>
                {icon.view()}<span>{t(label)}</span>
            </button>
            if let Some(menu) = menu {
                {menu}
            }
        </li>
    }
}

/// A game whose moves cannot be read can only be deleted.
fn menu(
    props: &Props,
    seated: Option<&SeatedGame>,
    act: &Callback<Action>,
    delete: &Callback<MouseEvent>,
    on_close: Callback<()>,
) -> Html {
    let title = seated.map_or_else(|| t("games-damaged"), |seated| headline(seated, props.game.outcome));
    html! {
        <Dialog {title} {on_close}>
            <div class="game-menu">
                if let Some(seated) = seated {
                    <p class="quiet">{format!("{} · {}", opponent_name(seated), day(props))}</p>
                    if let Some(onclick) = resume(seated, act) {
                        <a class="button" href={Place::Play.href()} {onclick}>{Icon::Board.view()}{t("games-open")}</a>
                    }
                    if !seated.forbids_help() {
                        <a class="button" href={review_href(seated)}>{Icon::Trend.view()}{t("games-review")}</a>
                    }
                }
                <button type="button" class="button" data-close="" onclick={delete}>
                    {Icon::Bin.view()}{t("games-delete")}
                </button>
            </div>
        </Dialog>
    }
}

/// A game that came here whole has nothing to do in Play.
fn resume(seated: &SeatedGame, act: &Callback<Action>) -> Option<Callback<MouseEvent>> {
    let seated = (!seated.is_record()).then(|| seated.clone())?;
    Some(act.reform(move |_| Action::Resume(seated.clone())))
}

fn day(props: &Props) -> String {
    props.game.date().map_or_else(|| date(props.at), game_date)
}

fn links(props: &Props, seated: SeatedGame, summary_id: &AttrValue, act: &Callback<Action>) -> Html {
    let accuracy = props.accuracy.map(|accuracy| fill("games-accuracy", &[("accuracy", &accuracy)]));
    let variant = (props.game.variant != Variant::Standard).then(|| variant_name(props.game.variant));
    let resume = resume(&seated, act);
    let href = if resume.is_some() { Place::Play.href() } else { review_href(&seated) };
    html! {
        <>
            <a class="resume" {href} onclick={resume}>
                <span aria-hidden="true"><BoardView position={seated.position()} picture={t("board-label")} /></span>
                <span id={summary_id}>
                    <strong>{headline(&seated, props.game.outcome)}</strong>
                    if seated.is_finished() && seated.is_unsent() {
                        <small class="unsent">{progress(&seated)}</small>
                    }
                    {detail(&opponent_name(&seated), variant)}
                    {detail(&day(props), accuracy)}
                    if let Some(change) = props.rating_change {
                        <small>{fill("games-rating-change", &[("change", &format!("{change:+}").replace('-', "−"))])}</small>
                    }
                    if let Some(marks) = marks(&seated) {
                        <small>{marks}</small>
                    }
                </span>
            </a>
            if !seated.forbids_help() {
                <a class="tool" href={review_href(&seated)} aria-describedby={summary_id}>
                    {Icon::Trend.view()}<span>{t("games-review")}</span>
                </a>
            }
        </>
    }
}

fn headline(seated: &SeatedGame, outcome: Option<Outcome>) -> AttrValue {
    match outcome {
        Some(outcome) => {
            let discs = Color::ALL.map(|color| seated.position().discs(color).len());
            ending_text(seated.ending().unwrap_or(Ending::LastMove(outcome)), seated.own_color(), discs)
        }
        None if seated.is_by_link() => progress(seated),
        None => {
            let moves = seated.game().history().filter_map(|ply| ply.played.square()).count();
            count("games-so-far", moves as u32, &[])
        }
    }
}

/// What the record says of a game, besides its result.
fn marks(seated: &SeatedGame) -> Option<String> {
    let marks = seated.marks();
    let help = match (marks.undo, marks.hint) {
        (true, true) => Some("games-used-both"),
        (true, false) => Some("games-used-undo"),
        (false, true) => Some("games-used-hint"),
        (false, false) => None,
    };
    let late_start = (marks.late_start && seated.computer().is_some()).then_some("games-not-counted");
    let channel = marks.elsewhere.and_then(|(_, channel)| match channel {
        Channel::Link => Some("games-by-link"),
        Channel::File => Some("games-imported"),
        _ => None,
    });
    late_start
        .or(channel)
        .into_iter()
        .chain(help)
        .map(|key| t(key).to_string())
        .reduce(|first, second| format!("{first} · {second}"))
}

fn detail(first: &str, second: Option<AttrValue>) -> Html {
    html! { <small>{second.map_or(first.to_owned(), |second| format!("{first} · {second}"))}</small> }
}
