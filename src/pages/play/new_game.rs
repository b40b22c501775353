//! The choices for a new game, and the unfinished games that can be resumed instead.

use super::{level::LevelPicker, opening::OpeningMenu};
use crate::{
    components::{Dialog, Segmented, board::Board},
    game_in_hand::GameInHand,
    runner::use_provided,
    services::{archive::use_archive, browser, use_services},
    text::{count, opponent_name, t, variant_name},
};
use reversi_game::{GameId, SeatedGame, Setup, Side};
use reversi_play::Action;
use reversi_rules::{Goal, Size, Variant};
use yew::prelude::*;

pub const SIZES: &[(Size, &str)] = &[(Size::Eight, "setup.size.eight"), (Size::Six, "setup.size.six")];
pub const GOALS: &[(Goal, &str)] = &[(Goal::Most, "setup.goal.most"), (Goal::Fewest, "setup.goal.fewest")];
const OPENINGS: &[(Opening, &str)] = &[
    (Opening::Usual, "setup.opening.usual"),
    (Opening::Random, "setup.opening.random"),
    (Opening::Chosen, "setup.opening.chosen"),
];
const MINUTES: &[(u8, &str)] = &[(0, "clock.none"), (1, "clock.1"), (5, "clock.5"), (10, "clock.10"), (20, "clock.20")];
/// Two players come last.
pub const SIDES: &[(Side, &str)] = &[
    (Side::Black, "color.black"),
    (Side::White, "color.white"),
    (Side::Random, "setup.side.random"),
    (Side::Both, "setup.side.both"),
];

/// Each has a picture of its board, so a long list is shown a few at a time.
const GAMES_A_PAGE: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Opening {
    Usual,
    Random,
    Chosen,
}

/// The offer to start from a chosen position.
pub struct StartFrom {
    /// The menu of positions, while the offer is taken.
    menu: Option<Html>,
    on_take: Callback<bool>,
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_close: Callback<()>,
}

#[component]
pub fn NewGame(Props { on_close }: &Props) -> Html {
    let (game, act) = use_provided::<GameInHand>();
    let draft = use_state(|| game.play.rematch_setup());
    let (setup, seated) = (*draft, game.play.seated());
    let (services, is_chosen, picked) = (use_services(), use_state_eq(|| false), use_state(String::new));
    let studied = use_memo(*is_chosen, |&is_wanted| is_wanted.then(|| services.profile.studied_game()).flatten());
    let studied = Option::as_ref(&studied).map(|studied| &studied.game);
    let menu = is_chosen.then(|| OpeningMenu::new(setup.variant, studied, &picked));
    let opening = menu.as_ref().and_then(OpeningMenu::game);
    let start = act.reform(move |_| match &opening {
        Some(opening) => Action::Resume(SeatedGame::from_opening(setup, opening, browser::random_seed())),
        None => Action::New(setup),
    });
    let start_from = StartFrom {
        menu: menu.map(|menu| menu.view(picked.setter().to_callback())),
        on_take: is_chosen.setter().to_callback(),
    };
    html! {
        <Dialog title={t("setup.title")} {on_close}>
            {choices(setup, SIDES, Callback::from(move |setup| draft.set(setup)), Some(start_from))}
            <div class="dialog-actions">
                if seated.is_under_way() {
                    <p class="quiet">{t("setup.kept")}</p>
                }
                <a class="button" href={super::BY_LINK_HREF} data-close="">{t("by-link.short")}</a>
                <button type="button" class="button primary" autofocus=true data-close="" onclick={start}>
                    {t("setup.start")}
                </button>
            </div>
            <Unfinished in_hand={seated.id()} {act} />
        </Dialog>
    }
}

