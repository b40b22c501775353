use crate::shipped;
use reversi_archive::Attempt;
use reversi_learn::{Aim, Challenge, Day, Help, Progress};
use reversi_rules::Variant;
use std::collections::BTreeSet;

fn attempt(puzzle: &str, rating: u32, solved: bool, helped: bool) -> Attempt {
    Attempt { puzzle: puzzle.into(), rating, solved, helped }
}

fn progress(attempts: &[Attempt]) -> Progress<'_> {
    Progress::new(attempts.iter().collect())
}

#[test]
fn only_a_first_rated_try_in_the_same_variant_moves_the_rating() {
    let rating = |attempts: &[Attempt]| progress(attempts).rating(Variant::Anti);
    assert_eq!(rating(&[attempt("anti/a", 600, true, false)]), 680);
    assert_eq!(rating(&[attempt("anti/a", 600, true, true)]), 600);
    assert_eq!(rating(&[attempt("anti/a", 600, false, false), attempt("anti/a", 600, true, false)]), 520);
    assert_eq!(rating(&[attempt("anti-six/a", 600, true, false), attempt("anti/b", 0, true, false)]), 600);
    assert_eq!(rating(&[attempt("anti/a", u32::MAX, true, false)]), 758);
}

#[test]
fn puzzles_follow_the_players_strength_and_do_not_repeat() {
    let puzzles = shipped(Variant::Standard);
    for strength in [800, 1300, 1900] {
        let mut attempts = Vec::new();
        for _ in 0..50 {
            let Challenge { name, rating, .. } = progress(&attempts).next_puzzle(&puzzles).unwrap();
            attempts.push(attempt(&name, rating, rating <= strength, false));
        }
        assert!(attempts[49].rating.abs_diff(strength) <= 100, "{strength}: {:?}", attempts[49]);
        assert_eq!(attempts.iter().map(|attempt| &attempt.puzzle).collect::<BTreeSet<_>>().len(), 50);
    }
}

#[test]
fn once_all_are_tried_the_oldest_comes_back() {
    let puzzles = &shipped(Variant::Six)[..3];
    let attempts = [1, 2, 0, 1].map(|index| attempt(&Challenge::rated(&puzzles[index]).name, 500, true, false));
    assert_eq!(progress(&attempts).next_puzzle(puzzles), Some(Challenge::rated(&puzzles[2])));
    assert_eq!(progress(&attempts).solved(Variant::Six), 3);
}

#[test]
fn the_daily_puzzle_changes_at_the_players_midnight_and_does_not_repeat_for_months() {
    let nine_in_the_morning = (24 + 9) * 3_600_000;
    assert_eq!([-541, -540, 899, 900].map(|ahead| Day::local(nine_in_the_morning, ahead).0), [0, 1, 1, 2]);
    assert_eq!([86_399_999, 86_400_000].map(Day::at), [Day(0), Day(1)]);
    let puzzles = shipped(Variant::Standard);
    let dailies: Vec<_> = (20_000..20_300).map(|day| Challenge::daily(&puzzles, Day(day)).unwrap()).collect();
    assert!(dailies.iter().all(|daily| daily.aim == Aim::Win && daily.rating == 0));
    assert_eq!(dailies.iter().map(|daily| daily.position.board()).collect::<BTreeSet<_>>().len(), 300);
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
    let [slip, solved] = [false, true].map(|solved| attempt("daily-9", 0, solved, true));
    let streak = |attempts: [&Attempt; 3]| Progress::new(attempts.into()).streak(Day(9));
    assert_eq!(streak([&slip, &solution, &solved]), 0);
    assert_eq!(streak([&slip, &hint, &solved]), 1);
    assert_eq!(streak([&solved, &slip, &solution]), 1);
}

#[test]
fn a_hint_stands_until_the_next_try_and_is_no_try_itself() {
    let puzzles = shipped(Variant::Six);
    let first = progress(&[]).next_puzzle(&puzzles).unwrap();
    let attempts = [Help::Hint.record(&first.name).unwrap(), attempt(&first.name, first.rating, false, true)];
    let help = [0, 1, 2].map(|made| progress(&attempts[..made]).standing_help(&first.name));
    assert_eq!(help, [Help::Unaided, Help::Hint, Help::Unaided]);
    assert_eq!(progress(&attempts[..1]).next_puzzle(&puzzles), Some(first));
    assert_eq!(progress(&attempts[..1]).rating(Variant::Six), 600);
    assert!(progress(&attempts).rating(Variant::Six) < 600);
}
