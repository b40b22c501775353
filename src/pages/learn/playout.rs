//! The screen of a unit's position to win.

use super::{
    path::{continue_link, unit_title},
    puzzle::with_goal,
    stage::Stage,
    themed,
    widgets::{Look, action, mark, mark_wrong},
};
use crate::{
    components::{
        Mood,
        board::{Shape, Tone},
    },
    text::{character, fill},
};
use reversi_game::Opponent;
use reversi_learn::{Action, LearningPath, Playout, ThemedPuzzle, UnitStep};
use reversi_rules::{Move, Outcome};
use yew::prelude::*;

pub fn view(playout: &Playout, puzzle: Option<&ThemedPuzzle>, path: LearningPath, act: &Callback<Action>) -> Html {
    let (unit, you, scene) = (playout.unit(), playout.color(), playout.scene());
    let (position, square) = (scene.position, playout.hint().or(playout.missed()));
    let pass = match position.turn() == you {
        false if position.must_pass() => Some((Mood::Pleased, "status-passes")),
        true if position.must_pass() => Some((Mood::Calm, "status-you-pass")),
        true if scene.moves.last() == Some(&Move::Pass) => Some((Mood::Calm, "status-passed-to-you")),
        _ => None,
    };
    let (mood, key) = match position.outcome() {
        _ if playout.is_stalled() => (Mood::Doubtful, "status-stalled"),
        Some(Outcome::Draw) => (Mood::Doubtful, "playout-drawn"),
        Some(_) if playout.is_won() => (Mood::Cheering, "playout-won"),
        Some(_) => (Mood::Doubtful, "playout-lost"),
        None if playout.hint().is_some() => (Mood::Calm, "hint-ready"),
        None if playout.missed().is_some() => (Mood::Doubtful, "playout-missed"),
        None if playout.moves_made() == 0 => (Mood::Calm, "playout-ask"),
        None if playout.has_just_found_idea() => (Mood::Pleased, "playout-found"),
        None if let Some(pass) = pass => pass,
        None if position.turn() == you => (Mood::Calm, "puzzle-go-on"),
        None => (Mood::Thinking, "status-thinking"),
    };
    let say = |key| {
        fill(
            key,
            &[
                ("you", &you),
                ("color", &!you),
                ("square", &square.map_or(String::new(), |square| position.size().name(square))),
                ("yours", &position.discs(you).len()),
                ("theirs", &position.discs(!you).len()),
            ],
        )
    };
    let (mut words, mut marks, mut footnote) = (say(key), Vec::new(), None);
    match puzzle {
        _ if key == "playout-ask" => words = with_goal(words, position),
        _ if let ("playout-found", Some((_, pass))) = (key, pass) => footnote = Some(say(pass)),
        Some(puzzle) if key == "playout-found" => {
            let (point, shown) = themed::point(puzzle);
            (words, footnote) = (point, Some(words));
            marks.extend(shown.into_iter().filter(|_| scene.moves.len() == 1));
        }
        Some(puzzle) if key == "playout-missed" => {
            footnote = Some(fill("midgame-theme", &[("theme", &themed::title(puzzle.cause))]));
        }
        _ => {}
    }
    playout.missed().into_iter().for_each(|square| mark_wrong(&mut marks, square));
    mark(&mut marks, playout.hint().into_iter().collect(), Shape::Ring, Tone::Accent, "hint-mark");

    let undo = (playout.moves_made() > 0).then(|| action("action-undo", Look::Plain, act, Action::Undo));
    let buttons = match position.is_over() || playout.is_stalled() {
        true if playout.is_won() => vec![continue_link(path.after(UnitStep::Win(unit)))],
        true => undo.into_iter().chain([action("status-retry", Look::Primary, act, Action::Retry)]).collect(),
        false => undo.into_iter().chain([action("action-hint", Look::Plain, act, Action::Hint)]).collect(),
    };
    html! {
        <Stage
            title={unit_title(unit)}
            subtitle={html! { <p>{fill("playout-against", &[("opponent", &character(Opponent::Level(unit.level())))])}</p> }}
            {mood}
            {words}
            {footnote}
            scene={scene.clone()}
            targets={playout.targets()}
            {marks}
            {buttons}
            {act}
        />
    }
}
