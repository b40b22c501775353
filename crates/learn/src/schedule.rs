//! When a mistake or a move of the repertoire comes back.

use crate::{Challenge, Day};
use reversi_archive::{Archive, Time};
use std::collections::HashMap;

/// The days that something rests after being right once, twice and so on, running. The last rest repeats.
const REST_DAYS: [u32; 5] = [1, 4, 14, 45, 120];
/// A mistake is learnt once it has been put right so many times running.
const RUN_TO_LEARN: usize = 4;

/// The player's mistakes, spaced out over the days. It follows from the attempts alone, so merged backups agree.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    /// The mistakes to practise today: the newest untried one first, and last the one that was tried most lately.
    pub due: Vec<Challenge>,
    /// In how many days the next of the others comes back, unless all are learnt.
    pub days_to_next: Option<u32>,
}

/// What the attempts at one thing add up to.
#[derive(Clone, Copy, Debug, Default)]
pub struct Practice {
    latest: Option<Time>,
    /// The day on which it is due.
    due: u32,
    /// How many times running it was right when due, without a slip or a hint.
    run: usize,
}

impl Schedule {
    /// The schedule at a moment. `day_of` gives the player's day at any moment.
    pub fn new(archive: &Archive, now: Time, day_of: impl Fn(Time) -> Day) -> Self {
        let mistakes = archive.mistakes().rev().filter_map(|dated| Challenge::second_chance(dated.1));
        let mistakes = Vec::from_iter(mistakes);
        let practices = Practice::of(&Vec::from_iter(mistakes.iter().map(|it| it.name.clone())), archive, &day_of);
        let mut open = Vec::from_iter(mistakes.into_iter().zip(practices).filter(|(_, it)| it.run < RUN_TO_LEARN));
        open.sort_by_key(|(_, practice)| practice.latest);
        let today = day_of(now);
        Self {
            days_to_next: open.iter().filter_map(|(_, practice)| practice.rest_left(today)).min(),
            due: open.into_iter().filter(|(_, it)| it.rest_left(today).is_none()).map(|open| open.0).collect(),
        }
    }
}

impl Practice {
    /// That of each name among the stored attempts. `day_of` gives the player's day at any moment.
    pub fn of(names: &[String], archive: &Archive, day_of: &dyn Fn(Time) -> Day) -> Vec<Self> {
        let mut practices: HashMap<_, _> = names.iter().map(|name| (name, Self::default())).collect();
        for (at, attempt) in archive.attempts() {
            if let Some(practice) = practices.get_mut(&attempt.puzzle) {
                practice.add(at, day_of(at), attempt.solved && !attempt.helped);
            }
        }
        names.iter().map(|name| practices[name]).collect()
    }

    /// In how many days it comes back, unless it is due.
    pub fn rest_left(self, today: Day) -> Option<u32> {
        self.due.checked_sub(today.0).filter(|&days| days > 0)
    }

    fn add(&mut self, at: Time, Day(day): Day, is_clean: bool) {
        self.latest = Some(at);
        if !is_clean {
            (self.due, self.run) = (0, 0);
        } else if day >= self.due {
            self.due = day.saturating_add(REST_DAYS[self.run.min(REST_DAYS.len() - 1)]);
            self.run += 1;
        }
    }
}
