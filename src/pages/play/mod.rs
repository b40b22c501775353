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
    html! {
        <div class="stage play" data-variant={position.variant().name()}>
            {players::view(play)}
            <div class="stage-board">
                <Board
                    {position}
                    targets={play.targets()}
                    last={contest.last_placement().and_then(|ply| ply.played.square())}
                    marks={marks(table)}
                    on_square={table.act.reform(Action::Tap)}
                />
                if let Phase::Over(outcome) = play.phase() {
                    <div class="verdict" aria-hidden="true" data-text={status::verdict(contest, outcome)} />
                }
            </div>
            {status::view(table)}
            <MoveList game={contest.game().clone()} />
            {contest.clock().map_or_else(|| level::view(table, &ask), |clock| clock::view(play, clock))}
            {controls::view(table, &ask)}
            {match *question {
                Some(Question::NewGame) => html! { <NewGame table={table.clone()} {on_close} /> },
                Some(Question::Resign) => resign::view(table, on_close),
                Some(Question::Share) => html! {
                    <Share subject={Subject::from(contest.game().clone())} form={Form::PlayLink} {on_close} />
                },
                None => Html::default(),
            }}
        </div>
    }
}

fn marks(table: &Table) -> Vec<Mark> {
    let hint = match table.play.hint() {
        Some(Hint::Ready(square)) => Some(Mark::new(square, Shape::Ring, Tone::Accent).described(t("hint.mark"))),
        _ => None,
    };
    let refusal = table.refused.map(|square| Mark::new(square, Shape::Cross, Tone::Bad));
    hint.into_iter().chain(refusal).collect()
}
