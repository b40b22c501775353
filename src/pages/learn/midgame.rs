//! What midgame puzzles add to Learn: their list of themes, and their words on a puzzle's screen.

use super::{Route, widgets::mark};
use crate::{
    components::board::{Mark, Shape, Tone},
    text::{color_name, fill, t, worded},
};
use reversi_coach::Cause;
use reversi_learn::{ThemedPuzzle, Trial, TrialPhase};
use yew::prelude::*;

/// The section of Learn's front page.
pub fn themes() -> Html {
    let themes = [None].into_iter().chain(ThemedPuzzle::THEMES.iter().copied().map(Some));
    html! {
        <section>
            <div><h3>{t("midgame.title")}</h3><p>{t("midgame.about")}</p></div>
            <div class="themes">
                for theme in themes {
                    <a href={Route::Midgame(theme).href()}>{theme.map_or_else(|| t("midgame.mixed"), title)}</a>
                }
            </div>
        </section>
    }
}

pub fn heading(theme: Option<Cause>) -> (AttrValue, AttrValue) {
    (t("midgame.title"), theme.map_or_else(|| t("midgame.checked"), title))
}

/// The question and the point of the answer, with their marks. At other times it is like any puzzle.
pub fn telling(puzzle: &ThemedPuzzle, trial: &Trial) -> Option<(AttrValue, Vec<Mark>)> {
    let (point, mut marks) = (worded(|words| puzzle.explanation.advice(puzzle.position, words)), Vec::new());
    if puzzle.explanation.shows_better() {
        mark(&mut marks, puzzle.explanation.marked, Shape::Fill, Tone::Accent, "midgame.mark");
    }
    match trial.phase() {
        TrialPhase::Deciding if trial.hint().is_none() => {
            Some((fill("midgame.ask", &[("you", &color_name(puzzle.position.turn()))]), Vec::new()))
        }
        TrialPhase::Solved => Some((fill("midgame.solved", &[("point", &point)]), marks)),
        TrialPhase::Shown => Some((point, marks)),
        _ => None,
    }
}

/// The theme is a clue, for those who have missed the answer once.
pub fn footnote(puzzle: &ThemedPuzzle, trial: &Trial) -> Option<AttrValue> {
    let is_open = matches!(trial.phase(), TrialPhase::Deciding | TrialPhase::Failed(_));
    (is_open && trial.has_slipped()).then(|| fill("midgame.theme", &[("theme", &title(puzzle.cause))]))
}

fn title(cause: Cause) -> AttrValue {
    worded(|words| cause.title(words))
}
