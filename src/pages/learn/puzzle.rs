//! A puzzle's screen.

use super::{
    Route,
    activity::PuzzleSource,
    daily::{self, DailyEnding},
    path::{chapter_title, continue_link, unit_title},
    stage::Stage,
    themed,
    today::today,
    widgets::{Look, action, button, link, mark, mark_wrong, pips},
};
use crate::{
    components::{
        Mood,
        board::{Mark, Shape, Tone},
    },
    text::{Ungrouped, count, fill, move_name, square_list, t, variant_name, worded},
};
use reversi_learn::{Action, Aim, Challenge, Clue, Help, LearningPath, Slip, Trial, TrialPhase, Unit, UnitStep};
use reversi_rules::{Goal, Move, Position, Variant};
use yew::prelude::*;

/// `next` puts the route's next puzzle.
pub fn view(
    trial: &Trial,
    source: &PuzzleSource,
    route: &Route,
    path: LearningPath,
    act: &Callback<Action>,
    next: Callback<MouseEvent>,
) -> Html {
    let (title, subtitle) = heading(trial, source, route, path);
    let onward = match (source, route) {
        (PuzzleSource::Daily(day), _) if *day != today() => button("daily-today", Look::Primary, next),
        (PuzzleSource::Daily(_), _) => link("puzzle-more", Look::Primary, Route::Puzzles(Variant::Standard).href()),
        (PuzzleSource::Question(..), _) => button("learn-next", Look::Primary, next),
        (_, &Route::UnitPuzzles(unit)) if path.is_done(UnitStep::Puzzles(unit)) => {
            html! { <>{button("puzzle-another", Look::Plain, next)}{continue_link(path.after(UnitStep::Puzzles(unit)))}</> }
        }
        _ => button("puzzle-next", Look::Primary, next),
    };
    let mood = match trial.phase() {
        _ if trial.is_stalled() => Mood::Doubtful,
        TrialPhase::Deciding | TrialPhase::Judging | TrialPhase::Showing | TrialPhase::Shown => Mood::Calm,
        TrialPhase::Failed(_) => Mood::Doubtful,
        TrialPhase::Solved if !trial.scene().moves.is_empty() => Mood::Cheering,
        TrialPhase::Defending | TrialPhase::Solved => Mood::Pleased,
    };
    let puzzle = match source {
        PuzzleSource::Themed(puzzle) | PuzzleSource::Question(puzzle, _) => Some(puzzle),
        PuzzleSource::Rated | PuzzleSource::Daily(_) | PuzzleSource::Mistake(..) => None,
    };
    let (words, marks) = puzzle
        .and_then(|puzzle| themed::telling(puzzle, trial))
        .unwrap_or_else(|| (wrong_move(trial, source).unwrap_or_else(|| words(trial)), marks(trial, puzzle.is_none())));
    html! {
        <Stage
            {title}
            {subtitle}
            {mood}
            {words}
            footnote={footnote(trial, source, route, path)}
            scene={trial.scene().clone()}
            targets={trial.targets()}
            {marks}
            buttons={buttons(trial, source, act, html! { <key="onward">{onward}</> })}
            {act}
        />
    }
}

fn buttons(trial: &Trial, source: &PuzzleSource, act: &Callback<Action>, onward: Html) -> Vec<Html> {
    let plain = |label, asked| action(label, Look::Plain, act, asked);
    let solution = plain("puzzle-solution", Action::Solution);
    let retry = action("status-retry", Look::Primary, act, Action::Retry);
    match (trial.phase(), source) {
        _ if trial.is_stalled() => vec![retry],
        (TrialPhase::Solved | TrialPhase::Showing | TrialPhase::Shown, PuzzleSource::Question(..)) => vec![onward],
        (_, PuzzleSource::Question(..)) if trial.has_slipped() => vec![solution, onward],
        (_, PuzzleSource::Question(..)) => vec![plain("test-pass", Action::Solution)],
        (TrialPhase::Deciding | TrialPhase::Judging | TrialPhase::Defending, _) => {
            vec![solution, plain("action-hint", Action::Hint)]
        }
        (TrialPhase::Failed(_), _) => vec![solution, retry],
        (TrialPhase::Solved, &PuzzleSource::Daily(day)) => {
            let ending = html! { <DailyEnding key="ending" {day} is_settled={trial.is_settled()} /> };
            if trial.scene().moves.is_empty() {
                vec![plain("puzzle-again", Action::Retry), ending]
            } else {
                vec![ending, onward]
            }
        }
        (TrialPhase::Solved, _) => vec![onward],
        (TrialPhase::Showing | TrialPhase::Shown, _) => vec![plain("status-retry", Action::Retry), onward],
    }
}

