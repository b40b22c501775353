//! Changes to a study other than a move, and the undoing of any change.

use crate::{Action, Effect, Focus, LiveAnalysis, Mode, StudiedGame, Study};
use reversi_rules::{NodeId, Size, Square, Symmetry};
use std::sync::Arc;

/// The most characters that a note may be given.
pub const LONGEST_NOTE: usize = 20_000;
/// The most characters that a study's name may be given.
pub const LONGEST_NAME: usize = 100;
/// How many changes can be undone.
const UNDO_STEPS: usize = 50;

/// Where books put the first move: f5, which the 6×6 board calls e4.
pub fn customary_first_move() -> Square {
    Size::Eight.square(5, 4).expect("f5 is on the board")
}

fn fits(text: &str, old: &str, limit: usize) -> bool {
    text.trim().chars().count() <= limit.max(old.chars().count())
}

impl Study {
    /// Whether an action that revises the study would do anything. Text is only checked for its length: what
    /// came from a file, or from two devices at once, may stay over the limit but not grow.
    pub fn can_revise(&self, action: &Action) -> bool {
        self.editor.is_none()
            && match action {
                Action::Note(text) => fits(text, self.studied.comment().unwrap_or_default(), LONGEST_NOTE),
                Action::Rename(text) => fits(text, &self.studied.annotations.title, LONGEST_NAME),
                // A second chance, or a line, puts another position on the board.
                Action::Mark(square, _) => {
                    self.retry.is_none()
                        && self.playback.is_none()
                        && self.studied.game.start().size().squares().contains(*square)
                }
                Action::ClearMarks => !self.studied.marks().is_empty(),
                Action::Promote | Action::MakeMain => self.studied.depth() > 0,
                Action::Delete => self.studied.game.last_placement().is_some(),
                Action::Turn | Action::Mirror => true,
                Action::Normalise => self.studied.normalising_turn() != Symmetry::IDENTITY,
                Action::Undo => !self.undoable.is_empty(),
                _ => false,
            }
    }

    pub(crate) fn revise(&mut self, revision: Action, effects: &mut Vec<Effect>) {
        if !self.can_revise(&revision) {
            return;
        }
        let before = self.studied.clone();
        match &revision {
            Action::Note(text) => self.studied.annotations.edit(before.noted_node(), |it| it.note = text.trim().into()),
            Action::Rename(text) => self.studied.annotations.title = text.trim().into(),
            &Action::Mark(square, shape) => self.studied.annotations.edit(before.noted_node(), |annotation| {
                if annotation.marks.insert(square, shape) == Some(shape) {
                    annotation.marks.remove(&square);
                }
            }),
            Action::ClearMarks => self.studied.annotations.edit(before.noted_node(), |it| it.marks.clear()),
            Action::Undo if let Some(earlier) = self.undoable.pop() => {
                self.replace(StudiedGame { owner: earlier.owner.or(before.owner), ..Arc::unwrap_or_clone(earlier) });
            }
            _ => self.replace(before.reshaped(&revision)),
        }
        if matches!(revision, Action::Promote | Action::MakeMain | Action::Delete) {
            self.mode = Mode::Analyse;
        }
        let is_keystroke = matches!(revision, Action::Note(_) | Action::Rename(_));
        if revision == Action::Undo || before != self.studied {
            let goes_on_typing = std::mem::replace(&mut self.is_typing, is_keystroke) && is_keystroke;
            if revision == Action::Undo || goes_on_typing && !self.undoable.is_empty() {
                self.mark_changed();
            } else {
                self.remember(before);
            }
        }
        effects.push(Effect::Save);
    }

    /// Notes that the study has been changed from this state.
    pub(crate) fn remember(&mut self, before: StudiedGame) {
        if self.undoable.len() == UNDO_STEPS {
            self.undoable.remove(0);
        }
        self.undoable.push(before.into());
        self.mark_changed();
    }

    /// Puts another state of the same study on the board. The review follows its moves, if they are still there.
    pub(crate) fn replace(&mut self, mut studied: StudiedGame) {
        studied.game.pass_if_forced();
        if studied.game.position() != self.studied.game.position() {
            self.values = LiveAnalysis::default();
        }
        let counterparts = studied.align(&self.studied).1;
        self.studied = studied;
        if let Some(mut reviewing) = self.review.take() {
            let line = counterparts[reviewing.end.index()].map(|end| self.studied.line_to(end));
            if line.as_ref().is_some_and(|line| reviewing.renumber(line)) {
                self.review = Some(reviewing);
            } else {
                self.engines.abandon();
                self.review = line.and_then(|line| reviewing.turned(&line, self.kept.as_ref()));
            }
        }
        self.show(if self.focus() == Focus::Game { Focus::Game } else { Focus::Move });
        if let Some(walk) = self.walk.take() {
            self.walk_to(walk.at);
        }
    }
}

impl StudiedGame {
    fn reshaped(&self, revision: &Action) -> Self {
        let mut nodes: Vec<NodeId> = self.game.nodes().collect();
        let mut turn = Symmetry::IDENTITY;
        match revision {
            Action::Promote if let Some(departure) = self.departures().last() => {
                nodes.insert(self.siblings(departure)[0].index(), departure);
            }
            Action::MakeMain => nodes = self.game.history().map(|ply| ply.node).chain(nodes).collect(),
            Action::Delete => _ = nodes.remove(self.noted_node().index()),
            Action::Turn => turn = if self.has_usual_start() { Symmetry::HALF_TURN } else { Symmetry::QUARTER_TURN },
            Action::Mirror => turn = if self.has_usual_start() { Symmetry::TRANSPOSE } else { Symmetry::MIRROR_FILES },
            Action::Normalise => turn = self.normalising_turn(),
            _ => {}
        }
        let mut reshaped = self.rebuilt(turn, &nodes);
        // What is left of a game does not count in the player's records, and has no result.
        let empties = |studied: &Self| studied.game.position_at(studied.end).empties().len();
        if empties(&reshaped) != empties(self) {
            reshaped.owner.iter_mut().for_each(|owner| owner.unnoted_game = None);
            reshaped.details.result = None;
        }
        reshaped
    }

    /// Only turns that leave the usual start as it is are considered.
    fn normalising_turn(&self) -> Symmetry {
        let (start, first) = (self.game.start(), self.game.line().next().map(|ply| ply.played));
        let normalises = |&turn: &Symmetry| {
            start.transformed(turn) == start
                && first.map(|first| turn.of_move(first)) == Some(customary_first_move().into())
        };
        Symmetry::ALL.into_iter().find(normalises).unwrap_or(Symmetry::IDENTITY)
    }
}
