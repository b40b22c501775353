//! What a theme adds to a puzzle's screen.

use super::{puzzle::with_goal, widgets::mark};
use crate::{
    components::board::{Mark, Shape, Tone},
    text::{color_name, fill, worded},
};
use reversi_coach::Cause;
use reversi_learn::{ThemedPuzzle, Trial, TrialPhase};
use yew::prelude::*;

/// The question and the point of the answer, with their marks. At other times it is like any puzzle.
pub fn telling(puzzle: &ThemedPuzzle, trial: &Trial) -> Option<(AttrValue, Vec<Mark>)> {
    match trial.phase() {
        TrialPhase::Deciding if trial.hint().is_none() => {
            let question = fill("midgame.ask", &[("you", &color_name(puzzle.position.turn()))]);
            Some((with_goal(question, puzzle.position), Vec::new()))
        }
        TrialPhase::Solved => Some((fill("midgame.solved", &[("point", &point(puzzle))]), marks(puzzle))),
        TrialPhase::Shown => Some((point(puzzle), marks(puzzle))),
        _ => None,
    }
}

/// What the answer does.
pub fn point(puzzle: &ThemedPuzzle) -> AttrValue {
    worded(|words| puzzle.explanation.advice(puzzle.position, words))
}

/// The squares that make that point, on the board after the answer.
pub fn marks(puzzle: &ThemedPuzzle) -> Vec<Mark> {
    let mut marks = Vec::new();
    if puzzle.explanation.shows_better() {
        mark(&mut marks, puzzle.explanation.marked, Shape::Fill, Tone::Accent, "midgame.mark");
    }
    marks
}

/// The theme is a clue, for those who have missed the answer once.
pub fn footnote(puzzle: &ThemedPuzzle, trial: &Trial) -> Option<AttrValue> {
    let is_open = matches!(trial.phase(), TrialPhase::Deciding | TrialPhase::Failed(_));
    (is_open && trial.has_slipped()).then(|| fill("midgame.theme", &[("theme", &title(puzzle.cause))]))
}

pub fn title(cause: Cause) -> AttrValue {
    worded(|words| cause.title(words))
}