/// Without the side of two players, the choices are for a game with a friend elsewhere.
pub fn choices(
    setup: Setup,
    sides: &'static [(Side, &str)],
    change: Callback<Setup>,
    start_from: Option<StartFrom>,
) -> Html {
    let (size, goal) = (setup.variant.size(), setup.variant.goal());
    let on_size = change.reform(move |size| Setup { variant: Variant::new(size, goal), ..setup });
    let on_goal = change.reform(move |goal| Setup { variant: Variant::new(size, goal), ..setup });
    let on_side = change.reform(move |side| Setup { side, ..setup });
    let on_minutes = change.reform(move |minutes| Setup { minutes, ..setup });
    let on_level = change.reform(move |level| Setup { level, ..setup });
    html! {
        <div class="setup">
            <Segmented<Size> title="setup.size" options={SIZES} chosen={size} on_choose={on_size} />
            <Segmented<Goal> title="setup.goal" options={GOALS} chosen={goal} on_choose={on_goal} />
            <Segmented<Side> title="setup.side" options={sides} chosen={setup.side} on_choose={on_side} />
            {opening_choice(setup, &change, start_from)}
            if setup.side == Side::Both || sides != SIDES {
                <Segmented<u8> title="clock.title" options={MINUTES} chosen={setup.minutes} on_choose={on_minutes} />
            } else {
                <LevelPicker level={setup.level} variant={setup.variant} on_choose={on_level} />
            }
        </div>
    }
}

fn opening_choice(setup: Setup, change: &Callback<Setup>, start_from: Option<StartFrom>) -> Html {
    let options = if start_from.is_some() { OPENINGS } else { &OPENINGS[..2] };
    let (menu, on_take) = start_from.map_or((None, Callback::noop()), |offer| (offer.menu, offer.on_take));
    let chosen = match menu {
        Some(_) => Opening::Chosen,
        None if setup.random_opening => Opening::Random,
        None => Opening::Usual,
    };
    let on_choose = change.reform(move |opening| {
        on_take.emit(opening == Opening::Chosen);
        Setup { random_opening: opening == Opening::Random, ..setup }
    });
    let about = menu.is_none().then_some("setup.opening.about");
    html! {
        <div class="opening">
            <Segmented<Opening> title="setup.opening" {about} {options} {chosen} {on_choose} />
            {menu.unwrap_or_default()}
        </div>
    }
}

#[derive(PartialEq, Properties)]
struct UnfinishedProps {
    /// The game on the board, which is left out.
    in_hand: GameId,
    act: Callback<Action>,
}

#[component]
fn Unfinished(UnfinishedProps { in_hand, act }: &UnfinishedProps) -> Html {
    let (archive, _) = use_archive();
    let listed = use_state(|| GAMES_A_PAGE);
    let mut games = archive.games();
    games.retain(|(_, game)| game.is_resumable() && game.id != *in_hand);
    let latest = games.iter().rev().take(*listed).filter_map(|(_, game)| game.replay());
    let has_more = games.len() > *listed;
    let show_more = move |_| listed.set(*listed + GAMES_A_PAGE);
    html! {
        if !games.is_empty() {
            <section class="unfinished">
                <h3>{t("setup.unfinished")}</h3>
                for seated in latest {
                    {resume_button(seated, act)}
                }
                if has_more {
                    <button type="button" class="button" onclick={show_more}>{t("setup.more")}</button>
                }
            </section>
        }
    }
}

fn resume_button(seated: SeatedGame, act: &Callback<Action>) -> Html {
    let (id, position, opponent) = (seated.id(), seated.position(), opponent_name(&seated));
    let moves = seated.game().history().filter_map(|ply| ply.played.square()).count() as u32;
    let progress = count("setup.progress", moves, &[("variant", &variant_name(position.variant()))]);
    let onclick = act.reform(move |_| Action::Resume(seated.clone()));
    html! {
        <button key={id} type="button" class="resume" data-close="" {onclick}>
            <span aria-hidden="true"><Board {position} picture={t("board.label")} /></span>
            <span><strong>{opponent}</strong><small>{progress}</small></span>
            <span class="resume-label">{t("notice.resume")}</span>
        </button>
    }
}