fn heading(trial: &Trial, source: &PuzzleSource, route: &Route, path: LearningPath) -> (AttrValue, Html) {
    let variant = trial.challenge().position.variant();
    let (title, subtitle) = match (source, route) {
        (_, &Route::UnitPuzzles(unit)) => {
            let (done, all) = (path.puzzles_solved(unit) as usize, Unit::PUZZLES as usize);
            return (unit_title(unit), pips(done, all, fill("learn-done", &[("done", &done), ("all", &all)])));
        }
        (PuzzleSource::Themed(puzzle), &Route::Theme(cause, _)) if puzzle.cause == cause => {
            (t("puzzle-title"), themed::title(cause))
        }
        (PuzzleSource::Themed(_), _) => (t("midgame-title"), variant_name(variant)),
        (PuzzleSource::Question(_, test), _) => {
            let values: [(_, &dyn reversi_text::Value); 2] =
                [("number", &(test.answered() + 1)), ("chapter", &chapter_title(test.chapter()))];
            (t("test-title"), fill("test-question", &values))
        }
        (&PuzzleSource::Daily(day), _) => (t("puzzle-daily"), daily::subtitle(day)),
        (&PuzzleSource::Mistake(_, due), _) => {
            let is_mended =
                trial.phase() == TrialPhase::Solved && !trial.has_slipped() && trial.help() == Help::Unaided;
            (t("puzzle-mistakes"), count("puzzle-mistakes-open", due - u32::from(is_mended), &[]))
        }
        (PuzzleSource::Rated, _) => {
            let title = if variant == Variant::Standard { t("puzzle-title") } else { variant_name(variant) };
            (title, fill("puzzle-rating", &[("rating", &Ungrouped(path.puzzle_rating(variant).points))]))
        }
    };
    (title, html! { <p>{subtitle}</p> })
}

fn words(trial: &Trial) -> AttrValue {
    let (start, aim, scene) = (trial.challenge().position, trial.challenge().aim, trial.scene());
    let (size, player, position) = (start.size(), start.turn(), scene.position);
    let has_passed = scene.moves.last() == Some(&Move::Pass);
    let (key, squares) = match (trial.phase(), aim, trial.hint()) {
        _ if trial.is_stalled() => ("status-stalled", String::new()),
        (_, _, Some(Clue::Among(squares))) => ("puzzle-hint", square_list(squares, size)),
        (_, _, Some(Clue::At(square))) => ("hint-ready", size.name(square)),
        (TrialPhase::Deciding, ..) if scene.moves.is_empty() => return question(trial.challenge()),
        (TrialPhase::Deciding, ..) => (if has_passed { "status-passed-to-you" } else { "puzzle-go-on" }, String::new()),
        (TrialPhase::Judging, ..) => ("puzzle-judging", String::new()),
        (TrialPhase::Defending, ..) if position.must_pass() && position.turn() == player => {
            ("status-you-pass", String::new())
        }
        (TrialPhase::Defending, ..) => ("puzzle-good", String::new()),
        (TrialPhase::Failed(slip), Aim::Improve(_), _) => ("puzzle-wrong-improve", size.name(slip.square)),
        (TrialPhase::Failed(Slip { square, score: 0 }), ..) => ("puzzle-wrong-draw", size.name(square)),
        (TrialPhase::Failed(Slip { square, score }), ..) => {
            let values: [(_, &dyn reversi_text::Value); 2] = [("square", &size.name(square)), ("color", &!player)];
            return count("puzzle-wrong-loss", score.unsigned_abs(), &values);
        }
        (TrialPhase::Solved, ..) if scene.moves.is_empty() => ("puzzle-daily-done", String::new()),
        (TrialPhase::Solved, Aim::Improve(played), _) => ("puzzle-solved-improve", size.name(played)),
        (TrialPhase::Solved, ..) if position.final_score() == 0 => ("puzzle-solved-draw", String::new()),
        (TrialPhase::Solved, ..) => ("puzzle-solved-win", String::new()),
        (TrialPhase::Showing | TrialPhase::Shown, ..) => {
            let moves = Vec::from_iter(scene.moves.iter().map(|&played| move_name(played, size))).join(" ");
            return fill("puzzle-shown", &[("moves", &moves)]);
        }
    };
    let words = fill(
        key,
        &[
            ("square", &squares),
            ("squares", &squares),
            ("you", &player),
            ("color", &!player),
            ("yours", &position.discs(player).len()),
            ("theirs", &position.discs(!player).len()),
        ],
    );
    if trial.hint().is_some() && scene.moves.is_empty() { with_goal(words, start) } else { words }
}

