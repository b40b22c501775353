//! A puzzle's screen.

use super::{
    Route, midgame,
    record::{progress, schedule, streak},
    stage::{Mood, Stage},
    widgets::{Look, action, button, link, mark, mark_wrong},
};
use crate::{
    components::board::{Mark, Shape, Tone},
    text::{color_name, count, fill, move_name, t, variant_name, worded},
};
use reversi_archive::Archive;
use reversi_learn::{Action, Aim, Challenge, Clue, Help, Slip, ThemedPuzzle, Trial, TrialPhase};
use reversi_rules::{Goal, Move, Position, Variant};
use reversi_study::MistakeNote;
use yew::prelude::*;

pub fn view(
    trial: &Trial,
    themed: Option<&ThemedPuzzle>,
    route: &Route,
    archive: &Archive,
    act: &Callback<Action>,
    next: Callback<MouseEvent>,
) -> Html {
    let (title, subtitle) = heading(route, archive);
    let (hint, solution) = (
        action("action.hint", Look::Plain, act, Action::Hint),
        action("puzzle.solution", Look::Plain, act, Action::Solution),
    );
    let retry = |look| action("status.retry", look, act, Action::Retry);
    let onward = match route {
        Route::Daily => link("puzzle.more", Look::Primary, Route::Puzzles(Variant::Standard).href()),
        _ => button("puzzle.next", Look::Primary, next),
    };
    let (mood, buttons) = match trial.phase() {
        _ if trial.is_stalled() => (Mood::Doubtful, vec![retry(Look::Primary)]),
        TrialPhase::Deciding | TrialPhase::Judging => (Mood::Asking, vec![solution, hint]),
        TrialPhase::Defending => (Mood::Pleased, vec![solution, hint]),
        TrialPhase::Failed(_) => (Mood::Doubtful, vec![solution, retry(Look::Primary)]),
        TrialPhase::Solved if trial.scene().moves.is_empty() => {
            (Mood::Pleased, vec![action("puzzle.again", Look::Plain, act, Action::Retry), onward])
        }
        TrialPhase::Solved => (Mood::Cheering, vec![onward]),
        TrialPhase::Showing | TrialPhase::Shown => (Mood::Asking, vec![retry(Look::Plain), onward]),
    };
    let told = themed.and_then(|puzzle| midgame::telling(puzzle, trial));
    let (words, marks) = told.unwrap_or_else(|| {
        (improvement(trial, archive).unwrap_or_else(|| words(trial)), marks(trial, themed.is_none()))
    });
    let footnote = themed.map_or_else(|| footnote(trial, route, archive), |puzzle| midgame::footnote(puzzle, trial));
    html! {
        <Stage
            {title}
            subtitle={html! { <p>{subtitle}</p> }}
            {mood}
            {words}
            {footnote}
            scene={trial.scene().clone()}
            targets={trial.targets()}
            {marks}
            {buttons}
            {act}
        />
    }
}

fn heading(route: &Route, archive: &Archive) -> (AttrValue, AttrValue) {
    let variant = route.variant();
    match route {
        Route::Midgame(cause) => midgame::heading(*cause),
        Route::Daily => (t("puzzle.daily"), streak(archive)),
        Route::Mistakes => {
            (t("puzzle.mistakes"), count("puzzle.mistakes.open", schedule(archive).due.len() as u32, &[]))
        }
        _ => {
            let title = if variant == Variant::Standard { t("puzzle.title") } else { variant_name(variant) };
            (title, fill("puzzle.rating", &[("rating", &progress(archive).rating(variant))]))
        }
    }
}

