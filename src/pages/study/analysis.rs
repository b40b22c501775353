//! The analysis board's panel: who stands better, the best line, the variations and the overlays.

use super::{
    Message, View,
    scene::{Overlay, certainty_keys},
    widgets::{Ui, pill, ply_name, row, state_of},
};
use crate::{
    components::el,
    text::{color_name, count, fill, move_name, t},
};
use reversi_protocol::Certainty;
use reversi_rules::{Color, Move};
use reversi_study::{Action, Step, Values};
use yew::prelude::*;

pub fn view(ui: &Ui) -> Html {
    if let Some(card) = ui.stalled() {
        return card;
    }
    let subject = ui.study.subject();
    let position = subject.game.position();
    let played = subject.game.last_placement().map(|ply| ply_name(subject.game.start(), ply) + ". ");
    let overlay = |overlay: Overlay| {
        let is_on = ui.view.overlay == Some(overlay);
        let choose = Message::View(View { overlay: (!is_on).then_some(overlay), ..ui.view });
        pill(overlay.label().into(), Some(is_on), ui.on(choose))
    };
    let mut tools = Vec::from(Overlay::ALL.map(overlay));
    tools.extend((!position.is_over()).then(|| pill(t("analysis.play").into(), None, ui.on(Message::PlayFromHere))));
    let remark = match ui.view.overlay {
        Some(overlay) => {
            let [black, white] = Color::ALL.map(|color| overlay.squares(position, color).len());
            let key = ["overlay.about.stable", "overlay.about.frontier", "overlay.about.mobility"][overlay as usize];
            fill(key, &[("black", &black), ("white", &white), ("other", &color_name(!position.turn()))])
        }
        None => subject.comment().unwrap_or_default().into(),
    };
    let words = el("div", "study-words")
        .focusable()
        .role("group")
        .labelled("analysis.title")
        .child(el("p", "unseen").role("status").text(&played.unwrap_or_default()).text(&state_of(position)))
        .node(standing(ui))
        .node(best_line(ui))
        .node(variations(ui))
        .child(el("p", "remark").text(&remark));
    el("div", "study-card").child(words).node(row("study-buttons", tools)).into()
}

fn standing(ui: &Ui) -> Html {
    let (position, Values { analysis, is_resting, .. }) = (ui.study.subject().game.position(), ui.study.values());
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
        None => (state_of(position), String::new()),
    };
    let can_deepen = *is_resting && !score.is_some_and(|score| score.is_exact());
    let deepen = can_deepen.then(|| pill(t("analysis.deeper").into(), None, ui.act(Action::Deepen)));
    el("div", "standing")
        .maybe("data-busy", (!is_resting && !position.is_over()).then_some(""))
        .child(el("h3", "").text(&heading))
        .child(el("small", "").text(&detail))
        .node(deepen.unwrap_or_default())
        .into()
}

/// Each move of it is a button that plays the line that far.
fn best_line(ui: &Ui) -> Html {
    let size = ui.study.subject().game.start().size();
    let moves = ui.study.values().analysis.lines.first().map_or(&[][..], |line| &line.moves);
    let step = |(index, played): (usize, &Move)| {
        let name = move_name(*played, size);
        pill(name.into(), None, ui.act(Action::Follow(moves[..=index].to_vec())))
    };
    strip("analysis.best-line", moves.iter().enumerate().map(step).collect())
}

fn variations(ui: &Ui) -> Html {
    let (subject, game) = (ui.study.subject(), &ui.study.subject().game);
    let (nodes, taken) = subject.alternatives().unwrap_or_default();
    let branch = |(index, &node)| {
        let name = ply_name(game.start(), game.ply_to(node)?);
        Some(pill(name.into(), Some(index == taken), ui.act(Action::Step(Step::To(node)))))
    };
    let mut branches: Vec<Html> = nodes.iter().enumerate().filter_map(branch).collect();
    if subject.is_in_variation() {
        branches.push(pill(t("study.rejoin").into(), None, ui.act(Action::Step(Step::Rejoin))));
    }
    if branches.is_empty() { Html::default() } else { strip("analysis.variations", branches) }
}

fn strip(label: &str, buttons: Vec<Html>) -> Html {
    let caption = el("small", "").flag("hidden", buttons.is_empty()).unspoken().says(label);
    el("div", "strip").role("group").labelled(label).child(caption).nodes(buttons).into()
}