fn question(&Challenge { position, aim, .. }: &Challenge) -> AttrValue {
    let (key, played) = match aim {
        Aim::Win => ("puzzle-ask-win", String::new()),
        Aim::Draw => ("puzzle-ask-draw", String::new()),
        Aim::Improve(played) => ("puzzle-ask-improve", position.size().name(played)),
    };
    with_goal(fill(key, &[("you", &position.turn()), ("square", &played)]), position)
}

pub fn with_goal(words: AttrValue, position: Position) -> AttrValue {
    if position.variant().goal() == Goal::Fewest { fill("puzzle-fewest", &[("question", &words)]) } else { words }
}

/// What to say of a wrong move in a test, or of one that is better than the player's own mistake, but not good.
fn wrong_move(trial: &Trial, source: &PuzzleSource) -> Option<AttrValue> {
    let &Challenge { position, aim, .. } = trial.challenge();
    let (TrialPhase::Failed(Slip { square, .. }), Aim::Improve(mistake)) = (trial.phase(), aim) else { return None };
    let [tried, mistake] = [square, mistake].map(|square| position.size().name(square));
    match source {
        PuzzleSource::Question(..) => Some(fill("test-wrong", &[("square", &tried)])),
        PuzzleSource::Mistake(Some(note), _) if note.improvements.contains(square) => {
            Some(fill("retry-improved", &[("move", &tried), ("mistake", &mistake)]))
        }
        _ => None,
    }
}

/// The question again after a wrong move, the reason for a mistake once its answer is known, or else why this try
/// does not count as a plain success would.
fn footnote(trial: &Trial, source: &PuzzleSource, route: &Route, path: LearningPath) -> Option<AttrValue> {
    let (challenge, is_solved) = (trial.challenge(), trial.phase() == TrialPhase::Solved);
    let fills_unit = matches!(*route, Route::UnitPuzzles(unit) if !path.is_done(UnitStep::Puzzles(unit)));
    match (source, trial.phase()) {
        (_, TrialPhase::Deciding | TrialPhase::Solved) if fills_unit && trial.help() == Help::Solution => {
            Some(t("puzzle-note-uncounted"))
        }
        (PuzzleSource::Question(_, test), phase) => {
            (test.answered() == 0 && phase == TrialPhase::Deciding).then(|| t("test-about"))
        }
        (PuzzleSource::Themed(puzzle), _) => themed::footnote(puzzle, trial),
        (_, TrialPhase::Failed(_)) => Some(question(challenge)),
        (PuzzleSource::Mistake(note, _), TrialPhase::Solved | TrialPhase::Showing | TrialPhase::Shown) => {
            let explanation = note.as_ref()?.explanation.as_ref()?;
            Some(worded(|words| explanation.sentence(challenge.position, words)))
        }
        (PuzzleSource::Mistake(..), _) => None,
        (PuzzleSource::Daily(_), _) => path.progress.has_given_up(&challenge.name).then(|| t("puzzle-note-given-up")),
        (PuzzleSource::Rated, _) if trial.has_slipped() => is_solved.then(|| t("puzzle-note-first-try")),
        (PuzzleSource::Rated, _) => (trial.help() == Help::Hint).then(|| t("puzzle-note-hinted")),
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
        Some(Clue::Among(squares)) => mark(&mut marks, squares, Shape::Fill, Tone::Accent, "hint-mark"),
        Some(Clue::At(square)) => mark(&mut marks, square.to_set(), Shape::Ring, Tone::Accent, "hint-mark"),
        None => {}
    }
    marks
}
