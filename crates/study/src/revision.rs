//! Changes to a study other than a move, and the undoing of any change.

use crate::{Effect, Focus, Mode, StudiedGame, Study, Values};
use reversi_rules::{NodeId, Size, Square, Symmetry};
use std::sync::Arc;

/// The most characters that a note may be given.
pub const LONGEST_NOTE: usize = 5000;
/// The most characters that a study's name may be given.
pub const LONGEST_NAME: usize = 100;
/// How many changes can be undone.
const UNDO_STEPS: usize = 50;

/// A change to the study on the board. One that makes no sense there does nothing.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Revision {
    /// Write this on the last disc placed, or on the start. Blank text removes the note.
    Note(String),
    /// Name the study.
    Rename(String),
    /// Put the variation that the board is in before the line that it branches from.
    Promote,
    /// Make the line on the board the main line.
    MakeMain,
    /// Delete the last disc placed, and all that follows it.
    Delete,
    /// Turn the board clockwise: by half if the game has the usual start, which a quarter would change.
    Turn,
    /// Mirror the board: in a diagonal if the game has the usual start, and otherwise left for right.
    Mirror,
    /// Turn or mirror the board so that the first move of the line on it is [`customary_first_move`].
    Normalise,
    /// Take back the last change, which may be a new move.
    Undo,
}

/// Where books put the first move: f5, which the 6×6 board calls e4.
pub fn customary_first_move() -> Square {
    Size::Eight.square(5, 4).expect("f5 is on the board")
}

impl Study {
    /// Whether a revision would do anything. Text is only checked for its length.
    pub fn can_revise(&self, revision: &Revision) -> bool {
        self.editor.is_none()
            && match revision {
                Revision::Note(text) => text.trim().chars().count() <= LONGEST_NOTE,
                Revision::Rename(text) => text.trim().chars().count() <= LONGEST_NAME,
                Revision::Promote | Revision::MakeMain => self.studied.depth() > 0,
                Revision::Delete => self.studied.game.last_placement().is_some(),
                Revision::Turn | Revision::Mirror => true,
                Revision::Normalise => self.studied.normalising_turn() != Symmetry::IDENTITY,
                Revision::Undo => !self.undoable.is_empty(),
            }
    }

    /// Applies a revision, as [`Self::update`] does an action.
    pub fn revise(&mut self, revision: Revision) -> Vec<Effect> {
        if !self.can_revise(&revision) {
            return Vec::new();
        }
        let before = self.studied.clone();
        match &revision {
            Revision::Note(text) => self.studied.set_note(before.noted_node(), text.trim().into()),
            Revision::Rename(text) => self.studied.game.set_title(text.trim()),
            Revision::Undo if let Some(earlier) = self.undoable.pop() => {
                self.replace(StudiedGame { owner: earlier.owner.or(before.owner), ..Arc::unwrap_or_clone(earlier) });
            }
            _ => self.replace(before.reshaped(&revision)),
        }
        if matches!(revision, Revision::Promote | Revision::MakeMain | Revision::Delete) {
            self.mode = Mode::Analyse;
        }
        if revision == Revision::Undo {
            self.mark_changed();
        } else if before != self.studied {
            self.remember(before);
        }
        self.follow_up(vec![Effect::Save])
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
            self.values = Values::default();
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
    }
}

impl StudiedGame {
    fn reshaped(&self, revision: &Revision) -> Self {
        let mut nodes: Vec<NodeId> = self.game.nodes().collect();
        let mut turn = Symmetry::IDENTITY;
        match revision {
            Revision::Promote if let Some(departure) = self.departures().last() => {
                nodes.insert(self.siblings(departure)[0].index(), departure);
            }
            Revision::MakeMain => nodes = self.game.history().map(|ply| ply.node).chain(nodes).collect(),
            Revision::Delete => _ = nodes.remove(self.noted_node().index()),
            Revision::Turn => turn = if self.has_usual_start() { Symmetry::HALF_TURN } else { Symmetry::QUARTER_TURN },
            Revision::Mirror => {
                turn = if self.has_usual_start() { Symmetry::TRANSPOSE } else { Symmetry::MIRROR_FILES }
            }
            Revision::Normalise => turn = self.normalising_turn(),
            _ => {}
        }
        let mut reshaped = self.rebuilt(turn, &nodes);
        // What is left of a game does not count in the player's records, and has no result.
        let empties = |studied: &Self| studied.game.position_at(studied.end).empties().len();
        if empties(&reshaped) != empties(self) {
            reshaped.owner.iter_mut().for_each(|owner| owner.unnoted_game = None);
            reshaped.caption.forget_result();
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
