//! The daily puzzle, which is the same everywhere, and the streak.

use crate::{Challenge, Day, Help, Progress, Puzzle};

/// Even Sunday's can be worked out over a cup of tea.
const MOST_EMPTIES: u32 = 11;
/// A prime larger than any set, so that stepping by it visits every puzzle before one comes again.
const STRIDE: usize = 10_007;

/// How a day's puzzle came to be solved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DailyResult {
    /// With no slip and no hint.
    Clean,
    /// With a hint, and no slip.
    Hinted,
    /// After a wrong move.
    Slipped,
    /// After its solution was shown. The day does not count for the streak.
    Shown,
}

impl Challenge {
    /// The puzzle of a day, which is always one to win. `puzzles` run from easiest to hardest, and each day of the week
    /// has the next seventh of them.
    pub fn daily(puzzles: &[Puzzle], day: Day) -> Option<Self> {
        let suits = |puzzle: &&Puzzle| puzzle.position.empties().len() <= MOST_EMPTIES && puzzle.score() > 0;
        let suited = Vec::from_iter(puzzles.iter().filter(suits));
        let (each, week) = (suited.len() / 7, day.0 as usize / 7);
        let puzzle = suited[day.weekday() as usize * each + week.checked_rem(each)? * STRIDE % each];
        Some(Self { name: name(day), rating: 0, ..Self::rated(puzzle) })
    }
}

impl Progress {
    /// How a day's puzzle was solved, if it has been.
    pub fn daily_result(&self, day: Day) -> Option<DailyResult> {
        let tries = self.tries(&name(day));
        let solved = tries.iter().position(|it| it.solved)?;
        Some(match solved {
            _ if self.has_given_up(&name(day)) => DailyResult::Shown,
            0 if tries[0].helped => DailyResult::Hinted,
            0 => DailyResult::Clean,
            _ => DailyResult::Slipped,
        })
    }

    /// Whether a day's puzzle was solved without its solution.
    pub fn counts_for_streak(&self, day: Day) -> bool {
        self.daily_result(day).is_some_and(|result| result != DailyResult::Shown)
    }

    /// How many such days have come in a row. Today's puzzle may still be to come.
    pub fn streak(&self, today: Day) -> u32 {
        let earlier = (0..today.0).rev().take_while(|&day| self.counts_for_streak(Day(day)));
        earlier.count() as u32 + u32::from(self.counts_for_streak(today))
    }

    /// Whether a puzzle's solution was shown before the player had solved it.
    pub fn has_given_up(&self, puzzle: &str) -> bool {
        let solved = self.tries(puzzle).iter().find(|it| it.solved);
        let shown = self.given(Help::Solution, puzzle).first();
        shown.is_some_and(|shown| solved.is_none_or(|solved| shown.place < solved.place))
    }
}

fn name(day: Day) -> String {
    format!("daily-{}", day.0)
}
