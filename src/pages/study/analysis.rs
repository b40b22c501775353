//! The analysis board's panel: who stands better, the best line, the variations and the overlays.

use super::{
    reducer::StudyState,
    scene::{Overlay, certainty_keys},
    widgets::{pill, ply_name, send, stalled, state_of, toggle},
};
use crate::{
    game_in_hand::GameInHand,
    place::Place,
    runner::{Runner, use_provided, use_provided_runner},
    services::browser,
    text::{color_name, count, fill, move_name, t},
};
use reversi_protocol::Certainty;
use reversi_rules::{Game, Move};
use reversi_study::{Action, Step, StudiedGame, Study, Values};
use yew::prelude::*;

#[derive(PartialEq, Properties)]
pub struct Props {
    pub overlay: Option<Overlay>,
    pub on_overlay: Callback<Option<Overlay>>,
}

#[component]
pub fn AnalysisPanel(Props { overlay: chosen, on_overlay }: &Props) -> Html {
    let (state, act) = use_provided::<StudyState>();
    let (study_runner, game_runner) = (use_provided_runner::<StudyState>(), use_provided_runner::<GameInHand>());
    let (study, studied) = (&state.study, state.study.studied());
    if study.is_stalled() {
        return stalled(&act);
    }
    let position = studied.game.position();
    let played = studied.game.last_placement().map(|ply| format!("{}. ", ply_name(studied.game.start(), ply)));
    let remark = match chosen {
        Some(overlay) => overlay.summary(position),
        None => studied.comment().unwrap_or_default().into(),
    };
    let switch = |overlay: Overlay| {
        let is_on = *chosen == Some(overlay);
        toggle(overlay.label(), is_on, on_overlay.reform(move |_| (!is_on).then_some(overlay)))
    };
    let on_play = move |_| play_from(&study_runner.state().get().study.studied().game, &game_runner);
    html! {
        <div class="study-card">
            <div class="study-words" tabindex="0" data-takes-focus="" role="group" aria-label={t("analysis.title")}>
                <p class="unseen" role="status">{played.unwrap_or_default()}{state_of(position)}</p>
                {standing(study, &act)}
                {best_line(study, &act)}
                {variations(studied, &act)}
                <p class="remark">{remark}</p>
            </div>
            <div class="study-buttons">
                {for Overlay::ALL.map(switch)}
                if !position.is_over() {
                    {pill(t("analysis.play"), on_play.into())}
                }
            </div>
        </div>
    }
}

fn play_from(game: &Game, in_hand: &Runner<GameInHand>) {
    let opponent = Some(in_hand.state().get().play.settings().setup.level);
    in_hand.act(reversi_play::Action::Open { game: game.clone(), opponent });
    browser::go_to(&Place::Play.href());
}

fn standing(study: &Study, act: &Callback<Action>) -> Html {
    let (position, Values { analysis, is_resting, .. }) = (study.studied().game.position(), study.values());
    let score = analysis.lines.first().map(|line| line.score);
    let (heading, detail) = match score {
        Some(score) => {
            let leader = if score.discs() > 0 { position.turn() } else { !position.turn() };
            let key = match (score.discs() == 0, score.is_exact()) {
                (true, true) => "analysis.drawn",
                (true, false) => "analysis.even",
                (false, true) => "analysis.wins",
                (false, false) => "analysis.leads",
            };
            let heading = fill(key, &[("color", &color_name(leader)), ("number", &score.discs().unsigned_abs())]);
            let certainty = t(certainty_keys(score.certainty).0);
            let depth = count("analysis.depth", analysis.depth.into(), &[("certainty", &certainty)]);
            (heading, if score.certainty == Certainty::Estimate { depth } else { certainty })
        }
        None => (state_of(position), AttrValue::default()),
    };
    html! {
        <div class="standing" data-busy={(!is_resting && !position.is_over()).then_some("")}>
            <h3>{heading}</h3>
            <small>{detail}</small>
            if *is_resting && !score.is_some_and(|score| score.is_exact()) {
                {pill(t("analysis.deeper"), send(act, Action::Deepen))}
            }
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
    strip(t("analysis.best-line"), moves.iter().enumerate().map(step).collect())
}

fn variations(studied: &StudiedGame, act: &Callback<Action>) -> Html {
    let (nodes, taken) = studied.alternatives().unwrap_or_default();
    let branch = |(index, &node)| {
        let name = ply_name(studied.game.start(), studied.game.ply_to(node)?);
        Some(toggle(name, index == taken, send(act, Action::Step(Step::To(node)))))
    };
    let mut branches: Vec<Html> = nodes.iter().enumerate().filter_map(branch).collect();
    if studied.is_in_variation() {
        branches.push(pill(t("study.rejoin"), send(act, Action::Step(Step::Rejoin))));
    }
    if branches.is_empty() { Html::default() } else { strip(t("analysis.variations"), branches) }
}

fn strip(label: AttrValue, buttons: Vec<Html>) -> Html {
    html! {
        <div class="strip" role="group" aria-label={&label}>
            <small hidden={buttons.is_empty()} aria-hidden="true">{&label}</small>
            {for buttons}
        </div>
    }
}
