//! The walk: the few things that a player should take from the review of their own game, one at a time.

use crate::{Reviewing, StudiedGame};
use reversi_coach::Cause;

/// A walk in progress.
#[derive(Clone, Debug, PartialEq)]
pub struct ReviewWalk {
    /// Only the story, until the review is ready.
    pub stops: Vec<WalkStop>,
    /// The index of the stop that the player is at.
    pub at: usize,
}

/// One screen of a walk. Each number is the index of a reviewed move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalkStop {
    /// How the game went.
    Story,
    /// A key moment, at which the player looks for a better move.
    Question(usize),
    /// The same moment, and what was wrong with the move played.
    Answer(usize),
    /// The move that they can be proudest of.
    BestMove(usize),
    /// The cause to work on, at an error that it caused.
    Habit(usize, Cause),
    /// The end of a walk in which no error that mattered has a known cause.
    End,
}

impl ReviewWalk {
    /// The stop that the player is at.
    pub fn stop(&self) -> WalkStop {
        self.stops[self.at]
    }
}

impl Reviewing {
    pub(crate) fn stops(&self, studied: &StudiedGame) -> Vec<WalkStop> {
        let Some(color) = studied.own_color().filter(|_| self.is_ready()) else { return vec![WalkStop::Story] };
        let moments = self.moments(studied);
        let asked = moments.iter().flat_map(|&index| [WalkStop::Question(index), WalkStop::Answer(index)]);
        let praise = self.review.best_move(color).map(|best| WalkStop::BestMove(best.index));
        let habit = self.review.habit(color).map(|(cause, index)| WalkStop::Habit(index, cause));
        [WalkStop::Story].into_iter().chain(asked).chain(praise).chain([habit.unwrap_or(WalkStop::End)]).collect()
    }
}