fn words(trial: &Trial) -> AttrValue {
    let (start, aim, scene) = (trial.challenge().position, trial.challenge().aim, trial.scene());
    let (size, player, position) = (start.size(), start.turn(), scene.position);
    let named = |separator, moves: &mut dyn Iterator<Item = Move>| {
        moves.map(|played| move_name(played, size)).collect::<Vec<_>>().join(separator)
    };
    let has_passed = scene.moves.last() == Some(&Move::Pass);
    let (key, squares) = match (trial.phase(), aim, trial.hint()) {
        _ if trial.is_stalled() => ("status.stalled", String::new()),
        (_, _, Some(Clue::Among(squares))) => ("puzzle.hint", named(", ", &mut squares.into_iter().map(Move::from))),
        (_, _, Some(Clue::At(square))) => ("hint.ready", size.name(square)),
        (TrialPhase::Deciding, ..) if scene.moves.is_empty() => return question(trial.challenge()),
        (TrialPhase::Deciding, ..) => (if has_passed { "status.passed-to-you" } else { "puzzle.go-on" }, String::new()),
        (TrialPhase::Judging, ..) => ("puzzle.judging", String::new()),
        (TrialPhase::Defending, ..) if position.must_pass() && position.turn() == player => {
            ("status.you-pass", String::new())
        }
        (TrialPhase::Defending, ..) => ("puzzle.good", String::new()),
        (TrialPhase::Failed(slip), Aim::Improve(_), _) => ("puzzle.wrong.improve", size.name(slip.square)),
        (TrialPhase::Failed(Slip { square, score: 0 }), ..) => ("puzzle.wrong.draw", size.name(square)),
        (TrialPhase::Failed(Slip { square, score }), ..) => {
            let values: [(_, &dyn std::fmt::Display); 2] =
                [("square", &size.name(square)), ("color", &color_name(!player))];
            return count("puzzle.wrong.loss", score.unsigned_abs(), &values);
        }
        (TrialPhase::Solved, ..) if scene.moves.is_empty() => ("puzzle.daily.done", String::new()),
        (TrialPhase::Solved, Aim::Improve(played), _) => ("puzzle.solved.improve", size.name(played)),
        (TrialPhase::Solved, ..) if position.final_score() == 0 => ("puzzle.solved.draw", String::new()),
        (TrialPhase::Solved, ..) => ("puzzle.solved.win", String::new()),
        (TrialPhase::Showing | TrialPhase::Shown, ..) => ("puzzle.shown", named(" ", &mut scene.moves.iter().copied())),
    };
    let words = fill(
        key,
        &[
            ("square", &squares),
            ("you", &color_name(player)),
            ("color", &color_name(!player)),
            ("yours", &position.discs(player).len()),
            ("theirs", &position.discs(!player).len()),
        ],
    );
    if trial.hint().is_some() && scene.moves.is_empty() { with_goal(words, start) } else { words }
}

fn question(&Challenge { position, aim, .. }: &Challenge) -> AttrValue {
    let (key, played) = match aim {
        Aim::Win => ("puzzle.ask.win", String::new()),
        Aim::Draw => ("puzzle.ask.draw", String::new()),
        Aim::Improve(played) => ("puzzle.ask.improve", position.size().name(played)),
    };
    with_goal(fill(key, &[("you", &color_name(position.turn())), ("square", &played)]), position)
}

pub fn with_goal(words: AttrValue, position: Position) -> AttrValue {
    if position.variant().goal() == Goal::Fewest { fill("puzzle.fewest", &[("question", &words)]) } else { words }
}

/// What to say of a move that is better than the player's own mistake, but not good.
fn improvement(trial: &Trial, archive: &Archive) -> Option<AttrValue> {
    let &Challenge { position, aim, .. } = trial.challenge();
    let (TrialPhase::Failed(Slip { square, .. }), Aim::Improve(mistake)) = (trial.phase(), aim) else { return None };
    let [tried, mistake] = [square, mistake].map(|square| position.size().name(square));
    let is_better = MistakeNote::find(archive, position)?.improvements.contains(square);
    is_better.then(|| fill("retry.improved", &[("move", &tried), ("mistake", &mistake)]))
}

/// The question again after a wrong move, the reason for a mistake once its answer is known, or else why this try
/// does not count as a plain success would.
fn footnote(trial: &Trial, route: &Route, archive: &Archive) -> Option<AttrValue> {
    let (challenge, is_solved) = (trial.challenge(), trial.phase() == TrialPhase::Solved);
    match trial.phase() {
        TrialPhase::Failed(_) => Some(question(challenge)),
        TrialPhase::Solved | TrialPhase::Showing | TrialPhase::Shown if *route == Route::Mistakes => {
            let explanation = MistakeNote::find(archive, challenge.position)?.explanation?;
            Some(worded(|words| explanation.sentence(challenge.position, words)))
        }
        _ if *route == Route::Daily => {
            progress(archive).has_given_up(&challenge.name).then(|| t("puzzle.note.given-up"))
        }
        _ if challenge.rating == 0 => None,
        _ if trial.has_slipped() => is_solved.then(|| t("puzzle.note.first-try")),
        _ => (trial.help() == Help::Hint).then(|| t("puzzle.note.hinted")),
    }
}

/// `was_played` says whether the move to improve on is one that the player made.
fn marks(trial: &Trial, was_played: bool) -> Vec<Mark> {
    let mut marks = Vec::new();
    match (trial.phase(), trial.challenge().aim) {
        (TrialPhase::Failed(slip), _) => mark_wrong(&mut marks, slip.square),
        (TrialPhase::Deciding, Aim::Improve(played)) if was_played => mark_wrong(&mut marks, played),
        _ => {}
    }
    match trial.hint() {
        Some(Clue::Among(squares)) => mark(&mut marks, squares, Shape::Fill, Tone::Accent, "hint.mark"),
        Some(Clue::At(square)) => mark(&mut marks, square.to_set(), Shape::Ring, Tone::Accent, "hint.mark"),
        None => {}
    }
    marks
}
