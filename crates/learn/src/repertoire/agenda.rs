//! What is due, by the schedule that the player's mistakes follow too.

use super::{
    Repertoire,
    decisions::{DecisionKey, key},
};
use crate::{Day, Practice};
use reversi_archive::{Archive, Time};
use reversi_rules::Position;
use std::collections::BTreeMap;

/// The repertoire's positions, spaced out over the days. It follows from the attempts alone, so merged backups agree.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Agenda {
    due: BTreeMap<DecisionKey, Position>,
    days_to_next: Option<u32>,
}

impl Agenda {
    /// The agenda at a moment. `day_of` gives the player's day at any moment.
    pub fn new(repertoire: &Repertoire, archive: &Archive, now: Time, day_of: &dyn Fn(Time) -> Day) -> Self {
        let questions = Vec::from_iter(repertoire.questions());
        let names = Vec::from_iter(questions.iter().copied().map(attempt_name));
        let today = day_of(now);
        let rests = Vec::from_iter(Practice::of(&names, archive, day_of).into_iter().map(|it| it.rest_left(today)));
        let due = questions.into_iter().zip(&rests).filter(|(_, rest)| rest.is_none());
        Self { due: due.map(|(it, _)| (key(it), it)).collect(), days_to_next: rests.into_iter().flatten().min() }
    }

    /// The positions to drill today, with the player to move.
    pub fn due(&self) -> impl ExactSizeIterator<Item = Position> {
        self.due.values().copied()
    }

    /// Whether a position is due, in any orientation.
    pub fn is_due(&self, position: Position) -> bool {
        self.due.contains_key(&key(position))
    }

    /// In how many days the next of the others comes back, if there are any.
    pub fn days_to_next(&self) -> Option<u32> {
        self.days_to_next
    }
}

/// A position's name among the stored attempts.
pub(crate) fn attempt_name(position: Position) -> String {
    let board = position.board().canonical().0;
    format!("drill/{}/{}/{:x}-{:x}", position.variant(), position.turn(), board.mover.0, board.opponent.0)
}
