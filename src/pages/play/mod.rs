//! Play: the board, with the players, the status, the moves and the controls around it.

mod clock;
mod controls;
mod level;
mod new_game;
mod players;
mod resign;
mod shortcuts;
mod status;

use crate::{
    components::{
        MoveList,
        board::{Board, Mark, Shape, Tone},
        el,
        share::{Form, Share},
    },
    session::Table,
    text::t,
};
use new_game::NewGame;
use reversi_play::{Action, Hint, Phase};
use reversi_study::Subject;
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub table: Table,
}

/// The questions that the page may be asking.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Question {
    NewGame,
    Resign,
    Share,
}

#[component]
pub fn PlayPage(Props { table }: &Props) -> Html {
    let question = use_state_eq(|| None);
    let set_question = use_callback(question.setter(), |question, setter| setter.set(question));
    let (ask, on_close) = (set_question.reform(Some), set_question.reform(|()| None));
    use_effect_with((table.act.clone(), set_question), |(act, set_question)| {
        let listener = shortcuts::listen(act.clone(), set_question.reform(Some));
        || drop(listener)
    });

    let (play, contest) = (&table.play, table.play.contest());
    let position = contest.position();
    let last = contest.game().last_placement().and_then(|ply| ply.played.square());
    let on_square = table.act.reform(Action::Tap);
    let board = html! { <Board {position} targets={play.targets()} {last} marks={marks(table)} {on_square} /> };
    let verdict = match play.phase() {
        Phase::Over(outcome) => {
            Some(el("div", "verdict").unspoken().with("data-text", &status::verdict(contest, outcome)))
        }
        _ => None,
    };
    let dialog = match *question {
        Some(Question::NewGame) => html! { <NewGame table={table.clone()} {on_close} /> },
        Some(Question::Resign) => resign::view(table, on_close),
        Some(Question::Share) => html! {
            <Share subject={Subject::from(contest.game().clone())} form={Form::PlayLink} {on_close} />
        },
        None => Html::default(),
    };
    el("div", "stage play")
        .with("data-variant", position.variant().name())
        .node(players::view(play))
        .child(el("div", "stage-board").node(board).optional(verdict))
        .node(status::view(table))
        .node(html! { <MoveList game={contest.game().clone()} /> })
        .node(contest.clock().map_or_else(|| level::view(table, &ask), |clock| clock::view(play, clock)))
        .node(controls::view(table, &ask))
        .node(dialog)
        .into()
}

fn marks(table: &Table) -> Vec<Mark> {
    let hint = match table.play.hint() {
        Some(Hint::Ready(square)) => Some(Mark::new(square, Shape::Ring, Tone::Accent).described(t("hint.mark"))),
        _ => None,
    };
    let refusal = table.refused.map(|square| Mark::new(square, Shape::Cross, Tone::Bad));
    hint.into_iter().chain(refusal).collect()
}
