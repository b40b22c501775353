//! What stays around every panel: the players above, and the moves and the controls below.

use super::{
    Message, Question, View,
    widgets::{Ui, pill, row},
};
use crate::{
    components::{Element, Icon, MoveList, chip, el, push_button},
    text::{color_name, count, t, variant_name},
};
use reversi_notation::openings::Openings;
use reversi_rules::{Color, Position, Variant};
use reversi_study::{Action, Edit, Mode, Step};
use yew::prelude::*;

thread_local! {
    static OPENINGS: Openings = Openings::classic();
}

/// The counts are of the discs on show.
pub fn header(ui: &Ui, position: Position) -> Html {
    let (subject, draft) = (ui.study.subject(), ui.study.draft());
    let player = |color: Color| {
        let (name, discs) = (&subject.caption.names[color as usize], position.discs(color).len());
        let name = if name.is_empty() || draft.is_some() { &color_name(color) } else { name };
        el("span", "study-player")
            .node(chip(color))
            .child(el("bdi", "").text(name))
            .child(el("b", "").text(&discs.to_string()))
            .child(el("span", "unseen").text(&count("player.discs", discs, &[])))
    };
    let variant = (position.variant() != Variant::Standard).then(|| variant_name(position.variant()));
    let opening = OPENINGS.with(|openings| openings.of(&subject.game)).map(String::from);
    let facts = [variant, opening, Some(subject.caption.occasion.clone())].into_iter().flatten();
    let about = facts.filter(|fact| !fact.is_empty()).collect::<Vec<_>>().join(" · ");
    let ask = |question| ui.on(Message::View(View { question: Some(question), ..ui.view }));
    let tools = draft.is_none().then(|| {
        el("div", "study-tools")
            .child(tool(Icon::Folder, "open.title", true, ask(Question::Open)).opens_dialog())
            .child(tool(Icon::Pencil, "editor.title", true, ui.act(Action::Edit(Edit::Begin))))
            .child(tool(Icon::Share, "share.title", true, ask(Question::Share)).opens_dialog())
    });
    el("div", "study-head")
        .child(el("h2", "").children(Color::ALL.into_iter().map(player)))
        .child(el("p", "").text(&if draft.is_some() { t("editor.title") } else { about }))
        .optional(tools)
        .into()
}

pub fn moves(ui: &Ui) -> Html {
    let game = ui.study.subject().game.clone();
    let verdict = |node| {
        let reviewing = ui.study.review()?;
        Some(reviewing.report().moves[reviewing.index_of(node)?].assessment.as_ref()?.verdict)
    };
    let verdicts: Vec<_> = game.line().map(|ply| verdict(ply.node)).collect();
    let on_choose = ui.send.reform(|node| Message::Act(Action::Step(Step::To(node))));
    // Phones hide the list in a review, where it cannot scroll. It starts afresh, at the current move, when it shows.
    html! { <MoveList key={ui.study.mode() as u8} {game} {verdicts} {on_choose} /> }
}

pub fn controls(ui: &Ui) -> Html {
    if ui.study.draft().is_some() {
        let [cancel, done] = [Edit::Cancel, Edit::Done].map(Action::Edit);
        return row("study-controls", vec![ui.button("app.cancel", cancel), ui.primary("editor.done", done)]);
    }
    let subject = ui.study.subject();
    let (has_past, has_future) =
        (subject.game.last_placement().is_some(), !subject.game.children(subject.game.cursor()).is_empty());
    let tab = |mode, label| pill(t(label).into(), Some(ui.study.mode() == mode), ui.act(Action::SetMode(mode)));
    let step = |icon, label, is_enabled, step| tool(icon, label, is_enabled, ui.act(Action::Step(step))).into();
    let controls = vec![
        row("study-tabs", vec![tab(Mode::Review, "review.title"), tab(Mode::Analyse, "analysis.title")]),
        step(Icon::First, "study.first", has_past, Step::First),
        step(Icon::Left, "study.back", has_past, Step::Back),
        step(Icon::Right, "study.next", has_future, Step::Next),
        step(Icon::Last, "study.last", has_future, Step::Last),
    ];
    row("study-controls", controls)
}

fn tool(icon: Icon, label: &str, is_enabled: bool, onclick: Callback<MouseEvent>) -> Element {
    let disabled = (!is_enabled).then_some("true");
    push_button("tool", onclick)
        .labelled(label)
        .with("title", &t(label))
        .maybe("aria-disabled", disabled)
        .node(icon.view())
}
