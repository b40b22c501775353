//! The choices for a new game, and the unfinished games that can be resumed instead.

use super::level::LevelPicker;
use crate::{
    components::{Dialog, Segmented, board::Board},
    game_in_hand::GameInHand,
    runner::use_provided,
    services::archive::use_archive,
    text::{count, opponent_name, t, variant_name},
};
use reversi_play::{Action, GameId, SeatedGame, Setup, Side};
use reversi_rules::{Goal, Size, Variant};
use yew::prelude::*;

pub const SIZES: &[(Size, &str)] = &[(Size::Eight, "setup.size.eight"), (Size::Six, "setup.size.six")];
pub const GOALS: &[(Goal, &str)] = &[(Goal::Most, "setup.goal.most"), (Goal::Fewest, "setup.goal.fewest")];
const OPENINGS: &[(bool, &str)] = &[(false, "setup.opening.usual"), (true, "setup.opening.random")];
const MINUTES: &[(u8, &str)] = &[(0, "clock.none"), (1, "clock.1"), (5, "clock.5"), (10, "clock.10"), (20, "clock.20")];
pub const SIDES: &[(Side, &str)] = &[
    (Side::Black, "color.black"),
    (Side::White, "color.white"),
    (Side::Random, "setup.side.random"),
    (Side::Both, "setup.side.both"),
];

/// Each has a picture of its board, so a long list is shown a few at a time.
const GAMES_A_PAGE: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub on_close: Callback<()>,
}

#[component]
pub fn NewGame(Props { on_close }: &Props) -> Html {
    let (game, act) = use_provided::<GameInHand>();
    let draft = use_state(|| game.play.rematch_setup());
    let (setup, seated) = (*draft, game.play.seated());
    let start = act.reform(move |_| Action::New(setup));
    html! {
        <Dialog title={t("setup.title")} {on_close}>
            {choices(setup, Callback::from(move |setup| draft.set(setup)))}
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

fn choices(setup: Setup, change: Callback<Setup>) -> Html {
    let (size, goal, is_random) = (setup.variant.size(), setup.variant.goal(), setup.random_opening);
    let on_size = change.reform(move |size| Setup { variant: Variant::new(size, goal), ..setup });
    let on_goal = change.reform(move |goal| Setup { variant: Variant::new(size, goal), ..setup });
    let on_side = change.reform(move |side| Setup { side, ..setup });
    let on_opening = change.reform(move |random_opening| Setup { random_opening, ..setup });
    let on_minutes = change.reform(move |minutes| Setup { minutes, ..setup });
    let on_level = change.reform(move |level| Setup { level, ..setup });
    html! {
        <div class="setup">
            <Segmented<Size> title="setup.size" options={SIZES} chosen={size} on_choose={on_size} />
            <Segmented<Goal> title="setup.goal" options={GOALS} chosen={goal} on_choose={on_goal} />
            <Segmented<Side> title="setup.side" options={SIDES} chosen={setup.side} on_choose={on_side} />
            <Segmented<bool>
                title="setup.opening"
                about="setup.opening.about"
                options={OPENINGS}
                chosen={is_random}
                on_choose={on_opening}
            />
            if setup.side == Side::Both {
                <Segmented<u8> title="clock.title" options={MINUTES} chosen={setup.minutes} on_choose={on_minutes} />
            } else {
                <LevelPicker level={setup.level} variant={setup.variant} on_choose={on_level} />
            }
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
