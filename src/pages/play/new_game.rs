use super::{clock, level::LevelPicker};
use crate::{
    components::{Dialog, board::Board, segmented},
    services::archive::use_archive,
    session::Table,
    text::{count, fill, level_name, t, variant_name},
};
use reversi_play::{Action, Contest, Setup, Side};
use reversi_rules::{Goal, Size, Variant};
use yew::prelude::*;

const SIZES: [(Size, &str); 2] = [(Size::Eight, "setup.size.eight"), (Size::Six, "setup.size.six")];
const GOALS: [(Goal, &str); 2] = [(Goal::Most, "setup.goal.most"), (Goal::Fewest, "setup.goal.fewest")];
const OPENINGS: [(bool, &str); 2] = [(false, "setup.opening.usual"), (true, "setup.opening.random")];
const SIDES: [(Side, &str); 4] = [
    (Side::Black, "color.black"),
    (Side::White, "color.white"),
    (Side::Random, "setup.side.random"),
    (Side::Both, "setup.side.both"),
];

/// Each has a picture of its board, so a long list is shown a few at a time.
const GAMES_A_PAGE: usize = 4;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
    pub on_close: Callback<()>,
}

/// The choices for a new game, and the unfinished games that can be resumed instead.
#[component]
pub fn NewGame(Props { table, on_close }: &Props) -> Html {
    let contest = table.play.contest();
    let draft = use_state(|| table.play.rematch_setup());
    let archive = use_archive();
    let listed = use_state(|| GAMES_A_PAGE);

    let setup = *draft;
    let (size, goal) = (setup.variant.size(), setup.variant.goal());
    let change = Callback::from(move |setup| draft.set(setup));
    let choose_variant = change.reform(move |variant| Setup { variant, ..setup });
    let mut others = archive.games();
    others.retain(|(_, other)| other.outcome.is_none() && other.id != contest.id());
    let shown = *listed;
    let latest = others.iter().rev().take(shown).filter_map(|(_, other)| other.contest());
    html! {
        <Dialog title={t("setup.title")} {on_close}>
            <div class="setup">
                {segmented("setup.size", &SIZES, size, choose_variant.reform(move |size| Variant::new(size, goal)))}
                {segmented("setup.goal", &GOALS, goal, choose_variant.reform(move |goal| Variant::new(size, goal)))}
                {segmented("setup.side", &SIDES, setup.side, change.reform(move |side| Setup { side, ..setup }))}
                {segmented(
                    "setup.opening",
                    &OPENINGS,
                    setup.random_opening,
                    change.reform(move |random_opening| Setup { random_opening, ..setup }),
                )}
                if setup.side == Side::Both {
                    {clock::picker(setup.minutes, change.reform(move |minutes| Setup { minutes, ..setup }))}
                } else {
                    <LevelPicker
                        level={setup.level}
                        variant={setup.variant}
                        on_choose={change.reform(move |level| Setup { level, ..setup })}
                    />
                }
            </div>
            <div class="dialog-actions">
                if contest.is_under_way() {
                    <p class="quiet">{t("setup.kept")}</p>
                }
                <button
                    type="button"
                    class="button primary"
                    autofocus=true
                    data-close=""
                    onclick={table.act.reform(move |_| Action::New(setup))}
                >
                    {t("setup.start")}
                </button>
            </div>
            if !others.is_empty() {
                <section class="unfinished">
                    <h3>{t("setup.unfinished")}</h3>
                    {for latest.map(|other| resume_button(&other, &table.act))}
                    if others.len() > shown {
                        <button type="button" class="button" onclick={move |_| listed.set(shown + GAMES_A_PAGE)}>
                            {t("setup.more")}
                        </button>
                    }
                </section>
            }
        </Dialog>
    }
}

fn resume_button(contest: &Contest, act: &Callback<Action>) -> Html {
    let position = contest.position();
    let moves = contest.game().history().filter_map(|ply| ply.played.square()).count() as u32;
    let opponent = match contest.computer() {
        Some(_) => fill("setup.against", &[("level", &level_name(contest.level()))]),
        None => t("setup.side.both"),
    };
    let contest = contest.clone();
    html! {
        <button type="button" class="resume" data-close="" onclick={act.reform(move |_| Action::Resume(contest.clone()))}>
            <span aria-hidden="true"><Board {position} picture={t("board.label")} /></span>
            <span>
                <strong>{opponent}</strong>
                <small>{count("setup.progress", moves, &[("variant", &variant_name(position.variant()))])}</small>
            </span>
            <span class="resume-label">{t("notice.resume")}</span>
        </button>
    }
}
