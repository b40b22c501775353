//! When a mistake or a move of the repertoire comes back.

use crate::{Challenge, Day, Progress};
use reversi_archive::{Archive, Time};

/// The days that something rests after being right once, twice and so on, running. The last rest repeats.
const REST_DAYS: [u32; 5] = [1, 4, 14, 45, 120];
/// A mistake is learnt once it has been put right so many times running.
const RUN_TO_LEARN: usize = 4;

/// The player's mistakes, spaced out over the days. It follows from the archive alone, so merged backups agree.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Schedule {
    /// The mistakes to practise today: the newest untried one first, and last the one that was tried most lately.
    pub due: Vec<Challenge>,
    /// In how many days the next of the others comes back, unless all are learnt.
    pub days_to_next: Option<u32>,
}

/// What the attempts at one thing add up to.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Practice {
    latest: Option<Time>,
    /// In how many days it comes back, unless it is due.
    pub rest_left: Option<u32>,
    /// How many times running it was right when due, without a slip or a hint.
    run: usize,
}

impl Schedule {
    /// The schedule on a day. `day_of` gives the player's day at any moment.
    pub fn new(archive: &Archive, progress: &Progress, today: Day, day_of: &dyn Fn(Time) -> Day) -> Self {
        let practised = archive.mistakes().rev().filter_map(|(made, mistake)| {
            let challenge = Challenge::second_chance(mistake)?;
            // Making it again undoes the answers before. A date that is still to come undoes none, or none could count.
            let since = if day_of(made) > today { 0 } else { made };
            Some((Practice::new(progress, &challenge.name, since, today, day_of), challenge))
        });
        let mut open = Vec::from_iter(practised.filter(|(practice, _)| practice.run < RUN_TO_LEARN));
        open.sort_by_key(|(practice, _)| practice.latest);
        Self {
            days_to_next: open.iter().filter_map(|(practice, _)| practice.rest_left).min(),
            due: open.into_iter().filter(|(practice, _)| practice.rest_left.is_none()).map(|open| open.1).collect(),
        }
    }
}

impl Practice {
    /// That of the attempts with this name since a moment. One that is dated after today came from a wrong clock, and
    /// earns no rest.
    pub fn new(progress: &Progress, name: &str, since: Time, today: Day, day_of: &dyn Fn(Time) -> Day) -> Self {
        let (mut latest, mut due, mut run) = (None, 0, 0);
        let dated = progress.tries(name).iter().filter(|it| it.at >= since).map(|it| (it, day_of(it.at)));
        for (tried, Day(day)) in dated.filter(|&(_, day)| day <= today) {
            latest = Some(tried.at);
            if !tried.solved || tried.helped {
                (due, run) = (0, 0);
            } else if day >= due {
                (due, run) = (day + REST_DAYS[run.min(REST_DAYS.len() - 1)], run + 1);
            }
        }
        Self { latest, rest_left: due.checked_sub(today.0).filter(|&days| days > 0), run }
    }
}
