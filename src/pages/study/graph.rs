//! The game as a curve: the more of the picture is dark, the better for Black. It is also a slider over the moves.

use super::{
    Message,
    widgets::{Ui, numbered},
};
use crate::components::el;
use reversi_coach::{Report, Verdict};
use reversi_protocol::Score;
use reversi_study::Action;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The lead, in hundredths of a disc, that is drawn half way to the edge. Small leads matter most, so get most room.
const HALF_WAY: i32 = 1400;

fn height(score: Score) -> i32 {
    500 - 560 * score.centidiscs / (score.centidiscs.abs() + HALF_WAY)
}

pub fn view(ui: &Ui, report: &Report) -> Html {
    let (points, length) = (report.graph(), report.moves.len());
    // Analysis runs from the end backwards, and the curve grows with it.
    let from = points.iter().rposition(Option::is_none).map_or(0, |unknown| unknown + 1).min(length);
    let curve = (from..).zip(points[from..].iter().flatten()).map(|(x, &score)| format!("L{x} {}", height(score)));
    let area = format!("M{from} 1000{}V1000z", curve.collect::<String>());
    let dots = |verdict| -> String {
        let moves = report.assessed().filter(|(index, _, judged)| judged.verdict == verdict && *index >= from);
        moves.filter_map(|(index, ..)| Some(format!("M{} {}v1", index + 1, height(points[index + 1]?)))).collect()
    };
    let current = ui.study.reviewed_move();
    let shown = current.map_or(0, |(index, _)| index + 1);
    let start = ui.study.subject().game.start();
    let spoken = current.map(|(_, played)| numbered(start, played.position, &start.size().name(played.square)));
    let paths = [
        ("white", format!("M{from} 0H{length}V1000H{from}z")),
        ("black", area),
        ("even", format!("M0 500H{length}")),
        ("cursor", current.map(|_| format!("M{shown} 0V1000")).unwrap_or_default()),
        ("mistake", dots(Verdict::Mistake)),
        ("blunder", dots(Verdict::Blunder)),
    ];
    let oninput = ui.send.reform(|event: InputEvent| {
        let moves = event.target_unchecked_into::<HtmlInputElement>().value().parse().unwrap_or(0);
        Message::Act(Action::Visit(moves))
    });
    let picture = el("svg", "")
        .with("viewBox", &format!("0 0 {length} 1000"))
        .with("preserveAspectRatio", "none")
        .unspoken()
        .children(paths.iter().map(|(class, outline)| el("path", class).with("d", outline)));
    let slider = el("input", "")
        .with("type", "range")
        .with("max", &length.to_string())
        .edit(|input| input.set_value(shown.to_string()))
        .labelled("review.graph")
        .maybe("aria-valuetext", spoken.as_deref())
        .on_input(oninput);
    el("div", "graph").child(picture).child(slider).into()
}
