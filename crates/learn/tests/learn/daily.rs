use crate::{attempt, progress, shipped};
use reversi_archive::Attempt;
use reversi_learn::{Aim, Challenge, DailyResult, Day, Help};
use reversi_rules::Variant;
use std::collections::BTreeSet;

/// 4 January 2027.
const MONDAY: u32 = 20_822;

#[test]
fn a_day_starts_at_the_players_midnight_and_a_week_on_monday() {
    let nine_in_the_morning = (24 + 9) * 3_600_000;
    assert_eq!([-541, -540, 899, 900].map(|ahead| Day::local(nine_in_the_morning, ahead).0), [0, 1, 1, 2]);
    assert_eq!([86_399_999, 86_400_000].map(Day::at), [Day(0), Day(1)]);
    for day in [MONDAY, MONDAY + 6] {
        assert!(Day(day).last_weeks(2).eq((MONDAY - 7..MONDAY + 7).map(Day)));
    }
}

#[test]
fn the_puzzle_grows_harder_through_each_week_and_does_not_repeat_for_a_year() {
    let puzzles = shipped(Variant::Standard);
    let dailies: Vec<_> = (MONDAY..MONDAY + 364).map(|day| Challenge::daily(&puzzles, Day(day)).unwrap()).collect();
    assert!(dailies.iter().all(|daily| daily.aim == Aim::Win && daily.rating == 0));
    assert_eq!(dailies.iter().map(|daily| daily.position.board()).collect::<BTreeSet<_>>().len(), 364);
    let rating = |daily: &Challenge| puzzles.iter().find(|puzzle| puzzle.position == daily.position).unwrap().rating;
    for week in dailies.chunks(7) {
        assert!(week.is_sorted_by_key(rating) && rating(&week[0]) + 300 < rating(&week[6]));
    }
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed() {
    let attempts = [(6, true), (7, false), (8, true), (9, true)]
        .map(|(day, solved)| attempt(&format!("daily-{day}"), 0, solved, false));
    assert_eq!([9, 10, 11].map(|today| progress(&attempts).streak(Day(today))), [2, 2, 0]);
}

#[test]
fn a_day_counts_for_the_streak_unless_its_solution_was_seen_first() {
    let [hint, solution] = [Help::Hint, Help::Solution].map(|help| help.record("daily-9").unwrap());
    let [slip, solved, clean] =
        [(false, true), (true, true), (true, false)].map(|(solved, helped)| attempt("daily-9", 0, solved, helped));
    let ending = |attempts: &[&Attempt]| {
        let progress = progress(&Vec::from_iter(attempts.iter().copied().cloned()));
        (progress.daily_result(Day(9)), progress.streak(Day(9)))
    };
    assert_eq!(ending(&[&slip]), (None, 0));
    assert_eq!(ending(&[&slip, &solution, &solved]), (Some(DailyResult::Shown), 0));
    assert_eq!(ending(&[&slip, &hint, &solved]), (Some(DailyResult::Slipped), 1));
    assert_eq!(ending(&[&hint, &solved]), (Some(DailyResult::Hinted), 1));
    assert_eq!(ending(&[&clean, &slip, &solution]), (Some(DailyResult::Clean), 1));
}
