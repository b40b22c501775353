//! When a mistake comes back.

use crate::{Challenge, Day};
use reversi_archive::{Archive, Time};
use std::collections::BTreeMap;

/// The days that a mistake rests after being put right once, twice and three times running. After the fourth time it
/// is learnt.
const REST_DAYS: [u32; 3] = [1, 4, 14];

/// The player's mistakes, spaced out over the days. It follows from the attempts alone, so merged backups agree.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Schedule {
    /// The mistakes to practise today: the newest untried one first, and last the one that was tried most lately.
    pub due: Vec<Challenge>,
    /// In how many days the next of the others comes back, unless all are learnt.
    pub days_to_next: Option<u32>,
}

/// The attempts at one mistake.
#[derive(Clone, Copy, Default)]
struct Practice {
    latest: Option<Time>,
    /// The day on which it is due, until it is learnt.
    due: u32,
    /// How many times running it was put right when due, without a slip or a hint.
    run: usize,
}

impl Schedule {
    /// The schedule at a moment. `day_of` gives the player's day at any moment.
    pub fn new(archive: &Archive, now: Time, day_of: impl Fn(Time) -> Day) -> Self {
        let mistakes = archive.mistakes().into_iter().rev().filter_map(|dated| Challenge::second_chance(dated.1));
        let mistakes = Vec::from_iter(mistakes);
        let mut practices = BTreeMap::from_iter(mistakes.iter().map(|it| (it.name.clone(), Practice::default())));
        for (at, attempt) in archive.attempts() {
            if let Some(practice) = practices.get_mut(&attempt.puzzle) {
                practice.add(at, day_of(at), attempt.solved && !attempt.helped);
            }
        }
        let (mut schedule, today) = (Self::default(), day_of(now).0);
        for challenge in mistakes {
            match practices[&challenge.name] {
                Practice { run, .. } if run > REST_DAYS.len() => {}
                Practice { due, .. } if due <= today => schedule.due.push(challenge),
                Practice { due, .. } => {
                    schedule.days_to_next = Some(schedule.days_to_next.unwrap_or(u32::MAX).min(due - today));
                }
            }
        }
        schedule.due.sort_by_key(|challenge| practices[&challenge.name].latest);
        schedule
    }
}

impl Practice {
    fn add(&mut self, at: Time, Day(day): Day, is_clean: bool) {
        self.latest = Some(at);
        if !is_clean {
            (self.due, self.run) = (0, 0);
        } else if day >= self.due {
            self.due = day.saturating_add(REST_DAYS.get(self.run).copied().unwrap_or(0));
            self.run += 1;
        }
    }
}
