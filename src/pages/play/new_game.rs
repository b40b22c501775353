use super::{clock, level::LevelPicker};
use crate::{
    components::{board::Board, button, dialog, el, push_button, segmented},
    services::archive::use_archive,
    session::Table,
    text::{count, opponent_name, t, variant_name},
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
    let last_choice = if setup.side == Side::Both {
        clock::picker(setup.minutes, change.reform(move |minutes| Setup { minutes, ..setup }))
    } else {
        let on_choose = change.reform(move |level| Setup { level, ..setup });
        html! { <LevelPicker level={setup.level} variant={setup.variant} {on_choose} /> }
    };
    let choose_opening = change.reform(move |random_opening| Setup { random_opening, ..setup });
    let choices = el("div", "setup")
        .node(segmented("setup.size", &SIZES, size, choose_variant.reform(move |size| Variant::new(size, goal))))
        .node(segmented("setup.goal", &GOALS, goal, choose_variant.reform(move |goal| Variant::new(size, goal))))
        .node(segmented("setup.side", &SIDES, setup.side, change.reform(move |side| Setup { side, ..setup })))
        .node(segmented("setup.opening", &OPENINGS, setup.random_opening, choose_opening))
        .node(last_choice);
    let start = push_button("button primary", table.act.reform(move |_| Action::New(setup)));
    let actions = el("div", "dialog-actions")
        .optional(contest.is_under_way().then(|| el("p", "quiet").says("setup.kept")))
        .child(start.flag("autofocus", true).with("data-close", "").says("setup.start"));
    let unfinished = (!others.is_empty()).then(|| {
        let show_more = Callback::from(move |_| listed.set(shown + GAMES_A_PAGE));
        el("section", "unfinished")
            .child(el("h3", "").says("setup.unfinished"))
            .nodes(latest.map(|other| resume_button(&other, &table.act)).collect())
            .node(if others.len() > shown { button("setup.more", false, show_more) } else { Html::default() })
            .into()
    });
    dialog("setup.title", on_close.clone(), vec![choices.into(), actions.into(), unfinished.unwrap_or_default()])
}

fn resume_button(contest: &Contest, act: &Callback<Action>) -> Html {
    let position = contest.position();
    let moves = contest.game().history().filter_map(|ply| ply.played.square()).count() as u32;
    let opponent = opponent_name(contest);
    let contest = contest.clone();
    let progress = count("setup.progress", moves, &[("variant", &variant_name(position.variant()))]);
    push_button("resume", act.reform(move |_| Action::Resume(contest.clone())))
        .with("data-close", "")
        .child(el("span", "").unspoken().node(html! { <Board {position} picture={t("board.label")} /> }))
        .child(el("span", "").child(el("strong", "").text(&opponent)).child(el("small", "").text(&progress)))
        .child(el("span", "resume-label").says("notice.resume"))
        .into()
}
