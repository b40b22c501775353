//! The analysis board's panel: whose move it is, who stands better and the best line. Its buttons stand apart, under
//! the tree.

use super::{
    OpenDialog,
    menu::Handles,
    reducer::OpenStudy,
    repertoire::StarLastMove,
    scores::certainty_name,
    views::Views,
    widgets::{Tool, last_move_name, pill, send, stalled},
};
use crate::{
    components::{Icon, chip},
    game_in_hand::GameInHand,
    place::Place,
    runner::{Runner, use_provided, use_provided_runner},
    services::browser,
    text::{count, fill, move_name, state_of, t},
};
use reversi_protocol::Certainty;
use reversi_rules::{Game, Move};
use reversi_study::{Action, LiveAnalysis, StudiedGame, Study};
use yew::prelude::*;

pub fn panel(study: &Study, views: Views, act: &Callback<Action>) -> Html {
    if study.is_stalled() {
        // Beside the review, it is the review's card that says so.
        return if views.is_together { Html::default() } else { stalled(act) };
    }
    html! {
        <div class="study-words" tabindex="0" data-takes-focus="" role="group" aria-label={t("analysis-title")}>
            {turn(study.studied(), views.is_together)}
            {standing(study, act)}
            if let Some(overlay) = views.overlay {
                <p class="remark">{overlay.summary(study.studied().game.position())}</p>
            } else if !views.is_together {
                {best_line(study, act)}
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct Props {
    pub handles: Handles,
}

#[component]
pub fn AnalysisButtons(Props { handles }: &Props) -> Html {
    let (state, _) = use_provided::<OpenStudy>();
    let (study_runner, game_runner) = (use_provided_runner::<OpenStudy>(), use_provided_runner::<GameInHand>());
    let on_play = move |_| play_from(&study_runner.state().get().study.studied().game, &game_runner);
    html! {
        <div class="study-buttons analysis-buttons">
            {pill(t("note-title"), handles.ask.reform(|_| OpenDialog::Note))}
            <StarLastMove />
            if !state.study.studied().game.position().is_over() {
                {pill(t("analysis-play"), on_play.into())}
            }
            <Tool
                icon={Icon::Undo}
                label={t("editor-undo")}
                is_enabled={state.study.can_revise(&Action::Undo)}
                onclick={handles.act.reform(|_| Action::Undo)}
            />
        </div>
    }
}

/// Whose move it is, and any pass that made it so. A screen reader hears the move before it too, and its note. Beside
/// the review, the review's card is the status instead.
fn turn(studied: &StudiedGame, is_together: bool) -> Html {
    let position = studied.game.position();
    let state = match studied.passer() {
        Some(passer) => fill("status-passed", &[("color", &passer), ("other", &!passer)]),
        None => state_of(position),
    };
    let spoken_move = last_move_name(&studied.game).map(|name| fill("analysis-move-first", &[("move", &name)]));
    let spoken_note = studied.comment().map(|note| fill("analysis-note-after", &[("note", &note)]));
    html! {
        <p class="to-move" role={(!is_together).then_some("status")}>
            <span class="unseen">{spoken_move}</span>
            {(!position.is_over()).then(|| chip(position.turn()))}
            {state}
            <span class="unseen">{spoken_note}</span>
        </p>
    }
}

/// Goes on from the position at the cursor, in Play against the computer.
pub fn play_from(game: &Game, in_hand: &Runner<GameInHand>) {
    let opponent = Some(in_hand.state().get().play.settings().setup.opponent);
    in_hand.act(reversi_play::Action::Open { game: game.clone(), opponent, minutes: 0 });
    browser::go_to(&Place::Play.href());
}

fn standing(study: &Study, act: &Callback<Action>) -> Html {
    let (position, LiveAnalysis { analysis, is_resting, .. }) = (study.studied().game.position(), study.values());
    let score = analysis.lines.first().map(|line| line.score);
    let (heading, detail): (AttrValue, AttrValue) = match score {
        Some(score) => {
            let leader = if score.discs() > 0 { position.turn() } else { !position.turn() };
            let key = match (score.discs() == 0, score.is_exact()) {
                (true, true) => "analysis-drawn",
                (true, false) => "analysis-even",
                (false, true) => "analysis-wins",
                (false, false) => "analysis-leads",
            };
            let heading = fill(key, &[("color", &leader), ("number", &score.discs().unsigned_abs())]);
            match score.certainty {
                Certainty::Estimate => (heading, count("analysis-depth", analysis.depth.into(), &[])),
                certainty => (heading, certainty_name(certainty)),
            }
        }
        None => Default::default(),
    };
    html! {
        <div class="standing" data-busy={(!is_resting && !position.is_over()).then_some("")}>
            if score.is_some() {
                <h3>{heading}</h3>
            }
            <div>
                <small>{detail}</small>
                if *is_resting && !score.is_some_and(|score| score.is_exact()) {
                    {pill(t("analysis-deeper"), send(act, Action::Deepen))}
                }
            </div>
        </div>
    }
}

/// Each move of it is a button that plays the line that far.
fn best_line(study: &Study, act: &Callback<Action>) -> Html {
    let size = study.studied().game.start().size();
    let moves = study.values().analysis.lines.first().map_or(&[][..], |line| &line.moves);
    let step = |(index, &played): (usize, &Move)| {
        pill(move_name(played, size), send(act, Action::Follow(moves[..=index].to_vec())))
    };
    html! {
        <div class="strip" role="group" aria-label={t("analysis-best-line")}>
            <small hidden={moves.is_empty()} aria-hidden="true">{t("analysis-best-line")}</small>
            {for moves.iter().enumerate().map(step)}
        </div>
    }
}
