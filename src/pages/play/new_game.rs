//! The choices for a new game: the opponent, and folded under one line, all the others.

use super::{ladder::Ladder, opening::OpeningMenu, unfinished::Unfinished};
use crate::{
    components::{Dialog, Icon, Segmented},
    game_in_hand::GameInHand,
    runner::use_provided,
    services::{browser::is_within, use_services},
    text::t,
};
use reversi_game::{Setup, Side};
use reversi_play::Action;
use reversi_rules::{Game, Goal, Size, Variant};
use web_sys::HtmlElement;
use yew::prelude::*;

pub const SIZES: &[(Size, &str)] = &[(Size::Eight, "setup-size-eight"), (Size::Six, "setup-size-six")];
pub const GOALS: &[(Goal, &str)] = &[(Goal::Most, "setup-goal-most"), (Goal::Fewest, "setup-goal-fewest")];
const OPENINGS: &[(Opening, &str)] = &[
    (Opening::Usual, "setup-opening-usual"),
    (Opening::Random, "setup-opening-random"),
    (Opening::Chosen, "setup-opening-chosen"),
];
const MINUTES: &[(u8, &str)] = &[(0, "clock-none"), (1, "clock-1"), (5, "clock-5"), (10, "clock-10"), (20, "clock-20")];
/// Two players come last.
pub const SIDES: &[(Side, &str)] = &[
    (Side::Black, "color-black"),
    (Side::White, "color-white"),
    (Side::Random, "setup-side-random"),
    (Side::Both, "setup-side-both"),
];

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
    /// Hands on the choices made so far, with any chosen opening.
    pub on_by_link: Callback<(Setup, Option<Game>)>,
    pub on_close: Callback<()>,
}

#[component]
pub fn NewGame(Props { on_by_link, on_close }: &Props) -> Html {
    let (game, act) = use_provided::<GameInHand>();
    let draft = use_state(|| {
        // A link may have brought a clock that is not among the choices.
        let setup = game.play.rematch_setup();
        let nearest = MINUTES.iter().map(|option| option.0).min_by_key(|minutes| minutes.abs_diff(setup.minutes));
        Setup { minutes: nearest.unwrap_or_default(), ..setup }
    });
    let (setup, seated) = (*draft, game.play.seated());
    let (services, is_chosen, picked) = (use_services(), use_state_eq(|| false), use_state(String::new));
    let studied = use_memo(*is_chosen, |&is_wanted| is_wanted.then(|| services.profile.studied_game()).flatten());
    let studied = Option::as_ref(&studied).map(|studied| &studied.game);
    let menu = is_chosen.then(|| OpeningMenu::new(setup.variant, studied, &picked));
    let opening = menu.as_ref().and_then(OpeningMenu::game);
    let carried = (setup, opening.clone());
    let by_link = on_by_link.reform(move |_| carried.clone());
    let start = act.reform(move |_| match &opening {
        Some(opening) => Action::NewFrom(setup, opening.clone()),
        None => Action::New(setup),
    });
    let start_from = StartFrom {
        menu: menu.map(|menu| menu.view(picked.setter().to_callback())),
        on_take: is_chosen.setter().to_callback(),
    };
    let (change, start_button) = (draft.setter().to_callback(), use_node_ref());
    let onkeydown = use_callback(start_button.clone(), |event: KeyboardEvent, button| {
        if event.key() == "Enter" && is_within(&event, "input") {
            // The dialog hands the focus back as it closes, and the key must not press what gets it.
            event.prevent_default();
            button.cast::<HtmlElement>().inspect(|button| button.click());
        }
    });
    let sides = if setup.side == Side::Both { &[] } else { &SIDES[..SIDES.len() - 1] };
    html! {
        <Dialog title={t("setup-title")} {on_close}>
            <div class="new-game" {onkeydown}>
                <Ladder {setup} on_change={&change} />
                <details class="folded">
                    <summary><span>{summary(setup, *is_chosen)}</span>{Icon::Down.view()}</summary>
                    {choices(setup, sides, change, Some(start_from))}
                </details>
            </div>
            <div class="dialog-actions">
                if seated.is_under_way() {
                    <p class="quiet">{t("setup-kept")}</p>
                }
                <a class="button" href={super::BY_LINK_HREF} data-close="" onclick={by_link}>{t("by-link-short")}</a>
                <button ref={start_button} type="button" class="button primary" autofocus=true data-close="" onclick={start}>
                    {t("setup-start")}
                </button>
            </div>
            <Unfinished in_hand={seated.id()} {act} />
        </Dialog>
    }
}

/// The folded choices, in a line. An opening and a clock are named only if there is one.
fn summary(setup: Setup, has_chosen_opening: bool) -> String {
    fn label<T: PartialEq>(options: &[(T, &str)], chosen: T) -> Option<AttrValue> {
        options.iter().find(|option| option.0 == chosen).map(|option| t(option.1))
    }
    let side = match setup.side {
        Side::Black => Some(t("setup-as-black")),
        Side::White => Some(t("setup-as-white")),
        Side::Random => Some(t("setup-as-either")),
        Side::Both => None,
    };
    let opening = match (has_chosen_opening, setup.random_opening) {
        (true, _) => Some(t("setup-from-chosen")),
        (false, is_random) => is_random.then(|| t("setup-opening-random")),
    };
    let clock = label(MINUTES, setup.minutes).filter(|_| setup.minutes > 0);
    let parts = [label(SIZES, setup.variant.size()), label(GOALS, setup.variant.goal()), side, opening, clock];
    parts.into_iter().flatten().collect::<Vec<_>>().join(" · ")
}

/// The board, the goal, the player's side if there are `sides` to choose from, the opening and the clock.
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
    html! {
        <div class="setup">
            <Segmented<Size> title="setup-size" options={SIZES} chosen={size} on_choose={on_size} />
            <Segmented<Goal> title="setup-goal" options={GOALS} chosen={goal} on_choose={on_goal} />
            if !sides.is_empty() {
                <Segmented<Side> title="setup-side" options={sides} chosen={setup.side} on_choose={on_side} />
            }
            {opening_choice(setup, &change, start_from)}
            <Segmented<u8> title="clock-title" options={MINUTES} chosen={setup.minutes} on_choose={on_minutes} />
        </div>
    }
}

/// The usual start, a dealt opening, or any offer of a chosen one.
pub fn opening_choice(setup: Setup, change: &Callback<Setup>, start_from: Option<StartFrom>) -> Html {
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
    let about = menu.is_none().then_some("setup-opening-about");
    html! {
        <div class="opening">
            <Segmented<Opening> title="setup-opening" {about} {options} {chosen} {on_choose} />
            {menu.unwrap_or_default()}
        </div>
    }
}
