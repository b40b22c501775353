//! The causes that come back in a player's games.

use crate::{Assessment, Cause, GameReview};
use reversi_rules::{Color, Goal};
use std::cmp::Reverse;

/// More than this is too much to work on at once.
const MOST_HABITS: usize = 3;
/// One huge loss is no habit, so an error counts for this many discs at most.
const GRAVE: u32 = 12;
/// Fewer games than this show no trend.
const LEAST_FOR_TREND: usize = 4;

/// A cause of errors in two or more of a player's recent games.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Habit {
    /// What goes wrong.
    pub cause: Cause,
    /// That of the games in which it does. With the other goal, the same cause is another habit.
    pub goal: Goal,
    /// How often it did in each recent game with that goal, the earliest first.
    pub counts: Vec<u32>,
    /// How many recent games there are, with either goal.
    pub recent_games: usize,
}

/// How the later half of the recent games compares with the earlier half.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Trend {
    /// It happens less.
    Falling,
    /// The difference is too small to tell.
    Steady,
    /// It happens more.
    Rising,
}

impl GameReview {
    /// The cause of each of a side's errors, where one is known.
    pub fn causes(&self, color: Color) -> Vec<Cause> {
        self.choices(&[color]).filter_map(|(index, _)| self.explanation(index)?.cause).collect()
    }

    /// The cause for a side to work on after this game, and the index of its best example. It is the costliest of the
    /// key moments' causes or, if they have none, of the other errors that were made while the game was open.
    pub fn habit(&self, color: Color) -> Option<(Cause, usize)> {
        let (sides, moments) = ([color], self.moments(&[color]));
        let explained =
            |(index, error): (usize, &Assessment)| Some((self.explanation(index)?.cause?, index, error.loss()));
        let errors = Vec::from_iter(self.open_errors(&sides).filter_map(explained));
        let cost = |cause| errors.iter().filter(|error| error.0 == cause).map(|error| error.2.min(GRAVE)).sum::<u32>();
        let example = errors.iter().max_by_key(|&&(cause, index, loss)| (moments.contains(&index), cost(cause), loss));
        example.map(|&(cause, index, _)| (cause, index))
    }

    /// The discs lost by each of a side's errors with a cause, while the game was open.
    pub fn losses_from(&self, cause: Cause, color: Color) -> Vec<u32> {
        let has_cause = |index| self.explanation(index).is_some_and(|it| it.cause == Some(cause));
        self.open_errors(&[color]).filter(|&(index, _)| has_cause(index)).map(|(_, error)| error.loss()).collect()
    }
}

impl Habit {
    /// A player changes, so only this many of the latest games count.
    pub const GAMES: usize = 10;

    /// The commonest habits, the commonest first, from the goal of each game and its [causes](GameReview::causes), the
    /// earliest game first.
    pub fn find(games: &[(Goal, Vec<Cause>)]) -> Vec<Self> {
        let recent = &games[games.len().saturating_sub(Self::GAMES)..];
        let count = |cause, game: &Vec<Cause>| game.iter().filter(|&&other| other == cause).count() as u32;
        let habit = |cause, goal| {
            let counts = recent.iter().filter(|game| game.0 == goal).map(|game| count(cause, &game.1)).collect();
            Self { cause, goal, counts, recent_games: recent.len() }
        };
        let all = Cause::all().flat_map(|cause| [habit(cause, Goal::Most), habit(cause, Goal::Fewest)]);
        let mut habits: Vec<Self> = all.filter(|habit| habit.games() >= 2).collect();
        habits.sort_by_key(|habit| Reverse(habit.total()));
        habits.truncate(MOST_HABITS);
        habits
    }

    /// How many errors it caused.
    pub fn total(&self) -> u32 {
        self.counts.iter().sum()
    }

    /// Which way it is going, once there are enough games to say.
    pub fn trend(&self) -> Option<Trend> {
        let (length, half) = (self.counts.len(), self.counts.len() / 2);
        let (earlier, later): (u32, u32) =
            (self.counts[..half].iter().sum(), self.counts[length - half..].iter().sum());
        let is_well_below = |less: u32, more: u32| less + 2 <= more && 3 * less <= 2 * more;
        (length >= LEAST_FOR_TREND).then_some(if is_well_below(later, earlier) {
            Trend::Falling
        } else if is_well_below(earlier, later) {
            Trend::Rising
        } else {
            Trend::Steady
        })
    }

    fn games(&self) -> usize {
        self.counts.iter().filter(|&&count| count > 0).count()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Games in which the first causes occur as often as the digits say.
    fn games(counts: &[&str]) -> Vec<(Goal, Vec<Cause>)> {
        let game = |index: usize| {
            let times = counts.iter().map(|digits| usize::from(digits.as_bytes()[index] - b'0'));
            (Goal::Most, Cause::all().zip(times).flat_map(|(cause, times)| vec![cause; times]).collect())
        };
        (0..counts[0].len()).map(game).collect()
    }

    #[test]
    fn a_habit_recurs_in_recent_games_and_the_commonest_come_first() {
        let found = Habit::find(&games(&["990000000000", "000000000009", "000000000011", "000000000222"]));
        let causes = Vec::from_iter(Cause::all());
        assert_eq!(Vec::from_iter(found.iter().map(|it| (it.cause, it.total()))), [(causes[3], 6), (causes[2], 2)]);
        assert_eq!(Habit::find(&games(&["11"; 5])).len(), MOST_HABITS);
    }

    #[test]
    fn a_cause_recurs_only_among_games_with_one_goal() {
        let mut games = vec![(Goal::Most, vec![Cause::Wall]), (Goal::Fewest, vec![Cause::Wall])];
        assert_eq!(Habit::find(&games), []);
        games.push((Goal::Fewest, vec![Cause::Wall; 2]));
        let habit = Habit { cause: Cause::Wall, goal: Goal::Fewest, counts: vec![1, 2], recent_games: 3 };
        assert_eq!(Habit::find(&games), [habit]);
    }

    #[test]
    fn a_trend_needs_four_games_and_a_clear_difference() {
        for (counts, trend) in [
            ("310", None),
            ("2210", Some(Trend::Falling)),
            ("00111", Some(Trend::Rising)),
            ("1110", Some(Trend::Steady)),
            ("5544", Some(Trend::Steady)),
        ] {
            assert_eq!(Habit::find(&games(&[counts]))[0].trend(), trend, "{counts}");
        }
    }
}
