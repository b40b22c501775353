//! Takes a study along its walk.

use crate::{Focus, ReviewWalk, Study, WalkStop};

impl Study {
    /// The walk, while the player is on it.
    pub fn walk(&self) -> Option<&ReviewWalk> {
        self.walk.as_ref()
    }

    /// Whether there is a walk to take: the game is the player's own, and they had one side.
    pub fn can_walk(&self) -> bool {
        self.studied.own_color().is_some() && self.studied.has_own_moves()
    }

    /// Goes to a stop, or as far towards it as there are stops. It starts the review if need be.
    pub(crate) fn walk_to(&mut self, at: usize) {
        self.walk = None;
        if self.can_walk() {
            self.start_review(self.studied.end);
        }
        let Some(reviewing) = self.review.as_ref().filter(|_| self.can_walk()) else { return };
        let stops = reviewing.stops(&self.studied);
        let walk = ReviewWalk { at: at.min(stops.len() - 1), stops };
        let (moves, focus, retry) = match walk.stop() {
            WalkStop::Story | WalkStop::End => (reviewing.report().moves.len(), Focus::Game, None),
            WalkStop::Question(index) => (index + 1, Focus::Move, self.second_chance(index)),
            WalkStop::Answer(index) => (index + 1, Focus::Move, None),
            WalkStop::BestMove(index) => (index + 1, Focus::Game, None),
            WalkStop::Habit(index, _) => (index, Focus::Game, None),
        };
        self.visit(moves);
        self.show(focus);
        (self.retry, self.walk) = (retry, Some(walk));
    }

    /// Lays out the rest of a walk that began before its review was ready.
    pub(crate) fn extend_walk(&mut self) {
        if let Some((walk, reviewing)) =
            self.walk.as_mut().filter(|walk| walk.stops.len() == 1).zip(self.review.as_ref())
        {
            walk.stops = reviewing.stops(&self.studied);
        }
    }
}
