//! What is due, by the schedule that the player's mistakes follow too.

use super::{
    Repertoire,
    decisions::{DecisionKey, key},
};
use crate::{Day, Progress, schedule::Practice};
use reversi_archive::Time;
use reversi_rules::Position;
use std::collections::BTreeMap;

/// The repertoire's positions, spaced out over the days. It follows from the attempts alone, so merged backups agree.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Agenda {
    due: BTreeMap<DecisionKey, Position>,
    days_to_next: Option<u32>,
}

impl Agenda {
    /// The agenda on a day. `day_of` gives the player's day at any moment.
    pub fn new(repertoire: &Repertoire, progress: &Progress, today: Day, day_of: &dyn Fn(Time) -> Day) -> Self {
        let mut agenda = Self::default();
        for position in repertoire.questions() {
            match Practice::new(progress, &attempt_name(position), 0, today, day_of).rest_left {
                Some(days) => agenda.days_to_next = Some(agenda.days_to_next.map_or(days, |least| least.min(days))),
                None => _ = agenda.due.insert(key(position), position),
            }
        }
        agenda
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
