//! What a theme adds to a puzzle's screen.

use super::{
    puzzle::with_goal,
    widgets::{mark, mark_wrong},
};
use crate::{
    components::board::{Mark, Shape, Tone},
    text::{fill, with_catalogue, worded},
};
use reversi_coach::Cause;
use reversi_learn::{Stake, ThemedPuzzle, Trial, TrialPhase};
use yew::prelude::*;

/// The question and the point of the answer, with their marks. At other times it is like any puzzle.
pub fn telling(puzzle: &ThemedPuzzle, trial: &Trial) -> Option<(AttrValue, Vec<Mark>)> {
    match trial.phase() {
        TrialPhase::Deciding if trial.hint().is_none() => {
            let key = match puzzle.stake() {
                Some(Stake::WipeOut) => "midgame-ask-wipe-out",
                Some(Stake::Pass) => "midgame-ask-pass",
                None => "midgame-ask",
            };
            let question = fill(key, &[("you", &puzzle.position.turn())]);
            Some((with_goal(question, puzzle.position), Vec::new()))
        }
        TrialPhase::Solved => {
            let (point, marks) = point(puzzle);
            Some((fill("midgame-solved", &[("point", &point)]), marks))
        }
        TrialPhase::Shown => Some((worded(|words| puzzle.explanation.advice(puzzle.position, words)), point(puzzle).1)),
        _ => None,
    }
}

/// What the answer does or avoids, and the marks that show it on the board after the answer.
pub fn point(ThemedPuzzle { position, explanation, .. }: &ThemedPuzzle) -> (AttrValue, Vec<Mark>) {
    let ((point, is_about_answer), mut marks) =
        (with_catalogue(|it| explanation.in_hindsight(*position, it)), Vec::new());
    if !is_about_answer {
        mark_wrong(&mut marks, explanation.played);
        return (fill("midgame-avoided", &[("point", &point)]), marks);
    }
    if explanation.shows_better() {
        mark(&mut marks, explanation.marked, Shape::Fill, Tone::Accent, "midgame-mark");
    }
    (point.into(), marks)
}

/// The theme is a clue, for those who have missed the answer once.
pub fn footnote(puzzle: &ThemedPuzzle, trial: &Trial) -> Option<AttrValue> {
    let is_open = matches!(trial.phase(), TrialPhase::Deciding | TrialPhase::Failed(_));
    (is_open && trial.has_slipped()).then(|| fill("midgame-theme", &[("theme", &title(puzzle.cause))]))
}

pub fn title(cause: Cause) -> AttrValue {
    worded(|words| cause.title(words))
}
